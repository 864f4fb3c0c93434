/* Quantised tensors are held as the integers that they store. These convert to and from the real
 * numbers that they stand for. */
#include "import/stablehlo/stablehlo.h"

static bool suits(const tope_site *s, tope_value x, const tope_mlir_type *type) {
  const tope_mlir_quantization *q = type->quantization;
  if (!x || q->axis < 0) return x;
  return tope_require(s, q->axis < x->type.rank && x->type.dims[q->axis] == q->count,
                      "expected a scale for each place along axis %d of %s, found %d", q->axis,
                      TOPE_TYPE_TEXT(&x->type), q->count);
}

/* The scales or the zero points, for each element of x. */
static tope_value parameters(const tope_site *s, tope_value x, const tope_mlir_quantization *q,
                             tope_dtype dtype, bool are_scales) {
  void *data = tope_alloc(s->im->arena, (size_t)q->count, tope_dtype_size(dtype));
  for (int i = 0; i < q->count; i++) {
    tope_store(dtype, data, i,
               tope_scalar_of(dtype, are_scales ? q->scales[i] : (double)q->zero_points[i]));
  }
  tope_type type = {.dtype = dtype, .rank = q->axis >= 0, .dims = {q->count}};
  return tope_broadcast(s->b, tope_constant(s->b, &type, data), &x->type, (int64_t[]){q->axis});
}

tope_value tope_hlo_dequantize(const tope_site *s, tope_value x, const tope_mlir_type *type) {
  const tope_mlir_quantization *q = type->quantization;
  if (!q) return x;
  if (!suits(s, x, type)) return NULL;
  tope_builder *b = s->b;
  tope_dtype wide = tope_dtype_bits(q->storage) < 32 ? TOPE_I32 : TOPE_I64;
  tope_value steps =
      tope_binary(b, TOPE_OP_SUB, tope_convert(b, x, wide), parameters(s, x, q, wide, false));
  return tope_binary(b, TOPE_OP_MUL, tope_convert(b, steps, q->expressed),
                     parameters(s, x, q, q->expressed, true));
}

tope_value tope_hlo_quantize(const tope_site *s, tope_value x, const tope_mlir_type *type) {
  const tope_mlir_quantization *q = type->quantization;
  if (!q) return x;
  if (!suits(s, x, type)) return NULL;
  tope_builder *b = s->b;
  tope_value steps = tope_binary(b, TOPE_OP_DIV, x, parameters(s, x, q, q->expressed, true));
  steps = tope_binary(b, TOPE_OP_ADD, steps, parameters(s, x, q, q->expressed, false));
  steps = tope_binary(b, TOPE_OP_MAX, steps, tope_splat_like(b, x, (double)q->storage_min));
  steps = tope_binary(b, TOPE_OP_MIN, steps, tope_splat_like(b, x, (double)q->storage_max));
  return tope_convert(b, tope_unary(b, TOPE_OP_ROUND_EVEN, steps), q->storage);
}

/* A number may grow wider, and stays of its kind. */
static bool is_promotable(tope_dtype from, tope_dtype to) {
  tope_kind kinds = tope_dtype_kind(from) | tope_dtype_kind(to);
  return (kinds == tope_dtype_kind(from) && kinds == tope_dtype_kind(to)) ||
         kinds == TOPE_KIND_INTEGER;
}

tope_value tope_hlo_promote(const tope_site *s, tope_value x, const tope_mlir_type *from,
                            const tope_mlir_type *to) {
  tope_dtype dtype = TOPE_BOOL;
  bool fits = x && tope_mlir_dtype(to, &dtype) && !from->quantization == !to->quantization &&
              is_promotable(x->type.dtype, dtype) &&
              tope_dtype_bits(x->type.dtype) <= tope_dtype_bits(dtype);
  if (!tope_require(s, fits, "expected a body that takes the elements of %s, found one for %s",
                    from->text, to->text))
    return NULL;
  if (!to->quantization || tope_equal(from->element, to->element))
    return tope_convert(s->b, x, dtype);
  return tope_hlo_quantize(s, tope_hlo_dequantize(s, x, from), to);
}
