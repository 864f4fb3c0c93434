/* An operator's options, as attributes. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tflite/reader.h"

/* One entry of tope_tfl_builtin.fields. */
typedef struct {
  int position;
  char letter;
  const char *name, *suffix; /* What follows the "=". */
} field;

static size_t size_of(char letter) {
  return strchr("bBex", letter) ? 1 : strchr("lLP", letter) ? 8 : 4;
}

static const tope_mlir_attr *read_enum(tope_tfl_graph *g, const field *f, int64_t value) {
  const char *name = f->suffix;
  for (int64_t i = 0; i < value && name; i++) {
    name = strchr(name, '|');
    if (name) name++;
  }
  if (name && value >= 0)
    return tope_mlir_make_string(g->r->arena,
                                 tope_copy_string(g->r->arena, name, strcspn(name, "|")));
  tope_tfl_refuse(g, TOPE_INVALID, "%" PRId64 " is no known %s", value, f->name);
  return NULL;
}

static const tope_mlir_attr *read_list(tope_tfl_graph *g, const field *f, tope_flat_vector items,
                                       tope_mlir_op *op) {
  tope_arena *arena = g->r->arena;
  if (f->letter == 'P') {
    const tope_mlir_type *pairs = tope_mlir_make_tensor(arena, 2, (int64_t[]){items.count / 2, 2},
                                                        tope_mlir_make_element(arena, "i64"));
    return items.count ? tope_mlir_make_bytes(arena, pairs, items.data, (size_t)items.count * 8)
                       : NULL;
  }
  tope_mlir_attr *list = tope_mlir_make_attr(arena, TOPE_MLIR_LIST);
  for (int64_t i = 0; i < items.count; i++) {
    if (f->letter == 'R') tope_tfl_add_body(g, op, tope_flat_int_at(items, i));
    tope_mlir_add(arena, list, NULL,
                  f->letter == 'F' ? tope_mlir_make_float(arena, tope_flat_float_at(items, i))
                                   : tope_mlir_make_integer(arena, tope_flat_int_at(items, i)));
  }
  return list;
}

/* NULL if the field gives no attribute. */
static const tope_mlir_attr *read_field(tope_tfl_graph *g, tope_flat_table table, const field *f,
                                        tope_mlir_op *op) {
  tope_arena *arena = g->r->arena;
  size_t size = size_of(f->letter);
  if (strchr("BILFPR", f->letter))
    return read_list(g, f, tope_tfl_vector(g, table, f->position, size), op);
  if (f->letter == 'x') {
    if (tope_flat_vector_of(table, f->position, size).count)
      tope_tfl_refuse(g, TOPE_UNSUPPORTED, "its option %s is unsupported", f->name);
    return NULL;
  }
  if (f->letter == 'f')
    return tope_mlir_make_float(arena, tope_flat_float(table, f->position, 4, 0));
  if (f->letter == 's') {
    const char *text = tope_flat_string(table, f->position, "");
    return tope_tfl_spend(g, (int64_t)strlen(text)) ? tope_mlir_make_string(arena, text) : NULL;
  }
  /* Without the table LiteRT takes zeros, and not the schema's defaults. */
  int64_t fallback = table.present ? strtol(f->suffix, NULL, 10) : 0;
  int64_t value = tope_flat_int(table, f->position, size, fallback);
  if (f->letter == 'e' || f->letter == 'E') return read_enum(g, f, value);
  if (f->letter == 'r') tope_tfl_add_body(g, op, value);
  return tope_mlir_make_integer(arena, value);
}

/* A field is stored only if it differs from its default, so to pass over one changes the result. */
static void refuse_newer_fields(tope_tfl_graph *g, tope_flat_table table, int known) {
  if (!tope_tfl_spend(g, table.field_count)) return;
  for (int position = known; position < table.field_count; position++) {
    if (tope_flat_has(table, position)) {
      tope_tfl_refuse(g, TOPE_UNSUPPORTED, "its option number %d is newer than Tope", position);
    }
  }
}

void tope_tfl_read_options(tope_tfl_graph *g, tope_flat_table source,
                           const tope_tfl_builtin *builtin, tope_mlir_op *op) {
  if (!builtin->fields) return;
  tope_arena *arena = g->r->arena;
  int member;
  tope_flat_table table = tope_flat_union(
      source, builtin->options > TOPE_TFL_SECOND_UNION ? OPERATOR_SECOND_OPTIONS : OPERATOR_OPTIONS,
      &member);
  if (member != builtin->options % TOPE_TFL_SECOND_UNION)
    table = (tope_flat_table){.buffer = table.buffer};
  tope_mlir_attr *nested = NULL;
  char *rest, *word = strtok_r(tope_format(arena, "%s", builtin->fields), " ", &rest);
  int position = 0;
  for (; word; word = strtok_r(NULL, " ", &rest), position++) {
    if (word[0] == '-') continue;
    char *name = word + 2, *equals = strchr(name, '='), *dot = strchr(name, '.');
    if (equals) *equals = 0;
    if (dot) *dot = 0;
    field f = {position, word[0], dot ? dot + 1 : name, equals ? equals + 1 : ""};
    if (dot && !nested) {
      nested = tope_mlir_make_attr(arena, TOPE_MLIR_DICTIONARY);
      tope_mlir_add(arena, &op->attrs, name, nested);
    }
    const tope_mlir_attr *value = read_field(g, table, &f, op);
    if (value) tope_mlir_add(arena, dot ? nested : &op->attrs, f.name, value);
  }
  refuse_newer_fields(g, table, position);
}
