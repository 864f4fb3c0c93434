/* torch-mlir's tm_tensor dialect, and the ops of IREE's iree_linalg_ext that are the same. */
#include <math.h>

#include "import/linalg/rules.h"

static tope_value scan_from(tope_builder *b, tope_value first, tope_value x, int axis,
                            const tope_graph *body) {
  return tope_first(tope_scan(b, (tope_nodes){(tope_value[]){first, x}, 2, 0}, axis, body));
}

/* An inclusive scan starts from its first element, and an exclusive one from the accumulator. */
static tope_value scan(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0], last = s->in[2];
  int axis = tope_axis_attr(s, "dimension", x->type.rank);
  bool is_inclusive = tope_int_attr(s, "inclusive");
  const tope_graph *body = tope_import_scalar_region(s->im, tope_only_region(s));
  if (!body) return NULL;
  int64_t size = x->type.dims[axis];
  tope_type across = tope_keep_axes(&x->type, ~(1U << axis)), layer = x->type;
  layer.dims[axis] = 1;
  tope_value parts[2] = {
      size ? tope_reshape(b, is_inclusive ? tope_slice_along(b, x, axis, 0, 1) : last, &layer) : x};
  tope_value all = parts[0];
  tope_op combiner;
  if (size > 1 && is_inclusive && tope_region_is_combiner(body, &combiner)) {
    all = scan_from(b, tope_splat(b, &across, tope_combiner_identity(combiner, across.dtype)), x,
                    axis, body);
  } else if (size > 1) {
    parts[1] = scan_from(b, tope_reshape(b, parts[0], &across),
                         tope_slice_along(b, x, axis, is_inclusive, size - 1), axis, body);
    all = tope_concat(b, parts, 2, axis);
  }
  if (size > 1) last = tope_reshape(b, tope_slice_along(b, all, axis, size - 1, 1), &across);
  tope_define_results(s, (tope_value[]){all, last}, 2);
  return NULL;
}

typedef struct {
  tope_importer *im;
  const tope_mlir_region *region;
} body_of;

/* Imports the region in `b`; if `swaps`, with each pair of arguments in the other order. */
static tope_nodes run_swapped(tope_builder *b, const body_of *body, tope_nodes arguments,
                              bool swaps) {
  tope_importer *im = body->im;
  tope_builder *outer = im->b;
  tope_value *given = TOPE_NEW(im->arena, tope_value, arguments.count);
  for (int i = 0; i < arguments.count; i++) given[i] = arguments.at[i ^ swaps];
  im->b = b;
  tope_nodes results =
      tope_flatten(im, tope_import_region(im, body->region, given, arguments.count));
  im->b = outer;
  if (results.count != 1)
    tope_build_fail(b, TOPE_INVALID, "expected the body to yield one value, found %d",
                    results.count);
  return b->status == TOPE_OK ? results : (tope_nodes){0};
}

static tope_nodes make_update(tope_builder *b, void *body, int which, tope_nodes arguments) {
  (void)which;
  return run_swapped(b, body, arguments, true);
}

/* The body may also hold for equal elements, which a `less` must not. */
static tope_nodes make_less(tope_builder *b, void *body, int which, tope_nodes arguments) {
  (void)which;
  tope_nodes forward = run_swapped(b, body, arguments, false),
             backward = run_swapped(b, body, arguments, true);
  if (!forward.count || !backward.count) return (tope_nodes){0};
  forward.at[0] =
      tope_binary(b, TOPE_OP_AND, forward.at[0], tope_unary(b, TOPE_OP_NOT, backward.at[0]));
  return forward;
}

static tope_value sorted_order(const tope_site *s, tope_nodes keys, int axis) {
  body_of body = {s->im, tope_only_region(s)};
  if (s->b->status != TOPE_OK) return NULL;
  tope_dtype *dtypes = TOPE_NEW(s->im->arena, tope_dtype, 2 * keys.count);
  for (int i = 0; i < 2 * keys.count; i++) dtypes[i] = keys.at[i / 2]->type.dtype;
  return tope_sort_order(s->b, keys, axis,
                         tope_scalar_region(s->b, dtypes, 2 * keys.count, make_less, &body));
}

/* The outputs hold the keys, unless as many inputs come before them. */
static tope_value sort(const tope_site *s) {
  int axis = tope_axis_attr(s, "dimension", s->in[0]->type.rank);
  int count = s->count == 2 * s->op->results.count ? s->count / 2 : s->count;
  tope_value order = sorted_order(s, (tope_nodes){(tope_value *)s->in, count, 0}, axis);
  tope_value *sorted = TOPE_NEW(s->im->arena, tope_value, count);
  for (int i = 0; i < count; i++) sorted[i] = tope_take_along(s->b, s->in[i], order, axis);
  tope_define_results(s, sorted, count);
  return NULL;
}

/* The outputs' first values compete too, and lose ties. */
static tope_value top_k(const tope_site *s) {
  tope_builder *b = s->b;
  const tope_value *outputs = s->in + s->count - 2;
  int axis = tope_axis_attr(s, "dimension", s->in[0]->type.rank);
  tope_type places = tope_retype(&s->in[0]->type, outputs[1]->type.dtype);
  tope_value best[2] = {s->in[0], s->count == 4 ? s->in[1] : tope_iota(b, &places, axis)};
  for (int i = 0; i < 2; i++)
    best[i] = tope_concat(b, (tope_value[]){best[i], outputs[i]}, 2, axis);
  tope_value order = tope_slice_along(b, sorted_order(s, (tope_nodes){best, 1, 0}, axis), axis, 0,
                                      outputs[0]->type.dims[axis]);
  for (int i = 0; i < 2; i++) best[i] = tope_take_along(b, best[i], order, axis);
  tope_define_results(s, best, 2);
  return NULL;
}

/* Each row of the updates covers the last axes of the original, from the listed coordinates on. */
static tope_value scatter(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value updates = s->in[0], list = s->in[1], original = s->in[2], indices[TOPE_MAX_RANK] = {0};
  body_of body = {s->im, tope_only_region(s)};
  if (!tope_operand_has_rank(s, 1, 2)) return NULL;
  int rank = original->type.rank, first = rank + 1 - updates->type.rank;
  if (first < 0 || first > rank || list->type.dims[1] > rank ||
      list->type.dims[0] != updates->type.dims[0]) {
    return tope_build_fail(b, TOPE_INVALID, "cannot scatter %s at %s into %s",
                           TOPE_TYPE_TEXT(&updates->type), TOPE_TYPE_TEXT(&list->type),
                           TOPE_TYPE_TEXT(&original->type));
  }
  int depth = (int)list->type.dims[1];
  const int64_t *axes =
      tope_optional_attr(s, "dimension_map") ? tope_ints_attr(s, "dimension_map", depth).at : NULL;
  tope_type space = tope_retype(&updates->type, TOPE_I64);
  for (int axis = first; axis < rank; axis++)
    indices[axis] = tope_iota(b, &space, 1 + axis - first);
  for (int i = 0; i < depth; i++) {
    int64_t axis = axes ? axes[i] : i;
    if (axis < 0 || axis >= rank)
      return tope_build_fail(b, TOPE_INVALID, "expected an axis below %d, found %lld", rank,
                             (long long)axis);
    tope_value start = tope_expand(b, tope_coordinate(b, list, i), &space, 1);
    indices[axis] = indices[axis] ? tope_binary(b, TOPE_OP_ADD, indices[axis], start) : start;
  }
  for (int axis = 0; axis < rank; axis++) {
    tope_value index = indices[axis];
    if (!index) return tope_build_fail(b, TOPE_INVALID, "expected an index for axis %d", axis);
    tope_value inside = tope_binary(b, TOPE_OP_EQ, index,
                                    tope_clamp_index(b, index, original->type.dims[axis] - 1));
    if (axes ? tope_ints_contain((tope_ints){depth, axes}, axis) : axis < depth)
      tope_assert(b, inside, "an index is out of range", false);
  }
  tope_dtype dtypes[] = {original->type.dtype, updates->type.dtype};
  const tope_graph *update = tope_scalar_region(b, dtypes, 2, make_update, &body);
  return tope_first(
      tope_scatter(b, (tope_nodes){&original, 1, 0}, &updates, NULL, indices, update, false));
}

static tope_value as_batch_of_matrices(tope_builder *b, tope_value x) {
  if (!x) return NULL;
  const int64_t *last = x->type.dims + x->type.rank - 2;
  tope_type shape = {.rank = 3, .dims = {1, last[0], last[1]}};
  for (const int64_t *size = x->type.dims; size < last; size++) shape.dims[0] *= *size;
  return tope_convert(b, tope_reshape(b, x, &shape),
                      x->type.dtype == TOPE_F64 ? TOPE_F64 : TOPE_F32);
}

/* A boolean mask says which keys count; any other is added to the scores. */
static tope_value attention_bias(const tope_site *s) {
  tope_builder *b = s->b;
  tope_type scores = s->in[0]->type;
  scores.dims[scores.rank - 1] = s->in[1]->type.dims[scores.rank - 2];
  tope_value mask = tope_stretch(b, s->in[3], &scores);
  if (mask && mask->type.dtype == TOPE_BOOL) {
    mask = tope_select(b, mask, tope_splat(b, &scores, (tope_scalar){.f = 0}),
                       tope_splat(b, &scores, (tope_scalar){.f = -INFINITY}));
  }
  return as_batch_of_matrices(b, mask ? tope_convert(b, mask, scores.dtype) : NULL);
}

/* Changes nothing where the mask is the causal one already. */
static tope_value hide_later_keys(tope_builder *b, tope_value bias) {
  if (!bias) return NULL;
  const tope_type places = tope_retype(&bias->type, TOPE_I64);
  tope_value is_seen =
      tope_binary(b, TOPE_OP_LE, tope_iota(b, &places, 2), tope_iota(b, &places, 1));
  return tope_select(b, is_seen, bias, tope_splat_like(b, bias, -INFINITY));
}

static tope_value attention(const tope_site *s) {
  tope_builder *b = s->b;
  int rank = (int)tope_max(s->in[0]->type.rank, 2);
  tope_value x[4];
  for (int i = 0; i < 3; i++)
    x[i] = tope_operand_has_rank(s, i, rank) ? as_batch_of_matrices(b, s->in[i]) : NULL;
  x[1] = tope_transpose(b, x[1], (int64_t[]){0, 2, 1});
  if (!x[0] || !x[1] || !x[2]) return NULL;
  bool is_masked = s->count > 4, is_causal = tope_flag_attr(s, "is_causal");
  if (is_causal && !is_masked)
    return tope_build_fail(b, TOPE_UNSUPPORTED, "'is_causal' is unsupported without a mask");
  if (is_masked) x[3] = attention_bias(s);
  if (is_causal) x[3] = hide_later_keys(b, x[3]);
  tope_attrs attrs = {.scale = 1 / sqrt((double)x[0]->type.dims[2]), .number = is_masked};
  if (tope_optional_attr(s, "scale")) attrs.scale = tope_real_attr(s, "scale");
  tope_type type = x[0]->type;
  type.dims[2] = x[2]->type.dims[2];
  const tope_type *output = &s->in[s->count - 1]->type;
  tope_value result = tope_emit(b, TOPE_OP_ATTENTION, &type, x, 3 + is_masked, &attrs);
  return tope_convert(b, tope_reshape(b, result, output), output->dtype);
}

const tope_rule tope_tm_tensor_rules[] = {
    {"iree_linalg_ext.scan", 3, TOPE_ANY, scan, 0},
    {"iree_linalg_ext.sort", TOPE_ANY - 1, TOPE_ANY, sort, 0},
    {"iree_linalg_ext.topk", TOPE_ANY - 3, TOPE_ANY, top_k, 0},
    {"tm_tensor.attention", TOPE_ANY - 4, 1, attention, 0},
    {"tm_tensor.scan", 3, TOPE_ANY, scan, 0},
    {"tm_tensor.scatter", 3, 1, scatter, 0},
    {"tm_tensor.sort", TOPE_ANY - 1, TOPE_ANY, sort, 0},
    {"tm_tensor.topk", TOPE_ANY - 3, TOPE_ANY, top_k, 0},
    {0},
};
