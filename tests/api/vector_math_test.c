/* The error of generated exp, log, tanh, erf and the logistic function on f32, against the C
 * library in double. */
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

/* `body` makes %y from %x and %one. */
static void assert_body_within(const char *name, const char *body, double (*exact)(double),
                               double ulps) {
  const char *mlir = format_text(
      "!t = tensor<%dxf32>\n"
      "func.func @main(%%x: !t) -> !t {\n"
      "  %%one = arith.constant dense<1.0> : !t\n%s  return %%y : !t\n}",
      BATCH, body);
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    float input = 0;
    double worst =
        worst_error(with_threads(compile_text(mlir, on_device("cpu")), 1), exact, &input);
    print_message("%s on %s: %.3f ULP at %.9g\n", name, *isa, worst, input);
    assert_true(worst <= ulps);
  }
}

static void assert_within(const char *name, double (*exact)(double), double ulps) {
  assert_body_within(name, format_text("  %%y = math.%s %%x : !t\n", name), exact, ulps);
}

TEST(exp_is_close) { assert_within("exp", exp, 1.5); }
TEST(log_is_close) { assert_within("log", log, 1.5); }
TEST(tanh_is_close) { assert_within("tanh", tanh, 1.5); }
TEST(erf_is_close) { assert_within("erf", erf, 1.5); }

#define DENOMINATOR \
  "  %n = arith.negf %x : !t\n  %e = math.exp %n : !t\n  %d = arith.addf %one, %e : !t\n"
#define LOGISTIC DENOMINATOR "  %s = arith.divf %one, %d : !t\n"

/* It overflows where it would in f32. */
static double denominator(double x) { return exp(-x) > FLT_MAX ? INFINITY : 1 + exp(-x); }
static double logistic(double x) { return 1 / denominator(x); }
static double silu(double x) { return x * logistic(x); }
static double with_exp_again(double x) { return denominator(x) + exp(-x); }

TEST(one_plus_exp_is_close) {
  assert_body_within("1 + exp", DENOMINATOR "  %y = math.absf %d : !t\n", denominator, 1.5);
}

/* The error of the denominator may count double, in units of the quotient's last place. */
TEST(the_logistic_function_and_silu_are_close) {
  assert_body_within("logistic", LOGISTIC "  %y = math.absf %s : !t\n", logistic, 3.5);
  assert_body_within("silu", LOGISTIC "  %y = arith.mulf %x, %s : !t\n", silu, 3.5);
  assert_body_within("silu", LOGISTIC "  %y = arith.mulf %s, %x : !t\n", silu, 3.5);
}

TEST(an_exp_keeps_its_value_for_other_readers) {
  assert_body_within("1 + 2 exp", DENOMINATOR "  %y = arith.addf %d, %e : !t\n", with_exp_again,
                     2.5);
}
