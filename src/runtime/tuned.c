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

/* The tasks of independent steps, numbered through. */
typedef struct {
  tope_tuned_call calls[TOPE_LARGEST_GROUP], next;
  int64_t tasks;
  int threads, first_step;
  tope_group_clock *clock;
} job;

static int call_of(const job *j, int64_t *task) {
  int i = 0;
  for (; *task >= j->calls[i].tasks; i++) *task -= j->calls[i].tasks;
  return i;
}

/* The pool starts each thread on its own run of tasks, so what a thread reads next can be guessed.
 */
static tope_gemm_hints hints_for(const job *j, int64_t task, const tope_gemm_call *gemm,
                                 int64_t own_task) {
  const int64_t thread = ((task + 1) * j->threads - 1) / j->tasks;
  const int64_t done = tope_min(task - j->tasks * thread / j->threads, own_task);
  tope_gemm_hints hints = {.has_read_b = done >= gemm->tasks_across};
  int64_t following = task + 1;
  if (following < j->tasks * (thread + 1) / j->threads) {
    const tope_tuned_call *call = &j->calls[call_of(j, &following)];
    if (following == 0 || !gemm->b_stays_in_cache || done + 1 < gemm->tasks_across)
      hints.upcoming = tope_first_read(call, following);
  } else if (j->next.tuned) {
    hints.upcoming = tope_first_read(&j->next, j->next.tasks * thread / j->threads);
  }
  return hints;
}

static void job_task(const void *state, int64_t task, void *scratch) {
  const job *j = state;
  const double start = tope_start_timing(j->clock);
  int64_t own = task;
  const int i = call_of(j, &own);
  const tope_tuned_call *call = &j->calls[i];
  if (call->tuned->kind == TOPE_TUNED_GEMM) {
    tope_gemm_hinted_task(&call->as.gemm, own, hints_for(j, task, &call->as.gemm, own), scratch);
  } else {
    call->task(&call->as, own, scratch);
  }
  tope_end_timing(j->clock, j->first_step + i, start);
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
