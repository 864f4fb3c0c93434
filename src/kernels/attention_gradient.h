/* The gradients of attention for its queries, keys and values, in f32. */
#ifndef TOPE_KERNELS_ATTENTION_GRADIENT_H
#define TOPE_KERNELS_ATTENTION_GRADIENT_H

#include "kernels/attention.h"

enum { TOPE_OF_QUERIES, TOPE_OF_KEYS, TOPE_OF_VALUES, TOPE_ATTENTION_GRADIENTS };

typedef struct {
  tope_attention attention; /* Its `out` says where the result's gradient lies. */
  tope_matrices results[TOPE_ATTENTION_GRADIENTS]; /* In the shapes of q, k and v. */
  int64_t buffers[TOPE_ATTENTION_GRADIENTS];       /* Among the step's; -1 if it is not wanted. */
} tope_attention_backward;

typedef struct {
  const tope_attention_backward *backward;
  tope_attention_call forward; /* Has no `out`. */
  const float *of_out;
  float *results[TOPE_ATTENTION_GRADIENTS]; /* Any may be NULL. */
} tope_attention_gradient_call;

/* `buffers` are the step's, and `in` its `count` operands. */
tope_attention_gradient_call tope_bind_attention_gradient(const tope_attention_backward *backward,
                                                          const tope_microkernels *isa,
                                                          void *const *buffers, void *const *in,
                                                          int count);
/* There is a task for each matrix of the batch. */
void tope_attention_gradient_task(const void *state, int64_t task, void *scratch);
size_t tope_attention_gradient_scratch_bytes(const tope_attention *attention,
                                             const tope_microkernels *isa);

#endif
