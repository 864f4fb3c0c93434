/* The inputs that fuzzing starts from: whole files, or each line of one that ends in .lines. */
#include <glob.h>
#include <string.h>

#include "base/text.h"
#include "fuzz.h"

static void free_paths(void *paths) { globfree(paths); }

static void add_lines(tope_arena *arena, tope_bytes file, fuzz_seeds *seeds) {
  char *rest;
  for (char *line = strtok_r(tope_copy_string(arena, file.data, file.size), "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest))
    TOPE_PUSH(arena, *seeds, (tope_bytes){line, strlen(line), false});
}

tope_status read_seeds(tope_arena *arena, const char *root, const char *pattern, size_t largest,
                       fuzz_seeds *seeds, tope_error *err) {
  glob_t *paths = TOPE_NEW(arena, glob_t, 1);
  tope_arena_defer(arena, free_paths, paths);
  if (!root || !pattern ||
      glob(tope_format(arena, "%s/%s", root, pattern), GLOB_BRACE, NULL, paths))
    return TOPE_OK;
  for (size_t i = 0; i < paths->gl_pathc; i++) {
    tope_bytes file;
    TOPE_TRY(tope_read_file(arena, paths->gl_pathv[i], &file, err));
    if (tope_ends_with(paths->gl_pathv[i], ".lines")) {
      add_lines(arena, file, seeds);
    } else if (file.size <= largest) {
      TOPE_PUSH(arena, *seeds, file);
    }
  }
  return TOPE_OK;
}
