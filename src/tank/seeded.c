/* Weights that a manifest describes by a seed. Their digest is in the manifest too, so neither the
 * numbers nor the layout of the file may ever change. */
#include "base/hash.h"
#include "formats/formats.h"
#include "tank/tank.h"

/* A few lines of a manifest must not be able to ask for all the memory. */
#define LARGEST_SEEDED_FILE ((int64_t)1 << 32)

static const char *read_array(tope_arena *arena, json_t *record, tope_seeded_array *array) {
  json_t *shape;
  json_error_t fault;
  if (json_unpack_ex(record, &fault, 0, "{s:s, s:o, s?F, s?F}", "name", &array->name, "shape",
                     &shape, "centre", &array->centre, "radius", &array->radius) != 0)
    return tope_json_fault(arena, &fault);
  const char *not_a_shape = tope_format(arena, "'%s' has no valid shape", array->name);
  if (!json_is_array(shape) || json_array_size(shape) > TOPE_MAX_RANK) return not_a_shape;
  array->type = (tope_type){TOPE_F32, (int32_t)json_array_size(shape)};
  for (int axis = 0; axis < array->type.rank; axis++) {
    json_t *size = json_array_get(shape, (size_t)axis);
    array->type.dims[axis] = json_is_integer(size) ? json_integer_value(size) : -1;
  }
  return tope_check_type(&array->type, NULL, NULL) == TOPE_OK ? NULL : not_a_shape;
}

const char *tope_read_seeded(tope_arena *arena, json_t *record, tope_manifest_file *file) {
  json_t *seed = json_object_get(record, "seed"), *arrays = json_object_get(record, "arrays");
  if (!seed) return NULL;
  if (!json_is_integer(seed) || !json_array_size(arrays))
    return "its seed must be an integer, with a list of arrays";
  if (file->size > LARGEST_SEEDED_FILE) return "a file from a seed is at most 4 GiB";
  file->seed = (uint64_t)json_integer_value(seed);
  size_t room = (size_t)file->size;
  for (size_t i = 0; i < json_array_size(arrays); i++) {
    tope_seeded_array array = {0};
    const char *fault = read_array(arena, json_array_get(arrays, i), &array);
    if (fault) return fault;
    if (tope_type_bytes(&array.type) > room) return "its arrays are larger than its size";
    room -= tope_type_bytes(&array.type);
    TOPE_PUSH(arena, file->seeded, array);
  }
  return NULL;
}

static tope_tensor draw(tope_arena *arena, const tope_seeded_array *array, uint64_t seed,
                        uint64_t *drawn) {
  float *values = tope_alloc_data(arena, tope_type_bytes(&array->type));
  for (int64_t i = 0, count = tope_type_count(&array->type); i < count; i++) {
    double fraction = (double)(tope_mix(seed, (*drawn)++) >> 40) * 0x1p-23 - 1;
    values[i] = (float)(array->centre + array->radius * fraction);
  }
  return (tope_tensor){array->type, values};
}

tope_status tope_write_seeded(tope_arena *arena, const tope_manifest_file *file, const char *path,
                              tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  int count = file->seeded.count;
  const char **names = TOPE_NEW(scratch, const char *, count);
  tope_tensor *tensors = TOPE_NEW(scratch, tope_tensor, count);
  uint64_t drawn = 0;
  for (int i = 0; i < count; i++) {
    names[i] = file->seeded.at[i].name;
    tensors[i] = draw(scratch, &file->seeded.at[i], file->seed, &drawn);
  }
  TOPE_TRY(tope_write_safetensors(scratch, path, names, tensors, (size_t)count, err));
  tope_arena_free(scratch);
  bool intact;
  TOPE_TRY(tope_is_intact(arena, path, file->digest, &intact, err));
  if (intact) return TOPE_OK;
  tope_remove_tree(path);
  return tope_fail(err, TOPE_INVALID, "%s: its seed does not give the digest in the manifest",
                   file->name);
}
