/* Conversions as C, in steps that each have a variable named after the result. A narrow type goes
 * by way of its wide one. Vectors of integers only ever double or halve their lanes' width, since
 * GCC takes any longer step one lane at a time. */
#include "base/small_floats.h"
#include "codegen/forms.h"

typedef struct {
  tope_emitter *em;
  tope_operand result, x; /* x is the value so far. */
  int steps;
} conversion;

static const tope_spelling cast = {"$0", "__builtin_convertvector($0, $T)"},
                           same_bits = {"BITCAST($T, $0)", "($T)$0"};

static tope_spelling both_forms(const char *text) { return (tope_spelling){text, text}; }

static void step(conversion *c, tope_dtype dtype, tope_spelling spelling) {
  tope_operand next = {tope_format(c->em->arena, "%s_%d", c->result.text, ++c->steps), dtype,
                       c->result.lanes};
  tope_emit_form(c->em, next, spelling, &c->x, 1);
  c->x = next;
}

static void resize_integer(conversion *c, size_t size) {
  for (size_t now; (now = tope_dtype_size(c->x.dtype)) != size;) {
    tope_dtype next = c->x.dtype;
    tope_dtype_of(tope_dtype_kind(next),
                  c->result.lanes == 1 ? size
                  : now < size         ? 2 * now
                                       : now / 2,
                  &next);
    step(c, next, cast);
  }
}

/* `verb` is "decode" or "encode". */
static tope_spelling coding_form(const conversion *c, const char *verb, tope_dtype dtype) {
  const tope_float_format *f = tope_small_float(dtype);
  const char *name =
      tope_format(c->em->arena, "%s_%s", verb, dtype == TOPE_BF16 ? "bf16" : "float");
  const char *layout =
      tope_format(c->em->arena, ", %d, %d, %d, %u, %d", f->exponent_bits + f->fraction_bits,
                  f->fraction_bits, f->bias, tope_largest_float_bits(f), (int)f->specials);
  return tope_register_form(c->em, name, 1, dtype == TOPE_BF16 ? "" : layout, c->result.lanes);
}

static void widen(conversion *c) {
  tope_dtype narrow = c->x.dtype;
  if (tope_is_float(narrow)) {
    c->x.dtype = tope_dtype_size(narrow) == 1 ? TOPE_U8 : TOPE_U16;
    resize_integer(c, sizeof(float));
    step(c, TOPE_F32, same_bits);
    step(c, TOPE_F32, coding_form(c, "decode", narrow));
    return;
  }
  int mask = (1 << tope_dtype_bits(narrow)) - 1, sign = (int)-tope_lowest(narrow).i;
  step(c, tope_wide_dtype(narrow),
       both_forms(tope_format(c->em->arena, "($T)((($0 & %d) ^ %d) - %d)", mask, sign, sign)));
}

/* From a float to an integer of at least 32 bits, within the range of `to`. */
static void saturate(conversion *c, tope_dtype to) {
  tope_arena *arena = c->em->arena;
  tope_dtype holder = tope_dtype_bits(to) < 32 ? TOPE_I32 : to;
  const char *lowest = tope_c_literal(arena, holder, tope_lowest(to)),
             *highest = tope_c_literal(arena, holder, tope_highest(to));
  step(c, holder,
       (tope_spelling){
           tope_format(arena,
                       "$0 != $0 ? 0 : $0 <= ($T)%s ? ($T)%s : $0 >= ($T)%s ? ($T)%s : ($T)$0",
                       lowest, lowest, highest, highest),
           tope_format(arena, "SATURATE($T, f$B, $0, ($S)%s, ($S)%s)", lowest, highest)});
}

/* Leaves a value that one cast turns into f32 or f64. */
static void approach_float(conversion *c) {
  if (tope_dtype_bits(c->x.dtype) >= 32) return;
  resize_integer(c, sizeof(int32_t));
  if (c->x.dtype != TOPE_I32) step(c, TOPE_I32, cast);
}

/* Leaves the bits of `to` in a u32. */
static void encode(conversion *c, tope_dtype to) {
  tope_dtype from = c->x.dtype;
  if (tope_dtype_bits(from) < 32) {
    approach_float(c);
    step(c, TOPE_F32, cast);
  } else if (from != TOPE_F32) {
    bool is_signed = tope_dtype_kind(from) == TOPE_KIND_SIGNED;
    step(c, TOPE_F32,
         (tope_spelling){from == TOPE_F64 ? "odd_f32($0)"
                         : is_signed      ? "odd_f32_of_signed($0)"
                                          : "odd_f32_of_unsigned($0)"});
  }
  step(c, TOPE_F32, coding_form(c, "encode", to));
  step(c, TOPE_U32, same_bits);
}

/* Takes every step but the last, and returns that. */
static tope_spelling convert(conversion *c, tope_dtype to) {
  if (tope_is_narrow(c->x.dtype)) widen(c);
  if (to == TOPE_BOOL) return (tope_spelling){"$0 != 0", "__builtin_convertvector($0 != 0, $M)"};
  if (c->x.dtype == TOPE_BOOL)
    step(c, TOPE_I32, (tope_spelling){"$0", "__builtin_convertvector(-$0, $T)"});
  if (to == TOPE_F32 || to == TOPE_F64) {
    approach_float(c);
    return cast;
  }
  if (tope_is_float(to)) {
    encode(c, to);
  } else if (tope_is_float(c->x.dtype)) {
    saturate(c, to);
  }
  resize_integer(c, tope_dtype_size(to));
  if (tope_is_float(to) || !tope_is_narrow(to)) return cast;
  return both_forms(tope_format(c->em->arena, "($T)$0 & %d", (1 << tope_dtype_bits(to)) - 1));
}

/* Between bytes and a whole register of i32, the prelude has one step. NULL for other types. */
static const char *byte_form(tope_dtype from, tope_dtype to) {
  if (from == TOPE_I32) return to == TOPE_I8 || to == TOPE_U8 ? "($T)low_bytes($0)" : NULL;
  if (to != TOPE_I32) return NULL;
  if (from == TOPE_I8) return "WIDENED(\"vpmovsxbd\", $0)";
  return from == TOPE_U8 ? "WIDENED(\"vpmovzxbd\", $0)" : NULL;
}

void tope_emit_conversion(tope_emitter *em, tope_operand result, tope_operand x) {
  conversion c = {em, result, x};
  tope_spelling last = {.vector = byte_form(x.dtype, result.dtype)};
  if (!last.vector || result.lanes == 1 || result.lanes != em->register_lanes)
    last = convert(&c, result.dtype);
  tope_emit_form(em, result, last, &c.x, 1);
}
