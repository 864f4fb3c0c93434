/* Seeded random graphs whose results do not depend on how they are computed.
 *
 * Only exact or correctly rounded ops feed others. Sums and products of many floats are taken over
 * small whole numbers, so their order cannot matter. Any other function ends a graph. */
#ifndef TOPE_TESTS_GRAPHS_GENERATOR_H
#define TOPE_TESTS_GRAPHS_GENERATOR_H

#include "ir/compose.h"

typedef struct {
  const tope_graph *graph;
  tope_tensor *inputs;
} graph_case;

graph_case random_graph(tope_arena *arena, uint64_t seed);

/* Where such a float would be NaN it is a zero, whose sign is not specified. */
bool lacks_nan(tope_dtype dtype);

/* ---- For the generator's own files ---- */

typedef struct {
  tope_builder *b;
  uint64_t *seed;
  tope_nodes values; /* What later ops may read. */
  TOPE_LIST(tope_tensor) inputs;
  int64_t most_elements;
  tope_dtype usual_dtype;
  bool is_in_region;
} generator;

/* values.c */
int64_t between(generator *g, int64_t lowest, int64_t highest);
bool one_in(generator *g, int count);
tope_dtype random_dtype(generator *g);
int64_t random_size(generator *g);
tope_type random_type(generator *g, tope_dtype dtype, int rank);
/* An input, a constant, an iota or a splat. */
tope_value new_leaf(generator *g, const tope_type *type);
/* Of that very type, and made from an earlier value where one suits. */
tope_value value_like(generator *g, const tope_type *type);

/* Each builds on x, and may give NULL or fail where x does not suit it. */
typedef tope_value op_maker(generator *g, tope_value x);
/* elementwise.c */
op_maker exact_op, conversion, selection, inexact_op, without_nan;
/* Whole numbers of at most that size. */
tope_value small_whole(generator *g, tope_value x, int size);
/* shapes.c */
op_maker reshaping, transposition, broadcasting, slicing, padding, joining, gathering, updating;
/* loops.c */
op_maker reduction, pooling, product, convolution, folding, scattering, sorting, looping, branching;

#endif
