/* Paths, folders and locks. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "tank/tank.h"

const char *tope_join(tope_arena *arena, const char *folder, const char *name) {
  return tope_format(arena, "%s%s%s", folder, tope_ends_with(folder, "/") ? "" : "/", name);
}

const char *tope_base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

bool tope_path_exists(const char *path) { return access(path, F_OK) == 0; }

static void close_folder(void *resource) {
  DIR **folder = resource;
  if (*folder) closedir(*folder);
}

static int by_text(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

tope_strings tope_folder_names(tope_arena *arena, const char *folder) {
  tope_strings names = {0};
  DIR **stream = TOPE_NEW(arena, DIR *, 1);
  tope_arena_defer(arena, close_folder, stream);
  if (!(*stream = opendir(folder))) tope_unwind_if_out_of_memory(arena);
  for (struct dirent *item; *stream && (item = readdir(*stream));) {
    if (item->d_name[0] != '.') TOPE_PUSH(arena, names, tope_format(arena, "%s", item->d_name));
  }
  if (names.count) qsort(names.at, (size_t)names.count, sizeof *names.at, by_text);
  return names;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status, (void)kind, (void)place;
  return remove(path);
}

bool tope_remove_tree(const char *path) {
  enum { OPEN_FOLDERS = 8 };
  return nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT;
}

static void unlock(void *resource) {
  const int *fd = resource;
  if (*fd >= 0) close(*fd);
}

tope_status tope_lock_file(tope_arena *arena, const char *path, tope_error *err) {
  int *fd = TOPE_NEW(arena, int, 1);
  *fd = -1;
  tope_arena_defer(arena, unlock, fd);
  *fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (*fd < 0) return tope_fail_errno(err, "write", path);
  while (flock(*fd, LOCK_EX) != 0) {
    if (errno != EINTR) return tope_fail_errno(err, "lock", path);
  }
  return TOPE_OK;
}

/* Locks lie apart and are never removed, so that removing a folder cannot split its waiters. */
tope_status tope_tank_claim(tope_tank *tank, const char *part, const char *key, const char **folder,
                            tope_error *err) {
  tope_arena *arena = tank->arena;
  const char *locks = tope_join(arena, tank->folder, "locks");
  *folder = tope_format(arena, "%s/%s/%s", tank->folder, part, key);
  TOPE_TRY(tope_make_directory(arena, locks, 0700, err));
  TOPE_TRY(tope_lock_file(arena, tope_format(arena, "%s/%s-%s", locks, part, key), err));
  return tope_make_directory(arena, *folder, 0700, err);
}

tope_status tope_copy_file(tope_arena *arena, const char *from, const char *to, tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  tope_bytes bytes;
  TOPE_TRY(tope_read_file(scratch, from, &bytes, err));
  TOPE_TRY(tope_write_file(scratch, to, bytes.data, bytes.size, err));
  tope_arena_free(scratch);
  return TOPE_OK;
}
