/* Complex functions on the axes, where their real formulas have special cases. */
#include "grad/differences.h"

/* `op` makes %w from %z and the constant %c. The slopes of its imaginary part, along the real axis
 * and the imaginary one, are the derivative's imaginary and real parts. */
static void assert_derivative(const char *op, const char *c, double re, double im, double slope_re,
                              double slope_im) {
  const char *mlir = format_text(
      "!r = tensor<f64>\n!c = tensor<complex<f64>>\nfunc.func @main(%%x: !r, %%y: !r) -> !r {\n"
      "  %%c = stablehlo.constant dense<%s> : !c\n  %%z = stablehlo.complex %%x, %%y : !c\n"
      "  %%w = stablehlo.%s : !c\n  %%im = stablehlo.imag %%w : (!c) -> !r\n  return %%im : !r\n}",
      c, op);
  const tope_tensor *found =
      call_model(compile_gradient(mlir, "reference", 2),
                 parse_arrays(WORDS(format_text("f64=%g", re), format_text("f64=%g", im))));
  const tope_tensor expected[] = {{{TOPE_F64}, &slope_im}, {{TOPE_F64}, &slope_re}};
  assert_tensors_close(op, found + 1, expected, 2, 1e-14, 1e-14);
}

TEST(special_cases_do_not_cut_the_slope_off) {
  assert_derivative("exponential %z", "(0.0, 0.0)", 1, 0, M_E, 0);
  assert_derivative("exponential_minus_one %z", "(0.0, 0.0)", 1, 0, M_E, 0);
  assert_derivative("divide %c, %z", "(4.0, 8.0)", 0, 2, 1, 2);
  assert_derivative("power %z, %c", "(3.0, 0.0)", 2, 0, 12, 0);
  assert_derivative("power %z, %c", "(3.0, 2.0)", 1, 0, 3, 2);
  assert_derivative("power %c, %z", "(2.0, 0.0)", 3, 0, 8 * M_LN2, 0);
  assert_derivative("power %c, %z", "(2.0, 0.0)", 0, 0, M_LN2, 0);
  assert_derivative("cbrt %z", "(0.0, 0.0)", 8, 0, 1.0 / 12, 0);
}
