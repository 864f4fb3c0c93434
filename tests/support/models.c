/* Compiles models and calls them, through the public API. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "base/cpu.h"
#include "base/types.h"
#include "support/support.h"

/* Four of these bytes make a float near 1e34, which no test expects. */
enum { GUARD_BYTES = 256, GARBAGE = 0x77 };

static void free_module(void *module) { tope_module_free(module); }
static void free_context(void *context) { tope_context_free(context); }
static void free_arrays(void *arrays) { tope_arrays_free(arrays); }

tope_options on_device(const char *device) {
  tope_options options = TOPE_OPTIONS_INIT;
  options.device = device;
  return options;
}

test_model with_threads(test_model model, int threads) {
  MUST(tope_context_create(model.module, threads, &model.context, &err));
  at_test_end(free_context, model.context);
  return model;
}

test_model adopt_module(tope_module *module, const char *function) {
  at_test_end(free_module, module);
  test_model model = {.module = module};
  MUST(tope_module_find(module, function, &model.function, &err));
  return with_threads(model, 0);
}

test_model compile_text(const char *mlir, tope_options options) {
  tope_module *module;
  tope_error err;
  if (tope_module_open_memory(mlir, strlen(mlir), "test.mlir", &options, &module, &err) != TOPE_OK)
    fail_test("%s\n%.4000s", err.message, mlir);
  return adopt_module(module, options.function);
}

test_model open_model_file(const char *path, tope_options options) {
  tope_module *module;
  MUST(tope_module_open(path, &options, &module, &err));
  return adopt_module(module, options.function);
}

int count_kernels(test_model model, const char *part) {
  int count = 0;
  for (size_t i = 0; i < tope_describe_function(model.function)->kernel_count; i++)
    count += strstr(tope_describe_kernel(model.function, i)->name, part) != NULL;
  return count;
}

tope_arrays *new_arrays(void) {
  tope_arrays *arrays;
  MUST(tope_arrays_create(&arrays, &err));
  at_test_end(free_arrays, arrays);
  return arrays;
}

tope_arrays *read_arrays(const char *path) {
  tope_arrays *arrays = new_arrays();
  MUST(tope_arrays_read(arrays, path, &err));
  return arrays;
}

tope_arrays *parse_arrays(const char *const *specs) {
  tope_arrays *arrays = new_arrays();
  for (; specs && *specs; specs++) MUST(tope_arrays_parse(arrays, *specs, NULL, &err));
  return arrays;
}

void *array_data(const tope_arrays *arrays, size_t index) {
  assert_true(index < tope_arrays_count(arrays));
  return tope_arrays_tensors(arrays)[index].data;
}

double next_random(uint64_t *seed) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (double)(*seed >> 11) * 0x1p-53;
}

static tope_scalar random_scalar(tope_dtype dtype, uint64_t *seed) {
  double unit = next_random(seed);
  switch (tope_dtype_kind(dtype)) {
    case TOPE_KIND_BOOL: return tope_scalar_of(dtype, unit < 0.5);
    case TOPE_KIND_SIGNED: return tope_scalar_of(dtype, floor(16 * unit) - 8);
    case TOPE_KIND_UNSIGNED: return tope_scalar_of(dtype, floor(16 * unit));
    default: return tope_scalar_of(dtype, 4 * unit - 2);
  }
}

tope_arrays *random_inputs(const tope_function *function, uint64_t seed) {
  tope_arrays *arrays = new_arrays();
  const tope_type *type;
  for (size_t i = 0; (type = tope_function_input(function, i)); i++) {
    MUST(tope_arrays_add_zeros(arrays, type, &err));
    void *data = array_data(arrays, i);
    for (int64_t at = 0, count = tope_type_count(type); at < count; at++)
      tope_store(type->dtype, data, at, random_scalar(type->dtype, &seed));
  }
  return arrays;
}

static void check_guards(const tope_tensor *output, size_t index) {
  const unsigned char *start = output->data, *end = start + tope_type_bytes(&output->type);
  for (int i = 0; i < GUARD_BYTES; i++) {
    if (start[-1 - i] != GARBAGE || end[i] != GARBAGE)
      fail_test("the call wrote outside result %zu (%s)", index,
                tope_name_type(&output->type).text);
  }
}

static const tope_tensor *try_call(test_model model, const tope_arrays *inputs, tope_error *err) {
  const tope_function *special;
  err->status = tope_specialize(model.context, model.function, tope_arrays_tensors(inputs),
                                tope_arrays_count(inputs), &special, err);
  if (err->status != TOPE_OK) return NULL;
  size_t count = tope_function_output_count(special);
  tope_tensor *outputs = test_memory(count, sizeof *outputs);
  for (size_t i = 0; i < count; i++) {
    outputs[i].type = *tope_function_output(special, i);
    size_t bytes = GUARD_BYTES + tope_type_bytes(&outputs[i].type) + GUARD_BYTES;
    outputs[i].data = (char *)memset(test_memory(bytes, 1), GARBAGE, bytes) + GUARD_BYTES;
  }
  err->status = tope_call(model.context, model.function, tope_arrays_tensors(inputs),
                          tope_arrays_count(inputs), outputs, count, err);
  for (size_t i = 0; i < count; i++) check_guards(&outputs[i], i);
  return outputs;
}

const tope_tensor *call_model(test_model model, const tope_arrays *inputs) {
  tope_error err;
  const tope_tensor *outputs = try_call(model, inputs, &err);
  if (err.status != TOPE_OK) fail_test("the call failed: %s", err.message);
  return outputs;
}

const tope_tensor *call_on_any_threads(test_model model, const tope_arrays *inputs) {
  const tope_tensor *alone = call_model(with_threads(model, 1), inputs);
  for (int threads = 2; threads <= 5; threads += 3) {
    const tope_tensor *shared = call_model(with_threads(model, threads), inputs);
    for (size_t i = 0; i < tope_function_output_count(model.function); i++) {
      if (memcmp(alone[i].data, shared[i].data, tope_type_bytes(&alone[i].type)) != 0)
        fail_test("result %zu differs between 1 and %d threads", i, threads);
    }
  }
  return alone;
}

tope_error call_error(test_model model, const tope_arrays *inputs) {
  tope_error err;
  try_call(model, inputs, &err);
  if (err.status == TOPE_OK) fail_test("expected the call to fail");
  return err;
}

void assert_tensors_close(const char *what, const tope_tensor *actual, const tope_tensor *expected,
                          size_t count, double rtol, double atol) {
  for (size_t i = 0; i < count; i++) {
    tope_error err;
    if (tope_compare(&actual[i], &expected[i], rtol, atol, &(tope_difference){0}, &err) != TOPE_OK)
      fail_test("%.4000s\nresult %zu: %s", what, i, err.message);
  }
}

void assert_file_holds(const char *path, const char *const *specs, double rtol) {
  const tope_arrays *found = read_arrays(path), *expected = parse_arrays(specs);
  assert_int_equal(tope_arrays_count(found), tope_arrays_count(expected));
  assert_tensors_close(path, tope_arrays_tensors(found), tope_arrays_tensors(expected),
                       tope_arrays_count(found), rtol, 0);
}

double ulps_between(float actual, double exact) {
  if (isnan(exact) || isnan(actual)) return isnan(exact) && isnan(actual) ? 0 : INFINITY;
  if (!signbit(actual) != !signbit(exact)) return INFINITY;
  if (isinf(actual) || isinf((float)exact)) return actual == (float)exact ? 0 : INFINITY;
  return fabs(actual - exact) / ldexp(1, ilogb(fmax(fabs(exact), FLT_MIN)) - (FLT_MANT_DIG - 1));
}

static void check_call(const char *what, test_model model, const char *const *inputs,
                       const char *const *results, double tolerance) {
  const tope_arrays *expected = parse_arrays(results);
  assert_int_equal(tope_function_output_count(model.function), tope_arrays_count(expected));
  assert_tensors_close(what, call_model(model, parse_arrays(inputs)), tope_arrays_tensors(expected),
                       tope_arrays_count(expected), tolerance, tolerance);
}

void assert_call_gives(test_model model, const char *const *inputs, const char *const *results) {
  check_call(tope_function_name(model.function), model, inputs, results, 0);
}

void assert_results(const char *mlir, const char *const *inputs, const char *const *results,
                    double tolerance) {
  for (const char *const *device = WORDS("reference", "cpu"); *device; device++) {
    check_call(format_text("on %s:\n%s", *device, mlir), compile_text(mlir, on_device(*device)),
               inputs, results, tolerance);
  }
}

void assert_matches_reference(const char *mlir, double tolerance) {
  test_model reference = compile_text(mlir, on_device("reference"));
  const tope_arrays *inputs = random_inputs(reference.function, 1);
  const tope_tensor *expected = call_model(reference, inputs);
  for (int no_fuse = 0; no_fuse <= 1; no_fuse++) {
    tope_options options = on_device("cpu");
    options.no_fuse = no_fuse;
    assert_tensors_close(format_text("%s:\n%s", no_fuse ? "not fused" : "fused", mlir),
                         call_model(compile_text(mlir, options), inputs), expected,
                         tope_function_output_count(reference.function), tolerance, tolerance);
  }
}

void assert_refused(const char *mlir, tope_status status, const char *const *parts) {
  tope_module *module;
  tope_error err = {TOPE_OK, ""};
  tope_status found = tope_module_open_memory(mlir, strlen(mlir), "test.mlir", NULL, &module, &err);
  tope_module_free(module);
  if (found != status)
    fail_test("expected status %d, found %d: %s\n%.4000s", status, found, err.message, mlir);
  for (; *parts; parts++) {
    if (!strstr(err.message, *parts))
      fail_test("expected \"%s\" in: %s\n%.4000s", *parts, err.message, mlir);
  }
}

const char *const *host_isas(void) {
  const char **names = test_memory(TOPE_ISA_COUNT + 1, sizeof *names);
  for (int isa = 0; isa <= (int)tope_host_isa(); isa++) names[isa] = tope_isa_name((tope_isa)isa);
  return names;
}
