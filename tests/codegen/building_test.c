/* When the C compiler runs, and what its own flags may not change. */
#include "support/support.h"

static const char is_nan[] =
    "func.func @main(%x: tensor<f32>) -> tensor<i1> {\n"
    "  %c = stablehlo.compare NE, %x, %x : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
    "  return %c : tensor<i1>\n}";

TEST(a_compiler_that_comes_with_fast_math_still_sees_nan) {
  set_variable("TOPE_CC", "cc -ffast-math");
  assert_call_gives(compile_text(is_nan, on_device("cpu")), WORDS("f32=nan"), WORDS("i1=1"));
}

/* Otherwise each size would run the compiler, and leave one more library loaded. */
TEST(a_size_in_a_narrow_type_needs_no_kernel_of_its_own) {
  static const char text[] =
      "func.func @main(%x: tensor<?xf32>, %i: tensor<i16>, %c: tensor<i1>, %h: tensor<bf16>)\n"
      "    -> (tensor<i16>, tensor<bf16>) {\n"
      "  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xf32>) -> tensor<i32>\n"
      "  %short = stablehlo.convert %n : (tensor<i32>) -> tensor<i16>\n"
      "  %half = stablehlo.convert %n : (tensor<i32>) -> tensor<bf16>\n"
      "  %a = stablehlo.subtract %i, %short : tensor<i16>\n"
      "  %b = stablehlo.select %c, %half, %h : tensor<i1>, tensor<bf16>\n"
      "  return %a, %b : tensor<i16>, tensor<bf16>\n}";
  expect_exit(0, "compile", write_temp("model.mlir", text), "-o", temp_path("model.tope"));
  forbid_compiling();
  test_model model = open_model_file(temp_path("model.tope"), on_device("cpu"));
  for (int n = 101; n < 104; n++) {
    assert_call_gives(model, WORDS(format_text("%dxf32", n), "i16=1", "i1=1", "bf16=0"),
                      WORDS(format_text("i16=%d", 1 - n), format_text("bf16=%d", n)));
  }
}
