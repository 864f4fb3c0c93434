/* What must hold before several ranks train together. */
#include <inttypes.h>
#include <string.h>

#include "calls/collectives.h"
#include "ranks/ranks.h"
#include "train/trainer.h"

static uint64_t text_checksum(const char *text) { return tope_checksum(text, strlen(text)); }

static void find_roll_call(void *found, const tope_node *node) {
  if (node->op == TOPE_OP_CALL && tope_equal(node->attrs.text, TOPE_ROLL_CALL) &&
      node->attrs.options.count == TOPE_ROLL_CALL_OPTIONS)
    *(const int64_t **)found = node->attrs.options.at;
}

/* Each host may keep the file under another name, so the ops' places are left out. */
static uint64_t graph_checksum(tope_arena *arena, const tope_graph *graph) {
  tope_text text = {.arena = arena};
  tope_print_graph(&text, graph);
  uint64_t sum = 0;
  for (const char *line = text.data, *end; (end = strchr(line, '\n')); line = end + 1) {
    const char *place = memmem(line, (size_t)(end - line), " loc(", strlen(" loc("));
    sum = tope_mix(sum, tope_checksum(line, (size_t)((place ? place : end) - line)));
  }
  return sum;
}

static uint64_t weights_checksum(const tope_weights *weights) {
  uint64_t sum = 0;
  for (int i = 0; i < weights->list.count; i++) {
    const tope_weight *weight = weights->list.at[i];
    if (weight->data)
      sum += tope_mix(text_checksum(weight->info.name),
                      tope_checksum(weight->data, tope_type_bytes(&weight->info.type)));
  }
  return sum;
}

tope_status tope_share_out_batches(tope_trainer *t, const tope_compilation *c,
                                   const tope_graph *graph, tope_error *err) {
  int ranks = tope_describe_ranks()->count;
  const int64_t *roll_call = NULL;
  tope_visit_nodes(graph, find_roll_call, &roll_call);
  if (roll_call && t->optimizer)
    return tope_fail_at(err, TOPE_UNSUPPORTED, graph->loc,
                        "the loss is for %" PRId64
                        " devices; export it for one, and Tope averages its gradients, or export "
                        "the whole step",
                        roll_call[TOPE_RANK_COUNT]);
  if (roll_call) TOPE_TRY(tope_check_rank_count(roll_call[TOPE_RANK_COUNT], err));
  if (!roll_call && !t->optimizer && ranks > 1)
    return tope_fail_at(
        err, TOPE_INVALID, graph->loc,
        "this whole step holds no collectives, so %d ranks would each train a copy of their own; "
        "train its loss with an optimizer, or export it with shard_map for %d devices",
        ranks, ranks);
  int64_t sharing = roll_call ? tope_min(tope_max(roll_call[TOPE_RANKS_PER_INPUT], 1), ranks) : 1;
  t->first_batch = tope_describe_ranks()->rank / sharing;
  t->info.batches_per_step = ranks / sharing * t->options.accumulate;
  if (ranks == 1) return TOPE_OK;
  t->model_checksum = graph_checksum(c->arena, graph);
  t->weights_checksum = weights_checksum(c->module->weights);
  return TOPE_OK;
}

static tope_status compare_options(tope_arena *arena, const tope_train_options *o,
                                   tope_error *err) {
  tope_text patterns = {.arena = arena, .data = "none"};
  for (size_t i = 0; i < o->trainable_count; i++)
    tope_append(&patterns, "%s'%s'", i ? " " : "", o->trainable[i]);
  const struct {
    const char *what, *text;
  } texts[] = {{"the optimizer", o->optimizer},
               {"the decay", o->decay},
               {"the loss", o->loss},
               {"the patterns of what to train", patterns.data},
               {"the seed", tope_format(arena, "%" PRIu64, o->seed)}};
  const struct {
    const char *what;
    double value;
  } numbers[] = {{"the learning rate", o->learning_rate},
                 {"the momentum", o->momentum},
                 {"beta1", o->beta1},
                 {"beta2", o->beta2},
                 {"eps", o->eps},
                 {"the weight decay", o->weight_decay},
                 {"the largest norm", o->clip_norm},
                 {"the warm-up", (double)o->warmup_steps},
                 {"the end of the decay", o->decay ? (double)o->decay_steps : 0},
                 {"the batch size", (double)o->batch_size},
                 {"the key's argument", (double)o->key_argument},
                 {"the batches to accumulate", (double)o->accumulate},
                 {"the number of arrays of state", (double)o->state_count}};
  for (int i = 0; i < TOPE_COUNT(texts); i++)
    TOPE_TRY(tope_ranks_compare(texts[i].what, texts[i].text ? texts[i].text : "none", err));
  for (int i = 0; i < TOPE_COUNT(numbers); i++) {
    char text[32];
    tope_print_double(text, sizeof text, 15, numbers[i].value);
    if (tope_parse_double(text, NULL) != numbers[i].value)
      tope_print_double(text, sizeof text, 17, numbers[i].value);
    TOPE_TRY(tope_ranks_compare(numbers[i].what, text, err));
  }
  return TOPE_OK;
}

static tope_status compare_state(tope_arena *arena, void *trainer, tope_error *err) {
  const tope_trainer_info *info = &((const tope_trainer *)trainer)->info;
  tope_status status = tope_ranks_compare_tensors("the state", info->state, info->state_count, err);
  for (size_t i = 0; status == TOPE_INVALID && i < info->state_count; i++) {
    TOPE_TRY(tope_ranks_compare_tensors(
        tope_format(arena, "'%s' of the state", info->state_names[i]), &info->state[i], 1, err));
  }
  return status;
}

tope_status tope_compare_state(tope_trainer *t, tope_error *err) {
  TOPE_TRY(tope_ranks_agree(tope_trainer_fetch_state(t, err), err));
  return tope_with_arena(compare_state, t, err);
}

/* Which gradients there are, and in what order, settles what the buckets mean. */
static uint64_t step_checksum(const tope_trainer *t) {
  uint64_t sum = t->info.gradient_bytes;
  for (int i = 0; i < t->gradient_keys.count; i++)
    sum = tope_mix(sum, text_checksum(t->gradient_keys.at[i]));
  return sum;
}

static tope_status compare_trainers(tope_arena *arena, void *trainer, tope_error *err) {
  const tope_trainer *t = trainer;
  TOPE_TRY(tope_ranks_compare("the version of Tope", tope_version(), err));
  TOPE_TRY(compare_options(arena, &t->options, err));
  TOPE_TRY(tope_ranks_compare_checksums("the model", t->model_checksum, err));
  TOPE_TRY(tope_ranks_compare_checksums("the model's weights", t->weights_checksum, err));
  TOPE_TRY(tope_ranks_compare_checksums("the order of the gradients", step_checksum(t), err));
  return compare_state(arena, trainer, err);
}

tope_status tope_compare_trainers(tope_trainer *t, tope_error *err) {
  return tope_describe_ranks()->count == 1 ? TOPE_OK : tope_with_arena(compare_trainers, t, err);
}
