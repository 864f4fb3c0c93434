/* Elementwise ops, on any element type for which they have a meaning. Operands broadcast. */
#include "import/tosa/tosa.h"

/* Added to a rule's op. */
enum { OP_MASK = 0xff, SWAPPED = 0x100 };

static tope_value unary(const tope_site *s) {
  tope_op op = (tope_op)s->code;
  tope_value x = s->in[0];
  bool is_whole = tope_dtype_kind(x->type.dtype) & TOPE_KIND_BITS;
  if (is_whole && (op == TOPE_OP_FLOOR || op == TOPE_OP_CEIL)) return x;
  return tope_unary(s->b, op, x);
}

static tope_value reciprocal(const tope_site *s) { return tope_reciprocal(s->b, s->in[0]); }

static tope_value negate(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  if (tope_is_float(x->type.dtype) || tope_dtype_bits(x->type.dtype) >= 32)
    return tope_unary(b, TOPE_OP_NEG, x);
  const char *name = tope_optional_attr(s, "input1_zp") ? "input1_zp" : "input_zp";
  x = tope_unary(b, TOPE_OP_NEG, tope_tosa_centered(s, x, TOPE_I32, 1, name));
  return tope_tosa_saturate(b, x, tope_tosa_offset(s, 2, "output_zp", x, false),
                            s->in[0]->type.dtype);
}

/* The first `count` operands, stretched to one shape. */
static bool stretch_operands(const tope_site *s, int count, tope_value *x) {
  tope_type shape = s->in[0]->type;
  for (int i = 1; i < count; i++) shape = tope_common_shape(s->b, &shape, &s->in[i]->type);
  for (int i = 0; i < count; i++) x[i] = tope_stretch(s->b, s->in[i], &shape);
  return s->b->status == TOPE_OK;
}

static tope_value binary(const tope_site *s) {
  tope_value x[2];
  int first = s->code & SWAPPED ? 1 : 0;
  if (!stretch_operands(s, 2, x)) return NULL;
  return tope_arithmetic(s->b, (tope_op)(s->code & OP_MASK), x[first], x[1 - first]);
}

static tope_value extreme_of(const tope_site *s, tope_op op, tope_value x, tope_value y) {
  return tope_tosa_ignores_nan(s) ? tope_extreme_number(s->b, op, x, y)
                                  : tope_arithmetic(s->b, op, x, y);
}

static tope_value extreme(const tope_site *s) {
  tope_value x[2];
  return stretch_operands(s, 2, x) ? extreme_of(s, (tope_op)s->code, x[0], x[1]) : NULL;
}

static tope_value multiply(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x[2];
  if (!stretch_operands(s, 2, x)) return NULL;
  bool is_integer = tope_dtype_kind(x[0]->type.dtype) & TOPE_KIND_INTEGER;
  tope_type wide = tope_retype(&x[0]->type, TOPE_I64);
  tope_value shift =
      is_integer ? tope_tosa_offset(s, 2, "shift", tope_splat(b, &wide, (tope_scalar){0}), false)
                 : NULL;
  for (int i = 0; i < 2 && is_integer; i++)
    x[i] = tope_convert(b, x[i], shift ? TOPE_I64 : s->type.dtype);
  if (!shift) return tope_arithmetic(b, TOPE_OP_MUL, x[0], x[1]);
  return tope_convert(b, tope_tosa_scale(b, x[0], x[1], shift, false), s->type.dtype);
}

static tope_value logical_right_shift(const tope_site *s) {
  tope_value x[2];
  if (!stretch_operands(s, 2, x)) return NULL;
  for (int i = 0; i < 2; i++) x[i] = tope_with_sign(s->b, x[i], true);
  return tope_convert(s->b, tope_binary(s->b, TOPE_OP_SHR, x[0], x[1]), s->in[0]->type.dtype);
}

static tope_value arithmetic_right_shift(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x[2];
  if (!stretch_operands(s, 2, x)) return NULL;
  tope_value shifted = tope_binary(b, TOPE_OP_SHR, x[0], x[1]);
  if (!tope_flag_attr(s, "round")) return shifted;
  /* Adds the last bit that was shifted out. */
  tope_value one = tope_splat_like(b, x[0], 1), zero = tope_splat_like(b, x[0], 0);
  tope_value last = tope_binary(b, TOPE_OP_SHR, x[0], tope_binary(b, TOPE_OP_SUB, x[1], one));
  tope_value moved = tope_binary(b, TOPE_OP_LT, zero, x[1]);
  return tope_binary(b, TOPE_OP_ADD, shifted,
                     tope_select(b, moved, tope_binary(b, TOPE_OP_AND, last, one), zero));
}

static tope_value choose(const tope_site *s) {
  tope_value x[3];
  return stretch_operands(s, 3, x) ? tope_select(s->b, x[0], x[1], x[2]) : NULL;
}

/* `names` holds the bound's name since 1.0, and its older ones for integers and for floats. */
static tope_scalar read_bound(const tope_site *s, const char *const names[3]) {
  tope_dtype dtype = s->in[0]->type.dtype;
  bool is_typed = tope_optional_attr(s, names[0]);
  const char *name = is_typed ? names[0] : names[1 + tope_is_float(dtype)];
  if (tope_is_float(dtype)) return tope_narrow(dtype, (tope_scalar){.f = tope_real_attr(s, name)});
  tope_scalar bound = {.i = tope_int_attr(s, name)};
  if (!is_typed && tope_dtype_bits(dtype) < 64)
    bound.i = tope_min(tope_max(bound.i, tope_lowest(dtype).i), tope_highest(dtype).i);
  return tope_narrow(dtype, bound);
}

static tope_value clamp(const tope_site *s) {
  static const char *const lower[] = {"min_val", "min_int", "min_fp"};
  static const char *const upper[] = {"max_val", "max_int", "max_fp"};
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  const tope_type *type = &x->type;
  tope_scalar low = s->code ? tope_scalar_of(type->dtype, 0) : read_bound(s, lower);
  tope_scalar high = read_bound(s, upper);
  double from = tope_convert_scalar(type->dtype, TOPE_F64, low).f;
  double to = tope_convert_scalar(type->dtype, TOPE_F64, high).f;
  if (!(from <= to))
    return tope_build_fail(b, TOPE_INVALID, "expected bounds in order, found %g and %g", from, to);
  if (tope_tosa_ignores_nan(s)) x = tope_select(b, tope_is_nan(b, x), tope_splat(b, type, low), x);
  if (low.u != tope_lowest(type->dtype).u)
    x = tope_arithmetic(b, TOPE_OP_MAX, x, tope_splat(b, type, low));
  if (high.u == tope_highest(type->dtype).u) return x;
  return tope_arithmetic(b, TOPE_OP_MIN, x, tope_splat(b, type, high));
}

static tope_value cast(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  tope_dtype dtype = s->type.dtype;
  if (x->type.dtype == TOPE_BOOL) return tope_convert(b, x, dtype);
  if (dtype == TOPE_BOOL) return tope_binary(b, TOPE_OP_NE, x, tope_splat_like(b, x, 0));
  if (tope_flag_attr(s, "input_unsigned")) x = tope_with_sign(b, x, true);
  if (x && tope_is_float(x->type.dtype) && !tope_is_float(dtype))
    x = tope_unary(b, TOPE_OP_ROUND_EVEN, x);
  return tope_convert(b, x, dtype);
}

const tope_rule tope_tosa_elementwise_rules[] = {
    {"tosa.abs", 1, 1, unary, TOPE_OP_ABS},
    {"tosa.add", 2, 1, binary, TOPE_OP_ADD},
    {"tosa.arithmetic_right_shift", 2, 1, arithmetic_right_shift, 0},
    {"tosa.bitwise_and", 2, 1, binary, TOPE_OP_AND},
    {"tosa.bitwise_not", 1, 1, unary, TOPE_OP_NOT},
    {"tosa.bitwise_or", 2, 1, binary, TOPE_OP_OR},
    {"tosa.bitwise_xor", 2, 1, binary, TOPE_OP_XOR},
    {"tosa.cast", 1, 1, cast, 0},
    {"tosa.ceil", 1, 1, unary, TOPE_OP_CEIL},
    {"tosa.clamp", 1, 1, clamp, false},
    {"tosa.clz", 1, 1, unary, TOPE_OP_CLZ},
    {"tosa.cos", 1, 1, unary, TOPE_OP_COS},
    {"tosa.div", 2, 1, binary, TOPE_OP_DIV},
    {"tosa.equal", 2, 1, binary, TOPE_OP_EQ},
    {"tosa.erf", 1, 1, unary, TOPE_OP_ERF},
    {"tosa.exp", 1, 1, unary, TOPE_OP_EXP},
    {"tosa.floor", 1, 1, unary, TOPE_OP_FLOOR},
    {"tosa.greater", 2, 1, binary, TOPE_OP_LT | SWAPPED},
    {"tosa.greater_equal", 2, 1, binary, TOPE_OP_LE | SWAPPED},
    {"tosa.identity", 1, 1, tope_identity_rule, 0},
    {"tosa.int_div", 2, 1, binary, TOPE_OP_DIV},
    {"tosa.intdiv", 2, 1, binary, TOPE_OP_DIV},
    {"tosa.log", 1, 1, unary, TOPE_OP_LOG},
    {"tosa.logical_and", 2, 1, binary, TOPE_OP_AND},
    {"tosa.logical_left_shift", 2, 1, binary, TOPE_OP_SHL},
    {"tosa.logical_not", 1, 1, unary, TOPE_OP_NOT},
    {"tosa.logical_or", 2, 1, binary, TOPE_OP_OR},
    {"tosa.logical_right_shift", 2, 1, logical_right_shift, 0},
    {"tosa.logical_xor", 2, 1, binary, TOPE_OP_XOR},
    {"tosa.maximum", 2, 1, extreme, TOPE_OP_MAX},
    {"tosa.minimum", 2, 1, extreme, TOPE_OP_MIN},
    {"tosa.mul", TOPE_ANY - 2, 1, multiply, 0},
    {"tosa.negate", TOPE_ANY - 1, 1, negate, 0},
    {"tosa.pow", 2, 1, binary, TOPE_OP_POW},
    {"tosa.reciprocal", 1, 1, reciprocal, 0},
    {"tosa.reluN", 1, 1, clamp, true},
    {"tosa.rsqrt", 1, 1, unary, TOPE_OP_RSQRT},
    {"tosa.select", 3, 1, choose, 0},
    {"tosa.sigmoid", 1, 1, tope_logistic_rule, 0},
    {"tosa.sin", 1, 1, unary, TOPE_OP_SIN},
    {"tosa.sub", 2, 1, binary, TOPE_OP_SUB},
    {"tosa.tanh", 1, 1, unary, TOPE_OP_TANH},
    {0},
};
