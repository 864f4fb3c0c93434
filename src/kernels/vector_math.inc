/* Elementary functions on vectors of TOPE_LANES floats, which the includer defines.
 *
 * This file is compiled into the tuned kernels and is also the start of all generated source, so it
 * includes no header. tools/fit_vector_math.py derives the polynomials, and docs/numerics.md gives
 * each function's error. */

typedef float vf __attribute__((vector_size(4 * TOPE_LANES)));
typedef int vi __attribute__((vector_size(4 * TOPE_LANES)));
typedef unsigned vu __attribute__((vector_size(4 * TOPE_LANES)));

#define VECTOR_FUNCTION static inline __attribute__((always_inline, unused))

/* GCC and Clang name few AVX-512 builtins alike, so single instructions are written as assembly. */
#if (TOPE_LANES == 16 && defined(__AVX512BW__)) || (TOPE_LANES == 8 && defined(__AVX2__))
#define HAS_AVX
#endif

/* The includer defines HAS_NEON, since portable code on Arm has the same lanes and flags. */
#if defined(HAS_NEON)
#define NEON_UNARY(name, instruction)                        \
  VECTOR_FUNCTION vf name(vf x) {                            \
    __asm__(instruction " %0.4s, %1.4s" : "=w"(x) : "w"(x)); \
    return x;                                                \
  }
#define NEON_BINARY(type, name, instruction)                                \
  VECTOR_FUNCTION type name(type a, type b) {                               \
    __asm__(instruction " %0.4s, %1.4s, %2.4s" : "=w"(a) : "w"(a), "w"(b)); \
    return a;                                                               \
  }
#endif

/* Subtracting zero changes no value, not even -0. */
VECTOR_FUNCTION vf splat(float x) { return x - (vf){0}; }

/* a * b + c, rounded once where the instruction set can. */
VECTOR_FUNCTION vf mad(vf a, vf b, vf c) {
#if TOPE_LANES == 16 && defined(__AVX512F__)
  return __builtin_ia32_vfmaddps512_mask(a, b, c, (unsigned short)-1, 4 /* Current rounding. */);
#elif TOPE_LANES == 8 && defined(__FMA__)
  return __builtin_ia32_vfmaddps256(a, b, c);
#elif defined(HAS_NEON)
  __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
  return c;
#else
  return a * b + c;
#endif
}

/* One step of Horner's rule. */
VECTOR_FUNCTION vf horner(vf sum, vf x, float coefficient) {
  return mad(sum, x, splat(coefficient));
}

/* Each lane of `mask` is all ones or all zeros. */
VECTOR_FUNCTION vf blend(vi mask, vf a, vf b) {
#if TOPE_LANES == 8 && defined(__AVX__)
  return __builtin_ia32_blendvps256(b, a, (vf)mask);
#else
  return (vf)((mask & (vi)a) | (~mask & (vi)b));
#endif
}

/* These two give x where either argument is NaN. */
VECTOR_FUNCTION vf at_most(vf x, vf limit) {
#if defined(HAS_AVX)
  __asm__("vminps %2, %1, %0" : "=v"(x) : "v"(limit), "v"(x));
  return x;
#else
  return blend(limit < x, limit, x);
#endif
}

VECTOR_FUNCTION vf at_least(vf x, vf limit) {
#if defined(HAS_AVX)
  __asm__("vmaxps %2, %1, %0" : "=v"(x) : "v"(limit), "v"(x));
  return x;
#else
  return blend(limit > x, limit, x);
#endif
}

/* NaN wins, and -0 is less than 0. The two orders differ only for those, and then their bits are
 * joined. */
#if defined(HAS_NEON)
NEON_BINARY(vf, min_f32, "fmin")
NEON_BINARY(vf, max_f32, "fmax")
#else
VECTOR_FUNCTION vf min_f32(vf a, vf b) { return (vf)((vu)at_most(a, b) | (vu)at_most(b, a)); }

VECTOR_FUNCTION vf max_f32(vf a, vf b) {
  vu one = (vu)at_least(a, b), other = (vu)at_least(b, a);
  return (vf)((one & other) | ((one | other) & 0x7fffffffU));
}
#endif

VECTOR_FUNCTION vf magnitude(vf x) { return (vf)((vu)x & 0x7fffffffU); }
VECTOR_FUNCTION vf with_sign_of(vf size, vf x) { return (vf)((vu)size | ((vu)x & 0x80000000U)); }

/* Adding this to a small float rounds it to a whole number n, and leaves n + 127 in the low bits:
 * shifted up, they are the float 2^n. */
#define ROUNDER (0x1.8p23F + 127)
VECTOR_FUNCTION vf power_of_two(vf rounded) { return (vf)((vu)rounded << 23); }

/* x - n log(2) for the nearest whole n, where `rounded` gets n + rounder. */
VECTOR_FUNCTION vf exp_remainder(vf x, float rounder, vf *rounded) {
  *rounded = mad(x, splat(1.44269504F), splat(rounder));
  vf n = *rounded - rounder;
  /* log(2) in two parts, the first so short that its product with n is exact. */
  return mad(n, splat(2.12194440e-4F), mad(n, splat(-0.693359375F), x));
}

/* (exp(r) - 1 - r) / r^2 for such a remainder, times a power of two. */
VECTOR_FUNCTION vf exp_curve(vf r, float times) {
  vf p = horner(splat(0.00138211728F * times), r, 0.00836866628F * times);
  p = horner(horner(p, r, 0.0416682586F * times), r, 0.166665211F * times);
  return horner(p, r, 0.49999994F * times);
}

/* exp(x) / 2^n - 1, where `rounded` gets n + ROUNDER. */
VECTOR_FUNCTION vf expm1_fraction(vf x, vf *rounded) {
  vf r = exp_remainder(x, ROUNDER, rounded);
  return mad(exp_curve(r, 1), r * r, r);
}

VECTOR_FUNCTION vf exp_fraction(vf x, vf *rounded) { return expm1_fraction(x, rounded) + 1.0F; }

VECTOR_FUNCTION vf exp_f32(vf x) {
  vf rounded, fraction = exp_fraction(at_least(at_most(x, splat(89.0F)), splat(-104.0F)), &rounded);
#if defined(HAS_AVX) && TOPE_LANES == 16
  __asm__("vscalefps %2, %1, %0" : "=v"(x) : "v"(fraction), "v"(rounded - ROUNDER));
  return x;
#else
  /* 2^n in two factors reaches both infinity and the denormals. */
  vi n = (vi)((vu)rounded - (vu)splat(ROUNDER)), half = n >> 1;
  return fraction * (vf)((vu)(half + 127) << 23) * (vf)((vu)(n - half + 127) << 23);
#endif
}

/* 1 + 2^(n - 1) 2 e^r, since n may be 128. Its steps are apart so that several can interleave. */
VECTOR_FUNCTION vf one_plus_exp_remainder(vf x, vf *rounded) {
  return exp_remainder(at_least(at_most(x, splat(89.0F)), splat(-20.0F)), ROUNDER - 1, rounded);
}

VECTOR_FUNCTION vf one_plus_exp_total(vf curve, vf r, vf rounded) {
  return mad(horner(horner(curve, r, 2), r, 2), power_of_two(rounded), splat(1.0F));
}

VECTOR_FUNCTION vf one_plus_exp_f32(vf x) {
  vf rounded, r = one_plus_exp_remainder(x, &rounded);
  return one_plus_exp_total(exp_curve(r, 2), r, rounded);
}

/* exp(x) for x <= 0, with results near or below the smallest normal float flushed to 0. */
VECTOR_FUNCTION vf exp_flushed_f32(vf x) {
  vf rounded, fraction = exp_fraction(at_least(x, splat(-87.0F)), &rounded);
  return (vf)((vi)(fraction * power_of_two(rounded)) & ~(x < -87.0F));
}

/* For a normal x = 2^e f, with f between the square roots of 1/2 and 2: f, and e in *exponent. */
VECTOR_FUNCTION vf split_exponent(vf x, vi *exponent) {
  vu bits = (vu)x - 0x3f3504f3U;
  *exponent = (vi)bits >> 23;
  return (vf)((bits & 0x7fffffU) + 0x3f3504f3U);
}

/* log(x) for x = 2^exponent (1 + m). Only the special cases look at x itself. */
VECTOR_FUNCTION vf log_of_parts(vf x, vi exponent, vf m) {
  vf e = __builtin_convertvector(exponent, vf);
  vf p = horner(horner(splat(-0.0762317032F), m, 0.129147291F), m, -0.132475004F);
  p = horner(horner(horner(p, m, 0.141805962F), m, -0.166084304F), m, 0.200020134F);
  p = horner(horner(horner(p, m, -0.250016093F), m, 0.333333254F), m, -0.499999881F);
  vf y = mad(e, splat(0.693359375F), m + mad(p, m * m, e * -2.12194440e-4F));
  vf special =
      blend(x == 0.0F, splat(-__builtin_inff()), blend(x < 0.0F, splat(__builtin_nanf("")), x));
  return blend((x > 0.0F) & (x < __builtin_inff()), y, special);
}

VECTOR_FUNCTION vf log_f32(vf x) {
  vi is_denormal = x < 0x1p-126F, e;
  vf m = split_exponent(blend(is_denormal, x * 0x1p23F, x), &e) - 1.0F;
  return log_of_parts(x, e - (is_denormal & 23), m);
}

/* What the sum 1 + x lost is put back once the 1 is gone again. */
VECTOR_FUNCTION vf log1p_f32(vf x) {
  vi e;
  vf u = x + 1.0F, m = split_exponent(u, &e) - 1.0F;
  vf lost = (x - (u - 1.0F)) * (vf)((vu)(127 - e) << 23 & (vu)(e < 24));
  return blend(u == 1.0F, x, log_of_parts(u, e, m + lost));
}

VECTOR_FUNCTION vf tanh_f32(vf x) {
  vf a = at_most(magnitude(x), splat(10.0F)), s = a * a;
  vf p = horner(horner(splat(-0.0056922962F), s, 0.0206281673F), s, -0.0537365153F);
  p = horner(horner(p, s, 0.133314058F), s, -0.333332807F);
  vf rounded, fraction = exp_fraction(a + a, &rounded);
  vf far = 1.0F - 2.0F / mad(fraction, power_of_two(rounded), splat(1.0F));
  return with_sign_of(blend(a < 0.625F, mad(p * s, a, a), far), x);
}

VECTOR_FUNCTION vf erf_f32(vf x) {
  vf a = at_most(magnitude(x), splat(4.0F)), s = a * a, t = a - 1.0F;
  vf p = horner(horner(splat(-0.000592512486F), s, 0.00498068752F), s, -0.0267585646F);
  p = horner(horner(horner(p, s, 0.112816177F), s, -0.376124799F), s, 0.128379151F);
  /* Further out, 1 - erf is 2^q. */
  vf q = horner(horner(splat(0.00033363761F), t, -0.00287253526F), t, 0.0145652564F);
  q = horner(horner(horner(horner(q, t, -0.0600238107F), t, -1.21633387F), t, -3.80722547F), t,
             -2.66841674F);
  vf rounded = q + ROUNDER, f = q - (rounded - ROUNDER);
  vf e = horner(horner(splat(-0.00132694072F), f, -0.00967129413F), f, -0.0555071123F);
  e = horner(horner(horner(e, f, -0.240222469F), f, -0.693147004F), f, -1.0F);
  return with_sign_of(blend(a < 0.9375F, mad(p, a, a), mad(e, power_of_two(rounded), splat(1.0F))),
                      x);
}

/* 2^n (e^r - 1) + (2^n - 1), halved on the way since n may be 128. */
VECTOR_FUNCTION vf expm1_f32(vf x) {
  vf rounded, rest = expm1_fraction(at_least(at_most(x, splat(89.0F)), splat(-20.0F)), &rounded);
  vf half = power_of_two(rounded - 1.0F);
  return blend(magnitude(x) < 0x1p-25F, x, mad(half, rest, half - 0.5F) * 2.0F);
}

/* ---- Exact functions ---- */

VECTOR_FUNCTION vf sqrt_f32(vf x) {
#if defined(HAS_AVX)
  __asm__("vsqrtps %1, %0" : "=v"(x) : "v"(x));
  return x;
#elif defined(HAS_NEON)
  __asm__("fsqrt %0.4s, %1.4s" : "=w"(x) : "w"(x));
  return x;
#else
  for (int l = 0; l < TOPE_LANES; l++) x[l] = __builtin_sqrtf(x[l]);
  return x;
#endif
}

VECTOR_FUNCTION vf fma_f32(vf a, vf b, vf c) {
#if (TOPE_LANES == 16 && defined(__AVX512F__)) || (TOPE_LANES == 8 && defined(__FMA__)) || \
    defined(HAS_NEON)
  return mad(a, b, c);
#else
  for (int l = 0; l < TOPE_LANES; l++) c[l] = __builtin_fmaf(a[l], b[l], c[l]);
  return c;
#endif
}

VECTOR_FUNCTION vf rsqrt_f32(vf x) { return 1.0F / sqrt_f32(x); }

#if defined(HAS_NEON)
NEON_UNARY(round_even_f32, "frintn")
NEON_UNARY(floor_f32, "frintm")
NEON_UNARY(ceil_f32, "frintp")
NEON_UNARY(trunc_f32, "frintz")
NEON_UNARY(round_f32, "frinta")
#else
/* From 2^23 on, every float is whole. */
VECTOR_FUNCTION vf round_even_f32(vf x) {
  vf a = magnitude(x);
  return with_sign_of(blend(a < 0x1p23F, (a + 0x1p23F) - 0x1p23F, a), x);
}

VECTOR_FUNCTION vf floor_f32(vf x) {
  vf near = round_even_f32(x);
  return near - (vf)((near > x) & (vi)splat(1.0F));
}

VECTOR_FUNCTION vf ceil_f32(vf x) { return -floor_f32(-x); }
VECTOR_FUNCTION vf trunc_f32(vf x) { return with_sign_of(floor_f32(magnitude(x)), x); }

/* A whole half would carry the float just below it up to 1. */
VECTOR_FUNCTION vf round_f32(vf x) {
  return with_sign_of(floor_f32(magnitude(x) + 0x1.fffffep-2F), x);
}
#endif

/* ---- Functions that need the digits of a double on the way, and can then use Taylor's series.
 * Rare arguments go to the C library, one lane at a time. ---- */

typedef double widened __attribute__((vector_size(8 * TOPE_LANES)));
typedef unsigned long long widened_bits __attribute__((vector_size(8 * TOPE_LANES)));

VECTOR_FUNCTION int any_lane(vi mask) {
#if TOPE_LANES == 8 && defined(__AVX__)
  return __builtin_ia32_movmskps256((vf)mask);
#else
  int any = 0;
  for (int l = 0; l < TOPE_LANES; l++) any |= mask[l];
  return any;
#endif
}

/* Adding this to a small double rounds it to a whole number, which is left in the low bits. */
#define DOUBLE_ROUNDER 0x1.8p52

/* sin(a + turn pi), for a from 0 to 2^20 and a turn of 0 or 1/2. */
VECTOR_FUNCTION vf shifted_sine(vf a, double turn) {
  widened x = __builtin_convertvector(a, widened),
          rounded = (x * 0.31830988618379067 + turn) + DOUBLE_ROUNDER;
  widened n = (rounded - DOUBLE_ROUNDER) - turn;
  /* pi in two parts, the first so short that its product with n is exact. */
  widened r = (x - n * 0x1.921fb544p1) - n * 0x1.0b4611a626331p-33, s = r * r;
  widened p = (s * (1.0 / 6227020800) - 1.0 / 39916800) * s + 1.0 / 362880;
  p = (((p * s - 1.0 / 5040) * s + 1.0 / 120) * s - 1.0 / 6) * s + 1;
  return __builtin_convertvector((widened)((widened_bits)(p * r) ^ (widened_bits)rounded << 63),
                                 vf);
}

VECTOR_FUNCTION vf sin_f32(vf x) {
  vf y = (vf)((vu)shifted_sine(magnitude(x), 0) ^ ((vu)x & 0x80000000U));
  vi is_rare = magnitude(x) > 0x1p20F;
  if (!any_lane(is_rare)) return y;
  for (int l = 0; l < TOPE_LANES; l++) x[l] = __builtin_sinf(x[l]);
  return blend(is_rare, x, y);
}

VECTOR_FUNCTION vf cos_f32(vf x) {
  vf y = shifted_sine(magnitude(x), 0.5);
  vi is_rare = magnitude(x) > 0x1p20F;
  if (!any_lane(is_rare)) return y;
  for (int l = 0; l < TOPE_LANES; l++) x[l] = __builtin_cosf(x[l]);
  return blend(is_rare, x, y);
}

/* For a normal a > 0 and a finite y. With a = 2^e m, log(m) = 2 atanh((m - 1) / (m + 1)). */
VECTOR_FUNCTION vf positive_power(vf a, vf y) {
  vi whole;
  widened m = __builtin_convertvector(split_exponent(a, &whole), widened);
  widened z = (m - 1) / (m + 1), s = z * z;
  widened p =
      (((((s * (1.0 / 13) + 1.0 / 11) * s + 1.0 / 9) * s + 1.0 / 7) * s + 0.2) * s + 1.0 / 3) * s +
      1;
  widened t = __builtin_convertvector(y, widened) * (__builtin_convertvector(whole, widened) +
                                                     p * z * 2.8853900817779268 /* 2 / log(2) */);
  widened rounded = t + (DOUBLE_ROUNDER + 1023);
  widened r = (t - (rounded - (DOUBLE_ROUNDER + 1023))) * 0.69314718055994531;
  widened e = (((r * (1.0 / 40320) + 1.0 / 5040) * r + 1.0 / 720) * r + 1.0 / 120) * r + 1.0 / 24;
  e = (((e * r + 1.0 / 6) * r + 0.5) * r + 1) * r + 1;
  vf power = __builtin_convertvector(e * (widened)((widened_bits)rounded << 52), vf);
  vf exponent = __builtin_convertvector(t, vf);
  return blend(exponent > 200.0F, splat(__builtin_inff()), (vf)((vi)power & (exponent > -200.0F)));
}

VECTOR_FUNCTION vf pow_f32(vf x, vf y) {
  vf a = magnitude(x), power = positive_power(a, y);
  vi is_odd = round_even_f32(y * 0.5F) != y * 0.5F;
  vf negative =
      blend(round_even_f32(y) == y, (vf)((vu)power ^ (vu)is_odd << 31), splat(__builtin_nanf("")));
  power = blend(x < 0.0F, negative, power);
  vi is_rare = ~((a >= 0x1p-126F) & (a < __builtin_inff()) & (magnitude(y) < __builtin_inff()));
  if (!any_lane(is_rare)) return power;
  for (int l = 0; l < TOPE_LANES; l++) x[l] = __builtin_powf(x[l], y[l]);
  return blend(is_rare, x, power);
}

/* Half of `widened`: compilers keep only these in registers. */
typedef double vd __attribute__((vector_size(4 * TOPE_LANES)));
typedef unsigned long long vd_bits __attribute__((vector_size(4 * TOPE_LANES)));
typedef union {
  widened whole;
  vd halves[2];
} two_registers;

VECTOR_FUNCTION vd mad_f64(vd a, vd b, vd c) {
#if TOPE_LANES == 16 && defined(__AVX512F__)
  return __builtin_ia32_vfmaddpd512_mask(a, b, c, (unsigned char)-1, 4 /* Current rounding. */);
#elif TOPE_LANES == 8 && defined(__FMA__)
  return __builtin_ia32_vfmaddpd256(a, b, c);
#elif defined(HAS_NEON)
  __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
  return c;
#else
  return a * b + c;
#endif
}

VECTOR_FUNCTION vd splat_f64(double x) { return x - (vd){0}; }
VECTOR_FUNCTION vd horner_f64(vd sum, vd x, double coefficient) {
  return mad_f64(sum, x, splat_f64(coefficient));
}

/* exp(-a^2) t P(t), where t = 1 / (3 + a), of which `rough` has half the digits. The square of a
 * float is exact in a double. */
VECTOR_FUNCTION vd positive_erfc(vd a, vd rough) {
  vd t = mad_f64(rough, horner_f64(-3 - a, rough, 1), rough);
  vd p = horner_f64(horner_f64(splat_f64(423.88655557311438), t, 2458.223148400094), t,
                    -5032.0175501158137);
  p = horner_f64(horner_f64(p, t, 3155.8878293330222), t, -849.99561310550325);
  p = horner_f64(horner_f64(p, t, 269.61376804701274), t, 3.0768235799063168);
  p = horner_f64(horner_f64(p, t, 15.222924170571613), t, 4.6493148363605235);
  p = horner_f64(horner_f64(p, t, 1.6974449813154868), t, 0.56411837810262766);
  const vd square = a * a, to_power = splat_f64(-1.4426950408889634);
  vd rounded = horner_f64(square, to_power, DOUBLE_ROUNDER + 1023);
  vd f = mad_f64(square, to_power, (DOUBLE_ROUNDER + 1023) - rounded);
  vd e = horner_f64(splat_f64(0.00015345823391791646), f, 0.0013399935724871526);
  e = horner_f64(horner_f64(e, f, 0.0096184889580850936), f, 0.055503287659243124);
  e = horner_f64(horner_f64(e, f, 0.24022646890225821), f, 0.69314720574228328);
  return horner_f64(e, f, 1.0000000005542768) * (t * (vd)((vd_bits)rounded << 52)) * p;
}

VECTOR_FUNCTION vf erfc_f32(vf x) {
  vf size = at_most(magnitude(x), splat(10.1F));
  two_registers a = {__builtin_convertvector(size, widened)},
                t = {__builtin_convertvector(1.0F / (3.0F + size), widened)};
  two_registers tail = {
      .halves = {positive_erfc(a.halves[0], t.halves[0]), positive_erfc(a.halves[1], t.halves[1])}};
  vf y = __builtin_convertvector(tail.whole, vf);
  return blend(x < 0.0F, 2.0F - y, y);
}
