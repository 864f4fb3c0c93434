/* A subgraph's operators, as ops. Besides its options, an op may have these attributes:
 *   stored_shape    the sizes that the file gives its first result
 *   variables       for each operand, the name of the variable tensor that it is, or a unit
 *   intermediates   the types of a quantised LSTM's inner values
 *   blockwise       its weights were quantised in blocks, and arrive as floats
 *   shaped_blocks   those blocks have a shape, with which LiteRT heeds the option `asymmetric`
 *   initializes     it stands in the subgraph of a CALL_ONCE */
#include <inttypes.h>

#include "tflite/reader.h"

enum { CODE_SMALL_BUILTIN, CODE_CUSTOM, CODE_BUILTIN = 3 };

static int64_t code_of(tope_tfl_graph *g, tope_flat_table source, const char **custom) {
  int64_t index = (int64_t)tope_flat_uint(source, OPERATOR_CODE, 4, 0);
  if (index >= g->r->codes.count) {
    tope_tfl_refuse(g, TOPE_INVALID, "there is no operator code %" PRId64 " among %" PRId64, index,
                    g->r->codes.count);
  }
  tope_flat_table code = tope_flat_table_at(g->r->codes, index);
  *custom = tope_flat_string(code, CODE_CUSTOM, "");
  /* Old files have only the byte, and new ones put 127 there when the code does not fit. */
  return tope_max(tope_flat_int(code, CODE_SMALL_BUILTIN, 1, 0),
                  tope_flat_int(code, CODE_BUILTIN, 4, 0));
}

const tope_mlir_value *tope_tfl_append(tope_tfl_graph *g, tope_mlir_op *op,
                                       const tope_mlir_type *type) {
  TOPE_PUSH(g->r->arena, g->region->ops, op);
  return tope_mlir_add_value(g->r->arena, g->r->module, &op->results, type);
}

/* An optional operand that is left out stands as an empty tensor of booleans. */
static const tope_mlir_value *no_value(tope_tfl_graph *g) {
  tope_arena *arena = g->r->arena;
  return tope_tfl_append(
      g, tope_mlir_make_op(arena, "tfl.no_value", g->loc),
      tope_mlir_make_tensor(arena, 1, (int64_t[]){0}, tope_mlir_make_element(arena, "i1")));
}

static void mark(tope_arena *arena, tope_mlir_op *op, const char *name) {
  tope_mlir_add(arena, &op->attrs, name, tope_mlir_make_bool(arena, true));
}

static void read_operands(tope_tfl_graph *g, tope_flat_table source, tope_mlir_op *op) {
  tope_arena *arena = g->r->arena;
  tope_flat_vector inputs = tope_tfl_vector(g, source, OPERATOR_INPUTS, 4);
  tope_mlir_attr *variables = tope_mlir_make_attr(arena, TOPE_MLIR_LIST);
  bool has_variables = false;
  for (int64_t i = 0; i < inputs.count && !tope_tfl_failed(g); i++) {
    int64_t tensor = tope_flat_int_at(inputs, i);
    const tope_mlir_value *value = tensor == -1 ? no_value(g) : tope_tfl_use_tensor(g, tensor);
    TOPE_PUSH(arena, op->operands, value);
    const char *name = tensor == -1 ? NULL : tope_tfl_variable_name(g, tensor);
    has_variables |= name != NULL;
    tope_mlir_add(
        arena, variables, NULL,
        name ? tope_mlir_make_string(arena, name) : tope_mlir_make_attr(arena, TOPE_MLIR_UNIT));
    tope_tfl_blocks blocks =
        i == 1 && tensor != -1 ? tope_tfl_blocks_in(g, tensor) : TOPE_TFL_NO_BLOCKS;
    if (blocks != TOPE_TFL_NO_BLOCKS) mark(arena, op, "blockwise");
    if (blocks == TOPE_TFL_SHAPED_BLOCKS) mark(arena, op, "shaped_blocks");
  }
  if (has_variables) tope_mlir_add(arena, &op->attrs, "variables", variables);

  tope_flat_vector inner = tope_tfl_vector(g, source, OPERATOR_INTERMEDIATES, 4);
  tope_mlir_attr *types = tope_mlir_make_attr(arena, TOPE_MLIR_LIST);
  for (int64_t i = 0; i < inner.count && !tope_tfl_failed(g); i++) {
    const tope_mlir_type *type =
        tope_tfl_tensor_type(g, tope_flat_int_at(inner, i), TOPE_TFL_ANY_SHAPE);
    tope_mlir_add(arena, types, NULL, tope_mlir_make_type_attr(arena, type));
  }
  if (inner.count) tope_mlir_add(arena, &op->attrs, "intermediates", types);
}

static void read_results(tope_tfl_graph *g, tope_flat_vector outputs, tope_mlir_op *op) {
  tope_arena *arena = g->r->arena;
  /* StableHLO states shapes, as in broadcast_in_dim, that TFLite's own ops take from operands. */
  tope_tfl_shape shape =
      tope_starts_with(op->name, "stablehlo.") ? TOPE_TFL_OPEN_SIZES : TOPE_TFL_ANY_SHAPE;
  TOPE_PUSH(arena, g->region->ops, op);
  for (int64_t i = 0; i < outputs.count; i++) {
    int64_t tensor = tope_flat_int_at(outputs, i);
    const tope_mlir_type *type = tope_tfl_tensor_type(g, tensor, shape);
    if (tope_tfl_failed(g)) return;
    g->values[tensor] = tope_mlir_add_value(arena, g->r->module, &op->results, type);
    if (i > 0) continue;
    const tope_mlir_type *stored = tope_tfl_tensor_type(g, tensor, TOPE_TFL_STORED);
    tope_mlir_add(arena, &op->attrs, "stored_shape",
                  tope_mlir_make_integers(arena, stored->dims.count, stored->dims.at));
  }
}

/* As the schema spells it: tfl.conv_2d is CONV_2D, and stablehlo.add is STABLEHLO_ADD. */
static const char *schema_name(tope_arena *arena, const char *name) {
  char *text = tope_format(arena, "%s", name + (tope_starts_with(name, "tfl.") ? 4 : 0));
  for (char *c = text; *c; c++) {
    if (*c == '.') *c = '_';
    if (*c >= 'a' && *c <= 'z') *c = (char)(*c - 'a' + 'A');
  }
  return text;
}

static void read_operator(tope_tfl_graph *g, int64_t index) {
  tope_arena *arena = g->r->arena;
  tope_flat_table source = tope_flat_table_at(g->operators, index);
  const char *where =
      g->index ? tope_format(arena, "operator %" PRId64 " of subgraph %" PRId64, index, g->index)
               : tope_format(arena, "operator %" PRId64, index);
  g->loc = (tope_loc){g->loc.file, .op = where};
  const char *custom;
  int64_t code = code_of(g, source, &custom);
  const tope_tfl_builtin *builtin = code == TOPE_TFL_CUSTOM ? NULL : tope_tfl_find_builtin(code);
  const char *name = builtin                   ? builtin->name
                     : code == TOPE_TFL_CUSTOM ? tope_format(arena, "custom.%.80s", custom)
                                               : tope_format(arena, "tfl.builtin_%" PRId64, code);
  g->loc.op = tope_format(arena, "%s (%.60s)", where,
                          code == TOPE_TFL_CUSTOM ? custom : schema_name(arena, name));
  tope_flat_vector outputs = tope_tfl_vector(g, source, OPERATOR_OUTPUTS, 4);
  const char *output =
      outputs.count
          ? tope_flat_string(tope_tfl_tensor(g, tope_flat_int_at(outputs, 0)), TENSOR_NAME, "")
          : "";
  if (*output) g->loc.origin = tope_format(arena, "the tensor '%.120s'", output);

  tope_mlir_op *op = tope_mlir_make_op(arena, name, g->loc);
  if (builtin) tope_tfl_read_options(g, source, builtin, op);
  if (code == TOPE_TFL_CUSTOM) tope_tfl_read_custom_options(g, source, op);
  if (g->initializes) mark(arena, op, "initializes");
  read_operands(g, source, op);
  read_results(g, outputs, op);
}

void tope_tfl_read_operators(tope_tfl_graph *g) {
  for (int64_t i = 0; i < g->operators.count && !tope_tfl_failed(g); i++) read_operator(g, i);
}
