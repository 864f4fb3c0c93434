/* Making an entry in a root. It is built in a hidden folder, which then takes its name. */
#include <stdio.h>
#include <string.h>

#include "base/sized.h"
#include "formats/formats.h"
#include "tank/tank.h"

typedef struct {
  const char *root;
  const tope_tank_draft *draft;
  const char **folder;
} addition;

/* The path's own name, unless a manifest could not hold it. */
static const char *stored_name(const char *path, const char *otherwise) {
  const char *name = tope_base_name(path);
  return tope_is_file_name(name) && !tope_ends_with(name, ".tope") ? name : otherwise;
}

/* An index of weights finds its shards beside itself, so they come along under their own names. */
static tope_status add_shards(tope_arena *arena, const char *path, tope_manifest *m,
                              tope_error *err) {
  tope_array_file file = {tope_arena_child(arena), path};
  TOPE_TRY(tope_read_unpacked(file.arena, path, &file.bytes, err));
  if (tope_is_shard_index(file.bytes)) TOPE_TRY(tope_read_shards(&file, err));
  for (int i = 0; i < file.shards.count; i++) {
    const char *shard = tope_format(arena, "%s", file.shards.at[i]);
    TOPE_TRY(tope_add_manifest_file(arena, m, tope_base_name(shard), TOPE_ROLE_DATA, shard, err));
  }
  tope_arena_free(file.arena);
  return TOPE_OK;
}

static tope_status describe_draft(tope_arena *arena, const tope_tank_draft *d, tope_manifest *m,
                                  tope_error *err) {
  m->entry = (tope_tank_entry){d->name,    d->description, d->signature,
                               d->licence, d->source,      d->function,
                               d->rtol,    d->atol,        .golden_stride = d->golden_stride};
  TOPE_TRY(tope_add_manifest_file(arena, m, stored_name(d->program, "model"), TOPE_ROLE_PROGRAM,
                                  d->program, err));
  for (size_t i = 0; i < d->parameter_count; i++) {
    const char *name = stored_name(d->parameters[i], tope_format(arena, "parameters-%zu", i));
    TOPE_TRY(tope_add_manifest_file(arena, m, name, TOPE_ROLE_PARAMETERS, d->parameters[i], err));
    TOPE_TRY(add_shards(arena, d->parameters[i], m, err));
  }
  for (size_t i = 0; i < d->data_count; i++)
    TOPE_TRY(tope_add_manifest_file(arena, m, tope_base_name(d->data[i]), TOPE_ROLE_DATA,
                                    d->data[i], err));
  return tope_print_manifest(arena, m, err);
}

static void discard(void *holder) {
  const char *const *path = holder;
  if (*path) tope_remove_tree(*path);
}

static tope_status publish(tope_tank *tank, const char *root, const tope_manifest *m,
                           const char *folder, tope_error *err) {
  tope_arena *arena = tank->arena;
  TOPE_TRY(tope_make_directory(arena, root, 0777, err));
  TOPE_TRY(tope_lock_file(arena, tope_join(arena, root, ".tope-lock"), err));
  if (tope_path_exists(folder))
    return tope_fail(err, TOPE_INVALID, "%s exists; delete it, or choose another name", folder);
  /* The index is replaced, so it must be one that this Tope could have written. */
  TOPE_TRY(tope_read_index(tank, root, &(tope_strings){0}, err));
  const char *hidden = tope_join(arena, root, ".tope-adding");
  const char **unfinished = tope_copy(arena, &hidden, sizeof hidden);
  discard(unfinished);
  tope_arena_defer(arena, discard, unfinished);
  TOPE_TRY(tope_make_directory(arena, hidden, 0777, err));
  for (int i = 0; i < m->files.count; i++)
    TOPE_TRY(tope_copy_file(arena, m->files.at[i].copy,
                            tope_join(arena, hidden, m->files.at[i].name), err));
  TOPE_TRY(tope_write_file(arena, tope_join(arena, hidden, TOPE_MANIFEST_NAME), m->text,
                           strlen(m->text), err));
  if (rename(hidden, folder) != 0) return tope_fail_errno(err, "write", folder);
  *unfinished = folder;
  TOPE_TRY(tope_write_index(arena, root, err));
  *unfinished = NULL;
  return TOPE_OK;
}

static tope_status add(tope_tank *tank, void *state, tope_error *err) {
  const addition *a = state;
  const char *root = a->root, *key;
  TOPE_TRY(tope_require_entry_key(tank->arena, a->draft->name, &key, err));
  for (int i = 0; !root && i < tank->roots.count; i++) {
    if (!tope_tank_is_url(tank->roots.at[i])) root = tank->roots.at[i];
  }
  if (!root || !*root || tope_tank_is_url(root))
    return tope_fail(err, TOPE_INVALID,
                     "expected a folder to add the entry to, such as one in TOPE_TANK");
  tope_manifest m = {0};
  TOPE_TRY(describe_draft(tank->arena, a->draft, &m, err));
  const char *folder = tope_join(tank->results, root, key);
  TOPE_TRY(publish(tank, root, &m, folder, err));
  *a->folder = folder;
  return TOPE_OK;
}

tope_status tope_tank_add(tope_tank *tank, const char *root, const tope_tank_draft *draft,
                          const char **folder, tope_error *err) {
  *folder = NULL;
  tope_tank_draft copy = TOPE_TANK_DRAFT_INIT;
  TOPE_TRY(tope_copy_sized(&copy, draft, offsetof(tope_tank_draft, golden_stride),
                           "TOPE_TANK_DRAFT_INIT", err));
  if (!copy.name || !copy.program)
    return tope_fail(err, TOPE_INVALID, "expected a draft with a name and a program");
  return tope_tank_run(tank, add, &(addition){root, &copy, folder}, err);
}
