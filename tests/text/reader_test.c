/* MLIR text: the spellings that mean the same, and the errors. */
#include <ctype.h>
#include <string.h>

#include "support/samples.h"
#include "support/support.h"

static void assert_doubles(const char *mlir) {
  assert_results(mlir, WORDS("2xf32=1 -2"), WORDS("2xf32=2 -4"), 0);
}

TEST(generic_syntax_with_properties_or_attributes) {
  for (const char *const *bracket = WORDS("<>", "  "); *bracket; bracket++) {
    const char *attributes =
        format_text("%c{function_type = (tensor<2xf32>) -> tensor<2xf32>, sym_name = \"main\"}%c",
                    (*bracket)[0], (*bracket)[1]);
    assert_doubles(
        format_text("\"builtin.module\"() ({\n"
                    "  \"func.func\"() %s ({\n"
                    "  ^bb0(%%x: tensor<2xf32>):\n"
                    "    %%0 = \"arith.addf\"(%%x, %%x) <{fastmath = #arith.fastmath<none>}>\n"
                    "        : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>\n"
                    "    \"func.return\"(%%0) : (tensor<2xf32>) -> ()\n"
                    "  }) %s : () -> ()\n"
                    "}) : () -> ()",
                    **bracket == '<' ? attributes : "", **bracket == '<' ? "" : attributes));
  }
}

TEST(aliases_locations_and_foreign_attributes) {
  assert_doubles(
      "!t = tensor<2xf32>\n"
      "#early = loc(\"net.py\":3:4 to :9)\n"
      "#two = dense<2.0> : tensor<2xf32>\n"
      "module @\"a name\" attributes {x.unit, x.map = #x.y<a -> [b], \"}>\">, x.n = [1 : i8]} {\n"
      "  func.func public @main(%x.y$0: !t {x.name = \"x\"} loc(unknown)) -> (!t {x.z = true})\n"
      "      attributes {x.type = !x.opaque<(i32) -> i32>} {\n"
      "    %two = arith.constant #two loc(fused<\"why\">[#early, #late])\n"
      "    %y = arith.mulf %x.y$0, %two fastmath<nnan,ninf> : !t loc(callsite(#late at #early))\n"
      "    func.return %y : !t loc(\"name\"(#late))\n"
      "  } loc(#early)\n"
      "} loc(#late)\n"
      "#late = loc(\"net.py\":7:1)\n");
}

/* The parser knows a list or a signature again by its spelling, which it finds by its brackets. */
TEST(spellings_that_start_alike_stay_apart) {
  assert_results(
      "func.func @main(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<2x3xf32>) {\n"
      "  %0 = tope.transpose(%x) {x.a = [\"]\", 1], x.b = [[1], 0], axes = [1, 0]} : "
      "tensor<3x2xf32>\n"
      "  %1 = tope.transpose(%x) {x.a = [\"]\"], x.b = [[1]], axes = [0,\n1]} : tensor<2x3xf32>\n"
      "  %2 = \"arith.negf\"(%1) : (tensor<2x3xf32>) -> (tensor<2x3xf32>)\n"
      "  %3 = \"arith.negf\"(%2) : (tensor<2x3xf32>) -> (tensor<2x3xf32>)\n"
      "  return %0, %3 : tensor<3x2xf32>, tensor<2x3xf32>\n"
      "}",
      WORDS("2x3xf32=1 2 3 4 5 6"), WORDS("3x2xf32=1 4 2 5 3 6", "2x3xf32=1 2 3 4 5 6"), 0);
  assert_refused("#a = [1,\n2]\n#b = [1,\n2]\n#c = [3] #d = [3] ?", TOPE_INVALID, WORDS(":5:19:"));
}

TEST(results_are_named_singly_or_as_a_group) {
  assert_doubles(
      "!t = tensor<2xf32>\n"
      "func.func @main(%x: !t) -> !t {\n"
      "  %pair:2 = call @both(%x) : (!t) -> (!t, !t)\n"
      "  %same, %negated = call @both(%pair#1) : (!t) -> (!t, !t)\n"
      "  %y = arith.addf %pair#0, %negated : !t\n"
      "  return %y : !t\n"
      "}\n"
      "func.func private @both(%x: !t) -> (!t, !t) {\n"
      "  %y = arith.negf %x : !t\n"
      "  return %x, %y : !t, !t\n"
      "}");
}

static const char *replaced(const char *text, char old, const char *replacement) {
  const char *result = "";
  for (const char *at; (at = strchr(text, old)); text = at + 1)
    result = format_text("%s%.*s%s", result, (int)(at - text), text, replacement);
  return format_text("%s%s", result, text);
}

TEST(text_as_editors_save_it) {
  const char *const texts[] = {
      replaced(dense_layer, '\n', "\r\n"), replaced(dense_layer, '\n', " // größe \" {\n\n"),
      replaced(dense_layer, '\n', " "), replaced(dense_layer, ' ', "\t"),
      format_text("\xEF\xBB\xBF%s// The end, with no newline.", dense_layer)};
  for (size_t i = 0; i < LENGTH(texts); i++)
    assert_results(texts[i], WORDS("1x2xf32=1 2"), WORDS("1x3xf32=19 32 45"), 0);
}

TEST(dense_elements_in_each_form) {
  static const char *const cases[][3] = {
      {"2x2xf32", "dense<[[1.0, -2.5e+00], [3.E2, 0x7F800000]]>", "1 -2.5 300 inf"},
      {"3xf64", "dense<1.0000000000000002>", "1.0000000000000002"},
      {"2xf16", "dense<[0x3C00, 6.550400e+04]>", "1 65504"},
      {"2xbf16", "dense<\"0x803F00C0\">", "1 -2"},
      {"3xi32", "dense<\"0x07000000\">", "7"},
      {"3xi8", "dense<[-128, 255, 0x7f]>", "-128 -1 127"},
      {"2xi64", "dense<[-9223372036854775808, 9007199254740993]>",
       "-9223372036854775808 9007199254740993"},
      {"ui64", "dense<18446744073709551615>", "18446744073709551615"},
      {"3xi1", "dense<[true, false, 1]>", "1 0 1"},
      {"10xi1", "dense<\"0x0502\">", "1 0 1 0 0 0 0 0 0 1"},
      {"2x0xf32", "dense<>", ""},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    assert_results(giving_constant(cases[i][0], cases[i][1]), NULL,
                   WORDS(format_text("%s=%s", cases[i][0], cases[i][2])), 0);
  }
}

static const char *with_resources(const char *section) {
  return format_text("%s\n{-# %s #-}", giving_constant("2xi8", "dense_resource<w>"), section);
}

TEST(a_resource_is_the_builtin_dialects_and_is_defined_once) {
  const char *ours = "dialect_resources: {builtin: {w: \"0x010000000708\"}}",
             *theirs = "external_resources: {tool: {w: \"0x010000000102\"}}";
  assert_results(with_resources(format_text("%s, %s", ours, theirs)), NULL, WORDS("2xi8=7 8"), 0);
  assert_refused(with_resources(format_text("%s #-} {-# %s", ours, ours)), TOPE_INVALID,
                 WORDS("'w' is defined twice"));
}

TEST(an_attribute_or_an_alias_that_is_given_twice_is_refused) {
  const char *many = "";
  for (int i = 0; i < 40; i++) many = format_text("%sa%d, ", many, i);
  const char *const cases[][2] = {{"{value = 1 : i8, value = 2 : i8}", "'value'"},
                                  {"<{value = 1 : i8}> {value = 2 : i8}", "'value'"},
                                  {"{value = 1 : i8, inner = {key, \"key\" = 2}}", "'key'"},
                                  {format_text("{%s value = 1 : i8, a3}", many), "'a3'"},
                                  {format_text("{%s value = 1 : i8, a38}", many), "'a38'"}};
  const char *opening = "func.func @main() -> i8 {\n %c = \"arith.constant\"() ",
             *ending = " : () -> i8\n return %c : i8\n}";
  for (size_t i = 0; i < LENGTH(cases); i++) {
    assert_refused(format_text("%s%s%s", opening, cases[i][0], ending), TOPE_INVALID,
                   WORDS(":2:", cases[i][1], "given twice"));
  }
  assert_results(format_text("%s{%s value = 7 : i8}%s", opening, many, ending), NULL, WORDS("i8=7"),
                 0);
  assert_refused("#a = 1\n#a = 2", TOPE_INVALID, WORDS(":2:", "#a is defined twice"));
  assert_refused("!a = i8\n#a = 1\n!a = i16", TOPE_INVALID, WORDS(":3:", "!a is defined twice"));
}

TEST(hex_of_any_length_and_case_is_decoded_and_checked) {
  const char *hex = "", *values = "";
  for (int count = 1; count <= 140; count++) {
    hex = format_text(count % 3 ? "%s%02X" : "%s%02x", hex, count * 37 % 256);
    values = format_text("%s %d", values, count * 37 % 256);
    assert_results(
        giving_constant(format_text("%dxui8", count), format_text("dense<\"0x%s\">", hex)), NULL,
        WORDS(format_text("%dxui8=%s", count, values)), 0);
  }
  /* The neighbours of the three runs of digits, and a digit with its top bit set. */
  static const char wrong[] = "/:@G`g\xB0";
  for (size_t at = 0; hex[at]; at++) {
    char *damaged = format_text("%s", hex);
    damaged[at] = wrong[at % strlen(wrong)];
    assert_refused(giving_constant("140xui8", format_text("dense<\"0x%s\">", damaged)),
                   TOPE_INVALID, WORDS("test.mlir:3:", "hex"));
  }
}

TEST(elements_must_fit_their_type) {
  static const char *const cases[][2] = {
      {"3xf32", "dense<[1.0, 2.0]>"},
      {"2xf32", "dense<[1.0, 2.0, 3.0]>"},
      {"2x2xi32", "dense<[[1, 2, 3], [4]]>"},
      {"2x3xi32", "dense<[[1, 2], [3, 4], [5, 6]]>"},
      {"2xf32", "dense<\"0x0000803F00\">"},
      {"2xf32", "dense<>"},
      {"i8", "dense<256>"},
      {"i8", "dense<-129>"},
      {"ui8", "dense<-1>"},
      {"i32", "dense<1.5>"},
      {"f16", "dense<0x7F800000>"},
      {"i64", "dense<99999999999999999999>"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++)
    assert_refused(giving_constant(cases[i][0], cases[i][1]), TOPE_INVALID, WORDS("test.mlir:3:"));
}

static const char *with_body(const char *body) {
  return format_text(
      "func.func @main(%%x: tensor<2xf32>, %%wide: tensor<3xf32>) -> tensor<2xf32> {\n"
      "  %s\n"
      "  return %%y : tensor<2xf32>\n"
      "}",
      body);
}

TEST(an_error_gives_the_place_the_op_and_what_was_expected_and_found) {
  const struct {
    const char *body, *const *parts;
  } cases[] = {
      {"%y = arith.addf %x, %wide : tensor<2xf32>",
       WORDS("test.mlir:2:", "arith.addf", "expected", "2xf32", "found", "3xf32")},
      {"%y = arith.addf %x, %z : tensor<2xf32>", WORDS("test.mlir:2:23", "%z")},
      {"%y = arith.addf %x ; %x : tensor<2xf32>", WORDS("test.mlir:2:22", "expected", "found ';'")},
      {"%y = arith.addf %x, %x : tensor<2xf32", WORDS("test.mlir:3:3", "expected '>'")},
      {"%x = arith.negf %x : tensor<2xf32>", WORDS("test.mlir:2:", "%x")},
      {"%y = \"arith.negf\"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>",
       WORDS("test.mlir:2:", "arith.negf", "expected 1", "found 2")},
      {"%y = arith.andi %x, %x : tensor<2xf32>", WORDS("test.mlir:2:", "arith.andi", "f32")},
      {"%y = call @absent(%x) : (tensor<2xf32>) -> tensor<2xf32>",
       WORDS("test.mlir:2:", "@absent")},
      {"%y = arith.constant dense_resource<absent> : tensor<2xf32>", WORDS("test.mlir", "absent")},
      {"%y = arith.negf %wide : tensor<3xf32>", WORDS("test.mlir:3:", "2xf32", "3xf32")},
      {"%y = \"arith.negf(%x)", WORDS("test.mlir:2:")},
  };
  for (size_t i = 0; i < LENGTH(cases); i++)
    assert_refused(with_body(cases[i].body), TOPE_INVALID, cases[i].parts);
}

TEST(every_unsupported_op_is_named_at_once) {
  assert_refused(with_body("%0 = \"kitchen.whisk\"(%x) : (tensor<2xf32>) -> tensor<2xf32>\n"
                           "  %y = \"kitchen.bake\"(%0) : (tensor<2xf32>) -> tensor<2xf32>"),
                 TOPE_UNSUPPORTED, WORDS("test.mlir:2:", "kitchen.whisk", "kitchen.bake"));
  assert_refused(with_body("%y = kitchen.whisk %x until stiff : tensor<2xf32>"), TOPE_UNSUPPORTED,
                 WORDS("test.mlir:2:", "kitchen.whisk"));
}

static tope_error open_error(const char *text, size_t size) {
  /* A copy of just this size lets the sanitizer see a read past the end. */
  const char *exact = memcpy(test_memory(size, 1), text, size);
  tope_module *module;
  tope_options options = on_device("reference");
  tope_error err = {TOPE_OK, ""};
  tope_module_open_memory(exact, size, "test.mlir", &options, &module, &err);
  tope_module_free(module);
  if (module) return (tope_error){TOPE_OK, ""};
  if (err.status != TOPE_INVALID && err.status != TOPE_UNSUPPORTED)
    fail_test("status %d: %s\n%.*s", err.status, err.message, (int)size, text);
  assert_contains(err.message, "test.mlir");
  for (const char *c = err.message; *c; c++) assert_false(iscntrl((unsigned char)*c));
  return err;
}

TEST(text_cut_anywhere_is_refused) {
  for (const char *const *text = WORDS(dense_layer, checked_lookup); *text; text++) {
    for (size_t size = 0; size < strlen(*text) - 1; size++) {
      if (open_error(*text, size).status == TOPE_OK) fail_test("accepted:\n%.*s", (int)size, *text);
    }
  }
}

TEST(any_one_wrong_character_is_survived) {
  static const char wrong[] = "9x %\"<>-(\0";
  for (const char *const *text = WORDS(dense_layer, checked_lookup, two_functions); *text; text++) {
    char *changed = format_text("%s", *text);
    size_t size = strlen(changed), refused = 0;
    for (size_t at = 0; at < size; at++) {
      for (size_t i = 0; i < sizeof wrong - 1; i++) {
        changed[at] = wrong[i];
        refused += open_error(changed, size).status != TOPE_OK;
      }
      changed[at] = (*text)[at];
    }
    assert_true(refused > size);
  }
}
