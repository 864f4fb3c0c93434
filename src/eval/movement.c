/* Ops that move elements without changing them. */
#include <string.h>

#include "eval/ops.h"

void tope_walk_next(tope_walk *walk) {
  for (int axis = walk->shape->rank - 1; axis >= 0; axis--) {
    walk->position += walk->strides[axis];
    if (++walk->coordinates[axis] < walk->shape->dims[axis]) return;
    walk->position -= walk->strides[axis] * walk->shape->dims[axis];
    walk->coordinates[axis] = 0;
  }
}

static void row_major_strides(const tope_type *type, int64_t *strides) {
  int64_t stride = 1;
  for (int axis = type->rank - 1; axis >= 0; axis--) {
    strides[axis] = stride;
    stride *= type->dims[axis];
  }
}

static void copy_element(size_t size, void *to, int64_t to_at, const void *from, int64_t from_at) {
  memcpy((char *)to + (size_t)to_at * size, (const char *)from + (size_t)from_at * size, size);
}

/* Walks `part`, with each element's position in `whole`. */
static tope_walk walk_window(const tope_attrs *window, const tope_type *part,
                             const tope_type *whole) {
  tope_walk walk = {.shape = part};
  row_major_strides(whole, walk.strides);
  for (int axis = 0; axis < part->rank && tope_type_count(part) > 0; axis++) {
    walk.position += walk.strides[axis] * window->starts.at[axis];
    walk.strides[axis] *= part->dims[axis] > 1 ? window->strides.at[axis] : 0;
  }
  return walk;
}

static tope_walk walk_view(const tope_node *node) {
  const tope_type *source = &node->operands[0]->type;
  if (node->op == TOPE_OP_SLICE) return walk_window(&node->attrs, &node->type, source);
  tope_walk walk = {.shape = &node->type};
  int64_t strides[TOPE_MAX_RANK] = {0};
  row_major_strides(source, strides);
  if (node->op == TOPE_OP_WINDOWS) row_major_strides(source, walk.strides);
  for (int i = 0; i < node->attrs.axes.count; i++) {
    if (node->op == TOPE_OP_WINDOWS) {
      walk.strides[source->rank + i] =
          strides[node->attrs.axes.at[i]] * node->attrs.dilations.at[i];
      walk.strides[node->attrs.axes.at[i]] *= node->attrs.strides.at[i];
    } else if (node->op == TOPE_OP_TRANSPOSE) {
      walk.strides[i] = strides[node->attrs.axes.at[i]];
    } else {
      walk.strides[node->attrs.axes.at[i]] = strides[i];
    }
  }
  return walk;
}

void tope_eval_view(const tope_node *node, const void *in, void *out) {
  size_t size = tope_dtype_size(node->type.dtype);
  tope_walk walk = walk_view(node);
  for (int64_t i = 0, count = tope_node_count(node); i < count; i++, tope_walk_next(&walk)) {
    copy_element(size, out, i, in, walk.position);
  }
}

void tope_eval_iota(const tope_node *node, void *out) {
  tope_walk walk = {.shape = &node->type};
  walk.strides[node->attrs.number] = 1;
  for (int64_t i = 0, count = tope_node_count(node); i < count; i++, tope_walk_next(&walk)) {
    tope_scalar position = {.i = walk.position};
    tope_store(node->type.dtype, out, i, tope_convert_scalar(TOPE_I64, node->type.dtype, position));
  }
}

static void scatter_part(tope_walk walk, const void *part, void *whole) {
  size_t size = tope_dtype_size(walk.shape->dtype);
  for (int64_t i = 0, count = tope_type_count(walk.shape); i < count; i++, tope_walk_next(&walk)) {
    copy_element(size, whole, walk.position, part, i);
  }
}

void tope_eval_insert(const tope_node *node, const void *const *in, void *out) {
  memcpy(out, in[0], tope_type_bytes(&node->type));
  scatter_part(walk_window(&node->attrs, &node->operands[1]->type, &node->type), in[1], out);
}

void tope_eval_concat(const tope_node *node, const void *const *in, void *out) {
  int64_t axis = node->attrs.number;
  tope_walk walk = {0};
  row_major_strides(&node->type, walk.strides);
  for (int i = 0; i < node->operand_count; i++) {
    walk.shape = &node->operands[i]->type;
    scatter_part(walk, in[i], out);
    walk.position += walk.shape->dims[axis] * walk.strides[axis];
  }
}

int64_t tope_clamped_position(const tope_type *shape, const void *const *indices, int64_t at) {
  int64_t position = 0;
  for (int axis = 0; axis < shape->rank; axis++) {
    int64_t index = ((const int64_t *)indices[axis])[at], extent = shape->dims[axis];
    position = position * extent + tope_max(0, tope_min(index, extent - 1));
  }
  return position;
}

void tope_eval_gather(const tope_node *node, const void *const *in, void *out) {
  size_t size = tope_dtype_size(node->type.dtype);
  for (int64_t i = 0, count = tope_node_count(node); i < count; i++) {
    copy_element(size, out, i, in[0], tope_clamped_position(&node->operands[0]->type, in + 1, i));
  }
}
