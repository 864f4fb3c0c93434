/* How CUDA C++ spells what device_prelude.inc lists. */
#define HAS_F64

typedef long long i64;
typedef unsigned long long u64;

#define KERNEL(threads) extern "C" __global__ void __launch_bounds__(threads)
#define PARAMETER(type, name) type name
#define LOCATE(type, name)
#define RESTRICT __restrict__
#define FUNCTION static __device__ inline
#define LOCAL __shared__ __align__(16)
#define IN_LOCAL
#define UNROLL _Pragma("unroll")
#define GROUP blockIdx.x
#define THREAD threadIdx.x
#define BARRIER() __syncthreads()
#define GLOBAL_BARRIER() __syncthreads()

template <typename To, typename From>
FUNCTION To same_bits(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}
#define BITCAST(type, x) same_bits<type>(x)
#define LEADING_ZEROS(x) __clzll((i64)(u64)(x))
#define ONES(x) __popcll((u64)(x))
