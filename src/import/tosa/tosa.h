/* TOSA. What version 1.0 passes as an operand, earlier ones passed as an attribute, so the rules
 * ask for a parameter by both its place and its name. A !tosa.shape is a list of i64, and i48 is
 * i64. */
#ifndef TOPE_IMPORT_TOSA_TOSA_H
#define TOPE_IMPORT_TOSA_TOSA_H

#include "import/shared/shared.h"

extern const tope_rule tope_tosa_elementwise_rules[], tope_tosa_scale_rules[],
    tope_tosa_layout_rules[], tope_tosa_product_rules[], tope_tosa_reduction_rules[],
    tope_tosa_resize_rules[], tope_tosa_shape_rules[], tope_tosa_program_rules[],
    tope_tosa_block_rules[];

/* ---- parameters.c ---- */

/* `count` known integers: that operand's if the op has it, else that attribute's. */
tope_ints tope_tosa_ints(const tope_site *s, int operand, const char *name, int count);
bool tope_tosa_ignores_nan(const tope_site *s);
/* A zero point, or another single number, in the type and shape of `like`. NULL, with no failure,
 * if it is absent or zero. `is_unsigned` says how to read an operand's bits. */
tope_value tope_tosa_offset(const tope_site *s, int operand, const char *name, tope_value like,
                            bool is_unsigned);
/* x as `dtype`, less its zero point. */
tope_value tope_tosa_centered(const tope_site *s, tope_value x, tope_dtype dtype, int operand,
                              const char *name);

/* ---- blocks.c ---- */

/* As f32, the block-scaled tensor whose data is that operand and whose scales are the next. */
tope_value tope_tosa_unblocked(const tope_site *s, int operand);

/* ---- scale.c ---- */

/* The specification's apply_scale, on i64 values of one shape. */
tope_value tope_tosa_scale(tope_builder *b, tope_value x, tope_value multiplier, tope_value shift,
                           bool rounds_twice);
/* x plus the zero point, limited to the range of `dtype`, and converted to it. */
tope_value tope_tosa_saturate(tope_builder *b, tope_value x, tope_value zero_point,
                              tope_dtype dtype);

#endif
