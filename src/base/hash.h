/* A 64-bit checksum, random numbers, and a map from bytes to pointers. */
#ifndef TOPE_BASE_HASH_H
#define TOPE_BASE_HASH_H

#include "base/arena.h"

/* Detects damage at memory speed; it is no defence against forgery. Saved modules hold its values,
 * so it must never change. */
uint64_t tope_checksum(const void *data, size_t bytes);
/* The same, which reports the bytes that it has read after every few megabytes, and at the end. */
typedef void tope_progress(void *state, size_t bytes);
uint64_t tope_checksum_gradually(const void *data, size_t bytes, tope_progress *on_progress,
                                 void *state);

/* A counter-based generator: SplitMix64's output function, on both arguments. Checkpoints and
 * tank entries depend on its values. */
static inline uint64_t tope_mix(uint64_t seed, uint64_t counter) {
  uint64_t x = seed + (counter + 1) * 0x9E3779B97F4A7C15;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

typedef struct {
  tope_arena *arena;
  struct tope_map_entry *entries;
  size_t count, capacity;
} tope_map;

/* NULL if the key is absent. */
void *tope_map_get(const tope_map *map, const void *key, size_t length);
/* Copies the key. */
void tope_map_set(tope_map *map, const void *key, size_t length, const void *value);
/* Calls `visit` on each value. */
void tope_map_visit(const tope_map *map, void (*visit)(void *state, void *value), void *state);
void *tope_map_get_name(const tope_map *map, const char *name);
void tope_map_set_name(tope_map *map, const char *name, const void *value);

#endif
