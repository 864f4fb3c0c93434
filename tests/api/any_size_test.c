/* Kernels that take their sizes as arguments, with the sizes on every axis and loop. */
#include <math.h>

#include "support/support.h"

/* Of a matrix x: y = x minus each row's largest; y's column sums; and y's transpose times x. */
static const char statistics[] =
    "!m = tensor<?x?xf32>\n!v = tensor<?xf32>\n"
    "#all = affine_map<(i, j) -> (i, j)>\n#row = affine_map<(i, j) -> (i)>\n"
    "func.func @main(%x: !m) -> (!m, !v, !m) {\n"
    "  %c0 = arith.constant 0 : index\n"
    "  %c1 = arith.constant 1 : index\n"
    "  %zero = arith.constant 0.0 : f32\n"
    "  %low = arith.constant -100.0 : f32\n"
    "  %rows = tensor.dim %x, %c0 : !m\n"
    "  %columns = tensor.dim %x, %c1 : !m\n"
    "  %e0 = tensor.empty(%rows) : !v\n"
    "  %lows = linalg.fill ins(%low : f32) outs(%e0 : !v) -> !v\n"
    "  %top = linalg.reduce { arith.maximumf } ins(%x : !m) outs(%lows : !v) dimensions = [1]\n"
    "  %y = linalg.generic {indexing_maps = [#row, #all],\n"
    "      iterator_types = [\"parallel\", \"parallel\"]} ins(%top : !v) outs(%x : !m) {\n"
    "  ^bb0(%t: f32, %a: f32):\n"
    "    %d = arith.subf %a, %t : f32\n"
    "    linalg.yield %d : f32\n"
    "  } -> !m\n"
    "  %e1 = tensor.empty(%columns) : !v\n"
    "  %zeros = linalg.fill ins(%zero : f32) outs(%e1 : !v) -> !v\n"
    "  %sums = linalg.reduce { arith.addf } ins(%y : !m) outs(%zeros : !v) dimensions = [0]\n"
    "  %e2 = tensor.empty(%columns, %rows) : !m\n"
    "  %flipped = linalg.transpose ins(%y : !m) outs(%e2 : !m) permutation = [1, 0]\n"
    "  %e3 = tensor.empty(%columns, %columns) : !m\n"
    "  %square = linalg.fill ins(%zero : f32) outs(%e3 : !m) -> !m\n"
    "  %product = linalg.matmul ins(%flipped, %x : !m, !m) outs(%square : !m) -> !m\n"
    "  return %y, %sums, %product : !m, !v, !m\n"
    "}";

typedef struct {
  const tope_arrays *inputs, *expected;
} sample;

/* Small whole numbers make every sum exact. */
static sample make_sample(size_t rows, size_t columns) {
  const char *matrix = format_text("%zux%zuxf32", rows, columns);
  sample s = {parse_arrays(WORDS(matrix)),
              parse_arrays(WORDS(matrix, format_text("%zuxf32", columns),
                                 format_text("%zux%zuxf32", columns, columns)))};
  float *x = array_data(s.inputs, 0), *y = array_data(s.expected, 0);
  float *sums = array_data(s.expected, 1), *product = array_data(s.expected, 2);
  uint64_t seed = rows;
  for (size_t i = 0; i < rows; i++, x += columns, y += columns) {
    float top = -100;
    for (size_t j = 0; j < columns; j++) {
      x[j] = floorf(20 * (float)next_random(&seed)) - 15;
      top = fmaxf(top, x[j]);
    }
    for (size_t j = 0; j < columns; j++) {
      sums[j] += y[j] = x[j] - top;
      for (size_t k = 0; k < columns; k++) product[j * columns + k] += y[j] * x[k];
    }
  }
  return s;
}

static void check_size(test_model model, size_t rows, size_t columns) {
  sample s = make_sample(rows, columns);
  assert_tensors_close(format_text("%zu by %zu", rows, columns), call_model(model, s.inputs),
                       tope_arrays_tensors(s.expected), 3, 0, 0);
}

/* Around each width of vector. */
static void check_many_sizes(test_model model) {
  static const size_t sizes[] = {9, 1, 2, 64, 3, 8, 17, 131};
  for (size_t i = 0; i < LENGTH(sizes); i++) {
    for (size_t j = 0; j < LENGTH(sizes); j++) check_size(model, sizes[i], sizes[j]);
  }
  check_size(model, sizes[0], sizes[0]);
}

TEST(one_context_serves_every_size) {
  for (const char *const *device = WORDS("reference", "cpu"); *device; device++) {
    int descriptors = count_entries("/proc/self/fd");
    test_model model = compile_text(statistics, on_device(*device));
    check_many_sizes(model);
    check_size(model, 0, 5);
    check_size(model, 5, 0);
    check_size(model, 5003, 5);
    assert_int_equal(count_entries("/proc/self/fd"), descriptors);
  }
}

TEST(a_saved_module_needs_no_compiler_for_a_new_size) {
  MUST(tope_module_save(compile_text(statistics, on_device("cpu")).module, temp_path("m.tope"),
                        &err));
  forbid_compiling();
  tope_options options = on_device("cpu");
  options.require_native = true;
  const test_model model = open_model_file(temp_path("m.tope"), options);
  check_many_sizes(model);
  check_size(model, 1024, 72); /* With fixed sizes its columns would be summed in bands. */
}

TEST(a_saved_module_serves_a_sequence_as_long_as_its_table_of_positions) {
  const char *mlir =
      "!x = tensor<?x20xf32>\n!p = tensor<50x20xf32>\n"
      "func.func @main(%x: !x, %p: !p {tope.parameter = \"arr_0\"}) -> !x {\n"
      "  %c0 = arith.constant 0 : index\n"
      "  %n = tensor.dim %x, %c0 : !x\n"
      "  %used = tensor.extract_slice %p[0, 0] [%n, 20] [1, 1] : !p to !x\n"
      "  %y = arith.addf %x, %used : !x\n"
      "  return %y : !x\n"
      "}";
  tope_options options = on_device("cpu");
  options.parameters = WORDS(write_arrays("p.npz", WORDS("50x20xf32=2")));
  options.parameter_count = 1;
  MUST(tope_module_save(compile_text(mlir, options).module, temp_path("m.tope"), &err));
  forbid_compiling();
  assert_call_gives(open_model_file(temp_path("m.tope"), on_device("cpu")), WORDS("50x20xf32=1"),
                    WORDS("50x20xf32=3"));
}

TEST(sizes_that_contradict_each_other_fail_only_that_call) {
  test_model m = compile_text(
      "!t = tensor<?xf32>\n"
      "func.func @main(%a: !t, %b: !t) -> !t {\n  %y = arith.addf %a, %b : !t\n  return %y : !t\n}",
      on_device("cpu"));
  tope_error err = call_error(m, parse_arrays(WORDS("2xf32", "3xf32")));
  assert_contains(err.message, "test.mlir:3:");
  assert_contains(err.message, "arith.addf");
  assert_call_gives(m, WORDS("2xf32=1 2", "2xf32=3 4"), WORDS("2xf32=4 6"));
}
