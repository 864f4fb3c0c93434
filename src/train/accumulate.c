/* A step over several batches, of this rank or of several. The module then has two functions: the
 * first writes one batch's gradients straight into the buckets, and the second updates the state
 * from their sums. */
#include <string.h>

#include "ranks/sums.h"
#include "runtime/context.h"
#include "train/trainer.h"

struct tope_accumulation {
  const tope_function *update;
  tope_sums *sums;
  char *later;             /* The gradients of a batch after the first, until they are added. */
  tope_tensor *outputs;    /* The loss, then the gradients. */
  tope_tensor *of_update;  /* Their sums, then the rates. */
  int *last_steps;         /* By bucket: the last of the function's steps that touches it. */
  int finished;            /* Buckets, in this batch. */
  bool adds, sends;        /* What happens to them. */
  void **before_this_step; /* By what is kept; NULL unless a batch changes it. */
};

/* By result. What a loop touches is finished only when the loop is. */
static int *find_last_steps(tope_arena *arena, const tope_function *function) {
  int *last = TOPE_NEW(arena, int, function->outputs.count);
  for (int at = 0; at < function->steps.count; at++) {
    const tope_step *step = &function->steps.at[at];
    for (int i = 0; i < step->buffers.count; i++) {
      if (step->buffers.at[i].space == TOPE_IN_RESULT) last[step->buffers.at[i].index] = at;
    }
    for (int i = 0; step->kind == TOPE_STEP_JUMP && i < function->outputs.count; i++) {
      if (last[i] >= step->jump.target) last[i] = at;
    }
  }
  return last;
}

void tope_prepare_accumulation(tope_trainer *t, tope_arena *arena) {
  const tope_function *gradient = t->info.function;
  int count = gradient->outputs.count - 1;
  tope_accumulation *a = t->accumulation = TOPE_NEW(arena, tope_accumulation, 1);
  tope_sums *sums = tope_lay_out_sums(arena, gradient->outputs.at + 1, count);
  *a = (tope_accumulation){tope_module_function(t->module, 1),
                           sums,
                           t->options.accumulate > 1 ? tope_alloc_data(arena, sums->bytes) : NULL,
                           TOPE_NEW(arena, tope_tensor, count + 1),
                           TOPE_NEW(arena, tope_tensor, count + 1),
                           TOPE_NEW(arena, int, sums->buckets.count),
                           .before_this_step = TOPE_NEW(arena, void *, t->kept.count)};
  a->outputs[0] = t->output;
  for (int i = 0; i < count; i++) {
    a->outputs[i + 1] = a->of_update[i] =
        (tope_tensor){gradient->outputs.at[i + 1], sums->block + sums->offsets[i], 0};
  }
  a->of_update[count] = t->inputs[t->batch.count];
  const int *last = find_last_steps(arena, gradient) + 1;
  for (int k = 0; k < sums->buckets.count; k++) {
    for (int i = sums->buckets.at[k].first; i <= sums->buckets.at[k].last; i++)
      a->last_steps[k] = (int)tope_max(a->last_steps[k], last[i]);
  }
  for (int i = 0; i < t->kept.count; i++) {
    if (t->kept.at[i].is_models_own)
      a->before_this_step[i] = tope_alloc_data(arena, tope_type_bytes(&t->kept.at[i].tensor.type));
  }
  t->info.gradient_bytes = sums->bytes;
}

static void finish_buckets(void *state, int next_step) {
  tope_accumulation *a = state;
  for (; a->finished < a->sums->buckets.count && a->last_steps[a->finished] < next_step;
       a->finished++) {
    if (a->adds) tope_add_bucket(a->sums, a->finished, a->later);
    if (a->sends) tope_offer_bucket(a->sums);
  }
}

static tope_status fetch_models_own(const tope_trainer *t, tope_error *err) {
  for (const tope_kept *kept = t->kept.at; kept != t->kept.at + t->kept.count; kept++) {
    if (kept->is_models_own) TOPE_TRY(tope_fetch_globals(t->info.context, kept->tensor.data, err));
  }
  return TOPE_OK;
}

static void copy_models_own(const tope_trainer *t, bool restores) {
  for (int i = 0; i < t->kept.count; i++) {
    void *copy = t->accumulation->before_this_step[i], *live = t->kept.at[i].tensor.data;
    size_t bytes = copy ? tope_type_bytes(&t->kept.at[i].tensor.type) : 0;
    if (bytes) memcpy(restores ? live : copy, restores ? copy : live, bytes);
    if (bytes && restores) tope_note_globals_written(t->info.context, live);
  }
}

tope_status tope_add_gradients(tope_trainer *t, tope_error *err) {
  tope_accumulation *a = t->accumulation;
  tope_context *context = t->info.context;
  const tope_function *gradient = t->info.function;
  a->finished = 0;
  a->adds = t->info.accumulated > 0;
  a->sends = t->info.accumulated + 1 == t->options.accumulate && tope_describe_ranks()->count > 1;
  for (int i = 1; i < gradient->outputs.count; i++)
    a->outputs[i].data = (a->adds ? a->later : a->sums->block) + a->sums->offsets[i - 1];
  tope_status status = a->adds ? TOPE_OK : fetch_models_own(t, err);
  if (!a->adds) copy_models_own(t, false);
  if (a->sends) tope_begin_sums(a->sums, context->threads);
  /* Another device's results reach the host only as the call ends. */
  context->between_steps = tope_equal(t->module->info.device, "cpu") ? finish_buckets : NULL;
  context->watcher = a;
  if (status == TOPE_OK)
    status = tope_call(context, gradient, t->inputs, (size_t)gradient->inputs.count, a->outputs,
                       (size_t)gradient->outputs.count, err);
  context->between_steps = NULL;
  /* Even after a failure, of which the other ranks learn next. */
  finish_buckets(a, gradient->steps.count + 1);
  if (a->sends) TOPE_TRY(tope_end_sums(a->sums, err));
  return status;
}

void tope_drop_gradients(tope_trainer *t) { copy_models_own(t, true); }

tope_tensor tope_kept_before_step(const tope_trainer *t, int index) {
  tope_tensor tensor = t->kept.at[index].tensor;
  if (t->accumulation && t->info.accumulated && t->kept.at[index].is_models_own)
    tensor.data = t->accumulation->before_this_step[index];
  return tensor;
}

tope_status tope_update_from_sums(tope_trainer *t, tope_error *err) {
  const tope_accumulation *a = t->accumulation;
  tope_context *context = t->info.context;
  if (context->session) TOPE_TRY(tope_ranks_agree(fetch_models_own(t, err), err));
  for (const tope_kept *kept = t->kept.at; kept != t->kept.at + t->kept.count; kept++) {
    if (!kept->is_models_own) continue;
    TOPE_TRY(tope_ranks_broadcast(kept->tensor.data, tope_type_bytes(&kept->tensor.type), 0, err));
    tope_note_globals_written(context, kept->tensor.data);
  }
  double *profile = context->seconds; /* It is of the first function. */
  size_t profiled = context->timed_steps;
  tope_context_profile(context, NULL, 0);
  tope_status status =
      tope_call(context, a->update, a->of_update, (size_t)a->update->inputs.count, NULL, 0, err);
  tope_context_profile(context, profile, profiled);
  return status;
}
