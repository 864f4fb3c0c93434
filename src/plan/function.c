/* A function as its callers see it: its signature, its globals, and the slots that stand for them.
 */
#include "plan/scope.h"

tope_function *tope_add_declaration(tope_module *module, const char *name, const tope_loc *loc) {
  tope_function *function = TOPE_NEW(module->arena, tope_function, 1);
  tope_error place;
  tope_fail_at(&place, TOPE_OK, loc, "@%s", name);
  function->module = module;
  function->name = tope_format(module->arena, "%s", name);
  function->place = tope_format(module->arena, "%s", place.message);
  TOPE_PUSH(module->arena, module->functions, function);
  return function;
}

static void count_check(void *count, const tope_node *node) {
  *(size_t *)count += node->op == TOPE_OP_ASSERT && node->attrs.number;
}

/* Slots for the caller's buffers, followed by the globals'. */
typedef struct {
  tope_buffer *arguments, *results;
} boundary;

static boundary start_function(tope_steps *s, tope_planner *planner, const tope_graph *graph,
                               tope_names globals) {
  tope_arena *lasting = planner->module->arena;
  *s = (tope_steps){planner, tope_add_declaration(planner->module, graph->name, graph->loc),
                    .packed = {.arena = planner->arena}, .first_kernel = planner->kernels.count};
  boundary b = {TOPE_NEW(planner->arena, tope_buffer, graph->arguments.count),
                TOPE_NEW(planner->arena, tope_buffer, graph->results.count)};
  int inputs = graph->arguments.count - globals.count,
      outputs = graph->results.count - globals.count;
  for (int i = 0; i < graph->arguments.count; i++) {
    const tope_type *type = &graph->arguments.at[i]->type;
    tope_buffer home = i < inputs ? (tope_buffer){TOPE_IN_ARGUMENT, i, 0}
                                  : (tope_buffer){TOPE_IN_GLOBAL, i - inputs, 0};
    b.arguments[i] = tope_new_slot(s, tope_type_bytes(type), home, NULL);
    if (i < inputs) {
      TOPE_PUSH(lasting, s->function->inputs, *type);
    } else {
      TOPE_PUSH(lasting, s->function->globals, tope_format(lasting, "%s", globals.at[i - inputs]));
      b.results[outputs + i - inputs] = b.arguments[i];
    }
  }
  for (int i = 0; i < outputs; i++) {
    const tope_type *type = &graph->results.at[i]->type;
    b.results[i] =
        tope_new_slot(s, tope_type_bytes(type), (tope_buffer){TOPE_IN_RESULT, i, 0}, NULL);
    TOPE_PUSH(lasting, s->function->outputs, *type);
  }
  tope_visit_nodes(graph, count_check, &s->function->info.check_count);
  return b;
}

static void finish_function(tope_steps *s) {
  s->function->info.arena_bytes = tope_assign_offsets(s);
  s->function->info.kernel_count = (size_t)s->function->steps.count;
}

void tope_plan_function(tope_planner *planner, const tope_graph *graph, tope_names globals) {
  tope_steps s;
  boundary b = start_function(&s, planner, graph, globals);
  tope_plan_graph(&s, graph, b.arguments, b.results, globals.count);
  finish_function(&s);
}

void tope_plan_reference(tope_planner *planner, const tope_graph *graph, tope_names globals) {
  tope_arena *lasting = planner->module->arena;
  tope_steps s;
  boundary b = start_function(&s, planner, graph, globals);
  tope_step step = {.kind = TOPE_STEP_EVALUATE,
                    .program = graph,
                    .info = {"reference", tope_describe_place(lasting, graph->loc), 0, 0}};
  for (int i = 0; i < graph->nodes.count; i++)
    step.info.flops += tope_node_flops(graph->nodes.at[i]);
  int outputs = s.function->outputs.count;
  tope_buffer *written = TOPE_NEW(planner->arena, tope_buffer, graph->results.count);
  for (int i = 0; i < graph->results.count; i++) {
    written[i] = i < outputs ? b.results[i]
                             : tope_new_slot(&s, tope_type_bytes(&graph->results.at[i]->type),
                                             (tope_buffer){0}, NULL);
    TOPE_PUSH(lasting, step.buffers, written[i]);
  }
  for (int i = 0; i < graph->arguments.count; i++) TOPE_PUSH(lasting, step.buffers, b.arguments[i]);
  s.function->info.flops = step.info.flops;
  tope_push_step(&s, step);
  for (int i = outputs; i < graph->results.count; i++)
    tope_push_copy(&s, b.results[i], written[i], &graph->results.at[i]->type, graph->loc);
  finish_function(&s);
}
