/* Matrix products. */
#include "import/tflite/rules.h"

/* Unlike its other ops, LiteRT's reference for this one scales in double, unless the weights
 * have 16 bits. */
static tope_value quantized_fully_connected(const tope_site *s, tope_value x) {
  tope_builder *b = s->b;
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  tope_tfl_quant weights = tope_tfl_quant_of(s->op->operands.at[1]->type);
  if (!tope_tfl_expect(s, weights.count == 1 || weights.count == s->in[1]->type.dims[0],
                       "weights with one scale, or one for each row"))
    return NULL;
  weights.axis = 1;
  bool is_long = weights.dtype == TOPE_I16;
  tope_dtype dtype = is_long ? TOPE_I64 : tope_tfl_accumulator(s, 0);
  x = tope_tfl_centered(b, x, &in, dtype);
  tope_value sums = tope_tfl_matmul(
      b, x, tope_tfl_centered(b, tope_transpose_matrices(b, s->in[1]), &weights, dtype));
  sums = tope_tfl_add_bias(b, sums, tope_tfl_optional(s, 2));
  double *factors = TOPE_NEW(b->arena, double, weights.count);
  tope_tfl_multiplier *m = TOPE_NEW(b->arena, tope_tfl_multiplier, weights.count);
  for (int i = 0; i < weights.count; i++) {
    factors[i] = in.scale * weights.scales[i] / out.scale;
    m[i] = tope_tfl_split_multiplier(factors[i]);
  }
  if (is_long) {
    sums = tope_tfl_rescale_by(b, sums, m, weights.count);
  } else {
    sums = tope_convert(b, sums, TOPE_F64);
    sums = tope_unary(b, TOPE_OP_ROUND,
                      multiply(b, sums, tope_tfl_numbers(b, TOPE_F64, factors, weights.count)));
  }
  return tope_tfl_saturate(b, sums, &out, tope_tfl_activation(s));
}

/* What an input keeps of itself when it is quantised for weights that come in blocks. LiteRT heeds
 * the op's option only where the file gives the blocks a shape. */
static tope_value as_quantized(const tope_site *s, tope_value x) {
  tope_builder *b = s->b;
  bool asymmetric = !tope_tfl_option(s, "shaped_blocks") || tope_tfl_option(s, "asymmetric");
  tope_tfl_rows rows = tope_tfl_quantize_rows(b, x, 1U << 1, asymmetric);
  x = tope_convert(b, rows.values, TOPE_F32);
  if (asymmetric) x = subtract(b, x, tope_convert(b, rows.zeros, TOPE_F32));
  return multiply(b, x, rows.scales);
}

static tope_value fully_connected(const tope_site *s) {
  tope_builder *b = s->b;
  if (tope_tfl_option(s, "shuffled"))
    return tope_build_fail(b, TOPE_UNSUPPORTED, "shuffled weights are unsupported");
  if (!tope_tfl_expect_rank(s, 0, 1, TOPE_MAX_RANK) || !tope_tfl_expect_rank(s, 1, 2, 2))
    return NULL;
  int64_t units = s->in[1]->type.dims[0], depth = s->in[1]->type.dims[1],
          count = tope_node_count(s->in[0]);
  tope_type kept = s->in[0]->type;
  bool keeps_axes = tope_tfl_option(s, "keep_num_dims");
  if (!tope_tfl_expect(
          s, depth && count % depth == 0 && (!keeps_axes || kept.dims[kept.rank - 1] == depth),
          "an input whose rows are as long as the weights'"))
    return NULL;
  kept.dims[kept.rank - 1] = units;
  tope_value x = tope_reshape(b, s->in[0], SHAPE(count / depth, depth)), y;
  if (tope_tfl_is_quantized(s, 0)) {
    y = quantized_fully_connected(s, x);
  } else {
    y = tope_tfl_dense(s, tope_tfl_option(s, "blockwise") ? as_quantized(s, x) : x, 1);
    y = tope_tfl_activate(b, tope_tfl_add_bias(b, y, tope_tfl_optional(s, 2)),
                          tope_tfl_activation(s));
  }
  return keeps_axes ? tope_reshape(b, y, &kept) : y;
}

static tope_value batch_matmul(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_tfl_expect_rank(s, 0, 2, TOPE_MAX_RANK) ||
      !tope_tfl_expect_rank(s, 1, 2, TOPE_MAX_RANK))
    return NULL;
  tope_value x = tope_tfl_option(s, "adj_x") ? tope_transpose_matrices(b, s->in[0]) : s->in[0];
  tope_value y = tope_tfl_option(s, "adj_y") ? tope_transpose_matrices(b, s->in[1]) : s->in[1];
  if (holds_floats(x)) {
    tope_tfl_quant q = tope_tfl_quant_of(s->op->operands.at[1]->type);
    return tope_tfl_float_matmul(b, x, y, &q, tope_tfl_option(s, "asymmetric"));
  }
  if (s->type.dtype == TOPE_I32) {
    x = tope_convert(b, x, TOPE_I32);
    return tope_tfl_matmul(b, x, tope_convert(b, y, TOPE_I32));
  }
  tope_tfl_quant left = tope_tfl_input_quant(s, 0), right = tope_tfl_input_quant(s, 1),
                 out = tope_tfl_output_quant(s);
  tope_dtype dtype = tope_tfl_accumulator(s, 0);
  x = tope_tfl_centered(b, x, &left, dtype);
  tope_value sums = tope_tfl_matmul(b, x, tope_tfl_centered(b, y, &right, dtype));
  return tope_tfl_saturate(b, tope_tfl_rescale(b, sums, left.scale * right.scale / out.scale), &out,
                           TOPE_TFL_NONE);
}

const tope_rule tope_tfl_matrix_rules[] = {
    {"tfl.batch_matmul", 2, 1, batch_matmul},
    {"tfl.fully_connected", TOPE_ANY - 2, 1, fully_connected},
    {0},
};
