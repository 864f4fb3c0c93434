/* Derivatives of matrix products, convolution and attention. */
#include "grad/rules.h"
#include "ir/attention.h"

/* lhs * rhs as the gradient of `operand`. If that is read transposed, as PyTorch's weights are, so
 * is the product: the two transposes then cancel, and the gradient lies as its weight does. */
static tope_value product_for(tope_builder *b, const tope_node *operand, tope_value lhs,
                              tope_value rhs) {
  const tope_node *view = tope_skip_reshapes(operand);
  int last = view->type.rank - 1;
  if (view->op != TOPE_OP_TRANSPOSE || view->attrs.axes.at[last] == last)
    return tope_dot(b, lhs, rhs);
  rhs = tope_flip(b, rhs);
  return tope_flip(b, tope_dot(b, rhs, tope_flip(b, lhs)));
}

void tope_derive_dot(const tope_backward *s) {
  tope_builder *b = s->b;
  const tope_node *const *operands = s->node->operands;
  if (s->wanted[0]) tope_contribute(s, 0, product_for(b, operands[0], s->g, tope_flip(b, s->x[1])));
  if (s->wanted[1]) tope_contribute(s, 1, product_for(b, operands[1], tope_flip(b, s->x[0]), s->g));
}

/* The filter mirrored, with each group's channels and outputs exchanged. */
static tope_value reversed_filter(tope_builder *b, tope_value filter, int64_t groups) {
  tope_type shape = filter->type;
  int space = shape.rank - 2;
  int64_t channels = shape.dims[space], outputs = shape.dims[space + 1] / groups;
  int64_t taps = tope_node_count(filter) / (channels * groups * outputs);
  filter = tope_reverse(b, filter, (1U << space) - 1);
  filter =
      tope_reshape(b, filter, &(tope_type){.rank = 4, .dims = {taps, channels, groups, outputs}});
  shape.dims[space] = outputs;
  shape.dims[space + 1] = groups * channels;
  return tope_reshape(b, tope_transpose(b, filter, (int64_t[]){0, 3, 2, 1}), &shape);
}

/* A convolution of the gradient, spread out by the strides. */
static tope_value of_input(const tope_backward *s) {
  tope_builder *b = s->b;
  const tope_attrs *a = &s->node->attrs;
  const tope_type *input = &s->x[0]->type, *filter = &s->x[1]->type;
  tope_window windows[TOPE_MAX_RANK];
  int64_t gaps[TOPE_MAX_RANK] = {0}, low[TOPE_MAX_RANK] = {0}, high[TOPE_MAX_RANK] = {0};
  for (int i = 0; i < input->rank - 2; i++) {
    int64_t reach = (filter->dims[i] - 1) * a->dilations.at[i],
            spread = (s->node->type.dims[1 + i] - 1) * a->strides.at[i] + 1;
    int64_t before = reach - a->padding.at[i],
            after = input->dims[1 + i] + a->padding.at[i] - spread;
    gaps[1 + i] = a->strides.at[i] - 1;
    bool is_dense = a->strides.at[i] == 1 && before >= 0 && after >= 0;
    low[1 + i] = is_dense ? 0 : before;
    high[1 + i] = is_dense ? 0 : after;
    windows[i] = (tope_window){0, 1, a->dilations.at[i], before - low[1 + i], after - high[1 + i]};
  }
  tope_value g = tope_pad(b, s->g, zeros(b, &(tope_type){.dtype = input->dtype}), low, high, gaps);
  return tope_conv(b, g, reversed_filter(b, s->x[1], a->number), windows, a->number);
}

static tope_value define_conv(tope_builder *b, const tope_node *node, const tope_value *x) {
  return tope_decompose_conv(b, node, x[0], x[1]);
}

void tope_derive_conv(const tope_backward *s) {
  if (!tope_node_count(s->x[0]) || !tope_node_count(s->x[1])) return;
  if (s->wanted[0]) tope_contribute(s, 0, of_input(s));
  if (s->wanted[1]) tope_derive_by_definition(s, (bool[]){false, true}, define_conv);
}

/* The forward pass keeps no scores. A gradient for the bias or the fill is as large as they are. */
void tope_derive_attention(const tope_backward *s) {
  tope_attention_form a = tope_attention_form_of(s->node, s->x);
  tope_value gradients[TOPE_ATTENTION_OPERANDS] = {0};
  bool is_tiled = !tope_is_narrow(s->node->type.dtype);
  for (int i = TOPE_BIAS; i < a.count; i++) is_tiled &= !s->wanted[i];
  if (is_tiled) {
    tope_nodes results = tope_results(s->b, tope_attention_gradient(s->b, &a, s->g));
    for (int i = 0; i < results.count; i++) gradients[i] = results.at[i];
  } else {
    tope_decompose_attention_gradient(s->b, &a, s->g, gradients);
  }
  for (int i = 0; i < a.count; i++) tope_contribute(s, i, gradients[i]);
}
