/* What `tope check` does for an entry beyond a case folder: sampled goldens, and training. */
#include <math.h>
#include <stdlib.h>

#include "cli/train.h"

tope_status compare_with_sample(const case_folder *c, const model *m, const char *path,
                                double *largest_error, tope_error *err) {
  model sampled = *m;
  tope_arrays *expected = NULL;
  tope_status status = tope_arrays_create(&sampled.outputs, err);
  if (status == TOPE_OK)
    status = tope_tank_sample(sampled.outputs, tope_arrays_tensors(m->outputs),
                              tope_arrays_count(m->outputs), c->golden_stride, err);
  if (status == TOPE_OK) status = read_golden(m, path, &expected, err);
  if (status == TOPE_OK) status = compare_outputs(c, &sampled, expected, largest_error, err);
  tope_arrays_free(expected);
  tope_arrays_free(sampled.outputs);
  return status;
}

static tope_status compare_losses(const case_folder *c, const session *s, const tope_tensor *losses,
                                  double *largest_error, tope_error *err) {
  for (int64_t step = 0; step < tope_type_count(&losses->type); step++) {
    double loss, expected = strtod(tope_format_element(losses, step).text, NULL);
    TRY(take_step(s, &loss, err));
    tope_difference difference;
    tope_error cause;
    tope_status status =
        tope_compare(&(tope_tensor){{TOPE_F64}, &loss}, &(tope_tensor){{TOPE_F64}, &expected},
                     c->rtol, c->atol, &difference, &cause);
    *largest_error = fmax(*largest_error, difference.largest_error);
    if (status != TOPE_OK)
      return fail(err, status, "training step %lld: expected the loss %.8g, found %.8g",
                  (long long)step + 1, expected, loss);
  }
  return TOPE_OK;
}

tope_status check_training(const flags *f, const case_folder *c, const char **against,
                           double *largest_error, tope_error *err) {
  const char *path = f->tank.entry ? format("%s/losses.npy", c->folder) : NULL;
  if (!path || !is_regular_file(path)) return TOPE_OK;
  *against = format("%s and losses.npy", *against);
  tope_arrays *losses;
  session s = {0};
  tope_status status = tope_arrays_create(&losses, err);
  if (status == TOPE_OK) status = tope_arrays_read(losses, path, err);
  if (status == TOPE_OK && tope_arrays_count(losses) != 1)
    status = fail(err, TOPE_INVALID, "%s: expected one array", path);
  if (status == TOPE_OK) status = open_session(f, c, &s, err);
  if (status == TOPE_OK)
    status = compare_losses(c, &s, tope_arrays_tensors(losses), largest_error, err);
  close_session(&s);
  tope_arrays_free(losses);
  return status;
}
