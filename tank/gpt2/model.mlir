module @jit_step attributes {jax.uses_shape_polymorphism = true, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  ml_program.global private mutable @keys.0 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.0 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.1 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.1 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.2 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.2 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.3 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.3 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.4 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.4 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.5 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.5 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.6 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.6 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.7 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.7 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.8 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.8 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.9 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.9 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.10 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.10 : tensor<12x1024x64xf32>
  ml_program.global private mutable @keys.11 : tensor<12x1024x64xf32>
  ml_program.global private mutable @values.11 : tensor<12x1024x64xf32>
  func.func @main(%arg0: tensor<1x?xi32>, %arg1: tensor<i32>, %arg26: tensor<50257x768xf32> {tope.parameter = "wte.weight"}, %arg27: tensor<1024x768xf32> {tope.parameter = "wpe.weight"}, %arg28: tensor<768xf32> {tope.parameter = "h.0.ln_1.weight"}, %arg29: tensor<768xf32> {tope.parameter = "h.0.ln_1.bias"}, %arg30: tensor<768x2304xf32> {tope.parameter = "h.0.attn.c_attn.weight"}, %arg31: tensor<2304xf32> {tope.parameter = "h.0.attn.c_attn.bias"}, %arg32: tensor<768x768xf32> {tope.parameter = "h.0.attn.c_proj.weight"}, %arg33: tensor<768xf32> {tope.parameter = "h.0.attn.c_proj.bias"}, %arg34: tensor<768xf32> {tope.parameter = "h.0.ln_2.weight"}, %arg35: tensor<768xf32> {tope.parameter = "h.0.ln_2.bias"}, %arg36: tensor<768x3072xf32> {tope.parameter = "h.0.mlp.c_fc.weight"}, %arg37: tensor<3072xf32> {tope.parameter = "h.0.mlp.c_fc.bias"}, %arg38: tensor<3072x768xf32> {tope.parameter = "h.0.mlp.c_proj.weight"}, %arg39: tensor<768xf32> {tope.parameter = "h.0.mlp.c_proj.bias"}, %arg40: tensor<768xf32> {tope.parameter = "h.1.ln_1.weight"}, %arg41: tensor<768xf32> {tope.parameter = "h.1.ln_1.bias"}, %arg42: tensor<768x2304xf32> {tope.parameter = "h.1.attn.c_attn.weight"}, %arg43: tensor<2304xf32> {tope.parameter = "h.1.attn.c_attn.bias"}, %arg44: tensor<768x768xf32> {tope.parameter = "h.1.attn.c_proj.weight"}, %arg45: tensor<768xf32> {tope.parameter = "h.1.attn.c_proj.bias"}, %arg46: tensor<768xf32> {tope.parameter = "h.1.ln_2.weight"}, %arg47: tensor<768xf32> {tope.parameter = "h.1.ln_2.bias"}, %arg48: tensor<768x3072xf32> {tope.parameter = "h.1.mlp.c_fc.weight"}, %arg49: tensor<3072xf32> {tope.parameter = "h.1.mlp.c_fc.bias"}, %arg50: tensor<3072x768xf32> {tope.parameter = "h.1.mlp.c_proj.weight"}, %arg51: tensor<768xf32> {tope.parameter = "h.1.mlp.c_proj.bias"}, %arg52: tensor<768xf32> {tope.parameter = "h.2.ln_1.weight"}, %arg53: tensor<768xf32> {tope.parameter = "h.2.ln_1.bias"}, %arg54: tensor<768x2304xf32> {tope.parameter = "h.2.attn.c_attn.weight"}, %arg55: tensor<2304xf32> {tope.parameter = "h.2.attn.c_attn.bias"}, %arg56: tensor<768x768xf32> {tope.parameter = "h.2.attn.c_proj.weight"}, %arg57: tensor<768xf32> {tope.parameter = "h.2.attn.c_proj.bias"}, %arg58: tensor<768xf32> {tope.parameter = "h.2.ln_2.weight"}, %arg59: tensor<768xf32> {tope.parameter = "h.2.ln_2.bias"}, %arg60: tensor<768x3072xf32> {tope.parameter = "h.2.mlp.c_fc.weight"}, %arg61: tensor<3072xf32> {tope.parameter = "h.2.mlp.c_fc.bias"}, %arg62: tensor<3072x768xf32> {tope.parameter = "h.2.mlp.c_proj.weight"}, %arg63: tensor<768xf32> {tope.parameter = "h.2.mlp.c_proj.bias"}, %arg64: tensor<768xf32> {tope.parameter = "h.3.ln_1.weight"}, %arg65: tensor<768xf32> {tope.parameter = "h.3.ln_1.bias"}, %arg66: tensor<768x2304xf32> {tope.parameter = "h.3.attn.c_attn.weight"}, %arg67: tensor<2304xf32> {tope.parameter = "h.3.attn.c_attn.bias"}, %arg68: tensor<768x768xf32> {tope.parameter = "h.3.attn.c_proj.weight"}, %arg69: tensor<768xf32> {tope.parameter = "h.3.attn.c_proj.bias"}, %arg70: tensor<768xf32> {tope.parameter = "h.3.ln_2.weight"}, %arg71: tensor<768xf32> {tope.parameter = "h.3.ln_2.bias"}, %arg72: tensor<768x3072xf32> {tope.parameter = "h.3.mlp.c_fc.weight"}, %arg73: tensor<3072xf32> {tope.parameter = "h.3.mlp.c_fc.bias"}, %arg74: tensor<3072x768xf32> {tope.parameter = "h.3.mlp.c_proj.weight"}, %arg75: tensor<768xf32> {tope.parameter = "h.3.mlp.c_proj.bias"}, %arg76: tensor<768xf32> {tope.parameter = "h.4.ln_1.weight"}, %arg77: tensor<768xf32> {tope.parameter = "h.4.ln_1.bias"}, %arg78: tensor<768x2304xf32> {tope.parameter = "h.4.attn.c_attn.weight"}, %arg79: tensor<2304xf32> {tope.parameter = "h.4.attn.c_attn.bias"}, %arg80: tensor<768x768xf32> {tope.parameter = "h.4.attn.c_proj.weight"}, %arg81: tensor<768xf32> {tope.parameter = "h.4.attn.c_proj.bias"}, %arg82: tensor<768xf32> {tope.parameter = "h.4.ln_2.weight"}, %arg83: tensor<768xf32> {tope.parameter = "h.4.ln_2.bias"}, %arg84: tensor<768x3072xf32> {tope.parameter = "h.4.mlp.c_fc.weight"}, %arg85: tensor<3072xf32> {tope.parameter = "h.4.mlp.c_fc.bias"}, %arg86: tensor<3072x768xf32> {tope.parameter = "h.4.mlp.c_proj.weight"}, %arg87: tensor<768xf32> {tope.parameter = "h.4.mlp.c_proj.bias"}, %arg88: tensor<768xf32> {tope.parameter = "h.5.ln_1.weight"}, %arg89: tensor<768xf32> {tope.parameter = "h.5.ln_1.bias"}, %arg90: tensor<768x2304xf32> {tope.parameter = "h.5.attn.c_attn.weight"}, %arg91: tensor<2304xf32> {tope.parameter = "h.5.attn.c_attn.bias"}, %arg92: tensor<768x768xf32> {tope.parameter = "h.5.attn.c_proj.weight"}, %arg93: tensor<768xf32> {tope.parameter = "h.5.attn.c_proj.bias"}, %arg94: tensor<768xf32> {tope.parameter = "h.5.ln_2.weight"}, %arg95: tensor<768xf32> {tope.parameter = "h.5.ln_2.bias"}, %arg96: tensor<768x3072xf32> {tope.parameter = "h.5.mlp.c_fc.weight"}, %arg97: tensor<3072xf32> {tope.parameter = "h.5.mlp.c_fc.bias"}, %arg98: tensor<3072x768xf32> {tope.parameter = "h.5.mlp.c_proj.weight"}, %arg99: tensor<768xf32> {tope.parameter = "h.5.mlp.c_proj.bias"}, %arg100: tensor<768xf32> {tope.parameter = "h.6.ln_1.weight"}, %arg101: tensor<768xf32> {tope.parameter = "h.6.ln_1.bias"}, %arg102: tensor<768x2304xf32> {tope.parameter = "h.6.attn.c_attn.weight"}, %arg103: tensor<2304xf32> {tope.parameter = "h.6.attn.c_attn.bias"}, %arg104: tensor<768x768xf32> {tope.parameter = "h.6.attn.c_proj.weight"}, %arg105: tensor<768xf32> {tope.parameter = "h.6.attn.c_proj.bias"}, %arg106: tensor<768xf32> {tope.parameter = "h.6.ln_2.weight"}, %arg107: tensor<768xf32> {tope.parameter = "h.6.ln_2.bias"}, %arg108: tensor<768x3072xf32> {tope.parameter = "h.6.mlp.c_fc.weight"}, %arg109: tensor<3072xf32> {tope.parameter = "h.6.mlp.c_fc.bias"}, %arg110: tensor<3072x768xf32> {tope.parameter = "h.6.mlp.c_proj.weight"}, %arg111: tensor<768xf32> {tope.parameter = "h.6.mlp.c_proj.bias"}, %arg112: tensor<768xf32> {tope.parameter = "h.7.ln_1.weight"}, %arg113: tensor<768xf32> {tope.parameter = "h.7.ln_1.bias"}, %arg114: tensor<768x2304xf32> {tope.parameter = "h.7.attn.c_attn.weight"}, %arg115: tensor<2304xf32> {tope.parameter = "h.7.attn.c_attn.bias"}, %arg116: tensor<768x768xf32> {tope.parameter = "h.7.attn.c_proj.weight"}, %arg117: tensor<768xf32> {tope.parameter = "h.7.attn.c_proj.bias"}, %arg118: tensor<768xf32> {tope.parameter = "h.7.ln_2.weight"}, %arg119: tensor<768xf32> {tope.parameter = "h.7.ln_2.bias"}, %arg120: tensor<768x3072xf32> {tope.parameter = "h.7.mlp.c_fc.weight"}, %arg121: tensor<3072xf32> {tope.parameter = "h.7.mlp.c_fc.bias"}, %arg122: tensor<3072x768xf32> {tope.parameter = "h.7.mlp.c_proj.weight"}, %arg123: tensor<768xf32> {tope.parameter = "h.7.mlp.c_proj.bias"}, %arg124: tensor<768xf32> {tope.parameter = "h.8.ln_1.weight"}, %arg125: tensor<768xf32> {tope.parameter = "h.8.ln_1.bias"}, %arg126: tensor<768x2304xf32> {tope.parameter = "h.8.attn.c_attn.weight"}, %arg127: tensor<2304xf32> {tope.parameter = "h.8.attn.c_attn.bias"}, %arg128: tensor<768x768xf32> {tope.parameter = "h.8.attn.c_proj.weight"}, %arg129: tensor<768xf32> {tope.parameter = "h.8.attn.c_proj.bias"}, %arg130: tensor<768xf32> {tope.parameter = "h.8.ln_2.weight"}, %arg131: tensor<768xf32> {tope.parameter = "h.8.ln_2.bias"}, %arg132: tensor<768x3072xf32> {tope.parameter = "h.8.mlp.c_fc.weight"}, %arg133: tensor<3072xf32> {tope.parameter = "h.8.mlp.c_fc.bias"}, %arg134: tensor<3072x768xf32> {tope.parameter = "h.8.mlp.c_proj.weight"}, %arg135: tensor<768xf32> {tope.parameter = "h.8.mlp.c_proj.bias"}, %arg136: tensor<768xf32> {tope.parameter = "h.9.ln_1.weight"}, %arg137: tensor<768xf32> {tope.parameter = "h.9.ln_1.bias"}, %arg138: tensor<768x2304xf32> {tope.parameter = "h.9.attn.c_attn.weight"}, %arg139: tensor<2304xf32> {tope.parameter = "h.9.attn.c_attn.bias"}, %arg140: tensor<768x768xf32> {tope.parameter = "h.9.attn.c_proj.weight"}, %arg141: tensor<768xf32> {tope.parameter = "h.9.attn.c_proj.bias"}, %arg142: tensor<768xf32> {tope.parameter = "h.9.ln_2.weight"}, %arg143: tensor<768xf32> {tope.parameter = "h.9.ln_2.bias"}, %arg144: tensor<768x3072xf32> {tope.parameter = "h.9.mlp.c_fc.weight"}, %arg145: tensor<3072xf32> {tope.parameter = "h.9.mlp.c_fc.bias"}, %arg146: tensor<3072x768xf32> {tope.parameter = "h.9.mlp.c_proj.weight"}, %arg147: tensor<768xf32> {tope.parameter = "h.9.mlp.c_proj.bias"}, %arg148: tensor<768xf32> {tope.parameter = "h.10.ln_1.weight"}, %arg149: tensor<768xf32> {tope.parameter = "h.10.ln_1.bias"}, %arg150: tensor<768x2304xf32> {tope.parameter = "h.10.attn.c_attn.weight"}, %arg151: tensor<2304xf32> {tope.parameter = "h.10.attn.c_attn.bias"}, %arg152: tensor<768x768xf32> {tope.parameter = "h.10.attn.c_proj.weight"}, %arg153: tensor<768xf32> {tope.parameter = "h.10.attn.c_proj.bias"}, %arg154: tensor<768xf32> {tope.parameter = "h.10.ln_2.weight"}, %arg155: tensor<768xf32> {tope.parameter = "h.10.ln_2.bias"}, %arg156: tensor<768x3072xf32> {tope.parameter = "h.10.mlp.c_fc.weight"}, %arg157: tensor<3072xf32> {tope.parameter = "h.10.mlp.c_fc.bias"}, %arg158: tensor<3072x768xf32> {tope.parameter = "h.10.mlp.c_proj.weight"}, %arg159: tensor<768xf32> {tope.parameter = "h.10.mlp.c_proj.bias"}, %arg160: tensor<768xf32> {tope.parameter = "h.11.ln_1.weight"}, %arg161: tensor<768xf32> {tope.parameter = "h.11.ln_1.bias"}, %arg162: tensor<768x2304xf32> {tope.parameter = "h.11.attn.c_attn.weight"}, %arg163: tensor<2304xf32> {tope.parameter = "h.11.attn.c_attn.bias"}, %arg164: tensor<768x768xf32> {tope.parameter = "h.11.attn.c_proj.weight"}, %arg165: tensor<768xf32> {tope.parameter = "h.11.attn.c_proj.bias"}, %arg166: tensor<768xf32> {tope.parameter = "h.11.ln_2.weight"}, %arg167: tensor<768xf32> {tope.parameter = "h.11.ln_2.bias"}, %arg168: tensor<768x3072xf32> {tope.parameter = "h.11.mlp.c_fc.weight"}, %arg169: tensor<3072xf32> {tope.parameter = "h.11.mlp.c_fc.bias"}, %arg170: tensor<3072x768xf32> {tope.parameter = "h.11.mlp.c_proj.weight"}, %arg171: tensor<768xf32> {tope.parameter = "h.11.mlp.c_proj.bias"}, %arg172: tensor<768xf32> {tope.parameter = "ln_f.weight"}, %arg173: tensor<768xf32> {tope.parameter = "ln_f.bias"}) -> tensor<1x50257xf32> {
    %one = arith.constant 1 : index
    %places = arith.constant 1024 : index
    %count = tensor.dim %arg0, %one : tensor<1x?xi32>
    %room = arith.subi %places, %count : index
    %last = arith.index_cast %room : index to i32
    %position = tensor.extract %arg1[] : tensor<i32>
    %fits = arith.cmpi ule, %position, %last : i32
    cf.assert %fits, "the tokens must lie within the 1024 places of the cache"
    %token_first = stablehlo.constant dense<0> : tensor<i32>
    %token_last = stablehlo.constant dense<50256> : tensor<i32>
    %token_true = stablehlo.constant dense<true> : tensor<i1>
    %token_clamped = stablehlo.clamp %token_first, %arg0, %token_last : (tensor<i32>, tensor<1x?xi32>, tensor<i32>) -> tensor<1x?xi32>
    %token_same = stablehlo.compare EQ, %token_clamped, %arg0 : (tensor<1x?xi32>, tensor<1x?xi32>) -> tensor<1x?xi1>
    %token_all = stablehlo.reduce(%token_same init: %token_true) applies stablehlo.and across dimensions = [0, 1] : (tensor<1x?xi1>, tensor<i1>) -> tensor<i1>
    %token_known = tensor.extract %token_all[] : tensor<i1>
    cf.assert %token_known, "each token must be from 0 to 50256"
    %arg2 = ml_program.global_load @keys.0 : tensor<12x1024x64xf32>
    %arg3 = ml_program.global_load @values.0 : tensor<12x1024x64xf32>
    %arg4 = ml_program.global_load @keys.1 : tensor<12x1024x64xf32>
    %arg5 = ml_program.global_load @values.1 : tensor<12x1024x64xf32>
    %arg6 = ml_program.global_load @keys.2 : tensor<12x1024x64xf32>
    %arg7 = ml_program.global_load @values.2 : tensor<12x1024x64xf32>
    %arg8 = ml_program.global_load @keys.3 : tensor<12x1024x64xf32>
    %arg9 = ml_program.global_load @values.3 : tensor<12x1024x64xf32>
    %arg10 = ml_program.global_load @keys.4 : tensor<12x1024x64xf32>
    %arg11 = ml_program.global_load @values.4 : tensor<12x1024x64xf32>
    %arg12 = ml_program.global_load @keys.5 : tensor<12x1024x64xf32>
    %arg13 = ml_program.global_load @values.5 : tensor<12x1024x64xf32>
    %arg14 = ml_program.global_load @keys.6 : tensor<12x1024x64xf32>
    %arg15 = ml_program.global_load @values.6 : tensor<12x1024x64xf32>
    %arg16 = ml_program.global_load @keys.7 : tensor<12x1024x64xf32>
    %arg17 = ml_program.global_load @values.7 : tensor<12x1024x64xf32>
    %arg18 = ml_program.global_load @keys.8 : tensor<12x1024x64xf32>
    %arg19 = ml_program.global_load @values.8 : tensor<12x1024x64xf32>
    %arg20 = ml_program.global_load @keys.9 : tensor<12x1024x64xf32>
    %arg21 = ml_program.global_load @values.9 : tensor<12x1024x64xf32>
    %arg22 = ml_program.global_load @keys.10 : tensor<12x1024x64xf32>
    %arg23 = ml_program.global_load @values.10 : tensor<12x1024x64xf32>
    %arg24 = ml_program.global_load @keys.11 : tensor<12x1024x64xf32>
    %arg25 = ml_program.global_load @values.11 : tensor<12x1024x64xf32>
    %new:25 = call @step(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26, %arg27, %arg28, %arg29, %arg30, %arg31, %arg32, %arg33, %arg34, %arg35, %arg36, %arg37, %arg38, %arg39, %arg40, %arg41, %arg42, %arg43, %arg44, %arg45, %arg46, %arg47, %arg48, %arg49, %arg50, %arg51, %arg52, %arg53, %arg54, %arg55, %arg56, %arg57, %arg58, %arg59, %arg60, %arg61, %arg62, %arg63, %arg64, %arg65, %arg66, %arg67, %arg68, %arg69, %arg70, %arg71, %arg72, %arg73, %arg74, %arg75, %arg76, %arg77, %arg78, %arg79, %arg80, %arg81, %arg82, %arg83, %arg84, %arg85, %arg86, %arg87, %arg88, %arg89, %arg90, %arg91, %arg92, %arg93, %arg94, %arg95, %arg96, %arg97, %arg98, %arg99, %arg100, %arg101, %arg102, %arg103, %arg104, %arg105, %arg106, %arg107, %arg108, %arg109, %arg110, %arg111, %arg112, %arg113, %arg114, %arg115, %arg116, %arg117, %arg118, %arg119, %arg120, %arg121, %arg122, %arg123, %arg124, %arg125, %arg126, %arg127, %arg128, %arg129, %arg130, %arg131, %arg132, %arg133, %arg134, %arg135, %arg136, %arg137, %arg138, %arg139, %arg140, %arg141, %arg142, %arg143, %arg144, %arg145, %arg146, %arg147, %arg148, %arg149, %arg150, %arg151, %arg152, %arg153, %arg154, %arg155, %arg156, %arg157, %arg158, %arg159, %arg160, %arg161, %arg162, %arg163, %arg164, %arg165, %arg166, %arg167, %arg168, %arg169, %arg170, %arg171, %arg172, %arg173) : (tensor<1x?xi32>, tensor<i32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<50257x768xf32>, tensor<1024x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>) -> (tensor<1x50257xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>)
    ml_program.global_store @keys.0 = %new#1 : tensor<12x1024x64xf32>
    ml_program.global_store @values.0 = %new#2 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.1 = %new#3 : tensor<12x1024x64xf32>
    ml_program.global_store @values.1 = %new#4 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.2 = %new#5 : tensor<12x1024x64xf32>
    ml_program.global_store @values.2 = %new#6 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.3 = %new#7 : tensor<12x1024x64xf32>
    ml_program.global_store @values.3 = %new#8 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.4 = %new#9 : tensor<12x1024x64xf32>
    ml_program.global_store @values.4 = %new#10 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.5 = %new#11 : tensor<12x1024x64xf32>
    ml_program.global_store @values.5 = %new#12 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.6 = %new#13 : tensor<12x1024x64xf32>
    ml_program.global_store @values.6 = %new#14 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.7 = %new#15 : tensor<12x1024x64xf32>
    ml_program.global_store @values.7 = %new#16 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.8 = %new#17 : tensor<12x1024x64xf32>
    ml_program.global_store @values.8 = %new#18 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.9 = %new#19 : tensor<12x1024x64xf32>
    ml_program.global_store @values.9 = %new#20 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.10 = %new#21 : tensor<12x1024x64xf32>
    ml_program.global_store @values.10 = %new#22 : tensor<12x1024x64xf32>
    ml_program.global_store @keys.11 = %new#23 : tensor<12x1024x64xf32>
    ml_program.global_store @values.11 = %new#24 : tensor<12x1024x64xf32>
    return %new#0 : tensor<1x50257xf32>
  }
  func.func private @step(%arg0: tensor<1x?xi32>, %arg1: tensor<i32>, %arg2: tensor<12x1024x64xf32>, %arg3: tensor<12x1024x64xf32>, %arg4: tensor<12x1024x64xf32>, %arg5: tensor<12x1024x64xf32>, %arg6: tensor<12x1024x64xf32>, %arg7: tensor<12x1024x64xf32>, %arg8: tensor<12x1024x64xf32>, %arg9: tensor<12x1024x64xf32>, %arg10: tensor<12x1024x64xf32>, %arg11: tensor<12x1024x64xf32>, %arg12: tensor<12x1024x64xf32>, %arg13: tensor<12x1024x64xf32>, %arg14: tensor<12x1024x64xf32>, %arg15: tensor<12x1024x64xf32>, %arg16: tensor<12x1024x64xf32>, %arg17: tensor<12x1024x64xf32>, %arg18: tensor<12x1024x64xf32>, %arg19: tensor<12x1024x64xf32>, %arg20: tensor<12x1024x64xf32>, %arg21: tensor<12x1024x64xf32>, %arg22: tensor<12x1024x64xf32>, %arg23: tensor<12x1024x64xf32>, %arg24: tensor<12x1024x64xf32>, %arg25: tensor<12x1024x64xf32>, %arg26: tensor<50257x768xf32>, %arg27: tensor<1024x768xf32>, %arg28: tensor<768xf32>, %arg29: tensor<768xf32>, %arg30: tensor<768x2304xf32>, %arg31: tensor<2304xf32>, %arg32: tensor<768x768xf32>, %arg33: tensor<768xf32>, %arg34: tensor<768xf32>, %arg35: tensor<768xf32>, %arg36: tensor<768x3072xf32>, %arg37: tensor<3072xf32>, %arg38: tensor<3072x768xf32>, %arg39: tensor<768xf32>, %arg40: tensor<768xf32>, %arg41: tensor<768xf32>, %arg42: tensor<768x2304xf32>, %arg43: tensor<2304xf32>, %arg44: tensor<768x768xf32>, %arg45: tensor<768xf32>, %arg46: tensor<768xf32>, %arg47: tensor<768xf32>, %arg48: tensor<768x3072xf32>, %arg49: tensor<3072xf32>, %arg50: tensor<3072x768xf32>, %arg51: tensor<768xf32>, %arg52: tensor<768xf32>, %arg53: tensor<768xf32>, %arg54: tensor<768x2304xf32>, %arg55: tensor<2304xf32>, %arg56: tensor<768x768xf32>, %arg57: tensor<768xf32>, %arg58: tensor<768xf32>, %arg59: tensor<768xf32>, %arg60: tensor<768x3072xf32>, %arg61: tensor<3072xf32>, %arg62: tensor<3072x768xf32>, %arg63: tensor<768xf32>, %arg64: tensor<768xf32>, %arg65: tensor<768xf32>, %arg66: tensor<768x2304xf32>, %arg67: tensor<2304xf32>, %arg68: tensor<768x768xf32>, %arg69: tensor<768xf32>, %arg70: tensor<768xf32>, %arg71: tensor<768xf32>, %arg72: tensor<768x3072xf32>, %arg73: tensor<3072xf32>, %arg74: tensor<3072x768xf32>, %arg75: tensor<768xf32>, %arg76: tensor<768xf32>, %arg77: tensor<768xf32>, %arg78: tensor<768x2304xf32>, %arg79: tensor<2304xf32>, %arg80: tensor<768x768xf32>, %arg81: tensor<768xf32>, %arg82: tensor<768xf32>, %arg83: tensor<768xf32>, %arg84: tensor<768x3072xf32>, %arg85: tensor<3072xf32>, %arg86: tensor<3072x768xf32>, %arg87: tensor<768xf32>, %arg88: tensor<768xf32>, %arg89: tensor<768xf32>, %arg90: tensor<768x2304xf32>, %arg91: tensor<2304xf32>, %arg92: tensor<768x768xf32>, %arg93: tensor<768xf32>, %arg94: tensor<768xf32>, %arg95: tensor<768xf32>, %arg96: tensor<768x3072xf32>, %arg97: tensor<3072xf32>, %arg98: tensor<3072x768xf32>, %arg99: tensor<768xf32>, %arg100: tensor<768xf32>, %arg101: tensor<768xf32>, %arg102: tensor<768x2304xf32>, %arg103: tensor<2304xf32>, %arg104: tensor<768x768xf32>, %arg105: tensor<768xf32>, %arg106: tensor<768xf32>, %arg107: tensor<768xf32>, %arg108: tensor<768x3072xf32>, %arg109: tensor<3072xf32>, %arg110: tensor<3072x768xf32>, %arg111: tensor<768xf32>, %arg112: tensor<768xf32>, %arg113: tensor<768xf32>, %arg114: tensor<768x2304xf32>, %arg115: tensor<2304xf32>, %arg116: tensor<768x768xf32>, %arg117: tensor<768xf32>, %arg118: tensor<768xf32>, %arg119: tensor<768xf32>, %arg120: tensor<768x3072xf32>, %arg121: tensor<3072xf32>, %arg122: tensor<3072x768xf32>, %arg123: tensor<768xf32>, %arg124: tensor<768xf32>, %arg125: tensor<768xf32>, %arg126: tensor<768x2304xf32>, %arg127: tensor<2304xf32>, %arg128: tensor<768x768xf32>, %arg129: tensor<768xf32>, %arg130: tensor<768xf32>, %arg131: tensor<768xf32>, %arg132: tensor<768x3072xf32>, %arg133: tensor<3072xf32>, %arg134: tensor<3072x768xf32>, %arg135: tensor<768xf32>, %arg136: tensor<768xf32>, %arg137: tensor<768xf32>, %arg138: tensor<768x2304xf32>, %arg139: tensor<2304xf32>, %arg140: tensor<768x768xf32>, %arg141: tensor<768xf32>, %arg142: tensor<768xf32>, %arg143: tensor<768xf32>, %arg144: tensor<768x3072xf32>, %arg145: tensor<3072xf32>, %arg146: tensor<3072x768xf32>, %arg147: tensor<768xf32>, %arg148: tensor<768xf32>, %arg149: tensor<768xf32>, %arg150: tensor<768x2304xf32>, %arg151: tensor<2304xf32>, %arg152: tensor<768x768xf32>, %arg153: tensor<768xf32>, %arg154: tensor<768xf32>, %arg155: tensor<768xf32>, %arg156: tensor<768x3072xf32>, %arg157: tensor<3072xf32>, %arg158: tensor<3072x768xf32>, %arg159: tensor<768xf32>, %arg160: tensor<768xf32>, %arg161: tensor<768xf32>, %arg162: tensor<768x2304xf32>, %arg163: tensor<2304xf32>, %arg164: tensor<768x768xf32>, %arg165: tensor<768xf32>, %arg166: tensor<768xf32>, %arg167: tensor<768xf32>, %arg168: tensor<768x3072xf32>, %arg169: tensor<3072xf32>, %arg170: tensor<3072x768xf32>, %arg171: tensor<768xf32>, %arg172: tensor<768xf32>, %arg173: tensor<768xf32>) -> (tensor<1x50257xf32> {jax.result_info = "result[0]"}, tensor<12x1024x64xf32> {jax.result_info = "result[1]"}, tensor<12x1024x64xf32> {jax.result_info = "result[2]"}, tensor<12x1024x64xf32> {jax.result_info = "result[3]"}, tensor<12x1024x64xf32> {jax.result_info = "result[4]"}, tensor<12x1024x64xf32> {jax.result_info = "result[5]"}, tensor<12x1024x64xf32> {jax.result_info = "result[6]"}, tensor<12x1024x64xf32> {jax.result_info = "result[7]"}, tensor<12x1024x64xf32> {jax.result_info = "result[8]"}, tensor<12x1024x64xf32> {jax.result_info = "result[9]"}, tensor<12x1024x64xf32> {jax.result_info = "result[10]"}, tensor<12x1024x64xf32> {jax.result_info = "result[11]"}, tensor<12x1024x64xf32> {jax.result_info = "result[12]"}, tensor<12x1024x64xf32> {jax.result_info = "result[13]"}, tensor<12x1024x64xf32> {jax.result_info = "result[14]"}, tensor<12x1024x64xf32> {jax.result_info = "result[15]"}, tensor<12x1024x64xf32> {jax.result_info = "result[16]"}, tensor<12x1024x64xf32> {jax.result_info = "result[17]"}, tensor<12x1024x64xf32> {jax.result_info = "result[18]"}, tensor<12x1024x64xf32> {jax.result_info = "result[19]"}, tensor<12x1024x64xf32> {jax.result_info = "result[20]"}, tensor<12x1024x64xf32> {jax.result_info = "result[21]"}, tensor<12x1024x64xf32> {jax.result_info = "result[22]"}, tensor<12x1024x64xf32> {jax.result_info = "result[23]"}, tensor<12x1024x64xf32> {jax.result_info = "result[24]"}) {
    %c = stablehlo.constant dense<0> : tensor<i64>
    %c_0 = stablehlo.constant dense<1024> : tensor<i64>
    %c_1 = stablehlo.constant dense<-1> : tensor<i64>
    %c_2 = stablehlo.constant dense<1> : tensor<i64>
    %0 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<1x?xi32>) -> tensor<i32>
    %1 = stablehlo.convert %0 : (tensor<i32>) -> tensor<i64>
    %2 = stablehlo.compare GE, %1, %c_2, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.custom_call @shape_assertion(%2, %1) {api_version = 2 : i32, error_message = "Input shapes do not match the polymorphic shapes specification. Expected value >= 1 for dimension variable 'count'. Using the following polymorphic shapes specifications: args[0].shape = (1, count). Obtained dimension variables: 'count' = {0} from specification 'count' for dimension args[0].shape[1] (= {0}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i64>) -> ()
    %3 = stablehlo.convert %1 : tensor<i64>
    %4 = stablehlo.multiply %3, %c_1 : tensor<i64>
    %5 = stablehlo.add %4, %c_0 : tensor<i64>
    %6 = stablehlo.compare GE, %5, %c, SIGNED : (tensor<i64>, tensor<i64>) -> tensor<i1>
    %7 = stablehlo.convert %1 : tensor<i64>
    %8 = stablehlo.multiply %7, %c_1 : tensor<i64>
    %9 = stablehlo.add %8, %c_0 : tensor<i64>
    stablehlo.custom_call @shape_assertion(%6, %9, %1) {api_version = 2 : i32, error_message = "Input shapes do not match the symbolic shape constraint count <= 1024. Expected '- count + 1024' to be greater or equal to 0, but found {0}.  Using the following polymorphic shapes specifications: args[0].shape = (1, count). Obtained dimension variables: 'count' = {1} from specification 'count' for dimension args[0].shape[1] (= {1}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i64>, tensor<i64>) -> ()
    %10:25 = call @_wrapped_jax_export_main(%1, %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26, %arg27, %arg28, %arg29, %arg30, %arg31, %arg32, %arg33, %arg34, %arg35, %arg36, %arg37, %arg38, %arg39, %arg40, %arg41, %arg42, %arg43, %arg44, %arg45, %arg46, %arg47, %arg48, %arg49, %arg50, %arg51, %arg52, %arg53, %arg54, %arg55, %arg56, %arg57, %arg58, %arg59, %arg60, %arg61, %arg62, %arg63, %arg64, %arg65, %arg66, %arg67, %arg68, %arg69, %arg70, %arg71, %arg72, %arg73, %arg74, %arg75, %arg76, %arg77, %arg78, %arg79, %arg80, %arg81, %arg82, %arg83, %arg84, %arg85, %arg86, %arg87, %arg88, %arg89, %arg90, %arg91, %arg92, %arg93, %arg94, %arg95, %arg96, %arg97, %arg98, %arg99, %arg100, %arg101, %arg102, %arg103, %arg104, %arg105, %arg106, %arg107, %arg108, %arg109, %arg110, %arg111, %arg112, %arg113, %arg114, %arg115, %arg116, %arg117, %arg118, %arg119, %arg120, %arg121, %arg122, %arg123, %arg124, %arg125, %arg126, %arg127, %arg128, %arg129, %arg130, %arg131, %arg132, %arg133, %arg134, %arg135, %arg136, %arg137, %arg138, %arg139, %arg140, %arg141, %arg142, %arg143, %arg144, %arg145, %arg146, %arg147, %arg148, %arg149, %arg150, %arg151, %arg152, %arg153, %arg154, %arg155, %arg156, %arg157, %arg158, %arg159, %arg160, %arg161, %arg162, %arg163, %arg164, %arg165, %arg166, %arg167, %arg168, %arg169, %arg170, %arg171, %arg172, %arg173) : (tensor<i64>, tensor<1x?xi32>, tensor<i32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<50257x768xf32>, tensor<1024x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x2304xf32>, tensor<2304xf32>, tensor<768x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768x3072xf32>, tensor<3072xf32>, tensor<3072x768xf32>, tensor<768xf32>, tensor<768xf32>, tensor<768xf32>) -> (tensor<1x50257xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>)
    return %10#0, %10#1, %10#2, %10#3, %10#4, %10#5, %10#6, %10#7, %10#8, %10#9, %10#10, %10#11, %10#12, %10#13, %10#14, %10#15, %10#16, %10#17, %10#18, %10#19, %10#20, %10#21, %10#22, %10#23, %10#24 : tensor<1x50257xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>
  }
  func.func private @_wrapped_jax_export_main(%arg0: tensor<i64> {jax.global_constant = "count"}, %arg1: tensor<1x?xi32>, %arg2: tensor<i32>, %arg3: tensor<12x1024x64xf32>, %arg4: tensor<12x1024x64xf32>, %arg5: tensor<12x1024x64xf32>, %arg6: tensor<12x1024x64xf32>, %arg7: tensor<12x1024x64xf32>, %arg8: tensor<12x1024x64xf32>, %arg9: tensor<12x1024x64xf32>, %arg10: tensor<12x1024x64xf32>, %arg11: tensor<12x1024x64xf32>, %arg12: tensor<12x1024x64xf32>, %arg13: tensor<12x1024x64xf32>, %arg14: tensor<12x1024x64xf32>, %arg15: tensor<12x1024x64xf32>, %arg16: tensor<12x1024x64xf32>, %arg17: tensor<12x1024x64xf32>, %arg18: tensor<12x1024x64xf32>, %arg19: tensor<12x1024x64xf32>, %arg20: tensor<12x1024x64xf32>, %arg21: tensor<12x1024x64xf32>, %arg22: tensor<12x1024x64xf32>, %arg23: tensor<12x1024x64xf32>, %arg24: tensor<12x1024x64xf32>, %arg25: tensor<12x1024x64xf32>, %arg26: tensor<12x1024x64xf32>, %arg27: tensor<50257x768xf32>, %arg28: tensor<1024x768xf32>, %arg29: tensor<768xf32>, %arg30: tensor<768xf32>, %arg31: tensor<768x2304xf32>, %arg32: tensor<2304xf32>, %arg33: tensor<768x768xf32>, %arg34: tensor<768xf32>, %arg35: tensor<768xf32>, %arg36: tensor<768xf32>, %arg37: tensor<768x3072xf32>, %arg38: tensor<3072xf32>, %arg39: tensor<3072x768xf32>, %arg40: tensor<768xf32>, %arg41: tensor<768xf32>, %arg42: tensor<768xf32>, %arg43: tensor<768x2304xf32>, %arg44: tensor<2304xf32>, %arg45: tensor<768x768xf32>, %arg46: tensor<768xf32>, %arg47: tensor<768xf32>, %arg48: tensor<768xf32>, %arg49: tensor<768x3072xf32>, %arg50: tensor<3072xf32>, %arg51: tensor<3072x768xf32>, %arg52: tensor<768xf32>, %arg53: tensor<768xf32>, %arg54: tensor<768xf32>, %arg55: tensor<768x2304xf32>, %arg56: tensor<2304xf32>, %arg57: tensor<768x768xf32>, %arg58: tensor<768xf32>, %arg59: tensor<768xf32>, %arg60: tensor<768xf32>, %arg61: tensor<768x3072xf32>, %arg62: tensor<3072xf32>, %arg63: tensor<3072x768xf32>, %arg64: tensor<768xf32>, %arg65: tensor<768xf32>, %arg66: tensor<768xf32>, %arg67: tensor<768x2304xf32>, %arg68: tensor<2304xf32>, %arg69: tensor<768x768xf32>, %arg70: tensor<768xf32>, %arg71: tensor<768xf32>, %arg72: tensor<768xf32>, %arg73: tensor<768x3072xf32>, %arg74: tensor<3072xf32>, %arg75: tensor<3072x768xf32>, %arg76: tensor<768xf32>, %arg77: tensor<768xf32>, %arg78: tensor<768xf32>, %arg79: tensor<768x2304xf32>, %arg80: tensor<2304xf32>, %arg81: tensor<768x768xf32>, %arg82: tensor<768xf32>, %arg83: tensor<768xf32>, %arg84: tensor<768xf32>, %arg85: tensor<768x3072xf32>, %arg86: tensor<3072xf32>, %arg87: tensor<3072x768xf32>, %arg88: tensor<768xf32>, %arg89: tensor<768xf32>, %arg90: tensor<768xf32>, %arg91: tensor<768x2304xf32>, %arg92: tensor<2304xf32>, %arg93: tensor<768x768xf32>, %arg94: tensor<768xf32>, %arg95: tensor<768xf32>, %arg96: tensor<768xf32>, %arg97: tensor<768x3072xf32>, %arg98: tensor<3072xf32>, %arg99: tensor<3072x768xf32>, %arg100: tensor<768xf32>, %arg101: tensor<768xf32>, %arg102: tensor<768xf32>, %arg103: tensor<768x2304xf32>, %arg104: tensor<2304xf32>, %arg105: tensor<768x768xf32>, %arg106: tensor<768xf32>, %arg107: tensor<768xf32>, %arg108: tensor<768xf32>, %arg109: tensor<768x3072xf32>, %arg110: tensor<3072xf32>, %arg111: tensor<3072x768xf32>, %arg112: tensor<768xf32>, %arg113: tensor<768xf32>, %arg114: tensor<768xf32>, %arg115: tensor<768x2304xf32>, %arg116: tensor<2304xf32>, %arg117: tensor<768x768xf32>, %arg118: tensor<768xf32>, %arg119: tensor<768xf32>, %arg120: tensor<768xf32>, %arg121: tensor<768x3072xf32>, %arg122: tensor<3072xf32>, %arg123: tensor<3072x768xf32>, %arg124: tensor<768xf32>, %arg125: tensor<768xf32>, %arg126: tensor<768xf32>, %arg127: tensor<768x2304xf32>, %arg128: tensor<2304xf32>, %arg129: tensor<768x768xf32>, %arg130: tensor<768xf32>, %arg131: tensor<768xf32>, %arg132: tensor<768xf32>, %arg133: tensor<768x3072xf32>, %arg134: tensor<3072xf32>, %arg135: tensor<3072x768xf32>, %arg136: tensor<768xf32>, %arg137: tensor<768xf32>, %arg138: tensor<768xf32>, %arg139: tensor<768x2304xf32>, %arg140: tensor<2304xf32>, %arg141: tensor<768x768xf32>, %arg142: tensor<768xf32>, %arg143: tensor<768xf32>, %arg144: tensor<768xf32>, %arg145: tensor<768x3072xf32>, %arg146: tensor<3072xf32>, %arg147: tensor<3072x768xf32>, %arg148: tensor<768xf32>, %arg149: tensor<768xf32>, %arg150: tensor<768xf32>, %arg151: tensor<768x2304xf32>, %arg152: tensor<2304xf32>, %arg153: tensor<768x768xf32>, %arg154: tensor<768xf32>, %arg155: tensor<768xf32>, %arg156: tensor<768xf32>, %arg157: tensor<768x3072xf32>, %arg158: tensor<3072xf32>, %arg159: tensor<3072x768xf32>, %arg160: tensor<768xf32>, %arg161: tensor<768xf32>, %arg162: tensor<768xf32>, %arg163: tensor<768x2304xf32>, %arg164: tensor<2304xf32>, %arg165: tensor<768x768xf32>, %arg166: tensor<768xf32>, %arg167: tensor<768xf32>, %arg168: tensor<768xf32>, %arg169: tensor<768x3072xf32>, %arg170: tensor<3072xf32>, %arg171: tensor<3072x768xf32>, %arg172: tensor<768xf32>, %arg173: tensor<768xf32>, %arg174: tensor<768xf32>) -> (tensor<1x50257xf32> {jax.result_info = "result[0]"}, tensor<12x1024x64xf32> {jax.result_info = "result[1]"}, tensor<12x1024x64xf32> {jax.result_info = "result[2]"}, tensor<12x1024x64xf32> {jax.result_info = "result[3]"}, tensor<12x1024x64xf32> {jax.result_info = "result[4]"}, tensor<12x1024x64xf32> {jax.result_info = "result[5]"}, tensor<12x1024x64xf32> {jax.result_info = "result[6]"}, tensor<12x1024x64xf32> {jax.result_info = "result[7]"}, tensor<12x1024x64xf32> {jax.result_info = "result[8]"}, tensor<12x1024x64xf32> {jax.result_info = "result[9]"}, tensor<12x1024x64xf32> {jax.result_info = "result[10]"}, tensor<12x1024x64xf32> {jax.result_info = "result[11]"}, tensor<12x1024x64xf32> {jax.result_info = "result[12]"}, tensor<12x1024x64xf32> {jax.result_info = "result[13]"}, tensor<12x1024x64xf32> {jax.result_info = "result[14]"}, tensor<12x1024x64xf32> {jax.result_info = "result[15]"}, tensor<12x1024x64xf32> {jax.result_info = "result[16]"}, tensor<12x1024x64xf32> {jax.result_info = "result[17]"}, tensor<12x1024x64xf32> {jax.result_info = "result[18]"}, tensor<12x1024x64xf32> {jax.result_info = "result[19]"}, tensor<12x1024x64xf32> {jax.result_info = "result[20]"}, tensor<12x1024x64xf32> {jax.result_info = "result[21]"}, tensor<12x1024x64xf32> {jax.result_info = "result[22]"}, tensor<12x1024x64xf32> {jax.result_info = "result[23]"}, tensor<12x1024x64xf32> {jax.result_info = "result[24]"}) {
    %c = stablehlo.constant dense<-1> : tensor<i64>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %cst_2 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %c_3 = stablehlo.constant dense<3072> : tensor<1xi32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.250000e-01> : tensor<f32>
    %c_6 = stablehlo.constant dense<2> : tensor<1xi32>
    %c_7 = stablehlo.constant dense<64> : tensor<1xi32>
    %c_8 = stablehlo.constant dense<12> : tensor<1xi32>
    %c_9 = stablehlo.constant dense<3> : tensor<1xi32>
    %c_10 = stablehlo.constant dense<2304> : tensor<1xi32>
    %cst_11 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %cst_12 = stablehlo.constant dense<7.680000e+02> : tensor<f32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %c_14 = stablehlo.constant dense<1> : tensor<i32>
    %c_15 = stablehlo.constant dense<1024> : tensor<1xi32>
    %c_16 = stablehlo.constant dense<0> : tensor<1xi32>
    %c_17 = stablehlo.constant dense<768> : tensor<1xi32>
    %c_18 = stablehlo.constant dense<0> : tensor<i32>
    %c_19 = stablehlo.constant dense<1> : tensor<1xi32>
    %c_20 = stablehlo.constant dense<0> : tensor<i64>
    %0 = stablehlo.broadcast_in_dim %c_20, dims = [] : (tensor<i64>) -> tensor<1xi64>
    %1 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2 = stablehlo.reshape %1 : (tensor<i32>) -> tensor<1xi32>
    %3 = stablehlo.concatenate %c_19, %2, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %4 = "stablehlo.dynamic_gather"(%arg1, %0, %3) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, indices_are_sorted = true}> : (tensor<1x?xi32>, tensor<1xi64>, tensor<2xi32>) -> tensor<?xi32>
    %5 = call @_take(%arg0, %arg27, %4) : (tensor<i64>, tensor<50257x768xf32>, tensor<?xi32>) -> tensor<?x768xf32>
    %6 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %7 = stablehlo.reshape %6 : (tensor<i32>) -> tensor<1xi32>
    %8 = stablehlo.concatenate %7, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %9 = stablehlo.concatenate %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %10 = stablehlo.reshape %arg2 : (tensor<i32>) -> tensor<1xi32>
    %11 = stablehlo.reshape %c_18 : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.concatenate %10, %11, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %13 = stablehlo.concatenate %c_15, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %14 = stablehlo.subtract %13, %8 : tensor<2xi32>
    %15 = stablehlo.clamp %9, %12, %14 : tensor<2xi32>
    %16 = stablehlo.add %15, %8 : tensor<2xi32>
    %17 = stablehlo.concatenate %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %18 = stablehlo.real_dynamic_slice %arg28, %15, %16, %17 : (tensor<1024x768xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x768xf32>
    %19 = stablehlo.add %5, %18 : tensor<?x768xf32>
    %20 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %21 = stablehlo.reshape %20 : (tensor<i32>) -> tensor<1xi32>
    %22 = stablehlo.dynamic_iota %21, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>
    %23 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %24 = stablehlo.reshape %23 : (tensor<i32>) -> tensor<1xi32>
    %25 = stablehlo.dynamic_broadcast_in_dim %c_14, %24, dims = [] : (tensor<i32>, tensor<1xi32>) -> tensor<?xi32>
    %26 = stablehlo.multiply %25, %22 : tensor<?xi32>
    %27 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.dynamic_broadcast_in_dim %c_18, %28, dims = [] : (tensor<i32>, tensor<1xi32>) -> tensor<?xi32>
    %30 = stablehlo.add %29, %26 : tensor<?xi32>
    %31 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.dynamic_broadcast_in_dim %arg2, %32, dims = [] : (tensor<i32>, tensor<1xi32>) -> tensor<?xi32>
    %34 = stablehlo.add %33, %30 : tensor<?xi32>
    %35 = stablehlo.iota dim = 0 : tensor<1024xi32>
    %36 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %37 = stablehlo.reshape %36 : (tensor<i32>) -> tensor<1xi32>
    %38 = stablehlo.concatenate %37, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %39 = stablehlo.dynamic_broadcast_in_dim %34, %38, dims = [0] : (tensor<?xi32>, tensor<2xi32>) -> tensor<?x1xi32>
    %40 = stablehlo.broadcast_in_dim %35, dims = [1] : (tensor<1024xi32>) -> tensor<1x1024xi32>
    %41 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %42 = stablehlo.reshape %41 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %42, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %40, %43, dims = [0, 1] : (tensor<1x1024xi32>, tensor<2xi32>) -> tensor<?x1024xi32>
    %45 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %46 = stablehlo.reshape %45 : (tensor<i32>) -> tensor<1xi32>
    %47 = stablehlo.concatenate %46, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %48 = stablehlo.dynamic_broadcast_in_dim %39, %47, dims = [0, 1] : (tensor<?x1xi32>, tensor<2xi32>) -> tensor<?x1024xi32>
    %49 = stablehlo.compare LE, %44, %48, SIGNED : (tensor<?x1024xi32>, tensor<?x1024xi32>) -> tensor<?x1024xi1>
    %50 = stablehlo.reduce(%19 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %51 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %52 = stablehlo.reshape %51 : (tensor<i32>) -> tensor<1xi32>
    %53 = stablehlo.concatenate %52, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %54 = stablehlo.dynamic_broadcast_in_dim %50, %53, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %55 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %56 = stablehlo.reshape %55 : (tensor<i32>) -> tensor<1xi32>
    %57 = stablehlo.concatenate %56, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %58 = stablehlo.dynamic_broadcast_in_dim %cst_12, %57, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %59 = stablehlo.divide %54, %58 : tensor<?x1xf32>
    %60 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %61 = stablehlo.reshape %60 : (tensor<i32>) -> tensor<1xi32>
    %62 = stablehlo.concatenate %61, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %63 = stablehlo.dynamic_broadcast_in_dim %59, %62, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %64 = stablehlo.subtract %19, %63 : tensor<?x768xf32>
    %65 = stablehlo.multiply %64, %64 : tensor<?x768xf32>
    %66 = stablehlo.reduce(%65 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %67 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %68 = stablehlo.reshape %67 : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.concatenate %68, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %70 = stablehlo.dynamic_broadcast_in_dim %66, %69, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %71 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %72 = stablehlo.reshape %71 : (tensor<i32>) -> tensor<1xi32>
    %73 = stablehlo.concatenate %72, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %74 = stablehlo.dynamic_broadcast_in_dim %cst_12, %73, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %75 = stablehlo.divide %70, %74 : tensor<?x1xf32>
    %76 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %77 = stablehlo.reshape %76 : (tensor<i32>) -> tensor<1xi32>
    %78 = stablehlo.concatenate %77, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %79 = stablehlo.dynamic_broadcast_in_dim %cst_11, %78, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %80 = stablehlo.add %75, %79 : tensor<?x1xf32>
    %81 = stablehlo.rsqrt %80 : tensor<?x1xf32>
    %82 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %83 = stablehlo.reshape %82 : (tensor<i32>) -> tensor<1xi32>
    %84 = stablehlo.concatenate %83, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %85 = stablehlo.dynamic_broadcast_in_dim %81, %84, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %86 = stablehlo.multiply %64, %85 : tensor<?x768xf32>
    %87 = stablehlo.broadcast_in_dim %arg29, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %88 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %89 = stablehlo.reshape %88 : (tensor<i32>) -> tensor<1xi32>
    %90 = stablehlo.concatenate %89, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %91 = stablehlo.dynamic_broadcast_in_dim %87, %90, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %92 = stablehlo.multiply %86, %91 : tensor<?x768xf32>
    %93 = stablehlo.broadcast_in_dim %arg30, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %94 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %95 = stablehlo.reshape %94 : (tensor<i32>) -> tensor<1xi32>
    %96 = stablehlo.concatenate %95, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %97 = stablehlo.dynamic_broadcast_in_dim %93, %96, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %98 = stablehlo.add %92, %97 : tensor<?x768xf32>
    %99 = stablehlo.dot_general %98, %arg31, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %100 = stablehlo.broadcast_in_dim %arg32, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %101 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %102 = stablehlo.reshape %101 : (tensor<i32>) -> tensor<1xi32>
    %103 = stablehlo.concatenate %102, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %104 = stablehlo.dynamic_broadcast_in_dim %100, %103, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %105 = stablehlo.add %99, %104 : tensor<?x2304xf32>
    %106 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %107 = stablehlo.reshape %106 : (tensor<i32>) -> tensor<1xi32>
    %108 = stablehlo.concatenate %107, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %109 = stablehlo.dynamic_reshape %105, %108 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %110 = stablehlo.transpose %109, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %111 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %112 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %113 = stablehlo.reshape %112 : (tensor<i32>) -> tensor<1xi32>
    %114 = stablehlo.concatenate %c_19, %c_8, %113, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %115 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %116 = stablehlo.real_dynamic_slice %110, %111, %114, %115 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %117 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %118 = stablehlo.reshape %117 : (tensor<i32>) -> tensor<1xi32>
    %119 = stablehlo.concatenate %c_8, %118, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %120 = stablehlo.dynamic_reshape %116, %119 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %121 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %122 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %123 = stablehlo.reshape %122 : (tensor<i32>) -> tensor<1xi32>
    %124 = stablehlo.concatenate %c_6, %c_8, %123, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %125 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %126 = stablehlo.real_dynamic_slice %110, %121, %124, %125 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %127 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %128 = stablehlo.reshape %127 : (tensor<i32>) -> tensor<1xi32>
    %129 = stablehlo.concatenate %c_8, %128, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %130 = stablehlo.dynamic_reshape %126, %129 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %131 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %132 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %133 = stablehlo.reshape %132 : (tensor<i32>) -> tensor<1xi32>
    %134 = stablehlo.concatenate %c_9, %c_8, %133, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %135 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %136 = stablehlo.real_dynamic_slice %110, %131, %134, %135 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %137 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %138 = stablehlo.reshape %137 : (tensor<i32>) -> tensor<1xi32>
    %139 = stablehlo.concatenate %c_8, %138, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %140 = stablehlo.dynamic_reshape %136, %139 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %141 = stablehlo.dynamic_update_slice %arg3, %130, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %142 = stablehlo.dynamic_update_slice %arg4, %140, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %143 = stablehlo.dot_general %120, %141, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %144 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %145 = stablehlo.reshape %144 : (tensor<i32>) -> tensor<1xi32>
    %146 = stablehlo.concatenate %c_8, %145, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %147 = stablehlo.dynamic_broadcast_in_dim %cst_5, %146, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %148 = stablehlo.multiply %143, %147 : tensor<12x?x1024xf32>
    %149 = call @_where_0(%arg0, %49, %148, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %150 = stablehlo.reduce(%149 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %151 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %152 = stablehlo.reshape %151 : (tensor<i32>) -> tensor<1xi32>
    %153 = stablehlo.concatenate %c_8, %152, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %154 = stablehlo.dynamic_broadcast_in_dim %cst_4, %153, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %155 = stablehlo.maximum %154, %150 : tensor<12x?xf32>
    %156 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %157 = stablehlo.reshape %156 : (tensor<i32>) -> tensor<1xi32>
    %158 = stablehlo.concatenate %c_8, %157, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %159 = stablehlo.dynamic_broadcast_in_dim %155, %158, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %160 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %161 = stablehlo.reshape %160 : (tensor<i32>) -> tensor<1xi32>
    %162 = stablehlo.concatenate %c_8, %161, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %163 = stablehlo.dynamic_broadcast_in_dim %159, %162, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %164 = stablehlo.subtract %149, %163 : tensor<12x?x1024xf32>
    %165 = stablehlo.exponential %164 : tensor<12x?x1024xf32>
    %166 = stablehlo.reduce(%165 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %167 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %168 = stablehlo.reshape %167 : (tensor<i32>) -> tensor<1xi32>
    %169 = stablehlo.concatenate %c_8, %168, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %170 = stablehlo.dynamic_broadcast_in_dim %166, %169, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %171 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %172 = stablehlo.reshape %171 : (tensor<i32>) -> tensor<1xi32>
    %173 = stablehlo.concatenate %c_8, %172, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %174 = stablehlo.dynamic_broadcast_in_dim %170, %173, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %175 = stablehlo.divide %165, %174 : tensor<12x?x1024xf32>
    %176 = stablehlo.dot_general %175, %142, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %177 = stablehlo.transpose %176, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %178 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %179 = stablehlo.reshape %178 : (tensor<i32>) -> tensor<1xi32>
    %180 = stablehlo.concatenate %179, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %181 = stablehlo.dynamic_reshape %177, %180 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %182 = stablehlo.dot_general %181, %arg33, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %183 = stablehlo.broadcast_in_dim %arg34, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %184 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %185 = stablehlo.reshape %184 : (tensor<i32>) -> tensor<1xi32>
    %186 = stablehlo.concatenate %185, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %187 = stablehlo.dynamic_broadcast_in_dim %183, %186, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %188 = stablehlo.add %182, %187 : tensor<?x768xf32>
    %189 = stablehlo.add %19, %188 : tensor<?x768xf32>
    %190 = stablehlo.reduce(%189 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %191 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %192 = stablehlo.reshape %191 : (tensor<i32>) -> tensor<1xi32>
    %193 = stablehlo.concatenate %192, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %194 = stablehlo.dynamic_broadcast_in_dim %190, %193, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %195 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %196 = stablehlo.reshape %195 : (tensor<i32>) -> tensor<1xi32>
    %197 = stablehlo.concatenate %196, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %198 = stablehlo.dynamic_broadcast_in_dim %cst_12, %197, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %199 = stablehlo.divide %194, %198 : tensor<?x1xf32>
    %200 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %201 = stablehlo.reshape %200 : (tensor<i32>) -> tensor<1xi32>
    %202 = stablehlo.concatenate %201, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %203 = stablehlo.dynamic_broadcast_in_dim %199, %202, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %204 = stablehlo.subtract %189, %203 : tensor<?x768xf32>
    %205 = stablehlo.multiply %204, %204 : tensor<?x768xf32>
    %206 = stablehlo.reduce(%205 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %207 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %208 = stablehlo.reshape %207 : (tensor<i32>) -> tensor<1xi32>
    %209 = stablehlo.concatenate %208, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %210 = stablehlo.dynamic_broadcast_in_dim %206, %209, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %211 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %212 = stablehlo.reshape %211 : (tensor<i32>) -> tensor<1xi32>
    %213 = stablehlo.concatenate %212, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %214 = stablehlo.dynamic_broadcast_in_dim %cst_12, %213, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %215 = stablehlo.divide %210, %214 : tensor<?x1xf32>
    %216 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %217 = stablehlo.reshape %216 : (tensor<i32>) -> tensor<1xi32>
    %218 = stablehlo.concatenate %217, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %219 = stablehlo.dynamic_broadcast_in_dim %cst_11, %218, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %220 = stablehlo.add %215, %219 : tensor<?x1xf32>
    %221 = stablehlo.rsqrt %220 : tensor<?x1xf32>
    %222 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %223 = stablehlo.reshape %222 : (tensor<i32>) -> tensor<1xi32>
    %224 = stablehlo.concatenate %223, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %225 = stablehlo.dynamic_broadcast_in_dim %221, %224, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %226 = stablehlo.multiply %204, %225 : tensor<?x768xf32>
    %227 = stablehlo.broadcast_in_dim %arg35, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %228 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %229 = stablehlo.reshape %228 : (tensor<i32>) -> tensor<1xi32>
    %230 = stablehlo.concatenate %229, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %231 = stablehlo.dynamic_broadcast_in_dim %227, %230, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %232 = stablehlo.multiply %226, %231 : tensor<?x768xf32>
    %233 = stablehlo.broadcast_in_dim %arg36, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %234 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %235 = stablehlo.reshape %234 : (tensor<i32>) -> tensor<1xi32>
    %236 = stablehlo.concatenate %235, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %237 = stablehlo.dynamic_broadcast_in_dim %233, %236, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %238 = stablehlo.add %232, %237 : tensor<?x768xf32>
    %239 = stablehlo.dot_general %238, %arg37, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %240 = stablehlo.broadcast_in_dim %arg38, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %241 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %242 = stablehlo.reshape %241 : (tensor<i32>) -> tensor<1xi32>
    %243 = stablehlo.concatenate %242, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %244 = stablehlo.dynamic_broadcast_in_dim %240, %243, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %245 = stablehlo.add %239, %244 : tensor<?x3072xf32>
    %246 = stablehlo.multiply %245, %245 : tensor<?x3072xf32>
    %247 = stablehlo.multiply %246, %245 : tensor<?x3072xf32>
    %248 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %249 = stablehlo.reshape %248 : (tensor<i32>) -> tensor<1xi32>
    %250 = stablehlo.concatenate %249, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %251 = stablehlo.dynamic_broadcast_in_dim %cst_2, %250, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %252 = stablehlo.multiply %251, %247 : tensor<?x3072xf32>
    %253 = stablehlo.add %245, %252 : tensor<?x3072xf32>
    %254 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %255 = stablehlo.reshape %254 : (tensor<i32>) -> tensor<1xi32>
    %256 = stablehlo.concatenate %255, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %257 = stablehlo.dynamic_broadcast_in_dim %cst_1, %256, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %258 = stablehlo.multiply %257, %253 : tensor<?x3072xf32>
    %259 = stablehlo.tanh %258 : tensor<?x3072xf32>
    %260 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %261 = stablehlo.reshape %260 : (tensor<i32>) -> tensor<1xi32>
    %262 = stablehlo.concatenate %261, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %263 = stablehlo.dynamic_broadcast_in_dim %cst_0, %262, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %264 = stablehlo.add %263, %259 : tensor<?x3072xf32>
    %265 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %266 = stablehlo.reshape %265 : (tensor<i32>) -> tensor<1xi32>
    %267 = stablehlo.concatenate %266, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %268 = stablehlo.dynamic_broadcast_in_dim %cst, %267, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %269 = stablehlo.multiply %268, %264 : tensor<?x3072xf32>
    %270 = stablehlo.multiply %245, %269 : tensor<?x3072xf32>
    %271 = stablehlo.dot_general %270, %arg39, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %272 = stablehlo.broadcast_in_dim %arg40, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %273 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %274 = stablehlo.reshape %273 : (tensor<i32>) -> tensor<1xi32>
    %275 = stablehlo.concatenate %274, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %276 = stablehlo.dynamic_broadcast_in_dim %272, %275, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %277 = stablehlo.add %271, %276 : tensor<?x768xf32>
    %278 = stablehlo.add %189, %277 : tensor<?x768xf32>
    %279 = stablehlo.reduce(%278 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %280 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %281 = stablehlo.reshape %280 : (tensor<i32>) -> tensor<1xi32>
    %282 = stablehlo.concatenate %281, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %283 = stablehlo.dynamic_broadcast_in_dim %279, %282, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %284 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %285 = stablehlo.reshape %284 : (tensor<i32>) -> tensor<1xi32>
    %286 = stablehlo.concatenate %285, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %287 = stablehlo.dynamic_broadcast_in_dim %cst_12, %286, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %288 = stablehlo.divide %283, %287 : tensor<?x1xf32>
    %289 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %290 = stablehlo.reshape %289 : (tensor<i32>) -> tensor<1xi32>
    %291 = stablehlo.concatenate %290, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %292 = stablehlo.dynamic_broadcast_in_dim %288, %291, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %293 = stablehlo.subtract %278, %292 : tensor<?x768xf32>
    %294 = stablehlo.multiply %293, %293 : tensor<?x768xf32>
    %295 = stablehlo.reduce(%294 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %296 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %297 = stablehlo.reshape %296 : (tensor<i32>) -> tensor<1xi32>
    %298 = stablehlo.concatenate %297, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %299 = stablehlo.dynamic_broadcast_in_dim %295, %298, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %300 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %301 = stablehlo.reshape %300 : (tensor<i32>) -> tensor<1xi32>
    %302 = stablehlo.concatenate %301, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %303 = stablehlo.dynamic_broadcast_in_dim %cst_12, %302, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %304 = stablehlo.divide %299, %303 : tensor<?x1xf32>
    %305 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %306 = stablehlo.reshape %305 : (tensor<i32>) -> tensor<1xi32>
    %307 = stablehlo.concatenate %306, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %308 = stablehlo.dynamic_broadcast_in_dim %cst_11, %307, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %309 = stablehlo.add %304, %308 : tensor<?x1xf32>
    %310 = stablehlo.rsqrt %309 : tensor<?x1xf32>
    %311 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %312 = stablehlo.reshape %311 : (tensor<i32>) -> tensor<1xi32>
    %313 = stablehlo.concatenate %312, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %314 = stablehlo.dynamic_broadcast_in_dim %310, %313, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %315 = stablehlo.multiply %293, %314 : tensor<?x768xf32>
    %316 = stablehlo.broadcast_in_dim %arg41, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %317 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %318 = stablehlo.reshape %317 : (tensor<i32>) -> tensor<1xi32>
    %319 = stablehlo.concatenate %318, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %320 = stablehlo.dynamic_broadcast_in_dim %316, %319, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %321 = stablehlo.multiply %315, %320 : tensor<?x768xf32>
    %322 = stablehlo.broadcast_in_dim %arg42, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %323 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %324 = stablehlo.reshape %323 : (tensor<i32>) -> tensor<1xi32>
    %325 = stablehlo.concatenate %324, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %326 = stablehlo.dynamic_broadcast_in_dim %322, %325, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %327 = stablehlo.add %321, %326 : tensor<?x768xf32>
    %328 = stablehlo.dot_general %327, %arg43, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %329 = stablehlo.broadcast_in_dim %arg44, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %330 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %331 = stablehlo.reshape %330 : (tensor<i32>) -> tensor<1xi32>
    %332 = stablehlo.concatenate %331, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %333 = stablehlo.dynamic_broadcast_in_dim %329, %332, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %334 = stablehlo.add %328, %333 : tensor<?x2304xf32>
    %335 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %336 = stablehlo.reshape %335 : (tensor<i32>) -> tensor<1xi32>
    %337 = stablehlo.concatenate %336, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %338 = stablehlo.dynamic_reshape %334, %337 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %339 = stablehlo.transpose %338, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %340 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %341 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %342 = stablehlo.reshape %341 : (tensor<i32>) -> tensor<1xi32>
    %343 = stablehlo.concatenate %c_19, %c_8, %342, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %344 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %345 = stablehlo.real_dynamic_slice %339, %340, %343, %344 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %346 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %347 = stablehlo.reshape %346 : (tensor<i32>) -> tensor<1xi32>
    %348 = stablehlo.concatenate %c_8, %347, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %349 = stablehlo.dynamic_reshape %345, %348 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %350 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %351 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %352 = stablehlo.reshape %351 : (tensor<i32>) -> tensor<1xi32>
    %353 = stablehlo.concatenate %c_6, %c_8, %352, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %354 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %355 = stablehlo.real_dynamic_slice %339, %350, %353, %354 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %356 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %357 = stablehlo.reshape %356 : (tensor<i32>) -> tensor<1xi32>
    %358 = stablehlo.concatenate %c_8, %357, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %359 = stablehlo.dynamic_reshape %355, %358 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %360 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %361 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %362 = stablehlo.reshape %361 : (tensor<i32>) -> tensor<1xi32>
    %363 = stablehlo.concatenate %c_9, %c_8, %362, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %364 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %365 = stablehlo.real_dynamic_slice %339, %360, %363, %364 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %366 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %367 = stablehlo.reshape %366 : (tensor<i32>) -> tensor<1xi32>
    %368 = stablehlo.concatenate %c_8, %367, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %369 = stablehlo.dynamic_reshape %365, %368 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %370 = stablehlo.dynamic_update_slice %arg5, %359, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %371 = stablehlo.dynamic_update_slice %arg6, %369, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %372 = stablehlo.dot_general %349, %370, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %373 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %374 = stablehlo.reshape %373 : (tensor<i32>) -> tensor<1xi32>
    %375 = stablehlo.concatenate %c_8, %374, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %376 = stablehlo.dynamic_broadcast_in_dim %cst_5, %375, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %377 = stablehlo.multiply %372, %376 : tensor<12x?x1024xf32>
    %378 = call @_where_0(%arg0, %49, %377, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %379 = stablehlo.reduce(%378 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %380 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %381 = stablehlo.reshape %380 : (tensor<i32>) -> tensor<1xi32>
    %382 = stablehlo.concatenate %c_8, %381, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %383 = stablehlo.dynamic_broadcast_in_dim %cst_4, %382, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %384 = stablehlo.maximum %383, %379 : tensor<12x?xf32>
    %385 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %386 = stablehlo.reshape %385 : (tensor<i32>) -> tensor<1xi32>
    %387 = stablehlo.concatenate %c_8, %386, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %388 = stablehlo.dynamic_broadcast_in_dim %384, %387, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %389 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %390 = stablehlo.reshape %389 : (tensor<i32>) -> tensor<1xi32>
    %391 = stablehlo.concatenate %c_8, %390, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %392 = stablehlo.dynamic_broadcast_in_dim %388, %391, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %393 = stablehlo.subtract %378, %392 : tensor<12x?x1024xf32>
    %394 = stablehlo.exponential %393 : tensor<12x?x1024xf32>
    %395 = stablehlo.reduce(%394 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %396 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %397 = stablehlo.reshape %396 : (tensor<i32>) -> tensor<1xi32>
    %398 = stablehlo.concatenate %c_8, %397, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %399 = stablehlo.dynamic_broadcast_in_dim %395, %398, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %400 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %401 = stablehlo.reshape %400 : (tensor<i32>) -> tensor<1xi32>
    %402 = stablehlo.concatenate %c_8, %401, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %403 = stablehlo.dynamic_broadcast_in_dim %399, %402, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %404 = stablehlo.divide %394, %403 : tensor<12x?x1024xf32>
    %405 = stablehlo.dot_general %404, %371, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %406 = stablehlo.transpose %405, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %407 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %408 = stablehlo.reshape %407 : (tensor<i32>) -> tensor<1xi32>
    %409 = stablehlo.concatenate %408, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %410 = stablehlo.dynamic_reshape %406, %409 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %411 = stablehlo.dot_general %410, %arg45, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %412 = stablehlo.broadcast_in_dim %arg46, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %413 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %414 = stablehlo.reshape %413 : (tensor<i32>) -> tensor<1xi32>
    %415 = stablehlo.concatenate %414, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %416 = stablehlo.dynamic_broadcast_in_dim %412, %415, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %417 = stablehlo.add %411, %416 : tensor<?x768xf32>
    %418 = stablehlo.add %278, %417 : tensor<?x768xf32>
    %419 = stablehlo.reduce(%418 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %420 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %421 = stablehlo.reshape %420 : (tensor<i32>) -> tensor<1xi32>
    %422 = stablehlo.concatenate %421, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %423 = stablehlo.dynamic_broadcast_in_dim %419, %422, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %424 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %425 = stablehlo.reshape %424 : (tensor<i32>) -> tensor<1xi32>
    %426 = stablehlo.concatenate %425, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %427 = stablehlo.dynamic_broadcast_in_dim %cst_12, %426, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %428 = stablehlo.divide %423, %427 : tensor<?x1xf32>
    %429 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %430 = stablehlo.reshape %429 : (tensor<i32>) -> tensor<1xi32>
    %431 = stablehlo.concatenate %430, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %432 = stablehlo.dynamic_broadcast_in_dim %428, %431, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %433 = stablehlo.subtract %418, %432 : tensor<?x768xf32>
    %434 = stablehlo.multiply %433, %433 : tensor<?x768xf32>
    %435 = stablehlo.reduce(%434 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %436 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %437 = stablehlo.reshape %436 : (tensor<i32>) -> tensor<1xi32>
    %438 = stablehlo.concatenate %437, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %439 = stablehlo.dynamic_broadcast_in_dim %435, %438, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %440 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %441 = stablehlo.reshape %440 : (tensor<i32>) -> tensor<1xi32>
    %442 = stablehlo.concatenate %441, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %443 = stablehlo.dynamic_broadcast_in_dim %cst_12, %442, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %444 = stablehlo.divide %439, %443 : tensor<?x1xf32>
    %445 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %446 = stablehlo.reshape %445 : (tensor<i32>) -> tensor<1xi32>
    %447 = stablehlo.concatenate %446, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %448 = stablehlo.dynamic_broadcast_in_dim %cst_11, %447, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %449 = stablehlo.add %444, %448 : tensor<?x1xf32>
    %450 = stablehlo.rsqrt %449 : tensor<?x1xf32>
    %451 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %452 = stablehlo.reshape %451 : (tensor<i32>) -> tensor<1xi32>
    %453 = stablehlo.concatenate %452, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %454 = stablehlo.dynamic_broadcast_in_dim %450, %453, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %455 = stablehlo.multiply %433, %454 : tensor<?x768xf32>
    %456 = stablehlo.broadcast_in_dim %arg47, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %457 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %458 = stablehlo.reshape %457 : (tensor<i32>) -> tensor<1xi32>
    %459 = stablehlo.concatenate %458, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %460 = stablehlo.dynamic_broadcast_in_dim %456, %459, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %461 = stablehlo.multiply %455, %460 : tensor<?x768xf32>
    %462 = stablehlo.broadcast_in_dim %arg48, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %463 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %464 = stablehlo.reshape %463 : (tensor<i32>) -> tensor<1xi32>
    %465 = stablehlo.concatenate %464, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %466 = stablehlo.dynamic_broadcast_in_dim %462, %465, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %467 = stablehlo.add %461, %466 : tensor<?x768xf32>
    %468 = stablehlo.dot_general %467, %arg49, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %469 = stablehlo.broadcast_in_dim %arg50, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %470 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %471 = stablehlo.reshape %470 : (tensor<i32>) -> tensor<1xi32>
    %472 = stablehlo.concatenate %471, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %473 = stablehlo.dynamic_broadcast_in_dim %469, %472, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %474 = stablehlo.add %468, %473 : tensor<?x3072xf32>
    %475 = stablehlo.multiply %474, %474 : tensor<?x3072xf32>
    %476 = stablehlo.multiply %475, %474 : tensor<?x3072xf32>
    %477 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %478 = stablehlo.reshape %477 : (tensor<i32>) -> tensor<1xi32>
    %479 = stablehlo.concatenate %478, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %480 = stablehlo.dynamic_broadcast_in_dim %cst_2, %479, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %481 = stablehlo.multiply %480, %476 : tensor<?x3072xf32>
    %482 = stablehlo.add %474, %481 : tensor<?x3072xf32>
    %483 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %484 = stablehlo.reshape %483 : (tensor<i32>) -> tensor<1xi32>
    %485 = stablehlo.concatenate %484, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %486 = stablehlo.dynamic_broadcast_in_dim %cst_1, %485, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %487 = stablehlo.multiply %486, %482 : tensor<?x3072xf32>
    %488 = stablehlo.tanh %487 : tensor<?x3072xf32>
    %489 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %490 = stablehlo.reshape %489 : (tensor<i32>) -> tensor<1xi32>
    %491 = stablehlo.concatenate %490, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %492 = stablehlo.dynamic_broadcast_in_dim %cst_0, %491, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %493 = stablehlo.add %492, %488 : tensor<?x3072xf32>
    %494 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %495 = stablehlo.reshape %494 : (tensor<i32>) -> tensor<1xi32>
    %496 = stablehlo.concatenate %495, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %497 = stablehlo.dynamic_broadcast_in_dim %cst, %496, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %498 = stablehlo.multiply %497, %493 : tensor<?x3072xf32>
    %499 = stablehlo.multiply %474, %498 : tensor<?x3072xf32>
    %500 = stablehlo.dot_general %499, %arg51, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %501 = stablehlo.broadcast_in_dim %arg52, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %502 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %503 = stablehlo.reshape %502 : (tensor<i32>) -> tensor<1xi32>
    %504 = stablehlo.concatenate %503, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %505 = stablehlo.dynamic_broadcast_in_dim %501, %504, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %506 = stablehlo.add %500, %505 : tensor<?x768xf32>
    %507 = stablehlo.add %418, %506 : tensor<?x768xf32>
    %508 = stablehlo.reduce(%507 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %509 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %510 = stablehlo.reshape %509 : (tensor<i32>) -> tensor<1xi32>
    %511 = stablehlo.concatenate %510, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %512 = stablehlo.dynamic_broadcast_in_dim %508, %511, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %513 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %514 = stablehlo.reshape %513 : (tensor<i32>) -> tensor<1xi32>
    %515 = stablehlo.concatenate %514, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %516 = stablehlo.dynamic_broadcast_in_dim %cst_12, %515, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %517 = stablehlo.divide %512, %516 : tensor<?x1xf32>
    %518 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %519 = stablehlo.reshape %518 : (tensor<i32>) -> tensor<1xi32>
    %520 = stablehlo.concatenate %519, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %521 = stablehlo.dynamic_broadcast_in_dim %517, %520, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %522 = stablehlo.subtract %507, %521 : tensor<?x768xf32>
    %523 = stablehlo.multiply %522, %522 : tensor<?x768xf32>
    %524 = stablehlo.reduce(%523 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %525 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %526 = stablehlo.reshape %525 : (tensor<i32>) -> tensor<1xi32>
    %527 = stablehlo.concatenate %526, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %528 = stablehlo.dynamic_broadcast_in_dim %524, %527, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %529 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %530 = stablehlo.reshape %529 : (tensor<i32>) -> tensor<1xi32>
    %531 = stablehlo.concatenate %530, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %532 = stablehlo.dynamic_broadcast_in_dim %cst_12, %531, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %533 = stablehlo.divide %528, %532 : tensor<?x1xf32>
    %534 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %535 = stablehlo.reshape %534 : (tensor<i32>) -> tensor<1xi32>
    %536 = stablehlo.concatenate %535, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %537 = stablehlo.dynamic_broadcast_in_dim %cst_11, %536, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %538 = stablehlo.add %533, %537 : tensor<?x1xf32>
    %539 = stablehlo.rsqrt %538 : tensor<?x1xf32>
    %540 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %541 = stablehlo.reshape %540 : (tensor<i32>) -> tensor<1xi32>
    %542 = stablehlo.concatenate %541, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %543 = stablehlo.dynamic_broadcast_in_dim %539, %542, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %544 = stablehlo.multiply %522, %543 : tensor<?x768xf32>
    %545 = stablehlo.broadcast_in_dim %arg53, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %546 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %547 = stablehlo.reshape %546 : (tensor<i32>) -> tensor<1xi32>
    %548 = stablehlo.concatenate %547, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %549 = stablehlo.dynamic_broadcast_in_dim %545, %548, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %550 = stablehlo.multiply %544, %549 : tensor<?x768xf32>
    %551 = stablehlo.broadcast_in_dim %arg54, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %552 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %553 = stablehlo.reshape %552 : (tensor<i32>) -> tensor<1xi32>
    %554 = stablehlo.concatenate %553, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %555 = stablehlo.dynamic_broadcast_in_dim %551, %554, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %556 = stablehlo.add %550, %555 : tensor<?x768xf32>
    %557 = stablehlo.dot_general %556, %arg55, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %558 = stablehlo.broadcast_in_dim %arg56, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %559 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %560 = stablehlo.reshape %559 : (tensor<i32>) -> tensor<1xi32>
    %561 = stablehlo.concatenate %560, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %562 = stablehlo.dynamic_broadcast_in_dim %558, %561, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %563 = stablehlo.add %557, %562 : tensor<?x2304xf32>
    %564 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %565 = stablehlo.reshape %564 : (tensor<i32>) -> tensor<1xi32>
    %566 = stablehlo.concatenate %565, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %567 = stablehlo.dynamic_reshape %563, %566 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %568 = stablehlo.transpose %567, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %569 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %570 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %571 = stablehlo.reshape %570 : (tensor<i32>) -> tensor<1xi32>
    %572 = stablehlo.concatenate %c_19, %c_8, %571, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %573 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %574 = stablehlo.real_dynamic_slice %568, %569, %572, %573 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %575 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %576 = stablehlo.reshape %575 : (tensor<i32>) -> tensor<1xi32>
    %577 = stablehlo.concatenate %c_8, %576, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %578 = stablehlo.dynamic_reshape %574, %577 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %579 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %580 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %581 = stablehlo.reshape %580 : (tensor<i32>) -> tensor<1xi32>
    %582 = stablehlo.concatenate %c_6, %c_8, %581, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %583 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %584 = stablehlo.real_dynamic_slice %568, %579, %582, %583 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %585 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %586 = stablehlo.reshape %585 : (tensor<i32>) -> tensor<1xi32>
    %587 = stablehlo.concatenate %c_8, %586, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %588 = stablehlo.dynamic_reshape %584, %587 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %589 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %590 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %591 = stablehlo.reshape %590 : (tensor<i32>) -> tensor<1xi32>
    %592 = stablehlo.concatenate %c_9, %c_8, %591, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %593 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %594 = stablehlo.real_dynamic_slice %568, %589, %592, %593 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %595 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %596 = stablehlo.reshape %595 : (tensor<i32>) -> tensor<1xi32>
    %597 = stablehlo.concatenate %c_8, %596, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %598 = stablehlo.dynamic_reshape %594, %597 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %599 = stablehlo.dynamic_update_slice %arg7, %588, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %600 = stablehlo.dynamic_update_slice %arg8, %598, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %601 = stablehlo.dot_general %578, %599, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %602 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %603 = stablehlo.reshape %602 : (tensor<i32>) -> tensor<1xi32>
    %604 = stablehlo.concatenate %c_8, %603, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %605 = stablehlo.dynamic_broadcast_in_dim %cst_5, %604, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %606 = stablehlo.multiply %601, %605 : tensor<12x?x1024xf32>
    %607 = call @_where_0(%arg0, %49, %606, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %608 = stablehlo.reduce(%607 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %609 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %610 = stablehlo.reshape %609 : (tensor<i32>) -> tensor<1xi32>
    %611 = stablehlo.concatenate %c_8, %610, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %612 = stablehlo.dynamic_broadcast_in_dim %cst_4, %611, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %613 = stablehlo.maximum %612, %608 : tensor<12x?xf32>
    %614 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %615 = stablehlo.reshape %614 : (tensor<i32>) -> tensor<1xi32>
    %616 = stablehlo.concatenate %c_8, %615, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %617 = stablehlo.dynamic_broadcast_in_dim %613, %616, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %618 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %619 = stablehlo.reshape %618 : (tensor<i32>) -> tensor<1xi32>
    %620 = stablehlo.concatenate %c_8, %619, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %621 = stablehlo.dynamic_broadcast_in_dim %617, %620, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %622 = stablehlo.subtract %607, %621 : tensor<12x?x1024xf32>
    %623 = stablehlo.exponential %622 : tensor<12x?x1024xf32>
    %624 = stablehlo.reduce(%623 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %625 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %626 = stablehlo.reshape %625 : (tensor<i32>) -> tensor<1xi32>
    %627 = stablehlo.concatenate %c_8, %626, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %628 = stablehlo.dynamic_broadcast_in_dim %624, %627, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %629 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %630 = stablehlo.reshape %629 : (tensor<i32>) -> tensor<1xi32>
    %631 = stablehlo.concatenate %c_8, %630, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %632 = stablehlo.dynamic_broadcast_in_dim %628, %631, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %633 = stablehlo.divide %623, %632 : tensor<12x?x1024xf32>
    %634 = stablehlo.dot_general %633, %600, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %635 = stablehlo.transpose %634, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %636 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %637 = stablehlo.reshape %636 : (tensor<i32>) -> tensor<1xi32>
    %638 = stablehlo.concatenate %637, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %639 = stablehlo.dynamic_reshape %635, %638 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %640 = stablehlo.dot_general %639, %arg57, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %641 = stablehlo.broadcast_in_dim %arg58, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %642 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %643 = stablehlo.reshape %642 : (tensor<i32>) -> tensor<1xi32>
    %644 = stablehlo.concatenate %643, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %645 = stablehlo.dynamic_broadcast_in_dim %641, %644, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %646 = stablehlo.add %640, %645 : tensor<?x768xf32>
    %647 = stablehlo.add %507, %646 : tensor<?x768xf32>
    %648 = stablehlo.reduce(%647 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %649 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %650 = stablehlo.reshape %649 : (tensor<i32>) -> tensor<1xi32>
    %651 = stablehlo.concatenate %650, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %652 = stablehlo.dynamic_broadcast_in_dim %648, %651, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %653 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %654 = stablehlo.reshape %653 : (tensor<i32>) -> tensor<1xi32>
    %655 = stablehlo.concatenate %654, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %656 = stablehlo.dynamic_broadcast_in_dim %cst_12, %655, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %657 = stablehlo.divide %652, %656 : tensor<?x1xf32>
    %658 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %659 = stablehlo.reshape %658 : (tensor<i32>) -> tensor<1xi32>
    %660 = stablehlo.concatenate %659, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %661 = stablehlo.dynamic_broadcast_in_dim %657, %660, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %662 = stablehlo.subtract %647, %661 : tensor<?x768xf32>
    %663 = stablehlo.multiply %662, %662 : tensor<?x768xf32>
    %664 = stablehlo.reduce(%663 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %665 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %666 = stablehlo.reshape %665 : (tensor<i32>) -> tensor<1xi32>
    %667 = stablehlo.concatenate %666, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %668 = stablehlo.dynamic_broadcast_in_dim %664, %667, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %669 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %670 = stablehlo.reshape %669 : (tensor<i32>) -> tensor<1xi32>
    %671 = stablehlo.concatenate %670, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %672 = stablehlo.dynamic_broadcast_in_dim %cst_12, %671, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %673 = stablehlo.divide %668, %672 : tensor<?x1xf32>
    %674 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %675 = stablehlo.reshape %674 : (tensor<i32>) -> tensor<1xi32>
    %676 = stablehlo.concatenate %675, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %677 = stablehlo.dynamic_broadcast_in_dim %cst_11, %676, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %678 = stablehlo.add %673, %677 : tensor<?x1xf32>
    %679 = stablehlo.rsqrt %678 : tensor<?x1xf32>
    %680 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %681 = stablehlo.reshape %680 : (tensor<i32>) -> tensor<1xi32>
    %682 = stablehlo.concatenate %681, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %683 = stablehlo.dynamic_broadcast_in_dim %679, %682, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %684 = stablehlo.multiply %662, %683 : tensor<?x768xf32>
    %685 = stablehlo.broadcast_in_dim %arg59, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %686 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %687 = stablehlo.reshape %686 : (tensor<i32>) -> tensor<1xi32>
    %688 = stablehlo.concatenate %687, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %689 = stablehlo.dynamic_broadcast_in_dim %685, %688, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %690 = stablehlo.multiply %684, %689 : tensor<?x768xf32>
    %691 = stablehlo.broadcast_in_dim %arg60, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %692 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %693 = stablehlo.reshape %692 : (tensor<i32>) -> tensor<1xi32>
    %694 = stablehlo.concatenate %693, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %695 = stablehlo.dynamic_broadcast_in_dim %691, %694, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %696 = stablehlo.add %690, %695 : tensor<?x768xf32>
    %697 = stablehlo.dot_general %696, %arg61, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %698 = stablehlo.broadcast_in_dim %arg62, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %699 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %700 = stablehlo.reshape %699 : (tensor<i32>) -> tensor<1xi32>
    %701 = stablehlo.concatenate %700, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %702 = stablehlo.dynamic_broadcast_in_dim %698, %701, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %703 = stablehlo.add %697, %702 : tensor<?x3072xf32>
    %704 = stablehlo.multiply %703, %703 : tensor<?x3072xf32>
    %705 = stablehlo.multiply %704, %703 : tensor<?x3072xf32>
    %706 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %707 = stablehlo.reshape %706 : (tensor<i32>) -> tensor<1xi32>
    %708 = stablehlo.concatenate %707, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %709 = stablehlo.dynamic_broadcast_in_dim %cst_2, %708, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %710 = stablehlo.multiply %709, %705 : tensor<?x3072xf32>
    %711 = stablehlo.add %703, %710 : tensor<?x3072xf32>
    %712 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %713 = stablehlo.reshape %712 : (tensor<i32>) -> tensor<1xi32>
    %714 = stablehlo.concatenate %713, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %715 = stablehlo.dynamic_broadcast_in_dim %cst_1, %714, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %716 = stablehlo.multiply %715, %711 : tensor<?x3072xf32>
    %717 = stablehlo.tanh %716 : tensor<?x3072xf32>
    %718 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %719 = stablehlo.reshape %718 : (tensor<i32>) -> tensor<1xi32>
    %720 = stablehlo.concatenate %719, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %721 = stablehlo.dynamic_broadcast_in_dim %cst_0, %720, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %722 = stablehlo.add %721, %717 : tensor<?x3072xf32>
    %723 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %724 = stablehlo.reshape %723 : (tensor<i32>) -> tensor<1xi32>
    %725 = stablehlo.concatenate %724, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %726 = stablehlo.dynamic_broadcast_in_dim %cst, %725, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %727 = stablehlo.multiply %726, %722 : tensor<?x3072xf32>
    %728 = stablehlo.multiply %703, %727 : tensor<?x3072xf32>
    %729 = stablehlo.dot_general %728, %arg63, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %730 = stablehlo.broadcast_in_dim %arg64, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %731 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %732 = stablehlo.reshape %731 : (tensor<i32>) -> tensor<1xi32>
    %733 = stablehlo.concatenate %732, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %734 = stablehlo.dynamic_broadcast_in_dim %730, %733, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %735 = stablehlo.add %729, %734 : tensor<?x768xf32>
    %736 = stablehlo.add %647, %735 : tensor<?x768xf32>
    %737 = stablehlo.reduce(%736 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %738 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %739 = stablehlo.reshape %738 : (tensor<i32>) -> tensor<1xi32>
    %740 = stablehlo.concatenate %739, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %741 = stablehlo.dynamic_broadcast_in_dim %737, %740, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %742 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %743 = stablehlo.reshape %742 : (tensor<i32>) -> tensor<1xi32>
    %744 = stablehlo.concatenate %743, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %745 = stablehlo.dynamic_broadcast_in_dim %cst_12, %744, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %746 = stablehlo.divide %741, %745 : tensor<?x1xf32>
    %747 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %748 = stablehlo.reshape %747 : (tensor<i32>) -> tensor<1xi32>
    %749 = stablehlo.concatenate %748, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %750 = stablehlo.dynamic_broadcast_in_dim %746, %749, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %751 = stablehlo.subtract %736, %750 : tensor<?x768xf32>
    %752 = stablehlo.multiply %751, %751 : tensor<?x768xf32>
    %753 = stablehlo.reduce(%752 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %754 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %755 = stablehlo.reshape %754 : (tensor<i32>) -> tensor<1xi32>
    %756 = stablehlo.concatenate %755, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %757 = stablehlo.dynamic_broadcast_in_dim %753, %756, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %758 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %759 = stablehlo.reshape %758 : (tensor<i32>) -> tensor<1xi32>
    %760 = stablehlo.concatenate %759, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %761 = stablehlo.dynamic_broadcast_in_dim %cst_12, %760, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %762 = stablehlo.divide %757, %761 : tensor<?x1xf32>
    %763 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %764 = stablehlo.reshape %763 : (tensor<i32>) -> tensor<1xi32>
    %765 = stablehlo.concatenate %764, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %766 = stablehlo.dynamic_broadcast_in_dim %cst_11, %765, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %767 = stablehlo.add %762, %766 : tensor<?x1xf32>
    %768 = stablehlo.rsqrt %767 : tensor<?x1xf32>
    %769 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %770 = stablehlo.reshape %769 : (tensor<i32>) -> tensor<1xi32>
    %771 = stablehlo.concatenate %770, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %772 = stablehlo.dynamic_broadcast_in_dim %768, %771, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %773 = stablehlo.multiply %751, %772 : tensor<?x768xf32>
    %774 = stablehlo.broadcast_in_dim %arg65, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %775 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %776 = stablehlo.reshape %775 : (tensor<i32>) -> tensor<1xi32>
    %777 = stablehlo.concatenate %776, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %778 = stablehlo.dynamic_broadcast_in_dim %774, %777, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %779 = stablehlo.multiply %773, %778 : tensor<?x768xf32>
    %780 = stablehlo.broadcast_in_dim %arg66, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %781 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %782 = stablehlo.reshape %781 : (tensor<i32>) -> tensor<1xi32>
    %783 = stablehlo.concatenate %782, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %784 = stablehlo.dynamic_broadcast_in_dim %780, %783, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %785 = stablehlo.add %779, %784 : tensor<?x768xf32>
    %786 = stablehlo.dot_general %785, %arg67, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %787 = stablehlo.broadcast_in_dim %arg68, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %788 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %789 = stablehlo.reshape %788 : (tensor<i32>) -> tensor<1xi32>
    %790 = stablehlo.concatenate %789, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %791 = stablehlo.dynamic_broadcast_in_dim %787, %790, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %792 = stablehlo.add %786, %791 : tensor<?x2304xf32>
    %793 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %794 = stablehlo.reshape %793 : (tensor<i32>) -> tensor<1xi32>
    %795 = stablehlo.concatenate %794, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %796 = stablehlo.dynamic_reshape %792, %795 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %797 = stablehlo.transpose %796, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %798 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %799 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %800 = stablehlo.reshape %799 : (tensor<i32>) -> tensor<1xi32>
    %801 = stablehlo.concatenate %c_19, %c_8, %800, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %802 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %803 = stablehlo.real_dynamic_slice %797, %798, %801, %802 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %804 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %805 = stablehlo.reshape %804 : (tensor<i32>) -> tensor<1xi32>
    %806 = stablehlo.concatenate %c_8, %805, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %807 = stablehlo.dynamic_reshape %803, %806 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %808 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %809 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %810 = stablehlo.reshape %809 : (tensor<i32>) -> tensor<1xi32>
    %811 = stablehlo.concatenate %c_6, %c_8, %810, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %812 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %813 = stablehlo.real_dynamic_slice %797, %808, %811, %812 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %814 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %815 = stablehlo.reshape %814 : (tensor<i32>) -> tensor<1xi32>
    %816 = stablehlo.concatenate %c_8, %815, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %817 = stablehlo.dynamic_reshape %813, %816 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %818 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %819 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %820 = stablehlo.reshape %819 : (tensor<i32>) -> tensor<1xi32>
    %821 = stablehlo.concatenate %c_9, %c_8, %820, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %822 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %823 = stablehlo.real_dynamic_slice %797, %818, %821, %822 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %824 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %825 = stablehlo.reshape %824 : (tensor<i32>) -> tensor<1xi32>
    %826 = stablehlo.concatenate %c_8, %825, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %827 = stablehlo.dynamic_reshape %823, %826 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %828 = stablehlo.dynamic_update_slice %arg9, %817, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %829 = stablehlo.dynamic_update_slice %arg10, %827, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %830 = stablehlo.dot_general %807, %828, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %831 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %832 = stablehlo.reshape %831 : (tensor<i32>) -> tensor<1xi32>
    %833 = stablehlo.concatenate %c_8, %832, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %834 = stablehlo.dynamic_broadcast_in_dim %cst_5, %833, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %835 = stablehlo.multiply %830, %834 : tensor<12x?x1024xf32>
    %836 = call @_where_0(%arg0, %49, %835, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %837 = stablehlo.reduce(%836 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %838 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %839 = stablehlo.reshape %838 : (tensor<i32>) -> tensor<1xi32>
    %840 = stablehlo.concatenate %c_8, %839, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %841 = stablehlo.dynamic_broadcast_in_dim %cst_4, %840, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %842 = stablehlo.maximum %841, %837 : tensor<12x?xf32>
    %843 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %844 = stablehlo.reshape %843 : (tensor<i32>) -> tensor<1xi32>
    %845 = stablehlo.concatenate %c_8, %844, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %846 = stablehlo.dynamic_broadcast_in_dim %842, %845, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %847 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %848 = stablehlo.reshape %847 : (tensor<i32>) -> tensor<1xi32>
    %849 = stablehlo.concatenate %c_8, %848, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %850 = stablehlo.dynamic_broadcast_in_dim %846, %849, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %851 = stablehlo.subtract %836, %850 : tensor<12x?x1024xf32>
    %852 = stablehlo.exponential %851 : tensor<12x?x1024xf32>
    %853 = stablehlo.reduce(%852 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %854 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %855 = stablehlo.reshape %854 : (tensor<i32>) -> tensor<1xi32>
    %856 = stablehlo.concatenate %c_8, %855, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %857 = stablehlo.dynamic_broadcast_in_dim %853, %856, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %858 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %859 = stablehlo.reshape %858 : (tensor<i32>) -> tensor<1xi32>
    %860 = stablehlo.concatenate %c_8, %859, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %861 = stablehlo.dynamic_broadcast_in_dim %857, %860, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %862 = stablehlo.divide %852, %861 : tensor<12x?x1024xf32>
    %863 = stablehlo.dot_general %862, %829, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %864 = stablehlo.transpose %863, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %865 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %866 = stablehlo.reshape %865 : (tensor<i32>) -> tensor<1xi32>
    %867 = stablehlo.concatenate %866, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %868 = stablehlo.dynamic_reshape %864, %867 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %869 = stablehlo.dot_general %868, %arg69, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %870 = stablehlo.broadcast_in_dim %arg70, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %871 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %872 = stablehlo.reshape %871 : (tensor<i32>) -> tensor<1xi32>
    %873 = stablehlo.concatenate %872, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %874 = stablehlo.dynamic_broadcast_in_dim %870, %873, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %875 = stablehlo.add %869, %874 : tensor<?x768xf32>
    %876 = stablehlo.add %736, %875 : tensor<?x768xf32>
    %877 = stablehlo.reduce(%876 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %878 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %879 = stablehlo.reshape %878 : (tensor<i32>) -> tensor<1xi32>
    %880 = stablehlo.concatenate %879, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %881 = stablehlo.dynamic_broadcast_in_dim %877, %880, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %882 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %883 = stablehlo.reshape %882 : (tensor<i32>) -> tensor<1xi32>
    %884 = stablehlo.concatenate %883, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %885 = stablehlo.dynamic_broadcast_in_dim %cst_12, %884, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %886 = stablehlo.divide %881, %885 : tensor<?x1xf32>
    %887 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %888 = stablehlo.reshape %887 : (tensor<i32>) -> tensor<1xi32>
    %889 = stablehlo.concatenate %888, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %890 = stablehlo.dynamic_broadcast_in_dim %886, %889, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %891 = stablehlo.subtract %876, %890 : tensor<?x768xf32>
    %892 = stablehlo.multiply %891, %891 : tensor<?x768xf32>
    %893 = stablehlo.reduce(%892 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %894 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %895 = stablehlo.reshape %894 : (tensor<i32>) -> tensor<1xi32>
    %896 = stablehlo.concatenate %895, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %897 = stablehlo.dynamic_broadcast_in_dim %893, %896, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %898 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %899 = stablehlo.reshape %898 : (tensor<i32>) -> tensor<1xi32>
    %900 = stablehlo.concatenate %899, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %901 = stablehlo.dynamic_broadcast_in_dim %cst_12, %900, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %902 = stablehlo.divide %897, %901 : tensor<?x1xf32>
    %903 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %904 = stablehlo.reshape %903 : (tensor<i32>) -> tensor<1xi32>
    %905 = stablehlo.concatenate %904, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %906 = stablehlo.dynamic_broadcast_in_dim %cst_11, %905, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %907 = stablehlo.add %902, %906 : tensor<?x1xf32>
    %908 = stablehlo.rsqrt %907 : tensor<?x1xf32>
    %909 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %910 = stablehlo.reshape %909 : (tensor<i32>) -> tensor<1xi32>
    %911 = stablehlo.concatenate %910, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %912 = stablehlo.dynamic_broadcast_in_dim %908, %911, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %913 = stablehlo.multiply %891, %912 : tensor<?x768xf32>
    %914 = stablehlo.broadcast_in_dim %arg71, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %915 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %916 = stablehlo.reshape %915 : (tensor<i32>) -> tensor<1xi32>
    %917 = stablehlo.concatenate %916, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %918 = stablehlo.dynamic_broadcast_in_dim %914, %917, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %919 = stablehlo.multiply %913, %918 : tensor<?x768xf32>
    %920 = stablehlo.broadcast_in_dim %arg72, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %921 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %922 = stablehlo.reshape %921 : (tensor<i32>) -> tensor<1xi32>
    %923 = stablehlo.concatenate %922, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %924 = stablehlo.dynamic_broadcast_in_dim %920, %923, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %925 = stablehlo.add %919, %924 : tensor<?x768xf32>
    %926 = stablehlo.dot_general %925, %arg73, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %927 = stablehlo.broadcast_in_dim %arg74, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %928 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %929 = stablehlo.reshape %928 : (tensor<i32>) -> tensor<1xi32>
    %930 = stablehlo.concatenate %929, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %931 = stablehlo.dynamic_broadcast_in_dim %927, %930, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %932 = stablehlo.add %926, %931 : tensor<?x3072xf32>
    %933 = stablehlo.multiply %932, %932 : tensor<?x3072xf32>
    %934 = stablehlo.multiply %933, %932 : tensor<?x3072xf32>
    %935 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %936 = stablehlo.reshape %935 : (tensor<i32>) -> tensor<1xi32>
    %937 = stablehlo.concatenate %936, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %938 = stablehlo.dynamic_broadcast_in_dim %cst_2, %937, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %939 = stablehlo.multiply %938, %934 : tensor<?x3072xf32>
    %940 = stablehlo.add %932, %939 : tensor<?x3072xf32>
    %941 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %942 = stablehlo.reshape %941 : (tensor<i32>) -> tensor<1xi32>
    %943 = stablehlo.concatenate %942, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %944 = stablehlo.dynamic_broadcast_in_dim %cst_1, %943, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %945 = stablehlo.multiply %944, %940 : tensor<?x3072xf32>
    %946 = stablehlo.tanh %945 : tensor<?x3072xf32>
    %947 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %948 = stablehlo.reshape %947 : (tensor<i32>) -> tensor<1xi32>
    %949 = stablehlo.concatenate %948, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %950 = stablehlo.dynamic_broadcast_in_dim %cst_0, %949, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %951 = stablehlo.add %950, %946 : tensor<?x3072xf32>
    %952 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %953 = stablehlo.reshape %952 : (tensor<i32>) -> tensor<1xi32>
    %954 = stablehlo.concatenate %953, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %955 = stablehlo.dynamic_broadcast_in_dim %cst, %954, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %956 = stablehlo.multiply %955, %951 : tensor<?x3072xf32>
    %957 = stablehlo.multiply %932, %956 : tensor<?x3072xf32>
    %958 = stablehlo.dot_general %957, %arg75, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %959 = stablehlo.broadcast_in_dim %arg76, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %960 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %961 = stablehlo.reshape %960 : (tensor<i32>) -> tensor<1xi32>
    %962 = stablehlo.concatenate %961, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %963 = stablehlo.dynamic_broadcast_in_dim %959, %962, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %964 = stablehlo.add %958, %963 : tensor<?x768xf32>
    %965 = stablehlo.add %876, %964 : tensor<?x768xf32>
    %966 = stablehlo.reduce(%965 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %967 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %968 = stablehlo.reshape %967 : (tensor<i32>) -> tensor<1xi32>
    %969 = stablehlo.concatenate %968, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %970 = stablehlo.dynamic_broadcast_in_dim %966, %969, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %971 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %972 = stablehlo.reshape %971 : (tensor<i32>) -> tensor<1xi32>
    %973 = stablehlo.concatenate %972, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %974 = stablehlo.dynamic_broadcast_in_dim %cst_12, %973, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %975 = stablehlo.divide %970, %974 : tensor<?x1xf32>
    %976 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %977 = stablehlo.reshape %976 : (tensor<i32>) -> tensor<1xi32>
    %978 = stablehlo.concatenate %977, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %979 = stablehlo.dynamic_broadcast_in_dim %975, %978, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %980 = stablehlo.subtract %965, %979 : tensor<?x768xf32>
    %981 = stablehlo.multiply %980, %980 : tensor<?x768xf32>
    %982 = stablehlo.reduce(%981 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %983 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %984 = stablehlo.reshape %983 : (tensor<i32>) -> tensor<1xi32>
    %985 = stablehlo.concatenate %984, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %986 = stablehlo.dynamic_broadcast_in_dim %982, %985, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %987 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %988 = stablehlo.reshape %987 : (tensor<i32>) -> tensor<1xi32>
    %989 = stablehlo.concatenate %988, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %990 = stablehlo.dynamic_broadcast_in_dim %cst_12, %989, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %991 = stablehlo.divide %986, %990 : tensor<?x1xf32>
    %992 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %993 = stablehlo.reshape %992 : (tensor<i32>) -> tensor<1xi32>
    %994 = stablehlo.concatenate %993, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %995 = stablehlo.dynamic_broadcast_in_dim %cst_11, %994, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %996 = stablehlo.add %991, %995 : tensor<?x1xf32>
    %997 = stablehlo.rsqrt %996 : tensor<?x1xf32>
    %998 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %999 = stablehlo.reshape %998 : (tensor<i32>) -> tensor<1xi32>
    %1000 = stablehlo.concatenate %999, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1001 = stablehlo.dynamic_broadcast_in_dim %997, %1000, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1002 = stablehlo.multiply %980, %1001 : tensor<?x768xf32>
    %1003 = stablehlo.broadcast_in_dim %arg77, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1004 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1005 = stablehlo.reshape %1004 : (tensor<i32>) -> tensor<1xi32>
    %1006 = stablehlo.concatenate %1005, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1007 = stablehlo.dynamic_broadcast_in_dim %1003, %1006, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1008 = stablehlo.multiply %1002, %1007 : tensor<?x768xf32>
    %1009 = stablehlo.broadcast_in_dim %arg78, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1010 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1011 = stablehlo.reshape %1010 : (tensor<i32>) -> tensor<1xi32>
    %1012 = stablehlo.concatenate %1011, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1013 = stablehlo.dynamic_broadcast_in_dim %1009, %1012, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1014 = stablehlo.add %1008, %1013 : tensor<?x768xf32>
    %1015 = stablehlo.dot_general %1014, %arg79, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %1016 = stablehlo.broadcast_in_dim %arg80, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %1017 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1018 = stablehlo.reshape %1017 : (tensor<i32>) -> tensor<1xi32>
    %1019 = stablehlo.concatenate %1018, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1020 = stablehlo.dynamic_broadcast_in_dim %1016, %1019, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %1021 = stablehlo.add %1015, %1020 : tensor<?x2304xf32>
    %1022 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1023 = stablehlo.reshape %1022 : (tensor<i32>) -> tensor<1xi32>
    %1024 = stablehlo.concatenate %1023, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1025 = stablehlo.dynamic_reshape %1021, %1024 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %1026 = stablehlo.transpose %1025, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %1027 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1028 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1029 = stablehlo.reshape %1028 : (tensor<i32>) -> tensor<1xi32>
    %1030 = stablehlo.concatenate %c_19, %c_8, %1029, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1031 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1032 = stablehlo.real_dynamic_slice %1026, %1027, %1030, %1031 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1033 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1034 = stablehlo.reshape %1033 : (tensor<i32>) -> tensor<1xi32>
    %1035 = stablehlo.concatenate %c_8, %1034, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1036 = stablehlo.dynamic_reshape %1032, %1035 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1037 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1038 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1039 = stablehlo.reshape %1038 : (tensor<i32>) -> tensor<1xi32>
    %1040 = stablehlo.concatenate %c_6, %c_8, %1039, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1041 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1042 = stablehlo.real_dynamic_slice %1026, %1037, %1040, %1041 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1043 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1044 = stablehlo.reshape %1043 : (tensor<i32>) -> tensor<1xi32>
    %1045 = stablehlo.concatenate %c_8, %1044, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1046 = stablehlo.dynamic_reshape %1042, %1045 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1047 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1048 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1049 = stablehlo.reshape %1048 : (tensor<i32>) -> tensor<1xi32>
    %1050 = stablehlo.concatenate %c_9, %c_8, %1049, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1051 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1052 = stablehlo.real_dynamic_slice %1026, %1047, %1050, %1051 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1053 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1054 = stablehlo.reshape %1053 : (tensor<i32>) -> tensor<1xi32>
    %1055 = stablehlo.concatenate %c_8, %1054, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1056 = stablehlo.dynamic_reshape %1052, %1055 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1057 = stablehlo.dynamic_update_slice %arg11, %1046, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1058 = stablehlo.dynamic_update_slice %arg12, %1056, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1059 = stablehlo.dot_general %1036, %1057, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %1060 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1061 = stablehlo.reshape %1060 : (tensor<i32>) -> tensor<1xi32>
    %1062 = stablehlo.concatenate %c_8, %1061, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1063 = stablehlo.dynamic_broadcast_in_dim %cst_5, %1062, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1064 = stablehlo.multiply %1059, %1063 : tensor<12x?x1024xf32>
    %1065 = call @_where_0(%arg0, %49, %1064, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %1066 = stablehlo.reduce(%1065 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1067 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1068 = stablehlo.reshape %1067 : (tensor<i32>) -> tensor<1xi32>
    %1069 = stablehlo.concatenate %c_8, %1068, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1070 = stablehlo.dynamic_broadcast_in_dim %cst_4, %1069, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %1071 = stablehlo.maximum %1070, %1066 : tensor<12x?xf32>
    %1072 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1073 = stablehlo.reshape %1072 : (tensor<i32>) -> tensor<1xi32>
    %1074 = stablehlo.concatenate %c_8, %1073, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1075 = stablehlo.dynamic_broadcast_in_dim %1071, %1074, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1076 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1077 = stablehlo.reshape %1076 : (tensor<i32>) -> tensor<1xi32>
    %1078 = stablehlo.concatenate %c_8, %1077, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1079 = stablehlo.dynamic_broadcast_in_dim %1075, %1078, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1080 = stablehlo.subtract %1065, %1079 : tensor<12x?x1024xf32>
    %1081 = stablehlo.exponential %1080 : tensor<12x?x1024xf32>
    %1082 = stablehlo.reduce(%1081 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1083 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1084 = stablehlo.reshape %1083 : (tensor<i32>) -> tensor<1xi32>
    %1085 = stablehlo.concatenate %c_8, %1084, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1086 = stablehlo.dynamic_broadcast_in_dim %1082, %1085, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1087 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1088 = stablehlo.reshape %1087 : (tensor<i32>) -> tensor<1xi32>
    %1089 = stablehlo.concatenate %c_8, %1088, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1090 = stablehlo.dynamic_broadcast_in_dim %1086, %1089, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1091 = stablehlo.divide %1081, %1090 : tensor<12x?x1024xf32>
    %1092 = stablehlo.dot_general %1091, %1058, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %1093 = stablehlo.transpose %1092, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %1094 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1095 = stablehlo.reshape %1094 : (tensor<i32>) -> tensor<1xi32>
    %1096 = stablehlo.concatenate %1095, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1097 = stablehlo.dynamic_reshape %1093, %1096 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1098 = stablehlo.dot_general %1097, %arg81, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %1099 = stablehlo.broadcast_in_dim %arg82, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1100 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1101 = stablehlo.reshape %1100 : (tensor<i32>) -> tensor<1xi32>
    %1102 = stablehlo.concatenate %1101, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1103 = stablehlo.dynamic_broadcast_in_dim %1099, %1102, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1104 = stablehlo.add %1098, %1103 : tensor<?x768xf32>
    %1105 = stablehlo.add %965, %1104 : tensor<?x768xf32>
    %1106 = stablehlo.reduce(%1105 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1107 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1108 = stablehlo.reshape %1107 : (tensor<i32>) -> tensor<1xi32>
    %1109 = stablehlo.concatenate %1108, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1110 = stablehlo.dynamic_broadcast_in_dim %1106, %1109, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1111 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1112 = stablehlo.reshape %1111 : (tensor<i32>) -> tensor<1xi32>
    %1113 = stablehlo.concatenate %1112, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1114 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1113, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1115 = stablehlo.divide %1110, %1114 : tensor<?x1xf32>
    %1116 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1117 = stablehlo.reshape %1116 : (tensor<i32>) -> tensor<1xi32>
    %1118 = stablehlo.concatenate %1117, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1119 = stablehlo.dynamic_broadcast_in_dim %1115, %1118, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1120 = stablehlo.subtract %1105, %1119 : tensor<?x768xf32>
    %1121 = stablehlo.multiply %1120, %1120 : tensor<?x768xf32>
    %1122 = stablehlo.reduce(%1121 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1123 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1124 = stablehlo.reshape %1123 : (tensor<i32>) -> tensor<1xi32>
    %1125 = stablehlo.concatenate %1124, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1126 = stablehlo.dynamic_broadcast_in_dim %1122, %1125, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1127 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1128 = stablehlo.reshape %1127 : (tensor<i32>) -> tensor<1xi32>
    %1129 = stablehlo.concatenate %1128, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1130 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1129, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1131 = stablehlo.divide %1126, %1130 : tensor<?x1xf32>
    %1132 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1133 = stablehlo.reshape %1132 : (tensor<i32>) -> tensor<1xi32>
    %1134 = stablehlo.concatenate %1133, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1135 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1134, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1136 = stablehlo.add %1131, %1135 : tensor<?x1xf32>
    %1137 = stablehlo.rsqrt %1136 : tensor<?x1xf32>
    %1138 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1139 = stablehlo.reshape %1138 : (tensor<i32>) -> tensor<1xi32>
    %1140 = stablehlo.concatenate %1139, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1141 = stablehlo.dynamic_broadcast_in_dim %1137, %1140, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1142 = stablehlo.multiply %1120, %1141 : tensor<?x768xf32>
    %1143 = stablehlo.broadcast_in_dim %arg83, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1144 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1145 = stablehlo.reshape %1144 : (tensor<i32>) -> tensor<1xi32>
    %1146 = stablehlo.concatenate %1145, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1147 = stablehlo.dynamic_broadcast_in_dim %1143, %1146, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1148 = stablehlo.multiply %1142, %1147 : tensor<?x768xf32>
    %1149 = stablehlo.broadcast_in_dim %arg84, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1150 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1151 = stablehlo.reshape %1150 : (tensor<i32>) -> tensor<1xi32>
    %1152 = stablehlo.concatenate %1151, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1153 = stablehlo.dynamic_broadcast_in_dim %1149, %1152, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1154 = stablehlo.add %1148, %1153 : tensor<?x768xf32>
    %1155 = stablehlo.dot_general %1154, %arg85, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %1156 = stablehlo.broadcast_in_dim %arg86, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %1157 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1158 = stablehlo.reshape %1157 : (tensor<i32>) -> tensor<1xi32>
    %1159 = stablehlo.concatenate %1158, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1160 = stablehlo.dynamic_broadcast_in_dim %1156, %1159, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1161 = stablehlo.add %1155, %1160 : tensor<?x3072xf32>
    %1162 = stablehlo.multiply %1161, %1161 : tensor<?x3072xf32>
    %1163 = stablehlo.multiply %1162, %1161 : tensor<?x3072xf32>
    %1164 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1165 = stablehlo.reshape %1164 : (tensor<i32>) -> tensor<1xi32>
    %1166 = stablehlo.concatenate %1165, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1167 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1166, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1168 = stablehlo.multiply %1167, %1163 : tensor<?x3072xf32>
    %1169 = stablehlo.add %1161, %1168 : tensor<?x3072xf32>
    %1170 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1171 = stablehlo.reshape %1170 : (tensor<i32>) -> tensor<1xi32>
    %1172 = stablehlo.concatenate %1171, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1173 = stablehlo.dynamic_broadcast_in_dim %cst_1, %1172, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1174 = stablehlo.multiply %1173, %1169 : tensor<?x3072xf32>
    %1175 = stablehlo.tanh %1174 : tensor<?x3072xf32>
    %1176 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1177 = stablehlo.reshape %1176 : (tensor<i32>) -> tensor<1xi32>
    %1178 = stablehlo.concatenate %1177, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1179 = stablehlo.dynamic_broadcast_in_dim %cst_0, %1178, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1180 = stablehlo.add %1179, %1175 : tensor<?x3072xf32>
    %1181 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1182 = stablehlo.reshape %1181 : (tensor<i32>) -> tensor<1xi32>
    %1183 = stablehlo.concatenate %1182, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1184 = stablehlo.dynamic_broadcast_in_dim %cst, %1183, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1185 = stablehlo.multiply %1184, %1180 : tensor<?x3072xf32>
    %1186 = stablehlo.multiply %1161, %1185 : tensor<?x3072xf32>
    %1187 = stablehlo.dot_general %1186, %arg87, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %1188 = stablehlo.broadcast_in_dim %arg88, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1189 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1190 = stablehlo.reshape %1189 : (tensor<i32>) -> tensor<1xi32>
    %1191 = stablehlo.concatenate %1190, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1192 = stablehlo.dynamic_broadcast_in_dim %1188, %1191, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1193 = stablehlo.add %1187, %1192 : tensor<?x768xf32>
    %1194 = stablehlo.add %1105, %1193 : tensor<?x768xf32>
    %1195 = stablehlo.reduce(%1194 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1196 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1197 = stablehlo.reshape %1196 : (tensor<i32>) -> tensor<1xi32>
    %1198 = stablehlo.concatenate %1197, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1199 = stablehlo.dynamic_broadcast_in_dim %1195, %1198, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1200 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1201 = stablehlo.reshape %1200 : (tensor<i32>) -> tensor<1xi32>
    %1202 = stablehlo.concatenate %1201, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1203 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1202, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1204 = stablehlo.divide %1199, %1203 : tensor<?x1xf32>
    %1205 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1206 = stablehlo.reshape %1205 : (tensor<i32>) -> tensor<1xi32>
    %1207 = stablehlo.concatenate %1206, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1208 = stablehlo.dynamic_broadcast_in_dim %1204, %1207, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1209 = stablehlo.subtract %1194, %1208 : tensor<?x768xf32>
    %1210 = stablehlo.multiply %1209, %1209 : tensor<?x768xf32>
    %1211 = stablehlo.reduce(%1210 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1212 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1213 = stablehlo.reshape %1212 : (tensor<i32>) -> tensor<1xi32>
    %1214 = stablehlo.concatenate %1213, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1215 = stablehlo.dynamic_broadcast_in_dim %1211, %1214, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1216 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1217 = stablehlo.reshape %1216 : (tensor<i32>) -> tensor<1xi32>
    %1218 = stablehlo.concatenate %1217, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1219 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1218, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1220 = stablehlo.divide %1215, %1219 : tensor<?x1xf32>
    %1221 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1222 = stablehlo.reshape %1221 : (tensor<i32>) -> tensor<1xi32>
    %1223 = stablehlo.concatenate %1222, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1224 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1223, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1225 = stablehlo.add %1220, %1224 : tensor<?x1xf32>
    %1226 = stablehlo.rsqrt %1225 : tensor<?x1xf32>
    %1227 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1228 = stablehlo.reshape %1227 : (tensor<i32>) -> tensor<1xi32>
    %1229 = stablehlo.concatenate %1228, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1230 = stablehlo.dynamic_broadcast_in_dim %1226, %1229, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1231 = stablehlo.multiply %1209, %1230 : tensor<?x768xf32>
    %1232 = stablehlo.broadcast_in_dim %arg89, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1233 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1234 = stablehlo.reshape %1233 : (tensor<i32>) -> tensor<1xi32>
    %1235 = stablehlo.concatenate %1234, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1236 = stablehlo.dynamic_broadcast_in_dim %1232, %1235, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1237 = stablehlo.multiply %1231, %1236 : tensor<?x768xf32>
    %1238 = stablehlo.broadcast_in_dim %arg90, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1239 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1240 = stablehlo.reshape %1239 : (tensor<i32>) -> tensor<1xi32>
    %1241 = stablehlo.concatenate %1240, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1242 = stablehlo.dynamic_broadcast_in_dim %1238, %1241, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1243 = stablehlo.add %1237, %1242 : tensor<?x768xf32>
    %1244 = stablehlo.dot_general %1243, %arg91, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %1245 = stablehlo.broadcast_in_dim %arg92, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %1246 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1247 = stablehlo.reshape %1246 : (tensor<i32>) -> tensor<1xi32>
    %1248 = stablehlo.concatenate %1247, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1249 = stablehlo.dynamic_broadcast_in_dim %1245, %1248, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %1250 = stablehlo.add %1244, %1249 : tensor<?x2304xf32>
    %1251 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1252 = stablehlo.reshape %1251 : (tensor<i32>) -> tensor<1xi32>
    %1253 = stablehlo.concatenate %1252, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1254 = stablehlo.dynamic_reshape %1250, %1253 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %1255 = stablehlo.transpose %1254, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %1256 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1257 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1258 = stablehlo.reshape %1257 : (tensor<i32>) -> tensor<1xi32>
    %1259 = stablehlo.concatenate %c_19, %c_8, %1258, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1260 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1261 = stablehlo.real_dynamic_slice %1255, %1256, %1259, %1260 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1262 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1263 = stablehlo.reshape %1262 : (tensor<i32>) -> tensor<1xi32>
    %1264 = stablehlo.concatenate %c_8, %1263, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1265 = stablehlo.dynamic_reshape %1261, %1264 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1266 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1267 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1268 = stablehlo.reshape %1267 : (tensor<i32>) -> tensor<1xi32>
    %1269 = stablehlo.concatenate %c_6, %c_8, %1268, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1270 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1271 = stablehlo.real_dynamic_slice %1255, %1266, %1269, %1270 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1272 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1273 = stablehlo.reshape %1272 : (tensor<i32>) -> tensor<1xi32>
    %1274 = stablehlo.concatenate %c_8, %1273, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1275 = stablehlo.dynamic_reshape %1271, %1274 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1276 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1277 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1278 = stablehlo.reshape %1277 : (tensor<i32>) -> tensor<1xi32>
    %1279 = stablehlo.concatenate %c_9, %c_8, %1278, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1280 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1281 = stablehlo.real_dynamic_slice %1255, %1276, %1279, %1280 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1282 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1283 = stablehlo.reshape %1282 : (tensor<i32>) -> tensor<1xi32>
    %1284 = stablehlo.concatenate %c_8, %1283, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1285 = stablehlo.dynamic_reshape %1281, %1284 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1286 = stablehlo.dynamic_update_slice %arg13, %1275, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1287 = stablehlo.dynamic_update_slice %arg14, %1285, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1288 = stablehlo.dot_general %1265, %1286, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %1289 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1290 = stablehlo.reshape %1289 : (tensor<i32>) -> tensor<1xi32>
    %1291 = stablehlo.concatenate %c_8, %1290, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1292 = stablehlo.dynamic_broadcast_in_dim %cst_5, %1291, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1293 = stablehlo.multiply %1288, %1292 : tensor<12x?x1024xf32>
    %1294 = call @_where_0(%arg0, %49, %1293, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %1295 = stablehlo.reduce(%1294 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1296 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1297 = stablehlo.reshape %1296 : (tensor<i32>) -> tensor<1xi32>
    %1298 = stablehlo.concatenate %c_8, %1297, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1299 = stablehlo.dynamic_broadcast_in_dim %cst_4, %1298, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %1300 = stablehlo.maximum %1299, %1295 : tensor<12x?xf32>
    %1301 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1302 = stablehlo.reshape %1301 : (tensor<i32>) -> tensor<1xi32>
    %1303 = stablehlo.concatenate %c_8, %1302, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1304 = stablehlo.dynamic_broadcast_in_dim %1300, %1303, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1305 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1306 = stablehlo.reshape %1305 : (tensor<i32>) -> tensor<1xi32>
    %1307 = stablehlo.concatenate %c_8, %1306, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1308 = stablehlo.dynamic_broadcast_in_dim %1304, %1307, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1309 = stablehlo.subtract %1294, %1308 : tensor<12x?x1024xf32>
    %1310 = stablehlo.exponential %1309 : tensor<12x?x1024xf32>
    %1311 = stablehlo.reduce(%1310 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1312 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1313 = stablehlo.reshape %1312 : (tensor<i32>) -> tensor<1xi32>
    %1314 = stablehlo.concatenate %c_8, %1313, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1315 = stablehlo.dynamic_broadcast_in_dim %1311, %1314, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1316 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1317 = stablehlo.reshape %1316 : (tensor<i32>) -> tensor<1xi32>
    %1318 = stablehlo.concatenate %c_8, %1317, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1319 = stablehlo.dynamic_broadcast_in_dim %1315, %1318, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1320 = stablehlo.divide %1310, %1319 : tensor<12x?x1024xf32>
    %1321 = stablehlo.dot_general %1320, %1287, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %1322 = stablehlo.transpose %1321, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %1323 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1324 = stablehlo.reshape %1323 : (tensor<i32>) -> tensor<1xi32>
    %1325 = stablehlo.concatenate %1324, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1326 = stablehlo.dynamic_reshape %1322, %1325 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1327 = stablehlo.dot_general %1326, %arg93, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %1328 = stablehlo.broadcast_in_dim %arg94, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1329 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1330 = stablehlo.reshape %1329 : (tensor<i32>) -> tensor<1xi32>
    %1331 = stablehlo.concatenate %1330, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1332 = stablehlo.dynamic_broadcast_in_dim %1328, %1331, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1333 = stablehlo.add %1327, %1332 : tensor<?x768xf32>
    %1334 = stablehlo.add %1194, %1333 : tensor<?x768xf32>
    %1335 = stablehlo.reduce(%1334 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1336 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1337 = stablehlo.reshape %1336 : (tensor<i32>) -> tensor<1xi32>
    %1338 = stablehlo.concatenate %1337, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1339 = stablehlo.dynamic_broadcast_in_dim %1335, %1338, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1340 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1341 = stablehlo.reshape %1340 : (tensor<i32>) -> tensor<1xi32>
    %1342 = stablehlo.concatenate %1341, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1343 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1342, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1344 = stablehlo.divide %1339, %1343 : tensor<?x1xf32>
    %1345 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1346 = stablehlo.reshape %1345 : (tensor<i32>) -> tensor<1xi32>
    %1347 = stablehlo.concatenate %1346, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1348 = stablehlo.dynamic_broadcast_in_dim %1344, %1347, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1349 = stablehlo.subtract %1334, %1348 : tensor<?x768xf32>
    %1350 = stablehlo.multiply %1349, %1349 : tensor<?x768xf32>
    %1351 = stablehlo.reduce(%1350 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1352 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1353 = stablehlo.reshape %1352 : (tensor<i32>) -> tensor<1xi32>
    %1354 = stablehlo.concatenate %1353, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1355 = stablehlo.dynamic_broadcast_in_dim %1351, %1354, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1356 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1357 = stablehlo.reshape %1356 : (tensor<i32>) -> tensor<1xi32>
    %1358 = stablehlo.concatenate %1357, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1359 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1358, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1360 = stablehlo.divide %1355, %1359 : tensor<?x1xf32>
    %1361 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1362 = stablehlo.reshape %1361 : (tensor<i32>) -> tensor<1xi32>
    %1363 = stablehlo.concatenate %1362, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1364 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1363, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1365 = stablehlo.add %1360, %1364 : tensor<?x1xf32>
    %1366 = stablehlo.rsqrt %1365 : tensor<?x1xf32>
    %1367 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1368 = stablehlo.reshape %1367 : (tensor<i32>) -> tensor<1xi32>
    %1369 = stablehlo.concatenate %1368, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1370 = stablehlo.dynamic_broadcast_in_dim %1366, %1369, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1371 = stablehlo.multiply %1349, %1370 : tensor<?x768xf32>
    %1372 = stablehlo.broadcast_in_dim %arg95, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1373 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1374 = stablehlo.reshape %1373 : (tensor<i32>) -> tensor<1xi32>
    %1375 = stablehlo.concatenate %1374, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1376 = stablehlo.dynamic_broadcast_in_dim %1372, %1375, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1377 = stablehlo.multiply %1371, %1376 : tensor<?x768xf32>
    %1378 = stablehlo.broadcast_in_dim %arg96, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1379 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1380 = stablehlo.reshape %1379 : (tensor<i32>) -> tensor<1xi32>
    %1381 = stablehlo.concatenate %1380, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1382 = stablehlo.dynamic_broadcast_in_dim %1378, %1381, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1383 = stablehlo.add %1377, %1382 : tensor<?x768xf32>
    %1384 = stablehlo.dot_general %1383, %arg97, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %1385 = stablehlo.broadcast_in_dim %arg98, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %1386 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1387 = stablehlo.reshape %1386 : (tensor<i32>) -> tensor<1xi32>
    %1388 = stablehlo.concatenate %1387, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1389 = stablehlo.dynamic_broadcast_in_dim %1385, %1388, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1390 = stablehlo.add %1384, %1389 : tensor<?x3072xf32>
    %1391 = stablehlo.multiply %1390, %1390 : tensor<?x3072xf32>
    %1392 = stablehlo.multiply %1391, %1390 : tensor<?x3072xf32>
    %1393 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1394 = stablehlo.reshape %1393 : (tensor<i32>) -> tensor<1xi32>
    %1395 = stablehlo.concatenate %1394, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1396 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1395, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1397 = stablehlo.multiply %1396, %1392 : tensor<?x3072xf32>
    %1398 = stablehlo.add %1390, %1397 : tensor<?x3072xf32>
    %1399 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1400 = stablehlo.reshape %1399 : (tensor<i32>) -> tensor<1xi32>
    %1401 = stablehlo.concatenate %1400, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1402 = stablehlo.dynamic_broadcast_in_dim %cst_1, %1401, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1403 = stablehlo.multiply %1402, %1398 : tensor<?x3072xf32>
    %1404 = stablehlo.tanh %1403 : tensor<?x3072xf32>
    %1405 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1406 = stablehlo.reshape %1405 : (tensor<i32>) -> tensor<1xi32>
    %1407 = stablehlo.concatenate %1406, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1408 = stablehlo.dynamic_broadcast_in_dim %cst_0, %1407, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1409 = stablehlo.add %1408, %1404 : tensor<?x3072xf32>
    %1410 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1411 = stablehlo.reshape %1410 : (tensor<i32>) -> tensor<1xi32>
    %1412 = stablehlo.concatenate %1411, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1413 = stablehlo.dynamic_broadcast_in_dim %cst, %1412, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1414 = stablehlo.multiply %1413, %1409 : tensor<?x3072xf32>
    %1415 = stablehlo.multiply %1390, %1414 : tensor<?x3072xf32>
    %1416 = stablehlo.dot_general %1415, %arg99, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %1417 = stablehlo.broadcast_in_dim %arg100, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1418 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1419 = stablehlo.reshape %1418 : (tensor<i32>) -> tensor<1xi32>
    %1420 = stablehlo.concatenate %1419, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1421 = stablehlo.dynamic_broadcast_in_dim %1417, %1420, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1422 = stablehlo.add %1416, %1421 : tensor<?x768xf32>
    %1423 = stablehlo.add %1334, %1422 : tensor<?x768xf32>
    %1424 = stablehlo.reduce(%1423 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1425 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1426 = stablehlo.reshape %1425 : (tensor<i32>) -> tensor<1xi32>
    %1427 = stablehlo.concatenate %1426, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1428 = stablehlo.dynamic_broadcast_in_dim %1424, %1427, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1429 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1430 = stablehlo.reshape %1429 : (tensor<i32>) -> tensor<1xi32>
    %1431 = stablehlo.concatenate %1430, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1432 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1431, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1433 = stablehlo.divide %1428, %1432 : tensor<?x1xf32>
    %1434 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1435 = stablehlo.reshape %1434 : (tensor<i32>) -> tensor<1xi32>
    %1436 = stablehlo.concatenate %1435, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1437 = stablehlo.dynamic_broadcast_in_dim %1433, %1436, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1438 = stablehlo.subtract %1423, %1437 : tensor<?x768xf32>
    %1439 = stablehlo.multiply %1438, %1438 : tensor<?x768xf32>
    %1440 = stablehlo.reduce(%1439 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1441 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1442 = stablehlo.reshape %1441 : (tensor<i32>) -> tensor<1xi32>
    %1443 = stablehlo.concatenate %1442, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1444 = stablehlo.dynamic_broadcast_in_dim %1440, %1443, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1445 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1446 = stablehlo.reshape %1445 : (tensor<i32>) -> tensor<1xi32>
    %1447 = stablehlo.concatenate %1446, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1448 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1447, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1449 = stablehlo.divide %1444, %1448 : tensor<?x1xf32>
    %1450 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1451 = stablehlo.reshape %1450 : (tensor<i32>) -> tensor<1xi32>
    %1452 = stablehlo.concatenate %1451, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1453 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1452, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1454 = stablehlo.add %1449, %1453 : tensor<?x1xf32>
    %1455 = stablehlo.rsqrt %1454 : tensor<?x1xf32>
    %1456 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1457 = stablehlo.reshape %1456 : (tensor<i32>) -> tensor<1xi32>
    %1458 = stablehlo.concatenate %1457, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1459 = stablehlo.dynamic_broadcast_in_dim %1455, %1458, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1460 = stablehlo.multiply %1438, %1459 : tensor<?x768xf32>
    %1461 = stablehlo.broadcast_in_dim %arg101, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1462 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1463 = stablehlo.reshape %1462 : (tensor<i32>) -> tensor<1xi32>
    %1464 = stablehlo.concatenate %1463, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1465 = stablehlo.dynamic_broadcast_in_dim %1461, %1464, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1466 = stablehlo.multiply %1460, %1465 : tensor<?x768xf32>
    %1467 = stablehlo.broadcast_in_dim %arg102, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1468 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1469 = stablehlo.reshape %1468 : (tensor<i32>) -> tensor<1xi32>
    %1470 = stablehlo.concatenate %1469, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1471 = stablehlo.dynamic_broadcast_in_dim %1467, %1470, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1472 = stablehlo.add %1466, %1471 : tensor<?x768xf32>
    %1473 = stablehlo.dot_general %1472, %arg103, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %1474 = stablehlo.broadcast_in_dim %arg104, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %1475 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1476 = stablehlo.reshape %1475 : (tensor<i32>) -> tensor<1xi32>
    %1477 = stablehlo.concatenate %1476, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1478 = stablehlo.dynamic_broadcast_in_dim %1474, %1477, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %1479 = stablehlo.add %1473, %1478 : tensor<?x2304xf32>
    %1480 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1481 = stablehlo.reshape %1480 : (tensor<i32>) -> tensor<1xi32>
    %1482 = stablehlo.concatenate %1481, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1483 = stablehlo.dynamic_reshape %1479, %1482 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %1484 = stablehlo.transpose %1483, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %1485 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1486 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1487 = stablehlo.reshape %1486 : (tensor<i32>) -> tensor<1xi32>
    %1488 = stablehlo.concatenate %c_19, %c_8, %1487, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1489 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1490 = stablehlo.real_dynamic_slice %1484, %1485, %1488, %1489 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1491 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1492 = stablehlo.reshape %1491 : (tensor<i32>) -> tensor<1xi32>
    %1493 = stablehlo.concatenate %c_8, %1492, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1494 = stablehlo.dynamic_reshape %1490, %1493 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1495 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1496 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1497 = stablehlo.reshape %1496 : (tensor<i32>) -> tensor<1xi32>
    %1498 = stablehlo.concatenate %c_6, %c_8, %1497, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1499 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1500 = stablehlo.real_dynamic_slice %1484, %1495, %1498, %1499 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1501 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1502 = stablehlo.reshape %1501 : (tensor<i32>) -> tensor<1xi32>
    %1503 = stablehlo.concatenate %c_8, %1502, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1504 = stablehlo.dynamic_reshape %1500, %1503 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1505 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1506 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1507 = stablehlo.reshape %1506 : (tensor<i32>) -> tensor<1xi32>
    %1508 = stablehlo.concatenate %c_9, %c_8, %1507, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1509 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1510 = stablehlo.real_dynamic_slice %1484, %1505, %1508, %1509 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1511 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1512 = stablehlo.reshape %1511 : (tensor<i32>) -> tensor<1xi32>
    %1513 = stablehlo.concatenate %c_8, %1512, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1514 = stablehlo.dynamic_reshape %1510, %1513 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1515 = stablehlo.dynamic_update_slice %arg15, %1504, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1516 = stablehlo.dynamic_update_slice %arg16, %1514, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1517 = stablehlo.dot_general %1494, %1515, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %1518 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1519 = stablehlo.reshape %1518 : (tensor<i32>) -> tensor<1xi32>
    %1520 = stablehlo.concatenate %c_8, %1519, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1521 = stablehlo.dynamic_broadcast_in_dim %cst_5, %1520, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1522 = stablehlo.multiply %1517, %1521 : tensor<12x?x1024xf32>
    %1523 = call @_where_0(%arg0, %49, %1522, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %1524 = stablehlo.reduce(%1523 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1525 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1526 = stablehlo.reshape %1525 : (tensor<i32>) -> tensor<1xi32>
    %1527 = stablehlo.concatenate %c_8, %1526, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1528 = stablehlo.dynamic_broadcast_in_dim %cst_4, %1527, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %1529 = stablehlo.maximum %1528, %1524 : tensor<12x?xf32>
    %1530 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1531 = stablehlo.reshape %1530 : (tensor<i32>) -> tensor<1xi32>
    %1532 = stablehlo.concatenate %c_8, %1531, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1533 = stablehlo.dynamic_broadcast_in_dim %1529, %1532, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1534 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1535 = stablehlo.reshape %1534 : (tensor<i32>) -> tensor<1xi32>
    %1536 = stablehlo.concatenate %c_8, %1535, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1537 = stablehlo.dynamic_broadcast_in_dim %1533, %1536, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1538 = stablehlo.subtract %1523, %1537 : tensor<12x?x1024xf32>
    %1539 = stablehlo.exponential %1538 : tensor<12x?x1024xf32>
    %1540 = stablehlo.reduce(%1539 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1541 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1542 = stablehlo.reshape %1541 : (tensor<i32>) -> tensor<1xi32>
    %1543 = stablehlo.concatenate %c_8, %1542, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1544 = stablehlo.dynamic_broadcast_in_dim %1540, %1543, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1545 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1546 = stablehlo.reshape %1545 : (tensor<i32>) -> tensor<1xi32>
    %1547 = stablehlo.concatenate %c_8, %1546, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1548 = stablehlo.dynamic_broadcast_in_dim %1544, %1547, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1549 = stablehlo.divide %1539, %1548 : tensor<12x?x1024xf32>
    %1550 = stablehlo.dot_general %1549, %1516, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %1551 = stablehlo.transpose %1550, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %1552 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1553 = stablehlo.reshape %1552 : (tensor<i32>) -> tensor<1xi32>
    %1554 = stablehlo.concatenate %1553, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1555 = stablehlo.dynamic_reshape %1551, %1554 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1556 = stablehlo.dot_general %1555, %arg105, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %1557 = stablehlo.broadcast_in_dim %arg106, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1558 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1559 = stablehlo.reshape %1558 : (tensor<i32>) -> tensor<1xi32>
    %1560 = stablehlo.concatenate %1559, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1561 = stablehlo.dynamic_broadcast_in_dim %1557, %1560, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1562 = stablehlo.add %1556, %1561 : tensor<?x768xf32>
    %1563 = stablehlo.add %1423, %1562 : tensor<?x768xf32>
    %1564 = stablehlo.reduce(%1563 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1565 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1566 = stablehlo.reshape %1565 : (tensor<i32>) -> tensor<1xi32>
    %1567 = stablehlo.concatenate %1566, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1568 = stablehlo.dynamic_broadcast_in_dim %1564, %1567, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1569 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1570 = stablehlo.reshape %1569 : (tensor<i32>) -> tensor<1xi32>
    %1571 = stablehlo.concatenate %1570, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1572 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1571, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1573 = stablehlo.divide %1568, %1572 : tensor<?x1xf32>
    %1574 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1575 = stablehlo.reshape %1574 : (tensor<i32>) -> tensor<1xi32>
    %1576 = stablehlo.concatenate %1575, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1577 = stablehlo.dynamic_broadcast_in_dim %1573, %1576, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1578 = stablehlo.subtract %1563, %1577 : tensor<?x768xf32>
    %1579 = stablehlo.multiply %1578, %1578 : tensor<?x768xf32>
    %1580 = stablehlo.reduce(%1579 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1581 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1582 = stablehlo.reshape %1581 : (tensor<i32>) -> tensor<1xi32>
    %1583 = stablehlo.concatenate %1582, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1584 = stablehlo.dynamic_broadcast_in_dim %1580, %1583, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1585 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1586 = stablehlo.reshape %1585 : (tensor<i32>) -> tensor<1xi32>
    %1587 = stablehlo.concatenate %1586, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1588 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1587, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1589 = stablehlo.divide %1584, %1588 : tensor<?x1xf32>
    %1590 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1591 = stablehlo.reshape %1590 : (tensor<i32>) -> tensor<1xi32>
    %1592 = stablehlo.concatenate %1591, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1593 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1592, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1594 = stablehlo.add %1589, %1593 : tensor<?x1xf32>
    %1595 = stablehlo.rsqrt %1594 : tensor<?x1xf32>
    %1596 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1597 = stablehlo.reshape %1596 : (tensor<i32>) -> tensor<1xi32>
    %1598 = stablehlo.concatenate %1597, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1599 = stablehlo.dynamic_broadcast_in_dim %1595, %1598, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1600 = stablehlo.multiply %1578, %1599 : tensor<?x768xf32>
    %1601 = stablehlo.broadcast_in_dim %arg107, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1602 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1603 = stablehlo.reshape %1602 : (tensor<i32>) -> tensor<1xi32>
    %1604 = stablehlo.concatenate %1603, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1605 = stablehlo.dynamic_broadcast_in_dim %1601, %1604, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1606 = stablehlo.multiply %1600, %1605 : tensor<?x768xf32>
    %1607 = stablehlo.broadcast_in_dim %arg108, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1608 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1609 = stablehlo.reshape %1608 : (tensor<i32>) -> tensor<1xi32>
    %1610 = stablehlo.concatenate %1609, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1611 = stablehlo.dynamic_broadcast_in_dim %1607, %1610, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1612 = stablehlo.add %1606, %1611 : tensor<?x768xf32>
    %1613 = stablehlo.dot_general %1612, %arg109, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %1614 = stablehlo.broadcast_in_dim %arg110, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %1615 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1616 = stablehlo.reshape %1615 : (tensor<i32>) -> tensor<1xi32>
    %1617 = stablehlo.concatenate %1616, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1618 = stablehlo.dynamic_broadcast_in_dim %1614, %1617, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1619 = stablehlo.add %1613, %1618 : tensor<?x3072xf32>
    %1620 = stablehlo.multiply %1619, %1619 : tensor<?x3072xf32>
    %1621 = stablehlo.multiply %1620, %1619 : tensor<?x3072xf32>
    %1622 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1623 = stablehlo.reshape %1622 : (tensor<i32>) -> tensor<1xi32>
    %1624 = stablehlo.concatenate %1623, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1625 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1624, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1626 = stablehlo.multiply %1625, %1621 : tensor<?x3072xf32>
    %1627 = stablehlo.add %1619, %1626 : tensor<?x3072xf32>
    %1628 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1629 = stablehlo.reshape %1628 : (tensor<i32>) -> tensor<1xi32>
    %1630 = stablehlo.concatenate %1629, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1631 = stablehlo.dynamic_broadcast_in_dim %cst_1, %1630, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1632 = stablehlo.multiply %1631, %1627 : tensor<?x3072xf32>
    %1633 = stablehlo.tanh %1632 : tensor<?x3072xf32>
    %1634 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1635 = stablehlo.reshape %1634 : (tensor<i32>) -> tensor<1xi32>
    %1636 = stablehlo.concatenate %1635, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1637 = stablehlo.dynamic_broadcast_in_dim %cst_0, %1636, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1638 = stablehlo.add %1637, %1633 : tensor<?x3072xf32>
    %1639 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1640 = stablehlo.reshape %1639 : (tensor<i32>) -> tensor<1xi32>
    %1641 = stablehlo.concatenate %1640, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1642 = stablehlo.dynamic_broadcast_in_dim %cst, %1641, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1643 = stablehlo.multiply %1642, %1638 : tensor<?x3072xf32>
    %1644 = stablehlo.multiply %1619, %1643 : tensor<?x3072xf32>
    %1645 = stablehlo.dot_general %1644, %arg111, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %1646 = stablehlo.broadcast_in_dim %arg112, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1647 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1648 = stablehlo.reshape %1647 : (tensor<i32>) -> tensor<1xi32>
    %1649 = stablehlo.concatenate %1648, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1650 = stablehlo.dynamic_broadcast_in_dim %1646, %1649, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1651 = stablehlo.add %1645, %1650 : tensor<?x768xf32>
    %1652 = stablehlo.add %1563, %1651 : tensor<?x768xf32>
    %1653 = stablehlo.reduce(%1652 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1654 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1655 = stablehlo.reshape %1654 : (tensor<i32>) -> tensor<1xi32>
    %1656 = stablehlo.concatenate %1655, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1657 = stablehlo.dynamic_broadcast_in_dim %1653, %1656, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1658 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1659 = stablehlo.reshape %1658 : (tensor<i32>) -> tensor<1xi32>
    %1660 = stablehlo.concatenate %1659, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1661 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1660, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1662 = stablehlo.divide %1657, %1661 : tensor<?x1xf32>
    %1663 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1664 = stablehlo.reshape %1663 : (tensor<i32>) -> tensor<1xi32>
    %1665 = stablehlo.concatenate %1664, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1666 = stablehlo.dynamic_broadcast_in_dim %1662, %1665, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1667 = stablehlo.subtract %1652, %1666 : tensor<?x768xf32>
    %1668 = stablehlo.multiply %1667, %1667 : tensor<?x768xf32>
    %1669 = stablehlo.reduce(%1668 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1670 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1671 = stablehlo.reshape %1670 : (tensor<i32>) -> tensor<1xi32>
    %1672 = stablehlo.concatenate %1671, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1673 = stablehlo.dynamic_broadcast_in_dim %1669, %1672, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1674 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1675 = stablehlo.reshape %1674 : (tensor<i32>) -> tensor<1xi32>
    %1676 = stablehlo.concatenate %1675, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1677 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1676, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1678 = stablehlo.divide %1673, %1677 : tensor<?x1xf32>
    %1679 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1680 = stablehlo.reshape %1679 : (tensor<i32>) -> tensor<1xi32>
    %1681 = stablehlo.concatenate %1680, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1682 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1681, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1683 = stablehlo.add %1678, %1682 : tensor<?x1xf32>
    %1684 = stablehlo.rsqrt %1683 : tensor<?x1xf32>
    %1685 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1686 = stablehlo.reshape %1685 : (tensor<i32>) -> tensor<1xi32>
    %1687 = stablehlo.concatenate %1686, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1688 = stablehlo.dynamic_broadcast_in_dim %1684, %1687, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1689 = stablehlo.multiply %1667, %1688 : tensor<?x768xf32>
    %1690 = stablehlo.broadcast_in_dim %arg113, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1691 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1692 = stablehlo.reshape %1691 : (tensor<i32>) -> tensor<1xi32>
    %1693 = stablehlo.concatenate %1692, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1694 = stablehlo.dynamic_broadcast_in_dim %1690, %1693, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1695 = stablehlo.multiply %1689, %1694 : tensor<?x768xf32>
    %1696 = stablehlo.broadcast_in_dim %arg114, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1697 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1698 = stablehlo.reshape %1697 : (tensor<i32>) -> tensor<1xi32>
    %1699 = stablehlo.concatenate %1698, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1700 = stablehlo.dynamic_broadcast_in_dim %1696, %1699, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1701 = stablehlo.add %1695, %1700 : tensor<?x768xf32>
    %1702 = stablehlo.dot_general %1701, %arg115, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %1703 = stablehlo.broadcast_in_dim %arg116, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %1704 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1705 = stablehlo.reshape %1704 : (tensor<i32>) -> tensor<1xi32>
    %1706 = stablehlo.concatenate %1705, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1707 = stablehlo.dynamic_broadcast_in_dim %1703, %1706, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %1708 = stablehlo.add %1702, %1707 : tensor<?x2304xf32>
    %1709 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1710 = stablehlo.reshape %1709 : (tensor<i32>) -> tensor<1xi32>
    %1711 = stablehlo.concatenate %1710, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1712 = stablehlo.dynamic_reshape %1708, %1711 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %1713 = stablehlo.transpose %1712, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %1714 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1715 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1716 = stablehlo.reshape %1715 : (tensor<i32>) -> tensor<1xi32>
    %1717 = stablehlo.concatenate %c_19, %c_8, %1716, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1718 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1719 = stablehlo.real_dynamic_slice %1713, %1714, %1717, %1718 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1720 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1721 = stablehlo.reshape %1720 : (tensor<i32>) -> tensor<1xi32>
    %1722 = stablehlo.concatenate %c_8, %1721, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1723 = stablehlo.dynamic_reshape %1719, %1722 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1724 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1725 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1726 = stablehlo.reshape %1725 : (tensor<i32>) -> tensor<1xi32>
    %1727 = stablehlo.concatenate %c_6, %c_8, %1726, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1728 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1729 = stablehlo.real_dynamic_slice %1713, %1724, %1727, %1728 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1730 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1731 = stablehlo.reshape %1730 : (tensor<i32>) -> tensor<1xi32>
    %1732 = stablehlo.concatenate %c_8, %1731, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1733 = stablehlo.dynamic_reshape %1729, %1732 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1734 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1735 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1736 = stablehlo.reshape %1735 : (tensor<i32>) -> tensor<1xi32>
    %1737 = stablehlo.concatenate %c_9, %c_8, %1736, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1738 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1739 = stablehlo.real_dynamic_slice %1713, %1734, %1737, %1738 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1740 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1741 = stablehlo.reshape %1740 : (tensor<i32>) -> tensor<1xi32>
    %1742 = stablehlo.concatenate %c_8, %1741, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1743 = stablehlo.dynamic_reshape %1739, %1742 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1744 = stablehlo.dynamic_update_slice %arg17, %1733, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1745 = stablehlo.dynamic_update_slice %arg18, %1743, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1746 = stablehlo.dot_general %1723, %1744, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %1747 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1748 = stablehlo.reshape %1747 : (tensor<i32>) -> tensor<1xi32>
    %1749 = stablehlo.concatenate %c_8, %1748, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1750 = stablehlo.dynamic_broadcast_in_dim %cst_5, %1749, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1751 = stablehlo.multiply %1746, %1750 : tensor<12x?x1024xf32>
    %1752 = call @_where_0(%arg0, %49, %1751, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %1753 = stablehlo.reduce(%1752 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1754 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1755 = stablehlo.reshape %1754 : (tensor<i32>) -> tensor<1xi32>
    %1756 = stablehlo.concatenate %c_8, %1755, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1757 = stablehlo.dynamic_broadcast_in_dim %cst_4, %1756, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %1758 = stablehlo.maximum %1757, %1753 : tensor<12x?xf32>
    %1759 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1760 = stablehlo.reshape %1759 : (tensor<i32>) -> tensor<1xi32>
    %1761 = stablehlo.concatenate %c_8, %1760, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1762 = stablehlo.dynamic_broadcast_in_dim %1758, %1761, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1763 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1764 = stablehlo.reshape %1763 : (tensor<i32>) -> tensor<1xi32>
    %1765 = stablehlo.concatenate %c_8, %1764, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1766 = stablehlo.dynamic_broadcast_in_dim %1762, %1765, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1767 = stablehlo.subtract %1752, %1766 : tensor<12x?x1024xf32>
    %1768 = stablehlo.exponential %1767 : tensor<12x?x1024xf32>
    %1769 = stablehlo.reduce(%1768 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1770 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1771 = stablehlo.reshape %1770 : (tensor<i32>) -> tensor<1xi32>
    %1772 = stablehlo.concatenate %c_8, %1771, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1773 = stablehlo.dynamic_broadcast_in_dim %1769, %1772, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1774 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1775 = stablehlo.reshape %1774 : (tensor<i32>) -> tensor<1xi32>
    %1776 = stablehlo.concatenate %c_8, %1775, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1777 = stablehlo.dynamic_broadcast_in_dim %1773, %1776, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1778 = stablehlo.divide %1768, %1777 : tensor<12x?x1024xf32>
    %1779 = stablehlo.dot_general %1778, %1745, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %1780 = stablehlo.transpose %1779, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %1781 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1782 = stablehlo.reshape %1781 : (tensor<i32>) -> tensor<1xi32>
    %1783 = stablehlo.concatenate %1782, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1784 = stablehlo.dynamic_reshape %1780, %1783 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1785 = stablehlo.dot_general %1784, %arg117, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %1786 = stablehlo.broadcast_in_dim %arg118, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1787 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1788 = stablehlo.reshape %1787 : (tensor<i32>) -> tensor<1xi32>
    %1789 = stablehlo.concatenate %1788, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1790 = stablehlo.dynamic_broadcast_in_dim %1786, %1789, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1791 = stablehlo.add %1785, %1790 : tensor<?x768xf32>
    %1792 = stablehlo.add %1652, %1791 : tensor<?x768xf32>
    %1793 = stablehlo.reduce(%1792 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1794 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1795 = stablehlo.reshape %1794 : (tensor<i32>) -> tensor<1xi32>
    %1796 = stablehlo.concatenate %1795, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1797 = stablehlo.dynamic_broadcast_in_dim %1793, %1796, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1798 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1799 = stablehlo.reshape %1798 : (tensor<i32>) -> tensor<1xi32>
    %1800 = stablehlo.concatenate %1799, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1801 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1800, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1802 = stablehlo.divide %1797, %1801 : tensor<?x1xf32>
    %1803 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1804 = stablehlo.reshape %1803 : (tensor<i32>) -> tensor<1xi32>
    %1805 = stablehlo.concatenate %1804, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1806 = stablehlo.dynamic_broadcast_in_dim %1802, %1805, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1807 = stablehlo.subtract %1792, %1806 : tensor<?x768xf32>
    %1808 = stablehlo.multiply %1807, %1807 : tensor<?x768xf32>
    %1809 = stablehlo.reduce(%1808 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1810 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1811 = stablehlo.reshape %1810 : (tensor<i32>) -> tensor<1xi32>
    %1812 = stablehlo.concatenate %1811, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1813 = stablehlo.dynamic_broadcast_in_dim %1809, %1812, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1814 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1815 = stablehlo.reshape %1814 : (tensor<i32>) -> tensor<1xi32>
    %1816 = stablehlo.concatenate %1815, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1817 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1816, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1818 = stablehlo.divide %1813, %1817 : tensor<?x1xf32>
    %1819 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1820 = stablehlo.reshape %1819 : (tensor<i32>) -> tensor<1xi32>
    %1821 = stablehlo.concatenate %1820, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1822 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1821, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1823 = stablehlo.add %1818, %1822 : tensor<?x1xf32>
    %1824 = stablehlo.rsqrt %1823 : tensor<?x1xf32>
    %1825 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1826 = stablehlo.reshape %1825 : (tensor<i32>) -> tensor<1xi32>
    %1827 = stablehlo.concatenate %1826, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1828 = stablehlo.dynamic_broadcast_in_dim %1824, %1827, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1829 = stablehlo.multiply %1807, %1828 : tensor<?x768xf32>
    %1830 = stablehlo.broadcast_in_dim %arg119, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1831 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1832 = stablehlo.reshape %1831 : (tensor<i32>) -> tensor<1xi32>
    %1833 = stablehlo.concatenate %1832, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1834 = stablehlo.dynamic_broadcast_in_dim %1830, %1833, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1835 = stablehlo.multiply %1829, %1834 : tensor<?x768xf32>
    %1836 = stablehlo.broadcast_in_dim %arg120, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1837 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1838 = stablehlo.reshape %1837 : (tensor<i32>) -> tensor<1xi32>
    %1839 = stablehlo.concatenate %1838, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1840 = stablehlo.dynamic_broadcast_in_dim %1836, %1839, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1841 = stablehlo.add %1835, %1840 : tensor<?x768xf32>
    %1842 = stablehlo.dot_general %1841, %arg121, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %1843 = stablehlo.broadcast_in_dim %arg122, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %1844 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1845 = stablehlo.reshape %1844 : (tensor<i32>) -> tensor<1xi32>
    %1846 = stablehlo.concatenate %1845, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1847 = stablehlo.dynamic_broadcast_in_dim %1843, %1846, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1848 = stablehlo.add %1842, %1847 : tensor<?x3072xf32>
    %1849 = stablehlo.multiply %1848, %1848 : tensor<?x3072xf32>
    %1850 = stablehlo.multiply %1849, %1848 : tensor<?x3072xf32>
    %1851 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1852 = stablehlo.reshape %1851 : (tensor<i32>) -> tensor<1xi32>
    %1853 = stablehlo.concatenate %1852, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1854 = stablehlo.dynamic_broadcast_in_dim %cst_2, %1853, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1855 = stablehlo.multiply %1854, %1850 : tensor<?x3072xf32>
    %1856 = stablehlo.add %1848, %1855 : tensor<?x3072xf32>
    %1857 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1858 = stablehlo.reshape %1857 : (tensor<i32>) -> tensor<1xi32>
    %1859 = stablehlo.concatenate %1858, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1860 = stablehlo.dynamic_broadcast_in_dim %cst_1, %1859, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1861 = stablehlo.multiply %1860, %1856 : tensor<?x3072xf32>
    %1862 = stablehlo.tanh %1861 : tensor<?x3072xf32>
    %1863 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1864 = stablehlo.reshape %1863 : (tensor<i32>) -> tensor<1xi32>
    %1865 = stablehlo.concatenate %1864, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1866 = stablehlo.dynamic_broadcast_in_dim %cst_0, %1865, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1867 = stablehlo.add %1866, %1862 : tensor<?x3072xf32>
    %1868 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1869 = stablehlo.reshape %1868 : (tensor<i32>) -> tensor<1xi32>
    %1870 = stablehlo.concatenate %1869, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1871 = stablehlo.dynamic_broadcast_in_dim %cst, %1870, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %1872 = stablehlo.multiply %1871, %1867 : tensor<?x3072xf32>
    %1873 = stablehlo.multiply %1848, %1872 : tensor<?x3072xf32>
    %1874 = stablehlo.dot_general %1873, %arg123, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %1875 = stablehlo.broadcast_in_dim %arg124, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1876 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1877 = stablehlo.reshape %1876 : (tensor<i32>) -> tensor<1xi32>
    %1878 = stablehlo.concatenate %1877, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1879 = stablehlo.dynamic_broadcast_in_dim %1875, %1878, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1880 = stablehlo.add %1874, %1879 : tensor<?x768xf32>
    %1881 = stablehlo.add %1792, %1880 : tensor<?x768xf32>
    %1882 = stablehlo.reduce(%1881 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1883 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1884 = stablehlo.reshape %1883 : (tensor<i32>) -> tensor<1xi32>
    %1885 = stablehlo.concatenate %1884, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1886 = stablehlo.dynamic_broadcast_in_dim %1882, %1885, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1887 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1888 = stablehlo.reshape %1887 : (tensor<i32>) -> tensor<1xi32>
    %1889 = stablehlo.concatenate %1888, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1890 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1889, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1891 = stablehlo.divide %1886, %1890 : tensor<?x1xf32>
    %1892 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1893 = stablehlo.reshape %1892 : (tensor<i32>) -> tensor<1xi32>
    %1894 = stablehlo.concatenate %1893, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1895 = stablehlo.dynamic_broadcast_in_dim %1891, %1894, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1896 = stablehlo.subtract %1881, %1895 : tensor<?x768xf32>
    %1897 = stablehlo.multiply %1896, %1896 : tensor<?x768xf32>
    %1898 = stablehlo.reduce(%1897 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %1899 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1900 = stablehlo.reshape %1899 : (tensor<i32>) -> tensor<1xi32>
    %1901 = stablehlo.concatenate %1900, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1902 = stablehlo.dynamic_broadcast_in_dim %1898, %1901, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1903 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1904 = stablehlo.reshape %1903 : (tensor<i32>) -> tensor<1xi32>
    %1905 = stablehlo.concatenate %1904, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1906 = stablehlo.dynamic_broadcast_in_dim %cst_12, %1905, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1907 = stablehlo.divide %1902, %1906 : tensor<?x1xf32>
    %1908 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1909 = stablehlo.reshape %1908 : (tensor<i32>) -> tensor<1xi32>
    %1910 = stablehlo.concatenate %1909, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1911 = stablehlo.dynamic_broadcast_in_dim %cst_11, %1910, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %1912 = stablehlo.add %1907, %1911 : tensor<?x1xf32>
    %1913 = stablehlo.rsqrt %1912 : tensor<?x1xf32>
    %1914 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1915 = stablehlo.reshape %1914 : (tensor<i32>) -> tensor<1xi32>
    %1916 = stablehlo.concatenate %1915, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1917 = stablehlo.dynamic_broadcast_in_dim %1913, %1916, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1918 = stablehlo.multiply %1896, %1917 : tensor<?x768xf32>
    %1919 = stablehlo.broadcast_in_dim %arg125, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1920 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1921 = stablehlo.reshape %1920 : (tensor<i32>) -> tensor<1xi32>
    %1922 = stablehlo.concatenate %1921, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1923 = stablehlo.dynamic_broadcast_in_dim %1919, %1922, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1924 = stablehlo.multiply %1918, %1923 : tensor<?x768xf32>
    %1925 = stablehlo.broadcast_in_dim %arg126, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %1926 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1927 = stablehlo.reshape %1926 : (tensor<i32>) -> tensor<1xi32>
    %1928 = stablehlo.concatenate %1927, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1929 = stablehlo.dynamic_broadcast_in_dim %1925, %1928, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %1930 = stablehlo.add %1924, %1929 : tensor<?x768xf32>
    %1931 = stablehlo.dot_general %1930, %arg127, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %1932 = stablehlo.broadcast_in_dim %arg128, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %1933 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1934 = stablehlo.reshape %1933 : (tensor<i32>) -> tensor<1xi32>
    %1935 = stablehlo.concatenate %1934, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1936 = stablehlo.dynamic_broadcast_in_dim %1932, %1935, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %1937 = stablehlo.add %1931, %1936 : tensor<?x2304xf32>
    %1938 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1939 = stablehlo.reshape %1938 : (tensor<i32>) -> tensor<1xi32>
    %1940 = stablehlo.concatenate %1939, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1941 = stablehlo.dynamic_reshape %1937, %1940 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %1942 = stablehlo.transpose %1941, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %1943 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1944 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1945 = stablehlo.reshape %1944 : (tensor<i32>) -> tensor<1xi32>
    %1946 = stablehlo.concatenate %c_19, %c_8, %1945, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1947 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1948 = stablehlo.real_dynamic_slice %1942, %1943, %1946, %1947 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1949 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1950 = stablehlo.reshape %1949 : (tensor<i32>) -> tensor<1xi32>
    %1951 = stablehlo.concatenate %c_8, %1950, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1952 = stablehlo.dynamic_reshape %1948, %1951 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1953 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1954 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1955 = stablehlo.reshape %1954 : (tensor<i32>) -> tensor<1xi32>
    %1956 = stablehlo.concatenate %c_6, %c_8, %1955, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1957 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1958 = stablehlo.real_dynamic_slice %1942, %1953, %1956, %1957 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1959 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1960 = stablehlo.reshape %1959 : (tensor<i32>) -> tensor<1xi32>
    %1961 = stablehlo.concatenate %c_8, %1960, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1962 = stablehlo.dynamic_reshape %1958, %1961 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1963 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1964 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1965 = stablehlo.reshape %1964 : (tensor<i32>) -> tensor<1xi32>
    %1966 = stablehlo.concatenate %c_9, %c_8, %1965, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1967 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %1968 = stablehlo.real_dynamic_slice %1942, %1963, %1966, %1967 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %1969 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1970 = stablehlo.reshape %1969 : (tensor<i32>) -> tensor<1xi32>
    %1971 = stablehlo.concatenate %c_8, %1970, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1972 = stablehlo.dynamic_reshape %1968, %1971 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %1973 = stablehlo.dynamic_update_slice %arg19, %1962, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1974 = stablehlo.dynamic_update_slice %arg20, %1972, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %1975 = stablehlo.dot_general %1952, %1973, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %1976 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1977 = stablehlo.reshape %1976 : (tensor<i32>) -> tensor<1xi32>
    %1978 = stablehlo.concatenate %c_8, %1977, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1979 = stablehlo.dynamic_broadcast_in_dim %cst_5, %1978, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1980 = stablehlo.multiply %1975, %1979 : tensor<12x?x1024xf32>
    %1981 = call @_where_0(%arg0, %49, %1980, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %1982 = stablehlo.reduce(%1981 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1983 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1984 = stablehlo.reshape %1983 : (tensor<i32>) -> tensor<1xi32>
    %1985 = stablehlo.concatenate %c_8, %1984, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %1986 = stablehlo.dynamic_broadcast_in_dim %cst_4, %1985, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %1987 = stablehlo.maximum %1986, %1982 : tensor<12x?xf32>
    %1988 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1989 = stablehlo.reshape %1988 : (tensor<i32>) -> tensor<1xi32>
    %1990 = stablehlo.concatenate %c_8, %1989, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1991 = stablehlo.dynamic_broadcast_in_dim %1987, %1990, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %1992 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1993 = stablehlo.reshape %1992 : (tensor<i32>) -> tensor<1xi32>
    %1994 = stablehlo.concatenate %c_8, %1993, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %1995 = stablehlo.dynamic_broadcast_in_dim %1991, %1994, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %1996 = stablehlo.subtract %1981, %1995 : tensor<12x?x1024xf32>
    %1997 = stablehlo.exponential %1996 : tensor<12x?x1024xf32>
    %1998 = stablehlo.reduce(%1997 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %1999 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2000 = stablehlo.reshape %1999 : (tensor<i32>) -> tensor<1xi32>
    %2001 = stablehlo.concatenate %c_8, %2000, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2002 = stablehlo.dynamic_broadcast_in_dim %1998, %2001, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %2003 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2004 = stablehlo.reshape %2003 : (tensor<i32>) -> tensor<1xi32>
    %2005 = stablehlo.concatenate %c_8, %2004, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2006 = stablehlo.dynamic_broadcast_in_dim %2002, %2005, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2007 = stablehlo.divide %1997, %2006 : tensor<12x?x1024xf32>
    %2008 = stablehlo.dot_general %2007, %1974, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %2009 = stablehlo.transpose %2008, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %2010 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2011 = stablehlo.reshape %2010 : (tensor<i32>) -> tensor<1xi32>
    %2012 = stablehlo.concatenate %2011, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2013 = stablehlo.dynamic_reshape %2009, %2012 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2014 = stablehlo.dot_general %2013, %arg129, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %2015 = stablehlo.broadcast_in_dim %arg130, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2016 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2017 = stablehlo.reshape %2016 : (tensor<i32>) -> tensor<1xi32>
    %2018 = stablehlo.concatenate %2017, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2019 = stablehlo.dynamic_broadcast_in_dim %2015, %2018, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2020 = stablehlo.add %2014, %2019 : tensor<?x768xf32>
    %2021 = stablehlo.add %1881, %2020 : tensor<?x768xf32>
    %2022 = stablehlo.reduce(%2021 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2023 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2024 = stablehlo.reshape %2023 : (tensor<i32>) -> tensor<1xi32>
    %2025 = stablehlo.concatenate %2024, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2026 = stablehlo.dynamic_broadcast_in_dim %2022, %2025, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2027 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2028 = stablehlo.reshape %2027 : (tensor<i32>) -> tensor<1xi32>
    %2029 = stablehlo.concatenate %2028, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2030 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2029, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2031 = stablehlo.divide %2026, %2030 : tensor<?x1xf32>
    %2032 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2033 = stablehlo.reshape %2032 : (tensor<i32>) -> tensor<1xi32>
    %2034 = stablehlo.concatenate %2033, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2035 = stablehlo.dynamic_broadcast_in_dim %2031, %2034, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2036 = stablehlo.subtract %2021, %2035 : tensor<?x768xf32>
    %2037 = stablehlo.multiply %2036, %2036 : tensor<?x768xf32>
    %2038 = stablehlo.reduce(%2037 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2039 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2040 = stablehlo.reshape %2039 : (tensor<i32>) -> tensor<1xi32>
    %2041 = stablehlo.concatenate %2040, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2042 = stablehlo.dynamic_broadcast_in_dim %2038, %2041, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2043 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2044 = stablehlo.reshape %2043 : (tensor<i32>) -> tensor<1xi32>
    %2045 = stablehlo.concatenate %2044, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2046 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2045, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2047 = stablehlo.divide %2042, %2046 : tensor<?x1xf32>
    %2048 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2049 = stablehlo.reshape %2048 : (tensor<i32>) -> tensor<1xi32>
    %2050 = stablehlo.concatenate %2049, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2051 = stablehlo.dynamic_broadcast_in_dim %cst_11, %2050, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2052 = stablehlo.add %2047, %2051 : tensor<?x1xf32>
    %2053 = stablehlo.rsqrt %2052 : tensor<?x1xf32>
    %2054 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2055 = stablehlo.reshape %2054 : (tensor<i32>) -> tensor<1xi32>
    %2056 = stablehlo.concatenate %2055, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2057 = stablehlo.dynamic_broadcast_in_dim %2053, %2056, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2058 = stablehlo.multiply %2036, %2057 : tensor<?x768xf32>
    %2059 = stablehlo.broadcast_in_dim %arg131, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2060 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2061 = stablehlo.reshape %2060 : (tensor<i32>) -> tensor<1xi32>
    %2062 = stablehlo.concatenate %2061, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2063 = stablehlo.dynamic_broadcast_in_dim %2059, %2062, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2064 = stablehlo.multiply %2058, %2063 : tensor<?x768xf32>
    %2065 = stablehlo.broadcast_in_dim %arg132, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2066 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2067 = stablehlo.reshape %2066 : (tensor<i32>) -> tensor<1xi32>
    %2068 = stablehlo.concatenate %2067, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2069 = stablehlo.dynamic_broadcast_in_dim %2065, %2068, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2070 = stablehlo.add %2064, %2069 : tensor<?x768xf32>
    %2071 = stablehlo.dot_general %2070, %arg133, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %2072 = stablehlo.broadcast_in_dim %arg134, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %2073 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2074 = stablehlo.reshape %2073 : (tensor<i32>) -> tensor<1xi32>
    %2075 = stablehlo.concatenate %2074, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2076 = stablehlo.dynamic_broadcast_in_dim %2072, %2075, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2077 = stablehlo.add %2071, %2076 : tensor<?x3072xf32>
    %2078 = stablehlo.multiply %2077, %2077 : tensor<?x3072xf32>
    %2079 = stablehlo.multiply %2078, %2077 : tensor<?x3072xf32>
    %2080 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2081 = stablehlo.reshape %2080 : (tensor<i32>) -> tensor<1xi32>
    %2082 = stablehlo.concatenate %2081, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2083 = stablehlo.dynamic_broadcast_in_dim %cst_2, %2082, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2084 = stablehlo.multiply %2083, %2079 : tensor<?x3072xf32>
    %2085 = stablehlo.add %2077, %2084 : tensor<?x3072xf32>
    %2086 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2087 = stablehlo.reshape %2086 : (tensor<i32>) -> tensor<1xi32>
    %2088 = stablehlo.concatenate %2087, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2089 = stablehlo.dynamic_broadcast_in_dim %cst_1, %2088, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2090 = stablehlo.multiply %2089, %2085 : tensor<?x3072xf32>
    %2091 = stablehlo.tanh %2090 : tensor<?x3072xf32>
    %2092 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2093 = stablehlo.reshape %2092 : (tensor<i32>) -> tensor<1xi32>
    %2094 = stablehlo.concatenate %2093, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2095 = stablehlo.dynamic_broadcast_in_dim %cst_0, %2094, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2096 = stablehlo.add %2095, %2091 : tensor<?x3072xf32>
    %2097 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2098 = stablehlo.reshape %2097 : (tensor<i32>) -> tensor<1xi32>
    %2099 = stablehlo.concatenate %2098, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2100 = stablehlo.dynamic_broadcast_in_dim %cst, %2099, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2101 = stablehlo.multiply %2100, %2096 : tensor<?x3072xf32>
    %2102 = stablehlo.multiply %2077, %2101 : tensor<?x3072xf32>
    %2103 = stablehlo.dot_general %2102, %arg135, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %2104 = stablehlo.broadcast_in_dim %arg136, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2105 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2106 = stablehlo.reshape %2105 : (tensor<i32>) -> tensor<1xi32>
    %2107 = stablehlo.concatenate %2106, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2108 = stablehlo.dynamic_broadcast_in_dim %2104, %2107, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2109 = stablehlo.add %2103, %2108 : tensor<?x768xf32>
    %2110 = stablehlo.add %2021, %2109 : tensor<?x768xf32>
    %2111 = stablehlo.reduce(%2110 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2112 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2113 = stablehlo.reshape %2112 : (tensor<i32>) -> tensor<1xi32>
    %2114 = stablehlo.concatenate %2113, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2115 = stablehlo.dynamic_broadcast_in_dim %2111, %2114, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2116 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2117 = stablehlo.reshape %2116 : (tensor<i32>) -> tensor<1xi32>
    %2118 = stablehlo.concatenate %2117, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2119 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2118, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2120 = stablehlo.divide %2115, %2119 : tensor<?x1xf32>
    %2121 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2122 = stablehlo.reshape %2121 : (tensor<i32>) -> tensor<1xi32>
    %2123 = stablehlo.concatenate %2122, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2124 = stablehlo.dynamic_broadcast_in_dim %2120, %2123, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2125 = stablehlo.subtract %2110, %2124 : tensor<?x768xf32>
    %2126 = stablehlo.multiply %2125, %2125 : tensor<?x768xf32>
    %2127 = stablehlo.reduce(%2126 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2128 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2129 = stablehlo.reshape %2128 : (tensor<i32>) -> tensor<1xi32>
    %2130 = stablehlo.concatenate %2129, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2131 = stablehlo.dynamic_broadcast_in_dim %2127, %2130, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2132 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2133 = stablehlo.reshape %2132 : (tensor<i32>) -> tensor<1xi32>
    %2134 = stablehlo.concatenate %2133, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2135 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2134, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2136 = stablehlo.divide %2131, %2135 : tensor<?x1xf32>
    %2137 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2138 = stablehlo.reshape %2137 : (tensor<i32>) -> tensor<1xi32>
    %2139 = stablehlo.concatenate %2138, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2140 = stablehlo.dynamic_broadcast_in_dim %cst_11, %2139, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2141 = stablehlo.add %2136, %2140 : tensor<?x1xf32>
    %2142 = stablehlo.rsqrt %2141 : tensor<?x1xf32>
    %2143 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2144 = stablehlo.reshape %2143 : (tensor<i32>) -> tensor<1xi32>
    %2145 = stablehlo.concatenate %2144, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2146 = stablehlo.dynamic_broadcast_in_dim %2142, %2145, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2147 = stablehlo.multiply %2125, %2146 : tensor<?x768xf32>
    %2148 = stablehlo.broadcast_in_dim %arg137, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2149 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2150 = stablehlo.reshape %2149 : (tensor<i32>) -> tensor<1xi32>
    %2151 = stablehlo.concatenate %2150, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2152 = stablehlo.dynamic_broadcast_in_dim %2148, %2151, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2153 = stablehlo.multiply %2147, %2152 : tensor<?x768xf32>
    %2154 = stablehlo.broadcast_in_dim %arg138, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2155 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2156 = stablehlo.reshape %2155 : (tensor<i32>) -> tensor<1xi32>
    %2157 = stablehlo.concatenate %2156, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2158 = stablehlo.dynamic_broadcast_in_dim %2154, %2157, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2159 = stablehlo.add %2153, %2158 : tensor<?x768xf32>
    %2160 = stablehlo.dot_general %2159, %arg139, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %2161 = stablehlo.broadcast_in_dim %arg140, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %2162 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2163 = stablehlo.reshape %2162 : (tensor<i32>) -> tensor<1xi32>
    %2164 = stablehlo.concatenate %2163, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2165 = stablehlo.dynamic_broadcast_in_dim %2161, %2164, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %2166 = stablehlo.add %2160, %2165 : tensor<?x2304xf32>
    %2167 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2168 = stablehlo.reshape %2167 : (tensor<i32>) -> tensor<1xi32>
    %2169 = stablehlo.concatenate %2168, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2170 = stablehlo.dynamic_reshape %2166, %2169 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %2171 = stablehlo.transpose %2170, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %2172 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2173 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2174 = stablehlo.reshape %2173 : (tensor<i32>) -> tensor<1xi32>
    %2175 = stablehlo.concatenate %c_19, %c_8, %2174, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2176 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2177 = stablehlo.real_dynamic_slice %2171, %2172, %2175, %2176 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2178 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2179 = stablehlo.reshape %2178 : (tensor<i32>) -> tensor<1xi32>
    %2180 = stablehlo.concatenate %c_8, %2179, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2181 = stablehlo.dynamic_reshape %2177, %2180 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2182 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2183 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2184 = stablehlo.reshape %2183 : (tensor<i32>) -> tensor<1xi32>
    %2185 = stablehlo.concatenate %c_6, %c_8, %2184, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2186 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2187 = stablehlo.real_dynamic_slice %2171, %2182, %2185, %2186 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2188 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2189 = stablehlo.reshape %2188 : (tensor<i32>) -> tensor<1xi32>
    %2190 = stablehlo.concatenate %c_8, %2189, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2191 = stablehlo.dynamic_reshape %2187, %2190 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2192 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2193 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2194 = stablehlo.reshape %2193 : (tensor<i32>) -> tensor<1xi32>
    %2195 = stablehlo.concatenate %c_9, %c_8, %2194, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2196 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2197 = stablehlo.real_dynamic_slice %2171, %2192, %2195, %2196 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2198 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2199 = stablehlo.reshape %2198 : (tensor<i32>) -> tensor<1xi32>
    %2200 = stablehlo.concatenate %c_8, %2199, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2201 = stablehlo.dynamic_reshape %2197, %2200 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2202 = stablehlo.dynamic_update_slice %arg21, %2191, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %2203 = stablehlo.dynamic_update_slice %arg22, %2201, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %2204 = stablehlo.dot_general %2181, %2202, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %2205 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2206 = stablehlo.reshape %2205 : (tensor<i32>) -> tensor<1xi32>
    %2207 = stablehlo.concatenate %c_8, %2206, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2208 = stablehlo.dynamic_broadcast_in_dim %cst_5, %2207, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2209 = stablehlo.multiply %2204, %2208 : tensor<12x?x1024xf32>
    %2210 = call @_where_0(%arg0, %49, %2209, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %2211 = stablehlo.reduce(%2210 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %2212 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2213 = stablehlo.reshape %2212 : (tensor<i32>) -> tensor<1xi32>
    %2214 = stablehlo.concatenate %c_8, %2213, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2215 = stablehlo.dynamic_broadcast_in_dim %cst_4, %2214, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %2216 = stablehlo.maximum %2215, %2211 : tensor<12x?xf32>
    %2217 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2218 = stablehlo.reshape %2217 : (tensor<i32>) -> tensor<1xi32>
    %2219 = stablehlo.concatenate %c_8, %2218, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2220 = stablehlo.dynamic_broadcast_in_dim %2216, %2219, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %2221 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2222 = stablehlo.reshape %2221 : (tensor<i32>) -> tensor<1xi32>
    %2223 = stablehlo.concatenate %c_8, %2222, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2224 = stablehlo.dynamic_broadcast_in_dim %2220, %2223, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2225 = stablehlo.subtract %2210, %2224 : tensor<12x?x1024xf32>
    %2226 = stablehlo.exponential %2225 : tensor<12x?x1024xf32>
    %2227 = stablehlo.reduce(%2226 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %2228 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2229 = stablehlo.reshape %2228 : (tensor<i32>) -> tensor<1xi32>
    %2230 = stablehlo.concatenate %c_8, %2229, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2231 = stablehlo.dynamic_broadcast_in_dim %2227, %2230, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %2232 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2233 = stablehlo.reshape %2232 : (tensor<i32>) -> tensor<1xi32>
    %2234 = stablehlo.concatenate %c_8, %2233, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2235 = stablehlo.dynamic_broadcast_in_dim %2231, %2234, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2236 = stablehlo.divide %2226, %2235 : tensor<12x?x1024xf32>
    %2237 = stablehlo.dot_general %2236, %2203, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %2238 = stablehlo.transpose %2237, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %2239 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2240 = stablehlo.reshape %2239 : (tensor<i32>) -> tensor<1xi32>
    %2241 = stablehlo.concatenate %2240, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2242 = stablehlo.dynamic_reshape %2238, %2241 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2243 = stablehlo.dot_general %2242, %arg141, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %2244 = stablehlo.broadcast_in_dim %arg142, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2245 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2246 = stablehlo.reshape %2245 : (tensor<i32>) -> tensor<1xi32>
    %2247 = stablehlo.concatenate %2246, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2248 = stablehlo.dynamic_broadcast_in_dim %2244, %2247, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2249 = stablehlo.add %2243, %2248 : tensor<?x768xf32>
    %2250 = stablehlo.add %2110, %2249 : tensor<?x768xf32>
    %2251 = stablehlo.reduce(%2250 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2252 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2253 = stablehlo.reshape %2252 : (tensor<i32>) -> tensor<1xi32>
    %2254 = stablehlo.concatenate %2253, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2255 = stablehlo.dynamic_broadcast_in_dim %2251, %2254, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2256 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2257 = stablehlo.reshape %2256 : (tensor<i32>) -> tensor<1xi32>
    %2258 = stablehlo.concatenate %2257, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2259 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2258, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2260 = stablehlo.divide %2255, %2259 : tensor<?x1xf32>
    %2261 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2262 = stablehlo.reshape %2261 : (tensor<i32>) -> tensor<1xi32>
    %2263 = stablehlo.concatenate %2262, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2264 = stablehlo.dynamic_broadcast_in_dim %2260, %2263, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2265 = stablehlo.subtract %2250, %2264 : tensor<?x768xf32>
    %2266 = stablehlo.multiply %2265, %2265 : tensor<?x768xf32>
    %2267 = stablehlo.reduce(%2266 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2268 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2269 = stablehlo.reshape %2268 : (tensor<i32>) -> tensor<1xi32>
    %2270 = stablehlo.concatenate %2269, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2271 = stablehlo.dynamic_broadcast_in_dim %2267, %2270, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2272 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2273 = stablehlo.reshape %2272 : (tensor<i32>) -> tensor<1xi32>
    %2274 = stablehlo.concatenate %2273, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2275 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2274, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2276 = stablehlo.divide %2271, %2275 : tensor<?x1xf32>
    %2277 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2278 = stablehlo.reshape %2277 : (tensor<i32>) -> tensor<1xi32>
    %2279 = stablehlo.concatenate %2278, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2280 = stablehlo.dynamic_broadcast_in_dim %cst_11, %2279, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2281 = stablehlo.add %2276, %2280 : tensor<?x1xf32>
    %2282 = stablehlo.rsqrt %2281 : tensor<?x1xf32>
    %2283 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2284 = stablehlo.reshape %2283 : (tensor<i32>) -> tensor<1xi32>
    %2285 = stablehlo.concatenate %2284, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2286 = stablehlo.dynamic_broadcast_in_dim %2282, %2285, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2287 = stablehlo.multiply %2265, %2286 : tensor<?x768xf32>
    %2288 = stablehlo.broadcast_in_dim %arg143, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2289 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2290 = stablehlo.reshape %2289 : (tensor<i32>) -> tensor<1xi32>
    %2291 = stablehlo.concatenate %2290, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2292 = stablehlo.dynamic_broadcast_in_dim %2288, %2291, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2293 = stablehlo.multiply %2287, %2292 : tensor<?x768xf32>
    %2294 = stablehlo.broadcast_in_dim %arg144, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2295 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2296 = stablehlo.reshape %2295 : (tensor<i32>) -> tensor<1xi32>
    %2297 = stablehlo.concatenate %2296, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2298 = stablehlo.dynamic_broadcast_in_dim %2294, %2297, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2299 = stablehlo.add %2293, %2298 : tensor<?x768xf32>
    %2300 = stablehlo.dot_general %2299, %arg145, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %2301 = stablehlo.broadcast_in_dim %arg146, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %2302 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2303 = stablehlo.reshape %2302 : (tensor<i32>) -> tensor<1xi32>
    %2304 = stablehlo.concatenate %2303, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2305 = stablehlo.dynamic_broadcast_in_dim %2301, %2304, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2306 = stablehlo.add %2300, %2305 : tensor<?x3072xf32>
    %2307 = stablehlo.multiply %2306, %2306 : tensor<?x3072xf32>
    %2308 = stablehlo.multiply %2307, %2306 : tensor<?x3072xf32>
    %2309 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2310 = stablehlo.reshape %2309 : (tensor<i32>) -> tensor<1xi32>
    %2311 = stablehlo.concatenate %2310, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2312 = stablehlo.dynamic_broadcast_in_dim %cst_2, %2311, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2313 = stablehlo.multiply %2312, %2308 : tensor<?x3072xf32>
    %2314 = stablehlo.add %2306, %2313 : tensor<?x3072xf32>
    %2315 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2316 = stablehlo.reshape %2315 : (tensor<i32>) -> tensor<1xi32>
    %2317 = stablehlo.concatenate %2316, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2318 = stablehlo.dynamic_broadcast_in_dim %cst_1, %2317, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2319 = stablehlo.multiply %2318, %2314 : tensor<?x3072xf32>
    %2320 = stablehlo.tanh %2319 : tensor<?x3072xf32>
    %2321 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2322 = stablehlo.reshape %2321 : (tensor<i32>) -> tensor<1xi32>
    %2323 = stablehlo.concatenate %2322, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2324 = stablehlo.dynamic_broadcast_in_dim %cst_0, %2323, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2325 = stablehlo.add %2324, %2320 : tensor<?x3072xf32>
    %2326 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2327 = stablehlo.reshape %2326 : (tensor<i32>) -> tensor<1xi32>
    %2328 = stablehlo.concatenate %2327, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2329 = stablehlo.dynamic_broadcast_in_dim %cst, %2328, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2330 = stablehlo.multiply %2329, %2325 : tensor<?x3072xf32>
    %2331 = stablehlo.multiply %2306, %2330 : tensor<?x3072xf32>
    %2332 = stablehlo.dot_general %2331, %arg147, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %2333 = stablehlo.broadcast_in_dim %arg148, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2334 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2335 = stablehlo.reshape %2334 : (tensor<i32>) -> tensor<1xi32>
    %2336 = stablehlo.concatenate %2335, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2337 = stablehlo.dynamic_broadcast_in_dim %2333, %2336, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2338 = stablehlo.add %2332, %2337 : tensor<?x768xf32>
    %2339 = stablehlo.add %2250, %2338 : tensor<?x768xf32>
    %2340 = stablehlo.reduce(%2339 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2341 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2342 = stablehlo.reshape %2341 : (tensor<i32>) -> tensor<1xi32>
    %2343 = stablehlo.concatenate %2342, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2344 = stablehlo.dynamic_broadcast_in_dim %2340, %2343, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2345 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2346 = stablehlo.reshape %2345 : (tensor<i32>) -> tensor<1xi32>
    %2347 = stablehlo.concatenate %2346, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2348 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2347, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2349 = stablehlo.divide %2344, %2348 : tensor<?x1xf32>
    %2350 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2351 = stablehlo.reshape %2350 : (tensor<i32>) -> tensor<1xi32>
    %2352 = stablehlo.concatenate %2351, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2353 = stablehlo.dynamic_broadcast_in_dim %2349, %2352, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2354 = stablehlo.subtract %2339, %2353 : tensor<?x768xf32>
    %2355 = stablehlo.multiply %2354, %2354 : tensor<?x768xf32>
    %2356 = stablehlo.reduce(%2355 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2357 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2358 = stablehlo.reshape %2357 : (tensor<i32>) -> tensor<1xi32>
    %2359 = stablehlo.concatenate %2358, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2360 = stablehlo.dynamic_broadcast_in_dim %2356, %2359, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2361 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2362 = stablehlo.reshape %2361 : (tensor<i32>) -> tensor<1xi32>
    %2363 = stablehlo.concatenate %2362, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2364 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2363, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2365 = stablehlo.divide %2360, %2364 : tensor<?x1xf32>
    %2366 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2367 = stablehlo.reshape %2366 : (tensor<i32>) -> tensor<1xi32>
    %2368 = stablehlo.concatenate %2367, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2369 = stablehlo.dynamic_broadcast_in_dim %cst_11, %2368, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2370 = stablehlo.add %2365, %2369 : tensor<?x1xf32>
    %2371 = stablehlo.rsqrt %2370 : tensor<?x1xf32>
    %2372 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2373 = stablehlo.reshape %2372 : (tensor<i32>) -> tensor<1xi32>
    %2374 = stablehlo.concatenate %2373, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2375 = stablehlo.dynamic_broadcast_in_dim %2371, %2374, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2376 = stablehlo.multiply %2354, %2375 : tensor<?x768xf32>
    %2377 = stablehlo.broadcast_in_dim %arg149, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2378 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2379 = stablehlo.reshape %2378 : (tensor<i32>) -> tensor<1xi32>
    %2380 = stablehlo.concatenate %2379, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2381 = stablehlo.dynamic_broadcast_in_dim %2377, %2380, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2382 = stablehlo.multiply %2376, %2381 : tensor<?x768xf32>
    %2383 = stablehlo.broadcast_in_dim %arg150, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2384 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2385 = stablehlo.reshape %2384 : (tensor<i32>) -> tensor<1xi32>
    %2386 = stablehlo.concatenate %2385, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2387 = stablehlo.dynamic_broadcast_in_dim %2383, %2386, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2388 = stablehlo.add %2382, %2387 : tensor<?x768xf32>
    %2389 = stablehlo.dot_general %2388, %arg151, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %2390 = stablehlo.broadcast_in_dim %arg152, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %2391 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2392 = stablehlo.reshape %2391 : (tensor<i32>) -> tensor<1xi32>
    %2393 = stablehlo.concatenate %2392, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2394 = stablehlo.dynamic_broadcast_in_dim %2390, %2393, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %2395 = stablehlo.add %2389, %2394 : tensor<?x2304xf32>
    %2396 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2397 = stablehlo.reshape %2396 : (tensor<i32>) -> tensor<1xi32>
    %2398 = stablehlo.concatenate %2397, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2399 = stablehlo.dynamic_reshape %2395, %2398 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %2400 = stablehlo.transpose %2399, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %2401 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2402 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2403 = stablehlo.reshape %2402 : (tensor<i32>) -> tensor<1xi32>
    %2404 = stablehlo.concatenate %c_19, %c_8, %2403, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2405 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2406 = stablehlo.real_dynamic_slice %2400, %2401, %2404, %2405 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2407 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2408 = stablehlo.reshape %2407 : (tensor<i32>) -> tensor<1xi32>
    %2409 = stablehlo.concatenate %c_8, %2408, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2410 = stablehlo.dynamic_reshape %2406, %2409 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2411 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2412 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2413 = stablehlo.reshape %2412 : (tensor<i32>) -> tensor<1xi32>
    %2414 = stablehlo.concatenate %c_6, %c_8, %2413, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2415 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2416 = stablehlo.real_dynamic_slice %2400, %2411, %2414, %2415 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2417 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2418 = stablehlo.reshape %2417 : (tensor<i32>) -> tensor<1xi32>
    %2419 = stablehlo.concatenate %c_8, %2418, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2420 = stablehlo.dynamic_reshape %2416, %2419 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2421 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2422 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2423 = stablehlo.reshape %2422 : (tensor<i32>) -> tensor<1xi32>
    %2424 = stablehlo.concatenate %c_9, %c_8, %2423, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2425 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2426 = stablehlo.real_dynamic_slice %2400, %2421, %2424, %2425 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2427 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2428 = stablehlo.reshape %2427 : (tensor<i32>) -> tensor<1xi32>
    %2429 = stablehlo.concatenate %c_8, %2428, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2430 = stablehlo.dynamic_reshape %2426, %2429 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2431 = stablehlo.dynamic_update_slice %arg23, %2420, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %2432 = stablehlo.dynamic_update_slice %arg24, %2430, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %2433 = stablehlo.dot_general %2410, %2431, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %2434 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2435 = stablehlo.reshape %2434 : (tensor<i32>) -> tensor<1xi32>
    %2436 = stablehlo.concatenate %c_8, %2435, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2437 = stablehlo.dynamic_broadcast_in_dim %cst_5, %2436, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2438 = stablehlo.multiply %2433, %2437 : tensor<12x?x1024xf32>
    %2439 = call @_where_0(%arg0, %49, %2438, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %2440 = stablehlo.reduce(%2439 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %2441 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2442 = stablehlo.reshape %2441 : (tensor<i32>) -> tensor<1xi32>
    %2443 = stablehlo.concatenate %c_8, %2442, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2444 = stablehlo.dynamic_broadcast_in_dim %cst_4, %2443, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %2445 = stablehlo.maximum %2444, %2440 : tensor<12x?xf32>
    %2446 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2447 = stablehlo.reshape %2446 : (tensor<i32>) -> tensor<1xi32>
    %2448 = stablehlo.concatenate %c_8, %2447, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2449 = stablehlo.dynamic_broadcast_in_dim %2445, %2448, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %2450 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2451 = stablehlo.reshape %2450 : (tensor<i32>) -> tensor<1xi32>
    %2452 = stablehlo.concatenate %c_8, %2451, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2453 = stablehlo.dynamic_broadcast_in_dim %2449, %2452, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2454 = stablehlo.subtract %2439, %2453 : tensor<12x?x1024xf32>
    %2455 = stablehlo.exponential %2454 : tensor<12x?x1024xf32>
    %2456 = stablehlo.reduce(%2455 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %2457 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2458 = stablehlo.reshape %2457 : (tensor<i32>) -> tensor<1xi32>
    %2459 = stablehlo.concatenate %c_8, %2458, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2460 = stablehlo.dynamic_broadcast_in_dim %2456, %2459, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %2461 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2462 = stablehlo.reshape %2461 : (tensor<i32>) -> tensor<1xi32>
    %2463 = stablehlo.concatenate %c_8, %2462, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2464 = stablehlo.dynamic_broadcast_in_dim %2460, %2463, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2465 = stablehlo.divide %2455, %2464 : tensor<12x?x1024xf32>
    %2466 = stablehlo.dot_general %2465, %2432, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %2467 = stablehlo.transpose %2466, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %2468 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2469 = stablehlo.reshape %2468 : (tensor<i32>) -> tensor<1xi32>
    %2470 = stablehlo.concatenate %2469, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2471 = stablehlo.dynamic_reshape %2467, %2470 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2472 = stablehlo.dot_general %2471, %arg153, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %2473 = stablehlo.broadcast_in_dim %arg154, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2474 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2475 = stablehlo.reshape %2474 : (tensor<i32>) -> tensor<1xi32>
    %2476 = stablehlo.concatenate %2475, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2477 = stablehlo.dynamic_broadcast_in_dim %2473, %2476, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2478 = stablehlo.add %2472, %2477 : tensor<?x768xf32>
    %2479 = stablehlo.add %2339, %2478 : tensor<?x768xf32>
    %2480 = stablehlo.reduce(%2479 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2481 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2482 = stablehlo.reshape %2481 : (tensor<i32>) -> tensor<1xi32>
    %2483 = stablehlo.concatenate %2482, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2484 = stablehlo.dynamic_broadcast_in_dim %2480, %2483, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2485 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2486 = stablehlo.reshape %2485 : (tensor<i32>) -> tensor<1xi32>
    %2487 = stablehlo.concatenate %2486, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2488 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2487, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2489 = stablehlo.divide %2484, %2488 : tensor<?x1xf32>
    %2490 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2491 = stablehlo.reshape %2490 : (tensor<i32>) -> tensor<1xi32>
    %2492 = stablehlo.concatenate %2491, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2493 = stablehlo.dynamic_broadcast_in_dim %2489, %2492, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2494 = stablehlo.subtract %2479, %2493 : tensor<?x768xf32>
    %2495 = stablehlo.multiply %2494, %2494 : tensor<?x768xf32>
    %2496 = stablehlo.reduce(%2495 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2497 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2498 = stablehlo.reshape %2497 : (tensor<i32>) -> tensor<1xi32>
    %2499 = stablehlo.concatenate %2498, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2500 = stablehlo.dynamic_broadcast_in_dim %2496, %2499, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2501 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2502 = stablehlo.reshape %2501 : (tensor<i32>) -> tensor<1xi32>
    %2503 = stablehlo.concatenate %2502, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2504 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2503, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2505 = stablehlo.divide %2500, %2504 : tensor<?x1xf32>
    %2506 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2507 = stablehlo.reshape %2506 : (tensor<i32>) -> tensor<1xi32>
    %2508 = stablehlo.concatenate %2507, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2509 = stablehlo.dynamic_broadcast_in_dim %cst_11, %2508, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2510 = stablehlo.add %2505, %2509 : tensor<?x1xf32>
    %2511 = stablehlo.rsqrt %2510 : tensor<?x1xf32>
    %2512 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2513 = stablehlo.reshape %2512 : (tensor<i32>) -> tensor<1xi32>
    %2514 = stablehlo.concatenate %2513, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2515 = stablehlo.dynamic_broadcast_in_dim %2511, %2514, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2516 = stablehlo.multiply %2494, %2515 : tensor<?x768xf32>
    %2517 = stablehlo.broadcast_in_dim %arg155, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2518 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2519 = stablehlo.reshape %2518 : (tensor<i32>) -> tensor<1xi32>
    %2520 = stablehlo.concatenate %2519, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2521 = stablehlo.dynamic_broadcast_in_dim %2517, %2520, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2522 = stablehlo.multiply %2516, %2521 : tensor<?x768xf32>
    %2523 = stablehlo.broadcast_in_dim %arg156, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2524 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2525 = stablehlo.reshape %2524 : (tensor<i32>) -> tensor<1xi32>
    %2526 = stablehlo.concatenate %2525, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2527 = stablehlo.dynamic_broadcast_in_dim %2523, %2526, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2528 = stablehlo.add %2522, %2527 : tensor<?x768xf32>
    %2529 = stablehlo.dot_general %2528, %arg157, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %2530 = stablehlo.broadcast_in_dim %arg158, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %2531 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2532 = stablehlo.reshape %2531 : (tensor<i32>) -> tensor<1xi32>
    %2533 = stablehlo.concatenate %2532, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2534 = stablehlo.dynamic_broadcast_in_dim %2530, %2533, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2535 = stablehlo.add %2529, %2534 : tensor<?x3072xf32>
    %2536 = stablehlo.multiply %2535, %2535 : tensor<?x3072xf32>
    %2537 = stablehlo.multiply %2536, %2535 : tensor<?x3072xf32>
    %2538 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2539 = stablehlo.reshape %2538 : (tensor<i32>) -> tensor<1xi32>
    %2540 = stablehlo.concatenate %2539, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2541 = stablehlo.dynamic_broadcast_in_dim %cst_2, %2540, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2542 = stablehlo.multiply %2541, %2537 : tensor<?x3072xf32>
    %2543 = stablehlo.add %2535, %2542 : tensor<?x3072xf32>
    %2544 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2545 = stablehlo.reshape %2544 : (tensor<i32>) -> tensor<1xi32>
    %2546 = stablehlo.concatenate %2545, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2547 = stablehlo.dynamic_broadcast_in_dim %cst_1, %2546, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2548 = stablehlo.multiply %2547, %2543 : tensor<?x3072xf32>
    %2549 = stablehlo.tanh %2548 : tensor<?x3072xf32>
    %2550 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2551 = stablehlo.reshape %2550 : (tensor<i32>) -> tensor<1xi32>
    %2552 = stablehlo.concatenate %2551, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2553 = stablehlo.dynamic_broadcast_in_dim %cst_0, %2552, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2554 = stablehlo.add %2553, %2549 : tensor<?x3072xf32>
    %2555 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2556 = stablehlo.reshape %2555 : (tensor<i32>) -> tensor<1xi32>
    %2557 = stablehlo.concatenate %2556, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2558 = stablehlo.dynamic_broadcast_in_dim %cst, %2557, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2559 = stablehlo.multiply %2558, %2554 : tensor<?x3072xf32>
    %2560 = stablehlo.multiply %2535, %2559 : tensor<?x3072xf32>
    %2561 = stablehlo.dot_general %2560, %arg159, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %2562 = stablehlo.broadcast_in_dim %arg160, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2563 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2564 = stablehlo.reshape %2563 : (tensor<i32>) -> tensor<1xi32>
    %2565 = stablehlo.concatenate %2564, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2566 = stablehlo.dynamic_broadcast_in_dim %2562, %2565, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2567 = stablehlo.add %2561, %2566 : tensor<?x768xf32>
    %2568 = stablehlo.add %2479, %2567 : tensor<?x768xf32>
    %2569 = stablehlo.reduce(%2568 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2570 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2571 = stablehlo.reshape %2570 : (tensor<i32>) -> tensor<1xi32>
    %2572 = stablehlo.concatenate %2571, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2573 = stablehlo.dynamic_broadcast_in_dim %2569, %2572, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2574 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2575 = stablehlo.reshape %2574 : (tensor<i32>) -> tensor<1xi32>
    %2576 = stablehlo.concatenate %2575, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2577 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2576, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2578 = stablehlo.divide %2573, %2577 : tensor<?x1xf32>
    %2579 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2580 = stablehlo.reshape %2579 : (tensor<i32>) -> tensor<1xi32>
    %2581 = stablehlo.concatenate %2580, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2582 = stablehlo.dynamic_broadcast_in_dim %2578, %2581, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2583 = stablehlo.subtract %2568, %2582 : tensor<?x768xf32>
    %2584 = stablehlo.multiply %2583, %2583 : tensor<?x768xf32>
    %2585 = stablehlo.reduce(%2584 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2586 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2587 = stablehlo.reshape %2586 : (tensor<i32>) -> tensor<1xi32>
    %2588 = stablehlo.concatenate %2587, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2589 = stablehlo.dynamic_broadcast_in_dim %2585, %2588, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2590 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2591 = stablehlo.reshape %2590 : (tensor<i32>) -> tensor<1xi32>
    %2592 = stablehlo.concatenate %2591, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2593 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2592, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2594 = stablehlo.divide %2589, %2593 : tensor<?x1xf32>
    %2595 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2596 = stablehlo.reshape %2595 : (tensor<i32>) -> tensor<1xi32>
    %2597 = stablehlo.concatenate %2596, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2598 = stablehlo.dynamic_broadcast_in_dim %cst_11, %2597, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2599 = stablehlo.add %2594, %2598 : tensor<?x1xf32>
    %2600 = stablehlo.rsqrt %2599 : tensor<?x1xf32>
    %2601 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2602 = stablehlo.reshape %2601 : (tensor<i32>) -> tensor<1xi32>
    %2603 = stablehlo.concatenate %2602, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2604 = stablehlo.dynamic_broadcast_in_dim %2600, %2603, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2605 = stablehlo.multiply %2583, %2604 : tensor<?x768xf32>
    %2606 = stablehlo.broadcast_in_dim %arg161, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2607 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2608 = stablehlo.reshape %2607 : (tensor<i32>) -> tensor<1xi32>
    %2609 = stablehlo.concatenate %2608, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2610 = stablehlo.dynamic_broadcast_in_dim %2606, %2609, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2611 = stablehlo.multiply %2605, %2610 : tensor<?x768xf32>
    %2612 = stablehlo.broadcast_in_dim %arg162, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2613 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2614 = stablehlo.reshape %2613 : (tensor<i32>) -> tensor<1xi32>
    %2615 = stablehlo.concatenate %2614, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2616 = stablehlo.dynamic_broadcast_in_dim %2612, %2615, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2617 = stablehlo.add %2611, %2616 : tensor<?x768xf32>
    %2618 = stablehlo.dot_general %2617, %arg163, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x2304xf32>) -> tensor<?x2304xf32>
    %2619 = stablehlo.broadcast_in_dim %arg164, dims = [1] : (tensor<2304xf32>) -> tensor<1x2304xf32>
    %2620 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2621 = stablehlo.reshape %2620 : (tensor<i32>) -> tensor<1xi32>
    %2622 = stablehlo.concatenate %2621, %c_10, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2623 = stablehlo.dynamic_broadcast_in_dim %2619, %2622, dims = [0, 1] : (tensor<1x2304xf32>, tensor<2xi32>) -> tensor<?x2304xf32>
    %2624 = stablehlo.add %2618, %2623 : tensor<?x2304xf32>
    %2625 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2626 = stablehlo.reshape %2625 : (tensor<i32>) -> tensor<1xi32>
    %2627 = stablehlo.concatenate %2626, %c_9, %c_8, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2628 = stablehlo.dynamic_reshape %2624, %2627 : (tensor<?x2304xf32>, tensor<4xi32>) -> tensor<?x3x12x64xf32>
    %2629 = stablehlo.transpose %2628, dims = [1, 2, 0, 3] : (tensor<?x3x12x64xf32>) -> tensor<3x12x?x64xf32>
    %2630 = stablehlo.concatenate %c_16, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2631 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2632 = stablehlo.reshape %2631 : (tensor<i32>) -> tensor<1xi32>
    %2633 = stablehlo.concatenate %c_19, %c_8, %2632, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2634 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2635 = stablehlo.real_dynamic_slice %2629, %2630, %2633, %2634 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2636 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2637 = stablehlo.reshape %2636 : (tensor<i32>) -> tensor<1xi32>
    %2638 = stablehlo.concatenate %c_8, %2637, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2639 = stablehlo.dynamic_reshape %2635, %2638 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2640 = stablehlo.concatenate %c_19, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2641 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2642 = stablehlo.reshape %2641 : (tensor<i32>) -> tensor<1xi32>
    %2643 = stablehlo.concatenate %c_6, %c_8, %2642, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2644 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2645 = stablehlo.real_dynamic_slice %2629, %2640, %2643, %2644 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2646 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2647 = stablehlo.reshape %2646 : (tensor<i32>) -> tensor<1xi32>
    %2648 = stablehlo.concatenate %c_8, %2647, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2649 = stablehlo.dynamic_reshape %2645, %2648 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2650 = stablehlo.concatenate %c_6, %c_16, %c_16, %c_16, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2651 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2652 = stablehlo.reshape %2651 : (tensor<i32>) -> tensor<1xi32>
    %2653 = stablehlo.concatenate %c_9, %c_8, %2652, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2654 = stablehlo.concatenate %c_19, %c_19, %c_19, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2655 = stablehlo.real_dynamic_slice %2629, %2650, %2653, %2654 : (tensor<3x12x?x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x12x?x64xf32>
    %2656 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2657 = stablehlo.reshape %2656 : (tensor<i32>) -> tensor<1xi32>
    %2658 = stablehlo.concatenate %c_8, %2657, %c_7, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2659 = stablehlo.dynamic_reshape %2655, %2658 : (tensor<1x12x?x64xf32>, tensor<3xi32>) -> tensor<12x?x64xf32>
    %2660 = stablehlo.dynamic_update_slice %arg25, %2649, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %2661 = stablehlo.dynamic_update_slice %arg26, %2659, %c_18, %arg2, %c_18 : (tensor<12x1024x64xf32>, tensor<12x?x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x1024x64xf32>
    %2662 = stablehlo.dot_general %2639, %2660, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<12x?x64xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x1024xf32>
    %2663 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2664 = stablehlo.reshape %2663 : (tensor<i32>) -> tensor<1xi32>
    %2665 = stablehlo.concatenate %c_8, %2664, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2666 = stablehlo.dynamic_broadcast_in_dim %cst_5, %2665, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2667 = stablehlo.multiply %2662, %2666 : tensor<12x?x1024xf32>
    %2668 = call @_where_0(%arg0, %49, %2667, %cst_4) : (tensor<i64>, tensor<?x1024xi1>, tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?x1024xf32>
    %2669 = stablehlo.reduce(%2668 init: %cst_4) applies stablehlo.maximum across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %2670 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2671 = stablehlo.reshape %2670 : (tensor<i32>) -> tensor<1xi32>
    %2672 = stablehlo.concatenate %c_8, %2671, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2673 = stablehlo.dynamic_broadcast_in_dim %cst_4, %2672, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<12x?xf32>
    %2674 = stablehlo.maximum %2673, %2669 : tensor<12x?xf32>
    %2675 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2676 = stablehlo.reshape %2675 : (tensor<i32>) -> tensor<1xi32>
    %2677 = stablehlo.concatenate %c_8, %2676, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2678 = stablehlo.dynamic_broadcast_in_dim %2674, %2677, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %2679 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2680 = stablehlo.reshape %2679 : (tensor<i32>) -> tensor<1xi32>
    %2681 = stablehlo.concatenate %c_8, %2680, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2682 = stablehlo.dynamic_broadcast_in_dim %2678, %2681, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2683 = stablehlo.subtract %2668, %2682 : tensor<12x?x1024xf32>
    %2684 = stablehlo.exponential %2683 : tensor<12x?x1024xf32>
    %2685 = stablehlo.reduce(%2684 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<12x?x1024xf32>, tensor<f32>) -> tensor<12x?xf32>
    %2686 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2687 = stablehlo.reshape %2686 : (tensor<i32>) -> tensor<1xi32>
    %2688 = stablehlo.concatenate %c_8, %2687, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2689 = stablehlo.dynamic_broadcast_in_dim %2685, %2688, dims = [0, 1] : (tensor<12x?xf32>, tensor<3xi32>) -> tensor<12x?x1xf32>
    %2690 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2691 = stablehlo.reshape %2690 : (tensor<i32>) -> tensor<1xi32>
    %2692 = stablehlo.concatenate %c_8, %2691, %c_15, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %2693 = stablehlo.dynamic_broadcast_in_dim %2689, %2692, dims = [0, 1, 2] : (tensor<12x?x1xf32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %2694 = stablehlo.divide %2684, %2693 : tensor<12x?x1024xf32>
    %2695 = stablehlo.dot_general %2694, %2661, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<12x?x1024xf32>, tensor<12x1024x64xf32>) -> tensor<12x?x64xf32>
    %2696 = stablehlo.transpose %2695, dims = [1, 0, 2] : (tensor<12x?x64xf32>) -> tensor<?x12x64xf32>
    %2697 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2698 = stablehlo.reshape %2697 : (tensor<i32>) -> tensor<1xi32>
    %2699 = stablehlo.concatenate %2698, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2700 = stablehlo.dynamic_reshape %2696, %2699 : (tensor<?x12x64xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2701 = stablehlo.dot_general %2700, %arg165, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x768xf32>) -> tensor<?x768xf32>
    %2702 = stablehlo.broadcast_in_dim %arg166, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2703 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2704 = stablehlo.reshape %2703 : (tensor<i32>) -> tensor<1xi32>
    %2705 = stablehlo.concatenate %2704, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2706 = stablehlo.dynamic_broadcast_in_dim %2702, %2705, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2707 = stablehlo.add %2701, %2706 : tensor<?x768xf32>
    %2708 = stablehlo.add %2568, %2707 : tensor<?x768xf32>
    %2709 = stablehlo.reduce(%2708 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2710 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2711 = stablehlo.reshape %2710 : (tensor<i32>) -> tensor<1xi32>
    %2712 = stablehlo.concatenate %2711, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2713 = stablehlo.dynamic_broadcast_in_dim %2709, %2712, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2714 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2715 = stablehlo.reshape %2714 : (tensor<i32>) -> tensor<1xi32>
    %2716 = stablehlo.concatenate %2715, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2717 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2716, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2718 = stablehlo.divide %2713, %2717 : tensor<?x1xf32>
    %2719 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2720 = stablehlo.reshape %2719 : (tensor<i32>) -> tensor<1xi32>
    %2721 = stablehlo.concatenate %2720, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2722 = stablehlo.dynamic_broadcast_in_dim %2718, %2721, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2723 = stablehlo.subtract %2708, %2722 : tensor<?x768xf32>
    %2724 = stablehlo.multiply %2723, %2723 : tensor<?x768xf32>
    %2725 = stablehlo.reduce(%2724 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<?x768xf32>, tensor<f32>) -> tensor<?xf32>
    %2726 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2727 = stablehlo.reshape %2726 : (tensor<i32>) -> tensor<1xi32>
    %2728 = stablehlo.concatenate %2727, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2729 = stablehlo.dynamic_broadcast_in_dim %2725, %2728, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2730 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2731 = stablehlo.reshape %2730 : (tensor<i32>) -> tensor<1xi32>
    %2732 = stablehlo.concatenate %2731, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2733 = stablehlo.dynamic_broadcast_in_dim %cst_12, %2732, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2734 = stablehlo.divide %2729, %2733 : tensor<?x1xf32>
    %2735 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2736 = stablehlo.reshape %2735 : (tensor<i32>) -> tensor<1xi32>
    %2737 = stablehlo.concatenate %2736, %c_19, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2738 = stablehlo.dynamic_broadcast_in_dim %cst_11, %2737, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x1xf32>
    %2739 = stablehlo.add %2734, %2738 : tensor<?x1xf32>
    %2740 = stablehlo.rsqrt %2739 : tensor<?x1xf32>
    %2741 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2742 = stablehlo.reshape %2741 : (tensor<i32>) -> tensor<1xi32>
    %2743 = stablehlo.concatenate %2742, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2744 = stablehlo.dynamic_broadcast_in_dim %2740, %2743, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2745 = stablehlo.multiply %2723, %2744 : tensor<?x768xf32>
    %2746 = stablehlo.broadcast_in_dim %arg167, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2747 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2748 = stablehlo.reshape %2747 : (tensor<i32>) -> tensor<1xi32>
    %2749 = stablehlo.concatenate %2748, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2750 = stablehlo.dynamic_broadcast_in_dim %2746, %2749, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2751 = stablehlo.multiply %2745, %2750 : tensor<?x768xf32>
    %2752 = stablehlo.broadcast_in_dim %arg168, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2753 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2754 = stablehlo.reshape %2753 : (tensor<i32>) -> tensor<1xi32>
    %2755 = stablehlo.concatenate %2754, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2756 = stablehlo.dynamic_broadcast_in_dim %2752, %2755, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2757 = stablehlo.add %2751, %2756 : tensor<?x768xf32>
    %2758 = stablehlo.dot_general %2757, %arg169, contracting_dims = [1] x [0] : (tensor<?x768xf32>, tensor<768x3072xf32>) -> tensor<?x3072xf32>
    %2759 = stablehlo.broadcast_in_dim %arg170, dims = [1] : (tensor<3072xf32>) -> tensor<1x3072xf32>
    %2760 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2761 = stablehlo.reshape %2760 : (tensor<i32>) -> tensor<1xi32>
    %2762 = stablehlo.concatenate %2761, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2763 = stablehlo.dynamic_broadcast_in_dim %2759, %2762, dims = [0, 1] : (tensor<1x3072xf32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2764 = stablehlo.add %2758, %2763 : tensor<?x3072xf32>
    %2765 = stablehlo.multiply %2764, %2764 : tensor<?x3072xf32>
    %2766 = stablehlo.multiply %2765, %2764 : tensor<?x3072xf32>
    %2767 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2768 = stablehlo.reshape %2767 : (tensor<i32>) -> tensor<1xi32>
    %2769 = stablehlo.concatenate %2768, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2770 = stablehlo.dynamic_broadcast_in_dim %cst_2, %2769, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2771 = stablehlo.multiply %2770, %2766 : tensor<?x3072xf32>
    %2772 = stablehlo.add %2764, %2771 : tensor<?x3072xf32>
    %2773 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2774 = stablehlo.reshape %2773 : (tensor<i32>) -> tensor<1xi32>
    %2775 = stablehlo.concatenate %2774, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2776 = stablehlo.dynamic_broadcast_in_dim %cst_1, %2775, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2777 = stablehlo.multiply %2776, %2772 : tensor<?x3072xf32>
    %2778 = stablehlo.tanh %2777 : tensor<?x3072xf32>
    %2779 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2780 = stablehlo.reshape %2779 : (tensor<i32>) -> tensor<1xi32>
    %2781 = stablehlo.concatenate %2780, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2782 = stablehlo.dynamic_broadcast_in_dim %cst_0, %2781, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2783 = stablehlo.add %2782, %2778 : tensor<?x3072xf32>
    %2784 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2785 = stablehlo.reshape %2784 : (tensor<i32>) -> tensor<1xi32>
    %2786 = stablehlo.concatenate %2785, %c_3, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2787 = stablehlo.dynamic_broadcast_in_dim %cst, %2786, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x3072xf32>
    %2788 = stablehlo.multiply %2787, %2783 : tensor<?x3072xf32>
    %2789 = stablehlo.multiply %2764, %2788 : tensor<?x3072xf32>
    %2790 = stablehlo.dot_general %2789, %arg171, contracting_dims = [1] x [0] : (tensor<?x3072xf32>, tensor<3072x768xf32>) -> tensor<?x768xf32>
    %2791 = stablehlo.broadcast_in_dim %arg172, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2792 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %2793 = stablehlo.reshape %2792 : (tensor<i32>) -> tensor<1xi32>
    %2794 = stablehlo.concatenate %2793, %c_17, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2795 = stablehlo.dynamic_broadcast_in_dim %2791, %2794, dims = [0, 1] : (tensor<1x768xf32>, tensor<2xi32>) -> tensor<?x768xf32>
    %2796 = stablehlo.add %2790, %2795 : tensor<?x768xf32>
    %2797 = stablehlo.add %2708, %2796 : tensor<?x768xf32>
    %2798 = stablehlo.convert %arg0 : tensor<i64>
    %2799 = stablehlo.add %2798, %c : tensor<i64>
    %2800 = stablehlo.convert %2799 : tensor<i64>
    %2801 = stablehlo.broadcast_in_dim %2800, dims = [] : (tensor<i64>) -> tensor<1xi64>
    %2802 = "stablehlo.gather"(%2797, %2801) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [0]>, indices_are_sorted = true, slice_sizes = array<i64: 1, 768>}> : (tensor<?x768xf32>, tensor<1xi64>) -> tensor<1x768xf32>
    %2803 = stablehlo.reduce(%2802 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<1x768xf32>, tensor<f32>) -> tensor<1xf32>
    %2804 = stablehlo.broadcast_in_dim %2803, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %2805 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %2806 = stablehlo.divide %2804, %2805 : tensor<1x1xf32>
    %2807 = stablehlo.broadcast_in_dim %2806, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x768xf32>
    %2808 = stablehlo.subtract %2802, %2807 : tensor<1x768xf32>
    %2809 = stablehlo.multiply %2808, %2808 : tensor<1x768xf32>
    %2810 = stablehlo.reduce(%2809 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<1x768xf32>, tensor<f32>) -> tensor<1xf32>
    %2811 = stablehlo.broadcast_in_dim %2810, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %2812 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %2813 = stablehlo.divide %2811, %2812 : tensor<1x1xf32>
    %2814 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %2815 = stablehlo.add %2813, %2814 : tensor<1x1xf32>
    %2816 = stablehlo.rsqrt %2815 : tensor<1x1xf32>
    %2817 = stablehlo.broadcast_in_dim %2816, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x768xf32>
    %2818 = stablehlo.multiply %2808, %2817 : tensor<1x768xf32>
    %2819 = stablehlo.broadcast_in_dim %arg173, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2820 = stablehlo.multiply %2818, %2819 : tensor<1x768xf32>
    %2821 = stablehlo.broadcast_in_dim %arg174, dims = [1] : (tensor<768xf32>) -> tensor<1x768xf32>
    %2822 = stablehlo.add %2820, %2821 : tensor<1x768xf32>
    %2823 = stablehlo.dot_general %2822, %arg27, contracting_dims = [1] x [1] : (tensor<1x768xf32>, tensor<50257x768xf32>) -> tensor<1x50257xf32>
    return %2823, %141, %142, %370, %371, %599, %600, %828, %829, %1057, %1058, %1286, %1287, %1515, %1516, %1744, %1745, %1973, %1974, %2202, %2203, %2431, %2432, %2660, %2661 : tensor<1x50257xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>, tensor<12x1024x64xf32>
  }
  func.func private @_take(%arg0: tensor<i64> {jax.global_constant = "count"}, %arg1: tensor<50257x768xf32>, %arg2: tensor<?xi32>) -> tensor<?x768xf32> {
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %c = stablehlo.constant dense<768> : tensor<1xi32>
    %c_0 = stablehlo.constant dense<true> : tensor<i1>
    %c_1 = stablehlo.constant dense<50256> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<1> : tensor<1xi32>
    %c_3 = stablehlo.constant dense<50257> : tensor<i32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.dynamic_broadcast_in_dim %c_4, %1, dims = [] : (tensor<i32>, tensor<1xi32>) -> tensor<?xi32>
    %3 = stablehlo.compare LT, %arg2, %2, SIGNED : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi1>
    %4 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.dynamic_broadcast_in_dim %c_3, %5, dims = [] : (tensor<i32>, tensor<1xi32>) -> tensor<?xi32>
    %7 = stablehlo.add %arg2, %6 : tensor<?xi32>
    %8 = call @_where(%arg0, %3, %7, %arg2) : (tensor<i64>, tensor<?xi1>, tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    %9 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %10 = stablehlo.reshape %9 : (tensor<i32>) -> tensor<1xi32>
    %11 = stablehlo.concatenate %10, %c_2, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %12 = stablehlo.dynamic_broadcast_in_dim %8, %11, dims = [0] : (tensor<?xi32>, tensor<2xi32>) -> tensor<?x1xi32>
    %13 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %14 = stablehlo.reshape %13 : (tensor<i32>) -> tensor<1xi32>
    %15 = stablehlo.concatenate %14, %c_2, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %16 = stablehlo.dynamic_broadcast_in_dim %c_4, %15, dims = [] : (tensor<i32>, tensor<2xi32>) -> tensor<?x1xi32>
    %17 = stablehlo.compare GE, %12, %16, SIGNED : (tensor<?x1xi32>, tensor<?x1xi32>) -> tensor<?x1xi1>
    %18 = stablehlo.broadcast_in_dim %c_1, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %19 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %20 = stablehlo.reshape %19 : (tensor<i32>) -> tensor<1xi32>
    %21 = stablehlo.concatenate %20, %c_2, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %22 = stablehlo.dynamic_broadcast_in_dim %18, %21, dims = [0, 1] : (tensor<1x1xi32>, tensor<2xi32>) -> tensor<?x1xi32>
    %23 = stablehlo.compare LE, %12, %22, SIGNED : (tensor<?x1xi32>, tensor<?x1xi32>) -> tensor<?x1xi1>
    %24 = stablehlo.and %17, %23 : tensor<?x1xi1>
    %25 = stablehlo.reduce(%24 init: %c_0) applies stablehlo.and across dimensions = [1] : (tensor<?x1xi1>, tensor<i1>) -> tensor<?xi1>
    %26 = "stablehlo.gather"(%arg1, %12) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 768>}> : (tensor<50257x768xf32>, tensor<?x1xi32>) -> tensor<?x768xf32>
    %27 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %28 = stablehlo.reshape %27 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.concatenate %28, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %30 = stablehlo.dynamic_broadcast_in_dim %25, %29, dims = [0] : (tensor<?xi1>, tensor<2xi32>) -> tensor<?x768xi1>
    %31 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.concatenate %32, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %34 = stablehlo.dynamic_broadcast_in_dim %cst, %33, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x768xf32>
    %35 = stablehlo.select %30, %26, %34 : tensor<?x768xi1>, tensor<?x768xf32>
    return %35 : tensor<?x768xf32>
  }
  func.func private @_where(%arg0: tensor<i64> {jax.global_constant = "count"}, %arg1: tensor<?xi1>, %arg2: tensor<?xi32>, %arg3: tensor<?xi32>) -> tensor<?xi32> {
    %0 = stablehlo.select %arg1, %arg2, %arg3 : tensor<?xi1>, tensor<?xi32>
    return %0 : tensor<?xi32>
  }
  func.func private @_where_0(%arg0: tensor<i64> {jax.global_constant = "count"}, %arg1: tensor<?x1024xi1>, %arg2: tensor<12x?x1024xf32>, %arg3: tensor<f32>) -> tensor<12x?x1024xf32> {
    %c = stablehlo.constant dense<1024> : tensor<1xi32>
    %c_0 = stablehlo.constant dense<12> : tensor<1xi32>
    %0 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %1 = stablehlo.reshape %0 : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.concatenate %c_0, %1, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %3 = stablehlo.dynamic_broadcast_in_dim %arg1, %2, dims = [1, 2] : (tensor<?x1024xi1>, tensor<3xi32>) -> tensor<12x?x1024xi1>
    %4 = stablehlo.convert %arg0 : (tensor<i64>) -> tensor<i32>
    %5 = stablehlo.reshape %4 : (tensor<i32>) -> tensor<1xi32>
    %6 = stablehlo.concatenate %c_0, %5, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
    %7 = stablehlo.dynamic_broadcast_in_dim %arg3, %6, dims = [] : (tensor<f32>, tensor<3xi32>) -> tensor<12x?x1024xf32>
    %8 = stablehlo.select %3, %arg2, %7 : tensor<12x?x1024xi1>, tensor<12x?x1024xf32>
    return %8 : tensor<12x?x1024xf32>
  }
}
