/* Indexing maps become slices, transposes and broadcasts where they can, and gathers otherwise. */
#include "import/linalg/structured.h"

#include <inttypes.h>

const tope_affine_map *tope_indexing_maps(const tope_site *s) {
  const tope_mlir_attr *list = tope_required_attr(s, "indexing_maps");
  tope_affine_map *maps = TOPE_NEW(s->im->arena, tope_affine_map, s->count);
  if (list->items.count != s->count) {
    tope_build_fail(s->b, TOPE_INVALID, "expected %d indexing maps, found %d", s->count,
                    list->items.count);
  }
  for (int i = 0; i < s->count && s->b->status == TOPE_OK; i++) {
    const tope_mlir_attr *item = tope_mlir_item(list, i);
    if (item->kind == TOPE_MLIR_AFFINE_MAP && item->map.symbol_count == 0) {
      maps[i] = item->map;
    } else {
      tope_build_fail(s->b, TOPE_INVALID,
                      "expected indexing map %d to be an affine map without symbols", i);
    }
  }
  return s->b->status == TOPE_OK ? maps : NULL;
}

tope_affine_map tope_map_keeping(tope_arena *arena, int rank, uint32_t loops) {
  tope_affine_map map = {.dim_count = rank};
  for (int loop = 0; loop < rank; loop++) {
    tope_affine variable = {.kind = TOPE_AFFINE_VARIABLE, .value = loop};
    if (loops >> loop & 1)
      TOPE_PUSH(arena, map.results, tope_copy(arena, &variable, sizeof variable));
  }
  return map;
}

/* An expression's value at the first or the last point of the space. Like MLIR's verifier, the
 * bounds check looks at those two; a gather clamps whatever strays in between. */
static int64_t value_at_corner(const tope_affine *e, const tope_type *space, bool last) {
  if (e->kind == TOPE_AFFINE_CONSTANT) return e->value;
  if (e->kind == TOPE_AFFINE_VARIABLE) return last ? space->dims[e->value] - 1 : 0;
  int64_t x = value_at_corner(e->left, space, last), y = value_at_corner(e->right, space, last),
          result;
  if (e->kind == TOPE_AFFINE_ADD) return __builtin_add_overflow(x, y, &result) ? INT64_MAX : result;
  if (e->kind == TOPE_AFFINE_MUL) return __builtin_mul_overflow(x, y, &result) ? INT64_MAX : result;
  if (y <= 0) return -1;
  int64_t rest = x % y < 0 ? x % y + y : x % y, below = x / y - (x % y < 0);
  return e->kind == TOPE_AFFINE_MOD ? rest : below + (e->kind == TOPE_AFFINE_CEIL_DIV && rest);
}

static void find_extents(tope_structured *op, int operand, int *defined_by) {
  const tope_site *s = op->site;
  const tope_affine_map *map = &op->maps[operand];
  const tope_type *type = &s->in[operand]->type;
  if (map->dim_count != op->space.rank || map->results.count != type->rank) {
    tope_build_fail(s->b, TOPE_INVALID,
                    "operand %d (%s): expected a map from %d loops to %d axes, found %d to %d",
                    operand, TOPE_TYPE_TEXT(type), op->space.rank, type->rank, map->dim_count,
                    map->results.count);
    return;
  }
  for (int axis = 0; axis < type->rank; axis++) {
    if (map->results.at[axis]->kind != TOPE_AFFINE_VARIABLE) continue;
    int64_t loop = map->results.at[axis]->value;
    if (defined_by[loop] < 0) {
      defined_by[loop] = operand;
      op->space.dims[loop] = type->dims[axis];
    } else if (op->space.dims[loop] != type->dims[axis]) {
      tope_build_fail(s->b, TOPE_INVALID,
                      "axis %d of operand %d (%s): expected size %" PRId64
                      " as in %s, found %" PRId64,
                      axis, operand, TOPE_TYPE_TEXT(type), op->space.dims[loop],
                      TOPE_TYPE_TEXT(&s->in[defined_by[loop]]->type), type->dims[axis]);
    }
  }
}

static void check_bounds(const tope_structured *op, int operand) {
  const tope_type *type = &op->site->in[operand]->type;
  for (int axis = 0; axis < type->rank; axis++) {
    for (int last = 0; last <= 1; last++) {
      int64_t index = value_at_corner(op->maps[operand].results.at[axis], &op->space, last);
      if (index >= 0 && index < type->dims[axis]) continue;
      tope_build_fail(op->site->b, TOPE_INVALID,
                      "axis %d of operand %d (%s): expected an index below %" PRId64
                      ", found %" PRId64,
                      axis, operand, TOPE_TYPE_TEXT(type), type->dims[axis], index);
    }
  }
}

bool tope_is_projection(const tope_affine_map *map, uint32_t *loops) {
  *loops = 0;
  for (int i = 0; i < map->results.count; i++) {
    const tope_affine *e = map->results.at[i];
    if (e->kind == TOPE_AFFINE_CONSTANT) continue;
    if (e->kind != TOPE_AFFINE_VARIABLE || *loops >> e->value & 1) return false;
    *loops |= 1U << e->value;
  }
  return true;
}

bool tope_start_structured(const tope_site *s, const tope_affine_map *maps, tope_structured *op) {
  tope_builder *b = s->b;
  int outputs = s->op->results.count;
  if (!maps) return false;
  if (outputs == 0 || outputs > s->count || maps[0].dim_count > TOPE_MAX_RANK ||
      s->im->space.rank) {
    tope_build_fail(b, TOPE_UNSUPPORTED,
                    "expected tensor outputs and at most %d loops, outside any other loop body",
                    TOPE_MAX_RANK);
    return false;
  }
  *op = (tope_structured){s, maps, {TOPE_I64, maps[0].dim_count, {0}}, s->count - outputs};
  int defined_by[TOPE_MAX_RANK];
  for (int loop = 0; loop < TOPE_MAX_RANK; loop++) defined_by[loop] = -1;
  for (int i = 0; i < s->count; i++) find_extents(op, i, defined_by);
  for (int loop = 0; loop < op->space.rank; loop++) {
    if (defined_by[loop] < 0)
      tope_build_fail(b, TOPE_INVALID, "no operand gives the size of loop %d", loop);
  }
  if (b->status != TOPE_OK || !tope_is_valid_shape(b, &op->space)) return false;
  for (int i = 0; i < s->count && tope_type_count(&op->space) > 0; i++) check_bounds(op, i);
  return b->status == TOPE_OK;
}

/* Where a projection reads: one index on each constant axis, and all of each other axis. */
typedef struct {
  tope_type window, squeezed;
  int64_t starts[TOPE_MAX_RANK];
  int64_t loops[TOPE_MAX_RANK]; /* For each axis of `squeezed`. */
} projection;

static projection project(const tope_affine_map *map, const tope_type *type) {
  projection p = {.window = *type};
  for (int axis = 0; axis < type->rank; axis++) {
    const tope_affine *e = map->results.at[axis];
    if (e->kind == TOPE_AFFINE_CONSTANT) {
      p.starts[axis] = e->value;
      p.window.dims[axis] = 1;
    } else {
      p.loops[p.squeezed.rank] = e->value;
      p.squeezed.dims[p.squeezed.rank++] = type->dims[axis];
    }
  }
  return p;
}

static tope_value read_projection(tope_builder *b, tope_value value, const projection *p) {
  return tope_reshape(b, tope_slice(b, value, &p->window, p->starts, NULL), &p->squeezed);
}

void tope_locate(const tope_structured *op, int operand, const tope_type *shape,
                 const tope_value *counters, tope_value *indices) {
  const tope_affine_map *map = &op->maps[operand];
  for (int axis = 0; axis < map->results.count; axis++)
    indices[axis] = tope_apply_affine(op->site->b, map->results.at[axis], shape, counters);
}

tope_value tope_lift(const tope_structured *op, int operand, tope_value value) {
  tope_builder *b = op->site->b;
  if (!value) return NULL;
  if (tope_type_count(&op->space) == 0) {
    tope_type type = tope_retype(&op->space, value->type.dtype);
    return tope_splat(b, &type, (tope_scalar){0});
  }
  tope_value viewed = tope_lift_linear(op, operand, value);
  if (viewed) return viewed;
  tope_value counters[TOPE_MAX_RANK], indices[TOPE_MAX_RANK];
  for (int loop = 0; loop < op->space.rank; loop++) counters[loop] = tope_iota(b, &op->space, loop);
  tope_locate(op, operand, &op->space, counters, indices);
  return tope_gather(b, value, &op->space, indices);
}

uint32_t tope_reduced_axes(const tope_structured *op, int output) {
  uint32_t kept;
  if (!tope_is_projection(&op->maps[op->input_count + output], &kept))
    tope_build_fail(op->site->b, TOPE_INVALID, "expected the output's map to hold distinct loops");
  return tope_all_axes(&op->space) & ~kept;
}

/* The output's projection, with loops numbered among those that it keeps. */
static projection project_output(const tope_structured *op, int output) {
  int operand = op->input_count + output;
  uint32_t kept = ~tope_reduced_axes(op, output);
  if (op->site->b->status != TOPE_OK) return (projection){0};
  projection p = project(&op->maps[operand], &op->site->in[operand]->type);
  for (int i = 0; i < p.squeezed.rank; i++)
    p.loops[i] = __builtin_popcount(kept & ((1U << p.loops[i]) - 1));
  return p;
}

tope_value tope_initial_value(const tope_structured *op, int output) {
  tope_builder *b = op->site->b;
  projection p = project_output(op, output);
  tope_type kept = tope_keep_axes(&op->space, ~tope_reduced_axes(op, output));
  return tope_broadcast(b, read_projection(b, op->site->in[op->input_count + output], &p), &kept,
                        p.loops);
}

tope_value tope_as_output(const tope_structured *op, int output, tope_value value) {
  tope_builder *b = op->site->b;
  projection p = project_output(op, output);
  if (b->status != TOPE_OK) return NULL;
  tope_value written = tope_reshape(b, tope_transpose(b, value, p.loops), &p.window);
  return tope_insert(b, op->site->in[op->input_count + output], written, p.starts, NULL);
}

/* NULL unless the elements are products. */
static tope_value sum_of_products(const tope_structured *op, tope_value elements, uint32_t axes) {
  if (elements->op != TOPE_OP_MUL) return NULL;
  tope_value x = elements->operands[0], y = elements->operands[1];
  tope_value sums = tope_lifted_convolution(op, x, y, axes);
  if (!sums) sums = tope_lifted_convolution(op, y, x, axes);
  return sums ? sums : tope_contract(op->site->b, x, y, axes);
}

tope_value tope_accumulate(const tope_structured *op, int output, tope_op combiner,
                           tope_value elements) {
  tope_builder *b = op->site->b;
  uint32_t axes = tope_reduced_axes(op, output);
  tope_value initial = tope_initial_value(op, output);
  if (!elements || !initial) return NULL;
  if (!axes) return tope_as_output(op, output, tope_binary(b, combiner, initial, elements));
  tope_value total = combiner == TOPE_OP_ADD ? sum_of_products(op, elements, axes) : NULL;
  if (!total) total = tope_lifted_pooling(op, combiner, elements, axes);
  if (!total) total = tope_reduce(b, combiner, elements, axes);
  if (!tope_is_splat_of(initial, tope_combiner_identity(combiner, initial->type.dtype))) {
    total = tope_binary(b, combiner, initial, total);
  }
  return tope_as_output(op, output, total);
}
