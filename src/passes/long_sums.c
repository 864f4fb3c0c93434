/* One running total loses accuracy as it grows beside its terms: a million equal f32 terms are off
 * by nearly 1%. So a long sum becomes a sum of the sums of blocks, which threads can also share. */
#include "passes/passes.h"

enum { LONGEST_SUM = 4096, SHORTEST_BLOCK = 128, USUAL_BLOCK = 1024 };

/* A length that leaves no remainder, if there is one. */
static int64_t block_length(int64_t terms) {
  for (int64_t length = USUAL_BLOCK; length >= SHORTEST_BLOCK; length--) {
    if (terms % length == 0) return length;
  }
  for (int64_t length = USUAL_BLOCK; length <= LONGEST_SUM; length++) {
    if (terms % length == 0) return length;
  }
  return USUAL_BLOCK;
}

/* Sums [before, terms, after] over its middle axis. */
static tope_value sum_middle(tope_builder *b, tope_value x) {
  if (!x || x->type.dims[1] <= LONGEST_SUM) return tope_reduce(b, TOPE_OP_ADD, x, 1U << 1);
  const int64_t *dims = x->type.dims, length = block_length(dims[1]), blocks = dims[1] / length;
  tope_type whole = {.rank = 3, .dims = {dims[0], blocks * length, dims[2]}},
            rest = {.rank = 3, .dims = {dims[0], dims[1] % length, dims[2]}};
  tope_type split = {.rank = 4, .dims = {dims[0], blocks, length, dims[2]}};
  tope_value in_blocks =
      tope_reshape(b, tope_slice(b, x, &whole, (int64_t[]){0, 0, 0}, NULL), &split);
  tope_value sum = sum_middle(b, tope_reduce(b, TOPE_OP_ADD, in_blocks, 1U << 2));
  if (!rest.dims[1]) return sum;
  return tope_binary(
      b, TOPE_OP_ADD, sum,
      sum_middle(b, tope_slice(b, x, &rest, (int64_t[]){0, whole.dims[1], 0}, NULL)));
}

static bool is_long_sum(const tope_node *node) {
  return node->op == TOPE_OP_REDUCE && node->attrs.combiner == TOPE_OP_ADD &&
         node->type.dtype == TOPE_F32 && tope_node_count(node) &&
         tope_node_count(node->operands[0]) / tope_node_count(node) > LONGEST_SUM;
}

static tope_value split_sum(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  if (!is_long_sum(node)) return NULL;
  tope_value x = mapped[node->operands[0]->id];
  tope_type grouped = {.rank = 3, .dims = {1, tope_node_count(x) / tope_node_count(node), 1}};
  /* The summed axes gather where the last of them is, so that the innermost axis stays innermost.
   */
  tope_ints summed = node->attrs.axes;
  int64_t order[TOPE_MAX_RANK], last = summed.at[summed.count - 1];
  int placed = 0;
  for (int axis = 0; axis < x->type.rank; axis++) {
    for (int i = 0; axis == last && i < summed.count; i++) order[placed++] = summed.at[i];
    if (tope_ints_contain(summed, axis)) continue;
    order[placed++] = axis;
    grouped.dims[axis < last ? 0 : 2] *= x->type.dims[axis];
  }
  return tope_reshape(b, sum_middle(b, tope_reshape(b, tope_transpose(b, x, order), &grouped)),
                      &node->type);
}

tope_status tope_split_long_sums(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                                 tope_error *err) {
  *out = in;
  if (!tope_has_node(in, is_long_sum)) return TOPE_OK;
  return tope_apply_rule(arena, in, split_sum, NULL, out, err);
}
