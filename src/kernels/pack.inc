/* Packs the right operand of a product as it is needed, which is mostly a wait for memory. */

/* Rows that lie far apart are beyond the hardware's prefetching. */
enum { ROWS_AHEAD = 4 };

VECTOR_FUNCTION void pack_row(const float *from, float *to, int64_t count, uintptr_t ahead) {
  int64_t i = 0;
  for (; i + TOPE_LANES <= count; i += TOPE_LANES) {
    prefetch(ahead + (uintptr_t)i * sizeof(float));
    store(to + i, load(from + i));
  }
  if (i == count) return;
  store(to + i, (vf){0});
  if (i) store(to + count - TOPE_LANES, load(from + count - TOPE_LANES));
  for (int64_t lane = 0; !i && lane < count; lane++) to[lane] = from[lane];
}

static void pack_panels(const tope_packing *packing, const float *matrix, float *panels) {
  const tope_packing p = *packing;
  if (p.column_stride == 1) {
    for (int64_t row = 0; row < p.rows; row++) {
      for (int64_t first = 0; first < p.columns; first += p.width) {
        const float *from = matrix + row * p.row_stride + first;
        pack_row(from, panels + first * p.rows + row * p.width,
                 tope_min(p.width, p.columns - first),
                 (uintptr_t)from + (uintptr_t)(ROWS_AHEAD * p.row_stride) * sizeof(float));
      }
    }
    return;
  }
  for (int64_t first = 0; first < p.columns; first += p.width, panels += p.rows * p.width) {
    const int64_t columns = tope_min(p.width, p.columns - first), rest = columns % TOPE_LANES;
    for (int64_t row = 0; rest && row < p.rows; row++)
      store(panels + row * p.width + columns - rest, (vf){0});
    TRANSPOSE(matrix + first * p.column_stride, p.column_stride, panels, p.width, columns, p.rows);
  }
}
