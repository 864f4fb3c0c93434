/* The AVX-512 microkernels, built without AVX-512, so that their shapes are tested on any x86. */
#if defined(__x86_64__)
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("Og") /* Optimising vectors wider than the registers takes minutes. */
#endif
#define MICROKERNELS wide_microkernels
#include "kernels/avx512.c" /* NOLINT(bugprone-suspicious-include) */
#endif
