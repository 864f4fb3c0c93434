/* The elements of an attribute, as a constant of the graph or as a weight. */
#include <unistd.h>

#include "base/repeat.h"
#include "import/importer.h"

static bool size_is_right(tope_importer *im, const tope_mlir_attr *attr, const tope_type *type) {
  tope_builder *b = im->b;
  return b->status == TOPE_OK &&
         tope_build_adopt(b, tope_mlir_check_size(im->module, attr, type, b->loc, b->err));
}

static void decode(tope_importer *im, const tope_mlir_attr *attr, const tope_type *type,
                   void *data) {
  tope_builder *b = im->b;
  tope_build_adopt(b, tope_mlir_decode(im->arena, im->module, attr, type, b->loc, data, b->err));
}

tope_value tope_import_constant(tope_importer *im, const tope_mlir_attr *attr,
                                const tope_type *type) {
  tope_type stored = tope_mlir_is_splat(attr, type) ? (tope_type){.dtype = type->dtype} : *type;
  if (!size_is_right(im, attr, &stored)) return NULL;
  void *data = tope_alloc(im->arena, 1, tope_type_bytes(&stored));
  decode(im, attr, &stored, data);
  tope_value constant = tope_constant(im->b, &stored, data);
  return stored.rank == 0 ? tope_broadcast(im->b, constant, type, NULL) : constant;
}

tope_value tope_import_weight(tope_importer *im, const char *name, const tope_type *type) {
  const tope_weight *weight = tope_find_weight(im->weights, name);
  if (!weight) weight = tope_add_weight(im->weights, name, type);
  if (!tope_type_equal(&weight->info.type, type)) {
    return tope_build_fail(im->b, TOPE_INVALID, "the weight '%s' is used as %s and as %s", name,
                           TOPE_TYPE_TEXT(&weight->info.type), TOPE_TYPE_TEXT(type));
  }
  return tope_emit(im->b, TOPE_OP_WEIGHT, type, NULL, 0, &(tope_attrs){.text = weight->info.name});
}

static tope_weight *new_weight(tope_importer *im, const tope_type *type, const char *wanted) {
  const char *name =
      wanted ? wanted : tope_format(im->arena, "constant_%d", im->weights->list.count);
  while (tope_find_weight(im->weights, name)) name = tope_format(im->arena, "%s_", name);
  return tope_add_weight(im->weights, name, type);
}

/* Elided weights take no room in the file, so nothing else bounds them. */
static bool fits_the_machine(tope_importer *im, size_t elided_bytes) {
  size_t memory = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
  if (elided_bytes <= memory) return true;
  tope_build_fail(im->b, TOPE_UNSUPPORTED,
                  "%zu MiB of elided weights are past the limit of this machine's memory, %zu MiB",
                  elided_bytes >> 20, memory >> 20);
  return false;
}

/* Small positive floats keep a model's arithmetic ordinary, so that it can be timed. */
static tope_value import_elided(tope_importer *im, const tope_mlir_attr *attr,
                                const tope_type *type, const char *name) {
  const char *key = tope_format(im->arena, "%p", (const void *)attr);
  tope_weight *weight = tope_map_get_name(&im->state->decoded, key);
  if (!weight) {
    enum { PERIOD = 7 };
    if (!fits_the_machine(im, im->elided_bytes += tope_type_bytes(type))) return NULL;
    weight = new_weight(
        im, type,
        tope_format(im->arena, TOPE_ELIDED_PREFIX "%s",
                    name ? name : tope_format(im->arena, "%d", im->weights->list.count)));
    void *data = tope_allocate_weight(im->weights, weight);
    if (tope_is_float(type->dtype)) {
      for (int64_t i = 0; i < tope_min(PERIOD, tope_type_count(type)); i++)
        tope_store(type->dtype, data, i, (tope_scalar){.f = 0x1p-12 * (double)(1 + i)});
      tope_repeat(data, PERIOD * tope_dtype_size(type->dtype), tope_type_bytes(type));
    }
    tope_map_set_name(&im->state->decoded, key, weight);
  }
  return tope_import_weight(im, weight->info.name, type);
}

/* #stream.parameter.named<"scope"::"key">, where the scope is optional. NULL for anything else. */
static const char *parameter_key(tope_arena *arena, const tope_mlir_attr *value) {
  if (value->kind != TOPE_MLIR_DIALECT || !tope_ends_with(value->text, ".parameter.named"))
    return NULL;
  const tope_mlir_attr *strings = tope_mlir_dialect_strings(arena, value);
  return strings->items.count ? tope_mlir_item(strings, strings->items.count - 1)->text : NULL;
}

static tope_value import_elements(tope_importer *im, const tope_mlir_attr *attr,
                                  const tope_type *type, const char *name) {
  const char *parameter = parameter_key(im->arena, attr);
  if (parameter) return tope_import_weight(im, parameter, type);
  /* Any other resource that is missing means a file that was cut short. */
  if (tope_mlir_is_elided(im->module, attr) &&
      (attr->kind != TOPE_MLIR_RESOURCE || tope_equal(attr->text, "__elided__")))
    return import_elided(im, attr, type, name);
  tope_type stated = *type;
  if (attr->type && attr->type->kind == TOPE_MLIR_TENSOR) tope_import_type(im, attr->type, &stated);
  if (!tope_type_equal(&stated, type)) {
    return tope_build_fail(im->b, TOPE_INVALID, "expected a value of type %s, found %s",
                           TOPE_TYPE_TEXT(type), TOPE_TYPE_TEXT(&stated));
  }
  bool is_resource = attr->kind == TOPE_MLIR_RESOURCE;
  if (is_resource && !name) name = attr->text;
  if (tope_mlir_is_splat(attr, type) || (!name && tope_type_count(type) <= TOPE_LARGEST_CONSTANT)) {
    return tope_import_constant(im, attr, type);
  }
  const char *key = is_resource ? tope_format(im->arena, "%s %s", TOPE_TYPE_TEXT(type), attr->text)
                                : tope_format(im->arena, "%p", (const void *)attr);
  tope_weight *weight = tope_map_get_name(&im->state->decoded, key);
  if (!weight) {
    if (!size_is_right(im, attr, type)) return NULL;
    weight = new_weight(im, type, name);
    decode(im, attr, type, tope_allocate_weight(im->weights, weight));
    tope_map_set_name(&im->state->decoded, key, weight);
  }
  return tope_import_weight(im, weight->info.name, type);
}

tope_value tope_import_elements(tope_importer *im, const tope_mlir_attr *attr,
                                const tope_type *type, const char *name) {
  tope_type stated = *type;
  bool has_type = attr->type && attr->type->kind == TOPE_MLIR_TENSOR;
  for (int i = 0; i < type->rank && has_type; i++) {
    if (type->dims[i] < 0) tope_import_type(im, attr->type, &stated);
  }
  if (im->b->status != TOPE_OK || !tope_is_valid_shape(im->b, &stated)) return NULL;
  tope_value value = import_elements(im, attr, &stated, name);
  bool hides = value && im->is_test && has_type && !im->space.rank;
  return hides ? tope_emit(im->b, TOPE_OP_BARRIER, &stated, &value, 1, NULL) : value;
}
