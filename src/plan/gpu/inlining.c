/* What fusion must leave out of a GPU's kernels. A long loop is worth having only where a team of
 * threads can divide it: directly under the kernel's rows, and with all others at the same depth.
 */
#include "plan/gpu/gpu.h"

/* One team would be slow to write more than this many elements by itself. */
enum { MOST_POINTS_IN_A_ROW = 1 << 14 };

static bool suits_a_team(const tope_kernel *k, const tope_index *position) {
  int64_t rows = tope_trips_at(k, position);
  if (k->form != TOPE_FORM_MAP || tope_index_axes(position) & ~tope_axes_of(&k->parallel) ||
      tope_points_of(k, &k->parallel) / rows > MOST_POINTS_IN_A_ROW)
    return false;
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    if (!e->loops ||
        (e->kind != TOPE_EXPR_ROW && tope_points_of(k, e->loops) <= TOPE_SHORT_REDUCTION))
      continue;
    const tope_axis *first = &k->axes[e->loops->at[0]];
    if (first->trips / first->extent != rows) return false;
  }
  return true;
}

/* An expression that is not answered yet looks like the constant 0, and may become a load. */
static int most_buffers(const tope_kernel *k) {
  int count = k->buffer_count;
  for (int i = 0; i < k->exprs.count; i++)
    count += k->exprs.at[i]->kind == TOPE_EXPR_CONSTANT && !k->exprs.at[i]->constant.u;
  return count;
}

bool tope_inlines_on_device(const tope_fusion *f, const tope_node *node, tope_request request) {
  const tope_kernel *k = request.job->kernel;
  if (most_buffers(k) + node->operand_count > f->planner->module->device->limits.kernel_buffers)
    return false;
  int64_t terms = node->op == TOPE_OP_DOT ? node->operands[0]->type.dims[2]
                  : node->op == TOPE_OP_REDUCE
                      ? tope_node_count(node->operands[0]) / tope_node_count(node)
                      : 1;
  return terms <= TOPE_SHORT_REDUCTION || suits_a_team(k, request.position);
}

bool tope_shares_row_on_device(const tope_fusion *f, const tope_job *job, const tope_index *row,
                               int64_t bytes) {
  /* The other half is for the team's sums, and lets a second group run beside it. */
  return job->local_bytes + bytes <= f->planner->module->device->limits.local_bytes / 2 &&
         suits_a_team(job->kernel, row);
}
