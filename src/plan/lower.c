/* Nodes as expressions. Views leave no trace but a change of position. */
#include "plan/gpu/gpu.h"

enum { MAX_ROW_BYTES = 16 << 10, MAX_LOCAL_BYTES = 48 << 10, MAX_INDEX_SIZE = 100 };

tope_expr *tope_request_element(tope_fusion *f, tope_job *job, const tope_node *node,
                                const tope_index *position) {
  for (; tope_is_view(node) && !f->nodes[node->id].is_stored; node = node->operands[0]) {
    position = tope_index_through_view(f->arena, node, position);
    /* Each reshape and transpose that do not cancel can double an index. */
    if (tope_index_size(position) > MAX_INDEX_SIZE)
      f->nodes[node->operands[0]->id].is_stored = true;
  }
  tope_fused_node *state = &f->nodes[node->id];
  /* A value with thousands of readers is stored, and asking for it twice only loads it twice. */
  enum { LATEST_SEARCHED = 512 };
  for (int i = state->requests.count - 1; i >= tope_max(state->requests.count - LATEST_SEARCHED, 0);
       i--) {
    tope_request earlier = state->requests.at[i];
    if (earlier.job == job && tope_index_equal(earlier.position, position)) return earlier.expr;
  }
  tope_expr *e = tope_new_expr(job->kernel, TOPE_EXPR_CONSTANT, node->type.dtype);
  if (job->kernel->is_epilogue && node == job->node) {
    e->kind = TOPE_EXPR_TILE;
  } else if (!tope_is_splat(node, &e->constant)) {
    TOPE_PUSH(f->arena, state->requests, (tope_request){job, position, e});
  }
  return e;
}

void tope_load_stored(tope_fusion *f, const tope_node *node, tope_request request) {
  tope_job *job = request.job;
  tope_read_from_memory(f, job, node);
  int at = 0;
  while (at < job->loads.count && job->loads.at[at] != node) at++;
  if (at == job->loads.count) TOPE_PUSH(f->arena, job->loads, node);
  job->kernel->buffer_count = job->kernel->output_count + job->loads.count;
  request.expr->kind = TOPE_EXPR_LOAD;
  request.expr->buffer = job->kernel->output_count + at;
  request.expr->index = request.position;
}

const tope_node *tope_follow_views(const tope_fusion *f, const tope_node *node,
                                   const tope_index **position) {
  for (; tope_is_view(node) && !f->nodes[node->id].producer; node = node->operands[0]) {
    if (position) *position = tope_index_through_view(f->arena, node, *position);
  }
  return node;
}

/* A position that holds run-time values can only be read from memory. */
static void compute_gather(tope_fusion *f, const tope_node *node, tope_request r) {
  r.position =
      tope_indexed_position(f, r.job, &node->operands[0]->type, node->operands + 1, r.position);
  const tope_node *table = tope_follow_views(f, node->operands[0], &r.position);
  table = tope_choose_table(f, node, table, &r.position);
  tope_load_stored(f, table, r);
}

/* Starts a reduction at the request's place in the kernel, and returns its coordinates. */
static void start_reduction(tope_request r, tope_op combiner, const tope_type *reduced,
                            const tope_index **coordinates) {
  tope_kernel *k = r.job->kernel;
  r.expr->kind = TOPE_EXPR_REDUCE;
  r.expr->op = combiner;
  r.expr->loops = TOPE_NEW(k->arena, tope_loops, 1);
  tope_add_loops(k, r.expr->loops, tope_trips_at(k, r.position), reduced->rank, reduced->dims,
                 coordinates);
}

static void compute_reduce(tope_fusion *f, const tope_node *node, tope_request r) {
  const tope_type *whole = &node->operands[0]->type;
  tope_ints axes = node->attrs.axes;
  tope_type reduced = {.rank = axes.count};
  for (int i = 0; i < axes.count; i++) reduced.dims[i] = whole->dims[axes.at[i]];
  const tope_index *kept[TOPE_MAX_RANK], *inner[TOPE_MAX_RANK], *all[TOPE_MAX_RANK];
  tope_index_unflatten(f->arena, r.position, &node->type, kept);
  start_reduction(r, node->attrs.combiner, &reduced, inner);
  for (int axis = 0, used = 0; axis < whole->rank; axis++) {
    all[axis] = used < axes.count && axes.at[used] == axis ? inner[used++] : kept[axis - used];
  }
  r.expr->args[0] =
      tope_request_element(f, r.job, node->operands[0], tope_index_flatten(f->arena, all, whole));
}

/* For the element types that have no tuned kernel. */
static void compute_dot(tope_fusion *f, const tope_node *node, tope_request r) {
  const tope_index *at[3], *k;
  tope_index_unflatten(f->arena, r.position, &node->type, at);
  start_reduction(r, TOPE_OP_ADD,
                  &(tope_type){.rank = 1, .dims = {node->operands[0]->type.dims[2]}}, &k);
  tope_expr *product = r.expr->args[0] =
      tope_new_expr(r.job->kernel, TOPE_EXPR_OP, node->type.dtype);
  product->op = TOPE_OP_MUL;
  r.expr->is_dot = true;
  const tope_index *coordinates[2][3] = {{at[0], at[1], k}, {at[0], k, at[2]}};
  for (int i = 0; i < 2; i++) {
    const tope_index *position =
        tope_index_flatten(f->arena, coordinates[i], &node->operands[i]->type);
    product->args[i] = tope_request_element(f, r.job, node->operands[i], position);
  }
}

static void compute_iota(tope_fusion *f, const tope_node *node, tope_request r) {
  tope_expr *counter = r.expr;
  if (node->type.dtype != TOPE_I64) {
    r.expr->kind = TOPE_EXPR_OP;
    r.expr->op = TOPE_OP_CONVERT;
    counter = r.expr->args[0] = tope_new_expr(r.job->kernel, TOPE_EXPR_INDEX, TOPE_I64);
  }
  counter->kind = TOPE_EXPR_INDEX;
  counter->index = tope_iota_coordinate(f->arena, node, r.position);
}

bool tope_is_simple_padding(const tope_node *node) {
  tope_scalar fill;
  if (node->op != TOPE_OP_INSERT || !tope_is_splat(node->operands[0], &fill) ||
      tope_node_count(node->operands[1]) == 0)
    return false;
  const tope_type *part = &node->operands[1]->type;
  for (int axis = 0; axis < part->rank; axis++) {
    if (node->attrs.strides.at[axis] != 1) return false;
  }
  return part->dims[part->rank - 1] == node->type.dims[part->rank - 1] &&
         part->dims[part->rank - 1] >= 8;
}

static tope_expr *new_op(tope_kernel *k, tope_op op, tope_dtype dtype, tope_expr *x, tope_expr *y) {
  tope_expr *e = tope_new_expr(k, TOPE_EXPR_OP, dtype);
  e->op = op;
  e->args[0] = x;
  e->args[1] = y;
  return e;
}

static tope_expr *new_constant(tope_kernel *k, tope_dtype dtype, int64_t value) {
  tope_expr *e = tope_new_expr(k, TOPE_EXPR_CONSTANT, dtype);
  e->constant.i = value;
  return e;
}

/* Loads the nearest element of the part, and takes the fill instead if that is not the one meant.
 */
void tope_load_or_fill(tope_fusion *f, tope_job *job, const tope_node *part,
                       const tope_index **coordinates, tope_expr *fill, tope_expr *result) {
  tope_kernel *k = job->kernel;
  tope_expr *is_inside = new_constant(k, TOPE_BOOL, 1);
  for (int axis = 0; axis < part->type.rank; axis++) {
    int64_t extent = part->type.dims[axis], lowest, highest;
    tope_index_range(coordinates[axis], &lowest, &highest);
    if (lowest >= 0 && highest < extent) continue;
    tope_expr *at = tope_new_expr(k, TOPE_EXPR_INDEX, TOPE_I64);
    at->index = coordinates[axis];
    tope_expr *fits =
        new_op(k, TOPE_OP_LT, TOPE_BOOL, new_op(k, TOPE_OP_CONVERT, TOPE_U64, at, NULL),
               new_constant(k, TOPE_U64, extent));
    is_inside = new_op(k, TOPE_OP_AND, TOPE_BOOL, is_inside, fits);
    coordinates[axis] = tope_index_value(f->arena, at, extent);
  }
  tope_request load = {job, tope_index_flatten(f->arena, coordinates, &part->type),
                       tope_new_expr(k, TOPE_EXPR_LOAD, part->type.dtype)};
  const tope_node *stored = tope_follow_views(f, part, &load.position);
  tope_load_stored(f, stored, load);
  *result =
      (tope_expr){TOPE_EXPR_OP, part->type.dtype, TOPE_OP_SELECT, {is_inside, load.expr, fill}};
}

static void compute_padding(tope_fusion *f, const tope_node *node, tope_request r) {
  const tope_index *coordinates[TOPE_MAX_RANK];
  tope_index_unflatten(f->arena, r.position, &node->type, coordinates);
  for (int axis = 0; axis < node->type.rank; axis++) {
    coordinates[axis] =
        tope_index_add(f->arena, tope_index_constant(f->arena, -node->attrs.starts.at[axis]), 1,
                       coordinates[axis]);
  }
  tope_load_or_fill(f, r.job, node->operands[1], coordinates,
                    tope_request_element(f, r.job, node->operands[0], r.position), r.expr);
}

void tope_compute(tope_fusion *f, const tope_node *node, tope_request r) {
  switch (node->op) {
    case TOPE_OP_IOTA: compute_iota(f, node, r); break;
    case TOPE_OP_GATHER: compute_gather(f, node, r); break;
    case TOPE_OP_INSERT: compute_padding(f, node, r); break;
    case TOPE_OP_REDUCE: compute_reduce(f, node, r); break;
    case TOPE_OP_DOT: compute_dot(f, node, r); break;
    default: /* An elementwise op; or a view or barrier that is being stored, which is a copy. */
      r.expr->kind = TOPE_EXPR_OP;
      r.expr->op = tope_is_elementwise(node) ? node->op : TOPE_OP_BARRIER;
      if (tope_is_view(node)) r.position = tope_index_through_view(f->arena, node, r.position);
      for (int i = 0; i < node->operand_count; i++)
        r.expr->args[i] = tope_request_element(f, r.job, node->operands[i], r.position);
  }
}

bool tope_share_row(tope_fusion *f, const tope_node *node) {
  const tope_fused_node *state = &f->nodes[node->id];
  tope_job *job = state->requests.at[0].job;
  int64_t length = 1;
  for (int axis = 0; axis < node->type.rank; axis++)
    length = node->type.dims[axis] > 1 ? node->type.dims[axis] : length;
  int64_t rows = tope_node_count(node) / length,
          bytes = length * (int64_t)tope_dtype_size(node->type.dtype);
  const tope_index *row = tope_index_digit(f->arena, state->requests.at[0].position, length, rows);
  int64_t trips = tope_trips_at(job->kernel, row);
  /* With a single row, the whole kernel would wait on it in one thread. */
  if (state->requests.count < 2 || job->kernel->is_epilogue || trips > rows ||
      bytes > MAX_ROW_BYTES || job->local_bytes + bytes > MAX_LOCAL_BYTES ||
      job->kernel->axis_count >= TOPE_MAX_AXES / 2 ||
      (rows == 1 && tope_node_count(job->target) > length)) {
    return false;
  }
  for (int i = 0; i < state->requests.count; i++) {
    tope_request r = state->requests.at[i];
    if (r.job != job ||
        !tope_index_equal(row, tope_index_digit(f->arena, r.position, length, rows)))
      return false;
  }
  if (f->planner->module->device && !tope_shares_row_on_device(f, job, row, bytes)) return false;
  job->local_bytes += bytes;
  tope_expr *local = tope_new_expr(job->kernel, TOPE_EXPR_ROW, node->type.dtype);
  local->loops = TOPE_NEW(f->arena, tope_loops, 1);
  local->args[0] = tope_new_expr(job->kernel, TOPE_EXPR_CONSTANT, node->type.dtype);
  const tope_index *column = tope_add_loop(job->kernel, local->loops, trips, length);
  tope_compute(f, node,
               (tope_request){job, tope_index_add(f->arena, column, length, row), local->args[0]});
  for (int i = 0; i < state->requests.count; i++) {
    tope_request r = state->requests.at[i];
    r.expr->kind = TOPE_EXPR_ROW_LOAD;
    r.expr->args[0] = local;
    r.expr->index = tope_index_digit(f->arena, r.position, 1, length);
  }
  return true;
}

tope_job *tope_start_job(tope_fusion *f, const tope_node *node, const tope_type *shape) {
  tope_job *job = tope_new_job(f, TOPE_STEP_GENERATED, node, node);
  tope_kernel *k = job->kernel = tope_new_kernel(f->arena);
  const tope_index *coordinates[TOPE_MAX_RANK];
  tope_add_loops(k, &k->parallel, 1, shape->rank, shape->dims, coordinates);
  k->destination = tope_index_flatten(f->arena, coordinates, shape);
  return job;
}

tope_job *tope_store_part(tope_fusion *f, const tope_node *node, const tope_node *part,
                          const tope_attrs *window) {
  if (tope_node_count(part) == 0) return NULL;
  tope_job *job = tope_start_job(f, node, &part->type);
  tope_kernel *k = job->kernel;
  k->value = tope_request_element(f, job, part, k->destination);
  if (!window) return job;
  const tope_index *position =
      tope_index_in_window(f->arena, k->destination, window, &part->type, &node->type);
  /* Leaving the offset to the step lets parts of one shape share their code. */
  job->offset = position->offset;
  k->destination =
      tope_index_add(f->arena, position, -job->offset, tope_index_constant(f->arena, 1));
  return job;
}

void tope_generate_jobs(tope_fusion *f, const tope_node *node) {
  if (node->attrs.region_count) {
    tope_generate_region_jobs(f, node);
  } else if (node->op == TOPE_OP_INSERT) {
    tope_store_part(f, node, node->operands[0], NULL);
    tope_store_part(f, node, node->operands[1], &node->attrs);
  } else if (node->op == TOPE_OP_CONCAT) {
    int64_t starts[TOPE_MAX_RANK] = {0}, strides[TOPE_MAX_RANK];
    for (int axis = 0; axis < TOPE_MAX_RANK; axis++) strides[axis] = 1;
    tope_attrs window = {.starts = {node->type.rank, starts},
                         .strides = {node->type.rank, strides}};
    for (int i = 0; i < node->operand_count; i++) {
      tope_store_part(f, node, node->operands[i], &window);
      starts[node->attrs.number] += node->operands[i]->type.dims[node->attrs.number];
    }
  } else {
    tope_job *job = tope_start_job(f, node, &node->type);
    job->is_plain_map = true;
    f->latest_map = job;
    job->kernel->value = tope_new_expr(job->kernel, TOPE_EXPR_CONSTANT, node->type.dtype);
    tope_compute(f, node, (tope_request){job, job->kernel->destination, job->kernel->value});
  }
}
