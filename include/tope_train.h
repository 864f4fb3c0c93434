/* Training and gradients. This is a part of tope.h, whose conventions hold here too. */
#ifndef TOPE_TRAIN_H
#define TOPE_TRAIN_H

#include "tope.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Gradients ---- */

/* Compiles a function that returns a scalar loss into one that takes the same inputs, and returns
 * the loss and then its gradient with respect to each of the listed inputs. The module holds that
 * function alone, and can be saved like any other. */
TOPE_API tope_status tope_module_open_gradient(const tope_model_source *source,
                                               const tope_options *options, const size_t *inputs,
                                               size_t input_count, tope_module **module,
                                               tope_error *err);

/* ---- Trainers: one compiled step, with the state that it changes. One thread at a time. ----
 *
 * Under a launcher such as mpirun, every rank opens, steps and resumes its trainer together, with
 * the same outcome. Only rank 0 writes files; on the others those functions do nothing. */

typedef struct tope_trainer tope_trainer;

/* Start from TOPE_TRAIN_OPTIONS_INIT. Nothing here is needed after tope_trainer_open. */
typedef struct tope_train_options {
  size_t size; /* sizeof(tope_train_options), so that fields can be added. */
  /* "sgd", "adam" or "adamw", for a function that returns a loss. NULL for a whole step, which
   * returns the new state and then the loss, or keeps it in globals, and takes no tuning. */
  const char *optimizer;
  double learning_rate, momentum, beta1, beta2, eps; /* As in PyTorch. */
  double weight_decay;                               /* Negative: 0.01 for "adamw", else 0. */
  double clip_norm;     /* The largest norm of all the gradients together; 0 for no limit. */
  int64_t warmup_steps; /* The rate rises to its full value over these steps. */
  const char *decay;    /* NULL, "linear" or "cosine": the rate then falls, */
  int64_t decay_steps;  /* and reaches 0 after this many steps in all. */

  /* "cross-entropy" or "mse", to train a function that returns predictions: its first result is
   * compared with one more array at the end of each batch. */
  const char *loss;
  /* Shell patterns that choose among the names of the state and of the model's weights. With none,
   * the float state is trained; or every float weight, if there is no state. */
  const char *const *trainable;
  size_t trainable_count;

  const tope_tensor *state;       /* The function's leading arguments. */
  const char *const *state_names; /* May be NULL. */
  size_t state_count;
  /* The types of a batch, or of a whole data set. They settle `?` sizes and the targets' type, and
   * may be left out where there are none of those. */
  const tope_type *data;
  size_t data_count;
  int64_t batch_size;   /* For a first size of `?`; 0 takes it from `data`. */
  int64_t key_argument; /* The argument that gets a new JAX random key at each step, or -1. */
  uint64_t seed;        /* Of that key, and of the model's own random ops. */
  int threads;          /* As in tope_context_create. */
  /* The function returns the loss and then its own gradient for each float array of the state,
   * which the optimizer takes in place of Tope's. */
  bool returns_gradients;
  int64_t accumulate; /* Each step takes so many batches on each rank, and their mean gradient. */
} tope_train_options;

/* clang-format off */
#define TOPE_TRAIN_OPTIONS_INIT                                                       \
  { sizeof(tope_train_options), NULL, 1e-3, 0, 0.9, 0.999, 1e-8, -1, 0, 0, NULL, 0, \
    NULL, NULL, 0, NULL, NULL, 0, NULL, 0, 0, -1, 0, 0, false, 1 }
/* clang-format on */

/* `options` may be NULL. The trainer owns its module and its context. */
TOPE_API tope_status tope_trainer_open(const tope_model_source *source, const tope_options *options,
                                       const tope_train_options *training, tope_trainer **trainer,
                                       tope_error *err);
TOPE_API void tope_trainer_free(tope_trainer *trainer);

/* Takes one step, and gives the loss from before its update. A loss that is not finite is a
 * TOPE_ASSERTION, after which the trainer will neither step nor save until it is resumed. Any other
 * failure leaves it as it was before the step. With `accumulate` of K, a step is K calls, and
 * each gives the mean loss of its batches so far. */
TOPE_API tope_status tope_trainer_step(tope_trainer *trainer, const tope_tensor *batch,
                                       size_t count, double *loss, tope_error *err);

/* The trainer owns this record and keeps it up to date. Later versions may extend it. */
typedef struct tope_trainer_info {
  int64_t step; /* How many have been taken, those before a checkpoint included. */
  const tope_type *batch;
  size_t batch_count;
  /* What tope_trainer_save writes: the state that was given, then the globals and weights that
   * steps change. Steps write to these very tensors; on a GPU, see tope_trainer_fetch_state. */
  const tope_tensor *state;
  const char *const *state_names;
  size_t state_count;
  size_t trained_count; /* The tensors that the optimizer changes, */
  int64_t trained_elements;
  const tope_function *function; /* The compiled step, for tope_describe_kernel, */
  tope_context *context;         /* and for tope_context_profile. */
  int64_t accumulated;           /* Batches that this rank has taken towards the next step. */
  int64_t batches_per_step;      /* Of all the ranks together. */
  uint64_t position;             /* Of this rank's next batch, for tope_dataset_batch. */
  size_t gradient_bytes;         /* What a step sums over its batches; 0 if it has only one. */
} tope_trainer_info;

TOPE_API const tope_trainer_info *tope_describe_trainer(const tope_trainer *trainer);
/* Call this before reading `state`. Only on a GPU does it do anything: it copies to the host. */
TOPE_API tope_status tope_trainer_fetch_state(const tope_trainer *trainer, tope_error *err);

/* Each writes its file whole or not at all. State that is no longer finite is a TOPE_ASSERTION. */

/* Writes the state: as safetensors if the name ends in ".safetensors", else as npz. If weights are
 * trained and the model was opened with parameter files, it also holds all the other weights. */
TOPE_API tope_status tope_trainer_save(const tope_trainer *trainer, const char *path,
                                       tope_error *err);
/* CSV with the columns step, loss, learning_rate and ms, for every step so far. */
TOPE_API tope_status tope_trainer_write_log(const tope_trainer *trainer, const char *path,
                                            tope_error *err);
/* The loss curve as SVG. */
TOPE_API tope_status tope_trainer_write_plot(const tope_trainer *trainer, const char *path,
                                             tope_error *err);
/* Replaces the checkpoint in the folder, which is made if need be. Within an accumulated step it
 * holds the state from before that. After a failure the earlier checkpoint stays. */
TOPE_API tope_status tope_trainer_checkpoint(const tope_trainer *trainer, const char *folder,
                                             tope_error *err);
/* Goes back, or on, to the folder's checkpoint. Nothing changes if it has none, or after a failure,
 * or if neither it nor the trainer has taken a batch. */
TOPE_API tope_status tope_trainer_resume(tope_trainer *trainer, const char *folder,
                                         tope_error *err);

/* ---- Data sets: a file of arrays, mapped and cut into batches. One thread at a time. ---- */

typedef struct tope_dataset tope_dataset;

TOPE_API tope_status tope_dataset_open(const char *path, tope_dataset **dataset, tope_error *err);
TOPE_API void tope_dataset_free(tope_dataset *dataset);
/* The types of its whole arrays, which live as long as it does. */
TOPE_API const tope_type *tope_dataset_types(const tope_dataset *dataset, size_t *count);
/* Tells data sets apart without reading them: by their types, and an npz file's own checksums. */
TOPE_API uint64_t tope_dataset_checksum(const tope_dataset *dataset);
/* Cuts each array along its first axis into pieces of these types, and counts the whole pieces. */
TOPE_API tope_status tope_dataset_cut(tope_dataset *dataset, const tope_type *batch, size_t count,
                                      int64_t *pieces, tope_error *err);
/* From now on, each pass over the pieces has an order of its own, which follows from the seed. */
TOPE_API void tope_dataset_shuffle(tope_dataset *dataset, uint64_t seed);
/* The piece at a position, which starts over at the end; it lasts until the next call. NULL unless
 * the data has been cut. */
TOPE_API const tope_tensor *tope_dataset_batch(tope_dataset *dataset, uint64_t position);

#ifdef __cplusplus
}
#endif
#endif
