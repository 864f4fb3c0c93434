/* A kernel's statements as a C function: loops, loads and stores. */

#include "codegen/forms.h"

void tope_emit_line(tope_emitter *em, const char *format, ...) {
  for (int i = 0; i < em->indent; i++) tope_append_bytes(&em->out, "  ", 2);
  va_list arguments;
  va_start(arguments, format);
  tope_vappend(&em->out, format, arguments);
  va_end(arguments);
  tope_append(&em->out, "\n");
}

void tope_close_brace(tope_emitter *em) {
  em->indent--;
  tope_emit_line(em, "}");
}

int tope_lanes_of(const tope_emitter *em, tope_axis_set axes) {
  int axis = tope_vector_axis(em->kernel, axes);
  return axis < 0 ? 1 : em->kernel->axes[axis].lanes;
}

tope_operand tope_variable(const tope_emitter *em, const tope_expr *e) {
  return (tope_operand){tope_format(em->arena, "v%d", e->number), e->dtype,
                        tope_lanes_of(em, e->depends)};
}

const char *tope_index_text(const tope_emitter *em, const tope_index *index, int lane_axis) {
  tope_text text = {.arena = em->arena};
  for (const tope_term *t = index->terms; t < index->terms + index->count; t++) {
    if (t != index->terms) tope_append(&text, " + ");
    if (t->scale != 1) tope_append(&text, "%s * ", tope_emit_size(em, t->scale));
    if (t->kind == TOPE_ATOM_AXIS) {
      tope_append(&text, t->axis == lane_axis ? "(x%d + l)" : "x%d", t->axis);
    } else if (t->kind == TOPE_ATOM_VALUE) {
      bool is_index = ((const tope_expr *)t->value)->kind == TOPE_EXPR_INDEX;
      tope_append(&text, "%s(%s, %s)", is_index ? em->target->clamp_index : em->target->clamp,
                  tope_lane_of(em, tope_variable(em, t->value)).text,
                  tope_emit_size(em, t->extent - 1));
    } else {
      tope_append(&text, "(%s)((%s)(%s)", em->target->index, em->target->unsigned_index,
                  tope_index_text(em, t->base, lane_axis));
      if (t->divisor > 1) tope_append(&text, " / %s", tope_emit_size(em, t->divisor));
      if (tope_digit_wraps(t)) tope_append(&text, " %% %s", tope_emit_size(em, t->extent));
      tope_append(&text, ")");
    }
  }
  if (index->offset || !index->count)
    tope_append(&text, index->count ? " + %s" : "%s", tope_emit_size(em, index->offset));
  return text.data;
}

static bool has_unit_stride(const tope_index *index, tope_vector_loop loop) {
  int64_t stride;
  return loop.axis >= 0 && !(tope_computed_axes(index) & TOPE_AXIS_BIT(loop.axis)) &&
         tope_index_stride(index, loop.axis, &stride) && stride == 1;
}

static bool is_contiguous(const tope_index *index, tope_vector_loop loop) {
  return !loop.is_partial && has_unit_stride(index, loop);
}

/* Whether the prelude's LOAD_PART and STORE_PART apply. */
static bool is_part_of_register(tope_dtype dtype, const tope_index *index, tope_vector_loop loop) {
  return loop.is_partial && has_unit_stride(index, loop) && dtype != TOPE_BOOL &&
         (size_t)loop.lanes * tope_dtype_size(dtype) >= 16;
}

static const char *active_lanes(const tope_emitter *em, tope_vector_loop loop) {
  return loop.is_partial ? tope_format(em->arena, "rest%d", loop.axis)
                         : tope_format(em->arena, "%d", loop.lanes);
}

static void emit_load(tope_emitter *em, tope_operand v, const char *array, const tope_index *index,
                      tope_vector_loop loop) {
  const char *type = tope_c_type(em, v.dtype, v.lanes),
             *truth = v.dtype == TOPE_BOOL ? " != 0" : "";
  if (v.lanes == 1) {
    tope_emit_line(em, "const %s %s = %s[%s]%s;", type, v.text, array,
                   tope_index_text(em, index, -1), truth);
  } else if (is_part_of_register(v.dtype, index, loop)) {
    tope_emit_line(em, "const %s %s = LOAD_PART(%s, &%s[%s], rest%d);", type, v.text, type, array,
                   tope_index_text(em, index, -1), loop.axis);
  } else if (!is_contiguous(index, loop)) {
    tope_emit_line(em, "%s %s = {0};", type, v.text);
    tope_emit_line(em, "for (int l = 0; l < %s; l++) %s[l] = %s(%s[%s]%s);", active_lanes(em, loop),
                   v.text, *truth ? "-" : "", array, tope_index_text(em, index, loop.axis), truth);
  } else if (v.dtype == TOPE_BOOL) {
    tope_emit_line(em, "const %s %s = __builtin_convertvector(*(const u8x%d *)&%s[%s], %s) != 0;",
                   type, v.text, v.lanes, array, tope_index_text(em, index, -1), type);
  } else {
    tope_emit_line(em, "const %s %s = *(const %s *)&%s[%s];", type, v.text, type, array,
                   tope_index_text(em, index, -1));
  }
}

void tope_emit_store(tope_emitter *em, tope_operand v, const char *array, const tope_index *index,
                     tope_vector_loop loop, const tope_operand *guard) {
  const char *test = guard ? tope_format(em->arena, "if (%s) ", tope_lane_of(em, *guard).text) : "";
  if (loop.lanes == 1) {
    tope_emit_line(em, "%s%s[%s] = %s;", test, array, tope_index_text(em, index, -1), v.text);
  } else if (!guard && is_part_of_register(v.dtype, index, loop)) {
    tope_emit_line(em, "STORE_PART(%s, &%s[%s], %s, rest%d);", tope_c_type(em, v.dtype, loop.lanes),
                   array, tope_index_text(em, index, -1), tope_as_vector(em, v, loop.lanes),
                   loop.axis);
  } else if (!is_contiguous(index, loop) || (guard && guard->lanes > 1)) {
    tope_emit_line(em, "for (int l = 0; l < %s; l++) %s%s[%s] = %s;", active_lanes(em, loop), test,
                   array, tope_index_text(em, index, loop.axis), tope_lane_of(em, v).text);
  } else if (v.dtype == TOPE_BOOL) {
    tope_emit_line(em, "%s*(u8x%d *)&%s[%s] = __builtin_convertvector(-%s, u8x%d);", test,
                   loop.lanes, array, tope_index_text(em, index, -1),
                   tope_as_vector(em, v, loop.lanes), loop.lanes);
  } else {
    tope_emit_line(em, "%s*(%s *)&%s[%s] = %s;", test, tope_c_type(em, v.dtype, loop.lanes), array,
                   tope_index_text(em, index, -1), tope_as_vector(em, v, loop.lanes));
  }
}

static void emit_tile(tope_emitter *em, tope_operand v, tope_vector_loop loop) {
  const tope_kernel *k = em->kernel;
  tope_index *column = tope_alloc(em->arena, 1, sizeof(tope_index) + sizeof(tope_term));
  column->count = 1; /* Spelled out, since an axis of size 1 would otherwise vanish. */
  column->terms[0] = (tope_term){.scale = 1, .extent = k->columns, .axis = k->parallel.at[1]};
  emit_load(em, v, "product", column, loop);
}

static void emit_definition(tope_emitter *em, const tope_statement *s, tope_vector_loop loop) {
  const tope_expr *e = s->expr;
  tope_operand v = tope_variable(em, e), operands[3];
  const char *type = tope_c_type(em, e->dtype, 1);
  int count = 0;
  switch (e->kind) {
    case TOPE_EXPR_CONSTANT:
      tope_emit_line(em, "const %s %s = %s;", type, v.text,
                     tope_emit_number(em, e->dtype, e->constant));
      break;
    case TOPE_EXPR_INDEX:
      if (v.lanes > 1) {
        tope_emit_by_lane(em, v, v.lanes, tope_index_text(em, e->index, loop.axis));
      } else {
        tope_emit_line(em, "const i64 %s = %s;", v.text, tope_index_text(em, e->index, -1));
      }
      break;
    case TOPE_EXPR_LOAD:
      emit_load(em, v, tope_format(em->arena, "in%d", e->buffer), e->index, loop);
      break;
    case TOPE_EXPR_ROW_LOAD:
      emit_load(em, v, tope_variable(em, e->args[0]).text, e->index, loop);
      break;
    case TOPE_EXPR_TILE: emit_tile(em, v, loop); break;
    case TOPE_EXPR_REDUCE: tope_emit_reduce(em, s, loop); break;
    case TOPE_EXPR_SERIAL: tope_emit_serial(em, s, loop); break;
    case TOPE_EXPR_GROUP: break;
    case TOPE_EXPR_STATE:
      if (em->kernel->form == TOPE_FORM_SCATTER) {
        emit_load(em, v, tope_format(em->arena, "out%d", e->buffer), em->kernel->destination, loop);
      } else {
        tope_emit_line(em, "const %s %s = state%d;", tope_c_type(em, v.dtype, v.lanes), v.text,
                       e->buffer);
      }
      break;
    case TOPE_EXPR_ROW:
      tope_emit_line(em, "%s%s %s[%s];", em->target->array_alignment, type, v.text,
                     tope_emit_size(em, tope_innermost(em, e)->extent));
      tope_emit_block(em, &s->body, loop);
      break;
    case TOPE_EXPR_OP:
      for (; count < TOPE_COUNT(e->args) && e->args[count]; count++)
        operands[count] = tope_variable(em, e->args[count]);
      if (e->adds_one) {
        tope_emit_form(em, v, tope_register_form(em, "one_plus_exp_f32", 1, "", v.lanes), operands,
                       1);
      } else {
        tope_emit_op(em, v, e->op, operands, count);
      }
      break;
  }
}

static void emit_body(tope_emitter *em, const tope_statement *s, tope_vector_loop loop) {
  em->indent++;
  tope_emit_block(em, &s->body, loop);
  tope_close_brace(em);
}

/* In a small loop each round waits for the last, and only straight code lets its sums overlap. */
static bool is_brief_step(const tope_kernel *k) {
  enum { MOST_CYCLES = 1536 };
  return k->is_inlined && !k->is_generic && k->form == TOPE_FORM_MAP && k->cost <= MOST_CYCLES;
}

/* `owner` is the reduction or row that the loop belongs to, if any. */
static void emit_unrolling(tope_emitter *em, const tope_expr *owner, const tope_axis *axis) {
  enum { SHORT_WINDOW = 3 };
  bool reduces = owner && owner->kind == TOPE_EXPR_REDUCE;
  int64_t factor = reduces && axis == tope_innermost(em, owner) ? tope_chain_count(em, owner) : 1;
  const tope_kernel *k = em->kernel;
  if (k->is_unrolled ||
      (k->unrolls_columns && axis == &k->axes[k->parallel.at[k->parallel.count - 1]]) ||
      (reduces && !k->is_generic && axis->extent <= SHORT_WINDOW))
    factor = axis->extent;
  if (is_brief_step(k)) factor = tope_max(factor, axis->extent / tope_max(axis->lanes, 1));
  if (factor > 1) tope_emit_line(em, "%s %d", em->target->unroll, (int)factor);
}

static bool may_overlap(const tope_kernel *k, const tope_statement *s) {
  bool only_stores =
      s->expr ? s->expr->kind == TOPE_EXPR_ROW : k->form != TOPE_FORM_SCATTER && !k->is_epilogue;
  return only_stores && tope_ends_with_overlap(k, s->axis);
}

static void emit_loop(tope_emitter *em, const tope_statement *s, tope_vector_loop around) {
  const tope_kernel *k = em->kernel;
  const tope_axis *axis = &k->axes[s->axis];
  bool is_column = s->axis == k->parallel.at[k->parallel.count - 1],
       is_divided = is_column && !k->unrolls_columns;
  const char *extent = tope_emit_size(em, axis->extent), *begin = is_divided ? "column_begin" : "0",
             *end = is_divided ? "column_end" : extent;
  int i = s->axis, lanes = axis->lanes;
  if (k->form == TOPE_FORM_SORT && s->expr == k->value) { /* The merge chooses these positions. */
    tope_emit_block(em, &s->body, around);
    return;
  }
  if (lanes == 1) {
    emit_unrolling(em, s->expr, axis);
    tope_emit_line(em, "for (%s x%d = %s; x%d < %s; x%d++) {", em->target->index, i, begin, i, end,
                   i);
    emit_body(em, s, around);
    return;
  }
  if (may_overlap(k, s)) {
    tope_emit_line(em, "for (i64 at%d = %s; at%d < %s; at%d += %d) {", i, begin, i, end, i, lanes);
    tope_emit_line(em, "  const i64 x%d = at%d + %d <= %s ? at%d : %s - %d;", i, i, lanes, extent,
                   i, extent, lanes);
    emit_body(em, s, (tope_vector_loop){i, lanes, false});
    return;
  }
  if (axis->extent >= lanes || k->is_generic) {
    emit_unrolling(em, s->expr, axis);
    tope_emit_line(em, "for (i64 x%d = %s; x%d + %d <= %s; x%d += %d) {", i, begin, i, lanes, end,
                   i, lanes);
    emit_body(em, s, (tope_vector_loop){i, lanes, false});
  }
  if (axis->extent % lanes || k->is_generic) {
    tope_emit_line(em, "if (%s %% %d%s) {", extent, lanes,
                   is_column && (axis->extent > lanes || k->is_generic)
                       ? tope_format(em->arena, " && column_end == %s", extent)
                       : "");
    tope_emit_line(em, "  const i64 rest%d = (u64)%s %% %d, x%d = %s - rest%d;", i, extent, lanes,
                   i, extent, i);
    emit_body(em, s, (tope_vector_loop){i, lanes, true});
  }
}

static void emit_update(tope_emitter *em, const tope_expr *e, tope_vector_loop loop) {
  if (e->kind == TOPE_EXPR_REDUCE) {
    tope_emit_reduce_step(em, e, loop);
  } else if (e->kind == TOPE_EXPR_SERIAL) {
    tope_emit_serial_step(em, e, loop);
  } else {
    const tope_axis *axis = tope_innermost(em, e);
    tope_emit_store(em, tope_variable(em, e->args[0]), tope_variable(em, e).text,
                    tope_index_axis(em->arena, e->loops->at[0], axis->extent),
                    axis->lanes > 1 ? loop : TOPE_SCALAR_LOOP, NULL);
  }
}

void tope_emit_outputs(tope_emitter *em, tope_vector_loop loop) {
  const tope_kernel *k = em->kernel;
  for (int i = 0; k->form == TOPE_FORM_MAP && i < k->output_count; i++) {
    const tope_expr *value = k->output_count > 1 ? k->value->items.at[i] : k->value;
    tope_emit_store(em, tope_variable(em, value), tope_format(em->arena, "out%d", i),
                    k->destination, loop, NULL);
  }
  if (k->form == TOPE_FORM_FOLD) tope_emit_states(em, loop);
  for (int i = 0; k->form == TOPE_FORM_SCATTER && i < k->output_count; i++) {
    tope_operand guard = tope_variable(em, k->value->items.at[k->output_count]);
    tope_emit_store(em, tope_variable(em, k->value->items.at[i]),
                    tope_format(em->arena, "out%d", i), k->destination, loop, &guard);
  }
}

void tope_emit_block(tope_emitter *em, const tope_block *block, tope_vector_loop loop) {
  for (int i = 0; i < block->count; i++) {
    const tope_statement *s = &block->at[i];
    switch (s->kind) {
      case TOPE_DEFINE: emit_definition(em, s, loop); break;
      case TOPE_LOOP: emit_loop(em, s, loop); break;
      case TOPE_UPDATE: emit_update(em, s->expr, loop); break;
      case TOPE_STORE: tope_emit_outputs(em, loop); break;
    }
  }
}

static void emit_buffers(tope_emitter *em) {
  const tope_kernel *k = em->kernel;
  for (int i = 0; i < k->output_count; i++) {
    tope_emit_line(em, "%s *const %sout%d = buffers[%d];",
                   tope_c_type(em, tope_buffer_dtype(k, i), 1), k->in_place ? "" : "restrict ", i,
                   i);
  }
  for (int buffer = k->output_count; buffer < k->buffer_count; buffer++) {
    tope_emit_line(em, "const %s *const %sin%d = buffers[%d];",
                   tope_c_type(em, tope_buffer_dtype(k, buffer), 1),
                   buffer < 64 && k->in_place >> buffer & 1 ? "" : "restrict ", buffer, buffer);
  }
  if (k->is_generic)
    tope_emit_line(em, "const i64 *const restrict sizes = buffers[%d];", k->buffer_count);
}

static void emit_rows(tope_emitter *em) {
  const tope_kernel *k = em->kernel;
  emit_unrolling(em, NULL, &(tope_axis){.extent = k->rows});
  tope_emit_line(em, "for (i64 row = row_begin; row < row_end; row++) {");
  em->indent++;
  int64_t stride = k->rows;
  for (int i = 0; i < k->row_axes; i++) {
    int64_t extent = k->axes[k->parallel.at[i]].extent;
    stride /= extent;
    tope_emit_line(em, "const i64 x%d = (u64)row%s%s;", k->parallel.at[i],
                   stride > 1 ? tope_format(em->arena, " / %s", tope_emit_size(em, stride)) : "",
                   i > 0 ? tope_format(em->arena, " %% %s", tope_emit_size(em, extent)) : "");
  }
  for (int i = 0; i < k->exprs.count; i++) {
    if (k->exprs.at[i]->kind != TOPE_EXPR_TILE) continue;
    const char *type = tope_c_type(em, k->exprs.at[i]->dtype, 1);
    tope_emit_line(em,
                   "const %s *const product = (const %s *)tile + ((row - row_begin) * tile_stride "
                   "- column_begin);",
                   type, type);
    break;
  }
  tope_emit_block(em, &k->body, TOPE_SCALAR_LOOP);
  tope_close_brace(em);
}

void tope_emit_kernel_body(tope_emitter *em) {
  emit_buffers(em);
  emit_rows(em);
}

const char *tope_emit_kernel(tope_arena *arena, const tope_kernel *kernel, int lanes) {
  if (kernel->small_loop) return tope_emit_small_loop(arena, kernel->small_loop, lanes);
  tope_emitter em = {arena, kernel, lanes, {.arena = arena}, 1, &tope_cpu_target};
  tope_emit_kernel_body(&em);
  return em.out.data;
}
