/* The printed IR is a stored format: saved modules hold it. */
#include "ir/version.h"

#include <string.h>

#include "ir/ops.h"
#include "support/support.h"

/* The primitives of version 1. These two lists never change. */
static const char plain_ops[] =
    "reshape reinterpret gather dot barrier neg abs not clz popcount rsqrt lgamma direction add "
    "sub mul div rem pow atan2 hypot copysign max min and or xor shl shr fixed_mul fma eq ne lt "
    "le select convert bitcast real imag complex floor ceil trunc round round_even sqrt cbrt "
    "exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh "
    "atanh erf erfc csqrt_re csqrt_im clog_re clog_im csinh_re csinh_im ccosh_re ccosh_im "
    "ctanh_re ctanh_im casinh_re casinh_im cacos_re cacos_im catanh_re catanh_im ";
static const char *const ops_with_attributes[][2] = {
    {"argument", "n:index"},
    {"constant", "d:value"},
    {"weight", "s:name"},
    {"state", "s:name"},
    {"iota", "n:axis"},
    {"transpose", "l:axes"},
    {"broadcast", "l:axes"},
    {"slice", "l:starts l:strides"},
    {"windows", "l:axes l:strides l:dilations"},
    {"insert", "l:starts l:strides"},
    {"concat", "n:axis"},
    {"scatter", "n:unique r:body"},
    {"sort", "r:body"},
    {"reduce", "l:axes c:combiner"},
    {"fold", "l:axes n:associative r:body"},
    {"scan", "l:axes r:body"},
    {"while", "r:body"},
    {"case", "r:body"},
    {"call", "s:name s:config l:options n:has_effect t:types"},
    {"result", "n:index"},
    {"conv", "l:padding l:strides l:dilations n:groups"},
    {"attention", "f:scale n:zero_masked_rows"},
    {"attention_gradient", "f:scale n:zero_masked_rows"},
    {"assert", "s:message n:is_check"},
    {"update", "s:name"},
};

static void assert_exists(const char *name, const char *fields) {
  tope_op op;
  if (!tope_op_from_name(name, &op)) fail_test("saved modules need the op %s", name);
  assert_contains(tope_ops[op].fields, fields);
  if (TOPE_IR_VERSION == 1) assert_string_equal(tope_ops[op].fields, fields);
}

TEST(primitives_are_never_removed_and_new_ones_raise_the_version) {
  int count = 0;
  char *rest = format_text("%s", plain_ops);
  for (const char *name; *(name = strsep(&rest, " ")); count++) assert_exists(name, "");
  for (size_t i = 0; i < LENGTH(ops_with_attributes); i++, count++)
    assert_exists(ops_with_attributes[i][0], ops_with_attributes[i][1]);
  if (TOPE_IR_VERSION == 1) assert_int_equal(TOPE_OP_COUNT, count);
}

TEST(a_dump_states_its_version) {
  tope_options options = on_device("reference");
  options.dump_directory = temp_path("dump");
  compile_text("func.func @main(%x: f32) -> f32 { return %x : f32 }", options);
  outcome run = expect_exit_of(0, WORDS("grep", "-rh", "func.func", options.dump_directory));
  assert_contains(run.out, format_text("attributes {tope.version = %d} {", TOPE_IR_VERSION));
}

TEST(a_newer_version_is_refused_before_its_new_ops_are) {
  assert_refused(format_text("func.func @main(%%x: tensor<f32>) -> (tensor<f32>)\n"
                             "    attributes {tope.version = %d} {\n"
                             "  %%1 = tope.novelty(%%x) {strength = 2} : tensor<f32>\n"
                             "  return %%1 : tensor<f32>\n}",
                             TOPE_IR_VERSION + 1),
                 TOPE_UNSUPPORTED, WORDS("test.mlir:1:", "it needs a newer Tope"));
}

TEST(an_associative_fold_has_an_input_for_each_state) {
  assert_refused(
      "!s = tensor<f32>\n"
      "func.func @main(%a: !s, %x: tensor<9999xf32>) -> !s {\n"
      "  %0 = tope.fold(%a, %a, %x) {axes = [0], associative = 1} : !s body {\n"
      "  ^bb0(%p: !s, %q: !s, %r: !s):\n"
      "    return %q, %r : !s, !s\n"
      "  }\n"
      "  %1 = tope.result(%0) {index = 0} : !s\n"
      "  return %1 : !s\n}",
      TOPE_INVALID, WORDS("one input like each state"));
}
