/* Plans a polymorphic function at sizes that nobody has asked for, to learn which kernels and which
 * prepared weights other sizes will need. A probe that the program refuses is simply left out. */
#include <limits.h>

#include "api/family.h"

/* Sizes for the first `?` of each input, usually the batch, and for the rest, usually a length. */
typedef struct {
  int64_t sizes[2];
} probe;
typedef TOPE_LIST(probe) probe_list;

enum { ORDINARY_PROBES = 2 }; /* They come first. */

/* At its longest, a sequence reads a whole table of positions, and no slice of it. */
static void add_table_lengths(tope_arena *arena, const tope_function *function,
                              probe_list *probes) {
  enum { MOST_TABLES = 4, SHORTEST = 16, LONGEST = 1 << 13 };
  bool has_batch = false;
  for (int i = 0; i < function->inputs.count; i++)
    has_batch |= function->inputs.at[i].rank && function->inputs.at[i].dims[0] == TOPE_DYNAMIC;
  int64_t lengths[MOST_TABLES];
  int count = 0;
  const tope_weights *weights = function->module->weights;
  for (int i = 0; i < weights->list.count && count < MOST_TABLES; i++) {
    const tope_type *type = &weights->list.at[i]->info.type;
    int64_t length = type->dims[type->rank > 2 ? type->rank - 2 : 0];
    if (type->rank < 2 || length < SHORTEST || length > LONGEST || weights->list.at[i]->packed ||
        tope_ints_contain((tope_ints){count, lengths}, length))
      continue;
    lengths[count++] = length;
    TOPE_PUSH(arena, *probes, (probe){{has_batch ? 1 : length, length}});
    TOPE_PUSH(arena, *probes, (probe){{has_batch ? 3 : length, length}});
  }
}

/* Each of 1, tiny, small and large comes twice with other numbers, so that what varies is seen to.
 * Equal sizes let values merge that are otherwise apart, so those are tried too. */
static probe_list choose_probes(tope_arena *arena, const tope_function *function) {
  enum { MOST_PROBES = 36, LARGEST_MATCHED = 1024 };
  static const probe usual[] = {
      {{3, 7}},    {{10, 22}}, {{1, 1}},    {{1, 2}},  {{1, 3}}, {{1, 7}}, {{1, 22}}, {{1, 301}},
      {{1, 434}},  {{2, 1}},   {{3, 1}},    {{10, 1}}, {{2, 3}}, {{3, 2}}, {{5, 3}},  {{3, 301}},
      {{10, 434}}, {{301, 7}}, {{434, 22}}, {{2, 2}},  {{3, 3}}, {{6, 6}}, {{32, 32}}};
  probe_list probes = {tope_copy(arena, usual, sizeof usual), TOPE_COUNT(usual), TOPE_COUNT(usual)};
  for (const tope_type *type = function->inputs.at;
       type != function->inputs.at + function->inputs.count; type++) {
    for (int axis = 1;
         axis < type->rank && type->dims[0] == TOPE_DYNAMIC && probes.count < MOST_PROBES; axis++) {
      if (type->dims[axis] > 1 && type->dims[axis] <= LARGEST_MATCHED)
        TOPE_PUSH(arena, probes, (probe){{type->dims[axis], 7}});
    }
  }
  add_table_lengths(arena, function, &probes);
  return probes;
}

static tope_type *probe_types(tope_arena *arena, const tope_function *function,
                              const int64_t sizes[2]) {
  tope_type *types =
      tope_copy(arena, function->inputs.at, (size_t)function->inputs.count * sizeof(tope_type));
  for (tope_type *type = types; type != types + function->inputs.count; type++) {
    for (int axis = 0, seen = 0; axis < type->rank; axis++) {
      if (type->dims[axis] < 0) type->dims[axis] = sizes[seen++ > 0];
    }
  }
  return types;
}

typedef TOPE_LIST(const tope_type *) input_lists;

static input_lists distinct_probes(tope_arena *arena, const tope_function *function) {
  input_lists lists = {0};
  tope_map seen = {.arena = arena};
  probe_list probes = choose_probes(arena, function);
  for (int p = 0; p < probes.count && function->is_polymorphic; p++) {
    const tope_type *types = probe_types(arena, function, probes.at[p].sizes);
    size_t bytes = (size_t)function->inputs.count * sizeof *types;
    if (tope_map_get(&seen, types, bytes)) continue;
    tope_map_set(&seen, types, bytes, types);
    TOPE_PUSH(arena, lists, types);
  }
  return lists;
}

static bool try_probe(struct tope_family *family, tope_arena *arena, const tope_function *function,
                      const tope_type *inputs, tope_compilation *c, tope_error *cause) {
  *c = family->model;
  c->options.dump_directory = NULL; /* That is for the sizes that the user gave. */
  tope_arena *own = tope_arena_child(arena);
  if (tope_plan_for(family, own, function, inputs, c, cause) == TOPE_OK) return true;
  tope_arena_free(own);
  return false;
}

tope_recipes tope_foresee_constants(struct tope_family *family, tope_arena *arena) {
  const tope_module *module = family->model.module;
  tope_recipes recipes = {0};
  for (int f = 0; f < module->functions.count && !family->model.is_reference; f++) {
    input_lists probes = distinct_probes(arena, module->functions.at[f]);
    tope_compilation c;
    int p = 0;
    while (p < probes.count &&
           !try_probe(family, arena, module->functions.at[f], probes.at[p], &c, NULL))
      p++;
    for (int i = 0; p < probes.count && i < c.planner.recipes.count; i++)
      TOPE_PUSH(arena, recipes, c.planner.recipes.at[i]);
  }
  return recipes;
}

/* Adds those of the function's first probes that it admits. `cause` tells of the last refusal. */
static void plan_probes_of(struct tope_family *family, tope_arena *arena,
                           const tope_function *function, int most, tope_map *patterns,
                           tope_compilations *planned, tope_error *cause) {
  input_lists probes = distinct_probes(arena, function);
  for (int p = 0; p < probes.count && p < most; p++) {
    tope_compilation c;
    if (!try_probe(family, arena, function, probes.at[p], &c, cause)) continue;
    tope_draft_kernels(&c, patterns);
    TOPE_PUSH(arena, *planned, c);
  }
}

tope_compilations tope_plan_probes(struct tope_family *family, tope_arena *arena,
                                   tope_map *patterns, bool only_ordinary) {
  const tope_module *module = family->model.module;
  tope_compilations planned = {0};
  for (int f = 0; f < module->functions.count; f++) {
    plan_probes_of(family, arena, module->functions.at[f],
                   only_ordinary ? ORDINARY_PROBES : INT_MAX, patterns, &planned, NULL);
  }
  return planned;
}

/* A function that fails at every size would otherwise be found out only where it is deployed. */
static tope_compilations plan_for_saving(struct tope_family *family, tope_arena *arena,
                                         tope_map *patterns) {
  const tope_module *module = family->model.module;
  tope_compilations planned = {0};
  for (int f = 0; f < module->functions.count; f++) {
    const tope_function *function = module->functions.at[f];
    const int before = planned.count;
    tope_error cause = {0};
    plan_probes_of(family, arena, function, INT_MAX, patterns, &planned, &cause);
    if (cause.status && planned.count == before && !tope_function_specialization(function, 0))
      tope_warn(&family->model,
                "@%s is saved with no code, since it failed at every size that was tried: %s",
                function->name, cause.message);
  }
  return planned;
}

static tope_status build_for_probes(tope_arena *arena, void *state, tope_error *err) {
  struct tope_family *family = state;
  tope_module *module = family->model.module;
  tope_arena *scratch = tope_arena_child(arena);
  tope_map patterns = {.arena = scratch};
  tope_compilations planned = plan_for_saving(family, scratch, &patterns);
  tope_source source = tope_source_for(scratch, module->isa);
  for (int i = 0; i < planned.count; i++) {
    tope_finish_kernels(&planned.at[i]);
    tope_collect_kernels(&planned.at[i], NULL, &source);
  }
  tope_blob code, written = tope_write_patterns(arena, &patterns);
  tope_status status = tope_build_source(&source, arena, &code, err);
  if (status == TOPE_OK && source.functions.count && !code.bytes)
    status = tope_report_no_compiler(&family->model, err);
  if (status == TOPE_OK && code.bytes) module->generic_code = code, module->patterns = written;
  tope_arena_free(scratch);
  return status;
}

tope_status tope_build_generic_code(const tope_module *module, tope_error *err) {
  struct tope_family *family = module->family;
  if (!family || !module->info.compiled) return TOPE_OK;
  pthread_mutex_lock(&family->lock);
  tope_status status = module->generic_code.bytes
                           ? TOPE_OK
                           : tope_arena_guard(module->arena, build_for_probes, family, err);
  pthread_mutex_unlock(&family->lock);
  return status;
}
