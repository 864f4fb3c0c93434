/* Random numbers, types and leaves. */
#include <math.h>

#include "graphs/generator.h"
#include "support/support.h"

int64_t between(generator *g, int64_t lowest, int64_t highest) {
  return lowest + (int64_t)(next_random(g->seed) * (double)(highest - lowest + 1));
}

bool one_in(generator *g, int count) { return between(g, 1, count) == 1; }

tope_dtype random_dtype(generator *g) {
  static const tope_dtype common[] = {TOPE_F32, TOPE_F32, TOPE_F32,  TOPE_I32,
                                      TOPE_F64, TOPE_I64, TOPE_BOOL, TOPE_I8};
  return one_in(g, 2) ? (tope_dtype)between(g, 0, TOPE_DTYPE_COUNT - 1)
                      : common[between(g, 0, TOPE_COUNT(common) - 1)];
}

/* Mostly short, and often at the edge of a vector or a tile. */
int64_t random_size(generator *g) {
  static const int64_t edges[] = {4, 8, 16, 32, 48, 64, 128};
  if (one_in(g, 60)) return 0;
  if (one_in(g, 5)) return 1;
  if (one_in(g, 3)) return edges[between(g, 0, TOPE_COUNT(edges) - 1)] + between(g, -1, 1);
  return between(g, 2, one_in(g, 4) ? g->most_elements / 50 : 7);
}

tope_type random_type(generator *g, tope_dtype dtype, int rank) {
  tope_type type = {dtype, rank};
  do {
    for (int axis = 0; axis < rank; axis++) type.dims[axis] = random_size(g);
  } while (tope_type_count(&type) > g->most_elements);
  return type;
}

static tope_scalar random_element(generator *g, tope_dtype dtype, bool is_wild) {
  static const double special[] = {NAN,     INFINITY, -INFINITY, -0.0, 0,    1e-40,
                                   -1e-310, 3e38,     -1e300,    0.5,  -2.5, 0x1p31};
  if (tope_is_float(dtype)) {
    if (is_wild && one_in(g, 8))
      return tope_scalar_of(dtype, special[between(g, 0, TOPE_COUNT(special) - 1)]);
    return tope_scalar_of(dtype,
                          one_in(g, 4) ? (double)between(g, -4, 4) : next_random(g->seed) * 12 - 6);
  }
  if (dtype == TOPE_BOOL) return (tope_scalar){.u = one_in(g, 2)};
  if (is_wild && one_in(g, 8)) return one_in(g, 2) ? tope_lowest(dtype) : tope_highest(dtype);
  const uint64_t bits =
      (uint64_t)between(g, 0, UINT32_MAX) << 32 | (uint64_t)between(g, 0, UINT32_MAX);
  return tope_narrow(dtype, is_wild && one_in(g, 4) ? (tope_scalar){.u = bits}
                                                    : (tope_scalar){.i = between(g, -4, 9)});
}

static void *random_data(generator *g, const tope_type *type) {
  const tope_dtype part = tope_part_dtype(type->dtype);
  const bool is_wild = one_in(g, 2);
  void *data = tope_alloc_data(g->b->arena, tope_type_bytes(type));
  for (int64_t i = 0; i < tope_type_count(type) * (part == type->dtype ? 1 : 2); i++)
    tope_store(part, data, i, random_element(g, part, is_wild));
  return data;
}

tope_value new_leaf(generator *g, const tope_type *type) {
  const bool is_real = type->dtype != TOPE_BOOL && !tope_is_complex(type->dtype);
  if (is_real && one_in(g, 5)) return tope_splat(g->b, type, random_element(g, type->dtype, true));
  if (is_real && type->rank && one_in(g, 12))
    return tope_iota(g->b, type, (int)between(g, 0, type->rank - 1));
  void *data = random_data(g, type);
  if (g->is_in_region || one_in(g, 5)) return tope_constant(g->b, type, data);
  TOPE_PUSH(g->b->arena, g->inputs, (tope_tensor){*type, data});
  return tope_argument(g->b, type);
}

tope_value value_like(generator *g, const tope_type *type) {
  for (int tries = 0; tries < 4 && g->values.count; tries++) {
    tope_value x = g->values.at[between(g, 0, g->values.count - 1)];
    if (tope_node_count(x) == tope_type_count(type) &&
        (x->type.dtype == type->dtype || one_in(g, 2)))
      return tope_convert(g->b, tope_reshape(g->b, x, type), type->dtype);
  }
  const uint32_t axes =
      one_in(g, 3) ? (uint32_t)between(g, 0, tope_all_axes(type)) : tope_all_axes(type);
  const tope_type kept = tope_keep_axes(type, axes);
  return tope_expand(g->b, new_leaf(g, &kept), type, axes);
}
