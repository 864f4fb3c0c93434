/* The one interface to GPUs. A driver fills in a table of functions; the plan, the kernels and the
 * order of a call are the same for all drivers.
 *
 * Any thread may call any function, but a queue serves one thread at a time. Every failure is
 * TOPE_ENVIRONMENT with its cause, too little device memory included. */
#ifndef TOPE_RUNTIME_DRIVER_H
#define TOPE_RUNTIME_DRIVER_H

#include "base/text.h"

/* Handles, which each driver casts to its own types. */
typedef struct tope_device_memory tope_device_memory;
typedef struct tope_device_program tope_device_program;
typedef struct tope_device_kernel tope_device_kernel;
typedef struct tope_queue tope_queue;
typedef struct tope_recording tope_recording;

/* All that a schedule may depend on. */
typedef struct {
  int group_threads;
  int kernel_buffers;  /* How many one kernel may take, beside its numbers. */
  int64_t local_bytes; /* Of a group, declared in the kernel's text. */
  bool has_f64;
} tope_device_limits;

/* A driver may keep this as the first member of a record of its own. */
typedef struct {
  const struct tope_driver *driver;
  const char *name;         /* "opencl:0" */
  const char *model;        /* As its maker calls it. */
  const char *architecture; /* Names what its binaries run on, such as "sm_90". */
  tope_device_limits limits;
  int64_t memory_bytes;
  bool is_cpu;    /* "gpu" does not choose it. */
  bool is_absent; /* It stands for an architecture, and can only compile. */
} tope_device;

typedef struct {
  tope_device_memory *memory; /* NULL for an optional operand that is not there. */
  int64_t offset;             /* In bytes; a multiple of the element's size. */
} tope_device_address;

enum { TOPE_LAUNCH_NUMBERS = 3 };

/* One-dimensional. A kernel takes its buffers, then `number_count` 32-bit integers. A buffer is one
 * pointer in CUDA C; in OpenCL C it is the memory and then the offset, in 64 bits. */
typedef struct {
  int64_t groups; /* From 1 to INT32_MAX. */
  int threads;    /* In each group. */
  int number_count;
  int32_t numbers[TOPE_LAUNCH_NUMBERS];
} tope_launch;

typedef struct {
  int64_t batch, row, column; /* In elements. */
} tope_matrix_strides;

/* result = a b + bias + addend, for a library. The result and the addend are dense
 * [batch, m, n], and may be the same memory; the bias has n elements. */
typedef struct {
  tope_dtype dtype;
  int64_t batch, m, n, k;
  tope_matrix_strides a, b;
  bool has_bias, has_addend, allows_tf32;
} tope_device_matmul;

typedef struct tope_driver {
  const char *name;    /* "opencl" */
  const char *prelude; /* Spells the kernels' macros in its language; see device_prelude.inc. */
  const char *suffix;  /* Of a file in that language, with its dot. */

  /* How many devices it has; 0 where it is not installed. */
  int (*count)(void);
  /* Optional: sentences for the list of devices. */
  void (*remark)(tope_text *text);
  /* A device lasts as long as the process, and opening it again gives the same one. With an
   * `architecture`, a driver that can compile for it may return an absent device. */
  tope_status (*open)(int index, const char *architecture, const tope_device **device,
                      tope_error *err);

  /* Source to a binary for the device's architecture, in the arena. NULL where `load` takes the
   * source itself, with its NUL. */
  tope_status (*compile)(const tope_device *device, tope_arena *arena, const char *source,
                         const void **binary, size_t *bytes, tope_error *err);
  tope_status (*load)(const tope_device *device, const void *binary, size_t bytes,
                      tope_device_program **program, tope_error *err);
  /* The kernel lasts as long as its program. One thread at a time may search a program. */
  tope_status (*find)(const tope_device *device, tope_device_program *program, const char *symbol,
                      tope_device_kernel **kernel, tope_error *err);
  void (*unload)(const tope_device *device, tope_device_program *program);

  /* `bytes` is never 0. The memory is aligned to at least 128 bytes. */
  tope_status (*allocate)(const tope_device *device, size_t bytes, tope_device_memory **memory,
                          tope_error *err);
  void (*release)(const tope_device *device, tope_device_memory *memory);
  /* Optional: host memory that the device copies from and to by itself. */
  tope_status (*pin)(const tope_device *device, size_t bytes, void **host, tope_error *err);
  void (*unpin)(const tope_device *device, void *host);

  /* A queue runs its work in order. The host's memory must stay as it is until `finish` returns. */
  tope_status (*open_queue)(const tope_device *device, tope_queue **queue, tope_error *err);
  void (*close_queue)(tope_queue *queue);
  tope_status (*write)(tope_queue *queue, tope_device_address to, const void *from, size_t bytes,
                       tope_error *err);
  tope_status (*read)(tope_queue *queue, void *to, tope_device_address from, size_t bytes,
                      tope_error *err);
  tope_status (*copy)(tope_queue *queue, tope_device_address to, tope_device_address from,
                      size_t bytes, tope_error *err);
  tope_status (*launch)(tope_queue *queue, tope_device_kernel *kernel, const tope_launch *launch,
                        const tope_device_address *buffers, int count, tope_error *err);
  tope_status (*finish)(tope_queue *queue, tope_error *err);

  /* Optional. The first asks nothing of a device, and the second gets only what the first takes.
   * The buffers are the result, a, b, and then the bias and the addend if it has them. */
  bool (*takes_matmul)(const tope_device_matmul *matmul);
  tope_status (*matmul)(tope_queue *queue, const tope_device_matmul *matmul,
                        const tope_device_address *buffers, tope_error *err);

  /* Optional. Between these two the queue keeps its work and runs none; it is given no `finish`,
   * and no host memory but what is pinned. The same work has run on the queue once before, so
   * whatever is made on first use is there. `end_recording` is called after a failure too. */
  tope_status (*begin_recording)(tope_queue *queue, tope_error *err);
  tope_status (*end_recording)(tope_queue *queue, tope_recording **recording, tope_error *err);
  tope_status (*replay)(tope_queue *queue, tope_recording *recording, tope_error *err);
  void (*forget)(tope_queue *queue, tope_recording *recording);
} tope_driver;

#endif
