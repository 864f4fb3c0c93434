/* How many processes a program has, which ones its groups name, and the calls between them. */
#include "import/stablehlo/processes.h"

#include <string.h>

#include "mlir/make.h"
#include "mlir/sharding.h"
#include "ranks/ranks.h"

static tope_grouping grouping_of(const tope_site *s) {
  bool has_channel = false;
  if (tope_optional_attr(s, "channel_handle")) {
    tope_site channel = tope_hlo_fields(s, "channel_handle");
    has_channel = tope_int_attr_or(&channel, "handle", 0) > 0;
  }
  bool is_global = tope_flag_attr(s, "use_global_device_ids");
  if (!has_channel) return is_global ? TOPE_FLATTENED_IDS : TOPE_CROSS_REPLICA;
  if (!tope_mlir_is_listed(strchr(s->op->name, '.') + 1,
                           "all_gather all_reduce collective_reduce reduce_scatter"))
    return TOPE_CROSS_PARTITION;
  return is_global ? TOPE_FLATTENED_IDS : TOPE_CROSS_REPLICA_AND_PARTITION;
}

/* What a module's ops say of its processes. Each count is 0 where they say nothing. */
typedef struct {
  int64_t stated[2]; /* Replicas and partitions. */
  int64_t named[TOPE_FLATTENED_IDS + 1];
  bool has_partitions, has_shards;
} evidence;

static void note_named(int64_t *count, int64_t id) {
  *count = tope_max(*count, tope_min(id, TOPE_MOST_PROCESSES) + 1);
}

static int64_t mesh_size(tope_arena *arena, const tope_mlir_op *op) {
  const tope_mlir_attr *axes =
      tope_mlir_get(tope_mlir_shardy_fields(arena, tope_mlir_get(&op->attrs, "mesh")), "axes");
  int64_t product = 1, size;
  for (int i = 0; tope_mlir_integer(tope_mlir_get(tope_mlir_item(axes, i), "size"), &size); i++)
    product = tope_min(product * tope_min(tope_max(size, 1), INT32_MAX), INT32_MAX);
  return product;
}

static void examine(const tope_site *outer, const tope_mlir_region *region, evidence *e) {
  static const char *const counts[] = {"mhlo.num_replicas", "mhlo.num_partitions"},
                           *const lists[] = {"replica_groups", "source_target_pairs"};
  for (int i = 0; i < region->ops.count; i++) {
    tope_site s = *outer;
    const tope_mlir_op *op = s.op = region->ops.at[i];
    const char *target = tope_mlir_string(tope_optional_attr(&s, "call_target_name"));
    for (int k = 0; k < 2; k++) {
      tope_mlir_integer(tope_optional_attr(&s, counts[k]), &e->stated[k]);
      if (e->stated[0] || e->stated[1] || !tope_optional_attr(&s, lists[k]) ||
          !strchr(op->name, '.'))
        continue;
      tope_ints ids = tope_hlo_list(&s, lists[k], TOPE_ANY, 0);
      int64_t *named = &e->named[grouping_of(&s)];
      for (int at = 0; at < ids.count; at++) note_named(named, ids.at[at]);
    }
    if (tope_equal(op->name, "sdy.mesh"))
      note_named(&e->named[TOPE_CROSS_PARTITION], mesh_size(s.im->arena, op) - 1);
    e->has_shards |= tope_mlir_is_listed(target ? target : op->name,
                                         "sdy.manual_computation SPMDFullToShardShape "
                                         "SPMDShardToFullShape");
    e->has_partitions |= tope_ends_with(op->name, ".partition_id");
    for (int r = 0; r < op->regions.count; r++) examine(outer, op->regions.at[r], e);
  }
}

tope_processes *tope_hlo_processes(const tope_site *s) {
  if (s->im->processes) return s->im->processes;
  evidence e = {0};
  examine(s, &s->im->module->top, &e);
  int64_t replicas = e.stated[0], partitions = e.stated[1];
  if (!replicas && !partitions) {
    replicas = tope_max(e.named[TOPE_CROSS_REPLICA], e.named[TOPE_CROSS_REPLICA_AND_PARTITION]);
    partitions = e.named[TOPE_CROSS_PARTITION];
    /* A program that names no process suits any number. */
    int64_t all = replicas || partitions || e.named[TOPE_FLATTENED_IDS]
                      ? e.named[TOPE_FLATTENED_IDS]
                      : tope_launched_ranks();
    if (!partitions && (replicas || e.has_partitions || e.has_shards))
      partitions = all / tope_max(replicas, 1);
    if (!replicas) replicas = all / tope_max(partitions, 1);
  }
  replicas = tope_min(tope_max(replicas, 1), INT32_MAX);
  partitions = tope_min(tope_max(partitions, 1), INT32_MAX);
  if (!tope_require(s, replicas * partitions <= TOPE_MOST_PROCESSES,
                    "the program is past the limit of %d devices", TOPE_MOST_PROCESSES))
    replicas = partitions = 1;
  s->im->processes = TOPE_NEW(s->im->arena, tope_processes, 1);
  *s->im->processes =
      (tope_processes){(int)replicas, (int)partitions, (int)(replicas * partitions), e.has_shards};
  return s->im->processes;
}

static tope_value call(tope_builder *b, const char *name, const tope_value *operand,
                       tope_ints options, const tope_type *type) {
  /* With an effect it stays in its order, on which the other ranks count. */
  return tope_first(tope_emit_call(
      b, operand, operand != NULL,
      &(tope_attrs){
          .text = name, .options = options, .number = true, .types = type, .type_count = 1}));
}

tope_value tope_hlo_call_roll(const tope_site *s, int ranks, int ranks_per_input) {
  if (!tope_site_ok(s)) return NULL;
  tope_builder *b = tope_outermost(s->b);
  const tope_bytes *source = &s->im->module->source;
  uint64_t sum = tope_mix(tope_checksum(source->data, source->size),
                          tope_checksum(b->graph->name, strlen(b->graph->name)));
  for (int i = 0; i < b->graph->arguments.count; i++) {
    const tope_type *type = &b->graph->arguments.at[i]->type;
    sum = tope_mix(sum, tope_checksum(type->dims, (size_t)type->rank * sizeof *type->dims));
  }
  int64_t options[TOPE_ROLL_CALL_OPTIONS] = {[TOPE_RANK_COUNT] = ranks,
                                             [TOPE_RANKS_PER_INPUT] = ranks_per_input,
                                             [TOPE_MODEL_CHECKSUM] = (int64_t)(sum >> 1)};
  return call(b, TOPE_ROLL_CALL, NULL, (tope_ints){TOPE_ROLL_CALL_OPTIONS, options},
              &(tope_type){.dtype = TOPE_U32});
}

tope_value tope_hlo_own_number(const tope_site *s) {
  tope_processes *p = tope_hlo_processes(s);
  if (p->ranks == 1) return tope_splat(s->b, &(tope_type){.dtype = TOPE_U32}, (tope_scalar){0});
  if (!p->own) p->own = tope_hlo_call_roll(s, p->ranks, p->has_shards ? p->partitions : 1);
  return p->own;
}

tope_value tope_hlo_own_entry(const tope_site *s, const int64_t *table) {
  int count = tope_process_count(tope_hlo_processes(s));
  tope_value index = tope_convert(s->b, tope_hlo_own_number(s), TOPE_I64);
  return tope_gather(s->b, tope_ints_constant(s->b, TOPE_I64, 1, (tope_ints){count, table}),
                     &(tope_type){0}, &index);
}

tope_groups tope_hlo_spread(const tope_site *s, tope_groups groups, tope_grouping grouping) {
  const tope_processes *p = tope_hlo_processes(s);
  if (grouping == TOPE_FLATTENED_IDS) return groups;
  bool by_partition = grouping == TOPE_CROSS_PARTITION,
       widens = grouping == TOPE_CROSS_REPLICA_AND_PARTITION;
  int64_t copies = by_partition ? p->replicas : p->partitions,
          total = (int64_t)groups.count * groups.width * copies;
  if (!tope_require(s, total <= 16 * (int64_t)TOPE_MOST_PROCESSES, "the groups are past the limit"))
    return (tope_groups){0, 1};
  int64_t *at = TOPE_NEW(s->im->arena, int64_t, total), *next = at;
  for (const int64_t *row = groups.at; next != at + total; row += groups.width) {
    int64_t *end = next + groups.width * copies;
    for (int64_t copy = 0; copy < copies; copy++) {
      for (int i = 0; i < groups.width; i++) {
        if (row[i] < 0 && widens) continue;
        *next++ = row[i] < 0     ? -1
                  : by_partition ? copy * p->partitions + row[i]
                                 : row[i] * p->partitions + copy;
      }
    }
    while (next != end) *next++ = -1;
  }
  return widens ? (tope_groups){groups.count, groups.width * (int)copies, at}
                : (tope_groups){groups.count * (int)copies, groups.width, at};
}

static void check_members(const tope_site *s, const char *name, tope_groups groups, int limit,
                          bool are_pairs) {
  bool *is_named = TOPE_NEW(s->im->arena, bool, 2 * limit);
  for (int i = 0; i < groups.count * groups.width && tope_site_ok(s); i++) {
    int64_t id = groups.at[i];
    int column = i % groups.width;
    if (id == -1 && column > 0 && !are_pairs) continue;
    if (!tope_require(s, id >= 0 && id < limit && (!column || groups.at[i - 1] >= 0),
                      "expected '%s' to name processes from 0 to %d, found %" PRId64, name,
                      limit - 1, id))
      break;
    bool *seen = &is_named[are_pairs ? 2 * id + column : id];
    tope_require(s, !*seen, "'%s' names process %" PRId64 " twice", name, id);
    *seen = true;
  }
}

tope_groups tope_hlo_groups(const tope_site *s, const char *name, bool are_pairs) {
  const tope_processes *p = tope_hlo_processes(s);
  tope_grouping grouping = grouping_of(s);
  int limit = grouping == TOPE_FLATTENED_IDS     ? tope_process_count(p)
              : grouping == TOPE_CROSS_PARTITION ? p->partitions
                                                 : p->replicas;
  tope_ints ids = tope_hlo_list(s, name, TOPE_ANY, 0);
  const tope_mlir_type *type = ids.count ? tope_optional_attr(s, name)->type : NULL;
  tope_groups groups = {0, type && type->dims.count == 2 ? (int)type->dims.at[1] : 0, ids.at};
  if (ids.count) {
    if (are_pairs ? groups.width != 2 : groups.width <= 0) {
      tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be a matrix%s", name,
                      are_pairs ? " of pairs" : "");
      return (tope_groups){0, 1};
    }
    groups.count = ids.count / groups.width;
  } else if (are_pairs) {
    groups.width = 2;
  } else {
    int64_t *all = TOPE_NEW(s->im->arena, int64_t, limit);
    for (int i = 0; i < limit; i++) all[i] = i;
    groups = (tope_groups){1, limit, all};
  }
  check_members(s, name, groups, limit, are_pairs);
  return tope_site_ok(s) ? tope_hlo_spread(s, groups, grouping) : (tope_groups){0, 1};
}

tope_value tope_hlo_exchange(const tope_site *s, const char *name, tope_value x, tope_groups rows) {
  const tope_processes *p = tope_hlo_processes(s);
  tope_hlo_own_number(s);
  if (!x || !tope_site_ok(s)) return NULL;
  tope_type type = x->type;
  if (tope_equal(name, TOPE_ALL_GATHER)) {
    x = tope_reshape(s->b, x, &(tope_type){.rank = 1, .dims = {tope_node_count(x)}});
    type = (tope_type){type.dtype, 2, {rows.width, tope_type_count(&type)}};
  }
  if (!rows.count || !tope_type_count(&type)) return tope_splat(s->b, &type, (tope_scalar){0});
  if (p->ranks == 1 || (rows.width == 1 && rows.count == tope_process_count(p)))
    return tope_reshape(s->b, x, &type);
  int count = rows.count * rows.width;
  int64_t *options = TOPE_NEW(s->im->arena, int64_t, 2 + count);
  options[0] = p->ranks;
  options[1] = rows.width;
  memcpy(options + 2, rows.at, (size_t)count * sizeof *options);
  return call(s->b, name, &x, (tope_ints){2 + count, options}, &type);
}

tope_value tope_hlo_join(tope_builder *b, tope_value pieces, int64_t batch, int64_t count,
                         tope_type *piece, int axis) {
  tope_type runs = {.rank = 4, .dims = {batch, count, 1, 1}};
  for (int i = 0; i < piece->rank; i++) runs.dims[i < axis ? 2 : 3] *= piece->dims[i];
  piece->dims[axis] *= count;
  tope_value joined = tope_transpose(b, tope_reshape(b, pieces, &runs), (int64_t[]){0, 2, 1, 3});
  return tope_reshape(b, joined, &(tope_type){.rank = 2, .dims = {batch, tope_type_count(piece)}});
}
