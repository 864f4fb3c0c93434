/* Runs a graph node by node, freeing each value after its last use. */
#include "eval/eval.h"

#include <string.h>

#include "eval/frame.h"

bool tope_is_simple(const tope_node *node) {
  bool is_named = node->op == TOPE_OP_ARGUMENT || node->op == TOPE_OP_WEIGHT ||
                  node->op == TOPE_OP_STATE || node->op == TOPE_OP_RESULT;
  bool is_complex = tope_dtype_kind(node->type.dtype) == TOPE_KIND_COMPLEX;
  for (int i = 0; i < node->operand_count; i++)
    is_complex |= tope_dtype_kind(node->operands[i]->type.dtype) == TOPE_KIND_COMPLEX;
  bool only_moves = tope_is_view(node) || node->op == TOPE_OP_REINTERPRET ||
                    node->op == TOPE_OP_CONSTANT || node->op == TOPE_OP_BARRIER;
  return !is_named && !node->attrs.region_count && node->op != TOPE_OP_CALL &&
         !tope_result_count(node) && !tope_has_effect(node) && (!is_complex || only_moves);
}

void tope_evaluate_node(tope_arena *scratch, const tope_node *node, const void *const *operands,
                        void *result) {
  size_t bytes = tope_type_bytes(&node->type);
  if (bytes == 0) return;
  switch (node->op) {
    case TOPE_OP_CONSTANT: memcpy(result, node->attrs.data, bytes); break;
    case TOPE_OP_RESHAPE:
    case TOPE_OP_REINTERPRET:
    case TOPE_OP_BARRIER: memcpy(result, operands[0], bytes); break;
    case TOPE_OP_IOTA: tope_eval_iota(node, result); break;
    case TOPE_OP_TRANSPOSE:
    case TOPE_OP_BROADCAST:
    case TOPE_OP_WINDOWS:
    case TOPE_OP_SLICE: tope_eval_view(node, operands[0], result); break;
    case TOPE_OP_INSERT: tope_eval_insert(node, operands, result); break;
    case TOPE_OP_CONCAT: tope_eval_concat(node, operands, result); break;
    case TOPE_OP_GATHER: tope_eval_gather(node, operands, result); break;
    case TOPE_OP_REDUCE: tope_eval_reduce(scratch, node, operands[0], result); break;
    case TOPE_OP_DOT: tope_eval_dot(scratch, node, operands, result); break;
    case TOPE_OP_CONV: tope_eval_conv(scratch, node, operands, result); break;
    case TOPE_OP_ATTENTION: tope_eval_attention(scratch, node, operands, result); break;
    default: tope_eval_elementwise(node, operands, result); break;
  }
}

typedef struct {
  const void *data;
  void **results; /* Of an op with several. */
  tope_arena *owner;
  int last_use;
} slot;

struct tope_frame {
  tope_arena *arena;
  const tope_graph *graph;
  const tope_environment *environment;
  const bool *live;
  slot *slots;
  const void **operands;
  bool keeps_memory;
};

tope_frame *tope_start_frame(tope_arena *arena, const tope_graph *graph,
                             const tope_environment *environment, bool repeats) {
  tope_frame *f = TOPE_NEW(arena, tope_frame, 1);
  *f = (tope_frame){arena,
                    graph,
                    environment,
                    tope_find_live(arena, graph),
                    TOPE_NEW(arena, slot, graph->nodes.count),
                    NULL,
                    repeats};
  int most_operands = 0;
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    if (!f->live[id]) continue;
    for (int i = 0; i < node->operand_count; i++) f->slots[node->operands[i]->id].last_use = id;
    most_operands = (int)tope_max(most_operands, node->operand_count);
  }
  for (int i = 0; i < graph->results.count; i++) f->slots[graph->results.at[i]->id].last_use = -1;
  f->operands = TOPE_NEW(arena, const void *, most_operands);
  return f;
}

static void allocate(tope_frame *f, const tope_node *node, slot *s) {
  int count = (int)tope_max(tope_result_count(node), 1);
  s->owner = tope_arena_child(f->arena);
  s->results = TOPE_NEW(s->owner, void *, count);
  for (int i = 0; i < count; i++) {
    s->results[i] = tope_alloc(s->owner, 1, tope_result_bytes(node, i));
  }
  s->data = s->results[0];
}

static tope_status compute(tope_frame *f, const tope_node *node, slot *s, tope_error *err) {
  if (!s->owner) allocate(f, node, s);
  if (tope_is_elementwise(node)) { /* The common case in a region, and it needs no scratch. */
    tope_evaluate_node(NULL, node, f->operands, s->results[0]);
    return TOPE_OK;
  }
  tope_arena *scratch = tope_arena_child(f->arena);
  if (node->attrs.region_count || node->op == TOPE_OP_CALL) {
    TOPE_TRY(tope_eval_compound(scratch, f->environment, node, f->operands, s->results, err));
  } else if (node->op == TOPE_OP_ATTENTION_GRADIENT) {
    tope_eval_attention_gradient(scratch, node, f->operands, s->results);
  } else if (node->op == TOPE_OP_RESULT) {
    memcpy(s->results[0], f->slots[node->operands[0]->id].results[node->attrs.number],
           tope_type_bytes(&node->type));
  } else {
    tope_evaluate_node(scratch, node, f->operands, s->results[0]);
  }
  tope_arena_free(scratch);
  return TOPE_OK;
}

static tope_status run_node(tope_frame *f, const tope_node *node, const void *const *arguments,
                            tope_error *err) {
  slot *s = &f->slots[node->id];
  for (int i = 0; i < node->operand_count; i++)
    f->operands[i] = f->slots[node->operands[i]->id].data;
  switch (node->op) {
    case TOPE_OP_ARGUMENT: s->data = arguments[node->attrs.number]; return TOPE_OK;
    case TOPE_OP_CONSTANT: s->data = node->attrs.data; return TOPE_OK;
    case TOPE_OP_WEIGHT:
      s->data = tope_find_weight(f->environment->weights, node->attrs.text)->data;
      return TOPE_OK;
    case TOPE_OP_STATE:
    case TOPE_OP_UPDATE:
      return tope_fail_at(err, TOPE_INVALID, node->loc, "a global must be passed as an argument");
    case TOPE_OP_ASSERT:
      if (tope_load(TOPE_BOOL, f->operands[0], 0).u) return TOPE_OK;
      return tope_fail_at(err, node->attrs.number ? TOPE_MISMATCH : TOPE_ASSERTION, node->loc, "%s",
                          node->attrs.text);
    default: return compute(f, node, s, err);
  }
}

tope_status tope_run_frame(tope_frame *f, const void *const *arguments, void *const *results,
                           tope_error *err) {
  for (int id = 0; id < f->graph->nodes.count; id++) {
    const tope_node *node = f->graph->nodes.at[id];
    if (!f->live[id]) continue;
    TOPE_TRY(run_node(f, node, arguments, err));
    for (int i = 0; i < node->operand_count && !f->keeps_memory; i++) {
      slot *read = &f->slots[node->operands[i]->id];
      if (read->last_use != id) continue;
      tope_arena_free(read->owner);
      read->owner = NULL;
    }
  }
  for (int i = 0; i < f->graph->results.count; i++) {
    const tope_node *node = f->graph->results.at[i];
    size_t bytes = tope_type_bytes(&node->type);
    if (bytes) memcpy(results[i], f->slots[node->id].data, bytes);
  }
  return TOPE_OK;
}

tope_status tope_evaluate_in(tope_arena *arena, const tope_graph *graph,
                             const tope_environment *environment, const void *const *arguments,
                             void *const *results, tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  tope_status status =
      tope_run_frame(tope_start_frame(scratch, graph, environment, false), arguments, results, err);
  tope_arena_free(scratch);
  return status;
}

tope_status tope_evaluate(tope_arena *arena, const tope_graph *graph, const tope_weights *weights,
                          const void *const *arguments, void *const *results, tope_error *err) {
  return tope_evaluate_in(arena, graph, &(tope_environment){.weights = weights}, arguments, results,
                          err);
}
