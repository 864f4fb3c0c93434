/* Biases and masks in attention, and the keys that they make it safe to skip. */
#include <string.h>

#include "kernels/attention_panel.h"

/* Beside any score above the second, one below the first has a weight of exactly 0. */
#define HIDDEN (-1e30F)
#define VISIBLE (-1e29F)

/* Of a query in the panel, in a matrix that has the scores' shape. */
static int64_t score_offset(const tope_query_panel *p, const tope_matrices *m, int64_t query,
                            int64_t key) {
  return tope_offset_in(m, p->head, p->first_query + query, key);
}

/* Each returns `end` less the hidden keys that lie just before it, but no less than `begin`. */
static int64_t trim_low(const float *low, int64_t stride, int64_t begin, int64_t end) {
  enum { STEP = 16 };
  if (stride == 0) return *low <= HIDDEN ? begin : end;
  for (; stride == 1 && end - STEP >= begin; end -= STEP) {
    int hidden = 0;
    for (int i = 0; i < STEP; i++) hidden += low[end - STEP + i] <= HIDDEN;
    if (hidden < STEP) break;
  }
  while (end > begin && low[(end - 1) * stride] <= HIDDEN) end--;
  return end;
}

static int64_t trim_masked(const uint8_t *mask, int64_t stride, int64_t begin, int64_t end) {
  for (uint64_t eight; stride == 1 && end - 8 >= begin; end -= 8) {
    memcpy(&eight, mask + end - 8, sizeof eight);
    if (eight) break;
  }
  while (end > begin && !mask[(end - 1) * stride]) end--;
  return end;
}

int64_t tope_count_visible_keys(const tope_query_panel *p) {
  const tope_attention_call *call = p->call;
  const tope_attention *a = p->a;
  const tope_matrices *lowered = call->mask ? &a->fill : &a->bias;
  if (!call->bias) return a->keys;
  bool is_shared = lowered->row_stride == 0 && (!call->mask || a->mask.row_stride == 0);
  int64_t end = 0;
  for (int64_t query = is_shared ? 0 : p->softmax.queries - 1; query >= 0; query--) {
    if (call->mask)
      end = trim_masked(call->mask + score_offset(p, &a->mask, query, 0), a->mask.column_stride,
                        end, a->keys);
    end = trim_low((call->mask ? call->fill : call->bias) + score_offset(p, lowered, query, 0),
                   lowered->column_stride, end, a->keys);
  }
  return end;
}

bool tope_has_seen_keys(const tope_query_panel *p) {
  for (int64_t query = 0; query < p->softmax.queries; query++) {
    if (!(p->softmax.largest[query] > VISIBLE)) return false;
  }
  return true;
}

static bool is_finite(const tope_microkernels *isa, const float *data, const tope_matrices *m,
                      int64_t rows, int64_t columns) {
  if (m->column_stride == 1) return isa->are_finite(data, rows, m->row_stride, columns);
  return m->row_stride == 1 && isa->are_finite(data, columns, m->column_stride, rows);
}

bool tope_are_harmless(const tope_query_panel *p, int64_t key) {
  const tope_attention_call *call = p->call;
  const tope_attention *a = p->a;
  return is_finite(call->isa, call->v + tope_offset_in(&a->v, p->head, key, 0), &a->v,
                   a->keys - key, a->value_size) &&
         (call->mask || is_finite(call->isa, call->k + tope_offset_in(&a->k, p->head, 0, key),
                                  &a->k, a->key_size, a->keys - key));
}

void tope_pack_queries(const tope_query_panel *p, const tope_matrices *m, const float *first,
                       int64_t columns, float *to) {
  const tope_softmax_block *s = &p->softmax;
  if (m->column_stride == 1 && s->queries % p->call->isa->lanes == 0) {
    p->call->isa->transpose(first, m->row_stride, to, s->width, s->queries, columns);
  } else {
    tope_pack(&(tope_packing){columns, s->queries, m->column_stride, m->row_stride, s->width},
              first, to);
  }
}

/* Lays the bias of the block out as its scores are, unless every query has the same. */
static void spread_bias(tope_query_panel *p, int64_t first_key, bool always) {
  const tope_matrices *m = &p->a->bias;
  tope_softmax_block *s = &p->softmax;
  s->bias = p->call->bias + score_offset(p, m, 0, first_key);
  s->bias_stride = m->column_stride;
  s->bias_has_lanes = always || m->row_stride != 0;
  if (!s->bias_has_lanes) return;
  if (m->column_stride == 0 && m->row_stride == 0) {
    for (int64_t i = 0; i < s->width; i++) p->bias[i] = *s->bias;
    for (int64_t key = 1; key < s->keys; key *= 2)
      memcpy(p->bias + key * s->width, p->bias,
             (size_t)(tope_min(key, s->keys - key) * s->width) * sizeof(float));
  } else {
    tope_pack_queries(p, m, s->bias, s->keys, p->bias);
  }
  s->bias = p->bias;
  s->bias_stride = s->width;
}

int64_t tope_first_masked(const uint8_t *mask, int64_t stride, int64_t count) {
  const uint8_t *found = stride == 1 ? memchr(mask, 0, (size_t)count) : mask;
  return found ? found - mask : count;
}

/* A masked score becomes a product of 0 with the fill as its bias. */
void tope_apply_bias_and_mask(tope_query_panel *p, int64_t first_key) {
  const tope_attention *a = p->a;
  tope_softmax_block *s = &p->softmax;
  spread_bias(p, first_key, false);
  for (int64_t query = 0; p->call->mask && query < s->queries; query++) {
    const uint8_t *mask = p->call->mask + score_offset(p, &a->mask, query, first_key);
    const float *fill = p->call->fill + score_offset(p, &a->fill, query, first_key);
    for (int64_t key = tope_first_masked(mask, a->mask.column_stride, s->keys); key < s->keys;
         key++) {
      if (mask[key * a->mask.column_stride]) continue;
      if (!s->bias_has_lanes) spread_bias(p, first_key, true);
      s->scores[key * s->width + query] = 0;
      p->bias[key * s->width + query] = fill[key * a->fill.column_stride];
    }
  }
}
