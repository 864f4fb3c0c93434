/* Structured control flow.
 *
 * In the body of a linalg op a scalar stands for many points, which may take different paths. There
 * every path is computed, and selects keep each point's own; `active` marks the points that are on
 * the current path, so that the others fail no assert. */
#include "import/linalg/rules.h"

typedef tope_nodes control_rule(const tope_site *s, tope_value active);
static control_rule *rule_with_regions(const char *name);

static tope_nodes values_of(tope_importer *im, tope_mlir_values values) {
  tope_nodes nodes = {0};
  for (int i = 0; i < values.count; i++) {
    tope_value value = tope_value_of(im, values.at[i]);
    if (value && tope_is_handle(value))
      tope_build_fail(im->b, TOPE_INVALID, "expected a tensor or a scalar, found %s",
                      values.at[i]->type->text);
    TOPE_PUSH(im->arena, nodes, value);
  }
  return im->b->status == TOPE_OK ? nodes : (tope_nodes){0};
}

static void import_where_active(tope_importer *im, const tope_mlir_op *op, tope_value active) {
  control_rule *rule = rule_with_regions(op->name);
  bool is_assert = tope_equal(op->name, "cf.assert") && op->operands.count == 1;
  if (!active || (!rule && !is_assert)) {
    tope_import_op(im, op);
    return;
  }
  tope_builder *b = im->b;
  b->loc = &op->loc;
  tope_nodes in = values_of(im, op->operands);
  tope_site s = {im, b, op, in.at, in.count};
  if (b->status != TOPE_OK) return;
  if (is_assert) {
    tope_assert(b, tope_binary(b, TOPE_OP_OR, tope_unary(b, TOPE_OP_NOT, active), in.at[0]),
                tope_string_attr(&s, "msg"), false);
    return;
  }
  tope_nodes results = rule(&s, active);
  tope_define_all(&s, results);
}

static tope_nodes run_region(tope_importer *im, const tope_mlir_region *region,
                             tope_nodes arguments, tope_value active) {
  const tope_loc *outer = im->b->loc;
  const tope_mlir_op *last = tope_open_region(im, region, arguments.at, arguments.count);
  for (int i = 0; i < region->ops.count - 1 && im->b->status == TOPE_OK; i++)
    import_where_active(im, region->ops.at[i], active);
  im->b->loc = outer;
  return im->b->status == TOPE_OK ? values_of(im, last->operands) : (tope_nodes){0};
}

static bool has_operands(const tope_site *s, int least) {
  if (s->count < least)
    tope_build_fail(s->b, TOPE_INVALID, "expected at least %d operands, found %d", least, s->count);
  return s->b->status == TOPE_OK;
}

/* A branch that does nothing may be empty, or missing. */
static tope_nodes run_branch(tope_importer *im, const tope_mlir_op *op, int which,
                             tope_value active) {
  if (which >= op->regions.count || !op->regions.at[which]->ops.count) return (tope_nodes){0};
  return run_region(im, op->regions.at[which], (tope_nodes){0}, active);
}

static tope_nodes make_branch(tope_importer *im, void *op, int which, tope_nodes none) {
  (void)none;
  return run_branch(im, op, which, NULL);
}

static tope_nodes import_if(const tope_site *s, tope_value active) {
  tope_builder *b = s->b;
  if (!has_operands(s, 1)) return (tope_nodes){0};
  tope_value condition = s->in[0];
  if (!s->im->space.rank)
    return tope_import_branches(s->im, tope_branch_index(b, condition), 2, make_branch,
                                (void *)s->op);
  tope_value otherwise = tope_unary(b, TOPE_OP_NOT, condition);
  tope_nodes taken = run_branch(s->im, s->op, 0, tope_narrow_activity(b, active, condition));
  return tope_select_each(b, condition, taken,
                          run_branch(s->im, s->op, 1, tope_narrow_activity(b, active, otherwise)));
}

/* The first region is the default. */
static tope_nodes import_switch(const tope_site *s, tope_value active) {
  tope_builder *b = s->b;
  tope_ints cases = tope_ints_attr(s, "cases", TOPE_ANY);
  if (!has_operands(s, 1) || !tope_has_regions(s, cases.count + 1)) return (tope_nodes){0};
  tope_type type = tope_retype(&s->im->space, TOPE_I32);
  tope_value index = tope_splat(b, &type, (tope_scalar){0});
  for (int i = 0; i < cases.count; i++) {
    tope_value label = tope_splat(b, &s->in[0]->type, (tope_scalar){.i = cases.at[i]});
    index = tope_select(b, tope_binary(b, TOPE_OP_EQ, s->in[0], label),
                        tope_splat(b, &type, (tope_scalar){.i = i + 1}), index);
  }
  if (!index) return (tope_nodes){0};
  if (!type.rank)
    return tope_import_branches(s->im, index, cases.count + 1, make_branch, (void *)s->op);
  tope_nodes results = {0};
  for (int i = 0; i <= cases.count; i++) {
    tope_value taken = tope_binary(b, TOPE_OP_EQ, index, tope_splat_like(b, index, i));
    tope_nodes values = run_branch(s->im, s->op, i, tope_narrow_activity(b, active, taken));
    results = i ? tope_select_each(b, taken, values, results) : values;
  }
  return results;
}

static tope_nodes import_block(const tope_site *s, tope_value active) {
  return tope_has_regions(s, 1) ? run_branch(s->im, s->op, 0, active) : (tope_nodes){0};
}

static tope_nodes prepend(tope_arena *arena, tope_value first, tope_nodes rest) {
  tope_nodes all = {0};
  TOPE_PUSH(arena, all, first);
  for (int i = 0; i < rest.count; i++) TOPE_PUSH(arena, all, rest.at[i]);
  return all;
}

static tope_nodes without_first(tope_nodes all) {
  return all.count ? (tope_nodes){all.at + 1, all.count - 1, 0} : all;
}

static tope_nodes run_iteration(tope_importer *im, void *region, tope_value counter,
                                tope_nodes states, tope_value active) {
  const tope_mlir_region *body = region;
  tope_dtype dtype = TOPE_I64;
  if (body->arguments.count) tope_mlir_dtype(body->arguments.at[0]->type, &dtype);
  return run_region(im, body, prepend(im->arena, tope_convert(im->b, counter, dtype), states),
                    active);
}

static tope_nodes import_for(const tope_site *s, tope_value active) {
  if (!has_operands(s, 3) || !tope_has_regions(s, 1)) return (tope_nodes){0};
  bool is_unsigned = tope_flag_attr(s, "unsignedCmp");
  tope_value limits[3];
  for (int i = 0; i < 3; i++) limits[i] = tope_cast(s->b, s->in[i], TOPE_I64, is_unsigned);
  if (is_unsigned && tope_dtype_bits(s->in[0]->type.dtype) == 64) {
    /* The loop compares as signed. */
    tope_value least = tope_binary(s->b, TOPE_OP_MIN, limits[0], limits[1]);
    tope_value is_huge =
        tope_narrow_activity(s->b, active, tope_with_bits(s->b, TOPE_OP_LT, least, 0));
    tope_assert(s->b, tope_unary(s->b, TOPE_OP_NOT, is_huge),
                "a bound of the loop is past the limit of 2^63", false);
  }
  return tope_counted_loop(s->im, (tope_bounds){limits[0], limits[1], limits[2]},
                           tope_operands_from(s, 3), active, run_iteration, s->op->regions.at[0]);
}

static tope_nodes import_affine_for(const tope_site *s, tope_value active) {
  int next = 0;
  tope_bounds bounds = {.low = tope_affine_bound(s, "lowerBoundMap", TOPE_OP_MAX, &next)};
  bounds.high = tope_affine_bound(s, "upperBoundMap", TOPE_OP_MIN, &next);
  bounds.step = tope_splat_like(s->b, bounds.low, (double)tope_int_attr(s, "step"));
  if (!tope_has_regions(s, 1)) return (tope_nodes){0};
  return tope_counted_loop(s->im, bounds, tope_operands_from(s, next), active, run_iteration,
                           s->op->regions.at[0]);
}

/* The condition, and the values that it passes on. */
static tope_nodes run_condition(tope_importer *im, const tope_mlir_op *op, tope_nodes states,
                                tope_value active) {
  tope_nodes passed = run_region(im, op->regions.at[0], states, active);
  if (!passed.count)
    tope_build_fail(im->b, TOPE_INVALID, "expected the first region to end in a condition");
  if (passed.count) passed.at[0] = tope_narrow_activity(im->b, active, passed.at[0]);
  return im->b->status == TOPE_OK ? passed : (tope_nodes){0};
}

/* The loop's states are what the condition gave, since those are its results. */
static tope_nodes make_while_part(tope_importer *im, void *op, int which, tope_nodes passed) {
  tope_builder *b = im->b;
  if (which == TOPE_WHILE_TEST) {
    tope_value goes_on = tope_any(b, passed.at[0]);
    return goes_on ? prepend(im->arena, goes_on, (tope_nodes){0}) : (tope_nodes){0};
  }
  tope_value active = im->space.rank ? passed.at[0] : NULL;
  const tope_mlir_region *body = ((const tope_mlir_op *)op)->regions.at[1];
  tope_nodes next =
      run_condition(im, op, run_region(im, body, without_first(passed), active), active);
  return active ? tope_select_each(b, active, next, passed) : next;
}

static tope_nodes import_while(const tope_site *s, tope_value active) {
  if (!tope_has_regions(s, 2)) return (tope_nodes){0};
  tope_nodes passed = run_condition(s->im, s->op, tope_operands_from(s, 0), active);
  return passed.count
             ? without_first(tope_import_loop(s->im, passed, make_while_part, (void *)s->op))
             : passed;
}

/* scf.forall runs as a nest of ordinary loops. */
typedef struct {
  const tope_mlir_region *body;
  tope_nodes lows, highs, steps;
  int depth;
  tope_value counters[TOPE_MAX_RANK];
} nest;

static tope_nodes run_parallel_body(tope_importer *im, const nest *n, tope_nodes shared) {
  const tope_mlir_region *body = n->body;
  int loops = n->depth;
  if (body->arguments.count != loops + shared.count) {
    tope_build_fail(im->b, TOPE_INVALID, "expected a body with %d arguments, found %d",
                    loops + shared.count, body->arguments.count);
    return (tope_nodes){0};
  }
  for (int i = 0; i < body->arguments.count; i++)
    tope_define(im, body->arguments.at[i], i < loops ? n->counters[i] : shared.at[i - loops]);
  for (int i = 0; i < body->ops.count && im->b->status == TOPE_OK; i++)
    tope_import_op(im, body->ops.at[i]);
  return values_of(im, (tope_mlir_values){body->arguments.at + loops, shared.count, 0});
}

static tope_nodes run_nest(tope_importer *im, void *outer, tope_value counter, tope_nodes shared,
                           tope_value active) {
  nest n = *(const nest *)outer;
  if (counter) n.counters[n.depth++] = counter;
  int depth = n.depth;
  if (depth == n.lows.count) return run_parallel_body(im, &n, shared);
  return tope_counted_loop(im,
                           (tope_bounds){n.lows.at[depth], n.highs.at[depth], n.steps.at[depth]},
                           shared, active, run_nest, &n);
}

static tope_nodes import_forall(const tope_site *s, tope_value active) {
  int next = 0;
  nest n = {tope_only_region(s), tope_mixed_values(s, "staticLowerBound", TOPE_ANY, &next)};
  n.highs = tope_mixed_values(s, "staticUpperBound", n.lows.count, &next);
  n.steps = tope_mixed_values(s, "staticStep", n.lows.count, &next);
  if (n.lows.count > TOPE_MAX_RANK)
    tope_build_fail(s->b, TOPE_UNSUPPORTED, "expected at most %d loops, found %d", TOPE_MAX_RANK,
                    n.lows.count);
  return s->b->status == TOPE_OK ? run_nest(s->im, &n, NULL, tope_operands_from(s, next), active)
                                 : (tope_nodes){0};
}

static tope_value in_parallel(const tope_site *s) {
  for (int r = 0; r < s->op->regions.count; r++) {
    const tope_mlir_region *writes = s->op->regions.at[r];
    for (int i = 0; i < writes->ops.count && s->b->status == TOPE_OK; i++)
      tope_import_op(s->im, writes->ops.at[i]);
  }
  return NULL;
}

static control_rule *rule_with_regions(const char *name) {
  static const struct {
    const char *name;
    control_rule *rule;
  } rules[] = {{"affine.for", import_affine_for},
               {"scf.execute_region", import_block},
               {"scf.for", import_for},
               {"scf.forall", import_forall},
               {"scf.if", import_if},
               {"scf.index_switch", import_switch},
               {"scf.while", import_while}};
  for (int i = 0; i < TOPE_COUNT(rules); i++) {
    if (tope_equal(rules[i].name, name)) return rules[i].rule;
  }
  return NULL;
}

static tope_value control(const tope_site *s) {
  return tope_define_all(s, rule_with_regions(s->op->name)(s, NULL));
}

const tope_rule tope_scf_rules[] = {
    {"affine.for", TOPE_ANY, TOPE_ANY, control, 0},
    {"scf.execute_region", 0, TOPE_ANY, control, 0},
    {"scf.for", TOPE_ANY, TOPE_ANY, control, 0},
    {"scf.forall", TOPE_ANY, TOPE_ANY, control, 0},
    {"scf.forall.in_parallel", 0, 0, in_parallel, 0},
    {"scf.if", 1, TOPE_ANY, control, 0},
    {"scf.index_switch", 1, TOPE_ANY, control, 0},
    {"scf.while", TOPE_ANY, TOPE_ANY, control, 0},
    {0},
};
