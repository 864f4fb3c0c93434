/* The microkernels, written once over vectors. An instruction set's file defines TOPE_LANES, the
 * tile's size in TILE_ROWS and TILE_VECTORS, the list FOR_EACH_TILE of every size up to that, the
 * name MICROKERNELS and perhaps VNNI_ENCODING, and is compiled with that set enabled. */
#include "kernels/vectors.inc"
/* These build on it. */
#include "kernels/activations.inc"
#include "kernels/convert.inc"
#include "kernels/finish.inc"
#include "kernels/narrow.inc"
#include "kernels/softmax.inc"
#include "kernels/tile_cursor.inc"
#include "kernels/transpose.inc"
#include "kernels/winograd.inc"
/* And this on those. */
#include "kernels/depthwise.inc"
#include "kernels/pack.inc"
#include "kernels/sparse.inc"

#define WORD float
#define VECTOR vf
#define FINISHES
#define NAME floats
#define MAD mad_floats
#define INNER_PRODUCTS
#include "kernels/tiles.inc"
#define NAME indirect
#define MAD mad_floats
#define INDIRECT
#include "kernels/tiles.inc"
#undef FINISHES
#undef WORD
#undef VECTOR

#define WORD double
#define VECTOR vd
#define NAME doubles
#define MAD mad_doubles
#define INNER_PRODUCTS
#include "kernels/tiles.inc"
#undef WORD
#undef VECTOR

#define WORD uint32_t
#define VECTOR vu
#define NAME pairs
#define MAD mad_pairs
#include "kernels/tiles.inc"
#define NAME quads
#define MAD mad_quads
#define SELDOM_USED /* Only by a module that was made for VNNI, on a CPU without it. */
#include "kernels/tiles.inc"

#ifndef NARROWER
#define NARROWER (TOPE_LANES > 4 ? &tope_microkernels_portable : NULL)
#endif

#define COMMON_MICROKERNELS                                                                       \
  .lanes = TOPE_LANES, .indirect = &indirect,                                                     \
  .inner_products = {floats_inner_products, doubles_inner_products}, .converter = converter,      \
  .narrower = NARROWER, .finish = finish_block, .widen = widen_panel,                             \
  .row_by_narrow_panels = row_by_narrow_panels, .transpose = TRANSPOSE, .weigh_row = weigh_row,   \
  .winograd_input = winograd_input, .winograd_output = winograd_output, .softmax = softmax_block, \
  .normalise = normalise, .pack = pack_panels, .softmax_gradient = softmax_gradient,              \
  .sparse = &sparse, .are_finite = are_finite, .has_signed_quads = SIGNED_QUADS

const tope_microkernels MICROKERNELS = {
    COMMON_MICROKERNELS, .tiles = {&floats, &doubles, &pairs, &quads}, .depthwise = depthwise};

#ifdef VNNI_ENCODING
#define NAME vnni_pairs
#define MAD mad_pairs_vnni
#include "kernels/tiles.inc"
#define NAME vnni_quads
#define MAD mad_quads_vnni
#include "kernels/tiles.inc"

const tope_microkernels JOIN(MICROKERNELS, _vnni) = {
    COMMON_MICROKERNELS, .tiles = {&floats, &doubles, &vnni_pairs, &vnni_quads},
    .depthwise = depthwise_vnni, .has_vnni = true};
#endif
