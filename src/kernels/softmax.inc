/* The softmax inside attention. */
#include <math.h>

/* This many keys go side by side, since each step of an exponential waits for the last. */
enum { KEYS_AT_ONCE = 4 };

VECTOR_FUNCTION vf biased_score(const tope_softmax_block *s, int64_t query, int64_t key) {
  float *at = s->scores + key * s->width + query;
  vf bias = !s->bias            ? (vf){0}
            : s->bias_has_lanes ? load(s->bias + key * s->bias_stride + query)
                                : splat(s->bias[key * s->bias_stride]);
  vf score = mad(load(at), splat(s->scale), bias);
  store(at, score);
  return score;
}

VECTOR_FUNCTION vf largest_score(const tope_softmax_block *s, int64_t query, vf largest) {
  int64_t key = 0;
  for (; key + 2 <= s->keys; key += 2) {
    vf first = biased_score(s, query, key);
    largest = at_least(largest, at_least(first, biased_score(s, query, key + 1)));
  }
  return key < s->keys ? at_least(largest, biased_score(s, query, key)) : largest;
}

/* Replaces `count` scores by exp(score - shift), or 0 where that is near or below the smallest
 * normal float, and returns their sum. The polynomial is the best of its degree for 2^f on [-1/2,
 * 1/2], within 9e-08. */
VECTOR_FUNCTION vf weigh(float *scores, int64_t stride, vf shift, int count) {
  static const float coefficients[] = {0.00132647271F, 0.00967151265F, 0.0555073374F,
                                       0.240222421F,   0.693146978F,   1};
  vf power[KEYS_AT_ONCE], fraction[KEYS_AT_ONCE], p[KEYS_AT_ONCE], total = {0};
  UNROLLED for (int i = 0; i < count; i++) {
    vf exponent = at_least((load(scores + i * stride) - shift) * 1.44269504F, splat(-127.0F));
    power[i] = exponent + ROUNDER;
    fraction[i] = exponent - (power[i] - ROUNDER);
  }
  polynomials(p, fraction, coefficients, sizeof coefficients / sizeof *coefficients, count);
  UNROLLED for (int i = 0; i < count; i++) {
    vf weight = p[i] * power_of_two(power[i]);
    store(scores + i * stride, weight);
    total = i ? total + weight : weight;
  }
  return total;
}

enum { ROWS_FETCHED_AT_ONCE = TOPE_LANES == 16 ? 2 : 1 };

VECTOR_FUNCTION void fetch_row(uintptr_t start, int64_t bytes) {
  for (int64_t at = 0; at < bytes; at += 64) prefetch(start + (uintptr_t)at);
}

static void softmax_block(const tope_softmax_block *block) {
  const tope_softmax_block s = *block;
  const int64_t to_fetch = s.upcoming ? s.upcoming->count : 0;
  int64_t fetched = 0;
  for (int64_t query = 0; query < s.queries; query += TOPE_LANES) {
    vf before = load(s.largest + query), largest = largest_score(&s, query, before), total = {0};
    /* While a query has seen only masked keys, all its weights are 0. */
    vf shift = blend(largest == -INFINITY, (vf){0}, largest);
    int64_t key = 0;
    for (; key + KEYS_AT_ONCE <= s.keys; key += KEYS_AT_ONCE) {
      for (int i = 0; i < ROWS_FETCHED_AT_ONCE && fetched < to_fetch; i++)
        fetch_row(s.upcoming->at[fetched++], s.upcoming->bytes);
      total += weigh(s.scores + key * s.width + query, s.width, shift, KEYS_AT_ONCE);
    }
    for (; key < s.keys; key++) total += weigh(s.scores + key * s.width + query, s.width, shift, 1);
    vf rescale = exp_flushed_f32(before - shift);
    store(s.largest + query, largest);
    store(s.total + query, mad(load(s.total + query), rescale, total));
    for (int64_t i = 0; i < s.value_size; i++) {
      store(s.mixed + i * s.width + query, load(s.mixed + i * s.width + query) * rescale);
    }
  }
}

static float weigh_row(float *scores, int64_t count, float *largest) {
  const int64_t end = tope_round_up(count, TOPE_LANES), step = (int64_t)KEYS_AT_ONCE * TOPE_LANES;
  for (int64_t key = count; key < end; key++) scores[key] = -INFINITY;
  vf most = splat(-INFINITY), totals = {0};
  for (int64_t key = 0; key < end; key += TOPE_LANES) most = at_least(most, load(scores + key));
  float total = 0;
  *largest = -INFINITY;
  for (int lane = 0; lane < TOPE_LANES; lane++)
    *largest = most[lane] > *largest ? most[lane] : *largest;
  const vf shift = splat(*largest == -INFINITY ? 0 : *largest);
  int64_t key = 0;
  for (; key + step <= end; key += step)
    totals += weigh(scores + key, TOPE_LANES, shift, KEYS_AT_ONCE);
  for (; key < end; key += TOPE_LANES) totals += weigh(scores + key, TOPE_LANES, shift, 1);
  for (int lane = 0; lane < TOPE_LANES; lane++) total += totals[lane];
  return total;
}

static void normalise(const tope_softmax_block *block) {
  const tope_softmax_block s = *block;
  for (int64_t query = 0; query < s.queries; query += TOPE_LANES) {
    vf inverse = 1.0F / load(s.total + query);
    for (int64_t i = 0; i < s.value_size; i++)
      store(s.mixed + i * s.width + query, load(s.mixed + i * s.width + query) * inverse);
  }
}

static void softmax_gradient(const tope_softmax_block *block, float *gradients) {
  const tope_softmax_block s = *block;
  const int64_t end = s.keys * s.width;
  for (int64_t query = 0; query < s.queries; query += TOPE_LANES) {
    float *weights = s.scores + query, *slopes = gradients + query;
    vf inverse = 1.0F / load(s.total + query), sums[KEYS_AT_ONCE] = {0};
    int64_t at = 0;
    while (at + KEYS_AT_ONCE * s.width <= end) {
      UNROLLED for (int i = 0; i < KEYS_AT_ONCE; i++, at += s.width) sums[i] =
          mad(load(weights + at), load(slopes + at), sums[i]);
    }
    for (; at < end; at += s.width) sums[0] = mad(load(weights + at), load(slopes + at), sums[0]);
    UNROLLED for (int i = 1; i < KEYS_AT_ONCE; i++) sums[0] += sums[i];
    const vf mean = sums[0] * inverse;
    for (at = 0; at < end; at += s.width) {
      vf weight = load(weights + at) * inverse;
      store(weights + at, weight);
      store(slopes + at, weight * (load(slopes + at) - mean) * s.scale);
    }
  }
}

enum { CHECKED_STREAMS = 8, LINE_FLOATS = 16 };

/* x * 0 is a zero, or NaN if x is not finite. Memory delivers several streams faster than one. */
VECTOR_FUNCTION vu times_zero(const float *const *streams, int64_t length) {
  vu bits = {0};
  int64_t i = 0;
  for (; i + LINE_FLOATS <= length; i += LINE_FLOATS) {
    vu round = {0};
    UNROLLED for (int s = 0; s < CHECKED_STREAMS; s++) {
      prefetch_near((uintptr_t)(streams[s] + i) + STREAM_AHEAD_BYTES);
      UNROLLED for (int at = 0; at < LINE_FLOATS; at += TOPE_LANES) round |=
          (vu)(load(streams[s] + i + at) * 0.0F);
    }
    bits |= round;
  }
  for (; i < length; i += TOPE_LANES) {
    for (int s = 0; s < CHECKED_STREAMS; s++)
      bits |= (vu)(load_some(streams[s] + i, (int)tope_min(length - i, TOPE_LANES)) * 0.0F);
  }
  return bits;
}

/* Each stream takes an equal part of the lines; the last may overlap the one before. */
static bool are_finite(const float *data, int64_t lines, int64_t stride, int64_t length) {
  const int64_t part = tope_ceil_div(lines, CHECKED_STREAMS), joined = stride == length ? part : 1;
  vu bits = {0};
  for (int64_t line = 0; line < part; line += joined) {
    const float *streams[CHECKED_STREAMS];
    UNROLLED for (int s = 0; s < CHECKED_STREAMS; s++) streams[s] =
        data + (tope_min(s * part, lines - part) + line) * stride;
    bits |= times_zero(streams, joined * length);
  }
  for (int lane = 0; lane < TOPE_LANES; lane++) {
    if (bits[lane] << 1) return false;
  }
  return true;
}
