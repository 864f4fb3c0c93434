/* Reduce and map, and what all the ops with a body on single elements share. */
#include "import/stablehlo/stablehlo.h"

tope_value tope_hlo_body_operand(const tope_site *s, int index, const tope_mlir_region *body,
                                 int argument) {
  return tope_hlo_promote(s, s->in[index], s->op->operands.at[index]->type,
                          body->arguments.at[argument]->type);
}

tope_nodes tope_hlo_apply(tope_builder *b, const tope_graph *region, const tope_value *arguments,
                          int count) {
  if (b->status != TOPE_OK) return (tope_nodes){0};
  bool fits = region->arguments.count == count;
  for (int i = 0; fits && i < count; i++)
    fits = tope_type_equal(&region->arguments.at[i]->type, &arguments[i]->type);
  if (!fits) {
    tope_build_fail(b, TOPE_INVALID, "expected a body that takes %d elements, the first of %s",
                    count, TOPE_TYPE_TEXT(&arguments[0]->type));
    return (tope_nodes){0};
  }
  tope_value *copies = TOPE_NEW(b->arena, tope_value, region->nodes.count);
  for (int id = 0; id < region->nodes.count; id++) {
    const tope_node *node = region->nodes.at[id];
    tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
    for (int i = 0; i < node->operand_count; i++) operands[i] = copies[node->operands[i]->id];
    copies[id] = node->op == TOPE_OP_ARGUMENT ? arguments[node->attrs.number]
                                              : tope_emit_like(b, node, operands);
  }
  tope_nodes results = {0};
  for (int i = 0; i < region->results.count && b->status == TOPE_OK; i++)
    TOPE_PUSH(b->arena, results, copies[region->results.at[i]->id]);
  return results;
}

bool tope_hlo_read_reduction(const tope_site *s, int count, const tope_mlir_region *body,
                             tope_hlo_reduction *r) {
  if (!body ||
      !tope_require(s, body->arguments.count == 2 * count,
                    "expected a body with %d arguments, found %d", 2 * count,
                    body->arguments.count) ||
      !tope_hlo_same_shapes(s, s->in, count))
    return false;
  tope_value *values = TOPE_NEW(s->im->arena, tope_value, 2 * count);
  *r = (tope_hlo_reduction){count, values, values + count, tope_import_scalar_region(s->im, body)};
  for (int i = 0; i < count; i++) {
    tope_require(s, s->in[count + i]->type.rank == 0,
                 "expected one element as a first value, found %s",
                 TOPE_TYPE_TEXT(&s->in[count + i]->type));
    r->inputs[i] = tope_hlo_body_operand(s, i, body, count + i);
    r->firsts[i] = tope_hlo_body_operand(s, count + i, body, i);
  }
  return tope_site_ok(s) &&
         tope_require(s, r->body->results.count == count,
                      "expected a body with %d results, found %d", count, r->body->results.count);
}

bool tope_hlo_starts_at_identity(const tope_site *s, const tope_hlo_reduction *r,
                                 tope_op combiner) {
  tope_value first = r->firsts[0];
  tope_dtype dtype = tope_part_dtype(first->type.dtype);
  const void *data = tope_known_data(s->im, first);
  if (!data ||
      (tope_is_complex(first->type.dtype) &&
       (tope_load(dtype, data, 1).f != 0 || combiner == TOPE_OP_MAX || combiner == TOPE_OP_MIN)))
    return false;
  tope_scalar found = tope_load(dtype, data, 0), identity = tope_combiner_identity(combiner, dtype);
  return tope_is_float(dtype) ? found.f == identity.f : found.u == identity.u;
}

tope_nodes tope_hlo_reduce(const tope_site *s, const tope_hlo_reduction *r, uint32_t axes) {
  tope_builder *b = s->b;
  tope_nodes values = {0};
  if (!tope_site_ok(s)) return values;
  tope_type kept = tope_keep_axes(&r->inputs[0]->type, ~axes);
  tope_op combiner;
  if (tope_region_is_combiner(r->body, &combiner)) {
    tope_value total = tope_reduce(b, combiner, r->inputs[0], axes);
    if (!tope_hlo_starts_at_identity(s, r, combiner))
      total = tope_binary(b, combiner, tope_broadcast(b, r->firsts[0], &kept, NULL), total);
    TOPE_PUSH(b->arena, values, total);
    return values;
  }
  for (int i = 0; i < r->count; i++)
    TOPE_PUSH(b->arena, values, tope_broadcast(b, r->firsts[i], &kept, NULL));
  for (int i = 0; i < r->count; i++) TOPE_PUSH(b->arena, values, r->inputs[i]);
  return tope_associative_fold(b, values, axes, r->body);
}

static tope_value reduce(const tope_site *s) {
  tope_hlo_reduction r;
  tope_ints listed = tope_ints_attr(s, "dimensions", TOPE_ANY);
  uint32_t axes = tope_hlo_axes(s, "dimensions", listed, s->in[0]->type.rank, 0);
  if (!tope_require(s, s->count % 2 == 0,
                    "expected a first value for each input, found %d operands", s->count) ||
      !tope_hlo_read_reduction(s, s->count / 2, tope_only_region(s), &r))
    return NULL;
  return tope_define_all(s, tope_hlo_reduce(s, &r, axes));
}

static tope_nodes ignore_state(tope_builder *b, void *body, int which, tope_nodes arguments) {
  (void)which;
  return tope_hlo_apply(b, body, arguments.at + 1, arguments.count - 1);
}

/* A fold over no axes runs its body once at each place. */
static tope_value map(const tope_site *s) {
  tope_builder *b = s->b;
  tope_ints axes = tope_ints_attr(s, "dimensions", s->in[0]->type.rank);
  for (int i = 0; i < axes.count; i++) {
    tope_require(s, axes.at[i] == i,
                 "expected 'dimensions' to list all axes in order, found %" PRId64 " at %d",
                 axes.at[i], i);
  }
  const tope_graph *body = tope_import_scalar_region(s->im, tope_only_region(s));
  if (!tope_hlo_same_shapes(s, s->in, s->count)) return NULL;
  tope_type result = tope_retype(&s->in[0]->type, s->type.dtype);
  tope_nodes operands = {0};
  tope_dtype *dtypes = TOPE_NEW(b->arena, tope_dtype, 1 + s->count);
  dtypes[0] = result.dtype;
  TOPE_PUSH(b->arena, operands, tope_splat(b, &result, (tope_scalar){0}));
  for (int i = 0; i < s->count; i++) {
    dtypes[1 + i] = s->in[i]->type.dtype;
    TOPE_PUSH(b->arena, operands, s->in[i]);
  }
  body = tope_scalar_region(b, dtypes, operands.count, ignore_state, (void *)body);
  tope_nodes results = tope_fold(b, operands, 0, body);
  return tope_require(s, results.count == 1, "expected a body with one result, found %d",
                      results.count)
             ? results.at[0]
             : NULL;
}

const tope_rule tope_hlo_reduce_rules[] = {
    {"stablehlo.map", TOPE_ANY - 1, 1, map, 0},
    {"stablehlo.reduce", TOPE_ANY - 2, TOPE_ANY, reduce, 0},
    {0},
};
