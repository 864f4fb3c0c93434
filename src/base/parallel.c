#include "base/parallel.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>

#include "base/cpu.h"
#include "base/types.h"

int tope_start_thread(pthread_t *thread, void *(*run)(void *state), void *state) {
  sigset_t all, previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous); /* The new thread inherits it. */
  int failure = pthread_create(thread, NULL, run, state);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  return failure;
}

/* More threads than this would only wait for memory. */
enum { MOST_THREADS = 8, SMALLEST_SHARE = 1 << 20 };

typedef struct {
  tope_piece_work *work;
  void *state;
  int64_t count;
  _Atomic int64_t next;
} sharing;

static void *take_pieces(void *state) {
  sharing *s = state;
  for (int64_t piece; (piece = s->next++) < s->count;) {
    if (!s->work(s->state, piece)) s->next = s->count;
  }
  return NULL;
}

/* Counting reads several files, and a count that has gone stale only costs some speed. */
static int count_cores_once(void) {
  static atomic_int cores;
  if (!cores) cores = tope_usable_cores();
  return cores;
}

void tope_share_work(tope_piece_work *work, void *state, int64_t count, size_t bytes) {
  int64_t wanted = tope_min(tope_min((int64_t)(bytes / SMALLEST_SHARE), count), MOST_THREADS);
  if (wanted > 1) wanted = tope_min(wanted, count_cores_once());
  sharing s = {work, state, count, 0};
  pthread_t helpers[MOST_THREADS];
  int started = 0;
  while (started + 1 < wanted && tope_start_thread(&helpers[started], take_pieces, &s) == 0)
    started++;
  take_pieces(&s);
  for (int i = 0; i < started; i++) pthread_join(helpers[i], NULL);
}

/* What one page table maps, so that two threads seldom wait for the same one. */
enum { SEARCHED_PIECE = 2 << 20, NEARBY = 1 << 20 };

typedef struct {
  const char *from;
  size_t length;
  char byte;
  _Atomic size_t found;
} search;

static bool search_piece(void *state, int64_t piece) {
  enum { STEP = 64 << 10 };
  search *s = state;
  const size_t begin = (size_t)piece * SEARCHED_PIECE;
  for (size_t at = begin; at < begin + SEARCHED_PIECE && at < s->found; at += STEP) {
    const char *hit = memchr(s->from + at, s->byte, s->length - at < STEP ? s->length - at : STEP);
    if (!hit) continue;
    size_t offset = (size_t)(hit - s->from), earliest = s->found;
    while (offset < earliest && !atomic_compare_exchange_weak(&s->found, &earliest, offset)) {
    }
  }
  return s->found == s->length;
}

const char *tope_find_far(const char *from, char byte, size_t length) {
  const char *near = memchr(from, byte, length < NEARBY ? length : NEARBY);
  if (near || length <= NEARBY) return near;
  search s = {from + NEARBY, length - NEARBY, byte, length - NEARBY};
  tope_share_work(search_piece, &s, tope_ceil_div((int64_t)s.length, SEARCHED_PIECE), s.length);
  return s.found < s.length ? s.from + s.found : NULL;
}
