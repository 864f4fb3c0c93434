/* Imports the one function that a transform starts from, and has it rewritten. */
#include "api/transform.h"

#include "passes/passes.h"

/* As tope_module_find chooses it. */
static tope_status choose_function(const tope_compilation *c, tope_signatures all, int *index,
                                   tope_error *err) {
  tope_module names = {.arena = c->arena};
  for (int i = 0; i < all.count; i++) tope_add_declaration(&names, all.at[i].name, all.at[i].loc);
  const tope_function *found;
  TOPE_TRY(tope_module_find(&names, c->options.function, &found, err));
  for (*index = 0; tope_module_function(&names, (size_t)*index) != found;) ++*index;
  return TOPE_OK;
}

static tope_status settle_inputs(tope_compilation *c, const tope_transform *transform,
                                 const tope_signature *function, tope_type **inputs,
                                 tope_error *err) {
  size_t bytes = (size_t)function->inputs.count * sizeof(tope_type);
  const tope_type *usual = function->usual_inputs;
  *inputs =
      tope_copy(c->arena, usual && !transform->settle_inputs ? usual : function->inputs.at, bytes);
  if (transform->settle_inputs)
    TOPE_TRY(transform->settle_inputs(transform->state, c, function, *inputs, err));
  for (int i = 0; i < function->inputs.count; i++) {
    const tope_type *type = &(*inputs)[i];
    for (int axis = 0; axis < type->rank; axis++) {
      if (type->dims[axis] >= 0) continue;
      return tope_fail_at(err, TOPE_UNSUPPORTED, function->loc,
                          "input %d is %s, and nothing gives its sizes", i, TOPE_TYPE_TEXT(type));
    }
  }
  return TOPE_OK;
}

tope_status tope_import_transformed(tope_compilation *c, const tope_transform *transform,
                                    const tope_program *program, tope_import_state *state,
                                    tope_error *err) {
  if (c->options.shape_count)
    return tope_fail(err, TOPE_UNSUPPORTED, "%s: a gradient or a trainer takes no listed shapes",
                     c->name);
  int index;
  tope_type *inputs;
  const tope_graph *graph;
  TOPE_TRY(choose_function(c, tope_program_functions(program), &index, err));
  TOPE_TRY(settle_inputs(c, transform, &tope_program_functions(program).at[index], &inputs, err));
  c->module->metadata.count = 0; /* It tells of the functions as they were. */
  TOPE_TRY(tope_import_function(c->arena, program, index, inputs, state, &graph, err));
  TOPE_TRY(tope_prune(c->arena, graph, &graph, err));
  TOPE_PUSH(c->arena, c->graphs, graph);
  tope_drop_unread_weights(c);
  TOPE_TRY(tope_bind_weights(c, err));
  TOPE_TRY(transform->rewrite(transform->state, c, &graph, err));
  TOPE_TRY(tope_prune(c->arena, graph, &c->graphs.at[0], err));
  tope_text text = {.arena = c->module->arena};
  tope_print_graph(&text, c->graphs.at[0]);
  c->module->program = text.data;
  return TOPE_OK;
}
