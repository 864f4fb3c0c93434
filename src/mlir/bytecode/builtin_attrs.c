/* The attributes of the builtin dialect. A location keeps only the `text` that messages quote. */
#include <inttypes.h>
#include <string.h>

#include "mlir/bytecode/reader.h"
#include "mlir/elements.h"

enum {
  LIST,
  DICTIONARY,
  STRING,
  TYPED_STRING,
  SYMBOL,
  NESTED_SYMBOL,
  TYPE,
  UNIT,
  INTEGER,
  FLOAT,
  CALL_SITE,
  FILE_POSITION,
  FUSED,
  FUSED_WITH_METADATA,
  NAMED_PLACE,
  UNKNOWN_PLACE,
  RESOURCE,
  ARRAY,
  DENSE,
  DENSE_STRINGS,
  SPARSE,
  DISTINCT,
  FILE_RANGE,
  AFFINE_MAP
};

static tope_mlir_attr *new_attr(const tope_cursor *c, tope_mlir_attr_kind kind) {
  return tope_mlir_make_attr(c->r->arena, kind);
}

const tope_mlir_attr *tope_bc_opaque_attr(tope_cursor *c, const char *dialect) {
  tope_mlir_attr *attr = new_attr(c, TOPE_MLIR_DIALECT);
  attr->text = "tope.undecoded";
  attr->span.start = dialect;
  attr->span.length = strspn(dialect, "abcdefghijklmnopqrstuvwxyz_");
  c->at = c->end;
  return attr;
}

const tope_mlir_attr *tope_bc_string_attr(tope_cursor *c) {
  tope_bc_string string = tope_bc_string_at(c, tope_bc_varint(c));
  tope_mlir_attr *attr = tope_mlir_make_string(c->r->arena, string.text);
  attr->span.length = string.length;
  return attr;
}

const tope_mlir_attr *tope_bc_list(tope_cursor *c) {
  tope_mlir_attr *list = new_attr(c, TOPE_MLIR_LIST);
  for (int left = tope_bc_count(c); left > 0; left--)
    tope_mlir_add(c->r->arena, list, NULL, tope_bc_attr(c));
  return list;
}

const tope_mlir_attr *tope_bc_dictionary(tope_cursor *c) {
  tope_mlir_attr *dictionary = new_attr(c, TOPE_MLIR_DICTIONARY);
  for (int left = tope_bc_count(c); left > 0; left--) {
    const char *name = tope_bc_name(c);
    tope_mlir_add(c->r->arena, dictionary, name, tope_bc_attr(c));
  }
  const char *repeated = tope_mlir_repeated_name(c->r->arena, dictionary, 0);
  if (repeated) tope_bc_fail(c, TOPE_INVALID, "the attribute '%.100s' is given twice", repeated);
  return dictionary;
}

static const tope_mlir_attr *make_number(const tope_cursor *c, const tope_mlir_type *type,
                                         uint64_t bits) {
  tope_mlir_attr *attr = new_attr(c, TOPE_MLIR_NUMBER);
  attr->type = type;
  attr->number = tope_mlir_number_of_bits(type, bits);
  return attr;
}

/* Integers and floats alike are stored as their bits. */
const tope_mlir_attr *tope_bc_number(tope_cursor *c) {
  const tope_mlir_type *type = tope_bc_type(c);
  int width = tope_mlir_bit_width(type->text);
  if (width == 0)
    tope_bc_fail(c, TOPE_INVALID, "expected a number's type, found %.60s", type->text);
  if (width > 64) return tope_bc_opaque_attr(c, "builtin");
  return make_number(c, type, width <= 8 ? tope_bc_byte(c) : (uint64_t)tope_bc_signed(c));
}

const tope_mlir_attr *tope_bc_elements(tope_cursor *c) {
  const tope_mlir_type *type = tope_bc_type(c);
  tope_cursor data = tope_bc_blob(c);
  return tope_mlir_make_bytes(c->r->arena, type, data.at, (size_t)(data.end - data.at));
}

static const tope_mlir_attr *read_array(tope_cursor *c) {
  const tope_mlir_type *type = tope_bc_type(c);
  /* In 2022 the type was a tensor, which gave the length. */
  int64_t count = type->dims.count == 1 ? tope_min(tope_max(type->dims.at[0], -1), INT32_MAX)
                                        : tope_bc_count(c);
  type = tope_mlir_element_of(c->r->arena, type);
  tope_cursor data = tope_bc_blob(c);
  int64_t size = tope_ceil_div(tope_mlir_bit_width(type->text), 8);
  if (size == 0 || size > 8 || count * size != data.end - data.at) {
    tope_bc_fail(&data, TOPE_INVALID, "expected an array of %" PRId64 " %.60s, found %td bytes",
                 count, type->text, data.end - data.at);
  }
  tope_mlir_attr *list = new_attr(c, TOPE_MLIR_LIST);
  for (; tope_bc_more(&data); data.at += size) {
    uint64_t bits = 0;
    memcpy(&bits, data.at, (size_t)size);
    tope_mlir_add(c->r->arena, list, NULL, make_number(c, type, bits));
  }
  return list;
}

static const tope_mlir_attr *read_resource(tope_cursor *c) {
  tope_mlir_attr *attr = new_attr(c, TOPE_MLIR_RESOURCE);
  attr->type = tope_bc_type(c);
  uint64_t index = tope_bc_varint(c);
  bool exists = tope_bc_check_index(c, index, c->r->resource_names.count, "resources");
  attr->text = exists ? c->r->resource_names.at[index] : "";
  return attr;
}

static const tope_mlir_attr *read_sparse(tope_cursor *c) {
  tope_mlir_attr *attr = new_attr(c, TOPE_MLIR_SPARSE);
  attr->type = tope_bc_type(c);
  tope_mlir_add(c->r->arena, attr, NULL, tope_bc_attr(c));
  tope_mlir_add(c->r->arena, attr, NULL, tope_bc_attr(c));
  return attr;
}

/* Of @outer::@name, the tree keeps the last name. */
static const tope_mlir_attr *read_symbol(tope_cursor *c, bool is_nested) {
  const char *name = tope_bc_name(c);
  for (int left = is_nested ? tope_bc_count(c) : 0; left > 0; left--) name = tope_bc_name(c);
  return tope_mlir_make_string(c->r->arena, name);
}

static const char *read_inner_place(tope_cursor *c) {
  const tope_mlir_attr *inner = tope_bc_attr(c);
  return inner->kind == TOPE_MLIR_LOCATION ? inner->text : NULL;
}

/* Of a compound location only the first place is kept: the innermost frame. */
static const char *read_place(tope_cursor *c, uint64_t code) {
  if (code == UNKNOWN_PLACE) return NULL;
  if (code == CALL_SITE) return read_inner_place(c);
  if (code == FUSED || code == FUSED_WITH_METADATA)
    return tope_bc_count(c) ? read_inner_place(c) : NULL;
  const char *name = tope_bc_name(c);
  if (code == NAMED_PLACE) {
    const char *inner = read_inner_place(c);
    return inner || !*name ? inner : name;
  }
  uint64_t line = code == FILE_POSITION || tope_bc_count(c) ? tope_bc_varint(c) : 0;
  return tope_format(c->r->arena, "%.300s:%" PRIu64, name, line);
}

static const tope_mlir_attr *read_location(tope_cursor *c, uint64_t code) {
  tope_mlir_attr *location = new_attr(c, TOPE_MLIR_LOCATION);
  location->text = read_place(c, code);
  c->at = c->end;
  return location;
}

static const tope_mlir_attr *read_typed_string(tope_cursor *c) {
  const tope_mlir_attr *string = tope_bc_string_attr(c);
  tope_bc_type(c);
  return string;
}

const tope_mlir_attr *tope_bc_builtin_attr(tope_cursor *c, uint64_t code) {
  switch (code) {
    case LIST: return tope_bc_list(c);
    case DICTIONARY: return tope_bc_dictionary(c);
    case STRING: return tope_bc_string_attr(c);
    case TYPED_STRING: return read_typed_string(c);
    case SYMBOL:
    case NESTED_SYMBOL: return read_symbol(c, code == NESTED_SYMBOL);
    case TYPE: return tope_mlir_make_type_attr(c->r->arena, tope_bc_type(c));
    case UNIT: return new_attr(c, TOPE_MLIR_UNIT);
    case INTEGER:
    case FLOAT: return tope_bc_number(c);
    case CALL_SITE:
    case FILE_POSITION:
    case FUSED:
    case FUSED_WITH_METADATA:
    case NAMED_PLACE:
    case UNKNOWN_PLACE:
    case FILE_RANGE: return read_location(c, code);
    case RESOURCE: return read_resource(c);
    case ARRAY: return read_array(c);
    case DENSE: return tope_bc_elements(c);
    case SPARSE: return read_sparse(c);
    case DENSE_STRINGS:
    case DISTINCT: return tope_bc_opaque_attr(c, "builtin");
    case AFFINE_MAP: return tope_bc_affine_map(c);
    default: return NULL;
  }
}
