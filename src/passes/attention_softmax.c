/* Finds softmax in the dataflow. Every full-size value in it has the scores' elements in the
 * scores' order, whatever its shape, so reshapes are skipped, and a "row" is a run of as many
 * elements as keys. */
#include <math.h>

#include "passes/attention.h"

static const tope_node *input(const tope_node *node, int index) {
  return tope_skip_reshapes(node->operands[index]);
}

const tope_node *tope_row_values(const tope_rows *m, const tope_node *x) {
  tope_type scores = {.rank = 2, .dims = {m->rows, m->keys}};
  const tope_index *position = tope_index_identity(m->arena, &scores);
  const tope_node *base = tope_index_through_views(m->arena, x, &position);
  bool by_row = tope_index_equal(position, tope_index_axis(m->arena, 0, m->rows));
  return by_row && tope_node_count(base) == m->rows ? base : NULL;
}

const tope_node *tope_reduced_rows(const tope_rows *m, const tope_node *x, tope_op combiner) {
  if (!x || x->op != TOPE_OP_REDUCE || x->attrs.combiner != combiner) return NULL;
  const tope_type *type = &x->operands[0]->type;
  int64_t run = 1;
  for (int axis = type->rank - 1; axis >= 0; axis--) {
    if (!tope_ints_contain(x->attrs.axes, axis) && type->dims[axis] != 1) break;
    run *= type->dims[axis];
  }
  return run == m->keys && tope_type_count(type) == m->rows * m->keys ? input(x, 0) : NULL;
}

/* If x is weights / sum(weights), or weights * (1 / sum(weights)): the weights. */
static const tope_node *normalised(const tope_rows *m, const tope_node *x) {
  for (int side = 0; side < (x->op == TOPE_OP_MUL ? 2 : x->op == TOPE_OP_DIV); side++) {
    const tope_node *total = tope_row_values(m, x->operands[1 - side]);
    if (total && x->op == TOPE_OP_MUL) {
      bool inverts =
          total->op == TOPE_OP_DIV && tope_is_splat_of(total->operands[0], (tope_scalar){.f = 1});
      total = inverts ? input(total, 1) : NULL;
    }
    if (tope_reduced_rows(m, total, TOPE_OP_ADD) == input(x, side)) return input(x, side);
  }
  return NULL;
}

/* Without the maximum taken off, a softmax gives the same wherever it does not overflow. */
static tope_softmax plain_softmax(const tope_rows *m, const tope_node *x) {
  const tope_node *weights = normalised(m, x);
  if (!weights || weights->op != TOPE_OP_EXP) return (tope_softmax){0};
  const tope_node *shifted = input(weights, 0);
  bool takes_off_maximum =
      shifted->op == TOPE_OP_SUB && tope_reduced_rows(m, tope_row_values(m, shifted->operands[1]),
                                                      TOPE_OP_MAX) == input(shifted, 0);
  return (tope_softmax){takes_off_maximum ? input(shifted, 0) : shifted, weights, false};
}

/* PyTorch's safe softmax: select(all(scores == -inf), 0, softmax(scores)). */
static tope_softmax safe_softmax(const tope_rows *m, const tope_node *x) {
  tope_softmax softmax = plain_softmax(m, input(x, 2));
  const tope_node *masked = tope_reduced_rows(m, tope_row_values(m, x->operands[0]), TOPE_OP_AND);
  softmax.zeroes_masked_rows = tope_is_splat_of(x->operands[1], (tope_scalar){.f = 0}) && masked &&
                               masked->op == TOPE_OP_EQ && input(masked, 0) == softmax.scores &&
                               tope_is_splat_of(masked->operands[1], (tope_scalar){.f = -INFINITY});
  return softmax.zeroes_masked_rows ? softmax : (tope_softmax){0};
}

tope_softmax tope_match_softmax(tope_arena *arena, const tope_node *node, int64_t keys) {
  tope_rows m = {arena, tope_node_count(node) / keys, keys};
  return node->op == TOPE_OP_SELECT ? safe_softmax(&m, node) : plain_softmax(&m, node);
}
