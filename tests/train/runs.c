#include "train/runs.h"

#include <jansson.h>

const char *squares_model(void) {
  return write_temp(
      "squares.mlir",
      "func.func @main(%w: tensor<2xf64>, %x: tensor<2xf64>) -> tensor<f64> {\n"
      "  %one = stablehlo.constant dense<1.0> : tensor<2xf64>\n"
      "  %y = stablehlo.multiply %w, %x : tensor<2xf64>\n"
      "  %e = stablehlo.subtract %y, %one : tensor<2xf64>\n"
      "  %loss = stablehlo.dot %e, %e : (tensor<2xf64>, tensor<2xf64>) -> tensor<f64>\n"
      "  return %loss : tensor<f64>\n"
      "}");
}

const char *path_flag(const char *flag, const char *name) {
  return format_text("--%s=%s", flag, temp_path(name));
}

const char *arrays_flag(const char *flag, const char *const *specs) {
  static int serial;
  const char *name = format_text("%s%d.npz", flag, serial++);
  write_arrays(name, specs);
  return path_flag(flag, name);
}

const double *losses_of(outcome run, size_t count) {
  json_t *report = json_loads(run.out, 0, NULL), *list = json_object_get(report, "losses");
  size_t found = json_array_size(list);
  double *losses = test_memory(count, sizeof *losses);
  for (size_t i = 0; i < count; i++) losses[i] = json_number_value(json_array_get(list, i));
  json_decref(report);
  if (found != count) fail_test("expected %zu losses in %s%s", count, run.out, run.err);
  return losses;
}

void assert_losses(const double *found, const double *expected, size_t count, double rtol,
                   double atol) {
  tope_type type = {TOPE_F64, 1, {(int64_t)count}};
  assert_tensors_close("losses", &(tope_tensor){type, (void *)found, 0},
                       &(tope_tensor){type, (void *)expected, 0}, 1, rtol, atol);
}

void assert_same_file(const char *path, const char *other) {
  file_content a = read_whole(path), b = read_whole(other);
  assert_int_equal(a.size, b.size);
  assert_memory_equal(a.data, b.data, a.size);
}
