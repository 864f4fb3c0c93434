/* Finds softmax(mask ? scale * Q K + bias : fill) V in the dataflow.
 * The scores may be transposed before and after the softmax, and either product may have its
 * operands swapped. */
#include "passes/attention.h"

static bool reorders(const tope_node *node) {
  return node->op == TOPE_OP_RESHAPE || node->op == TOPE_OP_TRANSPOSE;
}

/* If the node multiplies by a constant: takes that into the scale and returns the other factor, as
 * long as no extreme one could hide or cause an overflow by moving. */
static const tope_node *strip_factor(const tope_node *x, double *scale) {
  if (x->op != TOPE_OP_MUL && x->op != TOPE_OP_DIV) return NULL;
  tope_scalar factor;
  int side = tope_is_splat(x->operands[1], &factor) ? 1 : 0;
  if (side == 0 && (x->op == TOPE_OP_DIV || !tope_is_splat(x->operands[0], &factor))) return NULL;
  double combined = x->op == TOPE_OP_MUL ? *scale * factor.f : *scale / factor.f;
  if (!(combined >= 0x1p-10 && combined <= 0x1p10)) return NULL;
  *scale = combined;
  return x->operands[1 - side];
}

static tope_value unscaled(tope_builder *b, const tope_node *x, const tope_value *mapped,
                           double *scale) {
  const tope_node *bare = tope_skip_reshapes(x);
  for (const tope_node *next; (next = strip_factor(bare, scale));) bare = tope_skip_reshapes(next);
  return tope_reshape(b, mapped[bare->id], &x->type);
}

enum { LONGEST_PATH = 12 };

/* The ops from the first product up to the softmax, and which operand of each leads to the product.
 */
typedef struct {
  int count;
  const tope_node *nodes[LONGEST_PATH];
  int sides[LONGEST_PATH];
  const tope_node *product;
  double scale;
} path;

/* Factors must come before any bias or mask. */
static bool find_path(const tope_node *x, bool is_scaled, path *p) {
  p->product = x;
  if (x->op == TOPE_OP_DOT) return true;
  if (p->count == LONGEST_PATH) return false;
  path before = *p;
  for (int side = 0; side < x->operand_count; side++) {
    *p = before;
    const tope_node *factor = strip_factor(x, &p->scale);
    bool scales = factor && factor == x->operands[side];
    bool shifts = x->op == TOPE_OP_ADD || (x->op == TOPE_OP_SUB && side == 0) ||
                  (x->op == TOPE_OP_SELECT && side > 0);
    p->nodes[p->count] = x;
    p->sides[p->count++] = side;
    if ((reorders(x) || scales || (shifts && !is_scaled)) &&
        find_path(x->operands[side], is_scaled || scales, p))
      return true;
  }
  return false;
}

/* An operand of the path's op `step`, with its elements in the order of the product. */
static tope_value in_product_order(tope_builder *b, const path *p, int step, int operand,
                                   const tope_value *mapped) {
  tope_value x = mapped[p->nodes[step]->operands[operand]->id];
  while (++step < p->count) {
    const tope_node *view = p->nodes[step];
    int64_t inverse[TOPE_MAX_RANK];
    if (view->op == TOPE_OP_RESHAPE) x = tope_reshape(b, x, &view->operands[0]->type);
    if (view->op != TOPE_OP_TRANSPOSE) continue;
    for (int axis = 0; axis < view->type.rank; axis++) inverse[view->attrs.axes.at[axis]] = axis;
    x = tope_transpose(b, x, inverse);
  }
  return x;
}

/* Combines the path's sums and selections into one bias, mask and fill. Returns the operand count.
 */
static int gather_masks(tope_builder *b, const path *p, const tope_value *mapped, tope_value *in) {
  tope_value zero = tope_splat_like(b, mapped[p->product->id], -0.0);
  in[TOPE_BIAS] = zero;
  for (int step = p->count - 1; step >= 0; step--) {
    tope_op op = p->nodes[step]->op;
    int side = p->sides[step];
    if (op == TOPE_OP_SELECT) {
      tope_value keeps = in_product_order(b, p, step, 0, mapped),
                 fill = in_product_order(b, p, step, 3 - side, mapped);
      if (side == 2) keeps = tope_unary(b, TOPE_OP_NOT, keeps);
      in[TOPE_FILL] = in[TOPE_MASK] ? tope_select(b, keeps, in[TOPE_FILL], fill) : fill;
      in[TOPE_MASK] = in[TOPE_MASK] ? tope_binary(b, TOPE_OP_AND, in[TOPE_MASK], keeps) : keeps;
    } else if ((op == TOPE_OP_ADD || op == TOPE_OP_SUB) &&
               !tope_is_splat_of(p->nodes[step]->operands[1 - side], (tope_scalar){.f = 0})) {
      tope_value amount = in_product_order(b, p, step, 1 - side, mapped);
      in[TOPE_BIAS] = in[TOPE_BIAS] == zero && op == TOPE_OP_ADD
                          ? amount
                          : tope_binary(b, op, in[TOPE_BIAS], amount);
      if (in[TOPE_MASK]) in[TOPE_FILL] = tope_binary(b, op, in[TOPE_FILL], amount);
    }
  }
  return in[TOPE_MASK]           ? TOPE_ATTENTION_OPERANDS
         : in[TOPE_BIAS] != zero ? TOPE_BIAS + 1
                                 : TOPE_BIAS;
}

/* Puts the first product's queries in the order that the second has them, as grouped heads need. */
static tope_value reorder_queries(tope_builder *b, tope_value out, const tope_attention_match *m) {
  if (!out || !m->reorders_queries) return out;
  const int64_t count = out->type.dims[1], query_stride = m->keys_first ? 1 : m->scores.dims[2];
  int64_t *order = TOPE_NEW(b->arena, int64_t, count);
  for (int64_t i = 0; i < count; i++)
    order[i] = tope_index_evaluate(m->position, (int64_t[]){0, i, 0}) / query_stride;
  tope_type indices = tope_retype(&out->type, TOPE_I64);
  tope_value queries = tope_expand(b, tope_constant(b, &(tope_type){TOPE_I64, 1, {count}}, order),
                                   &indices, 1U << 1);
  return tope_gather(b, out, &out->type,
                     (tope_value[]){tope_iota(b, &indices, 0), queries, tope_iota(b, &indices, 2)});
}

static const tope_node *only_condition(const path *p) {
  const tope_node *condition = NULL;
  for (int step = 0; step < p->count; step++) {
    if (p->nodes[step]->op == TOPE_OP_TRANSPOSE && !condition) return NULL;
    if (p->nodes[step]->op != TOPE_OP_SELECT) continue;
    if (condition || p->sides[step] != 1) return NULL;
    condition = p->nodes[step]->operands[0];
  }
  return condition;
}

bool tope_match_attention(tope_builder *b, tope_arena *scratch, const tope_node *dot, int side,
                          const tope_value *mapped, tope_attention_match *m) {
  if (dot->op != TOPE_OP_DOT || dot->type.dtype != TOPE_F32 || !tope_node_count(dot) ||
      !tope_node_count(dot->operands[0]))
    return false;
  const tope_node *weights = dot->operands[side];
  const int64_t *dims = weights->type.dims, batch = dims[0], queries = dims[1 + side],
                keys = dims[2 - side];
  const tope_index *coordinates[3] = {tope_index_axis(scratch, 0, batch)};
  coordinates[1 + side] = tope_index_axis(scratch, 1, queries);
  coordinates[2 - side] = tope_index_axis(scratch, 2, keys);
  const tope_index *position = tope_index_flatten(scratch, coordinates, &weights->type);
  for (; reorders(weights); weights = weights->operands[0])
    position = tope_index_through_view(scratch, weights, position);
  int64_t key_stride, query_stride, batch_stride;
  if (!tope_index_stride(position, 2, &key_stride) || key_stride != 1) return false;
  tope_softmax softmax = tope_match_softmax(scratch, weights, keys);
  path p = {.scale = 1};
  if (!softmax.scores || !find_path(softmax.scores, false, &p)) return false;

  for (int step = 0; step < p.count; step++) {
    if (reorders(p.nodes[step]))
      position = tope_index_through_view(scratch, p.nodes[step], position);
  }
  if (!tope_index_stride(position, 0, &batch_stride) ||
      !tope_index_stride(position, 2, &key_stride))
    return false;
  bool keys_first = key_stride != 1;
  const int64_t *first = p.product->type.dims;
  if (first[0] != batch || first[keys_first ? 1 : 2] != keys ||
      (keys_first && key_stride != queries) || (batch > 1 && batch_stride != queries * keys)) {
    return false;
  }

  *m = (tope_attention_match){.scores = {TOPE_F32, 3, {batch, queries, keys}},
                              .softmax = softmax,
                              .queries = p.product->operands[keys_first],
                              .keys = p.product->operands[!keys_first],
                              .keys_first = keys_first,
                              .factors = {1, 1},
                              .scale = p.scale,
                              .keeps = only_condition(&p),
                              .position = position};
  m->reorders_queries = queries > 1 && (!tope_index_stride(position, 1, &query_stride) ||
                                        query_stride != (keys_first ? 1 : keys));
  tope_value *in = m->form.in;
  for (int i = TOPE_QUERIES; i <= TOPE_KEYS; i++) {
    double before = p.scale;
    in[i] = tope_flip_if(b, unscaled(b, i == TOPE_KEYS ? m->keys : m->queries, mapped, &p.scale),
                         keys_first);
    m->factors[i] = p.scale / before;
  }
  in[TOPE_VALUES] = tope_flip_if(b, mapped[dot->operands[1 - side]->id], side);
  m->form.count = gather_masks(b, &p, mapped, in);
  for (int i = TOPE_BIAS; i < m->form.count; i++) in[i] = tope_flip_if(b, in[i], keys_first);
  m->form.attrs = (tope_attrs){.scale = p.scale, .number = softmax.zeroes_masked_rows};
  return true;
}

/* A second reader of the weights would have them computed twice. */
static tope_value raise_attention(tope_builder *b, const tope_node *node,
                                  const tope_value *mapped) {
  for (int side = 0; side < 2 && node->op == TOPE_OP_DOT; side++) {
    const tope_node *weights = node->operands[side];
    while (reorders(weights) && !tope_is_shared(b, weights, 1)) weights = weights->operands[0];
    tope_attention_match m;
    if (tope_is_shared(b, weights, 1) ||
        !tope_match_attention(b, ((tope_map *)b->state)->arena, node, side, mapped, &m) ||
        tope_is_shared(b, m.softmax.exponentials, 2))
      continue;
    tope_type type = m.scores;
    type.dims[2] = node->type.dims[2 - side];
    tope_value out = tope_emit(b, TOPE_OP_ATTENTION, &type, m.form.in, m.form.count, &m.form.attrs);
    return tope_flip_if(b, reorder_queries(b, out, &m), side);
  }
  return NULL;
}

tope_status tope_raise_attention(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                                 tope_error *err) {
  tope_map reads = tope_count_reads(arena, in);
  tope_status status = tope_apply_rule(arena, in, raise_attention, &reads, out, err);
  tope_arena_free(reads.arena);
  return status;
}
