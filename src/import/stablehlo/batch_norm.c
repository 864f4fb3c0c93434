/* Batch normalisation and its gradient, by the specification's formulas. Narrow floats are computed
 * in f32, since f16 cannot even count the elements of an ordinary batch. */
#include "import/stablehlo/stablehlo.h"

typedef struct {
  tope_builder *b;
  tope_value x, in[5]; /* The operands, widened. The first is x. */
  uint32_t feature;    /* As a set of axes. */
  double epsilon, count;
} norm;

/* The operands from 1 up to `vectors` have one element for each feature. */
static bool read_norm(const tope_site *s, int vectors, norm *n) {
  const tope_type *type = &s->in[0]->type;
  int axis = tope_axis_attr(s, "feature_index", type->rank);
  *n = (norm){s->b, .feature = 1U << axis, .epsilon = tope_real_attr(s, "epsilon")};
  for (int i = 0; i < s->count; i++) n->in[i] = tope_widen_float(s->b, s->in[i]);
  n->x = n->in[0];
  tope_type vector = tope_keep_axes(type, n->feature), rest = tope_keep_axes(type, ~n->feature);
  n->count = (double)tope_type_count(&rest);
  for (int i = 1; i <= vectors; i++) {
    tope_require(s, tope_type_equal(&s->in[i]->type, &vector), "operand %d: expected %s, found %s",
                 i, TOPE_TYPE_TEXT(&vector), TOPE_TYPE_TEXT(&s->in[i]->type));
  }
  return n->x && tope_site_ok(s);
}

/* An op on a tensor and a value for each feature. */
static tope_value by_feature(const norm *n, tope_op op, tope_value x, tope_value vector) {
  return tope_binary(n->b, op, x, tope_expand(n->b, vector, &n->x->type, n->feature));
}

static tope_value by_number(const norm *n, tope_op op, tope_value x, double number) {
  return tope_binary(n->b, op, x, tope_splat_like(n->b, x, number));
}

static tope_value sum(const norm *n, tope_value x) {
  return tope_reduce(n->b, TOPE_OP_ADD, x, tope_all_axes(&n->x->type) & ~n->feature);
}

static tope_value deviation(const norm *n, tope_value variance) {
  return tope_unary(n->b, TOPE_OP_SQRT, by_number(n, TOPE_OP_ADD, variance, n->epsilon));
}

static tope_value normalize(const norm *n, tope_value mean, tope_value variance) {
  tope_value x = by_feature(n, TOPE_OP_SUB, n->x, mean);
  x = by_feature(n, TOPE_OP_DIV, x, deviation(n, variance));
  return by_feature(n, TOPE_OP_ADD, by_feature(n, TOPE_OP_MUL, x, n->in[1]), n->in[2]);
}

static tope_value define_three(const tope_site *s, tope_value results[3]) {
  for (int i = 0; i < 3 && i < s->op->results.count; i++)
    results[i] = tope_hlo_quantize(s, tope_convert(s->b, results[i], s->in[0]->type.dtype),
                                   s->op->results.at[i]->type);
  tope_define_results(s, results, 3);
  return NULL;
}

static tope_value inference(const tope_site *s) {
  norm n;
  if (!read_norm(s, 4, &n)) return NULL;
  return tope_convert(s->b, normalize(&n, n.in[3], n.in[4]), s->in[0]->type.dtype);
}

static tope_value training(const tope_site *s) {
  norm n;
  if (!read_norm(s, 2, &n)) return NULL;
  tope_value mean = by_number(&n, TOPE_OP_DIV, sum(&n, n.x), n.count);
  tope_value centered = by_feature(&n, TOPE_OP_SUB, n.x, mean);
  tope_value squares = sum(&n, tope_binary(s->b, TOPE_OP_MUL, centered, centered));
  tope_value variance = by_number(&n, TOPE_OP_DIV, squares, n.count);
  return define_three(s, (tope_value[]){normalize(&n, mean, variance), mean, variance});
}

static tope_value gradient(const tope_site *s) {
  norm n;
  if (!read_norm(s, 3, &n)) return NULL;
  tope_builder *b = s->b;
  tope_value scale = n.in[1], variance = n.in[3], incoming = n.in[4];
  tope_value centered = by_feature(&n, TOPE_OP_SUB, n.x, n.in[2]);
  tope_value spread = deviation(&n, variance), total = sum(&n, incoming);
  tope_value moment = sum(&n, tope_binary(b, TOPE_OP_MUL, incoming, centered));
  tope_value slope =
      tope_binary(b, TOPE_OP_DIV, moment, by_number(&n, TOPE_OP_ADD, variance, n.epsilon));
  tope_value x = by_feature(&n, TOPE_OP_SUB, by_number(&n, TOPE_OP_MUL, incoming, n.count), total);
  x = tope_binary(b, TOPE_OP_SUB, x, by_feature(&n, TOPE_OP_MUL, centered, slope));
  x = by_feature(&n, TOPE_OP_MUL, x,
                 by_number(&n, TOPE_OP_DIV, tope_binary(b, TOPE_OP_DIV, scale, spread), n.count));
  return define_three(s, (tope_value[]){x, tope_binary(b, TOPE_OP_DIV, moment, spread), total});
}

const tope_rule tope_hlo_batch_norm_rules[] = {
    {"stablehlo.batch_norm_grad", 5, TOPE_ANY, gradient, 0},
    {"stablehlo.batch_norm_inference", 5, 1, inference, 0},
    {"stablehlo.batch_norm_training", 3, TOPE_ANY, training, 0},
    {0},
};
