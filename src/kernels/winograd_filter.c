/* What Winograd convolution does ahead of time: choosing the patch, and transforming the filter. */
#include <string.h>

#include "kernels/gemm.h"
#include "kernels/winograd.h"

enum {
  FEWEST_CHANNELS = 16, /* The transforms need a whole vector. */
  /* Transforming one value takes about as long as this many products. */
  TRANSFORM_COST = 6,
  /* With fewer rows than this for each lane, a product waits for its weights to come from memory.
   */
  BALANCED_ROWS = 2,
  SMALLEST_CHUNK = 32
};

static bool applies(const tope_winograd *w) {
  const tope_sliding_axis *axes = w->sliding.axes;
  for (int i = 1; i < TOPE_SPACE_AXES; i++) {
    if (axes[i].taps != 3 || axes[i].stride != 1 || axes[i].dilation != 1) return false;
  }
  return axes[0].taps == 1 && axes[0].output == 1 && axes[0].padding == 0 &&
         tope_min(w->sliding.channels, w->outputs) >= FEWEST_CHANNELS;
}

/* In products. A size of 1 stands for direct convolution. */
static double cost(const tope_winograd *w, int64_t size, const tope_microkernels *isa) {
  const tope_sliding_axis *axes = w->sliding.axes;
  int64_t patches =
      w->images * tope_ceil_div(axes[1].output, size) * tope_ceil_div(axes[2].output, size);
  double products = (double)(w->sliding.channels * w->outputs) *
                    (double)tope_max(patches, (int64_t)BALANCED_ROWS * isa->lanes);
  double transforms =
      size == 1 ? 0 : TRANSFORM_COST * (double)patches * (double)(w->sliding.channels + w->outputs);
  return (double)((size + 2) * (size + 2)) * (products + transforms);
}

int64_t tope_winograd_size(const tope_winograd *w, float density, const tope_microkernels *isa) {
  /* A larger patch needs more memory and rounds more, so it must be clearly faster. */
  const double margin = 0.75;
  if (!applies(w)) return 0;
  const int64_t places = w->images * w->sliding.axes[1].output * w->sliding.axes[2].output;
  const float skipping =
      tope_time_skipping_zeros(isa, places, w->outputs, w->sliding.channels, density);
  double least = cost(w, 1, isa) * (skipping < 1 ? skipping : 1);
  int64_t best = 0;
  for (int64_t size = 2; size <= 4; size += 2) {
    if (cost(w, size, isa) >= margin * least) continue;
    best = size;
    least = cost(w, size, isa);
  }
  return best;
}

int64_t tope_winograd_chunk(int64_t panel_width) {
  return tope_round_up(SMALLEST_CHUNK, tope_column_unit(panel_width));
}

size_t tope_winograd_filter_bytes(const tope_packing *filter, int64_t size) {
  int64_t columns = tope_round_up(filter->columns, tope_winograd_chunk(filter->width));
  return (size_t)((size + 2) * (size + 2) * filter->rows / 9 * columns) * sizeof(float);
}

/* Row i evaluates the filter, as a polynomial, at point i, and divides by that point's distances
 * from the others. The last point is infinity. */
static void make_transform(int64_t size, double transform[6][3]) {
  const double near = size == 2 ? 1 : TOPE_WINOGRAD_NEAR, far = TOPE_WINOGRAD_FAR;
  const double points[] = {0, near, -near, far, -far};
  for (int64_t i = 0; i <= size; i++) {
    double distances = 1;
    for (int64_t j = 0; j <= size; j++) distances *= i == j ? 1 : points[i] - points[j];
    transform[i][0] = 1 / distances;
    transform[i][1] = points[i] / distances;
    transform[i][2] = points[i] * points[i] / distances;
  }
  transform[size + 1][2] = 1;
}

static void transform_taps(double transform[6][3], int64_t side, const float *from,
                           const int64_t *taps, float *to, int64_t point_stride) {
  for (int64_t i = 0; i < side; i++) {
    const double *down = transform[i];
    double line[3];
    for (int x = 0; x < 3; x++)
      line[x] = down[0] * from[taps[x]] + down[1] * from[taps[3 + x]] + down[2] * from[taps[6 + x]];
    for (int64_t j = 0; j < side; j++, to += point_stride)
      *to = (float)(transform[j][0] * line[0] + transform[j][1] * line[1] +
                    transform[j][2] * line[2]);
  }
}

void tope_transform_filter(const tope_packing *filter, int64_t size, const float *from, float *to) {
  const int64_t side = size + 2, channels = filter->rows / 9, width = filter->width,
                chunk = tope_winograd_chunk(width);
  double transform[6][3] = {0};
  make_transform(size, transform);
  int64_t taps[9];
  for (int64_t i = 0; i < 9; i++) taps[i] = tope_row_offset(filter, i * channels);
  float row[6 * 6][TOPE_WIDEST_PANEL];
  for (int64_t first = 0; first < tope_round_up(filter->columns, chunk); first += width) {
    float *panel = to + (first / chunk * chunk * side * side + first % chunk) * channels;
    memset(row, 0, sizeof row);
    for (int64_t channel = 0; channel < channels; channel++) {
      for (int64_t i = 0; i < tope_min(width, filter->columns - first); i++) {
        transform_taps(transform, side,
                       from + channel * filter->row_stride + (first + i) * filter->column_stride,
                       taps, &row[0][0] + i, TOPE_WIDEST_PANEL);
      }
      for (int64_t point = 0; point < side * side; point++)
        memcpy(panel + point * chunk * channels + channel * width, row[point],
               (size_t)width * sizeof(float));
    }
  }
}
