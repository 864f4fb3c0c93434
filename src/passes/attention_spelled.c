/* Spells attention out in primitives, for the types and devices that have no kernel for it. */
#include "passes/attention.h"

/* A gradient is replaced result by result. */
tope_value tope_spell_out_attention(tope_builder *b, const tope_node *node,
                                    const tope_value *mapped) {
  const tope_node *op = node->op == TOPE_OP_RESULT ? node->operands[0] : node;
  if (op->op != (op == node ? TOPE_OP_ATTENTION : TOPE_OP_ATTENTION_GRADIENT)) return NULL;
  tope_value in[TOPE_ATTENTION_OPERANDS + 1] = {0}, gradients[TOPE_ATTENTION_OPERANDS];
  for (int i = 0; i < op->operand_count; i++) in[i] = mapped[op->operands[i]->id];
  tope_attention_form a = tope_attention_form_of(op, in);
  if (op == node) return tope_decompose_attention(b, &a);
  tope_decompose_attention_gradient(b, &a, in[a.count], gradients);
  return gradients[node->attrs.number];
}

static tope_value spell_out_gradient(tope_builder *b, const tope_node *node,
                                     const tope_value *mapped) {
  return node->op == TOPE_OP_RESULT ? tope_spell_out_attention(b, node, mapped) : NULL;
}

tope_status tope_spell_out_attention_gradient(tope_arena *arena, const tope_graph *in,
                                              const tope_graph **out, tope_error *err) {
  return tope_apply_rule(arena, in, spell_out_gradient, NULL, out, err);
}
