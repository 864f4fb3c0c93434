
/* What GPU kernels are written with, in the C that OpenCL and CUDA have in common. Both overload
 * the math functions for f32 and f64. The language's own prelude comes first, and has:
 *
 *   KERNEL(threads), FUNCTION    what starts a kernel, and any other function
 *   PARAMETER, LOCATE            a buffer in the list of parameters, and at the start of the body
 *   LOCAL, IN_LOCAL              what declares a group's array, and a pointer into one
 *   GROUP, THREAD                the group's number, and the thread's within it
 *   BARRIER, GLOBAL_BARRIER      the group waits, and sees its writes to local or global memory
 *   i64, u64, HAS_F64, RESTRICT, UNROLL, BITCAST, LEADING_ZEROS and ONES
 *
 * Each kernel defines `idx` and `uidx`, the integers that its indices fit in. */

typedef signed char i8;
typedef short i16;
typedef int i32;
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef float f32;

#define INFINITY_F32 BITCAST(f32, 0x7f800000)
#define NAN_F32 BITCAST(f32, 0x7fc00000)
#define CLAMP(index, last) ((idx)nearest_index(index, last))
#define CLAMP_INDEX(index, last) ((idx)index < 0 ? 0 : (idx)index > last ? last : (idx)index)

FUNCTION i64 nearest_index(i64 index, i64 last) {
  return index < 0 ? 0 : index > last ? last : index;
}

FUNCTION u64 integer_power(u64 base, u64 exponent) {
  u64 result = 1;
  for (; exponent; exponent >>= 1, base *= base) result *= exponent & 1 ? base : 1;
  return result;
}

/* ---- Floats narrower than f32, as in prelude.inc. Their bits travel in an f32. ---- */

enum { IEEE, ONES_NAN, ZERO_NAN, NO_SPECIALS, POWER_OF_2 };

FUNCTION f32 decode_bf16(f32 bits) { return BITCAST(f32, BITCAST(u32, bits) << 16); }

FUNCTION f32 encode_bf16(f32 x) {
  u32 bits = BITCAST(u32, x);
  return BITCAST(f32, (x != x ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

FUNCTION f32 decode_float(f32 stored, int width, int fraction, int bias, u32 largest,
                          int specials) {
  u32 bits = BITCAST(u32, stored), rest = bits & ((1U << width) - 1);
  u32 size = (rest << (23 - fraction)) + ((127U - bias) << 23);
  if (specials == POWER_OF_2) return BITCAST(f32, !rest || rest > largest ? size | 0x400000 : size);
  if (rest < 1U << fraction)
    size = BITCAST(u32, (f32)rest * BITCAST(f32, (128U - bias - fraction) << 23));
  if (specials == IEEE && rest > largest) size |= 0x7f800000;
  if (specials == ONES_NAN && rest > largest) size |= 0x7fc00000;
  if (specials == ZERO_NAN && bits == 1U << width) size |= 0x7fc00000;
  return BITCAST(f32, size | bits >> width << 31);
}

FUNCTION f32 encode_float(f32 x, int width, int fraction, int bias, u32 largest, int specials) {
  u32 bits = BITCAST(u32, x), size = bits & 0x7fffffff, sign = bits >> 31 << width;
  if (specials == POWER_OF_2) {
    u32 power = size < 0x600000 ? 0 : (size + 0x400000) >> 23;
    return BITCAST(f32, bits > 0 && bits < 0x7f800000 ? power : 0xffU);
  }
  int lost = 23 - fraction;
  u32 rest = size - ((127U - bias) << 23), rounder = (128U - bias + lost) << 23;
  rest = (rest + ((1U << (lost - 1)) - 1) + (rest >> lost & 1)) >> lost;
  if (size < (128U - bias) << 23)
    rest = BITCAST(u32, BITCAST(f32, size) + BITCAST(f32, rounder)) - rounder;
  if (specials == ZERO_NAN)
    return BITCAST(f32, rest > largest ? 1U << width : rest ? rest | sign : 0U);
  if (rest > largest) rest = largest + (specials != NO_SPECIALS);
  if (specials == IEEE && x != x) rest |= 1U << (fraction - 1);
  return BITCAST(f32, specials == NO_SPECIALS && x != x ? sign ^ 1U << width : sign | rest);
}

/* These round to odd, so that rounding again to a narrower float is the same as rounding once. */
FUNCTION f32 odd_f32_of_unsigned(u64 x) {
  int lost = x >> 24 ? 40 - (int)LEADING_ZEROS(x) : 0;
  u32 kept = (u32)(x >> lost) | (x >> lost << lost != x);
  return (f32)kept * BITCAST(f32, (127U + lost) << 23);
}

FUNCTION f32 odd_f32_of_signed(i64 x) {
  return x < 0 ? -odd_f32_of_unsigned(0 - (u64)x) : odd_f32_of_unsigned((u64)x);
}

#ifdef HAS_F64
typedef double f64;

FUNCTION f32 odd_f32(f64 x) {
  f32 nearest = (f32)x;
  if (nearest == x || x != x) return nearest;
  return BITCAST(f32, (BITCAST(u32, nearest) - (fabs((f64)nearest) > fabs(x))) | 1);
}
#endif
