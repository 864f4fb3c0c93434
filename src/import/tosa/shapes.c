/* Arithmetic on !tosa.shape values. Their elements are always known while importing. */
#include "import/tosa/tosa.h"

static tope_value shape_of(const tope_site *s, tope_ints sizes) {
  return tope_ints_constant(s->b, TOPE_I64, 1, sizes);
}

static tope_value constant(const tope_site *s) {
  const char *name = tope_optional_attr(s, "value") ? "value" : "values";
  return shape_of(s, tope_ints_attr(s, name, TOPE_ANY));
}

static tope_value dim(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  return shape_of(s, (tope_ints){1, &type->dims[tope_axis_attr(s, "axis", type->rank)]});
}

static tope_value concat(const tope_site *s) {
  TOPE_LIST(int64_t) all = {0};
  for (int i = 0; i < s->count; i++) {
    tope_ints part = tope_known_ints(s, s->in[i], TOPE_ANY);
    for (int k = 0; k < part.count; k++) TOPE_PUSH(s->im->arena, all, part.at[k]);
  }
  return shape_of(s, (tope_ints){all.count, all.at});
}

static tope_value slice(const tope_site *s) {
  tope_value whole = shape_of(s, tope_known_ints(s, s->in[0], TOPE_ANY));
  tope_type part = tope_make_type(TOPE_I64, 1, tope_known_ints(s, s->in[2], 1).at);
  return tope_slice(s->b, whole, &part, tope_known_ints(s, s->in[1], 1).at, NULL);
}

enum { ADD, SUB, MUL, DIV_FLOOR, DIV_CEIL, MOD, MAX, MIN, EXP2, LOG2_FLOOR, LOG2_CEIL };

/* False where the specification leaves the result undefined. */
static bool compute(int operation, int64_t x, int64_t y, int64_t *result) {
  bool divides = operation == DIV_FLOOR || operation == DIV_CEIL || operation == MOD;
  if ((divides && (x < 0 || y <= 0)) || (operation == EXP2 && (x < 0 || x > 62)) ||
      (operation >= LOG2_FLOOR && x <= 0))
    return false;
  switch (operation) {
    case ADD: return !__builtin_add_overflow(x, y, result);
    case SUB: return !__builtin_sub_overflow(x, y, result);
    case MUL: return !__builtin_mul_overflow(x, y, result);
    case DIV_FLOOR: *result = x / y; break;
    case DIV_CEIL: *result = x / y + (x % y != 0); break;
    case MOD: *result = x % y; break;
    case MAX: *result = tope_max(x, y); break;
    case MIN: *result = tope_min(x, y); break;
    case EXP2: *result = (int64_t)1 << x; break;
    default: *result = 63 - __builtin_clzll((uint64_t)x) + (operation == LOG2_CEIL && x & (x - 1));
  }
  return true;
}

static tope_value arithmetic(const tope_site *s) {
  tope_ints x = tope_known_ints(s, s->in[0], TOPE_ANY);
  tope_ints y = tope_known_ints(s, s->in[s->count - 1], x.count);
  int64_t *results = TOPE_NEW(s->im->arena, int64_t, x.count);
  for (int i = 0; i < x.count; i++) {
    if (compute(s->code, x.at[i], y.at[i], &results[i])) continue;
    return tope_build_fail(s->b, TOPE_INVALID, "entry %d is undefined for %lld and %lld", i,
                           (long long)x.at[i], (long long)y.at[i]);
  }
  return shape_of(s, (tope_ints){x.count, results});
}

static tope_value assert_equal(const tope_site *s) {
  tope_ints x = tope_known_ints(s, s->in[0], TOPE_ANY), y = tope_known_ints(s, s->in[1], x.count);
  bool stretches = tope_flag_attr(s, "allow_broadcast");
  for (int i = 0; i < x.count; i++) {
    if (x.at[i] == y.at[i] || (stretches && (x.at[i] == 1 || y.at[i] == 1))) continue;
    return tope_build_fail(s->b, TOPE_INVALID, "size %d: expected %lld, found %lld", i,
                           (long long)x.at[i], (long long)y.at[i]);
  }
  return NULL;
}

const tope_rule tope_tosa_shape_rules[] = {
    {"tosa.add_shape", 2, 1, arithmetic, ADD, true},
    {"tosa.assert_equal_shape", 2, 0, assert_equal, 0},
    {"tosa.concat_shape", TOPE_ANY, 1, concat, 0, true},
    {"tosa.const_shape", 0, 1, constant, 0, true},
    {"tosa.dim", 1, 1, dim, 0, true},
    {"tosa.div_ceil_shape", 2, 1, arithmetic, DIV_CEIL, true},
    {"tosa.div_floor_shape", 2, 1, arithmetic, DIV_FLOOR, true},
    {"tosa.exp2_shape", 1, 1, arithmetic, EXP2, true},
    {"tosa.log2_ceil_shape", 1, 1, arithmetic, LOG2_CEIL, true},
    {"tosa.log2_floor_shape", 1, 1, arithmetic, LOG2_FLOOR, true},
    {"tosa.max_shape", 2, 1, arithmetic, MAX, true},
    {"tosa.min_shape", 2, 1, arithmetic, MIN, true},
    {"tosa.mod_shape", 2, 1, arithmetic, MOD, true},
    {"tosa.mul_shape", 2, 1, arithmetic, MUL, true},
    {"tosa.slice_shape", 3, 1, slice, 0, true},
    {"tosa.sub_shape", 2, 1, arithmetic, SUB, true},
    {0},
};
