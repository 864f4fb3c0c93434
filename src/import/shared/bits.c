/* Numbers as their bits, and the same bits as elements of another width. */
#include "import/shared/shared.h"

tope_dtype tope_bits_type(tope_dtype dtype, tope_kind kind) {
  tope_dtype integer;
  return tope_integer_of_bits(kind, tope_dtype_bits(dtype), &integer) ? integer : dtype;
}

tope_value tope_with_bits(tope_builder *b, tope_op op, tope_value x, uint64_t bits) {
  return x ? tope_binary(b, op, x, tope_splat(b, &x->type, (tope_scalar){.u = bits})) : NULL;
}

/* Elements narrower than a byte take one each, so they are packed and unpacked with shifts. The
 * first part is the lowest. */
static tope_value part_shifts(tope_builder *b, const tope_type *parts, tope_dtype dtype, int bits) {
  tope_type type = tope_retype(parts, dtype);
  return tope_with_bits(b, TOPE_OP_MUL, tope_iota(b, &type, type.rank - 1), (uint64_t)bits);
}

static tope_value unpack(tope_builder *b, tope_value x, const tope_type *parts) {
  tope_dtype whole = tope_bits_type(x->type.dtype, TOPE_KIND_UNSIGNED);
  int bits = tope_dtype_bits(parts->dtype);
  tope_value all = tope_expand(b, tope_bitcast(b, x, whole), parts, tope_all_axes(&x->type));
  all = tope_binary(b, TOPE_OP_SHR, all, part_shifts(b, parts, whole, bits));
  all = tope_with_bits(b, TOPE_OP_AND, all, ((uint64_t)1 << bits) - 1);
  all = tope_convert(b, all, tope_bits_type(parts->dtype, TOPE_KIND_UNSIGNED));
  return tope_bitcast(b, all, parts->dtype);
}

static tope_value pack(tope_builder *b, tope_value x, tope_dtype dtype) {
  tope_dtype whole = tope_bits_type(dtype, TOPE_KIND_UNSIGNED);
  tope_value parts = tope_bitcast(b, x, tope_bits_type(x->type.dtype, TOPE_KIND_UNSIGNED));
  parts = tope_binary(b, TOPE_OP_SHL, tope_convert(b, parts, whole),
                      part_shifts(b, &x->type, whole, tope_dtype_bits(x->type.dtype)));
  return tope_bitcast(b, tope_reduce(b, TOPE_OP_OR, parts, 1U << (x->type.rank - 1)), dtype);
}

tope_value tope_regroup_bits(tope_builder *b, tope_value x, tope_dtype dtype) {
  if (!x) return NULL;
  tope_type type = tope_retype(&x->type, dtype);
  int from = tope_dtype_bits(x->type.dtype), to = tope_dtype_bits(dtype);
  if (from == to) return tope_bitcast(b, x, dtype);
  bool fits = from > to ? from % to == 0 && type.rank < TOPE_MAX_RANK
                        : type.rank > 0 && type.dims[type.rank - 1] * from == to;
  if (!fits) {
    return tope_build_fail(b, TOPE_INVALID, "the bits of %s do not make whole elements of %s",
                           TOPE_TYPE_TEXT(&x->type), tope_dtype_name(dtype));
  }
  if (from > to) {
    type.dims[type.rank++] = from / to;
  } else {
    type.rank--;
  }
  if (tope_min(from, to) >= 8) return tope_reinterpret(b, x, &type);
  return from > to ? unpack(b, x, &type) : pack(b, x, dtype);
}
