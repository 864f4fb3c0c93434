/* Builds the step: forward, backward and update as one graph, which takes a batch and returns the
 * loss. */
#include <fnmatch.h>

#include "grad/grad.h"
#include "ir/formula.h"
#include "passes/passes.h"
#include "train/trainer.h"

static tope_value read_global(tope_builder *b, const char *name, const tope_type *type) {
  return tope_emit(b, TOPE_OP_STATE, type, NULL, 0, &(tope_attrs){.text = name});
}

tope_value tope_keep_global(tope_trainer *t, tope_builder *b, tope_kept kept) {
  tope_arena *lasting = t->module->arena;
  tope_weights *weights = t->module->weights;
  if (!kept.global) {
    kept.global = tope_format(lasting, "tope.%s", kept.key);
    while (tope_find_weight(weights, kept.global))
      kept.global = tope_format(lasting, "%s_", kept.global);
    tope_allocate_weight(weights, tope_add_weight(weights, kept.global, &kept.tensor.type));
  }
  TOPE_PUSH(lasting, t->kept, kept);
  return read_global(b, kept.global, &kept.tensor.type);
}

void tope_update_global(tope_builder *b, tope_value global, tope_value value) {
  if (global && value != global)
    tope_emit(b, TOPE_OP_UPDATE, &global->type, &value, 1, &global->attrs);
}

typedef struct {
  tope_trainer *t;
  tope_builder b;
  /* Pure. It takes its own arguments, then the globals, then the weights to train; and returns its
   * own results, then the globals. */
  const tope_graph *function;
  int argument_count, result_count; /* Its own. */
  tope_names globals;
  tope_nodes weights;
  bool *matches; /* By pattern: whether it has chosen anything. */
  /* By argument. */
  tope_value *values;
  const char **keys;
  bool *is_trained;
  tope_value rates;
  /* If the update is a function of its own: the arguments that have gradients, and those. */
  TOPE_LIST(int) summed;
  tope_nodes addends;
} stepping;

static bool is_chosen(const stepping *s, const char *name, const tope_type *type, bool by_default) {
  const tope_train_options *o = &s->t->options;
  if (!s->t->optimizer || !tope_is_float(type->dtype)) return false;
  bool chosen = by_default && !o->trainable_count;
  for (size_t i = 0; i < o->trainable_count; i++) {
    if (tope_equal(o->trainable[i], name) || fnmatch(o->trainable[i], name, 0) == 0)
      chosen = s->matches[i] = true;
  }
  return chosen;
}

static bool is_named_exactly(const stepping *s, const char *name) {
  for (size_t i = 0; i < s->t->options.trainable_count; i++) {
    if (tope_equal(s->t->options.trainable[i], name)) return true;
  }
  return false;
}

static tope_status make_pure(stepping *s, const tope_graph *graph, tope_error *err) {
  tope_arena *arena = s->b.arena;
  s->argument_count = graph->arguments.count;
  s->result_count = graph->results.count;
  TOPE_TRY(tope_expose_globals(arena, graph, &graph, &s->globals, err));
  tope_nodes all = tope_find_weight_nodes(arena, graph);
  tope_map statistics = tope_find_statistics(arena, graph);
  for (int i = 0; i < all.count; i++) {
    const char *name = all.at[i]->attrs.text;
    bool is_candidate = !tope_map_get_name(&statistics, name) || is_named_exactly(s, name);
    if (is_candidate && is_chosen(s, name, &all.at[i]->type, !s->t->options.state_count))
      TOPE_PUSH(arena, s->weights, all.at[i]);
  }
  return tope_lift_weights(arena, graph, s->weights, &s->function, err);
}

static void bind_state(stepping *s, int argument, int64_t index) {
  tope_arena *lasting = s->t->module->arena;
  const char *const *names = s->t->options.state_names;
  const char *name = names && names[index] && *names[index]
                         ? tope_format(lasting, "%s", names[index])
                         : tope_format(lasting, "arr_%d", (int)index);
  tope_kept kept = {NULL, tope_format(lasting, "state/%d", (int)index), name,
                    .tensor.type = s->function->arguments.at[argument]->type};
  s->values[argument] = tope_keep_global(s->t, &s->b, kept);
  s->keys[argument] = kept.key;
  s->is_trained[argument] = is_chosen(s, name, &kept.tensor.type, true);
}

static void bind_weight(stepping *s, int argument, const char *name) {
  tope_arena *lasting = s->t->module->arena;
  name = tope_format(lasting, "%s", name);
  tope_kept kept = {name, tope_format(lasting, "weight/%s", name), name,
                    .tensor.type = s->function->arguments.at[argument]->type};
  s->values[argument] = tope_keep_global(s->t, &s->b, kept);
  s->keys[argument] = kept.key;
}

/* A global that the function only reads is a weight like any other. */
static void bind_global(stepping *s, int index) {
  int argument = s->argument_count + index;
  const tope_node *before = s->function->arguments.at[argument];
  const char *name = s->globals.at[index];
  bool changes = s->function->results.at[s->result_count + index] != before;
  s->is_trained[argument] =
      !changes && is_chosen(s, name, &before->type, !s->t->options.state_count);
  if ((changes || s->is_trained[argument]) && !tope_equal(name, TOPE_RANDOM_COUNTER)) {
    bind_weight(s, argument, name);
    s->t->kept.at[s->t->kept.count - 1].is_models_own = changes;
  } else {
    s->values[argument] = read_global(&s->b, name, &before->type);
  }
}

static void bind_arguments(stepping *s) {
  tope_trainer *t = s->t;
  tope_nodes arguments = s->function->arguments;
  s->values = TOPE_NEW(s->b.arena, tope_value, arguments.count);
  s->keys = TOPE_NEW(s->b.arena, const char *, arguments.count);
  s->is_trained = TOPE_NEW(s->b.arena, bool, arguments.count);
  for (int i = 0; i < s->argument_count; i++) {
    int64_t role = tope_role_of_argument(t, i);
    if (role >= (int64_t)t->options.state_count) {
      s->values[i] = tope_argument(&s->b, &arguments.at[i]->type);
      TOPE_PUSH(t->module->arena, t->batch, arguments.at[i]->type);
    } else if (role >= 0) {
      bind_state(s, i, role);
    }
  }
  s->rates = tope_argument(&s->b, &(tope_type){TOPE_F64, 1, {TOPE_RATE_COUNT}});
  int64_t key = t->options.key_argument;
  if (key >= 0) s->values[key] = tope_argument(&s->b, &arguments.at[key]->type);
  for (int i = 0; i < s->globals.count; i++) bind_global(s, i);
  for (int i = 0, at = arguments.count - s->weights.count; i < s->weights.count; i++, at++) {
    bind_weight(s, at, s->weights.at[i]->attrs.text);
    s->is_trained[at] = true;
  }
}

static tope_status check_patterns(const stepping *s, tope_error *err) {
  const tope_weights *weights = s->t->module->weights;
  for (size_t i = 0; i < s->t->options.trainable_count; i++) {
    if (s->matches[i]) continue;
    const char *example = s->t->options.state_count ? s->t->kept.at[0].name
                          : weights->list.count
                              ? weights->list.at[weights->list.count - 1]->info.name
                              : NULL;
    return tope_fail(err, TOPE_INVALID, "no float weight matches the pattern '%s'; %s%s%s",
                     s->t->options.trainable[i],
                     example ? "the names are like '" : "the model has no named weights",
                     example ? example : "", example ? "'" : "");
  }
  return TOPE_OK;
}

/* Each tensor is updated as soon as its gradient is complete, while that is in cache. */
static void update_at_once(void *state, int argument, tope_value gradient) {
  stepping *s = state;
  if (gradient)
    tope_apply_gradient(s->t, &s->b, s->keys[argument], s->values[argument], gradient, s->rates,
                        NULL);
}

static void update_together(stepping *s, const tope_value *gradients) {
  int count = s->function->arguments.count;
  tope_value factor =
      s->t->options.clip_norm > 0 ? tope_clipping_factor(s->t, &s->b, gradients, count) : NULL;
  for (int i = 0; i < count; i++) {
    if (gradients[i])
      tope_apply_gradient(s->t, &s->b, s->keys[i], s->values[i], gradients[i], s->rates, factor);
  }
}

static void return_for_summing(void *state, int argument, tope_value gradient) {
  stepping *s = state;
  if (!gradient) return;
  TOPE_PUSH(s->b.arena, s->summed, argument);
  TOPE_PUSH(s->b.arena, s->addends,
            tope_convert(&s->b, gradient, tope_wide_dtype(gradient->type.dtype)));
  TOPE_PUSH(s->t->module->arena, s->t->gradient_keys, s->keys[argument]);
}

/* It takes the sums of the gradients, and then the rates. */
static tope_status build_update(const stepping *first, const tope_graph **graph, tope_error *err) {
  stepping s = *first;
  tope_arena *arena = first->b.arena;
  tope_value *means = TOPE_NEW(arena, tope_value, s.function->arguments.count);
  s.values = TOPE_NEW(arena, tope_value, s.function->arguments.count);
  s.b = tope_start_graph(arena, tope_format(arena, "%s.update", first->b.graph->name), err);
  s.b.graph->loc = s.b.loc = first->b.graph->loc;
  for (int i = 0; i < s.summed.count; i++) {
    int at = s.summed.at[i];
    means[at] = times_number(&s.b, tope_argument(&s.b, &s.addends.at[i]->type),
                             1 / (double)s.t->info.batches_per_step);
    s.values[at] = read_global(&s.b, first->values[at]->attrs.text, &first->values[at]->type);
  }
  s.rates = tope_argument(&s.b, &first->rates->type);
  update_together(&s, means);
  *graph = s.b.graph;
  return s.b.status;
}

/* The results after the loss are the function's own gradients. */
static tope_status take_gradients(stepping *s, const tope_trace *trace, tope_value *gradients,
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

static tope_status descend(stepping *s, tope_trace *trace, tope_error *err) {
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

static tope_status take_new_state(stepping *s, const tope_trace *trace, tope_error *err) {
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
  stepping s = {t, tope_start_graph(c->arena, (*graph)->name, err),
                .matches = TOPE_NEW(c->arena, bool, t->options.trainable_count)};
  s.b.graph->loc = s.b.loc = (*graph)->loc;
  TOPE_TRY(make_pure(&s, *graph, err));
  bind_arguments(&s);
  TOPE_TRY(s.b.status);
  TOPE_TRY(check_patterns(&s, err));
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
