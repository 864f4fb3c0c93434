/* Sums and products stay in their own precision. Everything else is computed in f64, so that a
 * complex<f32> result is rounded once and nothing overflows on the way. The functions with branch
 * cuts are the C library's, and the circular ones are hyperbolic ones turned by a right angle.
 *
 * grad/ differentiates these formulas, so a special case takes over only where it must: at any
 * other point it would cut the slope off. */
#include "ir/formula.h"
#include "passes/legalize_complex.h"

static tope_parts converted(tope_builder *b, tope_parts z, tope_dtype dtype) {
  return (tope_parts){tope_convert(b, z.re, dtype), tope_convert(b, z.im, dtype)};
}

static tope_parts choose(tope_builder *b, tope_value condition, tope_parts x, tope_parts y) {
  return (tope_parts){tope_select(b, condition, x.re, y.re), tope_select(b, condition, x.im, y.im)};
}

static tope_parts real_number(tope_builder *b, tope_parts like, double value) {
  return (tope_parts){tope_splat_like(b, like.re, value), tope_splat_like(b, like.re, 0)};
}

static tope_parts scaled(tope_builder *b, tope_parts z, tope_value factor) {
  return (tope_parts){times(b, z.re, factor), times(b, z.im, factor)};
}

static tope_parts scaled_by(tope_builder *b, tope_parts z, double factor) {
  return scaled(b, z, tope_splat_like(b, z.re, factor));
}

static tope_parts times_i(tope_builder *b, tope_parts z) {
  return (tope_parts){negated(b, z.im), z.re};
}

static tope_parts over_i(tope_builder *b, tope_parts z) {
  return (tope_parts){z.im, negated(b, z.re)};
}

static tope_parts sum(tope_builder *b, tope_parts x, tope_parts y) {
  return (tope_parts){plus(b, x.re, y.re), plus(b, x.im, y.im)};
}

static tope_parts product(tope_builder *b, tope_parts x, tope_parts y) {
  return (tope_parts){minus(b, times(b, x.re, y.re), times(b, x.im, y.im)),
                      plus(b, times(b, x.re, y.im), times(b, x.im, y.re))};
}

static tope_value is_equal(tope_builder *b, tope_parts x, tope_parts y) {
  return both(b, equals(b, x.re, y.re), equals(b, x.im, y.im));
}

static tope_value is_zero(tope_builder *b, tope_parts z) {
  return is_equal(b, z, real_number(b, z, 0));
}

/* By real parts, and then by imaginary ones. */
static tope_value is_ordered(tope_builder *b, tope_op op, tope_parts x, tope_parts y) {
  return either(b, below(b, x.re, y.re),
                both(b, equals(b, x.re, y.re), tope_binary(b, op, x.im, y.im)));
}

static tope_value has_nan(tope_builder *b, tope_parts z) {
  return either(b, is_nan(b, z.re), is_nan(b, z.im));
}

static tope_value has_infinity(tope_builder *b, tope_parts z) {
  return either(b, is_infinite(b, z.re), is_infinite(b, z.im));
}

static tope_value modulus(tope_builder *b, tope_parts z) {
  return tope_binary(b, TOPE_OP_HYPOT, z.re, z.im);
}

static tope_value angle(tope_builder *b, tope_parts z) {
  return tope_binary(b, TOPE_OP_ATAN2, z.im, z.re);
}

/* An angle of 0 gives a real number, even if it is infinite. */
static tope_value imaginary_part(tope_builder *b, tope_value im, tope_value theta) {
  return tope_select(b, both(b, equals_number(b, theta, 0), is_nan(b, im)), theta, im);
}

static tope_parts from_polar(tope_builder *b, tope_value radius, tope_value theta) {
  tope_value im = times(b, radius, tope_unary(b, TOPE_OP_SIN, theta));
  return (tope_parts){times(b, radius, tope_unary(b, TOPE_OP_COS, theta)),
                      imaginary_part(b, im, theta)};
}

/* One of TOPE_COMPLEX_FUNCTIONS, by the op for its real part; the next op gives the other. */
static tope_parts from_library(tope_builder *b, tope_op real_part, tope_parts z) {
  return (tope_parts){tope_binary(b, real_part, z.re, z.im),
                      tope_binary(b, (tope_op)(real_part + 1), z.re, z.im)};
}

/* A power of two that brings z away from overflow and from the denormals. */
static tope_value safe_scale(tope_builder *b, tope_parts z) {
  tope_value size = tope_binary(b, TOPE_OP_MAX, magnitude(b, z.re), magnitude(b, z.im));
  tope_value scale = except(b, tope_splat_like(b, size, 1), above_number(b, size, 0x1p1020), 0.25);
  return except(b, scale, below_number(b, size, 0x1p-960), 0x1p110);
}

/* Smith's method: dividing through by the divisor's larger part avoids squaring it. */
static tope_parts quotient(tope_builder *b, tope_parts x, tope_parts y) {
  tope_value x_scale = safe_scale(b, x), y_scale = safe_scale(b, y);
  tope_value turns = below(b, magnitude(b, y.re), magnitude(b, y.im));
  tope_parts top = scaled(b, choose(b, turns, over_i(b, x), x), x_scale);
  tope_parts bottom = scaled(b, choose(b, turns, over_i(b, y), y), y_scale);
  tope_value ratio = over(b, bottom.im, bottom.re), size = fused(b, bottom.im, ratio, bottom.re);
  tope_parts q = {over(b, fused(b, top.im, ratio, top.re), size),
                  over(b, fused(b, negated(b, top.re), ratio, top.im), size)};
  q = scaled(b, q, over(b, y_scale, x_scale));
  tope_value is_bounded = both(b, is_finite(b, x.re), is_finite(b, x.im));
  q = choose(b, both(b, both(b, is_bounded, has_infinity(b, y)), has_nan(b, q)),
             real_number(b, q, 0), q);
  tope_value zero = except(b, y.re, is_not(b, is_zero(b, y)), 1);
  return choose(b, is_zero(b, y), (tope_parts){over(b, x.re, zero), over(b, x.im, zero)}, q);
}

/* Where e^x overflows, its product with a sine may not: it is then applied in two halves. */
static tope_parts exponential(tope_builder *b, tope_parts z) {
  tope_value is_large = above_number(b, z.re, 709);
  tope_value e =
      tope_unary(b, TOPE_OP_EXP, tope_select(b, is_large, times_number(b, z.re, 0.5), z.re));
  tope_parts w = scaled(b, from_polar(b, e, z.im), except(b, e, is_not(b, is_large), 1));
  return (tope_parts){w.re, imaginary_part(b, w.im, z.im)};
}

/* e^x cos y - 1 = expm1(x) cos y - 2 sin^2(y / 2). */
static tope_parts exponential_minus_one(tope_builder *b, tope_parts z) {
  tope_parts e = exponential(b, z);
  tope_value sine = tope_unary(b, TOPE_OP_SIN, times_number(b, z.im, 0.5));
  tope_value near = fused(b, tope_unary(b, TOPE_OP_EXPM1, z.re), tope_unary(b, TOPE_OP_COS, z.im),
                          times(b, times_number(b, sine, -2), sine));
  tope_value is_near = below_number(b, magnitude(b, z.re), 1);
  return (tope_parts){tope_select(b, is_near, near, minus_number(b, e.re, 1)), e.im};
}

/* x + y. What the rounding loses is added to *lost. */
static tope_value tracked_sum(tope_builder *b, tope_value x, tope_value y, tope_value *lost) {
  tope_value total = plus(b, x, y), from_y = minus(b, total, x);
  *lost = plus(b, *lost, plus(b, minus(b, x, minus(b, total, from_y)), minus(b, y, from_y)));
  return total;
}

/* Near 0, log |1 + z| = log1p(2x + x^2 + y^2) / 2, whose sum cancels along a circle and so is kept
 * to twice the precision. Elsewhere 1 + x is exact, or its error does not matter. */
static tope_parts logarithm_of_one_plus(tope_builder *b, tope_parts z) {
  tope_parts far = from_library(b, TOPE_OP_CLOG_RE, (tope_parts){plus_number(b, z.re, 1), z.im});
  tope_value xx = times(b, z.re, z.re), yy = times(b, z.im, z.im);
  tope_value lost =
      plus(b, fused(b, z.re, z.re, negated(b, xx)), fused(b, z.im, z.im, negated(b, yy)));
  tope_value total = tracked_sum(b, plus(b, z.re, z.re), yy, &lost);
  total = tracked_sum(b, total, xx, &lost);
  tope_value near = times_number(b, tope_unary(b, TOPE_OP_LOG1P, plus(b, total, lost)), 0.5);
  tope_value is_near = both(b, above_number(b, z.re, -0.5), below_number(b, plus(b, xx, yy), 16));
  return (tope_parts){tope_select(b, is_near, near, far.re), far.im};
}

/* The product, which is +0 if `exact` is 0, whatever the other factor is. */
static tope_value product_with_exact_zero(tope_builder *b, tope_value exact, tope_value other) {
  tope_value p = times(b, exact, other);
  return tope_select(b, equals_number(b, exact, 0),
                     except(b, plus_number(b, p, 0), is_nan(b, p), 0), p);
}

static tope_parts power(tope_builder *b, tope_parts x, tope_parts y) {
  tope_parts logarithm = from_library(b, TOPE_OP_CLOG_RE, x);
  tope_value damping = times(b, y.im, logarithm.im);
  tope_value theta = plus(b, product_with_exact_zero(b, logarithm.im, y.re),
                          product_with_exact_zero(b, y.im, logarithm.re));
  /* pow is the more accurate, but one of its two factors may leave the range. */
  tope_value radius = times(b, tope_binary(b, TOPE_OP_POW, modulus(b, x), y.re),
                            tope_unary(b, TOPE_OP_EXP, negated(b, damping)));
  tope_value merged = tope_unary(b, TOPE_OP_EXP, minus(b, times(b, y.re, logarithm.re), damping));
  radius =
      tope_select(b, both(b, is_finite(b, radius), above_number(b, radius, 0)), radius, merged);
  tope_parts w =
      choose(b, equals_number(b, radius, 0), real_number(b, x, 0), from_polar(b, radius, theta));
  tope_parts one = real_number(b, x, 1);
  tope_value is_one = either(b, is_zero(b, y), is_equal(b, x, one));
  return choose(b, both(b, is_one, is_not(b, is_equal(b, w, one))), one, w);
}

static tope_parts direction(tope_builder *b, tope_parts z) {
  tope_parts safe = scaled(b, z, safe_scale(b, z));
  tope_value size = modulus(b, safe);
  return choose(b, is_zero(b, z), z, (tope_parts){over(b, safe.re, size), over(b, safe.im, size)});
}

/* -i log((x + iy) / sqrt(x^2 + y^2)) */
static tope_parts arc_tangent(tope_builder *b, tope_parts y, tope_parts x) {
  tope_parts size = from_library(b, TOPE_OP_CSQRT_RE, sum(b, product(b, x, x), product(b, y, y)));
  return over_i(b, from_library(b, TOPE_OP_CLOG_RE, quotient(b, sum(b, x, times_i(b, y)), size)));
}

static tope_parts function_in_f64(tope_builder *b, tope_op op, tope_parts z, tope_parts y) {
  tope_parts w;
  switch (op) {
    case TOPE_OP_ABS: return (tope_parts){modulus(b, z), tope_splat_like(b, z.re, 0)};
    case TOPE_OP_DIRECTION: return direction(b, z);
    case TOPE_OP_DIV: return quotient(b, z, y);
    case TOPE_OP_POW: return power(b, z, y);
    case TOPE_OP_ATAN2: return arc_tangent(b, z, y);
    case TOPE_OP_EXP: return exponential(b, z);
    case TOPE_OP_EXP2: return power(b, real_number(b, z, 2), z);
    case TOPE_OP_EXPM1: return exponential_minus_one(b, z);
    case TOPE_OP_LOG: return from_library(b, TOPE_OP_CLOG_RE, z);
    case TOPE_OP_LOG2: return scaled_by(b, from_library(b, TOPE_OP_CLOG_RE, z), M_LOG2E);
    case TOPE_OP_LOG10: return scaled_by(b, from_library(b, TOPE_OP_CLOG_RE, z), M_LOG10E);
    case TOPE_OP_LOG1P: return logarithm_of_one_plus(b, z);
    case TOPE_OP_SQRT: return from_library(b, TOPE_OP_CSQRT_RE, z);
    case TOPE_OP_RSQRT:
      return quotient(b, real_number(b, z, 1), from_library(b, TOPE_OP_CSQRT_RE, z));
    case TOPE_OP_CBRT:
      return from_polar(b, tope_unary(b, TOPE_OP_CBRT, modulus(b, z)),
                        over_number(b, angle(b, z), 3));
    case TOPE_OP_SINH: return from_library(b, TOPE_OP_CSINH_RE, z);
    case TOPE_OP_COSH: return from_library(b, TOPE_OP_CCOSH_RE, z);
    case TOPE_OP_TANH: return from_library(b, TOPE_OP_CTANH_RE, z);
    case TOPE_OP_ASINH: return from_library(b, TOPE_OP_CASINH_RE, z);
    case TOPE_OP_ATANH: return from_library(b, TOPE_OP_CATANH_RE, z);
    case TOPE_OP_ACOS: return from_library(b, TOPE_OP_CACOS_RE, z);
    case TOPE_OP_ACOSH:
      w = from_library(b, TOPE_OP_CACOS_RE, z);
      return (tope_parts){magnitude(b, w.im), tope_binary(b, TOPE_OP_COPYSIGN, w.re, z.im)};
    case TOPE_OP_COS: return from_library(b, TOPE_OP_CCOSH_RE, times_i(b, z));
    case TOPE_OP_SIN: return over_i(b, from_library(b, TOPE_OP_CSINH_RE, times_i(b, z)));
    case TOPE_OP_TAN: return over_i(b, from_library(b, TOPE_OP_CTANH_RE, times_i(b, z)));
    case TOPE_OP_ASIN: return over_i(b, from_library(b, TOPE_OP_CASINH_RE, times_i(b, z)));
    case TOPE_OP_ATAN: return over_i(b, from_library(b, TOPE_OP_CATANH_RE, times_i(b, z)));
    default:
      tope_build_fail(b, TOPE_UNSUPPORTED, "%s is not defined for complex numbers",
                      tope_ops[op].name);
      return (tope_parts){0};
  }
}

tope_parts tope_complex_op(tope_builder *b, tope_op op, tope_parts x, tope_parts y) {
  if (b->status != TOPE_OK) return (tope_parts){0};
  switch (op) {
    case TOPE_OP_NEG: return (tope_parts){negated(b, x.re), negated(b, x.im)};
    case TOPE_OP_ADD: return sum(b, x, y);
    case TOPE_OP_SUB: return (tope_parts){minus(b, x.re, y.re), minus(b, x.im, y.im)};
    case TOPE_OP_MUL: return product(b, x, y);
    case TOPE_OP_EQ: return (tope_parts){is_equal(b, x, y), NULL};
    case TOPE_OP_NE: return (tope_parts){is_not(b, is_equal(b, x, y)), NULL};
    case TOPE_OP_LT:
    case TOPE_OP_LE: return (tope_parts){is_ordered(b, op, x, y), NULL};
    case TOPE_OP_MAX:
      return choose(b, either(b, has_nan(b, x), is_ordered(b, TOPE_OP_LT, y, x)), x, y);
    case TOPE_OP_MIN:
      return choose(b, either(b, has_nan(b, x), is_ordered(b, TOPE_OP_LT, x, y)), x, y);
    default:
      return converted(b,
                       function_in_f64(b, op, converted(b, x, TOPE_F64), converted(b, y, TOPE_F64)),
                       x.re->type.dtype);
  }
}
