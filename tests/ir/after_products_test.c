/* What follows a tuned kernel reads its stored result, and has no more of it computed than that. */

#include "support/support.h"

/* Each channel of the result is the input's one channel, times 1 or 2. */
static const char convolution[] =
    "func.func @main(%x: tensor<1x2x2x1xf32>, %w: tensor<1x1x1x2xf32>, %table: tensor<9xf32>,\n"
    "                %at: tensor<3xi64>) -> !result {\n"
    "  %y = tope.conv(%x, %w) {padding = [0, 0], strides = [1, 1], dilations = [1, 1], "
    "groups = 1} : tensor<1x2x2x2xf32>\n"
    "  %flat = tope.reshape(%y) : tensor<8xf32>\n";

static void assert_convolves_once(const char *type, const char *rest, const char *result) {
  const char *mlir = format_text("!result = tensor<%s>\n%s%s  return %%result : !result\n}", type,
                                 convolution, rest);
  assert_results(mlir,
                 WORDS("1x2x2x1xf32=3 1 5 2", "1x1x1x2xf32=1 2", "9xf32=10 11 12 13 14 15 16 17 18",
                       "3xi64=5 0 3"),
                 WORDS(format_text("%s=%s", type, result)), 0);
  test_model model = compile_text(mlir, on_device("cpu"));
  assert_int_equal(count_kernels(model, "conv "), 1);
  assert_int_equal(count_kernels(model, "evaluated"), 0);
}

TEST(a_convolution_gives_the_indices_of_a_gather) {
  assert_convolves_once("8xf32",
                        "  %wide = arith.fptosi %flat : tensor<8xf32> to tensor<8xi64>\n"
                        "  %first = arith.constant dense<0> : tensor<8xi64>\n"
                        "  %last = arith.constant dense<8> : tensor<8xi64>\n"
                        "  %above = arith.maxsi %wide, %first : tensor<8xi64>\n"
                        "  %index = arith.minsi %above, %last : tensor<8xi64>\n"
                        "  %result = tope.gather(%table, %index) : !result\n",
                        "13 16 11 12 15 18 12 14");
}

/* The second gather makes the kernel store what lies between the two halves of the clamp. */
TEST(a_convolution_gives_half_clamped_indices) {
  assert_convolves_once("8xf32",
                        "  %wide = arith.fptosi %flat : tensor<8xf32> to tensor<8xi64>\n"
                        "  %first = arith.constant dense<0> : tensor<8xi64>\n"
                        "  %last = arith.constant dense<4> : tensor<8xi64>\n"
                        "  %above = arith.maxsi %wide, %first : tensor<8xi64>\n"
                        "  %index = arith.minsi %above, %last : tensor<8xi64>\n"
                        "  %near = tope.gather(%table, %index) : !result\n"
                        "  %far = tope.gather(%table, %above) : !result\n"
                        "  %result = arith.addf %near, %far : !result\n",
                        "26 30 22 24 29 32 24 28");
}

TEST(a_convolution_is_the_source_of_a_gather) {
  assert_convolves_once("3xf32", "  %result = tope.gather(%flat, %at) : !result\n", "10 3 2");
}

TEST(a_convolution_gives_the_keys_of_a_sort) {
  assert_convolves_once("8xf32",
                        "  %result = \"stablehlo.sort\"(%flat) ({\n"
                        "  ^bb0(%a: tensor<f32>, %b: tensor<f32>):\n"
                        "    %less = arith.cmpf olt, %a, %b : tensor<f32>\n"
                        "    stablehlo.return %less : tensor<i1>\n"
                        "  }) {dimension = 0 : i64} : (tensor<8xf32>) -> !result\n",
                        "1 2 2 3 4 5 6 10");
}

/* With equal scores, a query's result is the mean of the values that its mask keeps. */
TEST(one_row_of_masked_attention_is_read) {
  assert_results(
      "!q = tensor<1x2x1xf32>\n"
      "!s = tensor<1x2x3xf32>\n"
      "func.func @main(%q: !q, %k: tensor<1x1x3xf32>, %v: tensor<1x3x1xf32>, %bias: !s,\n"
      "                %mask: tensor<1x2x3xi1>, %fill: !s) -> tensor<1x1x1xf32> {\n"
      "  %y = tope.attention(%q, %k, %v, %bias, %mask, %fill)\n"
      "      {scale = 1.0, zero_masked_rows = 0} : !q\n"
      "  %row = tope.slice(%y) {starts = [0, 1, 0], strides = [1, 1, 1]} : tensor<1x1x1xf32>\n"
      "  return %row : tensor<1x1x1xf32>\n"
      "}",
      WORDS("1x2x1xf32=0", "1x1x3xf32=0", "1x3x1xf32=2 4 8", "1x2x3xf32=0", "1x2x3xi1=1 1 0 0 1 1",
            "1x2x3xf32=-1000"),
      WORDS("1x1x1xf32=6"), 1e-6);
}
