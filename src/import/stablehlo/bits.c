/* Ops that are defined by the bits of their operands. */
#include <math.h>

#include "import/stablehlo/stablehlo.h"

static uint64_t low_bits(int64_t count) { return ((uint64_t)1 << count) - 1; }

/* The smallest floats differ in how they spell NaN and zero, and f32 holds them all. */
static tope_value in_ieee_format(tope_builder *b, tope_value x) {
  return tope_dtype_bits(x->type.dtype) < 16 ? tope_convert(b, x, TOPE_F32) : x;
}

tope_value tope_hlo_total_order(tope_builder *b, tope_value x) {
  x = in_ieee_format(b, x);
  if (!x) return NULL;
  int sign_place = tope_dtype_bits(x->type.dtype) - 1;
  tope_value bits = tope_bitcast(b, x, tope_bits_type(x->type.dtype, TOPE_KIND_SIGNED));
  tope_value negative = tope_with_bits(b, TOPE_OP_SHR, bits, (uint64_t)sign_place);
  return tope_binary(b, TOPE_OP_XOR, bits,
                     tope_with_bits(b, TOPE_OP_AND, negative, low_bits(sign_place)));
}

/* Ties go to even. A carry raises the exponent, as it should. */
static tope_value round_off(tope_builder *b, tope_value bits, int64_t dropped) {
  tope_value last_kept =
      tope_with_bits(b, TOPE_OP_AND, tope_with_bits(b, TOPE_OP_SHR, bits, (uint64_t)dropped), 1);
  tope_value half = tope_with_bits(b, TOPE_OP_ADD, last_kept, low_bits(dropped - 1));
  return tope_with_bits(b, TOPE_OP_AND, tope_binary(b, TOPE_OP_ADD, bits, half),
                        ~low_bits(dropped));
}

/* What is too large becomes infinite, and what would be subnormal becomes zero. */
static tope_value limit_exponent(tope_builder *b, tope_value bits, int exponent, int mantissa,
                                 int64_t wanted) {
  uint64_t field = low_bits(exponent) << mantissa;
  uint64_t bias = low_bits(exponent - 1), reach = low_bits(wanted - 1);
  tope_value own = tope_with_bits(b, TOPE_OP_AND, bits, field);
  tope_value zero = tope_with_bits(b, TOPE_OP_AND, bits, (uint64_t)1 << (exponent + mantissa));
  tope_value infinity = tope_with_bits(b, TOPE_OP_OR, zero, field);
  bits = tope_select(b, tope_with_bits(b, TOPE_OP_LE, own, (bias + reach) << mantissa), bits,
                     infinity);
  return tope_select(b, tope_with_bits(b, TOPE_OP_LE, own, (bias - reach) << mantissa), zero, bits);
}

tope_value tope_hlo_reduce_precision(tope_builder *b, tope_value x, int64_t exponent_bits,
                                     int64_t mantissa_bits) {
  tope_value ieee = x ? in_ieee_format(b, x) : NULL;
  if (!ieee) return NULL;
  tope_dtype dtype = ieee->type.dtype;
  int exponent = dtype == TOPE_F64 ? 11 : dtype == TOPE_F16 ? 5 : 8;
  int mantissa = tope_dtype_bits(dtype) - 1 - exponent;
  if (exponent_bits >= exponent && mantissa_bits >= mantissa) return x;
  tope_value bits = tope_bitcast(b, ieee, tope_bits_type(dtype, TOPE_KIND_UNSIGNED));
  if (mantissa_bits < mantissa) bits = round_off(b, bits, mantissa - mantissa_bits);
  if (exponent_bits < exponent) bits = limit_exponent(b, bits, exponent, mantissa, exponent_bits);
  tope_value reduced = tope_convert(b, tope_bitcast(b, bits, dtype), x->type.dtype);
  /* With no mantissa there is no NaN. */
  tope_value for_nan = mantissa_bits ? x : tope_splat_like(b, x, INFINITY);
  return tope_select(b, tope_is_nan(b, x), for_nan, reduced);
}

static tope_value bitcast_convert(const tope_site *s) {
  tope_dtype from = s->in[0]->type.dtype, to = s->type.dtype;
  tope_require(s, tope_is_complex(from) == tope_is_complex(to),
               "expected complex numbers on both sides or on neither, found %s and %s",
               tope_dtype_name(from), tope_dtype_name(to));
  return tope_regroup_bits(s->b, s->in[0], to);
}

const tope_rule tope_hlo_bit_rules[] = {
    {"stablehlo.bitcast_convert", 1, 1, bitcast_convert, 0},
    {0},
};
