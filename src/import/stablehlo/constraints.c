/* Reading attributes and operands that must meet the specification's constraints. */
#include "import/stablehlo/stablehlo.h"
#include "mlir/make.h"

/* A field that is left out is empty, so one that is misspelt or new would change the result unseen.
 */
static void expect_known_dimension_numbers(const tope_site *s, const tope_mlir_attr *fields) {
  static const char *const known =
      "lhs_batching_dimensions rhs_batching_dimensions lhs_contracting_dimensions "
      "rhs_contracting_dimensions offset_dims collapsed_slice_dims operand_batching_dims "
      "start_indices_batching_dims start_index_map index_vector_dim update_window_dims "
      "inserted_window_dims input_batching_dims scatter_indices_batching_dims "
      "scatter_dims_to_operand_dims input_batch_dimension input_feature_dimension "
      "input_spatial_dimensions kernel_input_feature_dimension kernel_output_feature_dimension "
      "kernel_spatial_dimensions output_batch_dimension output_feature_dimension "
      "output_spatial_dimensions";
  for (int i = 0; i < fields->items.count; i++) {
    const char *name = fields->items.at[i].name;
    tope_require(s, tope_mlir_is_listed(name, known), "'%.100s' is no known dimension number",
                 name);
  }
}

tope_site tope_hlo_fields(const tope_site *s, const char *name) {
  const tope_mlir_attr *fields = tope_mlir_fields(s->im->arena, tope_required_attr(s, name));
  tope_require(s, fields, "expected '%s' to hold fields such as `name = value`", name);
  if (fields && tope_ends_with(name, "dimension_numbers"))
    expect_known_dimension_numbers(s, fields);
  tope_mlir_op *op = tope_copy(s->im->arena, s->op, sizeof *op);
  op->attrs = fields ? *fields : (tope_mlir_attr){.kind = TOPE_MLIR_DICTIONARY};
  tope_site inner = *s;
  inner.op = op;
  return inner;
}

tope_ints tope_hlo_list(const tope_site *s, const char *name, int count, int64_t fallback) {
  tope_ints list = tope_optional_attr(s, name) ? tope_ints_attr(s, name, TOPE_ANY) : (tope_ints){0};
  if (count == TOPE_ANY || list.count == count) return list;
  tope_require(s, !list.count, "expected %d entries in '%s', found %d", count, name, list.count);
  int64_t *filled = TOPE_NEW(s->im->arena, int64_t, count);
  for (int i = 0; i < count; i++) filled[i] = fallback;
  return (tope_ints){count, filled};
}

uint32_t tope_hlo_axes(const tope_site *s, const char *name, tope_ints axes, int rank,
                       uint32_t taken) {
  uint32_t set = 0;
  for (int i = 0; i < axes.count; i++) {
    int64_t axis = axes.at[i];
    if (axis < 0 || axis >= rank) {
      tope_require(s, false, "expected '%s' to name axes of rank %d, found %" PRId64, name, rank,
                   axis);
      break;
    }
    tope_require(s, !((set | taken) >> axis & 1),
                 "expected '%s' to name axes that have no other use, found %" PRId64 " again", name,
                 axis);
    set |= 1U << axis;
  }
  return tope_site_ok(s) ? set : 0;
}

bool tope_hlo_all_positive(const tope_site *s, const char *name, tope_ints values) {
  for (int i = 0; i < values.count; i++) {
    tope_require(s, values.at[i] > 0, "expected '%s' to be positive, found %" PRId64, name,
                 values.at[i]);
  }
  return tope_site_ok(s);
}

bool tope_hlo_same_shapes(const tope_site *s, const tope_value *values, int count) {
  for (int i = 1; i < count && tope_site_ok(s); i++) {
    if (tope_same_shape(&values[0]->type, &values[i]->type)) continue;
    tope_require(s, false, "expected operands of one shape, found %s and %s",
                 TOPE_TYPE_TEXT(&values[0]->type), TOPE_TYPE_TEXT(&values[i]->type));
  }
  return tope_site_ok(s);
}

bool tope_hlo_static_result(const tope_site *s, int index, tope_type *type) {
  const tope_mlir_type *stated = s->op->results.at[index]->type;
  return tope_require(s, tope_is_static_type(stated),
                      "expected a result with static sizes, found %s", stated->text) &&
         tope_import_type(s->im, stated, type);
}

bool tope_hlo_known_shape(const tope_site *s, tope_value sizes, tope_type *type) {
  return tope_shape_of_sizes(s->b, type->dtype, tope_known_ints(s, sizes, TOPE_ANY), type);
}

const tope_mlir_op *tope_hlo_function(const tope_site *s, const tope_mlir_attr *symbol) {
  const char *name = tope_mlir_string(symbol);
  const tope_mlir_op *function = name ? tope_map_get_name(&s->im->symbols, name) : NULL;
  bool has_body = function && function->regions.count == 1 && function->regions.at[0]->ops.count;
  return tope_require(s, has_body, "expected the name of a function with a body, found %s%s",
                      name ? "@" : "none", name ? name : "")
             ? function
             : NULL;
}
