/* Checks a saved module's header and sections, and has them read. */
#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "module/archive.h"

bool tope_is_module_file(tope_bytes file) {
  size_t length = strlen(TOPE_MODULE_MAGIC);
  return file.size >= length && memcmp(file.data, TOPE_MODULE_MAGIC, length) == 0;
}

static tope_status refuse(tope_error *err, const char *name, const char *fault) {
  return tope_fail(err, TOPE_INVALID, "%s: the saved module is damaged: %s", name, fault);
}

static tope_status read_header(const char *name, tope_bytes file, tope_module_header *header,
                               tope_error *err) {
  if (file.size < sizeof *header) return refuse(err, name, "it is cut short");
  memcpy(header, file.data, sizeof *header);
  if (header->version > TOPE_MODULE_VERSION) {
    return tope_fail(err, TOPE_UNSUPPORTED,
                     "%s: the module has format version %" PRIu64
                     ", and this Tope reads up to %d; update Tope",
                     name, header->version, TOPE_MODULE_VERSION);
  }
  if (header->checksum != tope_checksum(header, offsetof(tope_module_header, checksum))) {
    return refuse(err, name, "the checksum of its header is wrong");
  }
  if (header->file_bytes != file.size) {
    return tope_fail(err, TOPE_INVALID,
                     "%s: the saved module is %s: expected %" PRIu64 " bytes, found %zu", name,
                     file.size < header->file_bytes ? "cut short" : "damaged", header->file_bytes,
                     file.size);
  }
  size_t room = file.size - sizeof *header;
  bool fits =
      header->portable.bytes <= room && header->native.bytes <= room - header->portable.bytes;
  return fits && file.size % TOPE_BLOB_ALIGNMENT == 0
             ? TOPE_OK
             : refuse(err, name, "its sections lie outside the file");
}

static void open_section(tope_archive *a, const char *start, tope_section_header section) {
  a->in = (tope_blob){start, section.bytes};
  if (tope_checksum(start, section.bytes) != section.checksum)
    tope_archive_fail(a, "the checksum of a section is wrong");
}

tope_status tope_read_module(tope_module *module, const char *name, tope_bytes file,
                             tope_saved_part *part, tope_error *err) {
  tope_module_header header;
  TOPE_TRY(read_header(name, file, &header, err));
  size_t blobs = (size_t)tope_round_up(
      (int64_t)(sizeof header + header.portable.bytes + header.native.bytes), TOPE_BLOB_ALIGNMENT);
  tope_archive a = {.arena = module->arena,
                    .is_loading = true,
                    .known = {.arena = module->arena},
                    .blob_area = {file.data + blobs, file.size - blobs},
                    .file = file};
  open_section(&a, file.data + sizeof header, header.portable);
  tope_transfer_portable(&a, module);
  open_section(&a, file.data + sizeof header + header.portable.bytes, header.native);
  if (!a.fault && *part > TOPE_SAVED_PROGRAM) tope_load_native(&a, module, part);
  if (!a.fault && *part == TOPE_SAVED_STEPS) tope_move_to_huge_pages(&a, module);
  return a.fault ? refuse(err, name, a.fault) : TOPE_OK;
}
