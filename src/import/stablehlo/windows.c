/* Ops over a window that slides: reduce_window and select_and_scatter. */
#include "import/stablehlo/stablehlo.h"

typedef struct {
  int rank;
  tope_window along[TOPE_MAX_RANK];
  int64_t gaps[TOPE_MAX_RANK]; /* Between neighbours of the input. */
} sliding;

/* In the order of stablehlo.dynamic_reduce_window's operands. */
enum { SIZES, STRIDES, BASE_DILATIONS, DILATIONS, PADDING, LIST_COUNT };

/* The lists are the op's attributes, unless `operands` gives them. */
static bool read_sliding(const tope_site *s, const tope_value *operands, sliding *w) {
  static const char *const names[] = {"window_dimensions", "window_strides", "base_dilations",
                                      "window_dilations", "padding"};
  w->rank = s->in[0]->type.rank;
  const int64_t *lists[LIST_COUNT];
  for (int i = 0; i < LIST_COUNT; i++) {
    int count = i == PADDING ? 2 * w->rank : w->rank;
    tope_ints list = operands     ? tope_known_ints(s, operands[i], count)
                     : i == SIZES ? tope_ints_attr(s, names[i], count)
                                  : tope_hlo_list(s, names[i], count, i != PADDING);
    if (i != PADDING) tope_hlo_all_positive(s, names[i], list);
    lists[i] = list.at;
  }
  if (!tope_site_ok(s)) return false;
  for (int64_t i = 0; i < w->rank; i++) {
    w->along[i] = (tope_window){lists[SIZES][i], lists[STRIDES][i], lists[DILATIONS][i],
                                lists[PADDING][2 * i], lists[PADDING][2 * i + 1]};
    w->gaps[i] = lists[BASE_DILATIONS][i] - 1;
  }
  return true;
}

/* The axis along which each window is all that comes before its place, or all that comes after; -1
 * if the windows are of another kind. */
static int cumulative_axis(const sliding *w, const tope_type *input, bool *backwards) {
  int found = -1;
  for (int axis = 0; axis < w->rank; axis++) {
    const tope_window *a = &w->along[axis];
    if (a->stride != 1 || a->dilation != 1 || w->gaps[axis]) return -1;
    if (a->size == 1 && !a->low && !a->high) continue;
    *backwards = a->low == 0;
    if (found >= 0 || a->size != input->dims[axis] || tope_min(a->low, a->high) != 0 ||
        tope_max(a->low, a->high) != a->size - 1)
      return -1;
    found = axis;
  }
  return found;
}

static tope_nodes swap_halves(tope_builder *b, void *body, int which, tope_nodes arguments) {
  (void)which;
  tope_value *swapped = TOPE_NEW(b->arena, tope_value, arguments.count);
  for (int i = 0; i < arguments.count; i++)
    swapped[i] = arguments.at[(i + arguments.count / 2) % arguments.count];
  return tope_hlo_apply(b, body, swapped, arguments.count);
}

static tope_nodes accumulate(tope_builder *b, const tope_hlo_reduction *r, int axis,
                             bool backwards) {
  tope_type kept = tope_keep_axes(&r->inputs[0]->type, ~(1U << axis));
  uint32_t reversed = backwards ? 1U << axis : 0;
  tope_dtype *dtypes = TOPE_NEW(b->arena, tope_dtype, 2 * r->count);
  tope_nodes operands = {0};
  for (int i = 0; i < 2 * r->count; i++) {
    dtypes[i] = r->inputs[i % r->count]->type.dtype;
    TOPE_PUSH(b->arena, operands,
              i < r->count ? tope_broadcast(b, r->firsts[i], &kept, NULL)
                           : tope_reverse(b, r->inputs[i - r->count], reversed));
  }
  /* Going backwards, the new element stands on the left of what is gathered so far. */
  const tope_graph *body =
      backwards ? tope_scalar_region(b, dtypes, operands.count, swap_halves, (void *)r->body)
                : r->body;
  tope_nodes results = tope_scan(b, operands, axis, body);
  for (int i = 0; i < results.count; i++) results.at[i] = tope_reverse(b, results.at[i], reversed);
  return results;
}

static tope_nodes reduce_windows(const tope_site *s, int count, const tope_mlir_region *body,
                                 const tope_value *lists) {
  tope_hlo_reduction r;
  sliding w;
  if (!read_sliding(s, lists, &w) || !tope_hlo_read_reduction(s, count, body, &r))
    return (tope_nodes){0};
  bool backwards = false;
  int axis = cumulative_axis(&w, &r.inputs[0]->type, &backwards);
  /* A scan leaves the padding out. With another body, the specification asks for an identity. */
  tope_op combiner;
  if (axis >= 0 &&
      (!tope_region_is_combiner(r.body, &combiner) || tope_hlo_starts_at_identity(s, &r, combiner)))
    return accumulate(s->b, &r, axis, backwards);
  uint32_t inner = 0;
  for (int i = 0; i < count; i++) {
    tope_value spread = tope_pad(s->b, r.inputs[i], r.firsts[i], NULL, NULL, w.gaps);
    r.inputs[i] = tope_windows(s->b, spread, w.along, r.firsts[i], &inner);
  }
  return tope_hlo_reduce(s, &r, inner);
}

static tope_value reduce_window(const tope_site *s) {
  tope_require(s, s->count % 2 == 0, "expected a first value for each input, found %d operands",
               s->count);
  return tope_define_all(s, reduce_windows(s, s->count / 2, tope_only_region(s), NULL));
}

tope_nodes tope_hlo_dynamic_reduce_window(const tope_site *s, const tope_type *types) {
  (void)types;
  int values = s->count - LIST_COUNT;
  if (!tope_require(s, values > 0 && values % 2 == 0,
                    "expected inputs, their first values and %d lists, found %d operands",
                    LIST_COUNT, s->count))
    return (tope_nodes){0};
  return reduce_windows(s, values / 2, tope_hlo_called_body(s), s->in + values);
}

/* (best value, its place, next value, its place) -> the better pair. Padding has place -1. */
static tope_nodes keep_selected(tope_builder *b, void *select, int which, tope_nodes x) {
  (void)which;
  tope_nodes stays = tope_hlo_apply(b, select, (tope_value[]){x.at[0], x.at[2]}, 2), best = {0};
  if (stays.count != 1) {
    tope_build_fail(b, TOPE_INVALID, "expected the selecting body to return one i1");
    return best;
  }
  tope_value zero = tope_splat_like(b, x.at[1], 0);
  tope_value keeps =
      tope_binary(b, TOPE_OP_AND, stays.at[0], tope_binary(b, TOPE_OP_LE, zero, x.at[1]));
  keeps = tope_binary(b, TOPE_OP_OR, keeps, tope_binary(b, TOPE_OP_LT, x.at[3], zero));
  for (int i = 0; i < 2; i++)
    TOPE_PUSH(b->arena, best, tope_select(b, keeps, x.at[i], x.at[2 + i]));
  return best;
}

/* For each window, the row-major place in x of the element that it selects; -1 if it has none. */
static tope_value selected_places(const tope_site *s, const sliding *w) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  tope_type flat = {.dtype = TOPE_I64, .rank = 1, .dims = {tope_node_count(x)}};
  tope_value inputs[] = {x, tope_reshape(b, tope_iota(b, &flat, 0), &x->type)};
  tope_value firsts[] = {tope_splat(b, &(tope_type){.dtype = x->type.dtype}, (tope_scalar){0}),
                         tope_splat(b, &(tope_type){.dtype = TOPE_I64}, (tope_scalar){.i = -1})};
  uint32_t inner = 0;
  for (int i = 0; i < 2; i++) inputs[i] = tope_windows(b, inputs[i], w->along, firsts[i], &inner);
  const tope_graph *select = tope_import_scalar_region(s->im, s->op->regions.at[0]);
  tope_dtype dtypes[] = {x->type.dtype, TOPE_I64, x->type.dtype, TOPE_I64};
  tope_hlo_reduction r = {2, inputs, firsts,
                          tope_scalar_region(b, dtypes, 4, keep_selected, (void *)select)};
  tope_nodes best = tope_hlo_reduce(s, &r, inner);
  return best.count ? best.at[1] : NULL;
}

static tope_value select_and_scatter(const tope_site *s) {
  tope_builder *b = s->b;
  sliding w;
  if (!tope_require(s, s->op->regions.count == 2 && s->op->regions.at[1]->arguments.count == 2,
                    "expected a body that selects and one that adds, each on two elements") ||
      !read_sliding(s, NULL, &w))
    return NULL;
  const tope_mlir_region *body = s->op->regions.at[1];
  tope_value places = selected_places(s, &w), source = tope_hlo_body_operand(s, 1, body, 1);
  tope_value first = tope_hlo_body_operand(s, 2, body, 0);
  if (!places || !source || !first ||
      !tope_require(s, tope_same_shape(&places->type, &source->type) && !first->type.rank,
                    "expected a source of one element for each window, and one first value; "
                    "found %s and %s",
                    TOPE_TYPE_TEXT(&source->type), TOPE_TYPE_TEXT(&first->type)))
    return NULL;
  tope_type flat = {.rank = 1, .dims = {tope_node_count(s->in[0])}};
  tope_value start = tope_broadcast(b, first, &flat, NULL);
  tope_value found = tope_binary(b, TOPE_OP_LE, tope_splat_like(b, places, 0), places);
  tope_nodes sums = tope_scatter(b, (tope_nodes){&start, 1, 0}, &source, found, &places,
                                 tope_import_scalar_region(s->im, body), false);
  return sums.count ? tope_reshape(b, sums.at[0], &s->in[0]->type) : NULL;
}

const tope_rule tope_hlo_window_rules[] = {
    {"stablehlo.reduce_window", TOPE_ANY - 2, TOPE_ANY, reduce_window, 0},
    {"stablehlo.select_and_scatter", 3, 1, select_and_scatter, 0},
    {0},
};
