/* Functions of several blocks. */
#include <string.h>

#include "trees.h"

/* The number of steps from n down to 1, halving what is even and taking odd n to 3n + 1. */
static const char collatz[] =
    "func.func @main(%n: tensor<i32>) -> tensor<i32> {\n"
    "  %c0 = arith.constant 0 : i32\n"
    "  %c1 = arith.constant 1 : i32\n"
    "  %c3 = arith.constant 3 : i32\n"
    "  %first = tensor.extract %n[] : tensor<i32>\n"
    "  cf.br ^test(%first, %c0 : i32, i32)\n"
    "^test(%x: i32, %steps: i32):\n"
    "  %next = arith.addi %steps, %c1 : i32\n"
    "  %is_one = arith.cmpi eq, %x, %c1 : i32\n"
    "  cf.cond_br %is_one, ^done, ^step\n"
    "^done:\n"
    "  %result = tensor.from_elements %steps : tensor<i32>\n"
    "  return %result : tensor<i32>\n"
    "^step:\n"
    "  %bit = arith.andi %x, %c1 : i32\n"
    "  cf.switch %bit : i32, [default: ^even, 1: ^odd(%x : i32)]\n"
    "^odd(%y: i32):\n"
    "  %triple = arith.muli %y, %c3 : i32\n"
    "  %up = arith.addi %triple, %c1 : i32\n"
    "  cf.br ^test(%up, %next : i32, i32)\n"
    "^even:\n"
    "  %down = arith.shrsi %x, %c1 : i32\n"
    "  cf.br ^test(%down, %next : i32, i32)\n"
    "}";

TEST(a_loop_with_values_that_cross_its_blocks) {
  assert_results(collatz, WORDS("i32=27"), WORDS("i32=111"), 0);
  assert_results(collatz, WORDS("i32=1"), WORDS("i32=0"), 0);
}

TEST(several_returns_and_arguments_that_swap) {
  const char *text =
      "func.func @main(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {\n"
      "  %swaps = tensor.extract %c[] : tensor<i1>\n"
      "  %no = arith.constant false\n"
      "  cf.cond_br %swaps, ^again(%a, %b, %swaps : tensor<2xf32>, tensor<2xf32>, i1), ^plain\n"
      "^again(%x: tensor<2xf32>, %y: tensor<2xf32>, %more: i1):\n"
      "  cf.cond_br %more, ^again(%y, %x, %no : tensor<2xf32>, tensor<2xf32>, i1), ^subtract\n"
      "^subtract:\n"
      "  %d = arith.subf %x, %y : tensor<2xf32>\n"
      "  return %d : tensor<2xf32>\n"
      "^plain:\n"
      "  return %a : tensor<2xf32>\n"
      "}";
  assert_results(text, WORDS("i1=1", "2xf32=1 2", "2xf32=10 30"), WORDS("2xf32=9 28"), 0);
  assert_results(text, WORDS("i1=0", "2xf32=1 2", "2xf32=10 30"), WORDS("2xf32=1 2"), 0);
}

TEST(wrong_branches_are_refused) {
  static const char *const cases[][2] = {
      {"cf.br ^missing", "^missing is not defined"},
      {"cf.br ^a\n^a:\n return\n^a:\n return", "^a is defined twice"},
      {"cf.br ^a\n^a(%x: f32):\n return", "expected f32 as operand 0"},
      {"cf.br ^a loc(\"cf.br\"(\"net.py\":7:3))\n^a(%x: f32):\n return", ":2:1: cf.br"},
      {"cf.br ^a(%c : i1)\n^a:\n return", "expected 0 operands, found 1"},
      {"cf.br ^a\n return\n^a:\n return", "after a branch"},
      {"cf.br ^a\n^a:\n", "block 1 is empty"},
      {"cf.cond_br %c, ^a, ^b\n^a:\n %x = arith.constant true\n cf.br ^b\n^b:\n cf.assert %x, "
       "\"\"\n return",
       "not defined on every path"},
  };
  for (size_t i = 0; i < LENGTH(cases); i++) {
    const char *text = format_text("func.func @main(%%c: i1) {\n%s\n}", cases[i][0]);
    assert_contains(parse_error(text, strlen(text), TOPE_INVALID), cases[i][1]);
  }
}
