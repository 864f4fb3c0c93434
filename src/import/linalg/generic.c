/* The linalg ops that have a body, by its structure.
 *
 * The body's ops that do not read an output's running value are lifted to the whole space. What
 * remains is the step of a recurrence. Where a result's step is one combining op, it becomes a
 * `reduce`, `dot` or `conv`; any other runs in order as a `fold`, or as a `scatter` if the output's
 * map computes its indices. What none of these can express is left to serial.c. */
#include <math.h>

#include "import/linalg/structured.h"

typedef struct {
  tope_structured op;
  tope_importer *im;
  const tope_mlir_region *body;
  const tope_mlir_op *yield;
  int output_count;
  tope_map carried;    /* The values that depend on a running value. */
  tope_builder step;   /* Its arguments are the running values, then the lifted values it reads. */
  tope_nodes operands; /* For each of those arguments, its tensor. */
} generic;

static bool is_carried(const generic *g, const tope_mlir_value *value) {
  return tope_map_get(&g->carried, &value->id, sizeof value->id) != NULL;
}

static void mark_carried(generic *g, const tope_mlir_value *value) {
  tope_map_set(&g->carried, &value->id, sizeof value->id, value);
}

/* Whether the test holds for the op, or for any op inside it. */
static bool holds_within(const generic *g, const tope_mlir_op *op,
                         bool (*test)(const generic *g, const tope_mlir_op *op)) {
  for (int r = 0; r < op->regions.count; r++) {
    for (int i = 0; i < op->regions.at[r]->ops.count; i++) {
      if (holds_within(g, op->regions.at[r]->ops.at[i], test)) return true;
    }
  }
  return test(g, op);
}

static bool reads_carried(const generic *g, const tope_mlir_op *op) {
  for (int i = 0; i < op->operands.count; i++) {
    if (is_carried(g, op->operands.at[i])) return true;
  }
  return false;
}

static bool makes_tensor(const generic *g, const tope_mlir_op *op) {
  (void)g;
  for (int i = 0; i < op->results.count; i++) {
    if (op->results.at[i]->type->kind == TOPE_MLIR_TENSOR)
      return !tope_equal(op->name, "arith.constant");
  }
  return false;
}

static bool is_counter(const generic *g, const tope_mlir_op *op) {
  (void)g;
  return tope_equal(op->name, "linalg.index");
}

static bool fits_in_step(const tope_mlir_op *op) {
  for (int i = 0; i < op->operands.count; i++) {
    if (op->operands.at[i]->type->kind != TOPE_MLIR_ELEMENT) return false;
  }
  return !op->regions.count && op->results.count && !tope_ends_with(op->name, ".call");
}

/* Marks what depends on a running value, and returns whether it is all plain arithmetic. */
static bool find_carried(generic *g) {
  for (int i = g->op.input_count; i < g->body->arguments.count; i++)
    mark_carried(g, g->body->arguments.at[i]);
  for (int i = 0; i < g->body->ops.count - 1; i++) {
    const tope_mlir_op *op = g->body->ops.at[i];
    if (!holds_within(g, op, reads_carried)) continue;
    if (!fits_in_step(op)) return false;
    for (int r = 0; r < op->results.count; r++) mark_carried(g, op->results.at[r]);
  }
  return true;
}

static void bind_counters(tope_importer *im, const tope_mlir_region *region, int rank,
                          const tope_value *counters) {
  for (int i = 0; i < region->ops.count; i++) {
    const tope_mlir_op *op = region->ops.at[i];
    int64_t loop;
    if (tope_equal(op->name, "linalg.index") && op->results.count == 1) {
      bool exists =
          tope_mlir_integer(tope_mlir_get(&op->attrs, "dim"), &loop) && loop >= 0 && loop < rank;
      im->values[op->results.at[0]->id] = exists ? counters[loop] : NULL;
    }
    for (int r = 0; r < op->regions.count && !tope_starts_with(op->name, "linalg."); r++)
      bind_counters(im, op->regions.at[r], rank, counters);
  }
}

const tope_mlir_op *tope_open_body(const tope_structured *op, const tope_value *arguments,
                                   const tope_value *counters) {
  const tope_site *s = op->site;
  const tope_mlir_region *body = s->op->regions.at[0];
  /* Until 2025 the body of a linalg.map took the inputs alone. */
  bool lacks_output =
      body->arguments.count == s->count - 1 && tope_equal(s->op->name, "linalg.map");
  const tope_mlir_op *yield = tope_open_region(s->im, body, arguments, s->count - lacks_output);
  if (!yield) return NULL;
  bind_counters(s->im, body, op->space.rank, counters);
  bool fits = yield->operands.count == s->count - op->input_count;
  for (int i = 0; i < yield->operands.count && fits; i++) {
    const tope_mlir_type *type = yield->operands.at[i]->type;
    tope_dtype dtype;
    fits = type->kind == TOPE_MLIR_ELEMENT && tope_mlir_dtype(type, &dtype) &&
           dtype == s->in[op->input_count + i]->type.dtype;
  }
  if (fits) return yield;
  s->b->loc = &yield->loc;
  tope_build_fail(s->b, TOPE_INVALID, "expected one element of each output's type");
  return NULL;
}

static bool lift_body(generic *g) {
  const tope_site *s = g->op.site;
  tope_value *arguments = TOPE_NEW(s->im->arena, tope_value, s->count), counters[TOPE_MAX_RANK];
  for (int i = 0; i < s->count; i++) arguments[i] = tope_lift(&g->op, i, s->in[i]);
  bool counts = false;
  for (int i = 0; i < g->body->ops.count && !counts; i++)
    counts = holds_within(g, g->body->ops.at[i], is_counter);
  for (int loop = 0; loop < g->op.space.rank; loop++)
    counters[loop] = counts ? tope_iota(s->b, &g->op.space, loop) : NULL;
  s->im->space = g->op.space;
  g->yield = tope_open_body(&g->op, arguments, counters);
  for (int i = 0; i < g->body->ops.count - 1 && s->b->status == TOPE_OK; i++) {
    if (!reads_carried(g, g->body->ops.at[i])) tope_import_op(g->im, g->body->ops.at[i]);
  }
  s->b->loc = &s->op->loc;
  return s->b->status == TOPE_OK;
}

static tope_value add_step_argument(generic *g, tope_value tensor) {
  if (!tensor) return NULL;
  TOPE_PUSH(g->im->arena, g->operands, tensor);
  return tope_argument(&g->step, &(tope_type){.dtype = tensor->type.dtype});
}

typedef struct {
  int id;
  tope_value outer;
} hidden_value;
typedef TOPE_LIST(hidden_value) hidden_values;

/* Makes each lifted value that `op` reads an argument of the step, under the same name. */
static void capture_operands(generic *g, const tope_mlir_op *op, hidden_values *hidden) {
  for (int i = 0; i < op->operands.count; i++) {
    const tope_mlir_value *value = op->operands.at[i];
    if (is_carried(g, value)) continue;
    TOPE_PUSH(g->im->arena, *hidden, (hidden_value){value->id, g->im->values[value->id]});
    g->im->values[value->id] = add_step_argument(g, tope_value_of(g->im, value));
    mark_carried(g, value);
  }
}

static bool build_step(generic *g) {
  tope_importer *im = g->im;
  tope_builder *outer = im->b;
  g->step = tope_start_graph(im->arena, "step", outer->err);
  for (int i = g->op.input_count; i < g->op.site->count; i++) {
    tope_value running = add_step_argument(g, g->op.site->in[i]);
    if (i < g->body->arguments.count) im->values[g->body->arguments.at[i]->id] = running;
  }
  TOPE_LIST(const tope_mlir_op *) ops = {0};
  for (int i = 0; i < g->body->ops.count - 1; i++) {
    if (reads_carried(g, g->body->ops.at[i])) TOPE_PUSH(im->arena, ops, g->body->ops.at[i]);
  }
  hidden_values hidden = {0};
  for (int i = 0; i < ops.count; i++) capture_operands(g, ops.at[i], &hidden);
  capture_operands(g, g->yield, &hidden);
  if (g->operands.count == g->output_count) /* A fold learns its space from an input. */
    add_step_argument(g, tope_splat(outer, &g->op.space, (tope_scalar){0}));

  g->step.status = outer->status;
  im->b = &g->step;
  im->space = (tope_type){0};
  for (int i = 0; i < ops.count && g->step.status == TOPE_OK; i++) tope_import_op(im, ops.at[i]);
  for (int i = 0; i < g->output_count; i++)
    tope_add_result(&g->step, tope_value_of(im, g->yield->operands.at[i]));
  im->b = outer;
  for (int i = 0; i < hidden.count; i++) im->values[hidden.at[i].id] = hidden.at[i].outer;
  return tope_build_adopt(outer, g->step.status);
}

/* The lifted value behind a node of the step; NULL unless it is one. */
static tope_value lifted_input(const generic *g, const tope_node *node) {
  bool is_input = node->op == TOPE_OP_ARGUMENT && node->attrs.number >= g->output_count;
  return is_input ? g->operands.at[node->attrs.number] : NULL;
}

/* The maximum or minimum that a select computes, passing over an input that is NaN. */
static bool selects_extreme(generic *g, tope_value result, tope_value running, tope_value input,
                            tope_op op) {
  const tope_node *test = result->operands[0];
  bool is_float = tope_is_float(running->type.dtype);
  if (test->op == TOPE_OP_NE && is_float) {
    return result == tope_extreme_number(&g->step, op, running, input) ||
           result == tope_extreme_number(&g->step, op, input, running);
  }
  bool takes_input = result->operands[1] == input && result->operands[2] == running;
  bool keeps = result->operands[1] == running && result->operands[2] == input && !is_float;
  if ((test->op != TOPE_OP_LT && test->op != TOPE_OP_LE) || (!takes_input && !keeps)) return false;
  int larger = op == TOPE_OP_MAX;
  return test->operands[larger] == result->operands[1] &&
         test->operands[!larger] == result->operands[2];
}

static tope_value reduce_selected(generic *g, int output) {
  tope_builder *b = g->im->b;
  tope_value result = g->step.graph->results.at[output],
             running = g->step.graph->arguments.at[output];
  tope_dtype dtype = result->type.dtype;
  tope_scalar first;
  if (!(tope_dtype_kind(dtype) & (TOPE_KIND_INTEGER | TOPE_KIND_FLOAT)) ||
      (tope_is_float(dtype) && (!tope_is_splat(g->operands.at[output], &first) || isnan(first.f))))
    return NULL;
  for (int i = 2 * g->output_count; i < 2 * g->operands.count; i++) {
    tope_op op = i % 2 ? TOPE_OP_MIN : TOPE_OP_MAX;
    tope_value input = g->operands.at[i / 2];
    if (input->type.dtype != dtype ||
        !selects_extreme(g, result, running, g->step.graph->arguments.at[i / 2], op))
      continue;
    if (tope_is_float(dtype)) {
      tope_value neutral = tope_splat(b, &input->type, tope_combiner_identity(op, dtype));
      input = tope_select(b, tope_is_nan(b, input), neutral, input);
    }
    return tope_accumulate(&g->op, output, op, input);
  }
  return NULL;
}

/* The output, if its step merely combines the running value with lifted ones; else NULL. */
static tope_value reduce_in_any_order(generic *g, int output) {
  const tope_node *result = g->step.graph->results.at[output],
                  *running = g->step.graph->arguments.at[output];
  if (result->op == TOPE_OP_SELECT) return reduce_selected(g, output);
  if (result->op == TOPE_OP_FMA && result->operands[2] == running) {
    tope_value x = lifted_input(g, result->operands[0]), y = lifted_input(g, result->operands[1]);
    return x && y ? tope_accumulate(&g->op, output, TOPE_OP_ADD,
                                    tope_binary(g->im->b, TOPE_OP_MUL, x, y))
                  : NULL;
  }
  for (int side = 0; side < 2 && tope_is_combiner(result->op); side++) {
    tope_value input = lifted_input(g, result->operands[1 - side]);
    if (result->operands[side] == running && input)
      return tope_accumulate(&g->op, output, result->op, input);
  }
  return NULL;
}

static tope_nodes import_reduction(generic *g) {
  tope_builder *b = g->im->b;
  tope_nodes results = {0}, folded = {0};
  if (!lift_body(g) || !build_step(g)) return results;
  for (int i = 0; i < g->output_count; i++) TOPE_PUSH(b->arena, results, reduce_in_any_order(g, i));
  for (int i = 0; i < g->output_count; i++) g->operands.at[i] = tope_initial_value(&g->op, i);
  for (int i = 0; i < g->output_count && b->status == TOPE_OK; i++) {
    if (results.at[i]) continue;
    if (!folded.count)
      folded = tope_fold(b, g->operands, tope_reduced_axes(&g->op, 0), g->step.graph);
    if (folded.count) results.at[i] = tope_as_output(&g->op, i, folded.at[i]);
  }
  return results;
}

static tope_nodes import_map(generic *g) {
  tope_nodes results = {0};
  if (!lift_body(g)) return results;
  for (int i = 0; i < g->output_count; i++)
    TOPE_PUSH(g->im->arena, results,
              tope_as_output(&g->op, i, tope_value_of(g->im, g->yield->operands.at[i])));
  return results;
}

/* For one output whose map computes its indices. No values if the step reads several inputs. */
static tope_nodes import_scatter(generic *g) {
  tope_builder *b = g->im->b;
  if (!lift_body(g) || !build_step(g) || g->operands.count != 2) return (tope_nodes){0};
  tope_value counters[TOPE_MAX_RANK], indices[TOPE_MAX_RANK];
  for (int loop = 0; loop < g->op.space.rank; loop++)
    counters[loop] = tope_iota(b, &g->op.space, loop);
  tope_locate(&g->op, g->op.input_count, &g->op.space, counters, indices);
  return tope_scatter(b, (tope_nodes){g->operands.at, 1, 0}, g->operands.at + 1, NULL, indices,
                      g->step.graph, false);
}

/* The loops that are an axis of their own in every output, so that no two points along them meet.
 */
static uint32_t independent_loops(const tope_structured *op) {
  uint32_t loops = tope_all_axes(&op->space);
  for (int i = op->input_count; i < op->site->count; i++) {
    uint32_t own = 0;
    for (int axis = 0; axis < op->maps[i].results.count; axis++) {
      const tope_affine *index = op->maps[i].results.at[axis];
      if (index->kind == TOPE_AFFINE_VARIABLE) own |= 1U << index->value;
    }
    loops &= own;
  }
  return loops;
}

static tope_nodes import_by_structure(generic *g) {
  const tope_structured *op = &g->op;
  uint32_t all = tope_all_axes(&op->space), independent = independent_loops(op), kept;
  for (int i = 0; i < g->body->ops.count; i++) {
    if (holds_within(g, g->body->ops.at[i], makes_tensor)) return tope_import_serially(op, all);
  }
  bool projects_alike = true;
  for (int i = op->input_count; i < op->site->count; i++)
    projects_alike &= tope_is_projection(&op->maps[i], &kept) && kept == independent;
  if (projects_alike && independent == all) return import_map(g);
  tope_nodes results = {0};
  if (find_carried(g) && (projects_alike || g->output_count == 1))
    results = projects_alike ? import_reduction(g) : import_scatter(g);
  g->im->space = (tope_type){0};
  return results.count ? results : tope_import_serially(op, all & ~independent);
}

void tope_import_with_body(const tope_site *s, const tope_affine_map *maps) {
  generic g = {.im = s->im,
               .body = tope_only_region(s),
               .output_count = s->op->results.count,
               .carried = {.arena = s->im->arena}};
  if (!g.body || !tope_start_structured(s, maps, &g.op)) return;
  tope_nodes results = import_by_structure(&g);
  s->im->space = (tope_type){0};
  tope_define_all(s, results);
}
