/* Small models that several test programs call, with answers that can be worked out by hand. */
#ifndef TOPE_TESTS_SAMPLES_H
#define TOPE_TESTS_SAMPLES_H

#include <stddef.h>

/* main(a, b: 2x2xf32) gives a + b, and a < b. */
extern const char sum_and_less[];
/* main(ids: 2xi64) gives [10, 20, 30][ids], and asserts that each id is in range. */
extern const char checked_lookup[];
/* forward(x: 1x2xf32) gives x @ [[1, 2, 3], [4, 5, 6]] + [10, 20, 30], with the two as weights
 * named "matrix" and "bias". */
extern const char dense_layer[];
/* twice(x: f32) and square(x: f32), beside a private function. */
extern const char two_functions[];

/* main() gives the constant: giving_constant("2xf32", "dense<1.0>"). */
const char *giving_constant(const char *type, const char *elements);
const char *repeated(const char *text, size_t count);

#endif
