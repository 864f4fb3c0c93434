/* Removes copies by merging the slots on their two sides. */
#include "plan/steps.h"

tope_buffer tope_new_slot(tope_steps *s, size_t bytes, tope_buffer home, const void *owner) {
  TOPE_PUSH(s->planner->arena, s->slots,
            (tope_slot){(int64_t)bytes, home, owner, s->slots.count, -1, -1, false});
  return (tope_buffer){TOPE_IN_ARENA, s->slots.count - 1, 0};
}

tope_slot *tope_slot_of(const tope_steps *s, tope_buffer buffer) {
  if (buffer.space != TOPE_IN_ARENA) return NULL;
  tope_slot *slot = &s->slots.at[buffer.index];
  while (slot != &s->slots.at[slot->merged_into]) slot = &s->slots.at[slot->merged_into];
  s->slots.at[buffer.index].merged_into = slot->merged_into;
  return slot;
}

void tope_push_step(tope_steps *s, tope_step step) {
  int at = s->function->steps.count;
  for (int i = 0; i < step.buffers.count; i++) {
    tope_slot *slot = tope_slot_of(s, step.buffers.at[i]);
    if (!slot) continue;
    if (slot->first < 0) slot->first = at;
    slot->last = at;
  }
  TOPE_PUSH(s->planner->module->arena, s->function->steps, step);
  TOPE_PUSH(s->planner->arena, s->pointwise, 0);
}

void tope_push_copy(tope_steps *s, tope_buffer to, tope_buffer from, const tope_type *type,
                    const tope_loc *loc) {
  tope_arena *lasting = s->planner->module->arena;
  tope_step step = {.kind = TOPE_STEP_COPY, .copied_bytes = (int64_t)tope_type_bytes(type)};
  if (!step.copied_bytes) return;
  step.info =
      (tope_kernel_info){tope_format(lasting, "copy %s", TOPE_TYPE_TEXT(type)),
                         tope_describe_place(lasting, loc), 0, 2 * (double)step.copied_bytes};
  TOPE_PUSH(lasting, step.buffers, to);
  TOPE_PUSH(lasting, step.buffers, from);
  tope_push_step(s, step);
}

static void merge(tope_slot *slot, tope_slot *into) {
  slot->merged_into = into->merged_into;
  into->readers += slot->readers;
  into->first = into->first < 0 || (slot->first >= 0 && slot->first < into->first) ? slot->first
                                                                                   : into->first;
  into->last = (int)tope_max(into->last, slot->last);
}

/* A call that fails must leave the globals as they were, so before the last step that can fail none
 * is written. */
static int last_fallible_step(const tope_steps *s, int first) {
  int at = s->function->steps.count - 1;
  while (at >= first && s->function->steps.at[at].kind != TOPE_STEP_ASSERT &&
         s->function->steps.at[at].kind != TOPE_STEP_EVALUATE)
    at--;
  return at;
}

typedef struct {
  tope_steps *s;
  const tope_handover *h;
  int last_fallible;
} ending;

static bool is_free_from(const ending *e, const tope_slot *slot, int step) {
  return slot->last < step && !slot->readers &&
         (slot->home.space != TOPE_IN_GLOBAL || step > e->last_fallible);
}

static bool is_temporary(const ending *e, const tope_slot *slot) {
  return slot && slot->owner == e->h->scope && slot->home.space == TOPE_IN_ARENA &&
         !slot->is_destination;
}

/* A copy from a value that is then dead is no copy: its memory carries on as the new value's. */
static void update_in_place(const ending *e) {
  for (int at = e->h->first_step; at < e->s->function->steps.count; at++) {
    const tope_step *step = &e->s->function->steps.at[at];
    if (step->kind != TOPE_STEP_COPY) continue;
    tope_slot *to = tope_slot_of(e->s, step->buffers.at[0]),
              *from = tope_slot_of(e->s, step->buffers.at[1]);
    if (is_temporary(e, to) && to->first == at && from && from != to &&
        from->owner == e->h->scope && from->bytes == to->bytes && step->copied_bytes == to->bytes &&
        is_free_from(e, from, at + 1)) {
      merge(to, from);
    }
  }
}

/* Whether the step that first writes `source` may write it over `old`, as in w = w - rate * g. */
static bool may_replace(const ending *e, const tope_slot *source, const tope_slot *old) {
  int at = source->first;
  const tope_step *step = &e->s->function->steps.at[at];
  bool may = is_free_from(e, old, at + 1);
  for (int i = 0; may && i < step->buffers.count; i++) {
    may = tope_slot_of(e->s, step->buffers.at[i]) != old ||
          (i < 64 && e->s->pointwise.at[at] >> i & 1);
  }
  return may && (old->home.space != TOPE_IN_GLOBAL || at > e->last_fallible);
}

static void write_directly(const ending *e) {
  for (int i = 0; i < e->h->values.count; i++) {
    tope_slot *source = tope_slot_of(e->s, e->h->sources[i]),
              *destination = tope_slot_of(e->s, e->h->destinations[i]);
    if (is_temporary(e, source) && source->first >= 0 && source->bytes == destination->bytes &&
        (is_free_from(e, destination, source->first) || may_replace(e, source, destination)))
      merge(source, destination);
  }
}

/* A large result is written over an input that dies with it, whose lines are in cache already. */
static void overwrite_dead_inputs(const ending *e) {
  enum { LARGE = 1 << 20 };
  for (int at = e->h->first_step; at < e->s->function->steps.count; at++) {
    const tope_step *step = &e->s->function->steps.at[at];
    tope_slot *output = e->s->pointwise.at[at] ? tope_slot_of(e->s, step->buffers.at[0]) : NULL;
    if (!is_temporary(e, output) || output->first != at || output->bytes < LARGE) continue;
    if (step->kind == TOPE_STEP_TUNED && step->tuned.finish.is_used) continue; /* See groups.c. */
    for (int i = 1; i < step->buffers.count; i++) {
      tope_slot *input = tope_slot_of(e->s, step->buffers.at[i]);
      if (is_temporary(e, input) && input->bytes == output->bytes &&
          may_replace(e, output, input)) {
        merge(output, input);
        break;
      }
    }
  }
}

/* Copies a source aside if it is itself about to be overwritten. */
static void copy_the_rest(const ending *e) {
  const tope_handover *h = e->h;
  tope_arena *arena = e->s->planner->arena;
  bool *is_copied = TOPE_NEW(arena, bool, h->values.count);
  tope_buffer *sources = tope_copy(arena, h->sources, (size_t)h->values.count * sizeof *sources);
  for (int i = 0; i < h->values.count; i++) {
    tope_slot *destination = tope_slot_of(e->s, h->destinations[i]);
    is_copied[i] = tope_slot_of(e->s, sources[i]) != destination;
    destination->is_overwritten |= is_copied[i];
  }
  for (int i = 0; i < h->values.count; i++) {
    const tope_slot *source = tope_slot_of(e->s, sources[i]);
    if (!is_copied[i] || !source || !source->is_overwritten) continue;
    sources[i] =
        tope_new_slot(e->s, tope_type_bytes(&h->values.at[i]->type), (tope_buffer){0}, NULL);
    tope_push_copy(e->s, sources[i], h->sources[i], &h->values.at[i]->type, h->values.at[i]->loc);
  }
  for (int i = 0; i < h->values.count; i++) {
    if (is_copied[i])
      tope_push_copy(e->s, h->destinations[i], sources[i], &h->values.at[i]->type,
                     h->values.at[i]->loc);
  }
}

void tope_hand_over(tope_steps *s, const tope_handover *h) {
  ending e = {s, h, last_fallible_step(s, h->first_step)};
  for (int i = 0; i < h->values.count; i++) {
    tope_slot *source = tope_slot_of(s, h->sources[i]);
    if (source) source->readers++;
  }
  update_in_place(&e);
  write_directly(&e);
  if (!s->planner->is_generic) overwrite_dead_inputs(&e);
  copy_the_rest(&e);
  for (int i = 0; i < h->values.count; i++) {
    tope_slot *source = tope_slot_of(s, h->sources[i]);
    if (source) source->readers = 0;
    tope_slot_of(s, h->destinations[i])->is_overwritten = false;
  }
}
