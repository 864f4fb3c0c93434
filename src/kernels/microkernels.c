/* Chooses among the instruction sets' microkernels. */
#include "kernels/microkernels.h"

#if defined(__x86_64__)
#include <cpuid.h>
#include <stdatomic.h>

/* Not every compiler's __builtin_cpu_supports knows this one. A virtual machine takes microseconds
 * to answer, so the answer is kept. */
static bool has_avx_vnni(void) {
  enum { UNKNOWN, ABSENT, PRESENT };
  static atomic_int answer;
  if (answer == UNKNOWN) {
    unsigned a = 0, b, c, d;
    answer = __get_cpuid_count(7, 1, &a, &b, &c, &d) && (a >> 4 & 1) ? PRESENT : ABSENT;
  }
  return answer == PRESENT;
}

const tope_microkernels *tope_microkernels_for(tope_isa isa) {
  if (isa == TOPE_ISA_AVX512) {
    return __builtin_cpu_supports("avx512vnni") ? &tope_microkernels_avx512_vnni
                                                : &tope_microkernels_avx512;
  }
  if (isa == TOPE_ISA_AVX2)
    return has_avx_vnni() ? &tope_microkernels_avx2_vnni : &tope_microkernels_avx2;
  return &tope_microkernels_portable;
}
#elif defined(__aarch64__)
#include <sys/auxv.h>

const tope_microkernels *tope_microkernels_for(tope_isa isa) {
  if (isa != TOPE_ISA_NEON) return &tope_microkernels_portable;
  return getauxval(AT_HWCAP) & HWCAP_ASIMDDP ? &tope_microkernels_neon_dot
                                             : &tope_microkernels_neon;
}
#else
const tope_microkernels *tope_microkernels_for(tope_isa isa) {
  (void)isa;
  return &tope_microkernels_portable;
}
#endif
