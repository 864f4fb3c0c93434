/* Runs a function's steps on a device. The host queues them and waits once, at the end; sooner only
 * where it needs a value, for a branch or for an op on the CPU. An assert's answer is looked at
 * whenever the host next waits. A call that never waits can be recorded, and replayed as a whole.
 */
#include <string.h>

#include "device/session.h"

/* A counted loop waits after so many steps, which bounds the queue and lets it be interrupted. */
enum { LONGEST_QUEUE = 1 << 13 };

typedef struct {
  tope_context *context;
  const tope_function *function;
  tope_session *session;
  const tope_driver *driver;
  int queued;       /* Steps since the last wait. */
  bool has_asserts; /* Among those. */
  bool has_waited;
  double next_asking; /* When to ask whether to stop. */
  tope_error *err;
} call;

static tope_status wait_for_device(call *c) {
  TOPE_TRY(c->driver->finish(c->session->queue, c->err));
  for (int at = 0; c->has_asserts && at <= c->session->last_assert; at++) {
    const tope_step *step = &c->function->steps.at[at];
    if (step->kind == TOPE_STEP_ASSERT && !c->session->notes[at].value)
      return tope_fail(c->err, step->failure, "%s", step->text);
  }
  c->queued = 0;
  c->has_asserts = false;
  c->has_waited = true;
  return TOPE_OK;
}

static tope_device_address address_of(const call *c, tope_buffer buffer) {
  const tope_session *s = c->session;
  tope_device_address address = {s->arena.memory, buffer.offset};
  if (buffer.space == TOPE_IN_CONSTANT) {
    address.memory = c->function->module->device_constants[buffer.index];
  } else if (buffer.space == TOPE_IN_GLOBAL) {
    address.memory = s->ready_globals.at[buffer.index]->block.memory;
  } else if (buffer.space != TOPE_IN_ARENA) {
    address.memory = s->tensors.memory;
    address.offset +=
        s->offsets
            .at[buffer.index + (buffer.space == TOPE_IN_RESULT ? c->function->inputs.count : 0)];
  }
  return address;
}

/* ---- An op on the CPU. Its sizes are each buffer's bytes, and then the number of results. ---- */

typedef struct {
  call *c;
  const tope_step *step;
  void **host;
} detour;

static tope_status take_detour(const detour *d, tope_error *err) {
  call *c = d->c;
  const int64_t count = d->step->buffers.count, *bytes = d->step->sizes, results = bytes[count];
  const tope_device_address *addresses = c->session->addresses.at;
  const tope_module *module = c->function->module;
  for (int64_t i = results; i < count; i++) {
    if (bytes[i])
      TOPE_TRY(c->driver->read(c->session->queue, d->host[i], addresses[i], (size_t)bytes[i], err));
  }
  TOPE_TRY(wait_for_device(c));
  TOPE_TRY(module->services->evaluate(module, d->step->program, d->host, err));
  for (int64_t i = 0; i < results; i++) {
    if (bytes[i])
      TOPE_TRY(
          c->driver->write(c->session->queue, addresses[i], d->host[i], (size_t)bytes[i], err));
  }
  return wait_for_device(c);
}

static tope_status run_on_host(tope_arena *arena, void *state, tope_error *err) {
  detour *d = state;
  d->host = TOPE_NEW(arena, void *, d->step->buffers.count);
  for (int i = 0; i < d->step->buffers.count; i++)
    d->host[i] = tope_alloc_data(arena, (size_t)d->step->sizes[i]);
  tope_status status = take_detour(d, err);
  if (status != TOPE_OK)
    d->c->driver->finish(d->c->session->queue, NULL); /* Before the arena goes. */
  return status;
}

/* ---- The steps ---- */

static tope_status read_note(call *c, int at, size_t bytes) {
  return c->driver->read(c->session->queue, &c->session->notes[at].value,
                         c->session->addresses.at[0], bytes, c->err);
}

static bool should_stop(call *c) {
  const double interval = 0.05;
  if (!c->context->should_stop || c->function->globals.count || tope_now() < c->next_asking)
    return false;
  c->next_asking = tope_now() + interval;
  return c->context->should_stop(c->context->user);
}

static tope_status take_jump(call *c, int at, int *next) {
  const tope_jump *jump = &c->function->steps.at[at].jump;
  tope_step_note *note = &c->session->notes[at];
  bool reads = jump->when != TOPE_ALWAYS && jump->when != TOPE_FOR_ROUNDS;
  if (reads) TOPE_TRY(read_note(c, at, jump->when == TOPE_UNLESS_EQUAL ? sizeof(int32_t) : 1));
  if (reads || c->has_asserts || c->queued > LONGEST_QUEUE) {
    TOPE_TRY(wait_for_device(c));
    if (should_stop(c))
      return tope_fail(c->err, TOPE_INTERRUPTED, "%s: the call was interrupted",
                       c->function->place);
  }
  if (jump->when == TOPE_FOR_ROUNDS) note->rounds = (note->rounds + 1) % jump->value;
  bool is_taken =
      jump->when == TOPE_FOR_ROUNDS ? note->rounds != 0 : tope_jump_is_taken(jump, &note->value);
  if (is_taken) *next = jump->target;
  return TOPE_OK;
}

static tope_status queue_assert(call *c, int at) {
  const tope_buffer flag = c->function->steps.at[at].buffers.at[0];
  if (flag.space != TOPE_IN_CONSTANT ||
      !((const char *)c->function->module->constants.at[flag.index].data)[flag.offset]) {
    c->has_asserts = true;
    TOPE_TRY(read_note(c, at, 1));
  }
  /* The steps after the last assert may write the globals. */
  bool must_know = at == c->session->last_assert && c->function->globals.count && c->has_asserts;
  return must_know ? wait_for_device(c) : TOPE_OK;
}

static tope_status queue_step(call *c, int at, int *next) {
  const tope_step *step = &c->function->steps.at[at];
  tope_queue *queue = c->session->queue;
  tope_device_address *addresses = c->session->addresses.at;
  for (int i = 0; i < step->buffers.count; i++) addresses[i] = address_of(c, step->buffers.at[i]);
  c->queued++;
  switch (step->kind) {
    case TOPE_STEP_LAUNCH:
      return c->driver->launch(queue, step->kernel, &step->launch, addresses, step->buffers.count,
                               c->err);
    case TOPE_STEP_MATMUL: return c->driver->matmul(queue, &step->matmul, addresses, c->err);
    case TOPE_STEP_COPY:
      return c->driver->copy(queue, addresses[0], addresses[1], (size_t)step->copied_bytes, c->err);
    case TOPE_STEP_JUMP: return take_jump(c, at, next);
    case TOPE_STEP_EVALUATE: return tope_with_arena(run_on_host, &(detour){c, step}, c->err);
    default: return queue_assert(c, at);
  }
}

static tope_status queue_call(call *c) {
  const tope_session *s = c->session;
  const tope_context *context = c->context;
  const int64_t outputs = s->offsets.at[c->function->inputs.count],
                end = s->offsets.at[s->offsets.count - 1];
  if (outputs) {
    TOPE_TRY(c->driver->write(s->queue, (tope_device_address){s->tensors.memory, 0}, s->staging,
                              (size_t)outputs, c->err));
  }
  if (context->timed_steps) TOPE_TRY(wait_for_device(c));
  for (int at = 0, next; at < c->function->steps.count; at = next) {
    double start = context->timed_steps ? tope_now() : 0;
    next = at + 1;
    TOPE_TRY(queue_step(c, at, &next));
    if ((size_t)at >= context->timed_steps) continue;
    TOPE_TRY(wait_for_device(c));
    context->seconds[at] += tope_now() - start;
  }
  if (end == outputs) return TOPE_OK;
  return c->driver->read(s->queue, s->staging + outputs,
                         (tope_device_address){s->tensors.memory, outputs}, (size_t)(end - outputs),
                         c->err);
}

static tope_status record_call(call *c) {
  tope_session *s = c->session;
  tope_recording *recording = NULL;
  TOPE_TRY(c->driver->begin_recording(s->queue, c->err));
  tope_status status = queue_call(c);
  tope_status ended =
      c->driver->end_recording(s->queue, &recording, status == TOPE_OK ? c->err : NULL);
  if (ended == TOPE_OK && status != TOPE_OK) c->driver->forget(s->queue, recording);
  if (ended == TOPE_OK && status == TOPE_OK) s->recording = recording;
  return status == TOPE_OK ? ended : status;
}

static tope_status run_call(call *c) {
  tope_session *s = c->session;
  bool replays = s->may_record && c->driver->replay && !c->context->timed_steps;
  TOPE_TRY(tope_send_globals(s, c->err));
  if (replays && !s->recording) TOPE_TRY(record_call(c));
  TOPE_TRY(replays ? c->driver->replay(s->queue, s->recording, c->err) : queue_call(c));
  c->has_asserts = true;
  s->may_record |= !c->has_waited;
  return wait_for_device(c);
}

tope_status tope_call_on_device(tope_context *context, const tope_function *function,
                                const tope_tensor *inputs, const tope_tensor *outputs,
                                tope_error *err) {
  tope_session *s = context->session;
  call c = {context, function, s, s->device->driver, .next_asking = tope_now(), .err = err};
  for (size_t at = 0; at < context->timed_steps; at++) context->seconds[at] = 0;
  for (int at = 0; at < function->steps.count; at++) s->notes[at] = (tope_step_note){1, 0};
  const int64_t *offset = s->offsets.at;
  for (int i = 0; i < function->inputs.count; i++, offset++) {
    size_t bytes = tope_type_bytes(&inputs[i].type);
    if (bytes) memcpy(s->staging + *offset, inputs[i].data, bytes);
  }
  tope_status status = run_call(&c);
  if (status != TOPE_OK) {
    c.driver->finish(s->queue, NULL);
    return status;
  }
  for (int i = 0; i < function->outputs.count; i++, offset++) {
    size_t bytes = tope_type_bytes(&outputs[i].type);
    if (bytes) memcpy(outputs[i].data, s->staging + *offset, bytes);
  }
  return TOPE_OK;
}
