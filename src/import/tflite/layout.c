/* Ops that join, pad, repeat or reorder elements, to a pattern that is known beforehand. */
#include "import/tflite/rules.h"

static tope_value transpose(const tope_site *s) {
  int rank = s->in[0]->type.rank;
  tope_ints listed = tope_tfl_ints(s, 1, rank);
  int64_t order[TOPE_MAX_RANK];
  for (int i = 0; i < rank; i++) order[i] = tope_tfl_axis(s, listed.at[i], rank);
  return tope_transpose(s->b, s->in[0], order);
}

static tope_value reverse(const tope_site *s) {
  tope_ints axes = tope_tfl_ints(s, 1, TOPE_ANY);
  uint32_t set = 0;
  for (int i = 0; i < axes.count; i++)
    set |= 1U << tope_tfl_axis(s, axes.at[i], s->in[0]->type.rank);
  return tope_reverse(s->b, s->in[0], set);
}

/* LiteRT rescales unsigned bytes, refuses signed ones of another scale, and copies the rest. */
static tope_value in_result_scale(const tope_site *s, int operand) {
  tope_builder *b = s->b;
  tope_value x = s->in[operand];
  tope_tfl_quant in = tope_tfl_quant_of(s->op->operands.at[operand]->type);
  tope_tfl_quant out = tope_tfl_quant_of(s->op->results.at[0]->type);
  if (x->type.dtype == TOPE_I8) tope_tfl_expect_result_scale(s, operand);
  if (x->type.dtype != TOPE_U8 || !in.count || !out.count ||
      (in.scale == out.scale && in.zero == out.zero))
    return x;
  float factor = (float)in.scale * (1 / (float)out.scale);
  x = offset_by(b, with(b, TOPE_OP_MUL, tope_convert(b, x, TOPE_F32), factor),
                (float)-in.zero * factor);
  return tope_tfl_saturate(b, tope_unary(b, TOPE_OP_ROUND, x), &out, TOPE_TFL_NONE);
}

static tope_value pack(const tope_site *s) {
  int axis = tope_tfl_axis(s, tope_int_attr(s, "axis"), s->in[0]->type.rank + 1);
  tope_type slab = tope_tfl_insert_axis(s->b, &s->in[0]->type, axis, 1);
  tope_value *parts = TOPE_NEW(s->im->arena, tope_value, s->count);
  for (int i = 0; i < s->count && tope_tfl_expect_shape(s, i, &s->in[0]->type) &&
                  tope_tfl_expect_result_scale(s, i);
       i++)
    parts[i] = tope_reshape(s->b, s->in[i], &slab);
  return tope_concat(s->b, parts, s->count, axis);
}

static tope_value concatenate(const tope_site *s) {
  if (s->in[0]->type.rank == 0) return pack(s);
  tope_value *parts = TOPE_NEW(s->im->arena, tope_value, s->count);
  for (int i = 0; i < s->count; i++) parts[i] = in_result_scale(s, i);
  int axis = tope_tfl_axis(s, tope_int_attr(s, "axis"), s->in[0]->type.rank);
  if (!tope_tfl_expect(s, !tope_tfl_activation(s), "no fused activation")) return NULL;
  return tope_concat(s->b, parts, s->count, axis);
}

static tope_value tile(const tope_site *s) {
  return tope_repeat_axes(s->b, s->in[0], tope_tfl_ints(s, 1, s->in[0]->type.rank));
}

/* The padding that an operand lists in pairs, for `count` axes from `first`. */
typedef struct {
  int64_t low[TOPE_MAX_RANK], high[TOPE_MAX_RANK];
} edges;

static edges read_edges(const tope_site *s, int operand, int first, int count) {
  tope_ints pairs = tope_tfl_ints(s, operand, 2 * count);
  edges e = {{0}};
  for (int i = 0; i < pairs.count; i++) {
    (i % 2 ? e.high : e.low)[first + i / 2] = pairs.at[i];
    tope_tfl_expect(s, pairs.at[i] >= 0, "edges that are not negative");
  }
  return e;
}

static tope_value zero_point(const tope_site *s) {
  return scalar(s->b, s->in[0]->type.dtype, tope_tfl_quant_of(s->op->results.at[0]->type).zero);
}

static tope_value pad(const tope_site *s) {
  if (tope_tfl_has(s, 2)) tope_tfl_expect_result_scale(s, 2);
  edges e = read_edges(s, 1, 0, s->in[0]->type.rank);
  tope_value fill =
      tope_tfl_has(s, 2) ? tope_reshape(s->b, s->in[2], &(tope_type){0}) : zero_point(s);
  return tope_pad(s->b, s->in[0], fill, e.low, e.high, NULL);
}

static tope_value mirror_pad(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  edges e = read_edges(s, 1, 0, x->type.rank);
  int skipped = !tope_tfl_option(s, "symmetric"); /* Reflection does not repeat the edge. */
  for (int axis = 0; x && axis < x->type.rank; axis++) {
    int64_t size = x->type.dims[axis], low = e.low[axis], high = e.high[axis];
    if (!low && !high) continue;
    if (!tope_tfl_expect(s, tope_max(low, high) <= size - skipped, "edges that fit in their axis"))
      return NULL;
    tope_value parts[3];
    int count = 0;
    if (low)
      parts[count++] = tope_reverse(b, tope_slice_along(b, x, axis, skipped, low), 1U << axis);
    parts[count++] = x;
    if (high)
      parts[count++] =
          tope_reverse(b, tope_slice_along(b, x, axis, size - skipped - high, high), 1U << axis);
    x = tope_concat(b, parts, count, axis);
  }
  return x;
}

static tope_value dilate(const tope_site *s) {
  tope_ints steps = tope_tfl_ints(s, 1, s->in[0]->type.rank);
  int64_t gaps[TOPE_MAX_RANK];
  for (int i = 0; i < steps.count; i++) gaps[i] = steps.at[i] - 1;
  return tope_pad(s->b, s->in[0], tope_reshape(s->b, s->in[2], &(tope_type){0}), NULL, NULL, gaps);
}

/* Splits axes, reorders them, and merges them again. */
static tope_value regroup(tope_builder *b, tope_value x, const tope_type *split,
                          const int64_t *order, const tope_type *merged) {
  return tope_reshape(b, tope_transpose(b, tope_reshape(b, x, split), order), merged);
}

/* The rule's code says whether depth becomes space. */
static tope_value move_blocks(const tope_site *s) {
  int64_t block = tope_int_attr(s, "block_size");
  if (!tope_tfl_expect_rank(s, 0, 4, 4) ||
      !tope_tfl_expect(s, block > 0 && block <= 1024, "a block size from 1 to 1024"))
    return NULL;
  const int64_t *sizes = s->in[0]->type.dims, order[] = {0, 1, 3, 2, 4, 5};
  int64_t n = sizes[0], h = sizes[1], w = sizes[2], c = sizes[3], area = block * block;
  if (!tope_tfl_expect(s, s->code ? c % area == 0 : h % block == 0 && w % block == 0,
                       "sizes of whole blocks"))
    return NULL;
  if (s->code)
    return regroup(s->b, s->in[0], SHAPE(n, h, w, block, block, c / area), order,
                   SHAPE(n, h * block, w * block, c / area));
  return regroup(s->b, s->in[0], SHAPE(n, h / block, block, w / block, block, c), order,
                 SHAPE(n, h / block, w / block, c * area));
}

/* The blocks of one or two axes of space; with one, the second has size 1. */
static bool read_blocks(const tope_site *s, int64_t blocks[2]) {
  if (!tope_tfl_expect_rank(s, 0, 3, 4)) return false;
  tope_ints listed = tope_tfl_ints(s, 1, s->in[0]->type.rank - 2);
  blocks[0] = listed.at[0];
  blocks[1] = listed.count > 1 ? listed.at[1] : 1;
  return tope_tfl_expect(
      s,
      tope_min(blocks[0], blocks[1]) > 0 && tope_max(blocks[0], blocks[1]) <= (1 << 20) / blocks[0],
      "blocks of 1 to 2^20 elements");
}

static tope_value space_to_batch(const tope_site *s) {
  int64_t blocks[2];
  if (!read_blocks(s, blocks)) return NULL;
  int rank = s->in[0]->type.rank;
  edges e = read_edges(s, 2, 1, rank - 2);
  tope_value x = tope_pad(s->b, s->in[0], zero_point(s), e.low, e.high, NULL);
  if (!x) return NULL;
  tope_type merged = x->type;
  for (int i = 0; i < 2; i++) {
    tope_tfl_expect(s, merged.dims[1 + i] % blocks[i] == 0, "padded sizes of whole blocks");
    merged.dims[1 + i] /= blocks[i];
    merged.dims[0] *= blocks[i];
  }
  int64_t width = rank == 4 ? merged.dims[2] : 1;
  return regroup(
      s->b, x,
      SHAPE(x->type.dims[0], merged.dims[1], blocks[0], width, blocks[1], merged.dims[rank - 1]),
      (int64_t[]){2, 4, 0, 1, 3, 5}, &merged);
}

static tope_value batch_to_space(const tope_site *s) {
  int64_t blocks[2];
  if (!read_blocks(s, blocks)) return NULL;
  const tope_type *type = &s->in[0]->type;
  tope_type merged = *type;
  edges crops = read_edges(s, 2, 1, type->rank - 2);
  if (!tope_tfl_expect(s, type->dims[0] % (blocks[0] * blocks[1]) == 0, "a batch of whole blocks"))
    return NULL;
  merged.dims[0] /= blocks[0] * blocks[1];
  merged.dims[1] *= blocks[0];
  merged.dims[2] *= blocks[1];
  tope_type cropped = merged;
  for (int i = 0; i < type->rank; i++) cropped.dims[i] -= crops.low[i] + crops.high[i];
  int64_t width = type->rank == 4 ? type->dims[2] : 1;
  tope_value y = regroup(
      s->b, s->in[0],
      SHAPE(blocks[0], blocks[1], merged.dims[0], type->dims[1], width, type->dims[type->rank - 1]),
      (int64_t[]){2, 3, 0, 4, 1, 5}, &merged);
  return tope_slice(s->b, y, &cropped, crops.low, NULL);
}

const tope_rule tope_tfl_layout_rules[] = {
    {"tfl.batch_to_space_nd", 3, 1, batch_to_space},
    {"tfl.concatenation", TOPE_ANY - 1, 1, concatenate},
    {"tfl.depth_to_space", 1, 1, move_blocks, true},
    {"tfl.dilate", 3, 1, dilate},
    {"tfl.mirror_pad", 2, 1, mirror_pad},
    {"tfl.pack", TOPE_ANY - 1, 1, pack},
    {"tfl.pad", TOPE_ANY - 2, 1, pad},
    {"tfl.padv2", TOPE_ANY - 2, 1, pad},
    {"tfl.reverse_v2", 2, 1, reverse},
    {"tfl.space_to_batch_nd", 3, 1, space_to_batch},
    {"tfl.space_to_depth", 1, 1, move_blocks, false},
    {"tfl.tile", 2, 1, tile},
    {"tfl.transpose", 2, 1, transpose},
    {0},
};
