/* Convolutions: plain, depthwise and transposed, in two or three dimensions. */
#include "import/tflite/rules.h"

enum { MOST_SPACE = 3 };

/* A window is not padded (`valid`), or is padded to keep ceil(size / stride) places. */
static tope_window pad_window(const tope_site *s, int64_t size, tope_window w, bool valid) {
  bool is_sound = w.size > 0 && w.size <= INT32_MAX && w.stride > 0 && w.dilation > 0;
  if (!tope_tfl_expect(s, is_sound, "a window with a positive size, stride and dilation"))
    return (tope_window){1, 1, 1};
  if (valid) return w;
  int64_t needed = (tope_ceil_div(size, w.stride) - 1) * w.stride + (w.size - 1) * w.dilation + 1;
  w.low = tope_max(needed - size, 0) / 2;
  w.high = tope_max(needed - size, 0) - w.low;
  return w;
}

tope_window tope_tfl_window_option(const tope_site *s, int axis, int space, int64_t size,
                                   int64_t extent) {
  char letter = "dhw"[MOST_SPACE - space + axis];
  const char *dilation = tope_format(s->im->arena, "dilation_%c", letter);
  tope_window w = {extent, tope_int_attr(s, tope_format(s->im->arena, "stride_%c", letter)),
                   tope_int_attr_or(s, dilation, 1)};
  return pad_window(s, size, w, tope_tfl_option(s, "valid"));
}

/* The part of an op between its operands and its bias. */
typedef struct {
  const tope_site *s;
  int input, filter, bias;
  tope_value weights; /* As tope_conv takes them. */
  tope_window windows[MOST_SPACE];
  int64_t groups;
  bool is_depthwise;
  const tope_type *transposed; /* The result's shape, if the op is transposed. */
} convolution;

/* The input, spread out by the strides, under the mirrored filter. The layout pass then spares the
 * products with the zeros in between. */
static tope_value sum_transposed(const convolution *c, tope_value x, tope_value weights) {
  if (!x || !weights) return NULL;
  tope_builder *b = c->s->b;
  const int space = x->type.rank - 2;
  int64_t gaps[TOPE_MAX_RANK] = {0};
  for (int i = 0; i < space; i++) gaps[1 + i] = c->windows[i].stride - 1;
  if (!(x = tope_pad(b, x, scalar(b, x->type.dtype, 0), NULL, NULL, gaps))) return NULL;
  tope_window windows[MOST_SPACE];
  for (int i = 0; i < space; i++) {
    const tope_window *w = &c->windows[i];
    windows[i] = (tope_window){0, 1, w->dilation, (w->size - 1) * w->dilation - w->low,
                               w->low + c->transposed->dims[1 + i] - x->type.dims[1 + i]};
  }
  return tope_conv(b, x, tope_reverse(b, weights, (1U << space) - 1), windows, 1);
}

static tope_value sum_products(const convolution *c, tope_value x, tope_value weights) {
  return c->transposed ? sum_transposed(c, x, weights)
                       : tope_conv(c->s->b, x, weights, c->windows, c->groups);
}

static tope_value convolve_integers(const convolution *c, tope_tfl_quant filter) {
  const tope_site *s = c->s;
  tope_builder *b = s->b;
  tope_tfl_quant in = tope_tfl_input_quant(s, c->input), out = tope_tfl_output_quant(s);
  tope_dtype dtype = tope_tfl_accumulator(s, c->input);
  filter.axis = s->in[c->filter]->type.rank - 1;
  tope_value x = tope_tfl_centered(b, s->in[c->input], &in, dtype);
  tope_value sums = sum_products(c, x, tope_tfl_centered(b, c->weights, &filter, dtype));
  sums = tope_tfl_add_bias(b, sums, tope_tfl_optional(s, c->bias));
  tope_tfl_multiplier *m = TOPE_NEW(b->arena, tope_tfl_multiplier, filter.count);
  for (int i = 0; i < filter.count; i++)
    m[i] = tope_tfl_split_multiplier(in.scale * filter.scales[i] / out.scale);
  return tope_tfl_requantize(b, sums, m, filter.count, &out, tope_tfl_activation(s));
}

/* Each image is quantised by itself. Padding stands for its zero point, which only the running
 * program knows, so those sums are taken in f32: exact up to 2^24, and within rounding past it. */
static tope_value convolve_hybrid(const convolution *c, const tope_tfl_quant *filter) {
  tope_builder *b = c->s->b;
  bool asymmetric = c->is_depthwise || c->transposed || c->groups > 1;
  for (int i = 1; i < filter->count; i++) asymmetric |= filter->scales[i] != filter->scales[0];
  tope_value x = c->s->in[c->input];
  tope_tfl_rows rows = tope_tfl_quantize_rows(b, x, tope_all_axes(&x->type) & ~1U, asymmetric);
  tope_dtype dtype = asymmetric ? TOPE_F32 : TOPE_I32;
  x = tope_convert(b, rows.values, dtype);
  if (asymmetric) x = subtract(b, x, tope_convert(b, rows.zeros, dtype));
  tope_value sums =
      sum_products(c, x, tope_convert(b, tope_tfl_signed_weights(b, c->weights), dtype));
  if (!sums) return NULL;
  tope_value scales =
      multiply(b, rows.scales, tope_tfl_scales(b, filter, &sums->type, sums->type.rank - 1));
  return multiply(b, tope_convert(b, sums, TOPE_F32), scales);
}

static tope_value convolve(convolution *c) {
  const tope_site *s = c->s;
  tope_value x = s->in[c->input], y;
  bool is_float = tope_is_float(x->type.dtype);
  tope_tfl_quant filter = tope_tfl_quant_of(s->op->operands.at[c->filter]->type);
  if (is_float && holds_floats(c->weights)) {
    y = sum_products(c, x, tope_convert(s->b, c->weights, x->type.dtype));
  } else if (!tope_tfl_expect(s, filter.count > 0,
                              "a float input and filter, or a filter with scales")) {
    return NULL;
  } else if (is_float) {
    y = convolve_hybrid(c, &filter);
  } else {
    return convolve_integers(c, filter);
  }
  return tope_tfl_activate(s->b, tope_tfl_add_bias(s->b, y, tope_tfl_optional(s, c->bias)),
                           tope_tfl_activation(s));
}

/* `over` is the tensor that the windows run over. */
static void find_windows(convolution *c, const tope_type *over) {
  for (int i = 0; i < over->rank - 2; i++)
    c->windows[i] = tope_tfl_window_option(c->s, i, over->rank - 2, over->dims[1 + i],
                                           c->weights->type.dims[i]);
}

/* The rule's code is the rank. Filters are [outputs, h, w, inputs], or [d, h, w, inputs, outputs].
 */
static tope_value plain(const tope_site *s) {
  int rank = s->code;
  if (!tope_tfl_expect_rank(s, 0, rank, rank) || !tope_tfl_expect_rank(s, 1, rank, rank))
    return NULL;
  convolution c = {s, 0, 1, 2,
                   rank == 4 ? tope_transpose(s->b, s->in[1], (int64_t[]){1, 2, 3, 0}) : s->in[1]};
  if (!c.weights) return NULL;
  int64_t channels = s->in[0]->type.dims[rank - 1], per_group = c.weights->type.dims[rank - 2];
  if (!tope_tfl_expect(s, per_group && channels % per_group == 0,
                       "the filter's channels to divide the input's"))
    return NULL;
  c.groups = channels / per_group;
  find_windows(&c, &s->in[0]->type);
  return convolve(&c);
}

/* The filter is [1, h, w, outputs]. */
static tope_value depthwise(const tope_site *s) {
  if (!tope_tfl_expect_rank(s, 0, 4, 4) || !tope_tfl_expect_rank(s, 1, 4, 4)) return NULL;
  const int64_t *sizes = s->in[1]->type.dims;
  convolution c = {s,
                   0,
                   1,
                   2,
                   tope_reshape(s->b, s->in[1], SHAPE(sizes[1], sizes[2], 1, sizes[3])),
                   .groups = s->in[0]->type.dims[3],
                   .is_depthwise = true};
  if (!c.weights) return NULL;
  find_windows(&c, &s->in[0]->type);
  return convolve(&c);
}

/* The operands are the result's shape, the filter, the input and the bias. Filters are
 * [outputs, h, w, inputs], or [d, h, w, outputs, inputs]. */
static tope_value transposed(const tope_site *s) {
  int rank = s->code;
  tope_type shape = tope_tfl_shape(s, 0);
  if (!tope_tfl_expect_rank(s, 1, rank, rank) || !tope_tfl_expect_rank(s, 2, rank, rank))
    return NULL;
  const int64_t *order = rank == 4 ? (int64_t[]){1, 2, 3, 0} : (int64_t[]){0, 1, 2, 4, 3};
  convolution c = {s, 2, 1, 3, tope_transpose(s->b, s->in[1], order), .transposed = &shape};
  if (!tope_tfl_expect(s,
                       c.weights && shape.rank == rank && shape.dims[0] == s->in[2]->type.dims[0] &&
                           shape.dims[rank - 1] == c.weights->type.dims[rank - 1],
                       "a result with the input's batch and the filter's channels"))
    return NULL;
  find_windows(&c, &shape);
  return convolve(&c);
}

const tope_rule tope_tfl_convolution_rules[] = {
    {"tfl.conv_2d", TOPE_ANY - 2, 1, plain, 4},
    {"tfl.conv_3d", TOPE_ANY - 2, 1, plain, 5},
    {"tfl.conv_3d_transpose", TOPE_ANY - 3, 1, transposed, 5},
    {"tfl.depthwise_conv_2d", TOPE_ANY - 2, 1, depthwise},
    {"tfl.transpose_conv", TOPE_ANY - 3, 1, transposed, 4},
    {0},
};
