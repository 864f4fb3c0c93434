/* A small matmul leaves most of a GPU idle, and takes hardly less time than a wider one. So those
 * that multiply one matrix by several weights, as attention's q, k and v do, become one product by
 * the weights side by side, which are joined when the module is opened. */
#include "ir/compose.h"
#include "ir/index.h"
#include "passes/passes.h"

/* A product with more elements keeps a large GPU busy by itself. */
enum { MOST_ELEMENTS = 1 << 19 };

typedef struct {
  const tope_graph *graph;
  const tope_nodes *users;
} joining;

static bool is_fixed(const tope_node *node) {
  return node->op == TOPE_OP_WEIGHT || node->op == TOPE_OP_CONSTANT;
}

static bool may_join(const tope_node *node) {
  return node->op == TOPE_OP_DOT && tope_is_float(node->type.dtype) && node->type.dims[0] == 1 &&
         tope_node_count(node) > 0 && tope_node_count(node) <= MOST_ELEMENTS &&
         is_fixed(tope_skip_views(node->operands[1]));
}

/* The walk may not have reached the weight and its views yet. */
static tope_value copy_weight(tope_builder *b, const tope_node *node) {
  tope_value operand = node->operand_count ? copy_weight(b, node->operands[0]) : NULL;
  return tope_emit_like(b, node, &operand);
}

/* A product, and the bias that is all that is added to it. */
typedef struct {
  const tope_node *end; /* The sum; or, with no bias, the product. */
  const tope_node *bias;
} layer;

static layer layer_of(tope_arena *arena, const joining *j, const tope_node *product) {
  const layer plain = {product, NULL};
  const tope_node *before, *sum = product;
  do {
    if (j->users[sum->id].count != 1) return plain;
    before = sum;
    sum = j->users[sum->id].at[0];
  } while (sum->op == TOPE_OP_RESHAPE);
  if (sum->op != TOPE_OP_ADD) return plain;
  const int64_t columns = product->type.dims[2];
  const tope_index *place = tope_index_identity(arena, &sum->type);
  const tope_index *column = tope_index_digit(arena, place, 1, columns);
  const tope_node *bias =
      tope_index_through_views(arena, sum->operands[sum->operands[0] == before], &place);
  bool is_bias =
      is_fixed(bias) && tope_node_count(bias) == columns && tope_index_equal(place, column);
  return is_bias ? (layer){sum, bias} : plain;
}

/* The product of the layer that ends at the node, or NULL. */
static const tope_node *product_before(tope_arena *arena, const joining *j, const tope_node *node) {
  for (int i = 0; i < (node->op == TOPE_OP_ADD ? 2 : 1); i++) {
    const tope_node *product =
        node->op == TOPE_OP_ADD ? tope_skip_reshapes(node->operands[i]) : node;
    if (may_join(product) && layer_of(arena, j, product).end == node) return product;
  }
  return NULL;
}

/* Each of the layers builds the same wide one, which the builder keeps once. */
static tope_value join(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const joining *j = b->state;
  const tope_node *product =
      tope_graph_holds(j->graph, node) ? product_before(b->arena, j, node) : NULL;
  if (!product) return NULL;
  const tope_node *left = product->operands[0];
  const tope_nodes users = j->users[left->id];
  TOPE_LIST(tope_value) weights = {0}, biases = {0};
  int64_t columns = 0, start = 0;
  bool has_bias = false;
  for (int i = 0; i < users.count; i++) {
    const tope_node *user = users.at[i], *bias;
    if (!may_join(user) || user->operands[0] != left) continue;
    if (user == product) start = columns;
    columns += user->type.dims[2];
    has_bias |= (bias = layer_of(b->arena, j, user).bias) != NULL;
    const tope_type row = tope_make_type(user->type.dtype, 1, &user->type.dims[2]);
    TOPE_PUSH(b->arena, weights, copy_weight(b, user->operands[1]));
    TOPE_PUSH(b->arena, biases,
              bias ? tope_reshape(b, copy_weight(b, bias), &row)
                   : tope_splat(b, &row, (tope_scalar){.f = -0.0}));
  }
  if (weights.count < 2) return NULL;
  tope_value wide = tope_dot(b, mapped[left->id], tope_concat(b, weights.at, weights.count, 2));
  if (wide && has_bias) {
    tope_value bias = tope_concat(b, biases.at, biases.count, 0);
    wide = tope_binary(b, TOPE_OP_ADD, wide, tope_broadcast(b, bias, &wide->type, (int64_t[]){2}));
  }
  return tope_reshape(b, tope_slice(b, wide, &product->type, (int64_t[]){0, 0, start}, NULL),
                      &node->type);
}

tope_status tope_join_products(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                               tope_error *err) {
  return tope_apply_rule(arena, in, join, &(joining){in, tope_find_users(arena, in)}, out, err);
}
