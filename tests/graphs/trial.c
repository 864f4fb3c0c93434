#include "graphs/trial.h"

#include <math.h>
#include <string.h>

#include "support/support.h"

/* The bound on a function that is not correctly rounded, in units in the last place. */
enum { MOST_ULP = 4 };

const char *text_of_graph(tope_arena *arena, const tope_graph *graph) {
  tope_text text = {.arena = arena};
  tope_print_graph(&text, graph);
  return text.data;
}

static tope_status call(tope_arena *arena, const tope_module *module, graph_case c, int threads,
                        tope_tensor **results, tope_error *err) {
  const int count = c.graph->results.count;
  *results = TOPE_NEW(arena, tope_tensor, count);
  for (int i = 0; i < count; i++) {
    const tope_type *type = &c.graph->results.at[i]->type;
    (*results)[i] = (tope_tensor){
        *type, memset(tope_alloc_data(arena, tope_type_bytes(type)), 1, tope_type_bytes(type))};
  }
  tope_context *context;
  TOPE_TRY(tope_context_create(module, threads, &context, err));
  const tope_status status =
      tope_call(context, tope_module_function(module, 0), c.inputs,
                (size_t)c.graph->arguments.count, *results, (size_t)count, err);
  tope_context_free(context);
  return status;
}

tope_tensor *evaluate_case(tope_arena *arena, graph_case c) {
  const char *text = text_of_graph(arena, c.graph);
  const tope_options options = on_device("reference");
  tope_module *module;
  tope_tensor *results;
  MUST(tope_module_open_memory(text, strlen(text), "graph", &options, &module, &err));
  MUST(call(arena, module, c, 1, &results, &err));
  tope_module_free(module);
  return results;
}

static bool is_inexact(tope_op op) {
  const bool is_exact_function =
      op == TOPE_OP_SQRT || (op >= TOPE_OP_FLOOR && op <= TOPE_OP_ROUND_EVEN);
  return (tope_ops[op].libm && !is_exact_function) || op == TOPE_OP_RSQRT || op == TOPE_OP_POW ||
         op == TOPE_OP_ATAN2 || op == TOPE_OP_HYPOT || op == TOPE_OP_FMA;
}

/* Floats of one sign are in the order of their bits. A narrow one is rounded from an f32 that is
 * within the bound, and so may be one step off. */
static bool is_near(tope_dtype dtype, const void *x, const void *y, int64_t i) {
  const size_t size = tope_dtype_size(dtype);
  int64_t bits[2] = {0};
  memcpy(&bits[0], (const char *)x + (size_t)i * size, size);
  memcpy(&bits[1], (const char *)y + (size_t)i * size, size);
  const uint64_t apart =
      (uint64_t)tope_max(bits[0], bits[1]) - (uint64_t)tope_min(bits[0], bits[1]);
  return apart <= (size < sizeof(float) ? 1 : MOST_ULP);
}

static const char *compare(tope_arena *arena, tope_op op, const tope_tensor *found,
                           const tope_tensor *expected) {
  const tope_dtype dtype = tope_part_dtype(found->type.dtype);
  const int parts = dtype == found->type.dtype ? 1 : 2;
  const bool is_any_zero =
      op == TOPE_OP_REDUCE || op == TOPE_OP_DOT || op == TOPE_OP_CONV || lacks_nan(dtype);
  for (int64_t i = 0; i < tope_type_count(&found->type) * parts; i++) {
    const tope_scalar x = tope_load(dtype, found->data, i), y = tope_load(dtype, expected->data, i);
    if (x.u == y.u || (tope_is_float(dtype) &&
                       ((isnan(x.f) && isnan(y.f)) || (is_any_zero && x.f == y.f) ||
                        (is_inexact(op) && is_near(dtype, found->data, expected->data, i)))))
      continue;
    return tope_format(arena, "element %ld of %s is %s, and should be %s", (long)(i / parts),
                       TOPE_TYPE_TEXT(&found->type), tope_format_element(found, i / parts).text,
                       tope_format_element(expected, i / parts).text);
  }
  return NULL;
}

static const char *find_fault(tope_arena *arena, graph_case c, const tope_module *module) {
  static const int threads[] = {1, 2, 5};
  const tope_tensor *expected = evaluate_case(arena, c);
  for (int run = 0; run < TOPE_COUNT(threads); run++) {
    tope_tensor *found;
    tope_error err;
    if (call(arena, module, c, threads[run], &found, &err) != TOPE_OK)
      return tope_format(arena, "%s", err.message);
    for (int i = 0; i < c.graph->results.count; i++) {
      /* Later runs must repeat the first exactly. */
      const tope_op op = run ? TOPE_OP_BARRIER : tope_skip_views(c.graph->results.at[i])->op;
      const char *fault = compare(arena, op, &found[i], &expected[i]);
      if (fault) return tope_format(arena, "with %d threads, %s", threads[run], fault);
    }
    expected = found;
  }
  return NULL;
}

const char **find_faults(tope_arena *arena, const graph_case *cases, int count) {
  tope_model_source *sources = TOPE_NEW(arena, tope_model_source, count);
  tope_module **modules = TOPE_NEW(arena, tope_module *, count);
  tope_error *errors = TOPE_NEW(arena, tope_error, count);
  const char **faults = TOPE_NEW(arena, const char *, count);
  for (int i = 0; i < count; i++) {
    const char *text = text_of_graph(arena, cases[i].graph);
    sources[i] = (tope_model_source){"graph", text, strlen(text)};
  }
  const tope_options options = on_device("cpu");
  tope_module_open_many(sources, (size_t)count, &options, modules, errors);
  for (int i = 0; i < count; i++) {
    faults[i] = modules[i] ? find_fault(arena, cases[i], modules[i]) : errors[i].message;
    tope_module_free(modules[i]);
  }
  return faults;
}
