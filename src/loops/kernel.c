/* Building a kernel's axes and expressions, and questions about them. */
#include "loops/kernel.h"

bool tope_can_emit_type(tope_dtype dtype) { return !tope_is_complex(dtype); }

tope_kernel *tope_new_kernel(tope_arena *arena) {
  tope_kernel *k = TOPE_NEW(arena, tope_kernel, 1);
  k->arena = arena;
  k->output_count = k->buffer_count = 1;
  return k;
}

const tope_index *tope_add_loop(tope_kernel *k, tope_loops *loops, int64_t trips, int64_t size) {
  if (loops->count) trips = k->axes[loops->at[loops->count - 1]].trips;
  k->axes[k->axis_count] = (tope_axis){.extent = size, .lanes = 1};
  if (__builtin_mul_overflow(trips, size, &k->axes[k->axis_count].trips)) {
    k->axes[k->axis_count].trips = INT64_MAX;
  }
  loops->at[loops->count++] = (uint8_t)k->axis_count;
  return tope_index_axis(k->arena, k->axis_count++, size);
}

void tope_add_loops(tope_kernel *k, tope_loops *loops, int64_t trips, int count,
                    const int64_t *sizes, const tope_index **coordinates) {
  for (int i = 0; i < count; i++) {
    coordinates[i] =
        sizes[i] > 1 ? tope_add_loop(k, loops, trips, sizes[i]) : tope_index_constant(k->arena, 0);
  }
  if (!loops->count) tope_add_loop(k, loops, trips, 1);
}

const tope_index *tope_add_epilogue_loops(tope_kernel *k, const tope_type *product) {
  int64_t columns = product->dims[product->rank - 1];
  const tope_index *row = tope_add_loop(k, &k->parallel, 1, tope_type_count(product) / columns);
  return tope_index_add(k->arena, tope_add_loop(k, &k->parallel, 1, columns), columns, row);
}

tope_expr *tope_new_expr(tope_kernel *k, tope_expr_kind kind, tope_dtype dtype) {
  tope_expr *e = TOPE_NEW(k->arena, tope_expr, 1);
  e->kind = kind;
  e->dtype = dtype;
  TOPE_PUSH(k->arena, k->exprs, e);
  return e;
}

int64_t tope_trips_at(const tope_kernel *k, const tope_index *position) {
  tope_axis_set axes = tope_index_axes(position);
  int64_t trips = 1;
  for (int axis = 0; axis < k->axis_count; axis++) {
    if (axes & TOPE_AXIS_BIT(axis)) trips = tope_max(trips, k->axes[axis].trips);
  }
  return trips;
}

static void visit_index(const tope_index *index, void (*visit)(void *, tope_expr *), void *state) {
  for (const tope_term *t = index->terms; t < index->terms + index->count; t++) {
    if (t->kind == TOPE_ATOM_VALUE) visit(state, t->value);
    if (t->kind == TOPE_ATOM_DIGIT) visit_index(t->base, visit, state);
  }
}

void tope_visit_inputs(const tope_expr *e, void (*visit)(void *, tope_expr *), void *state) {
  for (int i = 0; i < TOPE_COUNT(e->args) && e->args[i]; i++) visit(state, e->args[i]);
  for (int i = 0; i < e->items.count; i++) visit(state, e->items.at[i]);
  if (e->index) visit_index(e->index, visit, state);
}

int tope_vector_axis(const tope_kernel *k, tope_axis_set axes) {
  for (int axis = 0; axis < k->axis_count; axis++) {
    if (axes & TOPE_AXIS_BIT(axis) && k->axes[axis].lanes > 1) return axis;
  }
  return -1;
}

tope_axis_set tope_axes_of(const tope_loops *loops) {
  tope_axis_set set = 0;
  for (int i = 0; i < loops->count; i++) set |= TOPE_AXIS_BIT(loops->at[i]);
  return set;
}

typedef struct {
  const tope_kernel *k;
  tope_axis_set found;
} dependence;

static void find_dependence(void *state, tope_expr *e) {
  dependence *user = state, own = {user->k, 0};
  if (!e->number) {
    e->number = -1; /* Visited. */
    tope_visit_inputs(e, find_dependence, &own);
    if (e->index) own.found |= tope_index_axes(e->index);
    if (e->kind == TOPE_EXPR_TILE || e->kind == TOPE_EXPR_SERIAL || e->kind == TOPE_EXPR_STATE)
      own.found |= tope_axes_of(&own.k->parallel);
    if (e->kind == TOPE_EXPR_STATE && own.k->value->loops)
      own.found |= tope_axes_of(own.k->value->loops);
    e->depends = e->loops ? own.found & ~tope_axes_of(e->loops) : own.found;
  }
  user->found |= e->depends;
}

void tope_find_dependence(const tope_kernel *k, tope_expr *e) {
  find_dependence(&(dependence){k, 0}, e);
}

static void note_dependence(void *axes, tope_expr *value) {
  *(tope_axis_set *)axes |= value->depends;
}

tope_axis_set tope_computed_axes(const tope_index *index) {
  tope_axis_set axes = 0;
  tope_visit_inputs(&(tope_expr){.index = index}, note_dependence, &axes);
  return axes;
}

tope_dtype tope_buffer_dtype(const tope_kernel *k, int buffer) {
  if (buffer < k->output_count)
    return k->value->items.count ? k->value->items.at[buffer]->dtype : k->value->dtype;
  tope_expr *const *load = k->exprs.at;
  while ((*load)->kind != TOPE_EXPR_LOAD || (*load)->buffer != buffer) load++;
  return (*load)->dtype;
}

uint64_t tope_pointwise_buffers(const tope_kernel *k) {
  if (k->form != TOPE_FORM_MAP || k->is_inlined || k->buffer_count >= 64) return 0;
  uint64_t buffers = ((uint64_t)1 << k->buffer_count) - ((uint64_t)1 << k->output_count);
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    if (e->kind == TOPE_EXPR_LOAD && !tope_index_equal(e->index, k->destination))
      buffers &= ~((uint64_t)1 << e->buffer);
  }
  return buffers;
}
