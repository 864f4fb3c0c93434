/* The fields of a saved module's two sections. */
#include <string.h>

#include "module/archive.h"

/* Raise this whenever a step's fields, the rules for grouping steps, or what generated code expects
 * of its caller change. Older files are then rebuilt from their portable section. */
enum { STEPS_VERSION = 10 };

/* From PACKED on, in the order of tope_precision. */
typedef enum { UNBOUND, PLAIN, PACKED, PACKED_BF16, PACKED_INT8 } weight_form;

/* Copies a list's length, and makes room for its entries when loading. */
#define TRANSFER_LENGTH(a, list)                                                          \
  do {                                                                                    \
    int length = tope_transfer_count(a, (list).count);                                    \
    if (!(a)->is_loading) break;                                                          \
    (list).count = (list).capacity = length;                                              \
    (list).at = tope_alloc((a)->arena, (size_t)length, sizeof(__typeof__((list).at[0]))); \
  } while (0)

static void transfer_type(tope_archive *a, tope_type *type) {
  type->dtype = (tope_dtype)tope_transfer_number(a, type->dtype, TOPE_DTYPE_COUNT - 1);
  type->rank = (int32_t)tope_transfer_number(a, type->rank, TOPE_MAX_RANK);
  tope_transfer_bytes(a, type->dims, (size_t)type->rank * sizeof type->dims[0]);
  if (tope_check_type(type, NULL, NULL) == TOPE_OK) return;
  tope_archive_fail(a, "a weight's type is not valid");
  type->rank = 0;
}

static void transfer_packing(tope_archive *a, tope_weight *weight) {
  enum { WIDEST_PANEL = 1 << 16 };
  tope_packing *p = &weight->packing;
  p->rows = tope_transfer_number(a, p->rows, TOPE_MAX_ELEMENTS);
  p->columns = tope_transfer_number(a, p->columns, TOPE_MAX_ELEMENTS / tope_max(p->rows, 1));
  p->row_stride = tope_transfer_number(a, p->row_stride, TOPE_MAX_ELEMENTS);
  p->column_stride = tope_transfer_number(a, p->column_stride, TOPE_MAX_ELEMENTS);
  p->width = tope_transfer_number(a, p->width, WIDEST_PANEL);
  p->tap_rows = tope_transfer_number(a, p->tap_rows, TOPE_MAX_ELEMENTS);
  p->tap_stride = tope_transfer_number(a, p->tap_stride, TOPE_MAX_ELEMENTS);
  if (p->width > 0 && weight->info.type.dtype == TOPE_F32 &&
      tope_packing_covers(p, tope_type_count(&weight->info.type)))
    return;
  tope_archive_fail(a, "a weight's packing does not match its type");
  *p = (tope_packing){.width = 1};
}

static void transfer_weight(tope_archive *a, tope_weight *weight) {
  tope_transfer_string(a, &weight->info.name);
  transfer_type(a, &weight->info.type);
  int64_t form = weight->packed       ? PACKED + weight->packing.precision
                 : weight->info.bound ? PLAIN
                                      : UNBOUND;
  form = tope_transfer_number(a, form, PACKED_INT8);
  if (form == UNBOUND) return;
  if (form >= PACKED) weight->packing.precision = form - PACKED;
  form = tope_min(form, PACKED);
  if (form == PACKED) transfer_packing(a, weight);
  size_t bytes =
      form == PACKED ? tope_packed_bytes(&weight->packing) : tope_type_bytes(&weight->info.type);
  tope_blob elements = {form == PACKED ? weight->packed : weight->data, bytes};
  tope_transfer_blob(a, &elements);
  if (elements.bytes != bytes) tope_archive_fail(a, "a weight's size does not match its type");
  weight->info.bound = true;
  weight->data = form == PLAIN ? elements.data : NULL;
  weight->packed = form == PACKED ? elements.data : NULL;
}

void tope_transfer_portable(tope_archive *a, tope_module *module) {
  tope_transfer_string(a, &module->program);
  if (!module->program) tope_archive_fail(a, "it holds no program");
  int count = tope_transfer_count(a, module->weights->list.count);
  for (int i = 0; i < count && !a->fault; i++) {
    tope_weight weight = a->is_loading ? (tope_weight){0} : *module->weights->list.at[i];
    transfer_weight(a, &weight);
    if (!a->is_loading) continue;
    if (!weight.info.name || tope_find_weight(module->weights, weight.info.name)) {
      tope_archive_fail(a, "a weight has no name of its own");
    } else {
      *tope_add_weight(module->weights, weight.info.name, &weight.info.type) = weight;
    }
  }
  tope_transfer_metadata(a, module);
}

static tope_tuned_tables tables_of_step(tope_step *step) {
  return step->kind == TOPE_STEP_TUNED ? tope_tables_of(&step->tuned) : (tope_tuned_tables){0};
}

static void transfer_table(tope_archive *a, const int64_t **entries, int64_t length) {
  if (!*entries) return; /* When loading, the saved pointer still says that much. */
  if (a->is_loading) *entries = TOPE_NEW(a->arena, int64_t, length);
  tope_transfer_bytes(a, (void *)*entries, (size_t)length * sizeof(int64_t));
}

/* The step as it lies in memory, with a mark for each pointer, so that files are repeatable. */
static void transfer_step_fields(tope_archive *a, tope_step *step) {
  tope_step plain = *step;
  tope_tuned_tables tables = tables_of_step(&plain);
  for (int i = 0; i < tables.count; i++) {
    if (*tables.at[i].entries) memset((void *)tables.at[i].entries, 1, sizeof(void *));
  }
  TOPE_TRANSFER(a, plain.kind);
  TOPE_TRANSFER(a, plain.info.flops);
  TOPE_TRANSFER(a, plain.info.bytes);
  TOPE_TRANSFER(a, plain.parameters);
  if (a->is_loading) *step = plain;
}

static void transfer_step(tope_archive *a, tope_step *step) {
  transfer_step_fields(a, step);
  tope_tuned_tables tables = tables_of_step(step);
  for (int i = 0; i < tables.count; i++)
    transfer_table(a, tables.at[i].entries, tables.at[i].length);
  const int size_count = tope_transfer_count(a, step->size_count);
  if (a->is_loading && size_count) {
    step->size_count = size_count;
    step->sizes = TOPE_NEW(a->arena, int64_t, size_count);
  }
  if (size_count) tope_transfer_bytes(a, (void *)step->sizes, (size_t)size_count * sizeof(int64_t));
  tope_transfer_string(a, &step->info.name);
  tope_transfer_string(a, &step->info.location);
  tope_transfer_string(a, &step->symbol);
  tope_transfer_string(a, &step->text);
  TRANSFER_LENGTH(a, step->buffers);
  tope_transfer_bytes(a, step->buffers.at, (size_t)step->buffers.count * sizeof(tope_buffer));
}

static void transfer_function(tope_archive *a, tope_function *function) {
  tope_transfer_string(a, &function->name);
  tope_transfer_string(a, &function->place);
  TOPE_TRANSFER(a, function->info.kernel_count); /* One by one, since the record may grow. */
  TOPE_TRANSFER(a, function->info.check_count);
  TOPE_TRANSFER(a, function->info.arena_bytes);
  TOPE_TRANSFER(a, function->info.flops);
  TOPE_TRANSFER(a, function->is_polymorphic);
  TRANSFER_LENGTH(a, function->inputs);
  tope_transfer_bytes(a, function->inputs.at, (size_t)function->inputs.count * sizeof(tope_type));
  TRANSFER_LENGTH(a, function->outputs);
  tope_transfer_bytes(a, function->outputs.at, (size_t)function->outputs.count * sizeof(tope_type));
  TRANSFER_LENGTH(a, function->other_inputs);
  tope_transfer_bytes(a, function->other_inputs.at,
                      (size_t)function->other_inputs.count * sizeof(tope_type));
  TRANSFER_LENGTH(a, function->globals);
  for (int i = 0; i < function->globals.count; i++)
    tope_transfer_string(a, &function->globals.at[i]);
  TRANSFER_LENGTH(a, function->steps);
  for (int i = 0; i < function->steps.count; i++) transfer_step(a, &function->steps.at[i]);
}

/* As the index of an earlier function, or its own for none. */
static void transfer_general(tope_archive *a, tope_module *module, int index) {
  tope_function **functions = module->functions.at;
  int general = functions[index]->general ? 0 : index;
  while (general < index && functions[general] != functions[index]->general) general++;
  general = (int)tope_transfer_number(a, general, index);
  if (a->is_loading && general < index) functions[index]->general = functions[general];
}

static void transfer_steps(tope_archive *a, tope_module *module) {
  TRANSFER_LENGTH(a, module->constants);
  for (int i = 0; i < module->constants.count; i++) tope_transfer_blob(a, &module->constants.at[i]);
  TRANSFER_LENGTH(a, module->shared_constants);
  for (int i = 0; i < module->shared_constants.count; i++) {
    tope_keyed_constant *constant = &module->shared_constants.at[i];
    tope_transfer_blob(a, &constant->key);
    tope_transfer_blob(a, &constant->value);
  }
  TRANSFER_LENGTH(a, module->functions);
  for (int i = 0; i < module->functions.count; i++) {
    if (a->is_loading) {
      module->functions.at[i] = TOPE_NEW(a->arena, tope_function, 1);
      module->functions.at[i]->module = module;
    }
    transfer_function(a, module->functions.at[i]);
    transfer_general(a, module, i);
  }
}

static void transfer_variant(tope_archive *a, tope_module *module, tope_saved_part *part) {
  *part = (tope_saved_part)tope_min(*part, tope_transfer_number(a, *part, TOPE_SAVED_STEPS));
  tope_transfer_blob(a, &module->code);
  tope_transfer_blob(a, &module->generic_code);
  tope_transfer_blob(a, &module->patterns);
  if (*part == TOPE_SAVED_STEPS) transfer_steps(a, module);
}

static const char *name_runtime(tope_arena *arena) {
  return tope_format(arena, "%s, steps %d.%zu", tope_architecture(), STEPS_VERSION,
                     sizeof(tope_step));
}

void tope_save_native(tope_archive *a, const tope_module *const *variants, int count) {
  tope_transfer_string(a, &(const char *){name_runtime(a->arena)});
  for (int i = 0; i < count; i++) {
    tope_module *module = (tope_module *)variants[i];
    if (!module->info.compiled) continue;
    tope_transfer_string(a, &(const char *){module->device ? module->device->driver->name
                                                           : tope_isa_name(module->isa)});
    tope_transfer_number(a, 0, 0); /* The length, filled in below. */
    size_t start = a->out.length;
    tope_saved_part part =
        module->device || tope_first_unbound(module->weights) ? TOPE_SAVED_CODE : TOPE_SAVED_STEPS;
    transfer_variant(a, module, &part);
    int64_t length = (int64_t)(a->out.length - start);
    memcpy(a->out.data + start - sizeof length, &length, sizeof length);
  }
}

void tope_load_native(tope_archive *a, tope_module *module, tope_saved_part *part) {
  const char *runtime;
  tope_transfer_string(a, &runtime);
  tope_blob best = {0};
  tope_isa best_isa = module->isa, isa;
  for (bool fits = tope_equal(runtime, name_runtime(a->arena)); fits && a->in.bytes;) {
    const char *name;
    tope_transfer_string(a, &name);
    tope_blob variant = tope_take_part(a);
    if (name && module->device && tope_equal(name, module->device->driver->name)) best = variant;
    if (!name || module->device || !tope_isa_from_name(name, &isa) || isa > module->isa) continue;
    if (!best.data || isa > best_isa) best = variant, best_isa = isa;
  }
  if (!best.data || a->fault) {
    *part = TOPE_SAVED_PROGRAM;
    return;
  }
  a->in = best;
  module->isa = best_isa;
  transfer_variant(a, module, part);
}
