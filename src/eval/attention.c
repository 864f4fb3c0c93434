/* Attention and its gradient, one query at a time. */
#include "ir/attention.h"

#include <math.h>

#include "eval/ops.h"

static void softmax(tope_scalar *scores, int64_t count, bool zero_masked_row) {
  double largest = -INFINITY, total = 0;
  bool masked = true;
  for (int64_t i = 0; i < count; i++) {
    largest = fmax(largest, scores[i].f);
    masked &= scores[i].f == -INFINITY;
  }
  for (int64_t i = 0; i < count; i++) total += exp(scores[i].f - largest);
  for (int64_t i = 0; i < count; i++) {
    scores[i].f = masked && zero_masked_row ? 0 : exp(scores[i].f - largest) / total;
  }
}

/* Turns one query's products with the keys into its weights. `count` is of attention's operands. */
static void weigh(const tope_node *node, const void *const *in, int count, int64_t row,
                  tope_scalar *scores) {
  tope_dtype dtype = node->type.dtype;
  int64_t keys = node->operands[TOPE_KEYS]->type.dims[2];
  for (int64_t j = 0; j < keys; j++) {
    scores[j].f *= node->attrs.scale;
    if (count > TOPE_BIAS) scores[j].f += tope_load(dtype, in[TOPE_BIAS], row * keys + j).f;
    if (count > TOPE_MASK && !tope_load(TOPE_BOOL, in[TOPE_MASK], row * keys + j).u)
      scores[j] = tope_load(dtype, in[TOPE_FILL], row * keys + j);
  }
  softmax(scores, keys, node->attrs.number);
}

void tope_eval_attention(tope_arena *scratch, const tope_node *node, const void *const *in,
                         void *out) {
  tope_dtype dtype = node->type.dtype;
  int64_t queries = node->type.dims[1], width = node->type.dims[2];
  int64_t depth = node->operands[TOPE_KEYS]->type.dims[1],
          keys = node->operands[TOPE_KEYS]->type.dims[2];
  tope_scalar *q = tope_load_all(scratch, node->operands[TOPE_QUERIES], in[TOPE_QUERIES]);
  tope_scalar *k = tope_load_all(scratch, node->operands[TOPE_KEYS], in[TOPE_KEYS]);
  tope_scalar *v = tope_load_all(scratch, node->operands[TOPE_VALUES], in[TOPE_VALUES]);
  tope_scalar *scores = TOPE_NEW(scratch, tope_scalar, keys);
  tope_scalar *mixed = TOPE_NEW(scratch, tope_scalar, width);
  for (int64_t row = 0; row < node->type.dims[0] * queries; row++) {
    int64_t batch = row / queries;
    tope_multiply_row(q + row * depth, k + batch * depth * keys, depth, keys, true, scores);
    weigh(node, in, node->operand_count, row, scores);
    tope_multiply_row(scores, v + batch * keys * width, keys, width, true, mixed);
    for (int64_t j = 0; j < width; j++) tope_store(dtype, out, row * width + j, mixed[j]);
  }
}

void tope_eval_attention_gradient(tope_arena *scratch, const tope_node *node, const void *const *in,
                                  void *const *out) {
  const int count = node->operand_count - 1;
  const int64_t queries = node->type.dims[1], depth = node->type.dims[2],
                keys = node->operands[TOPE_VALUES]->type.dims[1],
                width = node->operands[TOPE_VALUES]->type.dims[2];
  tope_scalar *x[3], *sums[3], *g = tope_load_all(scratch, node->operands[count], in[count]);
  for (int i = 0; i < 3; i++) {
    x[i] = tope_load_all(scratch, node->operands[i], in[i]);
    sums[i] = TOPE_NEW(scratch, tope_scalar, tope_node_count(node->operands[i]));
  }
  tope_scalar *weights = TOPE_NEW(scratch, tope_scalar, keys);
  double *of_weights = TOPE_NEW(scratch, double, keys);
  for (int64_t row = 0; row < node->type.dims[0] * queries; row++) {
    const int64_t q = row * depth, k = row / queries * depth * keys,
                  v = row / queries * keys * width;
    tope_multiply_row(x[TOPE_QUERIES] + q, x[TOPE_KEYS] + k, depth, keys, true, weights);
    weigh(node, in, count, row, weights);
    double mean = 0;
    for (int64_t j = 0; j < keys; j++) {
      of_weights[j] = 0;
      for (int64_t i = 0; i < width; i++)
        of_weights[j] += g[row * width + i].f * x[TOPE_VALUES][v + j * width + i].f;
      mean += weights[j].f * of_weights[j];
      tope_add_multiple(sums[TOPE_VALUES] + v + j * width, weights[j], g + row * width, width,
                        true);
    }
    for (int64_t j = 0; j < keys; j++) {
      bool is_masked = count > TOPE_MASK && !tope_load(TOPE_BOOL, in[TOPE_MASK], row * keys + j).u;
      double of_product = is_masked ? 0 : node->attrs.scale * weights[j].f * (of_weights[j] - mean);
      for (int64_t i = 0; i < depth; i++) {
        sums[TOPE_QUERIES][q + i].f += of_product * x[TOPE_KEYS][k + i * keys + j].f;
        sums[TOPE_KEYS][k + i * keys + j].f += of_product * x[TOPE_QUERIES][q + i].f;
      }
    }
  }
  for (int i = 0; i < 3; i++) {
    for (int64_t j = 0; j < tope_node_count(node->operands[i]); j++)
      tope_store(node->type.dtype, out[i], j, sums[i][j]);
  }
}
