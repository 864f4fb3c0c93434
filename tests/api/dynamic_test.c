/* Functions with `?` sizes. */
#include <math.h>
#include <pthread.h>

#include "support/support.h"

enum { WIDTH = 40 };

/* y = x w; the result is y minus its mean over the second axis. */
static const char program[] =
    "func.func @main(%x: tensor<?x?x40xf32>, %w: tensor<40x40xf32> {tope.parameter = \"arr_0\"}) "
    "-> tensor<?x?x40xf32> {\n"
    "  %y = stablehlo.dot_general %x, %w, contracting_dims = [2] x [0] : (tensor<?x?x40xf32>, "
    "tensor<40x40xf32>) -> tensor<?x?x40xf32>\n"
    "  %zero = stablehlo.constant dense<0.0> : tensor<f32>\n"
    "  %sum = stablehlo.reduce(%y init: %zero) applies stablehlo.add across dimensions = [1] : "
    "(tensor<?x?x40xf32>, tensor<f32>) -> tensor<?x40xf32>\n"
    "  %length = stablehlo.get_dimension_size %x, dim = 1 : (tensor<?x?x40xf32>) -> tensor<i32>\n"
    "  %count = stablehlo.convert %length : (tensor<i32>) -> tensor<f32>\n"
    "  %shape = shape.shape_of %y : tensor<?x?x40xf32> -> tensor<3xindex>\n"
    "  %sums = stablehlo.dynamic_broadcast_in_dim %sum, %shape, dims = [0, 2] : (tensor<?x40xf32>, "
    "tensor<3xindex>) -> tensor<?x?x40xf32>\n"
    "  %counts = stablehlo.dynamic_broadcast_in_dim %count, %shape, dims = [] : (tensor<f32>, "
    "tensor<3xindex>) -> tensor<?x?x40xf32>\n"
    "  %mean = stablehlo.divide %sums, %counts : tensor<?x?x40xf32>\n"
    "  %z = stablehlo.subtract %y, %mean : tensor<?x?x40xf32>\n"
    "  return %z : tensor<?x?x40xf32>\n"
    "}";

static float weight_at(int row, int column) { return (float)((row * 7 + column * 3) % 11 - 5) / 8; }
static float input_at(int64_t position) { return (float)(position * 5 % 13 - 6) / 4; }

static test_model compile_program(const char *device) {
  float w[WIDTH][WIDTH];
  for (int i = 0; i < WIDTH * WIDTH; i++) w[i / WIDTH][i % WIDTH] = weight_at(i / WIDTH, i % WIDTH);
  const char *path = temp_path("w.npz");
  MUST(tope_write_npz(path, &(tope_tensor){{TOPE_F32, 2, {WIDTH, WIDTH}}, w, 0}, 1, &err));
  tope_options options = on_device(device);
  options.parameters = &path;
  options.parameter_count = 1;
  return compile_text(program, options);
}

static double product_at(int64_t row, int column) {
  double sum = 0;
  for (int k = 0; k < WIDTH; k++) sum += (double)input_at(row * WIDTH + k) * weight_at(k, column);
  return sum;
}

/* The largest error, or infinity if the call fails or gives a NaN. It uses nothing of cmocka, so
 * threads can call it. */
static double error_at(test_model model, int64_t batch, int64_t length, float *x, float *z) {
  tope_type type = {TOPE_F32, 3, {batch, length, WIDTH}};
  for (int64_t i = 0; i < tope_type_count(&type); i++) x[i] = input_at(i);
  if (tope_call(model.context, model.function, &(tope_tensor){type, x, 0}, 1,
                &(tope_tensor){type, z, 0}, 1, NULL) != TOPE_OK)
    return INFINITY;
  double largest = 0;
  for (int64_t i = 0; i < batch * WIDTH; i++) {
    int64_t first = i / WIDTH * length;
    double mean = 0;
    for (int64_t row = first; row < first + length; row++)
      mean += product_at(row, (int)(i % WIDTH)) / (double)length;
    for (int64_t row = first; row < first + length; row++) {
      double error = fabs(z[row * WIDTH + i % WIDTH] - (product_at(row, (int)(i % WIDTH)) - mean));
      largest = isnan(error) ? INFINITY : fmax(largest, error);
    }
  }
  return largest;
}

static void assert_right_at(test_model model, int64_t batch, int64_t length) {
  size_t count = (size_t)(batch * length * WIDTH);
  double error = error_at(model, batch, length, test_memory(count, sizeof(float)),
                          test_memory(count, sizeof(float)));
  if (!(error < 1e-4)) fail_test("%dx%d: the error is %g", (int)batch, (int)length, error);
}

TEST(the_signature_shows_unknown_sizes_and_a_specialisation_known_ones) {
  test_model model = compile_program("cpu");
  assert_string_equal(tope_name_type(tope_function_input(model.function, 0)).text, "?x?x40xf32");
  const tope_function *special;
  tope_tensor input = {{TOPE_F32, 3, {2, 5, WIDTH}}, NULL, 0};
  MUST(tope_specialize(model.context, model.function, &input, 1, &special, &err));
  assert_string_equal(tope_name_type(tope_function_output(special, 0)).text, "2x5x40xf32");
  tope_error refusal;
  input.type.dims[2] = 41;
  assert_int_equal(tope_specialize(model.context, model.function, &input, 1, &special, &refusal),
                   TOPE_INVALID);
  assert_contains(refusal.message, "expected ?x?x40xf32, found 2x5x41xf32");
}

TEST(more_sizes_than_the_cache_holds_are_all_right) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    test_model model = compile_program(*device);
    for (int i = 0; i < 300; i++) assert_right_at(model, 1 + i % 7, i % 41);
  }
}

TEST(a_saved_module_serves_new_sizes_without_a_compiler) {
  MUST(tope_module_save(compile_program("cpu").module, temp_path("m.tope"), &err));
  use_empty_cache();
  hide_compilers();
  tope_options options = on_device("cpu");
  options.require_native = true;
  test_model model = open_model_file(temp_path("m.tope"), options);
  static const int64_t sizes[][2] = {{1, 1},   {2, 1},   {1, 2},   {2, 2},  {4, 9},
                                     {1, 128}, {16, 40}, {40, 16}, {7, 513}};
  for (size_t i = 0; i < LENGTH(sizes); i++) assert_right_at(model, sizes[i][0], sizes[i][1]);
}

typedef struct {
  test_model model;
  int batch;
  double largest_error;
} caller;

static void *call_at_many_sizes(void *state) {
  enum { LONGEST = 90 }; /* Three times as many sizes are more than a module keeps. */
  caller *c = state;
  float x[3 * LONGEST * WIDTH], z[3 * LONGEST * WIDTH];
  for (int i = 1; i <= LONGEST; i++) {
    c->largest_error = fmax(c->largest_error, error_at(c->model, c->batch, i, x, z));
    c->largest_error = fmax(c->largest_error, error_at(c->model, 1, 1 + i % 9, x, z));
  }
  return NULL;
}

TEST(contexts_specialise_at_the_same_time) {
  test_model model = compile_program("cpu");
  caller callers[3];
  pthread_t threads[3];
  for (int i = 0; i < 3; i++) callers[i] = (caller){with_threads(model, 1), 1 + i, 0};
  for (int i = 0; i < 3; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, call_at_many_sizes, &callers[i]), 0);
  for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
  for (int i = 0; i < 3; i++) assert_true(callers[i].largest_error < 1e-4);
}
