/* The left operand of a product. Floats are read where they lie; integers are first widened, a
 * stretch at a time. */
#include <string.h>

#include "kernels/gemm_work.h"

enum { SHORT_RUN_BYTES = 32 };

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
static void gather_short_runs(const tope_gemm_work *w, const tope_stretch_of_k *s, int64_t offset,
                              tope_convert_run *convert) {
  const tope_elements elements = w->g->a_elements;
  const int64_t size = (int64_t)tope_dtype_size(elements.dtype), rows = w->range.rows,
                runs = s->runs;
  const int64_t padded = s->words * w->word_elements, step = padded * size;
  const size_t bytes = (size_t)(s->length * size);
  char raw[TOPE_MOST_RUNS * SHORT_RUN_BYTES] = {0};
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
static void gather_rows(const tope_gemm_work *w, const tope_stretch_of_k *s, int64_t offset) {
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

void tope_read_a(tope_gemm_work *w, const tope_stretch_of_k *s, int64_t group, tope_tile *tile) {
  const tope_gemm *g = w->g;
  *tile = (tope_tile){.depth = s->words, .c_stride = w->call->sums_stride};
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
                            (float *)w->gathered, TOPE_TRANSPOSED_STRIDE, s->words, w->range.rows);
    tile->a = w->gathered;
    tile->a_row_stride = TOPE_TRANSPOSED_STRIDE;
    tile->a_depth_stride = 1;
  } else if (!g->is_convolution && w->word_elements == 1) {
    tile->a = (const char *)w->call->a + offset * w->word_bytes;
    tile->a_row_stride = g->a.row_stride;
    tile->a_depth_stride = g->a.column_stride;
  } else if (g->arithmetic == TOPE_IN_FLOATS) {
    tile->runs = w->table;
    tile->run_count = s->runs;
    tile->runs_stride = w->range.rows;
    tile->run_offset = offset;
  } else {
    gather_rows(w, s, offset);
    tile->a = w->gathered;
    tile->a_row_stride = tile->depth = s->runs * s->words;
    tile->a_depth_stride = 1;
  }
}
