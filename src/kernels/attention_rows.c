/* Attention one query at a time. Its scores are one row, with keys across the lanes, and the keys
 * and values are read once, where they lie. */
#include <math.h>

#include "kernels/attention_panel.h"

enum {
  QUERIES_PER_VECTOR = 4 /* Rows are faster while the queries would fill under 1 lane in 4. */
};

static bool has_contiguous_keys(const tope_attention *a) {
  return a->k.row_stride == 1 && a->q.column_stride == 1;
}

bool tope_attends_by_rows(const tope_attention *a, const tope_microkernels *isa) {
  return a->queries * QUERIES_PER_VECTOR <= isa->lanes && a->v.column_stride == 1 &&
         a->value_size % isa->lanes == 0 &&
         (has_contiguous_keys(a) || (a->k.column_stride == 1 && a->keys % isa->lanes == 0));
}

static int64_t row_floats(const tope_attention *a) {
  return tope_round_up(a->keys, TOPE_WIDEST_PANEL);
}

size_t tope_row_attention_bytes(const tope_attention *a) {
  return (size_t)(row_floats(a) + a->value_size) * sizeof(float);
}

/* One row of a by `columns` of b, a multiple of the lanes, which it takes a few rows at a time. */
static void multiply_row(const tope_microkernels *isa, tope_tile whole, int64_t columns) {
  enum { ROWS_AT_ONCE = 64 };
  const tope_tiles *tiles = isa->tiles[TOPE_IN_FLOATS];
  const int64_t width = tope_panel_width_for(tiles, columns);
  for (int64_t row = 0; row < whole.depth; row += ROWS_AT_ONCE) {
    for (int64_t column = 0; column < columns; column += width) {
      tope_tile tile = whole;
      tile.a = (const float *)whole.a + row * whole.a_depth_stride;
      tile.b = (const float *)whole.b + row * whole.b_stride + column;
      tile.c = (float *)whole.c + column;
      tile.addend = row ? tile.c : NULL;
      tile.depth = tope_min(ROWS_AT_ONCE, whole.depth - row);
      tope_multiply_panel(tiles, &tile, 1, tope_min(width, columns - column), 0);
    }
  }
}

static void find_scores(const tope_query_panel *p, int64_t keys, float *scores) {
  const tope_attention_call *call = p->call;
  const tope_attention *a = p->a;
  tope_tile tile = {call->q + tope_offset_in(&a->q, p->head, p->first_query, 0),
                    call->k + a->k.offsets[p->head], scores, .a_depth_stride = a->q.column_stride,
                    .depth = a->key_size};
  if (has_contiguous_keys(a)) {
    tile.b_stride = a->k.column_stride;
    call->isa->inner_products[TOPE_IN_FLOATS](&tile, 1, keys);
  } else {
    tile.b_stride = a->k.row_stride;
    multiply_row(call->isa, tile, tope_round_up(keys, call->isa->lanes));
  }
  const float *bias =
      call->bias ? call->bias + tope_offset_in(&a->bias, p->head, p->first_query, 0) : NULL;
  for (int64_t key = 0; key < keys; key++)
    scores[key] = scores[key] * a->scale + (bias ? bias[key * a->bias.column_stride] : 0);
  for (int64_t key = 0; call->mask && key < keys; key++) {
    if (!call->mask[tope_offset_in(&a->mask, p->head, p->first_query, key)])
      scores[key] = call->fill[tope_offset_in(&a->fill, p->head, p->first_query, key)];
  }
}

static void attend(tope_query_panel *p, float *scores, float *mixed) {
  const tope_attention_call *call = p->call;
  const tope_attention *a = p->a;
  int64_t keys = tope_max(tope_count_visible_keys(p), 1);
  find_scores(p, keys, scores);
  float total = call->isa->weigh_row(scores, keys, p->softmax.largest);
  if (keys < a->keys && !(tope_has_seen_keys(p) && tope_are_harmless(p, keys))) {
    find_scores(p, keys = a->keys, scores);
    total = call->isa->weigh_row(scores, keys, p->softmax.largest);
  }
  multiply_row(call->isa,
               (tope_tile){scores, call->v + a->v.offsets[p->head], mixed, .a_depth_stride = 1,
                           .b_stride = a->v.row_stride, .depth = keys},
               a->value_size);
  const float inverse = total == 0 && a->zero_masked_rows ? 1 : 1 / total;
  for (int64_t i = 0; i < a->value_size; i++)
    call->out[tope_offset_in(&a->out, p->head, p->first_query, i)] = mixed[i] * inverse;
}

void tope_attend_by_rows(const tope_attention_call *call, int64_t head, float *scratch) {
  float largest = -INFINITY;
  tope_query_panel p = {call, call->attention, head,
                        .softmax = {.largest = &largest, .queries = 1}};
  for (; p.first_query < p.a->queries; p.first_query++)
    attend(&p, scratch, scratch + row_floats(p.a));
}
