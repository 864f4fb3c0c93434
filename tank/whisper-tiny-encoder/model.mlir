#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map6 = affine_map<(d0, d1, d2) -> (d2)>
#map7 = affine_map<(d0, d1) -> (d1)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @forward(%arg0: tensor<1x80x3000xf32>, %arg1: tensor<384x80x3xf32> {tope.parameter = "model.encoder.conv1.weight"}, %arg2: tensor<384xf32> {tope.parameter = "model.encoder.conv1.bias"}, %arg3: tensor<384x384x3xf32> {tope.parameter = "model.encoder.conv2.weight"}, %arg4: tensor<384xf32> {tope.parameter = "model.encoder.conv2.bias"}, %arg5: tensor<1500x384xf32> {tope.parameter = "model.encoder.embed_positions.weight"}, %arg6: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.0.self_attn.k_proj.weight"}, %arg7: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.0.self_attn.v_proj.weight"}, %arg8: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.self_attn.v_proj.bias"}, %arg9: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.0.self_attn.q_proj.weight"}, %arg10: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.self_attn.q_proj.bias"}, %arg11: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.0.self_attn.out_proj.weight"}, %arg12: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.self_attn.out_proj.bias"}, %arg13: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.self_attn_layer_norm.weight"}, %arg14: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.self_attn_layer_norm.bias"}, %arg15: tensor<1536x384xf32> {tope.parameter = "model.encoder.layers.0.fc1.weight"}, %arg16: tensor<1536xf32> {tope.parameter = "model.encoder.layers.0.fc1.bias"}, %arg17: tensor<384x1536xf32> {tope.parameter = "model.encoder.layers.0.fc2.weight"}, %arg18: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.fc2.bias"}, %arg19: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.final_layer_norm.weight"}, %arg20: tensor<384xf32> {tope.parameter = "model.encoder.layers.0.final_layer_norm.bias"}, %arg21: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.1.self_attn.k_proj.weight"}, %arg22: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.1.self_attn.v_proj.weight"}, %arg23: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.self_attn.v_proj.bias"}, %arg24: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.1.self_attn.q_proj.weight"}, %arg25: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.self_attn.q_proj.bias"}, %arg26: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.1.self_attn.out_proj.weight"}, %arg27: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.self_attn.out_proj.bias"}, %arg28: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.self_attn_layer_norm.weight"}, %arg29: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.self_attn_layer_norm.bias"}, %arg30: tensor<1536x384xf32> {tope.parameter = "model.encoder.layers.1.fc1.weight"}, %arg31: tensor<1536xf32> {tope.parameter = "model.encoder.layers.1.fc1.bias"}, %arg32: tensor<384x1536xf32> {tope.parameter = "model.encoder.layers.1.fc2.weight"}, %arg33: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.fc2.bias"}, %arg34: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.final_layer_norm.weight"}, %arg35: tensor<384xf32> {tope.parameter = "model.encoder.layers.1.final_layer_norm.bias"}, %arg36: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.2.self_attn.k_proj.weight"}, %arg37: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.2.self_attn.v_proj.weight"}, %arg38: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.self_attn.v_proj.bias"}, %arg39: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.2.self_attn.q_proj.weight"}, %arg40: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.self_attn.q_proj.bias"}, %arg41: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.2.self_attn.out_proj.weight"}, %arg42: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.self_attn.out_proj.bias"}, %arg43: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.self_attn_layer_norm.weight"}, %arg44: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.self_attn_layer_norm.bias"}, %arg45: tensor<1536x384xf32> {tope.parameter = "model.encoder.layers.2.fc1.weight"}, %arg46: tensor<1536xf32> {tope.parameter = "model.encoder.layers.2.fc1.bias"}, %arg47: tensor<384x1536xf32> {tope.parameter = "model.encoder.layers.2.fc2.weight"}, %arg48: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.fc2.bias"}, %arg49: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.final_layer_norm.weight"}, %arg50: tensor<384xf32> {tope.parameter = "model.encoder.layers.2.final_layer_norm.bias"}, %arg51: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.3.self_attn.k_proj.weight"}, %arg52: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.3.self_attn.v_proj.weight"}, %arg53: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.self_attn.v_proj.bias"}, %arg54: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.3.self_attn.q_proj.weight"}, %arg55: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.self_attn.q_proj.bias"}, %arg56: tensor<384x384xf32> {tope.parameter = "model.encoder.layers.3.self_attn.out_proj.weight"}, %arg57: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.self_attn.out_proj.bias"}, %arg58: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.self_attn_layer_norm.weight"}, %arg59: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.self_attn_layer_norm.bias"}, %arg60: tensor<1536x384xf32> {tope.parameter = "model.encoder.layers.3.fc1.weight"}, %arg61: tensor<1536xf32> {tope.parameter = "model.encoder.layers.3.fc1.bias"}, %arg62: tensor<384x1536xf32> {tope.parameter = "model.encoder.layers.3.fc2.weight"}, %arg63: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.fc2.bias"}, %arg64: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.final_layer_norm.weight"}, %arg65: tensor<384xf32> {tope.parameter = "model.encoder.layers.3.final_layer_norm.bias"}, %arg66: tensor<384xf32> {tope.parameter = "model.encoder.layer_norm.weight"}, %arg67: tensor<384xf32> {tope.parameter = "model.encoder.layer_norm.bias"}) -> tensor<1x1500x384xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 5.000000e-01 : f32
    %c1500 = arith.constant 1500 : index
    %cst_2 = arith.constant 0.000000e+00 : f64
    %cst_3 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x6x1500x1500xf32>
    %cst_5 = arith.constant 0xFFF0000000000000 : f64
    %cst_6 = arith.constant 1.000000e-05 : f64
    %cst_7 = arith.constant 1.41421354 : f32
    %cst_8 = arith.constant 3.840000e+02 : f64
    %cst_9 = arith.constant 3.840000e+02 : f32
    %cst_10 = arith.constant 1.250000e-01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg68: index, %arg69: index, %arg70: index):
      tensor.yield %cst : f32
    } : tensor<1x80x3000xf32> to tensor<1x80x3002xf32>
    %0 = tensor.empty() : tensor<1x384x3000xf32>
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<384xf32>) outs(%0 : tensor<1x384x3000xf32>) dimensions = [0, 2] 
    %1 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded, %arg1 : tensor<1x80x3002xf32>, tensor<384x80x3xf32>) outs(%broadcasted : tensor<1x384x3000xf32>) -> tensor<1x384x3000xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<1x384x3000xf32>) outs(%0 : tensor<1x384x3000xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_7 : f32
      %306 = math.erf %305 : f32
      %307 = arith.addf %306, %cst_0 : f32
      %308 = arith.mulf %307, %cst_1 : f32
      %309 = arith.mulf %in, %308 : f32
      linalg.yield %309 : f32
    } -> tensor<1x384x3000xf32>
    %padded_11 = tensor.pad %2 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg68: index, %arg69: index, %arg70: index):
      tensor.yield %cst : f32
    } : tensor<1x384x3000xf32> to tensor<1x384x3002xf32>
    %3 = tensor.empty() : tensor<1x384x1500xf32>
    %broadcasted_12 = linalg.broadcast ins(%arg4 : tensor<384xf32>) outs(%3 : tensor<1x384x1500xf32>) dimensions = [0, 2] 
    %4 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%padded_11, %arg3 : tensor<1x384x3002xf32>, tensor<384x384x3xf32>) outs(%broadcasted_12 : tensor<1x384x1500xf32>) -> tensor<1x384x1500xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<1x384x1500xf32>) outs(%3 : tensor<1x384x1500xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_7 : f32
      %306 = math.erf %305 : f32
      %307 = arith.addf %306, %cst_0 : f32
      %308 = arith.mulf %307, %cst_1 : f32
      %309 = arith.mulf %in, %308 : f32
      linalg.yield %309 : f32
    } -> tensor<1x384x1500xf32>
    %6 = tensor.empty() : tensor<1x1500x384xf32>
    %transposed = linalg.transpose ins(%5 : tensor<1x384x1500xf32>) outs(%6 : tensor<1x1500x384xf32>) permutation = [0, 2, 1] 
    %7 = tensor.empty() : tensor<1500xi64>
    %8 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%7 : tensor<1500xi64>) {
    ^bb0(%out: i64):
      %305 = linalg.index 0 : index
      %306 = arith.index_cast %305 : index to i64
      linalg.yield %306 : i64
    } -> tensor<1500xi64>
    %9 = tensor.empty() : tensor<1500x384xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<1500xi64>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: i64, %out: f32):
      %305 = arith.index_cast %in : i64 to index
      %306 = linalg.index 1 : index
      %307 = arith.cmpi slt, %305, %c1500 : index
      cf.assert %307, "index must be smaller than dim size"
      %308 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %308, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg5[%305, %306] : tensor<1500x384xf32>
      linalg.yield %extracted : f32
    } -> tensor<1500x384xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed, %10 : tensor<1x1500x384xf32>, tensor<1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %12 = tensor.empty() : tensor<1x1500x384xf64>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %14 = tensor.empty() : tensor<1x1500x1xf64>
    %15 = linalg.fill ins(%cst_2 : f64) outs(%14 : tensor<1x1500x1xf64>) -> tensor<1x1500x1xf64>
    %16 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%13 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %18 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %17 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %19 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %18 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %20 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%19 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %22 = tensor.empty() : tensor<1x1500x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %24 = linalg.fill ins(%cst : f32) outs(%22 : tensor<1x1500x1xf32>) -> tensor<1x1500x1xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %26 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %28 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %arg13 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %arg14 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed = tensor.collapse_shape %32 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %33 = tensor.empty() : tensor<384x384xf32>
    %transposed_13 = linalg.transpose ins(%arg9 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %34 = linalg.fill ins(%cst : f32) outs(%9 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %35 = linalg.matmul ins(%collapsed, %transposed_13 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %36 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg10 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %37 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%35, %36 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded = tensor.expand_shape %37 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.mulf %in, %cst_10 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %expanded_14 = tensor.expand_shape %38 [[0], [1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1x1500x384xf32> into tensor<1x1500x6x64xf32>
    %39 = tensor.empty() : tensor<1x6x1500x64xf32>
    %transposed_15 = linalg.transpose ins(%expanded_14 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_16 = linalg.transpose ins(%arg6 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %40 = linalg.matmul ins(%collapsed, %transposed_16 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %expanded_17 = tensor.expand_shape %40 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_18 = linalg.transpose ins(%arg7 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %41 = linalg.matmul ins(%collapsed, %transposed_18 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %42 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg8 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %43 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%41, %42 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_19 = tensor.expand_shape %43 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_20 = linalg.transpose ins(%expanded_19 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %44 = tensor.empty() : tensor<1x6x64x1500xf32>
    %transposed_21 = linalg.transpose ins(%expanded_17 : tensor<1x1500x6x64xf32>) outs(%44 : tensor<1x6x64x1500xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_22 = tensor.collapse_shape %transposed_15 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %collapsed_23 = tensor.collapse_shape %transposed_21 [[0, 1], [2], [3]] : tensor<1x6x64x1500xf32> into tensor<6x64x1500xf32>
    %45 = tensor.empty() : tensor<6x1500x1500xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<6x1500x1500xf32>) -> tensor<6x1500x1500xf32>
    %47 = linalg.batch_matmul ins(%collapsed_22, %collapsed_23 : tensor<6x1500x64xf32>, tensor<6x64x1500xf32>) outs(%46 : tensor<6x1500x1500xf32>) -> tensor<6x1500x1500xf32>
    %expanded_24 = tensor.expand_shape %47 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 1500] : tensor<6x1500x1500xf32> into tensor<1x6x1500x1500xf32>
    %48 = tensor.empty() : tensor<1x6x1500xi64>
    %49 = linalg.fill ins(%c0_i64 : i64) outs(%48 : tensor<1x6x1500xi64>) -> tensor<1x6x1500xi64>
    %50 = tensor.empty() : tensor<1x6x1500xf32>
    %51 = linalg.fill ins(%cst_3 : f32) outs(%50 : tensor<1x6x1500xf32>) -> tensor<1x6x1500xf32>
    %52:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_24 : tensor<1x6x1500x1500xf32>) outs(%51, %49 : tensor<1x6x1500xf32>, tensor<1x6x1500xi64>) {
    ^bb0(%in: f32, %out: f32, %out_123: i64):
      %305 = linalg.index 3 : index
      %306 = arith.index_cast %305 : index to i64
      %307 = arith.maximumf %in, %out : f32
      %308 = arith.cmpf ogt, %in, %out : f32
      %309 = arith.select %308, %306, %out_123 : i64
      linalg.yield %307, %309 : f32, i64
    } -> (tensor<1x6x1500xf32>, tensor<1x6x1500xi64>)
    %expanded_25 = tensor.expand_shape %52#0 [[0], [1], [2, 3]] output_shape [1, 6, 1500, 1] : tensor<1x6x1500xf32> into tensor<1x6x1500x1xf32>
    %53 = tensor.empty() : tensor<1x6x1500x1500xf32>
    %54 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_24, %expanded_25 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %55 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54 : tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.exp %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %56 = tensor.empty() : tensor<1x6x1500x1xf32>
    %57 = linalg.fill ins(%cst : f32) outs(%56 : tensor<1x6x1500x1xf32>) -> tensor<1x6x1500x1xf32>
    %58 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%55 : tensor<1x6x1500x1500xf32>) outs(%57 : tensor<1x6x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1xf32>
    %59 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %58 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.divf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %60 = tensor.empty() : tensor<1x6x1500x1500xi1>
    %61 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_24 : tensor<1x6x1500x1500xf32>) outs(%60 : tensor<1x6x1500x1500xi1>) {
    ^bb0(%in: f32, %out: i1):
      %305 = arith.extf %in : f32 to f64
      %306 = arith.cmpf oeq, %305, %cst_5 : f64
      linalg.yield %306 : i1
    } -> tensor<1x6x1500x1500xi1>
    %62 = tensor.empty() : tensor<1x6x1500x1xi1>
    %63 = linalg.fill ins(%true : i1) outs(%62 : tensor<1x6x1500x1xi1>) -> tensor<1x6x1500x1xi1>
    %64 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%61 : tensor<1x6x1500x1500xi1>) outs(%63 : tensor<1x6x1500x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %305 = arith.andi %in, %out : i1
      linalg.yield %305 : i1
    } -> tensor<1x6x1500x1xi1>
    %65 = linalg.generic {indexing_maps = [#map10, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64, %cst_4, %59 : tensor<1x6x1500x1xi1>, tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: i1, %in_123: f32, %in_124: f32, %out: f32):
      %305 = arith.select %in, %in_123, %in_124 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %collapsed_26 = tensor.collapse_shape %65 [[0, 1], [2], [3]] : tensor<1x6x1500x1500xf32> into tensor<6x1500x1500xf32>
    %collapsed_27 = tensor.collapse_shape %transposed_20 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %66 = tensor.empty() : tensor<6x1500x64xf32>
    %67 = linalg.fill ins(%cst : f32) outs(%66 : tensor<6x1500x64xf32>) -> tensor<6x1500x64xf32>
    %68 = linalg.batch_matmul ins(%collapsed_26, %collapsed_27 : tensor<6x1500x1500xf32>, tensor<6x1500x64xf32>) outs(%67 : tensor<6x1500x64xf32>) -> tensor<6x1500x64xf32>
    %expanded_28 = tensor.expand_shape %68 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 64] : tensor<6x1500x64xf32> into tensor<1x6x1500x64xf32>
    %69 = tensor.empty() : tensor<1x1500x6x64xf32>
    %transposed_29 = linalg.transpose ins(%expanded_28 : tensor<1x6x1500x64xf32>) outs(%69 : tensor<1x1500x6x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_30 = tensor.collapse_shape %transposed_29 [[0, 1], [2, 3]] : tensor<1x1500x6x64xf32> into tensor<1500x384xf32>
    %transposed_31 = linalg.transpose ins(%arg11 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %70 = linalg.matmul ins(%collapsed_30, %transposed_31 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %71 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg12 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %72 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%70, %71 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_32 = tensor.expand_shape %72 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %expanded_32 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %75 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%74 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %77 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74, %76 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %78 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %77 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %79 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%78 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %80 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%73 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %83 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %83 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86, %85 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %arg19 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88, %arg20 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed_33 = tensor.collapse_shape %89 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %90 = tensor.empty() : tensor<384x1536xf32>
    %transposed_34 = linalg.transpose ins(%arg15 : tensor<1536x384xf32>) outs(%90 : tensor<384x1536xf32>) permutation = [1, 0] 
    %91 = tensor.empty() : tensor<1500x1536xf32>
    %92 = linalg.fill ins(%cst : f32) outs(%91 : tensor<1500x1536xf32>) -> tensor<1500x1536xf32>
    %93 = linalg.matmul ins(%collapsed_33, %transposed_34 : tensor<1500x384xf32>, tensor<384x1536xf32>) outs(%92 : tensor<1500x1536xf32>) -> tensor<1500x1536xf32>
    %94 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg16 : tensor<1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x1536xf32>
    %95 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%93, %94 : tensor<1500x1536xf32>, tensor<1500x1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x1536xf32>
    %expanded_35 = tensor.expand_shape %95 [[0, 1], [2]] output_shape [1, 1500, 1536] : tensor<1500x1536xf32> into tensor<1x1500x1536xf32>
    %96 = tensor.empty() : tensor<1x1500x1536xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_35 : tensor<1x1500x1536xf32>) outs(%96 : tensor<1x1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_7 : f32
      %306 = math.erf %305 : f32
      %307 = arith.addf %306, %cst_0 : f32
      %308 = arith.mulf %307, %cst_1 : f32
      %309 = arith.mulf %in, %308 : f32
      linalg.yield %309 : f32
    } -> tensor<1x1500x1536xf32>
    %collapsed_36 = tensor.collapse_shape %97 [[0, 1], [2]] : tensor<1x1500x1536xf32> into tensor<1500x1536xf32>
    %98 = tensor.empty() : tensor<1536x384xf32>
    %transposed_37 = linalg.transpose ins(%arg17 : tensor<384x1536xf32>) outs(%98 : tensor<1536x384xf32>) permutation = [1, 0] 
    %99 = linalg.matmul ins(%collapsed_36, %transposed_37 : tensor<1500x1536xf32>, tensor<1536x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %100 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg18 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %101 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%99, %100 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_38 = tensor.expand_shape %101 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %expanded_38 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %104 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%103 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %106 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %105 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %107 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %106 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %108 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%107 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %110 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %111 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%102 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %112 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %112 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %114 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %arg28 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %arg29 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed_39 = tensor.collapse_shape %118 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %transposed_40 = linalg.transpose ins(%arg24 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %119 = linalg.matmul ins(%collapsed_39, %transposed_40 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %120 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg25 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %121 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%119, %120 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_41 = tensor.expand_shape %121 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %122 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_41 : tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.mulf %in, %cst_10 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %expanded_42 = tensor.expand_shape %122 [[0], [1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1x1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_43 = linalg.transpose ins(%expanded_42 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_44 = linalg.transpose ins(%arg21 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %123 = linalg.matmul ins(%collapsed_39, %transposed_44 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %expanded_45 = tensor.expand_shape %123 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_46 = linalg.transpose ins(%arg22 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %124 = linalg.matmul ins(%collapsed_39, %transposed_46 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %125 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg23 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %126 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%124, %125 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_47 = tensor.expand_shape %126 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_48 = linalg.transpose ins(%expanded_47 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_49 = linalg.transpose ins(%expanded_45 : tensor<1x1500x6x64xf32>) outs(%44 : tensor<1x6x64x1500xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_50 = tensor.collapse_shape %transposed_43 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %collapsed_51 = tensor.collapse_shape %transposed_49 [[0, 1], [2], [3]] : tensor<1x6x64x1500xf32> into tensor<6x64x1500xf32>
    %127 = linalg.batch_matmul ins(%collapsed_50, %collapsed_51 : tensor<6x1500x64xf32>, tensor<6x64x1500xf32>) outs(%46 : tensor<6x1500x1500xf32>) -> tensor<6x1500x1500xf32>
    %expanded_52 = tensor.expand_shape %127 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 1500] : tensor<6x1500x1500xf32> into tensor<1x6x1500x1500xf32>
    %128:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_52 : tensor<1x6x1500x1500xf32>) outs(%51, %49 : tensor<1x6x1500xf32>, tensor<1x6x1500xi64>) {
    ^bb0(%in: f32, %out: f32, %out_123: i64):
      %305 = linalg.index 3 : index
      %306 = arith.index_cast %305 : index to i64
      %307 = arith.maximumf %in, %out : f32
      %308 = arith.cmpf ogt, %in, %out : f32
      %309 = arith.select %308, %306, %out_123 : i64
      linalg.yield %307, %309 : f32, i64
    } -> (tensor<1x6x1500xf32>, tensor<1x6x1500xi64>)
    %expanded_53 = tensor.expand_shape %128#0 [[0], [1], [2, 3]] output_shape [1, 6, 1500, 1] : tensor<1x6x1500xf32> into tensor<1x6x1500x1xf32>
    %129 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_52, %expanded_53 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %130 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%129 : tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.exp %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %131 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%130 : tensor<1x6x1500x1500xf32>) outs(%57 : tensor<1x6x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1xf32>
    %132 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%130, %131 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.divf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %133 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_52 : tensor<1x6x1500x1500xf32>) outs(%60 : tensor<1x6x1500x1500xi1>) {
    ^bb0(%in: f32, %out: i1):
      %305 = arith.extf %in : f32 to f64
      %306 = arith.cmpf oeq, %305, %cst_5 : f64
      linalg.yield %306 : i1
    } -> tensor<1x6x1500x1500xi1>
    %134 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%133 : tensor<1x6x1500x1500xi1>) outs(%63 : tensor<1x6x1500x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %305 = arith.andi %in, %out : i1
      linalg.yield %305 : i1
    } -> tensor<1x6x1500x1xi1>
    %135 = linalg.generic {indexing_maps = [#map10, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%134, %cst_4, %132 : tensor<1x6x1500x1xi1>, tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: i1, %in_123: f32, %in_124: f32, %out: f32):
      %305 = arith.select %in, %in_123, %in_124 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %collapsed_54 = tensor.collapse_shape %135 [[0, 1], [2], [3]] : tensor<1x6x1500x1500xf32> into tensor<6x1500x1500xf32>
    %collapsed_55 = tensor.collapse_shape %transposed_48 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %136 = linalg.batch_matmul ins(%collapsed_54, %collapsed_55 : tensor<6x1500x1500xf32>, tensor<6x1500x64xf32>) outs(%67 : tensor<6x1500x64xf32>) -> tensor<6x1500x64xf32>
    %expanded_56 = tensor.expand_shape %136 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 64] : tensor<6x1500x64xf32> into tensor<1x6x1500x64xf32>
    %transposed_57 = linalg.transpose ins(%expanded_56 : tensor<1x6x1500x64xf32>) outs(%69 : tensor<1x1500x6x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_58 = tensor.collapse_shape %transposed_57 [[0, 1], [2, 3]] : tensor<1x1500x6x64xf32> into tensor<1500x384xf32>
    %transposed_59 = linalg.transpose ins(%arg26 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %137 = linalg.matmul ins(%collapsed_58, %transposed_59 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %138 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg27 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %139 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%137, %138 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_60 = tensor.expand_shape %139 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %140 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %expanded_60 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %141 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %142 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%141 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %143 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %144 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141, %143 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %145 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144, %144 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %146 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%145 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %147 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %148 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %149 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%140 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %150 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%148 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %152 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %153 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %150 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %154 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153, %152 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %155 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154, %arg34 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %156 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155, %arg35 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed_61 = tensor.collapse_shape %156 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %transposed_62 = linalg.transpose ins(%arg30 : tensor<1536x384xf32>) outs(%90 : tensor<384x1536xf32>) permutation = [1, 0] 
    %157 = linalg.matmul ins(%collapsed_61, %transposed_62 : tensor<1500x384xf32>, tensor<384x1536xf32>) outs(%92 : tensor<1500x1536xf32>) -> tensor<1500x1536xf32>
    %158 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg31 : tensor<1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x1536xf32>
    %159 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%157, %158 : tensor<1500x1536xf32>, tensor<1500x1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x1536xf32>
    %expanded_63 = tensor.expand_shape %159 [[0, 1], [2]] output_shape [1, 1500, 1536] : tensor<1500x1536xf32> into tensor<1x1500x1536xf32>
    %160 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_63 : tensor<1x1500x1536xf32>) outs(%96 : tensor<1x1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_7 : f32
      %306 = math.erf %305 : f32
      %307 = arith.addf %306, %cst_0 : f32
      %308 = arith.mulf %307, %cst_1 : f32
      %309 = arith.mulf %in, %308 : f32
      linalg.yield %309 : f32
    } -> tensor<1x1500x1536xf32>
    %collapsed_64 = tensor.collapse_shape %160 [[0, 1], [2]] : tensor<1x1500x1536xf32> into tensor<1500x1536xf32>
    %transposed_65 = linalg.transpose ins(%arg32 : tensor<384x1536xf32>) outs(%98 : tensor<1536x384xf32>) permutation = [1, 0] 
    %161 = linalg.matmul ins(%collapsed_64, %transposed_65 : tensor<1500x1536xf32>, tensor<1536x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %162 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg33 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %163 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%161, %162 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_66 = tensor.expand_shape %163 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %164 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %expanded_66 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %165 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %166 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%165 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %167 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %168 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165, %167 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %169 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168, %168 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %170 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%169 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %171 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%170 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %172 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %173 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%164 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %174 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %175 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %176 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %177 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %174 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %178 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177, %176 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %179 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178, %arg43 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %180 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179, %arg44 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed_67 = tensor.collapse_shape %180 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %transposed_68 = linalg.transpose ins(%arg39 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %181 = linalg.matmul ins(%collapsed_67, %transposed_68 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %182 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg40 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %183 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%181, %182 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_69 = tensor.expand_shape %183 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %184 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_69 : tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.mulf %in, %cst_10 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %expanded_70 = tensor.expand_shape %184 [[0], [1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1x1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_71 = linalg.transpose ins(%expanded_70 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_72 = linalg.transpose ins(%arg36 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %185 = linalg.matmul ins(%collapsed_67, %transposed_72 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %expanded_73 = tensor.expand_shape %185 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_74 = linalg.transpose ins(%arg37 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %186 = linalg.matmul ins(%collapsed_67, %transposed_74 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %187 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg38 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %188 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%186, %187 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_75 = tensor.expand_shape %188 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_76 = linalg.transpose ins(%expanded_75 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_77 = linalg.transpose ins(%expanded_73 : tensor<1x1500x6x64xf32>) outs(%44 : tensor<1x6x64x1500xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_78 = tensor.collapse_shape %transposed_71 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %collapsed_79 = tensor.collapse_shape %transposed_77 [[0, 1], [2], [3]] : tensor<1x6x64x1500xf32> into tensor<6x64x1500xf32>
    %189 = linalg.batch_matmul ins(%collapsed_78, %collapsed_79 : tensor<6x1500x64xf32>, tensor<6x64x1500xf32>) outs(%46 : tensor<6x1500x1500xf32>) -> tensor<6x1500x1500xf32>
    %expanded_80 = tensor.expand_shape %189 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 1500] : tensor<6x1500x1500xf32> into tensor<1x6x1500x1500xf32>
    %190:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_80 : tensor<1x6x1500x1500xf32>) outs(%51, %49 : tensor<1x6x1500xf32>, tensor<1x6x1500xi64>) {
    ^bb0(%in: f32, %out: f32, %out_123: i64):
      %305 = linalg.index 3 : index
      %306 = arith.index_cast %305 : index to i64
      %307 = arith.maximumf %in, %out : f32
      %308 = arith.cmpf ogt, %in, %out : f32
      %309 = arith.select %308, %306, %out_123 : i64
      linalg.yield %307, %309 : f32, i64
    } -> (tensor<1x6x1500xf32>, tensor<1x6x1500xi64>)
    %expanded_81 = tensor.expand_shape %190#0 [[0], [1], [2, 3]] output_shape [1, 6, 1500, 1] : tensor<1x6x1500xf32> into tensor<1x6x1500x1xf32>
    %191 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_80, %expanded_81 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %192 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%191 : tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.exp %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %193 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%192 : tensor<1x6x1500x1500xf32>) outs(%57 : tensor<1x6x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1xf32>
    %194 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%192, %193 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.divf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %195 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_80 : tensor<1x6x1500x1500xf32>) outs(%60 : tensor<1x6x1500x1500xi1>) {
    ^bb0(%in: f32, %out: i1):
      %305 = arith.extf %in : f32 to f64
      %306 = arith.cmpf oeq, %305, %cst_5 : f64
      linalg.yield %306 : i1
    } -> tensor<1x6x1500x1500xi1>
    %196 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%195 : tensor<1x6x1500x1500xi1>) outs(%63 : tensor<1x6x1500x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %305 = arith.andi %in, %out : i1
      linalg.yield %305 : i1
    } -> tensor<1x6x1500x1xi1>
    %197 = linalg.generic {indexing_maps = [#map10, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196, %cst_4, %194 : tensor<1x6x1500x1xi1>, tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: i1, %in_123: f32, %in_124: f32, %out: f32):
      %305 = arith.select %in, %in_123, %in_124 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %collapsed_82 = tensor.collapse_shape %197 [[0, 1], [2], [3]] : tensor<1x6x1500x1500xf32> into tensor<6x1500x1500xf32>
    %collapsed_83 = tensor.collapse_shape %transposed_76 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %198 = linalg.batch_matmul ins(%collapsed_82, %collapsed_83 : tensor<6x1500x1500xf32>, tensor<6x1500x64xf32>) outs(%67 : tensor<6x1500x64xf32>) -> tensor<6x1500x64xf32>
    %expanded_84 = tensor.expand_shape %198 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 64] : tensor<6x1500x64xf32> into tensor<1x6x1500x64xf32>
    %transposed_85 = linalg.transpose ins(%expanded_84 : tensor<1x6x1500x64xf32>) outs(%69 : tensor<1x1500x6x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_86 = tensor.collapse_shape %transposed_85 [[0, 1], [2, 3]] : tensor<1x1500x6x64xf32> into tensor<1500x384xf32>
    %transposed_87 = linalg.transpose ins(%arg41 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %199 = linalg.matmul ins(%collapsed_86, %transposed_87 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %200 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg42 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %201 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%199, %200 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_88 = tensor.expand_shape %201 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %202 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %expanded_88 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %203 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %204 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%203 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %205 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %206 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203, %205 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %207 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%206, %206 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %208 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%207 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %209 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %210 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%209 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %211 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%202 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %212 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%211 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %213 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %214 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%213 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %215 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202, %212 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %216 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%215, %214 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %217 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216, %arg49 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %218 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217, %arg50 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed_89 = tensor.collapse_shape %218 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %transposed_90 = linalg.transpose ins(%arg45 : tensor<1536x384xf32>) outs(%90 : tensor<384x1536xf32>) permutation = [1, 0] 
    %219 = linalg.matmul ins(%collapsed_89, %transposed_90 : tensor<1500x384xf32>, tensor<384x1536xf32>) outs(%92 : tensor<1500x1536xf32>) -> tensor<1500x1536xf32>
    %220 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg46 : tensor<1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x1536xf32>
    %221 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%219, %220 : tensor<1500x1536xf32>, tensor<1500x1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x1536xf32>
    %expanded_91 = tensor.expand_shape %221 [[0, 1], [2]] output_shape [1, 1500, 1536] : tensor<1500x1536xf32> into tensor<1x1500x1536xf32>
    %222 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_91 : tensor<1x1500x1536xf32>) outs(%96 : tensor<1x1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_7 : f32
      %306 = math.erf %305 : f32
      %307 = arith.addf %306, %cst_0 : f32
      %308 = arith.mulf %307, %cst_1 : f32
      %309 = arith.mulf %in, %308 : f32
      linalg.yield %309 : f32
    } -> tensor<1x1500x1536xf32>
    %collapsed_92 = tensor.collapse_shape %222 [[0, 1], [2]] : tensor<1x1500x1536xf32> into tensor<1500x1536xf32>
    %transposed_93 = linalg.transpose ins(%arg47 : tensor<384x1536xf32>) outs(%98 : tensor<1536x384xf32>) permutation = [1, 0] 
    %223 = linalg.matmul ins(%collapsed_92, %transposed_93 : tensor<1500x1536xf32>, tensor<1536x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %224 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg48 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %225 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%223, %224 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_94 = tensor.expand_shape %225 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %226 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202, %expanded_94 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %227 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %228 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%227 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %229 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%228 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %230 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%227, %229 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %231 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%230, %230 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %232 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%231 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %233 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %234 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%233 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %235 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%226 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %236 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%235 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %237 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%234 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %238 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%237 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %239 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226, %236 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %240 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%239, %238 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %241 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%240, %arg58 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %242 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%241, %arg59 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed_95 = tensor.collapse_shape %242 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %transposed_96 = linalg.transpose ins(%arg54 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %243 = linalg.matmul ins(%collapsed_95, %transposed_96 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %244 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg55 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %245 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%243, %244 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_97 = tensor.expand_shape %245 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %246 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_97 : tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.mulf %in, %cst_10 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %expanded_98 = tensor.expand_shape %246 [[0], [1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1x1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_99 = linalg.transpose ins(%expanded_98 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_100 = linalg.transpose ins(%arg51 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %247 = linalg.matmul ins(%collapsed_95, %transposed_100 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %expanded_101 = tensor.expand_shape %247 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_102 = linalg.transpose ins(%arg52 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %248 = linalg.matmul ins(%collapsed_95, %transposed_102 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %249 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg53 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %250 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%248, %249 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_103 = tensor.expand_shape %250 [[0, 1], [2, 3]] output_shape [1, 1500, 6, 64] : tensor<1500x384xf32> into tensor<1x1500x6x64xf32>
    %transposed_104 = linalg.transpose ins(%expanded_103 : tensor<1x1500x6x64xf32>) outs(%39 : tensor<1x6x1500x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_105 = linalg.transpose ins(%expanded_101 : tensor<1x1500x6x64xf32>) outs(%44 : tensor<1x6x64x1500xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_106 = tensor.collapse_shape %transposed_99 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %collapsed_107 = tensor.collapse_shape %transposed_105 [[0, 1], [2], [3]] : tensor<1x6x64x1500xf32> into tensor<6x64x1500xf32>
    %251 = linalg.batch_matmul ins(%collapsed_106, %collapsed_107 : tensor<6x1500x64xf32>, tensor<6x64x1500xf32>) outs(%46 : tensor<6x1500x1500xf32>) -> tensor<6x1500x1500xf32>
    %expanded_108 = tensor.expand_shape %251 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 1500] : tensor<6x1500x1500xf32> into tensor<1x6x1500x1500xf32>
    %252:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_108 : tensor<1x6x1500x1500xf32>) outs(%51, %49 : tensor<1x6x1500xf32>, tensor<1x6x1500xi64>) {
    ^bb0(%in: f32, %out: f32, %out_123: i64):
      %305 = linalg.index 3 : index
      %306 = arith.index_cast %305 : index to i64
      %307 = arith.maximumf %in, %out : f32
      %308 = arith.cmpf ogt, %in, %out : f32
      %309 = arith.select %308, %306, %out_123 : i64
      linalg.yield %307, %309 : f32, i64
    } -> (tensor<1x6x1500xf32>, tensor<1x6x1500xi64>)
    %expanded_109 = tensor.expand_shape %252#0 [[0], [1], [2, 3]] output_shape [1, 6, 1500, 1] : tensor<1x6x1500xf32> into tensor<1x6x1500x1xf32>
    %253 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_108, %expanded_109 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %254 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%253 : tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.exp %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %255 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%254 : tensor<1x6x1500x1500xf32>) outs(%57 : tensor<1x6x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1xf32>
    %256 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%254, %255 : tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.divf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %257 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_108 : tensor<1x6x1500x1500xf32>) outs(%60 : tensor<1x6x1500x1500xi1>) {
    ^bb0(%in: f32, %out: i1):
      %305 = arith.extf %in : f32 to f64
      %306 = arith.cmpf oeq, %305, %cst_5 : f64
      linalg.yield %306 : i1
    } -> tensor<1x6x1500x1500xi1>
    %258 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%257 : tensor<1x6x1500x1500xi1>) outs(%63 : tensor<1x6x1500x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %305 = arith.andi %in, %out : i1
      linalg.yield %305 : i1
    } -> tensor<1x6x1500x1xi1>
    %259 = linalg.generic {indexing_maps = [#map10, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%258, %cst_4, %256 : tensor<1x6x1500x1xi1>, tensor<1x6x1500x1500xf32>, tensor<1x6x1500x1500xf32>) outs(%53 : tensor<1x6x1500x1500xf32>) {
    ^bb0(%in: i1, %in_123: f32, %in_124: f32, %out: f32):
      %305 = arith.select %in, %in_123, %in_124 : f32
      linalg.yield %305 : f32
    } -> tensor<1x6x1500x1500xf32>
    %collapsed_110 = tensor.collapse_shape %259 [[0, 1], [2], [3]] : tensor<1x6x1500x1500xf32> into tensor<6x1500x1500xf32>
    %collapsed_111 = tensor.collapse_shape %transposed_104 [[0, 1], [2], [3]] : tensor<1x6x1500x64xf32> into tensor<6x1500x64xf32>
    %260 = linalg.batch_matmul ins(%collapsed_110, %collapsed_111 : tensor<6x1500x1500xf32>, tensor<6x1500x64xf32>) outs(%67 : tensor<6x1500x64xf32>) -> tensor<6x1500x64xf32>
    %expanded_112 = tensor.expand_shape %260 [[0, 1], [2], [3]] output_shape [1, 6, 1500, 64] : tensor<6x1500x64xf32> into tensor<1x6x1500x64xf32>
    %transposed_113 = linalg.transpose ins(%expanded_112 : tensor<1x6x1500x64xf32>) outs(%69 : tensor<1x1500x6x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_114 = tensor.collapse_shape %transposed_113 [[0, 1], [2, 3]] : tensor<1x1500x6x64xf32> into tensor<1500x384xf32>
    %transposed_115 = linalg.transpose ins(%arg56 : tensor<384x384xf32>) outs(%33 : tensor<384x384xf32>) permutation = [1, 0] 
    %261 = linalg.matmul ins(%collapsed_114, %transposed_115 : tensor<1500x384xf32>, tensor<384x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %262 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg57 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %263 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%261, %262 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_116 = tensor.expand_shape %263 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %264 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226, %expanded_116 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %265 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%264 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %266 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%265 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %267 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%266 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %268 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%265, %267 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %269 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%268, %268 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %270 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%269 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %271 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%270 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %272 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%271 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %273 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%264 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %274 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%273 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %275 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%272 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %276 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%275 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %277 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%264, %274 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %278 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%277, %276 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %279 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%278, %arg64 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %280 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%279, %arg65 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %collapsed_117 = tensor.collapse_shape %280 [[0, 1], [2]] : tensor<1x1500x384xf32> into tensor<1500x384xf32>
    %transposed_118 = linalg.transpose ins(%arg60 : tensor<1536x384xf32>) outs(%90 : tensor<384x1536xf32>) permutation = [1, 0] 
    %281 = linalg.matmul ins(%collapsed_117, %transposed_118 : tensor<1500x384xf32>, tensor<384x1536xf32>) outs(%92 : tensor<1500x1536xf32>) -> tensor<1500x1536xf32>
    %282 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg61 : tensor<1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x1536xf32>
    %283 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%281, %282 : tensor<1500x1536xf32>, tensor<1500x1536xf32>) outs(%91 : tensor<1500x1536xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x1536xf32>
    %expanded_119 = tensor.expand_shape %283 [[0, 1], [2]] output_shape [1, 1500, 1536] : tensor<1500x1536xf32> into tensor<1x1500x1536xf32>
    %284 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_119 : tensor<1x1500x1536xf32>) outs(%96 : tensor<1x1500x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_7 : f32
      %306 = math.erf %305 : f32
      %307 = arith.addf %306, %cst_0 : f32
      %308 = arith.mulf %307, %cst_1 : f32
      %309 = arith.mulf %in, %308 : f32
      linalg.yield %309 : f32
    } -> tensor<1x1500x1536xf32>
    %collapsed_120 = tensor.collapse_shape %284 [[0, 1], [2]] : tensor<1x1500x1536xf32> into tensor<1500x1536xf32>
    %transposed_121 = linalg.transpose ins(%arg62 : tensor<384x1536xf32>) outs(%98 : tensor<1536x384xf32>) permutation = [1, 0] 
    %285 = linalg.matmul ins(%collapsed_120, %transposed_121 : tensor<1500x1536xf32>, tensor<1536x384xf32>) outs(%34 : tensor<1500x384xf32>) -> tensor<1500x384xf32>
    %286 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg63 : tensor<384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1500x384xf32>
    %287 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%285, %286 : tensor<1500x384xf32>, tensor<1500x384xf32>) outs(%9 : tensor<1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1500x384xf32>
    %expanded_122 = tensor.expand_shape %287 [[0, 1], [2]] output_shape [1, 1500, 384] : tensor<1500x384xf32> into tensor<1x1500x384xf32>
    %288 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%264, %expanded_122 : tensor<1x1500x384xf32>, tensor<1x1500x384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %289 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%288 : tensor<1x1500x384xf32>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f32, %out: f64):
      %305 = arith.extf %in : f32 to f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %290 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%289 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %291 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%290 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %292 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289, %291 : tensor<1x1500x384xf64>, tensor<1x1500x1xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.subf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %293 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%292, %292 : tensor<1x1500x384xf64>, tensor<1x1500x384xf64>) outs(%12 : tensor<1x1500x384xf64>) {
    ^bb0(%in: f64, %in_123: f64, %out: f64):
      %305 = arith.mulf %in, %in_123 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x384xf64>
    %294 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%293 : tensor<1x1500x384xf64>) outs(%15 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.addf %in, %out : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %295 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%294 : tensor<1x1500x1xf64>) outs(%14 : tensor<1x1500x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %305 = arith.divf %in, %cst_8 : f64
      linalg.yield %305 : f64
    } -> tensor<1x1500x1xf64>
    %296 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%295 : tensor<1x1500x1xf64>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %305 = arith.truncf %in : f64 to f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %297 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%288 : tensor<1x1500x384xf32>) outs(%24 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.addf %in, %out : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %298 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%297 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.divf %in, %cst_9 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %299 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%296 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = arith.truncf %cst_6 : f64 to f32
      %306 = arith.addf %in, %305 : f32
      linalg.yield %306 : f32
    } -> tensor<1x1500x1xf32>
    %300 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%299 : tensor<1x1500x1xf32>) outs(%22 : tensor<1x1500x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %305 = math.rsqrt %in : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x1xf32>
    %301 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%288, %298 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.subf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %302 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%301, %300 : tensor<1x1500x384xf32>, tensor<1x1500x1xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %303 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%302, %arg66 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.mulf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    %304 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%303, %arg67 : tensor<1x1500x384xf32>, tensor<384xf32>) outs(%6 : tensor<1x1500x384xf32>) {
    ^bb0(%in: f32, %in_123: f32, %out: f32):
      %305 = arith.addf %in, %in_123 : f32
      linalg.yield %305 : f32
    } -> tensor<1x1500x384xf32>
    return %304 : tensor<1x1500x384xf32>
  }
}
