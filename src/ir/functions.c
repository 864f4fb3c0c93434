/* Traces each large elementwise node back to one source, and adds up its cost on the way. */
#include "ir/functions.h"

enum {
  SMALLEST_BYTES = 1 << 17, /* Less stays in the cache. */
  MOST_COST = 2 * TOPE_FUNCTION_COST + 12
};

static int cost_of(const tope_node *node) {
  switch (node->op) {
    case TOPE_OP_NEG:
    case TOPE_OP_ABS:
    case TOPE_OP_ADD:
    case TOPE_OP_SUB:
    case TOPE_OP_MUL:
    case TOPE_OP_MAX:
    case TOPE_OP_MIN: return 1;
    case TOPE_OP_DIV:
    case TOPE_OP_EXP:
    case TOPE_OP_TANH:
    case TOPE_OP_ERF:
    case TOPE_OP_ERFC: return TOPE_FUNCTION_COST;
    default: return MOST_COST + 1;
  }
}

static tope_function_of classify(const tope_nodes *users, const tope_function_of *known,
                                 const tope_node *node) {
  const tope_function_of none = {node, 0};
  tope_function_of found = {NULL, cost_of(node)};
  if (node->type.dtype != TOPE_F32 || tope_type_bytes(&node->type) < SMALLEST_BYTES) return none;
  for (int i = 0; i < node->operand_count && found.cost <= MOST_COST; i++) {
    tope_scalar constant;
    const tope_function_of *operand = &known[node->operands[i]->id];
    if (tope_is_splat(node->operands[i], &constant)) continue;
    if (found.source && found.source != operand->source) return none;
    found.source = operand->source;
    found.cost += operand->cost;
  }
  /* A source is where the paths part: what comes before that is computed once. */
  return found.source && found.cost <= MOST_COST && users[found.source->id].count > 1 ? found
                                                                                      : none;
}

tope_function_of *tope_find_functions(tope_arena *arena, const tope_graph *graph,
                                      const tope_nodes *users) {
  tope_function_of *known = TOPE_NEW(arena, tope_function_of, graph->nodes.count);
  for (int id = 0; id < graph->nodes.count; id++)
    known[id] = classify(users, known, graph->nodes.at[id]);
  return known;
}
