/* Attention without the score matrix. A task takes a few panels of queries through the keys, a
 * block at a time, keeping a running softmax.
 *
 * Everything is computed transposed, with queries across the vector lanes. Keys and values are then
 * the microkernel's left operand, which it reads in place with any strides; the weights come out
 * already packed for the second product; and the softmax needs no sums across lanes. */
#include <math.h>
#include <string.h>

#include "kernels/attention_panel.h"

enum {
  KEY_BLOCK = 128, /* Its scores fill 24 KiB with the widest panel, and so stay in L1. */
  MOST_PANELS = 16,
  /* With this many panels, it pays to copy each block of keys and values into dense rows. */
  PANELS_TO_COPY = 4,
  /* Keeps the rows of copied values out of each other's cache sets. */
  VALUES_STRIDE = KEY_BLOCK + 16
};

static int64_t width_of(const tope_microkernels *isa) {
  return tope_panel_width(isa->tiles[TOPE_IN_FLOATS]);
}

static int64_t panel_floats(const tope_attention *a, int64_t width) {
  return (a->key_size + a->value_size + 2) * width;
}

size_t tope_attention_scratch_bytes(const tope_attention *a, const tope_microkernels *isa) {
  if (tope_attends_by_rows(a, isa)) return tope_row_attention_bytes(a);
  int64_t width = width_of(isa), panels = tope_min(MOST_PANELS, tope_ceil_div(a->queries, width));
  return (size_t)(KEY_BLOCK * (2 * width + a->key_size) + VALUES_STRIDE * a->value_size +
                  panels * panel_floats(a, width)) *
         sizeof(float);
}

int64_t tope_attention_cut(tope_attention_call *call, int threads) {
  const tope_attention *a = call->attention;
  if (tope_attends_by_rows(a, call->isa)) return a->batch;
  int64_t panels = tope_ceil_div(a->queries, width_of(call->isa));
  int64_t parts = tope_max(tope_ceil_div(panels, MOST_PANELS),
                           tope_ceil_div(threads > 1 ? 4 * (int64_t)threads : 1, a->batch));
  call->task_panels = tope_ceil_div(panels, parts);
  return a->batch * tope_ceil_div(panels, call->task_panels);
}

/* The left operands of a block's two products: [keys, key_size] and [value_size, keys]. */
typedef struct {
  int64_t first;
  tope_tile keys, values;
} key_block;

static key_block block_in_place(const tope_query_panel *p, int64_t key) {
  const tope_attention *a = p->a;
  return (key_block){key,
                     {p->call->k + tope_offset_in(&a->k, p->head, 0, key),
                      .a_row_stride = a->k.column_stride, .a_depth_stride = a->k.row_stride},
                     {p->call->v + tope_offset_in(&a->v, p->head, key, 0),
                      .a_row_stride = a->v.column_stride, .a_depth_stride = a->v.row_stride}};
}

static void make_dense(const tope_microkernels *isa, tope_tile *left, int64_t rows, int64_t depth,
                       float *to, int64_t stride) {
  const float *from = left->a;
  if (left->a_depth_stride == 1) {
    if (left->a_row_stride <= stride) return;
    for (int64_t row = 0; row < rows; row++)
      memcpy(to + row * stride, from + row * left->a_row_stride, (size_t)depth * sizeof(float));
  } else if (left->a_row_stride == 1) {
    isa->transpose(from, left->a_depth_stride, to, stride, depth, rows);
  } else {
    return;
  }
  *left = (tope_tile){to, .a_row_stride = stride, .a_depth_stride = 1};
}

/* Takes the panel through the block's keys, up to `end`. */
static void attend(tope_query_panel *p, key_block block, int64_t end,
                   const tope_upcoming_rows *upcoming) {
  const tope_tiles *tiles = p->call->isa->tiles[TOPE_IN_FLOATS];
  tope_softmax_block *s = &p->softmax;
  tope_tile *score = &block.keys, *mix = &block.values;
  score->b_stride = score->c_stride = mix->b_stride = mix->c_stride = mix->addend_stride = s->width;
  score->depth = p->a->key_size;
  score->b = p->queries;
  mix->b = score->c = s->scores;
  mix->c = s->mixed;
  mix->depth = s->keys = tope_min(KEY_BLOCK, end - block.first);
  /* At first there is nothing to rescale or add to. */
  mix->addend = block.first > 0 ? s->mixed : NULL;
  s->value_size = block.first > 0 ? p->a->value_size : 0;
  tope_multiply_panel(tiles, score, s->keys, s->queries, 0);
  if (p->call->bias) tope_apply_bias_and_mask(p, block.first);
  s->upcoming = upcoming;
  p->call->isa->softmax(s);
  tope_multiply_panel(tiles, mix, p->a->value_size, s->queries, 0);
}

static void write_out(tope_query_panel *p) {
  const tope_attention *a = p->a;
  tope_softmax_block *s = &p->softmax;
  for (int64_t query = 0; query < s->queries && a->zero_masked_rows; query++) {
    if (s->total[query] == 0) s->total[query] = 1;
  }
  s->value_size = a->value_size;
  p->call->isa->normalise(s);
  float *out = p->call->out + tope_offset_in(&a->out, p->head, p->first_query, 0);
  if (a->out.column_stride == 1) {
    p->call->isa->transpose(s->mixed, s->width, out, a->out.row_stride, a->value_size, s->queries);
    return;
  }
  for (int64_t i = 0; i < a->value_size; i++) {
    for (int64_t query = 0; query < s->queries; query++)
      out[i * a->out.column_stride + query * a->out.row_stride] = s->mixed[i * s->width + query];
  }
}

/* `shared` has room for one block's scores and bias, and `own` for the rest. */
static void start_panel(tope_query_panel *p, float *shared, float *own) {
  const tope_attention *a = p->a;
  const int64_t width = width_of(p->call->isa);
  tope_softmax_block *s = &p->softmax;
  *s = (tope_softmax_block){
      .queries = tope_min(width, a->queries - p->first_query), .width = width, .scale = a->scale};
  s->scores = shared;
  p->bias = shared + KEY_BLOCK * width;
  p->queries = own;
  s->largest = own + a->key_size * width;
  s->total = s->largest + width;
  s->mixed = s->total + width;
  for (int64_t i = 0; i < width; i++) s->largest[i] = -INFINITY, s->total[i] = 0;
  tope_pack_queries(p, &a->q, p->call->q + tope_offset_in(&a->q, p->head, p->first_query, 0),
                    a->key_size, p->queries);
  p->visible_keys = tope_count_visible_keys(p);
}

void tope_attention_task(const void *state, int64_t task, void *scratch) {
  const tope_attention_call *call = state;
  const tope_attention *a = call->attention;
  if (tope_attends_by_rows(a, call->isa)) {
    tope_attend_by_rows(call, task, scratch);
    return;
  }
  const int64_t width = width_of(call->isa), step = call->task_panels * width,
                parts = tope_ceil_div(a->queries, step);
  const int64_t first = task % parts * step,
                count = tope_ceil_div(tope_min(step, a->queries - first), width);
  float *keys = (float *)scratch + 2 * width * KEY_BLOCK, *values = keys + KEY_BLOCK * a->key_size;
  tope_query_panel panels[MOST_PANELS];
  int64_t fewest = a->keys, most = 0;
  for (int64_t i = 0; i < count; i++) {
    panels[i] = (tope_query_panel){call, a, task / parts, first + i * width};
    start_panel(&panels[i], scratch,
                values + VALUES_STRIDE * a->value_size + i * panel_floats(a, width));
    fewest = tope_min(fewest, panels[i].visible_keys);
    most = tope_max(most, panels[i].visible_keys);
  }
  const bool is_long = count >= PANELS_TO_COPY;
  for (int64_t key = 0; key < most; key += KEY_BLOCK) {
    key_block block = block_in_place(panels, key);
    if (is_long) {
      make_dense(call->isa, &block.keys, tope_min(KEY_BLOCK, most - key), a->key_size, keys,
                 a->key_size);
      make_dense(call->isa, &block.values, a->value_size, tope_min(KEY_BLOCK, most - key), values,
                 VALUES_STRIDE);
    }
    const int64_t after = key + KEY_BLOCK;
    const tope_next_block next =
        after < most ? (tope_next_block){task / parts, 0, after, tope_min(KEY_BLOCK, most - after)}
                     : (tope_next_block){(task + 1) / parts, (task + 1) % parts * step, 0,
                                         tope_min(KEY_BLOCK, a->keys)};
    for (tope_query_panel *p = panels; p < panels + count; p++) {
      if (key >= p->visible_keys) continue;
      tope_upcoming_rows upcoming;
      if (is_long) tope_list_upcoming_rows(p, next, p - panels, count, &upcoming);
      attend(p, block, p->visible_keys, is_long ? &upcoming : NULL);
    }
  }
  bool are_harmless = fewest < a->keys && tope_are_harmless(panels, fewest);
  for (tope_query_panel *p = panels; p < panels + count; p++) {
    int64_t key = are_harmless && tope_has_seen_keys(p) ? a->keys : p->visible_keys;
    for (; key < a->keys; key += KEY_BLOCK) attend(p, block_in_place(p, key), a->keys, NULL);
    write_out(p);
  }
}
