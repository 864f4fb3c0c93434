/* Shares a host's cores among the ranks on it. */
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cpu.h"
#include "ranks/ranks.h"

typedef struct {
  char host[256];
  cpu_set_t cpus;
} seat;

/* Unless it is told otherwise, Open MPI binds each of two ranks to one core, and each of more to
 * one socket: that suits programs without threads. */
static bool is_bound_by_default(void) {
  static const char *const choices[] = {
      "OMPI_MCA_hwloc_base_binding_policy", "OMPI_MCA_rmaps_base_mapping_policy",
      "OMPI_MCA_rmaps_base_cpus_per_proc",  "OMPI_MCA_hwloc_base_cpu_set",
      "OMPI_MCA_hwloc_base_cpu_list",       "OMPI_MCA_orte_rankfile",
      "OMPI_MCA_rmaps_rank_file_path"};
  for (int i = 0; i < TOPE_COUNT(choices); i++) {
    if (getenv(choices[i])) return false;
  }
  return getenv("OMPI_MCA_orte_bound_at_launch");
}

/* Widens this rank to the launcher's own cores, if those are more than the host's ranks have. A
 * parent that is bound like this rank is only a script in between, and says nothing of them. */
static bool unbind(const cpu_set_t *own, const cpu_set_t *in_use) {
  cpu_set_t allowed;
  if (sched_getaffinity(getppid(), sizeof allowed, &allowed) != 0 || CPU_EQUAL(&allowed, own))
    memset(&allowed, UINT8_MAX, sizeof allowed);
  if (sched_setaffinity(0, sizeof allowed, &allowed) != 0) return false;
  bool gains = sched_getaffinity(0, sizeof allowed, &allowed) == 0 &&
               CPU_COUNT(&allowed) > CPU_COUNT(in_use);
  if (!gains) sched_setaffinity(0, sizeof *own, own);
  return gains;
}

static tope_status share(tope_arena *arena, void *has_all_ranks, tope_error *err) {
  const tope_ranks_info *info = tope_describe_ranks();
  seat *seats = TOPE_NEW(arena, seat, info->count), *own = &seats[info->rank];
  gethostname(own->host, sizeof own->host - 1);
  sched_getaffinity(0, sizeof own->cpus, &own->cpus);
  TOPE_TRY(tope_ranks_gather(seats, sizeof *seats, err));
  cpu_set_t in_use = own->cpus, common;
  int on_host = 1, on_own_cores = 1;
  for (const seat *other = seats; other != seats + info->count; other++) {
    if (other == own || strcmp(other->host, own->host) != 0) continue;
    CPU_OR(&in_use, &in_use, &other->cpus);
    CPU_AND(&common, &own->cpus, &other->cpus);
    on_host++;
    on_own_cores += CPU_COUNT(&common) > 0;
  }
  *(bool *)has_all_ranks = on_host == info->count;
  tope_share_cores(is_bound_by_default() && unbind(&own->cpus, &in_use) ? on_host : on_own_cores,
                   on_host);
  return TOPE_OK;
}

tope_status tope_share_host(bool *has_all_ranks, tope_error *err) {
  return tope_with_arena(share, has_all_ranks, err);
}
