/* Where finite differences say nothing: corners, zeros, overflow, and what has no derivative. */
#include "grad/differences.h"

static void assert_slopes(tope_builder *b, tope_value y, const char *input, const char *slopes) {
  tope_add_result(b, tope_reduce(b, TOPE_OP_ADD, y, tope_all_axes(&y->type)));
  tope_text text = {.arena = b->arena};
  tope_print_graph(&text, b->graph);
  const tope_tensor *found =
      call_model(compile_gradient(text.data, "cpu", 1), parse_arrays(WORDS(input)));
  assert_tensors_close("slopes", found + 1, tope_arrays_tensors(parse_arrays(WORDS(slopes))), 1,
                       1e-12, 0);
}

static tope_value relu(tope_builder *b, tope_value x) {
  return tope_binary(b, TOPE_OP_MAX, x, tope_splat_like(b, x, 0));
}

TEST(relu_is_flat_at_zero) {
  tope_builder *b = new_function();
  assert_slopes(b, relu(b, tope_argument(b, F64(3))), "3xf64=-1 0 1", "3xf64=0 0 1");
}

TEST(the_corners_of_softplus_cancel) {
  for (int is_mirrored = 0; is_mirrored < 2; is_mirrored++) {
    tope_builder *b = new_function();
    tope_value x = tope_argument(b, F64(1));
    tope_value rest =
        tope_unary(b, TOPE_OP_LOG1P, tope_unary(b, TOPE_OP_EXP, negated(b, magnitude(b, x))));
    assert_slopes(b, plus(b, relu(b, is_mirrored ? negated(b, x) : x), rest), "1xf64=0",
                  is_mirrored ? "1xf64=-0.5" : "1xf64=0.5");
  }
}

TEST(ties_share_a_maximum_but_not_in_pooling) {
  tope_builder *b = new_function();
  assert_slopes(b, tope_reduce(b, TOPE_OP_MAX, tope_argument(b, F64(4)), 1), "4xf64=1 3 3 2",
                "4xf64=0 0.5 0.5 0");
  b = new_function();
  assert_slopes(
      b,
      tope_reduce_windows(b, TOPE_OP_MAX, tope_argument(b, F64(4)), &(tope_window){2, 2, 1, 0, 0}),
      "4xf64=3 3 1 2", "4xf64=1 0 0 1");
}

TEST(a_product_may_hold_a_zero) {
  tope_builder *b = new_function();
  assert_slopes(b, tope_reduce(b, TOPE_OP_MUL, tope_argument(b, F64(3)), 1), "3xf64=2 0 5",
                "3xf64=0 10 0");
}

TEST(a_sigmoid_is_flat_where_its_exponential_overflows) {
  tope_builder *b = new_function();
  tope_value e = tope_unary(b, TOPE_OP_EXP, negated(b, tope_argument(b, F64(3))));
  assert_slopes(b, number_over(b, 1, plus_number(b, e, 1)), "3xf64=-1000 0 1000", "3xf64=0 0.25 0");
}

TEST(a_gradient_passes_through_other_float_types) {
  tope_builder *b = new_function();
  tope_value x = tope_convert(b, tope_argument(b, F64(2)), TOPE_BF16);
  assert_slopes(b, tope_convert(b, times(b, x, x), TOPE_F32), "2xf64=1.5 -3", "2xf64=3 -6");
}

#define SCALAR_FUNCTION(body) \
  "func.func @main(%x: tensor<f64>) -> tensor<f64> {\n" body "\n  return %y : tensor<f64>\n}"

TEST(a_loop_that_is_not_counted_is_refused_with_its_place) {
  const char *message = refusal_of(SCALAR_FUNCTION(
      "  %y = stablehlo.while(%a = %x) : tensor<f64> cond {\n"
      "    %end = stablehlo.constant dense<9.0> : tensor<f64>\n"
      "    %c = stablehlo.compare LT, %a, %end : (tensor<f64>, tensor<f64>) -> tensor<i1>\n"
      "    stablehlo.return %c : tensor<i1>\n"
      "  } do {\n"
      "    %n = stablehlo.exponential %a : tensor<f64>\n"
      "    stablehlo.return %n : tensor<f64>\n"
      "  }"));
  assert_contains(message, "test.mlir:2:");
  assert_contains(message, "stablehlo.while: the loss depends on this op, which has no derivative");
}

static tope_nodes add_twice(tope_builder *b, void *addend, int which, tope_nodes x) {
  tope_nodes next = {0};
  TOPE_PUSH(b->arena, next,
            which == TOPE_WHILE_TEST ? below_number(b, x.at[0], 2) : plus_number(b, x.at[0], 1));
  if (which == TOPE_WHILE_BODY) TOPE_PUSH(b->arena, next, plus(b, x.at[1], addend));
  return next;
}

static tope_nodes looping_body(tope_builder *b, void *state, int which, tope_nodes x) {
  (void)state, (void)which;
  tope_value first[] = {tope_splat(b, &(tope_type){TOPE_I32}, (tope_scalar){0}), x.at[0]};
  tope_nodes last = tope_while(b, (tope_nodes){first, 2}, add_twice, (void *)x.at[1]);
  return (tope_nodes){last.at + 1, 1};
}

TEST(a_gradient_passes_through_a_loop_in_the_body_of_a_fold) {
  tope_builder *b = new_function();
  tope_value operands[] = {tope_splat(b, &(tope_type){TOPE_F64}, (tope_scalar){0}),
                           tope_argument(b, F64(3))};
  const tope_graph *body =
      tope_scalar_region(b, (tope_dtype[]){TOPE_F64, TOPE_F64}, 2, looping_body, NULL);
  assert_slopes(b, tope_fold(b, (tope_nodes){operands, 2}, 1, body).at[0], "3xf64=1 2 3",
                "3xf64=2 2 2");
}

TEST(a_float_made_from_its_own_bits_is_not_taken_for_a_constant) {
  const char *message = refusal_of(
      SCALAR_FUNCTION("  %i = stablehlo.bitcast_convert %x : (tensor<f64>) -> tensor<i64>\n"
                      "  %j = stablehlo.not %i : tensor<i64>\n"
                      "  %y = stablehlo.bitcast_convert %j : (tensor<i64>) -> tensor<f64>"));
  assert_contains(message, "test.mlir:4:");
  assert_contains(message, "the bits of a float");
}

TEST(a_loss_must_be_a_scalar) {
  const char *message = refusal_of(
      "func.func @main(%x: tensor<2xf64>) -> tensor<2xf64> {\n"
      "  %y = stablehlo.abs %x : tensor<2xf64>\n  return %y : tensor<2xf64>\n}");
  assert_contains(message, "test.mlir:2:");
  assert_contains(message, "expected the loss to be a float scalar, found 2xf64");
}
