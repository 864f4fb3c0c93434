/* What must hold across the specialisations of a module. */
#include "support/support.h"

static const char *const devices[] = {"cpu", "reference"};

TEST(a_global_keeps_the_size_that_it_first_took) {
  const char *mlir =
      "ml_program.global private mutable @last : tensor<?xf32>\n"
      "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {\n"
      "  ml_program.global_store @last = %x : tensor<?xf32>\n"
      "  return %x : tensor<?xf32>\n"
      "}";
  for (size_t d = 0; d < LENGTH(devices); d++) {
    test_model model = compile_text(mlir, on_device(devices[d]));
    assert_call_gives(model, WORDS("2xf32=1 2"), WORDS("2xf32=1 2"));
    assert_contains(call_error(model, parse_arrays(WORDS("4000xf32=1"))).message,
                    "'last' holds 2xf32 in this context, and cannot become 4000xf32");
    assert_call_gives(model, WORDS("2xf32=3 4"), WORDS("2xf32=3 4"));
    assert_call_gives(with_threads(model, 1), WORDS("4000xf32=1"), WORDS("4000xf32=1"));
  }
}

TEST(static_and_polymorphic_functions_share_a_global_from_a_file) {
  const char *mlir =
      "!t = tensor<2xf32>\n"
      "util.global private mutable @total = #stream.parameter.named<\"arr_0\"> : !t\n"
      "func.func @read() -> !t {\n"
      "  %y = util.global.load @total : !t\n"
      "  return %y : !t\n"
      "}\n"
      "func.func @main(%x: tensor<?xf32>) -> !t {\n"
      "  %old = util.global.load @total : !t\n"
      "  %start = tensor.extract_slice %x[0] [2] [1] : tensor<?xf32> to !t\n"
      "  %new = arith.addf %old, %start : !t\n"
      "  util.global.store %new, @total : !t\n"
      "  return %new : !t\n"
      "}";
  const char *path = write_arrays("w.npz", WORDS("2xf32=10 20"));
  for (size_t d = 0; d < LENGTH(devices); d++) {
    tope_options options = on_device(devices[d]);
    options.parameters = &path;
    options.parameter_count = 1;
    test_model compiled = compile_text(mlir, options);
    MUST(tope_module_save(compiled.module, temp_path("m.tope"), &err));
    const test_model models[] = {compiled, open_model_file(temp_path("m.tope"), on_device("cpu"))};
    for (size_t i = 0; i < LENGTH(models); i++) {
      test_model reader = models[i];
      MUST(tope_module_find(reader.module, "read", &reader.function, &err));
      assert_call_gives(models[i], WORDS("3xf32=1 2 3"), WORDS("2xf32=11 22"));
      assert_call_gives(reader, NULL, WORDS("2xf32=11 22"));
    }
  }
}

TEST(the_first_value_of_a_global_is_kept_once_for_all_sizes) {
  test_model m = compile_text(
      "!t = tensor<2xf32>\n"
      "ml_program.global private mutable @total : !t\n"
      "ml_program.global private mutable @step(dense<5.0> : !t) : !t\n"
      "func.func @main(%x: tensor<?xf32>) -> !t {\n"
      "  %old = ml_program.global_load @total : !t\n"
      "  %step = ml_program.global_load @step : !t\n"
      "  %new = arith.addf %old, %step : !t\n"
      "  ml_program.global_store @total = %new : !t\n"
      "  return %new : !t\n"
      "}",
      on_device("cpu"));
  assert_int_equal(tope_describe_module(m.module)->weight_count, 2);
  assert_call_gives(m, WORDS("1xf32"), WORDS("2xf32=5 5"));
  assert_call_gives(m, WORDS("9xf32"), WORDS("2xf32=10 10"));
}

TEST(a_saved_module_offers_only_the_function_that_was_chosen) {
  const char *mlir =
      "!t = tensor<?xf32>\n"
      "func.func private @twice(%x: !t) -> !t {\n"
      "  %y = arith.addf %x, %x : !t\n"
      "  return %y : !t\n"
      "}\n"
      "func.func @main(%x: !t) -> !t {\n"
      "  %y = arith.mulf %x, %x : !t\n"
      "  return %y : !t\n"
      "}";
  tope_options options = on_device("cpu");
  options.function = "twice";
  MUST(tope_module_save(compile_text(mlir, options).module, temp_path("m.tope"), &err));
  test_model loaded = open_model_file(temp_path("m.tope"), on_device("cpu"));
  assert_int_equal(tope_module_function_count(loaded.module), 1);
  assert_call_gives(loaded, WORDS("2xf32=3 5"), WORDS("2xf32=6 10"));
}
