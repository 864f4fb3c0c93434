/* The insides of dialect attributes, which the parser keeps as text until someone asks. */
#include <string.h>

#include "mlir/parser.h"

const tope_mlir_attr *tope_mlir_dialect_strings(tope_arena *arena, const tope_mlir_attr *attr) {
  tope_parser p = tope_parser_for_span(arena, "", attr->span, NULL);
  tope_mlir_attr *list = tope_new_attr(&p, TOPE_MLIR_LIST);
  while (tope_peek(&p) == '"') {
    tope_add_entry(&p, list, NULL, tope_mlir_make_string(arena, tope_read_string(&p)));
    tope_accept(&p, "::");
  }
  return list;
}

/* A part of a mesh's axis: (pre_size)size */
static const tope_mlir_attr *parse_sub_axis(tope_parser *p) {
  tope_mlir_attr *fields = tope_new_attr(p, TOPE_MLIR_DICTIONARY);
  tope_add_entry(p, fields, "pre_size", tope_integer_attr(p, tope_read_size(p)));
  tope_expect(p, ")");
  tope_add_entry(p, fields, "size", tope_integer_attr(p, tope_read_size(p)));
  return fields;
}

/* A nested struct or enum leaves out its own name: `mode = <DEFAULT>`. */
static const tope_mlir_attr *parse_field_value(tope_parser *p) {
  if (tope_accept(p, "(")) return parse_sub_axis(p);
  if (tope_peek(p) != '<') return tope_parse_attr(p, true);
  tope_mlir_attr *nested = tope_new_attr(p, TOPE_MLIR_DIALECT);
  nested->text = "";
  nested->span = tope_read_bracketed(p);
  return nested;
}

/* One of the three lists, such as [b, 0, 1, f]. `roles` are the two axes that are not spatial. */
static void parse_conv_layout(tope_parser *p, tope_mlir_attr *fields, const char *tensor,
                              const char *letters, const char *const *roles) {
  enum { MOST_AXES = 64 };
  tope_loc where = tope_position(p);
  int64_t axis_of[MOST_AXES]; /* The two roles, and then the spatial dimensions. */
  for (int i = 0; i < MOST_AXES; i++) axis_of[i] = -1;
  int rank = 0;
  for (bool more = tope_open_list(p, "[", "]"); more; more = tope_next_item(p, "]")) {
    const char *letter = tope_at_word(p) ? strchr(letters, *p->at) : NULL;
    if (letter) p->at++;
    int64_t role = letter ? letter - letters : tope_min(tope_read_size(p), MOST_AXES) + 2;
    if (role < MOST_AXES) axis_of[role] = rank;
    rank += rank <= MOST_AXES;
  }
  bool is_complete = rank >= 2 && rank <= MOST_AXES;
  for (int i = 0; is_complete && i < rank; i++) is_complete = axis_of[i] >= 0;
  if (!is_complete) {
    tope_parse_fail(p, &where, TOPE_INVALID, "expected %c, %c and each spatial dimension once",
                    letters[0], letters[1]);
    return;
  }
  for (int i = 0; i < 2; i++) {
    tope_add_entry(p, fields, tope_format(p->arena, "%s_%s_dimension", tensor, roles[i]),
                   tope_integer_attr(p, axis_of[i]));
  }
  tope_add_entry(p, fields, tope_format(p->arena, "%s_spatial_dimensions", tensor),
                 tope_mlir_make_integers(p->arena, rank - 2, axis_of + 2));
}

const tope_mlir_attr *tope_parse_conv_dimensions(tope_parser *p) {
  static const char *const data[] = {"batch", "feature"}, *const kernel[] = {"input_feature",
                                                                             "output_feature"};
  tope_mlir_attr *fields = tope_new_attr(p, TOPE_MLIR_DICTIONARY);
  parse_conv_layout(p, fields, "input", "bf", data);
  tope_expect(p, "x");
  parse_conv_layout(p, fields, "kernel", "io", kernel);
  tope_expect(p, "->");
  parse_conv_layout(p, fields, "output", "bf", data);
  return fields;
}

const tope_mlir_attr *tope_mlir_fields(tope_arena *arena, const tope_mlir_attr *attr) {
  if (!attr || attr->kind == TOPE_MLIR_DICTIONARY) return attr;
  if (attr->kind != TOPE_MLIR_DIALECT) return NULL;
  tope_parser p = tope_parser_for_span(arena, "", attr->span, NULL);
  if (tope_ends_with(attr->text, "hlo.conv") && tope_peek(&p) == '[') {
    const tope_mlir_attr *dimensions = tope_parse_conv_dimensions(&p);
    return !tope_peek(&p) && p.status == TOPE_OK ? dimensions : NULL;
  }
  tope_mlir_attr *fields = tope_new_attr(&p, TOPE_MLIR_DICTIONARY);
  tope_accept(&p, "raw"); /* As in #stablehlo.conv<raw input_batch_dimension = 0, ...>. */
  while (tope_peek(&p)) {
    const char *name = tope_read_word(&p);
    tope_expect(&p, "=");
    tope_add_entry(&p, fields, name, parse_field_value(&p));
    tope_accept(&p, ",");
  }
  tope_expect_distinct_names(&p, fields, 0);
  return p.status == TOPE_OK ? fields : NULL;
}

const char *tope_mlir_enum(tope_arena *arena, const tope_mlir_attr *attr) {
  if (!attr || attr->kind != TOPE_MLIR_DIALECT) return tope_mlir_string(attr);
  tope_parser p = tope_parser_for_span(arena, "", attr->span, NULL);
  const char *last = NULL;
  while (tope_peek(&p)) {
    if (tope_at_word(&p)) {
      last = tope_read_word(&p);
    } else if (strchr("\"<>", *p.at)) {
      p.at++;
    } else {
      return NULL;
    }
  }
  return last;
}
