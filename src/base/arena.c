#include "base/arena.h"

#include <errno.h>
#include <limits.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CACHE_LINE = 64, FIRST_BLOCK = 512, LARGEST_BLOCK = 256 << 10 };

/* AddressSanitizer can see an overrun only if each allocation has a block of its own. */
#ifndef __has_feature
#define __has_feature(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define SHARE_BLOCKS false
#else
#define SHARE_BLOCKS true
#endif

typedef struct block {
  struct block *next;
  size_t mapped_bytes; /* 0 for a block from calloc. */
} block;

typedef struct deferred {
  struct deferred *next;
  void (*release)(void *);
  void *resource;
} deferred;

struct tope_arena {
  tope_arena *parent, *first_child, *previous, *next;
  block *blocks;
  deferred *deferred;
  char *spare;
  size_t spare_bytes, block_bytes, small_bytes, held_bytes;
  jmp_buf *guard;       /* Set in the root only. */
  size_t refused_bytes; /* Likewise: the request that failed, if its size is known. */
};

static tope_arena *root_of(tope_arena *arena) {
  while (arena->parent) arena = arena->parent;
  return arena;
}

_Noreturn static void out_of_memory(tope_arena *arena, size_t bytes) {
  root_of(arena)->refused_bytes = bytes;
  longjmp(*root_of(arena)->guard, 1);
}

void tope_unwind_if_out_of_memory(tope_arena *arena) {
  if (errno == ENOMEM) out_of_memory(arena, 0);
}

tope_status tope_arena_guard(tope_arena *arena, tope_guarded *work, void *state, tope_error *err) {
  tope_arena *volatile root = root_of(arena);
  jmp_buf here;
  jmp_buf *volatile outer = root->guard;
  if (setjmp(here)) {
    root->guard = outer;
    if (root->refused_bytes < TOPE_HUGE_PAGE) return tope_fail_memory(err);
    return tope_fail(err, TOPE_NO_MEMORY, "out of memory: there is no room for %zu MiB more",
                     root->refused_bytes >> 20);
  }
  root->guard = &here;
  tope_status status = work(arena, state, err);
  root->guard = outer;
  return status;
}

tope_status tope_with_arena(tope_guarded *work, void *state, tope_error *err) {
  tope_arena *arena = tope_arena_create();
  if (!arena) return tope_fail_memory(err);
  tope_status status = tope_arena_guard(arena, work, state, err);
  tope_arena_free(arena);
  return status;
}

tope_arena *tope_arena_create(void) { return calloc(1, sizeof(tope_arena)); }

tope_arena *tope_arena_child(tope_arena *parent) {
  tope_arena *child = tope_arena_create();
  if (!child) out_of_memory(parent, 0);
  child->parent = parent;
  child->next = parent->first_child;
  if (child->next) child->next->previous = child;
  parent->first_child = child;
  return child;
}

void tope_arena_free(tope_arena *arena) {
  if (!arena) return;
  for (tope_arena *child = arena->first_child, *next; child; child = next) {
    next = child->next;
    tope_arena_free(child);
  }
  for (deferred *d = arena->deferred; d; d = d->next) d->release(d->resource);
  for (block *b = arena->blocks, *next; b; b = next) {
    next = b->next;
    if (b->mapped_bytes) {
      munmap(b, b->mapped_bytes);
    } else {
      free(b);
    }
  }
  if (arena->next) arena->next->previous = arena->previous;
  if (arena->previous) {
    arena->previous->next = arena->next;
  } else if (arena->parent) {
    arena->parent->first_child = arena->next;
  }
  free(arena);
}

size_t tope_arena_bytes(const tope_arena *arena) {
  size_t bytes = arena->held_bytes;
  for (const tope_arena *child = arena->first_child; child; child = child->next)
    bytes += tope_arena_bytes(child);
  return bytes;
}

void tope_arena_defer(tope_arena *arena, void (*release)(void *), void *resource) {
  deferred *d = TOPE_NEW(arena, deferred, 1);
  *d = (deferred){arena->deferred, release, resource};
  arena->deferred = d;
}

static char *align_up(char *pointer, size_t alignment) {
  return pointer + (-(uintptr_t)pointer & (alignment - 1));
}

static char *new_block(tope_arena *arena, size_t bytes, size_t alignment) {
  if (bytes > SIZE_MAX / 2) out_of_memory(arena, bytes);
  bool huge = SHARE_BLOCKS && bytes >= TOPE_HUGE_PAGE;
  if (huge) alignment = TOPE_HUGE_PAGE;
  size_t total = sizeof(block) + bytes + (alignment > sizeof(block) ? alignment : 0);
  block *b = huge ? mmap(NULL, total, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                  : calloc(1, total);
  if (!b || b == MAP_FAILED) out_of_memory(arena, bytes);
  *b = (block){arena->blocks, huge ? total : 0};
  arena->blocks = b;
  arena->held_bytes += bytes;
  char *data = align_up((char *)(b + 1), alignment);
  if (huge) madvise(data, bytes, MADV_HUGEPAGE); /* Only a hint. */
  return data;
}

/* One call for all its pages is quicker than a fault for each. Only a hint, which Linux has taken
 * since 5.14. */
static void populate(char *data, size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  char *start = align_up(data, (size_t)sysconf(_SC_PAGESIZE));
  if (start < data + bytes) madvise(start, (size_t)(data + bytes - start), MADV_POPULATE_WRITE);
#else
  (void)data, (void)bytes;
#endif
}

void *tope_alloc(tope_arena *arena, size_t count, size_t size) {
  size_t bytes;
  if (__builtin_mul_overflow(count, size, &bytes)) out_of_memory(arena, 0);
  if (!SHARE_BLOCKS || bytes > LARGEST_BLOCK / 4) return new_block(arena, bytes, sizeof(block));
  bytes = bytes ? (bytes + 15) & ~(size_t)15 : 16;
  if (bytes > arena->spare_bytes) {
    if (arena->block_bytes < LARGEST_BLOCK) arena->block_bytes += arena->block_bytes + FIRST_BLOCK;
    size_t wanted = bytes > arena->block_bytes ? bytes : arena->block_bytes;
    /* An arena that keeps growing would spend much of its time on the faults of small pages.
     * One that does not is faster with memory that malloc has used before. */
    enum { SMALL_PAGES_BYTES = 8 * TOPE_HUGE_PAGE };
    if ((arena->small_bytes += wanted) > SMALL_PAGES_BYTES) wanted = TOPE_HUGE_PAGE;
    arena->spare = new_block(arena, wanted, sizeof(block));
    arena->spare_bytes = wanted;
    if (wanted >= LARGEST_BLOCK && wanted < TOPE_HUGE_PAGE) populate(arena->spare, wanted);
  }
  arena->spare += bytes;
  arena->spare_bytes -= bytes;
  return arena->spare - bytes;
}

void *tope_alloc_data(tope_arena *arena, size_t bytes) {
  return new_block(arena, bytes, CACHE_LINE);
}

void *tope_alloc_hot(tope_arena *arena, size_t bytes) {
  enum { REACH_OF_SMALL_PAGES = 256 << 10 }; /* Of a first-level TLB with 64 entries. */
  if (SHARE_BLOCKS && bytes > REACH_OF_SMALL_PAGES && bytes < SIZE_MAX / 2)
    bytes += -bytes & (TOPE_HUGE_PAGE - 1);
  return tope_alloc_data(arena, bytes);
}

void *tope_copy(tope_arena *arena, const void *data, size_t bytes) {
  void *copy = tope_alloc(arena, 1, bytes);
  if (bytes) memcpy(copy, data, bytes);
  return copy;
}

char *tope_copy_string(tope_arena *arena, const char *text, size_t length) {
  char *copy = tope_alloc(arena, 1, length + 1);
  if (length) memcpy(copy, text, length);
  return copy;
}

void *tope_grow(tope_arena *arena, void *items, int count, int *capacity, size_t size) {
  if (count < *capacity) return items;
  if (count > INT_MAX / 2) out_of_memory(arena, 0);
  int wanted = count < 2 ? 4 : 2 * count;
  void *larger = tope_alloc(arena, (size_t)wanted, size);
  if (count) memcpy(larger, items, (size_t)count * size);
  *capacity = wanted;
  return larger;
}
