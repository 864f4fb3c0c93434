/* The order of the jobs. It is that of the graph, except for a job that only writes results. That
 * runs as soon as its inputs are ready, while they are in cache, and so ends their lives early; but
 * not before the last reader of a state that it replaces, so that it can work in place. */
#include <stdlib.h>

#include "plan/fusion.h"

typedef enum { STAYS, MOVES, WAITS /* For a job that moves. */ } rank;

typedef struct {
  const tope_node *target; /* NULL in the place before all others. */
  int after;               /* The id of the job that stays, and that this one is or follows. */
  rank rank;
} place;

typedef struct {
  const tope_fusion *f;
  const tope_node *const *replaced;
  int *written;     /* By node: the `after` of its job. */
  place *last_read; /* By node. */
  int last_fallible;
} ordering;

static int compare_places(const void *x, const void *y) {
  const place *a = x, *b = y;
  if (!a->target || !b->target) return (a->target != NULL) - (b->target != NULL);
  if (a->after != b->after) return a->after - b->after;
  return a->rank != b->rank ? (int)a->rank - (int)b->rank : a->target->id - b->target->id;
}

static const tope_node *output_of(const tope_job *job, int index) {
  return index ? job->other_outputs.at[index - 1] : job->target;
}

static bool has_no_reader(const tope_fusion *f, const tope_job *job) {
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
         (tope_node_count(target) == 1 || has_no_reader(f, job));
}

static void settle(ordering *o, const tope_job *job, const place *p) {
  for (int i = 0; i < job->reads.count; i++) {
    place *last = &o->last_read[tope_skip_reshapes(job->reads.at[i])->id];
    if (compare_places(p, last) > 0) *last = *p;
  }
  for (int i = 0; i <= job->other_outputs.count; i++) o->written[output_of(job, i)->id] = p->after;
  if (job->kind == TOPE_STEP_ASSERT || job->kind == TOPE_STEP_EVALUATE) o->last_fallible = p->after;
}

static void follow_inputs(const ordering *o, const tope_job *job, place *p) {
  p->after = 0;
  for (int i = 0; i < job->reads.count; i++) {
    const tope_node *read = job->reads.at[i],
                    *whole = read->op == TOPE_OP_RESULT ? read->operands[0] : read;
    p->after = (int)tope_max(p->after, tope_max(o->written[read->id], o->written[whole->id]));
  }
}

/* A global is not written before a step that may fail, either. */
static void follow_old_states(const ordering *o, const tope_job *job, place *p) {
  for (int i = 0; has_no_reader(o->f, job) && i <= job->other_outputs.count; i++) {
    const tope_node *old = o->replaced[output_of(job, i)->id];
    if (!old) continue;
    const place *reader = &o->last_read[old->id];
    p->after = (int)tope_max(p->after, tope_max(reader->after, o->last_fallible));
    if (reader->target != p->target && compare_places(reader, p) > 0) p->rank = WAITS;
  }
}

tope_nodes tope_order_jobs(const tope_fusion *f, const tope_node *const *replaced) {
  const int count = f->graph->nodes.count;
  ordering o = {f, replaced, TOPE_NEW(f->arena, int, count), TOPE_NEW(f->arena, place, count), 0};
  place *places = TOPE_NEW(f->arena, place, count), *end = places;
  for (int id = 0; id < count; id++) {
    const tope_fused_node *state = &f->nodes[id];
    if (!state->jobs.count) continue;
    *end = (place){f->graph->nodes.at[id], id, moves(f, f->graph->nodes.at[id]) ? MOVES : STAYS};
    if (end->rank == MOVES) follow_inputs(&o, state->jobs.at[0], end);
    for (int i = 0; i < state->jobs.count; i++) settle(&o, state->jobs.at[i], end);
    end++;
  }
  for (place *p = places; p < end; p++) {
    if (p->rank == MOVES) follow_old_states(&o, f->nodes[p->target->id].jobs.at[0], p);
  }
  if (end > places) qsort(places, (size_t)(end - places), sizeof *places, compare_places);
  tope_nodes order = {0};
  for (const place *p = places; p < end; p++) TOPE_PUSH(f->arena, order, p->target);
  return order;
}
