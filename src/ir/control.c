/* Builds regions, with what they use from outside, and the ops that hold them. */
#include "ir/control.h"

enum { MAX_NESTING = 64, MAX_COPIED_DEPTH = 8 };

/* The regions of one op share a list of captured values, and take it after their own arguments. */
struct tope_captures {
  tope_builder *outer;
  tope_nodes *values;
  int own_arguments;
  tope_map local; /* Outer node to inner. */
  bool is_scalar;
};

tope_builder *tope_outermost(tope_builder *b) {
  while (b->captures) b = b->captures->outer;
  return b;
}

tope_value tope_captured_value(const tope_builder *b, tope_value value) {
  for (; b->captures && value->op == TOPE_OP_ARGUMENT; b = b->captures->outer) {
    int64_t captured = value->attrs.number - b->captures->own_arguments;
    if (tope_graph_holds(b->graph, value) && captured >= 0)
      value = b->captures->values->at[captured];
  }
  return value;
}

/* Constants and their views are repeated inside, where passes can then see them. */
static bool is_copied(tope_value value, bool is_scalar_region) {
  if (is_scalar_region && value->op == TOPE_OP_BARRIER) value = value->operands[0];
  for (int depth = 0; depth < MAX_COPIED_DEPTH && tope_is_view(value); depth++)
    value = value->operands[0];
  return value->op == TOPE_OP_CONSTANT || value->op == TOPE_OP_WEIGHT || value->op == TOPE_OP_IOTA;
}

static void declare_captures(tope_builder *b) {
  const struct tope_captures *c = b->captures;
  for (int i = b->graph->arguments.count - c->own_arguments;
       i < c->values->count && b->status == TOPE_OK; i++) {
    tope_argument(b, &c->values->at[i]->type);
  }
}

static tope_value capture(tope_builder *b, tope_value value) {
  const struct tope_captures *c = b->captures;
  int at = 0;
  while (at < c->values->count && c->values->at[at] != value) at++;
  if (at == c->values->count) TOPE_PUSH(b->arena, *c->values, value);
  declare_captures(b);
  return b->status == TOPE_OK ? b->graph->arguments.at[c->own_arguments + at] : NULL;
}

tope_value tope_localize(tope_builder *b, tope_value value) {
  if (b->status != TOPE_OK) return NULL;
  if (!b->captures || tope_graph_holds(b->graph, value)) return value;
  tope_value local = tope_map_get(&b->captures->local, &value, sizeof(tope_value));
  if (local) return local;
  bool copies = is_copied(value, b->captures->is_scalar) || value->op == TOPE_OP_BROADCAST;
  local = copies ? tope_emit_like(b, value, value->operands) : capture(b, value);
  tope_map_set(&b->captures->local, &value, sizeof(tope_value), local);
  return local;
}

static tope_builder *start_region(tope_builder *outer, tope_nodes *captured, int own_arguments) {
  tope_builder *b = TOPE_NEW(outer->arena, tope_builder, 1);
  *b = tope_start_graph(outer->arena, "body", outer->err);
  b->status = outer->status;
  b->graph->loc = b->loc = outer->loc;
  b->simplify = outer->simplify;
  b->state = outer->state;
  b->captures = TOPE_NEW(outer->arena, struct tope_captures, 1);
  *b->captures = (struct tope_captures){outer, captured, own_arguments, {.arena = outer->arena}};
  int depth = 0;
  for (const tope_builder *around = b; around->captures; around = around->captures->outer) depth++;
  if (depth > MAX_NESTING)
    tope_build_fail(b, TOPE_INVALID, "regions nest past the limit of %d", MAX_NESTING);
  return b;
}

static tope_nodes make_part(tope_builder *b, tope_region_maker *make, void *state, int which,
                            tope_nodes arguments) {
  if (b->status != TOPE_OK) return (tope_nodes){0};
  const tope_loc *loc = b->loc;
  tope_nodes results = make(b, state, which, arguments);
  b->loc = loc;
  return b->status == TOPE_OK ? results : (tope_nodes){0};
}

static void add_results(tope_builder *b, tope_nodes results) {
  for (int i = 0; i < results.count; i++) tope_add_result(b, results.at[i]);
}

static tope_value emit_with_regions(tope_builder *b, tope_op op, const tope_type *type,
                                    tope_nodes operands, tope_attrs attrs,
                                    const tope_graph *region) {
  if (!attrs.regions) attrs.regions = &region, attrs.region_count = 1;
  return tope_emit(b, op, type, operands.at, operands.count, &attrs);
}

static tope_nodes joined(tope_arena *arena, tope_value first, tope_nodes second, tope_nodes third) {
  tope_nodes all = {0};
  if (first) TOPE_PUSH(arena, all, first);
  for (int i = 0; i < second.count; i++) TOPE_PUSH(arena, all, second.at[i]);
  for (int i = 0; i < third.count; i++) TOPE_PUSH(arena, all, third.at[i]);
  return all;
}

static tope_nodes without_first(tope_nodes nodes) {
  return nodes.count ? (tope_nodes){nodes.at + 1, nodes.count - 1, 0} : nodes;
}

static tope_value make_test(tope_builder *b, tope_region_maker *make, void *state,
                            tope_nodes states) {
  tope_nodes test = make_part(b, make, state, TOPE_WHILE_TEST, states);
  if (test.count == 1 && test.at[0]->type.dtype == TOPE_BOOL && tope_node_count(test.at[0]) == 1) {
    return tope_reshape(b, test.at[0], &(tope_type){0});
  }
  return tope_build_fail(b, TOPE_INVALID, "expected the loop's condition to be one i1");
}

tope_nodes tope_while(tope_builder *b, tope_nodes states, tope_region_maker *make, void *state) {
  tope_value enters = make_test(b, make, state, states);
  if (!enters) return (tope_nodes){0};
  tope_nodes captured = {0};
  tope_builder *body = start_region(b, &captured, 1 + states.count);
  tope_argument(body, &enters->type);
  for (int i = 0; i < states.count; i++) tope_argument(body, &states.at[i]->type);
  tope_nodes next =
      make_part(body, make, state, TOPE_WHILE_BODY, without_first(body->graph->arguments));
  if (next.count != states.count)
    tope_build_fail(body, TOPE_INVALID, "expected the loop's body to return %d values, found %d",
                    states.count, next.count);
  tope_add_result(body, make_test(body, make, state, next));
  add_results(body, next);
  if (!tope_build_adopt(b, body->status)) return (tope_nodes){0};
  tope_nodes operands = joined(b->arena, enters, states, captured);
  return without_first(tope_results(b, emit_with_regions(b, TOPE_OP_WHILE, &enters->type, operands,
                                                         (tope_attrs){0}, body->graph)));
}

tope_nodes tope_case(tope_builder *b, tope_value index, int branches, tope_region_maker *make,
                     void *state) {
  if (branches < 1) tope_build_fail(b, TOPE_INVALID, "expected at least one branch");
  tope_nodes captured = {0};
  tope_builder **bodies = TOPE_NEW(b->arena, tope_builder *, tope_max(branches, 0));
  const tope_graph **regions = TOPE_NEW(b->arena, const tope_graph *, tope_max(branches, 0));
  bool has_results = false;
  for (int i = 0; i < branches && b->status == TOPE_OK; i++) {
    tope_builder *body = bodies[i] = start_region(b, &captured, 0);
    tope_nodes results = make_part(body, make, state, i, (tope_nodes){0});
    add_results(body, results);
    has_results |= results.count > 0;
    if (!results.count)
      tope_add_result(body, tope_splat(body, &(tope_type){.dtype = TOPE_BOOL},
                                       (tope_scalar){0})); /* An op needs one. */
    regions[i] = body->graph;
    tope_build_adopt(b, body->status);
  }
  if (b->status != TOPE_OK) return (tope_nodes){0};
  for (int i = 0; i < branches; i++) declare_captures(bodies[i]);
  tope_value node =
      emit_with_regions(b, TOPE_OP_CASE, &regions[0]->results.at[0]->type,
                        joined(b->arena, index, captured, (tope_nodes){0}),
                        (tope_attrs){.regions = regions, .region_count = branches}, NULL);
  return has_results ? tope_results(b, node) : (tope_nodes){0};
}

const tope_graph *tope_scalar_region(tope_builder *b, const tope_dtype *arguments, int count,
                                     tope_region_maker *make, void *state) {
  tope_nodes captured = {0};
  tope_builder *body = start_region(b, &captured, count);
  body->captures->is_scalar = true;
  for (int i = 0; i < count; i++) tope_argument(body, &(tope_type){.dtype = arguments[i]});
  add_results(body, make_part(body, make, state, 0, body->graph->arguments));
  if (captured.count)
    tope_build_fail(body, TOPE_UNSUPPORTED,
                    "its body uses a computed value from outside; only constants can be");
  body->captures = NULL;
  return tope_build_adopt(b, body->status) ? body->graph : NULL;
}

static tope_nodes make_binary(tope_builder *b, void *state, int which, tope_nodes x) {
  (void)which;
  tope_op op = *(const tope_op *)state;
  return joined(b->arena, op == TOPE_OP_BARRIER ? x.at[1] : tope_binary(b, op, x.at[0], x.at[1]),
                (tope_nodes){0}, (tope_nodes){0});
}

const tope_graph *tope_binary_region(tope_builder *b, tope_op op, tope_dtype dtype) {
  return tope_scalar_region(b, (tope_dtype[]){dtype, dtype}, 2, make_binary, &op);
}

bool tope_region_is_combiner(const tope_graph *region, tope_op *combiner) {
  if (!region || region->has_effect || region->arguments.count != 2 || region->results.count != 1)
    return false;
  const tope_node *result = region->results.at[0];
  *combiner = result->op;
  return tope_is_combiner(result->op) && result->operands[0] != result->operands[1] &&
         result->operands[0]->op == TOPE_OP_ARGUMENT && result->operands[1]->op == TOPE_OP_ARGUMENT;
}

static tope_nodes emit_fold(tope_builder *b, tope_op op, tope_nodes operands, uint32_t axes,
                            const tope_graph *body, bool is_associative) {
  if (operands.count < 2) tope_build_fail(b, TOPE_INVALID, "expected first values and inputs");
  if (b->status != TOPE_OK) return (tope_nodes){0};
  int64_t storage[TOPE_MAX_RANK];
  tope_type type = tope_retype(&operands.at[op == TOPE_OP_FOLD ? 0 : operands.count - 1]->type,
                               operands.at[0]->type.dtype);
  return tope_results(b, emit_with_regions(b, op, &type, operands,
                                           (tope_attrs){.axes = tope_axes_of_set(axes, storage),
                                                        .number = is_associative},
                                           body));
}

tope_nodes tope_fold(tope_builder *b, tope_nodes operands, uint32_t axes, const tope_graph *body) {
  return emit_fold(b, TOPE_OP_FOLD, operands, axes, body, false);
}

tope_nodes tope_associative_fold(tope_builder *b, tope_nodes operands, uint32_t axes,
                                 const tope_graph *body) {
  return emit_fold(b, TOPE_OP_FOLD, operands, axes, body, true);
}

tope_nodes tope_scan(tope_builder *b, tope_nodes operands, int axis, const tope_graph *body) {
  return emit_fold(b, TOPE_OP_SCAN, operands, axis >= 0 && axis < TOPE_MAX_RANK ? 1U << axis : 0,
                   body, false);
}

tope_nodes tope_scatter(tope_builder *b, tope_nodes tensors, const tope_value *updates,
                        tope_value mask, const tope_value *indices, const tope_graph *body,
                        bool unique) {
  if (tensors.count < 1) tope_build_fail(b, TOPE_INVALID, "expected a tensor to update");
  if (b->status != TOPE_OK) return (tope_nodes){0};
  const tope_type *type = &tensors.at[0]->type;
  if (tope_type_count(type) == 0 || tope_node_count(updates[0]) == 0) return tensors;
  tope_nodes operands =
      joined(b->arena, NULL, tensors, (tope_nodes){(tope_value *)updates, tensors.count, 0});
  tope_type mask_type = tope_retype(&updates[0]->type, TOPE_BOOL);
  TOPE_PUSH(b->arena, operands, mask ? mask : tope_splat(b, &mask_type, (tope_scalar){.u = 1}));
  for (int i = 0; i < type->rank; i++) TOPE_PUSH(b->arena, operands, indices[i]);
  return tope_results(b, emit_with_regions(b, TOPE_OP_SCATTER, type, operands,
                                           (tope_attrs){.number = unique}, body));
}

tope_value tope_sort_order(tope_builder *b, tope_nodes keys, int axis, const tope_graph *less) {
  if (b->status != TOPE_OK) return NULL;
  int rank = keys.count ? keys.at[0]->type.rank : 0;
  if (axis < 0 || axis >= rank)
    return tope_build_fail(b, TOPE_INVALID, "axis %d is outside rank %d", axis, rank);
  int64_t swap[TOPE_MAX_RANK];
  for (int i = 0; i < TOPE_MAX_RANK; i++) swap[i] = i == axis ? rank - 1 : i == rank - 1 ? axis : i;
  tope_nodes rows = {0};
  for (int i = 0; i < keys.count; i++)
    TOPE_PUSH(b->arena, rows, tope_transpose(b, keys.at[i], swap));
  if (b->status != TOPE_OK) return NULL;
  tope_type type = tope_retype(&rows.at[0]->type, TOPE_I64);
  return tope_transpose(b, emit_with_regions(b, TOPE_OP_SORT, &type, rows, (tope_attrs){0}, less),
                        swap);
}
