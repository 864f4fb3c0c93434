/* What this machine offers: instruction sets, cores and a clock. */
#ifndef TOPE_BASE_CPU_H
#define TOPE_BASE_CPU_H

#include "base/error.h"

/* Those of this build's processor family, in rising order: a CPU that has one has those before it.
 */
#if defined(__aarch64__)
typedef enum { TOPE_ISA_PORTABLE, TOPE_ISA_NEON, TOPE_ISA_COUNT } tope_isa;
#else
typedef enum { TOPE_ISA_PORTABLE, TOPE_ISA_AVX2, TOPE_ISA_AVX512, TOPE_ISA_COUNT } tope_isa;
#endif

const char *tope_isa_name(tope_isa isa);
bool tope_isa_from_name(const char *name, tope_isa *isa);
tope_isa tope_host_isa(void);
/* The best that the CPU has and TOPE_ISA allows. */
tope_status tope_choose_isa(tope_isa *isa, tope_error *err);
/* The processor family that this library was built for, such as "x86_64". */
const char *tope_architecture(void);

/* Physical cores, within the process's affinity and its cgroup's quota. At least 1. */
int tope_usable_cores(void);
/* From now on so many processes share those cores, and so many that quota. */
void tope_share_cores(int on_cores, int on_quota);
/* Seconds on a monotonic clock. */
double tope_now(void);

#endif
