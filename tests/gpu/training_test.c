/* Training on a GPU, where the state lies on the device and the host has only a mirror. */
#include <string.h>

#include "gpu/gpu_support.h"
#include "tope_train.h"

/* sum((w - x)^2), so a step of SGD at the rate 1/4 halves the way from w to x. */
static const char model[] =
    "func.func @main(%w: tensor<2xf32>, %x: tensor<2xf32>) -> tensor<f32> {\n"
    "  %d = stablehlo.subtract %w, %x : tensor<2xf32>\n"
    "  %y = stablehlo.dot_general %d, %d, contracting_dims = [0] x [0] : (tensor<2xf32>, "
    "tensor<2xf32>) -> tensor<f32>\n"
    "  return %y : tensor<f32>\n"
    "}";

static void free_trainer(void *trainer) { tope_trainer_free(trainer); }

static tope_trainer *open_trainer(int accumulate) {
  tope_options options = on_device(gpu_name());
  tope_train_options training = TOPE_TRAIN_OPTIONS_INIT;
  training.optimizer = "sgd";
  training.learning_rate = 0.25;
  training.accumulate = accumulate;
  training.state = tope_arrays_tensors(parse_arrays(WORDS("2xf32=8 16")));
  training.state_count = 1;
  tope_trainer *trainer;
  MUST(tope_trainer_open(&(tope_model_source){"test.mlir", model, strlen(model)}, &options,
                         &training, &trainer, &err));
  at_test_end(free_trainer, trainer);
  return trainer;
}

static double step(tope_trainer *trainer) {
  double loss;
  MUST(tope_trainer_step(trainer, tope_arrays_tensors(parse_arrays(WORDS("2xf32=0 0"))), 1, &loss,
                         &err));
  return loss;
}

static void assert_state(const tope_tensor *state, const char *expected) {
  assert_tensors_close("the state", state, tope_arrays_tensors(parse_arrays(WORDS(expected))), 1, 0,
                       0);
}

TEST(the_state_is_fetched_saved_and_resumed) {
  tope_trainer *trainer = open_trainer(1);
  assert_true(step(trainer) == 320);
  MUST(tope_trainer_checkpoint(trainer, temp_folder("checkpoints"), &err));
  assert_true(step(trainer) == 80);
  MUST(tope_trainer_save(trainer, temp_path("state.npz"), &err));
  assert_file_holds(temp_path("state.npz"), WORDS("2xf32=2 4"), 0);
  assert_true(step(trainer) == 20);
  MUST(tope_trainer_fetch_state(trainer, &err));
  assert_state(tope_describe_trainer(trainer)->state, "2xf32=1 2");
  assert_true(step(trainer) == 5);
  MUST(tope_trainer_resume(trainer, temp_path("checkpoints"), &err));
  assert_true(step(trainer) == 80);
}

TEST(two_functions_share_the_state_when_gradients_accumulate) {
  tope_trainer *trainer = open_trainer(2);
  for (int i = 0; i < 4; i++) assert_true(step(trainer) == (i < 2 ? 320 : 80));
  MUST(tope_trainer_fetch_state(trainer, &err));
  assert_state(tope_describe_trainer(trainer)->state, "2xf32=2 4");
}
