/* The complex dialect. */
#include "import/linalg/rules.h"

static bool takes_complex(const tope_site *s) {
  if (tope_dtype_kind(s->in[0]->type.dtype) == TOPE_KIND_COMPLEX) return true;
  return tope_build_fail(s->b, TOPE_INVALID, "expected a complex number, found %s",
                         tope_dtype_name(s->in[0]->type.dtype));
}

static tope_value real(tope_builder *b, tope_value z) { return tope_unary(b, TOPE_OP_REAL, z); }
static tope_value imag(tope_builder *b, tope_value z) { return tope_unary(b, TOPE_OP_IMAG, z); }

static tope_value plain(const tope_site *s) {
  if (!takes_complex(s)) return NULL;
  return s->count == 1 ? tope_unary(s->b, (tope_op)s->code, s->in[0])
                       : tope_binary(s->b, (tope_op)s->code, s->in[0], s->in[1]);
}

static tope_value create(const tope_site *s) {
  return tope_binary(s->b, TOPE_OP_COMPLEX, s->in[0], s->in[1]);
}

static tope_value constant(const tope_site *s) {
  tope_type part = {.dtype = s->type.dtype == TOPE_C128 ? TOPE_F64 : TOPE_F32};
  tope_value parts[2];
  for (int i = 0; i < 2; i++) {
    tope_scalar number;
    if (!tope_mlir_real(tope_mlir_item(tope_required_attr(s, "value"), i), &number.f))
      return tope_build_fail(s->b, TOPE_INVALID, "expected two numbers in 'value'");
    parts[i] = tope_splat(s->b, &part, number);
  }
  return tope_binary(s->b, TOPE_OP_COMPLEX, parts[0], parts[1]);
}

static tope_value magnitude(const tope_site *s) {
  return takes_complex(s) ? real(s->b, tope_unary(s->b, TOPE_OP_ABS, s->in[0])) : NULL;
}

static tope_value angle(const tope_site *s) {
  tope_value y = imag(s->b, s->in[0]);
  return tope_binary(s->b, TOPE_OP_ATAN2, y, real(s->b, s->in[0]));
}

static tope_value conjugate(const tope_site *s) {
  return takes_complex(s) ? tope_conjugate(s->b, s->in[0]) : NULL;
}

static tope_value whole_power(const tope_site *s) {
  if (!takes_complex(s)) return NULL;
  return tope_binary(s->b, TOPE_OP_POW, s->in[0],
                     tope_convert(s->b, s->in[1], s->in[0]->type.dtype));
}

/* Between complex<f32> and 64 bits, whose low half is the real part. */
static tope_value bitcast(const tope_site *s) {
  tope_value x = s->in[0];
  tope_type type = tope_retype(&x->type, s->type.dtype);
  return tope_reinterpret(s->b, x, &type);
}

const tope_rule tope_complex_rules[] = {
    {"complex.abs", 1, 1, magnitude, 0},
    {"complex.add", 2, 1, plain, TOPE_OP_ADD},
    {"complex.angle", 1, 1, angle, 0},
    {"complex.atan2", 2, 1, plain, TOPE_OP_ATAN2},
    {"complex.bitcast", 1, 1, bitcast, 0},
    {"complex.conj", 1, 1, conjugate, 0},
    {"complex.constant", 0, 1, constant, 0},
    {"complex.cos", 1, 1, plain, TOPE_OP_COS},
    {"complex.create", 2, 1, create, 0},
    {"complex.div", 2, 1, plain, TOPE_OP_DIV},
    {"complex.eq", 2, 1, plain, TOPE_OP_EQ},
    {"complex.exp", 1, 1, plain, TOPE_OP_EXP},
    {"complex.expm1", 1, 1, plain, TOPE_OP_EXPM1},
    {"complex.im", 1, 1, plain, TOPE_OP_IMAG},
    {"complex.log", 1, 1, plain, TOPE_OP_LOG},
    {"complex.log1p", 1, 1, plain, TOPE_OP_LOG1P},
    {"complex.mul", 2, 1, plain, TOPE_OP_MUL},
    {"complex.neg", 1, 1, plain, TOPE_OP_NEG},
    {"complex.neq", 2, 1, plain, TOPE_OP_NE},
    {"complex.pow", 2, 1, plain, TOPE_OP_POW},
    {"complex.powi", 2, 1, whole_power, 0},
    {"complex.re", 1, 1, plain, TOPE_OP_REAL},
    {"complex.rsqrt", 1, 1, plain, TOPE_OP_RSQRT},
    {"complex.sign", 1, 1, plain, TOPE_OP_DIRECTION},
    {"complex.sin", 1, 1, plain, TOPE_OP_SIN},
    {"complex.sqrt", 1, 1, plain, TOPE_OP_SQRT},
    {"complex.sub", 2, 1, plain, TOPE_OP_SUB},
    {"complex.tan", 1, 1, plain, TOPE_OP_TAN},
    {"complex.tanh", 1, 1, plain, TOPE_OP_TANH},
    {0},
};
