/* Constants, control flow, variables and custom ops. */
#include "import/tosa/tosa.h"

static tope_value constant(const tope_site *s) {
  const tope_mlir_attr *value =
      tope_required_attr(s, tope_optional_attr(s, "value") ? "value" : "values");
  /* The literal of a quantised constant has the type that stores it, but not always its sign. */
  tope_type type = s->type;
  tope_dtype stored;
  if (value->type && tope_mlir_dtype(value->type, &stored) &&
      s->op->results.at[0]->type->quantization)
    type.dtype = stored;
  return tope_convert(s->b, tope_import_elements(s->im, value, &type, NULL), s->type.dtype);
}

static tope_value cond_if(const tope_site *s) {
  if (!tope_has_regions(s, 2)) return NULL;
  tope_nodes inputs = tope_operands_from(s, 1);
  return tope_define_all(
      s, tope_import_case(s->im, tope_branch_index(s->b, s->in[0]), s->op->regions.at, 2, inputs));
}

static const tope_mlir_op *find_variable(const tope_mlir_region *region, const char *name) {
  for (int i = 0; i < region->ops.count; i++) {
    const tope_mlir_op *op = region->ops.at[i], *found = NULL;
    const tope_mlir_attr *declared = tope_mlir_get(&op->attrs, "sym_name");
    if (!declared) declared = tope_mlir_get(&op->attrs, "name");
    if (tope_equal(op->name, "tosa.variable") && tope_equal(tope_mlir_string(declared), name))
      return op;
    for (int r = 0; r < op->regions.count && !found; r++)
      found = find_variable(op->regions.at[r], name);
    if (found) return found;
  }
  return NULL;
}

/* Finds the variable that the op names, and gives it its first value. */
static bool open_variable(const tope_site *s, const char *name, tope_type *type) {
  tope_site declaration = *s;
  declaration.op = find_variable(&s->im->module->top, name);
  if (!declaration.op)
    return tope_build_fail(s->b, TOPE_INVALID, "the variable @%s is not defined", name);
  const tope_mlir_type *stated = tope_required_attr(&declaration, "type")->type;
  if (!stated)
    return tope_build_fail(s->b, TOPE_INVALID, "expected the variable @%s to have a type", name);
  if (!tope_import_type(s->im, stated, type)) return false;
  if (tope_optional_attr(&declaration, "var_shape") &&
      !tope_shape_of_sizes(s->b, type->dtype, tope_ints_attr(&declaration, "var_shape", TOPE_ANY),
                           type))
    return false;
  const tope_mlir_attr *first = tope_optional_attr(&declaration, "initial_value");
  if (first && !tope_find_weight(s->im->weights, name))
    tope_initialize_global(s->im, name, tope_import_elements(s->im, first, type, NULL));
  return tope_is_valid_shape(s->b, type);
}

static tope_value declare_variable(const tope_site *s) {
  (void)s;
  return NULL;
}

static tope_value access_variable(const tope_site *s) {
  const char *name = tope_string_attr(s, "name");
  tope_type type;
  if (!open_variable(s, name, &type)) return NULL;
  tope_value value = tope_load_global(s->im, name, &type);
  if (s->count) tope_store_global(s->im, name, s->in[0]);
  return value;
}

static tope_value custom(const tope_site *s) {
  int count = s->op->results.count;
  tope_type *types = TOPE_NEW(s->im->arena, tope_type, count);
  for (int i = 0; i < count; i++) {
    if (!tope_import_type(s->im, s->op->results.at[i]->type, &types[i]) ||
        !tope_is_valid_shape(s->b, &types[i]))
      return NULL;
  }
  const char *name =
      tope_string_attr(s, tope_optional_attr(s, "identifier") ? "identifier" : "operator_name");
  const char *config = tope_config_attr(s, "implementation_attrs");
  return tope_define_all(s, tope_import_custom_call(s, name, config, count == 0, types, count));
}

const tope_rule tope_tosa_program_rules[] = {
    {"tosa.cond_if", TOPE_ANY - 1, TOPE_ANY, cond_if, 0},
    {"tosa.const", 0, 1, constant, 0},
    {"tosa.custom", TOPE_ANY, TOPE_ANY, custom, 0},
    {"tosa.variable", 0, 0, declare_variable, 0},
    {"tosa.variable.read", 0, 1, access_variable, 0},
    {"tosa.variable.write", 1, 0, access_variable, 0},
    {"tosa.variable_read", 0, 1, access_variable, 0},
    {"tosa.variable_write", 1, 0, access_variable, 0},
    {"tosa.while_loop", TOPE_ANY, TOPE_ANY, tope_while_rule, 0},
    {0},
};
