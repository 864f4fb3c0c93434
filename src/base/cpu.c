#include "base/cpu.h"

#include <limits.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "base/types.h"

#if defined(__aarch64__)
static const char *const isa_names[TOPE_ISA_COUNT] = {"portable", "neon"};
#else
static const char *const isa_names[TOPE_ISA_COUNT] = {"portable", "avx2", "avx512"};
#endif

const char *tope_isa_name(tope_isa isa) { return isa_names[isa]; }

bool tope_isa_from_name(const char *name, tope_isa *isa) {
  for (int i = 0; i < TOPE_ISA_COUNT; i++) {
    if (!tope_equal(name, isa_names[i])) continue;
    *isa = (tope_isa)i;
    return true;
  }
  return false;
}

tope_isa tope_host_isa(void) {
#if defined(__x86_64__)
  bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
              __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  if (!avx2) return TOPE_ISA_PORTABLE;
  bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  return avx512 ? TOPE_ISA_AVX512 : TOPE_ISA_AVX2;
#elif defined(__aarch64__)
  return TOPE_ISA_NEON;
#else
  return TOPE_ISA_PORTABLE;
#endif
}

tope_status tope_choose_isa(tope_isa *isa, tope_error *err) {
  const char *name = getenv("TOPE_ISA");
  tope_isa allowed = TOPE_ISA_COUNT - 1;
  if (name && *name && !tope_isa_from_name(name, &allowed)) {
    if (!tope_equal(name, "neon") && !tope_equal(name, "avx2") && !tope_equal(name, "avx512")) {
      return tope_fail(err, TOPE_INVALID,
                       "TOPE_ISA: expected portable, avx2, avx512 or neon, found '%s'", name);
    }
    allowed = TOPE_ISA_PORTABLE; /* It is all that this processor shares with another family. */
  }
  *isa = (tope_isa)tope_min(allowed, tope_host_isa());
  return TOPE_OK;
}

const char *tope_architecture(void) {
#if defined(__x86_64__)
  return "x86_64";
#elif defined(__aarch64__)
  return "aarch64";
#else
  return "other";
#endif
}

/* The first two numbers of a file; 0 for each that is missing. False if both are. */
static bool read_numbers(const char *folder, const char *name, long numbers[2]) {
  char path[PATH_MAX + 64], line[64] = "", *rest;
  snprintf(path, sizeof path, "%s/%s", folder, name);
  FILE *file = fopen(path, "re");
  if (file && !fgets(line, sizeof line, file)) line[0] = '\0';
  if (file) fclose(file);
  numbers[0] = strtol(line, &rest, 10);
  numbers[1] = strtol(rest, NULL, 10);
  return rest != line;
}

static int physical_cores(void) {
  cpu_set_t allowed, cores;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  CPU_ZERO(&cores);
  for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
    if (!CPU_ISSET(cpu, &allowed)) continue;
    char folder[64];
    long siblings[2];
    snprintf(folder, sizeof folder, "/sys/devices/system/cpu/cpu%d/topology", cpu);
    bool known = read_numbers(folder, "thread_siblings_list", siblings);
    /* A core goes by its first hardware thread. */
    CPU_SET(known && siblings[0] >= 0 && siblings[0] < CPU_SETSIZE ? siblings[0] : cpu, &cores);
  }
  return CPU_COUNT(&cores);
}

static int64_t within_quota(int64_t cores, long quota, long period) {
  return quota > 0 && period > 0 ? tope_min(cores, tope_max(quota / period, 1)) : cores;
}

/* Version 2 of cgroups: any group from the process's own up to the root may set a quota. */
static int64_t within_group_quotas(int64_t cores) {
  char line[PATH_MAX - 32], folder[PATH_MAX] = "/sys/fs/cgroup";
  size_t root_length = strlen(folder);
  FILE *groups = fopen("/proc/self/cgroup", "re");
  while (groups && fgets(line, sizeof line, groups)) {
    line[strcspn(line, "\n")] = '\0';
    if (tope_starts_with(line, "0::"))
      snprintf(folder, sizeof folder, "/sys/fs/cgroup%s", line + 3);
  }
  if (groups) fclose(groups);
  for (; strlen(folder) >= root_length; *strrchr(folder, '/') = '\0') {
    long limit[2];
    read_numbers(folder, "cpu.max", limit);
    cores = within_quota(cores, limit[0], limit[1]);
  }
  return cores;
}

static atomic_int sharing_cores = 1, sharing_quota = 1;

void tope_share_cores(int on_cores, int on_quota) {
  sharing_cores = on_cores;
  sharing_quota = on_quota;
}

int tope_usable_cores(void) {
  long quota[2], period[2];
  read_numbers("/sys/fs/cgroup/cpu", "cpu.cfs_quota_us", quota);
  read_numbers("/sys/fs/cgroup/cpu", "cpu.cfs_period_us", period);
  int64_t allowed = within_group_quotas(within_quota(INT_MAX, quota[0], period[0]));
  return (int)tope_max(tope_min(physical_cores() / sharing_cores, allowed / sharing_quota), 1);
}

double tope_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
