/* Reductions, running sums, and finding the largest elements. */
#include <math.h>

#include "import/tflite/rules.h"

typedef struct {
  uint32_t axes;
  int64_t count; /* Of elements for each result. */
  tope_type shape;
} reduction;

static reduction plan_reduction(const tope_site *s) {
  tope_ints axes = tope_tfl_ints(s, 1, TOPE_ANY);
  reduction r = {.shape = s->in[0]->type};
  for (int i = 0; i < axes.count && r.shape.rank; i++) {
    int axis = tope_tfl_axis(s, axes.at[i], r.shape.rank);
    r.axes |= 1U << axis;
    r.shape.dims[axis] = 1;
  }
  tope_type reduced = tope_keep_axes(&s->in[0]->type, r.axes);
  r.count = tope_type_count(&reduced);
  if (!tope_tfl_option(s, "keep_dims")) r.shape = tope_keep_axes(&r.shape, ~r.axes);
  return r;
}

static tope_value reduce(const tope_site *s, const reduction *r, tope_op combiner, tope_value x) {
  return tope_reshape(s->b, tope_reduce(s->b, combiner, x, r->axes), &r->shape);
}

static tope_value plain(const tope_site *s) {
  if (!tope_tfl_expect_result_scale(s, 0)) return NULL;
  reduction r = plan_reduction(s);
  return reduce(s, &r, (tope_op)s->code, s->in[0]);
}

/* A mean divides the multiplier, and moves it up first to keep its bits. */
static tope_value quantized_sum(const tope_site *s, bool is_mean) {
  reduction r = plan_reduction(s);
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  tope_tfl_multiplier m = tope_tfl_split_multiplier(in.scale / out.scale);
  if (is_mean && r.count) {
    int shift = (int)tope_min(tope_min(63 - __builtin_clzll((uint64_t)r.count), 32), 31 + m.shift);
    m = (tope_tfl_multiplier){(m.value << shift) / r.count, m.shift - shift};
  }
  tope_value sums = reduce(s, &r, TOPE_OP_ADD, tope_tfl_centered(s->b, s->in[0], &in, TOPE_I32));
  return tope_tfl_saturate(s->b, tope_tfl_rescale_by(s->b, sums, &m, 1), &out, TOPE_TFL_NONE);
}

static tope_value sum(const tope_site *s) {
  return tope_tfl_is_quantized(s, 0) ? quantized_sum(s, false) : plain(s);
}

static tope_value mean(const tope_site *s) {
  if (tope_tfl_is_quantized(s, 0)) return quantized_sum(s, true);
  reduction r = plan_reduction(s);
  bool is_float = holds_floats(s->in[0]);
  tope_dtype dtype = s->in[0]->type.dtype, wide = !is_float           ? TOPE_I64
                                                  : dtype == TOPE_F64 ? dtype
                                                                      : TOPE_F32;
  tope_value sums = reduce(s, &r, TOPE_OP_ADD, tope_convert(s->b, s->in[0], wide));
  return tope_convert(
      s->b, with(s->b, TOPE_OP_DIV, sums, (double)(is_float ? r.count : tope_max(r.count, 1))),
      dtype);
}

static tope_nodes multiply_and_rescale(tope_builder *b, void *factor, int which,
                                       tope_nodes arguments) {
  (void)which;
  tope_nodes results = {0};
  if (arguments.count != 2) return results;
  tope_value product =
      tope_tfl_rescale(b, multiply(b, arguments.at[0], arguments.at[1]), *(double *)factor);
  TOPE_PUSH(b->arena, results, tope_convert(b, product, TOPE_I64));
  return results;
}

/* Quantised, each step rescales by the same root of the whole factor, to stay within 32 bits. */
static tope_value product(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_tfl_is_quantized(s, 0)) return plain(s);
  reduction r = plan_reduction(s);
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  if (!tope_tfl_expect(s, r.count > 0, "some elements to multiply")) return NULL;
  double factor = in.scale / pow(out.scale, 1.0 / (double)r.count);
  int64_t order[TOPE_MAX_RANK], storage[TOPE_MAX_RANK];
  tope_ints reduced = tope_axes_of_set(r.axes, storage);
  int kept = tope_axes_of_set(tope_all_axes(&s->in[0]->type) & ~r.axes, order).count;
  for (int i = 0; i < reduced.count; i++) order[kept + i] = reduced.at[i];
  tope_value x = tope_transpose(b, tope_tfl_centered(b, s->in[0], &in, TOPE_I64), order);
  x = tope_reshape(b, x, SHAPE(tope_type_count(&r.shape), r.count));
  tope_value operands[] = {tope_tfl_pick(b, x, 1, 0),
                           tope_slice_along(b, x, 1, r.count > 1, r.count - 1)};
  const tope_graph *step =
      tope_scalar_region(b, (tope_dtype[]){TOPE_I64, TOPE_I64}, 2, multiply_and_rescale, &factor);
  if (b->status != TOPE_OK) return NULL;
  tope_nodes folded = tope_fold(b, (tope_nodes){operands, 2, 0}, 1U << 1, step);
  tope_value y = folded.count ? tope_tfl_rescale(b, folded.at[0], factor) : NULL;
  return tope_reshape(b, tope_tfl_saturate(b, y, &out, TOPE_TFL_NONE), &r.shape);
}

/* The first place of the largest (TOPE_OP_MAX) or least element along an axis, as an i32. */
static tope_value place_of_extreme(tope_builder *b, tope_op op, tope_value x, int axis) {
  if (x && x->type.dtype == TOPE_BOOL) x = tope_convert(b, x, TOPE_U8);
  if (!x) return NULL;
  tope_value found = apply(b, TOPE_OP_EQ, x, tope_tfl_reduce_keeping(b, op, x, 1U << axis));
  if (holds_floats(x)) found = apply(b, TOPE_OP_OR, found, tope_is_nan(b, x));
  tope_type integers = tope_retype(&x->type, TOPE_I32);
  tope_value places = tope_iota(b, &integers, axis);
  return tope_reduce(b, TOPE_OP_MIN,
                     tope_tfl_choose(b, found, places, scalar(b, TOPE_I32, INT32_MAX)), 1U << axis);
}

static tope_value arg_extreme(const tope_site *s) {
  int axis = tope_tfl_axis(s, tope_tfl_ints(s, 1, 1).at[0], s->in[0]->type.rank);
  if (!tope_tfl_expect(s, s->in[0]->type.dims[axis] > 0, "an axis that is not empty")) return NULL;
  return tope_convert(s->b, place_of_extreme(s->b, (tope_op)s->code, s->in[0], axis),
                      s->type.dtype);
}

static tope_nodes is_greater(tope_builder *b, void *state, int which, tope_nodes arguments) {
  (void)state, (void)which;
  tope_nodes results = {0};
  if (arguments.count == 2)
    TOPE_PUSH(b->arena, results, tope_binary(b, TOPE_OP_LT, arguments.at[1], arguments.at[0]));
  return results;
}

tope_value tope_tfl_largest(tope_builder *b, tope_value x, int64_t count) {
  if (!x) return NULL;
  int last = x->type.rank - 1;
  if (count == 1 && x->type.dims[last]) {
    tope_type shape = x->type;
    shape.dims[last] = 1;
    return tope_reshape(b, tope_convert(b, place_of_extreme(b, TOPE_OP_MAX, x, last), TOPE_I64),
                        &shape);
  }
  const tope_graph *before =
      tope_scalar_region(b, (tope_dtype[]){x->type.dtype, x->type.dtype}, 2, is_greater, NULL);
  return before ? tope_slice_along(b, tope_sort_order(b, (tope_nodes){&x, 1, 0}, last, before),
                                   last, 0, count)
                : NULL;
}

static tope_value top_k(const tope_site *s) {
  int64_t count = tope_tfl_ints(s, 1, 1).at[0];
  int last = s->in[0]->type.rank - 1;
  tope_type indices;
  if (!tope_tfl_expect(s, last >= 0 && count >= 0 && count <= s->in[0]->type.dims[last],
                       "a k within the last axis") ||
      !tope_import_type(s->im, s->op->results.at[1]->type, &indices))
    return NULL;
  tope_value places = tope_tfl_largest(s->b, s->in[0], count);
  tope_value values = tope_take_along(s->b, s->in[0], places, last);
  tope_define_results(s, (tope_value[]){values, tope_convert(s->b, places, indices.dtype)}, 2);
  return NULL;
}

static tope_value cumulative_sum(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_tfl_expect_unscaled(s)) return NULL;
  int axis = tope_tfl_axis(s, tope_tfl_ints(s, 1, 1).at[0], s->in[0]->type.rank);
  uint32_t turned = tope_tfl_option(s, "reverse") ? 1U << axis : 0;
  tope_dtype dtype = s->in[0]->type.dtype;
  tope_value x = tope_reverse(b, s->in[0], turned), zero = scalar(b, dtype, 0);
  if (tope_tfl_option(s, "exclusive")) {
    int64_t low[TOPE_MAX_RANK] = {0}, high[TOPE_MAX_RANK] = {0};
    low[axis] = 1;
    high[axis] = -1;
    x = tope_pad(b, x, zero, low, high, NULL);
  }
  tope_type rest = tope_keep_axes(&s->in[0]->type, ~(1U << axis));
  tope_value operands[] = {tope_broadcast(b, zero, &rest, NULL), x};
  const tope_graph *step = tope_binary_region(b, TOPE_OP_ADD, dtype);
  if (b->status != TOPE_OK) return NULL;
  tope_nodes sums = tope_scan(b, (tope_nodes){operands, 2, 0}, axis, step);
  return sums.count ? tope_reverse(b, sums.at[0], turned) : NULL;
}

const tope_rule tope_tfl_reduction_rules[] = {
    {"tfl.arg_max", 2, 1, arg_extreme, TOPE_OP_MAX},
    {"tfl.arg_min", 2, 1, arg_extreme, TOPE_OP_MIN},
    {"tfl.cumsum", 2, 1, cumulative_sum},
    {"tfl.mean", 2, 1, mean},
    {"tfl.reduce_all", 2, 1, plain, TOPE_OP_AND},
    {"tfl.reduce_any", 2, 1, plain, TOPE_OP_OR},
    {"tfl.reduce_max", 2, 1, plain, TOPE_OP_MAX},
    {"tfl.reduce_min", 2, 1, plain, TOPE_OP_MIN},
    {"tfl.reduce_prod", 2, 1, product, TOPE_OP_MUL},
    {"tfl.sum", 2, 1, sum, TOPE_OP_ADD},
    {"tfl.topk_v2", 2, 2, top_k},
    {0},
};
