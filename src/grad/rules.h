/* What the files of derivative rules share. */
#ifndef TOPE_GRAD_RULES_H
#define TOPE_GRAD_RULES_H

#include "grad/grad.h"
#include "ir/compose.h"
#include "ir/formula.h"

/* One node on the way back. */
typedef struct {
  tope_builder *b;
  const tope_graph *graph;
  const tope_node *node; /* In `graph`: for its attributes and structure, never as an operand. */
  const tope_value *x;   /* The operands' values. */
  const bool *wanted;    /* By operand. */
  tope_value y;          /* The node's value. */
  tope_value g;          /* Its gradient. */
  const tope_value *gs;  /* Of each result, if there are several. NULL stands for zeros. */
  tope_value **sums;     /* By operand: its gradient so far, which a rule adds to. */
  const struct tope_recorded_loop *loop; /* Of a `while`; NULL if it could not be recorded. */
} tope_backward;

typedef void tope_derivative(const tope_backward *s);

tope_derivative tope_derive_elementwise;                                  /* elementwise.c */
tope_derivative tope_derive_view, tope_derive_insert, tope_derive_concat; /* movement.c */
tope_derivative tope_derive_gather, tope_derive_scatter;                  /* indexing.c */
tope_derivative tope_derive_reduce, tope_derive_fold;                     /* reductions.c */
tope_derivative tope_derive_dot, tope_derive_conv, tope_derive_attention; /* products.c */
tope_derivative tope_derive_while, tope_derive_case;                      /* control.c */
tope_derivative tope_derive_call, tope_derive_complex_function;           /* calls.c, complex.c */

/* ---- reverse.c ---- */

/* Adds `gradient`, which may be NULL, to that of an operand, if it is wanted. */
void tope_contribute(const tope_backward *s, int operand, tope_value gradient);
void tope_refuse_derivative(const tope_backward *s, const char *reason);
/* active[id]: whether the node changes smoothly with the active arguments. */
bool *tope_find_active(tope_arena *arena, const tope_graph *graph, const bool *arguments);
/* For a body whose results become its first arguments again: `arguments`, with every state that
 * becomes active in some round. */
bool *tope_find_active_states(tope_arena *arena, const tope_graph *body, const bool *arguments);
/* Differentiates the node as the graph that `define` builds from its operands. */
void tope_derive_by_definition(const tope_backward *s, const bool *wanted,
                               tope_value (*define)(tope_builder *b, const tope_node *node,
                                                    const tope_value *operands));

static inline bool is_inexact(tope_value x) {
  return tope_dtype_kind(x->type.dtype) & TOPE_KIND_INEXACT;
}
static inline tope_value zeros(tope_builder *b, const tope_type *type) {
  return tope_splat(b, type, (tope_scalar){0});
}
static inline tope_value or_zeros(tope_builder *b, tope_value g, const tope_type *type) {
  return g ? g : zeros(b, type);
}
/* x where the condition holds, and 0 elsewhere, even if x is NaN there. */
static inline tope_value only_where(tope_builder *b, tope_value condition, tope_value x) {
  return tope_select(b, condition, x, tope_splat_like(b, x, 0));
}

/* ---- control.c ---- */

/* Builds a `while` that also records what its gradient needs. NULL if it has no rounds, or no
 * derivative; that is a failure only if the loss turns out to depend on it. */
struct tope_recorded_loop *tope_record_loop(tope_builder *b, const tope_node *node,
                                            const tope_value *operands, const bool *wanted);
tope_value tope_last_state(const struct tope_recorded_loop *loop, int index);

/* ---- composites.c and normalization.c ---- */

/* The elements that one sum takes together make a row. */
typedef struct {
  tope_arena *arena;
  const tope_type *shape;
  uint32_t axes;
} tope_row_axes;

/* Whether the node is a sum, of at least one element. */
bool tope_find_row_sum(tope_arena *arena, const tope_node *node, tope_row_axes *rows);
/* Whether x repeats, along each row, that row's element of what lies under its views. */
bool tope_is_by_row(const tope_row_axes *rows, const tope_node *x);

/* If the node ends a softmax, its logarithm or a sigmoid: the input of that, with its share in
 * *gradient. */
const tope_node *tope_derive_composite(const tope_backward *s, tope_value *gradient);

/* The same for a normalisation. */
const tope_node *tope_derive_normalization(const tope_backward *s, tope_value *gradient);

#endif
