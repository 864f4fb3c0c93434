/* Runs a function's steps. */
#include <string.h>

#include "runtime/context.h"
#include "runtime/tuned.h"

enum {
  /* Waking another core costs about this many cycles. */
  SMALLEST_TASK_CYCLES = 8000,
  TASKS_PER_THREAD = 4
};

typedef struct {
  const tope_step *step;
  void *const *buffers;
  int64_t row_parts, column_parts;
} grid_call;

static void grid_task(const void *state, int64_t task, void *scratch) {
  (void)scratch;
  const grid_call *call = state;
  const tope_grid *grid = &call->step->grid;
  int64_t down = task / call->column_parts, across = task % call->column_parts;
  int64_t steps = tope_ceil_div(grid->columns, grid->column_step);
  int64_t begin = steps * across / call->column_parts * grid->column_step;
  int64_t end = steps * (across + 1) / call->column_parts * grid->column_step;
  call->step->generated(call->buffers, grid->rows * down / call->row_parts,
                        grid->rows * (down + 1) / call->row_parts, begin,
                        tope_min(end, grid->columns), NULL, 0);
}

static void run_generated(const tope_context *context, const tope_step *step) {
  const tope_grid *grid = &step->grid;
  int64_t parts = context->threads > 1 ? TASKS_PER_THREAD * (int64_t)context->threads : 1;
  if (grid->cost < (double)(parts * SMALLEST_TASK_CYCLES))
    parts = tope_max((int64_t)grid->cost / SMALLEST_TASK_CYCLES, 1);
  grid_call call = {step, context->buffers, .row_parts = tope_min(parts, grid->rows)};
  call.column_parts =
      tope_min(parts / call.row_parts, tope_ceil_div(grid->columns, grid->column_step));
  tope_pool_run(context->pool, grid_task, &call, call.row_parts * call.column_parts);
}

static tope_status run_step(const tope_context *context, const tope_module *module,
                            const tope_step *step, tope_error *err) {
  void *const *buffers = context->buffers;
  switch (step->kind) {
    case TOPE_STEP_GENERATED: run_generated(context, step); break;
    case TOPE_STEP_TUNED:
      tope_run_tuned(step, context->module->isa, buffers, context->pool, context->threads);
      break;
    case TOPE_STEP_COPY: memcpy(buffers[0], buffers[1], (size_t)step->copied_bytes); break;
    case TOPE_STEP_JUMP: break;
    case TOPE_STEP_ASSERT:
      return *(const uint8_t *)buffers[0] ? TOPE_OK
                                          : tope_fail(err, step->failure, "%s", step->text);
    case TOPE_STEP_EVALUATE: return module->services->evaluate(module, step->program, buffers, err);
  }
  return TOPE_OK;
}

static bool is_taken(const tope_jump *jump, void *const *buffers) {
  if (jump->when == TOPE_ALWAYS) return true;
  if (jump->when == TOPE_UNLESS_EQUAL) return *(const int32_t *)buffers[0] != jump->value;
  return (*(const uint8_t *)buffers[0] != 0) == (jump->when == TOPE_IF_TRUE);
}

/* `*due` is when to ask next; 0 before the first step. */
static bool is_interrupted(const tope_context *context, double *due) {
  const double interval = 0.05;
  double now = tope_now();
  if (now < *due) return false;
  bool asks = *due > 0;
  *due = now + interval;
  return asks && context->should_stop(context->user);
}

tope_status tope_run_steps(tope_context *context, const tope_function *function,
                           const tope_tensor *inputs, const tope_tensor *outputs, tope_error *err) {
  for (size_t at = 0; at < context->timed_steps; at++) context->seconds[at] = 0;
  bool may_stop =
      context->should_stop && !function->globals.count; /* Some may be written already. */
  double due = 0;
  for (int at = 0; at < function->steps.count;) {
    if (may_stop && is_interrupted(context, &due))
      return tope_fail(err, TOPE_INTERRUPTED, "%s: the call was interrupted", function->place);
    if (context->between_steps) context->between_steps(context->watcher, at);
    const tope_step *step = &function->steps.at[at];
    for (int i = 0; i < step->buffers.count; i++) {
      tope_buffer buffer = step->buffers.at[i];
      char *base = buffer.space == TOPE_IN_ARENA ? context->memory
                   : buffer.space == TOPE_IN_CONSTANT
                       ? (char *)function->module->constants.at[buffer.index].data
                   : buffer.space == TOPE_IN_ARGUMENT ? inputs[buffer.index].data
                   : buffer.space == TOPE_IN_RESULT   ? outputs[buffer.index].data
                   : buffer.space == TOPE_IN_GLOBAL   ? context->ready_globals.at[buffer.index]
                                                      : (char *)step->sizes;
      context->buffers[i] =
          buffer.offset ? base + buffer.offset : base; /* Empty tensors may be NULL. */
    }
    bool timed = (size_t)at < context->timed_steps;
    double start = timed ? tope_now() : 0;
    TOPE_TRY(run_step(context, function->module, step, err));
    if (timed) context->seconds[at] += tope_now() - start;
    at = step->kind == TOPE_STEP_JUMP && is_taken(&step->jump, context->buffers) ? step->jump.target
                                                                                 : at + 1;
  }
  return TOPE_OK;
}
