/* Finds the node of a growing graph that computes the same as another. */
#ifndef TOPE_IR_EQUAL_NODES_H
#define TOPE_IR_EQUAL_NODES_H

#include "ir/graph.h"

/* Starts as {.arena = arena}, and catches up with its graph only when it is asked. */
typedef struct {
  tope_arena *arena;
  struct tope_node_entry *entries;
  int count, capacity; /* It holds the first `count` nodes. */
} tope_node_table;

/* The same op on the very same operands. Locations do not count. */
bool tope_nodes_equal(const tope_node *a, const tope_node *b);
/* NULL if there is none. */
const tope_node *tope_find_equal(tope_node_table *table, const tope_graph *graph,
                                 const tope_node *draft);

#endif
