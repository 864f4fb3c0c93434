/* Fixed-point arithmetic, exact to the bit: rescaling and lookup tables. */
#include "import/tosa/tosa.h"

static tope_value with_number(tope_builder *b, tope_op op, tope_value x, double number) {
  return tope_binary(b, op, x, tope_splat_like(b, x, number));
}

tope_value tope_tosa_scale(tope_builder *b, tope_value x, tope_value multiplier, tope_value shift,
                           bool rounds_twice) {
  /* Unsigned, so that a shift of 63 keeps its half, and one of 0 has none. */
  tope_value amount = tope_convert(b, shift, TOPE_U64);
  tope_value unit = tope_binary(b, TOPE_OP_SHL, tope_splat_like(b, amount, 1), amount);
  tope_value half = tope_convert(b, with_number(b, TOPE_OP_SHR, unit, 1), TOPE_I64);
  if (rounds_twice) {
    tope_value is_long = tope_binary(b, TOPE_OP_LT, tope_splat_like(b, shift, 31), shift);
    tope_value nudge =
        tope_select(b, is_long, tope_splat_like(b, shift, 1 << 30), tope_splat_like(b, shift, 0));
    tope_value down = tope_binary(b, TOPE_OP_SUB, half, nudge);
    tope_value up = tope_binary(b, TOPE_OP_ADD, half, nudge);
    half = tope_select(b, with_number(b, TOPE_OP_LT, x, 0), down, up);
  }
  tope_value product = tope_binary(b, TOPE_OP_MUL, x, multiplier);
  return tope_binary(b, TOPE_OP_SHR, tope_binary(b, TOPE_OP_ADD, product, half), shift);
}

tope_value tope_tosa_saturate(tope_builder *b, tope_value x, tope_value zero_point,
                              tope_dtype dtype) {
  if (zero_point) x = tope_binary(b, TOPE_OP_ADD, x, zero_point);
  if (x && tope_dtype_bits(dtype) < tope_dtype_bits(x->type.dtype)) {
    x = with_number(b, TOPE_OP_MAX, x, (double)tope_lowest(dtype).i);
    x = with_number(b, TOPE_OP_MIN, x, (double)tope_highest(dtype).i);
  }
  return tope_convert(b, x, dtype);
}

static bool is_integer(const tope_site *s, tope_dtype dtype) {
  if (tope_dtype_kind(dtype) & TOPE_KIND_INTEGER) return true;
  tope_build_fail(s->b, TOPE_INVALID, "expected integers, found %s", tope_dtype_name(dtype));
  return false;
}

/* An inexact rounding may be the single one. */
static bool rounds_twice(const tope_site *s) {
  static const char *const modes[] = {"DOUBLE_ROUND", "SINGLE_ROUND", "INEXACT_ROUND", NULL};
  if (tope_optional_attr(s, "double_round")) return tope_flag_attr(s, "double_round");
  return tope_choice_attr(s, "rounding_mode", modes) == 0;
}

/* One i64 for each channel, or one for all, in the shape of the input. */
static tope_value per_channel(const tope_site *s, int operand, const char *name) {
  tope_builder *b = s->b;
  const tope_type *shape = &s->in[0]->type;
  tope_value given = operand < s->count
                         ? s->in[operand]
                         : tope_ints_constant(b, TOPE_I64, 1, tope_ints_attr(s, name, TOPE_ANY));
  tope_type line = {.rank = tope_flag_attr(s, "per_channel") && shape->rank > 0};
  if (line.rank) line.dims[0] = shape->dims[shape->rank - 1];
  if (!given || !is_integer(s, given->type.dtype)) return NULL;
  if (tope_node_count(given) != tope_type_count(&line)) {
    return tope_build_fail(b, TOPE_INVALID, "expected %lld entries in '%s', found %lld",
                           (long long)tope_type_count(&line), name,
                           (long long)tope_node_count(given));
  }
  return tope_stretch(b, tope_convert(b, tope_reshape(b, given, &line), TOPE_I64), shape);
}

/* Whether it is known to lie within these bounds. */
static bool lies_within(const tope_site *s, tope_value x, int64_t lowest, int64_t highest) {
  while (x && x->op == TOPE_OP_BROADCAST) x = x->operands[0];
  const int64_t *known = tope_known_data(s->im, x);
  for (int64_t i = 0; known && i < tope_node_count(x); i++) {
    if (known[i] < lowest || known[i] > highest) return false;
  }
  return known != NULL;
}

/* The same bits as tope_tosa_scale, from i32 arithmetic, which fills twice the lanes and needs no
 * wide products. It takes only the shifts that converters choose; NULL for others. */
static tope_value scale_in_words(const tope_site *s, tope_value x, tope_value multiplier,
                                 tope_value shift, bool rounds_twice) {
  enum { BYTE_AND_SIGN = 9, LARGEST_SHIFT = 62 };
  tope_builder *b = s->b;
  if (!lies_within(s, multiplier, 0, INT32_MAX)) return NULL;
  const bool is_short =
      tope_dtype_bits(s->in[0]->type.dtype) <= 8 && lies_within(s, shift, BYTE_AND_SIGN + 1, 31);
  if (!is_short && !(rounds_twice && lies_within(s, shift, 32, LARGEST_SHIFT))) return NULL;
  multiplier = tope_convert(b, multiplier, TOPE_I32);
  shift = tope_convert(b, shift, TOPE_I32);
  if (is_short) {
    tope_value room = tope_binary(b, TOPE_OP_SUB, tope_splat_like(b, shift, 31), shift);
    return tope_binary(b, TOPE_OP_FIXED_MUL, tope_binary(b, TOPE_OP_SHL, x, room), multiplier);
  }
  /* fixed_mul adds 2^30, where a negative x should have it taken off: that is 1 less. */
  x = tope_binary(b, TOPE_OP_ADD, tope_binary(b, TOPE_OP_FIXED_MUL, x, multiplier),
                  with_number(b, TOPE_OP_SHR, x, 31));
  x = tope_binary(b, TOPE_OP_SHR, x, with_number(b, TOPE_OP_SUB, shift, 32));
  return with_number(b, TOPE_OP_SHR, with_number(b, TOPE_OP_ADD, x, 1), 1);
}

static tope_value centered_input(const tope_site *s, tope_dtype dtype, bool is_unsigned) {
  tope_value x = tope_convert(s->b, tope_with_sign(s->b, s->in[0], is_unsigned), dtype);
  tope_value zero_point = tope_tosa_offset(s, 3, "input_zp", x, is_unsigned);
  return zero_point ? tope_binary(s->b, TOPE_OP_SUB, x, zero_point) : x;
}

static tope_value rescale(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value x = s->in[0];
  tope_dtype range = s->type.dtype;
  if (!is_integer(s, x->type.dtype) || !is_integer(s, range)) return NULL;
  bool reads_unsigned =
      tope_flag_attr(s, "input_unsigned") || tope_dtype_kind(x->type.dtype) == TOPE_KIND_UNSIGNED;
  if (tope_flag_attr(s, "output_unsigned"))
    tope_integer_of_bits(TOPE_KIND_UNSIGNED, tope_dtype_bits(range), &range);
  bool writes_unsigned = tope_dtype_kind(range) == TOPE_KIND_UNSIGNED;

  const int bits = tope_dtype_bits(x->type.dtype);
  const bool is_twice = rounds_twice(s) && tope_flag_attr(s, "scale32");
  tope_value multiplier = per_channel(s, 1, "multiplier"), shift = per_channel(s, 2, "shift");
  tope_value wide = centered_input(s, TOPE_I64, reads_unsigned);
  /* An i32 with a zero point, or without a sign, may need 33 bits. */
  const bool fits_word =
      tope_dtype_bits(range) <= 32 - writes_unsigned &&
      (bits <= 16 || (bits == 32 && !reads_unsigned && wide == tope_convert(b, x, TOPE_I64)));
  x = fits_word ? scale_in_words(s, centered_input(s, TOPE_I32, reads_unsigned), multiplier, shift,
                                 is_twice)
                : NULL;
  if (!x) x = tope_tosa_scale(b, wide, multiplier, shift, is_twice);
  x = tope_tosa_saturate(b, x, tope_tosa_offset(s, 4, "output_zp", x, writes_unsigned), range);
  return tope_convert(b, x, s->type.dtype);
}

static tope_value apply_scale(const tope_site *s) {
  tope_value x[3];
  for (int i = 0; i < 3; i++)
    x[i] = is_integer(s, s->in[i]->type.dtype) ? tope_convert(s->b, s->in[i], TOPE_I64) : NULL;
  return tope_convert(s->b, tope_tosa_scale(s->b, x[0], x[1], x[2], rounds_twice(s)),
                      s->type.dtype);
}

/* Of an i16, the high nine bits choose two neighbours, and the low seven a point between them. */
static tope_value table(const tope_site *s) {
  tope_builder *b = s->b;
  tope_value entries = s->in[1], x = tope_convert(b, s->in[0], TOPE_I32);
  tope_dtype dtype = s->in[0]->type.dtype;
  if ((dtype != TOPE_I8 && dtype != TOPE_I16) || entries->type.rank != 1 ||
      entries->type.dims[0] != (dtype == TOPE_I8 ? 256 : 513)) {
    return tope_build_fail(b, TOPE_INVALID,
                           "expected i8 with 256 entries or i16 with 513, found %s with %s",
                           tope_dtype_name(dtype), TOPE_TYPE_TEXT(&entries->type));
  }
  if (dtype == TOPE_I8) return tope_look_up(b, entries, with_number(b, TOPE_OP_ADD, x, 128));
  entries = tope_convert(b, entries, TOPE_I32);
  tope_value index = with_number(b, TOPE_OP_SHR, with_number(b, TOPE_OP_ADD, x, 32768), 7);
  tope_value base = tope_look_up(b, entries, index);
  tope_value next = tope_look_up(b, entries, with_number(b, TOPE_OP_ADD, index, 1));
  tope_value slope = tope_binary(b, TOPE_OP_SUB, next, base);
  tope_value rise = tope_binary(b, TOPE_OP_MUL, slope, with_number(b, TOPE_OP_AND, x, 127));
  return tope_binary(b, TOPE_OP_ADD, with_number(b, TOPE_OP_MUL, base, 128), rise);
}

const tope_rule tope_tosa_scale_rules[] = {
    {"tosa.apply_scale", 3, 1, apply_scale, 0},
    {"tosa.rescale", TOPE_ANY - 1, 1, rescale, 0},
    {"tosa.table", 2, 1, table, 0},
    {0},
};
