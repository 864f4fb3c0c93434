/* tope run. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

/* Makes the call again without --weights. */
static tope_status report_rounding(invocation *it, tope_error *err) {
  flags plain = *it->flags;
  if (!plain.weights || strcmp(plain.weights, "f32") == 0 || !can_read_again(&it->source))
    return TOPE_OK;
  plain.weights = plain.dump = NULL;
  model exact;
  double largest = 0;
  tope_status status = call_twin(&plain, &it->source, &it->model, &exact, err);
  for (size_t i = 0; status == TOPE_OK && i < tope_arrays_count(exact.outputs); i++) {
    tope_difference difference;
    tope_compare(tope_arrays_tensors(it->model.outputs) + i, tope_arrays_tensors(exact.outputs) + i,
                 0, 0, &difference, NULL);
    largest = fmax(largest, difference.largest_error);
  }
  close_model(&exact);
  if (status != TOPE_OK) return status;
  fprintf(stderr, "tope: on these inputs, weights in %s cause an error of at most %.3g\n",
          it->flags->weights, largest);
  json_object_set_new(it->report, "weights_error", json_number(largest));
  return TOPE_OK;
}

tope_status run_command(invocation *it, tope_error *err) {
  const flags *f = it->flags;
  model *m = &it->model;
  TRY(open_model(f, &it->source, it->source.encodings.at[0], m, err));
  TRY(load_inputs(f, is_folder(f->operands.at[0]) ? case_file(&it->source, "inputs", 1) : NULL, m,
                  err));
  TRY(check_destinations(f->outputs, tope_arrays_count(m->outputs), err));
  TRY(call_model(m, err));
  TRY(report_rounding(it, err));
  const tope_tensor *results = tope_arrays_tensors(m->outputs);
  size_t count = tope_arrays_count(m->outputs);
  bool reports;
  TRY(choose_reporters(f, m->outputs, &reports, err));
  if (f->outputs.count && reports) TRY(save_results(f->outputs, m->outputs, err));
  json_t *described = json_array();
  json_object_set_new(it->report, "function", json_text(tope_function_name(m->function)));
  json_object_set_new(it->report, "results", described);
  for (size_t i = 0; i < count; i++) {
    if (f->json) json_array_append_new(described, describe_tensor(&results[i], !f->outputs.count));
    if (!f->json && !f->outputs.count && !f->expected_outputs.count) print_tensor(&results[i]);
  }
  if (!f->expected_outputs.count) return TOPE_OK;
  TRY(check_expected(f, &it->source, m, &(double){0}, err));
  if (!f->json) puts("all results match");
  return TOPE_OK;
}
