/* The last layer asks for the rows that it needs, and so on backwards. A window slides on over a
 * layer's result. It is a ring, which keeps in place the rows that two pieces share, so they are
 * computed twice only where the bands of two threads meet. */
#include "kernels/chain.h"

#include <string.h>

enum { CACHE_LINE = 64, TASKS_PER_THREAD = 4, FEWEST_ROWS = 96, WINDOWS_IN_L2 = 8 };

typedef struct {
  int64_t begin, end;
} range;

static const tope_sliding *sliding_of(const tope_tuned *t) {
  if (t->kind == TOPE_TUNED_DEPTHWISE) return &t->depthwise.sliding;
  return t->gemm.is_convolution ? &t->gemm.sliding : NULL;
}

static int64_t rows_of(const tope_tuned *t) {
  return t->kind == TOPE_TUNED_GEMM ? t->gemm.m : t->depthwise.places;
}

static int64_t input_element_bytes(const tope_tuned *t) {
  return (int64_t)tope_dtype_size(t->kind == TOPE_TUNED_GEMM ? t->gemm.a_elements.dtype
                                                             : t->depthwise.input.dtype);
}

/* The least that a step reads of its input: a line of an image, or a row of a matrix. */
static int64_t line_bytes(const tope_tuned *t) {
  const tope_sliding *s = sliding_of(t);
  return (s ? s->axes[1].input_stride : t->gemm.k) * input_element_bytes(t);
}

static int64_t result_row_bytes(const tope_tuned *t) { return t->result_bytes / rows_of(t); }

bool tope_can_start_chain(const tope_tuned *t) {
  return t->kind == TOPE_TUNED_DEPTHWISE ||
         (t->kind == TOPE_TUNED_GEMM && t->gemm.b_form == TOPE_B_PACKED);
}

bool tope_can_continue_chain(const tope_tuned *before, const tope_tuned *t) {
  if (!tope_can_start_chain(t) || line_bytes(t) % result_row_bytes(before)) return false;
  const tope_sliding *s = sliding_of(t);
  if (!s) {
    return t->gemm.a.offsets[0] == 0 && t->gemm.a.column_stride == 1 &&
           t->gemm.a.row_stride == t->gemm.k;
  }
  const tope_sliding_axis *depth = &s->axes[0], *down = &s->axes[1], *along = &s->axes[2];
  const int64_t line = along->input * s->channels;
  return s->offset == 0 && depth->input == 1 && depth->output == 1 && depth->taps == 1 &&
         depth->padding == 0 && along->input_stride == s->channels && down->input_stride == line &&
         (s->image_stride == down->input * line || rows_of(t) == down->output * along->output);
}

static int64_t window_height(const tope_sliding_axis *down) {
  return (down->taps - 1) * down->dilation + 1;
}

/* The bytes of its input that a range of rows reads. Neither end ever moves backwards. */
static range bytes_read(const tope_tuned *t, range rows) {
  const tope_sliding *s = sliding_of(t);
  if (!s) return (range){rows.begin * line_bytes(t), rows.end * line_bytes(t)};
  const tope_sliding_axis *down = &s->axes[1];
  int64_t ends[] = {rows.begin / s->axes[2].output, (rows.end - 1) / s->axes[2].output};
  for (int i = 0; i < 2; i++) {
    int64_t y = ends[i] % down->output * down->stride - down->padding + i * window_height(down);
    ends[i] = ends[i] / down->output * down->input + tope_min(tope_max(y, 0), down->input);
  }
  return (range){ends[0] * line_bytes(t), ends[1] * line_bytes(t)};
}

/* The rows of the step before that a step's range of rows needs. */
static range rows_needed(const tope_chain *chain, int step, range rows) {
  const range bytes = bytes_read(chain->steps[step].tuned, rows);
  const int64_t row_bytes = chain->links[step - 1].row_bytes;
  return (range){bytes.begin / row_bytes, bytes.end / row_bytes};
}

/* Sets how many rows the step takes at once, and returns the most bytes that those read. */
static int64_t choose_piece(tope_chain *chain, int step, int64_t window_bytes) {
  const tope_tuned *t = chain->steps[step].tuned;
  const tope_sliding *s = sliding_of(t), *before = sliding_of(chain->steps[step - 1].tuned);
  int64_t *piece = &chain->links[step].piece;
  if (s) {
    const tope_sliding_axis *down = &s->axes[1];
    int64_t lines = tope_max(window_bytes / line_bytes(t) / down->stride,
                             tope_ceil_div(FEWEST_ROWS, s->axes[2].output * down->stride));
    lines = tope_min(lines, down->output);
    *piece = lines * s->axes[2].output;
    return ((lines - 1) * down->stride + window_height(down)) * line_bytes(t);
  }
  *piece = tope_max(window_bytes / line_bytes(t), FEWEST_ROWS);
  if (before && *piece > before->axes[2].output) *piece -= *piece % before->axes[2].output;
  *piece = tope_min(*piece, t->gemm.m);
  return *piece * line_bytes(t);
}

/* What a thread keeps from one task to the next. */
typedef struct {
  int64_t last_task;
  /* For each window: the row that lies at its start, and the first that is still to compute. */
  range held[TOPE_LARGEST_GROUP];
  bool has_run[TOPE_LARGEST_GROUP];
} thread_state;

static void measure_links(tope_chain *chain) {
  for (int i = 0; i < chain->count; i++) {
    const tope_tuned *t = chain->steps[i].tuned;
    chain->links[i] = (tope_link){rows_of(t), result_row_bytes(t), rows_of(t)};
  }
}

size_t tope_chain_scratch_bytes(tope_chain *chain) {
  int64_t at = 0;
  measure_links(chain);
  for (int i = 0; i < chain->count; i++)
    at = tope_max(at, (int64_t)tope_call_scratch_bytes(chain->steps[i].tuned, chain->isa));
  for (int i = 0; i + 1 < chain->count; i++) {
    tope_link *link = &chain->links[i];
    int64_t bytes = choose_piece(chain, i + 1, tope_host_caches().l2 / WINDOWS_IN_L2);
    link->window_rows = bytes / link->row_bytes;
    link->window_at = tope_round_up(at, CACHE_LINE);
    at = link->window_at + link->window_rows * link->row_bytes;
  }
  chain->state_at = tope_round_up(at, CACHE_LINE);
  return (size_t)chain->state_at + sizeof(thread_state);
}

static range rows_of_task(const tope_chain *chain, int64_t task, int64_t tasks) {
  const int64_t rows = chain->links[chain->count - 1].rows,
                units = tope_ceil_div(rows, chain->unit);
  return (range){units * task / tasks * chain->unit,
                 tope_min(units * (task + 1) / tasks * chain->unit, rows)};
}

/* The work of a thread in the middle, over an even share of the whole. */
static double repetition(const tope_chain *chain, int threads) {
  range rows = rows_of_task(chain, threads / 2, threads);
  double own = 0, all = 0;
  for (int i = chain->count - 1; i >= 0 && rows.begin < rows.end; i--) {
    const double cycles = tope_call_cycles(chain->steps[i].tuned, chain->isa);
    own += cycles * (double)(rows.end - rows.begin) / (double)chain->links[i].rows;
    all += cycles;
    if (i > 0) rows = rows_needed(chain, i, rows);
  }
  return own * threads / all;
}

/* A result of few rows would be little smaller as a window, and its weights would be read again. */
static bool outgrows_cache(const tope_chain *chain) {
  enum { FEWEST_PIECES = 4 };
  for (int i = 0; i + 1 < chain->count; i++) {
    const tope_tuned *t = chain->steps[i].tuned;
    if (t->result_bytes >= tope_host_caches().l2 / 4 && rows_of(t) / FEWEST_ROWS >= FEWEST_PIECES)
      return true;
  }
  return false;
}

/* Bands are whole lines of the last convolution, if the rows of the last step are its places. */
static int64_t choose_unit(const tope_chain *chain) {
  for (int i = chain->count - 1;
       i >= 0 && chain->links[i].rows == chain->links[chain->count - 1].rows; i--) {
    const tope_sliding *s = sliding_of(chain->steps[i].tuned);
    if (s) return s->axes[2].output;
  }
  return TOPE_MAX_TILE_ROWS;
}

int64_t tope_cut_chain(tope_chain *chain, int threads) {
  const double most_repetition = 1.15;
  /* With several threads, even a small result is worth keeping from crossing between them. */
  if (threads == 1 ? !outgrows_cache(chain) : threads > TOPE_MOST_CHAIN_TASKS) return 0;
  measure_links(chain);
  chain->unit = choose_unit(chain);
  const int64_t rows = chain->links[chain->count - 1].rows,
                units = tope_ceil_div(rows, chain->unit);
  if (units < threads || repetition(chain, threads) > most_repetition) return 0;
  tope_chain_scratch_bytes(chain);
  const int64_t each = tope_min(tope_min(TASKS_PER_THREAD, TOPE_MOST_CHAIN_TASKS / threads),
                                tope_min(units, rows / FEWEST_ROWS / 2) / threads);
  chain->tasks = threads == 1 ? 1 : threads * tope_max(each, 1);
  for (int64_t i = 0; i < chain->tasks; i++) atomic_init(&chain->done_with[i], NULL);
  return chain->tasks;
}

typedef struct {
  const tope_chain *chain;
  char *scratch;
  thread_state *state;
  tope_tuned_call calls[TOPE_LARGEST_GROUP];
  void *buffers[TOPE_LARGEST_GROUP][TOPE_MOST_GROUPED_BUFFERS];
} band;

static tope_ring ring_of(const band *b, int step) {
  const tope_link *link = &b->chain->links[step];
  const int64_t bytes = link->window_rows * link->row_bytes;
  return (tope_ring){(uintptr_t)(b->scratch + link->window_at + bytes), bytes};
}

/* Where row 0 of a step's result would lie, if its window had all the rows up to this one. */
static void *window_origin(const band *b, int step, int64_t row) {
  const tope_link *link = &b->chain->links[step];
  int64_t first = b->state->held[step].begin;
  if (row >= first + link->window_rows) first += link->window_rows;
  uintptr_t window = (uintptr_t)(b->scratch + link->window_at);
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  return (void *)(window - (uintptr_t)(first * link->row_bytes));
}

static void compute_piece(band *b, int step, range rows) {
  const double start = tope_start_timing(b->chain->clock);
  const bool is_last = step + 1 == b->chain->count;
  tope_tuned_call *call = &b->calls[step];
  if (!is_last) b->buffers[step][0] = window_origin(b, step, rows.begin);
  if (call->tuned->kind == TOPE_TUNED_DEPTHWISE) {
    if (step > 0) {
      call->as.depthwise.input = window_origin(b, step - 1, 0);
      call->as.depthwise.ring = ring_of(b, step - 1);
    }
    tope_depthwise_places(&call->as.depthwise, rows.begin, rows.end, b->scratch);
  } else {
    if (step > 0) {
      call->as.gemm.a = window_origin(b, step - 1, 0);
      call->as.gemm.ring = ring_of(b, step - 1);
    }
    const tope_gemm_hints hints = {b->state->has_run[step], step > 0};
    tope_gemm_rows(&call->as.gemm, rows.begin, rows.end, hints, b->scratch);
  }
  b->state->has_run[step] = true;
  tope_end_timing(b->chain->clock, b->chain->first_step + step, start);
}

static void compute(band *b, int step, range rows);

/* Pieces that share no rows, as those of a matrix, start afresh and so never wrap around. */
static void fill_window(band *b, int step, range rows) {
  const int64_t size = b->chain->links[step].window_rows;
  range *held = &b->state->held[step];
  if (rows.begin >= held->end) *held = (range){rows.begin, rows.begin};
  if (rows.begin >= held->begin + size) held->begin += size;
  const int64_t wrap = held->begin + size;
  compute(b, step, (range){held->end, tope_min(rows.end, wrap)});
  compute(b, step, (range){tope_max(held->end, wrap), rows.end});
  held->end = tope_max(held->end, rows.end);
}

/* A piece of a convolution ends with a line, and stays within one image. */
static int64_t end_of_piece(const tope_chain *chain, int step, range rows) {
  const tope_sliding *s = step > 0 ? sliding_of(chain->steps[step].tuned) : NULL;
  const int64_t piece = chain->links[step].piece;
  if (!s) return tope_min(rows.begin + piece, rows.end);
  const int64_t line = s->axes[2].output, image = line * s->axes[1].output;
  return tope_min(tope_min(rows.begin / line * line + piece, (rows.begin / image + 1) * image),
                  rows.end);
}

static void compute(band *b, int step, range rows) {
  while (rows.begin < rows.end) {
    const range piece = {rows.begin, end_of_piece(b->chain, step, rows)};
    if (step > 0) fill_window(b, step - 1, rows_needed(b->chain, step, piece));
    compute_piece(b, step, piece);
    rows.begin = piece.end;
  }
}

void tope_chain_task(const void *state, int64_t task, void *scratch) {
  tope_chain *chain = (tope_chain *)state; /* Only its atomics change. */
  band b;
  b.chain = chain;
  b.scratch = scratch;
  b.state = (thread_state *)(b.scratch + chain->state_at);
  for (int i = 0; i < chain->count; i++) {
    tope_bound_step step = chain->steps[i];
    step.buffers = memcpy(b.buffers[i], step.buffers, (size_t)step.buffer_count * sizeof(void *));
    tope_start_call(&b.calls[i], step, chain->isa, 1);
  }
  bool carries_on =
      task > 0 && chain->done_with[task - 1] == scratch && b.state->last_task == task - 1;
  if (!carries_on) *b.state = (thread_state){0};
  compute(&b, chain->count - 1, rows_of_task(chain, task, chain->tasks));
  b.state->last_task = task;
  chain->done_with[task] = scratch;
}
