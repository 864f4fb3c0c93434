/* Where products are joined along their columns, as the branches of many networks are, each writes
 * straight into its part of the whole. */
#include "plan/scope.h"

static bool is_read_only_by(const tope_fusion *f, const tope_node *node, const tope_node *reader) {
  int reads = 0;
  for (int i = 0; i < reader->operand_count; i++) reads += reader->operands[i] == node;
  for (int i = 0; i < f->graph->results.count; i++) reads += 2 * (f->graph->results.at[i] == node);
  return reads == 1 && f->users[node->id].count == 1;
}

/* Generated epilogues, and residuals, take the rows of the result to be adjacent. */
static bool can_spread_rows(const tope_job *job, const tope_step *step) {
  const tope_tuned *tuned = &step->tuned;
  return step->kind == TOPE_STEP_TUNED &&
         (tuned->kind == TOPE_TUNED_GEMM || tuned->kind == TOPE_TUNED_WINOGRAD) &&
         (!job->kernel || (tuned->finish.is_used && !tuned->finish.residual.buffer));
}

bool tope_write_part_in_place(tope_scope *p, const tope_job *job) {
  const tope_fusion *f = &p->fusion;
  const tope_node *whole = job->node;
  if (whole->op != TOPE_OP_CONCAT || whole->attrs.number != whole->type.rank - 1 ||
      job->target != whole || job->loads.count != 1 || job->other_outputs.count ||
      !f->planner->fuse || f->planner->module->device)
    return false;
  const tope_node *part = job->loads.at[0], *product = f->nodes[part->id].producer;
  if (!product || !is_read_only_by(f, part, whole) || f->nodes[part->id].jobs.count != 1 ||
      product->type.dims[product->type.rank - 1] != part->type.dims[part->type.rank - 1])
    return false;
  tope_slot *from = tope_slot_of(p->steps, *tope_buffers_of(p, part));
  if (!from || from->first < 0 || from->first != from->last) return false;
  tope_step *step = &p->steps->function->steps.at[from->first];
  if (!can_spread_rows(f->nodes[part->id].jobs.at[0], step)) return false;

  tope_buffer buffer = *tope_buffers_of(p, whole);
  tope_slot *to = tope_slot_of(p->steps, buffer);
  buffer.offset += job->offset * (int64_t)tope_dtype_size(whole->type.dtype);
  step->buffers.at[0] = buffer;
  step->tuned.result_stride = whole->type.dims[whole->type.rank - 1];
  to->first = to->first < 0 ? from->first : (int)tope_min(to->first, from->first);
  to->last = (int)tope_max(to->last, from->first);
  p->steps->pointwise.at[from->first] = 0;
  from->first = from->last = -1;
  return true;
}
