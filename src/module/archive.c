#include "module/archive.h"

#include <limits.h>
#include <string.h>

#include "base/parallel.h"

void tope_archive_fail(tope_archive *a, const char *fault) {
  if (!a->fault) a->fault = fault;
  a->in.bytes = 0;
}

static const char *take(tope_archive *a, size_t bytes) {
  if (bytes > a->in.bytes) tope_archive_fail(a, "a section ends too early");
  if (a->fault) return NULL;
  const char *start = a->in.data;
  a->in = (tope_blob){start + bytes, a->in.bytes - bytes};
  return start;
}

void tope_transfer_bytes(tope_archive *a, void *data, size_t bytes) {
  if (!bytes) return;
  if (!a->is_loading) {
    tope_append_bytes(&a->out, data, bytes);
    return;
  }
  const char *stored = take(a, bytes);
  if (stored) {
    memcpy(data, stored, bytes);
  } else {
    memset(data, 0, bytes);
  }
}

int64_t tope_transfer_number(tope_archive *a, int64_t value, int64_t limit) {
  TOPE_TRANSFER(a, value);
  if (value >= 0 && value <= limit) return value;
  tope_archive_fail(a, "a number is out of range");
  return 0;
}

int tope_transfer_count(tope_archive *a, int count) {
  return (int)tope_transfer_number(
      a, count, a->is_loading ? tope_min((int64_t)a->in.bytes, INT_MAX) : INT_MAX);
}

void tope_transfer_string(tope_archive *a, const char **text) {
  int64_t bytes = !a->is_loading && *text ? (int64_t)strlen(*text) + 1 : 0;
  bytes = tope_transfer_number(a, bytes, INT64_MAX);
  if (!a->is_loading) {
    tope_transfer_bytes(a, (void *)*text, (size_t)bytes);
    return;
  }
  *text = bytes ? take(a, (size_t)bytes) : NULL;
  if (*text && (*text)[bytes - 1] != '\0') tope_archive_fail(a, "a string has no end");
  if (a->fault) *text = "";
}

tope_blob tope_take_part(tope_archive *a) {
  size_t bytes = (size_t)tope_transfer_number(a, 0, INT64_MAX);
  return (tope_blob){take(a, bytes), bytes};
}

typedef struct {
  uint64_t offset, bytes, checksum;
} blob_place;

/* One for each address and size. */
typedef struct tope_saved_blob {
  tope_blob blob;
  blob_place place;
} saved_blob;

static blob_place find_place(tope_archive *a, const tope_blob *blob) {
  saved_blob *saved = tope_map_get(&a->known, blob, sizeof *blob);
  if (!saved) {
    saved = tope_copy(a->arena, &(saved_blob){*blob, {.bytes = blob->bytes}}, sizeof *saved);
    tope_map_set(&a->known, blob, sizeof *blob, saved);
    TOPE_PUSH(a->arena, a->named, saved);
  }
  return saved->place;
}

static bool take_checksum(void *archive, int64_t at) {
  saved_blob *saved = ((tope_archive *)archive)->named.at[at];
  saved->place.checksum = tope_checksum(saved->blob.data, saved->blob.bytes);
  return true;
}

void tope_place_blobs(tope_archive *a) {
  size_t bytes = 0;
  for (int i = 0; i < a->named.count; i++) bytes += a->named.at[i]->blob.bytes;
  tope_share_work(take_checksum, a, a->named.count, bytes);
  /* Modules for several targets have equal blobs at other addresses. */
  tope_map by_content = {.arena = a->arena};
  for (int i = 0; i < a->named.count; i++) {
    saved_blob *saved = a->named.at[i];
    const tope_blob blob = saved->blob;
    const saved_blob *twin = tope_map_get(&by_content, &saved->place, sizeof saved->place);
    if (twin && (!blob.bytes || memcmp(twin->blob.data, blob.data, blob.bytes) == 0)) {
      saved->place = twin->place;
      continue;
    }
    tope_map_set(&by_content, &saved->place, sizeof saved->place, saved);
    saved->place.offset = a->blob_bytes;
    a->blob_bytes += (uint64_t)tope_round_up((int64_t)blob.bytes, TOPE_BLOB_ALIGNMENT);
    TOPE_PUSH(a->arena, a->blobs, blob);
  }
}

static void note_read(void *archive, size_t bytes) { tope_note_read(archive, bytes); }

static tope_blob find_blob(tope_archive *a, blob_place place) {
  if (place.offset > a->blob_area.bytes || place.bytes > a->blob_area.bytes - place.offset ||
      place.offset % TOPE_BLOB_ALIGNMENT) {
    tope_archive_fail(a, "some data lies outside the file");
  }
  if (a->fault) return (tope_blob){0};
  tope_blob blob = {(const char *)a->blob_area.data + place.offset, place.bytes};
  if (!tope_map_get(&a->known, &place, sizeof place)) {
    if (tope_checksum_gradually(blob.data, blob.bytes, note_read, a) != place.checksum)
      tope_archive_fail(a, "the checksum of a weight or of the code is wrong");
    tope_map_set(&a->known, &place, sizeof place, a);
  }
  return blob;
}

void tope_transfer_blob(tope_archive *a, tope_blob *blob) {
  blob_place place = a->is_loading ? (blob_place){0} : find_place(a, blob);
  TOPE_TRANSFER(a, place);
  if (a->is_loading) *blob = find_blob(a, place);
}
