/* The drivers that there are, and opening a device by its name. */
#ifndef TOPE_DEVICE_DEVICE_H
#define TOPE_DEVICE_DEVICE_H

#include "runtime/driver.h"

/* NULL past the last. */
const tope_driver *tope_driver_at(int index);
/* Opens "DRIVER", "DRIVER:N" or "gpu". For a name that is none of these, `*device` is NULL and
 * there is no failure. `architecture` may be NULL. */
tope_status tope_open_device(const char *name, const char *architecture, const tope_device **device,
                             tope_error *err);

#endif
