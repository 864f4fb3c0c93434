/* Flags, their spellings, and wrong usage. */
#include <string.h>

#include "cli/report.h"
#include "support/samples.h"

#define COMMANDS WORDS("run", "compile", "check", "bench", "inspect", "test")

static const char *model(void) { return write_temp("model.mlir", two_functions); }

TEST(help_goes_to_standard_output_when_asked_for) {
  for (const char *const *command = COMMANDS; *command; command++) {
    assert_contains(expect_exit(0, "--help").out, *command);
    assert_contains(expect_exit(0, *command, "--help").out, "--json");
    assert_contains(expect_exit(0, "help", *command).out, "--json");
  }
  assert_string_equal(expect_exit(0, "--version").out, "tope " TOPE_VERSION "\n");
  outcome bare = expect_exit_of(2, WORDS(tope_command()));
  assert_string_equal(bare.out, "");
  assert_contains(bare.err, "Usage");
}

TEST(a_flag_has_several_spellings) {
  const char *m = model(), *tope = tope_command();
  const char *const *const calls[] = {
      WORDS(tope, "run", m, "--function=square", "--input=f32=3"),
      WORDS(tope, "run", "--function", "square", "--input", "f32=3", m),
      WORDS(tope, "run", "--function=square", "--input", "-3", "--no-fuse", m),
      WORDS(tope, "run", "--function=square", "--input=3", "--no_fuse", "--threads", "5", "--", m),
      WORDS(tope, "run", "--module", m, "--entry_function=square", "--function_input=3"),
      WORDS(tope, "run", "--module_file", m, "--entry-function=square", "--function-input=3",
            "--driver=dylib"),
  };
  for (size_t i = 0; i < LENGTH(calls); i++) {
    outcome run = expect_exit_of(0, calls[i]);
    assert_string_equal(run.out, "f32=9\n");
    assert_string_equal(run.err, "");
  }
}

TEST(irees_devices_mean_the_cpu) {
  for (const char *const *device =
           WORDS("cpu", "cpu-task", "cpu-sync", "local-task", "local-sync", "dylib");
       *device; device++) {
    outcome run = expect_exit(0, "inspect", model(), "--json", "--device", *device);
    assert_string_equal(text_at(report_of(run), "device"), "\"cpu\"");
  }
}

TEST(wrong_usage_exits_2_and_names_the_cause) {
  static const char *const cases[][2] = {
      {"--colour", "--colour"},          {"--golden=x.npz", "not a flag of this command"},
      {"--threads=0", "--threads"},      {"--threads=two", "'two'"},
      {"--threads=100000", "threads"},   {"--rtol=-1", "--rtol"},
      {"--atol=nan", "--atol"},          {"--input", "needs a value"},
      {"--no-fuse=maybe", "maybe"},      {"--device=abacus", "abacus"},
      {"--function=cube", "cube"},       {"second.mlir", "2 operands"},
      {"--input=4", "expected 1 input"}, {"--threads=3000000000", "from 1 to"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    outcome run = expect_exit(2, "run", model(), "--function=twice", "--input=3", cases[i][0]);
    assert_contains(run.err, cases[i][1]);
    assert_string_equal(run.out, "");
  }
  assert_contains(expect_exit(2, "tank", "ad", "--to=here").err, "found 'ad'");
  assert_contains(expect_exit(2, "fly").err, "'fly' is not a command");
  assert_contains(expect_exit(2, "run", model(), "--input=3").err, "--function");
  assert_contains(expect_exit(2, "compile", model()).err, "-o");
}

TEST(no_flag_is_dropped) {
  assert_contains(expect_exit(2, "inspect", model(), "--deny-ops=ad", "--deny-ops=add").err,
                  "'ad'");
  assert_contains(expect_exit(2, "inspect", model(), "--device=reference", "--weights=int8").err,
                  "for the device cpu");
  assert_contains(expect_exit(2, "tank", "--to=elsewhere", "remove", "absent").err,
                  "--to is not a flag of this command");
}

TEST(every_command_reports_a_failure_as_json) {
  for (const char *const *command = COMMANDS; *command; command++) {
    assert_string_equal(text_at(report_of(expect_exit(2, *command, "--json")), "ok"), "false");
    assert_contains(text_at(report_of(expect_exit(2, *command, "--colour", "--json")), "error"),
                    "--colour");
  }
}

TEST(a_device_that_is_absent_is_the_environments_fault) {
  assert_contains(expect_exit(3, "inspect", model(), "--device=cuda:99").err, "cuda");
}

TEST(a_name_stays_text_in_json_and_on_the_terminal) {
  const char *path = temp_path("\"quoted\" \x1b[31m\n\xff.mlir");
  outcome run = expect_exit(2, "run", path, "--json");
  assert_contains(json_string_value(member(report_of(run), "error")), "\"quoted\"");
  assert_null(strchr(run.err, '\x1b'));
  assert_string_equal(strchr(run.err, '\n'), "\n");
}
