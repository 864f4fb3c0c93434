/* The `check` ops of IREE and of StableHLO, and StableHLO's custom calls of the same names. The two
 * projects differ in what is equal: bytes for IREE, whose syntax leaves the attribute `bitwise`,
 * and values for StableHLO. Inexact checks accept NaN for NaN, and take complex numbers by part. */
#include "import/check.h"

#include <inttypes.h>

#include "import/shared/shared.h"
#include "ir/formula.h"

typedef struct {
  enum { SAME_BYTES, SAME_VALUE, WITHIN_TOLERANCE, WITHIN_STEPS } kind;
  double absolute, relative;
  uint64_t fewest_steps, most_steps; /* From one float to the next is a step, or ULP. */
} standard;

static tope_value as_bits(tope_builder *b, tope_value x) {
  if (!x || !tope_is_float(x->type.dtype)) return x;
  tope_dtype bits = tope_bits_type(x->type.dtype, TOPE_KIND_UNSIGNED);
  return tope_bitcast(b, x, tope_is_float(bits) ? TOPE_U8 : bits);
}

static tope_value are_finite(tope_builder *b, tope_value x, tope_value y) {
  return both(b, is_finite(b, tope_convert(b, x, TOPE_F64)),
              is_finite(b, tope_convert(b, y, TOPE_F64)));
}

static tope_value are_alike(tope_builder *b, tope_value x, tope_value y) {
  return either(b, equals(b, x, y), both(b, is_nan(b, x), is_nan(b, y)));
}

/* How many floats lie from zero to x, with x's sign. */
static tope_value steps_from_zero(tope_builder *b, tope_value x) {
  tope_value steps = tope_convert(b, as_bits(b, tope_unary(b, TOPE_OP_ABS, x)), TOPE_I64);
  return tope_select(b, below_number(b, tope_convert(b, x, TOPE_F64), 0), negated(b, steps), steps);
}

/* Where one is not finite, the two are no steps apart or as many as can be counted. */
static tope_value within_steps(tope_builder *b, tope_value x, tope_value y, const standard *rule) {
  tope_value from = steps_from_zero(b, x), to = steps_from_zero(b, y);
  tope_value apart =
      minus(b, tope_binary(b, TOPE_OP_MAX, from, to), tope_binary(b, TOPE_OP_MIN, from, to));
  apart = tope_bitcast(b, apart, TOPE_U64);
  apart = except(b, apart, is_not(b, are_finite(b, x, y)), INFINITY);
  apart = except(b, apart, are_alike(b, x, y), 0);
  return both(b, is_not(b, tope_with_bits(b, TOPE_OP_LT, apart, rule->fewest_steps)),
              tope_with_bits(b, TOPE_OP_LE, apart, rule->most_steps));
}

static tope_value within_tolerance(tope_builder *b, tope_value actual, tope_value expected,
                                   const standard *rule) {
  actual = tope_convert(b, actual, TOPE_F64);
  expected = tope_convert(b, expected, TOPE_F64);
  tope_value relative = times_number(b, magnitude(b, expected), rule->relative);
  tope_value close =
      up_to(b, magnitude(b, minus(b, actual, expected)), plus_number(b, relative, rule->absolute));
  return either(b, both(b, close, are_finite(b, actual, expected)), are_alike(b, actual, expected));
}

static tope_value agree(tope_builder *b, tope_value actual, tope_value expected,
                        const standard *rule) {
  if (!actual || !expected) return NULL;
  if (tope_is_complex(actual->type.dtype)) {
    tope_value parts[2];
    for (int i = 0; i < 2; i++) {
      tope_op part = i ? TOPE_OP_IMAG : TOPE_OP_REAL;
      parts[i] = agree(b, tope_unary(b, part, actual), tope_unary(b, part, expected), rule);
    }
    return both(b, parts[0], parts[1]);
  }
  if (rule->kind == SAME_BYTES)
    return tope_binary(b, TOPE_OP_EQ, as_bits(b, actual), as_bits(b, expected));
  if (rule->kind == SAME_VALUE || !tope_is_float(actual->type.dtype))
    return equals(b, actual, expected);
  return (rule->kind == WITHIN_STEPS ? within_steps : within_tolerance)(b, actual, expected, rule);
}

static const char *complaint(tope_arena *arena, const standard *rule) {
  if (rule->kind == WITHIN_STEPS) {
    return tope_format(arena, "the value is not within %" PRIu64 " ULP of the expected one",
                       rule->most_steps);
  }
  return rule->kind == WITHIN_TOLERANCE ? "the value is not within tolerance of the expected one"
                                        : "the value is not the expected one";
}

static void expect(const tope_site *s, const standard *rule) {
  tope_value actual = s->in[0];
  tope_value expected = s->count == 2 ? s->in[1]
                                      : tope_import_elements(s->im, tope_required_attr(s, "value"),
                                                             &actual->type, NULL);
  if (expected && tope_require(s, tope_type_equal(&actual->type, &expected->type),
                               "expected values of one type, found %s and %s",
                               TOPE_TYPE_TEXT(&actual->type), TOPE_TYPE_TEXT(&expected->type)))
    tope_assert(s->b, agree(s->b, actual, expected, rule), complaint(s->im->arena, rule), true);
}

static tope_value expect_equal(const tope_site *s) {
  expect(s, &(standard){tope_optional_attr(s, "bitwise") ? SAME_BYTES : SAME_VALUE});
  return NULL;
}

static double number(const tope_site *s, const char *name, double fallback) {
  return tope_optional_attr(s, name) ? tope_real_attr(s, name) : fallback;
}

static tope_value expect_almost_equal(const tope_site *s) {
  expect(s, &(standard){WITHIN_TOLERANCE, number(s, "atol", number(s, "tolerance", 1e-4)),
                        number(s, "rtol", 0)});
  return NULL;
}

static uint64_t step_count(const tope_site *s, const char *name, uint64_t fallback) {
  const tope_mlir_attr *attr = tope_optional_attr(s, name);
  if (!attr) return fallback;
  bool is_count =
      attr->kind == TOPE_MLIR_NUMBER && !attr->number.is_float && !attr->number.negative;
  return tope_require(s, is_count, "expected '%s' to be a count", name) ? attr->number.magnitude
                                                                        : 0;
}

static tope_value expect_close(const tope_site *s) {
  expect(s, &(standard){WITHIN_STEPS, .fewest_steps = step_count(s, "min_ulp_difference", 0),
                        .most_steps = step_count(s, "max_ulp_difference", 1)});
  return NULL;
}

static tope_value expect_truth(const tope_site *s) {
  tope_value holds =
      tope_binary(s->b, (tope_op)s->code, s->in[0], tope_splat_like(s->b, s->in[0], 0));
  return tope_assert(s->b, holds, "the condition does not hold", true);
}

bool tope_import_check_call(const tope_site *s, const char *target) {
  static const struct {
    const char *target;
    standard rule;
  } calls[] = {{"check.eq", {WITHIN_TOLERANCE, 1e-4}},
               {"check.expect_almost_eq", {WITHIN_TOLERANCE, 1e-3}},
               {"check.expect_close", {WITHIN_STEPS, .most_steps = 3}},
               {"check.expect_eq", {SAME_VALUE}}};
  for (int i = 0; i < TOPE_COUNT(calls); i++) {
    if (!tope_equal(calls[i].target, target)) continue;
    if (tope_require(s, s->count == 2, "expected 2 operands, found %d", s->count))
      expect(s, &calls[i].rule);
    /* A call that gets past the check has passed it. */
    tope_value passed = tope_splat(s->b, &(tope_type){.dtype = TOPE_BOOL}, (tope_scalar){.u = 1});
    tope_define_results(s, &passed, s->op->results.count > 0);
    return true;
  }
  return false;
}

const tope_rule tope_check_rules[] = {
    {"check.expect_all_true", 1, 0, expect_truth, TOPE_OP_NE},
    {"check.expect_almost_eq", 2, 0, expect_almost_equal, 0},
    {"check.expect_almost_eq_const", 1, 0, expect_almost_equal, 0},
    {"check.expect_close", 2, 0, expect_close, 0},
    {"check.expect_eq", 2, 0, expect_equal, 0},
    {"check.expect_eq_const", 1, 0, expect_equal, 0},
    {"check.expect_false", 1, 0, expect_truth, TOPE_OP_EQ},
    {"check.expect_true", 1, 0, expect_truth, TOPE_OP_NE},
    {0},
};
