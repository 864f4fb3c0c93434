/* Temporary folders, and where the repository, the corpus and the kernel cache are. */
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "support/support.h"

enum { OPEN_FOLDERS = 16 };

static char *own_folder;

/* Even run by hand, a test leaves the user's cache alone, and asks none of the user's tanks. */
__attribute__((constructor)) static void keep_from_the_user(void) {
  setenv("TOPE_CACHE", TEST_CACHE, 1);
  unsetenv("TOPE_TANK");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  (void)status, (void)kind, (void)walk;
  return remove(path);
}

static void remove_own_folder(void *folder) {
  nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  own_folder = NULL;
}

const char *temp_path(const char *name) {
  if (!own_folder) {
    const char *parent = getenv("TMPDIR");
    own_folder = mkdtemp(format_text("%s/tope-test-XXXXXX", parent && *parent ? parent : "/tmp"));
    if (!own_folder) fail_test("cannot create a temporary folder");
    at_test_end(remove_own_folder, own_folder);
  }
  return format_text("%s/%s", own_folder, name);
}

const char *temp_folder(const char *name) {
  const char *path = temp_path(name);
  if (mkdir(path, 0700) != 0) fail_test("cannot create %s", path);
  return path;
}

const char *write_temp_bytes(const char *name, const void *data, size_t size) {
  const char *path = temp_path(name);
  /* Tests of damage rewrite one file thousands of times, which is slow if it is emptied first. */
  int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) fail_test("cannot create %s", path);
  bool is_whole = write(file, data, size) == (ssize_t)size && ftruncate(file, (off_t)size) == 0;
  if (close(file) != 0 || !is_whole) fail_test("cannot write %s", path);
  return path;
}

const char *write_temp(const char *name, const char *text) {
  return write_temp_bytes(name, text, strlen(text));
}

const char *write_gzipped(const char *name, file_content content) {
  gzFile file = gzopen(temp_path(name), "wb");
  assert_int_equal(gzwrite(file, content.data, (unsigned)content.size), content.size);
  assert_int_equal(gzclose(file), Z_OK);
  return temp_path(name);
}

const char *write_arrays(const char *name, const char *const *specs) {
  const tope_arrays *arrays = parse_arrays(specs);
  MUST(tope_write_npz(temp_path(name), tope_arrays_tensors(arrays), tope_arrays_count(arrays),
                      &err));
  return temp_path(name);
}

file_content read_whole(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) fail_test("there is no %s", path);
  file_content content = {test_memory((size_t)status.st_size + 1, 1), 0};
  FILE *file = fopen(path, "rbe");
  if (!file) fail_test("cannot open %s", path);
  content.size = fread(content.data, 1, (size_t)status.st_size, file);
  fclose(file);
  return content;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

int count_entries(const char *folder) {
  DIR *listing = opendir(folder);
  if (!listing) fail_test("cannot list %s", folder);
  int count = 0;
  for (const struct dirent *entry; (entry = readdir(listing));)
    count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
  closedir(listing);
  return count;
}

static void free_paths(void *paths) { globfree(paths); }

const glob_t *find_paths(const char *pattern) {
  glob_t *found = test_memory(1, sizeof *found);
  at_test_end(free_paths, found);
  if (glob(pattern, GLOB_BRACE, NULL, found) != 0) fail_test("nothing matches %s", pattern);
  return found;
}

const char *source_path(const char *relative) {
  return format_text("%s/%s", TEST_SOURCE_DIR, relative);
}

const char *corpus_root(void) {
  const char *root = getenv("TOPE_CORPUS");
  if (!root || !*root) root = TEST_SOURCE_DIR "/../shared";
  return file_exists(root) ? root : NULL;
}

const char *corpus_path(const char *relative) {
  const char *root = corpus_root(), *path = format_text("%s/%s", root ? root : "", relative);
  if (!root || !file_exists(path)) {
    print_message("the corpus ($TOPE_CORPUS) has no %s\n", relative);
    skip();
  }
  return path;
}

const char *use_empty_cache(void) {
  const char *folder = mkdtemp(format_text("%s", temp_path("cache-XXXXXX")));
  if (!folder) fail_test("cannot create a cache folder");
  set_variable("TOPE_CACHE", folder);
  return folder;
}

void forbid_compiling(void) {
  use_empty_cache();
  set_variable("TOPE_CC", "false");
}

void hide_compilers(void) {
  set_variable("TOPE_CC", NULL);
  set_variable("PATH", temp_folder("nothing"));
}
