#include "gpu/gpu_support.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

const char *gpu_name(void) {
  const char *name = getenv("TOPE_TEST_DEVICE");
  if (name) return name;
  const tope_device *device;
  if (getenv("TOPE_CACHE") && !getenv("POCL_CACHE_DIR"))
    setenv("POCL_CACHE_DIR", format_text("%s/pocl", getenv("TOPE_CACHE")), 1);
  if (tope_open_device("opencl", NULL, &device, NULL) != TOPE_OK) skip();
  return "opencl";
}

typedef struct {
  tope_device *device, as_it_was;
} loan;

static void put_back(void *resource) {
  const loan *l = resource;
  *l->device = l->as_it_was;
}

tope_device *gpu(void) {
  const tope_device *device;
  MUST(tope_open_device(gpu_name(), NULL, &device, &err));
  loan *l = test_memory(1, sizeof *l);
  *l = (loan){(tope_device *)device, *device};
  at_test_end(put_back, l);
  return l->device;
}

static test_model open_schedules(tope_options options) {
  tope_module *module;
  MUST(tope_module_open(source_path("tests/gpu/schedules.mlir"), &options, &module, &err));
  return adopt_module(module, "softmax");
}

void assert_schedules_match(const char *pattern, tope_options options) {
  test_model device = open_schedules(options), reference = open_schedules(on_device("reference"));
  int count = 0;
  for (size_t i = 0; (device.function = tope_module_function(device.module, i)); i++) {
    const char *name = tope_function_name(device.function);
    if (fnmatch(pattern, name, FNM_EXTMATCH) != 0) continue;
    for (size_t k = 0; k < tope_describe_function(device.function)->kernel_count; k++)
      assert_false(tope_describe_kernel(device.function, k)->falls_back);
    reference.function = tope_module_function(reference.module, i);
    const tope_arrays *inputs = random_inputs(device.function, i + 1);
    assert_tensors_close(name, call_model(device, inputs), call_model(reference, inputs),
                         tope_function_output_count(device.function), 2e-5, 2e-5);
    count++;
  }
  assert_true(count > 0);
}

/* OpenCL's implementations keep what they allocate until the process ends. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
const char *__lsan_default_suppressions(void);
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void) {
  return "leak:libpocl\nleak:libLLVM\nleak:libclang\nleak:liboclgrind\nleak:libOpenCL\nleak:"
         "libhwloc\n";
}
/* NOLINTEND(bugprone-reserved-identifier) */
