/* A stretch of a product whose left operand has enough zeros to skip them. That is decided from a
 * sample of each block, since the bits of the result are the same either way. */
#include <math.h>

#include "kernels/gemm_work.h"

enum { FEWEST_ROWS = 8, SAMPLES = 8, DEEPEST = TOPE_SPARSE_DEPTH, SHALLOWEST = DEEPEST / 2 };

static const float *start_of_run(const tope_tile *left, int64_t row, int64_t run) {
  if (!left->runs) return (const float *)left->a + row * left->a_row_stride;
  return (const float *)left->runs[run * left->runs_stride + row] + left->run_offset;
}

/* The share of a that is not zero. Most operands have no zeros, which one sample shows. */
static float sample_density(const tope_gemm_work *w, const tope_stretch_of_k *s,
                            const tope_tile *left) {
  const int64_t depth = tope_min(s->words, DEEPEST);
  int64_t terms = 0;
  for (int64_t i = 0; i < SAMPLES; i++) {
    const int64_t row = (2 * i + 1) * w->range.rows / SAMPLES / 2, run = i * s->runs / SAMPLES,
                  k = (s->words - depth) * i / (SAMPLES - 1);
    terms += w->call->isa->sparse->count_terms(start_of_run(left, row, run) + k, depth);
    if (i == 0 && terms == depth) return 1;
  }
  return (float)terms / (float)(SAMPLES * depth);
}

/* The cycles are those of Zen 3. A term waits for its loads, or if they are few for the last term;
 * a piece adds a mispredicted branch, and its b comes from L2. Tiles take half a cycle for a
 * vector. Where skipping has not been measured they get the benefit of the doubt, most of all on
 * Arm, whose cores may multiply faster than they load. */
float tope_time_skipping_zeros(const tope_microkernels *isa, int64_t rows, int64_t columns,
                               int64_t depth, float density) {
  if (depth < SHALLOWEST) return INFINITY;
  const int64_t all_vectors = tope_ceil_div(columns, isa->lanes);
  const float vectors =
                  (float)all_vectors / (float)tope_ceil_div(all_vectors, isa->sparse->vectors),
              term = vectors < 5 ? 3.25F : (vectors + 1.75F) / 2, piece = 22 + 4 * vectors,
              fetch = vectors * (float)isa->lanes / 8 / (float)rows,
              tile = isa->lanes == 8    ? 0.5F
                     : isa->lanes == 16 ? 0.46F
                                        : 0.35F;
  return (density * term + fetch + piece * (float)tope_ceil_div(depth, DEEPEST) / (float)depth) /
         (vectors * tile);
}

bool tope_is_worth_skipping_zeros(const tope_gemm_work *w, const tope_stretch_of_k *s,
                                  const tope_tile *left) {
  const tope_microkernels *isa = w->call->isa;
  const int64_t width = w->call->panels.matrix.width;
  if (s->words < SHALLOWEST || w->range.rows < FEWEST_ROWS || !w->packed ||
      w->g->arithmetic != TOPE_IN_FLOATS || w->g->groups > 1 ||
      (!left->runs && left->a_depth_stride != 1) ||
      width != tope_panel_width(isa->tiles[TOPE_IN_FLOATS]))
    return false;
  const float density = sample_density(w, s, left);
  return density < 1 &&
         tope_time_skipping_zeros(isa, w->range.rows, w->range.columns, s->words, density) < 1;
}

/* Some panels of a stretch. */
typedef struct {
  tope_gemm_work *w;
  const tope_stretch_of_k *s;
  const tope_panel_range *all;
  int64_t first, end;
} part;

static uintptr_t address_in_b(const tope_gemm_work *w, int64_t panel, int64_t word) {
  return (uintptr_t)tope_packed_panel(w, 0, panel) + (uintptr_t)(word * w->call->row_bytes);
}

/* Chooses the piece to fetch during the one that ends at `word` of the panels. */
static void aim_prefetch(const part *p, int64_t word, tope_sparse_piece *piece) {
  const tope_gemm_work *w = p->w;
  const tope_gemm_call *call = w->call;
  const int64_t bytes = DEEPEST * call->row_bytes, rows = w->range.rows;
  bool is_needed = !call->b_stays_in_cache || !w->hints.has_read_b;
  piece->prefetch_stride = (uintptr_t)call->panel_bytes;
  if (word < p->s->word + p->s->runs * p->s->words) {
    piece->prefetch = address_in_b(w, p->first, word);
  } else if (p->end < p->all->end) {
    piece->prefetch = address_in_b(w, p->end, p->s->word);
  } else if (!tope_is_last_stretch(w, p->s)) {
    piece->prefetch = address_in_b(w, p->all->first, word);
  } else {
    is_needed = w->is_last_block && w->hints.upcoming.bytes;
    piece->prefetch = w->hints.upcoming.start;
    if (piece->prefetch != address_in_b(w, p->end, 0)) piece->prefetch_stride = (uintptr_t)bytes;
  }
  const int64_t rounds = tope_ceil_div(bytes / 64, rows);
  piece->prefetch_rounds = is_needed ? rounds : 0;
  piece->prefetch_step = (uintptr_t)tope_ceil_div(bytes, rows * rounds);
}

static void read_b(const part *p, int64_t word, tope_sparse_piece *piece) {
  const tope_gemm_work *w = p->w;
  const int64_t width = w->call->panels.matrix.width;
  if (!w->g->b_precision) {
    piece->b = (const float *)tope_packed_panel(w, 0, p->first) + word * width;
    piece->panel_stride = w->call->panel_bytes / w->word_bytes;
    return;
  }
  piece->b = (const float *)w->panel;
  piece->panel_stride = DEEPEST * width;
  for (int64_t i = 0; i < p->end - p->first; i++) {
    const tope_narrow_panels narrow = tope_narrow_part(w, word, piece->depth, p->first + i, 1);
    w->call->isa->widen(&narrow, (float *)w->panel + i * piece->panel_stride);
  }
}

static void multiply_part(const part *p, const tope_tile *left, bool may_write) {
  tope_gemm_work *w = p->w;
  const tope_stretch_of_k *s = p->s;
  const int64_t width = w->call->panels.matrix.width, column = p->first * width,
                columns = tope_min(p->end * width, w->g->n) - column;
  tope_tile end = {.c_stride = w->call->sums_stride};
  tope_finish finish;
  tope_aim_tile(w, s, column, columns, may_write, &end, &finish);
  tope_sparse_piece piece = {.rows = w->range.rows, .partial = w->partial};
  for (int64_t run = 0, word = s->word; run < s->runs; run++) {
    piece.a = left->runs + run * left->runs_stride;
    for (int64_t rest = s->words; rest > 0; rest -= piece.depth, word += piece.depth) {
      piece.offset = left->run_offset + s->words - rest;
      piece.depth = rest <= DEEPEST ? rest : tope_min(DEEPEST, rest - SHALLOWEST);
      piece.continues = word > s->word;
      piece.end = run + 1 == s->runs && piece.depth == rest ? &end : NULL;
      read_b(p, word, &piece);
      aim_prefetch(p, word + piece.depth, &piece);
      w->call->isa->sparse->at[tope_ceil_div(columns, w->call->isa->lanes) - 1](&piece);
    }
  }
}

void tope_multiply_skipping_zeros(tope_gemm_work *w, const tope_stretch_of_k *s,
                                  const tope_panel_range *panels, const tope_tile *left,
                                  bool may_write) {
  const char *rows[TOPE_BLOCK_ROWS];
  tope_tile indirect = *left;
  if (!left->runs) {
    for (int64_t i = 0; i < w->range.rows; i++) rows[i] = (const char *)start_of_run(left, i, 0);
    indirect.runs = rows;
  }
  const tope_microkernels *isa = w->call->isa;
  const int64_t all = panels->end - panels->first,
                most = isa->sparse->vectors / isa->tiles[TOPE_IN_FLOATS]->vectors,
                count = tope_ceil_div(all, tope_ceil_div(all, most));
  for (int64_t first = panels->first; first < panels->end; first += count) {
    const part p = {w, s, panels, first, tope_min(first + count, panels->end)};
    multiply_part(&p, &indirect, may_write);
  }
}
