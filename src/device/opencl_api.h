/* What Tope uses of OpenCL 1.2, so that building needs no headers. A test holds it against the
 * Khronos ones. */
#ifndef TOPE_DEVICE_OPENCL_API_H
#define TOPE_DEVICE_OPENCL_API_H

#include <stddef.h>
#include <stdint.h>

/* Each is CL_ and its name. */
#define TOPE_CL_CONSTANTS(X)                  \
  X(DEVICE_TYPE_CPU, 2)                       \
  X(DEVICE_TYPE_GPU, 4)                       \
  X(DEVICE_TYPE_ACCELERATOR, 8)               \
  X(DEVICE_TYPE, 0x1000)                      \
  X(DEVICE_MAX_WORK_GROUP_SIZE, 0x1004)       \
  X(DEVICE_MAX_WORK_ITEM_SIZES, 0x1005)       \
  X(DEVICE_MAX_MEM_ALLOC_SIZE, 0x1010)        \
  X(DEVICE_MAX_PARAMETER_SIZE, 0x1017)        \
  X(DEVICE_SINGLE_FP_CONFIG, 0x101B)          \
  X(DEVICE_GLOBAL_MEM_SIZE, 0x101F)           \
  X(DEVICE_LOCAL_MEM_SIZE, 0x1023)            \
  X(DEVICE_ENDIAN_LITTLE, 0x1026)             \
  X(DEVICE_COMPILER_AVAILABLE, 0x1028)        \
  X(DEVICE_NAME, 0x102B)                      \
  X(DEVICE_PROFILE, 0x102E)                   \
  X(DEVICE_VERSION, 0x102F)                   \
  X(DEVICE_PLATFORM, 0x1031)                  \
  X(DEVICE_DOUBLE_FP_CONFIG, 0x1032)          \
  X(FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, 1 << 7) \
  X(CONTEXT_PLATFORM, 0x1084)                 \
  X(MEM_READ_WRITE, 1)                        \
  X(MEM_SIZE, 0x1102)                         \
  X(PROGRAM_BUILD_LOG, 0x1183)                \
  X(MEM_OBJECT_ALLOCATION_FAILURE, -4)        \
  X(OUT_OF_RESOURCES, -5)                     \
  X(OUT_OF_HOST_MEMORY, -6)                   \
  X(INVALID_WORK_GROUP_SIZE, -54)

#define TOPE_AS_CL_CONSTANT(name, value) TOPE_CL_##name = (value),
enum { TOPE_CL_CONSTANTS(TOPE_AS_CL_CONSTANT) };

typedef struct _cl_platform_id *tope_cl_platform;  // NOLINT(bugprone-reserved-identifier)
typedef struct _cl_device_id *tope_cl_device;      // NOLINT(bugprone-reserved-identifier)
typedef struct _cl_context *tope_cl_context;       // NOLINT(bugprone-reserved-identifier)
typedef struct _cl_command_queue *tope_cl_queue;   // NOLINT(bugprone-reserved-identifier)
typedef struct _cl_mem *tope_cl_memory;            // NOLINT(bugprone-reserved-identifier)
typedef struct _cl_program *tope_cl_program;       // NOLINT(bugprone-reserved-identifier)
typedef struct _cl_kernel *tope_cl_kernel;         // NOLINT(bugprone-reserved-identifier)
typedef struct _cl_event *tope_cl_event;           // NOLINT(bugprone-reserved-identifier)

#define TOPE_CL_ANSWER size_t, void *, size_t *
#define TOPE_CL_EVENTS uint32_t, const tope_cl_event *, tope_cl_event *

/* Columns: result, name after "cl", parameters. */
#define TOPE_CL_FUNCTIONS(X)                                                                     \
  X(int32_t, GetPlatformIDs, uint32_t, tope_cl_platform *, uint32_t *)                           \
  X(int32_t, GetDeviceIDs, tope_cl_platform, uint64_t, uint32_t, tope_cl_device *, uint32_t *)   \
  X(int32_t, GetDeviceInfo, tope_cl_device, uint32_t, TOPE_CL_ANSWER)                            \
  X(tope_cl_context, CreateContext, const intptr_t *, uint32_t, const tope_cl_device *,          \
    void (*)(const char *, const void *, size_t, void *), void *, int32_t *)                     \
  X(tope_cl_queue, CreateCommandQueue, tope_cl_context, tope_cl_device, uint64_t, int32_t *)     \
  X(int32_t, ReleaseCommandQueue, tope_cl_queue)                                                 \
  X(tope_cl_memory, CreateBuffer, tope_cl_context, uint64_t, size_t, void *, int32_t *)          \
  X(int32_t, GetMemObjectInfo, tope_cl_memory, uint32_t, TOPE_CL_ANSWER)                         \
  X(int32_t, ReleaseMemObject, tope_cl_memory)                                                   \
  X(tope_cl_program, CreateProgramWithSource, tope_cl_context, uint32_t, const char **,          \
    const size_t *, int32_t *)                                                                   \
  X(int32_t, BuildProgram, tope_cl_program, uint32_t, const tope_cl_device *, const char *,      \
    void (*)(tope_cl_program, void *), void *)                                                   \
  X(int32_t, GetProgramBuildInfo, tope_cl_program, tope_cl_device, uint32_t, TOPE_CL_ANSWER)     \
  X(int32_t, ReleaseProgram, tope_cl_program)                                                    \
  X(tope_cl_kernel, CreateKernel, tope_cl_program, const char *, int32_t *)                      \
  X(int32_t, ReleaseKernel, tope_cl_kernel)                                                      \
  X(int32_t, SetKernelArg, tope_cl_kernel, uint32_t, size_t, const void *)                       \
  X(int32_t, EnqueueNDRangeKernel, tope_cl_queue, tope_cl_kernel, uint32_t, const size_t *,      \
    const size_t *, const size_t *, TOPE_CL_EVENTS)                                              \
  X(int32_t, EnqueueWriteBuffer, tope_cl_queue, tope_cl_memory, uint32_t, size_t, size_t,        \
    const void *, TOPE_CL_EVENTS)                                                                \
  X(int32_t, EnqueueReadBuffer, tope_cl_queue, tope_cl_memory, uint32_t, size_t, size_t, void *, \
    TOPE_CL_EVENTS)                                                                              \
  X(int32_t, EnqueueCopyBuffer, tope_cl_queue, tope_cl_memory, tope_cl_memory, size_t, size_t,   \
    size_t, TOPE_CL_EVENTS)                                                                      \
  X(int32_t, Finish, tope_cl_queue)

#define TOPE_AS_CL_POINTER(result, name, ...) result (*name)(__VA_ARGS__);
typedef struct {
  TOPE_CL_FUNCTIONS(TOPE_AS_CL_POINTER)
} tope_cl_functions;

#endif
