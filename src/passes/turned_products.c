/* A product that is only read transposed, as JAX writes the gradient of a weight, becomes the
 * product of the transposes. The elementwise ops after it can then be its epilogue. */
#include "ir/attention.h"
#include "ir/index.h"
#include "passes/passes.h"

typedef struct {
  const tope_graph *graph;
  const tope_node **turns; /* By node: the product that it is the transpose of, or NULL. */
} turning;

static bool is_transpose_of(tope_arena *arena, const tope_node *view, const tope_node *dot) {
  const int64_t *dims = dot->type.dims;
  const tope_index *at[] = {tope_index_axis(arena, 0, dims[0]), tope_index_axis(arena, 2, dims[1]),
                            tope_index_axis(arena, 1, dims[2])};
  const tope_index *position =
      tope_index_identity(arena, &(tope_type){.rank = 3, .dims = {dims[0], dims[2], dims[1]}});
  tope_index_through_views(arena, view, &position);
  return tope_index_equal(position, tope_index_flatten(arena, at, &dot->type));
}

/* The transpose that is all that reads the product, if an elementwise op reads that. */
static const tope_node *only_transpose(tope_arena *arena, const tope_nodes *users,
                                       const tope_node *dot) {
  const tope_node *view = dot;
  do {
    if (users[view->id].count != 1) return NULL;
    view = users[view->id].at[0];
  } while (view->op == TOPE_OP_RESHAPE);
  if (view->op != TOPE_OP_TRANSPOSE || !tope_node_count(dot) || !is_transpose_of(arena, view, dot))
    return NULL;
  const tope_node *reader = view;
  while (users[reader->id].count && (reader == view || reader->op == TOPE_OP_RESHAPE))
    reader = users[reader->id].at[0];
  return tope_is_elementwise(reader) ? view : NULL;
}

static tope_value turn(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const turning *t = b->state;
  const tope_node *dot = tope_graph_holds(t->graph, node) ? t->turns[node->id] : NULL;
  if (!dot) return NULL;
  b->loc = dot->loc;
  tope_value lhs = tope_flip(b, mapped[dot->operands[1]->id]);
  return tope_reshape(b, tope_dot(b, lhs, tope_flip(b, mapped[dot->operands[0]->id])), &node->type);
}

tope_status tope_turn_products(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                               tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  const tope_nodes *users = tope_find_users(scratch, in);
  turning t = {in, TOPE_NEW(scratch, const tope_node *, in->nodes.count)};
  const bool *varies = tope_find_varying(scratch, in);
  bool found = false;
  for (int id = 0; id < in->nodes.count; id++) {
    const tope_node *node = in->nodes.at[id];
    /* Weights on the right are packed ahead of time, and so stay there. */
    if (node->op != TOPE_OP_DOT || !tope_is_float(node->type.dtype) ||
        !varies[node->operands[1]->id])
      continue;
    const tope_node *view = only_transpose(scratch, users, node);
    if (view) t.turns[view->id] = node;
    found |= view != NULL;
  }
  *out = in;
  tope_status status = found ? tope_apply_rule(arena, in, turn, &t, out, err) : TOPE_OK;
  tope_arena_free(scratch);
  return status;
}
