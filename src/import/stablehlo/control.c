/* What gives a program its structure: loops, branches, composites, tuples and tokens. */
#include "import/stablehlo/stablehlo.h"

/* Until 2022, mhlo gave each branch an operand of its own. */
static tope_nodes make_branch(tope_importer *im, void *state, int which, tope_nodes none) {
  (void)none;
  const tope_site *s = state;
  return tope_import_region(im, s->op->regions.at[which], s->count > 1 ? s->in + 1 + which : NULL,
                            s->count > 1);
}

/* The code is the type of the operand that chooses. */
static tope_value branch(const tope_site *s) {
  int count = s->op->regions.count;
  tope_type chooser = {.dtype = (tope_dtype)s->code};
  if (chooser.dtype == TOPE_BOOL) tope_has_regions(s, 2);
  tope_require(s, s->count == 1 || s->count == 1 + count, "expected 1 operand, found %d", s->count);
  if (!tope_require(s, !tope_is_handle(s->in[0]) && tope_type_equal(&s->in[0]->type, &chooser),
                    "expected one %s to choose the branch, found %s",
                    tope_dtype_name(chooser.dtype), s->op->operands.at[0]->type->text))
    return NULL;
  tope_value index = chooser.dtype == TOPE_BOOL ? tope_branch_index(s->b, s->in[0]) : s->in[0];
  return tope_define_all(s, tope_import_branches(s->im, index, count, make_branch, (void *)s));
}

/* JAX wraps CHLO's ops in composites, whose decompositions are slower and less exact than the
 * rules for those ops. */
static bool import_as_chlo(const tope_site *s) {
  tope_mlir_op *op = tope_copy(s->im->arena, s->op, sizeof *op);
  op->name = tope_string_attr(s, "name");
  if (!tope_starts_with(op->name, "chlo.") || tope_int_attr_or(s, "version", 0) > 1 ||
      op->regions.count || !tope_find_rule(op->name, &(tope_rule){0}))
    return false;
  const tope_mlir_attr *attrs = tope_optional_attr(s, "composite_attributes");
  bool has_attrs = attrs && attrs->kind == TOPE_MLIR_DICTIONARY;
  op->attrs = has_attrs ? *attrs : (tope_mlir_attr){.kind = TOPE_MLIR_DICTIONARY};
  /* Only the decomposition is sure to mean what an attribute of any other op says. */
  if (op->attrs.items.count && !tope_equal(op->name, "chlo.top_k")) return false;
  tope_import_op(s->im, op);
  return true;
}

static tope_value composite(const tope_site *s) {
  const tope_mlir_op *function = tope_hlo_function(s, tope_required_attr(s, "decomposition"));
  if (!function || import_as_chlo(s)) return NULL;
  return tope_define_all(s, tope_import_call(s->im, function, s->in, s->count));
}

/* A future is a tuple of the results, which are there at once. */
static tope_value async_start(const tope_site *s) {
  const tope_mlir_region *region = tope_only_region(s);
  if (!region) return NULL;
  tope_nodes results =
      tope_import_region(s->im, region, s->in, region->arguments.count ? s->count : 0);
  return tope_tuple(s->im, results.at, results.count);
}

static bool takes_tuple(const tope_site *s) {
  return tope_require(s, tope_is_handle(s->in[0]), "expected a tuple or a future, found %s",
                      s->op->operands.at[0]->type->text);
}

static tope_value async_done(const tope_site *s) {
  if (takes_tuple(s)) tope_define_results(s, s->in[0]->operands, s->in[0]->operand_count);
  return NULL;
}

static tope_value tuple(const tope_site *s) {
  const tope_mlir_type *stated = s->op->results.at[0]->type;
  bool fits = stated->kind == TOPE_MLIR_TUPLE && stated->members.count == s->count;
  for (int i = 0; fits && i < s->count; i++) {
    fits =
        tope_is_handle(s->in[i]) || tope_mlir_type_admits(stated->members.at[i], &s->in[i]->type);
  }
  tope_require(s, fits, "expected a tuple of the %d operands' types, found %s", s->count,
               stated->text);
  return tope_tuple(s->im, s->in, s->count);
}

static tope_value tuple_element(const tope_site *s) {
  int64_t index = tope_int_attr(s, "index");
  if (!takes_tuple(s) ||
      !tope_require(s, index >= 0 && index < s->in[0]->operand_count,
                    "expected an index among the tuple's %d members, found %" PRId64,
                    s->in[0]->operand_count, index))
    return NULL;
  return s->in[0]->operands[index];
}

/* Effects happen in the program's order, so a token has nothing to carry. */
static tope_value token(const tope_site *s) { return tope_tuple(s->im, NULL, 0); }

static tope_value barrier(const tope_site *s) {
  tope_nodes tensors = tope_flatten(s->im, tope_operands_from(s, 0));
  for (int i = 0; i < tensors.count; i++)
    tensors.at[i] = tope_unary(s->b, TOPE_OP_BARRIER, tensors.at[i]);
  return tope_define_all(s, tope_unflatten(s->im, tope_operands_from(s, 0), tensors));
}

const tope_rule tope_hlo_control_rules[] = {
    {"mhlo.add_dependency", 2, 1, tope_identity_rule, 0, true},
    {"mhlo.fusion", TOPE_ANY, TOPE_ANY, tope_inline_rule, 0, true},
    {"sdy.constant", 0, 1, tope_constant_rule, 0},
    {"sdy.named_computation", TOPE_ANY, TOPE_ANY, tope_inline_rule, 0, true},
    {"stablehlo.after_all", TOPE_ANY, 1, token, 0, true},
    {"stablehlo.async_done", 1, TOPE_ANY, async_done, 0, true},
    {"stablehlo.async_start", TOPE_ANY, 1, async_start, 0, true},
    {"stablehlo.case", TOPE_ANY - 1, TOPE_ANY, branch, TOPE_I32, true},
    {"stablehlo.composite", TOPE_ANY, TOPE_ANY, composite, 0, true},
    {"stablehlo.constant", 0, 1, tope_constant_rule, 0},
    {"stablehlo.create_token", 0, 1, token, 0, true},
    {"stablehlo.get_tuple_element", 1, 1, tuple_element, 0, true},
    {"stablehlo.if", TOPE_ANY - 1, TOPE_ANY, branch, TOPE_BOOL, true},
    {"stablehlo.optimization_barrier", TOPE_ANY, TOPE_ANY, barrier, 0, true},
    {"stablehlo.tuple", TOPE_ANY, 1, tuple, 0, true},
    {"stablehlo.while", TOPE_ANY, TOPE_ANY, tope_while_rule, 0, true},
    {0},
};
