/* Tensors as text, and comparing them. */
#include <math.h>
#include <string.h>

#include "support/support.h"

static const tope_tensor *parsed(const char *spec) {
  return tope_arrays_tensors(parse_arrays(WORDS(spec)));
}

static void assert_parses(const char *spec, const char *type, const void *bytes) {
  const tope_tensor *tensor = parsed(spec);
  assert_string_equal(tope_name_type(&tensor->type).text, type);
  assert_memory_equal(tensor->data, bytes, tope_type_bytes(&tensor->type));
}

TEST(commas_brackets_and_spaces_all_separate) {
  for (const char *const *spec =
           WORDS("2x2xf32=1 2 3 4", "2x2xf32=1,2,3,4", "2x2xf32=[1 2][3 4]", "2x2xf32=[1,2,3,4]",
                 "2x2xf32=[[1., 2.0],\r\n [3e0, +4]]", "2x2xf32= 1\t2 3 4 ");
       *spec; spec++)
    assert_parses(*spec, "2x2xf32", (float[]){1, 2, 3, 4});
}

TEST(no_value_means_zeros_and_one_stands_for_all) {
  assert_parses("1x3xi64", "1x3xi64", (int64_t[]){0, 0, 0});
  assert_parses("3xi16=-7", "3xi16", (int16_t[]){-7, -7, -7});
}

TEST(each_type_holds_its_extremes) {
  assert_parses("2xu8=0 255", "2xui8", (uint8_t[]){0, 255});
  assert_parses("2xi64=-9223372036854775808 9223372036854775807", "2xi64",
                (int64_t[]){INT64_MIN, INT64_MAX});
  assert_parses("ui64=18446744073709551615", "ui64", (uint64_t[]){UINT64_MAX});
  assert_parses("4xi1=true False 1 0", "4xi1", (uint8_t[]){1, 0, 1, 0});
  assert_parses("4xf16=65504 6e-8 -0 -inf", "4xf16", (uint16_t[]){0x7BFF, 1, 0x8000, 0xFC00});
  assert_parses("2xbf16=1 3.14159", "2xbf16", (uint16_t[]){0x3F80, 0x4049});
  assert_parses("2xf32=1e-45 3.4028235e38", "2xf32", (uint32_t[]){1, 0x7F7FFFFF});
}

TEST(a_bare_number_takes_the_type_of_the_hint) {
  assert_parses("3.14", "f32", (float[]){3.14F});
  tope_arrays *arrays = new_arrays();
  MUST(tope_arrays_parse(arrays, "3.14", &(tope_type){TOPE_F64}, &err));
  assert_memory_equal(array_data(arrays, 0), (double[]){3.14}, sizeof(double));
  assert_int_equal(tope_arrays_parse(arrays, "3.14", &(tope_type){TOPE_I32}, NULL), TOPE_INVALID);
}

TEST(raw_bytes_need_a_type_of_their_size) {
  const float values[] = {1, 2, 3, 4};
  const char *path = write_temp_bytes("a=b, c.bin", values, sizeof values);
  assert_parses(format_text("2x2xf32=@%s", path), "2x2xf32", values);
  tope_error err;
  assert_int_equal(tope_arrays_parse(new_arrays(), format_text("3xf32=@%s", path), NULL, &err),
                   TOPE_INVALID);
  assert_contains(err.message, "expected 12 bytes of 3xf32, found 16");
}

TEST(a_wrong_spec_is_refused_with_its_cause) {
  static const char *const cases[][2] = {
      {"2x2xf32=1 2 3", "expected 4 values, found 3"},
      {"2xf32=1 2 3", "expected 2 values, found 3"},
      {"2xf32=", "expected 2 values, found 0"},
      {"2x3xi8=[[0,1],[2,3],[4,5]]", "brackets do not match"},
      {"2x3x1xi8=[[0][1]][[2][3]][[4][5]]", "brackets do not match"},
      {"2x2xi8=[1 2 3][4]", "brackets do not match"},
      {"2x2xi8=[[1 2][3 4]", "brackets do not match"},
      {"2xi8=1 2]", "brackets do not match"},
      {"2xf32=1;2", "'1;2'"},
      {"2xi32=1 2.5", "'2.5'"},
      {"i8=128", "'128'"},
      {"ui8=-1", "'-1'"},
      {"i1=2", "'2'"},
      {"i64=9223372036854775808", "fits i64"},
      {"f16=70000", "fits f16"},
      {"f32=1e39", "fits f32"},
      {"2xf33=1 2", "2xf33"},
      {"-2xf32", "-2xf32"},
      {"input.npy", "@FILE"},
      {"", "@FILE"},
      {"99999999999x99999999999xf32", "limit"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    tope_arrays *arrays = new_arrays();
    tope_error err = {TOPE_OK, ""};
    tope_status status = tope_arrays_parse(arrays, cases[i][0], NULL, &err);
    assert_contains(err.message, cases[i][1]);
    assert_true(status == TOPE_INVALID || status == TOPE_UNSUPPORTED);
    assert_int_equal(tope_arrays_count(arrays), 0);
  }
}

TEST(elements_print_as_the_shortest_text_that_reads_back) {
  for (const char *const *spec =
           WORDS("f32=0.1", "f32=16777216", "f32=-0", "f32=1.0000001", "f32=nan", "f16=-inf",
                 "f16=0.1", "f64=0.30000000000000004", "i8=-128", "ui64=18446744073709551615");
       *spec; spec++)
    assert_string_equal(tope_format_element(parsed(*spec), 0).text, strchr(*spec, '=') + 1);
}

static tope_status compare(const char *actual, const char *expected, double rtol, double atol) {
  return tope_compare(parsed(actual), parsed(expected), rtol, atol, NULL, NULL);
}

TEST(tolerance_is_relative_to_the_expected_value) {
  assert_int_equal(compare("f32=1", "f32=2", 0.5, 0), TOPE_OK);
  assert_int_equal(compare("f32=2", "f32=1", 0.5, 0), TOPE_MISMATCH);
  assert_int_equal(compare("f32=2", "f32=1", 0.5, 0.5), TOPE_OK);
  assert_int_equal(compare("f32=1", "f32=1", NAN, 0), TOPE_INVALID);
}

TEST(no_tolerance_excuses_a_nan_an_infinity_or_a_type) {
  assert_int_equal(compare("3xf32=nan inf -0", "3xf32=nan inf 0", 0, 0), TOPE_OK);
  assert_int_equal(compare("f32=nan", "f32=1", 1e9, 1e9), TOPE_MISMATCH);
  assert_int_equal(compare("f32=1", "f32=nan", 1e9, 1e9), TOPE_MISMATCH);
  assert_int_equal(compare("f32=1", "f32=inf", 1e9, 1e9), TOPE_MISMATCH);
  assert_int_equal(compare("f32=-inf", "f32=inf", 1e9, 1e9), TOPE_MISMATCH);
  assert_int_equal(compare("f32=1", "1xf32=1", 1e9, 1e9), TOPE_MISMATCH);
}

TEST(integers_may_differ_by_the_whole_part_of_atol) {
  assert_int_equal(compare("i32=1001", "i32=1000", 0.5, 0.9), TOPE_MISMATCH);
  assert_int_equal(compare("i32=-1", "i32=0", 0, 1.5), TOPE_OK);
  assert_int_equal(compare("i64=9007199254740993", "i64=9007199254740992", 0, 0), TOPE_MISMATCH);
  assert_int_equal(compare("ui8=0", "ui8=255", 0, 1), TOPE_MISMATCH);
}

TEST(a_mismatch_names_the_worst_element) {
  tope_difference difference;
  tope_error err;
  tope_compare(parsed("2x2xf32=1 3 9 4"), parsed("2x2xf32=1 2 3 4"), 0, 0, &difference, &err);
  assert_contains(err.message, "2 of 4 elements differ; at [1, 0] expected 3, found 9");
  assert_int_equal(difference.mismatch_count, 2);
  assert_true(difference.largest_error == 6);
}
