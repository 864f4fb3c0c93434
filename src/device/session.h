/* What a context holds on a device. Weights, globals and the arena stay there; a call sends its
 * inputs in one copy, and takes its outputs in another. */
#ifndef TOPE_DEVICE_SESSION_H
#define TOPE_DEVICE_SESSION_H

#include "runtime/context.h"

/* Memory that is made again when a function needs more. */
typedef struct {
  tope_device_memory *memory;
  size_t bytes;
} tope_device_block;

/* A global. The context's own copy is its mirror on the host. */
typedef struct {
  void *host;
  size_t bytes;
  tope_device_block block;
  enum { TOPE_HOST_IS_NEWER, TOPE_BOTH_AGREE, TOPE_DEVICE_IS_NEWER } state;
} tope_mirrored;

/* What the host knows of one step during a call. */
typedef struct {
  int32_t value;  /* Read from the device, for an assert or a jump. */
  int32_t rounds; /* Of a counted loop. */
} tope_step_note;

struct tope_session {
  const tope_device *device;
  tope_queue *queue;
  tope_map globals;           /* By the address of the mirror. */
  tope_mirrored empty_global; /* Stands for all that have no address of their own. */
  tope_device_block arena, tensors;
  /* The inputs and the outputs as they lie in `tensors`, and then the notes. */
  char *staging;
  size_t staging_bytes;

  /* For the function that the context is ready for. */
  TOPE_LIST(int64_t) offsets; /* Of each input, then of each output, then of the end. */
  TOPE_LIST(tope_mirrored *) ready_globals;
  TOPE_LIST(tope_device_address) addresses; /* Room for a step's. */
  tope_step_note *notes;
  int last_assert; /* A step, or -1. */
  bool may_record; /* Its last call ran to the end without the host's help. */
  tope_recording *recording;
};

/* ---- session.c and call.c ---- */

extern const tope_device_services tope_session_services;
tope_status tope_call_on_device(tope_context *context, const tope_function *function,
                                const tope_tensor *inputs, const tope_tensor *outputs,
                                tope_error *err);
/* Sends those of the function's globals that the host has changed. */
tope_status tope_send_globals(tope_session *session, tope_error *err);

/* ---- link.c ---- */

/* A loaded program, which several modules may share. */
typedef struct tope_shared_program tope_shared_program;

/* The arena holds the program until it is freed. */
tope_status tope_load_program(tope_arena *arena, const tope_device *device, tope_blob binary,
                              tope_shared_program **program, tope_error *err);
/* Finds the kernel of each launch, and has the module hold the program too. */
tope_status tope_link_launches(tope_module *module, tope_shared_program *program, tope_error *err);
/* Copies the module's constants to its device, if any. `owner` is the module itself, or the one
 * that it is a specialisation of; a constant that several of those have is there once. */
tope_status tope_send_constants(tope_module *module, tope_module *owner, tope_error *err);

#endif
