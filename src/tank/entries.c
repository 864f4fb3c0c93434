/* Entries in the cache. entries/KEY/VERSION holds the files of one manifest, and
 * entries/KEY/manifest.json, written last, says which version is whole. So a failed update leaves
 * the earlier one usable. */
#include <string.h>
#include <unistd.h>

#include "tank/tank.h"

static const char *keep_text(const tope_tank *tank, const char *text) {
  return tope_format(tank->results, "%s", text ? text : "");
}

tope_tank_entry *tope_keep_entry(const tope_tank *tank, const tope_tank_entry *entry) {
  tope_tank_entry *kept = tope_copy(tank->results, entry, sizeof *entry);
  const char **texts[] = {&kept->name, &kept->description, &kept->signature, &kept->licence,
                          &kept->source};
  for (int i = 0; i < TOPE_COUNT(texts); i++) *texts[i] = keep_text(tank, *texts[i]);
  if (kept->function) kept->function = keep_text(tank, kept->function);
  if (kept->optimizer) kept->optimizer = keep_text(tank, kept->optimizer);
  return kept;
}

const char *tope_key_of(tope_arena *arena, const tope_tank_entry *entry) {
  size_t length = (size_t)(tope_base_name(entry->folder) - 1 - entry->folder);
  return tope_base_name(tope_copy_string(arena, entry->folder, length));
}

static tope_status version_folder(tope_arena *arena, const char *home, const tope_manifest *m,
                                  const char **folder, tope_error *err) {
  TOPE_TRY(tope_short_key(arena, m->text, folder, err));
  *folder = tope_join(arena, home, *folder);
  return TOPE_OK;
}

/* Two entries may share their weights. */
static void add_other_entries(tope_tank *tank, const char *digest, tope_strings *paths) {
  tope_arena *arena = tank->arena;
  const char *entries = tope_join(arena, tank->folder, "entries"), *folder;
  tope_strings keys = tope_folder_names(arena, entries);
  for (int k = 0; k < keys.count; k++) {
    const tope_manifest *m = tope_cached_manifest(tank, keys.at[k]);
    if (!m ||
        version_folder(arena, tope_join(arena, entries, keys.at[k]), m, &folder, NULL) != TOPE_OK)
      continue;
    for (int i = 0; i < m->files.count; i++) {
      if (tope_equal(m->files.at[i].digest, digest))
        TOPE_PUSH(arena, *paths, tope_join(arena, folder, m->files.at[i].name));
    }
  }
}

/* The places on this machine that may have the file: the source, the hub's cache, other versions
 * and other entries. */
static tope_strings nearby_copies(tope_tank *tank, const char *home, const tope_manifest *m,
                                  const tope_manifest_file *file) {
  tope_arena *arena = tank->arena;
  tope_strings paths = {0}, versions = tope_folder_names(arena, home);
  const char *in_hub = file->url ? tope_hub_cache_path(arena, file->url) : NULL;
  if (file->copy) TOPE_PUSH(arena, paths, file->copy);
  if (m->location && !tope_tank_is_url(m->location))
    TOPE_PUSH(arena, paths, tope_join(arena, m->location, file->name));
  if (in_hub) TOPE_PUSH(arena, paths, in_hub);
  for (int i = 0; i < versions.count; i++)
    TOPE_PUSH(arena, paths, tope_format(arena, "%s/%s/%s", home, versions.at[i], file->name));
  add_other_entries(tank, file->digest, &paths);
  return paths;
}

static tope_status fetch_file(tope_tank *tank, const char *home, const tope_manifest *m,
                              const tope_manifest_file *file, const char *path, tope_error *err) {
  tope_arena *arena = tank->arena;
  if (file->seeded.count) return tope_write_seeded(arena, file, path, err);
  tope_bytes built_in = {0};
  if (!m->location && !file->copy)
    built_in = tope_built_in(arena, tope_entry_key(arena, m->entry.name), file->name);
  if (built_in.data) return tope_write_file(arena, path, built_in.data, built_in.size, err);
  tope_strings copies = nearby_copies(tank, home, m, file);
  for (int i = 0; i < copies.count; i++) {
    bool intact;
    TOPE_TRY(tope_is_intact(arena, copies.at[i], file->digest, &intact, err));
    if (intact) return tope_copy_file(arena, copies.at[i], path, err);
  }
  const char *source = file->url     ? file->url
                       : m->location ? tope_join(arena, m->location, file->name)
                                     : file->name;
  if (tope_tank_is_url(source))
    return tope_run_download(tank, &(tope_download){source, path, file->digest, file->size}, err);
  return tope_fail(err, TOPE_ENVIRONMENT, "%s: %s %s", m->entry.name, source,
                   tope_path_exists(source) ? "has the wrong digest" : "is missing");
}

static tope_status fill_version(tope_tank *tank, const char *home, const tope_manifest *m,
                                const char *folder, tope_error *err) {
  tope_arena *arena = tank->arena;
  TOPE_TRY(tope_make_directory(arena, folder, 0700, err));
  for (int i = 0; i < m->files.count; i++) {
    const tope_manifest_file *file = &m->files.at[i];
    const char *path = tope_join(arena, folder, file->name);
    bool intact;
    TOPE_TRY(tope_is_intact(arena, path, file->digest, &intact, err));
    if (intact) continue;
    if (unlink(path) == 0) tope_tank_warn(tank, "%s is damaged, and is fetched again", path);
    TOPE_TRY(fetch_file(tank, home, m, file, path, err));
  }
  return TOPE_OK;
}

static tope_status write_manifest(tope_arena *arena, const char *folder, const tope_manifest *m,
                                  tope_error *err) {
  const char *path = tope_join(arena, folder, TOPE_MANIFEST_NAME);
  size_t size = strlen(m->text);
  tope_bytes old;
  if (tope_read_file(arena, path, &old, NULL) == TOPE_OK && old.size == size &&
      memcmp(old.data, m->text, size) == 0)
    return TOPE_OK;
  return tope_write_file(arena, path, m->text, size, err);
}

static tope_status commit_version(tope_arena *arena, const char *home, const tope_manifest *m,
                                  const char *folder, tope_error *err) {
  TOPE_TRY(write_manifest(arena, folder, m, err));
  TOPE_TRY(write_manifest(arena, home, m, err));
  tope_strings names = tope_folder_names(arena, home);
  for (int i = 0; i < names.count; i++) {
    const char *path = tope_join(arena, home, names.at[i]);
    if (!tope_equal(path, folder) && !tope_equal(names.at[i], TOPE_MANIFEST_NAME))
      tope_remove_tree(path);
  }
  return TOPE_OK;
}

static const tope_tank_entry *describe(const tope_tank *tank, const tope_manifest *m,
                                       const char *folder) {
  tope_tank_entry *entry = tope_keep_entry(tank, &m->entry);
  const char **parameters = TOPE_NEW(tank->results, const char *, m->files.count);
  entry->is_cached = true;
  entry->folder = keep_text(tank, folder);
  entry->parameters = parameters;
  for (int i = 0; i < m->files.count; i++) {
    const char *path = tope_join(tank->results, folder, m->files.at[i].name);
    if (m->files.at[i].role == TOPE_ROLE_PROGRAM) entry->program = path;
    if (m->files.at[i].role == TOPE_ROLE_PARAMETERS) parameters[entry->parameter_count++] = path;
  }
  return entry;
}

typedef struct {
  const char *name;
  const tope_tank_entry **entry;
} entry_request;

static tope_status get(tope_tank *tank, void *state, tope_error *err) {
  const entry_request *r = state;
  const char *key, *home, *folder;
  tope_manifest *m;
  TOPE_TRY(tope_cache_key(tank, r->name, &key, err));
  TOPE_TRY(tope_find_manifest(tank, r->name, key, &m, err));
  TOPE_TRY(tope_tank_claim(tank, "entries", key, &home, err));
  TOPE_TRY(version_folder(tank->arena, home, m, &folder, err));
  TOPE_TRY(fill_version(tank, home, m, folder, err));
  TOPE_TRY(commit_version(tank->arena, home, m, folder, err));
  *r->entry = describe(tank, m, folder);
  return TOPE_OK;
}

tope_status tope_tank_get(tope_tank *tank, const char *name, const tope_tank_entry **entry,
                          tope_error *err) {
  *entry = NULL;
  return tope_tank_run(tank, get, &(entry_request){name, entry}, err);
}

static tope_status fail_uncached(const tope_tank *tank, const char *name, tope_error *err) {
  return tope_fail(err, TOPE_INVALID, "'%s' is not in the cache",
                   tope_shown_url(tank->arena, name));
}

static tope_status verify(tope_tank *tank, void *state, tope_error *err) {
  const char *name = *(const char **)state, *key, *home, *folder;
  TOPE_TRY(tope_cache_key(tank, name, &key, err));
  if (!tope_path_exists(tope_format(tank->arena, "%s/entries/%s", tank->folder, key)))
    return fail_uncached(tank, name, err);
  TOPE_TRY(tope_tank_claim(tank, "entries", key, &home, err));
  TOPE_TRY(tope_check_cached_version(tank, key, err));
  const tope_manifest *m = tope_cached_manifest(tank, key);
  if (!m)
    return tope_fail(err, TOPE_MISMATCH, "%s is incomplete, or its manifest is damaged", home);
  TOPE_TRY(version_folder(tank->arena, home, m, &folder, err));
  for (int i = 0; i < m->files.count; i++) {
    const char *path = tope_join(tank->arena, folder, m->files.at[i].name);
    bool intact;
    TOPE_TRY(tope_is_intact(tank->arena, path, m->files.at[i].digest, &intact, err));
    if (!intact) {
      return tope_fail(err, TOPE_MISMATCH, "%s is %s; getting the entry again repairs it", path,
                       tope_path_exists(path) ? "damaged" : "missing");
    }
  }
  return TOPE_OK;
}

tope_status tope_tank_verify(tope_tank *tank, const char *name, tope_error *err) {
  return tope_tank_run(tank, verify, &name, err);
}

static tope_status remove_part(tope_tank *tank, const char *part, const char *key, bool *found,
                               tope_error *err) {
  const char *folder = tope_format(tank->arena, "%s/%s/%s", tank->folder, part, key);
  if (!tope_path_exists(folder)) return TOPE_OK;
  *found = true;
  TOPE_TRY(tope_tank_claim(tank, part, key, &folder, err));
  return tope_remove_tree(folder) ? TOPE_OK : tope_fail_errno(err, "remove", folder);
}

static tope_status remove_entry(tope_tank *tank, void *state, tope_error *err) {
  const char *name = *(const char **)state, *key;
  bool found = false;
  TOPE_TRY(tope_cache_key(tank, name, &key, err));
  if (tope_tank_is_url(name)) TOPE_TRY(remove_part(tank, "files", key + strlen("@"), &found, err));
  TOPE_TRY(remove_part(tank, "entries", key, &found, err));
  TOPE_TRY(remove_part(tank, "modules", key, &found, err));
  return found ? TOPE_OK : fail_uncached(tank, name, err);
}

tope_status tope_tank_remove(tope_tank *tank, const char *name, tope_error *err) {
  return tope_tank_run(tank, remove_entry, &name, err);
}
