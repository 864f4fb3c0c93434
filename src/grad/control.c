/* Derivatives of branches and counted loops. Both compute their body again on the way back; on the
 * way forward a loop records, round by round, those of its states that the gradient reads. */
#include "eval/rounds.h"
#include "grad/rules.h"

static tope_nodes make_branch(tope_builder *b, void *state, int which, tope_nodes none) {
  (void)none;
  const tope_backward *s = state;
  tope_value *gradients = TOPE_NEW(b->arena, tope_value, s->node->operand_count);
  tope_trace trace =
      tope_trace_for_gradient(b, s->node->attrs.regions[which], s->x + 1, s->wanted + 1);
  tope_pull_back(&trace, s->wanted + 1, s->gs, gradients + 1);
  tope_nodes results = {0};
  for (int i = 1; i < s->node->operand_count; i++) {
    if (s->wanted[i]) TOPE_PUSH(b->arena, results, or_zeros(b, gradients[i], &s->x[i]->type));
  }
  return results;
}

void tope_derive_case(const tope_backward *s) {
  tope_nodes gradients =
      tope_case(s->b, s->x[0], s->node->attrs.region_count, make_branch, (void *)s);
  for (int i = 1, at = 0; at < gradients.count; i++) {
    if (s->wanted[i]) tope_contribute(s, i, gradients.at[at++]);
  }
}

typedef struct tope_recorded_loop {
  const tope_value *x; /* The operands. */
  const tope_graph *body;
  int count; /* Of the body's arguments. */
  int64_t rounds;
  const bool *active;
  /* From the body's arguments and the active ones' gradients after a round, to those before. */
  const tope_graph *backward;
  bool *is_recorded;
  tope_value *tapes; /* By argument: [round, element]. */
  tope_value *last_states;
} loop;

static bool changes(const loop *l, int i) {
  return i < l->body->results.count && l->body->results.at[i] != l->body->arguments.at[i];
}

/* The gradient of an argument that never changes is a running sum. */
static tope_status build_backward(const tope_builder *outer, loop *l, tope_error *err) {
  tope_builder b = tope_start_graph(outer->arena, "backward", err);
  b.loc = outer->loc;
  tope_value *of_results = TOPE_NEW(b.arena, tope_value, l->count),
             *gradients = TOPE_NEW(b.arena, tope_value, l->count);
  for (int i = 0; i < l->count; i++) tope_argument(&b, &l->x[i]->type);
  for (int i = 0; i < l->count; i++) {
    if (l->active[i])
      (changes(l, i) ? of_results : gradients)[i] = tope_argument(&b, &l->x[i]->type);
  }
  tope_trace trace = tope_trace_for_gradient(&b, l->body, b.graph->arguments.at, l->active);
  tope_pull_back(&trace, l->active, of_results, gradients);
  for (int i = 0; i < l->count; i++) {
    if (l->active[i]) tope_add_result(&b, or_zeros(&b, gradients[i], &l->x[i]->type));
  }
  l->backward = b.graph;
  TOPE_TRY(b.status);
  const bool *live = tope_find_live(b.arena, b.graph);
  const tope_nodes *users = tope_find_users(b.arena, b.graph);
  for (int i = 0; i < l->count; i++) {
    int id = b.graph->arguments.at[i]->id;
    l->is_recorded[i] = changes(l, i) && live[id] && users[id].count && tope_node_count(l->x[i]);
  }
  return TOPE_OK;
}

static tope_type tape_row(const loop *l, int i) {
  return (tope_type){l->x[i]->type.dtype, 2, {1, tope_node_count(l->x[i])}};
}

static tope_value counter(tope_builder *b, int64_t value) {
  return tope_splat(b, &(tope_type){.dtype = TOPE_I64}, (tope_scalar){.i = value});
}

static tope_nodes only(tope_builder *b, tope_value value) {
  return (tope_nodes){tope_copy(b->arena, &value, sizeof(tope_value)), 1, 0};
}

/* The states are the round, those of the loop that change, and the tapes. */
static tope_nodes make_recording(tope_builder *b, void *state, int which, tope_nodes x) {
  const loop *l = state;
  if (which == TOPE_WHILE_TEST) return only(b, below_number(b, x.at[0], (double)l->rounds));
  tope_value *arguments = TOPE_NEW(b->arena, tope_value, l->count);
  for (int i = 0, at = 1; i < l->count; i++) arguments[i] = changes(l, i) ? x.at[at++] : l->x[i];
  tope_nodes next = {0}, tapes = {0};
  int first_tape = x.count;
  for (int i = 0; i < l->count; i++) first_tape -= l->is_recorded[i];
  for (int i = 0; i < l->count; i++) {
    if (!l->is_recorded[i]) continue;
    tope_type row = tape_row(l, i);
    tope_value starts[] = {x.at[0], counter(b, 0)}, tape = x.at[first_tape + tapes.count];
    TOPE_PUSH(b->arena, tapes,
              tope_dynamic_update(b, tape, tope_reshape(b, arguments[i], &row), starts));
  }
  tope_trace trace = tope_trace_graph(b, l->body, arguments);
  TOPE_PUSH(b->arena, next, plus_number(b, x.at[0], 1));
  for (int i = 0; i < l->count; i++) {
    if (changes(l, i)) TOPE_PUSH(b->arena, next, trace.results[i]);
  }
  for (int i = 0; i < tapes.count; i++) TOPE_PUSH(b->arena, next, tapes.at[i]);
  return next;
}

static void record(tope_builder *b, loop *l) {
  tope_nodes states = {0};
  TOPE_PUSH(b->arena, states, counter(b, 0));
  for (int i = 0; i < l->count; i++) {
    if (changes(l, i)) TOPE_PUSH(b->arena, states, l->x[i]);
  }
  int at = states.count;
  for (int i = 0; i < l->count; i++) {
    tope_type tape = tape_row(l, i);
    tape.dims[0] = l->rounds;
    if (l->is_recorded[i]) TOPE_PUSH(b->arena, states, zeros(b, &tape));
  }
  states = tope_while(b, states, make_recording, l);
  for (int i = 0, changed = 1; i < l->count && states.count; i++)
    l->last_states[i] = changes(l, i) ? states.at[changed++] : l->x[i];
  for (int i = 0; i < l->count && at < states.count; i++) {
    if (l->is_recorded[i]) l->tapes[i] = states.at[at++];
  }
}

static loop *describe_loop(tope_arena *arena, const tope_node *node, const tope_value *operands,
                           const bool *wanted) {
  const tope_graph *body = node->attrs.regions[0];
  const int count = body->arguments.count;
  loop *l = TOPE_NEW(arena, loop, 1);
  *l = (loop){operands,
              body,
              count,
              tope_count_rounds(arena, node, operands),
              tope_find_active_states(arena, body, wanted),
              .is_recorded = TOPE_NEW(arena, bool, count),
              .tapes = TOPE_NEW(arena, tope_value, count),
              .last_states = TOPE_NEW(arena, tope_value, count)};
  return l;
}

loop *tope_record_loop(tope_builder *b, const tope_node *node, const tope_value *operands,
                       const bool *wanted) {
  loop *l = describe_loop(b->arena, node, operands, wanted);
  if (l->rounds <= 0 || build_backward(b, l, &(tope_error){0}) != TOPE_OK) return NULL;
  record(b, l);
  return l;
}

tope_value tope_last_state(const loop *l, int index) { return l->last_states[index]; }

/* The states are the round, and the gradients of the active arguments. */
static tope_nodes make_unwinding(tope_builder *b, void *state, int which, tope_nodes x) {
  const loop *l = state;
  if (which == TOPE_WHILE_TEST) return only(b, above_number(b, x.at[0], -1));
  tope_nodes arguments = {0}, next = {0};
  for (int i = 0; i < l->count; i++) {
    tope_type row = tape_row(l, i);
    tope_value starts[] = {x.at[0], counter(b, 0)}, value = l->x[i];
    if (l->tapes[i])
      value = tope_reshape(b, tope_dynamic_slice(b, l->tapes[i], &row, starts), &value->type);
    TOPE_PUSH(b->arena, arguments, value);
  }
  for (int i = 1; i < x.count; i++) TOPE_PUSH(b->arena, arguments, x.at[i]);
  tope_trace trace = tope_trace_graph(b, l->backward, arguments.at);
  TOPE_PUSH(b->arena, next, minus_number(b, x.at[0], 1));
  for (int i = 1; i < x.count; i++) TOPE_PUSH(b->arena, next, trace.results[i - 1]);
  return next;
}

/* Says why the loop was not recorded, unless that is because it never runs. */
static void derive_unrecorded(const tope_backward *s) {
  loop *l = describe_loop(s->b->arena, s->node, s->x, s->wanted);
  if (l->rounds < 0) {
    tope_refuse_derivative(
        s, "the loop's number of rounds does not follow from constants, or is past 2^24");
  } else if (l->rounds > 0) {
    if (tope_build_adopt(s->b, build_backward(s->b, l, s->b->err)))
      tope_refuse_derivative(s, "the loop's rounds were not recorded");
  }
  for (int i = 0; l->rounds == 0 && i < l->body->results.count; i++)
    tope_contribute(s, i, s->gs[i]);
}

void tope_derive_while(const tope_backward *s) {
  tope_builder *b = s->b;
  const loop *l = s->loop;
  if (!l) {
    derive_unrecorded(s);
    return;
  }
  tope_nodes gradients = {0};
  TOPE_PUSH(b->arena, gradients, counter(b, l->rounds - 1));
  for (int i = 0; i < l->count; i++) {
    tope_value last = i < l->body->results.count ? s->gs[i] : NULL;
    if (l->active[i]) TOPE_PUSH(b->arena, gradients, or_zeros(b, last, &s->x[i]->type));
  }
  gradients = tope_while(b, gradients, make_unwinding, (void *)l);
  for (int i = 0, at = 1; i < l->count && at < gradients.count; i++) {
    if (l->active[i]) tope_contribute(s, i, gradients.at[at++]);
  }
}
