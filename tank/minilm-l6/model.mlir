module @jit_main attributes {jax.uses_shape_polymorphism = true, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<?x?xi64>, %arg1: tensor<?x?xi64>, %arg2: tensor<30522x384xf32> {tope.parameter = "embeddings.word_embeddings.weight"}, %arg3: tensor<512x384xf32> {tope.parameter = "embeddings.position_embeddings.weight"}, %arg4: tensor<2x384xf32> {tope.parameter = "embeddings.token_type_embeddings.weight"}, %arg5: tensor<384xf32> {tope.parameter = "embeddings.LayerNorm.weight"}, %arg6: tensor<384xf32> {tope.parameter = "embeddings.LayerNorm.bias"}, %arg7: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.self.query.weight"}, %arg8: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.self.query.bias"}, %arg9: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.self.key.weight"}, %arg10: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.self.key.bias"}, %arg11: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.self.value.weight"}, %arg12: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.self.value.bias"}, %arg13: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.output.dense.weight"}, %arg14: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.output.dense.bias"}, %arg15: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.output.LayerNorm.weight"}, %arg16: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.output.LayerNorm.bias"}, %arg17: tensor<1536x384xf32> {tope.parameter = "encoder.layer.0.intermediate.dense.weight"}, %arg18: tensor<1536xf32> {tope.parameter = "encoder.layer.0.intermediate.dense.bias"}, %arg19: tensor<384x1536xf32> {tope.parameter = "encoder.layer.0.output.dense.weight"}, %arg20: tensor<384xf32> {tope.parameter = "encoder.layer.0.output.dense.bias"}, %arg21: tensor<384xf32> {tope.parameter = "encoder.layer.0.output.LayerNorm.weight"}, %arg22: tensor<384xf32> {tope.parameter = "encoder.layer.0.output.LayerNorm.bias"}, %arg23: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.self.query.weight"}, %arg24: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.self.query.bias"}, %arg25: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.self.key.weight"}, %arg26: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.self.key.bias"}, %arg27: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.self.value.weight"}, %arg28: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.self.value.bias"}, %arg29: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.output.dense.weight"}, %arg30: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.output.dense.bias"}, %arg31: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.output.LayerNorm.weight"}, %arg32: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.output.LayerNorm.bias"}, %arg33: tensor<1536x384xf32> {tope.parameter = "encoder.layer.1.intermediate.dense.weight"}, %arg34: tensor<1536xf32> {tope.parameter = "encoder.layer.1.intermediate.dense.bias"}, %arg35: tensor<384x1536xf32> {tope.parameter = "encoder.layer.1.output.dense.weight"}, %arg36: tensor<384xf32> {tope.parameter = "encoder.layer.1.output.dense.bias"}, %arg37: tensor<384xf32> {tope.parameter = "encoder.layer.1.output.LayerNorm.weight"}, %arg38: tensor<384xf32> {tope.parameter = "encoder.layer.1.output.LayerNorm.bias"}, %arg39: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.self.query.weight"}, %arg40: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.self.query.bias"}, %arg41: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.self.key.weight"}, %arg42: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.self.key.bias"}, %arg43: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.self.value.weight"}, %arg44: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.self.value.bias"}, %arg45: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.output.dense.weight"}, %arg46: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.output.dense.bias"}, %arg47: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.output.LayerNorm.weight"}, %arg48: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.output.LayerNorm.bias"}, %arg49: tensor<1536x384xf32> {tope.parameter = "encoder.layer.2.intermediate.dense.weight"}, %arg50: tensor<1536xf32> {tope.parameter = "encoder.layer.2.intermediate.dense.bias"}, %arg51: tensor<384x1536xf32> {tope.parameter = "encoder.layer.2.output.dense.weight"}, %arg52: tensor<384xf32> {tope.parameter = "encoder.layer.2.output.dense.bias"}, %arg53: tensor<384xf32> {tope.parameter = "encoder.layer.2.output.LayerNorm.weight"}, %arg54: tensor<384xf32> {tope.parameter = "encoder.layer.2.output.LayerNorm.bias"}, %arg55: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.self.query.weight"}, %arg56: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.self.query.bias"}, %arg57: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.self.key.weight"}, %arg58: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.self.key.bias"}, %arg59: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.self.value.weight"}, %arg60: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.self.value.bias"}, %arg61: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.output.dense.weight"}, %arg62: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.output.dense.bias"}, %arg63: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.output.LayerNorm.weight"}, %arg64: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.output.LayerNorm.bias"}, %arg65: tensor<1536x384xf32> {tope.parameter = "encoder.layer.3.intermediate.dense.weight"}, %arg66: tensor<1536xf32> {tope.parameter = "encoder.layer.3.intermediate.dense.bias"}, %arg67: tensor<384x1536xf32> {tope.parameter = "encoder.layer.3.output.dense.weight"}, %arg68: tensor<384xf32> {tope.parameter = "encoder.layer.3.output.dense.bias"}, %arg69: tensor<384xf32> {tope.parameter = "encoder.layer.3.output.LayerNorm.weight"}, %arg70: tensor<384xf32> {tope.parameter = "encoder.layer.3.output.LayerNorm.bias"}, %arg71: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.self.query.weight"}, %arg72: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.self.query.bias"}, %arg73: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.self.key.weight"}, %arg74: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.self.key.bias"}, %arg75: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.self.value.weight"}, %arg76: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.self.value.bias"}, %arg77: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.output.dense.weight"}, %arg78: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.output.dense.bias"}, %arg79: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.output.LayerNorm.weight"}, %arg80: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.output.LayerNorm.bias"}, %arg81: tensor<1536x384xf32> {tope.parameter = "encoder.layer.4.intermediate.dense.weight"}, %arg82: tensor<1536xf32> {tope.parameter = "encoder.layer.4.intermediate.dense.bias"}, %arg83: tensor<384x1536xf32> {tope.parameter = "encoder.layer.4.output.dense.weight"}, %arg84: tensor<384xf32> {tope.parameter = "encoder.layer.4.output.dense.bias"}, %arg85: tensor<384xf32> {tope.parameter = "encoder.layer.4.output.LayerNorm.weight"}, %arg86: tensor<384xf32> {tope.parameter = "encoder.layer.4.output.LayerNorm.bias"}, %arg87: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.self.query.weight"}, %arg88: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.self.query.bias"}, %arg89: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.self.key.weight"}, %arg90: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.self.key.bias"}, %arg91: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.self.value.weight"}, %arg92: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.self.value.bias"}, %arg93: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.output.dense.weight"}, %arg94: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.output.dense.bias"}, %arg95: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.output.LayerNorm.weight"}, %arg96: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.output.LayerNorm.bias"}, %arg97: tensor<1536x384xf32> {tope.parameter = "encoder.layer.5.intermediate.dense.weight"}, %arg98: tensor<1536xf32> {tope.parameter = "encoder.layer.5.intermediate.dense.bias"}, %arg99: tensor<384x1536xf32> {tope.parameter = "encoder.layer.5.output.dense.weight"}, %arg100: tensor<384xf32> {tope.parameter = "encoder.layer.5.output.dense.bias"}, %arg101: tensor<384xf32> {tope.parameter = "encoder.layer.5.output.LayerNorm.weight"}, %arg102: tensor<384xf32> {tope.parameter = "encoder.layer.5.output.LayerNorm.bias"}) -> (tensor<?x?x384xf32> {jax.result_info = "result"}) {
    %token_first = stablehlo.constant dense<0> : tensor<i64>
    %token_last = stablehlo.constant dense<30521> : tensor<i64>
    %token_true = stablehlo.constant dense<true> : tensor<i1>
    %token_clamped = stablehlo.clamp %token_first, %arg0, %token_last : (tensor<i64>, tensor<?x?xi64>, tensor<i64>) -> tensor<?x?xi64>
    %token_same = stablehlo.compare EQ, %token_clamped, %arg0 : (tensor<?x?xi64>, tensor<?x?xi64>) -> tensor<?x?xi1>
    %token_all = stablehlo.reduce(%token_same init: %token_true) applies stablehlo.and across dimensions = [0, 1] : (tensor<?x?xi1>, tensor<i1>) -> tensor<i1>
    %token_known = tensor.extract %token_all[] : tensor<i1>
    cf.assert %token_known, "each token must be from 0 to 30521"
    %c = stablehlo.constant dense<0> : tensor<i64>
    %c_0 = stablehlo.constant dense<512> : tensor<i64>
    %c_1 = stablehlo.constant dense<-1> : tensor<i64>
    %c_2 = stablehlo.constant dense<1> : tensor<i64>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?xi64>) -> tensor<i32>
    %1 = stablehlo.convert %0 : (tensor<i32>) -> tensor<i64>
    %2 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?xi64>) -> tensor<i32>
    %3 = stablehlo.convert %2 : (tensor<i32>) -> tensor<i64>
    %4 = stablehlo.get_dimension_size %arg1, dim = 0 : (tensor<?x?xi64>) -> tensor<i32>
    %5 = stablehlo.convert %4 : (tensor<i32>) -> tensor<i64>
    %6 = stablehlo.get_dimension_size %arg1, dim = 1 : (tensor<?x?xi64>) -> tensor<i32>
    %7 = stablehlo.convert %6 : (tensor<i32>) -> tensor<i64>
    %8 = stablehlo.compare GE, %1, %c_2, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.custom_call @shape_assertion(%8, %1) {api_version = 2 : i32, error_message = "Input shapes do not match the polymorphic shapes specification. Expected value >= 1 for dimension variable 'batch'. Using the following polymorphic shapes specifications: args[0].shape = (batch, length),args[1].shape = (batch, length). Obtained dimension variables: 'batch' = {0} from specification 'batch' for dimension args[0].shape[0] (= {0}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i64>) -> ()
    %9 = stablehlo.compare GE, %3, %c_2, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.custom_call @shape_assertion(%9, %1, %3) {api_version = 2 : i32, error_message = "Input shapes do not match the polymorphic shapes specification. Expected value >= 1 for dimension variable 'length'. Using the following polymorphic shapes specifications: args[0].shape = (batch, length),args[1].shape = (batch, length). Obtained dimension variables: 'batch' = {0} from specification 'batch' for dimension args[0].shape[0] (= {0}), 'length' = {1} from specification 'length' for dimension args[0].shape[1] (= {1}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i64>, tensor<i64>) -> ()
    %10 = stablehlo.compare EQ, %5, %1, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.custom_call @shape_assertion(%10, %5, %1, %3) {api_version = 2 : i32, error_message = "Input shapes do not match the polymorphic shapes specification. Found inconsistency between dimension size args[1].shape[0] (= {0}) and the specification 'batch' (= {1}). Using the following polymorphic shapes specifications: args[0].shape = (batch, length),args[1].shape = (batch, length). Obtained dimension variables: 'batch' = {1} from specification 'batch' for dimension args[0].shape[0] (= {1}), 'length' = {2} from specification 'length' for dimension args[0].shape[1] (= {2}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i64>, tensor<i64>, tensor<i64>) -> ()
    %11 = stablehlo.compare EQ, %7, %3, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.custom_call @shape_assertion(%11, %7, %3, %1) {api_version = 2 : i32, error_message = "Input shapes do not match the polymorphic shapes specification. Found inconsistency between dimension size args[1].shape[1] (= {0}) and the specification 'length' (= {1}). Using the following polymorphic shapes specifications: args[0].shape = (batch, length),args[1].shape = (batch, length). Obtained dimension variables: 'batch' = {2} from specification 'batch' for dimension args[0].shape[0] (= {2}), 'length' = {1} from specification 'length' for dimension args[0].shape[1] (= {1}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i64>, tensor<i64>, tensor<i64>) -> ()
    %12 = stablehlo.convert %3 : tensor<i64>
    %13 = stablehlo.multiply %12, %c_1 : tensor<i64>
    %14 = stablehlo.add %13, %c_0 : tensor<i64>
    %15 = stablehlo.compare GE, %14, %c, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
    %16 = stablehlo.convert %3 : tensor<i64>
    %17 = stablehlo.multiply %16, %c_1 : tensor<i64>
    %18 = stablehlo.add %17, %c_0 : tensor<i64>
    stablehlo.custom_call @shape_assertion(%15, %18, %1, %3) {api_version = 2 : i32, error_message = "Input shapes do not match the symbolic shape constraint length <= 512. Expected '- length + 512' to be greater or equal to 0, but found {0}.  Using the following polymorphic shapes specifications: args[0].shape = (batch, length),args[1].shape = (batch, length). Obtained dimension variables: 'batch' = {1} from specification 'batch' for dimension args[0].shape[0] (= {1}), 'length' = {2} from specification 'length' for dimension args[0].shape[1] (= {2}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i64>, tensor<i64>, tensor<i64>) -> ()
    %19 = call @_wrapped_jax_export_main(%1, %3, %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26, %arg27, %arg28, %arg29, %arg30, %arg31, %arg32, %arg33, %arg34, %arg35, %arg36, %arg37, %arg38, %arg39, %arg40, %arg41, %arg42, %arg43, %arg44, %arg45, %arg46, %arg47, %arg48, %arg49, %arg50, %arg51, %arg52, %arg53, %arg54, %arg55, %arg56, %arg57, %arg58, %arg59, %arg60, %arg61, %arg62, %arg63, %arg64, %arg65, %arg66, %arg67, %arg68, %arg69, %arg70, %arg71, %arg72, %arg73, %arg74, %arg75, %arg76, %arg77, %arg78, %arg79, %arg80, %arg81, %arg82, %arg83, %arg84, %arg85, %arg86, %arg87, %arg88, %arg89, %arg90, %arg91, %arg92, %arg93, %arg94, %arg95, %arg96, %arg97, %arg98, %arg99, %arg100, %arg101, %arg102) : (tensor<i64>, tensor<i64>, tensor<?x?xi64>, tensor<?x?xi64>, tensor<30522x384xf32>, tensor<512x384xf32>, tensor<2x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>) -> tensor<?x?x384xf32>
    return %19 : tensor<?x?x384xf32>
  }
  func.func private @_wrapped_jax_export_main(%arg0: tensor<i64> {jax.global_constant = "batch"}, %arg1: tensor<i64> {jax.global_constant = "length"}, %arg2: tensor<?x?xi64>, %arg3: tensor<?x?xi64>, %arg4: tensor<30522x384xf32>, %arg5: tensor<512x384xf32>, %arg6: tensor<2x384xf32>, %arg7: tensor<384xf32>, %arg8: tensor<384xf32>, %arg9: tensor<384x384xf32>, %arg10: tensor<384xf32>, %arg11: tensor<384x384xf32>, %arg12: tensor<384xf32>, %arg13: tensor<384x384xf32>, %arg14: tensor<384xf32>, %arg15: tensor<384x384xf32>, %arg16: tensor<384xf32>, %arg17: tensor<384xf32>, %arg18: tensor<384xf32>, %arg19: tensor<1536x384xf32>, %arg20: tensor<1536xf32>, %arg21: tensor<384x1536xf32>, %arg22: tensor<384xf32>, %arg23: tensor<384xf32>, %arg24: tensor<384xf32>, %arg25: tensor<384x384xf32>, %arg26: tensor<384xf32>, %arg27: tensor<384x384xf32>, %arg28: tensor<384xf32>, %arg29: tensor<384x384xf32>, %arg30: tensor<384xf32>, %arg31: tensor<384x384xf32>, %arg32: tensor<384xf32>, %arg33: tensor<384xf32>, %arg34: tensor<384xf32>, %arg35: tensor<1536x384xf32>, %arg36: tensor<1536xf32>, %arg37: tensor<384x1536xf32>, %arg38: tensor<384xf32>, %arg39: tensor<384xf32>, %arg40: tensor<384xf32>, %arg41: tensor<384x384xf32>, %arg42: tensor<384xf32>, %arg43: tensor<384x384xf32>, %arg44: tensor<384xf32>, %arg45: tensor<384x384xf32>, %arg46: tensor<384xf32>, %arg47: tensor<384x384xf32>, %arg48: tensor<384xf32>, %arg49: tensor<384xf32>, %arg50: tensor<384xf32>, %arg51: tensor<1536x384xf32>, %arg52: tensor<1536xf32>, %arg53: tensor<384x1536xf32>, %arg54: tensor<384xf32>, %arg55: tensor<384xf32>, %arg56: tensor<384xf32>, %arg57: tensor<384x384xf32>, %arg58: tensor<384xf32>, %arg59: tensor<384x384xf32>, %arg60: tensor<384xf32>, %arg61: tensor<384x384xf32>, %arg62: tensor<384xf32>, %arg63: tensor<384x384xf32>, %arg64: tensor<384xf32>, %arg65: tensor<384xf32>, %arg66: tensor<384xf32>, %arg67: tensor<1536x384xf32>, %arg68: tensor<1536xf32>, %arg69: tensor<384x1536xf32>, %arg70: tensor<384xf32>, %arg71: tensor<384xf32>, %arg72: tensor<384xf32>, %arg73: tensor<384x384xf32>, %arg74: tensor<384xf32>, %arg75: tensor<384x384xf32>, %arg76: tensor<384xf32>, %arg77: tensor<384x384xf32>, %arg78: tensor<384xf32>, %arg79: tensor<384x384xf32>, %arg80: tensor<384xf32>, %arg81: tensor<384xf32>, %arg82: tensor<384xf32>, %arg83: tensor<1536x384xf32>, %arg84: tensor<1536xf32>, %arg85: tensor<384x1536xf32>, %arg86: tensor<384xf32>, %arg87: tensor<384xf32>, %arg88: tensor<384xf32>, %arg89: tensor<384x384xf32>, %arg90: tensor<384xf32>, %arg91: tensor<384x384xf32>, %arg92: tensor<384xf32>, %arg93: tensor<384x384xf32>, %arg94: tensor<384xf32>, %arg95: tensor<384x384xf32>, %arg96: tensor<384xf32>, %arg97: tensor<384xf32>, %arg98: tensor<384xf32>, %arg99: tensor<1536x384xf32>, %arg100: tensor<1536xf32>, %arg101: tensor<384x1536xf32>, %arg102: tensor<384xf32>, %arg103: tensor<384xf32>, %arg104: tensor<384xf32>) -> (tensor<?x?x384xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %cst_1 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %c = stablehlo.constant dense<1536> : tensor<1xi32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %cst_3 = stablehlo.constant dense<0.176776692> : tensor<f32>
    %c_4 = stablehlo.constant dense<32> : tensor<1xi32>
    %c_5 = stablehlo.constant dense<12> : tensor<1xi32>
    %cst_6 = stablehlo.constant dense<-3.40282347E+38> : tensor<f32>
    %c_7 = stablehlo.constant dense<0> : tensor<i64>
    %cst_8 = stablehlo.constant dense<9.99999996E-13> : tensor<f32>
    %cst_9 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %c_11 = stablehlo.constant dense<1> : tensor<1xi32>
    %c_12 = stablehlo.constant dense<0> : tensor<i32>
    %c_13 = stablehlo.constant dense<384> : tensor<1xi32>
    %0 = call @_take(%arg0, %arg1, %arg4, %arg2) : (tensor<i64>, tensor<i64>, tensor<30522x384xf32>, tensor<?x?xi64>) -> tensor<?x?x384xf32>
    %1 = stablehlo.slice %arg6 [0:1, 0:384] : (tensor<2x384xf32>) -> tensor<1x384xf32>
    %2 = stablehlo.reshape %1 : (tensor<1x384xf32>) -> tensor<384xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %4 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %7 = stablehlo.reshape %6 : (tensor<i32>) -> tensor<1xi32>
    %8 = stablehlo.concatenate %5, %7, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %9 = stablehlo.dynamic_broadcast_in_dim %3, %8, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %10 = stablehlo.add %0, %9 : tensor<?x?x384xf32>
    %11 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %13 = stablehlo.reshape %12 : (tensor<i32>) -> tensor<1xi32>
    %14 = stablehlo.concatenate %13, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %15 = "stablehlo.dynamic_gather"(%arg5, %11, %14) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [0]>, indices_are_sorted = true}> : (tensor<512x384xf32>, tensor<1xi32>, tensor<2xi32>) -> tensor<?x384xf32>
    %16 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %17 = stablehlo.reshape %16 : (tensor<i32>) -> tensor<1xi32>
    %18 = stablehlo.concatenate %c_11, %17, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %19 = stablehlo.dynamic_broadcast_in_dim %15, %18, dims = [1, 2] : (tensor<?x384xf32>, tensor<3xi32>) -> tensor<1x?x384xf32>
    %20 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.concatenate %21, %23, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %19, %24, dims = [0, 1, 2] : (tensor<1x?x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %26 = stablehlo.add %10, %25 : tensor<?x?x384xf32>
    %27 = stablehlo.reduce(%26 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %28 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %29 = stablehlo.reshape %28 : (tensor<i32>) -> tensor<1xi32>
    %30 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %31 = stablehlo.reshape %30 : (tensor<i32>) -> tensor<1xi32>
    %32 = stablehlo.concatenate %29, %31, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %33 = stablehlo.dynamic_broadcast_in_dim %27, %32, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %34 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %35 = stablehlo.reshape %34 : (tensor<i32>) -> tensor<1xi32>
    %36 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %37 = stablehlo.reshape %36 : (tensor<i32>) -> tensor<1xi32>
    %38 = stablehlo.concatenate %35, %37, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %39 = stablehlo.dynamic_broadcast_in_dim %cst_9, %38, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %40 = stablehlo.divide %33, %39 : tensor<?x?x1xf32>
    %41 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %44 = stablehlo.reshape %43 : (tensor<i32>) -> tensor<1xi32>
    %45 = stablehlo.concatenate %42, %44, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %46 = stablehlo.dynamic_broadcast_in_dim %40, %45, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %47 = stablehlo.subtract %26, %46 : tensor<?x?x384xf32>
    %48 = stablehlo.multiply %47, %47 : tensor<?x?x384xf32>
    %49 = stablehlo.reduce(%48 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %50 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %51 = stablehlo.reshape %50 : (tensor<i32>) -> tensor<1xi32>
    %52 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %53 = stablehlo.reshape %52 : (tensor<i32>) -> tensor<1xi32>
    %54 = stablehlo.concatenate %51, %53, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %55 = stablehlo.dynamic_broadcast_in_dim %49, %54, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %56 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %57 = stablehlo.reshape %56 : (tensor<i32>) -> tensor<1xi32>
    %58 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %59 = stablehlo.reshape %58 : (tensor<i32>) -> tensor<1xi32>
    %60 = stablehlo.concatenate %57, %59, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %61 = stablehlo.dynamic_broadcast_in_dim %cst_9, %60, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %62 = stablehlo.divide %55, %61 : tensor<?x?x1xf32>
    %63 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %64 = stablehlo.reshape %63 : (tensor<i32>) -> tensor<1xi32>
    %65 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %66 = stablehlo.reshape %65 : (tensor<i32>) -> tensor<1xi32>
    %67 = stablehlo.concatenate %64, %66, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %68 = stablehlo.dynamic_broadcast_in_dim %cst_8, %67, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %69 = stablehlo.add %62, %68 : tensor<?x?x1xf32>
    %70 = stablehlo.rsqrt %69 : tensor<?x?x1xf32>
    %71 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %74 = stablehlo.reshape %73 : (tensor<i32>) -> tensor<1xi32>
    %75 = stablehlo.concatenate %72, %74, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %76 = stablehlo.dynamic_broadcast_in_dim %70, %75, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %77 = stablehlo.multiply %47, %76 : tensor<?x?x384xf32>
    %78 = stablehlo.broadcast_in_dim %arg7, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %79 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %80 = stablehlo.reshape %79 : (tensor<i32>) -> tensor<1xi32>
    %81 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %82 = stablehlo.reshape %81 : (tensor<i32>) -> tensor<1xi32>
    %83 = stablehlo.concatenate %80, %82, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %84 = stablehlo.dynamic_broadcast_in_dim %78, %83, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %85 = stablehlo.multiply %77, %84 : tensor<?x?x384xf32>
    %86 = stablehlo.broadcast_in_dim %arg8, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %87 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %88 = stablehlo.reshape %87 : (tensor<i32>) -> tensor<1xi32>
    %89 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %90 = stablehlo.reshape %89 : (tensor<i32>) -> tensor<1xi32>
    %91 = stablehlo.concatenate %88, %90, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %92 = stablehlo.dynamic_broadcast_in_dim %86, %91, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %93 = stablehlo.add %85, %92 : tensor<?x?x384xf32>
    %94 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %95 = stablehlo.reshape %94 : (tensor<i32>) -> tensor<1xi32>
    %96 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %97 = stablehlo.reshape %96 : (tensor<i32>) -> tensor<1xi32>
    %98 = stablehlo.concatenate %95, %97, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %99 = stablehlo.dynamic_broadcast_in_dim %c_7, %98, dims = [] : (tensor<i64>, tensor<2xi32>) -> tensor<?x?xi64>
    %100 = stablehlo.compare NE, %arg3, %99, SIGNED : (tensor<?x?xi64>, tensor<?x?xi64>) -> tensor<?x?xi1>
    %101 = call @_where_0(%arg0, %arg1, %100, %cst_10, %cst_6) : (tensor<i64>, tensor<i64>, tensor<?x?xi1>, tensor<f32>, tensor<f32>) -> tensor<?x?xf32>
    %102 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %103 = stablehlo.reshape %102 : (tensor<i32>) -> tensor<1xi32>
    %104 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %105 = stablehlo.reshape %104 : (tensor<i32>) -> tensor<1xi32>
    %106 = stablehlo.concatenate %103, %c_11, %c_11, %105, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %107 = stablehlo.dynamic_broadcast_in_dim %101, %106, dims = [0, 3] : (tensor<?x?xf32>, tensor<4xi32>) -> tensor<?x1x1x?xf32>
    %108 = stablehlo.dot_general %93, %arg9, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %109 = stablehlo.broadcast_in_dim %arg10, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %110 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %111 = stablehlo.reshape %110 : (tensor<i32>) -> tensor<1xi32>
    %112 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %113 = stablehlo.reshape %112 : (tensor<i32>) -> tensor<1xi32>
    %114 = stablehlo.concatenate %111, %113, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %115 = stablehlo.dynamic_broadcast_in_dim %109, %114, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %116 = stablehlo.add %108, %115 : tensor<?x?x384xf32>
    %117 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %120 = stablehlo.reshape %119 : (tensor<i32>) -> tensor<1xi32>
    %121 = stablehlo.concatenate %118, %120, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %122 = stablehlo.dynamic_reshape %116, %121 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %123 = stablehlo.transpose %122, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %124 = stablehlo.dot_general %93, %arg11, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %125 = stablehlo.broadcast_in_dim %arg12, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %126 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %127 = stablehlo.reshape %126 : (tensor<i32>) -> tensor<1xi32>
    %128 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %129 = stablehlo.reshape %128 : (tensor<i32>) -> tensor<1xi32>
    %130 = stablehlo.concatenate %127, %129, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %131 = stablehlo.dynamic_broadcast_in_dim %125, %130, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %132 = stablehlo.add %124, %131 : tensor<?x?x384xf32>
    %133 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %134 = stablehlo.reshape %133 : (tensor<i32>) -> tensor<1xi32>
    %135 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %136 = stablehlo.reshape %135 : (tensor<i32>) -> tensor<1xi32>
    %137 = stablehlo.concatenate %134, %136, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %138 = stablehlo.dynamic_reshape %132, %137 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %139 = stablehlo.transpose %138, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %140 = stablehlo.dot_general %93, %arg13, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %141 = stablehlo.broadcast_in_dim %arg14, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %142 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %143 = stablehlo.reshape %142 : (tensor<i32>) -> tensor<1xi32>
    %144 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.concatenate %143, %145, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %147 = stablehlo.dynamic_broadcast_in_dim %141, %146, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %148 = stablehlo.add %140, %147 : tensor<?x?x384xf32>
    %149 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %150 = stablehlo.reshape %149 : (tensor<i32>) -> tensor<1xi32>
    %151 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %152 = stablehlo.reshape %151 : (tensor<i32>) -> tensor<1xi32>
    %153 = stablehlo.concatenate %150, %152, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %154 = stablehlo.dynamic_reshape %148, %153 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %155 = stablehlo.transpose %154, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %156 = stablehlo.dot_general %123, %139, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %157 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %158 = stablehlo.reshape %157 : (tensor<i32>) -> tensor<1xi32>
    %159 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %160 = stablehlo.reshape %159 : (tensor<i32>) -> tensor<1xi32>
    %161 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %162 = stablehlo.reshape %161 : (tensor<i32>) -> tensor<1xi32>
    %163 = stablehlo.concatenate %158, %c_5, %160, %162, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %164 = stablehlo.dynamic_broadcast_in_dim %cst_3, %163, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %165 = stablehlo.multiply %156, %164 : tensor<?x12x?x?xf32>
    %166 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %167 = stablehlo.reshape %166 : (tensor<i32>) -> tensor<1xi32>
    %168 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %169 = stablehlo.reshape %168 : (tensor<i32>) -> tensor<1xi32>
    %170 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %171 = stablehlo.reshape %170 : (tensor<i32>) -> tensor<1xi32>
    %172 = stablehlo.concatenate %167, %c_5, %169, %171, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %173 = stablehlo.dynamic_broadcast_in_dim %107, %172, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %174 = stablehlo.add %165, %173 : tensor<?x12x?x?xf32>
    %175 = stablehlo.reduce(%174 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %176 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %177 = stablehlo.reshape %176 : (tensor<i32>) -> tensor<1xi32>
    %178 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %179 = stablehlo.reshape %178 : (tensor<i32>) -> tensor<1xi32>
    %180 = stablehlo.concatenate %177, %c_5, %179, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %181 = stablehlo.dynamic_broadcast_in_dim %cst_2, %180, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %182 = stablehlo.maximum %181, %175 : tensor<?x12x?xf32>
    %183 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %184 = stablehlo.reshape %183 : (tensor<i32>) -> tensor<1xi32>
    %185 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %186 = stablehlo.reshape %185 : (tensor<i32>) -> tensor<1xi32>
    %187 = stablehlo.concatenate %184, %c_5, %186, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %188 = stablehlo.dynamic_broadcast_in_dim %182, %187, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %189 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %190 = stablehlo.reshape %189 : (tensor<i32>) -> tensor<1xi32>
    %191 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %192 = stablehlo.reshape %191 : (tensor<i32>) -> tensor<1xi32>
    %193 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %194 = stablehlo.reshape %193 : (tensor<i32>) -> tensor<1xi32>
    %195 = stablehlo.concatenate %190, %c_5, %192, %194, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %196 = stablehlo.dynamic_broadcast_in_dim %188, %195, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %197 = stablehlo.subtract %174, %196 : tensor<?x12x?x?xf32>
    %198 = stablehlo.exponential %197 : tensor<?x12x?x?xf32>
    %199 = stablehlo.reduce(%198 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %200 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %201 = stablehlo.reshape %200 : (tensor<i32>) -> tensor<1xi32>
    %202 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %203 = stablehlo.reshape %202 : (tensor<i32>) -> tensor<1xi32>
    %204 = stablehlo.concatenate %201, %c_5, %203, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %205 = stablehlo.dynamic_broadcast_in_dim %199, %204, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %206 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %207 = stablehlo.reshape %206 : (tensor<i32>) -> tensor<1xi32>
    %208 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %209 = stablehlo.reshape %208 : (tensor<i32>) -> tensor<1xi32>
    %210 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %211 = stablehlo.reshape %210 : (tensor<i32>) -> tensor<1xi32>
    %212 = stablehlo.concatenate %207, %c_5, %209, %211, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %213 = stablehlo.dynamic_broadcast_in_dim %205, %212, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %214 = stablehlo.divide %198, %213 : tensor<?x12x?x?xf32>
    %215 = stablehlo.dot_general %214, %155, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %216 = stablehlo.transpose %215, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %217 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %218 = stablehlo.reshape %217 : (tensor<i32>) -> tensor<1xi32>
    %219 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %220 = stablehlo.reshape %219 : (tensor<i32>) -> tensor<1xi32>
    %221 = stablehlo.concatenate %218, %220, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %222 = stablehlo.dynamic_reshape %216, %221 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %223 = stablehlo.dot_general %222, %arg15, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %224 = stablehlo.broadcast_in_dim %arg16, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %225 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %226 = stablehlo.reshape %225 : (tensor<i32>) -> tensor<1xi32>
    %227 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %228 = stablehlo.reshape %227 : (tensor<i32>) -> tensor<1xi32>
    %229 = stablehlo.concatenate %226, %228, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %230 = stablehlo.dynamic_broadcast_in_dim %224, %229, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %231 = stablehlo.add %223, %230 : tensor<?x?x384xf32>
    %232 = stablehlo.add %93, %231 : tensor<?x?x384xf32>
    %233 = stablehlo.reduce(%232 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %234 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %235 = stablehlo.reshape %234 : (tensor<i32>) -> tensor<1xi32>
    %236 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %237 = stablehlo.reshape %236 : (tensor<i32>) -> tensor<1xi32>
    %238 = stablehlo.concatenate %235, %237, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %239 = stablehlo.dynamic_broadcast_in_dim %233, %238, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %240 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %241 = stablehlo.reshape %240 : (tensor<i32>) -> tensor<1xi32>
    %242 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %243 = stablehlo.reshape %242 : (tensor<i32>) -> tensor<1xi32>
    %244 = stablehlo.concatenate %241, %243, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %245 = stablehlo.dynamic_broadcast_in_dim %cst_9, %244, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %246 = stablehlo.divide %239, %245 : tensor<?x?x1xf32>
    %247 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %248 = stablehlo.reshape %247 : (tensor<i32>) -> tensor<1xi32>
    %249 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %250 = stablehlo.reshape %249 : (tensor<i32>) -> tensor<1xi32>
    %251 = stablehlo.concatenate %248, %250, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %252 = stablehlo.dynamic_broadcast_in_dim %246, %251, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %253 = stablehlo.subtract %232, %252 : tensor<?x?x384xf32>
    %254 = stablehlo.multiply %253, %253 : tensor<?x?x384xf32>
    %255 = stablehlo.reduce(%254 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %256 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %257 = stablehlo.reshape %256 : (tensor<i32>) -> tensor<1xi32>
    %258 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %259 = stablehlo.reshape %258 : (tensor<i32>) -> tensor<1xi32>
    %260 = stablehlo.concatenate %257, %259, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %261 = stablehlo.dynamic_broadcast_in_dim %255, %260, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %262 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %263 = stablehlo.reshape %262 : (tensor<i32>) -> tensor<1xi32>
    %264 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %265 = stablehlo.reshape %264 : (tensor<i32>) -> tensor<1xi32>
    %266 = stablehlo.concatenate %263, %265, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %267 = stablehlo.dynamic_broadcast_in_dim %cst_9, %266, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %268 = stablehlo.divide %261, %267 : tensor<?x?x1xf32>
    %269 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %270 = stablehlo.reshape %269 : (tensor<i32>) -> tensor<1xi32>
    %271 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %272 = stablehlo.reshape %271 : (tensor<i32>) -> tensor<1xi32>
    %273 = stablehlo.concatenate %270, %272, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %274 = stablehlo.dynamic_broadcast_in_dim %cst_8, %273, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %275 = stablehlo.add %268, %274 : tensor<?x?x1xf32>
    %276 = stablehlo.rsqrt %275 : tensor<?x?x1xf32>
    %277 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %278 = stablehlo.reshape %277 : (tensor<i32>) -> tensor<1xi32>
    %279 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %280 = stablehlo.reshape %279 : (tensor<i32>) -> tensor<1xi32>
    %281 = stablehlo.concatenate %278, %280, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %282 = stablehlo.dynamic_broadcast_in_dim %276, %281, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %283 = stablehlo.multiply %253, %282 : tensor<?x?x384xf32>
    %284 = stablehlo.broadcast_in_dim %arg17, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %285 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %286 = stablehlo.reshape %285 : (tensor<i32>) -> tensor<1xi32>
    %287 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %288 = stablehlo.reshape %287 : (tensor<i32>) -> tensor<1xi32>
    %289 = stablehlo.concatenate %286, %288, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %290 = stablehlo.dynamic_broadcast_in_dim %284, %289, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %291 = stablehlo.multiply %283, %290 : tensor<?x?x384xf32>
    %292 = stablehlo.broadcast_in_dim %arg18, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %293 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %294 = stablehlo.reshape %293 : (tensor<i32>) -> tensor<1xi32>
    %295 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %296 = stablehlo.reshape %295 : (tensor<i32>) -> tensor<1xi32>
    %297 = stablehlo.concatenate %294, %296, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %298 = stablehlo.dynamic_broadcast_in_dim %292, %297, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %299 = stablehlo.add %291, %298 : tensor<?x?x384xf32>
    %300 = stablehlo.dot_general %299, %arg19, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %301 = stablehlo.broadcast_in_dim %arg20, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %302 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %303 = stablehlo.reshape %302 : (tensor<i32>) -> tensor<1xi32>
    %304 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %305 = stablehlo.reshape %304 : (tensor<i32>) -> tensor<1xi32>
    %306 = stablehlo.concatenate %303, %305, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %307 = stablehlo.dynamic_broadcast_in_dim %301, %306, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %308 = stablehlo.add %300, %307 : tensor<?x?x1536xf32>
    %309 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %310 = stablehlo.reshape %309 : (tensor<i32>) -> tensor<1xi32>
    %311 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %312 = stablehlo.reshape %311 : (tensor<i32>) -> tensor<1xi32>
    %313 = stablehlo.concatenate %310, %312, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %314 = stablehlo.dynamic_broadcast_in_dim %cst_1, %313, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %315 = stablehlo.multiply %308, %314 : tensor<?x?x1536xf32>
    %316 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %317 = stablehlo.reshape %316 : (tensor<i32>) -> tensor<1xi32>
    %318 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %319 = stablehlo.reshape %318 : (tensor<i32>) -> tensor<1xi32>
    %320 = stablehlo.concatenate %317, %319, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %321 = stablehlo.dynamic_broadcast_in_dim %cst_0, %320, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %322 = stablehlo.multiply %308, %321 : tensor<?x?x1536xf32>
    %323 = stablehlo.composite "chlo.erf" %322 {decomposition = @chlo.erf.impl, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %324 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %325 = stablehlo.reshape %324 : (tensor<i32>) -> tensor<1xi32>
    %326 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %327 = stablehlo.reshape %326 : (tensor<i32>) -> tensor<1xi32>
    %328 = stablehlo.concatenate %325, %327, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %329 = stablehlo.dynamic_broadcast_in_dim %cst, %328, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %330 = stablehlo.add %329, %323 : tensor<?x?x1536xf32>
    %331 = stablehlo.multiply %315, %330 : tensor<?x?x1536xf32>
    %332 = stablehlo.dot_general %331, %arg21, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %333 = stablehlo.broadcast_in_dim %arg22, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %334 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %335 = stablehlo.reshape %334 : (tensor<i32>) -> tensor<1xi32>
    %336 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %337 = stablehlo.reshape %336 : (tensor<i32>) -> tensor<1xi32>
    %338 = stablehlo.concatenate %335, %337, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %339 = stablehlo.dynamic_broadcast_in_dim %333, %338, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %340 = stablehlo.add %332, %339 : tensor<?x?x384xf32>
    %341 = stablehlo.add %299, %340 : tensor<?x?x384xf32>
    %342 = stablehlo.reduce(%341 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %343 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %344 = stablehlo.reshape %343 : (tensor<i32>) -> tensor<1xi32>
    %345 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %346 = stablehlo.reshape %345 : (tensor<i32>) -> tensor<1xi32>
    %347 = stablehlo.concatenate %344, %346, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %348 = stablehlo.dynamic_broadcast_in_dim %342, %347, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %349 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %350 = stablehlo.reshape %349 : (tensor<i32>) -> tensor<1xi32>
    %351 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %352 = stablehlo.reshape %351 : (tensor<i32>) -> tensor<1xi32>
    %353 = stablehlo.concatenate %350, %352, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %354 = stablehlo.dynamic_broadcast_in_dim %cst_9, %353, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %355 = stablehlo.divide %348, %354 : tensor<?x?x1xf32>
    %356 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %357 = stablehlo.reshape %356 : (tensor<i32>) -> tensor<1xi32>
    %358 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %359 = stablehlo.reshape %358 : (tensor<i32>) -> tensor<1xi32>
    %360 = stablehlo.concatenate %357, %359, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %361 = stablehlo.dynamic_broadcast_in_dim %355, %360, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %362 = stablehlo.subtract %341, %361 : tensor<?x?x384xf32>
    %363 = stablehlo.multiply %362, %362 : tensor<?x?x384xf32>
    %364 = stablehlo.reduce(%363 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %365 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %366 = stablehlo.reshape %365 : (tensor<i32>) -> tensor<1xi32>
    %367 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %368 = stablehlo.reshape %367 : (tensor<i32>) -> tensor<1xi32>
    %369 = stablehlo.concatenate %366, %368, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %370 = stablehlo.dynamic_broadcast_in_dim %364, %369, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %371 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %372 = stablehlo.reshape %371 : (tensor<i32>) -> tensor<1xi32>
    %373 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %374 = stablehlo.reshape %373 : (tensor<i32>) -> tensor<1xi32>
    %375 = stablehlo.concatenate %372, %374, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %376 = stablehlo.dynamic_broadcast_in_dim %cst_9, %375, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %377 = stablehlo.divide %370, %376 : tensor<?x?x1xf32>
    %378 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %379 = stablehlo.reshape %378 : (tensor<i32>) -> tensor<1xi32>
    %380 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %381 = stablehlo.reshape %380 : (tensor<i32>) -> tensor<1xi32>
    %382 = stablehlo.concatenate %379, %381, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %383 = stablehlo.dynamic_broadcast_in_dim %cst_8, %382, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %384 = stablehlo.add %377, %383 : tensor<?x?x1xf32>
    %385 = stablehlo.rsqrt %384 : tensor<?x?x1xf32>
    %386 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %387 = stablehlo.reshape %386 : (tensor<i32>) -> tensor<1xi32>
    %388 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %389 = stablehlo.reshape %388 : (tensor<i32>) -> tensor<1xi32>
    %390 = stablehlo.concatenate %387, %389, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %391 = stablehlo.dynamic_broadcast_in_dim %385, %390, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %392 = stablehlo.multiply %362, %391 : tensor<?x?x384xf32>
    %393 = stablehlo.broadcast_in_dim %arg23, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %394 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %395 = stablehlo.reshape %394 : (tensor<i32>) -> tensor<1xi32>
    %396 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %397 = stablehlo.reshape %396 : (tensor<i32>) -> tensor<1xi32>
    %398 = stablehlo.concatenate %395, %397, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %399 = stablehlo.dynamic_broadcast_in_dim %393, %398, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %400 = stablehlo.multiply %392, %399 : tensor<?x?x384xf32>
    %401 = stablehlo.broadcast_in_dim %arg24, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %402 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %403 = stablehlo.reshape %402 : (tensor<i32>) -> tensor<1xi32>
    %404 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %405 = stablehlo.reshape %404 : (tensor<i32>) -> tensor<1xi32>
    %406 = stablehlo.concatenate %403, %405, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %407 = stablehlo.dynamic_broadcast_in_dim %401, %406, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %408 = stablehlo.add %400, %407 : tensor<?x?x384xf32>
    %409 = stablehlo.dot_general %408, %arg25, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %410 = stablehlo.broadcast_in_dim %arg26, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %411 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %412 = stablehlo.reshape %411 : (tensor<i32>) -> tensor<1xi32>
    %413 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %414 = stablehlo.reshape %413 : (tensor<i32>) -> tensor<1xi32>
    %415 = stablehlo.concatenate %412, %414, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %416 = stablehlo.dynamic_broadcast_in_dim %410, %415, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %417 = stablehlo.add %409, %416 : tensor<?x?x384xf32>
    %418 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %419 = stablehlo.reshape %418 : (tensor<i32>) -> tensor<1xi32>
    %420 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %421 = stablehlo.reshape %420 : (tensor<i32>) -> tensor<1xi32>
    %422 = stablehlo.concatenate %419, %421, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %423 = stablehlo.dynamic_reshape %417, %422 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %424 = stablehlo.transpose %423, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %425 = stablehlo.dot_general %408, %arg27, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %426 = stablehlo.broadcast_in_dim %arg28, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %427 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %428 = stablehlo.reshape %427 : (tensor<i32>) -> tensor<1xi32>
    %429 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %430 = stablehlo.reshape %429 : (tensor<i32>) -> tensor<1xi32>
    %431 = stablehlo.concatenate %428, %430, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %432 = stablehlo.dynamic_broadcast_in_dim %426, %431, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %433 = stablehlo.add %425, %432 : tensor<?x?x384xf32>
    %434 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %435 = stablehlo.reshape %434 : (tensor<i32>) -> tensor<1xi32>
    %436 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %437 = stablehlo.reshape %436 : (tensor<i32>) -> tensor<1xi32>
    %438 = stablehlo.concatenate %435, %437, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %439 = stablehlo.dynamic_reshape %433, %438 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %440 = stablehlo.transpose %439, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %441 = stablehlo.dot_general %408, %arg29, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %442 = stablehlo.broadcast_in_dim %arg30, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %443 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %444 = stablehlo.reshape %443 : (tensor<i32>) -> tensor<1xi32>
    %445 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %446 = stablehlo.reshape %445 : (tensor<i32>) -> tensor<1xi32>
    %447 = stablehlo.concatenate %444, %446, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %448 = stablehlo.dynamic_broadcast_in_dim %442, %447, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %449 = stablehlo.add %441, %448 : tensor<?x?x384xf32>
    %450 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %451 = stablehlo.reshape %450 : (tensor<i32>) -> tensor<1xi32>
    %452 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %453 = stablehlo.reshape %452 : (tensor<i32>) -> tensor<1xi32>
    %454 = stablehlo.concatenate %451, %453, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %455 = stablehlo.dynamic_reshape %449, %454 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %456 = stablehlo.transpose %455, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %457 = stablehlo.dot_general %424, %440, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %458 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %459 = stablehlo.reshape %458 : (tensor<i32>) -> tensor<1xi32>
    %460 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %461 = stablehlo.reshape %460 : (tensor<i32>) -> tensor<1xi32>
    %462 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %463 = stablehlo.reshape %462 : (tensor<i32>) -> tensor<1xi32>
    %464 = stablehlo.concatenate %459, %c_5, %461, %463, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %465 = stablehlo.dynamic_broadcast_in_dim %cst_3, %464, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %466 = stablehlo.multiply %457, %465 : tensor<?x12x?x?xf32>
    %467 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %468 = stablehlo.reshape %467 : (tensor<i32>) -> tensor<1xi32>
    %469 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %470 = stablehlo.reshape %469 : (tensor<i32>) -> tensor<1xi32>
    %471 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %472 = stablehlo.reshape %471 : (tensor<i32>) -> tensor<1xi32>
    %473 = stablehlo.concatenate %468, %c_5, %470, %472, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %474 = stablehlo.dynamic_broadcast_in_dim %107, %473, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %475 = stablehlo.add %466, %474 : tensor<?x12x?x?xf32>
    %476 = stablehlo.reduce(%475 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %477 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %478 = stablehlo.reshape %477 : (tensor<i32>) -> tensor<1xi32>
    %479 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %480 = stablehlo.reshape %479 : (tensor<i32>) -> tensor<1xi32>
    %481 = stablehlo.concatenate %478, %c_5, %480, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %482 = stablehlo.dynamic_broadcast_in_dim %cst_2, %481, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %483 = stablehlo.maximum %482, %476 : tensor<?x12x?xf32>
    %484 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %485 = stablehlo.reshape %484 : (tensor<i32>) -> tensor<1xi32>
    %486 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %487 = stablehlo.reshape %486 : (tensor<i32>) -> tensor<1xi32>
    %488 = stablehlo.concatenate %485, %c_5, %487, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %489 = stablehlo.dynamic_broadcast_in_dim %483, %488, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %490 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %491 = stablehlo.reshape %490 : (tensor<i32>) -> tensor<1xi32>
    %492 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %493 = stablehlo.reshape %492 : (tensor<i32>) -> tensor<1xi32>
    %494 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %495 = stablehlo.reshape %494 : (tensor<i32>) -> tensor<1xi32>
    %496 = stablehlo.concatenate %491, %c_5, %493, %495, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %497 = stablehlo.dynamic_broadcast_in_dim %489, %496, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %498 = stablehlo.subtract %475, %497 : tensor<?x12x?x?xf32>
    %499 = stablehlo.exponential %498 : tensor<?x12x?x?xf32>
    %500 = stablehlo.reduce(%499 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %501 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %502 = stablehlo.reshape %501 : (tensor<i32>) -> tensor<1xi32>
    %503 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %504 = stablehlo.reshape %503 : (tensor<i32>) -> tensor<1xi32>
    %505 = stablehlo.concatenate %502, %c_5, %504, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %506 = stablehlo.dynamic_broadcast_in_dim %500, %505, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %507 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %508 = stablehlo.reshape %507 : (tensor<i32>) -> tensor<1xi32>
    %509 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %510 = stablehlo.reshape %509 : (tensor<i32>) -> tensor<1xi32>
    %511 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %512 = stablehlo.reshape %511 : (tensor<i32>) -> tensor<1xi32>
    %513 = stablehlo.concatenate %508, %c_5, %510, %512, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %514 = stablehlo.dynamic_broadcast_in_dim %506, %513, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %515 = stablehlo.divide %499, %514 : tensor<?x12x?x?xf32>
    %516 = stablehlo.dot_general %515, %456, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %517 = stablehlo.transpose %516, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %518 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %519 = stablehlo.reshape %518 : (tensor<i32>) -> tensor<1xi32>
    %520 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %521 = stablehlo.reshape %520 : (tensor<i32>) -> tensor<1xi32>
    %522 = stablehlo.concatenate %519, %521, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %523 = stablehlo.dynamic_reshape %517, %522 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %524 = stablehlo.dot_general %523, %arg31, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %525 = stablehlo.broadcast_in_dim %arg32, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %526 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %527 = stablehlo.reshape %526 : (tensor<i32>) -> tensor<1xi32>
    %528 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %529 = stablehlo.reshape %528 : (tensor<i32>) -> tensor<1xi32>
    %530 = stablehlo.concatenate %527, %529, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %531 = stablehlo.dynamic_broadcast_in_dim %525, %530, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %532 = stablehlo.add %524, %531 : tensor<?x?x384xf32>
    %533 = stablehlo.add %408, %532 : tensor<?x?x384xf32>
    %534 = stablehlo.reduce(%533 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %535 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %536 = stablehlo.reshape %535 : (tensor<i32>) -> tensor<1xi32>
    %537 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %538 = stablehlo.reshape %537 : (tensor<i32>) -> tensor<1xi32>
    %539 = stablehlo.concatenate %536, %538, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %540 = stablehlo.dynamic_broadcast_in_dim %534, %539, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %541 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %542 = stablehlo.reshape %541 : (tensor<i32>) -> tensor<1xi32>
    %543 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %544 = stablehlo.reshape %543 : (tensor<i32>) -> tensor<1xi32>
    %545 = stablehlo.concatenate %542, %544, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %546 = stablehlo.dynamic_broadcast_in_dim %cst_9, %545, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %547 = stablehlo.divide %540, %546 : tensor<?x?x1xf32>
    %548 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %549 = stablehlo.reshape %548 : (tensor<i32>) -> tensor<1xi32>
    %550 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %551 = stablehlo.reshape %550 : (tensor<i32>) -> tensor<1xi32>
    %552 = stablehlo.concatenate %549, %551, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %553 = stablehlo.dynamic_broadcast_in_dim %547, %552, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %554 = stablehlo.subtract %533, %553 : tensor<?x?x384xf32>
    %555 = stablehlo.multiply %554, %554 : tensor<?x?x384xf32>
    %556 = stablehlo.reduce(%555 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %557 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %558 = stablehlo.reshape %557 : (tensor<i32>) -> tensor<1xi32>
    %559 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %560 = stablehlo.reshape %559 : (tensor<i32>) -> tensor<1xi32>
    %561 = stablehlo.concatenate %558, %560, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %562 = stablehlo.dynamic_broadcast_in_dim %556, %561, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %563 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %564 = stablehlo.reshape %563 : (tensor<i32>) -> tensor<1xi32>
    %565 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %566 = stablehlo.reshape %565 : (tensor<i32>) -> tensor<1xi32>
    %567 = stablehlo.concatenate %564, %566, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %568 = stablehlo.dynamic_broadcast_in_dim %cst_9, %567, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %569 = stablehlo.divide %562, %568 : tensor<?x?x1xf32>
    %570 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %571 = stablehlo.reshape %570 : (tensor<i32>) -> tensor<1xi32>
    %572 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %573 = stablehlo.reshape %572 : (tensor<i32>) -> tensor<1xi32>
    %574 = stablehlo.concatenate %571, %573, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %575 = stablehlo.dynamic_broadcast_in_dim %cst_8, %574, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %576 = stablehlo.add %569, %575 : tensor<?x?x1xf32>
    %577 = stablehlo.rsqrt %576 : tensor<?x?x1xf32>
    %578 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %579 = stablehlo.reshape %578 : (tensor<i32>) -> tensor<1xi32>
    %580 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %581 = stablehlo.reshape %580 : (tensor<i32>) -> tensor<1xi32>
    %582 = stablehlo.concatenate %579, %581, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %583 = stablehlo.dynamic_broadcast_in_dim %577, %582, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %584 = stablehlo.multiply %554, %583 : tensor<?x?x384xf32>
    %585 = stablehlo.broadcast_in_dim %arg33, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %586 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %587 = stablehlo.reshape %586 : (tensor<i32>) -> tensor<1xi32>
    %588 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %589 = stablehlo.reshape %588 : (tensor<i32>) -> tensor<1xi32>
    %590 = stablehlo.concatenate %587, %589, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %591 = stablehlo.dynamic_broadcast_in_dim %585, %590, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %592 = stablehlo.multiply %584, %591 : tensor<?x?x384xf32>
    %593 = stablehlo.broadcast_in_dim %arg34, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %594 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %595 = stablehlo.reshape %594 : (tensor<i32>) -> tensor<1xi32>
    %596 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %597 = stablehlo.reshape %596 : (tensor<i32>) -> tensor<1xi32>
    %598 = stablehlo.concatenate %595, %597, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %599 = stablehlo.dynamic_broadcast_in_dim %593, %598, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %600 = stablehlo.add %592, %599 : tensor<?x?x384xf32>
    %601 = stablehlo.dot_general %600, %arg35, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %602 = stablehlo.broadcast_in_dim %arg36, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %603 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %604 = stablehlo.reshape %603 : (tensor<i32>) -> tensor<1xi32>
    %605 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %606 = stablehlo.reshape %605 : (tensor<i32>) -> tensor<1xi32>
    %607 = stablehlo.concatenate %604, %606, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %608 = stablehlo.dynamic_broadcast_in_dim %602, %607, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %609 = stablehlo.add %601, %608 : tensor<?x?x1536xf32>
    %610 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %611 = stablehlo.reshape %610 : (tensor<i32>) -> tensor<1xi32>
    %612 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %613 = stablehlo.reshape %612 : (tensor<i32>) -> tensor<1xi32>
    %614 = stablehlo.concatenate %611, %613, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %615 = stablehlo.dynamic_broadcast_in_dim %cst_1, %614, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %616 = stablehlo.multiply %609, %615 : tensor<?x?x1536xf32>
    %617 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %618 = stablehlo.reshape %617 : (tensor<i32>) -> tensor<1xi32>
    %619 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %620 = stablehlo.reshape %619 : (tensor<i32>) -> tensor<1xi32>
    %621 = stablehlo.concatenate %618, %620, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %622 = stablehlo.dynamic_broadcast_in_dim %cst_0, %621, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %623 = stablehlo.multiply %609, %622 : tensor<?x?x1536xf32>
    %624 = stablehlo.composite "chlo.erf" %623 {decomposition = @chlo.erf.impl_0, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %625 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %626 = stablehlo.reshape %625 : (tensor<i32>) -> tensor<1xi32>
    %627 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %628 = stablehlo.reshape %627 : (tensor<i32>) -> tensor<1xi32>
    %629 = stablehlo.concatenate %626, %628, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %630 = stablehlo.dynamic_broadcast_in_dim %cst, %629, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %631 = stablehlo.add %630, %624 : tensor<?x?x1536xf32>
    %632 = stablehlo.multiply %616, %631 : tensor<?x?x1536xf32>
    %633 = stablehlo.dot_general %632, %arg37, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %634 = stablehlo.broadcast_in_dim %arg38, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %635 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %636 = stablehlo.reshape %635 : (tensor<i32>) -> tensor<1xi32>
    %637 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %638 = stablehlo.reshape %637 : (tensor<i32>) -> tensor<1xi32>
    %639 = stablehlo.concatenate %636, %638, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %640 = stablehlo.dynamic_broadcast_in_dim %634, %639, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %641 = stablehlo.add %633, %640 : tensor<?x?x384xf32>
    %642 = stablehlo.add %600, %641 : tensor<?x?x384xf32>
    %643 = stablehlo.reduce(%642 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %644 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %645 = stablehlo.reshape %644 : (tensor<i32>) -> tensor<1xi32>
    %646 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %647 = stablehlo.reshape %646 : (tensor<i32>) -> tensor<1xi32>
    %648 = stablehlo.concatenate %645, %647, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %649 = stablehlo.dynamic_broadcast_in_dim %643, %648, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %650 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %651 = stablehlo.reshape %650 : (tensor<i32>) -> tensor<1xi32>
    %652 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %653 = stablehlo.reshape %652 : (tensor<i32>) -> tensor<1xi32>
    %654 = stablehlo.concatenate %651, %653, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %655 = stablehlo.dynamic_broadcast_in_dim %cst_9, %654, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %656 = stablehlo.divide %649, %655 : tensor<?x?x1xf32>
    %657 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %658 = stablehlo.reshape %657 : (tensor<i32>) -> tensor<1xi32>
    %659 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %660 = stablehlo.reshape %659 : (tensor<i32>) -> tensor<1xi32>
    %661 = stablehlo.concatenate %658, %660, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %662 = stablehlo.dynamic_broadcast_in_dim %656, %661, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %663 = stablehlo.subtract %642, %662 : tensor<?x?x384xf32>
    %664 = stablehlo.multiply %663, %663 : tensor<?x?x384xf32>
    %665 = stablehlo.reduce(%664 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %666 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %667 = stablehlo.reshape %666 : (tensor<i32>) -> tensor<1xi32>
    %668 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %669 = stablehlo.reshape %668 : (tensor<i32>) -> tensor<1xi32>
    %670 = stablehlo.concatenate %667, %669, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %671 = stablehlo.dynamic_broadcast_in_dim %665, %670, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %672 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %673 = stablehlo.reshape %672 : (tensor<i32>) -> tensor<1xi32>
    %674 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %675 = stablehlo.reshape %674 : (tensor<i32>) -> tensor<1xi32>
    %676 = stablehlo.concatenate %673, %675, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %677 = stablehlo.dynamic_broadcast_in_dim %cst_9, %676, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %678 = stablehlo.divide %671, %677 : tensor<?x?x1xf32>
    %679 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %680 = stablehlo.reshape %679 : (tensor<i32>) -> tensor<1xi32>
    %681 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %682 = stablehlo.reshape %681 : (tensor<i32>) -> tensor<1xi32>
    %683 = stablehlo.concatenate %680, %682, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %684 = stablehlo.dynamic_broadcast_in_dim %cst_8, %683, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %685 = stablehlo.add %678, %684 : tensor<?x?x1xf32>
    %686 = stablehlo.rsqrt %685 : tensor<?x?x1xf32>
    %687 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %688 = stablehlo.reshape %687 : (tensor<i32>) -> tensor<1xi32>
    %689 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %690 = stablehlo.reshape %689 : (tensor<i32>) -> tensor<1xi32>
    %691 = stablehlo.concatenate %688, %690, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %692 = stablehlo.dynamic_broadcast_in_dim %686, %691, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %693 = stablehlo.multiply %663, %692 : tensor<?x?x384xf32>
    %694 = stablehlo.broadcast_in_dim %arg39, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %695 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %696 = stablehlo.reshape %695 : (tensor<i32>) -> tensor<1xi32>
    %697 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %698 = stablehlo.reshape %697 : (tensor<i32>) -> tensor<1xi32>
    %699 = stablehlo.concatenate %696, %698, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %700 = stablehlo.dynamic_broadcast_in_dim %694, %699, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %701 = stablehlo.multiply %693, %700 : tensor<?x?x384xf32>
    %702 = stablehlo.broadcast_in_dim %arg40, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %703 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %704 = stablehlo.reshape %703 : (tensor<i32>) -> tensor<1xi32>
    %705 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %706 = stablehlo.reshape %705 : (tensor<i32>) -> tensor<1xi32>
    %707 = stablehlo.concatenate %704, %706, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %708 = stablehlo.dynamic_broadcast_in_dim %702, %707, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %709 = stablehlo.add %701, %708 : tensor<?x?x384xf32>
    %710 = stablehlo.dot_general %709, %arg41, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %711 = stablehlo.broadcast_in_dim %arg42, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %712 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %713 = stablehlo.reshape %712 : (tensor<i32>) -> tensor<1xi32>
    %714 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %715 = stablehlo.reshape %714 : (tensor<i32>) -> tensor<1xi32>
    %716 = stablehlo.concatenate %713, %715, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %717 = stablehlo.dynamic_broadcast_in_dim %711, %716, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %718 = stablehlo.add %710, %717 : tensor<?x?x384xf32>
    %719 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %720 = stablehlo.reshape %719 : (tensor<i32>) -> tensor<1xi32>
    %721 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %722 = stablehlo.reshape %721 : (tensor<i32>) -> tensor<1xi32>
    %723 = stablehlo.concatenate %720, %722, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %724 = stablehlo.dynamic_reshape %718, %723 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %725 = stablehlo.transpose %724, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %726 = stablehlo.dot_general %709, %arg43, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %727 = stablehlo.broadcast_in_dim %arg44, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %728 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %729 = stablehlo.reshape %728 : (tensor<i32>) -> tensor<1xi32>
    %730 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %731 = stablehlo.reshape %730 : (tensor<i32>) -> tensor<1xi32>
    %732 = stablehlo.concatenate %729, %731, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %733 = stablehlo.dynamic_broadcast_in_dim %727, %732, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %734 = stablehlo.add %726, %733 : tensor<?x?x384xf32>
    %735 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %736 = stablehlo.reshape %735 : (tensor<i32>) -> tensor<1xi32>
    %737 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %738 = stablehlo.reshape %737 : (tensor<i32>) -> tensor<1xi32>
    %739 = stablehlo.concatenate %736, %738, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %740 = stablehlo.dynamic_reshape %734, %739 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %741 = stablehlo.transpose %740, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %742 = stablehlo.dot_general %709, %arg45, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %743 = stablehlo.broadcast_in_dim %arg46, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %744 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %745 = stablehlo.reshape %744 : (tensor<i32>) -> tensor<1xi32>
    %746 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %747 = stablehlo.reshape %746 : (tensor<i32>) -> tensor<1xi32>
    %748 = stablehlo.concatenate %745, %747, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %749 = stablehlo.dynamic_broadcast_in_dim %743, %748, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %750 = stablehlo.add %742, %749 : tensor<?x?x384xf32>
    %751 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %752 = stablehlo.reshape %751 : (tensor<i32>) -> tensor<1xi32>
    %753 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %754 = stablehlo.reshape %753 : (tensor<i32>) -> tensor<1xi32>
    %755 = stablehlo.concatenate %752, %754, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %756 = stablehlo.dynamic_reshape %750, %755 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %757 = stablehlo.transpose %756, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %758 = stablehlo.dot_general %725, %741, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %759 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %760 = stablehlo.reshape %759 : (tensor<i32>) -> tensor<1xi32>
    %761 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %762 = stablehlo.reshape %761 : (tensor<i32>) -> tensor<1xi32>
    %763 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %764 = stablehlo.reshape %763 : (tensor<i32>) -> tensor<1xi32>
    %765 = stablehlo.concatenate %760, %c_5, %762, %764, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %766 = stablehlo.dynamic_broadcast_in_dim %cst_3, %765, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %767 = stablehlo.multiply %758, %766 : tensor<?x12x?x?xf32>
    %768 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %769 = stablehlo.reshape %768 : (tensor<i32>) -> tensor<1xi32>
    %770 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %771 = stablehlo.reshape %770 : (tensor<i32>) -> tensor<1xi32>
    %772 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %773 = stablehlo.reshape %772 : (tensor<i32>) -> tensor<1xi32>
    %774 = stablehlo.concatenate %769, %c_5, %771, %773, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %775 = stablehlo.dynamic_broadcast_in_dim %107, %774, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %776 = stablehlo.add %767, %775 : tensor<?x12x?x?xf32>
    %777 = stablehlo.reduce(%776 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %778 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %779 = stablehlo.reshape %778 : (tensor<i32>) -> tensor<1xi32>
    %780 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %781 = stablehlo.reshape %780 : (tensor<i32>) -> tensor<1xi32>
    %782 = stablehlo.concatenate %779, %c_5, %781, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %783 = stablehlo.dynamic_broadcast_in_dim %cst_2, %782, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %784 = stablehlo.maximum %783, %777 : tensor<?x12x?xf32>
    %785 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %786 = stablehlo.reshape %785 : (tensor<i32>) -> tensor<1xi32>
    %787 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %788 = stablehlo.reshape %787 : (tensor<i32>) -> tensor<1xi32>
    %789 = stablehlo.concatenate %786, %c_5, %788, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %790 = stablehlo.dynamic_broadcast_in_dim %784, %789, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %791 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %792 = stablehlo.reshape %791 : (tensor<i32>) -> tensor<1xi32>
    %793 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %794 = stablehlo.reshape %793 : (tensor<i32>) -> tensor<1xi32>
    %795 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %796 = stablehlo.reshape %795 : (tensor<i32>) -> tensor<1xi32>
    %797 = stablehlo.concatenate %792, %c_5, %794, %796, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %798 = stablehlo.dynamic_broadcast_in_dim %790, %797, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %799 = stablehlo.subtract %776, %798 : tensor<?x12x?x?xf32>
    %800 = stablehlo.exponential %799 : tensor<?x12x?x?xf32>
    %801 = stablehlo.reduce(%800 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %802 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %803 = stablehlo.reshape %802 : (tensor<i32>) -> tensor<1xi32>
    %804 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %805 = stablehlo.reshape %804 : (tensor<i32>) -> tensor<1xi32>
    %806 = stablehlo.concatenate %803, %c_5, %805, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %807 = stablehlo.dynamic_broadcast_in_dim %801, %806, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %808 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %809 = stablehlo.reshape %808 : (tensor<i32>) -> tensor<1xi32>
    %810 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %811 = stablehlo.reshape %810 : (tensor<i32>) -> tensor<1xi32>
    %812 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %813 = stablehlo.reshape %812 : (tensor<i32>) -> tensor<1xi32>
    %814 = stablehlo.concatenate %809, %c_5, %811, %813, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %815 = stablehlo.dynamic_broadcast_in_dim %807, %814, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %816 = stablehlo.divide %800, %815 : tensor<?x12x?x?xf32>
    %817 = stablehlo.dot_general %816, %757, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %818 = stablehlo.transpose %817, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %819 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %820 = stablehlo.reshape %819 : (tensor<i32>) -> tensor<1xi32>
    %821 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %822 = stablehlo.reshape %821 : (tensor<i32>) -> tensor<1xi32>
    %823 = stablehlo.concatenate %820, %822, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %824 = stablehlo.dynamic_reshape %818, %823 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %825 = stablehlo.dot_general %824, %arg47, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %826 = stablehlo.broadcast_in_dim %arg48, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %827 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %828 = stablehlo.reshape %827 : (tensor<i32>) -> tensor<1xi32>
    %829 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %830 = stablehlo.reshape %829 : (tensor<i32>) -> tensor<1xi32>
    %831 = stablehlo.concatenate %828, %830, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %832 = stablehlo.dynamic_broadcast_in_dim %826, %831, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %833 = stablehlo.add %825, %832 : tensor<?x?x384xf32>
    %834 = stablehlo.add %709, %833 : tensor<?x?x384xf32>
    %835 = stablehlo.reduce(%834 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %836 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %837 = stablehlo.reshape %836 : (tensor<i32>) -> tensor<1xi32>
    %838 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %839 = stablehlo.reshape %838 : (tensor<i32>) -> tensor<1xi32>
    %840 = stablehlo.concatenate %837, %839, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %841 = stablehlo.dynamic_broadcast_in_dim %835, %840, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %842 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %843 = stablehlo.reshape %842 : (tensor<i32>) -> tensor<1xi32>
    %844 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %845 = stablehlo.reshape %844 : (tensor<i32>) -> tensor<1xi32>
    %846 = stablehlo.concatenate %843, %845, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %847 = stablehlo.dynamic_broadcast_in_dim %cst_9, %846, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %848 = stablehlo.divide %841, %847 : tensor<?x?x1xf32>
    %849 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %850 = stablehlo.reshape %849 : (tensor<i32>) -> tensor<1xi32>
    %851 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %852 = stablehlo.reshape %851 : (tensor<i32>) -> tensor<1xi32>
    %853 = stablehlo.concatenate %850, %852, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %854 = stablehlo.dynamic_broadcast_in_dim %848, %853, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %855 = stablehlo.subtract %834, %854 : tensor<?x?x384xf32>
    %856 = stablehlo.multiply %855, %855 : tensor<?x?x384xf32>
    %857 = stablehlo.reduce(%856 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %858 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %859 = stablehlo.reshape %858 : (tensor<i32>) -> tensor<1xi32>
    %860 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %861 = stablehlo.reshape %860 : (tensor<i32>) -> tensor<1xi32>
    %862 = stablehlo.concatenate %859, %861, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %863 = stablehlo.dynamic_broadcast_in_dim %857, %862, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %864 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %865 = stablehlo.reshape %864 : (tensor<i32>) -> tensor<1xi32>
    %866 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %867 = stablehlo.reshape %866 : (tensor<i32>) -> tensor<1xi32>
    %868 = stablehlo.concatenate %865, %867, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %869 = stablehlo.dynamic_broadcast_in_dim %cst_9, %868, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %870 = stablehlo.divide %863, %869 : tensor<?x?x1xf32>
    %871 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %872 = stablehlo.reshape %871 : (tensor<i32>) -> tensor<1xi32>
    %873 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %874 = stablehlo.reshape %873 : (tensor<i32>) -> tensor<1xi32>
    %875 = stablehlo.concatenate %872, %874, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %876 = stablehlo.dynamic_broadcast_in_dim %cst_8, %875, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %877 = stablehlo.add %870, %876 : tensor<?x?x1xf32>
    %878 = stablehlo.rsqrt %877 : tensor<?x?x1xf32>
    %879 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %880 = stablehlo.reshape %879 : (tensor<i32>) -> tensor<1xi32>
    %881 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %882 = stablehlo.reshape %881 : (tensor<i32>) -> tensor<1xi32>
    %883 = stablehlo.concatenate %880, %882, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %884 = stablehlo.dynamic_broadcast_in_dim %878, %883, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %885 = stablehlo.multiply %855, %884 : tensor<?x?x384xf32>
    %886 = stablehlo.broadcast_in_dim %arg49, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %887 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %888 = stablehlo.reshape %887 : (tensor<i32>) -> tensor<1xi32>
    %889 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %890 = stablehlo.reshape %889 : (tensor<i32>) -> tensor<1xi32>
    %891 = stablehlo.concatenate %888, %890, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %892 = stablehlo.dynamic_broadcast_in_dim %886, %891, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %893 = stablehlo.multiply %885, %892 : tensor<?x?x384xf32>
    %894 = stablehlo.broadcast_in_dim %arg50, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %895 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %896 = stablehlo.reshape %895 : (tensor<i32>) -> tensor<1xi32>
    %897 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %898 = stablehlo.reshape %897 : (tensor<i32>) -> tensor<1xi32>
    %899 = stablehlo.concatenate %896, %898, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %900 = stablehlo.dynamic_broadcast_in_dim %894, %899, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %901 = stablehlo.add %893, %900 : tensor<?x?x384xf32>
    %902 = stablehlo.dot_general %901, %arg51, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %903 = stablehlo.broadcast_in_dim %arg52, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %904 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %905 = stablehlo.reshape %904 : (tensor<i32>) -> tensor<1xi32>
    %906 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %907 = stablehlo.reshape %906 : (tensor<i32>) -> tensor<1xi32>
    %908 = stablehlo.concatenate %905, %907, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %909 = stablehlo.dynamic_broadcast_in_dim %903, %908, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %910 = stablehlo.add %902, %909 : tensor<?x?x1536xf32>
    %911 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %912 = stablehlo.reshape %911 : (tensor<i32>) -> tensor<1xi32>
    %913 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %914 = stablehlo.reshape %913 : (tensor<i32>) -> tensor<1xi32>
    %915 = stablehlo.concatenate %912, %914, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %916 = stablehlo.dynamic_broadcast_in_dim %cst_1, %915, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %917 = stablehlo.multiply %910, %916 : tensor<?x?x1536xf32>
    %918 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %919 = stablehlo.reshape %918 : (tensor<i32>) -> tensor<1xi32>
    %920 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %921 = stablehlo.reshape %920 : (tensor<i32>) -> tensor<1xi32>
    %922 = stablehlo.concatenate %919, %921, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %923 = stablehlo.dynamic_broadcast_in_dim %cst_0, %922, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %924 = stablehlo.multiply %910, %923 : tensor<?x?x1536xf32>
    %925 = stablehlo.composite "chlo.erf" %924 {decomposition = @chlo.erf.impl_1, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %926 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %927 = stablehlo.reshape %926 : (tensor<i32>) -> tensor<1xi32>
    %928 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %929 = stablehlo.reshape %928 : (tensor<i32>) -> tensor<1xi32>
    %930 = stablehlo.concatenate %927, %929, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %931 = stablehlo.dynamic_broadcast_in_dim %cst, %930, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %932 = stablehlo.add %931, %925 : tensor<?x?x1536xf32>
    %933 = stablehlo.multiply %917, %932 : tensor<?x?x1536xf32>
    %934 = stablehlo.dot_general %933, %arg53, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %935 = stablehlo.broadcast_in_dim %arg54, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %936 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %937 = stablehlo.reshape %936 : (tensor<i32>) -> tensor<1xi32>
    %938 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %939 = stablehlo.reshape %938 : (tensor<i32>) -> tensor<1xi32>
    %940 = stablehlo.concatenate %937, %939, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %941 = stablehlo.dynamic_broadcast_in_dim %935, %940, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %942 = stablehlo.add %934, %941 : tensor<?x?x384xf32>
    %943 = stablehlo.add %901, %942 : tensor<?x?x384xf32>
    %944 = stablehlo.reduce(%943 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %945 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %946 = stablehlo.reshape %945 : (tensor<i32>) -> tensor<1xi32>
    %947 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %948 = stablehlo.reshape %947 : (tensor<i32>) -> tensor<1xi32>
    %949 = stablehlo.concatenate %946, %948, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %950 = stablehlo.dynamic_broadcast_in_dim %944, %949, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %951 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %952 = stablehlo.reshape %951 : (tensor<i32>) -> tensor<1xi32>
    %953 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %954 = stablehlo.reshape %953 : (tensor<i32>) -> tensor<1xi32>
    %955 = stablehlo.concatenate %952, %954, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %956 = stablehlo.dynamic_broadcast_in_dim %cst_9, %955, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %957 = stablehlo.divide %950, %956 : tensor<?x?x1xf32>
    %958 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %959 = stablehlo.reshape %958 : (tensor<i32>) -> tensor<1xi32>
    %960 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %961 = stablehlo.reshape %960 : (tensor<i32>) -> tensor<1xi32>
    %962 = stablehlo.concatenate %959, %961, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %963 = stablehlo.dynamic_broadcast_in_dim %957, %962, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %964 = stablehlo.subtract %943, %963 : tensor<?x?x384xf32>
    %965 = stablehlo.multiply %964, %964 : tensor<?x?x384xf32>
    %966 = stablehlo.reduce(%965 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %967 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %968 = stablehlo.reshape %967 : (tensor<i32>) -> tensor<1xi32>
    %969 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %970 = stablehlo.reshape %969 : (tensor<i32>) -> tensor<1xi32>
    %971 = stablehlo.concatenate %968, %970, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %972 = stablehlo.dynamic_broadcast_in_dim %966, %971, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %973 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %974 = stablehlo.reshape %973 : (tensor<i32>) -> tensor<1xi32>
    %975 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %976 = stablehlo.reshape %975 : (tensor<i32>) -> tensor<1xi32>
    %977 = stablehlo.concatenate %974, %976, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %978 = stablehlo.dynamic_broadcast_in_dim %cst_9, %977, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %979 = stablehlo.divide %972, %978 : tensor<?x?x1xf32>
    %980 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %981 = stablehlo.reshape %980 : (tensor<i32>) -> tensor<1xi32>
    %982 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %983 = stablehlo.reshape %982 : (tensor<i32>) -> tensor<1xi32>
    %984 = stablehlo.concatenate %981, %983, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %985 = stablehlo.dynamic_broadcast_in_dim %cst_8, %984, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %986 = stablehlo.add %979, %985 : tensor<?x?x1xf32>
    %987 = stablehlo.rsqrt %986 : tensor<?x?x1xf32>
    %988 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %989 = stablehlo.reshape %988 : (tensor<i32>) -> tensor<1xi32>
    %990 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %991 = stablehlo.reshape %990 : (tensor<i32>) -> tensor<1xi32>
    %992 = stablehlo.concatenate %989, %991, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %993 = stablehlo.dynamic_broadcast_in_dim %987, %992, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %994 = stablehlo.multiply %964, %993 : tensor<?x?x384xf32>
    %995 = stablehlo.broadcast_in_dim %arg55, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %996 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %997 = stablehlo.reshape %996 : (tensor<i32>) -> tensor<1xi32>
    %998 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %999 = stablehlo.reshape %998 : (tensor<i32>) -> tensor<1xi32>
    %1000 = stablehlo.concatenate %997, %999, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1001 = stablehlo.dynamic_broadcast_in_dim %995, %1000, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1002 = stablehlo.multiply %994, %1001 : tensor<?x?x384xf32>
    %1003 = stablehlo.broadcast_in_dim %arg56, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1004 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1005 = stablehlo.reshape %1004 : (tensor<i32>) -> tensor<1xi32>
    %1006 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1007 = stablehlo.reshape %1006 : (tensor<i32>) -> tensor<1xi32>
    %1008 = stablehlo.concatenate %1005, %1007, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1009 = stablehlo.dynamic_broadcast_in_dim %1003, %1008, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1010 = stablehlo.add %1002, %1009 : tensor<?x?x384xf32>
    %1011 = stablehlo.dot_general %1010, %arg57, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1012 = stablehlo.broadcast_in_dim %arg58, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1013 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1014 = stablehlo.reshape %1013 : (tensor<i32>) -> tensor<1xi32>
    %1015 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1016 = stablehlo.reshape %1015 : (tensor<i32>) -> tensor<1xi32>
    %1017 = stablehlo.concatenate %1014, %1016, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1018 = stablehlo.dynamic_broadcast_in_dim %1012, %1017, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1019 = stablehlo.add %1011, %1018 : tensor<?x?x384xf32>
    %1020 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1021 = stablehlo.reshape %1020 : (tensor<i32>) -> tensor<1xi32>
    %1022 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1023 = stablehlo.reshape %1022 : (tensor<i32>) -> tensor<1xi32>
    %1024 = stablehlo.concatenate %1021, %1023, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1025 = stablehlo.dynamic_reshape %1019, %1024 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1026 = stablehlo.transpose %1025, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1027 = stablehlo.dot_general %1010, %arg59, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1028 = stablehlo.broadcast_in_dim %arg60, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1029 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1030 = stablehlo.reshape %1029 : (tensor<i32>) -> tensor<1xi32>
    %1031 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1032 = stablehlo.reshape %1031 : (tensor<i32>) -> tensor<1xi32>
    %1033 = stablehlo.concatenate %1030, %1032, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1034 = stablehlo.dynamic_broadcast_in_dim %1028, %1033, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1035 = stablehlo.add %1027, %1034 : tensor<?x?x384xf32>
    %1036 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1037 = stablehlo.reshape %1036 : (tensor<i32>) -> tensor<1xi32>
    %1038 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1039 = stablehlo.reshape %1038 : (tensor<i32>) -> tensor<1xi32>
    %1040 = stablehlo.concatenate %1037, %1039, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1041 = stablehlo.dynamic_reshape %1035, %1040 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1042 = stablehlo.transpose %1041, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1043 = stablehlo.dot_general %1010, %arg61, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1044 = stablehlo.broadcast_in_dim %arg62, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1045 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1046 = stablehlo.reshape %1045 : (tensor<i32>) -> tensor<1xi32>
    %1047 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1048 = stablehlo.reshape %1047 : (tensor<i32>) -> tensor<1xi32>
    %1049 = stablehlo.concatenate %1046, %1048, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1050 = stablehlo.dynamic_broadcast_in_dim %1044, %1049, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1051 = stablehlo.add %1043, %1050 : tensor<?x?x384xf32>
    %1052 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1053 = stablehlo.reshape %1052 : (tensor<i32>) -> tensor<1xi32>
    %1054 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1055 = stablehlo.reshape %1054 : (tensor<i32>) -> tensor<1xi32>
    %1056 = stablehlo.concatenate %1053, %1055, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1057 = stablehlo.dynamic_reshape %1051, %1056 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1058 = stablehlo.transpose %1057, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1059 = stablehlo.dot_general %1026, %1042, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %1060 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1061 = stablehlo.reshape %1060 : (tensor<i32>) -> tensor<1xi32>
    %1062 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1063 = stablehlo.reshape %1062 : (tensor<i32>) -> tensor<1xi32>
    %1064 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1065 = stablehlo.reshape %1064 : (tensor<i32>) -> tensor<1xi32>
    %1066 = stablehlo.concatenate %1061, %c_5, %1063, %1065, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1067 = stablehlo.dynamic_broadcast_in_dim %cst_3, %1066, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1068 = stablehlo.multiply %1059, %1067 : tensor<?x12x?x?xf32>
    %1069 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1070 = stablehlo.reshape %1069 : (tensor<i32>) -> tensor<1xi32>
    %1071 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1072 = stablehlo.reshape %1071 : (tensor<i32>) -> tensor<1xi32>
    %1073 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1074 = stablehlo.reshape %1073 : (tensor<i32>) -> tensor<1xi32>
    %1075 = stablehlo.concatenate %1070, %c_5, %1072, %1074, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1076 = stablehlo.dynamic_broadcast_in_dim %107, %1075, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1077 = stablehlo.add %1068, %1076 : tensor<?x12x?x?xf32>
    %1078 = stablehlo.reduce(%1077 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %1079 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1080 = stablehlo.reshape %1079 : (tensor<i32>) -> tensor<1xi32>
    %1081 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1082 = stablehlo.reshape %1081 : (tensor<i32>) -> tensor<1xi32>
    %1083 = stablehlo.concatenate %1080, %c_5, %1082, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1084 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1083, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %1085 = stablehlo.maximum %1084, %1078 : tensor<?x12x?xf32>
    %1086 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1087 = stablehlo.reshape %1086 : (tensor<i32>) -> tensor<1xi32>
    %1088 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1089 = stablehlo.reshape %1088 : (tensor<i32>) -> tensor<1xi32>
    %1090 = stablehlo.concatenate %1087, %c_5, %1089, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1091 = stablehlo.dynamic_broadcast_in_dim %1085, %1090, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %1092 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1093 = stablehlo.reshape %1092 : (tensor<i32>) -> tensor<1xi32>
    %1094 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1095 = stablehlo.reshape %1094 : (tensor<i32>) -> tensor<1xi32>
    %1096 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1097 = stablehlo.reshape %1096 : (tensor<i32>) -> tensor<1xi32>
    %1098 = stablehlo.concatenate %1093, %c_5, %1095, %1097, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1099 = stablehlo.dynamic_broadcast_in_dim %1091, %1098, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1100 = stablehlo.subtract %1077, %1099 : tensor<?x12x?x?xf32>
    %1101 = stablehlo.exponential %1100 : tensor<?x12x?x?xf32>
    %1102 = stablehlo.reduce(%1101 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %1103 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1104 = stablehlo.reshape %1103 : (tensor<i32>) -> tensor<1xi32>
    %1105 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1106 = stablehlo.reshape %1105 : (tensor<i32>) -> tensor<1xi32>
    %1107 = stablehlo.concatenate %1104, %c_5, %1106, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1108 = stablehlo.dynamic_broadcast_in_dim %1102, %1107, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %1109 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1110 = stablehlo.reshape %1109 : (tensor<i32>) -> tensor<1xi32>
    %1111 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1112 = stablehlo.reshape %1111 : (tensor<i32>) -> tensor<1xi32>
    %1113 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1114 = stablehlo.reshape %1113 : (tensor<i32>) -> tensor<1xi32>
    %1115 = stablehlo.concatenate %1110, %c_5, %1112, %1114, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1116 = stablehlo.dynamic_broadcast_in_dim %1108, %1115, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1117 = stablehlo.divide %1101, %1116 : tensor<?x12x?x?xf32>
    %1118 = stablehlo.dot_general %1117, %1058, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %1119 = stablehlo.transpose %1118, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %1120 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1121 = stablehlo.reshape %1120 : (tensor<i32>) -> tensor<1xi32>
    %1122 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1123 = stablehlo.reshape %1122 : (tensor<i32>) -> tensor<1xi32>
    %1124 = stablehlo.concatenate %1121, %1123, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1125 = stablehlo.dynamic_reshape %1119, %1124 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1126 = stablehlo.dot_general %1125, %arg63, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1127 = stablehlo.broadcast_in_dim %arg64, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1128 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1129 = stablehlo.reshape %1128 : (tensor<i32>) -> tensor<1xi32>
    %1130 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1131 = stablehlo.reshape %1130 : (tensor<i32>) -> tensor<1xi32>
    %1132 = stablehlo.concatenate %1129, %1131, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1133 = stablehlo.dynamic_broadcast_in_dim %1127, %1132, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1134 = stablehlo.add %1126, %1133 : tensor<?x?x384xf32>
    %1135 = stablehlo.add %1010, %1134 : tensor<?x?x384xf32>
    %1136 = stablehlo.reduce(%1135 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1137 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1138 = stablehlo.reshape %1137 : (tensor<i32>) -> tensor<1xi32>
    %1139 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1140 = stablehlo.reshape %1139 : (tensor<i32>) -> tensor<1xi32>
    %1141 = stablehlo.concatenate %1138, %1140, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1142 = stablehlo.dynamic_broadcast_in_dim %1136, %1141, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1143 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1144 = stablehlo.reshape %1143 : (tensor<i32>) -> tensor<1xi32>
    %1145 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1146 = stablehlo.reshape %1145 : (tensor<i32>) -> tensor<1xi32>
    %1147 = stablehlo.concatenate %1144, %1146, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1148 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1147, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1149 = stablehlo.divide %1142, %1148 : tensor<?x?x1xf32>
    %1150 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1151 = stablehlo.reshape %1150 : (tensor<i32>) -> tensor<1xi32>
    %1152 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1153 = stablehlo.reshape %1152 : (tensor<i32>) -> tensor<1xi32>
    %1154 = stablehlo.concatenate %1151, %1153, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1155 = stablehlo.dynamic_broadcast_in_dim %1149, %1154, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1156 = stablehlo.subtract %1135, %1155 : tensor<?x?x384xf32>
    %1157 = stablehlo.multiply %1156, %1156 : tensor<?x?x384xf32>
    %1158 = stablehlo.reduce(%1157 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1159 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1160 = stablehlo.reshape %1159 : (tensor<i32>) -> tensor<1xi32>
    %1161 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1162 = stablehlo.reshape %1161 : (tensor<i32>) -> tensor<1xi32>
    %1163 = stablehlo.concatenate %1160, %1162, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1164 = stablehlo.dynamic_broadcast_in_dim %1158, %1163, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1165 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1166 = stablehlo.reshape %1165 : (tensor<i32>) -> tensor<1xi32>
    %1167 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1168 = stablehlo.reshape %1167 : (tensor<i32>) -> tensor<1xi32>
    %1169 = stablehlo.concatenate %1166, %1168, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1170 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1169, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1171 = stablehlo.divide %1164, %1170 : tensor<?x?x1xf32>
    %1172 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1173 = stablehlo.reshape %1172 : (tensor<i32>) -> tensor<1xi32>
    %1174 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1175 = stablehlo.reshape %1174 : (tensor<i32>) -> tensor<1xi32>
    %1176 = stablehlo.concatenate %1173, %1175, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1177 = stablehlo.dynamic_broadcast_in_dim %cst_8, %1176, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1178 = stablehlo.add %1171, %1177 : tensor<?x?x1xf32>
    %1179 = stablehlo.rsqrt %1178 : tensor<?x?x1xf32>
    %1180 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1181 = stablehlo.reshape %1180 : (tensor<i32>) -> tensor<1xi32>
    %1182 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1183 = stablehlo.reshape %1182 : (tensor<i32>) -> tensor<1xi32>
    %1184 = stablehlo.concatenate %1181, %1183, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1185 = stablehlo.dynamic_broadcast_in_dim %1179, %1184, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1186 = stablehlo.multiply %1156, %1185 : tensor<?x?x384xf32>
    %1187 = stablehlo.broadcast_in_dim %arg65, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1188 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1189 = stablehlo.reshape %1188 : (tensor<i32>) -> tensor<1xi32>
    %1190 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1191 = stablehlo.reshape %1190 : (tensor<i32>) -> tensor<1xi32>
    %1192 = stablehlo.concatenate %1189, %1191, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1193 = stablehlo.dynamic_broadcast_in_dim %1187, %1192, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1194 = stablehlo.multiply %1186, %1193 : tensor<?x?x384xf32>
    %1195 = stablehlo.broadcast_in_dim %arg66, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1196 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1197 = stablehlo.reshape %1196 : (tensor<i32>) -> tensor<1xi32>
    %1198 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1199 = stablehlo.reshape %1198 : (tensor<i32>) -> tensor<1xi32>
    %1200 = stablehlo.concatenate %1197, %1199, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1201 = stablehlo.dynamic_broadcast_in_dim %1195, %1200, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1202 = stablehlo.add %1194, %1201 : tensor<?x?x384xf32>
    %1203 = stablehlo.dot_general %1202, %arg67, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %1204 = stablehlo.broadcast_in_dim %arg68, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %1205 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1206 = stablehlo.reshape %1205 : (tensor<i32>) -> tensor<1xi32>
    %1207 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1208 = stablehlo.reshape %1207 : (tensor<i32>) -> tensor<1xi32>
    %1209 = stablehlo.concatenate %1206, %1208, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1210 = stablehlo.dynamic_broadcast_in_dim %1204, %1209, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1211 = stablehlo.add %1203, %1210 : tensor<?x?x1536xf32>
    %1212 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1213 = stablehlo.reshape %1212 : (tensor<i32>) -> tensor<1xi32>
    %1214 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1215 = stablehlo.reshape %1214 : (tensor<i32>) -> tensor<1xi32>
    %1216 = stablehlo.concatenate %1213, %1215, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1217 = stablehlo.dynamic_broadcast_in_dim %cst_1, %1216, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1218 = stablehlo.multiply %1211, %1217 : tensor<?x?x1536xf32>
    %1219 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1220 = stablehlo.reshape %1219 : (tensor<i32>) -> tensor<1xi32>
    %1221 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1222 = stablehlo.reshape %1221 : (tensor<i32>) -> tensor<1xi32>
    %1223 = stablehlo.concatenate %1220, %1222, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1224 = stablehlo.dynamic_broadcast_in_dim %cst_0, %1223, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1225 = stablehlo.multiply %1211, %1224 : tensor<?x?x1536xf32>
    %1226 = stablehlo.composite "chlo.erf" %1225 {decomposition = @chlo.erf.impl_2, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %1227 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1228 = stablehlo.reshape %1227 : (tensor<i32>) -> tensor<1xi32>
    %1229 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1230 = stablehlo.reshape %1229 : (tensor<i32>) -> tensor<1xi32>
    %1231 = stablehlo.concatenate %1228, %1230, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1232 = stablehlo.dynamic_broadcast_in_dim %cst, %1231, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1233 = stablehlo.add %1232, %1226 : tensor<?x?x1536xf32>
    %1234 = stablehlo.multiply %1218, %1233 : tensor<?x?x1536xf32>
    %1235 = stablehlo.dot_general %1234, %arg69, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %1236 = stablehlo.broadcast_in_dim %arg70, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1237 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1238 = stablehlo.reshape %1237 : (tensor<i32>) -> tensor<1xi32>
    %1239 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1240 = stablehlo.reshape %1239 : (tensor<i32>) -> tensor<1xi32>
    %1241 = stablehlo.concatenate %1238, %1240, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1242 = stablehlo.dynamic_broadcast_in_dim %1236, %1241, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1243 = stablehlo.add %1235, %1242 : tensor<?x?x384xf32>
    %1244 = stablehlo.add %1202, %1243 : tensor<?x?x384xf32>
    %1245 = stablehlo.reduce(%1244 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1246 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1247 = stablehlo.reshape %1246 : (tensor<i32>) -> tensor<1xi32>
    %1248 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1249 = stablehlo.reshape %1248 : (tensor<i32>) -> tensor<1xi32>
    %1250 = stablehlo.concatenate %1247, %1249, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1251 = stablehlo.dynamic_broadcast_in_dim %1245, %1250, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1252 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1253 = stablehlo.reshape %1252 : (tensor<i32>) -> tensor<1xi32>
    %1254 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1255 = stablehlo.reshape %1254 : (tensor<i32>) -> tensor<1xi32>
    %1256 = stablehlo.concatenate %1253, %1255, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1257 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1256, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1258 = stablehlo.divide %1251, %1257 : tensor<?x?x1xf32>
    %1259 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1260 = stablehlo.reshape %1259 : (tensor<i32>) -> tensor<1xi32>
    %1261 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1262 = stablehlo.reshape %1261 : (tensor<i32>) -> tensor<1xi32>
    %1263 = stablehlo.concatenate %1260, %1262, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1264 = stablehlo.dynamic_broadcast_in_dim %1258, %1263, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1265 = stablehlo.subtract %1244, %1264 : tensor<?x?x384xf32>
    %1266 = stablehlo.multiply %1265, %1265 : tensor<?x?x384xf32>
    %1267 = stablehlo.reduce(%1266 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1268 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1269 = stablehlo.reshape %1268 : (tensor<i32>) -> tensor<1xi32>
    %1270 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1271 = stablehlo.reshape %1270 : (tensor<i32>) -> tensor<1xi32>
    %1272 = stablehlo.concatenate %1269, %1271, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1273 = stablehlo.dynamic_broadcast_in_dim %1267, %1272, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1274 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1275 = stablehlo.reshape %1274 : (tensor<i32>) -> tensor<1xi32>
    %1276 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1277 = stablehlo.reshape %1276 : (tensor<i32>) -> tensor<1xi32>
    %1278 = stablehlo.concatenate %1275, %1277, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1279 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1278, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1280 = stablehlo.divide %1273, %1279 : tensor<?x?x1xf32>
    %1281 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1282 = stablehlo.reshape %1281 : (tensor<i32>) -> tensor<1xi32>
    %1283 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1284 = stablehlo.reshape %1283 : (tensor<i32>) -> tensor<1xi32>
    %1285 = stablehlo.concatenate %1282, %1284, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1286 = stablehlo.dynamic_broadcast_in_dim %cst_8, %1285, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1287 = stablehlo.add %1280, %1286 : tensor<?x?x1xf32>
    %1288 = stablehlo.rsqrt %1287 : tensor<?x?x1xf32>
    %1289 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1290 = stablehlo.reshape %1289 : (tensor<i32>) -> tensor<1xi32>
    %1291 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1292 = stablehlo.reshape %1291 : (tensor<i32>) -> tensor<1xi32>
    %1293 = stablehlo.concatenate %1290, %1292, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1294 = stablehlo.dynamic_broadcast_in_dim %1288, %1293, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1295 = stablehlo.multiply %1265, %1294 : tensor<?x?x384xf32>
    %1296 = stablehlo.broadcast_in_dim %arg71, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1297 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1298 = stablehlo.reshape %1297 : (tensor<i32>) -> tensor<1xi32>
    %1299 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1300 = stablehlo.reshape %1299 : (tensor<i32>) -> tensor<1xi32>
    %1301 = stablehlo.concatenate %1298, %1300, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1302 = stablehlo.dynamic_broadcast_in_dim %1296, %1301, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1303 = stablehlo.multiply %1295, %1302 : tensor<?x?x384xf32>
    %1304 = stablehlo.broadcast_in_dim %arg72, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1305 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1306 = stablehlo.reshape %1305 : (tensor<i32>) -> tensor<1xi32>
    %1307 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1308 = stablehlo.reshape %1307 : (tensor<i32>) -> tensor<1xi32>
    %1309 = stablehlo.concatenate %1306, %1308, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1310 = stablehlo.dynamic_broadcast_in_dim %1304, %1309, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1311 = stablehlo.add %1303, %1310 : tensor<?x?x384xf32>
    %1312 = stablehlo.dot_general %1311, %arg73, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1313 = stablehlo.broadcast_in_dim %arg74, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1314 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1315 = stablehlo.reshape %1314 : (tensor<i32>) -> tensor<1xi32>
    %1316 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1317 = stablehlo.reshape %1316 : (tensor<i32>) -> tensor<1xi32>
    %1318 = stablehlo.concatenate %1315, %1317, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1319 = stablehlo.dynamic_broadcast_in_dim %1313, %1318, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1320 = stablehlo.add %1312, %1319 : tensor<?x?x384xf32>
    %1321 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1322 = stablehlo.reshape %1321 : (tensor<i32>) -> tensor<1xi32>
    %1323 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1324 = stablehlo.reshape %1323 : (tensor<i32>) -> tensor<1xi32>
    %1325 = stablehlo.concatenate %1322, %1324, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1326 = stablehlo.dynamic_reshape %1320, %1325 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1327 = stablehlo.transpose %1326, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1328 = stablehlo.dot_general %1311, %arg75, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1329 = stablehlo.broadcast_in_dim %arg76, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1330 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1331 = stablehlo.reshape %1330 : (tensor<i32>) -> tensor<1xi32>
    %1332 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1333 = stablehlo.reshape %1332 : (tensor<i32>) -> tensor<1xi32>
    %1334 = stablehlo.concatenate %1331, %1333, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1335 = stablehlo.dynamic_broadcast_in_dim %1329, %1334, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1336 = stablehlo.add %1328, %1335 : tensor<?x?x384xf32>
    %1337 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1338 = stablehlo.reshape %1337 : (tensor<i32>) -> tensor<1xi32>
    %1339 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1340 = stablehlo.reshape %1339 : (tensor<i32>) -> tensor<1xi32>
    %1341 = stablehlo.concatenate %1338, %1340, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1342 = stablehlo.dynamic_reshape %1336, %1341 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1343 = stablehlo.transpose %1342, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1344 = stablehlo.dot_general %1311, %arg77, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1345 = stablehlo.broadcast_in_dim %arg78, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1346 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1347 = stablehlo.reshape %1346 : (tensor<i32>) -> tensor<1xi32>
    %1348 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1349 = stablehlo.reshape %1348 : (tensor<i32>) -> tensor<1xi32>
    %1350 = stablehlo.concatenate %1347, %1349, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1351 = stablehlo.dynamic_broadcast_in_dim %1345, %1350, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1352 = stablehlo.add %1344, %1351 : tensor<?x?x384xf32>
    %1353 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1354 = stablehlo.reshape %1353 : (tensor<i32>) -> tensor<1xi32>
    %1355 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1356 = stablehlo.reshape %1355 : (tensor<i32>) -> tensor<1xi32>
    %1357 = stablehlo.concatenate %1354, %1356, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1358 = stablehlo.dynamic_reshape %1352, %1357 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1359 = stablehlo.transpose %1358, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1360 = stablehlo.dot_general %1327, %1343, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %1361 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1362 = stablehlo.reshape %1361 : (tensor<i32>) -> tensor<1xi32>
    %1363 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1364 = stablehlo.reshape %1363 : (tensor<i32>) -> tensor<1xi32>
    %1365 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1366 = stablehlo.reshape %1365 : (tensor<i32>) -> tensor<1xi32>
    %1367 = stablehlo.concatenate %1362, %c_5, %1364, %1366, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1368 = stablehlo.dynamic_broadcast_in_dim %cst_3, %1367, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1369 = stablehlo.multiply %1360, %1368 : tensor<?x12x?x?xf32>
    %1370 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1371 = stablehlo.reshape %1370 : (tensor<i32>) -> tensor<1xi32>
    %1372 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1373 = stablehlo.reshape %1372 : (tensor<i32>) -> tensor<1xi32>
    %1374 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1375 = stablehlo.reshape %1374 : (tensor<i32>) -> tensor<1xi32>
    %1376 = stablehlo.concatenate %1371, %c_5, %1373, %1375, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1377 = stablehlo.dynamic_broadcast_in_dim %107, %1376, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1378 = stablehlo.add %1369, %1377 : tensor<?x12x?x?xf32>
    %1379 = stablehlo.reduce(%1378 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %1380 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1381 = stablehlo.reshape %1380 : (tensor<i32>) -> tensor<1xi32>
    %1382 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1383 = stablehlo.reshape %1382 : (tensor<i32>) -> tensor<1xi32>
    %1384 = stablehlo.concatenate %1381, %c_5, %1383, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1385 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1384, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %1386 = stablehlo.maximum %1385, %1379 : tensor<?x12x?xf32>
    %1387 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1388 = stablehlo.reshape %1387 : (tensor<i32>) -> tensor<1xi32>
    %1389 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1390 = stablehlo.reshape %1389 : (tensor<i32>) -> tensor<1xi32>
    %1391 = stablehlo.concatenate %1388, %c_5, %1390, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1392 = stablehlo.dynamic_broadcast_in_dim %1386, %1391, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %1393 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1394 = stablehlo.reshape %1393 : (tensor<i32>) -> tensor<1xi32>
    %1395 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1396 = stablehlo.reshape %1395 : (tensor<i32>) -> tensor<1xi32>
    %1397 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1398 = stablehlo.reshape %1397 : (tensor<i32>) -> tensor<1xi32>
    %1399 = stablehlo.concatenate %1394, %c_5, %1396, %1398, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1400 = stablehlo.dynamic_broadcast_in_dim %1392, %1399, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1401 = stablehlo.subtract %1378, %1400 : tensor<?x12x?x?xf32>
    %1402 = stablehlo.exponential %1401 : tensor<?x12x?x?xf32>
    %1403 = stablehlo.reduce(%1402 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %1404 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1405 = stablehlo.reshape %1404 : (tensor<i32>) -> tensor<1xi32>
    %1406 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1407 = stablehlo.reshape %1406 : (tensor<i32>) -> tensor<1xi32>
    %1408 = stablehlo.concatenate %1405, %c_5, %1407, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1409 = stablehlo.dynamic_broadcast_in_dim %1403, %1408, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %1410 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1411 = stablehlo.reshape %1410 : (tensor<i32>) -> tensor<1xi32>
    %1412 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1413 = stablehlo.reshape %1412 : (tensor<i32>) -> tensor<1xi32>
    %1414 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1415 = stablehlo.reshape %1414 : (tensor<i32>) -> tensor<1xi32>
    %1416 = stablehlo.concatenate %1411, %c_5, %1413, %1415, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1417 = stablehlo.dynamic_broadcast_in_dim %1409, %1416, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1418 = stablehlo.divide %1402, %1417 : tensor<?x12x?x?xf32>
    %1419 = stablehlo.dot_general %1418, %1359, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %1420 = stablehlo.transpose %1419, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %1421 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1422 = stablehlo.reshape %1421 : (tensor<i32>) -> tensor<1xi32>
    %1423 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1424 = stablehlo.reshape %1423 : (tensor<i32>) -> tensor<1xi32>
    %1425 = stablehlo.concatenate %1422, %1424, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1426 = stablehlo.dynamic_reshape %1420, %1425 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1427 = stablehlo.dot_general %1426, %arg79, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1428 = stablehlo.broadcast_in_dim %arg80, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1429 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1430 = stablehlo.reshape %1429 : (tensor<i32>) -> tensor<1xi32>
    %1431 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1432 = stablehlo.reshape %1431 : (tensor<i32>) -> tensor<1xi32>
    %1433 = stablehlo.concatenate %1430, %1432, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1434 = stablehlo.dynamic_broadcast_in_dim %1428, %1433, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1435 = stablehlo.add %1427, %1434 : tensor<?x?x384xf32>
    %1436 = stablehlo.add %1311, %1435 : tensor<?x?x384xf32>
    %1437 = stablehlo.reduce(%1436 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1438 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1439 = stablehlo.reshape %1438 : (tensor<i32>) -> tensor<1xi32>
    %1440 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1441 = stablehlo.reshape %1440 : (tensor<i32>) -> tensor<1xi32>
    %1442 = stablehlo.concatenate %1439, %1441, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1443 = stablehlo.dynamic_broadcast_in_dim %1437, %1442, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1444 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1445 = stablehlo.reshape %1444 : (tensor<i32>) -> tensor<1xi32>
    %1446 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1447 = stablehlo.reshape %1446 : (tensor<i32>) -> tensor<1xi32>
    %1448 = stablehlo.concatenate %1445, %1447, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1449 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1448, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1450 = stablehlo.divide %1443, %1449 : tensor<?x?x1xf32>
    %1451 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1452 = stablehlo.reshape %1451 : (tensor<i32>) -> tensor<1xi32>
    %1453 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1454 = stablehlo.reshape %1453 : (tensor<i32>) -> tensor<1xi32>
    %1455 = stablehlo.concatenate %1452, %1454, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1456 = stablehlo.dynamic_broadcast_in_dim %1450, %1455, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1457 = stablehlo.subtract %1436, %1456 : tensor<?x?x384xf32>
    %1458 = stablehlo.multiply %1457, %1457 : tensor<?x?x384xf32>
    %1459 = stablehlo.reduce(%1458 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1460 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1461 = stablehlo.reshape %1460 : (tensor<i32>) -> tensor<1xi32>
    %1462 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1463 = stablehlo.reshape %1462 : (tensor<i32>) -> tensor<1xi32>
    %1464 = stablehlo.concatenate %1461, %1463, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1465 = stablehlo.dynamic_broadcast_in_dim %1459, %1464, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1466 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1467 = stablehlo.reshape %1466 : (tensor<i32>) -> tensor<1xi32>
    %1468 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1469 = stablehlo.reshape %1468 : (tensor<i32>) -> tensor<1xi32>
    %1470 = stablehlo.concatenate %1467, %1469, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1471 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1470, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1472 = stablehlo.divide %1465, %1471 : tensor<?x?x1xf32>
    %1473 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1474 = stablehlo.reshape %1473 : (tensor<i32>) -> tensor<1xi32>
    %1475 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1476 = stablehlo.reshape %1475 : (tensor<i32>) -> tensor<1xi32>
    %1477 = stablehlo.concatenate %1474, %1476, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1478 = stablehlo.dynamic_broadcast_in_dim %cst_8, %1477, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1479 = stablehlo.add %1472, %1478 : tensor<?x?x1xf32>
    %1480 = stablehlo.rsqrt %1479 : tensor<?x?x1xf32>
    %1481 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1482 = stablehlo.reshape %1481 : (tensor<i32>) -> tensor<1xi32>
    %1483 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1484 = stablehlo.reshape %1483 : (tensor<i32>) -> tensor<1xi32>
    %1485 = stablehlo.concatenate %1482, %1484, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1486 = stablehlo.dynamic_broadcast_in_dim %1480, %1485, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1487 = stablehlo.multiply %1457, %1486 : tensor<?x?x384xf32>
    %1488 = stablehlo.broadcast_in_dim %arg81, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1489 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1490 = stablehlo.reshape %1489 : (tensor<i32>) -> tensor<1xi32>
    %1491 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1492 = stablehlo.reshape %1491 : (tensor<i32>) -> tensor<1xi32>
    %1493 = stablehlo.concatenate %1490, %1492, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1494 = stablehlo.dynamic_broadcast_in_dim %1488, %1493, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1495 = stablehlo.multiply %1487, %1494 : tensor<?x?x384xf32>
    %1496 = stablehlo.broadcast_in_dim %arg82, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1497 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1498 = stablehlo.reshape %1497 : (tensor<i32>) -> tensor<1xi32>
    %1499 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1500 = stablehlo.reshape %1499 : (tensor<i32>) -> tensor<1xi32>
    %1501 = stablehlo.concatenate %1498, %1500, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1502 = stablehlo.dynamic_broadcast_in_dim %1496, %1501, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1503 = stablehlo.add %1495, %1502 : tensor<?x?x384xf32>
    %1504 = stablehlo.dot_general %1503, %arg83, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %1505 = stablehlo.broadcast_in_dim %arg84, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %1506 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1507 = stablehlo.reshape %1506 : (tensor<i32>) -> tensor<1xi32>
    %1508 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1509 = stablehlo.reshape %1508 : (tensor<i32>) -> tensor<1xi32>
    %1510 = stablehlo.concatenate %1507, %1509, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1511 = stablehlo.dynamic_broadcast_in_dim %1505, %1510, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1512 = stablehlo.add %1504, %1511 : tensor<?x?x1536xf32>
    %1513 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1514 = stablehlo.reshape %1513 : (tensor<i32>) -> tensor<1xi32>
    %1515 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1516 = stablehlo.reshape %1515 : (tensor<i32>) -> tensor<1xi32>
    %1517 = stablehlo.concatenate %1514, %1516, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1518 = stablehlo.dynamic_broadcast_in_dim %cst_1, %1517, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1519 = stablehlo.multiply %1512, %1518 : tensor<?x?x1536xf32>
    %1520 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1521 = stablehlo.reshape %1520 : (tensor<i32>) -> tensor<1xi32>
    %1522 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1523 = stablehlo.reshape %1522 : (tensor<i32>) -> tensor<1xi32>
    %1524 = stablehlo.concatenate %1521, %1523, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1525 = stablehlo.dynamic_broadcast_in_dim %cst_0, %1524, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1526 = stablehlo.multiply %1512, %1525 : tensor<?x?x1536xf32>
    %1527 = stablehlo.composite "chlo.erf" %1526 {decomposition = @chlo.erf.impl_3, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %1528 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1529 = stablehlo.reshape %1528 : (tensor<i32>) -> tensor<1xi32>
    %1530 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1531 = stablehlo.reshape %1530 : (tensor<i32>) -> tensor<1xi32>
    %1532 = stablehlo.concatenate %1529, %1531, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1533 = stablehlo.dynamic_broadcast_in_dim %cst, %1532, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1534 = stablehlo.add %1533, %1527 : tensor<?x?x1536xf32>
    %1535 = stablehlo.multiply %1519, %1534 : tensor<?x?x1536xf32>
    %1536 = stablehlo.dot_general %1535, %arg85, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %1537 = stablehlo.broadcast_in_dim %arg86, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1538 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1539 = stablehlo.reshape %1538 : (tensor<i32>) -> tensor<1xi32>
    %1540 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1541 = stablehlo.reshape %1540 : (tensor<i32>) -> tensor<1xi32>
    %1542 = stablehlo.concatenate %1539, %1541, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1543 = stablehlo.dynamic_broadcast_in_dim %1537, %1542, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1544 = stablehlo.add %1536, %1543 : tensor<?x?x384xf32>
    %1545 = stablehlo.add %1503, %1544 : tensor<?x?x384xf32>
    %1546 = stablehlo.reduce(%1545 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1547 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1548 = stablehlo.reshape %1547 : (tensor<i32>) -> tensor<1xi32>
    %1549 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1550 = stablehlo.reshape %1549 : (tensor<i32>) -> tensor<1xi32>
    %1551 = stablehlo.concatenate %1548, %1550, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1552 = stablehlo.dynamic_broadcast_in_dim %1546, %1551, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1553 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1554 = stablehlo.reshape %1553 : (tensor<i32>) -> tensor<1xi32>
    %1555 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1556 = stablehlo.reshape %1555 : (tensor<i32>) -> tensor<1xi32>
    %1557 = stablehlo.concatenate %1554, %1556, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1558 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1557, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1559 = stablehlo.divide %1552, %1558 : tensor<?x?x1xf32>
    %1560 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1561 = stablehlo.reshape %1560 : (tensor<i32>) -> tensor<1xi32>
    %1562 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1563 = stablehlo.reshape %1562 : (tensor<i32>) -> tensor<1xi32>
    %1564 = stablehlo.concatenate %1561, %1563, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1565 = stablehlo.dynamic_broadcast_in_dim %1559, %1564, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1566 = stablehlo.subtract %1545, %1565 : tensor<?x?x384xf32>
    %1567 = stablehlo.multiply %1566, %1566 : tensor<?x?x384xf32>
    %1568 = stablehlo.reduce(%1567 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1569 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1570 = stablehlo.reshape %1569 : (tensor<i32>) -> tensor<1xi32>
    %1571 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1572 = stablehlo.reshape %1571 : (tensor<i32>) -> tensor<1xi32>
    %1573 = stablehlo.concatenate %1570, %1572, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1574 = stablehlo.dynamic_broadcast_in_dim %1568, %1573, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1575 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1576 = stablehlo.reshape %1575 : (tensor<i32>) -> tensor<1xi32>
    %1577 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1578 = stablehlo.reshape %1577 : (tensor<i32>) -> tensor<1xi32>
    %1579 = stablehlo.concatenate %1576, %1578, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1580 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1579, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1581 = stablehlo.divide %1574, %1580 : tensor<?x?x1xf32>
    %1582 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1583 = stablehlo.reshape %1582 : (tensor<i32>) -> tensor<1xi32>
    %1584 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1585 = stablehlo.reshape %1584 : (tensor<i32>) -> tensor<1xi32>
    %1586 = stablehlo.concatenate %1583, %1585, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1587 = stablehlo.dynamic_broadcast_in_dim %cst_8, %1586, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1588 = stablehlo.add %1581, %1587 : tensor<?x?x1xf32>
    %1589 = stablehlo.rsqrt %1588 : tensor<?x?x1xf32>
    %1590 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1591 = stablehlo.reshape %1590 : (tensor<i32>) -> tensor<1xi32>
    %1592 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1593 = stablehlo.reshape %1592 : (tensor<i32>) -> tensor<1xi32>
    %1594 = stablehlo.concatenate %1591, %1593, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1595 = stablehlo.dynamic_broadcast_in_dim %1589, %1594, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1596 = stablehlo.multiply %1566, %1595 : tensor<?x?x384xf32>
    %1597 = stablehlo.broadcast_in_dim %arg87, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1598 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1599 = stablehlo.reshape %1598 : (tensor<i32>) -> tensor<1xi32>
    %1600 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1601 = stablehlo.reshape %1600 : (tensor<i32>) -> tensor<1xi32>
    %1602 = stablehlo.concatenate %1599, %1601, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1603 = stablehlo.dynamic_broadcast_in_dim %1597, %1602, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1604 = stablehlo.multiply %1596, %1603 : tensor<?x?x384xf32>
    %1605 = stablehlo.broadcast_in_dim %arg88, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1606 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1607 = stablehlo.reshape %1606 : (tensor<i32>) -> tensor<1xi32>
    %1608 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1609 = stablehlo.reshape %1608 : (tensor<i32>) -> tensor<1xi32>
    %1610 = stablehlo.concatenate %1607, %1609, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1611 = stablehlo.dynamic_broadcast_in_dim %1605, %1610, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1612 = stablehlo.add %1604, %1611 : tensor<?x?x384xf32>
    %1613 = stablehlo.dot_general %1612, %arg89, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1614 = stablehlo.broadcast_in_dim %arg90, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1615 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1616 = stablehlo.reshape %1615 : (tensor<i32>) -> tensor<1xi32>
    %1617 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1618 = stablehlo.reshape %1617 : (tensor<i32>) -> tensor<1xi32>
    %1619 = stablehlo.concatenate %1616, %1618, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1620 = stablehlo.dynamic_broadcast_in_dim %1614, %1619, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1621 = stablehlo.add %1613, %1620 : tensor<?x?x384xf32>
    %1622 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1623 = stablehlo.reshape %1622 : (tensor<i32>) -> tensor<1xi32>
    %1624 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1625 = stablehlo.reshape %1624 : (tensor<i32>) -> tensor<1xi32>
    %1626 = stablehlo.concatenate %1623, %1625, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1627 = stablehlo.dynamic_reshape %1621, %1626 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1628 = stablehlo.transpose %1627, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1629 = stablehlo.dot_general %1612, %arg91, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1630 = stablehlo.broadcast_in_dim %arg92, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1631 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1632 = stablehlo.reshape %1631 : (tensor<i32>) -> tensor<1xi32>
    %1633 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1634 = stablehlo.reshape %1633 : (tensor<i32>) -> tensor<1xi32>
    %1635 = stablehlo.concatenate %1632, %1634, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1636 = stablehlo.dynamic_broadcast_in_dim %1630, %1635, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1637 = stablehlo.add %1629, %1636 : tensor<?x?x384xf32>
    %1638 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1639 = stablehlo.reshape %1638 : (tensor<i32>) -> tensor<1xi32>
    %1640 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1641 = stablehlo.reshape %1640 : (tensor<i32>) -> tensor<1xi32>
    %1642 = stablehlo.concatenate %1639, %1641, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1643 = stablehlo.dynamic_reshape %1637, %1642 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1644 = stablehlo.transpose %1643, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1645 = stablehlo.dot_general %1612, %arg93, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1646 = stablehlo.broadcast_in_dim %arg94, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1647 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1648 = stablehlo.reshape %1647 : (tensor<i32>) -> tensor<1xi32>
    %1649 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1650 = stablehlo.reshape %1649 : (tensor<i32>) -> tensor<1xi32>
    %1651 = stablehlo.concatenate %1648, %1650, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1652 = stablehlo.dynamic_broadcast_in_dim %1646, %1651, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1653 = stablehlo.add %1645, %1652 : tensor<?x?x384xf32>
    %1654 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1655 = stablehlo.reshape %1654 : (tensor<i32>) -> tensor<1xi32>
    %1656 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1657 = stablehlo.reshape %1656 : (tensor<i32>) -> tensor<1xi32>
    %1658 = stablehlo.concatenate %1655, %1657, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1659 = stablehlo.dynamic_reshape %1653, %1658 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1660 = stablehlo.transpose %1659, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1661 = stablehlo.dot_general %1628, %1644, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %1662 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1663 = stablehlo.reshape %1662 : (tensor<i32>) -> tensor<1xi32>
    %1664 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1665 = stablehlo.reshape %1664 : (tensor<i32>) -> tensor<1xi32>
    %1666 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1667 = stablehlo.reshape %1666 : (tensor<i32>) -> tensor<1xi32>
    %1668 = stablehlo.concatenate %1663, %c_5, %1665, %1667, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1669 = stablehlo.dynamic_broadcast_in_dim %cst_3, %1668, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1670 = stablehlo.multiply %1661, %1669 : tensor<?x12x?x?xf32>
    %1671 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1672 = stablehlo.reshape %1671 : (tensor<i32>) -> tensor<1xi32>
    %1673 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1674 = stablehlo.reshape %1673 : (tensor<i32>) -> tensor<1xi32>
    %1675 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1676 = stablehlo.reshape %1675 : (tensor<i32>) -> tensor<1xi32>
    %1677 = stablehlo.concatenate %1672, %c_5, %1674, %1676, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1678 = stablehlo.dynamic_broadcast_in_dim %107, %1677, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1679 = stablehlo.add %1670, %1678 : tensor<?x12x?x?xf32>
    %1680 = stablehlo.reduce(%1679 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %1681 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1682 = stablehlo.reshape %1681 : (tensor<i32>) -> tensor<1xi32>
    %1683 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1684 = stablehlo.reshape %1683 : (tensor<i32>) -> tensor<1xi32>
    %1685 = stablehlo.concatenate %1682, %c_5, %1684, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1686 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1685, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %1687 = stablehlo.maximum %1686, %1680 : tensor<?x12x?xf32>
    %1688 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1689 = stablehlo.reshape %1688 : (tensor<i32>) -> tensor<1xi32>
    %1690 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1691 = stablehlo.reshape %1690 : (tensor<i32>) -> tensor<1xi32>
    %1692 = stablehlo.concatenate %1689, %c_5, %1691, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1693 = stablehlo.dynamic_broadcast_in_dim %1687, %1692, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %1694 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1695 = stablehlo.reshape %1694 : (tensor<i32>) -> tensor<1xi32>
    %1696 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1697 = stablehlo.reshape %1696 : (tensor<i32>) -> tensor<1xi32>
    %1698 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1699 = stablehlo.reshape %1698 : (tensor<i32>) -> tensor<1xi32>
    %1700 = stablehlo.concatenate %1695, %c_5, %1697, %1699, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1701 = stablehlo.dynamic_broadcast_in_dim %1693, %1700, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1702 = stablehlo.subtract %1679, %1701 : tensor<?x12x?x?xf32>
    %1703 = stablehlo.exponential %1702 : tensor<?x12x?x?xf32>
    %1704 = stablehlo.reduce(%1703 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %1705 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1706 = stablehlo.reshape %1705 : (tensor<i32>) -> tensor<1xi32>
    %1707 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1708 = stablehlo.reshape %1707 : (tensor<i32>) -> tensor<1xi32>
    %1709 = stablehlo.concatenate %1706, %c_5, %1708, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1710 = stablehlo.dynamic_broadcast_in_dim %1704, %1709, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %1711 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1712 = stablehlo.reshape %1711 : (tensor<i32>) -> tensor<1xi32>
    %1713 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1714 = stablehlo.reshape %1713 : (tensor<i32>) -> tensor<1xi32>
    %1715 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1716 = stablehlo.reshape %1715 : (tensor<i32>) -> tensor<1xi32>
    %1717 = stablehlo.concatenate %1712, %c_5, %1714, %1716, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1718 = stablehlo.dynamic_broadcast_in_dim %1710, %1717, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1719 = stablehlo.divide %1703, %1718 : tensor<?x12x?x?xf32>
    %1720 = stablehlo.dot_general %1719, %1660, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %1721 = stablehlo.transpose %1720, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %1722 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1723 = stablehlo.reshape %1722 : (tensor<i32>) -> tensor<1xi32>
    %1724 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1725 = stablehlo.reshape %1724 : (tensor<i32>) -> tensor<1xi32>
    %1726 = stablehlo.concatenate %1723, %1725, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1727 = stablehlo.dynamic_reshape %1721, %1726 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1728 = stablehlo.dot_general %1727, %arg95, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1729 = stablehlo.broadcast_in_dim %arg96, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1730 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1731 = stablehlo.reshape %1730 : (tensor<i32>) -> tensor<1xi32>
    %1732 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1733 = stablehlo.reshape %1732 : (tensor<i32>) -> tensor<1xi32>
    %1734 = stablehlo.concatenate %1731, %1733, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1735 = stablehlo.dynamic_broadcast_in_dim %1729, %1734, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1736 = stablehlo.add %1728, %1735 : tensor<?x?x384xf32>
    %1737 = stablehlo.add %1612, %1736 : tensor<?x?x384xf32>
    %1738 = stablehlo.reduce(%1737 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1739 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1740 = stablehlo.reshape %1739 : (tensor<i32>) -> tensor<1xi32>
    %1741 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1742 = stablehlo.reshape %1741 : (tensor<i32>) -> tensor<1xi32>
    %1743 = stablehlo.concatenate %1740, %1742, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1744 = stablehlo.dynamic_broadcast_in_dim %1738, %1743, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1745 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1746 = stablehlo.reshape %1745 : (tensor<i32>) -> tensor<1xi32>
    %1747 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1748 = stablehlo.reshape %1747 : (tensor<i32>) -> tensor<1xi32>
    %1749 = stablehlo.concatenate %1746, %1748, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1750 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1749, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1751 = stablehlo.divide %1744, %1750 : tensor<?x?x1xf32>
    %1752 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1753 = stablehlo.reshape %1752 : (tensor<i32>) -> tensor<1xi32>
    %1754 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1755 = stablehlo.reshape %1754 : (tensor<i32>) -> tensor<1xi32>
    %1756 = stablehlo.concatenate %1753, %1755, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1757 = stablehlo.dynamic_broadcast_in_dim %1751, %1756, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1758 = stablehlo.subtract %1737, %1757 : tensor<?x?x384xf32>
    %1759 = stablehlo.multiply %1758, %1758 : tensor<?x?x384xf32>
    %1760 = stablehlo.reduce(%1759 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1761 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1762 = stablehlo.reshape %1761 : (tensor<i32>) -> tensor<1xi32>
    %1763 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1764 = stablehlo.reshape %1763 : (tensor<i32>) -> tensor<1xi32>
    %1765 = stablehlo.concatenate %1762, %1764, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1766 = stablehlo.dynamic_broadcast_in_dim %1760, %1765, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1767 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1768 = stablehlo.reshape %1767 : (tensor<i32>) -> tensor<1xi32>
    %1769 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1770 = stablehlo.reshape %1769 : (tensor<i32>) -> tensor<1xi32>
    %1771 = stablehlo.concatenate %1768, %1770, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1772 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1771, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1773 = stablehlo.divide %1766, %1772 : tensor<?x?x1xf32>
    %1774 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1775 = stablehlo.reshape %1774 : (tensor<i32>) -> tensor<1xi32>
    %1776 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1777 = stablehlo.reshape %1776 : (tensor<i32>) -> tensor<1xi32>
    %1778 = stablehlo.concatenate %1775, %1777, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1779 = stablehlo.dynamic_broadcast_in_dim %cst_8, %1778, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1780 = stablehlo.add %1773, %1779 : tensor<?x?x1xf32>
    %1781 = stablehlo.rsqrt %1780 : tensor<?x?x1xf32>
    %1782 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1783 = stablehlo.reshape %1782 : (tensor<i32>) -> tensor<1xi32>
    %1784 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1785 = stablehlo.reshape %1784 : (tensor<i32>) -> tensor<1xi32>
    %1786 = stablehlo.concatenate %1783, %1785, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1787 = stablehlo.dynamic_broadcast_in_dim %1781, %1786, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1788 = stablehlo.multiply %1758, %1787 : tensor<?x?x384xf32>
    %1789 = stablehlo.broadcast_in_dim %arg97, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1790 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1791 = stablehlo.reshape %1790 : (tensor<i32>) -> tensor<1xi32>
    %1792 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1793 = stablehlo.reshape %1792 : (tensor<i32>) -> tensor<1xi32>
    %1794 = stablehlo.concatenate %1791, %1793, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1795 = stablehlo.dynamic_broadcast_in_dim %1789, %1794, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1796 = stablehlo.multiply %1788, %1795 : tensor<?x?x384xf32>
    %1797 = stablehlo.broadcast_in_dim %arg98, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1798 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1799 = stablehlo.reshape %1798 : (tensor<i32>) -> tensor<1xi32>
    %1800 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1801 = stablehlo.reshape %1800 : (tensor<i32>) -> tensor<1xi32>
    %1802 = stablehlo.concatenate %1799, %1801, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1803 = stablehlo.dynamic_broadcast_in_dim %1797, %1802, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1804 = stablehlo.add %1796, %1803 : tensor<?x?x384xf32>
    %1805 = stablehlo.dot_general %1804, %arg99, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %1806 = stablehlo.broadcast_in_dim %arg100, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %1807 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1808 = stablehlo.reshape %1807 : (tensor<i32>) -> tensor<1xi32>
    %1809 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1810 = stablehlo.reshape %1809 : (tensor<i32>) -> tensor<1xi32>
    %1811 = stablehlo.concatenate %1808, %1810, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1812 = stablehlo.dynamic_broadcast_in_dim %1806, %1811, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1813 = stablehlo.add %1805, %1812 : tensor<?x?x1536xf32>
    %1814 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1815 = stablehlo.reshape %1814 : (tensor<i32>) -> tensor<1xi32>
    %1816 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1817 = stablehlo.reshape %1816 : (tensor<i32>) -> tensor<1xi32>
    %1818 = stablehlo.concatenate %1815, %1817, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1819 = stablehlo.dynamic_broadcast_in_dim %cst_1, %1818, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1820 = stablehlo.multiply %1813, %1819 : tensor<?x?x1536xf32>
    %1821 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1822 = stablehlo.reshape %1821 : (tensor<i32>) -> tensor<1xi32>
    %1823 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1824 = stablehlo.reshape %1823 : (tensor<i32>) -> tensor<1xi32>
    %1825 = stablehlo.concatenate %1822, %1824, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1826 = stablehlo.dynamic_broadcast_in_dim %cst_0, %1825, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1827 = stablehlo.multiply %1813, %1826 : tensor<?x?x1536xf32>
    %1828 = stablehlo.composite "chlo.erf" %1827 {decomposition = @chlo.erf.impl_4, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %1829 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1830 = stablehlo.reshape %1829 : (tensor<i32>) -> tensor<1xi32>
    %1831 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1832 = stablehlo.reshape %1831 : (tensor<i32>) -> tensor<1xi32>
    %1833 = stablehlo.concatenate %1830, %1832, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1834 = stablehlo.dynamic_broadcast_in_dim %cst, %1833, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %1835 = stablehlo.add %1834, %1828 : tensor<?x?x1536xf32>
    %1836 = stablehlo.multiply %1820, %1835 : tensor<?x?x1536xf32>
    %1837 = stablehlo.dot_general %1836, %arg101, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %1838 = stablehlo.broadcast_in_dim %arg102, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1839 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1840 = stablehlo.reshape %1839 : (tensor<i32>) -> tensor<1xi32>
    %1841 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1842 = stablehlo.reshape %1841 : (tensor<i32>) -> tensor<1xi32>
    %1843 = stablehlo.concatenate %1840, %1842, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1844 = stablehlo.dynamic_broadcast_in_dim %1838, %1843, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1845 = stablehlo.add %1837, %1844 : tensor<?x?x384xf32>
    %1846 = stablehlo.add %1804, %1845 : tensor<?x?x384xf32>
    %1847 = stablehlo.reduce(%1846 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1848 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1849 = stablehlo.reshape %1848 : (tensor<i32>) -> tensor<1xi32>
    %1850 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1851 = stablehlo.reshape %1850 : (tensor<i32>) -> tensor<1xi32>
    %1852 = stablehlo.concatenate %1849, %1851, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1853 = stablehlo.dynamic_broadcast_in_dim %1847, %1852, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1854 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1855 = stablehlo.reshape %1854 : (tensor<i32>) -> tensor<1xi32>
    %1856 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1857 = stablehlo.reshape %1856 : (tensor<i32>) -> tensor<1xi32>
    %1858 = stablehlo.concatenate %1855, %1857, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1859 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1858, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1860 = stablehlo.divide %1853, %1859 : tensor<?x?x1xf32>
    %1861 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1862 = stablehlo.reshape %1861 : (tensor<i32>) -> tensor<1xi32>
    %1863 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1864 = stablehlo.reshape %1863 : (tensor<i32>) -> tensor<1xi32>
    %1865 = stablehlo.concatenate %1862, %1864, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1866 = stablehlo.dynamic_broadcast_in_dim %1860, %1865, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1867 = stablehlo.subtract %1846, %1866 : tensor<?x?x384xf32>
    %1868 = stablehlo.multiply %1867, %1867 : tensor<?x?x384xf32>
    %1869 = stablehlo.reduce(%1868 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %1870 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1871 = stablehlo.reshape %1870 : (tensor<i32>) -> tensor<1xi32>
    %1872 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1873 = stablehlo.reshape %1872 : (tensor<i32>) -> tensor<1xi32>
    %1874 = stablehlo.concatenate %1871, %1873, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1875 = stablehlo.dynamic_broadcast_in_dim %1869, %1874, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1876 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1877 = stablehlo.reshape %1876 : (tensor<i32>) -> tensor<1xi32>
    %1878 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1879 = stablehlo.reshape %1878 : (tensor<i32>) -> tensor<1xi32>
    %1880 = stablehlo.concatenate %1877, %1879, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1881 = stablehlo.dynamic_broadcast_in_dim %cst_9, %1880, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1882 = stablehlo.divide %1875, %1881 : tensor<?x?x1xf32>
    %1883 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1884 = stablehlo.reshape %1883 : (tensor<i32>) -> tensor<1xi32>
    %1885 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1886 = stablehlo.reshape %1885 : (tensor<i32>) -> tensor<1xi32>
    %1887 = stablehlo.concatenate %1884, %1886, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1888 = stablehlo.dynamic_broadcast_in_dim %cst_8, %1887, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %1889 = stablehlo.add %1882, %1888 : tensor<?x?x1xf32>
    %1890 = stablehlo.rsqrt %1889 : tensor<?x?x1xf32>
    %1891 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1892 = stablehlo.reshape %1891 : (tensor<i32>) -> tensor<1xi32>
    %1893 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1894 = stablehlo.reshape %1893 : (tensor<i32>) -> tensor<1xi32>
    %1895 = stablehlo.concatenate %1892, %1894, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1896 = stablehlo.dynamic_broadcast_in_dim %1890, %1895, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1897 = stablehlo.multiply %1867, %1896 : tensor<?x?x384xf32>
    %1898 = stablehlo.broadcast_in_dim %arg103, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1899 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1900 = stablehlo.reshape %1899 : (tensor<i32>) -> tensor<1xi32>
    %1901 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1902 = stablehlo.reshape %1901 : (tensor<i32>) -> tensor<1xi32>
    %1903 = stablehlo.concatenate %1900, %1902, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1904 = stablehlo.dynamic_broadcast_in_dim %1898, %1903, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1905 = stablehlo.multiply %1897, %1904 : tensor<?x?x384xf32>
    %1906 = stablehlo.broadcast_in_dim %arg104, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1907 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1908 = stablehlo.reshape %1907 : (tensor<i32>) -> tensor<1xi32>
    %1909 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1910 = stablehlo.reshape %1909 : (tensor<i32>) -> tensor<1xi32>
    %1911 = stablehlo.concatenate %1908, %1910, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1912 = stablehlo.dynamic_broadcast_in_dim %1906, %1911, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1913 = stablehlo.add %1905, %1912 : tensor<?x?x384xf32>
    return %1913 : tensor<?x?x384xf32>
  }
  func.func private @chlo.erf.impl_4(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<f32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<f32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<f32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<f32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<f32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<f32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<f32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<f32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<f32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<f32>
    %cst_13 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<-4.000000e+00> : tensor<f32>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.concatenate %1, %3, %5, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %7 = stablehlo.dynamic_broadcast_in_dim %cst_14, %6, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %8 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %9 = stablehlo.reshape %8 : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %11 = stablehlo.reshape %10 : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %13 = stablehlo.reshape %12 : (tensor<i32>) -> tensor<1xi32>
    %14 = stablehlo.concatenate %9, %11, %13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %15 = stablehlo.dynamic_broadcast_in_dim %cst_13, %14, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %16 = stablehlo.clamp %7, %arg0, %15 : tensor<?x?x1536xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<?x?x1536xf32>
    %18 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %19 = stablehlo.reshape %18 : (tensor<i32>) -> tensor<1xi32>
    %20 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.concatenate %19, %21, %23, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %cst_12, %24, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %26 = stablehlo.multiply %25, %17 : tensor<?x?x1536xf32>
    %27 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %30 = stablehlo.reshape %29 : (tensor<i32>) -> tensor<1xi32>
    %31 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.concatenate %28, %30, %32, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %34 = stablehlo.dynamic_broadcast_in_dim %cst_11, %33, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %35 = stablehlo.add %26, %34 : tensor<?x?x1536xf32>
    %36 = stablehlo.multiply %35, %17 : tensor<?x?x1536xf32>
    %37 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %38 = stablehlo.reshape %37 : (tensor<i32>) -> tensor<1xi32>
    %39 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %40 = stablehlo.reshape %39 : (tensor<i32>) -> tensor<1xi32>
    %41 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %38, %40, %42, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %cst_10, %43, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %45 = stablehlo.add %36, %44 : tensor<?x?x1536xf32>
    %46 = stablehlo.multiply %45, %17 : tensor<?x?x1536xf32>
    %47 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %48 = stablehlo.reshape %47 : (tensor<i32>) -> tensor<1xi32>
    %49 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %50 = stablehlo.reshape %49 : (tensor<i32>) -> tensor<1xi32>
    %51 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %52 = stablehlo.reshape %51 : (tensor<i32>) -> tensor<1xi32>
    %53 = stablehlo.concatenate %48, %50, %52, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %54 = stablehlo.dynamic_broadcast_in_dim %cst_9, %53, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %55 = stablehlo.add %46, %54 : tensor<?x?x1536xf32>
    %56 = stablehlo.multiply %55, %17 : tensor<?x?x1536xf32>
    %57 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %58 = stablehlo.reshape %57 : (tensor<i32>) -> tensor<1xi32>
    %59 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %60 = stablehlo.reshape %59 : (tensor<i32>) -> tensor<1xi32>
    %61 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %62 = stablehlo.reshape %61 : (tensor<i32>) -> tensor<1xi32>
    %63 = stablehlo.concatenate %58, %60, %62, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %64 = stablehlo.dynamic_broadcast_in_dim %cst_8, %63, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %65 = stablehlo.add %56, %64 : tensor<?x?x1536xf32>
    %66 = stablehlo.multiply %65, %17 : tensor<?x?x1536xf32>
    %67 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %68 = stablehlo.reshape %67 : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %70 = stablehlo.reshape %69 : (tensor<i32>) -> tensor<1xi32>
    %71 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.concatenate %68, %70, %72, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %74 = stablehlo.dynamic_broadcast_in_dim %cst_7, %73, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %75 = stablehlo.add %66, %74 : tensor<?x?x1536xf32>
    %76 = stablehlo.multiply %75, %17 : tensor<?x?x1536xf32>
    %77 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %78 = stablehlo.reshape %77 : (tensor<i32>) -> tensor<1xi32>
    %79 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %80 = stablehlo.reshape %79 : (tensor<i32>) -> tensor<1xi32>
    %81 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %82 = stablehlo.reshape %81 : (tensor<i32>) -> tensor<1xi32>
    %83 = stablehlo.concatenate %78, %80, %82, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %84 = stablehlo.dynamic_broadcast_in_dim %cst_6, %83, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %85 = stablehlo.add %76, %84 : tensor<?x?x1536xf32>
    %86 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %87 = stablehlo.reshape %86 : (tensor<i32>) -> tensor<1xi32>
    %88 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %89 = stablehlo.reshape %88 : (tensor<i32>) -> tensor<1xi32>
    %90 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %91 = stablehlo.reshape %90 : (tensor<i32>) -> tensor<1xi32>
    %92 = stablehlo.concatenate %87, %89, %91, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %93 = stablehlo.dynamic_broadcast_in_dim %cst_5, %92, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %94 = stablehlo.multiply %93, %17 : tensor<?x?x1536xf32>
    %95 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %96 = stablehlo.reshape %95 : (tensor<i32>) -> tensor<1xi32>
    %97 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %98 = stablehlo.reshape %97 : (tensor<i32>) -> tensor<1xi32>
    %99 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %100 = stablehlo.reshape %99 : (tensor<i32>) -> tensor<1xi32>
    %101 = stablehlo.concatenate %96, %98, %100, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %102 = stablehlo.dynamic_broadcast_in_dim %cst_4, %101, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %103 = stablehlo.add %94, %102 : tensor<?x?x1536xf32>
    %104 = stablehlo.multiply %103, %17 : tensor<?x?x1536xf32>
    %105 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %106 = stablehlo.reshape %105 : (tensor<i32>) -> tensor<1xi32>
    %107 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %108 = stablehlo.reshape %107 : (tensor<i32>) -> tensor<1xi32>
    %109 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %110 = stablehlo.reshape %109 : (tensor<i32>) -> tensor<1xi32>
    %111 = stablehlo.concatenate %106, %108, %110, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %112 = stablehlo.dynamic_broadcast_in_dim %cst_3, %111, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %113 = stablehlo.add %104, %112 : tensor<?x?x1536xf32>
    %114 = stablehlo.multiply %113, %17 : tensor<?x?x1536xf32>
    %115 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %116 = stablehlo.reshape %115 : (tensor<i32>) -> tensor<1xi32>
    %117 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %120 = stablehlo.reshape %119 : (tensor<i32>) -> tensor<1xi32>
    %121 = stablehlo.concatenate %116, %118, %120, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %122 = stablehlo.dynamic_broadcast_in_dim %cst_2, %121, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %123 = stablehlo.add %114, %122 : tensor<?x?x1536xf32>
    %124 = stablehlo.multiply %123, %17 : tensor<?x?x1536xf32>
    %125 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %126 = stablehlo.reshape %125 : (tensor<i32>) -> tensor<1xi32>
    %127 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %128 = stablehlo.reshape %127 : (tensor<i32>) -> tensor<1xi32>
    %129 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %130 = stablehlo.reshape %129 : (tensor<i32>) -> tensor<1xi32>
    %131 = stablehlo.concatenate %126, %128, %130, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %132 = stablehlo.dynamic_broadcast_in_dim %cst_1, %131, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %133 = stablehlo.add %124, %132 : tensor<?x?x1536xf32>
    %134 = stablehlo.multiply %16, %85 : tensor<?x?x1536xf32>
    %135 = stablehlo.divide %134, %133 : tensor<?x?x1536xf32>
    %136 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %137 = stablehlo.reshape %136 : (tensor<i32>) -> tensor<1xi32>
    %138 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %139 = stablehlo.reshape %138 : (tensor<i32>) -> tensor<1xi32>
    %140 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %141 = stablehlo.reshape %140 : (tensor<i32>) -> tensor<1xi32>
    %142 = stablehlo.concatenate %137, %139, %141, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %143 = stablehlo.dynamic_broadcast_in_dim %cst_0, %142, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %144 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %147 = stablehlo.reshape %146 : (tensor<i32>) -> tensor<1xi32>
    %148 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %149 = stablehlo.reshape %148 : (tensor<i32>) -> tensor<1xi32>
    %150 = stablehlo.concatenate %145, %147, %149, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %151 = stablehlo.dynamic_broadcast_in_dim %cst, %150, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %152 = stablehlo.clamp %143, %135, %151 : tensor<?x?x1536xf32>
    return %152 : tensor<?x?x1536xf32>
  }
  func.func private @chlo.erf.impl_3(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<f32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<f32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<f32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<f32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<f32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<f32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<f32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<f32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<f32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<f32>
    %cst_13 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<-4.000000e+00> : tensor<f32>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.concatenate %1, %3, %5, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %7 = stablehlo.dynamic_broadcast_in_dim %cst_14, %6, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %8 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %9 = stablehlo.reshape %8 : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %11 = stablehlo.reshape %10 : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %13 = stablehlo.reshape %12 : (tensor<i32>) -> tensor<1xi32>
    %14 = stablehlo.concatenate %9, %11, %13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %15 = stablehlo.dynamic_broadcast_in_dim %cst_13, %14, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %16 = stablehlo.clamp %7, %arg0, %15 : tensor<?x?x1536xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<?x?x1536xf32>
    %18 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %19 = stablehlo.reshape %18 : (tensor<i32>) -> tensor<1xi32>
    %20 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.concatenate %19, %21, %23, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %cst_12, %24, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %26 = stablehlo.multiply %25, %17 : tensor<?x?x1536xf32>
    %27 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %30 = stablehlo.reshape %29 : (tensor<i32>) -> tensor<1xi32>
    %31 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.concatenate %28, %30, %32, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %34 = stablehlo.dynamic_broadcast_in_dim %cst_11, %33, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %35 = stablehlo.add %26, %34 : tensor<?x?x1536xf32>
    %36 = stablehlo.multiply %35, %17 : tensor<?x?x1536xf32>
    %37 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %38 = stablehlo.reshape %37 : (tensor<i32>) -> tensor<1xi32>
    %39 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %40 = stablehlo.reshape %39 : (tensor<i32>) -> tensor<1xi32>
    %41 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %38, %40, %42, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %cst_10, %43, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %45 = stablehlo.add %36, %44 : tensor<?x?x1536xf32>
    %46 = stablehlo.multiply %45, %17 : tensor<?x?x1536xf32>
    %47 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %48 = stablehlo.reshape %47 : (tensor<i32>) -> tensor<1xi32>
    %49 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %50 = stablehlo.reshape %49 : (tensor<i32>) -> tensor<1xi32>
    %51 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %52 = stablehlo.reshape %51 : (tensor<i32>) -> tensor<1xi32>
    %53 = stablehlo.concatenate %48, %50, %52, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %54 = stablehlo.dynamic_broadcast_in_dim %cst_9, %53, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %55 = stablehlo.add %46, %54 : tensor<?x?x1536xf32>
    %56 = stablehlo.multiply %55, %17 : tensor<?x?x1536xf32>
    %57 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %58 = stablehlo.reshape %57 : (tensor<i32>) -> tensor<1xi32>
    %59 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %60 = stablehlo.reshape %59 : (tensor<i32>) -> tensor<1xi32>
    %61 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %62 = stablehlo.reshape %61 : (tensor<i32>) -> tensor<1xi32>
    %63 = stablehlo.concatenate %58, %60, %62, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %64 = stablehlo.dynamic_broadcast_in_dim %cst_8, %63, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %65 = stablehlo.add %56, %64 : tensor<?x?x1536xf32>
    %66 = stablehlo.multiply %65, %17 : tensor<?x?x1536xf32>
    %67 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %68 = stablehlo.reshape %67 : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %70 = stablehlo.reshape %69 : (tensor<i32>) -> tensor<1xi32>
    %71 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.concatenate %68, %70, %72, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %74 = stablehlo.dynamic_broadcast_in_dim %cst_7, %73, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %75 = stablehlo.add %66, %74 : tensor<?x?x1536xf32>
    %76 = stablehlo.multiply %75, %17 : tensor<?x?x1536xf32>
    %77 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %78 = stablehlo.reshape %77 : (tensor<i32>) -> tensor<1xi32>
    %79 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %80 = stablehlo.reshape %79 : (tensor<i32>) -> tensor<1xi32>
    %81 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %82 = stablehlo.reshape %81 : (tensor<i32>) -> tensor<1xi32>
    %83 = stablehlo.concatenate %78, %80, %82, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %84 = stablehlo.dynamic_broadcast_in_dim %cst_6, %83, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %85 = stablehlo.add %76, %84 : tensor<?x?x1536xf32>
    %86 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %87 = stablehlo.reshape %86 : (tensor<i32>) -> tensor<1xi32>
    %88 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %89 = stablehlo.reshape %88 : (tensor<i32>) -> tensor<1xi32>
    %90 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %91 = stablehlo.reshape %90 : (tensor<i32>) -> tensor<1xi32>
    %92 = stablehlo.concatenate %87, %89, %91, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %93 = stablehlo.dynamic_broadcast_in_dim %cst_5, %92, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %94 = stablehlo.multiply %93, %17 : tensor<?x?x1536xf32>
    %95 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %96 = stablehlo.reshape %95 : (tensor<i32>) -> tensor<1xi32>
    %97 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %98 = stablehlo.reshape %97 : (tensor<i32>) -> tensor<1xi32>
    %99 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %100 = stablehlo.reshape %99 : (tensor<i32>) -> tensor<1xi32>
    %101 = stablehlo.concatenate %96, %98, %100, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %102 = stablehlo.dynamic_broadcast_in_dim %cst_4, %101, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %103 = stablehlo.add %94, %102 : tensor<?x?x1536xf32>
    %104 = stablehlo.multiply %103, %17 : tensor<?x?x1536xf32>
    %105 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %106 = stablehlo.reshape %105 : (tensor<i32>) -> tensor<1xi32>
    %107 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %108 = stablehlo.reshape %107 : (tensor<i32>) -> tensor<1xi32>
    %109 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %110 = stablehlo.reshape %109 : (tensor<i32>) -> tensor<1xi32>
    %111 = stablehlo.concatenate %106, %108, %110, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %112 = stablehlo.dynamic_broadcast_in_dim %cst_3, %111, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %113 = stablehlo.add %104, %112 : tensor<?x?x1536xf32>
    %114 = stablehlo.multiply %113, %17 : tensor<?x?x1536xf32>
    %115 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %116 = stablehlo.reshape %115 : (tensor<i32>) -> tensor<1xi32>
    %117 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %120 = stablehlo.reshape %119 : (tensor<i32>) -> tensor<1xi32>
    %121 = stablehlo.concatenate %116, %118, %120, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %122 = stablehlo.dynamic_broadcast_in_dim %cst_2, %121, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %123 = stablehlo.add %114, %122 : tensor<?x?x1536xf32>
    %124 = stablehlo.multiply %123, %17 : tensor<?x?x1536xf32>
    %125 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %126 = stablehlo.reshape %125 : (tensor<i32>) -> tensor<1xi32>
    %127 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %128 = stablehlo.reshape %127 : (tensor<i32>) -> tensor<1xi32>
    %129 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %130 = stablehlo.reshape %129 : (tensor<i32>) -> tensor<1xi32>
    %131 = stablehlo.concatenate %126, %128, %130, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %132 = stablehlo.dynamic_broadcast_in_dim %cst_1, %131, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %133 = stablehlo.add %124, %132 : tensor<?x?x1536xf32>
    %134 = stablehlo.multiply %16, %85 : tensor<?x?x1536xf32>
    %135 = stablehlo.divide %134, %133 : tensor<?x?x1536xf32>
    %136 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %137 = stablehlo.reshape %136 : (tensor<i32>) -> tensor<1xi32>
    %138 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %139 = stablehlo.reshape %138 : (tensor<i32>) -> tensor<1xi32>
    %140 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %141 = stablehlo.reshape %140 : (tensor<i32>) -> tensor<1xi32>
    %142 = stablehlo.concatenate %137, %139, %141, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %143 = stablehlo.dynamic_broadcast_in_dim %cst_0, %142, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %144 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %147 = stablehlo.reshape %146 : (tensor<i32>) -> tensor<1xi32>
    %148 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %149 = stablehlo.reshape %148 : (tensor<i32>) -> tensor<1xi32>
    %150 = stablehlo.concatenate %145, %147, %149, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %151 = stablehlo.dynamic_broadcast_in_dim %cst, %150, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %152 = stablehlo.clamp %143, %135, %151 : tensor<?x?x1536xf32>
    return %152 : tensor<?x?x1536xf32>
  }
  func.func private @chlo.erf.impl_2(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<f32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<f32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<f32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<f32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<f32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<f32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<f32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<f32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<f32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<f32>
    %cst_13 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<-4.000000e+00> : tensor<f32>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.concatenate %1, %3, %5, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %7 = stablehlo.dynamic_broadcast_in_dim %cst_14, %6, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %8 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %9 = stablehlo.reshape %8 : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %11 = stablehlo.reshape %10 : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %13 = stablehlo.reshape %12 : (tensor<i32>) -> tensor<1xi32>
    %14 = stablehlo.concatenate %9, %11, %13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %15 = stablehlo.dynamic_broadcast_in_dim %cst_13, %14, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %16 = stablehlo.clamp %7, %arg0, %15 : tensor<?x?x1536xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<?x?x1536xf32>
    %18 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %19 = stablehlo.reshape %18 : (tensor<i32>) -> tensor<1xi32>
    %20 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.concatenate %19, %21, %23, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %cst_12, %24, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %26 = stablehlo.multiply %25, %17 : tensor<?x?x1536xf32>
    %27 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %30 = stablehlo.reshape %29 : (tensor<i32>) -> tensor<1xi32>
    %31 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.concatenate %28, %30, %32, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %34 = stablehlo.dynamic_broadcast_in_dim %cst_11, %33, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %35 = stablehlo.add %26, %34 : tensor<?x?x1536xf32>
    %36 = stablehlo.multiply %35, %17 : tensor<?x?x1536xf32>
    %37 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %38 = stablehlo.reshape %37 : (tensor<i32>) -> tensor<1xi32>
    %39 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %40 = stablehlo.reshape %39 : (tensor<i32>) -> tensor<1xi32>
    %41 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %38, %40, %42, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %cst_10, %43, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %45 = stablehlo.add %36, %44 : tensor<?x?x1536xf32>
    %46 = stablehlo.multiply %45, %17 : tensor<?x?x1536xf32>
    %47 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %48 = stablehlo.reshape %47 : (tensor<i32>) -> tensor<1xi32>
    %49 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %50 = stablehlo.reshape %49 : (tensor<i32>) -> tensor<1xi32>
    %51 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %52 = stablehlo.reshape %51 : (tensor<i32>) -> tensor<1xi32>
    %53 = stablehlo.concatenate %48, %50, %52, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %54 = stablehlo.dynamic_broadcast_in_dim %cst_9, %53, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %55 = stablehlo.add %46, %54 : tensor<?x?x1536xf32>
    %56 = stablehlo.multiply %55, %17 : tensor<?x?x1536xf32>
    %57 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %58 = stablehlo.reshape %57 : (tensor<i32>) -> tensor<1xi32>
    %59 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %60 = stablehlo.reshape %59 : (tensor<i32>) -> tensor<1xi32>
    %61 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %62 = stablehlo.reshape %61 : (tensor<i32>) -> tensor<1xi32>
    %63 = stablehlo.concatenate %58, %60, %62, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %64 = stablehlo.dynamic_broadcast_in_dim %cst_8, %63, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %65 = stablehlo.add %56, %64 : tensor<?x?x1536xf32>
    %66 = stablehlo.multiply %65, %17 : tensor<?x?x1536xf32>
    %67 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %68 = stablehlo.reshape %67 : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %70 = stablehlo.reshape %69 : (tensor<i32>) -> tensor<1xi32>
    %71 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.concatenate %68, %70, %72, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %74 = stablehlo.dynamic_broadcast_in_dim %cst_7, %73, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %75 = stablehlo.add %66, %74 : tensor<?x?x1536xf32>
    %76 = stablehlo.multiply %75, %17 : tensor<?x?x1536xf32>
    %77 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %78 = stablehlo.reshape %77 : (tensor<i32>) -> tensor<1xi32>
    %79 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %80 = stablehlo.reshape %79 : (tensor<i32>) -> tensor<1xi32>
    %81 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %82 = stablehlo.reshape %81 : (tensor<i32>) -> tensor<1xi32>
    %83 = stablehlo.concatenate %78, %80, %82, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %84 = stablehlo.dynamic_broadcast_in_dim %cst_6, %83, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %85 = stablehlo.add %76, %84 : tensor<?x?x1536xf32>
    %86 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %87 = stablehlo.reshape %86 : (tensor<i32>) -> tensor<1xi32>
    %88 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %89 = stablehlo.reshape %88 : (tensor<i32>) -> tensor<1xi32>
    %90 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %91 = stablehlo.reshape %90 : (tensor<i32>) -> tensor<1xi32>
    %92 = stablehlo.concatenate %87, %89, %91, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %93 = stablehlo.dynamic_broadcast_in_dim %cst_5, %92, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %94 = stablehlo.multiply %93, %17 : tensor<?x?x1536xf32>
    %95 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %96 = stablehlo.reshape %95 : (tensor<i32>) -> tensor<1xi32>
    %97 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %98 = stablehlo.reshape %97 : (tensor<i32>) -> tensor<1xi32>
    %99 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %100 = stablehlo.reshape %99 : (tensor<i32>) -> tensor<1xi32>
    %101 = stablehlo.concatenate %96, %98, %100, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %102 = stablehlo.dynamic_broadcast_in_dim %cst_4, %101, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %103 = stablehlo.add %94, %102 : tensor<?x?x1536xf32>
    %104 = stablehlo.multiply %103, %17 : tensor<?x?x1536xf32>
    %105 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %106 = stablehlo.reshape %105 : (tensor<i32>) -> tensor<1xi32>
    %107 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %108 = stablehlo.reshape %107 : (tensor<i32>) -> tensor<1xi32>
    %109 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %110 = stablehlo.reshape %109 : (tensor<i32>) -> tensor<1xi32>
    %111 = stablehlo.concatenate %106, %108, %110, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %112 = stablehlo.dynamic_broadcast_in_dim %cst_3, %111, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %113 = stablehlo.add %104, %112 : tensor<?x?x1536xf32>
    %114 = stablehlo.multiply %113, %17 : tensor<?x?x1536xf32>
    %115 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %116 = stablehlo.reshape %115 : (tensor<i32>) -> tensor<1xi32>
    %117 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %120 = stablehlo.reshape %119 : (tensor<i32>) -> tensor<1xi32>
    %121 = stablehlo.concatenate %116, %118, %120, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %122 = stablehlo.dynamic_broadcast_in_dim %cst_2, %121, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %123 = stablehlo.add %114, %122 : tensor<?x?x1536xf32>
    %124 = stablehlo.multiply %123, %17 : tensor<?x?x1536xf32>
    %125 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %126 = stablehlo.reshape %125 : (tensor<i32>) -> tensor<1xi32>
    %127 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %128 = stablehlo.reshape %127 : (tensor<i32>) -> tensor<1xi32>
    %129 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %130 = stablehlo.reshape %129 : (tensor<i32>) -> tensor<1xi32>
    %131 = stablehlo.concatenate %126, %128, %130, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %132 = stablehlo.dynamic_broadcast_in_dim %cst_1, %131, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %133 = stablehlo.add %124, %132 : tensor<?x?x1536xf32>
    %134 = stablehlo.multiply %16, %85 : tensor<?x?x1536xf32>
    %135 = stablehlo.divide %134, %133 : tensor<?x?x1536xf32>
    %136 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %137 = stablehlo.reshape %136 : (tensor<i32>) -> tensor<1xi32>
    %138 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %139 = stablehlo.reshape %138 : (tensor<i32>) -> tensor<1xi32>
    %140 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %141 = stablehlo.reshape %140 : (tensor<i32>) -> tensor<1xi32>
    %142 = stablehlo.concatenate %137, %139, %141, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %143 = stablehlo.dynamic_broadcast_in_dim %cst_0, %142, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %144 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %147 = stablehlo.reshape %146 : (tensor<i32>) -> tensor<1xi32>
    %148 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %149 = stablehlo.reshape %148 : (tensor<i32>) -> tensor<1xi32>
    %150 = stablehlo.concatenate %145, %147, %149, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %151 = stablehlo.dynamic_broadcast_in_dim %cst, %150, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %152 = stablehlo.clamp %143, %135, %151 : tensor<?x?x1536xf32>
    return %152 : tensor<?x?x1536xf32>
  }
  func.func private @chlo.erf.impl_1(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<f32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<f32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<f32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<f32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<f32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<f32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<f32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<f32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<f32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<f32>
    %cst_13 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<-4.000000e+00> : tensor<f32>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.concatenate %1, %3, %5, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %7 = stablehlo.dynamic_broadcast_in_dim %cst_14, %6, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %8 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %9 = stablehlo.reshape %8 : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %11 = stablehlo.reshape %10 : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %13 = stablehlo.reshape %12 : (tensor<i32>) -> tensor<1xi32>
    %14 = stablehlo.concatenate %9, %11, %13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %15 = stablehlo.dynamic_broadcast_in_dim %cst_13, %14, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %16 = stablehlo.clamp %7, %arg0, %15 : tensor<?x?x1536xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<?x?x1536xf32>
    %18 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %19 = stablehlo.reshape %18 : (tensor<i32>) -> tensor<1xi32>
    %20 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.concatenate %19, %21, %23, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %cst_12, %24, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %26 = stablehlo.multiply %25, %17 : tensor<?x?x1536xf32>
    %27 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %30 = stablehlo.reshape %29 : (tensor<i32>) -> tensor<1xi32>
    %31 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.concatenate %28, %30, %32, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %34 = stablehlo.dynamic_broadcast_in_dim %cst_11, %33, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %35 = stablehlo.add %26, %34 : tensor<?x?x1536xf32>
    %36 = stablehlo.multiply %35, %17 : tensor<?x?x1536xf32>
    %37 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %38 = stablehlo.reshape %37 : (tensor<i32>) -> tensor<1xi32>
    %39 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %40 = stablehlo.reshape %39 : (tensor<i32>) -> tensor<1xi32>
    %41 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %38, %40, %42, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %cst_10, %43, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %45 = stablehlo.add %36, %44 : tensor<?x?x1536xf32>
    %46 = stablehlo.multiply %45, %17 : tensor<?x?x1536xf32>
    %47 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %48 = stablehlo.reshape %47 : (tensor<i32>) -> tensor<1xi32>
    %49 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %50 = stablehlo.reshape %49 : (tensor<i32>) -> tensor<1xi32>
    %51 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %52 = stablehlo.reshape %51 : (tensor<i32>) -> tensor<1xi32>
    %53 = stablehlo.concatenate %48, %50, %52, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %54 = stablehlo.dynamic_broadcast_in_dim %cst_9, %53, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %55 = stablehlo.add %46, %54 : tensor<?x?x1536xf32>
    %56 = stablehlo.multiply %55, %17 : tensor<?x?x1536xf32>
    %57 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %58 = stablehlo.reshape %57 : (tensor<i32>) -> tensor<1xi32>
    %59 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %60 = stablehlo.reshape %59 : (tensor<i32>) -> tensor<1xi32>
    %61 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %62 = stablehlo.reshape %61 : (tensor<i32>) -> tensor<1xi32>
    %63 = stablehlo.concatenate %58, %60, %62, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %64 = stablehlo.dynamic_broadcast_in_dim %cst_8, %63, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %65 = stablehlo.add %56, %64 : tensor<?x?x1536xf32>
    %66 = stablehlo.multiply %65, %17 : tensor<?x?x1536xf32>
    %67 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %68 = stablehlo.reshape %67 : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %70 = stablehlo.reshape %69 : (tensor<i32>) -> tensor<1xi32>
    %71 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.concatenate %68, %70, %72, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %74 = stablehlo.dynamic_broadcast_in_dim %cst_7, %73, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %75 = stablehlo.add %66, %74 : tensor<?x?x1536xf32>
    %76 = stablehlo.multiply %75, %17 : tensor<?x?x1536xf32>
    %77 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %78 = stablehlo.reshape %77 : (tensor<i32>) -> tensor<1xi32>
    %79 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %80 = stablehlo.reshape %79 : (tensor<i32>) -> tensor<1xi32>
    %81 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %82 = stablehlo.reshape %81 : (tensor<i32>) -> tensor<1xi32>
    %83 = stablehlo.concatenate %78, %80, %82, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %84 = stablehlo.dynamic_broadcast_in_dim %cst_6, %83, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %85 = stablehlo.add %76, %84 : tensor<?x?x1536xf32>
    %86 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %87 = stablehlo.reshape %86 : (tensor<i32>) -> tensor<1xi32>
    %88 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %89 = stablehlo.reshape %88 : (tensor<i32>) -> tensor<1xi32>
    %90 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %91 = stablehlo.reshape %90 : (tensor<i32>) -> tensor<1xi32>
    %92 = stablehlo.concatenate %87, %89, %91, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %93 = stablehlo.dynamic_broadcast_in_dim %cst_5, %92, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %94 = stablehlo.multiply %93, %17 : tensor<?x?x1536xf32>
    %95 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %96 = stablehlo.reshape %95 : (tensor<i32>) -> tensor<1xi32>
    %97 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %98 = stablehlo.reshape %97 : (tensor<i32>) -> tensor<1xi32>
    %99 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %100 = stablehlo.reshape %99 : (tensor<i32>) -> tensor<1xi32>
    %101 = stablehlo.concatenate %96, %98, %100, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %102 = stablehlo.dynamic_broadcast_in_dim %cst_4, %101, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %103 = stablehlo.add %94, %102 : tensor<?x?x1536xf32>
    %104 = stablehlo.multiply %103, %17 : tensor<?x?x1536xf32>
    %105 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %106 = stablehlo.reshape %105 : (tensor<i32>) -> tensor<1xi32>
    %107 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %108 = stablehlo.reshape %107 : (tensor<i32>) -> tensor<1xi32>
    %109 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %110 = stablehlo.reshape %109 : (tensor<i32>) -> tensor<1xi32>
    %111 = stablehlo.concatenate %106, %108, %110, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %112 = stablehlo.dynamic_broadcast_in_dim %cst_3, %111, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %113 = stablehlo.add %104, %112 : tensor<?x?x1536xf32>
    %114 = stablehlo.multiply %113, %17 : tensor<?x?x1536xf32>
    %115 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %116 = stablehlo.reshape %115 : (tensor<i32>) -> tensor<1xi32>
    %117 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %120 = stablehlo.reshape %119 : (tensor<i32>) -> tensor<1xi32>
    %121 = stablehlo.concatenate %116, %118, %120, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %122 = stablehlo.dynamic_broadcast_in_dim %cst_2, %121, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %123 = stablehlo.add %114, %122 : tensor<?x?x1536xf32>
    %124 = stablehlo.multiply %123, %17 : tensor<?x?x1536xf32>
    %125 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %126 = stablehlo.reshape %125 : (tensor<i32>) -> tensor<1xi32>
    %127 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %128 = stablehlo.reshape %127 : (tensor<i32>) -> tensor<1xi32>
    %129 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %130 = stablehlo.reshape %129 : (tensor<i32>) -> tensor<1xi32>
    %131 = stablehlo.concatenate %126, %128, %130, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %132 = stablehlo.dynamic_broadcast_in_dim %cst_1, %131, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %133 = stablehlo.add %124, %132 : tensor<?x?x1536xf32>
    %134 = stablehlo.multiply %16, %85 : tensor<?x?x1536xf32>
    %135 = stablehlo.divide %134, %133 : tensor<?x?x1536xf32>
    %136 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %137 = stablehlo.reshape %136 : (tensor<i32>) -> tensor<1xi32>
    %138 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %139 = stablehlo.reshape %138 : (tensor<i32>) -> tensor<1xi32>
    %140 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %141 = stablehlo.reshape %140 : (tensor<i32>) -> tensor<1xi32>
    %142 = stablehlo.concatenate %137, %139, %141, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %143 = stablehlo.dynamic_broadcast_in_dim %cst_0, %142, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %144 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %147 = stablehlo.reshape %146 : (tensor<i32>) -> tensor<1xi32>
    %148 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %149 = stablehlo.reshape %148 : (tensor<i32>) -> tensor<1xi32>
    %150 = stablehlo.concatenate %145, %147, %149, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %151 = stablehlo.dynamic_broadcast_in_dim %cst, %150, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %152 = stablehlo.clamp %143, %135, %151 : tensor<?x?x1536xf32>
    return %152 : tensor<?x?x1536xf32>
  }
  func.func private @chlo.erf.impl_0(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<f32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<f32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<f32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<f32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<f32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<f32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<f32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<f32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<f32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<f32>
    %cst_13 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<-4.000000e+00> : tensor<f32>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.concatenate %1, %3, %5, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %7 = stablehlo.dynamic_broadcast_in_dim %cst_14, %6, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %8 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %9 = stablehlo.reshape %8 : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %11 = stablehlo.reshape %10 : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %13 = stablehlo.reshape %12 : (tensor<i32>) -> tensor<1xi32>
    %14 = stablehlo.concatenate %9, %11, %13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %15 = stablehlo.dynamic_broadcast_in_dim %cst_13, %14, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %16 = stablehlo.clamp %7, %arg0, %15 : tensor<?x?x1536xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<?x?x1536xf32>
    %18 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %19 = stablehlo.reshape %18 : (tensor<i32>) -> tensor<1xi32>
    %20 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.concatenate %19, %21, %23, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %cst_12, %24, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %26 = stablehlo.multiply %25, %17 : tensor<?x?x1536xf32>
    %27 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %30 = stablehlo.reshape %29 : (tensor<i32>) -> tensor<1xi32>
    %31 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.concatenate %28, %30, %32, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %34 = stablehlo.dynamic_broadcast_in_dim %cst_11, %33, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %35 = stablehlo.add %26, %34 : tensor<?x?x1536xf32>
    %36 = stablehlo.multiply %35, %17 : tensor<?x?x1536xf32>
    %37 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %38 = stablehlo.reshape %37 : (tensor<i32>) -> tensor<1xi32>
    %39 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %40 = stablehlo.reshape %39 : (tensor<i32>) -> tensor<1xi32>
    %41 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %38, %40, %42, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %cst_10, %43, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %45 = stablehlo.add %36, %44 : tensor<?x?x1536xf32>
    %46 = stablehlo.multiply %45, %17 : tensor<?x?x1536xf32>
    %47 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %48 = stablehlo.reshape %47 : (tensor<i32>) -> tensor<1xi32>
    %49 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %50 = stablehlo.reshape %49 : (tensor<i32>) -> tensor<1xi32>
    %51 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %52 = stablehlo.reshape %51 : (tensor<i32>) -> tensor<1xi32>
    %53 = stablehlo.concatenate %48, %50, %52, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %54 = stablehlo.dynamic_broadcast_in_dim %cst_9, %53, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %55 = stablehlo.add %46, %54 : tensor<?x?x1536xf32>
    %56 = stablehlo.multiply %55, %17 : tensor<?x?x1536xf32>
    %57 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %58 = stablehlo.reshape %57 : (tensor<i32>) -> tensor<1xi32>
    %59 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %60 = stablehlo.reshape %59 : (tensor<i32>) -> tensor<1xi32>
    %61 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %62 = stablehlo.reshape %61 : (tensor<i32>) -> tensor<1xi32>
    %63 = stablehlo.concatenate %58, %60, %62, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %64 = stablehlo.dynamic_broadcast_in_dim %cst_8, %63, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %65 = stablehlo.add %56, %64 : tensor<?x?x1536xf32>
    %66 = stablehlo.multiply %65, %17 : tensor<?x?x1536xf32>
    %67 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %68 = stablehlo.reshape %67 : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %70 = stablehlo.reshape %69 : (tensor<i32>) -> tensor<1xi32>
    %71 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.concatenate %68, %70, %72, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %74 = stablehlo.dynamic_broadcast_in_dim %cst_7, %73, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %75 = stablehlo.add %66, %74 : tensor<?x?x1536xf32>
    %76 = stablehlo.multiply %75, %17 : tensor<?x?x1536xf32>
    %77 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %78 = stablehlo.reshape %77 : (tensor<i32>) -> tensor<1xi32>
    %79 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %80 = stablehlo.reshape %79 : (tensor<i32>) -> tensor<1xi32>
    %81 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %82 = stablehlo.reshape %81 : (tensor<i32>) -> tensor<1xi32>
    %83 = stablehlo.concatenate %78, %80, %82, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %84 = stablehlo.dynamic_broadcast_in_dim %cst_6, %83, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %85 = stablehlo.add %76, %84 : tensor<?x?x1536xf32>
    %86 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %87 = stablehlo.reshape %86 : (tensor<i32>) -> tensor<1xi32>
    %88 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %89 = stablehlo.reshape %88 : (tensor<i32>) -> tensor<1xi32>
    %90 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %91 = stablehlo.reshape %90 : (tensor<i32>) -> tensor<1xi32>
    %92 = stablehlo.concatenate %87, %89, %91, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %93 = stablehlo.dynamic_broadcast_in_dim %cst_5, %92, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %94 = stablehlo.multiply %93, %17 : tensor<?x?x1536xf32>
    %95 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %96 = stablehlo.reshape %95 : (tensor<i32>) -> tensor<1xi32>
    %97 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %98 = stablehlo.reshape %97 : (tensor<i32>) -> tensor<1xi32>
    %99 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %100 = stablehlo.reshape %99 : (tensor<i32>) -> tensor<1xi32>
    %101 = stablehlo.concatenate %96, %98, %100, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %102 = stablehlo.dynamic_broadcast_in_dim %cst_4, %101, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %103 = stablehlo.add %94, %102 : tensor<?x?x1536xf32>
    %104 = stablehlo.multiply %103, %17 : tensor<?x?x1536xf32>
    %105 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %106 = stablehlo.reshape %105 : (tensor<i32>) -> tensor<1xi32>
    %107 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %108 = stablehlo.reshape %107 : (tensor<i32>) -> tensor<1xi32>
    %109 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %110 = stablehlo.reshape %109 : (tensor<i32>) -> tensor<1xi32>
    %111 = stablehlo.concatenate %106, %108, %110, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %112 = stablehlo.dynamic_broadcast_in_dim %cst_3, %111, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %113 = stablehlo.add %104, %112 : tensor<?x?x1536xf32>
    %114 = stablehlo.multiply %113, %17 : tensor<?x?x1536xf32>
    %115 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %116 = stablehlo.reshape %115 : (tensor<i32>) -> tensor<1xi32>
    %117 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %120 = stablehlo.reshape %119 : (tensor<i32>) -> tensor<1xi32>
    %121 = stablehlo.concatenate %116, %118, %120, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %122 = stablehlo.dynamic_broadcast_in_dim %cst_2, %121, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %123 = stablehlo.add %114, %122 : tensor<?x?x1536xf32>
    %124 = stablehlo.multiply %123, %17 : tensor<?x?x1536xf32>
    %125 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %126 = stablehlo.reshape %125 : (tensor<i32>) -> tensor<1xi32>
    %127 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %128 = stablehlo.reshape %127 : (tensor<i32>) -> tensor<1xi32>
    %129 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %130 = stablehlo.reshape %129 : (tensor<i32>) -> tensor<1xi32>
    %131 = stablehlo.concatenate %126, %128, %130, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %132 = stablehlo.dynamic_broadcast_in_dim %cst_1, %131, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %133 = stablehlo.add %124, %132 : tensor<?x?x1536xf32>
    %134 = stablehlo.multiply %16, %85 : tensor<?x?x1536xf32>
    %135 = stablehlo.divide %134, %133 : tensor<?x?x1536xf32>
    %136 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %137 = stablehlo.reshape %136 : (tensor<i32>) -> tensor<1xi32>
    %138 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %139 = stablehlo.reshape %138 : (tensor<i32>) -> tensor<1xi32>
    %140 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %141 = stablehlo.reshape %140 : (tensor<i32>) -> tensor<1xi32>
    %142 = stablehlo.concatenate %137, %139, %141, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %143 = stablehlo.dynamic_broadcast_in_dim %cst_0, %142, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %144 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %147 = stablehlo.reshape %146 : (tensor<i32>) -> tensor<1xi32>
    %148 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %149 = stablehlo.reshape %148 : (tensor<i32>) -> tensor<1xi32>
    %150 = stablehlo.concatenate %145, %147, %149, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %151 = stablehlo.dynamic_broadcast_in_dim %cst, %150, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %152 = stablehlo.clamp %143, %135, %151 : tensor<?x?x1536xf32>
    return %152 : tensor<?x?x1536xf32>
  }
  func.func private @chlo.erf.impl(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<-0.0142647391> : tensor<f32>
    %cst_2 = stablehlo.constant dense<-0.00737332925> : tensor<f32>
    %cst_3 = stablehlo.constant dense<-0.00168282702> : tensor<f32>
    %cst_4 = stablehlo.constant dense<-2.13374049E-4> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-1.45660715E-5> : tensor<f32>
    %cst_6 = stablehlo.constant dense<-0.0160960332> : tensor<f32>
    %cst_7 = stablehlo.constant dense<-2.954600e-03> : tensor<f32>
    %cst_8 = stablehlo.constant dense<-7.34990637E-4> : tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.69250624E-5> : tensor<f32>
    %cst_10 = stablehlo.constant dense<-2.10102394E-6> : tensor<f32>
    %cst_11 = stablehlo.constant dense<2.77068146E-8> : tensor<f32>
    %cst_12 = stablehlo.constant dense<-2.72614237E-10> : tensor<f32>
    %cst_13 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<-4.000000e+00> : tensor<f32>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.concatenate %1, %3, %5, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %7 = stablehlo.dynamic_broadcast_in_dim %cst_14, %6, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %8 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %9 = stablehlo.reshape %8 : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %11 = stablehlo.reshape %10 : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %13 = stablehlo.reshape %12 : (tensor<i32>) -> tensor<1xi32>
    %14 = stablehlo.concatenate %9, %11, %13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %15 = stablehlo.dynamic_broadcast_in_dim %cst_13, %14, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %16 = stablehlo.clamp %7, %arg0, %15 : tensor<?x?x1536xf32>
    %17 = stablehlo.multiply %16, %16 : tensor<?x?x1536xf32>
    %18 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %19 = stablehlo.reshape %18 : (tensor<i32>) -> tensor<1xi32>
    %20 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.concatenate %19, %21, %23, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %cst_12, %24, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %26 = stablehlo.multiply %25, %17 : tensor<?x?x1536xf32>
    %27 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %30 = stablehlo.reshape %29 : (tensor<i32>) -> tensor<1xi32>
    %31 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.concatenate %28, %30, %32, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %34 = stablehlo.dynamic_broadcast_in_dim %cst_11, %33, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %35 = stablehlo.add %26, %34 : tensor<?x?x1536xf32>
    %36 = stablehlo.multiply %35, %17 : tensor<?x?x1536xf32>
    %37 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %38 = stablehlo.reshape %37 : (tensor<i32>) -> tensor<1xi32>
    %39 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %40 = stablehlo.reshape %39 : (tensor<i32>) -> tensor<1xi32>
    %41 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %38, %40, %42, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %cst_10, %43, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %45 = stablehlo.add %36, %44 : tensor<?x?x1536xf32>
    %46 = stablehlo.multiply %45, %17 : tensor<?x?x1536xf32>
    %47 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %48 = stablehlo.reshape %47 : (tensor<i32>) -> tensor<1xi32>
    %49 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %50 = stablehlo.reshape %49 : (tensor<i32>) -> tensor<1xi32>
    %51 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %52 = stablehlo.reshape %51 : (tensor<i32>) -> tensor<1xi32>
    %53 = stablehlo.concatenate %48, %50, %52, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %54 = stablehlo.dynamic_broadcast_in_dim %cst_9, %53, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %55 = stablehlo.add %46, %54 : tensor<?x?x1536xf32>
    %56 = stablehlo.multiply %55, %17 : tensor<?x?x1536xf32>
    %57 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %58 = stablehlo.reshape %57 : (tensor<i32>) -> tensor<1xi32>
    %59 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %60 = stablehlo.reshape %59 : (tensor<i32>) -> tensor<1xi32>
    %61 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %62 = stablehlo.reshape %61 : (tensor<i32>) -> tensor<1xi32>
    %63 = stablehlo.concatenate %58, %60, %62, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %64 = stablehlo.dynamic_broadcast_in_dim %cst_8, %63, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %65 = stablehlo.add %56, %64 : tensor<?x?x1536xf32>
    %66 = stablehlo.multiply %65, %17 : tensor<?x?x1536xf32>
    %67 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %68 = stablehlo.reshape %67 : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %70 = stablehlo.reshape %69 : (tensor<i32>) -> tensor<1xi32>
    %71 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.concatenate %68, %70, %72, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %74 = stablehlo.dynamic_broadcast_in_dim %cst_7, %73, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %75 = stablehlo.add %66, %74 : tensor<?x?x1536xf32>
    %76 = stablehlo.multiply %75, %17 : tensor<?x?x1536xf32>
    %77 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %78 = stablehlo.reshape %77 : (tensor<i32>) -> tensor<1xi32>
    %79 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %80 = stablehlo.reshape %79 : (tensor<i32>) -> tensor<1xi32>
    %81 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %82 = stablehlo.reshape %81 : (tensor<i32>) -> tensor<1xi32>
    %83 = stablehlo.concatenate %78, %80, %82, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %84 = stablehlo.dynamic_broadcast_in_dim %cst_6, %83, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %85 = stablehlo.add %76, %84 : tensor<?x?x1536xf32>
    %86 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %87 = stablehlo.reshape %86 : (tensor<i32>) -> tensor<1xi32>
    %88 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %89 = stablehlo.reshape %88 : (tensor<i32>) -> tensor<1xi32>
    %90 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %91 = stablehlo.reshape %90 : (tensor<i32>) -> tensor<1xi32>
    %92 = stablehlo.concatenate %87, %89, %91, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %93 = stablehlo.dynamic_broadcast_in_dim %cst_5, %92, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %94 = stablehlo.multiply %93, %17 : tensor<?x?x1536xf32>
    %95 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %96 = stablehlo.reshape %95 : (tensor<i32>) -> tensor<1xi32>
    %97 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %98 = stablehlo.reshape %97 : (tensor<i32>) -> tensor<1xi32>
    %99 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %100 = stablehlo.reshape %99 : (tensor<i32>) -> tensor<1xi32>
    %101 = stablehlo.concatenate %96, %98, %100, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %102 = stablehlo.dynamic_broadcast_in_dim %cst_4, %101, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %103 = stablehlo.add %94, %102 : tensor<?x?x1536xf32>
    %104 = stablehlo.multiply %103, %17 : tensor<?x?x1536xf32>
    %105 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %106 = stablehlo.reshape %105 : (tensor<i32>) -> tensor<1xi32>
    %107 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %108 = stablehlo.reshape %107 : (tensor<i32>) -> tensor<1xi32>
    %109 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %110 = stablehlo.reshape %109 : (tensor<i32>) -> tensor<1xi32>
    %111 = stablehlo.concatenate %106, %108, %110, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %112 = stablehlo.dynamic_broadcast_in_dim %cst_3, %111, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %113 = stablehlo.add %104, %112 : tensor<?x?x1536xf32>
    %114 = stablehlo.multiply %113, %17 : tensor<?x?x1536xf32>
    %115 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %116 = stablehlo.reshape %115 : (tensor<i32>) -> tensor<1xi32>
    %117 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %120 = stablehlo.reshape %119 : (tensor<i32>) -> tensor<1xi32>
    %121 = stablehlo.concatenate %116, %118, %120, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %122 = stablehlo.dynamic_broadcast_in_dim %cst_2, %121, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %123 = stablehlo.add %114, %122 : tensor<?x?x1536xf32>
    %124 = stablehlo.multiply %123, %17 : tensor<?x?x1536xf32>
    %125 = stablehlo.get_dimension_size %17, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %126 = stablehlo.reshape %125 : (tensor<i32>) -> tensor<1xi32>
    %127 = stablehlo.get_dimension_size %17, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %128 = stablehlo.reshape %127 : (tensor<i32>) -> tensor<1xi32>
    %129 = stablehlo.get_dimension_size %17, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %130 = stablehlo.reshape %129 : (tensor<i32>) -> tensor<1xi32>
    %131 = stablehlo.concatenate %126, %128, %130, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %132 = stablehlo.dynamic_broadcast_in_dim %cst_1, %131, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %133 = stablehlo.add %124, %132 : tensor<?x?x1536xf32>
    %134 = stablehlo.multiply %16, %85 : tensor<?x?x1536xf32>
    %135 = stablehlo.divide %134, %133 : tensor<?x?x1536xf32>
    %136 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %137 = stablehlo.reshape %136 : (tensor<i32>) -> tensor<1xi32>
    %138 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %139 = stablehlo.reshape %138 : (tensor<i32>) -> tensor<1xi32>
    %140 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %141 = stablehlo.reshape %140 : (tensor<i32>) -> tensor<1xi32>
    %142 = stablehlo.concatenate %137, %139, %141, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %143 = stablehlo.dynamic_broadcast_in_dim %cst_0, %142, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %144 = stablehlo.get_dimension_size %16, dim = 0 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.get_dimension_size %16, dim = 1 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %147 = stablehlo.reshape %146 : (tensor<i32>) -> tensor<1xi32>
    %148 = stablehlo.get_dimension_size %16, dim = 2 : (tensor<?x?x1536xf32>) -> tensor<i32>
    %149 = stablehlo.reshape %148 : (tensor<i32>) -> tensor<1xi32>
    %150 = stablehlo.concatenate %145, %147, %149, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %151 = stablehlo.dynamic_broadcast_in_dim %cst, %150, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %152 = stablehlo.clamp %143, %135, %151 : tensor<?x?x1536xf32>
    return %152 : tensor<?x?x1536xf32>
  }
  func.func private @_take(%arg0: tensor<i64> {jax.global_constant = "batch"}, %arg1: tensor<i64> {jax.global_constant = "length"}, %arg2: tensor<30522x384xf32>, %arg3: tensor<?x?xi64>) -> tensor<?x?x384xf32> {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<384> : tensor<1xi32>
    %c_0 = stablehlo.constant dense<true> : tensor<i1>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<30521> : tensor<1xi32>
    %c_3 = stablehlo.constant dense<1> : tensor<1xi32>
    %c_4 = stablehlo.constant dense<30522> : tensor<i64>
    %c_5 = stablehlo.constant dense<0> : tensor<i64>
    %0 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.concatenate %1, %3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %5 = stablehlo.dynamic_broadcast_in_dim %c_5, %4, dims = [] : (tensor<i64>, tensor<2xi32>) -> tensor<?x?xi64>
    %6 = stablehlo.compare LT, %arg3, %5, SIGNED : (tensor<?x?xi64>, tensor<?x?xi64>) -> tensor<?x?xi1>
    %7 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %8 = stablehlo.reshape %7 : (tensor<i32>) -> tensor<1xi32>
    %9 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %10 = stablehlo.reshape %9 : (tensor<i32>) -> tensor<1xi32>
    %11 = stablehlo.concatenate %8, %10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %12 = stablehlo.dynamic_broadcast_in_dim %c_4, %11, dims = [] : (tensor<i64>, tensor<2xi32>) -> tensor<?x?xi64>
    %13 = stablehlo.add %arg3, %12 : tensor<?x?xi64>
    %14 = call @_where(%arg0, %arg1, %6, %13, %arg3) : (tensor<i64>, tensor<i64>, tensor<?x?xi1>, tensor<?x?xi64>, tensor<?x?xi64>) -> tensor<?x?xi64>
    %15 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %16 = stablehlo.reshape %15 : (tensor<i32>) -> tensor<1xi32>
    %17 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %18 = stablehlo.reshape %17 : (tensor<i32>) -> tensor<1xi32>
    %19 = stablehlo.concatenate %16, %18, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %20 = stablehlo.dynamic_broadcast_in_dim %14, %19, dims = [0, 1] : (tensor<?x?xi64>, tensor<3xi32>) -> tensor<?x?x1xi64>
    %21 = stablehlo.convert %20 : (tensor<?x?x1xi64>) -> tensor<?x?x1xi32>
    %22 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
    %24 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %25 = stablehlo.reshape %24 : (tensor<i32>) -> tensor<1xi32>
    %26 = stablehlo.concatenate %23, %25, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %27 = stablehlo.dynamic_broadcast_in_dim %c_1, %26, dims = [] : (tensor<i32>, tensor<3xi32>) -> tensor<?x?x1xi32>
    %28 = stablehlo.compare GE, %21, %27, SIGNED : (tensor<?x?x1xi32>, tensor<?x?x1xi32>) -> tensor<?x?x1xi1>
    %29 = stablehlo.broadcast_in_dim %c_2, dims = [2] : (tensor<1xi32>) -> tensor<1x1x1xi32>
    %30 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %31 = stablehlo.reshape %30 : (tensor<i32>) -> tensor<1xi32>
    %32 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %33 = stablehlo.reshape %32 : (tensor<i32>) -> tensor<1xi32>
    %34 = stablehlo.concatenate %31, %33, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %35 = stablehlo.dynamic_broadcast_in_dim %29, %34, dims = [0, 1, 2] : (tensor<1x1x1xi32>, tensor<3xi32>) -> tensor<?x?x1xi32>
    %36 = stablehlo.compare LE, %21, %35, SIGNED : (tensor<?x?x1xi32>, tensor<?x?x1xi32>) -> tensor<?x?x1xi1>
    %37 = stablehlo.and %28, %36 : tensor<?x?x1xi1>
    %38 = stablehlo.reduce(%37 init: %c_0) applies stablehlo.and across dimensions = [2] : (tensor<?x?x1xi1>, tensor<i1>) -> tensor<?x?xi1>
    %39 = "stablehlo.gather"(%arg2, %21) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 384>}> : (tensor<30522x384xf32>, tensor<?x?x1xi32>) -> tensor<?x?x384xf32>
    %40 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %41 = stablehlo.reshape %40 : (tensor<i32>) -> tensor<1xi32>
    %42 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %43 = stablehlo.reshape %42 : (tensor<i32>) -> tensor<1xi32>
    %44 = stablehlo.concatenate %41, %43, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %45 = stablehlo.dynamic_broadcast_in_dim %38, %44, dims = [0, 1] : (tensor<?x?xi1>, tensor<3xi32>) -> tensor<?x?x384xi1>
    %46 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %47 = stablehlo.reshape %46 : (tensor<i32>) -> tensor<1xi32>
    %48 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %49 = stablehlo.reshape %48 : (tensor<i32>) -> tensor<1xi32>
    %50 = stablehlo.concatenate %47, %49, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %51 = stablehlo.dynamic_broadcast_in_dim %cst, %50, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %52 = stablehlo.select %45, %39, %51 : tensor<?x?x384xi1>, tensor<?x?x384xf32>
    return %52 : tensor<?x?x384xf32>
  }
  func.func private @_where(%arg0: tensor<i64> {jax.global_constant = "batch"}, %arg1: tensor<i64> {jax.global_constant = "length"}, %arg2: tensor<?x?xi1>, %arg3: tensor<?x?xi64>, %arg4: tensor<?x?xi64>) -> tensor<?x?xi64> {
    %0 = stablehlo.select %arg2, %arg3, %arg4 : tensor<?x?xi1>, tensor<?x?xi64>
    return %0 : tensor<?x?xi64>
  }
  func.func private @_where_0(%arg0: tensor<i64> {jax.global_constant = "batch"}, %arg1: tensor<i64> {jax.global_constant = "length"}, %arg2: tensor<?x?xi1>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> tensor<?x?xf32> {
    %0 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.concatenate %1, %3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %5 = stablehlo.dynamic_broadcast_in_dim %arg3, %4, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x?xf32>
    %6 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %7 = stablehlo.reshape %6 : (tensor<i32>) -> tensor<1xi32>
    %8 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %9 = stablehlo.reshape %8 : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.concatenate %7, %9, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %11 = stablehlo.dynamic_broadcast_in_dim %arg4, %10, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x?xf32>
    %12 = stablehlo.select %arg2, %5, %11 : tensor<?x?xi1>, tensor<?x?xf32>
    return %12 : tensor<?x?xf32>
  }
}
