/* The forms of `tope train`, its random numbers, and what it refuses. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/formats.h"
#include "train/runs.h"

TEST(a_whole_step_returns_its_state_and_then_the_loss) {
  const char *model =
      write_temp("step.mlir",
                 "func.func @main(%a: tensor<f32>, %b: tensor<f32>, %x: tensor<f32>) -> "
                 "(tensor<f32>, tensor<f32>, tensor<f32>) {\n"
                 "  %sum = stablehlo.add %a, %x : tensor<f32>\n"
                 "  return %b, %sum, %a : tensor<f32>, tensor<f32>, tensor<f32>\n}");
  outcome run = expect_exit(0, "train", model, arrays_flag("state", WORDS("f32=1", "f32=2")),
                            arrays_flag("data", WORDS("3xf32=10 20 30")), "--steps=4", "--json",
                            path_flag("save", "out.npz"));
  assert_losses(losses_of(run, 4), (double[]){1, 2, 11, 22}, 4, 0, 0);
  assert_file_holds(temp_path("out.npz"), WORDS("f32=41", "f32=32"), 0);
}

TEST(state_goes_to_the_inputs_of_a_saved_module_by_name) {
  test_model model = compile_text(
      "func.func @main(%b: f64, %w: f64, %x: f64) -> f64 {\n"
      "  %product = arith.mulf %w, %x : f64\n"
      "  %y = arith.addf %product, %b : f64\n"
      "  return %y : f64\n}",
      on_device("reference"));
  MUST(tope_module_set_names(model.module, model.function, WORDS("b", "w", "x"), NULL, &err));
  MUST(tope_module_save(model.module, temp_path("named.tope"), &err));
  MUST(tope_write_named_npz(temp_path("state.npz"), WORDS("w", "b"),
                            tope_arrays_tensors(parse_arrays(WORDS("f64=2", "f64=1"))), 2, &err));
  outcome run = expect_exit(0, "train", temp_path("named.tope"), path_flag("state", "state.npz"),
                            arrays_flag("data", WORDS("f64=10")), "--optimizer=sgd", "--lr=1",
                            "--steps=2", "--json");
  assert_losses(losses_of(run, 2), (double[]){21, -80}, 2, 0, 0);
}

TEST(a_step_may_keep_its_state_in_globals) {
  const char *model =
      write_temp("step.mlir",
                 "ml_program.global private mutable @w(dense<3.0> : tensor<f32>) : tensor<f32>\n"
                 "func.func @main() -> tensor<f32> {\n"
                 "  %w = ml_program.global_load @w : tensor<f32>\n"
                 "  %n = arith.addf %w, %w : tensor<f32>\n"
                 "  ml_program.global_store @w = %n : tensor<f32>\n"
                 "  return %w : tensor<f32>\n}");
  outcome run = expect_exit(0, "train", model, "--steps=2", path_flag("save", "out.npz"),
                            path_flag("log", "log.csv"), path_flag("plot", "loss.svg"));
  assert_contains(run.out, "step 2  loss 6  ");
  assert_contains(read_whole(temp_path("log.csv")).data, "step,loss,learning_rate,ms\n1,3,,");
  assert_contains(read_whole(temp_path("loss.svg")).data, "points=\"390,360 690,20 \"");
  assert_contains(expect_exit(0, "run", model, path_flag("parameters", "out.npz")).out, "f32=12");
}

/* Two layers, with an open batch size. The first exchanges its columns. */
static const char *linear_model(void) {
  return write_temp(
      "linear.mlir",
      "ml_program.global private @head.weight(dense<[[1.0, 0.0], [0.0, 1.0]]> : tensor<2x2xf64>) : "
      "tensor<2x2xf64>\n"
      "ml_program.global private @base.weight(dense<[[0.0, 1.0], [1.0, 0.0]]> : tensor<2x2xf64>) : "
      "tensor<2x2xf64>\n"
      "func.func @main(%x: tensor<?x2xf64>) -> tensor<?x2xf64> {\n"
      "  %v = ml_program.global_load_const @base.weight : tensor<2x2xf64>\n"
      "  %w = ml_program.global_load_const @head.weight : tensor<2x2xf64>\n"
      "  %h = stablehlo.dot %x, %v : (tensor<?x2xf64>, tensor<2x2xf64>) -> tensor<?x2xf64>\n"
      "  %y = stablehlo.dot %h, %w : (tensor<?x2xf64>, tensor<2x2xf64>) -> tensor<?x2xf64>\n"
      "  return %y : tensor<?x2xf64>\n}");
}

#define FINE_TUNE \
  "train", linear_model(), "--optimizer=sgd", "--lr=1", "--trainable=head.*", "--steps=1", "--json"

TEST(fine_tuning_saves_weights_that_the_model_runs_with) {
  const char *data =
      arrays_flag("data", WORDS("4x2xf64=1 0 0 1 9 9 9 9", "4x2xf64=2 1 1 0 9 9 9 9"));
  outcome run = expect_exit(0, FINE_TUNE, data, "--loss=mse", "--batch-size=2",
                            path_flag("save", "out.safetensors"));
  assert_losses(losses_of(run, 1), (double[]){1}, 1, 0, 0);
  assert_file_holds(temp_path("out.safetensors"), WORDS("2x2xf64=1 0 1 1"), 0);
  assert_contains(expect_exit(0, "run", linear_model(), path_flag("parameters", "out.safetensors"),
                              "--input=1x2xf64=1 0")
                      .out,
                  "1x2xf64=[1 1]");
}

TEST(cross_entropy_takes_labels_or_probabilities) {
  const char *const *cases[] = {WORDS("2x2xf64=1 1 5 7", "2xi32=0 -100"),
                                WORDS("1x2xf64=1 1", "1x2xf64=1 0")};
  for (size_t i = 0; i < LENGTH(cases); i++) {
    outcome run = expect_exit(0, FINE_TUNE, arrays_flag("data", cases[i]), "--loss=cross-entropy",
                              path_flag("save", "out.npz"));
    assert_losses(losses_of(run, 1), (double[]){M_LN2}, 1, 1e-15, 0);
    assert_file_holds(temp_path("out.npz"), WORDS("2x2xf64=1.5 -0.5 0.5 0.5"), 1e-15);
  }
  assert_contains(expect_exit(2, FINE_TUNE, arrays_flag("data", WORDS("1x2xf64", "1xi64=2")),
                              "--loss=cross-entropy")
                      .err,
                  "each label to be below 2");
  assert_contains(expect_exit(2, FINE_TUNE, arrays_flag("data", WORDS("1x2xf64", "1xf64")),
                              "--loss=cross-entropy")
                      .err,
                  "an integer label for each row");
  assert_contains(
      expect_exit(2, FINE_TUNE, arrays_flag("data", cases[1]), "--loss=mse", "--trainable=tail.*")
          .err,
      "no float weight matches the pattern 'tail.*'");
}

TEST(a_batch_norm_keeps_its_statistics) {
  const char *weights = "";
  for (const char *const *name = WORDS("scale", "offset", "mean", "variance"); *name; name++)
    weights =
        format_text("%s, %%%s: tensor<2xf32> {tope.parameter = \"%s\"}", weights, *name, *name);
  const char *model = format_text(
      "func.func @main(%%x: tensor<1x2xf32>%s) -> tensor<1x2xf32> {\n"
      "  %%y = \"stablehlo.batch_norm_inference\"(%%x, %%scale, %%offset, %%mean, %%variance)\n"
      "    {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<1x2xf32>, tensor<2xf32>,\n"
      "    tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<1x2xf32>\n"
      "  return %%y : tensor<1x2xf32>\n}",
      weights);
  const tope_arrays *first = parse_arrays(WORDS("2xf32=2", "2xf32=0", "2xf32=1", "2xf32=3"));
  MUST(tope_write_named_npz(temp_path("first.npz"), WORDS("scale", "offset", "mean", "variance"),
                            tope_arrays_tensors(first), 4, &err));
  expect_exit(0, "train", write_temp("norm.mlir", model), path_flag("parameters", "first.npz"),
              "--loss=mse", "--optimizer=sgd", "--lr=1",
              arrays_flag("data", WORDS("1x2xf32=2", "1x2xf32=0")), path_flag("save", "out.npz"));
  assert_file_holds(temp_path("out.npz"), WORDS("2xf32=1.5", "2xf32=-1", "2xf32=1", "2xf32=3"),
                    1e-6);
}

TEST(so_does_one_whose_statistics_another_function_stores) {
  const char *model = write_temp(
      "norm.mlir",
      "!t = tensor<2xf32>\n"
      "ml_program.global private mutable @variance(dense<3.0> : !t) : !t\n"
      "ml_program.global private mutable @scale(dense<2.0> : !t) : !t\n"
      "func.func @set(%x: !t) {\n  ml_program.global_store @variance = %x : !t\n  return\n}\n"
      "func.func @main(%x: !t) -> !t {\n"
      "  %one = arith.constant dense<1.0> : !t\n"
      "  %variance = ml_program.global_load @variance : !t\n"
      "  %scale = ml_program.global_load @scale : !t\n"
      "  %sum = arith.addf %variance, %one : !t\n"
      "  %root = math.sqrt %sum : !t\n"
      "  %normal = arith.divf %x, %root : !t\n"
      "  %y = arith.mulf %normal, %scale : !t\n"
      "  return %y : !t\n}");
  expect_exit(0, "train", model, "--loss=mse", "--optimizer=sgd", "--lr=1",
              arrays_flag("data", WORDS("2xf32=1", "2xf32=0")), path_flag("save", "out.npz"));
  assert_file_holds(temp_path("out.npz"), WORDS("2xf32=1.5"), 1e-6);
}

TEST(a_weight_in_the_body_of_a_reduction_is_not_taken_for_a_constant) {
  const char *model =
      write_temp("fold.mlir",
                 "!s = tensor<f32>\n"
                 "func.func @main(%x: tensor<3xf32>, %k: !s {tope.parameter = \"k\"}) -> !s {\n"
                 "  %y = \"stablehlo.reduce\"(%x, %k) ({\n"
                 "  ^bb0(%a: !s, %b: !s):\n"
                 "    %scaled = stablehlo.multiply %b, %k : !s\n"
                 "    %sum = stablehlo.add %a, %scaled : !s\n"
                 "    stablehlo.return %sum : !s\n"
                 "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, !s) -> !s\n"
                 "  return %y : !s\n}");
  MUST(tope_write_named_npz(temp_path("k.npz"), WORDS("k"),
                            tope_arrays_tensors(parse_arrays(WORDS("f32=2"))), 1, &err));
  outcome run = expect_exit(2, "train", model, path_flag("parameters", "k.npz"), "--optimizer=sgd",
                            arrays_flag("data", WORDS("3xf32=1")));
  assert_contains(run.err, "fold.mlir:3:");
  assert_contains(run.err, "its body reads the weight 'k'");
}

static const char *refusal_of(tope_train_options options) {
  tope_trainer *trainer;
  tope_error err;
  assert_int_equal(
      tope_trainer_open(&(tope_model_source){squares_model()}, NULL, &options, &trainer, &err),
      TOPE_INVALID);
  return format_text("%s", err.message);
}

TEST(the_library_refuses_options_that_it_would_ignore) {
  tope_train_options options = TOPE_TRAIN_OPTIONS_INIT;
  options.clip_norm = 1;
  assert_contains(refusal_of(options), "clipping, weight decay and schedules need an optimizer");
  options.optimizer = "sgd";
  options.beta1 = 0.5;
  assert_contains(refusal_of(options), "only adam and adamw take beta1");
}

/* A mask from the random op, and a term from the key. */
static const char *random_model(void) {
  return write_temp(
      "random.mlir",
      "func.func @main(%w: tensor<64xf32>, %key: tensor<2xui32>) -> tensor<f32> {\n"
      "  %zero = stablehlo.constant dense<0.0> : tensor<f32>\n"
      "  %one = stablehlo.constant dense<1.0> : tensor<f32>\n"
      "  %shape = stablehlo.constant dense<64> : tensor<1xi64>\n"
      "  %u = stablehlo.rng %zero, %one, %shape, distribution = UNIFORM : (tensor<f32>, "
      "tensor<f32>, tensor<1xi64>) -> tensor<64xf32>\n"
      "  %mask = stablehlo.round_nearest_even %u : tensor<64xf32>\n"
      "  %kept = stablehlo.multiply %w, %mask : tensor<64xf32>\n"
      "  %sum = stablehlo.dot %kept, %w : (tensor<64xf32>, tensor<64xf32>) -> tensor<f32>\n"
      "  %k = stablehlo.convert %key : (tensor<2xui32>) -> tensor<2xf32>\n"
      "  %s = stablehlo.sine %k : tensor<2xf32>\n"
      "  %term = stablehlo.dot %s, %s : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>\n"
      "  %loss = stablehlo.add %sum, %term : tensor<f32>\n"
      "  return %loss : tensor<f32>\n}");
}

#define RANDOM                                                                                    \
  "train", random_model(), arrays_flag("state", WORDS("64xf32=4")), "--key=1", "--optimizer=sgd", \
      "--lr=0", "--steps=6"

TEST(random_numbers_follow_from_the_seed_and_the_step_alone) {
  const double *first = losses_of(expect_exit(0, RANDOM, "--json", "--seed=5"), 6),
               *other = losses_of(expect_exit(0, RANDOM, "--json"), 6);
  int new_masks = 0, other_masks = 0;
  for (int i = 1; i < 6; i++) { /* The mask gives multiples of 16, and the key the rest. */
    new_masks += floor(first[i] / 16) != floor(first[0] / 16);
    other_masks += floor(first[i] / 16) != floor(other[i] / 16);
    assert_true(fabs(fmod(first[i], 16) - fmod(first[i - 1], 16)) > 1e-3);
    assert_true(fabs(fmod(first[i], 16) - fmod(other[i], 16)) > 1e-3);
  }
  assert_true(new_masks > 2 && other_masks > 2);
  for (const char *const *way =
           WORDS("--threads=3", "--no-fuse", "--deny-ops=dropout", "--device=reference");
       *way; way++)
    assert_losses(losses_of(expect_exit(0, RANDOM, "--json", "--seed=5", *way), 6), first, 6, 1e-6,
                  0);
  assert_contains(expect_exit(0, RANDOM, "--check-fusion").out,
                  "passed: largest relative difference");
}

TEST(wrong_state_data_and_flags_are_refused_before_the_first_step) {
  const char *const cases[][2] = {
      {arrays_flag("state", WORDS("2xf64", "2xf64")),
       "expected 2 arrays for its arguments; found 2 of state and 1 of data"},
      {arrays_flag("state", WORDS("3xf64")), "array 0 of the state: expected 2xf64, found 3xf64"},
      {arrays_flag("state", WORDS("2xf32")), "expected 2xf64, found 2xf32"},
      {arrays_flag("data", WORDS("4xf32")),
       "array 0: expected one or more pieces of 2xf64 along the first axis, found 4xf32"},
      {arrays_flag("data", WORDS("1xf64")), "found 1xf64"},
      {arrays_flag("data", WORDS("4x2xf64")), "found 4x2xf64"},
      {"--optimizer=lion", "expected the optimizer sgd, adam or adamw, found 'lion'"},
      {"--beta1=1", "beta1 to be at least 0 and below 1"},
      {"--momentum=0.9", "only sgd takes a momentum"},
      {"--batch-size=3", "the batch size cannot be 3"},
      {"--key=7", "there is no argument 7"},
      {"--checkpoint-every=2", "needs --checkpoint"},
      {"--deny-ops=add,dropuot", "cannot deny 'dropuot'"},
      {path_flag("save", "missing/out.npz"), "cannot write"},
      {path_flag("log", "missing/log.csv"), "cannot write"}};
  for (size_t i = 0; i < LENGTH(cases); i++) {
    outcome run = expect_exit(2, SQUARES, "--optimizer=adam", cases[i][0]);
    assert_contains(run.err, cases[i][1]);
    assert_string_equal(run.out, "");
  }
  assert_contains(expect_exit(2, SQUARES).err, "a loss needs an optimizer");
}

static const double *corpus_losses(const char *folder) {
  const tope_tensor *stored =
      tope_arrays_tensors(read_arrays(format_text("%s/losses.npy", folder)));
  double *losses = test_memory(10, sizeof *losses);
  for (int i = 0; i < 10; i++) losses[i] = ((const float *)stored->data)[i];
  return losses;
}

TEST(bert_pretraining_gives_the_losses_of_optax) {
  const char *folder = corpus_path("training/bert-pretrain");
  const char *device = getenv("TOPE_TEST_DEVICE");
  outcome run = expect_exit(0, "train", folder, "--optimizer=adam", "--lr=0.001", "--json",
                            "--device", device ? device : "cpu");
  assert_losses(losses_of(run, 10), corpus_losses(folder), 10, 1e-5, 0);
}

TEST(the_mhlo_steps_give_the_losses_of_tensorflow) {
  for (const char *const *month = WORDS("202205", "202209"); *month; month++) {
    const char *folder = corpus_path(format_text("models-2022/bert-training-mhlo-%s", *month));
    assert_losses(losses_of(expect_exit(0, "train", folder, "--steps=10", "--json"), 10),
                  corpus_losses(folder), 10, 0, 1e-4);
  }
  const double *losses = losses_of(
      expect_exit(0, "train", corpus_path("models-2022/bert-training-dropout-mhlo-202205"),
                  "--steps=10", "--json"),
      10);
  assert_true(losses[8] + losses[9] < (losses[0] + losses[1]) / 2);
}

TEST(training_overwrites_no_file_that_it_reads_but_the_state) {
  const char *model = squares_model(), *start = SQUARES_STATE, *data = SQUARES_DATA;
  const char *state_path = strchr(start, '=') + 1, *data_path = strchr(data, '=') + 1;
  const char *const cases[][2] = {{"--save", data_path}, {"--save", model}, {"--log", state_path}};
  for (size_t i = 0; i < LENGTH(cases); i++) {
    assert_contains(
        expect_exit(2, "train", model, start, data, "--optimizer=sgd", cases[i][0], cases[i][1])
            .err,
        "would overwrite");
  }
  assert_contains(expect_exit(2, "train", model, start, data, "--optimizer=sgd",
                              path_flag("log", "both"), path_flag("plot", "both"))
                      .err,
                  "--log and --plot both name");
  expect_exit(0, "train", model, start, data, "--optimizer=sgd", "--save", state_path);
}
