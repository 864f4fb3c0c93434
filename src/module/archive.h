/* One description of a module's fields serves both saving and loading: each `transfer` copies a
 * field into the section when saving, and out of it when loading.
 *
 * Loading never leaves the section or the file. Past a fault every field reads as zero. */
#ifndef TOPE_MODULE_ARCHIVE_H
#define TOPE_MODULE_ARCHIVE_H

#include "base/text.h"
#include "module/module_file.h"

#define TOPE_MODULE_MAGIC "\x89TOPE\r\n\x1a"
enum { TOPE_MODULE_VERSION = 1, TOPE_BLOB_ALIGNMENT = 64 };

typedef struct {
  uint64_t bytes, checksum;
} tope_section_header;

/* Followed by the two sections, and then the blobs. */
typedef struct {
  char magic[8];
  uint64_t version, file_bytes;
  tope_section_header portable, native;
  uint64_t checksum; /* Of the fields above. */
} tope_module_header;

typedef struct {
  tope_arena *arena; /* When loading, the module's. */
  bool is_loading;
  const char *fault; /* What was wrong, if anything. */
  tope_map known;    /* Blobs that were already placed, or already checked. */

  tope_text out;
  TOPE_LIST(struct tope_saved_blob *) named; /* Every blob that a section names. */
  TOPE_LIST(tope_blob) blobs;                /* Those to write, each content once. */
  uint64_t blob_bytes;

  tope_blob in, blob_area;
  tope_bytes file;
  size_t read_bytes; /* Of the blobs, since they were last dropped from memory. */
} tope_archive;

void tope_transfer_bytes(tope_archive *a, void *data, size_t bytes);
/* A field as it lies in memory, for the native section only. */
#define TOPE_TRANSFER(a, field) tope_transfer_bytes(a, &(field), sizeof(field))
/* A number from 0 to `limit`. Returns it. */
int64_t tope_transfer_number(tope_archive *a, int64_t value, int64_t limit);
/* The length of a list whose entries take at least a byte each. */
int tope_transfer_count(tope_archive *a, int count);
/* The string may be NULL. */
void tope_transfer_string(tope_archive *a, const char **text);
/* Large data, stored once however often it is named, and used where it lies in the file. */
void tope_transfer_blob(tope_archive *a, tope_blob *blob);
/* When saving: gives each blob named so far its checksum and its place, for a second transfer. */
void tope_place_blobs(tope_archive *a);
/* When loading: passes over a length and that many bytes, and returns those. */
tope_blob tope_take_part(tope_archive *a);
void tope_archive_fail(tope_archive *a, const char *fault);

/* ---- sections.c. When saving, the module is not changed. ---- */

void tope_transfer_portable(tope_archive *a, tope_module *module);
void tope_save_native(tope_archive *a, const tope_module *const *variants, int count);
void tope_load_native(tope_archive *a, tope_module *module, tope_saved_part *part);

/* ---- residence.c ---- */

/* Counts blob bytes as read, and drops those of a mapped file from memory once they add up. */
void tope_note_read(tope_archive *a, size_t bytes);
/* Copies the prepared weights out of a mapped file, where the system has huge pages for them. */
void tope_move_to_huge_pages(tope_archive *a, tope_module *module);

/* ---- metadata.c. It ends the portable section, and takes no room if there is none. ---- */

void tope_transfer_metadata(tope_archive *a, tope_module *module);

#endif
