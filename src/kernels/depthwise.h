/* Convolutions in which each channel is a group with one output, in f32 or in integers; and those
 * of floats whose groups are a few channels wide. */
#ifndef TOPE_KERNELS_DEPTHWISE_H
#define TOPE_KERNELS_DEPTHWISE_H

#include "kernels/sliding.h"

/* The filter is [taps, group_width, channels], in f32 or in i32 that fit in i16. */
typedef struct {
  tope_sliding sliding;
  int64_t places, taps, group_width;
  tope_elements input;
} tope_depthwise;

typedef struct {
  const tope_depthwise *depthwise;
  const tope_microkernels *isa;
  const void *input, *filter;
  tope_destination destination;
  int64_t task_places;
  tope_ring ring; /* Of the input. */
} tope_depthwise_call;

/* Returns the number of tasks. */
int64_t tope_depthwise_cut(tope_depthwise_call *call, int threads);
void tope_depthwise_task(const void *state, int64_t task, void *scratch);
/* Any range of places, in one thread. */
void tope_depthwise_places(const tope_depthwise_call *call, int64_t begin, int64_t end,
                           void *scratch);
size_t tope_depthwise_scratch_bytes(const tope_depthwise *depthwise);

#endif
