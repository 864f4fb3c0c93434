/* Loops and branches. Their bodies lie in the function's one list of steps, between jumps. */
#include "eval/rounds.h"
#include "plan/scope.h"

/* Returns the step's number, so that a jump forwards can be aimed later. */
static int add_jump(tope_scope *p, const tope_node *node, tope_jump jump, const tope_buffer *read) {
  tope_step step = {
      .kind = TOPE_STEP_JUMP,
      .jump = jump,
      .info = {tope_ops[node->op].name, tope_describe_place(tope_lasting(p), node->loc), 0, 0}};
  if (read) TOPE_PUSH(tope_lasting(p), step.buffers, *read);
  tope_push_step(p->steps, step);
  return p->steps->function->steps.count - 1;
}

static void aim_here(const tope_scope *p, int jump) {
  p->steps->function->steps.at[jump].jump.target = p->steps->function->steps.count;
}

/* The states are the first arguments. Reading the condition would make the host wait for a GPU, so
 * there it counts the rounds itself, if their number is known. */
static void add_rounds(tope_scope *p, const tope_node *loop, const tope_buffer *arguments) {
  tope_arena *scratch = tope_arena_child(p->fusion.arena);
  const int64_t rounds =
      p->steps->planner->module->device ? tope_count_rounds(scratch, loop, loop->operands) : -1;
  tope_arena_free(scratch);
  int entry = p->steps->function->steps.count - 1;
  if (rounds <= 0) entry = add_jump(p, loop, (tope_jump){.when = TOPE_IF_FALSE}, &arguments[0]);
  tope_plan_graph(p->steps, loop->attrs.regions[0], arguments, arguments, tope_result_count(loop));
  add_jump(
      p, loop,
      (tope_jump){rounds > 0 ? TOPE_FOR_ROUNDS : TOPE_IF_TRUE, (int)tope_max(rounds, 0), entry + 1},
      rounds > 0 ? NULL : &arguments[0]);
  if (rounds <= 0) aim_here(p, entry);
  TOPE_PUSH(p->fusion.arena, p->steps->loops,
            (tope_loop_range){entry + 1, p->steps->function->steps.count});
}

static bool add_small_loop(tope_scope *p, const tope_node *loop, const tope_buffer *arguments) {
  tope_planner *planner = p->steps->planner, apart = *planner;
  apart.is_in_small_loop = true;
  apart.kernels.count = apart.kernels.capacity = 0;
  tope_steps inner = {&apart, TOPE_NEW(planner->arena, tope_function, 1),
                      .packed = {.arena = planner->arena}};
  tope_step step = {.kind = TOPE_STEP_GENERATED, .grid = {1, 1, 1, 0}};
  tope_buffer *slots = TOPE_NEW(planner->arena, tope_buffer, loop->operand_count);
  for (int i = 0; i < loop->operand_count; i++) {
    slots[i] = tope_new_slot(&inner, tope_type_bytes(&loop->operands[i]->type),
                             (tope_buffer){TOPE_IN_ARGUMENT, i, 0},
                             i < tope_result_count(loop) ? p : NULL);
    TOPE_PUSH(tope_lasting(p), step.buffers, arguments[i]);
  }
  add_rounds(&(tope_scope){.steps = &inner, .fusion = p->fusion}, loop, slots);
  tope_kernel *kernel = tope_new_kernel(planner->arena);
  kernel->small_loop = tope_gather_small_loop(&inner, &step);
  if (!kernel->small_loop) return false;
  planner->recipes = apart.recipes;
  step.info = (tope_kernel_info){
      tope_format(tope_lasting(p), "while, with %d kernels inside", apart.kernels.count),
      tope_describe_place(tope_lasting(p), loop->loc), inner.function->info.flops, 0};
  p->steps->function->info.flops += step.info.flops;
  TOPE_PUSH(planner->arena, planner->kernels,
            (tope_planned_kernel){p->steps->function, p->steps->function->steps.count, kernel});
  tope_push_step(p->steps, step);
  return true;
}

void tope_add_while(tope_scope *p, const tope_node *node) {
  tope_buffer *arguments = tope_buffers_of_all(p, node->operands, node->operand_count),
              *states = tope_buffers_of(p, node);
  for (int i = 0; i < tope_result_count(node); i++) {
    tope_push_copy(p->steps, states[i], arguments[i], &node->operands[i]->type, node->loc);
    arguments[i] = states[i];
  }
  if (!tope_is_small_loop(&p->fusion, node) || !add_small_loop(p, node, arguments))
    add_rounds(p, node, arguments);
}

void tope_add_case(tope_scope *p, const tope_node *node) {
  const tope_buffer *operands = tope_buffers_of_all(p, node->operands, node->operand_count),
                    *results = tope_buffers_of(p, node);
  int last = node->attrs.region_count - 1, *exits = TOPE_NEW(p->fusion.arena, int, last);
  for (int i = 0; i < last; i++) {
    int test = add_jump(p, node, (tope_jump){.when = TOPE_UNLESS_EQUAL, .value = i}, &operands[0]);
    tope_plan_graph(p->steps, node->attrs.regions[i], operands + 1, results, 0);
    exits[i] = add_jump(p, node, (tope_jump){.when = TOPE_ALWAYS}, NULL);
    aim_here(p, test);
  }
  tope_plan_graph(p->steps, node->attrs.regions[last], operands + 1, results, 0);
  for (int i = 0; i < last; i++) aim_here(p, exits[i]);
}
