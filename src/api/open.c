/* Opening a model: tell what it is, then load it, or import and compile it. */
#include <stdlib.h>
#include <string.h>

#include "api/family.h"
#include "api/transform.h"
#include "device/device.h"
#include "device/session.h"
#include "formats/formats.h"
#include "module/module_file.h"
#include "passes/passes.h"

void tope_warn(const tope_compilation *c, const char *format, ...) {
  tope_error warning;
  va_list arguments;
  va_start(arguments, format);
  tope_vfail_at(&warning, TOPE_OK, NULL, format, arguments);
  va_end(arguments);
  if (c->options.on_warning) c->options.on_warning(c->options.user, warning.message);
}

static tope_status choose_device(tope_compilation *c, tope_error *err) {
  const char *name = c->options.device;
  c->is_reference = tope_equal(name, "reference");
  c->module->info.device = c->is_reference ? "reference" : tope_names_the_cpu(name) ? "cpu" : NULL;
  if (c->module->info.device) return tope_choose_isa(&c->module->isa, err);
  TOPE_TRY(tope_open_device(name, c->options.architecture, &c->module->device, err));
  if (!c->module->device) {
    return tope_fail(err, TOPE_INVALID,
                     "expected the device cpu, reference, cuda[:N], opencl[:N] or gpu, found '%s'",
                     name);
  }
  c->module->info.device = c->module->device->name;
  return TOPE_OK;
}

static tope_status check_cuda_options(const tope_compilation *c, tope_error *err) {
  const tope_device *device = c->module->device;
  const char *option = c->options.architecture ? "arch" : c->options.tf32 ? "tf32" : NULL;
  if (!option || (device && tope_equal(device->driver->name, "cuda"))) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "--%s is for the device cuda; found %s", option,
                   c->module->info.device);
}

typedef struct {
  tope_model_source source;
  const tope_transform *transform; /* May be NULL. */
  const tope_module *original;     /* If not NULL, this is compiled for `target`, and no source. */
  tope_isa target;
  tope_compilation c;
  tope_arena *source_owner;
  const tope_program *polymorphic; /* The program, if some function has `?` sizes. */
  bool has_text;           /* The module already holds the program that is being imported. */
  bool is_rounded_already; /* Or not at all: its weights keep the precision of their file. */
  bool has_steps;          /* A saved module's, ready to run. */
  tope_status status;
} opening;

static bool has_polymorphic_function(const tope_program *program) {
  tope_signatures signatures = tope_program_functions(program);
  for (int i = 0; i < signatures.count; i++) {
    if (signatures.at[i].is_polymorphic) return true;
  }
  return false;
}

static tope_bytes text_of(const tope_module *module) {
  return (tope_bytes){module->program, strlen(module->program), false};
}

/* The module must then keep the program itself, to import it again: as text without the weights. */
static tope_status keep_program(opening *o, const tope_program **program, tope_import_state *state,
                                tope_error *err) {
  tope_compilation *c = &o->c;
  tope_text text = {.arena = c->module->arena};
  if (!o->has_text) {
    TOPE_TRY(tope_print_without_weights(c->arena, *program, state, &text, err));
    c->module->program = text.data;
  }
  TOPE_TRY(tope_read_program(c->module->arena, c->name, text_of(c->module), c->options.function,
                             program, err));
  o->polymorphic = *program;
  return TOPE_OK;
}

static tope_status import_functions(opening *o, const tope_program *program,
                                    tope_import_state *state, tope_error *err) {
  tope_compilation *c = &o->c;
  tope_module *module = c->module;
  if (has_polymorphic_function(program)) TOPE_TRY(keep_program(o, &program, state, err));
  tope_signatures signatures = tope_program_functions(program);
  tope_text text = {.arena = module->arena};
  for (int i = 0; i < signatures.count; i++) {
    if (!signatures.at[i].usual_inputs) continue;
    const tope_graph *graph;
    TOPE_TRY(tope_import_function(c->arena, program, i, signatures.at[i].usual_inputs, state,
                                  &graph, err));
    TOPE_TRY(tope_prune(c->arena, graph, &graph, err));
    TOPE_PUSH(c->arena, c->graphs, graph);
    if (!o->polymorphic && !o->has_text) tope_print_graph(&text, graph);
  }
  if (text.data) module->program = text.data;
  TOPE_TRY(tope_import_listed_shapes(c, o->polymorphic, state, err));
  if (!o->polymorphic) tope_drop_unread_weights(c);
  return tope_bind_weights(c, err);
}

static tope_status import_model(opening *o, tope_bytes source, tope_error *err) {
  tope_compilation *c = &o->c;
  tope_module *module = c->module;
  const tope_program *program;
  tope_import_state state = {
      module->weights, module->custom_calls, module->custom_call_count, {.arena = c->arena}};
  TOPE_TRY(tope_read_program(c->arena, c->name, source, c->options.function, &program, err));
  TOPE_TRY(o->transform ? tope_import_transformed(c, o->transform, program, &state, err)
                        : import_functions(o, program, &state, err));
  TOPE_TRY(tope_plan_graphs(c, err));
  if (module->device) return tope_emit_launches(c, err);
  tope_draft_kernels(c, NULL);
  tope_finish_kernels(c);
  return TOPE_OK;
}

/* Choosing a function leaves the others out of the text. */
static tope_status import_own_program(opening *o, tope_error *err) {
  o->has_text = !o->c.options.function;
  return import_model(o, text_of(o->c.module), err);
}

static tope_status open_for_target(opening *o, tope_error *err) {
  tope_module *module = o->c.module;
  module->isa = o->target;
  module->program = o->original->program;
  module->weights = tope_borrow_weights(module->arena, o->original->weights);
  return import_own_program(o, err);
}

static tope_status open_saved(opening *o, tope_bytes file, tope_error *err) {
  const tope_options *options = &o->c.options;
  bool changes_steps = options->parameter_count || !tope_fuses_freely(&o->c) ||
                       options->dump_directory || options->shape_count || options->weights ||
                       o->transform;
  tope_saved_part part = o->c.is_reference || !options->trust_native_code ? TOPE_SAVED_PROGRAM
                         : changes_steps                                  ? TOPE_SAVED_CODE
                                                                          : TOPE_SAVED_STEPS;
  tope_module *module = o->c.module;
  TOPE_TRY(tope_read_module(module, o->c.name, file, &part, err));
  o->source_owner = NULL;                       /* The weights stay where they lie. */
  if (o->transform) module->metadata.count = 0; /* It tells of the functions as they were. */
  o->is_rounded_already = !options->weights && tope_equal(module->info.device, "cpu");
  if (o->is_rounded_already)
    ((tope_options *)module->options)->weights = o->c.options.weights =
        tope_stored_precision(module->weights);
  o->has_steps = part == TOPE_SAVED_STEPS;
  if (!o->has_steps) return import_own_program(o, err);
  module->info.compiled = true;
  const tope_function *wanted;
  return options->function ? tope_module_find(module, options->function, &wanted, err) : TOPE_OK;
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

static void copy_custom_calls(tope_module *module, const tope_options *options) {
  tope_custom_call *calls =
      tope_copy(module->arena, options->custom_calls, options->custom_call_count * sizeof *calls);
  for (size_t i = 0; i < options->custom_call_count; i++)
    calls[i].name = tope_format(module->arena, "%s", calls[i].name);
  module->custom_calls = calls;
  module->custom_call_count = options->custom_call_count;
}

/* For specialising, and for compiling for other targets. The files of weights are spent by then. */
static void keep_options(tope_module *module, const tope_options *options) {
  tope_arena *arena = module->arena;
  tope_options *kept = tope_copy(arena, options, sizeof *options);
  const char **shapes = tope_copy(arena, options->shapes, options->shape_count * sizeof *shapes),
             **strings[] = {&kept->device,  &kept->dump_directory, &kept->deny_ops,
                            &kept->targets, &kept->architecture,   &kept->weights};
  for (int i = 0; i < TOPE_COUNT(strings); i++) {
    if (*strings[i]) *strings[i] = tope_format(arena, "%s", *strings[i]);
  }
  for (size_t i = 0; i < options->shape_count; i++) shapes[i] = tope_format(arena, "%s", shapes[i]);
  kept->shapes = shapes;
  kept->custom_calls = module->custom_calls;
  kept->function = NULL;
  kept->parameters = NULL;
  kept->parameter_count = 0;
  module->options = kept;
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
  copy_custom_calls(c->module, &c->options);
  keep_options(c->module, &c->options);
  TOPE_TRY(choose_device(c, err));
  TOPE_TRY(check_cuda_options(c, err));
  TOPE_TRY(tope_check_weights_option(c, err));
  TOPE_TRY(tope_read_targets(c->options.targets, &(unsigned){0}, err));
  if (o->original) return open_for_target(o, err);
  o->source_owner = tope_arena_child(arena);
  tope_bytes bytes;
  TOPE_TRY(read_source(o, &bytes, err));
  if (tope_is_module_file(bytes)) return open_saved(o, bytes, err);
  const char *stranger = tope_is_model_file(bytes) ? NULL : tope_name_other_content(bytes);
  if (stranger)
    return tope_fail(err, TOPE_UNSUPPORTED, "%s: expected a model, found %s", c->name, stranger);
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
  bool has_family = o->polymorphic;
  for (int i = 0; i < c->module->functions.count; i++)
    has_family |= c->module->functions.at[i]->other_inputs.count > 0;
  if (has_family) TOPE_TRY(tope_start_family(c, o->polymorphic, err));
  if (!o->has_steps && !tope_first_unbound(c->module->weights)) {
    tope_recipes foreseen = {0};
    if (has_family && !c->module->device)
      foreseen = tope_foresee_constants(c->module->family, c->arena);
    TOPE_TRY(tope_prepare_module(&c->planner, foreseen, err));
    TOPE_TRY(tope_send_constants(c->module, c->module, err));
    if (!o->is_rounded_already) tope_report_narrowing(c);
  }
  if (!c->is_reference) tope_arena_free(c->arena); /* The evaluator runs the graphs themselves. */
  describe(c);
  return tope_link_evaluator(c->module, err);
}

typedef struct {
  opening *openings;
  size_t count;
} batch;

static bool shares_code(const opening *o, const tope_source *source) {
  return o->status == TOPE_OK && o->c.bodies.count && !o->c.module->code.bytes &&
         (!source || o->c.module->isa == source->isa);
}

static tope_status adopt_code(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_blob *code = state;
  code->data = tope_copy(arena, code->data, code->bytes);
  return TOPE_OK;
}

static tope_status load_together(tope_arena *arena, const batch *b, tope_error *err) {
  TOPE_LIST(tope_compilation *) all = {0};
  for (size_t i = 0; i < b->count; i++) {
    if (shares_code(&b->openings[i], NULL)) TOPE_PUSH(arena, all, &b->openings[i].c);
  }
  return tope_load_together(arena, all.at, all.count, err);
}

/* Only a shortcut: where it fails, each module builds its own code, and reports its own error. */
static tope_status build_together(tope_arena *arena, void *state, tope_error *err) {
  const batch *b = state;
  const opening *first = b->openings;
  while (first != b->openings + b->count && !shares_code(first, NULL)) first++;
  if (first == b->openings + b->count) return TOPE_OK;
  if (first->c.module->device) return load_together(arena, b, err);
  tope_source source = tope_source_for(arena, first->c.module->isa);
  for (size_t i = 0; i < b->count; i++) {
    if (shares_code(&b->openings[i], &source))
      tope_collect_kernels(&b->openings[i].c, NULL, &source);
  }
  tope_blob code;
  TOPE_TRY(tope_build_source(&source, arena, &code, err));
  for (size_t i = 0; i < b->count; i++) {
    tope_module *module = b->openings[i].c.module;
    tope_blob own = code;
    if (shares_code(&b->openings[i], &source) &&
        tope_arena_guard(module->arena, adopt_code, &own, err) == TOPE_OK)
      module->code = own;
  }
  return TOPE_OK;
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
  options.dump_directory = NULL;
  options.on_warning = NULL;
  options.require_native = true;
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

void tope_module_open_many(const tope_model_source *sources, size_t count,
                           const tope_options *options, tope_module **modules, tope_error *errors) {
  batch b = {calloc(count + 1, sizeof(opening)), count};
  for (size_t i = 0; i < count; i++) {
    modules[i] = NULL;
    errors[i] = (tope_error){0};
    if (b.openings) {
      b.openings[i].source = sources[i];
      b.openings[i].status = start(&b.openings[i], options, &errors[i]);
    } else {
      tope_fail_memory(&errors[i]);
    }
  }
  if (b.openings) tope_with_arena(build_together, &b, NULL);
  for (size_t i = 0; b.openings && i < count; i++)
    conclude(&b.openings[i], &modules[i], &errors[i]);
  free(b.openings);
}
