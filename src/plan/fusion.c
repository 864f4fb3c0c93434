#include "plan/fusion.h"

#include "plan/gpu/gpu.h"
#include "plan/tuned.h"

enum {
  /* A kernel stops growing here, which bounds the C compiler's time and our own recursion. */
  MAX_EXPRS = 300,
  MAX_AXES_BEFORE_SPLITS = 40,
  FEW_POINTS = 32,
  MUCH_WORK = 1 << 16,
  /* A value derived from weights may be this large even if they are smaller. */
  SMALL_STATIC = 1 << 16
};

static bool has_c_type(const tope_node *node) { return tope_can_emit_type(node->type.dtype); }

bool tope_can_generate(const tope_fusion *f, const tope_node *node) {
  bool joins_parts = node->op == TOPE_OP_CONCAT || node->op == TOPE_OP_INSERT;
  for (int i = 0; i < node->operand_count; i++) {
    if (!has_c_type(node->operands[i]) || (!joins_parts && tope_node_count(node->operands[i]) == 0))
      return false;
  }
  return f->planner->generate && has_c_type(node) &&
         (!node->attrs.region_count || tope_can_lower_region(node)) && node->op != TOPE_OP_CALL &&
         node->op != TOPE_OP_CONV && node->op != TOPE_OP_REINTERPRET &&
         node->op != TOPE_OP_RESULT && node->op != TOPE_OP_ATTENTION &&
         node->op != TOPE_OP_ATTENTION_GRADIENT;
}

static bool is_static(const tope_fusion *f, const tope_node *node) {
  if (node->op == TOPE_OP_ARGUMENT || node->op == TOPE_OP_BARRIER || node->attrs.region_count ||
      node->op == TOPE_OP_CALL || tope_result_count(node) || tope_has_effect(node)) {
    return false;
  }
  /* The evaluator spells out each operand, a repeated one too. */
  int64_t read = 0, largest = tope_node_count(node);
  for (int i = 0; i < node->operand_count; i++) {
    if (!f->nodes[node->operands[i]->id].is_static) return false;
    read += tope_node_count(tope_skip_views(node->operands[i]));
    largest = tope_max(largest, tope_node_count(node->operands[i]));
  }
  return node->operand_count == 0 || tope_is_view(node) || largest <= tope_max(read, SMALL_STATIC);
}

/* A static view or iota is kept as a constant only if something needs it in memory, and it is no
 * larger than what it is made from. */
static bool is_prepared(const tope_fusion *f, const tope_node *node) {
  const tope_fused_node *state = &f->nodes[node->id];
  if (!state->is_static || node->op == TOPE_OP_IOTA) return state->is_static && state->is_stored;
  return !tope_is_view(node) ||
         tope_node_count(node) <= tope_max(tope_node_count(tope_skip_views(node)), SMALL_STATIC);
}

tope_job *tope_new_job(tope_fusion *f, tope_step_kind kind, const tope_node *node,
                       const tope_node *target) {
  tope_job *job = TOPE_NEW(f->arena, tope_job, 1);
  *job = (tope_job){.kind = kind, .node = node, .target = target};
  TOPE_PUSH(f->arena, f->nodes[target->id].jobs, job);
  return job;
}

void tope_read_from_memory(tope_fusion *f, tope_job *job, const tope_node *node) {
  tope_fused_node *state = &f->nodes[node->id];
  state->is_stored = true;
  if (!state->first_reader || job->target->id < state->first_reader->id)
    state->first_reader = job->target;
  TOPE_PUSH(f->arena, job->reads, node);
}

static bool has_loops(const tope_node *node) {
  return node->op == TOPE_OP_REDUCE || node->op == TOPE_OP_DOT;
}

static bool widens(const tope_node *node) {
  return node->op == TOPE_OP_CONVERT &&
         tope_dtype_size(node->type.dtype) > tope_dtype_size(node->operands[0]->type.dtype);
}

static bool has_slow_function(const tope_kernel *k) {
  for (int i = 0; i < k->exprs.count; i++) {
    if (k->exprs.at[i]->kind == TOPE_EXPR_OP && tope_ops[k->exprs.at[i]->op].libm) return true;
  }
  return false;
}

static bool has_room(const tope_fusion *f, const tope_node *node, tope_request request) {
  const tope_job *job = request.job;
  if (f->planner->module->device && !tope_inlines_on_device(f, node, request)) return false;
  const tope_kernel *k = job->kernel;
  /* Much work under a kernel with few points would leave the other threads idle. */
  if (has_loops(node) && tope_node_count(job->target) < FEW_POINTS &&
      tope_node_count(node) >= FEW_POINTS && tope_node_count(node->operands[0]) >= MUCH_WORK)
    return false;
  if (k->exprs.count > MAX_EXPRS) return false;
  /* With the sums out of the way, the long chains of several vectors' functions overlap. */
  if (f->planner->is_in_small_loop && node->op == TOPE_OP_DOT &&
      tope_node_count(node) >= FEW_POINTS && has_slow_function(k))
    return false;
  return !has_loops(node) || (!k->is_epilogue && k->axis_count + node->operands[0]->type.rank <=
                                                     MAX_AXES_BEFORE_SPLITS);
}

/* Computes the node inside the kernels that read it, if that repeats no work worth saving. */
static bool try_inlining(tope_fusion *f, const tope_node *node) {
  const tope_fused_node *state = &f->nodes[node->id];
  bool can_inline = tope_is_elementwise(node) || node->op == TOPE_OP_GATHER || has_loops(node) ||
                    tope_is_simple_padding(node);
  bool is_free = node->op == TOPE_OP_IOTA || state->is_in_epilogue;
  if (!is_free && (!f->planner->fuse || !can_inline || !tope_can_generate(f, node))) return false;
  for (int i = 0; i < state->requests.count && !is_free; i++) {
    if (!has_room(f, node, state->requests.at[i])) return false;
  }
  bool runs_once = state->requests.count == 1 || state->is_recomputed;
  for (int i = 0; i < state->requests.count; i++) {
    tope_request r = state->requests.at[i];
    runs_once &= tope_trips_at(r.job->kernel, r.position) <= tope_node_count(node);
  }
  if (!is_free && !runs_once && !widens(node) && node->op != TOPE_OP_INSERT)
    return !has_loops(node) && tope_share_row(f, node);
  for (int i = 0; i < state->requests.count; i++) tope_compute(f, node, state->requests.at[i]);
  return true;
}

static bool try_hosting(tope_fusion *f, const tope_node *node) {
  if (f->nodes[node->id].producer) return tope_try_late_epilogue(f, node);
  if (!tope_is_elementwise(node) || !tope_can_generate(f, node)) return false;
  /* A request cannot be taken back, so there must be room to answer it. */
  tope_job *next = f->latest_map;
  if (next && !f->planner->module->device && next->kernel->exprs.count < MAX_EXPRS)
    tope_offer_to_next_map(f, node);
  const tope_request *request = tope_find_host(f, node);
  if (!request || !has_room(f, node, *request)) return false;
  tope_compute_in_host(f, node, request);
  return true;
}

static tope_step_kind step_for(const tope_node *node) {
  if (tope_is_control(node)) return TOPE_STEP_JUMP;
  if (node->op == TOPE_OP_RESHAPE || node->op == TOPE_OP_BARRIER || node->op == TOPE_OP_REINTERPRET)
    return TOPE_STEP_COPY;
  return node->op == TOPE_OP_ASSERT ? TOPE_STEP_ASSERT : TOPE_STEP_EVALUATE;
}

static void add_jobs(tope_fusion *f, const tope_node *node) {
  if (f->nodes[node->id].producer) {
    tope_tuned_job(f, node);
  } else if (!tope_has_effect(node) && node->op != TOPE_OP_BARRIER && tope_can_generate(f, node)) {
    tope_generate_jobs(f, node);
  } else if (node->op == TOPE_OP_RESULT) {
    f->nodes[node->operands[0]->id].is_stored = true;
  } else {
    tope_job *job = tope_new_job(f, step_for(node), node, node);
    for (int i = 0; i < node->operand_count; i++) tope_read_from_memory(f, job, node->operands[i]);
  }
}

static void place_node(tope_fusion *f, const tope_node *node) {
  tope_fused_node *state = &f->nodes[node->id];
  if (!state->is_stored && !state->requests.count) return;
  state->is_static = is_prepared(f, node);
  if (!state->is_stored && !state->is_static && try_inlining(f, node)) return;
  if (!state->is_static && try_hosting(f, node)) return;
  state->is_stored = true;
  for (int i = 0; i < state->requests.count; i++) tope_load_stored(f, node, state->requests.at[i]);
  if (!state->is_static && node->op != TOPE_OP_ARGUMENT &&
      (tope_node_count(node) > 0 || tope_result_count(node)))
    add_jobs(f, node);
}

tope_fusion tope_fuse(const tope_planner *planner, const tope_graph *graph) {
  tope_arena *arena = planner->arena;
  tope_fusion f = {planner, arena, graph, tope_find_users(arena, graph),
                   TOPE_NEW(arena, tope_fused_node, graph->nodes.count)};
  for (int i = 0; i < graph->results.count; i++) {
    tope_fused_node *result = &f.nodes[graph->results.at[i]->id];
    result->is_stored = result->is_result = true;
  }
  if (!planner->is_generic) tope_choose_recomputed(&f);
  for (int id = 0; id < graph->nodes.count; id++) {
    f.nodes[id].is_static = is_static(&f, graph->nodes.at[id]);
    f.nodes[id].is_stored |= tope_has_effect(graph->nodes.at[id]);
  }
  for (int id = 0; id < graph->nodes.count; id++) {
    if (!planner->is_in_small_loop && tope_is_tuned(&f, graph->nodes.at[id]))
      tope_choose_target(&f, graph->nodes.at[id]);
  }
  for (int id = graph->nodes.count - 1; id >= 0; id--) place_node(&f, graph->nodes.at[id]);
  for (int i = 0; i < f.late_epilogues.count; i++)
    tope_give_epilogue_axes(&f, f.late_epilogues.at[i]);
  return f;
}
