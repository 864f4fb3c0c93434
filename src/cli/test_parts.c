/* A test file may hold several programs, between lines of `// -----`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

static void add_program(programs *list, tope_model_source source) {
  if (list->count == list->capacity) {
    tope_model_source *larger = allocate(list->capacity = 2 * list->capacity + 1, sizeof *larger);
    if (list->count) memcpy(larger, list->at, list->count * sizeof *larger);
    free(list->at);
    list->at = larger;
  }
  list->at[list->count++] = source;
}

static bool is_marker(const char *line) {
  return strncmp(line, "// -----", 8) == 0 && !line[8 + strspn(line + 8, " \t\r\n")];
}

static bool says_something(const char *line) {
  line += strspn(line, " \t\r\n");
  return *line && strncmp(line, "//", 2) != 0;
}

/* Each part is led by blank lines, so that messages give the file's own line numbers. False if the
 * file has no marker. */
static bool add_parts(programs *list, const char *path, FILE *file) {
  char *line = NULL, *text = NULL;
  size_t capacity = 0, size = 0, lines = 0;
  bool is_split = false, has_content = false;
  for (FILE *part = NULL;; lines++) {
    ssize_t length = getline(&line, &capacity, file);
    if (!part && (part = open_memstream(&text, &size))) {
      for (size_t i = 0; i < lines; i++) fputc('\n', part);
    }
    if (!part) break;
    if (length >= 0 && !is_marker(line)) {
      list->bytes += fwrite(line, 1, (size_t)length, part);
      has_content |= says_something(line);
      continue;
    }
    fclose(part);
    part = NULL;
    is_split |= length >= 0;
    if (is_split && has_content) {
      add_program(list, (tope_model_source){path, text, size});
    } else {
      free(text);
    }
    has_content = false;
    if (length < 0) break;
  }
  free(line);
  return list->count && list->at[list->count - 1].name == path;
}

void add_programs(programs *list, const char *path) {
  FILE *file = is_regular_file(path) ? fopen(path, "r") : NULL;
  if (!file || !add_parts(list, path, file)) add_program(list, (tope_model_source){path, NULL, 0});
  if (file) fclose(file);
}
