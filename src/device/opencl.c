/* The OpenCL driver: programs, memory and queues. */
#include "device/opencl.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

extern const char tope_embedded_opencl_prelude[];

struct tope_device_kernel {
  tope_cl_kernel id;
  pthread_mutex_t lock; /* A kernel holds its arguments, and contexts share it. */
  struct tope_device_kernel *next;
};

struct tope_device_program {
  tope_cl_program id;
  tope_device_kernel *kernels;
};

struct tope_queue {
  const tope_device *device;
  tope_cl_queue id;
};

static tope_opencl_device *own(const tope_device *device) { return (tope_opencl_device *)device; }

/* ---- Programs ---- */

static void unload(const tope_device *device, tope_device_program *program) {
  (void)device;
  for (tope_device_kernel *kernel = program->kernels, *next; kernel; kernel = next) {
    next = kernel->next;
    tope_cl.ReleaseKernel(kernel->id);
    pthread_mutex_destroy(&kernel->lock);
    free(kernel);
  }
  if (program->id) tope_cl.ReleaseProgram(program->id);
  free(program);
}

static void add_build_log(const tope_device *device, tope_cl_program program, tope_error *err) {
  size_t bytes = 0;
  tope_cl.GetProgramBuildInfo(program, own(device)->id, TOPE_CL_PROGRAM_BUILD_LOG, 0, NULL, &bytes);
  char *log = calloc(bytes + 1, 1);
  if (log && err &&
      tope_cl.GetProgramBuildInfo(program, own(device)->id, TOPE_CL_PROGRAM_BUILD_LOG, bytes, log,
                                  NULL) == 0)
    tope_fail(err, TOPE_ENVIRONMENT, "%s: %s", err->message, log);
  free(log);
}

static tope_status load(const tope_device *device, const void *binary, size_t bytes,
                        tope_device_program **program, tope_error *err) {
  const char *source = binary,
             *options = own(device)->rounds_correctly
                            ? "-cl-std=CL1.2 -w -cl-fp32-correctly-rounded-divide-sqrt"
                            : "-cl-std=CL1.2 -w";
  tope_device_program *made = calloc(1, sizeof *made);
  if (!made) return tope_fail_memory(err);
  int32_t code;
  made->id = tope_cl.CreateProgramWithSource(own(device)->context, 1, &source,
                                             (size_t[]){bytes - 1}, &code);
  if (code == 0) code = tope_cl.BuildProgram(made->id, 1, &own(device)->id, options, NULL, NULL);
  tope_status status = tope_check_opencl(device, code, "build the kernels", err);
  if (status == TOPE_OK) {
    *program = made;
    return TOPE_OK;
  }
  if (made->id) add_build_log(device, made->id, err);
  unload(device, made);
  return status;
}

static tope_status find(const tope_device *device, tope_device_program *program, const char *symbol,
                        tope_device_kernel **kernel, tope_error *err) {
  int32_t code;
  tope_cl_kernel id = tope_cl.CreateKernel(program->id, symbol, &code);
  TOPE_TRY(tope_check_opencl(device, code, "find a kernel", err));
  if (!(*kernel = malloc(sizeof **kernel))) {
    tope_cl.ReleaseKernel(id);
    return tope_fail_memory(err);
  }
  **kernel = (tope_device_kernel){id, PTHREAD_MUTEX_INITIALIZER, program->kernels};
  program->kernels = *kernel;
  return TOPE_OK;
}

/* ---- Memory ---- */

/* Drivers promise more than they have and fail later, so the total is counted here. */
static tope_status allocate(const tope_device *device, size_t bytes, tope_device_memory **memory,
                            tope_error *err) {
  tope_opencl_device *d = own(device);
  int64_t wanted = (int64_t)bytes, used = atomic_fetch_add(&d->allocated, wanted);
  int32_t code = TOPE_CL_MEM_OBJECT_ALLOCATION_FAILURE;
  if (wanted <= d->largest_allocation && used + wanted <= device->memory_bytes) {
    *memory = (tope_device_memory *)tope_cl.CreateBuffer(d->context, TOPE_CL_MEM_READ_WRITE, bytes,
                                                         NULL, &code);
  }
  if (code == 0) return TOPE_OK;
  atomic_fetch_sub(&d->allocated, wanted);
  if (code != TOPE_CL_MEM_OBJECT_ALLOCATION_FAILURE)
    return tope_check_opencl(device, code, "allocate memory", err);
  return tope_fail(err, TOPE_ENVIRONMENT,
                   "%s has too little memory for %zu more bytes: Tope holds %" PRId64
                   " of its %" PRId64 ", and one buffer may have %" PRId64,
                   device->name, bytes, used, device->memory_bytes, d->largest_allocation);
}

static void release(const tope_device *device, tope_device_memory *memory) {
  size_t bytes = 0;
  tope_cl.GetMemObjectInfo((tope_cl_memory)memory, TOPE_CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
  atomic_fetch_sub(&own(device)->allocated, (int64_t)bytes);
  tope_cl.ReleaseMemObject((tope_cl_memory)memory);
}

/* ---- Queues ---- */

static tope_status open_queue(const tope_device *device, tope_queue **queue, tope_error *err) {
  int32_t code;
  tope_cl_queue id = tope_cl.CreateCommandQueue(own(device)->context, own(device)->id, 0, &code);
  TOPE_TRY(tope_check_opencl(device, code, "open a queue", err));
  if (!(*queue = malloc(sizeof **queue))) {
    tope_cl.ReleaseCommandQueue(id);
    return tope_fail_memory(err);
  }
  **queue = (tope_queue){device, id};
  return TOPE_OK;
}

static void close_queue(tope_queue *queue) {
  tope_cl.ReleaseCommandQueue(queue->id);
  free(queue);
}

static tope_status write_memory(tope_queue *queue, tope_device_address to, const void *from,
                                size_t bytes, tope_error *err) {
  int32_t code = tope_cl.EnqueueWriteBuffer(queue->id, (tope_cl_memory)to.memory, false,
                                            (size_t)to.offset, bytes, from, 0, NULL, NULL);
  return tope_check_opencl(queue->device, code, "write its memory", err);
}

static tope_status read_memory(tope_queue *queue, void *to, tope_device_address from, size_t bytes,
                               tope_error *err) {
  int32_t code = tope_cl.EnqueueReadBuffer(queue->id, (tope_cl_memory)from.memory, false,
                                           (size_t)from.offset, bytes, to, 0, NULL, NULL);
  return tope_check_opencl(queue->device, code, "read its memory", err);
}

static tope_status copy(tope_queue *queue, tope_device_address to, tope_device_address from,
                        size_t bytes, tope_error *err) {
  int32_t code =
      tope_cl.EnqueueCopyBuffer(queue->id, (tope_cl_memory)from.memory, (tope_cl_memory)to.memory,
                                (size_t)from.offset, (size_t)to.offset, bytes, 0, NULL, NULL);
  return tope_check_opencl(queue->device, code, "copy its memory", err);
}

static tope_status launch(tope_queue *queue, tope_device_kernel *kernel, const tope_launch *shape,
                          const tope_device_address *buffers, int count, tope_error *err) {
  const size_t group = (size_t)shape->threads, all = group * (size_t)shape->groups;
  int32_t code = 0;
  uint32_t at = 0;
  pthread_mutex_lock(&kernel->lock);
  for (int i = 0; i < count && code == 0; i++) {
    code = tope_cl.SetKernelArg(kernel->id, at++, sizeof(tope_cl_memory), &buffers[i].memory);
    if (code == 0)
      code = tope_cl.SetKernelArg(kernel->id, at++, sizeof(int64_t), &buffers[i].offset);
  }
  for (int i = 0; i < shape->number_count && code == 0; i++)
    code = tope_cl.SetKernelArg(kernel->id, at++, sizeof(int32_t), &shape->numbers[i]);
  if (code == 0)
    code =
        tope_cl.EnqueueNDRangeKernel(queue->id, kernel->id, 1, NULL, &all, &group, 0, NULL, NULL);
  pthread_mutex_unlock(&kernel->lock);
  return tope_check_opencl(queue->device, code, "launch a kernel", err);
}

static tope_status finish(tope_queue *queue, tope_error *err) {
  return tope_check_opencl(queue->device, tope_cl.Finish(queue->id), "finish its work", err);
}

const tope_driver tope_opencl_driver = {.name = "opencl",
                                        .prelude = tope_embedded_opencl_prelude,
                                        .suffix = ".cl",
                                        .count = tope_count_opencl,
                                        .open = tope_open_opencl,
                                        .load = load,
                                        .find = find,
                                        .unload = unload,
                                        .allocate = allocate,
                                        .release = release,
                                        .open_queue = open_queue,
                                        .close_queue = close_queue,
                                        .write = write_memory,
                                        .read = read_memory,
                                        .copy = copy,
                                        .launch = launch,
                                        .finish = finish};
