/* Checks the options of a trainer. */
#include <inttypes.h>
#include <math.h>

#include "base/sized.h"
#include "train/trainer.h"

static const char *const optimizers[] = {"no optimizer", "sgd", "adam", "adamw", NULL};

const char *tope_optimizer_name(tope_optimizer optimizer) { return optimizers[optimizer]; }

/* NULL chooses the first name. */
static tope_status choose(const char *what, const char *found, const char *const *names,
                          const char *listed, int *index, tope_error *err) {
  for (*index = found != NULL; found && names[*index] && !tope_equal(names[*index], found);)
    ++*index;
  if (names[*index]) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "expected the %s %s, found '%s'", what, listed, found);
}

static tope_status check_numbers(const tope_train_options *o, tope_error *err) {
  const struct {
    const char *name;
    double value, limit;
  } numbers[] = {{"the learning rate", o->learning_rate, INFINITY},
                 {"the momentum", o->momentum, INFINITY},
                 {"beta1", o->beta1, 1},
                 {"beta2", o->beta2, 1},
                 {"eps", o->eps, INFINITY},
                 {"the weight decay", o->weight_decay, INFINITY},
                 {"the largest norm", o->clip_norm, INFINITY},
                 {"the warm-up", (double)o->warmup_steps, INFINITY},
                 {"the batch size", (double)o->batch_size, INFINITY}};
  for (int i = 0; i < TOPE_COUNT(numbers); i++) {
    if (numbers[i].value >= 0 && numbers[i].value < numbers[i].limit) continue;
    return tope_fail(err, TOPE_INVALID, "expected %s to be at least 0 and %s, found %g",
                     numbers[i].name, numbers[i].limit == 1 ? "below 1" : "finite",
                     numbers[i].value);
  }
  if (o->accumulate < 1 || o->accumulate > INT32_MAX)
    return tope_fail(err, TOPE_INVALID, "expected 1 or more batches to accumulate, found %" PRId64,
                     o->accumulate);
  if (o->accumulate > 1 && !o->optimizer)
    return tope_fail(
        err, TOPE_INVALID,
        "a whole step has no gradients to accumulate; train its loss with an optimizer");
  if (o->decay && o->decay_steps <= o->warmup_steps)
    return tope_fail(err, TOPE_INVALID,
                     "expected the decay to end after the warm-up's %" PRId64
                     " steps, found %" PRId64,
                     o->warmup_steps, o->decay_steps);
  return TOPE_OK;
}

tope_status tope_read_train_options(tope_trainer *t, const tope_train_options *options,
                                    tope_error *err) {
  tope_train_options *o = &t->options;
  *o = (tope_train_options)TOPE_TRAIN_OPTIONS_INIT;
  TOPE_TRY(tope_copy_sized(o, options, offsetof(tope_train_options, returns_gradients),
                           "TOPE_TRAIN_OPTIONS_INIT", err));
  int optimizer, decay, loss;
  TOPE_TRY(choose("optimizer", o->optimizer, optimizers, "sgd, adam or adamw", &optimizer, err));
  TOPE_TRY(choose("decay", o->decay, (const char *[]){"", "linear", "cosine", NULL},
                  "linear or cosine", &decay, err));
  TOPE_TRY(choose("loss", o->loss, (const char *[]){"", "cross-entropy", "mse", NULL},
                  "cross-entropy or mse", &loss, err));
  t->optimizer = (tope_optimizer)optimizer;
  t->decay = (tope_decay)decay;
  t->loss = (tope_loss)loss;
  if (o->weight_decay < 0) o->weight_decay = t->optimizer == TOPE_ADAMW ? 0.01 : 0;
  if (!t->optimizer && (o->loss || o->trainable_count))
    return tope_fail(err, TOPE_INVALID,
                     "a loss, or a choice of weights to train, needs an optimizer");
  if (!t->optimizer && (o->clip_norm > 0 || o->weight_decay > 0 || o->warmup_steps || o->decay))
    return tope_fail(err, TOPE_INVALID,
                     "clipping, weight decay and schedules need an optimizer; a whole step has "
                     "its own");
  if (o->returns_gradients && (!t->optimizer || o->loss))
    return tope_fail(err, TOPE_INVALID,
                     "a function that returns its gradients needs an optimizer, and no other loss");
  if (t->optimizer != TOPE_SGD && o->momentum != 0)
    return tope_fail(err, TOPE_INVALID, "only sgd takes a momentum; adam has beta1");
  const tope_train_options usual = TOPE_TRAIN_OPTIONS_INIT;
  if (t->optimizer != TOPE_ADAM && t->optimizer != TOPE_ADAMW &&
      (o->beta1 != usual.beta1 || o->beta2 != usual.beta2 || o->eps != usual.eps))
    return tope_fail(err, TOPE_INVALID, "only adam and adamw take beta1, beta2 and eps");
  if ((o->state_count && !o->state) || (o->data_count && !o->data) ||
      (o->trainable_count && !o->trainable))
    return tope_fail(err, TOPE_INVALID,
                     "expected a list where the options give a count, found NULL");
  return check_numbers(o, err);
}
