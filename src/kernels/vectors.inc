/* Vectors for the microkernels, beyond those of vector_math.inc. */
#include <string.h>

#include "kernels/microkernels.h"
#include "kernels/vector_math.inc"

/* Clang would apply a count before inlining, when the loop's own is not yet known. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 8")
#endif
#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)

typedef vf unaligned_vf __attribute__((aligned(1), may_alias));

VECTOR_FUNCTION vf load(const float *from) { return *(const unaligned_vf *)from; }
VECTOR_FUNCTION void store(float *to, vf x) { *(unaligned_vf *)to = x; }

/* These two touch only the first `count` floats. */
#if defined(HAS_AVX) && TOPE_LANES == 16
VECTOR_FUNCTION vf load_first(const float *from, int count) {
  return __builtin_ia32_loadups512_mask(from, (vf){0}, (1U << count) - 1);
}

VECTOR_FUNCTION void store_first(float *to, vf x, int count) {
  __builtin_ia32_storeups512_mask(to, x, (1U << count) - 1);
}
#elif defined(HAS_AVX)
VECTOR_FUNCTION vf load_first(const float *from, int count) {
  return __builtin_ia32_maskloadps256((const void *)from, (vi){0, 1, 2, 3, 4, 5, 6, 7} < count);
}

VECTOR_FUNCTION void store_first(float *to, vf x, int count) {
  __builtin_ia32_maskstoreps256((void *)to, (vi){0, 1, 2, 3, 4, 5, 6, 7} < count, x);
}
#else
VECTOR_FUNCTION vf load_first(const float *from, int count) {
  vf x = {0};
  for (int lane = 0; lane < count; lane++) x[lane] = from[lane];
  return x;
}

VECTOR_FUNCTION void store_first(float *to, vf x, int count) {
  for (int lane = 0; lane < count; lane++) to[lane] = x[lane];
}
#endif

#define FOR_EACH_ROW(rows) UNROLLED for (int r = 0; r < (rows); r++)

/* Horner's rule for several vectors at once, highest degree first. */
VECTOR_FUNCTION void polynomials(vf *sum, const vf *x, const float *coefficients, int count,
                                 int rows) {
  FOR_EACH_ROW(rows) sum[r] = splat(coefficients[0]);
  UNROLLED for (int i = 1; i < count; i++) {
    FOR_EACH_ROW(rows) sum[r] = horner(sum[r], x[r], coefficients[i]);
  }
}

/* A bit for each lane that is not 0. */
VECTOR_FUNCTION uint64_t nonzero_lanes(vi x) {
#if defined(HAS_AVX) && TOPE_LANES == 16
  uint16_t bits;
  __asm__("vptestmd %1, %1, %0" : "=k"(bits) : "v"(x));
  return bits;
#elif defined(HAS_AVX)
  return (unsigned)__builtin_ia32_movmskps256((vf)(x == 0)) ^ 0xffU;
#elif TOPE_LANES == 4 && defined(__SSE2__)
  return (unsigned)__builtin_ia32_movmskps((vf)(x == 0)) ^ 0xfU;
#elif defined(HAS_NEON)
  return vaddvq_u32((uint32x4_t)((x != 0) & (vi){1, 2, 4, 8}));
#else
  uint64_t bits = 0;
  for (int lane = 0; lane < TOPE_LANES; lane++) bits |= (uint64_t)(x[lane] != 0) << lane;
  return bits;
#endif
}

/* x[lanes[i]]. With 8 lanes, each must choose within its own half. */
VECTOR_FUNCTION vf choose_lanes(vf x, vi lanes) {
  vf chosen;
#if defined(HAS_AVX) && TOPE_LANES == 16
  __asm__("vpermps %2, %1, %0" : "=v"(chosen) : "v"(lanes), "v"(x));
#elif defined(HAS_AVX)
  chosen = __builtin_ia32_vpermilvarps256(x, lanes);
#else
  for (int lane = 0; lane < TOPE_LANES; lane++) chosen[lane] = x[lanes[lane]];
#endif
  return chosen;
}

VECTOR_FUNCTION vi min_i32(vi a, vi b) {
#if defined(HAS_AVX)
  __asm__("vpminsd %2, %1, %0" : "=v"(a) : "v"(a), "v"(b));
  return a;
#else
  return (vi)blend(a < b, (vf)a, (vf)b);
#endif
}

/* The address is a number, because it may run past the end of its buffer. */
VECTOR_FUNCTION void prefetch(uintptr_t address) {
  __builtin_prefetch((const void *)address, 0, 2); /* NOLINT(performance-no-int-to-ptr) */
}

/* Into L1, where the other stops at L2. */
VECTOR_FUNCTION void prefetch_near(uintptr_t address) {
  __builtin_prefetch((const void *)address, 0, 3); /* NOLINT(performance-no-int-to-ptr) */
}

/* How a single row reads its panels from memory. They often lie whole pages apart, and so share a
 * set of each cache. CPUs with narrower vectors mostly have 8 ways there, and lose a fifth of their
 * bandwidth to prefetches from further ahead. */
enum {
  PANEL_STREAMS = TOPE_LANES == 16 ? TOPE_PANELS_AT_ONCE : 8,
  STREAM_AHEAD_BYTES = TOPE_LANES == 16 ? 1024 : 256
};

/* Hides how a pointer or counter was computed. Otherwise compilers derive one more for each address
 * in an unrolled loop, and run out of registers. */
#define OPAQUE(x) __asm__("" : "+r"(x))

/* The tiles' multiply-adds are assembly, which keeps each sum in one register. */
VECTOR_FUNCTION vf mad_floats(vf a, vf b, vf c) {
#if defined(HAS_AVX)
  __asm__("vfmadd231ps %2, %1, %0" : "+v"(c) : "v"(a), "v"(b));
  return c;
#elif defined(HAS_NEON) /* Not here: the compiler turns a broadcast into a lane operand. */
  return (vf)vfmaq_f32((float32x4_t)c, (float32x4_t)b, (float32x4_t)a);
#else
  return mad(a, b, c);
#endif
}

/* The same with b in memory, as one instruction where there is one. */
VECTOR_FUNCTION vf mad_loaded(vf a, const float *b, vf c) {
#if defined(HAS_AVX)
  __asm__("vfmadd231ps %2, %1, %0" : "+v"(c) : "v"(a), "m"(*(const unaligned_vf *)b));
  return c;
#else
  return mad_floats(a, load(b), c);
#endif
}

VECTOR_FUNCTION vd mad_doubles(vd a, vd b, vd c) {
#if defined(HAS_AVX)
  __asm__("vfmadd231pd %2, %1, %0" : "+v"(c) : "v"(a), "v"(b));
  return c;
#elif defined(HAS_NEON)
  return (vd)vfmaq_f64((float64x2_t)c, (float64x2_t)b, (float64x2_t)a);
#else
  return a * b + c;
#endif
}

/* c plus the products of the i16 halves of a and b. */
VECTOR_FUNCTION vu mad_pairs(vu a, vu b, vu c) {
#if defined(HAS_AVX)
  vu products;
  __asm__("vpmaddwd %3, %2, %1\n\tvpaddd %1, %0, %0" : "+v"(c), "=&v"(products) : "v"(a), "v"(b));
  return c;
#elif TOPE_LANES == 4 && defined(__SSE2__)
  __asm__("pmaddwd %2, %1\n\tpaddd %1, %0" : "+x"(c), "+x"(a) : "x"(b));
  return c;
#elif defined(HAS_NEON)
  /* The low halves move to the low end. Tiles share these moves between their products. */
  const uint8x16_t order = {0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15};
  __asm__("smlal %0.4s, %1.4h, %2.4h\n\tsmlal2 %0.4s, %1.8h, %2.8h"
          : "+&w"(c)
          : "w"(vqtbl1q_u8((uint8x16_t)a, order)), "w"(vqtbl1q_u8((uint8x16_t)b, order)));
  return c;
#else
  vu low = (vu)((vi)(a << 16) >> 16) * (vu)((vi)(b << 16) >> 16);
  return c + low + (vu)((vi)a >> 16) * (vu)((vi)b >> 16);
#endif
}

#if defined(HAS_NEON)
enum { SIGNED_QUADS = true };
#else
enum { SIGNED_QUADS = false };
#endif

/* c plus the products of a's bytes and b's signed ones, as two rounds of pairs: the one instruction
 * for bytes before VNNI saturates. */
VECTOR_FUNCTION vu mad_quads(vu a, vu b, vu c) {
  typedef int16_t halves __attribute__((vector_size(4 * TOPE_LANES)));
  vu even = SIGNED_QUADS ? (vu)((halves)(a << 8) >> 8) : a & 0x00ff00ffU;
  vu odd = SIGNED_QUADS ? (vu)((halves)a >> 8) : a >> 8 & 0x00ff00ffU;
  c = mad_pairs(even, (vu)((halves)(b << 8) >> 8), c);
  return mad_pairs(odd, (vu)((halves)b >> 8), c);
}

#ifdef VNNI_ENCODING
VECTOR_FUNCTION vu mad_pairs_vnni(vu a, vu b, vu c) {
  __asm__(VNNI_ENCODING "vpdpwssd %2, %1, %0" : "+v"(c) : "v"(a), "v"(b));
  return c;
}

VECTOR_FUNCTION vu mad_quads_vnni(vu a, vu b, vu c) {
  __asm__(VNNI_ENCODING "vpdpbusd %2, %1, %0" : "+v"(c) : "v"(a), "v"(b));
  return c;
}
#endif

/* Defines a function that loads one vector of `wide` from narrower integers. GCC 12 makes several
 * instructions of __builtin_convertvector where one will do. */
#ifdef HAS_AVX
#define WIDENING_LOAD(name, narrow, wide, instruction)                       \
  VECTOR_FUNCTION vu name(const void *from) {                                \
    typedef struct __attribute__((may_alias)) {                              \
      narrow at[sizeof(vu) / sizeof(wide)];                                  \
    } elements;                                                              \
    vu x;                                                                    \
    __asm__(instruction " %1, %0" : "=v"(x) : "m"(*(const elements *)from)); \
    return x;                                                                \
  }
#elif defined(HAS_NEON)
#define WIDENING_LOAD(name, narrow, wide, instruction)                                    \
  VECTOR_FUNCTION vu name(const void *from) {                                             \
    const bool is_signed = (narrow)-1 < 0;                                                \
    uint32_t four;                                                                        \
    memcpy(&four, from, sizeof four);                                                     \
    uint8x8_t x =                                                                         \
        sizeof(wide) == 4 * sizeof(narrow) ? (uint8x8_t)vdup_n_u32(four) : vld1_u8(from); \
    if (sizeof(narrow) == 2) return (vu)vmovl_s16((int16x4_t)x);                          \
    int16x8_t shorts = is_signed ? vmovl_s8((int8x8_t)x) : (int16x8_t)vmovl_u8(x);        \
    return sizeof(wide) == 2 ? (vu)shorts : (vu)vmovl_s16(vget_low_s16(shorts));          \
  }
#else
#define WIDENING_LOAD(name, narrow, wide, instruction)                                 \
  VECTOR_FUNCTION vu name(const void *from) {                                          \
    typedef wide widened __attribute__((vector_size(sizeof(vu))));                     \
    narrow x __attribute__((vector_size(sizeof(vu) / sizeof(wide) * sizeof(narrow)))); \
    memcpy(&x, from, sizeof x);                                                        \
    return (vu) __builtin_convertvector(x, widened);                                   \
  }
#endif

WIDENING_LOAD(load_i8_as_i16, int8_t, int16_t, "vpmovsxbw")
WIDENING_LOAD(load_u8_as_i16, uint8_t, int16_t, "vpmovzxbw")
WIDENING_LOAD(load_i8_as_i32, int8_t, int32_t, "vpmovsxbd")
WIDENING_LOAD(load_u8_as_i32, uint8_t, int32_t, "vpmovzxbd")
WIDENING_LOAD(load_u16_as_i32, uint16_t, int32_t, "vpmovzxwd")
WIDENING_LOAD(load_i16_as_i32, int16_t, int32_t, "vpmovsxwd")

VECTOR_FUNCTION vu load_words(const void *from) { return (vu)load(from); }
