/* Operations that several dialects share, composed from the primitives. Failure sticks, as in
 * build.h. Every list has one entry for each axis of x unless it says otherwise. */
#ifndef TOPE_IR_COMPOSE_H
#define TOPE_IR_COMPOSE_H

#include "ir/control.h"

tope_value tope_concat(tope_builder *b, const tope_value *parts, int count, int64_t axis);
/* `size` elements along one axis, and all of the others. */
tope_value tope_slice_along(tope_builder *b, tope_value x, int axis, int64_t start, int64_t size);
tope_value tope_reverse(tope_builder *b, tope_value x, uint32_t axes);
/* Surrounds x with the scalar `fill`, and puts `interior` of it between neighbours. A negative
 * edge cuts. Any list may be NULL for zeros. */
tope_value tope_pad(tope_builder *b, tope_value x, tope_value fill, const int64_t *low,
                    const int64_t *high, const int64_t *interior);
/* numpy's broadcasting: the shape that two shapes stretch to, and x stretched to a shape. */
tope_type tope_common_shape(tope_builder *b, const tope_type *x, const tope_type *y);
tope_value tope_stretch(tope_builder *b, tope_value x, const tope_type *shape);
/* A binary op on operands that are first stretched to their common shape. */
tope_value tope_stretched_binary(tope_builder *b, tope_op op, tope_value x, tope_value y);

/* Integers of any type as i64, limited to [0, last]. Generated code indexes with this form at no
 * cost. */
tope_value tope_clamp_index(tope_builder *b, tope_value index, int64_t last);
/* `starts` are integer scalars, each moved so that the part lies inside x. */
tope_value tope_dynamic_slice(tope_builder *b, tope_value x, const tope_type *shape,
                              const tope_value *starts);
tope_value tope_dynamic_update(tope_builder *b, tope_value x, tope_value part,
                               const tope_value *starts);
/* result[.., i, ..] = x[.., positions[.., i, ..], ..], where `positions` is i64 of x's rank. */
tope_value tope_take_along(tope_builder *b, tope_value x, tope_value positions, int axis);

/* The reduction over `axes`, repeated along them to x's shape. */
tope_value tope_reduce_and_repeat(tope_builder *b, tope_op combiner, tope_value x, uint32_t axes);
tope_value tope_softmax_over(tope_builder *b, tope_value x, uint32_t axes);
/* 1 / (1 + e^-x) */
tope_value tope_logistic(tope_builder *b, tope_value x);

/* How a window moves along one axis. */
typedef struct {
  int64_t size, stride, dilation;
  int64_t low, high; /* Padding; may be negative. */
} tope_window;

/* How many places the window has along an axis of that size. */
int64_t tope_window_count(const tope_window *window, int64_t size);
/* Every window of x, padded with the scalar `fill`: the places along each axis, and then one more
 * axis for each window whose size is not 1. *inner gets those last axes, to reduce over. */
tope_value tope_windows(tope_builder *b, tope_value x, const tope_window *windows, tope_value fill,
                        uint32_t *inner);
/* Pooling: padded with the combiner's identity. */
tope_value tope_reduce_windows(tope_builder *b, tope_op combiner, tope_value x,
                               const tope_window *windows);
/* [batch, space..., channels] with [window..., channels / groups, outputs] gives
 * [batch, space..., outputs], all of one element type. One window for each axis of the space; its
 * size is taken from the filter. Padding is zeros. */
tope_value tope_conv(tope_builder *b, tope_value input, tope_value filter,
                     const tope_window *windows, int64_t groups);
/* What defines a `conv` node, on the given operands: windows, and a sum of products. */
tope_value tope_decompose_conv(tope_builder *b, const tope_node *conv, tope_value input,
                               tope_value filter);

#endif
