/* Runs a group of tuned steps as jobs of the pool: side by side, or as chains. */
#include "runtime/tuned.h"

#include "kernels/chain.h"

size_t tope_tuned_scratch_bytes(const tope_step *step, tope_isa isa) {
  const tope_microkernels *kernels = tope_microkernels_for(isa);
  if (!step->tuned.followers || step->tuned.grouping != TOPE_CHAINED)
    return tope_call_scratch_bytes(&step->tuned, kernels);
  tope_bound_step steps[TOPE_LARGEST_GROUP];
  for (int i = 0; i <= step->tuned.followers; i++) steps[i] = (tope_bound_step){&step[i].tuned};
  return tope_chain_scratch_bytes(&(tope_chain){steps, step->tuned.followers + 1, kernels});
}

/* The tasks of independent steps. The pool starts each thread on its own run of them, so they are
 * numbered by shares, each with the same part of every step: neighbouring steps divide their data
 * alike, and so it stays in one core's cache. */
typedef struct {
  tope_tuned_call calls[TOPE_LARGEST_GROUP], next;
  int count;
  int64_t tasks;
  int threads, first_step;
  tope_group_clock *clock;
} job;

typedef struct {
  int share, call;
  int64_t task, done; /* In that call: its number, and how many of the share come before it. */
} place;

static int64_t start_in_call(const job *j, const tope_tuned_call *call, int share) {
  return call->tasks * share / j->threads;
}

static int64_t start_of_share(const job *j, int share) {
  int64_t start = 0;
  for (int i = 0; i < j->count; i++) start += start_in_call(j, &j->calls[i], share);
  return start;
}

static place find_task(const job *j, int64_t task) {
  place p = {(int)(task * j->threads / j->tasks)};
  while (start_of_share(j, p.share + 1) <= task) p.share++;
  for (p.done = task - start_of_share(j, p.share);; p.call++) {
    const int64_t begin = start_in_call(j, &j->calls[p.call], p.share),
                  end = start_in_call(j, &j->calls[p.call], p.share + 1);
    p.task = begin + p.done;
    if (p.task < end) return p;
    p.done -= end - begin;
  }
}

/* From the order of the tasks, what a thread has read and will read next can be guessed. */
static tope_gemm_hints hints_for(const job *j, int64_t task, place p) {
  const tope_gemm_call *gemm = &j->calls[p.call].as.gemm;
  const int thread = (int)(((task + 1) * j->threads - 1) / j->tasks);
  tope_gemm_hints hints = {.has_read_b = p.done >= gemm->tasks_across};
  if (task + 1 < j->tasks * (thread + 1) / j->threads) {
    const place following = find_task(j, task + 1);
    if (following.call != p.call || !gemm->b_stays_in_cache || p.done + 1 < gemm->tasks_across)
      hints.upcoming = tope_first_read(&j->calls[following.call], following.task);
  } else if (j->next.tuned) {
    hints.upcoming = tope_first_read(&j->next, start_in_call(j, &j->next, thread));
  }
  return hints;
}

static void job_task(const void *state, int64_t task, void *scratch) {
  const job *j = state;
  const double start = tope_start_timing(j->clock);
  const place p = find_task(j, task);
  const tope_tuned_call *call = &j->calls[p.call];
  if (call->tuned->kind == TOPE_TUNED_GEMM) {
    tope_gemm_hinted_task(&call->as.gemm, p.task, hints_for(j, task, p), scratch);
  } else {
    call->task(&call->as, p.task, scratch);
  }
  tope_end_timing(j->clock, j->first_step + p.call, start);
}

typedef struct {
  const tope_group *group;
  const tope_microkernels *isa;
  tope_pool *pool;
  int threads;
  tope_group_clock clock;
} runner;

/* Starting and ending a job, and the data's trips between the cores, outweigh a little work. */
static int threads_for(const runner *r, int first, int count) {
  enum { FEWEST_CYCLES = 12000 };
  double cycles = 0;
  for (int i = first; i < first + count; i++)
    cycles += tope_call_cycles(r->group->steps[i].tuned, r->isa);
  return cycles < FEWEST_CYCLES ? 1 : r->threads;
}

static void whole_job(const void *state, int64_t only_task, void *scratch) {
  (void)only_task;
  for (int64_t task = 0; task < ((const job *)state)->tasks; task++) job_task(state, task, scratch);
}

static void run_side_by_side(runner *r, int first, int count) {
  const tope_group *group = r->group;
  const tope_bound_step next =
      first + count < group->count ? group->steps[first + count] : group->next;
  job j;
  j.count = count;
  j.tasks = 0;
  j.threads = threads_for(r, first, count);
  j.first_step = first;
  j.clock = &r->clock;
  j.next.tuned = NULL;
  for (int i = 0; i < count; i++) {
    tope_start_call(&j.calls[i], group->steps[first + i], r->isa, j.threads);
    j.tasks += j.calls[i].tasks;
  }
  if (next.tuned && j.threads == r->threads) tope_start_call(&j.next, next, r->isa, r->threads);
  tope_pool_run(r->pool, j.threads == 1 ? whole_job : job_task, &j, j.threads == 1 ? 1 : j.tasks);
}

/* Runs the longest chain from `first` on that is worth having, and returns its length. */
static int run_chain(runner *r, int first) {
  tope_chain chain;
  chain.steps = r->group->steps + first;
  chain.isa = r->isa;
  chain.clock = &r->clock;
  chain.first_step = first;
  for (chain.count = r->group->count - first; chain.count > 1; chain.count--) {
    if (!tope_cut_chain(&chain, threads_for(r, first, chain.count))) continue;
    tope_pool_run(r->pool, tope_chain_task, &chain, chain.tasks);
    return chain.count;
  }
  run_side_by_side(r, first, 1);
  return 1;
}

/* The steps overlap, so the wall time is shared out by the time that the threads gave to each. */
static void share_time(const runner *r, double seconds) {
  int64_t total = 0;
  for (int i = 0; i < r->group->count; i++) total += r->clock.nanoseconds[i];
  for (int i = 0; i < r->group->count; i++)
    r->group->seconds[i] += total ? seconds * (double)r->clock.nanoseconds[i] / (double)total
                                  : seconds / r->group->count;
}

void tope_run_group(const tope_group *group, tope_isa isa, tope_pool *pool, int threads) {
  runner r = {
      group, tope_microkernels_for(isa), pool, threads, {group->seconds && group->count > 1}};
  const double start = group->seconds ? tope_now() : 0;
  if (group->count > 1 && group->steps[0].tuned->grouping == TOPE_CHAINED) {
    for (int done = 0; done < group->count;) done += run_chain(&r, done);
  } else {
    run_side_by_side(&r, 0, group->count);
  }
  if (group->seconds) share_time(&r, tope_now() - start);
}
