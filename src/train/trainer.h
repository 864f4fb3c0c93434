/* A trainer is a module with one function, the step. All that lasts from step to step lies in that
 * function's globals, which the planner updates in place. A step over several batches is two
 * functions that share those globals. */
#ifndef TOPE_TRAIN_TRAINER_H
#define TOPE_TRAIN_TRAINER_H

#include "api/transform.h"
#include "base/hash.h"
#include "ir/build.h"
#include "tope_ranks.h"

/* The global from which the importers' random ops count. */
#define TOPE_RANDOM_COUNTER "tope.random_counter"

/* Checkpoints hold these numbers, so new ones go at the end. */
typedef enum { TOPE_WHOLE_STEP, TOPE_SGD, TOPE_ADAM, TOPE_ADAMW } tope_optimizer;
typedef enum { TOPE_NO_DECAY, TOPE_LINEAR_DECAY, TOPE_COSINE_DECAY } tope_decay;
typedef enum { TOPE_OWN_LOSS, TOPE_CROSS_ENTROPY, TOPE_MEAN_SQUARE } tope_loss;

/* A tensor that a checkpoint holds. */
typedef struct {
  const char *global;
  const char *key;  /* In a checkpoint. */
  const char *name; /* For the user; NULL for the optimizer's own. */
  tope_tensor tensor;
  bool began_finite;
  bool is_models_own; /* The model changes it at each batch, as it does running statistics. */
} tope_kept;

typedef struct {
  double loss, seconds; /* The time is NaN for a step from before a checkpoint. */
} tope_step_record;

/* What the step takes besides the batch: numbers that follow from the step's own. */
enum { TOPE_RATE, TOPE_CORRECTED_RATE, TOPE_SQUARES_CORRECTION, TOPE_RATE_COUNT };

/* The seed's separate uses. A resumed run depends on these numbers, so they never change. */
enum { TOPE_KEY_STREAM = 0, TOPE_COUNTER_STREAM = 1, TOPE_SHUFFLE_STREAM = 2 };

typedef struct tope_accumulation tope_accumulation;

struct tope_trainer {
  tope_module *module; /* Its arena owns the lists below. */
  tope_trainer_info info;
  tope_train_options options; /* Its pointers last only while the step is built. */
  tope_optimizer optimizer;
  tope_decay decay;
  tope_loss loss;
  bool saves_all_weights, is_spoiled;

  TOPE_LIST(tope_type) batch;
  TOPE_LIST(tope_kept) kept;
  TOPE_LIST(tope_step_record) history;
  tope_tensor *inputs; /* The batch, the rates, and the key if there is one. */
  tope_tensor output;
  uint64_t *random_counter; /* NULL if the model has no random op. */

  tope_step_record pending; /* Sums over the batches of the step so far. */
  double *rank_losses;
  int64_t first_batch;      /* This rank's, among those of a step. */
  tope_names gradient_keys; /* In the order of the first function's results, if it has any. */
  tope_accumulation *accumulation;           /* NULL for a single function. */
  uint64_t model_checksum, weights_checksum; /* With several ranks. */
};

/* ---- options.c ---- */

tope_status tope_read_train_options(tope_trainer *t, const tope_train_options *options,
                                    tope_error *err);
const char *tope_optimizer_name(tope_optimizer optimizer);

/* ---- signature.c ---- */

/* Checks the state against the function, and settles its `?` sizes. */
tope_status tope_settle_training_inputs(void *trainer, tope_compilation *c,
                                        const tope_signature *function, tope_type *inputs,
                                        tope_error *err);
/* Which array of the state an argument is; the batch's follow. -1 for the key. */
int64_t tope_role_of_argument(const tope_trainer *t, int argument);

/* ---- step.c ---- */

tope_status tope_build_step(void *trainer, tope_compilation *c, const tope_graph **graph,
                            tope_error *err);

/* ---- binding.c ---- */

/* Reads a global that starts as zeros if it is new, and lists it among what is kept. */
tope_value tope_keep_global(tope_trainer *t, tope_builder *b, tope_kept kept);
void tope_update_global(tope_builder *b, tope_value global, tope_value value);

/* ---- statistics.c ---- */

/* The names of the weights and globals that are a batch norm's running mean or variance. */
tope_map tope_find_statistics(tope_arena *arena, const tope_graph *graph);

/* ---- losses.c ---- */

/* The function with the targets as one more argument, and the loss as its only result. */
tope_status tope_attach_loss(const tope_trainer *t, tope_arena *arena, const tope_graph **graph,
                             tope_error *err);

/* ---- optimizers.c ---- */

void tope_rates_at(const tope_trainer *t, int64_t step, double rates[TOPE_RATE_COUNT]);
/* What scales the gradients, of which any may be NULL, down to the largest norm allowed. */
tope_value tope_clipping_factor(const tope_trainer *t, tope_builder *b, const tope_value *gradients,
                                int count);
/* Updates a global and the optimizer's state for it. `factor` may be NULL. */
void tope_apply_gradient(tope_trainer *t, tope_builder *b, const char *key, tope_value global,
                         tope_value gradient, tope_value rates, tope_value factor);

/* ---- accumulate.c ---- */

void tope_prepare_accumulation(tope_trainer *t, tope_arena *arena);
/* Adds those of the batch in t->inputs; at a step's last batch, those of the other ranks too. */
tope_status tope_add_gradients(tope_trainer *t, tope_error *err);
/* Undoes what the step's batches have done so far. */
void tope_drop_gradients(tope_trainer *t);
/* Entry `index` of what is kept, without what the step's batches have done so far. */
tope_tensor tope_kept_before_step(const tope_trainer *t, int index);
tope_status tope_update_from_sums(tope_trainer *t, tope_error *err);

/* ---- agreement.c ---- */

/* Settles which batches this rank takes, or refuses a function that does not suit the job. */
tope_status tope_share_out_batches(tope_trainer *t, const tope_compilation *c,
                                   const tope_graph *graph, tope_error *err);
/* Every rank calls these. They name the first thing that differs. */
tope_status tope_compare_trainers(tope_trainer *t, tope_error *err);
tope_status tope_compare_state(tope_trainer *t, tope_error *err);

/* ---- trainer.c ---- */

/* Moves to a step's batch, counted on this rank. */
void tope_go_to(tope_trainer *t, int64_t step, int64_t batch);

/* Refuses to go on from state that a loss has shown to be bad. */
tope_status tope_check_unspoiled(const tope_trainer *t, tope_error *err);

/* ---- save.c ---- */

bool tope_is_all_finite(const tope_tensor *tensor);
/* Refuses a value that is not finite, if the tensor began so. `outcome` ends the message. */
tope_status tope_check_still_finite(const tope_trainer *t, const tope_kept *kept,
                                    const tope_tensor *value, const char *outcome, tope_error *err);

#endif
