/* The gradient of a slice is zero outside it, and an exported step goes on to multiply those zeros.
 * Here each op is applied to the box that is not zero, and the padding moves to its result. That
 * differs from the program only where a zero would have met an infinity or a NaN. */
#include "ir/attention.h"
#include "passes/boxes.h"

/* A tensor that is `part` in a box, and zero elsewhere. */
typedef struct {
  tope_value part; /* NULL if it is not known to be so. */
  tope_box box;
} padded;

static bool is_zero(tope_value x) {
  tope_scalar value;
  return tope_is_float(x->type.dtype) && tope_is_splat(x, &value) && value.f == 0;
}

static padded as_padded(tope_value x) {
  if (x->op != TOPE_OP_INSERT || !is_zero(x->operands[0])) return (padded){0};
  padded p = {x->operands[1], tope_whole_box(x->operands[1])};
  for (int axis = 0; axis < x->type.rank; axis++) {
    if (x->attrs.strides.at[axis] < 0) return (padded){0};
    p.box.step[axis] *= x->attrs.strides.at[axis];
    p.box.start[axis] = x->attrs.starts.at[axis];
  }
  /* The padding around a convolution's input is too thin to be worth it. */
  int64_t count = tope_node_count(p.part);
  return count && 2 * count <= tope_node_count(x) ? p : (padded){0};
}

static const int64_t *strides_of(const tope_box *box, int64_t storage[TOPE_MAX_RANK]) {
  for (int axis = 0; axis < box->shape.rank; axis++) storage[axis] = tope_max(box->step[axis], 1);
  return storage;
}

static tope_value pad(tope_builder *b, const tope_type *type, tope_value part,
                      const tope_box *box) {
  if (!part || tope_same_shape(&part->type, type)) return part;
  return tope_insert(b, tope_splat(b, type, (tope_scalar){0}), part, box->start,
                     strides_of(box, (int64_t[TOPE_MAX_RANK]){0}));
}

static tope_value cut(tope_builder *b, tope_value x, const tope_box *box) {
  return tope_slice(b, x, &box->shape, box->start, strides_of(box, (int64_t[TOPE_MAX_RANK]){0}));
}

static bool have_same_box(const padded *x, const padded *y) {
  bool same = x->part && y->part && tope_same_shape(&x->box.shape, &y->box.shape);
  for (int axis = 0; same && axis < x->box.shape.rank; axis++)
    same = x->box.start[axis] == y->box.start[axis] && x->box.step[axis] == y->box.step[axis];
  return same;
}

static tope_value on_parts(tope_builder *b, const tope_node *node, const tope_value *parts,
                           const tope_box *box) {
  tope_type type = tope_retype(&box->shape, node->type.dtype);
  return pad(b, &node->type,
             tope_emit(b, node->op, &type, parts, node->operand_count, &node->attrs), box);
}

/* Whether the op gives zero wherever that operand is zero. */
static bool keeps_zeros(const tope_node *node, const tope_value *x, int side, const padded *p) {
  switch (node->op) {
    case TOPE_OP_NEG:
    case TOPE_OP_MUL: return true;
    case TOPE_OP_CONVERT: return tope_is_float(node->type.dtype);
    case TOPE_OP_DIV: return side == 0;
    case TOPE_OP_ADD:
    case TOPE_OP_SUB:
    case TOPE_OP_SELECT: {
      tope_value other = x[node->op == TOPE_OP_SELECT ? 3 - side : 1 - side];
      padded second = as_padded(other);
      return is_zero(other) || have_same_box(p, &second);
    }
    default: return false;
  }
}

static tope_value through_elementwise(tope_builder *b, const tope_node *node, const tope_value *x,
                                      int side, const padded *p) {
  if (!keeps_zeros(node, x, side, p)) return NULL;
  tope_value parts[3];
  for (int i = 0; i < node->operand_count; i++) {
    padded other = as_padded(x[i]);
    parts[i] = have_same_box(p, &other) ? other.part : cut(b, x[i], &p->box);
  }
  return on_parts(b, node, parts, &p->box);
}

static tope_value through_reshape(tope_builder *b, const tope_node *node, const padded *p) {
  tope_box box;
  if (!tope_reshape_box(&p->box, &node->operands[0]->type, &node->type, &box)) return NULL;
  return pad(b, &node->type, tope_reshape(b, p->part, &box.shape), &box);
}

/* A transpose, a broadcast or a sum. */
static tope_value through_axes(tope_builder *b, const tope_node *node, const padded *p) {
  const tope_ints axes = node->attrs.axes;
  tope_box box = tope_whole_box(node);
  for (int axis = 0, kept = 0; axis < p->box.shape.rank; axis++) {
    if (node->op == TOPE_OP_TRANSPOSE) {
      tope_copy_axis(&box, axis, &p->box, (int)axes.at[axis]);
    } else if (node->op == TOPE_OP_BROADCAST) {
      tope_copy_axis(&box, (int)axes.at[axis], &p->box, axis);
    } else if (!tope_ints_contain(axes, axis)) {
      tope_copy_axis(&box, kept++, &p->box, axis);
    }
  }
  return on_parts(b, node, &p->part, &box);
}

static tope_value through_product(tope_builder *b, const tope_node *node, const tope_value *x,
                                  int side, const padded *p) {
  tope_box box = tope_whole_box(node), other = tope_whole_box(x[1 - side]);
  tope_copy_axis(&box, 0, &p->box, 0);
  tope_copy_axis(&box, 1 + side, &p->box, 1 + side);
  tope_copy_axis(&other, 0, &p->box, 0);
  tope_copy_axis(&other, 1 + side, &p->box, 2 - side);
  tope_value parts[2];
  parts[side] = p->part;
  parts[1 - side] = cut(b, x[1 - side], &other);
  return on_parts(b, node, parts, &box);
}

/* A query whose result has no gradient has none itself, and adds nothing to the others. */
static tope_value through_attention(tope_builder *b, const tope_node *result,
                                    const tope_value *mapped) {
  const tope_node *node = result->operands[0];
  const tope_value *x = mapped[node->id]->operands, g = x[node->operand_count - 1];
  const padded p = as_padded(g);
  if (!p.part || p.part->type.dims[0] < g->type.dims[0] || p.part->type.dims[2] < g->type.dims[2])
    return NULL;
  tope_attention_form a = tope_attention_form_of(node, x);
  for (int i = 0; i < a.count; i++) {
    tope_box rows = tope_whole_box(x[i]);
    if (i != TOPE_KEYS && i != TOPE_VALUES) tope_copy_axis(&rows, 1, &p.box, 1);
    a.in[i] = cut(b, x[i], &rows);
  }
  return pad(b, &result->type,
             tope_result(b, tope_attention_gradient(b, &a, p.part), (int)result->attrs.number),
             &p.box);
}

static tope_value skip_zeros(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  if (node->op == TOPE_OP_RESULT && node->operands[0]->op == TOPE_OP_ATTENTION_GRADIENT)
    return through_attention(b, node, mapped);
  tope_value x[3], found = NULL;
  if (node->operand_count > TOPE_COUNT(x) || !tope_node_count(node)) return NULL;
  for (int i = 0; i < node->operand_count; i++) x[i] = mapped[node->operands[i]->id];
  for (int side = 0; side < node->operand_count && !found; side++) {
    const padded p = as_padded(x[side]);
    if (!p.part) continue;
    if (tope_is_elementwise(node)) found = through_elementwise(b, node, x, side, &p);
    if (node->op == TOPE_OP_RESHAPE) found = through_reshape(b, node, &p);
    if (node->op == TOPE_OP_DOT) found = through_product(b, node, x, side, &p);
    if (node->op == TOPE_OP_TRANSPOSE || node->op == TOPE_OP_BROADCAST ||
        (node->op == TOPE_OP_REDUCE && node->attrs.combiner == TOPE_OP_ADD))
      found = through_axes(b, node, &p);
  }
  return found;
}

tope_status tope_skip_zero_gradients(tope_arena *arena, const tope_graph *in,
                                     const tope_graph **out, tope_error *err) {
  return tope_apply_rule(arena, in, skip_zeros, NULL, out, err);
}
