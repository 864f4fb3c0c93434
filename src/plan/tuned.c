/* Jobs for the tuned kernels. They read their operands through views, in place; a matrix product
 * takes the elementwise ops after it as its epilogue, and attention writes through the transposes
 * after it. */
#include "plan/gpu/gpu.h"
#include "plan/tuned_job.h"

enum { MAX_EPILOGUE_NODES = 128 };

/* Setting a kernel up for each such matrix takes longer than a generated loop does. */
static bool is_tiny(const tope_fusion *f, const tope_node *node) {
  enum { FEWEST_PRODUCTS = 128 };
  const int64_t *dims = node->type.dims;
  return node->op == TOPE_OP_DOT &&
         dims[1] * dims[2] < FEWEST_PRODUCTS / node->operands[0]->type.dims[2] &&
         tope_can_generate(f, node);
}

bool tope_is_tuned(const tope_fusion *f, const tope_node *node) {
  return tope_has_tuned_kernel(node) && !is_tiny(f, node) && !f->nodes[node->id].is_static;
}

static bool is_taken(const tope_fusion *f, const tope_node *node) {
  return f->nodes[node->id].producer || f->nodes[node->id].is_in_epilogue;
}

static bool fits_epilogue(const tope_fusion *f, const tope_node *node) {
  if (is_taken(f, node)) return false;
  return node->op == TOPE_OP_RESHAPE ||
         (f->planner->fuse && tope_is_elementwise(node) && tope_can_generate(f, node));
}

/* Whether the node only widens short integers and takes off a zero point. Whatever reads it can do
 * that for itself, from a quarter of the memory. */
static bool only_widens(const tope_node *node) {
  int64_t amount;
  node = tope_skip_reshapes(node);
  if (tope_minuend(node, &amount)) node = tope_skip_reshapes(node->operands[0]);
  return node->op == TOPE_OP_CONVERT && node->type.dtype == TOPE_I32 &&
         tope_dtype_size(node->operands[0]->type.dtype) < sizeof(int32_t);
}

/* Follows the product's uses forwards, and stops at the last node through which all of them pass:
 * then nothing before that node needs storing. */
static const tope_node *end_of_epilogue(tope_fusion *f, const tope_node *dot) {
  /* Kept in the graph's order. Those from `reached` on are users that are still to be visited. */
  const tope_node *nodes[MAX_EPILOGUE_NODES] = {dot};
  int count = 1, end = 0;
  bool fits = true;
  for (int reached = 0; fits && reached < count; reached++) {
    const tope_node *node = nodes[reached];
    if (reached > 0 && !fits_epilogue(f, node)) break;
    if (reached == count - 1 && !only_widens(node)) end = reached;
    fits = !f->nodes[node->id].is_stored;
    for (int i = 0; fits && i < f->users[node->id].count; i++) {
      const tope_node *user = f->users[node->id].at[i];
      int place = reached + 1;
      while (place < count && nodes[place]->id < user->id) place++;
      if (place < count && nodes[place] == user) continue;
      if (!(fits = count < MAX_EPILOGUE_NODES)) break;
      for (int moved = count++; moved > place; moved--) nodes[moved] = nodes[moved - 1];
      nodes[place] = user;
    }
  }
  for (int i = 0; i < end; i++) f->nodes[nodes[i]->id].is_in_epilogue = true;
  return nodes[end];
}

/* The only user of `node`, if it just reorders the elements; `position` moves with it. */
static const tope_node *next_reordering(tope_fusion *f, const tope_node *node,
                                        const tope_index **position) {
  if (f->nodes[node->id].is_stored || f->users[node->id].count != 1) return NULL;
  const tope_node *user = f->users[node->id].at[0];
  if (user->op != TOPE_OP_TRANSPOSE) return user->op == TOPE_OP_RESHAPE ? user : NULL;
  const tope_index *before[TOPE_MAX_RANK], *after[TOPE_MAX_RANK];
  tope_index_unflatten(f->arena, *position, &node->type, before);
  for (int axis = 0; axis < user->type.rank; axis++)
    after[axis] = before[user->attrs.axes.at[axis]];
  *position = tope_index_flatten(f->arena, after, &user->type);
  return user;
}

static tope_placed attention_output(tope_fusion *f, const tope_node *attention) {
  tope_placed output = {attention, &attention->type,
                        tope_index_identity(f->arena, &attention->type), 0};
  for (tope_placed next = output; next.base && tope_has_matrix_strides(&next);
       next.base = next_reordering(f, next.base, &next.position)) {
    output = next;
  }
  return output;
}

static tope_job *new_tuned_job(tope_fusion *f, const tope_node *node, const tope_node *target) {
  tope_job *job = tope_new_job(f, TOPE_STEP_TUNED, node, target);
  job->tuned = TOPE_NEW(f->arena, struct tope_tuned_details, 1);
  return job;
}

static void mark_written(tope_fusion *f, const tope_node *output, const tope_node *producer) {
  f->nodes[output->id].producer = producer;
  f->nodes[output->id].is_stored = true;
}

/* The target is the first of the outputs, so that the job runs before every reader. */
static void choose_gradient_targets(tope_fusion *f, const tope_node *node) {
  tope_placed outputs[TOPE_ATTENTION_GRADIENTS] = {0};
  const tope_node *target = NULL;
  for (int i = 0; i < f->users[node->id].count; i++) {
    const tope_node *result = f->users[node->id].at[i];
    const tope_node *base = (outputs[result->attrs.number] = attention_output(f, result)).base;
    if (!target || base->id < target->id) target = base;
  }
  if (!target) return;
  tope_job *job = new_tuned_job(f, node, target);
  for (int i = 0; i < TOPE_ATTENTION_GRADIENTS; i++) {
    const tope_node *base = (job->tuned->gradients[i] = outputs[i]).base;
    if (base) mark_written(f, base, node);
    if (base && base != target) TOPE_PUSH(f->arena, job->other_outputs, base);
  }
}

void tope_choose_target(tope_fusion *f, const tope_node *node) {
  if (node->op == TOPE_OP_ATTENTION_GRADIENT) {
    choose_gradient_targets(f, node);
    return;
  }
  tope_placed output = node->op == TOPE_OP_ATTENTION
                           ? attention_output(f, node)
                           : (tope_placed){.base = end_of_epilogue(f, node)};
  new_tuned_job(f, node, output.base)->tuned->output = output;
  mark_written(f, output.base, node);
}

static void add_epilogue(tope_fusion *f, tope_job *job) {
  tope_kernel *k = job->kernel = tope_new_kernel(f->arena);
  k->is_epilogue = true;
  k->destination = tope_add_epilogue_loops(k, &job->node->type);
  k->value = tope_new_expr(k, TOPE_EXPR_CONSTANT, job->target->type.dtype);
  tope_compute(f, job->target, (tope_request){job, k->destination, k->value});
}

static void plan_product(tope_fusion *f, tope_job *job) {
  (job->node->op == TOPE_OP_DOT ? tope_plan_dot : tope_plan_conv)(f, job);
}

bool tope_try_late_epilogue(tope_fusion *f, const tope_node *target) {
  tope_op op = f->nodes[target->id].producer->op;
  tope_job *job = op == TOPE_OP_DOT || op == TOPE_OP_CONV ? tope_host_product(f, target) : NULL;
  if (job) (f->planner->module->device ? tope_lower_product : plan_product)(f, job);
  return job != NULL;
}

void tope_tuned_job(tope_fusion *f, const tope_node *target) {
  if (!f->nodes[target->id].jobs.count) return; /* One of a job's other outputs. */
  tope_job *job = f->nodes[target->id].jobs.at[0];
  if (f->planner->module->device) {
    tope_lower_product(f, job);
    return;
  }
  if (job->node->op == TOPE_OP_ATTENTION || job->node->op == TOPE_OP_ATTENTION_GRADIENT) {
    tope_plan_attention(f, job);
    return;
  }
  plan_product(f, job);
  if (tope_skip_reshapes(target) != job->node) add_epilogue(f, job);
}
