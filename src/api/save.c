/* Saving a module, with machine code for each of the targets that its options name. */
#include <stdio.h>
#include <string.h>

#include "api/compilation.h"
#include "module/module_file.h"

tope_status tope_read_targets(const char *names, unsigned *targets, tope_error *err) {
  *targets = 0;
  for (const char *rest = names; rest; rest = strchr(rest, ',') ? strchr(rest, ',') + 1 : NULL) {
    rest += strspn(rest, " ");
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(rest, ","), rest);
    tope_isa isa;
    if (!tope_isa_from_name(name, &isa)) {
      tope_fail(err, TOPE_INVALID, "found the target '%s'; expected some of", name);
      for (int i = 0; err && i < TOPE_ISA_COUNT; i++) {
        tope_fail(err, TOPE_INVALID, "%s%s %s", err->message, i ? "," : "",
                  tope_isa_name((tope_isa)i));
      }
      return TOPE_INVALID;
    }
    *targets |= 1U << isa;
  }
  return TOPE_OK;
}

static tope_status save(const tope_module *module, bool discards, const char *path,
                        tope_error *err) {
  if (!path) return tope_fail(err, TOPE_INVALID, "expected a path to save to, found NULL");
  unsigned targets;
  TOPE_TRY(tope_read_targets(module->options->targets, &targets, err));
  if (targets && !tope_equal(module->info.device, "cpu"))
    return tope_fail(err, TOPE_INVALID, "targets are for the device cpu; found %s",
                     module->info.device);
  if (module->chosen && !targets) targets = 1U << module->isa;
  const tope_module *variants[TOPE_ISA_COUNT] = {module};
  tope_module *made[TOPE_ISA_COUNT] = {0};
  int count = !targets;
  tope_status status = TOPE_OK;
  for (int isa = TOPE_ISA_COUNT - 1; isa >= 0 && status == TOPE_OK; isa--) {
    if (!(targets >> isa & 1)) continue;
    if ((tope_isa)isa != module->isa || !module->info.compiled || module->chosen)
      status = tope_open_for_target(module, (tope_isa)isa, &made[isa], err);
    variants[count++] = made[isa] ? made[isa] : module;
  }
  for (int i = 0; i < count && status == TOPE_OK && !module->device; i++)
    status = tope_build_generic_code(variants[i], err);
  if (status == TOPE_OK) {
    /* The weights go in a form that some variant has already, and so take no more room. */
    tope_module portable = {.program = variants[0]->program,
                            .weights = variants[0]->weights,
                            .metadata = module->metadata};
    status = tope_write_module(&portable, variants, count, discards, path, err);
  }
  for (int isa = 0; isa < TOPE_ISA_COUNT; isa++) tope_module_free(made[isa]);
  return status;
}

tope_status tope_module_save(const tope_module *module, const char *path, tope_error *err) {
  return save(module, false, path, err);
}

tope_status tope_module_save_and_free(tope_module *module, const char *path, tope_error *err) {
  tope_status status = save(module, !module->device, path, err);
  tope_module_free(module);
  return status;
}
