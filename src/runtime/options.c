/* The options of a module, as both libraries take them. */
#include <string.h>

#include "base/text.h"
#include "runtime/module.h"

tope_status tope_copy_options(const tope_options *options, tope_options *copy, tope_error *err) {
  if (options && (options->size < offsetof(tope_options, custom_calls) ||
                  options->size > sizeof(tope_options))) {
    return tope_fail(err, TOPE_INVALID,
                     "the options did not start from TOPE_OPTIONS_INIT, or are from a newer Tope");
  }
  *copy = (tope_options){0};
  if (options) memcpy(copy, options, options->size);
  copy->size = sizeof *copy;
  return TOPE_OK;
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
