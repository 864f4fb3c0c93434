/* Writes a .tope file: its header, the two sections and the blobs. */
#include <stddef.h>
#include <string.h>

#include "module/archive.h"

typedef struct {
  const tope_module *portable, *const *variants;
  int count;
  bool discards;
  const char *path;
} request;

static tope_section_header describe(const char *data, size_t bytes) {
  return (tope_section_header){bytes, tope_checksum(data, bytes)};
}

/* Returns the length of the first. */
static size_t transfer_sections(tope_archive *a, const request *r) {
  a->out.length = 0;
  tope_transfer_portable(a, (tope_module *)r->portable);
  size_t portable_bytes = a->out.length;
  tope_save_native(a, r->variants, r->count);
  return portable_bytes;
}

static tope_status save(tope_arena *arena, void *state, tope_error *err) {
  const request *r = state;

  tope_archive a = {.arena = arena, .known = {.arena = arena}, .out = {.arena = arena}};
  transfer_sections(&a, r); /* A rehearsal, which finds the blobs. */
  tope_place_blobs(&a);
  const int placed = a.named.count;
  const size_t portable_bytes = transfer_sections(&a, r);
  if (a.named.count != placed)
    return tope_fail(err, TOPE_INVALID, "the module changed while it was being saved");

  tope_module_header header = {
      .version = TOPE_MODULE_VERSION,
      .portable = describe(a.out.data, portable_bytes),
      .native = describe(a.out.data + portable_bytes, a.out.length - portable_bytes)};
  memcpy(header.magic, TOPE_MODULE_MAGIC, sizeof header.magic);
  header.file_bytes =
      (uint64_t)tope_round_up((int64_t)(sizeof header + a.out.length), TOPE_BLOB_ALIGNMENT) +
      a.blob_bytes;
  header.checksum = tope_checksum(&header, offsetof(tope_module_header, checksum));

  tope_writer *writer;
  TOPE_TRY(tope_writer_open(arena, r->path, &writer, err));
  tope_write(writer, &header, sizeof header);
  tope_write(writer, a.out.data, a.out.length);
  tope_write_padding(writer, TOPE_BLOB_ALIGNMENT);
  for (int i = 0; i < a.blobs.count; i++) {
    (r->discards ? tope_write_and_discard : tope_write)(writer, a.blobs.at[i].data,
                                                        a.blobs.at[i].bytes);
    tope_write_padding(writer, TOPE_BLOB_ALIGNMENT);
  }
  return tope_writer_commit(writer, err);
}

tope_status tope_write_module(const tope_module *portable, const tope_module *const *variants,
                              int count, bool discards, const char *path, tope_error *err) {
  return tope_with_arena(save, &(request){portable, variants, count, discards, path}, err);
}
