/* Each fuzz target on its seeds, and on a fixed series of changes to them. */
#include <string.h>

#include "base/hash.h"
#include "fuzz.h"
#include "support/support.h"

enum { LARGEST_SEED = 10 << 10, ROOM_TO_GROW = 4 << 10, TRIES = 300 };

static tope_status replay(tope_arena *arena, void *state, tope_error *err) {
  const fuzz_target *target = state;
  fuzz_seeds seeds = {0};
  TOPE_TRY(read_seeds(arena, source_path("."), target->own_seeds, LARGEST_SEED, &seeds, err));
  if (!seeds.count) return tope_fail(err, TOPE_INVALID, "%s has no seed", target->name);
  char *data = tope_alloc(arena, LARGEST_SEED + ROOM_TO_GROW, 1);
  int accepted = 0;
  for (int try = 0; try < TRIES; try++) {
    tope_bytes seed = seeds.at[try % seeds.count];
    size_t size = seed.size;
    memcpy(data, seed.data, size);
    if (try >= seeds.count)
      size = mutate(data, size, size + ROOM_TO_GROW, target->is_text, tope_mix(1, (uint64_t)try));
    accepted += run_target(target, data, size) == TOPE_OK;
  }
  if (accepted > 0 && accepted < TRIES) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s accepts %d of %d inputs", target->name, accepted, TRIES);
}

TEST(every_target_survives_its_seeds_and_their_changes) {
  limit_memory(256 << 20);
  for (const fuzz_target *target = fuzz_targets; target->name; target++)
    MUST(tope_with_arena(replay, (void *)target, &err));
}
