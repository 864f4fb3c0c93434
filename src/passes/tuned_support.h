/* Which ops the tuned kernels can run. The passes aim for those, and the plan then chooses them. */
#ifndef TOPE_PASSES_TUNED_SUPPORT_H
#define TOPE_PASSES_TUNED_SUPPORT_H

#include "ir/graph.h"

/* Whether the dataflow shows that every element of an integer node lies within these bounds. */
bool tope_lies_within(const tope_node *node, int64_t lowest, int64_t highest);
/* Whether a product of these, of one type, has a tuned kernel: f32, f64, or i32 that fit in i16. */
bool tope_can_multiply(const tope_node *x, const tope_node *y);
/* Whether each of several groups has one input channel and one output. */
bool tope_is_depthwise(const tope_node *conv);
bool tope_has_tuned_kernel(const tope_node *node);
/* If the node adds or subtracts one integer everywhere: what it takes that from. */
const tope_node *tope_minuend(const tope_node *node, int64_t *subtracted);

#endif
