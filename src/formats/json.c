/* JSON values that belong to an arena. */
#include "formats/json.h"

#include <errno.h>

#include "formats/formats.h"

static void release_json(void *holder) { json_decref(*(json_t **)holder); }

json_t **tope_hold_json(tope_arena *arena) {
  json_t **holder = TOPE_NEW(arena, json_t *, 1);
  tope_arena_defer(arena, release_json, holder);
  errno = 0;
  return holder;
}

tope_status tope_parse_json(tope_arena *arena, const char *path, tope_bytes bytes, json_t **json,
                            tope_error *err) {
  json_t **holder = tope_hold_json(arena);
  size_t mark = tope_mark_length(bytes);
  json_error_t fault;
  *json = *holder =
      json_loadb(bytes.data + mark, bytes.size - mark, JSON_REJECT_DUPLICATES, &fault);
  if (*json) return TOPE_OK;
  tope_unwind_if_out_of_memory(arena);
  const char *other = tope_name_other_content(bytes);
  if (other) return tope_fail(err, TOPE_INVALID, "%s: expected JSON, found %s", path, other);
  return tope_fail(err, TOPE_INVALID, "%s:%d:%d: %s", path, fault.line, fault.column, fault.text);
}

char *tope_print_json(tope_arena *arena, const json_t *json, size_t style) {
  size_t size = json_dumpb(json, NULL, 0, style);
  char *text = tope_alloc(arena, size + 1, 1);
  return size && json_dumpb(json, text, size, style) == size ? text : NULL;
}
