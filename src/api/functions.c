/* From a model's program to a graph for each function, and to the text that the module keeps. */
#include "api/compilation.h"
#include "passes/passes.h"

static bool has_polymorphic_function(const tope_program *program) {
  tope_signatures signatures = tope_program_functions(program);
  for (int i = 0; i < signatures.count; i++) {
    if (signatures.at[i].is_polymorphic) return true;
  }
  return false;
}

/* The module must then keep the program itself, to import it again: as text without the weights. */
static tope_status keep_program(tope_compilation *c, const tope_program *program,
                                tope_import_state *state, tope_error *err) {
  tope_module *module = c->module;
  if (!c->keeps_text) {
    tope_text text = {.arena = module->arena};
    TOPE_TRY(tope_print_without_weights(c->arena, program, state, &text, err));
    module->program = text.data;
  }
  return tope_read_program(module->arena, c->name, tope_program_text(module), c->options.function,
                           &c->polymorphic, err);
}

tope_status tope_import_functions(tope_compilation *c, const tope_program *program,
                                  tope_import_state *state, tope_error *err) {
  if (has_polymorphic_function(program)) {
    TOPE_TRY(keep_program(c, program, state, err));
    program = c->polymorphic;
  }
  tope_signatures signatures = tope_program_functions(program);
  tope_text text = {.arena = c->module->arena};
  for (int i = 0; i < signatures.count; i++) {
    if (!signatures.at[i].usual_inputs) continue;
    const tope_graph *graph;
    TOPE_TRY(tope_import_function(c->arena, program, i, signatures.at[i].usual_inputs, state,
                                  &graph, err));
    TOPE_TRY(tope_prune(c->arena, graph, &graph, err));
    TOPE_PUSH(c->arena, c->graphs, graph);
    if (!c->polymorphic && !c->keeps_text) tope_print_graph(&text, graph);
  }
  if (text.data) c->module->program = text.data;
  TOPE_TRY(tope_import_listed_shapes(c, state, err));
  if (!c->polymorphic) tope_drop_unread_weights(c);
  return tope_bind_weights(c, err);
}
