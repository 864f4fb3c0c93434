#include "base/caches.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/types.h"

/* The C library knows the sizes on x86 only. Linux lists L1 data first, and L2 third. */
static int64_t listed_bytes(int index) {
  char path[64], text[32] = "";
  (void)snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu0/cache/index%d/size", index);
  FILE *file = fopen(path, "re");
  if (!file) return 0;
  int64_t kibibytes = fgets(text, sizeof text, file) ? strtol(text, NULL, 10) : 0;
  (void)fclose(file);
  return kibibytes * 1024;
}

static int64_t find_bytes(int name, int index, int64_t guess) {
  int64_t bytes = sysconf(name);
  if (bytes <= 0) bytes = listed_bytes(index);
  /* A much larger cache is shared by several cores. */
  return bytes < guess / 2 ? guess : tope_min(bytes, 4 * guess);
}

tope_caches tope_host_caches(void) {
  /* A virtual machine takes microseconds to answer, so the answers are kept. */
  static _Atomic int64_t l1, l2;
  if (!l2) {
    l1 = find_bytes(_SC_LEVEL1_DCACHE_SIZE, 0, 32 << 10);
    l2 = find_bytes(_SC_LEVEL2_CACHE_SIZE, 2, 512 << 10);
  }
  return (tope_caches){l1, l2};
}
