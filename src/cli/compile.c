/* tope compile. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

/* Only a saved module may take its own place, as when it is compiled for a later Tope. */
static tope_status check_output(const flags *f, const char *source, tope_error *err) {
  if (f->outputs.count != 1)
    return fail(err, TOPE_INVALID, "expected one -o FILE.tope, found %zu", f->outputs.count);
  const char *path = f->outputs.at[0];
  if (strcmp(path, "-") == 0) return fail(err, TOPE_INVALID, "expected -o FILE.tope, found -");
  bool is_read = is_same_file(path, source) && !has_ending(source, ".tope");
  for (size_t i = 0; i < f->parameters.count; i++)
    is_read |= is_same_file(path, f->parameters.at[i]);
  return is_read ? fail(err, TOPE_INVALID,
                        "-o would overwrite %s, which the module is compiled from", path)
                 : TOPE_OK;
}

tope_status compile_command(invocation *it, tope_error *err) {
  const flags *f = it->flags;
  const char *source = it->source.encodings.at[0];
  TRY(check_output(f, source, err));
  double start = seconds_now();
  const char *path = f->outputs.at[0], *dot = strrchr(path, '.');
  const char *function = is_folder(f->operands.at[0]) ? it->source.function : f->function;
  TRY(open_module(f, source, function, &it->model, err));
  tope_module *module = it->model.module;
  it->model.module = NULL;
  TRY(tope_module_save_and_free(module, path, err));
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
