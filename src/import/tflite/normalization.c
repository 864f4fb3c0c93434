/* Softmax and the other ops that scale each row by something of the whole row. */
#include <math.h>

#include "import/tflite/rules.h"

/* The integer bits of x - max, and of the sum of exps. */
enum { DIFFERENCE_BITS = 5, SUM_BITS = 12 };

static tope_value minus_largest(tope_builder *b, tope_value x) {
  return subtract(b, x, tope_tfl_reduce_rows(b, TOPE_OP_MAX, x));
}

static tope_value row_sums(tope_builder *b, tope_value x) {
  return tope_tfl_reduce_rows(b, TOPE_OP_ADD, x);
}

/* An 8-bit element lies 0 to 255 steps below the largest of its row. */
typedef struct {
  tope_tfl_multiplier multiplier;
  double radius; /* Past so many steps, the exp counts as 0. */
  tope_value steps, exps, sums;
} exponentials;

static exponentials exponentiate(const tope_site *s, double beta) {
  tope_builder *b = s->b;
  double real = ldexp(beta * tope_tfl_input_quant(s, 0).scale, 31 - DIFFERENCE_BITS);
  exponentials e = {tope_tfl_split_multiplier(fmin(real, INT32_MAX))};
  if (!tope_tfl_expect(s, real > 1, "a larger beta or scale")) return e;
  e.radius = floor(ldexp((1 << DIFFERENCE_BITS) - 1, 31 - DIFFERENCE_BITS - e.multiplier.shift));
  int32_t *table = TOPE_NEW(b->arena, int32_t, 256);
  for (int steps = 0; steps < 256 && steps <= e.radius; steps++) {
    int64_t scaled = -((int64_t)steps << e.multiplier.shift) * e.multiplier.value;
    table[steps] = (int32_t)tope_tfl_fixed_exp((scaled + (1 << 30)) >> 31);
  }
  e.steps = tope_unary(b, TOPE_OP_NEG, minus_largest(b, tope_convert(b, s->in[0], TOPE_I32)));
  e.exps = tope_look_up(b, tope_constant(b, &(tope_type){TOPE_I32, 1, {256}}, table), e.steps);
  e.sums = row_sums(b, tope_tfl_shift_right_by(b, e.exps, SUM_BITS));
  return e;
}

static tope_value softmax8(const tope_site *s, double beta) {
  tope_builder *b = s->b;
  exponentials e = exponentiate(s, beta);
  tope_tfl_quant out = tope_tfl_output_quant(s);
  tope_value shift, inverse = tope_tfl_reciprocal(b, e.sums, SUM_BITS, &shift);
  shift = offset_by(b, shift, 31 - 8 * (double)tope_dtype_size(out.dtype));
  /* Of an unsigned result LiteRT takes this for granted. */
  if (out.dtype != TOPE_U8)
    tope_tfl_expect_fixed_result(s, ldexp(1, -tope_dtype_bits(out.dtype)), out.min);
  out.zero = out.min;
  return tope_tfl_saturate(
      b, tope_tfl_shift_right(b, tope_tfl_high_product(b, e.exps, inverse), shift), &out,
      TOPE_TFL_NONE);
}

static tope_value softmax16(const tope_site *s, float beta) {
  tope_builder *b = s->b;
  if (!tope_tfl_expect_fixed_result(s, 0x1p-15, 0)) return NULL;
  tope_value x = minus_largest(b, tope_convert(b, s->in[0], TOPE_I32));
  x = tope_tfl_rescale(b, x, tope_tfl_input_quant(s, 0).scale * beta / (10.0 / 65535));
  tope_value exps = tope_tfl_exp16(b, clamp(b, offset_by(b, x, INT16_MAX), INT16_MIN, INT16_MAX));
  tope_value sums = row_sums(b, exps), zeros = tope_unary(b, TOPE_OP_CLZ, sums);
  /* The sum as 1 + f, with 16 bits of f, moved to the table's signed range. */
  tope_value fraction =
      with(b, TOPE_OP_SHR, apply(b, TOPE_OP_SHL, sums, offset_by(b, zeros, -1)), 13);
  fraction = offset_by(b, with(b, TOPE_OP_SHR, offset_by(b, fraction, 1), 1), -0x1p15 - 0x1p16);
  tope_value y =
      multiply(b, exps, tope_tfl_reciprocal16(b, clamp(b, fraction, INT16_MIN, INT16_MAX)));
  y = offset_by(b, apply(b, TOPE_OP_SHR, y, onto(b, TOPE_OP_SUB, 30, zeros)), 1);
  return tope_convert(b, clamp(b, with(b, TOPE_OP_SHR, y, 1), 0, INT16_MAX), TOPE_I16);
}

static tope_value softmax(const tope_site *s) {
  tope_builder *b = s->b;
  float beta = tope_tfl_real_option(s, "beta");
  if (tope_tfl_is_quantized(s, 0))
    return s->in[0]->type.dtype == TOPE_I16 ? softmax16(s, beta) : softmax8(s, beta);
  tope_value x = beta == 1 ? s->in[0] : with(b, TOPE_OP_MUL, s->in[0], beta);
  return tope_softmax_over(b, x, 1U << s->in[0]->type.rank >> 1);
}

/* The result has 4 integer bits, and 0 is the top of its range. */
static tope_value log_softmax8(const tope_site *s) {
  tope_builder *b = s->b;
  exponentials e = exponentiate(s, 1);
  tope_tfl_quant out = tope_tfl_output_quant(s);
  if (!tope_tfl_expect(s, tope_dtype_size(out.dtype) == 1, "floats or 8 bits") ||
      !tope_tfl_expect_fixed_result(s, 16.0 / 256, out.max))
    return NULL;
  tope_value x = tope_unary(b, TOPE_OP_NEG, e.steps), logarithm = tope_tfl_logarithm(b, e.sums);
  /* Elements at or below this would overflow when the logarithm is taken off. */
  tope_tfl_multiplier back =
      tope_tfl_split_multiplier(ldexp(1, 31 - e.multiplier.shift) / (double)e.multiplier.value);
  tope_value floor =
      tope_tfl_scale(b, offset_by(b, logarithm, INT32_MIN), scalar(b, TOPE_I32, (double)back.value),
                     scalar(b, TOPE_I32, back.shift));
  tope_value fits = apply(b, TOPE_OP_LT, with(b, TOPE_OP_MAX, floor, -e.radius - 1), x);
  tope_value y = subtract(b, tope_tfl_rescale_by(b, x, &e.multiplier, 1), logarithm);
  y = tope_tfl_saturate(b, tope_tfl_shift_right_by(b, y, 31 - DIFFERENCE_BITS - 4), &out,
                        TOPE_TFL_NONE);
  return tope_tfl_choose(b, fits, y, scalar(b, out.dtype, out.min));
}

static tope_value log_softmax(const tope_site *s) {
  tope_builder *b = s->b;
  if (tope_tfl_is_quantized(s, 0)) return log_softmax8(s);
  tope_value x = minus_largest(b, s->in[0]);
  return subtract(b, x, tope_unary(b, TOPE_OP_LOG, row_sums(b, tope_unary(b, TOPE_OP_EXP, x))));
}

static tope_value l2_normalization(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  if (!tope_tfl_is_quantized(s, 0)) {
    tope_value norm = tope_unary(b, TOPE_OP_SQRT, row_sums(b, multiply(b, x, x)));
    return tope_tfl_activate(b, apply(b, TOPE_OP_DIV, x, with(b, TOPE_OP_MAX, norm, 1e-6)),
                             tope_tfl_activation(s));
  }
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  if (!tope_tfl_expect(s, out.scale == 1.0F / 128, "a result with the scale 1/128")) return NULL;
  x = tope_tfl_centered(b, x, &in, TOPE_I32);
  tope_value shift, inverse = tope_tfl_inverse_root(b, row_sums(b, multiply(b, x, x)), &shift);
  if (in.dtype == TOPE_U8) {
    x = with(b, TOPE_OP_SHL, x, 7);
  } else {
    shift = offset_by(b, shift, 7);
  }
  return tope_tfl_saturate(b, tope_tfl_scale(b, x, inverse, shift), &out, TOPE_TFL_NONE);
}

/* The window has `radius` channels on each side, as in TensorFlow and LiteRT's default kernel. */
static tope_value local_response_normalization(const tope_site *s) {
  tope_builder *b = s->b;
  int64_t radius = tope_int_attr(s, "radius");
  if (!tope_tfl_expect_rank(s, 0, 4, 4) ||
      !tope_tfl_expect(s, radius >= 0, "a radius of 0 or more"))
    return NULL;
  radius = tope_min(radius, s->in[0]->type.dims[3]);
  tope_window windows[4] = {
      {1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {2 * radius + 1, 1, 1, radius, radius}};
  tope_value sums = tope_reduce_windows(b, TOPE_OP_ADD, multiply(b, s->in[0], s->in[0]), windows);
  sums = offset_by(b, with(b, TOPE_OP_MUL, sums, tope_tfl_real_option(s, "alpha")),
                   tope_tfl_real_option(s, "bias"));
  return multiply(b, s->in[0], with(b, TOPE_OP_POW, sums, -tope_tfl_real_option(s, "beta")));
}

const tope_rule tope_tfl_normalization_rules[] = {
    {"tfl.l2_normalization", 1, 1, l2_normalization},
    {"tfl.local_response_normalization", 1, 1, local_response_normalization},
    {"tfl.log_softmax", 1, 1, log_softmax},
    {"tfl.softmax", 1, 1, softmax},
    {0},
};
