/* Functions of a quantised value as tables, filled with the same float arithmetic as LiteRT's. */
#include <math.h>

#include "import/tflite/rules.h"

enum { STEPS = 512, STEP_BITS = 7 };

static float value_at(tope_tfl_function *f, float x, float if_not_positive) {
  return x <= 0 && !isnan(if_not_positive) ? if_not_positive : f(x);
}

static tope_value table_of(tope_builder *b, tope_dtype dtype, const double *values, int count) {
  void *data = tope_alloc(b->arena, (size_t)count, tope_dtype_size(dtype));
  for (int i = 0; i < count; i++) tope_store(dtype, data, i, tope_scalar_of(dtype, values[i]));
  return tope_constant(b, &(tope_type){dtype, 1, {count}}, data);
}

/* A line between two entries strays from the function, so each entry makes up half of that. The
 * values are the function's at this entry, halfway to the next, and at the next. */
static double balanced_entry(double here, double halfway, double line) {
  return fmin(fmax(round(here) - round((round(line) - round(halfway)) / 2), INT16_MIN), INT16_MAX);
}

/* x is an i32 in the range of 16 bits, and so is the result. */
static tope_value interpolate(tope_builder *b, const double *entries, tope_value x) {
  double slopes[STEPS];
  for (int i = 0; i < STEPS; i++) slopes[i] = (int16_t)(int)(entries[i + 1] - entries[i]);
  tope_value index = offset_by(b, with(b, TOPE_OP_SHR, x, STEP_BITS), STEPS / 2.0);
  tope_value slope = tope_look_up(b, table_of(b, TOPE_I32, slopes, STEPS), index);
  tope_value rise = multiply(b, slope, with(b, TOPE_OP_AND, x, (1 << STEP_BITS) - 1));
  rise = with(b, TOPE_OP_SHR, offset_by(b, rise, 1 << (STEP_BITS - 1)), STEP_BITS);
  return add(b, rise, tope_look_up(b, table_of(b, TOPE_I32, entries, STEPS), index));
}

static tope_value tabulate16(const tope_site *s, tope_tfl_function *f, float if_not_positive,
                             const tope_tfl_quant *in, const tope_tfl_quant *out) {
  float first = (float)in->scale * (float)(INT16_MIN - in->zero),
        last = (float)in->scale * (float)(INT16_MAX - in->zero);
  float step = (last - first) / STEPS;
  float gain = 65536 / ((float)out->scale * (float)(INT16_MAX - out->zero) -
                        (float)out->scale * (float)(INT16_MIN - out->zero));
  double entries[STEPS + 1];
  for (int i = 0; i < STEPS; i++) {
    float x = first + (float)i * step, here = value_at(f, x, if_not_positive) * gain;
    float next = value_at(f, first + (float)(i + 1) * step, if_not_positive) * gain;
    entries[i] = balanced_entry(here, value_at(f, x + step / 2, if_not_positive) * gain,
                                (next + roundf(here)) / 2);
  }
  entries[STEPS] = balanced_entry(value_at(f, last, if_not_positive) * gain, 0, 0);
  return tope_convert(s->b, interpolate(s->b, entries, tope_convert(s->b, s->in[0], TOPE_I32)),
                      TOPE_I16);
}

tope_value tope_tfl_tabulate(const tope_site *s, tope_tfl_function *function,
                             float if_not_positive) {
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  if (in.dtype == TOPE_I16) return tabulate16(s, function, if_not_positive, &in, &out);
  double entries[256];
  float gain = 1 / (float)out.scale;
  for (int i = 0; i < 256; i++) {
    float y = value_at(function, (float)in.scale * (float)(in.min + i - in.zero), if_not_positive);
    entries[i] = fmin(fmax(roundf(y * gain) + out.zero, out.min), out.max);
  }
  tope_value index = offset_by(s->b, tope_convert(s->b, s->in[0], TOPE_I64), -in.min);
  return tope_look_up(s->b, table_of(s->b, out.dtype, entries, 256), index);
}

/* These tables span [first, last], give 15 fractional bits, and are filled in double. */
static tope_value softmax_table(tope_builder *b, double (*f)(double), double first, double last,
                                tope_value x) {
  double entries[STEPS + 1], step = (last - first) / STEPS, gain = 32768;
  for (int i = 0; i < STEPS; i++) {
    double at = first + i * step, here = f(at) * gain;
    entries[i] =
        balanced_entry(here, f(at + step / 2) * gain, (f(at + step) * gain + round(here)) / 2);
  }
  entries[STEPS] = balanced_entry(f(last) * gain, 0, 0);
  return interpolate(b, entries, x);
}

static double one_over_one_plus(double x) { return 1 / (1 + x); }

tope_value tope_tfl_exp16(tope_builder *b, tope_value x) {
  return softmax_table(b, exp, -10, 0, x);
}

tope_value tope_tfl_reciprocal16(tope_builder *b, tope_value x) {
  return softmax_table(b, one_over_one_plus, 0, 1, x);
}

static double sigmoid_at(double step) { return 65536 / (1 + exp(-step / 24)); }

/* The operand in steps of 1 / (3 * 4096). */
static tope_value sigmoid_operand(const tope_site *s, bool is_tanh) {
  float scale = (float)tope_tfl_input_quant(s, 0).scale, exponent = logf(scale) * (1 / logf(2));
  double factor = scale * 4096.0 * 3, whole = roundf(exponent) + 12;
  int shift = 0;
  if (fabsf(exponent - roundf(exponent)) < 1e-3F && (whole == 0 || (is_tanh && whole == 1))) {
    factor = 3 * (whole + 1);
  } else {
    for (; factor <= 32767.0 / 2 && shift <= 30; shift++) factor *= 2;
  }
  tope_value x = with(s->b, TOPE_OP_MUL, tope_convert(s->b, s->in[0], TOPE_I32), factor);
  return shift ? with(s->b, TOPE_OP_SHR, offset_by(s->b, x, ldexp(1, shift - 1)), shift) : x;
}

/* One table of the logistic function at i / 24 serves both, as tanh(x) = 2 logistic(2x) - 1. */
tope_value tope_tfl_sigmoid16(const tope_site *s, bool is_tanh) {
  enum { LAST = 255 };
  tope_builder *b = s->b;
  if (!tope_tfl_expect_fixed_result(s, 0x1p-15, 0) ||
      !tope_tfl_expect(s, tope_tfl_input_quant(s, 0).zero == 0, "16 bits with no zero point"))
    return NULL;
  int bits = is_tanh ? 8 : 9;
  double entries[LAST + 1] = {[LAST] = UINT16_MAX}, slopes[LAST + 1] = {0};
  for (int i = LAST - 1; i >= 0; i--) {
    double line = (sigmoid_at(i) + sigmoid_at(i + 1)) / 2;
    entries[i] = round(sigmoid_at(i) + (sigmoid_at(i + 0.5) - line) / 2);
    slopes[i] = entries[i + 1] - entries[i];
  }
  if (!is_tanh) entries[LAST] = UINT16_MAX - 1;
  tope_value x = sigmoid_operand(s, is_tanh), size = tope_unary(b, TOPE_OP_ABS, x);
  tope_value index = with(b, TOPE_OP_SHR, size, bits), negative = with(b, TOPE_OP_LT, x, 0);
  tope_value y = tope_look_up(b, table_of(b, TOPE_I32, slopes, LAST + 1), index);
  y = multiply(b, y, with(b, TOPE_OP_AND, size, (1 << bits) - 1));
  y = add(
      b, y,
      with(b, TOPE_OP_SHL, tope_look_up(b, table_of(b, TOPE_I32, entries, LAST + 1), index), bits));
  tope_value below = onto(b, TOPE_OP_SUB, is_tanh ? 0x1p23 + 127 : 0x1p25 + 511, y);
  y = tope_select(b, negative, below, offset_by(b, y, is_tanh ? 128 - 0x1p23 : 512));
  return tope_convert(b, with(b, TOPE_OP_SHR, y, is_tanh ? 8 : 10), TOPE_I16);
}
