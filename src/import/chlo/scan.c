/* chlo.scan: a body that runs on each step of some tensors, and carries values between steps. */
#include <inttypes.h>

#include "import/chlo/chlo.h"
#include "import/stablehlo/processes.h"
#include "ir/formula.h"

/* A scan is a loop whose states are a counter, the outputs so far, and the carries. */
typedef struct {
  const tope_site *site;
  const tope_mlir_region *body;
  int axis, inputs, carries, outputs;
  int64_t length;
  bool is_reverse;
} scan_loop;

static void place_at(tope_builder *b, const scan_loop *l, tope_value position, tope_value *starts) {
  for (int i = 0; i < TOPE_MAX_RANK; i++)
    starts[i] = i == l->axis ? position : tope_splat_like(b, position, 0);
}

/* The body's results: one step of each output, then the carries. */
static tope_nodes run_body(tope_importer *im, const scan_loop *l, const tope_value *starts,
                           const tope_value *carries) {
  tope_nodes arguments = {0};
  for (int i = 0; i < l->inputs; i++) {
    tope_value x = l->site->in[i];
    tope_type row = x->type, step = tope_keep_axes(&row, ~(1U << l->axis));
    row.dims[l->axis] = 1;
    TOPE_PUSH(im->arena, arguments,
              starts ? tope_reshape(im->b, tope_dynamic_slice(im->b, x, &row, starts), &step)
                     : tope_splat(im->b, &step, (tope_scalar){0}));
  }
  for (int i = 0; i < l->carries; i++) TOPE_PUSH(im->arena, arguments, carries[i]);
  if (im->b->status != TOPE_OK) return (tope_nodes){0};
  tope_nodes results = tope_import_region(im, l->body, arguments.at, arguments.count);
  if (results.count != l->outputs + l->carries) {
    tope_build_fail(im->b, TOPE_INVALID, "expected the body to return %d values, found %d",
                    l->outputs + l->carries, results.count);
  }
  for (int i = 0; i < l->outputs && im->b->status == TOPE_OK; i++) {
    int rank = results.at[i]->type.rank;
    if (rank < l->axis || rank == TOPE_MAX_RANK || tope_is_handle(results.at[i]))
      tope_build_fail(im->b, TOPE_INVALID, "output %d cannot have an axis %d", i, l->axis);
  }
  return im->b->status == TOPE_OK ? results : (tope_nodes){0};
}

static tope_type with_axis(const tope_type *step, int axis, int64_t size) {
  tope_type type = {.dtype = step->dtype, .rank = step->rank + 1};
  for (int i = 0; i < type.rank; i++) type.dims[i] = i == axis ? size : step->dims[i - (i > axis)];
  return type;
}

static tope_nodes make_scan_part(tope_importer *im, void *state, int which, tope_nodes states) {
  const scan_loop *l = state;
  tope_builder *b = im->b;
  tope_value counter = states.at[0], starts[TOPE_MAX_RANK];
  tope_nodes next = {0};
  TOPE_PUSH(im->arena, next,
            which == TOPE_WHILE_TEST ? below_number(b, counter, (double)l->length)
                                     : plus_number(b, counter, 1));
  if (which == TOPE_WHILE_TEST) return next;
  place_at(b, l, l->is_reverse ? number_minus(b, (double)l->length - 1, counter) : counter, starts);
  tope_nodes results = run_body(im, l, starts, states.at + 1 + l->outputs);
  for (int i = 0; i < results.count; i++) {
    tope_value x = results.at[i];
    if (i < l->outputs) {
      tope_type row = with_axis(&x->type, l->axis, 1);
      x = tope_dynamic_update(b, states.at[1 + i], tope_reshape(b, x, &row), starts);
    }
    TOPE_PUSH(im->arena, next, x);
  }
  return next;
}

/* An input has one axis more than its argument of the body; a carry has not. */
static bool describe_scan(const tope_site *s, scan_loop *l) {
  *l = (scan_loop){s, tope_only_region(s)};
  int64_t axis = tope_int_attr(s, "dimension");
  if (!l->body || s->b->status != TOPE_OK) return false;
  l->length = tope_int_attr_or(s, "scan_dim_size", -1);
  l->is_reverse = tope_flag_attr(s, "is_reverse");
  bool fits = axis >= 0 && axis < TOPE_MAX_RANK && l->body->arguments.count == s->count;
  for (; fits && l->inputs < s->count; l->inputs++) {
    const tope_type *type = &s->in[l->inputs]->type;
    if (type->rank == l->body->arguments.at[l->inputs]->type->dims.count) break;
    fits = axis < type->rank && (l->length < 0 || l->length == type->dims[axis]);
    l->length = type->dims[axis];
  }
  l->axis = (int)axis;
  l->carries = s->count - l->inputs;
  l->outputs = s->op->results.count - l->carries;
  if (l->length < 0 && l->outputs > 0 && fits && axis < s->type.rank)
    l->length = s->type.dims[axis];
  if (fits && l->length >= 0 && l->outputs >= 0) return true;
  tope_build_fail(s->b, TOPE_INVALID,
                  "expected inputs of one length along axis %" PRId64
                  ", and a body that takes a step of each and the carries",
                  axis);
  return false;
}

/* A step on zeros tells the outputs' shapes. It is built in a graph that is then dropped,
 * by an importer of its own, so that no global is left with a value from there. */
static tope_nodes sample_step(const tope_site *s, const scan_loop *l) {
  tope_builder aside = tope_start_graph(s->b->arena, "sample", s->b->err);
  aside.loc = s->b->loc;
  tope_importer im = *s->im;
  im.b = &aside;
  im.globals.at = NULL;
  im.globals.count = im.globals.capacity = 0;
  im.global_places = (tope_map){.arena = im.arena};
  if (im.processes) im.processes = tope_copy(im.arena, im.processes, sizeof *im.processes);
  tope_nodes results = run_body(&im, l, NULL, s->in + l->inputs);
  s->im->imported_ops = im.imported_ops;
  tope_build_adopt(s->b, aside.status);
  return results;
}

tope_value tope_chlo_scan(const tope_site *s) {
  scan_loop l;
  if (!describe_scan(s, &l)) return NULL;
  tope_nodes sample = sample_step(s, &l), states = {0};
  if (s->b->status != TOPE_OK || (l.outputs && !sample.at)) return NULL;
  TOPE_PUSH(s->b->arena, states,
            tope_splat(s->b, &(tope_type){.dtype = TOPE_I64}, (tope_scalar){0}));
  for (int i = 0; i < l.outputs; i++) {
    tope_type type = with_axis(&sample.at[i]->type, l.axis, l.length);
    TOPE_PUSH(s->b->arena, states, tope_splat(s->b, &type, (tope_scalar){0}));
  }
  for (int i = l.inputs; i < s->count; i++) TOPE_PUSH(s->b->arena, states, s->in[i]);
  if (l.length > 0 && s->b->status == TOPE_OK)
    states = tope_import_loop(s->im, states, make_scan_part, &l);
  if (s->b->status == TOPE_OK) tope_define_results(s, states.at + 1, states.count - 1);
  return NULL;
}
