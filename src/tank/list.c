/* Listing the entries. */
#include <stdlib.h>
#include <string.h>

#include "tank/tank.h"

/* The first entry of a name hides the later ones, as it does for tope_tank_get. */
static void add_entry(tope_tank *tank, tope_manifest *m, const char *key, tope_entry_list *list) {
  if (!m) return;
  if (!tope_equal(tope_entry_key(tank->arena, m->entry.name), key)) m->entry.name = key;
  for (int i = 0; i < list->count; i++) {
    if (tope_equal(tope_entry_key(tank->arena, list->at[i]->name), key)) return;
  }
  m->entry.is_cached = tope_cached_manifest(tank, key) != NULL;
  TOPE_PUSH(tank->results, *list, tope_keep_entry(tank, &m->entry));
}

/* What is wrong with one root or entry is a warning, so that the others are still listed. */
static void add_root(tope_tank *tank, const char *root, tope_entry_list *list) {
  tope_arena *arena = tank->arena;
  tope_strings names = {0};
  tope_error fault;
  if (!tope_tank_is_url(root)) {
    if (root != tank->local_root && !tope_path_exists(root))
      tope_tank_warn(tank, "the root %s does not exist", root);
    names = tope_folder_names(arena, root);
  } else if (!tank->options.offline && tope_read_index(tank, root, &names, &fault) != TOPE_OK) {
    tope_tank_warn(tank, "%s", fault.message);
  }
  for (int i = 0; i < names.count; i++) {
    const char *key = tope_entry_key(arena, names.at[i]);
    if (!key) continue;
    const char *location = tope_join(arena, root, key);
    tope_manifest *m, bare = {{key, .description = "A folder without a manifest"}};
    if (tope_read_manifest(tank, location, &m, &fault) != TOPE_OK) {
      tope_tank_warn(tank, "%s", fault.message);
    } else if (!m && tope_path_exists(tope_join(arena, location, "inputs.npz"))) {
      m = &bare;
    }
    add_entry(tank, m, key, list);
  }
}

static int by_name(const void *a, const void *b) {
  return strcmp((*(const tope_tank_entry *const *)a)->name,
                (*(const tope_tank_entry *const *)b)->name);
}

tope_status tope_gather_entries(tope_tank *tank, tope_entry_list *list, tope_error *err) {
  tope_arena *arena = tank->arena;
  for (int i = 0; i < tank->roots.count; i++) add_root(tank, tank->roots.at[i], list);
  for (const tope_built_in_file *file = tope_catalogue; file->path; file++) {
    if (!tope_ends_with(file->path, "/" TOPE_MANIFEST_NAME)) continue;
    const char *key = tope_copy_string(arena, file->path, strcspn(file->path, "/"));
    tope_manifest *m;
    TOPE_TRY(tope_built_in_manifest(tank, key, &m, err));
    add_entry(tank, m, key, list);
  }
  tope_strings keys = tope_folder_names(arena, tope_join(arena, tank->folder, "entries"));
  for (int i = 0; i < keys.count; i++) {
    if (tope_entry_key(arena, keys.at[i]))
      add_entry(tank, tope_cached_manifest(tank, keys.at[i]), keys.at[i], list);
  }
  if (list->count) qsort(list->at, (size_t)list->count, sizeof *list->at, by_name);
  return TOPE_OK;
}

static tope_status gather(tope_tank *tank, void *list, tope_error *err) {
  return tope_gather_entries(tank, list, err);
}

tope_status tope_tank_list(tope_tank *tank, const tope_tank_entry *const **entries, size_t *count,
                           tope_error *err) {
  tope_entry_list list = {0};
  tope_status status = tope_tank_run(tank, gather, &list, err);
  *entries = list.at;
  *count = status == TOPE_OK ? (size_t)list.count : 0;
  return status;
}
