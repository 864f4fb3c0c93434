/* Turns fusion's jobs into the runtime's steps, and gives every stored node a buffer. */
#include "ir/build.h"
#include "plan/gpu/gpu.h"
#include "plan/scope.h"
#include "plan/tuned.h"

static tope_buffer add_constant(tope_scope *p, tope_recipe recipe) {
  tope_planner *planner = p->steps->planner;
  recipe.graph = p->fusion.graph;
  TOPE_PUSH(planner->arena, planner->recipes, recipe);
  return (tope_buffer){TOPE_IN_CONSTANT, planner->recipes.count - 1, 0};
}

static tope_buffer new_buffer(tope_scope *p, const tope_node *node, int result) {
  if (node->op == TOPE_OP_ARGUMENT) return p->arguments[node->attrs.number];
  if (p->fusion.nodes[node->id].is_static) return add_constant(p, (tope_recipe){.node = node});
  return tope_new_slot(p->steps, tope_result_bytes(node, result), (tope_buffer){0}, p);
}

tope_buffer *tope_buffers_of(tope_scope *p, const tope_node *node) {
  if (node->op == TOPE_OP_RESULT && tope_node_count(node))
    return tope_buffers_of(p, node->operands[0]) + node->attrs.number;
  if (!p->buffers[node->id]) {
    int count = (int)tope_max(tope_result_count(node), 1);
    p->buffers[node->id] = TOPE_NEW(p->fusion.arena, tope_buffer, count);
    for (int i = 0; i < count; i++) p->buffers[node->id][i] = new_buffer(p, node, i);
  }
  return p->buffers[node->id];
}

tope_buffer *tope_buffers_of_all(tope_scope *p, const tope_node *const *nodes, int count) {
  tope_buffer *buffers = TOPE_NEW(p->fusion.arena, tope_buffer, count);
  for (int i = 0; i < count; i++) buffers[i] = *tope_buffers_of(p, nodes[i]);
  return buffers;
}

static tope_buffer packed_constant(tope_scope *p, const tope_recipe *recipe) {
  const tope_buffer *buffer = tope_map_get(&p->steps->packed, recipe, sizeof *recipe);
  if (!buffer) {
    tope_buffer added = add_constant(p, *recipe);
    buffer = tope_copy(p->fusion.arena, &added, sizeof added);
    tope_map_set(&p->steps->packed, recipe, sizeof *recipe, buffer);
  }
  return *buffer;
}

static void use(tope_scope *p, tope_step *step, const tope_node *node) {
  const tope_fused_node *state = &p->fusion.nodes[node->id];
  tope_buffer buffer =
      node == state->packed ? packed_constant(p, state->packing) : *tope_buffers_of(p, node);
  TOPE_PUSH(tope_lasting(p), step->buffers, buffer);
}

static void fill_tuned(tope_scope *p, tope_step *step, const tope_job *job,
                       tope_planned_finish finish) {
  tope_tuned_operands operands = tope_fill_tuned(job, &step->tuned);
  step->tuned.finish = finish;
  for (int i = 0; i < operands.count; i++) {
    const tope_recipe *operand = &operands.at[i];
    tope_buffer buffer =
        tope_is_packed(operand) ? packed_constant(p, operand) : *tope_buffers_of(p, operand->node);
    TOPE_PUSH(tope_lasting(p), step->buffers, buffer);
  }
}

/* The op alone, as a function of its operands. */
static const char *program_of(tope_scope *p, const tope_node *node) {
  tope_builder b = tope_start_graph(p->steps->planner->arena, "op", NULL);
  b.loc = node->loc;
  for (int i = 0; i < node->operand_count; i++) tope_argument(&b, &node->operands[i]->type);
  tope_value copy = tope_emit_like(&b, node, b.graph->arguments.at);
  if (tope_result_count(node) == 0) tope_add_result(&b, copy);
  for (int i = 0; i < tope_result_count(node); i++) tope_add_result(&b, tope_result(&b, copy, i));
  tope_text text = {.arena = tope_lasting(p)};
  tope_print_graph(&text, b.graph);
  return text.data;
}

static void fill_evaluated(tope_scope *p, tope_step *step, const tope_node *node) {
  for (int i = 1; i < tope_result_count(node); i++)
    TOPE_PUSH(tope_lasting(p), step->buffers, tope_buffers_of(p, node)[i]);
  for (int i = 0; i < node->operand_count; i++) use(p, step, node->operands[i]);
  step->text = program_of(p, node);
}

static void fill_assert(tope_scope *p, tope_step *step, const tope_node *node) {
  tope_error message;
  step->failure = node->attrs.number ? TOPE_MISMATCH : TOPE_ASSERTION;
  tope_fail_at(&message, step->failure, node->loc, "%s", node->attrs.text);
  step->text = tope_format(tope_lasting(p), "%s", message.message);
  use(p, step, node->operands[0]);
}

/* Those after the target and its other outputs. */
static void use_kernel_buffers(tope_scope *p, tope_step *step, const tope_job *job) {
  step->buffers.at[0].offset += job->offset * (int64_t)tope_dtype_size(job->target->type.dtype);
  for (int i = 1; i < job->kernel->output_count - job->other_outputs.count; i++)
    TOPE_PUSH(tope_lasting(p), step->buffers, tope_buffers_of(p, job->target)[i]);
  for (int i = 0; i < job->loads.count; i++) use(p, step, job->loads.at[i]);
}

/* The parts of a long stack mostly differ in their numbers alone. As generic kernels they read
 * those from a table, and the C compiler sees one function. */
static bool is_one_of_many(const tope_planner *planner, const tope_job *job) {
  enum { MANY_PARTS = 32 };
  return job->node->op == TOPE_OP_CONCAT && job->node->operand_count >= MANY_PARTS &&
         !planner->is_in_small_loop;
}

static void add_kernel(tope_scope *p, tope_step *step, const tope_job *job) {
  tope_planner *planner = p->steps->planner;
  tope_kernel *k = job->kernel;
  k->is_generic = planner->is_generic || is_one_of_many(planner, job);
  k->is_inlined = planner->is_in_small_loop;
  tope_schedule_for_cpu(k, tope_microkernels_for(planner->module->isa)->lanes * (int)sizeof(float));
  if (job->kind == TOPE_STEP_GENERATED)
    step->grid = (tope_grid){k->rows, k->columns, k->column_step, k->cost};
  use_kernel_buffers(p, step, job);
  if (k->is_generic) TOPE_PUSH(tope_lasting(p), step->buffers, (tope_buffer){TOPE_IN_SIZES, 0, 0});
  TOPE_PUSH(planner->arena, planner->kernels,
            (tope_planned_kernel){p->steps->function, p->steps->function->steps.count, k});
}

/* The stored node whose bytes the job would only repeat, or NULL. */
static const tope_node *copied_node(const tope_job *job) {
  if (job->kind == TOPE_STEP_COPY) return job->node->operands[0];
  if (job->kind != TOPE_STEP_GENERATED || job->kernel->form != TOPE_FORM_MAP || job->offset)
    return NULL;
  const tope_expr *e = tope_skip_copies(job->kernel->value);
  const tope_kernel *k = job->kernel;
  int64_t count = tope_node_count(job->target),
          points = k->axes[k->parallel.at[k->parallel.count - 1]].trips;
  bool is_whole = e->kind == TOPE_EXPR_LOAD && job->loads.count == 1 && points == count &&
                  tope_node_count(job->loads.at[0]) == count;
  return is_whole && tope_index_equal(e->index, k->destination) ? job->loads.at[0] : NULL;
}

/* A value that nothing writes again can simply share its source's memory. */
static void add_copy(tope_scope *p, const tope_job *job, const tope_node *source) {
  const tope_node *target = job->target;
  tope_buffer from = *tope_buffers_of(p, source);
  if (p->fusion.nodes[target->id].jobs.count == 1 &&
      tope_dtype_size(target->type.dtype) <= tope_dtype_size(source->type.dtype)) {
    p->buffers[target->id] = tope_copy(p->fusion.arena, &from, sizeof from);
  } else {
    tope_push_copy(p->steps, tope_buffers_of(p, target)[job->result], from, &source->type,
                   target->loc);
  }
}

uint64_t tope_replaceable_buffers(const tope_job *job) {
  uint64_t buffers = tope_pointwise_buffers(job->kernel);
  for (int i = 0; buffers && i < job->loads.count; i++) {
    if (tope_node_count(job->loads.at[i]) != tope_node_count(job->target))
      buffers &= ~((uint64_t)1 << (job->kernel->output_count + i));
  }
  return buffers;
}

/* A built-in finish may read a scale or a shift again after it has written the result there. */
static uint64_t replaceable_in_step(const tope_job *job, const tope_step *step) {
  const uint64_t buffers = tope_replaceable_buffers(job);
  if (step->kind != TOPE_STEP_TUNED || !step->tuned.finish.is_used) return buffers;
  const tope_planned_finish *f = &step->tuned.finish;
  const uint64_t repeated = (uint64_t)1 << f->scale.buffer | (uint64_t)1 << f->shift.buffer;
  return buffers & ~(repeated & ~(uint64_t)1); /* Buffer 0 stands for none. */
}

static void add_step(tope_scope *p, const tope_job *job) {
  tope_step step = {.kind = job->kind};
  if (job->kind != TOPE_STEP_ASSERT)
    TOPE_PUSH(tope_lasting(p), step.buffers, tope_buffers_of(p, job->target)[job->result]);
  for (int i = 0; i < job->other_outputs.count; i++) use(p, &step, job->other_outputs.at[i]);
  const bool is_on_device = p->steps->planner->module->device;
  if (is_on_device && job->kernel) {
    use_kernel_buffers(p, &step, job);
    if (!tope_try_library(p, job, &step)) tope_add_launches(p, job, step);
    return;
  }
  const tope_planned_finish finish =
      job->kind == TOPE_STEP_TUNED ? tope_match_finish(job) : (tope_planned_finish){0};
  if (finish.is_used) {
    for (int i = 0; i < job->loads.count; i++) use(p, &step, job->loads.at[i]);
  } else if (job->kernel) {
    add_kernel(p, &step, job);
  }

  if (job->kind == TOPE_STEP_TUNED) fill_tuned(p, &step, job, finish);
  if (job->kind == TOPE_STEP_EVALUATE) fill_evaluated(p, &step, job->node);
  if (job->kind == TOPE_STEP_ASSERT) fill_assert(p, &step, job->node);
  step.info = tope_describe_job(p->steps->planner, job);
  if (is_on_device && job->kind == TOPE_STEP_EVALUATE) tope_run_on_host(p, &step, job->node);
  p->steps->function->info.flops += step.info.flops;
  tope_push_step(p->steps, step);
  if (job->kernel && p->fusion.nodes[job->target->id].jobs.count == 1)
    p->steps->pointwise.at[p->steps->pointwise.count - 1] = replaceable_in_step(job, &step);
}

static void add_job(tope_scope *p, const tope_job *job) {
  const tope_node *source = copied_node(job);
  if (source) {
    add_copy(p, job, source);
  } else if (job->node->op == TOPE_OP_WHILE) {
    tope_add_while(p, job->node);
  } else if (job->node->op == TOPE_OP_CASE) {
    tope_add_case(p, job->node);
  } else if (!tope_write_part_in_place(p, job)) {
    add_step(p, job);
  }
}

/* By node: the argument that a result is the next value of. */
static const tope_node **find_replaced(const tope_scope *p, const tope_buffer *kept, int count) {
  const tope_graph *graph = p->fusion.graph;
  const tope_node **replaced = TOPE_NEW(p->fusion.arena, const tope_node *, graph->nodes.count);
  /* A loop's states are its first arguments, and a function's globals its last. */
  int first = kept == p->arguments ? 0 : graph->arguments.count - count;
  for (int i = 0; i < count; i++)
    replaced[graph->results.at[graph->results.count - count + i]->id] =
        graph->arguments.at[first + i];
  return replaced;
}

void tope_plan_graph(tope_steps *steps, const tope_graph *graph, const tope_buffer *arguments,
                     const tope_buffer *destinations, int kept_count) {
  tope_arena *arena = steps->planner->arena;
  tope_scope *p = TOPE_NEW(arena, tope_scope, 1);
  *p = (tope_scope){steps, tope_fuse(steps->planner, graph), arguments,
                    TOPE_NEW(arena, tope_buffer *, graph->nodes.count)};
  const tope_buffer *kept = destinations + graph->results.count - kept_count;
  const void *outer = kept_count ? tope_slot_of(steps, kept[0])->owner : NULL;
  for (int i = 0; i < kept_count; i++) {
    tope_slot_of(steps, kept[i])->owner = p;
    tope_slot_of(steps, kept[i])->is_destination = true;
  }
  tope_handover handover = {p, steps->function->steps.count, graph->results,
                            .destinations = destinations};
  tope_nodes order = tope_order_jobs(&p->fusion, find_replaced(p, kept, kept_count));
  for (int at = 0; at < order.count; at++) {
    const tope_fused_node *state = &p->fusion.nodes[order.at[at]->id];
    for (int i = 0; i < state->jobs.count; i++) add_job(p, state->jobs.at[i]);
  }
  handover.sources = tope_buffers_of_all(p, graph->results.at, graph->results.count);
  tope_hand_over(steps, &handover);
  for (int i = 0; i < kept_count; i++) {
    tope_slot_of(steps, kept[i])->owner = outer;
    tope_slot_of(steps, kept[i])->is_destination = false;
  }
}
