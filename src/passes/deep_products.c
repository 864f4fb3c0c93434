/* A product with a long sum and a small result, as the gradient of a weight often is, has few
 * tasks, and each would pack all of the right operand. So it becomes a batch of shorter products,
 * which are then added up. */
#include "passes/passes.h"

enum {
  SHORTEST_PART = 384,
  FEWEST_PARTS = 4,
  MOST_PARTS = 32,
  SMALLEST_WORK = 1 << 22 /* Multiply-adds. */
};

typedef struct {
  const tope_graph *graph;
  const bool *varies;
} splitting;

static int64_t count_parts(const splitting *s, const tope_node *node) {
  if (node->op != TOPE_OP_DOT || node->type.dtype != TOPE_F32 || node->type.dims[0] != 1 ||
      !tope_graph_holds(s->graph, node) || !s->varies[node->operands[1]->id])
    return 0;
  const int64_t depth = node->operands[0]->type.dims[2], count = tope_node_count(node),
                parts = tope_min(depth / SHORTEST_PART, MOST_PARTS);
  const int64_t read = tope_node_count(node->operands[0]) + tope_node_count(node->operands[1]);
  bool pays = parts >= FEWEST_PARTS && (double)count * (double)depth >= SMALLEST_WORK &&
              count <= read / 6 / parts;
  return pays ? parts : 0;
}

/* `parts` products, each over the next `length` of the depth from `start` on. */
static tope_value multiply_parts(tope_builder *b, tope_value lhs, tope_value rhs, int64_t start,
                                 int64_t parts, int64_t length) {
  const int64_t m = lhs->type.dims[1], n = rhs->type.dims[2];
  lhs = tope_slice(b, lhs, &(tope_type){.rank = 3, .dims = {1, m, parts * length}},
                   (int64_t[]){0, 0, start}, NULL);
  rhs = tope_slice(b, rhs, &(tope_type){.rank = 3, .dims = {1, parts * length, n}},
                   (int64_t[]){0, start, 0}, NULL);
  lhs = tope_transpose(b, tope_reshape(b, lhs, &(tope_type){.rank = 3, .dims = {m, parts, length}}),
                       (int64_t[]){1, 0, 2});
  return tope_dot(b, lhs,
                  tope_reshape(b, rhs, &(tope_type){.rank = 3, .dims = {parts, length, n}}));
}

static tope_value split(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  enum { LINE = 16 };
  const int64_t parts = count_parts(b->state, node);
  if (!parts) return NULL;
  tope_value lhs = mapped[node->operands[0]->id], rhs = mapped[node->operands[1]->id];
  const int64_t depth = lhs->type.dims[2], length = depth / parts / LINE * LINE,
                done = parts * length;
  tope_value sum =
      tope_reshape(b, tope_reduce(b, TOPE_OP_ADD, multiply_parts(b, lhs, rhs, 0, parts, length), 1),
                   &node->type);
  if (done == depth) return sum;
  return tope_binary(b, TOPE_OP_ADD, sum, multiply_parts(b, lhs, rhs, done, 1, depth - done));
}

tope_status tope_split_deep_products(tope_arena *arena, const tope_graph *in,
                                     const tope_graph **out, tope_error *err) {
  splitting s = {in, tope_find_varying(arena, in)};
  bool found = false;
  for (int id = 0; id < in->nodes.count; id++) found |= count_parts(&s, in->nodes.at[id]) > 0;
  *out = in;
  return found ? tope_apply_rule(arena, in, split, &s, out, err) : TOPE_OK;
}
