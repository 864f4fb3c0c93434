/* Opening a module in the run-only library, which can take its saved steps or nothing. This file is
 * no part of the full library. */
#include <string.h>

#include "base/text.h"
#include "module/module_file.h"

typedef struct {
  tope_model_source source;
  tope_options options;
  tope_module *module;
} opening;

static tope_status refuse(const opening *o, const char *reason, tope_error *err) {
  return tope_fail(err, TOPE_UNSUPPORTED,
                   "%s: %s, so it needs the full Tope library, not the run-only one",
                   o->source.name, reason);
}

static tope_status check_options(const opening *o, tope_error *err) {
  const tope_options *options = &o->options;
  if (!tope_names_the_cpu(options->device) || options->tf32 || options->architecture)
    return refuse(o, "the options ask for another device than the CPU", err);
  if (options->parameter_count || options->shape_count || options->no_fuse || options->deny_ops ||
      options->dump_directory || options->weights)
    return refuse(o, "the options ask for it to be compiled again", err);
  return tope_trusts(options, &o->source)
             ? TOPE_OK
             : refuse(o, "it is not a file named *.tope, nor is trust_native_code set", err);
}

static tope_status check_steps(const opening *o, tope_error *err) {
  for (int f = 0; f < o->module->functions.count; f++) {
    const tope_function *function = o->module->functions.at[f];
    for (int i = 0; i < function->steps.count; i++) {
      const tope_kernel_info *info = &function->steps.at[i].info;
      if (function->steps.at[i].kind == TOPE_STEP_EVALUATE)
        return refuse(o,
                      tope_format(o->module->arena, "%s (%s) has no machine code", info->name,
                                  info->location),
                      err);
    }
  }
  return TOPE_OK;
}

static tope_status load(tope_arena *arena, void *state, tope_error *err) {
  const opening *o = state;
  tope_module *module = o->module;
  tope_bytes file = {o->source.data, o->source.size, false};
  if (!o->source.data) TOPE_TRY(tope_read_file(arena, o->source.name, &file, err));
  if (!tope_is_module_file(file)) return refuse(o, "it is not a saved module", err);
  TOPE_TRY(check_options(o, err));
  if (o->source.data) file.data = memcpy(tope_alloc_data(arena, file.size), file.data, file.size);
  TOPE_TRY(tope_choose_isa(&module->isa, err));
  tope_saved_part part = TOPE_SAVED_STEPS;
  TOPE_TRY(tope_read_module(module, o->source.name, file, &part, err));
  if (tope_first_unbound(module->weights))
    return refuse(o, "it was saved without its weights", err);
  if (part != TOPE_SAVED_STEPS) {
    return refuse(
        o,
        tope_format(arena,
                    "it holds no code for this CPU (%s) from this version (" TOPE_VERSION ")",
                    tope_isa_name(module->isa)),
        err);
  }
  TOPE_TRY(check_steps(o, err));
  module->info.device = "cpu";
  module->info.compiled = true;
  tope_complete_info(module);
  TOPE_TRY(tope_choose_function(module, o->options.function, err));
  TOPE_TRY(tope_load_library(module, module->code, err));
  return tope_link_steps(module, module, err);
}

static tope_status open_source(tope_model_source source, const tope_options *options,
                               tope_module **module, tope_error *err) {
  opening o = {source};
  *module = NULL;
  TOPE_TRY(tope_copy_options(options, &o.options, err));
  if (!source.name) return tope_fail(err, TOPE_INVALID, "expected the path of a model, found NULL");
  if (!(o.module = tope_new_module())) return tope_fail_memory(err);
  tope_status status = tope_arena_guard(o.module->arena, load, &o, err);
  if (status == TOPE_OK) {
    *module = o.module;
  } else {
    tope_module_free(o.module);
  }
  return status;
}

tope_status tope_module_open(const char *path, const tope_options *options, tope_module **module,
                             tope_error *err) {
  return open_source((tope_model_source){path, NULL, 0}, options, module, err);
}

tope_status tope_module_open_memory(const void *data, size_t size, const char *name,
                                    const tope_options *options, tope_module **module,
                                    tope_error *err) {
  tope_model_source source = {name ? name : "<memory>", data ? data : "", data ? size : 0};
  return open_source(source, options, module, err);
}
