/* Random ops that combine many elements, and control flow. */
#include "graphs/generator.h"

/* Whether sums of small whole numbers are exact. Narrower floats are summed in f32 too, but may
 * lack a zero or a sign. */
static bool sums_exactly(tope_dtype dtype) {
  return !tope_is_complex(dtype) && (!tope_is_float(dtype) || tope_dtype_size(dtype) > 1);
}

/* The sign of a sum of zeros follows its order. */
static tope_value without_minus_zero(generator *g, tope_value x) {
  return x && tope_is_float(x->type.dtype)
             ? tope_binary(g->b, TOPE_OP_ADD, x, tope_splat_like(g->b, x, 0))
             : x;
}

static tope_op random_combiner(generator *g) {
  static const tope_op combiners[] = {TOPE_OP_ADD, TOPE_OP_ADD, TOPE_OP_MAX, TOPE_OP_MIN,
                                      TOPE_OP_MUL, TOPE_OP_AND, TOPE_OP_OR,  TOPE_OP_XOR};
  return combiners[between(g, 0, TOPE_COUNT(combiners) - 1)];
}

static tope_value fit_for(generator *g, tope_op combiner, tope_value x) {
  if (!sums_exactly(x->type.dtype)) return NULL;
  return combiner == TOPE_OP_ADD   ? small_whole(g, x, 8)
         : combiner == TOPE_OP_MUL ? small_whole(g, x, 1)
                                   : x;
}

/* Often it is spread over its operand again, as in a softmax. */
tope_value reduction(generator *g, tope_value x) {
  const tope_op combiner = random_combiner(g);
  const uint32_t all = tope_all_axes(&x->type),
                 axes = one_in(g, 2) ? all & ~(all >> 1) : (uint32_t)between(g, 0, all);
  tope_value total =
      without_minus_zero(g, tope_reduce(g->b, combiner, fit_for(g, combiner, x), axes));
  if (!total || one_in(g, 2)) return total;
  return tope_binary(g->b, x->type.dtype == TOPE_BOOL ? TOPE_OP_XOR : TOPE_OP_SUB, x,
                     tope_expand(g->b, total, &x->type, all & ~axes));
}

static tope_window random_sliding(generator *g) {
  tope_window w = {between(g, 1, 3), 0, 1, 0, 0};
  w.stride = between(g, 1, 2);
  w.dilation += one_in(g, 4);
  w.low = between(g, 0, 2);
  w.high = between(g, 0, 2);
  return w;
}

tope_value pooling(generator *g, tope_value x) {
  const tope_op combiner = random_combiner(g);
  tope_window windows[TOPE_MAX_RANK];
  for (int axis = 0; axis < x->type.rank; axis++)
    windows[axis] = one_in(g, 2) ? random_sliding(g) : (tope_window){1, 1, 1, 0, 0};
  x = fit_for(g, combiner, x);
  return x ? without_minus_zero(g, tope_reduce_windows(g->b, combiner, x, windows)) : NULL;
}

/* An i32 that is known to be short reaches the tuned kernels. */
static tope_value as_factor(generator *g, tope_value x) {
  if (!x || x->type.dtype != TOPE_I32 || one_in(g, 4)) return small_whole(g, x, 4);
  return tope_convert(g->b, tope_convert(g->b, x, one_in(g, 2) ? TOPE_I8 : TOPE_U8), TOPE_I32);
}

static tope_value with_rank(generator *g, tope_value x, int rank) {
  tope_type shape = {.rank = rank};
  for (int axis = 0; axis < rank; axis++) shape.dims[axis] = 1;
  for (int axis = 0; axis < x->type.rank; axis++)
    shape.dims[tope_max(rank - x->type.rank + axis, 0)] *= x->type.dims[axis];
  return sums_exactly(x->type.dtype) ? tope_reshape(g->b, x, &shape) : NULL;
}

tope_value product(generator *g, tope_value x) {
  if (!(x = with_rank(g, x, 3))) return NULL;
  const bool is_left = one_in(g, 2);
  tope_type type = x->type;
  type.dims[1 + !is_left] = x->type.dims[1 + is_left];
  type.dims[1 + is_left] = random_size(g);
  if (tope_type_count(&type) > 4 * g->most_elements) return NULL;
  tope_value y = as_factor(g, value_like(g, &type));
  x = as_factor(g, x);
  return without_minus_zero(g, is_left ? tope_dot(g->b, x, y) : tope_dot(g->b, y, x));
}

/* With fewer than 16 outputs in a group it never runs by Winograd's method, which rounds. */
tope_value convolution(generator *g, tope_value x) {
  const int space = (int)between(g, 1, 2);
  if (!(x = with_rank(g, x, space + 2))) return NULL;
  const int64_t channels = x->type.dims[space + 1];
  const int64_t groups = channels > 1 && one_in(g, 2)        ? channels
                         : channels % 2 == 0 && one_in(g, 2) ? 2
                                                             : 1;
  tope_type filter = {x->type.dtype, space + 2};
  tope_window windows[2];
  for (int axis = 0; axis < space; axis++)
    filter.dims[axis] = (windows[axis] = random_sliding(g)).size;
  filter.dims[space] = channels / groups;
  filter.dims[space + 1] = groups * (groups > 2 ? 1 + one_in(g, 4) : between(g, 1, 15));
  if (tope_type_count(&filter) > 4 * g->most_elements) return NULL;
  tope_value weights = as_factor(g, without_nan(g, value_like(g, &filter)));
  return without_minus_zero(g, tope_conv(g->b, as_factor(g, x), weights, windows, groups));
}

/* These three go in order, so they may combine in any way. */
static const tope_graph *random_body(generator *g, tope_dtype dtype) {
  static const tope_op ops[] = {TOPE_OP_SUB, TOPE_OP_MAX, TOPE_OP_XOR, TOPE_OP_BARRIER};
  return tope_binary_region(g->b, ops[between(g, 0, TOPE_COUNT(ops) - 1)], dtype);
}

static tope_value first_of(tope_nodes results) { return results.count ? results.at[0] : NULL; }

tope_value folding(generator *g, tope_value x) {
  if (!x->type.rank) return NULL;
  const int axis = (int)between(g, 0, x->type.rank - 1);
  const tope_type rest = tope_keep_axes(&x->type, tope_all_axes(&x->type) & ~(1U << axis));
  const tope_nodes operands = {.at = (tope_value[]){value_like(g, &rest), x}, .count = 2};
  const tope_graph *body = random_body(g, x->type.dtype);
  return first_of(one_in(g, 2) ? tope_scan(g->b, operands, axis, body)
                               : tope_fold(g->b, operands, 1U << axis, body));
}

tope_value scattering(generator *g, tope_value x) {
  tope_type points = tope_retype(&x->type, TOPE_I64);
  tope_value indices[TOPE_MAX_RANK];
  for (int axis = 0; axis < points.rank; axis++)
    points.dims[axis] = one_in(g, 2) ? points.dims[axis] : between(g, 0, 5);
  if (tope_type_count(&points) > g->most_elements) return NULL;
  for (int axis = 0; axis < points.rank; axis++)
    indices[axis] = one_in(g, 2) ? value_like(g, &points) : tope_iota(g->b, &points, axis);
  const tope_type updates = tope_retype(&points, x->type.dtype),
                  masks = tope_retype(&points, TOPE_BOOL);
  tope_value update = value_like(g, &updates), mask = one_in(g, 2) ? value_like(g, &masks) : NULL;
  return first_of(tope_scatter(g->b, (tope_nodes){.at = &x, .count = 1}, &update, mask, indices,
                               random_body(g, x->type.dtype), false));
}

tope_value sorting(generator *g, tope_value x) {
  if (!x->type.rank || tope_is_complex(x->type.dtype)) return NULL;
  const int axis = (int)between(g, 0, x->type.rank - 1);
  tope_value keys = without_nan(g, x);
  tope_value order = tope_sort_order(g->b, (tope_nodes){.at = &keys, .count = 1}, axis,
                                     tope_binary_region(g->b, TOPE_OP_LT, x->type.dtype));
  return one_in(g, 3) ? order : tope_take_along(g->b, x, order, axis);
}

/* A few ops in a region that keep the type, and may read values from outside. */
static tope_value change(const generator *outer, tope_builder *b, tope_value x) {
  static op_maker *const makers[] = {exact_op,  exact_op, selection, updating,
                                     reduction, sorting,  scattering};
  generator g = *outer;
  g.b = b;
  g.is_in_region = true;
  for (int64_t left = between(&g, 0, 4); left > 0; left--) {
    tope_value y = makers[between(&g, 0, TOPE_COUNT(makers) - 1)](&g, x);
    if (y && tope_type_equal(&y->type, &x->type)) x = y;
    b->status = TOPE_OK;
  }
  return x;
}

typedef struct {
  generator *g;
  tope_value x;
  int64_t rounds;
} control;

static tope_nodes listed(tope_builder *b, const tope_value *values, int count) {
  return (tope_nodes){.at = tope_copy(b->arena, values, (size_t)count * sizeof(tope_value)),
                      .count = count};
}

/* The two tensors may change places in each round. */
static tope_nodes make_loop(tope_builder *b, void *state, int which, tope_nodes in) {
  const control *c = state;
  if (which == TOPE_WHILE_TEST)
    return listed(b,
                  (tope_value[]){tope_binary(b, TOPE_OP_LT, in.at[0],
                                             tope_splat_like(b, in.at[0], (double)c->rounds))},
                  1);
  tope_value next = tope_binary(b, TOPE_OP_ADD, in.at[0], tope_splat_like(b, in.at[0], 1));
  tope_value first = change(c->g, b, in.at[1]), second = change(c->g, b, in.at[2]);
  const bool swaps = one_in(c->g, 2);
  return listed(b, (tope_value[]){next, swaps ? second : first, swaps ? first : second}, 3);
}

tope_value looping(generator *g, tope_value x) {
  tope_value states[] = {tope_splat(g->b, &(tope_type){TOPE_I32}, (tope_scalar){0}), x,
                         value_like(g, &x->type)};
  if (!states[2]) return NULL;
  tope_nodes last =
      tope_while(g->b, listed(g->b, states, 3), make_loop, &(control){g, x, between(g, 0, 3)});
  return last.count ? last.at[between(g, 1, 2)] : NULL;
}

static tope_nodes make_branch(tope_builder *b, void *state, int which, tope_nodes in) {
  (void)which, (void)in;
  const control *c = state;
  return listed(b, (tope_value[]){change(c->g, b, c->x)}, 1);
}

tope_value branching(generator *g, tope_value x) {
  tope_value index = value_like(g, &(tope_type){TOPE_I32});
  return first_of(tope_case(g->b, index, (int)between(g, 1, 3), make_branch, &(control){g, x}));
}
