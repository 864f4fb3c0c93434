/* Goldens that are not stored as a call gives them: samples, and SHARK's split results. */
#include <string.h>

#include "formats/formats.h"
#include "tank/tank.h"

typedef struct {
  const tope_tensor *tensors;
  size_t count;
  int64_t stride;
} sampling;

static tope_status add_samples(tope_arena *arena, tope_arrays *samples, const void *state,
                               tope_error *err) {
  (void)arena;
  const sampling *s = state;
  for (const tope_tensor *whole = s->tensors; whole != s->tensors + s->count; whole++) {
    TOPE_TRY(tope_check_tensor(whole, err));
    int64_t elements = tope_type_count(&whole->type);
    tope_type type = {whole->type.dtype, 1, {elements ? (elements - 1) / s->stride + 1 : 0}};
    char *sample = tope_append_array(samples, "", &type);
    int64_t size = (int64_t)tope_dtype_size(type.dtype);
    for (int64_t i = 0; i < type.dims[0]; i++)
      memcpy(sample + i * size, (const char *)whole->data + i * s->stride * size, (size_t)size);
  }
  return TOPE_OK;
}

tope_status tope_tank_sample(tope_arrays *samples, const tope_tensor *tensors, size_t count,
                             int64_t stride, tope_error *err) {
  if (stride < 1) return tope_fail(err, TOPE_INVALID, "a sample's stride must be at least 1");
  return tope_change_arrays(samples, add_samples, &(sampling){tensors, count, stride}, err);
}

static bool is_split(const tope_function *function, const tope_arrays *pieces) {
  const tope_type *whole = tope_function_output(function, 0);
  if (tope_function_output_count(function) != 1 || whole->rank < 1 || whole->dims[0] < 1 ||
      whole->dims[0] != (int64_t)tope_arrays_count(pieces))
    return false;
  tope_type piece = tope_make_type(whole->dtype, whole->rank - 1, whole->dims + 1);
  for (size_t i = 0; i < tope_arrays_count(pieces); i++) {
    if (!tope_type_equal(&tope_arrays_tensors(pieces)[i].type, &piece)) return false;
  }
  return true;
}

tope_status tope_tank_stack_golden(const tope_function *function, tope_arrays **golden,
                                   tope_error *err) {
  if (!is_split(function, *golden)) return TOPE_OK;
  tope_arrays *pieces = *golden;
  tope_status status = tope_arrays_create(golden, err);
  if (status == TOPE_OK)
    status = tope_arrays_add_zeros(*golden, tope_function_output(function, 0), err);
  for (size_t i = 0; status == TOPE_OK && i < tope_arrays_count(pieces); i++) {
    const tope_tensor *piece = tope_arrays_tensors(pieces) + i;
    size_t bytes = tope_type_bytes(&piece->type);
    memcpy((char *)tope_arrays_tensors(*golden)->data + i * bytes, piece->data, bytes);
  }
  tope_arrays_free(pieces);
  return status;
}

typedef struct {
  const tope_tank_entry *entry;
  int call;
  const char *path; /* The answer. */
  tope_module *module;
  const tope_function *function, *special;
  tope_context *context;
  tope_arrays *inputs, *whole, *stored, *samples;
} restoration;

static void release(restoration *r) {
  tope_arrays *lists[] = {r->inputs, r->whole, r->stored, r->samples};
  for (int i = 0; i < TOPE_COUNT(lists); i++) tope_arrays_free(lists[i]);
  tope_context_free(r->context);
  tope_module_free(r->module);
}

static const char *call_file(tope_arena *arena, const restoration *r, const char *stem, int call) {
  const char *folder = r->entry->folder;
  return call > 1 ? tope_format(arena, "%s/%s_%d.npz", folder, stem, call)
                  : tope_format(arena, "%s/%s.npz", folder, stem);
}

static tope_status renew(tope_arrays **arrays, tope_error *err) {
  tope_arrays_free(*arrays);
  return tope_arrays_create(arrays, err);
}

/* A missing file has no arrays. */
static tope_status read_anew(tope_arrays **arrays, const char *path, tope_error *err) {
  TOPE_TRY(renew(arrays, err));
  return tope_path_exists(path) ? tope_arrays_read(*arrays, path, err) : TOPE_OK;
}

static tope_status write_whole(const restoration *r, const char *path, tope_error *err) {
  return tope_write_npz(path, tope_arrays_tensors(r->whole), tope_arrays_count(r->whole), err);
}

static tope_status open_reference(restoration *r, tope_error *err) {
  tope_options options = TOPE_OPTIONS_INIT;
  options.device = "reference";
  options.function = r->entry->function;
  options.parameters = r->entry->parameters;
  options.parameter_count = r->entry->parameter_count;
  TOPE_TRY(tope_module_open(r->entry->program, &options, &r->module, err));
  TOPE_TRY(tope_module_find(r->module, options.function, &r->function, err));
  return tope_context_create(r->module, 0, &r->context, err);
}

static tope_status load_inputs(tope_arena *arena, restoration *r, int call, tope_error *err) {
  TOPE_TRY(read_anew(&r->inputs, call_file(arena, r, "inputs", call), err));
  for (size_t i = 0; i < tope_arrays_count(r->inputs); i++)
    tope_arrays_hint(r->inputs, i, tope_function_input(r->function, i));
  return tope_specialize(r->context, r->function, tope_arrays_tensors(r->inputs),
                         tope_arrays_count(r->inputs), &r->special, err);
}

/* The earlier calls are made too, for the globals that they leave. */
static tope_status evaluate(tope_arena *arena, restoration *r, tope_error *err) {
  TOPE_TRY(open_reference(r, err));
  for (int call = 1; call <= r->call; call++) {
    TOPE_TRY(load_inputs(arena, r, call, err));
    TOPE_TRY(renew(&r->whole, err));
    for (size_t i = 0; i < tope_function_output_count(r->special); i++)
      TOPE_TRY(tope_arrays_add_zeros(r->whole, tope_function_output(r->special, i), err));
    TOPE_TRY(tope_call(r->context, r->function, tope_arrays_tensors(r->inputs),
                       tope_arrays_count(r->inputs), tope_arrays_tensors(r->whole),
                       tope_arrays_count(r->whole), err));
  }
  return TOPE_OK;
}

static tope_status compare_with_sample(restoration *r, tope_error *err) {
  const tope_tank_entry *e = r->entry;
  size_t count = tope_arrays_count(r->whole);
  if (count != tope_arrays_count(r->stored))
    return tope_fail(err, TOPE_MISMATCH, "%s: expected a sample of %zu results, found %zu", e->name,
                     count, tope_arrays_count(r->stored));
  TOPE_TRY(renew(&r->samples, err));
  TOPE_TRY(
      tope_tank_sample(r->samples, tope_arrays_tensors(r->whole), count, e->golden_stride, err));
  for (size_t i = 0; i < count; i++) {
    const tope_tensor *sample = tope_arrays_tensors(r->samples) + i;
    tope_arrays_hint(r->stored, i, &sample->type);
    tope_error cause;
    if (tope_compare(sample, tope_arrays_tensors(r->stored) + i, e->rtol, e->atol,
                     &(tope_difference){0}, &cause) != TOPE_OK)
      return tope_fail(err, cause.status,
                       "%s: the reference evaluator's result %zu disagrees with its sample: %s",
                       e->name, i, cause.message);
  }
  return TOPE_OK;
}

/* An archive has checksums, so a damaged one is not read, and is made again. */
static tope_status rebuild(tope_tank *tank, restoration *r, const char *sample, const char *path,
                           tope_error *err) {
  const char *home;
  TOPE_TRY(tope_tank_claim(tank, "entries", tope_key_of(tank->arena, r->entry), &home, err));
  TOPE_TRY(read_anew(&r->stored, sample, err));
  if (read_anew(&r->whole, path, err) == TOPE_OK && compare_with_sample(r, err) == TOPE_OK)
    return TOPE_OK;
  tope_tank_warn(tank, "%s keeps a sample of its golden; the reference evaluator rebuilds it once",
                 r->entry->name);
  TOPE_TRY(evaluate(tank->arena, r, err));
  TOPE_TRY(compare_with_sample(r, err));
  return write_whole(r, path, err);
}

static tope_status restore(tope_tank *tank, void *state, tope_error *err) {
  restoration *r = state;
  const char *stem = r->entry->golden_stride ? "golden_sample" : "golden_out";
  const char *stored = call_file(tank->results, r, stem, r->call);
  if (!tope_path_exists(stored)) return TOPE_OK;
  r->path = call_file(tank->results, r, "golden_whole", r->call);
  if (r->entry->golden_stride) return rebuild(tank, r, stored, r->path, err);
  TOPE_TRY(open_reference(r, err));
  TOPE_TRY(load_inputs(tank->arena, r, r->call, err));
  TOPE_TRY(read_anew(&r->whole, stored, err));
  if (!is_split(r->special, r->whole)) {
    r->path = stored;
    return TOPE_OK;
  }
  TOPE_TRY(tope_tank_stack_golden(r->special, &r->whole, err));
  return write_whole(r, r->path, err);
}

tope_status tope_tank_get_golden(tope_tank *tank, const tope_tank_entry *entry, int call,
                                 const char **path, tope_error *err) {
  *path = NULL;
  if (!entry || !entry->folder || call < 1)
    return tope_fail(err, TOPE_INVALID,
                     "expected an entry that tope_tank_get returned, and a call counted from 1");
  restoration r = {entry, call};
  tope_status status = tope_tank_run(tank, restore, &r, err);
  release(&r);
  if (status == TOPE_OK) *path = r.path;
  return status;
}
