/* How far a tile has come along the depth. */
typedef struct {
  const char *a[3]; /* x86 reaches three rows from one pointer and the stride: a[i] is in row 3i. */
  const char *b;
  int64_t row_bytes, b_bytes, left;
  uintptr_t ahead, ahead_step;
} tile_cursor;

VECTOR_FUNCTION void move_along_rows(tile_cursor *at, int64_t bytes, int rows) {
  UNROLLED for (int r = 0; r < rows; r += 3) {
    at->a[r / 3] += bytes;
    OPAQUE(at->a[r / 3]);
  }
}

/* Assembly needs its sizes as constants, and hides its reads from a sanitizer. */
#if defined(HAS_AVX) && TOPE_LANES == 8 && defined(__OPTIMIZE__) && !defined(TOPE_SANITIZED)
#define HAS_AVX2_ROUNDS
#include "kernels/avx2_rounds.inc"
#endif
