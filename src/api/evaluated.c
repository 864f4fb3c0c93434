/* Connects the runtime, which knows no IR, to the evaluator. */
#include <string.h>

#include "api/compilation.h"
#include "calls/collectives.h"
#include "eval/eval.h"
#include "tope_ranks.h"

typedef struct {
  const tope_module *module;
  const tope_graph *graph;
  void *const *buffers;
} evaluation;

static tope_status run_graph(tope_arena *arena, void *state, tope_error *err) {
  const evaluation *e = state;
  const void *const *arguments = (const void *const *)e->buffers + e->graph->results.count;
  return tope_evaluate_in(arena, e->graph,
                          &(tope_environment){e->module->weights, e->module->custom_calls,
                                              e->module->custom_call_count},
                          arguments, e->buffers, err);
}

tope_status tope_evaluate_step(const tope_module *module, const void *program, void *const *buffers,
                               tope_error *err) {
  return tope_with_arena(run_graph, &(evaluation){module, program, buffers}, err);
}

static tope_status read_program(tope_module *module, tope_step *step, tope_error *err) {
  tope_graphs graphs = {0};
  tope_bytes text = {step->text, strlen(step->text), false};
  TOPE_TRY(tope_import_mlir(module->arena, "a step", text, NULL, tope_weights_create(module->arena),
                            &graphs, err));
  step->program = graphs.at[0];
  return TOPE_OK;
}

/* Early, so that contexts take this rank's share of the cores. The call reports any failure. */
static void join_for_roll_call(void *unused, const tope_node *node) {
  (void)unused;
  if (node->op == TOPE_OP_CALL && tope_equal(node->attrs.text, TOPE_ROLL_CALL))
    tope_ranks_join(NULL);
}

tope_status tope_link_evaluator(tope_module *module, tope_error *err) {
  for (int f = 0; f < module->functions.count; f++) {
    const tope_function *function = module->functions.at[f];
    for (int i = 0; i < function->steps.count; i++) {
      tope_step *step = &function->steps.at[i];
      if (step->kind != TOPE_STEP_EVALUATE) continue;
      if (!step->program) TOPE_TRY(read_program(module, step, err));
      tope_visit_nodes(step->program, join_for_roll_call, NULL);
    }
  }
  return TOPE_OK;
}
