/* Where planning for a GPU differs from planning for a CPU. Fusion, slots and lifetimes are the
 * same; but there are no tuned kernels, so products are generated like all else. */
#ifndef TOPE_PLAN_GPU_GPU_H
#define TOPE_PLAN_GPU_GPU_H

#include "loops/device.h"
#include "plan/scope.h"

/* ---- inlining.c ---- */

/* Whether the node may be computed inside the kernel that asks for it. */
bool tope_inlines_on_device(const tope_fusion *f, const tope_node *node, tope_request request);
/* Whether the kernel may keep one more row of this size, which lies at `row`. */
bool tope_shares_row_on_device(const tope_fusion *f, const tope_job *job, const tope_index *row,
                               int64_t bytes);

/* ---- products.c ---- */

/* Gives the job of a dot, a convolution or attention its kernel, or completes the one that it has.
 */
void tope_lower_product(tope_fusion *f, tope_job *job);

/* ---- library.c ---- */

/* Adds the job's steps if the driver's library should do its product. `step` has its buffers. */
bool tope_try_library(tope_scope *p, const tope_job *job, const tope_step *step);

/* ---- steps.c ---- */

/* Schedules the job's kernel, and adds its launches. The step has its buffers already. */
void tope_add_launches(tope_scope *p, const tope_job *job, tope_step step);
/* Completes a step that the evaluator runs, between copies to and from the host. */
void tope_run_on_host(tope_scope *p, tope_step *step, const tope_node *node);

#endif
