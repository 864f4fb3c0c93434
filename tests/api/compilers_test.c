/* The stored cases give their goldens however the kernels are built; and the kernel cache. */
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "codegen/codegen.h"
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

static void hide_compilers(void) {
  set_variable("TOPE_CC", NULL);
  set_variable("PATH", temp_folder("nothing"));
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

/* Whether compiling the sample, which must give the right answer, starts the compiler. */
static bool starts_compiler(void) {
  const char *script = temp_path("my compiler"), *mark = format_text("%s ran", script);
  if (!file_exists(script)) {
    write_temp("my compiler", "#!/bin/sh\n: > \"$0 ran\"\nexec cc \"$@\"\n");
    assert_int_equal(chmod(script, 0700), 0);
    set_variable("TOPE_CC", script);
  }
  assert_call_gives(compile_text(sum_and_less, on_device("cpu")),
                    WORDS("2x2xf32=1 2 3 4", "2x2xf32=3"),
                    WORDS("2x2xf32=4 5 6 7", "2x2xi1=1 1 0 0"));
  return remove(mark) == 0;
}

TEST(the_cache_spares_the_compiler_and_survives_damage) {
  const char *cache = use_empty_cache();
  assert_true(starts_compiler());
  assert_false(starts_compiler());
  glob_t entries;
  assert_int_equal(glob(format_text("%s/kernels/*/*", cache), 0, NULL, &entries), 0);
  for (size_t i = 0; i < entries.gl_pathc; i++) {
    file_content entry = read_whole(entries.gl_pathv[i]);
    entry.data[entry.size - 100] ^= 1;
    assert_int_equal(
        rename(write_temp_bytes("damaged", entry.data, entry.size), entries.gl_pathv[i]), 0);
  }
  globfree(&entries);
  assert_true(starts_compiler());
  assert_false(starts_compiler());
}

TEST(the_key_holds_all_that_changes_the_code) {
  use_empty_cache();
  assert_true(starts_compiler());
  set_variable("LIBRARY_PATH", temp_folder("libraries"));
  assert_true(starts_compiler());
  const struct timespec long_ago[] = {{1, 0}, {1, 0}};
  assert_int_equal(utimensat(AT_FDCWD, temp_path("my compiler"), long_ago, 0), 0);
  assert_true(starts_compiler());
  assert_false(starts_compiler());
}

static tope_status fill_cache(tope_arena *arena, void *state, tope_error *err) {
  (void)state, (void)err;
  enum { ENTRY_BYTES = 20000 };
  tope_blob value = {test_memory(ENTRY_BYTES, 1), ENTRY_BYTES}, found;
  for (int i = 0; i < 200; i++) {
    tope_cache_put(arena, format_text("key %d", i), value);
    assert_true(tope_cache_get(arena, format_text("key %d", i), &found));
  }
  return TOPE_OK;
}

TEST(the_cache_is_private_and_keeps_to_its_limit) {
  const char *cache = use_empty_cache();
  set_variable("TOPE_KERNEL_CACHE_MB", "1");
  MUST(tope_with_arena(fill_cache, NULL, &err));
  glob_t entries;
  struct stat status;
  off_t bytes = 0;
  assert_int_equal(glob(format_text("%s/kernels/*/*", cache), 0, NULL, &entries), 0);
  for (size_t i = 0; i < entries.gl_pathc; i++)
    bytes += stat(entries.gl_pathv[i], &status) == 0 ? status.st_size : 0;
  globfree(&entries);
  assert_in_range(bytes, 1 << 19, 1 << 20);
  assert_int_equal(stat(format_text("%s/kernels", cache), &status), 0);
  assert_int_equal(status.st_mode & 077, 0);
  set_variable("TOPE_KERNEL_CACHE_MB", "0");
  assert_true(starts_compiler());
  assert_true(starts_compiler());
  set_variable("TOPE_KERNEL_CACHE_MB", "1 GB");
  assert_contains(expect_exit(2, "inspect", source_path("examples/square.mlir")).err, "'1 GB'");
}

TEST(many_processes_share_one_cache) {
  use_empty_cache();
  const char *script = "for i in 1 2 3 4 5 6; do \"$0\" run \"$1\" --input=4xf32=3 & done; wait";
  outcome run = expect_exit_of(
      0, WORDS("sh", "-c", script, tope_command(), source_path("examples/square.mlir")));
  assert_string_equal(run.err, "");
  assert_int_equal(strlen(run.out), 6 * strlen("4xf32=9 9 9 9\n"));
  assert_int_equal(strspn(run.out, "4xf32=9 \n"), strlen(run.out));
}

TEST(a_cache_that_others_can_write_is_not_read) {
  const char *cache = use_empty_cache();
  assert_true(starts_compiler());
  assert_int_equal(chmod(format_text("%s/kernels", cache), 0777), 0);
  assert_true(starts_compiler());
}

TEST(a_cache_that_cannot_be_written_costs_only_time) {
  set_variable("TOPE_CACHE", write_temp("a file", ""));
  assert_true(starts_compiler());
}

TEST(the_cache_defaults_to_the_users_cache_folder) {
  set_variable("TOPE_CACHE", NULL);
  set_variable("XDG_CACHE_HOME", temp_folder("xdg"));
  assert_true(starts_compiler());
  assert_true(count_entries(temp_path("xdg/tope/kernels")) > 0);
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
