/* Ops that work on each element alone. */
#include <math.h>

#include "import/stablehlo/stablehlo.h"

static tope_kind kind_of(tope_value x) { return tope_dtype_kind(x->type.dtype); }

static tope_value binary(const tope_site *s) {
  return tope_arithmetic(s->b, (tope_op)s->code, s->in[0], s->in[1]);
}

/* Their work is done around every op of this family: see dialect.c. */
static tope_value change_quantization(const tope_site *s) {
  bool quantizes = s->code;
  const tope_mlir_type *type = quantizes ? s->op->results.at[0]->type : s->op->operands.at[0]->type;
  tope_require(s, type->quantization, "expected a quantised %s, found %s",
               quantizes ? "result" : "operand", type->text);
  return s->in[0];
}

static tope_value absolute(const tope_site *s) {
  tope_value size = tope_unary(s->b, TOPE_OP_ABS, s->in[0]);
  return kind_of(s->in[0]) == TOPE_KIND_COMPLEX ? tope_unary(s->b, TOPE_OP_REAL, size) : size;
}

static tope_value complex_part(const tope_site *s) {
  tope_value x = s->in[0];
  if (kind_of(x) != TOPE_KIND_FLOAT) return tope_unary_rule(s);
  return s->code == TOPE_OP_REAL ? x : tope_splat_like(s->b, x, 0);
}

static tope_value sign(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0], zero = tope_splat_like(b, x, 0), one = tope_splat_like(b, x, 1);
  if (kind_of(x) == TOPE_KIND_COMPLEX) return tope_unary(b, TOPE_OP_DIRECTION, x);
  /* A zero or a NaN is its own sign. */
  tope_value not_positive =
      tope_select(b, tope_binary(b, TOPE_OP_LT, x, zero), tope_unary(b, TOPE_OP_NEG, one), x);
  return tope_select(b, tope_binary(b, TOPE_OP_LT, zero, x), one, not_positive);
}

static bool expect_floats(const tope_site *s) {
  return tope_require(s, kind_of(s->in[0]) == TOPE_KIND_FLOAT, "expected floats, found %s",
                      TOPE_TYPE_TEXT(&s->in[0]->type));
}

static tope_value is_finite(const tope_site *s) {
  if (!expect_floats(s)) return NULL;
  tope_value size = tope_unary(s->b, TOPE_OP_ABS, tope_widen_float(s->b, s->in[0]));
  return tope_binary(s->b, TOPE_OP_LT, size, tope_splat_like(s->b, size, INFINITY));
}

static tope_value reduce_precision(const tope_site *s) {
  int64_t exponent = tope_int_attr(s, "exponent_bits"),
          mantissa = tope_int_attr(s, "mantissa_bits");
  tope_require(s, exponent >= 1 && mantissa >= 0,
               "expected a format of at least e1m0, found e%" PRId64 "m%" PRId64, exponent,
               mantissa);
  return expect_floats(s) ? tope_hlo_reduce_precision(s->b, s->in[0], exponent, mantissa) : NULL;
}

/* The code is the kind of integer whose right shift is meant. */
static tope_value shift_right(const tope_site *s) {
  tope_builder *b = s->b;
  tope_dtype dtype = s->in[0]->type.dtype;
  if (!(kind_of(s->in[0]) & TOPE_KIND_INTEGER) || s->in[1]->type.dtype != dtype)
    return tope_binary(b, TOPE_OP_SHR, s->in[0], s->in[1]); /* Which says what is wrong. */
  tope_dtype shifted = tope_bits_type(dtype, (tope_kind)s->code);
  tope_value x = tope_bitcast(b, s->in[0], shifted);
  return tope_bitcast(b, tope_binary(b, TOPE_OP_SHR, x, tope_bitcast(b, s->in[1], shifted)), dtype);
}

static tope_value compare(const tope_site *s) {
  enum { EQ, NE, LT, LE, GT, GE };
  enum { NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED };
  static const char *const directions[] = {"EQ", "NE", "LT", "LE", "GT", "GE", NULL};
  static const char *const types[] = {"NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED", NULL};
  static const tope_op ops[] = {TOPE_OP_EQ, TOPE_OP_NE, TOPE_OP_LT,
                                TOPE_OP_LE, TOPE_OP_LT, TOPE_OP_LE};
  int direction = tope_choice_attr(s, "comparison_direction", directions);
  int type =
      tope_optional_attr(s, "compare_type") ? tope_choice_attr(s, "compare_type", types) : NOTYPE;
  tope_value x = s->in[direction >= GT], y = s->in[direction < GT];
  if (type > NOTYPE && !s->op->operands.at[0]->type->quantization) {
    static const tope_kind kinds[] = {[FLOAT] = TOPE_KIND_INEXACT,
                                      [TOTALORDER] = TOPE_KIND_FLOAT,
                                      [SIGNED] = TOPE_KIND_SIGNED | TOPE_KIND_BOOL,
                                      [UNSIGNED] = TOPE_KIND_UNSIGNED | TOPE_KIND_BOOL};
    tope_require(s, kinds[type] & kind_of(x), "expected a comparison that suits %s, found %s",
                 tope_dtype_name(x->type.dtype), types[type]);
  }
  if (type == TOTALORDER && tope_site_ok(s) && x->type.dtype == y->type.dtype) {
    x = tope_hlo_total_order(s->b, x);
    y = tope_hlo_total_order(s->b, y);
  }
  return tope_binary(s->b, ops[direction], x, y);
}

static tope_value spread_scalar(tope_builder *b, tope_value x, tope_value like) {
  return x->type.rank ? x : tope_broadcast(b, x, &like->type, NULL);
}

static tope_value select_elements(const tope_site *s) {
  return tope_select(s->b, spread_scalar(s->b, s->in[0], s->in[1]), s->in[1], s->in[2]);
}

static tope_value clamp(const tope_site *s) {
  tope_value x = s->in[1];
  tope_value raised = tope_arithmetic(s->b, TOPE_OP_MAX, x, spread_scalar(s->b, s->in[0], x));
  return tope_arithmetic(s->b, TOPE_OP_MIN, raised, spread_scalar(s->b, s->in[2], x));
}

const tope_rule tope_hlo_elementwise_rules[] = {
    {"stablehlo.abs", 1, 1, absolute, 0},
    {"stablehlo.add", 2, 1, binary, TOPE_OP_ADD},
    {"stablehlo.and", 2, 1, binary, TOPE_OP_AND},
    {"stablehlo.atan2", 2, 1, binary, TOPE_OP_ATAN2},
    {"stablehlo.cbrt", 1, 1, tope_unary_rule, TOPE_OP_CBRT},
    {"stablehlo.ceil", 1, 1, tope_unary_rule, TOPE_OP_CEIL},
    {"stablehlo.clamp", 3, 1, clamp, 0},
    {"stablehlo.compare", 2, 1, compare, 0},
    {"stablehlo.complex", 2, 1, binary, TOPE_OP_COMPLEX},
    {"stablehlo.convert", 1, 1, tope_convert_rule, 0},
    {"stablehlo.cosine", 1, 1, tope_unary_rule, TOPE_OP_COS},
    {"stablehlo.count_leading_zeros", 1, 1, tope_unary_rule, TOPE_OP_CLZ},
    {"stablehlo.divide", 2, 1, binary, TOPE_OP_DIV},
    {"stablehlo.exponential", 1, 1, tope_unary_rule, TOPE_OP_EXP},
    {"stablehlo.exponential_minus_one", 1, 1, tope_unary_rule, TOPE_OP_EXPM1},
    {"stablehlo.floor", 1, 1, tope_unary_rule, TOPE_OP_FLOOR},
    {"stablehlo.imag", 1, 1, complex_part, TOPE_OP_IMAG},
    {"stablehlo.is_finite", 1, 1, is_finite, 0},
    {"stablehlo.log", 1, 1, tope_unary_rule, TOPE_OP_LOG},
    {"stablehlo.log_plus_one", 1, 1, tope_unary_rule, TOPE_OP_LOG1P},
    {"stablehlo.logistic", 1, 1, tope_logistic_rule, 0},
    {"stablehlo.maximum", 2, 1, binary, TOPE_OP_MAX},
    {"stablehlo.minimum", 2, 1, binary, TOPE_OP_MIN},
    {"stablehlo.multiply", 2, 1, binary, TOPE_OP_MUL},
    {"stablehlo.negate", 1, 1, tope_unary_rule, TOPE_OP_NEG},
    {"stablehlo.not", 1, 1, tope_unary_rule, TOPE_OP_NOT},
    {"stablehlo.or", 2, 1, binary, TOPE_OP_OR},
    {"stablehlo.popcnt", 1, 1, tope_unary_rule, TOPE_OP_POPCOUNT},
    {"stablehlo.power", 2, 1, binary, TOPE_OP_POW},
    {"stablehlo.real", 1, 1, complex_part, TOPE_OP_REAL},
    {"stablehlo.reduce_precision", 1, 1, reduce_precision, 0},
    {"stablehlo.remainder", 2, 1, binary, TOPE_OP_REM},
    {"stablehlo.round_nearest_afz", 1, 1, tope_unary_rule, TOPE_OP_ROUND},
    {"stablehlo.round_nearest_even", 1, 1, tope_unary_rule, TOPE_OP_ROUND_EVEN},
    {"stablehlo.rsqrt", 1, 1, tope_unary_rule, TOPE_OP_RSQRT},
    {"stablehlo.select", 3, 1, select_elements, 0},
    {"stablehlo.shift_left", 2, 1, binary, TOPE_OP_SHL},
    {"stablehlo.shift_right_arithmetic", 2, 1, shift_right, TOPE_KIND_SIGNED},
    {"stablehlo.shift_right_logical", 2, 1, shift_right, TOPE_KIND_UNSIGNED},
    {"stablehlo.sign", 1, 1, sign, 0},
    {"stablehlo.sine", 1, 1, tope_unary_rule, TOPE_OP_SIN},
    {"stablehlo.sqrt", 1, 1, tope_unary_rule, TOPE_OP_SQRT},
    {"stablehlo.subtract", 2, 1, binary, TOPE_OP_SUB},
    {"stablehlo.tan", 1, 1, tope_unary_rule, TOPE_OP_TAN},
    {"stablehlo.tanh", 1, 1, tope_unary_rule, TOPE_OP_TANH},
    {"stablehlo.uniform_dequantize", 1, 1, change_quantization, false},
    {"stablehlo.uniform_quantize", 1, 1, change_quantization, true},
    {"stablehlo.xor", 2, 1, binary, TOPE_OP_XOR},
    {0},
};
