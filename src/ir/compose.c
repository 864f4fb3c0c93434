/* Joins, padding, broadcasting and indexing, as chains of primitives. */
#include "ir/compose.h"

#include <inttypes.h>

#include "ir/formula.h"

tope_value tope_concat(tope_builder *b, const tope_value *parts, int count, int64_t axis) {
  if (b->status != TOPE_OK) return NULL;
  if (count < 1 || axis < 0 || axis >= parts[0]->type.rank) {
    return tope_build_fail(b, TOPE_INVALID, "expected tensors that have axis %" PRId64, axis);
  }
  tope_type type = parts[0]->type;
  for (int i = 1; i < count; i++)
    type.dims[axis] += parts[i]->type.rank > axis ? parts[i]->type.dims[axis] : 0;
  return count == 1
             ? parts[0]
             : tope_emit(b, TOPE_OP_CONCAT, &type, parts, count, &(tope_attrs){.number = axis});
}

tope_value tope_reverse(tope_builder *b, tope_value x, uint32_t axes) {
  if (!x) return NULL;
  int64_t starts[TOPE_MAX_RANK], strides[TOPE_MAX_RANK];
  for (int axis = 0; axis < x->type.rank; axis++) {
    bool turns = axes >> axis & 1 && x->type.dims[axis] > 1;
    starts[axis] = turns ? x->type.dims[axis] - 1 : 0;
    strides[axis] = turns ? -1 : 1;
  }
  return tope_slice(b, x, &x->type, starts, strides);
}

static bool is_modest(int64_t value) {
  return value >= -TOPE_MAX_ELEMENTS && value <= TOPE_MAX_ELEMENTS;
}

tope_value tope_pad(tope_builder *b, tope_value x, tope_value fill, const int64_t *low,
                    const int64_t *high, const int64_t *interior) {
  if (!x || !fill) return NULL;
  if (fill->type.rank != 0 || fill->type.dtype != x->type.dtype) {
    return tope_build_fail(b, TOPE_INVALID, "expected one %s to pad with, found %s",
                           tope_dtype_name(x->type.dtype), TOPE_TYPE_TEXT(&fill->type));
  }
  tope_type padded = x->type, kept = x->type;
  int64_t first[TOPE_MAX_RANK], starts[TOPE_MAX_RANK], strides[TOPE_MAX_RANK];
  for (int axis = 0; axis < x->type.rank; axis++) {
    int64_t before = low ? low[axis] : 0, after = high ? high[axis] : 0,
            gap = interior ? interior[axis] : 0;
    int64_t size = x->type.dims[axis], gaps = 0;
    bool overflows = __builtin_mul_overflow(tope_max(size - 1, 0), gap, &gaps);
    if (overflows || gap < 0 || !is_modest(gap) || !is_modest(gaps) || !is_modest(before) ||
        !is_modest(after) || before + size + gaps + after < 0) {
      return tope_build_fail(b, TOPE_INVALID,
                             "cannot pad axis %d of %s by %" PRId64 " and %" PRId64
                             ", with %" PRId64 " between",
                             axis, TOPE_TYPE_TEXT(&x->type), before, after, gap);
    }
    padded.dims[axis] = before + size + gaps + after;
    strides[axis] = size > 1 ? gap + 1 : 1;
    first[axis] = tope_ceil_div(tope_max(-before, 0), strides[axis]);
    kept.dims[axis] =
        tope_max(size - first[axis] - tope_ceil_div(tope_max(-after, 0), strides[axis]), 0);
    starts[axis] = before + first[axis] * strides[axis];
  }
  tope_value background = tope_broadcast(b, fill, &padded, NULL);
  return tope_type_count(&kept)
             ? tope_insert(b, background, tope_slice(b, x, &kept, first, NULL), starts, strides)
             : background;
}

tope_type tope_common_shape(tope_builder *b, const tope_type *x, const tope_type *y) {
  tope_type common = x->rank >= y->rank ? *x : *y;
  const tope_type *shorter = x->rank >= y->rank ? y : x;
  for (int i = 0; i < shorter->rank; i++) {
    int64_t *size = &common.dims[common.rank - shorter->rank + i];
    if (*size == 1) *size = shorter->dims[i];
    if (shorter->dims[i] == *size || shorter->dims[i] == 1) continue;
    tope_build_fail(b, TOPE_INVALID, "%s and %s do not broadcast together", TOPE_TYPE_TEXT(x),
                    TOPE_TYPE_TEXT(y));
  }
  return common;
}

tope_value tope_stretch(tope_builder *b, tope_value x, const tope_type *shape) {
  if (!x) return NULL;
  if (x->type.rank > shape->rank)
    return tope_build_fail(b, TOPE_INVALID, "cannot broadcast %s to %s", TOPE_TYPE_TEXT(&x->type),
                           TOPE_TYPE_TEXT(shape));
  int64_t axes[TOPE_MAX_RANK];
  for (int i = 0; i < x->type.rank; i++) axes[i] = shape->rank - x->type.rank + i;
  return tope_broadcast(b, x, shape, axes);
}

tope_value tope_stretched_binary(tope_builder *b, tope_op op, tope_value x, tope_value y) {
  if (!x || !y) return NULL;
  tope_type shape = tope_common_shape(b, &x->type, &y->type);
  x = tope_stretch(b, x, &shape);
  return tope_binary(b, op, x, tope_stretch(b, y, &shape));
}

tope_value tope_clamp_index(tope_builder *b, tope_value index, int64_t last) {
  if (!index) return NULL;
  if (!(tope_dtype_kind(index->type.dtype) & TOPE_KIND_INTEGER)) {
    return tope_build_fail(b, TOPE_INVALID, "expected integers as indices, found %s",
                           TOPE_TYPE_TEXT(&index->type));
  }
  if (index->type.dtype == TOPE_U64)
    index = tope_binary(b, TOPE_OP_MIN, index, tope_splat_like(b, index, (double)last));
  index = tope_convert(b, index, TOPE_I64);
  index = tope_binary(b, TOPE_OP_MAX, index, tope_splat_like(b, index, 0));
  return tope_binary(b, TOPE_OP_MIN, index, tope_splat_like(b, index, (double)last));
}

/* For each element of a part of `whole`, its coordinates there. */
static bool locate_part(tope_builder *b, const tope_type *whole, const tope_type *part,
                        const tope_value *starts, tope_value *indices) {
  tope_type space = tope_retype(part, TOPE_I64);
  if (b->status != TOPE_OK) return false;
  bool fits = part->rank == whole->rank;
  for (int axis = 0; fits && axis < whole->rank; axis++)
    fits = part->dims[axis] <= whole->dims[axis] && starts[axis]->type.rank == 0;
  if (!fits) {
    tope_build_fail(b, TOPE_INVALID,
                    "expected a part that fits in %s, with scalar starts; found %s",
                    TOPE_TYPE_TEXT(whole), TOPE_TYPE_TEXT(part));
  }
  for (int axis = 0; axis < whole->rank && b->status == TOPE_OK; axis++) {
    int64_t room = whole->dims[axis] - part->dims[axis];
    tope_value start = tope_broadcast(b, tope_clamp_index(b, starts[axis], room), &space, NULL);
    indices[axis] = tope_iota(b, &space, axis);
    if (room) indices[axis] = tope_binary(b, TOPE_OP_ADD, indices[axis], start);
  }
  return b->status == TOPE_OK;
}

tope_value tope_dynamic_slice(tope_builder *b, tope_value x, const tope_type *shape,
                              const tope_value *starts) {
  tope_value indices[TOPE_MAX_RANK];
  if (!x || !locate_part(b, &x->type, shape, starts, indices)) return NULL;
  return tope_same_shape(&x->type, shape) ? x : tope_gather(b, x, shape, indices);
}

tope_value tope_dynamic_update(tope_builder *b, tope_value x, tope_value part,
                               const tope_value *starts) {
  tope_value indices[TOPE_MAX_RANK];
  if (!x || !part || !locate_part(b, &x->type, &part->type, starts, indices)) return NULL;
  if (tope_type_equal(&x->type, &part->type)) return part;
  const tope_graph *replace = tope_binary_region(b, TOPE_OP_BARRIER, x->type.dtype);
  tope_nodes updated = tope_scatter(b, (tope_nodes){&x, 1, 0}, &part, NULL, indices, replace, true);
  return updated.count ? updated.at[0] : NULL;
}

tope_value tope_take_along(tope_builder *b, tope_value x, tope_value positions, int axis) {
  if (!x || !positions) return NULL;
  tope_value indices[TOPE_MAX_RANK];
  for (int i = 0; i < x->type.rank; i++)
    indices[i] = i == axis ? positions : tope_iota(b, &positions->type, i);
  return tope_gather(b, x, &positions->type, indices);
}

tope_value tope_reduce_and_repeat(tope_builder *b, tope_op combiner, tope_value x, uint32_t axes) {
  if (!x) return NULL;
  return tope_expand(b, tope_reduce(b, combiner, x, axes), &x->type,
                     tope_all_axes(&x->type) & ~axes);
}

tope_value tope_softmax_over(tope_builder *b, tope_value x, uint32_t axes) {
  x = minus(b, x, tope_reduce_and_repeat(b, TOPE_OP_MAX, x, axes));
  x = tope_unary(b, TOPE_OP_EXP, x);
  return over(b, x, tope_reduce_and_repeat(b, TOPE_OP_ADD, x, axes));
}

tope_value tope_logistic(tope_builder *b, tope_value x) {
  return number_over(b, 1, plus_number(b, tope_unary(b, TOPE_OP_EXP, negated(b, x)), 1));
}

tope_value tope_slice_along(tope_builder *b, tope_value x, int axis, int64_t start, int64_t size) {
  if (!x) return NULL;
  tope_type type = x->type;
  int64_t starts[TOPE_MAX_RANK] = {0};
  type.dims[axis] = size;
  starts[axis] = start;
  return tope_slice(b, x, &type, starts, NULL);
}
