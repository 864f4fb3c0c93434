// Collectives on two replicas of two partitions, where process p starts with the number p + 1.
// The expected values follow the specification's section on parallel execution.
!i = tensor<i32>
func.func private @own() -> !i {
  %replica = stablehlo.replica_id : tensor<ui32>
  %partition = stablehlo.partition_id : tensor<ui32>
  %one = stablehlo.constant dense<1> : tensor<ui32>
  %twice = stablehlo.add %replica, %replica : tensor<ui32>
  %number = stablehlo.add %twice, %partition : tensor<ui32>
  %next = stablehlo.add %number, %one : tensor<ui32>
  %own = stablehlo.convert %next : (tensor<ui32>) -> !i
  return %own : !i
}

// A body that is no combiner, and shows the order: it writes digits side by side.
func.func @digits() -> (!i, !i) {
  %x = call @own() : () -> !i
  %all = "stablehlo.all_reduce"(%x) ({
  ^bb0(%a: !i, %b: !i):
    %ten = stablehlo.constant dense<10> : !i
    %shifted = stablehlo.multiply %a, %ten : !i
    %joined = stablehlo.add %shifted, %b : !i
    stablehlo.return %joined : !i
  }) {replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>} : (!i) -> !i
  %ragged = "stablehlo.all_reduce"(%x) ({
  ^bb0(%a: !i, %b: !i):
    %product = stablehlo.multiply %a, %b : !i
    stablehlo.return %product : !i
  }) {replica_groups = dense<[[3, 1, 2], [0, -1, -1]]> : tensor<2x3xi64>, use_global_device_ids,
      channel_handle = #stablehlo.channel_handle<handle = 2, type = 0>} : (!i) -> !i
  return %all, %ragged : !i, !i
}

// Large enough to be reduced in parts, which do not come out even; and wider in the body.
func.func @large() -> tensor<5003xi32> {
  %x = call @own() : () -> !i
  %narrow = stablehlo.convert %x : (!i) -> tensor<i16>
  %spread = stablehlo.broadcast_in_dim %narrow, dims = [] : (tensor<i16>) -> tensor<5003xi16>
  %places = stablehlo.iota dim = 0 : tensor<5003xi16>
  %y = stablehlo.multiply %spread, %places : tensor<5003xi16>
  %sum = "stablehlo.all_reduce"(%y) ({
  ^bb0(%a: !i, %b: !i):
    %s = stablehlo.add %a, %b : !i
    stablehlo.return %s : !i
  }) {replica_groups = dense<[[0, 1, 2, 3]]> : tensor<1x4xi64>, use_global_device_ids,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>}
     : (tensor<5003xi16>) -> tensor<5003xi32>
  return %sum : tensor<5003xi32>
}

func.func @rooted() -> (!i, !i) {
  %x = call @own() : () -> !i
  %root = stablehlo.constant dense<1> : tensor<1xi32>
  %sum = "stablehlo.collective_reduce"(%x, %root) ({
  ^bb0(%a: !i, %b: !i):
    %s = stablehlo.add %a, %b : !i
    stablehlo.return %s : !i
  }) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, has_dynamic_root}
     : (!i, tensor<1xi32>) -> !i
  %moved = "stablehlo.collective_permute"(%x) {source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>} : (!i) -> !i
  return %sum, %moved : !i, !i
}

func.func @main() {
  %d:8 = "interpreter.run_parallel"() {programs = [[@digits, @digits], [@digits, @digits]]}
      : () -> (!i, !i, !i, !i, !i, !i, !i, !i)
  check.expect_eq_const %d#0, dense<3142> : !i
  check.expect_eq_const %d#6, dense<3142> : !i
  check.expect_eq_const %d#1, dense<1> : !i
  check.expect_eq_const %d#3, dense<24> : !i
  check.expect_eq_const %d#7, dense<24> : !i

  %l:4 = "interpreter.run_parallel"() {programs = [[@large, @large], [@large, @large]]}
      : () -> (tensor<5003xi32>, tensor<5003xi32>, tensor<5003xi32>, tensor<5003xi32>)
  %places = stablehlo.iota dim = 0 : tensor<5003xi32>
  %ten = stablehlo.constant dense<10> : tensor<5003xi32>
  %expected = stablehlo.multiply %places, %ten : tensor<5003xi32>
  check.expect_eq %l#0, %expected : tensor<5003xi32>
  check.expect_eq %l#3, %expected : tensor<5003xi32>

  %r:8 = "interpreter.run_parallel"() {programs = [[@rooted, @rooted], [@rooted, @rooted]]}
      : () -> (!i, !i, !i, !i, !i, !i, !i, !i)
  check.expect_eq_const %r#0, dense<0> : !i
  check.expect_eq_const %r#4, dense<4> : !i
  check.expect_eq_const %r#6, dense<6> : !i
  check.expect_eq_const %r#1, dense<2> : !i
  check.expect_eq_const %r#3, dense<0> : !i
  check.expect_eq_const %r#5, dense<4> : !i
  return
}
