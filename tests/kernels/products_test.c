/* Matrix products and convolutions of random shapes, on every set of microkernels, against plain
 * loops. */
#include "kernels/harness.h"

typedef struct {
  tope_arithmetic arithmetic;
  tope_elements a, b;
} operand_types;

static const operand_types TYPES[] = {{TOPE_IN_FLOATS, {TOPE_F32, 0}, {TOPE_F32, 0}},
                                      {TOPE_IN_PAIRS, {TOPE_I8, -128}, {TOPE_I8, 0}},
                                      {TOPE_IN_DOUBLES, {TOPE_F64, 0}, {TOPE_F64, 0}},
                                      {TOPE_IN_PAIRS, {TOPE_U8, 3}, {TOPE_U8, 255}},
                                      {TOPE_IN_FLOATS, {TOPE_F32, 0}, {TOPE_F32, 0}},
                                      {TOPE_IN_PAIRS, {TOPE_I16, 0}, {TOPE_I32, 0}},
                                      {TOPE_IN_QUADS, {TOPE_I8, 77}, {TOPE_I8, 0}},
                                      {TOPE_IN_PAIRS, {TOPE_I32, 0}, {TOPE_I16, 0}},
                                      {TOPE_IN_FLOATS, {TOPE_F32, 0}, {TOPE_F32, 0}},
                                      {TOPE_IN_QUADS, {TOPE_U8, 200}, {TOPE_U8, 128}}};

/* The error of a sum grows with the root of its length, and these are a few thousand at most. */
enum { ROUNDINGS = 8 };

static tope_dtype sum_type(tope_elements elements) {
  return tope_is_float(elements.dtype) ? elements.dtype : TOPE_I32;
}

static void run_gemm(const void *test, tope_destination to, int threads) {
  tope_gemm_call call = *(const tope_gemm_call *)test;
  call.destination = to;
  run_tasks(tope_gemm_task, &call, tope_gemm_cut(&call, threads),
            tope_gemm_scratch_bytes(call.gemm));
}

static const void *multiply(tope_gemm g, const tope_microkernels *isa, const void *a,
                            const void *b) {
  if (g.b_form == TOPE_B_PACKED) {
    tope_panels panels = tope_gemm_panels(&g, isa);
    void *packed = guarded(tope_panels_bytes(&panels));
    tope_make_panels(&panels, b, packed);
    b = packed;
  }
  return run_every_way(run_gemm, &(tope_gemm_call){&g, isa, a, b}, g.batch * g.m, g.groups * g.n,
                       tope_word_bytes(g.arithmetic));
}

static tope_matrices lay_out(int64_t rows, int64_t columns, bool is_transposed, int64_t *offsets) {
  offsets[0] = 0;
  offsets[1] = rows * columns;
  return (tope_matrices){is_transposed ? 1 : columns, is_transposed ? rows : 1, offsets};
}

static void check_matmul(uint64_t *seed, operand_types types, int64_t m, int64_t n, int64_t k) {
  bool is_packed = types.arithmetic == TOPE_IN_QUADS || next_random(seed) < 0.35;
  int64_t a_offsets[2], b_offsets[2];
  tope_gemm g = {is_packed ? 1 : random_between(seed, 1, 2),
                 m,
                 n,
                 k,
                 1,
                 .a_elements = types.a,
                 .b_elements = types.b,
                 .arithmetic = types.arithmetic};
  g.a = lay_out(m, k, tope_is_float(types.a.dtype) && next_random(seed) < 0.3, a_offsets);
  g.b = lay_out(k, n, next_random(seed) < 0.5, b_offsets);
  g.b_form = is_packed ? TOPE_B_PACKED : tope_choose_b_form(&g);
  const void *a = random_elements(seed, types.a.dtype, g.batch * m * k),
             *b = random_elements(seed, types.b.dtype, g.batch * k * n);
  const void *results[8];
  int sets = 0;
  for (; all_microkernels()[sets]; sets++)
    results[sets] = multiply(g, all_microkernels()[sets], a, b);
  for (int64_t at = 0; at < g.batch * m * n; at++) {
    exact_sum sum = {0};
    int64_t left = a_offsets[at / n / m] + at / n % m * g.a.row_stride,
            right = b_offsets[at / n / m] + at % n * g.b.column_stride;
    for (int64_t i = 0; i < k; i++)
      add_product(&sum, element_value(types.a, a, left + i * g.a.column_stride),
                  element_value(types.b, b, right + i * g.b.row_stride));
    for (int set = 0; set < sets; set++)
      assert_sum(sum_type(types.a), results[set], at, sum, ROUNDINGS);
  }
  release_guarded();
}

TEST(matrix_products_match_plain_loops) {
  /* The largest m, n and k: ragged tiles, skinny, deep, tall and wide. */
  static const int64_t limits[][3] = {{20, 60, 20},  {6, 130, 200}, {1, 450, 900}, {12, 20, 1700},
                                      {500, 20, 70}, {7, 1700, 20}, {30, 220, 100}};
  uint64_t seed = 1;
  for (size_t i = 0; i < 3 * LENGTH(TYPES) * LENGTH(limits); i++) {
    const int64_t *most = limits[i % LENGTH(limits)];
    int64_t m = random_between(&seed, 1, most[0]), n = random_between(&seed, 1, most[1]);
    check_matmul(&seed, TYPES[i % LENGTH(TYPES)], m, n, random_between(&seed, 1, most[2]));
  }
}

typedef struct {
  tope_sliding sliding;
  int64_t places, taps, input_count;
} window_case;

static window_case random_windows(uint64_t *seed, int64_t channels, int64_t longest) {
  int64_t space = random_between(seed, 1, TOPE_SPACE_AXES), images = random_between(seed, 1, 2);
  window_case c = {{.channels = channels}, images, 1, channels};
  for (int i = TOPE_SPACE_AXES - 1; i >= 0; i--) {
    tope_sliding_axis *axis = &c.sliding.axes[i];
    *axis = (tope_sliding_axis){1, 1, 1, 1, 1, 0, c.input_count};
    if (TOPE_SPACE_AXES - i > space) continue;
    axis->input = random_between(seed, 1, space == 3 ? 4 : longest);
    axis->taps = random_between(seed, 1, space == 1 ? 90 * longest / 20 / channels + 3 : 5);
    axis->stride = random_between(seed, 1, 3);
    axis->dilation = next_random(seed) < 0.3 ? 2 : 1;
    axis->padding = random_between(seed, 0, 3);
    axis->output = axis->input / axis->stride + random_between(seed, 1, 2);
    c.input_count *= axis->input;
    c.places *= axis->output;
    c.taps *= axis->taps;
  }
  c.sliding.image_stride = c.input_count;
  c.input_count *= images;
  return c;
}

/* Where a tap's channels lie in the input, or -1 in the padding. */
static int64_t tap_offset(const tope_sliding *s, int64_t place, int64_t tap) {
  int64_t offset = 0;
  for (int i = TOPE_SPACE_AXES - 1; i >= 0; i--) {
    const tope_sliding_axis *axis = &s->axes[i];
    int64_t at =
        place % axis->output * axis->stride + tap % axis->taps * axis->dilation - axis->padding;
    if (at < 0 || at >= axis->input) return -1;
    offset += at * axis->input_stride;
    place /= axis->output;
    tap /= axis->taps;
  }
  return offset + place * s->image_stride;
}

/* The filter is [taps, channels / groups, groups * n]. */
static void assert_convolution(const window_case *c, operand_types types, int64_t groups, int64_t n,
                               const void *input, const void *filter, const void *const *results) {
  const int64_t channels = c->sliding.channels / groups, outputs = groups * n;
  for (int64_t at = 0; at < c->places * outputs; at++) {
    exact_sum sum = {0};
    for (int64_t tap = 0; tap < c->taps; tap++) {
      int64_t offset = tap_offset(&c->sliding, at / outputs, tap);
      for (int64_t i = 0; offset >= 0 && i < channels; i++) {
        add_product(&sum, element_value(types.a, input, offset + at % outputs / n * channels + i),
                    element_value(types.b, filter, (tap * channels + i) * outputs + at % outputs));
      }
    }
    for (int set = 0; results[set]; set++)
      assert_sum(sum_type(types.a), results[set], at, sum, ROUNDINGS);
  }
  release_guarded();
}

TEST(convolutions_match_plain_loops) {
  /* The most groups, channels and outputs in each, and input size: a stem, groups, and long runs.
   */
  static const int64_t limits[][4] = {{1, 4, 40, 20}, {1, 40, 20, 7}, {9, 5, 30, 5}, {2, 900, 3, 2},
                                      {3, 3, 130, 3}, {1, 1, 9, 30},  {1, 20, 60, 4}};
  uint64_t seed = 2;
  for (size_t i = 0; i < 2 * LENGTH(TYPES) * LENGTH(limits); i++) {
    const int64_t *most = limits[i % LENGTH(limits)];
    operand_types types = TYPES[i % LENGTH(TYPES)];
    int64_t groups = random_between(&seed, 1, most[0]),
            channels = random_between(&seed, 1, most[1]), n = random_between(&seed, 1, most[2]);
    window_case c = random_windows(&seed, groups * channels, most[3]);
    c.sliding.joins_taps = groups == 1 && channels <= 8 && c.sliding.axes[2].dilation == 1;
    bool is_packed = types.arithmetic == TOPE_IN_QUADS || next_random(&seed) < 0.6;
    tope_gemm g = {1,
                   c.places,
                   n,
                   c.taps * channels,
                   groups,
                   {0},
                   {groups * n, 1, (int64_t[]){0}},
                   types.a,
                   types.b,
                   types.arithmetic,
                   is_packed ? TOPE_B_PACKED : TOPE_B_STRIDED,
                   true,
                   c.sliding};
    const void *input = random_elements(&seed, types.a.dtype, c.input_count),
               *filter = random_elements(&seed, types.b.dtype, g.k * groups * n);
    const void *results[8] = {0};
    for (int set = 0; all_microkernels()[set]; set++)
      results[set] = multiply(g, all_microkernels()[set], input, filter);
    assert_convolution(&c, types, groups, n, input, filter, results);
  }
}

static void run_depthwise(const void *test, tope_destination to, int threads) {
  tope_depthwise_call call = *(const tope_depthwise_call *)test;
  call.destination = to;
  run_tasks(tope_depthwise_task, &call, tope_depthwise_cut(&call, threads),
            tope_depthwise_scratch_bytes(call.depthwise));
}

TEST(depthwise_convolutions_match_plain_loops) {
  uint64_t seed = 3;
  for (size_t i = 0; i < 12 * LENGTH(TYPES); i++) {
    operand_types types = TYPES[i % LENGTH(TYPES)];
    if (types.a.dtype == TOPE_F64) continue;
    types.b = (tope_elements){sum_type(types.a), 0};
    int64_t channels = i % 7 ? random_between(&seed, 1, 130) : (int64_t)16 << i % 3;
    window_case c = random_windows(&seed, channels, 14);
    tope_depthwise d = {c.sliding, c.places, c.taps, 1, types.a};
    const void *input = random_elements(&seed, types.a.dtype, c.input_count),
               *filter = random_elements(&seed, types.b.dtype, c.taps * channels);
    const void *results[8] = {0};
    for (int set = 0; all_microkernels()[set]; set++)
      results[set] = run_every_way(
          run_depthwise, &(tope_depthwise_call){&d, all_microkernels()[set], input, filter},
          c.places, channels, sizeof(float));
    assert_convolution(&c, types, channels, 1, input, filter, results);
  }
}

TEST(convolutions_in_narrow_groups_match_plain_loops) {
  uint64_t seed = 6;
  for (int i = 0; i < 64; i++) {
    const int64_t width = (int64_t)2 << i % 4, groups = random_between(&seed, 16, 70) / width + 1,
                  channels = groups * width;
    window_case c = random_windows(&seed, channels, 14);
    while (i % 8 < 4 && c.sliding.axes[2].taps != 3) c = random_windows(&seed, channels, 14);
    tope_depthwise d = {c.sliding, c.places, c.taps, width, TYPES[0].a};
    const void *input = random_elements(&seed, TOPE_F32, c.input_count),
               *filter = random_elements(&seed, TOPE_F32, c.taps * width * channels);
    const void *results[8] = {0}, **next = results;
    for (const tope_microkernels *const *isa = all_microkernels(); *isa; isa++) {
      if (!tope_mixes_within_vectors(width, channels, (*isa)->lanes)) continue;
      *next++ = run_every_way(run_depthwise, &(tope_depthwise_call){&d, *isa, input, filter},
                              c.places, channels, sizeof(float));
    }
    assert_true(width != 4 || results[0]);
    assert_convolution(&c, TYPES[0], groups, width, input, filter, results);
  }
}

static void run_winograd(const void *test, tope_destination to, int threads) {
  tope_winograd_call call = *(const tope_winograd_call *)test;
  call.destination = to;
  run_tasks(tope_winograd_task, &call, tope_winograd_cut(&call, threads),
            tope_winograd_scratch_bytes(call.winograd, call.isa));
}

TEST(winograd_convolutions_match_plain_loops) {
  uint64_t seed = 5;
  for (int i = 0; i < 24; i++) {
    int64_t channels = random_between(&seed, 16, i % 3 ? 20 : 70),
            images = random_between(&seed, 1, 2);
    window_case c = {{{{1, 1, 1, 1, 1, 0, 0}}, .channels = channels}, images, 9, channels};
    for (int axis = 2; axis > 0; axis--) {
      int64_t input = random_between(&seed, 3, i % 3 ? 30 : 9),
              padding = random_between(&seed, 0, 1);
      c.sliding.axes[axis] =
          (tope_sliding_axis){input, input + 2 * padding - 2, 3, 1, 1, padding, c.input_count};
      c.input_count *= input;
      c.places *= c.sliding.axes[axis].output;
    }
    c.sliding.image_stride = c.input_count;
    tope_winograd w = {c.sliding, images, random_between(&seed, 1, i % 3 ? 20 : 110),
                       2 + i % 2 * 2};
    const float *input = random_elements(&seed, TOPE_F32, images * c.input_count),
                *filter = random_elements(&seed, TOPE_F32, 9 * channels * w.outputs);
    const void *results[8] = {0};
    for (int set = 0; all_microkernels()[set]; set++) {
      const tope_microkernels *isa = all_microkernels()[set];
      tope_packing packing = {9 * channels, w.outputs, w.outputs, 1,
                              tope_panel_width_for(isa->tiles[TOPE_IN_FLOATS], w.outputs)};
      float *transformed = guarded(tope_winograd_filter_bytes(&packing, w.size));
      tope_transform_filter(&packing, w.size, filter, transformed);
      results[set] = run_every_way(run_winograd, &(tope_winograd_call){&w, isa, input, transformed},
                                   c.places, w.outputs, sizeof(float));
    }
    assert_convolution(&c, TYPES[0], 1, w.outputs, input, filter, results);
  }
}

TEST(a_packed_filter_gives_its_weights_back) {
  enum { OUTPUTS = 19, CHANNELS = 5, TAPS = 9, ROWS = TAPS * CHANNELS, COUNT = OUTPUTS * ROWS };
  uint64_t seed = 4;
  tope_packing packing = {ROWS, OUTPUTS, TAPS, ROWS, 16, CHANNELS, 1};
  const float *filter = random_elements(&seed, TOPE_F32, COUNT);
  float *panels = guarded(tope_packed_bytes(&packing)), *again = guarded(COUNT * sizeof(float));
  assert_true(tope_packing_covers(&packing, COUNT));
  tope_pack(&packing, filter, panels);
  assert_true(panels[(2 * CHANNELS + 3) * 16 + 7] == filter[7 * ROWS + 3 * TAPS + 2]);
  tope_unpack(&packing, panels, again);
  assert_memory_equal(filter, again, COUNT * sizeof(float));
  packing.tap_stride = 2;
  assert_false(tope_packing_covers(&packing, COUNT));
  release_guarded();
}
