#include "passes/boxes.h"

tope_box tope_whole_box(const tope_node *node) {
  tope_box all = {.shape = node->type};
  for (int axis = 0; axis < all.shape.rank; axis++) all.step[axis] = all.shape.dims[axis] > 1;
  return all;
}

void tope_copy_axis(tope_box *to, int to_axis, const tope_box *from, int from_axis) {
  to->start[to_axis] = from->start[from_axis];
  to->step[to_axis] = from->step[from_axis];
  to->shape.dims[to_axis] = from->shape.dims[from_axis];
}

/* Positions at equal distances. */
typedef struct {
  int64_t first, step, count;
} run;

/* Takes the innermost axis of a shape off the run. False if the run is no box there. */
static bool split_run(run *r, tope_box *result, int axis) {
  int64_t extent = result->shape.dims[axis], start = r->first % extent, count = r->count;
  if (count == 1 || r->step % extent == 0) {
    count = 1;
  } else if (start + (count - 1) * r->step >= extent) {
    count = extent / r->step;
    if (extent % r->step || r->count % count || start >= r->step) return false;
  }
  result->start[axis] = start;
  result->step[axis] = count > 1 ? r->step : 0;
  result->shape.dims[axis] = count;
  *r = (run){r->first / extent, count > 1 ? 1 : r->step / extent, r->count / count};
  return true;
}

/* The two shapes fall into groups of axes with equal products, and within a group the box must be
 * one run. */
bool tope_reshape_box(const tope_box *part, const tope_type *from, const tope_type *to,
                      tope_box *result) {
  *result = (tope_box){.shape = *to};
  for (int i = from->rank, j = to->rank; i > 0;) {
    int64_t size = 1, other = 1;
    run r = {0, 0, 1};
    int end = j;
    do {
      if (size > other) {
        other *= to->dims[--j];
        continue;
      }
      int64_t step = size * part->step[--i];
      if (step && r.count > 1 && step != r.count * r.step) return false;
      r = (run){r.first + part->start[i] * size, r.count > 1 ? r.step : step,
                r.count * part->shape.dims[i]};
      size *= from->dims[i];
    } while (size != other);
    for (int axis = end - 1; axis >= j; axis--) {
      if (!split_run(&r, result, axis)) return false;
    }
  }
  return true;
}
