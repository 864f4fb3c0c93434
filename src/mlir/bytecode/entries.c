/* Decodes an attribute or a type on first use: from its text, or by its dialect's own encoding. */
#include <inttypes.h>
#include <string.h>

#include "mlir/bytecode/reader.h"
#include "mlir/parser.h"

typedef struct {
  const char *name;
  const tope_mlir_attr *(*read_attr)(tope_cursor *c, uint64_t code);
  const tope_mlir_type *(*read_type)(tope_cursor *c, uint64_t code);
  bool is_complete; /* Whether a code that the decoders do not know is an error. */
} dialect_decoders;

static const dialect_decoders *find_decoders(const char *dialect) {
  static const dialect_decoders none = {0},
                                known[] = {
                                    {"builtin", tope_bc_builtin_attr, tope_bc_builtin_type, true},
                                    {"vhlo", tope_bc_vhlo_attr, tope_bc_vhlo_type, true},
                                    {"stablehlo", tope_bc_stablehlo_attr, tope_bc_hlo_type, false},
                                    {"mhlo", tope_bc_mhlo_attr, tope_bc_hlo_type, false},
                                    {"chlo", tope_bc_chlo_attr, NULL, false},
                                    {"sdy", tope_bc_sdy_attr, NULL, false},
                                    {"quant", NULL, tope_bc_quant_type, false}};
  for (int i = 0; i < TOPE_COUNT(known); i++) {
    if (tope_equal(known[i].name, dialect)) return &known[i];
  }
  return &none;
}

static const void *decode_binary(tope_cursor *c, const char *dialect, bool is_type) {
  const dialect_decoders *decoders = find_decoders(dialect);
  const void *value = NULL;
  if (is_type ? decoders->read_type != NULL : decoders->read_attr != NULL) {
    uint64_t code = tope_bc_varint(c);
    value = is_type ? (const void *)decoders->read_type(c, code) : decoders->read_attr(c, code);
    if (!value && decoders->is_complete) {
      tope_bc_fail(c, TOPE_UNSUPPORTED,
                   "unknown %s %s %" PRIu64
                   "; the file (from %.60s) is damaged, or newer than Tope",
                   dialect, is_type ? "type" : "attribute", code, c->r->producer);
    }
  }
  if (value) return value;
  return is_type ? (const void *)tope_bc_opaque_type(c, dialect) : tope_bc_opaque_attr(c, dialect);
}

static const void *decode_text(tope_cursor *c, bool is_type) {
  size_t length = strnlen(c->at, (size_t)(c->end - c->at));
  tope_error problem;
  tope_parser p =
      tope_parser_for_span(c->r->arena, NULL, (tope_mlir_span){c->at, length, 1, 1}, &problem);
  const void *value = is_type ? (const void *)tope_parse_type(&p) : tope_parse_attr(&p, true);
  if (tope_peek(&p)) tope_fail_expected(&p, "the end of an entry");
  if (p.status != TOPE_OK) tope_bc_fail(c, p.status, "%s", problem.message);
  tope_bc_take(c, length + 1);
  return value;
}

/* NULL on failure. An entry that contains itself runs into the limit on nesting. */
static const void *resolve(const tope_cursor *from, uint64_t index, bool is_type) {
  tope_bc_reader *r = from->r;
  tope_bc_entries *entries = is_type ? &r->types : &r->attrs;
  if (!tope_bc_check_index(from, index, entries->count, is_type ? "types" : "attributes"))
    return NULL;
  tope_bc_entry *entry = &entries->at[index];
  if (r->depth + entry->height >= TOPE_BC_MAX_NESTING) {
    tope_bc_fail(from, TOPE_INVALID, "nesting is past the limit of %d", TOPE_BC_MAX_NESTING);
    return NULL;
  }
  int siblings_height = r->height;
  if (!entry->value) {
    tope_cursor c = entry->data;
    r->depth++;
    r->height = 0;
    entry->value =
        entry->is_text ? decode_text(&c, is_type) : decode_binary(&c, entry->dialect, is_type);
    entry->height = r->height + 1;
    r->depth--;
    tope_bc_expect_end(&c, is_type ? "a type" : "an attribute");
    if (is_type) tope_bc_spend(&c, strlen(((const tope_mlir_type *)entry->value)->text));
  }
  r->height = (int)tope_max(siblings_height, entry->height);
  return tope_bc_ok(from) ? entry->value : NULL;
}

const tope_mlir_attr *tope_bc_attr_at(const tope_cursor *c, uint64_t index) {
  static const tope_mlir_attr harmless = {.kind = TOPE_MLIR_UNIT};
  const tope_mlir_attr *attr = resolve(c, index, false);
  return attr ? attr : &harmless;
}

const tope_mlir_type *tope_bc_type_at(const tope_cursor *c, uint64_t index) {
  const tope_mlir_type *type = resolve(c, index, true);
  return type ? type : tope_mlir_make_unknown();
}

const tope_mlir_attr *tope_bc_attr(tope_cursor *c) { return tope_bc_attr_at(c, tope_bc_varint(c)); }
const tope_mlir_type *tope_bc_type(tope_cursor *c) { return tope_bc_type_at(c, tope_bc_varint(c)); }

tope_mlir_types tope_bc_types(tope_cursor *c) {
  tope_mlir_types types = {0};
  for (int left = tope_bc_count(c); left > 0; left--)
    TOPE_PUSH(c->r->arena, types, tope_bc_type(c));
  return types;
}

const char *tope_bc_name(tope_cursor *c) {
  const char *text = tope_mlir_string(tope_bc_attr(c));
  if (!text) tope_bc_fail(c, TOPE_INVALID, "expected a string, found another kind of attribute");
  return text ? text : "";
}
