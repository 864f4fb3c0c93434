/* Products that skip zeros, against plain loops and, bit for bit, against the tiles. */
#include <math.h>
#include <string.h>

#include "kernels/harness.h"

typedef struct {
  tope_gemm g;
  float *a, *b;
  const tope_finish *finish;
} product;

static const int64_t ONLY_MATRIX[] = {0};

/* Zeros of both signs, and some rows that have none or nothing else. */
static float *with_zeros(uint64_t *seed, int64_t rows, int64_t length, double density) {
  float *a = random_elements(seed, TOPE_F32, rows * length);
  for (int64_t i = 0; i < rows * length; i++) {
    const int64_t kind = i / length % 29;
    if (kind == 7 || (kind != 11 && next_random(seed) >= density)) a[i] = i % 31 ? 0.0F : -0.0F;
  }
  return a;
}

static product matmul(uint64_t *seed, int64_t m, int64_t n, int64_t k, double density) {
  const tope_elements floats = {TOPE_F32, 0};
  product p = {{1, m, n, k, 1, {k, 1, ONLY_MATRIX}, {n, 1, ONLY_MATRIX}, floats, floats}};
  p.a = with_zeros(seed, m, k, density);
  p.b = random_elements(seed, TOPE_F32, k * n);
  return p;
}

static const tope_sparse_kernels *real_kernels;
static int64_t pieces_done;

static int64_t no_terms(const float *a, int64_t depth) { return (void)a, (void)depth, 0; }
static int64_t all_terms(const float *a, int64_t depth) { return (void)a, depth; }

#define WIDTHS(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11)
#define AS_COUNTER(i)                                      \
  static void count_piece##i(const tope_sparse_piece *p) { \
    pieces_done++;                                         \
    real_kernels->at[i](p);                                \
  }
#define AS_ENTRY(i) count_piece##i,
WIDTHS(AS_COUNTER)

/* The sample's verdict is `count_terms`, or if that is NULL the kernels' own. */
static const float *multiply(product p, const tope_microkernels *real, int threads,
                             int64_t (*count_terms)(const float *, int64_t)) {
  real_kernels = real->sparse;
  const tope_sparse_kernels counted = {real_kernels->vectors,
                                       {WIDTHS(AS_ENTRY)},
                                       count_terms ? count_terms : real_kernels->count_terms};
  tope_microkernels isa = *real;
  isa.sparse = &counted;
  const void *b = p.b;
  if (p.g.b_form == TOPE_B_PACKED) {
    const tope_panels panels = tope_gemm_panels(&p.g, &isa);
    void *packed = guarded(tope_panels_bytes(&panels));
    tope_make_panels(&panels, p.b, packed);
    b = packed;
  }
  void *result = guarded((size_t)(p.g.m * p.g.n) * sizeof(float));
  tope_gemm_call call = {&p.g, &isa, p.a, b, {NULL, &result, p.g.n, sizeof(float), p.finish, &isa}};
  pieces_done = 0;
  run_tasks(tope_gemm_task, &call, tope_gemm_cut(&call, threads), tope_gemm_scratch_bytes(&p.g));
  return result;
}

/* Returns what both give. */
static const float *both_ways(product p, const tope_microkernels *isa, int threads) {
  const float *by_tiles = multiply(p, isa, 1, all_terms);
  assert_int_equal(pieces_done, 0);
  const float *skipping = multiply(p, isa, threads, no_terms);
  assert_true(pieces_done > 0);
  assert_memory_equal(by_tiles, skipping, (size_t)(p.g.m * p.g.n) * sizeof(float));
  return skipping;
}

TEST(skipping_zeros_matches_plain_loops_and_tiles) {
  /* Depths with short last pieces, and with a last stretch that is too short to skip. */
  static const int64_t depths[] = {64, 65, 95, 96, 127, 200, 384, 400, 450, 833};
  uint64_t seed = 1;
  for (size_t i = 0; i < 3 * LENGTH(depths); i++) {
    const int64_t m = random_between(&seed, 30, i % 5 ? 60 : 260), k = depths[i % LENGTH(depths)],
                  n = i % 2 ? random_between(&seed, 65, 230) : 16 * random_between(&seed, 5, 14);
    product p = matmul(&seed, m, n, k, next_random(&seed));
    if (i % 3 == 0) p.g.b_form = TOPE_B_STRIDED;
    const float *results[8] = {0};
    for (int set = 0; all_microkernels()[set]; set++)
      results[set] = both_ways(p, all_microkernels()[set], 1);
    for (int64_t at = 0; at < m * n; at++) {
      exact_sum sum = {0};
      for (int64_t j = 0; j < k; j++) add_product(&sum, p.a[at / n * k + j], p.b[j * n + at % n]);
      for (int set = 0; results[set]; set++) assert_sum(TOPE_F32, results[set], at, sum, 8);
    }
    release_guarded();
  }
}

TEST(skipping_zeros_serves_epilogues_narrow_weights_and_transposes) {
  uint64_t seed = 2;
  for (int i = 0; i < 24; i++) {
    const int64_t m = random_between(&seed, 70, 120), n = 80 + 13 * (int64_t)(i % 5),
                  k = random_between(&seed, 64, 500);
    product p = matmul(&seed, m, n, k, 0.4);
    const float *arrays = random_elements(&seed, TOPE_F32, (m + 2) * n);
    const tope_finish finish = {i & 1 ? arrays : NULL,
                                i & 2 ? arrays + n : NULL,
                                i & 4 ? arrays + 2 * n : NULL,
                                i / 8 ? 0 : -INFINITY,
                                i / 8 ? 1.5F : INFINITY,
                                -0.0F,
                                i / 8 == 2};
    p.finish = &finish;
    p.a[k + 1] = NAN;
    p.g.b_precision = i % 3;
    if (i % 7 == 0) p.g.a = (tope_matrices){1, m, ONLY_MATRIX};
    for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++)
      both_ways(p, *isa, 1 + i % 2);
    release_guarded();
  }
}

TEST(convolutions_skip_zeros_and_padding) {
  enum { SIDE = 11, OUTPUTS = 96 };
  uint64_t seed = 3;
  for (int64_t channels = 48; channels < 500; channels = channels * 2 + 7) {
    const int64_t stride = 1 + channels % 2, side = (SIDE - 1) / stride + 1;
    product p = matmul(&seed, side * side, OUTPUTS, 9 * channels, 1);
    p.a = with_zeros(&seed, (int64_t)SIDE * SIDE, channels, 0.3);
    p.g.is_convolution = true;
    p.g.sliding = (tope_sliding){{{1, 1, 1, 1, 1},
                                  {SIDE, side, 3, stride, 1, 1, SIDE * channels},
                                  {SIDE, side, 3, stride, 1, 1, channels}},
                                 .channels = channels};
    for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++)
      both_ways(p, *isa, 1);
    release_guarded();
  }
}

TEST(zero_times_an_infinite_weight_is_still_nan) {
  enum { M = 40, N = 96, K = 200, INFINITE_AT = 70, NAN_AT = 199 };
  uint64_t seed = 4;
  product p = matmul(&seed, M, N, K, 0.3);
  for (int64_t row = 0; row < M; row++) p.a[row * K + INFINITE_AT] = p.a[row * K + NAN_AT] = 0;
  p.b[INFINITE_AT * N + 5] = -INFINITY;
  p.b[NAN_AT * N + 90] = NAN;
  for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++) {
    const float *c = both_ways(p, *isa, 1);
    for (int at = 0; at < M * N; at++) assert_true(!!isnan(c[at]) == (at % N == 5 || at % N == 90));
  }
  release_guarded();
}

TEST(a_sum_that_underflows_keeps_the_sign_that_every_term_gives) {
  enum { M = 40, N = 96, K = 128 };
  uint64_t seed = 5;
  product p = matmul(&seed, M, N, K, 0);
  memset(p.a, 0, sizeof(float) * M * K);
  for (int64_t row = 0; row < M; row++) p.a[row * K + 3 * row] = -1e-30F;
  for (int at = 0; at < K * N; at++) p.b[at] = 1e-30F;
  for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++) {
    const float *c = both_ways(p, *isa, 1);
    /* The product rounds to -0, and the zeros after it make the sum +0. */
    for (int at = 0; at < M * N; at++) assert_true(c[at] == 0 && !signbit(c[at]));
  }
  release_guarded();
}

TEST(zeros_are_skipped_only_where_there_are_many) {
  uint64_t seed = 6;
  const product sparse = matmul(&seed, 100, 96, 256, 0.1),
                dense = matmul(&seed, 100, 96, 256, 0.95);
  for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++) {
    multiply(sparse, *isa, 1, NULL);
    assert_true(pieces_done > 0);
    multiply(dense, *isa, 1, NULL);
    assert_int_equal(pieces_done, 0);
  }
  release_guarded();
}
