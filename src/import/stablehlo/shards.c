/* Shardings. Outside a shard_map every rank holds and computes whole tensors, so a sharding there
 * is only a hint. At its edge each rank cuts out its shard, and the ranks gather the results. */
#include "import/stablehlo/processes.h"
#include "mlir/sharding.h"

/* How a tensor is cut, and who has what. */
typedef struct {
  tope_type tiles; /* How many along each axis. */
  /* Each row holds the whole tensor once: its partitions, in the tiles' row-major order. */
  tope_groups holders;
} tiling;

static tiling uncut(int rank) {
  tiling t = {.tiles.rank = rank};
  for (int i = 0; i < rank; i++) t.tiles.dims[i] = 1;
  return t;
}

/* `devices` has the tiles' axes first, and those of the copies last. */
static void set_holders(const tope_site *s, tiling *t, const int64_t *devices, int64_t count) {
  int partitions = tope_hlo_processes(s)->partitions;
  if (!tope_require(s, count == partitions,
                    "expected a sharding over the module's %d partitions, found %" PRId64,
                    partitions, count))
    return;
  int width = (int)tope_type_count(&t->tiles), copies = partitions / width;
  int64_t *rows = TOPE_NEW(s->im->arena, int64_t, count);
  bool *is_named = TOPE_NEW(s->im->arena, bool, count);
  for (int i = 0; i < count; i++) {
    int64_t id = rows[i % copies * width + i / copies] = devices[i];
    if (!tope_require(s, id >= 0 && id < count && !is_named[id],
                      "expected a sharding to name each device once, found %" PRId64, id))
      return;
    is_named[id] = true;
  }
  t->holders = tope_hlo_spread(s, (tope_groups){copies, width, rows}, TOPE_CROSS_PARTITION);
}

static tope_value own_shard(const tope_site *s, tope_value x, const tiling *t) {
  tope_hlo_own_number(s);
  if (!tope_site_ok(s) || tope_type_count(&t->tiles) == 1) return x;
  tope_type shard = x->type;
  tope_value starts[TOPE_MAX_RANK];
  int count = t->holders.count * t->holders.width;
  for (int64_t axis = shard.rank - 1, stride = 1; axis >= 0; stride *= t->tiles.dims[axis--]) {
    int64_t tiles = t->tiles.dims[axis], *table = TOPE_NEW(s->im->arena, int64_t, count);
    tope_require(s, shard.dims[axis] % tiles == 0,
                 "expected axis %" PRId64 " of %s to divide among %" PRId64 " devices", axis,
                 TOPE_TYPE_TEXT(&x->type), tiles);
    shard.dims[axis] /= tiles;
    for (int i = 0; i < count; i++) table[t->holders.at[i]] = i / stride % tiles * shard.dims[axis];
    starts[axis] = tiles > 1 ? tope_hlo_own_entry(s, table)
                             : tope_splat(s->b, &(tope_type){.dtype = TOPE_I64}, (tope_scalar){0});
  }
  return tope_dynamic_slice(s->b, x, &shard, starts);
}

static tope_value gather_shards(const tope_site *s, tope_value shard, const tiling *t) {
  tope_hlo_own_number(s);
  if (!tope_site_ok(s) || tope_type_count(&t->tiles) == 1) return shard;
  tope_type type = shard->type;
  tope_value pieces = tope_hlo_exchange(s, TOPE_ALL_GATHER, shard, t->holders);
  for (int axis = type.rank - 1; axis >= 0 && pieces; axis--) {
    tope_type outer = tope_make_type(type.dtype, axis, t->tiles.dims);
    pieces = tope_hlo_join(s->b, pieces, tope_type_count(&outer), t->tiles.dims[axis], &type, axis);
  }
  return tope_reshape(s->b, pieces, &type);
}

/* ---- Shardy ---- */

typedef struct {
  const char *name;
  int64_t size, stride;
  bool is_used;
} mesh_axis;

typedef struct {
  TOPE_LIST(mesh_axis) axes;
  int64_t size;
  const tope_mlir_attr *device_ids;
} mesh;

static const tope_mlir_attr *fields_of(const tope_site *s, const tope_mlir_attr *attr) {
  const tope_mlir_attr *fields = tope_mlir_shardy_fields(s->im->arena, attr);
  tope_require(s, fields, "expected a mesh, shardings and manual axes in Shardy's form");
  return fields;
}

static mesh read_mesh(const tope_site *s, const tope_mlir_attr *attr) {
  const char *name = tope_mlir_string(attr);
  const tope_mlir_op *declared = name ? tope_map_get_name(&s->im->symbols, name) : NULL;
  if (name) tope_require(s, declared, "the mesh @%s is not defined", name);
  attr = fields_of(s, declared ? tope_mlir_get(&declared->attrs, "mesh") : attr);
  const tope_mlir_attr *axes = tope_mlir_get(attr, "axes"), *axis;
  mesh m = {.size = 1, .device_ids = tope_mlir_get(attr, "device_ids")};
  while ((axis = tope_mlir_item(axes, m.axes.count))) {
    mesh_axis read = {tope_mlir_string(tope_mlir_get(axis, "name"))};
    tope_mlir_integer(tope_mlir_get(axis, "size"), &read.size);
    if (!tope_require(s, read.name && read.size > 0 && read.size <= TOPE_MOST_PROCESSES / m.size,
                      "expected a mesh of 1 to %d devices", TOPE_MOST_PROCESSES))
      break;
    m.size *= read.size;
    TOPE_PUSH(s->im->arena, m.axes, read);
  }
  for (int64_t i = m.axes.count - 1, stride = 1; i >= 0; stride *= m.axes.at[i--].size)
    m.axes.at[i].stride = stride;
  return m;
}

/* NULL for an axis that is not manual, along which the body still sees the whole. */
static mesh_axis *manual_axis(const tope_site *s, const mesh *m, const tope_mlir_attr *manual,
                              const tope_mlir_attr *reference) {
  const char *name = tope_mlir_string(tope_mlir_get(reference, "name")), *listed;
  for (int i = 0; name && (listed = tope_mlir_string(tope_mlir_item(manual, i))); i++) {
    if (!tope_equal(listed, name)) continue;
    for (mesh_axis *axis = m->axes.at; axis != m->axes.at + m->axes.count; axis++) {
      if (tope_equal(axis->name, name) && !axis->is_used &&
          !tope_mlir_get(reference, "sub_axis_info"))
        return axis;
    }
    tope_require(s, false, "expected a whole axis of the mesh, used once; found '%s'", name);
  }
  return NULL;
}

static tiling shardy_tiling(const tope_site *s, const char *list, int index, int rank) {
  tope_arena *arena = s->im->arena;
  const tope_mlir_attr *manual = tope_mlir_get(fields_of(s, tope_required_attr(s, "manual_axes")),
                                               "axes"),
                       *sharding = tope_mlir_item(
                           tope_mlir_get(fields_of(s, tope_required_attr(s, list)), "shardings"),
                           index),
                       *dims = tope_mlir_get(sharding, "dims"), *reference;
  tiling t = uncut(rank);
  if (!tope_require(s, dims && dims->items.count == rank,
                    "expected entry %d of '%s' to be of rank %d", index, list, rank))
    return t;
  mesh m = read_mesh(s, tope_mlir_get(sharding, "mesh"));
  for (int i = 0; (reference = tope_mlir_item(tope_mlir_get(sharding, "unreduced"), i)); i++) {
    if (manual_axis(s, &m, manual, reference))
      tope_build_fail(s->b, TOPE_UNSUPPORTED,
                      "a value is left unreduced at the edge of the shard_map; psum it inside");
  }
  TOPE_LIST(const mesh_axis *) order = {0};
  for (int dim = 0; dim < rank; dim++) {
    const tope_mlir_attr *axes = tope_mlir_get(tope_mlir_item(dims, dim), "axes");
    for (int i = 0; (reference = tope_mlir_item(axes, i)); i++) {
      mesh_axis *axis = manual_axis(s, &m, manual, reference);
      if (!axis) continue;
      axis->is_used = true;
      t.tiles.dims[dim] *= axis->size;
      TOPE_PUSH(arena, order, axis);
    }
  }
  if (!order.count) return t;
  for (int i = 0; i < m.axes.count; i++) {
    if (!m.axes.at[i].is_used) TOPE_PUSH(arena, order, &m.axes.at[i]);
  }
  int64_t *devices = TOPE_NEW(arena, int64_t, m.size);
  for (int64_t place = 0; place < m.size; place++) {
    for (int64_t i = order.count - 1, rest = place; i >= 0; rest /= order.at[i--]->size)
      devices[place] += rest % order.at[i]->size * order.at[i]->stride;
    tope_mlir_integer(tope_mlir_item(m.device_ids, (int)devices[place]), &devices[place]);
  }
  set_holders(s, &t, devices, m.size);
  return t;
}

/* Tokens pass as they are. */
static tope_nodes cross_edge(const tope_site *s, tope_nodes values, bool is_entering) {
  if (tope_hlo_processes(s)->ranks == 1) return values;
  tope_nodes crossed = {0};
  for (int i = 0; i < values.count && tope_site_ok(s); i++) {
    tope_value x = values.at[i];
    if (!tope_is_handle(x)) {
      tiling t = shardy_tiling(s, is_entering ? "in_shardings" : "out_shardings", i, x->type.rank);
      x = (is_entering ? own_shard : gather_shards)(s, x, &t);
    }
    TOPE_PUSH(s->im->arena, crossed, x);
  }
  return crossed;
}

static tope_value manual_computation(const tope_site *s) {
  const tope_mlir_region *body = tope_only_region(s);
  tope_nodes shards = cross_edge(s, tope_operands_from(s, 0), true);
  if (!body || !tope_site_ok(s)) return NULL;
  return tope_define_all(
      s, cross_edge(s, tope_import_region(s->im, body, shards.at, shards.count), false));
}

/* ---- XLA's custom calls, which JAX emits with Shardy turned off ---- */

static const char *stated_sharding(const tope_site *s) {
  return tope_mlir_string(tope_optional_attr(s, "mhlo.sharding"));
}

tope_nodes tope_hlo_note_sharding(const tope_site *s, const tope_type *types) {
  (void)types;
  if (s->op->results.count)
    tope_map_set(&s->im->shardings, &s->op->results.at[0]->id, sizeof(int), stated_sharding(s));
  return (tope_nodes){(tope_value *)s->in, s->op->results.count ? s->count : 0, 0};
}

static tope_nodes cross_xla_edge(const tope_site *s, const tope_type *types, bool is_entering) {
  tope_nodes results = {0};
  if (!tope_require(s, s->count == 1 && s->op->results.count == 1,
                    "expected one operand and one result"))
    return results;
  tope_value x = s->in[0];
  const char *text = is_entering
                         ? tope_map_get(&s->im->shardings, &s->op->operands.at[0]->id, sizeof(int))
                         : stated_sharding(s);
  tiling t = uncut(x->type.rank);
  tope_device_array array;
  if (!tope_same_shape(&x->type, types) && tope_hlo_processes(s)->ranks > 1) {
    if (!text || !tope_mlir_xla_sharding(s->im->arena, text, TOPE_MOST_PROCESSES, &array) ||
        (array.sizes.count && array.sizes.count < x->type.rank)) {
      tope_build_fail(s->b, TOPE_UNSUPPORTED, "expected a sharding into tiles, found %s",
                      text ? text : "none");
      return results;
    }
    for (int i = 0; i < x->type.rank && array.sizes.count; i++) t.tiles.dims[i] = array.sizes.at[i];
    if (array.sizes.count) set_holders(s, &t, array.devices.at, array.devices.count);
  }
  TOPE_PUSH(s->im->arena, results, (is_entering ? own_shard : gather_shards)(s, x, &t));
  return results;
}

tope_nodes tope_hlo_full_to_shard(const tope_site *s, const tope_type *types) {
  return cross_xla_edge(s, types, true);
}

tope_nodes tope_hlo_shard_to_full(const tope_site *s, const tope_type *types) {
  return cross_xla_edge(s, types, false);
}

const tope_rule tope_hlo_shard_rules[] = {
    {"sdy.manual_computation", TOPE_ANY, TOPE_ANY, manual_computation, 0, true},
    {"sdy.propagation_barrier", 1, 1, tope_identity_rule, 0},
    {"sdy.reshard", 1, 1, tope_identity_rule, 0},
    {"sdy.sharding_constraint", 1, 1, tope_identity_rule, 0, true},
    {"sdy.sharding_group", 1, 0, tope_identity_rule, 0},
    {0},
};
