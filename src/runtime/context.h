/* What a context holds for the calls that it serves. */
#ifndef TOPE_RUNTIME_CONTEXT_H
#define TOPE_RUNTIME_CONTEXT_H

#include "runtime/module.h"
#include "runtime/pool.h"

typedef struct {
  size_t memory, scratch, buffers, spans;
} tope_needs;

/* Where one of a call's tensors lies. */
typedef struct {
  uintptr_t start, end;
  int index;
  bool is_output;
} tope_span;

/* Whether an input may be overwritten by an output as it is, without being put aside. */
typedef struct {
  int output;
  bool is_known, is_free;
} tope_donation;

typedef struct {
  tope_arena *owner;
  char *memory;
  size_t bytes;
} tope_aside;

struct tope_context {
  tope_arena *arena;
  const tope_module *module;
  int threads;
  tope_pool *pool;
  tope_map globals;      /* By name. */
  tope_session *session; /* NULL on the CPU. */

  /* Made again when a function needs more. */
  tope_arena *workspace;
  tope_needs room;
  char *memory;
  void **buffers; /* The current step's. */
  tope_span *spans;
  tope_donation *donations; /* For each input of the function that is ready. */
  tope_tensor *inputs;      /* The call's, if some were put aside. */
  tope_aside aside;

  const tope_function *special; /* Held from the module, and released for the next. */
  const tope_function *ready;   /* The function that `ready_globals` belong to. */
  TOPE_LIST(void *) ready_globals;

  bool (*should_stop)(void *user);
  void *user;
  /* Optional. Told which step comes next, once all before it have ended. */
  void (*between_steps)(void *watcher, int next);
  void *watcher;
  double *seconds;
  size_t timed_steps;
};

/* Makes room for the function. It allocates only for a specialisation that is larger than any
 * before. */
tope_status tope_get_ready(tope_context *context, const tope_function *function, tope_error *err);
/* Refuses outputs that overlap anything but a donated input. It may point *inputs at copies. */
tope_status tope_settle_overlaps(tope_context *context, const tope_function *function,
                                 const tope_tensor **inputs, const tope_tensor *outputs,
                                 tope_error *err);
/* On a GPU the context's globals only mirror the device's. The first brings the one at `host` up to
 * date, and the second says that the host has changed it. NULL stands for all. */
tope_status tope_fetch_globals(tope_context *context, const void *host, tope_error *err);
void tope_note_globals_written(tope_context *context, const void *host);
tope_status tope_run_steps(tope_context *context, const tope_function *function,
                           const tope_tensor *inputs, const tope_tensor *outputs, tope_error *err);

#endif
