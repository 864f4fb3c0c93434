/* Runs the steps that use a tuned kernel. */
#ifndef TOPE_RUNTIME_TUNED_H
#define TOPE_RUNTIME_TUNED_H

#include "kernels/calls.h"
#include "runtime/module.h"
#include "runtime/pool.h"

/* A step and its followers. */
typedef struct {
  tope_bound_step steps[TOPE_LARGEST_GROUP];
  int count;
  /* A later step whose weights are worth prefetching; its `tuned` may be NULL. */
  tope_bound_step next;
  double *seconds; /* If not NULL, each step's time is added here. */
} tope_group;

/* What each thread needs for the step, and for the followers that lie after it. */
size_t tope_tuned_scratch_bytes(const tope_step *step, tope_isa isa);
void tope_run_group(const tope_group *group, tope_isa isa, tope_pool *pool, int threads);

#endif
