/* Kernels with several outputs, values that are computed again, and updates in place. */

#include "support/support.h"

static test_model checked(const char *mlir) {
  assert_matches_reference(mlir, 1e-4);
  test_model model = compile_text(mlir, on_device("cpu"));
  call_on_any_threads(model, random_inputs(model.function, 1));
  return model;
}

TEST(results_of_several_types_share_a_kernel) {
  test_model model = checked(
      "!t = tensor<3x37xf32>\n!b = tensor<3x37xi1>\n!d = tensor<3x37xf64>\n"
      "func.func @main(%x: !t, %y: !t) -> (!t, !b, !d, !t) {\n"
      "  %sum = stablehlo.add %x, %y : !t\n"
      "  %less = stablehlo.compare LT, %sum, %y : (!t, !t) -> !b\n"
      "  %either = stablehlo.select %less, %sum, %x : !b, !t\n"
      "  %wide = stablehlo.convert %either : (!t) -> !d\n"
      "  %square = stablehlo.multiply %wide, %wide : !d\n"
      "  %last = stablehlo.convert %square : (!d) -> !t\n"
      "  return %sum, %less, %square, %last : !t, !b, !d, !t\n}");
  assert_int_equal(count_kernels(model, ""), 1);
}

TEST(a_value_that_is_also_read_elsewhere_is_stored_first) {
  test_model model = checked(
      "!t = tensor<21x21xf32>\n"
      "func.func @main(%x: !t) -> (!t, !t, !t) {\n"
      "  %a = stablehlo.tanh %x : !t\n"
      "  %turned = stablehlo.transpose %a, dims = [1, 0] : (!t) -> !t\n"
      "  %b = stablehlo.add %a, %turned : !t\n"
      "  %product = stablehlo.dot %b, %x : (!t, !t) -> !t\n"
      "  %c = stablehlo.multiply %b, %x : !t\n"
      "  return %product, %c, %b : !t, !t, !t\n}");
  assert_int_equal(count_kernels(model, ""), 4);
}

/* The update is written before the last reader of the old weights, and its rate after both. */
TEST(an_optimizer_is_the_epilogue_of_its_gradient_and_works_in_place) {
  test_model model = checked(
      "!t = tensor<37x37xf32>\n!s = tensor<f32>\n"
      "func.func @main(%w0: !t, %m0: !t, %x: !t, %r: !s) -> (!t, !t, !t) {\n"
      "  %zero = stablehlo.constant dense<0> : tensor<i32>\n"
      "  %out:4 = stablehlo.while(%i = %zero, %w = %w0, %m = %m0, %y = %x) : tensor<i32>, !t, !t, "
      "!t\n"
      "  cond {\n"
      "    %end = stablehlo.constant dense<2> : tensor<i32>\n"
      "    %more = stablehlo.compare LT, %i, %end : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
      "    stablehlo.return %more : tensor<i1>\n"
      "  } do {\n"
      "    %bent = stablehlo.tanh %y : !t\n"
      "    %g = stablehlo.dot %bent, %x : (!t, !t) -> !t\n"
      "    %mean = stablehlo.add %m, %g : !t\n"
      "    %rate = stablehlo.broadcast_in_dim %r, dims = [] : (!s) -> !t\n"
      "    %change = stablehlo.multiply %mean, %rate : !t\n"
      "    %small = stablehlo.tanh %change : !t\n"
      "    %next = stablehlo.subtract %w, %small : !t\n"
      "    %back = stablehlo.dot %bent, %w : (!t, !t) -> !t\n"
      "    %one = stablehlo.constant dense<1> : tensor<i32>\n"
      "    %j = stablehlo.add %i, %one : tensor<i32>\n"
      "    stablehlo.return %j, %next, %mean, %back : tensor<i32>, !t, !t, !t\n"
      "  }\n"
      "  return %out#1, %out#2, %out#3 : !t, !t, !t\n}");
  assert_int_equal(count_kernels(model, "37x37x37 add mul tanh sub"), 1);
  assert_int_equal(count_kernels(model, "copy 37x37"), 3); /* Into the loop's states. */
}

TEST(an_activation_stores_only_its_input_for_a_later_reader) {
  test_model model = checked(
      "!x = tensor<520x8xf32>\n!w = tensor<8x515xf32>\n!t = tensor<520x515xf32>\n"
      "func.func @main(%x: !x, %w: !w) -> !x {\n"
      "  %z = stablehlo.dot %x, %w : (!x, !w) -> !t\n"
      "  %gate = stablehlo.tanh %z : !t\n"
      "  %h = stablehlo.multiply %z, %gate : !t\n"
      "  %y = stablehlo.dot_general %h, %w, contracting_dims = [1] x [1] : (!t, !w) -> !x\n"
      "  %bent = stablehlo.tanh %y : !x\n"
      "  %g = stablehlo.dot %bent, %w : (!x, !w) -> !t\n"
      "  %slope = stablehlo.add %gate, %z : !t\n"
      "  %dz = stablehlo.multiply %g, %slope : !t\n"
      "  %flat = stablehlo.tanh %dz : !t\n"
      "  %scale = stablehlo.constant dense<0.01> : !t\n"
      "  %small = stablehlo.multiply %flat, %scale : !t\n"
      "  %dx = stablehlo.dot_general %small, %w, contracting_dims = [1] x [1] : (!t, !w) -> !x\n"
      "  return %dx : !x\n}");
  assert_int_equal(count_kernels(model, "matmul"), count_kernels(model, ""));
  /* z and h; the gradient then takes the place of z. */
  assert_true(tope_describe_function(model.function)->arena_bytes <
              sizeof(float[520][515]) * 5 / 2);
}
