/* The text of the shared models. */
#include "support/samples.h"

#include <string.h>

#include "support/support.h"

const char sum_and_less[] =
    "func.func @main(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>)\n"
    "    -> (tensor<2x2xf32>, tensor<2x2xi1>) {\n"
    "  %sum = arith.addf %a, %b : tensor<2x2xf32>\n"
    "  %less = arith.cmpf olt, %a, %b : tensor<2x2xf32>\n"
    "  return %sum, %less : tensor<2x2xf32>, tensor<2x2xi1>\n"
    "}\n";

const char checked_lookup[] =
    "#same = affine_map<(d0) -> (d0)>\n"
    "func.func @main(%ids: tensor<2xi64>) -> tensor<2xf32> {\n"
    "  %table = arith.constant dense<[10.0, 20.0, 30.0]> : tensor<3xf32>\n"
    "  %count = arith.constant 3 : index\n"
    "  %empty = tensor.empty() : tensor<2xf32>\n"
    "  %rows = linalg.generic {indexing_maps = [#same, #same], iterator_types = [\"parallel\"]}\n"
    "      ins(%ids : tensor<2xi64>) outs(%empty : tensor<2xf32>) {\n"
    "  ^bb0(%id: i64, %unused: f32):\n"
    "    %row = arith.index_cast %id : i64 to index\n"
    "    %fits = arith.cmpi ult, %row, %count : index\n"
    "    cf.assert %fits, \"the id is out of range\"\n"
    "    %value = tensor.extract %table[%row] : tensor<3xf32>\n"
    "    linalg.yield %value : f32\n"
    "  } -> tensor<2xf32>\n"
    "  return %rows : tensor<2xf32>\n"
    "}\n";

const char dense_layer[] =
    "module {\n"
    "  func.func @forward(%x: tensor<1x2xf32>) -> tensor<1x3xf32> {\n"
    "    %matrix = arith.constant dense_resource<matrix> : tensor<2x3xf32>\n"
    "    %bias = arith.constant dense_resource<bias> : tensor<1x3xf32>\n"
    "    %y = linalg.matmul ins(%x, %matrix : tensor<1x2xf32>, tensor<2x3xf32>)\n"
    "        outs(%bias : tensor<1x3xf32>) -> tensor<1x3xf32>\n"
    "    return %y : tensor<1x3xf32>\n"
    "  }\n"
    "}\n"
    "{-#\n"
    "  dialect_resources: {\n"
    "    builtin: {\n"
    "      matrix: \"0x040000000000803F0000004000004040000080400000A0400000C040\",\n"
    "      bias: \"0x04000000000020410000A0410000F041\"\n"
    "    }\n"
    "  }\n"
    "#-}\n";

const char two_functions[] =
    "func.func @twice(%x: tensor<f32>) -> tensor<f32> {\n"
    "  %y = arith.addf %x, %x : tensor<f32>\n"
    "  return %y : tensor<f32>\n"
    "}\n"
    "func.func @square(%x: tensor<f32>) -> tensor<f32> {\n"
    "  %y = call @product(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>\n"
    "  return %y : tensor<f32>\n"
    "}\n"
    "func.func private @product(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {\n"
    "  %y = arith.mulf %a, %b : tensor<f32>\n"
    "  return %y : tensor<f32>\n"
    "}\n";

const char *giving_constant(const char *type, const char *elements) {
  return format_text(
      "!t = tensor<%s>\nfunc.func @main() -> !t {\n  %%c = arith.constant %s : !t\n"
      "  return %%c : !t\n}",
      type, elements);
}

const char *repeated(const char *text, size_t count) {
  char *result = test_memory(count + 1, strlen(text)), *end = result;
  for (size_t i = 0; i < count; i++) end = stpcpy(end, text);
  return result;
}
