/* Chooses what is trained, and gives each argument of the model's function its value in the step:
 * a global for what lasts, and an argument for the batch. */
#include <fnmatch.h>

#include "grad/grad.h"
#include "passes/passes.h"
#include "train/stepping.h"

tope_value tope_read_global(tope_builder *b, const char *name, const tope_type *type) {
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
  return tope_read_global(b, kept.global, &kept.tensor.type);
}

void tope_update_global(tope_builder *b, tope_value global, tope_value value) {
  if (global && value != global)
    tope_emit(b, TOPE_OP_UPDATE, &global->type, &value, 1, &global->attrs);
}

static bool is_chosen(const tope_stepping *s, const char *name, const tope_type *type,
                      bool by_default) {
  const tope_train_options *o = &s->t->options;
  if (!s->t->optimizer || !tope_is_float(type->dtype)) return false;
  bool chosen = by_default && !o->trainable_count;
  for (size_t i = 0; i < o->trainable_count; i++) {
    if (tope_equal(o->trainable[i], name) || fnmatch(o->trainable[i], name, 0) == 0)
      chosen = s->matches[i] = true;
  }
  return chosen;
}

static bool is_named_exactly(const tope_stepping *s, const char *name) {
  for (size_t i = 0; i < s->t->options.trainable_count; i++) {
    if (tope_equal(s->t->options.trainable[i], name)) return true;
  }
  return false;
}

/* A function that returns its own gradients has none for the weights. */
static bool is_chosen_weight(const tope_stepping *s, const char *name, const tope_type *type) {
  const tope_train_options *o = &s->t->options;
  bool is_candidate = !tope_map_get_name(&s->statistics, name) || is_named_exactly(s, name);
  return is_candidate && !o->returns_gradients && is_chosen(s, name, type, !o->state_count);
}

static tope_status make_pure(tope_stepping *s, const tope_graph *graph, tope_error *err) {
  tope_arena *arena = s->b.arena;
  s->argument_count = graph->arguments.count;
  s->result_count = graph->results.count;
  s->statistics = tope_find_statistics(arena, graph);
  TOPE_TRY(tope_expose_globals(arena, graph, &graph, &s->globals, err));
  tope_nodes all = tope_find_weight_nodes(arena, graph);
  for (int i = 0; i < all.count; i++) {
    if (is_chosen_weight(s, all.at[i]->attrs.text, &all.at[i]->type))
      TOPE_PUSH(arena, s->weights, all.at[i]);
  }
  return tope_lift_weights(arena, graph, s->weights, &s->function, err);
}

static void bind_state(tope_stepping *s, int argument, int64_t index) {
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

static void bind_weight(tope_stepping *s, int argument, const char *name) {
  tope_arena *lasting = s->t->module->arena;
  name = tope_format(lasting, "%s", name);
  tope_kept kept = {name, tope_format(lasting, "weight/%s", name), name,
                    .tensor.type = s->function->arguments.at[argument]->type};
  s->values[argument] = tope_keep_global(s->t, &s->b, kept);
  s->keys[argument] = kept.key;
}

/* A global that the function only reads is a weight like any other. */
static void bind_global(tope_stepping *s, int index) {
  int argument = s->argument_count + index;
  const tope_node *before = s->function->arguments.at[argument];
  const char *name = s->globals.at[index];
  bool changes = s->function->results.at[s->result_count + index] != before;
  s->is_trained[argument] = !changes && is_chosen_weight(s, name, &before->type);
  if ((changes || s->is_trained[argument]) && !tope_equal(name, TOPE_RANDOM_COUNTER)) {
    bind_weight(s, argument, name);
    s->t->kept.at[s->t->kept.count - 1].is_models_own = changes;
  } else {
    s->values[argument] = tope_read_global(&s->b, name, &before->type);
  }
}

static void bind_arguments(tope_stepping *s) {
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

static tope_status check_patterns(const tope_stepping *s, tope_error *err) {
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

tope_status tope_bind_function(tope_stepping *s, const tope_graph *graph, tope_error *err) {
  s->matches = TOPE_NEW(s->b.arena, bool, s->t->options.trainable_count);
  TOPE_TRY(make_pure(s, graph, err));
  bind_arguments(s);
  TOPE_TRY(s->b.status);
  return check_patterns(s, err);
}
