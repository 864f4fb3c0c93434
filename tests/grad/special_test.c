/* Special functions are imported as a choice among forms, of which the others may have poles. */
#include "grad/differences.h"

/* `op` makes %y from %x, and may use %n. */
static void assert_slopes(const char *op, const char *n, const char *input, const char *slopes) {
  const char *mlir = format_text(
      "!t = tensor<2xf64>\nfunc.func @main(%%x: !t) -> tensor<f64> {\n"
      "  %%n = stablehlo.constant dense<%s> : !t\n  %%ones = stablehlo.constant dense<1.0> : !t\n"
      "  %%y = %s -> !t\n"
      "  %%sum = stablehlo.dot %%y, %%ones : (!t, !t) -> tensor<f64>\n"
      "  return %%sum : tensor<f64>\n}",
      n, op);
  const tope_tensor *found =
      call_model(compile_gradient(mlir, "reference", 1), parse_arrays(WORDS(input)));
  assert_tensors_close(op, found + 1, tope_arrays_tensors(parse_arrays(WORDS(slopes))), 1, 1e-6, 0);
}

/* At 1 and 2 the slopes are values of Riemann's zeta function, and those less their first term. */
TEST(the_gamma_family_has_slopes_at_whole_numbers) {
  const char *trigamma = "2xf64=1.6449340668 0.6449340668";
  assert_slopes("chlo.digamma %x : !t", "0.0", "2xf64=1 2", trigamma);
  assert_slopes("chlo.polygamma %n, %x : !t, !t", "0.0", "2xf64=1 2", trigamma);
  assert_slopes("chlo.polygamma %n, %x : !t, !t", "1.0", "2xf64=1 2",
                "2xf64=-2.4041138063 -0.4041138063");
  assert_slopes("chlo.zeta %n, %x : !t, !t", "2.5", "2xf64=1 2",
                "2xf64=-2.8168346683 -0.3168346683");
}

TEST(odd_functions_have_slopes_at_zero) {
  assert_slopes("chlo.erf_inv %x : !t", "0.0", "2xf64=0", "2xf64=0.8862269255");
  assert_slopes("chlo.bessel_i1e %x : !t", "0.0", "2xf64=0 1e12", "2xf64=0.5 -1.994711402e-19");
}
