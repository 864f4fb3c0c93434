/* The order of the jobs. It is that of the graph, except for a job that only writes results. That
 * runs as soon as its inputs are ready, while they are in cache, and so ends their lives early; but
 * not before the last reader of a state that it replaces, so that it can work in place. */
#include <stdlib.h>

#include "plan/fusion.h"

typedef struct {
  const tope_node *target;
  bool moves;
  int after; /* The id of the job that stays, and that this one is or follows. */
} place;

static int compare_places(const void *x, const void *y) {
  const place *a = x, *b = y;
  if (a->after != b->after) return a->after - b->after;
  return a->moves != b->moves ? a->moves - b->moves : a->target->id - b->target->id;
}

static const tope_node *output_of(const tope_job *job, int index) {
  return index ? job->other_outputs.at[index - 1] : job->target;
}

static bool is_last_use(const tope_fusion *f, const tope_job *job) {
  for (int i = 0; i <= job->other_outputs.count; i++) {
    if (f->nodes[output_of(job, i)->id].first_reader) return false;
  }
  return true;
}

/* Scalars, such as a learning rate, move too, or they would hold their readers back. */
static bool moves(const tope_fusion *f, const tope_node *target) {
  const tope_fused_node *state = &f->nodes[target->id];
  const tope_job *job = state->jobs.at[0];
  return f->planner->fuse && state->jobs.count == 1 && !tope_result_count(job->node) &&
         (job->kind == TOPE_STEP_GENERATED || job->kind == TOPE_STEP_TUNED) &&
         (tope_node_count(target) == 1 || is_last_use(f, job));
}

typedef struct {
  const tope_fusion *f;
  int *written, *last_read; /* By node: a place's `after`. */
  const tope_node *const *replaced;
  int last_fallible;
} ordering;

static void note_reads(ordering *o, const tope_job *job, int after) {
  for (int i = 0; i < job->reads.count; i++) {
    int *last = &o->last_read[tope_skip_reshapes(job->reads.at[i])->id];
    *last = (int)tope_max(*last, after);
  }
  if (job->kind == TOPE_STEP_ASSERT || job->kind == TOPE_STEP_EVALUATE) o->last_fallible = after;
}

static int earliest(const ordering *o, const tope_job *job) {
  int64_t after = 0;
  for (int i = 0; i < job->reads.count; i++) {
    const tope_node *read = job->reads.at[i];
    after =
        tope_max(after, o->written[(read->op == TOPE_OP_RESULT ? read->operands[0] : read)->id]);
    after = tope_max(after, o->written[read->id]);
  }
  for (int i = 0; is_last_use(o->f, job) && i <= job->other_outputs.count; i++) {
    const tope_node *old = o->replaced[output_of(job, i)->id];
    if (old) after = tope_max(after, tope_max(o->last_read[old->id], o->last_fallible));
  }
  return (int)after;
}

static void settle(ordering *o, const place *p) {
  const tope_fused_node *state = &o->f->nodes[p->target->id];
  for (int i = 0; i < state->jobs.count; i++) {
    const tope_job *job = state->jobs.at[i];
    note_reads(o, job, p->after);
    for (int j = 0; j <= job->other_outputs.count; j++)
      o->written[output_of(job, j)->id] = p->after;
  }
}

tope_nodes tope_order_jobs(const tope_fusion *f, const tope_node *const *replaced) {
  const int count = f->graph->nodes.count;
  ordering o = {f, TOPE_NEW(f->arena, int, count), TOPE_NEW(f->arena, int, count), replaced, 0};
  place *places = TOPE_NEW(f->arena, place, count), *end = places;
  for (int id = 0; id < count; id++) {
    if (!f->nodes[id].jobs.count) continue;
    *end = (place){f->graph->nodes.at[id], moves(f, f->graph->nodes.at[id]), id};
    if (!end->moves) settle(&o, end);
    end++;
  }
  for (place *p = places; p < end; p++) {
    if (!p->moves) continue;
    p->after = earliest(&o, f->nodes[p->target->id].jobs.at[0]);
    settle(&o, p);
  }
  if (end > places) qsort(places, (size_t)(end - places), sizeof *places, compare_places);
  tope_nodes order = {0};
  for (const place *p = places; p < end; p++) TOPE_PUSH(f->arena, order, p->target);
  return order;
}
