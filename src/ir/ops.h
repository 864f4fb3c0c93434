/* The primitives. Each is stated once, here; the enum, printer, parser and verifier follow from the
 * tables. Shapes are static, and elementwise operands have the result's shape.
 * docs/architecture.md says what each one means. */
#ifndef TOPE_IR_OPS_H
#define TOPE_IR_OPS_H

#include "base/types.h"
#include "ir/elementwise_ops.h"

/* Columns: id, text, operands (-1: any number), family, element kinds, type rule, attributes.
 * An attribute is "<letter>:<name>"; see tope_field. */
#define TOPE_OPS(X)                                                                       \
  X(ARGUMENT, "argument", 0, LEAF, ANY, argument, "n:index")                              \
  X(CONSTANT, "constant", 0, LEAF, ANY, constant, "d:value")                              \
  X(WEIGHT, "weight", 0, LEAF, ANY, weight, "s:name")                                     \
  X(STATE, "state", 0, LEAF, ANY, weight, "s:name")                                       \
  X(IOTA, "iota", 0, LEAF, NUMBER, iota, "n:axis")                                        \
  TOPE_ELEMENTWISE_OPS(X)                                                                 \
  X(RESHAPE, "reshape", 1, VIEW, ANY, reshape, "")                                        \
  X(TRANSPOSE, "transpose", 1, VIEW, ANY, transpose, "l:axes")                            \
  X(BROADCAST, "broadcast", 1, VIEW, ANY, broadcast, "l:axes")                            \
  X(SLICE, "slice", 1, VIEW, ANY, slice, "l:starts l:strides")                            \
  X(WINDOWS, "windows", 1, VIEW, ANY, windows, "l:axes l:strides l:dilations")            \
  X(REINTERPRET, "reinterpret", 1, OTHER, NUMBER, reinterpret, "")                        \
  X(INSERT, "insert", 2, OTHER, ANY, insert, "l:starts l:strides")                        \
  X(CONCAT, "concat", -1, OTHER, ANY, concat, "n:axis")                                   \
  X(GATHER, "gather", -1, OTHER, ANY, gather, "")                                         \
  X(SCATTER, "scatter", -1, OTHER, ANY, scatter, "n:unique r:body")                       \
  X(SORT, "sort", -1, OTHER, SIGNED, sort, "r:body")                                      \
  X(REDUCE, "reduce", 1, OTHER, ANY, reduce, "l:axes c:combiner")                         \
  X(FOLD, "fold", -1, OTHER, ANY, fold, "l:axes n:associative r:body")                    \
  X(SCAN, "scan", -1, OTHER, ANY, fold, "l:axes r:body")                                  \
  X(WHILE, "while", -1, OTHER, BOOL, while, "r:body")                                     \
  X(CASE, "case", -1, OTHER, ANY, case, "r:body")                                         \
  X(CALL, "call", -1, OTHER, ANY, call, "s:name s:config l:options n:has_effect t:types") \
  X(RESULT, "result", 1, OTHER, ANY, result, "n:index")                                   \
  X(DOT, "dot", 2, OTHER, NUMBER, dot, "")                                                \
  X(CONV, "conv", 2, OTHER, NUMBER, conv, "l:padding l:strides l:dilations n:groups")     \
  X(ATTENTION, "attention", -1, OTHER, FLOAT, attention, "f:scale n:zero_masked_rows")    \
  X(ATTENTION_GRADIENT, "attention_gradient", -1, OTHER, FLOAT, attention_gradient,       \
    "f:scale n:zero_masked_rows")                                                         \
  X(BARRIER, "barrier", 1, OTHER, ANY, same_types, "")                                    \
  X(ASSERT, "assert", 1, OTHER, BOOL, assert, "s:message n:is_check")                     \
  X(UPDATE, "update", 1, OTHER, ANY, update, "s:name")

#define TOPE_AS_ENUM(id, ...) TOPE_OP_##id,
typedef enum { TOPE_OPS(TOPE_AS_ENUM) TOPE_LIBM_OPS(TOPE_AS_ENUM) TOPE_OP_COUNT } tope_op;
#undef TOPE_AS_ENUM

typedef enum {
  TOPE_FAMILY_LEAF,
  TOPE_FAMILY_ELEMENTWISE,
  TOPE_FAMILY_VIEW, /* Each element is one of its operand's, found by index arithmetic. */
  TOPE_FAMILY_OTHER
} tope_family;

typedef struct {
  const char *name;
  int arity;
  tope_family family;
  tope_kind kinds; /* Of the result. */
  const char *fields;
  const char *libm; /* The C function, for TOPE_LIBM_OPS. */
} tope_op_info;

extern const tope_op_info tope_ops[TOPE_OP_COUNT];

bool tope_op_from_name(const char *name, tope_op *op);

typedef enum {
  TOPE_FIELD_LIST = 'l',
  TOPE_FIELD_NUMBER = 'n',
  TOPE_FIELD_FLOAT = 'f',
  TOPE_FIELD_COMBINER = 'c',
  TOPE_FIELD_STRING = 's',
  TOPE_FIELD_DATA = 'd',
  TOPE_FIELD_REGION = 'r',
  TOPE_FIELD_TYPES = 't'
} tope_field_kind;

/* One attribute of an op, for code that treats all ops alike. */
typedef struct {
  tope_field_kind kind;
  int slot; /* Which of the op's lists, or of its strings. */
  char name[24];
} tope_field;

/* False past the op's last attribute. */
bool tope_op_field(tope_op op, int index, tope_field *field);

/* add, mul, max, min, and, or and xor: what `reduce` can combine with. */
bool tope_is_combiner(tope_op op);
tope_scalar tope_combiner_identity(tope_op combiner, tope_dtype dtype);

#endif
