/* Building graphs. Every node is verified as it is made, and an equal node is made only once.
 *
 * Failure sticks: the first one is recorded in the builder, and from then on every function here
 * returns NULL and accepts NULL operands. So a chain of calls needs one check, at its end. */
#ifndef TOPE_IR_BUILD_H
#define TOPE_IR_BUILD_H

#include "base/hash.h"
#include "ir/equal_nodes.h"

typedef const tope_node *tope_value;

typedef struct tope_builder {
  tope_arena *arena;
  tope_graph *graph;
  tope_error *err;
  tope_status status;
  const tope_loc *loc; /* Given to new nodes. */
  tope_node_table known;
  /* Optional. As long as the graph turns out the same as this one, it shares its nodes. Most passes
   * change little or nothing. */
  const tope_graph *original;
  struct tope_captures *captures; /* Set while building a region; see control.h. */
  void *state;                    /* For the pass that is building. */
  /* Optional. Sees each verified node before it is added, and may return a value to use instead. */
  tope_value (*simplify)(struct tope_builder *b, const tope_node *draft);
} tope_builder;

tope_builder tope_start_graph(tope_arena *arena, const char *name, tope_error *err);
/* Records a failure at the builder's location, and returns NULL. */
tope_value tope_build_fail(tope_builder *b, tope_status status, const char *format, ...)
    TOPE_PRINTF(3, 4);
/* Records `status` if it is a failure whose message is already in b->err. Returns whether all is
 * still well. */
bool tope_build_adopt(tope_builder *b, tope_status status);

/* Any op. Lists and operands are copied; `attrs` may be NULL. */
tope_value tope_emit(tope_builder *b, tope_op op, const tope_type *type, const tope_value *operands,
                     int count, const tope_attrs *attrs);
/* The value as this builder's graph holds it. Only in a region is that another node. */
tope_value tope_localize(tope_builder *b, tope_value value);
/* Like `node`, on other operands of the same types. */
tope_value tope_emit_like(tope_builder *b, const tope_node *node, const tope_value *operands);
void tope_add_result(tope_builder *b, tope_value value);

tope_value tope_argument(tope_builder *b, const tope_type *type);
/* `data` is borrowed. */
tope_value tope_constant(tope_builder *b, const tope_type *type, const void *data);
tope_value tope_splat(tope_builder *b, const tope_type *type, tope_scalar value);
/* `value` in the type and shape of `like`. */
tope_value tope_splat_like(tope_builder *b, tope_value like, double value);
tope_value tope_iota(tope_builder *b, const tope_type *type, int axis);

/* These take the result's type from their operands. Those that would change nothing return the
 * operand itself. */
tope_value tope_unary(tope_builder *b, tope_op op, tope_value x);
tope_value tope_binary(tope_builder *b, tope_op op, tope_value x, tope_value y);
tope_value tope_select(tope_builder *b, tope_value condition, tope_value x, tope_value y);
tope_value tope_convert(tope_builder *b, tope_value x, tope_dtype dtype);
tope_value tope_bitcast(tope_builder *b, tope_value x, tope_dtype dtype);

/* Only the sizes of `shape` count, not its element type. */
tope_value tope_reshape(tope_builder *b, tope_value x, const tope_type *shape);
/* Axis i of the result is axis axes[i] of x. */
tope_value tope_transpose(tope_builder *b, tope_value x, const int64_t *axes);
/* Axis i of x becomes axis axes[i] of `shape`, in any order. Axes of size 1 stretch. */
tope_value tope_broadcast(tope_builder *b, tope_value x, const tope_type *shape,
                          const int64_t *axes);
/* `strides` may be NULL for all ones. A negative stride runs backwards. */
tope_value tope_slice(tope_builder *b, tope_value x, const tope_type *shape, const int64_t *starts,
                      const int64_t *strides);
/* `whole`, with that slice of it replaced by `part`. */
tope_value tope_insert(tope_builder *b, tope_value whole, tope_value part, const int64_t *starts,
                       const int64_t *strides);
/* result[i] = source[indices[0][i], indices[1][i], ...], each index clamped to its axis. */
tope_value tope_gather(tope_builder *b, tope_value source, const tope_type *shape,
                       const tope_value *indices);

/* `axes` is a set of bits. */
tope_value tope_reduce(tope_builder *b, tope_op combiner, tope_value x, uint32_t axes);
tope_value tope_dot(tope_builder *b, tope_value lhs, tope_value rhs);
tope_value tope_result(tope_builder *b, tope_value node, int index);
/* Every result of a node that has several. No values after a failure. */
tope_nodes tope_results(tope_builder *b, tope_value node);
/* The same bytes as another type, such as a complex tensor as pairs of floats. */
tope_value tope_reinterpret(tope_builder *b, tope_value x, const tope_type *type);
/* A function from calls/, or of the application's, with at least one result. attrs->text names it.
 */
tope_nodes tope_emit_call(tope_builder *b, const tope_value *operands, int count,
                          const tope_attrs *attrs);
/* Fails the call unless every element is true. A check is an assert of a self-checking test. */
tope_value tope_assert(tope_builder *b, tope_value condition, const char *message, bool is_check);

/* ---- narrow.c: keeping broadcasts on the outside ---- */

/* The axes along which x may vary: all of them, unless it is a broadcast. */
uint32_t tope_varying_axes(tope_value x);
/* The axes of `set` that are in `within`, numbered by their place among those. */
uint32_t tope_renumber_axes(uint32_t set, uint32_t within);
/* x with only the given axes, which must include those along which it varies. */
tope_value tope_restrict(tope_builder *b, tope_value x, uint32_t axes);
/* The inverse: x has the given axes of `shape`, and is repeated along the rest. */
tope_value tope_expand(tope_builder *b, tope_value x, const tope_type *shape, uint32_t axes);
/* An elementwise op or a gather, computed once along each axis that all its operands repeat. */
tope_value tope_emit_narrow(tope_builder *b, tope_op op, const tope_type *type,
                            const tope_value *operands, int count);
/* The sum of x * y over `axes`, as a `dot` where it has that form. */
tope_value tope_contract(tope_builder *b, tope_value x, tope_value y, uint32_t axes);

static inline uint32_t tope_all_axes(const tope_type *type) { return (1U << type->rank) - 1; }
/* The axes in a set of bits, in rising order, stored in `storage`. */
tope_ints tope_axes_of_set(uint32_t set, int64_t storage[TOPE_MAX_RANK]);
uint32_t tope_set_of_axes(tope_ints axes);
/* The type that keeps only those axes. */
tope_type tope_keep_axes(const tope_type *type, uint32_t set);

#endif
