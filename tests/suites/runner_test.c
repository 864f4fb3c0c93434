/* The runner of corpus suites fails when it should, on a corpus of three files. */

#include "support/support.h"

static void make_corpus(void) {
  set_variable("TOPE_CORPUS", temp_folder("corpus"));
  set_variable("TOPE_TEST_WHOLE", NULL);
  temp_folder("corpus/all");
  write_temp("corpus/all/a_good.mlir",
             read_whole(source_path("tests/programs/core/checks.mlir")).data);
  write_temp("corpus/all/b_bad.mlir", "func.func");
  write_temp("corpus/all/c_idle.mlir", "func.func @main() { return }");
}

static void assert_suite(int status, const char *suite, const char *printed) {
  assert_contains(expect_exit_of(status, WORDS(built_path("tests/run_suite"),
                                               write_temp("suite.txt", suite), "reference"))
                      .out,
                  printed);
}

#define ALL "# All of it.\nrun all\nskip all/c_*: no check\n"

TEST(a_listed_failure_counts_as_skipped) {
  make_corpus();
  assert_suite(0, ALL "fail all/b_bad.mlir: cut short", "1 passed, 0 failed, 2 skipped");
  assert_suite(0, ALL "fail-reference all/b_bad.mlir: cut short", "1 passed, 0 failed, 2 skipped");
}

TEST(a_file_that_varies_may_pass_or_fail_but_must_check_something) {
  make_corpus();
  assert_suite(0, ALL "varies all/[ab]_*: rounding", "1 passed, 0 failed, 2 skipped");
  assert_suite(1, "run all/c_*\nvaries all/c_*: rounding", "found it to check nothing");
}

TEST(any_surprise_fails_the_suite) {
  make_corpus();
  assert_suite(1, ALL, "b_bad.mlir: expected it to pass");
  assert_suite(1, ALL "fail-cpu all/b_bad.mlir: cut short", "b_bad.mlir: expected it to pass");
  assert_suite(1, ALL "fail all/[ab]_*: cut short", "a_good.mlir: expected it to fail");
  assert_suite(1, "run all/c_idle.mlir", "found it to check nothing");
  assert_suite(1, "run all/a_*\nfail all/gone.mlir: removed", "not in the suite");
  assert_suite(1, "run all/a_*\nrun none", "the corpus has no none");
  assert_suite(1, ALL "fail all/b_bad.mlir:", "suite.txt:4");
}

TEST(a_sample_is_run_unless_the_whole_is_asked_for) {
  make_corpus();
  assert_suite(0, ALL "sample 2", "1 passed, 0 failed, 1 skipped");
  set_variable("TOPE_TEST_WHOLE", "1");
  assert_suite(1, ALL "sample 2", "1 passed, 1 failed, 1 skipped");
}

TEST(without_a_corpus_the_suite_is_skipped) {
  set_variable("TOPE_CORPUS", temp_path("absent"));
  assert_suite(0, ALL, "0 passed, 0 failed, 1 skipped");
}
