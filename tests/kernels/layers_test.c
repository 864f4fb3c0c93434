/* Stacks of layers, which run as chains and with built-in epilogues, against the evaluator. */
#include <math.h>

#include "kernels/harness.h"

typedef struct {
  const char *text, *shape; /* The program so far, and the sizes of its last value. */
  int last;
  long images, height, width, channels;
  uint64_t seed;
} stack;

static int add(stack *s, const char *op, const char *shape, const char *dtype) {
  s->text =
      format_text("%s  %%%d = tope.%s : tensor<%s%s>\n", s->text, s->last + 1, op, shape, dtype);
  return ++s->last;
}

static int splat_of(stack *s, double value, const char *shape) {
  int scalar =
      add(s, format_text("constant() {value = dense<%.9e> : tensor<1xf32>}", value), "", "f32");
  return add(s, format_text("broadcast(%%%d) {axes = []}", scalar), shape, "f32");
}

static int combine(stack *s, const char *op, int x, int y, const char *dtype) {
  return add(s, format_text("%s(%%%d, %%%d)", op, x, y), s->shape, dtype);
}

static int random_constant(stack *s, long count, double size, const char *shape) {
  const char *values = "";
  for (long i = 0; i < count; i += 64) {
    const char *line = "";
    for (long j = i; j < count && j < i + 64; j++)
      line = format_text("%s%s%.3f", line, j ? "," : "", (next_random(&s->seed) * 2 - 1) * size);
    values = format_text("%s%s", values, line);
  }
  return add(s, format_text("constant() {value = dense<[%s]> : tensor<%ldxf32>}", values, count),
             shape, "f32");
}

static int per_channel(stack *s) {
  int values = random_constant(s, s->channels, 1, format_text("%ldx", s->channels));
  return add(s, format_text("broadcast(%%%d) {axes = [3]}", values), s->shape, "f32");
}

static int convolve_in_groups(stack *s, int x, long outputs, long taps, long stride, long groups) {
  const long dilation = taps > 1 && next_random(&s->seed) < 0.2 ? 2 : 1;
  const long reach = (taps - 1) * dilation, inputs = s->channels / groups;
  const long padding = stride == 1 ? reach / 2 : random_between(&s->seed, 0, reach + 2);
  int filter =
      random_constant(s, taps * taps * inputs * outputs, 1.5 / sqrt((double)(taps * taps * inputs)),
                      format_text("%ldx%ldx%ldx%ldx", taps, taps, inputs, outputs));
  s->height = (s->height + 2 * padding - reach - 1) / stride + 1;
  s->width = (s->width + 2 * padding - reach - 1) / stride + 1;
  s->channels = outputs;
  s->shape = format_text("%ldx%ldx%ldx%ldx", s->images, s->height, s->width, outputs);
  return add(
      s,
      format_text("conv(%%%d, %%%d) {padding = [%ld, %ld], strides = [%ld, %ld], dilations = "
                  "[%ld, %ld], groups = %ld}",
                  x, filter, padding, padding, stride, stride, dilation, dilation, groups),
      s->shape, "f32");
}

static int convolve(stack *s, int x, long outputs, long taps, long stride, bool is_depthwise) {
  return convolve_in_groups(s, x, outputs, taps, stride, is_depthwise ? outputs : 1);
}

enum { SILU = 7, GELU, TANH_GELU, ACTIVATIONS };

static int silu(stack *s, int x) {
  const int one = splat_of(s, 1, s->shape),
            negated = add(s, format_text("neg(%%%d)", x), s->shape, "f32");
  const int power = add(s, format_text("exp(%%%d)", negated), s->shape, "f32");
  const int logistic = combine(s, "div", one, combine(s, "add", power, one, "f32"), "f32");
  return combine(s, "mul", logistic, x, "f32");
}

static int with_constant(stack *s, const char *op, int x, double value) {
  return combine(s, op, x, splat_of(s, value, s->shape), "f32");
}

/* x (1 + function(argument)) / 2, with its operations in one of four orders. */
static int gated(stack *s, int x, const char *function, int argument, int order) {
  const int call = add(s, format_text("%s(%%%d)", function, argument), s->shape, "f32");
  if (order == 3) {
    const int half = with_constant(s, "mul", x, 0.5);
    return combine(s, "add", half, combine(s, "mul", call, half, "f32"), "f32");
  }
  const int gate = with_constant(s, "add", call, 1);
  if (order == 2) return with_constant(s, "div", combine(s, "mul", gate, x, "f32"), 2);
  return order ? combine(s, "mul", x, with_constant(s, "mul", gate, 0.5), "f32")
               : combine(s, "mul", with_constant(s, "mul", x, 0.5), gate, "f32");
}

static int gelu(stack *s, int x, int spelling) {
  const int argument =
      spelling % 2 ? with_constant(s, "div", x, M_SQRT2) : with_constant(s, "mul", x, M_SQRT1_2);
  return gated(s, x, "erf", argument, spelling);
}

static int tanh_gelu(stack *s, int x, double bend, int spelling) {
  const int curve = with_constant(s, "mul", combine(s, "mul", x, x, "f32"), bend);
  const int cubic = spelling % 2 ? combine(s, "mul", with_constant(s, "add", curve, 1), x, "f32")
                                 : combine(s, "add", x, combine(s, "mul", curve, x, "f32"), "f32");
  return gated(s, x, "tanh", with_constant(s, "mul", cubic, sqrt(2 / M_PI)), spelling);
}

/* SiLU, GELU, clamps in several spellings, and two others that need generated code. */
static int activate(stack *s, int x, int64_t kind) {
  int zero = splat_of(s, 0, s->shape), limit = splat_of(s, 1.5, s->shape);
  if (kind == 0) return x;
  if (kind == 1) return combine(s, "min", limit, combine(s, "max", x, zero, "f32"), "f32");
  if (kind == SILU) return silu(s, x);
  if (kind == GELU) return gelu(s, x, (int)random_between(&s->seed, 0, 3));
  if (kind == TANH_GELU) return tanh_gelu(s, x, 0.044715, (int)random_between(&s->seed, 0, 3));
  if (kind == 5) return add(s, format_text("tanh(%%%d)", x), s->shape, "f32");
  const struct {
    const char *comparison;
    int left, right, if_true, if_false;
  } selections[] = {[2] = {"le", x, zero, zero, x},
                    [3] = {"lt", limit, x, limit, x},
                    [4] = {"lt", x, limit, x, limit},
                    [6] = {"lt", zero, x, x, zero}},
    *form = &selections[kind];
  int test = combine(s, form->comparison, form->left, form->right, "i1");
  return add(s, format_text("select(%%%d, %%%d, %%%d)", test, form->if_true, form->if_false),
             s->shape, "f32");
}

static int normalise(stack *s, int x) {
  if (next_random(&s->seed) < 0.7) x = combine(s, "mul", x, per_channel(s), "f32");
  return next_random(&s->seed) < 0.7 ? combine(s, "add", per_channel(s), x, "f32") : x;
}

static int layer(stack *s, int x, long outputs, long taps, long stride, bool is_depthwise) {
  x = normalise(s, convolve(s, x, outputs, taps, stride, is_depthwise));
  return activate(s, x, random_between(&s->seed, 0, ACTIVATIONS - 1));
}

static stack start(long images, long height, long width, long channels, uint64_t seed) {
  return (stack){"",       format_text("%ldx%ldx%ldx%ldx", images, height, width, channels),
                 0,        images,
                 height,   width,
                 channels, seed};
}

static const char *finish(const stack *s, const char *input, int result) {
  return format_text(
      "func.func @main(%%0: tensor<%sf32>) -> tensor<%sf32> {\n%s  return %%%d : tensor<%sf32>\n}",
      input, s->shape, s->text, result, s->shape);
}

static void assert_as_evaluated(const char *program, bool has_nan) {
  test_model reference = compile_text(program, on_device("reference"));
  tope_arrays *inputs = random_inputs(reference.function, 11);
  if (has_nan) *(float *)array_data(inputs, 0) = NAN;
  assert_tensors_close("layers",
                       call_on_any_threads(compile_text(program, on_device("cpu")), inputs),
                       call_model(reference, inputs), 1, 1e-4, 1e-4);
}

/* The wide tensors are several times a window of a small L2, and more than one of a large. */
TEST(blocks_of_convolutions_give_the_same_in_bands) {
  for (uint64_t seed = 1; seed <= 6; seed++) {
    stack s = start(seed % 3 ? 1 : 2, seed % 3 ? 50 : 23, 36 + (long)seed, 3, seed);
    const char *input = s.shape;
    const long narrow = 4 + (long)seed, wide = 46 + (long)seed * 3, stride = 1 + (long)seed % 2;
    int first = layer(&s, 0, narrow, 3, 1, false);
    int x = layer(&s, layer(&s, first, wide, 1, 1, false), wide, seed % 4 ? 3 : 5, stride, true);
    x = normalise(&s, convolve(&s, x, narrow, 1, 1, false));
    if (stride == 1) x = combine(&s, "add", first, x, "f32");
    x = layer(&s, x, 16, seed % 2 ? 1 : 3, 2, false);
    assert_as_evaluated(finish(&s, input, x), false);
  }
}

/* The depths are such that zeros are skipped, in a chain, over a residual and before tanh. */
TEST(products_after_a_relu_give_the_same_on_any_threads) {
  for (int kind = 0; kind < ACTIVATIONS; kind += 5) {
    stack s = start(1, 23, 26, 8, 8);
    const char *input = s.shape;
    int first = activate(&s, normalise(&s, convolve(&s, 0, 96, 1, 1, false)), 2);
    int x = activate(&s, convolve(&s, first, 104, 1, 1, false), 1);
    x = activate(&s, convolve(&s, x, 104, 3, 1, true), 1);
    x = combine(&s, "add", normalise(&s, convolve(&s, x, 96, 1, 1, false)), first, "f32");
    x = activate(&s, convolve(&s, activate(&s, x, 6), 70, 2, 2, false), kind);
    assert_as_evaluated(finish(&s, input, x), kind == 0);
  }
}

/* A NaN stays within its group. The last width fits no vector evenly. */
TEST(narrow_groups_give_the_same_in_bands) {
  static const long widths[] = {2, 4, 8, 16, 12};
  for (size_t i = 0; i < LENGTH(widths); i++) {
    const long groups = 5, channels = groups * widths[i];
    stack s = start(1 + (long)i % 2, 40, 33, channels, i + 1);
    const char *input = s.shape;
    int x = combine(&s, "add", 0, convolve_in_groups(&s, 0, channels, 3, 1, groups), "f32");
    x = activate(&s, normalise(&s, convolve_in_groups(&s, x, channels, 3, 2, groups)), 1);
    x = convolve_in_groups(&s, x, channels, i % 2 ? 5 : 1, 1, groups);
    assert_as_evaluated(finish(&s, input, x), true);
  }
}

/* With few places Winograd's method saves less than skipping zeros does. */
TEST(a_small_image_after_a_relu_is_convolved_directly) {
#if defined(__x86_64__)
  if (tope_host_isa() < TOPE_ISA_AVX2) skip();
  set_variable("TOPE_ISA", "avx2");
  for (int kind = 0; kind <= 2; kind++) {
    stack s = start(1, 7, 7, 64, 1); /* This seed gives no dilation. */
    const char *input = s.shape;
    int x = convolve(&s, activate(&s, 0, kind), 96, 3, 1, false);
    const test_model model = compile_text(finish(&s, input, x), on_device("cpu"));
    assert_int_equal(count_kernels(model, "winograd"), kind == 0);
  }
#else
  skip();
#endif
}

/* Each line of the second image has a row and a half, or two rows, of the first result. */
TEST(a_reshape_between_convolutions_may_cut_across_rows) {
  for (long width = 3; width <= 4; width++) {
    stack s = start(1, 60, 50, 5, 7);
    const char *input = s.shape;
    int x = layer(&s, 0, 48, 1, 1, false);
    s.height = s.height * s.width * 2 / width, s.width = width, s.channels = 24;
    s.shape = format_text("1x%ldx%ldx24x", s.height, width);
    x = add(&s, format_text("reshape(%%%d)", x), s.shape, "f32");
    x = layer(&s, layer(&s, x, 24, 3, 1, true), 7, 1, 1, false);
    assert_as_evaluated(finish(&s, input, x), false);
  }
}

TEST(each_activation_treats_nan_as_its_ops_do) {
  for (int kind = 0; kind < ACTIVATIONS; kind++) {
    stack s = start(1, 5, 4, 50, 9);
    const char *input = s.shape;
    int first = activate(&s, normalise(&s, convolve(&s, 0, 50, 1, 1, false)), kind);
    int x = normalise(&s, convolve(&s, convolve(&s, first, 50, 3, 1, true), 50, 1, 1, false));
    x = activate(&s, combine(&s, "add", x, first, "f32"), kind);
    assert_as_evaluated(finish(&s, input, convolve(&s, x, 3, 1, 1, false)), true);
  }
}

/* A branch that needs generated code, or is read twice, is still copied. */
TEST(branches_write_into_their_concatenation) {
  stack s = start(2, 13, 12, 17, 4);
  const char *input = s.shape;
  static const long outputs[] = {19, 32, 5, 48}, taps[] = {1, 3, 3, 1},
                    activations[] = {1, 2, 5, 0};
  const char *parts = "";
  int part = 0;
  for (size_t i = 0; i < LENGTH(outputs); i++) {
    s.channels = 17;
    part =
        activate(&s, normalise(&s, convolve(&s, 0, outputs[i], taps[i], 1, false)), activations[i]);
    parts = format_text("%s%%%d, ", parts, part);
  }
  s.shape = "2x13x12x152x";
  const char *program = finish(
      &s, input, add(&s, format_text("concat(%s%%%d) {axis = 3}", parts, part), s.shape, "f32"));
  assert_as_evaluated(program, false);
  assert_int_equal(
      tope_describe_function(compile_text(program, on_device("cpu")).function)->kernel_count,
      4 + 3);
}

/* The layers are a direct, a Winograd and a depthwise one, each with a ragged last vector. */
TEST(silu_and_each_spelling_of_gelu_need_no_generated_code) {
  use_empty_cache();
  forbid_compiling();
  for (int i = 0; i < 27; i++) {
    const int kind = i % 3, form = i / 3;
    stack s = start(1, 19, 21, kind == 2 ? 43 : 19, (uint64_t)i + 1);
    const char *input = s.shape;
    int x = normalise(&s, convolve(&s, 0, 43, kind ? 3 : 1, 1, kind == 2));
    x = form == 8  ? silu(&s, x)
        : form < 4 ? gelu(&s, x, form)
                   : tanh_gelu(&s, x, 0.044715, form - 4);
    if (i % 2) x = add(&s, format_text("reshape(%%%d)", x), s.shape = "21x19x43x", "f32");
    assert_as_evaluated(finish(&s, input, x), false);
  }
}

TEST(what_only_resembles_gelu_keeps_its_value) {
  for (int kind = 0; kind < 6; kind++) {
    stack s = start(1, 5, 7, 24, 1);
    const char *input = s.shape;
    const int product = convolve(&s, 0, 24, 1, 1, false),
              x = combine(&s, "add", product, per_channel(&s), "f32");
    const int argument = with_constant(&s, "mul", kind == 0 ? product : x, M_SQRT1_2);
    const int y = kind <= 1   ? gated(&s, x, kind ? "tanh" : "erf", argument, 0)
                  : kind == 2 ? gated(&s, x, "erf", with_constant(&s, "mul", x, 0.705), 1)
                  : kind == 3 ? tanh_gelu(&s, x, 0.05, 0)
                  : kind == 4 ? with_constant(&s, "add", gelu(&s, x, 0), 0.01)
                              : with_constant(&s, "mul", gelu(&s, x, 1), -1);
    assert_as_evaluated(finish(&s, input, y), false);
  }
}

/* Two images whose rows divide into bands, and some whose number is prime. */
TEST(the_means_of_channels_are_summed_in_bands) {
  static const long heights[] = {30, 67};
  for (size_t i = 0; i < LENGTH(heights); i++) {
    stack s = start(2, heights[i], i ? 1 : 26, i ? 1000 : 85, 1);
    const char *input = s.shape;
    s.shape = format_text("2x%ldx", s.channels);
    const char *program = finish(
        &s, input, add(&s, "reduce(%0) {axes = [1, 2], combiner = \"add\"}", s.shape, "f32"));
    assert_as_evaluated(program, true);
    assert_int_equal(
        tope_describe_function(compile_text(program, on_device("cpu")).function)->kernel_count,
        i ? 1 : 2);
  }
}

TEST(a_sum_of_weights_is_not_left_to_each_call) {
  stack s = start(1, 30, 26, 85, 1);
  const int weights = random_constant(&s, 30L * 26 * 85, 1, s.shape);
  s.shape = "1x85x";
  const int sum = add(&s, format_text("reduce(%%%d) {axes = [1, 2], combiner = \"add\"}", weights),
                      s.shape, "f32");
  const test_model model =
      compile_text(finish(&s, s.shape, combine(&s, "mul", 0, sum, "f32")), on_device("cpu"));
  assert_int_equal(count_kernels(model, "reduce"), 0);
}

TEST(a_relu_of_minus_zero_is_plus_zero) {
  assert_results(
      "func.func @main(%x: tensor<1x16x16xf32>, %w: tensor<1x16x16xf32>, %s: tensor<16xf32>) -> "
      "tensor<f32> {\n"
      "  %0 = tope.dot(%x, %w) : tensor<1x16x16xf32>\n"
      "  %1 = tope.broadcast(%s) {axes = [2]} : tensor<1x16x16xf32>\n"
      "  %2 = tope.mul(%0, %1) : tensor<1x16x16xf32>\n"
      "  %3 = tope.constant() {value = dense<0.0> : tensor<1xf32>} : tensor<f32>\n"
      "  %4 = tope.broadcast(%3) {axes = []} : tensor<1x16x16xf32>\n"
      "  %5 = tope.max(%2, %4) : tensor<1x16x16xf32>\n"
      "  %6 = tope.barrier(%5) : tensor<1x16x16xf32>\n"
      "  %7 = tope.div(%1, %6) : tensor<1x16x16xf32>\n"
      "  %8 = tope.reduce(%7) {axes = [0, 1, 2], combiner = \"max\"} : tensor<f32>\n"
      "  return %8 : tensor<f32>\n"
      "}",
      WORDS("1x16x16xf32", "1x16x16xf32", "16xf32=-1"), WORDS("f32=-inf"), 0);
}
