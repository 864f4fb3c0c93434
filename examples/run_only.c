/* Runs a saved module with the run-only library, which needs no compiler and nothing but libc.
 * The inputs come from standard input as raw elements, one after another, and the outputs go to
 * standard output likewise:
 *
 *     tope compile model.mlir --target=avx2,avx512 -o model.tope
 *     tope_run_only model.tope < inputs.bin > outputs.bin */
#include <stdio.h>
#include <stdlib.h>
#include <tope.h>

static bool fail(tope_error *err, const char *message) {
  snprintf(err->message, sizeof err->message, "%s", message);
  return false;
}

/* `tensors` has room for the inputs, followed by the outputs. */
static bool call(tope_context *context, const tope_function *function, tope_tensor *tensors,
                 tope_error *err) {
  size_t inputs = tope_function_input_count(function),
         outputs = tope_function_output_count(function);
  for (size_t i = 0; i < inputs + outputs; i++) {
    tope_type *type = &tensors[i].type;
    *type = *(i < inputs ? tope_function_input(function, i)
                         : tope_function_output(function, i - inputs));
    for (int axis = 0; axis < type->rank; axis++) {
      if (type->dims[axis] == TOPE_DYNAMIC) return fail(err, "this example takes only fixed sizes");
    }
    size_t bytes = tope_type_bytes(type);
    tensors[i].data = malloc(bytes + 1);
    if (!tensors[i].data) return fail(err, "out of memory");
    if (i < inputs && fread(tensors[i].data, 1, bytes, stdin) != bytes)
      return fail(err, "standard input is shorter than the model's inputs");
  }
  if (getchar() != EOF) return fail(err, "standard input is longer than the model's inputs");
  if (tope_call(context, function, tensors, inputs, tensors + inputs, outputs, err)) return false;
  for (size_t i = inputs; i < inputs + outputs; i++)
    fwrite(tensors[i].data, 1, tope_type_bytes(&tensors[i].type), stdout);
  return (fflush(stdout) == 0 && !ferror(stdout)) || fail(err, "cannot write the outputs");
}

static bool serve(tope_context *context, const tope_function *function, tope_error *err) {
  size_t count = tope_function_input_count(function) + tope_function_output_count(function);
  tope_tensor *tensors = calloc(count + 1, sizeof *tensors);
  if (!tensors) return fail(err, "out of memory");
  bool succeeded = call(context, function, tensors, err);
  for (size_t i = 0; i < count; i++) free(tensors[i].data);
  free(tensors);
  return succeeded;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s MODEL.tope < INPUTS > OUTPUTS\n", argv[0]);
    return 2;
  }
  tope_module *module = NULL;
  const tope_function *function = NULL;
  tope_context *context = NULL;
  tope_error err;
  bool failed = tope_module_open(argv[1], NULL, &module, &err) ||
                tope_module_find(module, NULL, &function, &err) ||
                tope_context_create(module, 0, &context, &err) || !serve(context, function, &err);
  if (failed) fprintf(stderr, "%s\n", err.message);
  tope_context_free(context);
  tope_module_free(module);
  return failed;
}
