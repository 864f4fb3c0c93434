/* Constants, and the elementwise ops that take a few primitives at most. */
#include <stdlib.h>
#include <string.h>

#include "import/chlo/chlo.h"
#include "ir/formula.h"

bool tope_chlo_operands_are(const tope_site *s, tope_kind kinds) {
  const tope_type *first = &s->in[0]->type, *last = &s->in[s->count - 1]->type;
  if (!(tope_dtype_kind(first->dtype) & kinds))
    tope_build_fail(s->b, TOPE_INVALID, "it is not defined for %s", tope_dtype_name(first->dtype));
  if (!tope_type_equal(first, last)) {
    tope_build_fail(s->b, TOPE_INVALID, "expected %s, found %s", TOPE_TYPE_TEXT(first),
                    TOPE_TYPE_TEXT(last));
  }
  return s->b->status == TOPE_OK;
}

/* In f32, CHLO's own expansion is e^(x - log 2) +- e^(-x - log 2). Rounding those exponents costs
 * up to |x| ULP, but it is what XLA computes and the conformance suite expects, and it is quick. */
static tope_value hyperbolic(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  if (x->type.dtype != TOPE_F32) return tope_unary_rule(s);
  tope_value rising = tope_unary(b, TOPE_OP_EXP, minus_number(b, x, M_LN2));
  tope_value falling = tope_unary(b, TOPE_OP_EXP, number_minus(b, -M_LN2, x));
  if (s->code == TOPE_OP_COSH)
    return tope_binary(b, TOPE_OP_MAX, plus(b, rising, falling), tope_splat_like(b, x, 1));
  /* Near 0 the two would cancel. */
  tope_value e = tope_unary(b, TOPE_OP_EXPM1, x);
  tope_value near = times_number(b, plus(b, e, over(b, e, plus_number(b, e, 1))), 0.5);
  return tope_select(b, below_number(b, magnitude(b, x), 1), near, minus(b, rising, falling));
}

/* A complex value is written #complex.number<:f32 1.0, 2.0>. */
static tope_value complex_number(const tope_site *s, tope_mlir_span span) {
  tope_type part = {.dtype = tope_part_dtype(s->type.dtype)};
  char *at = tope_copy_string(s->b->arena, span.start, span.length), *end;
  tope_value parts[2];
  for (int i = 0; i < 2; i++, at = end) {
    at += strcspn(at, i ? "," : " ");
    at += strspn(at, ", ");
    tope_scalar number = {.f = tope_parse_double(at, &end)};
    if (end == at) return tope_build_fail(s->b, TOPE_INVALID, "expected a complex number");
    if (tope_starts_with(at, "0x"))
      number = tope_load(part.dtype, &(uint64_t){strtoull(at, &end, 16)}, 0);
    parts[i] = tope_splat(s->b, &part, number);
  }
  return tope_binary(s->b, TOPE_OP_COMPLEX, parts[0], parts[1]);
}

static tope_value constant_like(const tope_site *s) {
  const tope_mlir_attr *value = tope_required_attr(s, "value");
  if (!value) return NULL;
  tope_value element =
      value->kind == TOPE_MLIR_DIALECT
          ? complex_number(s, value->span)
          : tope_import_constant(s->im, value, &(tope_type){.dtype = s->type.dtype});
  return tope_broadcast(s->b, element, &s->in[0]->type, NULL);
}

static tope_value conjugate(const tope_site *s) { return tope_conjugate(s->b, s->in[0]); }

/* (x - y)(x + y) does not cancel, as x^2 - y^2 does. */
static tope_value square(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value z = s->in[0];
  if (!tope_is_complex(z->type.dtype)) return times(b, z, z);
  tope_value x = tope_unary(b, TOPE_OP_REAL, z), y = tope_unary(b, TOPE_OP_IMAG, z);
  tope_value on_diagonal = equals_number(b, minus(b, magnitude(b, x), magnitude(b, y)), 0);
  tope_value re = except(b, times(b, minus(b, x, y), plus(b, x, y)), on_diagonal, 0);
  return tope_binary(b, TOPE_OP_COMPLEX, re, times_number(b, times(b, x, y), 2));
}

/* Defined by acosh(z) = (w.im, +-atan2(w.re, z.re)), where w.re^2 + z.re^2 = cosh(w.im)^2. */
static tope_value asin_acos_kernel(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_chlo_operands_are(s, TOPE_KIND_COMPLEX)) return NULL;
  tope_value w = tope_unary(b, TOPE_OP_ACOSH, tope_convert(b, s->in[0], TOPE_C128));
  tope_value im = tope_unary(b, TOPE_OP_REAL, w);
  tope_value sine = tope_unary(b, TOPE_OP_SIN, magnitude(b, tope_unary(b, TOPE_OP_IMAG, w)));
  tope_value re = times(b, tope_unary(b, TOPE_OP_COSH, im), sine);
  return tope_convert(b, tope_binary(b, TOPE_OP_COMPLEX, re, im), s->in[0]->type.dtype);
}

/* The code is the sign of the infinity, or 0 for either. Not every narrow type can spell one. */
static tope_value is_inf(const tope_site *s) {
  if (!tope_chlo_operands_are(s, TOPE_KIND_FLOAT)) return NULL;
  tope_value x = tope_convert(s->b, s->in[0], tope_wide_dtype(s->in[0]->type.dtype));
  return s->code ? equals_number(s->b, x, s->code < 0 ? -INFINITY : INFINITY)
                 : is_infinite(s->b, x);
}

/* Floats of one sign are in the order of their bits. */
static tope_value next_after(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_chlo_operands_are(s, TOPE_KIND_FLOAT)) return NULL;
  tope_dtype dtype = s->in[0]->type.dtype, unsigned_type = TOPE_U8;
  tope_dtype_of(TOPE_KIND_UNSIGNED, tope_dtype_size(dtype), &unsigned_type);
  tope_value x = tope_convert(b, s->in[0], tope_wide_dtype(dtype));
  tope_value y = tope_convert(b, s->in[1], tope_wide_dtype(dtype));
  tope_value bits = tope_bitcast(b, s->in[0], unsigned_type);
  tope_value rises = below(b, x, y), is_zero = equals_number(b, x, 0);
  tope_value grows = equals(b, rises, above_number(b, x, 0));
  double sign_bit = ldexp(1, tope_dtype_bits(dtype) - 1);
  tope_value least = plus_number(b, except(b, tope_splat_like(b, bits, sign_bit), rises, 0), 1);
  bits = tope_select(b, grows, plus_number(b, bits, 1), minus_number(b, bits, 1));
  tope_value next = tope_bitcast(b, tope_select(b, is_zero, least, bits), dtype);
  /* In some types the bits of -0 are a NaN. */
  if (dtype != TOPE_F8E8M0FNU)
    next = except(b, next, both(b, rises, equals_number(b, bits, sign_bit)), -0.0);
  next = tope_select(b, equals(b, x, y), s->in[1], next);
  return except(b, next, either(b, is_nan(b, x), is_nan(b, y)), NAN);
}

static tope_value multiply_high(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_chlo_operands_are(s, TOPE_KIND_INTEGER)) return NULL;
  tope_dtype dtype = s->in[0]->type.dtype;
  tope_dtype wide = tope_dtype_kind(dtype) == TOPE_KIND_SIGNED ? TOPE_I64 : TOPE_U64;
  tope_value x = tope_convert(b, s->in[0], wide), y = tope_convert(b, s->in[1], wide);
  return tope_convert(b, tope_high_product(b, x, y, tope_dtype_bits(dtype)), dtype);
}

const tope_rule tope_chlo_elementwise_rules[] = {
    {"chlo._asin_acos_kernel", 1, 1, asin_acos_kernel},
    {"chlo.acos", 1, 1, tope_unary_rule, TOPE_OP_ACOS},
    {"chlo.acosh", 1, 1, tope_unary_rule, TOPE_OP_ACOSH},
    {"chlo.asin", 1, 1, tope_unary_rule, TOPE_OP_ASIN},
    {"chlo.asinh", 1, 1, tope_unary_rule, TOPE_OP_ASINH},
    {"chlo.atan", 1, 1, tope_unary_rule, TOPE_OP_ATAN},
    {"chlo.atanh", 1, 1, tope_unary_rule, TOPE_OP_ATANH},
    {"chlo.conj", 1, 1, conjugate},
    {"chlo.constant", 0, 1, tope_constant_rule},
    {"chlo.constant_like", 1, 1, constant_like},
    {"chlo.cosh", 1, 1, hyperbolic, TOPE_OP_COSH},
    {"chlo.erf", 1, 1, tope_unary_rule, TOPE_OP_ERF},
    {"chlo.erfc", 1, 1, tope_unary_rule, TOPE_OP_ERFC},
    {"chlo.is_inf", 1, 1, is_inf, 0},
    {"chlo.is_neg_inf", 1, 1, is_inf, -1},
    {"chlo.is_pos_inf", 1, 1, is_inf, 1},
    {"chlo.lgamma", 1, 1, tope_unary_rule, TOPE_OP_LGAMMA},
    {"chlo.mulhi", 2, 1, multiply_high},
    {"chlo.next_after", 2, 1, next_after},
    {"chlo.sinh", 1, 1, hyperbolic, TOPE_OP_SINH},
    {"chlo.square", 1, 1, square},
    {"chlo.tan", 1, 1, tope_unary_rule, TOPE_OP_TAN},
    {0},
};
