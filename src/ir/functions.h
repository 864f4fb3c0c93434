/* The parts of an activation and of its gradient: large tensors that are each a cheap elementwise
 * function of one other tensor, their source, and of constants. */
#ifndef TOPE_IR_FUNCTIONS_H
#define TOPE_IR_FUNCTIONS_H

#include "ir/graph.h"

enum { TOPE_FUNCTION_COST = 12 }; /* Of an exponential or the like, in simple ops. */

typedef struct {
  const tope_node *source; /* The node itself if there is none. */
  int cost;                /* Then 0. */
} tope_function_of;

/* By node. `users` is from tope_find_users. */
tope_function_of *tope_find_functions(tope_arena *arena, const tope_graph *graph,
                                      const tope_nodes *users);

#endif
