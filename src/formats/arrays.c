/* The public list of arrays. A change to it is made whole or not at all. */
#include <string.h>

#include "formats/formats.h"

struct tope_arrays {
  tope_arena *arena;
  tope_arena *pending; /* Owns the data that the current change has added. */
  TOPE_LIST(tope_tensor) tensors;
  TOPE_LIST(const char *) names;
  TOPE_LIST(bool) is_opaque;
};

static tope_status create(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_arrays *arrays = *(tope_arrays **)state = TOPE_NEW(arena, tope_arrays, 1);
  arrays->arena = arena;
  return TOPE_OK;
}

tope_status tope_arrays_create(tope_arrays **arrays, tope_error *err) {
  *arrays = NULL;
  tope_arena *arena = tope_arena_create();
  tope_status status = arena ? tope_arena_guard(arena, create, arrays, err) : tope_fail_memory(err);
  if (status != TOPE_OK) tope_arena_free(arena);
  return status;
}

void tope_arrays_free(tope_arrays *arrays) {
  if (arrays) tope_arena_free(arrays->arena);
}

size_t tope_arrays_count(const tope_arrays *arrays) { return (size_t)arrays->tensors.count; }
const tope_tensor *tope_arrays_tensors(const tope_arrays *arrays) { return arrays->tensors.at; }

const char *tope_arrays_name(const tope_arrays *arrays, size_t index) {
  return index < tope_arrays_count(arrays) ? arrays->names.at[index] : NULL;
}

typedef struct {
  tope_arrays *arrays;
  tope_arrays_work *work;
  const void *state;
  tope_arena *scratch;
} change;

static tope_status apply(tope_arena *arena, void *state, tope_error *err) {
  change *c = state;
  c->scratch = tope_arena_child(arena);
  c->arrays->pending = tope_arena_child(arena);
  return c->work(c->scratch, c->arrays, c->state, err);
}

tope_status tope_change_arrays(tope_arrays *arrays, tope_arrays_work *work, const void *state,
                               tope_error *err) {
  int count = arrays->tensors.count;
  change c = {arrays, work, state, NULL};
  arrays->pending = NULL;
  tope_status status = tope_arena_guard(arrays->arena, apply, &c, err);
  tope_arena_free(c.scratch);
  if (status == TOPE_OK) return TOPE_OK;
  tope_arena_free(arrays->pending);
  arrays->tensors.count = arrays->names.count = arrays->is_opaque.count = count;
  return status;
}

void *tope_append_array(tope_arrays *arrays, const char *name, const tope_type *type) {
  void *data = tope_alloc_data(arrays->pending, tope_type_bytes(type));
  TOPE_PUSH(arrays->arena, arrays->names, tope_format(arrays->pending, "%s", name));
  TOPE_PUSH(arrays->arena, arrays->is_opaque, false);
  TOPE_PUSH(arrays->arena, arrays->tensors, (tope_tensor){*type, data, 0});
  return data;
}

static tope_status add_zeros(tope_arena *arena, tope_arrays *arrays, const void *type,
                             tope_error *err) {
  (void)arena;
  TOPE_TRY(tope_check_type(type, NULL, err));
  tope_append_array(arrays, "", type);
  return TOPE_OK;
}

tope_status tope_arrays_add_zeros(tope_arrays *arrays, const tope_type *type, tope_error *err) {
  return tope_change_arrays(arrays, add_zeros, type, err);
}

static tope_status add_file(tope_arena *arena, tope_arrays *arrays, const void *path,
                            tope_error *err) {
  tope_array_file file;
  TOPE_TRY(tope_read_array_file(arena, path, &file, err));
  for (int i = 0; i < file.arrays.count; i++) {
    const tope_array *array = &file.arrays.at[i];
    if (array->problem)
      return tope_fail(err, TOPE_UNSUPPORTED, "%s: %s%s%s", file.path, array->name,
                       *array->name ? ": " : "", array->problem);
    memcpy(tope_append_array(arrays, array->name, &array->type), array->data,
           tope_type_bytes(&array->type));
    arrays->is_opaque.at[arrays->is_opaque.count - 1] = array->is_opaque;
    tope_release_array(array);
  }
  return TOPE_OK;
}

tope_status tope_arrays_read(tope_arrays *arrays, const char *path, tope_error *err) {
  return tope_change_arrays(arrays, add_file, path, err);
}

void tope_arrays_hint(tope_arrays *arrays, size_t index, const tope_type *hint) {
  if (hint && index < tope_arrays_count(arrays) && arrays->is_opaque.at[index] &&
      tope_may_hold(hint->dtype))
    arrays->tensors.at[index].type.dtype = hint->dtype;
}

tope_status tope_check_tensor(const tope_tensor *tensor, tope_error *err) {
  TOPE_TRY(tope_check_type(&tensor->type, NULL, err));
  if (tensor->device == 0 && (tensor->data || tope_type_count(&tensor->type) == 0)) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "expected a tensor with its data in the host's memory");
}
