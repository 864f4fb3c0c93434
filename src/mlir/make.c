/* Attributes, ops and values. */
#include "mlir/make.h"

#include <inttypes.h>
#include <string.h>

bool tope_mlir_is_listed(const char *name, const char *list) {
  while (*list) {
    size_t length = strcspn(list, " *");
    if (strncmp(name, list, length) == 0 && (list[length] == '*' || !name[length])) return true;
    list += length + strspn(list + length, " *");
  }
  return false;
}

tope_mlir_attr *tope_mlir_make_attr(tope_arena *arena, tope_mlir_attr_kind kind) {
  tope_mlir_attr *attr = TOPE_NEW(arena, tope_mlir_attr, 1);
  attr->kind = kind;
  return attr;
}

void tope_mlir_add(tope_arena *arena, tope_mlir_attr *container, const char *name,
                   const tope_mlir_attr *value) {
  TOPE_PUSH(arena, container->items, (tope_mlir_entry){name, value});
}

const char *tope_mlir_repeated_name(tope_arena *arena, const tope_mlir_attr *dictionary,
                                    int first) {
  enum { FEW = 32 }; /* Nearly all have fewer, and are spared the memory of a map. */
  const tope_mlir_entry *entries = dictionary->items.at;
  tope_map later = {.arena = arena};
  for (int i = first; i < dictionary->items.count; i++) {
    const char *name = entries[i].name;
    for (int k = first; k < i && k < first + FEW; k++) {
      if (tope_equal(entries[k].name, name)) return name;
    }
    if (i < first + FEW) continue;
    if (tope_map_get_name(&later, name)) return name;
    tope_map_set_name(&later, name, name);
  }
  return NULL;
}

tope_mlir_attr *tope_mlir_make_integer(tope_arena *arena, int64_t value) {
  tope_mlir_attr *attr = tope_mlir_make_attr(arena, TOPE_MLIR_NUMBER);
  attr->number = (tope_mlir_number){.negative = value < 0,
                                    .magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value,
                                    .real = (double)value};
  return attr;
}

tope_mlir_attr *tope_mlir_make_integers(tope_arena *arena, int count, const int64_t *values) {
  tope_mlir_attr *list = tope_mlir_make_attr(arena, TOPE_MLIR_LIST);
  for (int i = 0; i < count; i++) {
    tope_mlir_add(arena, list, NULL, tope_mlir_make_integer(arena, values[i]));
  }
  return list;
}

tope_mlir_attr *tope_mlir_make_bool(tope_arena *arena, bool value) {
  tope_mlir_attr *attr = tope_mlir_make_integer(arena, value);
  attr->type = tope_mlir_make_element(arena, "i1");
  return attr;
}

tope_mlir_attr *tope_mlir_make_float(tope_arena *arena, double value) {
  tope_mlir_attr *attr = tope_mlir_make_attr(arena, TOPE_MLIR_NUMBER);
  attr->number = (tope_mlir_number){.is_float = true, .negative = value < 0, .real = value};
  return attr;
}

tope_mlir_attr *tope_mlir_make_string(tope_arena *arena, const char *text) {
  tope_mlir_attr *attr = tope_mlir_make_attr(arena, TOPE_MLIR_STRING);
  attr->text = text;
  return attr;
}

tope_mlir_attr *tope_mlir_make_type_attr(tope_arena *arena, const tope_mlir_type *type) {
  tope_mlir_attr *attr = tope_mlir_make_attr(arena, TOPE_MLIR_TYPE);
  attr->type = type;
  return attr;
}

tope_mlir_attr *tope_mlir_make_splat(tope_arena *arena, const tope_mlir_type *type, int64_t value) {
  tope_mlir_attr *attr = tope_mlir_make_integer(arena, value);
  attr->type = type;
  bool is_complex = type->element && tope_starts_with(type->element, "complex");
  if (type->kind != TOPE_MLIR_TENSOR && !is_complex) return attr;
  const char *text = tope_format(arena, is_complex ? "(%" PRId64 ", 0)" : "%" PRId64, value);
  attr->kind = TOPE_MLIR_DENSE;
  attr->span = (tope_mlir_span){.start = text, .length = strlen(text)};
  return attr;
}

tope_mlir_attr *tope_mlir_make_bytes(tope_arena *arena, const tope_mlir_type *type,
                                     const void *data, size_t size) {
  tope_mlir_attr *attr = tope_mlir_make_attr(arena, TOPE_MLIR_BYTES);
  attr->type = type;
  attr->span = (tope_mlir_span){.start = data ? data : "", .length = size};
  return attr;
}

tope_mlir_module *tope_mlir_make_module(tope_arena *arena, const char *file, tope_bytes source) {
  tope_mlir_module module = {.file = file, .source = source, .resources = {.arena = arena}};
  return tope_copy(arena, &module, sizeof module);
}

tope_mlir_op *tope_mlir_make_op(tope_arena *arena, const char *name, tope_loc loc) {
  if (!loc.op) loc.op = name;
  tope_mlir_op op = {.name = name, .loc = loc, .attrs = {.kind = TOPE_MLIR_DICTIONARY}};
  return tope_copy(arena, &op, sizeof op);
}

tope_mlir_region *tope_mlir_add_region(tope_arena *arena, tope_mlir_op *op) {
  tope_mlir_region *region = TOPE_NEW(arena, tope_mlir_region, 1);
  TOPE_PUSH(arena, op->regions, region);
  return region;
}

const tope_mlir_value *tope_mlir_add_value(tope_arena *arena, tope_mlir_module *module,
                                           tope_mlir_values *values, const tope_mlir_type *type) {
  tope_mlir_value *value = TOPE_NEW(arena, tope_mlir_value, 1);
  *value = (tope_mlir_value){type, module->value_count++};
  TOPE_PUSH(arena, *values, value);
  return value;
}
