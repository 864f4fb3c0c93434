/* Puts convolutions in the forms that the tuned kernels take. */
#include "ir/compose.h"
#include "passes/layout.h"
#include "passes/tuned_support.h"

/* If x is padding around and between the elements of a smaller tensor, along the spatial axes
 * alone: that tensor, with the value of the padding and where it lies. Integers may have been
 * widened and shifted since. */
static tope_value inside_padding(tope_builder *b, tope_value x, tope_scalar *fill,
                                 const tope_attrs **window) {
  int64_t amount;
  if (x->op == TOPE_OP_INSERT) {
    const tope_type *part = &x->operands[1]->type;
    for (int axis = 0; axis < part->rank; axis++) {
      bool is_spatial = axis > 0 && axis < part->rank - 1;
      if (is_spatial ? x->attrs.strides.at[axis] < 1
                     : part->dims[axis] != x->type.dims[axis] || x->attrs.starts.at[axis] != 0)
        return NULL;
    }
    *window = &x->attrs;
    return tope_type_count(part) && tope_is_splat(x->operands[0], fill) ? x->operands[1] : NULL;
  }
  if (x->op != TOPE_OP_CONVERT && !tope_minuend(x, &amount)) return NULL;
  tope_value inner = inside_padding(b, x->operands[0], fill, window);
  if (!inner) return NULL;
  if (x->op == TOPE_OP_CONVERT) {
    *fill = tope_convert_scalar(inner->type.dtype, x->type.dtype, *fill);
    return tope_convert(b, inner, x->type.dtype);
  }
  *fill = tope_narrow(x->type.dtype, (tope_scalar){.i = fill->i - amount});
  return tope_binary(b, TOPE_OP_SUB, inner,
                     tope_splat(b, &inner->type, (tope_scalar){.i = amount}));
}

/* With one input channel to a group and several outputs, repeating each channel makes it depthwise.
 */
static tope_value repeat_channels(tope_builder *b, tope_value x, int64_t times) {
  int64_t amount;
  if (x->op == TOPE_OP_CONVERT && !tope_is_float(x->type.dtype))
    return tope_convert(b, repeat_channels(b, x->operands[0], times), x->type.dtype);
  if (tope_minuend(x, &amount)) {
    tope_value repeated = repeat_channels(b, x->operands[0], times);
    return repeated ? tope_binary(b, TOPE_OP_SUB, repeated,
                                  tope_splat(b, &repeated->type, (tope_scalar){.i = amount}))
                    : NULL;
  }
  tope_type flat = {.rank = 1, .dims = {tope_node_count(x)}}, wider = x->type;
  tope_type copies = {.rank = 2, .dims = {tope_node_count(x), times}};
  wider.dims[wider.rank - 1] *= times;
  return tope_reshape(b, tope_expand(b, tope_reshape(b, x, &flat), &copies, 1), &wider);
}

/* Each `step`th tap makes one phase's filter, in reverse order of the phases, and the phases join
 * the outputs: [taps / step..., channels, step... * outputs]. */
static tope_value filters_of_phases(tope_builder *b, tope_value filter, const int64_t *steps) {
  const int space = filter->type.rank - 2;
  tope_type merged = filter->type, split = {.rank = 2 * space + 2};
  int64_t high[TOPE_MAX_RANK] = {0}, order[TOPE_MAX_RANK];
  uint32_t phases = 0;
  for (int64_t i = 0; i < space; i++) {
    split.dims[2 * i] = merged.dims[i] = tope_ceil_div(filter->type.dims[i], steps[i]);
    split.dims[2 * i + 1] = steps[i];
    high[i] = merged.dims[i] * steps[i] - filter->type.dims[i];
    merged.dims[space + 1] *= steps[i];
    phases |= 2U << 2 * i;
    order[i] = 2 * i;
    order[space + 1 + i] = 2 * i + 1;
  }
  order[space] = split.rank - 2;
  order[split.rank - 1] = split.rank - 1;
  split.dims[split.rank - 2] = filter->type.dims[space];
  split.dims[split.rank - 1] = filter->type.dims[space + 1];
  tope_dtype dtype = filter->type.dtype;
  tope_value padded =
      tope_pad(b, filter, tope_splat(b, &(tope_type){.dtype = dtype}, tope_scalar_of(dtype, 0)),
               NULL, high, NULL);
  return tope_reshape(
      b, tope_transpose(b, tope_reverse(b, tope_reshape(b, padded, &split), phases), order),
      &merged);
}

static tope_value runnable(tope_builder *b, tope_value conv) {
  if (!conv || tope_has_tuned_kernel(conv)) return conv;
  return tope_decompose_conv(b, conv, conv->operands[0], conv->operands[1]);
}

/* A transposed convolution has step - 1 zeros between its inputs, and each output meets only every
 * step'th tap. So it is a convolution of x itself that computes all phases of the outputs at once,
 * which are then interleaved. `padding` counts from x's first element. */
static tope_value convolve_by_phases(tope_builder *b, const tope_node *conv, tope_value x,
                                     tope_value filter, const int64_t *padding,
                                     const int64_t *steps) {
  const int space = conv->type.rank - 2;
  tope_type phased = conv->type, whole = conv->type,
            split = {.rank = 2 * space + 2, .dims = {conv->type.dims[0]}};
  int64_t before[TOPE_MAX_RANK], skipped[TOPE_MAX_RANK] = {0}, order[TOPE_MAX_RANK] = {0};
  for (int64_t i = 0; i < space; i++) {
    before[i] = padding[i] / steps[i];
    skipped[1 + i] = steps[i] - 1 - padding[i] % steps[i];
    split.dims[1 + i] = phased.dims[1 + i] =
        tope_ceil_div(skipped[1 + i] + conv->type.dims[1 + i], steps[i]);
    split.dims[1 + space + i] = steps[i];
    phased.dims[space + 1] *= steps[i];
    whole.dims[1 + i] = phased.dims[1 + i] * steps[i];
    order[1 + 2 * i] = 1 + i;
    order[2 + 2 * i] = 1 + space + i;
  }
  order[split.rank - 1] = split.rank - 1;
  split.dims[split.rank - 1] = conv->type.dims[space + 1];
  tope_attrs attrs = conv->attrs;
  attrs.padding.at = before;
  tope_value y = tope_emit(b, TOPE_OP_CONV, &phased,
                           (tope_value[]){x, filters_of_phases(b, filter, steps)}, 2, &attrs);
  y = tope_reshape(b, tope_transpose(b, tope_reshape(b, runnable(b, y), &split), order), &whole);
  return tope_slice(b, y, &conv->type, skipped, NULL);
}

tope_value tope_shape_convolution(tope_builder *b, const tope_node *node,
                                  const tope_value *mapped) {
  tope_value operands[] = {mapped[node->operands[0]->id], mapped[node->operands[1]->id]};
  if (!tope_node_count(node) || !tope_node_count(operands[1]))
    return tope_decompose_conv(b, node, operands[0], operands[1]);
  tope_attrs attrs = node->attrs;
  int last = node->type.rank - 1;
  int64_t padding[TOPE_MAX_RANK], outputs = node->type.dims[last];
  const tope_attrs *window;
  tope_scalar fill;
  tope_value inner = inside_padding(b, operands[0], &fill, &window);
  if (inner && fill.u == 0) {
    bool has_gaps = false, can_split = attrs.number == 1 && 2 * last <= TOPE_MAX_RANK;
    int64_t steps[TOPE_MAX_RANK] = {0};
    for (int i = 0; i < last - 1; i++) {
      padding[i] = attrs.padding.at[i] + window->starts.at[1 + i];
      steps[i] = inner->type.dims[1 + i] > 1 ? window->strides.at[1 + i] : 1;
      has_gaps |= steps[i] > 1;
      can_split &= attrs.strides.at[i] == 1 && attrs.dilations.at[i] == 1;
    }
    if (has_gaps && can_split)
      return convolve_by_phases(b, node, inner, operands[1], padding, steps);
    if (!has_gaps && tope_has_tuned_kernel(node)) {
      attrs.padding.at = padding;
      operands[0] = inner;
    }
  }
  if (!tope_has_tuned_kernel(node)) return tope_decompose_conv(b, node, operands[0], operands[1]);
  if (attrs.number > 1 && operands[1]->type.dims[last - 1] == 1 && outputs > attrs.number &&
      node->type.dtype != TOPE_F64) {
    operands[0] = repeat_channels(b, operands[0], outputs / attrs.number);
    attrs.number = outputs;
  }
  return tope_emit(b, TOPE_OP_CONV, &node->type, operands, 2, &attrs);
}
