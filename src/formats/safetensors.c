/* safetensors: the length of a JSON header, the header, and the tensors' bytes. */
#include <stdlib.h>

#include "formats/formats.h"
#include "formats/json.h"

enum { LENGTH_BYTES = 8, MAX_HEADER_BYTES = 100000000 /* The format's own limit. */ };

static const struct {
  const char *name;
  tope_dtype dtype;
} dtypes[] = {{"BOOL", TOPE_BOOL},
              {"I8", TOPE_I8},
              {"I16", TOPE_I16},
              {"I32", TOPE_I32},
              {"I64", TOPE_I64},
              {"U8", TOPE_U8},
              {"U16", TOPE_U16},
              {"U32", TOPE_U32},
              {"U64", TOPE_U64},
              {"F16", TOPE_F16},
              {"BF16", TOPE_BF16},
              {"F32", TOPE_F32},
              {"F64", TOPE_F64},
              {"C64", TOPE_C64},
              {"F8_E5M2", TOPE_F8E5M2},
              {"F8_E4M3", TOPE_F8E4M3FN},
              {"F8_E5M2FNUZ", TOPE_F8E5M2FNUZ},
              {"F8_E4M3FNUZ", TOPE_F8E4M3FNUZ},
              {"F8_E8M0", TOPE_F8E8M0FNU}};

const char *tope_safetensors_dtype(tope_dtype dtype) {
  for (int row = 0; row < TOPE_COUNT(dtypes); row++) {
    if (dtypes[row].dtype == dtype) return dtypes[row].name;
  }
  return NULL;
}

bool tope_is_safetensors(tope_bytes bytes) {
  return bytes.size > LENGTH_BYTES && bytes.data[LENGTH_BYTES] == '{' &&
         tope_little_endian(bytes.data, LENGTH_BYTES) <= MAX_HEADER_BYTES;
}

static bool read_shape(const json_t *shape, tope_type *type) {
  if (!json_is_array(shape)) return false;
  type->rank = (int32_t)json_array_size(shape);
  for (int axis = 0; axis < type->rank && axis < TOPE_MAX_RANK; axis++) {
    const json_t *size = json_array_get(shape, (size_t)axis);
    if (!json_is_integer(size)) return false;
    type->dims[axis] = json_integer_value(size);
  }
  return true;
}

static tope_status read_entry(tope_array_file *file, const char *name, json_t *entry,
                              tope_bytes data, tope_error *err) {
  tope_array array = {.name = tope_format(file->arena, "%s", name)};
  const char *place = tope_format(file->arena, "%s: '%s'", file->path, name), *dtype;
  json_t *shape;
  json_int_t begin, end;
  if (json_unpack(entry, "{s:s, s:o, s:[II]}", "dtype", &dtype, "shape", &shape, "data_offsets",
                  &begin, &end) != 0 ||
      !read_shape(shape, &array.type) || begin < 0 || end < begin) {
    tope_unwind_if_out_of_memory(file->arena);
    return tope_fail(err, TOPE_INVALID, "%s: expected a dtype, a shape and data_offsets", place);
  }
  if ((uint64_t)end > data.size) {
    return tope_fail(err, TOPE_INVALID,
                     "%s: the file is cut short: expected %lld bytes of data, found %zu", place,
                     end, data.size);
  }
  TOPE_TRY(tope_check_type(&array.type, &(tope_loc){.file = place}, err));
  array.data = data.data + begin;
  int row = 0;
  while (row < TOPE_COUNT(dtypes) && !tope_equal(dtypes[row].name, dtype)) row++;
  if (row == TOPE_COUNT(dtypes)) {
    array.problem = tope_format(file->arena, "Tope has no element type for %s", dtype);
  } else {
    array.type.dtype = dtypes[row].dtype;
    if (tope_type_bytes(&array.type) != (size_t)(end - begin)) {
      return tope_fail(err, TOPE_INVALID, "%s: expected %zu bytes of %s, found %lld", place,
                       tope_type_bytes(&array.type), TOPE_TYPE_TEXT(&array.type), end - begin);
    }
  }
  TOPE_PUSH(file->arena, file->arrays, array);
  return TOPE_OK;
}

tope_status tope_parse_safetensors(tope_array_file *file, tope_error *err) {
  TOPE_TRY(tope_require_json("reading safetensors", err));
  size_t length = tope_little_endian(file->bytes.data, LENGTH_BYTES), start = LENGTH_BYTES + length;
  if (start > file->bytes.size)
    return tope_fail(err, TOPE_INVALID, "%s: the safetensors header is cut short", file->path);
  json_t **header = tope_hold_json(file->arena);
  json_error_t fault;
  *header = json_loadb(file->bytes.data + LENGTH_BYTES, length, JSON_REJECT_DUPLICATES, &fault);
  if (!*header) {
    tope_unwind_if_out_of_memory(file->arena);
    return tope_fail(err, TOPE_INVALID, "%s: the safetensors header is not JSON: %s", file->path,
                     fault.text);
  }
  tope_bytes data = {file->bytes.data + start, file->bytes.size - start, false};
  const char *name;
  json_t *entry;
  json_object_foreach(*header, name, entry) {
    if (!tope_equal(name, "__metadata__")) TOPE_TRY(read_entry(file, name, entry, data, err));
  }
  /* Each array gets copied, so a small file could otherwise fill the memory. */
  size_t room = data.size;
  for (int i = 0; i < file->arrays.count; i++) {
    const tope_array *array = &file->arrays.at[i];
    if (!array->problem && __builtin_sub_overflow(room, tope_type_bytes(&array->type), &room))
      return tope_fail(err, TOPE_INVALID, "%s: its arrays overlap", file->path);
  }
  return TOPE_OK;
}
