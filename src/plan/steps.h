/* A function while its steps are being laid down.
 *
 * Until the end a step names slots, not memory: a buffer in TOPE_IN_ARENA has a slot's number as
 * its index. Slots are merged wherever that saves a copy, and only then given their places. */
#ifndef TOPE_PLAN_STEPS_H
#define TOPE_PLAN_STEPS_H

#include "plan/fusion.h"

typedef struct {
  int64_t bytes;
  tope_buffer home;    /* In TOPE_IN_ARENA if memory planning may choose. */
  const void *owner;   /* The scope that may overwrite it once it is dead; may be NULL. */
  int merged_into;     /* Its own number, at first. */
  int first, last;     /* Steps that touch it; -1 if none has. */
  bool is_destination; /* It takes a value when its scope ends. */
  /* These two are zero except while a scope ends. */
  bool is_overwritten;
  int readers; /* How many of the scope's sources it is. */
} tope_slot;

typedef struct {
  int begin, end; /* Steps. */
} tope_loop_range;

typedef struct {
  tope_planner *planner;
  tope_function *function;
  TOPE_LIST(tope_slot) slots;
  TOPE_LIST(tope_loop_range) loops; /* Inner ones first. */
  TOPE_LIST(uint64_t) pointwise;    /* By step, as tope_pointwise_buffers gives them. */
  tope_map packed;
  int first_kernel; /* Of the planner's, that may be this function's. */
} tope_steps;

/* ---- slots.c ---- */

tope_buffer tope_new_slot(tope_steps *s, size_t bytes, tope_buffer home, const void *owner);
/* The slot that stands for the buffer now; NULL for a constant. */
tope_slot *tope_slot_of(const tope_steps *s, tope_buffer buffer);
void tope_push_step(tope_steps *s, tope_step step);
void tope_push_copy(tope_steps *s, tope_buffer to, tope_buffer from, const tope_type *type,
                    const tope_loc *loc);

/* What a scope gives back: each value goes to its destination, all at once. */
typedef struct {
  const void *scope;
  int first_step;
  tope_nodes values;
  const tope_buffer *sources, *destinations;
} tope_handover;

/* Ends a scope. Where it can, it lets an update happen in place, and a result be written straight
 * to its destination; it copies the rest. */
void tope_hand_over(tope_steps *s, const tope_handover *h);

/* ---- small_loop.c ---- */

bool tope_is_small_loop(const tope_fusion *f, const tope_node *loop);
/* Makes one kernel of steps that were planned apart, on slots at home in the buffers of `outer`, to
 * which it adds the constants that they read. NULL if they cannot be one after all. */
const struct tope_small_loop *tope_gather_small_loop(tope_steps *inner, tope_step *outer);

/* ---- groups.c ---- */

/* Runs once the slots' lifetimes are final, and lengthens some. */
void tope_group_steps(tope_steps *s);

/* ---- memory.c ---- */

/* Turns slots into places, reusing memory once it is dead, and returns the arena's size. */
size_t tope_assign_offsets(tope_steps *s);

#endif
