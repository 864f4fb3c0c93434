/* Transposes with whole vectors. Each group of four lanes is loaded from its own row, so that what
 * is left is a 4 x 4 transpose within the groups. */
#include "kernels/pack.h"

#if defined(HAS_AVX)
typedef float four __attribute__((vector_size(16), aligned(4), may_alias));

#if TOPE_LANES == 16
#define INSERT_GROUP "vinsertf32x4"
#else
#define INSERT_GROUP "vinsertf128"
#endif
#define LOAD_GROUP(x, group, from) \
  __asm__(INSERT_GROUP " $" #group ", %1, %0, %0" : "+v"(x) : "m"(*(const four *)(from)))
#define SHUFFLE(instruction, to, a, b) \
  __asm__(instruction " %2, %1, %0" : "=v"(to) : "v"(a), "v"(b))

VECTOR_FUNCTION vf load_groups(const float *from, int64_t stride) {
  vf x;
  __asm__("vmovups %1, %x0" : "=v"(x) : "m"(*(const four *)from));
  LOAD_GROUP(x, 1, from + 4 * stride);
#if TOPE_LANES == 16
  LOAD_GROUP(x, 2, from + 8 * stride);
  LOAD_GROUP(x, 3, from + 12 * stride);
#endif
  return x;
}

/* Four columns of TOPE_LANES rows. */
VECTOR_FUNCTION void transpose_strip(const float *from, int64_t from_stride, float *to,
                                     int64_t to_stride) {
  vf rows[4], pairs[4], columns[4];
  UNROLLED for (int i = 0; i < 4; i++) rows[i] = load_groups(from + i * from_stride, from_stride);
  UNROLLED for (int i = 0; i < 2; i++) {
    SHUFFLE("vunpcklps", pairs[i], rows[i], rows[i + 2]);
    SHUFFLE("vunpckhps", pairs[i + 2], rows[i], rows[i + 2]);
  }
  UNROLLED for (int i = 0; i < 4; i += 2) {
    SHUFFLE("vunpcklps", columns[i], pairs[i], pairs[i + 1]);
    SHUFFLE("vunpckhps", columns[i + 1], pairs[i], pairs[i + 1]);
  }
  UNROLLED for (int i = 0; i < 4; i++) store(to + i * to_stride, columns[i]);
}

/* Floats between rows, from which on the hardware does not prefetch the next. */
enum { FAR_APART = 1024 };

static void transpose(const float *from, int64_t from_stride, float *to, int64_t to_stride,
                      int64_t rows, int64_t columns) {
  if (rows < TOPE_LANES || columns < 4) {
    tope_transpose_floats(from, from_stride, to, to_stride, rows, columns);
    return;
  }
  /* The last strip of each way may overlap the one before. */
  for (int64_t down = 0; down < rows; down += TOPE_LANES) {
    const int64_t row = tope_min(down, rows - TOPE_LANES);
    for (int64_t along = 0; along < columns; along += 4) {
      const int64_t column = tope_min(along, columns - 4);
      /* Four strips share their lines, and each fetches a quarter of those below. */
      const int64_t below = row + TOPE_LANES + along / 4 % 4 * (TOPE_LANES / 4);
      UNROLLED for (int i = 0; i < TOPE_LANES / 4; i++) {
        if (from_stride >= FAR_APART)
          prefetch((uintptr_t)from +
                   (uintptr_t)((below + i) * from_stride + column) * sizeof(float));
      }
      transpose_strip(from + row * from_stride + column, from_stride, to + column * to_stride + row,
                      to_stride);
    }
  }
}
#define TRANSPOSE transpose
#else
#define TRANSPOSE tope_transpose_floats
#endif
