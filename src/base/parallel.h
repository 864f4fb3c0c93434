/* Starting threads, and sharing bulk work among some that last only that long. */
#ifndef TOPE_BASE_PARALLEL_H
#define TOPE_BASE_PARALLEL_H

#include <pthread.h>
#include <stddef.h>
#include <stdint.h>

/* As pthread_create, but the thread leaves the application's signals to its own threads. */
int tope_start_thread(pthread_t *thread, void *(*run)(void *state), void *state);

/* Does items [begin, end). It may use no arena. */
typedef void tope_range_work(void *state, int64_t begin, int64_t end);

/* `bytes` is what all `count` items write; little work stays on the calling thread, and so does
 * the share of a thread that cannot start. */
void tope_share_work(tope_range_work *work, void *state, int64_t count, size_t bytes);

#endif
