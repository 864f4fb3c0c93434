/* Compiled kernels on disk. An entry is its key, its value and a checksum of both; comparing the
 * whole key on every hit means that the file's name need only be a hint.
 *
 * Entries lie on a few shelves, each with its share of the limit, so that adding one looks at only
 * its neighbours. Files appear by renaming and are never changed, so processes need no lock. */
#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "codegen/codegen.h"

enum { SHELVES = 16, USUAL_MEGABYTES = 512, MOST_MEGABYTES = 1 << 30 };

static const char *variable(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

static const char *cache_folder(tope_arena *arena) {
  if (variable("TOPE_CACHE")) return tope_format(arena, "%s/kernels", variable("TOPE_CACHE"));
  if (variable("XDG_CACHE_HOME"))
    return tope_format(arena, "%s/tope/kernels", variable("XDG_CACHE_HOME"));
  return variable("HOME") ? tope_format(arena, "%s/.cache/tope/kernels", variable("HOME")) : NULL;
}

tope_status tope_cache_limit(int64_t *bytes, tope_error *err) {
  const char *text = variable("TOPE_KERNEL_CACHE_MB");
  char *end = "";
  int64_t megabytes = text ? strtoll(text, &end, 10) : USUAL_MEGABYTES;
  *bytes = tope_min(tope_max(megabytes, 0), MOST_MEGABYTES) << 20;
  if (!*end && megabytes >= 0) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "TOPE_KERNEL_CACHE_MB: expected a whole number, found '%s'",
                   text);
}

typedef struct {
  const char *shelf, *path; /* NULL if the cache cannot be used. */
} place;

/* Entries are machine code, so a folder that someone else can write to is not used. */
static place place_of(tope_arena *arena, const char *key, bool create) {
  const char *folder = cache_folder(arena);
  struct stat status;
  if (folder && create) tope_make_directory(arena, folder, 0700, NULL);
  if (!folder || stat(folder, &status) != 0 || status.st_uid != geteuid() ||
      status.st_mode & (S_IWGRP | S_IWOTH))
    return (place){0};
  uint64_t name = tope_checksum(key, strlen(key));
  const char *shelf = tope_format(arena, "%s/%x", folder, (unsigned)(name % SHELVES));
  if (create) mkdir(shelf, 0700);
  return (place){shelf, tope_format(arena, "%s/%016" PRIx64, shelf, name)};
}

bool tope_cache_get(tope_arena *arena, const char *key, tope_blob *value) {
  const char *path = place_of(arena, key, false).path;
  size_t key_bytes = strlen(key) + 1;
  uint64_t checksum;
  tope_bytes entry;
  if (!path || tope_read_file(arena, path, &entry, NULL) != TOPE_OK ||
      entry.size < key_bytes + sizeof checksum)
    return false;
  size_t checked = entry.size - sizeof checksum;
  memcpy(&checksum, entry.data + checked, sizeof checksum);
  if (memcmp(entry.data, key, key_bytes) != 0 || checksum != tope_checksum(entry.data, checked))
    return false;
  *value = (tope_blob){entry.data + key_bytes, checked - key_bytes};
  utimensat(AT_FDCWD, path, NULL, 0); /* Its time says when it was last used. */
  return true;
}

typedef struct {
  const char *name;
  int64_t bytes;
  double used;
} stored_entry;

static int latest_first(const void *a, const void *b) {
  double x = ((const stored_entry *)a)->used, y = ((const stored_entry *)b)->used;
  return (x < y) - (x > y);
}

static void close_folder(void *folder) {
  if (*(DIR **)folder) closedir(*(DIR **)folder);
}

/* What a killed process left half written ages out with the rest. */
static void trim_shelf(tope_arena *arena, const char *shelf, int64_t room) {
  DIR **folder = TOPE_NEW(arena, DIR *, 1);
  tope_arena_defer(arena, close_folder, folder);
  if (!(*folder = opendir(shelf))) return;
  TOPE_LIST(stored_entry) entries = {0};
  for (const struct dirent *file; (file = readdir(*folder));) {
    struct stat status;
    if (fstatat(dirfd(*folder), file->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISREG(status.st_mode))
      continue;
    double used = (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec;
    TOPE_PUSH(arena, entries,
              (stored_entry){tope_format(arena, "%s", file->d_name), status.st_size, used});
  }
  if (entries.count) qsort(entries.at, (size_t)entries.count, sizeof *entries.at, latest_first);
  for (int i = 0; i < entries.count; i++) {
    if ((room -= entries.at[i].bytes) < 0) unlinkat(dirfd(*folder), entries.at[i].name, 0);
  }
}

void tope_cache_put(tope_arena *arena, const char *key, tope_blob value) {
  int64_t limit;
  if (tope_cache_limit(&limit, NULL) != TOPE_OK) return;
  tope_arena *scratch = tope_arena_child(arena);
  tope_text entry = {.arena = scratch};
  tope_append_bytes(&entry, key, strlen(key) + 1);
  tope_append_bytes(&entry, value.data, value.bytes);
  uint64_t checksum = tope_checksum(entry.data, entry.length);
  tope_append_bytes(&entry, &checksum, sizeof checksum);
  int64_t room = limit / SHELVES - (int64_t)entry.length;
  place to = room >= 0 ? place_of(scratch, key, true) : (place){0};
  if (to.path) {
    trim_shelf(scratch, to.shelf, room);
    tope_write_file(scratch, to.path, entry.data, entry.length, NULL);
  }
  tope_arena_free(scratch);
}
