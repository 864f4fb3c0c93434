/* Sums of tensors over all the ranks, made while later tensors are still being computed.
 *
 * The tensors lie in one block, which is cut into buckets. For each bucket, rank r collects part r
 * from every rank and adds those in the ranks' order; then all gather the sums. That sends as few
 * bytes as a ring, and unlike MPI's own reductions gives the bits of a sum on one rank. */
#ifndef TOPE_RANKS_SUMS_H
#define TOPE_RANKS_SUMS_H

#include <pthread.h>

#include "ranks/ranks.h"

typedef struct {
  size_t offset, bytes;
  tope_dtype dtype;
  int first, last; /* The tensors that it holds parts of. */
} tope_bucket;

typedef struct {
  size_t *offsets; /* By tensor. */
  size_t bytes;
  char *block;
  TOPE_LIST(tope_bucket) buckets;

  /* The rest is private. */
  char *parts;
  int *part_bytes, *part_offsets; /* By rank. */
  pthread_t thread;
  pthread_mutex_t lock;
  pthread_cond_t change;
  bool has_thread;
  int offered;
  atomic_bool is_needed;
  tope_error outcome;
} tope_sums;

/* For tensors of f32 or f64, in the order in which they will be ready. */
tope_sums *tope_lay_out_sums(tope_arena *arena, const tope_type *types, int count);
/* Adds a bucket of another block with the same layout. */
void tope_add_bucket(const tope_sums *sums, int bucket, const char *block);

/* `threads` will be computing meanwhile. */
void tope_begin_sums(tope_sums *sums, int threads);
/* The next bucket is complete, and will not be touched before the end. */
void tope_offer_bucket(tope_sums *sums);
/* Offers the remaining buckets, and waits until the block holds the sums. */
tope_status tope_end_sums(tope_sums *sums, tope_error *err);

#endif
