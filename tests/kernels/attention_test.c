/* The attention kernel against a plain softmax in double. */
#include <math.h>

#include "kernels/harness.h"

typedef enum { NOTHING, KEY_BIAS, CAUSAL_BIAS, CAUSAL_MASK, RANDOM_MASK, MASKINGS } masking;

static int64_t at(const tope_matrices *m, int64_t head, int64_t row, int64_t column) {
  return m->offsets[head] + row * m->row_stride + column * m->column_stride;
}

/* Two heads, whose rows are interleaved unless the matrices are transposed. */
static tope_matrices two_heads(int64_t rows, int64_t columns, bool is_transposed) {
  int64_t *offsets = test_memory(2, sizeof(int64_t));
  offsets[1] = is_transposed ? rows * columns : columns;
  return (tope_matrices){is_transposed ? 1 : 2 * columns, is_transposed ? rows : 1, offsets};
}

static double score_of(const tope_attention_call *c, int64_t head, int64_t query, int64_t key) {
  const tope_attention *a = c->attention;
  if (c->mask && !c->mask[at(&a->mask, head, query, key)])
    return c->fill[at(&a->fill, head, query, key)];
  double sum = 0;
  for (int64_t i = 0; i < a->key_size; i++)
    sum += (double)c->q[at(&a->q, head, query, i)] * c->k[at(&a->k, head, i, key)];
  return a->scale * sum + (c->bias ? c->bias[at(&a->bias, head, query, key)] : 0);
}

static void check_query(const tope_attention_call *c, int64_t head, int64_t query,
                        const float *const *results) {
  const tope_attention *a = c->attention;
  double weights[300], largest = -INFINITY, total = 0;
  for (int64_t key = 0; key < a->keys; key++)
    largest = fmax(largest, weights[key] = score_of(c, head, query, key));
  for (int64_t key = 0; key < a->keys; key++) total += weights[key] = exp(weights[key] - largest);
  const bool is_zeroed = largest == -INFINITY && a->zero_masked_rows;
  for (int64_t i = 0; i < a->value_size; i++) {
    double expected = 0;
    for (int64_t key = 0; key < a->keys; key++)
      expected += (is_zeroed ? 0 : weights[key] / total) * c->v[at(&a->v, head, key, i)];
    for (int set = 0; results[set]; set++) {
      double found = results[set][at(&a->out, head, query, i)];
      if (isnan(expected) ? !isnan(found) : !(fabs(found - expected) < 3e-6))
        fail_test("query %ld: expected %g, found %g", (long)query, expected, found);
    }
  }
}

static void run_attention(const void *test, tope_destination to, int threads) {
  tope_attention_call call = *(const tope_attention_call *)test;
  call.out = to.buffers[0];
  run_tasks(tope_attention_task, &call, tope_attention_cut(&call, threads),
            tope_attention_scratch_bytes(call.attention, call.isa));
}

static void check(tope_attention_call call) {
  const tope_attention *a = call.attention;
  const float *results[8] = {0};
  for (int set = 0; (call.isa = all_microkernels()[set]); set++)
    results[set] =
        run_every_way(run_attention, &call, 2 * a->queries, a->value_size, sizeof(float));
  for (int64_t i = 0; i < 2 * a->queries; i++) check_query(&call, i % 2, i / 2, results);
  release_guarded();
}

/* With causal masks, the first query sees no key at all. */
static void add_masking(uint64_t *seed, masking kind, float hidden, tope_attention *a,
                        tope_attention_call *call) {
  static const int64_t zeros[2] = {0};
  if (kind == NOTHING) return;
  int64_t count = a->queries * a->keys;
  float *bias = random_elements(seed, TOPE_F32, count), *fill = guarded(sizeof(float));
  uint8_t *mask = guarded((size_t)count);
  for (int64_t i = 0; i < count; i++) {
    mask[i] = kind == RANDOM_MASK ? next_random(seed) < 0.5
                                  : i % a->keys < (kind == KEY_BIAS ? a->keys / 2 : i / a->keys);
    if (kind < CAUSAL_MASK && !mask[i]) bias[i] = hidden;
  }
  *fill = hidden;
  a->mask = (tope_matrices){a->keys, 1, zeros};
  a->fill = (tope_matrices){0, 0, zeros};
  a->bias = kind == CAUSAL_MASK ? (tope_matrices){0, next_random(seed) < 0.5, zeros}
                                : (tope_matrices){kind == KEY_BIAS ? 0 : a->keys, 1, zeros};
  call->bias = bias;
  call->mask = kind >= CAUSAL_MASK ? mask : NULL;
  call->fill = fill;
}

static tope_attention_call random_call(uint64_t *seed, tope_attention *a) {
  a->q = two_heads(a->queries, a->key_size, next_random(seed) < 0.3);
  a->k = two_heads(a->key_size, a->keys, next_random(seed) < 0.7);
  a->v = two_heads(a->keys, a->value_size, next_random(seed) < 0.3);
  a->out = two_heads(a->queries, a->value_size, next_random(seed) < 0.3);
  tope_attention_call call = {a,
                              .q = random_elements(seed, TOPE_F32, 2 * a->queries * a->key_size)};
  call.k = random_elements(seed, TOPE_F32, 2 * a->keys * a->key_size);
  call.v = random_elements(seed, TOPE_F32, 2 * a->keys * a->value_size);
  return call;
}

TEST(attention_matches_a_plain_softmax) {
  static const float hidden[] = {-INFINITY, -3e38F, -1e30F};
  uint64_t seed = 1;
  for (int i = 0; i < 60; i++) {
    tope_attention a = {2, .scale = 0.7F, .zero_masked_rows = i % 2};
    a.queries = random_between(&seed, 1, i % 4 ? 40 : 290);
    a.keys = random_between(&seed, 1, i % 7 < 3 ? 300 : 30);
    a.key_size = random_between(&seed, 1, 20);
    a.value_size = random_between(&seed, 1, 20);
    tope_attention_call call = random_call(&seed, &a);
    add_masking(&seed, (masking)(i % MASKINGS), hidden[i % 3], &a, &call);
    check(call);
  }
}

TEST(a_few_queries_match_a_plain_softmax) {
  uint64_t seed = 3;
  for (int i = 0; i < 60; i++) {
    tope_attention a = {2,
                        1 + i % 4,
                        i % 3 ? random_between(&seed, 1, 300) : 96,
                        random_between(&seed, 1, 40),
                        16 * random_between(&seed, 1, 5),
                        .scale = 0.4F,
                        .zero_masked_rows = i % 7 < 4};
    tope_attention_call call = random_call(&seed, &a);
    add_masking(&seed, (masking)(i % MASKINGS), i % 2 ? -INFINITY : -3e38F, &a, &call);
    if (i % 11 == 1) ((float *)call.v)[at(&a.v, 1, a.keys - 1, 3)] = NAN;
    check(call);
  }
}

TEST(a_hidden_nan_counts_exactly_where_the_formula_says) {
  uint64_t seed = 2;
  for (int i = 0; i < 8; i++) {
    tope_attention a = {2, 70, 90, 9, 11, .scale = 1};
    tope_attention_call call = random_call(&seed, &a);
    add_masking(&seed, i % 2 ? CAUSAL_MASK : CAUSAL_BIAS, -3e38F, &a, &call);
    if (i / 2 % 2) {
      ((float *)call.k)[at(&a.k, 1, 8, 80)] = NAN;
    } else {
      ((float *)call.v)[at(&a.v, 1, 80, 3)] = NAN;
    }
    check(call);
  }
}
