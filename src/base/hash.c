#include "base/hash.h"

#include <string.h>

#include "base/parallel.h"

/* Invertible in each argument, so that changing any one word always changes the checksum. The
 * multiplier is 2^64 divided by the golden ratio. */
static uint64_t mix(uint64_t state, uint64_t word) {
  state = (state ^ word) * 0x9e3779b97f4a7c15U;
  return state ^ (state >> 29);
}

enum { PIECE = 4 << 20 };

static uint64_t word_at(const char *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

static inline uint64_t checksum(const void *data, size_t bytes, tope_progress *on_progress,
                                void *state) {
  const char *next = data;
  uint64_t sum = bytes;
  if (bytes >= 32) { /* Four chains hide the multiplier's latency. */
    uint64_t a = 1, b = 2, c = 3, d = 4;
    for (; bytes >= 32; bytes -= 32, next += 32) {
      tope_read_ahead(next);
      a = mix(a, word_at(next));
      b = mix(b, word_at(next + 8));
      c = mix(c, word_at(next + 16));
      d = mix(d, word_at(next + 24));
      if (on_progress && bytes % PIECE < 32) on_progress(state, PIECE);
    }
    sum = mix(mix(mix(mix(sum, a), b), c), d);
  }
  for (; bytes >= 8; bytes -= 8, next += 8) sum = mix(sum, word_at(next));
  uint64_t last = 0;
  if (bytes) memcpy(&last, next, bytes);
  return mix(mix(sum, last), 1);
}

uint64_t tope_checksum(const void *data, size_t bytes) { return checksum(data, bytes, NULL, NULL); }

uint64_t tope_checksum_gradually(const void *data, size_t bytes, tope_progress *on_progress,
                                 void *state) {
  uint64_t sum = checksum(data, bytes, on_progress, state);
  on_progress(state, bytes % PIECE);
  return sum;
}

typedef struct tope_map_entry {
  const void *key, *value;
  size_t length;
  uint64_t hash;
} entry;

static entry *find(const tope_map *map, const void *key, size_t length, uint64_t hash) {
  for (size_t at = hash;; at++) {
    entry *e = &map->entries[at & (map->capacity - 1)];
    if (!e->key) return e;
    if (e->hash == hash && e->length == length && (!length || memcmp(e->key, key, length) == 0))
      return e;
  }
}

static void grow(tope_map *map) {
  tope_map larger = *map;
  larger.capacity = map->capacity ? 2 * map->capacity : 16;
  larger.entries = TOPE_NEW(map->arena, entry, larger.capacity);
  for (size_t i = 0; i < map->capacity; i++) {
    const entry *e = &map->entries[i];
    if (e->key) *find(&larger, e->key, e->length, e->hash) = *e;
  }
  *map = larger;
}

void *tope_map_get(const tope_map *map, const void *key, size_t length) {
  return map->count ? (void *)find(map, key, length, tope_checksum(key, length))->value : NULL;
}

void tope_map_set(tope_map *map, const void *key, size_t length, const void *value) {
  if (2 * map->count >= map->capacity) grow(map);
  uint64_t hash = tope_checksum(key, length);
  entry *e = find(map, key, length, hash);
  if (!e->key) {
    *e = (entry){.key = tope_copy(map->arena, key, length), .length = length, .hash = hash};
    map->count++;
  }
  e->value = value;
}

void *tope_map_get_name(const tope_map *map, const char *name) {
  return tope_map_get(map, name, strlen(name));
}

void tope_map_set_name(tope_map *map, const char *name, const void *value) {
  tope_map_set(map, name, strlen(name), value);
}

void tope_map_visit(const tope_map *map, void (*visit)(void *, void *), void *state) {
  for (size_t i = 0; i < map->capacity; i++) {
    if (map->entries[i].value) visit(state, (void *)map->entries[i].value);
  }
}
