/* Kernels with several outputs. A value that must be stored needs no pass of its own if its first
 * reader takes it point by point: that kernel, its host, computes it and stores it too. So the
 * moments and the weights of an optimizer are one kernel, which in turn becomes the epilogue of the
 * product that gives their gradient. */
#include "loops/device.h"
#include "plan/fusion.h"

enum { MOST_OUTPUTS = 6 };

static int64_t row_length(const tope_node *node) {
  return node->type.rank ? node->type.dims[node->type.rank - 1] : 1;
}

static bool can_host(const tope_fusion *f, const tope_job *host, const tope_node *node) {
  const tope_node *first_reader = f->nodes[node->id].first_reader;
  bool only_copies = tope_skip_views(host->target) == tope_skip_views(node);
  return f->planner->fuse && !f->planner->is_in_small_loop && host->is_plain_map && !only_copies &&
         host->kernel->output_count < MOST_OUTPUTS &&
         (!first_reader || first_reader->id > host->target->id) &&
         tope_node_count(node) == tope_node_count(host->target) &&
         row_length(node) == row_length(host->target);
}

static bool is_wanted_by(const tope_fusion *f, const tope_job *job, const tope_node *node) {
  const tope_fused_node *state = &f->nodes[node->id];
  for (int i = 0; i < state->requests.count; i++) {
    const tope_request *r = &state->requests.at[i];
    if (r->job == job && tope_index_equal(r->position, job->kernel->destination)) return true;
  }
  return false;
}

void tope_offer_to_next_map(tope_fusion *f, const tope_node *node) {
  tope_job *next = f->latest_map;
  if (!next || f->nodes[node->id].requests.count || !can_host(f, next, node)) return;
  for (int i = 0; i < node->operand_count; i++) {
    const tope_node *operand = node->operands[i];
    if (f->nodes[operand->id].is_recomputed && is_wanted_by(f, next, operand)) {
      tope_request_element(f, next, node, next->kernel->destination);
      return;
    }
  }
}

const tope_request *tope_find_host(const tope_fusion *f, const tope_node *node) {
  const tope_fused_node *state = &f->nodes[node->id];
  if (!state->requests.count) return NULL;
  const tope_request *first = state->requests.at, *end = first + state->requests.count;
  for (const tope_request *r = first; r < end; r++) {
    if (r->job->target->id < first->job->target->id) first = r;
  }
  const tope_job *host = first->job;
  for (const tope_request *r = state->requests.at; r < end; r++) {
    if (r != first && r->job->target == host->target) return NULL;
  }
  bool suits =
      can_host(f, host, node) && tope_index_equal(first->position, host->kernel->destination);
  return suits ? first : NULL;
}

static void add_output(tope_fusion *f, const tope_node *node, const tope_request *request) {
  tope_job *job = request->job;
  tope_kernel *k = job->kernel;
  if (k->output_count == 1) {
    tope_expr *group = tope_new_expr(k, TOPE_EXPR_GROUP, TOPE_BOOL);
    TOPE_PUSH(f->arena, group->items, k->value);
    k->value = group;
  }
  TOPE_PUSH(f->arena, k->value->items, request->expr);
  TOPE_PUSH(f->arena, job->other_outputs, node);
  for (int i = 0; i < k->exprs.count; i++)
    k->exprs.at[i]->buffer += k->exprs.at[i]->kind == TOPE_EXPR_LOAD;
  k->output_count++;
  k->buffer_count++;
}

void tope_compute_in_host(tope_fusion *f, const tope_node *node, const tope_request *request) {
  tope_fused_node *state = &f->nodes[node->id];
  if (state->is_result || state->first_reader || state->requests.count > 1)
    add_output(f, node, request);
  state->is_stored = true;
  for (const tope_request *r = state->requests.at; r < state->requests.at + state->requests.count;
       r++) {
    if (r != request) tope_load_stored(f, node, *r);
  }
  if (request->job->kernel->is_epilogue && node == request->job->node) {
    request->expr->kind = TOPE_EXPR_TILE;
  } else {
    tope_compute(f, node, *request);
  }
}

static bool has_inner_loops(const tope_kernel *k) {
  for (int i = 0; i < k->exprs.count; i++) {
    if (k->exprs.at[i]->loops) return true;
  }
  return false;
}

tope_job *tope_host_product(tope_fusion *f, const tope_node *target) {
  tope_fused_node *state = &f->nodes[target->id];
  const tope_job *product = state->jobs.at[0];
  const tope_request *request = tope_find_host(f, target);
  if (!request || has_inner_loops(request->job->kernel) ||
      row_length(product->node) != row_length(target) ||
      !tope_can_generate(f, request->job->target))
    return NULL;
  tope_job *host = request->job;
  host->kind = product->kind;
  host->node = product->node;
  host->tuned = product->tuned;
  host->is_plain_map = false;
  host->kernel->is_epilogue = true;
  state->jobs.count = 0;
  TOPE_PUSH(f->arena, f->late_epilogues, host);
  tope_compute_in_host(f, target, request);
  return host;
}

void tope_give_epilogue_axes(tope_fusion *f, const tope_job *job) {
  tope_kernel *k = job->kernel;
  const tope_loops old = k->product ? k->product->map_loops : k->parallel;
  if (!k->product) k->parallel.count = 0;
  const tope_index *position = k->product ? k->product->position
                                          : tope_add_epilogue_loops(k, &job->node->type),
                   *replacements[TOPE_MAX_AXES] = {0};
  int64_t stride = 1;
  for (int i = old.count - 1; i >= 0; stride *= k->axes[old.at[i--]].extent) {
    replacements[old.at[i]] =
        tope_index_digit(f->arena, position, stride, k->axes[old.at[i]].extent);
  }
  tope_substitute_axes(k, replacements);
}
