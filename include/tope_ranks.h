/* Several processes, or ranks, that a launcher such as mpirun or srun has started as one job.
 *
 * Trainers, and models that hold collectives, join the job by themselves; these functions let the
 * application take part. Without a launcher there is one rank, and they do nothing. Only one thread
 * at a time may work with the other ranks. Failures are reported as in tope.h. */
#ifndef TOPE_RANKS_H
#define TOPE_RANKS_H

#include "tope.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The library owns this record and keeps it up to date. Later versions may extend it. */
typedef struct tope_ranks_info {
  int rank, count; /* 0 of 1, until the job is joined. */
  /* The others can no longer be reached, and know nothing of this rank's errors. */
  bool is_cut_off;
} tope_ranks_info;

TOPE_API const tope_ranks_info *tope_describe_ranks(void);

/* Every rank must make each of the calls below, in the same order. */

/* Loads the MPI plug-in and joins the job, once. From then on the default number of threads is this
 * rank's share of its host's cores. The process leaves the job when it exits. */
TOPE_API tope_status tope_ranks_join(tope_error *err);
/* Takes this rank's outcome, with its message in `err`, and gives every rank that of the first one
 * that failed. */
TOPE_API tope_status tope_ranks_agree(tope_status status, tope_error *err);
/* TOPE_INVALID, with both texts in its message, unless every rank has the same text for `what`. */
TOPE_API tope_status tope_ranks_compare(const char *what, const char *text, tope_error *err);
/* The same for tensors. */
TOPE_API tope_status tope_ranks_compare_tensors(const char *what, const tope_tensor *tensors,
                                                size_t count, tope_error *err);

#ifdef __cplusplus
}
#endif
#endif
