/* A kernel for a GPU: its parameters, and the blocks that its body is written in. */
#include "codegen/device_emitter.h"

int tope_open_block(const tope_device_emitter *d, const char *format, ...) {
  tope_text line = {.arena = d->em->arena};
  va_list arguments;
  va_start(arguments, format);
  tope_vappend(&line, format, arguments);
  va_end(arguments);
  tope_emit_line(d->em, "%s", line.data);
  d->em->indent++;
  return d->k->defined;
}

void tope_close_block(const tope_device_emitter *d, int block) {
  for (int i = 0; i < d->k->exprs.count; i++) {
    if (d->k->exprs.at[i]->number > block) d->k->exprs.at[i]->number = -1;
  }
  tope_close_brace(d->em);
}

void tope_emit_coordinates(const tope_device_emitter *d, const tope_loops *loops,
                           const char *position) {
  tope_arena *arena = d->em->arena;
  int64_t stride = tope_points_of(d->k, loops);
  for (int i = 0; i < loops->count; i++) {
    int64_t extent = d->k->axes[loops->at[i]].extent;
    stride /= extent;
    tope_emit_line(d->em, "const idx x%d = (uidx)%s%s%s;", loops->at[i], position,
                   stride > 1 ? tope_format(arena, " / %" PRId64, stride) : "",
                   i > 0 ? tope_format(arena, " %% %" PRId64, extent) : "");
  }
}

tope_operand tope_emit_value(const tope_device_emitter *d, tope_expr *value, tope_axis_set open) {
  tope_block block = tope_place_value(d->k, value, open);
  tope_emit_block(d->em, &block, TOPE_SCALAR_LOOP);
  return tope_variable(d->em, value);
}

void tope_emit_given(const tope_device_emitter *d, tope_expr *value, const char *text) {
  value->number = ++d->k->defined;
  tope_emit_line(d->em, "const %s %s = %s;", tope_c_type(d->em, value->dtype, 1),
                 tope_variable(d->em, value).text, text);
}

void tope_emit_point(const tope_device_emitter *d) {
  tope_emit_value(d, d->k->value, tope_axes_of(&d->k->parallel));
  tope_emit_outputs(d->em, TOPE_SCALAR_LOOP);
}

static void emit_by_point(const tope_device_emitter *d) {
  tope_emit_line(d->em, "const idx point = group * %d + thread;", d->s->threads);
  tope_emit_line(d->em, "if (point >= %" PRId64 ") return;", tope_points_of(d->k, &d->s->rows));
  tope_emit_coordinates(d, &d->s->rows, "point");
  tope_emit_point(d);
}

/* "TYPE, NAME". Threads pass a sort's positions to each other, which `restrict` would deny. */
static const char *parameter(const tope_emitter *em, int buffer) {
  const tope_kernel *k = em->kernel;
  bool is_output = buffer < k->output_count,
       is_shared = is_output ? k->in_place || k->form == TOPE_FORM_SORT
                             : buffer < 64 && k->in_place >> buffer & 1;
  return tope_format(em->arena, "%s%s *%s, %s%d", is_output ? "" : "const ",
                     tope_c_type(em, tope_buffer_dtype(k, buffer), 1), is_shared ? "" : "RESTRICT",
                     is_output ? "out" : "in", buffer);
}

const char *tope_emit_device_kernel(tope_arena *arena, tope_kernel *k) {
  static void (*const bodies[])(const tope_device_emitter *) = {
      [TOPE_BY_POINT] = emit_by_point,          [TOPE_BY_TEAM] = tope_emit_by_team,
      [TOPE_BY_TILE] = tope_emit_by_tile,       [TOPE_BY_OWNER] = tope_emit_by_owner,
      [TOPE_BY_PAIR] = tope_emit_by_pair,       [TOPE_BY_PRODUCT] = tope_emit_product,
      [TOPE_BY_ATTENTION] = tope_emit_attention};
  tope_device_schedule *s = k->schedule;
  if (s->text) return s->text;
  tope_emitter em = {tope_arena_child(arena), k, 1, {.arena = arena}, 1, &tope_device_target};
  tope_append(&em.out, "KERNEL(%d) " TOPE_KERNEL_NAME "(", s->threads);
  for (int i = 0; i < k->buffer_count; i++)
    tope_append(&em.out, "%s\n    PARAMETER(%s)", i ? "," : "", parameter(&em, i));
  tope_append(&em.out, "%s) {\n",
              s->spread == TOPE_BY_PAIR ? ",\n    i32 size, i32 stride, i32 stages" : "");
  int bits = s->has_wide_indices ? 64 : 32;
  tope_emit_line(&em, "typedef i%d idx;", bits);
  tope_emit_line(&em, "typedef u%d uidx;", bits);
  for (int i = 0; i < k->buffer_count; i++) tope_emit_line(&em, "LOCATE(%s);", parameter(&em, i));
  tope_emit_line(&em, "const uidx group = GROUP;");
  tope_emit_line(&em, "const u32 thread = THREAD;");
  bodies[s->spread](&(tope_device_emitter){&em, k, s});
  tope_close_brace(&em);
  tope_arena_free(em.arena);
  return s->text = em.out.data;
}
