/* What holds a program together: calls, constants and asserts. */
#include "calls/calls.h"
#include "import/importer.h"

enum { MAX_CALL_DEPTH = 100 };

static void check_returned(tope_importer *im, const tope_mlir_op *function) {
  const tope_mlir_attr *signature = tope_mlir_get(&function->attrs, "function_type");
  if (!signature || !signature->type) return;
  const tope_mlir_region *body = function->regions.at[0];
  const tope_mlir_op *last = body->ops.at[body->ops.count - 1];
  tope_mlir_types expected = signature->type->results;
  im->b->loc = &last->loc;
  if (expected.count != last->operands.count) {
    tope_build_fail(im->b, TOPE_INVALID, "expected %d results, found %d", expected.count,
                    last->operands.count);
  }
  for (int i = 0; i < expected.count && im->b->status == TOPE_OK; i++) {
    if (tope_mlir_same_type(expected.at[i], last->operands.at[i]->type) ||
        !tope_is_static_type(expected.at[i]) || !tope_is_static_type(last->operands.at[i]->type))
      continue;
    tope_build_fail(im->b, TOPE_INVALID, "result %d: expected %s, found %s", i,
                    expected.at[i]->text, last->operands.at[i]->type->text);
  }
}

/* The ops of a region with calls inlined, up to some large number. Counting them takes no time,
 * where importing them until the limit is met would take gigabytes. */
static int64_t count_inlined(tope_importer *im, const tope_mlir_region *region, int depth) {
  enum { DEEPEST_COUNTED = 1000 };
  int64_t count = tope_max(region->ops.count - 1, 0); /* All but its terminator. */
  for (int i = 0; i < region->ops.count && depth < DEEPEST_COUNTED; i++) {
    const tope_mlir_op *op = region->ops.at[i];
    for (int r = 0; r < op->regions.count; r++)
      count += count_inlined(im, op->regions.at[r], depth + 1);
    const tope_mlir_attr *attr = op->regions.count ? NULL : tope_mlir_get(&op->attrs, "callee");
    const char *name = attr ? tope_mlir_string(attr) : NULL;
    const tope_mlir_op *callee = name ? tope_map_get_name(&im->symbols, name) : NULL;
    if (!callee || callee->regions.count != 1) continue;
    int64_t *size = tope_map_get_name(&im->inlined_sizes, name);
    if (!size) {
      size = TOPE_NEW(im->arena, int64_t, 1);
      tope_map_set_name(&im->inlined_sizes, name, size);
      *size = count_inlined(im, callee->regions.at[0], depth + 1);
    }
    count += *size;
  }
  return tope_min(count, INT32_MAX);
}

tope_nodes tope_import_call(tope_importer *im, const tope_mlir_op *function,
                            const tope_value *arguments, int count) {
  if (im->call_depth == MAX_CALL_DEPTH) {
    tope_build_fail(im->b, TOPE_UNSUPPORTED, "calls are recursive, or nest past the limit of %d",
                    MAX_CALL_DEPTH);
  }
  if (!im->call_depth) tope_check_op_count(im, count_inlined(im, function->regions.at[0], 0));
  if (im->b->status != TOPE_OK) return (tope_nodes){0};
  im->call_depth++;
  tope_nodes results = tope_import_region(im, function->regions.at[0], arguments, count);
  im->call_depth--;
  if (im->b->status == TOPE_OK) check_returned(im, function);
  return results;
}

static const tope_mlir_op *find_symbol(const tope_site *s, const char *attr) {
  const char *name = tope_string_attr(s, attr);
  const tope_mlir_op *symbol = tope_map_get_name(&s->im->symbols, name);
  if (!symbol) tope_build_fail(s->b, TOPE_INVALID, "@%s is not defined", name);
  return symbol;
}

static tope_value call(const tope_site *s) {
  const tope_mlir_op *callee = find_symbol(s, "callee");
  if (!callee || callee->regions.count != 1 || !callee->regions.at[0]->ops.count) {
    return tope_build_fail(s->b, TOPE_UNSUPPORTED, "@%s has no body",
                           tope_string_attr(s, "callee"));
  }
  tope_nodes results = tope_import_call(s->im, callee, s->in, s->count);
  tope_define_results(s, results.at, results.count);
  return NULL;
}

static tope_value constant(const tope_site *s) {
  return tope_import_elements(s->im, tope_required_attr(s, "value"), &s->type, NULL);
}

static tope_value unfoldable_constant(const tope_site *s) {
  return tope_unary(s->b, TOPE_OP_BARRIER, constant(s));
}

static tope_value barrier(const tope_site *s) {
  tope_value *results = TOPE_NEW(s->im->arena, tope_value, s->count);
  for (int i = 0; i < s->count; i++) results[i] = tope_unary(s->b, TOPE_OP_BARRIER, s->in[i]);
  tope_define_results(s, results, s->count);
  return NULL;
}

tope_nodes tope_import_custom_call(const tope_site *s, const char *name, const char *config,
                                   bool has_effect, const tope_type *types, int count) {
  const tope_import_state *state = s->im->state;
  size_t at = 0;
  while (at < state->custom_call_count && !tope_equal(state->custom_calls[at].name, name)) at++;
  if (at == state->custom_call_count) {
    tope_build_fail(s->b, TOPE_UNSUPPORTED,
                    "the custom call @%s is unknown; export the model without it, or give Tope the "
                    "function in tope_options.custom_calls",
                    name);
  }
  tope_nodes tensors = tope_flatten(s->im, (tope_nodes){(tope_value *)s->in, s->count, 0});
  tope_attrs attrs = {.text = tope_format(s->im->arena, TOPE_CUSTOM_PREFIX "%s", name),
                      .config = config,
                      .number = has_effect,
                      .types = count ? types : &(tope_type){.dtype = TOPE_BOOL, .rank = 1},
                      .type_count = (int)tope_max(count, 1)};
  tope_nodes results = tope_emit_call(s->b, tensors.at, tensors.count, &attrs);
  return count ? results : (tope_nodes){0};
}

static tope_value assertion(const tope_site *s) {
  return tope_assert(s->b, s->in[0], tope_string_attr(s, "msg"), false);
}

const tope_rule tope_program_rules[] = {
    {"arith.constant", 0, 1, constant, 0},
    {"cf.assert", 1, 0, assertion, 0},
    {"func.call", TOPE_ANY, TOPE_ANY, call, 0, true},
    {"util.call", TOPE_ANY, TOPE_ANY, call, 0, true},
    {"util.optimization_barrier", TOPE_ANY, TOPE_ANY, barrier, 0},
    {"util.unfoldable_constant", 0, 1, unfoldable_constant, 0},
    {0},
};
