/* tope check, and the comparisons that other commands share. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

tope_status compare_outputs(const case_folder *c, const model *m, const tope_arrays *expected,
                            double *largest_error, tope_error *err) {
  size_t count = tope_arrays_count(m->outputs);
  if (tope_describe_module(m->module)->has_elided_weights)
    return fail(err, TOPE_INVALID,
                "the model's weights are elided, so it has no right answer to check");
  if (tope_arrays_count(expected) != count) {
    return fail(err, TOPE_MISMATCH, "expected %zu results, found %zu", tope_arrays_count(expected),
                count);
  }
  tope_status status = TOPE_OK;
  for (size_t i = 0; i < count; i++) {
    tope_difference difference;
    tope_error cause;
    if (tope_compare(tope_arrays_tensors(m->outputs) + i, tope_arrays_tensors(expected) + i,
                     c->rtol, c->atol, &difference, &cause) != TOPE_OK &&
        status == TOPE_OK) {
      status = fail(err, cause.status, "result %zu: %s", i, cause.message);
    }
    *largest_error = fmax(*largest_error, difference.largest_error);
  }
  return status;
}

static tope_status read_expected(const model *m, strings specs, tope_arrays **expected,
                                 tope_error *err) {
  TRY(tope_arrays_create(expected, err));
  for (size_t i = 0; i < specs.count; i++) {
    TRY(tope_arrays_parse(*expected, specs.at[i],
                          tope_function_output(m->special, tope_arrays_count(*expected)), err));
  }
  for (size_t i = 0; i < tope_arrays_count(*expected); i++)
    tope_arrays_hint(*expected, i, tope_function_output(m->special, i));
  return TOPE_OK;
}

tope_status read_golden(const model *m, const char *path, tope_arrays **golden, tope_error *err) {
  const char *spec = format("@%s", path);
  return read_expected(m, (strings){&spec, 1}, golden, err);
}

static tope_status compare_with_file(const case_folder *c, const model *m, const char *path,
                                     double *largest_error, tope_error *err) {
  tope_arrays *golden;
  tope_status status = read_golden(m, path, &golden, err);
  if (status == TOPE_OK) status = tope_tank_stack_golden(m->special, &golden, err);
  if (status == TOPE_OK) status = compare_outputs(c, m, golden, largest_error, err);
  tope_arrays_free(golden);
  return status;
}

tope_status check_expected(const flags *f, const case_folder *c, const model *m,
                           double *largest_error, tope_error *err) {
  tope_arrays *expected;
  tope_status status = read_expected(m, f->expected_outputs, &expected, err);
  if (status == TOPE_OK) status = compare_outputs(c, m, expected, largest_error, err);
  tope_arrays_free(expected);
  return status;
}

static const char *golden_stem(const case_folder *c) {
  return c->golden_stride ? "golden_sample" : "golden_out";
}

static const char *golden_file(const case_folder *c, int call) {
  return case_file(c, golden_stem(c), call);
}

tope_status check_goldens(const flags *f, const case_folder *c, model *m, int *calls,
                          double *largest_error, tope_error *err) {
  const char *golden;
  for (*calls = 0; (golden = golden_file(c, *calls + 1)); ++*calls) {
    const char *inputs = case_file(c, "inputs", *calls + 1);
    if (!inputs && !f->inputs.count && tope_function_input_count(m->function)) {
      return fail(err, TOPE_INVALID, "%s has no inputs%s.npz beside it", golden,
                  *calls ? format("_%d", *calls + 1) : "");
    }
    TRY(load_inputs(f, inputs, m, err));
    TRY(call_model(m, err));
    tope_status status = (c->golden_stride ? compare_with_sample : compare_with_file)(
        c, m, golden, largest_error, err);
    if (status == TOPE_MISMATCH && *calls)
      return fail(err, status, "call %d: %s", *calls + 1, err->message);
    TRY(status);
  }
  return expect_no_later_file(c, golden_stem(c), *calls, err);
}

static tope_status compare_with_reference(const invocation *it, double *largest_error,
                                          tope_error *err) {
  if (!can_read_again(&it->source))
    return fail(err, TOPE_INVALID,
                "standard input or a pipe cannot be read again for the reference; give --golden");
  if (it->flags->device && strcmp(it->flags->device, "reference") == 0)
    fputs("tope: warning: with no golden, the reference evaluator is compared with itself\n",
          stderr);
  const flags f = for_reference(it->flags);
  model reference;
  tope_status status = call_twin(&f, &it->source, &it->model, &reference, err);
  if (status == TOPE_OK)
    status = compare_outputs(&it->source, &it->model, reference.outputs, largest_error, err);
  close_model(&reference);
  return status;
}

static tope_status locate(invocation *it, tope_error *err) {
  const flags *f = it->flags;
  const case_folder *c = &it->source;
  const tope_arrays *inputs = it->model.inputs;
  tope_options options = options_of(f, tope_function_name(it->model.function));
  return tope_locate_difference(&(tope_model_source){c->encodings.at[0], NULL, 0}, &options,
                                tope_arrays_tensors(inputs), tope_arrays_count(inputs), c->rtol,
                                c->atol, err);
}

static tope_status check_model(invocation *it, const char **against, double *largest_error,
                               tope_error *err) {
  const flags *f = it->flags;
  const case_folder *c = &it->source;
  model *m = &it->model;
  if (f->locate && (f->golden || f->expected_outputs.count || f->grad))
    return fail(err, TOPE_INVALID,
                "--locate compares the model itself with the reference evaluator, so it takes no "
                "--golden, --expected_output or --grad");
  if (f->golden && f->expected_outputs.count)
    return fail(err, TOPE_INVALID, "expected --golden or --expected_output, found both");
  TRY(open_model(f, c, c->encodings.at[0], m, err));
  /* The goldens beside a model belong to the inputs beside it. */
  *against = f->golden                                 ? f->golden
             : f->inputs.count || f->locate || f->grad ? NULL
                                                       : golden_file(c, 1);
  if (*against && !f->golden && !f->expected_outputs.count) {
    int calls;
    tope_status status = check_goldens(f, c, m, &calls, largest_error, err);
    if (status == TOPE_MISMATCH) *against = golden_file(c, calls + 1);
    TRY(status);
    return check_training(f, c, against, largest_error, err);
  }
  TRY(load_inputs(f, case_file(c, "inputs", 1), m, err));
  TRY(call_model(m, err));
  if (f->golden) return compare_with_file(c, m, f->golden, largest_error, err);
  *against = f->expected_outputs.count ? "the expected outputs" : "the reference evaluator";
  if (f->expected_outputs.count) return check_expected(f, c, m, largest_error, err);
  tope_status status = compare_with_reference(it, largest_error, err);
  tope_error place;
  if (status != TOPE_MISMATCH || !f->locate || locate(it, &place) == TOPE_OK) return status;
  return (*err = place).status;
}

tope_status check_command(invocation *it, tope_error *err) {
  const char *against = NULL;
  double largest_error = 0;
  tope_status status = check_model(it, &against, &largest_error, err);
  if (!against || (status != TOPE_OK && status != TOPE_MISMATCH)) return status;
  TRY(leave_printing_to_first_rank(err));
  json_object_set_new(it->report, "passed", json_boolean(status == TOPE_OK));
  json_object_set_new(it->report, "against", json_text(against));
  json_object_set_new(it->report, "largest_error", json_number(largest_error));
  if (!it->flags->json)
    printf("%s: largest error %.3g against %s\n", status == TOPE_OK ? "passed" : "failed",
           largest_error, printable(against));
  return status;
}
