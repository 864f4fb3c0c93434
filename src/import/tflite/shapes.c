/* Ops that change or report a shape, or make a tensor from one. */
#include <math.h>

#include "import/tflite/rules.h"

/* The sizes are an operand; or, in old files, an option, where [0] means a scalar. */
static tope_value reshape(const tope_site *s) {
  bool has_operand = tope_tfl_has(s, 1) && s->in[1]->type.rank == 1;
  tope_ints sizes =
      has_operand ? tope_tfl_sizes(s, 1, 0, TOPE_ANY) : tope_ints_attr(s, "new_shape", TOPE_ANY);
  if (!has_operand && sizes.count == 1 && sizes.at[0] == 0) sizes.count = 0;
  if (!tope_tfl_expect(s, sizes.count <= TOPE_MAX_RANK, "a shorter list of sizes")) return NULL;
  tope_type shape = tope_make_type(s->in[0]->type.dtype, sizes.count, sizes.at);
  int open = 0;
  while (open < shape.rank && shape.dims[open] != -1) open++;
  if (open < shape.rank) {
    /* Sizes of 0 are left out on both sides, so that an empty tensor still gives the open one. */
    shape.dims[open] = 1;
    if (!tope_is_valid_shape(s->b, &shape)) return NULL;
    int64_t whole = 1, rest = 1;
    for (int i = 0; i < s->in[0]->type.rank; i++) whole *= tope_max(s->in[0]->type.dims[i], 1);
    for (int i = 0; i < shape.rank; i++) rest *= tope_max(shape.dims[i], 1);
    shape.dims[open] = !tope_node_count(s->in[0]) && tope_type_count(&shape) ? 0 : whole / rest;
  }
  return tope_reshape(s->b, s->in[0], &shape);
}

static tope_value squeeze(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  tope_ints axes = tope_ints_attr(s, "axes", TOPE_ANY);
  uint32_t dropped = 0;
  for (int i = 0; i < axes.count; i++) dropped |= 1U << tope_tfl_axis(s, axes.at[i], type->rank);
  for (int axis = 0; axis < type->rank && !axes.count; axis++)
    dropped |= (uint32_t)(type->dims[axis] == 1) << axis;
  tope_type shape = tope_keep_axes(type, ~dropped);
  return tope_reshape(s->b, s->in[0], &shape);
}

static tope_value expand_dims(const tope_site *s) {
  int axis = tope_tfl_axis(s, tope_tfl_ints(s, 1, 1).at[0], s->in[0]->type.rank + 1);
  tope_type shape = tope_tfl_insert_axis(s->b, &s->in[0]->type, axis, 1);
  return tope_reshape(s->b, s->in[0], &shape);
}

static tope_value sizes_of(const tope_site *s, const tope_type *type) {
  return tope_ints_constant(s->b, s->type.dtype, 1, (tope_ints){type->rank, type->dims});
}

static tope_value shape(const tope_site *s) { return sizes_of(s, &s->in[0]->type); }

static tope_value rank(const tope_site *s) { return scalar(s->b, TOPE_I32, s->in[0]->type.rank); }

static tope_value broadcast_args(const tope_site *s) {
  tope_type shapes[2];
  for (int i = 0; i < 2; i++) {
    tope_ints sizes = tope_tfl_ints(s, i, TOPE_ANY);
    if (!tope_tfl_expect(s, sizes.count <= TOPE_MAX_RANK, "shorter lists of sizes")) return NULL;
    shapes[i] = tope_make_type(s->type.dtype, sizes.count, sizes.at);
  }
  tope_type common = tope_common_shape(s->b, &shapes[0], &shapes[1]);
  return sizes_of(s, &common);
}

static tope_value broadcast_to(const tope_site *s) {
  tope_type type = tope_tfl_shape(s, 1);
  return tope_stretch(s->b, s->in[0], &type);
}

static tope_value fill(const tope_site *s) {
  tope_type type = tope_tfl_shape(s, 0);
  return tope_stretch(s->b, tope_reshape(s->b, s->in[1], &(tope_type){0}), &type);
}

static tope_value zeros_like(const tope_site *s) {
  return tope_splat_like(s->b, s->in[0], tope_tfl_quant_of(s->op->results.at[0]->type).zero);
}

static tope_value range(const tope_site *s) {
  tope_builder *b = s->b;
  tope_dtype dtype = s->in[0]->type.dtype;
  double ends[3];
  for (int i = 0; i < 3; i++) {
    tope_scalar value;
    if (!tope_known_splat(s->im, s->in[i], &value))
      return tope_build_fail(b, TOPE_UNSUPPORTED, "its length depends on the data");
    ends[i] = tope_convert_scalar(s->in[i]->type.dtype, TOPE_F64, value).f;
  }
  double steps = dtype == TOPE_F32 ? (float)(ends[1] - ends[0]) / (float)ends[2]
                                   : (ends[1] - ends[0]) / ends[2];
  if (!tope_tfl_expect(s, steps >= 0 && steps <= INT32_MAX,
                       "a step that leads from the start to the limit"))
    return NULL;
  tope_value y = tope_iota(b, &(tope_type){dtype, 1, {(int64_t)ceil(steps)}}, 0);
  return add(b, with(b, TOPE_OP_MUL, y, ends[2]), tope_reshape(b, s->in[0], &(tope_type){0}));
}

/* The operands are the indices, the depth, and the values for on and off. */
static tope_value one_hot(const tope_site *s) {
  tope_builder *b = s->b;
  int axis = tope_tfl_axis(s, tope_int_attr(s, "axis"), s->in[0]->type.rank + 1);
  tope_type type = tope_tfl_insert_axis(b, &s->in[0]->type, axis, tope_tfl_ints(s, 1, 1).at[0]);
  if (!tope_is_valid_shape(b, &type)) return NULL;
  tope_value indices = tope_expand(b, s->in[0], &type, tope_all_axes(&type) & ~(1U << axis));
  tope_value on = tope_reshape(b, s->in[2], &(tope_type){0}),
             off = tope_reshape(b, s->in[3], &(tope_type){0});
  return tope_tfl_choose(b, apply(b, TOPE_OP_EQ, indices, tope_iota(b, &type, axis)), on, off);
}

/* The matrices, with `diagonal` in place of their own. */
static tope_value replace_diagonal(const tope_site *s, tope_value matrices, tope_value diagonal) {
  tope_builder *b = s->b;
  if (!matrices) return NULL;
  tope_type space = tope_retype(&matrices->type, TOPE_I64);
  int rows = space.rank - 2;
  int longer = space.dims[rows] <= space.dims[rows + 1] ? rows + 1 : rows;
  tope_value row = tope_iota(b, &space, rows),
             on_it = apply(b, TOPE_OP_EQ, row, tope_iota(b, &space, rows + 1));
  return tope_select(b, on_it,
                     tope_expand(b, diagonal, &space, tope_all_axes(&space) & ~(1U << longer)),
                     matrices);
}

static tope_value matrix_diag(const tope_site *s) {
  if (!tope_tfl_expect_rank(s, 0, 1, TOPE_MAX_RANK - 1)) return NULL;
  const tope_type *type = &s->in[0]->type;
  tope_type square = tope_tfl_insert_axis(s->b, type, type->rank, type->dims[type->rank - 1]);
  return replace_diagonal(s, tope_splat(s->b, &square, (tope_scalar){0}), s->in[0]);
}

static tope_value matrix_set_diag(const tope_site *s) {
  int matrices = s->in[0]->type.rank;
  if (!tope_tfl_expect_rank(s, 0, 2, TOPE_MAX_RANK) ||
      !tope_tfl_expect_rank(s, 1, matrices - 1, matrices - 1))
    return NULL;
  return replace_diagonal(s, s->in[0], s->in[1]);
}

const tope_rule tope_tfl_shape_rules[] = {
    {"tfl.broadcast_args", 2, 1, broadcast_args},
    {"tfl.broadcast_to", 2, 1, broadcast_to},
    {"tfl.expand_dims", 2, 1, expand_dims},
    {"tfl.fill", 2, 1, fill},
    {"tfl.matrix_diag", 1, 1, matrix_diag},
    {"tfl.matrix_set_diag", 2, 1, matrix_set_diag},
    {"tfl.one_hot", 4, 1, one_hot},
    {"tfl.range", 3, 1, range},
    {"tfl.rank", 1, 1, rank},
    {"tfl.reshape", TOPE_ANY - 1, 1, reshape},
    {"tfl.shape", 1, 1, shape},
    {"tfl.squeeze", 1, 1, squeeze},
    {"tfl.zeros_like", 1, 1, zeros_like},
    {0},
};
