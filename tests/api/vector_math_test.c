/* The error of generated exp, log, tanh and erf on f32, against the C library in double. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

/* Every STEP-th bit pattern is tried; TOPE_TEST_STEP=1 tries all, in minutes. */
enum { BATCH = 1 << 16, STEP = 1021 };

static double worst_error(test_model model, double (*exact)(double), float *worst_input) {
  static const float ends[] = {-0.0F, 1, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_TRUE_MIN};
  const char *asked = getenv("TOPE_TEST_STEP");
  uint64_t step = asked ? strtoull(asked, NULL, 10) : STEP;
  assert_true(step > 0);
  float *x = test_memory(BATCH, sizeof *x), *y = test_memory(BATCH, sizeof *y);
  const tope_type *type = tope_function_input(model.function, 0);
  double worst = 0;
  memcpy(x, ends, sizeof ends);
  for (uint64_t next = 0; next <= UINT32_MAX;) {
    for (size_t i = LENGTH(ends); i < BATCH; i++, next += step)
      memcpy(&x[i], &(uint32_t){(uint32_t)next}, sizeof x[i]);
    MUST(tope_call(model.context, model.function, &(tope_tensor){*type, x}, 1,
                   &(tope_tensor){*type, y}, 1, &err));
    for (size_t i = 0; i < BATCH; i++) {
      double error = ulps_between(y[i], exact(x[i]));
      if (error > worst) worst = error, *worst_input = x[i];
    }
  }
  return worst;
}

static void assert_within(const char *name, double (*exact)(double), double ulps) {
  const char *mlir = format_text(
      "!t = tensor<%dxf32>\n"
      "func.func @main(%%x: !t) -> !t {\n  %%y = math.%s %%x : !t\n  return %%y : !t\n}",
      BATCH, name);
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    float input = 0;
    double worst =
        worst_error(with_threads(compile_text(mlir, on_device("cpu")), 1), exact, &input);
    print_message("%s on %s: %.3f ULP at %.9g\n", name, *isa, worst, input);
    assert_true(worst <= ulps);
  }
}

TEST(exp_is_close) { assert_within("exp", exp, 1.5); }
TEST(log_is_close) { assert_within("log", log, 1.5); }
TEST(tanh_is_close) { assert_within("tanh", tanh, 1.5); }
TEST(erf_is_close) { assert_within("erf", erf, 1.5); }
