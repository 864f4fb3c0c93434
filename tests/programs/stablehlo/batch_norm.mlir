// The features are the columns: (0, 0, 3) has mean 1 and variance 2; (1, 4, 7) has 4 and 6.
func.func @training() {
  %x = stablehlo.constant dense<[[0.0, 1.0], [0.0, 4.0], [3.0, 7.0]]> : tensor<3x2xf64>
  %scale = stablehlo.constant dense<[2.0, 1.0]> : tensor<2xf64>
  %offset = stablehlo.constant dense<[10.0, 0.0]> : tensor<2xf64>
  %y, %mean, %variance = "stablehlo.batch_norm_training"(%x, %scale, %offset) {epsilon = 2.0 : f32, feature_index = 1 : i64}
    : (tensor<3x2xf64>, tensor<2xf64>, tensor<2xf64>) -> (tensor<3x2xf64>, tensor<2xf64>, tensor<2xf64>)
  check.expect_eq_const %mean, dense<[1.0, 4.0]> : tensor<2xf64>
  check.expect_eq_const %variance, dense<[2.0, 6.0]> : tensor<2xf64>
  check.expect_almost_eq_const %y, dense<[[9.0, -1.0606602], [9.0, 0.0], [12.0, 1.0606602]]> : tensor<3x2xf64>, tolerance = 1.0e-7
  return
}

// The derivative of the first output, 2 (x0 - mean) / sqrt(variance + 2), worked by hand.
func.func @gradient() {
  %x = stablehlo.constant dense<[[0.0], [0.0], [3.0]]> : tensor<3x1xf64>
  %two = stablehlo.constant dense<2.0> : tensor<1xf64>
  %mean = stablehlo.constant dense<1.0> : tensor<1xf64>
  %incoming = stablehlo.constant dense<[[1.0], [0.0], [0.0]]> : tensor<3x1xf64>
  %of_x, %of_scale, %of_offset = "stablehlo.batch_norm_grad"(%x, %two, %mean, %two, %incoming) {epsilon = 2.0 : f32, feature_index = 1 : i64}
    : (tensor<3x1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<3x1xf64>) -> (tensor<3x1xf64>, tensor<1xf64>, tensor<1xf64>)
  check.expect_almost_eq_const %of_x, dense<[[0.58333333], [-0.41666667], [-0.16666667]]> : tensor<3x1xf64>, tolerance = 1.0e-7
  check.expect_eq_const %of_scale, dense<-0.5> : tensor<1xf64>
  check.expect_eq_const %of_offset, dense<1.0> : tensor<1xf64>
  return
}

// More elements than f16 can count: half are 1 and half are 3.
func.func @a_large_batch_of_halves() {
  %pair = stablehlo.constant dense<[1.0, 3.0]> : tensor<2xf16>
  %x = stablehlo.broadcast_in_dim %pair, dims = [1] : (tensor<2xf16>) -> tensor<32768x2x1xf16>
  %one = stablehlo.constant dense<1.0> : tensor<1xf16>
  %y, %mean, %variance = "stablehlo.batch_norm_training"(%x, %one, %one) {epsilon = 0.0 : f32, feature_index = 2 : i64}
    : (tensor<32768x2x1xf16>, tensor<1xf16>, tensor<1xf16>) -> (tensor<32768x2x1xf16>, tensor<1xf16>, tensor<1xf16>)
  check.expect_eq_const %mean, dense<2.0> : tensor<1xf16>
  check.expect_eq_const %variance, dense<1.0> : tensor<1xf16>
  return
}
