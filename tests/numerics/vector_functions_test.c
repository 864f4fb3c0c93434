/* The f32 functions that have a vector form, against the C library in double. A whole register, a
 * ragged end and a single element must agree, so the tensor's length is odd. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

/* Every STEP-th bit pattern is tried, or every TOPE_TEST_STEP-th. */
enum { BATCH = (1 << 14) + 5, STEP = 16381 };

static const float ends[] = {0,        -0.0F,     1,   -1,      0.5F,           -0.5F,
                             2.5F,     -3,        2,   -2,      0x1.fffffep-2F, 0x1.000002p23F,
                             INFINITY, -INFINITY, NAN, FLT_MAX, FLT_TRUE_MIN,   -0x1.000002p23F};

typedef struct {
  const char *name;
  double ulps;
  double (*unary)(double), (*binary)(double, double);
} function;

/* Exponents of x that keep the power near f32's range; every other one is whole. */
static float partner(float x, uint64_t *seed) {
  float y = (float)((next_random(seed) * 300 - 160) / log2(fabs((double)x)));
  return next_random(seed) < 0.5 ? y : rintf(y);
}

static double worst_error(test_model model, function f, float *worst_input) {
  const char *asked = getenv("TOPE_TEST_STEP");
  uint64_t step = asked ? strtoull(asked, NULL, 10) : STEP, seed = 1;
  assert_true(step > 0);
  float *x = test_memory(BATCH, sizeof *x), *y = test_memory(BATCH, sizeof *y);
  float *z = test_memory(BATCH, sizeof *z);
  const tope_type *type = tope_function_input(model.function, 0);
  size_t fixed = LENGTH(ends) * LENGTH(ends);
  for (size_t i = 0; i < fixed; i++) x[i] = ends[i % LENGTH(ends)], y[i] = ends[i / LENGTH(ends)];
  double worst = 0;
  for (uint64_t next = 0; next <= UINT32_MAX;) {
    for (size_t i = fixed; i < BATCH; i++, next += step) {
      memcpy(&x[i], &(uint32_t){(uint32_t)next}, sizeof x[i]);
      if (isnan(x[i])) x[i] = NAN; /* The C library's pow tells signalling NaNs from quiet ones. */
      if (f.binary) y[i] = partner(x[i], &seed);
    }
    MUST(tope_call(model.context, model.function, (tope_tensor[]){{*type, x}, {*type, y}}, 2,
                   &(tope_tensor){*type, z}, 1, &err));
    for (size_t i = 0; i < BATCH; i++) {
      double error = ulps_between(z[i], f.binary ? f.binary(x[i], y[i]) : f.unary(x[i]));
      if (error > worst) worst = error, *worst_input = x[i];
    }
  }
  return worst;
}

static void assert_within(function f) {
  const char *mlir = format_text(
      "!t = tensor<%dxf32>\n"
      "func.func @main(%%x: !t, %%y: !t) -> !t {\n  %%z = math.%s %s : !t\n  return %%z : !t\n}",
      BATCH, f.name, f.binary ? "%x, %y" : "%x");
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    float input = 0;
    double worst = worst_error(with_threads(compile_text(mlir, on_device("cpu")), 1), f, &input);
    print_message("%s on %s: %.3f ULP at %.9g\n", f.name, *isa, worst, input);
    assert_true(worst <= f.ulps);
  }
}

static double reciprocal_root(double x) { return 1 / sqrt(x); }

TEST(log1p_is_close) { assert_within((function){"log1p", 1.5, log1p}); }
TEST(expm1_is_close) { assert_within((function){"expm1", 1.5, expm1}); }
TEST(erfc_is_close) { assert_within((function){"erfc", 1, erfc}); }
TEST(sin_is_close) { assert_within((function){"sin", 0.6, sin}); }
TEST(cos_is_close) { assert_within((function){"cos", 0.6, cos}); }
TEST(pow_is_close) { assert_within((function){"powf", 0.6, .binary = pow}); }
TEST(rsqrt_is_close) { assert_within((function){"rsqrt", 1.5, reciprocal_root}); }
TEST(sqrt_is_correctly_rounded) { assert_within((function){"sqrt", 0.5, sqrt}); }

TEST(rounding_is_exact) {
  assert_within((function){"floor", 0, floor});
  assert_within((function){"ceil", 0, ceil});
  assert_within((function){"trunc", 0, trunc});
  assert_within((function){"round", 0, round});
  assert_within((function){"roundeven", 0, nearbyint});
}
