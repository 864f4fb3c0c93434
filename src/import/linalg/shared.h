/* What this folder's rules share with those of TOSA, so that both dialects reach the same IR. */
#ifndef TOPE_IMPORT_LINALG_SHARED_H
#define TOPE_IMPORT_LINALG_SHARED_H

#include "import/importer.h"

/* ---- padding.c ---- */

/* tope_conv, which also takes over any padding with zeros that was done to its input. */
tope_value tope_conv_with_own_padding(tope_builder *b, tope_value input, tope_value filter,
                                      const tope_window *windows, int64_t groups);

/* ---- numbers.c ---- */

/* An integer as one of the same width with the given signedness. i1 becomes a byte: 0 and -1, or 0
 * and 1. Anything else is returned as it is. */
tope_value tope_with_sign(tope_builder *b, tope_value x, bool is_unsigned);
/* An integer cut to a width: i1 keeps the lowest bit. */
tope_value tope_wrap_to(tope_builder *b, tope_value x, tope_dtype dtype);
/* On booleans, sums and maxima are `or`, and products and minima are `and`. */
tope_op tope_op_for_dtype(tope_op op, tope_dtype dtype);
tope_value tope_arithmetic(tope_builder *b, tope_op op, tope_value x, tope_value y);
/* The upper half of the product of two numbers of so many bits, which are held in 64. */
tope_value tope_high_product(tope_builder *b, tope_value x, tope_value y, int bits);
/* A maximum or minimum that prefers a number to NaN. */
tope_value tope_extreme_number(tope_builder *b, tope_op op, tope_value x, tope_value y);
tope_value tope_reciprocal(tope_builder *b, tope_value x);

/* ---- operands.c: each check records a failure where it does not hold ---- */

bool tope_operand_has_rank(const tope_site *s, int operand, int rank);
bool tope_has_regions(const tope_site *s, int count);
bool tope_is_valid_shape(tope_builder *b, const tope_type *shape);
bool tope_shape_of_sizes(tope_builder *b, tope_dtype dtype, tope_ints sizes, tope_type *shape);
/* An axis below `rank`; 0 on failure. */
int tope_axis_attr(const tope_site *s, const char *name, int rank);
/* The place of an enum's case in `cases`, which ends in NULL; 0 on failure. */
int tope_choice_attr(const tope_site *s, const char *name, const char *const *cases);
/* One size may be negative, and is then whatever the others leave. */
tope_value tope_reshape_to_sizes(tope_builder *b, tope_value x, tope_ints sizes);
/* x with `updates` written at the indices, which have their shape. The last write wins. */
tope_value tope_overwrite(tope_builder *b, tope_value x, tope_value updates,
                          const tope_value *indices);

#endif
