/* The option that stores matrices of weights in fewer bits, and the report of what that costs. */
#include <math.h>

#include "api/compilation.h"

/* A matrix that something else reads too keeps its plain form, and so does not show the option. */
#define PRECISION_KEY "tope.weights"

static const char *const names[TOPE_PRECISION_COUNT] = {"f32", "bf16", "int8"};

static tope_precision precision_named(const char *name) {
  int precision = 0;
  while (name && precision < TOPE_PRECISION_COUNT && !tope_equal(name, names[precision]))
    precision++;
  return (tope_precision)precision;
}

tope_status tope_check_weights_option(const tope_compilation *c, tope_error *err) {
  const tope_precision precision = precision_named(c->options.weights);
  if (precision == TOPE_PRECISION_COUNT)
    return tope_fail(err, TOPE_INVALID, "expected weights in f32, bf16 or int8, found '%s'",
                     c->options.weights);
  if (precision == TOPE_AS_F32 || tope_equal(c->module->info.device, "cpu")) return TOPE_OK;
  return tope_fail(err, TOPE_UNSUPPORTED, "weights in %s are for the device cpu; found %s",
                   names[precision], c->module->info.device);
}

static const char *precision_of_weights(const tope_weights *weights) {
  for (int i = 0; i < weights->list.count; i++) {
    const tope_weight *weight = weights->list.at[i];
    if (weight->packed && weight->packing.precision) return names[weight->packing.precision];
  }
  return NULL;
}

const char *tope_stored_precision(const tope_module *module) {
  const char *noted = tope_module_metadata(module, PRECISION_KEY);
  bool is_known = noted && precision_named(noted) < TOPE_PRECISION_COUNT;
  return is_known ? noted : precision_of_weights(module->weights);
}

tope_narrowing *tope_start_narrowing(tope_compilation *c) {
  c->narrowing = (tope_narrowing){precision_named(c->options.weights)};
  return c->narrowing.precision ? &c->narrowing : NULL;
}

tope_status tope_report_narrowing(const tope_compilation *c, tope_error *err) {
  const tope_narrowing *n = &c->narrowing;
  if (n->precision && !n->matrices) {
    tope_warn(c, "%s: no f32 matrix of weights is large enough to be stored as %s", c->name,
              names[n->precision]);
  } else if (n->precision) {
    tope_warn(c,
              "%s: %d of its matrices went from %.1f MB to %.1f MB as %s; the largest relative "
              "error of one is %.2g (root mean square)",
              c->name, n->matrices, (double)n->plain_bytes / 1e6, (double)n->bytes / 1e6,
              names[n->precision], sqrt(n->worst_error));
  }
  bool is_hidden = n->matrices && !precision_of_weights(c->module->weights);
  if (!is_hidden && !tope_module_metadata(c->module, PRECISION_KEY)) return TOPE_OK;
  return tope_module_set_metadata(c->module, PRECISION_KEY, names[n->precision], err);
}
