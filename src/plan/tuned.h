/* All that the planner knows of the tuned kernels. */
#ifndef TOPE_PLAN_TUNED_H
#define TOPE_PLAN_TUNED_H

#include "plan/fusion.h"

/* ---- tuned.c: during fusion ---- */

bool tope_is_tuned(const tope_fusion *f, const tope_node *node);
/* Chooses the node that a tuned op will write, and adds its job. Runs before the backward walk. */
void tope_choose_target(tope_fusion *f, const tope_node *node);
/* When the walk gets to `target`: makes the kernel that first reads it its epilogue, if it can. */
bool tope_try_late_epilogue(tope_fusion *f, const tope_node *target);
/* Completes the job that writes `target`, when the walk gets there. */
void tope_tuned_job(tope_fusion *f, const tope_node *target);

/* ---- tuned_finish.c ---- */

/* The job's epilogue as the kernel's own; unused if it needs generated code. */
tope_planned_finish tope_match_finish(const tope_job *job);

/* ---- tuned_steps.c: after it ---- */

typedef struct {
  int count;
  tope_recipe at[7]; /* A stored node; or, where tope_is_packed, a constant to make from one. */
} tope_tuned_operands;

/* Fills in a step's parameters, and returns the buffers that must end its list. */
tope_tuned_operands tope_fill_tuned(const tope_job *job, tope_tuned *tuned);
/* Such as "matmul 128x384x384". */
void tope_append_tuned_name(tope_text *name, const tope_job *job);
/* Of a dot, a convolution or attention, however it runs; 0 for other ops. */
double tope_product_flops(const tope_node *node);
/* What the job reads, its epilogue aside. */
double tope_tuned_bytes(const tope_job *job);

#endif
