module @jit_main attributes {jax.uses_shape_polymorphism = true, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<?x?xi64>, %arg1: tensor<?x?xi64>, %arg2: tensor<30522x384xf32> {tope.parameter = "embeddings.word_embeddings.weight"}, %arg3: tensor<512x384xf32> {tope.parameter = "embeddings.position_embeddings.weight"}, %arg4: tensor<2x384xf32> {tope.parameter = "embeddings.token_type_embeddings.weight"}, %arg5: tensor<384xf32> {tope.parameter = "embeddings.LayerNorm.weight"}, %arg6: tensor<384xf32> {tope.parameter = "embeddings.LayerNorm.bias"}, %arg7: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.self.query.weight"}, %arg8: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.self.query.bias"}, %arg9: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.self.key.weight"}, %arg10: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.self.key.bias"}, %arg11: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.self.value.weight"}, %arg12: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.self.value.bias"}, %arg13: tensor<384x384xf32> {tope.parameter = "encoder.layer.0.attention.output.dense.weight"}, %arg14: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.output.dense.bias"}, %arg15: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.output.LayerNorm.weight"}, %arg16: tensor<384xf32> {tope.parameter = "encoder.layer.0.attention.output.LayerNorm.bias"}, %arg17: tensor<1536x384xf32> {tope.parameter = "encoder.layer.0.intermediate.dense.weight"}, %arg18: tensor<1536xf32> {tope.parameter = "encoder.layer.0.intermediate.dense.bias"}, %arg19: tensor<384x1536xf32> {tope.parameter = "encoder.layer.0.output.dense.weight"}, %arg20: tensor<384xf32> {tope.parameter = "encoder.layer.0.output.dense.bias"}, %arg21: tensor<384xf32> {tope.parameter = "encoder.layer.0.output.LayerNorm.weight"}, %arg22: tensor<384xf32> {tope.parameter = "encoder.layer.0.output.LayerNorm.bias"}, %arg23: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.self.query.weight"}, %arg24: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.self.query.bias"}, %arg25: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.self.key.weight"}, %arg26: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.self.key.bias"}, %arg27: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.self.value.weight"}, %arg28: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.self.value.bias"}, %arg29: tensor<384x384xf32> {tope.parameter = "encoder.layer.1.attention.output.dense.weight"}, %arg30: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.output.dense.bias"}, %arg31: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.output.LayerNorm.weight"}, %arg32: tensor<384xf32> {tope.parameter = "encoder.layer.1.attention.output.LayerNorm.bias"}, %arg33: tensor<1536x384xf32> {tope.parameter = "encoder.layer.1.intermediate.dense.weight"}, %arg34: tensor<1536xf32> {tope.parameter = "encoder.layer.1.intermediate.dense.bias"}, %arg35: tensor<384x1536xf32> {tope.parameter = "encoder.layer.1.output.dense.weight"}, %arg36: tensor<384xf32> {tope.parameter = "encoder.layer.1.output.dense.bias"}, %arg37: tensor<384xf32> {tope.parameter = "encoder.layer.1.output.LayerNorm.weight"}, %arg38: tensor<384xf32> {tope.parameter = "encoder.layer.1.output.LayerNorm.bias"}, %arg39: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.self.query.weight"}, %arg40: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.self.query.bias"}, %arg41: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.self.key.weight"}, %arg42: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.self.key.bias"}, %arg43: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.self.value.weight"}, %arg44: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.self.value.bias"}, %arg45: tensor<384x384xf32> {tope.parameter = "encoder.layer.2.attention.output.dense.weight"}, %arg46: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.output.dense.bias"}, %arg47: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.output.LayerNorm.weight"}, %arg48: tensor<384xf32> {tope.parameter = "encoder.layer.2.attention.output.LayerNorm.bias"}, %arg49: tensor<1536x384xf32> {tope.parameter = "encoder.layer.2.intermediate.dense.weight"}, %arg50: tensor<1536xf32> {tope.parameter = "encoder.layer.2.intermediate.dense.bias"}, %arg51: tensor<384x1536xf32> {tope.parameter = "encoder.layer.2.output.dense.weight"}, %arg52: tensor<384xf32> {tope.parameter = "encoder.layer.2.output.dense.bias"}, %arg53: tensor<384xf32> {tope.parameter = "encoder.layer.2.output.LayerNorm.weight"}, %arg54: tensor<384xf32> {tope.parameter = "encoder.layer.2.output.LayerNorm.bias"}, %arg55: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.self.query.weight"}, %arg56: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.self.query.bias"}, %arg57: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.self.key.weight"}, %arg58: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.self.key.bias"}, %arg59: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.self.value.weight"}, %arg60: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.self.value.bias"}, %arg61: tensor<384x384xf32> {tope.parameter = "encoder.layer.3.attention.output.dense.weight"}, %arg62: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.output.dense.bias"}, %arg63: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.output.LayerNorm.weight"}, %arg64: tensor<384xf32> {tope.parameter = "encoder.layer.3.attention.output.LayerNorm.bias"}, %arg65: tensor<1536x384xf32> {tope.parameter = "encoder.layer.3.intermediate.dense.weight"}, %arg66: tensor<1536xf32> {tope.parameter = "encoder.layer.3.intermediate.dense.bias"}, %arg67: tensor<384x1536xf32> {tope.parameter = "encoder.layer.3.output.dense.weight"}, %arg68: tensor<384xf32> {tope.parameter = "encoder.layer.3.output.dense.bias"}, %arg69: tensor<384xf32> {tope.parameter = "encoder.layer.3.output.LayerNorm.weight"}, %arg70: tensor<384xf32> {tope.parameter = "encoder.layer.3.output.LayerNorm.bias"}, %arg71: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.self.query.weight"}, %arg72: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.self.query.bias"}, %arg73: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.self.key.weight"}, %arg74: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.self.key.bias"}, %arg75: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.self.value.weight"}, %arg76: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.self.value.bias"}, %arg77: tensor<384x384xf32> {tope.parameter = "encoder.layer.4.attention.output.dense.weight"}, %arg78: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.output.dense.bias"}, %arg79: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.output.LayerNorm.weight"}, %arg80: tensor<384xf32> {tope.parameter = "encoder.layer.4.attention.output.LayerNorm.bias"}, %arg81: tensor<1536x384xf32> {tope.parameter = "encoder.layer.4.intermediate.dense.weight"}, %arg82: tensor<1536xf32> {tope.parameter = "encoder.layer.4.intermediate.dense.bias"}, %arg83: tensor<384x1536xf32> {tope.parameter = "encoder.layer.4.output.dense.weight"}, %arg84: tensor<384xf32> {tope.parameter = "encoder.layer.4.output.dense.bias"}, %arg85: tensor<384xf32> {tope.parameter = "encoder.layer.4.output.LayerNorm.weight"}, %arg86: tensor<384xf32> {tope.parameter = "encoder.layer.4.output.LayerNorm.bias"}, %arg87: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.self.query.weight"}, %arg88: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.self.query.bias"}, %arg89: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.self.key.weight"}, %arg90: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.self.key.bias"}, %arg91: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.self.value.weight"}, %arg92: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.self.value.bias"}, %arg93: tensor<384x384xf32> {tope.parameter = "encoder.layer.5.attention.output.dense.weight"}, %arg94: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.output.dense.bias"}, %arg95: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.output.LayerNorm.weight"}, %arg96: tensor<384xf32> {tope.parameter = "encoder.layer.5.attention.output.LayerNorm.bias"}, %arg97: tensor<1536x384xf32> {tope.parameter = "encoder.layer.5.intermediate.dense.weight"}, %arg98: tensor<1536xf32> {tope.parameter = "encoder.layer.5.intermediate.dense.bias"}, %arg99: tensor<384x1536xf32> {tope.parameter = "encoder.layer.5.output.dense.weight"}, %arg100: tensor<384xf32> {tope.parameter = "encoder.layer.5.output.dense.bias"}, %arg101: tensor<384xf32> {tope.parameter = "encoder.layer.5.output.LayerNorm.weight"}, %arg102: tensor<384xf32> {tope.parameter = "encoder.layer.5.output.LayerNorm.bias"}, %arg103: tensor<384x384xf32> {tope.parameter = "encoder.layer.6.attention.self.query.weight"}, %arg104: tensor<384xf32> {tope.parameter = "encoder.layer.6.attention.self.query.bias"}, %arg105: tensor<384x384xf32> {tope.parameter = "encoder.layer.6.attention.self.key.weight"}, %arg106: tensor<384xf32> {tope.parameter = "encoder.layer.6.attention.self.key.bias"}, %arg107: tensor<384x384xf32> {tope.parameter = "encoder.layer.6.attention.self.value.weight"}, %arg108: tensor<384xf32> {tope.parameter = "encoder.layer.6.attention.self.value.bias"}, %arg109: tensor<384x384xf32> {tope.parameter = "encoder.layer.6.attention.output.dense.weight"}, %arg110: tensor<384xf32> {tope.parameter = "encoder.layer.6.attention.output.dense.bias"}, %arg111: tensor<384xf32> {tope.parameter = "encoder.layer.6.attention.output.LayerNorm.weight"}, %arg112: tensor<384xf32> {tope.parameter = "encoder.layer.6.attention.output.LayerNorm.bias"}, %arg113: tensor<1536x384xf32> {tope.parameter = "encoder.layer.6.intermediate.dense.weight"}, %arg114: tensor<1536xf32> {tope.parameter = "encoder.layer.6.intermediate.dense.bias"}, %arg115: tensor<384x1536xf32> {tope.parameter = "encoder.layer.6.output.dense.weight"}, %arg116: tensor<384xf32> {tope.parameter = "encoder.layer.6.output.dense.bias"}, %arg117: tensor<384xf32> {tope.parameter = "encoder.layer.6.output.LayerNorm.weight"}, %arg118: tensor<384xf32> {tope.parameter = "encoder.layer.6.output.LayerNorm.bias"}, %arg119: tensor<384x384xf32> {tope.parameter = "encoder.layer.7.attention.self.query.weight"}, %arg120: tensor<384xf32> {tope.parameter = "encoder.layer.7.attention.self.query.bias"}, %arg121: tensor<384x384xf32> {tope.parameter = "encoder.layer.7.attention.self.key.weight"}, %arg122: tensor<384xf32> {tope.parameter = "encoder.layer.7.attention.self.key.bias"}, %arg123: tensor<384x384xf32> {tope.parameter = "encoder.layer.7.attention.self.value.weight"}, %arg124: tensor<384xf32> {tope.parameter = "encoder.layer.7.attention.self.value.bias"}, %arg125: tensor<384x384xf32> {tope.parameter = "encoder.layer.7.attention.output.dense.weight"}, %arg126: tensor<384xf32> {tope.parameter = "encoder.layer.7.attention.output.dense.bias"}, %arg127: tensor<384xf32> {tope.parameter = "encoder.layer.7.attention.output.LayerNorm.weight"}, %arg128: tensor<384xf32> {tope.parameter = "encoder.layer.7.attention.output.LayerNorm.bias"}, %arg129: tensor<1536x384xf32> {tope.parameter = "encoder.layer.7.intermediate.dense.weight"}, %arg130: tensor<1536xf32> {tope.parameter = "encoder.layer.7.intermediate.dense.bias"}, %arg131: tensor<384x1536xf32> {tope.parameter = "encoder.layer.7.output.dense.weight"}, %arg132: tensor<384xf32> {tope.parameter = "encoder.layer.7.output.dense.bias"}, %arg133: tensor<384xf32> {tope.parameter = "encoder.layer.7.output.LayerNorm.weight"}, %arg134: tensor<384xf32> {tope.parameter = "encoder.layer.7.output.LayerNorm.bias"}, %arg135: tensor<384x384xf32> {tope.parameter = "encoder.layer.8.attention.self.query.weight"}, %arg136: tensor<384xf32> {tope.parameter = "encoder.layer.8.attention.self.query.bias"}, %arg137: tensor<384x384xf32> {tope.parameter = "encoder.layer.8.attention.self.key.weight"}, %arg138: tensor<384xf32> {tope.parameter = "encoder.layer.8.attention.self.key.bias"}, %arg139: tensor<384x384xf32> {tope.parameter = "encoder.layer.8.attention.self.value.weight"}, %arg140: tensor<384xf32> {tope.parameter = "encoder.layer.8.attention.self.value.bias"}, %arg141: tensor<384x384xf32> {tope.parameter = "encoder.layer.8.attention.output.dense.weight"}, %arg142: tensor<384xf32> {tope.parameter = "encoder.layer.8.attention.output.dense.bias"}, %arg143: tensor<384xf32> {tope.parameter = "encoder.layer.8.attention.output.LayerNorm.weight"}, %arg144: tensor<384xf32> {tope.parameter = "encoder.layer.8.attention.output.LayerNorm.bias"}, %arg145: tensor<1536x384xf32> {tope.parameter = "encoder.layer.8.intermediate.dense.weight"}, %arg146: tensor<1536xf32> {tope.parameter = "encoder.layer.8.intermediate.dense.bias"}, %arg147: tensor<384x1536xf32> {tope.parameter = "encoder.layer.8.output.dense.weight"}, %arg148: tensor<384xf32> {tope.parameter = "encoder.layer.8.output.dense.bias"}, %arg149: tensor<384xf32> {tope.parameter = "encoder.layer.8.output.LayerNorm.weight"}, %arg150: tensor<384xf32> {tope.parameter = "encoder.layer.8.output.LayerNorm.bias"}, %arg151: tensor<384x384xf32> {tope.parameter = "encoder.layer.9.attention.self.query.weight"}, %arg152: tensor<384xf32> {tope.parameter = "encoder.layer.9.attention.self.query.bias"}, %arg153: tensor<384x384xf32> {tope.parameter = "encoder.layer.9.attention.self.key.weight"}, %arg154: tensor<384xf32> {tope.parameter = "encoder.layer.9.attention.self.key.bias"}, %arg155: tensor<384x384xf32> {tope.parameter = "encoder.layer.9.attention.self.value.weight"}, %arg156: tensor<384xf32> {tope.parameter = "encoder.layer.9.attention.self.value.bias"}, %arg157: tensor<384x384xf32> {tope.parameter = "encoder.layer.9.attention.output.dense.weight"}, %arg158: tensor<384xf32> {tope.parameter = "encoder.layer.9.attention.output.dense.bias"}, %arg159: tensor<384xf32> {tope.parameter = "encoder.layer.9.attention.output.LayerNorm.weight"}, %arg160: tensor<384xf32> {tope.parameter = "encoder.layer.9.attention.output.LayerNorm.bias"}, %arg161: tensor<1536x384xf32> {tope.parameter = "encoder.layer.9.intermediate.dense.weight"}, %arg162: tensor<1536xf32> {tope.parameter = "encoder.layer.9.intermediate.dense.bias"}, %arg163: tensor<384x1536xf32> {tope.parameter = "encoder.layer.9.output.dense.weight"}, %arg164: tensor<384xf32> {tope.parameter = "encoder.layer.9.output.dense.bias"}, %arg165: tensor<384xf32> {tope.parameter = "encoder.layer.9.output.LayerNorm.weight"}, %arg166: tensor<384xf32> {tope.parameter = "encoder.layer.9.output.LayerNorm.bias"}, %arg167: tensor<384x384xf32> {tope.parameter = "encoder.layer.10.attention.self.query.weight"}, %arg168: tensor<384xf32> {tope.parameter = "encoder.layer.10.attention.self.query.bias"}, %arg169: tensor<384x384xf32> {tope.parameter = "encoder.layer.10.attention.self.key.weight"}, %arg170: tensor<384xf32> {tope.parameter = "encoder.layer.10.attention.self.key.bias"}, %arg171: tensor<384x384xf32> {tope.parameter = "encoder.layer.10.attention.self.value.weight"}, %arg172: tensor<384xf32> {tope.parameter = "encoder.layer.10.attention.self.value.bias"}, %arg173: tensor<384x384xf32> {tope.parameter = "encoder.layer.10.attention.output.dense.weight"}, %arg174: tensor<384xf32> {tope.parameter = "encoder.layer.10.attention.output.dense.bias"}, %arg175: tensor<384xf32> {tope.parameter = "encoder.layer.10.attention.output.LayerNorm.weight"}, %arg176: tensor<384xf32> {tope.parameter = "encoder.layer.10.attention.output.LayerNorm.bias"}, %arg177: tensor<1536x384xf32> {tope.parameter = "encoder.layer.10.intermediate.dense.weight"}, %arg178: tensor<1536xf32> {tope.parameter = "encoder.layer.10.intermediate.dense.bias"}, %arg179: tensor<384x1536xf32> {tope.parameter = "encoder.layer.10.output.dense.weight"}, %arg180: tensor<384xf32> {tope.parameter = "encoder.layer.10.output.dense.bias"}, %arg181: tensor<384xf32> {tope.parameter = "encoder.layer.10.output.LayerNorm.weight"}, %arg182: tensor<384xf32> {tope.parameter = "encoder.layer.10.output.LayerNorm.bias"}, %arg183: tensor<384x384xf32> {tope.parameter = "encoder.layer.11.attention.self.query.weight"}, %arg184: tensor<384xf32> {tope.parameter = "encoder.layer.11.attention.self.query.bias"}, %arg185: tensor<384x384xf32> {tope.parameter = "encoder.layer.11.attention.self.key.weight"}, %arg186: tensor<384xf32> {tope.parameter = "encoder.layer.11.attention.self.key.bias"}, %arg187: tensor<384x384xf32> {tope.parameter = "encoder.layer.11.attention.self.value.weight"}, %arg188: tensor<384xf32> {tope.parameter = "encoder.layer.11.attention.self.value.bias"}, %arg189: tensor<384x384xf32> {tope.parameter = "encoder.layer.11.attention.output.dense.weight"}, %arg190: tensor<384xf32> {tope.parameter = "encoder.layer.11.attention.output.dense.bias"}, %arg191: tensor<384xf32> {tope.parameter = "encoder.layer.11.attention.output.LayerNorm.weight"}, %arg192: tensor<384xf32> {tope.parameter = "encoder.layer.11.attention.output.LayerNorm.bias"}, %arg193: tensor<1536x384xf32> {tope.parameter = "encoder.layer.11.intermediate.dense.weight"}, %arg194: tensor<1536xf32> {tope.parameter = "encoder.layer.11.intermediate.dense.bias"}, %arg195: tensor<384x1536xf32> {tope.parameter = "encoder.layer.11.output.dense.weight"}, %arg196: tensor<384xf32> {tope.parameter = "encoder.layer.11.output.dense.bias"}, %arg197: tensor<384xf32> {tope.parameter = "encoder.layer.11.output.LayerNorm.weight"}, %arg198: tensor<384xf32> {tope.parameter = "encoder.layer.11.output.LayerNorm.bias"}) -> (tensor<?x?x384xf32> {jax.result_info = "result"}) {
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
    %19 = call @_wrapped_jax_export_main(%1, %3, %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26, %arg27, %arg28, %arg29, %arg30, %arg31, %arg32, %arg33, %arg34, %arg35, %arg36, %arg37, %arg38, %arg39, %arg40, %arg41, %arg42, %arg43, %arg44, %arg45, %arg46, %arg47, %arg48, %arg49, %arg50, %arg51, %arg52, %arg53, %arg54, %arg55, %arg56, %arg57, %arg58, %arg59, %arg60, %arg61, %arg62, %arg63, %arg64, %arg65, %arg66, %arg67, %arg68, %arg69, %arg70, %arg71, %arg72, %arg73, %arg74, %arg75, %arg76, %arg77, %arg78, %arg79, %arg80, %arg81, %arg82, %arg83, %arg84, %arg85, %arg86, %arg87, %arg88, %arg89, %arg90, %arg91, %arg92, %arg93, %arg94, %arg95, %arg96, %arg97, %arg98, %arg99, %arg100, %arg101, %arg102, %arg103, %arg104, %arg105, %arg106, %arg107, %arg108, %arg109, %arg110, %arg111, %arg112, %arg113, %arg114, %arg115, %arg116, %arg117, %arg118, %arg119, %arg120, %arg121, %arg122, %arg123, %arg124, %arg125, %arg126, %arg127, %arg128, %arg129, %arg130, %arg131, %arg132, %arg133, %arg134, %arg135, %arg136, %arg137, %arg138, %arg139, %arg140, %arg141, %arg142, %arg143, %arg144, %arg145, %arg146, %arg147, %arg148, %arg149, %arg150, %arg151, %arg152, %arg153, %arg154, %arg155, %arg156, %arg157, %arg158, %arg159, %arg160, %arg161, %arg162, %arg163, %arg164, %arg165, %arg166, %arg167, %arg168, %arg169, %arg170, %arg171, %arg172, %arg173, %arg174, %arg175, %arg176, %arg177, %arg178, %arg179, %arg180, %arg181, %arg182, %arg183, %arg184, %arg185, %arg186, %arg187, %arg188, %arg189, %arg190, %arg191, %arg192, %arg193, %arg194, %arg195, %arg196, %arg197, %arg198) : (tensor<i64>, tensor<i64>, tensor<?x?xi64>, tensor<?x?xi64>, tensor<30522x384xf32>, tensor<512x384xf32>, tensor<2x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384x384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>, tensor<1536x384xf32>, tensor<1536xf32>, tensor<384x1536xf32>, tensor<384xf32>, tensor<384xf32>, tensor<384xf32>) -> tensor<?x?x384xf32>
    return %19 : tensor<?x?x384xf32>
  }
  func.func private @_wrapped_jax_export_main(%arg0: tensor<i64> {jax.global_constant = "batch"}, %arg1: tensor<i64> {jax.global_constant = "length"}, %arg2: tensor<?x?xi64>, %arg3: tensor<?x?xi64>, %arg4: tensor<30522x384xf32>, %arg5: tensor<512x384xf32>, %arg6: tensor<2x384xf32>, %arg7: tensor<384xf32>, %arg8: tensor<384xf32>, %arg9: tensor<384x384xf32>, %arg10: tensor<384xf32>, %arg11: tensor<384x384xf32>, %arg12: tensor<384xf32>, %arg13: tensor<384x384xf32>, %arg14: tensor<384xf32>, %arg15: tensor<384x384xf32>, %arg16: tensor<384xf32>, %arg17: tensor<384xf32>, %arg18: tensor<384xf32>, %arg19: tensor<1536x384xf32>, %arg20: tensor<1536xf32>, %arg21: tensor<384x1536xf32>, %arg22: tensor<384xf32>, %arg23: tensor<384xf32>, %arg24: tensor<384xf32>, %arg25: tensor<384x384xf32>, %arg26: tensor<384xf32>, %arg27: tensor<384x384xf32>, %arg28: tensor<384xf32>, %arg29: tensor<384x384xf32>, %arg30: tensor<384xf32>, %arg31: tensor<384x384xf32>, %arg32: tensor<384xf32>, %arg33: tensor<384xf32>, %arg34: tensor<384xf32>, %arg35: tensor<1536x384xf32>, %arg36: tensor<1536xf32>, %arg37: tensor<384x1536xf32>, %arg38: tensor<384xf32>, %arg39: tensor<384xf32>, %arg40: tensor<384xf32>, %arg41: tensor<384x384xf32>, %arg42: tensor<384xf32>, %arg43: tensor<384x384xf32>, %arg44: tensor<384xf32>, %arg45: tensor<384x384xf32>, %arg46: tensor<384xf32>, %arg47: tensor<384x384xf32>, %arg48: tensor<384xf32>, %arg49: tensor<384xf32>, %arg50: tensor<384xf32>, %arg51: tensor<1536x384xf32>, %arg52: tensor<1536xf32>, %arg53: tensor<384x1536xf32>, %arg54: tensor<384xf32>, %arg55: tensor<384xf32>, %arg56: tensor<384xf32>, %arg57: tensor<384x384xf32>, %arg58: tensor<384xf32>, %arg59: tensor<384x384xf32>, %arg60: tensor<384xf32>, %arg61: tensor<384x384xf32>, %arg62: tensor<384xf32>, %arg63: tensor<384x384xf32>, %arg64: tensor<384xf32>, %arg65: tensor<384xf32>, %arg66: tensor<384xf32>, %arg67: tensor<1536x384xf32>, %arg68: tensor<1536xf32>, %arg69: tensor<384x1536xf32>, %arg70: tensor<384xf32>, %arg71: tensor<384xf32>, %arg72: tensor<384xf32>, %arg73: tensor<384x384xf32>, %arg74: tensor<384xf32>, %arg75: tensor<384x384xf32>, %arg76: tensor<384xf32>, %arg77: tensor<384x384xf32>, %arg78: tensor<384xf32>, %arg79: tensor<384x384xf32>, %arg80: tensor<384xf32>, %arg81: tensor<384xf32>, %arg82: tensor<384xf32>, %arg83: tensor<1536x384xf32>, %arg84: tensor<1536xf32>, %arg85: tensor<384x1536xf32>, %arg86: tensor<384xf32>, %arg87: tensor<384xf32>, %arg88: tensor<384xf32>, %arg89: tensor<384x384xf32>, %arg90: tensor<384xf32>, %arg91: tensor<384x384xf32>, %arg92: tensor<384xf32>, %arg93: tensor<384x384xf32>, %arg94: tensor<384xf32>, %arg95: tensor<384x384xf32>, %arg96: tensor<384xf32>, %arg97: tensor<384xf32>, %arg98: tensor<384xf32>, %arg99: tensor<1536x384xf32>, %arg100: tensor<1536xf32>, %arg101: tensor<384x1536xf32>, %arg102: tensor<384xf32>, %arg103: tensor<384xf32>, %arg104: tensor<384xf32>, %arg105: tensor<384x384xf32>, %arg106: tensor<384xf32>, %arg107: tensor<384x384xf32>, %arg108: tensor<384xf32>, %arg109: tensor<384x384xf32>, %arg110: tensor<384xf32>, %arg111: tensor<384x384xf32>, %arg112: tensor<384xf32>, %arg113: tensor<384xf32>, %arg114: tensor<384xf32>, %arg115: tensor<1536x384xf32>, %arg116: tensor<1536xf32>, %arg117: tensor<384x1536xf32>, %arg118: tensor<384xf32>, %arg119: tensor<384xf32>, %arg120: tensor<384xf32>, %arg121: tensor<384x384xf32>, %arg122: tensor<384xf32>, %arg123: tensor<384x384xf32>, %arg124: tensor<384xf32>, %arg125: tensor<384x384xf32>, %arg126: tensor<384xf32>, %arg127: tensor<384x384xf32>, %arg128: tensor<384xf32>, %arg129: tensor<384xf32>, %arg130: tensor<384xf32>, %arg131: tensor<1536x384xf32>, %arg132: tensor<1536xf32>, %arg133: tensor<384x1536xf32>, %arg134: tensor<384xf32>, %arg135: tensor<384xf32>, %arg136: tensor<384xf32>, %arg137: tensor<384x384xf32>, %arg138: tensor<384xf32>, %arg139: tensor<384x384xf32>, %arg140: tensor<384xf32>, %arg141: tensor<384x384xf32>, %arg142: tensor<384xf32>, %arg143: tensor<384x384xf32>, %arg144: tensor<384xf32>, %arg145: tensor<384xf32>, %arg146: tensor<384xf32>, %arg147: tensor<1536x384xf32>, %arg148: tensor<1536xf32>, %arg149: tensor<384x1536xf32>, %arg150: tensor<384xf32>, %arg151: tensor<384xf32>, %arg152: tensor<384xf32>, %arg153: tensor<384x384xf32>, %arg154: tensor<384xf32>, %arg155: tensor<384x384xf32>, %arg156: tensor<384xf32>, %arg157: tensor<384x384xf32>, %arg158: tensor<384xf32>, %arg159: tensor<384x384xf32>, %arg160: tensor<384xf32>, %arg161: tensor<384xf32>, %arg162: tensor<384xf32>, %arg163: tensor<1536x384xf32>, %arg164: tensor<1536xf32>, %arg165: tensor<384x1536xf32>, %arg166: tensor<384xf32>, %arg167: tensor<384xf32>, %arg168: tensor<384xf32>, %arg169: tensor<384x384xf32>, %arg170: tensor<384xf32>, %arg171: tensor<384x384xf32>, %arg172: tensor<384xf32>, %arg173: tensor<384x384xf32>, %arg174: tensor<384xf32>, %arg175: tensor<384x384xf32>, %arg176: tensor<384xf32>, %arg177: tensor<384xf32>, %arg178: tensor<384xf32>, %arg179: tensor<1536x384xf32>, %arg180: tensor<1536xf32>, %arg181: tensor<384x1536xf32>, %arg182: tensor<384xf32>, %arg183: tensor<384xf32>, %arg184: tensor<384xf32>, %arg185: tensor<384x384xf32>, %arg186: tensor<384xf32>, %arg187: tensor<384x384xf32>, %arg188: tensor<384xf32>, %arg189: tensor<384x384xf32>, %arg190: tensor<384xf32>, %arg191: tensor<384x384xf32>, %arg192: tensor<384xf32>, %arg193: tensor<384xf32>, %arg194: tensor<384xf32>, %arg195: tensor<1536x384xf32>, %arg196: tensor<1536xf32>, %arg197: tensor<384x1536xf32>, %arg198: tensor<384xf32>, %arg199: tensor<384xf32>, %arg200: tensor<384xf32>) -> (tensor<?x?x384xf32> {jax.result_info = "result"}) {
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
    %1914 = stablehlo.dot_general %1913, %arg105, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1915 = stablehlo.broadcast_in_dim %arg106, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1916 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1917 = stablehlo.reshape %1916 : (tensor<i32>) -> tensor<1xi32>
    %1918 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1919 = stablehlo.reshape %1918 : (tensor<i32>) -> tensor<1xi32>
    %1920 = stablehlo.concatenate %1917, %1919, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1921 = stablehlo.dynamic_broadcast_in_dim %1915, %1920, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1922 = stablehlo.add %1914, %1921 : tensor<?x?x384xf32>
    %1923 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1924 = stablehlo.reshape %1923 : (tensor<i32>) -> tensor<1xi32>
    %1925 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1926 = stablehlo.reshape %1925 : (tensor<i32>) -> tensor<1xi32>
    %1927 = stablehlo.concatenate %1924, %1926, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1928 = stablehlo.dynamic_reshape %1922, %1927 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1929 = stablehlo.transpose %1928, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1930 = stablehlo.dot_general %1913, %arg107, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1931 = stablehlo.broadcast_in_dim %arg108, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1932 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1933 = stablehlo.reshape %1932 : (tensor<i32>) -> tensor<1xi32>
    %1934 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1935 = stablehlo.reshape %1934 : (tensor<i32>) -> tensor<1xi32>
    %1936 = stablehlo.concatenate %1933, %1935, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1937 = stablehlo.dynamic_broadcast_in_dim %1931, %1936, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1938 = stablehlo.add %1930, %1937 : tensor<?x?x384xf32>
    %1939 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1940 = stablehlo.reshape %1939 : (tensor<i32>) -> tensor<1xi32>
    %1941 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1942 = stablehlo.reshape %1941 : (tensor<i32>) -> tensor<1xi32>
    %1943 = stablehlo.concatenate %1940, %1942, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1944 = stablehlo.dynamic_reshape %1938, %1943 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1945 = stablehlo.transpose %1944, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1946 = stablehlo.dot_general %1913, %arg109, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %1947 = stablehlo.broadcast_in_dim %arg110, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %1948 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1949 = stablehlo.reshape %1948 : (tensor<i32>) -> tensor<1xi32>
    %1950 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1951 = stablehlo.reshape %1950 : (tensor<i32>) -> tensor<1xi32>
    %1952 = stablehlo.concatenate %1949, %1951, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1953 = stablehlo.dynamic_broadcast_in_dim %1947, %1952, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %1954 = stablehlo.add %1946, %1953 : tensor<?x?x384xf32>
    %1955 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1956 = stablehlo.reshape %1955 : (tensor<i32>) -> tensor<1xi32>
    %1957 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1958 = stablehlo.reshape %1957 : (tensor<i32>) -> tensor<1xi32>
    %1959 = stablehlo.concatenate %1956, %1958, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1960 = stablehlo.dynamic_reshape %1954, %1959 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %1961 = stablehlo.transpose %1960, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %1962 = stablehlo.dot_general %1929, %1945, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %1963 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1964 = stablehlo.reshape %1963 : (tensor<i32>) -> tensor<1xi32>
    %1965 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1966 = stablehlo.reshape %1965 : (tensor<i32>) -> tensor<1xi32>
    %1967 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1968 = stablehlo.reshape %1967 : (tensor<i32>) -> tensor<1xi32>
    %1969 = stablehlo.concatenate %1964, %c_5, %1966, %1968, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1970 = stablehlo.dynamic_broadcast_in_dim %cst_3, %1969, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1971 = stablehlo.multiply %1962, %1970 : tensor<?x12x?x?xf32>
    %1972 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1973 = stablehlo.reshape %1972 : (tensor<i32>) -> tensor<1xi32>
    %1974 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1975 = stablehlo.reshape %1974 : (tensor<i32>) -> tensor<1xi32>
    %1976 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1977 = stablehlo.reshape %1976 : (tensor<i32>) -> tensor<1xi32>
    %1978 = stablehlo.concatenate %1973, %c_5, %1975, %1977, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1979 = stablehlo.dynamic_broadcast_in_dim %107, %1978, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %1980 = stablehlo.add %1971, %1979 : tensor<?x12x?x?xf32>
    %1981 = stablehlo.reduce(%1980 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %1982 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1983 = stablehlo.reshape %1982 : (tensor<i32>) -> tensor<1xi32>
    %1984 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1985 = stablehlo.reshape %1984 : (tensor<i32>) -> tensor<1xi32>
    %1986 = stablehlo.concatenate %1983, %c_5, %1985, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1987 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1986, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %1988 = stablehlo.maximum %1987, %1981 : tensor<?x12x?xf32>
    %1989 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1990 = stablehlo.reshape %1989 : (tensor<i32>) -> tensor<1xi32>
    %1991 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1992 = stablehlo.reshape %1991 : (tensor<i32>) -> tensor<1xi32>
    %1993 = stablehlo.concatenate %1990, %c_5, %1992, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1994 = stablehlo.dynamic_broadcast_in_dim %1988, %1993, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %1995 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1996 = stablehlo.reshape %1995 : (tensor<i32>) -> tensor<1xi32>
    %1997 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %1998 = stablehlo.reshape %1997 : (tensor<i32>) -> tensor<1xi32>
    %1999 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2000 = stablehlo.reshape %1999 : (tensor<i32>) -> tensor<1xi32>
    %2001 = stablehlo.concatenate %1996, %c_5, %1998, %2000, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2002 = stablehlo.dynamic_broadcast_in_dim %1994, %2001, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2003 = stablehlo.subtract %1980, %2002 : tensor<?x12x?x?xf32>
    %2004 = stablehlo.exponential %2003 : tensor<?x12x?x?xf32>
    %2005 = stablehlo.reduce(%2004 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %2006 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2007 = stablehlo.reshape %2006 : (tensor<i32>) -> tensor<1xi32>
    %2008 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2009 = stablehlo.reshape %2008 : (tensor<i32>) -> tensor<1xi32>
    %2010 = stablehlo.concatenate %2007, %c_5, %2009, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2011 = stablehlo.dynamic_broadcast_in_dim %2005, %2010, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %2012 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2013 = stablehlo.reshape %2012 : (tensor<i32>) -> tensor<1xi32>
    %2014 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2015 = stablehlo.reshape %2014 : (tensor<i32>) -> tensor<1xi32>
    %2016 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2017 = stablehlo.reshape %2016 : (tensor<i32>) -> tensor<1xi32>
    %2018 = stablehlo.concatenate %2013, %c_5, %2015, %2017, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2019 = stablehlo.dynamic_broadcast_in_dim %2011, %2018, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2020 = stablehlo.divide %2004, %2019 : tensor<?x12x?x?xf32>
    %2021 = stablehlo.dot_general %2020, %1961, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %2022 = stablehlo.transpose %2021, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %2023 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2024 = stablehlo.reshape %2023 : (tensor<i32>) -> tensor<1xi32>
    %2025 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2026 = stablehlo.reshape %2025 : (tensor<i32>) -> tensor<1xi32>
    %2027 = stablehlo.concatenate %2024, %2026, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2028 = stablehlo.dynamic_reshape %2022, %2027 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2029 = stablehlo.dot_general %2028, %arg111, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2030 = stablehlo.broadcast_in_dim %arg112, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2031 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2032 = stablehlo.reshape %2031 : (tensor<i32>) -> tensor<1xi32>
    %2033 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2034 = stablehlo.reshape %2033 : (tensor<i32>) -> tensor<1xi32>
    %2035 = stablehlo.concatenate %2032, %2034, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2036 = stablehlo.dynamic_broadcast_in_dim %2030, %2035, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2037 = stablehlo.add %2029, %2036 : tensor<?x?x384xf32>
    %2038 = stablehlo.add %1913, %2037 : tensor<?x?x384xf32>
    %2039 = stablehlo.reduce(%2038 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2040 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2041 = stablehlo.reshape %2040 : (tensor<i32>) -> tensor<1xi32>
    %2042 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2043 = stablehlo.reshape %2042 : (tensor<i32>) -> tensor<1xi32>
    %2044 = stablehlo.concatenate %2041, %2043, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2045 = stablehlo.dynamic_broadcast_in_dim %2039, %2044, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2046 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2047 = stablehlo.reshape %2046 : (tensor<i32>) -> tensor<1xi32>
    %2048 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2049 = stablehlo.reshape %2048 : (tensor<i32>) -> tensor<1xi32>
    %2050 = stablehlo.concatenate %2047, %2049, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2051 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2050, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2052 = stablehlo.divide %2045, %2051 : tensor<?x?x1xf32>
    %2053 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2054 = stablehlo.reshape %2053 : (tensor<i32>) -> tensor<1xi32>
    %2055 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2056 = stablehlo.reshape %2055 : (tensor<i32>) -> tensor<1xi32>
    %2057 = stablehlo.concatenate %2054, %2056, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2058 = stablehlo.dynamic_broadcast_in_dim %2052, %2057, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2059 = stablehlo.subtract %2038, %2058 : tensor<?x?x384xf32>
    %2060 = stablehlo.multiply %2059, %2059 : tensor<?x?x384xf32>
    %2061 = stablehlo.reduce(%2060 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2062 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2063 = stablehlo.reshape %2062 : (tensor<i32>) -> tensor<1xi32>
    %2064 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2065 = stablehlo.reshape %2064 : (tensor<i32>) -> tensor<1xi32>
    %2066 = stablehlo.concatenate %2063, %2065, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2067 = stablehlo.dynamic_broadcast_in_dim %2061, %2066, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2068 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2069 = stablehlo.reshape %2068 : (tensor<i32>) -> tensor<1xi32>
    %2070 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2071 = stablehlo.reshape %2070 : (tensor<i32>) -> tensor<1xi32>
    %2072 = stablehlo.concatenate %2069, %2071, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2073 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2072, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2074 = stablehlo.divide %2067, %2073 : tensor<?x?x1xf32>
    %2075 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2076 = stablehlo.reshape %2075 : (tensor<i32>) -> tensor<1xi32>
    %2077 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2078 = stablehlo.reshape %2077 : (tensor<i32>) -> tensor<1xi32>
    %2079 = stablehlo.concatenate %2076, %2078, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2080 = stablehlo.dynamic_broadcast_in_dim %cst_8, %2079, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2081 = stablehlo.add %2074, %2080 : tensor<?x?x1xf32>
    %2082 = stablehlo.rsqrt %2081 : tensor<?x?x1xf32>
    %2083 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2084 = stablehlo.reshape %2083 : (tensor<i32>) -> tensor<1xi32>
    %2085 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2086 = stablehlo.reshape %2085 : (tensor<i32>) -> tensor<1xi32>
    %2087 = stablehlo.concatenate %2084, %2086, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2088 = stablehlo.dynamic_broadcast_in_dim %2082, %2087, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2089 = stablehlo.multiply %2059, %2088 : tensor<?x?x384xf32>
    %2090 = stablehlo.broadcast_in_dim %arg113, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2091 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2092 = stablehlo.reshape %2091 : (tensor<i32>) -> tensor<1xi32>
    %2093 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2094 = stablehlo.reshape %2093 : (tensor<i32>) -> tensor<1xi32>
    %2095 = stablehlo.concatenate %2092, %2094, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2096 = stablehlo.dynamic_broadcast_in_dim %2090, %2095, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2097 = stablehlo.multiply %2089, %2096 : tensor<?x?x384xf32>
    %2098 = stablehlo.broadcast_in_dim %arg114, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2099 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2100 = stablehlo.reshape %2099 : (tensor<i32>) -> tensor<1xi32>
    %2101 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2102 = stablehlo.reshape %2101 : (tensor<i32>) -> tensor<1xi32>
    %2103 = stablehlo.concatenate %2100, %2102, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2104 = stablehlo.dynamic_broadcast_in_dim %2098, %2103, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2105 = stablehlo.add %2097, %2104 : tensor<?x?x384xf32>
    %2106 = stablehlo.dot_general %2105, %arg115, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %2107 = stablehlo.broadcast_in_dim %arg116, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %2108 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2109 = stablehlo.reshape %2108 : (tensor<i32>) -> tensor<1xi32>
    %2110 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2111 = stablehlo.reshape %2110 : (tensor<i32>) -> tensor<1xi32>
    %2112 = stablehlo.concatenate %2109, %2111, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2113 = stablehlo.dynamic_broadcast_in_dim %2107, %2112, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2114 = stablehlo.add %2106, %2113 : tensor<?x?x1536xf32>
    %2115 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2116 = stablehlo.reshape %2115 : (tensor<i32>) -> tensor<1xi32>
    %2117 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2118 = stablehlo.reshape %2117 : (tensor<i32>) -> tensor<1xi32>
    %2119 = stablehlo.concatenate %2116, %2118, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2120 = stablehlo.dynamic_broadcast_in_dim %cst_1, %2119, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2121 = stablehlo.multiply %2114, %2120 : tensor<?x?x1536xf32>
    %2122 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2123 = stablehlo.reshape %2122 : (tensor<i32>) -> tensor<1xi32>
    %2124 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2125 = stablehlo.reshape %2124 : (tensor<i32>) -> tensor<1xi32>
    %2126 = stablehlo.concatenate %2123, %2125, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2127 = stablehlo.dynamic_broadcast_in_dim %cst_0, %2126, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2128 = stablehlo.multiply %2114, %2127 : tensor<?x?x1536xf32>
    %2129 = stablehlo.composite "chlo.erf" %2128 {decomposition = @chlo.erf.impl_5, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %2130 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2131 = stablehlo.reshape %2130 : (tensor<i32>) -> tensor<1xi32>
    %2132 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2133 = stablehlo.reshape %2132 : (tensor<i32>) -> tensor<1xi32>
    %2134 = stablehlo.concatenate %2131, %2133, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2135 = stablehlo.dynamic_broadcast_in_dim %cst, %2134, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2136 = stablehlo.add %2135, %2129 : tensor<?x?x1536xf32>
    %2137 = stablehlo.multiply %2121, %2136 : tensor<?x?x1536xf32>
    %2138 = stablehlo.dot_general %2137, %arg117, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %2139 = stablehlo.broadcast_in_dim %arg118, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2140 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2141 = stablehlo.reshape %2140 : (tensor<i32>) -> tensor<1xi32>
    %2142 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2143 = stablehlo.reshape %2142 : (tensor<i32>) -> tensor<1xi32>
    %2144 = stablehlo.concatenate %2141, %2143, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2145 = stablehlo.dynamic_broadcast_in_dim %2139, %2144, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2146 = stablehlo.add %2138, %2145 : tensor<?x?x384xf32>
    %2147 = stablehlo.add %2105, %2146 : tensor<?x?x384xf32>
    %2148 = stablehlo.reduce(%2147 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2149 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2150 = stablehlo.reshape %2149 : (tensor<i32>) -> tensor<1xi32>
    %2151 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2152 = stablehlo.reshape %2151 : (tensor<i32>) -> tensor<1xi32>
    %2153 = stablehlo.concatenate %2150, %2152, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2154 = stablehlo.dynamic_broadcast_in_dim %2148, %2153, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2155 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2156 = stablehlo.reshape %2155 : (tensor<i32>) -> tensor<1xi32>
    %2157 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2158 = stablehlo.reshape %2157 : (tensor<i32>) -> tensor<1xi32>
    %2159 = stablehlo.concatenate %2156, %2158, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2160 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2159, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2161 = stablehlo.divide %2154, %2160 : tensor<?x?x1xf32>
    %2162 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2163 = stablehlo.reshape %2162 : (tensor<i32>) -> tensor<1xi32>
    %2164 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2165 = stablehlo.reshape %2164 : (tensor<i32>) -> tensor<1xi32>
    %2166 = stablehlo.concatenate %2163, %2165, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2167 = stablehlo.dynamic_broadcast_in_dim %2161, %2166, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2168 = stablehlo.subtract %2147, %2167 : tensor<?x?x384xf32>
    %2169 = stablehlo.multiply %2168, %2168 : tensor<?x?x384xf32>
    %2170 = stablehlo.reduce(%2169 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2171 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2172 = stablehlo.reshape %2171 : (tensor<i32>) -> tensor<1xi32>
    %2173 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2174 = stablehlo.reshape %2173 : (tensor<i32>) -> tensor<1xi32>
    %2175 = stablehlo.concatenate %2172, %2174, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2176 = stablehlo.dynamic_broadcast_in_dim %2170, %2175, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2177 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2178 = stablehlo.reshape %2177 : (tensor<i32>) -> tensor<1xi32>
    %2179 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2180 = stablehlo.reshape %2179 : (tensor<i32>) -> tensor<1xi32>
    %2181 = stablehlo.concatenate %2178, %2180, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2182 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2181, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2183 = stablehlo.divide %2176, %2182 : tensor<?x?x1xf32>
    %2184 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2185 = stablehlo.reshape %2184 : (tensor<i32>) -> tensor<1xi32>
    %2186 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2187 = stablehlo.reshape %2186 : (tensor<i32>) -> tensor<1xi32>
    %2188 = stablehlo.concatenate %2185, %2187, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2189 = stablehlo.dynamic_broadcast_in_dim %cst_8, %2188, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2190 = stablehlo.add %2183, %2189 : tensor<?x?x1xf32>
    %2191 = stablehlo.rsqrt %2190 : tensor<?x?x1xf32>
    %2192 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2193 = stablehlo.reshape %2192 : (tensor<i32>) -> tensor<1xi32>
    %2194 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2195 = stablehlo.reshape %2194 : (tensor<i32>) -> tensor<1xi32>
    %2196 = stablehlo.concatenate %2193, %2195, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2197 = stablehlo.dynamic_broadcast_in_dim %2191, %2196, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2198 = stablehlo.multiply %2168, %2197 : tensor<?x?x384xf32>
    %2199 = stablehlo.broadcast_in_dim %arg119, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2200 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2201 = stablehlo.reshape %2200 : (tensor<i32>) -> tensor<1xi32>
    %2202 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2203 = stablehlo.reshape %2202 : (tensor<i32>) -> tensor<1xi32>
    %2204 = stablehlo.concatenate %2201, %2203, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2205 = stablehlo.dynamic_broadcast_in_dim %2199, %2204, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2206 = stablehlo.multiply %2198, %2205 : tensor<?x?x384xf32>
    %2207 = stablehlo.broadcast_in_dim %arg120, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2208 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2209 = stablehlo.reshape %2208 : (tensor<i32>) -> tensor<1xi32>
    %2210 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2211 = stablehlo.reshape %2210 : (tensor<i32>) -> tensor<1xi32>
    %2212 = stablehlo.concatenate %2209, %2211, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2213 = stablehlo.dynamic_broadcast_in_dim %2207, %2212, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2214 = stablehlo.add %2206, %2213 : tensor<?x?x384xf32>
    %2215 = stablehlo.dot_general %2214, %arg121, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2216 = stablehlo.broadcast_in_dim %arg122, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2217 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2218 = stablehlo.reshape %2217 : (tensor<i32>) -> tensor<1xi32>
    %2219 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2220 = stablehlo.reshape %2219 : (tensor<i32>) -> tensor<1xi32>
    %2221 = stablehlo.concatenate %2218, %2220, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2222 = stablehlo.dynamic_broadcast_in_dim %2216, %2221, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2223 = stablehlo.add %2215, %2222 : tensor<?x?x384xf32>
    %2224 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2225 = stablehlo.reshape %2224 : (tensor<i32>) -> tensor<1xi32>
    %2226 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2227 = stablehlo.reshape %2226 : (tensor<i32>) -> tensor<1xi32>
    %2228 = stablehlo.concatenate %2225, %2227, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2229 = stablehlo.dynamic_reshape %2223, %2228 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2230 = stablehlo.transpose %2229, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2231 = stablehlo.dot_general %2214, %arg123, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2232 = stablehlo.broadcast_in_dim %arg124, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2233 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2234 = stablehlo.reshape %2233 : (tensor<i32>) -> tensor<1xi32>
    %2235 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2236 = stablehlo.reshape %2235 : (tensor<i32>) -> tensor<1xi32>
    %2237 = stablehlo.concatenate %2234, %2236, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2238 = stablehlo.dynamic_broadcast_in_dim %2232, %2237, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2239 = stablehlo.add %2231, %2238 : tensor<?x?x384xf32>
    %2240 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2241 = stablehlo.reshape %2240 : (tensor<i32>) -> tensor<1xi32>
    %2242 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2243 = stablehlo.reshape %2242 : (tensor<i32>) -> tensor<1xi32>
    %2244 = stablehlo.concatenate %2241, %2243, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2245 = stablehlo.dynamic_reshape %2239, %2244 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2246 = stablehlo.transpose %2245, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2247 = stablehlo.dot_general %2214, %arg125, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2248 = stablehlo.broadcast_in_dim %arg126, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2249 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2250 = stablehlo.reshape %2249 : (tensor<i32>) -> tensor<1xi32>
    %2251 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2252 = stablehlo.reshape %2251 : (tensor<i32>) -> tensor<1xi32>
    %2253 = stablehlo.concatenate %2250, %2252, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2254 = stablehlo.dynamic_broadcast_in_dim %2248, %2253, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2255 = stablehlo.add %2247, %2254 : tensor<?x?x384xf32>
    %2256 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2257 = stablehlo.reshape %2256 : (tensor<i32>) -> tensor<1xi32>
    %2258 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2259 = stablehlo.reshape %2258 : (tensor<i32>) -> tensor<1xi32>
    %2260 = stablehlo.concatenate %2257, %2259, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2261 = stablehlo.dynamic_reshape %2255, %2260 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2262 = stablehlo.transpose %2261, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2263 = stablehlo.dot_general %2230, %2246, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %2264 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2265 = stablehlo.reshape %2264 : (tensor<i32>) -> tensor<1xi32>
    %2266 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2267 = stablehlo.reshape %2266 : (tensor<i32>) -> tensor<1xi32>
    %2268 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2269 = stablehlo.reshape %2268 : (tensor<i32>) -> tensor<1xi32>
    %2270 = stablehlo.concatenate %2265, %c_5, %2267, %2269, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2271 = stablehlo.dynamic_broadcast_in_dim %cst_3, %2270, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2272 = stablehlo.multiply %2263, %2271 : tensor<?x12x?x?xf32>
    %2273 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2274 = stablehlo.reshape %2273 : (tensor<i32>) -> tensor<1xi32>
    %2275 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2276 = stablehlo.reshape %2275 : (tensor<i32>) -> tensor<1xi32>
    %2277 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2278 = stablehlo.reshape %2277 : (tensor<i32>) -> tensor<1xi32>
    %2279 = stablehlo.concatenate %2274, %c_5, %2276, %2278, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2280 = stablehlo.dynamic_broadcast_in_dim %107, %2279, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2281 = stablehlo.add %2272, %2280 : tensor<?x12x?x?xf32>
    %2282 = stablehlo.reduce(%2281 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %2283 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2284 = stablehlo.reshape %2283 : (tensor<i32>) -> tensor<1xi32>
    %2285 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2286 = stablehlo.reshape %2285 : (tensor<i32>) -> tensor<1xi32>
    %2287 = stablehlo.concatenate %2284, %c_5, %2286, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2288 = stablehlo.dynamic_broadcast_in_dim %cst_2, %2287, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %2289 = stablehlo.maximum %2288, %2282 : tensor<?x12x?xf32>
    %2290 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2291 = stablehlo.reshape %2290 : (tensor<i32>) -> tensor<1xi32>
    %2292 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2293 = stablehlo.reshape %2292 : (tensor<i32>) -> tensor<1xi32>
    %2294 = stablehlo.concatenate %2291, %c_5, %2293, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2295 = stablehlo.dynamic_broadcast_in_dim %2289, %2294, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %2296 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2297 = stablehlo.reshape %2296 : (tensor<i32>) -> tensor<1xi32>
    %2298 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2299 = stablehlo.reshape %2298 : (tensor<i32>) -> tensor<1xi32>
    %2300 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2301 = stablehlo.reshape %2300 : (tensor<i32>) -> tensor<1xi32>
    %2302 = stablehlo.concatenate %2297, %c_5, %2299, %2301, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2303 = stablehlo.dynamic_broadcast_in_dim %2295, %2302, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2304 = stablehlo.subtract %2281, %2303 : tensor<?x12x?x?xf32>
    %2305 = stablehlo.exponential %2304 : tensor<?x12x?x?xf32>
    %2306 = stablehlo.reduce(%2305 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %2307 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2308 = stablehlo.reshape %2307 : (tensor<i32>) -> tensor<1xi32>
    %2309 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2310 = stablehlo.reshape %2309 : (tensor<i32>) -> tensor<1xi32>
    %2311 = stablehlo.concatenate %2308, %c_5, %2310, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2312 = stablehlo.dynamic_broadcast_in_dim %2306, %2311, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %2313 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2314 = stablehlo.reshape %2313 : (tensor<i32>) -> tensor<1xi32>
    %2315 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2316 = stablehlo.reshape %2315 : (tensor<i32>) -> tensor<1xi32>
    %2317 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2318 = stablehlo.reshape %2317 : (tensor<i32>) -> tensor<1xi32>
    %2319 = stablehlo.concatenate %2314, %c_5, %2316, %2318, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2320 = stablehlo.dynamic_broadcast_in_dim %2312, %2319, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2321 = stablehlo.divide %2305, %2320 : tensor<?x12x?x?xf32>
    %2322 = stablehlo.dot_general %2321, %2262, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %2323 = stablehlo.transpose %2322, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %2324 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2325 = stablehlo.reshape %2324 : (tensor<i32>) -> tensor<1xi32>
    %2326 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2327 = stablehlo.reshape %2326 : (tensor<i32>) -> tensor<1xi32>
    %2328 = stablehlo.concatenate %2325, %2327, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2329 = stablehlo.dynamic_reshape %2323, %2328 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2330 = stablehlo.dot_general %2329, %arg127, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2331 = stablehlo.broadcast_in_dim %arg128, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2332 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2333 = stablehlo.reshape %2332 : (tensor<i32>) -> tensor<1xi32>
    %2334 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2335 = stablehlo.reshape %2334 : (tensor<i32>) -> tensor<1xi32>
    %2336 = stablehlo.concatenate %2333, %2335, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2337 = stablehlo.dynamic_broadcast_in_dim %2331, %2336, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2338 = stablehlo.add %2330, %2337 : tensor<?x?x384xf32>
    %2339 = stablehlo.add %2214, %2338 : tensor<?x?x384xf32>
    %2340 = stablehlo.reduce(%2339 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2341 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2342 = stablehlo.reshape %2341 : (tensor<i32>) -> tensor<1xi32>
    %2343 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2344 = stablehlo.reshape %2343 : (tensor<i32>) -> tensor<1xi32>
    %2345 = stablehlo.concatenate %2342, %2344, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2346 = stablehlo.dynamic_broadcast_in_dim %2340, %2345, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2347 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2348 = stablehlo.reshape %2347 : (tensor<i32>) -> tensor<1xi32>
    %2349 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2350 = stablehlo.reshape %2349 : (tensor<i32>) -> tensor<1xi32>
    %2351 = stablehlo.concatenate %2348, %2350, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2352 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2351, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2353 = stablehlo.divide %2346, %2352 : tensor<?x?x1xf32>
    %2354 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2355 = stablehlo.reshape %2354 : (tensor<i32>) -> tensor<1xi32>
    %2356 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2357 = stablehlo.reshape %2356 : (tensor<i32>) -> tensor<1xi32>
    %2358 = stablehlo.concatenate %2355, %2357, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2359 = stablehlo.dynamic_broadcast_in_dim %2353, %2358, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2360 = stablehlo.subtract %2339, %2359 : tensor<?x?x384xf32>
    %2361 = stablehlo.multiply %2360, %2360 : tensor<?x?x384xf32>
    %2362 = stablehlo.reduce(%2361 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2363 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2364 = stablehlo.reshape %2363 : (tensor<i32>) -> tensor<1xi32>
    %2365 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2366 = stablehlo.reshape %2365 : (tensor<i32>) -> tensor<1xi32>
    %2367 = stablehlo.concatenate %2364, %2366, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2368 = stablehlo.dynamic_broadcast_in_dim %2362, %2367, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2369 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2370 = stablehlo.reshape %2369 : (tensor<i32>) -> tensor<1xi32>
    %2371 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2372 = stablehlo.reshape %2371 : (tensor<i32>) -> tensor<1xi32>
    %2373 = stablehlo.concatenate %2370, %2372, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2374 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2373, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2375 = stablehlo.divide %2368, %2374 : tensor<?x?x1xf32>
    %2376 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2377 = stablehlo.reshape %2376 : (tensor<i32>) -> tensor<1xi32>
    %2378 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2379 = stablehlo.reshape %2378 : (tensor<i32>) -> tensor<1xi32>
    %2380 = stablehlo.concatenate %2377, %2379, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2381 = stablehlo.dynamic_broadcast_in_dim %cst_8, %2380, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2382 = stablehlo.add %2375, %2381 : tensor<?x?x1xf32>
    %2383 = stablehlo.rsqrt %2382 : tensor<?x?x1xf32>
    %2384 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2385 = stablehlo.reshape %2384 : (tensor<i32>) -> tensor<1xi32>
    %2386 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2387 = stablehlo.reshape %2386 : (tensor<i32>) -> tensor<1xi32>
    %2388 = stablehlo.concatenate %2385, %2387, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2389 = stablehlo.dynamic_broadcast_in_dim %2383, %2388, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2390 = stablehlo.multiply %2360, %2389 : tensor<?x?x384xf32>
    %2391 = stablehlo.broadcast_in_dim %arg129, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2392 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2393 = stablehlo.reshape %2392 : (tensor<i32>) -> tensor<1xi32>
    %2394 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2395 = stablehlo.reshape %2394 : (tensor<i32>) -> tensor<1xi32>
    %2396 = stablehlo.concatenate %2393, %2395, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2397 = stablehlo.dynamic_broadcast_in_dim %2391, %2396, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2398 = stablehlo.multiply %2390, %2397 : tensor<?x?x384xf32>
    %2399 = stablehlo.broadcast_in_dim %arg130, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2400 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2401 = stablehlo.reshape %2400 : (tensor<i32>) -> tensor<1xi32>
    %2402 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2403 = stablehlo.reshape %2402 : (tensor<i32>) -> tensor<1xi32>
    %2404 = stablehlo.concatenate %2401, %2403, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2405 = stablehlo.dynamic_broadcast_in_dim %2399, %2404, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2406 = stablehlo.add %2398, %2405 : tensor<?x?x384xf32>
    %2407 = stablehlo.dot_general %2406, %arg131, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %2408 = stablehlo.broadcast_in_dim %arg132, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %2409 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2410 = stablehlo.reshape %2409 : (tensor<i32>) -> tensor<1xi32>
    %2411 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2412 = stablehlo.reshape %2411 : (tensor<i32>) -> tensor<1xi32>
    %2413 = stablehlo.concatenate %2410, %2412, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2414 = stablehlo.dynamic_broadcast_in_dim %2408, %2413, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2415 = stablehlo.add %2407, %2414 : tensor<?x?x1536xf32>
    %2416 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2417 = stablehlo.reshape %2416 : (tensor<i32>) -> tensor<1xi32>
    %2418 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2419 = stablehlo.reshape %2418 : (tensor<i32>) -> tensor<1xi32>
    %2420 = stablehlo.concatenate %2417, %2419, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2421 = stablehlo.dynamic_broadcast_in_dim %cst_1, %2420, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2422 = stablehlo.multiply %2415, %2421 : tensor<?x?x1536xf32>
    %2423 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2424 = stablehlo.reshape %2423 : (tensor<i32>) -> tensor<1xi32>
    %2425 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2426 = stablehlo.reshape %2425 : (tensor<i32>) -> tensor<1xi32>
    %2427 = stablehlo.concatenate %2424, %2426, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2428 = stablehlo.dynamic_broadcast_in_dim %cst_0, %2427, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2429 = stablehlo.multiply %2415, %2428 : tensor<?x?x1536xf32>
    %2430 = stablehlo.composite "chlo.erf" %2429 {decomposition = @chlo.erf.impl_6, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %2431 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2432 = stablehlo.reshape %2431 : (tensor<i32>) -> tensor<1xi32>
    %2433 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2434 = stablehlo.reshape %2433 : (tensor<i32>) -> tensor<1xi32>
    %2435 = stablehlo.concatenate %2432, %2434, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2436 = stablehlo.dynamic_broadcast_in_dim %cst, %2435, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2437 = stablehlo.add %2436, %2430 : tensor<?x?x1536xf32>
    %2438 = stablehlo.multiply %2422, %2437 : tensor<?x?x1536xf32>
    %2439 = stablehlo.dot_general %2438, %arg133, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %2440 = stablehlo.broadcast_in_dim %arg134, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2441 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2442 = stablehlo.reshape %2441 : (tensor<i32>) -> tensor<1xi32>
    %2443 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2444 = stablehlo.reshape %2443 : (tensor<i32>) -> tensor<1xi32>
    %2445 = stablehlo.concatenate %2442, %2444, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2446 = stablehlo.dynamic_broadcast_in_dim %2440, %2445, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2447 = stablehlo.add %2439, %2446 : tensor<?x?x384xf32>
    %2448 = stablehlo.add %2406, %2447 : tensor<?x?x384xf32>
    %2449 = stablehlo.reduce(%2448 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2450 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2451 = stablehlo.reshape %2450 : (tensor<i32>) -> tensor<1xi32>
    %2452 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2453 = stablehlo.reshape %2452 : (tensor<i32>) -> tensor<1xi32>
    %2454 = stablehlo.concatenate %2451, %2453, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2455 = stablehlo.dynamic_broadcast_in_dim %2449, %2454, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2456 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2457 = stablehlo.reshape %2456 : (tensor<i32>) -> tensor<1xi32>
    %2458 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2459 = stablehlo.reshape %2458 : (tensor<i32>) -> tensor<1xi32>
    %2460 = stablehlo.concatenate %2457, %2459, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2461 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2460, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2462 = stablehlo.divide %2455, %2461 : tensor<?x?x1xf32>
    %2463 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2464 = stablehlo.reshape %2463 : (tensor<i32>) -> tensor<1xi32>
    %2465 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2466 = stablehlo.reshape %2465 : (tensor<i32>) -> tensor<1xi32>
    %2467 = stablehlo.concatenate %2464, %2466, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2468 = stablehlo.dynamic_broadcast_in_dim %2462, %2467, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2469 = stablehlo.subtract %2448, %2468 : tensor<?x?x384xf32>
    %2470 = stablehlo.multiply %2469, %2469 : tensor<?x?x384xf32>
    %2471 = stablehlo.reduce(%2470 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2472 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2473 = stablehlo.reshape %2472 : (tensor<i32>) -> tensor<1xi32>
    %2474 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2475 = stablehlo.reshape %2474 : (tensor<i32>) -> tensor<1xi32>
    %2476 = stablehlo.concatenate %2473, %2475, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2477 = stablehlo.dynamic_broadcast_in_dim %2471, %2476, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2478 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2479 = stablehlo.reshape %2478 : (tensor<i32>) -> tensor<1xi32>
    %2480 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2481 = stablehlo.reshape %2480 : (tensor<i32>) -> tensor<1xi32>
    %2482 = stablehlo.concatenate %2479, %2481, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2483 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2482, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2484 = stablehlo.divide %2477, %2483 : tensor<?x?x1xf32>
    %2485 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2486 = stablehlo.reshape %2485 : (tensor<i32>) -> tensor<1xi32>
    %2487 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2488 = stablehlo.reshape %2487 : (tensor<i32>) -> tensor<1xi32>
    %2489 = stablehlo.concatenate %2486, %2488, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2490 = stablehlo.dynamic_broadcast_in_dim %cst_8, %2489, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2491 = stablehlo.add %2484, %2490 : tensor<?x?x1xf32>
    %2492 = stablehlo.rsqrt %2491 : tensor<?x?x1xf32>
    %2493 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2494 = stablehlo.reshape %2493 : (tensor<i32>) -> tensor<1xi32>
    %2495 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2496 = stablehlo.reshape %2495 : (tensor<i32>) -> tensor<1xi32>
    %2497 = stablehlo.concatenate %2494, %2496, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2498 = stablehlo.dynamic_broadcast_in_dim %2492, %2497, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2499 = stablehlo.multiply %2469, %2498 : tensor<?x?x384xf32>
    %2500 = stablehlo.broadcast_in_dim %arg135, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2501 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2502 = stablehlo.reshape %2501 : (tensor<i32>) -> tensor<1xi32>
    %2503 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2504 = stablehlo.reshape %2503 : (tensor<i32>) -> tensor<1xi32>
    %2505 = stablehlo.concatenate %2502, %2504, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2506 = stablehlo.dynamic_broadcast_in_dim %2500, %2505, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2507 = stablehlo.multiply %2499, %2506 : tensor<?x?x384xf32>
    %2508 = stablehlo.broadcast_in_dim %arg136, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2509 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2510 = stablehlo.reshape %2509 : (tensor<i32>) -> tensor<1xi32>
    %2511 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2512 = stablehlo.reshape %2511 : (tensor<i32>) -> tensor<1xi32>
    %2513 = stablehlo.concatenate %2510, %2512, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2514 = stablehlo.dynamic_broadcast_in_dim %2508, %2513, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2515 = stablehlo.add %2507, %2514 : tensor<?x?x384xf32>
    %2516 = stablehlo.dot_general %2515, %arg137, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2517 = stablehlo.broadcast_in_dim %arg138, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2518 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2519 = stablehlo.reshape %2518 : (tensor<i32>) -> tensor<1xi32>
    %2520 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2521 = stablehlo.reshape %2520 : (tensor<i32>) -> tensor<1xi32>
    %2522 = stablehlo.concatenate %2519, %2521, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2523 = stablehlo.dynamic_broadcast_in_dim %2517, %2522, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2524 = stablehlo.add %2516, %2523 : tensor<?x?x384xf32>
    %2525 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2526 = stablehlo.reshape %2525 : (tensor<i32>) -> tensor<1xi32>
    %2527 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2528 = stablehlo.reshape %2527 : (tensor<i32>) -> tensor<1xi32>
    %2529 = stablehlo.concatenate %2526, %2528, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2530 = stablehlo.dynamic_reshape %2524, %2529 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2531 = stablehlo.transpose %2530, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2532 = stablehlo.dot_general %2515, %arg139, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2533 = stablehlo.broadcast_in_dim %arg140, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2534 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2535 = stablehlo.reshape %2534 : (tensor<i32>) -> tensor<1xi32>
    %2536 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2537 = stablehlo.reshape %2536 : (tensor<i32>) -> tensor<1xi32>
    %2538 = stablehlo.concatenate %2535, %2537, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2539 = stablehlo.dynamic_broadcast_in_dim %2533, %2538, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2540 = stablehlo.add %2532, %2539 : tensor<?x?x384xf32>
    %2541 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2542 = stablehlo.reshape %2541 : (tensor<i32>) -> tensor<1xi32>
    %2543 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2544 = stablehlo.reshape %2543 : (tensor<i32>) -> tensor<1xi32>
    %2545 = stablehlo.concatenate %2542, %2544, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2546 = stablehlo.dynamic_reshape %2540, %2545 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2547 = stablehlo.transpose %2546, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2548 = stablehlo.dot_general %2515, %arg141, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2549 = stablehlo.broadcast_in_dim %arg142, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2550 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2551 = stablehlo.reshape %2550 : (tensor<i32>) -> tensor<1xi32>
    %2552 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2553 = stablehlo.reshape %2552 : (tensor<i32>) -> tensor<1xi32>
    %2554 = stablehlo.concatenate %2551, %2553, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2555 = stablehlo.dynamic_broadcast_in_dim %2549, %2554, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2556 = stablehlo.add %2548, %2555 : tensor<?x?x384xf32>
    %2557 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2558 = stablehlo.reshape %2557 : (tensor<i32>) -> tensor<1xi32>
    %2559 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2560 = stablehlo.reshape %2559 : (tensor<i32>) -> tensor<1xi32>
    %2561 = stablehlo.concatenate %2558, %2560, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2562 = stablehlo.dynamic_reshape %2556, %2561 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2563 = stablehlo.transpose %2562, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2564 = stablehlo.dot_general %2531, %2547, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %2565 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2566 = stablehlo.reshape %2565 : (tensor<i32>) -> tensor<1xi32>
    %2567 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2568 = stablehlo.reshape %2567 : (tensor<i32>) -> tensor<1xi32>
    %2569 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2570 = stablehlo.reshape %2569 : (tensor<i32>) -> tensor<1xi32>
    %2571 = stablehlo.concatenate %2566, %c_5, %2568, %2570, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2572 = stablehlo.dynamic_broadcast_in_dim %cst_3, %2571, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2573 = stablehlo.multiply %2564, %2572 : tensor<?x12x?x?xf32>
    %2574 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2575 = stablehlo.reshape %2574 : (tensor<i32>) -> tensor<1xi32>
    %2576 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2577 = stablehlo.reshape %2576 : (tensor<i32>) -> tensor<1xi32>
    %2578 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2579 = stablehlo.reshape %2578 : (tensor<i32>) -> tensor<1xi32>
    %2580 = stablehlo.concatenate %2575, %c_5, %2577, %2579, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2581 = stablehlo.dynamic_broadcast_in_dim %107, %2580, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2582 = stablehlo.add %2573, %2581 : tensor<?x12x?x?xf32>
    %2583 = stablehlo.reduce(%2582 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %2584 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2585 = stablehlo.reshape %2584 : (tensor<i32>) -> tensor<1xi32>
    %2586 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2587 = stablehlo.reshape %2586 : (tensor<i32>) -> tensor<1xi32>
    %2588 = stablehlo.concatenate %2585, %c_5, %2587, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2589 = stablehlo.dynamic_broadcast_in_dim %cst_2, %2588, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %2590 = stablehlo.maximum %2589, %2583 : tensor<?x12x?xf32>
    %2591 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2592 = stablehlo.reshape %2591 : (tensor<i32>) -> tensor<1xi32>
    %2593 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2594 = stablehlo.reshape %2593 : (tensor<i32>) -> tensor<1xi32>
    %2595 = stablehlo.concatenate %2592, %c_5, %2594, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2596 = stablehlo.dynamic_broadcast_in_dim %2590, %2595, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %2597 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2598 = stablehlo.reshape %2597 : (tensor<i32>) -> tensor<1xi32>
    %2599 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2600 = stablehlo.reshape %2599 : (tensor<i32>) -> tensor<1xi32>
    %2601 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2602 = stablehlo.reshape %2601 : (tensor<i32>) -> tensor<1xi32>
    %2603 = stablehlo.concatenate %2598, %c_5, %2600, %2602, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2604 = stablehlo.dynamic_broadcast_in_dim %2596, %2603, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2605 = stablehlo.subtract %2582, %2604 : tensor<?x12x?x?xf32>
    %2606 = stablehlo.exponential %2605 : tensor<?x12x?x?xf32>
    %2607 = stablehlo.reduce(%2606 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %2608 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2609 = stablehlo.reshape %2608 : (tensor<i32>) -> tensor<1xi32>
    %2610 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2611 = stablehlo.reshape %2610 : (tensor<i32>) -> tensor<1xi32>
    %2612 = stablehlo.concatenate %2609, %c_5, %2611, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2613 = stablehlo.dynamic_broadcast_in_dim %2607, %2612, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %2614 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2615 = stablehlo.reshape %2614 : (tensor<i32>) -> tensor<1xi32>
    %2616 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2617 = stablehlo.reshape %2616 : (tensor<i32>) -> tensor<1xi32>
    %2618 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2619 = stablehlo.reshape %2618 : (tensor<i32>) -> tensor<1xi32>
    %2620 = stablehlo.concatenate %2615, %c_5, %2617, %2619, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2621 = stablehlo.dynamic_broadcast_in_dim %2613, %2620, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2622 = stablehlo.divide %2606, %2621 : tensor<?x12x?x?xf32>
    %2623 = stablehlo.dot_general %2622, %2563, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %2624 = stablehlo.transpose %2623, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %2625 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2626 = stablehlo.reshape %2625 : (tensor<i32>) -> tensor<1xi32>
    %2627 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2628 = stablehlo.reshape %2627 : (tensor<i32>) -> tensor<1xi32>
    %2629 = stablehlo.concatenate %2626, %2628, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2630 = stablehlo.dynamic_reshape %2624, %2629 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2631 = stablehlo.dot_general %2630, %arg143, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2632 = stablehlo.broadcast_in_dim %arg144, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2633 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2634 = stablehlo.reshape %2633 : (tensor<i32>) -> tensor<1xi32>
    %2635 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2636 = stablehlo.reshape %2635 : (tensor<i32>) -> tensor<1xi32>
    %2637 = stablehlo.concatenate %2634, %2636, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2638 = stablehlo.dynamic_broadcast_in_dim %2632, %2637, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2639 = stablehlo.add %2631, %2638 : tensor<?x?x384xf32>
    %2640 = stablehlo.add %2515, %2639 : tensor<?x?x384xf32>
    %2641 = stablehlo.reduce(%2640 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2642 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2643 = stablehlo.reshape %2642 : (tensor<i32>) -> tensor<1xi32>
    %2644 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2645 = stablehlo.reshape %2644 : (tensor<i32>) -> tensor<1xi32>
    %2646 = stablehlo.concatenate %2643, %2645, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2647 = stablehlo.dynamic_broadcast_in_dim %2641, %2646, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2648 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2649 = stablehlo.reshape %2648 : (tensor<i32>) -> tensor<1xi32>
    %2650 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2651 = stablehlo.reshape %2650 : (tensor<i32>) -> tensor<1xi32>
    %2652 = stablehlo.concatenate %2649, %2651, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2653 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2652, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2654 = stablehlo.divide %2647, %2653 : tensor<?x?x1xf32>
    %2655 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2656 = stablehlo.reshape %2655 : (tensor<i32>) -> tensor<1xi32>
    %2657 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2658 = stablehlo.reshape %2657 : (tensor<i32>) -> tensor<1xi32>
    %2659 = stablehlo.concatenate %2656, %2658, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2660 = stablehlo.dynamic_broadcast_in_dim %2654, %2659, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2661 = stablehlo.subtract %2640, %2660 : tensor<?x?x384xf32>
    %2662 = stablehlo.multiply %2661, %2661 : tensor<?x?x384xf32>
    %2663 = stablehlo.reduce(%2662 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2664 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2665 = stablehlo.reshape %2664 : (tensor<i32>) -> tensor<1xi32>
    %2666 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2667 = stablehlo.reshape %2666 : (tensor<i32>) -> tensor<1xi32>
    %2668 = stablehlo.concatenate %2665, %2667, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2669 = stablehlo.dynamic_broadcast_in_dim %2663, %2668, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2670 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2671 = stablehlo.reshape %2670 : (tensor<i32>) -> tensor<1xi32>
    %2672 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2673 = stablehlo.reshape %2672 : (tensor<i32>) -> tensor<1xi32>
    %2674 = stablehlo.concatenate %2671, %2673, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2675 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2674, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2676 = stablehlo.divide %2669, %2675 : tensor<?x?x1xf32>
    %2677 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2678 = stablehlo.reshape %2677 : (tensor<i32>) -> tensor<1xi32>
    %2679 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2680 = stablehlo.reshape %2679 : (tensor<i32>) -> tensor<1xi32>
    %2681 = stablehlo.concatenate %2678, %2680, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2682 = stablehlo.dynamic_broadcast_in_dim %cst_8, %2681, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2683 = stablehlo.add %2676, %2682 : tensor<?x?x1xf32>
    %2684 = stablehlo.rsqrt %2683 : tensor<?x?x1xf32>
    %2685 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2686 = stablehlo.reshape %2685 : (tensor<i32>) -> tensor<1xi32>
    %2687 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2688 = stablehlo.reshape %2687 : (tensor<i32>) -> tensor<1xi32>
    %2689 = stablehlo.concatenate %2686, %2688, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2690 = stablehlo.dynamic_broadcast_in_dim %2684, %2689, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2691 = stablehlo.multiply %2661, %2690 : tensor<?x?x384xf32>
    %2692 = stablehlo.broadcast_in_dim %arg145, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2693 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2694 = stablehlo.reshape %2693 : (tensor<i32>) -> tensor<1xi32>
    %2695 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2696 = stablehlo.reshape %2695 : (tensor<i32>) -> tensor<1xi32>
    %2697 = stablehlo.concatenate %2694, %2696, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2698 = stablehlo.dynamic_broadcast_in_dim %2692, %2697, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2699 = stablehlo.multiply %2691, %2698 : tensor<?x?x384xf32>
    %2700 = stablehlo.broadcast_in_dim %arg146, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2701 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2702 = stablehlo.reshape %2701 : (tensor<i32>) -> tensor<1xi32>
    %2703 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2704 = stablehlo.reshape %2703 : (tensor<i32>) -> tensor<1xi32>
    %2705 = stablehlo.concatenate %2702, %2704, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2706 = stablehlo.dynamic_broadcast_in_dim %2700, %2705, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2707 = stablehlo.add %2699, %2706 : tensor<?x?x384xf32>
    %2708 = stablehlo.dot_general %2707, %arg147, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %2709 = stablehlo.broadcast_in_dim %arg148, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %2710 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2711 = stablehlo.reshape %2710 : (tensor<i32>) -> tensor<1xi32>
    %2712 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2713 = stablehlo.reshape %2712 : (tensor<i32>) -> tensor<1xi32>
    %2714 = stablehlo.concatenate %2711, %2713, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2715 = stablehlo.dynamic_broadcast_in_dim %2709, %2714, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2716 = stablehlo.add %2708, %2715 : tensor<?x?x1536xf32>
    %2717 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2718 = stablehlo.reshape %2717 : (tensor<i32>) -> tensor<1xi32>
    %2719 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2720 = stablehlo.reshape %2719 : (tensor<i32>) -> tensor<1xi32>
    %2721 = stablehlo.concatenate %2718, %2720, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2722 = stablehlo.dynamic_broadcast_in_dim %cst_1, %2721, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2723 = stablehlo.multiply %2716, %2722 : tensor<?x?x1536xf32>
    %2724 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2725 = stablehlo.reshape %2724 : (tensor<i32>) -> tensor<1xi32>
    %2726 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2727 = stablehlo.reshape %2726 : (tensor<i32>) -> tensor<1xi32>
    %2728 = stablehlo.concatenate %2725, %2727, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2729 = stablehlo.dynamic_broadcast_in_dim %cst_0, %2728, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2730 = stablehlo.multiply %2716, %2729 : tensor<?x?x1536xf32>
    %2731 = stablehlo.composite "chlo.erf" %2730 {decomposition = @chlo.erf.impl_7, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %2732 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2733 = stablehlo.reshape %2732 : (tensor<i32>) -> tensor<1xi32>
    %2734 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2735 = stablehlo.reshape %2734 : (tensor<i32>) -> tensor<1xi32>
    %2736 = stablehlo.concatenate %2733, %2735, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2737 = stablehlo.dynamic_broadcast_in_dim %cst, %2736, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %2738 = stablehlo.add %2737, %2731 : tensor<?x?x1536xf32>
    %2739 = stablehlo.multiply %2723, %2738 : tensor<?x?x1536xf32>
    %2740 = stablehlo.dot_general %2739, %arg149, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %2741 = stablehlo.broadcast_in_dim %arg150, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2742 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2743 = stablehlo.reshape %2742 : (tensor<i32>) -> tensor<1xi32>
    %2744 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2745 = stablehlo.reshape %2744 : (tensor<i32>) -> tensor<1xi32>
    %2746 = stablehlo.concatenate %2743, %2745, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2747 = stablehlo.dynamic_broadcast_in_dim %2741, %2746, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2748 = stablehlo.add %2740, %2747 : tensor<?x?x384xf32>
    %2749 = stablehlo.add %2707, %2748 : tensor<?x?x384xf32>
    %2750 = stablehlo.reduce(%2749 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2751 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2752 = stablehlo.reshape %2751 : (tensor<i32>) -> tensor<1xi32>
    %2753 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2754 = stablehlo.reshape %2753 : (tensor<i32>) -> tensor<1xi32>
    %2755 = stablehlo.concatenate %2752, %2754, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2756 = stablehlo.dynamic_broadcast_in_dim %2750, %2755, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2757 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2758 = stablehlo.reshape %2757 : (tensor<i32>) -> tensor<1xi32>
    %2759 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2760 = stablehlo.reshape %2759 : (tensor<i32>) -> tensor<1xi32>
    %2761 = stablehlo.concatenate %2758, %2760, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2762 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2761, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2763 = stablehlo.divide %2756, %2762 : tensor<?x?x1xf32>
    %2764 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2765 = stablehlo.reshape %2764 : (tensor<i32>) -> tensor<1xi32>
    %2766 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2767 = stablehlo.reshape %2766 : (tensor<i32>) -> tensor<1xi32>
    %2768 = stablehlo.concatenate %2765, %2767, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2769 = stablehlo.dynamic_broadcast_in_dim %2763, %2768, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2770 = stablehlo.subtract %2749, %2769 : tensor<?x?x384xf32>
    %2771 = stablehlo.multiply %2770, %2770 : tensor<?x?x384xf32>
    %2772 = stablehlo.reduce(%2771 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2773 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2774 = stablehlo.reshape %2773 : (tensor<i32>) -> tensor<1xi32>
    %2775 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2776 = stablehlo.reshape %2775 : (tensor<i32>) -> tensor<1xi32>
    %2777 = stablehlo.concatenate %2774, %2776, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2778 = stablehlo.dynamic_broadcast_in_dim %2772, %2777, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2779 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2780 = stablehlo.reshape %2779 : (tensor<i32>) -> tensor<1xi32>
    %2781 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2782 = stablehlo.reshape %2781 : (tensor<i32>) -> tensor<1xi32>
    %2783 = stablehlo.concatenate %2780, %2782, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2784 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2783, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2785 = stablehlo.divide %2778, %2784 : tensor<?x?x1xf32>
    %2786 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2787 = stablehlo.reshape %2786 : (tensor<i32>) -> tensor<1xi32>
    %2788 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2789 = stablehlo.reshape %2788 : (tensor<i32>) -> tensor<1xi32>
    %2790 = stablehlo.concatenate %2787, %2789, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2791 = stablehlo.dynamic_broadcast_in_dim %cst_8, %2790, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2792 = stablehlo.add %2785, %2791 : tensor<?x?x1xf32>
    %2793 = stablehlo.rsqrt %2792 : tensor<?x?x1xf32>
    %2794 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2795 = stablehlo.reshape %2794 : (tensor<i32>) -> tensor<1xi32>
    %2796 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2797 = stablehlo.reshape %2796 : (tensor<i32>) -> tensor<1xi32>
    %2798 = stablehlo.concatenate %2795, %2797, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2799 = stablehlo.dynamic_broadcast_in_dim %2793, %2798, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2800 = stablehlo.multiply %2770, %2799 : tensor<?x?x384xf32>
    %2801 = stablehlo.broadcast_in_dim %arg151, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2802 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2803 = stablehlo.reshape %2802 : (tensor<i32>) -> tensor<1xi32>
    %2804 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2805 = stablehlo.reshape %2804 : (tensor<i32>) -> tensor<1xi32>
    %2806 = stablehlo.concatenate %2803, %2805, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2807 = stablehlo.dynamic_broadcast_in_dim %2801, %2806, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2808 = stablehlo.multiply %2800, %2807 : tensor<?x?x384xf32>
    %2809 = stablehlo.broadcast_in_dim %arg152, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2810 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2811 = stablehlo.reshape %2810 : (tensor<i32>) -> tensor<1xi32>
    %2812 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2813 = stablehlo.reshape %2812 : (tensor<i32>) -> tensor<1xi32>
    %2814 = stablehlo.concatenate %2811, %2813, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2815 = stablehlo.dynamic_broadcast_in_dim %2809, %2814, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2816 = stablehlo.add %2808, %2815 : tensor<?x?x384xf32>
    %2817 = stablehlo.dot_general %2816, %arg153, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2818 = stablehlo.broadcast_in_dim %arg154, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2819 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2820 = stablehlo.reshape %2819 : (tensor<i32>) -> tensor<1xi32>
    %2821 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2822 = stablehlo.reshape %2821 : (tensor<i32>) -> tensor<1xi32>
    %2823 = stablehlo.concatenate %2820, %2822, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2824 = stablehlo.dynamic_broadcast_in_dim %2818, %2823, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2825 = stablehlo.add %2817, %2824 : tensor<?x?x384xf32>
    %2826 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2827 = stablehlo.reshape %2826 : (tensor<i32>) -> tensor<1xi32>
    %2828 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2829 = stablehlo.reshape %2828 : (tensor<i32>) -> tensor<1xi32>
    %2830 = stablehlo.concatenate %2827, %2829, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2831 = stablehlo.dynamic_reshape %2825, %2830 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2832 = stablehlo.transpose %2831, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2833 = stablehlo.dot_general %2816, %arg155, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2834 = stablehlo.broadcast_in_dim %arg156, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2835 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2836 = stablehlo.reshape %2835 : (tensor<i32>) -> tensor<1xi32>
    %2837 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2838 = stablehlo.reshape %2837 : (tensor<i32>) -> tensor<1xi32>
    %2839 = stablehlo.concatenate %2836, %2838, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2840 = stablehlo.dynamic_broadcast_in_dim %2834, %2839, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2841 = stablehlo.add %2833, %2840 : tensor<?x?x384xf32>
    %2842 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2843 = stablehlo.reshape %2842 : (tensor<i32>) -> tensor<1xi32>
    %2844 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2845 = stablehlo.reshape %2844 : (tensor<i32>) -> tensor<1xi32>
    %2846 = stablehlo.concatenate %2843, %2845, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2847 = stablehlo.dynamic_reshape %2841, %2846 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2848 = stablehlo.transpose %2847, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2849 = stablehlo.dot_general %2816, %arg157, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2850 = stablehlo.broadcast_in_dim %arg158, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2851 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2852 = stablehlo.reshape %2851 : (tensor<i32>) -> tensor<1xi32>
    %2853 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2854 = stablehlo.reshape %2853 : (tensor<i32>) -> tensor<1xi32>
    %2855 = stablehlo.concatenate %2852, %2854, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2856 = stablehlo.dynamic_broadcast_in_dim %2850, %2855, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2857 = stablehlo.add %2849, %2856 : tensor<?x?x384xf32>
    %2858 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2859 = stablehlo.reshape %2858 : (tensor<i32>) -> tensor<1xi32>
    %2860 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2861 = stablehlo.reshape %2860 : (tensor<i32>) -> tensor<1xi32>
    %2862 = stablehlo.concatenate %2859, %2861, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2863 = stablehlo.dynamic_reshape %2857, %2862 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %2864 = stablehlo.transpose %2863, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %2865 = stablehlo.dot_general %2832, %2848, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %2866 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2867 = stablehlo.reshape %2866 : (tensor<i32>) -> tensor<1xi32>
    %2868 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2869 = stablehlo.reshape %2868 : (tensor<i32>) -> tensor<1xi32>
    %2870 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2871 = stablehlo.reshape %2870 : (tensor<i32>) -> tensor<1xi32>
    %2872 = stablehlo.concatenate %2867, %c_5, %2869, %2871, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2873 = stablehlo.dynamic_broadcast_in_dim %cst_3, %2872, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2874 = stablehlo.multiply %2865, %2873 : tensor<?x12x?x?xf32>
    %2875 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2876 = stablehlo.reshape %2875 : (tensor<i32>) -> tensor<1xi32>
    %2877 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2878 = stablehlo.reshape %2877 : (tensor<i32>) -> tensor<1xi32>
    %2879 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2880 = stablehlo.reshape %2879 : (tensor<i32>) -> tensor<1xi32>
    %2881 = stablehlo.concatenate %2876, %c_5, %2878, %2880, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2882 = stablehlo.dynamic_broadcast_in_dim %107, %2881, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2883 = stablehlo.add %2874, %2882 : tensor<?x12x?x?xf32>
    %2884 = stablehlo.reduce(%2883 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %2885 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2886 = stablehlo.reshape %2885 : (tensor<i32>) -> tensor<1xi32>
    %2887 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2888 = stablehlo.reshape %2887 : (tensor<i32>) -> tensor<1xi32>
    %2889 = stablehlo.concatenate %2886, %c_5, %2888, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2890 = stablehlo.dynamic_broadcast_in_dim %cst_2, %2889, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %2891 = stablehlo.maximum %2890, %2884 : tensor<?x12x?xf32>
    %2892 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2893 = stablehlo.reshape %2892 : (tensor<i32>) -> tensor<1xi32>
    %2894 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2895 = stablehlo.reshape %2894 : (tensor<i32>) -> tensor<1xi32>
    %2896 = stablehlo.concatenate %2893, %c_5, %2895, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2897 = stablehlo.dynamic_broadcast_in_dim %2891, %2896, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %2898 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2899 = stablehlo.reshape %2898 : (tensor<i32>) -> tensor<1xi32>
    %2900 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2901 = stablehlo.reshape %2900 : (tensor<i32>) -> tensor<1xi32>
    %2902 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2903 = stablehlo.reshape %2902 : (tensor<i32>) -> tensor<1xi32>
    %2904 = stablehlo.concatenate %2899, %c_5, %2901, %2903, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2905 = stablehlo.dynamic_broadcast_in_dim %2897, %2904, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2906 = stablehlo.subtract %2883, %2905 : tensor<?x12x?x?xf32>
    %2907 = stablehlo.exponential %2906 : tensor<?x12x?x?xf32>
    %2908 = stablehlo.reduce(%2907 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %2909 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2910 = stablehlo.reshape %2909 : (tensor<i32>) -> tensor<1xi32>
    %2911 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2912 = stablehlo.reshape %2911 : (tensor<i32>) -> tensor<1xi32>
    %2913 = stablehlo.concatenate %2910, %c_5, %2912, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2914 = stablehlo.dynamic_broadcast_in_dim %2908, %2913, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %2915 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2916 = stablehlo.reshape %2915 : (tensor<i32>) -> tensor<1xi32>
    %2917 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2918 = stablehlo.reshape %2917 : (tensor<i32>) -> tensor<1xi32>
    %2919 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2920 = stablehlo.reshape %2919 : (tensor<i32>) -> tensor<1xi32>
    %2921 = stablehlo.concatenate %2916, %c_5, %2918, %2920, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2922 = stablehlo.dynamic_broadcast_in_dim %2914, %2921, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %2923 = stablehlo.divide %2907, %2922 : tensor<?x12x?x?xf32>
    %2924 = stablehlo.dot_general %2923, %2864, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %2925 = stablehlo.transpose %2924, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %2926 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2927 = stablehlo.reshape %2926 : (tensor<i32>) -> tensor<1xi32>
    %2928 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2929 = stablehlo.reshape %2928 : (tensor<i32>) -> tensor<1xi32>
    %2930 = stablehlo.concatenate %2927, %2929, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2931 = stablehlo.dynamic_reshape %2925, %2930 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2932 = stablehlo.dot_general %2931, %arg159, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %2933 = stablehlo.broadcast_in_dim %arg160, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2934 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2935 = stablehlo.reshape %2934 : (tensor<i32>) -> tensor<1xi32>
    %2936 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2937 = stablehlo.reshape %2936 : (tensor<i32>) -> tensor<1xi32>
    %2938 = stablehlo.concatenate %2935, %2937, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2939 = stablehlo.dynamic_broadcast_in_dim %2933, %2938, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2940 = stablehlo.add %2932, %2939 : tensor<?x?x384xf32>
    %2941 = stablehlo.add %2816, %2940 : tensor<?x?x384xf32>
    %2942 = stablehlo.reduce(%2941 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2943 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2944 = stablehlo.reshape %2943 : (tensor<i32>) -> tensor<1xi32>
    %2945 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2946 = stablehlo.reshape %2945 : (tensor<i32>) -> tensor<1xi32>
    %2947 = stablehlo.concatenate %2944, %2946, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2948 = stablehlo.dynamic_broadcast_in_dim %2942, %2947, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2949 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2950 = stablehlo.reshape %2949 : (tensor<i32>) -> tensor<1xi32>
    %2951 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2952 = stablehlo.reshape %2951 : (tensor<i32>) -> tensor<1xi32>
    %2953 = stablehlo.concatenate %2950, %2952, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2954 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2953, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2955 = stablehlo.divide %2948, %2954 : tensor<?x?x1xf32>
    %2956 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2957 = stablehlo.reshape %2956 : (tensor<i32>) -> tensor<1xi32>
    %2958 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2959 = stablehlo.reshape %2958 : (tensor<i32>) -> tensor<1xi32>
    %2960 = stablehlo.concatenate %2957, %2959, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2961 = stablehlo.dynamic_broadcast_in_dim %2955, %2960, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2962 = stablehlo.subtract %2941, %2961 : tensor<?x?x384xf32>
    %2963 = stablehlo.multiply %2962, %2962 : tensor<?x?x384xf32>
    %2964 = stablehlo.reduce(%2963 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %2965 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2966 = stablehlo.reshape %2965 : (tensor<i32>) -> tensor<1xi32>
    %2967 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2968 = stablehlo.reshape %2967 : (tensor<i32>) -> tensor<1xi32>
    %2969 = stablehlo.concatenate %2966, %2968, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2970 = stablehlo.dynamic_broadcast_in_dim %2964, %2969, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2971 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2972 = stablehlo.reshape %2971 : (tensor<i32>) -> tensor<1xi32>
    %2973 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2974 = stablehlo.reshape %2973 : (tensor<i32>) -> tensor<1xi32>
    %2975 = stablehlo.concatenate %2972, %2974, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2976 = stablehlo.dynamic_broadcast_in_dim %cst_9, %2975, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2977 = stablehlo.divide %2970, %2976 : tensor<?x?x1xf32>
    %2978 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2979 = stablehlo.reshape %2978 : (tensor<i32>) -> tensor<1xi32>
    %2980 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2981 = stablehlo.reshape %2980 : (tensor<i32>) -> tensor<1xi32>
    %2982 = stablehlo.concatenate %2979, %2981, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2983 = stablehlo.dynamic_broadcast_in_dim %cst_8, %2982, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %2984 = stablehlo.add %2977, %2983 : tensor<?x?x1xf32>
    %2985 = stablehlo.rsqrt %2984 : tensor<?x?x1xf32>
    %2986 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2987 = stablehlo.reshape %2986 : (tensor<i32>) -> tensor<1xi32>
    %2988 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2989 = stablehlo.reshape %2988 : (tensor<i32>) -> tensor<1xi32>
    %2990 = stablehlo.concatenate %2987, %2989, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2991 = stablehlo.dynamic_broadcast_in_dim %2985, %2990, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %2992 = stablehlo.multiply %2962, %2991 : tensor<?x?x384xf32>
    %2993 = stablehlo.broadcast_in_dim %arg161, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %2994 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2995 = stablehlo.reshape %2994 : (tensor<i32>) -> tensor<1xi32>
    %2996 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %2997 = stablehlo.reshape %2996 : (tensor<i32>) -> tensor<1xi32>
    %2998 = stablehlo.concatenate %2995, %2997, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2999 = stablehlo.dynamic_broadcast_in_dim %2993, %2998, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3000 = stablehlo.multiply %2992, %2999 : tensor<?x?x384xf32>
    %3001 = stablehlo.broadcast_in_dim %arg162, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3002 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3003 = stablehlo.reshape %3002 : (tensor<i32>) -> tensor<1xi32>
    %3004 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3005 = stablehlo.reshape %3004 : (tensor<i32>) -> tensor<1xi32>
    %3006 = stablehlo.concatenate %3003, %3005, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3007 = stablehlo.dynamic_broadcast_in_dim %3001, %3006, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3008 = stablehlo.add %3000, %3007 : tensor<?x?x384xf32>
    %3009 = stablehlo.dot_general %3008, %arg163, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %3010 = stablehlo.broadcast_in_dim %arg164, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %3011 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3012 = stablehlo.reshape %3011 : (tensor<i32>) -> tensor<1xi32>
    %3013 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3014 = stablehlo.reshape %3013 : (tensor<i32>) -> tensor<1xi32>
    %3015 = stablehlo.concatenate %3012, %3014, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3016 = stablehlo.dynamic_broadcast_in_dim %3010, %3015, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3017 = stablehlo.add %3009, %3016 : tensor<?x?x1536xf32>
    %3018 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3019 = stablehlo.reshape %3018 : (tensor<i32>) -> tensor<1xi32>
    %3020 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3021 = stablehlo.reshape %3020 : (tensor<i32>) -> tensor<1xi32>
    %3022 = stablehlo.concatenate %3019, %3021, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3023 = stablehlo.dynamic_broadcast_in_dim %cst_1, %3022, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3024 = stablehlo.multiply %3017, %3023 : tensor<?x?x1536xf32>
    %3025 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3026 = stablehlo.reshape %3025 : (tensor<i32>) -> tensor<1xi32>
    %3027 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3028 = stablehlo.reshape %3027 : (tensor<i32>) -> tensor<1xi32>
    %3029 = stablehlo.concatenate %3026, %3028, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3030 = stablehlo.dynamic_broadcast_in_dim %cst_0, %3029, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3031 = stablehlo.multiply %3017, %3030 : tensor<?x?x1536xf32>
    %3032 = stablehlo.composite "chlo.erf" %3031 {decomposition = @chlo.erf.impl_8, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %3033 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3034 = stablehlo.reshape %3033 : (tensor<i32>) -> tensor<1xi32>
    %3035 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3036 = stablehlo.reshape %3035 : (tensor<i32>) -> tensor<1xi32>
    %3037 = stablehlo.concatenate %3034, %3036, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3038 = stablehlo.dynamic_broadcast_in_dim %cst, %3037, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3039 = stablehlo.add %3038, %3032 : tensor<?x?x1536xf32>
    %3040 = stablehlo.multiply %3024, %3039 : tensor<?x?x1536xf32>
    %3041 = stablehlo.dot_general %3040, %arg165, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %3042 = stablehlo.broadcast_in_dim %arg166, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3043 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3044 = stablehlo.reshape %3043 : (tensor<i32>) -> tensor<1xi32>
    %3045 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3046 = stablehlo.reshape %3045 : (tensor<i32>) -> tensor<1xi32>
    %3047 = stablehlo.concatenate %3044, %3046, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3048 = stablehlo.dynamic_broadcast_in_dim %3042, %3047, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3049 = stablehlo.add %3041, %3048 : tensor<?x?x384xf32>
    %3050 = stablehlo.add %3008, %3049 : tensor<?x?x384xf32>
    %3051 = stablehlo.reduce(%3050 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3052 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3053 = stablehlo.reshape %3052 : (tensor<i32>) -> tensor<1xi32>
    %3054 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3055 = stablehlo.reshape %3054 : (tensor<i32>) -> tensor<1xi32>
    %3056 = stablehlo.concatenate %3053, %3055, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3057 = stablehlo.dynamic_broadcast_in_dim %3051, %3056, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3058 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3059 = stablehlo.reshape %3058 : (tensor<i32>) -> tensor<1xi32>
    %3060 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3061 = stablehlo.reshape %3060 : (tensor<i32>) -> tensor<1xi32>
    %3062 = stablehlo.concatenate %3059, %3061, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3063 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3062, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3064 = stablehlo.divide %3057, %3063 : tensor<?x?x1xf32>
    %3065 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3066 = stablehlo.reshape %3065 : (tensor<i32>) -> tensor<1xi32>
    %3067 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3068 = stablehlo.reshape %3067 : (tensor<i32>) -> tensor<1xi32>
    %3069 = stablehlo.concatenate %3066, %3068, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3070 = stablehlo.dynamic_broadcast_in_dim %3064, %3069, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3071 = stablehlo.subtract %3050, %3070 : tensor<?x?x384xf32>
    %3072 = stablehlo.multiply %3071, %3071 : tensor<?x?x384xf32>
    %3073 = stablehlo.reduce(%3072 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3074 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3075 = stablehlo.reshape %3074 : (tensor<i32>) -> tensor<1xi32>
    %3076 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3077 = stablehlo.reshape %3076 : (tensor<i32>) -> tensor<1xi32>
    %3078 = stablehlo.concatenate %3075, %3077, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3079 = stablehlo.dynamic_broadcast_in_dim %3073, %3078, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3080 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3081 = stablehlo.reshape %3080 : (tensor<i32>) -> tensor<1xi32>
    %3082 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3083 = stablehlo.reshape %3082 : (tensor<i32>) -> tensor<1xi32>
    %3084 = stablehlo.concatenate %3081, %3083, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3085 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3084, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3086 = stablehlo.divide %3079, %3085 : tensor<?x?x1xf32>
    %3087 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3088 = stablehlo.reshape %3087 : (tensor<i32>) -> tensor<1xi32>
    %3089 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3090 = stablehlo.reshape %3089 : (tensor<i32>) -> tensor<1xi32>
    %3091 = stablehlo.concatenate %3088, %3090, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3092 = stablehlo.dynamic_broadcast_in_dim %cst_8, %3091, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3093 = stablehlo.add %3086, %3092 : tensor<?x?x1xf32>
    %3094 = stablehlo.rsqrt %3093 : tensor<?x?x1xf32>
    %3095 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3096 = stablehlo.reshape %3095 : (tensor<i32>) -> tensor<1xi32>
    %3097 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3098 = stablehlo.reshape %3097 : (tensor<i32>) -> tensor<1xi32>
    %3099 = stablehlo.concatenate %3096, %3098, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3100 = stablehlo.dynamic_broadcast_in_dim %3094, %3099, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3101 = stablehlo.multiply %3071, %3100 : tensor<?x?x384xf32>
    %3102 = stablehlo.broadcast_in_dim %arg167, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3103 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3104 = stablehlo.reshape %3103 : (tensor<i32>) -> tensor<1xi32>
    %3105 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3106 = stablehlo.reshape %3105 : (tensor<i32>) -> tensor<1xi32>
    %3107 = stablehlo.concatenate %3104, %3106, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3108 = stablehlo.dynamic_broadcast_in_dim %3102, %3107, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3109 = stablehlo.multiply %3101, %3108 : tensor<?x?x384xf32>
    %3110 = stablehlo.broadcast_in_dim %arg168, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3111 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3112 = stablehlo.reshape %3111 : (tensor<i32>) -> tensor<1xi32>
    %3113 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3114 = stablehlo.reshape %3113 : (tensor<i32>) -> tensor<1xi32>
    %3115 = stablehlo.concatenate %3112, %3114, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3116 = stablehlo.dynamic_broadcast_in_dim %3110, %3115, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3117 = stablehlo.add %3109, %3116 : tensor<?x?x384xf32>
    %3118 = stablehlo.dot_general %3117, %arg169, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3119 = stablehlo.broadcast_in_dim %arg170, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3120 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3121 = stablehlo.reshape %3120 : (tensor<i32>) -> tensor<1xi32>
    %3122 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3123 = stablehlo.reshape %3122 : (tensor<i32>) -> tensor<1xi32>
    %3124 = stablehlo.concatenate %3121, %3123, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3125 = stablehlo.dynamic_broadcast_in_dim %3119, %3124, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3126 = stablehlo.add %3118, %3125 : tensor<?x?x384xf32>
    %3127 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3128 = stablehlo.reshape %3127 : (tensor<i32>) -> tensor<1xi32>
    %3129 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3130 = stablehlo.reshape %3129 : (tensor<i32>) -> tensor<1xi32>
    %3131 = stablehlo.concatenate %3128, %3130, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3132 = stablehlo.dynamic_reshape %3126, %3131 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %3133 = stablehlo.transpose %3132, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %3134 = stablehlo.dot_general %3117, %arg171, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3135 = stablehlo.broadcast_in_dim %arg172, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3136 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3137 = stablehlo.reshape %3136 : (tensor<i32>) -> tensor<1xi32>
    %3138 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3139 = stablehlo.reshape %3138 : (tensor<i32>) -> tensor<1xi32>
    %3140 = stablehlo.concatenate %3137, %3139, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3141 = stablehlo.dynamic_broadcast_in_dim %3135, %3140, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3142 = stablehlo.add %3134, %3141 : tensor<?x?x384xf32>
    %3143 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3144 = stablehlo.reshape %3143 : (tensor<i32>) -> tensor<1xi32>
    %3145 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3146 = stablehlo.reshape %3145 : (tensor<i32>) -> tensor<1xi32>
    %3147 = stablehlo.concatenate %3144, %3146, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3148 = stablehlo.dynamic_reshape %3142, %3147 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %3149 = stablehlo.transpose %3148, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %3150 = stablehlo.dot_general %3117, %arg173, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3151 = stablehlo.broadcast_in_dim %arg174, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3152 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3153 = stablehlo.reshape %3152 : (tensor<i32>) -> tensor<1xi32>
    %3154 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3155 = stablehlo.reshape %3154 : (tensor<i32>) -> tensor<1xi32>
    %3156 = stablehlo.concatenate %3153, %3155, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3157 = stablehlo.dynamic_broadcast_in_dim %3151, %3156, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3158 = stablehlo.add %3150, %3157 : tensor<?x?x384xf32>
    %3159 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3160 = stablehlo.reshape %3159 : (tensor<i32>) -> tensor<1xi32>
    %3161 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3162 = stablehlo.reshape %3161 : (tensor<i32>) -> tensor<1xi32>
    %3163 = stablehlo.concatenate %3160, %3162, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3164 = stablehlo.dynamic_reshape %3158, %3163 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %3165 = stablehlo.transpose %3164, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %3166 = stablehlo.dot_general %3133, %3149, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %3167 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3168 = stablehlo.reshape %3167 : (tensor<i32>) -> tensor<1xi32>
    %3169 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3170 = stablehlo.reshape %3169 : (tensor<i32>) -> tensor<1xi32>
    %3171 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3172 = stablehlo.reshape %3171 : (tensor<i32>) -> tensor<1xi32>
    %3173 = stablehlo.concatenate %3168, %c_5, %3170, %3172, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3174 = stablehlo.dynamic_broadcast_in_dim %cst_3, %3173, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3175 = stablehlo.multiply %3166, %3174 : tensor<?x12x?x?xf32>
    %3176 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3177 = stablehlo.reshape %3176 : (tensor<i32>) -> tensor<1xi32>
    %3178 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3179 = stablehlo.reshape %3178 : (tensor<i32>) -> tensor<1xi32>
    %3180 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3181 = stablehlo.reshape %3180 : (tensor<i32>) -> tensor<1xi32>
    %3182 = stablehlo.concatenate %3177, %c_5, %3179, %3181, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3183 = stablehlo.dynamic_broadcast_in_dim %107, %3182, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3184 = stablehlo.add %3175, %3183 : tensor<?x12x?x?xf32>
    %3185 = stablehlo.reduce(%3184 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %3186 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3187 = stablehlo.reshape %3186 : (tensor<i32>) -> tensor<1xi32>
    %3188 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3189 = stablehlo.reshape %3188 : (tensor<i32>) -> tensor<1xi32>
    %3190 = stablehlo.concatenate %3187, %c_5, %3189, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3191 = stablehlo.dynamic_broadcast_in_dim %cst_2, %3190, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %3192 = stablehlo.maximum %3191, %3185 : tensor<?x12x?xf32>
    %3193 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3194 = stablehlo.reshape %3193 : (tensor<i32>) -> tensor<1xi32>
    %3195 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3196 = stablehlo.reshape %3195 : (tensor<i32>) -> tensor<1xi32>
    %3197 = stablehlo.concatenate %3194, %c_5, %3196, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3198 = stablehlo.dynamic_broadcast_in_dim %3192, %3197, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %3199 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3200 = stablehlo.reshape %3199 : (tensor<i32>) -> tensor<1xi32>
    %3201 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3202 = stablehlo.reshape %3201 : (tensor<i32>) -> tensor<1xi32>
    %3203 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3204 = stablehlo.reshape %3203 : (tensor<i32>) -> tensor<1xi32>
    %3205 = stablehlo.concatenate %3200, %c_5, %3202, %3204, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3206 = stablehlo.dynamic_broadcast_in_dim %3198, %3205, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3207 = stablehlo.subtract %3184, %3206 : tensor<?x12x?x?xf32>
    %3208 = stablehlo.exponential %3207 : tensor<?x12x?x?xf32>
    %3209 = stablehlo.reduce(%3208 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %3210 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3211 = stablehlo.reshape %3210 : (tensor<i32>) -> tensor<1xi32>
    %3212 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3213 = stablehlo.reshape %3212 : (tensor<i32>) -> tensor<1xi32>
    %3214 = stablehlo.concatenate %3211, %c_5, %3213, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3215 = stablehlo.dynamic_broadcast_in_dim %3209, %3214, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %3216 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3217 = stablehlo.reshape %3216 : (tensor<i32>) -> tensor<1xi32>
    %3218 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3219 = stablehlo.reshape %3218 : (tensor<i32>) -> tensor<1xi32>
    %3220 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3221 = stablehlo.reshape %3220 : (tensor<i32>) -> tensor<1xi32>
    %3222 = stablehlo.concatenate %3217, %c_5, %3219, %3221, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3223 = stablehlo.dynamic_broadcast_in_dim %3215, %3222, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3224 = stablehlo.divide %3208, %3223 : tensor<?x12x?x?xf32>
    %3225 = stablehlo.dot_general %3224, %3165, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %3226 = stablehlo.transpose %3225, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %3227 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3228 = stablehlo.reshape %3227 : (tensor<i32>) -> tensor<1xi32>
    %3229 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3230 = stablehlo.reshape %3229 : (tensor<i32>) -> tensor<1xi32>
    %3231 = stablehlo.concatenate %3228, %3230, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3232 = stablehlo.dynamic_reshape %3226, %3231 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3233 = stablehlo.dot_general %3232, %arg175, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3234 = stablehlo.broadcast_in_dim %arg176, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3235 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3236 = stablehlo.reshape %3235 : (tensor<i32>) -> tensor<1xi32>
    %3237 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3238 = stablehlo.reshape %3237 : (tensor<i32>) -> tensor<1xi32>
    %3239 = stablehlo.concatenate %3236, %3238, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3240 = stablehlo.dynamic_broadcast_in_dim %3234, %3239, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3241 = stablehlo.add %3233, %3240 : tensor<?x?x384xf32>
    %3242 = stablehlo.add %3117, %3241 : tensor<?x?x384xf32>
    %3243 = stablehlo.reduce(%3242 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3244 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3245 = stablehlo.reshape %3244 : (tensor<i32>) -> tensor<1xi32>
    %3246 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3247 = stablehlo.reshape %3246 : (tensor<i32>) -> tensor<1xi32>
    %3248 = stablehlo.concatenate %3245, %3247, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3249 = stablehlo.dynamic_broadcast_in_dim %3243, %3248, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3250 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3251 = stablehlo.reshape %3250 : (tensor<i32>) -> tensor<1xi32>
    %3252 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3253 = stablehlo.reshape %3252 : (tensor<i32>) -> tensor<1xi32>
    %3254 = stablehlo.concatenate %3251, %3253, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3255 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3254, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3256 = stablehlo.divide %3249, %3255 : tensor<?x?x1xf32>
    %3257 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3258 = stablehlo.reshape %3257 : (tensor<i32>) -> tensor<1xi32>
    %3259 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3260 = stablehlo.reshape %3259 : (tensor<i32>) -> tensor<1xi32>
    %3261 = stablehlo.concatenate %3258, %3260, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3262 = stablehlo.dynamic_broadcast_in_dim %3256, %3261, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3263 = stablehlo.subtract %3242, %3262 : tensor<?x?x384xf32>
    %3264 = stablehlo.multiply %3263, %3263 : tensor<?x?x384xf32>
    %3265 = stablehlo.reduce(%3264 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3266 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3267 = stablehlo.reshape %3266 : (tensor<i32>) -> tensor<1xi32>
    %3268 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3269 = stablehlo.reshape %3268 : (tensor<i32>) -> tensor<1xi32>
    %3270 = stablehlo.concatenate %3267, %3269, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3271 = stablehlo.dynamic_broadcast_in_dim %3265, %3270, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3272 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3273 = stablehlo.reshape %3272 : (tensor<i32>) -> tensor<1xi32>
    %3274 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3275 = stablehlo.reshape %3274 : (tensor<i32>) -> tensor<1xi32>
    %3276 = stablehlo.concatenate %3273, %3275, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3277 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3276, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3278 = stablehlo.divide %3271, %3277 : tensor<?x?x1xf32>
    %3279 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3280 = stablehlo.reshape %3279 : (tensor<i32>) -> tensor<1xi32>
    %3281 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3282 = stablehlo.reshape %3281 : (tensor<i32>) -> tensor<1xi32>
    %3283 = stablehlo.concatenate %3280, %3282, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3284 = stablehlo.dynamic_broadcast_in_dim %cst_8, %3283, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3285 = stablehlo.add %3278, %3284 : tensor<?x?x1xf32>
    %3286 = stablehlo.rsqrt %3285 : tensor<?x?x1xf32>
    %3287 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3288 = stablehlo.reshape %3287 : (tensor<i32>) -> tensor<1xi32>
    %3289 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3290 = stablehlo.reshape %3289 : (tensor<i32>) -> tensor<1xi32>
    %3291 = stablehlo.concatenate %3288, %3290, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3292 = stablehlo.dynamic_broadcast_in_dim %3286, %3291, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3293 = stablehlo.multiply %3263, %3292 : tensor<?x?x384xf32>
    %3294 = stablehlo.broadcast_in_dim %arg177, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3295 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3296 = stablehlo.reshape %3295 : (tensor<i32>) -> tensor<1xi32>
    %3297 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3298 = stablehlo.reshape %3297 : (tensor<i32>) -> tensor<1xi32>
    %3299 = stablehlo.concatenate %3296, %3298, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3300 = stablehlo.dynamic_broadcast_in_dim %3294, %3299, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3301 = stablehlo.multiply %3293, %3300 : tensor<?x?x384xf32>
    %3302 = stablehlo.broadcast_in_dim %arg178, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3303 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3304 = stablehlo.reshape %3303 : (tensor<i32>) -> tensor<1xi32>
    %3305 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3306 = stablehlo.reshape %3305 : (tensor<i32>) -> tensor<1xi32>
    %3307 = stablehlo.concatenate %3304, %3306, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3308 = stablehlo.dynamic_broadcast_in_dim %3302, %3307, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3309 = stablehlo.add %3301, %3308 : tensor<?x?x384xf32>
    %3310 = stablehlo.dot_general %3309, %arg179, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %3311 = stablehlo.broadcast_in_dim %arg180, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %3312 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3313 = stablehlo.reshape %3312 : (tensor<i32>) -> tensor<1xi32>
    %3314 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3315 = stablehlo.reshape %3314 : (tensor<i32>) -> tensor<1xi32>
    %3316 = stablehlo.concatenate %3313, %3315, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3317 = stablehlo.dynamic_broadcast_in_dim %3311, %3316, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3318 = stablehlo.add %3310, %3317 : tensor<?x?x1536xf32>
    %3319 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3320 = stablehlo.reshape %3319 : (tensor<i32>) -> tensor<1xi32>
    %3321 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3322 = stablehlo.reshape %3321 : (tensor<i32>) -> tensor<1xi32>
    %3323 = stablehlo.concatenate %3320, %3322, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3324 = stablehlo.dynamic_broadcast_in_dim %cst_1, %3323, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3325 = stablehlo.multiply %3318, %3324 : tensor<?x?x1536xf32>
    %3326 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3327 = stablehlo.reshape %3326 : (tensor<i32>) -> tensor<1xi32>
    %3328 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3329 = stablehlo.reshape %3328 : (tensor<i32>) -> tensor<1xi32>
    %3330 = stablehlo.concatenate %3327, %3329, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3331 = stablehlo.dynamic_broadcast_in_dim %cst_0, %3330, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3332 = stablehlo.multiply %3318, %3331 : tensor<?x?x1536xf32>
    %3333 = stablehlo.composite "chlo.erf" %3332 {decomposition = @chlo.erf.impl_9, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %3334 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3335 = stablehlo.reshape %3334 : (tensor<i32>) -> tensor<1xi32>
    %3336 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3337 = stablehlo.reshape %3336 : (tensor<i32>) -> tensor<1xi32>
    %3338 = stablehlo.concatenate %3335, %3337, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3339 = stablehlo.dynamic_broadcast_in_dim %cst, %3338, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3340 = stablehlo.add %3339, %3333 : tensor<?x?x1536xf32>
    %3341 = stablehlo.multiply %3325, %3340 : tensor<?x?x1536xf32>
    %3342 = stablehlo.dot_general %3341, %arg181, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %3343 = stablehlo.broadcast_in_dim %arg182, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3344 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3345 = stablehlo.reshape %3344 : (tensor<i32>) -> tensor<1xi32>
    %3346 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3347 = stablehlo.reshape %3346 : (tensor<i32>) -> tensor<1xi32>
    %3348 = stablehlo.concatenate %3345, %3347, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3349 = stablehlo.dynamic_broadcast_in_dim %3343, %3348, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3350 = stablehlo.add %3342, %3349 : tensor<?x?x384xf32>
    %3351 = stablehlo.add %3309, %3350 : tensor<?x?x384xf32>
    %3352 = stablehlo.reduce(%3351 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3353 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3354 = stablehlo.reshape %3353 : (tensor<i32>) -> tensor<1xi32>
    %3355 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3356 = stablehlo.reshape %3355 : (tensor<i32>) -> tensor<1xi32>
    %3357 = stablehlo.concatenate %3354, %3356, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3358 = stablehlo.dynamic_broadcast_in_dim %3352, %3357, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3359 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3360 = stablehlo.reshape %3359 : (tensor<i32>) -> tensor<1xi32>
    %3361 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3362 = stablehlo.reshape %3361 : (tensor<i32>) -> tensor<1xi32>
    %3363 = stablehlo.concatenate %3360, %3362, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3364 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3363, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3365 = stablehlo.divide %3358, %3364 : tensor<?x?x1xf32>
    %3366 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3367 = stablehlo.reshape %3366 : (tensor<i32>) -> tensor<1xi32>
    %3368 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3369 = stablehlo.reshape %3368 : (tensor<i32>) -> tensor<1xi32>
    %3370 = stablehlo.concatenate %3367, %3369, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3371 = stablehlo.dynamic_broadcast_in_dim %3365, %3370, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3372 = stablehlo.subtract %3351, %3371 : tensor<?x?x384xf32>
    %3373 = stablehlo.multiply %3372, %3372 : tensor<?x?x384xf32>
    %3374 = stablehlo.reduce(%3373 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3375 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3376 = stablehlo.reshape %3375 : (tensor<i32>) -> tensor<1xi32>
    %3377 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3378 = stablehlo.reshape %3377 : (tensor<i32>) -> tensor<1xi32>
    %3379 = stablehlo.concatenate %3376, %3378, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3380 = stablehlo.dynamic_broadcast_in_dim %3374, %3379, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3381 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3382 = stablehlo.reshape %3381 : (tensor<i32>) -> tensor<1xi32>
    %3383 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3384 = stablehlo.reshape %3383 : (tensor<i32>) -> tensor<1xi32>
    %3385 = stablehlo.concatenate %3382, %3384, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3386 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3385, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3387 = stablehlo.divide %3380, %3386 : tensor<?x?x1xf32>
    %3388 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3389 = stablehlo.reshape %3388 : (tensor<i32>) -> tensor<1xi32>
    %3390 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3391 = stablehlo.reshape %3390 : (tensor<i32>) -> tensor<1xi32>
    %3392 = stablehlo.concatenate %3389, %3391, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3393 = stablehlo.dynamic_broadcast_in_dim %cst_8, %3392, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3394 = stablehlo.add %3387, %3393 : tensor<?x?x1xf32>
    %3395 = stablehlo.rsqrt %3394 : tensor<?x?x1xf32>
    %3396 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3397 = stablehlo.reshape %3396 : (tensor<i32>) -> tensor<1xi32>
    %3398 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3399 = stablehlo.reshape %3398 : (tensor<i32>) -> tensor<1xi32>
    %3400 = stablehlo.concatenate %3397, %3399, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3401 = stablehlo.dynamic_broadcast_in_dim %3395, %3400, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3402 = stablehlo.multiply %3372, %3401 : tensor<?x?x384xf32>
    %3403 = stablehlo.broadcast_in_dim %arg183, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3404 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3405 = stablehlo.reshape %3404 : (tensor<i32>) -> tensor<1xi32>
    %3406 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3407 = stablehlo.reshape %3406 : (tensor<i32>) -> tensor<1xi32>
    %3408 = stablehlo.concatenate %3405, %3407, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3409 = stablehlo.dynamic_broadcast_in_dim %3403, %3408, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3410 = stablehlo.multiply %3402, %3409 : tensor<?x?x384xf32>
    %3411 = stablehlo.broadcast_in_dim %arg184, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3412 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3413 = stablehlo.reshape %3412 : (tensor<i32>) -> tensor<1xi32>
    %3414 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3415 = stablehlo.reshape %3414 : (tensor<i32>) -> tensor<1xi32>
    %3416 = stablehlo.concatenate %3413, %3415, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3417 = stablehlo.dynamic_broadcast_in_dim %3411, %3416, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3418 = stablehlo.add %3410, %3417 : tensor<?x?x384xf32>
    %3419 = stablehlo.dot_general %3418, %arg185, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3420 = stablehlo.broadcast_in_dim %arg186, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3421 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3422 = stablehlo.reshape %3421 : (tensor<i32>) -> tensor<1xi32>
    %3423 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3424 = stablehlo.reshape %3423 : (tensor<i32>) -> tensor<1xi32>
    %3425 = stablehlo.concatenate %3422, %3424, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3426 = stablehlo.dynamic_broadcast_in_dim %3420, %3425, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3427 = stablehlo.add %3419, %3426 : tensor<?x?x384xf32>
    %3428 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3429 = stablehlo.reshape %3428 : (tensor<i32>) -> tensor<1xi32>
    %3430 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3431 = stablehlo.reshape %3430 : (tensor<i32>) -> tensor<1xi32>
    %3432 = stablehlo.concatenate %3429, %3431, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3433 = stablehlo.dynamic_reshape %3427, %3432 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %3434 = stablehlo.transpose %3433, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %3435 = stablehlo.dot_general %3418, %arg187, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3436 = stablehlo.broadcast_in_dim %arg188, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3437 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3438 = stablehlo.reshape %3437 : (tensor<i32>) -> tensor<1xi32>
    %3439 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3440 = stablehlo.reshape %3439 : (tensor<i32>) -> tensor<1xi32>
    %3441 = stablehlo.concatenate %3438, %3440, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3442 = stablehlo.dynamic_broadcast_in_dim %3436, %3441, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3443 = stablehlo.add %3435, %3442 : tensor<?x?x384xf32>
    %3444 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3445 = stablehlo.reshape %3444 : (tensor<i32>) -> tensor<1xi32>
    %3446 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3447 = stablehlo.reshape %3446 : (tensor<i32>) -> tensor<1xi32>
    %3448 = stablehlo.concatenate %3445, %3447, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3449 = stablehlo.dynamic_reshape %3443, %3448 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %3450 = stablehlo.transpose %3449, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %3451 = stablehlo.dot_general %3418, %arg189, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3452 = stablehlo.broadcast_in_dim %arg190, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3453 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3454 = stablehlo.reshape %3453 : (tensor<i32>) -> tensor<1xi32>
    %3455 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3456 = stablehlo.reshape %3455 : (tensor<i32>) -> tensor<1xi32>
    %3457 = stablehlo.concatenate %3454, %3456, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3458 = stablehlo.dynamic_broadcast_in_dim %3452, %3457, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3459 = stablehlo.add %3451, %3458 : tensor<?x?x384xf32>
    %3460 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3461 = stablehlo.reshape %3460 : (tensor<i32>) -> tensor<1xi32>
    %3462 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3463 = stablehlo.reshape %3462 : (tensor<i32>) -> tensor<1xi32>
    %3464 = stablehlo.concatenate %3461, %3463, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3465 = stablehlo.dynamic_reshape %3459, %3464 : (tensor<?x?x384xf32>, tensor<4xi32>) -> tensor<?x?x12x32xf32>
    %3466 = stablehlo.transpose %3465, dims = [0, 2, 1, 3] : (tensor<?x?x12x32xf32>) -> tensor<?x12x?x32xf32>
    %3467 = stablehlo.dot_general %3434, %3450, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [3] : (tensor<?x12x?x32xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x?xf32>
    %3468 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3469 = stablehlo.reshape %3468 : (tensor<i32>) -> tensor<1xi32>
    %3470 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3471 = stablehlo.reshape %3470 : (tensor<i32>) -> tensor<1xi32>
    %3472 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3473 = stablehlo.reshape %3472 : (tensor<i32>) -> tensor<1xi32>
    %3474 = stablehlo.concatenate %3469, %c_5, %3471, %3473, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3475 = stablehlo.dynamic_broadcast_in_dim %cst_3, %3474, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3476 = stablehlo.multiply %3467, %3475 : tensor<?x12x?x?xf32>
    %3477 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3478 = stablehlo.reshape %3477 : (tensor<i32>) -> tensor<1xi32>
    %3479 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3480 = stablehlo.reshape %3479 : (tensor<i32>) -> tensor<1xi32>
    %3481 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3482 = stablehlo.reshape %3481 : (tensor<i32>) -> tensor<1xi32>
    %3483 = stablehlo.concatenate %3478, %c_5, %3480, %3482, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3484 = stablehlo.dynamic_broadcast_in_dim %107, %3483, dims = [0, 1, 2, 3] : (tensor<?x1x1x?xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3485 = stablehlo.add %3476, %3484 : tensor<?x12x?x?xf32>
    %3486 = stablehlo.reduce(%3485 init: %cst_2) applies stablehlo.maximum across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %3487 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3488 = stablehlo.reshape %3487 : (tensor<i32>) -> tensor<1xi32>
    %3489 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3490 = stablehlo.reshape %3489 : (tensor<i32>) -> tensor<1xi32>
    %3491 = stablehlo.concatenate %3488, %c_5, %3490, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3492 = stablehlo.dynamic_broadcast_in_dim %cst_2, %3491, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x12x?xf32>
    %3493 = stablehlo.maximum %3492, %3486 : tensor<?x12x?xf32>
    %3494 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3495 = stablehlo.reshape %3494 : (tensor<i32>) -> tensor<1xi32>
    %3496 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3497 = stablehlo.reshape %3496 : (tensor<i32>) -> tensor<1xi32>
    %3498 = stablehlo.concatenate %3495, %c_5, %3497, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3499 = stablehlo.dynamic_broadcast_in_dim %3493, %3498, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %3500 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3501 = stablehlo.reshape %3500 : (tensor<i32>) -> tensor<1xi32>
    %3502 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3503 = stablehlo.reshape %3502 : (tensor<i32>) -> tensor<1xi32>
    %3504 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3505 = stablehlo.reshape %3504 : (tensor<i32>) -> tensor<1xi32>
    %3506 = stablehlo.concatenate %3501, %c_5, %3503, %3505, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3507 = stablehlo.dynamic_broadcast_in_dim %3499, %3506, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3508 = stablehlo.subtract %3485, %3507 : tensor<?x12x?x?xf32>
    %3509 = stablehlo.exponential %3508 : tensor<?x12x?x?xf32>
    %3510 = stablehlo.reduce(%3509 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<?x12x?x?xf32>, tensor<f32>) -> tensor<?x12x?xf32>
    %3511 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3512 = stablehlo.reshape %3511 : (tensor<i32>) -> tensor<1xi32>
    %3513 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3514 = stablehlo.reshape %3513 : (tensor<i32>) -> tensor<1xi32>
    %3515 = stablehlo.concatenate %3512, %c_5, %3514, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3516 = stablehlo.dynamic_broadcast_in_dim %3510, %3515, dims = [0, 1, 2] : (tensor<?x12x?xf32>, tensor<4xi32>) -> tensor<?x12x?x1xf32>
    %3517 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3518 = stablehlo.reshape %3517 : (tensor<i32>) -> tensor<1xi32>
    %3519 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3520 = stablehlo.reshape %3519 : (tensor<i32>) -> tensor<1xi32>
    %3521 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3522 = stablehlo.reshape %3521 : (tensor<i32>) -> tensor<1xi32>
    %3523 = stablehlo.concatenate %3518, %c_5, %3520, %3522, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %3524 = stablehlo.dynamic_broadcast_in_dim %3516, %3523, dims = [0, 1, 2, 3] : (tensor<?x12x?x1xf32>, tensor<4xi32>) -> tensor<?x12x?x?xf32>
    %3525 = stablehlo.divide %3509, %3524 : tensor<?x12x?x?xf32>
    %3526 = stablehlo.dot_general %3525, %3466, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2] : (tensor<?x12x?x?xf32>, tensor<?x12x?x32xf32>) -> tensor<?x12x?x32xf32>
    %3527 = stablehlo.transpose %3526, dims = [0, 2, 1, 3] : (tensor<?x12x?x32xf32>) -> tensor<?x?x12x32xf32>
    %3528 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3529 = stablehlo.reshape %3528 : (tensor<i32>) -> tensor<1xi32>
    %3530 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3531 = stablehlo.reshape %3530 : (tensor<i32>) -> tensor<1xi32>
    %3532 = stablehlo.concatenate %3529, %3531, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3533 = stablehlo.dynamic_reshape %3527, %3532 : (tensor<?x?x12x32xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3534 = stablehlo.dot_general %3533, %arg191, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<384x384xf32>) -> tensor<?x?x384xf32>
    %3535 = stablehlo.broadcast_in_dim %arg192, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3536 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3537 = stablehlo.reshape %3536 : (tensor<i32>) -> tensor<1xi32>
    %3538 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3539 = stablehlo.reshape %3538 : (tensor<i32>) -> tensor<1xi32>
    %3540 = stablehlo.concatenate %3537, %3539, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3541 = stablehlo.dynamic_broadcast_in_dim %3535, %3540, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3542 = stablehlo.add %3534, %3541 : tensor<?x?x384xf32>
    %3543 = stablehlo.add %3418, %3542 : tensor<?x?x384xf32>
    %3544 = stablehlo.reduce(%3543 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3545 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3546 = stablehlo.reshape %3545 : (tensor<i32>) -> tensor<1xi32>
    %3547 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3548 = stablehlo.reshape %3547 : (tensor<i32>) -> tensor<1xi32>
    %3549 = stablehlo.concatenate %3546, %3548, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3550 = stablehlo.dynamic_broadcast_in_dim %3544, %3549, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3551 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3552 = stablehlo.reshape %3551 : (tensor<i32>) -> tensor<1xi32>
    %3553 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3554 = stablehlo.reshape %3553 : (tensor<i32>) -> tensor<1xi32>
    %3555 = stablehlo.concatenate %3552, %3554, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3556 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3555, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3557 = stablehlo.divide %3550, %3556 : tensor<?x?x1xf32>
    %3558 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3559 = stablehlo.reshape %3558 : (tensor<i32>) -> tensor<1xi32>
    %3560 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3561 = stablehlo.reshape %3560 : (tensor<i32>) -> tensor<1xi32>
    %3562 = stablehlo.concatenate %3559, %3561, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3563 = stablehlo.dynamic_broadcast_in_dim %3557, %3562, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3564 = stablehlo.subtract %3543, %3563 : tensor<?x?x384xf32>
    %3565 = stablehlo.multiply %3564, %3564 : tensor<?x?x384xf32>
    %3566 = stablehlo.reduce(%3565 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3567 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3568 = stablehlo.reshape %3567 : (tensor<i32>) -> tensor<1xi32>
    %3569 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3570 = stablehlo.reshape %3569 : (tensor<i32>) -> tensor<1xi32>
    %3571 = stablehlo.concatenate %3568, %3570, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3572 = stablehlo.dynamic_broadcast_in_dim %3566, %3571, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3573 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3574 = stablehlo.reshape %3573 : (tensor<i32>) -> tensor<1xi32>
    %3575 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3576 = stablehlo.reshape %3575 : (tensor<i32>) -> tensor<1xi32>
    %3577 = stablehlo.concatenate %3574, %3576, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3578 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3577, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3579 = stablehlo.divide %3572, %3578 : tensor<?x?x1xf32>
    %3580 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3581 = stablehlo.reshape %3580 : (tensor<i32>) -> tensor<1xi32>
    %3582 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3583 = stablehlo.reshape %3582 : (tensor<i32>) -> tensor<1xi32>
    %3584 = stablehlo.concatenate %3581, %3583, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3585 = stablehlo.dynamic_broadcast_in_dim %cst_8, %3584, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3586 = stablehlo.add %3579, %3585 : tensor<?x?x1xf32>
    %3587 = stablehlo.rsqrt %3586 : tensor<?x?x1xf32>
    %3588 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3589 = stablehlo.reshape %3588 : (tensor<i32>) -> tensor<1xi32>
    %3590 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3591 = stablehlo.reshape %3590 : (tensor<i32>) -> tensor<1xi32>
    %3592 = stablehlo.concatenate %3589, %3591, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3593 = stablehlo.dynamic_broadcast_in_dim %3587, %3592, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3594 = stablehlo.multiply %3564, %3593 : tensor<?x?x384xf32>
    %3595 = stablehlo.broadcast_in_dim %arg193, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3596 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3597 = stablehlo.reshape %3596 : (tensor<i32>) -> tensor<1xi32>
    %3598 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3599 = stablehlo.reshape %3598 : (tensor<i32>) -> tensor<1xi32>
    %3600 = stablehlo.concatenate %3597, %3599, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3601 = stablehlo.dynamic_broadcast_in_dim %3595, %3600, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3602 = stablehlo.multiply %3594, %3601 : tensor<?x?x384xf32>
    %3603 = stablehlo.broadcast_in_dim %arg194, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3604 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3605 = stablehlo.reshape %3604 : (tensor<i32>) -> tensor<1xi32>
    %3606 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3607 = stablehlo.reshape %3606 : (tensor<i32>) -> tensor<1xi32>
    %3608 = stablehlo.concatenate %3605, %3607, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3609 = stablehlo.dynamic_broadcast_in_dim %3603, %3608, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3610 = stablehlo.add %3602, %3609 : tensor<?x?x384xf32>
    %3611 = stablehlo.dot_general %3610, %arg195, contracting_dims = [2] x [1] : (tensor<?x?x384xf32>, tensor<1536x384xf32>) -> tensor<?x?x1536xf32>
    %3612 = stablehlo.broadcast_in_dim %arg196, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %3613 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3614 = stablehlo.reshape %3613 : (tensor<i32>) -> tensor<1xi32>
    %3615 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3616 = stablehlo.reshape %3615 : (tensor<i32>) -> tensor<1xi32>
    %3617 = stablehlo.concatenate %3614, %3616, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3618 = stablehlo.dynamic_broadcast_in_dim %3612, %3617, dims = [0, 1, 2] : (tensor<1x1x1536xf32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3619 = stablehlo.add %3611, %3618 : tensor<?x?x1536xf32>
    %3620 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3621 = stablehlo.reshape %3620 : (tensor<i32>) -> tensor<1xi32>
    %3622 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3623 = stablehlo.reshape %3622 : (tensor<i32>) -> tensor<1xi32>
    %3624 = stablehlo.concatenate %3621, %3623, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3625 = stablehlo.dynamic_broadcast_in_dim %cst_1, %3624, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3626 = stablehlo.multiply %3619, %3625 : tensor<?x?x1536xf32>
    %3627 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3628 = stablehlo.reshape %3627 : (tensor<i32>) -> tensor<1xi32>
    %3629 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3630 = stablehlo.reshape %3629 : (tensor<i32>) -> tensor<1xi32>
    %3631 = stablehlo.concatenate %3628, %3630, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3632 = stablehlo.dynamic_broadcast_in_dim %cst_0, %3631, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3633 = stablehlo.multiply %3619, %3632 : tensor<?x?x1536xf32>
    %3634 = stablehlo.composite "chlo.erf" %3633 {decomposition = @chlo.erf.impl_10, version = 1 : i32} : (tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32>
    %3635 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3636 = stablehlo.reshape %3635 : (tensor<i32>) -> tensor<1xi32>
    %3637 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3638 = stablehlo.reshape %3637 : (tensor<i32>) -> tensor<1xi32>
    %3639 = stablehlo.concatenate %3636, %3638, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3640 = stablehlo.dynamic_broadcast_in_dim %cst, %3639, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1536xf32>
    %3641 = stablehlo.add %3640, %3634 : tensor<?x?x1536xf32>
    %3642 = stablehlo.multiply %3626, %3641 : tensor<?x?x1536xf32>
    %3643 = stablehlo.dot_general %3642, %arg197, contracting_dims = [2] x [1] : (tensor<?x?x1536xf32>, tensor<384x1536xf32>) -> tensor<?x?x384xf32>
    %3644 = stablehlo.broadcast_in_dim %arg198, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3645 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3646 = stablehlo.reshape %3645 : (tensor<i32>) -> tensor<1xi32>
    %3647 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3648 = stablehlo.reshape %3647 : (tensor<i32>) -> tensor<1xi32>
    %3649 = stablehlo.concatenate %3646, %3648, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3650 = stablehlo.dynamic_broadcast_in_dim %3644, %3649, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3651 = stablehlo.add %3643, %3650 : tensor<?x?x384xf32>
    %3652 = stablehlo.add %3610, %3651 : tensor<?x?x384xf32>
    %3653 = stablehlo.reduce(%3652 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3654 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3655 = stablehlo.reshape %3654 : (tensor<i32>) -> tensor<1xi32>
    %3656 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3657 = stablehlo.reshape %3656 : (tensor<i32>) -> tensor<1xi32>
    %3658 = stablehlo.concatenate %3655, %3657, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3659 = stablehlo.dynamic_broadcast_in_dim %3653, %3658, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3660 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3661 = stablehlo.reshape %3660 : (tensor<i32>) -> tensor<1xi32>
    %3662 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3663 = stablehlo.reshape %3662 : (tensor<i32>) -> tensor<1xi32>
    %3664 = stablehlo.concatenate %3661, %3663, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3665 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3664, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3666 = stablehlo.divide %3659, %3665 : tensor<?x?x1xf32>
    %3667 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3668 = stablehlo.reshape %3667 : (tensor<i32>) -> tensor<1xi32>
    %3669 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3670 = stablehlo.reshape %3669 : (tensor<i32>) -> tensor<1xi32>
    %3671 = stablehlo.concatenate %3668, %3670, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3672 = stablehlo.dynamic_broadcast_in_dim %3666, %3671, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3673 = stablehlo.subtract %3652, %3672 : tensor<?x?x384xf32>
    %3674 = stablehlo.multiply %3673, %3673 : tensor<?x?x384xf32>
    %3675 = stablehlo.reduce(%3674 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<?x?x384xf32>, tensor<f32>) -> tensor<?x?xf32>
    %3676 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3677 = stablehlo.reshape %3676 : (tensor<i32>) -> tensor<1xi32>
    %3678 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3679 = stablehlo.reshape %3678 : (tensor<i32>) -> tensor<1xi32>
    %3680 = stablehlo.concatenate %3677, %3679, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3681 = stablehlo.dynamic_broadcast_in_dim %3675, %3680, dims = [0, 1] : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3682 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3683 = stablehlo.reshape %3682 : (tensor<i32>) -> tensor<1xi32>
    %3684 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3685 = stablehlo.reshape %3684 : (tensor<i32>) -> tensor<1xi32>
    %3686 = stablehlo.concatenate %3683, %3685, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3687 = stablehlo.dynamic_broadcast_in_dim %cst_9, %3686, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3688 = stablehlo.divide %3681, %3687 : tensor<?x?x1xf32>
    %3689 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3690 = stablehlo.reshape %3689 : (tensor<i32>) -> tensor<1xi32>
    %3691 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3692 = stablehlo.reshape %3691 : (tensor<i32>) -> tensor<1xi32>
    %3693 = stablehlo.concatenate %3690, %3692, %c_11, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3694 = stablehlo.dynamic_broadcast_in_dim %cst_8, %3693, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<?x?x1xf32>
    %3695 = stablehlo.add %3688, %3694 : tensor<?x?x1xf32>
    %3696 = stablehlo.rsqrt %3695 : tensor<?x?x1xf32>
    %3697 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3698 = stablehlo.reshape %3697 : (tensor<i32>) -> tensor<1xi32>
    %3699 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3700 = stablehlo.reshape %3699 : (tensor<i32>) -> tensor<1xi32>
    %3701 = stablehlo.concatenate %3698, %3700, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3702 = stablehlo.dynamic_broadcast_in_dim %3696, %3701, dims = [0, 1, 2] : (tensor<?x?x1xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3703 = stablehlo.multiply %3673, %3702 : tensor<?x?x384xf32>
    %3704 = stablehlo.broadcast_in_dim %arg199, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3705 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3706 = stablehlo.reshape %3705 : (tensor<i32>) -> tensor<1xi32>
    %3707 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3708 = stablehlo.reshape %3707 : (tensor<i32>) -> tensor<1xi32>
    %3709 = stablehlo.concatenate %3706, %3708, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3710 = stablehlo.dynamic_broadcast_in_dim %3704, %3709, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3711 = stablehlo.multiply %3703, %3710 : tensor<?x?x384xf32>
    %3712 = stablehlo.broadcast_in_dim %arg200, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %3713 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %3714 = stablehlo.reshape %3713 : (tensor<i32>) -> tensor<1xi32>
    %3715 = stablehlo.convert %arg1 : (tensor<i64>) -> tensor<i32>
    %3716 = stablehlo.reshape %3715 : (tensor<i32>) -> tensor<1xi32>
    %3717 = stablehlo.concatenate %3714, %3716, %c_13, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3718 = stablehlo.dynamic_broadcast_in_dim %3712, %3717, dims = [0, 1, 2] : (tensor<1x1x384xf32>, tensor<3xi32>) -> tensor<?x?x384xf32>
    %3719 = stablehlo.add %3711, %3718 : tensor<?x?x384xf32>
    return %3719 : tensor<?x?x384xf32>
  }
  func.func private @chlo.erf.impl_10(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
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
  func.func private @chlo.erf.impl_9(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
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
  func.func private @chlo.erf.impl_8(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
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
  func.func private @chlo.erf.impl_7(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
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
  func.func private @chlo.erf.impl_6(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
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
  func.func private @chlo.erf.impl_5(%arg0: tensor<?x?x1536xf32>) -> tensor<?x?x1536xf32> {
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
