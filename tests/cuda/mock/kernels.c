/* The mock's modules and launches. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mock.h"

enum { INVALID_IMAGE = 200, NO_BINARY_FOR_GPU = 209, NOT_FOUND = 500, PARAMETER_BYTES = 4096 };

struct CUmod_st {
  tope_cu_context context;
  int file;
  void *library;
};

struct CUfunc_st {
  tope_cu_module module;
  const mock_kernel *kernel;
};

unsigned cuModuleLoadData(tope_cu_module *module, const void *data) {
  ENTER(TOPE_CUDA_ERROR_OUT_OF_MEMORY);
  REQUIRE((uintptr_t)data % 8 == 0 && !is_capturing());
  const mock_image *image = data;
  long arch = setting("MOCK_CUDA_ARCH", 90);
  if (strcmp(image->magic, MOCK_MAGIC) != 0) return INVALID_IMAGE;
  if (image->arch / 10 != arch / 10 || image->arch > arch) return NO_BINARY_FOR_GPU;
  int file = memfd_create("mock", MFD_CLOEXEC);
  REQUIRE(file >= 0 && write(file, image + 1, image->bytes) == (ssize_t)image->bytes);
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  *module = create("a module", sizeof **module);
  **module = (struct CUmod_st){current_context(), file, dlopen(path, RTLD_NOW | RTLD_LOCAL)};
  REQUIRE((*module)->library);
  return 0;
}

static void check_module(tope_cu_module module) {
  REQUIRE(is_live("a module", module) && module->context == current_context());
}

static bool belongs_to(const void *function, const void *module) {
  return ((const struct CUfunc_st *)function)->module == module;
}

unsigned cuModuleUnload(tope_cu_module module) {
  ENTER_RELEASE();
  check_module(module);
  for (void *function; (function = find_live("a function", belongs_to, module));)
    destroy("a function", function);
  dlclose(module->library);
  close(module->file);
  destroy("a module", module);
  return 0;
}

unsigned cuModuleGetFunction(tope_cu_function *function, tope_cu_module module, const char *name) {
  ENTER(UNKNOWN_ERROR);
  check_module(module);
  char symbol[160];
  snprintf(symbol, sizeof symbol, "mock_%s", name);
  const mock_kernel *kernel = dlsym(module->library, symbol);
  if (!kernel || !dlsym(module->library, name)) return NOT_FOUND; /* Or its name is mangled. */
  *function = create("a function", sizeof **function);
  **function = (struct CUfunc_st){module, kernel};
  return 0;
}

typedef struct {
  tope_cu_function function;
  unsigned groups, threads;
  unsigned long long parameters[PARAMETER_BYTES / 4];
} launch;

static void run_launch(const void *work) {
  const launch *l = work;
  REQUIRE(is_live("a function", l->function));
  for (unsigned group = l->groups; group--;) /* In an order that no kernel should count on. */
    run_group(l->function->kernel, l->parameters, group, l->threads);
}

unsigned cuLaunchKernel(tope_cu_function function, unsigned groups, unsigned groups_y,
                        unsigned groups_z, unsigned threads, unsigned threads_y, unsigned threads_z,
                        unsigned shared_bytes, tope_cu_stream stream, void **parameters,
                        void **extra) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(is_live("a function", function));
  check_module(function->module);
  REQUIRE(groups > 0 && groups <= INT32_MAX && groups_y == 1 && groups_z == 1);
  REQUIRE(threads > 0 && threads <= MOST_THREADS && threads_y == 1 && threads_z == 1);
  REQUIRE(threads <= function->kernel->most_threads && !shared_bytes && !extra);
  launch l = {function, groups, threads};
  int count = 0, total = 0;
  for (const int *bytes = function->kernel->parameter_bytes; *bytes; bytes++, count++) {
    REQUIRE((total += *bytes) <= PARAMETER_BYTES);
    memcpy(&l.parameters[count], parameters[count], (size_t)*bytes);
    const void *address = *bytes == 8 ? *(void *const *)parameters[count] : NULL;
    REQUIRE(!address || is_device_range(address, 0));
  }
  enqueue(stream, run_launch, &l, offsetof(launch, parameters) + sizeof *l.parameters * count);
  return 0;
}
