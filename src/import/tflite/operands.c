/* An op's operands and options, checked; and small compositions that many rules use. */
#include <inttypes.h>

#include "import/tflite/rules.h"

bool tope_tfl_has(const tope_site *s, int operand) {
  if (operand < 0 || operand >= s->count) return false;
  const tope_type *type = &s->in[operand]->type;
  return type->dtype != TOPE_BOOL || type->rank != 1 || type->dims[0] != 0;
}

tope_value tope_tfl_optional(const tope_site *s, int operand) {
  return tope_tfl_has(s, operand) ? s->in[operand] : NULL;
}

void tope_tfl_refuse_operands(const tope_site *s, const char *what) {
  enum { MOST_SHOWN = 5 };
  tope_text types = {.arena = s->im->arena, .data = "none"};
  for (int i = 0; i < s->count && i < MOST_SHOWN; i++)
    tope_append(&types, "%s%s", i ? ", " : "",
                tope_tfl_has(s, i) ? TOPE_TYPE_TEXT(&s->in[i]->type) : "none");
  tope_build_fail(s->b, TOPE_INVALID, "expected %s; the operands are %s%s", what, types.data,
                  s->count > MOST_SHOWN ? ", ..." : "");
}

void tope_tfl_refuse_rank(const tope_site *s, int operand, int least, int most) {
  const tope_type *type = &s->in[operand]->type;
  tope_build_fail(s->b, TOPE_INVALID, "operand %d: expected a rank of %s%d, found %s", operand,
                  least == most        ? ""
                  : type->rank < least ? "at least "
                                       : "at most ",
                  type->rank < least ? least : most, TOPE_TYPE_TEXT(type));
}

bool tope_tfl_expect_shape(const tope_site *s, int operand, const tope_type *shape) {
  const tope_type *type = &s->in[operand]->type;
  tope_type wanted = tope_retype(shape, type->dtype);
  if (!tope_type_equal(type, &wanted)) {
    tope_build_fail(s->b, TOPE_INVALID, "operand %d: expected %s, found %s", operand,
                    TOPE_TYPE_TEXT(&wanted), TOPE_TYPE_TEXT(type));
  }
  return s->b->status == TOPE_OK;
}

int tope_tfl_axis(const tope_site *s, int64_t axis, int rank) {
  if (axis >= -rank && axis < rank) return (int)(axis < 0 ? axis + rank : axis);
  tope_build_fail(s->b, TOPE_INVALID, "axis %" PRId64 " is outside rank %d", axis, rank);
  return 0;
}

tope_ints tope_tfl_ints(const tope_site *s, int operand, int count) {
  tope_ints ints = tope_known_ints(s, s->in[operand], count);
  for (int i = 0; i < ints.count; i++) {
    if (ints.at[i] >= INT32_MIN && ints.at[i] <= INT32_MAX) continue;
    tope_build_fail(s->b, TOPE_INVALID, "operand %d: %" PRId64 " is too large", operand,
                    ints.at[i]);
    return (tope_ints){ints.count, TOPE_NEW(s->im->arena, int64_t, ints.count)};
  }
  return ints;
}

static tope_type type_of_sizes(const tope_site *s, tope_ints sizes) {
  tope_type type;
  return tope_shape_of_sizes(s->b, s->type.dtype, sizes, &type) ? type : (tope_type){0};
}

tope_type tope_tfl_stored_type(const tope_site *s) {
  return type_of_sizes(s, tope_ints_attr(s, "stored_shape", TOPE_ANY));
}

tope_ints tope_tfl_sizes(const tope_site *s, int operand, int first_axis, int count) {
  tope_builder *b = s->b;
  tope_value given = s->in[operand];
  tope_ints stored = tope_ints_attr(s, "stored_shape", TOPE_ANY);
  tope_ints sizes = {count == TOPE_ANY ? stored.count : count};
  if (tope_known_data(s->im, given) || first_axis + sizes.count > stored.count || !sizes.count ||
      !tope_same_shape(&given->type, SHAPE(sizes.count)))
    return tope_tfl_ints(s, operand, count);
  sizes.at = stored.at + first_axis;
  given = tope_convert(b, given, TOPE_I64);
  tope_value agrees = apply(b, TOPE_OP_EQ, given, tope_ints_constant(b, TOPE_I64, 1, sizes));
  if (tope_equal(s->op->name, "tfl.reshape"))
    agrees = apply(b, TOPE_OP_OR, agrees, with(b, TOPE_OP_EQ, given, -1));
  tope_tfl_require(s, agrees,
                   "its shape depends on the data, and is not the one stored in the model");
  return sizes;
}

tope_type tope_tfl_shape(const tope_site *s, int operand) {
  return type_of_sizes(s, tope_tfl_sizes(s, operand, 0, TOPE_ANY));
}

void tope_tfl_require(const tope_site *s, tope_value condition, const char *message) {
  const char *known = tope_known_data(s->im, condition);
  if (!known) {
    tope_assert(s->b, condition, message, false);
    return;
  }
  for (int64_t i = 0; i < tope_node_count(condition); i++) {
    if (!known[i]) tope_build_fail(s->b, TOPE_INVALID, "%s", message);
  }
}

tope_type tope_tfl_insert_axis(tope_builder *b, const tope_type *type, int axis, int64_t size) {
  tope_type wider = *type;
  if (type->rank == TOPE_MAX_RANK) {
    tope_build_fail(b, TOPE_UNSUPPORTED, "its result is past the limit of rank %d", TOPE_MAX_RANK);
    return wider;
  }
  for (int i = wider.rank++; i > axis; i--) wider.dims[i] = wider.dims[i - 1];
  wider.dims[axis] = size;
  return wider;
}

tope_value tope_tfl_pick(tope_builder *b, tope_value x, int axis, int64_t index) {
  if (!x) return NULL;
  tope_type rest = tope_keep_axes(&x->type, ~(1U << axis));
  return tope_reshape(b, tope_slice_along(b, x, axis, index, 1), &rest);
}

tope_value tope_tfl_reduce_keeping(tope_builder *b, tope_op combiner, tope_value x, uint32_t axes) {
  if (!x) return NULL;
  tope_type kept = x->type;
  for (int axis = 0; axis < kept.rank; axis++) {
    if (axes >> axis & 1) kept.dims[axis] = 1;
  }
  return tope_reshape(b, tope_reduce(b, combiner, x, axes), &kept);
}

tope_value tope_tfl_reduce_rows(tope_builder *b, tope_op combiner, tope_value x) {
  return x ? tope_tfl_reduce_keeping(b, combiner, x, 1U << x->type.rank >> 1) : NULL;
}

tope_value tope_tfl_along(tope_builder *b, tope_value vector, int axis, int rank) {
  if (!vector || vector->type.rank == 0) return vector;
  tope_type shape = {.rank = rank - axis, .dims = {vector->type.dims[0]}};
  for (int i = 1; i < shape.rank; i++) shape.dims[i] = 1;
  return tope_reshape(b, vector, &shape);
}

tope_value tope_tfl_numbers(tope_builder *b, tope_dtype dtype, const double *values,
                            int64_t count) {
  int64_t same = 0;
  while (same < count && values[same] == values[0]) same++;
  if (count && same == count) return scalar(b, dtype, values[0]);
  void *data = tope_alloc(b->arena, (size_t)count, tope_dtype_size(dtype));
  for (int64_t i = 0; i < count; i++) tope_store(dtype, data, i, tope_scalar_of(dtype, values[i]));
  return tope_constant(b, &(tope_type){dtype, 1, {count}}, data);
}

tope_value tope_tfl_choose(tope_builder *b, tope_value condition, tope_value x, tope_value y) {
  if (!condition || !x || !y) return NULL;
  tope_type values = tope_common_shape(b, &x->type, &y->type);
  tope_type shape = tope_common_shape(b, &condition->type, &values);
  condition = tope_stretch(b, condition, &shape);
  x = tope_stretch(b, x, &shape);
  return tope_select(b, condition, x, tope_stretch(b, y, &shape));
}
