/* Matrix products, convolutions and Fourier transforms. Both factors are converted to the result's
 * type and lose their zero points first, so padding is always zeros. */
#include "import/library/library.h"
#include "import/tosa/tosa.h"

static tope_value matmul(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_operand_has_rank(s, 0, 3) || !tope_operand_has_rank(s, 1, 3)) return NULL;
  tope_value x = tope_tosa_centered(s, s->in[0], s->type.dtype, 2, "a_zp");
  tope_value y = tope_tosa_centered(s, s->in[1], s->type.dtype, 3, "b_zp");
  if (s->code) y = tope_transpose(b, y, (int64_t[]){0, 2, 1});
  if (!x || !y || y->type.dims[0] != 1) return tope_dot(b, x, y);
  /* One right-hand side serves the whole batch. */
  tope_type shape = x->type,
            rows = {.rank = 3, .dims = {1, shape.dims[0] * shape.dims[1], shape.dims[2]}};
  shape.dims[2] = y->type.dims[2];
  return tope_reshape(b, tope_dot(b, tope_reshape(b, x, &rows), y), &shape);
}

static tope_value input_of(const tope_site *s) {
  return tope_tosa_centered(s, s->in[0], s->type.dtype, 3, "input_zp");
}

static tope_value weights_of(const tope_site *s) {
  return tope_tosa_centered(s, s->in[1], s->type.dtype, 4, "weight_zp");
}

/* The weights with their first axis, the outputs, moved to the end. */
static tope_value filter_of(const tope_site *s) {
  int rank = s->in[1]->type.rank;
  int64_t axes[TOPE_MAX_RANK];
  for (int i = 0; i < rank; i++) axes[i] = (i + 1) % rank;
  return tope_transpose(s->b, weights_of(s), axes);
}

static tope_value add_bias(const tope_site *s, tope_value sums) {
  tope_scalar known;
  if (!sums || !tope_operand_has_rank(s, 2, 1)) return NULL;
  tope_value bias = tope_stretch(s->b, tope_convert(s->b, s->in[2], sums->type.dtype), &sums->type);
  /* Exporters supply zeros where a layer has no bias. */
  bool is_zero = tope_known_splat(s->im, s->in[2], &known) && known.u == 0;
  return is_zero ? sums : tope_binary(s->b, TOPE_OP_ADD, sums, bias);
}

static tope_value fully_connected(const tope_site *s) {
  if (!tope_operand_has_rank(s, 0, 2) || !tope_operand_has_rank(s, 1, 2)) return NULL;
  const int64_t *x = s->in[0]->type.dims, *w = s->in[1]->type.dims;
  tope_value lhs =
      tope_reshape(s->b, input_of(s), &(tope_type){.rank = 3, .dims = {1, x[0], x[1]}});
  tope_value rhs =
      tope_reshape(s->b, filter_of(s), &(tope_type){.rank = 3, .dims = {1, w[1], w[0]}});
  return add_bias(s, tope_reshape(s->b, tope_dot(s->b, lhs, rhs),
                                  &(tope_type){.rank = 2, .dims = {x[0], w[0]}}));
}

/* Only the block-scaled convolution passes its window as operands. */
static bool read_windows(const tope_site *s, int space, tope_window *windows) {
  if (!tope_operand_has_rank(s, 0, space + 2) || !tope_operand_has_rank(s, 1, space + 2))
    return false;
  const int64_t *pad = tope_tosa_ints(s, 5, "pad", 2 * space).at;
  tope_ints strides = tope_tosa_ints(s, 6, "stride", space);
  tope_ints dilations = tope_tosa_ints(s, 7, "dilation", space);
  for (int i = 0; i < space; i++, pad += 2)
    windows[i] = (tope_window){0, strides.at[i], dilations.at[i], pad[0], pad[1]};
  return s->b->status == TOPE_OK;
}

static tope_value convolution(const tope_site *s) {
  tope_window windows[3];
  if (!read_windows(s, s->code, windows)) return NULL;
  tope_value input = input_of(s);
  return add_bias(s, tope_conv_with_own_padding(s->b, input, filter_of(s), windows, 1));
}

static tope_value depthwise(const tope_site *s) {
  tope_window windows[2];
  if (!read_windows(s, 2, windows)) return NULL;
  const int64_t *w = s->in[1]->type.dims;
  tope_value input = input_of(s),
             filter = tope_reshape(s->b, weights_of(s),
                                   &(tope_type){.rank = 4, .dims = {w[0], w[1], 1, w[2] * w[3]}});
  return add_bias(s, tope_conv_with_own_padding(s->b, input, filter, windows, w[2]));
}

/* How far the result extends past the products at each end of an axis. Until late 2022 the padding
 * was taken off and not added, and only the stated size says which is meant. */
static void read_growth(const tope_site *s, int axis, int64_t full, int64_t growth[2]) {
  tope_ints pad = tope_ints_attr(s, "out_pad", TOPE_ANY);
  if (pad.count != 2) pad = tope_ints_attr(s, "out_pad", 4);
  for (int end = 0; end < 2; end++) {
    int64_t given = pad.count == 4 ? pad.at[2 * axis + end] : pad.at[axis];
    growth[end] = tope_min(tope_max(given, -2 * TOPE_MAX_ELEMENTS), 2 * TOPE_MAX_ELEMENTS);
  }
  if (!tope_optional_attr(s, "out_shape")) return;
  int64_t size = tope_ints_attr(s, "out_shape", 4).at[1 + axis];
  if (size < 0 || (pad.count == 4 && size == full + growth[0] + growth[1])) return;
  growth[0] = -growth[0];
  growth[1] = tope_min(size, 2 * TOPE_MAX_ELEMENTS) - full - growth[0];
}

/* The input, spread out by the strides, under the mirrored filter. */
static tope_value transposed_convolution(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_operand_has_rank(s, 0, 4) || !tope_operand_has_rank(s, 1, 4)) return NULL;
  tope_ints strides = tope_ints_attr(s, "stride", 2);
  tope_ints dilations = {2, (int64_t[]){1, 1}};
  if (tope_optional_attr(s, "dilation")) dilations = tope_ints_attr(s, "dilation", 2);
  int64_t gaps[4] = {0};
  tope_window windows[2];
  for (int i = 0; i < 2; i++) {
    int64_t stride = strides.at[i], dilation = dilations.at[i], growth[2];
    if (tope_min(stride, dilation) < 1 || tope_max(stride, dilation) > 1 << 20) {
      return tope_build_fail(b, TOPE_INVALID,
                             "expected a stride and a dilation from 1 to 2^20, found %lld and %lld",
                             (long long)stride, (long long)dilation);
    }
    int64_t reach = (s->in[1]->type.dims[1 + i] - 1) * dilation;
    read_growth(s, i, (s->in[0]->type.dims[1 + i] - 1) * stride + reach + 1, growth);
    windows[i] = (tope_window){0, 1, dilation, reach + growth[0], reach + growth[1]};
    gaps[1 + i] = stride - 1;
  }
  tope_value zero = tope_splat(b, &(tope_type){.dtype = s->type.dtype}, (tope_scalar){0});
  tope_value spread = tope_pad(b, input_of(s), zero, NULL, NULL, gaps);
  return add_bias(s, tope_conv(b, spread, tope_reverse(b, filter_of(s), 3), windows, 1));
}

/* TOSA's inverse is not divided by the count: it is the forward transform with the real and
 * imaginary parts swapped on both sides. */
static tope_value fourier(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_operand_has_rank(s, 0, 3)) return NULL;
  tope_dtype dtype = s->in[0]->type.dtype;
  int first = s->count == 2 && tope_flag_attr(s, "inverse");
  tope_dtype wide = dtype == TOPE_F64 ? TOPE_F64 : TOPE_F32;
  tope_value x = tope_convert(b, s->in[first], wide), parts[2];
  if (s->count == 2)
    x = tope_binary(b, TOPE_OP_COMPLEX, x, tope_convert(b, s->in[1 - first], wide));
  x = tope_fft(b, x, s->count == 2 ? TOPE_FFT : TOPE_RFFT, (tope_ints){2, s->in[0]->type.dims + 1});
  parts[first] = tope_convert(b, tope_unary(b, TOPE_OP_REAL, x), dtype);
  parts[1 - first] = tope_convert(b, tope_unary(b, TOPE_OP_IMAG, x), dtype);
  tope_define_results(s, parts, 2);
  return NULL;
}

static tope_value block_scaled_matmul(const tope_site *s) {
  tope_site plain = *s;
  tope_value in[2] = {tope_tosa_unblocked(s, 0)};
  in[1] = tope_tosa_unblocked(s, 2);
  plain.in = in;
  plain.count = 2;
  return s->b->status == TOPE_OK ? matmul(&plain) : NULL;
}

static tope_value block_scaled_convolution(const tope_site *s) {
  tope_window windows[2];
  tope_site plain = *s;
  tope_value in[3] = {tope_tosa_unblocked(s, 0), NULL, s->in[4]};
  in[1] = tope_tosa_unblocked(s, 2);
  plain.in = in;
  plain.count = 3;
  if (!read_windows(s, 2, windows)) return NULL;
  return add_bias(&plain, tope_conv(s->b, in[0], filter_of(&plain), windows, 1));
}

const tope_rule tope_tosa_product_rules[] = {
    {"tosa.conv2d", TOPE_ANY - 3, 1, convolution, 2},
    {"tosa.conv2d_block_scaled", 8, 1, block_scaled_convolution, 0},
    {"tosa.conv3d", TOPE_ANY - 3, 1, convolution, 3},
    {"tosa.depthwise_conv2d", TOPE_ANY - 3, 1, depthwise, 0},
    {"tosa.fft2d", 2, TOPE_ANY, fourier, 0},
    {"tosa.fully_connected", 3, 1, fully_connected, 0},
    {"tosa.matmul", TOPE_ANY - 2, 1, matmul, false},
    {"tosa.matmul_t", 4, 1, matmul, true},
    {"tosa.matmul_t_block_scaled", 4, 1, block_scaled_matmul, true},
    {"tosa.rfft2d", 1, TOPE_ANY, fourier, 0},
    {"tosa.transpose_conv2d", TOPE_ANY - 3, 1, transposed_convolution, 0},
    {0},
};
