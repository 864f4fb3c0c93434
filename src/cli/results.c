/* Results on their way out: as text, as JSON, or to the files that --output names. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

/* On a terminal only: a pipe or a file gets every element. */
enum { SHOWN_ELEMENTS = 1024 };

void print_tensor(const tope_tensor *tensor) {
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

json_t *describe_tensor(const tope_tensor *tensor, bool with_values) {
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

static bool is_one_archive(strings paths) {
  return paths.count == 1 && has_ending(paths.at[0], ".npz");
}

/* Any other name is free, since pipes and temporary files have no proper one. */
static bool promises_another_format(const char *path) {
  static const char *const endings[] = {".npz", ".safetensors", ".bin", ".raw",
                                        ".csv", ".txt",         ".json"};
  for (size_t i = 0; i < COUNT(endings); i++) {
    if (has_ending(path, endings[i])) return true;
  }
  return strcmp(path, "-") == 0;
}

tope_status check_destinations(strings paths, size_t results, tope_error *err) {
  if (!paths.count || is_one_archive(paths)) return TOPE_OK;
  const char *expected =
      format("expected one --output=@FILE.npz, or an npy file for %s",
             results == 1 ? "the result" : format("each of the %zu results", results));
  if (paths.count != results)
    return fail(err, TOPE_INVALID, "%s; found %zu", expected, paths.count);
  for (size_t i = 0; i < results; i++) {
    const char *path = paths.at[i];
    if (promises_another_format(path))
      return fail(err, TOPE_INVALID, "%s; found '%s'", expected, path);
    for (size_t earlier = 0; earlier < i && strcmp(path, "/dev/null") != 0; earlier++) {
      if (strcmp(path, paths.at[earlier]) == 0)
        return fail(err, TOPE_INVALID, "--output names %s twice", path);
    }
  }
  return TOPE_OK;
}

tope_status save_results(strings paths, const tope_arrays *results, tope_error *err) {
  const tope_tensor *tensors = tope_arrays_tensors(results);
  size_t count = tope_arrays_count(results);
  return is_one_archive(paths) ? tope_write_npz(paths.at[0], tensors, count, err)
                               : tope_write_npy(paths.at, tensors, count, err);
}
