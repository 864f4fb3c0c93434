/* Arithmetic on narrow types is done in f32 or in bytes, between conversions. What is left for
 * generated code is to move, select, bitcast and convert them. */
#include "passes/passes.h"

static bool computes(const tope_node *node) {
  switch (node->op) {
    case TOPE_OP_SELECT:
    case TOPE_OP_CONVERT:
    case TOPE_OP_BITCAST: return false;
    case TOPE_OP_REDUCE:
    case TOPE_OP_DOT:
    case TOPE_OP_CONV:
    case TOPE_OP_ATTENTION: return true;
    default: return tope_is_elementwise(node);
  }
}

/* Only the narrow type's own bits count. */
static tope_value count_bits(tope_builder *b, const tope_node *node, tope_value wide) {
  int bits = tope_dtype_bits(node->type.dtype);
  tope_value own = tope_binary(b, TOPE_OP_AND, wide, tope_splat_like(b, wide, (1 << bits) - 1));
  tope_value count = tope_unary(b, node->op, own);
  if (node->op == TOPE_OP_POPCOUNT) return count;
  return tope_binary(b, TOPE_OP_SUB, count, tope_splat_like(b, count, 8 - bits));
}

/* Converting under the views lets a weight be widened once, and a splat stay one. */
static tope_value widened(tope_builder *b, tope_value x, tope_dtype dtype) {
  if (!x || (x->op != TOPE_OP_BROADCAST && x->op != TOPE_OP_WINDOWS))
    return tope_convert(b, x, dtype);
  tope_value source = widened(b, x->operands[0], dtype);
  tope_type type = tope_retype(&x->type, dtype);
  return tope_emit(b, x->op, &type, &source, 1, &x->attrs);
}

static tope_value widen(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  if (!computes(node) || !tope_is_narrow(node->operands[0]->type.dtype)) return NULL;
  tope_dtype narrow = node->operands[0]->type.dtype, wide = tope_wide_dtype(narrow);
  tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
  for (int i = 0; i < node->operand_count; i++)
    operands[i] = widened(b, mapped[node->operands[i]->id], wide);
  if (node->op == TOPE_OP_CLZ || node->op == TOPE_OP_POPCOUNT)
    return tope_convert(b, count_bits(b, node, operands[0]), narrow);
  tope_type type = tope_retype(&node->type, node->type.dtype == narrow ? wide : node->type.dtype);
  tope_value result = tope_emit(b, node->op, &type, operands, node->operand_count, &node->attrs);
  /* An empty maximum is the narrow type's lowest value, which is not the wide type's. */
  if (node->op == TOPE_OP_REDUCE && tope_node_count(node->operands[0]) == 0)
    return tope_splat(b, &node->type, tope_combiner_identity(node->attrs.combiner, narrow));
  return tope_convert(b, result, node->type.dtype);
}

static bool is_narrow(const tope_node *node) { return tope_is_narrow(node->type.dtype); }

tope_status tope_widen_narrow_types(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                                    tope_error *err) {
  *out = in;
  return tope_has_node(in, is_narrow) ? tope_apply_rule(arena, in, widen, NULL, out, err) : TOPE_OK;
}
