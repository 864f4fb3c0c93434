/* Convolutions are channels-last, so a network in another order arrives with transposes around each
 * of them. These are moved forwards until they meet and cancel. */
#include "passes/layout.h"

static bool is_convolution(const tope_node *node) { return node->op == TOPE_OP_CONV; }

static tope_value simplify_views(tope_builder *b, const tope_node *node) {
  return tope_is_view(node) ? tope_simplify_view(b, node) : NULL;
}

static tope_status apply(tope_arena *arena, tope_rewrite_rule *rule, void *state,
                         const tope_graph **graph, tope_error *err) {
  const tope_graph *in = *graph;
  tope_builder b = tope_start_graph(arena, in->name, err);
  b.simplify = simplify_views;
  b.state = state;
  *graph = b.graph;
  return tope_rewrite(&b, in, rule);
}

tope_status tope_lay_out_convolutions(tope_arena *arena, const tope_graph *in,
                                      const tope_graph **out, tope_error *err) {
  *out = in;
  if (tope_has_node(in, is_convolution)) {
    TOPE_TRY(apply(arena, tope_sink_transposes, NULL, out, err));
    TOPE_TRY(tope_prune(arena, *out, out, err));
    tope_map reads = tope_count_reads(arena, *out);
    TOPE_TRY(apply(arena, tope_fold_batch_norm, &reads, out, err));
    tope_arena_free(reads.arena);
  }
  return apply(arena, tope_shape_products, NULL, out, err);
}
