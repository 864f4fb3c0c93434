/* Finds the rule for an op of StableHLO, or of mhlo, which is the same under an older name. */
#include <string.h>

#include "import/stablehlo/stablehlo.h"

/* What a family's ops mean on quantised tensors. */
typedef enum {
  COMPUTES, /* The op on the real numbers that they stand for, with the result quantised. */
  MOVES,    /* The op on the stored integers, which must keep their meaning. */
  DECIDES   /* Its rules see to it themselves. */
} treatment;

static const struct {
  const tope_rule *rules;
  treatment quantized;
} families[] = {
    {tope_hlo_elementwise_rules, COMPUTES}, {tope_hlo_dot_rules, COMPUTES},
    {tope_hlo_convolution_rules, COMPUTES}, {tope_hlo_batch_norm_rules, COMPUTES},
    {tope_hlo_movement_rules, MOVES},       {tope_hlo_indexing_rules, DECIDES},
    {tope_hlo_bit_rules, DECIDES},          {tope_hlo_reduce_rules, DECIDES},
    {tope_hlo_window_rules, DECIDES},       {tope_hlo_sort_rules, DECIDES},
    {tope_hlo_control_rules, DECIDES},      {tope_hlo_collective_rules, DECIDES},
    {tope_hlo_random_rules, DECIDES},       {tope_hlo_custom_call_rules, DECIDES},
    {tope_hlo_shape_rules, DECIDES},        {tope_hlo_distribution_rules, DECIDES},
    {tope_hlo_einsum_rules, COMPUTES},      {tope_hlo_shard_rules, DECIDES},
    {tope_hlo_parallel_rules, DECIDES},
};

/* A rule that stands in for another has that one's family and row as its code. */
enum { ROWS_PER_FAMILY = 256 };

static const tope_rule *original_rule(const tope_site *s, tope_site *inner) {
  const tope_rule *rule = &families[s->code / ROWS_PER_FAMILY].rules[s->code % ROWS_PER_FAMILY];
  *inner = *s;
  inner->code = rule->code;
  return rule;
}

static tope_value compute_on_reals(const tope_site *s) {
  tope_site inner;
  const tope_rule *rule = original_rule(s, &inner);
  tope_value *reals = TOPE_NEW(s->im->arena, tope_value, s->count);
  for (int i = 0; i < s->count; i++)
    reals[i] = tope_hlo_dequantize(s, s->in[i], s->op->operands.at[i]->type);
  inner.in = reals;
  if (!tope_site_ok(s)) return NULL;
  if (rule->results != 1) return rule->build(&inner);
  const tope_mlir_type *result = s->op->results.at[0]->type;
  if (result->quantization) inner.type.dtype = result->quantization->expressed;
  return tope_hlo_quantize(s, rule->build(&inner), result);
}

static tope_value move_stored(const tope_site *s) {
  const tope_mlir_type *result = s->op->results.at[0]->type;
  for (int i = 0; i < s->count; i++) {
    const tope_mlir_type *operand = s->op->operands.at[i]->type;
    const tope_mlir_quantization *from = operand->quantization, *to = result->quantization;
    if (!from && (i > 0 || !to)) continue;
    /* The axis of the scales may move, and the scales may repeat. */
    bool kept = from && to &&
                (from->axis >= 0 ? to->axis >= 0 : tope_equal(operand->element, result->element));
    tope_require(s, kept, "expected the result to be quantised like %s, found %s", operand->text,
                 result->text);
  }
  tope_site inner;
  return tope_site_ok(s) ? original_rule(s, &inner)->build(&inner) : NULL;
}

static bool find_in_families(const char *name, tope_rule *rule) {
  for (int f = 0; f < TOPE_COUNT(families); f++) {
    for (int row = 0; families[f].rules[row].name; row++) {
      if (!tope_equal(families[f].rules[row].name, name)) continue;
      *rule = families[f].rules[row];
      if (families[f].quantized == DECIDES) return true;
      rule->build = families[f].quantized == COMPUTES ? compute_on_reals : move_stored;
      rule->code = f * ROWS_PER_FAMILY + row;
      return true;
    }
  }
  return false;
}

/* Until 2022 some names had hyphens, as in mhlo.dynamic-slice. */
static bool find_as(const char *prefix, const char *suffix, tope_rule *rule) {
  char name[64];
  size_t start = strlen(prefix), length = strlen(suffix);
  if (start + length >= sizeof name) return false;
  memcpy(name, prefix, start + 1);
  memcpy(name + start, suffix, length + 1);
  for (char *hyphen = name; (hyphen = strchr(hyphen, '-'));) *hyphen = '_';
  return tope_find_rule(name, rule);
}

static bool find(const char *name, tope_rule *rule) {
  if (find_in_families(name, rule)) return true;
  if (!tope_starts_with(name, "mhlo.")) return false;
  /* mhlo has as its own some functions, such as erf, that StableHLO leaves to CHLO. */
  const char *suffix = name + strlen("mhlo.");
  return find_as("stablehlo.", suffix, rule) || find_as("chlo.", suffix, rule);
}

static void list(tope_text *names) {
  for (int f = 0; f < TOPE_COUNT(families); f++) {
    for (const tope_rule *row = families[f].rules; row->name; row++)
      tope_append(names, "%s ", row->name);
  }
}

const tope_dialect tope_stablehlo_dialect = {"StableHLO (and mhlo, under the same names)", NULL,
                                             find, list};
