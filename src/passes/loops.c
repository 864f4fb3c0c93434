/* Takes out of each loop what need not be in it: states that nothing reads, and work that is the
 * same in every round. */
#include "passes/passes.h"

/* A matrix this small is multiplied by generated code, which wants its rows across the vector. */
enum { SMALL_MATRIX = 1 << 14 };

typedef struct {
  tope_builder *b;
  const tope_node *loop;
  const tope_graph *body;
  bool *is_live, *is_invariant; /* By node of the body. */
  tope_value *outside, *inside;
  tope_builder inner;
  tope_nodes operands; /* Of the new loop. */
} rebuilding;

static void mark_operands(const tope_graph *body, bool *live) {
  for (int id = body->nodes.count - 1; id >= 0; id--) {
    const tope_node *node = body->nodes.at[id];
    live[id] |= tope_has_effect(node);
    for (int i = 0; live[id] && i < node->operand_count; i++) live[node->operands[i]->id] = true;
  }
}

/* A state is needed if it is read after the loop, or goes into another that is needed. */
static void find_live(const rebuilding *r, bool *is_needed) {
  for (bool grew = true; grew;) {
    grew = false;
    for (int i = 0; i < r->body->results.count; i++)
      r->is_live[r->body->results.at[i]->id] |= is_needed[i];
    mark_operands(r->body, r->is_live);
    for (int i = 0; i < r->body->results.count; i++) {
      grew |= !is_needed[i] && r->is_live[r->body->arguments.at[i]->id];
      is_needed[i] |= r->is_live[r->body->arguments.at[i]->id];
    }
  }
}

static bool is_invariant(const rebuilding *r, const tope_node *node) {
  if (node->op == TOPE_OP_ARGUMENT) return node->attrs.number >= r->body->results.count;
  /* A loop might never end, and a call might fail, on values that the program never gave it. */
  if (tope_has_effect(node) || tope_result_count(node) || node->op == TOPE_OP_RESULT) return false;
  /* A tuned product widens its integers itself, and must see how small they were. */
  if (node->op == TOPE_OP_CONVERT && node->type.dtype == TOPE_I32 &&
      tope_dtype_size(node->operands[0]->type.dtype) < sizeof(int32_t))
    return false;
  int64_t largest = 1;
  for (int i = 0; i < node->operand_count; i++) {
    if (!r->is_invariant[node->operands[i]->id]) return false;
    largest = tope_max(largest, tope_node_count(tope_skip_views(node->operands[i])));
  }
  return node->operand_count == 0 || tope_is_view(node) ||
         tope_node_count(node) <= tope_max(largest, SMALL_MATRIX);
}

static tope_value pass_in(rebuilding *r, tope_value outer) {
  if (!outer) return NULL;
  for (int i = 0; i < r->operands.count; i++) {
    bool is_state = i < r->body->results.count;
    if (!is_state && r->operands.at[i] == outer) return r->inner.graph->arguments.at[i];
  }
  TOPE_PUSH(r->b->arena, r->operands, outer);
  return tope_argument(&r->inner, &outer->type);
}

/* Views, constants and weights cost nothing, so they stay inside, where fusion can see them. */
static tope_value inside(rebuilding *r, const tope_node *node) {
  if (r->inside[node->id] || !r->is_invariant[node->id]) return r->inside[node->id];
  bool stays = tope_is_view(node) || (node->operand_count == 0 && node->op != TOPE_OP_ARGUMENT);
  tope_value operand = stays && node->operand_count ? inside(r, node->operands[0]) : NULL;
  return r->inside[node->id] =
             stays ? tope_emit_like(&r->inner, node, &operand) : pass_in(r, r->outside[node->id]);
}

/* An invariant matrix that multiplies vectors is stored by columns, once. */
static tope_value by_columns(rebuilding *r, const tope_node *dot, int side) {
  const tope_node *matrix = dot->operands[side];
  bool meets_vector = dot->type.dims[side ? 1 : 2] == 1 && dot->type.dims[side ? 2 : 1] >= 8;
  if (!meets_vector || !r->is_invariant[matrix->id] || tope_node_count(matrix) > SMALL_MATRIX)
    return inside(r, matrix);
  const int64_t order[] = {0, side ? 1 : 2, side ? 2 : 1};
  tope_value laid_out = tope_transpose(r->b, r->outside[matrix->id], order);
  laid_out =
      laid_out ? tope_emit(r->b, TOPE_OP_BARRIER, &laid_out->type, &laid_out, 1, NULL) : NULL;
  return tope_transpose(&r->inner, pass_in(r, laid_out), order);
}

static void rebuild_node(rebuilding *r, const tope_node *node) {
  tope_value *operands = TOPE_NEW(r->b->arena, tope_value, node->operand_count);
  bool leaves = r->is_invariant[node->id] = is_invariant(r, node);
  r->b->loc = r->inner.loc = node->loc;
  for (int i = 0; i < node->operand_count; i++) {
    operands[i] = leaves                    ? r->outside[node->operands[i]->id]
                  : node->op == TOPE_OP_DOT ? by_columns(r, node, i)
                                            : inside(r, node->operands[i]);
  }
  if (node->op == TOPE_OP_ARGUMENT) return;
  if (r->b->status != TOPE_OK) r->inner.status = r->b->status;
  *(leaves ? &r->outside[node->id] : &r->inside[node->id]) =
      tope_emit_like(leaves ? r->b : &r->inner, node, operands);
}

/* A state that is not needed keeps its place, as an empty tensor, so that results keep their
 * numbers. */
static tope_value rebuild_loop(tope_builder *b, const tope_node *loop, const tope_value *mapped,
                               bool *is_needed) {
  rebuilding r = {b, loop, NULL, .inner = tope_start_graph(b->arena, "body", b->err)};
  if (!tope_build_adopt(b, tope_tidy_loops(b->arena, loop->attrs.regions[0], &r.body, b->err)))
    return NULL;
  int count = r.body->nodes.count, states = r.body->results.count;
  r.is_live = TOPE_NEW(b->arena, bool, count);
  r.is_invariant = TOPE_NEW(b->arena, bool, count);
  r.outside = TOPE_NEW(b->arena, tope_value, count);
  r.inside = TOPE_NEW(b->arena, tope_value, count);
  find_live(&r, is_needed);
  tope_value nothing = tope_splat(b, &(tope_type){TOPE_BOOL, 1, {0}}, (tope_scalar){0});
  for (int i = 0; i < loop->operand_count && nothing; i++) {
    int id = r.body->arguments.at[i]->id;
    r.outside[id] = i < states && !is_needed[i] ? nothing : mapped[loop->operands[i]->id];
    if (i >= states) continue;
    TOPE_PUSH(b->arena, r.operands, r.outside[id]);
    r.inside[id] = tope_argument(&r.inner, &r.outside[id]->type);
  }
  for (int id = 0; id < count && b->status == TOPE_OK; id++) {
    if (r.is_live[id]) rebuild_node(&r, r.body->nodes.at[id]);
  }
  for (int i = 0; i < states && b->status == TOPE_OK; i++)
    tope_add_result(&r.inner,
                    inside(&r, is_needed[i] ? r.body->results.at[i] : r.body->arguments.at[i]));
  b->loc = loop->loc;
  if (!tope_build_adopt(b, r.inner.status)) return NULL;
  return tope_emit(
      b, TOPE_OP_WHILE, &loop->type, r.operands.at, r.operands.count,
      &(tope_attrs){.regions = (const tope_graph *[]){r.inner.graph}, .region_count = 1});
}

typedef struct {
  const tope_graph *graph;
  const tope_nodes *users;
} scope;

static tope_value tidy(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  if (node->op == TOPE_OP_CASE) {
    tope_attrs attrs = node->attrs;
    const tope_graph **branches = TOPE_NEW(b->arena, const tope_graph *, attrs.region_count);
    for (int i = 0; i < attrs.region_count && b->status == TOPE_OK; i++)
      tope_build_adopt(b, tope_tidy_loops(b->arena, attrs.regions[i], &branches[i], b->err));
    attrs.regions = branches;
    tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
    for (int i = 0; i < node->operand_count; i++) operands[i] = mapped[node->operands[i]->id];
    return tope_emit(b, node->op, &node->type, operands, node->operand_count, &attrs);
  }
  const scope *s = b->state;
  if (node->op != TOPE_OP_WHILE || !tope_graph_holds(s->graph, node)) return NULL;
  const tope_nodes *users = &s->users[node->id];
  bool *is_needed = TOPE_NEW(b->arena, bool, tope_result_count(node));
  is_needed[0] = true;
  for (int i = 0; i < users->count; i++) is_needed[users->at[i]->attrs.number] = true;
  return rebuild_loop(b, node, mapped, is_needed);
}

static bool is_loop(const tope_node *node) { return node->op == TOPE_OP_WHILE; }

tope_status tope_tidy_loops(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                            tope_error *err) {
  *out = in;
  if (!tope_has_node(in, is_loop)) return TOPE_OK;
  return tope_apply_rule(arena, in, tidy, &(scope){in, tope_find_users(arena, in)}, out, err);
}
