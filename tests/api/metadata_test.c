/* Names and metadata, which a saved module keeps. */
#include "support/samples.h"
#include "support/support.h"

static test_model reopened(test_model model, const char *name) {
  const char *path = temp_path(name);
  assert_int_equal(tope_module_save(model.module, path, NULL), TOPE_OK);
  return open_model_file(path, on_device("cpu"));
}

TEST(names_and_metadata_survive_saving_and_rebuilding) {
  test_model model = compile_text(sum_and_less, on_device("cpu"));
  assert_null(tope_function_input_name(model.function, 0));
  assert_int_equal(tope_module_set_metadata(model.module, "labels", "old", NULL), TOPE_OK);
  assert_int_equal(tope_module_set_metadata(model.module, "labels", "né\noui", NULL), TOPE_OK);
  assert_int_equal(tope_module_set_names(model.module, model.function, WORDS("layer.w", "x"),
                                         (const char *[]){NULL, "less"}, NULL),
                   TOPE_OK);
  test_model rebuilt = reopened(reopened(model, "m.tope"), "m.untrusted");
  assert_string_equal(tope_module_metadata_key(rebuilt.module, 0), "labels");
  assert_null(tope_module_metadata_key(rebuilt.module, 4));
  assert_string_equal(tope_module_metadata(rebuilt.module, "labels"), "né\noui");
  assert_null(tope_module_metadata(rebuilt.module, "label"));
  assert_string_equal(tope_function_input_name(rebuilt.function, 0), "layer.w");
  assert_string_equal(tope_function_input_name(rebuilt.function, 1), "x");
  assert_null(tope_function_input_name(rebuilt.function, 2));
  assert_null(tope_function_output_name(rebuilt.function, 0));
  assert_string_equal(tope_function_output_name(rebuilt.function, 1), "less");
}

TEST(a_missing_text_or_a_strange_function_is_refused) {
  test_model model = compile_text(sum_and_less, on_device("reference"));
  test_model other = compile_text(sum_and_less, on_device("reference"));
  assert_int_equal(tope_module_set_metadata(model.module, "key", NULL, NULL), TOPE_INVALID);
  assert_int_equal(tope_module_set_names(model.module, other.function, NULL, NULL, NULL),
                   TOPE_INVALID);
}
