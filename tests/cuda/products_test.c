/* Which products go to cuBLASLt and with how much of their epilogues, and that they are right. */
#include <stdio.h>
#include <string.h>

#include "cuda/mocking.h"

static test_model open_products(const char *device) {
  tope_options options = on_device(device);
  tope_module *module;
  MUST(tope_module_open(source_path("tests/cuda/products.mlir"), &options, &module, &err));
  return adopt_module(module, "bias");
}

/* The library's steps by name, and "kernel" for each of the others. */
static const char *steps_of(const tope_function *function) {
  const char *text = "";
  for (size_t i = 0; tope_describe_kernel(function, i); i++) {
    const char *name = tope_describe_kernel(function, i)->name;
    text = format_text("%s%s%s", text, i ? ", " : "", strstr(name, "library") ? name : "kernel");
  }
  return text;
}

TEST(the_library_takes_what_it_can_and_the_results_are_right) {
  static const struct {
    const char *function, *steps;
  } cases[] = {{"bias", "library matmul 24x36x40 bias"},
               {"bias_and_addend_in_f64", "library matmul 24x36x40 f64 bias add"},
               {"batch_of_slices", "library matmul 3x17x21x33 add"},
               {"bias_before_a_kernel", "library matmul 12x20x260 bias, kernel"},
               {"no_bias_along_rows", "library matmul 16x16x260, kernel"},
               {"no_sum_where_the_product_is_wanted_too", "library matmul 12x20x260, kernel"},
               {"pointwise_convolution", "library conv 2x5x6x24 by 1x1x32"},
               {"nothing_of_groups", "kernel"},
               {"nothing_of_a_reversed_operand", "kernel"},
               {"nothing_of_integers", "kernel"}};
  use_mock_unless_on_gpu();
  test_model cuda = open_products("cuda"), reference = open_products("reference");
  assert_int_equal(tope_module_function_count(cuda.module), LENGTH(cases));
  for (size_t i = 0; i < LENGTH(cases); i++) {
    MUST(tope_module_find(cuda.module, cases[i].function, &cuda.function, &err));
    MUST(tope_module_find(reference.module, cases[i].function, &reference.function, &err));
    assert_string_equal(steps_of(cuda.function), cases[i].steps);
    /* The first call runs the steps, the second records them, and the third only replays. */
    for (uint64_t call = 1; call <= 3; call++) {
      const tope_arrays *inputs = random_inputs(cuda.function, call);
      assert_tensors_close(cases[i].function, call_model(cuda, inputs),
                           call_model(reference, inputs), tope_function_output_count(cuda.function),
                           1e-5, 1e-4);
    }
  }
}

/* `%NAME = ...`, with enough distinct elements to become a weight. */
static const char *weight(const char *name, const char *shape, int count, uint64_t seed) {
  char *digits = test_memory((size_t)count * 8 + 1, 1);
  for (size_t i = 0; i < (size_t)count; i++) {
    float value = (float)next_random(&seed) - 0.5F;
    const uint8_t *bytes = (const uint8_t *)&value;
    snprintf(digits + 8 * i, 9, "%02x%02x%02x%02x", bytes[0], bytes[1], bytes[2], bytes[3]);
  }
  return format_text("%%%s = stablehlo.constant dense<\"0x%s\"> : tensor<%sxf32>\n", name, digits,
                     shape);
}

TEST(layers_on_one_input_are_one_product) {
  const char *text = format_text(
      "!x = tensor<80x16xf32>\n!y = tensor<80x80xf32>\n"
      "func.func @main(%%x: !x) -> (!y, tensor<80x70xf32>, !y) {\n%s%s%s%s%s"
      "%%0 = stablehlo.dot %%x, %%q : (!x, tensor<16x80xf32>) -> !y\n"
      "%%1 = stablehlo.broadcast_in_dim %%bias, dims = [1] : (tensor<80xf32>) -> !y\n"
      "%%2 = stablehlo.add %%1, %%0 : !y\n"
      "%%3 = stablehlo.dot_general %%x, %%k, contracting_dims = [1] x [1]\n"
      "  : (!x, tensor<70x16xf32>) -> tensor<80x70xf32>\n"
      "%%4 = stablehlo.dot %%x, %%v : (!x, tensor<16x80xf32>) -> !y\n"
      "%%5 = stablehlo.broadcast_in_dim %%by_row, dims = [0] : (tensor<80xf32>) -> !y\n"
      "%%6 = stablehlo.add %%4, %%5 : !y\n"
      "return %%2, %%3, %%6 : !y, tensor<80x70xf32>, !y\n}",
      weight("q", "16x80", 16 * 80, 1), weight("k", "70x16", 70 * 16, 2),
      weight("v", "16x80", 16 * 80, 3), weight("bias", "80", 80, 4), weight("by_row", "80", 80, 5));
  use_mock_unless_on_gpu();
  test_model cuda = compile_text(text, on_device("cuda"));
  assert_string_equal(steps_of(cuda.function),
                      "library matmul 80x230x16 bias, kernel, kernel, kernel");
  const tope_arrays *inputs = random_inputs(cuda.function, 1);
  assert_tensors_close("main", call_model(cuda, inputs),
                       call_model(compile_text(text, on_device("reference")), inputs), 3, 1e-5,
                       1e-5);
}
