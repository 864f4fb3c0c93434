/* An entry's manifest, to and from JSON. docs/tank.md gives the format. A manifest may come from
 * anyone, so each name in it is checked here before it becomes part of a path. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tank/tank.h"

enum { LONGEST_NAME = 200 };
#define LARGEST_FILE ((int64_t)1 << 44)
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._+-"

static const char *const roles[] = {"program", "parameters", "data"};

bool tope_is_file_name(const char *name) {
  size_t length = strspn(name, NAME_CHARACTERS);
  return length && length <= LONGEST_NAME && !name[length] && name[0] != '.';
}

const char *tope_entry_key(tope_arena *arena, const char *name) {
  if (name[0] == '/' || strstr(name, "..")) return NULL;
  char *key = tope_format(arena, "%s", name);
  for (char *slash; (slash = strchr(key, '/'));) *slash = '_';
  return tope_is_file_name(key) ? key : NULL;
}

tope_status tope_require_entry_key(tope_arena *arena, const char *name, const char **key,
                                   tope_error *err) {
  *key = tope_entry_key(arena, name);
  if (*key) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID,
                   "'%s' cannot be an entry's name, which has only letters, digits and ._+-/",
                   name);
}

tope_status tope_parse_document(tope_arena *arena, const char *path, tope_bytes bytes,
                                json_t **json, tope_error *err) {
  TOPE_TRY(tope_parse_json(arena, path, bytes, json, err));
  json_t *stated = json_object_get(*json, "tope_tank");
  if (!stated) {
    *json = NULL;
    return TOPE_OK;
  }
  json_int_t version = json_integer_value(stated);
  if (version < 1)
    return tope_fail(err, TOPE_INVALID, "%s: tope_tank: expected a version, such as 1", path);
  if (version <= TOPE_TANK_VERSION) return TOPE_OK;
  return tope_fail(err, TOPE_UNSUPPORTED,
                   "%s has version %lld, and this Tope reads up to %d; update Tope", path,
                   (long long)version, TOPE_TANK_VERSION);
}

tope_status tope_print_document(tope_arena *arena, const json_t *json, const char **text,
                                tope_error *err) {
  const char *bare = tope_print_json(arena, json, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
  if (!bare) return tope_fail_memory(err);
  *text = tope_format(arena, "%s\n", bare);
  return TOPE_OK;
}

const char *tope_json_fault(tope_arena *arena, const json_error_t *fault) {
  tope_unwind_if_out_of_memory(arena);
  return tope_format(arena, "%s", fault->text);
}

/* NULL, or what is wrong with it. */
static const char *read_file_record(tope_arena *arena, json_t *record, tope_manifest_file *file) {
  const char *role = "data", *hex;
  json_int_t size;
  json_error_t fault;
  if (json_unpack_ex(record, &fault, 0, "{s:s, s?s, s:I, s:s, s?s}", "name", &file->name, "role",
                     &role, "size", &size, "sha256", &hex, "url", &file->url) != 0)
    return tope_json_fault(arena, &fault);
  file->size = size;
  if (!tope_is_file_name(file->name) || tope_equal(file->name, TOPE_MANIFEST_NAME))
    return tope_format(arena, "expected a plain name of letters, digits and ._+-, found '%s'",
                       file->name);
  if (tope_ends_with(file->name, ".tope")) return "a tank holds no machine code, so no *.tope file";
  if (size < 0 || size > LARGEST_FILE) return "its size is out of range";
  if (file->url && !tope_tank_is_url(file->url)) return "its url must be http, https or gs";
  if (tope_parse_digest(arena, tope_format(arena, "sha256:%s", hex), &file->digest, NULL) !=
      TOPE_OK)
    return "its sha256 must be 64 hexadecimal digits";
  for (int i = 0; i < TOPE_COUNT(roles); i++) {
    file->role = (tope_file_role)i;
    if (tope_equal(role, roles[i])) return tope_read_seeded(arena, record, file);
  }
  return "its role must be program, parameters or data";
}

static tope_status read_files(tope_arena *arena, const char *path, json_t *records,
                              tope_manifest *m, tope_error *err) {
  int programs = 0;
  for (size_t i = 0; i < json_array_size(records); i++) {
    tope_manifest_file file = {0};
    const char *fault = read_file_record(arena, json_array_get(records, i), &file);
    for (int earlier = 0; !fault && earlier < m->files.count; earlier++) {
      if (tope_equal(m->files.at[earlier].name, file.name)) fault = "an earlier file has its name";
    }
    if (fault) return tope_fail(err, TOPE_INVALID, "%s: file %zu: %s", path, i, fault);
    programs += file.role == TOPE_ROLE_PROGRAM;
    m->entry.bytes += file.size;
    TOPE_PUSH(arena, m->files, file);
  }
  if (programs == 1) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s: expected one program, found %d", path, programs);
}

/* One at a time, since jansson does not say which key has the wrong type. */
static tope_status read_fields(tope_arena *arena, const char *path, json_t *json,
                               tope_tank_entry *e, tope_error *err) {
  json_int_t stride = 0;
  const struct {
    const char *key, *pattern;
    void *place;
  } fields[] = {{"name", "{s:s}", (void *)&e->name},
                {"description", "{s?s}", (void *)&e->description},
                {"signature", "{s?s}", (void *)&e->signature},
                {"licence", "{s?s}", (void *)&e->licence},
                {"source", "{s?s}", (void *)&e->source},
                {"function", "{s?s}", (void *)&e->function},
                {"optimizer", "{s?s}", (void *)&e->optimizer},
                {"rtol", "{s?F}", &e->rtol},
                {"atol", "{s?F}", &e->atol},
                {"learning_rate", "{s?F}", &e->learning_rate},
                {"golden_stride", "{s?I}", &stride}};
  for (int i = 0; i < TOPE_COUNT(fields); i++) {
    json_error_t fault;
    if (json_unpack_ex(json, &fault, 0, fields[i].pattern, fields[i].key, fields[i].place) != 0)
      return tope_fail(err, TOPE_INVALID, "%s: %s: %s", path, fields[i].key,
                       tope_json_fault(arena, &fault));
  }
  e->golden_stride = stride;
  return TOPE_OK;
}

tope_status tope_parse_manifest(tope_arena *arena, const char *path, tope_bytes bytes,
                                tope_manifest **manifest, tope_error *err) {
  json_t *json;
  *manifest = NULL;
  TOPE_TRY(tope_parse_document(arena, path, bytes, &json, err));
  if (!json) return TOPE_OK;
  tope_manifest *m = TOPE_NEW(arena, tope_manifest, 1);
  tope_tank_entry *e = &m->entry;
  *e = (tope_tank_entry){"", "", "", "", "", .rtol = TOPE_TANK_RTOL, .atol = TOPE_TANK_ATOL};
  TOPE_TRY(read_fields(arena, path, json, e, err));
  if (!tope_entry_key(arena, e->name))
    return tope_fail(err, TOPE_INVALID, "%s: '%s' cannot be an entry's name", path, e->name);
  if (e->rtol < 0 || e->atol < 0 || e->golden_stride < 0 || e->learning_rate < 0)
    return tope_fail(err, TOPE_INVALID,
                     "%s: rtol, atol, golden_stride and learning_rate cannot be negative", path);
  TOPE_TRY(read_files(arena, path, json_object_get(json, "files"), m, err));
  m->text = tope_copy_string(arena, bytes.data, bytes.size);
  *manifest = m;
  return TOPE_OK;
}

tope_status tope_add_manifest_file(tope_arena *arena, tope_manifest *manifest, const char *name,
                                   tope_file_role role, const char *path, tope_error *err) {
  struct stat status;
  if (stat(path, &status) != 0) return tope_fail_errno(err, "read", path);
  if (!S_ISREG(status.st_mode)) return tope_fail(err, TOPE_INVALID, "%s is not a plain file", path);
  tope_manifest_file file = {name, .role = role, .size = status.st_size, .copy = path};
  TOPE_TRY(tope_digest_file(arena, "sha256:", path, &file.digest, err));
  manifest->entry.bytes += file.size;
  TOPE_PUSH(arena, manifest->files, file);
  return TOPE_OK;
}

tope_status tope_print_manifest(tope_arena *arena, tope_manifest *manifest, tope_error *err) {
  const tope_tank_entry *e = &manifest->entry;
  json_t **json = tope_hold_json(arena), **files = tope_hold_json(arena);
  *files = json_array();
  for (int i = 0; i < manifest->files.count; i++) {
    const tope_manifest_file *file = &manifest->files.at[i];
    json_t *record =
        json_pack("{s:s*, s:s, s:I, s:s}", "name", file->name, "role", roles[file->role], "size",
                  (json_int_t)file->size, "sha256", strchr(file->digest, ':') + 1);
    if (json_array_append_new(*files, record) != 0) return tope_fail_memory(err);
  }
  json_t *stride = e->golden_stride ? json_integer(e->golden_stride) : NULL;
  if (e->golden_stride && !stride) return tope_fail_memory(err);
  json_error_t fault;
  *json = json_pack_ex(&fault, 0, "{s:i, s:s, s:s*, s:s*, s:s*, s:f, s:f, s:o*, s:s*, s:s*, s:O}",
                       "tope_tank", TOPE_TANK_VERSION, "name", e->name, "description",
                       e->description, "function", e->function, "signature", e->signature, "rtol",
                       e->rtol, "atol", e->atol, "golden_stride", stride, "licence", e->licence,
                       "source", e->source, "files", *files);
  if (!*json)
    return tope_fail(err, TOPE_INVALID, "%s: %s", e->name, tope_json_fault(arena, &fault));
  TOPE_TRY(tope_print_document(arena, *json, &manifest->text, err));
  tope_manifest *again;
  return tope_parse_manifest(arena, e->name, (tope_bytes){manifest->text, strlen(manifest->text)},
                             &again, err);
}
