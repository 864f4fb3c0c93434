
/* The C library's complex functions, which GPUs lack, with its branch cuts. The inverse functions
 * follow W. Kahan, "Branch cuts for complex elementary functions" (1987). */
#ifdef HAS_F64
typedef struct {
  f64 re, im;
} c128;

#define LN_2 0.69314718055994531
#define HALF_PI 1.5707963267948966
/* From here on 1 is lost beside a square, and squares may overflow. */
#define HUGE_PART 1e150

FUNCTION c128 from_parts(f64 re, f64 im) {
  c128 z = {re, im};
  return z;
}

FUNCTION f64 larger_part(f64 x, f64 y) { return fmax(fabs(x), fabs(y)); }

FUNCTION c128 complex_csqrt(f64 x, f64 y) {
  if (isinf(y)) return from_parts(fabs(y), y);
  if (isinf(x)) return x > 0 ? from_parts(x, y * 0) : from_parts(fabs(y * 0), copysign(x, y));
  if (x == 0 && y == 0) return from_parts(0, y);
  f64 size = larger_part(x, y), scale = size > 1e300 ? 0.25 : size < 1e-290 ? 1073741824.0 : 1;
  f64 a = x * scale * scale, b = y * scale * scale,
      root = sqrt((fabs(a) + hypot(a, b)) / 2) / scale;
  f64 other = fabs(y) / (2 * root);
  return x < 0 ? from_parts(other, copysign(root, y)) : from_parts(root, copysign(other, y));
}

FUNCTION f64 log_of_modulus(f64 x, f64 y) {
  f64 large = larger_part(x, y), small = fmin(fabs(x), fabs(y));
  if (large > 1e300) return log(hypot(x / 2, y / 2)) + LN_2;
  if (large < 1e-290) return log(hypot(ldexp(x, 60), ldexp(y, 60))) - 60 * LN_2;
  if (!(large > 0.5 && large < 1.4) || x != x || y != y) return log(hypot(x, y));
  /* Near the unit circle x^2 + y^2 - 1 cancels, so what each rounding loses is added back. */
  f64 p = large * large, q = small * small, less = p - 1, lost = p - (less + 1);
  return log1p((less + q) + (lost + fma(large, large, -p) + fma(small, small, -q))) / 2;
}

FUNCTION c128 complex_clog(f64 x, f64 y) { return from_parts(log_of_modulus(x, y), atan2(y, x)); }

/* factor * cosh(x) or factor * sinh(x), which may be finite where the function alone is not. */
FUNCTION f64 hyperbolic(f64 factor, f64 x, bool is_odd) {
  if (factor == 0) return is_odd ? factor * copysign(1.0, x) : factor;
  if (is_odd && x == 0) return factor == factor ? factor * x : x;
  if (!(fabs(x) > 700)) return factor * (is_odd ? sinh(x) : cosh(x));
  f64 root = exp(fabs(x) / 2);
  return factor * root * (is_odd && x < 0 ? -0.5 : 0.5) * root;
}

FUNCTION c128 complex_csinh(f64 x, f64 y) {
  if (isinf(x) && !isfinite(y)) return from_parts(x, y - y);
  return from_parts(hyperbolic(cos(y), x, true), hyperbolic(sin(y), x, false));
}

FUNCTION c128 complex_ccosh(f64 x, f64 y) {
  if (isinf(x) && !isfinite(y)) return from_parts(fabs(x), y - y);
  return from_parts(hyperbolic(cos(y), x, false), hyperbolic(sin(y), x, true));
}

FUNCTION c128 complex_ctanh(f64 x, f64 y) {
  if (isinf(x) && !isfinite(y)) return from_parts(copysign(1.0, x), copysign(0.0, y));
  if (y == 0) return from_parts(tanh(x), y);
  f64 s = sin(y), c = cos(y);
  if (fabs(x) > 40 && isfinite(y))
    return from_parts(copysign(1.0, x), 4 * s * c * exp(-2 * fabs(x)));
  f64 h = sinh(x), below = h * h + c * c;
  return from_parts(x == 0 ? x : h * cosh(x) / below, s * c / below);
}

FUNCTION c128 complex_casinh(f64 x, f64 y) {
  if (larger_part(x, y) > HUGE_PART)
    return from_parts(copysign(log_of_modulus(x, y) + LN_2, x), atan2(y, fabs(x)));
  if (x != x && y == 0) return from_parts(x, y);
  c128 u = complex_csqrt(1 + y, -x), v = complex_csqrt(1 - y, x);
  return from_parts(asinh(u.re * v.im - u.im * v.re), atan2(y, u.re * v.re - u.im * v.im));
}

FUNCTION c128 complex_cacos(f64 x, f64 y) {
  if (larger_part(x, y) > HUGE_PART)
    return from_parts(atan2(fabs(y), x), -copysign(log_of_modulus(x, y) + LN_2, y));
  if (x == 0 && y != y) return from_parts(HALF_PI, y);
  c128 u = complex_csqrt(1 - x, -y), v = complex_csqrt(1 + x, y);
  return from_parts(2 * atan2(u.re, v.re), asinh(v.re * u.im - v.im * u.re));
}

FUNCTION c128 complex_catanh(f64 x, f64 y) {
  f64 a = fabs(x), b = fabs(y), re, im;
  if (larger_part(x, y) > HUGE_PART) {
    f64 modulus = hypot(a / 2, b / 2);
    re = isinf(modulus) ? 0 : a / 4 / modulus / modulus;
    im = y != y ? y : HALF_PI;
  } else if (a == 1 && b < 1 / HUGE_PART) {
    re = (LN_2 - log(b)) / 2;
    im = b == 0 ? 0 : HALF_PI / 2;
  } else {
    re = a == 0 ? 0 : log1p(4 * a / ((1 - a) * (1 - a) + b * b)) / 4;
    im = atan2(2 * b, (1 - a) * (1 + a) - b * b) / 2;
  }
  return from_parts(copysign(re, x), copysign(im, y));
}
#endif
