/* Outputs that are the very buffers of inputs, and the other overlaps, which are refused. */
#include <string.h>

#include "runtime/context.h"
#include "support/support.h"

/* Writes x into row `at` of the cache. Also gives the sums of the new cache's columns. */
static const char decoder[] =
    "!c = tensor<4x2xf32>\n"
    "func.func @main(%cache: !c, %x: tensor<1x2xf32>, %at: tensor<i32>) -> (tensor<2xf32>, !c) {\n"
    "  %first = stablehlo.constant dense<0> : tensor<i32>\n"
    "  %zero = stablehlo.constant dense<0.0> : tensor<f32>\n"
    "  %new = stablehlo.dynamic_update_slice %cache, %x, %at, %first\n"
    "      : (!c, tensor<1x2xf32>, tensor<i32>, tensor<i32>) -> !c\n"
    "  %sums = stablehlo.reduce(%new init: %zero) applies stablehlo.add across dimensions = [0]\n"
    "      : (!c, tensor<f32>) -> tensor<2xf32>\n"
    "  return %sums, %new : tensor<2xf32>, !c\n"
    "}";

static const tope_type cache_type = {TOPE_F32, 2, {4, 2}}, row_type = {TOPE_F32, 2, {1, 2}},
                       pair_type = {TOPE_F32, 1, {2}}, four_type = {TOPE_I32, 1, {4}};

static void decode_in_place(test_model m) {
  float cache[8] = {0}, sums[2];
  for (int32_t at = 0; at < 4; at++) {
    float x[2] = {(float)at + 1, 10};
    const tope_tensor inputs[] = {{cache_type, cache}, {row_type, x}, {{TOPE_I32}, &at}},
                      outputs[] = {{pair_type, sums}, inputs[0]};
    MUST(tope_call(m.context, m.function, inputs, 3, outputs, 2, &err));
    assert_int_equal((int)sums[0], (at + 1) * (at + 2) / 2);
    assert_int_equal((int)sums[1], 10 * (at + 1));
  }
  assert_memory_equal(cache, ((const float[]){1, 10, 2, 10, 3, 10, 4, 10}), sizeof cache);
}

TEST(a_donated_cache_is_updated_where_it_lies) {
  test_model m = compile_text(decoder, on_device("cpu"));
  size_t donor = 9;
  assert_false(tope_function_donor(m.function, 0, &donor));
  assert_false(tope_function_donor(m.function, 2, &donor));
  assert_true(tope_function_donor(m.function, 1, &donor));
  assert_int_equal(donor, 0);
  decode_in_place(m);
  assert_int_equal(m.context->aside.bytes, 0);
  assert_int_equal(tope_describe_function(m.function)->arena_bytes, 0);
}

TEST(the_reference_takes_donations_too) {
  decode_in_place(compile_text(decoder, on_device("reference")));
}

TEST(bench_donates_on_request) {
  expect_exit(0, "bench", write_temp("m.mlir", decoder), "--donate", "--iterations=1");
  assert_contains(expect_exit(2, "bench", source_path("examples/square.mlir"), "--donate").err,
                  "no output");
}

/* Each body gives %y and %z from %a and %b, and reads an input after it starts to write. */
static const struct {
  const char *body;
  int32_t y[4], z[4]; /* For a = 1 2 3 4 and b = 10 20 30 40. */
} crossings[] = {
    {"%y = stablehlo.reverse %a, dims = [0] : !t\n%z = stablehlo.subtract %b, %a : !t\n",
     {4, 3, 2, 1},
     {9, 18, 27, 36}},
    {"%y = stablehlo.reshape %b : (!t) -> !t\n%z = stablehlo.reshape %a : (!t) -> !t\n",
     {10, 20, 30, 40},
     {1, 2, 3, 4}},
    {"%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n"
     "%c3 = arith.constant 3 : index\n"
     "%y = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %a) -> !t {\n"
     "  %next = stablehlo.add %s, %a : !t\n  scf.yield %next : !t\n}\n"
     "%z = stablehlo.add %y, %b : !t\n",
     {4, 8, 12, 16},
     {14, 28, 42, 56}},
};

TEST(any_input_may_go_to_any_output) {
  for (size_t i = 0; i < 2 * LENGTH(crossings); i++) {
    tope_options options = on_device("cpu");
    options.no_fuse = i % 2;
    test_model m = compile_text(
        format_text("!t = tensor<4xi32>\nfunc.func @main(%%a: !t, %%b: !t) -> (!t, !t) {\n%s"
                    "return %%y, %%z : !t, !t\n}",
                    crossings[i / 2].body),
        options);
    for (int y = 0; y < 3; y++) {
      for (int z = 0; z < 3; z++) {
        int32_t memory[3][4] = {{1, 2, 3, 4}, {10, 20, 30, 40}};
        const tope_tensor inputs[] = {{four_type, memory[0]}, {four_type, memory[1]}},
                          outputs[] = {{four_type, memory[y]}, {four_type, memory[z]}};
        assert_int_equal(tope_call(m.context, m.function, inputs, 2, outputs, 2, NULL),
                         y == z ? TOPE_INVALID : TOPE_OK);
        if (y == z) continue;
        assert_memory_equal(memory[y], crossings[i / 2].y, sizeof memory[y]);
        assert_memory_equal(memory[z], crossings[i / 2].z, sizeof memory[z]);
      }
    }
  }
}

TEST(one_buffer_may_be_two_inputs_and_an_output) {
  test_model m = compile_text(
      "!t = tensor<4xi32>\nfunc.func @main(%a: !t, %b: !t) -> !t {\n"
      "  %r = stablehlo.reverse %b, dims = [0] : !t\n"
      "  %y = stablehlo.multiply %a, %r : !t\n  return %y : !t\n}",
      on_device("cpu"));
  int32_t x[4] = {1, 2, 3, 5};
  const tope_tensor all[] = {{four_type, x}, {four_type, x}};
  MUST(tope_call(m.context, m.function, all, 2, all, 1, &err));
  assert_memory_equal(x, ((const int32_t[]){5, 6, 6, 5}), sizeof x);
}

TEST(every_overlap_among_many_tensors_is_found) {
  enum { COUNT = 12, ROUNDS = 3000, ROOM = 700 };
  const char *arguments = "%0: !t", *values = "%0", *types = "!t";
  for (int i = 1; i < COUNT; i++) {
    arguments = format_text("%s, %%%d: !t", arguments, i);
    values = format_text("%s, %%%d", values, i);
    types = format_text("%s, !t", types);
  }
  test_model model =
      compile_text(format_text("!t = tensor<3xi8>\nfunc.func @main(%s) -> (%s) { return %s : %s }",
                               arguments, types, values, types),
                   on_device("cpu"));
  char memory[ROOM + 3] = {0};
  uint64_t seed = 1;
  int refusals = 0;
  for (int round = 0; round < ROUNDS; round++) {
    tope_tensor tensors[2 * COUNT];
    bool overlaps = false;
    for (int i = 0; i < 2 * COUNT; i++) {
      char *start = memory + (int)(next_random(&seed) * ROOM);
      tensors[i] = (tope_tensor){{TOPE_I8, 1, {3}}, start, 0};
      for (int other = 0; i >= COUNT && other < i; other++) {
        ptrdiff_t distance = start - (char *)tensors[other].data;
        bool is_donated = other < COUNT && distance == 0;
        overlaps |= distance > -3 && distance < 3 && !is_donated;
      }
    }
    refusals += overlaps;
    assert_int_equal(
        tope_call(model.context, model.function, tensors, COUNT, tensors + COUNT, COUNT, NULL),
        overlaps ? TOPE_INVALID : TOPE_OK);
  }
  assert_in_range(refusals, 1, ROUNDS - 1);
}
