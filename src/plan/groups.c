/* Finds the tuned steps that may run as one job, and those that may write over their residual. */
#include "kernels/chain.h"
#include "plan/steps.h"

/* A chain reads all its weights for each band of rows, so they must be a small part of any L2. */
enum { MOST_CHAINED_WEIGHT_BYTES = 512 << 10 };

typedef struct {
  tope_steps *s;
  tope_step *steps;
  bool *is_jumped_to;
} grouper;

static tope_slot *slot_at(const grouper *g, int step, int buffer) {
  return tope_slot_of(g->s, g->steps[step].buffers.at[buffer]);
}

static int count_uses(const grouper *g, int step, const tope_slot *slot) {
  int uses = 0;
  for (int i = 0; i < g->steps[step].buffers.count; i++) uses += slot_at(g, step, i) == slot;
  return uses;
}

/* Whether the step's one result is a whole slot of the arena that nothing has used before. */
static bool writes_fresh_slot(const grouper *g, int step) {
  const tope_step *s = &g->steps[step];
  if (s->kind != TOPE_STEP_TUNED || s->tuned.result_count > 1) return false;
  if (s->tuned.kind != TOPE_TUNED_GEMM && s->tuned.kind != TOPE_TUNED_DEPTHWISE &&
      s->tuned.kind != TOPE_TUNED_WINOGRAD)
    return false;
  const tope_slot *slot = slot_at(g, step, 0);
  return slot->home.space == TOPE_IN_ARENA && slot->first == step &&
         slot->bytes == s->tuned.result_bytes;
}

static bool can_be_member(const grouper *g, int first, int step) {
  return step < g->s->function->steps.count && step - first < TOPE_LARGEST_GROUP &&
         (step == first || !g->is_jumped_to[step]) && writes_fresh_slot(g, step) &&
         g->steps[step].buffers.count <= TOPE_MOST_GROUPED_BUFFERS;
}

static int64_t weight_bytes(const tope_tuned *t) {
  if (t->kind != TOPE_TUNED_GEMM) return 0;
  const tope_gemm *g = &t->gemm;
  return g->groups * g->n * g->k * tope_word_bytes(g->arithmetic) /
         tope_word_elements(g->arithmetic);
}

static bool only_feeds_next(const grouper *g, int step) {
  const tope_step *next = &g->steps[step + 1];
  const tope_slot *slot = slot_at(g, step, 0);
  const int operand = next->buffers.count - next->tuned.operand_count;
  return slot->last == step + 1 && slot_at(g, step + 1, operand) == slot &&
         next->buffers.at[operand].offset == 0 && count_uses(g, step + 1, slot) == 1;
}

static int end_of_chain(const grouper *g, int first) {
  int end = first + 1;
  int64_t weights = weight_bytes(&g->steps[first].tuned);
  if (!tope_can_start_chain(&g->steps[first].tuned)) return end;
  while (can_be_member(g, first, end) &&
         tope_can_continue_chain(&g->steps[end - 1].tuned, &g->steps[end].tuned) &&
         only_feeds_next(g, end - 1) &&
         (weights += weight_bytes(&g->steps[end].tuned)) <= MOST_CHAINED_WEIGHT_BYTES)
    end++;
  return end;
}

/* Such as the products that make queries, keys and values. */
static int end_of_independent(const grouper *g, int first) {
  for (int end = first + 1;; end++) {
    if (!can_be_member(g, first, end) || end_of_chain(g, end) > end + 1) return end;
    for (int earlier = first; earlier < end; earlier++) {
      if (count_uses(g, end, slot_at(g, earlier, 0))) return end;
    }
  }
}

/* Writing where the residual lay spares the cache a whole tensor. */
static void overwrite_residual(const grouper *g, int first, int step) {
  const tope_finish_array residual = g->steps[step].tuned.finish.residual;
  if (!residual.buffer || residual.offset || g->steps[step].buffers.at[residual.buffer].offset)
    return;
  tope_slot *old = slot_at(g, step, (int)residual.buffer), *result = slot_at(g, step, 0);
  if (!old || old->home.space != TOPE_IN_ARENA || old->last != step || old->bytes != result->bytes)
    return;
  int uses = 0;
  for (int member = first; member <= step; member++) uses += count_uses(g, member, old);
  if (uses > 1) return;
  result->merged_into = old->merged_into;
  old->last = result->last;
}

/* The steps overlap in time, so no two of their buffers may share memory. */
static void keep_buffers(const grouper *g, int first, int end) {
  for (int step = first; step < end; step++) {
    for (int i = 0; i < g->steps[step].buffers.count; i++) {
      tope_slot *slot = slot_at(g, step, i);
      if (slot) slot->last = (int)tope_max(slot->last, end - 1);
    }
  }
}

void tope_group_steps(tope_steps *s) {
  const int count = s->function->steps.count;
  grouper g = {s, s->function->steps.at, TOPE_NEW(s->planner->arena, bool, count + 1)};
  for (int at = 0; at < count; at++) {
    if (g.steps[at].kind == TOPE_STEP_JUMP) g.is_jumped_to[g.steps[at].jump.target] = true;
  }
  for (int first = 0, end; s->planner->fuse && first < count; first = end) {
    end = first + 1;
    if (!can_be_member(&g, first, first)) continue;
    const bool is_chain = (end = end_of_chain(&g, first)) > first + 1;
    if (!is_chain) end = end_of_independent(&g, first);
    g.steps[first].tuned.followers = end - first - 1;
    g.steps[first].tuned.grouping = is_chain ? TOPE_CHAINED : TOPE_SIDE_BY_SIDE;
    keep_buffers(&g, first, end);
    overwrite_residual(&g, first, end - 1);
  }
}
