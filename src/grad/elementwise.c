/* Derivatives of the elementwise ops. At a corner the slope is the mean of those on its two sides,
 * except that ReLU has 0 there, as every framework gives it. */
#include "grad/rules.h"

static tope_value squared(tope_builder *b, tope_value x) { return times(b, x, x); }
static tope_value root(tope_builder *b, tope_value x) { return tope_unary(b, TOPE_OP_SQRT, x); }

/* 1 - x^2, without cancelling near the ends. */
static tope_value one_minus_square(tope_builder *b, tope_value x) {
  return times(b, number_minus(b, 1, x), plus_number(b, x, 1));
}

static tope_value with_sign_of(tope_builder *b, tope_value g, tope_value x) {
  return tope_select(b, below_number(b, x, 0), negated(b, g),
                     only_where(b, above_number(b, x, 0), g));
}

/* The asymptotic series, after a recurrence has made x large; a reflection serves x < 1/2. */
static tope_value digamma(tope_builder *b, tope_value x) {
  enum { SHIFT = 12 };
  static const double series[] = {-691.0 / 32760, 1.0 / 132,  -1.0 / 240,
                                  1.0 / 252,      -1.0 / 120, 1.0 / 12};
  tope_value reflects = below_number(b, x, 0.5);
  tope_value z = tope_select(b, reflects, number_minus(b, 1, x), x), sum = number_over(b, 1, z);
  for (int i = 1; i < SHIFT; i++) sum = plus(b, sum, number_over(b, 1, plus_number(b, z, i)));
  z = plus_number(b, z, SHIFT);
  tope_value small = number_over(b, 1, squared(b, z)), tail = times_number(b, small, series[0]);
  for (int i = 1; i < TOPE_COUNT(series); i++)
    tail = times(b, plus_number(b, tail, series[i]), small);
  sum = plus(b, plus(b, sum, tail), number_over(b, 0.5, z));
  tope_value value = minus(b, tope_unary(b, TOPE_OP_LOG, z), sum);
  tope_value angle = times_number(b, minus(b, x, tope_unary(b, TOPE_OP_ROUND, x)), M_PI);
  tope_value mirrored = minus(b, value, number_over(b, M_PI, tope_unary(b, TOPE_OP_TAN, angle)));
  return tope_select(b, reflects, mirrored, value);
}

static tope_value bell(tope_builder *b, tope_value x, double factor) {
  return times_number(b, tope_unary(b, TOPE_OP_EXP, negated(b, squared(b, x))), factor);
}

static tope_value of_unary(const tope_backward *s) {
  tope_builder *b = s->b;
  tope_value x = s->x[0], y = s->y, g = s->g;
  switch (s->node->op) {
    case TOPE_OP_FLOOR:
    case TOPE_OP_CEIL:
    case TOPE_OP_TRUNC:
    case TOPE_OP_ROUND:
    case TOPE_OP_ROUND_EVEN: return NULL;
    case TOPE_OP_NEG: return negated(b, g);
    case TOPE_OP_ABS: return with_sign_of(b, g, x);
    case TOPE_OP_CONVERT: return tope_convert(b, g, x->type.dtype);
    case TOPE_OP_REAL: return tope_binary(b, TOPE_OP_COMPLEX, g, zeros(b, &g->type));
    case TOPE_OP_IMAG: return tope_binary(b, TOPE_OP_COMPLEX, zeros(b, &g->type), g);
    case TOPE_OP_SQRT: return times(b, g, number_over(b, 0.5, y));
    case TOPE_OP_RSQRT: return times(b, g, times_number(b, over(b, y, x), -0.5));
    case TOPE_OP_CBRT: return over(b, g, times_number(b, squared(b, y), 3));
    case TOPE_OP_EXP: return times(b, g, y);
    case TOPE_OP_EXP2: return times(b, g, times_number(b, y, M_LN2));
    case TOPE_OP_EXPM1: return times(b, g, tope_unary(b, TOPE_OP_EXP, x));
    case TOPE_OP_LOG: return over(b, g, x);
    case TOPE_OP_LOG2: return over(b, g, times_number(b, x, M_LN2));
    case TOPE_OP_LOG10: return over(b, g, times_number(b, x, M_LN10));
    case TOPE_OP_LOG1P: return over(b, g, plus_number(b, x, 1));
    case TOPE_OP_SIN: return times(b, g, tope_unary(b, TOPE_OP_COS, x));
    case TOPE_OP_COS: return negated(b, times(b, g, tope_unary(b, TOPE_OP_SIN, x)));
    case TOPE_OP_TAN: return times(b, g, plus_number(b, squared(b, y), 1));
    case TOPE_OP_ASIN: return over(b, g, root(b, one_minus_square(b, x)));
    case TOPE_OP_ACOS: return negated(b, over(b, g, root(b, one_minus_square(b, x))));
    case TOPE_OP_ATAN: return over(b, g, plus_number(b, squared(b, x), 1));
    case TOPE_OP_SINH: return times(b, g, tope_unary(b, TOPE_OP_COSH, x));
    case TOPE_OP_COSH: return times(b, g, tope_unary(b, TOPE_OP_SINH, x));
    case TOPE_OP_TANH: return times(b, g, one_minus_square(b, y));
    case TOPE_OP_ASINH: return over(b, g, root(b, plus_number(b, squared(b, x), 1)));
    case TOPE_OP_ACOSH: return over(b, g, root(b, negated(b, one_minus_square(b, x))));
    case TOPE_OP_ATANH: return over(b, g, one_minus_square(b, x));
    case TOPE_OP_ERF: return times(b, g, bell(b, x, M_2_SQRTPI));
    case TOPE_OP_ERFC: return times(b, g, bell(b, x, -M_2_SQRTPI));
    case TOPE_OP_LGAMMA: return times(b, g, digamma(b, x));
    default: tope_refuse_derivative(s, "Tope has no rule for it"); return NULL;
  }
}

static const tope_node *without_negation(const tope_node *x) {
  return x->op == TOPE_OP_NEG ? x->operands[0] : x;
}

/* max(x, 0), unless |x| is taken too: then the two corners may cancel, as they do in softplus. */
static bool is_relu(const tope_backward *s, int side) {
  if (s->node->op != TOPE_OP_MAX ||
      !tope_is_splat_of(s->node->operands[1 - side], (tope_scalar){.f = 0}))
    return false;
  const tope_node *x = without_negation(s->node->operands[side]);
  for (int id = 0; id < s->graph->nodes.count; id++) {
    const tope_node *other = s->graph->nodes.at[id];
    if (other->op == TOPE_OP_ABS && without_negation(other->operands[0]) == x) return false;
  }
  return true;
}

static tope_value of_extreme(const tope_backward *s, int side) {
  tope_builder *b = s->b;
  if (is_relu(s, side)) return only_where(b, above_number(b, s->y, 0), s->g);
  tope_value ties = equals(b, s->x[1 - side], s->y);
  return only_where(b, equals(b, s->x[side], s->y),
                    tope_select(b, ties, times_number(b, s->g, 0.5), s->g));
}

static tope_value of_power(const tope_backward *s, int side) {
  tope_builder *b = s->b;
  tope_value base = s->x[0], exponent = s->x[1];
  if (side == 1) {
    tope_value logarithm =
        tope_unary(b, TOPE_OP_LOG, except(b, base, equals_number(b, base, 0), 1));
    return times(b, s->g, times(b, s->y, logarithm));
  }
  tope_value lower = except(b, minus_number(b, exponent, 1), equals_number(b, exponent, 0), 0);
  return times(b, s->g, times(b, exponent, tope_binary(b, TOPE_OP_POW, base, lower)));
}

static tope_value of_operand(const tope_backward *s, int side) {
  tope_builder *b = s->b;
  const tope_value *x = s->x;
  tope_value g = s->g, y = s->y;
  switch (s->node->op) {
    case TOPE_OP_ADD: return g;
    case TOPE_OP_SUB: return side ? negated(b, g) : g;
    case TOPE_OP_MUL: return times(b, g, x[1 - side]);
    case TOPE_OP_FMA: return side == 2 ? g : times(b, g, x[1 - side]);
    case TOPE_OP_DIV: return side ? negated(b, times(b, over(b, g, x[1]), y)) : over(b, g, x[1]);
    case TOPE_OP_REM:
      return side ? times(b, g, tope_unary(b, TOPE_OP_ROUND, over(b, minus(b, y, x[0]), x[1]))) : g;
    case TOPE_OP_POW: return of_power(s, side);
    case TOPE_OP_MAX:
    case TOPE_OP_MIN: return of_extreme(s, side);
    case TOPE_OP_ATAN2:
      return times(
          b, g,
          over(b, side ? negated(b, x[0]) : x[1], plus(b, squared(b, x[0]), squared(b, x[1]))));
    case TOPE_OP_HYPOT:
      return times(b, g, over(b, x[side], except(b, y, equals_number(b, y, 0), 1)));
    case TOPE_OP_COPYSIGN: return side ? NULL : with_sign_of(b, with_sign_of(b, g, x[0]), y);
    case TOPE_OP_SELECT: return side == 1 ? only_where(b, x[0], g) : except(b, g, x[0], 0);
    case TOPE_OP_COMPLEX: return tope_unary(b, side ? TOPE_OP_IMAG : TOPE_OP_REAL, g);
    default: return of_unary(s);
  }
}

void tope_derive_elementwise(const tope_backward *s) {
  for (int side = 0; side < s->node->operand_count && s->b->status == TOPE_OK; side++) {
    if (s->wanted[side]) tope_contribute(s, side, of_operand(s, side));
  }
}
