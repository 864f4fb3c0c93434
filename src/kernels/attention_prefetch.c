/* Heads usually lie side by side, so a head's rows are short and far apart, and the hardware does
 * not prefetch them. Each panel therefore fetches a share of the next ones during its softmax. */
#include "kernels/attention_panel.h"

typedef struct {
  const float *data;
  const tope_matrices *m;
  int64_t length;
  bool by_columns;
} operand;

static void list_rows(tope_upcoming_rows *list, operand x, int64_t head, int64_t begin,
                      int64_t end) {
  const int64_t stride = x.by_columns ? x.m->column_stride : x.m->row_stride;
  if ((x.by_columns ? x.m->row_stride : x.m->column_stride) != 1 || stride <= x.length) return;
  for (int64_t row = begin; row < tope_min(end, begin + TOPE_WIDEST_PANEL); row++)
    list->at[list->count++] = (uintptr_t)(x.data + x.m->offsets[head] + row * stride);
}

void tope_list_upcoming_rows(const tope_query_panel *p, tope_next_block next, int64_t panel,
                             int64_t panels, tope_upcoming_rows *list) {
  const tope_attention_call *call = p->call;
  const tope_attention *a = p->a;
  list->count = 0;
  list->bytes = tope_min(a->key_size, a->value_size) * (int64_t)sizeof(float);
  if (next.head < a->batch) {
    const int64_t begin = next.key + next.keys * panel / panels,
                  end = next.key + next.keys * (panel + 1) / panels,
                  query = next.query + panel * p->softmax.width,
                  queries_end = next.key ? 0 : tope_min(query + p->softmax.width, a->queries);
    list_rows(list, (operand){call->v, &a->v, a->value_size}, next.head, begin, end);
    list_rows(list, (operand){call->k, &a->k, a->key_size, true}, next.head, begin, end);
    list_rows(list, (operand){call->q, &a->q, a->key_size}, next.head, query, queries_end);
  }
  if (next.key > 0) return;
  list_rows(list, (operand){call->out, &a->out, a->value_size}, p->head, p->first_query,
            p->first_query + p->softmax.queries);
}
