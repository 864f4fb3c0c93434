// A stream's step adds its state to a depthwise convolution with one place, and overwrites it. In
// the loop, bytes are multiplied by a matrix that does not change.
// has: 1 depthwise
// has: 1 matmul 40x50x60 i8
!state = tensor<1x1x1x20xf32>
!sums = tensor<40x50xi32>
func.func @main(%input: tensor<1x1x4x20xf32>, %filter: tensor<1x4x1x20xf32>, %first: !state,
                %bytes: tensor<40x60xi8>, %matrix: tensor<60x50xi8>) -> (!state, !sums) {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %three = stablehlo.constant dense<3> : tensor<i32>
  %none = stablehlo.constant dense<0> : !sums
  %last:5 = stablehlo.while(%i = %zero, %h = %first, %x = %input, %left = %bytes, %sums = %none)
      : tensor<i32>, !state, tensor<1x1x4x20xf32>, tensor<40x60xi8>, !sums
  cond {
    %goes_on = stablehlo.compare LT, %i, %three : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %goes_on : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.convolution(%x, %filter) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
        {batch_group_count = 1 : i64, feature_group_count = 20 : i64}
        : (tensor<1x1x4x20xf32>, tensor<1x4x1x20xf32>) -> !state
    %sum = stablehlo.add %y, %h : !state
    %bent = stablehlo.tanh %x : tensor<1x1x4x20xf32>
    %product = stablehlo.dot %left, %matrix : (tensor<40x60xi8>, tensor<60x50xi8>) -> !sums
    %total = stablehlo.add %sums, %product : !sums
    %doubled = stablehlo.add %left, %left : tensor<40x60xi8>
    stablehlo.return %next, %sum, %bent, %doubled, %total
        : tensor<i32>, !state, tensor<1x1x4x20xf32>, tensor<40x60xi8>, !sums
  }
  return %last#1, %last#4 : !state, !sums
}
