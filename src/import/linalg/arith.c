/* The arithmetic of the arith, math and index dialects. */
#include "import/linalg/rules.h"

/* Added to a rule's op. */
enum { OP_MASK = 0xff, UNSIGNED = 0x100 };

static tope_op op_of(const tope_site *s) { return (tope_op)(s->code & OP_MASK); }

bool tope_operands_are(const tope_site *s, bool floats) {
  for (int i = 0; i < s->count; i++) {
    tope_dtype dtype = s->in[i]->type.dtype;
    if (tope_is_float(dtype) == floats && dtype == s->in[0]->type.dtype) continue;
    tope_build_fail(s->b, TOPE_INVALID, "expected %s operands of one type, found %s",
                    floats ? "float" : "integer", tope_dtype_name(dtype));
    return false;
  }
  return true;
}

/* The mode is a number or a word, by the syntax. */
static bool rounds_to_nearest(const tope_site *s) {
  const tope_mlir_attr *mode = tope_optional_attr(s, "roundingmode");
  int64_t number;
  if (!mode || (tope_mlir_integer(mode, &number)
                    ? number == 0
                    : tope_equal(tope_mlir_enum(s->im->arena, mode), "to_nearest_even")))
    return true;
  return tope_build_fail(s->b, TOPE_UNSUPPORTED,
                         "expected the rounding mode to_nearest_even, found another");
}

static tope_value on_floats(const tope_site *s) {
  if (!tope_operands_are(s, true) || !rounds_to_nearest(s)) return NULL;
  return tope_emit_narrow(s->b, op_of(s), &s->in[0]->type, s->in, s->count);
}

static tope_value on_bits(const tope_site *s) {
  return tope_operands_are(s, false) ? tope_binary(s->b, op_of(s), s->in[0], s->in[1]) : NULL;
}

static tope_value on_integers(const tope_site *s) {
  if (!tope_operands_are(s, false)) return NULL;
  tope_value x[2] = {0};
  for (int i = 0; i < s->count; i++) x[i] = tope_with_sign(s->b, s->in[i], s->code & UNSIGNED);
  if (!x[0]) return NULL;
  return tope_wrap_to(s->b, tope_emit_narrow(s->b, op_of(s), &x[0]->type, x, s->count),
                      s->in[0]->type.dtype);
}

static tope_value rounded_division(const tope_site *s) {
  if (!tope_operands_are(s, false)) return NULL;
  tope_value x = tope_with_sign(s->b, s->in[0], s->code & UNSIGNED);
  tope_value y = tope_with_sign(s->b, s->in[1], s->code & UNSIGNED);
  tope_value quotient =
      (op_of(s) == TOPE_OP_CEIL ? tope_ceil_divide : tope_floor_divide)(s->b, x, y);
  return tope_wrap_to(s->b, quotient, s->in[0]->type.dtype);
}

static tope_value trailing_zeros(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0], less = tope_binary(b, TOPE_OP_SUB, x, tope_splat_like(b, x, 1));
  return tope_unary(b, TOPE_OP_POPCOUNT,
                    tope_binary(b, TOPE_OP_AND, tope_unary(b, TOPE_OP_NOT, x), less));
}

/* Unlike maximumf, these prefer a number to NaN. */
static tope_value extreme_number(const tope_site *s) {
  return tope_operands_are(s, true) ? tope_extreme_number(s->b, op_of(s), s->in[0], s->in[1])
                                    : NULL;
}

static tope_value clamp(const tope_site *s) {
  return tope_binary(s->b, TOPE_OP_MAX, tope_binary(s->b, TOPE_OP_MIN, s->in[0], s->in[2]),
                     s->in[1]);
}

/* An exponent that the float type rounds would lose its parity, and the result its sign. */
static tope_value whole_power(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0], n = s->in[1];
  const tope_dtype dtype = x->type.dtype;
  tope_scalar known;
  if (tope_known_splat(s->im, n, &known) &&
      tope_convert_scalar(dtype, TOPE_I64,
                          tope_narrow(dtype, tope_scalar_of(dtype, (double)known.i)))
              .i == known.i)
    return tope_binary(b, TOPE_OP_POW, x, tope_convert(b, n, dtype));
  x = tope_convert(b, x, TOPE_F64);
  tope_value power =
      tope_binary(b, TOPE_OP_POW, tope_unary(b, TOPE_OP_ABS, x), tope_convert(b, n, TOPE_F64));
  tope_value one = tope_splat_like(b, n, 1);
  tope_value is_odd = tope_binary(b, TOPE_OP_EQ, tope_binary(b, TOPE_OP_AND, n, one), one);
  return tope_convert(b, tope_select(b, is_odd, tope_binary(b, TOPE_OP_COPYSIGN, power, x), power),
                      dtype);
}

static tope_value cast(const tope_site *s) {
  return tope_cast(s->b, s->in[0], s->type.dtype, s->code & UNSIGNED);
}

static tope_value float_cast(const tope_site *s) {
  return tope_operands_are(s, true) && rounds_to_nearest(s) ? cast(s) : NULL;
}

/* Only the exponent of the scale counts. */
static tope_value scaled_cast(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0], scale = s->in[1];
  if (!rounds_to_nearest(s)) return NULL;
  if (scale->type.dtype != TOPE_F8E8M0FNU) {
    scale = tope_bitcast(b, tope_convert(b, scale, TOPE_F32), TOPE_U32);
    scale =
        tope_convert(b, tope_binary(b, TOPE_OP_SHR, scale, tope_splat_like(b, scale, 23)), TOPE_U8);
    scale = tope_bitcast(b, scale, TOPE_F8E8M0FNU);
  }
  tope_dtype wide = op_of(s) == TOPE_OP_MUL ? s->type.dtype : x->type.dtype;
  x = tope_convert(b, x, wide);
  return tope_convert(b, tope_binary(b, op_of(s), x, tope_convert(b, scale, wide)), s->type.dtype);
}

static tope_value integer_constant(const tope_site *s) {
  return tope_splat(s->b, &s->type, (tope_scalar){.i = tope_int_attr(s, "value")});
}

static tope_value index_bits(const tope_site *s) {
  return tope_splat(s->b, &s->type, (tope_scalar){.i = 64});
}

static tope_value bitcast(const tope_site *s) {
  return tope_bitcast(s->b, s->in[0], s->type.dtype);
}

static tope_value select_value(const tope_site *s) {
  tope_value condition = s->in[0];
  if (condition->type.rank == 0) condition = tope_broadcast(s->b, condition, &s->in[1]->type, NULL);
  return tope_select(s->b, condition, s->in[1], s->in[2]);
}

const tope_rule tope_arith_rules[] = {
    {"arith.addf", 2, 1, on_floats, TOPE_OP_ADD},
    {"arith.addi", 2, 1, on_integers, TOPE_OP_ADD},
    {"arith.andi", 2, 1, on_bits, TOPE_OP_AND},
    {"arith.bitcast", 1, 1, bitcast, 0},
    {"arith.ceildivsi", 2, 1, rounded_division, TOPE_OP_CEIL},
    {"arith.ceildivui", 2, 1, rounded_division, TOPE_OP_CEIL | UNSIGNED},
    {"arith.convertf", 1, 1, float_cast, 0},
    {"arith.divf", 2, 1, on_floats, TOPE_OP_DIV},
    {"arith.divsi", 2, 1, on_integers, TOPE_OP_DIV},
    {"arith.divui", 2, 1, on_integers, TOPE_OP_DIV | UNSIGNED},
    {"arith.extf", 1, 1, float_cast, 0},
    {"arith.extsi", 1, 1, cast, 0},
    {"arith.extui", 1, 1, cast, UNSIGNED},
    {"arith.floordivsi", 2, 1, rounded_division, TOPE_OP_FLOOR},
    {"arith.fptosi", 1, 1, cast, 0},
    {"arith.fptoui", 1, 1, cast, UNSIGNED},
    {"arith.index_cast", 1, 1, cast, 0},
    {"arith.index_castui", 1, 1, cast, UNSIGNED},
    {"arith.maxf", 2, 1, on_floats, TOPE_OP_MAX},
    {"arith.maximumf", 2, 1, on_floats, TOPE_OP_MAX},
    {"arith.maximumnumf", 2, 1, extreme_number, TOPE_OP_MAX},
    {"arith.maxnumf", 2, 1, extreme_number, TOPE_OP_MAX},
    {"arith.maxsi", 2, 1, on_integers, TOPE_OP_MAX},
    {"arith.maxui", 2, 1, on_integers, TOPE_OP_MAX | UNSIGNED},
    {"arith.minf", 2, 1, on_floats, TOPE_OP_MIN},
    {"arith.minimumf", 2, 1, on_floats, TOPE_OP_MIN},
    {"arith.minimumnumf", 2, 1, extreme_number, TOPE_OP_MIN},
    {"arith.minnumf", 2, 1, extreme_number, TOPE_OP_MIN},
    {"arith.minsi", 2, 1, on_integers, TOPE_OP_MIN},
    {"arith.minui", 2, 1, on_integers, TOPE_OP_MIN | UNSIGNED},
    {"arith.mulf", 2, 1, on_floats, TOPE_OP_MUL},
    {"arith.muli", 2, 1, on_integers, TOPE_OP_MUL},
    {"arith.negf", 1, 1, on_floats, TOPE_OP_NEG},
    {"arith.ori", 2, 1, on_bits, TOPE_OP_OR},
    {"arith.remf", 2, 1, on_floats, TOPE_OP_REM},
    {"arith.remsi", 2, 1, on_integers, TOPE_OP_REM},
    {"arith.remui", 2, 1, on_integers, TOPE_OP_REM | UNSIGNED},
    {"arith.scaling_extf", 2, 1, scaled_cast, TOPE_OP_MUL},
    {"arith.scaling_truncf", 2, 1, scaled_cast, TOPE_OP_DIV},
    {"arith.select", 3, 1, select_value, 0},
    {"arith.shli", 2, 1, on_integers, TOPE_OP_SHL},
    {"arith.shrsi", 2, 1, on_integers, TOPE_OP_SHR},
    {"arith.shrui", 2, 1, on_integers, TOPE_OP_SHR | UNSIGNED},
    {"arith.sitofp", 1, 1, cast, 0},
    {"arith.subf", 2, 1, on_floats, TOPE_OP_SUB},
    {"arith.subi", 2, 1, on_integers, TOPE_OP_SUB},
    {"arith.truncf", 1, 1, float_cast, 0},
    {"arith.trunci", 1, 1, cast, 0},
    {"arith.uitofp", 1, 1, cast, UNSIGNED},
    {"arith.xori", 2, 1, on_bits, TOPE_OP_XOR},
    {"index.add", 2, 1, on_integers, TOPE_OP_ADD},
    {"index.and", 2, 1, on_bits, TOPE_OP_AND},
    {"index.bool.constant", 0, 1, integer_constant, 0},
    {"index.casts", 1, 1, cast, 0},
    {"index.castu", 1, 1, cast, UNSIGNED},
    {"index.ceildivs", 2, 1, rounded_division, TOPE_OP_CEIL},
    {"index.ceildivu", 2, 1, rounded_division, TOPE_OP_CEIL | UNSIGNED},
    {"index.constant", 0, 1, integer_constant, 0},
    {"index.divs", 2, 1, on_integers, TOPE_OP_DIV},
    {"index.divu", 2, 1, on_integers, TOPE_OP_DIV | UNSIGNED},
    {"index.floordivs", 2, 1, rounded_division, TOPE_OP_FLOOR},
    {"index.maxs", 2, 1, on_integers, TOPE_OP_MAX},
    {"index.maxu", 2, 1, on_integers, TOPE_OP_MAX | UNSIGNED},
    {"index.mins", 2, 1, on_integers, TOPE_OP_MIN},
    {"index.minu", 2, 1, on_integers, TOPE_OP_MIN | UNSIGNED},
    {"index.mul", 2, 1, on_integers, TOPE_OP_MUL},
    {"index.or", 2, 1, on_bits, TOPE_OP_OR},
    {"index.rems", 2, 1, on_integers, TOPE_OP_REM},
    {"index.remu", 2, 1, on_integers, TOPE_OP_REM | UNSIGNED},
    {"index.shl", 2, 1, on_integers, TOPE_OP_SHL},
    {"index.shrs", 2, 1, on_integers, TOPE_OP_SHR},
    {"index.shru", 2, 1, on_integers, TOPE_OP_SHR | UNSIGNED},
    {"index.sizeof", 0, 1, index_bits, 0},
    {"index.sub", 2, 1, on_integers, TOPE_OP_SUB},
    {"index.xor", 2, 1, on_bits, TOPE_OP_XOR},
    {"math.abs", 1, 1, on_floats, TOPE_OP_ABS},
    {"math.absf", 1, 1, on_floats, TOPE_OP_ABS},
    {"math.absi", 1, 1, on_integers, TOPE_OP_ABS},
    {"math.acos", 1, 1, on_floats, TOPE_OP_ACOS},
    {"math.acosh", 1, 1, on_floats, TOPE_OP_ACOSH},
    {"math.asin", 1, 1, on_floats, TOPE_OP_ASIN},
    {"math.asinh", 1, 1, on_floats, TOPE_OP_ASINH},
    {"math.atan", 1, 1, on_floats, TOPE_OP_ATAN},
    {"math.atan2", 2, 1, on_floats, TOPE_OP_ATAN2},
    {"math.atanh", 1, 1, on_floats, TOPE_OP_ATANH},
    {"math.cbrt", 1, 1, on_floats, TOPE_OP_CBRT},
    {"math.ceil", 1, 1, on_floats, TOPE_OP_CEIL},
    {"math.clampf", 3, 1, clamp, 0},
    {"math.copysign", 2, 1, on_floats, TOPE_OP_COPYSIGN},
    {"math.cos", 1, 1, on_floats, TOPE_OP_COS},
    {"math.cosh", 1, 1, on_floats, TOPE_OP_COSH},
    {"math.ctlz", 1, 1, tope_unary_rule, TOPE_OP_CLZ},
    {"math.ctpop", 1, 1, tope_unary_rule, TOPE_OP_POPCOUNT},
    {"math.cttz", 1, 1, trailing_zeros, 0},
    {"math.erf", 1, 1, on_floats, TOPE_OP_ERF},
    {"math.erfc", 1, 1, on_floats, TOPE_OP_ERFC},
    {"math.exp", 1, 1, on_floats, TOPE_OP_EXP},
    {"math.exp2", 1, 1, on_floats, TOPE_OP_EXP2},
    {"math.expm1", 1, 1, on_floats, TOPE_OP_EXPM1},
    {"math.floor", 1, 1, on_floats, TOPE_OP_FLOOR},
    {"math.fma", 3, 1, on_floats, TOPE_OP_FMA},
    {"math.fpowi", 2, 1, whole_power, 0},
    {"math.ipowi", 2, 1, on_integers, TOPE_OP_POW},
    {"math.log", 1, 1, on_floats, TOPE_OP_LOG},
    {"math.log10", 1, 1, on_floats, TOPE_OP_LOG10},
    {"math.log1p", 1, 1, on_floats, TOPE_OP_LOG1P},
    {"math.log2", 1, 1, on_floats, TOPE_OP_LOG2},
    {"math.powf", 2, 1, on_floats, TOPE_OP_POW},
    {"math.round", 1, 1, on_floats, TOPE_OP_ROUND},
    {"math.roundeven", 1, 1, on_floats, TOPE_OP_ROUND_EVEN},
    {"math.rsqrt", 1, 1, on_floats, TOPE_OP_RSQRT},
    {"math.sin", 1, 1, on_floats, TOPE_OP_SIN},
    {"math.sinh", 1, 1, on_floats, TOPE_OP_SINH},
    {"math.sqrt", 1, 1, on_floats, TOPE_OP_SQRT},
    {"math.tan", 1, 1, on_floats, TOPE_OP_TAN},
    {"math.tanh", 1, 1, on_floats, TOPE_OP_TANH},
    {"math.trunc", 1, 1, on_floats, TOPE_OP_TRUNC},
    {"tensor.bitcast", 1, 1, bitcast, 0},
    {0},
};
