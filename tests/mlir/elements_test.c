/* Types, attributes and tensor data, against bytes worked out by hand. */
#include <math.h>
#include <string.h>

#include "mlir/make.h"
#include "mlir/print.h"
#include "trees.h"

static const tope_mlir_module *module_with(const char *attr) {
  return parse_text(format_text("\"a.b\"() {x = %s} : () -> ()", attr));
}
static const tope_mlir_attr *x_of(const tope_mlir_module *module) {
  return tope_mlir_get(&find_op(module, "a.b")->attrs, "x");
}
static const tope_mlir_attr *attr_of(const char *text) { return x_of(module_with(text)); }

static tope_status decode(const tope_mlir_module *module, const tope_mlir_attr *attr,
                          file_content *data, tope_error *err) {
  tope_type type;
  TOPE_TRY(tope_mlir_tensor_type(attr->type, NULL, &type, err));
  if (tope_mlir_is_splat(attr, &type)) type.rank = 0;
  *data = (file_content){test_memory(1, tope_type_bytes(&type) + 1), tope_type_bytes(&type)};
  return tope_mlir_decode(test_arena(), module, attr, &type, NULL, data->data, err);
}

static const char *hex_of(const tope_mlir_module *module, const tope_mlir_attr *attr) {
  file_content data = {0};
  MUST(decode(module, attr, &data, &err));
  const char *hex = "";
  for (size_t i = 0; i < data.size; i++) hex = format_text("%s%02X", hex, data.data[i] & 0xFF);
  return hex;
}

TEST(elements_of_every_type_and_form) {
  static const char *const cases[][2] = {
      {"dense<[(1.0, -2.0)]> : tensor<1xcomplex<f32>>", "0000803F000000C0"},
      {"dense<(0x7FF0000000000000, 0.0)> : tensor<5xcomplex<f64>>",
       "000000000000F07F0000000000000000"},
      {"dense<[-8, -1, 7]> : tensor<3xi4>", "080F07"},
      {"dense<\"0xF8FF07\"> : tensor<3xi4>", "080F07"},
      {"dense<[0, 3]> : tensor<2xui2>", "0003"},
      {"dense<[1.0, -448.0, 0x7F]> : tensor<3xf8E4M3FN>", "38FE7F"},
      {"dense<[0.5, -6.0]> : tensor<2xf4E2M1FN>", "010F"},
      {"dense<[7.5]> : tensor<1xf6E2M3FN>", "1F"},
      {"dense<\"0x0D03\"> : tensor<10xi1>", "01000101000000000101"},
      {"dense<\"0x010001\"> : tensor<3xi1>", "010001"},
      {"dense<\"0xFF\"> : tensor<100xi1>", "01"},
      {"dense<[-2]> : tensor<1xi48>", "FEFFFFFFFFFFFFFF"},
      {"dense<\"0xFEFFFFFFFFFF010000000000\"> : tensor<2xi48>", "FEFFFFFFFFFFFFFF0100000000000000"},
      {"dense<[-3, 4]> : tensor<2x!quant.uniform<i8:f32, 0.5:1>>", "FD04"},
      {"sparse<[[0, 1], [1, 2]], [4, 5]> : tensor<2x3xi8>", "000400000005"},
      {"sparse<[0, 2], 9> : tensor<3xi8>", "090009"},
      {"sparse<1, 7> : tensor<2x2xi8>", "00000007"},
      {"sparse<> : tensor<2xi8>", "0000"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    const tope_mlir_module *module = module_with(cases[i][0]);
    assert_string_equal(hex_of(module, x_of(module)), cases[i][1]);
    assert_prints_back(module);
  }
}

TEST(elements_that_do_not_fit_are_refused) {
  static const char *const cases[][2] = {
      {"dense<[16]> : tensor<1xui4>", "out of range"},
      {"dense<[-9]> : tensor<1xi4>", "out of range"},
      {"dense<[0x10]> : tensor<1xf4E2M1FN>", "out of range"},
      {"dense<[1.0]> : tensor<1xcomplex<f32>>", "expected '('"},
      {"sparse<[[2, 0]], [1]> : tensor<2x3xi8>", "index 2 is outside 2x3xi8"},
      {"sparse<[[0, 0]], [1, 2]> : tensor<2x3xi8>", "expected 1 entries"},
      {"dense_resource<__elided__> : tensor<2xf32>", "elided"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    const tope_mlir_module *module = module_with(cases[i][0]);
    tope_error err = {TOPE_OK, ""};
    assert_int_equal(decode(module, x_of(module), &(file_content){0}, &err), TOPE_INVALID);
    assert_contains(err.message, cases[i][1]);
  }
}

TEST(elided_data_is_recognised) {
  const char *const forms[] = {"dense_resource<__elided__>",
                               "opaque<\"elided_large_const\", \"0xDEADBEEF\">",
                               "opaque<\"_\", \"0xDEADBEEF\">", "dense<1.0>"};
  for (size_t i = 0; i < LENGTH(forms); i++) {
    const tope_mlir_module *module = module_with(format_text("%s : tensor<9xf32>", forms[i]));
    assert_int_equal(tope_mlir_is_elided(module, x_of(module)), i < 3);
  }
}

TEST(a_float_in_hex_has_its_value) {
  double value = 0;
  assert_true(tope_mlir_real(attr_of("0xFF800000 : f32"), &value) && isinf(value) && value < 0);
  assert_true(tope_mlir_real(tope_mlir_item(attr_of("array<f64: 0x4008000000000000>"), 0), &value));
  assert_true(value == 3);
}

TEST(quantised_types_keep_their_parameters) {
  const tope_mlir_type *type =
      attr_of("tensor<4x2x!quant.uniform<u8<1:255>:bf16:1, {0.5:3, 2.5e-1}>>")->type;
  const tope_mlir_quantization *q = type->quantization;
  assert_true(q->storage == TOPE_U8 && q->expressed == TOPE_BF16 && q->axis == 1 && q->count == 2);
  assert_true(q->storage_min == 1 && q->storage_max == 255);
  assert_true(q->scales[0] == 0.5 && q->scales[1] == 0.25 && q->zero_points[0] == 3 &&
              q->zero_points[1] == 0);
  q = attr_of("!quant.uniform<i4:f32, 1.0e-5:-2>")->type->quantization;
  assert_true(q->storage == TOPE_I4 && q->storage_min == -8 && q->storage_max == 7 &&
              q->axis == -1);
  assert_true(q->scales[0] == 1e-5 && q->zero_points[0] == -2);
}

TEST(a_stated_type_admits_any_size_for_a_question_mark) {
  tope_type actual = {.dtype = TOPE_F32, .rank = 2, .dims = {2, 3}};
  const char *const stated[] = {
      "tensor<?x3xf32>",       "tensor<*xf32>", "tensor<2x3xf32, #stablehlo.bounds<?, ?>>",
      "tensor<?x4xf32>",       "tensor<?xf32>", "tensor<2x3xf64>",
      "tuple<tensor<2x3xf32>>"};
  for (size_t i = 0; i < LENGTH(stated); i++)
    assert_int_equal(tope_mlir_type_admits(attr_of(stated[i])->type, &actual), i < 3);
}

TEST(tuples_that_double_at_each_level_are_refused) {
  const char *text = "!t0 = f32\n";
  for (int i = 1; i < 60; i++)
    text = format_text("%s!t%d = tuple<!t%d, !t%d>\n", text, i, i - 1, i - 1);
  assert_contains(parse_error(text, strlen(text), TOPE_INVALID), "too many members");
}

TEST(enums_in_each_spelling) {
  const char *const forms[] = {"#stablehlo<comparison_direction GE>",
                               "#mhlo<\"comparison_direction GE\">", "#a.direction<GE>", "GE",
                               "\"GE\""};
  for (size_t i = 0; i < LENGTH(forms); i++)
    assert_string_equal(tope_mlir_enum(test_arena(), attr_of(forms[i])), "GE");
  assert_null(tope_mlir_enum(test_arena(), attr_of("#a.b<c = GE>")));
}

TEST(a_convolutions_layout_is_read_as_fields) {
  const tope_mlir_attr *fields = tope_mlir_fields(
      test_arena(), attr_of("#stablehlo.conv<[f, 1, 0, b]x[0, 1, o, i]->[b, f, 0, 1]>"));
  int64_t axis = 0;
  assert_true(tope_mlir_integer(tope_mlir_get(fields, "input_batch_dimension"), &axis) &&
              axis == 3);
  assert_true(tope_mlir_integer(tope_mlir_get(fields, "kernel_output_feature_dimension"), &axis) &&
              axis == 2);
  assert_true(tope_mlir_integer(
                  tope_mlir_item(tope_mlir_get(fields, "input_spatial_dimensions"), 0), &axis) &&
              axis == 2);
  assert_null(
      tope_mlir_fields(test_arena(), attr_of("#stablehlo.conv<[b, b, 0]x[0, o, i]->[b, f, 0]>")));
}

static const char *name_resources(void *count, const tope_mlir_op *op, const char *name,
                                  const tope_mlir_attr *elements) {
  ++*(int *)count;
  return elements->kind == TOPE_MLIR_RESOURCE ? format_text("%s\"%s", op->name, name) : NULL;
}

TEST(an_attribute_that_an_ops_syntax_also_sets_is_printed_once) {
  tope_text text = {.arena = test_arena()};
  MUST(tope_mlir_print(
      parse_text("func.func @first() attributes {sym_name = \"second\"} { return }"), NULL, NULL,
      &text, &err));
  const tope_mlir_op *function = find_op(parse_text(text.data), "func.func");
  assert_string_equal(tope_mlir_string(tope_mlir_get(&function->attrs, "sym_name")), "first");
}

TEST(the_printer_can_leave_data_out_and_keeps_locations) {
  const tope_mlir_module *module = parse_text(
      "\n  \"a.b\"() {x = dense_resource<w> : tensor<1xi8>, y = dense<1> : tensor<i8>} : () -> () "
      "loc(\"model.py\":7:1)\n"
      "{-# dialect_resources: {builtin: {w: \"0x01000000AB\"}} #-}");
  int count = 0;
  tope_text text = {.arena = test_arena()};
  MUST(tope_mlir_print(module, name_resources, &count, &text, &err));
  assert_int_equal(count, 2);
  assert_null(strstr(text.data, "AB"));
  const tope_mlir_module *again = parse_file(write_temp("printed.mlir", text.data));
  assert_string_equal(
      tope_mlir_string(tope_mlir_item(tope_mlir_dialect_strings(test_arena(), x_of(again)), 0)),
      "a.b\"x");
  tope_loc loc = find_op(again, "a.b")->loc;
  assert_string_equal(format_text("%s:%d:%d %s", loc.file, loc.line, loc.column, loc.origin),
                      "test.mlir:2:3 model.py:7");
}
