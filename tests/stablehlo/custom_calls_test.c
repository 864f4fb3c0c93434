/* An application's own functions: calling them, and the configuration that they receive. */
#include <stdio.h>
#include <string.h>

#include "support/support.h"

static tope_status scale(void *user, const char *config, const tope_tensor *inputs,
                         size_t input_count, const tope_tensor *outputs, size_t output_count,
                         tope_error *err) {
  const float *x = inputs[0].data;
  if (x[0] < 0 || input_count != 1 || output_count != 1) {
    snprintf(err->message, sizeof err->message, "%s dislikes that", config);
    return TOPE_ASSERTION;
  }
  for (int64_t i = 0; i < tope_type_count(&outputs[0].type); i++)
    ((float *)outputs[0].data)[i] = x[i] * *(float *)user;
  return TOPE_OK;
}

TEST(an_application_supplies_its_own_call) {
  const char *mlir =
      "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {\n"
      "  %y = stablehlo.custom_call @scale(%x) {backend_config = \"mine\"} : (tensor<2xf32>) -> "
      "tensor<2xf32>\n"
      "  %z = stablehlo.add %y, %x : tensor<2xf32>\n"
      "  return %z : tensor<2xf32>\n"
      "}";
  assert_refused(mlir, TOPE_UNSUPPORTED, WORDS("test.mlir:2:", "@scale", "custom_calls"));
  float factor = 3;
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    tope_options options = on_device(*device);
    options.custom_calls = &(tope_custom_call){"scale", scale, &factor};
    options.custom_call_count = 1;
    test_model model = compile_text(mlir, options);
    assert_call_gives(model, WORDS("2xf32=1 2"), WORDS("2xf32=4 8"));
    assert_contains(call_error(model, parse_arrays(WORDS("2xf32=-1 2"))).message,
                    "@scale: mine dislikes that");
    MUST(tope_module_save(model.module, temp_path("m.tope"), &err));
    assert_call_gives(open_model_file(temp_path("m.tope"), options), WORDS("2xf32=1 2"),
                      WORDS("2xf32=4 8"));
    test_model without = open_model_file(temp_path("m.tope"), on_device(*device));
    assert_contains(call_error(without, parse_arrays(WORDS("2xf32=1 2"))).message,
                    "@scale is not registered");
  }
}

static tope_status remember(void *user, const char *config, const tope_tensor *inputs,
                            size_t input_count, const tope_tensor *outputs, size_t output_count,
                            tope_error *err) {
  (void)inputs, (void)input_count, (void)outputs, (void)output_count, (void)err;
  *(const char **)user = format_text("%s", config);
  return TOPE_OK;
}

/* The configuration, or else why the model is refused. */
static const char *received(const char *attributes) {
  const char *config = NULL,
             *mlir = format_text(
                 "func.func @main() {\n"
                 "  stablehlo.custom_call @remember() {has_side_effect = true, %s} : () -> ()\n"
                 "  return\n}",
                 attributes);
  tope_options options = on_device("reference");
  options.custom_calls = &(tope_custom_call){"remember", remember, (void *)&config};
  options.custom_call_count = 1;
  tope_module *module;
  tope_error err;
  if (tope_module_open_memory(mlir, strlen(mlir), "test.mlir", &options, &module, &err) != TOPE_OK)
    return format_text("%s", err.message);
  call_model(adopt_module(module, NULL), parse_arrays(NULL));
  return config;
}

TEST(a_string_is_passed_as_it_is) {
  assert_string_equal(received("backend_config = \"a \\\"b\\\"\""), "a \"b\"");
  assert_string_equal(received("api_version = 2 : i32"), "");
}

TEST(a_dictionary_becomes_json) {
  assert_string_equal(
      received("backend_config = \"\", mhlo.backend_config = {axes = array<i64: 1, -2>, "
               "eps = 0.25 : f32, fill = 0xFF800000 : f32, flag = true, name = \"a\\\"\\n\"}"),
      "{\"axes\": [1, -2], \"eps\": 0.25, \"fill\": -1e999, \"flag\": true, "
      "\"name\": \"a\\\"\\u000a\"}");
  assert_string_equal(
      received("backend_config = {inner = {taps = dense<[0.5, 2.0]> : tensor<2xf32>}, "
               "ones = dense<1> : tensor<2xui8>}"),
      "{\"inner\": {\"taps\": [0.5, 2]}, \"ones\": [1, 1]}");
}

TEST(what_text_cannot_hold_is_refused) {
  assert_contains(received("backend_config = \"a\\00b\""), "'backend_config', found a NUL");
  assert_contains(received("backend_config = {kind = f32}"), "'backend_config' to hold");
  assert_contains(received("backend_config = {x = 0x7FC00000 : f32}"), "other than NaN");
}
