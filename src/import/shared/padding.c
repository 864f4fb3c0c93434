/* Exporters pad or trim a convolution's input with ops of their own. A `conv` does both for free.
 */
#include "import/shared/shared.h"

/* For each axis of a tensor: how far the convolution's input extends past its ends. */
typedef struct {
  uint32_t may_grow, may_shrink; /* Sets of axes. Only an end that is not padded may be trimmed. */
  int64_t low[TOPE_MAX_RANK], high[TOPE_MAX_RANK];
} margins;

static tope_value strip(tope_builder *b, tope_value x, double fill, margins *m, int depth);

static bool is_splat_number(tope_value x, double *number) {
  tope_scalar value;
  if (!tope_is_splat(x, &value)) return false;
  *number = tope_convert_scalar(x->type.dtype, TOPE_F64, value).f;
  return true;
}

/* Adds what an insert or a slice does to the margins, if they can express it. */
static bool take_over(tope_value x, double fill, margins *m) {
  bool pads = x->op == TOPE_OP_INSERT;
  const tope_type *inner = &x->operands[pads]->type;
  double background;
  if (pads && (!is_splat_number(x->operands[0], &background) || background != fill)) return false;
  margins wider = *m;
  for (int i = 0; i < x->type.rank; i++) {
    int64_t start = x->attrs.starts.at[i], growth = x->type.dims[i] - inner->dims[i];
    uint32_t allowed = pads ? m->may_grow : m->may_shrink;
    if (x->attrs.strides.at[i] != 1 || (growth && !(allowed >> i & 1)) || (!pads && start))
      return false;
    wider.low[i] += start;
    wider.high[i] += growth - start;
  }
  *m = wider;
  return true;
}

static tope_value strip_transposed(tope_builder *b, tope_value x, double fill, margins *m,
                                   int depth) {
  const int64_t *axes = x->attrs.axes.at;
  margins inner = {0};
  for (int i = 0; i < x->type.rank; i++) {
    inner.may_grow |= (m->may_grow >> i & 1) << axes[i];
    inner.may_shrink |= (m->may_shrink >> i & 1) << axes[i];
  }
  tope_value stripped = strip(b, x->operands[0], fill, &inner, depth);
  for (int i = 0; i < x->type.rank; i++) {
    m->low[i] += inner.low[axes[i]];
    m->high[i] += inner.high[axes[i]];
  }
  return tope_transpose(b, stripped, axes);
}

/* x without a border whose value is `fill`. */
static tope_value strip(tope_builder *b, tope_value x, double fill, margins *m, int depth) {
  enum { DEEPEST = 6 };
  if (!x || ++depth > DEEPEST) return x;
  double zero_point;
  switch (x->op) {
    case TOPE_OP_INSERT: return take_over(x, fill, m) ? x->operands[1] : x;
    case TOPE_OP_SLICE: return take_over(x, fill, m) ? strip(b, x->operands[0], fill, m, depth) : x;
    case TOPE_OP_TRANSPOSE: return strip_transposed(b, x, fill, m, depth);
    case TOPE_OP_CONVERT: {
      double kept =
          tope_convert_scalar(x->type.dtype, TOPE_F64, tope_scalar_of(x->type.dtype, fill)).f;
      return kept == fill ? tope_convert(b, strip(b, x->operands[0], fill, m, depth), x->type.dtype)
                          : x;
    }
    case TOPE_OP_SUB:
      if (x->type.dtype != TOPE_I32 || !is_splat_number(x->operands[1], &zero_point)) return x;
      x = strip(b, x->operands[0], fill + zero_point, m, depth);
      return tope_binary(b, TOPE_OP_SUB, x, tope_splat_like(b, x, zero_point));
    default: return x;
  }
}

tope_value tope_conv_with_own_padding(tope_builder *b, tope_value input, tope_value filter,
                                      const tope_window *windows, int64_t groups) {
  if (!input || !filter || input->type.rank != filter->type.rank ||
      tope_dtype_kind(input->type.dtype) == TOPE_KIND_COMPLEX)
    return tope_conv(b, input, filter, windows, groups);
  margins m = {0};
  tope_window wider[TOPE_MAX_RANK];
  int space = input->type.rank - 2;
  for (int i = 0; i < space; i++) {
    tope_window *w = &wider[i];
    *w = windows[i];
    w->size = filter->type.dims[i];
    if (!tope_window_count(w, input->type.dims[1 + i]) || w->low < 0 || w->high < 0) continue;
    m.may_grow |= 2U << i;
    if (!w->high) m.may_shrink |= 2U << i;
  }
  input = strip(b, input, 0, &m, 0);
  for (int i = 0; i < space && input; i++) {
    tope_window *w = &wider[i];
    w->low += m.low[1 + i];
    tope_window untrimmed = *w;
    w->high += m.high[1 + i];
    int64_t size = input->type.dims[1 + i];
    if (w->high < 0 && tope_window_count(w, size) == tope_window_count(&untrimmed, size))
      *w = untrimmed;
  }
  return tope_conv(b, input, filter, wider, groups);
}
