/* Compiling something made from one of a model's functions: its gradient, or a training step. */
#ifndef TOPE_API_TRANSFORM_H
#define TOPE_API_TRANSFORM_H

#include "api/compilation.h"

typedef struct tope_transform {
  /* Optional. `inputs` holds the function's declared types, and must be left without `?`. */
  tope_status (*settle_inputs)(void *state, tope_compilation *c, const tope_signature *function,
                               tope_type *inputs, tope_error *err);
  /* Replaces the imported graph. The weights are bound by then, and more may be added;
   * so may further functions, to c->graphs. */
  tope_status (*rewrite)(void *state, tope_compilation *c, const tope_graph **graph,
                         tope_error *err);
  void *state;
} tope_transform;

/* The module's only function is what the transform makes of the chosen or the default one.
 * With no transform, this is tope_module_open. */
tope_status tope_open_transformed(const tope_model_source *source, const tope_options *options,
                                  const tope_transform *transform, tope_module **module,
                                  tope_error *err);
/* Fills in c->graphs, the module's program and its weights. */
tope_status tope_import_transformed(tope_compilation *c, const tope_transform *transform,
                                    const tope_program *program, tope_import_state *state,
                                    tope_error *err);

#endif
