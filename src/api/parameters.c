/* Gives a module's weights their elements. */
#include <string.h>

#include "api/compilation.h"
#include "formats/formats.h"

typedef struct {
  const tope_weights *all;
  tope_weights *read;
} census;

static void note_weight(void *state, const tope_node *node) {
  const census *c = state;
  bool names_one =
      node->op == TOPE_OP_WEIGHT || node->op == TOPE_OP_STATE || node->op == TOPE_OP_UPDATE;
  if (!names_one || tope_find_weight(c->read, node->attrs.text)) return;
  *tope_add_weight(c->read, node->attrs.text, &node->type) =
      *tope_find_weight(c->all, node->attrs.text);
}

void tope_drop_unread_weights(tope_compilation *c) {
  tope_weights *all = c->module->weights, *read = tope_weights_create(c->module->arena);
  for (int g = 0; g < c->graphs.count; g++)
    tope_visit_nodes(c->graphs.at[g], note_weight, &(census){all, read});
  for (int i = 0; i < all->list.count; i++) {
    if (!tope_find_weight(read, all->list.at[i]->info.name))
      tope_arena_free(all->list.at[i]->owner);
  }
  c->module->weights = read;
}

/* Checkpoints are often kept in a narrower float than the model computes in. */
static bool widens_exactly(tope_dtype from, tope_dtype to) {
  if (from == TOPE_F8E8M0FNU && to == TOPE_F16) return false; /* It has the range of an f32. */
  return tope_is_float(from) && tope_is_float(to) && tope_dtype_size(from) < tope_dtype_size(to);
}

static tope_status bind_array(tope_compilation *c, const char *path, tope_weight *weight,
                              const tope_array *array, tope_error *err) {
  const tope_type *wanted = &weight->info.type;
  tope_type stored = array->is_opaque && tope_may_hold(wanted->dtype)
                         ? tope_retype(&array->type, wanted->dtype)
                         : array->type;
  const tope_type *found = &stored;
  if (array->problem)
    return tope_fail(err, TOPE_UNSUPPORTED, "%s: '%s': %s", path, array->name, array->problem);
  if (!tope_same_shape(wanted, found) ||
      (found->dtype != wanted->dtype && !widens_exactly(found->dtype, wanted->dtype))) {
    return tope_fail(err, TOPE_INVALID, "%s: '%s': expected %s, found %s", path, array->name,
                     TOPE_TYPE_TEXT(wanted), TOPE_TYPE_TEXT(found));
  }
  void *elements = tope_allocate_weight(c->module->weights, weight);
  if (found->dtype == wanted->dtype) {
    memcpy(elements, array->data, tope_type_bytes(wanted));
    return TOPE_OK;
  }
  for (int64_t i = 0, count = tope_type_count(wanted); i < count; i++) {
    tope_store(wanted->dtype, elements, i, tope_load(found->dtype, array->data, i));
  }
  return TOPE_OK;
}

static tope_status bind_file(tope_compilation *c, const char *path, tope_error *err) {
  tope_arena *scratch = tope_arena_child(c->arena);
  tope_array_file file;
  TOPE_TRY(tope_read_array_file(scratch, path, &file, err));
  int used = 0;
  for (const tope_array *array = file.arrays.at; array != file.arrays.at + file.arrays.count;
       array++) {
    tope_weight *weight = tope_find_weight(c->module->weights, array->name);
    if (!weight) continue;
    used++;
    TOPE_TRY(bind_array(c, path, weight, array, err));
    tope_release_array(array);
  }
  const tope_weights *weights = c->module->weights;
  if (!used && !weights->list.count)
    return tope_fail(err, TOPE_INVALID, "%s: the model has no named weights to replace", path);
  if (!used && file.arrays.count == 1 && !*file.arrays.at[0].name) {
    return tope_fail(err, TOPE_INVALID,
                     "%s: an npy array has no name; give the weights as npz or safetensors", path);
  }
  if (!used) {
    return tope_fail(
        err, TOPE_INVALID, "%s: expected a weight of the model, such as '%s'; found %s%s%s", path,
        weights->list.at[0]->info.name, file.arrays.count ? "only others, such as '" : "no array",
        file.arrays.count ? file.arrays.at[0].name : "", file.arrays.count ? "'" : "");
  }
  tope_arena_free(scratch);
  return TOPE_OK;
}

tope_status tope_bind_weights(tope_compilation *c, tope_error *err) {
  for (size_t i = 0; i < c->options.parameter_count; i++)
    TOPE_TRY(bind_file(c, c->options.parameters[i], err));
  tope_weights *weights = c->module->weights;
  for (int i = 0; i < weights->list.count; i++) {
    tope_weight saved = *weights->list.at[i];
    if (saved.packed)
      tope_unpack(&saved.packing, saved.packed, tope_allocate_weight(weights, weights->list.at[i]));
  }
  const tope_weight *missing = tope_first_unbound(weights);
  if (!missing || !c->options.parameter_count) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s: no parameter file has the weight '%s' (%s)", c->name,
                   missing->info.name, TOPE_TYPE_TEXT(&missing->info.type));
}
