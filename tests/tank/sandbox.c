#include "tank/sandbox.h"

#include <stdio.h>
#include <string.h>

server *isolate_tank(void) {
  server *hub = start_server(NULL);
  set_variable("TOPE_CACHE", temp_folder("cache"));
  set_variable("TOPE_TANK", NULL);
  set_variable("XDG_DATA_HOME", temp_path("data"));
  set_variable("HF_ENDPOINT", url_of(hub, ""));
  set_variable("HF_HUB_CACHE", temp_path("hub-cache"));
  set_variable("HF_TOKEN", NULL);
  set_variable("no_proxy", "*");
  return hub;
}

const char *digest_by(const char *program, const char *path) {
  const char *line = expect_exit_of(0, WORDS(program, path)).out;
  return format_text("%.*s", (int)strcspn(line, " "), line);
}

const char *last_line(const char *text) {
  char *copy = format_text("%s", text), *end = strrchr(copy, '\n');
  if (end) *end = '\0';
  const char *before = strrchr(copy, '\n');
  return before ? before + 1 : copy;
}

const char *find_files(const char *folder, const char *pattern) {
  return expect_exit_of(0, WORDS("find", folder, "-type", "f", "-name", pattern)).out;
}

void damage(const char *path) {
  file_content content = read_whole(path);
  FILE *file = fopen(path, "r+b");
  if (!file) fail_test("cannot change %s", path);
  fputc(content.data[0] ^ 1, file);
  assert_int_equal(fclose(file), 0);
}

const char *cached(const char *pattern) {
  return last_line(find_files(temp_path("cache/tank"), pattern));
}
