/* From a name, a path or a URL to a manifest. A name is looked for in the roots, then in the
 * built-in catalogue, then in the cache. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tank/tank.h"

static tope_status look_for_entry(tope_arena *arena, void *state, tope_error *err) {
  const char *folder = *(const char **)state, *path = tope_join(arena, folder, TOPE_MANIFEST_NAME);
  if (tope_path_exists(tope_join(arena, folder, "hash.npy"))) return TOPE_OK;
  tope_bytes bytes;
  TOPE_TRY(tope_read_file(arena, path, &bytes, err));
  static const char mark[] = "\"tope_tank\"";
  return memmem(bytes.data, bytes.size, mark, strlen(mark)) ? TOPE_OK : TOPE_INVALID;
}

bool tope_tank_is_entry(const char *folder) {
  return *folder && tope_with_arena(look_for_entry, &folder, NULL) == TOPE_OK;
}

tope_bytes tope_built_in(tope_arena *arena, const char *key, const char *file) {
  const char *path = tope_join(arena, key, file);
  for (const tope_built_in_file *f = tope_catalogue; f->path; f++) {
    if (tope_equal(f->path, path)) return (tope_bytes){f->start, (size_t)(f->end - f->start)};
  }
  return (tope_bytes){0};
}

tope_status tope_built_in_manifest(tope_tank *tank, const char *key, tope_manifest **manifest,
                                   tope_error *err) {
  tope_bytes bytes = tope_built_in(tank->arena, key, TOPE_MANIFEST_NAME);
  *manifest = NULL;
  return bytes.data ? tope_parse_manifest(tank->arena, key, bytes, manifest, err) : TOPE_OK;
}

tope_status tope_read_manifest(tope_tank *tank, const char *location, tope_manifest **manifest,
                               tope_error *err) {
  const char *path = tope_join(tank->arena, location, TOPE_MANIFEST_NAME);
  tope_bytes bytes;
  *manifest = NULL;
  TOPE_TRY(tope_read_location(tank, path, &bytes, err));
  if (!bytes.data) return TOPE_OK;
  TOPE_TRY(
      tope_parse_manifest(tank->arena, tope_shown_url(tank->arena, path), bytes, manifest, err));
  if (*manifest) (*manifest)->location = location;
  return TOPE_OK;
}

static tope_status read_cached(tope_tank *tank, const char *key, tope_manifest **manifest,
                               tope_error *err) {
  return tope_read_manifest(tank, tope_format(tank->arena, "%s/entries/%s", tank->folder, key),
                            manifest, err);
}

tope_manifest *tope_cached_manifest(tope_tank *tank, const char *key) {
  tope_manifest *manifest;
  read_cached(tank, key, &manifest, &(tope_error){0});
  return manifest;
}

tope_status tope_check_cached_version(tope_tank *tank, const char *key, tope_error *err) {
  tope_manifest *manifest;
  tope_error cause;
  if (read_cached(tank, key, &manifest, &cause) != TOPE_UNSUPPORTED) return TOPE_OK;
  return tope_fail(err, TOPE_UNSUPPORTED, "%s", cause.message);
}

static bool is_location(const char *name) {
  return tope_tank_is_url(name) || tope_tank_is_entry(name);
}

static bool has_model_ending(const char *name) {
  static const char *const endings[] = {".mlir",      ".mlirbc", ".tflite",
                                        ".jaxexport", ".tope",   ".gz"};
  for (int i = 0; i < TOPE_COUNT(endings); i++) {
    if (tope_ends_with(name, endings[i])) return true;
  }
  return false;
}

/* A missing file that was plainly meant as a file keeps the usual error. */
bool tope_tank_takes(const char *model) {
  if (is_location(model)) return true;
  return !strchr("-/.", *model) && !tope_path_exists(model) && !has_model_ending(model);
}

/* No name has an @, so a location's key is never a name's. */
tope_status tope_cache_key(tope_tank *tank, const char *name, const char **key, tope_error *err) {
  if (!name) return tope_fail(err, TOPE_INVALID, "expected the name of an entry, found NULL");
  if (!is_location(name)) return tope_require_entry_key(tank->arena, name, key, err);
  char absolute[PATH_MAX];
  TOPE_TRY(tope_short_key(tank->arena, realpath(name, absolute) ? absolute : name, key, err));
  *key = tope_format(tank->arena, "@%s", *key);
  return TOPE_OK;
}

static tope_status read_folder(tope_tank *tank, const char *location, tope_manifest **manifest,
                               tope_error *err) {
  TOPE_TRY(tope_read_manifest(tank, location, manifest, err));
  return *manifest ? TOPE_OK : tope_read_shark_folder(tank, location, manifest, err);
}

static tope_status search_root(tope_tank *tank, const char *root, const char *key,
                               tope_manifest **manifest, tope_error *err) {
  static const char *const endings[] = {"_torch",     "_tf",     "_tflite",
                                        "_torch_BS1", "_tf_BS1", "_tflite_BS1"};
  const char *location = tope_join(tank->arena, root, key);
  TOPE_TRY(read_folder(tank, location, manifest, err));
  for (int i = 0; i < TOPE_COUNT(endings) && !*manifest; i++) {
    const char *variant = tope_format(tank->arena, "%s%s", location, endings[i]);
    TOPE_TRY(tope_read_shark_folder(tank, variant, manifest, err));
  }
  return TOPE_OK;
}

/* A root that cannot be asked may hold the name, so what the cache has comes before later ones. */
static tope_status search_name(tope_tank *tank, const char *key, tope_manifest **manifest,
                               tope_error *err) {
  for (int i = 0; i < tank->roots.count && !*manifest; i++) {
    const char *root = tank->roots.at[i];
    if (tank->options.offline && tope_tank_is_url(root)) {
      *manifest = tope_cached_manifest(tank, key);
    } else if (tope_tank_is_url(root) || tope_path_exists(root)) {
      TOPE_TRY(search_root(tank, root, key, manifest, err));
    } else if (root != tank->local_root) {
      tope_tank_warn(tank, "there is no folder %s, which is named as a tank", root);
    }
  }
  if (!*manifest) TOPE_TRY(tope_built_in_manifest(tank, key, manifest, err));
  if (!*manifest) *manifest = tope_cached_manifest(tank, key);
  return TOPE_OK;
}

static tope_status fetch_lone_model(tope_tank *tank, const char *url, tope_manifest **manifest,
                                    tope_error *err) {
  const char *path, *leaf = tope_url_leaf(tank->arena, url);
  TOPE_TRY(tope_fetch_file(tank, url, NULL, &path, &(bool){false}, err));
  tope_manifest *m = *manifest = TOPE_NEW(tank->arena, tope_manifest, 1);
  m->entry = (tope_tank_entry){tope_entry_key(tank->arena, leaf) ? leaf : "model",
                               .rtol = TOPE_TANK_RTOL, .atol = TOPE_TANK_ATOL};
  TOPE_TRY(
      tope_add_manifest_file(tank->arena, m, tope_base_name(path), TOPE_ROLE_PROGRAM, path, err));
  return tope_print_manifest(tank->arena, m, err);
}

static tope_status search_location(tope_tank *tank, const char *location, tope_manifest **manifest,
                                   tope_error *err) {
  if (!tope_tank_is_url(location)) return read_folder(tank, location, manifest, err);
  if (tope_ends_with(location, "/" TOPE_MANIFEST_NAME)) {
    return tope_fail(err, TOPE_INVALID, "expected the URL of an entry's folder; leave out /%s",
                     TOPE_MANIFEST_NAME);
  }
  /* Only a shortcut past the requests that look for a folder. */
  if (!has_model_ending(location) && !strchr(location, '?'))
    TOPE_TRY(read_folder(tank, location, manifest, err));
  return *manifest ? TOPE_OK : fetch_lone_model(tank, location, manifest, err);
}

tope_status tope_find_manifest(tope_tank *tank, const char *name, const char *key,
                               tope_manifest **manifest, tope_error *err) {
  *manifest =
      tank->options.offline && tope_tank_is_url(name) ? tope_cached_manifest(tank, key) : NULL;
  if (*manifest) return TOPE_OK;
  tope_status status = is_location(name) ? search_location(tank, name, manifest, err)
                                         : search_name(tank, key, manifest, err);
  if (status == TOPE_OK ? *manifest != NULL : status != TOPE_ENVIRONMENT) return status;
  *manifest = status == TOPE_OK ? NULL : tope_cached_manifest(tank, key);
  if (!*manifest) {
    TOPE_TRY(tope_check_cached_version(tank, key, err));
    return status == TOPE_OK ? tope_fail_unknown(tank, name, err) : status;
  }
  tope_tank_warn(tank, "%s; using the cached entry", err->message);
  return TOPE_OK;
}
