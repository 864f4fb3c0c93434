/* The `tope` dialect: reads back what ir/print.c writes. */
#include <string.h>

#include "import/importer.h"

static const tope_graph *import_body(const tope_site *s, const tope_mlir_region *region) {
  tope_importer *im = s->im;
  tope_builder b = tope_start_graph(im->arena, "body", s->b->err);
  im->b = &b;
  b.loc = s->b->loc;
  b.status = s->b->status;
  for (int i = 0; i < region->arguments.count; i++) {
    tope_type type;
    if (tope_import_type(im, region->arguments.at[i]->type, &type)) tope_argument(&b, &type);
  }
  tope_nodes results = tope_flatten(
      im, tope_import_region(im, region, b.graph->arguments.at, b.graph->arguments.count));
  for (int i = 0; i < results.count; i++) tope_add_result(&b, results.at[i]);
  im->b = s->b;
  /* This also refuses a use of anything outside it. */
  tope_build_adopt(s->b, b.status == TOPE_OK ? tope_verify_graph(b.graph, b.err) : b.status);
  return b.graph;
}

static void read_regions(const tope_site *s, tope_attrs *attrs) {
  const tope_graph **regions = TOPE_NEW(s->im->arena, const tope_graph *, s->op->regions.count);
  for (int i = 0; i < s->op->regions.count; i++) regions[i] = import_body(s, s->op->regions.at[i]);
  attrs->regions = regions;
  attrs->region_count = s->op->regions.count;
}

static void read_types(const tope_site *s, const tope_mlir_attr *list, tope_attrs *attrs) {
  tope_type *types = TOPE_NEW(s->im->arena, tope_type, list->items.count);
  for (int i = 0; i < list->items.count; i++) {
    const tope_mlir_type *type = tope_mlir_item(list, i)->type;
    if (!type || !tope_import_type(s->im, type, &types[i]))
      tope_build_fail(s->b, TOPE_INVALID, "expected a list of types");
  }
  attrs->types = types;
  attrs->type_count = list->items.count;
}

/* The elements are written as one flat list, whatever the shape. */
static const void *import_data(const tope_site *s, const char *name, const tope_type *type) {
  tope_type flat = {.dtype = type->dtype, .rank = 1, .dims = {tope_type_count(type)}};
  tope_value value = tope_import_constant(s->im, tope_required_attr(s, name), &flat);
  if (value && value->op != TOPE_OP_CONSTANT && flat.dims[0] != 1) {
    tope_build_fail(s->b, TOPE_INVALID, "expected every element, found a splat");
  }
  return value ? tope_skip_views(value)->attrs.data : NULL;
}

static const void *decode_field(const tope_site *s, const char *name, const tope_type *type) {
  /* In a graph of its own, so that the real one gains no stray nodes. */
  tope_builder scratch = tope_start_graph(s->im->arena, "", s->b->err);
  tope_importer im = *s->im;
  tope_site site = *s;
  scratch.loc = s->b->loc;
  scratch.status = s->b->status;
  site.b = im.b = &scratch;
  site.im = &im;
  const void *data = import_data(&site, name, type);
  return tope_build_adopt(s->b, scratch.status) ? data : NULL;
}

static void read_field(const tope_site *s, const tope_field *field, tope_attrs *attrs) {
  const char *name = field->name;
  switch (field->kind) {
    case TOPE_FIELD_LIST: attrs->lists[field->slot] = tope_ints_attr(s, name, TOPE_ANY); break;
    case TOPE_FIELD_NUMBER: /* A fold need not say whether it is associative. */
      attrs->number =
          s->code != TOPE_OP_FOLD || tope_optional_attr(s, name) ? tope_int_attr(s, name) : 0;
      break;
    case TOPE_FIELD_STRING: attrs->strings[field->slot] = tope_string_attr(s, name); break;
    case TOPE_FIELD_DATA: attrs->data = decode_field(s, name, &s->type); break;
    case TOPE_FIELD_REGION: read_regions(s, attrs); break;
    case TOPE_FIELD_TYPES: read_types(s, tope_required_attr(s, name), attrs); break;
    case TOPE_FIELD_FLOAT: {
      const double *value = decode_field(s, name, &(tope_type){.dtype = TOPE_F64});
      attrs->scale = value ? *value : 0;
      break;
    }
    case TOPE_FIELD_COMBINER:
      if (!tope_op_from_name(tope_string_attr(s, name), &attrs->combiner)) {
        tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to name an op", name);
      }
      break;
  }
}

static tope_value import_node(const tope_site *s) {
  tope_op op = (tope_op)s->code;
  tope_attrs attrs = {0};
  tope_field field;
  if (!tope_is_valid_shape(s->b, &s->type)) return NULL;
  for (int i = 0; tope_op_field(op, i, &field); i++) read_field(s, &field, &attrs);
  if (op == TOPE_OP_WEIGHT) return tope_import_weight(s->im, tope_string_attr(s, "name"), &s->type);
  if (op == TOPE_OP_STATE || op == TOPE_OP_UPDATE) tope_load_global(s->im, attrs.text, &s->type);
  return tope_emit(s->b, op, &s->type, s->in, s->count, &attrs);
}

static bool find_rule(const char *name, tope_rule *rule) {
  tope_op op;
  if (!tope_starts_with(name, "tope.") || !tope_op_from_name(name + strlen("tope."), &op))
    return false;
  *rule = (tope_rule){name, TOPE_ANY, 1, import_node, (int)op};
  return op != TOPE_OP_ARGUMENT;
}

const tope_dialect tope_ir_dialect = {.find = find_rule};
