/* A gather whose indices only count along axes of the result is a view. PyTorch spells `expand` so
 * wherever a size is dynamic. */
#include "ir/compose.h"
#include "passes/passes.h"

/* Whether its elements are 0, 1, 2 and so on. Folding may have turned an iota into a constant. */
static bool counts(const tope_node *line) {
  if (line->op == TOPE_OP_IOTA) return line->type.rank == 1;
  bool does = line->op == TOPE_OP_CONSTANT;
  for (int64_t i = 0, count = tope_node_count(line); does && i < count; i++)
    does = ((const int64_t *)line->attrs.data)[i] == i;
  return does;
}

/* The axis that the index counts along, or -1. */
static int counted_axis(const tope_node *index) {
  bool repeats = index->op == TOPE_OP_BROADCAST;
  const tope_node *line = repeats ? index->operands[0] : index;
  for (int axis = 0; axis < line->type.rank; axis++) {
    if (line->type.dims[axis] == tope_node_count(line) && counts(tope_skip_reshapes(line)))
      return repeats ? (int)index->attrs.axes.at[axis] : axis;
  }
  return -1;
}

tope_value tope_gather_as_view(tope_builder *b, const tope_node *gather) {
  tope_value source = gather->operands[0];
  tope_type part = source->type, counted = {.dtype = source->type.dtype};
  int64_t starts[TOPE_MAX_RANK] = {0}, axes[TOPE_MAX_RANK];
  for (int i = 0; i < part.rank; i++) {
    const tope_node *index = gather->operands[1 + i];
    tope_scalar fixed = {0};
    const tope_node *base = tope_skip_views(index);
    if (tope_is_splat(index, &fixed) || (base->op == TOPE_OP_IOTA && tope_node_count(base) == 1)) {
      starts[i] = tope_max(tope_min(fixed.i, part.dims[i] - 1), 0);
      part.dims[i] = 1;
      continue;
    }
    int axis = counted_axis(index);
    if (axis < 0 || gather->type.dims[axis] > part.dims[i] ||
        tope_ints_contain((tope_ints){counted.rank, axes}, axis))
      return NULL;
    axes[counted.rank] = axis;
    counted.dims[counted.rank++] = part.dims[i] = gather->type.dims[axis];
  }
  tope_value read = tope_reshape(b, tope_slice(b, source, &part, starts, NULL), &counted);
  return tope_broadcast(b, read, &gather->type, axes);
}
