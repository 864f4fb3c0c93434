/* MPI moves data only while it is being called, so a thread of its own sees the buckets through. */
#include "ranks/sums.h"

#include "base/parallel.h"
#include "base/types.h"

enum {
  LINE_BYTES = 64,
  /* A bucket stays in cache between its two exchanges, and its parts are long enough to fill a
   * network's pipe. */
  BUCKET_BYTES = 4 << 20,
  LEAST_PART_BYTES = 64 << 10
};

static size_t rounded_up(size_t bytes, size_t unit) { return (bytes + unit - 1) / unit * unit; }

tope_sums *tope_lay_out_sums(tope_arena *arena, const tope_type *types, int count) {
  size_t ranks = (size_t)tope_describe_ranks()->count, unit = ranks * LINE_BYTES,
         most = rounded_up((size_t)tope_max(BUCKET_BYTES, (int64_t)ranks * LEAST_PART_BYTES), unit);
  tope_sums *s = TOPE_NEW(arena, tope_sums, 1);
  *s = (tope_sums){TOPE_NEW(arena, size_t, count), .lock = PTHREAD_MUTEX_INITIALIZER,
                   .change = PTHREAD_COND_INITIALIZER};
  for (int i = 0; i < count; i++) {
    if (i > 0 && types[i].dtype != types[i - 1].dtype) s->bytes = rounded_up(s->bytes, unit);
    s->offsets[i] = s->bytes;
    size_t end = s->bytes + rounded_up(tope_type_bytes(&types[i]), LINE_BYTES);
    while (s->bytes < end) {
      tope_bucket *open = s->buckets.count ? &s->buckets.at[s->buckets.count - 1] : NULL;
      if (!open || open->dtype != types[i].dtype || s->bytes == open->offset + most) {
        TOPE_PUSH(arena, s->buckets, (tope_bucket){s->bytes, 0, types[i].dtype, i, i});
        continue;
      }
      s->bytes = end < open->offset + most ? end : open->offset + most;
      open->bytes = rounded_up(s->bytes - open->offset, unit);
      open->last = i;
    }
  }
  s->bytes = rounded_up(s->bytes, unit);
  s->block = tope_alloc_data(arena, s->bytes);
  s->parts = ranks > 1 ? tope_alloc_data(arena, most) : NULL;
  s->part_bytes = TOPE_NEW(arena, int, ranks);
  s->part_offsets = TOPE_NEW(arena, int, ranks);
  return s;
}

/* to = x + y, on whole cache lines. `to` may be either. */
static void add(tope_dtype dtype, void *to, const void *x, const void *y, size_t bytes) {
  typedef float floats __attribute__((vector_size(LINE_BYTES / 4), may_alias));
  typedef double doubles __attribute__((vector_size(LINE_BYTES / 4), may_alias));
  size_t count = bytes / sizeof(floats);
  if (dtype == TOPE_F32) {
    for (size_t i = 0; i < count; i++)
      ((floats *)to)[i] = ((const floats *)x)[i] + ((const floats *)y)[i];
  } else {
    for (size_t i = 0; i < count; i++)
      ((doubles *)to)[i] = ((const doubles *)x)[i] + ((const doubles *)y)[i];
  }
}

void tope_add_bucket(const tope_sums *sums, int bucket, const char *block) {
  const tope_bucket *b = &sums->buckets.at[bucket];
  add(b->dtype, sums->block + b->offset, sums->block + b->offset, block + b->offset, b->bytes);
}

static tope_status sum_bucket(tope_sums *s, const tope_bucket *b, tope_error *err) {
  const tope_ranks *ranks = tope_the_ranks();
  size_t part = b->bytes / (size_t)ranks->info.count;
  char *data = s->block + b->offset, *own = data + (size_t)ranks->info.rank * part;
  for (int rank = 0; rank < ranks->info.count; rank++) {
    s->part_bytes[rank] = rank == ranks->info.rank ? 0 : (int)part; /* Its own stays where it is. */
    s->part_offsets[rank] = rank * (int)part;
  }
  tope_request_handle request;
  TOPE_TRY(tope_begin_collective(err));
  TOPE_TRY(
      tope_await(ranks->mpi->all_to_all(data, s->parts, s->part_bytes, s->part_offsets, &request),
                 &request, &s->is_needed, err));
  /* The sum runs in the first part until it reaches this rank's own. */
  const char *sum = ranks->info.rank ? s->parts : own;
  for (int rank = 1; rank < ranks->info.count; rank++) {
    char *next = rank < ranks->info.rank ? s->parts : own;
    add(b->dtype, next, sum, rank == ranks->info.rank ? own : s->parts + s->part_offsets[rank],
        part);
    sum = next;
  }
  return tope_await(ranks->mpi->all_gather(data, (int)part, &request), &request, &s->is_needed,
                    err);
}

static void *sum_buckets(void *state) {
  tope_sums *s = state;
  for (int i = 0; i < s->buckets.count && s->outcome.status == TOPE_OK; i++) {
    pthread_mutex_lock(&s->lock);
    while (s->offered <= i) pthread_cond_wait(&s->change, &s->lock);
    pthread_mutex_unlock(&s->lock);
    sum_bucket(s, &s->buckets.at[i], &s->outcome);
  }
  return NULL;
}

/* Without a thread the sums are the same, and are made at the end. On one host an exchange is a
 * copy by the rank's own core; if that is its only one, a thread would just spoil the kernels'
 * caches. */
void tope_begin_sums(tope_sums *sums, int threads) {
  const tope_ranks *ranks = tope_the_ranks();
  bool can_overlap = ranks->allows_threads && (threads > 1 || !ranks->is_on_one_host);
  sums->offered = 0;
  sums->is_needed = false;
  sums->outcome.status = TOPE_OK;
  sums->has_thread = can_overlap && sums->buckets.count > 1 &&
                     tope_start_thread(&sums->thread, sum_buckets, sums) == 0;
}

void tope_offer_bucket(tope_sums *sums) {
  pthread_mutex_lock(&sums->lock);
  sums->offered++;
  pthread_cond_signal(&sums->change);
  pthread_mutex_unlock(&sums->lock);
}

tope_status tope_end_sums(tope_sums *sums, tope_error *err) {
  sums->is_needed = true;
  while (sums->offered < sums->buckets.count) tope_offer_bucket(sums);
  if (sums->has_thread) {
    pthread_join(sums->thread, NULL);
  } else {
    sum_buckets(sums);
  }
  if (err && sums->outcome.status != TOPE_OK) *err = sums->outcome;
  return sums->outcome.status;
}
