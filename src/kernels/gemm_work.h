/* What the files of the matrix product share: one thread's work on a block. */
#ifndef TOPE_KERNELS_GEMM_WORK_H
#define TOPE_KERNELS_GEMM_WORK_H

#include "kernels/gemm.h"

enum {
  TOPE_MOST_RUNS = 64,
  TOPE_TRANSPOSED_STRIDE = TOPE_BLOCK_DEPTH + 16, /* Spreads the rows over the sets of the cache. */
};

/* A part of k: several whole runs, or a piece of one. A matrix's row is a single run. */
typedef struct {
  int64_t run, runs;
  int64_t begin, length; /* In elements of the run. */
  int64_t word, words;   /* In a panel: where it starts, and the length of each run. */
} tope_stretch_of_k;

typedef struct {
  const tope_gemm_call *call;
  const tope_gemm *g;
  int64_t matrix;
  tope_block_range range;
  int64_t word_bytes, word_elements;
  char *sums, *panel, *gathered;
  float *partial;     /* Sums within a stretch whose zeros are skipped. */
  const char *packed; /* The panels from `first_packed` on, or NULL if b is not packed. */
  int64_t first_packed;
  const char **table;
  int64_t run_in_table;
  tope_run_source source;
  tope_gemm_hints hints;
  bool is_last_block;
  int64_t written_columns; /* Of the block: those that the tiles have put in the result. */
  tope_upcoming
      unpacked; /* What the next task packs, a share for each panel that this multiplies. */
} tope_gemm_work;

/* The panels of one group that a block needs. */
typedef struct {
  int64_t group, first, end;
} tope_panel_range;

static inline bool tope_is_last_stretch(const tope_gemm_work *w, const tope_stretch_of_k *s) {
  const int64_t run_length = w->call->panels.run;
  return s->begin + s->length == run_length && (s->run + s->runs) * run_length == w->g->k;
}

static inline const char *tope_packed_panel(const tope_gemm_work *w, int64_t group, int64_t panel) {
  int64_t before = group ? group * tope_ceil_div(w->g->n, w->call->panels.matrix.width) : 0;
  return w->packed + (before + panel - w->first_packed) * w->call->panel_bytes;
}

static inline const char *tope_element_of_b(const tope_gemm_work *w, int64_t row, int64_t column) {
  const tope_matrices *b = &w->g->b;
  int64_t size =
      w->word_elements == 1 ? w->word_bytes : (int64_t)tope_dtype_size(w->g->b_elements.dtype);
  return (const char *)w->call->b +
         (b->offsets[w->matrix] + row * b->row_stride + column * b->column_stride) * size;
}

/* Some rows of `count` narrow panels. */
static inline tope_narrow_panels tope_narrow_part(const tope_gemm_work *w, int64_t word,
                                                  int64_t depth, int64_t first, int64_t count) {
  const tope_packing *packing = &w->call->panels.matrix;
  const char *panel = tope_packed_panel(w, 0, first);
  return (tope_narrow_panels){panel + word * w->call->row_bytes,
                              (const char *)tope_panel_scales(packing, panel),
                              depth,
                              packing->width,
                              count,
                              w->call->panel_bytes};
}

/* Has the tile add to the sums of the earlier stretches. If it may and its vectors are whole, it
 * writes the result itself. `finish` must last as long as the tile. */
static inline void tope_aim_tile(tope_gemm_work *w, const tope_stretch_of_k *s, int64_t column,
                                 int64_t columns, bool may_write, tope_tile *tile,
                                 tope_finish *finish) {
  tile->c = w->sums + (column - w->range.column) * w->word_bytes;
  if (s->word > 0) {
    tile->addend = tile->c;
    tile->addend_stride = tile->c_stride;
  }
  if (!may_write || columns & (w->call->isa->tiles[w->g->arithmetic]->lanes - 1)) return;
  const tope_destination *to = &w->call->destination;
  const int64_t row = w->matrix * w->g->m + w->range.row;
  w->written_columns += columns;
  tile->c = tope_result_at(to, row, column);
  tile->c_stride = to->stride;
  if (!to->finish) return;
  tope_move_finish(to, row, column, finish);
  tile->finish = finish;
  if (finish->residual) tile->cold_offset = (uintptr_t)finish->residual - (uintptr_t)tile->c;
}

/* ---- gemm_sparse.c ---- */

/* `left` is from tope_read_a. */
bool tope_is_worth_skipping_zeros(const tope_gemm_work *w, const tope_stretch_of_k *s,
                                  const tope_tile *left);
void tope_multiply_skipping_zeros(tope_gemm_work *w, const tope_stretch_of_k *s,
                                  const tope_panel_range *panels, const tope_tile *left,
                                  bool may_write);

/* ---- gemm_left.c ---- */

/* Starts a tile with its left side, for the block's first row. */
void tope_read_a(tope_gemm_work *w, const tope_stretch_of_k *s, int64_t group, tope_tile *tile);

/* ---- gemm_prefetch.c ---- */

/* What to fetch while a packed panel is multiplied. */
tope_upcoming tope_choose_prefetch(const tope_gemm_work *w, const tope_stretch_of_k *s,
                                   const tope_panel_range *panels, int64_t panel, int64_t columns);
/* Packing waits for memory while the multipliers stand idle. So a task fetches the next one's part
 * of b as it goes, if that is another, and lies in one piece. */
void tope_fetch_next_columns(tope_gemm_work *w, int64_t task, int64_t rows);

#endif
