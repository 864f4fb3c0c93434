/* Compiling an entry, and keeping the result in modules/KEY, where no download is ever written. */
#include <dlfcn.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/module.h"
#include "tank/tank.h"

typedef struct {
  const tope_tank_entry *entry;
  tope_options options;
  tope_module **module;
} module_request;

static bool is_usual(const module_request *r) {
  const tope_options *o = &r->options;
  return (!o->device || tope_equal(o->device, "cpu")) && !o->parameter_count &&
         !o->dump_directory && !o->no_fuse && !o->deny_ops && !o->custom_call_count &&
         !o->targets && !o->weights && !o->tf32 && !o->architecture && !o->shape_count;
}

/* Another build of Tope may compile better code, even under the same version number. */
static const char *build_identity(tope_arena *arena) {
  Dl_info self;
  struct stat status = {0};
  bool is_named = dladdr(tope_catalogue, &self) && self.dli_fname && self.dli_fname[0] == '/';
  stat(is_named ? self.dli_fname : "/proc/self/exe", &status);
  return tope_format(arena, "%s %lld %lld", tope_version(), (long long)status.st_size,
                     (long long)status.st_mtime);
}

/* NULL if no module can be kept. It is machine code, so nobody else may write to its folder. */
static const char *claim_folder(tope_tank *tank, const tope_tank_entry *entry) {
  const char *key = tope_key_of(tank->arena, entry), *folder;
  struct stat status;
  if (tope_tank_claim(tank, "modules", key, &folder, NULL) != TOPE_OK ||
      stat(folder, &status) != 0 || status.st_uid != geteuid() ||
      status.st_mode & (S_IWGRP | S_IWOTH))
    return NULL;
  return folder;
}

static tope_status compile(tope_arena *arena, const module_request *r, tope_error *err) {
  tope_strings parameters = {0};
  for (size_t i = 0; i < r->entry->parameter_count; i++)
    TOPE_PUSH(arena, parameters, r->entry->parameters[i]);
  for (size_t i = 0; i < r->options.parameter_count; i++)
    TOPE_PUSH(arena, parameters, r->options.parameters[i]);
  tope_options options = r->options;
  options.parameters = parameters.at;
  options.parameter_count = (size_t)parameters.count;
  options.trust_native_code = false;
  return tope_module_open(r->entry->program, &options, r->module, err);
}

static tope_status open_module(tope_tank *tank, void *state, tope_error *err) {
  const module_request *r = state;
  tope_arena *arena = tank->arena;
  const char *folder = is_usual(r) ? claim_folder(tank, r->entry) : NULL;
  if (!folder) return compile(arena, r, err);
  const char *isa = tope_environment("TOPE_ISA"), *function = r->options.function, *key;
  const char *recipe = tope_format(arena, "%s\n%s\n%s\n%s", r->entry->folder, build_identity(arena),
                                   isa ? isa : "", function ? function : "");
  TOPE_TRY(tope_short_key(arena, recipe, &key, err));
  const char *path = tope_format(arena, "%s/%s.tope", folder, key);
  if (tope_module_open(path, &r->options, r->module, NULL) == TOPE_OK) return TOPE_OK;
  tope_strings older = tope_folder_names(arena, folder);
  for (int i = 0; i < older.count; i++) unlink(tope_join(arena, folder, older.at[i]));
  TOPE_TRY(compile(arena, r, err));
  if (tope_describe_module(*r->module)->compiled &&
      tope_module_save(*r->module, path, err) != TOPE_OK)
    tope_tank_warn(tank, "the compiled module is not kept: %s", err->message);
  return TOPE_OK;
}

tope_status tope_tank_open_module(tope_tank *tank, const tope_tank_entry *entry,
                                  const tope_options *options, tope_module **module,
                                  tope_error *err) {
  module_request r = {entry, TOPE_OPTIONS_INIT, module};
  *module = NULL;
  if (!entry || !entry->folder)
    return tope_fail(err, TOPE_INVALID, "expected an entry that tope_tank_get returned");
  TOPE_TRY(tope_copy_options(options, &r.options, err));
  if (!r.options.function) r.options.function = entry->function;
  return tope_tank_run(tank, open_module, &r, err);
}
