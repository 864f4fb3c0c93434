/* Outputs that share memory with inputs. An output may be the very buffer of an input, which is
 * then donated. If the steps are done with that input before they write the output, this costs
 * nothing, and a copy from one to the other falls away. Otherwise the input is first put aside. */
#include <string.h>

#include "runtime/context.h"

static bool touches(const tope_step *step, tope_space space, int index) {
  for (int i = 0; i < step->buffers.count; i++) {
    if (step->buffers.at[i].space == space && step->buffers.at[i].index == index) return true;
  }
  return false;
}

typedef struct {
  int first, last; /* -1 if there is none. */
} lifetime;

/* What a loop touches lives through all of that loop, and likewise for a group of steps. */
static lifetime lifetime_of(const tope_function *function, tope_space space, int index) {
  lifetime life = {-1, -1};
  lifetime group = life;
  for (int at = 0; at < function->steps.count; at++) {
    const tope_step *step = &function->steps.at[at];
    if (at > group.last)
      group = (lifetime){at, at + (step->kind == TOPE_STEP_TUNED ? step->tuned.followers : 0)};
    if (touches(step, space, index))
      life = (lifetime){life.first < 0 ? group.first : life.first, group.last};
    if (step->kind == TOPE_STEP_JUMP && step->jump.target <= life.last)
      life = (lifetime){(int)tope_min(life.first, step->jump.target), at};
  }
  return life;
}

/* The input that the step copies to the start of an output, or -1. */
static int copied_input(const tope_step *step) {
  const tope_buffer *b = step->buffers.at;
  return step->kind == TOPE_STEP_COPY && b[1].space == TOPE_IN_ARGUMENT && !b[0].offset &&
                 !b[1].offset
             ? b[1].index
             : -1;
}

static bool may_share(const tope_function *function, int input, int output) {
  int last_read = lifetime_of(function, TOPE_IN_ARGUMENT, input).last,
      first_write = lifetime_of(function, TOPE_IN_RESULT, output).first;
  return first_write < 0 || last_read < first_write ||
         (last_read == first_write && copied_input(&function->steps.at[first_write]) == input);
}

bool tope_function_donor(const tope_function *function, size_t output, size_t *input) {
  if (output >= (size_t)function->outputs.count) return false;
  int first_write = lifetime_of(function, TOPE_IN_RESULT, (int)output).first,
      donor = first_write < 0 ? -1 : copied_input(&function->steps.at[first_write]);
  if (donor < 0 || !tope_type_equal(&function->inputs.at[donor], &function->outputs.at[output]) ||
      !may_share(function, donor, (int)output))
    return false;
  *input = (size_t)donor;
  return true;
}

/* An output comes before the inputs that start where it does. */
static bool comes_after(tope_span a, tope_span b) {
  return a.start > b.start || (a.start == b.start && b.is_output && !a.is_output);
}

/* A Shell sort, since qsort may allocate. */
static void sort_spans(tope_span *spans, size_t count) {
  for (size_t gap = count; gap > 1;) {
    gap = gap / 3 | 1;
    for (size_t i = gap; i < count; i++) {
      tope_span moved = spans[i];
      size_t at = i;
      for (; at >= gap && comes_after(spans[at - gap], moved); at -= gap)
        spans[at] = spans[at - gap];
      spans[at] = moved;
    }
  }
}

static size_t add_spans(tope_span *spans, const tope_tensor *tensors, int count, bool is_output) {
  size_t added = 0;
  for (int i = 0; i < count; i++) {
    uintptr_t start = (uintptr_t)tensors[i].data, bytes = tope_type_bytes(&tensors[i].type);
    if (bytes) spans[added++] = (tope_span){start, start + bytes, i, is_output};
  }
  return added;
}

static size_t room_for(tope_span span) {
  enum { CACHE_LINE = 64 };
  return (size_t)tope_round_up((int64_t)(span.end - span.start), CACHE_LINE);
}

static bool must_go_aside(tope_context *context, const tope_function *function, int input,
                          int output) {
  tope_donation *known = &context->donations[input];
  if (!known->is_known || known->output != output)
    *known = (tope_donation){output, true, may_share(function, input, output)};
  return !known->is_free;
}

static tope_status make_room_aside(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_aside *aside = state;
  size_t bytes = aside->bytes;
  tope_arena_free(aside->owner);
  *aside = (tope_aside){0}; /* In case memory runs out. */
  aside->owner = tope_arena_child(arena);
  aside->memory = tope_alloc_data(aside->owner, bytes);
  aside->bytes = bytes;
  return TOPE_OK;
}

static tope_status put_aside(tope_context *context, const tope_function *function, size_t count,
                             const tope_tensor **inputs, tope_error *err) {
  size_t bytes = 0;
  for (size_t i = 0; i < count; i++) bytes += room_for(context->spans[i]);
  if (bytes > context->aside.bytes) {
    context->aside.bytes = bytes;
    TOPE_TRY(tope_arena_guard(context->arena, make_room_aside, &context->aside, err));
  }
  *inputs = memcpy(context->inputs, *inputs, (size_t)function->inputs.count * sizeof **inputs);
  char *next = context->aside.memory;
  for (const tope_span *span = context->spans; span != context->spans + count; span++) {
    tope_tensor *input = &context->inputs[span->index];
    input->data = memcpy(next, input->data, span->end - span->start);
    next += room_for(*span);
  }
  return TOPE_OK;
}

/* A training step has too many tensors to compare each pair, so they are sorted. */
tope_status tope_settle_overlaps(tope_context *context, const tope_function *function,
                                 const tope_tensor **inputs, const tope_tensor *outputs,
                                 tope_error *err) {
  tope_span *spans = context->spans, furthest = {0};
  size_t count = add_spans(spans, *inputs, function->inputs.count, false), endangered = 0;
  count += add_spans(spans + count, outputs, function->outputs.count, true);
  sort_spans(spans, count);
  for (size_t i = 0; i < count; i++) {
    tope_span span = spans[i];
    if (span.start < furthest.end && (span.is_output || furthest.is_output)) {
      if (span.is_output || span.start != furthest.start || span.end != furthest.end) {
        return tope_fail(err, TOPE_INVALID, "%s: output %d overlaps another buffer",
                         function->place, span.is_output ? span.index : furthest.index);
      }
      if (must_go_aside(context, function, span.index, furthest.index)) spans[endangered++] = span;
    }
    if (span.end > furthest.end) furthest = span;
  }
  return endangered ? put_aside(context, function, endangered, inputs, err) : TOPE_OK;
}
