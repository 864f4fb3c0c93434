/* Elementwise ops on several tensors. */
#include <math.h>

#include "import/tflite/rules.h"

static tope_value plain(const tope_site *s) {
  return tope_tfl_activate(s->b, apply(s->b, (tope_op)s->code, s->in[0], s->in[1]),
                           tope_tfl_activation(s));
}

static tope_value power(const tope_site *s) {
  return tope_tfl_expect_unscaled(s) ? plain(s) : NULL;
}

static tope_value centered(const tope_site *s, int operand) {
  tope_tfl_quant q = tope_tfl_input_quant(s, operand);
  return tope_tfl_centered(s->b, s->in[operand], &q, TOPE_I32);
}

static double scale_of(const tope_site *s, int operand) {
  return tope_tfl_input_quant(s, operand).scale;
}

static tope_value finish(const tope_site *s, tope_value y) {
  tope_tfl_quant out = tope_tfl_output_quant(s);
  return tope_tfl_saturate(s->b, y, &out, tope_tfl_activation(s));
}

static double common_scale(const tope_site *s) { return 2 * fmax(scale_of(s, 0), scale_of(s, 1)); }

/* An operand in steps of `scale`, with that many more bits. */
static tope_value in_scale(const tope_site *s, int operand, double scale, int bits) {
  double ratio = scale_of(s, operand) / scale;
  if (ratio == 0.5) return with(s->b, TOPE_OP_SHL, centered(s, operand), bits - 1);
  return tope_tfl_rescale(s->b, with(s->b, TOPE_OP_SHL, centered(s, operand), bits), ratio);
}

static tope_value combine_in_scale(const tope_site *s, tope_op op, double scale, int bits) {
  tope_value x = in_scale(s, 0, scale, bits);
  return apply(s->b, op, x, in_scale(s, 1, scale, bits));
}

/* Whether the scale is a power of two, as closely as LiteRT asks. */
static bool has_exponent(double scale, int *exponent) {
  float exact = logf((float)scale) * (1 / logf(2));
  *exponent = (int)roundf(exact);
  return fabsf(exact - roundf(exact)) < 1e-3F;
}

static tope_value add_or_subtract(const tope_site *s) {
  if (!tope_tfl_is_quantized(s, 0)) return plain(s);
  tope_tfl_quant out = tope_tfl_output_quant(s);
  int first, second, result;
  if (out.dtype == TOPE_I16 && tope_tfl_option(s, "pot_scale") &&
      has_exponent(scale_of(s, 0), &first) && has_exponent(scale_of(s, 1), &second) &&
      has_exponent(out.scale, &result) && first <= result && second <= result) {
    tope_value x = tope_tfl_shift_right_by(s->b, centered(s, 0), result - first);
    tope_value y = tope_tfl_shift_right_by(s->b, centered(s, 1), result - second);
    return finish(s, apply(s->b, (tope_op)s->code, x, y));
  }
  int bits = out.dtype == TOPE_I16 ? 15 : 20;
  tope_value y = combine_in_scale(s, (tope_op)s->code, common_scale(s), bits);
  return finish(s, tope_tfl_rescale(s->b, y, common_scale(s) / ldexp(out.scale, bits)));
}

static tope_value product(const tope_site *s) {
  if (!tope_tfl_is_quantized(s, 0)) return plain(s);
  tope_value x = centered(s, 0), y = multiply(s->b, x, centered(s, 1));
  return finish(s, tope_tfl_rescale(
                       s->b, y, scale_of(s, 0) * scale_of(s, 1) / tope_tfl_output_quant(s).scale));
}

static tope_value checked_divisor(const tope_site *s, tope_value y) {
  if (y && tope_dtype_kind(y->type.dtype) & TOPE_KIND_INTEGER)
    tope_tfl_require(s, with(s->b, TOPE_OP_NE, y, 0), "an integer is divided by zero");
  return y;
}

static tope_value quotient(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_tfl_is_quantized(s, 0)) return checked_divisor(s, s->in[1]) ? plain(s) : NULL;
  tope_value x = centered(s, 0), y = checked_divisor(s, centered(s, 1)), shift;
  tope_value negated = tope_unary(b, TOPE_OP_NEG, x);
  x = tope_tfl_choose(b, with(b, TOPE_OP_LT, y, 0), negated, x);
  tope_value inverse = tope_tfl_reciprocal(b, tope_unary(b, TOPE_OP_ABS, y), 31, &shift);
  /* x moves up by the bits that only repeat its sign. */
  tope_value magnitude = apply(b, TOPE_OP_XOR, x, with(b, TOPE_OP_SHR, x, 31));
  tope_value room = offset_by(b, tope_unary(b, TOPE_OP_CLZ, magnitude), -1);
  tope_value ratio = tope_tfl_high_product(b, apply(b, TOPE_OP_SHL, x, room), inverse);
  tope_tfl_multiplier m =
      tope_tfl_split_multiplier(scale_of(s, 0) / (scale_of(s, 1) * tope_tfl_output_quant(s).scale));
  shift = onto(b, TOPE_OP_SUB, m.shift, add(b, shift, room));
  return finish(s, tope_tfl_scale(b, ratio, scalar(b, TOPE_I32, (double)m.value), shift));
}

static tope_value squared_difference(const tope_site *s) {
  enum { BITS = 7 };
  bool is_quantized = tope_tfl_is_quantized(s, 0);
  tope_value y = is_quantized ? combine_in_scale(s, TOPE_OP_SUB, common_scale(s), BITS)
                              : subtract(s->b, s->in[0], s->in[1]);
  y = multiply(s->b, y, y);
  if (!is_quantized) return y;
  double factor =
      common_scale(s) * common_scale(s) / ldexp(tope_tfl_output_quant(s).scale, 2 * BITS);
  return finish(s, tope_tfl_rescale(s->b, y, factor));
}

/* The remainder that has the divisor's sign. */
static tope_value floor_remainder(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value y = checked_divisor(s, s->in[1]), rest = apply(b, TOPE_OP_REM, s->in[0], y);
  tope_value negative = with(b, TOPE_OP_LT, rest, 0);
  tope_value differs = apply(b, TOPE_OP_XOR, negative, with(b, TOPE_OP_LT, y, 0));
  differs = apply(b, TOPE_OP_AND, differs, with(b, TOPE_OP_NE, rest, 0));
  return tope_tfl_choose(b, differs, add(b, rest, y), rest);
}

static tope_value floor_quotient(const tope_site *s) {
  tope_builder *b = s->b;
  if (holds_floats(s->in[0])) {
    /* LiteRT divides in double, where a quotient just under a whole number stays under it. */
    tope_value x = tope_convert(b, s->in[0], TOPE_F64);
    x = apply(b, TOPE_OP_DIV, x, tope_convert(b, s->in[1], TOPE_F64));
    return tope_convert(b, tope_unary(b, TOPE_OP_FLOOR, x), s->in[0]->type.dtype);
  }
  tope_type shape = tope_common_shape(b, &s->in[0]->type, &s->in[1]->type);
  tope_value y = tope_stretch(b, checked_divisor(s, s->in[1]), &shape),
             x = tope_stretch(b, s->in[0], &shape);
  return x ? tope_floor_divide(b, x, y) : NULL;
}

static tope_value shift_right(const tope_site *s) {
  double most = 8 * (double)tope_dtype_size(s->in[0]->type.dtype) - 1;
  return apply(s->b, TOPE_OP_SHR, s->in[0], clamp(s->b, s->in[1], 0, most));
}

static tope_value add_all(const tope_site *s) {
  if (!tope_tfl_expect_unscaled(s)) return NULL;
  tope_value sum = s->in[0];
  for (int i = 1; i < s->count; i++) sum = tope_binary(s->b, TOPE_OP_ADD, sum, s->in[i]);
  return sum;
}

/* The rule's code is the op, negated where the operands change places. */
static tope_value compare(const tope_site *s) {
  tope_value sides[2];
  for (int i = 0; i < 2; i++)
    sides[i] = tope_tfl_is_quantized(s, i) ? in_scale(s, i, 1, 8) : s->in[i];
  return s->code < 0 ? apply(s->b, (tope_op)-s->code, sides[1], sides[0])
                     : apply(s->b, (tope_op)s->code, sides[0], sides[1]);
}

/* In the first version of the op, a condition of rank 1 picks whole rows. */
static tope_value choose(const tope_site *s) {
  tope_value condition = s->in[0];
  if (s->code == 1 && condition->type.rank == 1 && s->in[1]->type.rank > 1)
    condition = tope_tfl_along(s->b, condition, 0, s->in[1]->type.rank);
  return tope_tfl_choose(s->b, condition, s->in[1], s->in[2]);
}

const tope_rule tope_tfl_arithmetic_rules[] = {
    {"tfl.add", 2, 1, add_or_subtract, TOPE_OP_ADD},
    {"tfl.add_n", TOPE_ANY - 1, 1, add_all},
    {"tfl.atan2", 2, 1, plain, TOPE_OP_ATAN2},
    {"tfl.bitwise_xor", 2, 1, plain, TOPE_OP_XOR},
    {"tfl.div", 2, 1, quotient, TOPE_OP_DIV},
    {"tfl.equal", 2, 1, compare, TOPE_OP_EQ},
    {"tfl.floor_div", 2, 1, floor_quotient},
    {"tfl.floor_mod", 2, 1, floor_remainder},
    {"tfl.greater", 2, 1, compare, -TOPE_OP_LT},
    {"tfl.greater_equal", 2, 1, compare, -TOPE_OP_LE},
    {"tfl.less", 2, 1, compare, TOPE_OP_LT},
    {"tfl.less_equal", 2, 1, compare, TOPE_OP_LE},
    {"tfl.logical_and", 2, 1, plain, TOPE_OP_AND},
    {"tfl.logical_or", 2, 1, plain, TOPE_OP_OR},
    {"tfl.maximum", 2, 1, plain, TOPE_OP_MAX},
    {"tfl.minimum", 2, 1, plain, TOPE_OP_MIN},
    {"tfl.mul", 2, 1, product, TOPE_OP_MUL},
    {"tfl.not_equal", 2, 1, compare, TOPE_OP_NE},
    {"tfl.pow", 2, 1, power, TOPE_OP_POW},
    {"tfl.right_shift", 2, 1, shift_right},
    {"tfl.select", 3, 1, choose, 1},
    {"tfl.select_v2", 3, 1, choose, 2},
    {"tfl.squared_difference", 2, 1, squared_difference},
    {"tfl.sub", 2, 1, add_or_subtract, TOPE_OP_SUB},
    {0},
};
