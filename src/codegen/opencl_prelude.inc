/* How OpenCL C spells what device_prelude.inc lists. */
#pragma OPENCL FP_CONTRACT OFF
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define HAS_F64
#endif

typedef long i64;
typedef ulong u64;

#define KERNEL(threads) __kernel __attribute__((reqd_work_group_size(threads, 1, 1))) void
#define PARAMETER(type, name) __global char *name##_memory, ulong name##_offset
#define LOCATE(type, name) __global type name = (__global type)(name##_memory + name##_offset)
#define RESTRICT restrict
#define FUNCTION static inline
#define LOCAL __local __attribute__((aligned(16)))
#define IN_LOCAL __local
#define UNROLL _Pragma("unroll")
#define GROUP get_group_id(0)
#define THREAD get_local_id(0)
#define BARRIER() barrier(CLK_LOCAL_MEM_FENCE)
#define GLOBAL_BARRIER() barrier(CLK_GLOBAL_MEM_FENCE)

#define BITCAST(type, x) BITS_AS_##type(x)
#define BITS_AS_i8 as_char
#define BITS_AS_i16 as_short
#define BITS_AS_i32 as_int
#define BITS_AS_i64 as_long
#define BITS_AS_u8 as_uchar
#define BITS_AS_u16 as_ushort
#define BITS_AS_u32 as_uint
#define BITS_AS_u64 as_ulong
#define BITS_AS_f32 as_float
#define BITS_AS_f64 as_double
#define LEADING_ZEROS(x) clz((u64)(x))
#define ONES(x) popcount((u64)(x))
