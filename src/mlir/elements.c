/* Decodes tensor data in each of its forms: numbers, bytes (raw or in hex), and sparse. */
#include "mlir/elements.h"

#include <inttypes.h>
#include <string.h>

#include "mlir/hex.h"
#include "mlir/parser.h"

/* "0x", and in a resource four more bytes that give its alignment. */
enum { HEX_PREFIX = 2, RESOURCE_PREFIX = 10 };
enum { LARGEST_SPARSE = 1 << 30 };

/* The hex string of a dense attribute; its start is NULL if it has none. */
static tope_mlir_span dense_string(const tope_mlir_attr *attr) {
  tope_mlir_span span = attr->span;
  while (span.length && (unsigned char)span.start[0] <= ' ') span.start++, span.length--;
  while (span.length && (unsigned char)span.start[span.length - 1] <= ' ') span.length--;
  if (span.length < 2 || span.start[0] != '"') return (tope_mlir_span){0};
  return (tope_mlir_span){span.start + 1, span.length - 2, span.line, span.column + 1};
}

static size_t stored_size(const tope_mlir_attr *attr, tope_dtype dtype) {
  return ((size_t)tope_mlir_stated_width(attr, dtype) + 7) / 8;
}

bool tope_mlir_is_splat(const tope_mlir_attr *attr, const tope_type *type) {
  if (attr->kind != TOPE_MLIR_DENSE && attr->kind != TOPE_MLIR_BYTES) {
    return attr->kind == TOPE_MLIR_NUMBER;
  }
  size_t length = attr->span.length, wanted = stored_size(attr, type->dtype);
  if (attr->kind == TOPE_MLIR_DENSE) {
    tope_mlir_span hex = dense_string(attr);
    tope_parser p = tope_parser_for_span(NULL, "", attr->span, NULL);
    if (!hex.start) return tope_peek(&p) && tope_peek(&p) != '[';
    length = hex.length;
    wanted = HEX_PREFIX + 2 * wanted;
  }
  /* One byte may also be up to eight packed booleans. */
  int64_t count = tope_type_count(type);
  return length == wanted && (type->dtype != TOPE_BOOL || count > 8 || count == 0);
}

bool tope_mlir_is_elided(const tope_mlir_module *module, const tope_mlir_attr *attr) {
  return attr && attr->kind == TOPE_MLIR_RESOURCE &&
         !tope_map_get_name(&module->resources, attr->text);
}

/* Finds the bytes or digits that hold the elements; their start is NULL for a list of numbers. */
static tope_status find_blob(const tope_mlir_module *module, const tope_mlir_attr *attr,
                             const tope_loc *loc, tope_mlir_blob *blob, tope_error *err) {
  size_t prefix = HEX_PREFIX;
  if (tope_mlir_is_elided(module, attr)) {
    return tope_fail_at(err, TOPE_INVALID, loc,
                        "the file has no data for the resource '%s'; were its weights elided, or "
                        "is it cut short?",
                        attr->text);
  }
  if (attr->kind == TOPE_MLIR_RESOURCE) {
    *blob = *(const tope_mlir_blob *)tope_map_get_name(&module->resources, attr->text);
    prefix = RESOURCE_PREFIX;
  } else if (attr->kind == TOPE_MLIR_DENSE) {
    *blob = (tope_mlir_blob){.span = dense_string(attr), .is_hex = true};
  } else if (attr->kind == TOPE_MLIR_BYTES) {
    *blob = (tope_mlir_blob){.span = attr->span};
  } else {
    return tope_fail_at(err, TOPE_UNSUPPORTED, loc,
                        "expected a number, dense, sparse or dense_resource value, found %s",
                        attr->text ? attr->text : "another kind");
  }
  tope_mlir_span *digits = &blob->span;
  if (!blob->is_hex || !digits->start) return TOPE_OK;
  if (digits->length < prefix || memcmp(digits->start, "0x", 2) != 0 || digits->length % 2) {
    return tope_fail_at(err, TOPE_INVALID, loc,
                        "expected \"0x\" and pairs of hex digits at line %d", digits->line);
  }
  digits->start += prefix;
  digits->length -= prefix;
  return TOPE_OK;
}

static size_t blob_size(tope_mlir_blob blob) { return blob.span.length / (blob.is_hex ? 2 : 1); }

/* Bytecode and older text pack booleans into bits. Resources never do. */
static bool has_packed_bits(const tope_mlir_attr *attr, const tope_type *type, size_t bytes) {
  return type->dtype == TOPE_BOOL && attr->kind != TOPE_MLIR_RESOURCE &&
         bytes == (tope_type_bytes(type) + 7) / 8;
}

tope_status tope_mlir_check_size(const tope_mlir_module *module, const tope_mlir_attr *attr,
                                 const tope_type *type, const tope_loc *loc, tope_error *err) {
  if (attr->kind == TOPE_MLIR_SPARSE && tope_type_bytes(type) > LARGEST_SPARSE) {
    return tope_fail_at(err, TOPE_UNSUPPORTED, loc, "a sparse %s is past the limit of 1 GiB",
                        TOPE_TYPE_TEXT(type));
  }
  if (attr->kind == TOPE_MLIR_NUMBER || attr->kind == TOPE_MLIR_SPARSE) return TOPE_OK;
  tope_mlir_blob blob = {0};
  TOPE_TRY(find_blob(module, attr, loc, &blob, err));
  size_t count = (size_t)tope_type_count(type), wanted = count * stored_size(attr, type->dtype);
  if (!blob.span.start) {
    if (count <= attr->span.length) return TOPE_OK;
    return tope_fail_at(err, TOPE_INVALID, loc, "expected the elements of %s, found too few",
                        TOPE_TYPE_TEXT(type));
  }
  if (blob_size(blob) == wanted || has_packed_bits(attr, type, blob_size(blob))) return TOPE_OK;
  return tope_fail_at(err, TOPE_INVALID, loc, "expected %zu bytes of data for %s, found %zu",
                      wanted, TOPE_TYPE_TEXT(type), blob_size(blob));
}

/* Turns `size` bytes as the file has them into elements, in place. What grows is done from the
 * back, so that no byte is overwritten before it is read. */
static void unpack(const tope_mlir_attr *attr, const tope_type *type, size_t size, uint8_t *bytes) {
  int64_t count = tope_type_count(type);
  int width = tope_mlir_stated_width(attr, type->dtype);
  if (has_packed_bits(attr, type, size)) {
    for (int64_t i = count - 1; i >= 0; i--) bytes[i] = bytes[i / 8] >> i % 8 & 1;
  } else if (type->dtype == TOPE_BOOL) {
    for (int64_t i = 0; i < count; i++) bytes[i] = bytes[i] != 0;
  } else if (width < 8) {
    for (int64_t i = 0; i < count; i++) bytes[i] &= (uint8_t)((1 << width) - 1);
  } else if (width == 48) {
    for (int64_t i = count - 1; i >= 0; i--) {
      memmove(bytes + 8 * i, bytes + 6 * i, 6);
      memset(bytes + 8 * i + 6, bytes[8 * i + 5] & 0x80 ? 0xFF : 0, 2);
    }
  }
}

/* A dense attribute, such as one part of a sparse one. A splat is decoded as one element, and gets
 * a stride of 0. */
typedef struct {
  tope_type type;
  const char *data;
  int64_t stride;
} decoded_part;

static tope_status decode_part(tope_arena *arena, const tope_mlir_module *module,
                               const tope_mlir_attr *attr, const tope_loc *loc, decoded_part *part,
                               tope_error *err) {
  if (attr->kind != TOPE_MLIR_DENSE && attr->kind != TOPE_MLIR_BYTES) {
    return tope_fail_at(err, TOPE_INVALID, loc, "expected dense parts in a sparse value");
  }
  TOPE_TRY(tope_mlir_tensor_type(attr->type, loc, &part->type, err));
  part->stride = !tope_mlir_is_splat(attr, &part->type);
  tope_type stored = part->stride ? part->type : (tope_type){.dtype = part->type.dtype};
  TOPE_TRY(tope_mlir_check_size(module, attr, &stored, loc, err));
  char *data = tope_alloc(arena, 1, tope_type_bytes(&stored));
  part->data = data;
  return tope_mlir_decode(arena, module, attr, &stored, loc, data, err);
}

static tope_status decode_sparse(tope_arena *arena, const tope_mlir_module *module,
                                 const tope_mlir_attr *attr, const tope_type *type,
                                 const tope_loc *loc, char *elements, tope_error *err) {
  decoded_part indices = {0}, values = {0};
  TOPE_TRY(decode_part(arena, module, tope_mlir_item(attr, 0), loc, &indices, err));
  TOPE_TRY(decode_part(arena, module, tope_mlir_item(attr, 1), loc, &values, err));
  int64_t count = tope_type_count(&values.type);
  if (indices.type.dtype != TOPE_I64 || values.type.dtype != type->dtype ||
      tope_type_count(&indices.type) != count * type->rank) {
    return tope_fail_at(
        err, TOPE_INVALID, loc, "sparse indices of %s and values of %s do not make a %s",
        TOPE_TYPE_TEXT(&indices.type), TOPE_TYPE_TEXT(&values.type), TOPE_TYPE_TEXT(type));
  }
  size_t size = tope_dtype_size(type->dtype);
  memset(elements, 0, tope_type_bytes(type));
  /* Of entries with the same index, the first counts. */
  for (int64_t entry = (indices.stride ? count : tope_min(count, 1)) - 1; entry >= 0; entry--) {
    int64_t flat = 0;
    for (int axis = 0; axis < type->rank; axis++) {
      int64_t at =
          tope_load(TOPE_I64, indices.data, (entry * type->rank + axis) * indices.stride).i;
      if (at < 0 || at >= type->dims[axis]) {
        return tope_fail_at(err, TOPE_INVALID, loc, "the sparse index %" PRId64 " is outside %s",
                            at, TOPE_TYPE_TEXT(type));
      }
      flat = flat * type->dims[axis] + at;
    }
    memcpy(elements + (size_t)flat * size, values.data + (size_t)(entry * values.stride) * size,
           size);
  }
  return TOPE_OK;
}

/* A tree that was built by hand may point at memory that is not the file's. */
static void forget_if_in_source(const tope_mlir_module *module, tope_mlir_span span) {
  if ((uintptr_t)span.start - (uintptr_t)module->source.data < module->source.size) {
    tope_forget_range(&module->source, span.start, span.length);
  }
}

tope_status tope_mlir_decode(tope_arena *arena, const tope_mlir_module *module,
                             const tope_mlir_attr *attr, const tope_type *type, const tope_loc *loc,
                             void *elements, tope_error *err) {
  if (attr->kind == TOPE_MLIR_NUMBER) {
    return tope_mlir_decode_number(attr, type->dtype, loc, elements, err);
  }
  if (attr->kind == TOPE_MLIR_SPARSE) {
    return decode_sparse(arena, module, attr, type, loc, elements, err);
  }
  tope_mlir_blob blob = {0};
  TOPE_TRY(tope_mlir_check_size(module, attr, type, loc, err));
  TOPE_TRY(find_blob(module, attr, loc, &blob, err));
  if (!blob.span.start) {
    return tope_mlir_decode_literals(arena, module, attr, type, loc, elements, err);
  }
  if (!blob.is_hex) {
    if (blob.span.length) memcpy(elements, blob.span.start, blob.span.length);
  } else if (!tope_decode_hex(blob.span.start, blob_size(blob), elements)) {
    return tope_fail_at(err, TOPE_INVALID, loc, "the data at line %d is not all hex digits",
                        blob.span.line);
  }
  forget_if_in_source(module, blob.span);
  unpack(attr, type, blob_size(blob), elements);
  return TOPE_OK;
}

const tope_mlir_attr *tope_mlir_integer_list(tope_arena *arena, const tope_mlir_module *module,
                                             const tope_mlir_attr *attr, int limit) {
  decoded_part part;
  if (!tope_mlir_is_elements(attr) ||
      tope_mlir_tensor_type(attr->type, NULL, &part.type, NULL) != TOPE_OK ||
      !(tope_dtype_kind(part.type.dtype) & TOPE_KIND_BITS) || tope_type_count(&part.type) > limit ||
      decode_part(arena, module, attr, NULL, &part, NULL) != TOPE_OK) {
    return attr;
  }
  tope_mlir_attr *list = tope_mlir_make_attr(arena, TOPE_MLIR_LIST);
  for (int64_t i = 0; i < tope_type_count(&part.type); i++) {
    tope_mlir_attr *item =
        tope_mlir_make_integer(arena, tope_load(part.type.dtype, part.data, i * part.stride).i);
    item->type = tope_mlir_element_of(arena, attr->type);
    tope_mlir_add(arena, list, NULL, item);
  }
  return list;
}
