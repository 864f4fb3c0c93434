/* The options of a module, as both libraries take them. */
#include <string.h>

#include "base/sized.h"
#include "base/text.h"
#include "runtime/module.h"

tope_status tope_copy_options(const tope_options *options, tope_options *copy, tope_error *err) {
  *copy = (tope_options)TOPE_OPTIONS_INIT;
  return options ? tope_copy_sized(copy, options, offsetof(tope_options, custom_calls),
                                   "TOPE_OPTIONS_INIT", err)
                 : TOPE_OK;
}

bool tope_names_the_cpu(const char *device) {
  static const char *const names[] = {"cpu",        "cpu-task",   "cpu-sync",
                                      "local-task", "local-sync", "dylib"};
  for (int i = 0; i < TOPE_COUNT(names); i++) {
    if (tope_equal(device, names[i])) return true;
  }
  return !device;
}

bool tope_trusts(const tope_options *options, const tope_model_source *source) {
  return options->trust_native_code || (!source->data && tope_ends_with(source->name, ".tope"));
}
