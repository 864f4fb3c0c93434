/* VHLO's attributes and types as text. Each is read into the plain form that it wraps. */

#include <string.h>

#include "mlir/elements.h"
#include "mlir/parser.h"

/* "vhlo.tensor_v1" gives "tensor". */
static const char *unversioned(tope_parser *p, const char *name) {
  if (!tope_ends_with(name, "_v1")) {
    tope_parse_fail(p, NULL, TOPE_UNSUPPORTED, "%s is newer than the VHLO that Tope reads", name);
    return "none";
  }
  if (tope_starts_with(name, "vhlo.")) name += strlen("vhlo.");
  return tope_copy_string(p->arena, name, strlen(name) - strlen("_v1"));
}

/* Unlike the builtin lists of types, an empty one is `()` and any other has no brackets. */
static tope_mlir_types parse_bare_types(tope_parser *p) {
  tope_mlir_types types = {0};
  if (tope_accept(p, "()") || tope_peek(p) == '>') return types;
  do {
    TOPE_PUSH(p->arena, types, tope_parse_type(p));
  } while (tope_accept(p, ","));
  return types;
}

static const tope_mlir_type *parse_function(tope_parser *p) {
  tope_expect(p, "(");
  tope_mlir_types inputs = parse_bare_types(p);
  tope_expect(p, ")");
  tope_expect(p, "->");
  return tope_mlir_make_function(p->arena, inputs, parse_bare_types(p));
}

/* storage:expressed, then `scale:zero point` or `axis, [scales], [zero points]`, then min:max,
 * flags */
static const tope_mlir_type *parse_quantized(tope_parser *p, bool is_per_axis) {
  tope_mlir_quantization q = {.axis = -1};
  TOPE_LIST(double) scales = {0};
  TOPE_LIST(int64_t) zero_points = {0};
  int bits = tope_mlir_bit_width(tope_parse_type(p)->text);
  tope_expect(p, ":");
  bool is_supported = tope_mlir_dtype(tope_parse_type(p), &q.expressed);
  tope_expect(p, ",");
  if (is_per_axis) {
    q.axis = (int)tope_min(tope_read_size(p), INT32_MAX);
    tope_expect(p, ",");
    tope_expect(p, "[");
  }
  do {
    TOPE_PUSH(p->arena, scales, tope_read_scale(p));
  } while (is_per_axis && tope_next_item(p, "]"));
  tope_expect(p, is_per_axis ? "," : ":");
  if (is_per_axis) tope_expect(p, "[");
  do {
    TOPE_PUSH(p->arena, zero_points, tope_read_integer(p));
  } while (is_per_axis && tope_next_item(p, "]"));
  tope_expect(p, ",");
  int64_t min = tope_read_integer(p);
  tope_expect(p, ":");
  int64_t max = tope_read_integer(p);
  tope_expect(p, ",");
  bool is_signed = tope_read_size(p) & 1;
  if (!is_supported || !tope_mlir_choose_storage(&q, bits, is_signed) ||
      scales.count != zero_points.count) {
    tope_parse_fail(p, NULL, TOPE_INVALID,
                    "expected integer storage, and a zero point for each scale");
    return tope_mlir_make_unknown();
  }
  q = (tope_mlir_quantization){q.storage, q.expressed,  min,       max,
                               q.axis,    scales.count, scales.at, zero_points.at};
  return tope_mlir_make_quantized(p->arena, &q);
}

static const tope_mlir_type *parse_parameters(tope_parser *p, const char *name) {
  if (tope_equal(name, "func")) return parse_function(p);
  if (tope_starts_with(name, "quant"))
    return parse_quantized(p, tope_equal(name, "quant_per_axis"));
  if (tope_equal(name, "unranked_tensor"))
    return tope_mlir_make_tensor(p->arena, -1, NULL, tope_parse_type(p));
  const tope_mlir_type *tuple = tope_tuple_type(p, parse_bare_types(p));
  return tope_equal(name, "future") ? tope_mlir_make_future(p->arena, tuple) : tuple;
}

const tope_mlir_type *tope_parse_vhlo_type(tope_parser *p, const char *versioned) {
  static const char *const renamed[][2] = {
      {"bool", "i1"}, {"tf31", "tf32"}, {"witness", "!shape.witness"}};
  const char *name = unversioned(p, versioned);
  if (tope_equal(name, "token")) return tope_mlir_make_token();
  if (tope_equal(name, "tensor")) return tope_parse_tensor(p);
  if (tope_equal(name, "complex")) return tope_parse_complex(p);
  if (tope_equal(name, "buffer")) {
    return tope_element_type(
        p, tope_format(p->arena, "memref%s", tope_parse_tensor(p)->text + strlen("tensor")));
  }
  if (tope_mlir_is_listed(name, "func future quant quant_per_axis tuple unranked_tensor")) {
    tope_expect(p, "<");
    const tope_mlir_type *type = parse_parameters(p, name);
    tope_expect(p, ">");
    return type;
  }
  for (int i = 0; i < TOPE_COUNT(renamed); i++) {
    if (tope_equal(name, renamed[i][0])) return tope_element_type(p, renamed[i][1]);
  }
  return tope_element_type(p, name);
}

/* StableHLO has the number of this one enum rather than its name. */
static const tope_mlir_attr *parse_enum(tope_parser *p) {
  static const char *const api_versions[] = {
      "API_VERSION_UNSPECIFIED", "API_VERSION_ORIGINAL", "API_VERSION_STATUS_RETURNING",
      "API_VERSION_STATUS_RETURNING_UNIFIED", "API_VERSION_TYPED_FFI"};
  unversioned(p, tope_read_word(p));
  const char *chosen = tope_read_word(p);
  for (int i = 0; i < TOPE_COUNT(api_versions); i++) {
    if (tope_equal(chosen, api_versions[i])) return tope_integer_attr(p, i);
  }
  return tope_mlir_make_string(p->arena, chosen);
}

static const tope_mlir_attr *parse_dictionary(tope_parser *p) {
  tope_mlir_attr *dictionary = tope_new_attr(p, TOPE_MLIR_DICTIONARY);
  for (bool more = tope_open_list(p, "{", "}"); more; more = tope_next_item(p, "}")) {
    const char *name = tope_mlir_string(tope_parse_attr(p, false));
    if (!name) tope_parse_fail(p, NULL, TOPE_INVALID, "expected a string as the name of an entry");
    tope_expect(p, "=");
    tope_add_entry(p, dictionary, name ? name : "", tope_parse_attr(p, true));
  }
  tope_expect_distinct_names(p, dictionary, 0);
  return dictionary;
}

static const char *snake_case(tope_parser *p, const char *name) {
  tope_text text = {.arena = p->arena, .data = ""};
  for (; *name; name++) {
    bool is_upper = *name >= 'A' && *name <= 'Z';
    tope_append(&text, is_upper ? "_%c" : "%c", is_upper ? *name - 'A' + 'a' : *name);
  }
  return text.data;
}

static const tope_mlir_attr *parse_struct(tope_parser *p) {
  tope_mlir_attr *fields = tope_new_attr(p, TOPE_MLIR_DICTIONARY);
  do {
    const char *name = snake_case(p, tope_read_word(p));
    tope_expect(p, "=");
    /* Bounds may hold a `?`, and change no value. */
    if (tope_equal(name, "bounds")) {
      tope_read_bracketed(p);
    } else {
      tope_add_entry(p, fields, name, tope_parse_attr(p, true));
    }
  } while (tope_accept(p, ","));
  tope_expect_distinct_names(p, fields, 0);
  return fields;
}

const tope_mlir_attr *tope_parse_vhlo_attr(tope_parser *p, const char *versioned) {
  const char *name = tope_equal(versioned, "vhlo") ? NULL : unversioned(p, versioned);
  tope_expect(p, "<");
  const tope_mlir_attr *attr;
  if (!name) {
    attr = parse_enum(p);
  } else if (tope_mlir_is_listed(name, "array bool float integer string tensor type")) {
    attr = tope_parse_attr(p, true);
  } else {
    attr = tope_equal(name, "dict") ? parse_dictionary(p) : parse_struct(p);
  }
  tope_expect(p, ">");
  return attr;
}
