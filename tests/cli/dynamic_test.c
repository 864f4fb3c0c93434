/* The commands on a function with `?` sizes, which has no kernels until it is given sizes. */
#include <string.h>

#include "cli/report.h"

static const char *model_with(const char *op) {
  return write_temp("model.mlir",
                    format_text("!t = tensor<?xf32>\n"
                                "func.func @main(%%x: !t) -> !t {\n"
                                "  %%y = %s\n"
                                "  return %%y : !t\n"
                                "}\n"
                                "func.func @other(%%x: f32) -> f32 { return %%x : f32 }",
                                op));
}

static const char *model(void) { return model_with("stablehlo.negate %x : !t"); }

static const char *listed_input(const char *path, int index) {
  return text_at(report_of(expect_exit(0, "inspect", path, "--json", "--function=main")),
                 format_text("functions.0.specializations.%d.inputs.0", index));
}

TEST(inspect_shows_the_kernels_of_listed_shapes) {
  assert_contains(expect_exit(0, "inspect", model()).out, "--shapes shows them");
  assert_contains(expect_exit(0, "inspect", model(), "--shapes=5").out,
                  "compiled ahead as main(5xf32) -> (5xf32)");
  const json_t *report =
      report_of(expect_exit(0, "inspect", model(), "--shapes=5", "--json", "--function=main"));
  assert_int_equal(json_array_size(member(report, "functions.0.specializations.0.kernels")), 1);
}

TEST(listed_shapes_last_when_a_module_is_compiled_again) {
  const char *first = temp_path("not trusted"), *second = temp_path("second.tope"),
             *third = temp_path("third.tope");
  expect_exit(0, "compile", model(), "--shapes=5", "--shapes=6", "-o", first);
  expect_exit(0, "compile", first, "-o", second);
  assert_string_equal(listed_input(second, 1), "\"6xf32\"");
  assert_int_equal(read_whole(first).size, read_whole(second).size);
  assert_memory_equal(read_whole(first).data, read_whole(second).data, read_whole(first).size);
  expect_exit(0, "compile", second, "--target=portable", "-o", third);
  assert_string_equal(listed_input(third, 0), "\"5xf32\"");
  assert_null(strstr(expect_exit(0, "inspect", third, "--function=main").out, "other"));
  assert_null(strstr(expect_exit(0, "inspect", third, "--shapes=7").out, "5xf32"));
  assert_string_equal(expect_exit(0, "run", first, "--function=other", "--input=3").out, "f32=3\n");
}

TEST(the_dump_is_of_the_sizes_that_were_given) {
  expect_exit(0, "run", model(), "--input=5xf32", "--dump", temp_path("dump"));
  assert_contains(read_whole(temp_path("dump/00-import.mlir")).data, "tensor<5xf32>");
}

TEST(compile_does_not_leave_its_failures_to_the_first_call) {
  const char *out = temp_path("m.tope");
  assert_contains(
      expect_exit(2, "compile", model(), "--function=main", "--deny-ops=ad", "-o", out).err,
      "'ad'");
  assert_contains(
      expect_exit(0, "compile", model_with("stablehlo.custom_call @f(%x) : (!t) -> !t"), "-o", out)
          .err,
      "the custom call @f is unknown");
  hide_compilers();
  assert_contains(expect_exit(0, "compile", model(), "-o", out).err, "no C compiler");
  expect_exit(3, "compile", model(), "--require-native", "-o", out);
}
