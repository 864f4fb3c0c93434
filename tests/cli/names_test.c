/* Names and strings from a model stay text, wherever they are written. */
#include <string.h>

#include "cli/report.h"
#include "support/samples.h"

/* As MLIR escapes it: a way out of a folder, a C comment, a string, a shell word and a line; a
 * format; two terminal commands, a turn of direction, and a byte that is not UTF-8. */
#define NAME "../größe*/\\22$(x)\\0A%n\\1B[2J\\C2\\9B\\E2\\80\\AE\\FF"
#define SHOWN "../größe*/\"$(x)?%n?[2J???"

static const char *model(void) {
  return write_temp("mô del.mlir", "util.global private @\"" NAME
                                   "w\" = dense<[1.0, 2.0]> : tensor<2xf32>\n"
                                   "func.func @\"" NAME
                                   "\"(%x: tensor<2xf32>, %ok: i1) -> tensor<2xf32> {\n"
                                   "  cf.assert %ok, \"" NAME
                                   "\"\n"
                                   "  %w = util.global.load @\"" NAME
                                   "w\" : tensor<2xf32>\n"
                                   "  %y = arith.addf %x, %w : tensor<2xf32> loc(\"" NAME
                                   "\":1:2)\n"
                                   "  return %y : tensor<2xf32>\n"
                                   "}");
}
#define INPUTS "--input=2xf32=10 20", "--input=true"

static void assert_shown(const char *text) {
  assert_contains(text, SHOWN);
  assert_null(strpbrk(text, "\x1b\x9b\xae\xff"));
}

TEST(the_terminal_gets_no_control_character) {
  assert_shown(expect_exit(0, "inspect", model()).out);
  assert_shown(expect_exit(0, "bench", model(), INPUTS, "--profile", "--seconds=0.001").out);
  assert_shown(expect_exit(2, "run", model(), "--input=2xf32", "--input=false").err);
  assert_shown(expect_exit(2, "run", model(), "--function=other").err);
}

TEST(json_holds_the_names_as_strings) {
  const json_t *report = report_of(expect_exit(0, "inspect", model(), "--json"));
  assert_string_equal(json_string_value(member(report, "functions.0.name")), SHOWN);
  assert_string_equal(json_string_value(member(report, "weights.0.name")), SHOWN "w");
}

TEST(no_name_reaches_generated_source_or_a_files_name) {
  const char *path = model();
  assert_string_equal(expect_exit(0, "run", path, INPUTS, "--dump", temp_path("dump")).out,
                      "2xf32=11 22\n");
  assert_null(strstr(read_whole(temp_path("dump/kernels.c")).data, "größe"));
  assert_true(file_exists(temp_path("dump/00-import.mlir")));
  assert_int_equal(count_entries(temp_path(".")), 2);
}

TEST(a_saved_module_keeps_the_names) {
  expect_exit(0, "compile", model(), "-o", temp_path("rebuilt from its text"));
  const char *saved = temp_path("rebuilt from its text");
  assert_string_equal(expect_exit(0, "run", saved, INPUTS).out, "2xf32=11 22\n");
  assert_shown(expect_exit(2, "run", saved, "--input=2xf32", "--input=false").err);
}

TEST(a_long_message_is_not_cut_within_a_character) {
  for (const char *const *start = WORDS("", "a"); *start; start++) {
    tope_error err;
    tope_module *module;
    tope_module_open(format_text("%s%s", *start, repeated("ö", 1000)), NULL, &module, &err);
    json_t *text = json_string(err.message);
    assert_non_null(text);
    json_decref(text);
  }
}
