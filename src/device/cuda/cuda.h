/* What the files of the CUDA driver share. */
#ifndef TOPE_DEVICE_CUDA_CUDA_H
#define TOPE_DEVICE_CUDA_CUDA_H

#include <stdatomic.h>

#include "device/cuda/libraries.h"
#include "device/device.h"

typedef struct tope_gpu {
  tope_device device;
  int capability; /* 90 for sm_90. */
  /* An absent device has none of these four. */
  const tope_cu_api *api;
  int handle;
  _Atomic(tope_cu_context) context;  /* The primary one, which other libraries share. */
  _Atomic(tope_lt_handle) lt_handle; /* Made for the first matmul. */
  struct tope_gpu *next;
  char name[24], model[256], architecture[16];
} tope_gpu;

typedef struct {
  const tope_gpu *gpu;
  tope_cu_stream stream;
  tope_device_memory *workspace; /* Made for the first matmul. */
} tope_stream;

extern const tope_driver tope_cuda_driver;

/* A kernel's parameters have 4 KiB. */
enum { TOPE_CUDA_KERNEL_BUFFERS = 500 };

/* A handle of memory is its address on the GPU, which the host never follows. */
static inline void *tope_cuda_pointer(tope_cu_address address) {
  return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}
static inline tope_cu_address tope_cuda_address(tope_device_address address) {
  return (uintptr_t)address.memory + (tope_cu_address)address.offset;
}

/* ---- devices.c ---- */

tope_status tope_cuda_open(int index, const char *architecture, const tope_device **device,
                           tope_error *err);
int tope_cuda_count(void);
void tope_cuda_remark(tope_text *text);

/* A thread has the GPU's context only between these two, so the application's own is undisturbed.
 */
tope_status tope_cuda_enter(const tope_gpu *gpu, tope_error *err);
/* Returns the status of `result`, as tope_cuda_check does. */
tope_status tope_cuda_leave(const tope_gpu *gpu, unsigned result, const char *action,
                            tope_error *err);

/* ---- compile.c ---- */

tope_status tope_cuda_compile(const tope_device *device, tope_arena *arena, const char *source,
                              const void **binary, size_t *bytes, tope_error *err);

/* ---- matmul.c ---- */

bool tope_cuda_takes_matmul(const tope_device_matmul *matmul);
tope_status tope_cuda_matmul(tope_queue *queue, const tope_device_matmul *matmul,
                             const tope_device_address *buffers, tope_error *err);

#endif
