/* The built-in epilogue. Every kernel does it by these steps, so its bits never depend on which. */
#include <math.h>

typedef struct {
  vf scale, shift;
} column_factors;

VECTOR_FUNCTION vf load_some(const float *from, int count) {
  return count == TOPE_LANES ? load(from) : load_first(from, count);
}

VECTOR_FUNCTION void store_some(float *to, vf x, int count) {
  if (count == TOPE_LANES) {
    store(to, x);
  } else {
    store_first(to, x, count);
  }
}

VECTOR_FUNCTION column_factors factors_at(const tope_finish *f, int64_t column, int count) {
  return (column_factors){
      f->scale ? load_some(f->scale + column, count) : splat(1),
      f->shift ? load_some(f->shift + column, count) + f->zero : splat(f->zero)};
}

VECTOR_FUNCTION vf scaled(vf sum, column_factors c) { return mad(sum, c.scale, c.shift); }

typedef enum { UNCLAMPED, NAN_PASSES, NAN_IS_LOWEST } clamping;

/* A finish for the columns of one tile, as vectors. */
typedef struct {
  column_factors factors[TILE_VECTORS];
  vf lowest, highest;
  clamping clamp;
} tile_finish;

VECTOR_FUNCTION void set_bounds(tile_finish *to, const tope_finish *f) {
  to->lowest = splat(f->lowest);
  to->highest = splat(f->highest);
  to->clamp = f->nan_is_lowest                                 ? NAN_IS_LOWEST
              : f->lowest > -INFINITY || f->highest < INFINITY ? NAN_PASSES
                                                               : UNCLAMPED;
}

VECTOR_FUNCTION void set_factors(tile_finish *to, const tope_finish *f, int64_t column,
                                 int vectors) {
  UNROLLED for (ptrdiff_t v = 0; v < vectors; v++) to->factors[v] =
      factors_at(f, column + v * TOPE_LANES, TOPE_LANES);
}

VECTOR_FUNCTION vf clamped(vf y, const tile_finish *f, clamping clamp) {
  if (clamp == UNCLAMPED) return y;
  return at_most(clamp == NAN_PASSES ? at_least(y, f->lowest) : at_least(f->lowest, y), f->highest);
}

/* Where a tile's rows go. The residual may be NULL. */
typedef struct {
  float *result;
  const float *residual;
  int64_t stride;
} tile_rows;

/* Each row is stored as soon as it is finished. Stores that come all at once fill the queue of the
 * vector units, and hold up the next tile. */
VECTOR_FUNCTION void finish_rows(tile_finish f, clamping clamp, vf (*sums)[TILE_VECTORS],
                                 tile_rows to, int rows, int vectors) {
  UNROLLED for (int r = 0; r < rows; r++, to.result += to.stride) {
    vf *y = sums[r];
    UNROLLED for (int v = 0; v < vectors; v++) y[v] = scaled(y[v], f.factors[v]);
    if (to.residual) {
      UNROLLED for (ptrdiff_t v = 0; v < vectors; v++) y[v] += load(to.residual + v * TOPE_LANES);
      to.residual += to.stride;
    }
    OPAQUE(to.result);
    UNROLLED for (ptrdiff_t v = 0; v < vectors; v++)
        store(to.result + v * TOPE_LANES, clamped(y[v], &f, clamp));
  }
}

/* `rows` and `vectors` are constants in each caller. */
VECTOR_FUNCTION void finish_tile(const tile_finish *f, vf (*sums)[TILE_VECTORS], tile_rows to,
                                 int rows, int vectors) {
  if (f->clamp == UNCLAMPED) {
    finish_rows(*f, UNCLAMPED, sums, to, rows, vectors);
  } else if (f->clamp == NAN_PASSES) {
    finish_rows(*f, NAN_PASSES, sums, to, rows, vectors);
  } else {
    finish_rows(*f, NAN_IS_LOWEST, sums, to, rows, vectors);
  }
}

/* One vector of columns, of which `count` exist. */
VECTOR_FUNCTION void finish_columns(tope_finish f, const float *sums, int64_t sums_stride,
                                    float *to, int64_t stride, int64_t rows, int64_t column,
                                    int count) {
  const column_factors factors = factors_at(&f, column, count);
  tile_finish bounds;
  set_bounds(&bounds, &f);
  for (int64_t row = 0, at = column; row < rows; row++, at += stride) {
    vf y = scaled(load_some(sums + row * sums_stride + column, count), factors);
    if (f.residual) y += load_some(f.residual + at, count);
    store_some(to + at, clamped(y, &bounds, bounds.clamp), count);
  }
}

/* Sums on their way through an activation. */
typedef struct {
  const float *sums;
  int64_t sums_stride;
  float *to;
  int64_t stride, rows, columns;
} activated_block;

/* Takes `rows` at a time, which is a constant in each caller, while there are that many. It does
 * whole vectors and no residual, so that the loop has no tests: an absent factor is read from one
 * place. */
VECTOR_FUNCTION void activate_rows(const tope_finish *f, activated_block *b, int rows) {
  const vf one = splat(1), minus_zero = splat(-0.0F);
  const float *scales = f->scale ? f->scale : (const float *)&one,
              *shifts = f->shift ? f->shift : (const float *)&minus_zero;
  const int64_t scale_mask = f->scale ? -1 : 0, shift_mask = f->shift ? -1 : 0;
  for (; b->rows >= rows; b->rows -= rows) {
    for (int64_t at = 0; at < b->columns; at += TOPE_LANES) {
      const column_factors factors = {load(scales + (at & scale_mask)),
                                      load(shifts + (at & shift_mask))};
      vf y[ACTIVATION_ROWS];
      FOR_EACH_ROW(rows) y[r] = scaled(load(b->sums + r * b->sums_stride + at), factors);
      activate(f->activation, y, rows);
      FOR_EACH_ROW(rows) store(b->to + r * b->stride + at, y[r]);
    }
    b->sums += rows * b->sums_stride;
    b->to += rows * b->stride;
  }
}

VECTOR_FUNCTION void activate_vectors(tope_finish f, tope_activation constant, activated_block b) {
  f.activation = constant;
  activate_rows(&f, &b, ACTIVATION_ROWS);
  activate_rows(&f, &b, ACTIVATION_ROWS - 1);
  activate_rows(&f, &b, 1);
}

/* The columns from `first` on. */
static void activate_rest(const tope_finish *f, activated_block b, int64_t first) {
  for (int64_t row = 0; row < b.rows; row++) {
    for (int64_t column = first; column < b.columns; column += TOPE_LANES) {
      const int count = (int)tope_min(b.columns - column, TOPE_LANES);
      const int64_t at = row * b.stride + column;
      vf y = scaled(load_some(b.sums + row * b.sums_stride + column, count),
                    factors_at(f, column, count));
      if (f->residual) y += load_some(f->residual + at, count);
      activate(f->activation, &y, 1);
      store_some(b.to + at, y, count);
    }
  }
}

static void finish_with_activation(const tope_finish *f, activated_block b) {
  const int64_t whole = f->residual ? 0 : b.columns & -TOPE_LANES;
  if (whole < b.columns) activate_rest(f, b, whole);
  b.columns = whole;
  if (f->activation == TOPE_SILU) activate_vectors(*f, TOPE_SILU, b);
  if (f->activation == TOPE_GELU) activate_vectors(*f, TOPE_GELU, b);
  if (f->activation == TOPE_TANH_GELU) activate_vectors(*f, TOPE_TANH_GELU, b);
}

static void finish_block(const tope_finish *finish, const float *sums, int64_t sums_stride,
                         float *to, int64_t stride, int64_t rows, int64_t columns) {
  enum { ROWS_AT_ONCE = 16 };
  tope_finish f = *finish;
  if (f.activation) {
    finish_with_activation(finish, (activated_block){sums, sums_stride, to, stride, rows, columns});
    return;
  }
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
