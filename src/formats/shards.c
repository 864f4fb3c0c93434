/* A checkpoint in several safetensors files, by its index (model.safetensors.index.json), whose
 * "weight_map" gives each array's file. */
#include <string.h>

#include "base/hash.h"
#include "formats/formats.h"
#include "formats/json.h"

bool tope_is_shard_index(tope_bytes bytes) {
  return tope_opens_with_word(bytes, "{") && !tope_is_safetensors(bytes) &&
         memmem(bytes.data, bytes.size, "\"weight_map\"", strlen("\"weight_map\""));
}

/* Gives the shard's arrays by name. */
static tope_status read_shard(tope_array_file *index, const char *name, tope_map *arrays,
                              tope_error *err) {
  const char *slash = strrchr(index->path, '/');
  int folder = slash ? (int)(slash + 1 - index->path) : 0;
  tope_array_file shard = {index->arena,
                           tope_format(index->arena, "%.*s%s", folder, index->path, name)};
  TOPE_TRY(tope_read_unpacked(shard.arena, shard.path, &shard.bytes, err));
  TOPE_TRY(tope_parse_array_file(&shard, err));
  TOPE_PUSH(index->arena, index->shards, shard.path);
  for (int i = 0; i < shard.arrays.count; i++)
    tope_map_set_name(arrays, shard.arrays.at[i].name, &shard.arrays.at[i]);
  return TOPE_OK;
}

tope_status tope_read_shards(tope_array_file *index, tope_error *err) {
  TOPE_TRY(tope_require_json("reading safetensors", err));
  json_t *json, *place;
  TOPE_TRY(tope_parse_json(index->arena, index->path, index->bytes, &json, err));
  json_t *places = json_object_get(json, "weight_map");
  if (!json_object_size(places)) {
    return tope_fail(err, TOPE_INVALID, "%s: expected a weight_map from names to files",
                     index->path);
  }
  tope_map shards = {.arena = index->arena};
  const char *key;
  json_object_foreach(places, key, place) {
    const char *name = json_string_value(place);
    if (!name || strchr(name, '/') || tope_equal(name, "-")) {
      return tope_fail(err, TOPE_INVALID, "%s: '%s': expected the name of a file beside the index",
                       index->path, key);
    }
    tope_map *arrays = tope_map_get_name(&shards, name);
    if (!arrays) {
      arrays = tope_copy(index->arena, &(tope_map){.arena = index->arena}, sizeof *arrays);
      TOPE_TRY(read_shard(index, name, arrays, err));
      tope_map_set_name(&shards, name, arrays);
    }
    const tope_array *array = tope_map_get_name(arrays, key);
    if (!array)
      return tope_fail(err, TOPE_INVALID, "%s: expected '%s' in %s", index->path, key, name);
    TOPE_PUSH(index->arena, index->arrays, *array);
  }
  return TOPE_OK;
}
