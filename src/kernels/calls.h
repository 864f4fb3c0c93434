/* Any tuned kernel, bound to its buffers and cut into tasks. */
#ifndef TOPE_KERNELS_CALLS_H
#define TOPE_KERNELS_CALLS_H

#include "kernels/tuned.h"

/* Points into itself, so it must not be moved. */
typedef struct {
  const tope_tuned *tuned;
  void (*task)(const void *call, int64_t task, void *scratch);
  int64_t tasks;
  tope_finish finish;
  union {
    tope_gemm_call gemm;
    tope_depthwise_call depthwise;
    tope_winograd_call winograd;
    tope_attention_call attention;
    tope_attention_gradient_call backward;
  } as;
} tope_tuned_call;

/* A step, with the addresses of its buffers. */
typedef struct {
  const tope_tuned *tuned;
  tope_generated *epilogue; /* May be NULL. */
  void *const *buffers;
  int buffer_count;
} tope_bound_step;

void tope_start_call(tope_tuned_call *call, tope_bound_step step, const tope_microkernels *isa,
                     int threads);
size_t tope_call_scratch_bytes(const tope_tuned *tuned, const tope_microkernels *isa);
/* A rough guess for one core, taking memory to be near. */
double tope_call_cycles(const tope_tuned *tuned, const tope_microkernels *isa);
/* The weights that a task starts with, if it has any. */
tope_upcoming tope_first_read(const tope_tuned_call *call, int64_t task);

#endif
