/* What the files that find attention share. */
#ifndef TOPE_PASSES_ATTENTION_H
#define TOPE_PASSES_ATTENTION_H

#include "ir/attention.h"
#include "ir/index.h"
#include "passes/passes.h"

static inline tope_value tope_flip_if(tope_builder *b, tope_value matrices, bool flips) {
  return flips ? tope_flip(b, matrices) : matrices;
}

/* ---- attention_softmax.c ---- */

/* Scores, of any shape, as rows of as many elements as there are keys. */
typedef struct {
  tope_arena *arena;
  int64_t rows, keys;
} tope_rows;

/* If x repeats one value along each row: the node that holds those values. */
const tope_node *tope_row_values(const tope_rows *m, const tope_node *x);
/* If x is a reduction of each row: what it reduces. */
const tope_node *tope_reduced_rows(const tope_rows *m, const tope_node *x, tope_op combiner);

typedef struct {
  const tope_node *scores; /* NULL if there is no match. */
  const tope_node *exponentials;
  bool zeroes_masked_rows;
} tope_softmax;

/* Whether the node is a softmax over each run of `keys` elements. */
tope_softmax tope_match_softmax(tope_arena *arena, const tope_node *node, int64_t keys);

/* ---- attention_spelled.c ---- */

/* NULL unless the node is an attention, or a result of its gradient. */
tope_rewrite_rule tope_spell_out_attention;

/* ---- attention.c ---- */

typedef struct {
  tope_attention_form form; /* In the new graph; the rest is in the old. */
  tope_type scores;         /* [batch, query, key] */
  tope_softmax softmax;
  const tope_node *queries, *keys; /* The first product's operands. */
  bool keys_first;                 /* Then both are transposed. */
  double factors[2], scale;        /* Of those operands, and of their product. */
  const tope_node *keeps;     /* The condition of the mask, if one `select` keeps scores by it. */
  const tope_index *position; /* From the second product's [batch, query, key] to the first. */
  bool reorders_queries;
} tope_attention_match;

/* Whether the product `dot` ends an attention, whose weights are its operand `side`. */
bool tope_match_attention(tope_builder *b, tope_arena *scratch, const tope_node *dot, int side,
                          const tope_value *mapped, tope_attention_match *m);

#endif
