/* Products that the driver's library computes. It reads strided matrices in place, and adds a bias
 * and one other tensor itself; what is left of the epilogue becomes a kernel of its own. */
#include "plan/gpu/gpu.h"
#include "plan/tuned.h"

enum {
  /* Below this many multiply-adds, any kernel takes only the time to start it. */
  FEWEST_PRODUCTS = 1 << 15,
  /* With shorter sums, a second pass over the result costs more than the library saves. */
  LEAST_DEPTH_FOR_TWO_PASSES = 256
};

typedef struct {
  const tope_job *job;
  const tope_step *step; /* With the kernel's buffers. */
  const tope_driver *driver;
  tope_device_matmul matmul;
  tope_buffer a, b, bias, addend;
  tope_expr *result; /* The expression whose value the library writes. */
} call;

static bool is_constant(const tope_expr *e, uint64_t bits) {
  return e->kind == TOPE_EXPR_CONSTANT && e->constant.u == bits;
}

/* A view leaves a barrier behind, and a convolution with no padding a choice that is none. */
static const tope_expr *unwrapped(const tope_expr *e) {
  while (e->kind == TOPE_EXPR_OP &&
         (e->op == TOPE_OP_BARRIER || (e->op == TOPE_OP_SELECT && is_constant(e->args[0], 1))))
    e = e->args[e->op == TOPE_OP_SELECT];
  return e;
}

/* Whether the expression only reads a matrix with these axes. */
static bool find_matrix(const call *c, const tope_expr *e, int row, int column,
                        tope_matrix_strides *strides, tope_buffer *buffer) {
  e = unwrapped(e);
  if (e->kind != TOPE_EXPR_LOAD) return false;
  *strides = (tope_matrix_strides){0};
  for (const tope_term *t = e->index->terms; t < e->index->terms + e->index->count; t++) {
    int64_t *stride = t->kind != TOPE_ATOM_AXIS                   ? NULL
                      : t->axis == row                            ? &strides->row
                      : t->axis == column                         ? &strides->column
                      : t->axis == c->job->kernel->product->batch ? &strides->batch
                                                                  : NULL;
    if (!stride) return false;
    *stride = t->scale;
  }
  *buffer = c->step->buffers.at[e->buffer];
  buffer->offset += e->index->offset * (int64_t)tope_dtype_size(e->dtype);
  return true;
}

typedef struct {
  const tope_expr *value;
  int count;
} uses;

static void count_use(void *state, tope_expr *input) {
  uses *u = state;
  u->count += input == u->value;
}

/* NULL unless it has exactly one. */
static tope_expr *only_reader(const tope_kernel *k, const tope_expr *value) {
  uses u = {value, k->value == value};
  tope_expr *reader = NULL;
  for (int i = 0; i < k->exprs.count; i++) {
    int before = u.count;
    tope_visit_inputs(k->exprs.at[i], count_use, &u);
    if (u.count > before) reader = k->exprs.at[i];
  }
  return u.count == 1 ? reader : NULL;
}

/* Has the library add the term too, if it can. */
static bool take_term(call *c, const tope_expr *term) {
  const tope_product *p = c->job->kernel->product;
  tope_device_matmul m = c->matmul;
  tope_matrix_strides s;
  tope_buffer buffer, *role = NULL;
  if (!find_matrix(c, term, p->row, p->column, &s, &buffer) || s.column != 1) return false;
  if (!m.has_bias && !s.row && !s.batch) {
    m.has_bias = true;
    role = &c->bias;
  } else if (!m.has_addend && s.row == m.n && (m.batch == 1 || s.batch == m.m * m.n)) {
    m.has_addend = true;
    role = &c->addend;
  }
  if (!role || !c->driver->takes_matmul(&m)) return false;
  c->matmul = m;
  *role = buffer;
  return true;
}

static void take_sums(call *c) {
  for (tope_expr *e; (e = only_reader(c->job->kernel, c->result)); c->result = e) {
    bool is_taken = e->kind == TOPE_EXPR_OP &&
                    (e->op == TOPE_OP_BARRIER ||
                     (e->op == TOPE_OP_ADD && take_term(c, e->args[e->args[0] == c->result])));
    if (!is_taken) return;
  }
}

/* False if the library cannot do the product, or should not. */
static bool describe_call(call *c) {
  const tope_kernel *k = c->job->kernel;
  const tope_product *p = k->product;
  if (!c->driver->matmul || !p || !p->is_tiled || p->score) return false;
  tope_device_matmul *m = &c->matmul;
  *m = (tope_device_matmul){p->a->dtype, k->axes[p->batch].extent, k->axes[p->row].extent,
                            k->axes[p->column].extent, k->axes[p->depth].extent};
  int tiles = 0;
  for (int i = 0; i < k->exprs.count; i++) {
    if (k->exprs.at[i]->kind == TOPE_EXPR_TILE && ++tiles) c->result = k->exprs.at[i];
  }
  bool is_dense = m->batch == 1 || c->job->node->op == TOPE_OP_DOT; /* Groups lie side by side. */
  if (tiles != 1 || !is_dense || tope_product_flops(c->job->node) < 2 * FEWEST_PRODUCTS ||
      !find_matrix(c, p->a, p->row, p->depth, &m->a, &c->a) ||
      !find_matrix(c, p->b, p->depth, p->column, &m->b, &c->b) || !c->driver->takes_matmul(m))
    return false;
  take_sums(c);
  return true;
}

static void push_call(tope_scope *p, const call *c, tope_buffer result) {
  tope_arena *lasting = tope_lasting(p);
  const tope_device_matmul *m = &c->matmul;
  tope_text name = {.arena = lasting};
  tope_append(&name, "library ");
  tope_append_tuned_name(&name, c->job);
  tope_append(&name, "%s%s", m->has_bias ? " bias" : "", m->has_addend ? " add" : "");
  int64_t elements = m->batch * (m->k * (m->m + m->n) + m->m * m->n * (1 + m->has_addend));
  tope_step step = {
      TOPE_STEP_MATMUL,
      {name.data, tope_describe_place(lasting, c->job->node->loc), tope_product_flops(c->job->node),
       (double)elements * (double)tope_dtype_size(m->dtype)},
      .matmul = *m};
  step.matmul.allows_tf32 = p->steps->planner->module->options->tf32;
  TOPE_PUSH(lasting, step.buffers, result);
  TOPE_PUSH(lasting, step.buffers, c->a);
  TOPE_PUSH(lasting, step.buffers, c->b);
  if (m->has_bias) TOPE_PUSH(lasting, step.buffers, c->bias);
  if (m->has_addend) TOPE_PUSH(lasting, step.buffers, c->addend);
  p->steps->function->info.flops += step.info.flops;
  tope_push_step(p->steps, step);
}

/* ---- The rest of the epilogue ---- */

static void mark_used(void *used, tope_expr *e) {
  if (tope_map_get(used, &e, sizeof(void *))) return;
  tope_map_set(used, &e, sizeof(void *), e);
  tope_visit_inputs(e, mark_used, used);
}

static void drop_unused_expressions(tope_kernel *k) {
  tope_map used = {.arena = k->arena};
  mark_used(&used, k->value);
  int kept = 0;
  for (int i = 0; i < k->exprs.count; i++) {
    if (tope_map_get(&used, &k->exprs.at[i], sizeof(void *))) k->exprs.at[kept++] = k->exprs.at[i];
  }
  k->exprs.count = kept;
}

/* Makes the job's kernel a map that reads the library's result, and then only what it still needs.
 */
static void push_epilogue(tope_scope *p, const call *c, tope_buffer result) {
  tope_job rest = *c->job;
  tope_kernel *k = rest.kernel;
  *c->result = (tope_expr){TOPE_EXPR_LOAD, c->matmul.dtype, .index = k->product->position,
                           .buffer = k->buffer_count};
  k->product = NULL;
  k->is_epilogue = false;
  drop_unused_expressions(k);
  rest.kind = TOPE_STEP_GENERATED;
  rest.loads = (tope_nodes){0};
  tope_step step = {0};
  for (int i = 0; i < k->output_count; i++)
    TOPE_PUSH(k->arena, step.buffers, c->step->buffers.at[i]);
  int *renumbered = TOPE_NEW(k->arena, int, k->buffer_count + 1);
  for (int i = 0; i < k->exprs.count; i++) {
    tope_expr *e = k->exprs.at[i];
    if (e->kind != TOPE_EXPR_LOAD) continue;
    if (!renumbered[e->buffer]) {
      renumbered[e->buffer] = step.buffers.count;
      TOPE_PUSH(k->arena, step.buffers, e == c->result ? result : c->step->buffers.at[e->buffer]);
      TOPE_PUSH(k->arena, rest.loads,
                e == c->result ? rest.node : c->job->loads.at[e->buffer - k->output_count]);
    }
    e->buffer = renumbered[e->buffer];
  }
  k->buffer_count = step.buffers.count;
  tope_add_launches(p, &rest, step);
}

bool tope_try_library(tope_scope *p, const tope_job *job, const tope_step *step) {
  call c = {job, step, p->steps->planner->module->device->driver};
  if (!describe_call(&c)) return false;
  const tope_kernel *k = job->kernel;
  if (c.result == k->value && tope_index_equal(k->destination, k->product->position)) {
    push_call(p, &c, step->buffers.at[0]);
    return true;
  }
  if (c.matmul.k < LEAST_DEPTH_FOR_TWO_PASSES) return false;
  tope_buffer result =
      tope_new_slot(p->steps, tope_type_bytes(&job->node->type), (tope_buffer){0}, p);
  push_call(p, &c, result);
  push_epilogue(p, &c, result);
  return true;
}
