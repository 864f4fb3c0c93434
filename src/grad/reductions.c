/* Derivatives of reduce, fold and scan. */
#include "grad/rules.h"

/* The reduced axes become one last axis. */
typedef struct {
  int64_t order[TOPE_MAX_RANK], inverse[TOPE_MAX_RANK];
  tope_type moved, rows;
} row_layout;

static row_layout lay_out_rows(const tope_type *space, uint32_t axes) {
  row_layout l = {.rows = {.rank = 2, .dims = {1, 1}}};
  for (uint32_t is_reduced = 0; is_reduced < 2; is_reduced++) {
    for (int axis = 0; axis < space->rank; axis++) {
      if ((axes >> axis & 1) != is_reduced) continue;
      l.inverse[axis] = l.moved.rank;
      l.order[l.moved.rank] = axis;
      l.moved.dims[l.moved.rank++] = space->dims[axis];
      l.rows.dims[is_reduced] *= space->dims[axis];
    }
  }
  return l;
}

static tope_value to_rows(tope_builder *b, const row_layout *l, tope_value x) {
  return tope_reshape(b, tope_transpose(b, x, l->order), &l->rows);
}

static tope_value from_rows(tope_builder *b, const row_layout *l, tope_value x) {
  return tope_transpose(b, tope_reshape(b, x, &l->moved), l->inverse);
}

/* Only the first of a row's true elements. */
static tope_value first_only(tope_builder *b, tope_value marks, uint32_t axes) {
  if (!marks) return NULL;
  row_layout l = lay_out_rows(&marks->type, axes);
  tope_type counters = tope_retype(&l.rows, TOPE_I32);
  tope_value places = from_rows(b, &l, tope_iota(b, &counters, 1));
  tope_value marked = tope_select(b, marks, places, tope_splat_like(b, places, INT32_MAX));
  return equals(b, places, tope_reduce_and_repeat(b, TOPE_OP_MIN, marked, axes));
}

static tope_value define_product(tope_builder *b, const tope_node *node, const tope_value *x) {
  tope_value operands[] = {tope_splat_like(b, node, 1), x[0]};
  tope_nodes results =
      tope_fold(b, (tope_nodes){operands, 2, 0}, tope_set_of_axes(node->attrs.axes),
                tope_binary_region(b, TOPE_OP_MUL, node->type.dtype));
  return results.count ? results.at[0] : NULL;
}

/* As in JAX and PyTorch, ties for an extreme share the gradient; in pooling the first takes it. */
void tope_derive_reduce(const tope_backward *s) {
  tope_builder *b = s->b;
  if (!s->wanted[0]) return;
  const tope_type *space = &s->x[0]->type;
  uint32_t axes = tope_set_of_axes(s->node->attrs.axes), kept = tope_all_axes(space) & ~axes;
  if (s->node->attrs.combiner == TOPE_OP_MUL) {
    tope_derive_by_definition(s, s->wanted, define_product);
  } else if (s->node->attrs.combiner == TOPE_OP_ADD) {
    tope_contribute(s, 0, tope_expand(b, s->g, space, kept));
  } else {
    tope_value wins = equals(b, s->x[0], tope_expand(b, s->y, space, kept)), share = s->g;
    if (s->node->operands[0]->op == TOPE_OP_WINDOWS) {
      wins = first_only(b, wins, axes);
    } else {
      tope_value count = tope_reduce(b, TOPE_OP_ADD, tope_convert(b, wins, TOPE_I32), axes);
      share = over(b, share, tope_convert(b, count, space->dtype));
    }
    tope_contribute(s, 0, only_where(b, wins, tope_expand(b, share, space, kept)));
  }
}

/* A fold's gradient is a scan in the other direction. Its states are the gradients of the body's
 * active arguments; its inputs are the body's arguments, and then the results' gradients. */
typedef struct {
  const tope_graph *body;
  const bool *active;
  int active_count;
} unfolding;

static tope_nodes make_backward_body(tope_builder *b, void *state, int which, tope_nodes x) {
  (void)which;
  const unfolding *u = state;
  int count = u->body->arguments.count, states = u->body->results.count;
  const tope_value *primals = x.at + u->active_count;
  tope_value *of_results = TOPE_NEW(b->arena, tope_value, states),
             *gradients = TOPE_NEW(b->arena, tope_value, count);
  for (int i = 0, at = 0; i < states; i++) {
    if (!u->active[i]) continue;
    of_results[i] = plus(b, x.at[at], primals[count + at]);
    at++;
  }
  tope_trace trace = tope_trace_for_gradient(b, u->body, primals, u->active);
  tope_pull_back(&trace, u->active, of_results, gradients);
  tope_nodes results = {0};
  for (int i = 0; i < count; i++) {
    if (u->active[i]) TOPE_PUSH(b->arena, results, or_zeros(b, gradients[i], &primals[i]->type));
  }
  return results;
}

/* The body's arguments at each element, as rows. */
static tope_nodes replay(const tope_backward *s, const row_layout *l) {
  tope_builder *b = s->b;
  const tope_graph *body = s->node->attrs.regions[0];
  tope_type line = {.rank = 1, .dims = {l->rows.dims[0]}}, column = l->rows, rest = l->rows;
  column.dims[1] = 1;
  rest.dims[1]--;
  tope_nodes operands = {0};
  for (int i = 0; i < s->node->operand_count; i++) {
    TOPE_PUSH(b->arena, operands,
              i < body->results.count ? tope_reshape(b, s->x[i], &line) : to_rows(b, l, s->x[i]));
  }
  tope_nodes after = tope_scan(b, operands, 1, body);
  for (int i = 0; i < after.count && i < operands.count; i++) {
    tope_value parts[] = {tope_reshape(b, operands.at[i], &column),
                          tope_slice(b, after.at[i], &rest, (int64_t[]){0, 0}, NULL)};
    operands.at[i] = tope_concat(b, parts, 2, 1);
  }
  return operands;
}

void tope_derive_fold(const tope_backward *s) {
  tope_builder *b = s->b;
  const tope_graph *body = s->node->attrs.regions[0];
  int states = body->results.count, count = s->node->operand_count;
  bool is_scan = s->node->op == TOPE_OP_SCAN;
  row_layout l = lay_out_rows(&s->x[states]->type, tope_set_of_axes(s->node->attrs.axes));
  if (tope_type_count(&l.rows) == 0) {
    for (int i = 0; i < states && !is_scan; i++) tope_contribute(s, i, s->gs[i]);
    return;
  }
  unfolding u = {body, tope_find_active_states(b->arena, body, s->wanted), 0};
  tope_nodes operands = {0}, primals = replay(s, &l);
  for (int i = 0; i < count; i++) {
    if (!u.active[i]) continue;
    tope_type line = {s->x[i]->type.dtype, 1, {l.rows.dims[0]}};
    tope_value last = i < states && !is_scan ? tope_reshape(b, s->gs[i], &line) : NULL;
    TOPE_PUSH(b->arena, operands, or_zeros(b, last, &line));
    u.active_count++;
  }
  for (int i = 0; i < count; i++) TOPE_PUSH(b->arena, operands, tope_reverse(b, primals.at[i], 2));
  for (int i = 0; i < states; i++) {
    tope_type rows = tope_retype(&l.rows, s->x[i]->type.dtype);
    tope_value each = is_scan ? tope_reverse(b, to_rows(b, &l, s->gs[i]), 2) : NULL;
    if (u.active[i]) TOPE_PUSH(b->arena, operands, or_zeros(b, each, &rows));
  }
  if (b->status != TOPE_OK) return;
  tope_dtype *dtypes = TOPE_NEW(b->arena, tope_dtype, operands.count);
  for (int i = 0; i < operands.count; i++) dtypes[i] = operands.at[i]->type.dtype;
  tope_nodes gradients = tope_scan(
      b, operands, 1, tope_scalar_region(b, dtypes, operands.count, make_backward_body, &u));
  tope_type column = {.rank = 2, .dims = {l.rows.dims[0], 1}};
  for (int i = 0, at = 0; i < count && at < gradients.count; i++) {
    if (!u.active[i]) continue;
    tope_value g = tope_reverse(b, gradients.at[at++], 2);
    tope_contribute(s, i,
                    i < states ? tope_reshape(b, tope_slice(b, g, &column, (int64_t[]){0, 0}, NULL),
                                              &s->x[i]->type)
                               : from_rows(b, &l, g));
  }
}
