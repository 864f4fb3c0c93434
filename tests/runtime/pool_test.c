/* The pool runs each task once, on any number of threads, and then rests. */
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "runtime/pool.h"
#include "support/support.h"

enum { MOST_TASKS = 300 };

static void pause_for(long microseconds) {
  nanosleep(&(struct timespec){0, 1000 * microseconds}, NULL);
}

typedef struct {
  int *runs;
  int64_t slow_task;
} job;

/* Plain writes, so that ThreadSanitizer sees any task or scratch memory that two threads share. */
static void count_run(const void *state, int64_t task, void *scratch) {
  const job *j = state;
  *(int64_t *)scratch = task;
  if (task == j->slow_task) pause_for(1000); /* Long enough for all the others to fall asleep. */
  j->runs[task] += *(volatile int64_t *)scratch == task;
}

static tope_status run_jobs(tope_arena *arena, void *threads, tope_error *err) {
  tope_pool *pool;
  TOPE_TRY(tope_pool_create(arena, *(int *)threads, &pool, err));
  tope_pool_set_scratch(pool, arena, sizeof(int64_t));
  uint64_t seed = 1;
  for (int round = 0; round < 1000; round++) {
    int runs[MOST_TASKS] = {0};
    int64_t count = (int64_t)(next_random(&seed) * (round % 2 ? 9 : MOST_TASKS));
    tope_pool_run(pool, count_run, &(job){runs, round % 100 ? -1 : count - 1}, count);
    for (int i = 0; i < MOST_TASKS; i++) assert_int_equal(runs[i], i < count);
  }
  return TOPE_OK;
}

TEST(each_task_runs_once) {
  for (int threads = 1; threads <= 64; threads *= 4)
    MUST(tope_with_arena(run_jobs, &threads, &err));
  MUST(tope_with_arena(run_jobs, &(int){2}, &err));
}

static int count_running_threads(void) {
  glob_t files;
  int running = 0;
  assert_int_equal(glob("/proc/self/task/*/stat", 0, NULL, &files), 0);
  for (size_t i = 0; i < files.gl_pathc; i++) {
    char line[256] = "";
    FILE *file = fopen(files.gl_pathv[i], "re");
    running += file && fgets(line, sizeof line, file) && strstr(line, ") R ");
    if (file) fclose(file);
  }
  globfree(&files);
  return running;
}

static tope_status rest_after_a_job(tope_arena *arena, void *unused, tope_error *err) {
  (void)unused;
  tope_pool *pool;
  TOPE_TRY(tope_pool_create(arena, 8, &pool, err));
  tope_pool_set_scratch(pool, arena, sizeof(int64_t));
  tope_pool_run(pool, count_run, &(job){(int[MOST_TASKS]){0}, -1}, MOST_TASKS);
  for (int tries = 0; count_running_threads() > 1; tries++) {
    assert_true(tries < 6000);
    pause_for(10000);
  }
  return TOPE_OK;
}

TEST(idle_workers_fall_asleep) { MUST(tope_with_arena(rest_after_a_job, NULL, &err)); }
