/* Loads the system's OpenCL library on first use, and lists its devices, GPUs first. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/types.h"
#include "device/opencl.h"

enum { MOST_PLATFORMS = 16, MOST_DEVICES = 64 };

tope_cl_functions tope_cl;

static struct {
  pthread_mutex_t lock;
  bool is_listed;
  const char *fault; /* Why there is no device, if there is none. */
  int count;
  tope_opencl_device at[MOST_DEVICES];
} devices = {PTHREAD_MUTEX_INITIALIZER};

tope_status tope_check_opencl(const tope_device *device, int32_t code, const char *action,
                              tope_error *err) {
  if (code == 0) return TOPE_OK;
  const char *cause = code == TOPE_CL_MEM_OBJECT_ALLOCATION_FAILURE ? "too little device memory"
                      : code == TOPE_CL_OUT_OF_RESOURCES            ? "it is out of resources"
                      : code == TOPE_CL_OUT_OF_HOST_MEMORY          ? "too little host memory"
                      : code == TOPE_CL_INVALID_WORK_GROUP_SIZE     ? "the work-group is too large"
                                                                    : "the driver refused";
  return tope_fail(err, TOPE_ENVIRONMENT, "%s cannot %s: %s (OpenCL error %d)", device->name,
                   action, cause, (int)code);
}

static bool load_functions(void) {
#define AS_ROW(result, name, ...) {"cl" #name, &tope_cl.name},
  static const struct {
    const char *name;
    void *pointer;
  } functions[] = {TOPE_CL_FUNCTIONS(AS_ROW)};
  void *library = dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!library) library = dlopen("libOpenCL.so", RTLD_NOW | RTLD_LOCAL);
  for (int i = 0; i < TOPE_COUNT(functions); i++) {
    void *address = library ? dlsym(library, functions[i].name) : NULL;
    if (!address) return false;
    memcpy(functions[i].pointer, &address, sizeof address);
  }
  return true;
}

static void list_devices(void) {
  static const uint64_t types[] = {TOPE_CL_DEVICE_TYPE_GPU, TOPE_CL_DEVICE_TYPE_ACCELERATOR,
                                   TOPE_CL_DEVICE_TYPE_CPU};
  devices.is_listed = true;
  devices.fault =
      "libOpenCL.so.1 cannot be loaded; install ocl-icd-libopencl1 and your GPU's driver";
  if (!load_functions()) return;
  devices.fault = "no driver is installed; install your GPU's, or pocl-opencl-icd for the CPU";
  tope_cl_platform platforms[MOST_PLATFORMS];
  uint32_t platform_count = 0;
  if (tope_cl.GetPlatformIDs(MOST_PLATFORMS, platforms, &platform_count) != 0) return;
  if (platform_count) devices.fault = "its drivers find no device";
  for (int t = 0; t < TOPE_COUNT(types); t++) {
    for (int p = 0; p < tope_min(platform_count, MOST_PLATFORMS); p++) {
      tope_cl_device ids[MOST_DEVICES];
      uint32_t count = 0;
      if (tope_cl.GetDeviceIDs(platforms[p], types[t], MOST_DEVICES, ids, &count) != 0) continue;
      for (int i = 0; i < tope_min(count, MOST_DEVICES); i++) {
        int at = 0; /* A simulator is of every type. */
        while (at < devices.count && devices.at[at].id != ids[i]) at++;
        if (at == devices.count && at < MOST_DEVICES) devices.at[devices.count++].id = ids[i];
      }
    }
  }
}

/* For the properties of 32 bits, of 64, and for the first of a list of sizes. 0 if it fails. */
static int64_t number_of(const tope_opencl_device *d, uint32_t property) {
  uint64_t values[16] = {0};
  tope_cl.GetDeviceInfo(d->id, property, sizeof values, values, NULL);
  return values[0] > INT64_MAX ? INT64_MAX : (int64_t)values[0];
}

/* NULL if Tope can use the device. */
static const char *what_it_lacks(const tope_opencl_device *d) {
  char profile[64] = "";
  tope_cl.GetDeviceInfo(d->id, TOPE_CL_DEVICE_PROFILE, sizeof profile - 1, profile, NULL);
  if (tope_starts_with(d->version, "OpenCL 1.0") || tope_starts_with(d->version, "OpenCL 1.1"))
    return "OpenCL 1.2";
  if (!tope_equal(profile, "FULL_PROFILE")) return "the full profile";
  if (!number_of(d, TOPE_CL_DEVICE_COMPILER_AVAILABLE)) return "a compiler";
  return number_of(d, TOPE_CL_DEVICE_ENDIAN_LITTLE) ? NULL : "little-endian memory";
}

static void describe(tope_opencl_device *d, int index) {
  /* A buffer is two arguments of 8 bytes; and some drivers keep a little local memory. */
  enum { BUFFER_BYTES = 16, MOST_BUFFERS = 256, MOST_THREADS = 1024, KEPT_LOCAL_BYTES = 64 };
  snprintf(d->name, sizeof d->name, "opencl:%d", index);
  tope_cl.GetDeviceInfo(d->id, TOPE_CL_DEVICE_NAME, sizeof d->model - 1, d->model, NULL);
  tope_cl.GetDeviceInfo(d->id, TOPE_CL_DEVICE_VERSION, sizeof d->version - 1, d->version, NULL);
  int64_t threads = tope_min(number_of(d, TOPE_CL_DEVICE_MAX_WORK_GROUP_SIZE),
                             number_of(d, TOPE_CL_DEVICE_MAX_WORK_ITEM_SIZES));
  int64_t buffers = number_of(d, TOPE_CL_DEVICE_MAX_PARAMETER_SIZE) / BUFFER_BYTES - 1;
  d->common = (tope_device){
      .driver = &tope_opencl_driver,
      .name = d->name,
      .model = d->model,
      .architecture = "OpenCL C 1.2",
      .limits = {.group_threads = (int)tope_max(tope_min(threads, MOST_THREADS), 1),
                 .kernel_buffers = (int)tope_min(buffers, MOST_BUFFERS),
                 .local_bytes = number_of(d, TOPE_CL_DEVICE_LOCAL_MEM_SIZE) - KEPT_LOCAL_BYTES,
                 .has_f64 = number_of(d, TOPE_CL_DEVICE_DOUBLE_FP_CONFIG) != 0},
      .memory_bytes = number_of(d, TOPE_CL_DEVICE_GLOBAL_MEM_SIZE),
      .is_cpu = number_of(d, TOPE_CL_DEVICE_TYPE) & TOPE_CL_DEVICE_TYPE_CPU};
  d->largest_allocation = number_of(d, TOPE_CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  d->rounds_correctly =
      number_of(d, TOPE_CL_DEVICE_SINGLE_FP_CONFIG) & TOPE_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
}

static tope_status open_listed(int index, tope_error *err) {
  if (!devices.is_listed) list_devices();
  if (!devices.count)
    return tope_fail(err, TOPE_ENVIRONMENT, "OpenCL is not available: %s", devices.fault);
  if (index < 0 || index >= devices.count) {
    return tope_fail(err, TOPE_ENVIRONMENT, "there is no device opencl:%d; the last is opencl:%d",
                     index, devices.count - 1);
  }
  tope_opencl_device *d = &devices.at[index];
  if (d->context) return TOPE_OK;
  describe(d, index);
  const char *lack = what_it_lacks(d);
  if (lack) return tope_fail(err, TOPE_ENVIRONMENT, "%s (%s) lacks %s", d->name, d->model, lack);
  const intptr_t properties[] = {TOPE_CL_CONTEXT_PLATFORM, number_of(d, TOPE_CL_DEVICE_PLATFORM),
                                 0};
  int32_t code;
  d->context = tope_cl.CreateContext(properties, 1, &d->id, NULL, NULL, &code);
  return tope_check_opencl(&d->common, code, "be opened", err);
}

int tope_count_opencl(void) {
  pthread_mutex_lock(&devices.lock);
  if (!devices.is_listed) list_devices();
  pthread_mutex_unlock(&devices.lock);
  return devices.count;
}

tope_status tope_open_opencl(int index, const char *architecture, const tope_device **device,
                             tope_error *err) {
  (void)architecture; /* The driver compiles the source where it runs. */
  pthread_mutex_lock(&devices.lock);
  tope_status status = open_listed(index, err);
  pthread_mutex_unlock(&devices.lock);
  *device = status == TOPE_OK ? &devices.at[index].common : NULL;
  return status;
}
