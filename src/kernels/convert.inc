/* Integers as the left operand of a product; see tope_convert_run. */
typedef uint16_t halves __attribute__((vector_size(sizeof(vu)), aligned(2), may_alias));

VECTOR_FUNCTION int32_t integer_at(tope_dtype dtype, const void *from, int64_t i) {
  return dtype == TOPE_I8    ? ((const int8_t *)from)[i]
         : dtype == TOPE_U8  ? ((const uint8_t *)from)[i]
         : dtype == TOPE_I16 ? ((const int16_t *)from)[i]
                             : ((const int32_t *)from)[i];
}

VECTOR_FUNCTION void to_pairs(tope_dtype dtype, const void *from, uint16_t *to, int64_t count,
                              int32_t zero_point) {
  const int64_t step = sizeof(halves) / sizeof(uint16_t);
  if (dtype == TOPE_I32 || count < step) {
    for (int64_t i = 0; i < count; i++) to[i] = (uint16_t)(integer_at(dtype, from, i) - zero_point);
    return;
  }
  for (int64_t next = 0; next < count; next += step) {
    int64_t i = tope_min(next, count - step); /* The last vector may overlap the one before. */
    vu x = dtype == TOPE_I8   ? load_i8_as_i16((const int8_t *)from + i)
           : dtype == TOPE_U8 ? load_u8_as_i16((const uint8_t *)from + i)
                              : load_words((const int16_t *)from + i);
    *(halves *)(to + i) = (halves)x - (uint16_t)zero_point;
  }
}

#define PAIRS_FROM(name, dtype)                                                     \
  static void name(const void *from, void *to, int64_t count, int32_t zero_point) { \
    to_pairs(dtype, from, to, count, zero_point);                                   \
  }
PAIRS_FROM(pairs_from_i8, TOPE_I8)
PAIRS_FROM(pairs_from_u8, TOPE_U8)
PAIRS_FROM(pairs_from_i16, TOPE_I16)
PAIRS_FROM(pairs_from_i32, TOPE_I32)

VECTOR_FUNCTION void to_quads(const uint8_t *from, uint8_t *to, int64_t count, uint8_t flip) {
  typedef uint8_t bytes __attribute__((vector_size(16), aligned(1), may_alias));
  int64_t i = 0;
  for (; i + (int64_t)sizeof(vu) <= count; i += sizeof(vu))
    store((float *)(to + i), (vf)(load_words(from + i) ^ flip * 0x01010101U));
  for (; i + 16 <= count; i += 16) *(bytes *)(to + i) = *(const bytes *)(from + i) ^ flip;
  for (; i < count; i++) to[i] = from[i] ^ flip;
}

#define QUADS_FROM(name, flip)                                                      \
  static void name(const void *from, void *to, int64_t count, int32_t zero_point) { \
    (void)zero_point;                                                               \
    to_quads(from, to, count, flip);                                                \
  }
QUADS_FROM(quads_from_i8, SIGNED_QUADS ? 0 : 0x80)
QUADS_FROM(quads_from_u8, SIGNED_QUADS ? 0x80 : 0)

static tope_convert_run *converter(tope_arithmetic arithmetic, tope_dtype from) {
  if (arithmetic == TOPE_IN_QUADS) return from == TOPE_I8 ? quads_from_i8 : quads_from_u8;
  return from == TOPE_I8    ? pairs_from_i8
         : from == TOPE_U8  ? pairs_from_u8
         : from == TOPE_I16 ? pairs_from_i16
                            : pairs_from_i32;
}
