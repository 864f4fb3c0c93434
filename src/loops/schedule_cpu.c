/* Chooses a kernel's vector loops, and how threads may divide it. */
#include "loops/kernel.h"

/* A shorter loop gains nothing from one partial vector. */
enum { SHORTEST_VECTOR_LOOP = 4 };
/* Columns are shared out in whole cache lines of floats, which is also whole vectors. */
enum { VECTOR_COLUMN_STEP = 16 };
/* In a light kernel, a loop over an image's few colours costs more than its body. */
enum { MANY_ROWS = 1024, FEW_EXPRESSIONS = 16 };

static int last_of(const tope_loops *loops) { return loops->at[loops->count - 1]; }

/* The loads within a loop that a vector along the axis would have to make lane by lane. */
static int scattered_loads(const tope_kernel *k, const tope_expr *loop, int axis) {
  int count = 0;
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    int64_t stride;
    if (!e->index || e->kind == TOPE_EXPR_INDEX || !(e->depends & tope_axes_of(loop->loops)))
      continue;
    count += !tope_index_stride(e->index, axis, &stride) || (stride != 0 && stride != 1) ||
             tope_computed_axes(e->index) & TOPE_AXIS_BIT(axis);
  }
  return count;
}

/* Vector loops cannot nest, so an axis yields to an inner loop that makes better use of them. */
static bool inner_loop_is_better(const tope_kernel *k, int axis, int lanes) {
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    if (!e->loops || !(e->depends & TOPE_AXIS_BIT(axis))) continue;
    int inner = last_of(e->loops);
    bool is_long = k->is_generic || k->axes[inner].extent >= lanes;
    if (e->kind == TOPE_EXPR_ROW || k->axes[inner].lanes > 1 ||
        (is_long && scattered_loads(k, e, inner) < scattered_loads(k, e, axis)))
      return true;
  }
  return false;
}

/* The widest element in the loop fills a register; compilers handle anything larger poorly. */
static void vectorise(tope_kernel *k, int axis, tope_axis_set around, tope_dtype result,
                      int vector_bytes) {
  int64_t widest = tope_max(sizeof(float), (int64_t)tope_dtype_size(result));
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    if (e->depends & TOPE_AXIS_BIT(axis))
      widest = tope_max(widest, (int64_t)tope_dtype_size(e->dtype));
  }
  int lanes = vector_bytes / (int)widest;
  /* What a partial vector stores cannot be forwarded to the loads that follow at once. */
  if (k->is_inlined && widest == sizeof(float) && lanes > 4 && k->axes[axis].extent == lanes / 2)
    lanes /= 2;
  if (!k->is_unrolled && k->axes[axis].extent >= (k->is_generic ? 2 : SHORTEST_VECTOR_LOOP) &&
      tope_vector_axis(k, around) < 0 && !inner_loop_is_better(k, axis, lanes)) {
    k->axes[axis].lanes = lanes;
  }
}

/* A reduction that is shared by several points must not be cut off from them, or each thread would
 * repeat it. So rows end at the first such reduction, and then columns are not divided. */
static void choose_rows(tope_kernel *k) {
  int column = last_of(&k->parallel);
  k->row_axes = k->parallel.count - 1;
  k->columns = k->axes[column].extent;
  k->column_step = k->axes[column].lanes > 1 ? VECTOR_COLUMN_STEP : 1;
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    if (!e->loops || e->depends & ~tope_axes_of(&k->parallel) || e->depends & TOPE_AXIS_BIT(column))
      continue;
    while (k->row_axes > 0 && !(e->depends & TOPE_AXIS_BIT(k->parallel.at[k->row_axes - 1])))
      k->row_axes--;
    k->column_step = k->columns;
  }
  /* The last vector may overlap the one before, and two threads must not share an element. */
  if (k->columns % VECTOR_COLUMN_STEP && k->columns % VECTOR_COLUMN_STEP < k->axes[column].lanes &&
      !k->is_epilogue) {
    while (k->column_step < k->columns && k->columns % k->column_step < k->axes[column].lanes)
      k->column_step += VECTOR_COLUMN_STEP;
  }
  k->rows = 1;
  for (int i = 0; i < k->row_axes; i++) k->rows *= k->axes[k->parallel.at[i]].extent;
  k->unrolls_columns = !k->is_generic && k->columns < SHORTEST_VECTOR_LOOP &&
                       k->rows >= MANY_ROWS && k->exprs.count <= FEW_EXPRESSIONS;
  if (k->unrolls_columns) k->column_step = k->columns;
}

static double cost_of(const tope_kernel *k, const tope_expr *e) {
  enum { FUNCTION_CYCLES = 12 };
  tope_axis_set axes = e->depends | (e->loops ? tope_axes_of(e->loops) : 0);
  int64_t trips = 1;
  for (int axis = 0; axis < k->axis_count; axis++) {
    if (axes & TOPE_AXIS_BIT(axis)) trips = tope_max(trips, k->axes[axis].trips);
  }
  int vector = tope_vector_axis(k, axes);
  double cycles = e->kind == TOPE_EXPR_OP && tope_ops[e->op].libm ? FUNCTION_CYCLES : 1;
  return cycles * (double)trips / (vector < 0 ? 1 : k->axes[vector].lanes);
}

/* Whether neighbouring columns can be computed at once. */
static bool columns_are_independent(const tope_kernel *k) {
  int column = last_of(&k->parallel);
  int64_t stride;
  if (k->form == TOPE_FORM_SORT) return false;
  return !k->points_may_meet ||
         (tope_index_stride(k->destination, column, &stride) && stride != 0 &&
          !(tope_computed_axes(k->destination) & TOPE_AXIS_BIT(column)));
}

/* A few elements are better off in scalar registers than in parts of vectors. */
static bool is_tiny(const tope_kernel *k) {
  enum { LONGEST_AXIS = 7, MOST_TRIPS = 128 };
  for (int axis = 0; axis < k->axis_count; axis++) {
    if (k->axes[axis].trips > MOST_TRIPS ||
        k->axes[axis].extent > (k->axes[axis].extent % 8 ? 2 * LONGEST_AXIS : LONGEST_AXIS))
      return false;
  }
  return k->form != TOPE_FORM_SORT;
}

void tope_schedule_for_cpu(tope_kernel *k, int vector_bytes) {
  tope_tidy_axes(k);
  k->is_unrolled = k->is_inlined && is_tiny(k);
  tope_find_dependence(k, k->value);
  tope_shorten_logistics(k);
  if (columns_are_independent(k))
    vectorise(k, last_of(&k->parallel), 0, k->value->dtype, vector_bytes);
  /* Axes are numbered as they are made, so enclosing loops choose first. */
  for (int axis = 0; axis < k->axis_count; axis++) {
    for (int i = 0; i < k->exprs.count; i++) {
      const tope_expr *e = k->exprs.at[i];
      if (e->loops && e->kind != TOPE_EXPR_SERIAL && e->loops->at[0] == axis)
        vectorise(k, last_of(e->loops), e->depends, e->dtype, vector_bytes);
    }
  }
  choose_rows(k);
  k->cost = (double)k->axes[last_of(&k->parallel)].trips / k->axes[last_of(&k->parallel)].lanes;
  for (int i = 0; i < k->exprs.count; i++) k->cost += cost_of(k, k->exprs.at[i]);
  if (k->points_may_meet) k->cost = 0; /* So that one thread runs it all. */
  tope_place_statements(k);
}

bool tope_ends_with_overlap(const tope_kernel *k, int axis) {
  const tope_axis *a = &k->axes[axis];
  bool overwrites_input = k->in_place && axis == last_of(&k->parallel);
  return !k->is_generic && !overwrites_input && a->extent > a->lanes && a->extent % a->lanes;
}
