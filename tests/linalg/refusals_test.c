/* Ops that contradict themselves are refused with what was expected and found. */
#include "support/support.h"

static const char *program(const char *body) {
  return format_text(
      "func.func @main(%%x: tensor<4x6xf32>, %%v: tensor<4xf32>, %%image: tensor<1x4x4x2xi8>,\n"
      "                %%n: index) {\n%s\n  return\n}",
      body);
}

static void refuses(const char *body, const char *const *parts) {
  assert_refused(program(body), TOPE_INVALID, parts);
}

TEST(loops_of_two_sizes) {
  refuses(
      "%y = linalg.matvec ins(%x, %v : tensor<4x6xf32>, tensor<4xf32>)"
      " outs(%v : tensor<4xf32>) -> tensor<4xf32>",
      WORDS("linalg.matvec", "4x6xf32", "4xf32", "expected size 6"));
}

TEST(a_window_past_the_end) {
  refuses(
      "%y = linalg.conv_1d ins(%v, %v : tensor<4xf32>, tensor<4xf32>)"
      " outs(%v : tensor<4xf32>) -> tensor<4xf32>",
      WORDS("linalg.conv_1d", "below 4", "found 6"));
}

TEST(a_slice_of_another_shape) {
  refuses("%y = tensor.extract_slice %x[0, 0] [2, 3] [1, 1] : tensor<4x6xf32> to tensor<3xf32>",
          WORDS("tensor.extract_slice", "2x3xf32", "3xf32"));
}

TEST(tiles_that_need_padding) {
  refuses(
      "%t = tensor.empty() : tensor<2x3xf32>\n"
      "%y = linalg.pack %v inner_dims_pos = [0] inner_tiles = [3] into %t"
      " : tensor<4xf32> -> tensor<2x3xf32>",
      WORDS("linalg.pack", "padding value", "6xf32"));
}

TEST(an_index_outside_any_loop) {
  refuses("%i = linalg.index 0 : index", WORDS("linalg.index", "'dim'"));
}

TEST(a_loop_that_never_advances) {
  refuses("%zero = arith.constant 0 : index\nscf.for %i = %zero to %n step %zero {}",
          WORDS("scf.for", "positive step", "found 0"));
}

TEST(a_size_that_depends_on_the_data) {
  assert_refused(program("%y = tensor.empty(%n) : tensor<?xf32>"), TOPE_UNSUPPORTED,
                 WORDS("tensor.empty", "depends on the data"));
}

TEST(a_rounding_mode_that_would_be_ignored) {
  assert_refused(program("%y = arith.addf %v, %v upward : tensor<4xf32>"), TOPE_UNSUPPORTED,
                 WORDS("arith.addf", "to_nearest_even"));
  assert_refused(program("%y = \"arith.truncf\"(%v) {roundingmode = #arith.rounding_mode<upward>}"
                         " : (tensor<4xf32>) -> tensor<4xf16>"),
                 TOPE_UNSUPPORTED, WORDS("arith.truncf", "to_nearest_even"));
}

TEST(a_tosa_axis_past_the_rank) {
  refuses("%y = tosa.reduce_sum %x axis(2) : (tensor<4x6xf32>) -> tensor<4x1xf32>",
          WORDS("tosa.reduce_sum", "below 2", "found 2"));
}

TEST(an_unknown_tosa_mode) {
  refuses(
      "%y = tosa.maximum %v, %v nan_mode<SKIP> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>",
      WORDS("tosa.maximum", "PROPAGATE or IGNORE", "SKIP"));
}

TEST(too_few_scales) {
  refuses(
      "%y = \"tosa.rescale\"(%image) {double_round = false, input_zp = 0, output_zp = 0,"
      " multiplier = [1], shift = [9], per_channel = true, scale32 = true}"
      " : (tensor<1x4x4x2xi8>) -> tensor<1x4x4x2xi8>",
      WORDS("tosa.rescale", "expected 2 entries", "found 1"));
}

TEST(an_export_whose_shapes_disagree) {
  outcome result = expect_exit(2, "check", corpus_path("invalid/exporter-shape-bug"));
  assert_contains(result.err, "linalg.generic");
  assert_contains(result.err, "2x1x24xf32");
  assert_contains(result.err, "2x19x24xf32");
}

TEST(attention_that_is_causal_without_a_mask) {
  assert_refused(
      program("%y = \"tm_tensor.attention\"(%x, %x, %x, %x) {is_causal = true} : (tensor<4x6xf32>,"
              " tensor<4x6xf32>, tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xf32>"),
      TOPE_UNSUPPORTED, WORDS("tm_tensor.attention", "is_causal"));
}

/* Equal scores, so each query gets the mean of the values that it sees. */
TEST(but_not_causal_attention_with_a_mask) {
  test_model model = compile_text(
      "!t = tensor<3x1xf32>\n"
      "func.func @main(%q: !t, %v: !t, %mask: tensor<3x3xi1>) -> !t {\n"
      "  %y = tm_tensor.attention {is_causal = true} ins(%q, %q, %v, %mask : !t, !t, !t, "
      "tensor<3x3xi1>) outs(%q : !t) -> !t\n"
      "  return %y : !t\n}",
      on_device("reference"));
  assert_call_gives(model, WORDS("3x1xf32=0", "3x1xf32=2 4 8", "3x3xi1=1 1 1 1 1 1 0 1 1"),
                    WORDS("3x1xf32=2 3 6"));
}
