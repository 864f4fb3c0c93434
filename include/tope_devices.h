/* The devices that Tope can run on here, and why it cannot run on the rest. */
#ifndef TOPE_DEVICES_H
#define TOPE_DEVICES_H

#include "tope.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tope_devices tope_devices;

/* The list owns these records, and later versions may extend them. */
typedef struct tope_device_info {
  const char *name;         /* As tope_options takes it: "cpu", "cuda:0". */
  const char *problem;      /* Why it cannot be used; NULL if it can. */
  const char *model;        /* As its maker calls it; may be NULL. */
  const char *architecture; /* Such as "avx512" or "sm_90"; may be NULL. */
  int64_t memory_bytes;     /* Its own memory; 0 if it uses the host's. */
  const char *note;         /* What else its users should know; may be NULL. */
} tope_device_info;

/* Loads each GPU driver that is installed. One that is missing, or has no device, gets one record
 * with its `problem`. */
TOPE_API tope_status tope_devices_list(tope_devices **devices, tope_error *err);
/* NULL past the end. */
TOPE_API const tope_device_info *tope_describe_device(const tope_devices *devices, size_t index);
TOPE_API void tope_devices_free(tope_devices *devices);

#ifdef __cplusplus
}
#endif

#endif
