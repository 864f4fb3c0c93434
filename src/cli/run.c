/* tope run, and tope compile. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

/* On a terminal only: a pipe or a file gets every element. */
enum { SHOWN_ELEMENTS = 1024 };

/* As IREE prints it, and as --input takes it: 2x2xf32=[1 2][3 4]. */
static void print_tensor(const tope_tensor *tensor) {
  const tope_type *type = &tensor->type;
  int64_t count = tope_type_count(type),
          shown = count > SHOWN_ELEMENTS && isatty(STDOUT_FILENO) ? SHOWN_ELEMENTS : count;
  printf("%s=", tope_name_type(type).text);
  for (int64_t i = 0; i < shown; i++) {
    if (i > 0 && i % type->dims[type->rank - 1]) putchar(' ');
    for (int64_t axis = type->rank - 1, run = 1; axis > 0 && i % (run *= type->dims[axis]) == 0;
         axis--)
      putchar('[');
    fputs(tope_format_element(tensor, i).text, stdout);
    for (int64_t axis = type->rank - 1, run = 1;
         axis > 0 && (i + 1) % (run *= type->dims[axis]) == 0; axis--)
      putchar(']');
  }
  puts(shown < count ? " ... (--output=@FILE saves them all)" : "");
}

static json_t *describe_tensor(const tope_tensor *tensor, bool with_values) {
  json_t *shape = json_array(), *values = with_values ? json_array() : NULL;
  for (int axis = 0; axis < tensor->type.rank; axis++)
    json_array_append_new(shape, json_integer(tensor->type.dims[axis]));
  for (int64_t i = 0; with_values && i < tope_type_count(&tensor->type); i++) {
    tope_element_text element = tope_format_element(tensor, i);
    json_t *number =
        json_loads(element.text, JSON_DECODE_ANY, NULL); /* Else it stays text, as nan does. */
    json_array_append_new(values, number ? number : json_string(element.text));
  }
  return json_pack("{s:s, s:o, s:o*}", "type", tope_name_type(&tensor->type).text, "shape", shape,
                   "values", values);
}

static const char *destination(const char *text) { return text + (*text == '@'); }

static bool goes_to_archive(const flags *f) {
  const char *dot = f->outputs.count == 1 ? strrchr(f->outputs.at[0], '.') : NULL;
  return dot && strcasecmp(dot, ".npz") == 0;
}

static tope_status check_destinations(const flags *f, size_t results, tope_error *err) {
  if (!f->outputs.count || goes_to_archive(f)) return TOPE_OK;
  if (f->outputs.count != results) {
    return fail(
        err, TOPE_INVALID,
        "expected one --output=@FILE.npz, or an npy file for each of the %zu results; found %zu",
        results, f->outputs.count);
  }
  for (size_t i = 0; i < results; i++) {
    const char *path = destination(f->outputs.at[i]);
    for (size_t earlier = 0; earlier < i && strcmp(path, "/dev/null") != 0; earlier++) {
      if (strcmp(path, destination(f->outputs.at[earlier])) == 0)
        return fail(err, TOPE_INVALID, "--output names %s twice", path);
    }
  }
  return TOPE_OK;
}

static tope_status save_results(const flags *f, const tope_tensor *results, size_t count,
                                tope_error *err) {
  if (goes_to_archive(f)) return tope_write_npz(destination(f->outputs.at[0]), results, count, err);
  const char **paths = allocate(count, sizeof *paths);
  for (size_t i = 0; i < count; i++) paths[i] = destination(f->outputs.at[i]);
  tope_status status = tope_write_npy(paths, results, count, err);
  free(paths);
  return status;
}

static tope_status find_rounding_error(const model *m, model *exact, double *largest,
                                       tope_error *err) {
  const size_t count = tope_arrays_count(m->outputs);
  const tope_tensor *rounded = tope_arrays_tensors(m->outputs);
  TRY(tope_arrays_create(&exact->outputs, err));
  for (size_t i = 0; i < count; i++)
    TRY(tope_arrays_add_zeros(exact->outputs, &rounded[i].type, err));
  const tope_tensor *expected = tope_arrays_tensors(exact->outputs);
  TRY(tope_call(exact->context, exact->function, tope_arrays_tensors(m->inputs),
                tope_arrays_count(m->inputs), expected, count, err));
  for (size_t i = 0; i < count; i++) {
    tope_difference difference;
    tope_compare(&rounded[i], &expected[i], 0, 0, &difference, err); /* They are meant to differ. */
    if (difference.largest_error > *largest) *largest = difference.largest_error;
  }
  return TOPE_OK;
}

/* Makes the call again without --weights. A model from a pipe cannot be read twice. */
static tope_status report_rounding(invocation *it, tope_error *err) {
  const char *path = it->source.encodings.at[0];
  flags plain = *it->flags;
  if (!plain.weights || strcmp(plain.weights, "f32") == 0 || !is_regular_file(path)) return TOPE_OK;
  plain.weights = plain.dump = NULL;
  model exact;
  double largest = 0;
  tope_status status = open_model(&plain, &it->source, path, &exact, err);
  if (status == TOPE_OK) status = find_rounding_error(&it->model, &exact, &largest, err);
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
  TRY(check_destinations(f, tope_arrays_count(m->outputs), err));
  TRY(call_model(m, err));
  TRY(report_rounding(it, err));
  const tope_tensor *results = tope_arrays_tensors(m->outputs);
  size_t count = tope_arrays_count(m->outputs);
  bool reports;
  TRY(choose_reporters(f, m->outputs, &reports, err));
  if (f->outputs.count && reports) TRY(save_results(f, results, count, err));
  json_t *described = json_array();
  json_object_set_new(it->report, "function", json_text(tope_function_name(m->function)));
  json_object_set_new(it->report, "results", described);
  for (size_t i = 0; i < count; i++) {
    if (f->json) json_array_append_new(described, describe_tensor(&results[i], !f->outputs.count));
    if (!f->json && !f->outputs.count && !f->expected_outputs.count) print_tensor(&results[i]);
  }
  if (!f->expected_outputs.count) return TOPE_OK;
  TRY(check_expected(f, &it->source, m, err));
  if (!f->json) puts("all results match");
  return TOPE_OK;
}

tope_status compile_command(invocation *it, tope_error *err) {
  const flags *f = it->flags;
  if (f->outputs.count != 1)
    return fail(err, TOPE_INVALID, "expected one -o FILE.tope, found %zu", f->outputs.count);
  double start = seconds_now();
  const char *path = f->outputs.at[0], *dot = strrchr(path, '.');
  TRY(open_module(f, it->source.encodings.at[0], f->function, &it->model, err));
  TRY(tope_module_save(it->model.module, path, err));
  if (!dot || strcmp(dot, ".tope") != 0) {
    fprintf(stderr,
            "tope: warning: %s will be compiled again each time, because machine code is loaded "
            "only from files named *.tope\n",
            printable(path));
  }
  json_object_set_new(it->report, "output", json_text(path));
  json_object_set_new(it->report, "seconds", json_number(seconds_now() - start));
  return TOPE_OK;
}
