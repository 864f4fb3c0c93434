/* Attention's gradient without the score matrix. A task takes one head, a panel of queries at a
 * time. It computes that panel's weights again, as a strip with queries across the vector lanes,
 * and then the gradients of the scores. The two strips give the panel's share of all three results,
 * and never leave the cache. */
#include "kernels/attention_gradient.h"

#include <math.h>
#include <string.h>

#include "kernels/attention_panel.h"

/* The keys or the values of a head, with what the products that they are in need. */
typedef struct {
  int64_t size, padded_size; /* Of each; the second is whole vectors. */
  float *rows;               /* [keys, size] */
  float *sums;               /* [keys, padded_size]: their gradient so far. */
  float *partner;            /* [size, width]: the panel's queries, or its result's gradient. */
} side;

typedef struct {
  side keys, values;
  float *turned_keys; /* [key_size, turned_stride] */
  int64_t turned_stride;
  float *weights, *of_scores, *bias; /* [keys, width] */
  float *largest, *total;            /* [width] */
  float *spare;                      /* [the larger of key_size and width, width] */
} memory;

enum { PARTS = 13, LINE = 16 };

typedef struct {
  struct {
    float **start;
    int64_t floats;
  } at[PARTS];
} parts;

/* Sets the sizes in `m`, and lists its arrays. */
static parts list_parts(const tope_attention *a, const tope_tiles *tiles, memory *m) {
  const int64_t width = tope_panel_width(tiles), strip = a->keys * width;
  side *k = &m->keys, *v = &m->values;
  *k = (side){a->key_size, tope_round_up(a->key_size, tiles->lanes)};
  *v = (side){a->value_size, tope_round_up(a->value_size, tiles->lanes)};
  /* An odd number of lines spreads the rows over the sets of the cache. */
  m->turned_stride = tope_round_up(a->keys, 2 * (int64_t)LINE) + LINE;
  return (parts){{{&k->rows, a->keys * k->size},
                  {&k->sums, a->keys * k->padded_size},
                  {&k->partner, k->size * width},
                  {&v->rows, a->keys * v->size},
                  {&v->sums, a->keys * v->padded_size},
                  {&v->partner, v->size * width},
                  {&m->turned_keys, k->size * m->turned_stride},
                  {&m->weights, strip},
                  {&m->of_scores, strip},
                  {&m->bias, strip},
                  {&m->largest, width},
                  {&m->total, width},
                  {&m->spare, tope_max(k->size, width) * width}}};
}

size_t tope_attention_gradient_scratch_bytes(const tope_attention *a,
                                             const tope_microkernels *isa) {
  memory m;
  const parts all = list_parts(a, isa->tiles[TOPE_IN_FLOATS], &m);
  int64_t floats = 0;
  for (int i = 0; i < PARTS; i++) floats += tope_round_up(all.at[i].floats, LINE);
  return (size_t)floats * sizeof(float);
}

static void lay_out(const tope_attention *a, const tope_tiles *tiles, float *scratch, memory *m) {
  const parts all = list_parts(a, tiles, m);
  for (int i = 0; i < PARTS; scratch += tope_round_up(all.at[i++].floats, LINE))
    *all.at[i].start = scratch;
}

tope_attention_gradient_call tope_bind_attention_gradient(const tope_attention_backward *backward,
                                                          const tope_microkernels *isa,
                                                          void *const *buffers, void *const *in,
                                                          int count) {
  tope_attention_gradient_call call = {
      backward, {&backward->attention, isa, NULL, in[0], in[1], in[2]}, in[count - 1]};
  if (count > 4) call.forward.bias = in[3];
  if (count > 5) call.forward.mask = in[4], call.forward.fill = in[5];
  for (int i = 0; i < TOPE_ATTENTION_GRADIENTS; i++)
    call.results[i] = backward->buffers[i] < 0 ? NULL : buffers[backward->buffers[i]];
  return call;
}

typedef struct {
  const tope_attention_gradient_call *call;
  const tope_tiles *tiles;
  memory m;
  tope_query_panel panel;
} work;

/* A matrix in memory. */
typedef struct {
  float *at;
  int64_t row_stride, column_stride;
} view;

static view view_of(const float *data, const tope_matrices *m, int64_t head, int64_t row) {
  return (view){(float *)data + tope_offset_in(m, head, row, 0), m->row_stride, m->column_stride};
}

static view turned(view v) { return (view){v.at, v.column_stride, v.row_stride}; }

static void copy(const work *w, view to, view from, int64_t rows, int64_t columns) {
  if (to.column_stride != 1 && to.row_stride == 1) {
    copy(w, turned(to), turned(from), columns, rows);
  } else if (to.column_stride == 1 && from.column_stride == 1) {
    for (int64_t row = 0; row < rows; row++) {
      memcpy(to.at + row * to.row_stride, from.at + row * from.row_stride,
             (size_t)columns * sizeof(float));
    }
  } else if (to.column_stride == 1 && from.row_stride == 1) {
    w->call->forward.isa->transpose(from.at, from.column_stride, to.at, to.row_stride, columns,
                                    rows);
  } else {
    for (int64_t row = 0; row < rows; row++) {
      for (int64_t i = 0; i < columns; i++)
        to.at[row * to.row_stride + i * to.column_stride] =
            from.at[row * from.row_stride + i * from.column_stride];
    }
  }
}

static void pack(const work *w, view from, int64_t rows, int64_t columns, int64_t width,
                 float *panel) {
  const bool is_contiguous = from.row_stride == 1 || from.column_stride == 1;
  (is_contiguous ? w->call->forward.isa->pack : tope_pack)(
      &(tope_packing){rows, columns, from.row_stride, from.column_stride, width}, from.at, panel);
}

/* product[rows, width] = left[rows, depth] right[depth, width] */
static void multiply(const work *w, view left, int64_t rows, int64_t depth, const float *right,
                     float *product) {
  const tope_softmax_block *s = &w->panel.softmax;
  tope_tile tile = {left.at,
                    right,
                    .a_row_stride = left.row_stride,
                    .a_depth_stride = 1,
                    .b_stride = s->width,
                    .c_stride = s->width,
                    .depth = depth};
  tile.c = product;
  tope_multiply_panel(w->tiles, &tile, rows, s->queries, 0);
}

static void weigh(work *w, int64_t keys) {
  tope_softmax_block *s = &w->panel.softmax;
  s->keys = keys;
  for (int64_t i = 0; i < s->width; i++) s->largest[i] = -INFINITY, s->total[i] = 0;
  multiply(w, (view){w->m.keys.rows, w->m.keys.size, 1}, keys, w->m.keys.size, w->m.keys.partner,
           s->scores);
  if (w->call->forward.bias) tope_apply_bias_and_mask(&w->panel, 0);
  w->call->forward.isa->softmax(s);
}

/* Leaves out the last keys where a mask hides them, as the forward pass does. */
static void weigh_visible_keys(work *w) {
  tope_query_panel *p = &w->panel;
  int64_t visible = tope_count_visible_keys(p);
  if (visible > 0 && visible < p->a->keys && tope_are_harmless(p, visible)) {
    weigh(w, visible);
    if (tope_has_seen_keys(p)) return;
  }
  weigh(w, p->a->keys);
}

/* A masked score is the fill, whatever the query and the key are. */
static void clear_masked(const work *w) {
  const tope_query_panel *p = &w->panel;
  const tope_matrices *m = &p->a->mask;
  for (int64_t query = 0; query < p->softmax.queries; query++) {
    const uint8_t *mask = p->call->mask + tope_offset_in(m, p->head, p->first_query + query, 0);
    for (int64_t key = tope_first_masked(mask, m->column_stride, p->softmax.keys);
         key < p->softmax.keys; key++) {
      if (!mask[key * m->column_stride]) w->m.of_scores[key * p->softmax.width + query] = 0;
    }
  }
}

/* sums[keys, size] += strip[keys, queries] partner[queries, size], in columns of equal widths. */
static void accumulate(const work *w, const side *to, const float *strip, view partner) {
  const tope_softmax_block *s = &w->panel.softmax;
  const int64_t step =
      tope_round_up(tope_ceil_div(to->size, tope_ceil_div(to->size, s->width)), w->tiles->lanes);
  for (int64_t first = 0; first < to->size; first += step) {
    const int64_t columns = tope_min(step, to->size - first);
    pack(w, partner, s->queries, columns, s->width, w->m.spare);
    partner.at += columns * partner.column_stride;
    tope_tile tile = {strip,
                      w->m.spare,
                      to->sums + first,
                      to->sums + first,
                      .a_row_stride = s->width,
                      .a_depth_stride = 1,
                      .b_stride = s->width,
                      .c_stride = to->padded_size,
                      .addend_stride = to->padded_size,
                      .depth = s->queries};
    tope_multiply_panel(w->tiles, &tile, s->keys, columns, 0);
  }
}

static void take_panel(work *w, int64_t head, int64_t first) {
  const tope_attention_gradient_call *call = w->call;
  const tope_attention *a = call->forward.attention;
  const memory *m = &w->m;
  const int64_t width = tope_panel_width(w->tiles), count = tope_min(width, a->queries - first);
  w->panel = (tope_query_panel){&call->forward,
                                a,
                                head,
                                first,
                                .bias = m->bias,
                                .softmax = {m->weights, m->largest, m->total, .queries = count,
                                            .width = width, .scale = a->scale}};
  tope_softmax_block *s = &w->panel.softmax;
  const view queries = view_of(call->forward.q, &a->q, head, first),
             of_out = view_of(call->of_out, &a->out, head, first);
  pack(w, turned(queries), a->key_size, count, width, m->keys.partner);
  pack(w, turned(of_out), a->value_size, count, width, m->values.partner);
  weigh_visible_keys(w);
  for (int64_t query = 0; query < count && a->zero_masked_rows; query++) {
    if (s->total[query] == 0) s->total[query] = 1;
  }
  multiply(w, (view){m->values.rows, a->value_size, 1}, s->keys, a->value_size, m->values.partner,
           m->of_scores);
  call->forward.isa->softmax_gradient(s, m->of_scores);
  if (call->forward.mask) clear_masked(w);
  if (call->results[TOPE_OF_VALUES]) accumulate(w, &m->values, m->weights, of_out);
  if (call->results[TOPE_OF_KEYS]) accumulate(w, &m->keys, m->of_scores, queries);
  if (!call->results[TOPE_OF_QUERIES]) return;
  multiply(w, (view){m->turned_keys, m->turned_stride, 1}, a->key_size, s->keys, m->of_scores,
           m->spare);
  copy(w,
       view_of(call->results[TOPE_OF_QUERIES], &call->backward->results[TOPE_OF_QUERIES], head,
               first),
       (view){m->spare, 1, width}, count, a->key_size);
}

static void start_side(const work *w, const side *s, view from, int64_t keys) {
  copy(w, (view){s->rows, s->size, 1}, from, keys, s->size);
  memset(s->sums, 0, (size_t)(keys * s->padded_size) * sizeof(float));
}

void tope_attention_gradient_task(const void *state, int64_t task, void *scratch) {
  const tope_attention_gradient_call *call = state;
  const tope_attention *a = call->forward.attention;
  const tope_matrices *layouts = call->backward->results;
  work w = {call, call->forward.isa->tiles[TOPE_IN_FLOATS]};
  lay_out(a, w.tiles, scratch, &w.m);
  const side *keys = &w.m.keys, *values = &w.m.values;
  start_side(&w, keys, turned(view_of(call->forward.k, &a->k, task, 0)), a->keys);
  start_side(&w, values, view_of(call->forward.v, &a->v, task, 0), a->keys);
  copy(&w, (view){w.m.turned_keys, 1, w.m.turned_stride}, (view){keys->rows, keys->size, 1},
       a->keys, keys->size);
  for (int64_t first = 0; first < a->queries; first += tope_panel_width(w.tiles))
    take_panel(&w, task, first);
  if (call->results[TOPE_OF_KEYS]) {
    copy(&w, turned(view_of(call->results[TOPE_OF_KEYS], &layouts[TOPE_OF_KEYS], task, 0)),
         (view){keys->sums, keys->padded_size, 1}, a->keys, keys->size);
  }
  if (call->results[TOPE_OF_VALUES]) {
    copy(&w, view_of(call->results[TOPE_OF_VALUES], &layouts[TOPE_OF_VALUES], task, 0),
         (view){values->sums, values->padded_size, 1}, a->keys, values->size);
  }
}
