/* From graphs to steps: which kernels there are, in what order, and where their data lies. */
#ifndef TOPE_PLAN_PLAN_H
#define TOPE_PLAN_PLAN_H

#include "loops/kernel.h"
#include "plan/tuned_recipe.h"
#include "runtime/module.h"

/* A kernel that is waiting for code. */
typedef struct {
  tope_function *function;
  int step;
  tope_kernel *kernel;
} tope_planned_kernel;

/* What storing weights in fewer bits has done. */
typedef struct {
  tope_precision precision;
  int matrices;
  size_t plain_bytes, bytes;
  double worst_error; /* A matrix's squared error over its squared size. */
} tope_narrowing;

typedef struct {
  tope_arena *arena; /* For what is not needed once the module is compiled. */
  tope_module *module;
  bool fuse;
  bool generate;             /* If false, only the tuned kernels and the evaluator run. */
  bool is_generic;           /* The kernels should serve other sizes too. */
  bool is_in_small_loop;     /* Then no kernel is tuned. */
  tope_narrowing *narrowing; /* NULL to keep every weight as it is. */
  TOPE_LIST(tope_planned_kernel) kernels;
  TOPE_LIST(tope_recipe) recipes; /* One for each constant. */
} tope_planner;

/* Adds a function that has a name and nothing else yet. */
tope_function *tope_add_declaration(tope_module *module, const char *name, const tope_loc *loc);
/* Adds the function to the module. Its last arguments, and its last results, are the globals. */
void tope_plan_function(tope_planner *planner, const tope_graph *graph, tope_names globals);
/* Adds the function as one step, which evaluates the graph as it stands. The graph must live as
 * long as the module. */
void tope_plan_reference(tope_planner *planner, const tope_graph *graph, tope_names globals);
/* Makes the module's constants, once every function is planned and every weight bound. A weight
 * that is then only read in packed form keeps no other. */
tope_status tope_prepare_constants(tope_planner *planner, tope_error *err);

#endif
