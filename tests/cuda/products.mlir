// Each function's name says what of it cuBLASLt should do; products_test.c has the steps.

func.func @bias(%a: tensor<24x40xf32>, %b: tensor<40x36xf32>, %v: tensor<36xf32>) -> tensor<24x36xf32> {
  %0 = stablehlo.dot %a, %b : (tensor<24x40xf32>, tensor<40x36xf32>) -> tensor<24x36xf32>
  %1 = stablehlo.broadcast_in_dim %v, dims = [1] : (tensor<36xf32>) -> tensor<24x36xf32>
  %2 = stablehlo.add %1, %0 : tensor<24x36xf32>
  return %2 : tensor<24x36xf32>
}

func.func @bias_and_addend_in_f64(%a: tensor<40x24xf64>, %b: tensor<36x40xf64>, %v: tensor<36xf64>, %c: tensor<24x36xf64>) -> tensor<24x36xf64> {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [1] : (tensor<40x24xf64>, tensor<36x40xf64>) -> tensor<24x36xf64>
  %1 = stablehlo.broadcast_in_dim %v, dims = [1] : (tensor<36xf64>) -> tensor<24x36xf64>
  %2 = stablehlo.add %0, %c : tensor<24x36xf64>
  %3 = stablehlo.add %2, %1 : tensor<24x36xf64>
  return %3 : tensor<24x36xf64>
}

func.func @batch_of_slices(%x: tensor<3x20x50xf32>, %b: tensor<3x33x21xf32>, %c: tensor<3x17x21xf32>) -> tensor<3x17x21xf32> {
  %a = stablehlo.slice %x [0:3, 2:19, 5:38] : (tensor<3x20x50xf32>) -> tensor<3x17x33xf32>
  %0 = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<3x17x33xf32>, tensor<3x33x21xf32>) -> tensor<3x17x21xf32>
  %1 = stablehlo.add %0, %c : tensor<3x17x21xf32>
  return %1 : tensor<3x17x21xf32>
}

func.func @bias_before_a_kernel(%a: tensor<12x260xf32>, %b: tensor<260x20xf32>, %v: tensor<20xf32>, %c: tensor<12x20xf32>) -> tensor<12x20xf32> {
  %0 = stablehlo.dot %a, %b : (tensor<12x260xf32>, tensor<260x20xf32>) -> tensor<12x20xf32>
  %1 = stablehlo.broadcast_in_dim %v, dims = [1] : (tensor<20xf32>) -> tensor<12x20xf32>
  %2 = stablehlo.add %0, %1 : tensor<12x20xf32>
  %3 = stablehlo.maximum %2, %c : tensor<12x20xf32>
  %4 = stablehlo.subtract %3, %1 : tensor<12x20xf32>
  return %4 : tensor<12x20xf32>
}

func.func @no_bias_along_rows(%a: tensor<16x260xf32>, %b: tensor<260x16xf32>, %v: tensor<16xf32>) -> tensor<16x16xf32> {
  %0 = stablehlo.dot %a, %b : (tensor<16x260xf32>, tensor<260x16xf32>) -> tensor<16x16xf32>
  %1 = stablehlo.broadcast_in_dim %v, dims = [0] : (tensor<16xf32>) -> tensor<16x16xf32>
  %2 = stablehlo.add %0, %1 : tensor<16x16xf32>
  return %2 : tensor<16x16xf32>
}

func.func @no_sum_where_the_product_is_wanted_too(%a: tensor<12x260xf32>, %b: tensor<260x20xf32>, %c: tensor<12x20xf32>) -> (tensor<12x20xf32>, tensor<12x20xf32>) {
  %0 = stablehlo.dot %a, %b : (tensor<12x260xf32>, tensor<260x20xf32>) -> tensor<12x20xf32>
  %1 = stablehlo.add %0, %c : tensor<12x20xf32>
  return %0, %1 : tensor<12x20xf32>, tensor<12x20xf32>
}

func.func @pointwise_convolution(%x: tensor<2x5x6x32xf32>, %w: tensor<1x1x32x24xf32>) -> tensor<2x5x6x24xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x5x6x32xf32>, tensor<1x1x32x24xf32>) -> tensor<2x5x6x24xf32>
  return %0 : tensor<2x5x6x24xf32>
}

func.func @nothing_of_groups(%x: tensor<2x5x6x64xf32>, %w: tensor<1x1x32x24xf32>) -> tensor<2x5x6x24xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<2x5x6x64xf32>, tensor<1x1x32x24xf32>) -> tensor<2x5x6x24xf32>
  return %0 : tensor<2x5x6x24xf32>
}

func.func @nothing_of_a_reversed_operand(%x: tensor<21x300xf32>, %b: tensor<300x19xf32>) -> tensor<21x19xf32> {
  %a = stablehlo.reverse %x, dims = [1] : tensor<21x300xf32>
  %0 = stablehlo.dot %a, %b : (tensor<21x300xf32>, tensor<300x19xf32>) -> tensor<21x19xf32>
  return %0 : tensor<21x19xf32>
}

func.func @nothing_of_integers(%a: tensor<35x70xi32>, %b: tensor<70x37xi32>) -> tensor<35x37xi32> {
  %0 = stablehlo.dot %a, %b : (tensor<35x70xi32>, tensor<70x37xi32>) -> tensor<35x37xi32>
  return %0 : tensor<35x37xi32>
}
