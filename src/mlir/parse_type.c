/* Types. */
#include <string.h>

#include "mlir/parser.h"

const tope_mlir_type *tope_element_type(tope_parser *p, const char *element) {
  return tope_mlir_make_element(p->arena, element);
}

const tope_mlir_type *tope_with_element(tope_parser *p, const tope_mlir_type *shape,
                                        const char *element) {
  return tope_mlir_make_like(p->arena, shape, tope_element_type(p, element));
}

const tope_mlir_type *tope_parse_tensor(tope_parser *p) {
  tope_mlir_type shape = {.kind = TOPE_MLIR_TENSOR};
  tope_expect(p, "<");
  for (char c; (c = tope_peek(p)) == '?' || c == '*' || (c >= '0' && c <= '9');) {
    if (tope_accept(p, "*")) {
      shape.unranked = true;
    } else {
      int64_t size = tope_accept(p, "?") ? TOPE_MLIR_DYNAMIC : tope_read_size(p);
      TOPE_PUSH(p->arena, shape.dims, size);
    }
    if (tope_peek(p) == 'x') {
      p->at++;
    } else {
      tope_fail_expected(p, "'x' and an element type");
    }
  }
  const tope_mlir_type *element = tope_parse_type(p);
  if (tope_accept(p, ",")) tope_parse_attr(p, true); /* An encoding, which changes no value. */
  tope_expect(p, ">");
  return tope_mlir_make_like(p->arena, &shape, element);
}

static tope_mlir_types parse_type_list(tope_parser *p, const char *open, const char *close) {
  tope_mlir_types types = {0};
  for (bool more = tope_open_list(p, open, close); more; more = tope_next_item(p, close)) {
    const tope_mlir_type *type = tope_parse_type(p);
    TOPE_PUSH(p->arena, types, type);
  }
  return types;
}

tope_mlir_types tope_parse_result_types(tope_parser *p) {
  if (tope_peek(p) == '(') return parse_type_list(p, "(", ")");
  tope_mlir_types types = {0};
  const tope_mlir_type *type = tope_parse_type(p);
  TOPE_PUSH(p->arena, types, type);
  return types;
}

/* A name with optional parameters, kept as text. */
static const tope_mlir_type *parse_named(tope_parser *p) {
  tope_loc where = tope_position(p);
  const char *start = p->at;
  bool is_dialect = tope_peek(p) == '!';
  const char *name = is_dialect ? tope_read_name(p, '!') : tope_read_word(p);
  if (tope_starts_with(name, "vhlo.")) return tope_parse_vhlo_type(p, name);
  if (p->at < p->end && *p->at == '<') {
    tope_parser inner = tope_parser_for_span(p->arena, p->file, tope_read_bracketed(p), p->err);
    inner.op = p->op;
    inner.depth = p->depth;
    bool is_quantized = p->status == TOPE_OK && tope_equal(name, "quant.uniform");
    const tope_mlir_type *quantized = is_quantized ? tope_parse_quantized(&inner) : NULL;
    tope_parse_adopt(p, inner.status);
    if (quantized) return quantized;
  } else if (tope_equal(name, "stablehlo.token") || tope_equal(name, "mhlo.token")) {
    return tope_mlir_make_token();
  } else if (tope_equal(name, "tope.unknown")) {
    return tope_mlir_make_unknown();
  } else if (is_dialect && !strchr(name, '.')) {
    const tope_mlir_type *aliased = tope_map_get_name(&p->type_aliases, name);
    if (aliased) return aliased;
    tope_parse_fail(p, &where, TOPE_INVALID, "undefined type alias !%s", name);
  }
  const size_t length = (size_t)(p->at - start);
  const tope_mlir_type *type = tope_map_get(&p->plain_types, start, length);
  if (type) return type;
  type = tope_element_type(p, tope_copy_string(p->arena, start, length));
  tope_map_set(&p->plain_types, start, length, type);
  return type;
}

const tope_mlir_type *tope_tuple_type(tope_parser *p, tope_mlir_types members) {
  const tope_mlir_type *tuple = tope_mlir_make_tuple(p->arena, members);
  if (!tuple) tope_parse_fail(p, NULL, TOPE_INVALID, "this tuple has too many members");
  return tuple ? tuple : tope_element_type(p, "none");
}

const tope_mlir_type *tope_parse_complex(tope_parser *p) {
  tope_expect(p, "<");
  const char *part = tope_parse_type(p)->text;
  tope_expect(p, ">");
  return tope_element_type(p, tope_format(p->arena, "complex<%s>", part));
}

static const tope_mlir_type *parse_any(tope_parser *p) {
  if (tope_accept(p, "tuple")) return tope_tuple_type(p, parse_type_list(p, "<", ">"));
  if (tope_accept(p, "complex")) return tope_parse_complex(p);
  if (tope_accept(p, "tensor") || tope_accept(p, "vector")) return tope_parse_tensor(p);
  if (tope_peek(p) == '(') {
    tope_mlir_types inputs = parse_type_list(p, "(", ")");
    tope_expect(p, "->");
    return tope_mlir_make_function(p->arena, inputs, tope_parse_result_types(p));
  }
  if (!tope_at_type(p)) tope_fail_expected(p, "a type");
  return parse_named(p);
}

/* The length of a spelling such as tensor<?x4xf32>, which always means the same; else 0. */
static size_t plain_tensor_length(tope_parser *p) {
  static const char start[] = "tensor<";
  if (tope_peek(p) != 't' || (size_t)(p->end - p->at) < sizeof start ||
      memcmp(p->at, start, strlen(start)) != 0)
    return 0;
  const char *c = p->at + strlen(start);
  while (c < p->end && (*c == '?' || (*c >= '0' && *c <= '9') || (*c >= 'a' && *c <= 'z'))) c++;
  return c < p->end && *c == '>' ? (size_t)(c + 1 - p->at) : 0;
}

/* The same for `(types) -> (types)`. */
static size_t plain_function_length(tope_parser *p) {
  static const char arrow[] = " -> ";
  const char *c = p->at + tope_guess_bracketed(p, p->at, '(', ')');
  if (c == p->at || (size_t)(p->end - c) < sizeof arrow || memcmp(c, arrow, strlen(arrow)) != 0)
    return 0;
  c += strlen(arrow);
  const size_t results = tope_guess_bracketed(p, c, '(', ')');
  return results ? (size_t)(c - p->at) + results : 0;
}

/* A model spells the same few types at every op, so each is kept once. */
const tope_mlir_type *tope_parse_type(tope_parser *p) {
  if (!tope_enter(p)) return tope_element_type(p, "none");
  const size_t length = tope_peek(p) == '(' ? plain_function_length(p) : plain_tensor_length(p);
  const char *start = p->at;
  const tope_mlir_type *type = length ? tope_map_get(&p->plain_types, start, length) : NULL;
  if (type) {
    p->at += length;
  } else {
    type = parse_any(p);
    if (p->status == TOPE_OK && p->at == start + length)
      tope_map_set(&p->plain_types, start, length, type);
  }
  tope_leave(p);
  return type;
}

bool tope_at_type(tope_parser *p) {
  static const char *const words[] = {"tensor", "vector", "memref", "complex",
                                      "tuple",  "index",  "none"};
  static const char *const sized[] = {"i", "si", "ui", "f", "bf", "tf"};
  if (tope_peek(p) == '(' || tope_peek(p) == '!') return true;
  for (int i = 0; i < TOPE_COUNT(sized); i++) {
    ptrdiff_t length = (ptrdiff_t)strlen(sized[i]);
    if (p->end - p->at > length && memcmp(p->at, sized[i], (size_t)length) == 0 &&
        p->at[length] >= '0' && p->at[length] <= '9') {
      return true;
    }
  }
  for (int i = 0; i < TOPE_COUNT(words); i++) {
    if (tope_looking_at(p, words[i])) return true;
  }
  return false;
}
