/* Writes safetensors. The widest elements come first, so that every tensor is aligned. */
#include "formats/formats.h"
#include "formats/json.h"

enum { WIDEST_ELEMENT = 16 };

static tope_status add_entry(tope_arena *arena, json_t *header, const char *path, const char *name,
                             const tope_type *type, size_t offset, tope_error *err) {
  const char *dtype = tope_safetensors_dtype(type->dtype);
  if (!dtype)
    return tope_fail(err, TOPE_UNSUPPORTED, "%s: '%s': safetensors has no element type for %s",
                     path, name, tope_dtype_name(type->dtype));
  json_t *shape = json_array();
  for (int axis = 0; axis < type->rank; axis++)
    json_array_append_new(shape, json_integer(type->dims[axis]));
  if (json_array_size(shape) != (size_t)type->rank) {
    json_decref(shape);
    return tope_fail_memory(err);
  }
  size_t before = json_object_size(header), end = offset + tope_type_bytes(type);
  json_object_set_new(header, name,
                      json_pack("{s:s, s:o, s:[II]}", "dtype", dtype, "shape", shape,
                                "data_offsets", (json_int_t)offset, (json_int_t)end));
  if (json_object_size(header) > before && !tope_equal(name, "__metadata__")) return TOPE_OK;
  tope_unwind_if_out_of_memory(arena);
  return tope_fail(err, TOPE_INVALID, "%s: the name '%s' is repeated, reserved or not UTF-8", path,
                   name);
}

tope_status tope_write_safetensors(tope_arena *arena, const char *path, const char *const *names,
                                   const tope_tensor *tensors, size_t count, tope_error *err) {
  TOPE_TRY(tope_require_json("writing safetensors", err));
  json_t **json = tope_hold_json(arena);
  if (!(*json = json_object())) return tope_fail_memory(err);
  TOPE_LIST(const tope_tensor *) order = {0};
  size_t offset = 0;
  for (size_t width = WIDEST_ELEMENT; width > 0; width /= 2) {
    for (size_t i = 0; i < count; i++) {
      if (tope_dtype_size(tensors[i].type.dtype) != width) continue;
      TOPE_TRY(add_entry(arena, *json, path, names[i], &tensors[i].type, offset, err));
      offset += tope_type_bytes(&tensors[i].type);
      TOPE_PUSH(arena, order, &tensors[i]);
    }
  }
  const char *text = tope_print_json(arena, *json, JSON_COMPACT);
  if (!text) return tope_fail_memory(err);
  tope_text header = {.arena = arena};
  tope_append(&header, "%s", text);
  while (header.length % sizeof(uint64_t)) tope_append(&header, " ");
  tope_writer *writer;
  TOPE_TRY(tope_writer_open(arena, path, &writer, err));
  tope_write(writer, &(uint64_t){header.length}, sizeof(uint64_t));
  tope_write(writer, header.data, header.length);
  for (int i = 0; i < order.count; i++)
    tope_write(writer, order.at[i]->data, tope_type_bytes(&order.at[i]->type));
  return tope_writer_commit(writer, err);
}
