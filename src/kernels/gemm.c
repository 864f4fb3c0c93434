/* A task computes one block of a product into scratch memory, and hands it to the epilogue while it
 * is in cache.
 *
 * For each stretch of k, each panel of b stays near the core while the block's rows of a stream
 * past it from L2. Unless generated code must see them, the last stretch's sums go straight from
 * the registers to the result. */
#include "kernels/gemm_work.h"

enum {
  WIDEST_PANEL_BYTES = TOPE_WIDEST_PANEL * sizeof(float),
  /* Rows of b that are read side by side in place: no more than the hardware will prefetch. */
  STREAMS = 8,
  FEWEST_STREAMS = 3
};

/* Where the parts of the scratch memory start. */
typedef struct {
  int64_t partial, panel, gathered, table, spare, padding, end;
} scratch_layout;

static scratch_layout lay_out_scratch(const tope_gemm *g) {
  const int64_t word = tope_word_bytes(g->arithmetic),
                rows_bytes = word * TOPE_BLOCK_ROWS * TOPE_TRANSPOSED_STRIDE;
  scratch_layout s = {.partial = TOPE_BLOCK_SUMS * word + WIDEST_PANEL_BYTES};
  s.panel = s.partial + (int64_t)sizeof(float) * TOPE_BLOCK_ROWS * TOPE_SPARSE_COLUMNS;
  s.gathered =
      s.panel + (g->b_form == TOPE_B_STRIDED ? TOPE_PACKED_COLUMNS_BYTES
                                             : (int64_t)TOPE_BLOCK_DEPTH * WIDEST_PANEL_BYTES);
  s.table =
      s.gathered + (g->arithmetic == TOPE_IN_FLOATS && !tope_transposes_a(g) ? 0 : rows_bytes);
  s.end = s.spare = s.padding = s.table;
  if (!g->is_convolution) return s;
  s.spare = s.table + (int64_t)sizeof(void *) * TOPE_MOST_RUNS * TOPE_BLOCK_ROWS;
  s.padding =
      s.spare + (g->sliding.joins_taps ? rows_bytes * tope_word_elements(g->arithmetic) : 0);
  s.end = s.padding + tope_run_length(&g->sliding) * word;
  return s;
}

size_t tope_gemm_scratch_bytes(const tope_gemm *g) { return (size_t)lay_out_scratch(g).end; }

/* Moves to the next stretch, or to the first from one that is all zeros. False past the last. */
static bool next_stretch(const tope_gemm_work *w, tope_stretch_of_k *s) {
  const int64_t run_length = w->call->panels.run, run_count = w->g->k / run_length;
  const int64_t most_words = w->g->b_form == TOPE_B_BY_ROWS ? STREAMS : TOPE_BLOCK_DEPTH;
  s->word += s->runs * s->words;
  s->begin += s->length;
  if (s->begin == run_length) {
    s->run += s->runs;
    s->begin = 0;
  }
  if (s->run == run_count) return false;
  s->length = tope_min(run_length - s->begin, most_words * w->word_elements);
  s->words = tope_ceil_div(s->length, w->word_elements);
  s->runs = s->length < run_length
                ? 1
                : tope_min(tope_min(most_words / s->words, TOPE_MOST_RUNS), run_count - s->run);
  return true;
}

static void pack_part(const tope_gemm_work *w, const tope_panels *part, const void *first) {
  const tope_packing *m = &part->matrix;
  if (part->arithmetic == TOPE_IN_FLOATS && (m->row_stride == 1 || m->column_stride == 1)) {
    w->call->isa->pack(m, first, (float *)w->panel);
  } else {
    tope_make_panels(part, first, w->panel);
  }
}

/* The tile's right side, where b was not packed ahead of time. */
static void read_b(const tope_gemm_work *w, const tope_stretch_of_k *s, int64_t column,
                   int64_t columns, tope_tile *tile) {
  const tope_panels *all = &w->call->panels;
  const char *first = tope_element_of_b(w, s->run * all->run + s->begin, column);
  if (w->g->b_form == TOPE_B_BY_ROWS && columns == all->matrix.width) {
    tile->b = first;
    tile->b_stride = w->g->b.row_stride;
    return;
  }
  tope_panels part = *all;
  part.matrix.rows = s->runs * s->length;
  part.matrix.columns = columns;
  part.groups = 1;
  part.run = s->length;
  pack_part(w, &part, first);
  tile->b = w->panel;
}

/* The same where it was. */
static const void *read_packed_b(const tope_gemm_work *w, const tope_stretch_of_k *s, int64_t group,
                                 int64_t panel) {
  if (!w->g->b_precision) return tope_packed_panel(w, group, panel) + s->word * w->call->row_bytes;
  const tope_narrow_panels narrow = tope_narrow_part(w, s->word, s->runs * s->words, panel, 1);
  w->call->isa->widen(&narrow, (float *)w->panel);
  return w->panel;
}

/* Does as many panels as it can for a block of one row, and returns how many. */
static int64_t multiply_single_row(const tope_gemm_work *w, const tope_stretch_of_k *s,
                                   const tope_panel_range *panels, const tope_tile *left) {
  const tope_gemm *g = w->g;
  const int64_t width = w->call->panels.matrix.width, column = panels->first * width;
  if (g->m > 1 || g->groups > 1 || left->runs || g->arithmetic == TOPE_IN_QUADS ||
      (!w->packed && g->b_form != TOPE_B_BY_ROWS))
    return 0;
  const tope_tiles *tiles = w->call->isa->tiles[g->arithmetic];
  const int64_t count = w->range.columns / width;
  if (width < tope_panel_width(tiles) || count < FEWEST_STREAMS) return 0;
  tope_tile tile = *left;
  tile.c = w->sums;
  tile.addend = s->word > 0 ? w->sums : NULL;
  if (g->b_precision) {
    const tope_narrow_panels narrow =
        tope_narrow_part(w, s->word, s->words, panels->first, tope_min(count, TOPE_PANELS_AT_ONCE));
    w->call->isa->row_by_narrow_panels(&tile, &narrow);
    return narrow.count;
  }
  tile.b =
      w->packed ? read_packed_b(w, s, 0, panels->first) : tope_element_of_b(w, s->begin, column);
  tile.b_stride = w->packed ? width : g->b.row_stride;
  tiles->row_by_panels(&tile, w->packed ? w->call->panel_bytes / w->word_bytes : width, count);
  return count;
}

static void multiply_stretch(tope_gemm_work *w, const tope_stretch_of_k *s,
                             const tope_panel_range *panels) {
  const tope_gemm *g = w->g;
  const int64_t width = w->call->panels.matrix.width, row_bytes = w->call->row_bytes;
  tope_tile left;
  tope_read_a(w, s, panels->group, &left);
  const tope_tiles *tiles = left.runs ? w->call->isa->indirect : w->call->isa->tiles[g->arithmetic];
  const int64_t done = multiply_single_row(w, s, panels, &left);
  const bool may_write = !tope_finishes_apart(&w->call->destination) && g->groups == 1 && !done &&
                         tope_is_last_stretch(w, s);
  if (tope_is_worth_skipping_zeros(w, s, &left)) {
    tope_multiply_skipping_zeros(w, s, panels, &left, may_write);
    return;
  }
  for (int64_t panel = panels->first + done; panel < panels->end; panel++) {
    int64_t column = panels->group * g->n + panel * width,
            columns = tope_min(width, g->n - panel * width);
    tope_tile tile = left;
    tope_finish finish;
    tope_upcoming ahead = {0};
    tile.b_stride = width;
    if (w->packed) {
      tile.b = read_packed_b(w, s, panels->group, panel);
      /* A single tile reads as fast as it could prefetch. */
      if (w->range.rows > tiles->rows || g->b_precision)
        ahead = tope_choose_prefetch(w, s, panels, panel, columns);
    } else {
      read_b(w, s, column, columns, &tile);
    }
    if (g->arithmetic == TOPE_IN_QUADS && s->word == 0)
      tile.addend = tope_packed_panel(w, panels->group, panel + 1) - row_bytes;
    tope_aim_tile(w, s, column, columns, may_write, &tile, &finish);
    if (w->unpacked.bytes) {
      ahead = w->unpacked;
      w->unpacked.start += (uintptr_t)ahead.bytes;
    }
    tile.prefetch = ahead.start;
    tope_multiply_panel(tiles, &tile, w->range.rows, columns, ahead.bytes);
  }
}

/* Groups go from left to right, so that each overwrites what the last one's vectors spilled. */
static void multiply_block(tope_gemm_work *w) {
  const int64_t n = w->g->n, width = w->call->panels.matrix.width,
                end = w->range.column + w->range.columns;
  for (int64_t group = w->range.column / n; group * n < end; group++) {
    tope_panel_range panels = {group, tope_max(w->range.column - group * n, 0) / width,
                               tope_ceil_div(tope_min(end - group * n, n), width)};
    for (tope_stretch_of_k s = {0}; next_stretch(w, &s);) multiply_stretch(w, &s, &panels);
  }
}

static void multiply_by_columns(tope_gemm_work *w) {
  tope_tile tile;
  tope_read_a(w, &(tope_stretch_of_k){.words = w->g->k}, 0, &tile);
  tile.b = tope_element_of_b(w, 0, w->range.column);
  tile.b_stride = w->g->b.column_stride;
  tile.c = w->sums;
  w->call->isa->inner_products[w->g->arithmetic](&tile, w->range.rows, w->range.columns);
}

static void pack_whole_columns(tope_gemm_work *w) {
  tope_panels part = w->call->panels;
  part.matrix.columns = w->range.columns;
  pack_part(w, &part, tope_element_of_b(w, 0, w->range.column));
  w->packed = w->panel;
  w->first_packed = w->range.column / part.matrix.width;
}

static tope_gemm_work start_work(const tope_gemm_call *call, tope_gemm_hints hints, char *scratch) {
  const tope_gemm *g = call->gemm;
  const scratch_layout layout = lay_out_scratch(g);
  tope_gemm_work w = {call,
                      g,
                      .word_bytes = tope_word_bytes(g->arithmetic),
                      .word_elements = tope_word_elements(g->arithmetic),
                      .sums = scratch + WIDEST_PANEL_BYTES,
                      .partial = (float *)(scratch + layout.partial),
                      .panel = scratch + layout.panel,
                      .gathered = scratch + layout.gathered,
                      .table = (const char **)(scratch + layout.table),
                      .packed = g->b_form == TOPE_B_PACKED ? call->b : NULL,
                      .hints = hints};
  if (g->is_convolution) {
    w.source = tope_start_runs(&g->sliding, g->a_elements, call->a, scratch + layout.padding);
    w.source.spare = scratch + layout.spare;
    w.source.ring = call->ring;
  }
  return w;
}

static void set_columns(tope_gemm_work *w, int64_t column) {
  w->range.column = column;
  w->range.columns = tope_min(w->call->block_columns, w->g->groups * w->g->n - column);
}

static void compute_block(tope_gemm_work *w) {
  w->written_columns = 0;
  (w->g->b_form == TOPE_B_BY_COLUMNS ? multiply_by_columns : multiply_block)(w);
  const int64_t written = w->written_columns;
  const tope_block_range rest = {w->matrix * w->g->m + w->range.row, w->range.rows,
                                 w->range.column + written, w->range.columns - written};
  if (rest.columns)
    tope_deliver(&w->call->destination, rest, w->sums + written * w->word_bytes,
                 w->call->sums_stride);
}

/* Neighbouring tasks share their rows of a, and read neighbouring panels of b. */
void tope_gemm_hinted_task(const tope_gemm_call *call, int64_t task, tope_gemm_hints hints,
                           void *scratch) {
  tope_gemm_work w = start_work(call, hints, scratch);
  const int64_t down = task / call->tasks_across;
  w.matrix = down / call->tasks_down;
  w.range.row = down % call->tasks_down * call->task_rows;
  set_columns(&w, task % call->tasks_across * call->block_columns);
  const int64_t end = tope_min(w.range.row + call->task_rows, w.g->m);
  if (call->packs_whole_columns) {
    pack_whole_columns(&w);
    tope_fetch_next_columns(&w, task, end - w.range.row);
  }
  for (; w.range.row < end; w.range.row += call->block_rows) {
    w.range.rows = tope_min(call->block_rows, end - w.range.row);
    w.is_last_block = w.range.row + w.range.rows == end;
    w.run_in_table = -1;
    compute_block(&w);
  }
}

void tope_gemm_task(const void *state, int64_t task, void *scratch) {
  tope_gemm_hinted_task(state, task, (tope_gemm_hints){0}, scratch);
}

void tope_gemm_rows(const tope_gemm_call *call, int64_t begin, int64_t end, tope_gemm_hints hints,
                    void *scratch) {
  tope_gemm_work w = start_work(call, hints, scratch);
  const int64_t columns = w.g->groups * w.g->n, tile_rows = call->isa->tiles[w.g->arithmetic]->rows;
  for (int64_t left = tope_ceil_div(end - begin, call->block_rows); begin < end; left--) {
    w.range.row = begin;
    w.range.rows =
        tope_min(tope_round_up(tope_ceil_div(end - begin, left), tile_rows), end - begin);
    w.run_in_table = -1;
    for (int64_t column = 0; column < columns; column += call->block_columns) {
      set_columns(&w, column);
      w.is_last_block = true;
      w.hints.upcoming = column + w.range.columns < columns && !w.hints.has_read_b
                             ? tope_gemm_first_read(call, column / call->block_columns + 1)
                             : (tope_upcoming){0};
      compute_block(&w);
    }
    begin += w.range.rows;
    w.hints.has_read_b = true;
  }
}
