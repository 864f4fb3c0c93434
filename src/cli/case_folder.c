/* A case folder holds a model with its inputs, golden outputs and tolerance. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

#define DEFAULT_RTOL 1e-3
#define DEFAULT_ATOL 1e-4

bool is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_regular_file(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_same_file(const char *a, const char *b) {
  struct stat x, y;
  return stat(a, &x) == 0 && stat(b, &y) == 0 && S_ISREG(x.st_mode) && x.st_dev == y.st_dev &&
         x.st_ino == y.st_ino;
}

bool has_ending(const char *path, const char *ending) {
  const char *dot = strrchr(path, '.');
  return dot && strcasecmp(dot, ending) == 0;
}

tope_status list_folder(const char *folder, strings *paths, tope_error *err) {
  struct dirent **entries;
  int count = scandir(folder, &entries, NULL, alphasort);
  if (count < 0) return fail(err, TOPE_ENVIRONMENT, "cannot read %s: %s", folder, strerror(errno));
  const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
  for (int i = 0; i < count; i++) {
    if (entries[i]->d_name[0] != '.')
      append_string(paths, format("%s%s%s", folder, slash, entries[i]->d_name));
    free(entries[i]);
  }
  free(entries);
  return TOPE_OK;
}

static const char *existing(const char *folder, const char *name) {
  const char *path = folder ? format("%s/%s", folder, name) : NULL;
  return path && access(path, F_OK) == 0 ? path : NULL;
}

const char *case_file(const case_folder *c, const char *stem, int call) {
  return existing(c->folder, call > 1 ? format("%s_%d.npz", stem, call) : format("%s.npz", stem));
}

static const char *name_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

tope_status expect_no_later_file(const case_folder *c, const char *stem, int calls,
                                 tope_error *err) {
  strings paths = {0};
  const char *prefix = format("%s_", stem), *later = NULL;
  /* A folder that can be entered but not listed still serves. */
  if (c->folder && *c->folder) list_folder(c->folder, &paths, &(tope_error){0});
  for (size_t i = 0; i < paths.count && !later; i++) {
    const char *name = name_of(paths.at[i]);
    if (strncmp(name, prefix, strlen(prefix)) != 0) continue;
    char *end;
    long call = strtol(name + strlen(prefix), &end, 10);
    if (call > calls && strcmp(end, ".npz") == 0) later = paths.at[i];
  }
  free(paths.at);
  if (!later) return TOPE_OK;
  return fail(err, TOPE_INVALID, "%s would go unchecked, because there is no %s.npz", later,
              calls ? format("%s%d", prefix, calls + 1) : stem);
}

bool is_case_folder(const char *path) {
  return existing(path, "inputs.npz") || existing(path, "golden_out.npz");
}

static bool is_named_model(const char *path) {
  return strncmp(name_of(path), "model.", strlen("model.")) == 0;
}

bool has_extension(const char *path, const char *extension) {
  size_t length = strlen(path), tail = strlen(extension);
  if (length > 3 && strcmp(path + length - 3, ".gz") == 0) length -= 3;
  return length > tail && path[length - tail - 1] == '.' &&
         strncasecmp(path + length - tail, extension, tail) == 0;
}

static const char *after_byte_order_mark(const char *text) {
  return text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
}

/* Tells a model from the weights or the script that may also be called model.*. */
static bool opens_like_a_model(const char *path) {
  static const char *const openings[] = {"ML\xEFR", "module ", "func.func ", "\"builtin.module\"",
                                         "#loc",    "#map"};
  char start[32] = "";
  FILE *file = is_regular_file(path) ? fopen(path, "rb") : NULL;
  if (!file) return false;
  size_t length = fread(start, 1, sizeof start - 1, file);
  fclose(file);
  const char *text = after_byte_order_mark(start);
  text += strspn(text, " \t\r\n");
  for (size_t i = 0; i < COUNT(openings); i++) {
    if (strncmp(text, openings[i], strlen(openings[i])) == 0) return true;
  }
  return length > 8 && memcmp(start + 4, "TFL3", 4) == 0;
}

static const char *const extensions[] = {"mlir", "mlirbc", "tflite", "jaxexport", "tope"};

/* Its place among the extensions, or their number for any other. */
static size_t rank_of(const char *path) {
  size_t rank = 0;
  while (rank < COUNT(extensions) && !has_extension(path, extensions[rank])) rank++;
  return rank;
}

static bool is_encoding(const char *path, bool any_name) {
  if (rank_of(path) < COUNT(extensions)) return any_name || is_named_model(path);
  return is_named_model(path) && opens_like_a_model(path);
}

static tope_status find_encodings(case_folder *c, tope_error *err) {
  strings paths = {0};
  TRY(list_folder(c->folder, &paths, err));
  for (int any_name = 0; any_name <= 1 && !c->encodings.count; any_name++) {
    for (size_t rank = 0; rank <= COUNT(extensions); rank++) {
      for (size_t i = 0; i < paths.count; i++) {
        if (rank_of(paths.at[i]) == rank && is_encoding(paths.at[i], any_name))
          append_string(&c->encodings, paths.at[i]);
      }
    }
  }
  free(paths.at);
  if (c->encodings.count) return TOPE_OK;
  return fail(err, TOPE_INVALID,
              "%s: expected a model in the folder, such as model.mlir or model.tflite", c->folder);
}

static tope_status read_tolerance(const char *path, case_folder *c, tope_error *err) {
  char text[256] = "";
  FILE *file = fopen(path, "r");
  if (!file) return fail(err, TOPE_ENVIRONMENT, "cannot read %s: %s", path, strerror(errno));
  text[fread(text, 1, sizeof text - 1, file)] = '\0';
  fclose(file);
  char *second, *end;
  c->rtol = strtod(after_byte_order_mark(text), &second);
  c->atol = strtod(second, &end);
  if (end != second && !end[strspn(end, " \t\r\n")] && c->rtol >= 0 && c->atol >= 0) return TOPE_OK;
  return fail(err, TOPE_INVALID, "%s: expected two numbers, RTOL ATOL", path);
}

static tope_status read_function_name(case_folder *c, tope_error *err) {
  const char *path = existing(c->folder, "function_name.npy");
  char name[1024];
  if (!path) return TOPE_OK;
  TRY(tope_read_npy_string(path, name, sizeof name, err));
  c->function = format("%s", name);
  return TOPE_OK;
}

void prefer_flags(const flags *f, case_folder *c) {
  if (f->function) c->function = f->function;
  if (f->rtol >= 0) c->rtol = f->rtol;
  if (f->atol >= 0) c->atol = f->atol;
}

tope_status read_case(const flags *f, const char *path, case_folder *c, tope_error *err) {
  *c = (case_folder){.folder = path, .rtol = DEFAULT_RTOL, .atol = DEFAULT_ATOL};
  if (is_folder(path)) {
    TRY(find_encodings(c, err));
  } else {
    const char *slash = strrchr(path, '/');
    c->folder = slash                    ? format("%.*s", (int)(slash - path), path)
                : strcmp(path, "-") == 0 ? NULL
                                         : ".";
    append_string(&c->encodings, path);
  }
  if (is_folder(path) || is_named_model(path)) TRY(read_function_name(c, err));
  const char *tolerance = existing(c->folder, "tolerance.txt");
  if (tolerance) TRY(read_tolerance(tolerance, c, err));
  prefer_flags(f, c);
  return TOPE_OK;
}

bool can_read_again(const case_folder *c) {
  return c->folder && is_regular_file(c->encodings.at[0]);
}
