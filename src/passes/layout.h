/* The steps of tope_lay_out_convolutions, as rules for tope_rewrite. */
#ifndef TOPE_PASSES_LAYOUT_H
#define TOPE_PASSES_LAYOUT_H

#include "passes/passes.h"

/* Computes an op on transposed values in the order in which they lie, and transposes its result. */
tope_rewrite_rule tope_sink_transposes;
/* Turns the chain of per-channel ops after a convolution into one scale and one shift. Its state is
 * from tope_count_reads. */
tope_rewrite_rule tope_fold_batch_norm;
/* Puts convolutions and matrix-vector products in the forms that the tuned kernels take. */
tope_rewrite_rule tope_shape_products;
/* Its part for one `conv`. */
tope_rewrite_rule tope_shape_convolution;

#endif
