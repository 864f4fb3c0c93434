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

bool is_case_folder(const char *path) {
  return existing(path, "inputs.npz") || existing(path, "golden_out.npz");
}

static bool is_named_model(const char *path) {
  const char *slash = strrchr(path, '/');
  return strncmp(slash ? slash + 1 : path, "model.", strlen("model.")) == 0;
}

/* It may be followed by .gz. */
static bool has_extension(const char *path, const char *extension) {
  size_t length = strlen(path), tail = strlen(extension);
  if (length > 3 && strcmp(path + length - 3, ".gz") == 0) length -= 3;
  return length > tail && path[length - tail - 1] == '.' &&
         strncmp(path + length - tail, extension, tail) == 0;
}

static tope_status find_encodings(case_folder *c, tope_error *err) {
  static const char *const extensions[] = {"mlir", "mlirbc", "tflite", "jaxexport", "tope"};
  strings paths = {0};
  TRY(list_folder(c->folder, &paths, err));
  for (int any_name = 0; any_name <= 1 && !c->encodings.count; any_name++) {
    for (size_t e = 0; e < COUNT(extensions); e++) {
      for (size_t i = 0; i < paths.count; i++) {
        if ((any_name || is_named_model(paths.at[i])) && has_extension(paths.at[i], extensions[e]))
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
  char *first = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0), *second, *end;
  c->rtol = strtod(first, &second);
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
