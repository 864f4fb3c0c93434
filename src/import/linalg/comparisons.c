/* Comparing and classifying numbers, in the arith, math and index dialects. */
#include <math.h>

#include "import/linalg/rules.h"

/* The predicate's place in `names`, which is also its number in generic syntax. */
static int predicate_of(const tope_site *s, const char *const *names, int count) {
  const tope_mlir_attr *attr = tope_required_attr(s, s->code ? "pred" : "predicate");
  const char *name = tope_mlir_enum(s->im->arena, attr);
  int64_t number = -1;
  bool is_keyword = attr->type && tope_equal(attr->type->text, "i1");
  if (tope_mlir_integer(attr, &number) && is_keyword) name = number ? "true" : "false";
  for (int i = 0; i < count; i++) {
    if (name ? tope_equal(name, names[i]) : number == i) return i;
  }
  tope_build_fail(s->b, TOPE_INVALID, "expected a predicate such as %s, found '%s'", names[2],
                  name ? name : "a wrong number");
  return 0;
}

static tope_value compare_integers(const tope_site *s) {
  static const char *const names[] = {"eq",  "ne",  "slt", "sle", "sgt",
                                      "sge", "ult", "ule", "ugt", "uge"};
  int predicate = predicate_of(s, names, TOPE_COUNT(names));
  if (!tope_operands_are(s, false)) return NULL;
  if (predicate < 2)
    return tope_binary(s->b, predicate ? TOPE_OP_NE : TOPE_OP_EQ, s->in[0], s->in[1]);
  bool is_unsigned = names[predicate][0] == 'u';
  int swap = names[predicate][1] == 'g';
  tope_value x = tope_with_sign(s->b, s->in[swap], is_unsigned);
  tope_value y = tope_with_sign(s->b, s->in[1 - swap], is_unsigned);
  return tope_binary(s->b, names[predicate][2] == 't' ? TOPE_OP_LT : TOPE_OP_LE, x, y);
}

static tope_value compare_floats(const tope_site *s) {
  enum { FALSE, OEQ, OGT, OGE, OLT, OLE, ONE, ORD, FIRST_UNORDERED };
  static const char *const names[] = {"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                                      "ueq",   "ugt", "uge", "ult", "ule", "une", "uno", "true"};
  /* Each unordered predicate is the negation of an ordered one. */
  static const int opposite[] = {ONE, OLE, OLT, OGE, OGT, OEQ, ORD, FALSE};
  tope_builder *b = s->b;
  int predicate = predicate_of(s, names, TOPE_COUNT(names));
  if (!tope_operands_are(s, true)) return NULL;
  bool negated = predicate >= FIRST_UNORDERED;
  tope_value x = s->in[0], y = s->in[1], holds;
  switch (negated ? opposite[predicate - FIRST_UNORDERED] : predicate) {
    case OEQ: holds = tope_binary(b, TOPE_OP_EQ, x, y); break;
    case OGT: holds = tope_binary(b, TOPE_OP_LT, y, x); break;
    case OGE: holds = tope_binary(b, TOPE_OP_LE, y, x); break;
    case OLT: holds = tope_binary(b, TOPE_OP_LT, x, y); break;
    case OLE: holds = tope_binary(b, TOPE_OP_LE, x, y); break;
    case ONE:
      holds = tope_binary(b, TOPE_OP_LT, x, y);
      holds = tope_binary(b, TOPE_OP_OR, holds, tope_binary(b, TOPE_OP_LT, y, x));
      break;
    case ORD:
      holds = tope_binary(b, TOPE_OP_EQ, x, x);
      holds = tope_binary(b, TOPE_OP_AND, holds, tope_binary(b, TOPE_OP_EQ, y, y));
      break;
    default: holds = tope_binary(b, TOPE_OP_LT, x, x); break;
  }
  return negated ? tope_unary(b, TOPE_OP_NOT, holds) : holds;
}

static tope_value is_nan(const tope_site *s) { return tope_is_nan(s->b, s->in[0]); }

/* Widened, since some small floats have no infinity to compare with. */
static tope_value compare_with_infinity(const tope_site *s) {
  tope_value wide = tope_convert(s->b, s->in[0], tope_wide_dtype(s->in[0]->type.dtype));
  tope_value size = tope_unary(s->b, TOPE_OP_ABS, wide);
  return tope_binary(s->b, (tope_op)s->code, size, tope_splat_like(s->b, size, INFINITY));
}

/* Whether the magnitude is below the type's smallest normal number. */
static tope_value is_tiny(const tope_site *s) {
  tope_dtype dtype = s->in[0]->type.dtype;
  if (!tope_is_float(dtype) || tope_dtype_bits(dtype) < 16) {
    return tope_build_fail(s->b, TOPE_UNSUPPORTED, "expected a float of at least 16 bits, found %s",
                           tope_dtype_name(dtype));
  }
  double smallest = dtype == TOPE_F64 ? 0x1p-1022 : dtype == TOPE_F16 ? 0x1p-14 : 0x1p-126;
  tope_value size = tope_unary(s->b, TOPE_OP_ABS, s->in[0]);
  return tope_binary(s->b, TOPE_OP_LT, size, tope_splat_like(s->b, size, smallest));
}

static tope_value is_normal(const tope_site *s) {
  tope_value is_finite = compare_with_infinity(s);
  return tope_binary(s->b, TOPE_OP_AND, is_finite, tope_unary(s->b, TOPE_OP_NOT, is_tiny(s)));
}

static tope_value flush_denormals(const tope_site *s) {
  tope_value x = s->in[0],
             zero = tope_binary(s->b, TOPE_OP_COPYSIGN, tope_splat_like(s->b, x, 0), x);
  return tope_select(s->b, is_tiny(s), zero, x);
}

const tope_rule tope_comparison_rules[] = {
    {"arith.cmpf", 2, 1, compare_floats, 0},
    {"arith.cmpi", 2, 1, compare_integers, 0},
    {"arith.flush_denormals", 1, 1, flush_denormals, 0},
    {"index.cmp", 2, 1, compare_integers, true},
    {"math.isfinite", 1, 1, compare_with_infinity, TOPE_OP_LT},
    {"math.isinf", 1, 1, compare_with_infinity, TOPE_OP_EQ},
    {"math.isnan", 1, 1, is_nan, 0},
    {"math.isnormal", 1, 1, is_normal, TOPE_OP_LT},
    {0},
};
