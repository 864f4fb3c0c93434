/* Data sets. The file is mapped, and only the pieces that are asked for are read. */
#include <inttypes.h>
#include <string.h>

#include "formats/formats.h"
#include "train/trainer.h"

struct tope_dataset {
  tope_arena *arena;
  tope_array_file file;
  tope_type *types;
  tope_tensor *batch; /* NULL until it is cut. */
  int64_t pieces;
  bool is_shuffled;
  uint64_t seed;
};

typedef struct {
  const char *path;
  tope_dataset *dataset;
} opening;

static tope_status open_dataset(tope_arena *arena, void *state, tope_error *err) {
  opening *o = state;
  tope_dataset *d = o->dataset = TOPE_NEW(arena, tope_dataset, 1);
  d->arena = arena;
  /* Rank 0 checks the file for all. */
  d->file = (tope_array_file){arena, tope_format(arena, "%s", o->path),
                              .skips_checksums = tope_describe_ranks()->rank > 0};
  TOPE_TRY(tope_fill_array_file(&d->file, err));
  d->types = TOPE_NEW(arena, tope_type, d->file.arrays.count);
  for (int i = 0; i < d->file.arrays.count; i++) {
    const tope_array *array = &d->file.arrays.at[i];
    if (array->problem)
      return tope_fail(err, TOPE_UNSUPPORTED, "%s: array %d: %s", o->path, i, array->problem);
    d->types[i] = array->type;
  }
  return TOPE_OK;
}

tope_status tope_dataset_open(const char *path, tope_dataset **dataset, tope_error *err) {
  opening o = {path, NULL};
  tope_arena *arena = tope_arena_create();
  tope_status status =
      arena ? tope_arena_guard(arena, open_dataset, &o, err) : tope_fail_memory(err);
  if (status != TOPE_OK) tope_arena_free(arena);
  *dataset = status == TOPE_OK ? o.dataset : NULL;
  return status;
}

void tope_dataset_free(tope_dataset *dataset) {
  if (dataset) tope_arena_free(dataset->arena);
}

const tope_type *tope_dataset_types(const tope_dataset *dataset, size_t *count) {
  *count = (size_t)dataset->file.arrays.count;
  return dataset->types;
}

uint64_t tope_dataset_checksum(const tope_dataset *dataset) {
  uint64_t sum = dataset->file.stored_checksums;
  for (int i = 0; i < dataset->file.arrays.count; i++) {
    tope_type_name type = tope_name_type(&dataset->types[i]);
    sum = tope_mix(sum, tope_checksum(type.text, strlen(type.text)));
  }
  return sum;
}

typedef struct {
  tope_dataset *dataset;
  const tope_type *batch;
} cutting;

/* A scalar argument takes the elements of a list one by one, or one scalar for ever. */
static int64_t rows_of(const tope_type *piece) { return piece->rank ? piece->dims[0] : 1; }

static tope_status check_array(const tope_dataset *d, int i, const tope_type *piece,
                               tope_error *err) {
  TOPE_TRY(tope_check_type(piece, NULL, err));
  const tope_type *whole = &d->types[i];
  tope_type found = *whole;
  found.dims[0] = rows_of(piece);
  if (!piece->rank && whole->rank == 1) found.rank = 0;
  if (d->file.arrays.at[i].is_opaque && tope_may_hold(piece->dtype)) found.dtype = piece->dtype;
  if (tope_type_equal(&found, piece) && rows_of(piece) > 0 && rows_of(whole) >= rows_of(piece))
    return TOPE_OK;
  return tope_fail(err, TOPE_INVALID,
                   "%s: array %d: expected one or more pieces of %s along the first axis, found %s",
                   d->file.path, i, TOPE_TYPE_TEXT(piece), TOPE_TYPE_TEXT(whole));
}

static tope_status cut(tope_arena *arena, void *state, tope_error *err) {
  tope_dataset *d = ((cutting *)state)->dataset;
  const tope_type *pieces = ((cutting *)state)->batch;
  tope_tensor *batch = TOPE_NEW(arena, tope_tensor, d->file.arrays.count);
  int first = -1;
  double count = 1;
  for (int i = 0; i < d->file.arrays.count; i++) {
    TOPE_TRY(check_array(d, i, &pieces[i], err));
    batch[i] = (tope_tensor){pieces[i], tope_alloc_data(arena, tope_type_bytes(&pieces[i])), 0};
    if (!d->types[i].rank) continue;
    double own = (double)d->types[i].dims[0] / (double)rows_of(&pieces[i]);
    if (first < 0) first = i, count = own;
    if (own != count)
      return tope_fail(
          err, TOPE_INVALID,
          "%s: expected as many batches in each array, found %g in array %d and %g in array %d",
          d->file.path, count, first, own, i);
  }
  d->batch = batch;
  d->pieces = (int64_t)count;
  return TOPE_OK;
}

tope_status tope_dataset_cut(tope_dataset *dataset, const tope_type *batch, size_t count,
                             int64_t *pieces, tope_error *err) {
  if (count != (size_t)dataset->file.arrays.count)
    return tope_fail(err, TOPE_INVALID, "%s: expected %zu arrays, found %d", dataset->file.path,
                     count, dataset->file.arrays.count);
  TOPE_TRY(tope_arena_guard(dataset->arena, cut, &(cutting){dataset, batch}, err));
  if (pieces) *pieces = dataset->pieces;
  return TOPE_OK;
}

void tope_dataset_shuffle(tope_dataset *dataset, uint64_t seed) {
  dataset->is_shuffled = true;
  dataset->seed = tope_mix(seed, TOPE_SHUFFLE_STREAM);
}

/* A permutation of [0, count) that needs no table: a Feistel network on the next even number of
 * bits, applied until the result is in range. */
static uint64_t permuted(uint64_t index, uint64_t count, uint64_t key) {
  enum { ROUNDS = 8 };
  int half = 2;
  while (count >> 2 * half) half++;
  uint64_t mask = ((uint64_t)1 << half) - 1;
  do {
    for (uint64_t round = 0; round < ROUNDS; round++) {
      uint64_t low = index & mask;
      index = low << half | ((index >> half ^ tope_mix(tope_mix(key, round), low)) & mask);
    }
  } while (index >= count);
  return index;
}

const tope_tensor *tope_dataset_batch(tope_dataset *dataset, uint64_t position) {
  if (!dataset->batch) return NULL;
  uint64_t count = (uint64_t)dataset->pieces, piece = position % count;
  if (dataset->is_shuffled)
    piece = permuted(piece, count, tope_mix(dataset->seed, position / count));
  for (int i = 0; i < dataset->file.arrays.count; i++) {
    const tope_array *array = &dataset->file.arrays.at[i];
    size_t bytes = tope_type_bytes(&dataset->batch[i].type);
    /* A copy, since an archive does not align its arrays. */
    if (bytes)
      memcpy(dataset->batch[i].data,
             (const char *)array->data + (array->type.rank ? piece * bytes : 0), bytes);
  }
  return dataset->batch;
}
