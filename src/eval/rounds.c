/* A loop's count: its condition and what feeds that are run alone, on constants. */
#include "eval/rounds.h"

#include <string.h>

#include "eval/eval.h"

enum { MOST_ROUNDS = 1 << 24, MAX_DEPTH = 16, LARGEST_COUNTER = 64 };

static bool can_evaluate(const tope_node *node) {
  return tope_is_simple(node) && tope_node_count(node) <= LARGEST_COUNTER;
}

/* NULL unless the value is made of constants. */
static void *known_value(tope_arena *arena, const tope_node *x, int depth) {
  if (depth > MAX_DEPTH || !can_evaluate(x)) return NULL;
  const void **operands = TOPE_NEW(arena, const void *, x->operand_count);
  for (int i = 0; i < x->operand_count; i++) {
    if (!(operands[i] = known_value(arena, x->operands[i], depth + 1))) return NULL;
  }
  void *result = tope_alloc(arena, 1, tope_type_bytes(&x->type));
  tope_evaluate_node(arena, x, operands, result);
  return result;
}

/* needed[id]: whether the condition depends on the node, in this round or a later one. */
static bool *find_needed(tope_arena *arena, const tope_graph *body) {
  bool *needed = TOPE_NEW(arena, bool, body->nodes.count);
  needed[body->results.at[0]->id] = true;
  for (bool grew = true; grew;) {
    for (int id = body->nodes.count - 1; id >= 0; id--) {
      const tope_node *node = body->nodes.at[id];
      for (int i = 0; needed[id] && i < node->operand_count; i++)
        needed[node->operands[i]->id] = true;
    }
    grew = false;
    for (int i = 0; i < body->results.count; i++) {
      bool *next = &needed[body->results.at[i]->id];
      if (needed[body->arguments.at[i]->id] && !*next) grew = *next = true;
    }
  }
  return needed;
}

/* values[id] holds each needed node's elements, and `spare` room for each needed state. */
static void run_round(tope_arena *arena, const tope_graph *body, tope_nodes steps, void **values,
                      void **spare) {
  tope_arena *scratch = tope_arena_child(arena);
  for (int at = 0; at < steps.count; at++) {
    const tope_node *node = steps.at[at];
    const void **operands = TOPE_NEW(scratch, const void *, node->operand_count);
    for (int i = 0; i < node->operand_count; i++) operands[i] = values[node->operands[i]->id];
    tope_evaluate_node(scratch, node, operands, values[node->id]);
  }
  tope_arena_free(scratch);
  for (int i = 0; i < body->results.count; i++) {
    const tope_node *next = body->results.at[i];
    if (spare[i]) memcpy(spare[i], values[next->id], tope_type_bytes(&next->type));
  }
  for (int i = 0; i < body->results.count; i++) {
    const tope_node *state = body->arguments.at[i];
    if (spare[i]) memcpy(values[state->id], spare[i], tope_type_bytes(&state->type));
  }
}

int64_t tope_count_rounds(tope_arena *arena, const tope_node *loop,
                          const tope_node *const *operands) {
  const tope_graph *body = loop->attrs.regions[0];
  bool *needed = find_needed(arena, body);
  needed[body->arguments.at[0]->id] = true;
  void **values = TOPE_NEW(arena, void *, body->nodes.count),
       **spare = TOPE_NEW(arena, void *, body->arguments.count);
  tope_nodes steps = {0};
  for (int id = 0; id < body->nodes.count; id++) {
    const tope_node *node = body->nodes.at[id];
    if (!needed[id]) continue;
    bool is_argument = node->op == TOPE_OP_ARGUMENT;
    if (is_argument ? !(values[id] = known_value(arena, operands[node->attrs.number], 0))
                    : !can_evaluate(node))
      return -1;
    void *room = tope_alloc(arena, 1, tope_type_bytes(&node->type));
    *(is_argument ? &spare[node->attrs.number] : &values[id]) = room;
    if (!is_argument) TOPE_PUSH(arena, steps, node);
  }
  const uint8_t *goes_on = values[body->arguments.at[0]->id];
  int64_t rounds = 0;
  for (; *goes_on && rounds < MOST_ROUNDS; rounds++) run_round(arena, body, steps, values, spare);
  return *goes_on ? -1 : rounds;
}
