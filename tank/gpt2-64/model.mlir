module {
  func.func @main(%arg0: tensor<1x64xi32>, %arg1: tensor<50257x768xf32> {tope.parameter = "wte.weight"}, %arg2: tensor<1024x768xf32> {tope.parameter = "wpe.weight"}, %arg3: tensor<768xf32> {tope.parameter = "h.0.ln_1.weight"}, %arg4: tensor<768xf32> {tope.parameter = "h.0.ln_1.bias"}, %arg5: tensor<768x2304xf32> {tope.parameter = "h.0.attn.c_attn.weight"}, %arg6: tensor<2304xf32> {tope.parameter = "h.0.attn.c_attn.bias"}, %arg7: tensor<768x768xf32> {tope.parameter = "h.0.attn.c_proj.weight"}, %arg8: tensor<768xf32> {tope.parameter = "h.0.attn.c_proj.bias"}, %arg9: tensor<768xf32> {tope.parameter = "h.0.ln_2.weight"}, %arg10: tensor<768xf32> {tope.parameter = "h.0.ln_2.bias"}, %arg11: tensor<768x3072xf32> {tope.parameter = "h.0.mlp.c_fc.weight"}, %arg12: tensor<3072xf32> {tope.parameter = "h.0.mlp.c_fc.bias"}, %arg13: tensor<3072x768xf32> {tope.parameter = "h.0.mlp.c_proj.weight"}, %arg14: tensor<768xf32> {tope.parameter = "h.0.mlp.c_proj.bias"}, %arg15: tensor<768xf32> {tope.parameter = "h.1.ln_1.weight"}, %arg16: tensor<768xf32> {tope.parameter = "h.1.ln_1.bias"}, %arg17: tensor<768x2304xf32> {tope.parameter = "h.1.attn.c_attn.weight"}, %arg18: tensor<2304xf32> {tope.parameter = "h.1.attn.c_attn.bias"}, %arg19: tensor<768x768xf32> {tope.parameter = "h.1.attn.c_proj.weight"}, %arg20: tensor<768xf32> {tope.parameter = "h.1.attn.c_proj.bias"}, %arg21: tensor<768xf32> {tope.parameter = "h.1.ln_2.weight"}, %arg22: tensor<768xf32> {tope.parameter = "h.1.ln_2.bias"}, %arg23: tensor<768x3072xf32> {tope.parameter = "h.1.mlp.c_fc.weight"}, %arg24: tensor<3072xf32> {tope.parameter = "h.1.mlp.c_fc.bias"}, %arg25: tensor<3072x768xf32> {tope.parameter = "h.1.mlp.c_proj.weight"}, %arg26: tensor<768xf32> {tope.parameter = "h.1.mlp.c_proj.bias"}, %arg27: tensor<768xf32> {tope.parameter = "h.2.ln_1.weight"}, %arg28: tensor<768xf32> {tope.parameter = "h.2.ln_1.bias"}, %arg29: tensor<768x2304xf32> {tope.parameter = "h.2.attn.c_attn.weight"}, %arg30: tensor<2304xf32> {tope.parameter = "h.2.attn.c_attn.bias"}, %arg31: tensor<768x768xf32> {tope.parameter = "h.2.attn.c_proj.weight"}, %arg32: tensor<768xf32> {tope.parameter = "h.2.attn.c_proj.bias"}, %arg33: tensor<768xf32> {tope.parameter = "h.2.ln_2.weight"}, %arg34: tensor<768xf32> {tope.parameter = "h.2.ln_2.bias"}, %arg35: tensor<768x3072xf32> {tope.parameter = "h.2.mlp.c_fc.weight"}, %arg36: tensor<3072xf32> {tope.parameter = "h.2.mlp.c_fc.bias"}, %arg37: tensor<3072x768xf32> {tope.parameter = "h.2.mlp.c_proj.weight"}, %arg38: tensor<768xf32> {tope.parameter = "h.2.mlp.c_proj.bias"}, %arg39: tensor<768xf32> {tope.parameter = "h.3.ln_1.weight"}, %arg40: tensor<768xf32> {tope.parameter = "h.3.ln_1.bias"}, %arg41: tensor<768x2304xf32> {tope.parameter = "h.3.attn.c_attn.weight"}, %arg42: tensor<2304xf32> {tope.parameter = "h.3.attn.c_attn.bias"}, %arg43: tensor<768x768xf32> {tope.parameter = "h.3.attn.c_proj.weight"}, %arg44: tensor<768xf32> {tope.parameter = "h.3.attn.c_proj.bias"}, %arg45: tensor<768xf32> {tope.parameter = "h.3.ln_2.weight"}, %arg46: tensor<768xf32> {tope.parameter = "h.3.ln_2.bias"}, %arg47: tensor<768x3072xf32> {tope.parameter = "h.3.mlp.c_fc.weight"}, %arg48: tensor<3072xf32> {tope.parameter = "h.3.mlp.c_fc.bias"}, %arg49: tensor<3072x768xf32> {tope.parameter = "h.3.mlp.c_proj.weight"}, %arg50: tensor<768xf32> {tope.parameter = "h.3.mlp.c_proj.bias"}, %arg51: tensor<768xf32> {tope.parameter = "h.4.ln_1.weight"}, %arg52: tensor<768xf32> {tope.parameter = "h.4.ln_1.bias"}, %arg53: tensor<768x2304xf32> {tope.parameter = "h.4.attn.c_attn.weight"}, %arg54: tensor<2304xf32> {tope.parameter = "h.4.attn.c_attn.bias"}, %arg55: tensor<768x768xf32> {tope.parameter = "h.4.attn.c_proj.weight"}, %arg56: tensor<768xf32> {tope.parameter = "h.4.attn.c_proj.bias"}, %arg57: tensor<768xf32> {tope.parameter = "h.4.ln_2.weight"}, %arg58: tensor<768xf32> {tope.parameter = "h.4.ln_2.bias"}, %arg59: tensor<768x3072xf32> {tope.parameter = "h.4.mlp.c_fc.weight"}, %arg60: tensor<3072xf32> {tope.parameter = "h.4.mlp.c_fc.bias"}, %arg61: tensor<3072x768xf32> {tope.parameter = "h.4.mlp.c_proj.weight"}, %arg62: tensor<768xf32> {tope.parameter = "h.4.mlp.c_proj.bias"}, %arg63: tensor<768xf32> {tope.parameter = "h.5.ln_1.weight"}, %arg64: tensor<768xf32> {tope.parameter = "h.5.ln_1.bias"}, %arg65: tensor<768x2304xf32> {tope.parameter = "h.5.attn.c_attn.weight"}, %arg66: tensor<2304xf32> {tope.parameter = "h.5.attn.c_attn.bias"}, %arg67: tensor<768x768xf32> {tope.parameter = "h.5.attn.c_proj.weight"}, %arg68: tensor<768xf32> {tope.parameter = "h.5.attn.c_proj.bias"}, %arg69: tensor<768xf32> {tope.parameter = "h.5.ln_2.weight"}, %arg70: tensor<768xf32> {tope.parameter = "h.5.ln_2.bias"}, %arg71: tensor<768x3072xf32> {tope.parameter = "h.5.mlp.c_fc.weight"}, %arg72: tensor<3072xf32> {tope.parameter = "h.5.mlp.c_fc.bias"}, %arg73: tensor<3072x768xf32> {tope.parameter = "h.5.mlp.c_proj.weight"}, %arg74: tensor<768xf32> {tope.parameter = "h.5.mlp.c_proj.bias"}, %arg75: tensor<768xf32> {tope.parameter = "h.6.ln_1.weight"}, %arg76: tensor<768xf32> {tope.parameter = "h.6.ln_1.bias"}, %arg77: tensor<768x2304xf32> {tope.parameter = "h.6.attn.c_attn.weight"}, %arg78: tensor<2304xf32> {tope.parameter = "h.6.attn.c_attn.bias"}, %arg79: tensor<768x768xf32> {tope.parameter = "h.6.attn.c_proj.weight"}, %arg80: tensor<768xf32> {tope.parameter = "h.6.attn.c_proj.bias"}, %arg81: tensor<768xf32> {tope.parameter = "h.6.ln_2.weight"}, %arg82: tensor<768xf32> {tope.parameter = "h.6.ln_2.bias"}, %arg83: tensor<768x3072xf32> {tope.parameter = "h.6.mlp.c_fc.weight"}, %arg84: tensor<3072xf32> {tope.parameter = "h.6.mlp.c_fc.bias"}, %arg85: tensor<3072x768xf32> {tope.parameter = "h.6.mlp.c_proj.weight"}, %arg86: tensor<768xf32> {tope.parameter = "h.6.mlp.c_proj.bias"}, %arg87: tensor<768xf32> {tope.parameter = "h.7.ln_1.weight"}, %arg88: tensor<768xf32> {tope.parameter = "h.7.ln_1.bias"}, %arg89: tensor<768x2304xf32> {tope.parameter = "h.7.attn.c_attn.weight"}, %arg90: tensor<2304xf32> {tope.parameter = "h.7.attn.c_attn.bias"}, %arg91: tensor<768x768xf32> {tope.parameter = "h.7.attn.c_proj.weight"}, %arg92: tensor<768xf32> {tope.parameter = "h.7.attn.c_proj.bias"}, %arg93: tensor<768xf32> {tope.parameter = "h.7.ln_2.weight"}, %arg94: tensor<768xf32> {tope.parameter = "h.7.ln_2.bias"}, %arg95: tensor<768x3072xf32> {tope.parameter = "h.7.mlp.c_fc.weight"}, %arg96: tensor<3072xf32> {tope.parameter = "h.7.mlp.c_fc.bias"}, %arg97: tensor<3072x768xf32> {tope.parameter = "h.7.mlp.c_proj.weight"}, %arg98: tensor<768xf32> {tope.parameter = "h.7.mlp.c_proj.bias"}, %arg99: tensor<768xf32> {tope.parameter = "h.8.ln_1.weight"}, %arg100: tensor<768xf32> {tope.parameter = "h.8.ln_1.bias"}, %arg101: tensor<768x2304xf32> {tope.parameter = "h.8.attn.c_attn.weight"}, %arg102: tensor<2304xf32> {tope.parameter = "h.8.attn.c_attn.bias"}, %arg103: tensor<768x768xf32> {tope.parameter = "h.8.attn.c_proj.weight"}, %arg104: tensor<768xf32> {tope.parameter = "h.8.attn.c_proj.bias"}, %arg105: tensor<768xf32> {tope.parameter = "h.8.ln_2.weight"}, %arg106: tensor<768xf32> {tope.parameter = "h.8.ln_2.bias"}, %arg107: tensor<768x3072xf32> {tope.parameter = "h.8.mlp.c_fc.weight"}, %arg108: tensor<3072xf32> {tope.parameter = "h.8.mlp.c_fc.bias"}, %arg109: tensor<3072x768xf32> {tope.parameter = "h.8.mlp.c_proj.weight"}, %arg110: tensor<768xf32> {tope.parameter = "h.8.mlp.c_proj.bias"}, %arg111: tensor<768xf32> {tope.parameter = "h.9.ln_1.weight"}, %arg112: tensor<768xf32> {tope.parameter = "h.9.ln_1.bias"}, %arg113: tensor<768x2304xf32> {tope.parameter = "h.9.attn.c_attn.weight"}, %arg114: tensor<2304xf32> {tope.parameter = "h.9.attn.c_attn.bias"}, %arg115: tensor<768x768xf32> {tope.parameter = "h.9.attn.c_proj.weight"}, %arg116: tensor<768xf32> {tope.parameter = "h.9.attn.c_proj.bias"}, %arg117: tensor<768xf32> {tope.parameter = "h.9.ln_2.weight"}, %arg118: tensor<768xf32> {tope.parameter = "h.9.ln_2.bias"}, %arg119: tensor<768x3072xf32> {tope.parameter = "h.9.mlp.c_fc.weight"}, %arg120: tensor<3072xf32> {tope.parameter = "h.9.mlp.c_fc.bias"}, %arg121: tensor<3072x768xf32> {tope.parameter = "h.9.mlp.c_proj.weight"}, %arg122: tensor<768xf32> {tope.parameter = "h.9.mlp.c_proj.bias"}, %arg123: tensor<768xf32> {tope.parameter = "h.10.ln_1.weight"}, %arg124: tensor<768xf32> {tope.parameter = "h.10.ln_1.bias"}, %arg125: tensor<768x2304xf32> {tope.parameter = "h.10.attn.c_attn.weight"}, %arg126: tensor<2304xf32> {tope.parameter = "h.10.attn.c_attn.bias"}, %arg127: tensor<768x768xf32> {tope.parameter = "h.10.attn.c_proj.weight"}, %arg128: tensor<768xf32> {tope.parameter = "h.10.attn.c_proj.bias"}, %arg129: tensor<768xf32> {tope.parameter = "h.10.ln_2.weight"}, %arg130: tensor<768xf32> {tope.parameter = "h.10.ln_2.bias"}, %arg131: tensor<768x3072xf32> {tope.parameter = "h.10.mlp.c_fc.weight"}, %arg132: tensor<3072xf32> {tope.parameter = "h.10.mlp.c_fc.bias"}, %arg133: tensor<3072x768xf32> {tope.parameter = "h.10.mlp.c_proj.weight"}, %arg134: tensor<768xf32> {tope.parameter = "h.10.mlp.c_proj.bias"}, %arg135: tensor<768xf32> {tope.parameter = "h.11.ln_1.weight"}, %arg136: tensor<768xf32> {tope.parameter = "h.11.ln_1.bias"}, %arg137: tensor<768x2304xf32> {tope.parameter = "h.11.attn.c_attn.weight"}, %arg138: tensor<2304xf32> {tope.parameter = "h.11.attn.c_attn.bias"}, %arg139: tensor<768x768xf32> {tope.parameter = "h.11.attn.c_proj.weight"}, %arg140: tensor<768xf32> {tope.parameter = "h.11.attn.c_proj.bias"}, %arg141: tensor<768xf32> {tope.parameter = "h.11.ln_2.weight"}, %arg142: tensor<768xf32> {tope.parameter = "h.11.ln_2.bias"}, %arg143: tensor<768x3072xf32> {tope.parameter = "h.11.mlp.c_fc.weight"}, %arg144: tensor<3072xf32> {tope.parameter = "h.11.mlp.c_fc.bias"}, %arg145: tensor<3072x768xf32> {tope.parameter = "h.11.mlp.c_proj.weight"}, %arg146: tensor<768xf32> {tope.parameter = "h.11.mlp.c_proj.bias"}, %arg147: tensor<768xf32> {tope.parameter = "ln_f.weight"}, %arg148: tensor<768xf32> {tope.parameter = "ln_f.bias"}) -> (tensor<1x64x50257xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>) {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x12x64x64xf32>}> : () -> tensor<1x12x64x64xf32>
    %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63]> : tensor<64xi64>}> : () -> tensor<64xi64>
    %2 = tosa.const_shape  {values = dense<[1, 64]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.const_shape  {values = dense<[1, 50257, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %4 = tosa.const_shape  {values = dense<[1, 64, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %5 = tosa.const_shape  {values = dense<[1, 1024, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %7 = tosa.const_shape  {values = dense<[1, 1, 64, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %8 = tosa.const_shape  {values = dense<[1, 1, 1, 64]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %9 = tosa.const_shape  {values = dense<[1, 1, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %10 = tosa.const_shape  {values = dense<[64, 768]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %11 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %12 = tosa.const_shape  {values = dense<[1, 768, 2304]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %13 = tosa.const_shape  {values = dense<[64, 2304]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %14 = tosa.const_shape  {values = dense<[1, 2304]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %15 = tosa.const_shape  {values = dense<[1, 64, 2304]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %16 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %17 = tosa.const_shape  {values = dense<[0, 0, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %18 = tosa.const_shape  {values = dense<[0, 0, 1536]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %19 = tosa.const_shape  {values = dense<[1, 64, 12, 64]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %20 = tosa.const_shape  {values = dense<[12, 64, 64]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %21 = tosa.const_shape  {values = dense<[1, 12, 64, 64]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %22 = tosa.const_shape  {values = dense<[1, 768, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %23 = tosa.const_shape  {values = dense<[1, 768]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %24 = tosa.const_shape  {values = dense<[1, 768, 3072]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %25 = tosa.const_shape  {values = dense<[64, 3072]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %26 = tosa.const_shape  {values = dense<[1, 3072]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %27 = tosa.const_shape  {values = dense<[1, 64, 3072]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %28 = tosa.const_shape  {values = dense<[1, 3072, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %29 = tosa.const_shape  {values = dense<[1, 768, 50257]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %30 = tosa.const_shape  {values = dense<[2, 1, 12, 64, 64]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %31 = "tosa.const"() <{values = dense<0.0013020833333333333> : tensor<1x1x1xf64>}> : () -> tensor<1x1x1xf64>
    %32 = "tosa.const"() <{values = dense<0.00130208337> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %33 = "tosa.const"() <{values = dense<9.99999974E-6> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %34 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %35 = "tosa.const"() <{values = dense<0xFF800000> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %36 = "tosa.const"() <{values = dense<0.353553385> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %37 = "tosa.const"() <{values = dense<0xFFF0000000000000> : tensor<1x1x1x1xf64>}> : () -> tensor<1x1x1x1xf64>
    %38 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %39 = "tosa.const"() <{values = dense<3.000000e+00> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %40 = "tosa.const"() <{values = dense<4.471500e-02> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %41 = "tosa.const"() <{values = dense<0.797884583> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %42 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %43 = tosa.reshape %1, %2 : (tensor<64xi64>, !tosa.shape<2>) -> tensor<1x64xi64>
    %44 = tosa.reshape %arg1, %3 : (tensor<50257x768xf32>, !tosa.shape<3>) -> tensor<1x50257x768xf32>
    %45 = tosa.gather %44, %arg0 : (tensor<1x50257x768xf32>, tensor<1x64xi32>) -> tensor<1x64x768xf32>
    %46 = tosa.reshape %arg2, %5 : (tensor<1024x768xf32>, !tosa.shape<3>) -> tensor<1x1024x768xf32>
    %47 = tosa.cast %43 : (tensor<1x64xi64>) -> tensor<1x64xi32>
    %48 = tosa.gather %46, %47 : (tensor<1x1024x768xf32>, tensor<1x64xi32>) -> tensor<1x64x768xf32>
    %49 = tosa.add %45, %48 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %50 = tosa.cast %1 : (tensor<64xi64>) -> tensor<64xi32>
    %51 = tosa.cast %50 : (tensor<64xi32>) -> tensor<64xi64>
    %52 = tosa.reshape %51, %7 : (tensor<64xi64>, !tosa.shape<4>) -> tensor<1x1x64x1xi64>
    %53 = tosa.reshape %51, %8 : (tensor<64xi64>, !tosa.shape<4>) -> tensor<1x1x1x64xi64>
    %54 = tosa.greater_equal %52, %53 : (tensor<1x1x64x1xi64>, tensor<1x1x1x64xi64>) -> tensor<1x1x64x64xi1>
    %55 = tosa.cast %49 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %56 = tosa.reduce_sum %55 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %57 = tosa.mul %56, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %58 = tosa.sub %55, %57 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %59 = tosa.mul %58, %58, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %60 = tosa.reduce_sum %59 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %61 = tosa.mul %60, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %62 = tosa.cast %61 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %63 = tosa.reduce_sum %49 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %64 = tosa.mul %63, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %65 = tosa.add %62, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %66 = tosa.rsqrt %65 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %67 = tosa.sub %49, %64 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %68 = tosa.mul %67, %66, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %69 = tosa.reshape %arg3, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %70 = tosa.mul %68, %69, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %71 = tosa.reshape %arg4, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %72 = tosa.add %70, %71 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %73 = tosa.reshape %arg5, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %74 = tosa.matmul %72, %73, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %75 = tosa.reshape %74, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %76 = tosa.reshape %arg6, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %77 = tosa.add %75, %76 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %78 = tosa.reshape %77, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %79 = tosa.slice %78, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %80 = tosa.slice %78, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %81 = tosa.slice %78, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %82 = tosa.reshape %80, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %83 = tosa.transpose %82 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %84 = tosa.reshape %81, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %85 = tosa.transpose %84 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %86 = tosa.reshape %79, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %87 = tosa.transpose %86 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %88 = tosa.select %54, %34, %35 : (tensor<1x1x64x64xi1>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x1x64x64xf32>
    %89 = tosa.mul %87, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %90 = tosa.transpose %82 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %91 = tosa.mul %90, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %92 = tosa.reshape %89, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %93 = tosa.reshape %91, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %94 = tosa.matmul %92, %93, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %95 = tosa.reshape %94, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %96 = tosa.add %95, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %97 = tosa.reduce_max %96 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %98 = tosa.sub %96, %97 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %99 = tosa.exp %98 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %100 = tosa.reduce_sum %99 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %101 = tosa.reciprocal %100 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %102 = tosa.mul %99, %101, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %103 = tosa.cast %96 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %104 = tosa.equal %103, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %105 = tosa.reduce_all %104 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %106 = tosa.select %105, %0, %102 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %107 = tosa.reshape %106, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %108 = tosa.reshape %85, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %109 = tosa.matmul %107, %108, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %110 = tosa.reshape %109, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %111 = tosa.transpose %110 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %112 = tosa.reshape %111, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %113 = tosa.reshape %arg7, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %114 = tosa.matmul %112, %113, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %115 = tosa.reshape %114, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %116 = tosa.reshape %arg8, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %117 = tosa.add %115, %116 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %118 = tosa.reshape %117, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %119 = tosa.add %118, %49 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %120 = tosa.cast %119 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %121 = tosa.reduce_sum %120 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %122 = tosa.mul %121, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %123 = tosa.sub %120, %122 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %124 = tosa.mul %123, %123, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %125 = tosa.reduce_sum %124 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %126 = tosa.mul %125, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %127 = tosa.cast %126 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %128 = tosa.reduce_sum %119 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %129 = tosa.mul %128, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %130 = tosa.add %127, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %131 = tosa.rsqrt %130 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %132 = tosa.sub %119, %129 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %133 = tosa.mul %132, %131, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %134 = tosa.reshape %arg9, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %135 = tosa.mul %133, %134, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %136 = tosa.reshape %arg10, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %137 = tosa.add %135, %136 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %138 = tosa.reshape %arg11, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %139 = tosa.matmul %137, %138, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %140 = tosa.reshape %139, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %141 = tosa.reshape %arg12, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %142 = tosa.add %140, %141 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %143 = tosa.reshape %142, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %144 = tosa.mul %143, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %145 = tosa.pow %143, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %146 = tosa.mul %145, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %147 = tosa.add %143, %146 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %148 = tosa.mul %147, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %149 = tosa.tanh %148 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %150 = tosa.add %149, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %151 = tosa.mul %144, %150, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %152 = tosa.reshape %arg13, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %153 = tosa.matmul %151, %152, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %154 = tosa.reshape %153, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %155 = tosa.reshape %arg14, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %156 = tosa.add %154, %155 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %157 = tosa.reshape %156, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %158 = tosa.add %119, %157 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %159 = tosa.cast %158 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %160 = tosa.reduce_sum %159 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %161 = tosa.mul %160, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %162 = tosa.sub %159, %161 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %163 = tosa.mul %162, %162, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %164 = tosa.reduce_sum %163 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %165 = tosa.mul %164, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %166 = tosa.cast %165 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %167 = tosa.reduce_sum %158 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %168 = tosa.mul %167, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %169 = tosa.add %166, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %170 = tosa.rsqrt %169 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %171 = tosa.sub %158, %168 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %172 = tosa.mul %171, %170, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %173 = tosa.reshape %arg15, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %174 = tosa.mul %172, %173, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %175 = tosa.reshape %arg16, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %176 = tosa.add %174, %175 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %177 = tosa.reshape %arg17, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %178 = tosa.matmul %176, %177, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %179 = tosa.reshape %178, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %180 = tosa.reshape %arg18, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %181 = tosa.add %179, %180 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %182 = tosa.reshape %181, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %183 = tosa.slice %182, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %184 = tosa.slice %182, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %185 = tosa.slice %182, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %186 = tosa.reshape %184, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %187 = tosa.transpose %186 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %188 = tosa.reshape %185, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %189 = tosa.transpose %188 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %190 = tosa.reshape %183, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %191 = tosa.transpose %190 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %192 = tosa.mul %191, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %193 = tosa.transpose %186 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %194 = tosa.mul %193, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %195 = tosa.reshape %192, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %196 = tosa.reshape %194, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %197 = tosa.matmul %195, %196, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %198 = tosa.reshape %197, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %199 = tosa.add %198, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %200 = tosa.reduce_max %199 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %201 = tosa.sub %199, %200 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %202 = tosa.exp %201 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %203 = tosa.reduce_sum %202 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %204 = tosa.reciprocal %203 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %205 = tosa.mul %202, %204, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %206 = tosa.cast %199 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %207 = tosa.equal %206, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %208 = tosa.reduce_all %207 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %209 = tosa.select %208, %0, %205 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %210 = tosa.reshape %209, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %211 = tosa.reshape %189, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %212 = tosa.matmul %210, %211, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %213 = tosa.reshape %212, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %214 = tosa.transpose %213 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %215 = tosa.reshape %214, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %216 = tosa.reshape %arg19, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %217 = tosa.matmul %215, %216, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %218 = tosa.reshape %217, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %219 = tosa.reshape %arg20, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %220 = tosa.add %218, %219 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %221 = tosa.reshape %220, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %222 = tosa.add %221, %158 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %223 = tosa.cast %222 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %224 = tosa.reduce_sum %223 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %225 = tosa.mul %224, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %226 = tosa.sub %223, %225 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %227 = tosa.mul %226, %226, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %228 = tosa.reduce_sum %227 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %229 = tosa.mul %228, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %230 = tosa.cast %229 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %231 = tosa.reduce_sum %222 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %232 = tosa.mul %231, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %233 = tosa.add %230, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %234 = tosa.rsqrt %233 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %235 = tosa.sub %222, %232 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %236 = tosa.mul %235, %234, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %237 = tosa.reshape %arg21, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %238 = tosa.mul %236, %237, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %239 = tosa.reshape %arg22, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %240 = tosa.add %238, %239 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %241 = tosa.reshape %arg23, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %242 = tosa.matmul %240, %241, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %243 = tosa.reshape %242, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %244 = tosa.reshape %arg24, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %245 = tosa.add %243, %244 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %246 = tosa.reshape %245, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %247 = tosa.mul %246, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %248 = tosa.pow %246, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %249 = tosa.mul %248, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %250 = tosa.add %246, %249 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %251 = tosa.mul %250, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %252 = tosa.tanh %251 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %253 = tosa.add %252, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %254 = tosa.mul %247, %253, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %255 = tosa.reshape %arg25, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %256 = tosa.matmul %254, %255, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %257 = tosa.reshape %256, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %258 = tosa.reshape %arg26, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %259 = tosa.add %257, %258 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %260 = tosa.reshape %259, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %261 = tosa.add %222, %260 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %262 = tosa.cast %261 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %263 = tosa.reduce_sum %262 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %264 = tosa.mul %263, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %265 = tosa.sub %262, %264 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %266 = tosa.mul %265, %265, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %267 = tosa.reduce_sum %266 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %268 = tosa.mul %267, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %269 = tosa.cast %268 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %270 = tosa.reduce_sum %261 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %271 = tosa.mul %270, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %272 = tosa.add %269, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %273 = tosa.rsqrt %272 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %274 = tosa.sub %261, %271 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %275 = tosa.mul %274, %273, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %276 = tosa.reshape %arg27, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %277 = tosa.mul %275, %276, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %278 = tosa.reshape %arg28, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %279 = tosa.add %277, %278 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %280 = tosa.reshape %arg29, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %281 = tosa.matmul %279, %280, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %282 = tosa.reshape %281, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %283 = tosa.reshape %arg30, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %284 = tosa.add %282, %283 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %285 = tosa.reshape %284, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %286 = tosa.slice %285, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %287 = tosa.slice %285, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %288 = tosa.slice %285, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %289 = tosa.reshape %287, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %290 = tosa.transpose %289 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %291 = tosa.reshape %288, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %292 = tosa.transpose %291 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %293 = tosa.reshape %286, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %294 = tosa.transpose %293 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %295 = tosa.mul %294, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %296 = tosa.transpose %289 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %297 = tosa.mul %296, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %298 = tosa.reshape %295, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %299 = tosa.reshape %297, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %300 = tosa.matmul %298, %299, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %301 = tosa.reshape %300, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %302 = tosa.add %301, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %303 = tosa.reduce_max %302 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %304 = tosa.sub %302, %303 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %305 = tosa.exp %304 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %306 = tosa.reduce_sum %305 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %307 = tosa.reciprocal %306 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %308 = tosa.mul %305, %307, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %309 = tosa.cast %302 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %310 = tosa.equal %309, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %311 = tosa.reduce_all %310 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %312 = tosa.select %311, %0, %308 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %313 = tosa.reshape %312, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %314 = tosa.reshape %292, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %315 = tosa.matmul %313, %314, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %316 = tosa.reshape %315, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %317 = tosa.transpose %316 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %318 = tosa.reshape %317, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %319 = tosa.reshape %arg31, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %320 = tosa.matmul %318, %319, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %321 = tosa.reshape %320, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %322 = tosa.reshape %arg32, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %323 = tosa.add %321, %322 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %324 = tosa.reshape %323, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %325 = tosa.add %324, %261 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %326 = tosa.cast %325 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %327 = tosa.reduce_sum %326 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %328 = tosa.mul %327, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %329 = tosa.sub %326, %328 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %330 = tosa.mul %329, %329, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %331 = tosa.reduce_sum %330 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %332 = tosa.mul %331, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %333 = tosa.cast %332 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %334 = tosa.reduce_sum %325 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %335 = tosa.mul %334, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %336 = tosa.add %333, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %337 = tosa.rsqrt %336 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %338 = tosa.sub %325, %335 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %339 = tosa.mul %338, %337, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %340 = tosa.reshape %arg33, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %341 = tosa.mul %339, %340, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %342 = tosa.reshape %arg34, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %343 = tosa.add %341, %342 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %344 = tosa.reshape %arg35, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %345 = tosa.matmul %343, %344, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %346 = tosa.reshape %345, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %347 = tosa.reshape %arg36, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %348 = tosa.add %346, %347 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %349 = tosa.reshape %348, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %350 = tosa.mul %349, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %351 = tosa.pow %349, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %352 = tosa.mul %351, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %353 = tosa.add %349, %352 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %354 = tosa.mul %353, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %355 = tosa.tanh %354 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %356 = tosa.add %355, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %357 = tosa.mul %350, %356, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %358 = tosa.reshape %arg37, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %359 = tosa.matmul %357, %358, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %360 = tosa.reshape %359, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %361 = tosa.reshape %arg38, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %362 = tosa.add %360, %361 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %363 = tosa.reshape %362, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %364 = tosa.add %325, %363 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %365 = tosa.cast %364 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %366 = tosa.reduce_sum %365 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %367 = tosa.mul %366, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %368 = tosa.sub %365, %367 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %369 = tosa.mul %368, %368, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %370 = tosa.reduce_sum %369 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %371 = tosa.mul %370, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %372 = tosa.cast %371 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %373 = tosa.reduce_sum %364 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %374 = tosa.mul %373, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %375 = tosa.add %372, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %376 = tosa.rsqrt %375 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %377 = tosa.sub %364, %374 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %378 = tosa.mul %377, %376, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %379 = tosa.reshape %arg39, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %380 = tosa.mul %378, %379, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %381 = tosa.reshape %arg40, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %382 = tosa.add %380, %381 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %383 = tosa.reshape %arg41, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %384 = tosa.matmul %382, %383, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %385 = tosa.reshape %384, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %386 = tosa.reshape %arg42, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %387 = tosa.add %385, %386 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %388 = tosa.reshape %387, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %389 = tosa.slice %388, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %390 = tosa.slice %388, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %391 = tosa.slice %388, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %392 = tosa.reshape %390, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %393 = tosa.transpose %392 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %394 = tosa.reshape %391, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %395 = tosa.transpose %394 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %396 = tosa.reshape %389, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %397 = tosa.transpose %396 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %398 = tosa.mul %397, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %399 = tosa.transpose %392 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %400 = tosa.mul %399, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %401 = tosa.reshape %398, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %402 = tosa.reshape %400, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %403 = tosa.matmul %401, %402, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %404 = tosa.reshape %403, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %405 = tosa.add %404, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %406 = tosa.reduce_max %405 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %407 = tosa.sub %405, %406 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %408 = tosa.exp %407 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %409 = tosa.reduce_sum %408 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %410 = tosa.reciprocal %409 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %411 = tosa.mul %408, %410, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %412 = tosa.cast %405 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %413 = tosa.equal %412, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %414 = tosa.reduce_all %413 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %415 = tosa.select %414, %0, %411 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %416 = tosa.reshape %415, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %417 = tosa.reshape %395, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %418 = tosa.matmul %416, %417, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %419 = tosa.reshape %418, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %420 = tosa.transpose %419 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %421 = tosa.reshape %420, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %422 = tosa.reshape %arg43, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %423 = tosa.matmul %421, %422, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %424 = tosa.reshape %423, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %425 = tosa.reshape %arg44, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %426 = tosa.add %424, %425 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %427 = tosa.reshape %426, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %428 = tosa.add %427, %364 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %429 = tosa.cast %428 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %430 = tosa.reduce_sum %429 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %431 = tosa.mul %430, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %432 = tosa.sub %429, %431 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %433 = tosa.mul %432, %432, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %434 = tosa.reduce_sum %433 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %435 = tosa.mul %434, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %436 = tosa.cast %435 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %437 = tosa.reduce_sum %428 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %438 = tosa.mul %437, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %439 = tosa.add %436, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %440 = tosa.rsqrt %439 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %441 = tosa.sub %428, %438 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %442 = tosa.mul %441, %440, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %443 = tosa.reshape %arg45, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %444 = tosa.mul %442, %443, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %445 = tosa.reshape %arg46, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %446 = tosa.add %444, %445 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %447 = tosa.reshape %arg47, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %448 = tosa.matmul %446, %447, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %449 = tosa.reshape %448, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %450 = tosa.reshape %arg48, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %451 = tosa.add %449, %450 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %452 = tosa.reshape %451, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %453 = tosa.mul %452, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %454 = tosa.pow %452, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %455 = tosa.mul %454, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %456 = tosa.add %452, %455 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %457 = tosa.mul %456, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %458 = tosa.tanh %457 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %459 = tosa.add %458, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %460 = tosa.mul %453, %459, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %461 = tosa.reshape %arg49, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %462 = tosa.matmul %460, %461, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %463 = tosa.reshape %462, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %464 = tosa.reshape %arg50, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %465 = tosa.add %463, %464 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %466 = tosa.reshape %465, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %467 = tosa.add %428, %466 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %468 = tosa.cast %467 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %469 = tosa.reduce_sum %468 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %470 = tosa.mul %469, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %471 = tosa.sub %468, %470 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %472 = tosa.mul %471, %471, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %473 = tosa.reduce_sum %472 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %474 = tosa.mul %473, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %475 = tosa.cast %474 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %476 = tosa.reduce_sum %467 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %477 = tosa.mul %476, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %478 = tosa.add %475, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %479 = tosa.rsqrt %478 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %480 = tosa.sub %467, %477 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %481 = tosa.mul %480, %479, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %482 = tosa.reshape %arg51, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %483 = tosa.mul %481, %482, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %484 = tosa.reshape %arg52, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %485 = tosa.add %483, %484 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %486 = tosa.reshape %arg53, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %487 = tosa.matmul %485, %486, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %488 = tosa.reshape %487, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %489 = tosa.reshape %arg54, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %490 = tosa.add %488, %489 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %491 = tosa.reshape %490, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %492 = tosa.slice %491, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %493 = tosa.slice %491, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %494 = tosa.slice %491, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %495 = tosa.reshape %493, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %496 = tosa.transpose %495 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %497 = tosa.reshape %494, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %498 = tosa.transpose %497 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %499 = tosa.reshape %492, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %500 = tosa.transpose %499 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %501 = tosa.mul %500, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %502 = tosa.transpose %495 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %503 = tosa.mul %502, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %504 = tosa.reshape %501, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %505 = tosa.reshape %503, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %506 = tosa.matmul %504, %505, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %507 = tosa.reshape %506, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %508 = tosa.add %507, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %509 = tosa.reduce_max %508 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %510 = tosa.sub %508, %509 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %511 = tosa.exp %510 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %512 = tosa.reduce_sum %511 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %513 = tosa.reciprocal %512 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %514 = tosa.mul %511, %513, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %515 = tosa.cast %508 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %516 = tosa.equal %515, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %517 = tosa.reduce_all %516 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %518 = tosa.select %517, %0, %514 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %519 = tosa.reshape %518, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %520 = tosa.reshape %498, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %521 = tosa.matmul %519, %520, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %522 = tosa.reshape %521, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %523 = tosa.transpose %522 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %524 = tosa.reshape %523, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %525 = tosa.reshape %arg55, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %526 = tosa.matmul %524, %525, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %527 = tosa.reshape %526, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %528 = tosa.reshape %arg56, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %529 = tosa.add %527, %528 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %530 = tosa.reshape %529, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %531 = tosa.add %530, %467 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %532 = tosa.cast %531 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %533 = tosa.reduce_sum %532 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %534 = tosa.mul %533, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %535 = tosa.sub %532, %534 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %536 = tosa.mul %535, %535, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %537 = tosa.reduce_sum %536 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %538 = tosa.mul %537, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %539 = tosa.cast %538 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %540 = tosa.reduce_sum %531 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %541 = tosa.mul %540, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %542 = tosa.add %539, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %543 = tosa.rsqrt %542 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %544 = tosa.sub %531, %541 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %545 = tosa.mul %544, %543, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %546 = tosa.reshape %arg57, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %547 = tosa.mul %545, %546, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %548 = tosa.reshape %arg58, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %549 = tosa.add %547, %548 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %550 = tosa.reshape %arg59, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %551 = tosa.matmul %549, %550, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %552 = tosa.reshape %551, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %553 = tosa.reshape %arg60, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %554 = tosa.add %552, %553 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %555 = tosa.reshape %554, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %556 = tosa.mul %555, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %557 = tosa.pow %555, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %558 = tosa.mul %557, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %559 = tosa.add %555, %558 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %560 = tosa.mul %559, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %561 = tosa.tanh %560 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %562 = tosa.add %561, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %563 = tosa.mul %556, %562, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %564 = tosa.reshape %arg61, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %565 = tosa.matmul %563, %564, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %566 = tosa.reshape %565, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %567 = tosa.reshape %arg62, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %568 = tosa.add %566, %567 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %569 = tosa.reshape %568, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %570 = tosa.add %531, %569 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %571 = tosa.cast %570 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %572 = tosa.reduce_sum %571 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %573 = tosa.mul %572, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %574 = tosa.sub %571, %573 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %575 = tosa.mul %574, %574, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %576 = tosa.reduce_sum %575 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %577 = tosa.mul %576, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %578 = tosa.cast %577 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %579 = tosa.reduce_sum %570 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %580 = tosa.mul %579, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %581 = tosa.add %578, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %582 = tosa.rsqrt %581 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %583 = tosa.sub %570, %580 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %584 = tosa.mul %583, %582, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %585 = tosa.reshape %arg63, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %586 = tosa.mul %584, %585, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %587 = tosa.reshape %arg64, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %588 = tosa.add %586, %587 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %589 = tosa.reshape %arg65, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %590 = tosa.matmul %588, %589, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %591 = tosa.reshape %590, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %592 = tosa.reshape %arg66, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %593 = tosa.add %591, %592 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %594 = tosa.reshape %593, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %595 = tosa.slice %594, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %596 = tosa.slice %594, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %597 = tosa.slice %594, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %598 = tosa.reshape %596, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %599 = tosa.transpose %598 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %600 = tosa.reshape %597, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %601 = tosa.transpose %600 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %602 = tosa.reshape %595, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %603 = tosa.transpose %602 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %604 = tosa.mul %603, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %605 = tosa.transpose %598 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %606 = tosa.mul %605, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %607 = tosa.reshape %604, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %608 = tosa.reshape %606, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %609 = tosa.matmul %607, %608, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %610 = tosa.reshape %609, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %611 = tosa.add %610, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %612 = tosa.reduce_max %611 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %613 = tosa.sub %611, %612 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %614 = tosa.exp %613 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %615 = tosa.reduce_sum %614 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %616 = tosa.reciprocal %615 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %617 = tosa.mul %614, %616, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %618 = tosa.cast %611 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %619 = tosa.equal %618, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %620 = tosa.reduce_all %619 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %621 = tosa.select %620, %0, %617 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %622 = tosa.reshape %621, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %623 = tosa.reshape %601, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %624 = tosa.matmul %622, %623, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %625 = tosa.reshape %624, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %626 = tosa.transpose %625 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %627 = tosa.reshape %626, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %628 = tosa.reshape %arg67, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %629 = tosa.matmul %627, %628, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %630 = tosa.reshape %629, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %631 = tosa.reshape %arg68, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %632 = tosa.add %630, %631 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %633 = tosa.reshape %632, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %634 = tosa.add %633, %570 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %635 = tosa.cast %634 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %636 = tosa.reduce_sum %635 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %637 = tosa.mul %636, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %638 = tosa.sub %635, %637 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %639 = tosa.mul %638, %638, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %640 = tosa.reduce_sum %639 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %641 = tosa.mul %640, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %642 = tosa.cast %641 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %643 = tosa.reduce_sum %634 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %644 = tosa.mul %643, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %645 = tosa.add %642, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %646 = tosa.rsqrt %645 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %647 = tosa.sub %634, %644 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %648 = tosa.mul %647, %646, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %649 = tosa.reshape %arg69, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %650 = tosa.mul %648, %649, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %651 = tosa.reshape %arg70, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %652 = tosa.add %650, %651 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %653 = tosa.reshape %arg71, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %654 = tosa.matmul %652, %653, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %655 = tosa.reshape %654, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %656 = tosa.reshape %arg72, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %657 = tosa.add %655, %656 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %658 = tosa.reshape %657, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %659 = tosa.mul %658, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %660 = tosa.pow %658, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %661 = tosa.mul %660, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %662 = tosa.add %658, %661 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %663 = tosa.mul %662, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %664 = tosa.tanh %663 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %665 = tosa.add %664, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %666 = tosa.mul %659, %665, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %667 = tosa.reshape %arg73, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %668 = tosa.matmul %666, %667, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %669 = tosa.reshape %668, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %670 = tosa.reshape %arg74, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %671 = tosa.add %669, %670 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %672 = tosa.reshape %671, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %673 = tosa.add %634, %672 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %674 = tosa.cast %673 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %675 = tosa.reduce_sum %674 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %676 = tosa.mul %675, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %677 = tosa.sub %674, %676 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %678 = tosa.mul %677, %677, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %679 = tosa.reduce_sum %678 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %680 = tosa.mul %679, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %681 = tosa.cast %680 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %682 = tosa.reduce_sum %673 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %683 = tosa.mul %682, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %684 = tosa.add %681, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %685 = tosa.rsqrt %684 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %686 = tosa.sub %673, %683 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %687 = tosa.mul %686, %685, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %688 = tosa.reshape %arg75, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %689 = tosa.mul %687, %688, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %690 = tosa.reshape %arg76, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %691 = tosa.add %689, %690 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %692 = tosa.reshape %arg77, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %693 = tosa.matmul %691, %692, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %694 = tosa.reshape %693, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %695 = tosa.reshape %arg78, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %696 = tosa.add %694, %695 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %697 = tosa.reshape %696, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %698 = tosa.slice %697, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %699 = tosa.slice %697, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %700 = tosa.slice %697, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %701 = tosa.reshape %699, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %702 = tosa.transpose %701 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %703 = tosa.reshape %700, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %704 = tosa.transpose %703 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %705 = tosa.reshape %698, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %706 = tosa.transpose %705 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %707 = tosa.mul %706, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %708 = tosa.transpose %701 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %709 = tosa.mul %708, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %710 = tosa.reshape %707, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %711 = tosa.reshape %709, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %712 = tosa.matmul %710, %711, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %713 = tosa.reshape %712, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %714 = tosa.add %713, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %715 = tosa.reduce_max %714 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %716 = tosa.sub %714, %715 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %717 = tosa.exp %716 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %718 = tosa.reduce_sum %717 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %719 = tosa.reciprocal %718 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %720 = tosa.mul %717, %719, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %721 = tosa.cast %714 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %722 = tosa.equal %721, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %723 = tosa.reduce_all %722 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %724 = tosa.select %723, %0, %720 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %725 = tosa.reshape %724, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %726 = tosa.reshape %704, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %727 = tosa.matmul %725, %726, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %728 = tosa.reshape %727, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %729 = tosa.transpose %728 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %730 = tosa.reshape %729, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %731 = tosa.reshape %arg79, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %732 = tosa.matmul %730, %731, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %733 = tosa.reshape %732, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %734 = tosa.reshape %arg80, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %735 = tosa.add %733, %734 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %736 = tosa.reshape %735, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %737 = tosa.add %736, %673 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %738 = tosa.cast %737 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %739 = tosa.reduce_sum %738 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %740 = tosa.mul %739, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %741 = tosa.sub %738, %740 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %742 = tosa.mul %741, %741, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %743 = tosa.reduce_sum %742 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %744 = tosa.mul %743, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %745 = tosa.cast %744 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %746 = tosa.reduce_sum %737 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %747 = tosa.mul %746, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %748 = tosa.add %745, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %749 = tosa.rsqrt %748 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %750 = tosa.sub %737, %747 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %751 = tosa.mul %750, %749, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %752 = tosa.reshape %arg81, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %753 = tosa.mul %751, %752, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %754 = tosa.reshape %arg82, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %755 = tosa.add %753, %754 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %756 = tosa.reshape %arg83, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %757 = tosa.matmul %755, %756, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %758 = tosa.reshape %757, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %759 = tosa.reshape %arg84, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %760 = tosa.add %758, %759 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %761 = tosa.reshape %760, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %762 = tosa.mul %761, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %763 = tosa.pow %761, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %764 = tosa.mul %763, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %765 = tosa.add %761, %764 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %766 = tosa.mul %765, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %767 = tosa.tanh %766 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %768 = tosa.add %767, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %769 = tosa.mul %762, %768, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %770 = tosa.reshape %arg85, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %771 = tosa.matmul %769, %770, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %772 = tosa.reshape %771, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %773 = tosa.reshape %arg86, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %774 = tosa.add %772, %773 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %775 = tosa.reshape %774, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %776 = tosa.add %737, %775 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %777 = tosa.cast %776 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %778 = tosa.reduce_sum %777 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %779 = tosa.mul %778, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %780 = tosa.sub %777, %779 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %781 = tosa.mul %780, %780, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %782 = tosa.reduce_sum %781 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %783 = tosa.mul %782, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %784 = tosa.cast %783 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %785 = tosa.reduce_sum %776 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %786 = tosa.mul %785, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %787 = tosa.add %784, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %788 = tosa.rsqrt %787 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %789 = tosa.sub %776, %786 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %790 = tosa.mul %789, %788, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %791 = tosa.reshape %arg87, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %792 = tosa.mul %790, %791, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %793 = tosa.reshape %arg88, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %794 = tosa.add %792, %793 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %795 = tosa.reshape %arg89, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %796 = tosa.matmul %794, %795, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %797 = tosa.reshape %796, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %798 = tosa.reshape %arg90, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %799 = tosa.add %797, %798 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %800 = tosa.reshape %799, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %801 = tosa.slice %800, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %802 = tosa.slice %800, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %803 = tosa.slice %800, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %804 = tosa.reshape %802, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %805 = tosa.transpose %804 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %806 = tosa.reshape %803, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %807 = tosa.transpose %806 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %808 = tosa.reshape %801, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %809 = tosa.transpose %808 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %810 = tosa.mul %809, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %811 = tosa.transpose %804 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %812 = tosa.mul %811, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %813 = tosa.reshape %810, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %814 = tosa.reshape %812, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %815 = tosa.matmul %813, %814, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %816 = tosa.reshape %815, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %817 = tosa.add %816, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %818 = tosa.reduce_max %817 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %819 = tosa.sub %817, %818 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %820 = tosa.exp %819 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %821 = tosa.reduce_sum %820 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %822 = tosa.reciprocal %821 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %823 = tosa.mul %820, %822, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %824 = tosa.cast %817 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %825 = tosa.equal %824, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %826 = tosa.reduce_all %825 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %827 = tosa.select %826, %0, %823 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %828 = tosa.reshape %827, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %829 = tosa.reshape %807, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %830 = tosa.matmul %828, %829, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %831 = tosa.reshape %830, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %832 = tosa.transpose %831 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %833 = tosa.reshape %832, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %834 = tosa.reshape %arg91, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %835 = tosa.matmul %833, %834, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %836 = tosa.reshape %835, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %837 = tosa.reshape %arg92, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %838 = tosa.add %836, %837 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %839 = tosa.reshape %838, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %840 = tosa.add %839, %776 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %841 = tosa.cast %840 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %842 = tosa.reduce_sum %841 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %843 = tosa.mul %842, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %844 = tosa.sub %841, %843 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %845 = tosa.mul %844, %844, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %846 = tosa.reduce_sum %845 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %847 = tosa.mul %846, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %848 = tosa.cast %847 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %849 = tosa.reduce_sum %840 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %850 = tosa.mul %849, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %851 = tosa.add %848, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %852 = tosa.rsqrt %851 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %853 = tosa.sub %840, %850 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %854 = tosa.mul %853, %852, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %855 = tosa.reshape %arg93, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %856 = tosa.mul %854, %855, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %857 = tosa.reshape %arg94, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %858 = tosa.add %856, %857 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %859 = tosa.reshape %arg95, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %860 = tosa.matmul %858, %859, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %861 = tosa.reshape %860, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %862 = tosa.reshape %arg96, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %863 = tosa.add %861, %862 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %864 = tosa.reshape %863, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %865 = tosa.mul %864, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %866 = tosa.pow %864, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %867 = tosa.mul %866, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %868 = tosa.add %864, %867 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %869 = tosa.mul %868, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %870 = tosa.tanh %869 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %871 = tosa.add %870, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %872 = tosa.mul %865, %871, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %873 = tosa.reshape %arg97, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %874 = tosa.matmul %872, %873, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %875 = tosa.reshape %874, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %876 = tosa.reshape %arg98, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %877 = tosa.add %875, %876 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %878 = tosa.reshape %877, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %879 = tosa.add %840, %878 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %880 = tosa.cast %879 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %881 = tosa.reduce_sum %880 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %882 = tosa.mul %881, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %883 = tosa.sub %880, %882 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %884 = tosa.mul %883, %883, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %885 = tosa.reduce_sum %884 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %886 = tosa.mul %885, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %887 = tosa.cast %886 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %888 = tosa.reduce_sum %879 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %889 = tosa.mul %888, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %890 = tosa.add %887, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %891 = tosa.rsqrt %890 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %892 = tosa.sub %879, %889 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %893 = tosa.mul %892, %891, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %894 = tosa.reshape %arg99, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %895 = tosa.mul %893, %894, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %896 = tosa.reshape %arg100, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %897 = tosa.add %895, %896 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %898 = tosa.reshape %arg101, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %899 = tosa.matmul %897, %898, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %900 = tosa.reshape %899, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %901 = tosa.reshape %arg102, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %902 = tosa.add %900, %901 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %903 = tosa.reshape %902, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %904 = tosa.slice %903, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %905 = tosa.slice %903, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %906 = tosa.slice %903, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %907 = tosa.reshape %905, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %908 = tosa.transpose %907 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %909 = tosa.reshape %906, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %910 = tosa.transpose %909 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %911 = tosa.reshape %904, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %912 = tosa.transpose %911 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %913 = tosa.mul %912, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %914 = tosa.transpose %907 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %915 = tosa.mul %914, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %916 = tosa.reshape %913, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %917 = tosa.reshape %915, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %918 = tosa.matmul %916, %917, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %919 = tosa.reshape %918, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %920 = tosa.add %919, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %921 = tosa.reduce_max %920 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %922 = tosa.sub %920, %921 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %923 = tosa.exp %922 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %924 = tosa.reduce_sum %923 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %925 = tosa.reciprocal %924 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %926 = tosa.mul %923, %925, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %927 = tosa.cast %920 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %928 = tosa.equal %927, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %929 = tosa.reduce_all %928 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %930 = tosa.select %929, %0, %926 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %931 = tosa.reshape %930, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %932 = tosa.reshape %910, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %933 = tosa.matmul %931, %932, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %934 = tosa.reshape %933, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %935 = tosa.transpose %934 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %936 = tosa.reshape %935, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %937 = tosa.reshape %arg103, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %938 = tosa.matmul %936, %937, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %939 = tosa.reshape %938, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %940 = tosa.reshape %arg104, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %941 = tosa.add %939, %940 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %942 = tosa.reshape %941, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %943 = tosa.add %942, %879 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %944 = tosa.cast %943 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %945 = tosa.reduce_sum %944 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %946 = tosa.mul %945, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %947 = tosa.sub %944, %946 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %948 = tosa.mul %947, %947, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %949 = tosa.reduce_sum %948 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %950 = tosa.mul %949, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %951 = tosa.cast %950 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %952 = tosa.reduce_sum %943 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %953 = tosa.mul %952, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %954 = tosa.add %951, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %955 = tosa.rsqrt %954 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %956 = tosa.sub %943, %953 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %957 = tosa.mul %956, %955, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %958 = tosa.reshape %arg105, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %959 = tosa.mul %957, %958, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %960 = tosa.reshape %arg106, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %961 = tosa.add %959, %960 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %962 = tosa.reshape %arg107, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %963 = tosa.matmul %961, %962, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %964 = tosa.reshape %963, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %965 = tosa.reshape %arg108, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %966 = tosa.add %964, %965 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %967 = tosa.reshape %966, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %968 = tosa.mul %967, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %969 = tosa.pow %967, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %970 = tosa.mul %969, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %971 = tosa.add %967, %970 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %972 = tosa.mul %971, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %973 = tosa.tanh %972 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %974 = tosa.add %973, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %975 = tosa.mul %968, %974, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %976 = tosa.reshape %arg109, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %977 = tosa.matmul %975, %976, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %978 = tosa.reshape %977, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %979 = tosa.reshape %arg110, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %980 = tosa.add %978, %979 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %981 = tosa.reshape %980, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %982 = tosa.add %943, %981 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %983 = tosa.cast %982 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %984 = tosa.reduce_sum %983 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %985 = tosa.mul %984, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %986 = tosa.sub %983, %985 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %987 = tosa.mul %986, %986, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %988 = tosa.reduce_sum %987 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %989 = tosa.mul %988, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %990 = tosa.cast %989 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %991 = tosa.reduce_sum %982 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %992 = tosa.mul %991, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %993 = tosa.add %990, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %994 = tosa.rsqrt %993 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %995 = tosa.sub %982, %992 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %996 = tosa.mul %995, %994, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %997 = tosa.reshape %arg111, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %998 = tosa.mul %996, %997, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %999 = tosa.reshape %arg112, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1000 = tosa.add %998, %999 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %1001 = tosa.reshape %arg113, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %1002 = tosa.matmul %1000, %1001, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %1003 = tosa.reshape %1002, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %1004 = tosa.reshape %arg114, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %1005 = tosa.add %1003, %1004 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %1006 = tosa.reshape %1005, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %1007 = tosa.slice %1006, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1008 = tosa.slice %1006, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1009 = tosa.slice %1006, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1010 = tosa.reshape %1008, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1011 = tosa.transpose %1010 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1012 = tosa.reshape %1009, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1013 = tosa.transpose %1012 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1014 = tosa.reshape %1007, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1015 = tosa.transpose %1014 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1016 = tosa.mul %1015, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1017 = tosa.transpose %1010 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1018 = tosa.mul %1017, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1019 = tosa.reshape %1016, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1020 = tosa.reshape %1018, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1021 = tosa.matmul %1019, %1020, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %1022 = tosa.reshape %1021, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %1023 = tosa.add %1022, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1024 = tosa.reduce_max %1023 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %1025 = tosa.sub %1023, %1024 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %1026 = tosa.exp %1025 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1027 = tosa.reduce_sum %1026 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %1028 = tosa.reciprocal %1027 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %1029 = tosa.mul %1026, %1028, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1030 = tosa.cast %1023 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %1031 = tosa.equal %1030, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %1032 = tosa.reduce_all %1031 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %1033 = tosa.select %1032, %0, %1029 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1034 = tosa.reshape %1033, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1035 = tosa.reshape %1013, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1036 = tosa.matmul %1034, %1035, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %1037 = tosa.reshape %1036, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %1038 = tosa.transpose %1037 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %1039 = tosa.reshape %1038, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1040 = tosa.reshape %arg115, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %1041 = tosa.matmul %1039, %1040, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %1042 = tosa.reshape %1041, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %1043 = tosa.reshape %arg116, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %1044 = tosa.add %1042, %1043 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %1045 = tosa.reshape %1044, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1046 = tosa.add %1045, %982 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %1047 = tosa.cast %1046 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %1048 = tosa.reduce_sum %1047 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1049 = tosa.mul %1048, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1050 = tosa.sub %1047, %1049 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %1051 = tosa.mul %1050, %1050, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %1052 = tosa.reduce_sum %1051 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1053 = tosa.mul %1052, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1054 = tosa.cast %1053 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %1055 = tosa.reduce_sum %1046 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %1056 = tosa.mul %1055, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %1057 = tosa.add %1054, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %1058 = tosa.rsqrt %1057 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %1059 = tosa.sub %1046, %1056 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %1060 = tosa.mul %1059, %1058, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1061 = tosa.reshape %arg117, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1062 = tosa.mul %1060, %1061, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1063 = tosa.reshape %arg118, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1064 = tosa.add %1062, %1063 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %1065 = tosa.reshape %arg119, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %1066 = tosa.matmul %1064, %1065, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %1067 = tosa.reshape %1066, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %1068 = tosa.reshape %arg120, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %1069 = tosa.add %1067, %1068 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %1070 = tosa.reshape %1069, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %1071 = tosa.mul %1070, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1072 = tosa.pow %1070, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %1073 = tosa.mul %1072, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1074 = tosa.add %1070, %1073 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %1075 = tosa.mul %1074, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1076 = tosa.tanh %1075 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %1077 = tosa.add %1076, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %1078 = tosa.mul %1071, %1077, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1079 = tosa.reshape %arg121, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %1080 = tosa.matmul %1078, %1079, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %1081 = tosa.reshape %1080, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %1082 = tosa.reshape %arg122, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %1083 = tosa.add %1081, %1082 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %1084 = tosa.reshape %1083, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1085 = tosa.add %1046, %1084 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %1086 = tosa.cast %1085 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %1087 = tosa.reduce_sum %1086 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1088 = tosa.mul %1087, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1089 = tosa.sub %1086, %1088 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %1090 = tosa.mul %1089, %1089, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %1091 = tosa.reduce_sum %1090 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1092 = tosa.mul %1091, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1093 = tosa.cast %1092 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %1094 = tosa.reduce_sum %1085 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %1095 = tosa.mul %1094, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %1096 = tosa.add %1093, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %1097 = tosa.rsqrt %1096 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %1098 = tosa.sub %1085, %1095 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %1099 = tosa.mul %1098, %1097, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1100 = tosa.reshape %arg123, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1101 = tosa.mul %1099, %1100, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1102 = tosa.reshape %arg124, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1103 = tosa.add %1101, %1102 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %1104 = tosa.reshape %arg125, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %1105 = tosa.matmul %1103, %1104, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %1106 = tosa.reshape %1105, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %1107 = tosa.reshape %arg126, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %1108 = tosa.add %1106, %1107 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %1109 = tosa.reshape %1108, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %1110 = tosa.slice %1109, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1111 = tosa.slice %1109, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1112 = tosa.slice %1109, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1113 = tosa.reshape %1111, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1114 = tosa.transpose %1113 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1115 = tosa.reshape %1112, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1116 = tosa.transpose %1115 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1117 = tosa.reshape %1110, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1118 = tosa.transpose %1117 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1119 = tosa.mul %1118, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1120 = tosa.transpose %1113 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1121 = tosa.mul %1120, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1122 = tosa.reshape %1119, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1123 = tosa.reshape %1121, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1124 = tosa.matmul %1122, %1123, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %1125 = tosa.reshape %1124, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %1126 = tosa.add %1125, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1127 = tosa.reduce_max %1126 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %1128 = tosa.sub %1126, %1127 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %1129 = tosa.exp %1128 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1130 = tosa.reduce_sum %1129 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %1131 = tosa.reciprocal %1130 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %1132 = tosa.mul %1129, %1131, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1133 = tosa.cast %1126 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %1134 = tosa.equal %1133, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %1135 = tosa.reduce_all %1134 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %1136 = tosa.select %1135, %0, %1132 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1137 = tosa.reshape %1136, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1138 = tosa.reshape %1116, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1139 = tosa.matmul %1137, %1138, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %1140 = tosa.reshape %1139, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %1141 = tosa.transpose %1140 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %1142 = tosa.reshape %1141, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1143 = tosa.reshape %arg127, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %1144 = tosa.matmul %1142, %1143, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %1145 = tosa.reshape %1144, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %1146 = tosa.reshape %arg128, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %1147 = tosa.add %1145, %1146 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %1148 = tosa.reshape %1147, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1149 = tosa.add %1148, %1085 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %1150 = tosa.cast %1149 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %1151 = tosa.reduce_sum %1150 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1152 = tosa.mul %1151, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1153 = tosa.sub %1150, %1152 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %1154 = tosa.mul %1153, %1153, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %1155 = tosa.reduce_sum %1154 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1156 = tosa.mul %1155, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1157 = tosa.cast %1156 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %1158 = tosa.reduce_sum %1149 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %1159 = tosa.mul %1158, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %1160 = tosa.add %1157, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %1161 = tosa.rsqrt %1160 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %1162 = tosa.sub %1149, %1159 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %1163 = tosa.mul %1162, %1161, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1164 = tosa.reshape %arg129, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1165 = tosa.mul %1163, %1164, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1166 = tosa.reshape %arg130, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1167 = tosa.add %1165, %1166 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %1168 = tosa.reshape %arg131, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %1169 = tosa.matmul %1167, %1168, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %1170 = tosa.reshape %1169, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %1171 = tosa.reshape %arg132, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %1172 = tosa.add %1170, %1171 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %1173 = tosa.reshape %1172, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %1174 = tosa.mul %1173, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1175 = tosa.pow %1173, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %1176 = tosa.mul %1175, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1177 = tosa.add %1173, %1176 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %1178 = tosa.mul %1177, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1179 = tosa.tanh %1178 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %1180 = tosa.add %1179, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %1181 = tosa.mul %1174, %1180, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1182 = tosa.reshape %arg133, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %1183 = tosa.matmul %1181, %1182, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %1184 = tosa.reshape %1183, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %1185 = tosa.reshape %arg134, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %1186 = tosa.add %1184, %1185 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %1187 = tosa.reshape %1186, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1188 = tosa.add %1149, %1187 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %1189 = tosa.cast %1188 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %1190 = tosa.reduce_sum %1189 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1191 = tosa.mul %1190, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1192 = tosa.sub %1189, %1191 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %1193 = tosa.mul %1192, %1192, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %1194 = tosa.reduce_sum %1193 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1195 = tosa.mul %1194, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1196 = tosa.cast %1195 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %1197 = tosa.reduce_sum %1188 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %1198 = tosa.mul %1197, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %1199 = tosa.add %1196, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %1200 = tosa.rsqrt %1199 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %1201 = tosa.sub %1188, %1198 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %1202 = tosa.mul %1201, %1200, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1203 = tosa.reshape %arg135, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1204 = tosa.mul %1202, %1203, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1205 = tosa.reshape %arg136, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1206 = tosa.add %1204, %1205 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %1207 = tosa.reshape %arg137, %12 : (tensor<768x2304xf32>, !tosa.shape<3>) -> tensor<1x768x2304xf32>
    %1208 = tosa.matmul %1206, %1207, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x2304xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x2304xf32>
    %1209 = tosa.reshape %1208, %13 : (tensor<1x64x2304xf32>, !tosa.shape<2>) -> tensor<64x2304xf32>
    %1210 = tosa.reshape %arg138, %14 : (tensor<2304xf32>, !tosa.shape<2>) -> tensor<1x2304xf32>
    %1211 = tosa.add %1209, %1210 : (tensor<64x2304xf32>, tensor<1x2304xf32>) -> tensor<64x2304xf32>
    %1212 = tosa.reshape %1211, %15 : (tensor<64x2304xf32>, !tosa.shape<3>) -> tensor<1x64x2304xf32>
    %1213 = tosa.slice %1212, %16, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1214 = tosa.slice %1212, %17, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1215 = tosa.slice %1212, %18, %4 : (tensor<1x64x2304xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1216 = tosa.reshape %1214, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1217 = tosa.transpose %1216 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1218 = tosa.reshape %1215, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1219 = tosa.transpose %1218 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1220 = tosa.reshape %1213, %19 : (tensor<1x64x768xf32>, !tosa.shape<4>) -> tensor<1x64x12x64xf32>
    %1221 = tosa.transpose %1220 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1222 = tosa.mul %1221, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1223 = tosa.transpose %1216 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x64x12x64xf32>) -> tensor<1x12x64x64xf32>
    %1224 = tosa.mul %1223, %36, %6 : (tensor<1x12x64x64xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1225 = tosa.reshape %1222, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1226 = tosa.reshape %1224, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1227 = tosa.matmul %1225, %1226, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %1228 = tosa.reshape %1227, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %1229 = tosa.add %1228, %88 : (tensor<1x12x64x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1230 = tosa.reduce_max %1229 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %1231 = tosa.sub %1229, %1230 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>) -> tensor<1x12x64x64xf32>
    %1232 = tosa.exp %1231 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1233 = tosa.reduce_sum %1232 {axis = 3 : i32} : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x1xf32>
    %1234 = tosa.reciprocal %1233 : (tensor<1x12x64x1xf32>) -> tensor<1x12x64x1xf32>
    %1235 = tosa.mul %1232, %1234, %6 : (tensor<1x12x64x64xf32>, tensor<1x12x64x1xf32>, tensor<1xi8>) -> tensor<1x12x64x64xf32>
    %1236 = tosa.cast %1229 : (tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf64>
    %1237 = tosa.equal %1236, %37 : (tensor<1x12x64x64xf64>, tensor<1x1x1x1xf64>) -> tensor<1x12x64x64xi1>
    %1238 = tosa.reduce_all %1237 {axis = 3 : i32} : (tensor<1x12x64x64xi1>) -> tensor<1x12x64x1xi1>
    %1239 = tosa.select %1238, %0, %1235 : (tensor<1x12x64x1xi1>, tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<1x12x64x64xf32>
    %1240 = tosa.reshape %1239, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1241 = tosa.reshape %1219, %20 : (tensor<1x12x64x64xf32>, !tosa.shape<3>) -> tensor<12x64x64xf32>
    %1242 = tosa.matmul %1240, %1241, %11, %11 : (tensor<12x64x64xf32>, tensor<12x64x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<12x64x64xf32>
    %1243 = tosa.reshape %1242, %21 : (tensor<12x64x64xf32>, !tosa.shape<4>) -> tensor<1x12x64x64xf32>
    %1244 = tosa.transpose %1243 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x12x64x64xf32>) -> tensor<1x64x12x64xf32>
    %1245 = tosa.reshape %1244, %4 : (tensor<1x64x12x64xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1246 = tosa.reshape %arg139, %22 : (tensor<768x768xf32>, !tosa.shape<3>) -> tensor<1x768x768xf32>
    %1247 = tosa.matmul %1245, %1246, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %1248 = tosa.reshape %1247, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %1249 = tosa.reshape %arg140, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %1250 = tosa.add %1248, %1249 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %1251 = tosa.reshape %1250, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1252 = tosa.add %1251, %1188 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %1253 = tosa.cast %1252 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %1254 = tosa.reduce_sum %1253 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1255 = tosa.mul %1254, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1256 = tosa.sub %1253, %1255 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %1257 = tosa.mul %1256, %1256, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %1258 = tosa.reduce_sum %1257 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1259 = tosa.mul %1258, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1260 = tosa.cast %1259 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %1261 = tosa.reduce_sum %1252 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %1262 = tosa.mul %1261, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %1263 = tosa.add %1260, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %1264 = tosa.rsqrt %1263 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %1265 = tosa.sub %1252, %1262 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %1266 = tosa.mul %1265, %1264, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1267 = tosa.reshape %arg141, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1268 = tosa.mul %1266, %1267, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1269 = tosa.reshape %arg142, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1270 = tosa.add %1268, %1269 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %1271 = tosa.reshape %arg143, %24 : (tensor<768x3072xf32>, !tosa.shape<3>) -> tensor<1x768x3072xf32>
    %1272 = tosa.matmul %1270, %1271, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x3072xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x3072xf32>
    %1273 = tosa.reshape %1272, %25 : (tensor<1x64x3072xf32>, !tosa.shape<2>) -> tensor<64x3072xf32>
    %1274 = tosa.reshape %arg144, %26 : (tensor<3072xf32>, !tosa.shape<2>) -> tensor<1x3072xf32>
    %1275 = tosa.add %1273, %1274 : (tensor<64x3072xf32>, tensor<1x3072xf32>) -> tensor<64x3072xf32>
    %1276 = tosa.reshape %1275, %27 : (tensor<64x3072xf32>, !tosa.shape<3>) -> tensor<1x64x3072xf32>
    %1277 = tosa.mul %1276, %38, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1278 = tosa.pow %1276, %39 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %1279 = tosa.mul %1278, %40, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1280 = tosa.add %1276, %1279 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %1281 = tosa.mul %1280, %41, %6 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1282 = tosa.tanh %1281 : (tensor<1x64x3072xf32>) -> tensor<1x64x3072xf32>
    %1283 = tosa.add %1282, %42 : (tensor<1x64x3072xf32>, tensor<1x1x1xf32>) -> tensor<1x64x3072xf32>
    %1284 = tosa.mul %1277, %1283, %6 : (tensor<1x64x3072xf32>, tensor<1x64x3072xf32>, tensor<1xi8>) -> tensor<1x64x3072xf32>
    %1285 = tosa.reshape %arg145, %28 : (tensor<3072x768xf32>, !tosa.shape<3>) -> tensor<1x3072x768xf32>
    %1286 = tosa.matmul %1284, %1285, %11, %11 : (tensor<1x64x3072xf32>, tensor<1x3072x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %1287 = tosa.reshape %1286, %10 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %1288 = tosa.reshape %arg146, %23 : (tensor<768xf32>, !tosa.shape<2>) -> tensor<1x768xf32>
    %1289 = tosa.add %1287, %1288 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %1290 = tosa.reshape %1289, %4 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %1291 = tosa.add %1252, %1290 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %1292 = tosa.cast %1291 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf64>
    %1293 = tosa.reduce_sum %1292 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1294 = tosa.mul %1293, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1295 = tosa.sub %1292, %1294 : (tensor<1x64x768xf64>, tensor<1x64x1xf64>) -> tensor<1x64x768xf64>
    %1296 = tosa.mul %1295, %1295, %6 : (tensor<1x64x768xf64>, tensor<1x64x768xf64>, tensor<1xi8>) -> tensor<1x64x768xf64>
    %1297 = tosa.reduce_sum %1296 {axis = 2 : i32} : (tensor<1x64x768xf64>) -> tensor<1x64x1xf64>
    %1298 = tosa.mul %1297, %31, %6 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %1299 = tosa.cast %1298 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %1300 = tosa.reduce_sum %1291 {axis = 2 : i32} : (tensor<1x64x768xf32>) -> tensor<1x64x1xf32>
    %1301 = tosa.mul %1300, %32, %6 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %1302 = tosa.add %1299, %33 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %1303 = tosa.rsqrt %1302 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %1304 = tosa.sub %1291, %1301 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>) -> tensor<1x64x768xf32>
    %1305 = tosa.mul %1304, %1303, %6 : (tensor<1x64x768xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1306 = tosa.reshape %arg147, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1307 = tosa.mul %1305, %1306, %6 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %1308 = tosa.reshape %arg148, %9 : (tensor<768xf32>, !tosa.shape<3>) -> tensor<1x1x768xf32>
    %1309 = tosa.add %1307, %1308 : (tensor<1x64x768xf32>, tensor<1x1x768xf32>) -> tensor<1x64x768xf32>
    %1310 = tosa.transpose %arg1 {perms = array<i32: 1, 0>} : (tensor<50257x768xf32>) -> tensor<768x50257xf32>
    %1311 = tosa.reshape %1310, %29 : (tensor<768x50257xf32>, !tosa.shape<3>) -> tensor<1x768x50257xf32>
    %1312 = tosa.matmul %1309, %1311, %11, %11 : (tensor<1x64x768xf32>, tensor<1x768x50257xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x50257xf32>
    %1313 = tosa.concat %83, %85 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1314 = tosa.reshape %1313, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1315 = tosa.concat %187, %189 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1316 = tosa.reshape %1315, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1317 = tosa.concat %290, %292 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1318 = tosa.reshape %1317, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1319 = tosa.concat %393, %395 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1320 = tosa.reshape %1319, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1321 = tosa.concat %496, %498 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1322 = tosa.reshape %1321, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1323 = tosa.concat %599, %601 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1324 = tosa.reshape %1323, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1325 = tosa.concat %702, %704 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1326 = tosa.reshape %1325, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1327 = tosa.concat %805, %807 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1328 = tosa.reshape %1327, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1329 = tosa.concat %908, %910 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1330 = tosa.reshape %1329, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1331 = tosa.concat %1011, %1013 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1332 = tosa.reshape %1331, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1333 = tosa.concat %1114, %1116 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1334 = tosa.reshape %1333, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    %1335 = tosa.concat %1217, %1219 {axis = 0 : i32} : (tensor<1x12x64x64xf32>, tensor<1x12x64x64xf32>) -> tensor<2x12x64x64xf32>
    %1336 = tosa.reshape %1335, %30 : (tensor<2x12x64x64xf32>, !tosa.shape<5>) -> tensor<2x1x12x64x64xf32>
    return %1312, %1314, %1316, %1318, %1320, %1322, %1324, %1326, %1328, %1330, %1332, %1334, %1336 : tensor<1x64x50257xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>, tensor<2x1x12x64x64xf32>
  }
}
