/* NVIDIA's GPUs, and the architectures that stand in for them where Tope only compiles. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "device/cuda/cuda.h"

/* These hold for every compute capability from 5.0 on. */
static const tope_device_limits limits = {.group_threads = 1024,
                                          .kernel_buffers = TOPE_CUDA_KERNEL_BUFFERS,
                                          .local_bytes = 48 << 10,
                                          .has_f64 = true};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static tope_gpu *known_gpus;

/* The record that lasts for the process. */
static tope_status remember(const tope_gpu *found, const tope_device **device, tope_error *err) {
  pthread_mutex_lock(&lock);
  tope_gpu *gpu = known_gpus;
  while (gpu && !(tope_equal(gpu->name, found->name) && gpu->capability == found->capability))
    gpu = gpu->next;
  if (!gpu && (gpu = malloc(sizeof *gpu))) {
    memcpy(gpu, found, sizeof *gpu);
    snprintf(gpu->architecture, sizeof gpu->architecture, "sm_%d", gpu->capability);
    gpu->device = (tope_device){.driver = &tope_cuda_driver,
                                .name = gpu->name,
                                .model = gpu->model,
                                .architecture = gpu->architecture,
                                .limits = limits,
                                .memory_bytes = found->device.memory_bytes,
                                .is_absent = !found->api};
    gpu->next = known_gpus;
    known_gpus = gpu;
  }
  pthread_mutex_unlock(&lock);
  *device = gpu ? &gpu->device : NULL;
  return gpu ? TOPE_OK : tope_fail_memory(err);
}

int tope_cuda_count(void) {
  const tope_cu_api *api;
  int count = 0;
  return tope_load_cuda_driver(&api, NULL) == TOPE_OK && !api->cuDeviceGetCount(&count) ? count : 0;
}

static tope_status describe(int index, tope_gpu *gpu, tope_error *err) {
  TOPE_TRY(tope_load_cuda_driver(&gpu->api, err));
  const tope_cu_api *api = gpu->api;
  int count = 0, major = 0, minor = 0;
  TOPE_TRY(tope_cuda_check(api, api->cuDeviceGetCount(&count), "count the GPUs", err));
  if (index >= count) {
    return tope_fail(err, TOPE_ENVIRONMENT, "there is no cuda:%d; NVIDIA's driver shows %d GPU%s",
                     index, count, count == 1 ? "" : "s");
  }
  size_t bytes = 0;
  unsigned result = api->cuDeviceGet(&gpu->handle, index);
  if (!result) result = api->cuDeviceGetName(gpu->model, sizeof gpu->model - 1, gpu->handle);
  if (!result) result = api->cuDeviceTotalMem(&bytes, gpu->handle);
  if (!result)
    result = api->cuDeviceGetAttribute(&major, TOPE_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                                       gpu->handle);
  if (!result)
    result = api->cuDeviceGetAttribute(&minor, TOPE_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
                                       gpu->handle);
  snprintf(gpu->name, sizeof gpu->name, "cuda:%d", index);
  gpu->capability = 10 * major + minor;
  gpu->device.memory_bytes = (int64_t)bytes;
  return tope_cuda_check(api, result, "ask NVIDIA's driver about the GPU", err);
}

/* 0 unless the text is "sm_" and two or three digits. */
static int parse_capability(const char *architecture) {
  if (!tope_starts_with(architecture, "sm_")) return 0;
  const char *digits = architecture + strlen("sm_");
  size_t length = strspn(digits, "0123456789");
  return length < 2 || length > 3 || digits[length] ? 0 : (int)strtol(digits, NULL, 10);
}

tope_status tope_cuda_open(int index, const char *architecture, const tope_device **device,
                           tope_error *err) {
  int wanted = architecture ? parse_capability(architecture) : 0;
  if (architecture && !wanted) {
    return tope_fail(err, TOPE_INVALID, "expected an architecture such as sm_90, found '%s'",
                     architecture);
  }
  tope_gpu found = {0};
  tope_status status = describe(index, &found, wanted ? NULL : err);
  if (wanted && (status != TOPE_OK || found.capability != wanted))
    return remember(&(tope_gpu){.capability = wanted, .name = "cuda", .model = "no GPU"}, device,
                    err);
  return status == TOPE_OK ? remember(&found, device, err) : status;
}

void tope_cuda_remark(tope_text *text) {
  tope_append(text, "The CUDA path compiles, but has not run on hardware.");
  const tope_cu_api *api;
  const tope_nvrtc *nvrtc;
  const tope_cublaslt *lt;
  tope_error err;
  bool has_gpu = tope_load_cuda_driver(&api, NULL) == TOPE_OK;
  if (tope_load_nvrtc(&nvrtc, &err) != TOPE_OK) {
    tope_append(text, " No kernel can be built: %s.", err.message);
  } else if (!has_gpu) {
    tope_append(text, " `tope compile --device=cuda --arch=sm_90` works without a GPU.");
  }
  if (has_gpu && tope_load_cublaslt(&lt, &err) != TOPE_OK)
    tope_append(text, " Most matmuls cannot run: %s.", err.message);
}

/* A context takes time and much memory, so a GPU that is only listed gets none. */
static unsigned start_context(tope_gpu *gpu) {
  pthread_mutex_lock(&lock);
  tope_cu_context context = gpu->context;
  unsigned result = context ? 0 : gpu->api->cuDevicePrimaryCtxRetain(&context, gpu->handle);
  if (!result) gpu->context = context;
  pthread_mutex_unlock(&lock);
  return result;
}

tope_status tope_cuda_enter(const tope_gpu *gpu, tope_error *err) {
  if (!gpu->api) {
    return tope_fail(err, TOPE_ENVIRONMENT, "there is no GPU of the architecture %s to run on",
                     gpu->architecture);
  }
  unsigned result = gpu->context ? 0 : start_context((tope_gpu *)gpu);
  if (!result) result = gpu->api->cuCtxPushCurrent(gpu->context);
  return tope_cuda_check(gpu->api, result, "start the GPU", err);
}

tope_status tope_cuda_leave(const tope_gpu *gpu, unsigned result, const char *action,
                            tope_error *err) {
  tope_cu_context ours;
  gpu->api->cuCtxPopCurrent(&ours);
  return tope_cuda_check(gpu->api, result, action, err);
}
