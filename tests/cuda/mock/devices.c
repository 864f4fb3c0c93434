/* The mock's devices and their primary contexts. */
#include <stdio.h>

#include "mock.h"

enum { INVALID_VALUE = 1, NO_DEVICE = 100, INVALID_DEVICE = 101 };

struct CUctx_st {
  bool is_retained;
};

static bool is_started;
static struct CUctx_st primaries[MAX_DEVICES];
static _Thread_local tope_cu_context current;

/* A device's handle is not its number, so that mixing the two up shows. */
enum { FIRST_HANDLE = 100 };

static int device_count(void) { return (int)setting("MOCK_CUDA_DEVICES", 1); }

static int number_of(int device) {
  REQUIRE(is_started && device >= FIRST_HANDLE && device < FIRST_HANDLE + device_count());
  return device - FIRST_HANDLE;
}

unsigned cuInit(unsigned flags) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(flags == 0 && device_count() <= MAX_DEVICES);
  is_started = device_count() > 0;
  return is_started ? 0 : NO_DEVICE;
}

unsigned cuDriverGetVersion(int *version) {
  ENTER(UNKNOWN_ERROR);
  *version = (int)setting("MOCK_CUDA_VERSION", 13000);
  return 0;
}

unsigned cuGetErrorString(unsigned error, const char **words) {
  *words = error == TOPE_CUDA_ERROR_OUT_OF_MEMORY ? "out of memory"
           : error == NO_DEVICE                   ? "no CUDA-capable device is detected"
                                                  : NULL;
  return *words ? 0 : INVALID_VALUE;
}

unsigned cuDeviceGetCount(int *count) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(is_started);
  *count = device_count();
  return 0;
}

unsigned cuDeviceGet(int *device, int number) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(is_started);
  *device = FIRST_HANDLE + number;
  return number >= 0 && number < device_count() ? 0 : INVALID_DEVICE;
}

unsigned cuDeviceGetName(char *name, int capacity, int device) {
  ENTER(UNKNOWN_ERROR);
  snprintf(name, (size_t)capacity, "Mock GPU %d", number_of(device));
  return 0;
}

unsigned cuDeviceGetAttribute(int *value, unsigned attribute, int device) {
  ENTER(UNKNOWN_ERROR);
  number_of(device);
  int arch = (int)setting("MOCK_CUDA_ARCH", 90);
  bool is_major = attribute == TOPE_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
  REQUIRE(is_major || attribute == TOPE_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  *value = is_major ? arch / 10 : arch % 10;
  return 0;
}

unsigned cuDeviceTotalMem(size_t *bytes, int device) {
  ENTER(UNKNOWN_ERROR);
  number_of(device);
  *bytes = device_memory();
  return 0;
}

unsigned cuDevicePrimaryCtxRetain(tope_cu_context *context, int device) {
  ENTER(UNKNOWN_ERROR);
  *context = &primaries[number_of(device)];
  (*context)->is_retained = true;
  return 0;
}

unsigned cuCtxPushCurrent(tope_cu_context context) {
  ENTER_RELEASE();
  REQUIRE(context->is_retained && !current); /* Tope never nests them. */
  current = context;
  return 0;
}

unsigned cuCtxPopCurrent(tope_cu_context *context) {
  ENTER_RELEASE();
  *context = current_context();
  current = NULL;
  return 0;
}

tope_cu_context current_context(void) {
  REQUIRE(current);
  return current;
}

__attribute__((destructor)) static void refuse_a_context_left_current(void) { REQUIRE(!current); }
