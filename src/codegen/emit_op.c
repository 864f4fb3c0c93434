/* Elementwise ops as C. Every op has a scalar form; those that GCC's and Clang's vector extensions
 * can spell have a vector form too, and the rest run their scalar form lane by lane. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "codegen/forms.h"

#define COMPARISON(op, sign)                          \
  {                                                   \
    TOPE_OP_##op, TOPE_KIND_NUMBER, "$0 " sign " $1", \
        "__builtin_convertvector($0 " sign " $1, $M)" \
  }
#define INFIX(op, kinds, sign) \
  { TOPE_OP_##op, TOPE_KIND_##kinds, "$0 " sign " $1", "$0 " sign " $1" }

/* The first match wins. */
static const tope_form_row forms[] = {
    INFIX(ADD, NUMBER, "+"),
    INFIX(SUB, NUMBER, "-"),
    INFIX(MUL, NUMBER, "*"),
    INFIX(DIV, FLOAT, "/"),
    INFIX(AND, BITS, "&"),
    INFIX(OR, BITS, "|"),
    INFIX(XOR, BITS, "^"),
    COMPARISON(EQ, "=="),
    COMPARISON(NE, "!="),
    COMPARISON(LT, "<"),
    COMPARISON(LE, "<="),
    {TOPE_OP_EQ, TOPE_KIND_BOOL, "$0 == $1", "~($0 ^ $1)"},
    {TOPE_OP_NE, TOPE_KIND_BOOL, "$0 != $1", "$0 ^ $1"},
    {TOPE_OP_LT, TOPE_KIND_BOOL, "$0 < $1", "~$0 & $1"},
    {TOPE_OP_LE, TOPE_KIND_BOOL, "$0 <= $1", "~$0 | $1"},
    {TOPE_OP_BARRIER, TOPE_KIND_ANY, "$0", "$0"},
    {TOPE_OP_BITCAST, TOPE_KIND_NUMBER, "BITCAST($T, $0)", "($T)$0"},
    {TOPE_OP_NEG, TOPE_KIND_NUMBER, "-$0", "-$0"},
    {TOPE_OP_NOT, TOPE_KIND_BOOL, "!$0", "~$0"},
    {TOPE_OP_NOT, TOPE_KIND_INTEGER, "~$0", "~$0"},
    {TOPE_OP_SELECT, TOPE_KIND_ANY, "$0 ? $1 : $2",
     "SELECT($T, __builtin_convertvector($0, $I), $1, $2)"},
    {TOPE_OP_ABS, TOPE_KIND_FLOAT, "$Pfabs$f($0)", "($T)(($U)$0 << 1 >> 1)"},
    {TOPE_OP_ABS, TOPE_KIND_INTEGER, "$0 < 0 ? -$0 : $0", "SELECT($T, ($I)($0 < 0), -$0, $0)"},
    /* NaN wins; and of equal floats, the bits decide between the zeros. */
    {TOPE_OP_MAX, TOPE_KIND_FLOAT,
     "$0 == $1 ? BITCAST($T, BITCAST($I, $0) & BITCAST($I, $1)) : $0 > $1 || $0 != $0 ? $0 : $1",
     "($T)(($I)SELECT($T, ($0 > $1) | ($0 != $0), $0, $1) & (($I)$0 | ($0 != $1)))"},
    {TOPE_OP_MIN, TOPE_KIND_FLOAT,
     "$0 == $1 ? BITCAST($T, BITCAST($I, $0) | BITCAST($I, $1)) : $0 < $1 || $0 != $0 ? $0 : $1",
     "($T)(($I)SELECT($T, ($0 < $1) | ($0 != $0), $0, $1) | (($I)$0 & ($0 == $1)))"},
    {TOPE_OP_MAX, TOPE_KIND_INTEGER, "$0 > $1 ? $0 : $1", "SELECT($T, ($I)($0 > $1), $0, $1)"},
    {TOPE_OP_MIN, TOPE_KIND_INTEGER, "$0 < $1 ? $0 : $1", "SELECT($T, ($I)($0 < $1), $0, $1)"},
    {TOPE_OP_DIV, TOPE_KIND_SIGNED, "$1 == 0 ? -1 : $1 == -1 ? -$0 : $0 / $1", NULL},
    {TOPE_OP_DIV, TOPE_KIND_UNSIGNED, "$1 == 0 ? ($T)-1 : $0 / $1", NULL},
    {TOPE_OP_REM, TOPE_KIND_SIGNED, "$1 == 0 ? $0 : $1 == -1 ? 0 : $0 % $1", NULL},
    {TOPE_OP_REM, TOPE_KIND_UNSIGNED, "$1 == 0 ? $0 : $0 % $1", NULL},
    {TOPE_OP_REM, TOPE_KIND_FLOAT, "$Pfmod$f($0, $1)", NULL},
    {TOPE_OP_POW, TOPE_KIND_FLOAT, "$Ppow$f($0, $1)", NULL},
    {TOPE_OP_POW, TOPE_KIND_SIGNED, "$1 < 0 && $0 != 1 && $0 != -1 ? 0 : integer_power($0, $1)",
     NULL},
    {TOPE_OP_POW, TOPE_KIND_UNSIGNED, "integer_power($0, $1)", NULL},
    {TOPE_OP_SHL, TOPE_KIND_INTEGER, "($U)$1 < $B ? (u64)$0 << $1 : 0",
     "($T)(($U)$0 << (($U)$1 & ($B - 1))) & ($T)(($U)$1 < $B)"},
    {TOPE_OP_SHR, TOPE_KIND_SIGNED, "$0 >> (($U)$1 < $B ? $1 : $B - 1)",
     "$0 >> (($1 | ($T)(($U)$1 >= $B)) & ($B - 1))"},
    {TOPE_OP_SHR, TOPE_KIND_UNSIGNED, "$1 < $B ? $0 >> $1 : 0",
     "($0 >> ($1 & ($B - 1))) & ($T)($1 < $B)"},
    {TOPE_OP_FIXED_MUL, TOPE_KIND_SIGNED, "(i32)(((i64)$0 * $1 + (1 << 30)) >> 31)", NULL},
    {TOPE_OP_RSQRT, TOPE_KIND_FLOAT, "1 / $Psqrt$f($0)", NULL},
    {TOPE_OP_ATAN2, TOPE_KIND_FLOAT, "$Patan2$f($0, $1)", NULL},
    {TOPE_OP_COPYSIGN, TOPE_KIND_FLOAT, "$Pcopysign$f($0, $1)",
     "($T)(($U)$0 << 1 >> 1 | ($U)$1 >> ($B - 1) << ($B - 1))"},
    {TOPE_OP_FMA, TOPE_KIND_FLOAT, "$Pfma$f($0, $1, $2)", NULL},
    {TOPE_OP_HYPOT, TOPE_KIND_FLOAT, "$Phypot$f($0, $1)", NULL},
    {0}};

static const char *type_name(const tope_emitter *em, char letter, size_t size, int lanes) {
  return lanes > 1 ? tope_format(em->arena, "%c%dx%d", letter, 8 * (int)size, lanes)
                   : tope_format(em->arena, "%c%d", letter, 8 * (int)size);
}

/* The bytes of one lane. */
static size_t lane_size(const tope_emitter *em, tope_dtype dtype, int lanes) {
  return dtype == TOPE_BOOL && lanes > 1 ? sizeof(float) * (size_t)(em->register_lanes / lanes)
                                         : tope_dtype_size(dtype);
}

const char *tope_c_type(const tope_emitter *em, tope_dtype dtype, int lanes) {
  if (tope_is_narrow(dtype)) return type_name(em, 'u', tope_dtype_size(dtype), lanes);
  bool is_signed = tope_dtype_kind(dtype) == TOPE_KIND_SIGNED || (dtype == TOPE_BOOL && lanes > 1);
  return type_name(em,
                   (char)(tope_is_float(dtype) ? 'f'
                          : is_signed          ? 'i'
                                               : 'u'),
                   lane_size(em, dtype, lanes), lanes);
}

uint16_t tope_narrow_bits(tope_dtype dtype, tope_scalar value) {
  uint16_t bits = 0;
  tope_store(dtype, &bits, 0, value);
  return bits;
}

const char *tope_c_literal(tope_arena *arena, tope_dtype dtype, tope_scalar value) {
  if (tope_is_narrow(dtype)) return tope_format(arena, "0x%x", tope_narrow_bits(dtype, value));
  if (!tope_is_float(dtype)) {
    bool is_plain =
        tope_dtype_kind(dtype) == TOPE_KIND_SIGNED ? value.i != INT64_MIN : value.i >= 0;
    return tope_format(arena, is_plain ? "%" PRId64 : "0x%" PRIx64 "u", value.i);
  }
  const char *sign = signbit(value.f) ? "-" : "";
  if (!isfinite(value.f))
    return tope_format(arena, isnan(value.f) ? "%sNAN_F32" : "%sINFINITY_F32", sign);
  char digits[32];
  tope_print_double(digits, sizeof digits, dtype == TOPE_F32 ? 9 : 17, value.f);
  return tope_format(arena, "%s%s%s", digits, strpbrk(digits, ".e") ? "" : ".0",
                     dtype == TOPE_F32 ? "f" : "");
}

const char *tope_as_vector(const tope_emitter *em, tope_operand x, int lanes) {
  if (x.lanes == lanes) return x.text;
  /* Subtracting zero keeps every value, even -0; a mask is the negated boolean. */
  return tope_format(em->arena, x.dtype == TOPE_BOOL ? "((%2$s){0} - %1$s)" : "(%1$s - (%2$s){0})",
                     x.text, tope_c_type(em, x.dtype, lanes));
}

tope_operand tope_lane_of(const tope_emitter *em, tope_operand x) {
  if (x.lanes > 1)
    x.text = tope_format(em->arena, x.dtype == TOPE_BOOL ? "(%s[l] & 1)" : "%s[l]", x.text);
  x.lanes = 1;
  return x;
}

void tope_emit_by_lane(tope_emitter *em, tope_operand result, int active, const char *lane) {
  tope_emit_line(em, "%s %s = {0};", tope_c_type(em, result.dtype, result.lanes), result.text);
  tope_emit_line(em,
                 result.dtype == TOPE_BOOL ? "for (int l = 0; l < %d; l++) %s[l] = -(%s);"
                                           : "for (int l = 0; l < %d; l++) %s[l] = %s;",
                 active, result.text, lane);
}

static const char *expand(const tope_emitter *em, const char *pattern, tope_dtype dtype, int lanes,
                          const tope_operand *operands, int count) {
  tope_text text = {.arena = em->arena};
  tope_dtype last = operands[count - 1].dtype;
  for (const char *c = pattern; *c; c++) {
    if (*c != '$') {
      tope_append_bytes(&text, c, 1);
      continue;
    }
    switch (*++c) {
      case 'T': tope_append(&text, "%s", tope_c_type(em, dtype, lanes)); break;
      case 'S': tope_append(&text, "%s", tope_c_type(em, dtype, 1)); break;
      case 'M': tope_append(&text, "%s", tope_c_type(em, TOPE_BOOL, lanes)); break;
      case 'I':
        tope_append(&text, "%s", type_name(em, 'i', lane_size(em, last, lanes), lanes));
        break;
      case 'U':
        tope_append(&text, "%s", type_name(em, 'u', lane_size(em, last, lanes), lanes));
        break;
      case 'B': tope_append(&text, "%d", 8 * (int)tope_dtype_size(last)); break;
      case 'W': tope_append(&text, tope_dtype_size(last) > 4 ? "u64" : "u32"); break;
      case 'P': tope_append(&text, "%s", em->target->math_prefix); break;
      case 'f': tope_append(&text, "%s", last == TOPE_F32 ? em->target->f32_suffix : ""); break;
      default: tope_append(&text, "%s", tope_as_vector(em, operands[*c - '0'], lanes));
    }
  }
  return text.data;
}

tope_spelling tope_register_form(const tope_emitter *em, const char *name, int count,
                                 const char *more, int lanes) {
  if (!em->target->has_register_functions)
    return (tope_spelling){tope_format(em->arena, "%s($0%s)", name, more)};
  const char *operand = lanes == 1 ? "splat" : lanes < em->register_lanes ? "DOUBLED" : "";
  tope_text call = {.arena = em->arena};
  tope_append(&call, "%s(", name);
  for (int i = 0; i < count; i++)
    tope_append(&call, *operand ? "%s%s($%d)" : "%s%s$%d", i ? ", " : "", operand, i);
  tope_append(&call, "%s)", more);
  return (tope_spelling){
      .scalar = tope_format(em->arena, "%s[0]", call.data),
      .vector = *operand ? tope_format(em->arena, "HALVED($T, %s)", call.data) : call.data};
}

/* The ops that vector_math.inc has, as NAME_f32. An exact one keeps its scalar form. */
static const struct {
  tope_op op;
  bool is_exact;
} own_functions[] = {
    {TOPE_OP_EXP},         {TOPE_OP_EXPM1},       {TOPE_OP_LOG},
    {TOPE_OP_LOG1P},       {TOPE_OP_TANH},        {TOPE_OP_ERF},
    {TOPE_OP_ERFC},        {TOPE_OP_SIN},         {TOPE_OP_COS},
    {TOPE_OP_POW},         {TOPE_OP_SQRT, true},  {TOPE_OP_RSQRT, true},
    {TOPE_OP_FMA, true},   {TOPE_OP_FLOOR, true}, {TOPE_OP_CEIL, true},
    {TOPE_OP_TRUNC, true}, {TOPE_OP_ROUND, true}, {TOPE_OP_ROUND_EVEN, true},
    {TOPE_OP_MAX, true},   {TOPE_OP_MIN, true},
};

static const tope_form_row *find_row(const tope_form_row *row, tope_op op, tope_dtype last) {
  while (row->kinds && (row->op != op || !(row->kinds & tope_dtype_kind(last)))) row++;
  return row;
}

static tope_spelling find_form(const tope_emitter *em, tope_op op, int lanes, tope_dtype last) {
  const tope_op_info *info = &tope_ops[op];
  const bool has_own = em->target->has_register_functions;
  for (int i = 0; i < TOPE_COUNT(own_functions) && has_own && last == TOPE_F32; i++) {
    if (own_functions[i].op == op && (lanes > 1 || !own_functions[i].is_exact))
      return tope_register_form(em, tope_format(em->arena, "%s_f32", info->name), info->arity, "",
                                lanes);
  }
  bool has_i32_function =
      op == TOPE_OP_FIXED_MUL || op == TOPE_OP_MAX || op == TOPE_OP_MIN || op == TOPE_OP_SHR;
  if (has_own && has_i32_function && last == TOPE_I32 && lanes == em->register_lanes)
    return (tope_spelling){.vector = tope_format(em->arena, "%s_i32($0, $1)", info->name)};
  const tope_form_row *row = find_row(em->target->forms, op, last);
  if (!row->kinds && info->libm)
    return (tope_spelling){.scalar = tope_format(em->arena, "$P%s$f($0)", info->libm)};
  if (!row->kinds) row = find_row(forms, op, last); /* The verifier allows no other. */
  return (tope_spelling){row->scalar, row->vector};
}

void tope_emit_form(tope_emitter *em, tope_operand result, tope_spelling spelling,
                    const tope_operand *operands, int count) {
  if (result.lanes == 1 || spelling.vector) {
    const char *pattern = result.lanes == 1 ? spelling.scalar : spelling.vector;
    tope_emit_line(em, "const %s %s = %s;", tope_c_type(em, result.dtype, result.lanes),
                   result.text, expand(em, pattern, result.dtype, result.lanes, operands, count));
    return;
  }
  tope_operand lanes[3] = {0};
  for (int i = 0; i < count; i++) lanes[i] = tope_lane_of(em, operands[i]);
  tope_emit_by_lane(em, result, result.lanes,
                    expand(em, spelling.scalar, result.dtype, 1, lanes, count));
}

void tope_emit_op(tope_emitter *em, tope_operand result, tope_op op, const tope_operand *operands,
                  int count) {
  if (op == TOPE_OP_CONVERT) {
    tope_emit_conversion(em, result, operands[0]);
    return;
  }
  tope_emit_form(em, result, find_form(em, op, result.lanes, operands[count - 1].dtype), operands,
                 count);
}
