/* As much of CUDA C++ as Tope's kernels use, for the host's C++ compiler. */
#include "kernel.h"

static mock_position mock_here;

#define __global__
#define __device__
#define __launch_bounds__(threads)
#define __shared__ static
#define __align__(bytes) __attribute__((aligned(bytes)))
#define blockIdx mock_here.group
#define threadIdx mock_here.thread
#define __syncthreads() mock_here.barrier()
#define memcpy __builtin_memcpy

static inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
static inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }

namespace mock_math {
#define MOCK_UNARY(name)                                               \
  static inline float name(float x) { return __builtin_##name##f(x); } \
  static inline double name(double x) { return __builtin_##name(x); }
#define MOCK_BINARY(name)                                                          \
  static inline float name(float x, float y) { return __builtin_##name##f(x, y); } \
  static inline double name(double x, double y) { return __builtin_##name(x, y); }
/* clang-format off */
MOCK_UNARY(fabs) MOCK_UNARY(floor) MOCK_UNARY(ceil) MOCK_UNARY(trunc) MOCK_UNARY(round)
MOCK_UNARY(rint) MOCK_UNARY(sqrt) MOCK_UNARY(cbrt) MOCK_UNARY(exp) MOCK_UNARY(exp2)
MOCK_UNARY(expm1) MOCK_UNARY(log) MOCK_UNARY(log2) MOCK_UNARY(log1p) MOCK_UNARY(sin)
MOCK_UNARY(cos) MOCK_UNARY(tan) MOCK_UNARY(asin) MOCK_UNARY(acos) MOCK_UNARY(atan)
MOCK_UNARY(sinh) MOCK_UNARY(cosh) MOCK_UNARY(tanh) MOCK_UNARY(asinh) MOCK_UNARY(acosh)
MOCK_UNARY(atanh) MOCK_UNARY(erf) MOCK_UNARY(erfc) MOCK_UNARY(lgamma) MOCK_UNARY(log10)
MOCK_BINARY(pow) MOCK_BINARY(atan2) MOCK_BINARY(fmod) MOCK_BINARY(hypot) MOCK_BINARY(copysign)
MOCK_BINARY(nextafter) MOCK_BINARY(fmin) MOCK_BINARY(fmax)
    /* clang-format on */
    static inline float fma(float x, float y, float z) {
  return __builtin_fmaf(x, y, z);
}
static inline double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }
static inline double ldexp(double x, int power) { return __builtin_ldexp(x, power); }
template <typename T>
static inline T rsqrt(T x) {
  return 1 / sqrt(x);
}
template <typename T>
static inline bool signbit(T x) {
  return __builtin_signbit(x);
}
template <typename T>
static inline bool isnan(T x) {
  return __builtin_isnan(x);
}
template <typename T>
static inline bool isinf(T x) {
  return __builtin_isinf(x);
}
template <typename T>
static inline bool isfinite(T x) {
  return __builtin_isfinite(x);
}
}  // namespace mock_math
using namespace mock_math;

/* Unnamed, since a library that exports the data of a template can never be unloaded. */
namespace {
template <auto kernel>
struct mock_entry;

template <typename... Parameter, void (*kernel)(Parameter...)>
struct mock_entry<kernel> {
  static constexpr int bytes[] = {sizeof(Parameter)..., 0};
  mock_entry(Parameter... values) { kernel(values...); }
  /* Braces evaluate in order. */
  static void run(const unsigned long long *next) { mock_entry{(Parameter)*next++...}; }
};

}  // namespace

#define MOCK_EXPORT(threads, name)                                              \
  extern "C" const mock_kernel mock_##name = {threads, mock_entry<name>::bytes, \
                                              mock_entry<name>::run, &mock_here};
