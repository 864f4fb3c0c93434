/* Building the ops that have regions.
 *
 * A finished region is closed: it sees only its arguments. While one is being built it may use any
 * value from outside. A constant is then copied in, and anything else becomes an extra argument. */
#ifndef TOPE_IR_CONTROL_H
#define TOPE_IR_CONTROL_H

#include "ir/build.h"

/* Builds a region's results from its arguments, in `b`. `which` tells an op's regions apart. */
typedef tope_nodes tope_region_maker(tope_builder *b, void *state, int which, tope_nodes arguments);

enum { TOPE_WHILE_TEST, TOPE_WHILE_BODY };
/* Repeats the body on the states while the test gives true, and returns the last states. The test
 * is built twice: before the loop, and at the end of the body. */
tope_nodes tope_while(tope_builder *b, tope_nodes states, tope_region_maker *make, void *state);
/* The results of branch `index`, a scalar i32; of the last branch if it is out of range. Branches
 * take no arguments. */
tope_nodes tope_case(tope_builder *b, tope_value index, int branches, tope_region_maker *make,
                     void *state);

/* A region on single elements, for the ops below. From outside it may use constants only. */
const tope_graph *tope_scalar_region(tope_builder *b, const tope_dtype *arguments, int count,
                                     tope_region_maker *make, void *state);
/* (x, y) -> op(x, y); or -> y, if `op` is TOPE_OP_BARRIER. */
const tope_graph *tope_binary_region(tope_builder *b, tope_op op, tope_dtype dtype);
/* Whether the region is (x, y) -> op(x, y) for a combiner, in either order. */
bool tope_region_is_combiner(const tope_graph *region, tope_op *combiner);

/* `operands` are the first states, which lack `axes`, and then the inputs. The body takes the
 * states and an element of each input, in row-major order, and returns the next states. */
tope_nodes tope_fold(tope_builder *b, tope_nodes operands, uint32_t axes, const tope_graph *body);
/* The same, for a body that takes states in place of elements too, and may be regrouped. */
tope_nodes tope_associative_fold(tope_builder *b, tope_nodes operands, uint32_t axes,
                                 const tope_graph *body);
/* A fold along one axis, keeping the states after each element. */
tope_nodes tope_scan(tope_builder *b, tope_nodes operands, int axis, const tope_graph *body);
/* For each point p of the updates where `mask` holds, in row-major order, the tensors' elements at
 * (indices[0][p], indices[1][p], ...) become body(those elements, the updates at p). Indices are
 * i64, and are clamped to their axis. `mask` may be NULL. `unique` promises that no two points
 * meet. */
tope_nodes tope_scatter(tope_builder *b, tope_nodes tensors, const tope_value *updates,
                        tope_value mask, const tope_value *indices, const tope_graph *body,
                        bool unique);
/* The i64 positions along `axis` that put the keys in order, stably. `less` takes two elements of
 * the first key, then two of the second, and so on. */
tope_value tope_sort_order(tope_builder *b, tope_nodes keys, int axis, const tope_graph *less);

/* The outer value behind an argument that a region under construction captured; else `value`. */
tope_value tope_captured_value(const tope_builder *b, tope_value value);
/* The builder of the function that the region belongs to. */
tope_builder *tope_outermost(tope_builder *b);

#endif
