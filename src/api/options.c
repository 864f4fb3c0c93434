/* The options of a compilation: checking them, choosing the device, and keeping a copy. */
#include "api/compilation.h"
#include "device/device.h"

void tope_warn(const tope_compilation *c, const char *format, ...) {
  tope_error warning;
  va_list arguments;
  va_start(arguments, format);
  tope_vfail_at(&warning, TOPE_OK, NULL, format, arguments);
  va_end(arguments);
  if (c->options.on_warning) c->options.on_warning(c->options.user, warning.message);
}

static tope_status choose_device(tope_compilation *c, tope_error *err) {
  const char *name = c->options.device;
  c->is_reference = tope_equal(name, "reference");
  c->module->info.device = c->is_reference ? "reference" : tope_names_the_cpu(name) ? "cpu" : NULL;
  if (c->module->info.device) return tope_choose_isa(&c->module->isa, err);
  TOPE_TRY(tope_open_device(name, c->options.architecture, &c->module->device, err));
  if (!c->module->device) {
    return tope_fail(err, TOPE_INVALID,
                     "expected the device cpu, reference, cuda[:N], opencl[:N] or gpu, found '%s'",
                     name);
  }
  c->module->info.device = c->module->device->name;
  return TOPE_OK;
}

static tope_status check_cuda_options(const tope_compilation *c, tope_error *err) {
  const tope_device *device = c->module->device;
  const char *option = c->options.architecture ? "arch" : c->options.tf32 ? "tf32" : NULL;
  if (!option || (device && tope_equal(device->driver->name, "cuda"))) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "--%s is for the device cuda; found %s", option,
                   c->module->info.device);
}

tope_status tope_apply_options(tope_compilation *c, tope_error *err) {
  TOPE_TRY(choose_device(c, err));
  TOPE_TRY(check_cuda_options(c, err));
  TOPE_TRY(tope_check_weights_option(c, err));
  TOPE_TRY(tope_check_denied_names(c, err));
  return tope_read_targets(c->options.targets, &(unsigned){0}, err);
}

static void copy_custom_calls(tope_module *module, const tope_options *options) {
  tope_custom_call *calls =
      tope_copy(module->arena, options->custom_calls, options->custom_call_count * sizeof *calls);
  for (size_t i = 0; i < options->custom_call_count; i++)
    calls[i].name = tope_format(module->arena, "%s", calls[i].name);
  module->custom_calls = calls;
  module->custom_call_count = options->custom_call_count;
}

void tope_keep_options(tope_module *module, const tope_options *options) {
  copy_custom_calls(module, options);
  tope_arena *arena = module->arena;
  tope_options *kept = tope_copy(arena, options, sizeof *options);
  const char **strings[] = {&kept->device,  &kept->dump_directory, &kept->deny_ops,
                            &kept->targets, &kept->architecture,   &kept->weights};
  for (int i = 0; i < TOPE_COUNT(strings); i++) {
    if (*strings[i]) *strings[i] = tope_format(arena, "%s", *strings[i]);
  }
  kept->custom_calls = module->custom_calls;
  kept->function = NULL;
  kept->parameters = kept->shapes = NULL;
  kept->parameter_count = kept->shape_count = 0;
  module->options = kept;
}
