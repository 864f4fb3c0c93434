/* An op's parameters, in any of the spellings that TOSA has had. */
#include "import/tosa/tosa.h"

tope_ints tope_tosa_ints(const tope_site *s, int operand, const char *name, int count) {
  return operand < s->count ? tope_known_ints(s, s->in[operand], count)
                            : tope_ints_attr(s, name, count);
}

bool tope_tosa_ignores_nan(const tope_site *s) {
  static const char *const modes[] = {"PROPAGATE", "IGNORE", NULL};
  return tope_optional_attr(s, "nan_mode") && tope_choice_attr(s, "nan_mode", modes) == 1 &&
         tope_is_float(s->in[0]->type.dtype);
}

static tope_value offset_in_operand(const tope_site *s, int operand, tope_value like,
                                    bool is_unsigned) {
  tope_builder *b = s->b;
  tope_value given = s->in[operand];
  if (tope_node_count(given) != 1) {
    return tope_build_fail(b, TOPE_INVALID, "operand %d: expected one element, found %s", operand,
                           TOPE_TYPE_TEXT(&given->type));
  }
  if (is_unsigned) given = tope_with_sign(b, given, true);
  tope_scalar known;
  if (!tope_known_splat(s->im, given, &known)) {
    given = tope_convert(b, tope_reshape(b, given, &(tope_type){0}), like->type.dtype);
    return tope_broadcast(b, given, &like->type, NULL);
  }
  double number = tope_convert_scalar(given->type.dtype, TOPE_F64, known).f;
  return number == 0 ? NULL : tope_splat_like(b, like, number);
}

tope_value tope_tosa_offset(const tope_site *s, int operand, const char *name, tope_value like,
                            bool is_unsigned) {
  if (!like) return NULL;
  if (operand < s->count) return offset_in_operand(s, operand, like, is_unsigned);
  const tope_mlir_attr *attr = tope_optional_attr(s, name);
  const tope_mlir_attr *info = tope_optional_attr(s, "quantization_info");
  if (!attr && !info) return NULL;
  if (!attr) attr = tope_mlir_get(tope_mlir_fields(s->im->arena, info), name);
  int64_t number;
  if (!tope_mlir_integer(attr, &number))
    return tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be an integer", name);
  return number ? tope_splat_like(s->b, like, (double)number) : NULL;
}

tope_value tope_tosa_centered(const tope_site *s, tope_value x, tope_dtype dtype, int operand,
                              const char *name) {
  x = tope_convert(s->b, x, dtype);
  tope_value zero_point = tope_tosa_offset(s, operand, name, x, false);
  return zero_point ? tope_binary(s->b, TOPE_OP_SUB, x, zero_point) : x;
}
