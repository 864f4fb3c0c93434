/* Real .tflite files, against the results of LiteRT's and TensorFlow Lite Micro's kernels. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

/* Every file in CI, and every `step`th otherwise. */
static size_t sampling(size_t step) { return is_whole_run() ? 1 : step; }

static tope_arrays *arrays_beside(const char *model, const char *name) {
  return read_arrays(format_text("%.*s/%s", (int)(strrchr(model, '/') - model), model, name));
}

/* The folders' own tolerances allow for other rounding. Integer models must have none. */
static void assert_bit_equal(const char *pattern, size_t step) {
  const glob_t *paths = find_paths(pattern);
  for (size_t i = 0; i < paths->gl_pathc; i += sampling(step)) {
    const char *path = paths->gl_pathv[i];
    const tope_arrays *golden = arrays_beside(path, "golden_out.npz");
    const tope_tensor *results =
        call_model(open_model_file(path, on_device("cpu")), arrays_beside(path, "inputs.npz"));
    assert_tensors_close(path, results, tope_arrays_tensors(golden), tope_arrays_count(golden), 0,
                         0);
  }
}

TEST(integer_models_are_bit_equal) {
  assert_bit_equal(format_text("%s/*int8/model.tflite", corpus_path("conformance/tflite")), 3);
  assert_bit_equal(format_text("%s/*int8*/model.tflite", corpus_path("models-2022")), 2);
}

static void add_csv(tope_arrays *arrays, const char *pattern, const tope_type *type) {
  MUST(tope_arrays_parse(arrays,
                         format_text("%s=%s", tope_name_type(type).text,
                                     read_whole(find_paths(pattern)->gl_pathv[0]).data),
                         NULL, &err));
}

static void check_int16_op(const char *path, const char *device) {
  test_model model = open_model_file(path, on_device(device));
  const char *stem = format_text("%.*s", (int)(strlen(path) - strlen(".tflite")), path);
  tope_arrays *inputs = new_arrays(), *golden = new_arrays();
  for (size_t i = 0; i < tope_function_input_count(model.function); i++)
    add_csv(inputs, format_text("%s_input%zu_*.csv", stem, i),
            tope_function_input(model.function, i));
  add_csv(golden, format_text("%s_golden_*.csv", stem), tope_function_output(model.function, 0));
  assert_tensors_close(path, call_model(model, inputs), tope_arrays_tensors(golden), 1, 0, 1);
}

TEST(sixteen_bit_ops_are_within_one) {
  const glob_t *paths =
      find_paths(format_text("%s/*/*.tflite", corpus_path("conformance/tflite-int16-ops")));
  for (size_t i = 0; i < paths->gl_pathc; i++) {
    if (i % sampling(4) == 0) check_int16_op(paths->gl_pathv[i], "reference");
    if (i % sampling(8) == 0) check_int16_op(paths->gl_pathv[i], "cpu");
  }
}
