/* The processes of a program for several devices. Each is one rank, and they all run one graph. */
#ifndef TOPE_IMPORT_STABLEHLO_PROCESSES_H
#define TOPE_IMPORT_STABLEHLO_PROCESSES_H

#include "calls/collectives.h"
#include "import/stablehlo/stablehlo.h"

enum { TOPE_MOST_PROCESSES = 1 << 16 };

/* A process's number is replica * partitions + partition. */
typedef struct tope_processes {
  int replicas, partitions;
  int ranks;       /* Of the job. Any past the processes are idle. */
  bool has_shards; /* The partitions all take whole tensors, and each cuts out its own part. */
  tope_value own;  /* This one's number as a ui32, once it is needed. */
} tope_processes;

/* Rows of processes. A shorter row ends in -1s. */
typedef struct {
  int count, width;
  const int64_t *at;
} tope_groups;

/* What the numbers in an op's groups stand for: the specification's section on parallel execution.
 */
typedef enum {
  TOPE_CROSS_REPLICA,
  TOPE_CROSS_PARTITION,
  TOPE_CROSS_REPLICA_AND_PARTITION,
  TOPE_FLATTENED_IDS
} tope_grouping;

/* ---- processes.c ---- */

/* As the module states them, or else as its ops imply. */
tope_processes *tope_hlo_processes(const tope_site *s);
static inline int tope_process_count(const tope_processes *p) {
  return p->replicas * p->partitions;
}
/* A new roll call of so many ranks, at the start of the function. */
tope_value tope_hlo_call_roll(const tope_site *s, int ranks, int ranks_per_input);
tope_value tope_hlo_own_number(const tope_site *s);
/* This process's entry of a table that has one for each, as a scalar i64. */
tope_value tope_hlo_own_entry(const tope_site *s, const int64_t *table);

/* The processes that groups of such numbers stand for. */
tope_groups tope_hlo_spread(const tope_site *s, tope_groups groups, tope_grouping grouping);
/* An attribute's groups of processes, checked. None stands for one of all, unless they are pairs.
 */
tope_groups tope_hlo_groups(const tope_site *s, const char *name, bool are_pairs);

/* One of the exchanges of calls/collectives.h, on full rows. */
tope_value tope_hlo_exchange(const tope_site *s, const char *name, tope_value x, tope_groups rows);
/* `pieces` is `batch` runs of `count` tensors like `piece`. Each run is joined along the axis, and
 * `piece` grows to match. The result is [batch, elements]. */
tope_value tope_hlo_join(tope_builder *b, tope_value pieces, int64_t batch, int64_t count,
                         tope_type *piece, int axis);

/* ---- shards.c: custom calls ---- */

tope_nodes tope_hlo_full_to_shard(const tope_site *s, const tope_type *types);
tope_nodes tope_hlo_shard_to_full(const tope_site *s, const tope_type *types);
/* Remembers the sharding that a call of @Sharding states. */
tope_nodes tope_hlo_note_sharding(const tope_site *s, const tope_type *types);

#endif
