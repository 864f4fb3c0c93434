/* tope tank add: an entry is made only from a model that passes its own check. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/tank.h"

typedef struct {
  flags flags;
  const char *scratch; /* A temporary folder. */
  strings data;        /* The entry's inputs and goldens. */
  model reference;
} addition;

static const char *signature_of(const tope_function *function) {
  const char *inputs = "", *outputs = "";
  const tope_type *type;
  for (size_t i = 0; (type = tope_function_input(function, i)); i++)
    inputs = format("%s%s%s", inputs, i ? ", " : "", tope_name_type(type).text);
  for (size_t i = 0; (type = tope_function_output(function, i)); i++)
    outputs = format("%s%s%s", outputs, i ? ", " : "", tope_name_type(type).text);
  return format("(%s) -> (%s)", inputs, outputs);
}

static tope_status save_data(addition *a, const char *name, const tope_arrays *arrays,
                             tope_error *err) {
  const char *path = format("%s/%s", a->scratch, name);
  append_string(&a->data, path);
  return tope_write_npz(path, tope_arrays_tensors(arrays), tope_arrays_count(arrays), err);
}

static const char *sample_name(int call) {
  return call > 1 ? format("golden_sample_%d.npz", call) : "golden_sample.npz";
}

/* Puts a sample in the place of the golden that was added last. */
static tope_status sample_golden(invocation *it, addition *a, int call, tope_error *err) {
  if (!a->flags.tank.golden_stride) return TOPE_OK;
  tope_arrays *whole, *samples = NULL;
  tope_status status = tope_arrays_create(&whole, err);
  if (status == TOPE_OK) status = tope_arrays_read(whole, a->data.at[--a->data.count], err);
  if (status == TOPE_OK) status = tope_tank_stack_golden(it->model.special, &whole, err);
  if (status == TOPE_OK) status = tope_arrays_create(&samples, err);
  if (status == TOPE_OK)
    status = tope_tank_sample(samples, tope_arrays_tensors(whole), tope_arrays_count(whole),
                              a->flags.tank.golden_stride, err);
  if (status == TOPE_OK) status = save_data(a, sample_name(call), samples, err);
  tope_arrays_free(whole);
  tope_arrays_free(samples);
  return status;
}

static tope_status take_goldens(invocation *it, addition *a, tope_error *err) {
  int calls;
  TRY(check_goldens(&a->flags, &it->source, &it->model, &calls, &(double){0}, err));
  for (int call = 1; call <= calls; call++) {
    const char *inputs = case_file(&it->source, "inputs", call);
    if (inputs) append_string(&a->data, inputs);
    append_string(&a->data, case_file(&it->source, "golden_out", call));
    TRY(load_inputs(&a->flags, inputs, &it->model, err)); /* For this call's sizes. */
    TRY(sample_golden(it, a, call, err));
  }
  return TOPE_OK;
}

/* The golden is --golden, or else what the reference evaluator gives. */
static tope_status make_golden(invocation *it, addition *a, tope_error *err) {
  const case_folder *c = &it->source;
  const char *inputs = case_file(c, "inputs", 1), *golden = a->flags.golden;
  model *reference = &a->reference;
  TRY(load_inputs(&a->flags, inputs, &it->model, err));
  TRY(call_model(&it->model, err));
  if (golden) {
    TRY(read_golden(&it->model, golden, &reference->outputs, err));
    TRY(tope_tank_stack_golden(it->model.special, &reference->outputs, err));
  } else {
    fputs("tope: no --golden was given, so the reference evaluator supplies it\n", stderr);
    const flags f = for_reference(&a->flags);
    TRY(call_twin(&f, c, &it->model, reference, err));
  }
  TRY(compare_outputs(c, &it->model, reference->outputs, &(double){0}, err));
  TRY(save_data(a, "inputs.npz", it->model.inputs, err));
  TRY(save_data(a, "golden_out.npz", reference->outputs, err));
  return sample_golden(it, a, 1, err);
}

static tope_status add(invocation *it, addition *a, tope_error *err) {
  const flags *f = &a->flags;
  const case_folder *c = &it->source;
  TRY(read_case(f, f->operands.at[2], &it->source, err));
  TRY(open_model(f, c, c->encodings.at[0], &it->model, err));
  if (!can_read_again(c))
    return fail(err, TOPE_INVALID, "expected a model's file or folder, found %s",
                f->operands.at[2]);
  bool has_goldens = !f->golden && !f->inputs.count && case_file(c, "golden_out", 1);
  TRY(has_goldens ? take_goldens(it, a, err) : make_golden(it, a, err));
  const char *for_training[] = {case_file(c, "state", 1), case_file(c, "data", 1)};
  for (size_t i = 0; i < COUNT(for_training); i++) {
    if (for_training[i]) append_string(&a->data, for_training[i]);
  }
  tope_tank_draft draft = {.size = sizeof draft,
                           .name = f->operands.at[1],
                           .program = c->encodings.at[0],
                           .parameters = f->parameters.at,
                           .parameter_count = f->parameters.count,
                           .data = a->data.at,
                           .data_count = a->data.count,
                           .function = tope_function_name(it->model.function),
                           .description = f->tank.description,
                           .signature = signature_of(it->model.function),
                           .licence = f->tank.licence,
                           .source = f->tank.source,
                           .rtol = c->rtol,
                           .atol = c->atol,
                           .golden_stride = f->tank.golden_stride};
  tope_tank *tank;
  const char *folder;
  TRY(open_tank(f, &tank, err));
  TRY(tope_tank_add(tank, f->tank.to, &draft, &folder, err));
  json_object_set_new(it->report, "path", json_text(folder));
  if (!f->json) puts(folder);
  return TOPE_OK;
}

tope_status add_to_tank(invocation *it, tope_error *err) {
  const char *parent = getenv("TMPDIR");
  char scratch[4096];
  snprintf(scratch, sizeof scratch, "%s/tope-XXXXXX", parent && *parent ? parent : "/tmp");
  if (!mkdtemp(scratch))
    return fail(err, TOPE_ENVIRONMENT, "cannot create %s: %s", scratch, strerror(errno));
  addition a = {*it->flags, scratch};
  tope_status status = add(it, &a, err);
  close_model(&a.reference);
  free(a.data.at);
  strings written = {0};
  list_folder(scratch, &written, &(tope_error){0});
  for (size_t i = 0; i < written.count; i++) unlink(written.at[i]);
  free(written.at);
  rmdir(scratch);
  return status;
}
