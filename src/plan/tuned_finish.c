/* Recognises the epilogues that the tiles have built in, working inwards from the result. */
#include <math.h>

#include "plan/tuned_job.h"

static bool is_bound(const tope_expr *e) {
  return e->kind == TOPE_EXPR_CONSTANT && isfinite(e->constant.f) &&
         !(e->constant.f == 0 && signbit(e->constant.f));
}

typedef struct {
  const tope_expr *x; /* NULL if the expression is no clamp. */
  float bound;
  bool is_lower, keeps_ties; /* Whether an x that equals the bound is the result. */
  bool replaces_nan;
} clamp;

/* select(a < b, ...) or select(a <= b, ...), of x and a bound, in any order. */
static clamp match_select(const tope_expr *e) {
  const tope_expr *test = e->args[0];
  const bool is_negated = tope_expr_is_op(test, TOPE_OP_NOT);
  if (is_negated) test = test->args[0];
  if (!tope_expr_is_op(test, TOPE_OP_LT) && !tope_expr_is_op(test, TOPE_OP_LE)) return (clamp){0};
  const tope_expr *if_true = e->args[1 + is_negated], *if_false = e->args[2 - is_negated];
  const bool passes_nan = is_bound(if_true);
  const tope_expr *bound = passes_nan ? if_true : if_false, *x = passes_nan ? if_false : if_true;
  const bool x_is_left = test->args[0] == x, is_lower = x_is_left == passes_nan;
  const tope_expr *compared = test->args[x_is_left];
  if (test->args[!x_is_left] != x || !is_bound(bound) || !is_bound(compared) ||
      compared->constant.f != bound->constant.f ||
      (!passes_nan && (!is_lower || test->op == TOPE_OP_LE)))
    return (clamp){0};
  return (clamp){x, (float)bound->constant.f, is_lower, (test->op == TOPE_OP_LT) == passes_nan,
                 !passes_nan};
}

static clamp match_clamp(const tope_expr *e) {
  if (tope_expr_is_op(e, TOPE_OP_SELECT)) return match_select(e);
  for (int side = 0;
       side < 2 && (tope_expr_is_op(e, TOPE_OP_MAX) || tope_expr_is_op(e, TOPE_OP_MIN)); side++) {
    if (is_bound(e->args[side])) {
      return (clamp){e->args[1 - side], (float)e->args[side]->constant.f, e->op == TOPE_OP_MAX,
                     e->op == TOPE_OP_MIN};
    }
  }
  return (clamp){0};
}

static const tope_expr *take_clamps(const tope_expr *e, tope_planned_finish *f) {
  for (clamp c; (c = match_clamp(e)).x; e = c.x) {
    float *bound = c.is_lower ? &f->lowest : &f->highest;
    if (!isinf(*bound) || (c.is_lower ? c.bound > f->highest : c.bound < f->lowest)) break;
    *bound = c.bound;
    if (c.bound == 0 && !c.keeps_ties) f->zero = 0;
    if (c.is_lower) f->nan_is_lowest = (int8_t)c.replaces_nan;
  }
  return e;
}

/* Takes `e op array`, for an array whose rows are `row_stride` apart, and returns what is left. */
static const tope_expr *take_array(const tope_kernel *k, const tope_expr *e, tope_op op,
                                   int64_t row_stride, tope_finish_array *array) {
  const int row = k->parallel.at[0], column = k->parallel.at[1];
  for (int side = 1; side >= 0 && tope_expr_is_op(e, op); side--) {
    const tope_expr *load = e->args[side];
    int64_t down, along;
    if (load->kind != TOPE_EXPR_LOAD || !tope_index_stride(load->index, row, &down) ||
        !tope_index_stride(load->index, column, &along) || along != 1 ||
        (down != row_stride && k->axes[row].extent > 1))
      continue;
    *array = (tope_finish_array){load->buffer, load->index->offset};
    return e->args[1 - side];
  }
  return e;
}

/* An index with run-time values would have expressions of other types behind it. */
static bool is_all_f32(const tope_kernel *k) {
  for (int i = 0; i < k->exprs.count; i++) {
    if (k->exprs.at[i]->dtype != TOPE_F32 && k->exprs.at[i]->dtype != TOPE_BOOL) return false;
  }
  return k->value->dtype == TOPE_F32;
}

tope_planned_finish tope_match_finish(const tope_job *job) {
  const tope_kernel *k = job->kernel;
  const tope_tuned_kind kind = job->tuned->step.kind;
  const tope_planned_finish none = {0};
  if (!k || k->output_count != 1 || k->form != TOPE_FORM_MAP || !is_all_f32(k)) return none;
  tope_planned_finish f = {
      .lowest = -INFINITY, .highest = INFINITY, .zero = -0.0F, .is_used = true};
  const tope_expr *e;
  f.activation = (int8_t)tope_match_activation(k, &e);
  if (!f.activation) e = take_clamps(tope_skip_copies(k->value), &f);
  if (kind != TOPE_TUNED_DEPTHWISE)
    e = take_array(k, e, TOPE_OP_ADD, k->axes[k->parallel.at[1]].extent, &f.residual);
  e = take_array(k, e, TOPE_OP_ADD, 0, &f.shift);
  e = take_array(k, e, TOPE_OP_MUL, 0, &f.scale);
  return e->kind == TOPE_EXPR_TILE ? f : none;
}
