/* Ops that break the specification's constraints are refused, with what was expected. */
#include "support/support.h"

/* The op may use these arguments. Its result's type is the last in its text. */
static const char *program(const char *op) {
  return format_text(
      "!v = tensor<4xf32>\n!m = tensor<2x3xf32>\n!f = tensor<f32>\n!i = tensor<i32>\n"
      "!at = tensor<2x1xi32>\n!image = tensor<2x5x4xf32>\n!kernel = tensor<3x4x6xf32>\n"
      "func.func @main(%%v: !v, %%m: !m, %%f: !f, %%i: !i, %%at: !at, %%image: !image,\n"
      "                %%kernel: !kernel, %%size: tensor<1xi32>) {\n  %s\n  return\n}",
      op);
}

static void invalid(const char *op, const char *message) {
  assert_refused(program(op), TOPE_INVALID, WORDS("test.mlir:", message));
}

static void unsupported(const char *op, const char *message) {
  assert_refused(program(op), TOPE_UNSUPPORTED, WORDS("test.mlir:", message));
}

#define ADDING "({ ^bb0(%a: !f, %b: !f): %c = stablehlo.add %a, %b : !f stablehlo.return %c : !f })"

TEST(elementwise_ops) {
  invalid("stablehlo.add %v, %m : (!v, !m) -> !v", "2x3xf32");
  invalid("stablehlo.and %v, %v : !v", "not defined for f32");
  invalid("stablehlo.shift_right_logical %v, %v : !v", "not defined for f32");
  invalid("stablehlo.is_finite %i : (!i) -> tensor<i1>", "expected floats, found i32");
  invalid("stablehlo.compare NEAR, %f, %f : (!f, !f) -> tensor<i1>", "GT or GE, found NEAR");
  invalid("stablehlo.compare LT, %i, %i, TOTALORDER : (!i, !i) -> tensor<i1>", "suits i32");
  invalid("stablehlo.reduce_precision %f, format = e0m3 : !f", "at least e1m0, found e0m3");
  invalid("stablehlo.reduce_precision %f, format = half : !f", "such as e5m10");
  invalid("stablehlo.bitcast_convert %m : (!m) -> tensor<2xf64>", "whole elements of f64");
}

TEST(movement) {
  invalid("stablehlo.slice %v [1:5] : (!v) -> !v", "within the 4 places of axis 0");
  invalid("stablehlo.slice %v [0:4:0] : (!v) -> !v", "found 0:4:0");
  invalid("stablehlo.slice %m [0:2] : (!m) -> !m", "expected 2 entries");
  invalid("stablehlo.transpose %m, dims = [1, 1] : (!m) -> !m", "axis 1 is repeated");
  invalid("stablehlo.reverse %m, dims = [40] : !m", "axes of rank 2, found 40");
  invalid("stablehlo.broadcast_in_dim %v, dims = [1] : (!v) -> !m", "cannot broadcast");
  invalid("stablehlo.reshape %v : (!v) -> tensor<?xf32>", "static sizes");
  invalid("stablehlo.iota dim = -1 : !v", "an axis below 1, found -1");
  invalid("stablehlo.dynamic_slice %m, %i, sizes = [1, 1] : (!m, !i) -> !m", "2 start indices");
  invalid("stablehlo.dynamic_slice %v, %i, sizes = [-1] : (!v, !i) -> !v", "negative size");
  invalid("stablehlo.dynamic_slice %v, %i, sizes = [5] : (!v, !i) -> !v", "fits in 4xf32");
  invalid("stablehlo.pad %v, %f, low = [-9], high = [0], interior = [0] : (!v, !f) -> !v",
          "cannot pad");
  unsupported("stablehlo.dynamic_reshape %v, %size : (!v, tensor<1xi32>) -> !v",
              "depends on the data");
}

static const char *gather(const char *numbers, const char *sizes) {
  return format_text(
      "\"stablehlo.gather\"(%%m, %%at) {dimension_numbers = #stablehlo.gather<%s>, "
      "slice_sizes = array<i64: %s>} : (!m, !at) -> !m",
      numbers, sizes);
}

#define ROWS "offset_dims = [1], collapsed_slice_dims = [0], "

TEST(gather_and_scatter) {
  const char *right = ROWS "start_index_map = [0], index_vector_dim = 1";
  compile_text(program(gather(right, "1, 3")), on_device("reference"));
  invalid(gather(right, "2, 3"), "slice of 0 to 1 along axis 0");
  invalid(gather(right, "1, 4"), "slice of 0 to 3 along axis 1");
  invalid(gather(right, "1, 2"), "2x2xf32");
  invalid(gather(ROWS "start_index_map = [0], index_vector_dim = 3", "1, 3"), "from 0 to 2");
  invalid(gather(ROWS "start_index_map = [2], index_vector_dim = 1", "1, 3"), "rank 2, found 2");
  invalid(gather(ROWS "start_index_map = [0, 1], index_vector_dim = 1", "1, 3"),
          "expected 1 entries in 'start_index_map'");
  invalid(gather("offset_dims = [1], start_index_map = [0], index_vector_dim = 1", "1, 3"),
          "account for the 2 axes");
  invalid(gather("offset_dims = [2, 1], index_vector_dim = 1", "1, 3"), "rising order");
  invalid(gather("collapsed_slice_dims = [0], operand_batching_dims = [1], start_index_map = [0], "
                 "start_indices_batching_dims = [0], index_vector_dim = 1",
                 "1, 1"),
          "batching axes differ: 3 and 2");
  invalid(gather("nonsense", "1, 3"), "fields such as");
  invalid("\"stablehlo.scatter\"(%m, %at, %v) " ADDING
          " {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], "
          "inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}"
          " : (!m, !at, !v) -> !m",
          "expected updates that fit");
}

static const char *convolution(const char *window, int of_features, int of_batch) {
  return format_text(
      "stablehlo.convolution(%%image, %%kernel) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], "
      "window = {%s} {feature_group_count = %d, batch_group_count = %d}"
      " : (!image, !kernel) -> tensor<2x3x6xf32>",
      window, of_features, of_batch);
}

TEST(products) {
  invalid("stablehlo.dot %m, %m : (!m, !m) -> !m", "contracting sizes differ: 3 and 2");
  invalid("stablehlo.dot %f, %m : (!f, !m) -> !m", "a vector or a matrix");
  invalid("stablehlo.dot_general %m, %m, contracting_dims = [2] x [1] : (!m, !m) -> !m",
          "'lhs_contracting_dimensions' to name axes of rank 2");
  invalid(
      "stablehlo.dot_general %m, %m, batching_dims = [0] x [0], contracting_dims = [1] x [0]"
      " : (!m, !m) -> !m",
      "found 0 again");
  invalid("stablehlo.einsum %m, %m, config = \"ij,ij\" : (!m, !m) -> !m", "a formula such as");
  invalid("stablehlo.einsum %m, %m, config = \"ijk,ij->ij\" : (!m, !m) -> !m", "2 labels");
  invalid("stablehlo.einsum %m, %m, config = \"ij,ij->iz\" : (!m, !m) -> !m", "after '->'");
  compile_text(program(convolution("", 1, 1)), on_device("reference"));
  invalid(convolution("stride = [0]", 1, 1), "'window_strides' to be positive");
  invalid(convolution("rhs_dilate = [1, 1]", 1, 1), "expected 1 entries in 'rhs_dilation'");
  invalid(convolution("step = [1]", 1, 1), "expected stride, pad");
  invalid(convolution("", 0, 1), "positive group counts");
  invalid(convolution("", 2, 2), "of which one is 1");
  invalid(convolution("", 2, 1), "a kernel for 2 input features, found 4");
  invalid(convolution("", 1, 3), "into 3 groups");
}

TEST(bodies) {
  invalid("\"stablehlo.reduce\"(%m, %f) " ADDING " {dimensions = [0, 0]} : (!m, !f) -> !f",
          "found 0 again");
  invalid("\"stablehlo.reduce\"(%m, %v) " ADDING " {dimensions = [0]} : (!m, !v) -> !f",
          "one element as a first value");
  invalid("\"stablehlo.reduce\"(%at, %i) " ADDING " {dimensions = [0]} : (!at, !i) -> !f",
          "a body that takes the elements of");
  invalid("\"stablehlo.reduce\"(%m, %f) {dimensions = [0]} : (!m, !f) -> !f", "one region");
  invalid("\"stablehlo.reduce_window\"(%v, %f) " ADDING
          " {window_dimensions = [0]} : (!v, !f) -> !v",
          "'window_dimensions' to be positive");
  invalid("\"stablehlo.sort\"(%v) " ADDING " {dimension = -2} : (!v) -> !v", "found -2");
  invalid("\"stablehlo.sort\"(%v) " ADDING " : (!v) -> !v", "i1");
  invalid("\"stablehlo.if\"(%i) ({ stablehlo.return }, { stablehlo.return }) : (!i) -> ()",
          "one i1 to choose");
  invalid(
      "%t = stablehlo.tuple %f : tuple<!f> "
      "stablehlo.get_tuple_element %t[1] : (tuple<!f>) -> !f",
      "among the tuple's 1 members");
  invalid("stablehlo.composite \"my.op\" %f {decomposition = @absent} : (!f) -> !f", "@absent");
}

TEST(quantized_types) {
  invalid(
      "stablehlo.uniform_quantize %m : (!m) -> tensor<2x3x!quant.uniform<i8:f32:1, {1.0, 2.0}>>",
      "a scale for each place along axis 1");
  invalid("stablehlo.uniform_dequantize %v : (!v) -> !v", "a quantised operand");
  invalid(
      "%q = stablehlo.uniform_quantize %v : (!v) -> tensor<4x!quant.uniform<i8:f32, 1.0>> "
      "stablehlo.reshape %q : (tensor<4x!quant.uniform<i8:f32, 1.0>>) -> "
      "tensor<2x2x!quant.uniform<i8:f32, 2.0>>",
      "quantised like");
}

static void bad_groups(const char *op, const char *groups, const char *message) {
  assert_refused(
      format_text(
          "!v = tensor<3xf32>\n"
          "module attributes {mhlo.num_replicas = 2 : i32} { func.func @main(%%v: !v) -> !v {\n"
          "  %%y = \"stablehlo.%s\"(%%v) {%s} : (!v) -> !v\n  return %%y : !v } }",
          op, groups),
      TOPE_INVALID, WORDS(op, message));
}

TEST(collectives_on_bad_groups) {
#define GROUPS(rows, shape) "replica_groups = dense<" rows "> : tensor<" shape "xi64>"
  bad_groups("cross-replica-sum", GROUPS("[[0, 2]]", "1x2"), "from 0 to 1, found 2");
  bad_groups("cross-replica-sum", GROUPS("[[1, 1]]", "1x2"), "names process 1 twice");
  bad_groups("cross-replica-sum", GROUPS("[[1]]", "1x1"), "leaves out process 0 of 2");
  bad_groups("cross-replica-sum", GROUPS("[0, 1]", "2"), "to be a matrix");
  bad_groups("all_to_all", GROUPS("[[0, 1]]", "1x2") ", split_dimension = 0, concat_dimension = 0",
             "to divide among 2 processes");
  bad_groups("collective_permute",
             "source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>",
             "names process 1 twice");
}

/* Looking for a group of each possible size would be quadratic. */
TEST(a_sum_over_the_most_processes_that_are_not_there) {
  test_model model = compile_text(
      "module attributes {mhlo.num_replicas = 65536 : i32} {\n"
      "func.func @main(%x: tensor<f32>) -> tensor<f32> {\n"
      "  %y = \"stablehlo.cross-replica-sum\"(%x) {replica_groups = dense<> : tensor<0x0xi64>}"
      " : (tensor<f32>) -> tensor<f32>\n"
      "  return %y : tensor<f32>\n}}",
      on_device("reference"));
  assert_contains(call_error(model, parse_arrays(WORDS("f32=1"))).message, "65536");
}

TEST(what_needs_the_exporting_process) {
  unsupported(
      "%t = stablehlo.after_all : !stablehlo.token "
      "\"stablehlo.outfeed\"(%v, %t) : (!v, !stablehlo.token) -> !stablehlo.token",
      "arguments and results instead");
  unsupported("stablehlo.custom_call @mystery(%v) : (!v) -> !v", "@mystery is unknown");
  unsupported("stablehlo.custom_call @xla_python_cpu_callback(%v) : (!v) -> !v",
              "@xla_python_cpu_callback is a Python callback");
}

TEST(sizes_that_do_not_fit) {
  invalid(
      "%n = stablehlo.get_dimension_size %m, dim = 1 : (!m) -> !i "
      "%no = stablehlo.compare LT, %n, %n : (!i, !i) -> tensor<i1> "
      "stablehlo.custom_call @shape_assertion(%no, %n) {error_message = \"{0} of {1} %s\"}"
      " : (tensor<i1>, !i) -> ()",
      "3 of {1} %s");
  invalid(
      "%a = shape.shape_of %m : !m -> tensor<2xindex> "
      "%b = shape.shape_of %v : !v -> tensor<1xindex> "
      "shape.cstr_broadcastable %a, %b : tensor<2xindex>, tensor<1xindex>",
      "do not broadcast together");
  invalid("stablehlo.rng_bit_generator %at, algorithm = THREE_FRY : (!at) -> (!at, !v)",
          "a state of 2 64-bit integers");
}

TEST(a_dimension_number_that_is_misspelt_or_repeated_is_refused) {
  static const char *const cases[][2] = {{"lhs_batching_dims = [0]", "'lhs_batching_dims'"},
                                         {"lhs_contracting_dimensions = [0]", "fields"}};
  for (size_t i = 0; i < LENGTH(cases); i++) {
    assert_refused(
        format_text(
            "!m = tensor<2x2xf32>\nfunc.func @main(%%x: !m) -> !m {\n"
            "  %%y = \"stablehlo.dot_general\"(%%x, %%x) {dot_dimension_numbers = #stablehlo.dot<"
            "lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], %s>}"
            " : (!m, !m) -> !m\n  return %%y : !m\n}",
            cases[i][0]),
        TOPE_INVALID, WORDS("dot_general", cases[i][1]));
  }
}
