/* Reverse-mode differentiation. A graph is first copied into a builder, which gives a trace; the
 * trace is then walked backwards, and each op's rule adds its gradient to the same builder.
 *
 * The gradient of a complex value is that of its real part, plus i times that of the other. */
#ifndef TOPE_GRAD_GRAD_H
#define TOPE_GRAD_GRAD_H

#include "ir/build.h"

typedef struct {
  tope_builder *b;
  const tope_graph *graph;
  tope_value *values; /* By node of the graph. */
  tope_value *results;
  struct tope_recorded_loop **loops; /* By node; NULL for all others. Such a loop has no value. */
  /* Optional. Told of each argument's gradient, or NULL if it has none, as soon as that is complete
   * and nothing more will read the argument. */
  void (*on_gradient)(void *state, int argument, tope_value gradient);
  void *state;
} tope_trace;

/* Copies the graph into `b`, on the given arguments. Failure sticks in the builder. */
tope_trace tope_trace_graph(tope_builder *b, const tope_graph *graph, const tope_value *arguments);

/* The same, where the gradient for the `wanted` arguments will follow: loops then record what that
 * needs as they go. */
tope_trace tope_trace_for_gradient(tope_builder *b, const tope_graph *graph,
                                   const tope_value *arguments, const bool *wanted);

/* Given a gradient for each result, adds to gradients[i] that of each argument i that is `wanted`.
 * The trace must be for those. In both lists NULL stands for zeros. An op on the way that has no
 * derivative is a failure. */
void tope_pull_back(const tope_trace *trace, const bool *wanted, const tope_value *of_results,
                    tope_value *gradients);

/* Puts a graph without globals in the form that the rules expect. With `fuse`, attention is raised
 * first, so that its scores need not be kept for the gradient. */
tope_status tope_prepare_for_gradient(tope_arena *arena, const tope_graph *in, bool fuse,
                                      const tope_graph **out, tope_error *err);

/* Refuses a value that is not one float. */
tope_status tope_check_loss(const tope_node *loss, const tope_graph *function, tope_error *err);

/* ---- weights.c ---- */

/* The `weight` nodes of a graph and its regions, one for each name, in the order of their use. */
tope_nodes tope_find_weight_nodes(tope_arena *arena, const tope_graph *graph);
/* The graph with those weights as further arguments. */
tope_status tope_lift_weights(tope_arena *arena, const tope_graph *in, tope_nodes weights,
                              const tope_graph **out, tope_error *err);

#endif
