#include "kernels/pack.h"

#include <string.h>

typedef float four __attribute__((vector_size(16), aligned(4), may_alias));

static inline four interleave(four a, four b, int first) {
  return (four){a[first], b[first], a[first + 1], b[first + 1]};
}

static inline void transpose_square(const float *from, int64_t from_stride, float *to,
                                    int64_t to_stride) {
  four a = *(const four *)from, b = *(const four *)(from + from_stride),
       c = *(const four *)(from + 2 * from_stride), d = *(const four *)(from + 3 * from_stride);
  four ac_low = interleave(a, c, 0), ac_high = interleave(a, c, 2);
  four bd_low = interleave(b, d, 0), bd_high = interleave(b, d, 2);
  *(four *)to = interleave(ac_low, bd_low, 0);
  *(four *)(to + to_stride) = interleave(ac_low, bd_low, 2);
  *(four *)(to + 2 * to_stride) = interleave(ac_high, bd_high, 0);
  *(four *)(to + 3 * to_stride) = interleave(ac_high, bd_high, 2);
}

void tope_transpose_floats(const float *from, int64_t from_stride, float *to, int64_t to_stride,
                           int64_t rows, int64_t columns) {
  int64_t whole_rows = rows - rows % 4, whole_columns = columns - columns % 4;
  for (int64_t row = 0; row < whole_rows; row += 4) {
    for (int64_t column = 0; column < whole_columns; column += 4)
      transpose_square(from + row * from_stride + column, from_stride,
                       to + column * to_stride + row, to_stride);
  }
  for (int64_t row = whole_columns < columns ? 0 : whole_rows; row < rows; row++) {
    for (int64_t column = row < whole_rows ? whole_columns : 0; column < columns; column++)
      to[column * to_stride + row] = from[row * from_stride + column];
  }
}

int64_t tope_packed_panel_bytes(const tope_packing *p) {
  const int64_t scale_bytes = p->precision == TOPE_AS_INT8 ? sizeof(float) : 0;
  return (p->rows * tope_precision_bytes(p->precision) + scale_bytes) * p->width;
}

size_t tope_packed_bytes(const tope_packing *p) {
  return (size_t)(tope_ceil_div(p->columns, p->width) * tope_packed_panel_bytes(p));
}

bool tope_packing_covers(const tope_packing *p, int64_t count) {
  int64_t inner = p->tap_rows ? p->tap_rows : p->rows, dense = 1;
  if (inner < 1 || p->rows % inner || p->rows * p->columns != count) return false;
  int64_t sizes[] = {p->rows / inner, inner, p->columns};
  const int64_t strides[] = {p->tap_stride, p->row_stride, p->column_stride};
  for (int round = 0; round < 3; round++) {
    for (int i = 0; i < 3; i++) {
      if (strides[i] != dense) continue;
      dense *= sizes[i];
      sizes[i] = 1;
    }
  }
  return dense == count;
}

static void pack_rows(const tope_packing *p, int64_t rows, int64_t columns, const float *from,
                      float *to) {
  const int64_t width = p->width, row_stride = p->row_stride, column_stride = p->column_stride;
  if (row_stride == 1 && column_stride != 1) {
    tope_transpose_floats(from, column_stride, to, width, columns, rows);
    return;
  }
  for (int64_t row = 0; row < rows; row++, from += row_stride, to += width) {
    int64_t column = 0;
    for (; column_stride == 1 && column + 4 <= columns; column += 4)
      *(four *)(to + column) = *(const four *)(from + column);
    for (; column < columns; column++) to[column] = from[column * column_stride];
  }
}

void tope_pack(const tope_packing *p, const float *matrix, float *panels) {
  /* Contiguous rows are read a few at a time across all panels, which the hardware can prefetch. */
  enum { ROWS_AT_ONCE = 8 };
  const int64_t most = p->tap_rows ? p->tap_rows : p->column_stride == 1 ? ROWS_AT_ONCE : p->rows;
  const int64_t last = (p->columns - 1) / p->width * p->width,
                span = p->column_stride == 1 ? p->columns : p->width;
  if (last + p->width > p->columns)
    memset(panels + last * p->rows, 0, (size_t)(p->rows * p->width) * sizeof(float));
  for (int64_t begin = 0; begin < p->columns; begin += span) {
    for (int64_t row = 0; row < p->rows; row += most) {
      const float *from = matrix + tope_row_offset(p, row);
      for (int64_t first = begin; first < begin + span; first += p->width) {
        pack_rows(p, tope_min(most, p->rows - row), tope_min(p->width, p->columns - first),
                  from + first * p->column_stride, panels + first * p->rows + row * p->width);
      }
    }
  }
}

void tope_unpack(const tope_packing *p, const void *panels, float *matrix) {
  const char *panel = panels;
  for (int64_t first = 0; first < p->columns;
       first += p->width, panel += tope_packed_panel_bytes(p)) {
    for (int64_t row = 0; row < p->rows; row++) {
      float *to = matrix + tope_row_offset(p, row) + first * p->column_stride;
      for (int64_t i = 0; i < tope_min(p->width, p->columns - first); i++) {
        to[i * p->column_stride] = p->precision ? tope_panel_element(p, panel, row, i)
                                                : ((const float *)panel)[row * p->width + i];
      }
    }
  }
}
