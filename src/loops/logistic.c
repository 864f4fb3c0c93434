/* Shortens the logistic function and what is built on it, such as SiLU, which can take longer than
 * the shallow product before them. */
#include "loops/kernel.h"

static void count_reader(void *state, tope_expr *input) {
  (void)state;
  input->readers++;
}

/* 1 + exp(x) needs none of the steps with which exp reaches the denormals. */
static void absorb_one(tope_expr *sum, int side) {
  const tope_expr *power = sum->args[side];
  if (!tope_expr_is_op(sum, TOPE_OP_ADD) || !tope_expr_is_op(power, TOPE_OP_EXP) ||
      power->adds_one || power->readers > 1 || !tope_expr_is_one(sum->args[1 - side]))
    return;
  sum->op = TOPE_OP_EXP;
  sum->adds_one = true;
  sum->args[0] = power->args[0];
  sum->args[1] = NULL;
}

/* y * (1 / d) becomes y / d. As d is at least 1, that changes nothing but a rounding. */
static void absorb_factor(tope_expr *product, int side) {
  const tope_expr *logistic = product->args[side];
  if (!tope_expr_is_op(product, TOPE_OP_MUL) || !tope_expr_is_op(logistic, TOPE_OP_DIV) ||
      logistic->readers > 1 || !tope_expr_is_one(logistic->args[0]) ||
      !logistic->args[1]->adds_one || logistic->depends != product->depends)
    return;
  product->op = TOPE_OP_DIV;
  product->args[0] = product->args[1 - side];
  product->args[1] = logistic->args[1];
}

static void try_each_side(tope_kernel *k, void (*absorb)(tope_expr *, int)) {
  for (int i = 0; i < k->exprs.count; i++) {
    tope_expr *e = k->exprs.at[i];
    for (int side = 0; side < 2 && e->dtype == TOPE_F32 && e->args[1]; side++) absorb(e, side);
  }
}

void tope_shorten_logistics(tope_kernel *k) {
  for (int i = 0; i < k->exprs.count; i++) tope_visit_inputs(k->exprs.at[i], count_reader, NULL);
  try_each_side(k, absorb_one);
  try_each_side(k, absorb_factor);
}
