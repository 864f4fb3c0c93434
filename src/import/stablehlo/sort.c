/* Sorting, and the largest elements. Every sort is stable. */
#include "import/stablehlo/stablehlo.h"

/* The first `kept` elements along the axis of each input, in the order that `less` gives. */
static tope_nodes sort_inputs(const tope_site *s, const tope_value *inputs, int count, int axis,
                              int64_t kept, const tope_graph *less) {
  tope_nodes results = {0};
  if (!tope_hlo_same_shapes(s, inputs, count)) return results;
  tope_type shape = inputs[0]->type;
  if (!tope_require(s, kept >= 0 && kept <= shape.dims[axis],
                    "expected a k from 0 to %" PRId64 ", found %" PRId64, shape.dims[axis], kept))
    return results;
  shape.dims[axis] = kept;
  tope_value order =
      tope_sort_order(s->b, (tope_nodes){(tope_value *)inputs, count, 0}, axis, less);
  order = tope_slice(s->b, order, &shape, (int64_t[TOPE_MAX_RANK]){0}, NULL);
  for (int i = 0; i < count; i++)
    TOPE_PUSH(s->im->arena, results, tope_take_along(s->b, inputs[i], order, axis));
  return results;
}

static tope_value sort(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  int64_t axis = tope_int_attr_or(s, "dimension", -1);
  if (!tope_require(s, axis >= -type->rank && axis < type->rank,
                    "expected 'dimension' to name an axis of rank %d, found %" PRId64, type->rank,
                    axis))
    return NULL;
  if (axis < 0) axis += type->rank;
  return tope_define_all(s, sort_inputs(s, s->in, s->count, (int)axis, type->dims[axis],
                                        tope_import_scalar_region(s->im, tope_only_region(s))));
}

static tope_nodes comes_first(tope_builder *b, void *state, int which, tope_nodes keys) {
  (void)which;
  bool largest = *(const bool *)state;
  tope_nodes results = {0};
  TOPE_PUSH(b->arena, results, tope_binary(b, TOPE_OP_LT, keys.at[largest], keys.at[!largest]));
  return results;
}

/* The values and their i32 places, along the last axis. Floats are in their total order. */
static tope_nodes top_k(const tope_site *s, int64_t k, bool largest) {
  tope_builder *b = s->b;
  tope_value x = s->in[0], key = tope_is_float(x->type.dtype) ? tope_hlo_total_order(b, x) : x;
  const int last = x->type.rank - 1;
  tope_nodes results = {0};
  if (!key || !tope_require(s, last >= 0 && k >= 0 && k <= x->type.dims[last],
                            "expected a k within the last axis of %s, found %" PRId64,
                            TOPE_TYPE_TEXT(&x->type), k))
    return results;
  const tope_dtype dtypes[] = {key->type.dtype, key->type.dtype};
  const tope_graph *before = tope_scalar_region(b, dtypes, 2, comes_first, &largest);
  tope_value order =
      tope_slice_along(b, tope_sort_order(b, (tope_nodes){&key, 1, 0}, last, before), last, 0, k);
  TOPE_PUSH(b->arena, results, tope_take_along(b, x, order, last));
  TOPE_PUSH(b->arena, results, tope_convert(b, order, TOPE_I32));
  return results;
}

tope_value tope_hlo_top_k(const tope_site *s) {
  return tope_define_all(s, top_k(s, tope_int_attr(s, "k"), tope_int_attr_or(s, "largest", true)));
}

tope_nodes tope_hlo_dynamic_top_k(const tope_site *s, const tope_type *types) {
  (void)types;
  if (!tope_require(s, s->count == 2, "expected 2 operands, found %d", s->count))
    return (tope_nodes){0};
  return top_k(s, tope_known_ints(s, s->in[1], 1).at[0], true);
}

/* The operands are the inputs, their first values and perhaps k. The exact answer is a good
 * approximation; the results' size says how many candidates are wanted. */
tope_nodes tope_hlo_approximate_top_k(const tope_site *s, const tope_type *types) {
  int count = s->op->results.count;
  bool is_old = tope_optional_attr(s, "mhlo.backend_config");
  tope_site config = tope_hlo_fields(s, is_old ? "mhlo.backend_config" : "backend_config");
  if (!tope_require(s, count > 0 && s->count / 2 == count,
                    "expected an input and a first value for each of %d results, found %d "
                    "operands",
                    count, s->count))
    return (tope_nodes){0};
  int axis = tope_axis_attr(&config, "reduction_dim", s->in[0]->type.rank);
  int64_t kept = types[0].dims[axis];
  if (kept < 0) {
    kept = s->count % 2 ? tope_known_ints(s, s->in[s->count - 1], 1).at[0]
                        : tope_int_attr(&config, "top_k");
  }
  return sort_inputs(s, s->in, count, axis, kept,
                     tope_import_scalar_region(s->im, tope_hlo_called_body(s)));
}

const tope_rule tope_hlo_sort_rules[] = {
    {"mhlo.topk", 1, TOPE_ANY, tope_hlo_top_k, 0},
    {"stablehlo.sort", TOPE_ANY - 1, TOPE_ANY, sort, 0},
    {0},
};
