/* The built-in activations. Each takes its steps for several vectors at once, since one vector's
 * are a chain so long that the processor sees too little beyond it. */

enum { ACTIVATION_ROWS = 4 };

/* x / (1 + exp(-gate)), by the steps of one_plus_exp_f32. */
VECTOR_FUNCTION void apply_gate(vf *x, const vf *gate, int rows) {
  vf rest[ACTIVATION_ROWS], rounded[ACTIVATION_ROWS], curve[ACTIVATION_ROWS];
  FOR_EACH_ROW(rows) rest[r] = one_plus_exp_remainder(-gate[r], &rounded[r]);
  FOR_EACH_ROW(rows) curve[r] = exp_curve(rest[r], 2);
  FOR_EACH_ROW(rows) x[r] /= one_plus_exp_total(curve[r], rest[r], rounded[r]);
}

/* (1 + tanh(u)) / 2 is the logistic function of 2 u. */
VECTOR_FUNCTION void tanh_gelu(vf *x, int rows) {
  const float linear = (float)(2 * TOPE_GELU_SLOPE),
              cubic = (float)(2 * TOPE_GELU_SLOPE * TOPE_GELU_BEND);
  vf gate[ACTIVATION_ROWS];
  FOR_EACH_ROW(rows) gate[r] = x[r] * horner(splat(cubic), x[r] * x[r], linear);
  apply_gate(x, gate, rows);
}

/* The normal distribution's tail beyond a is 2^(a P(a) - 1). At the limit on a that exponent rounds
 * to -127, of which power_of_two makes 0. tools/fit_vector_math.py derives the polynomials. */
VECTOR_FUNCTION void gelu(vf *x, int rows) {
  static const float slope[] = {-2.84171074e-06F, 3.94601921e-05F, -0.000186578109F,
                                -0.000135957976F, 0.00706211245F,  -0.0524952449F,
                                -0.459208518F,    -1.15110517F},
                     power[] = {0.000152916167F,
                                0.00133909821F,
                                0.00961865298F,
                                0.0555035956F,
                                0.240226462F,
                                0.693147182F,
                                1};
  vf a[ACTIVATION_ROWS], p[ACTIVATION_ROWS], rounded[ACTIVATION_ROWS], fraction[ACTIVATION_ROWS];
  FOR_EACH_ROW(rows) a[r] = (vf)min_i32((vi)magnitude(x[r]), (vi)splat(9.953125F));
  polynomials(p, a, slope, sizeof slope / sizeof *slope, rows);
  FOR_EACH_ROW(rows) rounded[r] = horner(p[r], a[r], ROUNDER - 1);
  FOR_EACH_ROW(rows) fraction[r] = mad(p[r], a[r], (ROUNDER - 1) - rounded[r]);
  polynomials(p, fraction, power, sizeof power / sizeof *power, rows);
  FOR_EACH_ROW(rows) {
    /* The tail itself, or 1 less the tail. */
    const vu is_positive = (vu) ~((vi)x[r] >> 31);
    const vf scale = (vf)((vu)power_of_two(rounded[r]) | is_positive << 31);
    x[r] *= mad(p[r], scale, (vf)(is_positive & (vu)splat(1)));
  }
}

VECTOR_FUNCTION void activate(tope_activation activation, vf *x, int rows) {
  if (activation == TOPE_SILU) apply_gate(x, x, rows);
  if (activation == TOPE_GELU) gelu(x, rows);
  if (activation == TOPE_TANH_GELU) tanh_gelu(x, rows);
}
