/* The stored cases give their goldens however the kernels are built, or if they cannot be. */
#include <string.h>

#include "support/samples.h"
#include "support/support.h"

static void run_stored_cases(const char *flag) {
  const char *const *folders =
      is_whole_run() ? WORDS("elementwise", "random") : WORDS("elementwise/f32", "random/0");
  for (; *folders; folders++) {
    outcome run =
        expect_exit(0, "test", flag, source_path(format_text("tests/programs/%s", *folders)));
    assert_contains(run.out, "0 failed, 0 skipped");
  }
}

TEST(with_each_lesser_instruction_set) {
  for (const char *const *isa = host_isas(); isa[1]; isa++) {
    set_variable("TOPE_ISA", *isa);
    run_stored_cases("--require-native");
  }
}

TEST(with_clang) {
  if (!find_on_path("clang")) skip();
  set_variable("TOPE_CC", "clang");
  run_stored_cases("--require-native");
}

TEST(without_fusion) { run_stored_cases("--no-fuse"); }

TEST(without_a_compiler) {
  hide_compilers();
  run_stored_cases("--threads=2");
}

TEST(a_missing_compiler_is_a_warning_unless_speed_is_the_point) {
  const char *model = write_temp("model.mlir", dense_layer);
  use_empty_cache();
  hide_compilers();
  outcome run = expect_exit(0, "run", model, "--input=1x2xf32=1 1");
  assert_string_equal(run.out, "1x3xf32=[15 27 39]\n");
  assert_contains(run.err, "install gcc or clang");
  assert_false(tope_describe_module(open_model_file(model, on_device("cpu")).module)->compiled);
  expect_exit(3, "run", model, "--input=1x2xf32", "--require-native");
  expect_exit(3, "bench", model);
}

TEST(a_broken_compiler_is_reported_and_leaves_no_files) {
  const char *model = write_temp("model.mlir", sum_and_less), *scratch = temp_folder("scratch");
  set_variable("TMPDIR", scratch);
  set_variable("TOPE_CC", "cc --no-such-flag");
  assert_contains(expect_exit(3, "inspect", model).err, "no-such-flag");
  set_variable("TOPE_CC", "true");
  expect_exit(3, "inspect", model);
  set_variable("TOPE_CC", temp_path("absent"));
  assert_contains(expect_exit(3, "inspect", model).err, "TOPE_CC");
  assert_int_equal(count_entries(scratch), 0);
}

TEST(no_text_of_the_model_reaches_generated_source) {
  tope_options options = on_device("cpu");
  options.dump_directory = temp_path("dump");
  test_model model = compile_text(
      "func.func @\"secret */ name\"(%secret: tensor<i32>) -> tensor<i32> {\n"
      "  %y = arith.muli %secret, %secret : tensor<i32> loc(\"secret.py\":1:2)\n"
      "  return %y : tensor<i32>\n"
      "}",
      options);
  assert_call_gives(model, WORDS("i32=5"), WORDS("i32=25"));
  assert_null(strstr(read_whole(temp_path("dump/kernels.c")).data, "secret"));
}
