/* Reductions, matrix products and convolution. */
#include <string.h>

#include "eval/ops.h"

tope_walk tope_walk_reduction(const tope_type *shape, tope_ints axes) {
  tope_walk walk = {.shape = shape};
  int64_t stride = 1;
  for (int axis = shape->rank - 1; axis >= 0; axis--) {
    if (tope_ints_contain(axes, axis)) continue;
    walk.strides[axis] = stride;
    stride *= shape->dims[axis];
  }
  return walk;
}

void tope_eval_reduce(tope_arena *scratch, const tope_node *node, const void *in, void *out) {
  tope_dtype dtype = node->type.dtype;
  int64_t count = tope_node_count(node);
  tope_scalar *totals = TOPE_NEW(scratch, tope_scalar, count);
  for (int64_t i = 0; i < count; i++)
    totals[i] = tope_combiner_identity(node->attrs.combiner, dtype);
  tope_walk walk = tope_walk_reduction(&node->operands[0]->type, node->attrs.axes);
  for (int64_t i = 0, n = tope_type_count(walk.shape); i < n; i++, tope_walk_next(&walk)) {
    tope_scalar pair[3] = {totals[walk.position], tope_load(dtype, in, i)};
    totals[walk.position] = tope_evaluate_scalar(node->attrs.combiner, dtype, pair);
  }
  for (int64_t i = 0; i < count; i++) tope_store(dtype, out, i, totals[i]);
}

tope_scalar *tope_load_all(tope_arena *scratch, const tope_node *node, const void *data) {
  int64_t count = tope_node_count(node);
  tope_scalar *wide = TOPE_NEW(scratch, tope_scalar, count);
  for (int64_t i = 0; i < count; i++) wide[i] = tope_load(node->type.dtype, data, i);
  return wide;
}

void tope_add_multiple(tope_scalar *restrict sums, tope_scalar factor, const tope_scalar *row,
                       int64_t n, bool is_float) {
  if (is_float) {
    for (int64_t j = 0; j < n; j++) sums[j].f += factor.f * row[j].f;
  } else {
    for (int64_t j = 0; j < n; j++) sums[j].u += factor.u * row[j].u;
  }
}

void tope_multiply_row(const tope_scalar *row, const tope_scalar *matrix, int64_t k, int64_t n,
                       bool is_float, tope_scalar *product) {
  memset(product, 0, (size_t)n * sizeof *product);
  for (int64_t i = 0; i < k; i++) tope_add_multiple(product, row[i], matrix + i * n, n, is_float);
}

void tope_eval_dot(tope_arena *scratch, const tope_node *node, const void *const *in, void *out) {
  const int64_t *dims = node->type.dims;
  int64_t m = dims[1], n = dims[2], k = node->operands[0]->type.dims[2];
  tope_scalar *lhs = tope_load_all(scratch, node->operands[0], in[0]);
  tope_scalar *rhs = tope_load_all(scratch, node->operands[1], in[1]);
  tope_scalar *product = TOPE_NEW(scratch, tope_scalar, n);
  for (int64_t row = 0; row < dims[0] * m; row++) {
    tope_multiply_row(lhs + row * k, rhs + row / m * k * n, k, n, tope_is_float(node->type.dtype),
                      product);
    for (int64_t j = 0; j < n; j++) tope_store(node->type.dtype, out, row * n + j, product[j]);
  }
}

/* The input's position, in units of its channels, that a tap of the window reads; -1 in the
 * padding. */
static int64_t tap_position(const tope_node *conv, const int64_t *place, const int64_t *tap) {
  const tope_attrs *a = &conv->attrs;
  int64_t position = place[0];
  for (int i = 0; i < a->strides.count; i++) {
    int64_t size = conv->operands[0]->type.dims[1 + i],
            at = place[1 + i] * a->strides.at[i] + tap[i] * a->dilations.at[i] - a->padding.at[i];
    if (at < 0 || at >= size) return -1;
    position = position * size + at;
  }
  return position;
}

void tope_eval_conv(tope_arena *scratch, const tope_node *node, const void *const *in, void *out) {
  const tope_type *filter = &node->operands[1]->type;
  int last = node->type.rank - 1;
  int64_t groups = node->attrs.number, channels = filter->dims[last - 1],
          outputs = filter->dims[last], per_group = outputs / groups;
  tope_type places = tope_make_type(TOPE_I64, last, node->type.dims),
            taps = tope_make_type(TOPE_I64, last - 1, filter->dims);
  const tope_scalar *x = tope_load_all(scratch, node->operands[0], in[0]),
                    *w = tope_load_all(scratch, node->operands[1], in[1]), zero = {0};
  tope_scalar *sums = TOPE_NEW(scratch, tope_scalar, outputs);
  bool is_float = tope_is_float(node->type.dtype);
  tope_walk place = {.shape = &places};
  for (int64_t p = 0; p < tope_type_count(&places); p++, tope_walk_next(&place)) {
    memset(sums, 0, (size_t)outputs * sizeof *sums);
    tope_walk tap = {.shape = &taps};
    for (int64_t t = 0; t < tope_type_count(&taps); t++, tope_walk_next(&tap)) {
      int64_t position = tap_position(node, place.coordinates, tap.coordinates);
      for (int64_t c = 0; c < groups * channels; c++) {
        int64_t first = c / channels * per_group;
        tope_scalar factor = position < 0 ? zero : x[position * groups * channels + c];
        tope_add_multiple(sums + first, factor, w + (t * channels + c % channels) * outputs + first,
                          per_group, is_float);
      }
    }
    for (int64_t o = 0; o < outputs; o++)
      tope_store(node->type.dtype, out, p * outputs + o, sums[o]);
  }
}
