/* NVIDIA's libraries, each loaded when it is first asked for and kept for the life of the process.
 * Any thread may ask. Every failure is TOPE_ENVIRONMENT, and says what to install. */
#ifndef TOPE_DEVICE_CUDA_LIBRARIES_H
#define TOPE_DEVICE_CUDA_LIBRARIES_H

#include "base/error.h"
#include "device/cuda/nvidia.h"

/* The driver comes initialised, so there is at least one GPU. */
tope_status tope_load_cuda_driver(const tope_cu_api **driver, tope_error *err);
/* These two need no GPU. Where there is a driver, they are of a release that it can run. */
tope_status tope_load_nvrtc(const tope_nvrtc **nvrtc, tope_error *err);
tope_status tope_load_cublaslt(const tope_cublaslt **cublaslt, tope_error *err);

/* TOPE_OK for a result of 0. Otherwise "cannot <action>: <the driver's words>". */
tope_status tope_cuda_check(const tope_cu_api *driver, unsigned result, const char *action,
                            tope_error *err);

#endif
