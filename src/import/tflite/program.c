/* Constants, control flow, and the state that a context keeps between calls. */
#include "import/tflite/rules.h"

static tope_value constant(const tope_site *s) {
  const char *name = tope_mlir_string(tope_optional_attr(s, "sym_name"));
  return tope_import_elements(s->im, tope_required_attr(s, "value"), &s->type, name);
}

static tope_value no_value(const tope_site *s) {
  return tope_constant(s->b, &(tope_type){TOPE_BOOL, 1, {0}}, "");
}

/* It starts as zeros; for signed bytes, as the zero point. */
static tope_value variable_tensor(const tope_site *s) {
  const char *name = tope_string_attr(s, "name");
  double zero = s->type.dtype == TOPE_I8 ? tope_tfl_quant_of(s->op->results.at[0]->type).zero : 0;
  if (zero != 0)
    tope_initialize_global(s->im, name, tope_splat(s->b, &s->type, tope_scalar_of(TOPE_I8, zero)));
  return tope_load_global(s->im, name, &s->type);
}

void tope_tfl_update_state(const tope_site *s, int operand, tope_value value) {
  const char *name = tope_mlir_string(tope_mlir_item(tope_optional_attr(s, "variables"), operand));
  if (tope_tfl_expect(s, name != NULL, "its state to be a variable tensor"))
    tope_store_global(s->im, name, tope_reshape(s->b, value, &s->in[operand]->type));
}

static tope_value variable_handle(const tope_site *s) {
  const char *container = tope_string_attr(s, "container"),
             *name = tope_string_attr(s, "shared_name");
  return tope_named_handle(
      s->im, tope_format(s->im->arena, "%s%s%s#variable", container, *container ? "/" : "", name));
}

static const char *variable_name(const tope_site *s) {
  if (tope_is_handle(s->in[0]) && s->in[0]->attrs.text) return s->in[0]->attrs.text;
  tope_build_fail(s->b, TOPE_INVALID, "expected the result of a VAR_HANDLE");
  return "";
}

static tope_value read_variable(const tope_site *s) {
  const char *name = variable_name(s);
  const tope_weight *first = tope_find_weight(s->im->weights, name);
  tope_type type = first ? first->info.type : tope_tfl_stored_type(s);
  return tope_load_global(s->im, name, &type);
}

/* What the subgraph of a CALL_ONCE assigns is the value with which each context starts. */
static tope_value assign_variable(const tope_site *s) {
  const char *name = variable_name(s);
  if (tope_is_handle(s->in[1]))
    return tope_build_fail(s->b, TOPE_UNSUPPORTED, "expected a tensor to assign");
  if (s->b->status != TOPE_OK) return NULL;
  (tope_tfl_option(s, "initializes") ? tope_initialize_global : tope_store_global)(s->im, name,
                                                                                   s->in[1]);
  return NULL;
}

/* The rule's code says whether the first operand is a condition rather than an index. */
static tope_value branch(const tope_site *s) {
  tope_builder *b = s->b;
  if (tope_is_handle(s->in[0]) || !s->op->regions.count)
    return tope_build_fail(b, TOPE_INVALID, "expected a tensor that chooses among some subgraphs");
  tope_value index =
      s->code ? tope_branch_index(b, s->in[0]) : tope_reshape(b, s->in[0], &(tope_type){0});
  if (!index) return NULL;
  return tope_define_all(s, tope_import_case(s->im, index, s->op->regions.at, s->op->regions.count,
                                             tope_operands_from(s, 1)));
}

const tope_rule tope_tfl_program_rules[] = {
    {"tfl.assign_variable", 2, 0, assign_variable, 0, true},
    {"tfl.call_once", 0, TOPE_ANY, tope_inline_rule, 0, true},
    {"tfl.case", TOPE_ANY - 1, TOPE_ANY, branch, false, true},
    {"tfl.composite", TOPE_ANY, TOPE_ANY, tope_inline_rule, 0, true},
    {"tfl.constant", 0, 1, constant},
    {"tfl.if", TOPE_ANY - 1, TOPE_ANY, branch, true, true},
    {"tfl.no_value", 0, 1, no_value},
    {"tfl.read_variable", 1, 1, read_variable, 0, true},
    {"tfl.var_handle", 0, 1, variable_handle, 0, true},
    {"tfl.variable_tensor", 0, 1, variable_tensor},
    {"tfl.while", TOPE_ANY, TOPE_ANY, tope_while_rule, 0, true},
    {0},
};
