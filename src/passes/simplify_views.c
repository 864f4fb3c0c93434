/* Any chain of reshapes, transposes and broadcasts that gives each axis a stride is rewritten as
 * at most reshape, transpose, and then a broadcast or a reshape. */
#include "ir/index.h"
#include "passes/passes.h"

static bool rearranges(const tope_node *node) {
  return tope_is_view(node) && node->op != TOPE_OP_SLICE && node->op != TOPE_OP_WINDOWS;
}

/* What lies under the chain, or NULL if some axis has no single stride. */
static const tope_node *find_strides(tope_arena *arena, const tope_node *node, int64_t *strides) {
  tope_arena *scratch = tope_arena_child(arena);
  const tope_index *position = tope_index_identity(scratch, &node->type);
  const tope_node *base = node;
  for (; rearranges(base); base = base->operands[0])
    position = tope_index_through_view(scratch, base, position);
  for (int axis = 0; axis < node->type.rank; axis++) {
    if (!tope_index_stride(position, axis, &strides[axis])) base = NULL;
  }
  tope_arena_free(scratch);
  return base;
}

static tope_value canonical_view(tope_builder *b, tope_value base, const tope_type *shape,
                                 const int64_t *strides) {
  tope_type stored = {0};
  int64_t order[TOPE_MAX_RANK] = {0};
  uint32_t varying = 0;
  for (int axis = 0; axis < shape->rank; axis++) {
    if (strides[axis] == 0) continue;
    int place = 0;
    for (int other = 0; other < shape->rank; other++) place += strides[other] > strides[axis];
    stored.dims[place] = shape->dims[axis];
    order[stored.rank++] = place;
    varying |= 1U << axis;
  }
  bool permutes = false;
  for (int i = 0; i < stored.rank; i++) permutes |= order[i] != i;
  bool repeats = tope_type_count(shape) > tope_node_count(base);
  if (permutes || repeats) base = tope_transpose(b, tope_reshape(b, base, &stored), order);
  return repeats ? tope_expand(b, base, shape, varying) : tope_reshape(b, base, shape);
}

/* One view is canonical as it stands, unless it moves or adds an axis of size 1. */
static bool is_plainly_canonical(const tope_node *node) {
  if (rearranges(node->operands[0]) || tope_same_shape(&node->type, &node->operands[0]->type))
    return false;
  return node->op == TOPE_OP_RESHAPE ||
         (!tope_ints_contain((tope_ints){node->type.rank, node->type.dims}, 1));
}

/* Slices first and repeats afterwards. */
static tope_value slice_of_broadcast(tope_builder *b, const tope_node *slice) {
  const tope_node *broadcast = slice->operands[0];
  tope_ints axes = broadcast->attrs.axes;
  int64_t starts[TOPE_MAX_RANK], strides[TOPE_MAX_RANK];
  for (int i = 0; i < axes.count; i++) {
    starts[i] = slice->attrs.starts.at[axes.at[i]];
    strides[i] = slice->attrs.strides.at[axes.at[i]];
  }
  tope_type part = tope_keep_axes(&slice->type, tope_varying_axes(broadcast));
  return tope_broadcast(b, tope_slice(b, broadcast->operands[0], &part, starts, strides),
                        &slice->type, axes.at);
}

/* An index can double with each view that does not cancel, so a long chain is cut by a barrier. */
static tope_value cut_long_chain(tope_builder *b, const tope_node *node) {
  enum { MOST_REORDERINGS = 6 };
  int reorderings = 0;
  for (const tope_node *view = node; tope_is_view(view); view = view->operands[0])
    reorderings += view->op != TOPE_OP_RESHAPE;
  if (reorderings <= MOST_REORDERINGS) return NULL;
  tope_value stored =
      tope_emit(b, TOPE_OP_BARRIER, &node->operands[0]->type, node->operands, 1, NULL);
  return tope_emit_like(b, node, &stored);
}

/* A slice of a slice is one slice. */
static tope_value slice_of_slice(tope_builder *b, const tope_node *outer) {
  const tope_node *inner = outer->operands[0];
  int64_t starts[TOPE_MAX_RANK], strides[TOPE_MAX_RANK];
  for (int axis = 0; axis < outer->type.rank; axis++) {
    starts[axis] =
        inner->attrs.starts.at[axis] + outer->attrs.starts.at[axis] * inner->attrs.strides.at[axis];
    strides[axis] = outer->type.dims[axis] > 1
                        ? outer->attrs.strides.at[axis] * inner->attrs.strides.at[axis]
                        : 1;
  }
  return tope_slice(b, inner->operands[0], &outer->type, starts, strides);
}

tope_value tope_simplify_view(tope_builder *b, const tope_node *node) {
  const tope_node *operand = node->operands[0];
  if (tope_node_count(node) == 0) return NULL;
  if (node->op == TOPE_OP_SLICE && operand->op == TOPE_OP_BROADCAST)
    return slice_of_broadcast(b, node);
  if (node->op == TOPE_OP_SLICE && operand->op == TOPE_OP_SLICE) return slice_of_slice(b, node);
  if (!rearranges(node)) return cut_long_chain(b, node);
  if (is_plainly_canonical(node)) return NULL;
  int64_t strides[TOPE_MAX_RANK];
  const tope_node *base = find_strides(b->arena, node, strides);
  if (!base) {
    bool twice = node->op == TOPE_OP_RESHAPE && operand->op == TOPE_OP_RESHAPE;
    return twice ? tope_reshape(b, operand->operands[0], &node->type) : cut_long_chain(b, node);
  }
  tope_value (*simplify)(tope_builder *, const tope_node *) = b->simplify;
  b->simplify = NULL; /* The canonical form is final. */
  tope_value view = canonical_view(b, base, &node->type, strides);
  b->simplify = simplify;
  return view;
}
