/* Attributes. */
#include <string.h>

#include "mlir/elements.h"
#include "mlir/parser.h"

tope_mlir_attr *tope_new_attr(tope_parser *p, tope_mlir_attr_kind kind) {
  return tope_mlir_make_attr(p->arena, kind);
}

tope_mlir_attr *tope_integer_attr(tope_parser *p, int64_t value) {
  return tope_mlir_make_integer(p->arena, value);
}

static tope_mlir_attr *text_attr(tope_parser *p, tope_mlir_attr_kind kind, const char *text) {
  tope_mlir_attr *attr = tope_new_attr(p, kind);
  attr->text = text;
  return attr;
}

void tope_add_entry(tope_parser *p, tope_mlir_attr *container, const char *name,
                    const tope_mlir_attr *value) {
  tope_mlir_add(p->arena, container, name, value);
}

void tope_expect_distinct_names(tope_parser *p, const tope_mlir_attr *dictionary, int first) {
  const char *name = tope_mlir_repeated_name(p->arena, dictionary, first);
  if (name) tope_parse_fail(p, NULL, TOPE_INVALID, "the attribute '%.100s' is given twice", name);
}

void tope_parse_dictionary(tope_parser *p, tope_mlir_attr *dictionary) {
  if (tope_peek(p) != '{' || tope_looking_at(p, "{-#")) return;
  int first = dictionary->items.count;
  for (bool more = tope_open_list(p, "{", "}"); more; more = tope_next_item(p, "}")) {
    const char *name = tope_read_word_or_string(p);
    tope_add_entry(
        p, dictionary, name,
        tope_accept(p, "=") ? tope_parse_attr(p, true) : tope_new_attr(p, TOPE_MLIR_UNIT));
  }
  tope_expect_distinct_names(p, dictionary, first);
}

/* Whether nothing in the attribute tells where it stood. */
static bool is_plain(const tope_mlir_attr *attr, int levels) {
  if (attr->kind != TOPE_MLIR_LIST) {
    return attr->kind == TOPE_MLIR_NUMBER || attr->kind == TOPE_MLIR_STRING ||
           attr->kind == TOPE_MLIR_AFFINE_MAP;
  }
  for (int i = 0; i < attr->items.count; i++) {
    if (!levels || !is_plain(attr->items.at[i].value, levels - 1)) return false;
  }
  return true;
}

/* A model spells the same few lists of maps and axes at every op, so each is kept once. */
static const tope_mlir_attr *parse_list(tope_parser *p) {
  const char *start = p->at;
  const size_t length = tope_guess_bracketed(p, start, '[', ']');
  const tope_mlir_attr *known = length ? tope_map_get(&p->plain_lists, start, length) : NULL;
  if (known) {
    p->at += length;
    return known;
  }
  tope_mlir_attr *list = tope_new_attr(p, TOPE_MLIR_LIST);
  for (bool more = tope_open_list(p, "[", "]"); more; more = tope_next_item(p, "]")) {
    tope_add_entry(p, list, NULL, tope_parse_attr(p, true));
  }
  if (p->status == TOPE_OK && p->at == start + length && is_plain(list, 2))
    tope_map_set(&p->plain_lists, start, length, list);
  return list;
}

static void give_type(tope_mlir_attr *attr, const tope_mlir_type *type) {
  attr->type = type;
  tope_dtype dtype;
  if (attr->kind == TOPE_MLIR_NUMBER && attr->number.is_hex && tope_mlir_dtype(type, &dtype) &&
      tope_is_float(dtype)) {
    attr->number.real = tope_mlir_number_of_bits(type, attr->number.magnitude).real;
  }
}

/* array<i64: 1, 2> */
static tope_mlir_attr *parse_array(tope_parser *p) {
  tope_mlir_attr *list = tope_new_attr(p, TOPE_MLIR_LIST);
  tope_expect(p, "<");
  const tope_mlir_type *type = tope_parse_type(p);
  if (tope_accept(p, ">")) return list;
  for (bool more = tope_open_list(p, ":", ">"); more; more = tope_next_item(p, ">")) {
    tope_mlir_attr *item = tope_new_attr(p, TOPE_MLIR_NUMBER);
    item->number = tope_read_number(p);
    give_type(item, type);
    tope_add_entry(p, list, NULL, item);
  }
  return list;
}

/* @name, or @outer::@name */
static tope_mlir_attr *parse_symbol(tope_parser *p) {
  const char *name;
  do {
    bool quoted = tope_looking_at(p, "@\"") && tope_accept(p, "@");
    name = quoted ? tope_read_string(p) : tope_read_name(p, '@');
  } while (tope_accept(p, "::"));
  return text_attr(p, TOPE_MLIR_STRING, name);
}

/* A name, with whatever stands in the angle brackets that touch it. */
static tope_mlir_attr *parse_parameters(tope_parser *p, const char *name) {
  tope_mlir_attr *attr = text_attr(p, TOPE_MLIR_DIALECT, name);
  attr->span.start = "";
  if (p->at < p->end && *p->at == '<') attr->span = tope_read_bracketed(p);
  return attr;
}

static tope_mlir_attr *parse_number(tope_parser *p) {
  tope_mlir_attr *attr = tope_new_attr(p, TOPE_MLIR_NUMBER);
  if (tope_at_word(p)) attr->type = tope_element_type(p, "i1");
  attr->number = tope_read_number(p);
  return attr;
}

static tope_mlir_attr *parse_keyword_attr(tope_parser *p) {
  if (tope_accept(p, "unit")) return tope_new_attr(p, TOPE_MLIR_UNIT);
  if (tope_accept(p, "array")) return parse_array(p);
  tope_mlir_attr *elements = tope_parse_elements(p);
  if (elements) return elements;
  if (tope_accept(p, "distinct")) {
    tope_read_bracketed(p);
    return parse_parameters(p, "distinct");
  }
  if (tope_accept(p, "affine_map")) {
    tope_mlir_attr *attr = tope_new_attr(p, TOPE_MLIR_AFFINE_MAP);
    attr->map = tope_parse_affine_map(p);
    return attr;
  }
  const char *word = tope_read_word(p);
  bool has_parameters = p->at < p->end && *p->at == '<';
  return has_parameters ? parse_parameters(p, word) : text_attr(p, TOPE_MLIR_STRING, word);
}

static const tope_mlir_attr *parse_any(tope_parser *p, bool typed) {
  tope_loc where = tope_position(p);
  tope_mlir_attr *attr;
  char c = tope_peek(p);
  if (c == '[') return parse_list(p);
  if (c == '@') return parse_symbol(p);
  if (tope_looking_at(p, "loc")) return tope_parse_location(p);
  if (c == '{') {
    tope_parse_dictionary(p, attr = tope_new_attr(p, TOPE_MLIR_DICTIONARY));
    return attr;
  }
  if (c == '#') {
    const char *name = tope_read_name(p, '#');
    if (tope_mlir_is_listed(name, "vhlo vhlo.*")) return tope_parse_vhlo_attr(p, name);
    attr = parse_parameters(p, name);
    if (!attr->span.line && !strchr(attr->text, '.')) {
      const tope_mlir_attr *aliased = tope_map_get_name(&p->attr_aliases, attr->text);
      if (aliased) return aliased;
      tope_parse_fail(p, &where, TOPE_INVALID, "undefined alias #%s", attr->text);
    }
  } else if (c == '"') {
    attr = tope_new_attr(p, TOPE_MLIR_STRING);
    attr->text = tope_read_bytes(p, &attr->span.length);
  } else if (tope_at_number(p)) {
    attr = parse_number(p);
  } else if (tope_at_type(p)) {
    attr = tope_new_attr(p, TOPE_MLIR_TYPE);
    attr->type = tope_parse_type(p);
  } else {
    if (!tope_at_word(p)) tope_fail_expected(p, "an attribute");
    attr = parse_keyword_attr(p);
  }
  if (typed && !attr->type && tope_accept(p, ":")) give_type(attr, tope_parse_type(p));
  return attr;
}

const tope_mlir_attr *tope_parse_attr(tope_parser *p, bool typed) {
  if (!tope_enter(p)) return tope_new_attr(p, TOPE_MLIR_UNIT);
  const tope_mlir_attr *attr = parse_any(p, typed);
  tope_leave(p);
  return attr;
}
