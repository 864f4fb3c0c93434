/* A function with `?` sizes is imported again for each set of concrete ones. The specialisations of
 * a module share its prepared weights and its kernels, and the latest are kept. */
#include "api/family.h"

#include "device/session.h"

/* Enough for the lengths of sentences. On a GPU each also holds a program that is not counted. */
enum { FEWEST_KEPT = 4, MOST_KEPT = 256, MOST_KEPT_ON_GPU = 32, MOST_KEPT_BYTES = 64 << 20 };

typedef struct tope_specialization {
  tope_module module; /* First, so that a function leads back here. */
  tope_function *general;
  int users;
  uint64_t last_use;
  size_t bytes;
} specialization;

static void destroy_lock(void *lock) { pthread_mutex_destroy(lock); }

static void declare(tope_module *module, const tope_signature *s) {
  const tope_function *compiled;
  tope_function *function =
      s->usual_inputs && tope_module_find(module, s->name, &compiled, NULL) == TOPE_OK
          ? (tope_function *)compiled
          : tope_add_declaration(module, s->name, s->loc);
  for (int i = 0; i < s->inputs.count; i++)
    TOPE_PUSH(module->arena, function->other_inputs, s->inputs.at[i]);
  if (s->usual_inputs) return;
  function->is_polymorphic = true;
  for (int i = 0; i < s->inputs.count; i++)
    TOPE_PUSH(module->arena, function->inputs, s->inputs.at[i]);
  for (int i = 0; i < s->outputs.count; i++)
    TOPE_PUSH(module->arena, function->outputs, s->outputs.at[i]);
}

/* The listed specialisations were planned with the static functions, and must come last. */
static void declare_all(struct tope_family *family, int listed_count) {
  tope_module *module = family->model.module;
  module->functions.count -= listed_count;
  tope_function **listed = TOPE_NEW(module->arena, tope_function *, listed_count);
  for (int i = 0; i < listed_count; i++)
    listed[i] = module->functions.at[module->functions.count + i];
  tope_signatures signatures = tope_program_functions(family->program);
  for (int i = 0; i < signatures.count; i++) {
    if (signatures.at[i].is_polymorphic) declare(module, &signatures.at[i]);
  }
  for (int i = 0; i < listed_count; i++) {
    tope_module_find(module, listed[i]->name, &listed[i]->general, NULL);
    TOPE_PUSH(module->arena, module->functions, listed[i]);
  }
}

/* A module that was loaded with its steps has its program only as text, which listed sizes never
 * need. The tree is several times as large. */
static tope_status read_program(struct tope_family *family, tope_error *err) {
  if (family->program) return TOPE_OK;
  const tope_module *module = family->model.module;
  const tope_program *program;
  TOPE_TRY(tope_read_program(module->arena, family->model.name, tope_program_text(module), NULL,
                             &program, err));
  family->program = program;
  return TOPE_OK;
}

/* Then reading it is part of opening, and does not hold up the first call. */
static bool needs_program_for_any_call(const tope_module *module) {
  for (int i = 0; i < module->functions.count; i++) {
    if (!module->functions.at[i]->is_polymorphic) return false;
  }
  return true;
}

tope_status tope_start_family(const tope_compilation *c, tope_error *err) {
  tope_module *module = c->module;
  tope_arena *arena = module->arena;
  struct tope_family *family = module->family = TOPE_NEW(arena, struct tope_family, 1);
  *family = (struct tope_family){
      .model = {module, .options = *module->options, .name = c->name,
                .is_reference = c->is_reference, .is_generic = !module->device},
      .program = c->polymorphic,
      .patterns = {.arena = arena},
      .shared_constants = {.arena = arena},
      .has_probed = module->generic_code.bytes > 0};
  pthread_mutex_init(&family->lock, NULL);
  tope_arena_defer(arena, destroy_lock, &family->lock);
  if (c->polymorphic) declare_all(family, c->listed_count);
  tope_read_patterns(&family->patterns, module->patterns);
  if (needs_program_for_any_call(module)) TOPE_TRY(read_program(family, err));
  return tope_load_library(module, module->generic_code, err);
}

tope_status tope_plan_for(struct tope_family *family, tope_arena *arena,
                          const tope_function *general, const tope_type *inputs,
                          tope_compilation *c, tope_error *err) {
  TOPE_TRY(read_program(family, err));
  const tope_module *parent = family->model.module;
  c->arena = tope_arena_child(arena);
  c->module = &TOPE_NEW(arena, specialization, 1)->module;
  *c->module = (tope_module){arena,
                             parent->info,
                             .weights = tope_borrow_weights(arena, parent->weights),
                             .custom_calls = parent->custom_calls,
                             .custom_call_count = parent->custom_call_count,
                             .services = parent->services,
                             .family = family,
                             .options = parent->options,
                             .device = parent->device,
                             .isa = parent->isa};
  int index = 0;
  while (!tope_equal(tope_program_functions(family->program).at[index].name, general->name))
    index++;
  tope_import_state state = {
      c->module->weights, parent->custom_calls, parent->custom_call_count, {.arena = c->arena}};
  TOPE_PUSH(c->arena, c->graphs, NULL);
  TOPE_TRY(tope_import_function(c->arena, family->program, index, inputs, &state, &c->graphs.at[0],
                                err));
  const tope_weight *missing = tope_first_unbound(c->module->weights);
  if (missing && !tope_find_weight(parent->weights, missing->info.name))
    return tope_fail(err, TOPE_INVALID, "%s: nothing gives the weight '%s'", c->name,
                     missing->info.name);
  return tope_plan_graphs(c, err);
}

typedef struct {
  tope_function *general;
  const tope_tensor *inputs;
  tope_arena *arena; /* Of the new specialisation. */
  specialization *found;
} request;

/* The first run of the compiler also builds for two probes, which covers most sizes at little cost.
 * A second shows that more are needed, so it builds for all of them. */
static tope_status build_missing_kernels(struct tope_family *family, tope_compilation *c,
                                         tope_error *err) {
  tope_module *parent = family->model.module;
  tope_draft_kernels(c, &family->patterns);
  tope_finish_kernels(c);
  if (tope_link_steps(c->module, parent, NULL) == TOPE_OK) return TOPE_OK;
  tope_compiler compiler;
  TOPE_TRY(tope_find_compiler(c->arena, &compiler, err));
  bool is_first = !family->kept.count;
  tope_compilations all = {0};
  if (compiler.command.count && !family->has_probed)
    all = tope_plan_probes(family, c->arena, &family->patterns, is_first);
  tope_source source = tope_source_for(c->arena, parent->isa);
  for (int i = 0; i <= all.count; i++) {
    tope_compilation *one = i < all.count ? &all.at[i] : c;
    tope_finish_kernels(one);
    tope_collect_kernels(one, parent, &source);
  }
  tope_blob code;
  TOPE_TRY(tope_build_source(&source, c->arena, &code, err));
  TOPE_TRY(tope_load_library(parent, code, err));
  family->has_probed |= all.count && !is_first;
  return TOPE_OK;
}

static tope_status compile_for(struct tope_family *family, request *r, tope_error *err) {
  tope_module *parent = family->model.module;
  r->arena = tope_arena_child(parent->arena);
  tope_type *types = TOPE_NEW(r->arena, tope_type, r->general->inputs.count);
  for (int i = 0; i < r->general->inputs.count; i++) types[i] = r->inputs[i].type;
  tope_compilation c = family->model;
  TOPE_TRY(tope_plan_for(family, r->arena, r->general, types, &c, err));
  TOPE_TRY(parent->device ? tope_emit_launches(&c, err) : build_missing_kernels(family, &c, err));
  TOPE_TRY(parent->device ? tope_link_for_device(&c, err)
                          : tope_link_or_fall_back(&c, parent, err));
  TOPE_TRY(tope_prepare_specialization(&c.planner, parent, &family->shared_constants, err));
  TOPE_TRY(tope_send_constants(c.module, parent, err));
  TOPE_TRY(tope_link_evaluator(c.module, err));
  if (!c.is_reference) tope_arena_free(c.arena);
  specialization *made = (specialization *)c.module;
  made->general = r->general;
  made->module.functions.at[0]->general = r->general;
  TOPE_PUSH(parent->arena, family->kept, made);
  family->kept_bytes += made->bytes = tope_arena_bytes(r->arena);
  r->found = made;
  return TOPE_OK;
}

static void forget_oldest(struct tope_family *family) {
  int most = family->model.module->device ? MOST_KEPT_ON_GPU : MOST_KEPT;
  while (family->kept.count >= most ||
         (family->kept.count > FEWEST_KEPT && family->kept_bytes > MOST_KEPT_BYTES)) {
    specialization **oldest = NULL;
    for (specialization **s = family->kept.at; s != family->kept.at + family->kept.count; s++) {
      if (!(*s)->users && (!oldest || (*s)->last_use < (*oldest)->last_use)) oldest = s;
    }
    if (!oldest) return;
    family->kept_bytes -= (*oldest)->bytes;
    tope_arena_free((*oldest)->module.arena);
    *oldest = family->kept.at[--family->kept.count];
  }
}

static tope_status find_or_compile(tope_arena *arena, void *state, tope_error *err) {
  (void)arena;
  request *r = state;
  struct tope_family *family = r->general->module->family;
  for (int i = 0; i < family->kept.count && !r->found; i++) {
    specialization *s = family->kept.at[i];
    if (s->general == r->general && tope_takes_exactly(s->module.functions.at[0], r->inputs))
      r->found = s;
  }
  if (r->found) return TOPE_OK;
  forget_oldest(family);
  return compile_for(family, r, err);
}

static tope_status specialize(const tope_function *function, const tope_tensor *inputs,
                              const tope_function **special, tope_error *err) {
  struct tope_family *family = function->module->family;
  request r = {(tope_function *)function, inputs, NULL, NULL};
  pthread_mutex_lock(&family->lock);
  tope_status status = tope_arena_guard(function->module->arena, find_or_compile, &r, err);
  if (status == TOPE_OK) {
    r.found->users++;
    r.found->last_use = ++family->clock;
    *special = r.found->module.functions.at[0];
  } else {
    tope_arena_free(r.arena);
  }
  pthread_mutex_unlock(&family->lock);
  return status;
}

static void release(const tope_function *special) {
  struct tope_family *family = special->module->family;
  pthread_mutex_lock(&family->lock);
  ((specialization *)special->module)->users--;
  pthread_mutex_unlock(&family->lock);
}

const tope_services tope_library_services = {tope_evaluate_step, specialize, release,
                                             &tope_session_services};
