/* Reading any file of arrays: its content chooses the reader. */
#include <string.h>

#include "formats/formats.h"

uint64_t tope_little_endian(const void *data, size_t bytes) {
  uint64_t value = 0;
  memcpy(&value, data, bytes);
  return value;
}

tope_status tope_read_array_file(tope_arena *arena, const char *path, tope_array_file *file,
                                 tope_error *err) {
  *file = (tope_array_file){.arena = arena, .path = path};
  return tope_fill_array_file(file, err);
}

tope_status tope_fill_array_file(tope_array_file *file, tope_error *err) {
  TOPE_TRY(tope_read_unpacked(file->arena, file->path, &file->bytes, err));
  return tope_is_shard_index(file->bytes) ? tope_read_shards(file, err)
                                          : tope_parse_array_file(file, err);
}

static tope_status parse_by_content(tope_array_file *file, tope_error *err) {
  if (tope_bytes_start_with(file->bytes, TOPE_NPY_MAGIC))
    return tope_parse_npy(file, "", file->bytes, err);
  if (tope_is_safetensors(file->bytes)) return tope_parse_safetensors(file, err);
  const char *other = tope_name_other_content(file->bytes);
  if (tope_bytes_start_with(file->bytes, "PK") && !(other && strstr(other, "PyTorch")))
    return tope_parse_npz(file, err);
  return tope_fail(err, TOPE_INVALID, "%s: expected npy, npz or safetensors data, found %s",
                   file->path, other ? other : "something else");
}

tope_status tope_parse_array_file(tope_array_file *file, tope_error *err) {
  TOPE_TRY(parse_by_content(file, err));
  for (int i = 0; i < file->arrays.count && file->bytes.mapped; i++) {
    tope_array *array = &file->arrays.at[i];
    array->is_mapped = (uintptr_t)array->data - (uintptr_t)file->bytes.data < file->bytes.size;
  }
  return TOPE_OK;
}

void tope_release_array(const tope_array *array) {
  if (!array->is_mapped || array->problem) return;
  tope_bytes range = {array->data, tope_type_bytes(&array->type), true};
  tope_forget_range(&range, range.data, range.size);
}
