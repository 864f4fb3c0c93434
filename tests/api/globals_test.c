/* Globals that a context keeps between calls. */

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/support.h"

static const char *const devices[] = {"cpu", "reference"};

static const char counter[] =
    "ml_program.global private mutable @total(dense<[10, 20]> : tensor<2xi32>) : tensor<2xi32>\n"
    "ml_program.global private mutable @last(dense<0> : tensor<2xi32>) : tensor<2xi32>\n"
    "func.func @main(%x: tensor<2xi32>, %ok: i1) -> (tensor<2xi32>, tensor<2xi32>) {\n"
    "  %total = ml_program.global_load @total : tensor<2xi32>\n"
    "  %last = ml_program.global_load @last : tensor<2xi32>\n"
    "  %sum = arith.addi %total, %x : tensor<2xi32>\n"
    "  ml_program.global_store @total = %sum : tensor<2xi32>\n"
    "  ml_program.global_store @last = %total : tensor<2xi32>\n"
    "  cf.assert %ok, \"refused\"\n"
    "  return %total, %last : tensor<2xi32>, tensor<2xi32>\n"
    "}";

TEST(globals_persist_and_a_loaded_value_outlives_a_store) {
  for (size_t d = 0; d < LENGTH(devices); d++) {
    test_model model = compile_text(counter, on_device(devices[d]));
    assert_call_gives(model, WORDS("2xi32=1 2", "i1=1"), WORDS("2xi32=10 20", "2xi32=0 0"));
    assert_call_gives(model, WORDS("2xi32=1 2", "i1=1"), WORDS("2xi32=11 22", "2xi32=10 20"));
    assert_call_gives(with_threads(model, 1), WORDS("2xi32=0 0", "i1=1"),
                      WORDS("2xi32=10 20", "2xi32=0 0"));
    assert_call_gives(model, WORDS("2xi32=0 0", "i1=1"), WORDS("2xi32=12 24", "2xi32=11 22"));
    tope_context_reset(model.context);
    assert_call_gives(model, WORDS("2xi32=0 0", "i1=1"), WORDS("2xi32=10 20", "2xi32=0 0"));
  }
}

TEST(the_functions_of_a_module_share_its_globals) {
  const char *mlir = format_text(
      "%s\nfunc.func @peek() -> tensor<2xi32> {\n"
      "  %%total = ml_program.global_load @total : tensor<2xi32>\n"
      "  return %%total : tensor<2xi32>\n"
      "}",
      counter);
  for (size_t d = 0; d < LENGTH(devices); d++) {
    test_model model = compile_text(mlir, on_device(devices[d]));
    call_model(model, parse_arrays(WORDS("2xi32=1 2", "i1=1")));
    MUST(tope_module_find(model.module, "peek", &model.function, &err));
    assert_call_gives(model, NULL, WORDS("2xi32=11 22"));
  }
}

TEST(two_globals_never_become_one_through_a_parameter) {
  assert_refused(
      "!t = tensor<2xf32>\n"
      "util.global private mutable @a = #stream.parameter.named<\"zeros\"> : !t\n"
      "util.global private mutable @b = #stream.parameter.named<\"zeros\"> : !t\n"
      "func.func @main(%x: !t) -> !t {\n"
      "  util.global.store %x, @a : !t\n"
      "  %y = util.global.load @b : !t\n"
      "  return %y : !t\n"
      "}",
      TOPE_UNSUPPORTED, WORDS("@a and @b", "'zeros'"));
}

TEST(a_failed_call_leaves_the_globals_alone) {
  for (size_t d = 0; d < LENGTH(devices); d++) {
    test_model model = compile_text(counter, on_device(devices[d]));
    assert_contains(call_error(model, parse_arrays(WORDS("2xi32=5 5", "i1=0"))).message, "refused");
    assert_call_gives(model, WORDS("2xi32=0 0", "i1=1"), WORDS("2xi32=10 20", "2xi32=0 0"));
  }
}

TEST(a_saved_module_starts_from_the_first_values) {
  test_model model = compile_text(counter, on_device("cpu"));
  assert_call_gives(model, WORDS("2xi32=1 2", "i1=1"), WORDS("2xi32=10 20", "2xi32=0 0"));
  for (const char *const *name = WORDS("m.tope", "rebuilt"); *name; name++) {
    MUST(tope_module_save(model.module, temp_path(*name), &err));
    test_model loaded = open_model_file(temp_path(*name), on_device("cpu"));
    assert_call_gives(loaded, WORDS("2xi32=3 3", "i1=1"), WORDS("2xi32=10 20", "2xi32=0 0"));
    assert_call_gives(loaded, WORDS("2xi32=3 3", "i1=1"), WORDS("2xi32=13 23", "2xi32=10 20"));
  }
}

TEST(a_store_inside_a_branch_inside_a_loop_counts) {
  const char *mlir =
      "ml_program.global private mutable @odd(dense<0> : tensor<i32>) : tensor<i32>\n"
      "func.func @main(%n: tensor<i32>) -> tensor<i32> {\n"
      "  %zero = stablehlo.constant dense<0> : tensor<i32>\n"
      "  %one = stablehlo.constant dense<1> : tensor<i32>\n"
      "  %end = stablehlo.while(%i = %zero) : tensor<i32> cond {\n"
      "    %more = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
      "    stablehlo.return %more : tensor<i1>\n"
      "  } do {\n"
      "    %bit = stablehlo.and %i, %one : tensor<i32>\n"
      "    \"stablehlo.case\"(%bit) ({ stablehlo.return }, {\n"
      "      %old = ml_program.global_load @odd : tensor<i32>\n"
      "      %new = stablehlo.add %old, %i : tensor<i32>\n"
      "      ml_program.global_store @odd = %new : tensor<i32>\n"
      "      stablehlo.return\n"
      "    }) : (tensor<i32>) -> ()\n"
      "    %next = stablehlo.add %i, %one : tensor<i32>\n"
      "    stablehlo.return %next : tensor<i32>\n"
      "  }\n"
      "  %sum = ml_program.global_load @odd : tensor<i32>\n"
      "  return %sum : tensor<i32>\n"
      "}";
  for (size_t d = 0; d < LENGTH(devices); d++) {
    test_model model = compile_text(mlir, on_device(devices[d]));
    assert_call_gives(model, WORDS("i32=6"), WORDS("i32=9"));
    assert_call_gives(model, WORDS("i32=0"), WORDS("i32=9"));
    assert_call_gives(model, WORDS("i32=4"), WORDS("i32=13"));
  }
}

TEST(a_constant_that_claims_to_be_mutable_is_still_a_constant) {
  test_model model = compile_text(
      "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {\n"
      "  %c = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>, is_mutable}"
      " : () -> tensor<2xf32>\n"
      "  %y = stablehlo.add %x, %c : tensor<2xf32>\n"
      "  return %y : tensor<2xf32>\n"
      "}",
      on_device("reference"));
  MUST(tope_module_save(model.module, temp_path("m.tope"), &err));
  assert_call_gives(open_model_file(temp_path("m.tope"), on_device("reference")),
                    WORDS("2xf32=10 20"), WORDS("2xf32=11 22"));
}

/* Stores x as the key and the value of a place, and attends to the places up to it. */
static const char *decoder(long places) {
  return format_text(
      "!cache = tensor<2x%ldx16xf32>\n!row = tensor<2x1x%ldxf32>\n"
      "!places = tensor<2x1x%ldxi32>\n!mask = tensor<2x1x%ldxi1>\n%s",
      places, places, places, places,
      "!x = tensor<2x1x16xf32>\n"
      "ml_program.global private mutable @cache : !cache\n"
      "func.func @main(%x: !x, %at: tensor<i32>) -> !x {\n"
      "  %old = ml_program.global_load @cache : !cache\n"
      "  %0 = stablehlo.constant dense<0> : tensor<i32>\n"
      "  %new = stablehlo.dynamic_update_slice %old, %x, %0, %at, %0\n"
      "    : (!cache, !x, tensor<i32>, tensor<i32>, tensor<i32>) -> !cache\n"
      "  ml_program.global_store @cache = %new : !cache\n"
      "  %scores = stablehlo.dot_general %x, %new, batching_dims = [0] x [0],\n"
      "    contracting_dims = [2] x [2] : (!x, !cache) -> !row\n"
      "  %places = stablehlo.iota dim = 2 : !places\n"
      "  %last = stablehlo.broadcast_in_dim %at, dims = [] : (tensor<i32>) -> !places\n"
      "  %seen = stablehlo.compare LE, %places, %last\n"
      "    : (!places, !places) -> !mask\n"
      "  %low = stablehlo.constant dense<0xFF800000> : !row\n"
      "  %masked = stablehlo.select %seen, %scores, %low : !mask, !row\n"
      "  %powers = stablehlo.exponential %masked : !row\n"
      "  %zero = stablehlo.constant dense<0.0> : tensor<f32>\n"
      "  %sum = stablehlo.reduce(%powers init: %zero) applies stablehlo.add\n"
      "    across dimensions = [2] : (!row, tensor<f32>) -> tensor<2x1xf32>\n"
      "  %sums = stablehlo.broadcast_in_dim %sum, dims = [0, 1] : (tensor<2x1xf32>) -> !row\n"
      "  %weights = stablehlo.divide %powers, %sums : !row\n"
      "  %y = stablehlo.dot_general %weights, %new, batching_dims = [0] x [0],\n"
      "    contracting_dims = [2] x [1] : (!row, !cache) -> !x\n"
      "  return %y : !x\n}");
}

/* The NaN is hidden from the call after it, and still reaches that one's result. */
TEST(an_attention_cache_keeps_what_it_is_given_until_a_reset) {
  static const char *const turns[][2] = {{"0.5", "0"},    {"-0.25", "300"}, {"nan", "599"},
                                         {"0.125", "7"},  {NULL, NULL},     {"0.75", "301"},
                                         {"0.25", "599"}, {NULL, NULL},     {"1", "2"}};
  const test_model cpu = compile_text(decoder(600), on_device("cpu")),
                   reference = compile_text(decoder(600), on_device("reference"));
  assert_int_equal(count_kernels(cpu, "attention"), 1);
  for (size_t i = 0; i < LENGTH(turns); i++) {
    if (!turns[i][0]) {
      tope_context_reset(cpu.context);
      tope_context_reset(reference.context);
      continue;
    }
    const tope_arrays *inputs = parse_arrays(
        WORDS(format_text("2x1x16xf32=%s", turns[i][0]), format_text("i32=%s", turns[i][1])));
    assert_tensors_close(turns[i][1], call_model(cpu, inputs), call_model(reference, inputs), 1,
                         1e-4, 1e-6);
  }
}

static long resident_bytes(void) {
  char line[128], *second;
  FILE *file = fopen("/proc/self/statm", "r");
  assert_non_null(file);
  assert_non_null(fgets(line, sizeof line, file));
  fclose(file);
  assert_true(strtol(line, &second, 10) > 0);
  return strtol(second, NULL, 10) * sysconf(_SC_PAGESIZE);
}

TEST(the_empty_places_of_an_attention_cache_take_no_memory) {
  enum { PLACES = 1 << 19, CACHE_BYTES = 2 * PLACES * 16 * 4 };
  const test_model first = compile_text(decoder(PLACES), on_device("cpu"));
  const tope_arrays *inputs = parse_arrays(WORDS("2x1x16xf32=1", "i32=3"));
  call_model(first, inputs);
  const long before = resident_bytes();
  const test_model second = with_threads(first, 1);
  for (int turn = 0; turn < 2; turn++) {
    call_model(second, inputs);
    assert_true(resident_bytes() - before < CACHE_BYTES / 2);
    tope_context_reset(second.context);
  }
}
