/* Opening a model: tell what it is, then load it, or import and compile it. */
#include <stdlib.h>
#include <string.h>

#include "api/family.h"
#include "api/transform.h"

#include "device/session.h"
#include "formats/formats.h"
#include "module/module_file.h"

typedef struct {
  tope_model_source source;
  const tope_transform *transform; /* May be NULL. */
  const tope_module *original;     /* If not NULL, this is compiled for `target`, and no source. */
  tope_isa target;
  tope_compilation c;
  tope_arena *source_owner;
  bool is_rounded_already; /* Or not at all: its weights keep the precision of their file. */
  bool has_steps;          /* A saved module's, ready to run. */
  tope_status status;
} opening;

static tope_status import_model(opening *o, tope_bytes source, tope_error *err) {
  tope_compilation *c = &o->c;
  tope_module *module = c->module;
  const tope_program *program;
  tope_import_state state = {
      module->weights, module->custom_calls, module->custom_call_count, {.arena = c->arena}};
  TOPE_TRY(tope_read_program(c->arena, c->name, source, c->options.function, &program, err));
  TOPE_TRY(o->transform ? tope_import_transformed(c, o->transform, program, &state, err)
                        : tope_import_functions(c, program, &state, err));
  TOPE_TRY(tope_plan_graphs(c, err));
  if (module->device) return tope_emit_launches(c, err);
  tope_draft_kernels(c, NULL);
  tope_finish_kernels(c);
  return TOPE_OK;
}

static void borrow_original(opening *o) {
  tope_module *module = o->c.module;
  o->is_rounded_already = true; /* And noted, in metadata that is only borrowed. */
  module->isa = o->target;
  module->program = o->original->program;
  module->metadata = o->original->metadata;
  module->weights = tope_borrow_weights(module->arena, o->original->weights);
}

static tope_status load_saved(opening *o, tope_bytes file, tope_error *err) {
  const tope_options *options = &o->c.options;
  bool changes_steps = options->parameter_count || !tope_fuses_freely(&o->c) ||
                       options->dump_directory || options->shape_count || options->weights ||
                       o->transform;
  tope_saved_part part = o->c.is_reference || !options->trust_native_code ? TOPE_SAVED_PROGRAM
                         : changes_steps                                  ? TOPE_SAVED_CODE
                                                                          : TOPE_SAVED_STEPS;
  tope_module *module = o->c.module;
  TOPE_TRY(tope_read_module(module, o->c.name, file, &part, err));
  o->source_owner = NULL; /* The weights stay where they lie. */
  o->is_rounded_already = !options->weights && tope_equal(module->info.device, "cpu");
  if (o->is_rounded_already) o->c.options.weights = tope_stored_precision(module);
  o->has_steps = part == TOPE_SAVED_STEPS;
  if (!o->has_steps) return TOPE_OK;
  module->info.compiled = true;
  return tope_choose_function(module, options->function, err);
}

static tope_status read_source(const opening *o, tope_bytes *bytes, tope_error *err) {
  const tope_model_source *source = &o->source;
  *bytes = (tope_bytes){source->data, source->size, false};
  if (!source->data) TOPE_TRY(tope_read_file(o->source_owner, source->name, bytes, err));
  TOPE_TRY(tope_unwrap_gzip(o->source_owner, source->name, bytes, err));
  if (source->data && tope_is_module_file(*bytes))
    bytes->data = memcpy(tope_alloc_data(o->source_owner, bytes->size), bytes->data, bytes->size);
  return TOPE_OK;
}

/* Leaves the model in `bytes`, or else in the module: as its program, and perhaps its steps. */
static tope_status read_model(opening *o, tope_bytes *bytes, tope_error *err) {
  if (o->original) {
    borrow_original(o);
    return TOPE_OK;
  }
  o->source_owner = tope_arena_child(o->c.module->arena);
  TOPE_TRY(read_source(o, bytes, err));
  if (tope_is_module_file(*bytes)) return load_saved(o, *bytes, err);
  const char *stranger = tope_is_model_file(*bytes) ? NULL : tope_name_other_content(*bytes);
  if (!stranger) return TOPE_OK;
  return tope_fail(err, TOPE_UNSUPPORTED, "%s: expected a model, found %s", o->c.name, stranger);
}

/* Everything up to the C compiler. */
static tope_status begin(tope_arena *arena, void *state, tope_error *err) {
  opening *o = state;
  tope_compilation *c = &o->c;
  c->name = !o->source.data && tope_equal(o->source.name, "-")
                ? "<stdin>"
                : tope_format(arena, "%s", o->source.name);
  c->arena = tope_arena_child(arena);
  c->module->services = &tope_library_services;
  TOPE_TRY(tope_apply_options(c, err));
  tope_bytes bytes = {0};
  TOPE_TRY(read_model(o, &bytes, err));
  tope_keep_options(c->module, &c->options);
  if (o->has_steps) return TOPE_OK;
  if (c->module->program) {
    bytes = tope_program_text(c->module);
    c->keeps_text = !c->options.function; /* Choosing one leaves the others out of the text. */
  }
  return import_model(o, bytes, err);
}

/* Code that the module came with is used if it has every kernel. */
static tope_status link_code(opening *o, tope_error *err) {
  tope_module *module = o->c.module;
  if (module->device) return tope_link_for_device(&o->c, err);
  TOPE_TRY(tope_load_library(module, module->code, err));
  if (o->has_steps) return tope_link_steps(module, module, err);
  if (tope_link_steps(module, module, NULL) != TOPE_OK) {
    tope_source source = tope_source_for(o->c.arena, module->isa);
    tope_collect_kernels(&o->c, NULL, &source);
    TOPE_TRY(tope_build_source(&source, module->arena, &module->code, err));
    TOPE_TRY(tope_load_library(module, module->code, err));
  }
  return tope_link_or_fall_back(&o->c, module, err);
}

static void describe(const tope_compilation *c) {
  tope_module *module = c->module;
  tope_complete_info(module);
  if (module->device) module->info.isa = module->device->architecture;
  if (module->info.has_elided_weights)
    tope_warn(c,
              "%s: the exporter left the weights out, so the model can be timed, but its results "
              "mean nothing",
              c->name);
}

static tope_status finish(tope_arena *arena, void *state, tope_error *err) {
  (void)arena;
  opening *o = state;
  tope_compilation *c = &o->c;
  tope_arena_free(o->source_owner);
  TOPE_TRY(link_code(o, err));
  bool has_family = c->polymorphic;
  for (int i = 0; i < c->module->functions.count; i++)
    has_family |= c->module->functions.at[i]->other_inputs.count > 0;
  if (has_family) TOPE_TRY(tope_start_family(c, err));
  if (!o->has_steps && !tope_first_unbound(c->module->weights)) {
    tope_recipes foreseen = {0};
    if (has_family && !c->module->device)
      foreseen = tope_foresee_constants(c->module->family, c->arena);
    TOPE_TRY(tope_prepare_module(&c->planner, foreseen, err));
    TOPE_TRY(tope_send_constants(c->module, c->module, err));
    if (!o->is_rounded_already) TOPE_TRY(tope_report_narrowing(c, err));
  }
  if (!c->is_reference) tope_arena_free(c->arena); /* The evaluator runs the graphs themselves. */
  describe(c);
  return tope_link_evaluator(c->module, err);
}

static tope_status start(opening *o, const tope_options *options, tope_error *err) {
  TOPE_TRY(tope_copy_options(options, &o->c.options, err));
  if (!o->source.name)
    return tope_fail(err, TOPE_INVALID, "expected the path of a model, found NULL");
  o->c.options.trust_native_code = tope_trusts(&o->c.options, &o->source);
  o->c.module = tope_new_module();
  return o->c.module ? tope_arena_guard(o->c.module->arena, begin, o, err) : tope_fail_memory(err);
}

static tope_status conclude(opening *o, tope_module **module, tope_error *err) {
  if (o->status == TOPE_OK) o->status = tope_arena_guard(o->c.module->arena, finish, o, err);
  *module = o->status == TOPE_OK ? o->c.module : NULL;
  if (!*module) tope_module_free(o->c.module);
  return o->status;
}

tope_status tope_open_transformed(const tope_model_source *source, const tope_options *options,
                                  const tope_transform *transform, tope_module **module,
                                  tope_error *err) {
  opening o = {source ? *source : (tope_model_source){0}, transform};
  o.status = start(&o, options, err);
  return conclude(&o, module, err);
}

tope_status tope_open_for_target(const tope_module *original, tope_isa isa, tope_module **module,
                                 tope_error *err) {
  tope_options options = *original->options;
  options.function = original->chosen ? original->chosen->name : NULL;
  options.dump_directory = NULL;
  options.on_warning = NULL;
  options.require_native |= options.targets != NULL;
  opening o = {{"the module"}, .original = original, .target = isa};
  o.status = start(&o, &options, err);
  return conclude(&o, module, err);
}

tope_status tope_module_open(const char *path, const tope_options *options, tope_module **module,
                             tope_error *err) {
  return tope_open_transformed(&(tope_model_source){path, NULL, 0}, options, NULL, module, err);
}

tope_status tope_module_open_memory(const void *data, size_t size, const char *name,
                                    const tope_options *options, tope_module **module,
                                    tope_error *err) {
  tope_model_source source = {name ? name : "<memory>", data ? data : "", data ? size : 0};
  return tope_open_transformed(&source, options, NULL, module, err);
}

typedef struct {
  opening *openings;
  size_t count;
} batch;

/* Only a shortcut: where it fails, each module builds its own code, and reports its own error. */
static tope_status build_batch(tope_arena *arena, void *state, tope_error *err) {
  const batch *b = state;
  TOPE_LIST(tope_compilation *) unbuilt = {0};
  for (opening *o = b->openings; o != b->openings + b->count; o++) {
    if (o->status == TOPE_OK && o->c.bodies.count && !o->c.module->code.bytes)
      TOPE_PUSH(arena, unbuilt, &o->c);
  }
  return tope_build_together(arena, unbuilt.at, unbuilt.count, err);
}

void tope_module_open_many(const tope_model_source *sources, size_t count,
                           const tope_options *options, tope_module **modules, tope_error *errors) {
  batch b = {calloc(count + 1, sizeof(opening)), count};
  for (size_t i = 0; i < count; i++) {
    modules[i] = NULL;
    tope_error *err = errors ? &errors[i] : NULL;
    if (err) *err = (tope_error){0};
    if (b.openings) {
      b.openings[i].source = sources[i];
      b.openings[i].status = start(&b.openings[i], options, err);
    } else {
      tope_fail_memory(err);
    }
  }
  if (b.openings) tope_with_arena(build_batch, &b, NULL);
  for (size_t i = 0; b.openings && i < count; i++)
    conclude(&b.openings[i], &modules[i], errors ? &errors[i] : NULL);
  free(b.openings);
}
