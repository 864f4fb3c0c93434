/* Finds a module's functions, and checks that every op they reach has a rule. */
#include <inttypes.h>
#include <string.h>

#include "import/survey.h"
#include "ir/version.h"
#include "mlir/make.h"
#include "tflite/tflite.h"

#define TORCH_ADVICE                                                                            \
  "the module is in the `torch` dialect; export it with output_type=\"linalg-on-tensors\" (or " \
  "\"stablehlo\"), or lower it with torch-mlir-opt "                                            \
  "--torch-backend-to-linalg-on-tensors-backend-pipeline"

#define TENSORFLOW_ADVICE                                                                       \
  "the module is in TensorFlow's `tf` or `tfl` dialect; give Tope the .tflite file itself, or " \
  "lower the module to TOSA or StableHLO"

static bool is_function(const tope_mlir_op *op) {
  return tope_equal(op->name, "func.func") || tope_equal(op->name, "util.func");
}

/* Of MLIR from anywhere, whose `tfl` ops are TensorFlow's. */
static bool is_known(const char *name) {
  static const char *const declarations[] = {
      "builtin.module",    "func.func",         "util.func", "util.global",
      "ml_program.global", "iree_input.global", "sdy.mesh"};
  for (int i = 0; i < TOPE_COUNT(declarations); i++) {
    if (tope_equal(name, declarations[i])) return true;
  }
  tope_rule rule;
  return tope_is_terminator(name) ||
         (!tope_starts_with(name, "tfl.") && tope_find_rule(name, &rule));
}

const char *tope_symbol_name(const tope_mlir_op *op) {
  return tope_mlir_string(tope_mlir_get(&op->attrs, "sym_name"));
}

/* The first use of each op that has no rule. */
typedef struct {
  tope_arena *arena;
  tope_program *program;
  tope_map seen, processes;
  tope_mlir_ops unknown, pending;
  bool is_from_tflite;
} survey;

static void note_if_unknown(survey *v, const tope_mlir_op *op) {
  if (tope_map_get_name(&v->seen, op->name)) return;
  tope_map_set_name(&v->seen, op->name, op);
  tope_rule rule;
  if (!is_known(op->name) && !(v->is_from_tflite && tope_find_rule(op->name, &rule)))
    TOPE_PUSH(v->arena, v->unknown, op);
}

/* Dialects name the functions that an op calls in many attributes, so any string may be one. */
static void note_callee(survey *v, const char *name) {
  const tope_mlir_op *callee = name ? tope_map_get_name(&v->program->symbols, name) : NULL;
  if (!callee || tope_map_get(&v->seen, &callee, sizeof(void *))) return;
  tope_map_set(&v->seen, &callee, sizeof(void *), callee);
  TOPE_PUSH(v->arena, v->pending, callee);
}

/* The functions that a test runs in several processes are no programs of their own. */
static void note_processes(survey *v, const tope_mlir_op *op, const tope_mlir_attr *names) {
  for (int i = 0; names && i < names->items.count; i++)
    note_processes(v, op, names->items.at[i].value);
  const char *name = tope_mlir_string(names);
  if (name) tope_map_set_name(&v->processes, name, op);
}

static bool stores_to_global(const tope_mlir_op *op) {
  bool stores = strstr(op->name, "global.store") || strstr(op->name, "global_store");
  for (int r = 0; r < op->regions.count; r++) {
    for (int i = 0; i < op->regions.at[r]->ops.count && !stores; i++)
      stores = stores_to_global(op->regions.at[r]->ops.at[i]);
  }
  return stores;
}

static void survey_op(survey *v, const tope_mlir_op *op) {
  note_if_unknown(v, op);
  const char *target = tope_mlir_string(tope_mlir_get(&op->attrs, "call_target_name"));
  v->program->is_test |= tope_starts_with(target ? target : op->name, "check.");
  for (int i = 0; i < op->attrs.items.count; i++) {
    const tope_mlir_entry *attr = &op->attrs.items.at[i];
    if (!tope_equal(attr->name, "sym_name") && !target)
      note_callee(v, tope_mlir_string(attr->value));
  }
  for (int r = 0; r < op->regions.count; r++) {
    for (int i = 0; i < op->regions.at[r]->ops.count; i++)
      survey_op(v, op->regions.at[r]->ops.at[i]);
  }
}

static tope_status refuse_unknown_ops(survey *v, tope_error *err) {
  while (v->pending.count) survey_op(v, v->pending.at[--v->pending.count]);
  if (!v->unknown.count) return TOPE_OK;
  for (int i = 0; i < v->unknown.count; i++) {
    const tope_mlir_op *op = v->unknown.at[i];
    if (tope_starts_with(op->name, "torch."))
      return tope_fail_at(err, TOPE_UNSUPPORTED, &op->loc, TORCH_ADVICE);
    if (!v->is_from_tflite && tope_mlir_is_listed(op->name, "tf.* tf_executor.* tfl.*"))
      return tope_fail_at(err, TOPE_UNSUPPORTED, &op->loc, TENSORFLOW_ADVICE);
  }
  tope_text others = {.arena = v->arena, .data = ""};
  for (int i = 1; i < v->unknown.count; i++) {
    tope_append(&others, "%s%s", i == 1 ? "; also unsupported: " : ", ", v->unknown.at[i]->name);
  }
  return tope_fail_at(err, TOPE_UNSUPPORTED, &v->unknown.at[0]->loc,
                      "unsupported op (expected one of those in docs/ops.md)%s", others.data);
}

/* Printed IR states its version. */
static tope_status refuse_newer_ir(const tope_mlir_op *op, tope_error *err) {
  int64_t version;
  if (!tope_mlir_integer(tope_mlir_get(&op->attrs, TOPE_IR_VERSION_ATTRIBUTE), &version) ||
      version <= TOPE_IR_VERSION)
    return TOPE_OK;
  return tope_fail_at(err, TOPE_UNSUPPORTED, &op->loc,
                      "expected IR of version %d, found %" PRId64 "; it needs a newer Tope",
                      TOPE_IR_VERSION, version);
}

static tope_status collect_symbols(survey *v, const tope_mlir_region *region,
                                   tope_mlir_ops *functions, tope_error *err) {
  for (int i = 0; i < region->ops.count; i++) {
    const tope_mlir_op *op = region->ops.at[i];
    const char *name = tope_symbol_name(op);
    if (tope_equal(op->name, "builtin.module") && op->regions.count == 1) {
      TOPE_TRY(collect_symbols(v, op->regions.at[0], functions, err));
      continue;
    }
    TOPE_TRY(refuse_newer_ir(op, err));
    v->is_from_tflite |= tope_mlir_get(&op->attrs, TOPE_TFLITE_ATTRIBUTE) != NULL;
    note_if_unknown(v, op);
    v->program->has_stores |= stores_to_global(op);
    if (!name) continue;
    if (tope_map_get_name(&v->program->symbols, name)) {
      return tope_fail_at(err, TOPE_INVALID, &op->loc, "@%s is defined twice", name);
    }
    tope_map_set_name(&v->program->symbols, name, op);
    if (is_function(op) && op->regions.count == 1 && op->regions.at[0]->ops.count) {
      TOPE_PUSH(v->arena, *functions, op);
      for (int k = 0; k < op->regions.at[0]->ops.count; k++) {
        const tope_mlir_op *inner = op->regions.at[0]->ops.at[k];
        if (tope_equal(inner->name, "interpreter.run_parallel"))
          note_processes(v, inner, tope_mlir_get(&inner->attrs, "programs"));
      }
    }
  }
  return TOPE_OK;
}

static bool is_wanted(const tope_mlir_op *function, const char *name) {
  if (name) return tope_equal(tope_symbol_name(function), name);
  const char *visibility = tope_mlir_string(tope_mlir_get(&function->attrs, "sym_visibility"));
  return !visibility || tope_equal(visibility, "public");
}

/* So that the tree, once printed and read again, offers the same functions. */
static void set_visibility(tope_arena *arena, const tope_mlir_op *function, bool is_public) {
  if (is_wanted(function, NULL) == is_public) return;
  tope_mlir_attr *attrs = tope_mlir_make_attr(arena, TOPE_MLIR_DICTIONARY);
  for (int i = 0; i < function->attrs.items.count; i++) {
    const tope_mlir_entry *entry = &function->attrs.items.at[i];
    if (!tope_equal(entry->name, "sym_visibility"))
      tope_mlir_add(arena, attrs, entry->name, entry->value);
  }
  if (!is_public)
    tope_mlir_add(arena, attrs, "sym_visibility", tope_mlir_make_string(arena, "private"));
  ((tope_mlir_op *)function)->attrs = *attrs;
}

static tope_status refuse_missing(const survey *v, tope_mlir_ops functions, const char *name,
                                  tope_error *err) {
  tope_text names = {.arena = v->arena, .data = "none"};
  for (int i = 0; i < functions.count; i++) {
    tope_append(&names, "%s%s", i ? ", " : "", tope_symbol_name(functions.at[i]));
  }
  return tope_fail(err, TOPE_INVALID, "%s: expected a %s%s, found %s", v->program->module->file,
                   name ? "function named " : "public function", name ? name : "", names.data);
}

bool tope_is_model_file(tope_bytes bytes) {
  return tope_is_tflite(bytes) || tope_mlir_is_binary(bytes);
}

tope_status tope_survey(tope_arena *arena, const char *file, tope_bytes source,
                        const char *function, tope_program *program, tope_error *err) {
  tope_mlir_module *module;
  TOPE_TRY(tope_is_tflite(source) ? tope_read_tflite(arena, file, source, &module, err)
                                  : tope_mlir_parse(arena, file, source, is_known, &module, err));
  *program = (tope_program){.module = module, .symbols = {.arena = arena}};
  survey v = {
      .arena = arena, .program = program, .seen = {.arena = arena}, .processes = {.arena = arena}};
  tope_mlir_ops functions = {0};
  TOPE_TRY(collect_symbols(&v, &module->top, &functions, err));
  for (int i = 0; i < functions.count; i++) {
    const char *name = tope_symbol_name(functions.at[i]);
    bool is_process = !function && tope_map_get_name(&v.processes, name),
         wanted = !is_process && is_wanted(functions.at[i], function);
    if (is_process) note_callee(&v, name);
    set_visibility(arena, functions.at[i], wanted);
    if (!wanted) continue;
    TOPE_PUSH(arena, program->functions, functions.at[i]);
    survey_op(&v, functions.at[i]);
  }
  TOPE_TRY(refuse_unknown_ops(&v, err));
  return program->functions.count ? TOPE_OK : refuse_missing(&v, functions, function, err);
}
