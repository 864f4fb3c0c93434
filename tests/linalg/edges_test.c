/* Arithmetic at the ends of its range, against the definitions written out in C. */
#include "support/support.h"

static const char *const devices[] = {"cpu", "reference"};

/* apply_scale_32 of the TOSA specification. */
static int64_t apply_scale(int64_t x, int64_t multiplier, int shift, bool rounds_twice) {
  int64_t half = (int64_t)1 << (shift - 1);
  if (rounds_twice && shift > 31) half += x >= 0 ? 1 << 30 : -(1 << 30);
  return (x * multiplier + half) >> shift;
}

enum { ROWS = 256, CHANNELS = 8 };
static const int32_t multipliers[CHANNELS] = {1 << 30, INT32_MAX,  1518500250, 1 << 30,
                                              0,       1234567891, 1 << 30,    INT32_MAX};

static const char *rescale_text(const char *type, int zero_point, const int *shifts,
                                bool rounds_twice) {
  const char *factors = "", *amounts = "";
  for (int i = 0; i < CHANNELS; i++) {
    factors = format_text("%s%s%d", factors, i ? ", " : "", multipliers[i]);
    amounts = format_text("%s%s%d", amounts, i ? ", " : "", shifts[i]);
  }
  return format_text(
      "!in = tensor<%dx%dx%s>\n!out = tensor<%dx%dxi32>\n"
      "func.func @main(%%x: !in) -> !out {\n"
      "  %%y = \"tosa.rescale\"(%%x) {double_round = %s, input_zp = %d, output_zp = 0,\n"
      "      multiplier = [%s], shift = [%s], per_channel = true, scale32 = true} : (!in) -> !out\n"
      "  return %%y : !out\n"
      "}",
      ROWS, CHANNELS, type, ROWS, CHANNELS, rounds_twice ? "true" : "false", zero_point, factors,
      amounts);
}

/* The values around zero have the ties. */
static int32_t word_in_row(int row) {
  if (row < 2) return row ? INT32_MAX : INT32_MIN;
  return row < ROWS / 2 ? row - ROWS / 4 : (int32_t)((uint32_t)row * 2654435761U);
}

static void assert_rescales(bool takes_bytes, const int *shifts, bool rounds_twice) {
  const int zero_point = takes_bytes ? 127 : 0;
  const char *mlir = rescale_text(takes_bytes ? "i8" : "i32", zero_point, shifts, rounds_twice);
  for (size_t device = 0; device < LENGTH(devices); device++) {
    test_model model = compile_text(mlir, on_device(devices[device]));
    const tope_arrays *inputs = random_inputs(model.function, 0);
    int8_t *bytes = array_data(inputs, 0);
    int32_t *words = array_data(inputs, 0);
    for (int i = 0; i < ROWS * CHANNELS; i++) {
      if (takes_bytes) bytes[i] = (int8_t)(i / CHANNELS + INT8_MIN);
      if (!takes_bytes) words[i] = word_in_row(i / CHANNELS);
    }
    const int32_t *found = call_model(model, inputs)->data;
    for (int i = 0; i < ROWS * CHANNELS; i++) {
      const int64_t x = takes_bytes ? bytes[i] - zero_point : words[i];
      assert_int_equal(
          found[i], apply_scale(x, multipliers[i % CHANNELS], shifts[i % CHANNELS], rounds_twice));
    }
  }
}

TEST(rescale_is_exact_for_every_kind_of_shift) {
  const int long_shifts[CHANNELS] = {32, 32, 33, 34, 40, 47, 62, 62},
            short_shifts[CHANNELS] = {10, 10, 11, 31, 20, 24, 30, 31},
            mixed_shifts[CHANNELS] = {31, 32, 33, 31, 40, 47, 35, 31};
  assert_rescales(false, long_shifts, true);
  assert_rescales(false, long_shifts, false);
  assert_rescales(false, mixed_shifts, true);
  assert_rescales(true, short_shifts, true);
  assert_rescales(true, long_shifts, true);
}

static void assert_powers(const char *type, const char *bases, const char *exponents,
                          const char *powers) {
  assert_results(format_text("!t = tensor<4x%s>\n"
                             "func.func @main(%%x: !t, %%n: tensor<4xi64>) -> !t {\n"
                             "  %%y = math.fpowi %%x, %%n : !t, tensor<4xi64>\n"
                             "  return %%y : !t\n"
                             "}",
                             type),
                 WORDS(format_text("4x%s=%s", type, bases), format_text("4xi64=%s", exponents)),
                 WORDS(format_text("4x%s=%s", type, powers)), 0);
}

TEST(an_odd_power_keeps_its_sign_where_floats_have_only_even_numbers) {
  assert_powers("bf16", "-1 -1 -2 -0.0", "257 258 -3 -1", "-1 1 -0.125 -inf");
  assert_powers("f32", "-1 -2 -2 nan", "16777217 16777217 4 0", "-1 -inf 16 1");
  assert_powers("f64", "-1 -1 -3 0", "9007199254740993 9007199254740994 3 2", "-1 1 -27 0");
}

static void assert_classifies(const char *type, const char *numbers, const char *finite,
                              const char *infinite) {
  assert_results(format_text("!t = tensor<3x%s>\n"
                             "func.func @main(%%x: !t) -> (tensor<3xi1>, tensor<3xi1>) {\n"
                             "  %%finite = math.isfinite %%x : !t\n"
                             "  %%infinite = math.isinf %%x : !t\n"
                             "  return %%finite, %%infinite : tensor<3xi1>, tensor<3xi1>\n"
                             "}",
                             type),
                 WORDS(format_text("3x%s=%s", type, numbers)),
                 WORDS(format_text("3xi1=%s", finite), format_text("3xi1=%s", infinite)), 0);
}

TEST(a_type_without_infinities_has_none) {
  assert_classifies("f8E4M3FN", "1 448 nan", "1 1 0", "0 0 0");
  assert_classifies("f4E2M1FN", "1 6 -6", "1 1 1", "0 0 0");
  assert_classifies("f8E5M2", "1 -inf nan", "1 0 0", "0 1 0");
}

/* 1 / (1 + e^12) is an f16, although e^12 is not. */
TEST(a_sigmoid_of_halves_rounds_once) {
  assert_results(
      "func.func @main(%x: tensor<2xf16>) -> tensor<2xf16> {\n"
      "  %y = tosa.sigmoid %x : (tensor<2xf16>) -> tensor<2xf16>\n"
      "  return %y : tensor<2xf16>\n"
      "}",
      WORDS("2xf16=-12 -3"), WORDS("2xf16=6.14417e-6 0.0474259"), 0);
}

TEST(an_unsigned_loop_past_the_signed_range_fails) {
  const char *mlir =
      "func.func @main(%low: i64, %high: i64, %step: i64) -> i64 {\n"
      "  %last = scf.for unsigned %i = %low to %high step %step iter_args(%x = %low) -> i64 : i64 "
      "{\n"
      "    scf.yield %i : i64\n"
      "  }\n"
      "  return %last : i64\n"
      "}";
  test_model model = compile_text(mlir, on_device("reference"));
  assert_call_gives(model, WORDS("i64=1", "i64=9", "i64=3"), WORDS("i64=7"));
  assert_contains(call_error(model, parse_arrays(WORDS("i64=1", "i64=-1", "i64=3"))).message,
                  "2^63");
}

TEST(a_sort_may_have_inputs_beside_its_outputs) {
  assert_results(
      "func.func @main(%x: tensor<3xi32>) -> tensor<3xi32> {\n"
      "  %room = tensor.empty() : tensor<3xi32>\n"
      "  %y = iree_linalg_ext.sort dimension(0) ins(%x : tensor<3xi32>) outs(%room : "
      "tensor<3xi32>) {\n"
      "  ^bb0(%a: i32, %b: i32):\n"
      "    %less = arith.cmpi slt, %a, %b : i32\n"
      "    iree_linalg_ext.yield %less : i1\n"
      "  } -> tensor<3xi32>\n"
      "  return %y : tensor<3xi32>\n"
      "}",
      WORDS("3xi32=5 -1 2"), WORDS("3xi32=-1 2 5"), 0);
}
