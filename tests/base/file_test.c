/* Writing a file whole, at a path that is not a plain name. */
#include "base/file.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/support.h"

static tope_status write_word(tope_arena *arena, void *path, tope_error *err) {
  return tope_write_file(arena, path, "new", strlen("new"), err);
}

static const char *make_link(const char *name, const char *to) {
  assert_int_equal(symlink(to, temp_path(name)), 0);
  return temp_path(name);
}

static bool is_link(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

TEST(links_stay_links_whether_or_not_their_file_exists) {
  temp_folder("far");
  const char *file = temp_path("far/file"), *inner = make_link("far/inner", "file"),
             *outer = make_link("outer", inner);
  for (int round = 0; round < 2; round++) {
    MUST(tope_with_arena(write_word, (void *)outer, &err));
    assert_true(is_link(outer) && is_link(inner));
    assert_string_equal(read_whole(file).data, "new");
    write_temp("far/file", "older");
  }
}

TEST(a_link_to_itself_is_refused) {
  const char *link = make_link("loop", "loop");
  tope_error err;
  assert_int_equal(tope_with_arena(write_word, (void *)link, &err), TOPE_INVALID);
  assert_contains(err.message, link);
  assert_true(is_link(link));
}

TEST(a_file_without_a_name_is_written_in_place) {
  int fd = memfd_create("nameless", MFD_CLOEXEC);
  assert_true(tope_write_all(fd, "older", strlen("older")));
  char *path = format_text("/dev/fd/%d", fd);
  MUST(tope_with_arena(write_word, path, &err));
  assert_string_equal(read_whole(path).data, "new");
  close(fd);
}
