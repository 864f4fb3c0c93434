/* Whichever allocation fails, the call says so or does without; nothing leaks; and all that is open
 * still gives right results. */
#include <stdio.h>
#include <string.h>

#include "memory/scarcity.h"
#include "tank/tank.h"
#include "tope_tank.h"

/* max(x w, x). */
static const char layer[] =
    "!x = tensor<ROWSx2xf32>\n"
    "func.func @main(%x: !x, %w: tensor<2x2xf32> {tope.parameter = \"arr_0\"}) -> !x {\n"
    "  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]\n"
    "      : (!x, tensor<2x2xf32>) -> !x\n"
    "  %z = stablehlo.maximum %y, %x : !x\n"
    "  return %z : !x\n"
    "}\n";
static const char squares[] =
    "func.func @main(%w: tensor<2xf32>, %x: tensor<2xf32>) -> tensor<f32> {\n"
    "  %y = stablehlo.multiply %w, %x : tensor<2xf32>\n"
    "  %loss = stablehlo.dot %y, %y : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>\n"
    "  return %loss : tensor<f32>\n"
    "}\n";

/* What the current test has set up. */
static struct {
  const char *model, *weights, *written, *folder, *other_folder, *inputs, *golden;
  tope_options options;
} given;

static void set_up_layer(const char *rows) {
  const char *size = strstr(layer, "ROWS");
  given.model = write_temp("layer.mlir", format_text("%.*s%s%s", (int)(size - layer), layer, rows,
                                                     size + strlen("ROWS")));
  given.weights = write_arrays("w.npz", WORDS("2x2xf32=1 2 3 -4"));
  given.written = temp_path("layer.tope");
  given.options = on_device("cpu");
  given.options.parameters = &given.weights;
  given.options.parameter_count = 1;
}

static void call_layer(const tope_module *module, int64_t rows) {
  float x[] = {1, 2, -1, 0, 0, 1}, y[LENGTH(x)] = {0};
  const float expected[] = {7, 2, -1, 0, 3, 1};
  const tope_type type = {TOPE_F32, 2, {rows, 2}};
  tope_context *context;
  PERSIST(tope_context_create(module, 2, &context, &err));
  PERSIST(tope_call(context, tope_module_function(module, 0), &(tope_tensor){type, x, 0}, 1,
                    &(tope_tensor){type, y, 0}, 1, &err));
  assert_memory_equal(y, expected, tope_type_bytes(&type));
  tope_context_free(context);
}

static void compile_save_and_load(void) {
  tope_module *module;
  PERSIST(tope_module_open(given.model, &given.options, &module, &err));
  call_layer(module, 3);
  PERSIST(tope_module_set_metadata(module, "author", "me", &err));
  PERSIST(tope_module_set_names(module, tope_module_function(module, 0), WORDS("x"), NULL, &err));
  PERSIST(tope_module_save(module, given.written, &err));
  tope_module_free(module);
  PERSIST(tope_module_open(given.written, NULL, &module, &err));
  assert_string_equal(tope_module_metadata(module, "author"), "me");
  assert_true(tope_describe_module(module)->compiled);
  call_layer(module, 3);
  tope_module_free(module);
}

TEST(compiling_saving_and_loading) {
  set_up_layer("3");
  refuse_each_allocation(compile_save_and_load);
  assert_int_equal(count_entries(temp_path("")), 3);
}

static void call_at_two_sizes(void) {
  tope_module *module;
  PERSIST(tope_module_open(given.model, &given.options, &module, &err));
  call_layer(module, 3);
  call_layer(module, 2);
  tope_module_free(module);
}

TEST(specializing) {
  set_up_layer("?");
  refuse_each_allocation(call_at_two_sizes);
}

TEST(specializing_a_saved_module) {
  set_up_layer("?");
  MUST(tope_module_save(open_model_file(given.model, given.options).module, given.written, &err));
  given.model = given.written;
  given.options = on_device("cpu");
  refuse_each_allocation(call_at_two_sizes);
}

TEST(evaluating_a_gzipped_model) {
  set_up_layer("?");
  given.model = write_gzipped("layer.mlir.gz", read_whole(given.model));
  given.options.device = "reference";
  refuse_each_allocation(call_at_two_sizes);
}

static tope_status open_two(tope_module **modules, tope_error *err) {
  tope_error errors[2];
  tope_module_open_many((tope_model_source[]){{given.model}, {given.model}}, 2, &given.options,
                        modules, errors);
  if (modules[0] && modules[1]) return TOPE_OK;
  *err = errors[modules[0] != NULL];
  tope_module_free(modules[0]);
  tope_module_free(modules[1]);
  return err->status;
}

static void open_together(void) {
  tope_module *modules[2];
  PERSIST(open_two(modules, &err));
  for (int i = 0; i < 2; i++) {
    call_layer(modules[i], 3);
    tope_module_free(modules[i]);
  }
}

TEST(opening_many) {
  set_up_layer("3");
  refuse_each_allocation(open_together);
}

static void run_case(void) {
  tope_module *module;
  tope_context *context;
  tope_arrays *inputs, *outputs, *golden;
  PERSIST(tope_module_open(given.model, NULL, &module, &err));
  const tope_function *function = tope_module_function(module, 0);
  const size_t count = tope_function_output_count(function);
  PERSIST(tope_context_create(module, 1, &context, &err));
  PERSIST(tope_arrays_create(&inputs, &err));
  PERSIST(tope_arrays_create(&outputs, &err));
  PERSIST(tope_arrays_create(&golden, &err));
  PERSIST(tope_arrays_read(inputs, given.inputs, &err));
  PERSIST(tope_arrays_read(golden, given.golden, &err));
  for (size_t i = 0; i < count; i++)
    PERSIST(tope_arrays_add_zeros(outputs, tope_function_output(function, i), &err));
  PERSIST(tope_call(context, function, tope_arrays_tensors(inputs), tope_arrays_count(inputs),
                    tope_arrays_tensors(outputs), count, &err));
  for (size_t i = 0; i < count; i++)
    MUST(tope_compare(&tope_arrays_tensors(outputs)[i], &tope_arrays_tensors(golden)[i], 1e-3, 1e-4,
                      &(tope_difference){0}, &err));
  tope_arrays_free(inputs);
  tope_arrays_free(outputs);
  tope_arrays_free(golden);
  tope_context_free(context);
  tope_module_free(module);
}

TEST(a_tflite_model_with_state) {
  given.model = source_path("tests/programs/tflite/state/model.tflite");
  given.inputs = source_path("tests/programs/tflite/state/inputs.npz");
  given.golden = source_path("tests/programs/tflite/state/golden_out.npz");
  refuse_each_allocation(run_case);
}

static void read_and_write_arrays(void) {
  tope_arrays *arrays;
  PERSIST(tope_arrays_create(&arrays, &err));
  PERSIST(tope_arrays_parse(arrays, "2xf32=1.5 2", NULL, &err));
  PERSIST(tope_write_npy(&given.written, tope_arrays_tensors(arrays), 1, &err));
  PERSIST(tope_arrays_read(arrays, given.written, &err));
  PERSIST(tope_write_npz(given.written, tope_arrays_tensors(arrays), 2, &err));
  PERSIST(tope_arrays_read(arrays, given.written, &err));
  assert_int_equal(tope_arrays_count(arrays), 4);
  assert_memory_equal(array_data(arrays, 3), ((float[]){1.5F, 2}), 2 * sizeof(float));
  PERSIST(tope_arrays_read(arrays, given.inputs, &err));
  PERSIST(tope_arrays_read(arrays, given.weights, &err));
  tope_arrays_free(arrays);
}

TEST(arrays) {
  given.written = temp_path("arrays");
  given.inputs = source_path("tests/arrays/data/deflated.npz");
  given.weights = source_path("tests/arrays/data/layer.safetensors");
  refuse_each_allocation(read_and_write_arrays);
}

static const tope_model_source squares_source = {"squares", squares, sizeof squares - 1};
static const tope_type pair = {TOPE_F32, 1, {2}};

static void differentiate(void) {
  tope_module *module;
  tope_context *context;
  float loss, gradient[2];
  PERSIST(tope_module_open_gradient(&squares_source, NULL, (size_t[]){0}, 1, &module, &err));
  PERSIST(tope_context_create(module, 1, &context, &err));
  const tope_tensor inputs[] = {{pair, (float[]){1, 2}}, {pair, (float[]){3, 1}}},
                    outputs[] = {{{TOPE_F32}, &loss}, {pair, gradient}};
  PERSIST(tope_call(context, tope_module_function(module, 0), inputs, 2, outputs, 2, &err));
  assert_true(loss == 13 && gradient[0] == 18 && gradient[1] == 4);
  tope_context_free(context);
  tope_module_free(module);
}

TEST(gradients) { refuse_each_allocation(differentiate); }

/* With x = 1 and a rate of 1/4, each step halves w. */
static void step(tope_trainer *trainer, tope_dataset *data, double expected_loss) {
  double loss;
  PERSIST(tope_trainer_step(trainer, tope_dataset_batch(data, 0), 1, &loss, &err));
  assert_true(loss == expected_loss);
}

static void train(void) {
  tope_train_options training = TOPE_TRAIN_OPTIONS_INIT;
  training.optimizer = "sgd";
  training.learning_rate = 0.25;
  training.state = &(tope_tensor){pair, (float[]){4, 8}};
  training.state_count = 1;
  training.threads = 1;
  tope_trainer *trainer;
  tope_dataset *data;
  PERSIST(tope_dataset_open(given.inputs, &data, &err));
  PERSIST(tope_dataset_cut(data, &pair, 1, &(int64_t){0}, &err));
  PERSIST(tope_trainer_open(&squares_source, NULL, &training, &trainer, &err));
  step(trainer, data, 80);
  PERSIST(tope_trainer_checkpoint(trainer, given.folder, &err));
  step(trainer, data, 20);
  PERSIST(tope_trainer_resume(trainer, given.folder, &err));
  step(trainer, data, 20);
  assert_int_equal(tope_describe_trainer(trainer)->step, 2);
  PERSIST(tope_trainer_write_log(trainer, given.written, &err));
  PERSIST(tope_trainer_write_plot(trainer, given.written, &err));
  PERSIST(tope_trainer_save(trainer, given.written, &err));
  tope_trainer_free(trainer);
  tope_dataset_free(data);
}

TEST(training) {
  given.inputs = write_arrays("data.npz", WORDS("4xf32=1"));
  given.folder = temp_path("checkpoints");
  given.written = temp_path("state.safetensors");
  refuse_each_allocation(train);
}

static void add_and_open_an_entry(void) {
  tope_tank_options options = TOPE_TANK_OPTIONS_INIT;
  options.roots = given.folder;
  options.cache = given.other_folder;
  options.offline = true;
  tope_tank_draft draft = TOPE_TANK_DRAFT_INIT;
  draft.name = "layer";
  draft.program = given.model;
  draft.parameters = &given.weights;
  draft.parameter_count = 1;
  tope_tank *tank;
  const tope_tank_entry *entry;
  tope_module *module;
  PERSIST(tope_tank_create(&options, &tank, &err));
  PERSIST(tope_tank_add(tank, NULL, &draft, &(const char *){0}, &err));
  PERSIST(tope_tank_get(tank, "layer", &entry, &err));
  PERSIST(tope_tank_open_module(tank, entry, NULL, &module, &err));
  PERSIST(tope_tank_verify(tank, "layer", &err));
  PERSIST(tope_tank_remove(tank, "layer", &err));
  tope_tank_free(tank);
  call_layer(module, 3);
  tope_module_free(module);
  assert_true(tope_remove_tree(given.folder));
}

TEST(the_tank) {
  set_up_layer("3");
  given.folder = temp_path("root");
  given.other_folder = temp_path("cache");
  refuse_each_allocation(add_and_open_an_entry);
}
