/* Local rules, applied to each node as it is built, so that one walk reaches the canonical form.
 * Every rule keeps NaN, infinities and the sign of zero; only the powers may round differently. */
#include "ir/compose.h"
#include "passes/passes.h"

static bool is_identity(tope_op op, tope_value x) {
  tope_dtype dtype = x->type.dtype;
  if (op == TOPE_OP_ADD && tope_is_float(dtype))
    return tope_is_splat_of(x, (tope_scalar){.f = -0.0});
  if (op == TOPE_OP_SUB) return tope_is_splat_of(x, tope_scalar_of(dtype, 0));
  if (op == TOPE_OP_DIV || op == TOPE_OP_POW) return tope_is_splat_of(x, tope_scalar_of(dtype, 1));
  return tope_is_combiner(op) && tope_is_splat_of(x, tope_combiner_identity(op, dtype));
}

static tope_value small_power(tope_builder *b, tope_value x, tope_value exponent) {
  bool squares = tope_is_splat_of(exponent, tope_scalar_of(x->type.dtype, 2));
  bool cubes = tope_is_splat_of(exponent, tope_scalar_of(x->type.dtype, 3));
  /* A narrow float would lose too much by rounding twice. */
  if (!squares && !(cubes && tope_dtype_size(x->type.dtype) >= 4)) return NULL;
  tope_value square = tope_binary(b, TOPE_OP_MUL, x, x);
  return squares ? square : tope_binary(b, TOPE_OP_MUL, square, x);
}

/* PyTorch compares an f32 with a number by widening it to f64 first. */
static tope_value narrow_comparison(tope_builder *b, const tope_node *node, int side) {
  const tope_node *wide = node->operands[side];
  tope_scalar bound;
  if (wide->op != TOPE_OP_CONVERT || wide->type.dtype != TOPE_F64 ||
      wide->operands[0]->type.dtype != TOPE_F32 ||
      !tope_is_splat(node->operands[1 - side], &bound) ||
      tope_narrow(TOPE_F32, bound).u != bound.u) {
    return NULL;
  }
  tope_value x = wide->operands[0], y = tope_splat(b, &x->type, bound);
  return tope_binary(b, node->op, side ? y : x, side ? x : y);
}

static tope_value simplify_binary(tope_builder *b, const tope_node *node) {
  const tope_value *x = node->operands;
  if (is_identity(node->op, x[1])) return x[0];
  if (tope_is_combiner(node->op) && is_identity(node->op, x[0])) return x[1];
  if (node->op == TOPE_OP_POW) return small_power(b, x[0], x[1]);
  if (tope_ops[node->op].kinds != TOPE_KIND_BOOL) return NULL;
  tope_value narrowed = narrow_comparison(b, node, 0);
  return narrowed ? narrowed : narrow_comparison(b, node, 1);
}

static tope_value simplify_elementwise(tope_builder *b, const tope_node *node) {
  const tope_value *x = node->operands;
  tope_scalar condition;
  switch (node->op) {
    case TOPE_OP_SELECT:
      if (tope_is_splat(x[0], &condition)) return condition.u ? x[1] : x[2];
      return x[1] == x[2] ? x[1] : NULL;
    case TOPE_OP_NOT:
    case TOPE_OP_NEG: return x[0]->op == node->op ? x[0]->operands[0] : NULL;
    default: return node->operand_count == 2 ? simplify_binary(b, node) : NULL;
  }
}

/* Moves a broadcast that all operands share to the result. */
static tope_value narrow(tope_builder *b, const tope_node *node) {
  uint32_t axes = 0;
  for (int i = node->op == TOPE_OP_GATHER; i < node->operand_count; i++)
    axes |= tope_varying_axes(node->operands[i]);
  if (axes == tope_all_axes(&node->type)) return NULL;
  return tope_emit_narrow(b, node->op, &node->type, node->operands, node->operand_count);
}

/* Repeats make no difference to max, min, and, or; and axes that are kept can be repeated later. */
static tope_value reduce_of_broadcast(tope_builder *b, const tope_node *node) {
  tope_value x = node->operands[0];
  tope_op combiner = node->attrs.combiner;
  bool ignores_repeats =
      combiner != TOPE_OP_ADD && combiner != TOPE_OP_MUL && combiner != TOPE_OP_XOR;
  uint32_t reduced = tope_set_of_axes(node->attrs.axes);
  uint32_t needed = tope_varying_axes(x) | (ignores_repeats ? 0 : reduced);
  if (needed == tope_all_axes(&x->type) || tope_node_count(x) == 0) return NULL;
  tope_value total =
      tope_reduce(b, combiner, tope_restrict(b, x, needed), tope_renumber_axes(reduced, needed));
  return tope_expand(b, total, &node->type,
                     tope_renumber_axes(needed, tope_all_axes(&x->type) & ~reduced));
}

static tope_value simplify_dot(tope_builder *b, const tope_node *node) {
  tope_value lhs = node->operands[0], rhs = node->operands[1];
  tope_dtype dtype = node->type.dtype;
  if (dtype == TOPE_F16 || dtype == TOPE_BF16) { /* They accumulate in f32. */
    lhs = tope_convert(b, lhs, TOPE_F32);
    return tope_convert(b, tope_dot(b, lhs, tope_convert(b, rhs, TOPE_F32)), dtype);
  }
  /* A batch that shares one right-hand matrix is one tall product. */
  const int64_t *dims = lhs->type.dims;
  if (dims[0] <= 1 || tope_varying_axes(rhs) & 1) return NULL;
  tope_type tall = {.rank = 3, .dims = {1, dims[0] * dims[1], dims[2]}}, shared = rhs->type;
  shared.dims[0] = 1;
  lhs = tope_reshape(b, lhs, &tall);
  rhs = tope_slice(b, rhs, &shared, (int64_t[]){0, 0, 0}, NULL);
  return tope_reshape(b, tope_dot(b, lhs, rhs), &node->type);
}

static tope_value without_empty_parts(tope_builder *b, const tope_node *concat) {
  tope_nodes parts = {0};
  for (int i = 0; i < concat->operand_count; i++) {
    if (tope_node_count(concat->operands[i])) TOPE_PUSH(b->arena, parts, concat->operands[i]);
  }
  if (parts.count == concat->operand_count) return NULL;
  return tope_concat(b, parts.at, parts.count, concat->attrs.number);
}

/* A sum of nothing is its identity. */
static tope_value empty_sum(tope_builder *b, const tope_node *node) {
  if ((node->op != TOPE_OP_REDUCE && node->op != TOPE_OP_DOT) || tope_node_count(node->operands[0]))
    return NULL;
  const tope_op combiner = node->op == TOPE_OP_DOT ? TOPE_OP_ADD : node->attrs.combiner;
  return tope_splat(b, &node->type, tope_combiner_identity(combiner, node->type.dtype));
}

static tope_value simplify_node(tope_builder *b, const tope_node *node) {
  if (node->op == TOPE_OP_ASSERT) {
    bool always_holds = tope_is_splat_of(node->operands[0], (tope_scalar){.u = 1});
    return always_holds && !node->attrs.number ? node->operands[0] : NULL;
  }
  if (tope_node_count(node) == 0) return NULL;
  tope_value simpler =
      tope_is_elementwise(node) || node->op == TOPE_OP_GATHER ? narrow(b, node) : NULL;
  if (!simpler)
    simpler = node->op == TOPE_OP_CONCAT ? without_empty_parts(b, node) : empty_sum(b, node);
  if (!simpler) simpler = tope_fold_constants(b, node);
  if (simpler) return simpler;
  if (tope_is_view(node)) return tope_simplify_view(b, node);
  if (tope_is_elementwise(node)) return simplify_elementwise(b, node);
  if (node->op == TOPE_OP_GATHER) return tope_gather_as_view(b, node);
  if (node->op == TOPE_OP_REDUCE) return reduce_of_broadcast(b, node);
  return node->op == TOPE_OP_DOT ? simplify_dot(b, node) : NULL;
}

tope_status tope_simplify(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                          tope_error *err) {
  tope_builder b = tope_start_graph(arena, in->name, err);
  b.simplify = simplify_node;
  *out = b.graph;
  return tope_rewrite(&b, in, NULL);
}
