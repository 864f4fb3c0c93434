/* tope inspect. The report is gathered as JSON, and the text is printed from that. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

enum { SHOWN_ROWS = 16 };

static json_t *describe_types(const tope_function *function,
                              const tope_type *(*type_at)(const tope_function *, size_t)) {
  json_t *types = json_array();
  for (size_t i = 0; type_at(function, i); i++)
    json_array_append_new(types, json_string(tope_name_type(type_at(function, i)).text));
  return types;
}

static json_t *describe_function(const tope_function *function) {
  const tope_function_info *info = tope_describe_function(function);
  json_t *kernels = json_array();
  for (size_t i = 0; i < info->kernel_count; i++) {
    const tope_kernel_info *k = tope_describe_kernel(function, i);
    json_array_append_new(
        kernels, json_pack("{s:o, s:o, s:f, s:f, s:b}", "name", json_text(k->name), "location",
                           json_text(k->location), "flops", k->flops, "bytes", k->bytes,
                           "falls_back", k->falls_back));
  }
  return json_pack("{s:o, s:o, s:o, s:f, s:I, s:o}", "name",
                   json_text(tope_function_name(function)), "inputs",
                   describe_types(function, tope_function_input), "outputs",
                   describe_types(function, tope_function_output), "flops", info->flops,
                   "arena_bytes", (json_int_t)info->arena_bytes, "kernels", kernels);
}

static json_t *describe_with_listed_sizes(const tope_function *function) {
  json_t *described = describe_function(function), *listed = json_array();
  const tope_function *special;
  for (size_t i = 0; (special = tope_function_specialization(function, i)); i++)
    json_array_append_new(listed, describe_function(special));
  json_object_set_new(described, "dynamic", json_boolean(is_dynamic(function)));
  json_object_set_new(described, "specializations", listed);
  return described;
}

/* `chosen` may be NULL. A saved module has its other functions all the same. */
static json_t *describe_module(const tope_module *module, const char *chosen) {
  const tope_module_info *info = tope_describe_module(module);
  json_t *functions = json_array(), *weights = json_array();
  size_t weight_bytes = 0;
  const tope_function *function;
  for (size_t i = 0; (function = tope_module_function(module, i)); i++) {
    if (!chosen || strcmp(chosen, tope_function_name(function)) == 0)
      json_array_append_new(functions, describe_with_listed_sizes(function));
  }
  for (size_t i = 0; i < info->weight_count; i++) {
    const tope_weight_info *w = tope_describe_weight(module, i);
    weight_bytes += tope_type_bytes(&w->type);
    json_array_append_new(weights, json_pack("{s:o, s:s, s:b}", "name", json_text(w->name), "type",
                                             tope_name_type(&w->type).text, "bound", w->bound));
  }
  return json_pack("{s:s, s:s, s:b, s:I, s:o, s:I, s:o}", "device", info->device, "isa", info->isa,
                   "compiled", info->compiled, "code_bytes", (json_int_t)info->code_bytes,
                   "functions", functions, "weight_bytes", (json_int_t)weight_bytes, "weights",
                   weights);
}

static const char *text_at(const json_t *object, const char *key) {
  return printable(json_string_value(json_object_get(object, key)));
}
static double number_at(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

static void print_types(const json_t *types) {
  for (size_t i = 0; i < json_array_size(types); i++)
    printf("%s%s", i ? ", " : "", json_string_value(json_array_get(types, i)));
}

static void print_rows(const flags *f, const json_t *rows, const char *first, const char *second) {
  size_t count = json_array_size(rows),
         shown = f->verbose || count <= SHOWN_ROWS ? count : SHOWN_ROWS;
  for (size_t i = 0; i < shown; i++) {
    const json_t *row = json_array_get(rows, i);
    printf("  %-56s %s%s\n", text_at(row, first), text_at(row, second),
           json_is_false(json_object_get(row, "bound")) ? " (needs --parameters)" : "");
  }
  if (shown < count) printf("  and %zu more (--verbose lists them)\n", count - shown);
}

static void print_signature(const char *heading, const json_t *function) {
  printf("\n%s %s(", heading, text_at(function, "name"));
  print_types(json_object_get(function, "inputs"));
  printf(") -> (");
  print_types(json_object_get(function, "outputs"));
  puts(")");
}

static void print_work(const flags *f, const json_t *function) {
  const json_t *kernels = json_object_get(function, "kernels");
  printf("%.4g GFLOP, %s of working memory, %s\n", 1e-9 * number_at(function, "flops"),
         format_bytes(number_at(function, "arena_bytes")),
         count_of(json_array_size(kernels), "kernel"));
  size_t on_cpu = 0;
  for (size_t k = 0; k < json_array_size(kernels); k++)
    on_cpu += json_is_true(json_object_get(json_array_get(kernels, k), "falls_back"));
  if (on_cpu)
    printf("The device has no kernel for %zu of them; each makes it wait for the CPU.\n", on_cpu);
  print_rows(f, kernels, "name", "location");
}

static void print_function(const flags *f, const json_t *function) {
  const json_t *listed = json_object_get(function, "specializations");
  print_signature("function", function);
  if (!json_is_true(json_object_get(function, "dynamic"))) {
    print_work(f, function);
  } else if (!json_array_size(listed)) {
    puts("Its kernels depend on the sizes; --shapes shows them.");
  }
  for (size_t i = 0; i < json_array_size(listed); i++) {
    print_signature("compiled ahead as", json_array_get(listed, i));
    print_work(f, json_array_get(listed, i));
  }
}

static void print_module(const flags *f, const json_t *module) {
  const json_t *functions = json_object_get(module, "functions"),
               *weights = json_object_get(module, "weights");
  printf("device %s (%s), %s of generated code\n", text_at(module, "device"),
         text_at(module, "isa"), format_bytes(number_at(module, "code_bytes")));
  for (size_t i = 0; i < json_array_size(functions); i++)
    print_function(f, json_array_get(functions, i));
  printf("\n%s, %s\n", count_of(json_array_size(weights), "weight"),
         format_bytes(number_at(module, "weight_bytes")));
  print_rows(f, weights, "name", "type");
}

tope_status inspect_command(invocation *it, tope_error *err) {
  TRY(open_module(it->flags, it->source.encodings.at[0], it->flags->function, &it->model, err));
  json_object_update_new(it->report, describe_module(it->model.module, it->flags->function));
  if (!it->flags->json) print_module(it->flags, it->report);
  return TOPE_OK;
}
