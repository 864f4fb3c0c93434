/* Starting threads, and sharing bulk work among some that last only that long. */
#ifndef TOPE_BASE_PARALLEL_H
#define TOPE_BASE_PARALLEL_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As pthread_create, but the thread leaves the application's signals to its own threads. */
int tope_start_thread(pthread_t *thread, void *(*run)(void *state), void *state);

/* Does one piece, and returns whether the later ones are still wanted. It may use no arena. */
typedef bool tope_piece_work(void *state, int64_t piece);

/* Hands out pieces 0 to count - 1 in order, and returns when those handed out are done. `bytes` is
 * what all of them read or write; little work stays on the calling thread. */
void tope_share_work(tope_piece_work *work, void *state, int64_t count, size_t bytes);

/* As memchr, on several threads if the byte is far away. */
const char *tope_find_far(const char *from, char byte, size_t length);

/* The hardware's own prefetching stops at each small page, such as those of a mapped file. */
static inline void tope_read_ahead(const void *from) {
  enum { AHEAD = 4096 };
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie past the end. */
  __builtin_prefetch((const void *)((uintptr_t)from + AHEAD), 0, 2);
}

#endif
