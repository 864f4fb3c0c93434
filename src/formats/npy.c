/* numpy's .npy: a magic string, a Python dictionary that describes the array, and its elements. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/formats.h"

enum { MAGIC_BYTES = 6, NEWEST_VERSION = 3, HEADER_ALIGNMENT = 64 };

typedef struct {
  char order, kind; /* As in '<f4'; a kind of 0 is a record. */
  int64_t item_size;
  bool is_fortran;
  tope_type type; /* Its sizes only. */
  tope_bytes elements;
} npy;

/* What follows `key` and its colon. */
static const char *value_of(const char *dictionary, const char *key) {
  const char *found = strstr(dictionary, key), *colon = found ? strchr(found, ':') : NULL;
  return colon ? colon + 1 + strspn(colon + 1, " ") : "";
}

static bool parse_shape(const char *text, tope_type *type) {
  if (*text++ != '(') return false;
  for (text += strspn(text, " "); *text != ')'; text += strspn(text, "L, ")) {
    if (*text < '0' || *text > '9') return false;
    char *end;
    int64_t size = strtoll(text, &end, 10);
    if (type->rank < TOPE_MAX_RANK) type->dims[type->rank] = size;
    type->rank++; /* Past the limit too, so that the refusal can name it. */
    text = end;
  }
  return true;
}

static tope_status parse_header(tope_arena *arena, const char *place, tope_bytes bytes, npy *array,
                                tope_error *err) {
  if (!tope_bytes_start_with(bytes, TOPE_NPY_MAGIC)) {
    const char *other = tope_name_other_content(bytes);
    return tope_fail(err, TOPE_INVALID, "%s: expected an npy array, found %s", place,
                     other ? other : "something else");
  }
  int version = bytes.size > MAGIC_BYTES ? (uint8_t)bytes.data[MAGIC_BYTES] : 1;
  if (version < 1 || version > NEWEST_VERSION) {
    return tope_fail(err, TOPE_UNSUPPORTED, "%s: expected npy of version 1 to %d, found version %d",
                     place, NEWEST_VERSION, version);
  }
  size_t length_bytes = version == 1 ? 2 : 4, start = MAGIC_BYTES + 2 + length_bytes;
  size_t length = bytes.size < start
                      ? SIZE_MAX
                      : tope_little_endian(bytes.data + MAGIC_BYTES + 2, length_bytes);
  if (length > bytes.size - start || length == SIZE_MAX)
    return tope_fail(err, TOPE_INVALID, "%s: the npy header is cut short", place);
  const char *dictionary = tope_copy_string(arena, bytes.data + start, length),
             *description = value_of(dictionary, "descr");
  *array = (npy){.is_fortran = tope_starts_with(value_of(dictionary, "fortran_order"), "True"),
                 .elements = {bytes.data + start + length, bytes.size - start - length, false}};
  if ((*description == '\'' || *description == '"') && description[1] && description[2]) {
    array->order = description[1];
    array->kind = description[2];
    array->item_size = strtoll(description + 3, NULL, 10);
  }
  if (*description && parse_shape(value_of(dictionary, "shape"), &array->type)) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID,
                   "%s: expected an npy header with a type and a shape, found %.100s", place,
                   dictionary);
}

static const struct {
  char letter;
  tope_kind kind;
} kinds[] = {{'b', TOPE_KIND_BOOL},
             {'i', TOPE_KIND_SIGNED},
             {'u', TOPE_KIND_UNSIGNED},
             {'f', TOPE_KIND_FLOAT},
             {'c', TOPE_KIND_COMPLEX}};

/* numpy saves the types of ml_dtypes as opaque bytes, apart from float8_e5m2, which is 'f1'. Only
 * bfloat16 has two of them. */
static bool find_dtype(const npy *array, tope_dtype *dtype) {
  *dtype = array->kind == 'f' ? TOPE_F8E5M2 : array->item_size == 2 ? TOPE_BF16 : TOPE_U8;
  if (array->kind == 'V') return array->item_size == 1 || array->item_size == 2;
  if (array->kind == 'f' && array->item_size == 1) return true;
  for (int i = 0; i < TOPE_COUNT(kinds); i++) {
    if (kinds[i].letter == array->kind)
      return tope_dtype_of(kinds[i].kind, (size_t)array->item_size, dtype);
  }
  return false;
}

/* Row-major and little-endian. */
static const void *normalise(tope_arena *arena, const npy *array) {
  const tope_type *type = &array->type;
  if (array->order != '>' && (!array->is_fortran || type->rank < 2)) return array->elements.data;
  int64_t size = array->item_size, count = tope_type_count(type);
  int64_t flip =
      array->order == '>' ? (int64_t)tope_dtype_size(tope_part_dtype(type->dtype)) - 1 : 0;
  char *to = tope_alloc_data(arena, tope_type_bytes(type));
  for (int64_t i = 0; i < count; i++) {
    int64_t from = array->is_fortran ? 0 : i, rest = i;
    for (int axis = type->rank - 1; axis >= 0 && array->is_fortran; axis--) {
      from = from * type->dims[axis] + rest % type->dims[axis];
      rest /= type->dims[axis];
    }
    for (int64_t byte = 0; byte < size; byte++) {
      to[i * size + byte] = array->elements.data[from * size + (byte ^ flip)];
    }
  }
  return to;
}

tope_status tope_parse_npy(tope_array_file *file, const char *name, tope_bytes bytes,
                           tope_error *err) {
  const char *place = *name ? tope_format(file->arena, "%s: '%s'", file->path, name) : file->path;
  npy parsed = {0};
  TOPE_TRY(parse_header(file->arena, place, bytes, &parsed, err));
  tope_array array = {.name = name};
  if (parsed.kind == 'O') {
    array.problem =
        "it is a pickled array of Python objects, which Tope never loads; save a numeric array";
  } else if (!find_dtype(&parsed, &parsed.type.dtype)) {
    array.problem =
        parsed.kind
            ? tope_format(file->arena, "expected numbers, found numpy's type '%c%" PRId64 "'",
                          parsed.kind, parsed.item_size)
            : "expected numbers, found records";
  } else {
    TOPE_TRY(tope_check_type(&parsed.type, &(tope_loc){.file = place}, err));
    if (parsed.elements.size < tope_type_bytes(&parsed.type)) {
      return tope_fail(
          err, TOPE_INVALID, "%s: the array is cut short: expected %zu bytes of %s, found %zu",
          place, tope_type_bytes(&parsed.type), TOPE_TYPE_TEXT(&parsed.type), parsed.elements.size);
    }
    array.type = parsed.type;
    array.is_opaque = parsed.kind == 'V' && parsed.item_size == 1;
    array.data = normalise(file->arena, &parsed);
  }
  TOPE_PUSH(file->arena, file->arrays, array);
  return TOPE_OK;
}

tope_text tope_npy_header(tope_arena *arena, const tope_type *type) {
  size_t size = tope_dtype_size(type->dtype);
  char letter = 'V';
  bool is_numpys = type->dtype == TOPE_F16 || !tope_is_narrow(type->dtype);
  for (int i = 0; i < TOPE_COUNT(kinds) && is_numpys; i++) {
    if (kinds[i].kind == tope_dtype_kind(type->dtype)) letter = kinds[i].letter;
  }
  tope_text header = {.arena = arena};
  tope_append_bytes(&header, TOPE_NPY_MAGIC "\1\0\0\0", MAGIC_BYTES + 4);
  tope_append(&header, "{'descr': '%c%c%zu', 'fortran_order': False, 'shape': (",
              size == 1 ? '|' : '<', letter, size);
  for (int i = 0; i < type->rank; i++)
    tope_append(&header, "%s%" PRId64, i ? ", " : "", type->dims[i]);
  tope_append(&header, "%s), }", type->rank == 1 ? "," : "");
  tope_append(&header, "%*s\n", (int)(HEADER_ALIGNMENT - 1 - header.length % HEADER_ALIGNMENT), "");
  uint16_t length = (uint16_t)(header.length - MAGIC_BYTES - 4);
  memcpy(header.data + MAGIC_BYTES + 2, &length, sizeof length);
  return header;
}

typedef struct {
  const char *const *paths;
  const tope_tensor *tensors;
  size_t count;
} npy_files;

static tope_status write_files(tope_arena *arena, void *state, tope_error *err) {
  const npy_files *files = state;
  tope_writer **writers = TOPE_NEW(arena, tope_writer *, files->count);
  for (size_t i = 0; i < files->count; i++) {
    const tope_tensor *tensor = &files->tensors[i];
    TOPE_TRY(tope_check_tensor(tensor, err));
    tope_text header = tope_npy_header(arena, &tensor->type);
    TOPE_TRY(tope_writer_open(arena, files->paths[i], &writers[i], err));
    tope_write(writers[i], header.data, header.length);
    tope_write(writers[i], tensor->data, tope_type_bytes(&tensor->type));
    TOPE_TRY(tope_writer_finish(writers[i], err));
  }
  for (size_t i = 0; i < files->count; i++) TOPE_TRY(tope_writer_commit(writers[i], err));
  return TOPE_OK;
}

tope_status tope_write_npy(const char *const *paths, const tope_tensor *tensors, size_t count,
                           tope_error *err) {
  return tope_with_arena(write_files, &(npy_files){paths, tensors, count}, err);
}

static void append_utf8(tope_text *text, uint32_t code) {
  int extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  unsigned char bytes[4] = {(unsigned char)((extra ? 0xFF80U >> extra : 0) | code >> 6 * extra)};
  for (int i = 1; i <= extra; i++) bytes[i] = 0x80 | (code >> 6 * (extra - i) & 0x3F);
  tope_append_bytes(text, bytes, (size_t)extra + 1);
}

typedef struct {
  const char *path;
  char *text;
  size_t capacity;
} string_request;

static tope_status read_string(tope_arena *arena, void *state, tope_error *err) {
  const string_request *r = state;
  tope_bytes bytes;
  npy array = {0};
  TOPE_TRY(tope_read_file(arena, r->path, &bytes, err));
  TOPE_TRY(parse_header(arena, r->path, bytes, &array, err));
  size_t unit = array.kind == 'U' ? 4 : 1;
  bool is_one = array.type.rank == 0 || (array.type.rank == 1 && array.type.dims[0] == 1);
  if ((array.kind != 'U' && array.kind != 'S') || !is_one ||
      (size_t)array.item_size > array.elements.size / unit) {
    return tope_fail(err, TOPE_INVALID, "%s: expected an array of one string", r->path);
  }
  tope_text text = {.arena = arena, .data = ""};
  for (const char *at = array.elements.data;
       at < array.elements.data + (size_t)array.item_size * unit; at += unit) {
    uint32_t code = (uint32_t)tope_little_endian(at, unit);
    if (unit == 1) tope_append_bytes(&text, at, 1);
    if (unit == 4) append_utf8(&text, array.order == '>' ? __builtin_bswap32(code) : code);
  }
  if (strlen(text.data) >= r->capacity)
    return tope_fail(err, TOPE_INVALID, "%s: the string is too long", r->path);
  memcpy(r->text, text.data, strlen(text.data) + 1);
  return TOPE_OK;
}

tope_status tope_read_npy_string(const char *path, char *text, size_t capacity, tope_error *err) {
  return tope_with_arena(read_string, &(string_request){path, text, capacity}, err);
}
