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
  if (total->shape.rank < 0) *total = *read;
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
  bool can = !node->attrs.region_count && node->operand_count > 0 && part->shape.rank >= 0 &&
             tope_node_count(node) > 0;
  for (int i = 0; can && i < node->operand_count; i++)
    can = tope_node_count(node->operands[i]) > 0 && operand_box(node, part, i, &unused);
  return can;
}

/* A box has the rank -1 while nothing of its node is read. */
static tope_box *find_boxes(tope_arena *arena, const tope_graph *graph) {
  tope_box *boxes = TOPE_NEW(arena, tope_box, graph->nodes.count);
  for (int id = 0; id < graph->nodes.count; id++) boxes[id].shape.rank = -1;
  for (int i = 0; i < graph->results.count; i++)
    boxes[graph->results.at[i]->id] = tope_whole_box(graph->results.at[i]);
  for (int id = graph->nodes.count - 1; id >= 0; id--) {
    const tope_node *node = graph->nodes.at[id];
    bool shrinks = can_shrink(node, &boxes[id]);
    if (!shrinks) boxes[id] = tope_whole_box(node);
    for (int i = 0; i < node->operand_count; i++) {
      tope_box read = tope_whole_box(node->operands[i]);
      if (shrinks) operand_box(node, &boxes[id], i, &read);
      include(&boxes[node->operands[i]->id], &read);
    }
  }
  return boxes;
}

typedef struct {
  const tope_graph *graph;
  const tope_box *boxes;
} demand;

static tope_value shrink(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const demand *d = b->state;
  if (!tope_graph_holds(d->graph, node) || !can_shrink(node, &d->boxes[node->id])) return NULL;
  const tope_box *part = &d->boxes[node->id];
  bool changes = !is_whole(part, node) || is_forward_slice(node);
  for (int i = 0; i < node->operand_count; i++)
    changes |= !is_whole(&d->boxes[node->operands[i]->id], node->operands[i]);
  if (!changes) return NULL;
  tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
  for (int i = 0; i < node->operand_count; i++) {
    tope_box read;
    operand_box(node, part, i, &read);
    const tope_box *held = &d->boxes[node->operands[i]->id];
    for (int axis = 0; axis < read.shape.rank; axis++) {
      int64_t unit = tope_max(held->step[axis], 1);
      read.start[axis] = (read.start[axis] - held->start[axis]) / unit;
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
  tope_arena *scratch = tope_arena_child(arena);
  tope_builder b = tope_start_graph(arena, in->name, err);
  b.state = &(demand){in, find_boxes(scratch, in)};
  *out = b.graph;
  TOPE_TRY(tope_rewrite(&b, in, shrink));
  tope_arena_free(scratch);
  return TOPE_OK;
}
