/* Calls: the caller's buffers, contexts, threads and failures. */
#include <math.h>
#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/samples.h"
#include "support/support.h"

static const tope_type floats = {TOPE_F32, 2, {2, 2}}, truths = {TOPE_BOOL, 2, {2, 2}};

/* A product, a softmax, and sums down columns and over everything: each way of splitting work. */
static const char mixed_work[] =
    "!big = tensor<1x131x203xf32>\n"
    "func.func @main(%a: tensor<1x131x77xf32>, %b: tensor<1x77x203xf32>)\n"
    "    -> (!big, tensor<1x203xf32>, tensor<f32>) {\n"
    "  %0 = tope.dot(%a, %b) : !big\n"
    "  %1 = tope.tanh(%0) : !big\n"
    "  %2 = tope.exp(%1) : !big\n"
    "  %3 = tope.reduce(%2) {axes = [2], combiner = \"add\"} : tensor<1x131xf32>\n"
    "  %4 = tope.broadcast(%3) {axes = [0, 1]} : !big\n"
    "  %5 = tope.div(%2, %4) : !big\n"
    "  %6 = tope.reduce(%1) {axes = [1], combiner = \"add\"} : tensor<1x203xf32>\n"
    "  %7 = tope.reduce(%1) {axes = [0, 1, 2], combiner = \"add\"} : tensor<f32>\n"
    "  return %5, %6, %7 : !big, tensor<1x203xf32>, tensor<f32>\n"
    "}";

TEST(results_go_to_buffers_that_are_aligned_only_to_their_elements) {
  test_model m = compile_text(sum_and_less, on_device("cpu"));
  _Alignas(64) float memory[14] = {0, 1, 2, 3, 4, 40, 1, 30, 2};
  uint8_t less[5] = {0};
  const tope_tensor inputs[] = {{floats, memory + 1}, {floats, memory + 5}},
                    outputs[] = {{floats, memory + 9}, {truths, less + 1}};
  MUST(tope_call(m.context, m.function, inputs, 2, outputs, 2, &err));
  const float expected[] = {0, 1, 2, 3, 4, 40, 1, 30, 2, 41, 3, 33, 6, 0};
  assert_memory_equal(memory, expected, sizeof memory);
  assert_memory_equal(less, "\0\1\0\1\0", sizeof less);
}

TEST(arguments_constants_and_repeats_can_be_results) {
  assert_results(
      "!t = tensor<2xi32>\n"
      "func.func @main(%x: !t, %unused: !t) -> (!t, !t, !t, !t, tensor<1x2xi32>) {\n"
      "  %c = arith.constant dense<[7, 8]> : !t\n"
      "  %y = arith.addi %x, %c : !t\n"
      "  %row = tope.reshape(%y) : tensor<1x2xi32>\n"
      "  return %x, %c, %y, %y, %row : !t, !t, !t, !t, tensor<1x2xi32>\n"
      "}",
      WORDS("2xi32=1 2", "2xi32"),
      WORDS("2xi32=1 2", "2xi32=7 8", "2xi32=8 10", "2xi32=8 10", "1x2xi32=8 10"), 0);
}

TEST(empty_tensors_need_no_memory) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    test_model m = compile_text(
        "!t = tensor<0x3xf32>\n"
        "func.func @main(%x: !t) -> (!t, !t, tensor<3xf32>) {\n"
        "  %y = math.exp %x : !t\n"
        "  %sum = tope.reduce(%y) {axes = [0], combiner = \"add\"} : tensor<3xf32>\n"
        "  return %x, %y, %sum : !t, !t, tensor<3xf32>\n"
        "}",
        on_device(*device));
    float sums[] = {1, 1, 1};
    const tope_tensor empty = {{TOPE_F32, 2, {0, 3}}, NULL},
                      outputs[] = {empty, empty, {{TOPE_F32, 1, {3}}, sums}};
    MUST(tope_call(m.context, m.function, &empty, 1, outputs, 3, &err));
    assert_true(sums[0] == 0 && sums[1] == 0 && sums[2] == 0);
  }
}

TEST(any_byte_but_zero_is_true) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    test_model m = compile_text(
        "func.func @main(%x: tensor<19xi1>) -> tensor<19xi32> {\n"
        "  %y = arith.extui %x : tensor<19xi1> to tensor<19xi32>\n"
        "  return %y : tensor<19xi32>\n"
        "}",
        on_device(*device));
    const tope_arrays *inputs = parse_arrays(WORDS("19xi1"));
    for (int i = 0; i < 19; i++) ((uint8_t *)array_data(inputs, 0))[i] = (uint8_t)(14 * i);
    const int32_t *y = call_model(m, inputs)->data;
    for (int i = 0; i < 19; i++) assert_int_equal(y[i], i > 0);
  }
}

TEST(wrong_inputs_are_refused_with_what_was_expected_and_found) {
  test_model m = compile_text(sum_and_less, on_device("cpu"));
  tope_error err = call_error(m, parse_arrays(WORDS("2x2xf32")));
  assert_int_equal(err.status, TOPE_INVALID);
  assert_contains(err.message, "test.mlir:1:1");
  assert_contains(err.message, "expected 2 inputs (2x2xf32, 2x2xf32), found 1");
  assert_contains(call_error(m, parse_arrays(WORDS("2x2xf32", "4xf32"))).message,
                  "input 1: expected 2x2xf32, found 4xf32");
  assert_contains(call_error(m, parse_arrays(WORDS("2x2xi32", "2x2xf32"))).message,
                  "input 0: expected 2x2xf32, found 2x2xi32");
}

TEST(unusable_outputs_are_refused) {
  test_model m = compile_text(sum_and_less, on_device("cpu"));
  float in[4] = {0}, out[5];
  uint8_t less[4];
  const tope_tensor inputs[] = {{floats, in}, {floats, in}};
  const struct {
    tope_tensor outputs[2];
    const char *reason;
  } cases[] = {
      {{{floats, out}, {truths, in}}, "overlaps"},
      {{{floats, out}, {truths, out + 3}}, "overlaps"},
      {{{floats, NULL}, {truths, less}}, "output 0"},
      {{{floats, (char *)out + 1}, {truths, less}}, "aligned"},
      {{{floats, out, 1}, {truths, less}}, "host"},
      {{{floats, out}, {{TOPE_I8, 2, {2, 2}}, less}}, "expected 2x2xi1, found 2x2xi8"},
      {{{{TOPE_F32, 1000}, out}, {truths, less}}, "output 0"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    tope_error err;
    assert_int_equal(tope_call(m.context, m.function, inputs, 2, cases[i].outputs, 2, &err),
                     TOPE_INVALID);
    assert_contains(err.message, cases[i].reason);
  }
  assert_int_equal(tope_call(m.context, m.function, inputs, 2, NULL, 0, NULL), TOPE_INVALID);
}

TEST(a_context_serves_only_its_own_module) {
  test_model m = compile_text(checked_lookup, on_device("cpu"));
  m.context = compile_text(sum_and_less, on_device("cpu")).context;
  assert_contains(call_error(m, parse_arrays(WORDS("2xi64"))).message, "different modules");
}

TEST(a_failed_assert_leaves_the_context_usable) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    test_model m = compile_text(checked_lookup, on_device(*device));
    for (const char *const *ids = WORDS("2xi64=0 3", "2xi64=-1 0", "2xi64=1 9000000000000000000");
         *ids; ids++) {
      tope_error err = call_error(m, parse_arrays(WORDS(*ids)));
      assert_int_equal(err.status, TOPE_ASSERTION);
      assert_contains(err.message, "test.mlir:11:5");
      assert_contains(err.message, "the id is out of range");
      assert_call_gives(m, WORDS("2xi64=2 0"), WORDS("2xf32=30 10"));
    }
  }
}

TEST(a_context_has_the_threads_that_were_asked_for) {
  test_model m = compile_text(sum_and_less, on_device("cpu"));
  assert_true(tope_context_threads(m.context) >= 1);
  assert_int_equal(tope_context_threads(with_threads(m, 5).context), 5);
  tope_context *context;
  assert_int_equal(tope_context_create(m.module, -1, &context, NULL), TOPE_INVALID);
  assert_int_equal(tope_context_create(m.module, INT32_MAX, &context, NULL), TOPE_INVALID);
}

TEST(results_have_the_same_bits_on_any_number_of_threads) {
  assert_matches_reference(mixed_work, 1e-3);
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    test_model m = compile_text(mixed_work, on_device("cpu"));
    assert_string_equal(tope_describe_module(m.module)->isa, *isa);
    call_on_any_threads(m, random_inputs(m.function, 1));
  }
}

typedef struct {
  test_model model;
  const tope_arrays *inputs;
  const tope_tensor *expected, *outputs;
  int right_answers;
} caller;

enum { CALLERS = 3, CALLS_EACH = 20 };

static void *keep_calling(void *state) {
  caller *c = state;
  size_t bytes = tope_type_bytes(&c->outputs->type);
  for (int i = 0; i < CALLS_EACH; i++) {
    memset(c->outputs->data, 0, bytes);
    c->right_answers +=
        tope_call(c->model.context, c->model.function, tope_arrays_tensors(c->inputs), 2,
                  c->outputs, 3, NULL) == TOPE_OK &&
        memcmp(c->outputs->data, c->expected->data, bytes) == 0;
  }
  return NULL;
}

TEST(threads_share_a_module_through_contexts_of_their_own) {
  test_model m = compile_text(mixed_work, on_device("cpu"));
  caller callers[CALLERS];
  pthread_t threads[CALLERS];
  for (int i = 0; i < CALLERS; i++) {
    const tope_arrays *inputs = random_inputs(m.function, (uint64_t)i);
    callers[i] = (caller){with_threads(m, 2), inputs, call_model(m, inputs), call_model(m, inputs)};
  }
  for (int i = 0; i < CALLERS; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, keep_calling, &callers[i]), 0);
  for (int i = 0; i < CALLERS; i++) pthread_join(threads[i], NULL);
  for (int i = 0; i < CALLERS; i++) assert_int_equal(callers[i].right_answers, CALLS_EACH);
}

TEST(a_context_works_on_in_a_forked_process) {
  test_model m = with_threads(compile_text(mixed_work, on_device("cpu")), 3);
  const tope_arrays *inputs = random_inputs(m.function, 1);
  caller c = {m, inputs, call_model(m, inputs), call_model(m, inputs)};
  pid_t child = fork();
  if (child == 0) {
    keep_calling(&c);
    tope_context_free(m.context);
    _exit(c.right_answers != CALLS_EACH);
  }
  int status = -1;
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_int_equal(status, 0);
}

TEST(a_call_leaves_the_callers_denormals_alone) {
  test_model m = compile_text(mixed_work, on_device("cpu"));
  call_model(m, random_inputs(m.function, 1));
  volatile float smallest_normal = 0x1p-126F;
  assert_true(smallest_normal / 2 > 0);
}

TEST(profiling_writes_only_the_entries_that_it_was_given) {
  test_model m = compile_text(mixed_work, on_device("cpu"));
  const tope_arrays *inputs = random_inputs(m.function, 1);
  double seconds[] = {NAN, NAN};
  tope_context_profile(m.context, seconds, 1);
  call_model(m, inputs);
  assert_true(seconds[0] >= 0 && isnan(seconds[1]));
  seconds[0] = NAN;
  tope_context_profile(m.context, NULL, 0);
  call_model(m, inputs);
  assert_true(isnan(seconds[0]));
}
