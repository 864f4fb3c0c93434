/* Finds NVIDIA's libraries, and fills a table of functions from each. */
#include "device/cuda/libraries.h"

#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The major releases of CUDA that nvidia.h describes. */
enum { OLDEST_RELEASE = 12, NEWEST_RELEASE = 13 };

typedef struct {
  const char *title, *variable;
  void *handle;
  char path[PATH_MAX];
  tope_error failure;
} library;

static library driver_library = {"NVIDIA's driver", "TOPE_CUDA_DRIVER"};
static library nvrtc_library = {"NVRTC", "TOPE_NVRTC"};
static library cublaslt_library = {"cuBLASLt", "TOPE_CUBLASLT"};

static tope_cu_api driver_functions;
static tope_nvrtc nvrtc_functions;
static tope_cublaslt cublaslt_functions;
static int usable_release = NEWEST_RELEASE; /* A driver runs no later release than its own. */

static const char *variable(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

static bool try_path(library *l, const char *format, ...) TOPE_PRINTF(2, 3);
static bool try_path(library *l, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(l->path, sizeof l->path, format, arguments);
  va_end(arguments);
  if (length > 0 && (size_t)length < sizeof l->path)
    l->handle = dlopen(l->path, RTLD_NOW | RTLD_LOCAL);
  return l->handle != NULL;
}

/* True if the user has named a file, whether or not it loads. */
static bool try_chosen(library *l) {
  const char *path = variable(l->variable);
  if (path && !try_path(l, "%s", path)) {
    const char *reason = dlerror();
    tope_fail(&l->failure, TOPE_ENVIRONMENT, "cannot load %s from %s: %s", l->title, l->variable,
              reason ? reason : "the path is too long");
  }
  return path != NULL;
}

static bool try_toolkit(library *l, const char *root, const char *stem, int release) {
  return root && (try_path(l, "%s/lib64/%s.so.%d", root, stem, release) ||
                  try_path(l, "%s/lib/%s.so.%d", root, stem, release));
}

static void *find_symbol(library *l, const char *name) {
  void *address = l->handle ? dlsym(l->handle, name) : NULL;
  if (l->handle && !address && !l->failure.status)
    tope_fail(&l->failure, TOPE_ENVIRONMENT, "%s lacks %s; Tope needs CUDA %d or later", l->path,
              name, OLDEST_RELEASE);
  return address;
}

/* Expects `l` and `functions`. ISO C has no cast from an object's address to a function's. */
#define BIND(name, suffix, parameters) \
  memcpy(&functions->name, &(void *){find_symbol(l, #name suffix)}, sizeof(void *));

tope_status tope_cuda_check(const tope_cu_api *driver, unsigned result, const char *action,
                            tope_error *err) {
  if (!result) return TOPE_OK;
  const char *words = NULL;
  driver->cuGetErrorString(result, &words);
  return tope_fail(err, TOPE_ENVIRONMENT, "cannot %s: %s (CUDA error %u)", action,
                   words ? words : "unknown error", result);
}

static void open_driver(void) {
  library *l = &driver_library;
  tope_cu_api *functions = &driver_functions;
  if (!try_chosen(l) && !try_path(l, "libcuda.so.1"))
    tope_fail(&l->failure, TOPE_ENVIRONMENT, "%s (%s) is not installed", l->title, l->path);
  TOPE_DRIVER_FUNCTIONS(BIND)
  int version = 0;
  if (l->failure.status || tope_cuda_check(functions, functions->cuDriverGetVersion(&version),
                                           "read the version of NVIDIA's driver", &l->failure))
    return;
  if (version / 1000 < OLDEST_RELEASE) {
    tope_fail(&l->failure, TOPE_ENVIRONMENT,
              "NVIDIA's driver supports CUDA %d.%d; Tope needs CUDA %d or later", version / 1000,
              version % 1000 / 10, OLDEST_RELEASE);
  } else if (version / 1000 < usable_release) {
    usable_release = version / 1000;
  }
}

static void open_driver_once(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, open_driver);
}

static void open_from_toolkit(library *l, const char *stem) {
  open_driver_once();
  if (try_chosen(l)) return;
  for (int release = usable_release; release >= OLDEST_RELEASE; release--) {
    if (try_toolkit(l, variable("CUDA_HOME"), stem, release) ||
        try_path(l, "%s.so.%d", stem, release) || try_toolkit(l, "/usr/local/cuda", stem, release))
      return;
  }
  tope_fail(&l->failure, TOPE_ENVIRONMENT,
            "%s (%s.so.%d) is not installed; install the CUDA %d toolkit, or name its folder in "
            "CUDA_HOME",
            l->title, stem, usable_release, usable_release);
}

/* NVRTC asks for this library by its bare name, which fails outside the loader's own folders unless
 * it is loaded already. */
static void open_builtins_beside(const char *nvrtc_path) {
  const char *slash = strrchr(nvrtc_path, '/');
  int major, minor;
  library builtins = {0};
  if (slash && nvrtc_functions.nvrtcVersion(&major, &minor) == 0)
    try_path(&builtins, "%.*s/libnvrtc-builtins.so.%d.%d", (int)(slash - nvrtc_path), nvrtc_path,
             major, minor);
}

static void open_nvrtc(void) {
  library *l = &nvrtc_library;
  tope_nvrtc *functions = &nvrtc_functions;
  open_from_toolkit(l, "libnvrtc");
  TOPE_NVRTC_FUNCTIONS(BIND)
  if (!l->failure.status) open_builtins_beside(l->path);
}

static void open_cublaslt(void) {
  library *l = &cublaslt_library;
  tope_cublaslt *functions = &cublaslt_functions;
  open_from_toolkit(l, "libcublasLt");
  TOPE_CUBLASLT_FUNCTIONS(BIND)
}

static tope_status outcome(const library *l, tope_error *err) {
  if (l->failure.status && err) *err = l->failure;
  return l->failure.status;
}

tope_status tope_load_cuda_driver(const tope_cu_api **driver, tope_error *err) {
  open_driver_once();
  TOPE_TRY(outcome(&driver_library, err));
  *driver = &driver_functions;
  return tope_cuda_check(*driver, driver_functions.cuInit(0), "start NVIDIA's driver", err);
}

tope_status tope_load_nvrtc(const tope_nvrtc **nvrtc, tope_error *err) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, open_nvrtc);
  *nvrtc = &nvrtc_functions;
  return outcome(&nvrtc_library, err);
}

tope_status tope_load_cublaslt(const tope_cublaslt **cublaslt, tope_error *err) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, open_cublaslt);
  *cublaslt = &cublaslt_functions;
  return outcome(&cublaslt_library, err);
}
