/* What the rules of TFLite's ops share. LiteRT's reference kernels define each op, down to the
 * rounding of its integers. Failure sticks, as in ir/build.h: any value may be NULL. */
#ifndef TOPE_IMPORT_TFLITE_RULES_H
#define TOPE_IMPORT_TFLITE_RULES_H

#include "import/shared/shared.h"

extern const tope_rule tope_tfl_activation_rules[], tope_tfl_arithmetic_rules[],
    tope_tfl_convolution_rules[], tope_tfl_conversion_rules[], tope_tfl_detection_rules[],
    tope_tfl_indexing_rules[], tope_tfl_layout_rules[], tope_tfl_lstm_rules[],
    tope_tfl_matrix_rules[], tope_tfl_normalization_rules[], tope_tfl_pooling_rules[],
    tope_tfl_program_rules[], tope_tfl_recurrent_rules[], tope_tfl_reduction_rules[],
    tope_tfl_resize_rules[], tope_tfl_shape_rules[], tope_tfl_slice_rules[],
    tope_tfl_signal_rules[], tope_tfl_random_rules[], tope_tfl_unary_rules[];

/* ---- Formulas. Operands broadcast as in numpy, and a number takes the other operand's type. ----
 */

#define SHAPE(...) \
  (&(tope_type){.rank = TOPE_COUNT(((int64_t[]){__VA_ARGS__})), .dims = {__VA_ARGS__}})

static inline tope_value scalar(tope_builder *b, tope_dtype dtype, double value) {
  return tope_splat(b, &(tope_type){.dtype = dtype}, tope_scalar_of(dtype, value));
}
static inline tope_value apply(tope_builder *b, tope_op op, tope_value x, tope_value y) {
  return tope_stretched_binary(b, op, x, y);
}
/* x op number, and number op x. */
static inline tope_value with(tope_builder *b, tope_op op, tope_value x, double number) {
  return tope_binary(b, op, x, tope_splat_like(b, x, number));
}
static inline tope_value onto(tope_builder *b, tope_op op, double number, tope_value x) {
  return tope_binary(b, op, tope_splat_like(b, x, number), x);
}
static inline tope_value add(tope_builder *b, tope_value x, tope_value y) {
  return apply(b, TOPE_OP_ADD, x, y);
}
static inline tope_value subtract(tope_builder *b, tope_value x, tope_value y) {
  return apply(b, TOPE_OP_SUB, x, y);
}
static inline tope_value multiply(tope_builder *b, tope_value x, tope_value y) {
  return apply(b, TOPE_OP_MUL, x, y);
}
static inline tope_value offset_by(tope_builder *b, tope_value x, double number) {
  return number == 0 ? x : with(b, TOPE_OP_ADD, x, number);
}
static inline tope_value clamp(tope_builder *b, tope_value x, double low, double high) {
  return with(b, TOPE_OP_MIN, with(b, TOPE_OP_MAX, x, low), high);
}
static inline bool holds_floats(tope_value x) { return x && tope_is_float(x->type.dtype); }

/* ---- operands.c ---- */

/* Whether an optional operand is given; and its value, or NULL. */
bool tope_tfl_has(const tope_site *s, int operand);
tope_value tope_tfl_optional(const tope_site *s, int operand);
/* An option that the op's table may lack: then 0. */
static inline int64_t tope_tfl_option(const tope_site *s, const char *name) {
  return tope_int_attr_or(s, name, 0);
}
static inline float tope_tfl_real_option(const tope_site *s, const char *name) {
  return (float)tope_real_attr(s, name);
}
/* `what` completes "expected ...". */
void tope_tfl_refuse_operands(const tope_site *s, const char *what);
void tope_tfl_refuse_rank(const tope_site *s, int operand, int least, int most);
/* Each of these is false after any failure. */
static inline bool tope_tfl_expect(const tope_site *s, bool holds, const char *what) {
  if (!holds) tope_tfl_refuse_operands(s, what);
  return holds && s->b->status == TOPE_OK;
}
static inline bool tope_tfl_expect_rank(const tope_site *s, int operand, int least, int most) {
  if (s->in[operand]->type.rank >= least && s->in[operand]->type.rank <= most)
    return s->b->status == TOPE_OK;
  tope_tfl_refuse_rank(s, operand, least, most);
  return false;
}
bool tope_tfl_expect_shape(const tope_site *s, int operand, const tope_type *shape);

/* Counts a negative axis from the end. 0, and a failure, if it is outside the rank. */
int tope_tfl_axis(const tope_site *s, int64_t axis, int rank);
/* Known integers, as tope_known_ints gives them, and small enough to add and multiply. */
tope_ints tope_tfl_ints(const tope_site *s, int operand, int count);
/* The sizes of the result's axes, from `first_axis`, that an operand lists. If they depend on the
 * data they are taken to be the stored ones, and a call that brings others fails. */
tope_ints tope_tfl_sizes(const tope_site *s, int operand, int first_axis, int count);
/* All of them. */
tope_type tope_tfl_shape(const tope_site *s, int operand);
/* The shape that the file states for the first result. */
tope_type tope_tfl_stored_type(const tope_site *s);
/* Fails the call, or the import if that is known, unless every element is true. */
void tope_tfl_require(const tope_site *s, tope_value condition, const char *message);

tope_type tope_tfl_insert_axis(tope_builder *b, const tope_type *type, int axis, int64_t size);
/* One element of an axis, without that axis. */
tope_value tope_tfl_pick(tope_builder *b, tope_value x, int axis, int64_t index);
/* A reduction whose axes stay, with size 1. */
tope_value tope_tfl_reduce_keeping(tope_builder *b, tope_op combiner, tope_value x, uint32_t axes);
/* The same along the last axis. */
tope_value tope_tfl_reduce_rows(tope_builder *b, tope_op combiner, tope_value x);
/* A vector as one that runs along an axis, when it broadcasts to that rank. */
tope_value tope_tfl_along(tope_builder *b, tope_value vector, int axis, int rank);
/* A constant vector; a scalar if its elements are all the same. */
tope_value tope_tfl_numbers(tope_builder *b, tope_dtype dtype, const double *values, int64_t count);
/* A select whose operands broadcast. */
tope_value tope_tfl_choose(tope_builder *b, tope_value condition, tope_value x, tope_value y);

/* ---- quantization.c ---- */

/* A stored q stands for (q - zero) * scale. Without quantisation, `count` is 0 and the scale 1.
 * LiteRT derives multipliers in double and fills tables in float, and the last bits depend on it.
 */
typedef struct {
  tope_dtype dtype;
  double scale, zero, min, max;
  int count, axis; /* With several scales, along an axis. */
  const double *scales;
  const int64_t *zeros;
} tope_tfl_quant;

tope_tfl_quant tope_tfl_quant_of(const tope_mlir_type *type);
bool tope_tfl_is_quantized(const tope_site *s, int operand);
/* These fail unless the tensor has just one scale. */
tope_tfl_quant tope_tfl_input_quant(const tope_site *s, int operand);
tope_tfl_quant tope_tfl_output_quant(const tope_site *s);
/* For the ops that work on the stored integers, or take a scale for granted: each fails where that
 * would give another number than the file means. In turn, the first operand must not be quantised;
 * an operand must be quantised like the result; and the result just so. */
bool tope_tfl_expect_unscaled(const tope_site *s);
bool tope_tfl_expect_result_scale(const tope_site *s, int operand);
bool tope_tfl_expect_fixed_result(const tope_site *s, double scale, double zero);
bool tope_tfl_expect_symmetric(tope_builder *b, const tope_tfl_quant *weights);
/* The scales, or the zero points, ready to broadcast to a tensor that has them along `axis`. */
tope_value tope_tfl_scales(tope_builder *b, const tope_tfl_quant *q, const tope_type *type,
                           int axis);
tope_value tope_tfl_zeros(tope_builder *b, const tope_tfl_quant *q, const tope_type *type,
                          int axis);
/* x - zero, in a wider type. */
tope_value tope_tfl_centered(tope_builder *b, tope_value x, const tope_tfl_quant *q,
                             tope_dtype dtype);
tope_value tope_tfl_dequantize(tope_builder *b, tope_value x, const tope_tfl_quant *q);
/* x + zero, limited to the type's range and the activation's, in the stored type. */
tope_value tope_tfl_saturate(tope_builder *b, tope_value x, const tope_tfl_quant *q,
                             int activation);

/* A positive number as value * 2^(shift - 31), with the value in [2^30, 2^31). */
typedef struct {
  int64_t value;
  int shift;
} tope_tfl_multiplier;

tope_tfl_multiplier tope_tfl_split_multiplier(double real);
/* An i32 or i64 times a multiplier, or one for each index of its last axis, as an i32. An i32 is
 * rounded twice, and an i64 once, by a multiplier of 16 bits. */
tope_value tope_tfl_rescale_by(tope_builder *b, tope_value x, const tope_tfl_multiplier *m,
                               int count);
tope_value tope_tfl_rescale(tope_builder *b, tope_value x, double real);
/* That, and then tope_tfl_saturate. */
tope_value tope_tfl_requantize(tope_builder *b, tope_value x, const tope_tfl_multiplier *m,
                               int count, const tope_tfl_quant *q, int activation);

/* ---- fixed_point.c: gemmlowp's arithmetic, on i32 tensors with 31 fractional bits or fewer ----
 */

/* The product of two such numbers, rounded. */
tope_value tope_tfl_high_product(tope_builder *b, tope_value x, tope_value y);
/* x / 2^bits, with halves rounded away from zero. */
tope_value tope_tfl_shift_right(tope_builder *b, tope_value x, tope_value bits);
tope_value tope_tfl_shift_right_by(tope_builder *b, tope_value x, int bits);
/* As tope_tfl_rescale_by, for any i32, with a multiplier that the program computes. */
tope_value tope_tfl_scale(tope_builder *b, tope_value x, tope_value multiplier, tope_value shift);
/* 1 / x is the result times 2^-shift, for an x with that many integer bits. */
tope_value tope_tfl_reciprocal(tope_builder *b, tope_value x, int integer_bits, tope_value *shift);
/* 1 / sqrt(x) of an integer, as a multiplier and its shift. */
tope_value tope_tfl_inverse_root(tope_builder *b, tope_value x, tope_value *shift);
/* The logarithm, with 5 integer bits, of an x >= 1 with 12. */
tope_value tope_tfl_logarithm(tope_builder *b, tope_value x);

/* ---- tables.c: functions of a quantised value, looked up ---- */

typedef float tope_tfl_function(float x);
/* The function of the op's first operand: exact for 8 bits, and interpolated for 16. Unless
 * `if_not_positive` is NaN, it stands for the function's value there. */
tope_value tope_tfl_tabulate(const tope_site *s, tope_tfl_function *function,
                             float if_not_positive);
/* The two tables of the 16-bit softmax: exp on [-10, 0], and 1 / (1 + x) on [0, 1]. */
tope_value tope_tfl_exp16(tope_builder *b, tope_value x);
tope_value tope_tfl_reciprocal16(tope_builder *b, tope_value x);
/* LOGISTIC or TANH of the op's 16-bit operand. */
tope_value tope_tfl_sigmoid16(const tope_site *s, bool is_tanh);

/* ---- fixed_tables.c: gemmlowp's transcendental functions ---- */

/* exp(x) for x <= 0 with 5 integer bits, in 31 fractional bits. */
int64_t tope_tfl_fixed_exp(int64_t x);
/* Tables of every 16-bit x, from the lowest, in 15 fractional bits. The logistic's x has 3 integer
 * bits. */
tope_value tope_tfl_logistic_table(tope_builder *b);
tope_value tope_tfl_tanh_table(tope_builder *b, int integer_bits);

/* ---- activations.c ---- */

/* The schema's ActivationFunctionType, and one more. */
enum {
  TOPE_TFL_NONE,
  TOPE_TFL_RELU,
  TOPE_TFL_RELU_N1_TO_1,
  TOPE_TFL_RELU6,
  TOPE_TFL_TANH,
  TOPE_TFL_SIGN_BIT,
  TOPE_TFL_RELU_0_TO_1 = 256
};
/* False unless it only limits its operand; an end that it leaves open is infinite. */
bool tope_tfl_activation_range(int activation, double *low, double *high);
tope_value tope_tfl_activate(tope_builder *b, tope_value x, int activation);
int tope_tfl_activation(const tope_site *s);

/* ---- products.c: what convolutions and matrix products share ---- */

/* A float input of integer weights is itself quantised, row by row, while the model runs. */
typedef struct {
  tope_value values;        /* i8 */
  tope_value scales, zeros; /* With size 1 along the row's axes. No zeros if it is symmetric. */
} tope_tfl_rows;

tope_tfl_rows tope_tfl_quantize_rows(tope_builder *b, tope_value x, uint32_t axes, bool asymmetric);
/* Old files store the signed weights of a float op as unsigned bytes. */
tope_value tope_tfl_signed_weights(tope_builder *b, tope_value weights);
/* The type in which an op on this quantised input sums. */
tope_dtype tope_tfl_accumulator(const tope_site *s, int input);
/* Adds a bias, which may be NULL, along the last axis. */
tope_value tope_tfl_add_bias(tope_builder *b, tope_value sums, tope_value bias);
/* [..., rows, n] by [..., n, columns]; the leading axes broadcast. */
tope_value tope_tfl_matmul(tope_builder *b, tope_value x, tope_value y);
/* The same for floats, and weights that are floats or are quantised along their last axis. */
tope_value tope_tfl_float_matmul(tope_builder *b, tope_value x, tope_value weights,
                                 const tope_tfl_quant *q, bool asymmetric);
/* [rows, n] by an operand [columns, n], so. */
tope_value tope_tfl_dense(const tope_site *s, tope_value x, int weights);

/* ---- indexing.c and reductions.c ---- */

/* x with one axis replaced by those of `indices`, which are clamped. */
tope_value tope_tfl_take(tope_builder *b, tope_value x, int axis, tope_value indices);
/* The places of the `count` largest elements of each row, largest first, as i64. */
tope_value tope_tfl_largest(tope_builder *b, tope_value x, int64_t count);

/* ---- convolution.c ---- */

/* The window along one of the input's axes of space, from the op's options. */
tope_window tope_tfl_window_option(const tope_site *s, int axis, int space, int64_t size,
                                   int64_t extent);

/* ---- program.c ---- */

/* Gives a variable tensor, which is one of the op's operands, its next value. */
void tope_tfl_update_state(const tope_site *s, int operand, tope_value value);

#endif
