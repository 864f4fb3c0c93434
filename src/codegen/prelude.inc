
/* What generated kernels are written with, after vector_math.inc. */

/* Vectors of each element type, as wide as a register of floats and half as wide. They may lie at
 * any address. */
#define PASTE(a, b) a##x##b
#define VECTOR_OF(type, lanes)    \
  typedef type PASTE(type, lanes) \
      __attribute__((vector_size(sizeof(type) * (lanes)), aligned(1), may_alias));
#define ELEMENT(type, c_type) \
  typedef c_type type;        \
  VECTOR_OF(type, TOPE_LANES) VECTOR_OF(type, TOPE_HALF_LANES)

ELEMENT(i8, signed char)
ELEMENT(i16, short)
ELEMENT(i32, int)
ELEMENT(i64, long long)
ELEMENT(u8, unsigned char)
ELEMENT(u16, unsigned short)
ELEMENT(u32, unsigned)
ELEMENT(u64, unsigned long long)
ELEMENT(f32, float)
ELEMENT(f64, double)

#define INFINITY_F32 __builtin_inff()
#define NAN_F32 __builtin_nanf("")
#define BITCAST(type, x)                                        \
  ({                                                            \
    __auto_type bitcast_from = (x);                             \
    type bitcast_to;                                            \
    __builtin_memcpy(&bitcast_to, &bitcast_from, sizeof(type)); \
    bitcast_to;                                                 \
  })
#define SELECT(type, mask, a, b) \
  ((type)(((mask) & (__typeof__(mask))(a)) | (~(mask) & (__typeof__(mask))(b))))
/* For functions of whole registers: half of one, twice over; and the first half again. */
#define DOUBLED(x)            \
  (((union {                  \
     __typeof__(x) halves[2]; \
     vf whole;                \
   }){{x, x}})                \
       .whole)
#define HALVED(type, x) \
  (((union {            \
     vf whole;          \
     type half;         \
   }){x})               \
       .half)

/* The first `count` elements of a vector, which are fewer than all. The others load as zeros. */
#if defined(HAS_AVX) && TOPE_LANES == 16
#define BYTE_MASK(at, count) (((u64)1 << (count) * sizeof *(at)) - 1)
#define LOAD_PART(type, from, count)                                     \
  ({                                                                     \
    type loaded;                                                         \
    __asm__("vmovdqu8 %1, %0%{%2%}%{z%}"                                 \
            : "=v"(loaded)                                               \
            : "m"(*(const type *)(from)), "Yk"(BYTE_MASK(from, count))); \
    loaded;                                                              \
  })
#define STORE_PART(type, to, x, count) \
  __asm__("vmovdqu8 %1, %0%{%2%}"      \
          : "+m"(*(type *)(to))        \
          : "v"((type)(x)), "Yk"(BYTE_MASK(to, count)))
#else
#define LOAD_PART(type, from, count)                         \
  ({                                                         \
    type loaded = {0};                                       \
    for (int l = 0; l < (count); l++) loaded[l] = (from)[l]; \
    loaded;                                                  \
  })
#define STORE_PART(type, to, x, count) \
  for (int l = 0; l < (count); l++) (to)[l] = (x)[l]
#endif

/* Floats to integers, with NaN as 0. Only lanes that are in range reach the conversion itself. */
#define SATURATE(type, part, x, lowest, highest)                                 \
  ({                                                                             \
    __auto_type is_low = x <= (part)lowest;                                      \
    __auto_type is_high = x >= (part)highest;                                    \
    __auto_type inside = (__typeof__(is_low))x & ~(is_low | is_high) & (x == x); \
    __builtin_convertvector((__typeof__(x))inside, type) |                       \
        (__builtin_convertvector(is_low, type) & lowest) |                       \
        (__builtin_convertvector(is_high, type) & highest);                      \
  })

/* GCC 12 aligns a leaf function's stack only for the slots that it sees named directly, and may
 * then store a vector to one through another register. This gives it such a slot to see. */
#define KEEP_STACK_ALIGNED \
  vf aligned_slot;         \
  __asm__ volatile("" : "=m"(aligned_slot))

#define KERNEL(name)                                                                            \
  void name(void *const *buffers, i64 row_begin, i64 row_end, i64 column_begin, i64 column_end, \
            const void *tile, i64 tile_stride)

static inline i64 clamp(i64 index, i64 last) { return index < 0 ? 0 : index > last ? last : index; }

/* As mad, for single numbers. */
#if defined(__FMA__) || defined(__aarch64__)
#define mad_f32 __builtin_fmaf
#define mad_f64 __builtin_fma
#else
#define mad_f32(a, b, c) ((a) * (b) + (c))
#define mad_f64 mad_f32
#endif

static inline u64 integer_power(u64 base, u64 exponent) {
  u64 result = 1;
  for (; exponent; exponent >>= 1, base *= base) result *= exponent & 1 ? base : 1;
  return result;
}

double lgamma_r(double x, int *sign); /* lgamma itself writes a global. */

/* ---- Whole registers of i32, as quantised models use them. Compilers do not find the single
 * instructions that x86 and Arm have for these. ---- */

typedef unsigned long long vq __attribute__((vector_size(4 * TOPE_LANES)));
typedef signed char vb __attribute__((vector_size(TOPE_LANES)));

#if defined(__AVX2__) && TOPE_LANES >= 8
#define INSTRUCTION(name, a, b)                                  \
  ({                                                             \
    vi result;                                                   \
    __asm__(name " %2, %1, %0" : "=v"(result) : "v"(a), "v"(b)); \
    result;                                                      \
  })
#if TOPE_LANES == 8
#define AS_REGISTER(bytes) ((u64x4){(u64)(bytes)})
#else
#define AS_REGISTER(bytes) (bytes)
#endif
#define WIDENED(name, bytes)                                           \
  ({                                                                   \
    vi result;                                                         \
    __asm__(name " %x1, %0" : "=v"(result) : "v"(AS_REGISTER(bytes))); \
    result;                                                            \
  })

VECTOR_FUNCTION vi max_i32(vi a, vi b) { return INSTRUCTION("vpmaxsd", a, b); }
VECTOR_FUNCTION vi min_i32(vi a, vi b) { return INSTRUCTION("vpminsd", a, b); }
VECTOR_FUNCTION vi shr_i32(vi a, vi b) { return INSTRUCTION("vpsravd", a, b); }

/* A shift would do too, but has fewer units to run on. */
VECTOR_FUNCTION vi odd_lanes(vi x) {
  __asm__("vpshufd $0xf5, %1, %0" : "=v"(x) : "v"(x));
  return x;
}

VECTOR_FUNCTION vi fixed_mul_i32(vi a, vi b) {
  vq even = (vq)INSTRUCTION("vpmuldq", a, b) + (1U << 30);
  vq odd = (vq)INSTRUCTION("vpmuldq", odd_lanes(a), odd_lanes(b)) + (1U << 30);
#if TOPE_LANES == 8
  return (vi)__builtin_ia32_blendps256((vf)(even >> 31), (vf)(odd + odd), 0xaa);
#else
  __asm__("vpblendmd %2, %1, %0%{%3%}"
          : "=v"(a)
          : "v"(even >> 31), "v"(odd + odd), "Yk"((u16)0xaaaa));
  return a;
#endif
}
#elif defined(HAS_NEON)
#define WIDENED(name, bytes) widen_bytes((u32)(bytes), (__typeof__((bytes)[0]))-1 < 0)

VECTOR_FUNCTION vi widen_bytes(u32 bytes, int is_signed) {
  vi x;
  if (is_signed) {
    __asm__("sxtl %0.8h, %1.8b\n\tsxtl %0.4s, %0.4h" : "=w"(x) : "w"(bytes));
  } else {
    __asm__("uxtl %0.8h, %1.8b\n\tuxtl %0.4s, %0.4h" : "=w"(x) : "w"(bytes));
  }
  return x;
}

NEON_BINARY(vi, max_i32, "smax")
NEON_BINARY(vi, min_i32, "smin")
NEON_BINARY(vu, min_u32, "umin")
NEON_BINARY(vi, shift_either_way, "sshl")
VECTOR_FUNCTION vi shr_i32(vi a, vi b) {
  return shift_either_way(a, -(vi)min_u32((vu)b, (vu){0} + 31));
}

/* sqrdmulh would do, but that it saturates the one product that must wrap. */
VECTOR_FUNCTION vi fixed_mul_i32(vi a, vi b) {
  vi low, high;
  __asm__(
      "smull %0.2d, %2.2s, %3.2s\n\tsmull2 %1.2d, %2.4s, %3.4s\n\t"
      "rshrn %0.2s, %0.2d, #31\n\trshrn2 %0.4s, %1.2d, #31"
      : "=&w"(low), "=w"(high)
      : "w"(a), "w"(b));
  return low;
}
#else
#define WIDENED(name, bytes) __builtin_convertvector(bytes, vi)

VECTOR_FUNCTION vi max_i32(vi a, vi b) { return SELECT(vi, a > b, a, b); }
VECTOR_FUNCTION vi min_i32(vi a, vi b) { return SELECT(vi, a < b, a, b); }
VECTOR_FUNCTION vi shr_i32(vi a, vi b) { return a >> ((b | ((vu)b >= 32)) & 31); }

VECTOR_FUNCTION vi fixed_mul_i32(vi a, vi b) {
  for (int l = 0; l < TOPE_LANES; l++) a[l] = (i32)(((i64)a[l] * b[l] + (1 << 30)) >> 31);
  return a;
}
#endif

VECTOR_FUNCTION vb low_bytes(vi x) {
#if defined(__AVX2__) && TOPE_LANES == 8
  vi gathered = INSTRUCTION("vpshufb", x, (vi){0} + 0x0c080400);
  return (vb)((vq)INSTRUCTION("vpermd", ((vi){0, 4}), gathered))[0];
#elif defined(HAS_NEON)
  __asm__("xtn %0.4h, %1.4s\n\txtn %0.8b, %0.8h" : "=w"(x) : "w"(x));
  return (vb)x[0];
#else
  return __builtin_convertvector(x, vb);
#endif
}

/* ---- Floats narrower than f32. Their bits travel in the lanes of a vf. ---- */

/* As tope_specials. */
enum { IEEE, ONES_NAN, ZERO_NAN, NO_SPECIALS, POWER_OF_2 };

VECTOR_FUNCTION vu pick(vi mask, vu a, vu b) { return (vu)blend(mask, (vf)a, (vf)b); }
VECTOR_FUNCTION vu all(unsigned bits) { return bits + (vu){0}; }

VECTOR_FUNCTION vf decode_bf16(vf bits) { return (vf)((vu)bits << 16); }

VECTOR_FUNCTION vf encode_bf16(vf x) {
  vu bits = (vu)x;
  return (vf)(pick(x != x, bits | 0x400000, bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

/* `width` leaves out the sign, and `largest` is the bits of the largest finite value. */
VECTOR_FUNCTION vf decode_float(vf stored, int width, int fraction, int bias, int largest,
                                int specials) {
  vi bits = (vi)stored, rest = bits & ((1 << width) - 1);
  vu size = ((vu)rest << (23 - fraction)) + ((127U - bias) << 23);
  if (specials == POWER_OF_2)
    return (vf)pick(rest == 0, all(0x400000), size | ((vu)(rest > largest) & 0x400000));
  vf tiny = __builtin_convertvector(rest, vf) * (vf)all((128U - bias - fraction) << 23);
  size = pick(rest < 1 << fraction, (vu)tiny, size);
  if (specials == IEEE) size |= (vu)(rest > largest) & 0x7f800000;
  if (specials == ONES_NAN) size |= (vu)(rest > largest) & 0x7fc00000;
  if (specials == ZERO_NAN) size |= (vu)(bits == 1 << width) & 0x7fc00000;
  return (vf)(size | (vu)bits >> width << 31);
}

VECTOR_FUNCTION vf encode_float(vf x, int width, int fraction, int bias, int largest,
                                int specials) {
  vu size = (vu)magnitude(x), sign = (vu)x >> 31 << width;
  if (specials == POWER_OF_2) {
    vu power = (size + 0x400000) >> 23 & ~(vu)((vi)size < 0x600000);
    return (vf)pick((x > 0.0F) & (x < __builtin_inff()), power, all(0xff));
  }
  int lost = 23 - fraction;
  vu normal = size - ((127U - bias) << 23);
  normal = (normal + ((1U << (lost - 1)) - 1) + (normal >> lost & 1)) >> lost;
  /* The last bit of this number is worth the smallest denormal, so adding it does the rounding. */
  vu rounder = all((128U - bias + lost) << 23), tiny = (vu)((vf)size + (vf)rounder) - rounder;
  vu rest = pick((vi)size < (128 - bias) << 23, tiny, normal);
  vi overflows = (vi)rest > largest;
  if (specials == ZERO_NAN)
    return (vf)pick(overflows, all(1U << width), rest | (sign & (vu)(rest != 0)));
  rest = pick(overflows, all(largest + (specials != NO_SPECIALS)), rest);
  if (specials == IEEE) rest |= (vu)(x != x) & 1U << (fraction - 1);
  if (specials == NO_SPECIALS) return (vf)pick(x != x, sign ^ 1U << width, sign | rest);
  return (vf)(sign | rest);
}

/* These round to odd: whatever is lost sets the last bit, so that rounding again to a narrower
 * float is the same as rounding once. */
static inline f32 odd_f32(f64 x) {
  f32 near = (f32)x;
  if (near == x || x != x) return near;
  return BITCAST(f32, (BITCAST(u32, near) - (__builtin_fabs(near) > __builtin_fabs(x))) | 1);
}

static inline f32 odd_f32_of_unsigned(u64 x) {
  return odd_f32((f64)(x >> 53 ? (x & ~0x7ffULL) | (x & 0x7ff ? 0x800 : 0) : x));
}

static inline f32 odd_f32_of_signed(i64 x) {
  return x < 0 ? -odd_f32_of_unsigned(0 - (u64)x) : odd_f32_of_unsigned((u64)x);
}
