/* The kernel cache: what it spares, its keys, its limit, and who may write to it. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "codegen/codegen.h"
#include "support/samples.h"
#include "support/support.h"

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
  const glob_t *entries = find_paths(format_text("%s/kernels/*/*", cache));
  for (size_t i = 0; i < entries->gl_pathc; i++) {
    file_content entry = read_whole(entries->gl_pathv[i]);
    entry.data[entry.size - 100] ^= 1;
    assert_int_equal(
        rename(write_temp_bytes("damaged", entry.data, entry.size), entries->gl_pathv[i]), 0);
  }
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
  struct stat status;
  off_t bytes = 0;
  const glob_t *entries = find_paths(format_text("%s/kernels/*/*", cache));
  for (size_t i = 0; i < entries->gl_pathc; i++)
    bytes += stat(entries->gl_pathv[i], &status) == 0 ? status.st_size : 0;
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

TEST(the_cache_notices_a_change_to_a_file_of_flags) {
  const char *model = write_temp("model.mlir", dense_layer);
  use_empty_cache();
  set_variable("TOPE_CC", format_text("cc @%s", write_temp("flags", "-O1")));
  expect_exit(0, "run", model, "--input=1x2xf32");
  write_temp("flags", "--no-such-flag");
  assert_contains(expect_exit(3, "run", model, "--input=1x2xf32").err, "no-such-flag");
}
