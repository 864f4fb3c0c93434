/* Ops that read or write at indices held in a tensor. An index out of range fails the call. */
#include <float.h>
#include <math.h>

#include "import/tflite/rules.h"

static uint32_t run_of_axes(int first, int count) { return ((1U << count) - 1) << first; }

/* The indices as i64, checked against [0, size). */
static tope_value checked(const tope_site *s, tope_value indices, int64_t size) {
  tope_builder *b = s->b;
  if (!tope_tfl_expect(s, indices && tope_dtype_kind(indices->type.dtype) & TOPE_KIND_INTEGER,
                       "integers as indices"))
    return NULL;
  indices = tope_convert(b, indices, TOPE_I64);
  tope_value above = onto(b, TOPE_OP_LE, 0, indices);
  tope_tfl_require(s, apply(b, TOPE_OP_AND, above, with(b, TOPE_OP_LT, indices, (double)size)),
                   "an index is out of range");
  return indices;
}

/* The first `batch` axes of x and of the indices are the same. */
static tope_value take_in_batches(tope_builder *b, tope_value x, int axis, tope_value indices,
                                  int batch) {
  if (!x || !indices) return NULL;
  int added = indices->type.rank - batch;
  tope_type space = tope_keep_axes(&x->type, ~(1U << axis));
  space.dtype = TOPE_I64;
  for (int i = 0; i < added; i++)
    space = tope_tfl_insert_axis(b, &space, axis + i, indices->type.dims[batch + i]);
  if (!tope_is_valid_shape(b, &space)) return NULL;
  tope_value all[TOPE_MAX_RANK];
  for (int i = 0; i < x->type.rank; i++) {
    all[i] = i == axis
                 ? tope_expand(b, indices, &space, run_of_axes(0, batch) | run_of_axes(axis, added))
                 : tope_iota(b, &space, i < axis ? i : i + added - 1);
  }
  return tope_gather(b, x, &space, all);
}

tope_value tope_tfl_take(tope_builder *b, tope_value x, int axis, tope_value indices) {
  return take_in_batches(b, x, axis, tope_convert(b, indices, TOPE_I64), 0);
}

static tope_value gather(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  int axis = tope_tfl_axis(s, tope_int_attr(s, "axis"), type->rank), rank = s->in[1]->type.rank;
  int64_t batch = tope_int_attr(s, "batch_dims");
  if (batch < 0) batch += rank;
  if (!tope_tfl_expect(s, batch >= 0 && batch <= axis && batch <= rank,
                       "batch_dims within the axis and the indices' rank"))
    return NULL;
  return take_in_batches(s->b, s->in[0], axis, checked(s, s->in[1], type->dims[axis]), (int)batch);
}

/* Rows of integers become floats after they are picked, each by its own scale. */
static tope_value embedding_lookup(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_tfl_expect_rank(s, 0, 1, 1) || !tope_tfl_expect_rank(s, 1, 2, TOPE_MAX_RANK))
    return NULL;
  const tope_type *type = &s->in[1]->type;
  tope_value ids = checked(s, s->in[0], type->dims[0]), rows = tope_tfl_take(b, s->in[1], 0, ids);
  if (holds_floats(s->in[1]) || !tope_is_float(s->type.dtype))
    return tope_convert(b, rows, s->type.dtype);
  tope_tfl_quant q = tope_tfl_quant_of(s->op->operands.at[1]->type);
  if (!tope_tfl_expect_symmetric(b, &q)) return NULL;
  tope_value scales = tope_tfl_scales(b, &q, type, 0);
  if (scales && scales->type.rank) scales = tope_tfl_take(b, scales, 0, ids);
  rows = tope_convert(b, tope_tfl_signed_weights(b, rows), TOPE_F32);
  return tope_convert(b, multiply(b, rows, scales), s->type.dtype);
}

/* The last axis of `points` lists coordinates in the first axes of `whole`. This gives the shape of
 * what they name, and an index for each axis of `whole`. */
static bool locate(const tope_site *s, tope_value points, const tope_type *whole, tope_type *space,
                   tope_value *indices) {
  tope_builder *b = s->b;
  int outer = points ? points->type.rank - 1 : -1;
  if (!tope_tfl_expect(s, outer >= 0 && points->type.dims[outer] <= whole->rank,
                       "indices no longer than the rank"))
    return false;
  int named = (int)points->type.dims[outer];
  *space = tope_make_type(TOPE_I64, outer, points->type.dims);
  for (int i = named; i < whole->rank; i++)
    *space = tope_tfl_insert_axis(b, space, space->rank, whole->dims[i]);
  for (int i = 0; i < whole->rank && tope_is_valid_shape(b, space); i++) {
    indices[i] =
        i < named ? tope_expand(b, checked(s, tope_tfl_pick(b, points, outer, i), whole->dims[i]),
                                space, run_of_axes(0, outer))
                  : tope_iota(b, space, outer + i - named);
  }
  return b->status == TOPE_OK;
}

static tope_value gather_nd(const tope_site *s) {
  tope_type space;
  tope_value indices[TOPE_MAX_RANK];
  return locate(s, s->in[1], &s->in[0]->type, &space, indices)
             ? tope_gather(s->b, s->in[0], &space, indices)
             : NULL;
}

static tope_value scatter_nd(const tope_site *s) {
  tope_type shape = tope_tfl_shape(s, 2), space;
  tope_value indices[TOPE_MAX_RANK];
  if (!locate(s, s->in[0], &shape, &space, indices) || !tope_tfl_expect_shape(s, 1, &space))
    return NULL;
  return tope_combine_at(s->b, shape.dtype == TOPE_BOOL ? TOPE_OP_OR : TOPE_OP_ADD,
                         tope_splat(s->b, &shape, (tope_scalar){0}), s->in[1], NULL, indices);
}

/* The operands are the indices, the shape, the values and the default. */
static tope_value sparse_to_dense(const tope_site *s) {
  tope_builder *b = s->b;
  tope_type shape = tope_tfl_shape(s, 1), space;
  tope_value points = s->in[0], indices[TOPE_MAX_RANK];
  if (points->type.rank < 2) points = tope_reshape(b, points, SHAPE(tope_node_count(points), 1));
  if (!locate(s, points, &shape, &space, indices)) return NULL;
  tope_value whole = tope_stretch(b, tope_reshape(b, s->in[3], &(tope_type){0}), &shape);
  return tope_overwrite(b, whole, tope_stretch(b, s->in[2], &space), indices);
}

/* Rows with a negative id are dropped. An empty segment holds the identity, or the finite end of
 * the type's range. */
static tope_value combine_segments(const tope_site *s, int64_t segments) {
  tope_builder *b = s->b;
  tope_op op = (tope_op)s->code;
  const tope_type *type = &s->in[0]->type;
  int outer = s->in[1]->type.rank;
  if (!tope_tfl_expect_unscaled(s) || !tope_tfl_expect_rank(s, 1, 1, type->rank)) return NULL;
  tope_type rest = tope_keep_axes(type, ~run_of_axes(0, outer)),
            shape = tope_tfl_insert_axis(b, &rest, 0, segments);
  tope_type space = tope_retype(type, TOPE_I64);
  tope_value ids = tope_convert(b, s->in[1], TOPE_I64), indices[TOPE_MAX_RANK];
  tope_tfl_require(s, with(b, TOPE_OP_LT, ids, (double)segments), "a segment id is out of range");
  indices[0] = tope_expand(b, ids, &space, run_of_axes(0, outer));
  for (int i = 1; i < shape.rank; i++) indices[i] = tope_iota(b, &space, outer + i - 1);
  tope_scalar first = tope_combiner_identity(op, type->dtype);
  if (type->dtype == TOPE_F32) first.f = fmax(fmin(first.f, FLT_MAX), -FLT_MAX);
  tope_value mask = onto(b, TOPE_OP_LE, 0, indices[0]);
  return tope_combine_at(b, op, tope_splat(b, &shape, first), s->in[0], mask, indices);
}

static tope_value unsorted_segments(const tope_site *s) {
  return combine_segments(s, tope_tfl_ints(s, 2, 1).at[0]);
}

static tope_value sorted_segments(const tope_site *s) {
  tope_ints ids = tope_tfl_ints(s, 1, TOPE_ANY);
  return combine_segments(s, ids.count ? ids.at[ids.count - 1] + 1 : 0);
}

static tope_value reverse_sequence(const tope_site *s) {
  tope_builder *b = s->b;
  tope_type space = tope_retype(&s->in[0]->type, TOPE_I64);
  int axis = tope_tfl_axis(s, tope_int_attr(s, "sequence_axis"), space.rank);
  int batch = tope_tfl_axis(s, tope_int_attr(s, "batch_axis"), space.rank);
  if (!tope_tfl_expect_shape(s, 1, SHAPE(space.dims[batch]))) return NULL;
  tope_value lengths =
      tope_expand(b, checked(s, s->in[1], space.dims[axis] + 1), &space, 1U << batch);
  tope_value places = tope_iota(b, &space, axis),
             mirrored = subtract(b, offset_by(b, lengths, -1), places);
  return tope_take_along(
      b, s->in[0], tope_select(b, apply(b, TOPE_OP_LT, places, lengths), mirrored, places), axis);
}

/* The coordinates of the elements that are not 0. */
static tope_value where(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  const char *chosen = tope_known_data(s->im, tope_convert(s->b, s->in[0], TOPE_BOOL));
  if (!chosen)
    return tope_build_fail(s->b, TOPE_UNSUPPORTED, "the size of its result depends on the data");
  int64_t count = 0,
          *coordinates = TOPE_NEW(s->im->arena, int64_t, tope_type_count(type) * type->rank);
  for (int64_t i = 0; i < tope_type_count(type); i++) {
    if (!chosen[i]) continue;
    for (int64_t axis = type->rank - 1, rest = i; axis >= 0; rest /= type->dims[axis--])
      coordinates[count * type->rank + axis] = rest % type->dims[axis];
    count++;
  }
  return tope_constant(s->b, &(tope_type){TOPE_I64, 2, {count, type->rank}}, coordinates);
}

const tope_rule tope_tfl_indexing_rules[] = {
    {"tfl.embedding_lookup", 2, 1, embedding_lookup},
    {"tfl.gather", 2, 1, gather},
    {"tfl.gather_nd", 2, 1, gather_nd},
    {"tfl.reverse_sequence", 2, 1, reverse_sequence},
    {"tfl.scatter_nd", 3, 1, scatter_nd},
    {"tfl.segment_sum", 2, 1, sorted_segments, TOPE_OP_ADD},
    {"tfl.sparse_to_dense", 4, 1, sparse_to_dense},
    {"tfl.unsorted_segment_max", 3, 1, unsorted_segments, TOPE_OP_MAX},
    {"tfl.unsorted_segment_min", 3, 1, unsorted_segments, TOPE_OP_MIN},
    {"tfl.unsorted_segment_prod", 3, 1, unsorted_segments, TOPE_OP_MUL},
    {"tfl.unsorted_segment_sum", 3, 1, unsorted_segments, TOPE_OP_ADD},
    {"tfl.where", 1, 1, where},
    {0},
};
