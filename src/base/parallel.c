#include "base/parallel.h"

#include <signal.h>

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
  tope_range_work *work;
  void *state;
  int64_t begin, end;
  pthread_t thread;
  bool has_thread;
} share;

static void *do_share(void *state) {
  const share *s = state;
  s->work(s->state, s->begin, s->end);
  return NULL;
}

void tope_share_work(tope_range_work *work, void *state, int64_t count, size_t bytes) {
  int64_t parts = tope_min(tope_min((int64_t)(bytes / SMALLEST_SHARE), count), MOST_THREADS);
  if (parts > 1) parts = tope_min(parts, tope_usable_cores());
  if (parts <= 1) {
    work(state, 0, count);
    return;
  }
  share shares[MOST_THREADS];
  for (int64_t i = 0; i < parts; i++) {
    share *s = &shares[i];
    *s = (share){work, state, count * i / parts, count * (i + 1) / parts};
    s->has_thread = i > 0 && tope_start_thread(&s->thread, do_share, s) == 0;
  }

  for (int64_t i = 0; i < parts; i++) {
    if (shares[i].has_thread) {
      pthread_join(shares[i].thread, NULL);
    } else {
      do_share(&shares[i]);
    }
  }
}
