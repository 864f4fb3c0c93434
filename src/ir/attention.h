/* What defines `attention` and its gradient, for the types and devices that have no kernel. */
#ifndef TOPE_IR_ATTENTION_H
#define TOPE_IR_ATTENTION_H

#include "ir/build.h"

/* The operands of `attention`. Its gradient has the same, and then that of the result. */
enum {
  TOPE_QUERIES,
  TOPE_KEYS,
  TOPE_VALUES,
  TOPE_BIAS,
  TOPE_MASK,
  TOPE_FILL,
  TOPE_ATTENTION_OPERANDS
};

typedef struct {
  tope_value in[TOPE_ATTENTION_OPERANDS];
  int count;
  tope_attrs attrs;
} tope_attention_form;

/* Of a node of either op, on the given operands. */
tope_attention_form tope_attention_form_of(const tope_node *node, const tope_value *operands);
tope_value tope_decompose_attention(tope_builder *b, const tope_attention_form *a);
/* Fills in a gradient for each operand but the mask, given `g`, that of the result. */
void tope_decompose_attention_gradient(tope_builder *b, const tope_attention_form *a, tope_value g,
                                       tope_value gradients[TOPE_ATTENTION_OPERANDS]);
/* The op, whose results are the gradients of the queries, the keys and the values. */
tope_value tope_attention_gradient(tope_builder *b, const tope_attention_form *a, tope_value g);

/* Each matrix of a batch, transposed. */
static inline tope_value tope_flip(tope_builder *b, tope_value matrices) {
  return tope_transpose(b, matrices, (int64_t[]){0, 2, 1});
}

#endif
