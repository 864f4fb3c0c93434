/* The evaluator's op families. `in` holds the operands' elements and `out` the result's. */
#ifndef TOPE_EVAL_OPS_H
#define TOPE_EVAL_OPS_H

#include "eval/eval.h"

/* Visits the elements of a shape in row-major order, keeping a position in a second tensor. */
typedef struct {
  const tope_type *shape;
  int64_t position;
  int64_t strides[TOPE_MAX_RANK], coordinates[TOPE_MAX_RANK];
} tope_walk;

void tope_walk_next(tope_walk *walk);
/* Walks `shape`, with the position that each element has once `axes` are reduced away. */
tope_walk tope_walk_reduction(const tope_type *shape, tope_ints axes);

/* The position in `shape` that element `at` of one i64 tensor for each axis names. */
int64_t tope_clamped_position(const tope_type *shape, const void *const *indices, int64_t at);

tope_scalar *tope_load_all(tope_arena *scratch, const tope_node *node, const void *data);
/* sums[n] += factor * row[n] */
void tope_add_multiple(tope_scalar *restrict sums, tope_scalar factor, const tope_scalar *row,
                       int64_t n, bool is_float);
/* product[n] = row[k] by matrix[k, n] */
void tope_multiply_row(const tope_scalar *row, const tope_scalar *matrix, int64_t k, int64_t n,
                       bool is_float, tope_scalar *product);

void tope_eval_conv(tope_arena *scratch, const tope_node *node, const void *const *in, void *out);
void tope_eval_elementwise(const tope_node *node, const void *const *in, void *out);
void tope_eval_iota(const tope_node *node, void *out);
void tope_eval_view(const tope_node *node, const void *in, void *out);
void tope_eval_insert(const tope_node *node, const void *const *in, void *out);
void tope_eval_concat(const tope_node *node, const void *const *in, void *out);
void tope_eval_gather(const tope_node *node, const void *const *in, void *out);
void tope_eval_reduce(tope_arena *scratch, const tope_node *node, const void *in, void *out);
void tope_eval_dot(tope_arena *scratch, const tope_node *node, const void *const *in, void *out);
void tope_eval_attention(tope_arena *scratch, const tope_node *node, const void *const *in,
                         void *out);
void tope_eval_attention_gradient(tope_arena *scratch, const tope_node *node, const void *const *in,
                                  void *const *out);

#endif
