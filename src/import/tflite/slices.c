/* Ops that take or replace a box of a tensor. Its size must be known; its place may be computed. */
#include "import/tflite/rules.h"

/* One entry of a list of integers, as an i64 scalar. A list is often packed from a loop's counter
 * and constants, so this looks into the parts, and the constants stay known. */
static tope_value entry_of(const tope_site *s, tope_value list, int64_t index) {
  tope_builder *b = s->b;
  for (list = tope_skip_reshapes(list); list->op == TOPE_OP_CONCAT && list->attrs.number == 0;) {
    int part = 0;
    while (index >= tope_node_count(list->operands[part]))
      index -= tope_node_count(list->operands[part++]);
    list = tope_skip_reshapes(list->operands[part]);
  }
  return tope_convert(
      b, tope_tfl_pick(b, tope_reshape(b, list, SHAPE(tope_node_count(list))), 0, index), TOPE_I64);
}

static bool is_known(const tope_site *s, tope_value entry, int64_t *value) {
  const int64_t *data = tope_known_data(s->im, entry);
  if (data) *value = tope_max(tope_min(*data, INT32_MAX), INT32_MIN);
  return data;
}

/* What a slice takes along one axis of its operand. */
typedef struct {
  int64_t start, size, stride;
  tope_value computed_start; /* In place of `start`. */
} span;

static tope_value take_spans(const tope_site *s, const span *spans) {
  tope_builder *b = s->b;
  tope_type fixed = s->in[0]->type, shape = fixed;
  int64_t starts[TOPE_MAX_RANK], strides[TOPE_MAX_RANK];
  tope_value computed[TOPE_MAX_RANK];
  for (int axis = 0; axis < fixed.rank; axis++) {
    const span *p = &spans[axis];
    shape.dims[axis] = p->size;
    starts[axis] = p->computed_start || !p->size ? 0 : p->start;
    strides[axis] = p->size > 1 ? p->stride : 1;
    computed[axis] = p->computed_start ? p->computed_start : scalar(b, TOPE_I64, 0);
    if (!p->computed_start) {
      fixed.dims[axis] = p->size;
      continue;
    }
    tope_value inside = clamp(b, computed[axis], 0, (double)(fixed.dims[axis] - p->size));
    tope_tfl_require(s, apply(b, TOPE_OP_EQ, inside, computed[axis]),
                     "the slice leaves its tensor");
  }
  return tope_dynamic_slice(b, tope_slice(b, s->in[0], &fixed, starts, strides), &shape, computed);
}

/* A size that the program computes has to be the one that the model was saved with. */
static int64_t settle_size(const tope_site *s, tope_value size, int result_axis) {
  int64_t known;
  if (is_known(s, size, &known)) return known;
  tope_type stored = tope_tfl_stored_type(s);
  if (result_axis >= stored.rank) {
    tope_build_fail(s->b, TOPE_UNSUPPORTED, "the slice's size depends on the data");
    return 0;
  }
  tope_tfl_require(s, with(s->b, TOPE_OP_EQ, size, (double)stored.dims[result_axis]),
                   "the slice's size depends on the data, and is not the one stored in the model");
  return stored.dims[result_axis];
}

/* The starts are an operand, and the sizes the next. A size of -1 reaches to the end. */
static tope_value slice_at(const tope_site *s, int starts) {
  tope_builder *b = s->b;
  const tope_type *type = &s->in[0]->type;
  if (!tope_tfl_expect_shape(s, starts, SHAPE(type->rank)) ||
      !tope_tfl_expect_shape(s, starts + 1, SHAPE(type->rank)))
    return NULL;
  span spans[TOPE_MAX_RANK] = {0};
  for (int axis = 0; axis < type->rank; axis++) {
    tope_value start = entry_of(s, s->in[starts], axis),
               size = entry_of(s, s->in[starts + 1], axis);
    span *p = &spans[axis];
    *p = (span){.stride = 1};
    if (is_known(s, size, &p->size) && p->size == -1)
      size = onto(b, TOPE_OP_SUB, (double)type->dims[axis], start);
    p->size = settle_size(s, size, axis);
    if (!is_known(s, start, &p->start)) p->computed_start = start;
  }
  return take_spans(s, spans);
}

static tope_value slice(const tope_site *s) { return slice_at(s, 1); }

enum { SPLICE_WHOLE, SPLICE_BEFORE, SPLICE_MIDDLE = 3, SPLICE_AFTER, SPLICE_OPERANDS = 6 };

/* Requires a slice to take these rows, and all of the other axes. */
static void require_rows(const tope_site *s, int starts, tope_value first, tope_value end) {
  tope_builder *b = s->b;
  const tope_type *type = &s->in[SPLICE_WHOLE]->type;
  for (int axis = 0; axis < type->rank; axis++) {
    tope_value start = entry_of(s, s->in[starts], axis),
               size = entry_of(s, s->in[starts + 1], axis);
    tope_value whole = scalar(b, TOPE_I64, (double)type->dims[axis]), stop = add(b, start, size);
    stop = tope_select(b, with(b, TOPE_OP_EQ, size, -1), whole, stop);
    tope_value fits =
        axis || !first ? with(b, TOPE_OP_EQ, start, 0) : apply(b, TOPE_OP_EQ, start, first);
    fits = apply(b, TOPE_OP_AND, fits, apply(b, TOPE_OP_EQ, stop, axis || !end ? whole : end));
    tope_tfl_require(s, fits, "the slices on either side give a size that depends on the data");
  }
}

/* Two slices of a tensor with other rows between them; see tflite/splice.c. */
static tope_value splice(const tope_site *s) {
  tope_builder *b = s->b;
  const tope_type *type = &s->in[SPLICE_WHOLE]->type;
  bool all_known = tope_tfl_expect_rank(s, SPLICE_WHOLE, 1, TOPE_MAX_RANK);
  for (int i = SPLICE_BEFORE; i < SPLICE_OPERANDS; i++) {
    if (i != SPLICE_MIDDLE)
      all_known &=
          tope_tfl_expect_shape(s, i, SHAPE(type->rank)) && tope_known_data(s->im, s->in[i]);
  }
  tope_value middle = s->in[SPLICE_MIDDLE];
  if (all_known) {
    tope_value before = slice_at(s, SPLICE_BEFORE);
    return tope_concat(b, (tope_value[]){before, middle, slice_at(s, SPLICE_AFTER)}, 3, 0);
  }
  tope_type rows = *type;
  rows.dims[0] = middle->type.dims[0];
  if (!tope_tfl_expect_shape(s, SPLICE_MIDDLE, &rows)) return NULL;
  tope_value starts[TOPE_MAX_RANK] = {entry_of(s, s->in[SPLICE_BEFORE + 1], 0)};
  for (int axis = 1; axis < type->rank; axis++) starts[axis] = scalar(b, TOPE_I64, 0);
  require_rows(s, SPLICE_BEFORE, NULL, starts[0]);
  require_rows(s, SPLICE_AFTER, offset_by(b, starts[0], (double)rows.dims[0]), NULL);
  tope_value inside = clamp(b, starts[0], 0, (double)(type->dims[0] - rows.dims[0]));
  tope_tfl_require(s, apply(b, TOPE_OP_EQ, inside, starts[0]), "the slice leaves its tensor");
  return tope_dynamic_update(b, s->in[SPLICE_WHOLE], middle, starts);
}

/* As in Python: a negative position counts from the end, and is then limited to [low, high]. */
static tope_value position(tope_builder *b, tope_value index, int64_t size, int64_t low,
                           int64_t high) {
  tope_value wrapped = offset_by(b, index, (double)size);
  return clamp(b, tope_select(b, with(b, TOPE_OP_LT, index, 0), wrapped, index), (double)low,
               (double)high);
}

static bool has_bit(const tope_site *s, const char *mask, int entry) {
  return (uint64_t)tope_tfl_option(s, mask) >> entry & 1;
}

static span strided_span(const tope_site *s, int entry, int64_t stride, int64_t size,
                         int result_axis) {
  tope_builder *b = s->b;
  bool shrinks = has_bit(s, "shrink_axis_mask", entry), forwards = stride > 0;
  int64_t low = forwards ? 0 : -1, high = size + low;
  tope_value start = has_bit(s, "begin_mask", entry)
                         ? scalar(b, TOPE_I64, forwards ? 0 : (double)high)
                         : position(b, entry_of(s, s->in[1], entry), size, low, high);
  span p = {.size = 1, .stride = stride};
  if (!shrinks) {
    tope_value end = entry_of(s, s->in[2], entry);
    if (tope_tfl_option(s, "offset")) end = add(b, end, start);
    end = has_bit(s, "end_mask", entry) ? scalar(b, TOPE_I64, forwards ? (double)size : -1)
                                        : position(b, end, size, low, high);
    tope_value distance =
        offset_by(b, subtract(b, end, start), (double)(forwards ? stride - 1 : stride + 1));
    p.size = settle_size(s, with(b, TOPE_OP_MAX, with(b, TOPE_OP_DIV, distance, (double)stride), 0),
                         result_axis);
  }
  if (is_known(s, start, &p.start)) return p;
  if (stride != 1 && !shrinks)
    tope_build_fail(b, TOPE_UNSUPPORTED, "a slice with a stride cannot start at a computed place");
  p.computed_start = start;
  return p;
}

static tope_value strided_slice(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  tope_ints strides = tope_tfl_ints(s, 3, TOPE_ANY);
  if (!tope_tfl_expect(s, strides.count <= TOPE_MAX_RANK && !tope_ints_contain(strides, 0),
                       "a few strides that are not 0") ||
      !tope_tfl_expect_shape(s, 1, SHAPE(strides.count)) ||
      !tope_tfl_expect_shape(s, 2, SHAPE(strides.count)))
    return NULL;
  /* The axes that an ellipsis stands for, or that follow the last entry. */
  int unnamed = type->rank;
  for (int i = 0; i < strides.count; i++)
    unnamed -= !has_bit(s, "ellipsis_mask", i) && !has_bit(s, "new_axis_mask", i);
  if (!tope_tfl_expect(s, unnamed >= 0, "no more entries than axes")) return NULL;
  span spans[TOPE_MAX_RANK] = {0};
  tope_type shape = {0};
  for (int i = 0, axis = 0; i <= strides.count; i++) {
    if (i == strides.count || has_bit(s, "ellipsis_mask", i)) {
      for (; unnamed; unnamed--, axis++) {
        spans[axis] = (span){0, type->dims[axis], 1};
        shape = tope_tfl_insert_axis(s->b, &shape, shape.rank, type->dims[axis]);
      }
    } else if (has_bit(s, "new_axis_mask", i)) {
      shape = tope_tfl_insert_axis(s->b, &shape, shape.rank, 1);
    } else {
      spans[axis] = strided_span(s, i, strides.at[i], type->dims[axis], shape.rank);
      if (!has_bit(s, "shrink_axis_mask", i))
        shape = tope_tfl_insert_axis(s->b, &shape, shape.rank, spans[axis].size);
      axis++;
    }
  }
  return tope_reshape(s->b, take_spans(s, spans), &shape);
}

static tope_value dynamic_update_slice(const tope_site *s) {
  int rank = s->in[0]->type.rank;
  if (!tope_tfl_expect_shape(s, 2, SHAPE(rank))) return NULL;
  tope_value starts[TOPE_MAX_RANK];
  for (int axis = 0; axis < rank; axis++) starts[axis] = entry_of(s, s->in[2], axis);
  return tope_dynamic_update(s->b, s->in[0], s->in[1], starts);
}

/* Defines the results as parts of x. With no `sizes` they are equal; a size of -1 takes the rest.
 */
static tope_value cut(const tope_site *s, tope_value x, int axis, const int64_t *sizes) {
  int count = s->op->results.count;
  int64_t rest = x->type.dims[axis], start = 0;
  for (int i = 0; sizes && i < count; i++) rest -= tope_max(sizes[i], 0);
  tope_value *parts = TOPE_NEW(s->im->arena, tope_value, count);
  for (int i = 0; i < count; i++) {
    int64_t size = !sizes ? rest / count : sizes[i] == -1 ? rest : sizes[i];
    parts[i] = tope_slice_along(s->b, x, axis, size ? start : 0, size);
    start += size;
  }
  if (tope_tfl_expect(s, start == x->type.dims[axis], "parts that add up to the axis"))
    tope_define_results(s, parts, count);
  return NULL;
}

static tope_value split(const tope_site *s) {
  return cut(s, s->in[1], tope_tfl_axis(s, tope_tfl_ints(s, 0, 1).at[0], s->in[1]->type.rank),
             NULL);
}

static tope_value split_by_sizes(const tope_site *s) {
  int axis = tope_tfl_axis(s, tope_tfl_ints(s, 2, 1).at[0], s->in[0]->type.rank);
  return cut(s, s->in[0], axis, tope_tfl_ints(s, 1, s->op->results.count).at);
}

static tope_value unpack(const tope_site *s) {
  int axis = tope_tfl_axis(s, tope_int_attr(s, "axis"), s->in[0]->type.rank),
      count = s->op->results.count;
  if (!tope_tfl_expect(s, s->in[0]->type.dims[axis] == count,
                       "a result for each index of the axis"))
    return NULL;
  tope_value *parts = TOPE_NEW(s->im->arena, tope_value, count);
  for (int i = 0; i < count; i++) parts[i] = tope_tfl_pick(s->b, s->in[0], axis, i);
  tope_define_results(s, parts, count);
  return NULL;
}

const tope_rule tope_tfl_slice_rules[] = {
    {"tfl.dynamic_update_slice", 3, 1, dynamic_update_slice},
    {"tfl.slice", 3, 1, slice},
    {"tfl.splice", SPLICE_OPERANDS, 1, splice},
    {"tfl.split", 2, TOPE_ANY, split},
    {"tfl.split_v", 3, TOPE_ANY, split_by_sizes},
    {"tfl.strided_slice", 4, 1, strided_slice},
    {"tfl.unpack", 1, TOPE_ANY, unpack},
    {0},
};
