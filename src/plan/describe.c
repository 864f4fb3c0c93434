/* What `inspect` and the profiler say about a step. */

#include "plan/tuned.h"

enum { NAMED_OPS = 6 };

const char *tope_describe_place(tope_arena *arena, const tope_loc *loc) {
  if (!loc || !loc->file) return "";
  const char *place = loc->line ? tope_format(arena, "%s:%d:%d", loc->file, loc->line, loc->column)
                                : tope_format(arena, "%s", loc->file);
  return loc->origin ? tope_format(arena, "%s (%s)", place, loc->origin) : place;
}

double tope_node_flops(const tope_node *node) {
  double count = (double)tope_node_count(node);
  if (tope_product_flops(node) > 0) return tope_product_flops(node);
  if (!tope_is_float(node->type.dtype)) return 0;
  if (node->op == TOPE_OP_REDUCE) return (double)tope_node_count(node->operands[0]);
  return tope_is_elementwise(node) && node->op != TOPE_OP_CONVERT && node->op != TOPE_OP_SELECT
             ? count
             : 0;
}

static double kernel_flops(const tope_kernel *k, const tope_expr *e) {
  bool computes =
      e->kind == TOPE_EXPR_REDUCE || (e->kind == TOPE_EXPR_OP && e->op != TOPE_OP_CONVERT &&
                                      e->op != TOPE_OP_SELECT && e->op != TOPE_OP_BARRIER);
  if (!computes || !tope_is_float(e->dtype)) return 0;
  if (e->loops) return (double)k->axes[e->loops->at[e->loops->count - 1]].trips;
  int64_t trips = 1;
  for (int axis = 0; axis < k->axis_count; axis++) {
    if (e->depends & TOPE_AXIS_BIT(axis)) trips = tope_max(trips, k->axes[axis].trips);
  }
  return (double)trips;
}

/* The distinct ops, roughly in the order that they run. */
static void append_ops(tope_text *name, const tope_kernel *k) {
  bool seen[2][TOPE_OP_COUNT] = {0};
  int named = 0;
  for (int i = k->exprs.count - 1; i >= 0; i--) {
    const tope_expr *e = k->exprs.at[i];
    bool reduces = e->kind == TOPE_EXPR_REDUCE;
    if ((!reduces && e->kind != TOPE_EXPR_OP) || e->op == TOPE_OP_BARRIER || seen[reduces][e->op])
      continue;
    seen[reduces][e->op] = true;
    if (named == NAMED_OPS) tope_append(name, " ...");
    if (named++ < NAMED_OPS)
      tope_append(name, " %s%s", reduces ? "reduce-" : "", tope_ops[e->op].name);
  }
}

static const char *name_of(tope_arena *arena, const tope_job *job) {
  const tope_node *node = job->node;

  tope_text name = {.arena = arena};
  if (job->kind == TOPE_STEP_TUNED) {
    tope_append_tuned_name(&name, job);
  } else if (job->kind == TOPE_STEP_ASSERT) {
    tope_append(&name, node->attrs.number ? "check" : "assert");
  } else if (node->op == TOPE_OP_CALL) {
    tope_append(&name, "call %s %s", node->attrs.text, TOPE_TYPE_TEXT(&node->type));
  } else if (job->kind == TOPE_STEP_EVALUATE) {
    tope_append(&name, "evaluated %s %s", TOPE_TYPE_TEXT(&node->type), tope_ops[node->op].name);
  } else {
    tope_append(&name, "%s %s",
                job->kernel->form == TOPE_FORM_MAP ? "loop" : tope_ops[node->op].name,
                TOPE_TYPE_TEXT(&node->type));
  }
  if (job->kernel) append_ops(&name, job->kernel);
  return name.data;
}

/* No load counts for more than it can touch: an embedding reads only some rows of its table. */
static double bytes_loaded(const tope_job *job) {
  const tope_kernel *k = job->kernel;
  int64_t points = 0;
  for (int axis = 0; axis < k->axis_count; axis++) points = tope_max(points, k->axes[axis].trips);
  double bytes = 0;
  for (int i = 0; i < job->loads.count; i++) {
    const tope_node *node = job->loads.at[i];
    bytes +=
        (double)tope_min(points, tope_node_count(node)) * (double)tope_dtype_size(node->type.dtype);
  }
  return bytes;
}

tope_kernel_info tope_describe_job(const tope_planner *planner, const tope_job *job) {
  tope_arena *arena = planner->module->arena;
  tope_kernel_info info = {name_of(arena, job), tope_describe_place(arena, job->node->loc), 0,
                           (double)tope_type_bytes(&job->target->type)};
  for (int i = 0; i < job->other_outputs.count; i++)
    info.bytes += (double)tope_type_bytes(&job->other_outputs.at[i]->type);
  if (job->kind == TOPE_STEP_TUNED) {
    info.flops = tope_product_flops(job->node);
    if (!planner->module->device) info.bytes += tope_tuned_bytes(job); /* Else they are loads. */
  } else if (job->kind != TOPE_STEP_GENERATED && job->kind != TOPE_STEP_COPY) {
    info.flops = tope_node_flops(job->node);
    for (int i = 0; i < job->node->operand_count; i++) {
      const tope_node *operand = job->node->operands[i];
      info.bytes += (double)tope_min((int64_t)tope_type_bytes(&operand->type),
                                     (int64_t)tope_type_bytes(&tope_skip_views(operand)->type));
    }
  }
  for (int i = 0; job->kernel && i < job->kernel->exprs.count; i++)
    info.flops += kernel_flops(job->kernel, job->kernel->exprs.at[i]);
  if (job->kernel) info.bytes += bytes_loaded(job);
  return info;
}
