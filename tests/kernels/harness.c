#include "kernels/harness.h"

#include <float.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

extern const tope_microkernels wide_microkernels;

const tope_microkernels *const *all_microkernels(void) {
  static const tope_microkernels *all[8] = {&tope_microkernels_portable};
#if defined(__x86_64__)
  all[1] = &wide_microkernels;
  const tope_microkernels *plain[] = {NULL, &tope_microkernels_avx2, &tope_microkernels_avx512};
  for (int isa = TOPE_ISA_AVX2, count = 2; isa <= (int)tope_host_isa() && isa <= TOPE_ISA_AVX512;
       isa++) {
    all[count++] = plain[isa];
    if (tope_microkernels_for((tope_isa)isa) != plain[isa])
      all[count++] = tope_microkernels_for((tope_isa)isa);
  }
#elif defined(__aarch64__)
  all[1] = &tope_microkernels_neon;
  if (tope_microkernels_for(TOPE_ISA_NEON) != all[1]) all[2] = tope_microkernels_for(TOPE_ISA_NEON);
#endif
  return all;
}

enum { GUARD_BYTES = 256, MOST_BLOCKS = 64 };

static struct {
  unsigned char *start, *data;
  size_t bytes;
} blocks[MOST_BLOCKS];
static int block_count;

void *guarded(size_t bytes) {
  size_t page = (size_t)sysconf(_SC_PAGESIZE),
         usable = (bytes + GUARD_BYTES + page - 1) / page * page;
  unsigned char *start =
      mmap(NULL, usable + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED || block_count == MOST_BLOCKS ||
      mprotect(start + usable, page, PROT_NONE))
    fail_test("no guarded memory");
  memset(start, 0xff, usable);
  blocks[block_count].start = start;
  blocks[block_count].bytes = usable + page;
  return blocks[block_count++].data = start + usable - bytes;
}

void release_guarded(void) {
  while (block_count > 0) {
    block_count--;
    for (int i = 1; i <= GUARD_BYTES; i++) assert_int_equal(blocks[block_count].data[-i], 0xff);
    munmap(blocks[block_count].start, blocks[block_count].bytes);
  }
}

int64_t random_between(uint64_t *seed, int64_t lowest, int64_t highest) {
  return lowest + (int64_t)(next_random(seed) * (double)(highest - lowest + 1));
}

void *random_elements(uint64_t *seed, tope_dtype dtype, int64_t count) {
  void *data = guarded((size_t)count * tope_dtype_size(dtype));
  tope_dtype range = dtype == TOPE_I32 ? TOPE_I16 : dtype;
  int64_t lowest = tope_lowest(range).i, highest = tope_highest(range).i;
  for (int64_t i = 0; i < count; i++) {
    double x = 2 * next_random(seed) - 1;
    tope_scalar value = {.f = x};
    if (!tope_is_float(dtype))
      value.i = x < -0.6 ? lowest : x > 0.6 ? highest : random_between(seed, lowest, highest);
    tope_store(dtype, data, i, value);
  }
  return data;
}

double element_value(tope_elements elements, const void *data, int64_t index) {
  if (elements.dtype == TOPE_F32) return ((const float *)data)[index];
  tope_scalar x = tope_load(elements.dtype, data, index);
  return elements.dtype == TOPE_F64 ? x.f : (double)(x.i - elements.zero_point);
}

void add_product(exact_sum *sum, double x, double y) {
  sum->value += x * y;
  sum->magnitude += fabs(x * y);
}

void assert_sum(tope_dtype dtype, const void *results, int64_t index, exact_sum expected,
                double roundings) {
  double found = element_value((tope_elements){dtype, 0}, results, index), allowed = 0;
  if (dtype == TOPE_I32) {
    expected.value = (int32_t)(uint32_t)(int64_t)expected.value;
  } else {
    allowed = roundings * expected.magnitude * (dtype == TOPE_F32 ? FLT_EPSILON : DBL_EPSILON);
  }
  if (!(fabs(found - expected.value) <= allowed))
    fail_test("element %ld: expected %.17g, found %.17g", (long)index, expected.value, found);
}

/* Copies the sums, and insists on the ranges that generated epilogues rely on. */
static void copying_epilogue(void *const *buffers, int64_t row_begin, int64_t row_end,
                             int64_t column_begin, int64_t column_end, const void *tile,
                             int64_t tile_stride) {
  const tope_destination *plain = buffers[1];
  assert_int_equal(column_begin % TOPE_EPILOGUE_COLUMNS, 0);
  assert_true(column_end % TOPE_EPILOGUE_COLUMNS == 0 || column_end == plain->stride);
  tope_deliver(
      plain,
      (tope_block_range){row_begin, row_end - row_begin, column_begin, column_end - column_begin},
      tile, tile_stride);
}

const void *run_every_way(kernel_run *run, const void *test, int64_t rows, int64_t columns,
                          int64_t element_bytes) {
  static const int threads[] = {1, 3, 64};
  size_t bytes = (size_t)(rows * columns * element_bytes);
  const void *first = NULL;
  for (size_t i = 0; i < LENGTH(threads); i++) {
    void *buffers[2] = {guarded(bytes)};
    tope_destination plain = {NULL, buffers, columns, element_bytes}, to = plain;
    buffers[1] = &plain;
    if (i > 0) to.epilogue = copying_epilogue;
    run(test, to, threads[i]);
    if (!first) first = buffers[0];
    assert_true(memcmp(first, buffers[0], bytes) == 0);
  }
  return first;
}

void run_tasks(void (*task)(const void *, int64_t, void *), const void *call, int64_t count,
               size_t scratch_bytes) {
  void *scratch = guarded((size_t)tope_round_up((int64_t)scratch_bytes, 64));
  while (count-- > 0) task(call, count, scratch);
}
