/* Panels for every arithmetic. */
#include <string.h>

#include "kernels/pack.h"

int64_t tope_panel_depth(const tope_panels *p) {
  int64_t words =
      p->matrix.rows / p->run * tope_ceil_div(p->run, tope_word_elements(p->arithmetic));
  return words + (p->arithmetic == TOPE_IN_QUADS);
}

size_t tope_panels_bytes(const tope_panels *p) {
  if (p->matrix.precision) return tope_packed_bytes(&p->matrix);
  return (size_t)(p->groups * tope_round_up(p->matrix.columns, p->matrix.width) *
                  tope_panel_depth(p) * tope_word_bytes(p->arithmetic));
}

static void pack_doubles(const tope_packing *p, int64_t columns, const double *from, double *to) {
  for (int64_t row = 0; row < p->rows; row++, to += p->width) {
    const double *source = from + tope_row_offset(p, row);
    for (int64_t i = 0; i < columns; i++) to[i] = source[i * p->column_stride];
  }
}

static void read_integers(const tope_panels *p, const void *from, int64_t at, int64_t columns,
                          int32_t *row) {
  const int64_t stride = p->matrix.column_stride;
#define READ_AS(type)                   \
  for (int64_t i = 0; i < columns; i++) \
  row[i] = ((const type *)from)[at + i * stride] - p->zero_point
  switch (p->dtype) {
    case TOPE_I8: READ_AS(int8_t); break;
    case TOPE_U8: READ_AS(uint8_t); break;
    case TOPE_I16: READ_AS(int16_t); break;
    default: READ_AS(int32_t); break;
  }
#undef READ_AS
}

/* The first element of a word lies in its lowest bits, as it does in the left operand's memory. */
static void pack_integers(const tope_panels *p, int64_t columns, const void *from, uint32_t *to) {
  const int64_t width = p->matrix.width;
  const uint32_t bits = p->arithmetic == TOPE_IN_QUADS ? 8 : 16, mask = (1U << bits) - 1;
  uint32_t *last_row = to + (tope_panel_depth(p) - 1) * width;
  int32_t values[TOPE_WIDEST_PANEL];
  for (int64_t first = 0; first < p->matrix.rows; first += p->run) {
    for (int64_t row = first; row < first + p->run; to += width) {
      for (uint32_t shift = 0; shift < 32 && row < first + p->run; shift += bits, row++) {
        read_integers(p, from, tope_row_offset(&p->matrix, row), columns, values);
        for (int64_t i = 0; i < columns; i++) to[i] |= ((uint32_t)values[i] & mask) << shift;
        for (int64_t i = 0; p->arithmetic == TOPE_IN_QUADS && i < columns; i++)
          last_row[i] -= (uint32_t)(values[i] * p->left_zero_point);
      }
    }
  }
}

void tope_make_panels(const tope_panels *p, const void *matrix, void *to) {
  const tope_packing *m = &p->matrix;
  if (m->precision) {
    tope_pack_narrow(m, matrix, to);
    return;
  }
  const int64_t column_bytes = m->column_stride * (int64_t)tope_dtype_size(p->dtype);
  const int64_t panel_bytes = m->width * tope_panel_depth(p) * tope_word_bytes(p->arithmetic);
  for (int64_t group = 0; group < p->groups; group++) {
    const char *from = (const char *)matrix + group * m->columns * column_bytes;
    char *panel = (char *)to + group * tope_ceil_div(m->columns, m->width) * panel_bytes;
    if (p->arithmetic == TOPE_IN_FLOATS) {
      tope_pack(m, (const float *)from, (float *)panel);
      continue;
    }
    for (int64_t left = m->columns; left > 0; left -= m->width, panel += panel_bytes) {
      const void *source = from + (m->columns - left) * column_bytes;
      memset(panel, 0, (size_t)panel_bytes);
      if (p->arithmetic == TOPE_IN_DOUBLES) {
        pack_doubles(m, tope_min(left, m->width), source, (double *)panel);
      } else {
        pack_integers(p, tope_min(left, m->width), source, (uint32_t *)panel);
      }
    }
  }
}
