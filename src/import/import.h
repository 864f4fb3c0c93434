/* From a model's file to the IR. */
#ifndef TOPE_IMPORT_IMPORT_H
#define TOPE_IMPORT_IMPORT_H

#include "base/file.h"
#include "base/weights.h"
#include "ir/graph.h"

typedef TOPE_LIST(const tope_graph *) tope_graphs;

/* A function as the file declares it. A `?` size is -1. */
typedef struct {
  const char *name;
  const tope_loc *loc;
  TOPE_LIST(tope_type) inputs, outputs;
  bool is_polymorphic; /* Some input has a `?`. */
  /* The inputs that it runs on unless told otherwise: TFLite stores sizes for its `?`s. Else NULL.
   */
  const tope_type *usual_inputs;
} tope_signature;
typedef TOPE_LIST(tope_signature) tope_signatures;

/* A parsed file whose ops all have rules. It does not change, and points into the source. */
typedef struct tope_program tope_program;

/* Whether the bytes are one of the binary formats that Tope reads. */
bool tope_is_model_file(tope_bytes bytes);
/* Keeps the named function, or every public one if `function` is NULL. */
tope_status tope_read_program(tope_arena *arena, const char *file, tope_bytes source,
                              const char *function, const tope_program **read, tope_error *err);
tope_signatures tope_program_functions(const tope_program *program);

typedef struct {
  /* Weights join these: bound if the file holds their elements, unbound if it only names them. */
  tope_weights *weights;
  const tope_custom_call *custom_calls;
  size_t custom_call_count;
  /* Kept between the functions of one program, so that they share their weights. */
  tope_map decoded;

} tope_import_state;

/* Imports one of the program's functions, with calls inlined, on inputs of the given static types.
 * The graph does not point into the source. */
tope_status tope_import_function(tope_arena *arena, const tope_program *program, int index,
                                 const tope_type *inputs, tope_import_state *state,
                                 const tope_graph **graph, tope_error *err);
/* The program as text that names its large tensors, whose elements move to state->weights. */
tope_status tope_print_without_weights(tope_arena *arena, const tope_program *program,
                                       tope_import_state *state, tope_text *text, tope_error *err);

/* Reads and imports a program that has static shapes and no custom calls. */
tope_status tope_import_mlir(tope_arena *arena, const char *file, tope_bytes source,
                             const char *function, tope_weights *weights, tope_graphs *graphs,
                             tope_error *err);
/* Appends the Markdown that lists every supported op. */
void tope_list_ops(tope_text *out);

#endif
