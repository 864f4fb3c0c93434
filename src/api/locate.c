/* Finds the op at which compiled and reference results part, by bisection.
 *
 * A probe is the function cut off after some op, returning the values that cross the cut. All that
 * lies before the cut stays fused, so a fault that comes of fusion is not hidden by looking. */
#include "api/transform.h"
#include "ir/build.h"

typedef struct {
  const tope_model_source *source;
  tope_options options;
  const tope_tensor *inputs;
  size_t input_count;
  double rtol, atol;
  int cut;          /* How many nodes the probe keeps; past the end for all of them. */
  int node_count;   /* Of the whole function. */
  tope_error place; /* Of the last node that is kept. */
} search;

static tope_status take_inputs(void *state, tope_compilation *c, const tope_signature *function,
                               tope_type *inputs, tope_error *err) {
  (void)c;
  const search *s = state;
  if (s->input_count != (size_t)function->inputs.count)
    return tope_fail_at(err, TOPE_INVALID, function->loc, "expected %d inputs, found %zu",
                        function->inputs.count, s->input_count);
  for (size_t i = 0; i < s->input_count; i++) {
    TOPE_TRY(tope_check_type(&s->inputs[i].type, NULL, err));
    for (int axis = 0; axis < tope_min(inputs[i].rank, s->inputs[i].type.rank); axis++) {
      if (inputs[i].dims[axis] < 0) inputs[i].dims[axis] = s->inputs[i].type.dims[axis];
    }
  }
  return TOPE_OK;
}

static tope_status cut_off(void *state, tope_compilation *c, const tope_graph **graph,
                           tope_error *err) {
  (void)err;
  search *s = state;
  const tope_graph *whole = *graph;
  s->node_count = whole->nodes.count;
  if (s->cut > whole->nodes.count) return TOPE_OK;
  tope_fail_at(&s->place, TOPE_OK, whole->nodes.at[s->cut - 1]->loc, "%s", "");
  bool *crosses = TOPE_NEW(c->arena, bool, whole->nodes.count);
  for (int i = 0; i < whole->results.count; i++) crosses[whole->results.at[i]->id] = true;
  for (int id = s->cut; id < whole->nodes.count; id++) {
    const tope_node *node = whole->nodes.at[id];
    for (int i = 0; i < node->operand_count; i++) crosses[node->operands[i]->id] = true;
  }
  tope_graph *probe = tope_copy(c->arena, whole, sizeof *whole);
  probe->nodes.count = (int)tope_max(s->cut, whole->arguments.count);
  probe->results = (tope_nodes){0};
  for (int id = 0; id < s->cut; id++) {
    const tope_node *node = whole->nodes.at[id];
    if (crosses[id] && tope_skip_views(node)->operand_count && !tope_result_count(node))
      TOPE_PUSH(c->arena, probe->results, node);
  }
  *graph = probe;
  return TOPE_OK;
}

static tope_status call_once(const search *s, const tope_module *module, tope_arrays *outputs,
                             tope_error *err) {
  const tope_function *function = tope_module_function(module, 0);
  for (size_t i = 0; i < tope_function_output_count(function); i++)
    TOPE_TRY(tope_arrays_add_zeros(outputs, tope_function_output(function, i), err));
  tope_context *context;
  TOPE_TRY(tope_context_create(module, 0, &context, err));
  tope_status status = tope_call(context, function, s->inputs, s->input_count,
                                 tope_arrays_tensors(outputs), tope_arrays_count(outputs), err);
  tope_context_free(context);
  return status;
}

static tope_status run_probe(search *s, tope_options options, tope_arrays **outputs,
                             tope_error *err) {
  tope_module *module;
  TOPE_TRY(tope_arrays_create(outputs, err));
  TOPE_TRY(tope_open_transformed(s->source, &options, &(tope_transform){take_inputs, cut_off, s},
                                 &module, err));
  tope_status status = call_once(s, module, *outputs, err);
  tope_module_free(module);
  return status;
}

static tope_options for_reference(tope_options options) {
  options.device = "reference";
  options.weights = options.architecture = NULL;
  options.tf32 = false;
  return options;
}

static tope_status compare_at(search *s, int cut, tope_error *err) {
  s->cut = cut;
  tope_arrays *found = NULL, *right = NULL;
  tope_status status = run_probe(s, s->options, &found, err);
  if (status == TOPE_OK) status = run_probe(s, for_reference(s->options), &right, err);
  for (size_t i = 0; status == TOPE_OK && i < tope_arrays_count(found); i++) {
    status = tope_compare(tope_arrays_tensors(found) + i, tope_arrays_tensors(right) + i, s->rtol,
                          s->atol, NULL, err);
  }
  tope_arrays_free(found);
  tope_arrays_free(right);
  return status;
}

tope_status tope_locate_difference(const tope_model_source *source, const tope_options *options,
                                   const tope_tensor *inputs, size_t input_count, double rtol,
                                   double atol, tope_error *err) {
  search s = {source, TOPE_OPTIONS_INIT, inputs, input_count, rtol, atol};
  TOPE_TRY(tope_copy_options(options, &s.options, err));
  s.options.dump_directory = NULL;
  s.options.shape_count = 0; /* The inputs give the sizes. */
  tope_error cause, place = {0}, latest;
  tope_status status = compare_at(&s, INT32_MAX, &latest);
  cause = latest;
  int agrees = 0, differs = s.node_count + 1;
  while (status == TOPE_MISMATCH && differs - agrees > 1) {
    int cut = agrees + (differs - agrees) / 2;
    tope_status found = compare_at(&s, cut, &latest);
    *(found == TOPE_OK ? &agrees : &differs) = cut;
    if (found != TOPE_OK) status = found, cause = latest, place = s.place;
  }
  if (status == TOPE_OK) return TOPE_OK;
  return status == TOPE_MISMATCH
             ? tope_fail(err, status, "%sthe compiled and the reference results part here: %s",
                         place.message, cause.message)
             : tope_fail(err, status, "%s", cause.message);
}
