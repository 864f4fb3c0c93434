/* Records of options: shorter ones, from a program built against an older header, and wrong ones.
 */
#include "support/support.h"

static tope_status open_trainer(size_t size, tope_error *err) {
  const char *loss =
      "func.func @main(%w: tensor<f32>, %x: tensor<f32>) -> tensor<f32> {\n"
      "  %y = stablehlo.multiply %w, %x : tensor<f32>\n"
      "  return %y : tensor<f32>\n"
      "}";
  tope_train_options options = TOPE_TRAIN_OPTIONS_INIT;
  options.size = size;
  options.optimizer = "sgd";
  options.state = tope_arrays_tensors(parse_arrays(WORDS("f32=2")));
  options.state_count = 1;
  options.accumulate = -7;
  tope_trainer *trainer;
  const tope_options reference = on_device("reference");
  tope_status status = tope_trainer_open(&(tope_model_source){write_temp("loss.mlir", loss)},
                                         &reference, &options, &trainer, err);
  tope_trainer_free(trainer);
  return status;
}

TEST(fields_past_the_callers_size_keep_their_defaults) {
  tope_error err;
  assert_int_equal(open_trainer(offsetof(tope_train_options, returns_gradients), &err), TOPE_OK);
  assert_int_equal(open_trainer(sizeof(tope_train_options), &err), TOPE_INVALID);
  assert_contains(err.message, "-7");
}

TEST(a_record_of_no_known_size_is_refused) {
  tope_error err;
  assert_int_equal(open_trainer(0, &err), TOPE_INVALID);
  assert_contains(err.message, "TOPE_TRAIN_OPTIONS_INIT");
  assert_int_equal(open_trainer(sizeof(tope_train_options) + 8, &err), TOPE_INVALID);
  assert_contains(err.message, "newer Tope");
}

TEST(a_null_in_a_list_of_the_options_is_refused) {
  tope_options cases[] = {TOPE_OPTIONS_INIT, TOPE_OPTIONS_INIT, TOPE_OPTIONS_INIT};
  cases[0].parameter_count = cases[1].shape_count = cases[2].custom_call_count = 1;
  cases[1].shapes = WORDS(NULL);
  cases[2].custom_calls = &(tope_custom_call){"without a function"};
  const tope_model_source source = {write_temp("m.mlir", "func.func @main() { return }")};
  for (const tope_options *options = cases; options != cases + LENGTH(cases); options++) {
    tope_module *module;
    tope_error err;
    assert_int_equal(tope_module_open(source.name, options, &module, &err), TOPE_INVALID);
    assert_contains(err.message, "found NULL in the option");
    tope_module_open_many(&source, 1, options, &module, NULL);
    assert_null(module);
  }
}
