/* The public queries on modules and functions. */
#include "runtime/module.h"

#include "base/text.h"

static tope_status allocate_module(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_module *module = TOPE_NEW(arena, tope_module, 1);
  module->arena = arena;
  module->weights = tope_weights_create(arena);
  *(tope_module **)state = module;
  return TOPE_OK;
}

tope_module *tope_new_module(void) {
  tope_module *module = NULL;
  tope_arena *arena = tope_arena_create();
  if (arena && tope_arena_guard(arena, allocate_module, &module, NULL) != TOPE_OK)
    tope_arena_free(arena);
  return module;
}

void tope_complete_info(tope_module *module) {
  module->info.isa = tope_isa_name(module->isa);
  module->info.weight_count = (size_t)module->weights->list.count;
  module->info.code_bytes = module->code.bytes + module->generic_code.bytes;
  for (int i = 0; i < module->weights->list.count; i++) {
    module->info.has_elided_weights |=
        tope_starts_with(module->weights->list.at[i]->info.name, TOPE_ELIDED_PREFIX);
  }
}

bool tope_takes_exactly(const tope_function *function, const tope_tensor *inputs) {
  for (int i = 0; i < function->inputs.count; i++) {
    if (!tope_type_equal(&function->inputs.at[i], &inputs[i].type)) return false;
  }
  return true;
}

void tope_module_free(tope_module *module) {
  if (module) tope_arena_free(module->arena);
}

size_t tope_module_function_count(const tope_module *module) {
  int count = module->functions.count;
  while (count && module->functions.at[count - 1]->general) count--;
  return (size_t)count;
}

const tope_function *tope_module_function(const tope_module *module, size_t index) {
  return index < tope_module_function_count(module) ? module->functions.at[index] : NULL;
}

static const tope_function *function_named(const tope_module *module, const char *name) {
  for (int i = 0; i < module->functions.count; i++) {
    if (tope_equal(module->functions.at[i]->name, name)) return module->functions.at[i];
  }
  return NULL;
}

tope_status tope_module_find(const tope_module *module, const char *name,
                             const tope_function **function, tope_error *err) {
  *function =
      !name && module->chosen ? module->chosen : function_named(module, name ? name : "main");
  if (!name && !*function && tope_module_function_count(module) == 1) {
    *function = module->functions.at[0];
    return TOPE_OK;
  }
  if (!name && !*function) *function = function_named(module, "forward");
  if (*function) return TOPE_OK;
  if (name) {
    tope_fail(err, TOPE_INVALID, "expected a function named %s, found", name);
  } else {
    tope_fail(err, TOPE_INVALID, "choose a function with --function; there are");
  }
  for (size_t i = 0; err && i < tope_module_function_count(module); i++) {
    tope_fail(err, TOPE_INVALID, "%s%s %s", err->message, i ? "," : "",
              module->functions.at[i]->name);
  }
  return TOPE_INVALID;
}

tope_status tope_choose_function(tope_module *module, const char *name, tope_error *err) {
  if (!name) return TOPE_OK;
  const tope_function *function;
  TOPE_TRY(tope_module_find(module, name, &function, err));
  if (tope_module_function_count(module) > 1) module->chosen = function;
  return TOPE_OK;
}

const char *tope_function_name(const tope_function *function) { return function->name; }
size_t tope_function_input_count(const tope_function *function) {
  return (size_t)function->inputs.count;
}
size_t tope_function_output_count(const tope_function *function) {
  return (size_t)function->outputs.count;
}

const tope_type *tope_function_input(const tope_function *function, size_t index) {
  return index < tope_function_input_count(function) ? &function->inputs.at[index] : NULL;
}

const tope_type *tope_function_output(const tope_function *function, size_t index) {
  return index < tope_function_output_count(function) ? &function->outputs.at[index] : NULL;
}

const tope_function *tope_function_specialization(const tope_function *function, size_t index) {
  const tope_module *module = function->module;
  for (int i = (int)tope_module_function_count(module); i < module->functions.count; i++) {
    if (module->functions.at[i]->general == function && index-- == 0)
      return module->functions.at[i];
  }
  return NULL;
}

const tope_module_info *tope_describe_module(const tope_module *module) { return &module->info; }

const tope_weight_info *tope_describe_weight(const tope_module *module, size_t index) {
  return index < module->info.weight_count ? &module->weights->list.at[index]->info : NULL;
}

const tope_function_info *tope_describe_function(const tope_function *function) {
  return &function->info;
}

const tope_kernel_info *tope_describe_kernel(const tope_function *function, size_t index) {
  return index < (size_t)function->steps.count ? &function->steps.at[index].info : NULL;
}
