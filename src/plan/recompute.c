/* An activation and its gradient need several functions of one large tensor, far apart in time.
 * Computing those again from that tensor is quicker than a round trip to memory for each. */
#include "plan/fusion.h"

enum {
  SMALLEST_BYTES = 1 << 17, /* Less stays in the cache. */
  /* Costs, in simple ops. */
  FUNCTION = 12,
  MOST_COST = 2 * FUNCTION + 12
};

/* A node as a function of one other tensor, its source, and of constants. */
typedef struct {
  const tope_node *source; /* The node itself if there is none. */
  int cost;
  int escapes; /* Of a source: how many of its functions, itself included, others read. */
} function;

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
    case TOPE_OP_ERFC: return FUNCTION;
    default: return MOST_COST + 1;
  }
}

static function function_of(const tope_fusion *f, const function *known, const tope_node *node) {
  const function none = {node, 0, 0};
  function found = {NULL, cost_of(node), 0};
  if (node->type.dtype != TOPE_F32 || tope_type_bytes(&node->type) < SMALLEST_BYTES) return none;
  for (int i = 0; i < node->operand_count && found.cost <= MOST_COST; i++) {
    tope_scalar constant;
    const function *operand = &known[node->operands[i]->id];
    if (tope_is_splat(node->operands[i], &constant)) continue;
    if (found.source && found.source != operand->source) return none;
    found.source = operand->source;
    found.cost += operand->cost;
  }
  /* A source is where the paths part: what comes before that is computed once. */
  return found.source && found.cost <= MOST_COST && f->users[found.source->id].count > 1 ? found
                                                                                         : none;
}

void tope_choose_recomputed(tope_fusion *f) {
  const tope_nodes nodes = f->graph->nodes;
  function *known = TOPE_NEW(f->arena, function, nodes.count);
  for (int id = 0; id < nodes.count; id++) known[id] = function_of(f, known, nodes.at[id]);
  for (int id = 0; id < nodes.count; id++) {
    bool escapes = false;
    for (int i = 0; i < f->users[id].count; i++)
      escapes |= known[f->users[id].at[i]->id].source != known[id].source;
    known[known[id].source->id].escapes += escapes;
  }
  for (int id = 0; id < nodes.count; id++)
    f->nodes[id].is_recomputed = known[id].cost && known[known[id].source->id].escapes > 1;
}
