/* The machine's ceilings: multiply-adds that wait for nothing, and reads that stream from memory.
 * gauges.py builds this file for the instruction set that it measures. */
#include <stdint.h>

/* Enough independent sums to hide the latency of every unit, and few enough for the registers. */
#if defined(__AVX512F__)
enum { VECTOR_BYTES = 64, SUMS = 24 };
#elif defined(__AVX__)
enum { VECTOR_BYTES = 32, SUMS = 12 };
#elif defined(__aarch64__)
enum { VECTOR_BYTES = 16, SUMS = 24 };
#else
enum { VECTOR_BYTES = 16, SUMS = 12 };
#endif

enum { LANES = VECTOR_BYTES / sizeof(float) };

typedef float floats __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES)));

/* Does `flops` operations, in whole rounds. The result only keeps the work from being dropped. */
float multiply_add(int64_t flops, float factor) {
  const floats x = factor + (floats){0};
  floats sums[SUMS], total = {0};
#pragma GCC unroll 24
  for (int i = 0; i < SUMS; i++) sums[i] = x + (float)i;
  for (; flops > 0; flops -= (int64_t)2 * SUMS * LANES) {
#pragma GCC unroll 24
    for (int i = 0; i < SUMS; i++) sums[i] = sums[i] * x + x;
  }
#pragma GCC unroll 24
  for (int i = 0; i < SUMS; i++) total += sums[i];
  float result = 0;
  for (int lane = 0; lane < LANES; lane++) result += total[lane];
  return result;
}

/* Reads aligned memory as several equal streams at once, which keeps more requests in flight than
 * one does. They lie `gap` bytes apart, and each is prefetched `ahead` bytes on. */
uint64_t read_streams(const char *data, int64_t bytes, int64_t gap, int64_t streams,
                      int64_t ahead) {
  enum { LINE_BYTES = 64 };
  const int64_t length = bytes / streams;
  words seen = {0};
  for (int64_t at = 0; at < length; at += LINE_BYTES) {
    for (const char *line = data + at; line < data + streams * (length + gap);
         line += length + gap) {
      if (ahead) __builtin_prefetch(line + ahead, 0, 2);
      for (int i = 0; i < LINE_BYTES / VECTOR_BYTES; i++) seen ^= ((const words *)line)[i];
    }
  }
  uint64_t result = 0;
  for (int lane = 0; lane < LANES / 2; lane++) result ^= seen[lane];
  return result;
}
