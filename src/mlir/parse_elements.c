/* dense<...>, sparse<...> and their kin. Their data is only measured here; elements.c decodes it
 * when it is needed. */
#include <string.h>

#include "mlir/elements.h"
#include "mlir/parser.h"

/* One part of a sparse attribute, as a dense attribute that has no type yet. */
static tope_mlir_attr *parse_sparse_part(tope_parser *p) {
  tope_mlir_attr *part = tope_new_attr(p, TOPE_MLIR_DENSE);
  tope_loc start = tope_position(p);
  part->span = (tope_mlir_span){p->at, 0, start.line, start.column};
  char c = tope_peek(p);
  if (c == '[' || c == '(') {
    tope_read_bracketed(p);
  } else if (c == '"') {
    tope_read_raw_string(p);
  } else if (c != '>') {
    tope_read_number(p);
  }
  part->span.length = (size_t)(p->at - part->span.start);
  return part;
}

/* The indices are [[0, 1], [2, 3]]; or [0, 2] for one axis; or one number for every axis. */
static void type_sparse_parts(tope_parser *p, const tope_mlir_type *type, tope_mlir_attr *indices,
                              tope_mlir_attr *values) {
  tope_parser list = tope_parser_for_span(p->arena, p->file, indices->span, NULL);
  int64_t dims[] = {indices->span.length > 0, type->dims.count};
  int rank = 2;
  if (tope_peek(&list) == '[') {
    dims[0] = 0;
    for (bool more = tope_open_list(&list, "[", "]"); more; more = tope_next_item(&list, "]")) {
      rank = tope_peek(&list) == '[' ? 2 : 1;
      parse_sparse_part(&list);
      dims[0]++;
    }
  }
  indices->type = tope_mlir_make_tensor(p->arena, rank, dims, tope_element_type(p, "i64"));
  values->type = tope_mlir_make_tensor(p->arena, 1, dims, tope_mlir_element_of(p->arena, type));
}

static const tope_mlir_type *parse_elements_type(tope_parser *p) {
  tope_expect(p, ":");
  return tope_parse_type(p);
}

static tope_mlir_attr *parse_sparse(tope_parser *p) {
  tope_mlir_attr *attr = tope_new_attr(p, TOPE_MLIR_SPARSE);
  tope_expect(p, "<");
  tope_mlir_attr *indices = parse_sparse_part(p);
  if (indices->span.length) tope_expect(p, ",");
  tope_mlir_attr *values = parse_sparse_part(p);
  tope_expect(p, ">");
  attr->type = parse_elements_type(p);
  type_sparse_parts(p, attr->type, indices, values);
  tope_add_entry(p, attr, NULL, indices);
  tope_add_entry(p, attr, NULL, values);
  return attr;
}

/* Until 2022, elided data was opaque<"elided_large_const", "0xDEADBEEF">, or was named "_". */
static tope_mlir_attr *parse_opaque(tope_parser *p) {
  tope_mlir_attr *attr = tope_new_attr(p, TOPE_MLIR_DIALECT);
  attr->text = "opaque";
  attr->span = tope_read_bracketed(p);
  tope_parser inner = tope_parser_for_span(p->arena, p->file, attr->span, NULL);
  if (tope_looking_at(&inner, "\"elided_large_const\"") || tope_looking_at(&inner, "\"_\"")) {
    *attr = (tope_mlir_attr){.kind = TOPE_MLIR_RESOURCE, .text = TOPE_MLIR_ELIDED};
  }
  return attr;
}

tope_mlir_attr *tope_parse_elements(tope_parser *p) {
  tope_mlir_attr *attr;
  if (tope_accept(p, "sparse")) return parse_sparse(p);
  if (tope_accept(p, "dense")) {
    attr = tope_new_attr(p, TOPE_MLIR_DENSE);
    attr->span = tope_read_bracketed(p);
  } else if (tope_accept(p, "dense_resource")) {
    attr = tope_new_attr(p, TOPE_MLIR_RESOURCE);
    tope_expect(p, "<");
    attr->text = tope_read_word_or_string(p);
    tope_expect(p, ">");
  } else if (tope_accept(p, "opaque")) {
    attr = parse_opaque(p);
  } else {
    return NULL;
  }
  attr->type = parse_elements_type(p);
  return attr;
}
