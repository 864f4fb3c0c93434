/* A folder of SHARK's tank has no manifest, so one is made from the files that it is found to have.
 * A web server lists no folder: each name that SHARK used is asked for in turn. */
#include <string.h>

#include "formats/formats.h"
#include "tank/tank.h"

/* SHARK's usual tolerance. */
#define SHARK_RTOL 1e-2
#define SHARK_ATOL 1e-3

/* *path is NULL if the folder has no such file. */
static tope_status obtain(tope_tank *tank, const char *location, const char *name,
                          const char *digest, const char **path, tope_error *err) {
  const char *source = *path = tope_join(tank->arena, location, name);
  if (tope_tank_is_url(location)) {
    bool is_absent = false;
    tope_status status = tope_fetch_file(tank, source, digest, path, &is_absent, err);
    return is_absent ? TOPE_OK : status;
  }
  bool intact = true;
  if (!tope_path_exists(source)) *path = NULL;
  if (*path && digest) TOPE_TRY(tope_is_intact(tank->arena, source, digest, &intact, err));
  if (intact) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s does not have the digest in hash.npy", source);
}

/* *text is NULL if the folder has no such file. */
static tope_status read_string(tope_tank *tank, const char *location, const char *name,
                               const char **text, tope_error *err) {
  const char *path;
  char value[1024];
  *text = NULL;
  TOPE_TRY(obtain(tank, location, name, NULL, &path, err));
  if (!path) return TOPE_OK;
  TOPE_TRY(tope_read_npy_string(path, value, sizeof value, err));
  *text = tope_format(tank->arena, "%s", value);
  return TOPE_OK;
}

/* For the folder NAME[_FRONTEND][_BSn], with the static program first. */
static tope_strings program_names(tope_arena *arena, const char *location, const char *leaf) {
  static const char *const frontends[] = {"", "_torch", "_tf", "_tflite"};
  char *stem = tope_format(arena, "%s", leaf), *last = strrchr(stem, '_');
  tope_strings names = {0};
  TOPE_PUSH(arena, names, tope_format(arena, "%s.mlir", leaf));
  if (last && tope_starts_with(last, "_BS")) *last = '\0';
  for (int i = 1; i < TOPE_COUNT(frontends); i++) {
    if (tope_ends_with(stem, frontends[i])) stem[strlen(stem) - strlen(frontends[i])] = '\0';
  }
  for (int i = 0; i < TOPE_COUNT(frontends); i++) {
    const char *name = tope_format(arena, "%s%s.mlir", stem, frontends[i]);
    if (!tope_equal(name, names.at[0])) TOPE_PUSH(arena, names, name);
  }
  TOPE_PUSH(arena, names, "model.mlir");
  TOPE_PUSH(arena, names, "model.tflite");
  tope_strings present =
      tope_tank_is_url(location) ? (tope_strings){0} : tope_folder_names(arena, location);
  for (int dynamic = 0; dynamic <= 1; dynamic++) {
    for (int i = 0; i < present.count; i++) {
      if (tope_ends_with(present.at[i], ".mlir") && !strstr(present.at[i], "_dynamic") == !dynamic)
        TOPE_PUSH(arena, names, present.at[i]);
    }
  }
  return names;
}

static tope_status add_program(tope_tank *tank, const char *location, tope_manifest *m,
                               tope_error *err) {
  tope_arena *arena = tank->arena;
  const char *digest, *path;
  TOPE_TRY(read_string(tank, location, "hash.npy", &digest, err));
  if (digest)
    TOPE_TRY(tope_parse_digest(arena, tope_format(arena, "blake2b512:%s", digest), &digest, err));
  tope_strings names = program_names(arena, location, m->entry.name);
  for (int i = 0; i < names.count; i++) {
    const char *name = names.at[i];
    TOPE_TRY(obtain(tank, location, name, strstr(name, "_dynamic") ? NULL : digest, &path, err));
    if (path) return tope_add_manifest_file(arena, m, name, TOPE_ROLE_PROGRAM, path, err);
  }
  return tope_fail(err, TOPE_INVALID, "%s: expected a program in the folder, such as %s",
                   tope_shown_url(arena, location), names.at[0]);
}

/* Adds the file if the folder has it. */
static tope_status add_data(tope_tank *tank, const char *location, const char *name,
                            tope_manifest *m, const char **path, tope_error *err) {
  TOPE_TRY(obtain(tank, location, name, NULL, path, err));
  return *path ? tope_add_manifest_file(tank->arena, m, name, TOPE_ROLE_DATA, *path, err) : TOPE_OK;
}

/* A case folder has the same layout, and may add further calls and a tolerance of its own. */
static tope_status add_case_files(tope_tank *tank, const char *location, tope_manifest *m,
                                  tope_error *err) {
  enum { MOST_CALLS = 100 };
  tope_arena *arena = tank->arena;
  const char *path;
  TOPE_TRY(add_data(tank, location, "golden_out.npz", m, &path, err));
  for (int call = 2; path && call <= MOST_CALLS; call++) {
    TOPE_TRY(add_data(tank, location, tope_format(arena, "inputs_%d.npz", call), m, &path, err));
    TOPE_TRY(
        add_data(tank, location, tope_format(arena, "golden_out_%d.npz", call), m, &path, err));
  }
  TOPE_TRY(add_data(tank, location, "tolerance.txt", m, &path, err));
  if (!path) return TOPE_OK;
  tope_bytes bytes;
  TOPE_TRY(tope_read_file(arena, path, &bytes, err));
  char *first = tope_copy_string(arena, bytes.data, bytes.size), *second, *end;
  m->entry.rtol = tope_parse_double(first + tope_mark_length(bytes), &second);
  m->entry.atol = tope_parse_double(second, &end);
  if (end != second && !end[strspn(end, " \t\r\n")] && m->entry.rtol >= 0 && m->entry.atol >= 0)
    return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s: expected two numbers, RTOL ATOL", path);
}

tope_status tope_read_shark_folder(tope_tank *tank, const char *location, tope_manifest **manifest,
                                   tope_error *err) {
  const char *leaf = tope_url_leaf(tank->arena, location), *inputs;
  tope_manifest *m = TOPE_NEW(tank->arena, tope_manifest, 1);
  m->entry = (tope_tank_entry){tope_entry_key(tank->arena, leaf) ? leaf : "model",
                               .rtol = SHARK_RTOL, .atol = SHARK_ATOL};
  *manifest = NULL;
  TOPE_TRY(add_data(tank, location, "inputs.npz", m, &inputs, err));
  if (!inputs && !tope_tank_is_entry(location)) return TOPE_OK;
  TOPE_TRY(add_program(tank, location, m, err));
  TOPE_TRY(add_case_files(tank, location, m, err));
  TOPE_TRY(read_string(tank, location, "function_name.npy", &m->entry.function, err));
  m->location = location;
  *manifest = m;
  return tope_print_manifest(tank->arena, m, err);
}
