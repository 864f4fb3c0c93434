/* AVX-512: an 8 x 48 tile takes 24 of the 32 registers, and the operands 4 more. */
#ifndef MICROKERNELS /* The tests build these same tiles for CPUs without AVX-512. */
#define MICROKERNELS tope_microkernels_avx512
#define VNNI_ENCODING ""
#define NARROWER (&tope_microkernels_avx2)
#endif
#define TOPE_LANES 16
#define TILE_ROWS 8
#define TILE_VECTORS 3
#define WIDTHS(X, rows) X(rows, 1) X(rows, 2) X(rows, 3)
#define FOR_EACH_TILE(X) \
  WIDTHS(X, 1)           \
  WIDTHS(X, 2) WIDTHS(X, 3) WIDTHS(X, 4) WIDTHS(X, 5) WIDTHS(X, 6) WIDTHS(X, 7) WIDTHS(X, 8)

#include "kernels/microkernels.inc"
