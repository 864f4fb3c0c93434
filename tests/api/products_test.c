/* Matrix products and attention on ragged shapes, against plain loops in double. */
#include <math.h>
#include <string.h>

#include "support/support.h"

typedef struct {
  int batch, rows, depth, columns;
} sizes;

static const char *matrices(int batch, int rows, int columns) {
  return format_text("tensor<%dx%dx%dxf32>", batch, rows, columns);
}

/* Gives %NAME the shape [batch, rows, columns], from an argument of type !NAME_in. */
static const char *operand(const char *name, bool is_transposed, const char **aliases, int batch,
                           int rows, int columns) {
  *aliases =
      format_text("%s!%s = %s\n!%s_in = %s\n", *aliases, name, matrices(batch, rows, columns), name,
                  is_transposed ? matrices(batch, columns, rows) : matrices(batch, rows, columns));
  return format_text("  %%%s = tope.transpose(%%%s_in) {axes = %s} : !%s\n", name, name,
                     is_transposed ? "[0, 2, 1]" : "[0, 1, 2]", name);
}

static double at(const tope_tensor *x, bool is_transposed, int64_t batch, int row, int column) {
  const int64_t *dims = x->type.dims;
  int major = is_transposed ? column : row, minor = is_transposed ? row : column;
  return ((const float *)x->data)[(batch * dims[1] + major) * dims[2] + minor];
}

static void assert_near(double actual, double expected, double allowed, const char *mlir) {
  if (!(fabs(actual - expected) <= allowed) && !(isnan(actual) && isnan(expected)))
    fail_test("expected %.9g within %.3g, found %.9g, from\n%s", expected, allowed, actual, mlir);
}

enum { LEFT_TRANSPOSED = 1, RIGHT_TRANSPOSED = 2, RIGHT_IS_WEIGHT = 4, WITH_EPILOGUE = 8 };

static const char *product_text(sizes s, int form) {
  const char *aliases = format_text("!c = %s\n", matrices(s.batch, s.rows, s.columns));
  const char *a = operand("a", form & LEFT_TRANSPOSED, &aliases, s.batch, s.rows, s.depth);
  const char *b = operand("b", form & RIGHT_TRANSPOSED, &aliases, s.batch, s.depth, s.columns);
  return format_text(
      "%sfunc.func @main(%%a_in: !a_in, %%c: !c, %%b_in: !b_in%s) -> !c {\n%s%s"
      "  %%product = tope.dot(%%a, %%b) : !c\n"
      "  %%sum = tope.add(%%product, %%c) : !c\n"
      "  %%size = tope.abs(%%sum) : !c\n"
      "  return %s : !c\n"
      "}",
      aliases, form & RIGHT_IS_WEIGHT ? " {tope.parameter = \"arr_0\"}" : "", a, b,
      form & WITH_EPILOGUE ? "%size" : "%product");
}

static void check_product(sizes s, int form) {
  test_model plain = compile_text(product_text(s, form & ~RIGHT_IS_WEIGHT), on_device("reference"));
  const tope_tensor *in = tope_arrays_tensors(random_inputs(plain.function, 7));
  const char *mlir = product_text(s, form), *weights = temp_path("weights.npz");
  tope_options options = on_device("cpu");
  if (form & RIGHT_IS_WEIGHT) {
    MUST(tope_write_npz(weights, &in[2], 1, &err));
    options.parameters = &weights;
    options.parameter_count = 1;
  }
  test_model model = compile_text(mlir, options);
  const tope_tensor *out = call_on_any_threads(model, random_inputs(model.function, 7));
  for (int64_t i = 0; i < tope_type_count(&out->type); i++) {
    int64_t batch = i / s.columns / s.rows;
    int row = (int)(i / s.columns % s.rows), column = (int)(i % s.columns);
    double sum = form & WITH_EPILOGUE ? at(&in[1], false, batch, row, column) : 0, size = fabs(sum);
    for (int k = 0; k < s.depth; k++) {
      double term = at(&in[0], form & LEFT_TRANSPOSED, batch, row, k) *
                    at(&in[2], form & RIGHT_TRANSPOSED, batch, k, column);
      sum += term;
      size += fabs(term);
    }
    /* Terms of mixed sign keep the running sum, and so each rounding, far below `size`. */
    assert_near(((const float *)out->data)[i], form & WITH_EPILOGUE ? fabs(sum) : sum,
                0x1p-21 * size, mlir);
  }
}

TEST(products_of_every_layout_and_ragged_size) {
  static const sizes cases[] = {{1, 1, 1, 1},      {1, 1, 301, 67}, {1, 67, 33, 1},  {1, 5, 1, 15},
                                {3, 7, 19, 17},    {1, 13, 0, 9},   {2, 0, 4, 3},    {1, 6, 16, 16},
                                {1, 15, 1100, 33}, {1, 211, 9, 35}, {1, 2, 11, 1031}};
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    for (size_t i = 0; i < LENGTH(cases); i++) {
      for (int form = 0; form < 2 * WITH_EPILOGUE; form++) check_product(cases[i], form);
    }
  }
}

TEST(deep_and_shallow_products_of_arguments) {
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    for (int form = WITH_EPILOGUE; form < WITH_EPILOGUE + RIGHT_IS_WEIGHT; form++) {
      check_product((sizes){1, 45, 2101, 45}, form);
      check_product((sizes){1, 37, 21, 1203}, form);
    }
  }
}

/* softmax(Q K / 4 + bias) V, spelled out as exporters do, with `columns` keys. */
static const char *attention_text(sizes s, int width) {
  return format_text(
      "!q = %s\n!k = %s\n!v = %s\n!scores = %s\n!out = %s\n!rows = tensor<%dx%dxf32>\n"
      "func.func @main(%%q: !q, %%k: !k, %%v: !v, %%bias: !scores) -> !out {\n"
      "  %%scale = arith.constant dense<0.25> : !scores\n"
      "  %%keys = tope.transpose(%%k) {axes = [0, 2, 1]} : %s\n"
      "  %%0 = tope.dot(%%q, %%keys) : !scores\n"
      "  %%1 = tope.mul(%%0, %%scale) : !scores\n"
      "  %%2 = tope.add(%%1, %%bias) : !scores\n"
      "  %%3 = tope.reduce(%%2) {axes = [2], combiner = \"max\"} : !rows\n"
      "  %%4 = tope.broadcast(%%3) {axes = [0, 1]} : !scores\n"
      "  %%5 = tope.sub(%%2, %%4) : !scores\n"
      "  %%6 = tope.exp(%%5) : !scores\n"
      "  %%7 = tope.reduce(%%6) {axes = [2], combiner = \"add\"} : !rows\n"
      "  %%8 = tope.broadcast(%%7) {axes = [0, 1]} : !scores\n"
      "  %%9 = tope.div(%%6, %%8) : !scores\n"
      "  %%out = tope.dot(%%9, %%v) : !out\n"
      "  return %%out : !out\n"
      "}",
      matrices(s.batch, s.rows, s.depth), matrices(s.batch, s.columns, s.depth),
      matrices(s.batch, s.columns, width), matrices(s.batch, s.rows, s.columns),
      matrices(s.batch, s.rows, width), s.batch, s.rows, matrices(s.batch, s.depth, s.columns));
}

static double attend(const tope_tensor *in, sizes s, int64_t batch, int row, int column) {
  double total = 0, weighted = 0;
  for (int key = 0; key < s.columns; key++) {
    double score = at(&in[3], false, batch, row, key);
    for (int k = 0; k < s.depth; k++)
      score += at(&in[0], false, batch, row, k) * at(&in[1], false, batch, key, k) / 4;
    total += exp(score);
    weighted += exp(score) * at(&in[2], false, batch, key, column);
  }
  return weighted / total;
}

/* Rows take turns: all keys, the last key only, scores past the range of an f32's exp, no key at
 * all, and one NaN. The last two give NaN, as in PyTorch's softmax. */
static void make_bias_awkward(float *bias, sizes s) {
  for (int row = 0; row < s.batch * s.rows; row++) {
    for (int key = 0; key < s.columns; key++, bias++) {
      if ((row % 5 == 1 && key + 1 < s.columns) || row % 5 == 3) *bias = -INFINITY;
      if (row % 5 == 2) *bias += 100;
      if (row % 5 == 4 && key == row % s.columns) *bias = NAN;
    }
  }
}

static void check_attention(sizes s, int width) {
  const char *mlir = attention_text(s, width);
  test_model model = compile_text(mlir, on_device("cpu"));
  assert_contains(tope_describe_kernel(model.function, 0)->name, "attention");
  const tope_arrays *inputs = random_inputs(model.function, 3);
  make_bias_awkward(array_data(inputs, 3), s);
  const tope_tensor *out = call_on_any_threads(model, inputs);
  for (int64_t i = 0; i < tope_type_count(&out->type); i++) {
    double expected = attend(tope_arrays_tensors(inputs), s, i / width / s.rows,
                             (int)(i / width % s.rows), (int)(i % width));
    assert_near(((const float *)out->data)[i], expected, 2e-5, mlir);
  }
}

TEST(attention_of_ragged_sizes_with_masks) {
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    check_attention((sizes){1, 1, 8, 2}, 1);
    check_attention((sizes){3, 7, 5, 19}, 11);
    check_attention((sizes){2, 70, 32, 16}, 32);
    check_attention((sizes){1, 6, 17, 531}, 35);
    check_attention((sizes){1, 33, 130, 9}, 3);
  }
}
