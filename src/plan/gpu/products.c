/* Dots, convolutions and attention as kernels. Their operands are asked for like any other
 * element, so views, widening and padding fuse into the loads that fill a tile. */
#include "ir/attention.h"
#include "plan/gpu/gpu.h"
#include "plan/tuned_job.h"

typedef struct {
  tope_fusion *f;
  tope_job *job;
  tope_product *product;
  const tope_index *batch, *row, *column, *depth; /* Coordinates. */
} lowering;

static const tope_index *add_axis(const lowering *l, tope_loops *loops, int64_t extent, int *axis) {
  tope_kernel *k = l->job->kernel;
  *axis = k->axis_count;
  return tope_add_loop(k, loops, tope_points_of(k, &k->parallel), extent);
}

/* The parallel axes are in the order of the result, where a convolution's groups follow its
 * places. */
static lowering start(tope_fusion *f, tope_job *job, int64_t batch, int64_t m, int64_t n,
                      int64_t depth) {
  enum { FEWEST_ROWS = 4, FEWEST_COLUMNS = 8, LEAST_DEPTH = 4 };
  if (!job->kernel) job->kernel = tope_new_kernel(f->arena);
  tope_kernel *k = job->kernel;
  tope_product *p = k->product = TOPE_NEW(f->arena, tope_product, 1);
  lowering l = {f, job, p};
  bool is_conv = job->node->op == TOPE_OP_CONV;
  k->is_epilogue = true;
  p->map_loops = k->parallel;
  k->parallel.count = 0;
  if (!is_conv) l.batch = add_axis(&l, &k->parallel, batch, &p->batch);
  l.row = add_axis(&l, &k->parallel, m, &p->row);
  if (is_conv) l.batch = add_axis(&l, &k->parallel, batch, &p->batch);
  l.column = add_axis(&l, &k->parallel, n, &p->column);
  l.depth = add_axis(&l, &(tope_loops){0}, depth, &p->depth);
  p->position =
      tope_index_add(f->arena, tope_index_add(f->arena, l.column, is_conv ? n : m * n, l.batch),
                     is_conv ? batch * n : n, l.row);
  p->is_tiled = m >= FEWEST_ROWS && n >= FEWEST_COLUMNS && depth >= LEAST_DEPTH;
  return l;
}

/* Element [batch, row, column] of an operand. */
static tope_expr *element(const lowering *l, int operand, const tope_index *row,
                          const tope_index *column) {
  const tope_node *node = l->job->node->operands[operand];
  const tope_index *coordinates[] = {l->batch, row, column};
  return tope_request_element(l->f, l->job, node,
                              tope_index_flatten(l->f->arena, coordinates, &node->type));
}

static void lower_dot(tope_fusion *f, tope_job *job) {
  const int64_t *dims = job->node->type.dims;
  lowering l = start(f, job, dims[0], dims[1], dims[2], job->node->operands[0]->type.dims[2]);
  l.product->a = element(&l, 0, l.row, l.depth);
  l.product->b = element(&l, 1, l.depth, l.column);
}

/* A row is a place in the output, and the depth runs over the taps and the group's channels. */
static void lower_conv(tope_fusion *f, tope_job *job) {
  tope_arena *arena = f->arena;
  const tope_node *conv = job->node, *image = conv->operands[0], *filter = conv->operands[1];
  const int last = conv->type.rank - 1;
  const int64_t outputs = conv->type.dims[last], groups = conv->attrs.number;
  lowering l = start(f, job, groups, tope_node_count(conv) / outputs, outputs / groups,
                     tope_node_count(filter) / outputs);
  tope_type places = tope_make_type(TOPE_I64, last, conv->type.dims),
            taps = tope_make_type(TOPE_I64, last, filter->type.dims);
  const tope_index *place[TOPE_MAX_RANK], *tap[TOPE_MAX_RANK], *at[TOPE_MAX_RANK];
  tope_index_unflatten(arena, l.row, &places, place);
  tope_index_unflatten(arena, l.depth, &taps, tap);
  at[0] = place[0];
  for (int i = 0; i < last - 1; i++) {
    const tope_index *corner =
        tope_index_add(arena, tope_index_constant(arena, -conv->attrs.padding.at[i]),
                       conv->attrs.strides.at[i], place[1 + i]);
    at[1 + i] = tope_index_add(arena, corner, conv->attrs.dilations.at[i], tap[i]);
  }
  at[last] = tope_index_add(arena, tap[last - 1], taps.dims[last - 1], l.batch);
  tope_expr *zero = tope_new_expr(job->kernel, TOPE_EXPR_CONSTANT, conv->type.dtype);
  l.product->a = tope_new_expr(job->kernel, TOPE_EXPR_OP, conv->type.dtype);
  tope_load_or_fill(f, job, image, at, zero, l.product->a);
  const tope_index *output = tope_index_add(arena, l.column, outputs / groups, l.batch);
  l.product->b =
      tope_request_element(f, job, filter, tope_index_add(arena, output, outputs, l.depth));
}

static tope_expr *float_op(tope_kernel *k, tope_op op, tope_expr *x, tope_expr *y, tope_expr *z) {
  tope_expr *e = tope_new_expr(k, TOPE_EXPR_OP, TOPE_F32);
  *e = (tope_expr){TOPE_EXPR_OP, TOPE_F32, op, {x, y, z}};
  return e;
}

static void lower_attention(tope_fusion *f, tope_job *job) {
  const tope_node *node = job->node;
  const int64_t *dims = node->type.dims, *keys = node->operands[TOPE_KEYS]->type.dims;
  lowering l = start(f, job, dims[0], dims[1], dims[2], keys[1]);
  tope_kernel *k = job->kernel;
  tope_product *p = l.product;
  const tope_index *key = add_axis(&l, &(tope_loops){0}, keys[2], &p->key);
  k->axes[p->key].trips = dims[0] * dims[1] * keys[2];
  p->is_tiled = true;
  p->zero_masked_rows = node->attrs.number;
  p->a = element(&l, TOPE_QUERIES, l.row, l.depth);
  p->b = element(&l, TOPE_KEYS, l.depth, key);
  p->values = element(&l, TOPE_VALUES, key, l.column);
  tope_expr *scale = tope_new_expr(k, TOPE_EXPR_CONSTANT, TOPE_F32);
  scale->constant = tope_scalar_of(TOPE_F32, node->attrs.scale);
  k->value = tope_new_expr(k, TOPE_EXPR_TILE, TOPE_F32);
  p->score = float_op(k, TOPE_OP_MUL, k->value, scale, NULL);
  if (node->operand_count > TOPE_BIAS)
    p->score = float_op(k, TOPE_OP_ADD, p->score, element(&l, TOPE_BIAS, l.row, key), NULL);
  if (node->operand_count > TOPE_MASK) {
    tope_expr *mask = element(&l, TOPE_MASK, l.row, key);
    p->score = float_op(k, TOPE_OP_SELECT, mask, p->score, element(&l, TOPE_FILL, l.row, key));
  }
  k->destination = job->tuned->output.position; /* Its axes are our first three. */
}

void tope_lower_product(tope_fusion *f, tope_job *job) {
  job->tuned->operands.at[0].node = job->node->operands[0]; /* Gives the job's name its type. */
  if (job->node->op == TOPE_OP_ATTENTION) {
    lower_attention(f, job);
    return;
  }
  (job->node->op == TOPE_OP_DOT ? lower_dot : lower_conv)(f, job);
  tope_kernel *k = job->kernel;
  if (k->value) return; /* A map has become the epilogue. */
  k->destination = k->product->position;
  k->value = tope_new_expr(k, TOPE_EXPR_TILE, job->target->type.dtype);
  if (tope_skip_reshapes(job->target) != job->node)
    tope_compute(f, job->target, (tope_request){job, k->destination, k->value});
}
