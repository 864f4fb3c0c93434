/* The options of a module, as both libraries take them. */
#include <string.h>

#include "base/sized.h"
#include "base/text.h"
#include "runtime/module.h"

static bool lacks_a_string(const char *const *strings, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!strings || !strings[i]) return true;
  }
  return false;
}

static bool lacks_a_call(const tope_custom_call *calls, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!calls || !calls[i].name || !calls[i].run) return true;
  }
  return false;
}

tope_status tope_copy_options(const tope_options *options, tope_options *copy, tope_error *err) {
  *copy = (tope_options)TOPE_OPTIONS_INIT;
  if (!options) return TOPE_OK;
  TOPE_TRY(tope_copy_sized(copy, options, offsetof(tope_options, custom_calls), "TOPE_OPTIONS_INIT",
                           err));
  const char *list = lacks_a_string(copy->parameters, copy->parameter_count)     ? "parameters"
                     : lacks_a_string(copy->shapes, copy->shape_count)           ? "shapes"
                     : lacks_a_call(copy->custom_calls, copy->custom_call_count) ? "custom_calls"
                                                                                 : NULL;
  return list ? tope_fail(err, TOPE_INVALID, "found NULL in the option %s", list) : TOPE_OK;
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
