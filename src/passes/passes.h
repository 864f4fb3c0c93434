/* Passes map a graph to a new one that computes the same, and leave their input untouched. */
#ifndef TOPE_PASSES_PASSES_H
#define TOPE_PASSES_PASSES_H

#include "ir/build.h"

typedef tope_status tope_pass(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                              tope_error *err);

/* Drops what no result or effect depends on. Arguments stay. */
tope_pass tope_prune;
/* Turns complex values into pairs of floats. They stay complex only as arguments, results,
 * constants, weights and globals, and around calls. Every device needs this. */
tope_pass tope_split_complex;
/* Computes the narrow floats and integers in a wider type, rounding after each op. */
tope_pass tope_widen_narrow_types;
/* Readies convolution networks for the tuned kernels. Expects a simplified graph, and leaves no
 * `conv` that the planner cannot run. */
tope_pass tope_lay_out_convolutions;
/* For a GPU, which has no kernel for it. */
tope_pass tope_spell_out_attention_gradient;
/* Drops the states of loops that nothing reads, and moves what is the same in every round out. */
tope_pass tope_tidy_loops;
/* Moves slices towards their producers. Expects a pruned graph. */
tope_pass tope_shrink_to_what_is_read;
/* Leaves out the work on a gradient that is padded with zeros, even where those would meet an
 * infinity. So it is for training alone. */
tope_pass tope_skip_zero_gradients;
/* Computes an activation's slope beside it. That rounds differently, so it too is for training
 * alone. Expects a pruned graph. */
tope_pass tope_keep_slopes;
/* Swaps the operands of a product that is only read transposed. Expects a pruned graph. */
tope_pass tope_turn_products;
/* Splits the depth of a product that has a small result, unless weights are on its right. */
tope_pass tope_split_deep_products;
/* Makes one product of those that multiply the same matrix by weights. Expects a pruned graph. */
tope_pass tope_join_products;
/* Splits long sums of f32 into blocks. */
tope_pass tope_split_long_sums;
/* Sums the columns of a large f32 matrix a band of rows at a time. */
tope_pass tope_sum_in_bands;
/* For a GPU: the same for long scans by a combiner, and for long associative folds. */
tope_pass tope_split_long_folds;
/* Folds constants, and puts views, broadcasts and products in canonical form. */
tope_pass tope_simplify;
/* Replaces softmax between two matrix products by `attention`. Expects a simplified graph. */
tope_pass tope_raise_attention;
/* Replaces the products that end attention's gradient by `attention_gradient`, after which the
 * forward pass is alone in reading the weights. Expects a simplified graph. */
tope_pass tope_raise_attention_gradient;

typedef struct {
  bool no_fuse;
  /* Optional. Sees the graph after each pass. */
  tope_status (*observe)(void *state, const char *pass, const tope_graph *graph, tope_error *err);
  void *state;
  bool is_for_gpu, is_for_training;
  bool is_generic; /* The kernels should serve other sizes too. */
} tope_pipeline;

/* Runs the passes in their order, verifying the graph after each. */
tope_status tope_optimize(tope_arena *arena, const tope_pipeline *pipeline, const tope_graph *in,
                          const tope_graph **out, tope_error *err);

/* Makes a function pure: each global becomes one more argument and one more result, in the order of
 * `globals`. Runs before any other pass. */
tope_status tope_expose_globals(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                                tope_names *globals, tope_error *err);

/* ---- rewrite.c: for writing passes ---- */

/* The new value for an old node, or NULL to copy it. mapped[id] is each earlier node's. */
typedef tope_value tope_rewrite_rule(tope_builder *b, const tope_node *node,
                                     const tope_value *mapped);

/* Builds the live nodes of `in` again in `b`. `rule` may be NULL. The regions of a node that
 * the rule leaves alone are rewritten in the same way, with the same b->simplify and b->state. */
tope_status tope_rewrite(tope_builder *b, const tope_graph *in, tope_rewrite_rule *rule);
/* The same into a new graph, which is all that most passes do. The rule finds `state` in b->state.
 */
tope_status tope_apply_rule(tope_arena *arena, const tope_graph *in, tope_rewrite_rule *rule,
                            void *state, const tope_graph **out, tope_error *err);
/* Looks in regions too. A pass that finds nothing to do returns its input, and so saves a walk. */
bool tope_has_node(const tope_graph *graph, bool (*is_wanted)(const tope_node *node));
/* How often each f32 value is an operand. The map has its own arena, which the caller may free. */
tope_map tope_count_reads(tope_arena *arena, const tope_graph *graph);
/* Whether a value has other readers too, for a rule whose state is that map. */
bool tope_is_shared(const tope_builder *b, const tope_node *node, int own_reads);

/* The parts of tope_simplify. Each returns a simpler value for the node, or NULL. */
tope_value tope_fold_constants(tope_builder *b, const tope_node *node);
tope_value tope_simplify_view(tope_builder *b, const tope_node *node);
tope_value tope_gather_as_view(tope_builder *b, const tope_node *gather);

#endif
