/* Functions of several ops that have a derivative of their own. Op by op it would be the same in
 * exact arithmetic, but slower, and NaN where an exponential overflows. */
#include "grad/rules.h"
#include "ir/index.h"

/* A sum of exponentials over some axes. */
typedef struct {
  tope_row_axes rows;
  const tope_node *exponentials;
} row_sum;

static const tope_node *input(const tope_node *node, int index) {
  return tope_skip_reshapes(node->operands[index]);
}

bool tope_find_row_sum(tope_arena *arena, const tope_node *node, tope_row_axes *rows) {
  if (node->op != TOPE_OP_REDUCE || node->attrs.combiner != TOPE_OP_ADD) return false;
  *rows = (tope_row_axes){arena, &node->operands[0]->type, tope_set_of_axes(node->attrs.axes)};
  return tope_type_count(rows->shape) > 0;
}

bool tope_is_by_row(const tope_row_axes *rows, const tope_node *x) {
  if (tope_node_count(x) != tope_type_count(rows->shape)) return false;
  const tope_index *position = tope_index_identity(rows->arena, rows->shape), *kept[TOPE_MAX_RANK];
  tope_index_through_views(rows->arena, x, &position);
  tope_type sums = tope_keep_axes(rows->shape, ~rows->axes);
  for (int axis = 0, count = 0; axis < rows->shape->rank; axis++) {
    if (!(rows->axes >> axis & 1))
      kept[count++] = tope_index_axis(rows->arena, axis, rows->shape->dims[axis]);
  }
  return tope_index_equal(position, tope_index_flatten(rows->arena, kept, &sums));
}

static bool find_row_sum(tope_arena *arena, const tope_node *node, row_sum *sum) {
  if (!tope_find_row_sum(arena, node, &sum->rows)) return false;
  sum->exponentials = input(node, 0);
  return sum->exponentials->op == TOPE_OP_EXP;
}

/* Shifting a row changes neither function, so its maximum gets no gradient. */
static const tope_node *unshifted(const row_sum *sum) {
  const tope_node *x = input(sum->exponentials, 0);
  return x->op == TOPE_OP_SUB && tope_is_by_row(&sum->rows, x->operands[1]) ? input(x, 0) : x;
}

static bool is_one(const tope_node *x) { return tope_is_splat_of(x, (tope_scalar){.f = 1}); }

/* e / sum(e), or e * (1 / sum(e)). */
static bool is_softmax(tope_arena *arena, const tope_node *node, row_sum *sum) {
  for (int side = 0; side < (node->op == TOPE_OP_MUL ? 2 : node->op == TOPE_OP_DIV); side++) {
    const tope_node *total = tope_skip_views(node->operands[1 - side]);
    if (node->op == TOPE_OP_MUL) {
      if (total->op != TOPE_OP_DIV || !is_one(total->operands[0])) continue;
      total = input(total, 1);
    }
    if (find_row_sum(arena, total, sum) && sum->exponentials == input(node, side) &&
        tope_is_by_row(&sum->rows, node->operands[1 - side]))
      return true;
  }
  return false;
}

/* x - log(sum(exp(x))). */
static bool is_log_softmax(tope_arena *arena, const tope_node *node, row_sum *sum) {
  if (node->op != TOPE_OP_SUB) return false;
  const tope_node *logarithm = tope_skip_views(node->operands[1]);
  return logarithm->op == TOPE_OP_LOG && find_row_sum(arena, input(logarithm, 0), sum) &&
         input(sum->exponentials, 0) == input(node, 0) &&
         tope_is_by_row(&sum->rows, node->operands[1]);
}

/* The x of 1 / (1 + exp(x)), or NULL. */
static const tope_node *sigmoid_exponent(const tope_node *node) {
  if (node->op != TOPE_OP_DIV || !is_one(node->operands[0]) || node->operands[1]->op != TOPE_OP_ADD)
    return NULL;
  const tope_node *const *terms = node->operands[1]->operands;
  for (int i = 0; i < 2; i++) {
    if (terms[i]->op == TOPE_OP_EXP && is_one(terms[1 - i])) return terms[i]->operands[0];
  }
  return NULL;
}

const tope_node *tope_derive_composite(const tope_backward *s, tope_value *gradient) {
  tope_builder *b = s->b;
  const tope_node *exponent = sigmoid_exponent(s->node);
  if (exponent) {
    *gradient = times(b, s->g, times(b, s->y, minus_number(b, s->y, 1)));
    return exponent;
  }
  row_sum sum;
  bool is_logarithm = is_log_softmax(b->arena, s->node, &sum);
  if (!is_logarithm && !is_softmax(b->arena, s->node, &sum)) return NULL;
  tope_value y = tope_reshape(b, s->y, sum.rows.shape), g = tope_reshape(b, s->g, sum.rows.shape);
  tope_value total =
      tope_reduce_and_repeat(b, TOPE_OP_ADD, is_logarithm ? g : times(b, g, y), sum.rows.axes);
  tope_value share = is_logarithm ? minus(b, g, times(b, tope_unary(b, TOPE_OP_EXP, y), total))
                                  : times(b, y, minus(b, g, total));
  const tope_node *scores = unshifted(&sum);
  *gradient = tope_reshape(b, share, &scores->type);
  return scores;
}
