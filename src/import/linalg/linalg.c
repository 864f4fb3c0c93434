/* The linalg ops that state no indexing maps, and linalg.generic. */
#include "import/linalg/structured.h"

/* An op's result takes the place of its last operand, and so has its type. */
static tope_value as_destination(const tope_site *s, tope_value result) {
  const tope_type *expected = &s->in[s->count - 1]->type;
  if (!result || tope_type_equal(&result->type, expected)) return result;
  return tope_build_fail(s->b, TOPE_INVALID, "expected an output of type %s, found %s",
                         TOPE_TYPE_TEXT(&result->type), TOPE_TYPE_TEXT(expected));
}

static tope_value fill(const tope_site *s) {
  const tope_type *type = &s->in[1]->type;
  if (!tope_operand_has_rank(s, 0, 0)) return NULL;
  return tope_broadcast(s->b, tope_cast(s->b, s->in[0], type->dtype, false), type, NULL);
}

static tope_value next_random(tope_builder *b, tope_value seed, tope_value counter) {
  tope_value x = tope_binary(b, TOPE_OP_ADD, counter, seed);
  x = tope_binary(b, TOPE_OP_MUL, x, tope_splat_like(b, x, 1103515245));
  return tope_binary(b, TOPE_OP_ADD, x, tope_splat_like(b, x, 12345));
}

/* The op is defined as this very generator. */
static tope_value fill_random(const tope_site *s) {
  tope_builder *b = s->b;
  tope_type space = tope_retype(&s->in[3]->type, TOPE_I32);
  tope_value given[3];
  for (int i = 0; i < 3; i++)
    given[i] = tope_operand_has_rank(s, i, 0) ? tope_broadcast(b, s->in[i], &space, NULL) : NULL;
  if (!tope_operand_has_rank(s, 3, 2)) return NULL;
  tope_value x =
      next_random(b, next_random(b, given[2], tope_iota(b, &space, 0)), tope_iota(b, &space, 1));
  x = tope_convert(b, x, TOPE_F64);
  x = tope_binary(b, TOPE_OP_ADD, x, tope_splat_like(b, x, 2147483647));
  tope_value range = tope_binary(b, TOPE_OP_SUB, given[1], given[0]);
  x = tope_binary(b, TOPE_OP_MUL, x,
                  tope_binary(b, TOPE_OP_MUL, range, tope_splat_like(b, x, 2.3283064e-10)));
  return tope_cast(b, tope_binary(b, TOPE_OP_ADD, x, given[0]), s->in[3]->type.dtype, false);
}

static tope_value transpose(const tope_site *s) {
  return as_destination(
      s, tope_transpose(s->b, s->in[0], tope_ints_attr(s, "permutation", s->in[0]->type.rank).at));
}

/* The axes below `rank` that the attribute `dimensions` does not name. */
static uint32_t unnamed_axes(const tope_site *s, int rank) {
  tope_ints named = tope_ints_attr(s, "dimensions", TOPE_ANY);
  uint32_t others = 0;
  for (int axis = 0; axis < rank; axis++)
    others |= (uint32_t)!tope_ints_contain(named, axis) << axis;
  if (__builtin_popcount(others) + named.count != rank)
    tope_build_fail(s->b, TOPE_INVALID, "expected 'dimensions' to be distinct axes below %d", rank);
  return others;
}

static tope_value broadcast(const tope_site *s) {
  const tope_type *type = &s->in[1]->type;
  uint32_t kept = unnamed_axes(s, type->rank);
  tope_type expected = tope_keep_axes(type, kept);
  if (tope_type_equal(&expected, &s->in[0]->type)) return tope_expand(s->b, s->in[0], type, kept);
  return tope_build_fail(s->b, TOPE_INVALID, "expected an input of type %s, found %s",
                         TOPE_TYPE_TEXT(&expected), TOPE_TYPE_TEXT(&s->in[0]->type));
}

static tope_value softmax(const tope_site *s) {
  int axis = tope_axis_attr(s, "dimension", s->in[0]->type.rank);
  return as_destination(s, tope_softmax_over(s->b, s->in[0], 1U << axis));
}

/* The op that holds it has given it its value. */
static tope_value loop_index(const tope_site *s) {
  tope_value counter = s->im->values[s->op->results.at[0]->id];
  return counter ? counter
                 : tope_build_fail(s->b, TOPE_INVALID,
                                   "expected 'dim' to be a loop of the linalg op around this one");
}

static tope_value generic(const tope_site *s) {
  tope_import_with_body(s, tope_indexing_maps(s));
  return NULL;
}

static tope_value map_or_reduce(const tope_site *s) {
  int rank = s->in[0]->type.rank, inputs = s->count - s->op->results.count;
  uint32_t all = tope_all_axes(&s->in[0]->type), kept = s->code ? unnamed_axes(s, rank) : all;
  tope_affine_map *maps = TOPE_NEW(s->im->arena, tope_affine_map, s->count);
  for (int i = 0; i < s->count; i++)
    maps[i] = tope_map_keeping(s->im->arena, rank, i < inputs ? all : kept);
  tope_import_with_body(s, maps);
  return NULL;
}

const tope_rule tope_linalg_rules[] = {
    {"linalg.broadcast", 2, 1, broadcast, 0},
    {"linalg.fill", 2, 1, fill, 0},
    {"linalg.fill_rng_2d", 4, 1, fill_random, 0},
    {"linalg.generic", TOPE_ANY - 1, TOPE_ANY, generic, 0},
    {"linalg.index", 0, 1, loop_index, 0},
    {"linalg.map", TOPE_ANY - 1, TOPE_ANY, map_or_reduce, false},
    {"linalg.reduce", TOPE_ANY - 2, TOPE_ANY, map_or_reduce, true},
    {"linalg.softmax", 2, 1, softmax, 0},
    {"linalg.transpose", 2, 1, transpose, 0},
    {0},
};
