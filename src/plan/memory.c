/* Offsets in the arena, from lifetimes: each buffer takes the lowest gap that fits when it is first
 * written, and gives it back after its last use. Low addresses are reused most, and stay in cache.
 */
#include <string.h>

#include "plan/steps.h"

enum { ALIGNMENT = 64, DEVICE_ALIGNMENT = 256 };

typedef struct {
  int64_t start, end;
} extent;

typedef struct {
  tope_arena *arena;
  TOPE_LIST(extent) used; /* By address. */
  int64_t size;
} layout;

static int64_t take(layout *l, int64_t bytes) {
  int at = 0;
  int64_t start = 0;
  for (; at < l->used.count && l->used.at[at].start - start < bytes; at++)
    start = l->used.at[at].end;
  TOPE_PUSH(l->arena, l->used, (extent){0});
  memmove(l->used.at + at + 1, l->used.at + at, (size_t)(l->used.count - 1 - at) * sizeof(extent));
  l->used.at[at] = (extent){start, start + bytes};
  l->size = tope_max(l->size, start + bytes);
  return start;
}

static void give_back(layout *l, int64_t start) {
  int kept = 0;
  for (int at = 0; at < l->used.count; at++) {
    if (l->used.at[at].start != start) l->used.at[kept++] = l->used.at[at];
  }
  l->used.count = kept;
}

/* What a loop finds in memory must stay there for its next round. */
static void extend_through_loops(tope_steps *s) {
  for (const tope_loop_range *loop = s->loops.at; loop != s->loops.at + s->loops.count; loop++) {
    for (tope_slot *slot = s->slots.at; slot != s->slots.at + s->slots.count; slot++) {
      if (slot->first < loop->begin && slot->last >= loop->begin)
        slot->last = (int)tope_max(slot->last, loop->end - 1);
    }
  }
}

static bool copies_onto_itself(const tope_step *step) {
  return step->kind == TOPE_STEP_COPY &&
         memcmp(&step->buffers.at[0], &step->buffers.at[1], sizeof(tope_buffer)) == 0;
}

static void note_in_place(tope_kernel *k, const tope_buffer *buffers) {
  for (int i = k->output_count; i < k->buffer_count && i < 64; i++) {
    for (int output = 0; output < k->output_count; output++)
      k->in_place |= (uint64_t)(memcmp(&buffers[i], &buffers[output], sizeof *buffers) == 0) << i;
  }
}

static void drop_empty_copies(tope_steps *s) {
  tope_function *function = s->function;
  int *moved_to = TOPE_NEW(s->planner->arena, int, function->steps.count + 1), kept = 0;
  for (int at = 0; at <= function->steps.count; at++) {
    moved_to[at] = kept;
    if (at < function->steps.count && !copies_onto_itself(&function->steps.at[at]))
      function->steps.at[kept++] = function->steps.at[at];
  }
  function->steps.count = kept;
  for (int at = 0; at < kept; at++) {
    tope_step *step = &function->steps.at[at];
    if (step->kind == TOPE_STEP_JUMP) step->jump.target = moved_to[step->jump.target];
  }
  for (int i = s->first_kernel; i < s->planner->kernels.count; i++) {
    tope_planned_kernel *kernel = &s->planner->kernels.at[i];
    if (kernel->function != function) continue;
    kernel->step = moved_to[kernel->step];
    note_in_place(kernel->kernel, function->steps.at[kernel->step].buffers.at);
  }
}

size_t tope_assign_offsets(tope_steps *s) {
  tope_arena *arena = s->planner->arena;
  int count = s->function->steps.count;
  extend_through_loops(s);
  tope_group_steps(s);
  TOPE_LIST(int64_t) *ending =
      tope_alloc(arena, (size_t)count, sizeof *ending); /* Offsets, by last step. */
  bool *is_placed = TOPE_NEW(arena, bool, s->slots.count);
  layout l = {.arena = arena};
  const int64_t alignment = s->planner->module->device ? DEVICE_ALIGNMENT : ALIGNMENT;
  for (int at = 0; at < count; at++) {
    const tope_step *step = &s->function->steps.at[at];
    for (tope_buffer *b = step->buffers.at; b != step->buffers.at + step->buffers.count; b++) {
      tope_slot *slot = tope_slot_of(s, *b);
      if (!slot) continue;
      if (slot->home.space == TOPE_IN_ARENA && !is_placed[slot - s->slots.at]) {
        slot->home.offset = take(&l, tope_round_up(tope_max(slot->bytes, 1), alignment));
        TOPE_PUSH(arena, ending[slot->last], slot->home.offset);
        is_placed[slot - s->slots.at] = true;
      }
      *b = (tope_buffer){slot->home.space, slot->home.index, slot->home.offset + b->offset};
    }
    for (int i = 0; i < ending[at].count; i++) give_back(&l, ending[at].at[i]);
  }
  drop_empty_copies(s);
  return (size_t)l.size;
}
