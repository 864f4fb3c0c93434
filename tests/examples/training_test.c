/* The examples of training. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static const char *build_folder(void) {
  const char *tope = tope_command();
  return format_text("%.*s", (int)(strrchr(tope, '/') - tope), tope);
}

TEST(bert_with_dropout_has_the_same_losses_fused_or_not) {
  if (!is_whole_run()) skip();
  outcome run = expect_exit_of(0, WORDS(format_text("%s/tope_pretrain", build_folder())));
  assert_contains(run.out, "The losses agree");
}

static long percentage_after(const char *text, const char *label) {
  assert_contains(text, label);
  return strtol(strstr(text, label) + strlen(label), NULL, 10);
}

TEST(minilm_learns_the_topics_once_the_demo_has_fetched_its_weights) {
  const char *weights = format_text("%s/demo/all-MiniLM-L6-v2.safetensors", build_folder());
  if (!file_exists(weights)) skip();
  outcome run = expect_exit_of(0, WORDS(format_text("%s/tope_fine_tune", build_folder()),
                                        source_path("examples/fine-tune/model.mlir"),
                                        source_path("examples/fine-tune/words.txt"), weights,
                                        source_path("examples/fine-tune/head.safetensors"),
                                        temp_path("topics.safetensors")));
  assert_true(percentage_after(run.out, "before: ") < 50);
  assert_true(percentage_after(run.out, "after: ") > 80);
}
