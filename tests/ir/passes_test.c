/* The IR as text, and the passes. */
#include <math.h>
#include <string.h>

#include "support/support.h"

/* The IR after import, and after each pass. */
static const glob_t *dump(const char *model, const char *device) {
  static int count;
  tope_options options = on_device(device);
  options.dump_directory = temp_path(format_text("dump%d", count++));
  open_model_file(model, options);
  return find_paths(format_text("%s/*.mlir", options.dump_directory));
}

/* Locations name the file that was read, so they differ from one reading to the next. */
static const char *without_locations(const char *path) {
  char *rest = read_whole(path).data, *text = test_memory(strlen(rest) + 2, 1), *end = text;
  for (char *line; (line = strsep(&rest, "\n"));) {
    char *location = strstr(line, " loc(");
    if (location) *location = '\0';
    end = stpcpy(stpcpy(end, line), "\n");
  }
  return text;
}

static void assert_prints_back(const char *printed) {
  assert_string_equal(without_locations(dump(printed, "reference")->gl_pathv[0]),
                      without_locations(printed));
}

TEST(the_ir_after_each_pass_reads_back_and_gives_numpys_results) {
  const glob_t *cases = find_paths(source_path("tests/programs/random/*"));
  for (size_t c = 0; c < cases->gl_pathc; c++) {
    const char *folder = cases->gl_pathv[c];
    const tope_arrays *inputs = parse_arrays(WORDS(format_text("@%s/inputs.npz", folder)));
    const tope_arrays *golden = parse_arrays(WORDS(format_text("@%s/golden_out.npz", folder)));
    const glob_t *stages = dump(format_text("%s/model.mlir", folder), "cpu");
    assert_true(stages->gl_pathc >= 2);
    for (size_t s = 0; s < stages->gl_pathc; s++) {
      const char *stage = stages->gl_pathv[s];
      assert_prints_back(stage);
      assert_tensors_close(format_text("%s as %s", folder, stage),
                           call_model(open_model_file(stage, on_device("reference")), inputs),
                           tope_arrays_tensors(golden), tope_arrays_count(golden), 0, 0);
    }
  }
}

TEST(printing_keeps_every_bit_of_a_constant_and_a_name) {
  const char *model = write_temp(
      "model.mlir",
      "func.func @\"a \\\"b\\\" \\\\ \\0A ü\"() -> (tensor<5xf32>, tensor<2xf64>, tensor<2xf16>) "
      "{\n"
      "  %0 = arith.constant dense<[-0.0, 0x7FC01234, 0x00000001, 0x7F7FFFFF, 0x3F800001]>\n"
      "      : tensor<5xf32>\n"
      "  %1 = arith.constant dense<[0x3FF0000000000001, 0x0000000000000001]> : tensor<2xf64>\n"
      "  %2 = arith.constant dense<[0x0001, 0xFC00]> : tensor<2xf16>\n"
      "  return %0, %1, %2 : tensor<5xf32>, tensor<2xf64>, tensor<2xf16>\n"
      "}");
  test_model again = open_model_file(dump(model, "reference")->gl_pathv[0], on_device("cpu"));
  assert_string_equal(tope_function_name(again.function), "a \"b\" \\ \n ü");
  const tope_tensor *results = call_model(again, new_arrays());
  const uint32_t singles[] = {0x80000000, 0x7FC01234, 1, 0x7F7FFFFF, 0x3F800001};
  const uint64_t doubles[] = {0x3FF0000000000001, 1};
  const uint16_t halves[] = {1, 0xFC00};
  assert_memory_equal(results[0].data, singles, sizeof singles);
  assert_memory_equal(results[1].data, doubles, sizeof doubles);
  assert_memory_equal(results[2].data, halves, sizeof halves);
}

static const char *function_of_x(const char *body) {
  return format_text(
      "!t = tensor<4xf32>\nfunc.func @main(%%x: !t) -> !t {\n%s\n  return %%y : !t\n}", body);
}

static const char *optimized(const char *body) {
  const glob_t *stages = dump(write_temp("model.mlir", function_of_x(body)), "cpu");
  return without_locations(stages->gl_pathv[stages->gl_pathc - 1]);
}

TEST(work_that_changes_nothing_is_removed) {
  assert_null(strstr(optimized("%one = arith.constant dense<1.0> : !t\n"
                               "%0 = tope.mul(%one, %x) : !t\n"
                               "%1 = tope.reshape(%0) : tensor<2x2xf32>\n"
                               "%2 = tope.transpose(%1) {axes = [1, 0]} : tensor<2x2xf32>\n"
                               "%3 = tope.transpose(%2) {axes = [1, 0]} : tensor<2x2xf32>\n"
                               "%unread = tope.exp(%x) : !t\n"
                               "%y = tope.reshape(%3) : !t"),
                     "= tope."));
}

TEST(constants_are_folded_unless_they_are_marked) {
  const char *use = "dense<[1.0, 4.0, 9.0, 16.0]> : !t\n%y = math.sqrt %c : !t";
  assert_contains(optimized(format_text("%%c = arith.constant %s", use)), "[1.0, 2.0, 3.0, 4.0]");
  assert_contains(optimized(format_text("%%c = util.unfoldable_constant %s", use)), "tope.sqrt");
}

/* The last step is 1 / value, which shows the sign of a zero. */
TEST(simplifying_keeps_nan_infinity_and_the_sign_of_zero) {
  static const char *const cases[][3] = {
      {"add(%x, %c)", "0.0", "inf nan 0 0.5"},   {"add(%c, %x)", "-0.0", "-inf nan 0 0.5"},
      {"sub(%x, %c)", "-0.0", "inf nan 0 0.5"},  {"sub(%c, %x)", "0.0", "inf nan 0 -0.5"},
      {"sub(%x, %x)", "0.0", "inf nan nan inf"}, {"mul(%x, %c)", "0.0", "-inf nan nan inf"},
      {"div(%x, %x)", "0.0", "nan nan nan 1"},   {"div(%c, %x)", "1.0", "0 nan inf 2"},
      {"pow(%x, %c)", "0.0", "1 1 1 1"},         {"pow(%x, %c)", "3.0", "-inf nan 0 0.125"},
      {"max(%x, %c)", "0.0", "inf nan 0 0.5"},   {"min(%x, %c)", "0x7FC00000", "nan nan nan nan"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    const char *body = format_text(
        "%%c = arith.constant dense<%s> : !t\n%%one = arith.constant dense<1.0> : !t\n"
        "%%0 = tope.%s : !t\n%%y = tope.div(%%one, %%0) : !t",
        cases[i][1], cases[i][0]);
    assert_results(function_of_x(body), WORDS("4xf32=-0 nan inf 2"),
                   WORDS(format_text("4xf32=%s", cases[i][2])), 0);
  }
}

TEST(a_nan_anywhere_in_a_row_reaches_its_reduction) {
  enum { SIZE = 75 };
  for (const char *const *combiner = WORDS("max", "min", "add", "mul"); *combiner; combiner++) {
    test_model model =
        compile_text(format_text("!t = tensor<%dxf32>\n"
                                 "func.func @main(%%x: tensor<%dx%dxf32>) -> (!t, !t) {\n"
                                 "  %%0 = tope.reduce(%%x) {axes = [0], combiner = \"%s\"} : !t\n"
                                 "  %%1 = tope.reduce(%%x) {axes = [1], combiner = \"%s\"} : !t\n"
                                 "  return %%0, %%1 : !t, !t\n"
                                 "}",
                                 SIZE, SIZE, SIZE, *combiner, *combiner),
                     on_device("cpu"));
    const tope_arrays *inputs = random_inputs(model.function, 1);
    for (size_t i = 0; i < SIZE; i++) ((float *)array_data(inputs, 0))[i * SIZE + i] = NAN;
    const tope_tensor *results = call_model(model, inputs);
    for (int i = 0; i < 2 * SIZE; i++) assert_true(isnan(((float *)results[i % 2].data)[i / 2]));
  }
}

TEST(the_verifier_refuses_an_op_that_would_leave_its_operand) {
  static const char *const cases[][2] = {
      {"slice(%x) {starts = [1], strides = [1]}", "leave axis 0"},
      {"slice(%x) {starts = [2], strides = [-1]}", "leave axis 0"},
      {"insert(%x, %x) {starts = [0], strides = [9223372036854775807]}", "leave axis 0"},
      {"transpose(%x) {axes = [1]}", "axis 1"},
      {"broadcast(%x) {axes = []}", "cannot broadcast"},
      {"concat(%x, %x) {axis = 0}", "expected 8xf32, found 4xf32"},
      {"gather(%x, %x)", "expected 4xi64, found 4xf32"},
      {"reduce(%x) {axes = [], combiner = \"sub\"}", "cannot reduce"},
      {"dot(%x, %x)", "cannot multiply"},
      {"select(%x, %x, %x)", "expected 4xi1"},
      {"add(%x)", "expected 2 operands"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    assert_refused(function_of_x(format_text("%%y = tope.%s : !t", cases[i][0])), TOPE_INVALID,
                   WORDS("test.mlir:3:", cases[i][1]));
  }
}
