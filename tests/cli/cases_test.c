/* Case folders, tope check and tope test. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/report.h"
#include "support/samples.h"

static void save_array(const char *name, const char *spec) { write_arrays(name, WORDS(spec)); }

/* The layer gives 19 32 45. */
static const char *make_case(const char *name, const char *golden) {
  const char *folder = temp_folder(name);
  write_temp(format_text("%s/model.mlir", name), dense_layer);
  save_array(format_text("%s/inputs.npz", name), "1x2xf32=1 2");
  save_array(format_text("%s/golden_out.npz", name), format_text("1x3xf32=%s", golden));
  return folder;
}

static const char *write_check(const char *name, const char *op, const char *expected) {
  return write_temp(name,
                    format_text("func.func @test() {\n"
                                "  %%x = util.unfoldable_constant dense<0.0> : tensor<2xf32>\n"
                                "  check.%s(%%x, dense<%s> : tensor<2xf32>) : tensor<2xf32>\n"
                                "  return\n"
                                "}",
                                op, expected));
}

TEST(a_folder_supplies_the_model_and_its_inputs) {
  assert_string_equal(expect_exit(0, "run", make_case("case", "0")).out, "1x3xf32=[19 32 45]\n");
  assert_int_equal(rename(temp_path("case/model.mlir"), temp_path("case/case_torch.mlir")), 0);
  assert_string_equal(expect_exit(0, "run", temp_path("case/"), "--input=1x2xf32").out,
                      "1x3xf32=[10 20 30]\n");
  assert_contains(expect_exit(2, "run", temp_folder("empty")).err, "expected a model");
}

TEST(a_folder_may_name_its_function) {
  const char *folder = temp_folder("case");
  file_content name = read_whole(source_path("tests/arrays/data/name.npy"));
  write_temp_bytes("case/function_name.npy", name.data, name.size);
  write_temp(
      "case/model.mlir",
      format_text("%sfunc.func @\"größe→😀\"(%%x: f32) -> f32 { return %%x : f32 }", two_functions));
  assert_string_equal(expect_exit(0, "run", folder, "--input=3").out, "f32=3\n");
  assert_string_equal(expect_exit(0, "run", temp_path("case/model.mlir"), "--input=3").out,
                      "f32=3\n");
  assert_string_equal(expect_exit(0, "run", folder, "--input=3", "--function=twice").out,
                      "f32=6\n");
  expect_exit(0, "compile", folder, "-o", temp_path("case.tope"));
  assert_string_equal(expect_exit(0, "run", temp_path("case.tope"), "--input=3").out, "f32=3\n");
}

TEST(check_prints_the_largest_error_against_the_golden) {
  const char *folder = make_case("case", "19 32.5 45");
  assert_contains(expect_exit(1, "check", folder).out, "largest error 0.5");
  expect_exit(1, "check", temp_path("case/model.mlir"));
  const json_t *report = report_of(expect_exit(0, "check", folder, "--atol=0.5", "--json"));
  assert_true(number_at(report, "largest_error") == 0.5);
  save_array("right.npz", "1x3xf32=19 32 45");
  expect_exit(0, "check", folder, "--golden", temp_path("right.npz"));
  expect_exit(2, "check", folder, "--golden", temp_path("absent.npz"));
  expect_exit(2, "check", folder, "--golden", temp_path("right.npz"), "--expected_output=1x3xf32");
}

TEST(check_turns_to_the_reference_for_other_inputs) {
  assert_contains(expect_exit(0, "check", make_case("case", "0"), "--input=1x2xf32=5 6").out,
                  "reference");
}

TEST(check_reads_its_inputs_once_and_refuses_a_model_from_a_pipe) {
  const char *folder = make_case("case", "0");
  const char *inputs = "cat \"$1\"/inputs.npz | \"$0\" check \"$1\" --input=@/dev/stdin",
             *model = "cat \"$1\"/model.mlir | \"$0\" check /dev/stdin --input=1x2xf32";
  assert_contains(expect_exit_of(0, WORDS("sh", "-c", inputs, tope_command(), folder)).out,
                  "passed");
  assert_contains(expect_exit_of(2, WORDS("sh", "-c", model, tope_command(), folder)).err, "pipe");
}

TEST(check_can_fail_against_the_reference) {
  /* The reference sums in double, and so keeps what is left when the terms cancel. */
  const char *model = write_temp(
      "model.mlir",
      "func.func @main(%a: tensor<1x1x3xf32>, %b: tensor<1x3x1xf32>) -> tensor<1x1x1xf32> {\n"
      "  %y = tope.dot(%a, %b) : tensor<1x1x1xf32>\n"
      "  return %y : tensor<1x1x1xf32>\n"
      "}");
  outcome run = expect_exit(1, "check", model, "--input=1x1x3xf32=1e9 1e9 1e9",
                            "--input=1x3x1xf32=1.0000001 0.3 -1.3000001");
  assert_contains(run.out, "reference");
}

TEST(the_tolerance_is_a_flag_else_the_folders_else_the_default) {
  expect_exit(0, "check", make_case("near", "19 32.03 45"));
  const char *folder = make_case("far", "19 32.04 45");
  expect_exit(1, "check", folder);
  for (const char *const *text = WORDS("0 0.05", "\xEF\xBB\xBF 2e-3\t0\r\n", "0\n1\n\n"); *text;
       text++) {
    write_temp("far/tolerance.txt", *text);
    expect_exit(0, "check", folder);
    expect_exit(1, "check", folder, "--rtol=0", "--atol=0");
  }
  for (const char *const *text = WORDS("", "0.1", "0,1 0,1", "1 2 3", "nan 0", "-1 0"); *text;
       text++) {
    write_temp("far/tolerance.txt", *text);
    assert_contains(expect_exit(2, "check", folder).err, "tolerance.txt");
  }
}

TEST(a_second_call_is_checked_too) {
  const char *folder = make_case("case", "19 32 45");
  save_array("case/inputs_2.npz", "1x2xf32");
  save_array("case/golden_out_2.npz", "1x3xf32=10 20 30");
  expect_exit(0, "test", folder);
  save_array("case/golden_out_2.npz", "1x3xf32=19 32 45");
  assert_contains(expect_exit(1, "test", folder).out, "call 2");
  assert_contains(expect_exit(1, "check", folder).out, "golden_out_2.npz");
}

TEST(a_golden_without_its_inputs_or_the_call_before_it_is_refused) {
  const char *folder = make_case("case", "19 32 45");
  save_array("case/golden_out_3.npz", "1x3xf32");
  assert_contains(expect_exit(2, "check", folder).err, "there is no golden_out_2.npz");
  assert_contains(expect_exit(1, "test", folder).out, "golden_out_3.npz would go unchecked");
  save_array("case/golden_out_2.npz", "1x3xf32");
  assert_contains(expect_exit(2, "check", folder).err, "has no inputs_2.npz");
}

TEST(an_encoding_with_another_ending_is_known_by_its_content) {
  const char *folder = make_case("case", "19 32 45");
  write_temp("case/model.py", "import torch\n");
  expect_exit(0, "test", folder);
  write_temp("case/model.txt", "\nfunc.func @main(%x: tensor<1x2xf32>) { return }");
  assert_contains(expect_exit(1, "test", folder).out, "model.txt");
  write_temp("case/model.txt", "notes");
  write_temp("case/model.bc", "ML\xEFR cut short");
  assert_contains(expect_exit(1, "test", folder).out, "model.bc");
}

TEST(test_finds_packed_programs) {
  expect_exit_of(0, WORDS("gzip", write_check("fails.mlir", "expect_eq_const", "1.0")));
  assert_contains(expect_exit(1, "test", temp_path("")).out, "fails.mlir.gz:3:3");
}

TEST(checking_the_reference_against_itself_warns) {
  const char *folder = make_case("case", "0");
  assert_contains(expect_exit(0, "check", folder, "--input=1x2xf32", "--device=reference").err,
                  "compared with itself");
}

TEST(a_case_passes_only_if_every_encoding_does) {
  const char *folder = make_case("case", "19 32 45");
  expect_exit(0, "compile", folder, "-o", temp_path("case/model.tope"));
  assert_string_equal(expect_exit(0, "test", folder).out, "1 passed, 0 failed, 0 skipped\n");
  write_temp("case/model.tope", "damaged");
  assert_contains(expect_exit(1, "test", folder).out, "model.tope");
}

TEST(test_searches_folders_and_names_each_failure_and_skip) {
  temp_folder("deep");
  make_case("deep/good", "19 32 45");
  make_case("deep/bad", "19 32 46");
  write_check("holds.mlir", "expect_eq_const", "0.0");
  write_check("deep/fails.mlir", "expect_eq_const", "[0.0, 1.0]");
  write_temp("broken.mlir", "func.func");
  write_temp("unchecked.mlir", two_functions);
  write_temp("notes.txt", "not a test");
  const char *out = expect_exit(1, "test", temp_path("")).out;
  assert_contains(out, format_text("FAIL %s", temp_path("deep/bad")));
  assert_contains(out, "fails.mlir:3:3");
  assert_contains(out, format_text("FAIL %s", temp_path("broken.mlir")));
  assert_contains(out, format_text("SKIP %s", temp_path("unchecked.mlir")));
  const char *last_line = "\n2 passed, 3 failed, 1 skipped\n";
  assert_string_equal(out + strlen(out) - strlen(last_line), last_line);
  const json_t *report = report_of(expect_exit(1, "test", temp_path(""), "--json"));
  assert_int_equal(json_array_size(member(report, "failures")), 3);
  assert_true(number_at(report, "passed") == 2);
}

TEST(nothing_to_test_is_a_mistake) {
  expect_exit(2, "test", temp_folder("empty"));
  expect_exit(2, "test", temp_path("absent"));
}

TEST(a_wrong_flag_or_a_missing_device_fails_no_test) {
  const char *path = write_check("holds.mlir", "expect_eq_const", "0.0");
  for (const char *const *flag = WORDS("--device=abacus", "--deny-ops=ad", "--threads=9999"); *flag;
       flag++)
    assert_string_equal(expect_exit(2, "test", path, *flag).out, "");
  expect_exit(3, "test", path, "--device=cuda:99");
}

TEST(links_back_to_a_folder_are_not_followed) {
  write_check("holds.mlir", "expect_eq_const", "0.0");
  assert_int_equal(symlink(".", temp_path("a")) | symlink(".", temp_path("b")), 0);
  assert_string_equal(expect_exit(0, "test", temp_path("")).out, "1 passed, 0 failed, 0 skipped\n");
}

TEST(each_check_can_fail) {
  static const struct {
    const char *op, *expected;
    int status;
  } cases[] = {{"expect_eq_const", "[0.0, -0.0]", 1},
               {"expect_almost_eq_const", "[-0.0, 9.0e-5]", 0},
               {"expect_almost_eq_const", "[0.0, 2.0e-4]", 1},
               {"expect_almost_eq_const", "0x7FC00000", 1},
               {"expect_almost_eq_const", "0x7F800000", 1}};
  for (size_t i = 0; i < LENGTH(cases); i++) {
    const char *path = write_check("check.mlir", cases[i].op, cases[i].expected);
    expect_exit(cases[i].status, "test", path);
    expect_exit(cases[i].status, "test", path, "--device=reference");
  }
}

TEST(a_file_of_several_parts_counts_once_and_keeps_its_line_numbers) {
  const char *holds = read_whole(write_check("part", "expect_eq_const", "0.0")).data;
  const char *fails = read_whole(write_check("part", "expect_eq_const", "1.0")).data;
  const char *good = write_temp("good.mlir", format_text("%s\n// -----\r\n%s", holds, holds));
  const char *bad =
      write_temp("bad.mlir", format_text("%s\n// -----\n%s\n// -----\n%s", holds, fails, holds));
  const char *out = expect_exit(1, "test", good, bad).out;
  assert_contains(out, "bad.mlir:9:3");
  assert_contains(out, "1 passed, 1 failed, 0 skipped");
}
