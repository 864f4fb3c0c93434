module @jit_main attributes {jax.uses_shape_polymorphism = false, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  ml_program.global private mutable @embeddings.word_embeddings.weight(#ml_program.extern) : tensor<100x768xf32>
  ml_program.global private mutable @embeddings.position_embeddings.weight(#ml_program.extern) : tensor<512x768xf32>
  ml_program.global private mutable @embeddings.token_type_embeddings.weight(#ml_program.extern) : tensor<2x768xf32>
  ml_program.global private mutable @embeddings.LayerNorm.weight(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @embeddings.LayerNorm.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.self.query.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.self.query.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.self.key.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.self.key.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.self.value.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.self.value.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.output.dense.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.output.dense.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.output.LayerNorm.weight(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.attention.output.LayerNorm.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.intermediate.dense.weight(#ml_program.extern) : tensor<3072x768xf32>
  ml_program.global private mutable @encoder.layer.0.intermediate.dense.bias(#ml_program.extern) : tensor<3072xf32>
  ml_program.global private mutable @encoder.layer.0.output.dense.weight(#ml_program.extern) : tensor<768x3072xf32>
  ml_program.global private mutable @encoder.layer.0.output.dense.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.output.LayerNorm.weight(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.0.output.LayerNorm.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.self.query.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.self.query.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.self.key.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.self.key.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.self.value.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.self.value.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.output.dense.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.output.dense.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.output.LayerNorm.weight(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.attention.output.LayerNorm.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.intermediate.dense.weight(#ml_program.extern) : tensor<3072x768xf32>
  ml_program.global private mutable @encoder.layer.1.intermediate.dense.bias(#ml_program.extern) : tensor<3072xf32>
  ml_program.global private mutable @encoder.layer.1.output.dense.weight(#ml_program.extern) : tensor<768x3072xf32>
  ml_program.global private mutable @encoder.layer.1.output.dense.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.output.LayerNorm.weight(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @encoder.layer.1.output.LayerNorm.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @pooler.dense.weight(#ml_program.extern) : tensor<768x768xf32>
  ml_program.global private mutable @pooler.dense.bias(#ml_program.extern) : tensor<768xf32>
  ml_program.global private mutable @classifier.weight(#ml_program.extern) : tensor<5x768xf32>
  ml_program.global private mutable @classifier.bias(#ml_program.extern) : tensor<5xf32>
  func.func @forward(%arg0: tensor<1x512xi32>, %arg1: tensor<1x512xi32>, %arg2: tensor<1x512xi32>, %arg3: tensor<1xi32>) -> tensor<f32> {
    %arg4 = ml_program.global_load @embeddings.word_embeddings.weight : tensor<100x768xf32>
    %arg5 = ml_program.global_load @embeddings.position_embeddings.weight : tensor<512x768xf32>
    %arg6 = ml_program.global_load @embeddings.token_type_embeddings.weight : tensor<2x768xf32>
    %arg7 = ml_program.global_load @embeddings.LayerNorm.weight : tensor<768xf32>
    %arg8 = ml_program.global_load @embeddings.LayerNorm.bias : tensor<768xf32>
    %arg9 = ml_program.global_load @encoder.layer.0.attention.self.query.weight : tensor<768x768xf32>
    %arg10 = ml_program.global_load @encoder.layer.0.attention.self.query.bias : tensor<768xf32>
    %arg11 = ml_program.global_load @encoder.layer.0.attention.self.key.weight : tensor<768x768xf32>
    %arg12 = ml_program.global_load @encoder.layer.0.attention.self.key.bias : tensor<768xf32>
    %arg13 = ml_program.global_load @encoder.layer.0.attention.self.value.weight : tensor<768x768xf32>
    %arg14 = ml_program.global_load @encoder.layer.0.attention.self.value.bias : tensor<768xf32>
    %arg15 = ml_program.global_load @encoder.layer.0.attention.output.dense.weight : tensor<768x768xf32>
    %arg16 = ml_program.global_load @encoder.layer.0.attention.output.dense.bias : tensor<768xf32>
    %arg17 = ml_program.global_load @encoder.layer.0.attention.output.LayerNorm.weight : tensor<768xf32>
    %arg18 = ml_program.global_load @encoder.layer.0.attention.output.LayerNorm.bias : tensor<768xf32>
    %arg19 = ml_program.global_load @encoder.layer.0.intermediate.dense.weight : tensor<3072x768xf32>
    %arg20 = ml_program.global_load @encoder.layer.0.intermediate.dense.bias : tensor<3072xf32>
    %arg21 = ml_program.global_load @encoder.layer.0.output.dense.weight : tensor<768x3072xf32>
    %arg22 = ml_program.global_load @encoder.layer.0.output.dense.bias : tensor<768xf32>
    %arg23 = ml_program.global_load @encoder.layer.0.output.LayerNorm.weight : tensor<768xf32>
    %arg24 = ml_program.global_load @encoder.layer.0.output.LayerNorm.bias : tensor<768xf32>
    %arg25 = ml_program.global_load @encoder.layer.1.attention.self.query.weight : tensor<768x768xf32>
    %arg26 = ml_program.global_load @encoder.layer.1.attention.self.query.bias : tensor<768xf32>
    %arg27 = ml_program.global_load @encoder.layer.1.attention.self.key.weight : tensor<768x768xf32>
    %arg28 = ml_program.global_load @encoder.layer.1.attention.self.key.bias : tensor<768xf32>
    %arg29 = ml_program.global_load @encoder.layer.1.attention.self.value.weight : tensor<768x768xf32>
    %arg30 = ml_program.global_load @encoder.layer.1.attention.self.value.bias : tensor<768xf32>
    %arg31 = ml_program.global_load @encoder.layer.1.attention.output.dense.weight : tensor<768x768xf32>
    %arg32 = ml_program.global_load @encoder.layer.1.attention.output.dense.bias : tensor<768xf32>
    %arg33 = ml_program.global_load @encoder.layer.1.attention.output.LayerNorm.weight : tensor<768xf32>
    %arg34 = ml_program.global_load @encoder.layer.1.attention.output.LayerNorm.bias : tensor<768xf32>
    %arg35 = ml_program.global_load @encoder.layer.1.intermediate.dense.weight : tensor<3072x768xf32>
    %arg36 = ml_program.global_load @encoder.layer.1.intermediate.dense.bias : tensor<3072xf32>
    %arg37 = ml_program.global_load @encoder.layer.1.output.dense.weight : tensor<768x3072xf32>
    %arg38 = ml_program.global_load @encoder.layer.1.output.dense.bias : tensor<768xf32>
    %arg39 = ml_program.global_load @encoder.layer.1.output.LayerNorm.weight : tensor<768xf32>
    %arg40 = ml_program.global_load @encoder.layer.1.output.LayerNorm.bias : tensor<768xf32>
    %arg41 = ml_program.global_load @pooler.dense.weight : tensor<768x768xf32>
    %arg42 = ml_program.global_load @pooler.dense.bias : tensor<768xf32>
    %arg43 = ml_program.global_load @classifier.weight : tensor<5x768xf32>
    %arg44 = ml_program.global_load @classifier.bias : tensor<5xf32>
    %new:42 = call @step(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26, %arg27, %arg28, %arg29, %arg30, %arg31, %arg32, %arg33, %arg34, %arg35, %arg36, %arg37, %arg38, %arg39, %arg40, %arg41, %arg42, %arg43, %arg44) : (tensor<1x512xi32>, tensor<1x512xi32>, tensor<1x512xi32>, tensor<1xi32>, tensor<100x768xf32>, tensor<512x768xf32>, tensor<2x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<5x768xf32>, tensor<5xf32>) -> (tensor<f32>, tensor<100x768xf32>, tensor<512x768xf32>, tensor<2x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<5x768xf32>, tensor<5xf32>)
    ml_program.global_store @embeddings.word_embeddings.weight = %new#1 : tensor<100x768xf32>
    ml_program.global_store @embeddings.position_embeddings.weight = %new#2 : tensor<512x768xf32>
    ml_program.global_store @embeddings.token_type_embeddings.weight = %new#3 : tensor<2x768xf32>
    ml_program.global_store @embeddings.LayerNorm.weight = %new#4 : tensor<768xf32>
    ml_program.global_store @embeddings.LayerNorm.bias = %new#5 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.attention.self.query.weight = %new#6 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.0.attention.self.query.bias = %new#7 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.attention.self.key.weight = %new#8 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.0.attention.self.key.bias = %new#9 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.attention.self.value.weight = %new#10 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.0.attention.self.value.bias = %new#11 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.attention.output.dense.weight = %new#12 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.0.attention.output.dense.bias = %new#13 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.attention.output.LayerNorm.weight = %new#14 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.attention.output.LayerNorm.bias = %new#15 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.intermediate.dense.weight = %new#16 : tensor<3072x768xf32>
    ml_program.global_store @encoder.layer.0.intermediate.dense.bias = %new#17 : tensor<3072xf32>
    ml_program.global_store @encoder.layer.0.output.dense.weight = %new#18 : tensor<768x3072xf32>
    ml_program.global_store @encoder.layer.0.output.dense.bias = %new#19 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.output.LayerNorm.weight = %new#20 : tensor<768xf32>
    ml_program.global_store @encoder.layer.0.output.LayerNorm.bias = %new#21 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.attention.self.query.weight = %new#22 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.1.attention.self.query.bias = %new#23 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.attention.self.key.weight = %new#24 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.1.attention.self.key.bias = %new#25 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.attention.self.value.weight = %new#26 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.1.attention.self.value.bias = %new#27 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.attention.output.dense.weight = %new#28 : tensor<768x768xf32>
    ml_program.global_store @encoder.layer.1.attention.output.dense.bias = %new#29 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.attention.output.LayerNorm.weight = %new#30 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.attention.output.LayerNorm.bias = %new#31 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.intermediate.dense.weight = %new#32 : tensor<3072x768xf32>
    ml_program.global_store @encoder.layer.1.intermediate.dense.bias = %new#33 : tensor<3072xf32>
    ml_program.global_store @encoder.layer.1.output.dense.weight = %new#34 : tensor<768x3072xf32>
    ml_program.global_store @encoder.layer.1.output.dense.bias = %new#35 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.output.LayerNorm.weight = %new#36 : tensor<768xf32>
    ml_program.global_store @encoder.layer.1.output.LayerNorm.bias = %new#37 : tensor<768xf32>
    ml_program.global_store @pooler.dense.weight = %new#38 : tensor<768x768xf32>
    ml_program.global_store @pooler.dense.bias = %new#39 : tensor<768xf32>
    ml_program.global_store @classifier.weight = %new#40 : tensor<5x768xf32>
    ml_program.global_store @classifier.bias = %new#41 : tensor<5xf32>
    return %new#0 : tensor<f32>
  }
  func.func private @step(%arg0: tensor<1x512xi32>, %arg1: tensor<1x512xi32>, %arg2: tensor<1x512xi32>, %arg3: tensor<1xi32>, %arg4: tensor<100x768xf32>, %arg5: tensor<512x768xf32>, %arg6: tensor<2x768xf32>, %arg7: tensor<768xf32>, %arg8: tensor<768xf32>, %arg9: tensor<768x768xf32>, %arg10: tensor<768xf32>, %arg11: tensor<768x768xf32>, %arg12: tensor<768xf32>, %arg13: tensor<768x768xf32>, %arg14: tensor<768xf32>, %arg15: tensor<768x768xf32>, %arg16: tensor<768xf32>, %arg17: tensor<768xf32>, %arg18: tensor<768xf32>, %arg19: tensor<3072x768xf32>, %arg20: tensor<3072xf32>, %arg21: tensor<768x3072xf32>, %arg22: tensor<768xf32>, %arg23: tensor<768xf32>, %arg24: tensor<768xf32>, %arg25: tensor<768x768xf32>, %arg26: tensor<768xf32>, %arg27: tensor<768x768xf32>, %arg28: tensor<768xf32>, %arg29: tensor<768x768xf32>, %arg30: tensor<768xf32>, %arg31: tensor<768x768xf32>, %arg32: tensor<768xf32>, %arg33: tensor<768xf32>, %arg34: tensor<768xf32>, %arg35: tensor<3072x768xf32>, %arg36: tensor<3072xf32>, %arg37: tensor<768x3072xf32>, %arg38: tensor<768xf32>, %arg39: tensor<768xf32>, %arg40: tensor<768xf32>, %arg41: tensor<768x768xf32>, %arg42: tensor<768xf32>, %arg43: tensor<5x768xf32>, %arg44: tensor<5xf32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<100x768xf32> {jax.result_info = "result[1]"}, tensor<512x768xf32> {jax.result_info = "result[2]"}, tensor<2x768xf32> {jax.result_info = "result[3]"}, tensor<768xf32> {jax.result_info = "result[4]"}, tensor<768xf32> {jax.result_info = "result[5]"}, tensor<768x768xf32> {jax.result_info = "result[6]"}, tensor<768xf32> {jax.result_info = "result[7]"}, tensor<768x768xf32> {jax.result_info = "result[8]"}, tensor<768xf32> {jax.result_info = "result[9]"}, tensor<768x768xf32> {jax.result_info = "result[10]"}, tensor<768xf32> {jax.result_info = "result[11]"}, tensor<768x768xf32> {jax.result_info = "result[12]"}, tensor<768xf32> {jax.result_info = "result[13]"}, tensor<768xf32> {jax.result_info = "result[14]"}, tensor<768xf32> {jax.result_info = "result[15]"}, tensor<3072x768xf32> {jax.result_info = "result[16]"}, tensor<3072xf32> {jax.result_info = "result[17]"}, tensor<768x3072xf32> {jax.result_info = "result[18]"}, tensor<768xf32> {jax.result_info = "result[19]"}, tensor<768xf32> {jax.result_info = "result[20]"}, tensor<768xf32> {jax.result_info = "result[21]"}, tensor<768x768xf32> {jax.result_info = "result[22]"}, tensor<768xf32> {jax.result_info = "result[23]"}, tensor<768x768xf32> {jax.result_info = "result[24]"}, tensor<768xf32> {jax.result_info = "result[25]"}, tensor<768x768xf32> {jax.result_info = "result[26]"}, tensor<768xf32> {jax.result_info = "result[27]"}, tensor<768x768xf32> {jax.result_info = "result[28]"}, tensor<768xf32> {jax.result_info = "result[29]"}, tensor<768xf32> {jax.result_info = "result[30]"}, tensor<768xf32> {jax.result_info = "result[31]"}, tensor<3072x768xf32> {jax.result_info = "result[32]"}, tensor<3072xf32> {jax.result_info = "result[33]"}, tensor<768x3072xf32> {jax.result_info = "result[34]"}, tensor<768xf32> {jax.result_info = "result[35]"}, tensor<768xf32> {jax.result_info = "result[36]"}, tensor<768xf32> {jax.result_info = "result[37]"}, tensor<768x768xf32> {jax.result_info = "result[38]"}, tensor<768xf32> {jax.result_info = "result[39]"}, tensor<5x768xf32> {jax.result_info = "result[40]"}, tensor<5xf32> {jax.result_info = "result[41]"}) {
    %cst = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.12837923> : tensor<f32>
    %c = stablehlo.constant dense<0> : tensor<i64>
    %cst_1 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %cst_2 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.250000e-01> : tensor<f32>
    %cst_6 = stablehlo.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_7 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %cst_8 = stablehlo.constant dense<9.99999996E-13> : tensor<f32>
    %cst_9 = stablehlo.constant dense<7.680000e+02> : tensor<f32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %c_11 = stablehlo.constant dense<2> : tensor<i32>
    %c_12 = stablehlo.constant dense<0> : tensor<i32>
    %0:2 = call @_take(%arg4, %arg0) : (tensor<100x768xf32>, tensor<1x512xi32>) -> (tensor<1x512x768xf32>, tensor<1x512x1xi32>)
    %1 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<1x512xi32>
    %2 = stablehlo.compare LT, %arg2, %1, SIGNED : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %3 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<1x512xi32>
    %4 = stablehlo.add %arg2, %3 : tensor<1x512xi32>
    %5 = stablehlo.select %2, %4, %arg2 : tensor<1x512xi1>, tensor<1x512xi32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<1x512xi32>) -> tensor<1x512x1xi32>
    %7 = "stablehlo.gather"(%arg6, %6) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 768>}> : (tensor<2x768xf32>, tensor<1x512x1xi32>) -> tensor<1x512x768xf32>
    %8 = stablehlo.add %0#0, %7 : tensor<1x512x768xf32>
    %9 = stablehlo.broadcast_in_dim %arg5, dims = [1, 2] : (tensor<512x768xf32>) -> tensor<1x512x768xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x512x768xf32>
    %11 = stablehlo.reduce(%10 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %13 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %14 = stablehlo.divide %12, %13 : tensor<1x512x1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %16 = stablehlo.subtract %10, %15 : tensor<1x512x768xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<1x512x768xf32>
    %18 = stablehlo.reduce(%17 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %20 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %21 = stablehlo.divide %19, %20 : tensor<1x512x1xf32>
    %22 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %23 = stablehlo.add %21, %22 : tensor<1x512x1xf32>
    %24 = stablehlo.rsqrt %23 : tensor<1x512x1xf32>
    %25 = stablehlo.divide %24, %23 : tensor<1x512x1xf32>
    %26 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %27 = stablehlo.multiply %26, %25 : tensor<1x512x1xf32>
    %28 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %29 = stablehlo.multiply %16, %28 : tensor<1x512x768xf32>
    %30 = stablehlo.broadcast_in_dim %arg7, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %32 = stablehlo.multiply %29, %31 : tensor<1x512x768xf32>
    %33 = stablehlo.broadcast_in_dim %arg8, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %35 = stablehlo.add %32, %34 : tensor<1x512x768xf32>
    %36 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<1x512xi32>
    %37 = stablehlo.compare NE, %arg1, %36, SIGNED : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %38 = call @_where_0(%37, %cst_10, %cst_6) : (tensor<1x512xi1>, tensor<f32>, tensor<f32>) -> tensor<1x512xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 3] : (tensor<1x512xf32>) -> tensor<1x1x1x512xf32>
    %40 = stablehlo.dot_general %35, %arg9, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %41 = stablehlo.broadcast_in_dim %arg10, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %43 = stablehlo.add %40, %42 : tensor<1x512x768xf32>
    %44 = stablehlo.reshape %43 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %45 = stablehlo.transpose %44, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %46 = stablehlo.dot_general %35, %arg11, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %47 = stablehlo.broadcast_in_dim %arg12, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %49 = stablehlo.add %46, %48 : tensor<1x512x768xf32>
    %50 = stablehlo.reshape %49 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %51 = stablehlo.transpose %50, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %52 = stablehlo.dot_general %35, %arg13, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %53 = stablehlo.broadcast_in_dim %arg14, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %55 = stablehlo.add %52, %54 : tensor<1x512x768xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %57 = stablehlo.transpose %56, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %58 = stablehlo.dot_general %45, %51, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %59 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x12x512x512xf32>
    %61 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xf32>) -> tensor<1x12x512x512xf32>
    %62 = stablehlo.add %60, %61 : tensor<1x12x512x512xf32>
    %63 = stablehlo.reduce(%62 init: %cst_4) applies stablehlo.maximum across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %64 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<1x12x512xf32>
    %65 = stablehlo.maximum %64, %63 : tensor<1x12x512xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2] : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %68 = stablehlo.subtract %62, %67 : tensor<1x12x512x512xf32>
    %69 = stablehlo.exponential %68 : tensor<1x12x512x512xf32>
    %70 = stablehlo.reduce(%69 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2] : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %73 = stablehlo.divide %69, %72 : tensor<1x12x512x512xf32>
    %74 = stablehlo.multiply %71, %71 : tensor<1x12x512x1xf32>
    %75 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x12x512x1xf32>
    %76 = stablehlo.divide %75, %74 : tensor<1x12x512x1xf32>
    %77 = stablehlo.dot_general %73, %57, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %78 = stablehlo.transpose %77, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %79 = stablehlo.reshape %78 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %80 = stablehlo.dot_general %79, %arg15, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %81 = stablehlo.broadcast_in_dim %arg16, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %83 = stablehlo.add %80, %82 : tensor<1x512x768xf32>
    %84 = stablehlo.add %35, %83 : tensor<1x512x768xf32>
    %85 = stablehlo.reduce(%84 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %87 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %88 = stablehlo.divide %86, %87 : tensor<1x512x1xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %90 = stablehlo.subtract %84, %89 : tensor<1x512x768xf32>
    %91 = stablehlo.multiply %90, %90 : tensor<1x512x768xf32>
    %92 = stablehlo.reduce(%91 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %94 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %95 = stablehlo.divide %93, %94 : tensor<1x512x1xf32>
    %96 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %97 = stablehlo.add %95, %96 : tensor<1x512x1xf32>
    %98 = stablehlo.rsqrt %97 : tensor<1x512x1xf32>
    %99 = stablehlo.divide %98, %97 : tensor<1x512x1xf32>
    %100 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %101 = stablehlo.multiply %100, %99 : tensor<1x512x1xf32>
    %102 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %103 = stablehlo.multiply %90, %102 : tensor<1x512x768xf32>
    %104 = stablehlo.broadcast_in_dim %arg17, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %106 = stablehlo.multiply %103, %105 : tensor<1x512x768xf32>
    %107 = stablehlo.broadcast_in_dim %arg18, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %109 = stablehlo.add %106, %108 : tensor<1x512x768xf32>
    %110 = stablehlo.dot_general %109, %arg19, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<3072x768xf32>) -> tensor<1x512x3072xf32>
    %111 = stablehlo.broadcast_in_dim %arg20, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<1x512x3072xf32>
    %113 = stablehlo.add %110, %112 : tensor<1x512x3072xf32>
    %114 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %115 = stablehlo.multiply %113, %114 : tensor<1x512x3072xf32>
    %116 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %117 = stablehlo.multiply %113, %116 : tensor<1x512x3072xf32>
    %118 = stablehlo.composite "chlo.erf" %117 {decomposition = @chlo.erf.impl, version = 1 : i32} : (tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32>
    %119 = stablehlo.multiply %117, %117 : tensor<1x512x3072xf32>
    %120 = stablehlo.negate %119 : tensor<1x512x3072xf32>
    %121 = stablehlo.exponential %120 : tensor<1x512x3072xf32>
    %122 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %123 = stablehlo.add %122, %118 : tensor<1x512x3072xf32>
    %124 = stablehlo.multiply %115, %123 : tensor<1x512x3072xf32>
    %125 = stablehlo.dot_general %124, %arg21, contracting_dims = [2] x [1] : (tensor<1x512x3072xf32>, tensor<768x3072xf32>) -> tensor<1x512x768xf32>
    %126 = stablehlo.broadcast_in_dim %arg22, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %127 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %128 = stablehlo.add %125, %127 : tensor<1x512x768xf32>
    %129 = stablehlo.add %109, %128 : tensor<1x512x768xf32>
    %130 = stablehlo.reduce(%129 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %132 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %133 = stablehlo.divide %131, %132 : tensor<1x512x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %135 = stablehlo.subtract %129, %134 : tensor<1x512x768xf32>
    %136 = stablehlo.multiply %135, %135 : tensor<1x512x768xf32>
    %137 = stablehlo.reduce(%136 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %139 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %140 = stablehlo.divide %138, %139 : tensor<1x512x1xf32>
    %141 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %142 = stablehlo.add %140, %141 : tensor<1x512x1xf32>
    %143 = stablehlo.rsqrt %142 : tensor<1x512x1xf32>
    %144 = stablehlo.divide %143, %142 : tensor<1x512x1xf32>
    %145 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %146 = stablehlo.multiply %145, %144 : tensor<1x512x1xf32>
    %147 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %148 = stablehlo.multiply %135, %147 : tensor<1x512x768xf32>
    %149 = stablehlo.broadcast_in_dim %arg23, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %150 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %151 = stablehlo.multiply %148, %150 : tensor<1x512x768xf32>
    %152 = stablehlo.broadcast_in_dim %arg24, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %154 = stablehlo.add %151, %153 : tensor<1x512x768xf32>
    %155 = stablehlo.dot_general %154, %arg25, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %156 = stablehlo.broadcast_in_dim %arg26, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %158 = stablehlo.add %155, %157 : tensor<1x512x768xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %160 = stablehlo.transpose %159, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %161 = stablehlo.dot_general %154, %arg27, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %162 = stablehlo.broadcast_in_dim %arg28, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %164 = stablehlo.add %161, %163 : tensor<1x512x768xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %166 = stablehlo.transpose %165, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %167 = stablehlo.dot_general %154, %arg29, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %168 = stablehlo.broadcast_in_dim %arg30, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %170 = stablehlo.add %167, %169 : tensor<1x512x768xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %172 = stablehlo.transpose %171, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %173 = stablehlo.dot_general %160, %166, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %174 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %175 = stablehlo.multiply %173, %174 : tensor<1x12x512x512xf32>
    %176 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xf32>) -> tensor<1x12x512x512xf32>
    %177 = stablehlo.add %175, %176 : tensor<1x12x512x512xf32>
    %178 = stablehlo.reduce(%177 init: %cst_4) applies stablehlo.maximum across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %179 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<1x12x512xf32>
    %180 = stablehlo.maximum %179, %178 : tensor<1x12x512xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2] : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %183 = stablehlo.subtract %177, %182 : tensor<1x12x512x512xf32>
    %184 = stablehlo.exponential %183 : tensor<1x12x512x512xf32>
    %185 = stablehlo.reduce(%184 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2] : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %188 = stablehlo.divide %184, %187 : tensor<1x12x512x512xf32>
    %189 = stablehlo.multiply %186, %186 : tensor<1x12x512x1xf32>
    %190 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x12x512x1xf32>
    %191 = stablehlo.divide %190, %189 : tensor<1x12x512x1xf32>
    %192 = stablehlo.dot_general %188, %172, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %193 = stablehlo.transpose %192, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %195 = stablehlo.dot_general %194, %arg31, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %196 = stablehlo.broadcast_in_dim %arg32, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %198 = stablehlo.add %195, %197 : tensor<1x512x768xf32>
    %199 = stablehlo.add %154, %198 : tensor<1x512x768xf32>
    %200 = stablehlo.reduce(%199 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %202 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %203 = stablehlo.divide %201, %202 : tensor<1x512x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %205 = stablehlo.subtract %199, %204 : tensor<1x512x768xf32>
    %206 = stablehlo.multiply %205, %205 : tensor<1x512x768xf32>
    %207 = stablehlo.reduce(%206 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %209 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %210 = stablehlo.divide %208, %209 : tensor<1x512x1xf32>
    %211 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %212 = stablehlo.add %210, %211 : tensor<1x512x1xf32>
    %213 = stablehlo.rsqrt %212 : tensor<1x512x1xf32>
    %214 = stablehlo.divide %213, %212 : tensor<1x512x1xf32>
    %215 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %216 = stablehlo.multiply %215, %214 : tensor<1x512x1xf32>
    %217 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %218 = stablehlo.multiply %205, %217 : tensor<1x512x768xf32>
    %219 = stablehlo.broadcast_in_dim %arg33, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %221 = stablehlo.multiply %218, %220 : tensor<1x512x768xf32>
    %222 = stablehlo.broadcast_in_dim %arg34, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %224 = stablehlo.add %221, %223 : tensor<1x512x768xf32>
    %225 = stablehlo.dot_general %224, %arg35, contracting_dims = [2] x [1] : (tensor<1x512x768xf32>, tensor<3072x768xf32>) -> tensor<1x512x3072xf32>
    %226 = stablehlo.broadcast_in_dim %arg36, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<1x512x3072xf32>
    %228 = stablehlo.add %225, %227 : tensor<1x512x3072xf32>
    %229 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %230 = stablehlo.multiply %228, %229 : tensor<1x512x3072xf32>
    %231 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %232 = stablehlo.multiply %228, %231 : tensor<1x512x3072xf32>
    %233 = stablehlo.composite "chlo.erf" %232 {decomposition = @chlo.erf.impl_0, version = 1 : i32} : (tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32>
    %234 = stablehlo.multiply %232, %232 : tensor<1x512x3072xf32>
    %235 = stablehlo.negate %234 : tensor<1x512x3072xf32>
    %236 = stablehlo.exponential %235 : tensor<1x512x3072xf32>
    %237 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %238 = stablehlo.add %237, %233 : tensor<1x512x3072xf32>
    %239 = stablehlo.multiply %230, %238 : tensor<1x512x3072xf32>
    %240 = stablehlo.dot_general %239, %arg37, contracting_dims = [2] x [1] : (tensor<1x512x3072xf32>, tensor<768x3072xf32>) -> tensor<1x512x768xf32>
    %241 = stablehlo.broadcast_in_dim %arg38, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %243 = stablehlo.add %240, %242 : tensor<1x512x768xf32>
    %244 = stablehlo.add %224, %243 : tensor<1x512x768xf32>
    %245 = stablehlo.reduce(%244 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %247 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %248 = stablehlo.divide %246, %247 : tensor<1x512x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %250 = stablehlo.subtract %244, %249 : tensor<1x512x768xf32>
    %251 = stablehlo.multiply %250, %250 : tensor<1x512x768xf32>
    %252 = stablehlo.reduce(%251 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %254 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %255 = stablehlo.divide %253, %254 : tensor<1x512x1xf32>
    %256 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %257 = stablehlo.add %255, %256 : tensor<1x512x1xf32>
    %258 = stablehlo.rsqrt %257 : tensor<1x512x1xf32>
    %259 = stablehlo.divide %258, %257 : tensor<1x512x1xf32>
    %260 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %261 = stablehlo.multiply %260, %259 : tensor<1x512x1xf32>
    %262 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %263 = stablehlo.multiply %250, %262 : tensor<1x512x768xf32>
    %264 = stablehlo.broadcast_in_dim %arg39, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<1x512x768xf32>
    %267 = stablehlo.broadcast_in_dim %arg40, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %269 = stablehlo.add %266, %268 : tensor<1x512x768xf32>
    %270 = stablehlo.slice %269 [0:1, 0:1, 0:768] : (tensor<1x512x768xf32>) -> tensor<1x1x768xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x1x768xf32>) -> tensor<1x768xf32>
    %272 = stablehlo.dot_general %271, %arg41, contracting_dims = [1] x [1] : (tensor<1x768xf32>, tensor<768x768xf32>) -> tensor<1x768xf32>
    %273 = stablehlo.broadcast_in_dim %arg42, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %274 = stablehlo.add %272, %273 : tensor<1x768xf32>
    %275 = stablehlo.tanh %274 : tensor<1x768xf32>
    %276 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x768xf32>
    %277 = stablehlo.subtract %276, %275 : tensor<1x768xf32>
    %278 = stablehlo.dot_general %275, %arg43, contracting_dims = [1] x [1] : (tensor<1x768xf32>, tensor<5x768xf32>) -> tensor<1x5xf32>
    %279 = stablehlo.broadcast_in_dim %arg44, dims = [1] : (tensor<5xf32>) -> tensor<1x5xf32>
    %280 = stablehlo.add %278, %279 : tensor<1x5xf32>
    %281 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %282 = stablehlo.compare GE, %arg3, %281, SIGNED : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    %283:3 = call @log_softmax(%280) : (tensor<1x5xf32>) -> (tensor<1x5xf32>, tensor<1x5xf32>, tensor<1x1xf32>)
    %284 = stablehlo.convert %282 : (tensor<1xi1>) -> tensor<1xi32>
    %285 = stablehlo.multiply %arg3, %284 : tensor<1xi32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0] : (tensor<1xi32>) -> tensor<1x1xi32>
    %287:2 = call @take_along_axis(%283#0, %286) : (tensor<1x5xf32>, tensor<1x1xi32>) -> (tensor<1x1xf32>, tensor<1x1xi32>)
    %288 = stablehlo.reshape %287#0 : (tensor<1x1xf32>) -> tensor<1xf32>
    %289:2 = call @_where_1(%282, %288, %c) : (tensor<1xi1>, tensor<1xf32>, tensor<i64>) -> (tensor<1xf32>, tensor<1xf32>)
    %290 = stablehlo.reduce(%289#0 init: %cst_10) applies stablehlo.add across dimensions = [0] : (tensor<1xf32>, tensor<f32>) -> tensor<f32>
    %291 = stablehlo.negate %290 : tensor<f32>
    %292 = stablehlo.convert %282 : (tensor<1xi1>) -> tensor<1xi32>
    %293 = stablehlo.convert %292 : (tensor<1xi32>) -> tensor<1xf32>
    %294 = stablehlo.reduce(%293 init: %cst_10) applies stablehlo.add across dimensions = [0] : (tensor<1xf32>, tensor<f32>) -> tensor<f32>
    %295 = stablehlo.divide %291, %294 : tensor<f32>
    %296 = stablehlo.divide %cst_3, %294 : tensor<f32>
    %297 = stablehlo.negate %296 : tensor<f32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %299 = call @_where_2(%282, %289#1, %298) : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %301 = call @take_along_axis_3(%287#1, %300) : (tensor<1x1xi32>, tensor<1x1xf32>) -> tensor<1x5xf32>
    %302 = call @log_softmax_4(%283#1, %283#2, %301) : (tensor<1x5xf32>, tensor<1x1xf32>, tensor<1x5xf32>) -> tensor<1x5xf32>
    %303 = stablehlo.reduce(%302 init: %cst_10) applies stablehlo.add across dimensions = [0] : (tensor<1x5xf32>, tensor<f32>) -> tensor<5xf32>
    %304 = stablehlo.dot_general %302, %275, contracting_dims = [0] x [0] : (tensor<1x5xf32>, tensor<1x768xf32>) -> tensor<5x768xf32>
    %305 = stablehlo.dot_general %302, %arg43, contracting_dims = [1] x [0] : (tensor<1x5xf32>, tensor<5x768xf32>) -> tensor<1x768xf32>
    %306 = stablehlo.multiply %305, %277 : tensor<1x768xf32>
    %307 = stablehlo.multiply %306, %275 : tensor<1x768xf32>
    %308 = stablehlo.add %306, %307 : tensor<1x768xf32>
    %309 = stablehlo.reduce(%308 init: %cst_10) applies stablehlo.add across dimensions = [0] : (tensor<1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %310 = stablehlo.dot_general %308, %271, contracting_dims = [0] x [0] : (tensor<1x768xf32>, tensor<1x768xf32>) -> tensor<768x768xf32>
    %311 = stablehlo.dot_general %308, %arg41, contracting_dims = [1] x [0] : (tensor<1x768xf32>, tensor<768x768xf32>) -> tensor<1x768xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 2] : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %313 = stablehlo.pad %312, %cst_10, low = [0, 0, 0], high = [0, 511, 0], interior = [0, 0, 0] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<1x512x768xf32>
    %314 = stablehlo.reduce(%313 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %316 = stablehlo.reduce(%315 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %317 = stablehlo.multiply %263, %313 : tensor<1x512x768xf32>
    %318 = stablehlo.reduce(%317 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %320 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %321 = stablehlo.multiply %313, %320 : tensor<1x512x768xf32>
    %322 = stablehlo.reduce(%319 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %323 = stablehlo.multiply %250, %321 : tensor<1x512x768xf32>
    %324 = stablehlo.reduce(%323 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %326 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %327 = stablehlo.multiply %321, %326 : tensor<1x512x768xf32>
    %328 = stablehlo.multiply %325, %261 : tensor<1x512x1xf32>
    %329 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %330 = stablehlo.divide %328, %329 : tensor<1x512x1xf32>
    %331 = stablehlo.reduce(%330 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %334 = stablehlo.multiply %250, %333 : tensor<1x512x768xf32>
    %335 = stablehlo.add %327, %334 : tensor<1x512x768xf32>
    %336 = stablehlo.multiply %333, %250 : tensor<1x512x768xf32>
    %337 = stablehlo.add %335, %336 : tensor<1x512x768xf32>
    %338 = stablehlo.negate %337 : tensor<1x512x768xf32>
    %339 = stablehlo.reduce(%338 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %340 = stablehlo.reshape %339 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %341 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %342 = stablehlo.divide %340, %341 : tensor<1x512x1xf32>
    %343 = stablehlo.reduce(%342 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %346 = stablehlo.add %337, %345 : tensor<1x512x768xf32>
    %347 = stablehlo.reduce(%346 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %349 = stablehlo.reduce(%348 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %350 = stablehlo.dot_general %346, %239, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x3072xf32>) -> tensor<768x3072xf32>
    %351 = stablehlo.dot_general %346, %arg37, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x3072xf32>) -> tensor<1x512x3072xf32>
    %352 = stablehlo.multiply %230, %351 : tensor<1x512x3072xf32>
    %353 = stablehlo.multiply %351, %238 : tensor<1x512x3072xf32>
    %354 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %355 = stablehlo.multiply %354, %352 : tensor<1x512x3072xf32>
    %356 = stablehlo.multiply %355, %236 : tensor<1x512x3072xf32>
    %357 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %358 = stablehlo.multiply %356, %357 : tensor<1x512x3072xf32>
    %359 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %360 = stablehlo.multiply %353, %359 : tensor<1x512x3072xf32>
    %361 = stablehlo.add %358, %360 : tensor<1x512x3072xf32>
    %362 = stablehlo.reduce(%361 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x3072xf32>, tensor<f32>) -> tensor<1x3072xf32>
    %363 = stablehlo.reshape %362 : (tensor<1x3072xf32>) -> tensor<1x1x3072xf32>
    %364 = stablehlo.reduce(%363 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x3072xf32>, tensor<f32>) -> tensor<3072xf32>
    %365 = stablehlo.dot_general %361, %224, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x3072xf32>, tensor<1x512x768xf32>) -> tensor<3072x768xf32>
    %366 = stablehlo.dot_general %361, %arg35, contracting_dims = [2] x [0] : (tensor<1x512x3072xf32>, tensor<3072x768xf32>) -> tensor<1x512x768xf32>
    %367 = stablehlo.add %346, %366 : tensor<1x512x768xf32>
    %368 = stablehlo.reduce(%367 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %370 = stablehlo.reduce(%369 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %371 = stablehlo.multiply %218, %367 : tensor<1x512x768xf32>
    %372 = stablehlo.reduce(%371 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %374 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %375 = stablehlo.multiply %367, %374 : tensor<1x512x768xf32>
    %376 = stablehlo.reduce(%373 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %377 = stablehlo.multiply %205, %375 : tensor<1x512x768xf32>
    %378 = stablehlo.reduce(%377 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %380 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %381 = stablehlo.multiply %375, %380 : tensor<1x512x768xf32>
    %382 = stablehlo.multiply %379, %216 : tensor<1x512x1xf32>
    %383 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %384 = stablehlo.divide %382, %383 : tensor<1x512x1xf32>
    %385 = stablehlo.reduce(%384 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %388 = stablehlo.multiply %205, %387 : tensor<1x512x768xf32>
    %389 = stablehlo.add %381, %388 : tensor<1x512x768xf32>
    %390 = stablehlo.multiply %387, %205 : tensor<1x512x768xf32>
    %391 = stablehlo.add %389, %390 : tensor<1x512x768xf32>
    %392 = stablehlo.negate %391 : tensor<1x512x768xf32>
    %393 = stablehlo.reduce(%392 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %395 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %396 = stablehlo.divide %394, %395 : tensor<1x512x1xf32>
    %397 = stablehlo.reduce(%396 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %398 = stablehlo.broadcast_in_dim %397, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %399 = stablehlo.broadcast_in_dim %398, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %400 = stablehlo.add %391, %399 : tensor<1x512x768xf32>
    %401 = stablehlo.reduce(%400 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %403 = stablehlo.reduce(%402 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %404 = stablehlo.dot_general %400, %194, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %405 = stablehlo.dot_general %400, %arg31, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %407 = stablehlo.transpose %406, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %408 = stablehlo.dot_general %407, %188, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x12x512x64xf32>, tensor<1x12x512x512xf32>) -> tensor<1x12x64x512xf32>
    %409 = stablehlo.transpose %408, dims = [0, 1, 3, 2] : (tensor<1x12x64x512xf32>) -> tensor<1x12x512x64xf32>
    %410 = stablehlo.dot_general %407, %172, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %411 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %412 = stablehlo.multiply %410, %411 : tensor<1x12x512x512xf32>
    %413 = stablehlo.multiply %412, %184 : tensor<1x12x512x512xf32>
    %414 = stablehlo.reduce(%413 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %416 = stablehlo.negate %415 : tensor<1x12x512x1xf32>
    %417 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %418 = stablehlo.divide %410, %417 : tensor<1x12x512x512xf32>
    %419 = stablehlo.reduce(%416 init: %cst_10) applies stablehlo.add across dimensions = [0, 3] : (tensor<1x12x512x1xf32>, tensor<f32>) -> tensor<12x512xf32>
    %420 = stablehlo.broadcast_in_dim %419, dims = [1, 2] : (tensor<12x512xf32>) -> tensor<1x12x512xf32>
    %421 = stablehlo.broadcast_in_dim %420, dims = [0, 1, 2] : (tensor<1x12x512xf32>) -> tensor<1x12x512x512xf32>
    %422 = stablehlo.add %418, %421 : tensor<1x12x512x512xf32>
    %423 = stablehlo.multiply %422, %184 : tensor<1x12x512x512xf32>
    %424 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %425 = stablehlo.multiply %423, %424 : tensor<1x12x512x512xf32>
    %426 = stablehlo.dot_general %425, %160, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %427 = stablehlo.dot_general %425, %166, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %428 = stablehlo.transpose %409, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %429 = stablehlo.reshape %428 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %430 = stablehlo.reduce(%429 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %432 = stablehlo.reduce(%431 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %433 = stablehlo.dot_general %429, %154, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %434 = stablehlo.dot_general %429, %arg29, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %435 = stablehlo.add %400, %434 : tensor<1x512x768xf32>
    %436 = stablehlo.transpose %426, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %437 = stablehlo.reshape %436 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %438 = stablehlo.reduce(%437 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %440 = stablehlo.reduce(%439 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %441 = stablehlo.dot_general %437, %154, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %442 = stablehlo.dot_general %437, %arg27, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %443 = stablehlo.add %435, %442 : tensor<1x512x768xf32>
    %444 = stablehlo.transpose %427, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %446 = stablehlo.reduce(%445 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %447 = stablehlo.reshape %446 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %448 = stablehlo.reduce(%447 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %449 = stablehlo.dot_general %445, %154, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %450 = stablehlo.dot_general %445, %arg25, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %451 = stablehlo.add %443, %450 : tensor<1x512x768xf32>
    %452 = stablehlo.reduce(%451 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %453 = stablehlo.reshape %452 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %454 = stablehlo.reduce(%453 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %455 = stablehlo.multiply %148, %451 : tensor<1x512x768xf32>
    %456 = stablehlo.reduce(%455 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %458 = stablehlo.broadcast_in_dim %149, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %459 = stablehlo.multiply %451, %458 : tensor<1x512x768xf32>
    %460 = stablehlo.reduce(%457 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %461 = stablehlo.multiply %135, %459 : tensor<1x512x768xf32>
    %462 = stablehlo.reduce(%461 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %464 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %465 = stablehlo.multiply %459, %464 : tensor<1x512x768xf32>
    %466 = stablehlo.multiply %463, %146 : tensor<1x512x1xf32>
    %467 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %468 = stablehlo.divide %466, %467 : tensor<1x512x1xf32>
    %469 = stablehlo.reduce(%468 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %471 = stablehlo.broadcast_in_dim %470, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %472 = stablehlo.multiply %135, %471 : tensor<1x512x768xf32>
    %473 = stablehlo.add %465, %472 : tensor<1x512x768xf32>
    %474 = stablehlo.multiply %471, %135 : tensor<1x512x768xf32>
    %475 = stablehlo.add %473, %474 : tensor<1x512x768xf32>
    %476 = stablehlo.negate %475 : tensor<1x512x768xf32>
    %477 = stablehlo.reduce(%476 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %478 = stablehlo.reshape %477 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %479 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %480 = stablehlo.divide %478, %479 : tensor<1x512x1xf32>
    %481 = stablehlo.reduce(%480 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %483 = stablehlo.broadcast_in_dim %482, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %484 = stablehlo.add %475, %483 : tensor<1x512x768xf32>
    %485 = stablehlo.reduce(%484 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %486 = stablehlo.reshape %485 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %487 = stablehlo.reduce(%486 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %488 = stablehlo.dot_general %484, %124, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x3072xf32>) -> tensor<768x3072xf32>
    %489 = stablehlo.dot_general %484, %arg21, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x3072xf32>) -> tensor<1x512x3072xf32>
    %490 = stablehlo.multiply %115, %489 : tensor<1x512x3072xf32>
    %491 = stablehlo.multiply %489, %123 : tensor<1x512x3072xf32>
    %492 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %493 = stablehlo.multiply %492, %490 : tensor<1x512x3072xf32>
    %494 = stablehlo.multiply %493, %121 : tensor<1x512x3072xf32>
    %495 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %496 = stablehlo.multiply %494, %495 : tensor<1x512x3072xf32>
    %497 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<1x512x3072xf32>
    %498 = stablehlo.multiply %491, %497 : tensor<1x512x3072xf32>
    %499 = stablehlo.add %496, %498 : tensor<1x512x3072xf32>
    %500 = stablehlo.reduce(%499 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x3072xf32>, tensor<f32>) -> tensor<1x3072xf32>
    %501 = stablehlo.reshape %500 : (tensor<1x3072xf32>) -> tensor<1x1x3072xf32>
    %502 = stablehlo.reduce(%501 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x3072xf32>, tensor<f32>) -> tensor<3072xf32>
    %503 = stablehlo.dot_general %499, %109, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x3072xf32>, tensor<1x512x768xf32>) -> tensor<3072x768xf32>
    %504 = stablehlo.dot_general %499, %arg19, contracting_dims = [2] x [0] : (tensor<1x512x3072xf32>, tensor<3072x768xf32>) -> tensor<1x512x768xf32>
    %505 = stablehlo.add %484, %504 : tensor<1x512x768xf32>
    %506 = stablehlo.reduce(%505 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %507 = stablehlo.reshape %506 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %508 = stablehlo.reduce(%507 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %509 = stablehlo.multiply %103, %505 : tensor<1x512x768xf32>
    %510 = stablehlo.reduce(%509 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %511 = stablehlo.reshape %510 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %512 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %513 = stablehlo.multiply %505, %512 : tensor<1x512x768xf32>
    %514 = stablehlo.reduce(%511 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %515 = stablehlo.multiply %90, %513 : tensor<1x512x768xf32>
    %516 = stablehlo.reduce(%515 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %517 = stablehlo.reshape %516 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %518 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %519 = stablehlo.multiply %513, %518 : tensor<1x512x768xf32>
    %520 = stablehlo.multiply %517, %101 : tensor<1x512x1xf32>
    %521 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %522 = stablehlo.divide %520, %521 : tensor<1x512x1xf32>
    %523 = stablehlo.reduce(%522 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %524 = stablehlo.broadcast_in_dim %523, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %525 = stablehlo.broadcast_in_dim %524, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %526 = stablehlo.multiply %90, %525 : tensor<1x512x768xf32>
    %527 = stablehlo.add %519, %526 : tensor<1x512x768xf32>
    %528 = stablehlo.multiply %525, %90 : tensor<1x512x768xf32>
    %529 = stablehlo.add %527, %528 : tensor<1x512x768xf32>
    %530 = stablehlo.negate %529 : tensor<1x512x768xf32>
    %531 = stablehlo.reduce(%530 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %532 = stablehlo.reshape %531 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %533 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %534 = stablehlo.divide %532, %533 : tensor<1x512x1xf32>
    %535 = stablehlo.reduce(%534 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %536 = stablehlo.broadcast_in_dim %535, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %537 = stablehlo.broadcast_in_dim %536, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %538 = stablehlo.add %529, %537 : tensor<1x512x768xf32>
    %539 = stablehlo.reduce(%538 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %540 = stablehlo.reshape %539 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %541 = stablehlo.reduce(%540 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %542 = stablehlo.dot_general %538, %79, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %543 = stablehlo.dot_general %538, %arg15, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %544 = stablehlo.reshape %543 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %545 = stablehlo.transpose %544, dims = [0, 2, 1, 3] : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %546 = stablehlo.dot_general %545, %73, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x12x512x64xf32>, tensor<1x12x512x512xf32>) -> tensor<1x12x64x512xf32>
    %547 = stablehlo.transpose %546, dims = [0, 1, 3, 2] : (tensor<1x12x64x512xf32>) -> tensor<1x12x512x64xf32>
    %548 = stablehlo.dot_general %545, %57, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %549 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %550 = stablehlo.multiply %548, %549 : tensor<1x12x512x512xf32>
    %551 = stablehlo.multiply %550, %69 : tensor<1x12x512x512xf32>
    %552 = stablehlo.reduce(%551 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %553 = stablehlo.reshape %552 : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %554 = stablehlo.negate %553 : tensor<1x12x512x1xf32>
    %555 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3] : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %556 = stablehlo.divide %548, %555 : tensor<1x12x512x512xf32>
    %557 = stablehlo.reduce(%554 init: %cst_10) applies stablehlo.add across dimensions = [0, 3] : (tensor<1x12x512x1xf32>, tensor<f32>) -> tensor<12x512xf32>
    %558 = stablehlo.broadcast_in_dim %557, dims = [1, 2] : (tensor<12x512xf32>) -> tensor<1x12x512xf32>
    %559 = stablehlo.broadcast_in_dim %558, dims = [0, 1, 2] : (tensor<1x12x512xf32>) -> tensor<1x12x512x512xf32>
    %560 = stablehlo.add %556, %559 : tensor<1x12x512x512xf32>
    %561 = stablehlo.multiply %560, %69 : tensor<1x12x512x512xf32>
    %562 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %563 = stablehlo.multiply %561, %562 : tensor<1x12x512x512xf32>
    %564 = stablehlo.dot_general %563, %45, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %565 = stablehlo.dot_general %563, %51, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %566 = stablehlo.transpose %547, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %567 = stablehlo.reshape %566 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %568 = stablehlo.reduce(%567 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %569 = stablehlo.reshape %568 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %570 = stablehlo.reduce(%569 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %571 = stablehlo.dot_general %567, %35, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %572 = stablehlo.dot_general %567, %arg13, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %573 = stablehlo.add %538, %572 : tensor<1x512x768xf32>
    %574 = stablehlo.transpose %564, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %575 = stablehlo.reshape %574 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %576 = stablehlo.reduce(%575 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %577 = stablehlo.reshape %576 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %578 = stablehlo.reduce(%577 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %579 = stablehlo.dot_general %575, %35, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %580 = stablehlo.dot_general %575, %arg11, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %581 = stablehlo.add %573, %580 : tensor<1x512x768xf32>
    %582 = stablehlo.transpose %565, dims = [0, 2, 1, 3] : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %583 = stablehlo.reshape %582 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %584 = stablehlo.reduce(%583 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %585 = stablehlo.reshape %584 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %586 = stablehlo.reduce(%585 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %587 = stablehlo.dot_general %583, %35, contracting_dims = [0, 1] x [0, 1] : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %588 = stablehlo.dot_general %583, %arg9, contracting_dims = [2] x [0] : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %589 = stablehlo.add %581, %588 : tensor<1x512x768xf32>
    %590 = stablehlo.reduce(%589 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %591 = stablehlo.reshape %590 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %592 = stablehlo.reduce(%591 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %593 = stablehlo.multiply %29, %589 : tensor<1x512x768xf32>
    %594 = stablehlo.reduce(%593 init: %cst_10) applies stablehlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %595 = stablehlo.reshape %594 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %596 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %597 = stablehlo.multiply %589, %596 : tensor<1x512x768xf32>
    %598 = stablehlo.reduce(%595 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %599 = stablehlo.multiply %16, %597 : tensor<1x512x768xf32>
    %600 = stablehlo.reduce(%599 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %601 = stablehlo.reshape %600 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %602 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %603 = stablehlo.multiply %597, %602 : tensor<1x512x768xf32>
    %604 = stablehlo.multiply %601, %27 : tensor<1x512x1xf32>
    %605 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %606 = stablehlo.divide %604, %605 : tensor<1x512x1xf32>
    %607 = stablehlo.reduce(%606 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %608 = stablehlo.broadcast_in_dim %607, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %609 = stablehlo.broadcast_in_dim %608, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %610 = stablehlo.multiply %16, %609 : tensor<1x512x768xf32>
    %611 = stablehlo.add %603, %610 : tensor<1x512x768xf32>
    %612 = stablehlo.multiply %609, %16 : tensor<1x512x768xf32>
    %613 = stablehlo.add %611, %612 : tensor<1x512x768xf32>
    %614 = stablehlo.negate %613 : tensor<1x512x768xf32>
    %615 = stablehlo.reduce(%614 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %616 = stablehlo.reshape %615 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %617 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x512x1xf32>
    %618 = stablehlo.divide %616, %617 : tensor<1x512x1xf32>
    %619 = stablehlo.reduce(%618 init: %cst_10) applies stablehlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %620 = stablehlo.broadcast_in_dim %619, dims = [1] : (tensor<512xf32>) -> tensor<1x512xf32>
    %621 = stablehlo.broadcast_in_dim %620, dims = [0, 1] : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %622 = stablehlo.add %613, %621 : tensor<1x512x768xf32>
    %623 = stablehlo.reduce(%622 init: %cst_10) applies stablehlo.add across dimensions = [0] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<512x768xf32>
    %624 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x768xf32>
    %625 = "stablehlo.scatter"(%624, %6, %622) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}> ({
    ^bb0(%arg45: tensor<f32>, %arg46: tensor<f32>):
      %750 = stablehlo.add %arg45, %arg46 : tensor<f32>
      stablehlo.return %750 : tensor<f32>
    }) : (tensor<2x768xf32>, tensor<1x512x1xi32>, tensor<1x512x768xf32>) -> tensor<2x768xf32>
    %626 = call @_take_5(%0#1, %622) : (tensor<1x512x1xi32>, tensor<1x512x768xf32>) -> tensor<100x768xf32>
    %627 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<100x768xf32>
    %628 = stablehlo.multiply %627, %626 : tensor<100x768xf32>
    %629 = stablehlo.subtract %arg4, %628 : tensor<100x768xf32>
    %630 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<512x768xf32>
    %631 = stablehlo.multiply %630, %623 : tensor<512x768xf32>
    %632 = stablehlo.subtract %arg5, %631 : tensor<512x768xf32>
    %633 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x768xf32>
    %634 = stablehlo.multiply %633, %625 : tensor<2x768xf32>
    %635 = stablehlo.subtract %arg6, %634 : tensor<2x768xf32>
    %636 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %637 = stablehlo.multiply %636, %598 : tensor<768xf32>
    %638 = stablehlo.subtract %arg7, %637 : tensor<768xf32>
    %639 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %640 = stablehlo.multiply %639, %592 : tensor<768xf32>
    %641 = stablehlo.subtract %arg8, %640 : tensor<768xf32>
    %642 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %643 = stablehlo.multiply %642, %587 : tensor<768x768xf32>
    %644 = stablehlo.subtract %arg9, %643 : tensor<768x768xf32>
    %645 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %646 = stablehlo.multiply %645, %586 : tensor<768xf32>
    %647 = stablehlo.subtract %arg10, %646 : tensor<768xf32>
    %648 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %649 = stablehlo.multiply %648, %579 : tensor<768x768xf32>
    %650 = stablehlo.subtract %arg11, %649 : tensor<768x768xf32>
    %651 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %652 = stablehlo.multiply %651, %578 : tensor<768xf32>
    %653 = stablehlo.subtract %arg12, %652 : tensor<768xf32>
    %654 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %655 = stablehlo.multiply %654, %571 : tensor<768x768xf32>
    %656 = stablehlo.subtract %arg13, %655 : tensor<768x768xf32>
    %657 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %658 = stablehlo.multiply %657, %570 : tensor<768xf32>
    %659 = stablehlo.subtract %arg14, %658 : tensor<768xf32>
    %660 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %661 = stablehlo.multiply %660, %542 : tensor<768x768xf32>
    %662 = stablehlo.subtract %arg15, %661 : tensor<768x768xf32>
    %663 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %664 = stablehlo.multiply %663, %541 : tensor<768xf32>
    %665 = stablehlo.subtract %arg16, %664 : tensor<768xf32>
    %666 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %667 = stablehlo.multiply %666, %514 : tensor<768xf32>
    %668 = stablehlo.subtract %arg17, %667 : tensor<768xf32>
    %669 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %670 = stablehlo.multiply %669, %508 : tensor<768xf32>
    %671 = stablehlo.subtract %arg18, %670 : tensor<768xf32>
    %672 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3072x768xf32>
    %673 = stablehlo.multiply %672, %503 : tensor<3072x768xf32>
    %674 = stablehlo.subtract %arg19, %673 : tensor<3072x768xf32>
    %675 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3072xf32>
    %676 = stablehlo.multiply %675, %502 : tensor<3072xf32>
    %677 = stablehlo.subtract %arg20, %676 : tensor<3072xf32>
    %678 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x3072xf32>
    %679 = stablehlo.multiply %678, %488 : tensor<768x3072xf32>
    %680 = stablehlo.subtract %arg21, %679 : tensor<768x3072xf32>
    %681 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %682 = stablehlo.multiply %681, %487 : tensor<768xf32>
    %683 = stablehlo.subtract %arg22, %682 : tensor<768xf32>
    %684 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %685 = stablehlo.multiply %684, %460 : tensor<768xf32>
    %686 = stablehlo.subtract %arg23, %685 : tensor<768xf32>
    %687 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %688 = stablehlo.multiply %687, %454 : tensor<768xf32>
    %689 = stablehlo.subtract %arg24, %688 : tensor<768xf32>
    %690 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %691 = stablehlo.multiply %690, %449 : tensor<768x768xf32>
    %692 = stablehlo.subtract %arg25, %691 : tensor<768x768xf32>
    %693 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %694 = stablehlo.multiply %693, %448 : tensor<768xf32>
    %695 = stablehlo.subtract %arg26, %694 : tensor<768xf32>
    %696 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %697 = stablehlo.multiply %696, %441 : tensor<768x768xf32>
    %698 = stablehlo.subtract %arg27, %697 : tensor<768x768xf32>
    %699 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %700 = stablehlo.multiply %699, %440 : tensor<768xf32>
    %701 = stablehlo.subtract %arg28, %700 : tensor<768xf32>
    %702 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %703 = stablehlo.multiply %702, %433 : tensor<768x768xf32>
    %704 = stablehlo.subtract %arg29, %703 : tensor<768x768xf32>
    %705 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %706 = stablehlo.multiply %705, %432 : tensor<768xf32>
    %707 = stablehlo.subtract %arg30, %706 : tensor<768xf32>
    %708 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %709 = stablehlo.multiply %708, %404 : tensor<768x768xf32>
    %710 = stablehlo.subtract %arg31, %709 : tensor<768x768xf32>
    %711 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %712 = stablehlo.multiply %711, %403 : tensor<768xf32>
    %713 = stablehlo.subtract %arg32, %712 : tensor<768xf32>
    %714 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %715 = stablehlo.multiply %714, %376 : tensor<768xf32>
    %716 = stablehlo.subtract %arg33, %715 : tensor<768xf32>
    %717 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %718 = stablehlo.multiply %717, %370 : tensor<768xf32>
    %719 = stablehlo.subtract %arg34, %718 : tensor<768xf32>
    %720 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3072x768xf32>
    %721 = stablehlo.multiply %720, %365 : tensor<3072x768xf32>
    %722 = stablehlo.subtract %arg35, %721 : tensor<3072x768xf32>
    %723 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3072xf32>
    %724 = stablehlo.multiply %723, %364 : tensor<3072xf32>
    %725 = stablehlo.subtract %arg36, %724 : tensor<3072xf32>
    %726 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x3072xf32>
    %727 = stablehlo.multiply %726, %350 : tensor<768x3072xf32>
    %728 = stablehlo.subtract %arg37, %727 : tensor<768x3072xf32>
    %729 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %730 = stablehlo.multiply %729, %349 : tensor<768xf32>
    %731 = stablehlo.subtract %arg38, %730 : tensor<768xf32>
    %732 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %733 = stablehlo.multiply %732, %322 : tensor<768xf32>
    %734 = stablehlo.subtract %arg39, %733 : tensor<768xf32>
    %735 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %736 = stablehlo.multiply %735, %316 : tensor<768xf32>
    %737 = stablehlo.subtract %arg40, %736 : tensor<768xf32>
    %738 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768x768xf32>
    %739 = stablehlo.multiply %738, %310 : tensor<768x768xf32>
    %740 = stablehlo.subtract %arg41, %739 : tensor<768x768xf32>
    %741 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<768xf32>
    %742 = stablehlo.multiply %741, %309 : tensor<768xf32>
    %743 = stablehlo.subtract %arg42, %742 : tensor<768xf32>
    %744 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5x768xf32>
    %745 = stablehlo.multiply %744, %304 : tensor<5x768xf32>
    %746 = stablehlo.subtract %arg43, %745 : tensor<5x768xf32>
    %747 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5xf32>
    %748 = stablehlo.multiply %747, %303 : tensor<5xf32>
    %749 = stablehlo.subtract %arg44, %748 : tensor<5xf32>
    return %295, %629, %632, %635, %638, %641, %644, %647, %650, %653, %656, %659, %662, %665, %668, %671, %674, %677, %680, %683, %686, %689, %692, %695, %698, %701, %704, %707, %710, %713, %716, %719, %722, %725, %728, %731, %734, %737, %740, %743, %746, %749 : tensor<f32>, tensor<100x768xf32>, tensor<512x768xf32>, tensor<2x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<5x768xf32>, tensor<5xf32>
  }
  func.func private @chlo.erf.impl_0(%arg0: tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<1x512x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<1x512x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<1x512x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<1x512x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<1x512x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<1x512x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<1x512x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<1x512x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<1x512x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<1x512x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<1x512x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<1x512x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<1x512x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<1x512x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<1x512x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<1x512x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<1x512x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<1x512x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<1x512x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<1x512x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<1x512x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<1x512x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<1x512x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<1x512x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<1x512x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<1x512x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<1x512x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<1x512x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<1x512x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<1x512x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<1x512x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<1x512x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<1x512x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<1x512x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<1x512x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<1x512x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<1x512x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<1x512x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<1x512x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<1x512x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<1x512x3072xf32>
    return %24 : tensor<1x512x3072xf32>
  }
  func.func private @chlo.erf.impl(%arg0: tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<1x512x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<1x512x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<1x512x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<1x512x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<1x512x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<1x512x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<1x512x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<1x512x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<1x512x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<1x512x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<1x512x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<1x512x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<1x512x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<1x512x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<1x512x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<1x512x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<1x512x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<1x512x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<1x512x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<1x512x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<1x512x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<1x512x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<1x512x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<1x512x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<1x512x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<1x512x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<1x512x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<1x512x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<1x512x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<1x512x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<1x512x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<1x512x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<1x512x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<1x512x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<1x512x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<1x512x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<1x512x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<1x512x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<1x512x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<1x512x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<1x512x3072xf32>
    return %24 : tensor<1x512x3072xf32>
  }
  func.func private @_take(%arg0: tensor<100x768xf32>, %arg1: tensor<1x512xi32>) -> (tensor<1x512x768xf32>, tensor<1x512x1xi32>) {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %c_0 = stablehlo.constant dense<99> : tensor<1xi32>
    %c_1 = stablehlo.constant dense<100> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<1x512xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<1x512xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<1x512xi32>
    %4 = call @_where(%1, %3, %arg1) : (tensor<1x512xi1>, tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<1x512xi32>) -> tensor<1x512x1xi32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<1x512x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<1x512x1xi32>, tensor<1x512x1xi32>) -> tensor<1x512x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_0, dims = [2] : (tensor<1xi32>) -> tensor<1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x512x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<1x512x1xi32>, tensor<1x512x1xi32>) -> tensor<1x512x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<1x512x1xi1>
    %12 = stablehlo.reduce(%11 init: %c) applies stablehlo.and across dimensions = [2] : (tensor<1x512x1xi1>, tensor<i1>) -> tensor<1x512xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 768>}> : (tensor<100x768xf32>, tensor<1x512x1xi32>) -> tensor<1x512x768xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1] : (tensor<1x512xi1>) -> tensor<1x512x768xi1>
    %15 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1x512x768xf32>
    %16 = stablehlo.select %14, %13, %15 : tensor<1x512x768xi1>, tensor<1x512x768xf32>
    return %16, %5 : tensor<1x512x768xf32>, tensor<1x512x1xi32>
  }
  func.func private @_where(%arg0: tensor<1x512xi1>, %arg1: tensor<1x512xi32>, %arg2: tensor<1x512xi32>) -> tensor<1x512xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<1x512xi1>, tensor<1x512xi32>
    return %0 : tensor<1x512xi32>
  }
  func.func private @_where_0(%arg0: tensor<1x512xi1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<1x512xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<1x512xf32>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<1x512xf32>
    %2 = stablehlo.select %arg0, %0, %1 : tensor<1x512xi1>, tensor<1x512xf32>
    return %2 : tensor<1x512xf32>
  }
  func.func private @log_softmax(%arg0: tensor<1x5xf32>) -> (tensor<1x5xf32>, tensor<1x5xf32>, tensor<1x1xf32>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst_0) applies stablehlo.maximum across dimensions = [1] : (tensor<1x5xf32>, tensor<f32>) -> tensor<1xf32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<1xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x5xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<1x5xf32>
    %6 = stablehlo.exponential %5 : tensor<1x5xf32>
    %7 = stablehlo.reduce(%6 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<1x5xf32>, tensor<f32>) -> tensor<1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %9 = stablehlo.log %8 : tensor<1x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x5xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<1x5xf32>
    return %11, %6, %8 : tensor<1x5xf32>, tensor<1x5xf32>, tensor<1x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<1x5xf32>, %arg1: tensor<1x1xi32>) -> (tensor<1x1xf32>, tensor<1x1xi32>) {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %c_0 = stablehlo.constant dense<4> : tensor<1xi32>
    %c_1 = stablehlo.constant dense<5> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<1x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<1x1xi1>, tensor<1x1xi32>
    %5 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %6 = stablehlo.compare GE, %4, %5, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %7 = stablehlo.broadcast_in_dim %c_0, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %8 = stablehlo.compare LE, %4, %7, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %9 = stablehlo.and %6, %8 : tensor<1x1xi1>
    %10 = stablehlo.reduce(%9 init: %c) applies stablehlo.and across dimensions = [1] : (tensor<1x1xi1>, tensor<i1>) -> tensor<1xi1>
    %11 = "stablehlo.gather"(%arg0, %4) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<1x5xf32>, tensor<1x1xi32>) -> tensor<1x1xf32>
    %12 = stablehlo.broadcast_in_dim %10, dims = [1] : (tensor<1xi1>) -> tensor<1x1xi1>
    %13 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %14 = stablehlo.select %12, %11, %13 : tensor<1x1xi1>, tensor<1x1xf32>
    return %14, %4 : tensor<1x1xf32>, tensor<1x1xi32>
  }
  func.func private @_where_1(%arg0: tensor<1xi1>, %arg1: tensor<1xf32>, %arg2: tensor<i64>) -> (tensor<1xf32>, tensor<1xf32>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.convert %arg2 : (tensor<i64>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<1xi1>, tensor<1xf32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1xf32>
    return %2, %3 : tensor<1xf32>, tensor<1xf32>
  }
  func.func private @_where_2(%arg0: tensor<1xi1>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<1xi1>, tensor<1xf32>
    return %1 : tensor<1xf32>
  }
  func.func private @take_along_axis_3(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xf32>) -> tensor<1x5xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1x5xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<1x5xf32>, tensor<1x1xi32>, tensor<1x1xf32>) -> tensor<1x5xf32>
    return %1 : tensor<1x5xf32>
  }
  func.func private @log_softmax_4(%arg0: tensor<1x5xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x5xf32>) -> tensor<1x5xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.negate %arg2 : tensor<1x5xf32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<1x5xf32>, tensor<f32>) -> tensor<1xf32>
    %2 = stablehlo.reshape %1 : (tensor<1xf32>) -> tensor<1x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<1x1xf32>
    %4 = stablehlo.reduce(%3 init: %cst) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1xf32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<1xf32>) -> tensor<1x5xf32>
    %7 = stablehlo.multiply %6, %arg0 : tensor<1x5xf32>
    %8 = stablehlo.add %arg2, %7 : tensor<1x5xf32>
    return %8 : tensor<1x5xf32>
  }
  func.func private @_take_5(%arg0: tensor<1x512x1xi32>, %arg1: tensor<1x512x768xf32>) -> tensor<100x768xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<100x768xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<100x768xf32>, tensor<1x512x1xi32>, tensor<1x512x768xf32>) -> tensor<100x768xf32>
    return %1 : tensor<100x768xf32>
  }
}
