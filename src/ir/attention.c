/* Attention and its gradient, spelled in products and a softmax. */
#include "ir/attention.h"

#include "ir/compose.h"
#include "ir/formula.h"

tope_attention_form tope_attention_form_of(const tope_node *node, const tope_value *operands) {
  tope_attention_form a = {.count = node->operand_count - (node->op == TOPE_OP_ATTENTION_GRADIENT),
                           .attrs = node->attrs};
  for (int i = 0; i < a.count; i++) a.in[i] = operands[i];
  return a;
}

enum { ALONG_KEYS = 1U << 2 };

static tope_value weights_of(tope_builder *b, const tope_attention_form *a) {
  const tope_value *in = a->in;
  tope_value scores = times_number(b, tope_dot(b, in[TOPE_QUERIES], in[TOPE_KEYS]), a->attrs.scale);
  if (a->count > TOPE_BIAS) scores = plus(b, scores, in[TOPE_BIAS]);
  if (a->count > TOPE_MASK) scores = tope_select(b, in[TOPE_MASK], scores, in[TOPE_FILL]);
  tope_value weights = tope_softmax_over(b, scores, ALONG_KEYS);
  if (!a->attrs.number) return weights;
  tope_value largest = tope_reduce_and_repeat(b, TOPE_OP_MAX, scores, ALONG_KEYS);
  return except(b, weights, equals_number(b, largest, -INFINITY), 0);
}

tope_value tope_decompose_attention(tope_builder *b, const tope_attention_form *a) {
  return tope_dot(b, weights_of(b, a), a->in[TOPE_VALUES]);
}

void tope_decompose_attention_gradient(tope_builder *b, const tope_attention_form *a, tope_value g,
                                       tope_value gradients[TOPE_ATTENTION_OPERANDS]) {
  /* The barrier keeps these weights apart from the forward pass's, which need then not last. */
  tope_attention_form again = *a;
  again.in[TOPE_QUERIES] = tope_unary(b, TOPE_OP_BARRIER, a->in[TOPE_QUERIES]);
  tope_value weights = weights_of(b, &again);
  tope_value of_weights = tope_dot(b, g, tope_flip(b, a->in[TOPE_VALUES]));
  tope_value mean =
      tope_reduce_and_repeat(b, TOPE_OP_ADD, times(b, weights, of_weights), ALONG_KEYS);
  tope_value of_scores = times(b, weights, minus(b, of_weights, mean));
  if (a->count > TOPE_MASK) {
    gradients[TOPE_FILL] = except(b, of_scores, a->in[TOPE_MASK], 0);
    of_scores = tope_select(b, a->in[TOPE_MASK], of_scores, tope_splat_like(b, of_scores, 0));
  }
  gradients[TOPE_BIAS] = of_scores;
  of_scores = times_number(b, of_scores, a->attrs.scale);
  gradients[TOPE_VALUES] = tope_dot(b, tope_flip(b, weights), g);
  gradients[TOPE_QUERIES] = tope_dot(b, of_scores, tope_flip(b, a->in[TOPE_KEYS]));
  gradients[TOPE_KEYS] = tope_flip(b, tope_dot(b, tope_flip(b, of_scores), a->in[TOPE_QUERIES]));
}

tope_value tope_attention_gradient(tope_builder *b, const tope_attention_form *a, tope_value g) {
  if (b->status != TOPE_OK) return NULL;
  tope_value operands[TOPE_ATTENTION_OPERANDS + 1];
  for (int i = 0; i < a->count; i++) operands[i] = a->in[i];
  operands[a->count] = g;
  return tope_emit(b, TOPE_OP_ATTENTION_GRADIENT, &a->in[TOPE_QUERIES]->type, operands,
                   a->count + 1, &a->attrs);
}
