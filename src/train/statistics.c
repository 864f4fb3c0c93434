/* An export does not say which weights are a batch norm's running statistics. Training them does no
 * good, and a variance that turns negative gives NaN, so they are told by how they are read. */
#include "train/trainer.h"

typedef struct {
  tope_map *names;
  tope_map sizes; /* Of the variances. */
} search;

static const tope_node *source_of(const tope_node *x) {
  for (x = tope_skip_views(x); x->op == TOPE_OP_CONVERT;) x = tope_skip_views(x->operands[0]);
  return x;
}

static bool is_named(const tope_node *x) {
  return x->op == TOPE_OP_WEIGHT || x->op == TOPE_OP_STATE;
}

/* The root of a weight plus a scalar. */
static void note_variance(void *state, const tope_node *node) {
  search *s = state;
  if (node->op != TOPE_OP_SQRT && node->op != TOPE_OP_RSQRT) return;
  const tope_node *sum = source_of(node->operands[0]);
  for (int side = 0; side < 2 && sum->op == TOPE_OP_ADD; side++) {
    const tope_node *weight = source_of(sum->operands[side]);
    int64_t size = tope_node_count(weight);
    if (!is_named(weight) || tope_node_count(source_of(sum->operands[1 - side])) != 1) continue;
    tope_map_set_name(s->names, weight->attrs.text, weight);
    tope_map_set(&s->sizes, &size, sizeof size, weight);
  }
}

/* A weight that is subtracted, and has the size of a variance. */
static void note_mean(void *state, const tope_node *node) {
  search *s = state;
  if (node->op != TOPE_OP_SUB) return;
  const tope_node *weight = source_of(node->operands[1]);
  int64_t size = tope_node_count(weight);
  if (is_named(weight) && tope_map_get(&s->sizes, &size, sizeof size))
    tope_map_set_name(s->names, weight->attrs.text, weight);
}

tope_map tope_find_statistics(tope_arena *arena, const tope_graph *graph) {
  tope_map names = {.arena = arena};
  search s = {&names, {.arena = arena}};
  tope_visit_nodes(graph, note_variance, &s);
  tope_visit_nodes(graph, note_mean, &s);
  return names;
}
