/* Text that travels with a module. The names of inputs and results are entries like any other. */
#include <stdio.h>
#include <string.h>

#include "module/archive.h"

/* The side ("input" or "output"), the index, and then the function's name. */
#define NAME_PREFIX "tope.%s.%zu."

/* The entry whose key is `prefix` and then `rest`. */
static tope_metadata *find_entry(const tope_module *module, const char *prefix, const char *rest) {
  for (int i = 0; i < module->metadata.count; i++) {
    tope_metadata *entry = &module->metadata.at[i];
    if (tope_starts_with(entry->key, prefix) && tope_equal(entry->key + strlen(prefix), rest))
      return entry;
  }
  return NULL;
}

static void set_entry(tope_module *module, const char *key, const char *value) {
  tope_metadata entry = {tope_format(module->arena, "%s", key),
                         tope_format(module->arena, "%s", value)};
  tope_metadata *old = find_entry(module, "", key);
  if (old) {
    *old = entry;
  } else {
    TOPE_PUSH(module->arena, module->metadata, entry);
  }
}

typedef struct {
  tope_module *module;
  const char *key, *value;
  const tope_function *function;
  const char *const *inputs, *const *outputs;
} request;

static tope_status set_metadata(tope_arena *arena, void *state, tope_error *err) {
  (void)arena, (void)err;
  const request *r = state;
  set_entry(r->module, r->key, r->value);
  return TOPE_OK;
}

tope_status tope_module_set_metadata(tope_module *module, const char *key, const char *value,
                                     tope_error *err) {
  if (!key || !value) return tope_fail(err, TOPE_INVALID, "expected a key and a value, found NULL");
  return tope_arena_guard(module->arena, set_metadata, &(request){module, key, value}, err);
}

const char *tope_module_metadata(const tope_module *module, const char *key) {
  const tope_metadata *entry = key ? find_entry(module, "", key) : NULL;
  return entry ? entry->value : NULL;
}

const char *tope_module_metadata_key(const tope_module *module, size_t index) {
  return index < (size_t)module->metadata.count ? module->metadata.at[index].key : NULL;
}

static void set_side(const request *r, const char *side, const char *const *names, int count) {
  for (size_t i = 0; names && i < (size_t)count; i++) {
    if (!names[i]) continue;
    const char *key = tope_format(r->module->arena, NAME_PREFIX "%s", side, i, r->function->name);
    set_entry(r->module, key, names[i]);
  }
}

static tope_status set_names(tope_arena *arena, void *state, tope_error *err) {
  (void)arena, (void)err;
  const request *r = state;
  set_side(r, "input", r->inputs, r->function->inputs.count);
  set_side(r, "output", r->outputs, r->function->outputs.count);
  return TOPE_OK;
}

tope_status tope_module_set_names(tope_module *module, const tope_function *function,
                                  const char *const *inputs, const char *const *outputs,
                                  tope_error *err) {
  if (!function || function->module != module)
    return tope_fail(err, TOPE_INVALID, "expected a function of this module");
  request r = {module, .function = function, .inputs = inputs, .outputs = outputs};
  return tope_arena_guard(module->arena, set_names, &r, err);
}

static const char *find_name(const tope_function *function, const char *side, size_t index) {
  if (function->general) function = function->general;
  char prefix[64];
  snprintf(prefix, sizeof prefix, NAME_PREFIX, side, index);
  const tope_metadata *entry = find_entry(function->module, prefix, function->name);
  return entry ? entry->value : NULL;
}

const char *tope_function_input_name(const tope_function *function, size_t index) {
  return find_name(function, "input", index);
}

const char *tope_function_output_name(const tope_function *function, size_t index) {
  return find_name(function, "output", index);
}

void tope_transfer_metadata(tope_archive *a, tope_module *module) {
  if (a->is_loading ? !a->in.bytes : !module->metadata.count) return;
  int count = tope_transfer_count(a, module->metadata.count);
  for (int i = 0; i < count && !a->fault; i++) {
    tope_metadata entry = a->is_loading ? (tope_metadata){0} : module->metadata.at[i];
    tope_transfer_string(a, &entry.key);
    tope_transfer_string(a, &entry.value);
    if (!entry.key || !entry.value) tope_archive_fail(a, "its metadata lacks a key or a value");
    if (a->is_loading && !a->fault) TOPE_PUSH(a->arena, module->metadata, entry);
  }
}
