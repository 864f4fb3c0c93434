/* The job that this process is a rank of. MPI belongs to the process, so this state is global. */
#ifndef TOPE_RANKS_RANKS_H
#define TOPE_RANKS_RANKS_H

#include <stdatomic.h>

#include "base/arena.h"
#include "ranks/plugin.h"
#include "tope_ranks.h"

/* ---- launch.c ---- */

/* How many ranks the launcher says that it started: 1 without one, and 0 if it does not say. */
int tope_launched_ranks(void);
tope_status tope_load_plugin(const tope_plugin **plugin, tope_error *err);

/* ---- job.c ---- */

typedef struct {
  tope_ranks_info info;
  const tope_plugin *mpi; /* NULL until a job is joined. */
  bool allows_threads, is_on_one_host;
} tope_ranks;

const tope_ranks *tope_the_ranks(void);
/* Comes before a piece of work of all the ranks together. */
tope_status tope_begin_collective(tope_error *err);
/* For a failure that leaves the other ranks waiting where no news of it can reach them. */
void tope_cut_off(const tope_error *cause);
/* Waits for a request, unless starting it gave a `problem`. While `*is_needed` is false, it leaves
 * the core to other threads; NULL means true. A failure cuts this rank off. */
tope_status tope_await(const char *problem, tope_request_handle *request,
                       const atomic_bool *is_needed, tope_error *err);

/* ---- messages.c: every rank calls these, but tope_exchange. With one rank they do nothing. ----
 */

/* `pieces` has one for each rank, of which this rank's is filled in. */
tope_status tope_ranks_gather(void *pieces, size_t piece_bytes, tope_error *err);
tope_status tope_ranks_broadcast(void *data, size_t bytes, int root, tope_error *err);
/* As tope_ranks_compare, for what is known by its checksum. */
tope_status tope_ranks_compare_checksums(const char *what, uint64_t checksum, tope_error *err);

typedef struct {
  int peer;
  bool is_sent;
  void *data;
} tope_message;
/* Sends and receives them all at once. Those between two ranks arrive in their order. */
tope_status tope_exchange(tope_arena *scratch, const tope_message *messages, int count,
                          size_t bytes, tope_error *err);

/* ---- cores.c ---- */

/* Every rank calls it. Afterwards tope_usable_cores gives this rank's share. */
tope_status tope_share_host(bool *has_all_ranks, tope_error *err);

#endif
