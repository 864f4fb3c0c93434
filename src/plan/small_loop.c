/* Which loops are small, and their steps as one kernel's. */
#include "loops/small_loop.h"

#include "plan/steps.h"
#include "plan/tuned.h"

/* One round's work, in elements. Beyond this, tuned kernels and threads win back their dispatch. */
enum { MOST_WORK = 24000, MOST_NODES = 3000 };

typedef struct {
  const tope_fusion *f;
  double work;
  int nodes;
} estimate;

static void add_work(void *state, const tope_node *node) {
  estimate *e = state;
  e->nodes++;
  bool only_names = node->op == TOPE_OP_ARGUMENT || node->op == TOPE_OP_RESULT ||
                    node->op == TOPE_OP_CONSTANT || node->op == TOPE_OP_WEIGHT ||
                    node->op == TOPE_OP_REINTERPRET || tope_is_control(node) ||
                    tope_node_count(node) == 0;
  if (only_names) return;
  if (tope_has_effect(node) || !tope_can_generate(e->f, node)) e->work = MOST_WORK + 1;
  if (tope_is_view(node)) return;
  /* A scatter works in place, and a gather reads only what it returns. */
  const tope_node *sized = node->op == TOPE_OP_GATHER || !node->operand_count
                               ? node
                               : node->operands[node->operand_count - 1];
  double elements = (double)tope_max(tope_node_count(sized),
                                     node->op == TOPE_OP_SCATTER ? 0 : tope_node_count(node));
  e->work += node->op == TOPE_OP_DOT ? tope_product_flops(node) / 2 : elements;
}

bool tope_is_small_loop(const tope_fusion *f, const tope_node *loop) {
  if (!f->planner->fuse || !f->planner->generate || f->planner->is_generic ||
      f->planner->is_in_small_loop || f->planner->module->device)
    return false;
  estimate e = {f, 0, 0};
  tope_visit_nodes(loop->attrs.regions[0], add_work, &e);
  return e.work <= MOST_WORK && e.nodes <= MOST_NODES;
}

static int variable_for(tope_steps *inner, tope_small_loop *loop, tope_step *outer,
                        tope_buffer buffer, int *by_slot) {
  tope_arena *arena = inner->planner->arena;
  const tope_slot *slot = tope_slot_of(inner, buffer);
  if (!slot) { /* A constant, which is read where it lies. */
    TOPE_PUSH(inner->planner->module->arena, outer->buffers,
              (tope_buffer){buffer.space, buffer.index, 0});
    TOPE_PUSH(arena, loop->variables,
              (tope_variable_info){INT64_MAX, outer->buffers.count - 1, false});
    return loop->variables.count - 1;
  }
  int *known = &by_slot[slot - inner->slots.at];
  if (!*known) {
    bool is_outer = slot->home.space == TOPE_IN_ARGUMENT;
    TOPE_PUSH(arena, loop->variables,
              (tope_variable_info){slot->bytes, is_outer ? slot->home.index : -1,
                                   is_outer && slot->owner});
    *known = loop->variables.count;
  }
  return *known - 1;
}

const tope_small_loop *tope_gather_small_loop(tope_steps *inner, tope_step *outer) {
  tope_arena *arena = inner->planner->arena;
  tope_small_loop *loop = TOPE_NEW(arena, tope_small_loop, 1);
  int count = inner->function->steps.count, *by_slot = TOPE_NEW(arena, int, inner->slots.count);
  loop->kernels = TOPE_NEW(arena, const tope_kernel *, count);
  for (int i = 0; i < inner->planner->kernels.count; i++)
    loop->kernels[inner->planner->kernels.at[i].step] = inner->planner->kernels.at[i].kernel;
  for (int at = 0; at < count; at++) {
    tope_step step = inner->function->steps.at[at];
    if (step.kind != TOPE_STEP_GENERATED && step.kind != TOPE_STEP_COPY &&
        step.kind != TOPE_STEP_JUMP)
      return NULL;
    for (int i = 0; i < step.buffers.count; i++)
      step.buffers.at[i].index = variable_for(inner, loop, outer, step.buffers.at[i], by_slot);
    TOPE_PUSH(arena, loop->steps, step);
  }
  int64_t stack_bytes = 0;
  for (int i = 0; i < loop->variables.count; i++)
    stack_bytes += loop->variables.at[i].buffer < 0 ? loop->variables.at[i].bytes : 0;
  return stack_bytes <= TOPE_SMALL_LOOP_STACK ? loop : NULL;
}
