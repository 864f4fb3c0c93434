/* Weights kept outside the program. The files are make_data.py's. */
#include "support/samples.h"
#include "support/support.h"

#define LAYER "layer.safetensors"
#define INPUT "--input=1x2xf32=1 2"

static const char *weights(const char *name) {
  return format_text("--parameters=%s/%s", source_path("tests/arrays/data"), name);
}

/* dense_layer, with `globals` before it, `arguments` after %x, and `loads` at its start. */
static const char *layer_with(const char *globals, const char *arguments, const char *loads) {
  return write_temp(
      "model.mlir",
      format_text("%s\nfunc.func @main(%%x: tensor<1x2xf32>%s) -> tensor<1x3xf32> {\n%s\n"
                  "  %%y = linalg.matmul ins(%%x, %%matrix : tensor<1x2xf32>, tensor<2x3xf32>)\n"
                  "      outs(%%bias : tensor<1x3xf32>) -> tensor<1x3xf32>\n"
                  "  return %%y : tensor<1x3xf32>\n"
                  "}",
                  globals, arguments, loads));
}

static const char *layer_with_globals(const char *dialect) {
  return layer_with(
      format_text("util.global private @m = #%s.parameter.named<\"model\"::\"matrix\"> : "
                  "tensor<2x3xf32>\n"
                  "util.global private @b = #%s.parameter.named<\"bias\"> : tensor<1x3xf32>",
                  dialect, dialect),
      "",
      "%matrix = util.global.load @m : tensor<2x3xf32>\n"
      "%bias = util.global.load @b : tensor<1x3xf32>");
}

static void assert_binds_layer(const char *model) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    assert_string_equal(
        expect_exit(0, "run", model, INPUT, weights(LAYER), "--device", *device).out,
        "1x3xf32=[1.5 4.5 -0.5]\n");
  }
}

TEST(named_globals_are_bound_by_key) {
  assert_binds_layer(layer_with_globals("stream"));
  assert_binds_layer(layer_with_globals("flow"));
}

TEST(marked_arguments_are_bound_by_key) {
  assert_binds_layer(layer_with("",
                                ", %bias: tensor<1x3xf32> {tope.parameter = \"bias\"}"
                                ", %matrix: tensor<2x3xf32> {tope.parameter = \"matrix\"}",
                                ""));
}

TEST(embedded_weights_can_be_replaced) {
  const char *model = write_temp("model.mlir", dense_layer);
  assert_binds_layer(model);
  assert_string_equal(expect_exit(0, "run", model, INPUT, weights("bias.npz")).out,
                      "1x3xf32=[16 20 24]\n");
}

TEST(a_later_file_wins) {
  const char *model = layer_with_globals("stream");
  assert_string_equal(expect_exit(0, "run", model, INPUT, weights(LAYER), weights("bias.npz")).out,
                      "1x3xf32=[8 12 8]\n");
}

TEST(a_saved_module_takes_weights_later) {
  const char *saved = temp_path("saved.tope");
  expect_exit(0, "compile", layer_with_globals("flow"), "-o", saved);
  assert_contains(expect_exit(0, "inspect", saved).out, "needs --parameters");
  assert_binds_layer(saved);
  expect_exit(0, "compile", write_temp("model.mlir", dense_layer), "-o", saved);
  assert_string_equal(expect_exit(0, "run", saved, INPUT, weights("bias.npz")).out,
                      "1x3xf32=[16 20 24]\n");
}

TEST(a_missing_or_wrong_weight_is_named) {
  const char *model = layer_with_globals("stream");
  assert_contains(expect_exit(2, "run", model, INPUT).err, "--parameters");
  assert_contains(expect_exit(2, "run", model, INPUT, weights("bias.npz")).err, "'matrix'");
  assert_contains(expect_exit(2, "run", model, INPUT, weights("wrong_shape.npz")).err,
                  "'bias': expected 1x3xf32, found 3xf32");
  assert_contains(expect_exit(2, "run", model, INPUT, weights("wrong_type.npz")).err,
                  "'bias': expected 1x3xf32, found 1x3xi32");
}

TEST(a_file_that_changes_nothing_is_a_mistake) {
  const char *model = write_temp("model.mlir", dense_layer);
  assert_contains(expect_exit(2, "run", model, INPUT, weights("stored.npz")).err, "'matrix'");
  const char *lone = temp_path("lone.npy");
  MUST(tope_write_npy(&lone, tope_arrays_tensors(parse_arrays(WORDS("2x3xf32"))), 1, &err));
  assert_contains(expect_exit(2, "run", model, INPUT, "--parameters", lone).err, "has no name");
}
