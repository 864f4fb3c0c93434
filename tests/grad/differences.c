#include "grad/differences.h"

#include <string.h>

static tope_error build_error;

tope_builder *new_function(void) {
  tope_builder *b = test_memory(1, sizeof *b);
  *b = tope_start_graph(test_arena(), "main", &build_error);
  return b;
}

tope_value joined(tope_builder *b, const tope_value *values, int count) {
  if (b->status != TOPE_OK) fail_test("%s", build_error.message);
  tope_value *lines = test_memory((size_t)count, sizeof(tope_value));
  for (int i = 0; i < count; i++)
    lines[i] = tope_reshape(b, values[i], F64(tope_node_count(values[i])));
  return tope_concat(b, lines, count, 0);
}

const char *weighted_sum_of(tope_builder *b, tope_value y) {
  y = joined(b, &y, 1);
  tope_value weights = tope_unary(b, TOPE_OP_COS, tope_iota(b, &y->type, 0));
  tope_add_result(b, tope_reduce(b, TOPE_OP_ADD, times(b, y, weights), 1));
  tope_text text = {.arena = b->arena};
  tope_print_graph(&text, b->graph);
  return text.data;
}

static tope_status open_gradient(const char *mlir, const char *device, size_t count,
                                 tope_module **module, tope_error *err) {
  size_t *inputs = test_memory(count, sizeof *inputs);
  for (size_t i = 0; i < count; i++) inputs[i] = i;
  tope_options options = on_device(device);
  return tope_module_open_gradient(&(tope_model_source){"test.mlir", mlir, strlen(mlir)}, &options,
                                   inputs, count, module, err);
}

test_model compile_gradient(const char *mlir, const char *device, size_t count) {
  tope_module *module;
  MUST(open_gradient(mlir, device, count, &module, &err));
  return adopt_module(module, NULL);
}

const char *refusal_of(const char *mlir) {
  tope_module *module;
  tope_error err;
  assert_int_not_equal(open_gradient(mlir, "reference", 1, &module, &err), TOPE_OK);
  assert_null(module);
  return format_text("%s", err.message);
}

static double loss_at(test_model model, const tope_arrays *inputs, double *element, double step) {
  double before = *element;
  *element += step;
  double loss = *(const double *)call_model(model, inputs)->data;
  *element = before;
  return loss;
}

void assert_loss_gradient(const char *mlir) {
  const double step = 1e-6, tolerance = 1e-6;
  test_model model = compile_text(mlir, on_device("reference"));
  tope_arrays *inputs = random_inputs(model.function, 1);
  size_t count = tope_arrays_count(inputs);
  tope_tensor *expected = test_memory(count, sizeof *expected);
  double size = 0;
  for (size_t i = 0; i < count; i++) {
    expected[i].type = tope_arrays_tensors(inputs)[i].type;
    int64_t elements = tope_type_count(&expected[i].type);
    double *x = array_data(inputs, i),
           *slopes = expected[i].data = test_memory((size_t)elements, sizeof *x);
    for (int64_t e = 0; e < elements; e++) {
      slopes[e] =
          (loss_at(model, inputs, x + e, step) - loss_at(model, inputs, x + e, -step)) / (2 * step);
      size += fabs(slopes[e]);
    }
  }
  assert_true(size > 0 && isfinite(size));
  for (const char *const *device = WORDS("reference", "cpu"); *device; device++) {
    const tope_tensor *found = call_model(compile_gradient(mlir, *device, count), inputs);
    assert_tensors_close(*device, found + 1, expected, count, tolerance, tolerance);
  }
}
