/* The demo without a network, and the example of the manual. */
#include <stdio.h>
#include <string.h>

#include "support/support.h"

#define TINY "examples/demo/tiny/"
#define NOWHERE "http://127.0.0.1:0" /* Nothing can listen on port 0. */

/* With empty caches, so that weights from an earlier `make demo` are not found. */
static outcome run_demo_offline(void) {
  use_empty_cache();
  set_variable("TOPE_BUILD", built_path("."));
  set_variable("TOPE_TANK", NULL);
  set_variable("HF_HUB_CACHE", temp_path("hub"));
  set_variable("HF_ENDPOINT", NOWHERE);
  set_variable("no_proxy", "*");
  return expect_exit_of(0, WORDS(source_path("examples/demo/run")));
}

static void assert_paired(const char *table, const char *a, const char *b) {
  assert_contains(table, format_text("\n  %-41s %s", a, b));
  assert_contains(table, format_text("\n  %-41s %s", b, a));
}

TEST(without_a_network_the_tiny_model_pairs_the_sentences) {
  outcome demo = run_demo_offline();
  assert_contains(demo.err, "could not be fetched");
  assert_contains(demo.out, "a toy with one layer");
  assert_contains(demo.out, "Matches PyTorch");
  assert_paired(demo.out, "A cat is sleeping on the sofa.", "My kitten naps on a couch.");
  assert_paired(demo.out, "Stock markets fell sharply today.",
                "Share prices dropped this morning.");
  assert_paired(demo.out, "How do I bake bread at home?", "Give me a recipe for a sourdough loaf.");
  assert_paired(demo.out, "Heavy rain is expected tomorrow.",
                "The forecast says to bring an umbrella.");
}

TEST(the_demo_fails_on_a_result_that_is_not_the_golden) {
  const char *zeros = write_arrays("zeros.npz", WORDS("8x64xf32"));
  outcome demo =
      expect_exit_of(1, WORDS(built_path("tope_demo"), source_path(TINY "model.mlir"),
                              source_path(TINY "model.safetensors"), source_path(TINY "inputs.npz"),
                              zeros, source_path("examples/demo/sentences.txt")));
  assert_contains(demo.out, "Compiled");
  assert_null(strstr(demo.out, "Matches"));
}

TEST(the_real_models_program_compiles_without_its_weights) {
  outcome inspected = expect_exit(0, "inspect", source_path("examples/demo/minilm"));
  assert_contains(inspected.out, "function embed(8x16xi64, 8x16xi64) -> (8x384xf32)");
  assert_contains(inspected.out, "needs --parameters");
}

TEST(the_example_in_the_manual_runs) {
  const char *manual = read_whole(source_path("docs/c-api.md")).data;
  assert_contains(manual, read_whole(source_path("examples/first_call.c")).data);
  outcome ran =
      expect_exit_of(0, WORDS(built_path("tope_first_call"), source_path("examples/square.mlir")));
  assert_string_equal(ran.out, "1 4 9 16\n");
}
