/* The general way to run a linalg op's body: a loop over some of its loops, which reads and writes
 * the operands through their maps. It serves the bodies that generic.c cannot lift whole. */
#include "import/linalg/structured.h"

typedef struct {
  const tope_structured *op;
  uint32_t serial;
} schedule;

/* The value of each loop at the points of the current space. `step` counts through the serial ones.
 */
static void find_counters(tope_importer *im, const schedule *plan, tope_value step,
                          tope_value *counters) {
  tope_builder *b = im->b;
  const tope_type *space = &plan->op->space;
  for (int loop = space->rank - 1, axis = im->space.rank; loop >= 0; loop--) {
    if (!(plan->serial >> loop & 1)) {
      counters[loop] = tope_iota(b, &im->space, --axis);
      continue;
    }
    tope_value size = tope_splat_like(b, step, (double)space->dims[loop]);
    bool is_outermost = !(plan->serial & ((1U << loop) - 1));
    tope_value counter = is_outermost ? step : tope_binary(b, TOPE_OP_REM, step, size);
    counters[loop] = tope_broadcast(b, counter, &im->space, NULL);
    if (!is_outermost) step = tope_binary(b, TOPE_OP_DIV, step, size);
  }
}

static tope_nodes run_step(tope_importer *im, void *state, tope_value step, tope_nodes outputs,
                           tope_value active) {
  (void)active;
  const schedule *plan = state;
  tope_builder *b = im->b;
  tope_site site = *plan->op->site;
  tope_structured op = *plan->op;
  site.b = b;
  op.site = &site;
  im->space = tope_keep_axes(&op.space, ~plan->serial);
  tope_value counters[TOPE_MAX_RANK], indices[TOPE_MAX_RANK];
  tope_value *elements = TOPE_NEW(im->arena, tope_value, site.count);
  find_counters(im, plan, step, counters);
  for (int i = 0; i < site.count; i++) {
    tope_locate(&op, i, &im->space, counters, indices);
    elements[i] = tope_gather(b, i < op.input_count ? site.in[i] : outputs.at[i - op.input_count],
                              &im->space, indices);
  }
  const tope_mlir_op *yield = tope_open_body(&op, elements, counters);
  const tope_mlir_region *body = site.op->regions.at[0];
  for (int i = 0; i < body->ops.count - 1 && b->status == TOPE_OK; i++)
    tope_import_op(im, body->ops.at[i]);
  b->loc = &site.op->loc;
  tope_nodes written = {0};
  for (int i = 0; i < outputs.count && b->status == TOPE_OK; i++) {
    tope_locate(&op, op.input_count + i, &im->space, counters, indices);
    TOPE_PUSH(im->arena, written,
              tope_overwrite(b, outputs.at[i], tope_value_of(im, yield->operands.at[i]), indices));
  }
  im->space = (tope_type){0};
  return b->status == TOPE_OK ? written : (tope_nodes){0};
}

tope_nodes tope_import_serially(const tope_structured *op, uint32_t serial) {
  const tope_site *s = op->site;
  tope_type steps = tope_keep_axes(&op->space, serial), index = {.dtype = TOPE_I64};
  int64_t count = tope_type_count(&op->space) ? tope_type_count(&steps) : 0;
  tope_bounds bounds = {tope_splat(s->b, &index, (tope_scalar){0}),
                        tope_splat(s->b, &index, (tope_scalar){.i = count}),
                        tope_splat(s->b, &index, (tope_scalar){.i = 1})};
  tope_nodes outputs = tope_operands_from(s, op->input_count);
  return tope_counted_loop(s->im, bounds, outputs, NULL, run_step, &(schedule){op, serial});
}
