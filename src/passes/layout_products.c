/* Puts products in the forms that the tuned kernels take. */
#include "passes/attention.h"
#include "passes/layout.h"
#include "passes/tuned_support.h"

/* A smaller matrix is multiplied as quickly by a generated loop, which fuses more freely. */
enum { SMALLEST_TUNED_MATRIX = 4096 };

/* Whether the elements are in memory anyway, rather than computed where they are read. */
static bool is_at_rest(tope_value x) {
  for (x = tope_skip_views(x); x->type.dtype == TOPE_I32 && tope_is_elementwise(x);)
    x = tope_skip_views(x->operands[0]);
  return x->op == TOPE_OP_CONVERT
             ? tope_skip_views(x->operands[0])->op == TOPE_OP_WEIGHT
             : !tope_is_elementwise(x) && x->op != TOPE_OP_IOTA && x->op != TOPE_OP_GATHER;
}

/* The sum over `summed` of vector * matrix, as a dot of one row. */
static tope_value multiply_row(tope_builder *b, tope_value vector, tope_value matrix,
                               uint32_t summed, const tope_type *result) {
  const tope_type *space = &matrix->type;
  uint32_t batch = tope_varying_axes(vector) & ~summed,
           columns = tope_all_axes(space) & ~batch & ~summed;
  const uint32_t groups[] = {batch, summed, columns};
  int64_t in_matrix[TOPE_MAX_RANK], in_vector[TOPE_MAX_RANK], in_result[TOPE_MAX_RANK];
  tope_type right = {.rank = 3, .dims = {1, 1, 1}}, split = {0};
  for (int group = 0, count = 0; group < 3; group++) {
    for (int axis = 0; axis < space->rank; axis++) {
      uint32_t outer = (1U << axis) - 1;
      if (!(groups[group] >> axis & 1)) continue;
      right.dims[group] *= space->dims[axis];
      in_vector[count] = __builtin_popcount(~columns & outer);
      in_matrix[count++] = axis;
      if (group == 1) continue;
      in_result[split.rank] = __builtin_popcount(~summed & outer);
      split.dims[split.rank++] = space->dims[axis];
    }
  }
  if (right.dims[1] < 8 || right.dims[2] < 8 ||
      right.dims[1] * right.dims[2] < SMALLEST_TUNED_MATRIX)
    return NULL;
  tope_type left = {.rank = 3, .dims = {right.dims[0], 1, right.dims[1]}};
  tope_value row = tope_reshape(
      b, tope_transpose(b, tope_restrict(b, vector, batch | summed), in_vector), &left);
  tope_value product =
      tope_dot(b, row, tope_reshape(b, tope_transpose(b, matrix, in_matrix), &right));
  return tope_broadcast(b, tope_reshape(b, product, &split), result, in_result);
}

static tope_value raise_matrix_vector(tope_builder *b, const tope_node *node,
                                      const tope_value *mapped) {
  tope_value product = mapped[node->operands[0]->id];
  if (node->attrs.combiner != TOPE_OP_ADD || product->op != TOPE_OP_MUL ||
      !tope_node_count(product))
    return NULL;
  for (int side = 0; side < 2; side++) {
    tope_value vector = product->operands[side], matrix = product->operands[1 - side];
    bool is_whole = matrix->op != TOPE_OP_BROADCAST ||
                    tope_node_count(matrix) == tope_node_count(matrix->operands[0]);
    if (vector->op == TOPE_OP_BROADCAST && is_whole && is_at_rest(matrix) &&
        tope_can_multiply(vector, matrix))
      return multiply_row(b, vector, matrix, tope_set_of_axes(node->attrs.axes), &node->type);
  }
  return NULL;
}

/* A product of one column is the transpose of a product of one row, which fills the vector lanes.
 */
static tope_value turn_column_into_row(tope_builder *b, const tope_node *node,
                                       const tope_value *mapped) {
  if (node->type.dims[2] != 1 || node->type.dims[1] == 1 || !tope_has_tuned_kernel(node))
    return NULL;
  const int64_t swap[] = {0, 2, 1};
  tope_value row = tope_transpose(b, mapped[node->operands[1]->id], swap);
  return tope_transpose(b, tope_dot(b, row, tope_transpose(b, mapped[node->operands[0]->id], swap)),
                        swap);
}

tope_value tope_shape_products(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  if (node->op == TOPE_OP_CONV) return tope_shape_convolution(b, node, mapped);
  tope_value spelled =
      node->type.dtype == TOPE_F64 ? tope_spell_out_attention(b, node, mapped) : NULL;
  if (spelled) return spelled;
  if (node->op == TOPE_OP_DOT) return turn_column_into_row(b, node, mapped);
  return node->op == TOPE_OP_REDUCE ? raise_matrix_vector(b, node, mapped) : NULL;
}
