/* Elementwise arithmetic that several dialects need. MLIR's integers have no sign until an op gives
 * them one: they are held as signed ones, and i1 as a boolean. */
#include "import/shared/shared.h"

static tope_dtype integer_like(tope_dtype dtype, bool is_unsigned) {
  tope_integer_of_bits(is_unsigned ? TOPE_KIND_UNSIGNED : TOPE_KIND_SIGNED,
                       dtype == TOPE_BOOL ? 8 : tope_dtype_bits(dtype), &dtype);
  return dtype;
}

tope_value tope_with_sign(tope_builder *b, tope_value x, bool is_unsigned) {
  if (!x || tope_dtype_kind(x->type.dtype) & TOPE_KIND_INEXACT) return x;
  tope_value converted = tope_convert(b, x, integer_like(x->type.dtype, is_unsigned));
  return x->type.dtype == TOPE_BOOL && !is_unsigned ? tope_unary(b, TOPE_OP_NEG, converted)
                                                    : converted;
}

tope_value tope_wrap_to(tope_builder *b, tope_value x, tope_dtype dtype) {
  if (x && dtype == TOPE_BOOL && x->type.dtype != TOPE_BOOL) {
    x = tope_binary(b, TOPE_OP_AND, x, tope_splat_like(b, x, 1));
  }
  return tope_convert(b, x, dtype);
}

tope_value tope_cast(tope_builder *b, tope_value x, tope_dtype dtype, bool is_unsigned) {
  if (!x || x->type.dtype == dtype) return x;
  if (tope_is_float(x->type.dtype) && tope_dtype_kind(dtype) & TOPE_KIND_BITS)
    return tope_wrap_to(b, tope_convert(b, x, integer_like(dtype, is_unsigned)), dtype);
  bool is_plain_bool = x->type.dtype == TOPE_BOOL && is_unsigned;
  return tope_wrap_to(b, is_plain_bool ? x : tope_with_sign(b, x, is_unsigned), dtype);
}

tope_value tope_is_nan(tope_builder *b, tope_value x) { return tope_binary(b, TOPE_OP_NE, x, x); }

/* Truncating division, then a step in `direction` if the exact quotient lies that way. */
static tope_value divide_rounding(tope_builder *b, tope_value x, tope_value y, tope_op direction) {
  tope_value zero = tope_splat_like(b, x, 0), rest = tope_binary(b, TOPE_OP_REM, x, y);
  tope_value rest_negative = tope_binary(b, TOPE_OP_LT, rest, zero);
  tope_value y_negative = tope_binary(b, TOPE_OP_LT, y, zero);
  tope_value lies_that_way =
      tope_binary(b, direction == TOPE_OP_ADD ? TOPE_OP_EQ : TOPE_OP_NE, rest_negative, y_negative);
  tope_value steps =
      tope_binary(b, TOPE_OP_AND, tope_binary(b, TOPE_OP_NE, rest, zero), lies_that_way);
  tope_value quotient = tope_binary(b, TOPE_OP_DIV, x, y);
  return quotient
             ? tope_binary(b, direction, quotient, tope_convert(b, steps, quotient->type.dtype))
             : NULL;
}

tope_value tope_floor_divide(tope_builder *b, tope_value x, tope_value y) {
  return divide_rounding(b, x, y, TOPE_OP_SUB);
}

tope_value tope_ceil_divide(tope_builder *b, tope_value x, tope_value y) {
  return divide_rounding(b, x, y, TOPE_OP_ADD);
}

tope_op tope_op_for_dtype(tope_op op, tope_dtype dtype) {
  if (dtype != TOPE_BOOL) return op;
  if (op == TOPE_OP_ADD || op == TOPE_OP_MAX) return TOPE_OP_OR;
  return op == TOPE_OP_MUL || op == TOPE_OP_MIN ? TOPE_OP_AND : op;
}

tope_value tope_arithmetic(tope_builder *b, tope_op op, tope_value x, tope_value y) {
  return x ? tope_binary(b, tope_op_for_dtype(op, x->type.dtype), x, y) : NULL;
}

tope_value tope_extreme_number(tope_builder *b, tope_op op, tope_value x, tope_value y) {
  tope_value extreme = tope_binary(b, op, x, y);
  tope_value unless_y = tope_select(b, tope_is_nan(b, y), x, extreme);
  return tope_select(b, tope_is_nan(b, x), y, unless_y);
}

tope_value tope_reciprocal(tope_builder *b, tope_value x) {
  return tope_binary(b, TOPE_OP_DIV, tope_splat_like(b, x, 1), x);
}

tope_value tope_widen_float(tope_builder *b, tope_value x) {
  bool is_narrow = x && tope_is_float(x->type.dtype) && tope_is_narrow(x->type.dtype);
  return is_narrow ? tope_convert(b, x, TOPE_F32) : x;
}

tope_value tope_conjugate(tope_builder *b, tope_value x) {
  if (!x || !tope_is_complex(x->type.dtype)) return x;
  tope_value re = tope_unary(b, TOPE_OP_REAL, x), im = tope_unary(b, TOPE_OP_IMAG, x);
  return tope_binary(b, TOPE_OP_COMPLEX, re, tope_unary(b, TOPE_OP_NEG, im));
}

static tope_value shifted(tope_builder *b, tope_value x, int bits) {
  return tope_binary(b, TOPE_OP_SHR, x, tope_splat_like(b, x, bits));
}

static tope_value low_half(tope_builder *b, tope_value x) {
  return tope_binary(b, TOPE_OP_AND, x, tope_splat_like(b, x, UINT32_MAX));
}

/* 64 bits take long multiplication. The shifts follow the operands' sign. */
tope_value tope_high_product(tope_builder *b, tope_value x, tope_value y, int bits) {
  if (bits < 64) return shifted(b, tope_binary(b, TOPE_OP_MUL, x, y), bits);
  tope_value x0 = low_half(b, x), y0 = low_half(b, y), x1 = shifted(b, x, 32),
             y1 = shifted(b, y, 32);
  tope_value carry = low_half(b, shifted(b, tope_binary(b, TOPE_OP_MUL, x0, y0), 32));
  tope_value first = tope_binary(b, TOPE_OP_ADD, tope_binary(b, TOPE_OP_MUL, x1, y0), carry);
  tope_value second = tope_binary(b, TOPE_OP_MUL, x0, y1);
  second = shifted(b, tope_binary(b, TOPE_OP_ADD, second, low_half(b, first)), 32);
  tope_value top = tope_binary(b, TOPE_OP_MUL, x1, y1);
  return tope_binary(b, TOPE_OP_ADD, tope_binary(b, TOPE_OP_ADD, top, shifted(b, first, 32)),
                     second);
}
