/* How a product is laid out, and cut into tasks. */
#include "kernels/gemm.h"

enum {
  USUAL_COLUMNS = 96,
  /* Below this depth, an epilogue takes long enough beside the product to want its sums in L1. */
  SHALLOW = 128,
  SHORTEST_INNER_PRODUCT = 32,
  WIDEST_BLOCK = 1536,
  SKINNY_ROWS = 6,
  SMALLEST_TASK_FLOPS = 1 << 17
};

tope_b_form tope_choose_b_form(const tope_gemm *g) {
  if (g->m > SKINNY_ROWS || g->is_convolution || tope_word_elements(g->arithmetic) > 1)
    return TOPE_B_STRIDED;
  if (g->b.row_stride == 1 && g->a.column_stride == 1 && g->k >= SHORTEST_INNER_PRODUCT)
    return TOPE_B_BY_COLUMNS;
  return g->b.column_stride == 1 ? TOPE_B_BY_ROWS : TOPE_B_STRIDED;
}

tope_panels tope_gemm_panels(const tope_gemm *g, const tope_microkernels *isa) {
  int32_t as_unsigned = g->a_elements.zero_point + (g->a_elements.dtype == TOPE_I8 ? 128 : 0);
  int32_t left_zero_point = as_unsigned - (isa->has_signed_quads ? 128 : 0);
  return (tope_panels){
      {g->k, g->n, g->b.row_stride, g->b.column_stride,
       tope_panel_width_for(isa->tiles[g->arithmetic], g->n), .precision = g->b_precision},
      g->groups,
      g->is_convolution ? tope_run_length(&g->sliding) / g->groups : g->k,
      g->arithmetic,
      g->b_elements.dtype,
      g->b_elements.zero_point,
      g->arithmetic == TOPE_IN_QUADS ? left_zero_point : 0};
}

static int64_t count_tasks(tope_gemm_call *call) {
  const tope_gemm *g = call->gemm;
  call->tasks_down = tope_ceil_div(g->m, call->block_rows);
  call->tasks_across = tope_ceil_div(g->groups * g->n, call->block_columns);
  return g->batch * call->tasks_down * call->tasks_across;
}

/* Whether the threads would finish at very different times, and smaller tasks are worth having. */
static bool is_too_coarse(tope_gemm_call *call, int threads) {
  int64_t tasks = count_tasks(call);
  double flops =
      2.0 * (double)call->block_rows * (double)call->block_columns * (double)call->gemm->k;
  return threads > 1 && tasks < 8 * (int64_t)threads &&
         tasks % threads + (tasks < 2 * (int64_t)threads) > 0 && flops > 2 * SMALLEST_TASK_FLOPS;
}

/* The size of nearly equal parts of `total`, which is a multiple of `unit` and at most `most`. */
static int64_t even_part(int64_t total, int64_t most, int64_t unit) {
  most = tope_max(most / unit, 1) * unit;
  return tope_round_up(tope_ceil_div(total, tope_ceil_div(total, most)), unit);
}

/* With little depth, the time goes into what the epilogue reads and writes. Long runs of a few rows
 * let the hardware prefetch that, and their sums stay near. */
static bool wants_long_rows(const tope_gemm_call *call) {
  const tope_gemm *g = call->gemm;
  return g->b_form == TOPE_B_STRIDED && g->arithmetic == TOPE_IN_FLOATS && !g->is_convolution &&
         tope_finishes_apart(&call->destination) && g->k < SHALLOW &&
         g->n > 2 * (int64_t)USUAL_COLUMNS;
}

/* Lets blocks that lie one below the other share the packing of b, as far as the threads allow. */
static void stack_blocks(tope_gemm_call *call, int threads) {
  const tope_gemm *g = call->gemm;
  call->task_rows = call->block_rows;
  call->packs_whole_columns = g->b_form == TOPE_B_STRIDED && g->groups == 1 &&
                              call->block_columns / call->panels.matrix.width * call->panel_bytes <=
                                  TOPE_PACKED_COLUMNS_BYTES;
  if (!call->packs_whole_columns) return;
  const int64_t tasks = threads > 1 ? (wants_long_rows(call) ? 2 : 4) * (int64_t)threads : 1,
                parts = tope_ceil_div(tasks, g->batch * call->tasks_across),
                tile_rows = call->isa->tiles[g->arithmetic]->rows;
  if (parts >= call->tasks_down) return;
  call->task_rows = tope_round_up(tope_ceil_div(g->m, parts), tile_rows);
  call->block_rows = even_part(call->task_rows, call->block_rows, tile_rows);
  call->tasks_down = tope_ceil_div(g->m, call->task_rows);
}

/* A stretch of a block's rows of a fills at most half of L2. */
static int64_t most_rows(const tope_gemm_call *call, tope_caches caches, int64_t depth) {
  const tope_gemm *g = call->gemm;
  const int64_t word = tope_word_bytes(g->arithmetic);
  if (wants_long_rows(call)) return 2 * (int64_t)call->isa->tiles[g->arithmetic]->rows;
  const int64_t stretch_bytes = tope_min(depth, TOPE_BLOCK_DEPTH) * word;
  int64_t rows =
      tope_min(caches.l2 / 2 / stretch_bytes, TOPE_BLOCK_ROWS * (int64_t)sizeof(float) / word);
  if (g->m <= rows) return rows;
  rows = rows * 2 / 3; /* Taller is worth it only where it spares a second pass over b. */
  /* Long rows lie far apart, and may crowd into few sets of the cache. */
  if (depth > TOPE_BLOCK_DEPTH && !g->is_convolution)
    rows = tope_min(rows, caches.l2 / 4 / stretch_bytes);
  if (!call->b_stays_in_cache || !tope_finishes_apart(&call->destination) || depth >= SHALLOW)
    return rows;
  return tope_min(rows, caches.l1 / 2 / (tope_min(g->n, USUAL_COLUMNS) * word));
}

static int64_t most_columns(const tope_gemm_call *call, tope_caches caches, int64_t rows,
                            int64_t depth) {
  const tope_gemm *g = call->gemm;
  if (wants_long_rows(call))
    return tope_min(WIDEST_BLOCK / 2, caches.l2 / 4 / (depth * (int64_t)sizeof(float)));
  if (g->b_form == TOPE_B_BY_ROWS) return WIDEST_BLOCK;

  /* Rows that must be transposed, or fetched from afar, for each block make wide blocks pay. */
  const int64_t a_bytes = tope_min(rows, g->m) * depth * tope_word_bytes(g->arithmetic);
  return tope_transposes_a(g) || (a_bytes > caches.l2 * 2 / 3 && g->groups == 1) ? 2 * USUAL_COLUMNS
                                                                                 : USUAL_COLUMNS;
}

/* A thread that keeps its rows from layer to layer need not wait for another core's cache, which
 * counts most in narrow layers. But then each reads all the weights, and memory must keep up with
 * that. It is not known to for the widest vectors. */
static bool gives_threads_own_rows(const tope_gemm_call *call, int threads) {
  enum { MOST_LANES = 8, ROWS_PER_READER = 12, WIDTH_PER_ROW = 16 };
  const tope_gemm *g = call->gemm;
  const int64_t rows = g->m / threads;
  return g->b_form == TOPE_B_PACKED && call->isa->lanes <= MOST_LANES && threads > 1 &&
         rows >= ROWS_PER_READER * (int64_t)threads && tope_min(g->n, g->k) <= WIDTH_PER_ROW * rows;
}

/* A single row waits for memory, which delivers most to as many panels at once as it can get. */
static int64_t streamed_columns(const tope_gemm *g, int64_t width, int threads) {
  const int64_t parts = tope_round_up(tope_ceil_div(g->n, TOPE_PANELS_AT_ONCE * width), threads);
  return tope_round_up(tope_ceil_div(g->n, parts), tope_column_unit(width));
}

int64_t tope_gemm_cut(tope_gemm_call *call, int threads) {
  const tope_gemm *g = call->gemm;
  call->panels = tope_gemm_panels(g, call->isa);
  const int64_t width = call->panels.matrix.width, unit = tope_column_unit(width),
                depth = tope_panel_depth(&call->panels);
  const int64_t all_columns = g->groups * g->n, tile_rows = call->isa->tiles[g->arithmetic]->rows;
  call->row_bytes = width * (g->b_precision ? tope_precision_bytes(g->b_precision)
                                            : tope_word_bytes(g->arithmetic));
  call->panel_bytes =
      g->b_precision ? tope_packed_panel_bytes(&call->panels.matrix) : depth * call->row_bytes;

  const tope_caches caches = tope_host_caches();
  call->b_stays_in_cache = g->b_form == TOPE_B_PACKED && g->groups == 1 &&
                           tope_ceil_div(g->n, width) * call->panel_bytes <= caches.l2 / 2;
  const int64_t rows = most_rows(call, caches, depth),
                columns = most_columns(call, caches, rows, depth);
  call->block_rows = g->m <= rows && gives_threads_own_rows(call, threads)
                         ? tope_ceil_div(g->m, threads)
                         : even_part(g->m, rows, tile_rows);
  const bool streams = g->m == 1 && g->b_form == TOPE_B_PACKED && g->groups == 1;
  call->block_columns =
      streams ? streamed_columns(g, width, threads) : even_part(all_columns, columns, unit);
  /* Whichever operand is smaller is the one to read more often. */
  while (!streams && is_too_coarse(call, threads)) {
    bool can_narrow = call->block_columns > unit, can_shorten = call->block_rows > 4 * tile_rows;
    if (can_narrow && (!can_shorten || all_columns >= g->m)) {
      call->block_columns = even_part(all_columns, call->block_columns - unit, unit);
    } else if (can_shorten) {
      call->block_rows = even_part(g->m, call->block_rows - tile_rows, tile_rows);
    } else {
      break;
    }
  }
  /* A group's first and last panels may stick out of the block. */
  call->sums_stride = call->block_columns + (g->groups > 1 ? 2 * width : 0);
  count_tasks(call);
  stack_blocks(call, threads);
  return g->batch * call->tasks_down * call->tasks_across;
}
