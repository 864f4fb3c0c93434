/* The GPU kernels whose results have an order to keep: scatters and sorts. */
#include "codegen/device_emitter.h"

static void emit_coordinate_value(void *state, tope_expr *value) {
  const tope_device_emitter *d = state;
  tope_emit_value(d, value, tope_axes_of(&d->k->parallel));
}

/* The owner follows from the destination without the row's part, so that the threads of a warp
 * agree. Multiplying by 2^32 over the golden ratio spreads evenly spaced destinations. */
static void emit_owner_test(const tope_device_emitter *d) {
  const tope_index *replacements[TOPE_MAX_AXES] = {0};
  for (int i = 0; i < d->s->rows.count; i++)
    replacements[d->s->rows.at[i]] = tope_index_constant(d->em->arena, 0);
  const tope_index *start = tope_index_substitute(d->em->arena, d->k->destination, replacements);
  tope_visit_inputs(&(tope_expr){.index = start}, emit_coordinate_value, (void *)d);
  tope_emit_line(d->em, "if ((u32)(%s) * 2654435769U >> %d != owner) continue;",
                 tope_index_text(d->em, start, -1), 32 - __builtin_ctz((unsigned)d->s->owners));
}

void tope_emit_by_owner(const tope_device_emitter *d) {
  const tope_device_schedule *s = d->s;
  int64_t rows = tope_points_of(d->k, &s->rows);
  tope_emit_line(d->em,
                 "const uidx id = group * %d + thread, row = id %% %" PRId64
                 ", owner = id / %" PRId64 ";",
                 s->threads, rows, rows);
  tope_emit_line(d->em, "if (owner >= %d) return;", s->owners);
  tope_emit_coordinates(d, &s->rows, "row");
  int block = tope_open_block(d, "for (idx at = 0; at < %" PRId64 "; at++) {",
                              tope_points_of(d->k, &s->columns));
  tope_emit_coordinates(d, &s->columns, "at");
  if (s->owners > 1) emit_owner_test(d);
  /* A point that is masked out must not even read the element, which may be another thread's. */
  tope_expr *guard = d->k->value->items.at[d->k->output_count];
  tope_emit_line(d->em, "if (!%s) continue;",
                 tope_emit_value(d, guard, tope_axes_of(&d->k->parallel)).text);
  tope_emit_point(d);
  tope_close_block(d, block);
}

/* Stages of a bitonic network in which every comparison points the same way, so that those which
 * reach past the end are simply left out. Asking always whether the later position goes first makes
 * it stable; and as it only swaps, any comparator leaves a permutation. */
void tope_emit_by_pair(const tope_device_emitter *d) {
  tope_emitter *em = d->em;
  const tope_expr *serial = d->k->value;
  int64_t rows = tope_points_of(d->k, &d->s->rows);
  tope_emit_line(em, "const uidx id = group * %d + thread, row = id / %" PRId64 ";", d->s->threads,
                 d->s->pairs);
  tope_emit_line(em,
                 "const i32 pair = id %% %" PRId64 ", count = row < %" PRId64 " ? %" PRId64 " : 0;",
                 d->s->pairs, rows, tope_innermost(em, serial)->extent);
  tope_emit_coordinates(d, &d->s->rows, "row");
  tope_emit_line(em, "const idx first = %s;", tope_index_text(em, d->k->destination, -1));
  tope_emit_line(em, "if (size == 2 && 2 * pair < count) out0[first + 2 * pair] = 2 * pair;");
  tope_emit_line(
      em, "if (size == 2 && 2 * pair + 1 < count) out0[first + 2 * pair + 1] = 2 * pair + 1;");
  tope_emit_line(em, "u32 run = size, gap = stride;");
  int block = tope_open_block(d, "for (i32 stage = 0; stage < stages; stage++) {");
  tope_emit_line(em, "const i32 low = 2 * pair - (pair & (gap - 1));");
  tope_emit_line(em, "const i32 high = 2 * gap == run ? low ^ (run - 1) : low + gap;");
  tope_open_block(d, "if (high < count) {");
  tope_emit_line(em, "const idx a = out0[first + low], b = out0[first + high];");
  tope_emit_line(em, "const idx x%d = a < b ? b : a, x%d = a < b ? a : b;", serial->loops->at[0],
                 serial->loops->at[1]);
  tope_operand later_goes_first = tope_emit_value(
      d, serial->args[0]->items.at[0], tope_axes_of(&d->k->parallel) | tope_axes_of(serial->loops));
  tope_emit_line(em, "if (%s == (a < b)) out0[first + low] = b, out0[first + high] = a;",
                 later_goes_first.text);
  tope_close_block(d, block);
  tope_emit_line(em, "if (gap == 1) gap = run, run *= 2; else gap /= 2;");
  tope_emit_line(em, "GLOBAL_BARRIER();");
  tope_close_block(d, block);
}
