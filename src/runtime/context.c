/* Execution contexts: threads, working memory, and the globals' values. */
#include "runtime/context.h"

#include <string.h>

#include "base/zero_pages.h"
#include "runtime/tuned.h"

enum { MAX_THREADS = 1024 };

static void widen(size_t *need, size_t to) { *need = to > *need ? to : *need; }

static void add_needs(tope_needs *needs, const tope_function *function) {
  if (!function->module->device) widen(&needs->memory, function->info.arena_bytes);
  widen(&needs->spans, (size_t)function->inputs.count + (size_t)function->outputs.count);
  for (int i = 0; i < function->steps.count; i++) {
    const tope_step *step = &function->steps.at[i];
    if (step->kind == TOPE_STEP_TUNED)
      widen(&needs->scratch, tope_tuned_scratch_bytes(step, function->module->isa));
    widen(&needs->buffers, (size_t)step->buffers.count);
  }
}

static void make_room(tope_context *context, tope_needs needs) {
  if (context->workspace && memcmp(&needs, &context->room, sizeof needs) == 0) return;
  tope_arena_free(context->workspace);
  context->room = (tope_needs){0}; /* In case memory runs out. */
  context->workspace = NULL;
  tope_arena *workspace = context->workspace = tope_arena_child(context->arena);
  context->memory = tope_alloc_hot(workspace, needs.memory);
  context->buffers = TOPE_NEW(workspace, void *, needs.buffers);
  context->spans = TOPE_NEW(workspace, tope_span, needs.spans);
  context->donations = TOPE_NEW(workspace, tope_donation, needs.spans);
  context->inputs = TOPE_NEW(workspace, tope_tensor, needs.spans);
  tope_pool_set_scratch(context->pool, workspace, needs.scratch);
  context->room = needs;
}

typedef struct {
  tope_type type;
  void *data;
  bool is_set;
  bool is_cache, shares_zeros; /* The latter since it was last set. */
} global;

static const global *find_global(tope_context *context, const tope_weight *first) {
  global *g = tope_map_get_name(&context->globals, first->info.name);
  size_t bytes = tope_type_bytes(&first->info.type);
  if (!g) {
    g = TOPE_NEW(context->arena, global, 1);
    g->type = first->info.type;
    g->data = tope_alloc_data(context->arena, bytes);
    tope_map_set_name(&context->globals, first->info.name, g);
  }
  if (!tope_type_equal(&g->type, &first->info.type)) return g;
  if (g->is_set) return g;
  if (first->packed) {
    tope_unpack(&first->packing, first->packed, g->data);
  } else if (g->is_cache) {
    tope_copy_changes(g->data, first->data, bytes);
  } else if (bytes) {
    memcpy(g->data, first->data, bytes);
  }
  g->is_set = true;
  g->shares_zeros = false;
  return g;
}

/* Attention reads the keys and values that its mask hides too, since a NaN there would reach the
 * result. In a cache those are the places not yet filled, which are mostly zeros. */
static void thin_out_caches(tope_context *context, const tope_function *function,
                            const tope_step *step) {
  enum { KEYS = 1, VALUES = 2, BIAS = 3 };
  if (step->kind != TOPE_STEP_TUNED || step->tuned.kind != TOPE_TUNED_ATTENTION ||
      step->tuned.operand_count <= BIAS)
    return;
  const tope_buffer *in = step->buffers.at + step->buffers.count - step->tuned.operand_count;
  for (int operand = KEYS; operand <= VALUES; operand++) {
    if (in[operand].space != TOPE_IN_GLOBAL) continue;
    global *g = tope_map_get_name(&context->globals, function->globals.at[in[operand].index]);
    if (!g->shares_zeros) tope_share_zero_pages(g->data, tope_type_bytes(&g->type));
    g->is_cache = g->shares_zeros = true;
  }
}

typedef struct {
  tope_context *context;
  const tope_function *function;
} readying;

static tope_status get_ready(tope_arena *arena, void *state, tope_error *err) {
  tope_context *context = ((readying *)state)->context;
  const tope_function *function = ((readying *)state)->function;
  context->ready = NULL;
  tope_needs needs = context->room;
  add_needs(&needs, function);
  make_room(context, needs);
  memset(context->donations, 0, (size_t)function->inputs.count * sizeof(tope_donation));
  context->ready_globals.count = 0;
  for (int i = 0; i < function->globals.count; i++) {
    const tope_weight *first = tope_find_weight(function->module->weights, function->globals.at[i]);
    const global *g = find_global(context, first);
    /* A global with `?` sizes takes them from the first specialisation that uses it. */
    if (!tope_type_equal(&g->type, &first->info.type)) {
      return tope_fail(err, TOPE_UNSUPPORTED,
                       "%s: the global '%s' holds %s in this context, and cannot become %s",
                       function->place, first->info.name, TOPE_TYPE_TEXT(&g->type),
                       TOPE_TYPE_TEXT(&first->info.type));
    }
    TOPE_PUSH(arena, context->ready_globals, g->data);
  }
  for (int i = 0; function->globals.count && i < function->steps.count; i++)
    thin_out_caches(context, function, &function->steps.at[i]);
  if (function->module->device)
    TOPE_TRY(function->module->services->devices->get_ready(context, function, err));
  context->ready = function;
  return TOPE_OK;
}

tope_status tope_get_ready(tope_context *context, const tope_function *function, tope_error *err) {
  return context->ready == function
             ? TOPE_OK
             : tope_arena_guard(context->arena, get_ready, &(readying){context, function}, err);
}

tope_status tope_fetch_globals(tope_context *context, const void *host, tope_error *err) {
  if (!context->session) return TOPE_OK;
  return context->module->services->devices->fetch_globals(context->session, host, err);
}

void tope_note_globals_written(tope_context *context, const void *host) {
  if (context->session) context->module->services->devices->note_written(context->session, host);
}

static void unset_global(void *unused, void *g) {
  (void)unused;
  ((global *)g)->is_set = false;
}

void tope_context_reset(tope_context *context) {
  tope_map_visit(&context->globals, unset_global, NULL);
  tope_note_globals_written(context, NULL);
  context->ready = NULL;
}

static void release_special(void *resource) {
  const tope_context *context = resource;
  if (context->special) context->module->services->release(context->special);
}

typedef struct {
  const tope_module *module;
  int threads;
  tope_context *context;
} creation;

static tope_status create(tope_arena *arena, void *state, tope_error *err) {
  creation *c = state;
  tope_context *context = c->context = TOPE_NEW(arena, tope_context, 1);
  *context = (tope_context){arena, c->module, c->threads, .globals = {.arena = arena}};
  tope_arena_defer(arena, release_special, context);
  TOPE_TRY(tope_pool_create(arena, c->threads, &context->pool, err));
  tope_needs needs = {0};
  for (int f = 0; f < c->module->functions.count; f++)
    add_needs(&needs, c->module->functions.at[f]);
  make_room(context, needs);
  for (int f = 0; f < c->module->functions.count; f++)
    TOPE_TRY(get_ready(arena, &(readying){context, c->module->functions.at[f]}, err));
  return TOPE_OK;
}

tope_status tope_context_create(const tope_module *module, int threads, tope_context **context,
                                tope_error *err) {
  *context = NULL;
  if (threads < 0 || threads > MAX_THREADS) {
    return tope_fail(err, TOPE_INVALID, "expected 1 to %d threads, found %d", MAX_THREADS, threads);
  }
  const tope_weight *missing = tope_first_unbound(module->weights);
  if (missing) {
    return tope_fail(
        err, TOPE_INVALID,
        "the model keeps its weight '%s' (%s) outside; give a file that has it with --parameters",
        missing->info.name, TOPE_TYPE_TEXT(&missing->info.type));
  }
  creation c = {module, threads ? threads : (int)tope_min(tope_usable_cores(), MAX_THREADS), NULL};
  tope_arena *arena = tope_arena_create();
  tope_status status = arena ? tope_arena_guard(arena, create, &c, err) : tope_fail_memory(err);
  if (status == TOPE_OK) {
    *context = c.context;
  } else {
    tope_arena_free(arena);
  }
  return status;
}

int tope_context_threads(const tope_context *context) { return context->threads; }

void tope_context_free(tope_context *context) {
  if (context) tope_arena_free(context->arena);
}

void tope_context_set_interrupt(tope_context *context, bool (*should_stop)(void *), void *user) {
  context->should_stop = should_stop;
  context->user = user;
}

void tope_context_profile(tope_context *context, double *seconds, size_t count) {
  context->seconds = seconds;
  context->timed_steps = seconds ? count : 0;
}
