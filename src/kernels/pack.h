/* Rearranges matrices into the panels that a microkernel reads from start to end. */
#ifndef TOPE_KERNELS_PACK_H
#define TOPE_KERNELS_PACK_H

#include "base/weights.h"
#include "kernels/microkernels.h"

/* ---- pack.c: floats ---- */

/* to[column * to_stride + row] = from[row * from_stride + column] */
void tope_transpose_floats(const float *from, int64_t from_stride, float *to, int64_t to_stride,
                           int64_t rows, int64_t columns);

int64_t tope_packed_panel_bytes(const tope_packing *packing);
size_t tope_packed_bytes(const tope_packing *packing);
/* In f32. */
void tope_pack(const tope_packing *packing, const float *matrix, float *panels);
/* Whether it holds each of `count` elements once, and so can stand in for them. */
bool tope_packing_covers(const tope_packing *packing, int64_t count);
/* The inverse, for such a packing. */
void tope_unpack(const tope_packing *packing, const void *panels, float *matrix);

static inline int64_t tope_row_offset(const tope_packing *p, int64_t row) {
  if (!p->tap_rows) return row * p->row_stride;
  return row / p->tap_rows * p->tap_stride + row % p->tap_rows * p->row_stride;
}

/* ---- narrow.c: floats that are stored in fewer bits ---- */

/* Packs in bf16 or int8, and returns the squared error over the squared size. */
double tope_pack_narrow(const tope_packing *packing, const float *matrix, void *panels);
/* An element of one such panel. */
float tope_panel_element(const tope_packing *packing, const void *panel, int64_t row,
                         int64_t column);

static inline const float *tope_panel_scales(const tope_packing *p, const void *panel) {
  return p->precision == TOPE_AS_INT8 ? (const float *)((const char *)panel + p->rows * p->width)
                                      : NULL;
}

/* ---- panels.c: the right operand of any product ---- */

/* The panels of each group follow those of the last. This has no padding, so that it can be
 * compared as bytes. */
typedef struct {
  tope_packing matrix; /* Of the first group. The others continue its columns. */
  int64_t groups;
  int64_t run; /* Integer rows come in runs of this many, each filled up to whole words. */
  tope_arithmetic arithmetic;
  tope_dtype dtype; /* Of the source. */
  int32_t zero_point;
  /* For quads, each panel ends in a row that takes this zero point of the left bytes off the sums.
   */
  int32_t left_zero_point;
} tope_panels;

/* In words. */
int64_t tope_panel_depth(const tope_panels *panels);
size_t tope_panels_bytes(const tope_panels *panels);
void tope_make_panels(const tope_panels *panels, const void *matrix, void *to);

#endif
