/* tope run, and the files that it and tope compile write. */
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/report.h"
#include "support/samples.h"

#define INPUTS "--input=2x2xf32=1 2 3 4", "--input=2x2xf32=2.5"
#define PRINTED "2x2xf32=[3.5 4.5][5.5 6.5]\n2x2xi1=[1 1][0 0]\n"

static const char *model(void) { return write_temp("model.mlir", sum_and_less); }
static const char *at_temp(const char *name) { return format_text("@%s", temp_path(name)); }

static void assert_holds_results(const char *const *files) {
  const tope_arrays *saved = parse_arrays(files);
  assert_int_equal(tope_arrays_count(saved), 2);
  assert_tensors_close(
      files[0], tope_arrays_tensors(saved),
      tope_arrays_tensors(parse_arrays(WORDS("2x2xf32=3.5 4.5 5.5 6.5", "2x2xi1=1 1 0 0"))), 2, 0,
      0);
}

TEST(results_are_printed_as_input_takes_them) {
  assert_string_equal(expect_exit(0, "run", model(), INPUTS).out, PRINTED);
  const char *identity = write_temp(
      "identity.mlir", "!t = tensor<2x1x2xi8>\nfunc.func @main(%x: !t) -> !t { return %x : !t }");
  assert_string_equal(expect_exit(0, "run", identity, "--input=2x1x2xi8=[[1 -2]][[3 4]]").out,
                      "2x1x2xi8=[[1 -2]][[3 4]]\n");
}

TEST(a_model_is_known_by_content_and_may_come_on_standard_input) {
  assert_string_equal(expect_exit(0, "run", write_temp("my model.tope", sum_and_less), INPUTS).out,
                      PRINTED);
  expect_exit(0, "compile", model(), "-o", temp_path("saved.tope"));
  for (const char *const *input = WORDS(model(), temp_path("saved.tope")); *input; input++)
    assert_string_equal(run_program(WORDS(tope_command(), "run", "-", INPUTS), *input).out,
                        PRINTED);
}

TEST(inputs_come_from_files_and_literals_in_order) {
  const tope_tensor *inputs =
      tope_arrays_tensors(parse_arrays(WORDS("2x2xf32=1 2 3 4", "2x2xf32=2.5")));
  MUST(tope_write_npz(temp_path("both.npz"), inputs, 2, &err));
  MUST(tope_write_npy(WORDS(temp_path("first.npy")), inputs, 1, &err));
  assert_string_equal(expect_exit(0, "run", model(), "--input", at_temp("both.npz")).out, PRINTED);
  assert_string_equal(
      expect_exit(0, "run", model(), "--input", at_temp("first.npy"), "--input=2x2xf32=2.5").out,
      PRINTED);
}

TEST(results_are_saved_to_one_archive_or_a_file_each) {
  assert_string_equal(expect_exit(0, "run", model(), INPUTS, "--output", at_temp("out.npz")).out,
                      "");
  assert_holds_results(WORDS(at_temp("out.npz")));
  expect_exit(0, "run", model(), INPUTS, "--output", at_temp("a.npy"), "--output",
              at_temp("b.npy"));
  assert_holds_results(WORDS(at_temp("a.npy"), at_temp("b.npy")));
}

TEST(json_gives_types_and_values) {
  const json_t *report = report_of(expect_exit(0, "run", model(), "--input=2x2xf32=1 nan -inf 0.5",
                                               "--input=2x2xf32", "--json"));
  assert_string_equal(text_at(report, "ok"), "true");
  assert_string_equal(text_at(report, "results.0.shape"), "[2,2]");
  assert_string_equal(text_at(report, "results.0.values"), "[1,\"nan\",\"-inf\",0.5]");
  assert_string_equal(text_at(report, "results.1.type"), "\"2x2xi1\"");
}

TEST(a_mismatch_with_the_expected_output_exits_1) {
  const char *less = "--expected_output=2x2xi1=1 1 0 0";
  const char *right = "--expected_output=2x2xf32=3.5 4.5 5.5 6.5";
  const char *near = "--expected-output=2x2xf32=3.5 4.5 5.5 6.6";
  expect_exit(0, "run", model(), INPUTS, right, less);
  assert_contains(expect_exit(1, "run", model(), INPUTS, near, less).err,
                  "expected 6.6, found 6.5");
  expect_exit(0, "run", model(), INPUTS, near, less, "--atol=0.2");
  expect_exit(0, "run", model(), INPUTS, near, less, "--rtol=0.02");
  expect_exit(1, "run", model(), INPUTS, right);
  expect_exit(2, "run", model(), INPUTS, "--expected_output=nonsense");
}

TEST(a_failed_assert_exits_2_with_its_message) {
  const char *lookup = write_temp("model.mlir", checked_lookup);
  outcome run = expect_exit(2, "run", lookup, "--input=2xi64=0 3", "--output", at_temp("out.npz"));
  assert_contains(run.err, "model.mlir:11:5");
  assert_contains(run.err, "the id is out of range");
  assert_int_equal(count_entries(temp_path("")), 1);
}

TEST(wrong_destinations_write_nothing) {
  const char *first = at_temp("a.npy");
  assert_contains(expect_exit(2, "run", model(), INPUTS, "--output", first).err, "2 results");
  assert_contains(expect_exit(2, "run", model(), INPUTS, "--output", first, "--output", first).err,
                  "twice");
  outcome run =
      run_tope("run", model(), INPUTS, "--output", first, "--output", at_temp("no/b.npy"));
  assert_in_range(run.status, 2, 3);
  assert_contains(run.err, "no/b.npy");
  assert_int_equal(count_entries(temp_path("")), 1);
}

static void restore_size_limit(void *limit) { setrlimit(RLIMIT_FSIZE, limit); }

TEST(a_full_disk_exits_3_and_keeps_the_old_file) {
  const char *large = write_temp("large.mlir",
                                 "!t = tensor<9000000xi8>\n"
                                 "func.func @main(%x: !t {tope.parameter = \"arr_0\"}) -> !t {\n"
                                 "  return %x : !t\n"
                                 "}");
  const char *weights = write_arrays("weights.npz", WORDS("9000000xi8")),
             *old = write_temp("old.npz", "as it was");
  struct rlimit *before = test_memory(1, sizeof *before);
  assert_int_equal(getrlimit(RLIMIT_FSIZE, before), 0);
  at_test_end(restore_size_limit, before);
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8000000, before->rlim_max}), 0);
  for (const char *const *command = WORDS("run", "compile"); *command; command++) {
    assert_contains(expect_exit(3, *command, large, "--parameters", weights, "--output", old).err,
                    old);
    assert_string_equal(read_whole(old).data, "as it was");
    assert_int_equal(count_entries(temp_path("")), 3);
  }
}

TEST(a_failed_compile_keeps_the_old_module) {
  const char *old = write_temp("old.tope", "as it was");
  expect_exit(2, "compile", write_temp("broken.mlir", "func.func @main("), "-o", old);
  assert_string_equal(read_whole(old).data, "as it was");
}

TEST(an_output_keeps_its_link_and_permissions) {
  const char *target = write_temp("target.npz", "");
  assert_int_equal(chmod(target, 0600), 0);
  assert_int_equal(symlink(target, temp_path("link.npz")), 0);
  expect_exit(0, "run", model(), INPUTS, "--output", at_temp("link.npz"));
  assert_holds_results(WORDS(at_temp("target.npz")));
  struct stat status;
  assert_int_equal(stat(target, &status), 0);
  assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(no_npy_file_gets_the_name_of_another_format) {
  for (const char *const *other = WORDS(at_temp("b.safetensors"), at_temp("b.npz"), "-"); *other;
       other++)
    assert_contains(
        expect_exit(2, "run", model(), INPUTS, "--output", at_temp("a.npy"), "--output", *other)
            .err,
        "npy file");
  assert_int_equal(count_entries(temp_path("")), 1);
}

TEST(compile_overwrites_no_source_but_a_saved_module) {
  const char *path = model(), *weights = write_temp("weights.npz", "mine");
  assert_contains(expect_exit(2, "compile", path, "-o", temp_path("./model.mlir")).err,
                  "overwrite");
  assert_contains(expect_exit(2, "compile", path, "--parameters", weights, "-o", weights).err,
                  "overwrite");
  assert_string_equal(read_whole(path).data, sum_and_less);
  expect_exit(0, "compile", path, "-o", at_temp("m.tope"));
  expect_exit(0, "compile", temp_path("m.tope"), "-o", temp_path("m.tope"));
}

TEST(a_named_array_is_never_taken_for_another_input) {
  test_model m = compile_text(sum_and_less, on_device("reference"));
  const char *path = temp_path("m.tope"), *arrays = at_temp("in.npz");
  write_arrays("in.npz", WORDS("2x2xf32=2.5", "2x2xf32=1 2 3 4"));
  MUST(tope_module_set_names(m.module, m.function, WORDS("arr_1", "arr_0"), NULL, &err));
  MUST(tope_module_save(m.module, path, &err));
  assert_string_equal(expect_exit(0, "run", path, "--input", arrays).out, PRINTED);
  MUST(tope_module_set_names(m.module, m.function, WORDS("arr_1", "b"), NULL, &err));
  MUST(tope_module_save(m.module, path, &err));
  assert_contains(expect_exit(2, "run", path, "--input", arrays).err,
                  "'arr_1' is not in the place of input 0");
}
