/* `rng`: numbers of a distribution, with no seed. */
#include "import/stablehlo/stablehlo.h"
#include "ir/formula.h"

/* In [0, 1), as f32 or f64. */
static tope_value fresh_fractions(const tope_site *s, const tope_type *shape, tope_dtype dtype) {
  int digits = dtype == TOPE_F64 ? 53 : 24;
  tope_value top = tope_with_bits(s->b, TOPE_OP_SHR, tope_hlo_fresh_bits(s, shape), 64 - digits);
  top = tope_convert(s->b, top, dtype == TOPE_F64 ? TOPE_I64 : TOPE_I32);
  return times_number(s->b, tope_convert(s->b, top, dtype), ldexp(1, -digits));
}

/* By the Box-Muller transform. */
static tope_value fresh_normals(const tope_site *s, const tope_type *shape, tope_dtype dtype) {
  tope_builder *b = s->b;
  const double full_turn = 6.283185307179586;
  tope_value logarithm =
      tope_unary(b, TOPE_OP_LOG1P, times_number(b, fresh_fractions(s, shape, dtype), -1));
  tope_value radius = tope_unary(b, TOPE_OP_SQRT, times_number(b, logarithm, -2));
  tope_value angle = times_number(b, fresh_fractions(s, shape, dtype), full_turn);
  return tope_binary(b, TOPE_OP_MUL, radius, tope_unary(b, TOPE_OP_COS, angle));
}

enum { UNIFORM, NORMAL, FROM_ATTRIBUTE };

static tope_value rng(const tope_site *s) {
  tope_builder *b = s->b;
  static const char *const names[] = {"UNIFORM", "NORMAL", NULL};
  int distribution =
      s->code == FROM_ATTRIBUTE ? tope_choice_attr(s, "rng_distribution", names) : s->code;
  tope_type scalar = {.dtype = s->type.dtype}, type = scalar;
  bool is_float = tope_is_float(type.dtype);
  tope_require(s,
               tope_type_equal(&s->in[0]->type, &scalar) &&
                   tope_type_equal(&s->in[1]->type, &scalar) && !tope_is_complex(type.dtype) &&
                   (is_float || distribution == UNIFORM),
               "expected two %s of the result's type, found %s and %s",
               distribution == NORMAL ? "floats" : "real numbers", TOPE_TYPE_TEXT(&s->in[0]->type),
               TOPE_TYPE_TEXT(&s->in[1]->type));
  if (!tope_hlo_known_shape(s, s->in[2], &type)) return NULL;
  tope_dtype wide = !is_float ? TOPE_U64 : type.dtype == TOPE_F64 ? TOPE_F64 : TOPE_F32;
  tope_value first = tope_broadcast(b, s->in[0], &type, NULL);
  tope_value second = tope_broadcast(b, s->in[1], &type, NULL);
  tope_value origin = tope_convert(b, first, wide), reach = tope_convert(b, second, wide);
  if (distribution == UNIFORM) reach = tope_binary(b, TOPE_OP_SUB, reach, origin);
  tope_value offset =
      !is_float ? tope_binary(b, TOPE_OP_REM, tope_hlo_fresh_bits(s, &type), reach)
                : tope_binary(
                      b, TOPE_OP_MUL, reach,
                      (distribution == UNIFORM ? fresh_fractions : fresh_normals)(s, &type, wide));
  tope_value drawn = tope_convert(b, plus(b, origin, offset), type.dtype);
  if (distribution == NORMAL || !is_float) return drawn;
  /* Rounding may reach the end of the range, which is not part of it. */
  return tope_select(b, tope_binary(b, TOPE_OP_LT, drawn, second), drawn, first);
}

const tope_rule tope_hlo_distribution_rules[] = {
    {"mhlo.rng_normal", 3, 1, rng, NORMAL},
    {"mhlo.rng_uniform", 3, 1, rng, UNIFORM},
    {"stablehlo.rng", 3, 1, rng, FROM_ATTRIBUTE},
    {0},
};
