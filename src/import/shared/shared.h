/* What the rules of several dialects share, so that they reach the same IR. */
#ifndef TOPE_IMPORT_SHARED_SHARED_H
#define TOPE_IMPORT_SHARED_SHARED_H

#include "import/importer.h"

/* ---- rules.c ---- */

/* The first operand. */
tope_value tope_identity_rule(const tope_site *s);
/* The attribute `value`. */
tope_value tope_constant_rule(const tope_site *s);
/* The primitive that is the rule's code. */
tope_value tope_unary_rule(const tope_site *s);
/* A complex number becomes a real one by losing its imaginary part. */
tope_value tope_convert_rule(const tope_site *s);
tope_value tope_logistic_rule(const tope_site *s);
/* The op's only region, on its operands. */
tope_value tope_inline_rule(const tope_site *s);
/* A condition and a body, which both take the states. */
tope_value tope_while_rule(const tope_site *s);

/* ---- numbers.c ---- */

/* An integer as one of the same width with the given signedness. i1 becomes a byte: 0 and -1, or 0
 * and 1. Anything else is returned as it is. */
tope_value tope_with_sign(tope_builder *b, tope_value x, bool is_unsigned);
/* An integer cut to a width: i1 keeps the lowest bit. */
tope_value tope_wrap_to(tope_builder *b, tope_value x, tope_dtype dtype);
/* Converts between any two types, reading and writing integers as signed or as unsigned. */
tope_value tope_cast(tope_builder *b, tope_value x, tope_dtype dtype, bool is_unsigned);
/* A narrow float as f32, so that a function made of several ops rounds once; else x. */
tope_value tope_widen_float(tope_builder *b, tope_value x);
/* On booleans, sums and maxima are `or`, and products and minima are `and`. */
tope_op tope_op_for_dtype(tope_op op, tope_dtype dtype);
tope_value tope_arithmetic(tope_builder *b, tope_op op, tope_value x, tope_value y);
tope_value tope_floor_divide(tope_builder *b, tope_value x, tope_value y);
tope_value tope_ceil_divide(tope_builder *b, tope_value x, tope_value y);
/* The upper half of the product of two numbers of so many bits, which are held in 64. */
tope_value tope_high_product(tope_builder *b, tope_value x, tope_value y, int bits);
tope_value tope_is_nan(tope_builder *b, tope_value x);
/* A maximum or minimum that prefers a number to NaN. */
tope_value tope_extreme_number(tope_builder *b, tope_op op, tope_value x, tope_value y);
tope_value tope_reciprocal(tope_builder *b, tope_value x);
/* A real x is returned as it is. */
tope_value tope_conjugate(tope_builder *b, tope_value x);

/* ---- bits.c ---- */

/* The integer type that is as wide as `dtype`. */
tope_dtype tope_bits_type(tope_dtype dtype, tope_kind kind);
/* An op on an integer and a number given by its bits. */
tope_value tope_with_bits(tope_builder *b, tope_op op, tope_value x, uint64_t bits);
/* The same bits, lowest first. A wider type takes in the last axis, and a narrower one adds one. */
tope_value tope_regroup_bits(tope_builder *b, tope_value x, tope_dtype dtype);

/* ---- generators.c: u32 counters become random bits in place, under a u64 key of their shape ----
 */

/* The two u32 halves of a u64, the low one first. */
void tope_split_words(tope_builder *b, tope_value x, tope_value *words);
/* Threefry-2x32 with 20 rounds. */
void tope_threefry(tope_builder *b, tope_value key, tope_value x[2]);
/* Philox-4x32 with 10 rounds. */
void tope_philox(tope_builder *b, tope_value key, tope_value x[4]);

/* ---- tensors.c ---- */

/* One size may be negative, and is then whatever the others leave. */
tope_value tope_reshape_to_sizes(tope_builder *b, tope_value x, tope_ints sizes);
/* Copies of x side by side: `multiples` has their number for each axis. */
tope_value tope_repeat_axes(tope_builder *b, tope_value x, tope_ints multiples);
/* x with `updates` combined into it at the indices, which have their shape. `mask` may be NULL. */
tope_value tope_combine_at(tope_builder *b, tope_op op, tope_value x, tope_value updates,
                           tope_value mask, const tope_value *indices);
/* The same, where the last write wins. */
tope_value tope_overwrite(tope_builder *b, tope_value x, tope_value updates,
                          const tope_value *indices);
/* table[index], for a vector. */
tope_value tope_look_up(tope_builder *b, tope_value table, tope_value index);
/* x with its last two axes exchanged. */
tope_value tope_transpose_matrices(tope_builder *b, tope_value x);

/* ---- padding.c ---- */

/* tope_conv, which also takes over any padding with zeros that was done to its input. */
tope_value tope_conv_with_own_padding(tope_builder *b, tope_value input, tope_value filter,
                                      const tope_window *windows, int64_t groups);

#endif
