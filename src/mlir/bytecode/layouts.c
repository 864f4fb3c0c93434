/* The inherent attributes of each op, in the order in which its properties store them: by name.
 * They come from the ops' definitions in MLIR 17 and later.
 *
 *   name         an attribute that is always there
 *   name?        one that may be absent
 *   name:type    one that must be a type (or `name:number`), to tell two layouts apart
 *   name!        a byte that is skipped
 *   #N           the sizes of N groups of operands
 *   =N           the same for results
 *   |            starts another layout that the op has had
 *
 * A row serves all the ops that it names. In a name, a final * matches anything. The first row that
 * matches wins. An op that has no attributes has no properties, and needs no row. */

#include "mlir/bytecode/reader.h"

typedef tope_bc_layout_row row;

#define FUNCTION "arg_attrs? function_type res_attrs? sym_name sym_visibility?"

static const row builtin[] = {
    {"module", "sym_name? sym_visibility? | sym_name? sym_visibility? dlti?"}, {0}};

static const row func[] = {
    {"func",
     FUNCTION " | arg_attrs? function_type no_inline? res_attrs? sym_name sym_visibility? | "
              "arg_attrs? function_type no_inline? res_attrs? sym_name sym_visibility? dlti?"},
    {"call",
     "callee | callee no_inline? | arg_attrs? callee res_attrs? | arg_attrs? callee no_inline? "
     "res_attrs?"},
    {"constant", "value"},
    {0},
};

static const row arith[] = {
    {"constant", "value"},
    {"cmpf", "fastmath? predicate | predicate"},
    {"cmpi", "predicate"},
    {"addi muli shli subi trunci", "overflowFlags?"},
    {"divsi divui shrsi shrui", "isExact?"},
    {"extui index_castui uitofp", "nonNeg?"},
    {"truncf", "fastmath? roundingmode? | roundingmode?"},
    {"*", "fastmath? | fastmath? roundingmode?"},
    {0},
};

static const row math[] = {{"*", "fastmath? | fastmath? roundingmode?"}, {0}};
static const row complex_ops[] = {{"constant", "value"}, {"*", "fastmath?"}, {0}};

static const row index_ops[] = {{"bool.constant constant", "value"}, {"cmp", "pred"}, {0}};
static const row bufferization[] = {{"alloc_tensor", "memory_space? #3"}, {0}};

static const row affine[] = {
    {"apply max min", "map"},
    {"delinearize_index", "static_basis"},
    {"linearize_index", "#2 static_basis disjoint! | disjoint? #2 static_basis"},
    {"for", "lowerBoundMap #3 step upperBoundMap"},
    {"if", "condition"},
    {0},
};

static const row cf[] = {
    {"assert", "msg"},
    {"cond_br", "branch_weights? #3 | #3"},
    {"switch", "case_operand_segments case_values? #3"},
    {0},
};

static const row scf[] = {
    {"execute_region", "no_inline?"},
    {"for", "unsignedCmp?"},
    {"forall", "mapping? #4 staticLowerBound staticStep staticUpperBound"},
    {"index_switch", "cases"},
    {"parallel", "#4 | #4 unsignedCmp?"},
    {0},
};

#define PACK "inner_dims_pos #4 outer_dims_perm? static_inner_tiles"
#define UNPACK "inner_dims_pos outer_dims_perm? static_inner_tiles"

static const row tensor[] = {
    {"collapse_shape", "reassociation"},
    {"concat", "dim"},
    {"expand_shape", "reassociation static_output_shape | reassociation"},
    {"extract_slice", "#4 static_offsets static_sizes static_strides"},
    {"insert_slice parallel_insert_slice", "#5 static_offsets static_sizes static_strides"},
    {"gather", "gather_dims unique?"},
    {"scatter", "scatter_dims unique?"},
    {"pad", "nofold? #3 static_high static_low"},
    {"pack", PACK},
    {"unpack", UNPACK},
    {0},
};

static const row linalg[] = {
    {"generic", "doc? indexing_maps iterator_types library_call? #2"},
    {"index", "dim"},
    {"broadcast reduce", "dimensions"},
    {"transpose", "permutation"},
    {"softmax", "dimension"},
    {"pack", PACK},
    {"unpack", UNPACK},
    {"matmul batch_matmul batch_reduce_matmul", "cast? indexing_maps? #2 | cast? #2 | #2"},
    {"contract", "cast? indexing_maps #2"},
    {"copy matmul_transpose_*", "cast? #2"},
    {"elementwise", "indexing_maps? kind #2"},
    {"elemwise_*", "cast? fun? #2"},
    {"conv_1d_* conv_2d_* conv_3d_* depthwise_conv_* pooling_*", "dilations? #2 strides?"},
    {"*", "#2"},
    {0},
};

static const row tm_tensor[] = {
    {"attention", "#2 | scale? #2"},
    {"scan", "dimension inclusive #2"},
    {"scatter", "dimension_map #2 unique_indices? | #2 unique_indices?"},
    {"sort topk", "dimension #2"},
    {0},
};

static const row iree_linalg_ext[] = {
    {"scan", "dimension inclusive | dimension inclusive #2"},
    {"sort", "dimension is_stable? #2 | dimension #2 | dimension"},
    {"topk", "dimension | dimension #2"},
    {0},
};

static const row tosa[] = {
    {"apply_scale", "double_round:number | rounding_mode"},
    {"argmax argmin reduce_max reduce_min", "axis nan_mode? | axis"},
    {"concat dim reduce_* reverse", "axis"},
    {"arithmetic_right_shift", "round"},
    {"assert_equal_shape", "allow_broadcast"},
    {"avg_pool2d", "acc_type kernel pad stride | acc_type kernel pad quantization_info? stride"},
    {"avg_pool2d_adaptive", "acc_type"},
    {"cast", "input_unsigned?"},
    {"clamp",
     "max_val min_val nan_mode? | max_fp max_int min_fp min_int | max_fp max_int min_fp min_int "
     "nan_mode?"},
    {"const const_shape", "values"},
    {"conv2d conv3d depthwise_conv2d",
     "acc_type:type dilation local_bound? pad stride | acc_type dilation local_bound? pad "
     "quantization_info? stride | dilation local_bound? pad quantization_info? stride | dilation "
     "pad quantization_info? stride"},
    {"custom", "domain_name implementation_attrs operator_name"},
    {"fft2d", "inverse local_bound? | inverse"},
    {"fully_connected matmul negate pad", "quantization_info?"},
    {"max_pool2d", "kernel nan_mode? pad stride | kernel pad stride"},
    {"max_pool2d_adaptive maximum minimum", "nan_mode?"},
    {"mul", "shift"},
    {"rescale",
     "input_unsigned output_unsigned per_channel rounding_mode scale32 | double_round input_zp "
     "multiplier output_zp per_channel scale32 shift | double_round input_unsigned? input_zp "
     "multiplier output_unsigned? output_zp per_channel scale32 shift"},
    {"reshape", "new_shape"},
    {"resize", "mode | border mode offset scale"},
    {"rfft2d", "local_bound?"},
    {"slice", "size start"},
    {"tile", "multiples"},
    {"transpose", "perms"},
    {"transpose_conv2d",
     "acc_type:type local_bound? out_pad stride | acc_type local_bound? out_pad out_shape "
     "quantization_info? stride | local_bound? out_pad out_shape quantization_info? stride | "
     "out_pad out_shape quantization_info? stride"},
    {"variable",
     "initial_value? name type | initial_value? sym_name type var_shape | initial_value? sym_name "
     "sym_visibility? type var_shape"},
    {"variable*", "name"},
    {"cast_from_block_scaled cast_to_block_scaled conv2d_block_scaled matmul_t_block_scaled "
     "reshape_block_scaled row_gather_block_scaled",
     "block_size"},
    {0},
};

static const row ml_program[] = {
    {"func subgraph", FUNCTION},
    {"global", "is_mutable? sym_name sym_visibility? type value?"},
    {"global_*", "global"},
    {0},
};

static const row util[] = {
    {"func",
     "arg_attrs? function_type inlining_policy? res_attrs? sym_name sym_visibility? "
     "tied_operands?"},
    {"call", "arg_attrs? callee res_attrs? tied_operands? | callee tied_operands?"},
    {"initializer",
     "arg_attrs? function_type res_attrs? sym_name? sym_visibility? | arg_attrs? function_type "
     "res_attrs?"},
    {"global", "initial_value? inlining_policy? is_mutable? sym_name sym_visibility? type"},
    {"global.address global.load", "global is_immutable? | global"},
    {"global.load.indirect", "is_immutable?"},
    {"global.store", "global"},
    {"assume.int", "assumptions"},
    {"unfoldable_constant", "value"},
    {0},
};

static const row flow[] = {{"tensor.constant tensor.dynamic_constant", "value"},
                           {"tensor.bitcast tensor.reshape", "#3"},
                           {0}};

static const row check[] = {
    {"expect_eq_const", "value"},
    {"expect_almost_eq", "atol? rtol? | tolerance?"},
    {"expect_almost_eq_const", "atol? rtol? value | tolerance? value | value"},
    {"expect_close", "max_ulp_difference? min_ulp_difference?"},
    {0},
};

static const row shape[] = {
    {"broadcast meet", "error?"}, {"const_shape", "shape"}, {"const_size", "value"},
    {"const_witness", "passing"}, {"cstr_require", "msg"},  {0},
};

static const struct {
  const char *name;
  const row *rows;
} dialects[] = {{"affine", affine},
                {"arith", arith},
                {"bufferization", bufferization},
                {"builtin", builtin},
                {"cf", cf},
                {"check", check},
                {"chlo", tope_bc_chlo_layouts},
                {"complex", complex_ops},
                {"flow", flow},
                {"func", func},
                {"index", index_ops},
                {"iree_linalg_ext", iree_linalg_ext},
                {"linalg", linalg},
                {"math", math},
                {"mhlo", tope_bc_mhlo_layouts},
                {"mhlo", tope_bc_stablehlo_layouts},
                {"ml_program", ml_program},
                {"scf", scf},
                {"sdy", tope_bc_sdy_layouts},
                {"shape", shape},
                {"stablehlo", tope_bc_stablehlo_layouts},
                {"tensor", tensor},
                {"tm_tensor", tm_tensor},
                {"tosa", tosa},
                {"util", util},
                {"vhlo", tope_bc_vhlo_layouts}};

const char *tope_bc_find_layouts(const char *dialect, const char *op) {
  for (int i = 0; i < TOPE_COUNT(dialects); i++) {
    if (!tope_equal(dialects[i].name, dialect)) continue;
    for (const row *next = dialects[i].rows; next->ops; next++) {
      if (tope_mlir_is_listed(op, next->ops)) return next->layouts;
    }
  }
  return NULL;
}
