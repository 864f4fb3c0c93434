/* What libFuzzer's program and the seeded tests share. It does not need cmocka. */
#ifndef TOPE_TESTS_FUZZ_H
#define TOPE_TESTS_FUZZ_H

#include "base/file.h"

/* ---- targets.c ---- */

typedef struct {
  const char *name;
  tope_guarded *read; /* Its state is the tope_bytes. */
  bool is_text;
  bool may_need_memory; /* A small input can rightly ask for more than there is. */
  /* Patterns for glob(3), from the repository's root and from the corpus's. */
  const char *own_seeds, *corpus_seeds;
} fuzz_target;

extern const fuzz_target fuzz_targets[]; /* Ends in a NULL name. */

/* Reads the input, and aborts if the outcome is neither a success nor a proper refusal. */
tope_status run_target(const fuzz_target *target, const void *data, size_t size);

/* ---- seeds.c ---- */

typedef TOPE_LIST(tope_bytes) fuzz_seeds;

/* Appends the files under `root` that match and have at most `largest` bytes. One that ends in
 * ".lines" gives a seed for each line. */
tope_status read_seeds(tope_arena *arena, const char *root, const char *pattern, size_t largest,
                       fuzz_seeds *seeds, tope_error *err);

/* ---- memory.c ---- */

/* For the rest of the process. */
void limit_memory(size_t bytes);

/* ---- mutate.c ---- */

/* Damages the data in one way that follows from the seed. Returns its new size. */
size_t mutate(char *data, size_t size, size_t capacity, bool is_text, uint64_t seed);

#endif
