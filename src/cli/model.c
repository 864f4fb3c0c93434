/* A model with its context, inputs and outputs: what every command that calls one needs. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

static void print_warning(void *user, const char *message) {
  (void)user;
  fprintf(stderr, "tope: warning: %s\n", message);
}

tope_options options_of(const flags *f, const char *function) {
  tope_options options = TOPE_OPTIONS_INIT;
  options.device = f->device;
  options.function = function;
  options.parameters = f->parameters.at;
  options.parameter_count = f->parameters.count;
  options.dump_directory = f->dump;
  options.on_warning = print_warning;
  options.no_fuse = f->no_fuse;
  options.deny_ops = f->deny_ops;
  options.require_native = f->require_native;
  options.targets = f->targets;
  options.architecture = f->architecture;
  options.tf32 = f->tf32;
  options.weights = f->weights;
  options.shapes = f->shapes.at;
  options.shape_count = f->shapes.count;
  return options;
}

/* "0,2-4" gives 0, 2, 3 and 4. */
static bool read_ranges(const char *text, size_t *numbers, size_t capacity, size_t *count) {
  for (char *end = NULL; isdigit((unsigned char)*text); text = end + 1) {
    size_t first = strtoul(text, &end, 10), last = first;
    if (*end == '-' && isdigit((unsigned char)end[1])) last = strtoul(end + 1, &end, 10);
    if (last < first || last - first >= capacity - *count) return false;
    for (size_t i = 0; i <= last - first; i++) numbers[(*count)++] = first + i;
    if (*end != ',') return !*end;
  }
  return false;
}

static tope_status open_gradient(const char *ranges, const char *path, const tope_options *options,
                                 model *m, tope_error *err) {
  enum { MOST_INPUTS = 1 << 16 };
  size_t *inputs = allocate(MOST_INPUTS, sizeof *inputs), count = 0;
  tope_status status =
      read_ranges(ranges, inputs, MOST_INPUTS, &count)
          ? tope_module_open_gradient(&(tope_model_source){path, NULL, 0}, options, inputs, count,
                                      &m->module, err)
          : fail(err, TOPE_INVALID,
                 "--grad: expected the numbers of inputs, such as 0,2-4; found '%s'", ranges);
  free(inputs);
  return status;
}

tope_status open_module(const flags *f, const char *path, const char *function, model *m,
                        tope_error *err) {
  tope_options options = options_of(f, function);
  *m = (model){0};
  if (f->tank.entry && !f->grad) return open_entry(f->tank.entry, options, m, err);
  return f->grad ? open_gradient(f->grad, path, &options, m, err)
                 : tope_module_open(path, &options, &m->module, err);
}

tope_status open_model(const flags *f, const case_folder *c, const char *path, model *m,
                       tope_error *err) {
  TRY(open_module(f, path, c->function, m, err));
  TRY(tope_module_find(m->module, c->function, &m->function, err));
  return tope_context_create(m->module, (int)f->threads, &m->context, err);
}

static tope_status renew(tope_arrays **arrays, tope_error *err) {
  tope_arrays_free(*arrays);
  return tope_arrays_create(arrays, err);
}

bool has_unknown_size(const tope_type *type) {
  for (int axis = 0; axis < type->rank; axis++) {
    if (type->dims[axis] == TOPE_DYNAMIC) return true;
  }
  return false;
}

bool is_dynamic(const tope_function *function) {
  for (size_t i = 0; i < tope_function_input_count(function); i++) {
    if (has_unknown_size(tope_function_input(function, i))) return true;
  }
  return false;
}

static tope_status add_zero_inputs(model *m, tope_error *err) {
  for (size_t i = 0; i < tope_function_input_count(m->function); i++) {
    const tope_type *type = tope_function_input(m->function, i);
    if (has_unknown_size(type)) {
      return fail(err, TOPE_INVALID, "input %zu is %s, so --input must give its sizes", i,
                  tope_name_type(type).text);
    }
    TRY(tope_arrays_add_zeros(m->inputs, type, err));
  }
  if (tope_arrays_count(m->inputs))
    fputs("tope: no --input was given, so the inputs are zeros\n", stderr);
  return TOPE_OK;
}

/* The index of the array that has the input's name; the number of arrays if none does. */
static size_t find_namesake(const model *m, size_t input) {
  const char *name = tope_function_input_name(m->function, input);
  size_t at = 0, count = tope_arrays_count(m->inputs);
  while (at < count && !(name && strcmp(name, tope_arrays_name(m->inputs, at)) == 0)) at++;
  return at;
}

/* Where there is an array of the right name for each input, the names count and not the order. */
static tope_status match_names(model *m, tope_error *err) {
  size_t count = tope_function_input_count(m->function);
  if (tope_arrays_count(m->inputs) != count) return TOPE_OK;
  size_t unnamed = count, moved = count;
  for (size_t i = count; i-- > 0;) {
    size_t at = find_namesake(m, i);
    if (at == count) unnamed = i;
    if (at != count && at != i) moved = i;
  }
  if (moved == count) return TOPE_OK;
  if (unnamed < count) { /* Neither the names nor the order can be what was meant. */
    return fail(err, TOPE_INVALID,
                "the array '%s' is not in the place of input %zu, whose name it has; and no array "
                "has the name of input %zu",
                tope_function_input_name(m->function, moved), moved, unnamed);
  }
  tope_arrays *ordered;
  tope_status status = tope_arrays_create(&ordered, err);
  for (size_t i = 0; i < count && status == TOPE_OK; i++) {
    size_t at = find_namesake(m, i);
    tope_arrays_hint(m->inputs, at, tope_function_input(m->function, i));
    const tope_tensor *array = tope_arrays_tensors(m->inputs) + at;
    status = tope_arrays_add_zeros(ordered, &array->type, err);
    if (status == TOPE_OK)
      memcpy(tope_arrays_tensors(ordered)[i].data, array->data, tope_type_bytes(&array->type));
  }
  tope_arrays_free(m->inputs);
  m->inputs = ordered;
  return status;
}

/* Also makes room for the outputs. */
static tope_status specialize(model *m, const tope_arrays *inputs, tope_error *err) {
  TRY(renew(&m->outputs, err));
  TRY(tope_specialize(m->context, m->function, tope_arrays_tensors(inputs),
                      tope_arrays_count(inputs), &m->special, err));
  for (size_t i = 0; i < tope_function_output_count(m->special); i++)
    TRY(tope_arrays_add_zeros(m->outputs, tope_function_output(m->special, i), err));
  return TOPE_OK;
}

tope_status load_inputs(const flags *f, const char *file, model *m, tope_error *err) {
  TRY(renew(&m->inputs, err));
  for (size_t i = 0; i < f->inputs.count; i++) {
    TRY(tope_arrays_parse(m->inputs, f->inputs.at[i],
                          tope_function_input(m->function, tope_arrays_count(m->inputs)), err));
  }
  if (!f->inputs.count && file && tope_function_input_count(m->function))
    TRY(tope_arrays_read(m->inputs, file, err));
  TRY(match_names(m, err));
  for (size_t i = 0; i < tope_arrays_count(m->inputs); i++)
    tope_arrays_hint(m->inputs, i, tope_function_input(m->function, i));
  if (f->zeros_by_default && !tope_arrays_count(m->inputs)) TRY(add_zero_inputs(m, err));
  return specialize(m, m->inputs, err);
}

tope_status call_model(const model *m, tope_error *err) {
  return tope_call(m->context, m->function, tope_arrays_tensors(m->inputs),
                   tope_arrays_count(m->inputs),
                   m->results ? m->results : tope_arrays_tensors(m->outputs),
                   tope_arrays_count(m->outputs), err);
}

tope_status call_twin(const flags *f, const case_folder *c, const model *m, model *twin,
                      tope_error *err) {
  TRY(open_model(f, c, c->encodings.at[0], twin, err));
  TRY(specialize(twin, m->inputs, err));
  model lent = *twin;
  lent.inputs = m->inputs;
  return call_model(&lent, err);
}

flags for_reference(const flags *f) {
  flags plain = *f;
  plain.device = "reference";
  plain.dump = plain.weights = NULL;
  plain.tf32 = false;
  return plain;
}

void close_model(model *m) {
  free(m->results);
  tope_arrays_free(m->inputs);
  tope_arrays_free(m->outputs);
  tope_context_free(m->context);
  tope_module_free(m->module);
  *m = (model){0};
}
