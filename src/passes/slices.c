/* Computes only what is read. A walk backwards finds for each value the smallest box that holds all
 * that its users read of it, and the graph is built again on those boxes. So a classifier that
 * reads one token skips the other rows of its last layer. */
#include "ir/index.h"
#include "passes/boxes.h"

static bool is_whole(const tope_box *part, const tope_node *node) {
  return tope_same_shape(&part->shape, &node->type);
}

static bool is_forward_slice(const tope_node *node) {
  for (int axis = 0; node->op == TOPE_OP_SLICE && axis < node->type.rank; axis++) {
    if (node->attrs.strides.at[axis] < 0 && node->type.dims[axis] > 1) return false;
  }
  return node->op == TOPE_OP_SLICE;
}

/* For each operand of a product, the axes that it shares with the result. */
static uint32_t shared_axes(const tope_node *node, int operand) {
  enum { BATCH = 1, ROWS = 2, COLUMNS = 4 };
  if (node->op == TOPE_OP_DOT) return BATCH | (operand == 0 ? ROWS : COLUMNS);
  /* Attention's queries, and whatever follows its keys and values, have a row for each query. */
  return BATCH | (operand == 1 ? 0 : operand == 2 ? COLUMNS : ROWS);
}

/* What computing `part` of the node reads of an operand. False if it cannot compute just a part. */
static bool operand_box(const tope_node *node, const tope_box *part, int index, tope_box *read) {
  const tope_node *operand = node->operands[index];
  tope_ints axes = node->attrs.axes;
  *read = tope_whole_box(operand);
  if (is_whole(part, node) && !is_forward_slice(node)) return true;
  if (node->op == TOPE_OP_RESHAPE) return tope_reshape_box(part, &node->type, &operand->type, read);
  if (node->op == TOPE_OP_GATHER && index == 0) return true;
  for (int axis = 0, kept = 0; axis < operand->type.rank; axis++) {
    if (tope_is_elementwise(node) || node->op == TOPE_OP_GATHER || is_forward_slice(node)) {
      tope_copy_axis(read, axis, part, axis);
      if (node->op != TOPE_OP_SLICE) continue;
      read->start[axis] =
          node->attrs.starts.at[axis] + read->start[axis] * node->attrs.strides.at[axis];
      read->step[axis] *= node->attrs.strides.at[axis];
    } else if (node->op == TOPE_OP_TRANSPOSE) {
      tope_copy_axis(read, (int)axes.at[axis], part, axis);
    } else if (node->op == TOPE_OP_BROADCAST) {
      tope_copy_axis(read, axis, part, (int)axes.at[axis]);
    } else if (node->op == TOPE_OP_REDUCE) {
      if (!tope_ints_contain(axes, axis)) tope_copy_axis(read, axis, part, kept++);
    } else if (node->op == TOPE_OP_DOT || node->op == TOPE_OP_ATTENTION) {
      if (shared_axes(node, index) >> axis & 1) tope_copy_axis(read, axis, part, axis);
    } else {
      return false;
    }
  }
  return operand->type.rank > 0 || node->op == TOPE_OP_BROADCAST;
}

static int64_t last_of(const tope_box *part, int axis) {
  return part->start[axis] + (part->shape.dims[axis] - 1) * part->step[axis];
}

static void include(tope_box *total, const tope_box *read) {
  for (int axis = 0; axis < read->shape.rank && tope_type_count(&read->shape); axis++) {
    int64_t first = tope_min(total->start[axis], read->start[axis]),
            last = tope_max(last_of(total, axis), last_of(read, axis));
    int64_t step = tope_gcd(tope_gcd(total->step[axis], read->step[axis]),
                            tope_max(total->start[axis], read->start[axis]) - first);
    total->start[axis] = first;
    total->step[axis] = step;
    total->shape.dims[axis] = step ? (last - first) / step + 1 : 1;
  }
}

static bool can_shrink(const tope_node *node, const tope_box *part) {
  tope_box unused;
  bool can = !node->attrs.region_count && node->operand_count > 0 && tope_node_count(node) > 0;
  for (int i = 0; can && i < node->operand_count; i++)
    can = tope_node_count(node->operands[i]) > 0 && operand_box(node, part, i, &unused);
  return can;
}

typedef struct {
  const tope_graph *graph;
  tope_box **boxes; /* By node. NULL, as for most, where the node is computed as it stands. */
} demand;

static void find_boxes(tope_arena *arena, const demand *d) {
  const tope_graph *graph = d->graph;
  bool *is_read_whole = TOPE_NEW(arena, bool, graph->nodes.count);
  for (int i = 0; i < graph->results.count; i++) is_read_whole[graph->results.at[i]->id] = true;
  for (int id = graph->nodes.count - 1; id >= 0; id--) {
    const tope_node *node = graph->nodes.at[id];
    tope_box *part = is_read_whole[id] ? NULL : d->boxes[id], read;
    if (!part && is_forward_slice(node)) {
      read = tope_whole_box(node);
      part = tope_copy(arena, &read, sizeof read);
    }
    d->boxes[id] = part = part && can_shrink(node, part) ? part : NULL;
    for (int i = 0; i < node->operand_count; i++) {
      const int operand = node->operands[i]->id;
      if ((is_read_whole[operand] |= !part)) continue;
      operand_box(node, part, i, &read);
      if (!d->boxes[operand]) d->boxes[operand] = tope_copy(arena, &read, sizeof read);
      include(d->boxes[operand], &read);
    }
  }
}

static tope_value shrink(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const demand *d = b->state;
  const tope_box *part = tope_graph_holds(d->graph, node) ? d->boxes[node->id] : NULL;
  if (!part) return NULL;
  tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
  for (int i = 0; i < node->operand_count; i++) {
    tope_box read;
    operand_box(node, part, i, &read);
    const tope_box *held = d->boxes[node->operands[i]->id];
    for (int axis = 0; axis < read.shape.rank; axis++) {
      int64_t unit = held ? tope_max(held->step[axis], 1) : 1;
      read.start[axis] = (read.start[axis] - (held ? held->start[axis] : 0)) / unit;
      read.step[axis] = tope_max(read.step[axis] / unit, 1);
    }
    operands[i] = tope_slice(b, mapped[node->operands[i]->id], &read.shape, read.start, read.step);
  }
  if (is_forward_slice(node)) return operands[0];
  tope_type type = tope_retype(&part->shape, node->type.dtype);
  return tope_emit(b, node->op, &type, operands, node->operand_count, &node->attrs);
}

tope_status tope_shrink_to_what_is_read(tope_arena *arena, const tope_graph *in,
                                        const tope_graph **out, tope_error *err) {
  *out = in;
  if (!tope_has_node(in, is_forward_slice)) return TOPE_OK;
  tope_arena *scratch = tope_arena_child(arena);
  demand d = {in, TOPE_NEW(scratch, tope_box *, in->nodes.count)};
  find_boxes(scratch, &d);
  tope_status status = tope_apply_rule(arena, in, shrink, &d, out, err);
  tope_arena_free(scratch);
  return status;
}
