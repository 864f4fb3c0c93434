/* What the families of StableHLO's ops share. The rules follow the specification in the StableHLO
 * project's docs/spec.md, and check its constraints before they index with an attribute. */
#ifndef TOPE_IMPORT_STABLEHLO_H
#define TOPE_IMPORT_STABLEHLO_H

#include <inttypes.h>

#include "import/shared/shared.h"

extern const tope_rule tope_hlo_elementwise_rules[], tope_hlo_bit_rules[],
    tope_hlo_movement_rules[], tope_hlo_indexing_rules[], tope_hlo_dot_rules[],
    tope_hlo_einsum_rules[], tope_hlo_distribution_rules[], tope_hlo_convolution_rules[],
    tope_hlo_batch_norm_rules[], tope_hlo_reduce_rules[], tope_hlo_window_rules[],
    tope_hlo_sort_rules[], tope_hlo_control_rules[], tope_hlo_collective_rules[],
    tope_hlo_shard_rules[], tope_hlo_parallel_rules[], tope_hlo_random_rules[],
    tope_hlo_custom_call_rules[], tope_hlo_shape_rules[];

/* ---- constraints.c: after a failure, lists have the length asked for and sets are empty ---- */

/* The site, with the fields of one of its attributes in place of them all. */
tope_site tope_hlo_fields(const tope_site *s, const char *name);
/* A list that may be left out or empty: it is then `count` times `fallback`, or empty for TOPE_ANY.
 */
tope_ints tope_hlo_list(const tope_site *s, const char *name, int count, int64_t fallback);
/* The set of the axes, which must be distinct, inside the rank, and none of those `taken`. */
uint32_t tope_hlo_axes(const tope_site *s, const char *name, tope_ints axes, int rank,
                       uint32_t taken);
bool tope_hlo_all_positive(const tope_site *s, const char *name, tope_ints values);
bool tope_hlo_same_shapes(const tope_site *s, const tope_value *values, int count);
/* The stated type of a result, which must have no `?` size. */
bool tope_hlo_static_result(const tope_site *s, int index, tope_type *type);
/* Gives `type` the shape that a list of known sizes spells. */
bool tope_hlo_known_shape(const tope_site *s, tope_value sizes, tope_type *type);
/* The function with a body that a symbol names, or NULL and a failure. */
const tope_mlir_op *tope_hlo_function(const tope_site *s, const tope_mlir_attr *symbol);

/* ---- quantized.c: values of a type that is not quantised pass unchanged ---- */

tope_value tope_hlo_dequantize(const tope_site *s, tope_value x, const tope_mlir_type *type);
tope_value tope_hlo_quantize(const tope_site *s, tope_value x, const tope_mlir_type *type);
/* The same number in the elements of another type. */
tope_value tope_hlo_promote(const tope_site *s, tope_value x, const tope_mlir_type *from,
                            const tope_mlir_type *to);

/* ---- bits.c ---- */

/* Signed integers that are in the order of IEEE 754's totalOrder. */
tope_value tope_hlo_total_order(tope_builder *b, tope_value x);
/* The nearest number with so many bits of exponent and of mantissa, in the same type. */
tope_value tope_hlo_reduce_precision(tope_builder *b, tope_value x, int64_t exponent_bits,
                                     int64_t mantissa_bits);

/* ---- dot.c ---- */

/* One operand, and which of its axes pair with the other's. */
typedef struct {
  tope_value value;
  tope_ints batching, contracting;
} tope_hlo_factor;

/* The result has the batch's axes, then the left operand's free ones, then the right's. */
tope_value tope_hlo_contract(const tope_site *s, tope_hlo_factor lhs, tope_hlo_factor rhs,
                             tope_dtype dtype);
/* The type in which to multiply the first two operands: the result's, unless one is a wider float.
 */
tope_dtype tope_hlo_product_type(const tope_site *s);

/* ---- random.c ---- */

/* A u64 for each element, from a counter that the context keeps. So each call gets new bits, and
 * each run of a program the same. */
tope_value tope_hlo_fresh_bits(const tope_site *s, const tope_type *shape);

/* ---- reduce.c ---- */

/* Tensors to combine, their first values, and the body that does it, all in the body's types. */
typedef struct {
  int count;
  tope_value *inputs, *firsts;
  const tope_graph *body;
} tope_hlo_reduction;

/* From a site whose first operands are `count` inputs and then their first values. */
bool tope_hlo_read_reduction(const tope_site *s, int count, const tope_mlir_region *body,
                             tope_hlo_reduction *r);
tope_nodes tope_hlo_reduce(const tope_site *s, const tope_hlo_reduction *r, uint32_t axes);
/* Whether the body is a combiner, and the first value is known to change nothing. */
bool tope_hlo_starts_at_identity(const tope_site *s, const tope_hlo_reduction *r, tope_op combiner);
/* Operand `index` in the type of the body's argument `argument`, which must exist. */
tope_value tope_hlo_body_operand(const tope_site *s, int index, const tope_mlir_region *body,
                                 int argument);
/* Repeats a region's nodes in `b`, on arguments of the region's types. */
tope_nodes tope_hlo_apply(tope_builder *b, const tope_graph *region, const tope_value *arguments,
                          int count);

/* ---- Rules for custom calls, each beside its op. `types` are the results', as far as known. ----
 */

tope_nodes tope_hlo_dynamic_reduce_window(const tope_site *s, const tope_type *types);
tope_nodes tope_hlo_dynamic_random_bits(const tope_site *s, const tope_type *types);
tope_value tope_hlo_top_k(const tope_site *s);
tope_nodes tope_hlo_dynamic_top_k(const tope_site *s, const tope_type *types);
tope_nodes tope_hlo_approximate_top_k(const tope_site *s, const tope_type *types);
/* The body of a custom call's only computation, or NULL and a failure. */
const tope_mlir_region *tope_hlo_called_body(const tope_site *s);

#endif
