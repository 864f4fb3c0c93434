/* Neighbouring layers tiled together: a task takes a band of rows through all of them, and what
 * lies between two layers exists only as a window of rows in the thread's cache. */
#ifndef TOPE_KERNELS_CHAIN_H
#define TOPE_KERNELS_CHAIN_H

#include <stdatomic.h>

#include "kernels/calls.h"

enum { TOPE_MOST_CHAIN_TASKS = 256 };

/* Adds up the time that all threads spend in each step of a group. */
typedef struct {
  bool is_running;
  _Atomic int64_t nanoseconds[TOPE_LARGEST_GROUP];
} tope_group_clock;

static inline double tope_start_timing(const tope_group_clock *clock) {
  return clock->is_running ? tope_now() : 0;
}

static inline void tope_end_timing(tope_group_clock *clock, int step, double start) {
  if (clock->is_running) clock->nanoseconds[step] += (int64_t)((tope_now() - start) * 1e9);
}

typedef struct {
  int64_t rows, row_bytes; /* Of its result. */
  int64_t piece;           /* The most rows that it computes at once. */
  int64_t window_rows, window_at;
} tope_link;

typedef struct {
  const tope_bound_step *steps;
  int count;
  const tope_microkernels *isa;
  tope_group_clock *clock;
  int first_step; /* On that clock. */

  /* Set by tope_cut_chain. */
  tope_link links[TOPE_LARGEST_GROUP];
  int64_t tasks, unit, state_at;
  _Atomic(void *) done_with[TOPE_MOST_CHAIN_TASKS]; /* The scratch memory of each finished task. */
} tope_chain;

/* Whether the kernel can compute any range of its rows. */
bool tope_can_start_chain(const tope_tuned *tuned);
/* Whether it also reads the result of the step before in order, a few whole rows at a time. */
bool tope_can_continue_chain(const tope_tuned *before, const tope_tuned *tuned);
size_t tope_chain_scratch_bytes(tope_chain *chain);
/* Returns the number of tasks, or 0 if the steps are faster one after the other. */
int64_t tope_cut_chain(tope_chain *chain, int threads);
void tope_chain_task(const void *state, int64_t task, void *scratch);

#endif
