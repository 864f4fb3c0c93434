/* A small loop as one function. Its tensors are local arrays and its kernels are blocks, so the C
 * compiler can keep the smallest in registers from one round to the next. */
#include <inttypes.h>

#include "codegen/emitter.h"

/* A caller's buffer this small is worth copying in and out. */
enum { LARGEST_COPIED = 512 };

static bool is_local(const tope_variable_info *v) {
  return v->buffer < 0 || v->bytes <= LARGEST_COPIED;
}

static void declare(tope_emitter *em, int number, const tope_variable_info *v) {
  if (!is_local(v)) {
    tope_emit_line(em, "char *const tensor%d = buffers[%d];", number, v->buffer);
    return;
  }
  tope_emit_line(em, "_Alignas(%d) char tensor%d[%" PRId64 "];", v->bytes >= 64 ? 64 : 8, number,
                 tope_max(v->bytes, 1));
  if (v->buffer >= 0 && v->bytes)
    tope_emit_line(em, "__builtin_memcpy(tensor%d, buffers[%d], %" PRId64 ");", number, v->buffer,
                   v->bytes);
}

static const char *address(const tope_emitter *em, tope_buffer buffer) {
  return tope_format(em->arena, buffer.offset ? "tensor%d + %" PRId64 : "tensor%d", buffer.index,
                     buffer.offset);
}

static void emit_jump(tope_emitter *em, const tope_step *step) {
  const tope_jump *jump = &step->jump;
  const char *read = jump->when == TOPE_ALWAYS ? "" : address(em, step->buffers.at[0]);
  const char *test = jump->when == TOPE_ALWAYS ? ""
                     : jump->when == TOPE_UNLESS_EQUAL
                         ? tope_format(em->arena, "if (*(i32 *)(%s) != %d) ", read, jump->value)
                         : tope_format(em->arena, "if (%s*(u8 *)(%s)) ",
                                       jump->when == TOPE_IF_FALSE ? "!" : "", read);
  tope_emit_line(em, "%sgoto step%d;", test, jump->target);
}

static void emit_inline(tope_emitter *em, const tope_step *step, const tope_kernel *kernel) {
  tope_text buffers = {.arena = em->arena};
  for (int i = 0; i < step->buffers.count; i++)
    tope_append(&buffers, "%s%s", i ? ", " : "", address(em, step->buffers.at[i]));
  tope_emit_line(em, "{");
  em->indent++;
  tope_emit_line(em, "void *const buffers[] = {%s};", buffers.data);
  tope_emit_line(em,
                 "const i64 row_begin = 0, row_end = %" PRId64
                 ", column_begin = 0, column_end = %" PRId64 ";",
                 kernel->rows, kernel->columns);
  em->kernel = kernel;
  tope_emit_kernel_body(em);
  tope_close_brace(em);
}

const char *tope_emit_small_loop(tope_arena *arena, const tope_small_loop *loop, int lanes) {
  tope_emitter em = {arena, NULL, lanes, {.arena = arena}, 1, &tope_cpu_target};
  bool *is_target = TOPE_NEW(arena, bool, loop->steps.count + 1);
  for (int at = 0; at < loop->steps.count; at++) {
    if (loop->steps.at[at].kind == TOPE_STEP_JUMP) is_target[loop->steps.at[at].jump.target] = true;
  }
  for (int i = 0; i < loop->variables.count; i++) declare(&em, i, &loop->variables.at[i]);
  for (int at = 0; at <= loop->steps.count; at++) {
    if (is_target[at]) tope_append(&em.out, "step%d:;\n", at);
    if (at == loop->steps.count) break;
    const tope_step *step = &loop->steps.at[at];
    if (step->kind == TOPE_STEP_JUMP) emit_jump(&em, step);
    if (step->kind == TOPE_STEP_GENERATED) emit_inline(&em, step, loop->kernels[at]);
    if (step->kind != TOPE_STEP_COPY || step->buffers.at[0].index == step->buffers.at[1].index)
      continue;
    tope_emit_line(&em, "__builtin_memcpy(%s, %s, %" PRId64 ");", address(&em, step->buffers.at[0]),
                   address(&em, step->buffers.at[1]), step->copied_bytes);
  }
  for (int i = 0; i < loop->variables.count; i++) {
    const tope_variable_info *v = &loop->variables.at[i];
    if (v->is_state && is_local(v) && v->bytes)
      tope_emit_line(&em, "__builtin_memcpy(buffers[%d], tensor%d, %" PRId64 ");", v->buffer, i,
                     v->bytes);
  }
  return em.out.data;
}
