module @jit_main attributes {jax.uses_shape_polymorphism = false, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  ml_program.global private mutable @embeddings.word_embeddings.weight(#ml_program.extern) : tensor<100x768xf32>
  ml_program.global private mutable @embeddings.position_embeddings.weight(#ml_program.extern) : tensor<512x768xf32>
  ml_program.global private mutable @embeddings.token_type_embeddings.weight(#ml_program.extern) : tensor<16x768xf32>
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
    %token_first = mhlo.constant dense<0> : tensor<i32>
    %token_last = mhlo.constant dense<99> : tensor<i32>
    %token_true = mhlo.constant dense<true> : tensor<i1>
    %token_clamped = mhlo.clamp %token_first, %arg0, %token_last : (tensor<i32>, tensor<1x512xi32>, tensor<i32>) -> tensor<1x512xi32>
    %token_same = mhlo.compare EQ, %token_clamped, %arg0 : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %token_all = mhlo.reduce(%token_same init: %token_true) applies mhlo.and across dimensions = [0, 1] : (tensor<1x512xi1>, tensor<i1>) -> tensor<i1>
    %token_known = tensor.extract %token_all[] : tensor<i1>
    cf.assert %token_known, "each token must be from 0 to 99"
    %segment_first = mhlo.constant dense<0> : tensor<i32>
    %segment_last = mhlo.constant dense<15> : tensor<i32>
    %segment_true = mhlo.constant dense<true> : tensor<i1>
    %segment_clamped = mhlo.clamp %segment_first, %arg2, %segment_last : (tensor<i32>, tensor<1x512xi32>, tensor<i32>) -> tensor<1x512xi32>
    %segment_same = mhlo.compare EQ, %segment_clamped, %arg2 : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %segment_all = mhlo.reduce(%segment_same init: %segment_true) applies mhlo.and across dimensions = [0, 1] : (tensor<1x512xi1>, tensor<i1>) -> tensor<i1>
    %segment_known = tensor.extract %segment_all[] : tensor<i1>
    cf.assert %segment_known, "each segment must be from 0 to 15"
    %label_first = mhlo.constant dense<0> : tensor<i32>
    %label_last = mhlo.constant dense<4> : tensor<i32>
    %label_true = mhlo.constant dense<true> : tensor<i1>
    %label_clamped = mhlo.clamp %label_first, %arg3, %label_last : (tensor<i32>, tensor<1xi32>, tensor<i32>) -> tensor<1xi32>
    %label_same = mhlo.compare EQ, %label_clamped, %arg3 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    %label_all = mhlo.reduce(%label_same init: %label_true) applies mhlo.and across dimensions = [0] : (tensor<1xi1>, tensor<i1>) -> tensor<i1>
    %label_known = tensor.extract %label_all[] : tensor<i1>
    cf.assert %label_known, "each label must be from 0 to 4"
    %arg4 = ml_program.global_load @embeddings.word_embeddings.weight : tensor<100x768xf32>
    %arg5 = ml_program.global_load @embeddings.position_embeddings.weight : tensor<512x768xf32>
    %arg6 = ml_program.global_load @embeddings.token_type_embeddings.weight : tensor<16x768xf32>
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
    %new:42 = call @step(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26, %arg27, %arg28, %arg29, %arg30, %arg31, %arg32, %arg33, %arg34, %arg35, %arg36, %arg37, %arg38, %arg39, %arg40, %arg41, %arg42, %arg43, %arg44) : (tensor<1x512xi32>, tensor<1x512xi32>, tensor<1x512xi32>, tensor<1xi32>, tensor<100x768xf32>, tensor<512x768xf32>, tensor<16x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<5x768xf32>, tensor<5xf32>) -> (tensor<f32>, tensor<100x768xf32>, tensor<512x768xf32>, tensor<16x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<5x768xf32>, tensor<5xf32>)
    ml_program.global_store @embeddings.word_embeddings.weight = %new#1 : tensor<100x768xf32>
    ml_program.global_store @embeddings.position_embeddings.weight = %new#2 : tensor<512x768xf32>
    ml_program.global_store @embeddings.token_type_embeddings.weight = %new#3 : tensor<16x768xf32>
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
  func.func private @step(%arg0: tensor<1x512xi32>, %arg1: tensor<1x512xi32>, %arg2: tensor<1x512xi32>, %arg3: tensor<1xi32>, %arg4: tensor<100x768xf32>, %arg5: tensor<512x768xf32>, %arg6: tensor<16x768xf32>, %arg7: tensor<768xf32>, %arg8: tensor<768xf32>, %arg9: tensor<768x768xf32>, %arg10: tensor<768xf32>, %arg11: tensor<768x768xf32>, %arg12: tensor<768xf32>, %arg13: tensor<768x768xf32>, %arg14: tensor<768xf32>, %arg15: tensor<768x768xf32>, %arg16: tensor<768xf32>, %arg17: tensor<768xf32>, %arg18: tensor<768xf32>, %arg19: tensor<3072x768xf32>, %arg20: tensor<3072xf32>, %arg21: tensor<768x3072xf32>, %arg22: tensor<768xf32>, %arg23: tensor<768xf32>, %arg24: tensor<768xf32>, %arg25: tensor<768x768xf32>, %arg26: tensor<768xf32>, %arg27: tensor<768x768xf32>, %arg28: tensor<768xf32>, %arg29: tensor<768x768xf32>, %arg30: tensor<768xf32>, %arg31: tensor<768x768xf32>, %arg32: tensor<768xf32>, %arg33: tensor<768xf32>, %arg34: tensor<768xf32>, %arg35: tensor<3072x768xf32>, %arg36: tensor<3072xf32>, %arg37: tensor<768x3072xf32>, %arg38: tensor<768xf32>, %arg39: tensor<768xf32>, %arg40: tensor<768xf32>, %arg41: tensor<768x768xf32>, %arg42: tensor<768xf32>, %arg43: tensor<5x768xf32>, %arg44: tensor<5xf32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<100x768xf32> {jax.result_info = "result[1]"}, tensor<512x768xf32> {jax.result_info = "result[2]"}, tensor<16x768xf32> {jax.result_info = "result[3]"}, tensor<768xf32> {jax.result_info = "result[4]"}, tensor<768xf32> {jax.result_info = "result[5]"}, tensor<768x768xf32> {jax.result_info = "result[6]"}, tensor<768xf32> {jax.result_info = "result[7]"}, tensor<768x768xf32> {jax.result_info = "result[8]"}, tensor<768xf32> {jax.result_info = "result[9]"}, tensor<768x768xf32> {jax.result_info = "result[10]"}, tensor<768xf32> {jax.result_info = "result[11]"}, tensor<768x768xf32> {jax.result_info = "result[12]"}, tensor<768xf32> {jax.result_info = "result[13]"}, tensor<768xf32> {jax.result_info = "result[14]"}, tensor<768xf32> {jax.result_info = "result[15]"}, tensor<3072x768xf32> {jax.result_info = "result[16]"}, tensor<3072xf32> {jax.result_info = "result[17]"}, tensor<768x3072xf32> {jax.result_info = "result[18]"}, tensor<768xf32> {jax.result_info = "result[19]"}, tensor<768xf32> {jax.result_info = "result[20]"}, tensor<768xf32> {jax.result_info = "result[21]"}, tensor<768x768xf32> {jax.result_info = "result[22]"}, tensor<768xf32> {jax.result_info = "result[23]"}, tensor<768x768xf32> {jax.result_info = "result[24]"}, tensor<768xf32> {jax.result_info = "result[25]"}, tensor<768x768xf32> {jax.result_info = "result[26]"}, tensor<768xf32> {jax.result_info = "result[27]"}, tensor<768x768xf32> {jax.result_info = "result[28]"}, tensor<768xf32> {jax.result_info = "result[29]"}, tensor<768xf32> {jax.result_info = "result[30]"}, tensor<768xf32> {jax.result_info = "result[31]"}, tensor<3072x768xf32> {jax.result_info = "result[32]"}, tensor<3072xf32> {jax.result_info = "result[33]"}, tensor<768x3072xf32> {jax.result_info = "result[34]"}, tensor<768xf32> {jax.result_info = "result[35]"}, tensor<768xf32> {jax.result_info = "result[36]"}, tensor<768xf32> {jax.result_info = "result[37]"}, tensor<768x768xf32> {jax.result_info = "result[38]"}, tensor<768xf32> {jax.result_info = "result[39]"}, tensor<5x768xf32> {jax.result_info = "result[40]"}, tensor<5xf32> {jax.result_info = "result[41]"}) {
    %0 = mhlo.constant dense<0.00999999977> : tensor<f32>
    %1 = mhlo.constant dense<1.12837923> : tensor<f32>
    %2 = mhlo.constant dense<0> : tensor<i64>
    %3 = mhlo.constant dense<0.707106769> : tensor<f32>
    %4 = mhlo.constant dense<5.000000e-01> : tensor<f32>
    %5 = mhlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = mhlo.constant dense<0xFF800000> : tensor<f32>
    %7 = mhlo.constant dense<1.250000e-01> : tensor<f32>
    %8 = mhlo.constant dense<-3.40282347E+38> : tensor<f32>
    %9 = mhlo.constant dense<-5.000000e-01> : tensor<f32>
    %10 = mhlo.constant dense<9.99999996E-13> : tensor<f32>
    %11 = mhlo.constant dense<7.680000e+02> : tensor<f32>
    %12 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = mhlo.constant dense<16> : tensor<i32>
    %14 = mhlo.constant dense<0> : tensor<i32>
    %15:2 = call @_take(%arg4, %arg0) : (tensor<100x768xf32>, tensor<1x512xi32>) -> (tensor<1x512x768xf32>, tensor<1x512x1xi32>)
    %16 = "mhlo.broadcast_in_dim"(%14) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x512xi32>
    %17 = mhlo.compare LT, %arg2, %16, SIGNED : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %18 = "mhlo.broadcast_in_dim"(%13) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x512xi32>
    %19 = mhlo.add %arg2, %18 : tensor<1x512xi32>
    %20 = mhlo.select %17, %19, %arg2 : tensor<1x512xi1>, tensor<1x512xi32>
    %21 = "mhlo.broadcast_in_dim"(%20) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xi32>) -> tensor<1x512x1xi32>
    %22 = "mhlo.gather"(%arg6, %21) <{dimension_numbers = #mhlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = dense<[1, 768]> : tensor<2xi64>}> : (tensor<16x768xf32>, tensor<1x512x1xi32>) -> tensor<1x512x768xf32>
    %23 = mhlo.add %15#0, %22 : tensor<1x512x768xf32>
    %24 = "mhlo.broadcast_in_dim"(%arg5) <{broadcast_dimensions = dense<[1, 2]> : tensor<2xi64>}> : (tensor<512x768xf32>) -> tensor<1x512x768xf32>
    %25 = mhlo.add %23, %24 : tensor<1x512x768xf32>
    %26 = mhlo.reduce(%25 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %27 = "mhlo.broadcast_in_dim"(%26) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %28 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %29 = mhlo.divide %27, %28 : tensor<1x512x1xf32>
    %30 = "mhlo.broadcast_in_dim"(%29) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %31 = mhlo.subtract %25, %30 : tensor<1x512x768xf32>
    %32 = mhlo.multiply %31, %31 : tensor<1x512x768xf32>
    %33 = mhlo.reduce(%32 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %34 = "mhlo.broadcast_in_dim"(%33) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %35 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %36 = mhlo.divide %34, %35 : tensor<1x512x1xf32>
    %37 = "mhlo.broadcast_in_dim"(%10) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %38 = mhlo.add %36, %37 : tensor<1x512x1xf32>
    %39 = mhlo.rsqrt %38 : tensor<1x512x1xf32>
    %40 = mhlo.divide %39, %38 : tensor<1x512x1xf32>
    %41 = "mhlo.broadcast_in_dim"(%9) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %42 = mhlo.multiply %41, %40 : tensor<1x512x1xf32>
    %43 = "mhlo.broadcast_in_dim"(%39) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %44 = mhlo.multiply %31, %43 : tensor<1x512x768xf32>
    %45 = "mhlo.broadcast_in_dim"(%arg7) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %46 = "mhlo.broadcast_in_dim"(%45) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %47 = mhlo.multiply %44, %46 : tensor<1x512x768xf32>
    %48 = "mhlo.broadcast_in_dim"(%arg8) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %49 = "mhlo.broadcast_in_dim"(%48) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %50 = mhlo.add %47, %49 : tensor<1x512x768xf32>
    %51 = "mhlo.broadcast_in_dim"(%14) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x512xi32>
    %52 = mhlo.compare NE, %arg1, %51, SIGNED : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %53 = call @_where_0(%52, %12, %8) : (tensor<1x512xi1>, tensor<f32>, tensor<f32>) -> tensor<1x512xf32>
    %54 = "mhlo.broadcast_in_dim"(%53) <{broadcast_dimensions = dense<[0, 3]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x1x1x512xf32>
    %55 = "mhlo.dot_general"(%50, %arg9) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %56 = "mhlo.broadcast_in_dim"(%arg10) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %57 = "mhlo.broadcast_in_dim"(%56) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %58 = mhlo.add %55, %57 : tensor<1x512x768xf32>
    %59 = mhlo.reshape %58 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %60 = "mhlo.transpose"(%59) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %61 = "mhlo.dot_general"(%50, %arg11) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %62 = "mhlo.broadcast_in_dim"(%arg12) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %63 = "mhlo.broadcast_in_dim"(%62) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %64 = mhlo.add %61, %63 : tensor<1x512x768xf32>
    %65 = mhlo.reshape %64 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %66 = "mhlo.transpose"(%65) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %67 = "mhlo.dot_general"(%50, %arg13) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %68 = "mhlo.broadcast_in_dim"(%arg14) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %69 = "mhlo.broadcast_in_dim"(%68) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %70 = mhlo.add %67, %69 : tensor<1x512x768xf32>
    %71 = mhlo.reshape %70 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %72 = "mhlo.transpose"(%71) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %73 = "mhlo.dot_general"(%60, %66) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>}> : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %74 = "mhlo.broadcast_in_dim"(%7) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %75 = mhlo.multiply %73, %74 : tensor<1x12x512x512xf32>
    %76 = "mhlo.broadcast_in_dim"(%54) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x1x1x512xf32>) -> tensor<1x12x512x512xf32>
    %77 = mhlo.add %75, %76 : tensor<1x12x512x512xf32>
    %78 = mhlo.reduce(%77 init: %6) applies mhlo.maximum across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %79 = "mhlo.broadcast_in_dim"(%6) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512xf32>
    %80 = mhlo.maximum %79, %78 : tensor<1x12x512xf32>
    %81 = "mhlo.broadcast_in_dim"(%80) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %82 = "mhlo.broadcast_in_dim"(%81) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %83 = mhlo.subtract %77, %82 : tensor<1x12x512x512xf32>
    %84 = mhlo.exponential %83 : tensor<1x12x512x512xf32>
    %85 = mhlo.reduce(%84 init: %12) applies mhlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %86 = "mhlo.broadcast_in_dim"(%85) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %87 = "mhlo.broadcast_in_dim"(%86) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %88 = mhlo.divide %84, %87 : tensor<1x12x512x512xf32>
    %89 = mhlo.multiply %86, %86 : tensor<1x12x512x1xf32>
    %90 = "mhlo.broadcast_in_dim"(%5) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512x1xf32>
    %91 = mhlo.divide %90, %89 : tensor<1x12x512x1xf32>
    %92 = "mhlo.dot_general"(%88, %72) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %93 = "mhlo.transpose"(%92) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %94 = mhlo.reshape %93 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %95 = "mhlo.dot_general"(%94, %arg15) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %96 = "mhlo.broadcast_in_dim"(%arg16) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %97 = "mhlo.broadcast_in_dim"(%96) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %98 = mhlo.add %95, %97 : tensor<1x512x768xf32>
    %99 = mhlo.add %50, %98 : tensor<1x512x768xf32>
    %100 = mhlo.reduce(%99 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %101 = "mhlo.broadcast_in_dim"(%100) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %102 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %103 = mhlo.divide %101, %102 : tensor<1x512x1xf32>
    %104 = "mhlo.broadcast_in_dim"(%103) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %105 = mhlo.subtract %99, %104 : tensor<1x512x768xf32>
    %106 = mhlo.multiply %105, %105 : tensor<1x512x768xf32>
    %107 = mhlo.reduce(%106 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %108 = "mhlo.broadcast_in_dim"(%107) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %109 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %110 = mhlo.divide %108, %109 : tensor<1x512x1xf32>
    %111 = "mhlo.broadcast_in_dim"(%10) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %112 = mhlo.add %110, %111 : tensor<1x512x1xf32>
    %113 = mhlo.rsqrt %112 : tensor<1x512x1xf32>
    %114 = mhlo.divide %113, %112 : tensor<1x512x1xf32>
    %115 = "mhlo.broadcast_in_dim"(%9) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %116 = mhlo.multiply %115, %114 : tensor<1x512x1xf32>
    %117 = "mhlo.broadcast_in_dim"(%113) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %118 = mhlo.multiply %105, %117 : tensor<1x512x768xf32>
    %119 = "mhlo.broadcast_in_dim"(%arg17) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %120 = "mhlo.broadcast_in_dim"(%119) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %121 = mhlo.multiply %118, %120 : tensor<1x512x768xf32>
    %122 = "mhlo.broadcast_in_dim"(%arg18) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %123 = "mhlo.broadcast_in_dim"(%122) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %124 = mhlo.add %121, %123 : tensor<1x512x768xf32>
    %125 = "mhlo.dot_general"(%124, %arg19) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<3072x768xf32>) -> tensor<1x512x3072xf32>
    %126 = "mhlo.broadcast_in_dim"(%arg20) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %127 = "mhlo.broadcast_in_dim"(%126) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x3072xf32>) -> tensor<1x512x3072xf32>
    %128 = mhlo.add %125, %127 : tensor<1x512x3072xf32>
    %129 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %130 = mhlo.multiply %128, %129 : tensor<1x512x3072xf32>
    %131 = "mhlo.broadcast_in_dim"(%3) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %132 = mhlo.multiply %128, %131 : tensor<1x512x3072xf32>
    %133 = mhlo.composite "chlo.erf" %132 {decomposition = @chlo.erf.impl, version = 1 : i32} : (tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32>
    %134 = mhlo.multiply %132, %132 : tensor<1x512x3072xf32>
    %135 = mhlo.negate %134 : tensor<1x512x3072xf32>
    %136 = mhlo.exponential %135 : tensor<1x512x3072xf32>
    %137 = "mhlo.broadcast_in_dim"(%5) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %138 = mhlo.add %137, %133 : tensor<1x512x3072xf32>
    %139 = mhlo.multiply %130, %138 : tensor<1x512x3072xf32>
    %140 = "mhlo.dot_general"(%139, %arg21) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x3072xf32>, tensor<768x3072xf32>) -> tensor<1x512x768xf32>
    %141 = "mhlo.broadcast_in_dim"(%arg22) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %142 = "mhlo.broadcast_in_dim"(%141) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %143 = mhlo.add %140, %142 : tensor<1x512x768xf32>
    %144 = mhlo.add %124, %143 : tensor<1x512x768xf32>
    %145 = mhlo.reduce(%144 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %146 = "mhlo.broadcast_in_dim"(%145) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %147 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %148 = mhlo.divide %146, %147 : tensor<1x512x1xf32>
    %149 = "mhlo.broadcast_in_dim"(%148) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %150 = mhlo.subtract %144, %149 : tensor<1x512x768xf32>
    %151 = mhlo.multiply %150, %150 : tensor<1x512x768xf32>
    %152 = mhlo.reduce(%151 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %153 = "mhlo.broadcast_in_dim"(%152) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %154 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %155 = mhlo.divide %153, %154 : tensor<1x512x1xf32>
    %156 = "mhlo.broadcast_in_dim"(%10) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %157 = mhlo.add %155, %156 : tensor<1x512x1xf32>
    %158 = mhlo.rsqrt %157 : tensor<1x512x1xf32>
    %159 = mhlo.divide %158, %157 : tensor<1x512x1xf32>
    %160 = "mhlo.broadcast_in_dim"(%9) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %161 = mhlo.multiply %160, %159 : tensor<1x512x1xf32>
    %162 = "mhlo.broadcast_in_dim"(%158) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %163 = mhlo.multiply %150, %162 : tensor<1x512x768xf32>
    %164 = "mhlo.broadcast_in_dim"(%arg23) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %165 = "mhlo.broadcast_in_dim"(%164) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %166 = mhlo.multiply %163, %165 : tensor<1x512x768xf32>
    %167 = "mhlo.broadcast_in_dim"(%arg24) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %168 = "mhlo.broadcast_in_dim"(%167) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %169 = mhlo.add %166, %168 : tensor<1x512x768xf32>
    %170 = "mhlo.dot_general"(%169, %arg25) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %171 = "mhlo.broadcast_in_dim"(%arg26) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %172 = "mhlo.broadcast_in_dim"(%171) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %173 = mhlo.add %170, %172 : tensor<1x512x768xf32>
    %174 = mhlo.reshape %173 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %175 = "mhlo.transpose"(%174) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %176 = "mhlo.dot_general"(%169, %arg27) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %177 = "mhlo.broadcast_in_dim"(%arg28) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %178 = "mhlo.broadcast_in_dim"(%177) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %179 = mhlo.add %176, %178 : tensor<1x512x768xf32>
    %180 = mhlo.reshape %179 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %181 = "mhlo.transpose"(%180) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %182 = "mhlo.dot_general"(%169, %arg29) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %183 = "mhlo.broadcast_in_dim"(%arg30) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %184 = "mhlo.broadcast_in_dim"(%183) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %185 = mhlo.add %182, %184 : tensor<1x512x768xf32>
    %186 = mhlo.reshape %185 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %187 = "mhlo.transpose"(%186) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %188 = "mhlo.dot_general"(%175, %181) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>}> : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %189 = "mhlo.broadcast_in_dim"(%7) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %190 = mhlo.multiply %188, %189 : tensor<1x12x512x512xf32>
    %191 = "mhlo.broadcast_in_dim"(%54) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x1x1x512xf32>) -> tensor<1x12x512x512xf32>
    %192 = mhlo.add %190, %191 : tensor<1x12x512x512xf32>
    %193 = mhlo.reduce(%192 init: %6) applies mhlo.maximum across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %194 = "mhlo.broadcast_in_dim"(%6) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512xf32>
    %195 = mhlo.maximum %194, %193 : tensor<1x12x512xf32>
    %196 = "mhlo.broadcast_in_dim"(%195) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %197 = "mhlo.broadcast_in_dim"(%196) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %198 = mhlo.subtract %192, %197 : tensor<1x12x512x512xf32>
    %199 = mhlo.exponential %198 : tensor<1x12x512x512xf32>
    %200 = mhlo.reduce(%199 init: %12) applies mhlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %201 = "mhlo.broadcast_in_dim"(%200) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %202 = "mhlo.broadcast_in_dim"(%201) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %203 = mhlo.divide %199, %202 : tensor<1x12x512x512xf32>
    %204 = mhlo.multiply %201, %201 : tensor<1x12x512x1xf32>
    %205 = "mhlo.broadcast_in_dim"(%5) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512x1xf32>
    %206 = mhlo.divide %205, %204 : tensor<1x12x512x1xf32>
    %207 = "mhlo.dot_general"(%203, %187) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %208 = "mhlo.transpose"(%207) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %209 = mhlo.reshape %208 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %210 = "mhlo.dot_general"(%209, %arg31) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %211 = "mhlo.broadcast_in_dim"(%arg32) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %212 = "mhlo.broadcast_in_dim"(%211) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %213 = mhlo.add %210, %212 : tensor<1x512x768xf32>
    %214 = mhlo.add %169, %213 : tensor<1x512x768xf32>
    %215 = mhlo.reduce(%214 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %216 = "mhlo.broadcast_in_dim"(%215) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %217 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %218 = mhlo.divide %216, %217 : tensor<1x512x1xf32>
    %219 = "mhlo.broadcast_in_dim"(%218) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %220 = mhlo.subtract %214, %219 : tensor<1x512x768xf32>
    %221 = mhlo.multiply %220, %220 : tensor<1x512x768xf32>
    %222 = mhlo.reduce(%221 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %223 = "mhlo.broadcast_in_dim"(%222) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %224 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %225 = mhlo.divide %223, %224 : tensor<1x512x1xf32>
    %226 = "mhlo.broadcast_in_dim"(%10) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %227 = mhlo.add %225, %226 : tensor<1x512x1xf32>
    %228 = mhlo.rsqrt %227 : tensor<1x512x1xf32>
    %229 = mhlo.divide %228, %227 : tensor<1x512x1xf32>
    %230 = "mhlo.broadcast_in_dim"(%9) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %231 = mhlo.multiply %230, %229 : tensor<1x512x1xf32>
    %232 = "mhlo.broadcast_in_dim"(%228) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %233 = mhlo.multiply %220, %232 : tensor<1x512x768xf32>
    %234 = "mhlo.broadcast_in_dim"(%arg33) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %235 = "mhlo.broadcast_in_dim"(%234) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %236 = mhlo.multiply %233, %235 : tensor<1x512x768xf32>
    %237 = "mhlo.broadcast_in_dim"(%arg34) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %238 = "mhlo.broadcast_in_dim"(%237) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %239 = mhlo.add %236, %238 : tensor<1x512x768xf32>
    %240 = "mhlo.dot_general"(%239, %arg35) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x768xf32>, tensor<3072x768xf32>) -> tensor<1x512x3072xf32>
    %241 = "mhlo.broadcast_in_dim"(%arg36) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %242 = "mhlo.broadcast_in_dim"(%241) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x3072xf32>) -> tensor<1x512x3072xf32>
    %243 = mhlo.add %240, %242 : tensor<1x512x3072xf32>
    %244 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %245 = mhlo.multiply %243, %244 : tensor<1x512x3072xf32>
    %246 = "mhlo.broadcast_in_dim"(%3) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %247 = mhlo.multiply %243, %246 : tensor<1x512x3072xf32>
    %248 = mhlo.composite "chlo.erf" %247 {decomposition = @chlo.erf.impl_0, version = 1 : i32} : (tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32>
    %249 = mhlo.multiply %247, %247 : tensor<1x512x3072xf32>
    %250 = mhlo.negate %249 : tensor<1x512x3072xf32>
    %251 = mhlo.exponential %250 : tensor<1x512x3072xf32>
    %252 = "mhlo.broadcast_in_dim"(%5) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %253 = mhlo.add %252, %248 : tensor<1x512x3072xf32>
    %254 = mhlo.multiply %245, %253 : tensor<1x512x3072xf32>
    %255 = "mhlo.dot_general"(%254, %arg37) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<1x512x3072xf32>, tensor<768x3072xf32>) -> tensor<1x512x768xf32>
    %256 = "mhlo.broadcast_in_dim"(%arg38) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %257 = "mhlo.broadcast_in_dim"(%256) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %258 = mhlo.add %255, %257 : tensor<1x512x768xf32>
    %259 = mhlo.add %239, %258 : tensor<1x512x768xf32>
    %260 = mhlo.reduce(%259 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %261 = "mhlo.broadcast_in_dim"(%260) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %262 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %263 = mhlo.divide %261, %262 : tensor<1x512x1xf32>
    %264 = "mhlo.broadcast_in_dim"(%263) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %265 = mhlo.subtract %259, %264 : tensor<1x512x768xf32>
    %266 = mhlo.multiply %265, %265 : tensor<1x512x768xf32>
    %267 = mhlo.reduce(%266 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %268 = "mhlo.broadcast_in_dim"(%267) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %269 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %270 = mhlo.divide %268, %269 : tensor<1x512x1xf32>
    %271 = "mhlo.broadcast_in_dim"(%10) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %272 = mhlo.add %270, %271 : tensor<1x512x1xf32>
    %273 = mhlo.rsqrt %272 : tensor<1x512x1xf32>
    %274 = mhlo.divide %273, %272 : tensor<1x512x1xf32>
    %275 = "mhlo.broadcast_in_dim"(%9) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %276 = mhlo.multiply %275, %274 : tensor<1x512x1xf32>
    %277 = "mhlo.broadcast_in_dim"(%273) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %278 = mhlo.multiply %265, %277 : tensor<1x512x768xf32>
    %279 = "mhlo.broadcast_in_dim"(%arg39) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %280 = "mhlo.broadcast_in_dim"(%279) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %281 = mhlo.multiply %278, %280 : tensor<1x512x768xf32>
    %282 = "mhlo.broadcast_in_dim"(%arg40) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %283 = "mhlo.broadcast_in_dim"(%282) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %284 = mhlo.add %281, %283 : tensor<1x512x768xf32>
    %285 = "mhlo.slice"(%284) <{limit_indices = dense<[1, 1, 768]> : tensor<3xi64>, start_indices = dense<0> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>}> : (tensor<1x512x768xf32>) -> tensor<1x1x768xf32>
    %286 = mhlo.reshape %285 : (tensor<1x1x768xf32>) -> tensor<1x768xf32>
    %287 = "mhlo.dot_general"(%286, %arg41) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>}> : (tensor<1x768xf32>, tensor<768x768xf32>) -> tensor<1x768xf32>
    %288 = "mhlo.broadcast_in_dim"(%arg42) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<768xf32>) -> tensor<1x768xf32>
    %289 = mhlo.add %287, %288 : tensor<1x768xf32>
    %290 = mhlo.tanh %289 : tensor<1x768xf32>
    %291 = "mhlo.broadcast_in_dim"(%5) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x768xf32>
    %292 = mhlo.subtract %291, %290 : tensor<1x768xf32>
    %293 = "mhlo.dot_general"(%290, %arg43) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>}> : (tensor<1x768xf32>, tensor<5x768xf32>) -> tensor<1x5xf32>
    %294 = "mhlo.broadcast_in_dim"(%arg44) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<5xf32>) -> tensor<1x5xf32>
    %295 = mhlo.add %293, %294 : tensor<1x5xf32>
    %296 = "mhlo.broadcast_in_dim"(%14) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1xi32>
    %297 = mhlo.compare GE, %arg3, %296, SIGNED : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    %298:3 = call @log_softmax(%295) : (tensor<1x5xf32>) -> (tensor<1x5xf32>, tensor<1x5xf32>, tensor<1x1xf32>)
    %299 = mhlo.convert %297 : (tensor<1xi1>) -> tensor<1xi32>
    %300 = mhlo.multiply %arg3, %299 : tensor<1xi32>
    %301 = "mhlo.broadcast_in_dim"(%300) <{broadcast_dimensions = dense<0> : tensor<1xi64>}> : (tensor<1xi32>) -> tensor<1x1xi32>
    %302:2 = call @take_along_axis(%298#0, %301) : (tensor<1x5xf32>, tensor<1x1xi32>) -> (tensor<1x1xf32>, tensor<1x1xi32>)
    %303 = mhlo.reshape %302#0 : (tensor<1x1xf32>) -> tensor<1xf32>
    %304:2 = call @_where_1(%297, %303, %2) : (tensor<1xi1>, tensor<1xf32>, tensor<i64>) -> (tensor<1xf32>, tensor<1xf32>)
    %305 = mhlo.reduce(%304#0 init: %12) applies mhlo.add across dimensions = [0] : (tensor<1xf32>, tensor<f32>) -> tensor<f32>
    %306 = mhlo.negate %305 : tensor<f32>
    %307 = mhlo.convert %297 : (tensor<1xi1>) -> tensor<1xi32>
    %308 = mhlo.convert %307 : (tensor<1xi32>) -> tensor<1xf32>
    %309 = mhlo.reduce(%308 init: %12) applies mhlo.add across dimensions = [0] : (tensor<1xf32>, tensor<f32>) -> tensor<f32>
    %310 = mhlo.divide %306, %309 : tensor<f32>
    %311 = mhlo.divide %5, %309 : tensor<f32>
    %312 = mhlo.negate %311 : tensor<f32>
    %313 = "mhlo.broadcast_in_dim"(%312) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1xf32>
    %314 = call @_where_2(%297, %304#1, %313) : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %315 = "mhlo.broadcast_in_dim"(%314) <{broadcast_dimensions = dense<0> : tensor<1xi64>}> : (tensor<1xf32>) -> tensor<1x1xf32>
    %316 = call @take_along_axis_3(%302#1, %315) : (tensor<1x1xi32>, tensor<1x1xf32>) -> tensor<1x5xf32>
    %317 = call @log_softmax_4(%298#1, %298#2, %316) : (tensor<1x5xf32>, tensor<1x1xf32>, tensor<1x5xf32>) -> tensor<1x5xf32>
    %318 = mhlo.reduce(%317 init: %12) applies mhlo.add across dimensions = [0] : (tensor<1x5xf32>, tensor<f32>) -> tensor<5xf32>
    %319 = "mhlo.dot_general"(%317, %290) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>}> : (tensor<1x5xf32>, tensor<1x768xf32>) -> tensor<5x768xf32>
    %320 = "mhlo.dot_general"(%317, %arg43) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>}> : (tensor<1x5xf32>, tensor<5x768xf32>) -> tensor<1x768xf32>
    %321 = mhlo.multiply %320, %292 : tensor<1x768xf32>
    %322 = mhlo.multiply %321, %290 : tensor<1x768xf32>
    %323 = mhlo.add %321, %322 : tensor<1x768xf32>
    %324 = mhlo.reduce(%323 init: %12) applies mhlo.add across dimensions = [0] : (tensor<1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %325 = "mhlo.dot_general"(%323, %286) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>}> : (tensor<1x768xf32>, tensor<1x768xf32>) -> tensor<768x768xf32>
    %326 = "mhlo.dot_general"(%323, %arg41) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>}> : (tensor<1x768xf32>, tensor<768x768xf32>) -> tensor<1x768xf32>
    %327 = "mhlo.broadcast_in_dim"(%326) <{broadcast_dimensions = dense<[0, 2]> : tensor<2xi64>}> : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %328 = "mhlo.pad"(%327, %12) <{edge_padding_high = dense<[0, 511, 0]> : tensor<3xi64>, edge_padding_low = dense<0> : tensor<3xi64>, interior_padding = dense<0> : tensor<3xi64>}> : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<1x512x768xf32>
    %329 = mhlo.reduce(%328 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %330 = mhlo.reshape %329 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %331 = mhlo.reduce(%330 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %332 = mhlo.multiply %278, %328 : tensor<1x512x768xf32>
    %333 = mhlo.reduce(%332 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %334 = mhlo.reshape %333 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %335 = "mhlo.broadcast_in_dim"(%279) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %336 = mhlo.multiply %328, %335 : tensor<1x512x768xf32>
    %337 = mhlo.reduce(%334 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %338 = mhlo.multiply %265, %336 : tensor<1x512x768xf32>
    %339 = mhlo.reduce(%338 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %340 = mhlo.reshape %339 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %341 = "mhlo.broadcast_in_dim"(%273) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %342 = mhlo.multiply %336, %341 : tensor<1x512x768xf32>
    %343 = mhlo.multiply %340, %276 : tensor<1x512x1xf32>
    %344 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %345 = mhlo.divide %343, %344 : tensor<1x512x1xf32>
    %346 = mhlo.reduce(%345 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %347 = "mhlo.broadcast_in_dim"(%346) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %348 = "mhlo.broadcast_in_dim"(%347) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %349 = mhlo.multiply %265, %348 : tensor<1x512x768xf32>
    %350 = mhlo.add %342, %349 : tensor<1x512x768xf32>
    %351 = mhlo.multiply %348, %265 : tensor<1x512x768xf32>
    %352 = mhlo.add %350, %351 : tensor<1x512x768xf32>
    %353 = mhlo.negate %352 : tensor<1x512x768xf32>
    %354 = mhlo.reduce(%353 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %355 = mhlo.reshape %354 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %356 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %357 = mhlo.divide %355, %356 : tensor<1x512x1xf32>
    %358 = mhlo.reduce(%357 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %359 = "mhlo.broadcast_in_dim"(%358) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %360 = "mhlo.broadcast_in_dim"(%359) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %361 = mhlo.add %352, %360 : tensor<1x512x768xf32>
    %362 = mhlo.reduce(%361 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %363 = mhlo.reshape %362 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %364 = mhlo.reduce(%363 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %365 = "mhlo.dot_general"(%361, %254) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x3072xf32>) -> tensor<768x3072xf32>
    %366 = "mhlo.dot_general"(%361, %arg37) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x3072xf32>) -> tensor<1x512x3072xf32>
    %367 = mhlo.multiply %245, %366 : tensor<1x512x3072xf32>
    %368 = mhlo.multiply %366, %253 : tensor<1x512x3072xf32>
    %369 = "mhlo.broadcast_in_dim"(%1) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %370 = mhlo.multiply %369, %367 : tensor<1x512x3072xf32>
    %371 = mhlo.multiply %370, %251 : tensor<1x512x3072xf32>
    %372 = "mhlo.broadcast_in_dim"(%3) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %373 = mhlo.multiply %371, %372 : tensor<1x512x3072xf32>
    %374 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %375 = mhlo.multiply %368, %374 : tensor<1x512x3072xf32>
    %376 = mhlo.add %373, %375 : tensor<1x512x3072xf32>
    %377 = mhlo.reduce(%376 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x3072xf32>, tensor<f32>) -> tensor<1x3072xf32>
    %378 = mhlo.reshape %377 : (tensor<1x3072xf32>) -> tensor<1x1x3072xf32>
    %379 = mhlo.reduce(%378 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x3072xf32>, tensor<f32>) -> tensor<3072xf32>
    %380 = "mhlo.dot_general"(%376, %239) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x3072xf32>, tensor<1x512x768xf32>) -> tensor<3072x768xf32>
    %381 = "mhlo.dot_general"(%376, %arg35) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x3072xf32>, tensor<3072x768xf32>) -> tensor<1x512x768xf32>
    %382 = mhlo.add %361, %381 : tensor<1x512x768xf32>
    %383 = mhlo.reduce(%382 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %384 = mhlo.reshape %383 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %385 = mhlo.reduce(%384 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %386 = mhlo.multiply %233, %382 : tensor<1x512x768xf32>
    %387 = mhlo.reduce(%386 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %388 = mhlo.reshape %387 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %389 = "mhlo.broadcast_in_dim"(%234) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %390 = mhlo.multiply %382, %389 : tensor<1x512x768xf32>
    %391 = mhlo.reduce(%388 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %392 = mhlo.multiply %220, %390 : tensor<1x512x768xf32>
    %393 = mhlo.reduce(%392 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %394 = mhlo.reshape %393 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %395 = "mhlo.broadcast_in_dim"(%228) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %396 = mhlo.multiply %390, %395 : tensor<1x512x768xf32>
    %397 = mhlo.multiply %394, %231 : tensor<1x512x1xf32>
    %398 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %399 = mhlo.divide %397, %398 : tensor<1x512x1xf32>
    %400 = mhlo.reduce(%399 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %401 = "mhlo.broadcast_in_dim"(%400) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %402 = "mhlo.broadcast_in_dim"(%401) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %403 = mhlo.multiply %220, %402 : tensor<1x512x768xf32>
    %404 = mhlo.add %396, %403 : tensor<1x512x768xf32>
    %405 = mhlo.multiply %402, %220 : tensor<1x512x768xf32>
    %406 = mhlo.add %404, %405 : tensor<1x512x768xf32>
    %407 = mhlo.negate %406 : tensor<1x512x768xf32>
    %408 = mhlo.reduce(%407 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %409 = mhlo.reshape %408 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %410 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %411 = mhlo.divide %409, %410 : tensor<1x512x1xf32>
    %412 = mhlo.reduce(%411 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %413 = "mhlo.broadcast_in_dim"(%412) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %414 = "mhlo.broadcast_in_dim"(%413) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %415 = mhlo.add %406, %414 : tensor<1x512x768xf32>
    %416 = mhlo.reduce(%415 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %417 = mhlo.reshape %416 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %418 = mhlo.reduce(%417 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %419 = "mhlo.dot_general"(%415, %209) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %420 = "mhlo.dot_general"(%415, %arg31) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %421 = mhlo.reshape %420 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %422 = "mhlo.transpose"(%421) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %423 = "mhlo.dot_general"(%422, %203) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x64xf32>, tensor<1x12x512x512xf32>) -> tensor<1x12x64x512xf32>
    %424 = "mhlo.transpose"(%423) <{permutation = dense<[0, 1, 3, 2]> : tensor<4xi64>}> : (tensor<1x12x64x512xf32>) -> tensor<1x12x512x64xf32>
    %425 = "mhlo.dot_general"(%422, %187) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>}> : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %426 = "mhlo.broadcast_in_dim"(%206) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %427 = mhlo.multiply %425, %426 : tensor<1x12x512x512xf32>
    %428 = mhlo.multiply %427, %199 : tensor<1x12x512x512xf32>
    %429 = mhlo.reduce(%428 init: %12) applies mhlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %430 = mhlo.reshape %429 : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %431 = mhlo.negate %430 : tensor<1x12x512x1xf32>
    %432 = "mhlo.broadcast_in_dim"(%201) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %433 = mhlo.divide %425, %432 : tensor<1x12x512x512xf32>
    %434 = mhlo.reduce(%431 init: %12) applies mhlo.add across dimensions = [0, 3] : (tensor<1x12x512x1xf32>, tensor<f32>) -> tensor<12x512xf32>
    %435 = "mhlo.broadcast_in_dim"(%434) <{broadcast_dimensions = dense<[1, 2]> : tensor<2xi64>}> : (tensor<12x512xf32>) -> tensor<1x12x512xf32>
    %436 = "mhlo.broadcast_in_dim"(%435) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x12x512xf32>) -> tensor<1x12x512x512xf32>
    %437 = mhlo.add %433, %436 : tensor<1x12x512x512xf32>
    %438 = mhlo.multiply %437, %199 : tensor<1x12x512x512xf32>
    %439 = "mhlo.broadcast_in_dim"(%7) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %440 = mhlo.multiply %438, %439 : tensor<1x12x512x512xf32>
    %441 = "mhlo.dot_general"(%440, %175) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %442 = "mhlo.dot_general"(%440, %181) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %443 = "mhlo.transpose"(%424) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %444 = mhlo.reshape %443 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %445 = mhlo.reduce(%444 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %446 = mhlo.reshape %445 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %447 = mhlo.reduce(%446 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %448 = "mhlo.dot_general"(%444, %169) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %449 = "mhlo.dot_general"(%444, %arg29) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %450 = mhlo.add %415, %449 : tensor<1x512x768xf32>
    %451 = "mhlo.transpose"(%441) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %452 = mhlo.reshape %451 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %453 = mhlo.reduce(%452 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %454 = mhlo.reshape %453 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %455 = mhlo.reduce(%454 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %456 = "mhlo.dot_general"(%452, %169) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %457 = "mhlo.dot_general"(%452, %arg27) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %458 = mhlo.add %450, %457 : tensor<1x512x768xf32>
    %459 = "mhlo.transpose"(%442) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %460 = mhlo.reshape %459 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %461 = mhlo.reduce(%460 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %462 = mhlo.reshape %461 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %463 = mhlo.reduce(%462 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %464 = "mhlo.dot_general"(%460, %169) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %465 = "mhlo.dot_general"(%460, %arg25) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %466 = mhlo.add %458, %465 : tensor<1x512x768xf32>
    %467 = mhlo.reduce(%466 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %468 = mhlo.reshape %467 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %469 = mhlo.reduce(%468 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %470 = mhlo.multiply %163, %466 : tensor<1x512x768xf32>
    %471 = mhlo.reduce(%470 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %472 = mhlo.reshape %471 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %473 = "mhlo.broadcast_in_dim"(%164) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %474 = mhlo.multiply %466, %473 : tensor<1x512x768xf32>
    %475 = mhlo.reduce(%472 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %476 = mhlo.multiply %150, %474 : tensor<1x512x768xf32>
    %477 = mhlo.reduce(%476 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %478 = mhlo.reshape %477 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %479 = "mhlo.broadcast_in_dim"(%158) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %480 = mhlo.multiply %474, %479 : tensor<1x512x768xf32>
    %481 = mhlo.multiply %478, %161 : tensor<1x512x1xf32>
    %482 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %483 = mhlo.divide %481, %482 : tensor<1x512x1xf32>
    %484 = mhlo.reduce(%483 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %485 = "mhlo.broadcast_in_dim"(%484) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %486 = "mhlo.broadcast_in_dim"(%485) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %487 = mhlo.multiply %150, %486 : tensor<1x512x768xf32>
    %488 = mhlo.add %480, %487 : tensor<1x512x768xf32>
    %489 = mhlo.multiply %486, %150 : tensor<1x512x768xf32>
    %490 = mhlo.add %488, %489 : tensor<1x512x768xf32>
    %491 = mhlo.negate %490 : tensor<1x512x768xf32>
    %492 = mhlo.reduce(%491 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %493 = mhlo.reshape %492 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %494 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %495 = mhlo.divide %493, %494 : tensor<1x512x1xf32>
    %496 = mhlo.reduce(%495 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %497 = "mhlo.broadcast_in_dim"(%496) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %498 = "mhlo.broadcast_in_dim"(%497) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %499 = mhlo.add %490, %498 : tensor<1x512x768xf32>
    %500 = mhlo.reduce(%499 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %501 = mhlo.reshape %500 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %502 = mhlo.reduce(%501 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %503 = "mhlo.dot_general"(%499, %139) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x3072xf32>) -> tensor<768x3072xf32>
    %504 = "mhlo.dot_general"(%499, %arg21) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x3072xf32>) -> tensor<1x512x3072xf32>
    %505 = mhlo.multiply %130, %504 : tensor<1x512x3072xf32>
    %506 = mhlo.multiply %504, %138 : tensor<1x512x3072xf32>
    %507 = "mhlo.broadcast_in_dim"(%1) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %508 = mhlo.multiply %507, %505 : tensor<1x512x3072xf32>
    %509 = mhlo.multiply %508, %136 : tensor<1x512x3072xf32>
    %510 = "mhlo.broadcast_in_dim"(%3) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %511 = mhlo.multiply %509, %510 : tensor<1x512x3072xf32>
    %512 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x3072xf32>
    %513 = mhlo.multiply %506, %512 : tensor<1x512x3072xf32>
    %514 = mhlo.add %511, %513 : tensor<1x512x3072xf32>
    %515 = mhlo.reduce(%514 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x3072xf32>, tensor<f32>) -> tensor<1x3072xf32>
    %516 = mhlo.reshape %515 : (tensor<1x3072xf32>) -> tensor<1x1x3072xf32>
    %517 = mhlo.reduce(%516 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x3072xf32>, tensor<f32>) -> tensor<3072xf32>
    %518 = "mhlo.dot_general"(%514, %124) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x3072xf32>, tensor<1x512x768xf32>) -> tensor<3072x768xf32>
    %519 = "mhlo.dot_general"(%514, %arg19) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x3072xf32>, tensor<3072x768xf32>) -> tensor<1x512x768xf32>
    %520 = mhlo.add %499, %519 : tensor<1x512x768xf32>
    %521 = mhlo.reduce(%520 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %522 = mhlo.reshape %521 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %523 = mhlo.reduce(%522 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %524 = mhlo.multiply %118, %520 : tensor<1x512x768xf32>
    %525 = mhlo.reduce(%524 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %526 = mhlo.reshape %525 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %527 = "mhlo.broadcast_in_dim"(%119) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %528 = mhlo.multiply %520, %527 : tensor<1x512x768xf32>
    %529 = mhlo.reduce(%526 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %530 = mhlo.multiply %105, %528 : tensor<1x512x768xf32>
    %531 = mhlo.reduce(%530 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %532 = mhlo.reshape %531 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %533 = "mhlo.broadcast_in_dim"(%113) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %534 = mhlo.multiply %528, %533 : tensor<1x512x768xf32>
    %535 = mhlo.multiply %532, %116 : tensor<1x512x1xf32>
    %536 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %537 = mhlo.divide %535, %536 : tensor<1x512x1xf32>
    %538 = mhlo.reduce(%537 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %539 = "mhlo.broadcast_in_dim"(%538) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %540 = "mhlo.broadcast_in_dim"(%539) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %541 = mhlo.multiply %105, %540 : tensor<1x512x768xf32>
    %542 = mhlo.add %534, %541 : tensor<1x512x768xf32>
    %543 = mhlo.multiply %540, %105 : tensor<1x512x768xf32>
    %544 = mhlo.add %542, %543 : tensor<1x512x768xf32>
    %545 = mhlo.negate %544 : tensor<1x512x768xf32>
    %546 = mhlo.reduce(%545 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %547 = mhlo.reshape %546 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %548 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %549 = mhlo.divide %547, %548 : tensor<1x512x1xf32>
    %550 = mhlo.reduce(%549 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %551 = "mhlo.broadcast_in_dim"(%550) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %552 = "mhlo.broadcast_in_dim"(%551) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %553 = mhlo.add %544, %552 : tensor<1x512x768xf32>
    %554 = mhlo.reduce(%553 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %555 = mhlo.reshape %554 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %556 = mhlo.reduce(%555 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %557 = "mhlo.dot_general"(%553, %94) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %558 = "mhlo.dot_general"(%553, %arg15) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %559 = mhlo.reshape %558 : (tensor<1x512x768xf32>) -> tensor<1x512x12x64xf32>
    %560 = "mhlo.transpose"(%559) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x512x12x64xf32>) -> tensor<1x12x512x64xf32>
    %561 = "mhlo.dot_general"(%560, %88) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x64xf32>, tensor<1x12x512x512xf32>) -> tensor<1x12x64x512xf32>
    %562 = "mhlo.transpose"(%561) <{permutation = dense<[0, 1, 3, 2]> : tensor<4xi64>}> : (tensor<1x12x64x512xf32>) -> tensor<1x12x512x64xf32>
    %563 = "mhlo.dot_general"(%560, %72) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>}> : (tensor<1x12x512x64xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x512xf32>
    %564 = "mhlo.broadcast_in_dim"(%91) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %565 = mhlo.multiply %563, %564 : tensor<1x12x512x512xf32>
    %566 = mhlo.multiply %565, %84 : tensor<1x12x512x512xf32>
    %567 = mhlo.reduce(%566 init: %12) applies mhlo.add across dimensions = [3] : (tensor<1x12x512x512xf32>, tensor<f32>) -> tensor<1x12x512xf32>
    %568 = mhlo.reshape %567 : (tensor<1x12x512xf32>) -> tensor<1x12x512x1xf32>
    %569 = mhlo.negate %568 : tensor<1x12x512x1xf32>
    %570 = "mhlo.broadcast_in_dim"(%86) <{broadcast_dimensions = dense<[0, 1, 2, 3]> : tensor<4xi64>}> : (tensor<1x12x512x1xf32>) -> tensor<1x12x512x512xf32>
    %571 = mhlo.divide %563, %570 : tensor<1x12x512x512xf32>
    %572 = mhlo.reduce(%569 init: %12) applies mhlo.add across dimensions = [0, 3] : (tensor<1x12x512x1xf32>, tensor<f32>) -> tensor<12x512xf32>
    %573 = "mhlo.broadcast_in_dim"(%572) <{broadcast_dimensions = dense<[1, 2]> : tensor<2xi64>}> : (tensor<12x512xf32>) -> tensor<1x12x512xf32>
    %574 = "mhlo.broadcast_in_dim"(%573) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x12x512xf32>) -> tensor<1x12x512x512xf32>
    %575 = mhlo.add %571, %574 : tensor<1x12x512x512xf32>
    %576 = mhlo.multiply %575, %84 : tensor<1x12x512x512xf32>
    %577 = "mhlo.broadcast_in_dim"(%7) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x12x512x512xf32>
    %578 = mhlo.multiply %576, %577 : tensor<1x12x512x512xf32>
    %579 = "mhlo.dot_general"(%578, %60) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %580 = "mhlo.dot_general"(%578, %66) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [2]>}> : (tensor<1x12x512x512xf32>, tensor<1x12x512x64xf32>) -> tensor<1x12x512x64xf32>
    %581 = "mhlo.transpose"(%562) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %582 = mhlo.reshape %581 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %583 = mhlo.reduce(%582 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %584 = mhlo.reshape %583 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %585 = mhlo.reduce(%584 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %586 = "mhlo.dot_general"(%582, %50) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %587 = "mhlo.dot_general"(%582, %arg13) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %588 = mhlo.add %553, %587 : tensor<1x512x768xf32>
    %589 = "mhlo.transpose"(%579) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %590 = mhlo.reshape %589 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %591 = mhlo.reduce(%590 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %592 = mhlo.reshape %591 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %593 = mhlo.reduce(%592 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %594 = "mhlo.dot_general"(%590, %50) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %595 = "mhlo.dot_general"(%590, %arg11) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %596 = mhlo.add %588, %595 : tensor<1x512x768xf32>
    %597 = "mhlo.transpose"(%580) <{permutation = dense<[0, 2, 1, 3]> : tensor<4xi64>}> : (tensor<1x12x512x64xf32>) -> tensor<1x512x12x64xf32>
    %598 = mhlo.reshape %597 : (tensor<1x512x12x64xf32>) -> tensor<1x512x768xf32>
    %599 = mhlo.reduce(%598 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %600 = mhlo.reshape %599 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %601 = mhlo.reduce(%600 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %602 = "mhlo.dot_general"(%598, %50) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1]>}> : (tensor<1x512x768xf32>, tensor<1x512x768xf32>) -> tensor<768x768xf32>
    %603 = "mhlo.dot_general"(%598, %arg9) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x512x768xf32>, tensor<768x768xf32>) -> tensor<1x512x768xf32>
    %604 = mhlo.add %596, %603 : tensor<1x512x768xf32>
    %605 = mhlo.reduce(%604 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %606 = mhlo.reshape %605 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %607 = mhlo.reduce(%606 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %608 = mhlo.multiply %44, %604 : tensor<1x512x768xf32>
    %609 = mhlo.reduce(%608 init: %12) applies mhlo.add across dimensions = [1] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x768xf32>
    %610 = mhlo.reshape %609 : (tensor<1x768xf32>) -> tensor<1x1x768xf32>
    %611 = "mhlo.broadcast_in_dim"(%45) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x768xf32>) -> tensor<1x512x768xf32>
    %612 = mhlo.multiply %604, %611 : tensor<1x512x768xf32>
    %613 = mhlo.reduce(%610 init: %12) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1x768xf32>, tensor<f32>) -> tensor<768xf32>
    %614 = mhlo.multiply %31, %612 : tensor<1x512x768xf32>
    %615 = mhlo.reduce(%614 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %616 = mhlo.reshape %615 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %617 = "mhlo.broadcast_in_dim"(%39) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x512x1xf32>) -> tensor<1x512x768xf32>
    %618 = mhlo.multiply %612, %617 : tensor<1x512x768xf32>
    %619 = mhlo.multiply %616, %42 : tensor<1x512x1xf32>
    %620 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %621 = mhlo.divide %619, %620 : tensor<1x512x1xf32>
    %622 = mhlo.reduce(%621 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %623 = "mhlo.broadcast_in_dim"(%622) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %624 = "mhlo.broadcast_in_dim"(%623) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %625 = mhlo.multiply %31, %624 : tensor<1x512x768xf32>
    %626 = mhlo.add %618, %625 : tensor<1x512x768xf32>
    %627 = mhlo.multiply %624, %31 : tensor<1x512x768xf32>
    %628 = mhlo.add %626, %627 : tensor<1x512x768xf32>
    %629 = mhlo.negate %628 : tensor<1x512x768xf32>
    %630 = mhlo.reduce(%629 init: %12) applies mhlo.add across dimensions = [2] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<1x512xf32>
    %631 = mhlo.reshape %630 : (tensor<1x512xf32>) -> tensor<1x512x1xf32>
    %632 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x1xf32>
    %633 = mhlo.divide %631, %632 : tensor<1x512x1xf32>
    %634 = mhlo.reduce(%633 init: %12) applies mhlo.add across dimensions = [0, 2] : (tensor<1x512x1xf32>, tensor<f32>) -> tensor<512xf32>
    %635 = "mhlo.broadcast_in_dim"(%634) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<512xf32>) -> tensor<1x512xf32>
    %636 = "mhlo.broadcast_in_dim"(%635) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xf32>) -> tensor<1x512x768xf32>
    %637 = mhlo.add %628, %636 : tensor<1x512x768xf32>
    %638 = mhlo.reduce(%637 init: %12) applies mhlo.add across dimensions = [0] : (tensor<1x512x768xf32>, tensor<f32>) -> tensor<512x768xf32>
    %639 = "mhlo.broadcast_in_dim"(%12) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<16x768xf32>
    %640 = "mhlo.scatter"(%639, %21, %637) <{scatter_dimension_numbers = #mhlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}> ({
    ^bb0(%arg45: tensor<f32>, %arg46: tensor<f32>):
      %765 = mhlo.add %arg45, %arg46 : tensor<f32>
      mhlo.return %765 : tensor<f32>
    }) : (tensor<16x768xf32>, tensor<1x512x1xi32>, tensor<1x512x768xf32>) -> tensor<16x768xf32>
    %641 = call @_take_5(%15#1, %637) : (tensor<1x512x1xi32>, tensor<1x512x768xf32>) -> tensor<100x768xf32>
    %642 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<100x768xf32>
    %643 = mhlo.multiply %642, %641 : tensor<100x768xf32>
    %644 = mhlo.subtract %arg4, %643 : tensor<100x768xf32>
    %645 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<512x768xf32>
    %646 = mhlo.multiply %645, %638 : tensor<512x768xf32>
    %647 = mhlo.subtract %arg5, %646 : tensor<512x768xf32>
    %648 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<16x768xf32>
    %649 = mhlo.multiply %648, %640 : tensor<16x768xf32>
    %650 = mhlo.subtract %arg6, %649 : tensor<16x768xf32>
    %651 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %652 = mhlo.multiply %651, %613 : tensor<768xf32>
    %653 = mhlo.subtract %arg7, %652 : tensor<768xf32>
    %654 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %655 = mhlo.multiply %654, %607 : tensor<768xf32>
    %656 = mhlo.subtract %arg8, %655 : tensor<768xf32>
    %657 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %658 = mhlo.multiply %657, %602 : tensor<768x768xf32>
    %659 = mhlo.subtract %arg9, %658 : tensor<768x768xf32>
    %660 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %661 = mhlo.multiply %660, %601 : tensor<768xf32>
    %662 = mhlo.subtract %arg10, %661 : tensor<768xf32>
    %663 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %664 = mhlo.multiply %663, %594 : tensor<768x768xf32>
    %665 = mhlo.subtract %arg11, %664 : tensor<768x768xf32>
    %666 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %667 = mhlo.multiply %666, %593 : tensor<768xf32>
    %668 = mhlo.subtract %arg12, %667 : tensor<768xf32>
    %669 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %670 = mhlo.multiply %669, %586 : tensor<768x768xf32>
    %671 = mhlo.subtract %arg13, %670 : tensor<768x768xf32>
    %672 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %673 = mhlo.multiply %672, %585 : tensor<768xf32>
    %674 = mhlo.subtract %arg14, %673 : tensor<768xf32>
    %675 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %676 = mhlo.multiply %675, %557 : tensor<768x768xf32>
    %677 = mhlo.subtract %arg15, %676 : tensor<768x768xf32>
    %678 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %679 = mhlo.multiply %678, %556 : tensor<768xf32>
    %680 = mhlo.subtract %arg16, %679 : tensor<768xf32>
    %681 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %682 = mhlo.multiply %681, %529 : tensor<768xf32>
    %683 = mhlo.subtract %arg17, %682 : tensor<768xf32>
    %684 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %685 = mhlo.multiply %684, %523 : tensor<768xf32>
    %686 = mhlo.subtract %arg18, %685 : tensor<768xf32>
    %687 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<3072x768xf32>
    %688 = mhlo.multiply %687, %518 : tensor<3072x768xf32>
    %689 = mhlo.subtract %arg19, %688 : tensor<3072x768xf32>
    %690 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<3072xf32>
    %691 = mhlo.multiply %690, %517 : tensor<3072xf32>
    %692 = mhlo.subtract %arg20, %691 : tensor<3072xf32>
    %693 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x3072xf32>
    %694 = mhlo.multiply %693, %503 : tensor<768x3072xf32>
    %695 = mhlo.subtract %arg21, %694 : tensor<768x3072xf32>
    %696 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %697 = mhlo.multiply %696, %502 : tensor<768xf32>
    %698 = mhlo.subtract %arg22, %697 : tensor<768xf32>
    %699 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %700 = mhlo.multiply %699, %475 : tensor<768xf32>
    %701 = mhlo.subtract %arg23, %700 : tensor<768xf32>
    %702 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %703 = mhlo.multiply %702, %469 : tensor<768xf32>
    %704 = mhlo.subtract %arg24, %703 : tensor<768xf32>
    %705 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %706 = mhlo.multiply %705, %464 : tensor<768x768xf32>
    %707 = mhlo.subtract %arg25, %706 : tensor<768x768xf32>
    %708 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %709 = mhlo.multiply %708, %463 : tensor<768xf32>
    %710 = mhlo.subtract %arg26, %709 : tensor<768xf32>
    %711 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %712 = mhlo.multiply %711, %456 : tensor<768x768xf32>
    %713 = mhlo.subtract %arg27, %712 : tensor<768x768xf32>
    %714 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %715 = mhlo.multiply %714, %455 : tensor<768xf32>
    %716 = mhlo.subtract %arg28, %715 : tensor<768xf32>
    %717 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %718 = mhlo.multiply %717, %448 : tensor<768x768xf32>
    %719 = mhlo.subtract %arg29, %718 : tensor<768x768xf32>
    %720 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %721 = mhlo.multiply %720, %447 : tensor<768xf32>
    %722 = mhlo.subtract %arg30, %721 : tensor<768xf32>
    %723 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %724 = mhlo.multiply %723, %419 : tensor<768x768xf32>
    %725 = mhlo.subtract %arg31, %724 : tensor<768x768xf32>
    %726 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %727 = mhlo.multiply %726, %418 : tensor<768xf32>
    %728 = mhlo.subtract %arg32, %727 : tensor<768xf32>
    %729 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %730 = mhlo.multiply %729, %391 : tensor<768xf32>
    %731 = mhlo.subtract %arg33, %730 : tensor<768xf32>
    %732 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %733 = mhlo.multiply %732, %385 : tensor<768xf32>
    %734 = mhlo.subtract %arg34, %733 : tensor<768xf32>
    %735 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<3072x768xf32>
    %736 = mhlo.multiply %735, %380 : tensor<3072x768xf32>
    %737 = mhlo.subtract %arg35, %736 : tensor<3072x768xf32>
    %738 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<3072xf32>
    %739 = mhlo.multiply %738, %379 : tensor<3072xf32>
    %740 = mhlo.subtract %arg36, %739 : tensor<3072xf32>
    %741 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x3072xf32>
    %742 = mhlo.multiply %741, %365 : tensor<768x3072xf32>
    %743 = mhlo.subtract %arg37, %742 : tensor<768x3072xf32>
    %744 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %745 = mhlo.multiply %744, %364 : tensor<768xf32>
    %746 = mhlo.subtract %arg38, %745 : tensor<768xf32>
    %747 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %748 = mhlo.multiply %747, %337 : tensor<768xf32>
    %749 = mhlo.subtract %arg39, %748 : tensor<768xf32>
    %750 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %751 = mhlo.multiply %750, %331 : tensor<768xf32>
    %752 = mhlo.subtract %arg40, %751 : tensor<768xf32>
    %753 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768x768xf32>
    %754 = mhlo.multiply %753, %325 : tensor<768x768xf32>
    %755 = mhlo.subtract %arg41, %754 : tensor<768x768xf32>
    %756 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<768xf32>
    %757 = mhlo.multiply %756, %324 : tensor<768xf32>
    %758 = mhlo.subtract %arg42, %757 : tensor<768xf32>
    %759 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<5x768xf32>
    %760 = mhlo.multiply %759, %319 : tensor<5x768xf32>
    %761 = mhlo.subtract %arg43, %760 : tensor<5x768xf32>
    %762 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<5xf32>
    %763 = mhlo.multiply %762, %318 : tensor<5xf32>
    %764 = mhlo.subtract %arg44, %763 : tensor<5xf32>
    return %310, %644, %647, %650, %653, %656, %659, %662, %665, %668, %671, %674, %677, %680, %683, %686, %689, %692, %695, %698, %701, %704, %707, %710, %713, %716, %719, %722, %725, %728, %731, %734, %737, %740, %743, %746, %749, %752, %755, %758, %761, %764 : tensor<f32>, tensor<100x768xf32>, tensor<512x768xf32>, tensor<16x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<3072x768xf32>, tensor<3072xf32>, tensor<768x3072xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<5x768xf32>, tensor<5xf32>
  }
  func.func private @chlo.erf.impl_0(%arg0: tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32> {
    %0 = mhlo.constant dense<1.000000e+00> : tensor<1x512x3072xf32>
    %1 = mhlo.constant dense<-1.000000e+00> : tensor<1x512x3072xf32>
    %2 = mhlo.constant dense<-0.0142647391> : tensor<1x512x3072xf32>
    %3 = mhlo.constant dense<-0.00737332925> : tensor<1x512x3072xf32>
    %4 = mhlo.constant dense<-0.00168282702> : tensor<1x512x3072xf32>
    %5 = mhlo.constant dense<-2.13374049E-4> : tensor<1x512x3072xf32>
    %6 = mhlo.constant dense<-1.45660715E-5> : tensor<1x512x3072xf32>
    %7 = mhlo.constant dense<-0.0160960332> : tensor<1x512x3072xf32>
    %8 = mhlo.constant dense<-2.954600e-03> : tensor<1x512x3072xf32>
    %9 = mhlo.constant dense<-7.34990637E-4> : tensor<1x512x3072xf32>
    %10 = mhlo.constant dense<-5.69250624E-5> : tensor<1x512x3072xf32>
    %11 = mhlo.constant dense<-2.10102394E-6> : tensor<1x512x3072xf32>
    %12 = mhlo.constant dense<2.77068146E-8> : tensor<1x512x3072xf32>
    %13 = mhlo.constant dense<-2.72614237E-10> : tensor<1x512x3072xf32>
    %14 = mhlo.constant dense<-4.000000e+00> : tensor<1x512x3072xf32>
    %15 = mhlo.constant dense<4.000000e+00> : tensor<1x512x3072xf32>
    %16 = mhlo.clamp %14, %arg0, %15 : tensor<1x512x3072xf32>
    %17 = mhlo.multiply %16, %16 : tensor<1x512x3072xf32>
    %18 = mhlo.multiply %13, %17 : tensor<1x512x3072xf32>
    %19 = mhlo.add %18, %12 : tensor<1x512x3072xf32>
    %20 = mhlo.multiply %19, %17 : tensor<1x512x3072xf32>
    %21 = mhlo.add %20, %11 : tensor<1x512x3072xf32>
    %22 = mhlo.multiply %21, %17 : tensor<1x512x3072xf32>
    %23 = mhlo.add %22, %10 : tensor<1x512x3072xf32>
    %24 = mhlo.multiply %23, %17 : tensor<1x512x3072xf32>
    %25 = mhlo.add %24, %9 : tensor<1x512x3072xf32>
    %26 = mhlo.multiply %25, %17 : tensor<1x512x3072xf32>
    %27 = mhlo.add %26, %8 : tensor<1x512x3072xf32>
    %28 = mhlo.multiply %27, %17 : tensor<1x512x3072xf32>
    %29 = mhlo.add %28, %7 : tensor<1x512x3072xf32>
    %30 = mhlo.multiply %6, %17 : tensor<1x512x3072xf32>
    %31 = mhlo.add %30, %5 : tensor<1x512x3072xf32>
    %32 = mhlo.multiply %31, %17 : tensor<1x512x3072xf32>
    %33 = mhlo.add %32, %4 : tensor<1x512x3072xf32>
    %34 = mhlo.multiply %33, %17 : tensor<1x512x3072xf32>
    %35 = mhlo.add %34, %3 : tensor<1x512x3072xf32>
    %36 = mhlo.multiply %35, %17 : tensor<1x512x3072xf32>
    %37 = mhlo.add %36, %2 : tensor<1x512x3072xf32>
    %38 = mhlo.multiply %16, %29 : tensor<1x512x3072xf32>
    %39 = mhlo.divide %38, %37 : tensor<1x512x3072xf32>
    %40 = mhlo.clamp %1, %39, %0 : tensor<1x512x3072xf32>
    return %40 : tensor<1x512x3072xf32>
  }
  func.func private @chlo.erf.impl(%arg0: tensor<1x512x3072xf32>) -> tensor<1x512x3072xf32> {
    %0 = mhlo.constant dense<1.000000e+00> : tensor<1x512x3072xf32>
    %1 = mhlo.constant dense<-1.000000e+00> : tensor<1x512x3072xf32>
    %2 = mhlo.constant dense<-0.0142647391> : tensor<1x512x3072xf32>
    %3 = mhlo.constant dense<-0.00737332925> : tensor<1x512x3072xf32>
    %4 = mhlo.constant dense<-0.00168282702> : tensor<1x512x3072xf32>
    %5 = mhlo.constant dense<-2.13374049E-4> : tensor<1x512x3072xf32>
    %6 = mhlo.constant dense<-1.45660715E-5> : tensor<1x512x3072xf32>
    %7 = mhlo.constant dense<-0.0160960332> : tensor<1x512x3072xf32>
    %8 = mhlo.constant dense<-2.954600e-03> : tensor<1x512x3072xf32>
    %9 = mhlo.constant dense<-7.34990637E-4> : tensor<1x512x3072xf32>
    %10 = mhlo.constant dense<-5.69250624E-5> : tensor<1x512x3072xf32>
    %11 = mhlo.constant dense<-2.10102394E-6> : tensor<1x512x3072xf32>
    %12 = mhlo.constant dense<2.77068146E-8> : tensor<1x512x3072xf32>
    %13 = mhlo.constant dense<-2.72614237E-10> : tensor<1x512x3072xf32>
    %14 = mhlo.constant dense<-4.000000e+00> : tensor<1x512x3072xf32>
    %15 = mhlo.constant dense<4.000000e+00> : tensor<1x512x3072xf32>
    %16 = mhlo.clamp %14, %arg0, %15 : tensor<1x512x3072xf32>
    %17 = mhlo.multiply %16, %16 : tensor<1x512x3072xf32>
    %18 = mhlo.multiply %13, %17 : tensor<1x512x3072xf32>
    %19 = mhlo.add %18, %12 : tensor<1x512x3072xf32>
    %20 = mhlo.multiply %19, %17 : tensor<1x512x3072xf32>
    %21 = mhlo.add %20, %11 : tensor<1x512x3072xf32>
    %22 = mhlo.multiply %21, %17 : tensor<1x512x3072xf32>
    %23 = mhlo.add %22, %10 : tensor<1x512x3072xf32>
    %24 = mhlo.multiply %23, %17 : tensor<1x512x3072xf32>
    %25 = mhlo.add %24, %9 : tensor<1x512x3072xf32>
    %26 = mhlo.multiply %25, %17 : tensor<1x512x3072xf32>
    %27 = mhlo.add %26, %8 : tensor<1x512x3072xf32>
    %28 = mhlo.multiply %27, %17 : tensor<1x512x3072xf32>
    %29 = mhlo.add %28, %7 : tensor<1x512x3072xf32>
    %30 = mhlo.multiply %6, %17 : tensor<1x512x3072xf32>
    %31 = mhlo.add %30, %5 : tensor<1x512x3072xf32>
    %32 = mhlo.multiply %31, %17 : tensor<1x512x3072xf32>
    %33 = mhlo.add %32, %4 : tensor<1x512x3072xf32>
    %34 = mhlo.multiply %33, %17 : tensor<1x512x3072xf32>
    %35 = mhlo.add %34, %3 : tensor<1x512x3072xf32>
    %36 = mhlo.multiply %35, %17 : tensor<1x512x3072xf32>
    %37 = mhlo.add %36, %2 : tensor<1x512x3072xf32>
    %38 = mhlo.multiply %16, %29 : tensor<1x512x3072xf32>
    %39 = mhlo.divide %38, %37 : tensor<1x512x3072xf32>
    %40 = mhlo.clamp %1, %39, %0 : tensor<1x512x3072xf32>
    return %40 : tensor<1x512x3072xf32>
  }
  func.func private @_take(%arg0: tensor<100x768xf32>, %arg1: tensor<1x512xi32>) -> (tensor<1x512x768xf32>, tensor<1x512x1xi32>) {
    %0 = mhlo.constant dense<0x7FC00000> : tensor<f32>
    %1 = mhlo.constant dense<true> : tensor<i1>
    %2 = mhlo.constant dense<99> : tensor<1xi32>
    %3 = mhlo.constant dense<100> : tensor<i32>
    %4 = mhlo.constant dense<0> : tensor<i32>
    %5 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x512xi32>
    %6 = mhlo.compare LT, %arg1, %5, SIGNED : (tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi1>
    %7 = "mhlo.broadcast_in_dim"(%3) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x512xi32>
    %8 = mhlo.add %arg1, %7 : tensor<1x512xi32>
    %9 = call @_where(%6, %8, %arg1) : (tensor<1x512xi1>, tensor<1x512xi32>, tensor<1x512xi32>) -> tensor<1x512xi32>
    %10 = "mhlo.broadcast_in_dim"(%9) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xi32>) -> tensor<1x512x1xi32>
    %11 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x512x1xi32>
    %12 = mhlo.compare GE, %10, %11, SIGNED : (tensor<1x512x1xi32>, tensor<1x512x1xi32>) -> tensor<1x512x1xi1>
    %13 = "mhlo.broadcast_in_dim"(%2) <{broadcast_dimensions = dense<2> : tensor<1xi64>}> : (tensor<1xi32>) -> tensor<1x1x1xi32>
    %14 = "mhlo.broadcast_in_dim"(%13) <{broadcast_dimensions = dense<[0, 1, 2]> : tensor<3xi64>}> : (tensor<1x1x1xi32>) -> tensor<1x512x1xi32>
    %15 = mhlo.compare LE, %10, %14, SIGNED : (tensor<1x512x1xi32>, tensor<1x512x1xi32>) -> tensor<1x512x1xi1>
    %16 = mhlo.and %12, %15 : tensor<1x512x1xi1>
    %17 = mhlo.reduce(%16 init: %1) applies mhlo.and across dimensions = [2] : (tensor<1x512x1xi1>, tensor<i1>) -> tensor<1x512xi1>
    %18 = "mhlo.gather"(%arg0, %10) <{dimension_numbers = #mhlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = dense<[1, 768]> : tensor<2xi64>}> : (tensor<100x768xf32>, tensor<1x512x1xi32>) -> tensor<1x512x768xf32>
    %19 = "mhlo.broadcast_in_dim"(%17) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x512xi1>) -> tensor<1x512x768xi1>
    %20 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512x768xf32>
    %21 = mhlo.select %19, %18, %20 : tensor<1x512x768xi1>, tensor<1x512x768xf32>
    return %21, %10 : tensor<1x512x768xf32>, tensor<1x512x1xi32>
  }
  func.func private @_where(%arg0: tensor<1x512xi1>, %arg1: tensor<1x512xi32>, %arg2: tensor<1x512xi32>) -> tensor<1x512xi32> {
    %0 = mhlo.select %arg0, %arg1, %arg2 : tensor<1x512xi1>, tensor<1x512xi32>
    return %0 : tensor<1x512xi32>
  }
  func.func private @_where_0(%arg0: tensor<1x512xi1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<1x512xf32> {
    %0 = "mhlo.broadcast_in_dim"(%arg1) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512xf32>
    %1 = "mhlo.broadcast_in_dim"(%arg2) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x512xf32>
    %2 = mhlo.select %arg0, %0, %1 : tensor<1x512xi1>, tensor<1x512xf32>
    return %2 : tensor<1x512xf32>
  }
  func.func private @log_softmax(%arg0: tensor<1x5xf32>) -> (tensor<1x5xf32>, tensor<1x5xf32>, tensor<1x1xf32>) {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = mhlo.constant dense<0xFF800000> : tensor<f32>
    %2 = mhlo.reduce(%arg0 init: %1) applies mhlo.maximum across dimensions = [1] : (tensor<1x5xf32>, tensor<f32>) -> tensor<1xf32>
    %3 = "mhlo.broadcast_in_dim"(%1) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1xf32>
    %4 = mhlo.maximum %3, %2 : tensor<1xf32>
    %5 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<0> : tensor<1xi64>}> : (tensor<1xf32>) -> tensor<1x1xf32>
    %6 = "mhlo.broadcast_in_dim"(%5) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x1xf32>) -> tensor<1x5xf32>
    %7 = mhlo.subtract %arg0, %6 : tensor<1x5xf32>
    %8 = mhlo.exponential %7 : tensor<1x5xf32>
    %9 = mhlo.reduce(%8 init: %0) applies mhlo.add across dimensions = [1] : (tensor<1x5xf32>, tensor<f32>) -> tensor<1xf32>
    %10 = "mhlo.broadcast_in_dim"(%9) <{broadcast_dimensions = dense<0> : tensor<1xi64>}> : (tensor<1xf32>) -> tensor<1x1xf32>
    %11 = mhlo.log %10 : tensor<1x1xf32>
    %12 = "mhlo.broadcast_in_dim"(%11) <{broadcast_dimensions = dense<[0, 1]> : tensor<2xi64>}> : (tensor<1x1xf32>) -> tensor<1x5xf32>
    %13 = mhlo.subtract %7, %12 : tensor<1x5xf32>
    return %13, %8, %10 : tensor<1x5xf32>, tensor<1x5xf32>, tensor<1x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<1x5xf32>, %arg1: tensor<1x1xi32>) -> (tensor<1x1xf32>, tensor<1x1xi32>) {
    %0 = mhlo.constant dense<0x7FC00000> : tensor<f32>
    %1 = mhlo.constant dense<true> : tensor<i1>
    %2 = mhlo.constant dense<4> : tensor<1xi32>
    %3 = mhlo.constant dense<5> : tensor<i32>
    %4 = mhlo.constant dense<0> : tensor<i32>
    %5 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x1xi32>
    %6 = mhlo.compare LT, %arg1, %5, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %7 = "mhlo.broadcast_in_dim"(%3) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x1xi32>
    %8 = mhlo.add %arg1, %7 : tensor<1x1xi32>
    %9 = mhlo.select %6, %8, %arg1 : tensor<1x1xi1>, tensor<1x1xi32>
    %10 = "mhlo.broadcast_in_dim"(%4) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<i32>) -> tensor<1x1xi32>
    %11 = mhlo.compare GE, %9, %10, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %12 = "mhlo.broadcast_in_dim"(%2) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<1xi32>) -> tensor<1x1xi32>
    %13 = mhlo.compare LE, %9, %12, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %14 = mhlo.and %11, %13 : tensor<1x1xi1>
    %15 = mhlo.reduce(%14 init: %1) applies mhlo.and across dimensions = [1] : (tensor<1x1xi1>, tensor<i1>) -> tensor<1xi1>
    %16 = "mhlo.gather"(%arg0, %9) <{dimension_numbers = #mhlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>, slice_sizes = dense<1> : tensor<2xi64>}> : (tensor<1x5xf32>, tensor<1x1xi32>) -> tensor<1x1xf32>
    %17 = "mhlo.broadcast_in_dim"(%15) <{broadcast_dimensions = dense<1> : tensor<1xi64>}> : (tensor<1xi1>) -> tensor<1x1xi1>
    %18 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x1xf32>
    %19 = mhlo.select %17, %16, %18 : tensor<1x1xi1>, tensor<1x1xf32>
    return %19, %9 : tensor<1x1xf32>, tensor<1x1xi32>
  }
  func.func private @_where_1(%arg0: tensor<1xi1>, %arg1: tensor<1xf32>, %arg2: tensor<i64>) -> (tensor<1xf32>, tensor<1xf32>) {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = mhlo.convert %arg2 : (tensor<i64>) -> tensor<f32>
    %2 = "mhlo.broadcast_in_dim"(%1) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1xf32>
    %3 = mhlo.select %arg0, %arg1, %2 : tensor<1xi1>, tensor<1xf32>
    %4 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1xf32>
    return %3, %4 : tensor<1xf32>, tensor<1xf32>
  }
  func.func private @_where_2(%arg0: tensor<1xi1>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1xf32>
    %2 = mhlo.select %arg0, %arg2, %1 : tensor<1xi1>, tensor<1xf32>
    return %2 : tensor<1xf32>
  }
  func.func private @take_along_axis_3(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xf32>) -> tensor<1x5xf32> {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1x5xf32>
    %2 = "mhlo.scatter"(%1, %arg0, %arg1) <{scatter_dimension_numbers = #mhlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %3 = mhlo.add %arg2, %arg3 : tensor<f32>
      mhlo.return %3 : tensor<f32>
    }) : (tensor<1x5xf32>, tensor<1x1xi32>, tensor<1x1xf32>) -> tensor<1x5xf32>
    return %2 : tensor<1x5xf32>
  }
  func.func private @log_softmax_4(%arg0: tensor<1x5xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x5xf32>) -> tensor<1x5xf32> {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = mhlo.negate %arg2 : tensor<1x5xf32>
    %2 = mhlo.reduce(%1 init: %0) applies mhlo.add across dimensions = [1] : (tensor<1x5xf32>, tensor<f32>) -> tensor<1xf32>
    %3 = mhlo.reshape %2 : (tensor<1xf32>) -> tensor<1x1xf32>
    %4 = mhlo.divide %3, %arg1 : tensor<1x1xf32>
    %5 = mhlo.reduce(%4 init: %0) applies mhlo.add across dimensions = [0, 1] : (tensor<1x1xf32>, tensor<f32>) -> tensor<f32>
    %6 = "mhlo.broadcast_in_dim"(%5) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1xf32>
    %7 = "mhlo.broadcast_in_dim"(%6) <{broadcast_dimensions = dense<0> : tensor<1xi64>}> : (tensor<1xf32>) -> tensor<1x5xf32>
    %8 = mhlo.multiply %7, %arg0 : tensor<1x5xf32>
    %9 = mhlo.add %arg2, %8 : tensor<1x5xf32>
    return %9 : tensor<1x5xf32>
  }
  func.func private @_take_5(%arg0: tensor<1x512x1xi32>, %arg1: tensor<1x512x768xf32>) -> tensor<100x768xf32> {
    %0 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<100x768xf32>
    %2 = "mhlo.scatter"(%1, %arg0, %arg1) <{scatter_dimension_numbers = #mhlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %3 = mhlo.add %arg2, %arg3 : tensor<f32>
      mhlo.return %3 : tensor<f32>
    }) : (tensor<100x768xf32>, tensor<1x512x1xi32>, tensor<1x512x768xf32>) -> tensor<100x768xf32>
    return %2 : tensor<100x768xf32>
  }
}
