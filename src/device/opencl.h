/* What the two halves of the OpenCL driver share. */
#ifndef TOPE_DEVICE_OPENCL_H
#define TOPE_DEVICE_OPENCL_H

#include <stdatomic.h>

#include "device/device.h"
#include "device/opencl_api.h"

typedef struct {
  tope_device common;
  tope_cl_device id;
  tope_cl_context context; /* NULL until it is opened. */
  bool rounds_correctly;   /* It can, when it divides and takes roots in f32. */
  int64_t largest_allocation;
  atomic_int_least64_t allocated;
  char name[24], model[256], version[256];
} tope_opencl_device;

extern const tope_driver tope_opencl_driver;
/* Filled in once any device is open. */
extern tope_cl_functions tope_cl;

int tope_count_opencl(void);
tope_status tope_open_opencl(int index, const char *architecture, const tope_device **device,
                             tope_error *err);
/* TOPE_OK for OpenCL's code of success; else "opencl:0 cannot <action>: <cause>". */
tope_status tope_check_opencl(const tope_device *device, int32_t code, const char *action,
                              tope_error *err);

#endif
