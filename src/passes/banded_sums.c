/* A sum down the columns of a large matrix, such as an image's mean for each channel, would make a
 * pass over all the rows for each vector of columns, and every thread would read what the others
 * wrote. So bands of rows are summed first, each while it is in one core's cache. */
#include "passes/passes.h"

/* Measured on the pooling of EfficientNet and RegNet: smaller sums and other bands gain nothing. */
enum {
  FEWEST_COLUMNS = 16,
  FEWEST_ELEMENTS = 1 << 16,
  FEWEST_BANDS = 4,
  SHORTEST_BAND = 12,
  USUAL_BAND = 64,
  BAND_ELEMENTS = 4096
};

/* The operand as [matrices, bands, rows of a band, columns]; of rank 0 if it is not worth it. The
 * columns of a transpose probably lie in one piece each. */
static tope_type in_bands(const tope_node *node) {
  const tope_type none = {0};
  if (node->op != TOPE_OP_REDUCE || node->attrs.combiner != TOPE_OP_ADD ||
      node->type.dtype != TOPE_F32 || !node->attrs.axes.count ||
      node->operands[0]->op == TOPE_OP_TRANSPOSE)
    return none;
  const tope_type *type = &node->operands[0]->type;
  const tope_ints summed = node->attrs.axes;
  const int64_t first = summed.at[0], last = summed.at[summed.count - 1];
  int64_t matrices = 1, rows = 1, columns = 1;
  for (int axis = 0; axis < type->rank; axis++)
    *(axis < first ? &matrices : axis > last ? &columns : &rows) *= type->dims[axis];
  if (last - first >= summed.count || !matrices || columns < FEWEST_COLUMNS ||
      rows * columns < FEWEST_ELEMENTS)
    return none;
  const int64_t longest = tope_max(USUAL_BAND, BAND_ELEMENTS / columns);
  for (int64_t band = tope_min(longest, rows / FEWEST_BANDS); band >= SHORTEST_BAND; band--) {
    if (rows % band == 0)
      return (tope_type){.rank = 4, .dims = {matrices, rows / band, band, columns}};
  }
  return none;
}

typedef struct {
  const tope_graph *graph;
  const bool *varies;
} banding;

/* A sum of weights is prepared once, which the barrier would prevent. */
static bool is_worth_banding(const banding *s, const tope_node *node) {
  return in_bands(node).rank && tope_graph_holds(s->graph, node) && s->varies[node->id];
}

static tope_value band_sum(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  if (!is_worth_banding(b->state, node)) return NULL;
  const tope_type bands = in_bands(node);
  tope_value x = tope_reshape(b, mapped[node->operands[0]->id], &bands);
  tope_value parts = tope_unary(b, TOPE_OP_BARRIER, tope_reduce(b, TOPE_OP_ADD, x, 1U << 2));
  return tope_reshape(b, tope_reduce(b, TOPE_OP_ADD, parts, 1U << 1), &node->type);
}

tope_status tope_sum_in_bands(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                              tope_error *err) {
  banding s = {in, tope_find_varying(arena, in)};
  *out = in;
  for (int id = 0; id < in->nodes.count; id++) {
    if (is_worth_banding(&s, in->nodes.at[id]))
      return tope_apply_rule(arena, in, band_sum, &s, out, err);
  }
  return TOPE_OK;
}
