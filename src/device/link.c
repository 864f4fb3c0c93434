/* Puts a module's kernels and constants on its device. */
#include <stdatomic.h>
#include <stdlib.h>

#include "device/session.h"

struct tope_shared_program {
  const tope_device *device;
  tope_device_program *program;
  atomic_int holders;
};

static void let_go(void *holding) {
  tope_shared_program *shared = *(tope_shared_program **)holding;
  if (!shared || atomic_fetch_sub(&shared->holders, 1) > 1) return;
  if (shared->program) shared->device->driver->unload(shared->device, shared->program);
  free(shared);
}

static tope_shared_program **new_holding(tope_arena *arena) {
  tope_shared_program **holding = TOPE_NEW(arena, tope_shared_program *, 1);
  tope_arena_defer(arena, let_go, holding);
  return holding;
}

tope_status tope_load_program(tope_arena *arena, const tope_device *device, tope_blob binary,
                              tope_shared_program **program, tope_error *err) {
  tope_shared_program **holding = new_holding(arena);
  if (!(*holding = malloc(sizeof **holding))) return tope_fail_memory(err);
  **holding = (tope_shared_program){device, NULL, 1};
  TOPE_TRY(device->driver->load(device, binary.data, binary.bytes, &(*holding)->program, err));
  *program = *holding;
  return TOPE_OK;
}

typedef struct {
  tope_module *module;
  tope_shared_program *program;
} linking;

static tope_status find_kernels(tope_arena *arena, void *state, tope_error *err) {
  tope_module *module = ((linking *)state)->module;
  tope_shared_program *program = *new_holding(arena) = ((linking *)state)->program;
  atomic_fetch_add(&program->holders, 1);
  const tope_device *device = module->device;
  tope_map found = {.arena = tope_arena_child(module->arena)};
  for (int f = 0; f < module->functions.count; f++) {
    const tope_function *function = module->functions.at[f];
    for (int i = 0; i < function->steps.count; i++) {
      tope_step *step = &function->steps.at[i];
      if (step->kind != TOPE_STEP_LAUNCH ||
          (step->kernel = tope_map_get_name(&found, step->symbol)))
        continue;
      TOPE_TRY(device->driver->find(device, program->program, step->symbol, &step->kernel, err));
      tope_map_set_name(&found, step->symbol, step->kernel);
    }
  }
  tope_arena_free(found.arena);
  return TOPE_OK;
}

tope_status tope_link_launches(tope_module *module, tope_shared_program *program, tope_error *err) {
  return tope_arena_guard(module->arena, find_kernels, &(linking){module, program}, err);
}

/* Known by its address and size on the host, which last as long as any module that holds it. */
typedef struct {
  const tope_device *device;
  tope_device_memory *memory;
  int holders;
} sent_constant;

static void release_constant(void *resource) {
  sent_constant *sent = resource;
  if (--sent->holders || !sent->memory) return;
  sent->device->driver->release(sent->device, sent->memory);
  sent->memory = NULL;
}

static tope_status send_constant(tope_module *module, tope_map *known, tope_queue *queue, int index,
                                 tope_error *err) {
  const tope_device *device = module->device;
  const tope_blob *constant = &module->constants.at[index];
  if (!constant->bytes) return TOPE_OK;
  sent_constant *sent = tope_map_get(known, constant, sizeof *constant);
  if (!sent) {
    sent = tope_copy(known->arena, &(sent_constant){device}, sizeof *sent);
    tope_map_set(known, constant, sizeof *constant, sent);
  }
  tope_arena_defer(module->arena, release_constant, sent);
  sent->holders++;
  if (!sent->memory) {
    tope_device_memory *memory;
    TOPE_TRY(device->driver->allocate(device, constant->bytes, &memory, err));
    sent->memory = memory;
    TOPE_TRY(device->driver->write(queue, (tope_device_address){memory, 0}, constant->data,
                                   constant->bytes, err));
  }
  module->device_constants[index] = sent->memory;
  return TOPE_OK;
}

typedef struct {
  tope_module *module, *owner;
  tope_queue *queue;
} sending;

static tope_status send_all(tope_arena *arena, void *state, tope_error *err) {
  const sending *s = state;
  s->module->device_constants = TOPE_NEW(arena, tope_device_memory *, s->module->constants.count);
  s->owner->sent_constants.arena = s->owner->arena;
  for (int i = 0; i < s->module->constants.count; i++)
    TOPE_TRY(send_constant(s->module, &s->owner->sent_constants, s->queue, i, err));
  return TOPE_OK;
}

tope_status tope_send_constants(tope_module *module, tope_module *owner, tope_error *err) {
  if (!module->device || module->device->is_absent || !module->constants.count) return TOPE_OK;
  const tope_driver *driver = module->device->driver;
  sending s = {module, owner};
  TOPE_TRY(driver->open_queue(module->device, &s.queue, err));
  tope_status status = tope_arena_guard(module->arena, send_all, &s, err);
  tope_status finished = driver->finish(s.queue, status == TOPE_OK ? err : NULL);
  driver->close_queue(s.queue);
  return status == TOPE_OK ? finished : status;
}
