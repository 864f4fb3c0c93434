/* The loop over a sequence, and the simple recurrent ops: RNN and SVDF. */
#include "import/tflite/recurrent.h"

static tope_value in_time_order(const tope_site *s, tope_value x) {
  return tope_tfl_option(s, "time_major") ? x : tope_transpose(s->b, x, (int64_t[]){1, 0, 2});
}

tope_value tope_tfl_sequence(const tope_site *s, int operand) {
  if (!tope_tfl_expect_rank(s, operand, 2, 3)) return NULL;
  tope_value x = s->in[operand];
  return x->type.rank == 3 ? in_time_order(s, x)
                           : tope_reshape(s->b, x, SHAPE(1, x->type.dims[0], x->type.dims[1]));
}

tope_value tope_tfl_like_input(const tope_site *s, tope_value sequence) {
  return s->in[0]->type.rank == 3 ? in_time_order(s, sequence)
                                  : tope_tfl_pick(s->b, sequence, 0, 0);
}

/* The loop carries these, and then the recurrence's states. */
enum { COUNTER, OUTPUTS, STATES };

static tope_nodes make_step(tope_builder *b, void *state, int which, tope_nodes carried) {
  const tope_tfl_recurrence *r = state;
  tope_nodes next = {0};
  if (b->status != TOPE_OK) return next;
  tope_value counter = carried.at[COUNTER];
  double steps = (double)carried.at[OUTPUTS]->type.dims[0];
  if (which == TOPE_WHILE_TEST) {
    TOPE_PUSH(b->arena, next, with(b, TOPE_OP_LT, counter, steps));
    return next;
  }
  for (int i = 0; i < carried.count; i++) TOPE_PUSH(b->arena, next, carried.at[i]);
  tope_value time = r->backwards ? onto(b, TOPE_OP_SUB, steps - 1, counter) : counter,
             zero = scalar(b, TOPE_I64, 0);
  tope_value inputs[TOPE_TFL_MOST_INPUTS];
  for (int i = 0; i < r->input_count; i++) inputs[i] = tope_tfl_take(b, r->inputs[i], 0, time);
  tope_site inside = *r->s;
  inside.b = b;
  r->step(&inside, r->cell, inputs, next.at + STATES);
  const int64_t *sizes = carried.at[OUTPUTS]->type.dims;
  tope_value output = tope_reshape(b, next.at[STATES], SHAPE(1, sizes[1], sizes[2]));
  next.at[OUTPUTS] =
      tope_dynamic_update(b, carried.at[OUTPUTS], output, (tope_value[]){time, zero, zero});
  next.at[COUNTER] = offset_by(b, counter, 1);
  return next;
}

tope_value tope_tfl_recur(const tope_tfl_recurrence *r) {
  const tope_site *s = r->s;
  tope_builder *b = s->b;
  if (b->status != TOPE_OK) return NULL;
  const int64_t *sizes = r->inputs[r->input_count - 1]->type.dims;
  tope_type outputs = {s->in[r->states[0]]->type.dtype, 3, {sizes[0], sizes[1], r->widths[0]}};
  tope_value values[STATES + TOPE_TFL_MOST_STATES] = {scalar(b, TOPE_I64, 0)};
  values[OUTPUTS] = tope_splat(b, &outputs, (tope_scalar){0});
  for (int i = 0; i < r->state_count; i++)
    values[STATES + i] = tope_reshape(b, s->in[r->states[i]], SHAPE(sizes[1], r->widths[i]));
  tope_nodes carried = {values, STATES + r->state_count, 0};
  if (b->status == TOPE_OK && sizes[0] == 1)
    carried = make_step(b, (void *)r, TOPE_WHILE_BODY, carried);
  if (b->status == TOPE_OK && sizes[0] > 1) carried = tope_while(b, carried, make_step, (void *)r);
  if (b->status != TOPE_OK) return NULL;
  for (int i = 0; i < r->state_count; i++)
    tope_tfl_update_state(s, r->states[i], carried.at[STATES + i]);
  return carried.at[OUTPUTS];
}

/* An auxiliary input without weights is the backward direction's own input. */
tope_value tope_tfl_both_directions(const tope_site *s, tope_tfl_direction *run, int auxiliary,
                                    int weights) {
  tope_value x = tope_tfl_sequence(s, 0),
             other = tope_tfl_has(s, auxiliary) ? tope_tfl_sequence(s, auxiliary) : NULL;
  bool is_weighted = tope_tfl_has(s, weights);
  tope_value results[2];
  for (int backwards = 0; backwards < 2; backwards++) {
    tope_value input = backwards && other && !is_weighted ? other : x;
    results[backwards] =
        tope_tfl_like_input(s, run(s, backwards, input, is_weighted ? other : NULL));
  }
  bool merges = tope_tfl_option(s, "merge_outputs");
  if (merges) results[0] = tope_concat(s->b, results, 2, s->in[0]->type.rank - 1);
  tope_define_results(s, results, merges ? 1 : 2);
  return NULL;
}

/* A direction's operands, from its first. */
enum { RNN_WEIGHTS, RNN_RECURRENT, RNN_BIAS, RNN_STATE, RNN_OPERANDS };
enum { RNN_AUXILIARY = 1 + 2 * RNN_OPERANDS, RNN_AUXILIARY_WEIGHTS };

static void rnn_step(const tope_site *s, const void *first, const tope_value *inputs,
                     tope_value *states) {
  tope_value sums =
      add(s->b, inputs[0], tope_tfl_dense(s, states[0], *(const int *)first + RNN_RECURRENT));
  states[0] = tope_tfl_activate(s->b, sums, tope_tfl_activation(s));
}

static tope_value rnn_direction(const tope_site *s, bool backwards, tope_value x,
                                tope_value auxiliary) {
  int first = 1 + backwards * RNN_OPERANDS;
  x = tope_tfl_add_bias(s->b, tope_tfl_dense(s, x, first + RNN_WEIGHTS), s->in[first + RNN_BIAS]);
  if (auxiliary) x = add(s->b, x, tope_tfl_dense(s, auxiliary, RNN_AUXILIARY_WEIGHTS + backwards));
  return tope_tfl_recur(&(tope_tfl_recurrence){s,
                                               {x},
                                               1,
                                               1,
                                               {first + RNN_STATE},
                                               {s->in[first]->type.dims[0]},
                                               backwards,
                                               rnn_step,
                                               &first});
}

static tope_value rnn(const tope_site *s) {
  return tope_tfl_like_input(s, rnn_direction(s, false, tope_tfl_sequence(s, 0), NULL));
}

static tope_value bidirectional_rnn(const tope_site *s) {
  return tope_tfl_both_directions(s, rnn_direction, RNN_AUXILIARY, RNN_AUXILIARY_WEIGHTS);
}

enum { SVDF_INPUT, SVDF_FEATURE_WEIGHTS, SVDF_TIME_WEIGHTS, SVDF_BIAS, SVDF_STATE };

static tope_value integer_features(const tope_site *s) {
  tope_builder *b = s->b;
  tope_tfl_quant in = tope_tfl_input_quant(s, SVDF_INPUT),
                 state = tope_tfl_input_quant(s, SVDF_STATE);
  tope_value weights =
      tope_convert(b, tope_transpose(b, s->in[SVDF_FEATURE_WEIGHTS], (int64_t[]){1, 0}), TOPE_I32);
  tope_value sums =
      tope_tfl_matmul(b, tope_tfl_centered(b, s->in[SVDF_INPUT], &in, TOPE_I32), weights);
  sums = tope_tfl_rescale(
      b, sums, in.scale * tope_tfl_input_quant(s, SVDF_FEATURE_WEIGHTS).scale / state.scale);
  return tope_tfl_saturate(b, sums, &state, TOPE_TFL_NONE);
}

/* Each filter makes one feature of the input, remembers its last few, and weighs them. `rank`
 * filters add up to one output. */
static tope_value svdf(const tope_site *s) {
  tope_builder *b = s->b;
  for (int i = SVDF_INPUT; i <= SVDF_TIME_WEIGHTS; i++) tope_tfl_expect_rank(s, i, 2, 2);
  tope_value weights = s->in[SVDF_TIME_WEIGHTS];
  int64_t batch = s->in[SVDF_INPUT]->type.dims[0], rank = tope_int_attr(s, "rank");
  int64_t filters = weights->type.dims[0], memory = weights->type.dims[1];
  if (!tope_tfl_expect(s, rank > 0 && filters % rank == 0 && memory > 0,
                       "a rank that divides the filters, and some memory"))
    return NULL;
  bool is_float = holds_floats(s->in[SVDF_INPUT]);
  tope_value features =
      is_float ? tope_tfl_dense(s, s->in[SVDF_INPUT], SVDF_FEATURE_WEIGHTS) : integer_features(s);
  tope_value parts[2] = {tope_reshape(b, s->in[SVDF_STATE], SHAPE(batch, filters, memory))};
  parts[0] = tope_slice_along(b, parts[0], 2, memory > 1, memory - 1);
  parts[1] = tope_reshape(b, features, SHAPE(batch, filters, 1));
  tope_value state = tope_concat(b, parts, 2, 2);
  tope_tfl_update_state(s, SVDF_STATE, state);

  tope_tfl_quant time = tope_tfl_quant_of(s->op->operands.at[SVDF_TIME_WEIGHTS]->type);
  if (is_float) {
    weights = tope_tfl_dequantize(b, tope_tfl_signed_weights(b, weights), &time);
  } else {
    tope_tfl_quant kept = tope_tfl_input_quant(s, SVDF_STATE);
    weights = tope_convert(b, weights, TOPE_I32);
    state = tope_tfl_centered(b, state, &kept, TOPE_I32);
  }
  tope_value y =
      tope_reshape(b, multiply(b, state, weights), SHAPE(batch, filters / rank, rank * memory));
  y = tope_tfl_add_bias(b, tope_reduce(b, TOPE_OP_ADD, y, 1U << 2),
                        tope_tfl_optional(s, SVDF_BIAS));
  if (is_float) return tope_tfl_activate(b, y, tope_tfl_activation(s));
  tope_tfl_quant out = tope_tfl_output_quant(s);
  y = tope_tfl_rescale(b, y, tope_tfl_input_quant(s, SVDF_STATE).scale * time.scale / out.scale);
  return tope_tfl_saturate(b, y, &out, TOPE_TFL_NONE);
}

const tope_rule tope_tfl_recurrent_rules[] = {
    {"tfl.bidirectional_sequence_rnn", 12, TOPE_ANY, bidirectional_rnn},
    {"tfl.rnn", 5, 1, rnn},
    {"tfl.svdf", 5, 1, svdf},
    {"tfl.unidirectional_sequence_rnn", 5, 1, rnn},
    {0},
};
