/* A root's list of its entries, which it needs because a web server lists no folder. */
#include <string.h>

#include "tank/tank.h"

tope_status tope_read_index(tope_tank *tank, const char *root, tope_strings *names,
                            tope_error *err) {
  const char *location = tope_join(tank->arena, root, TOPE_INDEX_NAME),
             *shown = tope_shown_url(tank->arena, location);
  tope_bytes bytes;
  json_t *index;
  TOPE_TRY(tope_read_location(tank, location, &bytes, err));
  if (!bytes.data) return TOPE_OK;
  TOPE_TRY(tope_parse_document(tank->arena, shown, bytes, &index, err));
  if (!index) {
    return tope_fail(err, TOPE_INVALID,
                     "%s is not a tank's index; give the tank a folder of its own", shown);
  }
  json_t *entries = json_object_get(index, "entries");
  for (size_t i = 0; i < json_array_size(entries); i++) {
    const char *name = json_string_value(json_array_get(entries, i));
    if (name) TOPE_PUSH(tank->arena, *names, name);
  }
  return TOPE_OK;
}

tope_status tope_write_index(tope_arena *arena, const char *root, tope_error *err) {
  tope_strings names = tope_folder_names(arena, root);
  json_t **index = tope_hold_json(arena);
  *index = json_pack("{s:i, s:[]}", "tope_tank", TOPE_TANK_VERSION, "entries");
  for (int i = 0; i < names.count; i++) {
    if (!tope_is_file_name(names.at[i]) || !tope_tank_is_entry(tope_join(arena, root, names.at[i])))
      continue;
    if (json_array_append_new(json_object_get(*index, "entries"), json_string(names.at[i])) != 0)
      return tope_fail_memory(err);
  }
  const char *text;
  TOPE_TRY(tope_print_document(arena, *index, &text, err));
  return tope_write_file(arena, tope_join(arena, root, TOPE_INDEX_NAME), text, strlen(text), err);
}
