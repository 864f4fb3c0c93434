/* A fold or a scan runs in order, on one thread for each row, which would leave a GPU idle. Where
 * its body is associative, a long one becomes many short ones over blocks, and one over those. */
#include "ir/compose.h"
#include "passes/passes.h"

enum { LONGEST_RUN = 256, BLOCK = 32, ENOUGH_ROWS = 1 << 14 };

/* Part of the middle axis of [before, terms, after]. */
static tope_value part_of(tope_builder *b, tope_value x, int64_t start, int64_t count) {
  if (!x) return NULL;
  tope_type shape = x->type;
  shape.dims[1] = count;
  return tope_slice(b, x, &shape, (int64_t[]){0, start, 0}, NULL);
}

static tope_value reshaped(tope_builder *b, tope_value x, int64_t before, int64_t terms,
                           int64_t after) {
  return tope_reshape(b, x, &(tope_type){.rank = 3, .dims = {before, terms, after}});
}

static tope_value without_middle(tope_builder *b, tope_value x) {
  return x ? tope_reshape(b, x, &(tope_type){.rank = 2, .dims = {x->type.dims[0], x->type.dims[2]}})
           : NULL;
}

static tope_nodes joined(tope_builder *b, tope_nodes first, tope_nodes second) {
  tope_nodes all = {0};
  for (int i = 0; i < first.count + second.count; i++)
    TOPE_PUSH(b->arena, all, i < first.count ? first.at[i] : second.at[i - first.count]);
  return all;
}

/* Each block starts from its own first element, so the first states count only once. */
static tope_nodes fold_middle(tope_builder *b, tope_nodes states, tope_nodes inputs,
                              const tope_graph *body) {
  if (b->status != TOPE_OK || !inputs.count) return (tope_nodes){0};
  const int64_t *dims = inputs.at[0]->type.dims, blocks = dims[1] / BLOCK, rest = dims[1] % BLOCK;
  if (dims[1] <= LONGEST_RUN) return tope_fold(b, joined(b, states, inputs), 1U << 1, body);
  tope_nodes heads = {0}, tails = {0}, rests = {0};
  for (int i = 0; i < inputs.count; i++) {
    tope_value x =
        reshaped(b, part_of(b, inputs.at[i], 0, blocks * BLOCK), dims[0] * blocks, BLOCK, dims[2]);
    TOPE_PUSH(b->arena, heads, without_middle(b, part_of(b, x, 0, 1)));
    TOPE_PUSH(b->arena, tails, part_of(b, x, 1, BLOCK - 1));
    if (rest) TOPE_PUSH(b->arena, rests, part_of(b, inputs.at[i], blocks * BLOCK, rest));
  }
  tope_nodes totals = fold_middle(b, heads, tails, body);
  for (int i = 0; i < totals.count; i++)
    totals.at[i] = reshaped(b, totals.at[i], dims[0], blocks, dims[2]);
  states = fold_middle(b, states, totals, body);
  return rest ? fold_middle(b, states, rests, body) : states;
}

/* Each block is scanned from the total of those before it. */
static tope_value scan_middle(tope_builder *b, tope_value first, tope_value x, tope_op combiner) {
  if (!first || !x) return NULL;
  const int64_t *dims = x->type.dims, blocks = tope_ceil_div(dims[1], BLOCK);
  const tope_dtype dtype = x->type.dtype;
  if (dims[1] <= LONGEST_RUN) {
    tope_nodes all = tope_scan(b, (tope_nodes){(tope_value[]){first, x}, 2, 0}, 1,
                               tope_binary_region(b, combiner, dtype));
    return all.count ? all.at[0] : NULL;
  }
  tope_value identity =
      tope_splat(b, &(tope_type){.dtype = dtype}, tope_combiner_identity(combiner, dtype));
  tope_value padded =
      tope_pad(b, x, identity, NULL, (int64_t[]){0, blocks * BLOCK - dims[1], 0}, NULL);
  tope_value split = reshaped(b, padded, dims[0] * blocks, BLOCK, dims[2]);
  tope_value totals =
      reshaped(b, tope_reduce(b, combiner, split, 1U << 1), dims[0], blocks, dims[2]);
  tope_value parts[] = {reshaped(b, first, dims[0], 1, dims[2]),
                        scan_middle(b, first, part_of(b, totals, 0, blocks - 1), combiner)};
  tope_value starts = reshaped(b, tope_concat(b, parts, 2, 1), dims[0] * blocks, 1, dims[2]);
  tope_value all = scan_middle(b, without_middle(b, starts), split, combiner);
  return part_of(b, reshaped(b, all, dims[0], blocks * BLOCK, dims[2]), 0, dims[1]);
}

/* The op's space as [before, terms, after], if it is worth splitting and can be seen so. */
static bool find_shape(const tope_node *op, int64_t dims[3]) {
  const tope_type *space = &op->operands[op->operand_count - 1]->type;
  const tope_ints axes = op->attrs.axes;
  const int states = tope_result_count(op);
  if (!axes.count || axes.at[axes.count - 1] - axes.at[0] != axes.count - 1 ||
      op->operand_count != 2 * states)
    return false;
  for (int i = 0; i < states; i++) {
    if (op->operands[i]->type.dtype != op->operands[states + i]->type.dtype) return false;
  }
  dims[0] = dims[1] = dims[2] = 1;
  for (int axis = 0; axis < space->rank; axis++)
    dims[(axis >= axes.at[0]) + (axis > axes.at[axes.count - 1])] *= space->dims[axis];
  return dims[1] > LONGEST_RUN && dims[0] * dims[2] > 0 && dims[0] * dims[2] < ENOUGH_ROWS;
}

/* Result by result; the builder makes equal nodes only once. */
static tope_value split(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const tope_node *op = node->op == TOPE_OP_RESULT ? node->operands[0] : node;
  tope_op combiner = TOPE_OP_ADD;
  int64_t dims[3];
  bool is_associative =
      op->op == TOPE_OP_FOLD
          ? op->attrs.number
          : op->op == TOPE_OP_SCAN && tope_region_is_combiner(op->attrs.regions[0], &combiner);
  if (op == node || !is_associative || !find_shape(op, dims)) return NULL;
  tope_nodes states = {0}, inputs = {0};
  for (int i = 0, count = tope_result_count(op); i < count; i++) {
    TOPE_PUSH(b->arena, states,
              without_middle(b, reshaped(b, mapped[op->operands[i]->id], dims[0], 1, dims[2])));
    TOPE_PUSH(b->arena, inputs,
              reshaped(b, mapped[op->operands[count + i]->id], dims[0], dims[1], dims[2]));
  }
  if (op->op == TOPE_OP_SCAN && states.count)
    return tope_reshape(b, scan_middle(b, states.at[0], inputs.at[0], combiner), &node->type);
  states = fold_middle(b, states, inputs, op->attrs.regions[0]);
  return states.count ? tope_reshape(b, states.at[node->attrs.number], &node->type) : NULL;
}

tope_status tope_split_long_folds(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                                  tope_error *err) {
  return tope_apply_rule(arena, in, split, NULL, out, err);
}
