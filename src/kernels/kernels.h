/* What the tuned kernels share. Each is cut into independent tasks; an element's value depends only
 * on the instruction set, never on the cut, so any number of threads gives the same bits. No size
 * is ever 0. */
#ifndef TOPE_KERNELS_KERNELS_H
#define TOPE_KERNELS_KERNELS_H

#include "kernels/microkernels.h"
#include "kernels/pack.h"

/* Generated code: runs a range of rows over a range of columns, and writes buffers[0]. An epilogue
 * also reads that part of a product from `tile`, whose stride counts elements. */
typedef void tope_generated(void *const *buffers, int64_t row_begin, int64_t row_end,
                            int64_t column_begin, int64_t column_end, const void *tile,
                            int64_t tile_stride);

/* An epilogue's columns start at a multiple of this, and end at one or at the last. */
enum { TOPE_EPILOGUE_COLUMNS = 16 };

/* The fewest columns that suit both the panels and an epilogue. */
static inline int64_t tope_column_unit(int64_t width) {
  int64_t unit = width;
  while (unit % TOPE_EPILOGUE_COLUMNS) unit += width;
  return unit;
}

/* Where the elements of a batch of matrices lie in a buffer. Strides and offsets count elements. */
typedef struct {
  int64_t row_stride, column_stride;
  const int64_t *offsets; /* Of each matrix. */
} tope_matrices;

/* What an operand's buffer holds. Integers are i8, u8, i16 or i32, and stand for their value less
 * the zero point. That must fit in i16, and the zero point in the type. */
typedef struct {
  tope_dtype dtype;
  int32_t zero_point;
} tope_elements;

/* Where the finished sums of a product go. */
typedef struct {
  tope_generated *epilogue; /* If NULL, the sums themselves go to buffers[0]. */
  void *const *buffers;
  int64_t stride, element_bytes; /* Of the rows that the sums go to. */
  const tope_finish *finish;     /* In place of an epilogue; may be NULL. */
  const tope_microkernels *isa;  /* For that. */
} tope_destination;

/* Whether tiles cannot finish the sums, which must then go through tope_deliver. */
static inline bool tope_finishes_apart(const tope_destination *to) {
  return to->epilogue || (to->finish && to->finish->activation);
}

/* Where a sum goes if there is no generated epilogue. */
static inline void *tope_result_at(const tope_destination *to, int64_t row, int64_t column) {
  return (char *)to->buffers[0] + (row * to->stride + column) * to->element_bytes;
}

/* The destination's finish, moved to start at that sum. It is changed in place: to copy what was
 * just written field by field would wait for all the stores of the last tile. */
static inline void tope_move_finish(const tope_destination *to, int64_t row, int64_t column,
                                    tope_finish *f) {
  *f = *to->finish;
  if (f->scale) f->scale += column;
  if (f->shift) f->shift += column;
  if (f->residual) f->residual += row * to->stride + column;
}

/* Memory that will be read soon. Its address is a number, because nothing else is done with it. */
typedef struct {
  uintptr_t start;
  int64_t bytes;
} tope_upcoming;

typedef struct {
  int64_t row, rows, column, columns;
} tope_block_range;

void tope_deliver(const tope_destination *to, tope_block_range range, const void *sums,
                  int64_t stride);

/* Any number of rows of one panel, as tiles of nearly equal height. `tile` describes the first row,
 * and is used up; `prefetch_bytes` are spread over all of them. */
void tope_multiply_panel(const tope_tiles *tiles, tope_tile *tile, int64_t rows, int64_t columns,
                         int64_t prefetch_bytes);

#endif
