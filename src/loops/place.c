/* Turns a kernel's expression into statements, each in the outermost loop that has its axes. */
#include "loops/kernel.h"

typedef struct {
  tope_kernel *k;
  tope_block *block;
  tope_axis_set open;
  int visit; /* Marks, as a negative `number`, what this walk has passed without defining. */
} placer;

/* -1 marks what no walk has passed. */
static int new_visit(tope_kernel *k) { return -1 - ++k->walks; }

static void place_loops(placer p, const tope_loops *loops, int first, tope_expr *value,
                        tope_statement last);

static void place_if_ready(void *state, tope_expr *e) {
  placer *p = state;
  if (e->number > 0 || e->number == p->visit) return;
  e->number = p->visit;
  tope_visit_inputs(e, place_if_ready, p);
  if (e->depends & ~p->open) return;
  tope_statement definition = {.kind = TOPE_DEFINE, .expr = e};
  if (e->loops) {
    placer inner = *p;
    inner.block = &definition.body;
    place_loops(inner, e->loops, 0, e->args[0], (tope_statement){.kind = TOPE_UPDATE, .expr = e});
  }
  e->number = ++p->k->defined;
  TOPE_PUSH(p->k->arena, *p->block, definition);
}

static void place_loops(placer p, const tope_loops *loops, int first, tope_expr *value,
                        tope_statement last) {
  p.visit = new_visit(p.k);
  place_if_ready(&p, value);
  if (first < loops->count) {
    tope_statement loop = {.kind = TOPE_LOOP, .axis = loops->at[first], .expr = last.expr};
    placer inner = p;
    inner.block = &loop.body;
    inner.open |= TOPE_AXIS_BIT(loop.axis);
    place_loops(inner, loops, first + 1, value, last);
    last = loop;
  }
  TOPE_PUSH(p.k->arena, *p.block, last);
}

void tope_place_statements(tope_kernel *k) {
  placer p = {.k = k, .block = &k->body};
  for (int i = 0; i < k->row_axes; i++) p.open |= TOPE_AXIS_BIT(k->parallel.at[i]);
  place_loops(p, &k->parallel, k->row_axes, k->value, (tope_statement){.kind = TOPE_STORE});
}

tope_block tope_place_value(tope_kernel *k, tope_expr *value, tope_axis_set open) {
  tope_block block = {0};
  place_if_ready(&(placer){k, &block, open, new_visit(k)}, value);
  return block;
}
