/* The list of drivers, and devices by name. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "device/device.h"

extern const tope_driver tope_cuda_driver, tope_opencl_driver;

/* "gpu" prefers the first. */
static const tope_driver *const drivers[] = {&tope_cuda_driver, &tope_opencl_driver};

const tope_driver *tope_driver_at(int index) {
  return index >= 0 && index < TOPE_COUNT(drivers) ? drivers[index] : NULL;
}

static tope_status open_any_gpu(const char *architecture, const tope_device **device,
                                tope_error *err) {
  tope_error causes = {0}, cause;
  for (int i = 0; i < TOPE_COUNT(drivers); i++) {
    if (drivers[i]->open(0, architecture, device, &cause) == TOPE_OK) {
      if (!(*device)->is_cpu) return TOPE_OK;
      tope_fail(&cause, TOPE_ENVIRONMENT, "%s is a CPU", (*device)->name);
    }
    tope_fail(&causes, TOPE_ENVIRONMENT, "%s%s%s", causes.message, i ? "; " : "", cause.message);
  }
  *device = NULL;
  return tope_fail(err, TOPE_ENVIRONMENT, "there is no GPU: %s", causes.message);
}

tope_status tope_open_device(const char *name, const char *architecture, const tope_device **device,
                             tope_error *err) {
  enum { MOST_DIGITS = 6 };
  *device = NULL;
  if (tope_equal(name, "gpu")) return open_any_gpu(architecture, device, err);
  for (int i = 0; i < TOPE_COUNT(drivers); i++) {
    if (!tope_starts_with(name, drivers[i]->name)) continue;
    const char *rest = name + strlen(drivers[i]->name);
    size_t digits = *rest == ':' ? strspn(rest + 1, "0123456789") : 0;
    if (*rest && (!digits || digits > MOST_DIGITS || rest[1 + digits])) continue;
    return drivers[i]->open(digits ? (int)strtol(rest + 1, NULL, 10) : 0, architecture, device,
                            err);
  }
  return TOPE_OK;
}
