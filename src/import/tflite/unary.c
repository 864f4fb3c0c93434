/* Elementwise functions of one tensor. */
#include <math.h>

#include "import/tflite/rules.h"

static tope_value square(const tope_site *s) {
  return tope_tfl_expect_unscaled(s) ? multiply(s->b, s->in[0], s->in[0]) : NULL;
}

static tope_value sign(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_tfl_expect_unscaled(s)) return NULL;
  tope_value x = s->in[0], above = tope_convert(b, onto(b, TOPE_OP_LT, 0, x), x->type.dtype);
  tope_value y = subtract(b, above, tope_convert(b, with(b, TOPE_OP_LT, x, 0), x->type.dtype));
  return holds_floats(x) ? tope_select(b, tope_is_nan(b, x), x, y) : y;
}

static tope_value absolute(const tope_site *s) {
  if (!tope_tfl_is_quantized(s, 0)) return tope_unary_rule(s);
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  tope_value x = tope_unary(s->b, TOPE_OP_ABS, tope_tfl_centered(s->b, s->in[0], &in, TOPE_I32));
  return tope_tfl_saturate(s->b, tope_tfl_rescale(s->b, x, in.scale / out.scale), &out,
                           TOPE_TFL_NONE);
}

static tope_value complex_absolute(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value real = tope_convert(b, tope_unary(b, TOPE_OP_REAL, s->in[0]), TOPE_F64);
  tope_value imaginary = tope_convert(b, tope_unary(b, TOPE_OP_IMAG, s->in[0]), TOPE_F64);
  real = multiply(b, real, real);
  return tope_convert(b,
                      tope_unary(b, TOPE_OP_SQRT, add(b, real, multiply(b, imaginary, imaginary))),
                      s->type.dtype);
}

static tope_value exponential(const tope_site *s) {
  return tope_tfl_is_quantized(s, 0) ? tope_tfl_tabulate(s, expf, NAN) : tope_unary_rule(s);
}

static tope_value logarithm(const tope_site *s) {
  if (!tope_tfl_is_quantized(s, 0)) return tope_unary_rule(s);
  tope_tfl_quant out = tope_tfl_output_quant(s);
  return tope_tfl_tabulate(s, logf, (float)((out.min - out.zero) * out.scale));
}

static void require_not_negative(const tope_site *s, const tope_tfl_quant *in) {
  tope_tfl_require(s, onto(s->b, TOPE_OP_LE, in->zero, s->in[0]),
                   "a quantised root needs values that are not negative");
}

static tope_value root(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_tfl_is_quantized(s, 0)) return tope_unary_rule(s);
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  require_not_negative(s, &in);
  tope_value y = tope_unary(b, TOPE_OP_SQRT, tope_tfl_dequantize(b, s->in[0], &in));
  y = tope_unary(b, TOPE_OP_TRUNC, with(b, TOPE_OP_DIV, y, out.scale));
  return tope_tfl_saturate(b, y, &out, TOPE_TFL_NONE);
}

static float inverse_root_of(float x) { return 1 / sqrtf(x); }

static tope_value inverse_root(const tope_site *s) {
  enum { EXTRA_BITS = 20 };
  tope_builder *b = s->b;
  if (!tope_tfl_is_quantized(s, 0)) return tope_unary_rule(s);
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  require_not_negative(s, &in);
  if (in.dtype == TOPE_I16)
    return tope_tfl_tabulate(s, inverse_root_of, (float)(INT16_MAX * out.scale));
  /* A table, for each distance from the zero point. */
  tope_value all = tope_iota(b, &(tope_type){TOPE_I32, 1, {256}}, 0), shift;
  tope_value y = tope_tfl_inverse_root(b, all, &shift);
  y = tope_tfl_scale(b, scalar(b, TOPE_I32, 1), y, offset_by(b, shift, EXTRA_BITS));
  tope_tfl_multiplier m = tope_tfl_split_multiplier(1.0 / (sqrt(in.scale) * out.scale));
  y = tope_tfl_scale(b, y, scalar(b, TOPE_I32, (double)m.value),
                     scalar(b, TOPE_I32, m.shift - EXTRA_BITS));
  y = tope_tfl_saturate(b, y, &out, TOPE_TFL_NONE);
  y = tope_tfl_choose(b, with(b, TOPE_OP_EQ, all, 0), scalar(b, out.dtype, out.max), y);
  const void *table = tope_known_data(s->im, y);
  return table ? tope_look_up(b, tope_constant(b, &y->type, table),
                              tope_tfl_centered(b, s->in[0], &in, TOPE_I64))
               : NULL;
}

/* How many of the boundaries are at or below each element. */
static tope_value bucketize(const tope_site *s) {
  tope_builder *b = s->b;
  const tope_mlir_attr *list = tope_required_attr(s, "boundaries");
  float *boundaries = TOPE_NEW(b->arena, float, list->items.count);
  for (int i = 0; i < list->items.count; i++) {
    double value = 0;
    tope_mlir_real(tope_mlir_item(list, i), &value);
    boundaries[i] = (float)value;
  }
  tope_dtype dtype = s->in[0]->type.dtype == TOPE_F64 ? TOPE_F64 : TOPE_F32;
  tope_type column = tope_tfl_insert_axis(b, &s->in[0]->type, s->in[0]->type.rank, 1);
  tope_value x = tope_convert(b, tope_reshape(b, s->in[0], &column), dtype);
  tope_value edges = tope_convert(
      b, tope_constant(b, &(tope_type){TOPE_F32, 1, {list->items.count}}, boundaries), dtype);
  tope_value passed = tope_unary(b, TOPE_OP_NOT, apply(b, TOPE_OP_LT, x, edges));
  return tope_reduce(b, TOPE_OP_ADD, tope_convert(b, passed, TOPE_I32), 1U << s->in[0]->type.rank);
}

const tope_rule tope_tfl_unary_rules[] = {
    {"tfl.abs", 1, 1, absolute, TOPE_OP_ABS},
    {"tfl.bucketize", 1, 1, bucketize},
    {"tfl.ceil", 1, 1, tope_unary_rule, TOPE_OP_CEIL},
    {"tfl.complex_abs", 1, 1, complex_absolute},
    {"tfl.cos", 1, 1, tope_unary_rule, TOPE_OP_COS},
    {"tfl.exp", 1, 1, exponential, TOPE_OP_EXP},
    {"tfl.floor", 1, 1, tope_unary_rule, TOPE_OP_FLOOR},
    {"tfl.imag", 1, 1, tope_unary_rule, TOPE_OP_IMAG},
    {"tfl.log", 1, 1, logarithm, TOPE_OP_LOG},
    {"tfl.logical_not", 1, 1, tope_unary_rule, TOPE_OP_NOT},
    {"tfl.neg", 1, 1, tope_unary_rule, TOPE_OP_NEG},
    {"tfl.real", 1, 1, tope_unary_rule, TOPE_OP_REAL},
    {"tfl.round", 1, 1, tope_unary_rule, TOPE_OP_ROUND_EVEN},
    {"tfl.rsqrt", 1, 1, inverse_root, TOPE_OP_RSQRT},
    {"tfl.sign", 1, 1, sign},
    {"tfl.sin", 1, 1, tope_unary_rule, TOPE_OP_SIN},
    {"tfl.sqrt", 1, 1, root, TOPE_OP_SQRT},
    {"tfl.square", 1, 1, square},
    {0},
};
