/* zlib takes its memory from an arena, and jansson through hooks. What the C library allocates for
 * itself is refused as the failure of the function that wanted it. */
#include "memory/scarcity.h"

#include <dirent.h>
#include <errno.h>
#include <jansson.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* With AddressSanitizer each small object is an allocation, so only a sample of them is refused. */
#if defined(__SANITIZE_ADDRESS__)
enum { USUAL_ROUNDS = 12 };
#else
enum { USUAL_ROUNDS = 200 };
#endif

static _Thread_local struct {
  long requests, doomed; /* Counted from 1. */
  long held;             /* Blocks and mappings. */
  bool has_refused;      /* During the current call. */
} heap;

static bool refuses(void) {
  if (++heap.requests != heap.doomed) return false;
  errno = ENOMEM;
  return heap.has_refused = true;
}

static void *counted(void *block) {
  heap.held += block && block != MAP_FAILED;
  return block;
}

/* The linker chooses these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__typeof__(malloc) __real_malloc;
__typeof__(calloc) __real_calloc;
__typeof__(realloc) __real_realloc;
__typeof__(free) __real_free;
__typeof__(mmap) __real_mmap;
__typeof__(munmap) __real_munmap;
__typeof__(fopen) __real_fopen;
__typeof__(opendir) __real_opendir;
__typeof__(pthread_create) __real_pthread_create;

void *__wrap_malloc(size_t bytes) { return refuses() ? NULL : counted(__real_malloc(bytes)); }

void *__wrap_calloc(size_t count, size_t size) {
  return refuses() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t bytes) {
  return !block ? __wrap_malloc(bytes) : refuses() ? NULL : __real_realloc(block, bytes);
}

void __wrap_free(void *block) {
  heap.held -= block != NULL;
  __real_free(block);
}

void *__wrap_mmap(void *at, size_t bytes, int protection, int flags, int fd, off_t offset) {
  return refuses() ? MAP_FAILED : counted(__real_mmap(at, bytes, protection, flags, fd, offset));
}

int __wrap_munmap(void *at, size_t bytes) {
  heap.held--;
  return __real_munmap(at, bytes);
}

FILE *__wrap_fopen(const char *path, const char *mode) {
  return refuses() ? NULL : __real_fopen(path, mode);
}

DIR *__wrap_opendir(const char *path) { return refuses() ? NULL : __real_opendir(path); }

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *state) {
  return refuses() ? ENOMEM : __real_pthread_create(thread, attributes, run, state);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

bool must_repeat(tope_status status, const tope_error *err, const char *file, int line) {
  const bool has_refused = heap.has_refused;
  heap.has_refused = false;
  if (status == TOPE_OK) return false;
  if (has_refused && status == TOPE_NO_MEMORY && err->status == status &&
      strstr(err->message, "memory"))
    return true;
  const long doomed = heap.doomed;
  heap.doomed = 0;
  fail_test("%s:%d: with allocation %ld refused: status %d: %s", file, line, doomed, (int)status,
            err->message);
}

/* jansson's lexer drops a character when its buffer cannot grow, and notices only if its next
 * allocation fails too. So for jansson, memory stays short until the call returns. */
static void *allocate_for_jansson(size_t bytes) {
  if (!heap.has_refused) return __wrap_malloc(bytes);
  errno = ENOMEM;
  return NULL;
}

static int count_descriptors(void) { return count_entries("/proc/self/fd"); }

static long run_refusing(void (*work)(void), long doomed) {
  heap.requests = heap.held = 0;
  heap.doomed = doomed;
  work();
  heap.doomed = 0;
  return heap.requests;
}

static void stop_refusing(void *unused) {
  (void)unused;
  heap.doomed = 0;
  heap.has_refused = false;
}

void refuse_each_allocation(void (*work)(void)) {
  json_set_alloc_funcs(allocate_for_jansson, __wrap_free);
  at_test_end(stop_refusing, NULL);
  run_refusing(work, 0);
  const char *asked = getenv("TOPE_REFUSALS");
  const long count = run_refusing(work, 0), rounds = asked ? strtol(asked, NULL, 10) : USUAL_ROUNDS;
  const int descriptors = count_descriptors();
  assert_true(count > 0 && rounds > 0);
  for (long doomed = count; doomed > 0; doomed -= (count + rounds - 1) / rounds) {
    run_refusing(work, doomed);
    if (heap.held) fail_test("with allocation %ld refused, %ld are not freed", doomed, heap.held);
    if (count_descriptors() != descriptors)
      fail_test("with allocation %ld refused, a file stays open", doomed);
  }
  if (asked) print_message("%ld allocations\n", count);
}
