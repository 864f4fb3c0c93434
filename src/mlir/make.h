/* Builds the tree of tree.h, for readers of every format. Strings and data are not copied and must
 * outlive the tree; arrays of numbers are copied. Add ops to a region, operands to an op and
 * members to a list of types with TOPE_PUSH. */
#ifndef TOPE_MLIR_MAKE_H
#define TOPE_MLIR_MAKE_H

#include "mlir/tree.h"

/* ---- make_type.c ---- */

/* `name` is MLIR's: "f32", "index", "complex<f32>", "!tosa.shape<4>". */
const tope_mlir_type *tope_mlir_make_element(tope_arena *arena, const char *name);
/* An element type. It keeps the pointers to the scales and zero points. */
const tope_mlir_type *tope_mlir_make_quantized(tope_arena *arena,
                                               const tope_mlir_quantization *quantization);
/* Sets the storage type to the narrowest that has `bits` bits, and the range to all that so many
 * bits hold. False unless they are 1 to 32. */
bool tope_mlir_choose_storage(tope_mlir_quantization *quantization, int bits, bool is_signed);
/* A negative rank gives an unranked tensor, and a negative size a `?`. */
const tope_mlir_type *tope_mlir_make_tensor(tope_arena *arena, int rank, const int64_t *dims,
                                            const tope_mlir_type *element);
/* `shape`'s sizes with another element type; just that element type if `shape` is no tensor. */
const tope_mlir_type *tope_mlir_make_like(tope_arena *arena, const tope_mlir_type *shape,
                                          const tope_mlir_type *element);
/* NULL if its text would be past a megabyte, which nested tuples reach from a tiny file. */
const tope_mlir_type *tope_mlir_make_tuple(tope_arena *arena, tope_mlir_types members);
/* !stablehlo.future<...>, with the members of a tuple. */
const tope_mlir_type *tope_mlir_make_future(tope_arena *arena, const tope_mlir_type *tuple);
const tope_mlir_type *tope_mlir_make_token(void);
const tope_mlir_type *tope_mlir_make_unknown(void);
const tope_mlir_type *tope_mlir_make_function(tope_arena *arena, tope_mlir_types inputs,
                                              tope_mlir_types results);
/* A finite number as MLIR's syntax wants it: with a decimal point, and read back exactly. */
void tope_mlir_append_real(tope_text *text, double value);

/* ---- make.c ---- */

/* For tables: whether `name` is one of the words of `list`, in which a final * matches anything. */
bool tope_mlir_is_listed(const char *name, const char *list);

/* A unit, or an empty list or dictionary. */
tope_mlir_attr *tope_mlir_make_attr(tope_arena *arena, tope_mlir_attr_kind kind);
/* Appends to a dictionary, or with a NULL name to a list. */
void tope_mlir_add(tope_arena *arena, tope_mlir_attr *container, const char *name,
                   const tope_mlir_attr *value);
/* A name that two entries have, from entry `first` on; else NULL. */
const char *tope_mlir_repeated_name(tope_arena *arena, const tope_mlir_attr *dictionary, int first);
tope_mlir_attr *tope_mlir_make_integer(tope_arena *arena, int64_t value);
tope_mlir_attr *tope_mlir_make_integers(tope_arena *arena, int count, const int64_t *values);
tope_mlir_attr *tope_mlir_make_bool(tope_arena *arena, bool value);
tope_mlir_attr *tope_mlir_make_float(tope_arena *arena, double value);
tope_mlir_attr *tope_mlir_make_string(tope_arena *arena, const char *text);
tope_mlir_attr *tope_mlir_make_type_attr(tope_arena *arena, const tope_mlir_type *type);
/* A scalar of `type`, or a tensor whose elements are all alike. */
tope_mlir_attr *tope_mlir_make_splat(tope_arena *arena, const tope_mlir_type *type, int64_t value);
/* The elements of a tensor of `type`: see TOPE_MLIR_BYTES. */
tope_mlir_attr *tope_mlir_make_bytes(tope_arena *arena, const tope_mlir_type *type,
                                     const void *data, size_t size);

tope_mlir_module *tope_mlir_make_module(tope_arena *arena, const char *file, tope_bytes source);
/* `loc.op` defaults to the name. */
tope_mlir_op *tope_mlir_make_op(tope_arena *arena, const char *name, tope_loc loc);
tope_mlir_region *tope_mlir_add_region(tope_arena *arena, tope_mlir_op *op);
/* Appends a new value to an op's results or a region's arguments, and returns it. */
const tope_mlir_value *tope_mlir_add_value(tope_arena *arena, tope_mlir_module *module,
                                           tope_mlir_values *values, const tope_mlir_type *type);

#endif
