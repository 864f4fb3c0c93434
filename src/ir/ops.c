/* The table of primitives, and what can be read from it. */
#include "ir/ops.h"

#include <stdio.h>
#include <string.h>

#define AS_INFO(id, text, arity, family, kinds, rule, fields) \
  {text, arity, TOPE_FAMILY_##family, TOPE_KIND_##kinds, fields, NULL},
#define AS_LIBM_INFO(id, text, function) \
  {text, 1, TOPE_FAMILY_ELEMENTWISE, TOPE_KIND_INEXACT, "", #function},
const tope_op_info tope_ops[TOPE_OP_COUNT] = {TOPE_OPS(AS_INFO) TOPE_LIBM_OPS(AS_LIBM_INFO)};

bool tope_op_from_name(const char *name, tope_op *op) {
  for (int i = 0; i < TOPE_OP_COUNT; i++) {
    if (strcmp(tope_ops[i].name, name) != 0) continue;
    *op = (tope_op)i;
    return true;
  }
  return false;
}

bool tope_op_field(tope_op op, int index, tope_field *field) {
  const char *next = tope_ops[op].fields;
  int lists = 0, strings = 0;
  for (; *next && index > 0; index--) {
    lists += *next == TOPE_FIELD_LIST;
    strings += *next == TOPE_FIELD_STRING;
    next += strcspn(next, " ");
    next += *next == ' ';
  }
  if (!*next) return false;
  field->kind = (tope_field_kind)*next;
  field->slot = field->kind == TOPE_FIELD_LIST ? lists : strings;
  snprintf(field->name, sizeof field->name, "%.*s", (int)strcspn(next + 2, " "), next + 2);
  return true;
}

bool tope_is_combiner(tope_op op) {
  return op == TOPE_OP_ADD || op == TOPE_OP_MUL || op == TOPE_OP_MAX || op == TOPE_OP_MIN ||
         op == TOPE_OP_AND || op == TOPE_OP_OR || op == TOPE_OP_XOR;
}

tope_scalar tope_combiner_identity(tope_op combiner, tope_dtype dtype) {
  switch (combiner) {
    case TOPE_OP_MUL: return tope_scalar_of(dtype, 1);
    case TOPE_OP_MAX: return tope_lowest(dtype);
    case TOPE_OP_MIN: return tope_highest(dtype);
    case TOPE_OP_AND: return tope_narrow(dtype, (tope_scalar){.i = -1});
    default: return tope_scalar_of(dtype, 0);
  }
}
