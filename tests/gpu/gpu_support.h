/* What the tests of GPUs share. */
#ifndef TOPE_TESTS_GPU_SUPPORT_H
#define TOPE_TESTS_GPU_SUPPORT_H

#include "device/device.h"
#include "support/support.h"

/* $TOPE_TEST_DEVICE, else "opencl". Skips the test if OpenCL has no device and none was named. */
const char *gpu_name(void);
/* The same, opened. What a test changes in it is put back when the test ends. */
tope_device *gpu(void);
/* Each function of schedules.mlir whose name matches must agree with the reference device. */
void assert_schedules_match(const char *pattern, tope_options options);

#endif
