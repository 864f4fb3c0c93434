/* Joining the job, waiting for the other ranks, and leaving.
 *
 * A launcher ends the job when a rank dies or exits with a failure. A rank that exits with success
 * too early would leave the rest waiting for ever. So each tells the next, as it leaves, how many
 * collectives it took part in, and a rank that has begun one more than that gives up. */
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/cpu.h"
#include "ranks/ranks.h"

/* A wait yields its core at first, and naps once it is clear that another rank is far behind. */
#define SECONDS_BEFORE_NAPS 0.02
/* After a failure, time for rank 0 to print it before the launcher ends the job. */
#define SECONDS_TO_LINGER 1.0
enum { NAP_NANOSECONDS = 200000, TESTS_BETWEEN_PAUSES = 8 };

static struct {
  tope_ranks ranks;
  tope_error joining, break_up; /* Why it could not be joined; why this rank is cut off. */
  pid_t process;
  uint64_t collectives, neighbours_collectives;
  tope_request_handle farewell;
} job = {.ranks.info = {.count = 1}};

const tope_ranks *tope_the_ranks(void) { return &job.ranks; }
const tope_ranks_info *tope_describe_ranks(void) { return &job.ranks.info; }

static int neighbour(int distance) {
  return (job.ranks.info.rank + job.ranks.info.count + distance) % job.ranks.info.count;
}

static void nap(void) { nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL); }

static tope_status report(const tope_error *cause, tope_error *err) {
  if (err && cause->status != TOPE_OK) *err = *cause;
  return cause->status;
}

void tope_cut_off(const tope_error *cause) {
  if (job.ranks.info.count == 1) return;
  job.ranks.info.is_cut_off = true;
  job.break_up = *cause;
}

tope_status tope_begin_collective(tope_error *err) {
  job.collectives++;
  return report(&job.break_up, err);
}

static bool neighbour_has_left(void) {
  bool has_left = false;
  return !job.ranks.mpi->test(&job.farewell, &has_left) && has_left;
}

static tope_status await(const char *problem, tope_request_handle *request,
                         const atomic_bool *is_needed, tope_error *err) {
  for (double start = tope_now(); !problem;) {
    bool is_done = false;
    for (int i = 0; i < TESTS_BETWEEN_PAUSES && !problem && !is_done; i++)
      problem = job.ranks.mpi->test(request, &is_done);
    if (is_done && !problem) return TOPE_OK;
    if (neighbour_has_left() && job.neighbours_collectives < job.collectives)
      return tope_fail(err, TOPE_ENVIRONMENT, "rank %d has ended, and the others still need it",
                       neighbour(-1));
    bool is_idle = is_needed && !*is_needed;
    if (is_idle) start = tope_now();
    if (is_idle || tope_now() - start > SECONDS_BEFORE_NAPS) {
      nap();
    } else {
      sched_yield();
    }
  }
  return tope_fail(err, TOPE_ENVIRONMENT, "the other ranks cannot be reached: %s", problem);
}

tope_status tope_await(const char *problem, tope_request_handle *request,
                       const atomic_bool *is_needed, tope_error *err) {
  tope_error cause;
  if (await(problem, request, is_needed, &cause) == TOPE_OK) return TOPE_OK;
  tope_cut_off(&cause);
  return report(&cause, err);
}

/* Ending MPI waits for every rank, so after a failure it is ended only if they are all leaving. */
static void leave(int exit_status, void *unused) {
  (void)unused;
  const tope_plugin *mpi = job.ranks.mpi;
  if (job.process != getpid() || job.ranks.info.is_cut_off || !mpi->is_running()) return;
  tope_request_handle sending, meeting;
  if (mpi->send(&job.collectives, sizeof job.collectives, neighbour(1), TOPE_FAREWELL_LINE,
                &sending) ||
      mpi->barrier(TOPE_FAREWELL_LINE, &meeting))
    return;
  double deadline = tope_now() + SECONDS_TO_LINGER;
  for (bool is_sent = false, have_met = false; !is_sent || !have_met || !neighbour_has_left();
       nap()) {
    if (mpi->test(&sending, &is_sent) || mpi->test(&meeting, &have_met) ||
        (exit_status != 0 && tope_now() > deadline))
      return;
  }
  mpi->finish();
}

static tope_status join(tope_error *err) {
  int launched = tope_launched_ranks(), rank = 0, count = 1;
  if (launched == 1) return TOPE_OK;
  const tope_plugin *mpi;
  TOPE_TRY(tope_load_plugin(&mpi, err));
  const char *problem = mpi->start(&rank, &count, &job.ranks.allows_threads);
  if (!problem)
    problem = mpi->receive(&job.neighbours_collectives, sizeof job.neighbours_collectives,
                           (rank + count - 1) % count, TOPE_FAREWELL_LINE, &job.farewell);
  if (problem) return tope_fail(err, TOPE_ENVIRONMENT, "cannot start MPI: %s", problem);
  if (launched && count != launched)
    return tope_fail(err, TOPE_ENVIRONMENT,
                     "the launcher started %d ranks, and MPI has joined %d; use the mpirun of the "
                     "MPI that the plug-in was built with, or srun --mpi=pmix; or set TOPE_MPI=off "
                     "for separate runs",
                     launched, count);
  job.ranks.mpi = mpi;
  job.ranks.info = (tope_ranks_info){rank, count, false};
  job.process = getpid();
  if (on_exit(leave, NULL) != 0) return tope_fail_memory(err);
  return tope_share_host(&job.ranks.is_on_one_host, err);
}

static void join_once(void) { join(&job.joining); }

tope_status tope_ranks_join(tope_error *err) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, join_once);
  if (job.ranks.mpi && job.process != getpid())
    return tope_fail(err, TOPE_UNSUPPORTED, "a process that a rank has forked is not in its job");
  return report(&job.joining, err);
}
