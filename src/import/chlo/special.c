/* Special functions, as series that need no loop. They are summed in f64 and rounded once; only
 * erf_inv, which draws normal random numbers, has a form in f32.
 *
 * The form that is not chosen gets a harmless argument, since a gradient of 0 times an infinite
 * slope would be NaN. */
#include "import/chlo/chlo.h"
#include "ir/formula.h"

/* The Bernoulli numbers B(2), B(4) and so on. */
static const double bernoulli[] = {1.0 / 6,       -1.0 / 30,      1.0 / 42, -1.0 / 30,
                                   5.0 / 66,      -691.0 / 2730,  7.0 / 6,  -3617.0 / 510,
                                   43867.0 / 798, -174611.0 / 330};
/* With an argument past this, that many of them give the precision of f64. */
enum { SHIFT = 10 };

/* The coefficients are in order of falling degree. */
static tope_value polynomial(tope_builder *b, tope_value x, const double *coefficients, int count) {
  tope_value sum = tope_splat_like(b, x, coefficients[0]);
  for (int i = 1; i < count; i++) sum = plus_number(b, times(b, sum, x), coefficients[i]);
  return sum;
}

static tope_value is_whole(tope_builder *b, tope_value x) {
  return equals(b, x, tope_unary(b, TOPE_OP_FLOOR, x));
}

static tope_value is_even(tope_builder *b, tope_value x) {
  return is_whole(b, times_number(b, x, 0.5));
}

/* psi(x) = psi(x + 1) - 1 / x moves x out to where psi(x) = log x - 1 / 2x - sum B(2k) / 2k x^2k.
 * Negative x are reflected first: psi(x) = psi(1 - x) - pi / tan(pi x). */
static tope_value digamma(tope_builder *b, tope_value x) {
  tope_value reflects = up_to_number(b, x, 0);
  tope_value near = tope_select(b, reflects, number_minus(b, 1, x), x);
  tope_value far = plus_number(b, near, SHIFT), inverse = number_over(b, 1, far);
  double series[TOPE_COUNT(bernoulli) + 1] = {0};
  for (int k = 0; k < TOPE_COUNT(bernoulli); k++)
    series[TOPE_COUNT(bernoulli) - 1 - k] = bernoulli[k] / (2 * k + 2);
  tope_value rest = polynomial(b, times(b, inverse, inverse), series, TOPE_COUNT(series));
  rest = plus(b, rest, times_number(b, inverse, 0.5));
  for (int k = SHIFT - 1; k >= 0; k--)
    rest = plus(b, rest, number_over(b, 1, plus_number(b, near, k)));
  tope_value psi = minus(b, tope_unary(b, TOPE_OP_LOG, far), rest);
  tope_value turn = times_number(b, minus(b, x, tope_unary(b, TOPE_OP_ROUND_EVEN, x)), M_PI);
  turn = except(b, turn, is_not(b, reflects), 1);
  tope_value reflected = minus(b, psi, number_over(b, M_PI, tope_unary(b, TOPE_OP_TAN, turn)));
  return tope_select(b, reflects, except(b, reflected, is_whole(b, x), NAN), psi);
}

/* The sum of (q + k)^-s over k >= 0, for q > 0: its first terms, then Euler and Maclaurin's. */
static tope_value positive_zeta(tope_builder *b, tope_value s, tope_value q) {
  tope_value a = plus_number(b, q, SHIFT), power = negated(b, s);
  tope_value step = number_over(b, 1, times(b, a, a)), series = tope_splat_like(b, s, 0);
  for (int k = TOPE_COUNT(bernoulli); k > 0; k--) {
    tope_value rising = times(b, plus_number(b, s, 2 * k - 1), plus_number(b, s, 2 * k));
    series = plus_number(b, times(b, series, times(b, rising, step)),
                         bernoulli[k - 1] / tgamma(2 * k + 1));
  }
  /* With a^(1 - s) taken out, since a^-s may underflow where the sum does not. */
  tope_value scale = tope_binary(b, TOPE_OP_POW, a, number_minus(b, 1, s));
  tope_value tail = plus(b, number_over(b, 1, minus_number(b, s, 1)),
                         plus(b, number_over(b, 0.5, a), times(b, series, times(b, s, step))));
  tope_value sum = except(b, times(b, scale, tail), equals_number(b, scale, 0), 0);
  for (int k = SHIFT - 1; k >= 0; k--)
    sum = plus(b, sum, tope_binary(b, TOPE_OP_POW, plus_number(b, q, k), power));
  return sum;
}

/* For q < 0 and a whole s, with f the fraction of q, the terms below zero add up to
 * (-1)^s (zeta(s, 1 - f) - zeta(s, 1 - q)), and the others to zeta(s, f). */
static tope_value zeta(tope_builder *b, tope_value s, tope_value q) {
  tope_value is_positive = above_number(b, q, 0);
  tope_value f = minus(b, q, tope_unary(b, TOPE_OP_FLOOR, q));
  tope_value upper = positive_zeta(b, s, tope_select(b, is_positive, q, f));
  tope_value low = except(b, q, is_positive, -0.5);
  tope_value lower = minus(b, positive_zeta(b, s, minus(b, tope_unary(b, TOPE_OP_CEIL, low), low)),
                           positive_zeta(b, s, number_minus(b, 1, low)));
  tope_value whole = plus(b, upper, tope_select(b, is_even(b, s), lower, negated(b, lower)));
  tope_value pole = except(b, tope_splat_like(b, s, NAN), is_even(b, s), INFINITY);
  whole = except(b, tope_select(b, is_whole(b, q), pole, whole), is_not(b, is_whole(b, s)), NAN);
  tope_value sum = tope_select(b, is_positive, upper, whole);
  return except(b, except(b, sum, below_number(b, s, 1), NAN), equals_number(b, s, 1), INFINITY);
}

/* (-1)^(n + 1) n! zeta(n + 1, x) */
static tope_value polygamma(tope_builder *b, tope_value n, tope_value x) {
  tope_value s = plus_number(b, n, 1);
  tope_value factorial = tope_unary(b, TOPE_OP_ROUND_EVEN,
                                    tope_unary(b, TOPE_OP_EXP, tope_unary(b, TOPE_OP_LGAMMA, s)));
  tope_value size = times(b, factorial, zeta(b, except(b, s, equals_number(b, n, 0), 2), x));
  tope_value value = tope_select(b, is_even(b, n), negated(b, size), size);
  value = tope_select(b, equals_number(b, n, 0), digamma(b, x), value);
  return except(b, value, either(b, below_number(b, n, 0), is_not(b, is_whole(b, n))), NAN);
}

/* exp(-|x|) I1(x): by I1's power series, whose terms have one sign, and from where the asymptotic
 * series reaches the precision of f64, by that. */
static tope_value bessel_i1e(tope_builder *b, tope_value x) {
  enum { FAR = 20, NEAR_TERMS = 38, FAR_TERMS = 26 };
  double near_series[NEAR_TERMS], far_series[FAR_TERMS];
  near_series[NEAR_TERMS - 1] = 0.5;
  for (int k = 1; k < NEAR_TERMS; k++)
    near_series[NEAR_TERMS - 1 - k] = near_series[NEAR_TERMS - k] / (4.0 * k * (k + 1));
  far_series[FAR_TERMS - 1] = M_2_SQRTPI * M_SQRT1_2 / 2;
  for (int k = 1; k < FAR_TERMS; k++)
    far_series[FAR_TERMS - 1 - k] = far_series[FAR_TERMS - k] * (2 * k - 3) * (2 * k + 1) / (8 * k);
  tope_value is_near = below_number(b, magnitude(b, x), FAR);
  tope_value small = except(b, x, is_not(b, is_near), 1),
             large = except(b, magnitude(b, x), is_near, FAR);
  tope_value near =
      times(b, times(b, small, polynomial(b, times(b, small, small), near_series, NEAR_TERMS)),
            tope_unary(b, TOPE_OP_EXP, negated(b, magnitude(b, small))));
  tope_value far = over(b, polynomial(b, number_over(b, 1, large), far_series, FAR_TERMS),
                        tope_unary(b, TOPE_OP_SQRT, large));
  return tope_select(b, is_near, near, tope_binary(b, TOPE_OP_COPYSIGN, far, x));
}

/* Good to the precision of f32. tools/fit_erf_inv.py derives the polynomials. */
static tope_value estimate_erf_inv(tope_builder *b, tope_value x) {
  static const double centre[] = {-5.48315349e-09, 1.48957994e-07, -1.32492448e-06, 8.23293078e-07,
                                  5.34413157e-05,  -0.00014201364, -0.00232106238,  0.0115426928,
                                  0.232014835,     0.886226892};
  static const double tails[] = {1.20756306e-06,  -2.75257753e-06, -1.22620995e-05, 4.28547355e-05,
                                 -3.10124633e-05, 1.09717657e-05,  -0.000115679009, 0.000358445977,
                                 -0.000870603952, 0.0012482343,    1.00949335,      3.83978438};
  tope_value w =
      negated(b, tope_unary(b, TOPE_OP_LOG, times(b, number_minus(b, 1, x), plus_number(b, x, 1))));
  tope_value is_central = below_number(b, w, 5);
  tope_value t = minus_number(b, tope_unary(b, TOPE_OP_SQRT, except(b, w, is_central, 5)), 4);
  tope_value ratio = tope_select(b, is_central, polynomial(b, w, centre, TOPE_COUNT(centre)),
                                 polynomial(b, t, tails, TOPE_COUNT(tails)));
  return times(b, x, except(b, ratio, equals_number(b, magnitude(b, x), 1), INFINITY));
}

/* One step of Halley's method triples the digits. */
static tope_value refine_erf_inv(tope_builder *b, tope_value x, tope_value estimate) {
  tope_value a = magnitude(b, x), y = magnitude(b, estimate);
  tope_value miss =
      tope_select(b, below_number(b, a, 0.5), minus(b, tope_unary(b, TOPE_OP_ERF, y), a),
                  minus(b, number_minus(b, 1, a), tope_unary(b, TOPE_OP_ERFC, y)));
  tope_value step =
      times(b, over_number(b, miss, M_2_SQRTPI), tope_unary(b, TOPE_OP_EXP, times(b, y, y)));
  y = minus(b, y, over(b, step, plus_number(b, times(b, y, step), 1)));
  tope_value improves = both(b, is_finite(b, estimate), above_number(b, a, 0));
  return tope_select(b, improves, tope_binary(b, TOPE_OP_COPYSIGN, y, x), estimate);
}

static tope_value erf_inv(const tope_site *s) {
  if (!tope_chlo_operands_are(s, TOPE_KIND_FLOAT)) return NULL;
  tope_dtype dtype = s->in[0]->type.dtype;
  tope_value y = estimate_erf_inv(s->b, tope_convert(s->b, s->in[0], tope_wide_dtype(dtype)));
  return dtype == TOPE_F64 ? refine_erf_inv(s->b, s->in[0], y) : tope_convert(s->b, y, dtype);
}

enum { BESSEL_I1E, DIGAMMA, POLYGAMMA, ZETA };

static tope_value in_f64(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_chlo_operands_are(s, TOPE_KIND_FLOAT)) return NULL;
  tope_value x = tope_convert(b, s->in[0], TOPE_F64);
  tope_value y = tope_convert(b, s->in[s->count - 1], TOPE_F64), value;
  switch (s->code) {
    case BESSEL_I1E: value = bessel_i1e(b, x); break;
    case DIGAMMA: value = digamma(b, x); break;
    case POLYGAMMA: value = polygamma(b, x, y); break;
    default: value = zeta(b, x, y);
  }
  return tope_convert(b, value, s->in[0]->type.dtype);
}

const tope_rule tope_chlo_special_rules[] = {
    {"chlo.bessel_i1e", 1, 1, in_f64, BESSEL_I1E},
    {"chlo.digamma", 1, 1, in_f64, DIGAMMA},
    {"chlo.erf_inv", 1, 1, erf_inv},
    {"chlo.polygamma", 2, 1, in_f64, POLYGAMMA},
    {"chlo.zeta", 2, 1, in_f64, ZETA},
    {0},
};
