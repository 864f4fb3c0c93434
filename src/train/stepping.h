/* A step while it is being built. */
#ifndef TOPE_TRAIN_STEPPING_H
#define TOPE_TRAIN_STEPPING_H

#include "train/trainer.h"

typedef struct {
  tope_trainer *t;
  tope_builder b;
  /* Pure. It takes its own arguments, then the globals, then the weights to train; and returns its
   * own results, then the globals. */
  const tope_graph *function;
  int argument_count, result_count; /* Its own. */
  tope_names globals;
  tope_nodes weights;
  tope_map statistics; /* By name. */
  bool *matches;       /* By pattern: whether it has chosen anything. */
  /* By argument. */
  tope_value *values;
  const char **keys;
  bool *is_trained;
  tope_value rates;
  /* If the update is a function of its own: the arguments that have gradients, and those. */
  TOPE_LIST(int) summed;
  tope_nodes addends;
} tope_stepping;

/* ---- binding.c ---- */

/* Given `t` and `b`, fills in the rest up to `rates`. */
tope_status tope_bind_function(tope_stepping *s, const tope_graph *graph, tope_error *err);
tope_value tope_read_global(tope_builder *b, const char *name, const tope_type *type);

#endif
