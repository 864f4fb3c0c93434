/* Ops that rearrange elements. Most have a dynamic twin, which takes as operands what the static
 * one has as attributes, and shares its rule. */
#include "import/stablehlo/stablehlo.h"

enum { STATIC, DYNAMIC };

static bool result_shape(const tope_site *s, tope_type *shape) {
  *shape = s->type;
  return s->code == DYNAMIC ? tope_hlo_known_shape(s, s->in[s->count - 1], shape)
                            : tope_hlo_static_result(s, 0, shape);
}

/* One integer for each axis of the first operand. */
static const int64_t *per_axis(const tope_site *s, const char *name, int operand) {
  int rank = s->in[0]->type.rank;
  return s->code == DYNAMIC ? tope_known_ints(s, s->in[operand], rank).at
                            : tope_ints_attr(s, name, rank).at;
}

static tope_value reshape(const tope_site *s) {
  tope_type shape;
  return result_shape(s, &shape) ? tope_reshape(s->b, s->in[0], &shape) : NULL;
}

static tope_value broadcast_in_dim(const tope_site *s) {
  tope_type shape;
  tope_ints axes = tope_ints_attr(s, "broadcast_dimensions", s->in[0]->type.rank);
  return result_shape(s, &shape) ? tope_broadcast(s->b, s->in[0], &shape, axes.at) : NULL;
}

/* The new axes come first. */
static tope_value broadcast(const tope_site *s) {
  const tope_type *from = &s->in[0]->type;
  tope_ints sizes = tope_ints_attr(s, "broadcast_sizes", TOPE_ANY);
  if (!tope_require(s, sizes.count + from->rank <= TOPE_MAX_RANK, "rank %d is past the limit of %d",
                    sizes.count + from->rank, TOPE_MAX_RANK))
    return NULL;
  tope_type shape = tope_make_type(from->dtype, sizes.count, sizes.at);
  for (int i = 0; i < from->rank; i++) shape.dims[shape.rank++] = from->dims[i];
  return tope_stretch(s->b, s->in[0], &shape);
}

static tope_value transpose(const tope_site *s) {
  return tope_transpose(s->b, s->in[0], tope_ints_attr(s, "permutation", s->in[0]->type.rank).at);
}

static tope_value reverse(const tope_site *s) {
  tope_ints axes = tope_ints_attr(s, "dimensions", TOPE_ANY);
  return tope_reverse(s->b, s->in[0], tope_hlo_axes(s, "dimensions", axes, s->in[0]->type.rank, 0));
}

static tope_value slice(const tope_site *s) {
  const int64_t *starts = per_axis(s, "start_indices", 1),
                *limits = per_axis(s, "limit_indices", 2);
  const int64_t *strides = per_axis(s, "strides", 3);
  tope_type shape = s->in[0]->type;
  for (int i = 0; i < shape.rank; i++) {
    bool fits =
        0 <= starts[i] && starts[i] <= limits[i] && limits[i] <= shape.dims[i] && strides[i] > 0;
    if (!tope_require(s, fits,
                      "expected a range within the %" PRId64 " places of axis %d, with a "
                      "positive step; found %" PRId64 ":%" PRId64 ":%" PRId64,
                      shape.dims[i], i, starts[i], limits[i], strides[i]))
      return NULL;
    shape.dims[i] = limits[i] > starts[i] ? (limits[i] - starts[i] - 1) / strides[i] + 1 : 0;
  }
  return tope_slice(s->b, s->in[0], &shape, starts, strides);
}

/* JAX gives the limits as starts + sizes, where only the sizes need be known. */
static tope_value sizes_between(tope_value starts, tope_value limits) {
  if (limits->op != TOPE_OP_ADD) return NULL;
  if (limits->operands[0] == starts) return limits->operands[1];
  return limits->operands[1] == starts ? limits->operands[0] : NULL;
}

static tope_value real_dynamic_slice(const tope_site *s) {
  if (tope_known_data(s->im, s->in[1])) return slice(s);
  tope_builder *b = s->b;
  tope_type shape = s->type;
  tope_value sizes = sizes_between(s->in[1], s->in[2]), starts[TOPE_MAX_RANK];
  if (sizes) {
    tope_hlo_known_shape(s, sizes, &shape);
  } else if (!tope_is_static_type(s->op->results.at[0]->type)) {
    return slice(s); /* Which says that the sizes depend on the data. */
  }
  const int64_t *strides = per_axis(s, "strides", 3);
  int rank = s->in[0]->type.rank;
  tope_require(s, tope_node_count(s->in[1]) == rank, "expected %d starts, found %s", rank,
               TOPE_TYPE_TEXT(&s->in[1]->type));
  for (int i = 0; i < rank; i++) {
    if (strides[i] != 1)
      return tope_build_fail(b, TOPE_UNSUPPORTED, "a start that depends on the data needs step 1");
    tope_value start =
        tope_slice(b, s->in[1], &(tope_type){.rank = 1, .dims = {1}}, (int64_t[]){i}, NULL);
    starts[i] = tope_reshape(b, start, &(tope_type){0});
  }
  return tope_site_ok(s) ? tope_dynamic_slice(b, s->in[0], &shape, starts) : NULL;
}

static bool has_starts(const tope_site *s, int first) {
  int rank = s->in[0]->type.rank;
  tope_require(s, s->count - first == rank, "expected %d start indices, found %d", rank,
               s->count - first);
  for (int i = first; i < s->count; i++) {
    tope_require(s, s->in[i]->type.dtype == s->in[first]->type.dtype,
                 "expected start indices of one type, found %s and %s",
                 tope_dtype_name(s->in[first]->type.dtype), tope_dtype_name(s->in[i]->type.dtype));
  }
  return tope_site_ok(s);
}

static tope_value dynamic_slice(const tope_site *s) {
  const tope_type *from = &s->in[0]->type;
  tope_type shape = tope_make_type(from->dtype, from->rank, per_axis(s, "slice_sizes", 0));
  if (!has_starts(s, 1) || !tope_is_valid_shape(s->b, &shape)) return NULL;
  return tope_dynamic_slice(s->b, s->in[0], &shape, s->in + 1);
}

static tope_value dynamic_update_slice(const tope_site *s) {
  tope_require(s, s->in[0]->type.dtype == s->in[1]->type.dtype,
               "expected an update of %s, found %s", tope_dtype_name(s->in[0]->type.dtype),
               TOPE_TYPE_TEXT(&s->in[1]->type));
  return has_starts(s, 2) ? tope_dynamic_update(s->b, s->in[0], s->in[1], s->in + 2) : NULL;
}

static tope_value concatenate(const tope_site *s) {
  return tope_concat(s->b, s->in, s->count, tope_int_attr(s, "dimension"));
}

static tope_value pad(const tope_site *s) {
  const int64_t *low = per_axis(s, "edge_padding_low", 2);
  const int64_t *high = per_axis(s, "edge_padding_high", 3);
  return tope_pad(s->b, s->in[0], s->in[1], low, high, per_axis(s, "interior_padding", 4));
}

static tope_value set_dimension_size(const tope_site *s) {
  tope_type shape = s->in[0]->type;
  int axis = tope_axis_attr(s, "dimension", shape.rank);
  shape.dims[axis] = tope_known_ints(s, s->in[1], 1).at[0];
  return tope_slice(s->b, s->in[0], &shape, (int64_t[TOPE_MAX_RANK]){0}, NULL);
}

const tope_rule tope_hlo_movement_rules[] = {
    {"mhlo.copy", 1, 1, tope_identity_rule, STATIC},
    {"stablehlo.broadcast", 1, 1, broadcast, STATIC},
    {"stablehlo.broadcast_in_dim", 1, 1, broadcast_in_dim, STATIC},
    {"stablehlo.concatenate", TOPE_ANY - 1, 1, concatenate, STATIC},
    {"stablehlo.dynamic_broadcast_in_dim", 2, 1, broadcast_in_dim, DYNAMIC},
    {"stablehlo.dynamic_pad", 5, 1, pad, DYNAMIC},
    {"stablehlo.dynamic_reshape", 2, 1, reshape, DYNAMIC},
    {"stablehlo.dynamic_slice", TOPE_ANY - 1, 1, dynamic_slice, STATIC},
    {"stablehlo.dynamic_update_slice", TOPE_ANY - 2, 1, dynamic_update_slice, STATIC},
    {"stablehlo.pad", 2, 1, pad, STATIC},
    {"stablehlo.real_dynamic_slice", 4, 1, real_dynamic_slice, DYNAMIC},
    {"stablehlo.reshape", 1, 1, reshape, STATIC},
    {"stablehlo.reverse", 1, 1, reverse, STATIC},
    {"stablehlo.set_dimension_size", 2, 1, set_dimension_size, STATIC},
    {"stablehlo.slice", 1, 1, slice, STATIC},
    {"stablehlo.transpose", 1, 1, transpose, STATIC},
    {0},
};
