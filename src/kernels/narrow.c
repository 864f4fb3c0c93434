/* Weights in bf16, or in int8 with a scale for each column. Products widen them again, and multiply
 * in f32. */
#include <math.h>
#include <string.h>

#include "kernels/pack.h"

enum { LARGEST_INT8 = 127 };

/* To the nearest, with ties to even. A finite value stays finite. */
static uint16_t to_bf16(float x) {
  uint32_t bits;
  memcpy(&bits, &x, sizeof bits);
  if (isnan(x)) return (uint16_t)(bits >> 16 | 0x40);
  const uint32_t rounded = bits + 0x7fff + (bits >> 16 & 1);
  return (uint16_t)(((rounded & 0x7f800000) == 0x7f800000 ? bits : rounded) >> 16);
}

static int8_t to_int8(float x, float scale) {
  const float steps = x / scale, rounder = 0x1.8p23F;
  if (isnan(steps)) return 0;
  return (int8_t)(steps > LARGEST_INT8    ? LARGEST_INT8
                  : steps < -LARGEST_INT8 ? -LARGEST_INT8
                                          : (steps + rounder) - rounder);
}

float tope_panel_element(const tope_packing *p, const void *panel, int64_t row, int64_t column) {
  const int64_t at = row * p->width + column;
  float x;
  if (p->precision == TOPE_AS_INT8) {
    memcpy(&x, (const char *)panel + p->rows * p->width + column * (int64_t)sizeof x, sizeof x);
    return (float)((const int8_t *)panel)[at] * x;
  }
  const uint32_t bits = (uint32_t)((const uint16_t *)panel)[at] << 16;
  memcpy(&x, &bits, sizeof x);
  return x;
}

/* An infinity or a NaN makes its whole column NaN. */
static void find_scales(const tope_packing *p, const float *first, int64_t columns, float *scales) {
  for (int64_t row = 0; row < p->rows; row++) {
    const float *from = first + tope_row_offset(p, row);
    for (int64_t i = 0; i < columns; i++) {
      const float size = fabsf(from[i * p->column_stride]);
      if (size > scales[i] || isnan(size)) scales[i] = size;
    }
  }
  for (int64_t i = 0; i < columns; i++) scales[i] /= LARGEST_INT8;
}

double tope_pack_narrow(const tope_packing *p, const float *matrix, void *panels) {
  double error = 0, size = 0;
  char *panel = memset(panels, 0, tope_packed_bytes(p));
  for (int64_t first = 0; first < p->columns;
       first += p->width, panel += tope_packed_panel_bytes(p)) {
    const int64_t columns = tope_min(p->width, p->columns - first);
    float *scales = (float *)tope_panel_scales(p, panel);
    if (scales) find_scales(p, matrix + first * p->column_stride, columns, scales);
    for (int64_t row = 0; row < p->rows; row++) {
      const float *from = matrix + tope_row_offset(p, row) + first * p->column_stride;
      for (int64_t i = 0; i < columns; i++) {
        const float x = from[i * p->column_stride];
        if (scales) {
          ((int8_t *)panel)[row * p->width + i] = to_int8(x, scales[i]);
        } else {
          ((uint16_t *)panel)[row * p->width + i] = to_bf16(x);
        }
        const double lost = (double)tope_panel_element(p, panel, row, i) - x;
        error += lost * lost;
        size += (double)x * x;
      }
    }
  }
  return size == 0 ? 0 : error / size;
}
