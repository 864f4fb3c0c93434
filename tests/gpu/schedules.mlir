// A function for each way in which a kernel is spread over a GPU, at sizes that fill no tile.

// The last group has fewer rows than it has teams.
func.func @softmax(%x: tensor<11x150xf32>) -> tensor<11x150xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %lowest = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %most = stablehlo.reduce(%x init: %lowest) applies stablehlo.maximum across dimensions = [1] : (tensor<11x150xf32>, tensor<f32>) -> tensor<11xf32>
  %m = stablehlo.broadcast_in_dim %most, dims = [0] : (tensor<11xf32>) -> tensor<11x150xf32>
  %less = stablehlo.subtract %x, %m : tensor<11x150xf32>
  %e = stablehlo.exponential %less : tensor<11x150xf32>
  %sum = stablehlo.reduce(%e init: %zero) applies stablehlo.add across dimensions = [1] : (tensor<11x150xf32>, tensor<f32>) -> tensor<11xf32>
  %s = stablehlo.broadcast_in_dim %sum, dims = [0] : (tensor<11xf32>) -> tensor<11x150xf32>
  %p = stablehlo.divide %e, %s : tensor<11x150xf32>
  return %p : tensor<11x150xf32>
}

func.func @softmax_of_short_rows(%x: tensor<70x5xf32>) -> tensor<70x5xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %lowest = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %most = stablehlo.reduce(%x init: %lowest) applies stablehlo.maximum across dimensions = [1] : (tensor<70x5xf32>, tensor<f32>) -> tensor<70xf32>
  %m = stablehlo.broadcast_in_dim %most, dims = [0] : (tensor<70xf32>) -> tensor<70x5xf32>
  %less = stablehlo.subtract %x, %m : tensor<70x5xf32>
  %e = stablehlo.exponential %less : tensor<70x5xf32>
  %sum = stablehlo.reduce(%e init: %zero) applies stablehlo.add across dimensions = [1] : (tensor<70x5xf32>, tensor<f32>) -> tensor<70xf32>
  %s = stablehlo.broadcast_in_dim %sum, dims = [0] : (tensor<70xf32>) -> tensor<70x5xf32>
  %p = stablehlo.divide %e, %s : tensor<70x5xf32>
  return %p : tensor<70x5xf32>
}

func.func @column_sums(%x: tensor<90x21xf32>) -> tensor<21xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %y = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<90x21xf32>, tensor<f32>) -> tensor<21xf32>
  return %y : tensor<21xf32>
}

func.func @sum_of_all(%x: tensor<5x1001xf32>) -> tensor<f32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %y = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0, 1] : (tensor<5x1001xf32>, tensor<f32>) -> tensor<f32>
  return %y : tensor<f32>
}

func.func @integer_minimum(%x: tensor<3x40x4xi64>) -> (tensor<40xi64>, tensor<3xi64>) {
  %most = stablehlo.constant dense<100> : tensor<i64>
  %y = stablehlo.reduce(%x init: %most) applies stablehlo.minimum across dimensions = [0, 2] : (tensor<3x40x4xi64>, tensor<i64>) -> tensor<40xi64>
  %z = stablehlo.reduce(%x init: %most) applies stablehlo.minimum across dimensions = [1, 2] : (tensor<3x40x4xi64>, tensor<i64>) -> tensor<3xi64>
  return %y, %z : tensor<40xi64>, tensor<3xi64>
}

func.func @transpose(%x: tensor<2x37x45xf32>, %b: tensor<2x45x37xf32>) -> tensor<2x45x37xf32> {
  %t = stablehlo.transpose %x, dims = [0, 2, 1] : (tensor<2x37x45xf32>) -> tensor<2x45x37xf32>
  %y = stablehlo.add %t, %b : tensor<2x45x37xf32>
  return %y : tensor<2x45x37xf32>
}

func.func @matmul(%a: tensor<35x21xf32>, %b: tensor<21x40xf32>, %bias: tensor<40xf32>) -> tensor<35x40xf32> {
  %p = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<35x21xf32>, tensor<21x40xf32>) -> tensor<35x40xf32>
  %c = stablehlo.broadcast_in_dim %bias, dims = [1] : (tensor<40xf32>) -> tensor<35x40xf32>
  %s = stablehlo.add %p, %c : tensor<35x40xf32>
  %y = stablehlo.tanh %s : tensor<35x40xf32>
  return %y : tensor<35x40xf32>
}

// Too few tiles, so a group divides the depth.
func.func @deep_matmuls(%a: tensor<5x100xf32>, %b: tensor<100x9xf32>, %c: tensor<5x270xf32>, %d: tensor<270x9xf32>) -> (tensor<5x9xf32>, tensor<5x9xf32>) {
  %y = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<5x100xf32>, tensor<100x9xf32>) -> tensor<5x9xf32>
  %z = stablehlo.dot_general %c, %d, contracting_dims = [1] x [0] : (tensor<5x270xf32>, tensor<270x9xf32>) -> tensor<5x9xf32>
  return %y, %z : tensor<5x9xf32>, tensor<5x9xf32>
}

func.func @transposed_matmuls(%a: tensor<2x18x5xf64>, %b: tensor<2x9x18xf64>) -> tensor<2x5x9xf64> {
  %y = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x18x5xf64>, tensor<2x9x18xf64>) -> tensor<2x5x9xf64>
  return %y : tensor<2x5x9xf64>
}

func.func @integer_matmul(%a: tensor<6x20xi8>, %b: tensor<20x9xi8>) -> tensor<6x9xi32> {
  %y = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<6x20xi8>, tensor<20x9xi8>) -> tensor<6x9xi32>
  return %y : tensor<6x9xi32>
}

func.func @matmul_with_two_results(%a: tensor<8x6xf32>, %b: tensor<6x9xf32>, %w: tensor<8x9xf32>) -> (tensor<8x9xf32>, tensor<8x9xf32>) {
  %p = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<8x6xf32>, tensor<6x9xf32>) -> tensor<8x9xf32>
  %y = stablehlo.subtract %w, %p : tensor<8x9xf32>
  return %p, %y : tensor<8x9xf32>, tensor<8x9xf32>
}

func.func @vector_products(%v: tensor<1x70xf32>, %a: tensor<70x19xf32>, %b: tensor<19x70xf32>) -> (tensor<1x19xf32>, tensor<1x19xf32>) {
  %y = stablehlo.dot_general %v, %a, contracting_dims = [1] x [0] : (tensor<1x70xf32>, tensor<70x19xf32>) -> tensor<1x19xf32>
  %z = stablehlo.dot_general %v, %b, contracting_dims = [1] x [1] : (tensor<1x70xf32>, tensor<19x70xf32>) -> tensor<1x19xf32>
  return %y, %z : tensor<1x19xf32>, tensor<1x19xf32>
}

func.func @grouped_convolution(%x: tensor<2x7x6x6xf32>, %w: tensor<3x2x3x18xf32>) -> tensor<2x4x5x18xf32> {
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 1], pad = [[1, 1], [0, 1]], rhs_dilate = [1, 2]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<2x7x6x6xf32>, tensor<3x2x3x18xf32>) -> tensor<2x4x5x18xf32>
  return %y : tensor<2x4x5x18xf32>
}

func.func @depthwise_convolution(%x: tensor<1x6x6x5xf32>, %w: tensor<3x3x1x5xf32>) -> tensor<1x6x6x5xf32> {
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 5 : i64} : (tensor<1x6x6x5xf32>, tensor<3x3x1x5xf32>) -> tensor<1x6x6x5xf32>
  return %y : tensor<1x6x6x5xf32>
}

// Two blocks of keys, and two steps of depth.
func.func @attention(%q: tensor<2x5x18xf32>, %k: tensor<2x70x18xf32>, %v: tensor<2x70x20xf32>, %bias: tensor<5x70xf32>, %mask: tensor<70xi1>) -> tensor<5x2x20xf32> {
  %qk = stablehlo.dot_general %q, %k, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<2x5x18xf32>, tensor<2x70x18xf32>) -> tensor<2x5x70xf32>
  %b = stablehlo.broadcast_in_dim %bias, dims = [1, 2] : (tensor<5x70xf32>) -> tensor<2x5x70xf32>
  %biased = stablehlo.add %qk, %b : tensor<2x5x70xf32>
  %keep = stablehlo.broadcast_in_dim %mask, dims = [2] : (tensor<70xi1>) -> tensor<2x5x70xi1>
  %fill = stablehlo.constant dense<0xFF800000> : tensor<2x5x70xf32>
  %scores = stablehlo.select %keep, %biased, %fill : tensor<2x5x70xi1>, tensor<2x5x70xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %lowest = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %most = stablehlo.reduce(%scores init: %lowest) applies stablehlo.maximum across dimensions = [2] : (tensor<2x5x70xf32>, tensor<f32>) -> tensor<2x5xf32>
  %m = stablehlo.broadcast_in_dim %most, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x70xf32>
  %less = stablehlo.subtract %scores, %m : tensor<2x5x70xf32>
  %e = stablehlo.exponential %less : tensor<2x5x70xf32>
  %sum = stablehlo.reduce(%e init: %zero) applies stablehlo.add across dimensions = [2] : (tensor<2x5x70xf32>, tensor<f32>) -> tensor<2x5xf32>
  %s = stablehlo.broadcast_in_dim %sum, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x70xf32>
  %p = stablehlo.divide %e, %s : tensor<2x5x70xf32>
  %o = stablehlo.dot_general %p, %v, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x5x70xf32>, tensor<2x70x20xf32>) -> tensor<2x5x20xf32>
  %y = stablehlo.transpose %o, dims = [1, 0, 2] : (tensor<2x5x20xf32>) -> tensor<5x2x20xf32>
  return %y : tensor<5x2x20xf32>
}

func.func @gather(%x: tensor<6x9xf32>, %at: tensor<20x1xi32>) -> tensor<20x9xf32> {
  %y = "stablehlo.gather"(%x, %at) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 9>} : (tensor<6x9xf32>, tensor<20x1xi32>) -> tensor<20x9xf32>
  return %y : tensor<20x9xf32>
}

// The result depends on the order of the updates, many of which meet or fall outside.
func.func @scatter_of_rows(%x: tensor<6x9xi32>, %at: tensor<60x1xi32>, %u: tensor<60x9xi32>) -> tensor<6x9xi32> {
  %y = "stablehlo.scatter"(%x, %at, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    %twice = stablehlo.add %old, %old : tensor<i32>
    %next = stablehlo.add %twice, %new : tensor<i32>
    stablehlo.return %next : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<6x9xi32>, tensor<60x1xi32>, tensor<60x9xi32>) -> tensor<6x9xi32>
  return %y : tensor<6x9xi32>
}

func.func @scatter_of_overlapping_windows(%x: tensor<9xi32>, %at: tensor<20x1xi32>, %u: tensor<20x3xi32>) -> tensor<9xi32> {
  %y = "stablehlo.scatter"(%x, %at, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    %twice = stablehlo.add %old, %old : tensor<i32>
    %next = stablehlo.add %twice, %new : tensor<i32>
    stablehlo.return %next : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<9xi32>, tensor<20x1xi32>, tensor<20x3xi32>) -> tensor<9xi32>
  return %y : tensor<9xi32>
}

// Few keys differ, so the positions show whether it is stable.
func.func @sort_of_columns(%x: tensor<11x5xi32>) -> (tensor<11x5xi32>, tensor<11x5xi32>) {
  %at = stablehlo.iota dim = 0 : tensor<11x5xi32>
  %y:2 = "stablehlo.sort"(%x, %at) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %i: tensor<i32>, %j: tensor<i32>):
    %first = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }) {dimension = 0 : i64, is_stable = true} : (tensor<11x5xi32>, tensor<11x5xi32>) -> (tensor<11x5xi32>, tensor<11x5xi32>)
  return %y#0, %y#1 : tensor<11x5xi32>, tensor<11x5xi32>
}

func.func @sort_beyond_a_group(%x: tensor<600xi32>) -> (tensor<600xi32>, tensor<600xi32>) {
  %at = stablehlo.iota dim = 0 : tensor<600xi32>
  %y:2 = "stablehlo.sort"(%x, %at) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %i: tensor<i32>, %j: tensor<i32>):
    %first = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %first : tensor<i1>
  }) {dimension = 0 : i64, is_stable = true} : (tensor<600xi32>, tensor<600xi32>) -> (tensor<600xi32>, tensor<600xi32>)
  return %y#0, %y#1 : tensor<600xi32>, tensor<600xi32>
}

// Its body may be regrouped, but not reordered.
func.func @last_largest(%x: tensor<2x1100xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %at = stablehlo.iota dim = 1 : tensor<2x1100xi32>
  %lowest = stablehlo.constant dense<-100> : tensor<i32>
  %none = stablehlo.constant dense<-1> : tensor<i32>
  %y:2 = stablehlo.reduce(%x init: %lowest), (%at init: %none) across dimensions = [1] : (tensor<2x1100xi32>, tensor<2x1100xi32>, tensor<i32>, tensor<i32>) -> (tensor<2xi32>, tensor<2xi32>)
   reducer(%a: tensor<i32>, %b: tensor<i32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %keeps = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %most = stablehlo.select %keeps, %a, %b : tensor<i1>, tensor<i32>
    %place = stablehlo.select %keeps, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %most, %place : tensor<i32>, tensor<i32>
  }
  return %y#0, %y#1 : tensor<2xi32>, tensor<2xi32>
}

func.func @running_sum(%x: tensor<2x1100xi32>) -> tensor<2x1100xi32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %y = "stablehlo.reduce_window"(%x, %zero) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %s = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %s : tensor<i32>
  }) {window_dimensions = array<i64: 1, 1100>, padding = dense<[[0, 0], [1099, 0]]> : tensor<2x2xi64>} : (tensor<2x1100xi32>, tensor<i32>) -> tensor<2x1100xi32>
  return %y : tensor<2x1100xi32>
}
