/* What a product pulls towards the cache while it multiplies. Usually that is the next panel,
 * because weights are read once a call and come from memory. */
#include "kernels/gemm_work.h"

static tope_upcoming stretch_of_panel(const tope_gemm_call *call, const char *panel,
                                      int64_t start) {
  const int64_t most = TOPE_BLOCK_DEPTH * call->row_bytes;
  return (tope_upcoming){(uintptr_t)(panel + start), tope_min(most, call->panel_bytes - start)};
}

/* The packed part that is read after this one. */
static tope_upcoming next_part_of_b(const tope_gemm_work *w, const tope_stretch_of_k *s,
                                    const tope_panel_range *panels, int64_t panel) {
  const int64_t row_bytes = w->call->row_bytes;
  const int64_t start = s->word * row_bytes, bytes = s->runs * s->words * row_bytes;
  if (panel + 1 < panels->end)
    return (tope_upcoming){(uintptr_t)(tope_packed_panel(w, panels->group, panel + 1) + start),
                           bytes};
  if (!tope_is_last_stretch(w, s))
    return stretch_of_panel(w->call, tope_packed_panel(w, panels->group, panels->first),
                            start + bytes);
  return w->is_last_block ? w->hints.upcoming : (tope_upcoming){0};
}

/* The next block's rows of a are shared out over all the panels and stretches of this block's. */
static tope_upcoming next_part_of_a(const tope_gemm_work *w, const tope_stretch_of_k *s,
                                    int64_t column, int64_t columns) {
  const tope_gemm *g = w->g;
  const int64_t row = w->range.row + w->range.rows, rows = tope_min(w->range.rows, g->m - row);
  if (g->is_convolution || g->a.column_stride != 1 || g->a.row_stride != g->k)
    return (tope_upcoming){0};
  const int64_t size = (int64_t)tope_dtype_size(g->a_elements.dtype);
  const float per_column = (float)(rows * s->length * size) / (float)g->n;
  const int64_t start = (g->a.offsets[0] + row * g->k + rows * s->begin) * size;
  return (tope_upcoming){
      (uintptr_t)w->call->a + (uintptr_t)(start + (int64_t)(per_column * (float)column)),
      (int64_t)(per_column * (float)columns)};
}

tope_upcoming tope_choose_prefetch(const tope_gemm_work *w, const tope_stretch_of_k *s,
                                   const tope_panel_range *panels, int64_t panel, int64_t columns) {
  if (!w->call->b_stays_in_cache || !w->hints.has_read_b)
    return next_part_of_b(w, s, panels, panel);
  if (w->is_last_block && w->hints.upcoming.bytes && panel + 1 == panels->end)
    return w->hints.upcoming;
  if (w->hints.is_a_near) return (tope_upcoming){0};
  return next_part_of_a(w, s, panel * w->call->panels.matrix.width, columns);
}

void tope_fetch_next_columns(tope_gemm_work *w, int64_t task, int64_t rows) {
  const tope_gemm_call *call = w->call;
  const tope_gemm *g = w->g;
  const int64_t matrix = (task + 1) / call->tasks_across / call->tasks_down,
                column = (task + 1) % call->tasks_across * call->block_columns,
                columns = tope_min(call->block_columns, g->n - column);
  const bool is_one_piece = (g->b.column_stride == 1 && g->b.row_stride == columns) ||
                            (g->b.row_stride == 1 && g->b.column_stride == g->k);
  if (g->arithmetic != TOPE_IN_FLOATS || !is_one_piece || matrix == g->batch ||
      (matrix == w->matrix && column == w->range.column))
    return;
  const int64_t shares = tope_ceil_div(rows, call->block_rows) *
                         tope_ceil_div(w->range.columns, call->panels.matrix.width) *
                         tope_ceil_div(g->k, TOPE_BLOCK_DEPTH);
  w->unpacked = (tope_upcoming){
      (uintptr_t)((const float *)call->b + g->b.offsets[matrix] + column * g->b.column_stride),
      tope_ceil_div(g->k * columns * (int64_t)sizeof(float), shares)};
}

tope_upcoming tope_gemm_first_read(const tope_gemm_call *call, int64_t task) {
  if (call->gemm->b_form != TOPE_B_PACKED || call->gemm->groups > 1) return (tope_upcoming){0};
  int64_t panel = task % call->tasks_across * call->block_columns / call->panels.matrix.width;
  return stretch_of_panel(call, (const char *)call->b + panel * call->panel_bytes, 0);
}
