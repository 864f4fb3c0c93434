/* Weights as arguments, so that they can be differentiated and changed. */
#include "grad/grad.h"

typedef struct {
  tope_map names;
  tope_nodes nodes;
} census;

static void note_weight(void *state, const tope_node *node) {
  census *c = state;
  if (node->op != TOPE_OP_WEIGHT || tope_map_get_name(&c->names, node->attrs.text)) return;
  tope_map_set_name(&c->names, node->attrs.text, node);
  TOPE_PUSH(c->names.arena, c->nodes, node);
}

tope_nodes tope_find_weight_nodes(tope_arena *arena, const tope_graph *graph) {
  census c = {.names = {.arena = arena}};
  tope_visit_nodes(graph, note_weight, &c);
  return c.nodes;
}

/* A loop or a branch passes on, after its other operands, the lifted weights that it reads. A
 * region on single elements cannot take more arguments. */
static void lift_regions(tope_builder *b, const tope_map *lifted, const tope_node *node,
                         tope_attrs *attrs, tope_nodes *operands) {
  census c = {.names = {.arena = b->arena}};
  for (int i = 0; i < attrs->region_count; i++)
    tope_visit_nodes(attrs->regions[i], note_weight, &c);
  tope_nodes passed = {0};
  for (int i = 0; i < c.nodes.count; i++) {
    tope_value argument = tope_map_get_name(lifted, c.nodes.at[i]->attrs.text);
    if (!argument) continue;
    TOPE_PUSH(b->arena, passed, c.nodes.at[i]);
    TOPE_PUSH(b->arena, *operands, argument);
  }
  if (!passed.count) return;
  if (!tope_is_control(node)) {
    tope_build_fail(b, TOPE_UNSUPPORTED,
                    "its body reads the weight '%s', which cannot be trained there; choose the "
                    "weights to train, and leave that one out",
                    passed.at[0]->attrs.text);
  }
  const tope_graph **regions = TOPE_NEW(b->arena, const tope_graph *, attrs->region_count);
  for (int i = 0; i < attrs->region_count && b->status == TOPE_OK; i++)
    tope_build_adopt(b,
                     tope_lift_weights(b->arena, attrs->regions[i], passed, &regions[i], b->err));
  attrs->regions = regions;
}

tope_status tope_lift_weights(tope_arena *arena, const tope_graph *in, tope_nodes weights,
                              const tope_graph **out, tope_error *err) {
  tope_builder b = tope_start_graph(arena, in->name, err);
  b.graph->loc = b.loc = in->loc;
  tope_value *mapped = TOPE_NEW(arena, tope_value, in->nodes.count);
  tope_map lifted = {.arena = arena};
  for (int i = 0; i < in->arguments.count; i++)
    mapped[in->arguments.at[i]->id] = tope_argument(&b, &in->arguments.at[i]->type);
  for (int i = 0; i < weights.count; i++)
    tope_map_set_name(&lifted, weights.at[i]->attrs.text, tope_argument(&b, &weights.at[i]->type));
  for (int id = 0; id < in->nodes.count && b.status == TOPE_OK; id++) {
    const tope_node *node = in->nodes.at[id];
    if (node->op == TOPE_OP_WEIGHT) mapped[id] = tope_map_get_name(&lifted, node->attrs.text);
    if (mapped[id]) continue;
    b.loc = node->loc;
    tope_nodes operands = {0};
    for (int i = 0; i < node->operand_count; i++)
      TOPE_PUSH(arena, operands, mapped[node->operands[i]->id]);
    tope_attrs attrs = node->attrs;
    if (attrs.region_count) lift_regions(&b, &lifted, node, &attrs, &operands);
    mapped[id] = tope_emit(&b, node->op, &node->type, operands.at, operands.count, &attrs);
  }
  for (int i = 0; i < in->results.count; i++) tope_add_result(&b, mapped[in->results.at[i]->id]);
  *out = b.graph;
  return b.status;
}
