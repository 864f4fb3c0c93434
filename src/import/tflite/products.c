/* Sums of products on floats, on integers, and on a float input with integer weights. */
#include "import/tflite/rules.h"

/* 1 where x is 0. */
static tope_value or_one(tope_builder *b, tope_value x) {
  tope_value one = tope_splat_like(b, x, 1);
  return tope_select(b, with(b, TOPE_OP_EQ, x, 0), one, x);
}

static tope_value round_to_i8(tope_builder *b, tope_value x, double low) {
  return tope_convert(b, clamp(b, tope_unary(b, TOPE_OP_ROUND, x), low, INT8_MAX), TOPE_I8);
}

static tope_tfl_rows quantize_asymmetrically(tope_builder *b, tope_value x, uint32_t axes) {
  tope_value low = with(b, TOPE_OP_MIN, tope_tfl_reduce_keeping(b, TOPE_OP_MIN, x, axes), 0);
  tope_value high = with(b, TOPE_OP_MAX, tope_tfl_reduce_keeping(b, TOPE_OP_MAX, x, axes), 0);
  low = tope_convert(b, low, TOPE_F64);
  tope_value scale =
      or_one(b, with(b, TOPE_OP_DIV, subtract(b, tope_convert(b, high, TOPE_F64), low), 255));
  tope_value zeros =
      round_to_i8(b, onto(b, TOPE_OP_SUB, INT8_MIN, apply(b, TOPE_OP_DIV, low, scale)), INT8_MIN);
  scale = tope_convert(b, scale, TOPE_F32);
  x = multiply(b, x, onto(b, TOPE_OP_DIV, 1, scale));
  return (tope_tfl_rows){round_to_i8(b, add(b, x, tope_convert(b, zeros, TOPE_F32)), INT8_MIN),
                         scale, zeros};
}

tope_tfl_rows tope_tfl_quantize_rows(tope_builder *b, tope_value x, uint32_t axes,
                                     bool asymmetric) {
  if (asymmetric) return quantize_asymmetrically(b, x, axes);
  tope_value range =
      or_one(b, tope_tfl_reduce_keeping(b, TOPE_OP_MAX, tope_unary(b, TOPE_OP_ABS, x), axes));
  tope_value values =
      round_to_i8(b, multiply(b, x, onto(b, TOPE_OP_DIV, INT8_MAX, range)), -INT8_MAX);
  return (tope_tfl_rows){values, with(b, TOPE_OP_DIV, range, INT8_MAX)};
}

tope_value tope_tfl_signed_weights(tope_builder *b, tope_value weights) {
  return weights && weights->type.dtype == TOPE_U8 ? tope_bitcast(b, weights, TOPE_I8) : weights;
}

tope_dtype tope_tfl_accumulator(const tope_site *s, int input) {
  enum { SCHEMA_INT32 = 2 };
  bool is_long =
      s->in[input]->type.dtype == TOPE_I16 && tope_tfl_option(s, "bias_type") != SCHEMA_INT32;
  return is_long ? TOPE_I64 : TOPE_I32;
}

tope_value tope_tfl_add_bias(tope_builder *b, tope_value sums, tope_value bias) {
  if (!sums || !bias) return sums;
  bias = tope_reshape(b, bias, SHAPE(sums->type.dims[sums->type.rank - 1]));
  return add(b, sums, tope_convert(b, bias, sums->type.dtype));
}

tope_value tope_tfl_matmul(tope_builder *b, tope_value x, tope_value y) {
  if (!x || !y) return NULL;
  tope_type left = x->type, right = y->type;
  if (left.rank < 2 || right.rank < 2 || left.dims[left.rank - 1] != right.dims[right.rank - 2]) {
    return tope_build_fail(b, TOPE_INVALID, "cannot multiply %s by %s", TOPE_TYPE_TEXT(&left),
                           TOPE_TYPE_TEXT(&right));
  }
  left.rank -= 2;
  right.rank -= 2;
  int64_t rows = left.dims[left.rank], inner = right.dims[right.rank],
          columns = right.dims[right.rank + 1];
  tope_type batch = tope_common_shape(b, &left, &right), result = batch;
  result.dims[result.rank++] = rows;
  result.dims[result.rank++] = columns;
  if (!tope_is_valid_shape(b, &result)) return NULL;
  int64_t count = tope_type_count(&batch);
  if (tope_type_count(&right) == 1) {
    /* One matrix serves the whole batch, so the batch is more rows. */
    rows *= count;
    count = 1;
  } else {
    left = right = result;
    left.dims[left.rank - 1] = right.dims[right.rank - 2] = inner;
    x = tope_stretch(b, x, &left);
    y = tope_stretch(b, y, &right);
  }
  x = tope_reshape(b, x, SHAPE(count, rows, inner));
  return tope_reshape(b, tope_dot(b, x, tope_reshape(b, y, SHAPE(count, inner, columns))), &result);
}

tope_value tope_tfl_float_matmul(tope_builder *b, tope_value x, tope_value weights,
                                 const tope_tfl_quant *q, bool asymmetric) {
  if (!x || !weights) return NULL;
  if (holds_floats(weights)) return tope_tfl_matmul(b, x, tope_convert(b, weights, x->type.dtype));
  if (!q->count)
    return tope_build_fail(b, TOPE_INVALID,
                           "expected the integer weights of a float op to have a scale");
  if (!tope_tfl_expect_symmetric(b, q)) return NULL;
  tope_tfl_rows rows = tope_tfl_quantize_rows(b, x, 1U << x->type.rank >> 1, asymmetric);
  weights = tope_convert(b, tope_tfl_signed_weights(b, weights), TOPE_I32);
  tope_value sums = tope_tfl_matmul(b, tope_convert(b, rows.values, TOPE_I32), weights);
  if (!sums) return NULL;
  if (asymmetric) {
    tope_value columns =
        tope_tfl_reduce_keeping(b, TOPE_OP_ADD, weights, 1U << (weights->type.rank - 2));
    sums = subtract(b, sums, multiply(b, tope_convert(b, rows.zeros, TOPE_I32), columns));
  }
  tope_value scales =
      sums ? multiply(b, rows.scales, tope_tfl_scales(b, q, &sums->type, sums->type.rank - 1))
           : NULL;
  return multiply(b, tope_convert(b, sums, TOPE_F32), scales);
}

tope_value tope_tfl_dense(const tope_site *s, tope_value x, int weights) {
  if (!tope_tfl_expect_rank(s, weights, 2, 2)) return NULL;
  tope_tfl_quant q = tope_tfl_quant_of(s->op->operands.at[weights]->type);
  return tope_tfl_float_matmul(s->b, x, tope_transpose(s->b, s->in[weights], (int64_t[]){1, 0}), &q,
                               tope_tfl_option(s, "asymmetric"));
}
