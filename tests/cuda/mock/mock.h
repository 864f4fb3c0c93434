/* One library that stands in for NVIDIA's driver, NVRTC and cuBLASLt, and really computes: kernels
 * are built for the host, and queued work runs only when its stream is waited for. A call that
 * breaks a documented rule, or a resource that is left at exit, ends the process with status 70.
 *
 *   MOCK_CUDA_DEVICES, _MEMORY, _ARCH, _VERSION   the machine: 1, 8 GiB, 90 and 13000 by default
 *   MOCK_CUDA_FAIL=N                              the Nth call that can fail does so
 *   MOCK_CUDA_TRACE=FILE                          receives the name of each call
 *   MOCK_CUDA_SOURCES=FOLDER                      receives each source that compiles */
#ifndef TOPE_TESTS_CUDA_MOCK_H
#define TOPE_TESTS_CUDA_MOCK_H

#include <stdbool.h>

#include "device/cuda/nvidia.h"
#include "kernel.h"

/* Each definition is held to Tope's declaration, and exported under its versioned name. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DECLARE(name, suffix, parameters) \
  __attribute__((visibility("default"))) unsigned name parameters __asm__(#name suffix);
/* NOLINTEND(bugprone-macro-parentheses) */
TOPE_DRIVER_FUNCTIONS(DECLARE)
TOPE_NVRTC_FUNCTIONS(DECLARE)
TOPE_CUBLASLT_FUNCTIONS(DECLARE)

/* ---- rules.c ---- */

_Noreturn void broken_rule(const char *where, const char *rule);
#define REQUIRE(rule) ((rule) ? (void)0 : broken_rule(__func__, #rule))

long setting(const char *name, long otherwise);
void note_call(const char *name);

/* Every exported function starts with one of these, which holds a lock until it returns. */
bool enter_call(const char *name, bool can_fail);
void leave_call(const bool *unused);
#define ENTER_IF(can_fail, failure)                                                 \
  __attribute__((cleanup(leave_call))) bool fails = enter_call(__func__, can_fail); \
  if (fails) return failure
#define ENTER(failure) ENTER_IF(true, failure)
#define ENTER_RELEASE() ENTER_IF(false, 0)
enum { UNKNOWN_ERROR = 999 };

/* Handles are zeroed blocks, and are known by their kind until they are destroyed. */
void *create(const char *kind, size_t bytes);
bool is_live(const char *kind, const void *handle);
void destroy(const char *kind, void *handle);
/* The first live handle of the kind that `matches`, or NULL. */
void *find_live(const char *kind, bool (*matches)(const void *handle, const void *key),
                const void *key);

/* ---- devices.c ---- */

enum { MAX_DEVICES = 8 };

/* The calling thread must have one. */
tope_cu_context current_context(void);

/* ---- memory.c ---- */

size_t device_memory(void);
/* Whether the range lies within one allocation of the current context. */
bool is_device_range(const void *start, size_t bytes);

/* ---- streams.c ---- */

/* Copies `work`. It runs when the stream is waited for, or with the graph that captures it. */
void enqueue(tope_cu_stream stream, void (*run)(const void *work), const void *work, size_t bytes);
bool is_capturing(void); /* On this thread. */

/* ---- groups.c ---- */

enum { MOST_THREADS = 1024 };
void run_group(const mock_kernel *chosen, const unsigned long long *values, unsigned group,
               unsigned threads);

/* ---- What nvrtc.c makes, and kernels.c loads ---- */

typedef struct {
  char magic[8];
  long arch;
  size_t bytes; /* Of the shared library that follows. */
} mock_image;
#define MOCK_MAGIC "mockbin"

#endif
