/* Kernels whose threads work together through local memory: reductions, rows and transposes.
 * Every barrier stands at the top of its kernel, where all threads reach it. */
#include "codegen/device_emitter.h"

/* A team's totals are combined in two steps: first down to this many, and then by every thread. */
enum { LAST_TOTALS = 16 };

static int open_team_loop(const tope_device_emitter *d, const tope_loops *loops) {
  int block = tope_open_block(d, "for (idx at = lane; at < %" PRId64 "; at += %d) {",
                              tope_points_of(d->k, loops), d->s->team);
  tope_emit_coordinates(d, loops, "at");
  return block;
}

static tope_operand emit_element(const tope_device_emitter *d, const tope_expr *e) {
  return tope_emit_value(d, e->args[0], tope_axes_of(&d->s->rows) | tope_axes_of(e->loops));
}

static void emit_row(const tope_device_emitter *d, tope_expr *e) {
  const char *type = tope_c_type(d->em, e->dtype, 1);
  int64_t length = tope_points_of(d->k, e->loops);
  int n = e->number = ++d->k->defined;
  tope_emit_line(d->em, "LOCAL %s rows%d[%" PRId64 "];", type, n,
                 d->s->threads / d->s->team * length);
  tope_emit_line(d->em, "IN_LOCAL %s *const v%d = rows%d + member * %" PRId64 ";", type, n, n,
                 length);
  int block = open_team_loop(d, e->loops);
  tope_emit_line(d->em, "v%d[at] = %s;", n, emit_element(d, e).text);
  tope_close_block(d, block);
  tope_emit_line(d->em, "BARRIER();");
}

static void emit_combine(const tope_device_emitter *d, const tope_expr *e, const char *total,
                         const char *x) {
  tope_emit_op(d->em, (tope_operand){"next", e->dtype, 1}, e->op,
               (tope_operand[]){{total, e->dtype, 1}, {x, e->dtype, 1}}, 2);
  tope_emit_line(d->em, "%s = next;", total);
}

/* Where a lane of this thread's team keeps its total. */
static const char *slot(const tope_device_emitter *d, int n, const char *lane) {
  const tope_device_schedule *s = d->s;
  return s->rows_are_neighbours
             ? tope_format(d->em->arena, "totals%d[%s * %d + member]", n, lane,
                           s->threads / s->team)
             : tope_format(d->em->arena, "totals%d[member * %d + %s]", n, s->team, lane);
}

static void emit_reduction(const tope_device_emitter *d, tope_expr *e) {
  tope_emitter *em = d->em;
  const char *type = tope_c_type(em, e->dtype, 1);
  int n = e->number = ++d->k->defined, team = d->s->team;
  const char *total = tope_variable(em, e).text;
  tope_emit_line(em, "LOCAL %s totals%d[%d];", type, n, d->s->threads);
  tope_emit_line(em, "%s %s = %s;", type, total,
                 tope_c_literal(em->arena, e->dtype, tope_combiner_identity(e->op, e->dtype)));
  int block = open_team_loop(d, e->loops);
  emit_combine(d, e, total, emit_element(d, e).text);
  tope_close_block(d, block);
  tope_emit_line(em, "%s = %s;", slot(d, n, "lane"), total);
  tope_emit_line(em, "BARRIER();");
  if (team > LAST_TOTALS) {
    block = tope_open_block(d, "if (lane < %d) {", LAST_TOTALS);
    tope_open_block(d, "for (int i = 1; i < %d; i++) {", team / LAST_TOTALS);
    emit_combine(d, e, total, slot(d, n, tope_format(em->arena, "(lane + %d * i)", LAST_TOTALS)));
    tope_close_block(d, block);
    tope_emit_line(em, "%s = %s;", slot(d, n, "lane"), total);
    tope_close_block(d, block);
    tope_emit_line(em, "BARRIER();");
  }
  tope_emit_line(em, "%s = %s;", total, slot(d, n, "0"));
  block = tope_open_block(d, "for (int i = 1; i < %d; i++) {", (int)tope_min(team, LAST_TOTALS));
  emit_combine(d, e, total, slot(d, n, "i"));
  tope_close_block(d, block);
}

/* Teams past the last row repeat it, and store nothing. */
void tope_emit_by_team(const tope_device_emitter *d) {
  const tope_device_schedule *s = d->s;
  int members = s->threads / s->team;
  int64_t last = tope_points_of(d->k, &s->rows) - 1;
  tope_emit_line(d->em,
                 s->rows_are_neighbours ? "const int member = thread %% %d, lane = thread / %d;"
                                        : "const int member = thread / %d, lane = thread %% %d;",
                 s->rows_are_neighbours ? members : s->team,
                 s->rows_are_neighbours ? members : s->team);
  tope_emit_line(d->em,
                 "const idx wanted = group * %d + member, row = wanted < %" PRId64
                 " ? wanted : %" PRId64 ";",
                 members, last, last);
  tope_emit_coordinates(d, &s->rows, "row");
  for (int i = 0; i < s->shared.count; i++) {
    tope_expr *e = s->shared.at[i];
    tope_emit_value(d, e->args[0], tope_axes_of(&s->rows));
    (e->kind == TOPE_EXPR_ROW ? emit_row : emit_reduction)(d, e);
  }
  int live = tope_open_block(d, "if (row == wanted) {");
  tope_emit_value(d, d->k->value, tope_axes_of(&s->rows));
  int block = open_team_loop(d, &s->columns);
  tope_emit_point(d);
  tope_close_block(d, block);
  tope_close_block(d, live);
}

/* One sweep over the square, in which `lane` runs down it or across it. Opens two blocks. */
static int open_sweep(const tope_device_emitter *d, bool lanes_run_down) {
  int down = d->s->columns.at[0], across = d->s->columns.at[1];
  tope_open_block(d, "for (int line = thread / %d; line < %d; line += %d) {", TOPE_TILE_EDGE,
                  TOPE_TILE_EDGE, d->s->threads / TOPE_TILE_EDGE);
  tope_emit_line(d->em, "const idx x%d = top + %s, x%d = left + %s;", down,
                 lanes_run_down ? "lane" : "line", across, lanes_run_down ? "line" : "lane");
  return tope_open_block(d, "if (x%d < %" PRId64 " && x%d < %" PRId64 ") {", down,
                         d->k->axes[down].extent, across, d->k->axes[across].extent);
}

/* The squares have one more column, so that a column's elements lie in different banks. */
void tope_emit_by_tile(const tope_device_emitter *d) {
  tope_emitter *em = d->em;
  const tope_device_schedule *s = d->s;
  int64_t high = tope_ceil_div(d->k->axes[s->columns.at[0]].extent, TOPE_TILE_EDGE),
          wide = tope_ceil_div(d->k->axes[s->columns.at[1]].extent, TOPE_TILE_EDGE);
  for (int i = 0; i < s->shared.count; i++) {
    tope_emit_line(em, "LOCAL %s square%d[%d][%d];", tope_c_type(em, s->shared.at[i]->dtype, 1), i,
                   TOPE_TILE_EDGE, TOPE_TILE_EDGE + 1);
  }
  tope_emit_line(em, "const int lane = thread %% %d;", TOPE_TILE_EDGE);
  tope_emit_line(em,
                 "const idx left = group %% %" PRId64 " * %d, top = group / %" PRId64 " %% %" PRId64
                 " * %d;",
                 wide, TOPE_TILE_EDGE, wide, high, TOPE_TILE_EDGE);
  tope_emit_coordinates(d, &s->rows, tope_format(em->arena, "(group / %" PRId64 ")", high * wide));
  int block = open_sweep(d, true);
  for (int i = 0; i < s->shared.count; i++) {
    tope_emit_line(em, "square%d[line][lane] = %s;", i,
                   tope_emit_value(d, s->shared.at[i], tope_axes_of(&d->k->parallel)).text);
  }
  tope_close_block(d, block);
  tope_close_block(d, block);
  tope_emit_line(em, "BARRIER();");
  block = open_sweep(d, false);
  for (int i = 0; i < s->shared.count; i++)
    tope_emit_given(d, s->shared.at[i], tope_format(em->arena, "square%d[lane][line]", i));
  tope_emit_point(d);
  tope_close_block(d, block);
  tope_close_block(d, block);
}
