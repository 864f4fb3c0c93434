/* The walk that the passes share. */
#include "passes/passes.h"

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

tope_status tope_apply_rule(tope_arena *arena, const tope_graph *in, tope_rewrite_rule *rule,
                            void *state, const tope_graph **out, tope_error *err) {
  tope_builder b = tope_start_graph(arena, in->name, err);
  b.state = state;
  *out = b.graph;
  return tope_rewrite(&b, in, rule);
}

tope_status tope_prune(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                       tope_error *err) {
  return tope_apply_rule(arena, in, NULL, NULL, out, err);
}

bool tope_has_node(const tope_graph *graph, bool (*is_wanted)(const tope_node *node)) {
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    if (is_wanted(node)) return true;
    for (int i = 0; i < node->attrs.region_count; i++) {
      if (tope_has_node(node->attrs.regions[i], is_wanted)) return true;
    }
  }
  return false;
}

static void count_reads(void *state, const tope_node *node) {
  tope_map *reads = state;
  for (int i = 0; i < node->operand_count; i++) {
    if (node->operands[i]->type.dtype != TOPE_F32) continue;
    int *count = (int *)tope_map_get(reads, &node->operands[i], sizeof(const tope_node *));
    if (!count)
      tope_map_set(reads, &node->operands[i], sizeof(const tope_node *),
                   count = TOPE_NEW(reads->arena, int, 1));
    ++*count;
  }
}

tope_map tope_count_reads(tope_arena *arena, const tope_graph *graph) {
  tope_map reads = {.arena = tope_arena_child(arena)};
  tope_visit_nodes(graph, count_reads, &reads);
  return reads;
}

bool tope_is_shared(const tope_builder *b, const tope_node *node, int own_reads) {
  const int *reads = tope_map_get(b->state, &node, sizeof(const tope_node *));
  return reads && *reads > own_reads;
}
