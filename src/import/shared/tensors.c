/* Small compositions on whole tensors that several dialects need. */
#include "import/shared/shared.h"

tope_value tope_reshape_to_sizes(tope_builder *b, tope_value x, tope_ints sizes) {
  int64_t *given = tope_copy(b->arena, sizes.at, (size_t)sizes.count * sizeof(int64_t));
  int open = 0;
  while (open < sizes.count && given[open] >= 0) open++;
  if (open < sizes.count) given[open] = 1;
  tope_type shape;
  if (!x || !tope_shape_of_sizes(b, x->type.dtype, (tope_ints){sizes.count, given}, &shape))
    return NULL;
  if (open < sizes.count)
    shape.dims[open] = tope_node_count(x) / tope_max(tope_type_count(&shape), 1);
  return tope_reshape(b, x, &shape);
}

static tope_value repeat_axis(tope_builder *b, tope_value x, int axis, const tope_type *tiled) {
  tope_type flat = {.rank = 3, .dims = {1, x->type.dims[axis], 1}}, shape = x->type;
  for (int i = 0; i < shape.rank; i++) {
    if (i != axis) flat.dims[i < axis ? 0 : 2] *= shape.dims[i];
  }
  shape.dims[axis] = tiled->dims[axis];
  tope_type copies = {
      .rank = 4,
      .dims = {flat.dims[0], shape.dims[axis] / flat.dims[1], flat.dims[1], flat.dims[2]}};
  x = tope_broadcast(b, tope_reshape(b, x, &flat), &copies, (int64_t[]){0, 2, 3});
  return tope_reshape(b, x, &shape);
}

/* Axes of size 1 are stretched last, so that consumers see a broadcast. */
tope_value tope_repeat_axes(tope_builder *b, tope_value x, tope_ints multiples) {
  tope_type tiled = x->type;
  for (int i = 0; i < tiled.rank; i++) {
    if (multiples.at[i] < 0 ||
        __builtin_mul_overflow(tiled.dims[i], multiples.at[i], &tiled.dims[i]))
      return tope_build_fail(b, TOPE_INVALID, "cannot repeat axis %d of %s %lld times", i,
                             TOPE_TYPE_TEXT(&x->type), (long long)multiples.at[i]);
  }
  if (!tope_is_valid_shape(b, &tiled)) return NULL;
  for (int i = 0; i < tiled.rank && x; i++) {
    if (x->type.dims[i] > 1 && multiples.at[i] != 1) x = repeat_axis(b, x, i, &tiled);
  }
  return tope_stretch(b, x, &tiled);
}

tope_value tope_combine_at(tope_builder *b, tope_op op, tope_value x, tope_value updates,
                           tope_value mask, const tope_value *indices) {
  if (!x || !updates) return NULL;
  const tope_graph *body = tope_binary_region(b, op, x->type.dtype);
  return tope_first(tope_scatter(b, (tope_nodes){&x, 1, 0}, &updates, mask, indices, body, false));
}

tope_value tope_overwrite(tope_builder *b, tope_value x, tope_value updates,
                          const tope_value *indices) {
  return tope_combine_at(b, TOPE_OP_BARRIER, x, updates, NULL, indices);
}

tope_value tope_look_up(tope_builder *b, tope_value table, tope_value index) {
  index = tope_convert(b, index, TOPE_I64);
  return index ? tope_gather(b, table, &index->type, &index) : NULL;
}

tope_value tope_transpose_matrices(tope_builder *b, tope_value x) {
  if (!x || x->type.rank < 2) return x;
  int64_t axes[TOPE_MAX_RANK], rank = x->type.rank;
  for (int i = 0; i < rank; i++) axes[i] = i < rank - 2 ? i : 2 * rank - 3 - i;
  return tope_transpose(b, x, axes);
}
