/* CUDA C to a cubin, by NVRTC and through the cache. It needs no GPU. */
#include <string.h>

#include "codegen/codegen.h"
#include "device/cuda/cuda.h"

enum { QUOTED_LOG_BYTES = 600 };

typedef struct {
  const tope_nvrtc *nvrtc;
  int major, minor;
  tope_nvrtc_program program;
  TOPE_LIST(const char *) options;
} build;

static void destroy_program(void *resource) {
  build *b = resource;
  if (b->program) b->nvrtc->nvrtcDestroyProgram(&b->program);
}

static tope_status check(unsigned result, tope_error *err) {
  if (result == TOPE_NVRTC_ERROR_OUT_OF_MEMORY) return tope_fail_memory(err);
  return result ? tope_fail(err, TOPE_ENVIRONMENT, "NVRTC failed with error %u", result) : TOPE_OK;
}

/* A GPU that is newer than NVRTC still runs the cubins of its generation's first member. */
static tope_status choose_capability(tope_arena *arena, const build *b, const tope_gpu *gpu,
                                     int *chosen, tope_error *err) {
  int count = 0;
  TOPE_TRY(check(b->nvrtc->nvrtcGetNumSupportedArchs(&count), err));
  int *known = TOPE_NEW(arena, int, count);
  TOPE_TRY(check(b->nvrtc->nvrtcGetSupportedArchs(known), err));
  tope_text names = {.arena = arena};
  *chosen = 0;
  for (int i = 0; i < count; i++) { /* They are in rising order. */
    if (known[i] == gpu->capability || (gpu->api && known[i] == gpu->capability / 10 * 10))
      *chosen = known[i];
    tope_append(&names, " sm_%d", known[i]);
  }
  if (*chosen) return TOPE_OK;
  return tope_fail(err, TOPE_ENVIRONMENT, "NVRTC %d.%d cannot compile for %s; it knows%s", b->major,
                   b->minor, gpu->architecture, count ? names.data : " none");
}

static void choose_options(tope_arena *arena, build *b, int capability) {
  TOPE_PUSH(arena, b->options, tope_format(arena, "--gpu-architecture=sm_%d", capability));
  /* Multiply-adds fuse only where the source says so. By default, division and square roots are
   * exact, and denormals are kept. */
  TOPE_PUSH(arena, b->options, "--fmad=false");
  TOPE_PUSH(arena, b->options, "--disable-warnings");
  if (b->major > 12 || b->minor >= 4) TOPE_PUSH(arena, b->options, "--minimal");
  /* Its own cache would start the driver. */
  if (b->major > 12) TOPE_PUSH(arena, b->options, "--no-cache");
}

static tope_status quote_log(tope_arena *arena, const build *b, unsigned result, tope_error *err) {
  size_t bytes = 0;
  if (b->nvrtc->nvrtcGetProgramLogSize(b->program, &bytes) || bytes < 2) return check(result, err);
  char *log = tope_alloc(arena, bytes, 1);
  if (b->nvrtc->nvrtcGetProgramLog(b->program, log)) return check(result, err);
  for (char *c = log; (c = strchr(c, '\n'));) *c = ' ';
  return tope_fail(err, TOPE_ENVIRONMENT, "NVRTC %d.%d failed: %.*s", b->major, b->minor,
                   QUOTED_LOG_BYTES, log);
}

static tope_status run_nvrtc(tope_arena *arena, build *b, const char *source, tope_blob *cubin,
                             tope_error *err) {
  const tope_nvrtc *nvrtc = b->nvrtc;
  TOPE_TRY(check(nvrtc->nvrtcCreateProgram(&b->program, source, "kernels.cu", 0, NULL, NULL), err));
  unsigned result = nvrtc->nvrtcCompileProgram(b->program, b->options.count, b->options.at);
  if (result) return quote_log(arena, b, result, err);
  TOPE_TRY(check(nvrtc->nvrtcGetCUBINSize(b->program, &cubin->bytes), err));
  char *data = tope_alloc_data(arena, cubin->bytes);
  cubin->data = data;
  return check(nvrtc->nvrtcGetCUBIN(b->program, data), err);
}

static tope_status find_or_build(tope_arena *arena, const tope_gpu *gpu, const char *source,
                                 tope_blob *cubin, tope_error *err) {
  build *b = TOPE_NEW(arena, build, 1);
  tope_arena_defer(arena, destroy_program, b);
  int capability;
  TOPE_TRY(tope_load_nvrtc(&b->nvrtc, err));
  TOPE_TRY(check(b->nvrtc->nvrtcVersion(&b->major, &b->minor), err));
  TOPE_TRY(choose_capability(arena, b, gpu, &capability, err));
  choose_options(arena, b, capability);
  tope_text key = {.arena = arena};
  tope_append(&key, "NVRTC %d.%d", b->major, b->minor);
  for (int i = 0; i < b->options.count; i++) tope_append(&key, " %s", b->options.at[i]);
  tope_append(&key, "\n%s", source);
  if (tope_cache_get(arena, key.data, cubin)) return TOPE_OK;
  TOPE_TRY(run_nvrtc(arena, b, source, cubin, err));
  tope_cache_put(arena, key.data, *cubin);
  return TOPE_OK;
}

tope_status tope_cuda_compile(const tope_device *device, tope_arena *arena, const char *source,
                              const void **binary, size_t *bytes, tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  tope_blob cubin = {0};
  tope_status status = find_or_build(scratch, (const tope_gpu *)device, source, &cubin, err);
  if (status == TOPE_OK) { /* An entry of the cache is not aligned, as an ELF image must be. */
    *binary = memcpy(tope_alloc_data(arena, cubin.bytes), cubin.data, cubin.bytes);
    *bytes = cubin.bytes;
  }
  tope_arena_free(scratch);
  return status;
}
