/* The stages in their order: optimise, plan, emit, build and link. */
#include <string.h>

#include "api/compilation.h"

#include "passes/passes.h"

tope_status tope_dump(const tope_compilation *c, const char *file, const char *text,
                      tope_error *err) {
  const char *folder = c->options.dump_directory;
  TOPE_TRY(tope_make_directory(c->arena, folder, 0777, err));
  return tope_write_file(c->arena, tope_format(c->arena, "%s/%s", folder, file), text, strlen(text),
                         err);
}

/* Each file gathers every function after one pass. No name from the model reaches a file's name. */
typedef struct {
  const tope_compilation *c;
  int pass;
  TOPE_LIST(tope_text) files;
} dumper;

static tope_status dump_pass(void *state, const char *pass, const tope_graph *graph,
                             tope_error *err) {
  dumper *d = state;
  tope_arena *arena = d->c->arena;
  if (d->pass == d->files.count) TOPE_PUSH(arena, d->files, (tope_text){.arena = arena});
  tope_text *text = &d->files.at[d->pass];
  tope_print_graph(text, graph);
  return tope_dump(d->c, tope_format(arena, "%02d-%s.mlir", d->pass++, pass), text->data, err);
}

static tope_status optimize(tope_compilation *c, tope_error *err) {
  dumper d = {.c = c};
  tope_pipeline pipeline = {c->options.no_fuse,
                            c->options.dump_directory ? dump_pass : NULL,
                            &d,
                            c->module->device != NULL,
                            c->is_for_training,
                            c->is_generic};
  for (int i = 0; i < c->graphs.count; i++) {
    d.pass = 0;
    if (pipeline.observe) TOPE_TRY(dump_pass(&d, "import", c->graphs.at[i], err));
    tope_pure_graph pure;
    TOPE_TRY(tope_expose_globals(c->arena, c->graphs.at[i], &pure.graph, &pure.globals, err));
    TOPE_TRY(tope_deny_ops(c, &pure.graph, err));
    TOPE_TRY(tope_split_complex(c->arena, pure.graph, &pure.graph, err));
    if (!c->is_reference)
      TOPE_TRY(tope_optimize(c->arena, &pipeline, pure.graph, &pure.graph, err));
    TOPE_PUSH(c->arena, c->optimized, pure);
  }
  return TOPE_OK;
}

static void plan(tope_compilation *c, bool generate) {
  c->planner = (tope_planner){c->arena,
                              c->module,
                              !c->options.no_fuse,
                              generate,
                              .is_generic = c->is_generic,
                              .narrowing = c->is_reference ? NULL : tope_start_narrowing(c)};
  for (const tope_pure_graph *pure = c->optimized.at; pure != c->optimized.at + c->optimized.count;
       pure++) {
    (c->is_reference ? tope_plan_reference : tope_plan_function)(&c->planner, pure->graph,
                                                                 pure->globals);
  }
  c->module->info.compiled = generate;
}

tope_status tope_plan_graphs(tope_compilation *c, tope_error *err) {
  TOPE_TRY(optimize(c, err));
  plan(c, !c->is_reference);
  return TOPE_OK;
}

void tope_draft_kernels(tope_compilation *c, tope_map *patterns) {
  if (!patterns) patterns = tope_copy(c->arena, &(tope_map){.arena = c->arena}, sizeof(tope_map));
  for (int i = 0; i < c->planner.kernels.count; i++) {
    TOPE_PUSH(c->arena, c->drafts,
              tope_draft_kernel(c->arena, patterns, c->planner.kernels.at[i].kernel,
                                tope_microkernels_for(c->module->isa)->lanes));
  }
}

static tope_step *step_of(const tope_compilation *c, int kernel) {
  const tope_planned_kernel *planned = &c->planner.kernels.at[kernel];
  return &planned->function->steps.at[planned->step];
}

void tope_finish_kernels(tope_compilation *c) {
  c->bodies.count = 0;
  for (int i = 0; i < c->drafts.count; i++) {
    tope_text sizes = {.arena = c->arena};
    TOPE_PUSH(c->arena, c->bodies, tope_finish_draft(c->arena, &c->drafts.at[i], &sizes));
    step_of(c, i)->symbol = tope_symbol_of(c->module->arena, c->bodies.at[i]);
    step_of(c, i)->sizes = tope_copy(c->module->arena, sizes.data, sizes.length);
    step_of(c, i)->size_count = (int)(sizes.length / sizeof(int64_t));
  }
}

void tope_collect_kernels(const tope_compilation *c, const tope_module *owner,
                          tope_source *source) {
  for (int i = 0; i < c->bodies.count; i++) {
    if (!owner || !tope_find_kernel(owner, step_of(c, i)->symbol))
      tope_add_function(source, c->bodies.at[i]);
  }
}

tope_source tope_source_for(tope_arena *arena, tope_isa isa) {
  return tope_start_source(arena, isa, tope_microkernels_for(isa)->lanes);
}

tope_status tope_build_source(const tope_source *source, tope_arena *lasting, tope_blob *code,
                              tope_error *err) {
  *code = (tope_blob){0};
  if (!source->functions.count) return TOPE_OK;
  tope_compiler compiler;
  TOPE_TRY(tope_find_compiler(source->arena, &compiler, err));
  if (!compiler.command.count) return TOPE_OK;
  tope_blob library;
  TOPE_TRY(tope_build_library(source, &compiler, &library, err));
  *code = (tope_blob){tope_copy(lasting, library.data, library.bytes), library.bytes};
  return TOPE_OK;
}

tope_status tope_report_no_compiler(const tope_compilation *c, tope_error *err) {
  const char *advice = "install gcc or clang, or name a compiler in TOPE_CC";
  if (c->options.require_native)
    return tope_fail(err, TOPE_ENVIRONMENT, "there is no C compiler to build the kernels with; %s",
                     advice);
  tope_warn(c, "there is no C compiler, so most ops will run slowly on the evaluator; %s", advice);
  return TOPE_OK;
}

tope_status tope_link_or_fall_back(tope_compilation *c, const tope_module *owner, tope_error *err) {
  if (c->options.dump_directory) {
    tope_source source = tope_source_for(c->arena, c->module->isa);
    tope_collect_kernels(c, NULL, &source);
    TOPE_TRY(tope_dump(c, "kernels.c", tope_source_text(&source), err));
  }
  if (tope_link_steps(c->module, owner, NULL) == TOPE_OK) return TOPE_OK;
  TOPE_TRY(tope_report_no_compiler(c, err));
  c->module->functions.count -= c->optimized.count;
  plan(c, false);
  return TOPE_OK;
}
