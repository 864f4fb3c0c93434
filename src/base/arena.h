/* Memory that is released all at once, with the files and mappings that belong to it.
 *
 * Allocation never returns NULL. When memory runs out it jumps back to tope_arena_guard, which
 * returns TOPE_NO_MEMORY; nothing leaks, because the arena owns everything acquired since. So code
 * that allocates must run under a guard, and hand other resources to tope_arena_defer.
 * A family of arenas belongs to one thread at a time. */
#ifndef TOPE_BASE_ARENA_H
#define TOPE_BASE_ARENA_H

#include "base/error.h"

typedef struct tope_arena tope_arena;

/* The root of a new family, or NULL. */
tope_arena *tope_arena_create(void);
/* An arena that shares its parent's guard, and is freed with it unless freed earlier. */
tope_arena *tope_arena_child(tope_arena *parent);
void tope_arena_free(tope_arena *arena);
/* What it holds, with its children. */
size_t tope_arena_bytes(const tope_arena *arena);

typedef tope_status tope_guarded(tope_arena *arena, void *state, tope_error *err);
tope_status tope_arena_guard(tope_arena *arena, tope_guarded *work, void *state, tope_error *err);
/* Runs `work` under a guard, in an arena that is freed afterwards. */
tope_status tope_with_arena(tope_guarded *work, void *state, tope_error *err);

/* For after another library's function has failed: if errno blames memory, this fails as an
 * allocation does. Otherwise a folder would pass for empty, or a file for damaged. */
void tope_unwind_if_out_of_memory(tope_arena *arena);

/* Calls release(resource) when the arena is freed, latest first. Register before acquiring: this
 * call itself allocates. */
void tope_arena_defer(tope_arena *arena, void (*release)(void *resource), void *resource);

enum { TOPE_HUGE_PAGE = 2 << 20 };

/* Zeroed memory. */
void *tope_alloc(tope_arena *arena, size_t count, size_t size);
/* The same, aligned to a cache line, and on huge pages if it fills one. */
void *tope_alloc_data(tope_arena *arena, size_t bytes);
/* The same for memory that every call works in, which gets whole huge pages unless it is tiny. */
void *tope_alloc_hot(tope_arena *arena, size_t bytes);
void *tope_copy(tope_arena *arena, const void *data, size_t bytes);
char *tope_copy_string(tope_arena *arena, const char *text, size_t length);

#define TOPE_NEW(arena, type, count) ((type *)tope_alloc(arena, (size_t)(count), sizeof(type)))

/* A list that grows in an arena. Pointers into it go stale when it grows. */
#define TOPE_LIST(type)  \
  struct {               \
    type *at;            \
    int count, capacity; \
  }
#define TOPE_PUSH(arena, list, ...)                                                                \
  do {                                                                                             \
    (list).at = tope_grow(arena, (list).at, (list).count, &(list).capacity, sizeof((list).at[0])); \
    (list).at[(list).count] = (__VA_ARGS__);                                                       \
    (list).count++;                                                                                \
  } while (0)
void *tope_grow(tope_arena *arena, void *items, int count, int *capacity, size_t size);

#endif
