/* The tiles of one arithmetic. The includer defines their NAME, the types WORD and VECTOR, and
 * MAD(a, b, c); also INDIRECT for tiles that find their rows through pointers, or INNER_PRODUCTS
 * to get that function too; FINISHES if the tiles are of floats; and SELDOM_USED to leave out the
 * unrolled loop. */
#define OWN(suffix) JOIN(NAME, suffix)
#define WORDS ((ptrdiff_t)(sizeof(VECTOR) / sizeof(WORD)))

typedef WORD OWN(_word) __attribute__((may_alias));
typedef VECTOR OWN(_vector) __attribute__((aligned(4), may_alias));
typedef struct {
  VECTOR at[TILE_ROWS][TILE_VECTORS];
} OWN(_sums);

VECTOR_FUNCTION void OWN(_add_row)(VECTOR *sums, WORD a, const VECTOR *b, int vectors) {
  VECTOR factor = a - (VECTOR){0};
  UNROLLED for (int v = 0; v < vectors; v++) sums[v] = MAD(factor, b[v], sums[v]);
}

VECTOR_FUNCTION void OWN(_load_row)(VECTOR *row, const OWN(_word) * b, int vectors) {
  UNROLLED for (int v = 0; v < vectors; v++) row[v] = *(const OWN(_vector) *)(b + v * WORDS);
}

#ifdef INDIRECT
VECTOR_FUNCTION void OWN(_step)(OWN(_sums) * sums, const OWN(_word) *const *a, int64_t k,
                                const OWN(_word) * b, int rows, int vectors) {
  VECTOR columns[TILE_VECTORS];
  OWN(_load_row)(columns, b, vectors);
  UNROLLED for (int r = 0; r < rows; r++) OWN(_add_row)(sums->at[r], a[r][k], columns, vectors);
}

VECTOR_FUNCTION void OWN(_accumulate)(OWN(_sums) * sums, tope_tile *t, int rows, int vectors) {
  const OWN(_word) *b = t->b;
  const int64_t end = t->run_offset + t->depth, width = t->b_stride;
  const char *const *runs = t->runs;
  uintptr_t ahead = t->prefetch;
  for (int64_t left = t->run_count; left > 0; left--, runs += t->runs_stride) {
    const OWN(_word) * a[TILE_ROWS];
    UNROLLED for (int r = 0; r < rows; r++) a[r] = (const void *)runs[r];
    int64_t k = t->run_offset;
    for (; k < end - 3; k += 4, ahead += 4 * t->prefetch_step) {
      OPAQUE(k);
      prefetch(ahead);
      prefetch(ahead + 2 * t->prefetch_step);
      UNROLLED for (int i = 0; i < 4; i++, b += width) {
        OPAQUE(b);
        OWN(_step)(sums, a, k + i, b, rows, vectors);
      }
    }
    for (; k < end; k++, b += width) {
      OPAQUE(k);
      OWN(_step)(sums, a, k, b, rows, vectors);
    }
  }
  t->prefetch = ahead;
  t->runs += rows;
}
#else
VECTOR_FUNCTION void OWN(_step)(OWN(_sums) * sums, const tile_cursor *at, int64_t k, int rows,
                                int vectors) {
  VECTOR columns[TILE_VECTORS];
  OWN(_load_row)(columns, (const OWN(_word) *)at->b, vectors);
  UNROLLED for (int r = 0; r < rows; r++) {
    const OWN(_word) *row = (const OWN(_word) *)(at->a[r / 3] + r % 3 * at->row_bytes);
    OWN(_add_row)(sums->at[r], row[k], columns, vectors);
  }
}

/* Four steps at a time along contiguous rows of a, with which the sums start. Some of these rounds
 * also fetch one of the rows that the tile will end on. */
VECTOR_FUNCTION void OWN(_rounds)(OWN(_sums) * sums, tile_cursor *at, uintptr_t cold,
                                  uintptr_t cold_step, int rows, int vectors) {
#if defined(HAS_AVX2_ROUNDS) && defined(FINISHES)
  avx2_rounds(sums->at, at, cold, cold_step, rows, vectors);
#else
  for (const uintptr_t cold_end = cold + rows * cold_step; at->left >= 4; at->left -= 4) {
    OPAQUE(at->row_bytes);
    if (cold != cold_end) {
      UNROLLED for (size_t line = 0; line < vectors * sizeof(VECTOR); line += 64)
          prefetch_near(cold + line);
      cold += cold_step;
    }
    UNROLLED for (int k = 0; k < 4; k++, at->b += at->b_bytes) {
      /* Narrow vectors leave less room between their multiply-adds. */
      if (TOPE_LANES == 16 || k % 2 == 0) {
        prefetch(at->ahead);
        at->ahead += TOPE_LANES == 16 ? at->ahead_step : 2 * at->ahead_step;
        OPAQUE(at->ahead);
      }
      OPAQUE(at->b);
      OWN(_step)(sums, at, k, rows, vectors);
    }
    move_along_rows(at, 4 * sizeof(WORD), rows);
  }
#endif
}

VECTOR_FUNCTION void OWN(_accumulate)(OWN(_sums) * sums, tope_tile *t, int rows, int vectors) {
  const int64_t word = sizeof(WORD);
  tile_cursor at = {.b = t->b,
                    .row_bytes = t->a_row_stride * word,
                    .b_bytes = t->b_stride * word,
                    .left = t->depth};
  UNROLLED for (int r = 0; r < rows; r += 3) at.a[r / 3] = (const char *)t->a + r * at.row_bytes;
#ifndef SELDOM_USED
  if (t->a_depth_stride == 1 && at.left >= 4) {
    at.ahead = t->prefetch;
    at.ahead_step = t->prefetch_step;
    OWN(_rounds)(sums, &at, (uintptr_t)t->c + t->cold_offset, t->c_stride * word, rows, vectors);
    t->prefetch = at.ahead;
  }
#endif
  for (const int64_t a_step = t->a_depth_stride * word; at.left > 0; at.left--) {
    OPAQUE(at.row_bytes);
    OWN(_step)(sums, &at, 0, rows, vectors);
    at.b += at.b_bytes;
    move_along_rows(&at, a_step, rows);
  }
  t->a = (const char *)t->a + rows * at.row_bytes;
}
#endif

VECTOR_FUNCTION void OWN(_add_addend)(OWN(_sums) * sums, tope_tile *t, int rows, int vectors) {
  const OWN(_word) *addend = t->addend;
  UNROLLED for (int r = 0; r < rows; r++, addend += t->addend_stride) {
    OPAQUE(addend);
    UNROLLED for (int v = 0; v < vectors; v++) sums->at[r][v] +=
        *(const OWN(_vector) *)(addend + v * WORDS);
  }
  t->addend = addend;
}

VECTOR_FUNCTION void OWN(_store)(OWN(_sums) * sums, tope_tile *t, int rows, int vectors) {
  OWN(_word) *c = t->c;
  const int64_t c_stride = t->c_stride;
  UNROLLED for (int r = 0; r < rows; r++, c += c_stride) {
    OPAQUE(c);
    UNROLLED for (int v = 0; v < vectors; v++) * (OWN(_vector) *)(c + v * WORDS) = sums->at[r][v];
  }
  t->c = c;
}

/* `rows` and `vectors` are constants in each caller, so the sums stay in registers. */
VECTOR_FUNCTION void OWN(_multiply)(tope_tile *t, int64_t count, int rows, int vectors) {
#ifdef FINISHES
  tile_finish prepared, *finish = &prepared;
  if (t->finish) {
    set_bounds(finish, t->finish);
    set_factors(finish, t->finish, 0, vectors);
  }
  OPAQUE(finish); /* It stays in memory, since the registers are needed. */
#endif
  for (; count > 0; count--) {
    OWN(_sums) sums;
    UNROLLED for (int r = 0; r < rows; r++) {
      UNROLLED for (int v = 0; v < vectors; v++) sums.at[r][v] = (VECTOR){0};
    }
    OWN(_accumulate)(&sums, t, rows, vectors);
    if (t->addend) OWN(_add_addend)(&sums, t, rows, vectors);
#ifdef FINISHES
    if (t->finish) {
      const tile_rows to = {t->c, t->finish->residual, t->c_stride};
      t->c = to.result + rows * to.stride;
      if (to.residual) t->finish->residual += rows * to.stride;
      finish_tile(finish, sums.at, to, rows, vectors);
      continue;
    }
#endif
    OWN(_store)(&sums, t, rows, vectors);
  }
}

#define AS_FUNCTION(rows, vectors)                                     \
  static void OWN(_##rows##x##vectors)(tope_tile * t, int64_t count) { \
    OWN(_multiply)(t, count, rows, vectors);                           \
  }
FOR_EACH_TILE(AS_FUNCTION)

/* Memory is so much slower than L1 that the sums can live there. */
static void OWN(_row_by_panels)(const tope_tile *tile, int64_t panel_stride, int64_t count) {
  const tope_tile t = *tile;
  for (int64_t first = 0; first < count; first += PANEL_STREAMS) {
    const int64_t panels = tope_min(count - first, PANEL_STREAMS);
    VECTOR sums[PANEL_STREAMS][TILE_VECTORS] = {0};
    const OWN(_word) *a = t.a, *b = (const OWN(_word) *)t.b + first * panel_stride;
    for (int64_t k = 0; k < t.depth; k++, a += t.a_depth_stride, b += t.b_stride) {
      const WORD factor = *a;
      for (int64_t i = 0; i < panels; i++) {
        VECTOR columns[TILE_VECTORS];
        UNROLLED for (size_t at = 0; at < sizeof columns; at += 64)
            prefetch_near((uintptr_t)(b + i * panel_stride) + STREAM_AHEAD_BYTES + at);
        OWN(_load_row)(columns, b + i * panel_stride, TILE_VECTORS);
        OWN(_add_row)(sums[i], factor, columns, TILE_VECTORS);
      }
    }
    for (int64_t i = 0; i < panels * TILE_VECTORS; i++) {
      VECTOR sum = sums[i / TILE_VECTORS][i % TILE_VECTORS];
      if (t.addend) sum += ((const OWN(_vector) *)t.addend)[first * TILE_VECTORS + i];
      ((OWN(_vector) *)t.c)[first * TILE_VECTORS + i] = sum;
    }
  }
}

#define AS_ENTRY(rows, vectors) [(rows)-1][(vectors)-1] = OWN(_##rows##x##vectors),
static const tope_tiles NAME = {
    TILE_ROWS, TILE_VECTORS, WORDS, {FOR_EACH_TILE(AS_ENTRY)}, OWN(_row_by_panels)};

#ifdef INNER_PRODUCTS
VECTOR_FUNCTION WORD OWN(_add_lanes)(VECTOR x) {
  typedef WORD part __attribute__((vector_size(16)));
  const union {
    VECTOR whole;
    part parts[sizeof(VECTOR) / 16];
  } split = {x};
  part sum = split.parts[0];
  UNROLLED for (size_t i = 1; i < sizeof(VECTOR) / 16; i++) sum += split.parts[i];
  WORD total = sum[0];
  UNROLLED for (size_t lane = 1; lane < 16 / sizeof(WORD); lane++) total += sum[lane];
  return total;
}

VECTOR_FUNCTION void OWN(_dot)(const WORD *a, const WORD *b, int64_t b_stride, int64_t depth,
                               WORD *c, int columns) {
  VECTOR sums[8] = {0};
  int64_t whole = depth - depth % WORDS;
  for (int64_t k = 0; k < whole; k += WORDS) {
    VECTOR x = *(const OWN(_vector) *)(a + k);
    UNROLLED for (int j = 0; j < columns; j++) sums[j] =
        MAD(x, *(const OWN(_vector) *)(b + j * b_stride + k), sums[j]);
  }
  UNROLLED for (int j = 0; j < columns; j++) {
    WORD total = OWN(_add_lanes)(sums[j]);
    for (int64_t k = whole; k < depth; k++) total += a[k] * b[j * b_stride + k];
    c[j] = total;
  }
}

static void OWN(_inner_products)(const tope_tile *t, int64_t rows, int64_t columns) {
  for (int64_t j = 0, count; j < columns; j += count) {
    count = columns - j >= 8 ? 8 : 1;
    for (int64_t r = 0; r < rows; r++) {
      const WORD *a = (const WORD *)t->a + r * t->a_row_stride,
                 *b = (const WORD *)t->b + j * t->b_stride;
      WORD *c = (WORD *)t->c + r * t->c_stride + j;
      if (count == 8) {
        OWN(_dot)(a, b, t->b_stride, t->depth, c, 8);
      } else {
        OWN(_dot)(a, b, t->b_stride, t->depth, c, 1);
      }
    }
  }
}
#endif

#undef AS_ENTRY
#undef AS_FUNCTION
#undef WORDS
#undef OWN
#undef NAME
#undef MAD
#undef INDIRECT
#undef SELDOM_USED
#undef INNER_PRODUCTS
