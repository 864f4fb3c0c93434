/* Ops that move elements. */
#include "import/tosa/tosa.h"

static tope_value concat(const tope_site *s) {
  return tope_concat(s->b, s->in, s->count, tope_axis_attr(s, "axis", s->in[0]->type.rank));
}

static tope_value reverse(const tope_site *s) {
  return tope_reverse(s->b, s->in[0], 1U << tope_axis_attr(s, "axis", s->in[0]->type.rank));
}

static tope_value transpose(const tope_site *s) {
  return tope_transpose(s->b, s->in[0], tope_tosa_ints(s, 1, "perms", s->in[0]->type.rank).at);
}

static tope_value reshape(const tope_site *s) {
  return tope_reshape_to_sizes(s->b, s->in[0], tope_tosa_ints(s, 1, "new_shape", TOPE_ANY));
}

/* A size of -1 reaches to the end. */
static tope_value slice(const tope_site *s) {
  tope_type shape = s->in[0]->type;
  tope_ints starts = tope_tosa_ints(s, 1, "start", shape.rank);
  tope_ints sizes = tope_tosa_ints(s, 2, "size", shape.rank);
  for (int i = 0; i < shape.rank; i++) {
    bool to_end = sizes.at[i] == -1 && starts.at[i] >= 0;
    shape.dims[i] = to_end ? shape.dims[i] - starts.at[i] : sizes.at[i];
  }
  return tope_is_valid_shape(s->b, &shape) ? tope_slice(s->b, s->in[0], &shape, starts.at, NULL)
                                           : NULL;
}

static tope_value pad(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  tope_ints edges = tope_known_ints(s, s->in[1], 2 * x->type.rank);
  int64_t low[TOPE_MAX_RANK], high[TOPE_MAX_RANK];
  for (int i = 0; i < edges.count; i++) (i % 2 ? high : low)[i / 2] = edges.at[i];
  tope_type element = {.dtype = x->type.dtype};
  tope_value fill = tope_splat(b, &element, tope_scalar_of(element.dtype, 0));
  tope_value zero_point = s->count == 2 ? tope_tosa_offset(s, 2, "input_zp", fill, false) : NULL;
  tope_scalar known;
  if (zero_point) {
    fill = zero_point;
  } else if (s->count > 2) {
    fill = tope_reshape(b, s->in[2], &element);
    if (tope_known_splat(s->im, fill, &known)) fill = tope_splat(b, &fill->type, known);
  }
  return tope_pad(b, x, fill, low, high, NULL);
}

static tope_value tile(const tope_site *s) {
  return tope_repeat_axes(s->b, s->in[0], tope_tosa_ints(s, 1, "multiples", s->in[0]->type.rank));
}

/* Where each element of the [batch, index, row, channel] `space` lies in the first operand. */
static bool locate_rows(const tope_site *s, int64_t rows, tope_type *space, tope_value at[3]) {
  tope_builder *b = s->b;
  if (!tope_operand_has_rank(s, 0, 3) || !tope_operand_has_rank(s, 1, 2)) return false;
  const int64_t *dims = s->in[0]->type.dims;
  const tope_type *listed = &s->in[1]->type;
  if (listed->dims[0] != dims[0] || !(tope_dtype_kind(listed->dtype) & TOPE_KIND_INTEGER)) {
    return tope_build_fail(b, TOPE_INVALID,
                           "expected integer indices for each batch of %s, found %s",
                           TOPE_TYPE_TEXT(&s->in[0]->type), TOPE_TYPE_TEXT(listed));
  }
  *space = (tope_type){TOPE_I64, 3, {dims[0], listed->dims[1], dims[2]}};
  if (rows != 1) *space = (tope_type){TOPE_I64, 4, {dims[0], listed->dims[1], rows, dims[2]}};
  if (!tope_is_valid_shape(b, space)) return false;
  tope_value first = tope_convert(b, s->in[1], TOPE_I64);
  tope_value above = tope_binary(b, TOPE_OP_LE, tope_splat_like(b, first, 0), first);
  tope_value below =
      tope_binary(b, TOPE_OP_LE, first, tope_splat_like(b, first, (double)(dims[1] - rows)));
  tope_assert(b, tope_binary(b, TOPE_OP_AND, above, below), "an index is out of range", false);
  at[0] = tope_iota(b, space, 0);
  at[1] = tope_expand(b, first, space, 3);
  if (rows != 1) at[1] = tope_binary(b, TOPE_OP_ADD, at[1], tope_iota(b, space, 2));
  at[2] = tope_iota(b, space, space->rank - 1);
  return b->status == TOPE_OK;
}

static tope_value gather(const tope_site *s) {
  int64_t rows = s->count == 3 ? tope_known_ints(s, s->in[2], 1).at[0] : 1;
  tope_type space = {0};
  tope_value at[3];
  if (!locate_rows(s, rows, &space, at)) return NULL;
  tope_type shape = {.rank = 3,
                     .dims = {space.dims[0], space.dims[1] * rows, s->in[0]->type.dims[2]}};
  return tope_reshape(s->b, tope_gather(s->b, s->in[0], &space, at), &shape);
}

/* The data, and its scales if it has any, give the same rows. */
static tope_value gather_blocks(const tope_site *s) {
  int count = s->count > 3 ? 2 : 1;
  tope_value results[2];
  for (int i = 0; i < count; i++) {
    tope_site plain = *s;
    plain.in = (tope_value[]){s->in[i], s->in[count], s->in[count + 1]};
    plain.count = 3;
    results[i] = gather(&plain);
  }
  tope_define_results(s, results, count);
  return NULL;
}

static tope_value scatter(const tope_site *s) {
  tope_type space;
  tope_value at[3];
  return locate_rows(s, 1, &space, at) ? tope_overwrite(s->b, s->in[0], s->in[2], at) : NULL;
}

const tope_rule tope_tosa_layout_rules[] = {
    {"tosa.concat", TOPE_ANY - 1, 1, concat, 0},
    {"tosa.gather", 2, 1, gather, 0},
    {"tosa.pad", TOPE_ANY - 2, 1, pad, 0},
    {"tosa.reshape", TOPE_ANY - 1, 1, reshape, 0},
    {"tosa.reverse", 1, 1, reverse, 0},
    {"tosa.row_gather", 3, 1, gather, 0},
    {"tosa.row_gather_block_scaled", TOPE_ANY - 3, TOPE_ANY, gather_blocks, 0},
    {"tosa.scatter", 3, 1, scatter, 0},
    {"tosa.slice", TOPE_ANY - 1, 1, slice, 0},
    {"tosa.tile", TOPE_ANY - 1, 1, tile, 0},
    {"tosa.transpose", TOPE_ANY - 1, 1, transpose, 0},
    {0},
};
