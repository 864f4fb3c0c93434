/* Rules that several dialects list in their tables. */
#include "import/shared/shared.h"

tope_value tope_identity_rule(const tope_site *s) { return s->in[0]; }

tope_value tope_constant_rule(const tope_site *s) {
  return tope_import_elements(s->im, tope_required_attr(s, "value"), &s->type, NULL);
}

tope_value tope_unary_rule(const tope_site *s) {
  return tope_unary(s->b, (tope_op)s->code, s->in[0]);
}

tope_value tope_convert_rule(const tope_site *s) {
  tope_value x = s->in[0];
  if (tope_is_complex(x->type.dtype) && !tope_is_complex(s->type.dtype))
    x = tope_unary(s->b, TOPE_OP_REAL, x);
  return tope_convert(s->b, x, s->type.dtype);
}

tope_value tope_logistic_rule(const tope_site *s) {
  return tope_convert(s->b, tope_logistic(s->b, tope_widen_float(s->b, s->in[0])),
                      s->in[0]->type.dtype);
}

tope_value tope_inline_rule(const tope_site *s) {
  const tope_mlir_region *body = tope_only_region(s);
  return body ? tope_define_all(s, tope_import_region(s->im, body, s->in, s->count)) : NULL;
}

tope_value tope_while_rule(const tope_site *s) {
  if (!tope_has_regions(s, 2)) return NULL;
  return tope_define_all(s, tope_import_while(s->im, tope_operands_from(s, 0), s->op->regions.at[0],
                                              s->op->regions.at[1]));
}
