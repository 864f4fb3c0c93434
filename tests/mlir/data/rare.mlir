"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<f32>, tensor<2xf32>, tensor<2xi32>) -> (), sym_name = "main"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<2xf32>, %arg3: tensor<2xi32>):
    %0 = "index.constant"() <{value = 3 : index}> : () -> index
    %1 = "index.bool.constant"() <{value = true}> : () -> i1
    %2 = "index.cmp"(%0, %0) <{pred = #index.cmp_predicate<ult>}> : (index, index) -> i1
    %3 = "bufferization.alloc_tensor"(%arg0) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<4xf32>) -> tensor<4xf32>
    %4 = "iree_linalg_ext.sort"(%arg0, %3) <{dimension = 0 : i64, is_stable = false, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg10: f32, %arg11: f32):
      "iree_linalg_ext.yield"(%1) : (i1) -> ()
    }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %5:2 = "iree_linalg_ext.scan"(%arg0, %arg0, %arg1) <{dimension = 0 : i64, inclusive = true}> ({
    ^bb0(%arg8: f32, %arg9: f32):
      "iree_linalg_ext.yield"(%arg8) : (f32) -> ()
    }) : (tensor<4xf32>, tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
    %6:2 = "iree_linalg_ext.topk"(%arg0, %arg2, %arg3) <{dimension = 0 : i64}> ({
    ^bb0(%arg6: f32, %arg7: f32):
      "iree_linalg_ext.yield"(%2) : (i1) -> ()
    }) : (tensor<4xf32>, tensor<2xf32>, tensor<2xi32>) -> (tensor<2xf32>, tensor<2xi32>)
    %7:3 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      "stablehlo.return"(%arg5, %arg4, %arg4) : (tensor<f32>, tensor<f32>, tensor<f32>) -> ()
    }) : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<f32>)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
