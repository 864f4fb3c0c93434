/* Activation functions, as ops and fused into others. */
#include <math.h>

#include "import/tflite/rules.h"

bool tope_tfl_activation_range(int activation, double *low, double *high) {
  *low = activation == TOPE_TFL_NONE ? -INFINITY : activation == TOPE_TFL_RELU_N1_TO_1 ? -1 : 0;
  *high = activation == TOPE_TFL_RELU6 ? 6 : activation <= TOPE_TFL_RELU ? INFINITY : 1;
  return (activation >= TOPE_TFL_NONE && activation <= TOPE_TFL_RELU6) ||
         activation == TOPE_TFL_RELU_0_TO_1;
}

int tope_tfl_activation(const tope_site *s) { return (int)tope_tfl_option(s, "activation"); }

tope_value tope_tfl_activate(tope_builder *b, tope_value x, int activation) {
  double low, high;
  if (activation == TOPE_TFL_TANH) return tope_unary(b, TOPE_OP_TANH, x);
  if (activation == TOPE_TFL_SIGN_BIT && holds_floats(x)) {
    tope_value sign = onto(b, TOPE_OP_COPYSIGN, 1, x);
    return tope_convert(b, with(b, TOPE_OP_LT, sign, 0), x->type.dtype);
  }
  if (!tope_tfl_activation_range(activation, &low, &high))
    return tope_build_fail(b, TOPE_UNSUPPORTED, "the fused activation %d is unsupported",
                           activation);
  if (isfinite(low)) x = with(b, TOPE_OP_MAX, x, low);
  return isfinite(high) ? with(b, TOPE_OP_MIN, x, high) : x;
}

static tope_value relu(const tope_site *s) {
  if (!tope_tfl_is_quantized(s, 0)) return tope_tfl_activate(s->b, s->in[0], s->code);
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  tope_value x = tope_tfl_centered(s->b, s->in[0], &in, TOPE_I32);
  return tope_tfl_saturate(s->b, tope_tfl_rescale(s->b, x, in.scale / out.scale), &out, s->code);
}

/* x where it is not negative; elsewhere `below`, which is in the result's scale. */
static tope_value quantized_leak(const tope_site *s, tope_value x, tope_value below) {
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  tope_value above = tope_tfl_rescale(s->b, x, in.scale / out.scale);
  return tope_tfl_saturate(s->b, tope_tfl_choose(s->b, with(s->b, TOPE_OP_LT, x, 0), below, above),
                           &out, TOPE_TFL_NONE);
}

static tope_value leaky_relu(const tope_site *s) {
  tope_builder *b = s->b;
  float alpha = tope_tfl_real_option(s, "alpha");
  tope_value x = s->in[0];
  if (!tope_tfl_is_quantized(s, 0)) {
    tope_value below = with(b, TOPE_OP_MUL, x, alpha);
    return tope_select(b, onto(b, TOPE_OP_LT, 0, x), x, below);
  }
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  x = tope_tfl_centered(b, x, &in, TOPE_I32);
  tope_value below = tope_tfl_rescale(b, x, in.scale * fabsf(alpha) / out.scale);
  return quantized_leak(s, x, alpha < 0 ? tope_unary(b, TOPE_OP_NEG, below) : below);
}

static tope_value prelu(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  if (!tope_tfl_is_quantized(s, 0)) {
    tope_value below = multiply(b, x, s->in[1]);
    return tope_tfl_choose(b, onto(b, TOPE_OP_LE, 0, x), x, below);
  }
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), alpha = tope_tfl_input_quant(s, 1),
                 out = tope_tfl_output_quant(s);
  x = tope_tfl_centered(b, x, &in, TOPE_I32);
  tope_value below = multiply(b, x, tope_tfl_centered(b, s->in[1], &alpha, TOPE_I32));
  return quantized_leak(s, x, tope_tfl_rescale(b, below, in.scale * alpha.scale / out.scale));
}

/* The product of 16-bit numbers with 15 fractional bits, and a multiplier cut to that. */
static tope_value times16(tope_builder *b, tope_value x, tope_tfl_multiplier m) {
  x = with(b, TOPE_OP_MUL, x, (double)tope_min((m.value + (1 << 15)) >> 16, INT16_MAX));
  return with(b, TOPE_OP_SHR, offset_by(b, x, 1 << 14), 15);
}

static tope_value shift_left16(tope_builder *b, tope_value x, int bits) {
  return clamp(b, with(b, TOPE_OP_SHL, x, fmin(bits, 16)), INT16_MIN, INT16_MAX);
}

static tope_value quantized_hard_swish(const tope_site *s) {
  tope_builder *b = s->b;
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  float fine = (float)in.scale / 128;
  tope_tfl_multiplier to_output = tope_tfl_split_multiplier(fine / (float)out.scale);
  tope_tfl_multiplier to_gate = tope_tfl_split_multiplier(fine / (3.0F / 32768));
  if (!tope_tfl_expect(s, to_output.shift <= 0 && in.dtype != TOPE_I16,
                       "8 bits, and an output scale of at least 1/128 of the input's"))
    return NULL;
  tope_value x = with(b, TOPE_OP_SHL, tope_tfl_centered(b, s->in[0], &in, TOPE_I32), 7);
  /* x / 3, limited to [-1, 1], and then moved to [0, 1]. */
  tope_value gate =
      to_gate.shift > 0
          ? shift_left16(b, times16(b, shift_left16(b, x, to_gate.shift - 1), to_gate), 1)
          : tope_tfl_shift_right_by(b, times16(b, x, to_gate), -to_gate.shift);
  gate = with(b, TOPE_OP_SHR, offset_by(b, gate, 1 << 15), 1);
  tope_value y = with(b, TOPE_OP_DIV, multiply(b, gate, times16(b, x, to_output)), 1 << 15);
  return tope_tfl_saturate(b, tope_tfl_shift_right_by(b, y, -to_output.shift), &out, TOPE_TFL_NONE);
}

static tope_value hard_swish(const tope_site *s) {
  if (tope_tfl_is_quantized(s, 0)) return quantized_hard_swish(s);
  tope_value gate = clamp(s->b, offset_by(s->b, s->in[0], 3), 0, 6);
  return with(s->b, TOPE_OP_DIV, multiply(s->b, s->in[0], gate), 6);
}

static float logistic_of(float x) { return 1 / (1 + expf(-x)); }
static float elu_of(float x) { return x < 0 ? expm1f(x) : x; }
static float gelu_of(float x) { return 0.5F * x * erfcf(x * (float)-M_SQRT1_2); }
static float approximate_gelu_of(float x) {
  return 0.5F * x * (1 + tanhf((float)(M_2_SQRTPI * M_SQRT1_2) * (x + 0.044715F * x * x * x)));
}

static tope_value sigmoid(const tope_site *s) {
  bool is_tanh = s->code;
  if (!tope_tfl_is_quantized(s, 0))
    return is_tanh ? tope_unary(s->b, TOPE_OP_TANH, s->in[0]) : tope_logistic_rule(s);
  if (s->in[0]->type.dtype == TOPE_I16) return tope_tfl_sigmoid16(s, is_tanh);
  return tope_tfl_tabulate(s, is_tanh ? tanhf : logistic_of, NAN);
}

static tope_value elu(const tope_site *s) {
  if (tope_tfl_is_quantized(s, 0)) return tope_tfl_tabulate(s, elu_of, NAN);
  tope_value x = s->in[0], below = tope_unary(s->b, TOPE_OP_EXPM1, x);
  return tope_select(s->b, with(s->b, TOPE_OP_LT, x, 0), below, x);
}

static tope_value gelu(const tope_site *s) {
  tope_builder *b = s->b;
  bool approximate = tope_tfl_option(s, "approximate");
  if (tope_tfl_is_quantized(s, 0))
    return tope_tfl_tabulate(s, approximate ? approximate_gelu_of : gelu_of, NAN);
  tope_value x = s->in[0], gate;
  if (approximate) {
    tope_value inner = add(b, x, with(b, TOPE_OP_MUL, multiply(b, multiply(b, x, x), x), 0.044715));
    gate = tope_unary(b, TOPE_OP_TANH, with(b, TOPE_OP_MUL, inner, M_2_SQRTPI * M_SQRT1_2));
  } else {
    gate = tope_unary(b, TOPE_OP_ERF, with(b, TOPE_OP_MUL, x, M_SQRT1_2));
  }
  gate = offset_by(b, gate, 1);
  return multiply(b, with(b, TOPE_OP_MUL, x, 0.5), gate);
}

const tope_rule tope_tfl_activation_rules[] = {
    {"tfl.elu", 1, 1, elu},
    {"tfl.gelu", 1, 1, gelu},
    {"tfl.hard_swish", 1, 1, hard_swish},
    {"tfl.leaky_relu", 1, 1, leaky_relu},
    {"tfl.logistic", 1, 1, sigmoid, false},
    {"tfl.prelu", 2, 1, prelu},
    {"tfl.relu", 1, 1, relu, TOPE_TFL_RELU},
    {"tfl.relu6", 1, 1, relu, TOPE_TFL_RELU6},
    {"tfl.relu_0_to_1", 1, 1, relu, TOPE_TFL_RELU_0_TO_1},
    {"tfl.relu_n1_to_1", 1, 1, relu, TOPE_TFL_RELU_N1_TO_1},
    {"tfl.tanh", 1, 1, sigmoid, true},
    {0},
};
