/* Random ops that only move elements. */
#include "graphs/generator.h"

static void shuffle(generator *g, int64_t *axes, int count) {
  for (int i = 0; i < count; i++) {
    const int64_t other = between(g, 0, i);
    axes[i] = axes[other];
    axes[other] = i;
  }
}

tope_value reshaping(generator *g, tope_value x) {
  tope_type shape = {.rank = (int)between(g, 1, 4)};
  int64_t left = tope_node_count(x);
  for (int axis = shape.rank - 1; axis > 0; axis--) {
    int64_t size = tope_max(random_size(g), 1);
    while (left % size) size--;
    left /= shape.dims[axis] = size;
  }
  shape.dims[0] = left;
  return tope_reshape(g->b, x, &shape);
}

tope_value transposition(generator *g, tope_value x) {
  int64_t axes[TOPE_MAX_RANK] = {0};
  shuffle(g, axes, x->type.rank);
  return tope_transpose(g->b, x, axes);
}

tope_value broadcasting(generator *g, tope_value x) {
  tope_type shape = {.rank = x->type.rank + (x->type.rank < 5)};
  int64_t axes[TOPE_MAX_RANK] = {0};
  shuffle(g, axes, shape.rank);
  for (int i = 0; i < shape.rank; i++)
    shape.dims[axes[i]] =
        i < x->type.rank && x->type.dims[i] != 1 ? x->type.dims[i] : random_size(g);
  return tope_broadcast(g->b, x, &shape, axes);
}

typedef struct {
  tope_type shape;
  int64_t starts[TOPE_MAX_RANK], strides[TOPE_MAX_RANK];
} window;

static window random_window(generator *g, const tope_type *whole) {
  window w = {*whole};
  for (int axis = 0; axis < whole->rank; axis++) {
    const int64_t size = whole->dims[axis];
    w.strides[axis] = 1;
    if (!size || one_in(g, 2)) continue;
    w.starts[axis] = between(g, 0, size - 1);
    w.strides[axis] = one_in(g, 3) ? between(g, 2, 3) : 1;
    w.shape.dims[axis] =
        between(g, !one_in(g, 20), tope_ceil_div(size - w.starts[axis], w.strides[axis]));
  }
  return w;
}

static void random_starts(generator *g, int rank, tope_value *starts) {
  for (int axis = 0; axis < rank; axis++) starts[axis] = value_like(g, &(tope_type){TOPE_I32});
}

tope_value slicing(generator *g, tope_value x) {
  if (one_in(g, 4)) return tope_reverse(g->b, x, (uint32_t)between(g, 0, tope_all_axes(&x->type)));
  const window w = random_window(g, &x->type);
  if (!one_in(g, 3)) return tope_slice(g->b, x, &w.shape, w.starts, w.strides);
  tope_value starts[TOPE_MAX_RANK];
  random_starts(g, x->type.rank, starts);
  return tope_dynamic_slice(g->b, x, &w.shape, starts);
}

tope_value updating(generator *g, tope_value x) {
  const window w = random_window(g, &x->type);
  tope_value part = value_like(g, &w.shape), starts[TOPE_MAX_RANK];
  if (one_in(g, 2)) return tope_insert(g->b, x, part, w.starts, w.strides);
  random_starts(g, x->type.rank, starts);
  return tope_dynamic_update(g->b, x, part, starts);
}

tope_value padding(generator *g, tope_value x) {
  int64_t edges[3][TOPE_MAX_RANK] = {0};
  for (int axis = 0; axis < x->type.rank; axis++) {
    if (one_in(g, 2)) continue;
    for (int side = 0; side < 2; side++) edges[side][axis] = between(g, -1, 3);
    edges[2][axis] = one_in(g, 4);
  }
  return tope_pad(g->b, x, new_leaf(g, &(tope_type){x->type.dtype}), edges[0], edges[1], edges[2]);
}

tope_value joining(generator *g, tope_value x) {
  if (!x->type.rank) return NULL;
  const int64_t axis = between(g, 0, x->type.rank - 1), count = between(g, 2, 3),
                own = between(g, 0, count - 1);
  tope_value parts[3];
  for (int i = 0; i < count; i++) {
    tope_type type = x->type;
    if (one_in(g, 2)) type.dims[axis] = between(g, 0, 5);
    parts[i] = i == own ? x : value_like(g, &type);
  }
  return tope_concat(g->b, parts, (int)count, axis);
}

tope_value gathering(generator *g, tope_value x) {
  if (!x->type.rank) return NULL;
  const int axis = (int)between(g, 0, x->type.rank - 1);
  tope_type positions = tope_retype(&x->type, TOPE_I64);
  if (one_in(g, 2)) positions.dims[axis] = between(g, 0, 9);
  return tope_take_along(g->b, x, value_like(g, &positions), axis);
}
