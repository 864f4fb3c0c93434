/* Ops between processes, composed from the exchanges of calls/collectives.h and ordinary ops. */
#include "import/stablehlo/processes.h"
#include "ir/formula.h"

/* Below this, one exchange of whole tensors is quicker than two of parts. */
enum { SMALL_TENSOR_BYTES = 4096 };

static int size_of_group(tope_groups groups, int group) {
  int size = 0;
  while (size < groups.width && groups.at[group * groups.width + size] >= 0) size++;
  return size;
}

/* By process: its place in its group, or that group's size; -1 if it has none. */
static int64_t *by_process(const tope_site *s, tope_groups groups, bool gives_size) {
  int count = tope_process_count(tope_hlo_processes(s));
  int64_t *table = TOPE_NEW(s->im->arena, int64_t, count);
  for (int i = 0; i < count; i++) table[i] = -1;
  for (int group = 0; group < groups.count; group++) {
    for (int i = 0, size = size_of_group(groups, group); i < size; i++)
      table[groups.at[group * groups.width + i]] = gives_size ? size : i;
  }
  return table;
}

static tope_groups covering_groups(const tope_site *s, bool may_be_ragged) {
  tope_groups groups = tope_hlo_groups(s, "replica_groups", false);
  const int64_t *sizes = by_process(s, groups, true);
  for (int i = 0; i < tope_process_count(tope_hlo_processes(s)); i++) {
    tope_require(s, sizes[i] > 0, "'replica_groups' leaves out process %d of %d", i,
                 tope_process_count(tope_hlo_processes(s)));
    tope_require(s, may_be_ragged || sizes[i] == groups.width,
                 "expected 'replica_groups' of one size");
  }
  return groups;
}

static tope_groups groups_of_size(const tope_site *s, tope_groups groups, int size) {
  TOPE_LIST(int64_t) members = {0};
  for (int group = 0; group < groups.count; group++) {
    if (size_of_group(groups, group) != size) continue;
    for (int i = 0; i < size; i++)
      TOPE_PUSH(s->im->arena, members, groups.at[group * groups.width + i]);
  }
  return (tope_groups){members.count / size, size, members.at};
}

static tope_value select_all(tope_builder *b, tope_value condition, tope_value x, tope_value y) {
  return x ? tope_select(b, tope_broadcast(b, condition, &x->type, NULL), x, y) : NULL;
}

static tope_value is_number(tope_builder *b, tope_value x, int number) {
  return equals(b, x, tope_splat_like(b, x, number));
}

/* A quantised result's zeros are not zero bytes. */
static tope_value or_zeros(const tope_site *s, int result, tope_value condition, tope_value x) {
  if (!x || result >= s->op->results.count) return x;
  const tope_mlir_type *type = s->op->results.at[result]->type;
  tope_value zeros = tope_splat_like(s->b, tope_hlo_dequantize(s, x, type), 0);
  return select_all(s->b, condition, x, tope_hlo_quantize(s, zeros, type));
}

/* [count, elements], from x cut along the axis. `piece` gets their type. */
static tope_value split(const tope_site *s, tope_value x, const char *axis_name, int count,
                        tope_type *piece) {
  int axis = x ? tope_axis_attr(s, axis_name, x->type.rank) : 0;
  if (!x || !tope_require(s, x->type.dims[axis] % count == 0,
                          "expected axis %d of %s to divide among %d processes", axis,
                          TOPE_TYPE_TEXT(&x->type), count))
    return NULL;
  *piece = x->type;
  piece->dims[axis] /= count;
  tope_type parts = {.rank = 3, .dims = {1, count, 1}};
  for (int i = 0; i < piece->rank; i++) parts.dims[i < axis ? 0 : 2] *= piece->dims[i];
  return tope_reshape(s->b,
                      tope_transpose(s->b, tope_reshape(s->b, x, &parts), (int64_t[]){1, 0, 2}),
                      &(tope_type){.rank = 2, .dims = {count, tope_type_count(piece)}});
}

static tope_value join(const tope_site *s, tope_value pieces, const char *axis_name,
                       tope_type piece) {
  int axis = pieces ? tope_axis_attr(s, axis_name, piece.rank) : 0;
  if (!pieces || !tope_site_ok(s)) return NULL;
  tope_value joined = tope_hlo_join(s->b, pieces, 1, pieces->type.dims[0], &piece, axis);
  return tope_reshape(s->b, joined, &piece);
}

static tope_value rows_of(tope_builder *b, tope_value pieces, int64_t first, int64_t count) {
  return tope_slice(b, pieces, &(tope_type){.rank = 2, .dims = {count, pieces->type.dims[1]}},
                    (int64_t[]){first, 0}, NULL);
}

/* Combines the rows in their order, so that every rank gets the same bits. */
static tope_value combine(tope_builder *b, tope_value pieces, const tope_graph *body) {
  if (!pieces || !body) return NULL;
  int64_t count = pieces->type.dims[0];
  tope_type row = {.rank = 1, .dims = {pieces->type.dims[1]}};
  tope_value total = tope_reshape(b, rows_of(b, pieces, 0, 1), &row);
  tope_op combiner;
  if (count > 1 && !tope_region_is_combiner(body, &combiner)) {
    tope_value operands[] = {total, rows_of(b, pieces, 1, count - 1)};
    return tope_first(tope_fold(b, (tope_nodes){operands, 2, 0}, 1, body));
  }
  for (int64_t i = 1; i < count; i++)
    total = tope_binary(b, combiner, total, tope_reshape(b, rows_of(b, pieces, i, 1), &row));
  return total;
}

/* Each member reduces one part, and then they gather the parts. */
static tope_value reduce_among(const tope_site *s, tope_value x, const tope_graph *body,
                               tope_groups groups) {
  tope_builder *b = s->b;
  if (!x || groups.width == 1) return x;
  if (tope_type_bytes(&x->type) <= SMALL_TENSOR_BYTES)
    return tope_reshape(b, combine(b, tope_hlo_exchange(s, TOPE_ALL_GATHER, x, groups), body),
                        &x->type);
  int64_t count = tope_node_count(x), part = tope_ceil_div(count, groups.width),
          spare = part * groups.width - count;
  tope_type flat = {.rank = 1, .dims = {count}};
  tope_value parts = tope_reshape(b, x, &flat);
  if (spare)
    parts =
        tope_pad(b, parts, tope_splat(b, &(tope_type){.dtype = x->type.dtype}, (tope_scalar){0}),
                 NULL, &spare, NULL);
  parts = tope_reshape(b, parts, &(tope_type){.rank = 2, .dims = {groups.width, part}});
  tope_value own = combine(b, tope_hlo_exchange(s, TOPE_ALL_TO_ALL, parts, groups), body),
             all = tope_reshape(b, tope_hlo_exchange(s, TOPE_ALL_GATHER, own, groups),
                                &(tope_type){.rank = 1, .dims = {count + spare}});
  return tope_reshape(b, tope_slice(b, all, &flat, (int64_t[]){0}, NULL), &x->type);
}

/* An operand in the type of the op's body, and that body. An op without one adds. */
static tope_value reduced_operand(const tope_site *s, int index, const tope_graph **body) {
  if (!s->code) {
    *body = tope_binary_region(s->b, TOPE_OP_ADD, s->in[index]->type.dtype);
    return s->in[index];
  }
  const tope_mlir_region *region = tope_only_region(s);
  *body = NULL;
  if (!region || !tope_require(s, region->arguments.count == 2, "expected a body with 2 arguments"))
    return NULL;
  *body = tope_import_scalar_region(s->im, region);
  tope_value x = tope_hlo_body_operand(s, index, region, 0);
  return x && *body &&
                 tope_require(s, (*body)->results.count == 1, "expected a body with one result")
             ? x
             : NULL;
}

static tope_value reduce_in_groups(const tope_site *s, int index, tope_groups groups) {
  const tope_graph *body;
  tope_value x = reduced_operand(s, index, &body), result = NULL;
  bool *occurs = TOPE_NEW(s->im->arena, bool, groups.width + 1);
  for (int group = 0; group < groups.count; group++) occurs[size_of_group(groups, group)] = true;
  for (int size = 1; size <= groups.width && tope_site_ok(s); size++) {
    if (!occurs[size]) continue;
    tope_value total = reduce_among(s, x, body, groups_of_size(s, groups, size));
    result =
        !result
            ? total
            : select_all(s->b,
                         is_number(s->b, tope_hlo_own_entry(s, by_process(s, groups, true)), size),
                         total, result);
  }
  return result;
}

static tope_value all_reduce(const tope_site *s) {
  tope_groups groups = covering_groups(s, true);
  tope_nodes results = {0};
  for (int i = 0; i < s->count && tope_site_ok(s); i++)
    TOPE_PUSH(s->im->arena, results, reduce_in_groups(s, i, groups));
  return tope_define_all(s, results);
}

static tope_value reduce_scatter(const tope_site *s) {
  tope_groups groups = covering_groups(s, false);
  const tope_graph *body;
  tope_type piece = {0};
  tope_value parts =
      split(s, reduced_operand(s, 0, &body), "scatter_dimension", groups.width, &piece);
  return tope_reshape(
      s->b, combine(s->b, tope_hlo_exchange(s, TOPE_ALL_TO_ALL, parts, groups), body), &piece);
}

static tope_value all_gather(const tope_site *s) {
  tope_groups groups = covering_groups(s, false);
  tope_nodes results = {0};
  for (int i = 0; i < s->count && tope_site_ok(s); i++) {
    tope_value pieces = tope_hlo_exchange(s, TOPE_ALL_GATHER, s->in[i], groups);
    TOPE_PUSH(s->im->arena, results, join(s, pieces, "all_gather_dim", s->in[i]->type));
  }
  return tope_define_all(s, results);
}

static tope_value all_to_all(const tope_site *s) {
  tope_groups groups = covering_groups(s, false);
  int64_t count = tope_int_attr_or(s, "split_count", groups.width);
  tope_require(s, count == groups.width, "expected a 'split_count' of %d, found %" PRId64,
               groups.width, count);
  tope_nodes results = {0};
  for (int i = 0; i < s->count && tope_site_ok(s); i++) {
    tope_type piece = {0};
    tope_value parts = split(s, s->in[i], "split_dimension", groups.width, &piece);
    parts = tope_hlo_exchange(s, TOPE_ALL_TO_ALL, parts, groups);
    TOPE_PUSH(s->im->arena, results, join(s, parts, "concat_dimension", piece));
  }
  return tope_define_all(s, results);
}

static tope_value send_by_pairs(const tope_site *s, int index, tope_groups pairs) {
  tope_value x = tope_hlo_exchange(s, TOPE_PERMUTE, s->in[index], pairs);
  if (!s->op->operands.at[index]->type->quantization) return x;
  int64_t *is_target = TOPE_NEW(s->im->arena, int64_t, tope_process_count(tope_hlo_processes(s)));
  for (int i = 0; i < pairs.count; i++) is_target[pairs.at[2 * i + 1]] = 1;
  return or_zeros(s, index, is_number(s->b, tope_hlo_own_entry(s, is_target), 1), x);
}

static tope_value permute(const tope_site *s) {
  return send_by_pairs(s, 0, tope_hlo_groups(s, "source_target_pairs", true));
}

/* Its last operand then holds a root's place in the group for each of the others. */
static bool has_dynamic_root(const tope_site *s) {
  bool is_set = tope_flag_attr(s, "has_dynamic_root");
  tope_type expected = {TOPE_I32, 1, {s->count - 1}};
  const tope_type *found = &s->in[s->count - 1]->type;
  return is_set &&
         tope_require(s, tope_type_equal(&expected, found), "expected the roots as %s, found %s",
                      TOPE_TYPE_TEXT(&expected), TOPE_TYPE_TEXT(found));
}

static tope_value dynamic_root(const tope_site *s, int index, int width) {
  tope_builder *b = s->b;
  tope_value root = tope_slice(b, s->in[s->count - 1], &(tope_type){.rank = 1, .dims = {1}},
                               (int64_t[]){index}, NULL);
  root = tope_convert(b, tope_reshape(b, root, &(tope_type){0}), TOPE_I64);
  tope_assert(b, both(b, above_number(b, root, -1), below_number(b, root, width)),
              "the root is outside its group", false);
  return root;
}

static tope_value broadcast_from_dynamic_root(const tope_site *s, int index, tope_groups groups) {
  tope_builder *b = s->b;
  const tope_type *type = &s->in[index]->type;
  if (!tope_require(s, groups_of_size(s, groups, groups.width).count == groups.count,
                    "expected 'replica_groups' of one size"))
    return NULL;
  tope_value root = dynamic_root(s, index, groups.width);
  tope_value all = tope_hlo_exchange(s, TOPE_ALL_GATHER, s->in[index], groups),
             row = tope_dynamic_slice(b, all,
                                      &(tope_type){.rank = 2, .dims = {1, tope_type_count(type)}},
                                      (tope_value[]){root, tope_splat_like(b, root, 0)});
  tope_value place = tope_hlo_own_entry(s, by_process(s, groups, false));
  return or_zeros(s, index, above_number(b, place, -1), tope_reshape(b, row, type));
}

static tope_value broadcast(const tope_site *s) {
  tope_groups groups = tope_hlo_groups(s, "replica_groups", false);
  TOPE_LIST(int64_t) pairs = {0};
  for (int i = 0; i < groups.count * groups.width; i++) {
    if (groups.at[i] < 0) continue;
    TOPE_PUSH(s->im->arena, pairs, groups.at[i - i % groups.width]);
    TOPE_PUSH(s->im->arena, pairs, groups.at[i]);
  }
  bool is_dynamic = has_dynamic_root(s);
  tope_nodes results = {0};
  for (int i = 0; i < s->count - is_dynamic && tope_site_ok(s); i++) {
    TOPE_PUSH(s->im->arena, results,
              is_dynamic ? broadcast_from_dynamic_root(s, i, groups)
                         : send_by_pairs(s, i, (tope_groups){pairs.count / 2, 2, pairs.at}));
  }
  return tope_define_all(s, results);
}

/* The root alone keeps the result. */
static tope_value reduce_to_root(const tope_site *s) {
  tope_builder *b = s->b;
  tope_groups groups = tope_hlo_groups(s, "replica_groups", false);
  tope_value place = tope_hlo_own_entry(s, by_process(s, groups, false));
  bool is_dynamic = has_dynamic_root(s);
  tope_nodes results = {0};
  for (int i = 0; i < s->count - is_dynamic && tope_site_ok(s); i++) {
    tope_value is_root =
        is_dynamic ? equals(b, place, dynamic_root(s, i, groups.width)) : is_number(b, place, 0);
    TOPE_PUSH(s->im->arena, results, or_zeros(s, i, is_root, reduce_in_groups(s, i, groups)));
  }
  return tope_define_all(s, results);
}

static tope_value own_id(const tope_site *s) {
  tope_value own = tope_hlo_own_number(s);
  return tope_binary(s->b, (tope_op)s->code, own,
                     tope_splat_like(s->b, own, tope_hlo_processes(s)->partitions));
}

static tope_value transfer(const tope_site *s) {
  return tope_build_fail(s->b, TOPE_UNSUPPORTED,
                         "nothing is at the other end of this transfer; pass the values as the "
                         "function's arguments and results instead");
}

enum { HAS_BODY = 1 };

const tope_rule tope_hlo_collective_rules[] = {
    {"stablehlo.all_gather", TOPE_ANY - 1, TOPE_ANY, all_gather, 0},
    {"stablehlo.all_reduce", TOPE_ANY - 1, TOPE_ANY, all_reduce, HAS_BODY},
    {"stablehlo.all_to_all", TOPE_ANY - 1, TOPE_ANY, all_to_all, 0},
    {"stablehlo.collective_broadcast", TOPE_ANY - 1, TOPE_ANY, broadcast, 0},
    {"stablehlo.collective_permute", 1, 1, permute, 0},
    {"stablehlo.collective_reduce", TOPE_ANY - 1, TOPE_ANY, reduce_to_root, HAS_BODY},
    {"stablehlo.cross_replica_sum", 1, TOPE_ANY, all_reduce, 0},
    {"stablehlo.cross-replica-sum", 1, TOPE_ANY, all_reduce, 0},
    {"stablehlo.infeed", TOPE_ANY, TOPE_ANY, transfer, 0, true},
    {"stablehlo.outfeed", TOPE_ANY, TOPE_ANY, transfer, 0, true},
    {"stablehlo.partition_id", 0, 1, own_id, TOPE_OP_REM},
    {"stablehlo.recv", TOPE_ANY, TOPE_ANY, transfer, 0, true},
    {"stablehlo.reduce_scatter", 1, 1, reduce_scatter, HAS_BODY},
    {"stablehlo.replica_id", 0, 1, own_id, TOPE_OP_DIV},
    {"stablehlo.send", TOPE_ANY, TOPE_ANY, transfer, 0, true},
    {0},
};
