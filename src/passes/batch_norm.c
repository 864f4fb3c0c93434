/* Folds a bias and a batch norm after a convolution into conv * scale + shift, where both are
 * worked out from the weights when the module is prepared.
 *
 * The scale is not multiplied into the filter. That would save one instruction for each vector of
 * results, but the packed filter could no longer stand in for the weight, and a module would have
 * to keep both. */
#include "passes/layout.h"

enum { MAX_DEPTH = 8, FOLDED_OPS = 2 };

static bool follows_from_weights(const tope_node *node, int depth) {
  node = tope_skip_views(node);
  if (node->op == TOPE_OP_WEIGHT || node->op == TOPE_OP_CONSTANT) return true;
  if (!tope_is_elementwise(node) || depth == MAX_DEPTH) return false;
  for (int i = 0; i < node->operand_count; i++) {
    if (!follows_from_weights(node->operands[i], depth + 1)) return false;
  }
  return true;
}

static uint32_t channel_axis(const tope_node *node) { return 1U << (node->type.rank - 1); }

/* Which operand holds one fixed number for each channel, or -1. */
static int per_channel_side(const tope_node *node) {
  bool commutes = node->op == TOPE_OP_ADD || node->op == TOPE_OP_MUL;
  if ((!commutes && node->op != TOPE_OP_SUB && node->op != TOPE_OP_DIV) || node->type.rank < 2)
    return -1;
  for (int side = 1; side >= !commutes; side--) {
    const tope_node *x = node->operands[side];
    if (!(tope_varying_axes(x) & ~channel_axis(node)) && follows_from_weights(x, 0)) return side;
  }
  return -1;
}

typedef struct {
  tope_value conv, scale, shift; /* The last two may be NULL. */
} affine;

static affine collect(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  int side = per_channel_side(node);
  if (side < 0) return (affine){mapped[node->id], NULL, NULL};
  affine a = collect(b, node->operands[1 - side], mapped);
  tope_value x = tope_restrict(b, mapped[node->operands[side]->id], channel_axis(node));
  if (!x) return a;
  if (node->op == TOPE_OP_MUL || node->op == TOPE_OP_DIV) {
    a.scale = tope_binary(b, node->op, a.scale ? a.scale : tope_splat_like(b, x, 1), x);
    if (!a.shift) return a;
  }
  a.shift = tope_binary(b, node->op, a.shift ? a.shift : tope_splat_like(b, x, -0.0), x);
  return a;
}

tope_value tope_fold_batch_norm(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const tope_node *start = node;
  int length = 0;
  for (int side; length < MAX_DEPTH && (side = per_channel_side(start)) >= 0; length++) {
    start = start->operands[1 - side];
    /* As the x of GELU is. Each of its readers would get a scale and a shift of its own. */
    if (start->op != TOPE_OP_CONV && tope_is_shared(b, start, 1)) return NULL;
  }
  if (length <= FOLDED_OPS || start->op != TOPE_OP_CONV || !tope_is_float(node->type.dtype))
    return NULL;
  affine a = collect(b, node, mapped);
  tope_value y = a.conv;
  if (a.scale)
    y = tope_binary(b, TOPE_OP_MUL, y, tope_expand(b, a.scale, &node->type, channel_axis(node)));
  return a.shift ? tope_binary(b, TOPE_OP_ADD, y,
                               tope_expand(b, a.shift, &node->type, channel_axis(node)))
                 : y;
}
