/* Steps over several batches: with --accumulate, and under mpirun. */
#include <stdlib.h>
#include <string.h>

#include "support/ranks.h"
#include "train/runs.h"

/* PyTorch's SGD with momentum on the squares model, for steps of these many batches each. */
static const double *expected_losses(const int *batches, int steps) {
  static const double data[3][2] = {{1, 2}, {-1, 0.5}, {3, 1}};
  double w[2] = {0.5, -2}, momentum[2] = {0}, *losses = test_memory((size_t)steps, sizeof *losses);
  for (int step = 0; step < steps; step++) {
    for (int i = 0; i < 2; i++) {
      momentum[i] *= 0.5;
      for (int k = 0; k < batches[step]; k++) {
        double x = data[(step * batches[step] + k) % 3][i], error = w[i] * x - 1;
        losses[step] += error * error / batches[step];
        momentum[i] += 2 * error * x / batches[step];
      }
      w[i] -= 0.05 * momentum[i];
    }
  }
  return losses;
}
#define SGD "--optimizer=sgd", "--lr=0.05", "--momentum=0.5", "--json"

TEST(accumulating_takes_the_mean_gradient_of_consecutive_batches) {
  const char *const *devices = WORDS("--device=cpu", "--device=reference");
  for (; *devices; devices++) {
    assert_losses(
        losses_of(expect_exit(0, SQUARES, SGD, "--accumulate=2", "--steps=4", *devices), 4),
        expected_losses((int[]){2, 2, 2, 2}, 4), 4, 1e-13, 0);
  }
  losses_of(expect_exit(0, SQUARES, SGD, "--accumulate=2"), 2); /* One pass over three batches. */
}

/* Three types of state, one of which spans two buckets, and two kinds of random numbers. */
static const char *wide_model(void) {
  return write_temp(
      "wide.mlir",
      "!w = tensor<1100000xf32>\n"
      "func.func @main(%w: !w, %d: tensor<f64>, %h: tensor<bf16>, %key: tensor<2xui32>,\n"
      "                %x: tensor<f32>) -> tensor<f32> {\n"
      "  %zero = stablehlo.constant dense<0.0> : tensor<f32>\n"
      "  %shape = stablehlo.constant dense<1100000> : tensor<1xi64>\n"
      "  %noise = stablehlo.rng %zero, %x, %shape, distribution = UNIFORM\n"
      "      : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> !w\n"
      "  %e = stablehlo.subtract %w, %noise : !w\n"
      "  %wide = stablehlo.dot %e, %e : (!w, !w) -> tensor<f32>\n"
      "  %k = stablehlo.convert %key : (tensor<2xui32>) -> tensor<2xf32>\n"
      "  %ratio = stablehlo.cosine %k : tensor<2xf32>\n"
      "  %chance = stablehlo.dot %ratio, %ratio : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>\n"
      "  %d32 = stablehlo.convert %d : (tensor<f64>) -> tensor<f32>\n"
      "  %h32 = stablehlo.convert %h : (tensor<bf16>) -> tensor<f32>\n"
      "  %both = stablehlo.multiply %d32, %h32 : tensor<f32>\n"
      "  %scale = stablehlo.add %both, %chance : tensor<f32>\n"
      "  %loss = stablehlo.multiply %wide, %scale : tensor<f32>\n"
      "  return %loss : tensor<f32>\n"
      "}");
}
#define WIDE                                                                                    \
  "train", wide_model(), arrays_flag("state", WORDS("1100000xf32", "f64=2", "bf16=3")),         \
      arrays_flag("data", WORDS("5xf32=1 2 3 4 5")), "--key=3", "--optimizer=adam", "--lr=0.1", \
      "--clip-norm=1", "--shuffle", "--steps=3", "--json"

static const double *wide_on_one_rank(int batches) {
  return losses_of(
      expect_exit(0, WIDE, format_text("--accumulate=%d", batches), path_flag("save", "one.npz")),
      3);
}

TEST(ranks_give_the_bits_of_accumulating_on_one) {
  for (int ranks = 2; ranks <= 4; ranks += 2) {
    assert_losses(losses_of(expect_ranks(0, ranks, WIDE, path_flag("save", "all.npz")), 3),
                  wide_on_one_rank(ranks), 3, 0, 0);
    assert_same_file(temp_path("all.npz"), temp_path("one.npz"));
  }
  assert_losses(losses_of(expect_ranks(0, 2, WIDE, "--accumulate=2", "--threads=2"), 3),
                wide_on_one_rank(4), 3, 1e-5, 0);
}

static long threads_of(outcome run) {
  assert_contains(run.out, "\"threads\": ");
  return strtol(strchr(strstr(run.out, "\"threads\""), ':') + 1, NULL, 10);
}

TEST(ranks_on_one_host_share_its_cores) {
  long cores = threads_of(expect_exit(0, SQUARES, SGD));
  assert_int_equal(
      threads_of(expect_job(0, "--bind-to", "none", "-n", "2", tope_command(), SQUARES, SGD)),
      cores > 1 ? cores / 2 : 1);
}

TEST(two_hosts_train_over_tcp) {
  enum { CANNOT_HERE = 77, GRADIENT_BYTES = 4400000 };
  prepare_for_mpirun();
  for (int ranks = 2; ranks <= 4; ranks += 2) {
    outcome run = run_program(WORDS(source_path("tests/train/on-two-hosts"),
                                    format_text("%d", ranks), tope_command(), WIDE),
                              NULL);
    if (run.status == CANNOT_HERE) skip();
    assert_losses(losses_of(run, 3), wide_on_one_rank(ranks), 3, 0, 0);
    assert_int_equal(run.status, 0);
    const char *last_line = memrchr(run.err, '\n', strlen(run.err) - 1);
    assert_true(strtol(last_line ? last_line : run.err, NULL, 10) > 3L * GRADIENT_BYTES);
  }
}

TEST(each_batch_of_a_step_has_its_own_random_numbers) {
  /* With a rate of 0, two steps of one batch see what one step of two does. */
  const char *same_data = arrays_flag("data", WORDS("f32=1"));
  const double *apart = losses_of(expect_exit(0, WIDE, same_data, "--lr=0"), 3),
               *together =
                   losses_of(expect_exit(0, WIDE, same_data, "--lr=0", "--accumulate=2"), 3);
  assert_true(apart[0] != apart[1]);
  assert_true(together[0] == (apart[0] + apart[1]) / 2);
}

TEST(a_run_resumes_on_another_number_of_ranks) {
  const char *folder = path_flag("checkpoint", "run"), *elsewhere = path_flag("checkpoint", "none");
  const double *expected = expected_losses((int[]){2, 2, 4, 4, 1}, 5);
  assert_losses(losses_of(expect_ranks(0, 2, SQUARES, SGD, folder, "--steps=2"), 2), expected, 2,
                1e-13, 0);
  /* Only rank 0 needs the folder. */
  outcome run = expect_job(0, ONE_RANK, SQUARES, SGD, folder, "--steps=4", ":", "-n", "3",
                           tope_command(), SQUARES, SGD, elsewhere, "--steps=4");
  assert_losses(losses_of(run, 2), expected + 2, 2, 1e-13, 0);
  assert_string_equal(run.err, "tope: resuming after step 2\n");
  assert_false(file_exists(temp_path("none")));
  assert_losses(losses_of(expect_exit(0, SQUARES, SGD, folder, "--steps=5"), 1), expected + 4, 1,
                1e-13, 0);
}

/* The loss is w * x. It asserts that x is not negative, and counts its batches in a global. */
static const char *counting_model(void) {
  return write_temp(
      "counting.mlir",
      "ml_program.global private mutable @seen(dense<0.0> : tensor<f64>) : tensor<f64>\n"
      "func.func @main(%w: tensor<f64>, %x: tensor<f64>) -> tensor<f64> {\n"
      "  %zero = arith.constant 0.0 : f64\n"
      "  %value = tensor.extract %x[] : tensor<f64>\n"
      "  %ok = arith.cmpf oge, %value, %zero : f64\n"
      "  cf.assert %ok, \"x is negative\"\n"
      "  %seen = ml_program.global_load @seen : tensor<f64>\n"
      "  %more = arith.addf %seen, %x : tensor<f64>\n"
      "  ml_program.global_store @seen = %more : tensor<f64>\n"
      "  %loss = arith.mulf %w, %x : tensor<f64>\n"
      "  return %loss : tensor<f64>\n"
      "}");
}
#define COUNTING                                                             \
  "train", counting_model(), arrays_flag("state", WORDS("f64=1")), "--lr=1", \
      arrays_flag("data", WORDS("4xf64=1 3 5 -1")), "--optimizer=sgd"

static tope_status step_on(tope_trainer *trainer, double x, double *loss) {
  return tope_trainer_step(trainer, &(tope_tensor){{TOPE_F64}, &x, 0}, 1, loss, NULL);
}

static void free_trainer(void *trainer) { tope_trainer_free(trainer); }

static tope_trainer *counting_trainer(void) {
  tope_train_options options = TOPE_TRAIN_OPTIONS_INIT;
  options.optimizer = "sgd";
  options.learning_rate = 1;
  options.accumulate = 2;
  options.state = tope_arrays_tensors(parse_arrays(WORDS("f64=1")));
  options.state_count = 1;
  tope_trainer *trainer;
  MUST(tope_trainer_open(&(tope_model_source){counting_model()}, NULL, &options, &trainer, &err));
  at_test_end(free_trainer, trainer);
  return trainer;
}

TEST(a_checkpoint_within_a_step_holds_none_of_its_batches) {
  tope_trainer *first = counting_trainer(), *second = counting_trainer();
  for (int x = 1; x <= 3; x++) assert_int_equal(step_on(first, x, NULL), TOPE_OK);
  MUST(tope_trainer_checkpoint(first, temp_path("run"), &err));
  MUST(tope_trainer_resume(second, temp_path("run"), &err));
  for (int x = 3; x <= 4; x++) assert_int_equal(step_on(second, x, NULL), TOPE_OK);
  assert_tensors_close("state", tope_describe_trainer(second)->state,
                       tope_arrays_tensors(parse_arrays(WORDS("f64=-4", "f64=10"))), 2, 0, 0);
}

TEST(a_batch_that_fails_takes_its_whole_step_back) {
  tope_trainer *trainer = counting_trainer();
  const tope_trainer_info *info = tope_describe_trainer(trainer);
  double loss;
  assert_int_equal(step_on(trainer, 100, &loss), TOPE_OK);
  assert_true(loss == 100 && info->accumulated == 1 && info->position == 1 && info->step == 0);
  assert_int_equal(step_on(trainer, -1, &loss), TOPE_ASSERTION);
  assert_int_equal(step_on(trainer, 1, &loss), TOPE_OK);
  assert_int_equal(step_on(trainer, 3, &loss), TOPE_OK);
  assert_true(loss == 2 && info->accumulated == 0 && info->position == 2 && info->step == 1);
  assert_tensors_close("state", info->state,
                       tope_arrays_tensors(parse_arrays(WORDS("f64=-1", "f64=4"))), 2, 0, 0);
}

TEST(one_ranks_error_ends_the_job_with_its_message) {
  const char *folder = path_flag("checkpoint", "run");
  outcome run = expect_ranks(2, 2, COUNTING, folder, "--checkpoint-every=1");
  assert_contains(run.err, "tope: step 2: rank 1: ");
  assert_contains(run.err, "x is negative");
  assert_null(strstr(strstr(run.err, "negative") + 1, "negative"));
  expect_exit(0, COUNTING, folder, "--steps=1", path_flag("save", "state.npz"));
  assert_file_holds(temp_path("state.npz"), WORDS("f64=-1", "f64=1"), 0);
}

/* Rank 1 gets the signal once the first checkpoint is there. */
static outcome signal_one_rank(const char *name, int status) {
  const char *script =
      "if [ $OMPI_COMM_WORLD_RANK = 1 ]; then\n"
      "  (until [ -s \"$0\" ]; do sleep 0.05; done; sleep 0.1; kill -$1 $$) &\n"
      "fi; shift; exec \"$@\"";
  return expect_job(status, "-n", "2", "sh", "-c", script, temp_path("run/checkpoint.safetensors"),
                    name, tope_command(), SQUARES, SGD, "--steps=100000000",
                    path_flag("checkpoint", "run"), "--checkpoint-every=1");
}

TEST(a_ranks_death_ends_the_job_and_leaves_a_whole_checkpoint) {
  assert_contains(signal_one_rank("KILL", 137).err, "rank 1");
  assert_contains(expect_exit(0, SQUARES, SGD, path_flag("checkpoint", "run"), "--steps=1").out,
                  "\"ok\": true");
}

TEST(a_signal_to_one_rank_stops_them_all_after_the_same_step) {
  assert_contains(signal_one_rank("TERM", 143).err, "the same command goes on from its checkpoint");
}

/* Of `tope train SQUARES`, where rank 1 has other words. */
#define assert_disagreement(message, ...) \
  assert_contains(expect_job(2, ONE_RANK, SQUARES, SGD, ":", ONE_RANK, __VA_ARGS__).err, message)

TEST(ranks_that_disagree_say_on_what) {
  assert_disagreement("on the learning rate: rank 0 has 0.05, and rank 1 has 0.1", SQUARES, SGD,
                      "--lr=0.1");
  assert_disagreement("on --steps: rank 0 has 2, and rank 1 has 7", SQUARES, SGD, "--steps=7");
  assert_disagreement("on 'arr_0' of the state: rank 1 differs", SQUARES, SGD,
                      arrays_flag("state", WORDS("2xf64=0.5 2")));
  assert_disagreement("on the data", SQUARES, SGD, arrays_flag("data", WORDS("6xf64=1 2 3 4 5 6")));
  assert_disagreement("tope: rank 1: cannot ", SQUARES, SGD, path_flag("data", "absent.npz"));
  char *text = read_whole(squares_model()).data;
  strstr(text, "dense<1.0>")[strlen("dense<")] = '2';
  assert_disagreement("on the model: rank 1 differs", "train", write_temp("other.mlir", text),
                      SQUARES_STATE, SQUARES_DATA, SGD);
}

/* A whole step for two replicas: w becomes w + `addend`, which is %x or their %sum of it. */
static const char *replicated_step(const char *addend) {
  return write_temp(
      "step.mlir",
      format_text(
          "module attributes {mhlo.num_replicas = 2 : i32} {\n"
          "func.func @main(%%w: tensor<f64>, %%x: tensor<f64>) -> (tensor<f64>, tensor<f64>) {\n"
          "  %%sum = \"stablehlo.cross-replica-sum\"(%%x) {replica_groups = dense<[[0, 1]]>\n"
          "      : tensor<1x2xi64>} : (tensor<f64>) -> tensor<f64>\n"
          "  %%next = stablehlo.add %%w, %s : tensor<f64>\n"
          "  %%loss = stablehlo.multiply %%w, %%x : tensor<f64>\n"
          "  return %%next, %%loss : tensor<f64>, tensor<f64>\n"
          "} }",
          addend));
}
#define WHOLE(model)                                    \
  "train", model, arrays_flag("state", WORDS("f64=1")), \
      arrays_flag("data", WORDS("4xf64=1 3 5 7")), "--json"

TEST(a_whole_step_runs_its_own_collectives) {
  assert_losses(losses_of(expect_ranks(0, 2, WHOLE(replicated_step("%sum"))), 2), (double[]){2, 30},
                2, 0, 0);
  assert_contains(expect_ranks(2, 2, WHOLE(replicated_step("%x"))).err,
                  "must give every rank the same state");
  assert_contains(expect_exit(2, WHOLE(replicated_step("%sum"))).err,
                  "is for 2 devices, and was started on 1");
}

TEST(a_whole_step_without_collectives_has_nothing_to_average) {
  const char *model = write_temp("copy.mlir",
                                 "func.func @main(%w: tensor<f64>, %x: tensor<f64>)\n"
                                 "    -> (tensor<f64>, tensor<f64>) {\n"
                                 "  return %x, %w : tensor<f64>, tensor<f64> }");
  assert_contains(expect_ranks(2, 2, WHOLE(model)).err, "2 ranks would each train a copy");
  assert_contains(expect_exit(2, WHOLE(model), "--accumulate=2").err, "no gradients to accumulate");
}

TEST(a_rank_that_ends_early_does_not_leave_the_others_waiting) {
  outcome run =
      expect_job(3, ONE_RANK, SQUARES, SGD, ":", ONE_RANK, "inspect", replicated_step("%sum"));
  assert_contains(run.err, "rank 1 has ended, and the others still need it");
}

TEST(without_the_plug_in_several_ranks_are_refused) {
  set_variable("TOPE_MPI", temp_path("absent.so"));
  expect_exit(0, SQUARES, SGD);
  assert_contains(expect_ranks(3, 2, SQUARES, SGD).err, "without the MPI plug-in");
  set_variable("SLURM_NTASKS", "4"); /* As in a batch script, which is one process. */
  expect_exit(0, SQUARES, SGD);
  set_variable("SLURM_STEP_NUM_TASKS", "4");
  assert_contains(expect_exit(3, SQUARES, SGD).err, "without the MPI plug-in");
  set_variable("TOPE_MPI", "off");
  expect_exit(0, SQUARES, SGD);
}

TEST(a_launcher_that_mpi_does_not_know_is_refused) {
  prepare_for_mpirun();
  set_variable("PMI_SIZE", "4");
  assert_contains(expect_exit(3, SQUARES, SGD).err, "started 4 ranks, and MPI has joined 1");
}
