/* The order of the passes, and the walk that they share. */
#include <string.h>

#include "passes/passes.h"

static const struct {
  const char *name;
  tope_pass *run;
  enum { ANYWHERE, ON_CPU, ON_GPU } place;
  bool fuses, only_trains;
} passes[] = {
    {"widen", tope_widen_narrow_types},
    {"simplify", tope_simplify},
    {"backward", tope_raise_attention_gradient, ON_CPU, .fuses = true},
    {"backward", tope_spell_out_attention_gradient, ON_GPU},
    {"attention", tope_raise_attention, .fuses = true},
    {"zeros", tope_skip_zero_gradients, .fuses = true, .only_trains = true},
    {"turn", tope_turn_products, .fuses = true},
    {"layout", tope_lay_out_convolutions},
    {"slices", tope_shrink_to_what_is_read},
    {"join", tope_join_products, ON_GPU, .fuses = true},
    {"loops", tope_tidy_loops},
    {"slopes", tope_keep_slopes, ON_CPU, .fuses = true, .only_trains = true},
    {"depths", tope_split_deep_products, ON_CPU},
    {"folds", tope_split_long_folds, ON_GPU},
    {"sums", tope_split_long_sums},
    {"tidy", tope_simplify},
};

static bool same_nodes(tope_nodes a, tope_nodes b) {
  return a.count == b.count &&
         (!a.count || memcmp(a.at, b.at, (size_t)a.count * sizeof(tope_value)) == 0);
}

tope_status tope_optimize(tope_arena *arena, const tope_pipeline *pipeline, const tope_graph *in,
                          const tope_graph **out, tope_error *err) {
  *out = in;
  for (int i = 0; i < TOPE_COUNT(passes); i++) {
    if (passes[i].fuses && pipeline->no_fuse) continue;
    if (passes[i].only_trains && !pipeline->is_for_training) continue;
    if (passes[i].place == (pipeline->is_for_gpu ? ON_CPU : ON_GPU)) continue;
    const tope_graph *before = *out;
    TOPE_TRY(passes[i].run(arena, before, out, err));
    if (i == 0 || !same_nodes((*out)->nodes, before->nodes) ||
        !same_nodes((*out)->results, before->results)) {
      TOPE_TRY(tope_prune(arena, *out, out, err));
      TOPE_TRY(tope_verify_graph(*out, err));
    }
    if (pipeline->observe) TOPE_TRY(pipeline->observe(pipeline->state, passes[i].name, *out, err));
  }
  return TOPE_OK;
}

static const tope_graph **rewrite_regions(tope_builder *b, const tope_node *node,
                                          tope_rewrite_rule *rule) {
  const tope_graph **regions = TOPE_NEW(b->arena, const tope_graph *, node->attrs.region_count);
  for (int i = 0; i < node->attrs.region_count && b->status == TOPE_OK; i++) {
    tope_builder inner = tope_start_graph(b->arena, "body", b->err);
    inner.simplify = b->simplify;
    inner.state = b->state;
    tope_build_adopt(b, tope_rewrite(&inner, node->attrs.regions[i], rule));
    regions[i] = inner.graph;
  }
  return regions;
}

tope_status tope_rewrite(tope_builder *b, const tope_graph *in, tope_rewrite_rule *rule) {
  tope_arena *scratch = tope_arena_child(b->arena);
  b->graph->loc = in->loc;
  /* The table of equal nodes is as large as the graph, and need not outlast the walk. */
  b->known = (tope_node_table){.arena = scratch};
  if (!b->captures && !b->graph->nodes.count) b->original = in;
  const bool *live = tope_find_live(scratch, in);
  tope_value *mapped = TOPE_NEW(scratch, tope_value, in->nodes.count);
  tope_nodes operands = {0};
  for (int i = 0; i < in->arguments.count; i++) {
    b->loc = in->arguments.at[i]->loc;
    mapped[in->arguments.at[i]->id] = tope_argument(b, &in->arguments.at[i]->type);
  }
  for (int id = 0; id < in->nodes.count && b->status == TOPE_OK; id++) {
    const tope_node *node = in->nodes.at[id];
    if (!live[id] || mapped[id]) continue;
    b->loc = node->loc;
    if (rule && (mapped[id] = rule(b, node, mapped))) continue;
    operands.count = 0;
    for (int i = 0; i < node->operand_count; i++)
      TOPE_PUSH(scratch, operands, mapped[node->operands[i]->id]);
    tope_attrs attrs = node->attrs;
    if (attrs.region_count) attrs.regions = rewrite_regions(b, node, rule);
    mapped[id] = tope_emit(b, node->op, &node->type, operands.at, node->operand_count, &attrs);
  }
  for (int i = 0; i < in->results.count; i++) tope_add_result(b, mapped[in->results.at[i]->id]);
  b->known = (tope_node_table){.arena = b->arena};
  b->original = NULL;
  tope_arena_free(scratch);
  return b->status;
}

tope_status tope_prune(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                       tope_error *err) {
  tope_builder b = tope_start_graph(arena, in->name, err);
  *out = b.graph;
  return tope_rewrite(&b, in, NULL);
}
