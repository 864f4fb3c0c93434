/* The built-in GELUs against the C library in double. An error counts in units of |x| / 2^24, since
 * the formulas that they replace add 1 to erf or tanh. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/harness.h"

/* Every STEP-th bit pattern is tried, or every TOPE_TEST_STEP-th. The rows take each way through.
 */
enum { ROWS = 11, COLUMNS = 1003, BATCH = ROWS * COLUMNS, STEP = 1021 };

static double gelu(double x) { return x * erfc(-x * M_SQRT1_2) / 2; }
static double tanh_gelu(double x) {
  return x * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x))) / 2;
}

/* The same, with each step correctly rounded to f32. */
static float rounded(double (*function)(double), float x) { return (float)function(x); }
static float stepwise_gelu(float x) { return x * ((rounded(erf, x / (float)M_SQRT2) + 1) * 0.5F); }
static float stepwise_tanh_gelu(float x) {
  return x * 0.5F * (rounded(tanh, (x + x * x * x * 0.044715F) * (float)sqrt(2 / M_PI)) + 1);
}

static void apply(const tope_microkernels *isa, tope_activation activation, const float *x,
                  float *y) {
  const tope_finish finish = {.zero = -0.0F, .activation = activation};
  isa->finish(&finish, x, COLUMNS, y, COLUMNS, ROWS, COLUMNS);
}

static double error_at(float x, float y, double exact) {
  return isnan(y) ? INFINITY : fabs(y - exact) / fmaxf(fabsf(x), 2 * FLT_MIN) * 0x1p24;
}

static void assert_close(tope_activation activation, double (*exact)(double),
                         float (*stepwise)(float), double allowed) {
  const char *asked = getenv("TOPE_TEST_STEP");
  const uint64_t step = asked ? strtoull(asked, NULL, 10) : STEP;
  assert_true(step > 0);
  float *x = test_memory(BATCH, sizeof *x), *y = test_memory(BATCH, sizeof *y);
  for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++) {
    double worst = 0, worst_stepwise = 0;
    for (uint64_t next = 0; next <= UINT32_MAX;) {
      for (size_t i = 0; i < BATCH; i++, next += step)
        memcpy(&x[i], &(uint32_t){(uint32_t)next}, sizeof x[i]);
      apply(*isa, activation, x, y);
      for (size_t i = 0; i < BATCH; i++) {
        if (!isfinite(x[i])) continue;
        const double expected = exact(x[i]);
        worst = fmax(worst, error_at(x[i], y[i], expected));
        worst_stepwise = fmax(worst_stepwise, error_at(x[i], stepwise(x[i]), expected));
      }
    }
    print_message("%d lanes: %.3f, and step by step %.3f\n", (*isa)->lanes, worst, worst_stepwise);
    assert_true(worst <= allowed);
  }
}

TEST(gelu_is_close) { assert_close(TOPE_GELU, gelu, stepwise_gelu, 2); }
TEST(gelu_by_tanh_is_close) { assert_close(TOPE_TANH_GELU, tanh_gelu, stepwise_tanh_gelu, 2.5); }

TEST(the_ends_of_the_range_give_what_the_formulas_do) {
  static const float ends[] = {0,    -0.0F,   INFINITY, -INFINITY, NAN,
                               -NAN, FLT_MAX, -FLT_MAX, 11,        -11};
  float *x = test_memory(BATCH, sizeof *x), *y = test_memory(BATCH, sizeof *y);
  for (size_t i = 0; i < BATCH; i++) x[i] = ends[i % LENGTH(ends)];
  for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++) {
    for (int by_tanh = 0; by_tanh < 2; by_tanh++) {
      apply(*isa, by_tanh ? TOPE_TANH_GELU : TOPE_GELU, x, y);
      for (size_t i = 0; i < BATCH; i++) {
        const float expected = (by_tanh ? stepwise_tanh_gelu : stepwise_gelu)(x[i]);
        assert_true(isnan(expected) ? isnan(y[i])
                                    : y[i] == expected && !signbit(y[i]) == !signbit(expected));
      }
    }
  }
}
