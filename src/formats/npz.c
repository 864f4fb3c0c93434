/* numpy's .npz: a zip archive of npy files. Field offsets follow PKWARE's APPNOTE.TXT, 4.3. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/hash.h"
#include "formats/formats.h"

enum {
  LOCAL_HEADER = 0x04034b50,
  DIRECTORY_ENTRY = 0x02014b50,
  DIRECTORY_END = 0x06054b50,
  DIRECTORY_END_64 = 0x06064b50,
  LOCATOR_64 = 0x07064b50,
  LOCAL_HEADER_BYTES = 30,
  DIRECTORY_ENTRY_BYTES = 46,
  DIRECTORY_END_BYTES = 22,
  LOCATOR_64_BYTES = 20,
  ZIP64_FIELD = 1,
  ZIP64_VERSION = 45,
  STORED = 0,
  DEFLATED = 8,
  FIRST_DAY = 0x21 /* 1980-01-01, so that equal arrays give equal files. */
};

/* A field that lies outside the file reads as 0, which is no record's signature. */
static uint64_t field(tope_bytes zip, uint64_t at, size_t bytes) {
  return at <= zip.size && bytes <= zip.size - at ? tope_little_endian(zip.data + at, bytes) : 0;
}

static bool find_directory(tope_bytes zip, uint64_t *start, uint64_t *count) {
  for (size_t back = DIRECTORY_END_BYTES;
       back <= zip.size && back <= DIRECTORY_END_BYTES + UINT16_MAX; back++) {
    uint64_t end = zip.size - back, end_64 = field(zip, end - LOCATOR_64_BYTES + 8, 8);
    if (field(zip, end, 4) != DIRECTORY_END) continue;
    bool is_64 = field(zip, end - LOCATOR_64_BYTES, 4) == LOCATOR_64 &&
                 field(zip, end_64, 4) == DIRECTORY_END_64;
    *count = is_64 ? field(zip, end_64 + 32, 8) : field(zip, end + 10, 2);
    *start = is_64 ? field(zip, end_64 + 48, 8) : field(zip, end + 16, 4);
    return true;
  }
  return false;
}

typedef struct {
  const char *name;
  uint64_t size, packed_size, header, method, crc;
} member;

/* Reads the directory's entry at *at, and moves to the next. */
static bool read_entry(const tope_array_file *file, uint64_t *at, member *m) {
  tope_bytes zip = file->bytes;
  uint64_t entry = *at, name = entry + DIRECTORY_ENTRY_BYTES,
           extra = name + field(zip, entry + 28, 2), end = extra + field(zip, entry + 30, 2);
  if (field(zip, entry, 4) != DIRECTORY_ENTRY || end > zip.size) return false;
  *at = end + field(zip, entry + 32, 2);
  *m = (member){tope_copy_string(file->arena, zip.data + name, extra - name),
                field(zip, entry + 24, 4),
                field(zip, entry + 20, 4),
                field(zip, entry + 42, 4),
                field(zip, entry + 10, 2),
                field(zip, entry + 16, 4)};
  while (extra < end && field(zip, extra, 2) != ZIP64_FIELD) extra += 4 + field(zip, extra + 2, 2);
  uint64_t *wide[] = {&m->size, &m->packed_size, &m->header};
  for (int i = 0, used = 0; i < TOPE_COUNT(wide) && extra < end; i++) {
    if (*wide[i] == UINT32_MAX) *wide[i] = field(zip, extra + 4 + 8 * (uint64_t)used++, 8);
  }
  return true;
}

/* NULL, or what is wrong. */
static const char *unpack(const tope_array_file *file, const member *m, tope_bytes *content) {
  tope_bytes zip = file->bytes;
  if (field(zip, m->header, 4) != LOCAL_HEADER) return "its header is missing";
  uint64_t start = m->header + LOCAL_HEADER_BYTES + field(zip, m->header + 26, 2) +
                   field(zip, m->header + 28, 2);
  if (start > zip.size || m->packed_size > zip.size - start) return "it is cut short";
  *content = (tope_bytes){zip.data + start, m->packed_size, false};
  if (m->method != STORED && m->method != DEFLATED) return "it is neither stored nor deflated";
  if (m->method == DEFLATED && !tope_inflate(file->arena, *content, m->size, content))
    return "its compressed data is damaged";
  return file->skips_checksums || crc32_z(0, (const Bytef *)content->data, content->size) == m->crc
             ? NULL
             : "its checksum is wrong";
}

/* numpy numbers the arrays that have no name. An archiver may have put them in a folder, and in
 * any order. */
static void order_by_number(tope_array_file *file) {
  int count = file->arrays.count;
  tope_array *ordered = TOPE_NEW(file->arena, tope_array, count);
  for (int i = 0; i < count; i++) {
    const char *name = file->arrays.at[i].name, *slash = strrchr(name, '/');
    if (slash) name = slash + 1;
    char *end;
    long number = tope_starts_with(name, "arr_") ? strtol(name + strlen("arr_"), &end, 10) : -1;
    if (number < 0 || number >= count || *end || ordered[number].name) return;
    ordered[number] = file->arrays.at[i];
  }
  if (count) memcpy(file->arrays.at, ordered, (size_t)count * sizeof *ordered);
}

tope_status tope_parse_npz(tope_array_file *file, tope_error *err) {
  uint64_t at, count, room = file->bytes.size;
  if (!find_directory(file->bytes, &at, &count))
    return tope_fail(err, TOPE_INVALID, "%s: the npz archive is cut short", file->path);
  tope_map names = {.arena = file->arena};
  for (uint64_t i = 0; i < count; i++) {
    member m;
    /* Members that overlap would let a small file fill the memory. */
    if (!read_entry(file, &at, &m) || __builtin_sub_overflow(room, m.packed_size, &room))
      return tope_fail(err, TOPE_INVALID, "%s: the npz archive's directory is damaged", file->path);
    /* What archivers add beside the arrays. */
    if (tope_ends_with(m.name, "/") || tope_starts_with(m.name, "__MACOSX/") ||
        tope_ends_with(m.name, ".DS_Store"))
      continue;
    if (tope_map_get_name(&names, m.name))
      return tope_fail(err, TOPE_INVALID, "%s: the archive holds '%s' twice", file->path, m.name);
    tope_map_set_name(&names, m.name, m.name);
    tope_bytes content;
    const char *fault = unpack(file, &m, &content);
    if (fault)
      return tope_fail(err, TOPE_INVALID, "%s: cannot read '%s': %s", file->path, m.name, fault);
    file->stored_checksums = file->stored_checksums * 31 + m.crc;
    size_t length = strlen(m.name) - (tope_ends_with(m.name, ".npy") ? strlen(".npy") : 0);
    TOPE_TRY(tope_parse_npy(file, tope_copy_string(file->arena, m.name, length), content, err));
  }
  order_by_number(file);
  /* Had the count or a length been damaged, arrays would be missing without a word. */
  uint64_t next = field(file->bytes, at, 4);
  if (next == DIRECTORY_END || next == DIRECTORY_END_64) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s: the npz archive's directory is damaged", file->path);
}

/* Appends one field for each digit of `widths`, of that many bytes. */
static void put(tope_text *out, const char *widths, const uint64_t *values) {
  for (; *widths; widths++) tope_append_bytes(out, values++, (size_t)(*widths - '0'));
}

/* Always in the zip64 form, as numpy writes it, so that no size needs a second path. */
static void write_member(tope_arena *arena, tope_writer *writer, tope_text *directory,
                         const char *name, const tope_tensor *tensor) {
  tope_text npy = tope_npy_header(arena, &tensor->type), local = {.arena = arena};
  uint64_t bytes = tope_type_bytes(&tensor->type), size = npy.length + bytes,
           at = tope_writer_position(writer);
  uint64_t crc = crc32_z(0, (const Bytef *)npy.data, npy.length);
  if (bytes) crc = crc32_z(crc, tensor->data, bytes);
  enum { NAME_IS_UTF8 = 1 << 11 };
  const uint64_t shared[] = {ZIP64_VERSION, NAME_IS_UTF8, STORED,     0,           FIRST_DAY,
                             crc,           UINT32_MAX,   UINT32_MAX, strlen(name)};
  put(&local, "4", (uint64_t[]){LOCAL_HEADER});
  put(&local, "222224442", shared);
  put(&local, "2", (uint64_t[]){20});
  tope_append(&local, "%s", name);
  put(&local, "2288", (uint64_t[]){ZIP64_FIELD, 16, size, size});
  tope_write(writer, local.data, local.length);
  tope_write(writer, npy.data, npy.length);
  tope_write(writer, tensor->data, bytes);

  put(directory, "42", (uint64_t[]){DIRECTORY_ENTRY, ZIP64_VERSION});
  put(directory, "222224442", shared);
  put(directory, "222244", (uint64_t[]){28, 0, 0, 0, 0, UINT32_MAX});
  tope_append(directory, "%s", name);
  put(directory, "22888", (uint64_t[]){ZIP64_FIELD, 24, size, size, at});
}

typedef struct {
  const char *path;
  const char *const *names; /* NULL for arr_0, arr_1, ... */
  const tope_tensor *tensors;
  size_t count;
} archive;

static tope_status write_archive(tope_arena *arena, void *state, tope_error *err) {
  const archive *a = state;
  for (size_t i = 0; i < a->count; i++) TOPE_TRY(tope_check_tensor(&a->tensors[i], err));
  tope_writer *writer;
  TOPE_TRY(tope_writer_open(arena, a->path, &writer, err));
  tope_text directory = {.arena = arena};
  for (size_t i = 0; i < a->count; i++) {
    const char *name =
        a->names ? tope_format(arena, "%s.npy", a->names[i]) : tope_format(arena, "arr_%zu.npy", i);
    if (strlen(name) > UINT16_MAX)
      return tope_fail(err, TOPE_INVALID, "%s: the name of array %zu is too long for npz", a->path,
                       i);
    write_member(arena, writer, &directory, name, &a->tensors[i]);
  }
  uint64_t start = tope_writer_position(writer), bytes = directory.length,
           short_count = (uint64_t)tope_min((int64_t)a->count, UINT16_MAX);
  if (a->count) { /* numpy knows an empty archive by its first bytes. */
    put(&directory, "4822448888",
        (uint64_t[]){DIRECTORY_END_64, 44, ZIP64_VERSION, ZIP64_VERSION, 0, 0, a->count, a->count,
                     bytes, start});
    put(&directory, "4484", (uint64_t[]){LOCATOR_64, 0, start + bytes, 1});
  }
  put(&directory, "42222442",
      (uint64_t[]){DIRECTORY_END, 0, 0, short_count, short_count, bytes,
                   (uint64_t)tope_min((int64_t)start, UINT32_MAX), 0});
  tope_write(writer, directory.data, directory.length);
  return tope_writer_commit(writer, err);
}

tope_status tope_write_named_npz(const char *path, const char *const *names,
                                 const tope_tensor *tensors, size_t count, tope_error *err) {
  return tope_with_arena(write_archive, &(archive){path, names, tensors, count}, err);
}

tope_status tope_write_npz(const char *path, const tope_tensor *tensors, size_t count,
                           tope_error *err) {
  return tope_write_named_npz(path, NULL, tensors, count, err);
}
