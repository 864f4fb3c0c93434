/* Calls: check the caller's tensors, specialise if need be, and run. */
#include "runtime/context.h"

static bool admits(const tope_type *declared, const tope_type *found) {
  bool fits = declared->dtype == found->dtype && declared->rank == found->rank;
  for (int i = 0; fits && i < declared->rank; i++)
    fits = declared->dims[i] == found->dims[i] ||
           (declared->dims[i] == TOPE_DYNAMIC && found->dims[i] >= 0);
  return fits;
}

static tope_status check_types(const tope_function *function, const char *role,
                               const tope_type *expected, int expected_count,
                               const tope_tensor *found, size_t count, tope_error *err) {
  const char *place = function->place;
  if (count != (size_t)expected_count) {
    tope_fail(err, TOPE_INVALID, "%s: expected %d %s%s (", place, expected_count, role,
              expected_count == 1 ? "" : "s");
    for (int i = 0; err && i < expected_count && i < 8; i++) {
      tope_fail(err, TOPE_INVALID, "%s%s%s", err->message, i ? ", " : "",
                TOPE_TYPE_TEXT(&expected[i]));
    }
    return tope_fail(err, TOPE_INVALID, "%s%s), found %zu", err ? err->message : "",
                     expected_count > 8 ? ", ..." : "", count);
  }
  for (size_t i = 0; i < count; i++) {
    if (!admits(&expected[i], &found[i].type)) {
      return tope_fail(err, TOPE_INVALID, "%s: %s %zu: expected %s, found %s", place, role, i,
                       TOPE_TYPE_TEXT(&expected[i]), TOPE_TYPE_TEXT(&found[i].type));
    }
  }
  return TOPE_OK;
}

static tope_status check_memory(const tope_function *function, const char *role,
                                const tope_tensor *found, size_t count, tope_error *err) {
  for (size_t i = 0; i < count; i++) {
    tope_dtype dtype = found[i].type.dtype;
    size_t alignment =
        tope_dtype_size(dtype) / (tope_dtype_kind(dtype) == TOPE_KIND_COMPLEX ? 2 : 1);
    bool is_usable = found[i].data && (uintptr_t)found[i].data % alignment == 0;
    if (found[i].device != 0 || (!is_usable && tope_type_count(&found[i].type) > 0)) {
      return tope_fail(err, TOPE_INVALID,
                       "%s: %s %zu: expected host memory aligned to its elements", function->place,
                       role, i);
    }
  }
  return TOPE_OK;
}

static const tope_function *find_listed(const tope_function *general, const tope_tensor *inputs) {
  const tope_module *module = general->module;
  for (int i = module->functions.count - 1; i >= 0 && module->functions.at[i]->general; i--) {
    const tope_function *listed = module->functions.at[i];
    if (listed->general == general && tope_takes_exactly(listed, inputs)) return listed;
  }
  return NULL;
}

static tope_status refuse_unlisted(const tope_function *function, const tope_tensor *inputs,
                                   tope_error *err) {
  tope_fail(err, TOPE_UNSUPPORTED,
            "%s: the run-only library serves only the sizes that `tope compile --shapes` listed; "
            "found",
            function->place);
  for (int i = 0; err && i < function->inputs.count; i++) {
    tope_fail(err, TOPE_UNSUPPORTED, "%s%s %s", err->message, i ? "," : "",
              TOPE_TYPE_TEXT(&inputs[i].type));
  }
  return TOPE_UNSUPPORTED;
}

tope_status tope_specialize(tope_context *context, const tope_function *function,
                            const tope_tensor *inputs, size_t input_count,
                            const tope_function **special, tope_error *err) {
  if (!function) return tope_fail(err, TOPE_INVALID, "expected a function, found NULL");
  if (function != context->special && function->module != context->module) {
    return tope_fail(err, TOPE_INVALID, "the function and the context belong to different modules");
  }
  const tope_type *declared =
      function->other_inputs.count ? function->other_inputs.at : function->inputs.at;
  TOPE_TRY(
      check_types(function, "input", declared, function->inputs.count, inputs, input_count, err));
  const tope_function *held = context->special;
  bool fits = !function->other_inputs.count ||
              (!function->is_polymorphic && tope_takes_exactly(function, inputs));
  *special = fits ? function : held;
  if (fits || (held && held->general == function && tope_takes_exactly(held, inputs)))
    return TOPE_OK;
  if ((*special = find_listed(function, inputs))) return TOPE_OK;
  for (size_t i = 0; i < input_count; i++) TOPE_TRY(tope_check_type(&inputs[i].type, NULL, err));
  const tope_services *services = context->module->services;
  if (!services) return refuse_unlisted(function, inputs, err);
  TOPE_TRY(services->specialize(function, inputs, special, err));
  if (held) services->release(held);
  context->special = *special;
  context->ready = NULL;
  return TOPE_OK;
}

tope_status tope_call(tope_context *context, const tope_function *function,
                      const tope_tensor *inputs, size_t input_count, const tope_tensor *outputs,
                      size_t output_count, tope_error *err) {
  TOPE_TRY(tope_specialize(context, function, inputs, input_count, &function, err));
  TOPE_TRY(check_types(function, "output", function->outputs.at, function->outputs.count, outputs,
                       output_count, err));
  TOPE_TRY(check_memory(function, "input", inputs, input_count, err));
  TOPE_TRY(check_memory(function, "output", outputs, output_count, err));
  TOPE_TRY(tope_get_ready(context, function, err));
  TOPE_TRY(tope_settle_overlaps(context, function, &inputs, outputs, err));
  if (context->session)
    return context->module->services->devices->call(context, function, inputs, outputs, err);
  return tope_run_steps(context, function, inputs, outputs, err);
}
