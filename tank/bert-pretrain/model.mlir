module @jit_main attributes {jax.uses_shape_polymorphism = false, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x128xi32>, %arg1: tensor<2x128xi32>, %arg2: tensor<2x128xi32>, %arg3: tensor<2x20xi32>, %arg4: tensor<2x20xi32>, %arg5: tensor<2xi32>, %arg6: tensor<2xui32>, %arg7: tensor<30522x60xf32> {tope.parameter = "embeddings.word_embeddings.weight"}, %arg8: tensor<512x60xf32> {tope.parameter = "embeddings.position_embeddings.weight"}, %arg9: tensor<2x60xf32> {tope.parameter = "embeddings.token_type_embeddings.weight"}, %arg10: tensor<60xf32> {tope.parameter = "embeddings.LayerNorm.weight"}, %arg11: tensor<60xf32> {tope.parameter = "embeddings.LayerNorm.bias"}, %arg12: tensor<60x60xf32> {tope.parameter = "encoder.layer.0.attention.self.query.weight"}, %arg13: tensor<60xf32> {tope.parameter = "encoder.layer.0.attention.self.query.bias"}, %arg14: tensor<60x60xf32> {tope.parameter = "encoder.layer.0.attention.self.key.weight"}, %arg15: tensor<60xf32> {tope.parameter = "encoder.layer.0.attention.self.key.bias"}, %arg16: tensor<60x60xf32> {tope.parameter = "encoder.layer.0.attention.self.value.weight"}, %arg17: tensor<60xf32> {tope.parameter = "encoder.layer.0.attention.self.value.bias"}, %arg18: tensor<60x60xf32> {tope.parameter = "encoder.layer.0.attention.output.dense.weight"}, %arg19: tensor<60xf32> {tope.parameter = "encoder.layer.0.attention.output.dense.bias"}, %arg20: tensor<60xf32> {tope.parameter = "encoder.layer.0.attention.output.LayerNorm.weight"}, %arg21: tensor<60xf32> {tope.parameter = "encoder.layer.0.attention.output.LayerNorm.bias"}, %arg22: tensor<3072x60xf32> {tope.parameter = "encoder.layer.0.intermediate.dense.weight"}, %arg23: tensor<3072xf32> {tope.parameter = "encoder.layer.0.intermediate.dense.bias"}, %arg24: tensor<60x3072xf32> {tope.parameter = "encoder.layer.0.output.dense.weight"}, %arg25: tensor<60xf32> {tope.parameter = "encoder.layer.0.output.dense.bias"}, %arg26: tensor<60xf32> {tope.parameter = "encoder.layer.0.output.LayerNorm.weight"}, %arg27: tensor<60xf32> {tope.parameter = "encoder.layer.0.output.LayerNorm.bias"}, %arg28: tensor<60x60xf32> {tope.parameter = "encoder.layer.1.attention.self.query.weight"}, %arg29: tensor<60xf32> {tope.parameter = "encoder.layer.1.attention.self.query.bias"}, %arg30: tensor<60x60xf32> {tope.parameter = "encoder.layer.1.attention.self.key.weight"}, %arg31: tensor<60xf32> {tope.parameter = "encoder.layer.1.attention.self.key.bias"}, %arg32: tensor<60x60xf32> {tope.parameter = "encoder.layer.1.attention.self.value.weight"}, %arg33: tensor<60xf32> {tope.parameter = "encoder.layer.1.attention.self.value.bias"}, %arg34: tensor<60x60xf32> {tope.parameter = "encoder.layer.1.attention.output.dense.weight"}, %arg35: tensor<60xf32> {tope.parameter = "encoder.layer.1.attention.output.dense.bias"}, %arg36: tensor<60xf32> {tope.parameter = "encoder.layer.1.attention.output.LayerNorm.weight"}, %arg37: tensor<60xf32> {tope.parameter = "encoder.layer.1.attention.output.LayerNorm.bias"}, %arg38: tensor<3072x60xf32> {tope.parameter = "encoder.layer.1.intermediate.dense.weight"}, %arg39: tensor<3072xf32> {tope.parameter = "encoder.layer.1.intermediate.dense.bias"}, %arg40: tensor<60x3072xf32> {tope.parameter = "encoder.layer.1.output.dense.weight"}, %arg41: tensor<60xf32> {tope.parameter = "encoder.layer.1.output.dense.bias"}, %arg42: tensor<60xf32> {tope.parameter = "encoder.layer.1.output.LayerNorm.weight"}, %arg43: tensor<60xf32> {tope.parameter = "encoder.layer.1.output.LayerNorm.bias"}, %arg44: tensor<60x60xf32> {tope.parameter = "encoder.layer.2.attention.self.query.weight"}, %arg45: tensor<60xf32> {tope.parameter = "encoder.layer.2.attention.self.query.bias"}, %arg46: tensor<60x60xf32> {tope.parameter = "encoder.layer.2.attention.self.key.weight"}, %arg47: tensor<60xf32> {tope.parameter = "encoder.layer.2.attention.self.key.bias"}, %arg48: tensor<60x60xf32> {tope.parameter = "encoder.layer.2.attention.self.value.weight"}, %arg49: tensor<60xf32> {tope.parameter = "encoder.layer.2.attention.self.value.bias"}, %arg50: tensor<60x60xf32> {tope.parameter = "encoder.layer.2.attention.output.dense.weight"}, %arg51: tensor<60xf32> {tope.parameter = "encoder.layer.2.attention.output.dense.bias"}, %arg52: tensor<60xf32> {tope.parameter = "encoder.layer.2.attention.output.LayerNorm.weight"}, %arg53: tensor<60xf32> {tope.parameter = "encoder.layer.2.attention.output.LayerNorm.bias"}, %arg54: tensor<3072x60xf32> {tope.parameter = "encoder.layer.2.intermediate.dense.weight"}, %arg55: tensor<3072xf32> {tope.parameter = "encoder.layer.2.intermediate.dense.bias"}, %arg56: tensor<60x3072xf32> {tope.parameter = "encoder.layer.2.output.dense.weight"}, %arg57: tensor<60xf32> {tope.parameter = "encoder.layer.2.output.dense.bias"}, %arg58: tensor<60xf32> {tope.parameter = "encoder.layer.2.output.LayerNorm.weight"}, %arg59: tensor<60xf32> {tope.parameter = "encoder.layer.2.output.LayerNorm.bias"}, %arg60: tensor<60x60xf32> {tope.parameter = "encoder.layer.3.attention.self.query.weight"}, %arg61: tensor<60xf32> {tope.parameter = "encoder.layer.3.attention.self.query.bias"}, %arg62: tensor<60x60xf32> {tope.parameter = "encoder.layer.3.attention.self.key.weight"}, %arg63: tensor<60xf32> {tope.parameter = "encoder.layer.3.attention.self.key.bias"}, %arg64: tensor<60x60xf32> {tope.parameter = "encoder.layer.3.attention.self.value.weight"}, %arg65: tensor<60xf32> {tope.parameter = "encoder.layer.3.attention.self.value.bias"}, %arg66: tensor<60x60xf32> {tope.parameter = "encoder.layer.3.attention.output.dense.weight"}, %arg67: tensor<60xf32> {tope.parameter = "encoder.layer.3.attention.output.dense.bias"}, %arg68: tensor<60xf32> {tope.parameter = "encoder.layer.3.attention.output.LayerNorm.weight"}, %arg69: tensor<60xf32> {tope.parameter = "encoder.layer.3.attention.output.LayerNorm.bias"}, %arg70: tensor<3072x60xf32> {tope.parameter = "encoder.layer.3.intermediate.dense.weight"}, %arg71: tensor<3072xf32> {tope.parameter = "encoder.layer.3.intermediate.dense.bias"}, %arg72: tensor<60x3072xf32> {tope.parameter = "encoder.layer.3.output.dense.weight"}, %arg73: tensor<60xf32> {tope.parameter = "encoder.layer.3.output.dense.bias"}, %arg74: tensor<60xf32> {tope.parameter = "encoder.layer.3.output.LayerNorm.weight"}, %arg75: tensor<60xf32> {tope.parameter = "encoder.layer.3.output.LayerNorm.bias"}, %arg76: tensor<60x60xf32> {tope.parameter = "encoder.layer.4.attention.self.query.weight"}, %arg77: tensor<60xf32> {tope.parameter = "encoder.layer.4.attention.self.query.bias"}, %arg78: tensor<60x60xf32> {tope.parameter = "encoder.layer.4.attention.self.key.weight"}, %arg79: tensor<60xf32> {tope.parameter = "encoder.layer.4.attention.self.key.bias"}, %arg80: tensor<60x60xf32> {tope.parameter = "encoder.layer.4.attention.self.value.weight"}, %arg81: tensor<60xf32> {tope.parameter = "encoder.layer.4.attention.self.value.bias"}, %arg82: tensor<60x60xf32> {tope.parameter = "encoder.layer.4.attention.output.dense.weight"}, %arg83: tensor<60xf32> {tope.parameter = "encoder.layer.4.attention.output.dense.bias"}, %arg84: tensor<60xf32> {tope.parameter = "encoder.layer.4.attention.output.LayerNorm.weight"}, %arg85: tensor<60xf32> {tope.parameter = "encoder.layer.4.attention.output.LayerNorm.bias"}, %arg86: tensor<3072x60xf32> {tope.parameter = "encoder.layer.4.intermediate.dense.weight"}, %arg87: tensor<3072xf32> {tope.parameter = "encoder.layer.4.intermediate.dense.bias"}, %arg88: tensor<60x3072xf32> {tope.parameter = "encoder.layer.4.output.dense.weight"}, %arg89: tensor<60xf32> {tope.parameter = "encoder.layer.4.output.dense.bias"}, %arg90: tensor<60xf32> {tope.parameter = "encoder.layer.4.output.LayerNorm.weight"}, %arg91: tensor<60xf32> {tope.parameter = "encoder.layer.4.output.LayerNorm.bias"}, %arg92: tensor<60x60xf32> {tope.parameter = "encoder.layer.5.attention.self.query.weight"}, %arg93: tensor<60xf32> {tope.parameter = "encoder.layer.5.attention.self.query.bias"}, %arg94: tensor<60x60xf32> {tope.parameter = "encoder.layer.5.attention.self.key.weight"}, %arg95: tensor<60xf32> {tope.parameter = "encoder.layer.5.attention.self.key.bias"}, %arg96: tensor<60x60xf32> {tope.parameter = "encoder.layer.5.attention.self.value.weight"}, %arg97: tensor<60xf32> {tope.parameter = "encoder.layer.5.attention.self.value.bias"}, %arg98: tensor<60x60xf32> {tope.parameter = "encoder.layer.5.attention.output.dense.weight"}, %arg99: tensor<60xf32> {tope.parameter = "encoder.layer.5.attention.output.dense.bias"}, %arg100: tensor<60xf32> {tope.parameter = "encoder.layer.5.attention.output.LayerNorm.weight"}, %arg101: tensor<60xf32> {tope.parameter = "encoder.layer.5.attention.output.LayerNorm.bias"}, %arg102: tensor<3072x60xf32> {tope.parameter = "encoder.layer.5.intermediate.dense.weight"}, %arg103: tensor<3072xf32> {tope.parameter = "encoder.layer.5.intermediate.dense.bias"}, %arg104: tensor<60x3072xf32> {tope.parameter = "encoder.layer.5.output.dense.weight"}, %arg105: tensor<60xf32> {tope.parameter = "encoder.layer.5.output.dense.bias"}, %arg106: tensor<60xf32> {tope.parameter = "encoder.layer.5.output.LayerNorm.weight"}, %arg107: tensor<60xf32> {tope.parameter = "encoder.layer.5.output.LayerNorm.bias"}, %arg108: tensor<60x60xf32> {tope.parameter = "pooler.dense.weight"}, %arg109: tensor<60xf32> {tope.parameter = "pooler.dense.bias"}, %arg110: tensor<30522xf32> {tope.parameter = "cls.predictions.bias"}, %arg111: tensor<60x60xf32> {tope.parameter = "cls.predictions.transform.dense.weight"}, %arg112: tensor<60xf32> {tope.parameter = "cls.predictions.transform.dense.bias"}, %arg113: tensor<60xf32> {tope.parameter = "cls.predictions.transform.LayerNorm.weight"}, %arg114: tensor<60xf32> {tope.parameter = "cls.predictions.transform.LayerNorm.bias"}, %arg115: tensor<2x60xf32> {tope.parameter = "cls.seq_relationship.weight"}, %arg116: tensor<2xf32> {tope.parameter = "cls.seq_relationship.bias"}) -> (tensor<f32> {jax.result_info = "result"}) {
    %token_first = stablehlo.constant dense<0> : tensor<i32>
    %token_last = stablehlo.constant dense<30521> : tensor<i32>
    %token_true = stablehlo.constant dense<true> : tensor<i1>
    %token_clamped = stablehlo.clamp %token_first, %arg0, %token_last : (tensor<i32>, tensor<2x128xi32>, tensor<i32>) -> tensor<2x128xi32>
    %token_same = stablehlo.compare EQ, %token_clamped, %arg0 : (tensor<2x128xi32>, tensor<2x128xi32>) -> tensor<2x128xi1>
    %token_all = stablehlo.reduce(%token_same init: %token_true) applies stablehlo.and across dimensions = [0, 1] : (tensor<2x128xi1>, tensor<i1>) -> tensor<i1>
    %token_known = tensor.extract %token_all[] : tensor<i1>
    cf.assert %token_known, "each token must be from 0 to 30521"
    %segment_first = stablehlo.constant dense<0> : tensor<i32>
    %segment_last = stablehlo.constant dense<1> : tensor<i32>
    %segment_true = stablehlo.constant dense<true> : tensor<i1>
    %segment_clamped = stablehlo.clamp %segment_first, %arg2, %segment_last : (tensor<i32>, tensor<2x128xi32>, tensor<i32>) -> tensor<2x128xi32>
    %segment_same = stablehlo.compare EQ, %segment_clamped, %arg2 : (tensor<2x128xi32>, tensor<2x128xi32>) -> tensor<2x128xi1>
    %segment_all = stablehlo.reduce(%segment_same init: %segment_true) applies stablehlo.and across dimensions = [0, 1] : (tensor<2x128xi1>, tensor<i1>) -> tensor<i1>
    %segment_known = tensor.extract %segment_all[] : tensor<i1>
    cf.assert %segment_known, "each segment must be from 0 to 1"
    %place_first = stablehlo.constant dense<0> : tensor<i32>
    %place_last = stablehlo.constant dense<127> : tensor<i32>
    %place_true = stablehlo.constant dense<true> : tensor<i1>
    %place_clamped = stablehlo.clamp %place_first, %arg3, %place_last : (tensor<i32>, tensor<2x20xi32>, tensor<i32>) -> tensor<2x20xi32>
    %place_same = stablehlo.compare EQ, %place_clamped, %arg3 : (tensor<2x20xi32>, tensor<2x20xi32>) -> tensor<2x20xi1>
    %place_all = stablehlo.reduce(%place_same init: %place_true) applies stablehlo.and across dimensions = [0, 1] : (tensor<2x20xi1>, tensor<i1>) -> tensor<i1>
    %place_known = tensor.extract %place_all[] : tensor<i1>
    cf.assert %place_known, "each place must be from 0 to 127"
    %word_first = stablehlo.constant dense<-1> : tensor<i32>
    %word_last = stablehlo.constant dense<30521> : tensor<i32>
    %word_true = stablehlo.constant dense<true> : tensor<i1>
    %word_clamped = stablehlo.clamp %word_first, %arg4, %word_last : (tensor<i32>, tensor<2x20xi32>, tensor<i32>) -> tensor<2x20xi32>
    %word_same = stablehlo.compare EQ, %word_clamped, %arg4 : (tensor<2x20xi32>, tensor<2x20xi32>) -> tensor<2x20xi1>
    %word_all = stablehlo.reduce(%word_same init: %word_true) applies stablehlo.and across dimensions = [0, 1] : (tensor<2x20xi1>, tensor<i1>) -> tensor<i1>
    %word_known = tensor.extract %word_all[] : tensor<i1>
    cf.assert %word_known, "each word must be from -1 to 30521"
    %label_first = stablehlo.constant dense<-1> : tensor<i32>
    %label_last = stablehlo.constant dense<1> : tensor<i32>
    %label_true = stablehlo.constant dense<true> : tensor<i1>
    %label_clamped = stablehlo.clamp %label_first, %arg5, %label_last : (tensor<i32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
    %label_same = stablehlo.compare EQ, %label_clamped, %arg5 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %label_all = stablehlo.reduce(%label_same init: %label_true) applies stablehlo.and across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
    %label_known = tensor.extract %label_all[] : tensor<i1>
    cf.assert %label_known, "each label must be from -1 to 1"
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %cst_1 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %cst_3 = stablehlo.constant dense<0.316227764> : tensor<f32>
    %cst_4 = stablehlo.constant dense<-3.40282347E+38> : tensor<f32>
    %c = stablehlo.constant dense<0> : tensor<i64>
    %cst_5 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %cst_6 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %cst_7 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %c_9 = stablehlo.constant dense<2> : tensor<i32>
    %c_10 = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_threefry_split(%arg6) : (tensor<2xui32>) -> tensor<19x2xui32>
    %1 = call @_take(%arg7, %arg0) : (tensor<30522x60xf32>, tensor<2x128xi32>) -> tensor<2x128x60xf32>
    %2 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<2x128xi32>
    %3 = stablehlo.compare LT, %arg2, %2, SIGNED : (tensor<2x128xi32>, tensor<2x128xi32>) -> tensor<2x128xi1>
    %4 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i32>) -> tensor<2x128xi32>
    %5 = stablehlo.add %arg2, %4 : tensor<2x128xi32>
    %6 = stablehlo.select %3, %5, %arg2 : tensor<2x128xi1>, tensor<2x128xi32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1] : (tensor<2x128xi32>) -> tensor<2x128x1xi32>
    %8 = "stablehlo.gather"(%arg9, %7) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 60>}> : (tensor<2x60xf32>, tensor<2x128x1xi32>) -> tensor<2x128x60xf32>
    %9 = stablehlo.add %1, %8 : tensor<2x128x60xf32>
    %10 = stablehlo.slice %arg8 [0:128, 0:60] : (tensor<512x60xf32>) -> tensor<128x60xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [1, 2] : (tensor<128x60xf32>) -> tensor<1x128x60xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x128x60xf32>) -> tensor<2x128x60xf32>
    %13 = stablehlo.add %9, %12 : tensor<2x128x60xf32>
    %14 = stablehlo.reduce(%13 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %16 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %17 = stablehlo.divide %15, %16 : tensor<2x128x1xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %19 = stablehlo.subtract %13, %18 : tensor<2x128x60xf32>
    %20 = stablehlo.multiply %19, %19 : tensor<2x128x60xf32>
    %21 = stablehlo.reduce(%20 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %23 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %24 = stablehlo.divide %22, %23 : tensor<2x128x1xf32>
    %25 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %26 = stablehlo.add %24, %25 : tensor<2x128x1xf32>
    %27 = stablehlo.rsqrt %26 : tensor<2x128x1xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %29 = stablehlo.multiply %19, %28 : tensor<2x128x60xf32>
    %30 = stablehlo.broadcast_in_dim %arg10, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %32 = stablehlo.multiply %29, %31 : tensor<2x128x60xf32>
    %33 = stablehlo.broadcast_in_dim %arg11, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %35 = stablehlo.add %32, %34 : tensor<2x128x60xf32>
    %36 = stablehlo.slice %0 [0:1, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %37 = stablehlo.reshape %36 : (tensor<1x2xui32>) -> tensor<2xui32>
    %38 = call @_bernoulli(%37, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %39 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %40 = stablehlo.divide %35, %39 : tensor<2x128x60xf32>
    %41 = call @_where_2(%38, %40, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %42 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<2x128xi32>
    %43 = stablehlo.compare NE, %arg1, %42, SIGNED : (tensor<2x128xi32>, tensor<2x128xi32>) -> tensor<2x128xi1>
    %44 = call @_where_3(%43, %cst_8, %cst_4) : (tensor<2x128xi1>, tensor<f32>, tensor<f32>) -> tensor<2x128xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 3] : (tensor<2x128xf32>) -> tensor<2x1x1x128xf32>
    %46 = stablehlo.dot_general %41, %arg12, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %47 = stablehlo.broadcast_in_dim %arg13, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %49 = stablehlo.add %46, %48 : tensor<2x128x60xf32>
    %50 = stablehlo.reshape %49 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %51 = stablehlo.transpose %50, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %52 = stablehlo.dot_general %41, %arg14, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %53 = stablehlo.broadcast_in_dim %arg15, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %55 = stablehlo.add %52, %54 : tensor<2x128x60xf32>
    %56 = stablehlo.reshape %55 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %57 = stablehlo.transpose %56, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %58 = stablehlo.dot_general %41, %arg16, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %59 = stablehlo.broadcast_in_dim %arg17, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %61 = stablehlo.add %58, %60 : tensor<2x128x60xf32>
    %62 = stablehlo.reshape %61 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %64 = stablehlo.dot_general %51, %57, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<2x6x128x10xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x128xf32>
    %65 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %66 = stablehlo.multiply %64, %65 : tensor<2x6x128x128xf32>
    %67 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<2x1x1x128xf32>) -> tensor<2x6x128x128xf32>
    %68 = stablehlo.add %66, %67 : tensor<2x6x128x128xf32>
    %69 = stablehlo.reduce(%68 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %70 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x6x128xf32>
    %71 = stablehlo.maximum %70, %69 : tensor<2x6x128xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %74 = stablehlo.subtract %68, %73 : tensor<2x6x128x128xf32>
    %75 = stablehlo.exponential %74 : tensor<2x6x128x128xf32>
    %76 = stablehlo.reduce(%75 init: %cst_8) applies stablehlo.add across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %79 = stablehlo.divide %75, %78 : tensor<2x6x128x128xf32>
    %80 = stablehlo.slice %0 [1:2, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %81 = stablehlo.reshape %80 : (tensor<1x2xui32>) -> tensor<2xui32>
    %82 = call @_bernoulli_4(%81, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x6x128x128xi1>
    %83 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %84 = stablehlo.divide %79, %83 : tensor<2x6x128x128xf32>
    %85 = call @_where_8(%82, %84, %c) : (tensor<2x6x128x128xi1>, tensor<2x6x128x128xf32>, tensor<i64>) -> tensor<2x6x128x128xf32>
    %86 = stablehlo.dot_general %85, %63, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<2x6x128x128xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x10xf32>
    %87 = stablehlo.transpose %86, dims = [0, 2, 1, 3] : (tensor<2x6x128x10xf32>) -> tensor<2x128x6x10xf32>
    %88 = stablehlo.reshape %87 : (tensor<2x128x6x10xf32>) -> tensor<2x128x60xf32>
    %89 = stablehlo.dot_general %88, %arg18, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %90 = stablehlo.broadcast_in_dim %arg19, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %92 = stablehlo.add %89, %91 : tensor<2x128x60xf32>
    %93 = stablehlo.slice %0 [2:3, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %94 = stablehlo.reshape %93 : (tensor<1x2xui32>) -> tensor<2xui32>
    %95 = call @_bernoulli(%94, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %96 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %97 = stablehlo.divide %92, %96 : tensor<2x128x60xf32>
    %98 = call @_where_2(%95, %97, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %99 = stablehlo.add %41, %98 : tensor<2x128x60xf32>
    %100 = stablehlo.reduce(%99 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %102 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %103 = stablehlo.divide %101, %102 : tensor<2x128x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %105 = stablehlo.subtract %99, %104 : tensor<2x128x60xf32>
    %106 = stablehlo.multiply %105, %105 : tensor<2x128x60xf32>
    %107 = stablehlo.reduce(%106 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %109 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %110 = stablehlo.divide %108, %109 : tensor<2x128x1xf32>
    %111 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %112 = stablehlo.add %110, %111 : tensor<2x128x1xf32>
    %113 = stablehlo.rsqrt %112 : tensor<2x128x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %115 = stablehlo.multiply %105, %114 : tensor<2x128x60xf32>
    %116 = stablehlo.broadcast_in_dim %arg20, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %118 = stablehlo.multiply %115, %117 : tensor<2x128x60xf32>
    %119 = stablehlo.broadcast_in_dim %arg21, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %121 = stablehlo.add %118, %120 : tensor<2x128x60xf32>
    %122 = stablehlo.dot_general %121, %arg22, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<3072x60xf32>) -> tensor<2x128x3072xf32>
    %123 = stablehlo.broadcast_in_dim %arg23, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<2x128x3072xf32>
    %125 = stablehlo.add %122, %124 : tensor<2x128x3072xf32>
    %126 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %127 = stablehlo.multiply %125, %126 : tensor<2x128x3072xf32>
    %128 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %129 = stablehlo.multiply %125, %128 : tensor<2x128x3072xf32>
    %130 = stablehlo.composite "chlo.erf" %129 {decomposition = @chlo.erf.impl, version = 1 : i32} : (tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32>
    %131 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %132 = stablehlo.add %131, %130 : tensor<2x128x3072xf32>
    %133 = stablehlo.multiply %127, %132 : tensor<2x128x3072xf32>
    %134 = stablehlo.dot_general %133, %arg24, contracting_dims = [2] x [1] : (tensor<2x128x3072xf32>, tensor<60x3072xf32>) -> tensor<2x128x60xf32>
    %135 = stablehlo.broadcast_in_dim %arg25, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %137 = stablehlo.add %134, %136 : tensor<2x128x60xf32>
    %138 = stablehlo.slice %0 [3:4, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %139 = stablehlo.reshape %138 : (tensor<1x2xui32>) -> tensor<2xui32>
    %140 = call @_bernoulli(%139, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %141 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %142 = stablehlo.divide %137, %141 : tensor<2x128x60xf32>
    %143 = call @_where_2(%140, %142, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %144 = stablehlo.add %121, %143 : tensor<2x128x60xf32>
    %145 = stablehlo.reduce(%144 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %147 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %148 = stablehlo.divide %146, %147 : tensor<2x128x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %150 = stablehlo.subtract %144, %149 : tensor<2x128x60xf32>
    %151 = stablehlo.multiply %150, %150 : tensor<2x128x60xf32>
    %152 = stablehlo.reduce(%151 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %154 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %155 = stablehlo.divide %153, %154 : tensor<2x128x1xf32>
    %156 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %157 = stablehlo.add %155, %156 : tensor<2x128x1xf32>
    %158 = stablehlo.rsqrt %157 : tensor<2x128x1xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %160 = stablehlo.multiply %150, %159 : tensor<2x128x60xf32>
    %161 = stablehlo.broadcast_in_dim %arg26, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %163 = stablehlo.multiply %160, %162 : tensor<2x128x60xf32>
    %164 = stablehlo.broadcast_in_dim %arg27, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %166 = stablehlo.add %163, %165 : tensor<2x128x60xf32>
    %167 = stablehlo.dot_general %166, %arg28, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %168 = stablehlo.broadcast_in_dim %arg29, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %170 = stablehlo.add %167, %169 : tensor<2x128x60xf32>
    %171 = stablehlo.reshape %170 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %172 = stablehlo.transpose %171, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %173 = stablehlo.dot_general %166, %arg30, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %174 = stablehlo.broadcast_in_dim %arg31, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %176 = stablehlo.add %173, %175 : tensor<2x128x60xf32>
    %177 = stablehlo.reshape %176 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %178 = stablehlo.transpose %177, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %179 = stablehlo.dot_general %166, %arg32, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %180 = stablehlo.broadcast_in_dim %arg33, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %182 = stablehlo.add %179, %181 : tensor<2x128x60xf32>
    %183 = stablehlo.reshape %182 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %184 = stablehlo.transpose %183, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %185 = stablehlo.dot_general %172, %178, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<2x6x128x10xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x128xf32>
    %186 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<2x6x128x128xf32>
    %188 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<2x1x1x128xf32>) -> tensor<2x6x128x128xf32>
    %189 = stablehlo.add %187, %188 : tensor<2x6x128x128xf32>
    %190 = stablehlo.reduce(%189 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %191 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x6x128xf32>
    %192 = stablehlo.maximum %191, %190 : tensor<2x6x128xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %195 = stablehlo.subtract %189, %194 : tensor<2x6x128x128xf32>
    %196 = stablehlo.exponential %195 : tensor<2x6x128x128xf32>
    %197 = stablehlo.reduce(%196 init: %cst_8) applies stablehlo.add across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %200 = stablehlo.divide %196, %199 : tensor<2x6x128x128xf32>
    %201 = stablehlo.slice %0 [4:5, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %202 = stablehlo.reshape %201 : (tensor<1x2xui32>) -> tensor<2xui32>
    %203 = call @_bernoulli_4(%202, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x6x128x128xi1>
    %204 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %205 = stablehlo.divide %200, %204 : tensor<2x6x128x128xf32>
    %206 = call @_where_8(%203, %205, %c) : (tensor<2x6x128x128xi1>, tensor<2x6x128x128xf32>, tensor<i64>) -> tensor<2x6x128x128xf32>
    %207 = stablehlo.dot_general %206, %184, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<2x6x128x128xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x10xf32>
    %208 = stablehlo.transpose %207, dims = [0, 2, 1, 3] : (tensor<2x6x128x10xf32>) -> tensor<2x128x6x10xf32>
    %209 = stablehlo.reshape %208 : (tensor<2x128x6x10xf32>) -> tensor<2x128x60xf32>
    %210 = stablehlo.dot_general %209, %arg34, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %211 = stablehlo.broadcast_in_dim %arg35, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %213 = stablehlo.add %210, %212 : tensor<2x128x60xf32>
    %214 = stablehlo.slice %0 [5:6, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %215 = stablehlo.reshape %214 : (tensor<1x2xui32>) -> tensor<2xui32>
    %216 = call @_bernoulli(%215, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %217 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %218 = stablehlo.divide %213, %217 : tensor<2x128x60xf32>
    %219 = call @_where_2(%216, %218, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %220 = stablehlo.add %166, %219 : tensor<2x128x60xf32>
    %221 = stablehlo.reduce(%220 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %223 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %224 = stablehlo.divide %222, %223 : tensor<2x128x1xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %226 = stablehlo.subtract %220, %225 : tensor<2x128x60xf32>
    %227 = stablehlo.multiply %226, %226 : tensor<2x128x60xf32>
    %228 = stablehlo.reduce(%227 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %230 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %231 = stablehlo.divide %229, %230 : tensor<2x128x1xf32>
    %232 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %233 = stablehlo.add %231, %232 : tensor<2x128x1xf32>
    %234 = stablehlo.rsqrt %233 : tensor<2x128x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %236 = stablehlo.multiply %226, %235 : tensor<2x128x60xf32>
    %237 = stablehlo.broadcast_in_dim %arg36, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %239 = stablehlo.multiply %236, %238 : tensor<2x128x60xf32>
    %240 = stablehlo.broadcast_in_dim %arg37, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %242 = stablehlo.add %239, %241 : tensor<2x128x60xf32>
    %243 = stablehlo.dot_general %242, %arg38, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<3072x60xf32>) -> tensor<2x128x3072xf32>
    %244 = stablehlo.broadcast_in_dim %arg39, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<2x128x3072xf32>
    %246 = stablehlo.add %243, %245 : tensor<2x128x3072xf32>
    %247 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %248 = stablehlo.multiply %246, %247 : tensor<2x128x3072xf32>
    %249 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %250 = stablehlo.multiply %246, %249 : tensor<2x128x3072xf32>
    %251 = stablehlo.composite "chlo.erf" %250 {decomposition = @chlo.erf.impl_0, version = 1 : i32} : (tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32>
    %252 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %253 = stablehlo.add %252, %251 : tensor<2x128x3072xf32>
    %254 = stablehlo.multiply %248, %253 : tensor<2x128x3072xf32>
    %255 = stablehlo.dot_general %254, %arg40, contracting_dims = [2] x [1] : (tensor<2x128x3072xf32>, tensor<60x3072xf32>) -> tensor<2x128x60xf32>
    %256 = stablehlo.broadcast_in_dim %arg41, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %258 = stablehlo.add %255, %257 : tensor<2x128x60xf32>
    %259 = stablehlo.slice %0 [6:7, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %260 = stablehlo.reshape %259 : (tensor<1x2xui32>) -> tensor<2xui32>
    %261 = call @_bernoulli(%260, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %262 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %263 = stablehlo.divide %258, %262 : tensor<2x128x60xf32>
    %264 = call @_where_2(%261, %263, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %265 = stablehlo.add %242, %264 : tensor<2x128x60xf32>
    %266 = stablehlo.reduce(%265 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %267 = stablehlo.broadcast_in_dim %266, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %268 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %269 = stablehlo.divide %267, %268 : tensor<2x128x1xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %271 = stablehlo.subtract %265, %270 : tensor<2x128x60xf32>
    %272 = stablehlo.multiply %271, %271 : tensor<2x128x60xf32>
    %273 = stablehlo.reduce(%272 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %275 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %276 = stablehlo.divide %274, %275 : tensor<2x128x1xf32>
    %277 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %278 = stablehlo.add %276, %277 : tensor<2x128x1xf32>
    %279 = stablehlo.rsqrt %278 : tensor<2x128x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %281 = stablehlo.multiply %271, %280 : tensor<2x128x60xf32>
    %282 = stablehlo.broadcast_in_dim %arg42, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %284 = stablehlo.multiply %281, %283 : tensor<2x128x60xf32>
    %285 = stablehlo.broadcast_in_dim %arg43, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %287 = stablehlo.add %284, %286 : tensor<2x128x60xf32>
    %288 = stablehlo.dot_general %287, %arg44, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %289 = stablehlo.broadcast_in_dim %arg45, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %291 = stablehlo.add %288, %290 : tensor<2x128x60xf32>
    %292 = stablehlo.reshape %291 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %293 = stablehlo.transpose %292, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %294 = stablehlo.dot_general %287, %arg46, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %295 = stablehlo.broadcast_in_dim %arg47, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %297 = stablehlo.add %294, %296 : tensor<2x128x60xf32>
    %298 = stablehlo.reshape %297 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %299 = stablehlo.transpose %298, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %300 = stablehlo.dot_general %287, %arg48, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %301 = stablehlo.broadcast_in_dim %arg49, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %303 = stablehlo.add %300, %302 : tensor<2x128x60xf32>
    %304 = stablehlo.reshape %303 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %305 = stablehlo.transpose %304, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %306 = stablehlo.dot_general %293, %299, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<2x6x128x10xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x128xf32>
    %307 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %308 = stablehlo.multiply %306, %307 : tensor<2x6x128x128xf32>
    %309 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<2x1x1x128xf32>) -> tensor<2x6x128x128xf32>
    %310 = stablehlo.add %308, %309 : tensor<2x6x128x128xf32>
    %311 = stablehlo.reduce(%310 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %312 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x6x128xf32>
    %313 = stablehlo.maximum %312, %311 : tensor<2x6x128xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %316 = stablehlo.subtract %310, %315 : tensor<2x6x128x128xf32>
    %317 = stablehlo.exponential %316 : tensor<2x6x128x128xf32>
    %318 = stablehlo.reduce(%317 init: %cst_8) applies stablehlo.add across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %321 = stablehlo.divide %317, %320 : tensor<2x6x128x128xf32>
    %322 = stablehlo.slice %0 [7:8, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %323 = stablehlo.reshape %322 : (tensor<1x2xui32>) -> tensor<2xui32>
    %324 = call @_bernoulli_4(%323, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x6x128x128xi1>
    %325 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %326 = stablehlo.divide %321, %325 : tensor<2x6x128x128xf32>
    %327 = call @_where_8(%324, %326, %c) : (tensor<2x6x128x128xi1>, tensor<2x6x128x128xf32>, tensor<i64>) -> tensor<2x6x128x128xf32>
    %328 = stablehlo.dot_general %327, %305, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<2x6x128x128xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x10xf32>
    %329 = stablehlo.transpose %328, dims = [0, 2, 1, 3] : (tensor<2x6x128x10xf32>) -> tensor<2x128x6x10xf32>
    %330 = stablehlo.reshape %329 : (tensor<2x128x6x10xf32>) -> tensor<2x128x60xf32>
    %331 = stablehlo.dot_general %330, %arg50, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %332 = stablehlo.broadcast_in_dim %arg51, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %334 = stablehlo.add %331, %333 : tensor<2x128x60xf32>
    %335 = stablehlo.slice %0 [8:9, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %336 = stablehlo.reshape %335 : (tensor<1x2xui32>) -> tensor<2xui32>
    %337 = call @_bernoulli(%336, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %338 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %339 = stablehlo.divide %334, %338 : tensor<2x128x60xf32>
    %340 = call @_where_2(%337, %339, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %341 = stablehlo.add %287, %340 : tensor<2x128x60xf32>
    %342 = stablehlo.reduce(%341 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %344 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %345 = stablehlo.divide %343, %344 : tensor<2x128x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %347 = stablehlo.subtract %341, %346 : tensor<2x128x60xf32>
    %348 = stablehlo.multiply %347, %347 : tensor<2x128x60xf32>
    %349 = stablehlo.reduce(%348 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %351 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %352 = stablehlo.divide %350, %351 : tensor<2x128x1xf32>
    %353 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %354 = stablehlo.add %352, %353 : tensor<2x128x1xf32>
    %355 = stablehlo.rsqrt %354 : tensor<2x128x1xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %357 = stablehlo.multiply %347, %356 : tensor<2x128x60xf32>
    %358 = stablehlo.broadcast_in_dim %arg52, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %360 = stablehlo.multiply %357, %359 : tensor<2x128x60xf32>
    %361 = stablehlo.broadcast_in_dim %arg53, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %363 = stablehlo.add %360, %362 : tensor<2x128x60xf32>
    %364 = stablehlo.dot_general %363, %arg54, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<3072x60xf32>) -> tensor<2x128x3072xf32>
    %365 = stablehlo.broadcast_in_dim %arg55, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<2x128x3072xf32>
    %367 = stablehlo.add %364, %366 : tensor<2x128x3072xf32>
    %368 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %369 = stablehlo.multiply %367, %368 : tensor<2x128x3072xf32>
    %370 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %371 = stablehlo.multiply %367, %370 : tensor<2x128x3072xf32>
    %372 = stablehlo.composite "chlo.erf" %371 {decomposition = @chlo.erf.impl_1, version = 1 : i32} : (tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32>
    %373 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %374 = stablehlo.add %373, %372 : tensor<2x128x3072xf32>
    %375 = stablehlo.multiply %369, %374 : tensor<2x128x3072xf32>
    %376 = stablehlo.dot_general %375, %arg56, contracting_dims = [2] x [1] : (tensor<2x128x3072xf32>, tensor<60x3072xf32>) -> tensor<2x128x60xf32>
    %377 = stablehlo.broadcast_in_dim %arg57, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %379 = stablehlo.add %376, %378 : tensor<2x128x60xf32>
    %380 = stablehlo.slice %0 [9:10, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %381 = stablehlo.reshape %380 : (tensor<1x2xui32>) -> tensor<2xui32>
    %382 = call @_bernoulli(%381, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %383 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %384 = stablehlo.divide %379, %383 : tensor<2x128x60xf32>
    %385 = call @_where_2(%382, %384, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %386 = stablehlo.add %363, %385 : tensor<2x128x60xf32>
    %387 = stablehlo.reduce(%386 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %389 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %390 = stablehlo.divide %388, %389 : tensor<2x128x1xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %392 = stablehlo.subtract %386, %391 : tensor<2x128x60xf32>
    %393 = stablehlo.multiply %392, %392 : tensor<2x128x60xf32>
    %394 = stablehlo.reduce(%393 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %396 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %397 = stablehlo.divide %395, %396 : tensor<2x128x1xf32>
    %398 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %399 = stablehlo.add %397, %398 : tensor<2x128x1xf32>
    %400 = stablehlo.rsqrt %399 : tensor<2x128x1xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %402 = stablehlo.multiply %392, %401 : tensor<2x128x60xf32>
    %403 = stablehlo.broadcast_in_dim %arg58, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %405 = stablehlo.multiply %402, %404 : tensor<2x128x60xf32>
    %406 = stablehlo.broadcast_in_dim %arg59, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %408 = stablehlo.add %405, %407 : tensor<2x128x60xf32>
    %409 = stablehlo.dot_general %408, %arg60, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %410 = stablehlo.broadcast_in_dim %arg61, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %412 = stablehlo.add %409, %411 : tensor<2x128x60xf32>
    %413 = stablehlo.reshape %412 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %414 = stablehlo.transpose %413, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %415 = stablehlo.dot_general %408, %arg62, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %416 = stablehlo.broadcast_in_dim %arg63, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %418 = stablehlo.add %415, %417 : tensor<2x128x60xf32>
    %419 = stablehlo.reshape %418 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %420 = stablehlo.transpose %419, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %421 = stablehlo.dot_general %408, %arg64, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %422 = stablehlo.broadcast_in_dim %arg65, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %424 = stablehlo.add %421, %423 : tensor<2x128x60xf32>
    %425 = stablehlo.reshape %424 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %426 = stablehlo.transpose %425, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %427 = stablehlo.dot_general %414, %420, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<2x6x128x10xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x128xf32>
    %428 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %429 = stablehlo.multiply %427, %428 : tensor<2x6x128x128xf32>
    %430 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<2x1x1x128xf32>) -> tensor<2x6x128x128xf32>
    %431 = stablehlo.add %429, %430 : tensor<2x6x128x128xf32>
    %432 = stablehlo.reduce(%431 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %433 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x6x128xf32>
    %434 = stablehlo.maximum %433, %432 : tensor<2x6x128xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %437 = stablehlo.subtract %431, %436 : tensor<2x6x128x128xf32>
    %438 = stablehlo.exponential %437 : tensor<2x6x128x128xf32>
    %439 = stablehlo.reduce(%438 init: %cst_8) applies stablehlo.add across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %441 = stablehlo.broadcast_in_dim %440, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %442 = stablehlo.divide %438, %441 : tensor<2x6x128x128xf32>
    %443 = stablehlo.slice %0 [10:11, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %444 = stablehlo.reshape %443 : (tensor<1x2xui32>) -> tensor<2xui32>
    %445 = call @_bernoulli_4(%444, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x6x128x128xi1>
    %446 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %447 = stablehlo.divide %442, %446 : tensor<2x6x128x128xf32>
    %448 = call @_where_8(%445, %447, %c) : (tensor<2x6x128x128xi1>, tensor<2x6x128x128xf32>, tensor<i64>) -> tensor<2x6x128x128xf32>
    %449 = stablehlo.dot_general %448, %426, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<2x6x128x128xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x10xf32>
    %450 = stablehlo.transpose %449, dims = [0, 2, 1, 3] : (tensor<2x6x128x10xf32>) -> tensor<2x128x6x10xf32>
    %451 = stablehlo.reshape %450 : (tensor<2x128x6x10xf32>) -> tensor<2x128x60xf32>
    %452 = stablehlo.dot_general %451, %arg66, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %453 = stablehlo.broadcast_in_dim %arg67, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %454 = stablehlo.broadcast_in_dim %453, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %455 = stablehlo.add %452, %454 : tensor<2x128x60xf32>
    %456 = stablehlo.slice %0 [11:12, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %457 = stablehlo.reshape %456 : (tensor<1x2xui32>) -> tensor<2xui32>
    %458 = call @_bernoulli(%457, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %459 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %460 = stablehlo.divide %455, %459 : tensor<2x128x60xf32>
    %461 = call @_where_2(%458, %460, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %462 = stablehlo.add %408, %461 : tensor<2x128x60xf32>
    %463 = stablehlo.reduce(%462 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %464 = stablehlo.broadcast_in_dim %463, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %465 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %466 = stablehlo.divide %464, %465 : tensor<2x128x1xf32>
    %467 = stablehlo.broadcast_in_dim %466, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %468 = stablehlo.subtract %462, %467 : tensor<2x128x60xf32>
    %469 = stablehlo.multiply %468, %468 : tensor<2x128x60xf32>
    %470 = stablehlo.reduce(%469 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %471 = stablehlo.broadcast_in_dim %470, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %472 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %473 = stablehlo.divide %471, %472 : tensor<2x128x1xf32>
    %474 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %475 = stablehlo.add %473, %474 : tensor<2x128x1xf32>
    %476 = stablehlo.rsqrt %475 : tensor<2x128x1xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %478 = stablehlo.multiply %468, %477 : tensor<2x128x60xf32>
    %479 = stablehlo.broadcast_in_dim %arg68, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %480 = stablehlo.broadcast_in_dim %479, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %481 = stablehlo.multiply %478, %480 : tensor<2x128x60xf32>
    %482 = stablehlo.broadcast_in_dim %arg69, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %483 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %484 = stablehlo.add %481, %483 : tensor<2x128x60xf32>
    %485 = stablehlo.dot_general %484, %arg70, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<3072x60xf32>) -> tensor<2x128x3072xf32>
    %486 = stablehlo.broadcast_in_dim %arg71, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %487 = stablehlo.broadcast_in_dim %486, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<2x128x3072xf32>
    %488 = stablehlo.add %485, %487 : tensor<2x128x3072xf32>
    %489 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %490 = stablehlo.multiply %488, %489 : tensor<2x128x3072xf32>
    %491 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %492 = stablehlo.multiply %488, %491 : tensor<2x128x3072xf32>
    %493 = stablehlo.composite "chlo.erf" %492 {decomposition = @chlo.erf.impl_2, version = 1 : i32} : (tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32>
    %494 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %495 = stablehlo.add %494, %493 : tensor<2x128x3072xf32>
    %496 = stablehlo.multiply %490, %495 : tensor<2x128x3072xf32>
    %497 = stablehlo.dot_general %496, %arg72, contracting_dims = [2] x [1] : (tensor<2x128x3072xf32>, tensor<60x3072xf32>) -> tensor<2x128x60xf32>
    %498 = stablehlo.broadcast_in_dim %arg73, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %499 = stablehlo.broadcast_in_dim %498, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %500 = stablehlo.add %497, %499 : tensor<2x128x60xf32>
    %501 = stablehlo.slice %0 [12:13, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %502 = stablehlo.reshape %501 : (tensor<1x2xui32>) -> tensor<2xui32>
    %503 = call @_bernoulli(%502, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %504 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %505 = stablehlo.divide %500, %504 : tensor<2x128x60xf32>
    %506 = call @_where_2(%503, %505, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %507 = stablehlo.add %484, %506 : tensor<2x128x60xf32>
    %508 = stablehlo.reduce(%507 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %509 = stablehlo.broadcast_in_dim %508, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %510 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %511 = stablehlo.divide %509, %510 : tensor<2x128x1xf32>
    %512 = stablehlo.broadcast_in_dim %511, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %513 = stablehlo.subtract %507, %512 : tensor<2x128x60xf32>
    %514 = stablehlo.multiply %513, %513 : tensor<2x128x60xf32>
    %515 = stablehlo.reduce(%514 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %516 = stablehlo.broadcast_in_dim %515, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %517 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %518 = stablehlo.divide %516, %517 : tensor<2x128x1xf32>
    %519 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %520 = stablehlo.add %518, %519 : tensor<2x128x1xf32>
    %521 = stablehlo.rsqrt %520 : tensor<2x128x1xf32>
    %522 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %523 = stablehlo.multiply %513, %522 : tensor<2x128x60xf32>
    %524 = stablehlo.broadcast_in_dim %arg74, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %525 = stablehlo.broadcast_in_dim %524, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %526 = stablehlo.multiply %523, %525 : tensor<2x128x60xf32>
    %527 = stablehlo.broadcast_in_dim %arg75, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %528 = stablehlo.broadcast_in_dim %527, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %529 = stablehlo.add %526, %528 : tensor<2x128x60xf32>
    %530 = stablehlo.dot_general %529, %arg76, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %531 = stablehlo.broadcast_in_dim %arg77, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %532 = stablehlo.broadcast_in_dim %531, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %533 = stablehlo.add %530, %532 : tensor<2x128x60xf32>
    %534 = stablehlo.reshape %533 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %535 = stablehlo.transpose %534, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %536 = stablehlo.dot_general %529, %arg78, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %537 = stablehlo.broadcast_in_dim %arg79, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %538 = stablehlo.broadcast_in_dim %537, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %539 = stablehlo.add %536, %538 : tensor<2x128x60xf32>
    %540 = stablehlo.reshape %539 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %541 = stablehlo.transpose %540, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %542 = stablehlo.dot_general %529, %arg80, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %543 = stablehlo.broadcast_in_dim %arg81, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %544 = stablehlo.broadcast_in_dim %543, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %545 = stablehlo.add %542, %544 : tensor<2x128x60xf32>
    %546 = stablehlo.reshape %545 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %547 = stablehlo.transpose %546, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %548 = stablehlo.dot_general %535, %541, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<2x6x128x10xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x128xf32>
    %549 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %550 = stablehlo.multiply %548, %549 : tensor<2x6x128x128xf32>
    %551 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<2x1x1x128xf32>) -> tensor<2x6x128x128xf32>
    %552 = stablehlo.add %550, %551 : tensor<2x6x128x128xf32>
    %553 = stablehlo.reduce(%552 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %554 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x6x128xf32>
    %555 = stablehlo.maximum %554, %553 : tensor<2x6x128xf32>
    %556 = stablehlo.broadcast_in_dim %555, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %557 = stablehlo.broadcast_in_dim %556, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %558 = stablehlo.subtract %552, %557 : tensor<2x6x128x128xf32>
    %559 = stablehlo.exponential %558 : tensor<2x6x128x128xf32>
    %560 = stablehlo.reduce(%559 init: %cst_8) applies stablehlo.add across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %561 = stablehlo.broadcast_in_dim %560, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %562 = stablehlo.broadcast_in_dim %561, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %563 = stablehlo.divide %559, %562 : tensor<2x6x128x128xf32>
    %564 = stablehlo.slice %0 [13:14, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %565 = stablehlo.reshape %564 : (tensor<1x2xui32>) -> tensor<2xui32>
    %566 = call @_bernoulli_4(%565, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x6x128x128xi1>
    %567 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %568 = stablehlo.divide %563, %567 : tensor<2x6x128x128xf32>
    %569 = call @_where_8(%566, %568, %c) : (tensor<2x6x128x128xi1>, tensor<2x6x128x128xf32>, tensor<i64>) -> tensor<2x6x128x128xf32>
    %570 = stablehlo.dot_general %569, %547, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<2x6x128x128xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x10xf32>
    %571 = stablehlo.transpose %570, dims = [0, 2, 1, 3] : (tensor<2x6x128x10xf32>) -> tensor<2x128x6x10xf32>
    %572 = stablehlo.reshape %571 : (tensor<2x128x6x10xf32>) -> tensor<2x128x60xf32>
    %573 = stablehlo.dot_general %572, %arg82, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %574 = stablehlo.broadcast_in_dim %arg83, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %575 = stablehlo.broadcast_in_dim %574, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %576 = stablehlo.add %573, %575 : tensor<2x128x60xf32>
    %577 = stablehlo.slice %0 [14:15, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %578 = stablehlo.reshape %577 : (tensor<1x2xui32>) -> tensor<2xui32>
    %579 = call @_bernoulli(%578, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %580 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %581 = stablehlo.divide %576, %580 : tensor<2x128x60xf32>
    %582 = call @_where_2(%579, %581, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %583 = stablehlo.add %529, %582 : tensor<2x128x60xf32>
    %584 = stablehlo.reduce(%583 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %585 = stablehlo.broadcast_in_dim %584, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %586 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %587 = stablehlo.divide %585, %586 : tensor<2x128x1xf32>
    %588 = stablehlo.broadcast_in_dim %587, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %589 = stablehlo.subtract %583, %588 : tensor<2x128x60xf32>
    %590 = stablehlo.multiply %589, %589 : tensor<2x128x60xf32>
    %591 = stablehlo.reduce(%590 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %593 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %594 = stablehlo.divide %592, %593 : tensor<2x128x1xf32>
    %595 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %596 = stablehlo.add %594, %595 : tensor<2x128x1xf32>
    %597 = stablehlo.rsqrt %596 : tensor<2x128x1xf32>
    %598 = stablehlo.broadcast_in_dim %597, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %599 = stablehlo.multiply %589, %598 : tensor<2x128x60xf32>
    %600 = stablehlo.broadcast_in_dim %arg84, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %601 = stablehlo.broadcast_in_dim %600, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %602 = stablehlo.multiply %599, %601 : tensor<2x128x60xf32>
    %603 = stablehlo.broadcast_in_dim %arg85, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %604 = stablehlo.broadcast_in_dim %603, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %605 = stablehlo.add %602, %604 : tensor<2x128x60xf32>
    %606 = stablehlo.dot_general %605, %arg86, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<3072x60xf32>) -> tensor<2x128x3072xf32>
    %607 = stablehlo.broadcast_in_dim %arg87, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %608 = stablehlo.broadcast_in_dim %607, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<2x128x3072xf32>
    %609 = stablehlo.add %606, %608 : tensor<2x128x3072xf32>
    %610 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %611 = stablehlo.multiply %609, %610 : tensor<2x128x3072xf32>
    %612 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %613 = stablehlo.multiply %609, %612 : tensor<2x128x3072xf32>
    %614 = stablehlo.composite "chlo.erf" %613 {decomposition = @chlo.erf.impl_3, version = 1 : i32} : (tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32>
    %615 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %616 = stablehlo.add %615, %614 : tensor<2x128x3072xf32>
    %617 = stablehlo.multiply %611, %616 : tensor<2x128x3072xf32>
    %618 = stablehlo.dot_general %617, %arg88, contracting_dims = [2] x [1] : (tensor<2x128x3072xf32>, tensor<60x3072xf32>) -> tensor<2x128x60xf32>
    %619 = stablehlo.broadcast_in_dim %arg89, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %620 = stablehlo.broadcast_in_dim %619, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %621 = stablehlo.add %618, %620 : tensor<2x128x60xf32>
    %622 = stablehlo.slice %0 [15:16, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %623 = stablehlo.reshape %622 : (tensor<1x2xui32>) -> tensor<2xui32>
    %624 = call @_bernoulli(%623, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %625 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %626 = stablehlo.divide %621, %625 : tensor<2x128x60xf32>
    %627 = call @_where_2(%624, %626, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %628 = stablehlo.add %605, %627 : tensor<2x128x60xf32>
    %629 = stablehlo.reduce(%628 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %630 = stablehlo.broadcast_in_dim %629, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %631 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %632 = stablehlo.divide %630, %631 : tensor<2x128x1xf32>
    %633 = stablehlo.broadcast_in_dim %632, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %634 = stablehlo.subtract %628, %633 : tensor<2x128x60xf32>
    %635 = stablehlo.multiply %634, %634 : tensor<2x128x60xf32>
    %636 = stablehlo.reduce(%635 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %637 = stablehlo.broadcast_in_dim %636, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %638 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %639 = stablehlo.divide %637, %638 : tensor<2x128x1xf32>
    %640 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %641 = stablehlo.add %639, %640 : tensor<2x128x1xf32>
    %642 = stablehlo.rsqrt %641 : tensor<2x128x1xf32>
    %643 = stablehlo.broadcast_in_dim %642, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %644 = stablehlo.multiply %634, %643 : tensor<2x128x60xf32>
    %645 = stablehlo.broadcast_in_dim %arg90, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %646 = stablehlo.broadcast_in_dim %645, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %647 = stablehlo.multiply %644, %646 : tensor<2x128x60xf32>
    %648 = stablehlo.broadcast_in_dim %arg91, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %649 = stablehlo.broadcast_in_dim %648, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %650 = stablehlo.add %647, %649 : tensor<2x128x60xf32>
    %651 = stablehlo.dot_general %650, %arg92, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %652 = stablehlo.broadcast_in_dim %arg93, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %653 = stablehlo.broadcast_in_dim %652, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %654 = stablehlo.add %651, %653 : tensor<2x128x60xf32>
    %655 = stablehlo.reshape %654 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %656 = stablehlo.transpose %655, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %657 = stablehlo.dot_general %650, %arg94, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %658 = stablehlo.broadcast_in_dim %arg95, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %659 = stablehlo.broadcast_in_dim %658, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %660 = stablehlo.add %657, %659 : tensor<2x128x60xf32>
    %661 = stablehlo.reshape %660 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %662 = stablehlo.transpose %661, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %663 = stablehlo.dot_general %650, %arg96, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %664 = stablehlo.broadcast_in_dim %arg97, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %665 = stablehlo.broadcast_in_dim %664, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %666 = stablehlo.add %663, %665 : tensor<2x128x60xf32>
    %667 = stablehlo.reshape %666 : (tensor<2x128x60xf32>) -> tensor<2x128x6x10xf32>
    %668 = stablehlo.transpose %667, dims = [0, 2, 1, 3] : (tensor<2x128x6x10xf32>) -> tensor<2x6x128x10xf32>
    %669 = stablehlo.dot_general %656, %662, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<2x6x128x10xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x128xf32>
    %670 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %671 = stablehlo.multiply %669, %670 : tensor<2x6x128x128xf32>
    %672 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<2x1x1x128xf32>) -> tensor<2x6x128x128xf32>
    %673 = stablehlo.add %671, %672 : tensor<2x6x128x128xf32>
    %674 = stablehlo.reduce(%673 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %675 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x6x128xf32>
    %676 = stablehlo.maximum %675, %674 : tensor<2x6x128xf32>
    %677 = stablehlo.broadcast_in_dim %676, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %678 = stablehlo.broadcast_in_dim %677, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %679 = stablehlo.subtract %673, %678 : tensor<2x6x128x128xf32>
    %680 = stablehlo.exponential %679 : tensor<2x6x128x128xf32>
    %681 = stablehlo.reduce(%680 init: %cst_8) applies stablehlo.add across dimensions = [3] : (tensor<2x6x128x128xf32>, tensor<f32>) -> tensor<2x6x128xf32>
    %682 = stablehlo.broadcast_in_dim %681, dims = [0, 1, 2] : (tensor<2x6x128xf32>) -> tensor<2x6x128x1xf32>
    %683 = stablehlo.broadcast_in_dim %682, dims = [0, 1, 2, 3] : (tensor<2x6x128x1xf32>) -> tensor<2x6x128x128xf32>
    %684 = stablehlo.divide %680, %683 : tensor<2x6x128x128xf32>
    %685 = stablehlo.slice %0 [16:17, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %686 = stablehlo.reshape %685 : (tensor<1x2xui32>) -> tensor<2xui32>
    %687 = call @_bernoulli_4(%686, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x6x128x128xi1>
    %688 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %689 = stablehlo.divide %684, %688 : tensor<2x6x128x128xf32>
    %690 = call @_where_8(%687, %689, %c) : (tensor<2x6x128x128xi1>, tensor<2x6x128x128xf32>, tensor<i64>) -> tensor<2x6x128x128xf32>
    %691 = stablehlo.dot_general %690, %668, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<2x6x128x128xf32>, tensor<2x6x128x10xf32>) -> tensor<2x6x128x10xf32>
    %692 = stablehlo.transpose %691, dims = [0, 2, 1, 3] : (tensor<2x6x128x10xf32>) -> tensor<2x128x6x10xf32>
    %693 = stablehlo.reshape %692 : (tensor<2x128x6x10xf32>) -> tensor<2x128x60xf32>
    %694 = stablehlo.dot_general %693, %arg98, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<60x60xf32>) -> tensor<2x128x60xf32>
    %695 = stablehlo.broadcast_in_dim %arg99, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %696 = stablehlo.broadcast_in_dim %695, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %697 = stablehlo.add %694, %696 : tensor<2x128x60xf32>
    %698 = stablehlo.slice %0 [17:18, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %699 = stablehlo.reshape %698 : (tensor<1x2xui32>) -> tensor<2xui32>
    %700 = call @_bernoulli(%699, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %701 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %702 = stablehlo.divide %697, %701 : tensor<2x128x60xf32>
    %703 = call @_where_2(%700, %702, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %704 = stablehlo.add %650, %703 : tensor<2x128x60xf32>
    %705 = stablehlo.reduce(%704 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %706 = stablehlo.broadcast_in_dim %705, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %707 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %708 = stablehlo.divide %706, %707 : tensor<2x128x1xf32>
    %709 = stablehlo.broadcast_in_dim %708, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %710 = stablehlo.subtract %704, %709 : tensor<2x128x60xf32>
    %711 = stablehlo.multiply %710, %710 : tensor<2x128x60xf32>
    %712 = stablehlo.reduce(%711 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %713 = stablehlo.broadcast_in_dim %712, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %714 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %715 = stablehlo.divide %713, %714 : tensor<2x128x1xf32>
    %716 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %717 = stablehlo.add %715, %716 : tensor<2x128x1xf32>
    %718 = stablehlo.rsqrt %717 : tensor<2x128x1xf32>
    %719 = stablehlo.broadcast_in_dim %718, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %720 = stablehlo.multiply %710, %719 : tensor<2x128x60xf32>
    %721 = stablehlo.broadcast_in_dim %arg100, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %722 = stablehlo.broadcast_in_dim %721, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %723 = stablehlo.multiply %720, %722 : tensor<2x128x60xf32>
    %724 = stablehlo.broadcast_in_dim %arg101, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %725 = stablehlo.broadcast_in_dim %724, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %726 = stablehlo.add %723, %725 : tensor<2x128x60xf32>
    %727 = stablehlo.dot_general %726, %arg102, contracting_dims = [2] x [1] : (tensor<2x128x60xf32>, tensor<3072x60xf32>) -> tensor<2x128x3072xf32>
    %728 = stablehlo.broadcast_in_dim %arg103, dims = [2] : (tensor<3072xf32>) -> tensor<1x1x3072xf32>
    %729 = stablehlo.broadcast_in_dim %728, dims = [0, 1, 2] : (tensor<1x1x3072xf32>) -> tensor<2x128x3072xf32>
    %730 = stablehlo.add %727, %729 : tensor<2x128x3072xf32>
    %731 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %732 = stablehlo.multiply %730, %731 : tensor<2x128x3072xf32>
    %733 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %734 = stablehlo.multiply %730, %733 : tensor<2x128x3072xf32>
    %735 = stablehlo.composite "chlo.erf" %734 {decomposition = @chlo.erf.impl_4, version = 1 : i32} : (tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32>
    %736 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x3072xf32>
    %737 = stablehlo.add %736, %735 : tensor<2x128x3072xf32>
    %738 = stablehlo.multiply %732, %737 : tensor<2x128x3072xf32>
    %739 = stablehlo.dot_general %738, %arg104, contracting_dims = [2] x [1] : (tensor<2x128x3072xf32>, tensor<60x3072xf32>) -> tensor<2x128x60xf32>
    %740 = stablehlo.broadcast_in_dim %arg105, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %741 = stablehlo.broadcast_in_dim %740, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %742 = stablehlo.add %739, %741 : tensor<2x128x60xf32>
    %743 = stablehlo.slice %0 [18:19, 0:2] : (tensor<19x2xui32>) -> tensor<1x2xui32>
    %744 = stablehlo.reshape %743 : (tensor<1x2xui32>) -> tensor<2xui32>
    %745 = call @_bernoulli(%744, %cst_5) : (tensor<2xui32>, tensor<f32>) -> tensor<2x128x60xi1>
    %746 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %747 = stablehlo.divide %742, %746 : tensor<2x128x60xf32>
    %748 = call @_where_2(%745, %747, %c) : (tensor<2x128x60xi1>, tensor<2x128x60xf32>, tensor<i64>) -> tensor<2x128x60xf32>
    %749 = stablehlo.add %726, %748 : tensor<2x128x60xf32>
    %750 = stablehlo.reduce(%749 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %751 = stablehlo.broadcast_in_dim %750, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %752 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %753 = stablehlo.divide %751, %752 : tensor<2x128x1xf32>
    %754 = stablehlo.broadcast_in_dim %753, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %755 = stablehlo.subtract %749, %754 : tensor<2x128x60xf32>
    %756 = stablehlo.multiply %755, %755 : tensor<2x128x60xf32>
    %757 = stablehlo.reduce(%756 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x128x60xf32>, tensor<f32>) -> tensor<2x128xf32>
    %758 = stablehlo.broadcast_in_dim %757, dims = [0, 1] : (tensor<2x128xf32>) -> tensor<2x128x1xf32>
    %759 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %760 = stablehlo.divide %758, %759 : tensor<2x128x1xf32>
    %761 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x128x1xf32>
    %762 = stablehlo.add %760, %761 : tensor<2x128x1xf32>
    %763 = stablehlo.rsqrt %762 : tensor<2x128x1xf32>
    %764 = stablehlo.broadcast_in_dim %763, dims = [0, 1, 2] : (tensor<2x128x1xf32>) -> tensor<2x128x60xf32>
    %765 = stablehlo.multiply %755, %764 : tensor<2x128x60xf32>
    %766 = stablehlo.broadcast_in_dim %arg106, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %767 = stablehlo.broadcast_in_dim %766, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %768 = stablehlo.multiply %765, %767 : tensor<2x128x60xf32>
    %769 = stablehlo.broadcast_in_dim %arg107, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %770 = stablehlo.broadcast_in_dim %769, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x128x60xf32>
    %771 = stablehlo.add %768, %770 : tensor<2x128x60xf32>
    %772 = stablehlo.broadcast_in_dim %arg3, dims = [0, 1] : (tensor<2x20xi32>) -> tensor<2x20x1xi32>
    %773 = call @take_along_axis(%771, %772) : (tensor<2x128x60xf32>, tensor<2x20x1xi32>) -> tensor<2x20x60xf32>
    %774 = stablehlo.dot_general %773, %arg111, contracting_dims = [2] x [1] : (tensor<2x20x60xf32>, tensor<60x60xf32>) -> tensor<2x20x60xf32>
    %775 = stablehlo.broadcast_in_dim %arg112, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %776 = stablehlo.broadcast_in_dim %775, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x20x60xf32>
    %777 = stablehlo.add %774, %776 : tensor<2x20x60xf32>
    %778 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x20x60xf32>
    %779 = stablehlo.multiply %777, %778 : tensor<2x20x60xf32>
    %780 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x20x60xf32>
    %781 = stablehlo.multiply %777, %780 : tensor<2x20x60xf32>
    %782 = stablehlo.composite "chlo.erf" %781 {decomposition = @chlo.erf.impl_5, version = 1 : i32} : (tensor<2x20x60xf32>) -> tensor<2x20x60xf32>
    %783 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x20x60xf32>
    %784 = stablehlo.add %783, %782 : tensor<2x20x60xf32>
    %785 = stablehlo.multiply %779, %784 : tensor<2x20x60xf32>
    %786 = stablehlo.reduce(%785 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x20x60xf32>, tensor<f32>) -> tensor<2x20xf32>
    %787 = stablehlo.broadcast_in_dim %786, dims = [0, 1] : (tensor<2x20xf32>) -> tensor<2x20x1xf32>
    %788 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x20x1xf32>
    %789 = stablehlo.divide %787, %788 : tensor<2x20x1xf32>
    %790 = stablehlo.broadcast_in_dim %789, dims = [0, 1, 2] : (tensor<2x20x1xf32>) -> tensor<2x20x60xf32>
    %791 = stablehlo.subtract %785, %790 : tensor<2x20x60xf32>
    %792 = stablehlo.multiply %791, %791 : tensor<2x20x60xf32>
    %793 = stablehlo.reduce(%792 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<2x20x60xf32>, tensor<f32>) -> tensor<2x20xf32>
    %794 = stablehlo.broadcast_in_dim %793, dims = [0, 1] : (tensor<2x20xf32>) -> tensor<2x20x1xf32>
    %795 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x20x1xf32>
    %796 = stablehlo.divide %794, %795 : tensor<2x20x1xf32>
    %797 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x20x1xf32>
    %798 = stablehlo.add %796, %797 : tensor<2x20x1xf32>
    %799 = stablehlo.rsqrt %798 : tensor<2x20x1xf32>
    %800 = stablehlo.broadcast_in_dim %799, dims = [0, 1, 2] : (tensor<2x20x1xf32>) -> tensor<2x20x60xf32>
    %801 = stablehlo.multiply %791, %800 : tensor<2x20x60xf32>
    %802 = stablehlo.broadcast_in_dim %arg113, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %803 = stablehlo.broadcast_in_dim %802, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x20x60xf32>
    %804 = stablehlo.multiply %801, %803 : tensor<2x20x60xf32>
    %805 = stablehlo.broadcast_in_dim %arg114, dims = [2] : (tensor<60xf32>) -> tensor<1x1x60xf32>
    %806 = stablehlo.broadcast_in_dim %805, dims = [0, 1, 2] : (tensor<1x1x60xf32>) -> tensor<2x20x60xf32>
    %807 = stablehlo.add %804, %806 : tensor<2x20x60xf32>
    %808 = stablehlo.transpose %arg7, dims = [1, 0] : (tensor<30522x60xf32>) -> tensor<60x30522xf32>
    %809 = stablehlo.dot_general %807, %808, contracting_dims = [2] x [0] : (tensor<2x20x60xf32>, tensor<60x30522xf32>) -> tensor<2x20x30522xf32>
    %810 = stablehlo.broadcast_in_dim %arg110, dims = [2] : (tensor<30522xf32>) -> tensor<1x1x30522xf32>
    %811 = stablehlo.broadcast_in_dim %810, dims = [0, 1, 2] : (tensor<1x1x30522xf32>) -> tensor<2x20x30522xf32>
    %812 = stablehlo.add %809, %811 : tensor<2x20x30522xf32>
    %813 = stablehlo.slice %771 [0:2, 0:1, 0:60] : (tensor<2x128x60xf32>) -> tensor<2x1x60xf32>
    %814 = stablehlo.reshape %813 : (tensor<2x1x60xf32>) -> tensor<2x60xf32>
    %815 = stablehlo.dot_general %814, %arg108, contracting_dims = [1] x [1] : (tensor<2x60xf32>, tensor<60x60xf32>) -> tensor<2x60xf32>
    %816 = stablehlo.broadcast_in_dim %arg109, dims = [1] : (tensor<60xf32>) -> tensor<1x60xf32>
    %817 = stablehlo.broadcast_in_dim %816, dims = [0, 1] : (tensor<1x60xf32>) -> tensor<2x60xf32>
    %818 = stablehlo.add %815, %817 : tensor<2x60xf32>
    %819 = stablehlo.tanh %818 : tensor<2x60xf32>
    %820 = stablehlo.dot_general %819, %arg115, contracting_dims = [1] x [1] : (tensor<2x60xf32>, tensor<2x60xf32>) -> tensor<2x2xf32>
    %821 = stablehlo.broadcast_in_dim %arg116, dims = [1] : (tensor<2xf32>) -> tensor<1x2xf32>
    %822 = stablehlo.broadcast_in_dim %821, dims = [0, 1] : (tensor<1x2xf32>) -> tensor<2x2xf32>
    %823 = stablehlo.add %820, %822 : tensor<2x2xf32>
    %824 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %825 = stablehlo.compare GE, %arg5, %824, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %826 = call @log_softmax(%823) : (tensor<2x2xf32>) -> tensor<2x2xf32>
    %827 = stablehlo.convert %825 : (tensor<2xi1>) -> tensor<2xi32>
    %828 = stablehlo.multiply %arg5, %827 : tensor<2xi32>
    %829 = stablehlo.broadcast_in_dim %828, dims = [0] : (tensor<2xi32>) -> tensor<2x1xi32>
    %830 = call @take_along_axis_9(%826, %829) : (tensor<2x2xf32>, tensor<2x1xi32>) -> tensor<2x1xf32>
    %831 = stablehlo.reshape %830 : (tensor<2x1xf32>) -> tensor<2xf32>
    %832 = call @_where_10(%825, %831, %c) : (tensor<2xi1>, tensor<2xf32>, tensor<i64>) -> tensor<2xf32>
    %833 = stablehlo.reduce(%832 init: %cst_8) applies stablehlo.add across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
    %834 = stablehlo.negate %833 : tensor<f32>
    %835 = stablehlo.convert %825 : (tensor<2xi1>) -> tensor<2xi32>
    %836 = stablehlo.convert %835 : (tensor<2xi32>) -> tensor<2xf32>
    %837 = stablehlo.reduce(%836 init: %cst_8) applies stablehlo.add across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
    %838 = stablehlo.divide %834, %837 : tensor<f32>
    %839 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<2x20xi32>
    %840 = stablehlo.compare GE, %arg4, %839, SIGNED : (tensor<2x20xi32>, tensor<2x20xi32>) -> tensor<2x20xi1>
    %841 = call @log_softmax_11(%812) : (tensor<2x20x30522xf32>) -> tensor<2x20x30522xf32>
    %842 = stablehlo.convert %840 : (tensor<2x20xi1>) -> tensor<2x20xi32>
    %843 = stablehlo.multiply %arg4, %842 : tensor<2x20xi32>
    %844 = stablehlo.broadcast_in_dim %843, dims = [0, 1] : (tensor<2x20xi32>) -> tensor<2x20x1xi32>
    %845 = call @take_along_axis_12(%841, %844) : (tensor<2x20x30522xf32>, tensor<2x20x1xi32>) -> tensor<2x20x1xf32>
    %846 = stablehlo.reshape %845 : (tensor<2x20x1xf32>) -> tensor<2x20xf32>
    %847 = call @_where_13(%840, %846, %c) : (tensor<2x20xi1>, tensor<2x20xf32>, tensor<i64>) -> tensor<2x20xf32>
    %848 = stablehlo.reduce(%847 init: %cst_8) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x20xf32>, tensor<f32>) -> tensor<f32>
    %849 = stablehlo.negate %848 : tensor<f32>
    %850 = stablehlo.convert %840 : (tensor<2x20xi1>) -> tensor<2x20xi32>
    %851 = stablehlo.convert %850 : (tensor<2x20xi32>) -> tensor<2x20xf32>
    %852 = stablehlo.reduce(%851 init: %cst_8) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x20xf32>, tensor<f32>) -> tensor<f32>
    %853 = stablehlo.divide %849, %852 : tensor<f32>
    %854 = stablehlo.add %853, %838 : tensor<f32>
    return %854 : tensor<f32>
  }
  func.func private @chlo.erf.impl_5(%arg0: tensor<2x20x60xf32>) -> tensor<2x20x60xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<2x20x60xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<2x20x60xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<2x20x60xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<2x20x60xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<2x20x60xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<2x20x60xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<2x20x60xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<2x20x60xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<2x20x60xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<2x20x60xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<2x20x60xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<2x20x60xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<2x20x60xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<2x20x60xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<2x20x60xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<2x20x60xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<2x20x60xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x20x60xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<2x20x60xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<2x20x60xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<2x20x60xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<2x20x60xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<2x20x60xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<2x20x60xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<2x20x60xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<2x20x60xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<2x20x60xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<2x20x60xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<2x20x60xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<2x20x60xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<2x20x60xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<2x20x60xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<2x20x60xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<2x20x60xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<2x20x60xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<2x20x60xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<2x20x60xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<2x20x60xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<2x20x60xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x20x60xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<2x20x60xf32>
    return %24 : tensor<2x20x60xf32>
  }
  func.func private @chlo.erf.impl_4(%arg0: tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<2x128x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<2x128x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<2x128x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<2x128x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<2x128x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<2x128x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<2x128x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<2x128x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<2x128x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<2x128x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<2x128x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<2x128x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<2x128x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<2x128x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<2x128x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<2x128x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<2x128x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x128x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<2x128x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<2x128x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<2x128x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<2x128x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<2x128x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<2x128x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<2x128x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<2x128x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<2x128x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<2x128x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<2x128x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<2x128x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<2x128x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<2x128x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<2x128x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<2x128x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<2x128x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<2x128x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<2x128x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<2x128x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<2x128x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x128x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<2x128x3072xf32>
    return %24 : tensor<2x128x3072xf32>
  }
  func.func private @chlo.erf.impl_3(%arg0: tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<2x128x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<2x128x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<2x128x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<2x128x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<2x128x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<2x128x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<2x128x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<2x128x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<2x128x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<2x128x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<2x128x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<2x128x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<2x128x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<2x128x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<2x128x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<2x128x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<2x128x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x128x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<2x128x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<2x128x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<2x128x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<2x128x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<2x128x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<2x128x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<2x128x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<2x128x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<2x128x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<2x128x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<2x128x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<2x128x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<2x128x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<2x128x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<2x128x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<2x128x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<2x128x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<2x128x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<2x128x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<2x128x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<2x128x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x128x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<2x128x3072xf32>
    return %24 : tensor<2x128x3072xf32>
  }
  func.func private @chlo.erf.impl_2(%arg0: tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<2x128x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<2x128x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<2x128x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<2x128x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<2x128x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<2x128x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<2x128x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<2x128x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<2x128x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<2x128x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<2x128x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<2x128x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<2x128x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<2x128x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<2x128x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<2x128x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<2x128x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x128x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<2x128x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<2x128x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<2x128x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<2x128x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<2x128x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<2x128x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<2x128x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<2x128x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<2x128x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<2x128x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<2x128x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<2x128x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<2x128x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<2x128x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<2x128x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<2x128x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<2x128x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<2x128x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<2x128x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<2x128x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<2x128x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x128x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<2x128x3072xf32>
    return %24 : tensor<2x128x3072xf32>
  }
  func.func private @chlo.erf.impl_1(%arg0: tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<2x128x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<2x128x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<2x128x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<2x128x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<2x128x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<2x128x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<2x128x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<2x128x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<2x128x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<2x128x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<2x128x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<2x128x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<2x128x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<2x128x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<2x128x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<2x128x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<2x128x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x128x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<2x128x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<2x128x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<2x128x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<2x128x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<2x128x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<2x128x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<2x128x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<2x128x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<2x128x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<2x128x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<2x128x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<2x128x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<2x128x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<2x128x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<2x128x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<2x128x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<2x128x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<2x128x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<2x128x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<2x128x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<2x128x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x128x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<2x128x3072xf32>
    return %24 : tensor<2x128x3072xf32>
  }
  func.func private @chlo.erf.impl_0(%arg0: tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<2x128x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<2x128x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<2x128x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<2x128x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<2x128x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<2x128x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<2x128x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<2x128x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<2x128x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<2x128x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<2x128x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<2x128x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<2x128x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<2x128x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<2x128x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<2x128x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<2x128x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x128x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<2x128x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<2x128x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<2x128x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<2x128x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<2x128x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<2x128x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<2x128x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<2x128x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<2x128x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<2x128x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<2x128x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<2x128x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<2x128x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<2x128x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<2x128x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<2x128x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<2x128x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<2x128x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<2x128x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<2x128x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<2x128x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x128x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<2x128x3072xf32>
    return %24 : tensor<2x128x3072xf32>
  }
  func.func private @chlo.erf.impl(%arg0: tensor<2x128x3072xf32>) -> tensor<2x128x3072xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<2x128x3072xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<2x128x3072xf32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<2x128x3072xf32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<2x128x3072xf32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<2x128x3072xf32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<2x128x3072xf32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<2x128x3072xf32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<2x128x3072xf32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<2x128x3072xf32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<2x128x3072xf32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<2x128x3072xf32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<2x128x3072xf32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<2x128x3072xf32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<2x128x3072xf32>
    %cst_13 = stablehlo.constant dense<-4.000000e+00> : tensor<2x128x3072xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+00> : tensor<2x128x3072xf32>
    %0 = stablehlo.clamp %cst_13, %arg0, %cst_14 : tensor<2x128x3072xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<2x128x3072xf32>
    %2 = stablehlo.multiply %cst_12, %1 : tensor<2x128x3072xf32>
    %3 = stablehlo.add %2, %cst_11 : tensor<2x128x3072xf32>
    %4 = stablehlo.multiply %3, %1 : tensor<2x128x3072xf32>
    %5 = stablehlo.add %4, %cst_10 : tensor<2x128x3072xf32>
    %6 = stablehlo.multiply %5, %1 : tensor<2x128x3072xf32>
    %7 = stablehlo.add %6, %cst_9 : tensor<2x128x3072xf32>
    %8 = stablehlo.multiply %7, %1 : tensor<2x128x3072xf32>
    %9 = stablehlo.add %8, %cst_8 : tensor<2x128x3072xf32>
    %10 = stablehlo.multiply %9, %1 : tensor<2x128x3072xf32>
    %11 = stablehlo.add %10, %cst_7 : tensor<2x128x3072xf32>
    %12 = stablehlo.multiply %11, %1 : tensor<2x128x3072xf32>
    %13 = stablehlo.add %12, %cst_6 : tensor<2x128x3072xf32>
    %14 = stablehlo.multiply %cst_5, %1 : tensor<2x128x3072xf32>
    %15 = stablehlo.add %14, %cst_4 : tensor<2x128x3072xf32>
    %16 = stablehlo.multiply %15, %1 : tensor<2x128x3072xf32>
    %17 = stablehlo.add %16, %cst_3 : tensor<2x128x3072xf32>
    %18 = stablehlo.multiply %17, %1 : tensor<2x128x3072xf32>
    %19 = stablehlo.add %18, %cst_2 : tensor<2x128x3072xf32>
    %20 = stablehlo.multiply %19, %1 : tensor<2x128x3072xf32>
    %21 = stablehlo.add %20, %cst_1 : tensor<2x128x3072xf32>
    %22 = stablehlo.multiply %0, %13 : tensor<2x128x3072xf32>
    %23 = stablehlo.divide %22, %21 : tensor<2x128x3072xf32>
    %24 = stablehlo.clamp %cst_0, %23, %cst : tensor<2x128x3072xf32>
    return %24 : tensor<2x128x3072xf32>
  }
  func.func private @_threefry_split(%arg0: tensor<2xui32>) -> tensor<19x2xui32> {
    %c = stablehlo.constant dense<32> : tensor<ui64>
    %c_0 = stablehlo.constant dense<1> : tensor<ui64>
    %0 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %1 = stablehlo.reshape %0 : (tensor<1xui32>) -> tensor<ui32>
    %2 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %3 = stablehlo.reshape %2 : (tensor<1xui32>) -> tensor<ui32>
    %4 = stablehlo.iota dim = 0 : tensor<19xui64>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<19xui64>
    %6 = stablehlo.multiply %5, %4 : tensor<19xui64>
    %7 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<19xui64>
    %8 = stablehlo.shift_right_logical %6, %7 : tensor<19xui64>
    %9 = stablehlo.convert %6 : (tensor<19xui64>) -> tensor<19xui32>
    %10 = stablehlo.convert %8 : (tensor<19xui64>) -> tensor<19xui32>
    %11:2 = call @threefry2x32(%1, %3, %10, %9) : (tensor<ui32>, tensor<ui32>, tensor<19xui32>, tensor<19xui32>) -> (tensor<19xui32>, tensor<19xui32>)
    %12 = stablehlo.broadcast_in_dim %11#0, dims = [0] : (tensor<19xui32>) -> tensor<19x1xui32>
    %13 = stablehlo.broadcast_in_dim %11#1, dims = [0] : (tensor<19xui32>) -> tensor<19x1xui32>
    %14 = stablehlo.concatenate %12, %13, dim = 1 : (tensor<19x1xui32>, tensor<19x1xui32>) -> tensor<19x2xui32>
    return %14 : tensor<19x2xui32>
  }
  func.func private @threefry2x32(%arg0: tensor<ui32>, %arg1: tensor<ui32>, %arg2: tensor<19xui32>, %arg3: tensor<19xui32>) -> (tensor<19xui32>, tensor<19xui32>) {
    %c = stablehlo.constant dense<1> : tensor<i64>
    %c_0 = stablehlo.constant dense<5> : tensor<i64>
    %c_1 = stablehlo.constant dense<0> : tensor<i64>
    %c_2 = stablehlo.constant dense<466688986> : tensor<ui32>
    %c_3 = stablehlo.constant dense<[13, 15, 26, 6]> : tensor<4xui32>
    %c_4 = stablehlo.constant dense<[17, 29, 16, 24]> : tensor<4xui32>
    %0 = stablehlo.xor %arg0, %arg1 : tensor<ui32>
    %1 = stablehlo.xor %0, %c_2 : tensor<ui32>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %3 = stablehlo.add %arg2, %2 : tensor<19xui32>
    %4 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %5 = stablehlo.add %arg3, %4 : tensor<19xui32>
    %6:9 = stablehlo.while(%iterArg = %c_1, %iterArg_5 = %c_1, %iterArg_6 = %3, %iterArg_7 = %5, %iterArg_8 = %arg1, %iterArg_9 = %1, %iterArg_10 = %arg0, %iterArg_11 = %c_3, %iterArg_12 = %c_4) : tensor<i64>, tensor<i64>, tensor<19xui32>, tensor<19xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    cond {
      %7 = stablehlo.compare LT, %iterArg, %c_0, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
      stablehlo.return %7 : tensor<i1>
    } do {
      %7:8 = func.call @closed_call(%iterArg_5, %iterArg_6, %iterArg_7, %iterArg_8, %iterArg_9, %iterArg_10, %iterArg_11, %iterArg_12) : (tensor<i64>, tensor<19xui32>, tensor<19xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) -> (tensor<i64>, tensor<19xui32>, tensor<19xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>)
      %8 = stablehlo.add %iterArg, %c : tensor<i64>
      stablehlo.return %8, %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7 : tensor<i64>, tensor<i64>, tensor<19xui32>, tensor<19xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    }
    return %6#2, %6#3 : tensor<19xui32>, tensor<19xui32>
  }
  func.func private @closed_call(%arg0: tensor<i64>, %arg1: tensor<19xui32>, %arg2: tensor<19xui32>, %arg3: tensor<ui32>, %arg4: tensor<ui32>, %arg5: tensor<ui32>, %arg6: tensor<4xui32>, %arg7: tensor<4xui32>) -> (tensor<i64>, tensor<19xui32>, tensor<19xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) {
    %c = stablehlo.constant dense<32> : tensor<ui32>
    %c_0 = stablehlo.constant dense<1> : tensor<i64>
    %0 = stablehlo.add %arg0, %c_0 : tensor<i64>
    %1 = stablehlo.slice %arg6 [0:1] : (tensor<4xui32>) -> tensor<1xui32>
    %2 = stablehlo.reshape %1 : (tensor<1xui32>) -> tensor<ui32>
    %3 = stablehlo.add %arg1, %arg2 : tensor<19xui32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %5 = stablehlo.shift_left %arg2, %4 : tensor<19xui32>
    %6 = stablehlo.subtract %c, %2 : tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %8 = stablehlo.shift_right_logical %arg2, %7 : tensor<19xui32>
    %9 = stablehlo.or %5, %8 : tensor<19xui32>
    %10 = stablehlo.xor %3, %9 : tensor<19xui32>
    %11 = stablehlo.slice %arg6 [1:2] : (tensor<4xui32>) -> tensor<1xui32>
    %12 = stablehlo.reshape %11 : (tensor<1xui32>) -> tensor<ui32>
    %13 = stablehlo.add %3, %10 : tensor<19xui32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %15 = stablehlo.shift_left %10, %14 : tensor<19xui32>
    %16 = stablehlo.subtract %c, %12 : tensor<ui32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %18 = stablehlo.shift_right_logical %10, %17 : tensor<19xui32>
    %19 = stablehlo.or %15, %18 : tensor<19xui32>
    %20 = stablehlo.xor %13, %19 : tensor<19xui32>
    %21 = stablehlo.slice %arg6 [2:3] : (tensor<4xui32>) -> tensor<1xui32>
    %22 = stablehlo.reshape %21 : (tensor<1xui32>) -> tensor<ui32>
    %23 = stablehlo.add %13, %20 : tensor<19xui32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %25 = stablehlo.shift_left %20, %24 : tensor<19xui32>
    %26 = stablehlo.subtract %c, %22 : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %28 = stablehlo.shift_right_logical %20, %27 : tensor<19xui32>
    %29 = stablehlo.or %25, %28 : tensor<19xui32>
    %30 = stablehlo.xor %23, %29 : tensor<19xui32>
    %31 = stablehlo.slice %arg6 [3:4] : (tensor<4xui32>) -> tensor<1xui32>
    %32 = stablehlo.reshape %31 : (tensor<1xui32>) -> tensor<ui32>
    %33 = stablehlo.add %23, %30 : tensor<19xui32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %35 = stablehlo.shift_left %30, %34 : tensor<19xui32>
    %36 = stablehlo.subtract %c, %32 : tensor<ui32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %38 = stablehlo.shift_right_logical %30, %37 : tensor<19xui32>
    %39 = stablehlo.or %35, %38 : tensor<19xui32>
    %40 = stablehlo.xor %33, %39 : tensor<19xui32>
    %41 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %42 = stablehlo.add %33, %41 : tensor<19xui32>
    %43 = stablehlo.broadcast_in_dim %arg4, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %44 = stablehlo.add %40, %43 : tensor<19xui32>
    %45 = stablehlo.add %arg0, %c_0 : tensor<i64>
    %46 = stablehlo.convert %45 : (tensor<i64>) -> tensor<ui32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %48 = stablehlo.add %44, %47 : tensor<19xui32>
    return %0, %42, %48, %arg4, %arg5, %arg3, %arg7, %arg6 : tensor<i64>, tensor<19xui32>, tensor<19xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
  }
  func.func private @_take(%arg0: tensor<30522x60xf32>, %arg1: tensor<2x128xi32>) -> tensor<2x128x60xf32> {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %c_0 = stablehlo.constant dense<30521> : tensor<1xi32>
    %c_1 = stablehlo.constant dense<30522> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x128xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<2x128xi32>, tensor<2x128xi32>) -> tensor<2x128xi1>
    %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<2x128xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<2x128xi32>
    %4 = call @_where(%1, %3, %arg1) : (tensor<2x128xi1>, tensor<2x128xi32>, tensor<2x128xi32>) -> tensor<2x128xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<2x128xi32>) -> tensor<2x128x1xi32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x128x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<2x128x1xi32>, tensor<2x128x1xi32>) -> tensor<2x128x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_0, dims = [2] : (tensor<1xi32>) -> tensor<1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<2x128x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<2x128x1xi32>, tensor<2x128x1xi32>) -> tensor<2x128x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<2x128x1xi1>
    %12 = stablehlo.reduce(%11 init: %c) applies stablehlo.and across dimensions = [2] : (tensor<2x128x1xi1>, tensor<i1>) -> tensor<2x128xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 60>}> : (tensor<30522x60xf32>, tensor<2x128x1xi32>) -> tensor<2x128x60xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1] : (tensor<2x128xi1>) -> tensor<2x128x60xi1>
    %15 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %16 = stablehlo.select %14, %13, %15 : tensor<2x128x60xi1>, tensor<2x128x60xf32>
    return %16 : tensor<2x128x60xf32>
  }
  func.func private @_where(%arg0: tensor<2x128xi1>, %arg1: tensor<2x128xi32>, %arg2: tensor<2x128xi32>) -> tensor<2x128xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2x128xi1>, tensor<2x128xi32>
    return %0 : tensor<2x128xi32>
  }
  func.func private @_bernoulli(%arg0: tensor<2xui32>, %arg1: tensor<f32>) -> tensor<2x128x60xi1> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f64>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f64>
    %0 = call @_uniform(%arg0, %cst, %cst_0) : (tensor<2xui32>, tensor<f64>, tensor<f64>) -> tensor<2x128x60xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %2 = stablehlo.compare LT, %0, %1, FLOAT : (tensor<2x128x60xf32>, tensor<2x128x60xf32>) -> tensor<2x128x60xi1>
    return %2 : tensor<2x128x60xi1>
  }
  func.func private @_uniform(%arg0: tensor<2xui32>, %arg1: tensor<f64>, %arg2: tensor<f64>) -> tensor<2x128x60xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %c = stablehlo.constant dense<1065353216> : tensor<ui32>
    %c_0 = stablehlo.constant dense<9> : tensor<ui32>
    %c_1 = stablehlo.constant dense<32> : tensor<ui64>
    %c_2 = stablehlo.constant dense<1> : tensor<ui64>
    %c_3 = stablehlo.constant dense<60> : tensor<ui64>
    %c_4 = stablehlo.constant dense<7680> : tensor<ui64>
    %0 = stablehlo.convert %arg1 : (tensor<f64>) -> tensor<f32>
    %1 = stablehlo.convert %arg2 : (tensor<f64>) -> tensor<f32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %4 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %5 = stablehlo.reshape %4 : (tensor<1xui32>) -> tensor<ui32>
    %6 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %7 = stablehlo.reshape %6 : (tensor<1xui32>) -> tensor<ui32>
    %8 = stablehlo.iota dim = 0 : tensor<2x128x60xui64>
    %9 = stablehlo.iota dim = 1 : tensor<2x128x60xui64>
    %10 = stablehlo.iota dim = 2 : tensor<2x128x60xui64>
    %11 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<ui64>) -> tensor<2x128x60xui64>
    %12 = stablehlo.multiply %11, %8 : tensor<2x128x60xui64>
    %13 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<ui64>) -> tensor<2x128x60xui64>
    %14 = stablehlo.multiply %13, %9 : tensor<2x128x60xui64>
    %15 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui64>) -> tensor<2x128x60xui64>
    %16 = stablehlo.multiply %15, %10 : tensor<2x128x60xui64>
    %17 = stablehlo.add %12, %14 : tensor<2x128x60xui64>
    %18 = stablehlo.add %17, %16 : tensor<2x128x60xui64>
    %19 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui64>) -> tensor<2x128x60xui64>
    %20 = stablehlo.shift_right_logical %18, %19 : tensor<2x128x60xui64>
    %21 = stablehlo.convert %18 : (tensor<2x128x60xui64>) -> tensor<2x128x60xui32>
    %22 = stablehlo.convert %20 : (tensor<2x128x60xui64>) -> tensor<2x128x60xui32>
    %23:2 = call @threefry2x32_0(%5, %7, %22, %21) : (tensor<ui32>, tensor<ui32>, tensor<2x128x60xui32>, tensor<2x128x60xui32>) -> (tensor<2x128x60xui32>, tensor<2x128x60xui32>)
    %24 = stablehlo.xor %23#0, %23#1 : tensor<2x128x60xui32>
    %25 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %26 = stablehlo.shift_right_logical %24, %25 : tensor<2x128x60xui32>
    %27 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %28 = stablehlo.or %26, %27 : tensor<2x128x60xui32>
    %29 = stablehlo.bitcast_convert %28 : (tensor<2x128x60xui32>) -> tensor<2x128x60xf32>
    %30 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %31 = stablehlo.subtract %29, %30 : tensor<2x128x60xf32>
    %32 = stablehlo.subtract %3, %2 : tensor<1x1x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<2x128x60xf32>
    %34 = stablehlo.multiply %31, %33 : tensor<2x128x60xf32>
    %35 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<2x128x60xf32>
    %36 = stablehlo.add %34, %35 : tensor<2x128x60xf32>
    %37 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<2x128x60xf32>
    %38 = stablehlo.maximum %37, %36 : tensor<2x128x60xf32>
    return %38 : tensor<2x128x60xf32>
  }
  func.func private @threefry2x32_0(%arg0: tensor<ui32>, %arg1: tensor<ui32>, %arg2: tensor<2x128x60xui32>, %arg3: tensor<2x128x60xui32>) -> (tensor<2x128x60xui32>, tensor<2x128x60xui32>) {
    %c = stablehlo.constant dense<1> : tensor<i64>
    %c_0 = stablehlo.constant dense<5> : tensor<i64>
    %c_1 = stablehlo.constant dense<0> : tensor<i64>
    %c_2 = stablehlo.constant dense<466688986> : tensor<ui32>
    %c_3 = stablehlo.constant dense<[13, 15, 26, 6]> : tensor<4xui32>
    %c_4 = stablehlo.constant dense<[17, 29, 16, 24]> : tensor<4xui32>
    %0 = stablehlo.xor %arg0, %arg1 : tensor<ui32>
    %1 = stablehlo.xor %0, %c_2 : tensor<ui32>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %3 = stablehlo.add %arg2, %2 : tensor<2x128x60xui32>
    %4 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %5 = stablehlo.add %arg3, %4 : tensor<2x128x60xui32>
    %6:9 = stablehlo.while(%iterArg = %c_1, %iterArg_5 = %c_1, %iterArg_6 = %3, %iterArg_7 = %5, %iterArg_8 = %arg1, %iterArg_9 = %1, %iterArg_10 = %arg0, %iterArg_11 = %c_3, %iterArg_12 = %c_4) : tensor<i64>, tensor<i64>, tensor<2x128x60xui32>, tensor<2x128x60xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    cond {
      %7 = stablehlo.compare LT, %iterArg, %c_0, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
      stablehlo.return %7 : tensor<i1>
    } do {
      %7:8 = func.call @closed_call_1(%iterArg_5, %iterArg_6, %iterArg_7, %iterArg_8, %iterArg_9, %iterArg_10, %iterArg_11, %iterArg_12) : (tensor<i64>, tensor<2x128x60xui32>, tensor<2x128x60xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) -> (tensor<i64>, tensor<2x128x60xui32>, tensor<2x128x60xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>)
      %8 = stablehlo.add %iterArg, %c : tensor<i64>
      stablehlo.return %8, %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7 : tensor<i64>, tensor<i64>, tensor<2x128x60xui32>, tensor<2x128x60xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    }
    return %6#2, %6#3 : tensor<2x128x60xui32>, tensor<2x128x60xui32>
  }
  func.func private @closed_call_1(%arg0: tensor<i64>, %arg1: tensor<2x128x60xui32>, %arg2: tensor<2x128x60xui32>, %arg3: tensor<ui32>, %arg4: tensor<ui32>, %arg5: tensor<ui32>, %arg6: tensor<4xui32>, %arg7: tensor<4xui32>) -> (tensor<i64>, tensor<2x128x60xui32>, tensor<2x128x60xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) {
    %c = stablehlo.constant dense<32> : tensor<ui32>
    %c_0 = stablehlo.constant dense<1> : tensor<i64>
    %0 = stablehlo.add %arg0, %c_0 : tensor<i64>
    %1 = stablehlo.slice %arg6 [0:1] : (tensor<4xui32>) -> tensor<1xui32>
    %2 = stablehlo.reshape %1 : (tensor<1xui32>) -> tensor<ui32>
    %3 = stablehlo.add %arg1, %arg2 : tensor<2x128x60xui32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %5 = stablehlo.shift_left %arg2, %4 : tensor<2x128x60xui32>
    %6 = stablehlo.subtract %c, %2 : tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %8 = stablehlo.shift_right_logical %arg2, %7 : tensor<2x128x60xui32>
    %9 = stablehlo.or %5, %8 : tensor<2x128x60xui32>
    %10 = stablehlo.xor %3, %9 : tensor<2x128x60xui32>
    %11 = stablehlo.slice %arg6 [1:2] : (tensor<4xui32>) -> tensor<1xui32>
    %12 = stablehlo.reshape %11 : (tensor<1xui32>) -> tensor<ui32>
    %13 = stablehlo.add %3, %10 : tensor<2x128x60xui32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %15 = stablehlo.shift_left %10, %14 : tensor<2x128x60xui32>
    %16 = stablehlo.subtract %c, %12 : tensor<ui32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %18 = stablehlo.shift_right_logical %10, %17 : tensor<2x128x60xui32>
    %19 = stablehlo.or %15, %18 : tensor<2x128x60xui32>
    %20 = stablehlo.xor %13, %19 : tensor<2x128x60xui32>
    %21 = stablehlo.slice %arg6 [2:3] : (tensor<4xui32>) -> tensor<1xui32>
    %22 = stablehlo.reshape %21 : (tensor<1xui32>) -> tensor<ui32>
    %23 = stablehlo.add %13, %20 : tensor<2x128x60xui32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %25 = stablehlo.shift_left %20, %24 : tensor<2x128x60xui32>
    %26 = stablehlo.subtract %c, %22 : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %28 = stablehlo.shift_right_logical %20, %27 : tensor<2x128x60xui32>
    %29 = stablehlo.or %25, %28 : tensor<2x128x60xui32>
    %30 = stablehlo.xor %23, %29 : tensor<2x128x60xui32>
    %31 = stablehlo.slice %arg6 [3:4] : (tensor<4xui32>) -> tensor<1xui32>
    %32 = stablehlo.reshape %31 : (tensor<1xui32>) -> tensor<ui32>
    %33 = stablehlo.add %23, %30 : tensor<2x128x60xui32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %35 = stablehlo.shift_left %30, %34 : tensor<2x128x60xui32>
    %36 = stablehlo.subtract %c, %32 : tensor<ui32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %38 = stablehlo.shift_right_logical %30, %37 : tensor<2x128x60xui32>
    %39 = stablehlo.or %35, %38 : tensor<2x128x60xui32>
    %40 = stablehlo.xor %33, %39 : tensor<2x128x60xui32>
    %41 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %42 = stablehlo.add %33, %41 : tensor<2x128x60xui32>
    %43 = stablehlo.broadcast_in_dim %arg4, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %44 = stablehlo.add %40, %43 : tensor<2x128x60xui32>
    %45 = stablehlo.add %arg0, %c_0 : tensor<i64>
    %46 = stablehlo.convert %45 : (tensor<i64>) -> tensor<ui32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [] : (tensor<ui32>) -> tensor<2x128x60xui32>
    %48 = stablehlo.add %44, %47 : tensor<2x128x60xui32>
    return %0, %42, %48, %arg4, %arg5, %arg3, %arg7, %arg6 : tensor<i64>, tensor<2x128x60xui32>, tensor<2x128x60xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
  }
  func.func private @_where_2(%arg0: tensor<2x128x60xi1>, %arg1: tensor<2x128x60xf32>, %arg2: tensor<i64>) -> tensor<2x128x60xf32> {
    %0 = stablehlo.convert %arg2 : (tensor<i64>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x128x60xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<2x128x60xi1>, tensor<2x128x60xf32>
    return %2 : tensor<2x128x60xf32>
  }
  func.func private @_where_3(%arg0: tensor<2x128xi1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<2x128xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<2x128xf32>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<2x128xf32>
    %2 = stablehlo.select %arg0, %0, %1 : tensor<2x128xi1>, tensor<2x128xf32>
    return %2 : tensor<2x128xf32>
  }
  func.func private @_bernoulli_4(%arg0: tensor<2xui32>, %arg1: tensor<f32>) -> tensor<2x6x128x128xi1> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f64>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f64>
    %0 = call @_uniform_5(%arg0, %cst, %cst_0) : (tensor<2xui32>, tensor<f64>, tensor<f64>) -> tensor<2x6x128x128xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %2 = stablehlo.compare LT, %0, %1, FLOAT : (tensor<2x6x128x128xf32>, tensor<2x6x128x128xf32>) -> tensor<2x6x128x128xi1>
    return %2 : tensor<2x6x128x128xi1>
  }
  func.func private @_uniform_5(%arg0: tensor<2xui32>, %arg1: tensor<f64>, %arg2: tensor<f64>) -> tensor<2x6x128x128xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %c = stablehlo.constant dense<1065353216> : tensor<ui32>
    %c_0 = stablehlo.constant dense<9> : tensor<ui32>
    %c_1 = stablehlo.constant dense<32> : tensor<ui64>
    %c_2 = stablehlo.constant dense<1> : tensor<ui64>
    %c_3 = stablehlo.constant dense<128> : tensor<ui64>
    %c_4 = stablehlo.constant dense<16384> : tensor<ui64>
    %c_5 = stablehlo.constant dense<98304> : tensor<ui64>
    %0 = stablehlo.convert %arg1 : (tensor<f64>) -> tensor<f32>
    %1 = stablehlo.convert %arg2 : (tensor<f64>) -> tensor<f32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<1x1x1x1xf32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<f32>) -> tensor<1x1x1x1xf32>
    %4 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %5 = stablehlo.reshape %4 : (tensor<1xui32>) -> tensor<ui32>
    %6 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %7 = stablehlo.reshape %6 : (tensor<1xui32>) -> tensor<ui32>
    %8 = stablehlo.iota dim = 0 : tensor<2x6x128x128xui64>
    %9 = stablehlo.iota dim = 1 : tensor<2x6x128x128xui64>
    %10 = stablehlo.iota dim = 2 : tensor<2x6x128x128xui64>
    %11 = stablehlo.iota dim = 3 : tensor<2x6x128x128xui64>
    %12 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<ui64>) -> tensor<2x6x128x128xui64>
    %13 = stablehlo.multiply %12, %8 : tensor<2x6x128x128xui64>
    %14 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<ui64>) -> tensor<2x6x128x128xui64>
    %15 = stablehlo.multiply %14, %9 : tensor<2x6x128x128xui64>
    %16 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<ui64>) -> tensor<2x6x128x128xui64>
    %17 = stablehlo.multiply %16, %10 : tensor<2x6x128x128xui64>
    %18 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui64>) -> tensor<2x6x128x128xui64>
    %19 = stablehlo.multiply %18, %11 : tensor<2x6x128x128xui64>
    %20 = stablehlo.add %13, %15 : tensor<2x6x128x128xui64>
    %21 = stablehlo.add %20, %17 : tensor<2x6x128x128xui64>
    %22 = stablehlo.add %21, %19 : tensor<2x6x128x128xui64>
    %23 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui64>) -> tensor<2x6x128x128xui64>
    %24 = stablehlo.shift_right_logical %22, %23 : tensor<2x6x128x128xui64>
    %25 = stablehlo.convert %22 : (tensor<2x6x128x128xui64>) -> tensor<2x6x128x128xui32>
    %26 = stablehlo.convert %24 : (tensor<2x6x128x128xui64>) -> tensor<2x6x128x128xui32>
    %27:2 = call @threefry2x32_6(%5, %7, %26, %25) : (tensor<ui32>, tensor<ui32>, tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>) -> (tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>)
    %28 = stablehlo.xor %27#0, %27#1 : tensor<2x6x128x128xui32>
    %29 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %30 = stablehlo.shift_right_logical %28, %29 : tensor<2x6x128x128xui32>
    %31 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %32 = stablehlo.or %30, %31 : tensor<2x6x128x128xui32>
    %33 = stablehlo.bitcast_convert %32 : (tensor<2x6x128x128xui32>) -> tensor<2x6x128x128xf32>
    %34 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %35 = stablehlo.subtract %33, %34 : tensor<2x6x128x128xf32>
    %36 = stablehlo.subtract %3, %2 : tensor<1x1x1x1xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xf32>) -> tensor<2x6x128x128xf32>
    %38 = stablehlo.multiply %35, %37 : tensor<2x6x128x128xf32>
    %39 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xf32>) -> tensor<2x6x128x128xf32>
    %40 = stablehlo.add %38, %39 : tensor<2x6x128x128xf32>
    %41 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xf32>) -> tensor<2x6x128x128xf32>
    %42 = stablehlo.maximum %41, %40 : tensor<2x6x128x128xf32>
    return %42 : tensor<2x6x128x128xf32>
  }
  func.func private @threefry2x32_6(%arg0: tensor<ui32>, %arg1: tensor<ui32>, %arg2: tensor<2x6x128x128xui32>, %arg3: tensor<2x6x128x128xui32>) -> (tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>) {
    %c = stablehlo.constant dense<1> : tensor<i64>
    %c_0 = stablehlo.constant dense<5> : tensor<i64>
    %c_1 = stablehlo.constant dense<0> : tensor<i64>
    %c_2 = stablehlo.constant dense<466688986> : tensor<ui32>
    %c_3 = stablehlo.constant dense<[13, 15, 26, 6]> : tensor<4xui32>
    %c_4 = stablehlo.constant dense<[17, 29, 16, 24]> : tensor<4xui32>
    %0 = stablehlo.xor %arg0, %arg1 : tensor<ui32>
    %1 = stablehlo.xor %0, %c_2 : tensor<ui32>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %3 = stablehlo.add %arg2, %2 : tensor<2x6x128x128xui32>
    %4 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %5 = stablehlo.add %arg3, %4 : tensor<2x6x128x128xui32>
    %6:9 = stablehlo.while(%iterArg = %c_1, %iterArg_5 = %c_1, %iterArg_6 = %3, %iterArg_7 = %5, %iterArg_8 = %arg1, %iterArg_9 = %1, %iterArg_10 = %arg0, %iterArg_11 = %c_3, %iterArg_12 = %c_4) : tensor<i64>, tensor<i64>, tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    cond {
      %7 = stablehlo.compare LT, %iterArg, %c_0, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
      stablehlo.return %7 : tensor<i1>
    } do {
      %7:8 = func.call @closed_call_7(%iterArg_5, %iterArg_6, %iterArg_7, %iterArg_8, %iterArg_9, %iterArg_10, %iterArg_11, %iterArg_12) : (tensor<i64>, tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) -> (tensor<i64>, tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>)
      %8 = stablehlo.add %iterArg, %c : tensor<i64>
      stablehlo.return %8, %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7 : tensor<i64>, tensor<i64>, tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    }
    return %6#2, %6#3 : tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>
  }
  func.func private @closed_call_7(%arg0: tensor<i64>, %arg1: tensor<2x6x128x128xui32>, %arg2: tensor<2x6x128x128xui32>, %arg3: tensor<ui32>, %arg4: tensor<ui32>, %arg5: tensor<ui32>, %arg6: tensor<4xui32>, %arg7: tensor<4xui32>) -> (tensor<i64>, tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>) {
    %c = stablehlo.constant dense<32> : tensor<ui32>
    %c_0 = stablehlo.constant dense<1> : tensor<i64>
    %0 = stablehlo.add %arg0, %c_0 : tensor<i64>
    %1 = stablehlo.slice %arg6 [0:1] : (tensor<4xui32>) -> tensor<1xui32>
    %2 = stablehlo.reshape %1 : (tensor<1xui32>) -> tensor<ui32>
    %3 = stablehlo.add %arg1, %arg2 : tensor<2x6x128x128xui32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %5 = stablehlo.shift_left %arg2, %4 : tensor<2x6x128x128xui32>
    %6 = stablehlo.subtract %c, %2 : tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %8 = stablehlo.shift_right_logical %arg2, %7 : tensor<2x6x128x128xui32>
    %9 = stablehlo.or %5, %8 : tensor<2x6x128x128xui32>
    %10 = stablehlo.xor %3, %9 : tensor<2x6x128x128xui32>
    %11 = stablehlo.slice %arg6 [1:2] : (tensor<4xui32>) -> tensor<1xui32>
    %12 = stablehlo.reshape %11 : (tensor<1xui32>) -> tensor<ui32>
    %13 = stablehlo.add %3, %10 : tensor<2x6x128x128xui32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %15 = stablehlo.shift_left %10, %14 : tensor<2x6x128x128xui32>
    %16 = stablehlo.subtract %c, %12 : tensor<ui32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %18 = stablehlo.shift_right_logical %10, %17 : tensor<2x6x128x128xui32>
    %19 = stablehlo.or %15, %18 : tensor<2x6x128x128xui32>
    %20 = stablehlo.xor %13, %19 : tensor<2x6x128x128xui32>
    %21 = stablehlo.slice %arg6 [2:3] : (tensor<4xui32>) -> tensor<1xui32>
    %22 = stablehlo.reshape %21 : (tensor<1xui32>) -> tensor<ui32>
    %23 = stablehlo.add %13, %20 : tensor<2x6x128x128xui32>
    %24 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %25 = stablehlo.shift_left %20, %24 : tensor<2x6x128x128xui32>
    %26 = stablehlo.subtract %c, %22 : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %28 = stablehlo.shift_right_logical %20, %27 : tensor<2x6x128x128xui32>
    %29 = stablehlo.or %25, %28 : tensor<2x6x128x128xui32>
    %30 = stablehlo.xor %23, %29 : tensor<2x6x128x128xui32>
    %31 = stablehlo.slice %arg6 [3:4] : (tensor<4xui32>) -> tensor<1xui32>
    %32 = stablehlo.reshape %31 : (tensor<1xui32>) -> tensor<ui32>
    %33 = stablehlo.add %23, %30 : tensor<2x6x128x128xui32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %35 = stablehlo.shift_left %30, %34 : tensor<2x6x128x128xui32>
    %36 = stablehlo.subtract %c, %32 : tensor<ui32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %38 = stablehlo.shift_right_logical %30, %37 : tensor<2x6x128x128xui32>
    %39 = stablehlo.or %35, %38 : tensor<2x6x128x128xui32>
    %40 = stablehlo.xor %33, %39 : tensor<2x6x128x128xui32>
    %41 = stablehlo.broadcast_in_dim %arg3, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %42 = stablehlo.add %33, %41 : tensor<2x6x128x128xui32>
    %43 = stablehlo.broadcast_in_dim %arg4, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %44 = stablehlo.add %40, %43 : tensor<2x6x128x128xui32>
    %45 = stablehlo.add %arg0, %c_0 : tensor<i64>
    %46 = stablehlo.convert %45 : (tensor<i64>) -> tensor<ui32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [] : (tensor<ui32>) -> tensor<2x6x128x128xui32>
    %48 = stablehlo.add %44, %47 : tensor<2x6x128x128xui32>
    return %0, %42, %48, %arg4, %arg5, %arg3, %arg7, %arg6 : tensor<i64>, tensor<2x6x128x128xui32>, tensor<2x6x128x128xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
  }
  func.func private @_where_8(%arg0: tensor<2x6x128x128xi1>, %arg1: tensor<2x6x128x128xf32>, %arg2: tensor<i64>) -> tensor<2x6x128x128xf32> {
    %0 = stablehlo.convert %arg2 : (tensor<i64>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x6x128x128xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<2x6x128x128xi1>, tensor<2x6x128x128xf32>
    return %2 : tensor<2x6x128x128xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<2x128x60xf32>, %arg1: tensor<2x20x1xi32>) -> tensor<2x20x60xf32> {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %c_0 = stablehlo.constant dense<127> : tensor<1xi32>
    %c_1 = stablehlo.constant dense<128> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x20x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<2x20x1xi32>, tensor<2x20x1xi32>) -> tensor<2x20x1xi1>
    %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<2x20x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<2x20x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<2x20x1xi1>, tensor<2x20x1xi32>
    %5 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x20x1xi32>
    %6 = stablehlo.compare GE, %4, %5, SIGNED : (tensor<2x20x1xi32>, tensor<2x20x1xi32>) -> tensor<2x20x1xi1>
    %7 = stablehlo.broadcast_in_dim %c_0, dims = [2] : (tensor<1xi32>) -> tensor<1x1x1xi32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<2x20x1xi32>
    %9 = stablehlo.compare LE, %4, %8, SIGNED : (tensor<2x20x1xi32>, tensor<2x20x1xi32>) -> tensor<2x20x1xi1>
    %10 = stablehlo.and %6, %9 : tensor<2x20x1xi1>
    %11 = stablehlo.reduce(%10 init: %c) applies stablehlo.and across dimensions = [2] : (tensor<2x20x1xi1>, tensor<i1>) -> tensor<2x20xi1>
    %12 = "stablehlo.gather"(%arg0, %4) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 60>}> : (tensor<2x128x60xf32>, tensor<2x20x1xi32>) -> tensor<2x20x60xf32>
    %13 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<2x20xi1>) -> tensor<2x20x60xi1>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x20x60xf32>
    %15 = stablehlo.select %13, %12, %14 : tensor<2x20x60xi1>, tensor<2x20x60xf32>
    return %15 : tensor<2x20x60xf32>
  }
  func.func private @log_softmax(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst_0) applies stablehlo.maximum across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<2xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x2xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<2x2xf32>
    %6 = stablehlo.exponential %5 : tensor<2x2xf32>
    %7 = stablehlo.reduce(%6 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
    %9 = stablehlo.log %8 : tensor<2x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x2xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<2x2xf32>
    return %11 : tensor<2x2xf32>
  }
  func.func private @take_along_axis_9(%arg0: tensor<2x2xf32>, %arg1: tensor<2x1xi32>) -> tensor<2x1xf32> {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %c_0 = stablehlo.constant dense<1> : tensor<1xi32>
    %c_1 = stablehlo.constant dense<2> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi1>
    %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<2x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<2x1xi1>, tensor<2x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<2x1xi32>) -> tensor<2x1x1xi32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<2x1x1xi32>, tensor<2x1x1xi32>) -> tensor<2x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_0, dims = [2] : (tensor<1xi32>) -> tensor<1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<2x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<2x1x1xi32>, tensor<2x1x1xi32>) -> tensor<2x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<2x1x1xi1>
    %12 = stablehlo.reduce(%11 init: %c) applies stablehlo.and across dimensions = [2] : (tensor<2x1x1xi1>, tensor<i1>) -> tensor<2x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1>}> : (tensor<2x2xf32>, tensor<2x1x1xi32>) -> tensor<2x1xf32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<2x1xi1>, tensor<2x1xf32>
    return %15 : tensor<2x1xf32>
  }
  func.func private @_where_10(%arg0: tensor<2xi1>, %arg1: tensor<2xf32>, %arg2: tensor<i64>) -> tensor<2xf32> {
    %0 = stablehlo.convert %arg2 : (tensor<i64>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<2xi1>, tensor<2xf32>
    return %2 : tensor<2xf32>
  }
  func.func private @log_softmax_11(%arg0: tensor<2x20x30522xf32>) -> tensor<2x20x30522xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst_0) applies stablehlo.maximum across dimensions = [2] : (tensor<2x20x30522xf32>, tensor<f32>) -> tensor<2x20xf32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x20xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<2x20xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<2x20xf32>) -> tensor<2x20x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<2x20x1xf32>) -> tensor<2x20x30522xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<2x20x30522xf32>
    %6 = stablehlo.exponential %5 : tensor<2x20x30522xf32>
    %7 = stablehlo.reduce(%6 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<2x20x30522xf32>, tensor<f32>) -> tensor<2x20xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<2x20xf32>) -> tensor<2x20x1xf32>
    %9 = stablehlo.log %8 : tensor<2x20x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<2x20x1xf32>) -> tensor<2x20x30522xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<2x20x30522xf32>
    return %11 : tensor<2x20x30522xf32>
  }
  func.func private @take_along_axis_12(%arg0: tensor<2x20x30522xf32>, %arg1: tensor<2x20x1xi32>) -> tensor<2x20x1xf32> {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %c_0 = stablehlo.constant dense<30521> : tensor<1xi32>
    %c_1 = stablehlo.constant dense<30522> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x20x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<2x20x1xi32>, tensor<2x20x1xi32>) -> tensor<2x20x1xi1>
    %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<2x20x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<2x20x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<2x20x1xi1>, tensor<2x20x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<2x20x1xi32>) -> tensor<2x20x1x1xi32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x20x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<2x20x1x1xi32>, tensor<2x20x1x1xi32>) -> tensor<2x20x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_0, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<2x20x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<2x20x1x1xi32>, tensor<2x20x1x1xi32>) -> tensor<2x20x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<2x20x1x1xi1>
    %12 = stablehlo.reduce(%11 init: %c) applies stablehlo.and across dimensions = [3] : (tensor<2x20x1x1xi1>, tensor<i1>) -> tensor<2x20x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<2x20x30522xf32>, tensor<2x20x1x1xi32>) -> tensor<2x20x1xf32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x20x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<2x20x1xi1>, tensor<2x20x1xf32>
    return %15 : tensor<2x20x1xf32>
  }
  func.func private @_where_13(%arg0: tensor<2x20xi1>, %arg1: tensor<2x20xf32>, %arg2: tensor<i64>) -> tensor<2x20xf32> {
    %0 = stablehlo.convert %arg2 : (tensor<i64>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x20xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<2x20xi1>, tensor<2x20xf32>
    return %2 : tensor<2x20xf32>
  }
}
