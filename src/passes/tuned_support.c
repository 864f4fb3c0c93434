#include "passes/tuned_support.h"

#include "kernels/sliding.h"

enum { MAX_DEPTH = 8 };

typedef struct {
  int64_t lowest, highest;
} range;

static range joined(range a, range b) {
  return (range){tope_min(a.lowest, b.lowest), tope_max(a.highest, b.highest)};
}

static bool has_small_integers(const tope_node *node) {
  tope_dtype dtype = node->type.dtype;
  return tope_dtype_kind(dtype) & TOPE_KIND_BITS && tope_dtype_size(dtype) <= sizeof(int32_t);
}

static range range_of(const tope_node *node, int depth);

/* The range of what the op computes before it wraps; false if that is not known. */
static bool exact_range(const tope_node *node, int depth, range *r) {
  *r = (range){INT32_MAX, INT32_MIN};
  if (node->op == TOPE_OP_CONSTANT) {
    for (int64_t i = 0; i < tope_node_count(node); i++) {
      int64_t value = tope_load(node->type.dtype, node->attrs.data, i).i;
      *r = joined(*r, (range){value, value});
    }
  } else if (node->op == TOPE_OP_ADD || node->op == TOPE_OP_SUB) {
    range x = range_of(node->operands[0], depth), y = range_of(node->operands[1], depth);
    if (node->op == TOPE_OP_SUB) y = (range){-y.highest, -y.lowest};
    *r = (range){x.lowest + y.lowest, x.highest + y.highest};
  } else if (node->op == TOPE_OP_INSERT || node->op == TOPE_OP_CONCAT) {
    for (int i = 0; i < node->operand_count; i++)
      *r = joined(*r, range_of(node->operands[i], depth));
  } else if ((node->op == TOPE_OP_CONVERT || node->op == TOPE_OP_GATHER) &&
             has_small_integers(node->operands[0])) {
    *r = range_of(node->operands[0], depth);
  }
  return r->lowest <= r->highest;
}

static range range_of(const tope_node *node, int depth) {
  node = tope_skip_views(node);
  range exact, whole = {tope_lowest(node->type.dtype).i, tope_highest(node->type.dtype).i};
  bool is_known = depth < MAX_DEPTH && exact_range(node, depth + 1, &exact);
  return is_known && exact.lowest >= whole.lowest && exact.highest <= whole.highest ? exact : whole;
}

bool tope_lies_within(const tope_node *node, int64_t lowest, int64_t highest) {
  if (!has_small_integers(node)) return false;
  range r = range_of(node, 0);
  return r.lowest >= lowest && r.highest <= highest;
}

bool tope_can_multiply(const tope_node *x, const tope_node *y) {
  tope_dtype dtype = x->type.dtype;
  if (dtype != TOPE_I32) return dtype == TOPE_F32 || dtype == TOPE_F64;
  return tope_lies_within(x, INT16_MIN, INT16_MAX) && tope_lies_within(y, INT16_MIN, INT16_MAX);
}

bool tope_is_depthwise(const tope_node *conv) {
  int last = conv->type.rank - 1;
  int64_t groups = conv->attrs.number;
  return groups > 1 && conv->type.dims[last] == groups &&
         conv->operands[0]->type.dims[last] == groups;
}

bool tope_has_tuned_kernel(const tope_node *node) {
  bool attends = node->op == TOPE_OP_ATTENTION || node->op == TOPE_OP_ATTENTION_GRADIENT;
  if (node->op != TOPE_OP_DOT && node->op != TOPE_OP_CONV && !attends) return false;
  if (tope_node_count(node) == 0) return false;
  for (int i = 0; i < node->operand_count; i++) {
    if (tope_node_count(node->operands[i]) == 0) return false;
  }
  if (attends) return node->type.dtype == TOPE_F32;
  if (node->op == TOPE_OP_CONV && (node->type.rank > 2 + TOPE_SPACE_AXES ||
                                   (node->type.dtype == TOPE_F64 && tope_is_depthwise(node)))) {
    return false;
  }
  return tope_can_multiply(node->operands[0], node->operands[1]);
}

const tope_node *tope_minuend(const tope_node *node, int64_t *subtracted) {
  tope_scalar amount;
  if ((node->op != TOPE_OP_SUB && node->op != TOPE_OP_ADD) || !has_small_integers(node) ||
      !tope_is_splat(node->operands[1], &amount)) {
    return NULL;
  }
  *subtracted = node->op == TOPE_OP_SUB ? amount.i : -amount.i;
  return node->operands[0];
}
