/* A function's gradient as a module. */
#include "api/transform.h"
#include "grad/grad.h"
#include "passes/passes.h"

typedef struct {
  const size_t *inputs;
  size_t count;
} request;

static tope_status check_request(const request *r, const tope_graph *function, tope_error *err) {
  if (function->results.count != 1)
    return tope_fail_at(err, TOPE_INVALID, function->loc, "expected one result, the loss; found %d",
                        function->results.count);
  for (size_t i = 0; i < r->count; i++) {
    if (r->inputs[i] >= (size_t)function->arguments.count)
      return tope_fail_at(err, TOPE_INVALID, function->loc, "there is no input %zu; it takes %d",
                          r->inputs[i], function->arguments.count);
    const tope_type *type = &function->arguments.at[r->inputs[i]]->type;
    if (!tope_is_float(type->dtype))
      return tope_fail_at(err, TOPE_INVALID, function->loc,
                          "input %zu: expected floats to differentiate by, found %s", r->inputs[i],
                          TOPE_TYPE_TEXT(type));
  }
  return tope_check_loss(function->results.at[0], function, err);
}

static tope_status differentiate(void *state, tope_compilation *c, const tope_graph **graph,
                                 tope_error *err) {
  const request *r = state;
  TOPE_TRY(check_request(r, *graph, err));
  const tope_graph *pure;
  tope_names globals;
  TOPE_TRY(tope_expose_globals(c->arena, *graph, &pure, &globals, err));
  TOPE_TRY(tope_prepare_for_gradient(c->arena, pure, tope_fuses_freely(c), &pure, err));
  tope_builder b = tope_start_graph(c->arena, pure->name, err);
  b.graph->loc = b.loc = pure->loc;
  int count = pure->arguments.count, inputs = count - globals.count;
  tope_value *arguments = TOPE_NEW(c->arena, tope_value, count),
             *gradients = TOPE_NEW(c->arena, tope_value, count),
             *of_results = TOPE_NEW(c->arena, tope_value, pure->results.count);
  for (int i = 0; i < count; i++) {
    const tope_type *type = &pure->arguments.at[i]->type;
    arguments[i] = i < inputs ? tope_argument(&b, type)
                              : tope_emit(&b, TOPE_OP_STATE, type, NULL, 0,
                                          &(tope_attrs){.text = globals.at[i - inputs]});
  }
  bool *wanted = TOPE_NEW(c->arena, bool, count);
  for (size_t i = 0; i < r->count; i++) wanted[r->inputs[i]] = true;
  tope_trace trace = tope_trace_for_gradient(&b, pure, arguments, wanted);
  of_results[0] = tope_splat_like(&b, trace.results[0], 1);
  tope_pull_back(&trace, wanted, of_results, gradients);
  tope_add_result(&b, trace.results[0]);
  for (size_t i = 0; i < r->count; i++) {
    tope_value gradient = gradients[r->inputs[i]];
    tope_add_result(&b, gradient ? gradient : tope_splat_like(&b, arguments[r->inputs[i]], 0));
  }
  for (int i = 0; i < globals.count; i++) {
    tope_emit(&b, TOPE_OP_UPDATE, &pure->results.at[1 + i]->type, &trace.results[1 + i], 1,
              &(tope_attrs){.text = globals.at[i]});
  }
  *graph = b.graph;
  return b.status;
}

tope_status tope_module_open_gradient(const tope_model_source *source, const tope_options *options,
                                      const size_t *inputs, size_t input_count,
                                      tope_module **module, tope_error *err) {
  tope_transform transform = {NULL, differentiate, &(request){inputs, input_count}};
  return tope_open_transformed(source, options, &transform, module, err);
}
