/* tope train --check-fusion: the same steps with fusion and without must give the same losses. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "cli/train.h"

#define DEFAULT_RTOL 1e-5

static tope_status compare_steps(invocation *it, const session ways[2], tope_error *err) {
  const flags *f = it->flags;
  json_t *lists[2] = {json_array(), json_array()};
  json_object_set_new(it->report, "losses", lists[0]);
  json_object_set_new(it->report, "unfused_losses", lists[1]);
  double largest = 0, rtol = f->rtol >= 0 ? f->rtol : DEFAULT_RTOL;
  int64_t worst = 1;
  for (int64_t step = 1; step <= ways->steps; step++) {
    double loss[2], seconds[2];
    for (int i = 0; i < 2; i++) {
      double start = seconds_now();
      TRY(take_step(&ways[i], &loss[i], err));
      seconds[i] = seconds_now() - start;
      json_array_append_new(lists[i], json_number(loss[i]));
    }
    double difference =
        loss[0] == loss[1] ? 0 : fabs(loss[0] - loss[1]) / fmax(fabs(loss[0]), fabs(loss[1]));
    if (difference > largest) largest = difference, worst = step;
    if (f->json) continue;
    printf("step %" PRId64 "  fused: loss %.8g, %.2f ms  unfused: loss %.8g, %.2f ms\n", step,
           loss[0], 1e3 * seconds[0], loss[1], 1e3 * seconds[1]);
    fflush(stdout);
  }
  json_object_set_new(it->report, "largest_relative_difference", json_number(largest));
  json_object_set_new(it->report, "passed", json_boolean(largest <= rtol));
  if (!f->json)
    printf("%s: largest relative difference %.3g\n", largest <= rtol ? "passed" : "failed",
           largest);
  if (largest <= rtol) return TOPE_OK;
  return fail(
      err, TOPE_MISMATCH,
      "step %" PRId64
      ": the fused and unfused losses differ by %.3g of their size, which is past --rtol=%g",
      worst, largest, rtol);
}

tope_status check_fusion(invocation *it, tope_error *err) {
  const train_flags *t = &it->flags->train;
  if (it->flags->no_fuse || it->flags->profile || t->checkpoint || t->save || t->log || t->plot)
    return fail(err, TOPE_INVALID,
                "--check-fusion only compares two runs, so it takes no --no-fuse, "
                "--profile, --checkpoint, --save, --log or --plot");
  if (!can_read_again(&it->source))
    return fail(err, TOPE_INVALID, "--check-fusion cannot read standard input or a pipe twice");
  flags unfused = *it->flags;
  unfused.no_fuse = true;
  unfused.deny_ops = unfused.dump = NULL;
  session ways[2] = {{0}};
  tope_status status = open_session(it->flags, &it->source, &ways[0], err);
  if (status == TOPE_OK) status = open_session(&unfused, &it->source, &ways[1], err);
  if (status == TOPE_OK) status = compare_steps(it, ways, err);
  close_session(&ways[0]);
  close_session(&ways[1]);
  return status;
}
