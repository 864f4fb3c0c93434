/* From the flags to a trainer and its data. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/train.h"

static double given_or(double value, double otherwise) { return value >= 0 ? value : otherwise; }

/* A flag that would be ignored is refused. */
static tope_status check_flags(const train_flags *t, tope_error *err) {
  bool tunes_adam = t->beta1 >= 0 || t->beta2 >= 0 || t->eps >= 0;
  bool tunes_any = tunes_adam || t->rate >= 0 || t->momentum >= 0 || t->weight_decay >= 0 ||
                   t->clip_norm > 0 || t->warmup || t->decay;
  if (tunes_any && !t->optimizer)
    return fail(err, TOPE_INVALID,
                "--lr and the optimizer's other flags need --optimizer; a whole step has its own");
  if (tunes_adam && strcmp(t->optimizer, "sgd") == 0)
    return fail(err, TOPE_INVALID, "--beta1, --beta2 and --eps are for adam and adamw");
  if (t->checkpoint_every && !t->checkpoint)
    return fail(err, TOPE_INVALID, "--checkpoint-every needs --checkpoint");
  if (t->decay_steps && !t->decay) return fail(err, TOPE_INVALID, "--decay-steps needs --decay");
  if (t->decay && !t->decay_steps && !t->steps)
    return fail(err, TOPE_INVALID, "--decay needs --steps or --decay-steps");
  return TOPE_OK;
}

static tope_train_options training_options(const flags *f) {
  const train_flags *t = &f->train;
  tope_train_options o = TOPE_TRAIN_OPTIONS_INIT;
  o.optimizer = t->optimizer;
  o.learning_rate = given_or(t->rate, o.learning_rate);
  o.momentum = given_or(t->momentum, o.momentum);
  o.beta1 = given_or(t->beta1, o.beta1);
  o.beta2 = given_or(t->beta2, o.beta2);
  o.eps = given_or(t->eps, o.eps);
  o.weight_decay = t->weight_decay;
  o.clip_norm = t->clip_norm;
  o.warmup_steps = t->warmup;
  o.decay = t->decay;
  o.decay_steps = t->decay_steps ? t->decay_steps : t->steps;
  o.loss = t->loss;
  o.trainable = t->trainable.at;
  o.trainable_count = t->trainable.count;
  o.batch_size = t->batch_size;
  o.key_argument = t->key;
  o.seed = (uint64_t)t->seed;
  o.threads = (int)f->threads;
  o.accumulate = t->accumulate;
  return o;
}

static tope_status open_trainer(const flags *f, const case_folder *c, const tope_arrays *state,
                                session *s, tope_error *err) {
  tope_options options = options_of(f, c->function);
  tope_train_options training = training_options(f);
  training.state = tope_arrays_tensors(state);
  training.state_count = tope_arrays_count(state);
  const char **names = allocate(training.state_count, sizeof *names);
  for (size_t i = 0; i < training.state_count; i++) names[i] = tope_arrays_name(state, i);
  training.state_names = names;
  if (s->data) training.data = tope_dataset_types(s->data, &training.data_count);
  tope_status status = tope_trainer_open(&(tope_model_source){c->encodings.at[0], NULL, 0},
                                         &options, &training, &s->trainer, err);
  free(names);
  return status;
}

static tope_status cut_data(const train_flags *t, session *s, tope_error *err) {
  int64_t pieces = 1;
  if (!s->data && s->info->batch_count)
    return fail(err, TOPE_INVALID,
                "expected --data with %zu arrays, for the arguments after the state",
                s->info->batch_count);
  if (s->data) TRY(tope_dataset_cut(s->data, s->info->batch, s->info->batch_count, &pieces, err));
  if (s->data && t->shuffle) tope_dataset_shuffle(s->data, (uint64_t)t->seed);
  s->steps = t->steps ? t->steps : (pieces - 1) / s->info->batches_per_step + 1;
  if (!s->info->batch_count || !s->info->batch->rank) return TOPE_OK;
  int64_t spare = tope_dataset_types(s->data, &(size_t){0})->dims[0] % s->info->batch->dims[0];
  if (spare && is_first_rank())
    fprintf(stderr, "tope: warning: the data's last batch is left out, having only %s\n",
            count_of((size_t)spare, "row"));
  return TOPE_OK;
}

static bool is_same_path(const char *a, const char *b) {
  return a && b && (strcmp(a, b) == 0 || is_same_file(a, b)) &&
         strncmp(a, "/dev/", strlen("/dev/")) != 0;
}

/* Only --save may take the place of a file, and only of the weights that it continues. */
static tope_status refuse_overwriting(const flags *f, const char *model, const char *data,
                                      const char *state, tope_error *err) {
  static const char *const names[] = {"--save", "--log", "--plot"};
  const char *written[] = {f->train.save, f->train.log, f->train.plot};
  for (size_t i = 0; i < COUNT(written); i++) {
    const char *path = written[i];
    bool is_weights = is_same_path(path, state);
    for (size_t k = 0; k < f->parameters.count; k++)
      is_weights |= is_same_path(path, f->parameters.at[k]);
    if (is_same_path(path, model) || is_same_path(path, data) || (is_weights && i > 0))
      return fail(err, TOPE_INVALID, "%s would overwrite %s, which training reads", names[i], path);
    for (size_t k = 0; k < i; k++) {
      if (is_same_path(path, written[k]))
        return fail(err, TOPE_INVALID, "%s and %s both name %s", names[k], names[i], path);
    }
  }
  return TOPE_OK;
}

static tope_status read_files(const flags *f, const case_folder *c, session *s, tope_arrays **state,
                              tope_error *err) {
  const train_flags *t = &f->train;
  TRY(check_flags(t, err));
  const char *data = t->data, *state_path = t->state;
  if (!data && !state_path) state_path = case_file(c, "state", 1);
  if (!data) data = case_file(c, "data", 1);
  if (!data && !state_path) data = case_file(c, "inputs", 1);
  TRY(refuse_overwriting(f, c->encodings.at[0], data, state_path, err));
  if (data) TRY(tope_dataset_open(data, &s->data, err));
  TRY(tope_arrays_create(state, err));
  return state_path ? tope_arrays_read(*state, state_path, err) : TOPE_OK;
}

static const char *whether(bool is_given) { return is_given ? "it" : "none"; }

/* The trainer compares its own options. */
static tope_status compare_with_other_ranks(const train_flags *t, const session *s,
                                            tope_error *err) {
  TRY(tope_ranks_compare(
      "the data",
      s->data ? format("the checksum %016" PRIx64, tope_dataset_checksum(s->data)) : "none", err));
  TRY(tope_ranks_compare("--steps", format("%" PRId64, s->steps), err));
  TRY(tope_ranks_compare("--shuffle", whether(t->shuffle), err));
  TRY(tope_ranks_compare("--check-fusion", whether(t->check_fusion), err));
  return tope_ranks_compare("--checkpoint", whether(t->checkpoint), err);
}

tope_status open_session(const flags *f, const case_folder *c, session *s, tope_error *err) {
  *s = (session){0};
  tope_arrays *state = NULL;
  tope_status status = tope_ranks_agree(read_files(f, c, s, &state, err), err);
  if (status == TOPE_OK) status = open_trainer(f, c, state, s, err);
  tope_arrays_free(state);
  TRY(status);
  s->info = tope_describe_trainer(s->trainer);
  TRY(tope_ranks_agree(cut_data(&f->train, s, err), err));
  return compare_with_other_ranks(&f->train, s, err);
}

tope_status take_step(const session *s, double *loss, tope_error *err) {
  do {
    const tope_tensor *batch = s->data ? tope_dataset_batch(s->data, s->info->position) : NULL;
    TRY(tope_trainer_step(s->trainer, batch, s->info->batch_count, loss, err));
  } while (s->info->accumulated);
  return TOPE_OK;
}

void close_session(session *s) {
  tope_trainer_free(s->trainer);
  tope_dataset_free(s->data);
  *s = (session){0};
}
