// Values that follow from each op's definition.

func.func @top_k_is_stable_and_puts_nan_by_its_sign() {
  %x = stablehlo.constant dense<[0xFFC00000, 2.0, -0.0, 0x7FC00000, 0.0, 2.0, 0xFF800000]> : tensor<7xf32>
  %values, %indices = chlo.top_k(%x, k = 6) : tensor<7xf32> -> (tensor<6xf32>, tensor<6xi32>)
  check.expect_eq_const %indices, dense<[3, 1, 5, 4, 2, 6]> : tensor<6xi32>
  check.expect_almost_eq_const %values, dense<[0x7FC00000, 2.0, 2.0, 0.0, -0.0, 0xFF800000]> : tensor<6xf32>
  return
}

func.func @scan_runs_backwards_along_its_axis() {
  %x = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %first = stablehlo.constant dense<[100, 200]> : tensor<2xi32>
  %r:2 = chlo.scan(%x) inits (%first) dimension=1 attributes {is_reverse = true} {
  ^bb0(%step: tensor<2xi32>, %carry: tensor<2xi32>):
    %next = stablehlo.subtract %carry, %step : tensor<2xi32>
    stablehlo.return %carry, %next : tensor<2xi32>, tensor<2xi32>
  } : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>)
  check.expect_eq_const %r#0, dense<[[95, 97, 100], [189, 194, 200]]> : tensor<2x3xi32>
  check.expect_eq_const %r#1, dense<[94, 185]> : tensor<2xi32>
  return
}

func.func @ragged_rows_outside_every_group_are_zero() {
  %x = stablehlo.constant dense<[[[1], [2], [3]], [[4], [5], [6]]]> : tensor<2x3x1xi32>
  %y = stablehlo.constant dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
  %sizes = stablehlo.constant dense<[[1, 1], [0, 3]]> : tensor<2x2xi32>
  %z = "chlo.ragged_dot"(%x, %y, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1],
      lhs_ragged_dimensions = [1], rhs_group_dimensions = [0]>}
    : (tensor<2x3x1xi32>, tensor<2x1x1xi32>, tensor<2x2xi32>) -> tensor<2x3x1xi32>
  check.expect_eq_const %z, dense<[[[10], [200], [0]], [[400], [500], [600]]]> : tensor<2x3x1xi32>
  return
}

func.func @ragged_sums_and_batches() {
  %x = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %y = stablehlo.constant dense<[[1, 10, 100], [2, 20, 200]]> : tensor<2x3xi32>
  %sizes = stablehlo.constant dense<[2, 1]> : tensor<2xi32>
  %sums = "chlo.ragged_dot"(%x, %y, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [1]>}
    : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2xi32>) -> tensor<2x2x2xi32>
  check.expect_eq_const %sums, dense<[[[21, 42], [54, 108]], [[300, 600], [600, 1200]]]> : tensor<2x2x2xi32>
  %batch = "chlo.ragged_dot"(%x, %y, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_batching_dimensions = [1], rhs_batching_dimensions = [1],
      lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1]>}
    : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2xi32>) -> tensor<3xi32>
  check.expect_eq_const %batch, dense<[9, 120, 1500]> : tensor<3xi32>
  return
}

// As bf16, 1025 would be 1024.
func.func @ragged_operands_are_not_rounded_to_the_result() {
  %x = stablehlo.constant dense<[[1025.0, -1024.0]]> : tensor<1x2xf32>
  %y = stablehlo.constant dense<3.0> : tensor<1x2x1xf32>
  %sizes = stablehlo.constant dense<1> : tensor<1xi32>
  %z = "chlo.ragged_dot"(%x, %y, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<
    lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
    lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}
    : (tensor<1x2xf32>, tensor<1x2x1xf32>, tensor<1xi32>) -> tensor<1x1xbf16>
  check.expect_eq_const %z, dense<3.0> : tensor<1x1xbf16>
  return
}

// The only integer in [x, x + 1) is x.
func.func @a_scan_that_draws_random_numbers() {
  %x = stablehlo.constant dense<[4, 7, 9]> : tensor<3xi32>
  %y = "chlo.scan"(%x) ({
  ^bb0(%low: tensor<i32>):
    %one = stablehlo.constant dense<1> : tensor<i32>
    %shape = stablehlo.constant dense<> : tensor<0xi64>
    %high = stablehlo.add %low, %one : tensor<i32>
    %drawn = stablehlo.rng %low, %high, %shape, distribution = UNIFORM : (tensor<i32>, tensor<i32>, tensor<0xi64>) -> tensor<i32>
    stablehlo.return %drawn : tensor<i32>
  }) {dimension = 0 : i64} : (tensor<3xi32>) -> tensor<3xi32>
  check.expect_eq %y, %x : tensor<3xi32>
  return
}
