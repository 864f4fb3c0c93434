/* Checkpoints: resuming, and every way in which a run can be cut short. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/formats.h"
#include "train/runs.h"

#define ADAM SQUARES, "--optimizer=adam", "--lr=0.1", "--shuffle", "--seed=3"
#define CHECKPOINT path_flag("checkpoint", "run")
#define STORED temp_path("run/checkpoint.safetensors")

/* Sends the signal some time after the run has printed a step. With a limit, no file grows past it.
 */
static int interrupt(const char *const *words, int number, useconds_t delay, rlim_t file_limit) {
  int ends[2], status = 0;
  assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
  pid_t child = fork();
  assert_true(child >= 0);
  if (child == 0) {
    dup2(ends[1], STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    if (file_limit) setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_limit, file_limit});
    execv(words[0], (char *const *)words);
    _exit(127);
  }
  close(ends[1]);
  char text[4096];
  if (read(ends[0], text, 1) == 1 && number && usleep(delay) == 0) kill(child, number);
  while (read(ends[0], text, sizeof text) > 0) continue;
  close(ends[0]);
  assert_int_equal(waitpid(child, &status, 0), child);
  return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

static int64_t stored_step(void) {
  const tope_arrays *arrays = read_arrays(STORED);
  for (size_t i = 0; i < tope_arrays_count(arrays); i++) {
    if (strcmp(tope_arrays_name(arrays, i), "tope.losses") == 0)
      return tope_arrays_tensors(arrays)[i].type.dims[0];
  }
  fail_test("the checkpoint has no losses");
}

static void assert_resumes_to_the_same_bits(void) {
  const char *steps = format_text("--steps=%lld", (long long)stored_step() + 5);
  assert_contains(expect_exit(0, ADAM, steps, CHECKPOINT).err, "resuming after step");
  expect_exit(0, ADAM, steps, path_flag("checkpoint", "unbroken"));
  assert_same_file(STORED, temp_path("unbroken/checkpoint.safetensors"));
  assert_int_equal(count_entries(temp_path("run")), 1);
}

TEST(a_run_killed_fifty_times_ends_as_an_unbroken_one) {
  const char *const *words =
      WORDS(tope_command(), ADAM, "--steps=1000000000", CHECKPOINT, "--checkpoint-every=1");
  uint64_t seed = 1;
  for (int i = 0; i < 50; i++)
    assert_int_equal(interrupt(words, SIGKILL, (useconds_t)(20000 * next_random(&seed)), 0),
                     -SIGKILL);
  assert_resumes_to_the_same_bits();
}

/* A checkpoint takes far longer than a step here, so most kills fall while one is written. */
TEST(bert_with_dropout_killed_fifty_times_ends_as_an_unbroken_run) {
  if (!getenv("TOPE_TEST_SLOW")) skip();
#define BERT "train", "bert-pretrain", "--shuffle", "--seed=3"
  const char *const *words =
      WORDS(tope_command(), BERT, "--steps=1000000", CHECKPOINT, "--checkpoint-every=1");
  uint64_t seed = 2;
  for (int i = 0; i < 50; i++)
    assert_int_equal(interrupt(words, SIGKILL, (useconds_t)(400000 * next_random(&seed)), 0),
                     -SIGKILL);
  int64_t reached = stored_step();
  assert_true(reached > 0);
  const char *steps = format_text("--steps=%lld", (long long)reached + 2);
  assert_contains(expect_exit(0, BERT, steps, CHECKPOINT).err, "resuming after step");
  expect_exit(0, BERT, steps, path_flag("checkpoint", "unbroken"));
  assert_same_file(STORED, temp_path("unbroken/checkpoint.safetensors"));
  assert_int_equal(count_entries(temp_path("run")), 1);
  print_message("the killed runs reached step %lld\n", (long long)reached);
}

TEST(ctrl_c_saves_and_stops) {
  const char *const *words =
      WORDS(tope_command(), ADAM, "--steps=1000000000", CHECKPOINT, path_flag("save", "state.npz"));
  assert_int_equal(interrupt(words, SIGINT, 0, 0), 128 + SIGINT);
  assert_true(stored_step() > 0 && file_exists(temp_path("state.npz")));
  assert_resumes_to_the_same_bits();
}

TEST(a_disk_that_fills_up_leaves_the_earlier_checkpoint) {
  expect_exit(0, ADAM, "--steps=2", CHECKPOINT);
  const char *const *words =
      WORDS(tope_command(), ADAM, "--steps=100000", CHECKPOINT, "--checkpoint-every=8000");
  assert_int_equal(interrupt(words, 0, 0, 100000), 3); /* The losses take 8 bytes a step. */
  assert_int_equal(stored_step(), 8000);
  assert_resumes_to_the_same_bits();
}

TEST(a_loss_that_turns_nan_leaves_the_last_good_checkpoint) {
  outcome run =
      expect_exit(2, ADAM, "--shuffle=false", arrays_flag("data", WORDS("8xf64=1 1 2 2 nan 1 1 1")),
                  CHECKPOINT, "--checkpoint-every=1", path_flag("save", "state.npz"));
  assert_contains(run.err, "step 3: the loss is NaN");
  assert_int_equal(stored_step(), 2);
  assert_false(file_exists(temp_path("state.npz")));
}

TEST(a_refused_batch_does_not_cost_the_steps_before_it) {
  const char *model = write_temp("picky.mlir",
                                 "func.func @main(%w: f64, %x: f64) -> f64 {\n"
                                 "  %five = arith.constant 5.0 : f64\n"
                                 "  %ok = arith.cmpf olt, %x, %five : f64\n"
                                 "  cf.assert %ok, \"too large\"\n"
                                 "  %y = arith.mulf %w, %x : f64\n"
                                 "  return %y : f64\n}");
  outcome run =
      expect_exit(2, "train", model, "--optimizer=sgd", arrays_flag("state", WORDS("f64=1")),
                  arrays_flag("data", WORDS("4xf64=1 2 9 3")), CHECKPOINT);
  assert_contains(run.err, "too large");
  assert_int_equal(stored_step(), 2);
}

TEST(state_that_overflows_is_not_saved) {
  outcome run =
      expect_exit(2, SQUARES, "--optimizer=sgd", "--lr=1e308", CHECKPOINT, "--checkpoint-every=1");
  assert_contains(run.err, "step 1: 'arr_0' has become NaN or infinite");
  assert_int_equal(stored_step(), 0);
  run = expect_exit(2, SQUARES, "--optimizer=sgd", "--lr=1e308", "--steps=1",
                    path_flag("save", "state.npz"));
  assert_contains(run.err, "so the state was not saved");
  assert_false(file_exists(temp_path("state.npz")));
}

TEST(a_run_that_failed_at_its_first_step_does_not_bring_its_state_back) {
  expect_exit(2, ADAM, arrays_flag("state", WORDS("2xf64=nan 1")), CHECKPOINT);
  assert_int_equal(stored_step(), 0);
  outcome run = expect_exit(0, ADAM, "--shuffle=false", "--steps=1", "--json", CHECKPOINT);
  assert_losses(losses_of(run, 1), (double[]){25.25}, 1, 0, 0);
}

TEST(a_checkpoint_of_a_newer_version_is_refused) {
  const tope_arrays *header = parse_arrays(WORDS("5xui64=2 0 0 0 0"));
  temp_folder("run");
  MUST(
      tope_write_named_npz(STORED, WORDS("tope.checkpoint"), tope_arrays_tensors(header), 1, &err));
  assert_contains(expect_exit(2, ADAM, CHECKPOINT).err, "found 2; it needs a newer Tope");
}

TEST(a_checkpoint_of_another_run_or_a_damaged_one_is_refused) {
  expect_exit(0, ADAM, CHECKPOINT);
  assert_contains(expect_exit(2, ADAM, CHECKPOINT, "--seed=4").err, "expected the seed 4, found 3");
  assert_contains(expect_exit(2, ADAM, CHECKPOINT, "--optimizer=sgd").err,
                  "expected sgd, found adam");
  file_content file = read_whole(STORED);
  file.data[file.size - 60] ^= 1;
  write_temp_bytes("run/checkpoint.safetensors", file.data, file.size);
  assert_contains(expect_exit(2, ADAM, CHECKPOINT).err, "damaged");
  write_temp_bytes("run/checkpoint.safetensors", file.data, file.size - 1);
  assert_contains(expect_exit(2, ADAM, CHECKPOINT).err, "cut short");
}

/* The file stands for what users have saved, and is never written again. */
TEST(a_checkpoint_of_version_1_resumes) {
  file_content file = read_whole(source_path("tests/train/data/checkpoint-1.safetensors"));
  temp_folder("run");
  write_temp_bytes("run/checkpoint.safetensors", file.data, file.size);
  assert_losses(losses_of(expect_exit(0, ADAM, "--steps=9", "--json", CHECKPOINT), 5),
                losses_of(expect_exit(0, ADAM, "--steps=9", "--json"), 9) + 4, 5, 1e-12, 0);
}
