/* Recognises the activations that the tuned kernels have built in. */
#include <math.h>

#include "plan/tuned_job.h"

/* Each reader of the product has an expression of its own for it. */
static bool is_same(const tope_expr *a, const tope_expr *b) {
  return a == b || (a->kind == TOPE_EXPR_TILE && b->kind == TOPE_EXPR_TILE);
}

/* Whether `e` is 1 + exp(-x). */
static bool is_logistic_denominator(const tope_expr *e, const tope_expr *x) {
  for (int side = 0; side < 2 && tope_expr_is_op(e, TOPE_OP_ADD); side++) {
    const tope_expr *power = e->args[1 - side];
    if (tope_expr_is_one(e->args[side]) && tope_expr_is_op(power, TOPE_OP_EXP))
      return tope_expr_is_op(power->args[0], TOPE_OP_NEG) && is_same(power->args[0]->args[0], x);
  }
  return false;
}

/* The x of x * (1 / (1 + exp(-x))) or of x / (1 + exp(-x)); else NULL. */
static const tope_expr *match_silu(const tope_expr *e) {
  if (tope_expr_is_op(e, TOPE_OP_DIV) && is_logistic_denominator(e->args[1], e->args[0]))
    return e->args[0];
  for (int side = 0; side < 2 && tope_expr_is_op(e, TOPE_OP_MUL); side++) {
    const tope_expr *x = e->args[side], *logistic = e->args[1 - side];
    if (tope_expr_is_op(logistic, TOPE_OP_DIV) && tope_expr_is_one(logistic->args[0]) &&
        is_logistic_denominator(logistic->args[1], x))
      return x;
  }
  return NULL;
}

/* GELU has too many spellings to list. Each multiplies out to the same polynomial in x and in one
 * call of erf or tanh, whose argument is a polynomial too. */
enum { POWERS = 4, MOST_EXPRESSIONS = 40, MOST_VISITS = 48 };

typedef struct {
  double at[2][POWERS]; /* By the power of the call, and that of x. */
} polynomial;

typedef struct {
  const tope_expr *x, *call;
  int visits;
} expansion;

static bool multiply(const polynomial *a, const polynomial *b, polynomial *product) {
  *product = (polynomial){0};
  for (int i = 0; i < 2 * POWERS; i++) {
    for (int j = 0; j < 2 * POWERS; j++) {
      const double term = a->at[i / POWERS][i % POWERS] * b->at[j / POWERS][j % POWERS];
      const int calls = i / POWERS + j / POWERS, power = i % POWERS + j % POWERS;
      if (term == 0) continue;
      if (calls > 1 || power >= POWERS) return false;
      product->at[calls][power] += term;
    }
  }
  return true;
}

/* False if terms would cancel, which rounds away digits that the model means to lose. */
static bool add(const polynomial *a, const polynomial *b, polynomial *sum) {
  for (int calls = 0; calls < 2; calls++) {
    for (int power = 0; power < POWERS; power++) {
      if (a->at[calls][power] * b->at[calls][power] < 0) return false;
      sum->at[calls][power] = a->at[calls][power] + b->at[calls][power];
    }
  }
  return true;
}

static bool expand(expansion *in, const tope_expr *e, polynomial *p) {
  *p = (polynomial){0};
  if (++in->visits > MOST_VISITS) return false;
  if (is_same(e, in->x)) {
    p->at[0][1] = 1;
    return true;
  }
  if (e->kind == TOPE_EXPR_CONSTANT) {
    p->at[0][0] = e->constant.f;
    return e->constant.f != 0;
  }
  if (tope_expr_is_op(e, TOPE_OP_ERF) || tope_expr_is_op(e, TOPE_OP_TANH)) {
    if (!in->call) in->call = e;
    p->at[1][0] = 1;
    return in->call == e;
  }
  const bool divides = tope_expr_is_op(e, TOPE_OP_DIV) && e->args[1]->kind == TOPE_EXPR_CONSTANT;
  polynomial a, b;
  if (!(divides || tope_expr_is_op(e, TOPE_OP_MUL) || tope_expr_is_op(e, TOPE_OP_ADD)) ||
      !expand(in, e->args[0], &a) || !expand(in, e->args[1], &b))
    return false;
  if (divides) b.at[0][0] = 1 / b.at[0][0];
  return e->op == TOPE_OP_ADD ? add(&a, &b, p) : multiply(&a, &b, p);
}

/* Each coefficient may be off by what rounding two constants to f32 does. */
static bool expands_to(expansion *in, const tope_expr *e, polynomial expected) {
  polynomial p;
  if (!expand(in, e, &p)) return false;
  for (int i = 0; i < 2 * POWERS; i++) {
    const double wanted = expected.at[i / POWERS][i % POWERS];
    if (!(fabs(p.at[i / POWERS][i % POWERS] - wanted) <= wanted * 0x1p-23)) return false;
  }
  return true;
}

static tope_activation match_gelu(const tope_expr *e, const tope_expr *x) {
  expansion in = {x};
  if (!expands_to(&in, e, (polynomial){{{0, 0.5}, {0, 0.5}}})) return TOPE_NO_ACTIVATION;
  const bool is_exact = in.call->op == TOPE_OP_ERF;
  const polynomial exact = {{{0, M_SQRT1_2}}},
                   bent = {{{0, TOPE_GELU_SLOPE, 0, TOPE_GELU_SLOPE * TOPE_GELU_BEND}}};
  if (!expands_to(&in, in.call->args[0], is_exact ? exact : bent)) return TOPE_NO_ACTIVATION;
  return is_exact ? TOPE_GELU : TOPE_TANH_GELU;
}

tope_activation tope_match_activation(const tope_kernel *k, const tope_expr **input) {
  const tope_expr *value = tope_skip_copies(k->value);
  if ((*input = match_silu(value))) return TOPE_SILU;
  for (int i = 0; i < k->exprs.count && k->exprs.count <= MOST_EXPRESSIONS; i++) {
    const tope_activation found = match_gelu(value, *input = k->exprs.at[i]);
    if (found) return found;
  }
  return TOPE_NO_ACTIVATION;
}
