/* A single file from a URL. It lies in files/KEY, with a record of the digest that it came with. */
#include <string.h>
#include <unistd.h>

#include "tank/tank.h"

static tope_status find_copy(tope_tank *tank, const char *path, const char *record,
                             const char *digest, bool *intact, tope_error *err) {
  tope_arena *arena = tank->arena;
  tope_bytes recorded;
  *intact = false;
  if (!digest && tank->options.offline &&
      tope_read_file(arena, record, &recorded, NULL) == TOPE_OK &&
      tope_parse_digest(arena, tope_copy_string(arena, recorded.data, recorded.size), &digest,
                        NULL) != TOPE_OK)
    return TOPE_OK;
  return digest ? tope_is_intact(arena, path, digest, intact, err) : TOPE_OK;
}

static tope_status fill_folder(tope_tank *tank, const char *folder, const char *url,
                               const char *digest, const char **path, bool *is_absent,
                               tope_error *err) {
  tope_arena *arena = tank->arena;
  const char *name = tope_url_leaf(arena, url);
  /* Machine code is loaded from files named *.tope, so a download never has such a name. */
  if (tope_ends_with(name, ".tope")) name = tope_format(arena, "%s.data", name);
  *path = tope_join(arena, folder, tope_is_file_name(name) ? name : "file");
  const char *record = tope_join(arena, folder, ".digest");
  bool intact;
  TOPE_TRY(find_copy(tank, *path, record, digest, &intact, err));
  if (intact) return TOPE_OK;
  const char *copy = digest ? tope_hub_cache_path(arena, url) : NULL;
  if (copy) TOPE_TRY(tope_is_intact(arena, copy, digest, &intact, err));
  tope_download download = {url, *path, digest, .limit = -1};
  tope_status status =
      intact ? tope_copy_file(arena, copy, *path, err) : tope_run_download(tank, &download, err);
  *is_absent = download.is_absent;
  TOPE_TRY(status);
  if (!digest) TOPE_TRY(tope_digest_file(arena, "sha256:", *path, &digest, err));
  return tope_write_file(arena, record, digest, strlen(digest), err);
}

/* A search may ask for an absent file again, and would then wait for its own lock for ever. So a
 * failure lets go of it. */
tope_status tope_fetch_file(tope_tank *tank, const char *url, const char *digest, const char **path,
                            bool *is_absent, tope_error *err) {
  tope_tank inner = *tank;
  inner.arena = tope_arena_child(tank->arena);
  const char *key, *folder;
  TOPE_TRY(tope_short_key(inner.arena, url, &key, err));
  TOPE_TRY(tope_tank_claim(&inner, "files", key, &folder, err));
  tope_status status = fill_folder(&inner, folder, url, digest, path, is_absent, err);
  if (status == TOPE_OK) return TOPE_OK;
  *path = NULL;
  rmdir(folder); /* Only if it is empty. */
  tope_arena_free(inner.arena);
  return status;
}

typedef struct {
  const char *url, *digest, **path;
} file_request;

static tope_status get_file(tope_tank *tank, void *state, tope_error *err) {
  file_request *r = state;
  if (!r->url || !tope_tank_is_url(r->url)) {
    return tope_fail(err, TOPE_INVALID, "expected an http, https or gs URL, found '%s'",
                     r->url ? r->url : "");
  }
  if (r->digest) TOPE_TRY(tope_parse_digest(tank->arena, r->digest, &r->digest, err));
  const char *path;
  TOPE_TRY(tope_fetch_file(tank, r->url, r->digest, &path, &(bool){false}, err));
  *r->path = tope_format(tank->results, "%s", path);
  return TOPE_OK;
}

tope_status tope_tank_get_file(tope_tank *tank, const char *url, const char *digest,
                               const char **path, tope_error *err) {
  *path = NULL;
  return tope_tank_run(tank, get_file, &(file_request){url, digest, path}, err);
}
