/* Builds the step: forward, backward and update as one graph, which takes a batch and returns the
 * loss. */
#include "grad/grad.h"
#include "ir/formula.h"
#include "train/stepping.h"

/* Each tensor is updated as soon as its gradient is complete, while that is in cache. */
static void update_at_once(void *state, int argument, tope_value gradient) {
  tope_stepping *s = state;
  if (gradient)
    tope_apply_gradient(s->t, &s->b, s->keys[argument], s->values[argument], gradient, s->rates,
                        NULL);
}

static void update_together(tope_stepping *s, const tope_value *gradients) {
  int count = s->function->arguments.count;
  tope_value factor =
      s->t->options.clip_norm > 0 ? tope_clipping_factor(s->t, &s->b, gradients, count) : NULL;
  for (int i = 0; i < count; i++) {
    if (gradients[i])
      tope_apply_gradient(s->t, &s->b, s->keys[i], s->values[i], gradients[i], s->rates, factor);
  }
}

static void return_for_summing(void *state, int argument, tope_value gradient) {
  tope_stepping *s = state;
  if (!gradient) return;
  TOPE_PUSH(s->b.arena, s->summed, argument);
  TOPE_PUSH(s->b.arena, s->addends,
            tope_convert(&s->b, gradient, tope_wide_dtype(gradient->type.dtype)));
  TOPE_PUSH(s->t->module->arena, s->t->gradient_keys, s->keys[argument]);
}

/* It takes the sums of the gradients, and then the rates. */
static tope_status build_update(const tope_stepping *first, const tope_graph **graph,
                                tope_error *err) {
  tope_stepping s = *first;
  tope_arena *arena = first->b.arena;
  tope_value *means = TOPE_NEW(arena, tope_value, s.function->arguments.count);
  s.values = TOPE_NEW(arena, tope_value, s.function->arguments.count);
  s.b = tope_start_graph(arena, tope_format(arena, "%s.update", first->b.graph->name), err);
  s.b.graph->loc = s.b.loc = first->b.graph->loc;
  for (int i = 0; i < s.summed.count; i++) {
    int at = s.summed.at[i];
    means[at] = times_number(&s.b, tope_argument(&s.b, &s.addends.at[i]->type),
                             1 / (double)s.t->info.batches_per_step);
    s.values[at] = tope_read_global(&s.b, first->values[at]->attrs.text, &first->values[at]->type);
  }
  s.rates = tope_argument(&s.b, &first->rates->type);
  update_together(&s, means);
  *graph = s.b.graph;
  return s.b.status;
}

/* The results after the loss are the function's own gradients. */
static tope_status take_gradients(tope_stepping *s, const tope_trace *trace, tope_value *gradients,
                                  tope_error *err) {
  int next = 1;
  for (int i = 0; i < s->argument_count; i++) {
    const tope_type *type = &s->function->arguments.at[i]->type;
    if (!s->keys[i] || !tope_is_float(type->dtype)) continue;
    if (next == s->result_count || !tope_type_equal(type, &s->function->results.at[next]->type))
      return tope_fail_at(err, TOPE_INVALID, s->function->loc,
                          "result %d: expected the gradient of argument %d, %s", next, i,
                          TOPE_TYPE_TEXT(type));
    gradients[i] = s->is_trained[i] ? trace->results[next] : NULL;
    if (trace->on_gradient) trace->on_gradient(s, i, gradients[i]);
    next++;
  }
  if (next == s->result_count) return TOPE_OK;
  return tope_fail_at(err, TOPE_INVALID, s->function->loc,
                      "expected the loss and %d gradients, found %d results", next - 1,
                      s->result_count);
}

static tope_status descend(tope_stepping *s, tope_trace *trace, tope_error *err) {
  tope_builder *b = &s->b;
  int count = s->function->arguments.count;
  tope_value *gradients = TOPE_NEW(b->arena, tope_value, count),
             *of_results = TOPE_NEW(b->arena, tope_value, s->function->results.count);
  bool clips = s->t->options.clip_norm > 0, sums = s->t->info.batches_per_step > 1;
  of_results[0] = tope_splat_like(b, trace->results[0], 1);
  trace->on_gradient = sums ? return_for_summing : clips ? NULL : update_at_once;
  trace->state = s;
  if (s->t->options.returns_gradients) {
    TOPE_TRY(take_gradients(s, trace, gradients, err));
  } else {
    tope_pull_back(trace, s->is_trained, of_results, gradients);
  }
  if (clips && !sums) update_together(s, gradients);
  if (b->status != TOPE_OK || s->t->info.trained_count || s->summed.count) return b->status;
  return tope_fail_at(
      err, TOPE_INVALID, s->function->loc,
      "there is nothing to train: the loss depends on none of the chosen float state or weights");
}

static tope_status take_new_state(tope_stepping *s, const tope_trace *trace, tope_error *err) {
  for (int i = 0; i < s->argument_count; i++) {
    int64_t role = tope_role_of_argument(s->t, i);
    if (role < 0 || role >= s->result_count - 1) continue;
    const tope_type *before = &s->function->arguments.at[i]->type,
                    *after = &s->function->results.at[role]->type;
    if (!tope_type_equal(before, after))
      return tope_fail_at(err, TOPE_INVALID, s->function->loc,
                          "result %d: expected the new state, %s; found %s", (int)role,
                          TOPE_TYPE_TEXT(before), TOPE_TYPE_TEXT(after));
    tope_update_global(&s->b, s->values[i], trace->results[role]);
  }
  if (s->t->kept.count) return TOPE_OK;
  return tope_fail_at(err, TOPE_INVALID, s->function->loc,
                      "there is nothing to train: it has no state and changes no global; for a "
                      "loss, give an optimizer");
}

static tope_status check_results(const tope_trainer *t, const tope_graph *graph, tope_error *err) {
  int found = graph->results.count;
  if (t->optimizer && found != 1 && !(found && t->options.returns_gradients))
    return tope_fail_at(err, TOPE_INVALID, graph->loc,
                        "expected one result, the loss; found %d (a whole step takes no optimizer)",
                        found);
  if (!t->optimizer && (size_t)found != t->options.state_count + 1)
    return tope_fail_at(err, TOPE_INVALID, graph->loc,
                        "expected a whole step, which returns %zu arrays of state and then the "
                        "loss; found %d result%s",
                        t->options.state_count, found,
                        found == 1 ? " (a loss needs an optimizer)" : "s");
  return tope_check_loss(graph->results.at[t->optimizer ? 0 : found - 1], graph, err);
}

tope_status tope_build_step(void *trainer, tope_compilation *c, const tope_graph **graph,
                            tope_error *err) {
  tope_trainer *t = trainer;
  t->module = c->module;
  c->is_for_training = true;
  TOPE_TRY(tope_share_out_batches(t, c, *graph, err));
  if (t->loss) TOPE_TRY(tope_attach_loss(t, c->arena, graph, err));
  TOPE_TRY(check_results(t, *graph, err));
  tope_stepping s = {t, tope_start_graph(c->arena, (*graph)->name, err)};
  s.b.graph->loc = s.b.loc = (*graph)->loc;
  TOPE_TRY(tope_bind_function(&s, *graph, err));
  t->saves_all_weights = s.weights.count && c->options.parameter_count;
  const bool differentiates = t->optimizer && !t->options.returns_gradients;
  if (differentiates) {
    TOPE_TRY(
        tope_prepare_for_gradient(c->arena, s.function, tope_fuses_freely(c), &s.function, err));
  }
  tope_trace trace =
      tope_trace_for_gradient(&s.b, s.function, s.values, differentiates ? s.is_trained : NULL);
  TOPE_TRY(t->optimizer ? descend(&s, &trace, err) : take_new_state(&s, &trace, err));
  for (int i = 0; i < s.globals.count; i++) {
    if (!s.is_trained[s.argument_count + i])
      tope_update_global(&s.b, s.values[s.argument_count + i], trace.results[s.result_count + i]);
  }
  tope_add_result(&s.b, trace.results[t->optimizer ? 0 : s.result_count - 1]);
  for (int i = 0; i < s.addends.count; i++) tope_add_result(&s.b, s.addends.at[i]);
  *graph = s.b.graph;
  if (s.b.status != TOPE_OK || !s.summed.count) return s.b.status;
  TOPE_PUSH(c->arena, c->graphs, NULL);
  return build_update(&s, &c->graphs.at[1], err);
}
