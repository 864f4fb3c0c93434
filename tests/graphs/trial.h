/* Holds compiled graphs against the evaluator, and makes a failing one small. */
#ifndef TOPE_TESTS_GRAPHS_TRIAL_H
#define TOPE_TESTS_GRAPHS_TRIAL_H

#include "graphs/generator.h"

/* ---- trial.c ---- */

const char *text_of_graph(tope_arena *arena, const tope_graph *graph);
/* Ends the test if the evaluator fails. */
tope_tensor *evaluate_case(tope_arena *arena, graph_case c);
/* Says for each case what is wrong with it on 1, 2 or 5 threads, or NULL. */
const char **find_faults(tope_arena *arena, const graph_case *cases, int count);

/* ---- shrink.c ---- */

/* A part of the case that `fails` still holds for, from which no op can be taken. */
graph_case shrink_case(tope_arena *arena, graph_case c,
                       bool (*fails)(tope_arena *arena, graph_case c));
/* As a case folder that `tope check` runs. */
void write_case(tope_arena *arena, graph_case c, const char *folder);

#endif
