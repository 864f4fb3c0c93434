/* Saves a trainer's state for other programs, and keeps state that has overflowed off the disk. */
#include <inttypes.h>
#include <math.h>

#include "formats/formats.h"
#include "kernels/pack.h"
#include "train/trainer.h"

bool tope_is_all_finite(const tope_tensor *tensor) {
  tope_dtype dtype = tensor->type.dtype;
  int64_t count = tope_is_float(dtype) ? tope_type_count(&tensor->type) : 0;
  for (int64_t i = 0; i < count; i++) {
    double x =
        dtype == TOPE_F32 ? ((const float *)tensor->data)[i] : tope_load(dtype, tensor->data, i).f;
    if (!isfinite(x)) return false;
  }
  return true;
}

tope_status tope_check_still_finite(const tope_trainer *t, const tope_kept *kept,
                                    const tope_tensor *value, const char *outcome,
                                    tope_error *err) {
  if (!kept->began_finite || tope_is_all_finite(value)) return TOPE_OK;
  return tope_fail(err, TOPE_ASSERTION, "step %" PRId64 ": '%s' has become NaN or infinite, so %s",
                   t->info.step, kept->name ? kept->name : kept->key, outcome);
}

typedef struct {
  const tope_trainer *t;
  const char *path;
} saving;

static tope_status save(tope_arena *arena, void *state, tope_error *err) {
  const tope_trainer *t = ((saving *)state)->t;
  const char *path = ((saving *)state)->path;
  TOPE_LIST(tope_tensor) tensors = {0};
  tope_names names = {0};
  tope_map saved = {.arena = arena};
  for (const tope_kept *kept = t->kept.at; kept != t->kept.at + t->kept.count; kept++) {
    tope_map_set_name(&saved, kept->global, kept);
    if (!kept->name) continue;
    /* What the model itself writes may be meant to be infinite. */
    if (t->optimizer && !kept->is_models_own)
      TOPE_TRY(tope_check_still_finite(t, kept, &kept->tensor, "the state was not saved", err));
    TOPE_PUSH(arena, tensors, kept->tensor);
    TOPE_PUSH(arena, names, kept->name);
  }
  for (int i = 0; t->saves_all_weights && i < t->module->weights->list.count; i++) {
    const tope_weight *weight = t->module->weights->list.at[i];
    if (tope_map_get_name(&saved, weight->info.name) ||
        tope_equal(weight->info.name, TOPE_RANDOM_COUNTER))
      continue;
    void *data = weight->data ? (void *)weight->data
                              : tope_alloc_data(arena, tope_type_bytes(&weight->info.type));
    if (!weight->data) tope_unpack(&weight->packing, weight->packed, data);
    TOPE_PUSH(arena, tensors, (tope_tensor){weight->info.type, data, 0});
    TOPE_PUSH(arena, names, weight->info.name);
  }
  return tope_ends_with(path, ".safetensors")
             ? tope_write_safetensors(arena, path, names.at, tensors.at, (size_t)tensors.count, err)
             : tope_write_named_npz(path, names.at, tensors.at, (size_t)tensors.count, err);
}

tope_status tope_trainer_save(const tope_trainer *trainer, const char *path, tope_error *err) {
  TOPE_TRY(tope_check_unspoiled(trainer, err));
  if (tope_describe_ranks()->rank) return TOPE_OK;
  TOPE_TRY(tope_trainer_fetch_state(trainer, err));
  return tope_with_arena(save, &(saving){trainer, path}, err);
}
