func.func @batch_and_transposed_result() {
  %x = stablehlo.constant dense<[[[1, 2]], [[3, 4]]]> : tensor<2x1x2xi32>
  %y = stablehlo.constant dense<[[[1, 0, 2], [0, 1, 3]], [[1, 1, 1], [2, 0, -1]]]> : tensor<2x2x3xi32>
  %named = stablehlo.einsum %x, %y, config = "bij,bjk->kbi" : (tensor<2x1x2xi32>, tensor<2x2x3xi32>) -> tensor<3x2x1xi32>
  check.expect_eq_const %named, dense<[[[1], [11]], [[2], [3]], [[8], [-1]]]> : tensor<3x2x1xi32>
  %hidden = stablehlo.einsum %x, %y, config = "...ij, ...jk -> ...ik" : (tensor<2x1x2xi32>, tensor<2x2x3xi32>) -> tensor<2x1x3xi32>
  check.expect_eq_const %hidden, dense<[[[1, 2, 8]], [[11, 3, -1]]]> : tensor<2x1x3xi32>
  return
}

func.func @diagonals_and_lone_labels() {
  %x = stablehlo.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %y = stablehlo.einsum %x, %x, config = "ii,jk->ij" : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  check.expect_eq_const %y, dense<[[3, 7], [12, 28]]> : tensor<2x2xi32>
  %trace = stablehlo.unary_einsum %x, config = "ii->" : (tensor<2x2xi32>) -> tensor<i32>
  check.expect_eq_const %trace, dense<5> : tensor<i32>
  %columns = stablehlo.unary_einsum %x, config = "ij->j" : (tensor<2x2xi32>) -> tensor<2xi32>
  check.expect_eq_const %columns, dense<[4, 6]> : tensor<2xi32>
  return
}

func.func @a_lone_label_is_summed_in_the_type_of_the_result() {
  %x = stablehlo.constant dense<100> : tensor<3xi8>
  %y = stablehlo.constant dense<[1, 2]> : tensor<2xi8>
  %z = stablehlo.einsum %x, %y, config = "i,k->k" : (tensor<3xi8>, tensor<2xi8>) -> tensor<2xi32>
  check.expect_eq_const %z, dense<[300, 600]> : tensor<2xi32>
  return
}
