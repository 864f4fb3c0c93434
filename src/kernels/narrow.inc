/* Reads weights that are stored as bf16 or int8. `is_int8` is a constant in each caller. */

VECTOR_FUNCTION vf load_narrow(bool is_int8, const char *rows, int64_t element, vf scale) {
  if (!is_int8) return (vf)(load_u16_as_i32(rows + 2 * element) << 16);
  return __builtin_convertvector((vi)load_i8_as_i32(rows + element), vf) * scale;
}

VECTOR_FUNCTION vf load_scale(bool is_int8, const char *scales, int64_t offset, int64_t column) {
  return is_int8 ? load((const float *)(scales + offset) + column) : (vf){0};
}

VECTOR_FUNCTION void widen_from(bool is_int8, tope_narrow_panels p, float *to) {
  for (int64_t at = 0; at < p.depth * p.width; at += p.width) {
    for (int64_t column = 0; column < p.width; column += TOPE_LANES)
      store(to + at + column,
            load_narrow(is_int8, p.rows, at + column, load_scale(is_int8, p.scales, 0, column)));
  }
}

static void widen_panel(const tope_narrow_panels *p, float *to) {
  if (p->scales) {
    widen_from(true, *p, to);
  } else {
    widen_from(false, *p, to);
  }
}

/* `rows` rows of one panel, from row `k` on. */
VECTOR_FUNCTION void add_narrow_rows(bool is_int8, const tope_narrow_panels *p, int64_t panel,
                                     int64_t k, const float *factors, int rows, vf *sums) {
  enum { WIDTH = TILE_VECTORS * TOPE_LANES };
  const int row_bytes = WIDTH * (is_int8 ? 1 : 2);
  const char *first = p->rows + panel * p->stride + k * row_bytes;
  UNROLLED for (int at = 0; at < rows * row_bytes; at += 64)
      prefetch_near((uintptr_t)first + STREAM_AHEAD_BYTES + at);
  UNROLLED for (ptrdiff_t v = 0; v < TILE_VECTORS; v++) {
    const vf scale = load_scale(is_int8, p->scales, panel * p->stride, v * TOPE_LANES);
    vf sum = sums[v];
    UNROLLED for (ptrdiff_t r = 0; r < rows; r++) sum = mad_floats(
        splat(factors[r]), load_narrow(is_int8, first, r * WIDTH + v * TOPE_LANES, scale), sum);
    sums[v] = sum;
  }
}

VECTOR_FUNCTION void row_by_narrow(bool is_int8, tope_tile t, tope_narrow_panels p) {
  enum { ROWS = 4 };
  vf sums[PANEL_STREAMS][TILE_VECTORS] = {0};
  const float *a = t.a;
  int64_t k = 0;
  for (; k + ROWS <= p.depth; k += ROWS) {
    float factors[ROWS];
    UNROLLED for (int r = 0; r < ROWS; r++) factors[r] = a[(k + r) * t.a_depth_stride];
    for (int64_t i = 0; i < p.count; i++)
      add_narrow_rows(is_int8, &p, i, k, factors, ROWS, sums[i]);
  }
  for (; k < p.depth; k++) {
    for (int64_t i = 0; i < p.count; i++)
      add_narrow_rows(is_int8, &p, i, k, a + k * t.a_depth_stride, 1, sums[i]);
  }
  for (int64_t i = 0; i < p.count * TILE_VECTORS; i++) {
    vf sum = sums[i / TILE_VECTORS][i % TILE_VECTORS];
    store((float *)t.c + i * TOPE_LANES,
          t.addend ? sum + load((const float *)t.addend + i * TOPE_LANES) : sum);
  }
}

static void row_by_narrow_panels(const tope_tile *t, const tope_narrow_panels *p) {
  for (int64_t first = 0; first < p->count; first += PANEL_STREAMS) {
    tope_tile tile = *t;
    tope_narrow_panels some = *p;
    tile.c = (float *)t->c + first * p->width;
    if (t->addend) tile.addend = (const float *)t->addend + first * p->width;
    some.rows += first * p->stride;
    some.count = tope_min(p->count - first, PANEL_STREAMS);
    if (p->scales) {
      some.scales += first * p->stride;
      row_by_narrow(true, tile, some);
    } else {
      row_by_narrow(false, tile, some);
    }
  }
}
