/* Each thread starts on its own run of neighbouring tasks, which share data, and then helps with
 * the others' runs. A job waits for its tasks and never for a thread, so a worker that sleeps or
 * has lost its core costs nothing but its help.
 *
 * A worker watches only its own cache line, and reads the job only once it has claimed a task. So
 * a job touches just the threads that it has work for, and costs each one shared write. */
#include "runtime/pool.h"

#include <errno.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/cpu.h"
#include "base/parallel.h"
#include "base/types.h"

/* Longer than the gaps inside a call and between back-to-back calls; too short to notice when idle.
 */
#define SPIN_SECONDS 300e-6
enum {
  CACHE_LINE = 64,
  SPINS_PER_CHECK = 256,
  HELPED_RUNS = 8, /* If all looked at all, a job would move threads squared cache lines. */
  WOKEN_BY_EACH = 4
};

typedef struct {
  _Alignas(CACHE_LINE) _Atomic uint64_t run; /* Its end in the high half, its next task below. */
  atomic_int is_asleep;
  tope_pool *pool;
  void *scratch;
  pthread_t thread;
} worker;

struct tope_pool {
  _Alignas(CACHE_LINE) tope_task *task;
  const void *job;
  _Alignas(CACHE_LINE) atomic_int unfinished;
  atomic_bool caller_sleeps;
  _Alignas(CACHE_LINE) atomic_int sleepers;
  atomic_bool stopping;
  int threads, started;
  pid_t process; /* Threads do not survive a fork. */
  worker *workers;
};

static void sleep_while(atomic_int *word, int value) {
  syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, NULL, NULL, 0);
}

static void wake(atomic_int *word) {
  syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, 1, NULL, NULL, 0);
}

static void relax(void) {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("isb");
#endif
}

static bool has_tasks(uint64_t run) { return (uint32_t)run < run >> 32; }

static uint64_t peek(worker *w) { return atomic_load_explicit(&w->run, memory_order_relaxed); }

static void take_from(worker *self, worker *owner) {
  tope_pool *pool = self->pool;
  int done = 0;
  for (; has_tasks(peek(owner)); done++) {
    uint64_t run = atomic_fetch_add_explicit(&owner->run, 1, memory_order_acquire);
    if (!has_tasks(run)) break;
    pool->task(pool->job, (uint32_t)run, self->scratch);
  }
  if (done && atomic_fetch_sub(&pool->unfinished, done) == done &&
      atomic_load(&pool->caller_sleeps))
    wake(&pool->unfinished);
}

/* Those that it wakes wake the rest, so that no thread makes many system calls. */
static void wake_some(tope_pool *pool, int among) {
  if (!atomic_load_explicit(&pool->sleepers, memory_order_relaxed)) return;
  for (int i = 1, woken = 0; i < among && woken < WOKEN_BY_EACH; i++) {
    worker *w = &pool->workers[i];
    if (!atomic_load(&w->is_asleep) || !has_tasks(peek(w)) || !atomic_exchange(&w->is_asleep, 0))
      continue;
    wake(&w->is_asleep);
    woken++;
  }
}

static bool is_wanted(worker *self) {
  return has_tasks(peek(self)) || atomic_load(&self->pool->stopping);
}

static void fall_asleep(worker *self) {
  tope_pool *pool = self->pool;
  atomic_fetch_add(&pool->sleepers, 1);
  atomic_store(&self->is_asleep, 1);
  while (atomic_load(&self->is_asleep) && !is_wanted(self)) sleep_while(&self->is_asleep, 1);
  atomic_store(&self->is_asleep, 0);
  atomic_fetch_sub(&pool->sleepers, 1);
  wake_some(pool, pool->threads);
}

static void await_tasks(worker *self) {
  double deadline = 0;
  for (unsigned spins = 1; !is_wanted(self); spins++) {
    relax();
    if (spins % SPINS_PER_CHECK) continue;
    if (deadline == 0) deadline = tope_now() + SPIN_SECONDS;
    sched_yield(); /* There may be more threads than cores. */
    if (tope_now() < deadline) continue;
    fall_asleep(self);
    return;
  }
}

static void *work(void *state) {
  worker *self = state;
  tope_pool *pool = self->pool;
  while (!atomic_load(&pool->stopping)) {
    for (int i = 0; i <= HELPED_RUNS && i < pool->threads; i++)
      take_from(self, &pool->workers[(self - pool->workers + i) % pool->threads]);
    await_tasks(self);
  }
  return NULL;
}

/* The caller never yields: on a busy machine that would give away a time slice for each job. If a
 * task's thread has lost its core, sleeping frees one for it. */
static void await_end(tope_pool *pool) {
  double deadline = 0;
  int left;
  for (unsigned spins = 1; (left = atomic_load(&pool->unfinished)); spins++) {
    relax();
    if (spins % SPINS_PER_CHECK) continue;
    if (deadline == 0) deadline = tope_now() + SPIN_SECONDS;
    if (tope_now() < deadline) continue;
    atomic_store(&pool->caller_sleeps, true);
    sleep_while(&pool->unfinished, left);
    atomic_store(&pool->caller_sleeps, false);
  }
}

void tope_pool_run(tope_pool *pool, tope_task *task, const void *job, int64_t count) {
  if (pool->threads == 1 || count <= 1 || count > INT32_MAX) {
    for (int64_t i = 0; i < count; i++) task(job, i, pool->workers[0].scratch);
    return;
  }
  pool->task = task;
  pool->job = job;
  atomic_store_explicit(&pool->unfinished, (int)count, memory_order_relaxed);
  int runs = (int)tope_min(pool->threads, count);
  for (int i = 0; i < runs; i++) {
    uint64_t first = (uint64_t)(count * i / runs), end = (uint64_t)(count * (i + 1) / runs);
    atomic_store_explicit(&pool->workers[i].run, end << 32 | first, memory_order_release);
  }
  wake_some(pool, runs);
  for (int i = 0; i < runs && atomic_load(&pool->unfinished); i++)
    take_from(&pool->workers[0], &pool->workers[i]);
  await_end(pool);
}

void tope_pool_set_scratch(tope_pool *pool, tope_arena *arena, size_t bytes) {
  /* A page apart, since the prefetcher of one core would otherwise take the next one's lines. */
  enum { PAGE = 4096 };
  size_t stride = (size_t)tope_round_up((int64_t)bytes, PAGE);
  char *all = tope_alloc_hot(arena, stride * (size_t)(pool->threads - 1) + bytes);
  for (int i = 0; i < pool->threads; i++) pool->workers[i].scratch = all + (size_t)i * stride;
}

static void stop(void *resource) {
  tope_pool *pool = resource;
  if (pool->process != getpid()) return;
  atomic_store(&pool->stopping, true);
  for (int i = 1; i < pool->started; i++) {
    atomic_store(&pool->workers[i].is_asleep, 0);
    wake(&pool->workers[i].is_asleep);
  }
  for (int i = 1; i < pool->started; i++) pthread_join(pool->workers[i].thread, NULL);
}

tope_status tope_pool_create(tope_arena *arena, int threads, tope_pool **created, tope_error *err) {
  tope_pool *pool = *created = tope_alloc_data(arena, sizeof(tope_pool));
  pool->workers = tope_alloc_data(arena, (size_t)threads * sizeof(worker));
  for (int i = 0; i < threads; i++) pool->workers[i].pool = pool;
  tope_arena_defer(arena, stop, pool);
  pool->threads = threads;
  pool->process = getpid();

  int failure = 0;
  for (pool->started = 1; pool->started < threads; pool->started++) {
    worker *w = &pool->workers[pool->started];
    if ((failure = tope_start_thread(&w->thread, work, w))) break;
  }
  errno = failure;
  return failure ? tope_fail_errno(err, "start", "a thread") : TOPE_OK;
}
