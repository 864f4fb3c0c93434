/* The device interface on NVIDIA's driver API. A queue is a stream, and a recording is a graph. */
#include <stdlib.h>
#include <string.h>

#include "device/cuda/cuda.h"

static const tope_gpu *gpu_of(const tope_device *device) { return (const tope_gpu *)device; }
static tope_stream *stream_of(tope_queue *queue) { return (tope_stream *)queue; }

/* One call of the driver within the GPU's context. `call` is made only if that can be entered. */
#define IN_CONTEXT(gpu, call, action, err)                 \
  (tope_cuda_enter(gpu, err) != TOPE_OK ? TOPE_ENVIRONMENT \
                                        : tope_cuda_leave(gpu, (gpu)->api->call, action, err))
/* For a release, whose failure nobody could act on. */
#define QUIETLY(gpu, call) (void)IN_CONTEXT(gpu, call, "", NULL)

/* ---- Programs ---- */

static tope_status load(const tope_device *device, const void *binary, size_t bytes,
                        tope_device_program **program, tope_error *err) {
  (void)bytes; /* A cubin states its own size. */
  tope_cu_module module = NULL;
  TOPE_TRY(IN_CONTEXT(gpu_of(device), cuModuleLoadData(&module, binary), "load the kernels", err));
  *program = (tope_device_program *)module;
  return TOPE_OK;
}

static tope_status find(const tope_device *device, tope_device_program *program, const char *symbol,
                        tope_device_kernel **kernel, tope_error *err) {
  tope_cu_function function = NULL;
  TOPE_TRY(IN_CONTEXT(gpu_of(device),
                      cuModuleGetFunction(&function, (tope_cu_module)program, symbol),
                      "find a kernel", err));
  *kernel = (tope_device_kernel *)function;
  return TOPE_OK;
}

static void unload(const tope_device *device, tope_device_program *program) {
  QUIETLY(gpu_of(device), cuModuleUnload((tope_cu_module)program));
}

/* ---- Memory ---- */

static tope_status allocate(const tope_device *device, size_t bytes, tope_device_memory **memory,
                            tope_error *err) {
  const tope_gpu *gpu = gpu_of(device);
  TOPE_TRY(tope_cuda_enter(gpu, err));
  tope_cu_address address = 0;
  size_t unused = 0, total = 0;
  unsigned result = gpu->api->cuMemAlloc(&address, bytes);
  bool is_full =
      result == TOPE_CUDA_ERROR_OUT_OF_MEMORY && gpu->api->cuMemGetInfo(&unused, &total) == 0;
  tope_status status = tope_cuda_leave(gpu, result, "allocate the GPU's memory", err);
  if (is_full) {
    const double mebibyte = 1 << 20;
    return tope_fail(err, TOPE_ENVIRONMENT,
                     "%s has too little memory: %.1f MiB more are needed, and %.1f of its %.1f MiB "
                     "are free",
                     device->name, (double)bytes / mebibyte, (double)unused / mebibyte,
                     (double)total / mebibyte);
  }
  if (status == TOPE_OK) *memory = tope_cuda_pointer(address);
  return status;
}

static void release(const tope_device *device, tope_device_memory *memory) {
  QUIETLY(gpu_of(device), cuMemFree((uintptr_t)memory));
}

static tope_status pin(const tope_device *device, size_t bytes, void **host, tope_error *err) {
  return IN_CONTEXT(gpu_of(device), cuMemHostAlloc(host, bytes, 0), "pin the host's memory", err);
}

static void unpin(const tope_device *device, void *host) {
  QUIETLY(gpu_of(device), cuMemFreeHost(host));
}

/* ---- Queues ---- */

static tope_status open_queue(const tope_device *device, tope_queue **queue, tope_error *err) {
  tope_stream *s = calloc(1, sizeof *s);
  if (!s) return tope_fail_memory(err);
  s->gpu = gpu_of(device);
  /* Work on the default stream, by the application, neither waits for ours nor spoils a capture. */
  tope_status status = IN_CONTEXT(s->gpu, cuStreamCreate(&s->stream, TOPE_CU_STREAM_NON_BLOCKING),
                                  "create a stream", err);
  if (status == TOPE_OK) {
    *queue = (tope_queue *)s;
  } else {
    free(s);
  }
  return status;
}

static tope_status finish(tope_queue *queue, tope_error *err) {
  const tope_stream *s = stream_of(queue);
  return IN_CONTEXT(s->gpu, cuStreamSynchronize(s->stream), "finish the work on the GPU", err);
}

static void close_queue(tope_queue *queue) {
  tope_stream *s = stream_of(queue);
  finish(queue, NULL);
  if (s->workspace) release(&s->gpu->device, s->workspace);
  QUIETLY(s->gpu, cuStreamDestroy(s->stream));
  free(s);
}

static tope_status write_bytes(tope_queue *queue, tope_device_address to, const void *from,
                               size_t bytes, tope_error *err) {
  const tope_stream *s = stream_of(queue);
  if (!bytes) return TOPE_OK;
  return IN_CONTEXT(s->gpu, cuMemcpyHtoDAsync(tope_cuda_address(to), from, bytes, s->stream),
                    "copy to the GPU", err);
}

static tope_status read_bytes(tope_queue *queue, void *to, tope_device_address from, size_t bytes,
                              tope_error *err) {
  const tope_stream *s = stream_of(queue);
  if (!bytes) return TOPE_OK;
  return IN_CONTEXT(s->gpu, cuMemcpyDtoHAsync(to, tope_cuda_address(from), bytes, s->stream),
                    "copy from the GPU", err);
}

static tope_status copy_bytes(tope_queue *queue, tope_device_address to, tope_device_address from,
                              size_t bytes, tope_error *err) {
  const tope_stream *s = stream_of(queue);
  if (!bytes) return TOPE_OK;
  return IN_CONTEXT(
      s->gpu, cuMemcpyDtoDAsync(tope_cuda_address(to), tope_cuda_address(from), bytes, s->stream),
      "copy within the GPU", err);
}

static tope_status launch_kernel(tope_queue *queue, tope_device_kernel *kernel,
                                 const tope_launch *launch, const tope_device_address *buffers,
                                 int count, tope_error *err) {
  const tope_stream *s = stream_of(queue);
  if (count > TOPE_CUDA_KERNEL_BUFFERS) {
    return tope_fail(err, TOPE_ENVIRONMENT, "a kernel has %d buffers, and CUDA allows %d", count,
                     TOPE_CUDA_KERNEL_BUFFERS);
  }
  tope_cu_address addresses[TOPE_CUDA_KERNEL_BUFFERS];
  void *parameters[TOPE_CUDA_KERNEL_BUFFERS + TOPE_LAUNCH_NUMBERS];
  for (int i = 0; i < count; i++) {
    addresses[i] = tope_cuda_address(buffers[i]);
    parameters[i] = &addresses[i];
  }
  for (int i = 0; i < launch->number_count; i++)
    parameters[count + i] = (void *)&launch->numbers[i];
  return IN_CONTEXT(s->gpu,
                    cuLaunchKernel((tope_cu_function)kernel, (unsigned)launch->groups, 1, 1,
                                   (unsigned)launch->threads, 1, 1, 0, s->stream, parameters, NULL),
                    "launch a kernel", err);
}

/* ---- Recordings ---- */

static tope_status begin_recording(tope_queue *queue, tope_error *err) {
  const tope_stream *s = stream_of(queue);
  /* In the global mode, another thread's allocation would fail meanwhile. */
  return IN_CONTEXT(s->gpu,
                    cuStreamBeginCapture(s->stream, TOPE_CU_STREAM_CAPTURE_MODE_THREAD_LOCAL),
                    "record a CUDA graph", err);
}

static tope_status end_recording(tope_queue *queue, tope_recording **recording, tope_error *err) {
  const tope_stream *s = stream_of(queue);
  const tope_cu_api *api = s->gpu->api;
  TOPE_TRY(tope_cuda_enter(s->gpu, err));
  tope_cu_graph graph = NULL;
  tope_cu_executable executable = NULL;
  unsigned result = api->cuStreamEndCapture(s->stream, &graph);
  if (!result) result = api->cuGraphInstantiateWithFlags(&executable, graph, 0);
  if (graph) api->cuGraphDestroy(graph);
  *recording = result ? NULL : (tope_recording *)executable;
  return tope_cuda_leave(s->gpu, result, "build a CUDA graph", err);
}

static tope_status replay(tope_queue *queue, tope_recording *recording, tope_error *err) {
  const tope_stream *s = stream_of(queue);
  return IN_CONTEXT(s->gpu, cuGraphLaunch((tope_cu_executable)recording, s->stream),
                    "launch a CUDA graph", err);
}

static void forget(tope_queue *queue, tope_recording *recording) {
  QUIETLY(stream_of(queue)->gpu, cuGraphExecDestroy((tope_cu_executable)recording));
}

extern const char tope_embedded_cuda_prelude[];

const tope_driver tope_cuda_driver = {.name = "cuda",
                                      .prelude = tope_embedded_cuda_prelude,
                                      .suffix = ".cu",
                                      .count = tope_cuda_count,
                                      .open = tope_cuda_open,
                                      .remark = tope_cuda_remark,
                                      .compile = tope_cuda_compile,
                                      .load = load,
                                      .find = find,
                                      .unload = unload,
                                      .allocate = allocate,
                                      .release = release,
                                      .pin = pin,
                                      .unpin = unpin,
                                      .open_queue = open_queue,
                                      .close_queue = close_queue,
                                      .write = write_bytes,
                                      .read = read_bytes,
                                      .copy = copy_bytes,
                                      .launch = launch_kernel,
                                      .finish = finish,
                                      .takes_matmul = tope_cuda_takes_matmul,
                                      .matmul = tope_cuda_matmul,
                                      .begin_recording = begin_recording,
                                      .end_recording = end_recording,
                                      .replay = replay,
                                      .forget = forget};
