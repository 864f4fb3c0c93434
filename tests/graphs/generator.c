#include "graphs/generator.h"

#include <math.h>

#include "base/hash.h"

static const struct {
  op_maker *make;
  int weight;
} makers[] = {{exact_op, 30},     {conversion, 6},   {selection, 6},   {reshaping, 4},
              {transposition, 5}, {broadcasting, 3}, {slicing, 5},     {padding, 2},
              {joining, 2},       {gathering, 2},    {updating, 2},    {reduction, 9},
              {pooling, 2},       {product, 4},      {convolution, 3}, {folding, 1},
              {scattering, 1},    {sorting, 1},      {looping, 1},     {branching, 1}};

static op_maker *choose_maker(generator *g) {
  int64_t total = 0;
  for (int i = 0; i < TOPE_COUNT(makers); i++) total += makers[i].weight;
  int chosen = 0;
  for (int64_t left = between(g, 1, total); left > makers[chosen].weight; chosen++)
    left -= makers[chosen].weight;
  return makers[chosen].make;
}

bool lacks_nan(tope_dtype dtype) {
  return tope_is_float(dtype) && !isnan(tope_scalar_of(dtype, NAN).f);
}

/* The builder refuses an op that does not suit its operands, and the graph goes on without it. */
static tope_value attempt(generator *g, op_maker *make, tope_value x) {
  tope_value y = make(g, x);
  if (y && make != inexact_op && lacks_nan(y->type.dtype))
    y = tope_binary(g->b, TOPE_OP_ADD, y, tope_splat_like(g->b, y, 0));
  const bool is_good =
      y && g->b->status == TOPE_OK && tope_node_count(y) <= g->most_elements && y->type.rank <= 6;
  g->b->status = TOPE_OK;
  return is_good ? y : NULL;
}

static tope_value any_value(generator *g) {
  return g->values.at[between(g, 0, g->values.count - 1)];
}

graph_case random_graph(tope_arena *arena, uint64_t seed) {
  tope_error ignored;
  tope_builder b = tope_start_graph(arena, "main", &ignored);
  seed = tope_mix(seed, 0);
  generator g = {&b, &seed};
  /* Only large tensors are shared among threads. */
  g.most_elements = one_in(&g, 12) ? 60000 : 2000;
  g.usual_dtype = random_dtype(&g);
  const tope_type type = random_type(&g, g.usual_dtype, (int)between(&g, !one_in(&g, 20), 4));
  tope_value last;
  do last = new_leaf(&g, &type);
  while (last->op != TOPE_OP_ARGUMENT);
  TOPE_PUSH(arena, g.values, last);
  for (int64_t wanted = between(&g, 2, one_in(&g, 10) ? 40 : 9); g.values.count <= wanted;) {
    op_maker *make = choose_maker(&g);
    tope_value y = attempt(&g, make, one_in(&g, 8) ? any_value(&g) : last);
    if (y) TOPE_PUSH(arena, g.values, last = y);
  }
  tope_value inexact = one_in(&g, 4) ? attempt(&g, inexact_op, last) : NULL;
  tope_add_result(&b, inexact ? inexact : last);
  if (one_in(&g, 3)) tope_add_result(&b, any_value(&g));
  return (graph_case){b.graph, g.inputs.at};
}
