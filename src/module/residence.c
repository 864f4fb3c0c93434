/* Which parts of a loaded module stay in memory. Prepared weights are streamed whole by every call,
 * and move to huge pages. Large plain ones, such as embeddings, stay in the mapped file, where only
 * what is read takes room.
 */
#include <stdio.h>
#include <string.h>

#include "module/archive.h"

enum { COPIED_AT_ONCE = 4 << 20 };

/* All of them go each time, since the system maps the neighbours of a page along with it. */
void tope_note_read(tope_archive *a, size_t bytes) {
  enum { NEIGHBOURS = 128 << 10, MOST_KEPT = 4 << 20 };
  if (bytes < MOST_KEPT && (a->read_bytes += bytes + NEIGHBOURS) < MOST_KEPT) return;
  tope_forget_range(&a->file, a->blob_area.data, a->blob_area.bytes);
  a->read_bytes = 0;
}

static bool has_huge_pages(void) {
  char modes[64] = "";
  FILE *file = fopen("/sys/kernel/mm/transparent_hugepage/enabled", "re");
  bool is_known = file && fgets(modes, sizeof modes, file);
  if (file) fclose(file);
  return is_known && !strstr(modes, "[never]");
}

typedef struct {
  tope_arena *arena;
  tope_map places; /* From where a blob lies in the file, to where it is to be read. */
  TOPE_LIST(tope_blob *) moved;
  size_t bytes;
} move;

static tope_blob *place_of(const move *m, const void *data) {
  return tope_map_get(&m->places, &data, sizeof data);
}

static void note(move *m, tope_blob blob, bool moves) {
  if (!blob.bytes || place_of(m, blob.data)) return;
  tope_blob *place = tope_copy(m->arena, &blob, sizeof blob);
  tope_map_set(&m->places, &blob.data, sizeof blob.data, place);
  if (!moves) return;
  TOPE_PUSH(m->arena, m->moved, place);
  m->bytes += (size_t)tope_round_up((int64_t)blob.bytes, TOPE_BLOB_ALIGNMENT);
}

static const void *follow(const move *m, const void *data) {
  const tope_blob *place = place_of(m, data);
  return place ? place->data : data;
}

static void copy_blobs(tope_archive *a, const move *m) {
  char *next = tope_alloc_hot(a->arena, m->bytes);
  for (int i = 0; i < m->moved.count; i++) {
    tope_blob *blob = m->moved.at[i];
    for (size_t at = 0; at < blob->bytes; at += COPIED_AT_ONCE) {
      size_t bytes = (size_t)tope_min(COPIED_AT_ONCE, (int64_t)(blob->bytes - at));
      memcpy(next + at, (const char *)blob->data + at, bytes);
      tope_note_read(a, bytes);
    }
    blob->data = next;
    next += tope_round_up((int64_t)blob->bytes, TOPE_BLOB_ALIGNMENT);
  }
}

void tope_move_to_huge_pages(tope_archive *a, tope_module *module) {
  tope_arena *scratch = tope_arena_child(a->arena);
  move m = {scratch, {.arena = scratch}};
  tope_weights *weights = module->weights;
  for (int i = 0; i < weights->list.count; i++) {
    const tope_weight *weight = weights->list.at[i];
    size_t bytes = tope_type_bytes(&weight->info.type);
    if (weight->data && bytes >= TOPE_HUGE_PAGE) note(&m, (tope_blob){weight->data, bytes}, false);
  }
  for (int i = 0; i < module->constants.count; i++) note(&m, module->constants.at[i], true);
  for (int i = 0; i < module->shared_constants.count; i++)
    note(&m, module->shared_constants.at[i].value, true);
  if (a->file.mapped && m.bytes >= TOPE_HUGE_PAGE && has_huge_pages()) {
    copy_blobs(a, &m);
    for (int i = 0; i < weights->list.count; i++)
      weights->list.at[i]->packed = follow(&m, weights->list.at[i]->packed);
    for (int i = 0; i < module->constants.count; i++)
      module->constants.at[i].data = follow(&m, module->constants.at[i].data);
    for (int i = 0; i < module->shared_constants.count; i++) {
      tope_blob *value = &module->shared_constants.at[i].value;
      value->data = follow(&m, value->data);
    }
  }
  tope_arena_free(scratch);
}
