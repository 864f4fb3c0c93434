/* Counts a loop's rounds while compiling, by running only what its condition depends on. */
#ifndef TOPE_EVAL_ROUNDS_H
#define TOPE_EVAL_ROUNDS_H

#include "ir/graph.h"

/* How often a `while` runs on these operands; -1 unless that follows from constants alone. */
int64_t tope_count_rounds(tope_arena *arena, const tope_node *loop,
                          const tope_node *const *operands);

#endif
