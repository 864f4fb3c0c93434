/* The ops of arith and math that have two results. */
#include "import/linalg/rules.h"

static tope_value define_both(const tope_site *s, tope_value first, tope_value second) {
  tope_define_results(s, (tope_value[]){first, second}, 2);
  return NULL;
}

static tope_value with_carry(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_operands_are(s, false)) return NULL;
  tope_dtype dtype = s->in[0]->type.dtype;
  tope_value x = tope_with_sign(b, s->in[0], true), y = tope_with_sign(b, s->in[1], true);
  tope_value result = tope_wrap_to(b, tope_binary(b, (tope_op)s->code, x, y), dtype);
  return define_both(s, result,
                     s->code == TOPE_OP_ADD
                         ? tope_binary(b, TOPE_OP_LT, tope_with_sign(b, result, true), x)
                         : tope_binary(b, TOPE_OP_LT, x, y));
}

static tope_value full_product(const tope_site *s) {
  tope_builder *b = s->b;
  if (!tope_operands_are(s, false)) return NULL;
  tope_dtype dtype = s->in[0]->type.dtype, wide = s->code ? TOPE_U64 : TOPE_I64;
  tope_value x = tope_cast(b, s->in[0], wide, s->code), y = tope_cast(b, s->in[1], wide, s->code);
  tope_value low = tope_binary(b, TOPE_OP_MUL, x, y);
  tope_value high = tope_high_product(b, x, y, tope_dtype_bits(dtype));
  low = tope_wrap_to(b, low, dtype);
  return define_both(s, low, tope_wrap_to(b, high, dtype));
}

static tope_value sine_and_cosine(const tope_site *s) {
  tope_value sine = tope_unary(s->b, TOPE_OP_SIN, s->in[0]);
  return define_both(s, sine, tope_unary(s->b, TOPE_OP_COS, s->in[0]));
}

const tope_rule tope_wide_arith_rules[] = {
    {"arith.addui_extended", 2, TOPE_ANY, with_carry, TOPE_OP_ADD},
    {"arith.mulsi_extended", 2, TOPE_ANY, full_product, false},
    {"arith.mului_extended", 2, TOPE_ANY, full_product, true},
    {"arith.subui_extended", 2, TOPE_ANY, with_carry, TOPE_OP_SUB},
    {"math.sincos", 1, TOPE_ANY, sine_and_cosine, 0},
    {0},
};
