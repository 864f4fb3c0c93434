/* Runs a function's steps. */
#include <string.h>

#include "runtime/context.h"
#include "runtime/tuned.h"

enum {
  /* Waking another core costs about this many cycles. */
  SMALLEST_TASK_CYCLES = 8000,
  TASKS_PER_THREAD = 4,
  LOOK_AHEAD = 4,
  FLOPS_TO_LOOK_AHEAD = 1 << 20,
  COPIED_AT_ONCE = 256 << 10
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

typedef struct {
  char *to;
  const char *from;
  int64_t bytes;
} copy_call;

static void copy_task(const void *state, int64_t task, void *scratch) {
  (void)scratch;
  const copy_call *call = state;
  int64_t start = task * COPIED_AT_ONCE;
  memcpy(call->to + start, call->from + start,
         (size_t)tope_min(COPIED_AT_ONCE, call->bytes - start));
}

/* The two sides are one where an input was donated. */
static void run_copy(const tope_context *context, const tope_step *step) {
  copy_call call = {context->buffers[0], context->buffers[1], step->copied_bytes};
  if (call.to != call.from)
    tope_pool_run(context->pool, copy_task, &call, tope_ceil_div(call.bytes, COPIED_AT_ONCE));
}

static tope_status run_step(const tope_context *context, const tope_module *module,
                            const tope_step *step, tope_error *err) {
  void *const *buffers = context->buffers;
  switch (step->kind) {
    case TOPE_STEP_GENERATED: run_generated(context, step); break;
    case TOPE_STEP_COPY: run_copy(context, step); break;
    case TOPE_STEP_TUNED: /* Runs with its group. */
    case TOPE_STEP_LAUNCH:
    case TOPE_STEP_MATMUL:
    case TOPE_STEP_JUMP: break;
    case TOPE_STEP_ASSERT:
      return *(const uint8_t *)buffers[0] ? TOPE_OK
                                          : tope_fail(err, step->failure, "%s", step->text);
    case TOPE_STEP_EVALUATE: return module->services->evaluate(module, step->program, buffers, err);
  }
  return TOPE_OK;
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

typedef struct {
  const tope_context *context;
  const tope_function *function;
  const tope_tensor *inputs, *outputs;
} frame;

static void find_buffers(const frame *f, const tope_step *step, void **addresses) {
  for (int i = 0; i < step->buffers.count; i++) {
    tope_buffer buffer = step->buffers.at[i];
    char *base = buffer.space == TOPE_IN_ARENA ? f->context->memory
                 : buffer.space == TOPE_IN_CONSTANT
                     ? (char *)f->function->module->constants.at[buffer.index].data
                 : buffer.space == TOPE_IN_ARGUMENT ? f->inputs[buffer.index].data
                 : buffer.space == TOPE_IN_RESULT   ? f->outputs[buffer.index].data
                 : buffer.space == TOPE_IN_GLOBAL   ? f->context->ready_globals.at[buffer.index]
                                                    : (char *)step->sizes;
    addresses[i] = buffer.offset ? base + buffer.offset : base; /* Empty tensors may be NULL. */
  }
}

static tope_bound_step bind(const frame *f, const tope_step *step, void **addresses) {
  find_buffers(f, step, addresses);
  return (tope_bound_step){&step->tuned, step->generated, addresses, step->buffers.count};
}

/* The first product among a few steps from `at` on, or NULL. */
static const tope_step *next_product(const tope_function *function, int at) {
  for (int end = (int)tope_min(at + LOOK_AHEAD, function->steps.count); at < end; at++) {
    const tope_step *step = &function->steps.at[at];
    if (step->kind == TOPE_STEP_TUNED && step->tuned.kind == TOPE_TUNED_GEMM)
      return step->buffers.count <= TOPE_MOST_GROUPED_BUFFERS ? step : NULL;
  }
  return NULL;
}

/* Returns the number of steps that it ran. */
static int run_tuned(const frame *f, int at) {
  const tope_context *context = f->context;
  const tope_step *steps = &f->function->steps.at[at];
  void *addresses[TOPE_LARGEST_GROUP][TOPE_MOST_GROUPED_BUFFERS];
  tope_group group = {.count = 1 + steps->tuned.followers};
  for (int i = 0; i < group.count; i++)
    group.steps[i] = bind(f, &steps[i], i ? addresses[i] : context->buffers);
  const tope_step *next =
      steps->info.flops >= FLOPS_TO_LOOK_AHEAD ? next_product(f->function, at + group.count) : NULL;
  if (next) group.next = bind(f, next, addresses[0]);
  if ((size_t)at + (size_t)group.count <= context->timed_steps)
    group.seconds = context->seconds + at;
  tope_run_group(&group, context->module->isa, context->pool, context->threads);
  return group.count;
}

tope_status tope_run_steps(tope_context *context, const tope_function *function,
                           const tope_tensor *inputs, const tope_tensor *outputs, tope_error *err) {
  for (size_t at = 0; at < context->timed_steps; at++) context->seconds[at] = 0;
  bool may_stop =
      context->should_stop && !function->globals.count; /* Some may be written already. */
  double due = 0;
  const frame f = {context, function, inputs, outputs};
  for (int at = 0; at < function->steps.count;) {
    if (may_stop && is_interrupted(context, &due))
      return tope_fail(err, TOPE_INTERRUPTED, "%s: the call was interrupted", function->place);
    if (context->between_steps) context->between_steps(context->watcher, at);
    const tope_step *step = &function->steps.at[at];
    if (step->kind == TOPE_STEP_TUNED) {
      at += run_tuned(&f, at);
      continue;
    }
    find_buffers(&f, step, context->buffers);
    bool timed = (size_t)at < context->timed_steps;
    double start = timed ? tope_now() : 0;
    TOPE_TRY(run_step(context, function->module, step, err));
    if (timed) context->seconds[at] += tope_now() - start;
    at = step->kind == TOPE_STEP_JUMP &&
                 tope_jump_is_taken(&step->jump, step->buffers.count ? context->buffers[0] : NULL)
             ? step->jump.target
             : at + 1;
  }
  return TOPE_OK;
}
