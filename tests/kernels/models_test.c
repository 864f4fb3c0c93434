/* Models that must reach the tuned kernels, and then agree with the reference evaluator. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static const char *program(const char *name) {
  return source_path(format_text("tests/kernels/models/%s.mlir", name));
}

/* The names of the function's kernels, one to a line. */
static const char *kernels_of(test_model model) {
  const char *names = "";
  const tope_kernel_info *kernel;
  for (size_t i = 0; (kernel = tope_describe_kernel(model.function, i)); i++)
    names = format_text("%s%s\n", names, kernel->name);
  return names;
}

static int count_of(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++) count++;
  return count;
}

/* The file's "// has: N TEXT" lines say how many of the kernels' names hold each text. */
static void assert_kernels(const char *path, test_model model) {
  const char *names = kernels_of(model), *line = read_whole(path).data;
  assert_contains(line, "// has: ");
  for (; (line = strstr(line, "// has: ")); line++) {
    char *text;
    long wanted = strtol(line + strlen("// has: "), &text, 10);
    const char *part = format_text("%.*s", (int)strcspn(text + 1, "\n"), text + 1);
    if (count_of(names, part) != wanted)
      fail_test("expected %ld of '%s' among:\n%s", wanted, part, names);
  }
}

static void check(const char *name, double tolerance) {
  const char *path = program(name);
  test_model reference = open_model_file(path, on_device("reference"));
  const tope_arrays *inputs = random_inputs(reference.function, 7);
  const tope_tensor *expected = call_model(reference, inputs);
  size_t count = tope_function_output_count(reference.function);
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    test_model model = open_model_file(path, on_device("cpu"));
    assert_kernels(path, model);
    const tope_tensor *found = call_model(with_threads(model, 1), inputs);
    assert_tensors_close(name, found, expected, count, tolerance, tolerance);
    const char *saved = temp_path(format_text("%s.tope", *isa));
    MUST(tope_module_save(model.module, saved, &err));
    assert_tensors_close(
        "saved, on 3 threads",
        call_model(with_threads(open_model_file(saved, on_device("cpu")), 3), inputs), found, count,
        0, 0);
  }
}

TEST(a_channels_first_network_is_transposed_only_at_its_ends) { check("channels_first", 1e-4); }
TEST(batch_norm_becomes_a_scale_and_a_shift) { check("batch_norm", 1e-4); }
TEST(quantised_products_read_their_bytes_in_place) { check("quantised", 0); }
TEST(matrix_vector_products_are_raised) { check("matrix_vector", 1e-4); }
TEST(transposed_convolutions_multiply_no_zeros) { check("transposed", 1e-4); }
TEST(loops_keep_their_tuned_kernels_and_update_in_place) { check("in_place", 1e-5); }
TEST(fixed_point_ops_are_exact) { check("fixed_point", 0); }
TEST(attention_in_f64_runs_on_tuned_products) { check("attention_f64", 1e-12); }
TEST(attention_is_raised_in_each_spelling) { check("attention", 1e-5); }
