/* A task computes one block of a product into scratch memory, and hands it to the epilogue while it
 * is in cache.
 *
 * For each stretch of k, each panel of b stays near the core while the block's rows of a stream
 * past it from L2. Floats are read where they lie; integers are first widened, a stretch at a time.
 * Meanwhile the next panel is prefetched, because weights are usually read once a call and come
 * from memory. Unless generated code must see them, the last stretch's sums go straight from the
 * registers to the result. */
#include "kernels/gemm.h"

#include <string.h>

enum {
  MOST_RUNS = 64,
  SHORT_RUN_BYTES = 32,
  TRANSPOSED_STRIDE = TOPE_BLOCK_DEPTH + 16, /* Spreads the rows over the sets of the cache. */
  WIDEST_PANEL_BYTES = TOPE_WIDEST_PANEL * sizeof(float),
  /* Rows of b that are read side by side in place: no more than the hardware will prefetch. */
  STREAMS = 8,
  FEWEST_STREAMS = 3
};

/* A part of k: several whole runs, or a piece of one. A matrix's row is a single run. */
typedef struct {
  int64_t run, runs;
  int64_t begin, length; /* In elements of the run. */
  int64_t word, words;   /* In a panel: where it starts, and the length of each run. */
} stretch;

typedef struct {
  const tope_gemm_call *call;
  const tope_gemm *g;
  int64_t matrix;
  tope_block_range range;
  int64_t word_bytes, word_elements;
  char *sums, *panel, *gathered;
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
} work;

/* Where the parts of the scratch memory start. */
typedef struct {
  int64_t panel, gathered, table, spare, padding, end;
} scratch_layout;

static scratch_layout lay_out_scratch(const tope_gemm *g) {
  const int64_t word = tope_word_bytes(g->arithmetic),
                rows_bytes = word * TOPE_BLOCK_ROWS * TRANSPOSED_STRIDE;
  scratch_layout s = {.panel = TOPE_BLOCK_SUMS * word + WIDEST_PANEL_BYTES};
  s.gathered =
      s.panel + (g->b_form == TOPE_B_STRIDED ? TOPE_PACKED_COLUMNS_BYTES
                                             : (int64_t)TOPE_BLOCK_DEPTH * WIDEST_PANEL_BYTES);
  s.table =
      s.gathered + (g->arithmetic == TOPE_IN_FLOATS && !tope_transposes_a(g) ? 0 : rows_bytes);
  s.end = s.spare = s.padding = s.table;
  if (!g->is_convolution) return s;
  s.spare = s.table + (int64_t)sizeof(void *) * MOST_RUNS * TOPE_BLOCK_ROWS;
  s.padding =
      s.spare + (g->sliding.joins_taps ? rows_bytes * tope_word_elements(g->arithmetic) : 0);
  s.end = s.padding + tope_run_length(&g->sliding) * word;
  return s;
}

size_t tope_gemm_scratch_bytes(const tope_gemm *g) { return (size_t)lay_out_scratch(g).end; }

/* Moves to the next stretch, or to the first from one that is all zeros. False past the last. */
static bool next_stretch(const work *w, stretch *s) {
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
                : tope_min(tope_min(most_words / s->words, MOST_RUNS), run_count - s->run);
  return true;
}

static bool is_last_stretch(const work *w, const stretch *s) {
  const int64_t run_length = w->call->panels.run;
  return s->begin + s->length == run_length && (s->run + s->runs) * run_length == w->g->k;
}

static void copy_doubles(const void *from, void *to, int64_t count, int32_t zero_point) {
  (void)zero_point;
  memcpy(to, from, (size_t)count * sizeof(double));
}

/* For 4 to SHORT_RUN_BYTES bytes. Two moves that overlap are much faster than a call. */
static inline void copy_short(char *to, const char *from, size_t bytes) {
  if (bytes >= 16) {
    memcpy(to, from, 16);
    memcpy(to + bytes - 16, from + bytes - 16, 16);
  } else if (bytes >= 8) {
    memcpy(to, from, 8);
    memcpy(to + bytes - 8, from + bytes - 8, 8);
  } else {
    memcpy(to, from, 4);
    memcpy(to + bytes - 4, from + bytes - 4, 4);
  }
}

/* The windows of an image's few channels are put side by side, and then converted many at once. */
static void gather_short_runs(const work *w, const stretch *s, int64_t offset,
                              tope_convert_run *convert) {
  const tope_elements elements = w->g->a_elements;
  const int64_t size = (int64_t)tope_dtype_size(elements.dtype), rows = w->range.rows,
                runs = s->runs;
  const int64_t padded = s->words * w->word_elements, step = padded * size;
  const size_t bytes = (size_t)(s->length * size);
  char raw[MOST_RUNS * SHORT_RUN_BYTES] = {0};
  const int64_t most = (int64_t)sizeof raw / (runs * step);
  for (int64_t row = 0; row < rows; row += most) {
    const int64_t count = tope_min(most, rows - row);
    for (int64_t run = 0; run < runs; run++) {
      const char *const *from = w->table + run * rows + row;
      for (int64_t i = 0; i < count; i++)
        copy_short(raw + (i * runs + run) * step, from[i] + offset * size, bytes);
    }
    convert(raw, w->gathered + row * runs * s->words * w->word_bytes, count * runs * padded,
            elements.zero_point);
  }
}

/* Copies a stretch of the block's rows, as words. What fills up a run's last word meets zeros in b.
 */
static void gather_rows(const work *w, const stretch *s, int64_t offset) {
  const tope_gemm *g = w->g;
  tope_convert_run *convert = g->arithmetic == TOPE_IN_DOUBLES
                                  ? copy_doubles
                                  : w->call->isa->converter(g->arithmetic, g->a_elements.dtype);
  const int64_t size = (int64_t)tope_dtype_size(g->a_elements.dtype), rows = w->range.rows,
                run_bytes = s->words * w->word_bytes;
  const int32_t zero_point = g->a_elements.zero_point;
  const char *first = g->is_convolution ? NULL : (const char *)w->call->a + offset * size;
  if (first && g->a.row_stride == s->words * w->word_elements && g->a.row_stride == s->length) {
    convert(first, w->gathered, rows * s->length, zero_point);
    return;
  }
  if (!first && w->word_elements > 1 && s->length * size >= 4 &&
      s->words * w->word_elements * size <= SHORT_RUN_BYTES) {
    gather_short_runs(w, s, offset, convert);
    return;
  }
  char *to = w->gathered;
  for (int64_t row = 0; row < rows; row++) {
    for (int64_t run = 0; run < s->runs; run++, to += run_bytes) {
      convert(
          first ? first + row * g->a.row_stride * size : w->table[run * rows + row] + offset * size,
          to, s->length, zero_point);
    }
  }
}

/* The tile's left side, for the block's first row. */
static tope_tile read_a(work *w, const stretch *s, int64_t group) {
  const tope_gemm *g = w->g;
  tope_tile tile = {.depth = s->words, .c_stride = w->call->sums_stride};
  int64_t offset = group * w->call->panels.run + s->begin;
  if (!g->is_convolution) {
    offset =
        g->a.offsets[w->matrix] + w->range.row * g->a.row_stride + s->begin * g->a.column_stride;
  } else if (w->run_in_table != s->run) {
    tope_find_runs(&w->source, w->range.row, w->range.rows, s->run, s->runs, w->table,
                   w->range.rows);
    w->run_in_table = s->run;
  }
  if (tope_transposes_a(g)) {
    w->call->isa->transpose((const float *)w->call->a + offset, g->a.column_stride,
                            (float *)w->gathered, TRANSPOSED_STRIDE, s->words, w->range.rows);
    tile.a = w->gathered;
    tile.a_row_stride = TRANSPOSED_STRIDE;
    tile.a_depth_stride = 1;
  } else if (!g->is_convolution && w->word_elements == 1) {
    tile.a = (const char *)w->call->a + offset * w->word_bytes;
    tile.a_row_stride = g->a.row_stride;
    tile.a_depth_stride = g->a.column_stride;
  } else if (g->arithmetic == TOPE_IN_FLOATS) {
    tile.runs = w->table;
    tile.run_count = s->runs;
    tile.runs_stride = w->range.rows;
    tile.run_offset = offset;
  } else {
    gather_rows(w, s, offset);
    tile.a = w->gathered;
    tile.a_row_stride = tile.depth = s->runs * s->words;
    tile.a_depth_stride = 1;
  }
  return tile;
}

static const char *packed_panel(const work *w, int64_t group, int64_t panel) {
  int64_t before = group ? group * tope_ceil_div(w->g->n, w->call->panels.matrix.width) : 0;
  return w->packed + (before + panel - w->first_packed) * w->call->panel_bytes;
}

/* The panels of one group that a block needs. */
typedef struct {
  int64_t group, first, end;
} panel_range;

static tope_upcoming stretch_of_panel(const tope_gemm_call *call, const char *panel,
                                      int64_t start) {
  const int64_t most = TOPE_BLOCK_DEPTH * call->row_bytes;
  return (tope_upcoming){(uintptr_t)(panel + start), tope_min(most, call->panel_bytes - start)};
}

/* The packed part that is read after this one. */
static tope_upcoming next_part_of_b(const work *w, const stretch *s, panel_range panels,
                                    int64_t panel) {
  const int64_t row_bytes = w->call->row_bytes;
  const int64_t start = s->word * row_bytes, bytes = s->runs * s->words * row_bytes;
  if (panel + 1 < panels.end)
    return (tope_upcoming){(uintptr_t)(packed_panel(w, panels.group, panel + 1) + start), bytes};
  if (!is_last_stretch(w, s))
    return stretch_of_panel(w->call, packed_panel(w, panels.group, panels.first), start + bytes);
  return w->is_last_block ? w->hints.upcoming : (tope_upcoming){0};
}

/* The next block's rows of a are shared out over all the panels and stretches of this block's. */
static tope_upcoming next_part_of_a(const work *w, const stretch *s, int64_t column,
                                    int64_t columns) {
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

static tope_upcoming choose_prefetch(const work *w, const stretch *s, panel_range panels,
                                     int64_t panel, int64_t columns) {
  if (!w->call->b_stays_in_cache || !w->hints.has_read_b)
    return next_part_of_b(w, s, panels, panel);
  if (w->is_last_block && w->hints.upcoming.bytes && panel + 1 == panels.end)
    return w->hints.upcoming;
  if (w->hints.is_a_near) return (tope_upcoming){0};
  return next_part_of_a(w, s, panel * w->call->panels.matrix.width, columns);
}

static const char *element_of_b(const work *w, int64_t row, int64_t column) {
  const tope_matrices *b = &w->g->b;
  int64_t size =
      w->word_elements == 1 ? w->word_bytes : (int64_t)tope_dtype_size(w->g->b_elements.dtype);
  return (const char *)w->call->b +
         (b->offsets[w->matrix] + row * b->row_stride + column * b->column_stride) * size;
}

static void pack_part(const work *w, const tope_panels *part, const void *first) {
  const tope_packing *m = &part->matrix;
  if (part->arithmetic == TOPE_IN_FLOATS && (m->row_stride == 1 || m->column_stride == 1)) {
    w->call->isa->pack(m, first, (float *)w->panel);
  } else {
    tope_make_panels(part, first, w->panel);
  }
}

/* The tile's right side, where b was not packed ahead of time. */
static void read_b(const work *w, const stretch *s, int64_t column, int64_t columns,
                   tope_tile *tile) {
  const tope_panels *all = &w->call->panels;
  const char *first = element_of_b(w, s->run * all->run + s->begin, column);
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

static tope_narrow_panels narrow_panels(const work *w, const stretch *s, int64_t first,
                                        int64_t count) {
  const tope_packing *packing = &w->call->panels.matrix;
  const char *panel = packed_panel(w, 0, first);
  return (tope_narrow_panels){panel + s->word * w->call->row_bytes,
                              (const char *)tope_panel_scales(packing, panel),
                              s->runs * s->words,
                              packing->width,
                              count,
                              w->call->panel_bytes};
}

/* The same where it was. */
static const void *read_packed_b(const work *w, const stretch *s, int64_t group, int64_t panel) {
  if (!w->g->b_precision) return packed_panel(w, group, panel) + s->word * w->call->row_bytes;
  const tope_narrow_panels narrow = narrow_panels(w, s, panel, 1);
  w->call->isa->widen(&narrow, (float *)w->panel);
  return w->panel;
}

/* Does as many panels as it can for a block of one row, and returns how many. */
static int64_t multiply_single_row(const work *w, const stretch *s, panel_range panels,
                                   tope_tile tile) {
  const tope_gemm *g = w->g;
  const int64_t width = w->call->panels.matrix.width, column = panels.first * width;
  if (g->m > 1 || g->groups > 1 || tile.runs || g->arithmetic == TOPE_IN_QUADS ||
      (!w->packed && g->b_form != TOPE_B_BY_ROWS))
    return 0;
  const tope_tiles *tiles = w->call->isa->tiles[g->arithmetic];
  const int64_t count = w->range.columns / width;
  if (width < tope_panel_width(tiles) || count < FEWEST_STREAMS) return 0;
  tile.c = w->sums;
  tile.addend = s->word > 0 ? w->sums : NULL;
  if (g->b_precision) {
    const tope_narrow_panels narrow =
        narrow_panels(w, s, panels.first, tope_min(count, TOPE_PANELS_AT_ONCE));
    w->call->isa->row_by_narrow_panels(&tile, &narrow);
    return narrow.count;
  }
  tile.b = w->packed ? read_packed_b(w, s, 0, panels.first) : element_of_b(w, s->begin, column);
  tile.b_stride = w->packed ? width : g->b.row_stride;
  tiles->row_by_panels(&tile, w->packed ? w->call->panel_bytes / w->word_bytes : width, count);
  return count;
}

/* Lets the tile write the result itself. `finish` must last as long as the tile. */
static void aim_at_result(work *w, int64_t column, tope_tile *tile, tope_finish *finish) {
  const tope_destination *to = &w->call->destination;
  const int64_t row = w->matrix * w->g->m + w->range.row;
  tile->c = tope_result_at(to, row, column);
  tile->c_stride = to->stride;
  tile->cold = (uintptr_t)tile->c;
  if (!to->finish) return;
  *finish = tope_finish_at(to, row, column);
  tile->finish = finish;
  if (finish->residual) tile->cold = (uintptr_t)finish->residual;
}

static void multiply_stretch(work *w, const stretch *s, panel_range panels) {
  const tope_gemm *g = w->g;
  const int64_t width = w->call->panels.matrix.width, row_bytes = w->call->row_bytes;
  const tope_tile left = read_a(w, s, panels.group);
  const tope_tiles *tiles = left.runs ? w->call->isa->indirect : w->call->isa->tiles[g->arithmetic];
  const int64_t done = multiply_single_row(w, s, panels, left);
  const bool may_write =
      !w->call->destination.epilogue && g->groups == 1 && !done && is_last_stretch(w, s);
  for (int64_t panel = panels.first + done; panel < panels.end; panel++) {
    int64_t column = panels.group * g->n + panel * width,
            columns = tope_min(width, g->n - panel * width);
    tope_tile tile = left;
    tope_finish finish;
    tope_upcoming ahead = {0};
    tile.c = w->sums + (column - w->range.column) * w->word_bytes;
    tile.b_stride = width;
    if (w->packed) {
      tile.b = read_packed_b(w, s, panels.group, panel);
      /* A single tile reads as fast as it could prefetch. */
      if (w->range.rows > tiles->rows || g->b_precision)
        ahead = choose_prefetch(w, s, panels, panel, columns);
    } else {
      read_b(w, s, column, columns, &tile);
    }
    if (s->word > 0) {
      tile.addend = tile.c;
      tile.addend_stride = tile.c_stride;
    } else if (g->arithmetic == TOPE_IN_QUADS) {
      tile.addend = packed_panel(w, panels.group, panel + 1) - row_bytes;
    }
    if (may_write && (columns & (tiles->lanes - 1)) == 0) {
      aim_at_result(w, column, &tile, &finish);
      w->written_columns += columns;
    }
    if (w->unpacked.bytes) {
      ahead = w->unpacked;
      w->unpacked.start += (uintptr_t)ahead.bytes;
    }
    tile.prefetch = ahead.start;
    tope_multiply_panel(tiles, &tile, w->range.rows, columns, ahead.bytes);
  }
}

/* Groups go from left to right, so that each overwrites what the last one's vectors spilled. */
static void multiply_block(work *w) {
  const int64_t n = w->g->n, width = w->call->panels.matrix.width,
                end = w->range.column + w->range.columns;
  for (int64_t group = w->range.column / n; group * n < end; group++) {
    panel_range panels = {group, tope_max(w->range.column - group * n, 0) / width,
                          tope_ceil_div(tope_min(end - group * n, n), width)};
    for (stretch s = {0}; next_stretch(w, &s);) multiply_stretch(w, &s, panels);
  }
}

static void multiply_by_columns(work *w) {
  tope_tile tile = read_a(w, &(stretch){.words = w->g->k}, 0);
  tile.b = element_of_b(w, 0, w->range.column);
  tile.b_stride = w->g->b.column_stride;
  tile.c = w->sums;
  w->call->isa->inner_products[w->g->arithmetic](&tile, w->range.rows, w->range.columns);
}

static void pack_whole_columns(work *w) {
  tope_panels part = w->call->panels;
  part.matrix.columns = w->range.columns;
  pack_part(w, &part, element_of_b(w, 0, w->range.column));
  w->packed = w->panel;
  w->first_packed = w->range.column / part.matrix.width;
}

static work start_work(const tope_gemm_call *call, tope_gemm_hints hints, char *scratch) {
  const tope_gemm *g = call->gemm;
  const scratch_layout layout = lay_out_scratch(g);
  work w = {call,
            g,
            .word_bytes = tope_word_bytes(g->arithmetic),
            .word_elements = tope_word_elements(g->arithmetic),
            .sums = scratch + WIDEST_PANEL_BYTES,
            .panel = scratch + layout.panel,
            .gathered = scratch + layout.gathered,
            .table = (const char **)(scratch + layout.table),
            .packed = g->b_form == TOPE_B_PACKED ? call->b : NULL,
            .hints = hints};
  if (g->is_convolution) {
    w.source = tope_start_runs(&g->sliding, g->a_elements, call->a, scratch + layout.padding);
    w.source.spare = scratch + layout.spare;
  }
  return w;
}

static void set_columns(work *w, int64_t column) {
  w->range.column = column;
  w->range.columns = tope_min(w->call->block_columns, w->g->groups * w->g->n - column);
}

static void compute_block(work *w) {
  w->written_columns = 0;
  (w->g->b_form == TOPE_B_BY_COLUMNS ? multiply_by_columns : multiply_block)(w);
  const int64_t written = w->written_columns;
  const tope_block_range rest = {w->matrix * w->g->m + w->range.row, w->range.rows,
                                 w->range.column + written, w->range.columns - written};
  if (rest.columns)
    tope_deliver(&w->call->destination, rest, w->sums + written * w->word_bytes,
                 w->call->sums_stride);
}

/* Packing waits for memory while the multipliers stand idle. So a task fetches the next one's part
 * of b as it goes, if that is another, and lies in one piece. */
static void fetch_next_columns(work *w, int64_t task, int64_t rows) {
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

/* Neighbouring tasks share their rows of a, and read neighbouring panels of b. */
void tope_gemm_hinted_task(const tope_gemm_call *call, int64_t task, tope_gemm_hints hints,
                           void *scratch) {
  work w = start_work(call, hints, scratch);
  const int64_t down = task / call->tasks_across;
  w.matrix = down / call->tasks_down;
  w.range.row = down % call->tasks_down * call->task_rows;
  set_columns(&w, task % call->tasks_across * call->block_columns);
  const int64_t end = tope_min(w.range.row + call->task_rows, w.g->m);
  if (call->packs_whole_columns) {
    pack_whole_columns(&w);
    fetch_next_columns(&w, task, end - w.range.row);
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

tope_upcoming tope_gemm_first_read(const tope_gemm_call *call, int64_t task) {
  if (call->gemm->b_form != TOPE_B_PACKED || call->gemm->groups > 1) return (tope_upcoming){0};
  int64_t panel = task % call->tasks_across * call->block_columns / call->panels.matrix.width;
  return stretch_of_panel(call, (const char *)call->b + panel * call->panel_bytes, 0);
}

void tope_gemm_rows(const tope_gemm_call *call, int64_t begin, int64_t end, tope_gemm_hints hints,
                    void *scratch) {
  work w = start_work(call, hints, scratch);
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
