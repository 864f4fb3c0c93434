/* The parts of NVIDIA's driver API, NVRTC and cuBLASLt that Tope uses, so that it builds without
 * their headers. They hold for CUDA 12 and 13; tests/cuda/headers_test.c compares each with the
 * original. NVIDIA's enums are `unsigned` here, and its handles keep their struct tags. */
#ifndef TOPE_DEVICE_CUDA_NVIDIA_H
#define TOPE_DEVICE_CUDA_NVIDIA_H

#include <stddef.h>
#include <stdint.h>

typedef unsigned long long tope_cu_address;
typedef struct CUctx_st *tope_cu_context;
typedef struct CUstream_st *tope_cu_stream;
typedef struct CUmod_st *tope_cu_module;
typedef struct CUfunc_st *tope_cu_function;
typedef struct CUgraph_st *tope_cu_graph;
typedef struct CUgraphExec_st *tope_cu_executable;

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the tag is NVIDIA's. */
typedef struct _nvrtcProgram *tope_nvrtc_program;

typedef struct cublasLtContext *tope_lt_handle;
typedef struct tope_lt_operation tope_lt_operation;
typedef struct tope_lt_layout tope_lt_layout;
typedef struct tope_lt_preference tope_lt_preference;

typedef struct {
  uint64_t data[8];
} tope_lt_algorithm;

typedef struct {
  tope_lt_algorithm algo;
  size_t workspaceSize;
  unsigned state;
  float wavesCount;
  int reserved[4];
} tope_lt_choice;

/* Each is spelled here with TOPE_ before it. */
#define TOPE_NVIDIA_CONSTANTS(X)                      \
  X(CUDA_ERROR_OUT_OF_MEMORY, 2)                      \
  X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75) \
  X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 76) \
  X(CU_STREAM_NON_BLOCKING, 1)                        \
  X(CU_STREAM_CAPTURE_MODE_THREAD_LOCAL, 1)           \
  X(NVRTC_ERROR_OUT_OF_MEMORY, 1)                     \
  X(CUDA_R_32F, 0)                                    \
  X(CUDA_R_64F, 1)                                    \
  X(CUBLAS_STATUS_ALLOC_FAILED, 3)                    \
  X(CUBLAS_STATUS_NOT_SUPPORTED, 15)                  \
  X(CUBLAS_OP_N, 0)                                   \
  X(CUBLAS_OP_T, 1)                                   \
  X(CUBLAS_COMPUTE_32F, 68)                           \
  X(CUBLAS_COMPUTE_32F_FAST_TF32, 77)                 \
  X(CUBLAS_COMPUTE_64F, 70)                           \
  X(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 5)            \
  X(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, 6)   \
  X(CUBLASLT_MATMUL_DESC_TRANSA, 3)                   \
  X(CUBLASLT_MATMUL_DESC_TRANSB, 4)                   \
  X(CUBLASLT_MATMUL_DESC_EPILOGUE, 7)                 \
  X(CUBLASLT_MATMUL_DESC_BIAS_POINTER, 8)             \
  X(CUBLASLT_EPILOGUE_DEFAULT, 1)                     \
  X(CUBLASLT_EPILOGUE_BIAS, 4)                        \
  X(CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, 1)      \
  X(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, 5)    \
  X(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, 6)    \
  X(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, 7)    \
  X(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, 8)

#define TOPE_AS_CONSTANT(name, value) TOPE_##name = (value),
enum { TOPE_NVIDIA_CONSTANTS(TOPE_AS_CONSTANT) };
#undef TOPE_AS_CONSTANT

/* Columns: the name, what the exported symbol adds to it, the parameters. Each returns 0 or the
 * number of an error. */
#define TOPE_DRIVER_FUNCTIONS(X)                                                                \
  X(cuInit, "", (unsigned))                                                                     \
  X(cuDriverGetVersion, "", (int *))                                                            \
  X(cuGetErrorString, "", (unsigned, const char **))                                            \
  X(cuDeviceGetCount, "", (int *))                                                              \
  X(cuDeviceGet, "", (int *, int))                                                              \
  X(cuDeviceGetName, "", (char *, int, int))                                                    \
  X(cuDeviceGetAttribute, "", (int *, unsigned, int))                                           \
  X(cuDeviceTotalMem, "_v2", (size_t *, int))                                                   \
  X(cuDevicePrimaryCtxRetain, "", (tope_cu_context *, int))                                     \
  X(cuCtxPushCurrent, "_v2", (tope_cu_context))                                                 \
  X(cuCtxPopCurrent, "_v2", (tope_cu_context *))                                                \
  X(cuMemGetInfo, "_v2", (size_t *, size_t *))                                                  \
  X(cuMemAlloc, "_v2", (tope_cu_address *, size_t))                                             \
  X(cuMemFree, "_v2", (tope_cu_address))                                                        \
  X(cuMemHostAlloc, "", (void **, size_t, unsigned))                                            \
  X(cuMemFreeHost, "", (void *))                                                                \
  X(cuMemcpyHtoDAsync, "_v2", (tope_cu_address, const void *, size_t, tope_cu_stream))          \
  X(cuMemcpyDtoHAsync, "_v2", (void *, tope_cu_address, size_t, tope_cu_stream))                \
  X(cuMemcpyDtoDAsync, "_v2", (tope_cu_address, tope_cu_address, size_t, tope_cu_stream))       \
  X(cuModuleLoadData, "", (tope_cu_module *, const void *))                                     \
  X(cuModuleUnload, "", (tope_cu_module))                                                       \
  X(cuModuleGetFunction, "", (tope_cu_function *, tope_cu_module, const char *))                \
  X(cuLaunchKernel, "",                                                                         \
    (tope_cu_function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,    \
     tope_cu_stream, void **, void **))                                                         \
  X(cuStreamCreate, "", (tope_cu_stream *, unsigned))                                           \
  X(cuStreamDestroy, "_v2", (tope_cu_stream))                                                   \
  X(cuStreamSynchronize, "", (tope_cu_stream))                                                  \
  X(cuStreamBeginCapture, "_v2", (tope_cu_stream, unsigned))                                    \
  X(cuStreamEndCapture, "", (tope_cu_stream, tope_cu_graph *))                                  \
  X(cuGraphInstantiateWithFlags, "", (tope_cu_executable *, tope_cu_graph, unsigned long long)) \
  X(cuGraphDestroy, "", (tope_cu_graph))                                                        \
  X(cuGraphLaunch, "", (tope_cu_executable, tope_cu_stream))                                    \
  X(cuGraphExecDestroy, "", (tope_cu_executable))

#define TOPE_NVRTC_FUNCTIONS(X)                                                  \
  X(nvrtcVersion, "", (int *, int *))                                            \
  X(nvrtcGetNumSupportedArchs, "", (int *))                                      \
  X(nvrtcGetSupportedArchs, "", (int *))                                         \
  X(nvrtcCreateProgram, "",                                                      \
    (tope_nvrtc_program *, const char *, const char *, int, const char *const *, \
     const char *const *))                                                       \
  X(nvrtcCompileProgram, "", (tope_nvrtc_program, int, const char *const *))     \
  X(nvrtcGetProgramLogSize, "", (tope_nvrtc_program, size_t *))                  \
  X(nvrtcGetProgramLog, "", (tope_nvrtc_program, char *))                        \
  X(nvrtcGetCUBINSize, "", (tope_nvrtc_program, size_t *))                       \
  X(nvrtcGetCUBIN, "", (tope_nvrtc_program, char *))                             \
  X(nvrtcDestroyProgram, "", (tope_nvrtc_program *))

#define TOPE_CUBLASLT_FUNCTIONS(X)                                                              \
  X(cublasLtCreate, "", (tope_lt_handle *))                                                     \
  X(cublasLtMatmulDescCreate, "", (tope_lt_operation **, unsigned, unsigned))                   \
  X(cublasLtMatmulDescSetAttribute, "", (tope_lt_operation *, unsigned, const void *, size_t))  \
  X(cublasLtMatmulDescDestroy, "", (tope_lt_operation *))                                       \
  X(cublasLtMatrixLayoutCreate, "", (tope_lt_layout **, unsigned, uint64_t, uint64_t, int64_t)) \
  X(cublasLtMatrixLayoutSetAttribute, "", (tope_lt_layout *, unsigned, const void *, size_t))   \
  X(cublasLtMatrixLayoutDestroy, "", (tope_lt_layout *))                                        \
  X(cublasLtMatmulPreferenceCreate, "", (tope_lt_preference **))                                \
  X(cublasLtMatmulPreferenceSetAttribute, "",                                                   \
    (tope_lt_preference *, unsigned, const void *, size_t))                                     \
  X(cublasLtMatmulPreferenceDestroy, "", (tope_lt_preference *))                                \
  X(cublasLtMatmulAlgoGetHeuristic, "",                                                         \
    (tope_lt_handle, tope_lt_operation *, tope_lt_layout *, tope_lt_layout *, tope_lt_layout *, \
     tope_lt_layout *, tope_lt_preference *, int, tope_lt_choice *, int *))                     \
  X(cublasLtMatmul, "",                                                                         \
    (tope_lt_handle, tope_lt_operation *, const void *, const void *, tope_lt_layout *,         \
     const void *, tope_lt_layout *, const void *, const void *, tope_lt_layout *, void *,      \
     tope_lt_layout *, const tope_lt_algorithm *, void *, size_t, tope_cu_stream))

/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are parts of a declaration. */
#define TOPE_AS_MEMBER(name, suffix, parameters) unsigned(*name) parameters;
typedef struct {
  TOPE_DRIVER_FUNCTIONS(TOPE_AS_MEMBER)
} tope_cu_api;
typedef struct {
  TOPE_NVRTC_FUNCTIONS(TOPE_AS_MEMBER)
} tope_nvrtc;
typedef struct {
  TOPE_CUBLASLT_FUNCTIONS(TOPE_AS_MEMBER)
} tope_cublaslt;
#undef TOPE_AS_MEMBER

#endif
