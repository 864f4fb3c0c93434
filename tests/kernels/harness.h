/* For tests that call the tuned kernels directly. */
#ifndef TOPE_TESTS_KERNELS_HARNESS_H
#define TOPE_TESTS_KERNELS_HARNESS_H

#include "kernels/tuned.h"
#include "support/support.h"

/* Each set that this CPU can run, and on x86 the AVX-512 shapes in any case. Ends in NULL. */
const tope_microkernels *const *all_microkernels(void);
/* Memory full of NaNs that ends where an unreadable page starts. What lies before it is checked by
 * release_guarded, which frees all such memory. */
void *guarded(size_t bytes);
void release_guarded(void);

int64_t random_between(uint64_t *seed, int64_t lowest, int64_t highest);
/* Guarded floats in [-1, 1), or integers that reach both ends of their range; i32 stay within i16.
 */
void *random_elements(uint64_t *seed, tope_dtype dtype, int64_t count);
double element_value(tope_elements elements, const void *data, int64_t index);

/* A sum of products as a plain loop finds it. */
typedef struct {
  double value, magnitude;
} exact_sum;

void add_product(exact_sum *sum, double x, double y);
/* Integers must be equal, and floats within `roundings` units of the sum of magnitudes. */
void assert_sum(tope_dtype dtype, const void *results, int64_t index, exact_sum expected,
                double roundings);

/* Runs a kernel, cut for that many threads, into `to`. */
typedef void kernel_run(const void *test, tope_destination to, int threads);
/* Runs it for several thread counts, with and without an epilogue, and returns the results, which
 * must have the same bits each time. */
const void *run_every_way(kernel_run *run, const void *test, int64_t rows, int64_t columns,
                          int64_t element_bytes);
/* Runs the tasks last to first, on scratch memory of just that size. */
void run_tasks(void (*task)(const void *, int64_t, void *), const void *call, int64_t count,
               size_t scratch_bytes);

#endif
