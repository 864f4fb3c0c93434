/* The model and its subgraphs. Each signature is a public function, and a subgraph that an operator
 * names is that operator's region. */
#include <inttypes.h>

#include "tflite/reader.h"
#include "tflite/tflite.h"

enum { SCHEMA_VERSION = 3, MAX_NESTING = 64, MAX_OPS = 5000000 };
enum { SIGNATURE_KEY = 2, SIGNATURE_SUBGRAPH = 4 };

bool tope_is_tflite(tope_bytes source) { return tope_flat_has_identifier(source, "TFL3"); }

bool tope_tfl_refuse(tope_tfl_graph *g, tope_status status, const char *format, ...) {
  if (tope_tfl_failed(g)) return false;
  va_list arguments;
  va_start(arguments, format);
  g->r->buffer.status = tope_vfail_at(g->r->buffer.err, status, &g->loc, format, arguments);
  va_end(arguments);
  return false;
}

bool tope_tfl_spend(tope_tfl_graph *g, int64_t items) {
  if (tope_tfl_failed(g)) return false;
  g->r->budget -= items;
  return g->r->budget >= 0 ||
         tope_tfl_refuse(g, TOPE_INVALID, "the file describes far more than it holds");
}

tope_flat_vector tope_tfl_vector(tope_tfl_graph *g, tope_flat_table table, int field, size_t size) {
  tope_flat_vector vector = tope_flat_vector_of(table, field, size);
  if (!tope_tfl_spend(g, vector.count)) vector.count = 0;
  return vector;
}

static bool is_subgraph(tope_tfl_graph *g, int64_t index) {
  if (index >= 0 && index < g->r->subgraphs.count) return !tope_tfl_failed(g);
  return tope_tfl_refuse(g, TOPE_INVALID, "there is no subgraph %" PRId64 " among %" PRId64, index,
                         g->r->subgraphs.count);
}

/* Returns the tensors that are its arguments. */
static tope_flat_vector read_subgraph(tope_tfl_graph *g, tope_tfl_shape arguments) {
  tope_arena *arena = g->r->arena;
  tope_loc whole = {g->r->buffer.file, .op = tope_format(arena, "subgraph %" PRId64, g->index)};
  g->loc = whole;
  tope_flat_table table = tope_flat_table_at(g->r->subgraphs, g->index);
  g->tensors = tope_tfl_vector(g, table, SUBGRAPH_TENSORS, TOPE_FLAT_REFERENCE);
  g->operators = tope_tfl_vector(g, table, SUBGRAPH_OPERATORS, TOPE_FLAT_REFERENCE);
  g->values = TOPE_NEW(arena, const tope_mlir_value *, g->tensors.count);
  g->region = TOPE_NEW(arena, tope_mlir_region, 1);
  tope_flat_vector inputs = tope_tfl_vector(g, table, SUBGRAPH_INPUTS, 4);
  for (int64_t i = 0; i < inputs.count; i++) {
    int64_t tensor = tope_flat_int_at(inputs, i);
    const tope_mlir_type *type = tope_tfl_tensor_type(g, tensor, arguments);
    if (tope_tfl_failed(g)) break;
    g->values[tensor] = tope_mlir_add_value(arena, g->r->module, &g->region->arguments, type);
  }
  tope_tfl_read_operators(g);
  g->loc = whole;
  tope_mlir_op *end = tope_mlir_make_op(arena, "func.return", whole);
  tope_flat_vector outputs = tope_tfl_vector(g, table, SUBGRAPH_OUTPUTS, 4);
  for (int64_t i = 0; i < outputs.count && !tope_tfl_failed(g); i++)
    TOPE_PUSH(arena, end->operands, tope_tfl_use_tensor(g, tope_flat_int_at(outputs, i)));
  TOPE_PUSH(arena, g->region->ops, end);
  if (!tope_tfl_failed(g)) tope_tfl_find_splices(g);
  g->size += g->region->ops.count;
  g->finished = true;
  return inputs;
}

void tope_tfl_add_body(tope_tfl_graph *g, tope_mlir_op *op, int64_t subgraph) {
  if (!is_subgraph(g, subgraph)) return;
  tope_tfl_graph *body = g->r->bodies[subgraph];
  if (!body && g->nesting < MAX_NESTING) {
    body = g->r->bodies[subgraph] = TOPE_NEW(g->r->arena, tope_tfl_graph, 1);
    *body = (tope_tfl_graph){g->r, subgraph, .nesting = g->nesting + 1,
                             .initializes = tope_equal(op->name, "tfl.call_once")};
    read_subgraph(body, TOPE_TFL_ANY_SHAPE);
  }
  if (!body || !body->finished || body->height >= MAX_NESTING) {
    tope_tfl_refuse(g, TOPE_UNSUPPORTED, "subgraphs are recursive, or nest past the limit of %d",
                    MAX_NESTING);
    return;
  }
  g->height = (int)tope_max(g->height, body->height + 1);
  g->size += body->size;
  if (g->size > MAX_OPS) {
    tope_tfl_refuse(g, TOPE_UNSUPPORTED,
                    "with subgraphs inlined, the model is past the limit of %d ops", MAX_OPS);
  }
  TOPE_PUSH(g->r->arena, op->regions, body->region);
}

/* LiteRT runs a model at its stored shapes until the application resizes an input. */
static const tope_mlir_attr *describe_arguments(tope_tfl_graph *g, tope_flat_vector inputs) {
  tope_arena *arena = g->r->arena;
  tope_mlir_attr *all = tope_mlir_make_attr(arena, TOPE_MLIR_LIST);
  for (int64_t i = 0; i < inputs.count && !tope_tfl_failed(g); i++) {
    const tope_mlir_type *stored =
        tope_tfl_tensor_type(g, tope_flat_int_at(inputs, i), TOPE_TFL_STORED);
    tope_mlir_attr *attrs = tope_mlir_make_attr(arena, TOPE_MLIR_DICTIONARY);
    tope_mlir_add(arena, attrs, "tope.default_shape",
                  tope_mlir_make_integers(arena, stored->dims.count, stored->dims.at));
    tope_mlir_add(arena, all, NULL, attrs);
  }
  return all;
}

static tope_mlir_op *add_function(tope_tfl_reader *r, const char *name, tope_mlir_region *body,
                                  const tope_mlir_attr *arguments) {
  tope_loc loc = {r->buffer.file, .op = tope_format(r->arena, "signature '%.60s'", name)};
  tope_mlir_op *function = tope_mlir_make_op(r->arena, "func.func", loc);
  tope_mlir_add(r->arena, &function->attrs, "sym_name", tope_mlir_make_string(r->arena, name));
  tope_mlir_add(r->arena, &function->attrs, "arg_attrs", arguments);
  tope_mlir_add(r->arena, &function->attrs, TOPE_TFLITE_ATTRIBUTE,
                tope_mlir_make_attr(r->arena, TOPE_MLIR_UNIT));
  TOPE_PUSH(r->arena, function->regions, body);
  TOPE_PUSH(r->arena, r->module->top.ops, function);
  return function;
}

static const tope_mlir_op *read_function(tope_tfl_reader *r, const char *name, int64_t subgraph) {
  tope_tfl_graph g = {r, subgraph, .loc = {r->buffer.file}};
  if (!is_subgraph(&g, subgraph)) return NULL;
  tope_flat_vector inputs = read_subgraph(&g, TOPE_TFL_OPEN_SIZES);
  return add_function(r, name, g.region, describe_arguments(&g, inputs));
}

static bool has_open_sizes(tope_tfl_reader *r, int64_t subgraph) {
  tope_tfl_graph g = {r, subgraph, .loc = {r->buffer.file}};
  if (!is_subgraph(&g, subgraph)) return false;
  tope_flat_table table = tope_flat_table_at(r->subgraphs, subgraph);
  g.tensors = tope_flat_vector_of(table, SUBGRAPH_TENSORS, TOPE_FLAT_REFERENCE);
  tope_flat_vector inputs = tope_tfl_vector(&g, table, SUBGRAPH_INPUTS, 4);
  for (int64_t i = 0; i < inputs.count; i++) {
    const tope_mlir_type *type =
        tope_tfl_tensor_type(&g, tope_flat_int_at(inputs, i), TOPE_TFL_OPEN_SIZES);
    for (int axis = 0; axis < type->dims.count; axis++) {
      if (type->dims.at[axis] == TOPE_MLIR_DYNAMIC) return true;
    }
  }
  return false;
}

static int64_t subgraph_of(tope_flat_table signature) {
  return (int64_t)tope_flat_uint(signature, SIGNATURE_SUBGRAPH, 4, 0);
}

/* `main` is the first subgraph, which LiteRT runs when no signature is named. It is public unless a
 * signature is the same function. */
static void read_functions(tope_tfl_reader *r, tope_flat_vector signatures) {
  const tope_mlir_op *first = NULL;
  bool has_main = false;
  for (int64_t i = 0; i < signatures.count && r->buffer.status == TOPE_OK; i++) {
    tope_flat_table signature = tope_flat_table_at(signatures, i);
    const char *name = tope_flat_string(signature, SIGNATURE_KEY, "");
    if (!*name) continue;
    int64_t subgraph = subgraph_of(signature);
    const tope_mlir_op *function = read_function(r, name, subgraph);
    if (subgraph == 0) first = function;
    has_main |= tope_equal(name, "main");
  }
  if (has_main) return;
  if (!first) {
    read_function(r, "main", 0);
    return;
  }
  tope_mlir_op *alias =
      add_function(r, "main", first->regions.at[0], tope_mlir_get(&first->attrs, "arg_attrs"));
  tope_mlir_add(r->arena, &alias->attrs, "sym_visibility",
                tope_mlir_make_string(r->arena, "private"));
}

tope_status tope_read_tflite(tope_arena *arena, const char *file, tope_bytes source,
                             tope_mlir_module **module, tope_error *err) {
  tope_tfl_reader r = {.arena = arena,
                       .buffer = {file, source, err},
                       .module = *module = tope_mlir_make_module(arena, file, source),
                       .constants = {.arena = arena},
                       .budget = (int64_t)source.size * 4 + (1 << 20)};
  tope_flat_table model = tope_flat_root(&r.buffer);
  uint64_t version = tope_flat_uint(model, MODEL_VERSION, 4, 0);
  r.codes = tope_flat_vector_of(model, MODEL_CODES, TOPE_FLAT_REFERENCE);
  r.subgraphs = tope_flat_vector_of(model, MODEL_SUBGRAPHS, TOPE_FLAT_REFERENCE);
  r.buffers = tope_flat_vector_of(model, MODEL_BUFFERS, TOPE_FLAT_REFERENCE);
  TOPE_TRY(r.buffer.status);
  if (version != SCHEMA_VERSION) {
    return tope_fail(err, TOPE_UNSUPPORTED,
                     "%s: expected version %d of TFLite's schema, found %" PRIu64, file,
                     SCHEMA_VERSION, version);
  }
  r.bodies = TOPE_NEW(arena, tope_tfl_graph *, r.subgraphs.count);
  tope_flat_vector signatures = tope_flat_vector_of(model, MODEL_SIGNATURES, TOPE_FLAT_REFERENCE);
  r.has_open_sizes = has_open_sizes(&r, 0);
  for (int64_t i = 0; i < signatures.count && !r.has_open_sizes; i++)
    r.has_open_sizes = has_open_sizes(&r, subgraph_of(tope_flat_table_at(signatures, i)));
  read_functions(&r, signatures);
  return r.buffer.status;
}
