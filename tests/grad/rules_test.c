/* Every derivative rule, against finite differences. */
#include "calls/calls.h"
#include "grad/differences.h"

/* Moves [-2, 2) to where the op is smooth and real. */
static tope_value in_domain(tope_builder *b, tope_op op, tope_value x) {
  switch (op) {
    case TOPE_OP_ASIN:
    case TOPE_OP_ACOS:
    case TOPE_OP_ATANH:
    case TOPE_OP_TAN: return times_number(b, x, 0.45);
    case TOPE_OP_SQRT:
    case TOPE_OP_RSQRT:
    case TOPE_OP_LOG:
    case TOPE_OP_LOG2:
    case TOPE_OP_LOG10:
    case TOPE_OP_LOG1P:
    case TOPE_OP_ACOSH:
    case TOPE_OP_POW: return plus_number(b, x, 3.5);
    default: return x;
  }
}

TEST(every_elementwise_op_on_floats) {
  tope_builder *b = new_function();
  tope_nodes results = {0};
  for (tope_op op = 0; op < TOPE_OP_COUNT; op++) {
    const tope_op_info *info = &tope_ops[op];
    bool changes_type = op == TOPE_OP_SELECT || op == TOPE_OP_CONVERT || op == TOPE_OP_BITCAST ||
                        op == TOPE_OP_REAL || op == TOPE_OP_IMAG;
    if (info->family != TOPE_FAMILY_ELEMENTWISE || !(info->kinds & TOPE_KIND_FLOAT) || changes_type)
      continue;
    tope_value x[3];
    for (int i = 0; i < info->arity; i++) x[i] = in_domain(b, op, tope_argument(b, F64(4)));
    TOPE_PUSH(b->arena, results, tope_emit(b, op, F64(4), x, info->arity, NULL));
  }
  assert_true(results.count >= 60);
  assert_gradient(b, joined(b, results.at, results.count));
}

TEST(selection_and_steps) {
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(6)), y = tope_argument(b, F64(6));
  tope_value whole = tope_convert(b, tope_convert(b, x, TOPE_I32), TOPE_F64);
  assert_gradient(b,
                  JOINED(b, tope_select(b, below(b, x, y), x, times(b, y, y)), times(b, whole, y),
                         tope_binary(b, TOPE_OP_MAX, x, tope_splat_like(b, x, 0)),
                         tope_unary(b, TOPE_OP_BARRIER, y),
                         tope_binary(b, TOPE_OP_POW, y, tope_splat_like(b, y, 5))));
}

TEST(views_and_joins) {
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(2, 3, 4)), y = tope_argument(b, F64(2, 1, 2));
  assert_gradient(
      b, JOINED(b, tope_transpose(b, x, INTS(2, 0, 1)),
                tope_broadcast(b, y, F64(2, 3, 2, 2), INTS(3, 1, 0)),
                tope_slice(b, x, F64(1, 2, 2), INTS(1, 2, 0), INTS(1, -2, 3)),
                tope_reverse(b, x, 5), tope_insert(b, x, y, INTS(0, 1, 3), INTS(1, 1, -2)),
                tope_pad(b, x, tope_argument(b, &(tope_type){.dtype = TOPE_F64}), INTS(1, -1, 0),
                         INTS(0, 2, -1), INTS(0, 1, 2))));
}

TEST(reductions_and_pooling) {
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(3, 5, 4));
  const tope_op combiners[] = {TOPE_OP_ADD, TOPE_OP_MUL, TOPE_OP_MAX, TOPE_OP_MIN};
  const tope_window windows[] = {{1, 1, 1, 0, 0}, {3, 2, 1, 1, 1}, {2, 1, 2, 0, 1}};
  tope_value results[8];
  for (int i = 0; i < 4; i++) {
    results[i] = tope_reduce(b, combiners[i], x, i % 2 ? 2 : 5);
    results[4 + i] = tope_reduce_windows(b, combiners[i], x, windows);
  }
  assert_gradient(b, joined(b, results, 8));
}

static tope_value places(tope_builder *b, const int64_t *values, int64_t count) {
  return tope_constant(b, &(tope_type){TOPE_I64, 1, {count}},
                       tope_copy(b->arena, values, (size_t)count * sizeof *values));
}

TEST(gathers_and_scatters_with_repeated_and_clamped_indices) {
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(3, 2)), updates = tope_argument(b, F64(6));
  tope_value indices[] = {places(b, INTS(0, 2, 0, 7, -1, 1), 6),
                          places(b, INTS(1, 0, 1, 0, 1, 1), 6)};
  tope_value mask = below_number(b, tope_iota(b, F64(6), 0), 5),
             results[7] = {tope_gather(b, x, F64(6), indices)};
  const tope_op bodies[] = {TOPE_OP_BARRIER, TOPE_OP_ADD, TOPE_OP_SUB,
                            TOPE_OP_MUL,     TOPE_OP_MAX, TOPE_OP_MIN};
  for (int i = 0; i < 6; i++)
    results[1 + i] = tope_scatter(b, (tope_nodes){&x, 1, 0}, &updates, mask, indices,
                                  tope_binary_region(b, bodies[i], TOPE_F64), false)
                         .at[0];
  assert_gradient(b, joined(b, results, 7));
}

TEST(a_sort) {
  tope_builder *b = new_function();
  tope_value keys = tope_argument(b, F64(5, 2)), values = tope_argument(b, F64(5, 2));
  tope_value order =
      tope_sort_order(b, (tope_nodes){&keys, 1, 0}, 0, tope_binary_region(b, TOPE_OP_LT, TOPE_F64));
  assert_gradient(
      b, JOINED(b, tope_take_along(b, keys, order, 0), tope_take_along(b, values, order, 0)));
}

/* The second state depends on the inputs only through the first, a round later. */
static tope_nodes recur(tope_builder *b, void *state, int which, tope_nodes x) {
  (void)state, (void)which;
  tope_nodes next = {0};
  TOPE_PUSH(b->arena, next,
            tope_unary(b, TOPE_OP_SIN, plus(b, times(b, x.at[0], x.at[2]), x.at[3])));
  TOPE_PUSH(b->arena, next, plus(b, x.at[1], times(b, x.at[0], x.at[0])));
  return next;
}

TEST(folds_and_scans) {
  tope_builder *b = new_function();
  const tope_graph *body =
      tope_scalar_region(b, (tope_dtype[]){TOPE_F64, TOPE_F64, TOPE_F64, TOPE_F64}, 4, recur, NULL);
  tope_value x = tope_argument(b, F64(3, 2, 2)), y = tope_argument(b, F64(3, 2, 2));
  tope_value row = tope_argument(b, F64(2)), plane = tope_argument(b, F64(2, 2));
  tope_nodes folded = tope_fold(
      b, (tope_nodes){(tope_value[]){row, tope_splat_like(b, row, 1), x, y}, 4, 0}, 5, body);
  tope_nodes scanned =
      tope_scan(b, (tope_nodes){(tope_value[]){plane, plane, x, y}, 4, 0}, 0, body);
  assert_gradient(b, JOINED(b, folded.at[1], scanned.at[0], scanned.at[1]));
}

TEST(matrix_products) {
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(2, 3, 4)), y = tope_argument(b, F64(2, 4, 2));
  tope_value flipped = tope_transpose(b, x, INTS(0, 2, 1));
  assert_gradient(b,
                  JOINED(b, tope_dot(b, x, y), tope_dot(b, x, flipped), tope_dot(b, flipped, x)));
}

TEST(convolutions) {
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(2, 5, 4, 4));
  tope_value plain = tope_conv(b, x, tope_argument(b, F64(3, 2, 4, 2)),
                               (tope_window[]){{0, 1, 1, 1, 1}, {0, 1, 1, 3, -1}}, 1);
  tope_value grouped = tope_conv(b, x, tope_argument(b, F64(2, 2, 2, 6)),
                                 (tope_window[]){{0, 2, 2, 1, 0}, {0, 3, 1, 0, 2}}, 2);
  tope_value depthwise = tope_conv(b, x, tope_argument(b, F64(3, 1, 1, 4)),
                                   (tope_window[]){{0, 2, 1, 0, 1}, {0, 2, 1, 0, 0}}, 4);
  assert_gradient(b, JOINED(b, plain, grouped, depthwise));
}

TEST(attention_with_masks_and_a_row_that_is_all_masked) {
  tope_builder *b = new_function();
  tope_value x[6];
  x[0] = tope_argument(b, F64(2, 3, 2));
  x[1] = tope_argument(b, F64(2, 2, 4));
  x[2] = tope_argument(b, F64(2, 4, 3));
  x[3] = except(b, tope_argument(b, F64(2, 3, 4)),
                equals_number(b, tope_iota(b, F64(2, 3, 4), 1), 1), -INFINITY);
  x[4] = up_to(b, tope_iota(b, F64(2, 3, 4), 2), tope_iota(b, F64(2, 3, 4), 1));
  x[5] = tope_argument(b, F64(2, 3, 4));
  assert_gradient(
      b, JOINED(b, tope_emit(b, TOPE_OP_ATTENTION, F64(2, 3, 3), x, 6, &(tope_attrs){.scale = 1}),
                tope_emit(b, TOPE_OP_ATTENTION, F64(2, 3, 3), x, 3, &(tope_attrs){.scale = 0.7}),
                tope_emit(b, TOPE_OP_ATTENTION, F64(2, 3, 3), x, 4,
                          &(tope_attrs){.scale = 2, .number = 1})));
}

TEST(attention_whose_bias_and_fill_are_fixed) {
  tope_builder *b = new_function();
  tope_value x[6] = {tope_argument(b, F64(2, 3, 2)), tope_argument(b, F64(2, 2, 4)),
                     tope_argument(b, F64(2, 4, 3))};
  tope_value query = tope_iota(b, F64(2, 3, 4), 1), key = tope_iota(b, F64(2, 3, 4), 2);
  x[3] = except(b, key, equals_number(b, query, 1), -INFINITY);
  x[4] = below(b, key, query);
  x[5] = negated(b, key);
  assert_gradient(b, JOINED(b,
                            tope_emit(b, TOPE_OP_ATTENTION, F64(2, 3, 3), x, 6,
                                      &(tope_attrs){.scale = 1, .number = 1}),
                            tope_emit(b, TOPE_OP_ATTENTION, F64(2, 3, 3), x, 4,
                                      &(tope_attrs){.scale = 2, .number = 1})));
}

static tope_value spread(tope_builder *b, tope_value rows, uint32_t axes) {
  return tope_expand(b, rows, F64(3, 3), axes);
}

TEST(softmax_and_its_kin) {
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(3, 3));
  tope_value shifted = minus(b, x, spread(b, tope_reduce(b, TOPE_OP_MAX, x, 1), 2)),
             e = tope_unary(b, TOPE_OP_EXP, shifted);
  tope_value sums = tope_reduce(b, TOPE_OP_ADD, e, 1);
  /* The last two only look like softmax: their sums are spread along the other axis. */
  assert_gradient(
      b,
      JOINED(b, over(b, e, spread(b, sums, 2)), times(b, spread(b, number_over(b, 1, sums), 2), e),
             minus(b, shifted, spread(b, tope_unary(b, TOPE_OP_LOG, sums), 2)),
             number_over(b, 1, plus_number(b, tope_unary(b, TOPE_OP_EXP, negated(b, x)), 1)),
             over(b, e, spread(b, sums, 1)),
             over(b, e, spread(b, tope_reduce(b, TOPE_OP_ADD, e, 2), 1))));
}

static tope_value call(tope_builder *b, const char *name, tope_value x, tope_value y,
                       tope_ints options, tope_type type) {
  return tope_emit_call(
             b, (tope_value[]){x, y}, y ? 2 : 1,
             &(tope_attrs){.text = name, .options = options, .types = &type, .type_count = 1})
      .at[0];
}

static tope_value parts(tope_builder *b, tope_value z) {
  return JOINED(b, tope_unary(b, TOPE_OP_REAL, z), tope_unary(b, TOPE_OP_IMAG, z));
}

static tope_value mean_by(tope_builder *b, tope_value x, uint32_t summed) {
  return over_number(b, tope_reduce(b, TOPE_OP_ADD, x, summed), 3);
}

static tope_value deviation(tope_builder *b, tope_op root, tope_value c, uint32_t summed) {
  return tope_unary(b, root, plus_number(b, mean_by(b, times(b, c, c), summed), 0.1));
}

TEST(normalisations_and_what_only_looks_like_one) {
  enum { ROWS = 1, COLUMNS = 2 };
  tope_builder *b = new_function();
  tope_value x = tope_argument(b, F64(3, 3));
  tope_value c = minus(b, x, spread(b, mean_by(b, x, COLUMNS), ROWS));
  tope_value sum = tope_reduce(b, TOPE_OP_ADD, x, COLUMNS);
  tope_value again = minus(b, x, spread(b, times_number(b, sum, 1.0 / 3), ROWS)),
             shifted = minus(b, x, spread(b, times_number(b, sum, 0.5), ROWS));
  tope_value inverse = deviation(b, TOPE_OP_RSQRT, c, COLUMNS);
  assert_gradient(
      b, JOINED(b, times(b, c, spread(b, inverse, ROWS)), times(b, spread(b, inverse, ROWS), again),
                over(b, x, spread(b, deviation(b, TOPE_OP_SQRT, x, ROWS), COLUMNS)),
                times(b, c, spread(b, inverse, COLUMNS)), times(b, x, spread(b, inverse, ROWS)),
                times(b, shifted, spread(b, inverse, ROWS))));
}

TEST(fourier_transforms) {
  for (int64_t length = 4; length <= 5; length++) {
    tope_builder *b = new_function();
    tope_value x = tope_argument(b, F64(3, length)),
               z = tope_binary(b, TOPE_OP_COMPLEX, x, tope_argument(b, &x->type));
    tope_type half = {TOPE_C128, 2, {3, 3}};
    assert_gradient(
        b, JOINED(b, parts(b, call(b, "fft", z, NULL, (tope_ints){2, INTS(TOPE_FFT, 2)}, z->type)),
                  parts(b, call(b, "fft", times(b, z, z), NULL, (tope_ints){2, INTS(TOPE_IFFT, 1)},
                                z->type)),
                  parts(b, call(b, "fft", x, NULL, (tope_ints){2, INTS(TOPE_RFFT, 2)}, half)),
                  call(b, "fft", tope_slice(b, z, &half, INTS(0, 1), NULL), NULL,
                       (tope_ints){2, INTS(TOPE_IRFFT, 2)}, x->type)));
  }
}

TEST(triangular_systems) {
  tope_builder *b = new_function();
  tope_value a = tope_argument(b, F64(2, 3, 3)), x = tope_argument(b, F64(2, 3, 2));
  a = tope_select(b, equals(b, tope_iota(b, &a->type, 1), tope_iota(b, &a->type, 2)),
                  plus_number(b, a, 8), a);
  assert_gradient(b,
                  JOINED(b, call(b, "triangular_solve", a, x, (tope_ints){2, INTS(1, 0)}, x->type),
                         call(b, "triangular_solve", a, x, (tope_ints){2, INTS(0, 1)}, x->type),
                         call(b, "cholesky", a, NULL, (tope_ints){0}, a->type)));
}

static tope_nodes branch(tope_builder *b, void *state, int which, tope_nodes none) {
  (void)none;
  const tope_value *x = state;
  tope_nodes results = {0};
  TOPE_PUSH(b->arena, results, which ? times(b, x[0], x[1]) : tope_unary(b, TOPE_OP_SIN, x[0]));
  return results;
}

static tope_value integer(tope_builder *b, int64_t value) {
  return tope_splat(b, &(tope_type){.dtype = TOPE_I32}, (tope_scalar){.i = value});
}

typedef struct {
  tope_value inputs, factor;
  int rounds, inner_rounds;
} looping;

static tope_nodes run_loop(tope_builder *b, looping l, tope_value first);

/* Reads a row of the inputs and writes a row of the outputs, as JAX's scan does. */
static tope_nodes round_of(tope_builder *b, void *state, int which, tope_nodes x) {
  const looping *l = state;
  tope_nodes next = {0};
  TOPE_PUSH(
      b->arena, next,
      which == TOPE_WHILE_TEST ? below_number(b, x.at[0], l->rounds) : plus_number(b, x.at[0], 1));
  if (which == TOPE_WHILE_TEST) return next;
  tope_value starts[] = {x.at[0], integer(b, 0)};
  tope_value h = plus(b, x.at[1], tope_dynamic_slice(b, l->inputs, F64(1, 2), starts));
  h = tope_case(b, x.at[0], 2, branch, (tope_value[]){h, l->factor}).at[0];
  if (l->inner_rounds)
    h = run_loop(b, (looping){l->inputs, h, l->inner_rounds, 0}, l->factor).at[1];
  TOPE_PUSH(b->arena, next, tope_unary(b, TOPE_OP_TANH, h));
  TOPE_PUSH(b->arena, next, tope_dynamic_update(b, x.at[2], h, starts));
  return next;
}

static tope_nodes run_loop(tope_builder *b, looping l, tope_value first) {
  tope_value states[] = {integer(b, 0), first, tope_splat_like(b, l.inputs, 0)};
  return tope_while(b, (tope_nodes){states, 3, 0}, round_of, &l);
}

TEST(branches_and_counted_loops) {
  for (int rounds = 0; rounds <= 4; rounds += 2) {
    tope_builder *b = new_function();
    looping l = {tope_argument(b, F64(4, 2)), NULL, rounds, rounds == 2 ? 3 : 0};
    l.factor = tope_argument(b, F64(1, 2));
    tope_nodes last = run_loop(b, l, tope_argument(b, F64(1, 2)));
    assert_gradient(b, JOINED(b, last.at[1], last.at[2]));
  }
}

TEST(a_loop_runs_once_forwards_and_once_backwards) {
  tope_builder *b = new_function();
  looping l = {tope_argument(b, F64(4, 2)), NULL, 4, 0};
  l.factor = tope_argument(b, F64(1, 2));
  const char *mlir = weighted_sum_of(b, run_loop(b, l, l.factor).at[1]);
  assert_int_equal(count_kernels(compile_gradient(mlir, "cpu", 2), "while, with"), 2);
}
