/* 3x3 convolution in f32 with a stride of 1, by Winograd's minimal filtering. A patch of size x
 * size outputs takes (size + 2)^2 products for each pair of channels, in place of 9 size^2.
 *
 * The inputs of a patch are mixed before they are multiplied, so an infinity or NaN among them may
 * turn the whole patch into NaN. */
#ifndef TOPE_KERNELS_WINOGRAD_H
#define TOPE_KERNELS_WINOGRAD_H

#include "kernels/sliding.h"

typedef struct {
  tope_sliding sliding;
  int64_t images, outputs;
  int64_t size; /* 2 or 4. */
} tope_winograd;

typedef struct {
  const tope_winograd *winograd;
  const tope_microkernels *isa;
  const float *input, *filter;
  tope_destination destination;
  int64_t block_patches, column_parts;
} tope_winograd_call;

/* ---- winograd_filter.c ---- */

/* The size of patch that is fastest, or 0 if direct convolution is, or is all that applies. That
 * can skip zeros: `density` is the expected share of other inputs. */
int64_t tope_winograd_size(const tope_winograd *winograd, float density,
                           const tope_microkernels *isa);
/* The transformed filter is [chunk of outputs, point, panel, channel, width]. */
int64_t tope_winograd_chunk(int64_t panel_width);
/* `filter` has the channels of each of the 9 taps as its rows. */
size_t tope_winograd_filter_bytes(const tope_packing *filter, int64_t size);
void tope_transform_filter(const tope_packing *filter, int64_t size, const float *from, float *to);

/* ---- winograd.c ---- */

/* Returns the number of tasks. */
int64_t tope_winograd_cut(tope_winograd_call *call, int threads);
void tope_winograd_task(const void *state, int64_t task, void *scratch);
size_t tope_winograd_scratch_bytes(const tope_winograd *winograd, const tope_microkernels *isa);

#endif
