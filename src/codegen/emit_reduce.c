/* Reductions, in any order that does not depend on the threads. */
#include "codegen/emitter.h"

/* A long sum is spread over this many registers, so that each add need not wait for the last. */
enum { CHAINS = 4 };

const tope_axis *tope_innermost(const tope_emitter *em, const tope_expr *e) {
  return &em->kernel->axes[e->loops->at[e->loops->count - 1]];
}

int tope_chain_count(const tope_emitter *em, const tope_expr *e) {
  const tope_axis *axis = tope_innermost(em, e);
  bool is_long = em->kernel->is_generic ||
                 axis->extent >= (axis->lanes > 1 ? 2 * axis->lanes : 4) * (int64_t)CHAINS;
  return tope_is_float(e->dtype) && is_long && !em->kernel->is_unrolled ? CHAINS : 1;
}

/* A running total. Across a reduction's own vector loop, each lane has one. */
static tope_operand total(const tope_emitter *em, const tope_expr *e, int chain) {
  int lanes = (int)tope_max(tope_innermost(em, e)->lanes, tope_lanes_of(em, e->depends));
  return (tope_operand){tope_format(em->arena, "total%d%c", e->number, 'a' + chain), e->dtype,
                        lanes};
}

static tope_operand identity(const tope_emitter *em, const tope_expr *e) {
  return (tope_operand){tope_format(em->arena, "identity%d", e->number), e->dtype, 1};
}

/* Declares `next`, in the block that the caller has opened. */
static void emit_combine(tope_emitter *em, const tope_expr *e, tope_operand sum, tope_operand x) {
  tope_emit_op(em, (tope_operand){"next", e->dtype, sum.lanes}, e->op, (tope_operand[]){sum, x}, 2);
}

void tope_emit_reduce_step(tope_emitter *em, const tope_expr *e, tope_vector_loop loop) {
  tope_operand x = tope_variable(em, e->args[0]);
  if (tope_innermost(em, e)->lanes > 1 && loop.is_partial) {
    const char *lane = tope_format(em->arena, "l < rest%d ? %s : %s", loop.axis,
                                   tope_lane_of(em, x).text, identity(em, e).text);
    x = (tope_operand){"padded", e->dtype, loop.lanes};
    tope_emit_by_lane(em, x, loop.lanes, lane);
  }
  const tope_operand sum = total(em, e, 0);
  if (e->is_dot && e->dtype == TOPE_F32 && !loop.is_partial && sum.lanes > 1 &&
      sum.lanes == em->register_lanes) {
    tope_emit_line(em, "const vf next = mad(%s, %s, %s);",
                   tope_as_vector(em, tope_variable(em, e->args[0]->args[0]), sum.lanes),
                   tope_as_vector(em, tope_variable(em, e->args[0]->args[1]), sum.lanes), sum.text);
  } else if (e->is_dot && (e->dtype == TOPE_F32 || e->dtype == TOPE_F64) && sum.lanes == 1 &&
             em->register_lanes > 1) {
    tope_emit_line(em, "const %s next = mad_%s(%s, %s, %s);", tope_c_type(em, e->dtype, 1),
                   tope_c_type(em, e->dtype, 1), tope_variable(em, e->args[0]->args[0]).text,
                   tope_variable(em, e->args[0]->args[1]).text, sum.text);
  } else {
    emit_combine(em, e, sum, x);
  }
  /* The chains take turns by rotating, which costs nothing once the loop is unrolled. */
  for (int chain = 0, count = tope_chain_count(em, e); chain < count; chain++) {
    tope_emit_line(em, "%s = %s;", total(em, e, chain).text,
                   chain + 1 < count ? total(em, e, chain + 1).text : "next");
  }
}

static void emit_assignment(tope_emitter *em, const char *opening, const tope_expr *e,
                            tope_operand sum, tope_operand x) {
  tope_emit_line(em, "%s{", opening);
  em->indent++;
  emit_combine(em, e, sum, x);
  tope_emit_line(em, "%s = next;", sum.text);
  tope_close_brace(em);
}

void tope_emit_reduce(tope_emitter *em, const tope_statement *s, tope_vector_loop loop) {
  const tope_expr *e = s->expr;
  tope_operand v = tope_variable(em, e), first = total(em, e, 0);
  tope_emit_line(em, "const %s %s = %s;", tope_c_type(em, e->dtype, 1), identity(em, e).text,
                 tope_c_literal(em->arena, e->dtype, tope_combiner_identity(e->op, e->dtype)));
  for (int chain = 0; chain < tope_chain_count(em, e); chain++) {
    tope_emit_line(em, "%s %s = %s;", tope_c_type(em, e->dtype, first.lanes),
                   total(em, e, chain).text, tope_as_vector(em, identity(em, e), first.lanes));
  }
  tope_emit_block(em, &s->body, loop);
  for (int chain = 1; chain < tope_chain_count(em, e); chain++)
    emit_assignment(em, "", e, first, total(em, e, chain));
  bool across_lanes = tope_innermost(em, e)->lanes > 1;
  tope_emit_line(em, "%s %s = %s;", tope_c_type(em, e->dtype, v.lanes), v.text,
                 across_lanes ? identity(em, e).text : first.text);
  if (across_lanes) {
    emit_assignment(em, tope_format(em->arena, "for (int l = 0; l < %d; l++) ", first.lanes), e, v,
                    tope_lane_of(em, first));
  }
}
