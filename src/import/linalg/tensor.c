/* The tensor dialect's ops on whole tensors, and IREE's that change only a tensor's type. */
#include "import/linalg/rules.h"

/* Its elements are unspecified, and zeros cost nothing unless they are read. */
static tope_value empty(const tope_site *s) {
  tope_type type;
  if (s->count && s->op->operands.at[s->count - 1]->type->kind == TOPE_MLIR_TENSOR)
    return s->in[s->count - 1]; /* The `copy` of alloc_tensor. */
  if (!tope_sized_result(s, 0, &type)) return NULL;
  return tope_splat(s->b, &type, tope_scalar_of(type.dtype, 0));
}

static tope_value unfoldable_constant(const tope_site *s) {
  return tope_unary(s->b, TOPE_OP_BARRIER, tope_constant_rule(s));
}

static tope_value reshape(const tope_site *s) {
  return tope_reshape_to_sizes(s->b, s->in[0], tope_known_ints(s, s->in[1], TOPE_ANY));
}

/* ends[g]: the axis after group g. The groups must hold all of `rank` axes, in order. */
static int read_groups(const tope_site *s, int rank, int ends[TOPE_MAX_RANK]) {
  const tope_mlir_attr *groups = tope_required_attr(s, "reassociation");
  bool fits = groups->items.count <= rank;
  int next = 0;
  for (int g = 0; g < groups->items.count && fits; ends[g++] = next) {
    const tope_mlir_attr *group = tope_mlir_item(groups, g);
    int64_t axis;
    for (int i = 0; i < group->items.count && fits; i++)
      fits = tope_mlir_integer(tope_mlir_item(group, i), &axis) && axis == next++ && axis < rank;
  }
  if (fits && (next == rank || !groups->items.count)) return groups->items.count;
  tope_build_fail(s->b, TOPE_INVALID, "expected groups that hold axes 0 to %d in order", rank - 1);
  return 0;
}

static tope_type merge_groups(const tope_type *fine, const int *ends, int count) {
  tope_type coarse = {fine->dtype, count, {0}};
  for (int g = 0, axis = 0; g < count; g++) {
    for (coarse.dims[g] = 1; axis < ends[g]; axis++) coarse.dims[g] *= fine->dims[axis];
  }
  return coarse;
}

static tope_value collapse(const tope_site *s) {
  int ends[TOPE_MAX_RANK], count = read_groups(s, s->in[0]->type.rank, ends);
  tope_type coarse = merge_groups(&s->in[0]->type, ends, count);
  return tope_reshape(s->b, s->in[0], &coarse);
}

/* Before the op had `output_shape`, a group held at most one `?`. */
static void infer_open_sizes(const tope_type *coarse, const int *ends, int count, tope_type *fine) {
  for (int g = 0, axis = 0; g < count && g < coarse->rank; g++) {
    int64_t rest = coarse->dims[g], *open = NULL;
    for (; axis < ends[g]; axis++) {
      if (fine->dims[axis] < 0) open = &fine->dims[axis];
      if (fine->dims[axis] > 0) rest /= fine->dims[axis];
    }
    if (open) *open = rest;
  }
}

static tope_value expand(const tope_site *s) {
  const tope_type *coarse = &s->in[0]->type;
  tope_type fine = s->type;
  int ends[TOPE_MAX_RANK], count = read_groups(s, fine.rank, ends), next = 1;
  if (tope_optional_attr(s, "static_output_shape")) {
    fine = tope_make_type(fine.dtype, fine.rank,
                          tope_mixed_sizes(s, "static_output_shape", fine.rank, &next).at);
  } else {
    infer_open_sizes(coarse, ends, count, &fine);
  }
  if (!tope_is_valid_shape(s->b, &fine)) return NULL;
  tope_type merged = merge_groups(&fine, ends, count);
  if (tope_same_shape(&merged, coarse)) return tope_reshape(s->b, s->in[0], &fine);
  return tope_build_fail(s->b, TOPE_INVALID, "the groups of axes do not turn %s into %s",
                         TOPE_TYPE_TEXT(coarse), TOPE_TYPE_TEXT(&fine));
}

static tope_value scalar_operand(const tope_site *s, int index, const tope_type *shape) {
  return tope_operand_has_rank(s, index, 0) ? tope_broadcast(s->b, s->in[index], shape, NULL)
                                            : NULL;
}

static tope_value splat(const tope_site *s) {
  tope_type type;
  return tope_sized_result(s, 1, &type) ? scalar_operand(s, 0, &type) : NULL;
}

static tope_value from_elements(const tope_site *s) {
  if (!s->count)
    return tope_reshape(
        s->b, tope_splat(s->b, &(tope_type){s->type.dtype, 1, {0}}, (tope_scalar){0}), &s->type);
  tope_value *parts = TOPE_NEW(s->im->arena, tope_value, s->count);
  for (int i = 0; i < s->count; i++)
    parts[i] = scalar_operand(s, i, &(tope_type){.rank = 1, .dims = {1}});
  return tope_reshape(s->b, tope_concat(s->b, parts, s->count, 0), &s->type);
}

static tope_value concat(const tope_site *s) {
  return tope_concat(s->b, s->in, s->count, tope_int_attr(s, "dim"));
}

/* The body gives each element from its coordinates. */
static tope_value fill_by_body(const tope_site *s, const tope_type *shape) {
  const tope_mlir_region *body = tope_only_region(s);
  if (!body || !tope_is_valid_shape(s->b, shape)) return NULL;
  if (s->im->space.rank)
    return tope_build_fail(s->b, TOPE_UNSUPPORTED, "this op cannot stand in a body like its own");
  tope_value coordinates[TOPE_MAX_RANK];
  s->im->space = tope_retype(shape, TOPE_I64);
  for (int i = 0; i < shape->rank; i++) coordinates[i] = tope_iota(s->b, &s->im->space, i);
  tope_nodes yielded = tope_import_region(s->im, body, coordinates, shape->rank);
  s->im->space = (tope_type){0};
  if (yielded.count == 1 && tope_same_shape(&yielded.at[0]->type, shape)) return yielded.at[0];
  return tope_build_fail(s->b, TOPE_INVALID, "expected the body to yield one element");
}

static tope_value generate(const tope_site *s) {
  tope_type type;
  return tope_sized_result(s, 0, &type) ? fill_by_body(s, &type) : NULL;
}

static tope_value pad(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  int next = 1;
  tope_ints low = tope_mixed_sizes(s, "static_low", x->type.rank, &next);
  tope_ints high = tope_mixed_sizes(s, "static_high", x->type.rank, &next);
  tope_type flags = tope_retype(&x->type, TOPE_BOOL), flag = {.dtype = TOPE_BOOL};
  tope_value inside = tope_splat(b, &flags, (tope_scalar){.u = 1});
  inside = tope_pad(b, inside, tope_splat(b, &flag, (tope_scalar){0}), low.at, high.at, NULL);
  tope_value border = inside ? fill_by_body(s, &inside->type) : NULL;
  if (!border) return NULL;
  if (!tope_varying_axes(border))
    return tope_pad(b, x, tope_restrict(b, border, 0), low.at, high.at, NULL);
  tope_value zero =
      tope_splat(b, &(tope_type){.dtype = x->type.dtype}, tope_scalar_of(x->type.dtype, 0));
  return tope_select(b, inside, tope_pad(b, x, zero, low.at, high.at, NULL), border);
}

static tope_value index_constant(const tope_site *s, int64_t value) {
  return tope_splat(s->b, &(tope_type){.dtype = TOPE_I64}, (tope_scalar){.i = value});
}

static tope_value dim(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  int64_t axis;
  if (!tope_known_index(s->im, s->in[1], &axis)) {
    tope_value sizes = tope_ints_constant(s->b, TOPE_I64, 1, (tope_ints){type->rank, type->dims});
    return tope_gather(s->b, sizes, &s->im->space, s->in + 1);
  }
  if (axis >= 0 && axis < type->rank) return index_constant(s, type->dims[axis]);
  return tope_build_fail(s->b, TOPE_INVALID, "expected an axis of %s, found %lld",
                         TOPE_TYPE_TEXT(type), (long long)axis);
}

static tope_value rank(const tope_site *s) { return index_constant(s, s->in[0]->type.rank); }

/* IREE's reshape and bitcast list the `?` sizes of their operand, and then those of their result.
 */
static bool resized_result(const tope_site *s, tope_type *type) {
  int next = s->count;
  for (int i = 0; i < s->type.rank; i++) next -= s->type.dims[i] < 0;
  return tope_sized_result(s, (int)tope_max(next, 1), type);
}

static tope_value flow_reshape(const tope_site *s) {
  tope_type type;
  return resized_result(s, &type) ? tope_reshape(s->b, s->in[0], &type) : NULL;
}

static tope_value flow_bitcast(const tope_site *s) {
  tope_value x = s->in[0];
  tope_type type;
  if (!resized_result(s, &type)) return NULL;
  int from = tope_dtype_bits(x->type.dtype), to = tope_dtype_bits(type.dtype);
  if (tope_node_count(x) * from != tope_type_count(&type) * to) {
    return tope_build_fail(s->b, TOPE_INVALID, "cannot read the bits of %s as %s",
                           TOPE_TYPE_TEXT(&x->type), TOPE_TYPE_TEXT(&type));
  }
  /* One row for each element of the wider type. */
  tope_type rows = {
      .rank = 2,
      .dims = {tope_min(tope_node_count(x), tope_type_count(&type)), tope_ceil_div(to, from)}};
  return tope_reshape(s->b, tope_regroup_bits(s->b, tope_reshape(s->b, x, &rows), type.dtype),
                      &type);
}

const tope_rule tope_tensor_rules[] = {
    {"bufferization.alloc_tensor", TOPE_ANY, 1, empty, 0},
    {"flow.tensor.bitcast", TOPE_ANY - 1, 1, flow_bitcast, 0},
    {"flow.tensor.constant", 0, 1, tope_constant_rule, 0},
    {"flow.tensor.dynamic_constant", 0, 1, unfoldable_constant, 0},
    {"flow.tensor.reshape", TOPE_ANY - 1, 1, flow_reshape, 0},
    {"flow.tensor.tie_shape", TOPE_ANY - 1, 1, tope_identity_rule, 0},
    {"linalg.init_tensor", TOPE_ANY, 1, empty, 0},
    {"linalg.pad_tensor", TOPE_ANY - 1, 1, pad, 0},
    {"linalg.tensor_collapse_shape", 1, 1, collapse, 0},
    {"linalg.tensor_expand_shape", 1, 1, expand, 0},
    {"tensor.cast", 1, 1, tope_identity_rule, 0},
    {"tensor.collapse_shape", 1, 1, collapse, 0},
    {"tensor.concat", TOPE_ANY - 1, 1, concat, 0},
    {"tensor.dim", 2, 1, dim, 0},
    {"tensor.empty", TOPE_ANY, 1, empty, 0},
    {"tensor.expand_shape", TOPE_ANY - 1, 1, expand, 0},
    {"tensor.from_elements", TOPE_ANY, 1, from_elements, 0},
    {"tensor.generate", TOPE_ANY, 1, generate, 0},
    {"tensor.pad", TOPE_ANY - 1, 1, pad, 0},
    {"tensor.rank", 1, 1, rank, 0},
    {"tensor.reshape", 2, 1, reshape, 0},
    {"tensor.splat", TOPE_ANY - 1, 1, splat, 0},
    {0},
};
