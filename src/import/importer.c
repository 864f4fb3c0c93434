/* Walks regions, finds each op's rule, and holds the result to the types that the file states. */
#include "import/importer.h"

/* The depth counts through calls, and bounds the stack. */
enum { MAX_IMPORTED_OPS = 5000000, MAX_REGION_DEPTH = 300 };

void tope_check_op_count(tope_importer *im, int64_t count) {
  if (count <= MAX_IMPORTED_OPS) return;
  tope_build_fail(im->b, TOPE_INVALID,
                  "with calls inlined, the program is past the limit of %d ops", MAX_IMPORTED_OPS);
}

bool tope_is_static_type(const tope_mlir_type *type) {
  for (int i = 0; i < type->dims.count; i++) {
    if (type->dims.at[i] == TOPE_MLIR_DYNAMIC) return false;
  }
  return !type->unranked;
}

bool tope_import_type(tope_importer *im, const tope_mlir_type *type, tope_type *tensor) {
  tope_builder *b = im->b;
  if (b->status != TOPE_OK) return false;
  const tope_mlir_type *ranked = type->unranked ? tope_mlir_element_of(im->arena, type) : type;
  if (!tope_build_adopt(b, tope_mlir_dynamic_type(ranked, b->loc, tensor, b->err))) return false;
  if (type->kind == TOPE_MLIR_ELEMENT) *tensor = tope_retype(&im->space, tensor->dtype);
  return true;
}

static bool is_tensor_type(const tope_mlir_type *type) {
  tope_dtype dtype;
  return type->kind == TOPE_MLIR_TENSOR ||
         (type->kind == TOPE_MLIR_ELEMENT && tope_mlir_dtype(type, &dtype));
}

tope_value tope_value_of(tope_importer *im, const tope_mlir_value *value) {
  tope_value node = im->values[value->id];
  if (!node) return tope_build_fail(im->b, TOPE_INVALID, "an operand is not available here");
  if (tope_is_handle(node) || !is_tensor_type(value->type) ||
      value->type->kind != TOPE_MLIR_ELEMENT)
    return node;
  if (node->type.rank == 0) return tope_broadcast(im->b, node, &im->space, NULL);
  if (tope_same_shape(&node->type, &im->space)) return node;
  return tope_build_fail(im->b, TOPE_UNSUPPORTED, "loop bodies cannot be nested");
}

void tope_define(tope_importer *im, const tope_mlir_value *value, tope_value node) {
  if (im->b->status != TOPE_OK) return;
  /* A type such as !tosa.shape says nothing to check. */
  if (!is_tensor_type(value->type) || tope_is_handle(node)) {
    if (is_tensor_type(value->type))
      tope_build_fail(im->b, TOPE_INVALID, "expected a value of type %s, found no tensor",
                      value->type->text);
    im->values[value->id] = node;
    return;
  }
  tope_type stated;
  if (!tope_import_type(im, value->type, &stated)) return;
  bool is_scalar = value->type->kind == TOPE_MLIR_ELEMENT;
  bool is_invariant = is_scalar && node->type.rank == 0 && node->type.dtype == stated.dtype;
  if (is_invariant || (is_scalar ? tope_type_equal(&node->type, &stated)
                                 : tope_mlir_type_admits(value->type, &node->type))) {
    im->values[value->id] = node;
    return;
  }
  bool show_element = is_scalar && tope_same_shape(&node->type, &im->space);
  tope_build_fail(im->b, TOPE_INVALID, "expected the type %s, found %s",
                  show_element ? tope_dtype_name(node->type.dtype) : TOPE_TYPE_TEXT(&node->type),
                  value->type->text);
}

void tope_define_results(const tope_site *s, const tope_value *nodes, int count) {
  s->b->loc = &s->op->loc;
  if (count != s->op->results.count) {
    tope_build_fail(s->b, TOPE_INVALID, "expected %d results, found %d", count,
                    s->op->results.count);
  }
  for (int i = 0; i < count && s->b->status == TOPE_OK; i++) {
    tope_define(s->im, s->op->results.at[i], nodes[i]);
  }
}

tope_value tope_define_all(const tope_site *s, tope_nodes results) {
  tope_define_results(s, results.at, results.count);
  return NULL;
}

static void check_counts(tope_builder *b, const tope_mlir_op *op, const tope_rule *rule) {
  int found = op->operands.count, least = TOPE_ANY - rule->operands;
  if (rule->operands >= 0 ? found != rule->operands : found < least) {
    tope_build_fail(b, TOPE_INVALID, "expected %s%d operands, found %d",
                    rule->operands < 0 ? "at least " : "",
                    rule->operands < 0 ? least : rule->operands, found);
  }
  if (rule->results != TOPE_ANY && op->results.count != rule->results) {
    tope_build_fail(b, TOPE_INVALID, "expected %d results, found %d", rule->results,
                    op->results.count);
  }
}

static tope_nodes operands_of(tope_importer *im, const tope_mlir_op *op) {
  tope_nodes nodes = {TOPE_NEW(im->arena, tope_value, op->operands.count), op->operands.count, 0};
  for (int i = 0; i < nodes.count; i++) nodes.at[i] = tope_value_of(im, op->operands.at[i]);
  return im->b->status == TOPE_OK ? nodes : (tope_nodes){0};
}

static const tope_rule *rule_for(tope_importer *im, const char *name) {
  const tope_rule *known = tope_map_get_name(&im->rules, name);
  tope_rule rule;
  if (known || !tope_find_rule(name, &rule)) return known;
  known = tope_copy(im->arena, &rule, sizeof rule);
  tope_map_set_name(&im->rules, name, known);
  return known;
}

void tope_import_op(tope_importer *im, const tope_mlir_op *op) {
  tope_builder *b = im->b;
  b->loc = &op->loc;
  const tope_rule *rule = rule_for(im, op->name);
  if (!rule) {
    tope_build_fail(b, TOPE_INVALID, "this op is unsupported, or cannot stand here");
    return;
  }
  tope_check_op_count(im, ++im->imported_ops);
  if (im->region_depth == MAX_REGION_DEPTH) {
    tope_build_fail(b, TOPE_INVALID, "with calls inlined, regions nest past the limit of %d",
                    MAX_REGION_DEPTH);
  }
  check_counts(b, op, rule);
  tope_nodes operands = operands_of(im, op);
  tope_site s = {im, b, op, operands.at, operands.count, .code = rule->code};
  for (int i = 0; i < s.count && b->status == TOPE_OK && !rule->takes_handles; i++) {
    if (tope_is_handle(s.in[i]))
      tope_build_fail(b, TOPE_INVALID, "operand %d: expected a tensor, found %s", i,
                      op->operands.at[i]->type->text);
  }
  if (op->results.count && (!rule->takes_handles || is_tensor_type(op->results.at[0]->type)))
    tope_import_type(im, op->results.at[0]->type, &s.type);
  if (b->status != TOPE_OK) return;
  im->region_depth++;
  tope_value result = rule->build(&s);
  im->region_depth--;
  if (rule->results == 1) tope_define_results(&s, &result, 1);
}

const tope_mlir_op *tope_open_region(tope_importer *im, const tope_mlir_region *region,
                                     const tope_value *arguments, int count) {
  const tope_mlir_op *last = region->ops.count ? region->ops.at[region->ops.count - 1] : NULL;
  if (region->arguments.count != count) {
    tope_build_fail(im->b, TOPE_INVALID, "expected a body with %d arguments, found %d", count,
                    region->arguments.count);
  } else if (!last || !tope_is_terminator(last->name)) {
    tope_build_fail(im->b, TOPE_INVALID, "expected the body to end in a return or a yield");
  }
  for (int i = 0; i < count && im->b->status == TOPE_OK; i++) {
    tope_define(im, region->arguments.at[i], arguments[i]);
  }
  return im->b->status == TOPE_OK ? last : NULL;
}

tope_nodes tope_import_region(tope_importer *im, const tope_mlir_region *region,
                              const tope_value *arguments, int count) {
  const tope_loc *outer = im->b->loc;
  const tope_mlir_op *last = tope_open_region(im, region, arguments, count);
  for (int i = 0; i < region->ops.count - 1 && im->b->status == TOPE_OK; i++) {
    tope_import_op(im, region->ops.at[i]);
  }
  im->b->loc = outer;
  return im->b->status == TOPE_OK ? operands_of(im, last) : (tope_nodes){0};
}
