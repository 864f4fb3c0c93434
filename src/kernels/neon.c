/* NEON: an 8 x 12 tile takes 24 of the 32 registers, and the operands 4 more. An element of the
 * left operand is multiplied from its lane, so nothing is broadcast. */
#include <arm_neon.h>

#define MICROKERNELS tope_microkernels_neon
#define HAS_NEON
#define TOPE_LANES 4
#define TILE_ROWS 8
#define TILE_VECTORS 3
#define WIDTHS(X, rows) X(rows, 1) X(rows, 2) X(rows, 3)
#define FOR_EACH_TILE(X) \
  WIDTHS(X, 1)           \
  WIDTHS(X, 2) WIDTHS(X, 3) WIDTHS(X, 4) WIDTHS(X, 5) WIDTHS(X, 6) WIDTHS(X, 7) WIDTHS(X, 8)

#include "kernels/microkernels.inc"

/* The rest is called only where the CPU has the dot-product instructions. */
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("dotprod"))), apply_to = function)
#elif !defined(__ARM_FEATURE_DOTPROD)
#pragma GCC target("arch=armv8.2-a+dotprod")
#endif

/* For tiles only, where all the lanes of `a` are equal. */
VECTOR_FUNCTION vu mad_quads_dot(vu a, vu b, vu c) {
  __asm__("sdot %0.4s, %1.16b, %2.4b[0]" : "+w"(c) : "w"(b), "w"(((vf)a)[0]));
  return c;
}

#define NAME dot_quads
#define MAD mad_quads_dot
#include "kernels/tiles.inc"

#if defined(__clang__)
#pragma clang attribute pop
#endif

const tope_microkernels tope_microkernels_neon_dot = {
    COMMON_MICROKERNELS, .tiles = {&floats, &doubles, &pairs, &dot_quads}, .depthwise = depthwise,
    .has_vnni = true};
