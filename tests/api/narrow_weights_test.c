/* Weights stored as bf16 or int8, against plain loops over weights that the test rounds itself. */
#include <math.h>
#include <string.h>

#include "support/support.h"

enum { DEPTH = 403, COLUMNS = 211 };

static float *random_matrix(void) {
  float *w = test_memory((size_t)DEPTH * COLUMNS, sizeof *w);
  uint64_t seed = 5;
  for (int i = 0; i < DEPTH * COLUMNS; i++)
    w[i] = i % COLUMNS == 7 ? 0 : (float)(next_random(&seed) - 0.5) * (float)(1 + i % COLUMNS % 3);
  return w;
}

static const char *write_model(const char *rows) {
  return write_temp(
      "model.mlir",
      format_text("func.func @main(%%w: tensor<403x211xf32> {tope.parameter = \"arr_0\"}, "
                  "%%x: tensor<%1$sx403xf32>) -> tensor<%1$sx211xf32> {\n"
                  "  %%y = stablehlo.dot %%x, %%w : (tensor<%1$sx403xf32>, tensor<403x211xf32>) -> "
                  "tensor<%1$sx211xf32>\n"
                  "  return %%y : tensor<%1$sx211xf32>\n"
                  "}",
                  rows));
}

static const char *write_weights(float *w) {
  const char *path = temp_path("weights.npz");
  MUST(tope_write_npz(path, &(tope_tensor){{TOPE_F32, 2, {DEPTH, COLUMNS}}, w}, 1, &err));
  return path;
}

static double rounded(const float *w, int row, int column, const char *precision) {
  const double x = w[row * COLUMNS + column];
  if (x == 0) return 0;
  double step = ldexp(1, ilogb(x) - 7);
  if (strcmp(precision, "int8") == 0) {
    float largest = 0;
    for (int i = 0; i < DEPTH; i++) largest = fmaxf(largest, fabsf(w[i * COLUMNS + column]));
    step = largest / 127;
  }
  return nearbyintf((float)x / (float)step) * step;
}

static void assert_product(test_model model, int rows, const double *weights) {
  tope_arrays *inputs = parse_arrays(WORDS(format_text("%dx403xf32", rows)));
  float *x = array_data(inputs, 0);
  uint64_t seed = 6;
  for (int i = 0; i < rows * DEPTH; i++) x[i] = (float)next_random(&seed) - 0.5F;
  const float *y = call_on_any_threads(model, inputs)->data;
  for (int at = 0; at < rows * COLUMNS; at++) {
    double sum = 0;
    for (int i = 0; i < DEPTH; i++)
      sum += x[at / COLUMNS * DEPTH + i] * weights[i * COLUMNS + at % COLUMNS];
    if (!(fabs(y[at] - sum) < 2e-5)) fail_test("element %d: expected %g, found %g", at, sum, y[at]);
  }
}

static void keep_warning(void *user, const char *message) {
  *(char **)user = format_text("%s", message);
}

static void check_precision(const char *precision, size_t most_bytes) {
  float *w = random_matrix();
  double *expected = test_memory((size_t)DEPTH * COLUMNS, sizeof *expected);
  for (int i = 0; i < DEPTH * COLUMNS; i++)
    expected[i] = rounded(w, i / COLUMNS, i % COLUMNS, precision);
  char *warning = NULL;
  tope_options options = on_device("cpu");
  options.parameters = WORDS(write_weights(w));
  options.parameter_count = 1;
  options.weights = precision;
  options.on_warning = keep_warning;
  options.user = (void *)&warning;
  const char *saved = temp_path("model.tope");
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    test_model model = open_model_file(write_model("?"), options);
    assert_contains(warning, "relative error");
    assert_product(model, 1, expected);
    assert_product(model, 19, expected);
    MUST(tope_module_save(model.module, saved, &err));
    assert_in_range(read_whole(saved).size, 1, most_bytes);
    assert_product(open_model_file(saved, on_device("cpu")), 3, expected);
  }
  set_variable("TOPE_ISA", "portable");
  assert_product(open_model_file(saved, on_device("cpu")), 1, expected);
  assert_product(open_model_file(saved, on_device("reference")), 1, expected);
}

TEST(bf16_weights_are_rounded_to_even_and_saved_so) {
  check_precision("bf16", (size_t)DEPTH * COLUMNS * 3);
}

TEST(int8_weights_have_a_scale_for_each_column) {
  check_precision("int8", (size_t)DEPTH * COLUMNS * 3 / 2);
}

TEST(a_matrix_that_is_also_read_plainly_stays_rounded_when_saved) {
  float *w = random_matrix();
  double *expected = test_memory((size_t)DEPTH * COLUMNS, sizeof *expected);
  for (int i = 0; i < DEPTH * COLUMNS; i++)
    expected[i] = rounded(w, i / COLUMNS, i % COLUMNS, "bf16");
  tope_options options = on_device("cpu");
  options.parameters = WORDS(write_weights(w));
  options.parameter_count = 1;
  options.weights = "bf16";
  options.targets = "portable";
  test_model model = compile_text(
      "!w = tensor<403x211xf32>\n!x = tensor<?x403xf32>\n!y = tensor<?x211xf32>\n"
      "func.func @main(%w: !w {tope.parameter = \"arr_0\"}, %x: !x) -> (!y, !w) {\n"
      "  %y = stablehlo.dot %x, %w : (!x, !w) -> !y\n"
      "  return %y, %w : !y, !w\n"
      "}",
      options);
  MUST(tope_module_save(model.module, temp_path("model.tope"), &err));
  assert_string_equal(tope_module_metadata(model.module, "tope.weights"), "bf16");
  assert_product(open_model_file(temp_path("model.tope"), on_device("cpu")), 3, expected);

  /* For a precision that only a later version knows, the plain weights serve. */
  MUST(tope_module_set_metadata(model.module, "tope.weights", "int4", &err));
  MUST(tope_module_save(model.module, temp_path("later.tope"), &err));
  for (int i = 0; i < DEPTH * COLUMNS; i++) expected[i] = w[i];
  assert_product(open_model_file(temp_path("later.tope"), on_device("cpu")), 3, expected);
}

TEST(the_command_reports_the_error_and_refuses_other_types) {
  const char *model = write_model("1"),
             *parameters = format_text("--parameters=%s", write_weights(random_matrix()));
  outcome o = expect_exit(0, "run", model, parameters, "--weights=int8", "--input=1x403xf32=1");
  assert_contains(o.err, "1 of its matrices went from 0.3 MB to 0.1 MB as int8");
  assert_contains(o.err, "cause an error of at most 0.");
  assert_contains(expect_exit(2, "run", model, parameters, "--weights=int4").err, "found 'int4'");
}
