/* LSTMs: where their operands lie, and their float form, whose weights may be quantised. */
#include "import/tflite/recurrent.h"

/* A direction's operands, from its first. Each gate has one of each, but the cell has no peephole.
 */
enum {
  INPUT_WEIGHTS = 0,
  RECURRENT_WEIGHTS = 4,
  PEEPHOLES = 8,
  BIASES = 11,
  PROJECTION = 15,
  PROJECTION_BIAS,
  WEIGHT_COUNT
};
/* The operands that follow the weights, in an op with one direction and in one with two. */
enum { ONE_WAY_STATES = 18, ONE_WAY_NORMS = 20 };
enum { TWO_WAY_STATES = 35, TWO_WAY_AUXILIARY = 39, TWO_WAY_AUXILIARY_WEIGHTS };

static int if_given(const tope_site *s, int operand) {
  return tope_tfl_has(s, operand) ? operand : -1;
}

static tope_tfl_lstm find_parts(const tope_site *s, bool backwards) {
  bool two_way = s->count > TWO_WAY_STATES;
  int first = 1 + backwards * WEIGHT_COUNT,
      states = two_way ? TWO_WAY_STATES + 2 * backwards : ONE_WAY_STATES;
  tope_tfl_lstm lstm = {.first_gate = !tope_tfl_has(s, first + INPUT_WEIGHTS),
                        .projection = if_given(s, first + PROJECTION),
                        .projection_bias = if_given(s, first + PROJECTION_BIAS),
                        .output_state = states,
                        .cell_state = states + 1};
  for (int i = 0; i < TOPE_TFL_GATES; i++) {
    lstm.gates[i] = (struct tope_tfl_gate){
        .input = first + INPUT_WEIGHTS + i,
        .auxiliary = two_way ? TWO_WAY_AUXILIARY_WEIGHTS + TOPE_TFL_GATES * backwards + i : -1,
        .recurrent = first + RECURRENT_WEIGHTS + i,
        .peephole = i == TOPE_TFL_CELL_GATE
                        ? -1
                        : if_given(s, first + PEEPHOLES + i - (i > TOPE_TFL_CELL_GATE)),
        .bias = first + BIASES + i,
        .norm = two_way ? -1 : if_given(s, ONE_WAY_NORMS + i)};
  }
  return lstm;
}

static tope_value as_floats(const tope_site *s, int operand) {
  tope_tfl_quant q = tope_tfl_quant_of(s->op->operands.at[operand]->type);
  return tope_tfl_dequantize(s->b, tope_tfl_signed_weights(s->b, s->in[operand]), &q);
}

static tope_value normalize(tope_builder *b, tope_value x) {
  if (!x) return NULL;
  double count = (double)x->type.dims[x->type.rank - 1];
  x = subtract(b, x, with(b, TOPE_OP_DIV, tope_tfl_reduce_rows(b, TOPE_OP_ADD, x), count));
  tope_value variance =
      with(b, TOPE_OP_DIV, tope_tfl_reduce_rows(b, TOPE_OP_ADD, multiply(b, x, x)), count);
  return multiply(b, x, tope_unary(b, TOPE_OP_RSQRT, offset_by(b, variance, 1e-8)));
}

static tope_value gate_value(const tope_site *s, const tope_tfl_lstm *lstm, int which,
                             const tope_value *inputs, const tope_value *states) {
  tope_builder *b = s->b;
  const struct tope_tfl_gate *gate = &lstm->gates[which];
  bool is_diagonal = s->in[gate->recurrent]->type.rank == 1;
  tope_value x = add(b, inputs[which],
                     is_diagonal ? multiply(b, states[0], as_floats(s, gate->recurrent))
                                 : tope_tfl_dense(s, states[0], gate->recurrent));
  if (gate->peephole >= 0) x = add(b, x, multiply(b, states[1], as_floats(s, gate->peephole)));
  if (gate->norm >= 0)
    x = tope_tfl_add_bias(b, multiply(b, normalize(b, x), s->in[gate->norm]), s->in[gate->bias]);
  return which == TOPE_TFL_CELL_GATE ? tope_tfl_activate(b, x, tope_tfl_activation(s))
                                     : tope_logistic(b, x);
}

static tope_value clip(const tope_site *s, tope_value x, const char *option) {
  float limit = tope_tfl_real_option(s, option);
  return limit > 0 ? clamp(s->b, x, -limit, limit) : x;
}

static void float_step(const tope_site *s, const void *cell, const tope_value *inputs,
                       tope_value *states) {
  tope_builder *b = s->b;
  const tope_tfl_lstm *lstm = cell;
  tope_value forget = gate_value(s, lstm, TOPE_TFL_FORGET_GATE, inputs, states);
  tope_value admit = lstm->first_gate ? onto(b, TOPE_OP_SUB, 1, forget)
                                      : gate_value(s, lstm, TOPE_TFL_INPUT_GATE, inputs, states);
  tope_value fresh = multiply(b, admit, gate_value(s, lstm, TOPE_TFL_CELL_GATE, inputs, states));
  states[1] = clip(s, add(b, multiply(b, forget, states[1]), fresh), "cell_clip");
  tope_value y = gate_value(s, lstm, TOPE_TFL_OUTPUT_GATE, inputs, states);
  y = multiply(b, y, tope_tfl_activate(b, states[1], tope_tfl_activation(s)));
  if (lstm->projection >= 0) {
    y = tope_tfl_add_bias(b, tope_tfl_dense(s, y, lstm->projection),
                          tope_tfl_optional(s, lstm->projection_bias));
    y = clip(s, y, "projection_clip");
  }
  states[0] = y;
}

static tope_value lstm_direction(const tope_site *s, bool backwards, tope_value x,
                                 tope_value auxiliary) {
  tope_tfl_lstm lstm = find_parts(s, backwards);
  int64_t cells = s->in[lstm.gates[TOPE_TFL_OUTPUT_GATE].input]->type.dims[0];
  tope_tfl_recurrence r = {
      s,
      .input_count = TOPE_TFL_GATES,
      .state_count = 2,
      .states = {lstm.output_state, lstm.cell_state},
      .widths = {lstm.projection < 0 ? cells : s->in[lstm.projection]->type.dims[0], cells},
      .backwards = backwards,
      .step = float_step,
      .cell = &lstm};
  if (x && !holds_floats(x)) tope_tfl_integer_lstm(&r, &lstm, x);
  for (int i = lstm.first_gate; i < TOPE_TFL_GATES && holds_floats(x); i++) {
    const struct tope_tfl_gate *gate = &lstm.gates[i];
    r.inputs[i] = tope_tfl_dense(s, x, gate->input);
    if (gate->norm < 0) r.inputs[i] = tope_tfl_add_bias(s->b, r.inputs[i], s->in[gate->bias]);
    if (auxiliary)
      r.inputs[i] = add(s->b, r.inputs[i], tope_tfl_dense(s, auxiliary, gate->auxiliary));
  }
  return tope_tfl_recur(&r);
}

static tope_value one_way(const tope_site *s) {
  if (tope_tfl_option(s, "basic"))
    return tope_build_fail(s->b, TOPE_UNSUPPORTED, "the BASIC kernel is unsupported");
  if (!tope_tfl_expect(s, s->count == ONE_WAY_NORMS || s->count == ONE_WAY_NORMS + TOPE_TFL_GATES,
                       "20 or 24 operands"))
    return NULL;
  tope_value y = tope_tfl_like_input(s, lstm_direction(s, false, tope_tfl_sequence(s, 0), NULL));
  tope_define_results(s, &y, 1);
  return NULL;
}

static tope_value two_way(const tope_site *s) {
  return tope_tfl_both_directions(s, lstm_direction, TWO_WAY_AUXILIARY,
                                  TWO_WAY_AUXILIARY_WEIGHTS + TOPE_TFL_FORGET_GATE);
}

const tope_rule tope_tfl_lstm_rules[] = {
    {"tfl.bidirectional_sequence_lstm", 48, TOPE_ANY, two_way},
    {"tfl.lstm", TOPE_ANY, TOPE_ANY, one_way},
    {"tfl.unidirectional_sequence_lstm", TOPE_ANY, TOPE_ANY, one_way},
    {0},
};
