/* The integer LSTM. Inputs, weights and outputs have 8 bits. A gate has 16, with 3 integer bits
 * before its function and none after it, and the cell has 16 with a power of two as its scale.
 * Here, unlike in its other ops, LiteRT derives multipliers in float. */
#include <math.h>

#include "import/tflite/recurrent.h"

enum { INTERMEDIATES = TOPE_TFL_GATES + 1 }; /* Each gate before its norm, and the hidden value. */

typedef struct {
  const tope_tfl_lstm *parts;
  double gate_scales[TOPE_TFL_GATES];
  tope_tfl_quant hidden, output;
  int cell_exponent;
  tope_value logistic, gate_tanh, cell_tanh;
} integer_lstm;

static tope_value saturate16(tope_builder *b, tope_value x) {
  return clamp(b, x, INT16_MIN, INT16_MAX);
}

static tope_value widened(const tope_site *s, int operand) {
  return tope_convert(s->b, s->in[operand], TOPE_I32);
}

static tope_value function_of(tope_builder *b, tope_value table, tope_value x) {
  return tope_convert(b, tope_look_up(b, table, offset_by(b, x, -INT16_MIN)), TOPE_I32);
}

/* x times an operand's weights, plus a bias that may be -1, in steps of `scale`. */
static tope_value weigh(const tope_site *s, tope_value x, const tope_tfl_quant *q, int weights,
                        int bias, double scale) {
  tope_builder *b = s->b;
  if (!tope_tfl_expect_rank(s, weights, 2, 2)) return NULL;
  tope_value matrix =
      tope_convert(b, tope_transpose(b, s->in[weights], (int64_t[]){1, 0}), TOPE_I32);
  tope_value sums = tope_tfl_matmul(b, tope_tfl_centered(b, x, q, TOPE_I32), matrix);
  sums = tope_tfl_add_bias(b, sums, tope_tfl_optional(s, bias));
  return tope_tfl_rescale(
      b, sums, (float)tope_tfl_input_quant(s, weights).scale * (float)q->scale / (float)scale);
}

/* The mean has 10 fractional bits, and so has the normalised value. */
static tope_value normalize(const tope_site *s, const struct tope_tfl_gate *gate, tope_value x) {
  tope_builder *b = s->b;
  if (!x || !tope_node_count(x)) return x;
  double count = (double)x->type.dims[1];
  double scale = tope_tfl_input_quant(s, gate->norm).scale;
  tope_value wide = tope_convert(b, x, TOPE_I64), shift;
  tope_value mean = with(
      b, TOPE_OP_DIV, with(b, TOPE_OP_SHL, tope_tfl_reduce_rows(b, TOPE_OP_ADD, wide), 10), count);
  tope_value squares = tope_tfl_reduce_rows(b, TOPE_OP_ADD, multiply(b, wide, wide));
  squares = with(b, TOPE_OP_MUL, squares, floor(0x1p20 / count));
  tope_value variance = with(b, TOPE_OP_DIV, subtract(b, squares, multiply(b, mean, mean)), 0x1p20);
  variance = tope_convert(b, variance, TOPE_I32);
  tope_value guard = scalar(b, TOPE_I32, fmaxf(1, (float)(10000 * scale)));
  variance = tope_tfl_choose(b, with(b, TOPE_OP_LT, variance, 1), guard, variance);
  tope_value inverse = tope_tfl_inverse_root(b, variance, &shift);
  x = with(b, TOPE_OP_SHL, x, 10);
  x = tope_tfl_scale(b, subtract(b, x, tope_convert(b, mean, TOPE_I32)), inverse, shift);
  x = tope_tfl_add_bias(b, multiply(b, x, widened(s, gate->norm)), s->in[gate->bias]);
  return saturate16(b, tope_tfl_rescale(b, tope_tfl_shift_right_by(b, x, 10), ldexp(scale, 12)));
}

static tope_value gate_value(const tope_site *s, const integer_lstm *lstm, int which,
                             const tope_value *inputs, const tope_value *states) {
  tope_builder *b = s->b;
  const struct tope_tfl_gate *gate = &lstm->parts->gates[which];
  double scale = lstm->gate_scales[which];
  tope_value x = saturate16(
      b, add(b, inputs[which], weigh(s, states[0], &lstm->output, gate->recurrent, -1, scale)));
  if (gate->peephole >= 0) {
    tope_value cell = tope_convert(b, states[1], TOPE_I32),
               seen = multiply(b, cell, widened(s, gate->peephole));
    double factor =
        ldexp(tope_tfl_input_quant(s, gate->peephole).scale, lstm->cell_exponent) / scale;
    x = saturate16(b, add(b, x, tope_tfl_rescale(b, seen, (float)factor)));
  }
  if (gate->norm >= 0) x = normalize(s, gate, x);
  return function_of(b, which == TOPE_TFL_CELL_GATE ? lstm->gate_tanh : lstm->logistic, x);
}

static tope_value clip(const tope_site *s, tope_value x, const char *option, double scale,
                       double most) {
  double limit = fmin(truncf(tope_tfl_real_option(s, option) / (float)scale), most);
  return limit > 0 ? clamp(s->b, x, -limit, limit) : x;
}

static void integer_step(const tope_site *s, const void *cell, const tope_value *inputs,
                         tope_value *states) {
  tope_builder *b = s->b;
  const integer_lstm *lstm = cell;
  const tope_tfl_lstm *parts = lstm->parts;
  tope_value forget = gate_value(s, lstm, TOPE_TFL_FORGET_GATE, inputs, states);
  tope_value admit = parts->first_gate ? onto(b, TOPE_OP_SUB, INT16_MAX, forget)
                                       : gate_value(s, lstm, TOPE_TFL_INPUT_GATE, inputs, states);
  tope_value fresh = multiply(b, admit, gate_value(s, lstm, TOPE_TFL_CELL_GATE, inputs, states));
  fresh = tope_tfl_shift_right_by(b, fresh, 30 + lstm->cell_exponent);
  tope_value kept =
      tope_tfl_shift_right_by(b, multiply(b, forget, tope_convert(b, states[1], TOPE_I32)), 15);
  kept = clip(s, saturate16(b, add(b, kept, fresh)), "cell_clip",
              tope_tfl_input_quant(s, parts->cell_state).scale, INT16_MAX);
  states[1] = tope_convert(b, kept, TOPE_I16);
  tope_value y = gate_value(s, lstm, TOPE_TFL_OUTPUT_GATE, inputs, states);
  y = tope_tfl_rescale(b, multiply(b, y, function_of(b, lstm->cell_tanh, kept)),
                       (float)(0x1p-30 / lstm->hidden.scale));
  y = tope_tfl_saturate(b, y, &lstm->hidden, TOPE_TFL_NONE);
  if (parts->projection >= 0) {
    y = weigh(s, y, &lstm->hidden, parts->projection, parts->projection_bias, lstm->output.scale);
    y = tope_tfl_saturate(b, y, &lstm->output, TOPE_TFL_NONE);
    y = clip(s, y, "projection_clip", tope_tfl_output_quant(s).scale, INT8_MAX);
  }
  states[0] = y;
}

static tope_tfl_quant intermediate(const tope_site *s, int index) {
  const tope_mlir_attr *entry = tope_mlir_item(tope_optional_attr(s, "intermediates"), index);
  tope_tfl_quant q = tope_tfl_quant_of(entry ? entry->type : NULL);
  tope_tfl_expect(s, q.count == 1, "a scale on each intermediate tensor");
  return q;
}

void tope_tfl_integer_lstm(tope_tfl_recurrence *r, const tope_tfl_lstm *parts, tope_value x) {
  const tope_site *s = r->s;
  tope_builder *b = s->b;
  const tope_mlir_attr *inner = tope_optional_attr(s, "intermediates");
  if (!inner || inner->items.count != INTERMEDIATES || x->type.dtype != TOPE_I8) {
    tope_build_fail(b, TOPE_UNSUPPORTED,
                    "expected an integer LSTM to have an i8 input and %d intermediate tensors",
                    INTERMEDIATES);
    return;
  }
  integer_lstm *lstm = TOPE_NEW(b->arena, integer_lstm, 1);
  *lstm = (integer_lstm){
      parts, .hidden = intermediate(s, TOPE_TFL_GATES),
      .output = tope_tfl_input_quant(s, parts->output_state),
      .cell_exponent = (int)lround(log2(tope_tfl_input_quant(s, parts->cell_state).scale))};
  if (!tope_tfl_expect(s, lstm->cell_exponent >= -15 && lstm->cell_exponent <= -9,
                       "a cell with a scale from 2^-15 to 2^-9"))
    return;
  lstm->logistic = tope_tfl_logistic_table(b);
  lstm->gate_tanh = tope_tfl_tanh_table(b, 3);
  lstm->cell_tanh = lstm->cell_exponent == -12 ? lstm->gate_tanh
                                               : tope_tfl_tanh_table(b, 15 + lstm->cell_exponent);
  tope_tfl_quant in = tope_tfl_input_quant(s, 0);
  for (int i = parts->first_gate; i < TOPE_TFL_GATES; i++) {
    const struct tope_tfl_gate *gate = &parts->gates[i];
    lstm->gate_scales[i] = gate->norm < 0 ? 0x1p-12 : intermediate(s, i).scale;
    r->inputs[i] = saturate16(
        b, weigh(s, x, &in, gate->input, gate->norm < 0 ? gate->bias : -1, lstm->gate_scales[i]));
  }
  r->step = integer_step;
  r->cell = lstm;
}
