/* Graphs as text. The syntax is MLIR's, so that the same reader serves and a dump can be run:
 *
 *   %3 = tope.reduce(%2) {axes = [1], combiner = "add"} : tensor<4xf32> loc("model.mlir":9:5)
 */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "ir/graph.h"
#include "ir/version.h"

/* Longer constants are printed as hex. */
enum { LISTED_ELEMENTS = 16 };

static void print_string(tope_text *out, const char *text) {
  tope_append(out, "\"");
  for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
    if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\') {
      tope_append(out, "\\%02X", *c);
    } else {
      tope_append_bytes(out, c, 1);
    }
  }
  tope_append(out, "\"");
}

static void print_type(tope_text *out, const tope_type *type) {
  tope_append(out, "tensor<%s>", TOPE_TYPE_TEXT(type));
}

static void print_element(tope_text *out, tope_dtype dtype, const void *data, int64_t index) {
  tope_scalar value = tope_load(dtype, data, index);
  if (!tope_is_float(dtype)) {
    bool is_signed = tope_dtype_kind(dtype) == TOPE_KIND_SIGNED;
    tope_append(out, is_signed ? "%" PRId64 : "%" PRIu64, value.u);
  } else if (isfinite(value.f)) {
    char digits[32];
    tope_print_double(digits, sizeof digits, dtype == TOPE_F64 ? 17 : 9, value.f);
    size_t mantissa = strcspn(digits, "e"); /* MLIR wants a point in every float. */
    tope_append(out, "%.*s%s%s", (int)mantissa, digits, strchr(digits, '.') ? "" : ".0",
                digits + mantissa);
  } else {
    tope_dtype bits = TOPE_U64;
    tope_dtype_of(TOPE_KIND_UNSIGNED, tope_dtype_size(dtype), &bits);
    tope_append(out, "0x%" PRIX64, tope_load(bits, data, index).u);
  }
}

static void print_data(tope_text *out, const tope_type *type, const void *data) {
  int64_t count = tope_type_count(type);
  tope_append(out, "dense<");
  bool is_listed = type->dtype == TOPE_BOOL ||
                   (count <= LISTED_ELEMENTS && tope_dtype_kind(type->dtype) != TOPE_KIND_COMPLEX);
  if (count == 1 && is_listed) {
    print_element(out, type->dtype, data, 0);
  } else if (count > 0 && is_listed) {
    for (int64_t i = 0; i < count; i++) {
      tope_append(out, i ? ", " : "[");
      print_element(out, type->dtype, data, i);
    }
    tope_append(out, "]");
  } else if (count > 0) {
    tope_append(out, "\"0x");
    for (size_t i = 0, bytes = tope_type_bytes(type); i < bytes; i++) {
      uint8_t byte = ((const uint8_t *)data)[i];
      char pair[] = {"0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
      tope_append_bytes(out, pair, 2);
    }
    tope_append(out, "\"");
  }
  tope_append(out, "> : tensor<%" PRId64 "x%s>", count, tope_dtype_name(type->dtype));
}

static void print_field(tope_text *out, const tope_node *node, const tope_field *field) {
  const tope_attrs *a = &node->attrs;
  tope_append(out, "%s = ", field->name);
  switch (field->kind) {
    case TOPE_FIELD_LIST:
      tope_append(out, "[");
      for (int i = 0; i < a->lists[field->slot].count; i++) {
        tope_append(out, "%s%" PRId64, i ? ", " : "", a->lists[field->slot].at[i]);
      }
      tope_append(out, "]");
      break;
    case TOPE_FIELD_NUMBER: tope_append(out, "%" PRId64, a->number); break;
    case TOPE_FIELD_FLOAT:
      print_element(out, TOPE_F64, &a->scale, 0);
      tope_append(out, " : f64");
      break;
    case TOPE_FIELD_COMBINER: print_string(out, tope_ops[a->combiner].name); break;
    case TOPE_FIELD_STRING: print_string(out, a->strings[field->slot]); break;
    case TOPE_FIELD_TYPES:
      for (int i = 0; i < a->type_count; i++) {
        tope_append(out, i ? ", " : "[");
        print_type(out, &a->types[i]);
      }
      tope_append(out, "]");
      break;
    case TOPE_FIELD_DATA: print_data(out, &node->type, a->data); break;
    case TOPE_FIELD_REGION: break;
  }
}

/* Values in a region get a longer prefix, since MLIR lets no name hide another. */
static void print_values(tope_text *out, const tope_node *const *values, int count, int depth,
                         bool with_types) {
  for (int i = 0; i < count; i++) {
    tope_append(out, "%s%%", i ? ", " : "");
    if (depth > 0) tope_append(out, "r%d_", depth);
    tope_append(out, "%d", values[i]->id);
    if (!with_types) continue;
    tope_append(out, ": ");
    print_type(out, &values[i]->type);
  }
}

static void print_result_types(tope_text *out, const tope_graph *graph) {
  for (int i = 0; i < graph->results.count; i++) {
    if (i) tope_append(out, ", ");
    print_type(out, &graph->results.at[i]->type);
  }
}

static void print_loc(tope_text *out, const tope_loc *loc) {
  tope_append(out, " loc(");
  print_string(out, loc->op ? loc->op : "");
  tope_append(out, "(");
  print_string(out, loc->file);
  tope_append(out, ":%d:%d))", loc->line, loc->column);
}

static void print_body(tope_text *out, const tope_graph *graph, int depth);

static void print_node(tope_text *out, const tope_node *node, int depth) {
  tope_append(out, "%*s", 2 * depth + 2, "");
  print_values(out, &node, 1, depth, false);
  tope_append(out, " = tope.%s(", tope_ops[node->op].name);
  print_values(out, node->operands, node->operand_count, depth, false);
  tope_append(out, ")");
  tope_field field;
  int printed = 0;
  for (int i = 0; tope_op_field(node->op, i, &field); i++) {
    if (field.kind == TOPE_FIELD_REGION) continue;
    tope_append(out, printed++ ? ", " : " {");
    print_field(out, node, &field);
  }
  tope_append(out, printed ? "} : " : " : ");
  print_type(out, &node->type);
  for (int i = 0; i < node->attrs.region_count; i++) {
    const tope_graph *region = node->attrs.regions[i];
    tope_append(out, " body {\n%*s^bb0(", 2 * depth + 2, "");
    print_values(out, region->arguments.at, region->arguments.count, depth + 1, true);
    tope_append(out, "):\n");
    print_body(out, region, depth + 1);
  }
  if (node->loc && node->loc->file) print_loc(out, node->loc);
  tope_append(out, "\n");
}

static void print_body(tope_text *out, const tope_graph *graph, int depth) {
  for (int i = 0; i < graph->nodes.count; i++) {
    if (graph->nodes.at[i]->op != TOPE_OP_ARGUMENT) print_node(out, graph->nodes.at[i], depth);
  }
  tope_append(out, "%*sreturn ", 2 * depth + 2, "");
  print_values(out, graph->results.at, graph->results.count, depth, false);
  if (graph->results.count) tope_append(out, " : ");
  print_result_types(out, graph);
  tope_append(out, "\n%*s}", 2 * depth, "");
}

void tope_print_graph(tope_text *out, const tope_graph *graph) {
  tope_append(out, "func.func @");
  print_string(out, graph->name);
  tope_append(out, "(");
  print_values(out, graph->arguments.at, graph->arguments.count, 0, true);
  tope_append(out, ") -> (");
  print_result_types(out, graph);
  tope_append(out, ") attributes {" TOPE_IR_VERSION_ATTRIBUTE " = %d} {\n", TOPE_IR_VERSION);
  print_body(out, graph, 0);
  if (graph->loc) print_loc(out, graph->loc);
  tope_append(out, "\n");
}
