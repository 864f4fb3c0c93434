/* The built-in epilogue. Every kernel does it by these steps, so its bits never depend on which. */
#include <math.h>

typedef struct {
  vf scale, shift;
} column_factors;

VECTOR_FUNCTION vf load_some(const float *from, int count) {
  return count == TOPE_LANES ? load(from) : load_first(from, count);
}

VECTOR_FUNCTION column_factors factors_at(const tope_finish *f, int64_t column, int count) {
  return (column_factors){
      f->scale ? load_some(f->scale + column, count) : splat(1),
      f->shift ? load_some(f->shift + column, count) + f->zero : splat(f->zero)};
}

VECTOR_FUNCTION vf scaled(vf sum, column_factors c) { return mad(sum, c.scale, c.shift); }

/* These two change a block of sums in place. Its sizes are constants in each caller. */
#define FOR_EACH_SUM(rows, vectors) \
  UNROLLED for (int r = 0; r < (rows); r++) UNROLLED for (ptrdiff_t v = 0; v < (vectors); v++)

VECTOR_FUNCTION void scale_sums(const tope_finish *f, int64_t column, vf (*sums)[TILE_VECTORS],
                                int rows, int vectors) {
  UNROLLED for (ptrdiff_t v = 0; v < vectors; v++) {
    column_factors factors = factors_at(f, column + v * TOPE_LANES, TOPE_LANES);
    UNROLLED for (int r = 0; r < rows; r++) sums[r][v] = scaled(sums[r][v], factors);
  }
}

VECTOR_FUNCTION void clamp_sums(const tope_finish *f, vf (*sums)[TILE_VECTORS], int rows,
                                int vectors) {
  if (f->nan_is_lowest) {
    FOR_EACH_SUM(rows, vectors) sums[r][v] = at_least(splat(f->lowest), sums[r][v]);
  } else if (f->lowest > -INFINITY) {
    FOR_EACH_SUM(rows, vectors) sums[r][v] = at_least(sums[r][v], splat(f->lowest));
  }
  if (f->highest < INFINITY) {
    FOR_EACH_SUM(rows, vectors) sums[r][v] = at_most(sums[r][v], splat(f->highest));
  }
}

/* One vector of columns, of which `count` exist. */
VECTOR_FUNCTION void finish_columns(tope_finish f, const float *sums, int64_t sums_stride,
                                    float *to, int64_t stride, int64_t rows, int64_t column,
                                    int count) {
  const column_factors factors = factors_at(&f, column, count);
  for (int64_t row = 0, at = column; row < rows; row++, at += stride) {
    vf y = scaled(load_some(sums + row * sums_stride + column, count), factors);
    if (f.residual) y += load_some(f.residual + at, count);
    y = f.nan_is_lowest ? at_least(splat(f.lowest), y) : at_least(y, splat(f.lowest));
    y = at_most(y, splat(f.highest));
    if (count == TOPE_LANES) {
      store(to + at, y);
    } else {
      store_first(to + at, y, count);
    }
  }
}

static void finish_block(const tope_finish *finish, const float *sums, int64_t sums_stride,
                         float *to, int64_t stride, int64_t rows, int64_t columns) {
  enum { ROWS_AT_ONCE = 16 };
  tope_finish f = *finish;
  for (int64_t row = 0; row < rows; row += ROWS_AT_ONCE) {
    const int64_t count = tope_min(ROWS_AT_ONCE, rows - row);
    const float *from = sums + row * sums_stride;
    if (f.residual) f.residual = finish->residual + row * stride;
    int64_t column = 0;
    for (; column + TOPE_LANES <= columns; column += TOPE_LANES)
      finish_columns(f, from, sums_stride, to + row * stride, stride, count, column, TOPE_LANES);
    if (column < columns) {
      finish_columns(f, from, sums_stride, to + row * stride, stride, count, column,
                     (int)(columns % TOPE_LANES));
    }
  }
}
