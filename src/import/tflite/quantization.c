/* Scales and zero points, and the fixed-point multiplication that takes one scale to another. */
#include <math.h>

#include "import/tflite/rules.h"

tope_tfl_quant tope_tfl_quant_of(const tope_mlir_type *type) {
  static const double one = 1;
  static const int64_t zero = 0;
  const tope_mlir_quantization *q = type ? type->quantization : NULL;
  if (!q) return (tope_tfl_quant){.scale = 1, .scales = &one, .zeros = &zero};
  return (tope_tfl_quant){q->storage,
                          q->scales[0],
                          (double)q->zero_points[0],
                          (double)q->storage_min,
                          (double)q->storage_max,
                          q->count,
                          q->axis,
                          q->scales,
                          q->zero_points};
}

/* Wider integers may carry scales too, but only conversions look at them. */
bool tope_tfl_is_quantized(const tope_site *s, int operand) {
  return s->op->operands.at[operand]->type->quantization &&
         tope_dtype_size(s->in[operand]->type.dtype) <= 2;
}

static tope_tfl_quant one_scale(const tope_site *s, const tope_mlir_type *type, const char *what) {
  tope_tfl_quant q = tope_tfl_quant_of(type);
  if (q.count == 1 && q.scale > 0) return q;
  tope_build_fail(s->b, TOPE_INVALID, "expected %s to be quantised with one scale, found %d", what,
                  q.count);
  return tope_tfl_quant_of(NULL);
}

tope_tfl_quant tope_tfl_input_quant(const tope_site *s, int operand) {
  return one_scale(s, s->op->operands.at[operand]->type,
                   tope_format(s->im->arena, "operand %d", operand));
}

tope_tfl_quant tope_tfl_output_quant(const tope_site *s) {
  return one_scale(s, s->op->results.count ? s->op->results.at[0]->type : NULL, "the result");
}

bool tope_tfl_expect_unscaled(const tope_site *s) {
  if (tope_tfl_is_quantized(s, 0))
    tope_build_fail(s->b, TOPE_UNSUPPORTED, "quantised operands are unsupported, as in LiteRT");
  return tope_site_ok(s);
}

bool tope_tfl_expect_result_scale(const tope_site *s, int operand) {
  tope_tfl_quant in = tope_tfl_quant_of(s->op->operands.at[operand]->type),
                 out = tope_tfl_quant_of(s->op->results.at[0]->type);
  bool differs = tope_tfl_is_quantized(s, operand) && out.count &&
                 (in.scale != out.scale || in.zero != out.zero);
  return tope_require(
      s, !differs,
      "operand %d: expected the result's scale %.9g and zero point %g, found %.9g and %g", operand,
      out.scale, out.zero, in.scale, in.zero);
}

bool tope_tfl_expect_fixed_result(const tope_site *s, double scale, double zero) {
  tope_tfl_quant out = tope_tfl_output_quant(s);
  return tope_require(s, fabs(out.scale / scale - 1) < 0.01 && out.zero == zero,
                      "expected a result with the scale %g and the zero point %g, found %g and %g",
                      scale, zero, out.scale, out.zero);
}

bool tope_tfl_expect_symmetric(tope_builder *b, const tope_tfl_quant *weights) {
  for (int i = 0; i < weights->count; i++) {
    if (weights->zeros[i])
      tope_build_fail(b, TOPE_UNSUPPORTED,
                      "expected the integer weights of a float op to have no zero point");
  }
  return b->status == TOPE_OK;
}

static tope_value for_each_channel(tope_builder *b, const tope_tfl_quant *q, const double *values,
                                   const tope_type *type, int axis) {
  if (q->count <= 1) return scalar(b, type->dtype, values[0]);
  if (axis < 0 || axis >= type->rank || type->dims[axis] != q->count) {
    return tope_build_fail(b, TOPE_INVALID, "%d scales do not suit axis %d of %s", q->count, axis,
                           TOPE_TYPE_TEXT(type));
  }
  return tope_tfl_along(b, tope_tfl_numbers(b, type->dtype, values, q->count), axis, type->rank);
}

tope_value tope_tfl_scales(tope_builder *b, const tope_tfl_quant *q, const tope_type *type,
                           int axis) {
  tope_type floats = tope_retype(type, TOPE_F32);
  return for_each_channel(b, q, q->scales, &floats, axis);
}

tope_value tope_tfl_zeros(tope_builder *b, const tope_tfl_quant *q, const tope_type *type,
                          int axis) {
  double *zeros = TOPE_NEW(b->arena, double, q->count + 1);
  for (int i = 0; i < q->count; i++) zeros[i] = (double)q->zeros[i];
  return for_each_channel(b, q, zeros, type, axis);
}

tope_value tope_tfl_centered(tope_builder *b, tope_value x, const tope_tfl_quant *q,
                             tope_dtype dtype) {
  x = tope_convert(b, x, dtype);
  bool has_zeros = false;
  for (int i = 0; i < q->count; i++) has_zeros |= q->zeros[i] != 0;
  return x && has_zeros ? subtract(b, x, tope_tfl_zeros(b, q, &x->type, q->axis)) : x;
}

tope_value tope_tfl_dequantize(tope_builder *b, tope_value x, const tope_tfl_quant *q) {
  if (!x || !q->count) return tope_convert(b, x, TOPE_F32);
  return multiply(b, tope_tfl_centered(b, x, q, TOPE_F32),
                  tope_tfl_scales(b, q, &x->type, q->axis));
}

tope_value tope_tfl_saturate(tope_builder *b, tope_value x, const tope_tfl_quant *q,
                             int activation) {
  double low, high;
  if (!tope_tfl_activation_range(activation, &low, &high))
    return tope_build_fail(b, TOPE_UNSUPPORTED,
                           "the fused activation %d is unsupported on integers", activation);
  low = fmax(q->min, q->zero + roundf((float)low / (float)q->scale));
  high = fmin(q->max, q->zero + roundf((float)high / (float)q->scale));
  return tope_convert(b, clamp(b, offset_by(b, x, q->zero), low, high), q->dtype);
}

tope_tfl_multiplier tope_tfl_split_multiplier(double real) {
  enum { LARGEST_SHIFT = 31 };
  tope_tfl_multiplier m = {0};
  /* Past this every product overflows, so only a damaged file asks for it. */
  if (!(fabs(real) < 0x1p31)) return (tope_tfl_multiplier){INT32_MAX, LARGEST_SHIFT};
  m.value = llround(frexp(real, &m.shift) * 0x1p31);
  if (m.value == (int64_t)1 << 31) m = (tope_tfl_multiplier){m.value / 2, m.shift + 1};
  return m.shift < -LARGEST_SHIFT ? (tope_tfl_multiplier){0} : m;
}

static tope_value rescale_long(tope_builder *b, tope_value x, const tope_tfl_multiplier *m,
                               int count) {
  double *values = TOPE_NEW(b->arena, double, count), *halves = TOPE_NEW(b->arena, double, count),
         *shifts = TOPE_NEW(b->arena, double, count);
  for (int i = 0; i < count; i++) {
    values[i] = (double)tope_min((m[i].value + (1 << 15)) >> 16, INT16_MAX);
    shifts[i] = 15 - m[i].shift;
    halves[i] = ldexp(1, 14 - m[i].shift);
  }
  x = multiply(b, x, tope_tfl_numbers(b, TOPE_I64, values, count));
  x = add(b, x, tope_tfl_numbers(b, TOPE_I64, halves, count));
  return tope_convert(b, apply(b, TOPE_OP_SHR, x, tope_tfl_numbers(b, TOPE_I64, shifts, count)),
                      TOPE_I32);
}

/* This ends every quantised convolution, so it leaves out each step that no channel needs. */
static tope_value rescale(tope_builder *b, tope_value x, const tope_tfl_multiplier *m, int count,
                          bool negatives_count) {
  if (!x) return NULL;
  if (count > 1 && (x->type.rank == 0 || x->type.dims[x->type.rank - 1] != count))
    return tope_build_fail(b, TOPE_INVALID, "%d scales do not suit %s", count,
                           TOPE_TYPE_TEXT(&x->type));
  if (x->type.dtype == TOPE_I64) return rescale_long(b, x, m, count);
  enum { VALUE, LEFT, RIGHT, HALF, ROUNDS, LISTS };
  double *lists[LISTS];
  for (int list = 0; list < LISTS; list++) lists[list] = TOPE_NEW(b->arena, double, count);
  int lefts = 0, rights = 0, powers_of_two = 0;
  for (int i = 0; i < count; i++) {
    lists[VALUE][i] = (double)m[i].value;
    lists[LEFT][i] = fmax(m[i].shift, 0);
    lists[RIGHT][i] = fmax(-m[i].shift, 0);
    lists[HALF][i] = floor(exp2(lists[RIGHT][i] - 1));
    lists[ROUNDS][i] = m[i].shift < 0 ? -1 : 0;
    lefts += m[i].shift > 0;
    rights += m[i].shift < 0;
    powers_of_two += m[i].value == 1 << 30;
  }
  if (count == 1 && powers_of_two && m->shift == 1) return x;
  if (lefts) x = apply(b, TOPE_OP_SHL, x, tope_tfl_numbers(b, TOPE_I32, lists[LEFT], count));
  x = powers_of_two == count
          ? with(b, TOPE_OP_SHR, offset_by(b, x, 1), 1)
          : tope_tfl_high_product(b, x, tope_tfl_numbers(b, TOPE_I32, lists[VALUE], count));
  if (!rights) return x;
  if (negatives_count) { /* Halves go away from zero, so a negative number adds one less. */
    tope_value less = with(b, TOPE_OP_SHR, x, 31);
    if (rights < count)
      less = apply(b, TOPE_OP_AND, less, tope_tfl_numbers(b, TOPE_I32, lists[ROUNDS], count));
    x = add(b, x, less);
  }
  x = add(b, x, tope_tfl_numbers(b, TOPE_I32, lists[HALF], count));
  return apply(b, TOPE_OP_SHR, x, tope_tfl_numbers(b, TOPE_I32, lists[RIGHT], count));
}

tope_value tope_tfl_rescale_by(tope_builder *b, tope_value x, const tope_tfl_multiplier *m,
                               int count) {
  return rescale(b, x, m, count, true);
}

tope_value tope_tfl_requantize(tope_builder *b, tope_value x, const tope_tfl_multiplier *m,
                               int count, const tope_tfl_quant *q, int activation) {
  double low, high;
  bool clamps_negatives =
      q->zero <= q->min || (tope_tfl_activation_range(activation, &low, &high) && low >= 0);
  return tope_tfl_saturate(b, rescale(b, x, m, count, !clamps_negatives), q, activation);
}

tope_value tope_tfl_rescale(tope_builder *b, tope_value x, double real) {
  tope_tfl_multiplier m = tope_tfl_split_multiplier(real);
  return tope_tfl_rescale_by(b, x, &m, 1);
}
