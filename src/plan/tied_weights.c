/* A language model often looks its tokens up in the matrix that also gives its logits. The lookup
 * can read the panels that the product needs anyway, and then the largest weight exists only once.
 */
#include "plan/fusion.h"

/* In panels, each element that is looked up may cost a cache line of its own. That is little if the
 * product reads more lines. */
enum { FLOATS_PER_LINE = 16 };

static bool can_look_up(const tope_recipe *recipe, const tope_node *gather) {
  return recipe && tope_can_replace_weight(recipe) && !recipe->panels.matrix.tap_rows &&
         recipe->panels.matrix.precision == TOPE_AS_F32 &&
         tope_node_count(gather) <= tope_node_count(recipe->node) / FLOATS_PER_LINE;
}

/* The stride of an axis with one element may be anything. */
static const tope_index *coordinate(tope_arena *arena, const tope_index *position, int64_t stride,
                                    int64_t extent) {
  return tope_index_digit(arena, position, extent > 1 ? stride : 1, extent);
}

const tope_node *tope_choose_table(tope_fusion *f, const tope_node *gather, const tope_node *table,
                                   const tope_index **position) {
  tope_fused_node *state = &f->nodes[table->id];
  if (!can_look_up(state->packing, gather)) return table;
  const tope_packing *m = &state->packing->panels.matrix;
  const int64_t panels = tope_ceil_div(m->columns, m->width);
  if (!state->packed) {
    tope_node *packed = tope_copy(f->arena, table, sizeof *table);
    packed->type = (tope_type){TOPE_F32, 3, {panels, m->rows, m->width}};
    state->packed = packed;
  }
  const tope_index *column = coordinate(f->arena, *position, m->column_stride, m->columns);
  const tope_index *coordinates[] = {tope_index_digit(f->arena, column, m->width, panels),
                                     coordinate(f->arena, *position, m->row_stride, m->rows),
                                     tope_index_digit(f->arena, column, 1, m->width)};
  *position = tope_index_flatten(f->arena, coordinates, &state->packed->type);
  return state->packed;
}
