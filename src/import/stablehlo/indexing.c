/* Gather and scatter. Both pair each point of a space (the result, or the updates) with a place in
 * the operand. Some axes of the space run through a window; the others, the batch, choose a vector
 * of indices that says where the window starts. */
#include "import/stablehlo/stablehlo.h"

/* The two ops have their own names for the same things. */
typedef struct {
  const char *attribute, *window, *collapsed, *operand_batching, *index_batching, *index_map;
} vocabulary;

static const vocabulary gather_words = {"dimension_numbers",           "offset_dims",
                                        "collapsed_slice_dims",        "operand_batching_dims",
                                        "start_indices_batching_dims", "start_index_map"};
static const vocabulary scatter_words = {
    "scatter_dimension_numbers",     "update_window_dims",
    "inserted_window_dims",          "input_batching_dims",
    "scatter_indices_batching_dims", "scatter_dims_to_operand_dims"};

enum { NONE = -1 };

typedef struct {
  tope_value indices;
  int vector_axis; /* Of the indices; their rank if the vectors are single numbers. */
  tope_type batch; /* The indices' shape without that axis. */
  uint32_t batch_axes;
  tope_type space; /* Of i64. The sizes along the window are for the caller to fill in. */
  struct {
    int follows; /* The axis of the space that it moves with, or NONE. */
    bool in_window;
    int start; /* Its place in a vector of indices, or NONE. */
  } axes[TOPE_MAX_RANK];
} layout;

static uint32_t sorted_axes(const tope_site *s, const char *name, int rank, uint32_t taken) {
  tope_ints axes = tope_hlo_list(s, name, TOPE_ANY, 0);
  for (int i = 1; i < axes.count; i++) {
    tope_require(s, axes.at[i - 1] <= axes.at[i],
                 "expected '%s' in rising order, found %" PRId64 " after %" PRId64, name,
                 axes.at[i], axes.at[i - 1]);
  }
  return tope_hlo_axes(s, name, axes, rank, taken);
}

static bool read_batch(const tope_site *fields, const vocabulary *words, layout *l) {
  const tope_type *indices = &l->indices->type;
  int64_t axis = tope_int_attr_or(fields, "index_vector_dim", 0);
  tope_require(fields, tope_dtype_kind(indices->dtype) & TOPE_KIND_INTEGER,
               "expected integers as indices, found %s", TOPE_TYPE_TEXT(indices));
  if (!tope_require(fields, axis >= 0 && axis <= indices->rank,
                    "expected an 'index_vector_dim' from 0 to %d, found %" PRId64, indices->rank,
                    axis))
    return false;
  l->vector_axis = (int)axis;
  l->batch = tope_keep_axes(indices, ~(1U << axis));
  int rank = l->batch.rank + tope_hlo_list(fields, words->window, TOPE_ANY, 0).count;
  if (!tope_require(fields, rank <= TOPE_MAX_RANK, "rank %d is past the limit of %d", rank,
                    TOPE_MAX_RANK))
    return false;
  l->space = (tope_type){.dtype = TOPE_I64, .rank = rank};
  l->batch_axes = tope_all_axes(&l->space) & ~sorted_axes(fields, words->window, rank, 0);
  for (int i = 0, next = 0; i < rank; i++) {
    if (l->batch_axes >> i & 1) l->space.dims[i] = l->batch.dims[next++];
  }
  return tope_site_ok(fields);
}

/* Ties each batching axis of the operand to its partner among the indices. */
static void pair_batching_axes(const tope_site *fields, const vocabulary *words,
                               const tope_type *operand, layout *l) {
  tope_ints own = tope_hlo_list(fields, words->operand_batching, TOPE_ANY, 0);
  tope_ints partners = tope_hlo_list(fields, words->index_batching, TOPE_ANY, 0);
  tope_hlo_axes(fields, words->index_batching, partners, l->indices->type.rank,
                1U << l->vector_axis);
  tope_require(fields, own.count == partners.count, "expected %d entries in '%s', found %d",
               own.count, words->index_batching, partners.count);
  int64_t storage[TOPE_MAX_RANK];
  tope_ints batch_axes = tope_axes_of_set(l->batch_axes, storage);
  for (int i = 0; i < own.count && tope_site_ok(fields); i++) {
    int follows = (int)batch_axes.at[partners.at[i] - (partners.at[i] > l->vector_axis)];
    l->axes[own.at[i]].follows = follows;
    tope_require(fields, operand->dims[own.at[i]] == l->space.dims[follows],
                 "the sizes of batching axes differ: %" PRId64 " and %" PRId64,
                 operand->dims[own.at[i]], l->space.dims[follows]);
  }
}

static bool read_layout(const tope_site *s, const vocabulary *words, tope_value indices,
                        layout *l) {
  const tope_type *operand = &s->in[0]->type;
  tope_site fields = tope_hlo_fields(s, words->attribute);
  *l = (layout){.indices = indices};
  if (!read_batch(&fields, words, l)) return false;
  uint32_t batching = sorted_axes(&fields, words->operand_batching, operand->rank, 0);
  uint32_t outside = batching | sorted_axes(&fields, words->collapsed, operand->rank, batching);
  int64_t storage[TOPE_MAX_RANK];
  tope_ints window = tope_axes_of_set(tope_all_axes(&l->space) & ~l->batch_axes, storage);
  tope_require(s, window.count + __builtin_popcount(outside) == operand->rank,
               "expected '%s', '%s' and '%s' to account for the %d axes of %s, found %d",
               words->window, words->collapsed, words->operand_batching, operand->rank,
               TOPE_TYPE_TEXT(operand), window.count + __builtin_popcount(outside));
  tope_ints map = tope_hlo_list(&fields, words->index_map, TOPE_ANY, 0);
  tope_hlo_axes(s, words->index_map, map, operand->rank, batching);
  int64_t length = l->vector_axis < indices->type.rank ? indices->type.dims[l->vector_axis] : 1;
  if (!tope_require(s, map.count == length, "expected %" PRId64 " entries in '%s', found %d",
                    length, words->index_map, map.count))
    return false;
  for (int axis = 0, next = 0; axis < operand->rank; axis++) {
    l->axes[axis].in_window = !(outside >> axis & 1);
    l->axes[axis].follows = l->axes[axis].in_window ? (int)window.at[next++] : NONE;
    l->axes[axis].start = NONE;
  }
  for (int i = 0; i < map.count; i++) l->axes[map.at[i]].start = i;
  pair_batching_axes(&fields, words, operand, l);
  return tope_site_ok(s);
}

/* Where the windows start along one axis of the operand, in the shape of the batch. */
static tope_value starts_along(tope_builder *b, const layout *l, int axis) {
  if (l->vector_axis == l->indices->type.rank) return l->indices;
  tope_type column = l->indices->type;
  int64_t first[TOPE_MAX_RANK] = {0};
  column.dims[l->vector_axis] = 1;
  first[l->vector_axis] = l->axes[axis].start;
  return tope_reshape(b, tope_slice(b, l->indices, &column, first, NULL), &l->batch);
}

/* The place along one axis of the operand, for each point of the space. `starts` may be NULL. */
static tope_value places_along(tope_builder *b, const layout *l, int axis, tope_value starts) {
  int follows = l->axes[axis].follows;
  bool moves = follows != NONE && l->space.dims[follows] != 1;
  tope_value offsets = moves ? tope_iota(b, &l->space, follows) : NULL;
  if (!starts) return moves ? offsets : tope_splat(b, &l->space, (tope_scalar){0});
  starts = tope_expand(b, starts, &l->space, l->batch_axes);
  return moves ? tope_binary(b, TOPE_OP_ADD, offsets, starts) : starts;
}

static bool keeps_quantization(const tope_site *s) {
  const tope_mlir_type *from = s->op->operands.at[0]->type, *to = s->op->results.at[0]->type;
  return tope_require(
      s, !(from->quantization || to->quantization) || tope_equal(from->element, to->element),
      "expected the result to be quantised like %s, found %s", from->text, to->text);
}

static tope_value gather(const tope_site *s) {
  tope_builder *b = s->b;
  const tope_type *operand = &s->in[0]->type;
  tope_ints sizes = s->count == 3 ? tope_known_ints(s, s->in[2], operand->rank)
                                  : tope_ints_attr(s, "slice_sizes", operand->rank);
  layout l;
  if (!keeps_quantization(s) || !read_layout(s, &gather_words, s->in[1], &l)) return NULL;
  for (int axis = 0; axis < operand->rank; axis++) {
    int64_t most = l.axes[axis].in_window ? operand->dims[axis] : tope_min(operand->dims[axis], 1);
    tope_require(s, sizes.at[axis] >= 0 && sizes.at[axis] <= most,
                 "expected a slice of 0 to %" PRId64 " along axis %d of %s, found %" PRId64, most,
                 axis, TOPE_TYPE_TEXT(operand), sizes.at[axis]);
    if (l.axes[axis].in_window) l.space.dims[l.axes[axis].follows] = sizes.at[axis];
  }
  if (!tope_site_ok(s)) return NULL;
  tope_type result = tope_retype(&l.space, operand->dtype);
  /* XLA gives zeros where there is nothing to read. */
  if (!tope_type_count(operand)) return tope_splat(b, &result, (tope_scalar){0});
  tope_value places[TOPE_MAX_RANK];
  for (int axis = 0; axis < operand->rank; axis++) {
    int64_t room = operand->dims[axis] - sizes.at[axis];
    bool shifts = l.axes[axis].start != NONE && room > 0;
    places[axis] = places_along(
        b, &l, axis, shifts ? tope_clamp_index(b, starts_along(b, &l, axis), room) : NULL);
  }
  return tope_gather(b, s->in[0], &result, places);
}

static bool fit_updates(const tope_site *s, const tope_type *updates, layout *l) {
  const tope_type *operand = &s->in[0]->type;
  for (int axis = 0; axis < operand->rank && updates->rank == l->space.rank; axis++) {
    int follows = l->axes[axis].follows;
    if (l->axes[axis].in_window)
      l->space.dims[follows] = tope_min(updates->dims[follows], operand->dims[axis]);
  }
  return tope_require(s, tope_same_shape(updates, &l->space),
                      "expected updates that fit the indices %s and the operand %s, found %s",
                      TOPE_TYPE_TEXT(&l->indices->type), TOPE_TYPE_TEXT(operand),
                      TOPE_TYPE_TEXT(updates));
}

/* Finds the places of the updates, and returns which are inside the operand; NULL if all are. */
static tope_value place_updates(tope_builder *b, const layout *l, const tope_type *operand,
                                tope_value *places) {
  tope_value mask = NULL;
  for (int axis = 0; axis < operand->rank; axis++) {
    tope_value starts = l->axes[axis].start == NONE ? NULL : starts_along(b, l, axis);
    uint64_t size = (uint64_t)operand->dims[axis];
    if (starts && starts->type.dtype == TOPE_U64)
      starts = tope_with_bits(b, TOPE_OP_MIN, starts, size);
    places[axis] = places_along(b, l, axis, tope_convert(b, starts, TOPE_I64));
    if (!starts) continue;
    /* As unsigned, a negative place is past the end too. */
    tope_value inside =
        tope_with_bits(b, TOPE_OP_LT, tope_bitcast(b, places[axis], TOPE_U64), size);
    mask = mask ? tope_binary(b, TOPE_OP_AND, mask, inside) : inside;
  }
  return mask;
}

static tope_value scatter(const tope_site *s) {
  int count = s->count / 2;
  const tope_mlir_region *body = tope_only_region(s);
  layout l;
  if (!body ||
      !tope_require(s, s->count % 2 && body->arguments.count == 2 * count,
                    "expected inputs, indices and as many updates, and a body that takes an "
                    "element of each; found %d operands and %d arguments",
                    s->count, body->arguments.count) ||
      !tope_hlo_same_shapes(s, s->in, count) ||
      !tope_hlo_same_shapes(s, s->in + count + 1, count) ||
      !read_layout(s, &scatter_words, s->in[count], &l) ||
      !fit_updates(s, &s->in[count + 1]->type, &l))
    return NULL;
  tope_value *values = TOPE_NEW(s->im->arena, tope_value, 2 * count), places[TOPE_MAX_RANK];
  for (int i = 0; i < 2 * count; i++)
    values[i] = tope_hlo_body_operand(s, i < count ? i : i + 1, body, i);
  tope_value mask = place_updates(s->b, &l, &s->in[0]->type, places);
  bool unique = tope_flag_attr(s, "unique_indices");
  return tope_define_all(s, tope_scatter(s->b, (tope_nodes){values, count, 0}, values + count, mask,
                                         places, tope_import_scalar_region(s->im, body), unique));
}

/* The indices replace one axis of the operand. Their first `batch_dims` axes are the operand's. */
static tope_value torch_index_select(const tope_site *s) {
  tope_builder *b = s->b;
  const tope_type *operand = &s->in[0]->type, *indices = &s->in[1]->type;
  int64_t axis = tope_int_attr(s, "dim"), shared = tope_int_attr(s, "batch_dims");
  if (axis < 0) axis += operand->rank;
  if (shared < 0) shared += indices->rank;
  bool fits = shared >= 0 && shared <= indices->rank && shared <= axis && axis < operand->rank &&
              operand->rank - 1 + indices->rank - shared <= TOPE_MAX_RANK;
  if (!keeps_quantization(s) ||
      !tope_require(s, fits,
                    "expected 'batch_dims' <= 'dim' within %s and %s, found %" PRId64
                    " and %" PRId64,
                    TOPE_TYPE_TEXT(operand), TOPE_TYPE_TEXT(indices), shared, axis))
    return NULL;
  tope_type space = tope_make_type(TOPE_I64, (int)axis, operand->dims);
  int64_t index_axes[TOPE_MAX_RANK];
  for (int i = 0; i < indices->rank; i++) {
    index_axes[i] = i < shared ? i : space.rank;
    if (i >= shared) space.dims[space.rank++] = indices->dims[i];
  }
  for (int64_t i = axis + 1; i < operand->rank; i++) space.dims[space.rank++] = operand->dims[i];
  tope_value places[TOPE_MAX_RANK];
  for (int i = 0; i < operand->rank; i++) {
    places[i] = i == axis ? tope_broadcast(b, tope_clamp_index(b, s->in[1], operand->dims[i] - 1),
                                           &space, index_axes)
                          : tope_iota(b, &space, i < axis ? i : i + space.rank - operand->rank);
  }
  return tope_gather(b, s->in[0], &space, places);
}

const tope_rule tope_hlo_indexing_rules[] = {
    {"stablehlo.dynamic_gather", 3, 1, gather, 0},
    {"stablehlo.gather", 2, 1, gather, 0},
    {"stablehlo.scatter", TOPE_ANY - 3, TOPE_ANY, scatter, 0},
    {"stablehlo.torch_index_select", 2, 1, torch_index_select, 0},
    {0},
};
