/* Prints a tree in generic syntax. */
#include "mlir/print.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "mlir/make.h"

/* Text may be this much longer than the source, whose attributes and types can be shared. */
enum { FREE_BYTES = 1 << 26, BYTES_PER_SOURCE_BYTE = 256 };

typedef struct {
  const tope_mlir_module *module;
  tope_mlir_parameter_hook *hook;
  void *state;
  tope_text *text;
  size_t limit;
  tope_map resource_is_used;
  TOPE_LIST(const char *) used_resources;
} printer;

static bool has_room(const printer *p) { return p->text->length <= p->limit; }
static void put_span(printer *p, tope_mlir_span span) {
  tope_append_bytes(p->text, span.start, span.length);
}
static void put(printer *p, const char *text) { tope_append_bytes(p->text, text, strlen(text)); }

static void print_quoted(printer *p, const char *text, size_t length) {
  put(p, "\"");
  for (size_t i = 0; i < length; i++) {
    unsigned char c = (unsigned char)text[i];
    if (c < ' ' || c > '~' || c == '"' || c == '\\') {
      tope_append(p->text, "\\%02X", c);
    } else {
      tope_append_bytes(p->text, &c, 1);
    }
  }
  put(p, "\"");
}

static void print_string(printer *p, const char *text) { print_quoted(p, text, strlen(text)); }

static void print_hex(printer *p, const char *prefix, tope_mlir_span bytes) {
  static const char digits[] = "0123456789ABCDEF";
  char chunk[4096];
  tope_append(p->text, "\"%s", prefix);
  for (size_t done = 0; done < bytes.length;) {
    size_t used = 0;
    for (; done < bytes.length && used < sizeof chunk; done++) {
      chunk[used++] = digits[(unsigned char)bytes.start[done] >> 4];
      chunk[used++] = digits[bytes.start[done] & 15];
    }
    tope_append_bytes(p->text, chunk, used);
  }
  put(p, "\"");
}

static void print_type(printer *p, const tope_mlir_type *type);

static void print_types(printer *p, tope_mlir_types types) {
  put(p, "(");
  for (int i = 0; i < types.count && has_room(p); i++) {
    if (i) put(p, ", ");
    print_type(p, types.at[i]);
  }
  put(p, ")");
}

static void print_type(printer *p, const tope_mlir_type *type) {
  if (type->kind == TOPE_MLIR_FUNCTION) {
    print_types(p, type->inputs);
    put(p, " -> ");
    print_types(p, type->results);
  } else if (has_room(p)) {
    put(p, type->kind == TOPE_MLIR_UNKNOWN ? "!tope.unknown" : type->text);
  }
}

static int precedence(const tope_affine *x) { return !x->left ? 2 : x->kind != TOPE_AFFINE_ADD; }

static void print_affine(printer *p, const tope_affine *x, int least_precedence) {
  static const char *const operators[] = {[TOPE_AFFINE_ADD] = " + ",
                                          [TOPE_AFFINE_MUL] = " * ",
                                          [TOPE_AFFINE_MOD] = " mod ",
                                          [TOPE_AFFINE_FLOOR_DIV] = " floordiv ",
                                          [TOPE_AFFINE_CEIL_DIV] = " ceildiv "};
  if (!x->left) {
    tope_append(p->text, "%s%" PRId64, x->kind == TOPE_AFFINE_VARIABLE ? "v" : "", x->value);
    return;
  }
  bool is_enclosed = precedence(x) < least_precedence;
  if (is_enclosed) put(p, "(");
  print_affine(p, x->left, precedence(x));
  put(p, operators[x->kind]);
  print_affine(p, x->right, precedence(x) + 1);
  if (is_enclosed) put(p, ")");
}

static void print_affine_map(printer *p, const tope_affine_map *map) {
  put(p, "affine_map<(");
  for (int i = 0; i < map->dim_count; i++) tope_append(p->text, "%sv%d", i ? ", " : "", i);
  put(p, map->symbol_count ? ")[" : "");
  for (int i = 0; i < map->symbol_count; i++) {
    tope_append(p->text, "%sv%d", i ? ", " : "", map->dim_count + i);
  }
  put(p, map->symbol_count ? "] -> (" : ") -> (");
  for (int i = 0; i < map->results.count; i++) {
    if (i) put(p, ", ");
    print_affine(p, map->results.at[i], 0);
  }
  put(p, ")>");
}

/* Returns the type that must follow. */
static const tope_mlir_type *print_number(printer *p, const tope_mlir_attr *attr) {
  tope_mlir_number number = attr->number;
  if (!number.is_float) {
    tope_append(p->text, number.is_hex ? "%s0x%" PRIX64 : "%s%" PRIu64, number.negative ? "-" : "",
                number.magnitude);
  } else if (isfinite(number.real)) {
    tope_mlir_append_real(p->text, number.real);
  } else if (isinf(number.real)) {
    put(p, number.real < 0 ? "-1.0e999" : "1.0e999");
  } else {
    put(p, "0x7FF8000000000000");
    return tope_mlir_make_element(p->text->arena, "f64");
  }
  return attr->type;
}

static void print_dense_data(printer *p, const tope_mlir_attr *attr) {
  if (attr->kind == TOPE_MLIR_BYTES) print_hex(p, "0x", attr->span);
  if (attr->kind == TOPE_MLIR_DENSE) put_span(p, attr->span);
}

/* Text takes the number of entries from the indices, so these cannot be left in hex. */
static void print_sparse(printer *p, const tope_mlir_attr *attr) {
  const tope_mlir_attr *indices = tope_mlir_item(attr, 0);
  size_t rank = (size_t)attr->type->dims.count, count = indices->span.length / sizeof(int64_t);
  if (!indices->span.length) return;
  if (indices->kind != TOPE_MLIR_BYTES || rank == 0) {
    print_dense_data(p, indices);
  } else {
    for (size_t i = 0; i < count; i++) {
      int64_t index;
      memcpy(&index, indices->span.start + i * sizeof index, sizeof index);
      const char *before = count == 1 ? "" : i == 0 ? "[[" : i % rank ? ", " : "], [";
      tope_append(p->text, "%s%" PRId64, before, index);
    }
    if (count != 1) put(p, "]]");
  }
  put(p, ", ");
  print_dense_data(p, tope_mlir_item(attr, 1));
}

static void print_resource(printer *p, const tope_mlir_attr *attr) {
  print_string(p, attr->text);
  if (tope_mlir_is_elided(p->module, attr) || tope_map_get_name(&p->resource_is_used, attr->text))
    return;
  tope_map_set_name(&p->resource_is_used, attr->text, attr);
  TOPE_PUSH(p->text->arena, p->used_resources, attr->text);
}

static void print_attr(printer *p, const tope_mlir_attr *attr);

static bool print_as_parameter(printer *p, const tope_mlir_op *op, tope_mlir_entry entry) {
  const char *key = op && p->hook && tope_mlir_is_elements(entry.value)
                        ? p->hook(p->state, op, entry.name, entry.value)
                        : NULL;
  if (!key) return false;
  put(p, "#stream.parameter.named<");
  print_string(p, key);
  put(p, "> : ");
  print_type(p, entry.value->type);
  return true;
}

/* `op` is NULL unless the container is its dictionary. */
static void print_items(printer *p, const tope_mlir_op *op, const tope_mlir_attr *container) {
  bool is_list = container->kind == TOPE_MLIR_LIST;
  /* An op's own syntax may set what its dictionary has too. The first counts, and only that reads
   * back. */
  tope_map printed = {.arena = p->text->arena};
  bool has_repeats = op && tope_mlir_repeated_name(printed.arena, container, 0);
  put(p, is_list ? "[" : "{");
  for (int i = 0; i < container->items.count && has_room(p); i++) {
    tope_mlir_entry entry = container->items.at[i];
    if (has_repeats && tope_map_get_name(&printed, entry.name)) continue;
    if (has_repeats) tope_map_set_name(&printed, entry.name, entry.name);
    if (i) put(p, ", ");
    if (!is_list) {
      print_string(p, entry.name);
      put(p, " = ");
    }
    if (!print_as_parameter(p, op, entry)) print_attr(p, entry.value);
  }
  put(p, is_list ? "]" : "}");
}

static void print_attr(printer *p, const tope_mlir_attr *attr) {
  const tope_mlir_type *type = attr->type;
  switch (attr->kind) {
    case TOPE_MLIR_UNIT: put(p, "unit"); break;
    case TOPE_MLIR_NUMBER: type = print_number(p, attr); break;
    case TOPE_MLIR_STRING: print_quoted(p, attr->text, tope_mlir_string_length(attr)); break;
    case TOPE_MLIR_LIST:
    case TOPE_MLIR_DICTIONARY: print_items(p, NULL, attr); return;
    case TOPE_MLIR_TYPE: print_type(p, type); return;
    case TOPE_MLIR_AFFINE_MAP: print_affine_map(p, &attr->map); break;
    case TOPE_MLIR_LOCATION: put(p, "loc(unknown)"); return;
    case TOPE_MLIR_DENSE:
    case TOPE_MLIR_BYTES:
      put(p, "dense<");
      print_dense_data(p, attr);
      put(p, ">");
      break;
    case TOPE_MLIR_SPARSE:
      put(p, "sparse<");
      print_sparse(p, attr);
      put(p, ">");
      break;
    case TOPE_MLIR_RESOURCE:
      put(p, "dense_resource<");
      print_resource(p, attr);
      put(p, ">");
      break;
    case TOPE_MLIR_DIALECT:
      tope_append(p->text, "#%s<", attr->text);
      put_span(p, attr->span);
      put(p, ">");
      break;
  }
  if (!type) return;
  put(p, " : ");
  print_type(p, type);
}

/* parse_location.c takes this form as the op's own location. */
static void print_location(printer *p, const tope_mlir_op *op) {
  if (!op->loc.file) return;
  put(p, " loc(fused<\"tope\">[");
  print_string(p, op->loc.op ? op->loc.op : op->name);
  put(p, "(");
  print_string(p, op->loc.file);
  tope_append(p->text, ":%d:%d)", op->loc.line, op->loc.column);
  if (op->loc.origin) {
    put(p, ", ");
    print_string(p, op->loc.origin);
  }
  put(p, "])");
}

static void print_values(printer *p, tope_mlir_values values, bool with_names, bool with_types) {
  for (int i = 0; i < values.count; i++) {
    if (i) put(p, ", ");
    if (with_names) tope_append(p->text, "%%%d%s", values.at[i]->id, with_types ? ": " : "");
    if (with_types) print_type(p, values.at[i]->type);
  }
}

static void print_op(printer *p, const tope_mlir_op *op, int depth);

static void print_region(printer *p, const tope_mlir_region *region, int depth) {
  put(p, "{\n");
  if (region->arguments.count) {
    tope_append(p->text, "%*s^bb0(", 2 * depth, "");
    print_values(p, region->arguments, true, true);
    put(p, "):\n");
  }
  for (int i = 0; i < region->ops.count && has_room(p); i++)
    print_op(p, region->ops.at[i], depth + 1);
  tope_append(p->text, "%*s}", 2 * depth, "");
}

static void print_op(printer *p, const tope_mlir_op *op, int depth) {
  tope_append(p->text, "%*s", 2 * depth, "");
  print_values(p, op->results, true, false);
  if (op->results.count) put(p, " = ");
  print_string(p, op->name);
  put(p, "(");
  print_values(p, op->operands, true, false);
  put(p, ") ");
  for (int i = 0; i < op->regions.count; i++) {
    put(p, i ? ", " : "(");
    print_region(p, op->regions.at[i], depth);
  }
  if (op->regions.count) put(p, ") ");
  if (op->attrs.items.count) print_items(p, op, &op->attrs);
  put(p, op->attrs.items.count ? " : (" : ": (");
  print_values(p, op->operands, false, true);
  put(p, ") -> (");
  print_values(p, op->results, false, true);
  put(p, ")");
  print_location(p, op);
  put(p, "\n");
}

static void print_resources(printer *p) {
  if (!p->used_resources.count) return;
  put(p, "{-# dialect_resources: {builtin: {");
  for (int i = 0; i < p->used_resources.count; i++) {
    const tope_mlir_blob *blob = tope_map_get_name(&p->module->resources, p->used_resources.at[i]);
    put(p, i ? ",\n  " : "\n  ");
    print_string(p, p->used_resources.at[i]);
    put(p, ": ");
    if (blob->is_hex) {
      put(p, "\"");
      put_span(p, blob->span);
      put(p, "\"");
    } else {
      print_hex(p, "0x10000000", blob->span); /* An alignment that suits every element type. */
    }
  }
  put(p, "\n}} #-}\n");
}

tope_status tope_mlir_print(const tope_mlir_module *module, tope_mlir_parameter_hook *hook,
                            void *state, tope_text *text, tope_error *err) {
  printer p = {.module = module,
               .hook = hook,
               .state = state,
               .text = text,
               .limit = text->length + FREE_BYTES + BYTES_PER_SOURCE_BYTE * module->source.size,
               .resource_is_used = {.arena = text->arena}};
  put(&p, "");
  for (int i = 0; i < module->top.ops.count; i++) print_op(&p, module->top.ops.at[i], 0);
  print_resources(&p);
  if (has_room(&p)) return TOPE_OK;
  return tope_fail(err, TOPE_UNSUPPORTED, "%s: as text, this module is past the limit of %zu bytes",
                   module->file, p.limit);
}
