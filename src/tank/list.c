/* Listing the entries, and suggesting those whose names are near an unknown one. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "tank/tank.h"

enum { MOST_SUGGESTIONS = 3 };

typedef TOPE_LIST(const tope_tank_entry *) entry_list;

/* The first entry of a name hides the later ones, as it does for tope_tank_get. */
static void add_entry(tope_tank *tank, tope_manifest *m, const char *key, entry_list *list) {
  if (!m) return;
  if (!tope_equal(tope_entry_key(tank->arena, m->entry.name), key)) m->entry.name = key;
  for (int i = 0; i < list->count; i++) {
    if (tope_equal(tope_entry_key(tank->arena, list->at[i]->name), key)) return;
  }
  m->entry.is_cached = tope_cached_manifest(tank, key) != NULL;
  TOPE_PUSH(tank->results, *list, tope_keep_entry(tank, &m->entry));
}

static tope_status read_index(tope_tank *tank, const char *root, tope_strings *names,
                              tope_error *err) {
  const char *url = tope_join(tank->arena, root, TOPE_INDEX_NAME);
  tope_bytes bytes;
  json_t *index;
  TOPE_TRY(tope_read_location(tank, url, &bytes, err));
  if (!bytes.data) return TOPE_OK;
  TOPE_TRY(tope_parse_json(tank->arena, tope_shown_url(tank->arena, url), bytes, &index, err));
  json_t *entries = json_object_get(index, "entries");
  for (size_t i = 0; i < json_array_size(entries); i++) {
    const char *name = json_string_value(json_array_get(entries, i));
    if (name) TOPE_PUSH(tank->arena, *names, name);
  }
  return TOPE_OK;
}

/* What is wrong with one root or entry is a warning, so that the others are still listed. */
static void add_root(tope_tank *tank, const char *root, entry_list *list) {
  tope_arena *arena = tank->arena;
  tope_strings names = {0};
  tope_error fault;
  if (!tope_tank_is_url(root)) {
    if (root != tank->local_root && !tope_path_exists(root))
      tope_tank_warn(tank, "the root %s does not exist", root);
    names = tope_folder_names(arena, root);
  } else if (!tank->options.offline && read_index(tank, root, &names, &fault) != TOPE_OK) {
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

static tope_status gather(tope_tank *tank, void *state, tope_error *err) {
  entry_list *list = state;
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

tope_status tope_tank_list(tope_tank *tank, const tope_tank_entry *const **entries, size_t *count,
                           tope_error *err) {
  entry_list list = {0};
  tope_status status = tope_tank_run(tank, gather, &list, err);
  *entries = list.at;
  *count = status == TOPE_OK ? (size_t)list.count : 0;
  return status;
}

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Levenshtein's, whatever the case. A name that holds the other counts as one edit away. */
static size_t distance(tope_arena *arena, const char *a, const char *b) {
  if (strcasestr(a, b) || strcasestr(b, a)) return strlen(a) != strlen(b);
  size_t length = strlen(b), *row = TOPE_NEW(arena, size_t, length + 1);
  for (size_t j = 0; j <= length; j++) row[j] = j;
  for (; *a; a++) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= length; j++) {
      size_t replaced = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
      diagonal = row[j];
      row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

tope_status tope_fail_unknown(tope_tank *tank, const char *name, tope_error *err) {
  entry_list list = {0};
  TOPE_TRY(gather(tank, &list, err));
  tope_text near = {.arena = tank->arena};
  int count = 0;
  for (size_t edits = 0; edits <= least(strlen(name) / 3 + 1, 6); edits++) {
    for (int i = 0; i < list.count && count < MOST_SUGGESTIONS; i++) {
      if (distance(tank->arena, name, list.at[i]->name) == edits)
        tope_append(&near, "%s%s", count++ ? ", " : "the nearest: ", list.at[i]->name);
    }
  }
  return tope_fail(err, TOPE_INVALID, "no file or tank entry is named '%s'; %s", name,
                   count ? near.data : "see `tope tank list`");
}
