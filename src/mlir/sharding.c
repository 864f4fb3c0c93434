/* Reads Shardy's attributes and XLA's shardings from their text. */
#include "mlir/sharding.h"

#include <string.h>

#include "mlir/parser.h"

typedef const tope_mlir_attr *item_reader(tope_parser *p);

static const tope_mlir_attr *read_items(tope_parser *p, const char *open, const char *close,
                                        item_reader *read) {
  tope_mlir_attr *list = tope_new_attr(p, TOPE_MLIR_LIST);
  for (bool more = tope_open_list(p, open, close); more; more = tope_next_item(p, close)) {
    const tope_mlir_attr *item = read(p);
    if (item) tope_add_entry(p, list, NULL, item);
  }
  return list;
}

static tope_mlir_attr *with_field(tope_parser *p, const char *name, const tope_mlir_attr *value) {
  tope_mlir_attr *fields = tope_new_attr(p, TOPE_MLIR_DICTIONARY);
  tope_add_entry(p, fields, name, value);
  return fields;
}

static const tope_mlir_attr *read_name(tope_parser *p) {
  return tope_mlir_make_string(p->arena, tope_read_string(p));
}

static const tope_mlir_attr *read_size(tope_parser *p) {
  return tope_integer_attr(p, tope_read_size(p));
}

/* "x"=2 */
static const tope_mlir_attr *read_mesh_axis(tope_parser *p) {
  tope_mlir_attr *axis = with_field(p, "name", read_name(p));
  tope_expect(p, "=");
  tope_add_entry(p, axis, "size", read_size(p));
  return axis;
}

static const tope_mlir_attr *read_mesh(tope_parser *p) {
  tope_mlir_attr *mesh = with_field(p, "axes", read_items(p, "[", "]", read_mesh_axis));
  if (!tope_accept(p, ",")) return mesh;
  tope_expect(p, "device_ids");
  tope_expect(p, "=");
  tope_add_entry(p, mesh, "device_ids", read_items(p, "[", "]", read_size));
  return mesh;
}

/* "x", a part of it as in "x":(1)2, or the ? that leaves room for more. */
static const tope_mlir_attr *read_axis(tope_parser *p) {
  if (tope_accept(p, "?")) return NULL;
  tope_mlir_attr *axis = with_field(p, "name", read_name(p));
  if (!tope_accept(p, ":")) return axis;
  tope_read_bracketed(p);
  tope_add_entry(p, axis, "sub_axis_info", read_size(p));
  return axis;
}

static const tope_mlir_attr *read_dimension(tope_parser *p) {
  const tope_mlir_attr *dimension = with_field(p, "axes", read_items(p, "{", "}", read_axis));
  if (tope_at_word(p)) tope_read_word(p); /* A priority, such as p1. */
  return dimension;
}

/* <@mesh, [{"x"}, {}], replicated={"y"}> */
static const tope_mlir_attr *read_sharding(tope_parser *p) {
  tope_expect(p, "<");
  bool is_inlined = tope_accept(p, "mesh");
  if (is_inlined) tope_expect(p, "<");
  tope_mlir_attr *sharding =
      with_field(p, "mesh", is_inlined ? read_mesh(p) : tope_parse_attr(p, false));
  if (is_inlined) tope_expect(p, ">");
  tope_expect(p, ",");
  tope_add_entry(p, sharding, "dims", read_items(p, "[", "]", read_dimension));
  while (tope_accept(p, ",")) {
    const char *name = tope_read_word(p);
    tope_expect(p, "=");
    if (tope_at_word(p)) tope_read_word(p); /* How what is unreduced would be reduced. */
    tope_add_entry(p, sharding, name, read_items(p, "{", "}", read_axis));
  }
  tope_expect(p, ">");
  return sharding;
}

const tope_mlir_attr *tope_mlir_shardy_fields(tope_arena *arena, const tope_mlir_attr *attr) {
  if (!attr || attr->kind == TOPE_MLIR_DICTIONARY) return attr;
  if (attr->kind != TOPE_MLIR_DIALECT) return NULL;
  tope_parser p = tope_parser_for_span(arena, "", attr->span, NULL);
  const tope_mlir_attr *fields = NULL;
  if (tope_equal(attr->text, "sdy.mesh")) {
    fields = read_mesh(&p);
  } else if (tope_equal(attr->text, "sdy.sharding_per_value")) {
    fields = with_field(&p, "shardings", read_items(&p, "[", "]", read_sharding));
  } else if (tope_accept(&p, "manual_axes") || tope_equal(attr->text, "sdy.manual_axes")) {
    fields = with_field(&p, "axes", read_items(&p, "{", "}", read_name));
  }
  return !tope_peek(&p) && p.status == TOPE_OK ? fields : NULL;
}

/* Appends the sizes, and returns their product; 0 if that is past the limit. */
static int64_t read_shape(tope_parser *p, int64_t limit, tope_device_array *shape) {
  int64_t product = 1;
  for (bool more = tope_open_list(p, "[", "]"); more; more = tope_next_item(p, "]")) {
    int64_t size = tope_read_size(p);
    product = size <= limit && product * size <= limit ? product * size : 0;
    TOPE_PUSH(p->arena, shape->sizes, size);
  }
  return product;
}

/* The devices in order, reshaped and then transposed: [2,4]T(1,0) */
static bool read_transposed_iota(tope_parser *p, int64_t count, tope_device_array *array) {
  tope_device_array shape = {0};
  if (read_shape(p, count, &shape) != count) return false;
  int rank = shape.sizes.count;
  const tope_mlir_attr *order = tope_accept(p, "T") ? read_items(p, "(", ")", read_size) : NULL;
  int64_t *strides = TOPE_NEW(p->arena, int64_t, rank), *axes = TOPE_NEW(p->arena, int64_t, rank);
  for (int64_t i = rank - 1, stride = 1; i >= 0; stride *= shape.sizes.at[i--]) {
    strides[i] = stride;
    axes[i] = i;
    if (order && (!tope_mlir_integer(tope_mlir_item(order, (int)i), &axes[i]) || axes[i] >= rank))
      return false;
  }
  for (int64_t place = 0; place < count; place++) {
    int64_t device = 0, rest = place;
    for (int i = rank - 1; i >= 0; rest /= shape.sizes.at[axes[i--]])
      device += rest % shape.sizes.at[axes[i]] * strides[axes[i]];
    TOPE_PUSH(p->arena, array->devices, device);
  }
  return true;
}

bool tope_mlir_xla_sharding(tope_arena *arena, const char *text, int64_t limit,
                            tope_device_array *array) {
  tope_parser p = tope_parser_for_span(arena, "", (tope_mlir_span){text, strlen(text), 1, 1}, NULL);
  *array = (tope_device_array){0};
  tope_expect(&p, "{");
  if (tope_accept(&p, "replicated")) return true;
  tope_expect(&p, "devices");
  tope_expect(&p, "=");
  int64_t count = read_shape(&p, limit, array);
  if (!count) return false;
  if (tope_accept(&p, "<=")) return read_transposed_iota(&p, count, array) && p.status == TOPE_OK;
  do TOPE_PUSH(arena, array->devices, tope_read_size(&p));
  while (tope_accept(&p, ","));
  return p.status == TOPE_OK && array->devices.count == count;
}
