#include "kernels/sliding.h"

#include <string.h>

int64_t tope_run_length(const tope_sliding *s) {
  return s->channels * (s->joins_taps ? s->axes[2].taps : 1);
}

tope_run_source tope_start_runs(const tope_sliding *s, tope_elements elements, const void *input,
                                void *scratch) {
  int64_t size = (int64_t)tope_dtype_size(elements.dtype), length = tope_run_length(s);
  if (size == 1 || elements.zero_point == 0) {
    memset(scratch, elements.zero_point, (size_t)(length * size));
  } else { /* Only short integers have a zero point. */
    for (int64_t i = 0; i < length; i++) ((int16_t *)scratch)[i] = (int16_t)elements.zero_point;
  }
  return (tope_run_source){s, (const char *)input + s->offset * size, size, scratch, NULL};
}

static const char *input_at(const tope_run_source *source, int64_t element) {
  const char *at = source->input + element * source->element_bytes;
  return (uintptr_t)at >= source->ring.end ? at - source->ring.bytes : at;
}

/* A run that starts at `x` of a line, and does not lie wholly inside it. */
static const char *edge_run(tope_run_source *source, const char *line, int64_t x, int64_t span) {
  const tope_sliding *s = source->sliding;
  int64_t begin = tope_max(x, 0), end = tope_min(x + span, s->axes[2].input);
  if (begin >= end) return source->padding;
  int64_t tap_bytes = s->channels * source->element_bytes;
  char *copy = source->spare;
  source->spare += span * tap_bytes;
  memcpy(copy, source->padding, (size_t)(span * tap_bytes));
  memcpy(copy + (begin - x) * tap_bytes, line + begin * tap_bytes,
         (size_t)((end - begin) * tap_bytes));
  return copy;
}

static inline void fill_evenly(const char **table, int64_t count, const char *first, int64_t step) {
  typedef uintptr_t two_runs __attribute__((vector_size(2 * sizeof(uintptr_t))));
  two_runs runs = {(uintptr_t)first, (uintptr_t)first + (uintptr_t)step};
  int64_t i = 0;
  _Pragma("GCC unroll 2") for (; i + 2 <= count; i += 2, runs += 2 * (uintptr_t)step)
      memcpy(table + i, &runs, sizeof runs);
  if (i < count) memcpy(table + i, &runs, sizeof *table);
}

/* One run for each of `count` neighbouring places, the first of which reads `line` at `x`. */
static void find_along_line(tope_run_source *source, const char *line, int64_t x, int64_t count,
                            const char **table) {
  const tope_sliding_axis *axis = &source->sliding->axes[2];
  const int64_t span = source->sliding->joins_taps ? axis->taps : 1, stride = axis->stride;
  const int64_t tap_bytes = axis->input_stride * source->element_bytes;
  int64_t i = 0;
  for (; count > 0 && x + (count - 1) * stride + span > axis->input; count--)
    table[count - 1] = edge_run(source, line, x + (count - 1) * stride, span);
  for (; i < count && x + i * stride < 0; i++)
    table[i] = edge_run(source, line, x + i * stride, span);
  if (i < count)
    fill_evenly(table + i, count - i, line + (x + i * stride) * tap_bytes, stride * tap_bytes);
}

static int64_t input_position(const tope_sliding_axis *axis, int64_t place, int64_t tap) {
  return place * axis->stride + tap * axis->dilation - axis->padding;
}

static tope_place start_counter(int64_t number, const int64_t *sizes) {
  tope_place c = {number, {0}};
  for (int i = TOPE_SPACE_AXES - 1; i >= 0 && c.image; i--) {
    c.at[i] = c.image % sizes[i];
    c.image /= sizes[i];
  }
  return c;
}

static inline void advance(tope_place *c, int64_t steps, const int64_t *sizes) {
  c->at[2] += steps;
  if (c->at[2] < sizes[2]) return;
  c->at[2] = 0;
  if (++c->at[1] < sizes[1]) return;
  c->at[1] = 0;
  if (++c->at[0] < sizes[0]) return;
  c->at[0] = 0;
  c->image++;
}

void tope_find_runs(const tope_run_source *original, int64_t first_place, int64_t places,
                    int64_t first_run, int64_t runs, const char **table, int64_t stride) {
  tope_run_source source = *original;
  const tope_sliding *s = source.sliding;
  const tope_sliding_axis *axes = s->axes;
  const int64_t outputs[] = {axes[0].output, axes[1].output, axes[2].output};
  const int64_t taps[] = {axes[0].taps, axes[1].taps, s->joins_taps ? 1 : axes[2].taps};
  const tope_place first_tap = start_counter(first_run, taps);
  tope_place place = start_counter(first_place, outputs);
  for (int64_t done = 0, count; done < places; done += count, advance(&place, count, outputs)) {
    count = tope_min(places - done, outputs[2] - place.at[2]);
    tope_place tap = first_tap;
    for (int64_t run = 0; run < runs; run++, advance(&tap, 1, taps)) {
      const char **entries = table + run * stride + done;
      int64_t z = input_position(&axes[0], place.at[0], tap.at[0]),
              y = input_position(&axes[1], place.at[1], tap.at[1]);
      if (z < 0 || z >= axes[0].input || y < 0 || y >= axes[1].input) {
        fill_evenly(entries, count, source.padding, 0);
        continue;
      }
      int64_t line =
          place.image * s->image_stride + z * axes[0].input_stride + y * axes[1].input_stride;
      find_along_line(&source, input_at(&source, line),
                      input_position(&axes[2], place.at[2], tap.at[2]), count, entries);
    }
  }
}

tope_place tope_place_at(const tope_sliding *s, int64_t number) {
  return start_counter(number,
                       (int64_t[]){s->axes[0].output, s->axes[1].output, s->axes[2].output});
}

void tope_move_along(const tope_sliding *s, tope_place *place, int64_t steps) {
  advance(place, steps, (int64_t[]){s->axes[0].output, s->axes[1].output, s->axes[2].output});
}

void tope_find_lines(const tope_run_source *source, tope_place place, int64_t length,
                     const char **table) {
  const tope_sliding *s = source->sliding;
  const tope_sliding_axis *axes = s->axes;
  const int64_t size = source->element_bytes, x = input_position(&axes[2], place.at[2], 0);
  const int64_t begin = tope_min(tope_max(-x, 0), length),
                end = tope_max(tope_min(axes[2].input - x, length), begin);
  for (int64_t plane = 0; plane < axes[0].taps; plane++) {
    const int64_t z = input_position(&axes[0], place.at[0], plane);
    for (int64_t line = 0; line < axes[1].taps; line++, table += length) {
      const int64_t y = input_position(&axes[1], place.at[1], line);
      if (z < 0 || z >= axes[0].input || y < 0 || y >= axes[1].input || begin == end) {
        fill_evenly(table, length, source->padding, 0);
        continue;
      }
      const int64_t first = place.image * s->image_stride + z * axes[0].input_stride +
                            y * axes[1].input_stride + (x + begin) * axes[2].input_stride;
      for (int64_t i = 0; i < begin; i++) table[i] = source->padding;
      fill_evenly(table + begin, end - begin, input_at(source, first), axes[2].input_stride * size);
      for (int64_t i = end; i < length; i++) table[i] = source->padding;
    }
  }
}
