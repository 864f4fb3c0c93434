/* Gathers whose indices only count, as PyTorch writes `expand` for dynamic sizes. */
#include <string.h>

#include "support/support.h"

/* y[i, j] = x[first, second] for a 2x3 matrix x and a result of this shape. */
static const char *reading(const char *shape, const char *first, const char *second) {
  return format_text(
      "!y = tensor<%sxi32>\n"
      "func.func @main(%%x: tensor<2x3xi32>) -> !y {\n"
      "  %%one = arith.constant 1 : index\n"
      "  %%no = arith.constant false\n"
      "  %%y = tensor.generate {\n"
      "  ^bb0(%%i: index, %%j: index):\n"
      "    %%chosen = arith.select %%no, %%one, %%i : index\n"
      "    %%v = tensor.extract %%x[%s, %s] : tensor<2x3xi32>\n"
      "    tensor.yield %%v : i32\n"
      "  } : !y\n"
      "  return %%y : !y\n"
      "}",
      shape, first, second);
}

TEST(counting_indices_become_views_and_the_rest_stay) {
  static const struct {
    const char *shape, *first, *second, *elements;
    bool is_view;
  } cases[] = {{"2x3", "%chosen", "%j", "1 2 3 4 5 6", true},
               {"3x2", "%j", "%chosen", "1 4 2 5 3 6", true},
               {"2x2", "%i", "%j", "1 2 4 5", true},
               {"3x2", "%one", "%j", "4 5 4 5 4 5", true},
               {"1x2", "%j", "%i", "1 4", true},
               {"2x2", "%i", "%i", "1 1 5 5", false},
               {"3x1", "%i", "%one", "2 5 5", false}};
  for (size_t i = 0; i < LENGTH(cases); i++) {
    tope_options options = on_device("cpu");
    options.dump_directory = temp_path("dump");
    assert_call_gives(
        compile_text(reading(cases[i].shape, cases[i].first, cases[i].second), options),
        WORDS("2x3xi32=1 2 3 4 5 6"),
        WORDS(format_text("%sxi32=%s", cases[i].shape, cases[i].elements)));
    const char *simplified = read_whole(temp_path("dump/02-simplify.mlir")).data;
    assert_int_equal(!strstr(simplified, "gather"), cases[i].is_view);
  }
}
