/* Products that skip the zeros of a, such as a ReLU leaves. Rows have their zeros in different
 * places, so they share no loads: each keeps a long row of sums in registers, and reads b from L1.
 *
 * The terms are added in a tile's order, and give the same bits. A zero changes a sum only if it
 * meets an infinity or NaN in b, or if the sum is -0; a row that may see either takes every term.
 */

enum { SPARSE_VECTORS = TOPE_LANES == 16 ? TOPE_SPARSE_COLUMNS / 16 : TOPE_MAX_SPARSE_VECTORS };

#define FOR_EACH_VECTOR(vectors) _Pragma("GCC unroll 12") for (ptrdiff_t v = 0; v < (vectors); v++)

/* A bit for each of 32 floats, set unless it is +0. */
VECTOR_FUNCTION uint64_t terms_of_32(const float *a) {
#if defined(HAS_AVX) && TOPE_LANES == 8
  /* Narrowing saturates, so only zeros become zero. It works within halves of a vector. */
  typedef char bytes __attribute__((vector_size(32)));
  const vi x[] = {(vi)load(a), (vi)load(a + 8), (vi)load(a + 16), (vi)load(a + 24)};
  vi narrow = (vi)__builtin_ia32_packsswb256(__builtin_ia32_packssdw256(x[0], x[1]),
                                             __builtin_ia32_packssdw256(x[2], x[3]));
  narrow = __builtin_ia32_permvarsi256(narrow, (vi){0, 4, 1, 5, 2, 6, 3, 7});
  return ~(uint32_t)__builtin_ia32_pmovmskb256((bytes)((bytes)narrow == 0));
#else
  uint64_t terms = 0;
  UNROLLED for (int i = 0; i < 32; i += TOPE_LANES) terms |= nonzero_lanes((vi)load(a + i)) << i;
  return terms;
#endif
}

/* The same for 32 to 64 of them. */
VECTOR_FUNCTION uint64_t terms_of(const float *a, int64_t depth) {
  return terms_of_32(a) | terms_of_32(a + depth - 32) << (depth - 32);
}

static int64_t count_terms(const float *a, int64_t depth) {
  return __builtin_popcountll(terms_of(a, depth));
}

VECTOR_FUNCTION void add_terms(vf *sums, uint64_t terms, const float *a, const float *b,
                               int64_t panel_stride, int vectors) {
  OPAQUE(a);
  for (; terms; terms &= terms - 1) {
    const size_t k = (size_t)__builtin_ctzll(terms);
    const vf factor = splat(a[k]);
    const float *panel = b + k * TILE_VECTORS * TOPE_LANES;
    FOR_EACH_VECTOR(vectors) {
      if (v % TILE_VECTORS == 0) {
        panel += v ? panel_stride : 0;
        OPAQUE(panel);
      }
      sums[v] = mad_loaded(factor, panel + v % TILE_VECTORS * TOPE_LANES, sums[v]);
    }
  }
}

VECTOR_FUNCTION bool has_negative_zero(const vf *sums, int vectors) {
  vi least = (vi)sums[0];
  FOR_EACH_VECTOR(vectors - 1) least = min_i32(least, (vi)sums[v + 1]);
  return nonzero_lanes(least == INT32_MIN);
}

VECTOR_FUNCTION bool has_finite_sums(const vf *sums, int vectors) {
  vi others = {0};
  FOR_EACH_VECTOR(vectors) others |= sums[v] * 0.0F != 0;
  return !nonzero_lanes(others);
}

typedef struct {
  tile_finish bounds;
  column_factors factors[SPARSE_VECTORS];
} sparse_finish;

VECTOR_FUNCTION void add_row(vf *sums, const float *row, int vectors) {
  OPAQUE(row);
  FOR_EACH_VECTOR(vectors) sums[v] += load(row + v * TOPE_LANES);
}

VECTOR_FUNCTION void store_row(float *row, const vf *sums, int vectors) {
  OPAQUE(row);
  FOR_EACH_VECTOR(vectors) store(row + v * TOPE_LANES, sums[v]);
}

VECTOR_FUNCTION void prefetch_row(const float *row, int64_t floats_on, int vectors) {
  uintptr_t address = (uintptr_t)row + (uintptr_t)floats_on * sizeof(float);
  OPAQUE(address);
  UNROLLED for (size_t at = 0; at < vectors * sizeof(vf); at += 64) prefetch_near(address + at);
}

/* What a tile does with its sums. */
VECTOR_FUNCTION void end_row(const tope_tile *t, const sparse_finish *finish, int64_t row, vf *sums,
                             int vectors) {
  enum { ROWS_AHEAD = 2 };
  if (t->addend) {
    prefetch_row(t->addend, (row + 1) * t->addend_stride, vectors);
    add_row(sums, (const float *)t->addend + row * t->addend_stride, vectors);
  }
  const int64_t at = row * t->c_stride, ahead = at + ROWS_AHEAD * t->c_stride;
  if (t->finish) {
    FOR_EACH_VECTOR(vectors) sums[v] = scaled(sums[v], finish->factors[v]);
    if (t->finish->residual) {
      prefetch_row(t->finish->residual, ahead, vectors);
      add_row(sums, t->finish->residual + at, vectors);
    }
    if (finish->bounds.clamp == NAN_PASSES) {
      FOR_EACH_VECTOR(vectors) sums[v] = clamped(sums[v], &finish->bounds, NAN_PASSES);
    } else if (finish->bounds.clamp == NAN_IS_LOWEST) {
      FOR_EACH_VECTOR(vectors) sums[v] = clamped(sums[v], &finish->bounds, NAN_IS_LOWEST);
    }
  }
  prefetch_row(t->c, ahead, vectors);
  store_row((float *)t->c + at, sums, vectors);
}

/* `vectors` is a constant in each caller. */
VECTOR_FUNCTION void multiply_sparse(const tope_sparse_piece *p, int vectors) {
  sparse_finish prepared, *finish = &prepared;
  if (p->end && p->end->finish) {
    set_bounds(&finish->bounds, p->end->finish);
    FOR_EACH_VECTOR(vectors)
    finish->factors[v] = factors_at(p->end->finish, v * TOPE_LANES, TOPE_LANES);
  }
  OPAQUE(finish); /* It stays in memory, since the registers are needed. */
  const uint64_t all = UINT64_MAX >> (64 - p->depth);
  uint64_t terms = all; /* Until finite sums of all the terms prove that b is finite. */
  uintptr_t ahead = p->prefetch;
  for (int64_t row = 0; row < p->rows;) {
    const float *next_row = (const float *)p->a[row + (row + 1 < p->rows)] + p->offset;
    uint64_t next_terms = terms_of(next_row, p->depth);
    for (int64_t i = p->prefetch_rounds; i > 0; i--, ahead += p->prefetch_step) {
      UNROLLED for (int v = 0; v < vectors; v += TILE_VECTORS)
          prefetch(ahead + v / TILE_VECTORS * p->prefetch_stride);
    }
    float *partial = p->partial + row * vectors * TOPE_LANES;
    vf sums[TOPE_MAX_SPARSE_VECTORS];
    if (p->continues) {
      FOR_EACH_VECTOR(vectors) sums[v] = load(partial + v * TOPE_LANES);
    } else {
      FOR_EACH_VECTOR(vectors) sums[v] = (vf){0};
    }
    add_terms(sums, terms, (const float *)p->a[row] + p->offset, p->b, p->panel_stride, vectors);
    if (__builtin_expect(terms == all, 0)) {
      if (!has_finite_sums(sums, vectors)) next_terms = all;
    } else if (__builtin_expect(has_negative_zero(sums, vectors), 0)) {
      terms = all;
      continue;
    }
    if (p->end) {
      end_row(p->end, finish, row, sums, vectors);
    } else {
      store_row(partial, sums, vectors);
    }
    terms = next_terms;
    row++;
  }
}

#if TOPE_LANES == 16
#define SPARSE_WIDTHS(X) X(1) X(2) X(3) X(4) X(5) X(6)
#else
#define SPARSE_WIDTHS(X) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12)
#endif
#define AS_FUNCTION(vectors) \
  static void sparse_##vectors(const tope_sparse_piece *p) { multiply_sparse(p, vectors); }
#define AS_ENTRY(vectors) sparse_##vectors,

SPARSE_WIDTHS(AS_FUNCTION)
static const tope_sparse_kernels sparse = {SPARSE_VECTORS, {SPARSE_WIDTHS(AS_ENTRY)}, count_terms};

#undef AS_ENTRY
#undef AS_FUNCTION
