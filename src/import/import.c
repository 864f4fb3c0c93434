/* Imports the functions of a program. */
#include "import/survey.h"
#include "mlir/print.h"

static tope_importer start_importer(tope_arena *arena, const tope_program *program,
                                    tope_import_state *state, tope_builder *b) {
  return (tope_importer){.arena = arena,
                         .state = state,
                         .module = program->module,
                         .weights = state->weights,
                         .symbols = program->symbols,
                         .rules = {.arena = arena},
                         .known = {.arena = arena},
                         .global_places = {.arena = arena},
                         .shardings = {.arena = arena},
                         .inlined_sizes = {.arena = arena},
                         .values = TOPE_NEW(arena, tope_value, program->module->value_count),
                         .b = b,
                         .has_stores = program->has_stores,
                         .is_test = program->is_test};
}

static tope_builder start_function(tope_arena *arena, const tope_mlir_op *function,
                                   tope_error *err) {
  tope_builder b = tope_start_graph(arena, tope_symbol_name(function), err);
  b.graph->loc = b.loc = &function->loc;
  return b;
}

tope_status tope_read_program(tope_arena *arena, const char *file, tope_bytes source,
                              const char *function, const tope_program **read, tope_error *err) {
  tope_program *program = TOPE_NEW(arena, tope_program, 1);
  *read = program;
  TOPE_TRY(tope_survey(arena, file, source, function, program, err));
  tope_builder b;
  tope_importer im = start_importer(
      arena, program, &(tope_import_state){.weights = tope_weights_create(arena)}, &b);
  for (int i = 0; i < program->functions.count; i++) {
    b = start_function(arena, program->functions.at[i], err);
    TOPE_PUSH(arena, program->signatures, (tope_signature){0});
    tope_import_arguments(&im, program->functions.at[i], NULL, &program->signatures.at[i]);
    TOPE_TRY(b.status);
  }
  return TOPE_OK;
}

tope_signatures tope_program_functions(const tope_program *program) { return program->signatures; }

tope_status tope_import_function(tope_arena *arena, const tope_program *program, int index,
                                 const tope_type *inputs, tope_import_state *state,
                                 const tope_graph **graph, tope_error *err) {
  const tope_mlir_op *function = program->functions.at[index];
  tope_builder b = start_function(arena, function, err);
  tope_importer im = start_importer(arena, program, state, &b);
  tope_nodes arguments = tope_import_arguments(&im, function, inputs, &(tope_signature){0});
  tope_nodes results =
      tope_flatten(&im, tope_import_call(&im, function, arguments.at, arguments.count));
  tope_finish_globals(&im);
  for (int i = 0; i < results.count; i++) tope_add_result(&b, results.at[i]);
  *graph = b.graph;
  return b.status == TOPE_OK ? tope_verify_graph(b.graph, err) : b.status;
}

tope_status tope_import_mlir(tope_arena *arena, const char *file, tope_bytes source,
                             const char *function, tope_weights *weights, tope_graphs *graphs,
                             tope_error *err) {
  const tope_program *program;
  TOPE_TRY(tope_read_program(arena, file, source, function, &program, err));
  tope_import_state state = {.weights = weights, .decoded = {.arena = arena}};
  for (int i = 0; i < program->signatures.count; i++) {
    const tope_signature *signature = &program->signatures.at[i];
    if (signature->is_polymorphic)
      return tope_fail_at(err, TOPE_UNSUPPORTED, signature->loc, "expected static sizes");
    TOPE_PUSH(arena, *graphs, NULL);
    TOPE_TRY(tope_import_function(arena, program, i, signature->inputs.at, &state,
                                  &graphs->at[graphs->count - 1], err));
  }
  return TOPE_OK;
}

static bool holds_a_value(const tope_mlir_op *op, const char *attribute) {
  bool is_value = tope_equal(attribute, "value") || tope_equal(attribute, "values") ||
                  tope_equal(attribute, "initial_value");
  return is_value && (tope_ends_with(op->name, ".constant") || tope_ends_with(op->name, "const") ||
                      tope_ends_with(op->name, ".global"));
}

static const char *move_to_weight(void *state, const tope_mlir_op *op, const char *attribute,
                                  const tope_mlir_attr *elements) {
  tope_importer *im = state;
  tope_type type;
  if (!holds_a_value(op, attribute) || !elements->type ||
      tope_mlir_tensor_type(elements->type, NULL, &type, NULL) != TOPE_OK)
    return NULL;
  im->b->loc = &op->loc;
  tope_value value = tope_import_elements(im, elements, &type, tope_symbol_name(op));
  bool is_weight = value && value->op == TOPE_OP_WEIGHT;
  bool is_mutable_global = tope_symbol_name(op) && tope_mlir_get(&op->attrs, "is_mutable");
  if (!is_mutable_global || elements->kind == TOPE_MLIR_DIALECT)
    return is_weight ? value->attrs.text : NULL;
  /* It will be kept under its key, which another global of the same elements must not have too. */
  tope_initialize_global(im, tope_symbol_name(op), value);
  return is_weight ? tope_symbol_name(op) : NULL;
}

/* Else each specialisation would make its own first value of the global. */
static void declare_zeroed_global(tope_importer *im, const tope_mlir_op *op) {
  if (!im->has_stores || !tope_ends_with(op->name, ".global") ||
      !tope_mlir_get(&op->attrs, "is_mutable") || tope_mlir_get(&op->attrs, "value") ||
      tope_mlir_get(&op->attrs, "initial_value"))
    return;
  const tope_mlir_attr *stated = tope_mlir_get(&op->attrs, "type");
  tope_type type;
  if (stated && stated->type && tope_symbol_name(op) &&
      tope_mlir_tensor_type(stated->type, NULL, &type, NULL) == TOPE_OK)
    tope_initialize_global(im, tope_symbol_name(op), tope_splat(im->b, &type, (tope_scalar){0}));
}

/* Lists the weights that the file only names, so that they can be bound before any size is known.
 */
static void declare_named_weights(tope_importer *im, const tope_mlir_region *region) {
  for (int i = 0; i < region->ops.count; i++) {
    const tope_mlir_op *op = region->ops.at[i];
    for (int r = 0; r < op->regions.count; r++) declare_named_weights(im, op->regions.at[r]);
    declare_zeroed_global(im, op);
    for (const tope_mlir_entry *attr = op->attrs.items.at;
         attr != op->attrs.items.at + op->attrs.items.count; attr++) {
      if (attr->value->kind == TOPE_MLIR_DIALECT &&
          tope_ends_with(attr->value->text, ".parameter.named"))
        move_to_weight(im, op, attr->name, attr->value);
    }
  }
}

tope_status tope_print_without_weights(tope_arena *arena, const tope_program *program,
                                       tope_import_state *state, tope_text *text, tope_error *err) {
  tope_builder b = tope_start_graph(arena, "weights", err);
  tope_importer im = start_importer(arena, program, state, &b);
  im.is_test = false;
  declare_named_weights(&im, &program->module->top);
  for (int i = 0; i < program->functions.count; i++)
    tope_import_arguments(&im, program->functions.at[i], NULL, &(tope_signature){0});
  TOPE_TRY(tope_mlir_print(program->module, move_to_weight, &im, text, err));
  return b.status;
}
