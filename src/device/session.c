/* A context's memory on a device, and the two copies of its globals. */
#include "device/session.h"

#include <stdlib.h>

enum { TENSOR_ALIGNMENT = 256 };

static void release_block(const tope_device *device, tope_device_block *block) {
  if (block->memory) device->driver->release(device, block->memory);
  *block = (tope_device_block){0};
}

static tope_status reserve(const tope_device *device, tope_device_block *block, size_t bytes,
                           tope_error *err) {
  if (bytes <= block->bytes) return TOPE_OK;
  release_block(device, block);
  tope_device_memory *memory;
  TOPE_TRY(device->driver->allocate(device, bytes, &memory, err));
  *block = (tope_device_block){memory, bytes};
  return TOPE_OK;
}

static void release_staging(tope_session *s) {
  if (s->staging && s->device->driver->unpin) {
    s->device->driver->unpin(s->device, s->staging);
  } else {
    free(s->staging);
  }
  s->staging = NULL;
  s->staging_bytes = 0;
}

static tope_status reserve_staging(tope_session *s, size_t bytes, tope_error *err) {
  if (bytes <= s->staging_bytes) return TOPE_OK;
  release_staging(s);
  void *host;
  if (s->device->driver->pin) {
    TOPE_TRY(s->device->driver->pin(s->device, bytes, &host, err));
  } else if (!(host = malloc(bytes))) {
    return tope_fail_memory(err);
  }
  s->staging = host;
  s->staging_bytes = bytes;
  return TOPE_OK;
}

static void forget_recording(tope_session *s) {
  if (s->recording) s->device->driver->forget(s->queue, s->recording);
  s->recording = NULL;
  s->may_record = false;
}

static void release_global(void *device, void *global) {
  release_block(device, &((tope_mirrored *)global)->block);
}

static void close_session(void *resource) {
  tope_session *s = resource;
  forget_recording(s);
  tope_map_visit(&s->globals, release_global, (void *)s->device);
  release_block(s->device, &s->arena);
  release_block(s->device, &s->tensors);
  release_staging(s);
  if (s->queue) s->device->driver->close_queue(s->queue);
}

static tope_status open_session(tope_context *context, tope_error *err) {
  const tope_device *device = context->module->device;
  if (device->is_absent) {
    return tope_fail(err, TOPE_ENVIRONMENT,
                     "the module is compiled for %s, but no such device is here to run it",
                     device->architecture);
  }
  tope_session *s = TOPE_NEW(context->arena, tope_session, 1);
  *s = (tope_session){device, .globals = {.arena = context->arena}};
  tope_arena_defer(context->arena, close_session, s);
  tope_queue *queue;
  TOPE_TRY(device->driver->open_queue(device, &queue, err));
  s->queue = queue;
  context->session = s;
  return TOPE_OK;
}

static tope_status ready_globals(tope_context *context, const tope_function *function,
                                 tope_error *err) {
  tope_session *s = context->session;
  s->ready_globals.count = 0;
  for (int i = 0; i < function->globals.count; i++) {
    void *host = context->ready_globals.at[i];
    const tope_weight *first = tope_find_weight(function->module->weights, function->globals.at[i]);
    size_t bytes = tope_type_bytes(&first->info.type);
    tope_mirrored *global =
        bytes ? tope_map_get(&s->globals, &host, sizeof host) : &s->empty_global;
    if (!global) {
      global = tope_copy(context->arena, &(tope_mirrored){host, bytes}, sizeof *global);
      tope_map_set(&s->globals, &host, sizeof host, global);
    }
    TOPE_TRY(reserve(s->device, &global->block, global->bytes, err));
    TOPE_PUSH(context->arena, s->ready_globals, global);
  }
  return TOPE_OK;
}

static tope_status get_ready(tope_context *context, const tope_function *function,
                             tope_error *err) {
  if (!context->session) TOPE_TRY(open_session(context, err));
  tope_session *s = context->session;
  forget_recording(s);
  int64_t end = 0;
  s->offsets.count = 0;
  for (int i = -function->inputs.count; i < function->outputs.count; i++) {
    const tope_type *type =
        i < 0 ? &function->inputs.at[function->inputs.count + i] : &function->outputs.at[i];
    TOPE_PUSH(context->arena, s->offsets, end);
    if (!function->is_polymorphic)
      end += tope_round_up((int64_t)tope_type_bytes(type), TENSOR_ALIGNMENT);
  }
  TOPE_PUSH(context->arena, s->offsets, end);
  s->last_assert = -1;
  for (int at = 0; at < function->steps.count; at++) {
    if (function->steps.at[at].kind == TOPE_STEP_ASSERT) s->last_assert = at;
    while (s->addresses.count < function->steps.at[at].buffers.count)
      TOPE_PUSH(context->arena, s->addresses, (tope_device_address){0});
  }
  TOPE_TRY(reserve(s->device, &s->arena, function->info.arena_bytes, err));
  TOPE_TRY(reserve(s->device, &s->tensors, (size_t)end, err));
  TOPE_TRY(reserve_staging(s, (size_t)end + ((size_t)function->steps.count + 1) * sizeof *s->notes,
                           err));
  s->notes = (tope_step_note *)(s->staging + end);
  return ready_globals(context, function, err);
}

tope_status tope_send_globals(tope_session *s, tope_error *err) {
  for (int i = 0; i < s->ready_globals.count; i++) {
    tope_mirrored *global = s->ready_globals.at[i];
    if (global->state == TOPE_HOST_IS_NEWER && global->bytes) {
      TOPE_TRY(s->device->driver->write(s->queue, (tope_device_address){global->block.memory, 0},
                                        global->host, global->bytes, err));
    }
    global->state = TOPE_DEVICE_IS_NEWER;
  }
  return TOPE_OK;
}

/* Visits the global with this mirror, or all of them. */
static void visit_globals(tope_session *s, const void *host, void (*visit)(void *, void *),
                          void *state) {
  tope_mirrored *global = tope_map_get(&s->globals, &host, sizeof host);
  if (global) visit(state, global);
  if (!host) tope_map_visit(&s->globals, visit, state);
}

typedef struct {
  tope_session *session;
  tope_status status;
  tope_error *err;
} fetching;

static void fetch_one(void *state, void *value) {
  fetching *f = state;
  tope_mirrored *global = value;
  const tope_driver *driver = f->session->device->driver;
  if (f->status != TOPE_OK || global->state != TOPE_DEVICE_IS_NEWER) return;
  f->status = driver->read(f->session->queue, global->host,
                           (tope_device_address){global->block.memory, 0}, global->bytes, f->err);
  if (f->status == TOPE_OK) f->status = driver->finish(f->session->queue, f->err);
  if (f->status == TOPE_OK) global->state = TOPE_BOTH_AGREE;
}

static tope_status fetch_globals(tope_session *s, const void *host, tope_error *err) {
  fetching f = {s, TOPE_OK, err};
  visit_globals(s, host, fetch_one, &f);
  return f.status;
}

static void note_one_written(void *unused, void *global) {
  (void)unused;
  ((tope_mirrored *)global)->state = TOPE_HOST_IS_NEWER;
}

static void note_written(tope_session *s, const void *host) {
  visit_globals(s, host, note_one_written, NULL);
}

const tope_device_services tope_session_services = {get_ready, tope_call_on_device, fetch_globals,
                                                    note_written};
