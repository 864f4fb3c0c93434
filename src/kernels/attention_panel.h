/* What the attention kernel's files share: one panel of queries on its way through the keys. */
#ifndef TOPE_KERNELS_ATTENTION_PANEL_H
#define TOPE_KERNELS_ATTENTION_PANEL_H

#include "kernels/attention.h"

typedef struct {
  const tope_attention_call *call;
  const tope_attention *a;
  int64_t head, first_query;
  int64_t visible_keys;
  float *queries, *bias; /* [key_size, width] and [a block of keys, width] */
  tope_softmax_block softmax;
} tope_query_panel;

static inline int64_t tope_offset_in(const tope_matrices *m, int64_t matrix, int64_t row,
                                     int64_t column) {
  return m->offsets[matrix] + row * m->row_stride + column * m->column_stride;
}

/* ---- attention_rows.c: so few queries, as in decoding, that they would leave the lanes empty ----
 */

bool tope_attends_by_rows(const tope_attention *a, const tope_microkernels *isa);
size_t tope_row_attention_bytes(const tope_attention *a);
void tope_attend_by_rows(const tope_attention_call *call, int64_t head, float *scratch);

/* ---- attention_prefetch.c ---- */

/* The keys that a thread will probably take next. If they are a head's first, a task starts there,
 * at that query. */
typedef struct {
  int64_t head, query, key, keys;
} tope_next_block;

/* The share of that which falls to one of a task's panels, and before a new task its own results.
 */
void tope_list_upcoming_rows(const tope_query_panel *p, tope_next_block next, int64_t panel,
                             int64_t panels, tope_upcoming_rows *list);

/* ---- attention_masks.c ---- */

/* Copies `columns` of each of the panel's queries' rows of a matrix, with queries across the lanes.
 */
void tope_pack_queries(const tope_query_panel *p, const tope_matrices *m, const float *first,
                       int64_t columns, float *to);

/* The keys after this many are hidden from every query of the panel, as by a causal or padding
 * mask. */
int64_t tope_count_visible_keys(const tope_query_panel *p);
/* Hidden keys still count for a query that has seen no other. */
bool tope_has_seen_keys(const tope_query_panel *p);
/* Whether the keys from here on hold no infinity or NaN that would reach the result though hidden.
 */
bool tope_are_harmless(const tope_query_panel *p, int64_t key);
/* The first of `count` keys that the mask may hide, or `count`. */
int64_t tope_first_masked(const uint8_t *mask, int64_t stride, int64_t count);
/* Readies the softmax of a block whose products are computed. */
void tope_apply_bias_and_mask(tope_query_panel *p, int64_t first_key);

#endif
