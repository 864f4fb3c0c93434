/* How a convolution's window slides over its input. The kernels never copy the windows out; they
 * read them through a small table of pointers, made for one block of places at a time. */
#ifndef TOPE_KERNELS_SLIDING_H
#define TOPE_KERNELS_SLIDING_H

#include "kernels/kernels.h"

enum { TOPE_SPACE_AXES = 3 };

typedef struct {
  int64_t input, output, taps; /* Sizes. */
  int64_t stride, dilation, padding;
  int64_t input_stride; /* In elements. */
} tope_sliding_axis;

/* A place is one point of the output, in row-major order. The window at a place is made of runs of
 * contiguous elements: each is the channels of one tap, or with `joins_taps` those of all the taps
 * along the last axis, which spares an input of few channels many short runs. */
typedef struct {
  tope_sliding_axis axes[TOPE_SPACE_AXES]; /* Those that a convolution lacks come first, as ones. */
  int64_t offset, image_stride;            /* In elements. */
  int64_t channels;                        /* Of all groups; they are contiguous. */
  int64_t joins_taps;
} tope_sliding;

/* An input may lie in a ring of whole lines: those from `end` on are found `bytes` earlier. All
 * zeros is no ring. */
typedef struct {
  uintptr_t end;
  int64_t bytes;
} tope_ring;

typedef struct {
  const tope_sliding *sliding;
  const char *input;
  int64_t element_bytes;
  const char *padding; /* One run of it. */
  char *spare;         /* Room for a copy of each joined run that lies partly in the padding. */
  tope_ring ring;
} tope_run_source;

/* Elements in a run, of all groups. */
int64_t tope_run_length(const tope_sliding *sliding);
/* `scratch` gets one run of padding. */
tope_run_source tope_start_runs(const tope_sliding *sliding, tope_elements elements,
                                const void *input, void *scratch);
/* Sets table[i * stride + j] to run `first_run + i` of place `first_place + j`. */
void tope_find_runs(const tope_run_source *original, int64_t first_place, int64_t places,
                    int64_t first_run, int64_t runs, const char **table, int64_t stride);

/* Coordinates along the three axes, and what is carried out of them. */
typedef struct {
  int64_t image, at[TOPE_SPACE_AXES];
} tope_place;

tope_place tope_place_at(const tope_sliding *sliding, int64_t number);
/* No further than to the end of the line, which is the start of the next. */
void tope_move_along(const tope_sliding *sliding, tope_place *place, int64_t steps);
/* For each line of the place's window, `length` entries: its first input, and those after it. */
void tope_find_lines(const tope_run_source *source, tope_place place, int64_t length,
                     const char **table);

#endif
