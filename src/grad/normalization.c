/* The derivative of y = c / sqrt(k sum(c^2) + epsilon), which ends a layer, batch, group or RMS
 * norm. It is (g - k y sum(g y)) / sqrt(...): one sum, and of the large tensors only y is kept. */
#include "grad/rules.h"

/* PyTorch takes the variance in f64. */
static const tope_node *bare(const tope_node *x) {
  for (;; x = x->operands[0]) {
    bool keeps_value = x->op == TOPE_OP_CONVERT && tope_is_float(x->type.dtype) &&
                       tope_is_float(x->operands[0]->type.dtype) && !tope_is_narrow(x->type.dtype);
    if (!keeps_value && x->op != TOPE_OP_RESHAPE) return x;
  }
}

/* k times a sum over rows. */
typedef struct {
  const tope_node *terms;
  tope_row_axes rows;
  double factor;
} mean;

/* If one operand of the node is a constant, which for a quotient is the divisor: the other. */
static const tope_node *beside_constant(const tope_node *node, double *constant) {
  for (int side = 1; side >= (node->op == TOPE_OP_DIV); side--) {
    tope_scalar value;
    if (!tope_is_splat(node->operands[side], &value)) continue;
    *constant = value.f;
    return bare(node->operands[1 - side]);
  }
  return NULL;
}

static bool find_mean(tope_arena *arena, const tope_node *node, mean *m) {
  double constant;
  const tope_node *sum =
      node->op == TOPE_OP_MUL || node->op == TOPE_OP_DIV ? beside_constant(node, &constant) : NULL;
  if (!sum || !tope_find_row_sum(arena, sum, &m->rows)) return false;
  m->terms = bare(sum->operands[0]);
  m->factor = node->op == TOPE_OP_MUL ? constant : 1 / constant;
  return true;
}

/* The x of x - mean(x) over the same rows as `variance`; else NULL. */
static const tope_node *uncentred(const mean *variance, const tope_node *c, double *factor) {
  mean m;
  if (c->op != TOPE_OP_SUB || !tope_is_by_row(&variance->rows, c->operands[1]) ||
      !find_mean(variance->rows.arena, bare(tope_skip_views(c->operands[1])), &m) ||
      m.rows.axes != variance->rows.axes || !tope_same_shape(m.rows.shape, variance->rows.shape))
    return NULL;
  *factor = m.factor;
  return m.terms == bare(c->operands[0]) ? m.terms : NULL;
}

/* Exporters may centre x once for the variance, and again for the result. */
static bool is_mean_square_of(const mean *m, const tope_node *c) {
  const tope_node *square = m->terms;
  if (square->op != TOPE_OP_MUL || bare(square->operands[0]) != bare(square->operands[1]))
    return false;
  const tope_node *root = bare(square->operands[0]);
  double first = 0, second = 0;
  const tope_node *x = uncentred(m, root, &first);
  return root == c || (x && x == uncentred(m, c, &second) && (float)first == (float)second);
}

const tope_node *tope_derive_normalization(const tope_backward *s, tope_value *gradient) {
  tope_builder *b = s->b;
  const tope_node *node = s->node;
  const bool divides = node->op == TOPE_OP_DIV;
  for (int side = 0; side < (node->op == TOPE_OP_MUL ? 2 : divides); side++) {
    const tope_node *c = node->operands[side], *spread = node->operands[1 - side],
                    *root = bare(tope_skip_views(spread));
    if (root->op != (divides ? TOPE_OP_SQRT : TOPE_OP_RSQRT)) continue;
    const tope_node *variance = bare(root->operands[0]);
    double epsilon;
    mean m;
    if (variance->op == TOPE_OP_ADD) variance = beside_constant(variance, &epsilon);
    if (!variance || !find_mean(b->arena, variance, &m) || !tope_is_by_row(&m.rows, spread) ||
        !is_mean_square_of(&m, bare(c)))
      continue;
    tope_value products = tope_reshape(b, times(b, s->g, s->y), m.rows.shape);
    tope_value overlap =
        times_number(b, tope_reduce_and_repeat(b, TOPE_OP_ADD, products, m.rows.axes), m.factor);
    tope_value rest = minus(b, s->g, times(b, s->y, tope_reshape(b, overlap, &node->type)));
    *gradient = tope_binary(b, node->op, rest, s->x[1 - side]);
    return c;
  }
  return NULL;
}
