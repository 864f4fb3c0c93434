/* Opening a trainer, and taking steps. */
#include "train/trainer.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "formats/formats.h"
#include "ranks/ranks.h"
#include "runtime/context.h"

/* The context has its own copy of each global, so the module's can go. */
static void adopt_globals(tope_trainer *t, const tope_function *step) {
  for (int i = 0; i < step->globals.count; i++) {
    tope_weight *weight = tope_find_weight(t->module->weights, step->globals.at[i]);
    tope_arena_free(weight->owner);
    *weight = (tope_weight){.info = weight->info, .data = t->info.context->ready_globals.at[i]};
    if (tope_equal(weight->info.name, TOPE_RANDOM_COUNTER))
      t->random_counter = (uint64_t *)weight->data;
  }
}

static void list_state(tope_trainer *t, tope_arena *arena) {
  tope_tensor *tensors = TOPE_NEW(arena, tope_tensor, t->kept.count);
  const char **names = TOPE_NEW(arena, const char *, t->kept.count);
  for (int i = 0; i < t->kept.count; i++) {
    tope_kept *kept = &t->kept.at[i];
    size_t bytes = tope_type_bytes(&kept->tensor.type);
    kept->tensor.data = (void *)tope_find_weight(t->module->weights, kept->global)->data;
    if ((size_t)i < t->options.state_count && bytes)
      memcpy(kept->tensor.data, t->options.state[i].data, bytes);
    kept->began_finite = !kept->name || tope_is_all_finite(&kept->tensor);
    if (!kept->name) continue;
    names[t->info.state_count] = kept->name;
    tensors[t->info.state_count++] = kept->tensor;
  }
  t->info.state = tensors;
  t->info.state_names = names;
}

static tope_status get_ready(tope_arena *arena, void *state, tope_error *err) {
  tope_trainer *t = state;
  const tope_function *step = t->info.function = tope_module_function(t->module, 0);
  TOPE_TRY(tope_context_create(t->module, t->options.threads, &t->info.context, err));
  for (int i = 0; i < t->module->functions.count; i++) {
    TOPE_TRY(tope_get_ready(t->info.context, t->module->functions.at[i], err));
    adopt_globals(t, t->module->functions.at[i]);
  }
  list_state(t, arena);
  t->info.batch = t->batch.at;
  t->info.batch_count = (size_t)t->batch.count;
  t->inputs = TOPE_NEW(arena, tope_tensor, step->inputs.count);
  for (int i = t->batch.count; i < step->inputs.count; i++)
    t->inputs[i] = (tope_tensor){step->inputs.at[i],
                                 tope_alloc_data(arena, tope_type_bytes(&step->inputs.at[i])), 0};
  t->output = (tope_tensor){step->outputs.at[0], tope_alloc_data(arena, sizeof(double)), 0};
  if (t->gradient_keys.count) tope_prepare_accumulation(t, arena);
  tope_go_to(t, 0, 0);
  return TOPE_OK;
}

tope_status tope_trainer_open(const tope_model_source *source, const tope_options *options,
                              const tope_train_options *training, tope_trainer **trainer,
                              tope_error *err) {
  *trainer = NULL;
  TOPE_TRY(tope_ranks_join(err));
  tope_trainer *t = calloc(1, sizeof *t);
  if (!t) return tope_ranks_agree(tope_fail_memory(err), err);
  tope_transform transform = {tope_settle_training_inputs, tope_build_step, t};
  tope_status status = tope_read_train_options(t, training, err);
  if (status == TOPE_OK)
    status = tope_open_transformed(source, options, &transform, &t->module, err);
  if (status == TOPE_OK) status = tope_arena_guard(t->module->arena, get_ready, t, err);
  status = tope_ranks_agree(status, err);
  if (status == TOPE_OK) status = tope_compare_trainers(t, err);
  if (status == TOPE_OK) {
    *trainer = t;
  } else {
    tope_trainer_free(t);
  }
  return status;
}

void tope_trainer_free(tope_trainer *trainer) {
  if (!trainer) return;
  tope_context_free(trainer->info.context);
  tope_module_free(trainer->module);
  free(trainer);
}

const tope_trainer_info *tope_describe_trainer(const tope_trainer *trainer) {
  return &trainer->info;
}

tope_status tope_trainer_fetch_state(const tope_trainer *trainer, tope_error *err) {
  return tope_fetch_globals(trainer->info.context, NULL, err);
}

tope_status tope_check_unspoiled(const tope_trainer *t, tope_error *err) {
  if (!t->is_spoiled) return TOPE_OK;
  return tope_fail(err, TOPE_ASSERTION,
                   "step %" PRId64 " has spoiled the state; resume from a checkpoint",
                   t->info.step + 1);
}

static tope_status take_batch(tope_trainer *t, const tope_tensor *batch, size_t count,
                              tope_error *err) {
  if (count != t->info.batch_count)
    return tope_fail(err, TOPE_INVALID, "expected a batch of %zu arrays, found %zu",
                     t->info.batch_count, count);
  for (size_t i = 0; i < count; i++) {
    TOPE_TRY(tope_check_tensor(&batch[i], err));
    if (!tope_type_equal(&batch[i].type, &t->batch.at[i]))
      return tope_fail(err, TOPE_INVALID, "array %zu of the batch: expected %s, found %s", i,
                       TOPE_TYPE_TEXT(&t->batch.at[i]), TOPE_TYPE_TEXT(&batch[i].type));
    t->inputs[i] = batch[i];
  }
  return TOPE_OK;
}

void tope_go_to(tope_trainer *t, int64_t step, int64_t batch) {
  int64_t all = t->info.batches_per_step;
  t->info.step = step;
  t->info.accumulated = batch;
  t->info.position =
      (uint64_t)(step * all + batch * (all / t->options.accumulate) + t->first_batch);
  if (!batch) t->pending = (tope_step_record){0};
}

/* Random numbers follow from the seed and the batch's position alone, so a resumed run draws the
 * same ones, and so does a run that shares the batches out in another way. */
static void set_step_inputs(tope_trainer *t) {
  uint64_t seed = t->options.seed, position = t->info.position;
  tope_rates_at(t, t->info.step, t->inputs[t->batch.count].data);
  if (t->random_counter) {
    *t->random_counter = tope_mix(tope_mix(seed, TOPE_COUNTER_STREAM), position);
    tope_note_globals_written(t->info.context, t->random_counter);
  }
  if (t->options.key_argument < 0) return;
  const tope_tensor *key = &t->inputs[t->batch.count + 1];
  uint64_t first = tope_mix(tope_mix(seed, TOPE_KEY_STREAM), position);
  memcpy(key->data, (uint64_t[]){first, tope_mix(first, 0)}, tope_type_bytes(&key->type));
}

static tope_status reserve_record(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_trainer *t = state;
  if (!t->rank_losses) t->rank_losses = TOPE_NEW(arena, double, tope_describe_ranks()->count);
  TOPE_PUSH(arena, t->history, (tope_step_record){0});
  t->history.count--;
  return TOPE_OK;
}

/* Every rank has the same outcome, unless one is cut off. */
static tope_status run_batch(tope_trainer *t, tope_error *err) {
  set_step_inputs(t);
  if (t->accumulation) {
    tope_status status = tope_ranks_agree(tope_add_gradients(t, err), err);
    if (status != TOPE_OK) tope_drop_gradients(t);
    return status;
  }
  tope_status status = tope_call(t->info.context, t->info.function, t->inputs,
                                 (size_t)t->info.function->inputs.count, &t->output, 1, err);
  if (status != TOPE_OK) tope_cut_off(err); /* The others may be inside the step's collectives. */
  return status;
}

static tope_status average_loss(const tope_trainer *t, double *loss, tope_error *err) {
  const tope_ranks_info *ranks = tope_describe_ranks();
  t->rank_losses[ranks->rank] = t->pending.loss;
  TOPE_TRY(tope_ranks_gather(t->rank_losses, sizeof(double), err));
  double sum = t->rank_losses[0];
  for (int i = 1; i < ranks->count; i++) sum += t->rank_losses[i];
  *loss = sum / (double)(ranks->count * t->options.accumulate);
  return TOPE_OK;
}

static tope_status end_step(tope_trainer *t, double *loss, tope_error *err) {
  TOPE_TRY(average_loss(t, loss, err));
  t->is_spoiled = !isfinite(*loss);
  if (t->is_spoiled)
    return tope_fail(err, TOPE_ASSERTION, "the loss is %s", isnan(*loss) ? "NaN" : "infinite");
  if (t->accumulation) return tope_update_from_sums(t, err);
  /* A checkpoint has the state of rank 0 alone. */
  bool is_first = !t->history.count || isnan(t->history.at[t->history.count - 1].seconds);
  if (!is_first || tope_describe_ranks()->count == 1) return TOPE_OK;
  tope_status status = tope_compare_state(t, err);
  t->is_spoiled = status != TOPE_OK;
  return status == TOPE_INVALID
             ? tope_fail(err, status, "%s; a whole step must give every rank the same state",
                         err->message)
             : status;
}

tope_status tope_trainer_step(tope_trainer *trainer, const tope_tensor *batch, size_t count,
                              double *loss, tope_error *err) {
  tope_trainer *t = trainer;
  TOPE_TRY(tope_check_unspoiled(t, err));
  double start = tope_now(), unwanted;
  if (!loss) loss = &unwanted;
  tope_status status = take_batch(t, batch, count, err);
  if (status == TOPE_OK) status = tope_arena_guard(t->module->arena, reserve_record, t, err);
  TOPE_TRY(tope_ranks_agree(status, err));
  int64_t step = t->info.step, taken = t->info.accumulated + 1;
  tope_error cause;
  status = run_batch(t, &cause);
  if (status == TOPE_OK) {
    t->pending.loss += tope_load(t->output.type.dtype, t->output.data, 0).f;
    *loss = t->pending.loss / (double)taken;
    if (taken == t->options.accumulate) status = end_step(t, loss, &cause);
  }
  if (status != TOPE_OK) {
    tope_go_to(t, step, 0);
    return tope_fail(err, status, "step %" PRId64 ": %s", step + 1, cause.message);
  }
  t->pending.seconds += tope_now() - start;
  if (taken == t->options.accumulate)
    t->history.at[t->history.count++] = (tope_step_record){*loss, t->pending.seconds};
  tope_go_to(t, t->history.count, taken % t->options.accumulate);
  return TOPE_OK;
}
