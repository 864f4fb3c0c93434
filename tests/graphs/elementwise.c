/* Random elementwise ops. */
#include "graphs/generator.h"

#define AS_OP(id, ...) TOPE_OP_##id,

static tope_value apply(generator *g, tope_op op, tope_value x) {
  if (!(tope_ops[op].kinds & tope_dtype_kind(x->type.dtype))) return NULL;
  tope_value in[3] = {x};
  for (int i = 1; i < tope_ops[op].arity; i++) in[i] = value_like(g, &x->type);
  if (op == TOPE_OP_COPYSIGN) in[1] = without_nan(g, in[1]);
  if (op != TOPE_OP_COPYSIGN && in[1] && one_in(g, 2)) in[0] = in[1], in[1] = x;
  return tope_emit(g->b, op, &x->type, in, tope_ops[op].arity, NULL);
}

tope_value exact_op(generator *g, tope_value x) {
  static const tope_op on_complex[] = {TOPE_OP_ADD, TOPE_OP_SUB, TOPE_OP_NEG};
  static const tope_op ops[] = {
      TOPE_OP_ADD,        TOPE_OP_ADD,   TOPE_OP_SUB,  TOPE_OP_MUL,      TOPE_OP_MUL,
      TOPE_OP_DIV,        TOPE_OP_REM,   TOPE_OP_MAX,  TOPE_OP_MIN,      TOPE_OP_NEG,
      TOPE_OP_ABS,        TOPE_OP_NOT,   TOPE_OP_CLZ,  TOPE_OP_POPCOUNT, TOPE_OP_AND,
      TOPE_OP_OR,         TOPE_OP_XOR,   TOPE_OP_SHL,  TOPE_OP_SHR,      TOPE_OP_FIXED_MUL,
      TOPE_OP_COPYSIGN,   TOPE_OP_FLOOR, TOPE_OP_CEIL, TOPE_OP_TRUNC,    TOPE_OP_ROUND,
      TOPE_OP_ROUND_EVEN, TOPE_OP_SQRT,  TOPE_OP_POW,  TOPE_OP_BARRIER};
  if (tope_is_complex(x->type.dtype))
    return apply(g, on_complex[between(g, 0, TOPE_COUNT(on_complex) - 1)], x);
  const tope_op op = ops[between(g, 0, TOPE_COUNT(ops) - 1)];
  return op == TOPE_OP_POW && tope_is_float(x->type.dtype) ? NULL : apply(g, op, x);
}

tope_value inexact_op(generator *g, tope_value x) {
  static const tope_op ops[] = {TOPE_LIBM_OPS(AS_OP) TOPE_OP_RSQRT,
                                TOPE_OP_POW,
                                TOPE_OP_ATAN2,
                                TOPE_OP_HYPOT,
                                TOPE_OP_FMA,
                                TOPE_OP_EXP,
                                TOPE_OP_TANH};
  return tope_is_float(x->type.dtype) ? apply(g, ops[between(g, 0, TOPE_COUNT(ops) - 1)], x) : NULL;
}

/* The bits of a NaN are not specified. */
tope_value without_nan(generator *g, tope_value x) {
  if (!x || !tope_is_float(x->type.dtype)) return x;
  return tope_select(g->b, tope_binary(g->b, TOPE_OP_EQ, x, x), x, tope_splat_like(g->b, x, 1));
}

tope_value small_whole(generator *g, tope_value x, int size) {
  if (!x || !tope_is_float(x->type.dtype)) return x;
  x = tope_binary(g->b, TOPE_OP_MIN, x, tope_splat_like(g->b, x, size));
  return tope_unary(g->b, TOPE_OP_TRUNC,
                    tope_binary(g->b, TOPE_OP_MAX, x, tope_splat_like(g->b, x, -size)));
}

tope_value conversion(generator *g, tope_value x) {
  const tope_dtype from = x->type.dtype, to = one_in(g, 2) ? g->usual_dtype : random_dtype(g);
  if (tope_is_complex(from) && one_in(g, 2)) {
    const tope_type part = tope_retype(&x->type, tope_part_dtype(from));
    return tope_emit(g->b, one_in(g, 2) ? TOPE_OP_REAL : TOPE_OP_IMAG, &part, &x, 1, NULL);
  }
  const bool has_plain_bits =
      !tope_is_complex(from) && tope_dtype_bits(from) == tope_dtype_bits(to);
  return has_plain_bits && one_in(g, 2) ? tope_bitcast(g->b, without_nan(g, x), to)
                                        : tope_convert(g->b, x, to);
}

tope_value selection(generator *g, tope_value x) {
  static const tope_op comparisons[] = {TOPE_OP_EQ, TOPE_OP_NE, TOPE_OP_LT, TOPE_OP_LE};
  tope_value y = value_like(g, &x->type),
             test = tope_binary(g->b, comparisons[between(g, 0, 3)], x, y);
  if (one_in(g, 4)) return test;
  if (one_in(g, 3)) y = value_like(g, &x->type);
  return one_in(g, 2) ? tope_select(g->b, test, x, y) : tope_select(g->b, test, y, x);
}
