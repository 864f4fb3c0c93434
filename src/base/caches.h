/* The sizes of one core's data caches, from which the tuned kernels derive their blocks. */
#ifndef TOPE_BASE_CACHES_H
#define TOPE_BASE_CACHES_H

#include <stdint.h>

typedef struct {
  int64_t l1, l2; /* In bytes. */
} tope_caches;

/* Where the system does not say, or says something unlikely, these are modest guesses. */
tope_caches tope_host_caches(void);

#endif
