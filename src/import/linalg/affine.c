/* Affine expressions, and the affine dialect's ops on indices. */
#include "import/linalg/rules.h"

static tope_value floor_remainder(tope_builder *b, tope_value x, tope_value y) {
  return tope_binary(b, TOPE_OP_SUB, x, tope_binary(b, TOPE_OP_MUL, tope_floor_divide(b, x, y), y));
}

tope_value tope_apply_affine(tope_builder *b, const tope_affine *expression, const tope_type *shape,
                             const tope_value *variables) {
  if (expression->kind == TOPE_AFFINE_VARIABLE) return variables[expression->value];
  if (expression->kind == TOPE_AFFINE_CONSTANT) {
    tope_type type = tope_retype(shape, TOPE_I64);
    return tope_splat(b, &type, (tope_scalar){.i = expression->value});
  }
  tope_value x = tope_apply_affine(b, expression->left, shape, variables);
  tope_value y = tope_apply_affine(b, expression->right, shape, variables);
  switch (expression->kind) {
    case TOPE_AFFINE_ADD: return tope_binary(b, TOPE_OP_ADD, x, y);
    case TOPE_AFFINE_MUL: return tope_binary(b, TOPE_OP_MUL, x, y);
    case TOPE_AFFINE_FLOOR_DIV: return tope_floor_divide(b, x, y);
    case TOPE_AFFINE_CEIL_DIV: return tope_ceil_divide(b, x, y);
    default: return floor_remainder(b, x, y);
  }
}

tope_value tope_affine_bound(const tope_site *s, const char *name, tope_op combiner, int *next) {
  const tope_mlir_attr *attr = tope_required_attr(s, name);
  const tope_affine_map *map = &attr->map;
  if (attr->kind != TOPE_MLIR_AFFINE_MAP || !map->results.count ||
      map->dim_count + map->symbol_count > s->count - *next) {
    return tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be a map of the op's operands",
                           name);
  }
  tope_value bound = NULL;
  for (int i = 0; i < map->results.count; i++) {
    tope_value result = tope_apply_affine(s->b, map->results.at[i], &s->im->space, s->in + *next);
    bound = i ? tope_binary(s->b, combiner, bound, result) : result;
  }
  *next += map->dim_count + map->symbol_count;
  return bound;
}

static tope_value apply(const tope_site *s) {
  int next = 0;
  return tope_affine_bound(s, "map", (tope_op)s->code, &next);
}

/* The sizes of all of `count` axes but the first, whose size may be left out and changes nothing.
 */
static const tope_value *inner_sizes(const tope_site *s, int count, int next) {
  tope_nodes basis = tope_optional_attr(s, "static_basis")
                         ? tope_mixed_values(s, "static_basis", TOPE_ANY, &next)
                         : tope_operands_from(s, next);
  if (count < 1 || (basis.count != count && basis.count != count - 1))
    tope_build_fail(s->b, TOPE_INVALID, "expected a size for each of %d indices, found %d", count,
                    basis.count);
  return s->b->status == TOPE_OK && count > 1 ? basis.at + (basis.count == count) : NULL;
}

static tope_value delinearize(const tope_site *s) {
  int count = s->op->results.count;
  const tope_value *sizes = inner_sizes(s, count, 1);
  tope_value *indices = TOPE_NEW(s->im->arena, tope_value, count + 1), rest = s->in[0];
  for (int i = count - 1; i > 0 && sizes; i--) {
    indices[i] = floor_remainder(s->b, rest, sizes[i - 1]);
    rest = tope_floor_divide(s->b, rest, sizes[i - 1]);
  }
  indices[0] = rest;
  tope_define_results(s, indices, count);
  return NULL;
}

static tope_value linearize(const tope_site *s) {
  tope_ints stated = tope_ints_attr(s, "static_basis", TOPE_ANY);
  int count = s->count;
  for (int i = 0; i < stated.count; i++) count -= stated.at[i] == TOPE_MLIR_DYNAMIC;
  const tope_value *sizes = inner_sizes(s, count, (int)tope_max(count, 0));
  tope_value index = s->in[0];
  for (int i = 1; i < count && sizes; i++)
    index = tope_binary(s->b, TOPE_OP_ADD, tope_binary(s->b, TOPE_OP_MUL, index, sizes[i - 1]),
                        s->in[i]);
  return index;
}

const tope_rule tope_affine_rules[] = {
    {"affine.apply", TOPE_ANY, 1, apply, TOPE_OP_MAX},
    {"affine.delinearize_index", TOPE_ANY - 1, TOPE_ANY, delinearize, 0},
    {"affine.linearize_index", TOPE_ANY - 1, 1, linearize, 0},
    {"affine.max", TOPE_ANY, 1, apply, TOPE_OP_MAX},
    {"affine.min", TOPE_ANY, 1, apply, TOPE_OP_MIN},
    {0},
};
