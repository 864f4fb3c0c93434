/* One model on its way to becoming a module. This folder is the only one that knows every stage. */
#ifndef TOPE_API_COMPILATION_H
#define TOPE_API_COMPILATION_H

#include <string.h>

#include "codegen/codegen.h"
#include "import/import.h"
#include "plan/plan.h"

typedef struct {
  const tope_graph *graph;
  tope_names globals;
} tope_pure_graph;

typedef struct {
  tope_module *module;
  tope_arena *arena; /* For what is not needed once the module is compiled. */
  tope_options options;
  const char *name; /* Of the model, for messages. */
  bool is_reference;
  bool is_for_training;
  bool is_generic; /* The kernels should serve other sizes too. */
  bool keeps_text; /* The module already holds the program that is being imported. */

  /* Filled in by the stages. */
  const tope_program *polymorphic; /* The program, if some function has `?` sizes. */
  tope_graphs graphs;
  int listed_count; /* The last graphs are for the listed shapes. */
  TOPE_LIST(tope_pure_graph) optimized;
  tope_planner planner;
  TOPE_LIST(tope_draft) drafts;
  tope_names bodies; /* One of each for each planned kernel. */
  bool is_linked;    /* On a GPU, with a program that was built for several modules. */
  tope_narrowing narrowing;
} tope_compilation;
typedef TOPE_LIST(tope_compilation) tope_compilations;
typedef TOPE_LIST(tope_recipe) tope_recipes;

static inline tope_bytes tope_program_text(const tope_module *module) {
  return (tope_bytes){module->program, strlen(module->program), false};
}

/* ---- open.c ---- */

/* Compiles an open module again, for an instruction set, with only its chosen function if it has
 * one. It must outlive the new one. */
tope_status tope_open_for_target(const tope_module *original, tope_isa isa, tope_module **module,
                                 tope_error *err);

/* ---- options.c ---- */

/* Chooses the module's device and instruction set, and refuses options that do not suit them. */
tope_status tope_apply_options(tope_compilation *c, tope_error *err);
/* Gives the module a copy, for specialising it and for compiling it for other targets. The copy
 * has no function, no files of weights and no shapes, which are spent by then. */
void tope_keep_options(tope_module *module, const tope_options *options);
void tope_warn(const tope_compilation *c, const char *format, ...) TOPE_PRINTF(2, 3);

/* ---- functions.c ---- */

/* Fills in c->graphs, c->polymorphic, the module's program and its weights. */
tope_status tope_import_functions(tope_compilation *c, const tope_program *program,
                                  tope_import_state *state, tope_error *err);

/* ---- save.c ---- */

/* Reads "avx2,avx512" as one bit for each instruction set. `names` may be NULL. */
tope_status tope_read_targets(const char *names, unsigned *targets, tope_error *err);

/* ---- narrow_weights.c ---- */

tope_status tope_check_weights_option(const tope_compilation *c, tope_error *err);
/* The option that a saved module's weights were stored with, or NULL. */
const char *tope_stored_precision(const tope_module *module);
/* For the planner; NULL if the weights stay as they are. */
tope_narrowing *tope_start_narrowing(tope_compilation *c);
/* Tells the user, and whoever opens the saved module. */
tope_status tope_report_narrowing(const tope_compilation *c, tope_error *err);

/* ---- shapes.c ---- */

/* Adds a graph for each of the options' shapes, or else for those that the module was saved with.
 */
tope_status tope_import_listed_shapes(tope_compilation *c, tope_import_state *state,
                                      tope_error *err);

/* ---- deny.c ---- */

tope_status tope_check_denied_names(const tope_compilation *c, tope_error *err);
tope_status tope_deny_ops(const tope_compilation *c, const tope_graph **graph, tope_error *err);
static inline bool tope_fuses_freely(const tope_compilation *c) {
  return !c->options.no_fuse && !c->options.deny_ops;
}

/* ---- parameters.c ---- */

void tope_drop_unread_weights(tope_compilation *c);
/* Gives the weights their plain elements: from the parameter files, else their own. */
tope_status tope_bind_weights(tope_compilation *c, tope_error *err);

/* ---- compile.c: the stages, in their order ---- */

/* Optimises the graphs, and adds them to the module as functions. */
tope_status tope_plan_graphs(tope_compilation *c, tope_error *err);
/* `patterns` matters only to generic kernels, and may be NULL. */
void tope_draft_kernels(tope_compilation *c, tope_map *patterns);
/* Gives each step its symbol, by what the patterns say now. */
void tope_finish_kernels(tope_compilation *c);
/* Adds the kernels that `owner`, which may be NULL, has not loaded. */
void tope_collect_kernels(const tope_compilation *c, const tope_module *owner, tope_source *source);
tope_source tope_source_for(tope_arena *arena, tope_isa isa);
/* Builds the source into memory from `lasting`. With no C compiler, or no kernel, the code is
 * empty. */
tope_status tope_build_source(const tope_source *source, tope_arena *lasting, tope_blob *code,
                              tope_error *err);
/* Warns that there is no C compiler, or fails if the options require native code. */
tope_status tope_report_no_compiler(const tope_compilation *c, tope_error *err);
/* Links the steps with `owner`'s libraries. If those lack a kernel, for want of a compiler, it
 * plans again for the evaluator. */
tope_status tope_link_or_fall_back(tope_compilation *c, const tope_module *owner, tope_error *err);

/* Writes a file in the folder that the options name. */
tope_status tope_dump(const tope_compilation *c, const char *file, const char *text,
                      tope_error *err);

/* ---- together.c ---- */

/* Gives the modules, which are on one device, their code from a single run of the compiler. */
tope_status tope_build_together(tope_arena *arena, tope_compilation *const *all, int count,
                                tope_error *err);

/* ---- device.c: for a GPU, in place of the stages after planning ---- */

/* Fills in the bodies and the symbols, unless a kernel needs what the device lacks. */
tope_status tope_emit_launches(tope_compilation *c, tope_error *err);
/* Builds one program for several modules, and links them with it. */
tope_status tope_load_together(tope_arena *arena, tope_compilation *const *all, int count,
                               tope_error *err);
tope_status tope_link_for_device(tope_compilation *c, tope_error *err);

/* ---- evaluated.c ---- */

tope_status tope_evaluate_step(const tope_module *module, const void *program, void *const *buffers,
                               tope_error *err);
/* Readies the steps that run on the evaluator. */
tope_status tope_link_evaluator(tope_module *module, tope_error *err);

/* ---- family.c: functions with `?` sizes ---- */

extern const tope_services tope_library_services;
/* Declares the functions of c->polymorphic in the module, which keeps that program. A module that
 * was loaded with its steps has declared them already. */
tope_status tope_start_family(const tope_compilation *c, tope_error *err);

/* ---- probes.c ---- */

/* Builds the code that a saved module needs for sizes that it has not seen. */
tope_status tope_build_generic_code(const tope_module *module, tope_error *err);

/* ---- sharing.c ---- */

/* As tope_prepare_constants, but functions share what they have in common. A module with a family
 * also gets the `foreseen` constants, and keeps a key for each. */
tope_status tope_prepare_module(tope_planner *planner, tope_recipes foreseen, tope_error *err);
/* Takes what it can from the parent and from `shared`, and leaves there what other sizes may want.
 */
tope_status tope_prepare_specialization(tope_planner *planner, const tope_module *parent,
                                        tope_map *shared, tope_error *err);
/* The same weights in a table of their own, which does not own their elements. */
tope_weights *tope_borrow_weights(tope_arena *arena, const tope_weights *weights);

#endif
