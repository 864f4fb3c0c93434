/* Programs that are long, or sum many terms. */
#include "support/support.h"

static void assert_sums_tenths(const char *input, const char *axes, const char *result, int terms) {
  const char *mlir = format_text(
      "!t = tensor<%s>\n"
      "func.func @main(%%x: tensor<%s>) -> !t {\n"
      "  %%y = tope.reduce(%%x) {axes = %s, combiner = \"add\"} : !t\n"
      "  return %%y : !t\n"
      "}",
      result, input, axes);
  assert_results(mlir, WORDS(format_text("%s=0.1", input)),
                 WORDS(format_text("%s=%.1f", result, terms / 10.0)), 1e-4);
}

/* Equal terms round the same way each time, so one running f32 total drifts by nearly 1%. */
TEST(long_sums_do_not_drift) {
  assert_sums_tenths("400003x8xf32", "[0]", "8xf32", 400003);
  assert_sums_tenths("3000017xf32", "[0]", "f32", 3000017);
  assert_sums_tenths("601x3x503xf32", "[0, 2]", "3xf32", 601 * 503);
}

/* No size divides the next, so each step's index holds the one before it twice. */
TEST(a_long_chain_of_views_compiles) {
  static const int rows[] = {6, 10, 14};
  enum { STEPS = 60, COUNT = 210 };
  const char *body = "";
  for (int i = 0; i < STEPS; i++) {
    int r = rows[i % 3], c = COUNT / r;
    body = format_text(
        "%s  %%a%d = tope.reshape(%%%d) : tensor<%dx%dxf32>\n"
        "  %%b%d = tope.transpose(%%a%d) {axes = [1, 0]} : tensor<%dx%dxf32>\n"
        "  %%%d = tope.reshape(%%b%d) : !t\n",
        body, i, i, r, c, i, i, c, r, i + 1, i);
  }
  assert_matches_reference(
      format_text("!t = tensor<%dxf32>\nfunc.func @main(%%0: !t) -> !t {\n%s  return %%%d : !t\n}",
                  COUNT, body, STEPS),
      0);
}

static test_model compile_stack(int parts) {
  const char *body = "", *names = "", *types = "";
  for (int i = 0; i < parts; i++) {
    body = format_text(
        "%s  %%c%d = arith.constant dense<%d.5> : !row\n  %%p%d = arith.mulf %%x, %%c%d : !row\n",
        body, i, i, i, i);
    names = format_text("%s%s%%p%d", names, i ? ", " : "", i);
    types = format_text("%s%s!row", types, i ? ", " : "");
  }
  return compile_text(format_text("!row = tensor<1x19xf32>\n!all = tensor<%dx19xf32>\n"
                                  "func.func @main(%%x: !row) -> !all {\n%s"
                                  "  %%y = stablehlo.concatenate %s, dim = 0 : (%s) -> !all\n"
                                  "  return %%y : !all\n}",
                                  parts, body, names, types),
                      on_device("cpu"));
}

TEST(the_parts_of_a_long_stack_share_their_code) {
  enum { PARTS = 200, ROW = 19 };
  const test_model longer = compile_stack(PARTS), shorter = compile_stack(PARTS / 5);
  assert_int_equal(tope_describe_module(longer.module)->code_bytes,
                   tope_describe_module(shorter.module)->code_bytes);
  MUST(tope_module_save(longer.module, temp_path("stack.tope"), &err));
  const tope_arrays *inputs = random_inputs(longer.function, 1);
  const float *x = array_data(inputs, 0);
  const test_model models[] = {longer, open_model_file(temp_path("stack.tope"), on_device("cpu"))};
  for (size_t m = 0; m < LENGTH(models); m++) {
    const float *y = call_model(models[m], inputs)->data;
    for (int part = 0; part < PARTS; part++) {
      for (int i = 0; i < ROW; i++) assert_true(y[part * ROW + i] == x[i] * ((float)part + 0.5F));
    }
  }
}

/* Its operand, spelled out, would take 8 TB. */
TEST(a_sum_over_a_vast_broadcast_compiles) {
  test_model model = compile_text(
      "func.func @main() -> tensor<i64> {\n"
      "  %ones = arith.constant dense<1> : tensor<1000000x1000000xi64>\n"
      "  %sum = tope.reduce(%ones) {axes = [0, 1], combiner = \"add\"} : tensor<i64>\n"
      "  return %sum : tensor<i64>\n"
      "}",
      on_device("cpu"));
  assert_int_equal(tope_describe_function(model.function)->arena_bytes, 0);
}
