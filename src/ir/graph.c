/* Questions about nodes and graphs. */
#include "ir/graph.h"

bool tope_has_effect(const tope_node *node) {
  for (int i = 0; i < node->attrs.region_count; i++) {
    if (node->attrs.regions[i]->has_effect) return true;
  }
  return node->op == TOPE_OP_ASSERT || node->op == TOPE_OP_UPDATE ||
         (node->op == TOPE_OP_CALL && node->attrs.number);
}

int tope_result_count(const tope_node *node) {
  if (node->op == TOPE_OP_CALL) return node->attrs.type_count;
  if (node->op == TOPE_OP_ATTENTION_GRADIENT) return 3;
  return node->attrs.region_count && node->op != TOPE_OP_SORT
             ? node->attrs.regions[0]->results.count
             : 0;
}

tope_type tope_result_type(const tope_node *node, int index) {
  if (tope_result_count(node) == 0) return node->type;
  if (node->op == TOPE_OP_CALL) return node->attrs.types[index];
  if (node->op == TOPE_OP_ATTENTION_GRADIENT) return node->operands[index]->type;
  const tope_type *yielded = &node->attrs.regions[0]->results.at[index]->type;
  return tope_is_control(node) ? *yielded : tope_retype(&node->type, yielded->dtype);
}

void tope_visit_nodes(const tope_graph *graph, void (*visit)(void *, const tope_node *),
                      void *state) {
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    visit(state, node);
    for (int i = 0; i < node->attrs.region_count; i++)
      tope_visit_nodes(node->attrs.regions[i], visit, state);
  }
}

bool tope_graph_holds(const tope_graph *graph, const tope_node *node) {
  return node->id >= 0 && node->id < graph->nodes.count && graph->nodes.at[node->id] == node;
}

size_t tope_result_bytes(const tope_node *node, int index) {
  tope_type type = tope_result_type(node, index);
  return tope_type_bytes(&type);
}

bool tope_ints_contain(tope_ints list, int64_t value) {
  for (int i = 0; i < list.count; i++) {
    if (list.at[i] == value) return true;
  }
  return false;
}

const tope_node *tope_skip_reshapes(const tope_node *node) {
  while (node->op == TOPE_OP_RESHAPE) node = node->operands[0];
  return node;
}

const tope_node *tope_skip_views(const tope_node *node) {
  while (tope_is_view(node)) node = node->operands[0];
  return node;
}

bool tope_is_splat(const tope_node *node, tope_scalar *value) {
  node = tope_skip_views(node);
  if (node->op != TOPE_OP_CONSTANT || tope_node_count(node) != 1 ||
      tope_dtype_kind(node->type.dtype) == TOPE_KIND_COMPLEX)
    return false;
  *value = tope_load(node->type.dtype, node->attrs.data, 0);
  return true;
}

bool tope_is_splat_of(const tope_node *node, tope_scalar value) {
  tope_scalar found;
  return tope_is_splat(node, &found) && found.u == value.u;
}

bool *tope_find_live(tope_arena *arena, const tope_graph *graph) {
  bool *live = TOPE_NEW(arena, bool, graph->nodes.count);
  for (int i = 0; i < graph->results.count; i++) live[graph->results.at[i]->id] = true;
  for (int id = graph->nodes.count - 1; id >= 0; id--) {
    const tope_node *node = graph->nodes.at[id];
    live[id] |= tope_has_effect(node);
    for (int i = 0; live[id] && i < node->operand_count; i++) live[node->operands[i]->id] = true;
  }
  return live;
}

bool *tope_find_varying(tope_arena *arena, const tope_graph *graph) {
  bool *varies = TOPE_NEW(arena, bool, graph->nodes.count);
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    varies[id] = node->op == TOPE_OP_ARGUMENT;
    for (int i = 0; i < node->operand_count; i++) varies[id] |= varies[node->operands[i]->id];
  }
  return varies;
}

tope_nodes *tope_find_users(tope_arena *arena, const tope_graph *graph) {
  const bool *live = tope_find_live(arena, graph);
  tope_nodes *users = TOPE_NEW(arena, tope_nodes, graph->nodes.count);
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    for (int i = 0; live[id] && i < node->operand_count; i++) {
      TOPE_PUSH(arena, users[node->operands[i]->id], node);
    }
  }
  return users;
}
