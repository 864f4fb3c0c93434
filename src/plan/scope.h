/* A graph whose steps are being laid down. */
#ifndef TOPE_PLAN_SCOPE_H
#define TOPE_PLAN_SCOPE_H

#include "plan/steps.h"

/* One graph: the function's, or a region's. */
typedef struct {
  tope_steps *steps;
  tope_fusion fusion;
  const tope_buffer *arguments;
  tope_buffer **buffers; /* By node, then by result. */
} tope_scope;

/* The module's arena. */
static inline tope_arena *tope_lasting(const tope_scope *p) {
  return p->steps->planner->module->arena;
}

/* ---- plan.c ---- */

/* One for each of a stored node's results. */
tope_buffer *tope_buffers_of(tope_scope *p, const tope_node *node);
/* A new list, with one for each node. */
tope_buffer *tope_buffers_of_all(tope_scope *p, const tope_node *const *nodes, int count);
/* The kernel's buffers, as bits, that its output may be written over. */
uint64_t tope_replaceable_buffers(const tope_job *job);
/* The last `kept_count` destinations are arguments too: a loop's states, or the globals. While the
 * graph runs it owns them. */
void tope_plan_graph(tope_steps *steps, const tope_graph *graph, const tope_buffer *arguments,
                     const tope_buffer *destinations, int kept_count);

/* ---- concat.c ---- */

/* If the job only copies a product into a concatenation, makes the product's step write there. */
bool tope_write_part_in_place(tope_scope *p, const tope_job *job);

/* ---- control.c ---- */

void tope_add_while(tope_scope *p, const tope_node *node);
void tope_add_case(tope_scope *p, const tope_node *node);

#endif
