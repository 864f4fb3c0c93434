/* Lets a weight on a spring come to rest, by following the gradient that export.py saved. */
#include <stdio.h>
#include <string.h>
#include <tope.h>

enum { INPUTS = 4, STEPS = 500 };

typedef struct {
  const char *name;
  tope_tensor tensor;
} named;

/* JAX orders a dict's leaves by key. With their names, this program need not know that. */
static bool arrange(const tope_function *function, const named *given, tope_tensor *inputs) {
  int found = 0;
  for (size_t i = 0; i < INPUTS; i++) {
    const char *name = tope_function_input_name(function, i);
    for (int k = 0; name && k < INPUTS; k++) {
      if (strcmp(name, given[k].name) != 0) continue;
      inputs[i] = given[k].tensor;
      found++;
    }
  }
  return found == INPUTS;
}

static bool descend(tope_context *context, const tope_function *function, tope_error *err) {
  const tope_type scalar = {TOPE_F32, 0}, pair = {TOPE_F32, 1, {2}};
  float position[2] = {1, -1}, stiffness = 10, length = 1, weight = 5, energy, slope[2];
  const named given[INPUTS] = {{"weight", {scalar, &weight}},
                               {"spring.stiffness", {scalar, &stiffness}},
                               {"spring.length", {scalar, &length}},
                               {"position", {pair, position}}};
  tope_tensor inputs[INPUTS], outputs[] = {{scalar, &energy}, {pair, slope}};
  if (!arrange(function, given, inputs)) {
    snprintf(err->message, sizeof err->message, "expected the module that export.py saves");
    return false;
  }
  for (int step = 0; step < STEPS; step++) {
    if (tope_call(context, function, inputs, INPUTS, outputs, 2, err)) return false;
    for (int axis = 0; axis < 2; axis++) position[axis] -= 0.05F * slope[axis];
  }
  printf("at rest at (%.3f, %.3f), with energy %.3f\n", position[0], position[1], energy);
  return true;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s FILE.tope\n", argv[0]);
    return 2;
  }
  tope_module *module = NULL;
  const tope_function *function = NULL;
  tope_context *context = NULL;
  tope_error err;
  bool failed = tope_module_open(argv[1], NULL, &module, &err) ||
                tope_module_find(module, NULL, &function, &err) ||
                tope_context_create(module, 1, &context, &err) || !descend(context, function, &err);
  if (failed) fprintf(stderr, "%s\n", err.message);
  tope_context_free(context);
  tope_module_free(module);
  return failed;
}
