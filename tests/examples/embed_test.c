/* examples/embed.c on a model whose states are one-hot, so that an embedding counts the tokens.
 * `make tank-check` compares it with PyTorch on MiniLM. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

enum { PAD, UNK, CLS, SEP, UN, AFF, ABLE, CAFE, COMMA, EAST, A, PIECES };
static const char vocabulary[] =
    "[PAD]\r\n[UNK]\r\n[CLS]\r\n[SEP]\r\nun\r\n##aff\r\n##able\r\ncafe\r\n,\r\n東\r\n##a";

/* It ignores the mask, so any padding that reached the mean would show. */
static const char one_hot[] =
    "func.func @main(%tokens: tensor<?x?xi64>, %mask: tensor<?x?xi64>) -> tensor<?x?x11xf32> {\n"
    "  %zero = arith.constant 0 : index\n"
    "  %one = arith.constant 1 : index\n"
    "  %rows = tensor.dim %tokens, %zero : tensor<?x?xi64>\n"
    "  %length = tensor.dim %tokens, %one : tensor<?x?xi64>\n"
    "  %empty = tensor.empty(%rows, %length) : tensor<?x?x11xf32>\n"
    "  %states = linalg.generic {\n"
    "      indexing_maps = [affine_map<(b, l, k) -> (b, l)>, affine_map<(b, l, k) -> (b, l, k)>],\n"
    "      iterator_types = [\"parallel\", \"parallel\", \"parallel\"]}\n"
    "      ins(%tokens : tensor<?x?xi64>) outs(%empty : tensor<?x?x11xf32>) {\n"
    "  ^bb0(%token: i64, %old: f32):\n"
    "    %index = linalg.index 2 : index\n"
    "    %place = arith.index_cast %index : index to i64\n"
    "    %same = arith.cmpi eq, %token, %place : i64\n"
    "    %state = arith.uitofp %same : i1 to f32\n"
    "    linalg.yield %state : f32\n"
    "  } -> tensor<?x?x11xf32>\n"
    "  return %states : tensor<?x?x11xf32>\n"
    "}\n";

static outcome embed(const char *text, const char *batch) {
  const char *module = temp_path("one-hot.tope");
  if (!file_exists(module)) {
    expect_exit(0, "compile", write_temp("one-hot.mlir", one_hot), "-o", module);
    use_empty_cache();
    hide_compilers();
  }
  const char *program = built_path("tope_embed");
  return run_program(WORDS(program, module, write_temp("vocab.txt", vocabulary), batch),
                     write_temp("sentences.txt", text));
}

/* Returns the rest of the text. Every sentence also has one [CLS] and one [SEP]. */
static char *assert_counts(const char *text, const int counts[PIECES]) {
  double square = 2;
  for (int i = 0; i < PIECES; i++) square += counts[i] * counts[i];
  char *rest = (char *)text;
  for (int i = 0; i < PIECES; i++) {
    double expected = (i == CLS || i == SEP ? 1 : counts[i]) / sqrt(square);
    /* cmocka's assert_float_equal would let a NaN pass. */
    assert_true(fabs(strtod(rest, &rest) - expected) <= 1e-6);
  }
  assert_int_equal(*rest, '\n');
  return rest + 1;
}

TEST(word_pieces_are_counted_alike_in_any_batch_with_no_compiler) {
  char many[300 + 1] = "", tail[99 + 1] = "";
  memset(many, ',', sizeof many - 1);
  memset(tail, 'a', sizeof tail - 1);
  const char *text = format_text(
      "\xEF\xBB\xBFUnaffable,CAFÉ\r\n\nun東東un\tunaffx\n%s\nun%.98s un%s", many, tail, tail);
  for (const char *const *batch = WORDS("1", "2", "32"); *batch; batch++) {
    outcome run = embed(text, *batch);
    assert_string_equal(run.err, "");
    const char *rest = run.out;
    rest = assert_counts(rest,
                         (int[PIECES]){[UN] = 1, [AFF] = 1, [ABLE] = 1, [CAFE] = 1, [COMMA] = 1});
    rest = assert_counts(rest, (int[PIECES]){0});
    rest = assert_counts(rest, (int[PIECES]){[UNK] = 1, [UN] = 2, [EAST] = 2});
    rest = assert_counts(rest, (int[PIECES]){[COMMA] = 254});
    rest = assert_counts(rest, (int[PIECES]){[UNK] = 1, [UN] = 1, [A] = 98});
    assert_string_equal(rest, "");
  }
  assert_contains(embed("un\ncaf\xE9\n", "1").err, "line 2 is not UTF-8");
  assert_contains(embed("", "0").err, "a batch of 1 to");
}
