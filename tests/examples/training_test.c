/* The examples of training. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

TEST(bert_with_dropout_has_the_same_losses_fused_or_not) {
  if (!is_whole_run()) skip();
  outcome run = expect_exit_of(0, WORDS(built_path("tope_pretrain")));
  assert_contains(run.out, "The losses agree");
}

static long percentage_after(const char *text, const char *label) {
  assert_contains(text, label);
  return strtol(strstr(text, label) + strlen(label), NULL, 10);
}

TEST(minilm_learns_the_topics_once_the_demo_has_fetched_its_weights) {
  const char *weights = built_path("demo/all-MiniLM-L6-v2.safetensors");
  if (!file_exists(weights)) skip();
  outcome run = expect_exit_of(
      0,
      WORDS(built_path("tope_fine_tune"), source_path("examples/fine-tune/model.mlir"),
            source_path("examples/fine-tune/words.txt"), weights,
            source_path("examples/fine-tune/head.safetensors"), temp_path("topics.safetensors")));
  assert_true(percentage_after(run.out, "before: ") < 50);
  assert_true(percentage_after(run.out, "after: ") > 80);
}
