/* Loads generated code from memory. It goes through an anonymous file, so it works wherever the
 * cache or the module lies, a noexec mount included. */
#include <dlfcn.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "runtime/module.h"

typedef struct {
  int fd;
  void *handle;
} library;

static void unload(void *resource) {
  library *loaded = resource;
  if (loaded->handle) dlclose(loaded->handle);
  if (loaded->fd >= 0) close(loaded->fd);
}

/* The loader knows libraries by their path, and would answer a reused descriptor with an earlier
 * library. So the path also spells the file's inode, in steps that lead nowhere. */
static const char *unique_path(tope_arena *arena, int fd, ino_t inode) {
  tope_text path = {.arena = arena};
  tope_append(&path, "/proc/self/fd/");
  for (; inode; inode >>= 1) tope_append(&path, inode & 1 ? "./" : "/");
  tope_append(&path, "%d", fd);
  return path.data;
}

tope_status tope_load_library(tope_module *module, tope_blob code, tope_error *err) {
  if (!code.bytes) return TOPE_OK;
  library *loaded = TOPE_NEW(module->arena, library, 1);
  loaded->fd = -1;
  tope_arena_defer(module->arena, unload, loaded);
  struct stat file;
  loaded->fd = memfd_create("tope-kernels", MFD_CLOEXEC);
  tope_status status = TOPE_OK;
  if (loaded->fd < 0 || !tope_write_all(loaded->fd, code.data, code.bytes) ||
      fstat(loaded->fd, &file) != 0) {
    status = tope_fail_errno(err, "load", "the compiled kernels");
  } else if (!(loaded->handle = dlopen(unique_path(module->arena, loaded->fd, file.st_ino),
                                       RTLD_NOW | RTLD_LOCAL))) {
    status = tope_fail(err, TOPE_ENVIRONMENT, "cannot load the compiled kernels: %s", dlerror());
  }
  if (loaded->fd >= 0) close(loaded->fd);
  loaded->fd = -1;
  if (status == TOPE_OK) TOPE_PUSH(module->arena, module->libraries, loaded->handle);
  return status;
}

tope_generated *tope_find_kernel(const tope_module *module, const char *symbol) {
  void *address = NULL;
  for (int i = 0; i < module->libraries.count && !address; i++)
    address = dlsym(module->libraries.at[i], symbol);
  tope_generated *kernel;
  memcpy(&kernel, &address, sizeof address);
  return kernel;
}

tope_status tope_link_steps(tope_module *module, const tope_module *owner, tope_error *err) {
  for (int f = 0; f < module->functions.count; f++) {
    const tope_function *function = module->functions.at[f];
    for (int i = 0; i < function->steps.count; i++) {
      tope_step *step = &function->steps.at[i];
      if (!step->symbol) continue;
      step->generated = tope_find_kernel(owner, step->symbol);
      if (!step->generated)
        return tope_fail(err, TOPE_INVALID, "the compiled code lacks %s", step->symbol);
    }
  }
  return TOPE_OK;
}
