/* Tuned kernels read their operands in place: through views, and for integers also through the
 * widening and the zero point that a quantised op is spelled with. */
#include "plan/tuned_job.h"

bool tope_placed_strides(const tope_placed *placed, int first, int64_t *strides) {
  for (int axis = first; axis < placed->shape->rank; axis++) {
    if (!tope_index_stride(placed->position, axis, &strides[axis])) return false;
  }
  return true;
}

int64_t tope_placed_offset(const tope_placed *placed) {
  return tope_index_evaluate(placed->position, (int64_t[TOPE_MAX_RANK]){0});
}

tope_elements tope_placed_elements(const tope_placed *placed) {
  return (tope_elements){placed->base->type.dtype, placed->zero_point};
}

bool tope_has_matrix_strides(const tope_placed *placed) {
  int64_t strides[3];
  return tope_placed_strides(placed, 1, strides);
}

tope_matrices tope_placed_matrices(const tope_fusion *f, const tope_placed *placed) {
  int64_t strides[3] = {0}, batch = placed->shape->dims[0];
  tope_placed_strides(placed, 1, strides);
  int64_t *offsets = TOPE_NEW(f->planner->module->arena, int64_t, batch);
  for (int64_t i = 0; i < batch; i++)
    offsets[i] = tope_index_evaluate(placed->position, (int64_t[]){i, 0, 0});
  return (tope_matrices){strides[1], strides[2], offsets};
}

static bool is_short_integer(tope_dtype dtype) {
  return dtype == TOPE_I8 || dtype == TOPE_U8 || dtype == TOPE_I16;
}

/* Moves to the node that the base is made from, if a kernel could do that step itself. */
static bool descend(tope_fusion *f, tope_placed *placed) {
  const tope_node *node = placed->base;
  bool is_integer = placed->shape->dtype == TOPE_I32, is_i32 = node->type.dtype == TOPE_I32;
  int64_t amount;
  if (f->nodes[node->id].producer || (f->nodes[node->id].is_stored && !is_integer)) return false;
  if (tope_is_view(node)) {
    placed->position = tope_index_through_view(f->arena, node, placed->position);
  } else if (is_i32 && !placed->zero_point && tope_minuend(node, &amount) && amount >= INT16_MIN &&
             amount <= INT16_MAX) {
    placed->zero_point = (int32_t)amount;
  } else if (!is_i32 || node->op != TOPE_OP_CONVERT ||
             !is_short_integer(node->operands[0]->type.dtype)) {
    return false;
  }
  placed->base = node->operands[0];
  return true;
}

/* Padding is spelled as the zero point, so that must be a value of the base's type. */
static bool holds_zero_point(const tope_placed *placed) {
  tope_dtype dtype = placed->base->type.dtype;
  return placed->zero_point == 0 ||
         (is_short_integer(dtype) && placed->zero_point >= tope_lowest(dtype).i &&
          placed->zero_point <= tope_highest(dtype).i);
}

tope_placed tope_find_in_place(tope_fusion *f, const tope_node *operand, tope_layout_test *suits) {
  tope_placed best = {operand, &operand->type, tope_index_identity(f->arena, &operand->type), 0};
  for (tope_placed deeper = best; descend(f, &deeper);) {
    if (holds_zero_point(&deeper) && suits(&deeper)) best = deeper;
  }
  return best;
}

void tope_read_stored(tope_fusion *f, tope_job *job, const tope_node *node) {
  tope_tuned_operands *operands = &job->tuned->operands;
  operands->at[operands->count++] = (tope_recipe){.node = node};
  tope_read_from_memory(f, job, node);
}

void tope_read_packed(tope_fusion *f, const tope_job *job, const tope_placed *matrix,
                      tope_panels panels) {
  tope_tuned_operands *operands = &job->tuned->operands;
  tope_recipe *recipe = &operands->at[operands->count++];
  *recipe = (tope_recipe){NULL, matrix->base, tope_placed_offset(matrix), panels};
  tope_fused_node *state = &f->nodes[matrix->base->id];
  if (!state->packing) state->packing = recipe;
}
