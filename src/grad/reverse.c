/* The walk from results back to arguments. */
#include "grad/rules.h"
#include "passes/passes.h"

static bool takes_gradient(const bool *active, const tope_node *node) {
  return active[node->id] && is_inexact(node) && tope_node_count(node) > 0;
}

static void copy_node(const tope_trace *trace, const tope_node *node, const bool *active) {
  tope_builder *b = trace->b;
  const bool records = node->op == TOPE_OP_WHILE && active && active[node->id];
  tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
  bool *wanted = records ? TOPE_NEW(b->arena, bool, node->operand_count) : NULL;
  for (int i = 0; i < node->operand_count; i++) {
    operands[i] = trace->values[node->operands[i]->id];
    if (records) wanted[i] = takes_gradient(active, node->operands[i]);
  }
  b->loc = node->loc;
  if (records && (trace->loops[node->id] = tope_record_loop(b, node, operands, wanted))) return;
  const struct tope_recorded_loop *loop =
      node->op == TOPE_OP_RESULT ? trace->loops[node->operands[0]->id] : NULL;
  trace->values[node->id] =
      loop ? tope_last_state(loop, (int)node->attrs.number) : tope_emit_like(b, node, operands);
}

tope_trace tope_trace_graph(tope_builder *b, const tope_graph *graph, const tope_value *arguments) {
  return tope_trace_for_gradient(b, graph, arguments, NULL);
}

tope_trace tope_trace_for_gradient(tope_builder *b, const tope_graph *graph,
                                   const tope_value *arguments, const bool *wanted) {
  tope_trace trace = {b, graph, TOPE_NEW(b->arena, tope_value, graph->nodes.count),
                      TOPE_NEW(b->arena, tope_value, graph->results.count),
                      TOPE_NEW(b->arena, struct tope_recorded_loop *, graph->nodes.count)};
  const bool *live = tope_find_live(b->arena, graph),
             *active = wanted ? tope_find_active(b->arena, graph, wanted) : NULL;
  const tope_loc *loc = b->loc;
  for (int id = 0; id < graph->nodes.count && b->status == TOPE_OK; id++) {
    const tope_node *node = graph->nodes.at[id];
    if (node->op == TOPE_OP_ARGUMENT) trace.values[id] = arguments[node->attrs.number];
    if (node->op != TOPE_OP_ARGUMENT && live[id]) copy_node(&trace, node, active);
  }
  b->loc = loc;
  for (int i = 0; i < graph->results.count; i++)
    trace.results[i] = trace.values[graph->results.at[i]->id];
  return trace;
}

/* The bits of an active float stay active as integers, so that a float that is put together from
 * them is refused, and not taken for a constant. */
static bool passes_activity(const tope_node *node, const tope_node *operand) {
  if (node->op == TOPE_OP_BITCAST || node->op == TOPE_OP_REINTERPRET) return true;
  if (node->op == TOPE_OP_RESULT) return is_inexact(node);
  if (tope_result_count(node)) return is_inexact(operand);
  return node->type.dtype != TOPE_BOOL && is_inexact(node) == is_inexact(operand);
}

bool *tope_find_active(tope_arena *arena, const tope_graph *graph, const bool *arguments) {
  bool *active = TOPE_NEW(arena, bool, graph->nodes.count);
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    active[id] = node->op == TOPE_OP_ARGUMENT && arguments[node->attrs.number];
    for (int i = 0; i < node->operand_count; i++)
      active[id] |= active[node->operands[i]->id] && passes_activity(node, node->operands[i]);
  }
  return active;
}

bool *tope_find_active_states(tope_arena *arena, const tope_graph *body, const bool *arguments) {
  bool *states = tope_copy(arena, arguments, (size_t)body->arguments.count * sizeof(bool));
  for (bool grew = true; grew;) {
    const bool *active = tope_find_active(arena, body, states);
    grew = false;
    for (int i = 0; i < body->results.count; i++) {
      const tope_node *next = body->results.at[i];
      if (!states[i] && active[next->id] && is_inexact(next)) grew = states[i] = true;
    }
  }
  return states;
}

static void add_to(tope_builder *b, tope_value *sum, tope_value gradient) {
  if (gradient) *sum = *sum ? plus(b, *sum, gradient) : gradient;
}

void tope_contribute(const tope_backward *s, int operand, tope_value gradient) {
  if (s->wanted[operand]) add_to(s->b, s->sums[operand], gradient);
}

void tope_refuse_derivative(const tope_backward *s, const char *reason) {
  tope_build_fail(s->b, TOPE_UNSUPPORTED,
                  "the loss depends on this op, which has no derivative: %s", reason);
}

static void derive_bits(const tope_backward *s) {
  if (is_inexact(s->node->operands[0]) &&
      tope_part_dtype(s->node->type.dtype) == tope_part_dtype(s->x[0]->type.dtype)) {
    tope_contribute(s, 0, tope_reinterpret(s->b, s->g, &s->x[0]->type));
  } else {
    tope_refuse_derivative(s, "it works on the bits of a float");
  }
}

static void derive_barrier(const tope_backward *s) { tope_contribute(s, 0, s->g); }

static tope_derivative *rule_for(const tope_node *node) {
#define AS_PART_RULES(rule, id, function) \
  [TOPE_OP_##id##_RE] = (rule), [TOPE_OP_##id##_IM] = (rule),
  static tope_derivative *const rules[TOPE_OP_COUNT] = {
      [TOPE_OP_BITCAST] = derive_bits,
      [TOPE_OP_REINTERPRET] = derive_bits,
      [TOPE_OP_BARRIER] = derive_barrier,
      [TOPE_OP_INSERT] = tope_derive_insert,
      [TOPE_OP_CONCAT] = tope_derive_concat,
      [TOPE_OP_GATHER] = tope_derive_gather,
      [TOPE_OP_SCATTER] = tope_derive_scatter,
      [TOPE_OP_REDUCE] = tope_derive_reduce,
      [TOPE_OP_FOLD] = tope_derive_fold,
      [TOPE_OP_SCAN] = tope_derive_fold,
      [TOPE_OP_WHILE] = tope_derive_while,
      [TOPE_OP_CASE] = tope_derive_case,
      [TOPE_OP_CALL] = tope_derive_call,
      [TOPE_OP_DOT] = tope_derive_dot,
      [TOPE_OP_CONV] = tope_derive_conv,
      [TOPE_OP_ATTENTION] = tope_derive_attention,
      TOPE_COMPLEX_FUNCTIONS(AS_PART_RULES, tope_derive_complex_function)};
  if (rules[node->op]) return rules[node->op];
  if (tope_is_view(node)) return tope_derive_view;
  return tope_is_elementwise(node) ? tope_derive_elementwise : NULL;
}

typedef struct {
  const tope_trace *trace;
  const bool *active;
  tope_value *sums;         /* By node. */
  tope_value **result_sums; /* By node that has several results, then by result. */
} walk;

static void pass_to_producer(const walk *w, const tope_node *result) {
  const tope_node *producer = result->operands[0];
  tope_builder *b = w->trace->b;
  if (!w->result_sums[producer->id])
    w->result_sums[producer->id] = TOPE_NEW(b->arena, tope_value, tope_result_count(producer));
  add_to(b, &w->result_sums[producer->id][result->attrs.number], w->sums[result->id]);
}

static void derive(const walk *w, const tope_node *node) {
  tope_builder *b = w->trace->b;
  tope_value *x = TOPE_NEW(b->arena, tope_value, node->operand_count),
             **sums = TOPE_NEW(b->arena, tope_value *, node->operand_count);
  bool *wanted = TOPE_NEW(b->arena, bool, node->operand_count);
  for (int i = 0; i < node->operand_count; i++) {
    const tope_node *operand = node->operands[i];
    x[i] = w->trace->values[operand->id];
    wanted[i] = takes_gradient(w->active, operand);
    sums[i] = &w->sums[operand->id];
  }
  tope_backward s = {b,
                     w->trace->graph,
                     node,
                     x,
                     wanted,
                     w->trace->values[node->id],
                     w->sums[node->id],
                     w->result_sums[node->id],
                     sums,
                     w->trace->loops[node->id]};
  b->loc = node->loc;
  tope_value share;
  const tope_node *input = tope_derive_composite(&s, &share);
  if (!input) input = tope_derive_normalization(&s, &share);
  if (input) {
    add_to(b, &w->sums[input->id], share);
  } else if (rule_for(node)) {
    rule_for(node)(&s);
  } else {
    tope_refuse_derivative(&s, "Tope has no rule for it");
  }
}

/* For each node, the arguments that it is the first to read. */
static tope_nodes *find_first_reads(tope_arena *arena, const tope_graph *graph) {
  const tope_nodes *users = tope_find_users(arena, graph);
  tope_nodes *reads = TOPE_NEW(arena, tope_nodes, graph->nodes.count);
  for (int i = 0; i < graph->arguments.count; i++) {
    const tope_node *argument = graph->arguments.at[i];
    const tope_node *first = users[argument->id].count ? users[argument->id].at[0] : argument;
    TOPE_PUSH(arena, reads[first->id], argument);
  }
  return reads;
}

void tope_pull_back(const tope_trace *trace, const bool *wanted, const tope_value *of_results,
                    tope_value *gradients) {
  tope_builder *b = trace->b;
  const tope_graph *graph = trace->graph;
  const tope_loc *loc = b->loc;
  walk w = {trace, tope_find_active(b->arena, graph, wanted),
            TOPE_NEW(b->arena, tope_value, graph->nodes.count),
            TOPE_NEW(b->arena, tope_value *, graph->nodes.count)};
  for (int i = 0; i < graph->arguments.count; i++)
    w.sums[graph->arguments.at[i]->id] = gradients[i];
  for (int i = 0; i < graph->results.count; i++)
    add_to(b, &w.sums[graph->results.at[i]->id], of_results[i]);
  const tope_nodes *first_reads = find_first_reads(b->arena, graph);
  for (int id = graph->nodes.count - 1; id >= 0 && b->status == TOPE_OK; id--) {
    const tope_node *node = graph->nodes.at[id];
    bool has_gradient = w.result_sums[id] || (w.sums[id] && tope_node_count(node) > 0);
    if (has_gradient && w.active[id] && node->op != TOPE_OP_ARGUMENT)
      (node->op == TOPE_OP_RESULT ? pass_to_producer : derive)(&w, node);
    for (int i = 0; i < first_reads[id].count && b->status == TOPE_OK; i++) {
      int argument = (int)first_reads[id].at[i]->attrs.number;
      if (!wanted[argument]) continue;
      gradients[argument] = w.sums[first_reads[id].at[i]->id];
      b->loc = loc;
      if (trace->on_gradient) trace->on_gradient(trace->state, argument, gradients[argument]);
    }
  }
  b->loc = loc;
}

void tope_derive_by_definition(const tope_backward *s, const bool *wanted,
                               tope_value (*define)(tope_builder *b, const tope_node *node,
                                                    const tope_value *operands)) {
  int count = s->node->operand_count;
  tope_builder inner = tope_start_graph(s->b->arena, "definition", s->b->err);
  inner.loc = s->b->loc;
  inner.status = s->b->status;
  for (int i = 0; i < count; i++) tope_argument(&inner, &s->x[i]->type);
  if (inner.status == TOPE_OK)
    tope_add_result(&inner, define(&inner, s->node, inner.graph->arguments.at));
  if (!tope_build_adopt(s->b, inner.status)) return;
  tope_trace trace = tope_trace_for_gradient(s->b, inner.graph, s->x, wanted);
  tope_value *gradients = TOPE_NEW(s->b->arena, tope_value, count);
  tope_pull_back(&trace, wanted, s->gs ? s->gs : &s->g, gradients);
  for (int i = 0; i < count; i++) tope_contribute(s, i, gradients[i]);
}

tope_status tope_prepare_for_gradient(tope_arena *arena, const tope_graph *in, bool fuse,
                                      const tope_graph **out, tope_error *err) {
  tope_pass *const passes[] = {tope_split_complex, tope_simplify,
                               fuse ? tope_raise_attention : NULL, tope_shrink_to_what_is_read,
                               tope_simplify};
  *out = in;
  for (int i = 0; i < TOPE_COUNT(passes); i++) {
    if (!passes[i]) continue;
    TOPE_TRY(passes[i](arena, *out, out, err));
    TOPE_TRY(tope_prune(arena, *out, out, err));
  }
  return TOPE_OK;
}

tope_status tope_check_loss(const tope_node *loss, const tope_graph *function, tope_error *err) {
  if (tope_is_float(loss->type.dtype) && tope_node_count(loss) == 1) return TOPE_OK;
  return tope_fail_at(err, TOPE_INVALID, loss->loc ? loss->loc : function->loc,
                      "expected the loss to be a float scalar, found %s",
                      TOPE_TYPE_TEXT(&loss->type));
}
