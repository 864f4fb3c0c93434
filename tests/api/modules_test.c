/* Opening a module, and asking what is in it. */
#include <stdio.h>
#include <string.h>

#include "support/samples.h"
#include "support/support.h"

static tope_error open_error(const void *data, size_t size, const tope_options *options) {
  tope_module *module = (void *)&module;
  tope_error err = {TOPE_OK, ""};
  tope_status status = tope_module_open_memory(data, size, "given", options, &module, &err);
  assert_int_not_equal(status, TOPE_OK);
  assert_int_equal(status, err.status);
  assert_null(module);
  return err;
}

TEST(a_function_tells_its_signature) {
  const tope_function *f = compile_text(sum_and_less, on_device("cpu")).function;
  assert_string_equal(tope_function_name(f), "main");
  assert_int_equal(tope_function_input_count(f), 2);
  assert_int_equal(tope_function_output_count(f), 2);
  assert_true(tope_type_equal(tope_function_input(f, 1), &(tope_type){TOPE_F32, 2, {2, 2}}));
  assert_string_equal(tope_name_type(tope_function_output(f, 1)).text, "2x2xi1");
  assert_null(tope_function_input(f, 2));
  assert_null(tope_function_output(f, 2));
}

TEST(types_count_their_elements_and_bytes) {
  assert_int_equal(tope_type_count(&(tope_type){TOPE_F64, 0}), 1);
  assert_int_equal(tope_type_bytes(&(tope_type){TOPE_BF16, 3, {2, 3, 5}}), 60);
  assert_int_equal(tope_type_bytes(&(tope_type){TOPE_I64, 2, {7, 0}}), 0);
  assert_true(tope_type_equal(&(tope_type){TOPE_I8, 1, {2, 8}}, &(tope_type){TOPE_I8, 1, {2, 9}}));
  assert_false(tope_type_equal(&(tope_type){TOPE_I8, 1, {2}}, &(tope_type){TOPE_U8, 1, {2}}));
}

TEST(only_public_functions_are_listed_and_none_is_guessed) {
  tope_module *module;
  const tope_function *found;
  tope_error refusal;
  MUST(tope_module_open(write_temp("m", two_functions), NULL, &module, &err));
  assert_int_equal(tope_module_function_count(module), 2);
  assert_null(tope_module_function(module, 2));
  MUST(tope_module_find(module, "square", &found, &err));
  assert_ptr_equal(found, tope_module_function(module, 1));
  assert_int_equal(tope_module_find(module, "cube", &found, NULL), TOPE_INVALID);
  assert_int_equal(tope_module_find(module, NULL, &found, &refusal), TOPE_INVALID);
  assert_contains(refusal.message, "twice, square");
  tope_module_free(module);
}

static const char *default_among(const char *first, const char *second) {
  const char *mlir =
      format_text("func.func @%s() { return }\nfunc.func @%s() { return }", first, second);
  return tope_function_name(compile_text(mlir, on_device("cpu")).function);
}

TEST(the_default_function_is_main_and_else_forward) {
  assert_string_equal(default_among("forward", "main"), "main");
  assert_string_equal(default_among("other", "forward"), "forward");
}

TEST(choosing_a_function_compiles_no_other) {
  tope_options options = on_device("cpu");
  options.function = "square";
  test_model model = compile_text(two_functions, options);
  assert_int_equal(tope_module_function_count(model.module), 1);
  assert_call_gives(model, WORDS("f32=3"), WORDS("f32=9"));
}

TEST(a_module_describes_its_weights_and_kernels) {
  test_model model = compile_text(dense_layer, on_device("cpu"));
  const tope_module_info *info = tope_describe_module(model.module);
  assert_true(info->compiled);
  assert_string_equal(info->device, "cpu");
  assert_int_equal(info->weight_count, 2);
  const tope_weight_info *weight = tope_describe_weight(model.module, 0);
  assert_string_equal(weight->name, "matrix");
  assert_string_equal(tope_name_type(&weight->type).text, "2x3xf32");
  assert_true(weight->bound);
  assert_null(tope_describe_weight(model.module, 2));
  assert_int_equal(tope_describe_function(model.function)->kernel_count, 1);
  assert_contains(tope_describe_kernel(model.function, 0)->location, "test.mlir:5:");
  assert_null(tope_describe_kernel(model.function, 1));
}

TEST(the_text_is_not_needed_after_opening) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    char *text = format_text("%s", dense_layer);
    test_model model = compile_text(text, on_device(*device));
    memset(text, '0', strlen(text));
    assert_call_gives(model, WORDS("1x2xf32=1 1"), WORDS("1x3xf32=15 27 39"));
  }
}

TEST(a_gzipped_model_opens) {
  write_gzipped("model", read_whole(write_temp("text", dense_layer)));
  assert_call_gives(open_model_file(temp_path("model"), on_device("cpu")), WORDS("1x2xf32=1 1"),
                    WORDS("1x3xf32=15 27 39"));
  file_content packed = read_whole(temp_path("model"));
  assert_contains(open_error(packed.data, packed.size - 9, NULL).message, "cut short");
}

TEST(files_given_by_mistake_are_named) {
  static const char *const mistakes[][2] = {
      {"", "empty"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "Git LFS"},
      {"\n<!DOCTYPE html>\n<html></html>", "HTML"},
      {"\x93NUMPY\x01", "npy"},
      {"PK\x03\x04 archive/data.pkl", "PyTorch checkpoint"},
      {"\x08\x07\x12\x07pytorch", "ONNX"},
      {"\x80\x04\x95 some bytes", "pickle"},
      {"PK\x03\x04 module.fb", ".vmfb"},
      {"\xFD\x37zXZ and more", "packed with xz"},
      {"\x28\xB5\x2F\xFD and more", "packed with zstd"},
      {"BZh91AY&SY and more", "packed with bzip2"},
      {"HloModule jit_f, entry_computation_layout={}", "HLO text"},
      {"\x89HDF\r\n\x1a\n", "Keras"},
      {"\x89TOPE\n\x1a and more", "line ends were converted"},
      {"\x89TOPE\r\r\n\x1a and more", "line ends were converted"},
      {"GGUF\x03 and more", "GGUF"},
      {"func.func @main() {\n  %one = torch.constant.int 1\n  return\n}", "`torch` dialect"},
      {"func.func @main(%x: tensor<f32>) {\n  %y = tfl.abs %x : tensor<f32>\n  return\n}",
       ".tflite file itself"},
      {"func.func @main(%x: tensor<f32>) {\n  %y = \"tfl.add\"(%x, %x) {fused_activation_function "
       "= "
       "\"RELU6\"} : (tensor<f32>, tensor<f32>) -> tensor<f32>\n  return\n}",
       ".tflite file itself"},
  };
  for (size_t i = 0; i < LENGTH(mistakes); i++) {
    tope_error err = open_error(mistakes[i][0], strlen(mistakes[i][0]), NULL);
    assert_contains(err.message, "given");
    assert_contains(err.message, mistakes[i][1]);
  }
  char tar[512] = "model.mlir";
  memcpy(tar + 257, "ustar", sizeof "ustar");
  assert_contains(open_error(tar, sizeof tar, NULL).message, "tar archive");
  static const char flatbuffer[] = "\xd8\1\0\0\x08\0\0\0IREE";
  assert_contains(open_error(flatbuffer, sizeof flatbuffer, NULL).message, ".vmfb");
}

TEST(bad_options_are_refused) {
  tope_options options = on_device("abacus");
  assert_contains(open_error(sum_and_less, strlen(sum_and_less), &options).message, "abacus");
  assert_contains(open_error(sum_and_less, strlen(sum_and_less), &(tope_options){0}).message,
                  "TOPE_OPTIONS_INIT");
  set_variable("TOPE_ISA", "mmx");
  assert_contains(open_error(sum_and_less, strlen(sum_and_less), NULL).message, "TOPE_ISA");
}

TEST(errors_are_optional_and_null_can_be_freed) {
  tope_module *module;
  assert_int_equal(tope_module_open(temp_path("absent"), NULL, &module, NULL), TOPE_INVALID);
  assert_int_equal(tope_module_open_memory("(", 1, NULL, NULL, &module, NULL), TOPE_INVALID);
  tope_module_free(NULL);
  tope_context_free(NULL);
  tope_arrays_free(NULL);
}

TEST(a_freed_module_leaves_no_file_open) {
  int descriptors = count_entries("/proc/self/fd");
  tope_module *module;
  tope_context *context;
  MUST(tope_module_open(write_temp("m", dense_layer), NULL, &module, &err));
  MUST(tope_context_create(module, 3, &context, &err));
  tope_context_free(context);
  tope_module_free(module);
  assert_int_equal(count_entries("/proc/self/fd"), descriptors);
}

TEST(modules_opened_together_fail_live_and_are_saved_apart) {
  const tope_model_source sources[] = {{"first", sum_and_less, strlen(sum_and_less)},
                                       {"broken", "func.func", strlen("func.func")},
                                       {write_temp("layer.mlir", dense_layer)}};
  tope_module *modules[LENGTH(sources)];
  tope_error errors[LENGTH(sources)];
  tope_module_open_many(sources, LENGTH(sources), NULL, modules, errors);
  assert_true(modules[0] && !modules[1] && modules[2]);
  assert_contains(errors[1].message, "broken:1:");
  tope_module_free(modules[0]);
  MUST(tope_module_save(modules[2], temp_path("layer.tope"), &err));
  assert_call_gives(adopt_module(modules[2], NULL), WORDS("1x2xf32=1 2"),
                    WORDS("1x3xf32=19 32 45"));
  forbid_compiling();
  assert_call_gives(open_model_file(temp_path("layer.tope"), on_device("cpu")),
                    WORDS("1x2xf32=1 2"), WORDS("1x3xf32=19 32 45"));
}
