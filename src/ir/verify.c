/* The type rule of each op. The builder applies it to every node, so later stages may rely on it,
 * and a message names the user's op and place. */
#include <inttypes.h>

#include "ir/verify.h"

typedef tope_status type_rule(const tope_node *node, tope_error *err);

tope_status tope_check_axes(const tope_node *node, int rank, bool rising, tope_error *err) {
  tope_ints axes = node->attrs.axes;
  for (int i = 0; i < axes.count; i++) {
    REQUIRE(axes.at[i] >= 0 && axes.at[i] < rank, "axis %" PRId64 " is outside rank %d", axes.at[i],
            rank);
    REQUIRE(!tope_ints_contain((tope_ints){i, axes.at}, axes.at[i]), "axis %" PRId64 " is repeated",
            axes.at[i]);
    REQUIRE(!rising || i == 0 || axes.at[i] > axes.at[i - 1], "axes must be in rising order");
  }
  return TOPE_OK;
}

static tope_status check_axis(const tope_node *node, tope_error *err) {
  REQUIRE(node->attrs.number >= 0 && node->attrs.number < node->type.rank,
          "axis %" PRId64 " is outside rank %d", node->attrs.number, node->type.rank);
  return TOPE_OK;
}

static tope_status check_argument(const tope_node *node, tope_error *err) {
  REQUIRE(node->attrs.number >= 0, "an argument's index cannot be negative");
  return TOPE_OK;
}

static tope_status check_constant(const tope_node *node, tope_error *err) {
  REQUIRE(node->attrs.data, "a constant needs a value");
  return TOPE_OK;
}

static tope_status check_weight(const tope_node *node, tope_error *err) {
  REQUIRE(node->attrs.text, "a weight needs a name");
  return TOPE_OK;
}

static tope_status check_iota(const tope_node *node, tope_error *err) {
  return check_axis(node, err);
}

static tope_status check_same_types(const tope_node *node, tope_error *err) {
  for (int i = 0; i < node->operand_count; i++) {
    TOPE_TRY(expect(node, &node->type, operand(node, i), err));
  }
  return TOPE_OK;
}

static tope_status check_compare(const tope_node *node, tope_error *err) {
  TOPE_TRY(expect_operand(node, 0, operand(node, 0)->dtype, err));
  return expect(node, operand(node, 0), operand(node, 1), err);
}

static tope_status check_select(const tope_node *node, tope_error *err) {
  TOPE_TRY(expect_operand(node, 0, TOPE_BOOL, err));
  TOPE_TRY(expect(node, &node->type, operand(node, 1), err));
  return expect(node, &node->type, operand(node, 2), err);
}

static tope_status check_convert(const tope_node *node, tope_error *err) {
  return expect_operand(node, 0, operand(node, 0)->dtype, err);
}

static tope_status check_bitcast(const tope_node *node, tope_error *err) {
  tope_dtype from = operand(node, 0)->dtype, to = node->type.dtype;
  REQUIRE(from != TOPE_BOOL && tope_dtype_size(from) == tope_dtype_size(to),
          "%s and %s differ in width", tope_dtype_name(from), tope_dtype_name(to));
  return check_convert(node, err);
}

static tope_status check_reshape(const tope_node *node, tope_error *err) {
  const tope_type *from = operand(node, 0);
  REQUIRE(from->dtype == node->type.dtype && tope_type_count(from) == tope_node_count(node),
          "cannot reshape %s to %s", TOPE_TYPE_TEXT(from), TOPE_TYPE_TEXT(&node->type));
  return TOPE_OK;
}

/* The type made of the listed axes of `type`. */
static tope_type pick_axes(const tope_type *type, tope_ints axes) {
  tope_type picked = {.dtype = type->dtype, .rank = axes.count};
  for (int i = 0; i < axes.count; i++) picked.dims[i] = type->dims[axes.at[i]];
  return picked;
}

static tope_status check_transpose(const tope_node *node, tope_error *err) {
  const tope_type *from = operand(node, 0);
  REQUIRE(node->attrs.axes.count == from->rank, "expected a permutation of %d axes, found %d",
          from->rank, node->attrs.axes.count);
  TOPE_TRY(tope_check_axes(node, from->rank, false, err));
  tope_type expected = pick_axes(from, node->attrs.axes);
  return expect(node, &expected, &node->type, err);
}

static tope_status check_broadcast(const tope_node *node, tope_error *err) {
  TOPE_TRY(tope_check_axes(node, node->type.rank, true, err));
  tope_type kept = pick_axes(&node->type, node->attrs.axes);
  REQUIRE(tope_type_equal(&kept, operand(node, 0)), "cannot broadcast %s to %s",
          TOPE_TYPE_TEXT(operand(node, 0)), TOPE_TYPE_TEXT(&node->type));
  return TOPE_OK;
}

static tope_status check_window(const tope_node *node, const tope_type *part,
                                const tope_type *whole, tope_error *err) {
  const tope_attrs *a = &node->attrs;
  REQUIRE(part->dtype == whole->dtype && part->rank == whole->rank &&
              a->starts.count == whole->rank && a->strides.count == whole->rank,
          "%s is not a part of %s", TOPE_TYPE_TEXT(part), TOPE_TYPE_TEXT(whole));
  for (int i = 0; i < whole->rank; i++) {
    int64_t first = a->starts.at[i], stride = a->strides.at[i], last;
    bool overflows = __builtin_mul_overflow(part->dims[i] - 1, stride, &last) ||
                     __builtin_add_overflow(last, first, &last);
    bool inside =
        !overflows && tope_min(first, last) >= 0 && tope_max(first, last) < whole->dims[i];
    REQUIRE(part->dims[i] == 0 || (inside && (stride != 0 || part->dims[i] == 1)),
            "%" PRId64 " elements from %" PRId64 " in steps of %" PRId64 " leave axis %d of %s",
            part->dims[i], first, stride, i, TOPE_TYPE_TEXT(whole));
  }
  return TOPE_OK;
}

static tope_status check_slice(const tope_node *node, tope_error *err) {
  return check_window(node, &node->type, operand(node, 0), err);
}

static tope_status check_insert(const tope_node *node, tope_error *err) {
  TOPE_TRY(expect(node, operand(node, 0), &node->type, err));
  return check_window(node, operand(node, 1), &node->type, err);
}

static tope_status check_concat(const tope_node *node, tope_error *err) {
  TOPE_TRY(check_axis(node, err));
  int64_t axis = node->attrs.number, total = 0;
  tope_type expected = node->type;
  for (int i = 0; i < node->operand_count; i++) {
    if (operand(node, i)->rank > axis) expected.dims[axis] = operand(node, i)->dims[axis];
    TOPE_TRY(expect(node, &expected, operand(node, i), err));
    total += expected.dims[axis];
  }
  expected.dims[axis] = total;
  return expect(node, &expected, &node->type, err);
}

static tope_status check_gather(const tope_node *node, tope_error *err) {
  REQUIRE(node->operand_count >= 1, "expected a tensor to read from");
  const tope_type *source = operand(node, 0);
  REQUIRE(node->operand_count == 1 + source->rank, "expected %d indices into %s, found %d",
          source->rank, TOPE_TYPE_TEXT(source), node->operand_count - 1);
  REQUIRE(source->dtype == node->type.dtype, "expected %s elements, found %s",
          tope_dtype_name(node->type.dtype), tope_dtype_name(source->dtype));
  REQUIRE(tope_type_count(source) > 0 || tope_node_count(node) == 0, "%s has no element to read",
          TOPE_TYPE_TEXT(source));
  for (int i = 1; i < node->operand_count; i++) TOPE_TRY(expect_operand(node, i, TOPE_I64, err));
  return TOPE_OK;
}

static tope_status check_reduce(const tope_node *node, tope_error *err) {
  tope_op combiner = node->attrs.combiner;
  REQUIRE(
      tope_is_combiner(combiner) && tope_ops[combiner].kinds & tope_dtype_kind(node->type.dtype),
      "cannot reduce %s with %s", tope_dtype_name(node->type.dtype), tope_ops[combiner].name);
  TOPE_TRY(tope_check_axes(node, operand(node, 0)->rank, true, err));
  tope_type expected = drop_axes(operand(node, 0), node->attrs.axes);
  return expect(node, &expected, &node->type, err);
}

static tope_status check_result(const tope_node *node, tope_error *err) {
  int64_t index = node->attrs.number;
  REQUIRE(index >= 0 && index < tope_result_count(node->operands[0]), "there is no result %" PRId64,
          index);
  tope_type expected = tope_result_type(node->operands[0], (int)index);
  return expect(node, &expected, &node->type, err);
}

/* [batch, m, k] by [batch, k, n] gives [batch, m, n]. */
static tope_status product_type(const tope_node *node, const tope_type *lhs, const tope_type *rhs,
                                tope_type *product, tope_error *err) {
  REQUIRE(lhs->rank == 3 && rhs->rank == 3 && lhs->dtype == rhs->dtype &&
              lhs->dims[0] == rhs->dims[0] && lhs->dims[2] == rhs->dims[1],
          "cannot multiply %s by %s", TOPE_TYPE_TEXT(lhs), TOPE_TYPE_TEXT(rhs));
  *product = *lhs;
  product->dims[2] = rhs->dims[2];
  return TOPE_OK;
}

static tope_status check_dot(const tope_node *node, tope_error *err) {
  tope_type product = {0};
  TOPE_TRY(product_type(node, operand(node, 0), operand(node, 1), &product, err));
  return expect(node, &product, &node->type, err);
}

static tope_status check_attention(const tope_node *node, tope_error *err) {
  REQUIRE(node->operand_count == 3 || node->operand_count == 4 || node->operand_count == 6,
          "expected queries, keys and values; then perhaps a bias; then perhaps a mask and a fill");
  tope_type scores = {0}, product = {0};
  TOPE_TRY(product_type(node, operand(node, 0), operand(node, 1), &scores, err));
  TOPE_TRY(tope_check_type(&scores, node->loc, err));
  for (int i = 3; i < node->operand_count; i++) {
    tope_type wanted = tope_retype(&scores, i == 4 ? TOPE_BOOL : scores.dtype);
    TOPE_TRY(expect(node, &wanted, operand(node, i), err));
  }
  TOPE_TRY(product_type(node, &scores, operand(node, 2), &product, err));
  return expect(node, &product, &node->type, err);
}

static tope_status check_attention_gradient(const tope_node *node, tope_error *err) {
  REQUIRE(node->operand_count > 3 && !tope_is_narrow(node->type.dtype),
          "expected the operands of attention and then the gradient of its result, in f32 or f64");
  tope_node forward = *node;
  forward.type = *operand(node, --forward.operand_count);
  TOPE_TRY(check_attention(&forward, err));
  return expect(node, operand(node, 0), &node->type, err);
}

/* The product of two fractions of 31 bits, with halves rounded up: (x * y + 2^30) >> 31. */
static tope_status check_fixed_mul(const tope_node *node, tope_error *err) {
  REQUIRE(node->type.dtype == TOPE_I32, "expected i32, found %s", TOPE_TYPE_TEXT(&node->type));
  return check_same_types(node, err);
}

static tope_status check_assert(const tope_node *node, tope_error *err) {
  REQUIRE(node->attrs.text && node->type.rank == 0, "expected one condition and a message");
  return check_same_types(node, err);
}

static tope_status check_update(const tope_node *node, tope_error *err) {
  TOPE_TRY(check_weight(node, err));
  return check_same_types(node, err);
}

static tope_status check_complex(const tope_node *node, tope_error *err) {
  TOPE_TRY(expect_operand(node, 0, node->type.dtype == TOPE_C64 ? TOPE_F32 : TOPE_F64, err));
  return expect(node, operand(node, 0), operand(node, 1), err);
}

static tope_status check_complex_part(const tope_node *node, tope_error *err) {
  REQUIRE(node->type.dtype == TOPE_F32 || node->type.dtype == TOPE_F64,
          "expected parts of f32 or f64");
  return expect_operand(node, 0, node->type.dtype == TOPE_F32 ? TOPE_C64 : TOPE_C128, err);
}

static tope_status check_reinterpret(const tope_node *node, tope_error *err) {
  REQUIRE(operand(node, 0)->dtype != TOPE_BOOL &&
              tope_type_bytes(operand(node, 0)) == tope_type_bytes(&node->type),
          "%s and %s differ in size", TOPE_TYPE_TEXT(operand(node, 0)),
          TOPE_TYPE_TEXT(&node->type));
  return TOPE_OK;
}

static tope_status check_call(const tope_node *node, tope_error *err) {
  const tope_attrs *a = &node->attrs;
  REQUIRE(a->text && a->config && a->type_count > 0, "expected a name and at least one result");
  for (int i = 0; i < a->type_count; i++) TOPE_TRY(tope_check_type(&a->types[i], node->loc, err));
  return expect(node, a->types, &node->type, err);
}

/* Keeps the sums and products of these with any size far from overflow. */
static tope_status check_steps(const tope_node *node, tope_ints steps, int count, int64_t least,
                               tope_error *err) {
  enum { LARGEST_STEP = 1 << 22 };
  REQUIRE(steps.count == count,
          "expected a stride, dilation or padding for each of %d axes, found %d", count,
          steps.count);
  for (int i = 0; i < count; i++) {
    REQUIRE(steps.at[i] >= least && steps.at[i] <= LARGEST_STEP,
            "expected a stride, dilation or padding from %" PRId64 " to %d, found %" PRId64, least,
            LARGEST_STEP, steps.at[i]);
  }
  return TOPE_OK;
}

static tope_status check_windows(const tope_node *node, tope_error *err) {
  const tope_attrs *a = &node->attrs;
  const tope_type *source = operand(node, 0);
  TOPE_TRY(tope_check_axes(node, source->rank, true, err));
  TOPE_TRY(check_steps(node, a->strides, a->axes.count, 1, err));
  TOPE_TRY(check_steps(node, a->dilations, a->axes.count, 1, err));
  bool fits = node->type.dtype == source->dtype && node->type.rank == source->rank + a->axes.count;
  for (int axis = 0, i = 0; fits && axis < source->rank; axis++) {
    int64_t count = node->type.dims[axis];
    if (!tope_ints_contain(a->axes, axis)) {
      fits = count == source->dims[axis];
      continue;
    }
    int64_t last = (count - 1) * a->strides.at[i] +
                   (node->type.dims[source->rank + i] - 1) * a->dilations.at[i];
    fits = tope_node_count(node) == 0 || last < source->dims[axis];
    i++;
  }
  REQUIRE(fits, "the windows %s do not fit in %s", TOPE_TYPE_TEXT(&node->type),
          TOPE_TYPE_TEXT(source));
  return TOPE_OK;
}

static tope_status check_conv(const tope_node *node, tope_error *err) {
  const tope_type *input = operand(node, 0), *filter = operand(node, 1), *result = &node->type;
  int last = result->rank - 1;
  int64_t groups = node->attrs.number;
  REQUIRE(last >= 1 && input->rank == result->rank && filter->rank == result->rank &&
              input->dtype == result->dtype && filter->dtype == result->dtype && groups > 0 &&
              input->dims[last] % groups == 0 && result->dims[last] % groups == 0 &&
              input->dims[last] / groups == filter->dims[last - 1] &&
              filter->dims[last] == result->dims[last] && input->dims[0] == result->dims[0],
          "cannot convolve %s with %s in %" PRId64 " groups to %s (all shown with channels last)",
          TOPE_TYPE_TEXT(input), TOPE_TYPE_TEXT(filter), groups, TOPE_TYPE_TEXT(result));
  TOPE_TRY(check_steps(node, node->attrs.padding, last - 1, 0, err));
  TOPE_TRY(check_steps(node, node->attrs.strides, last - 1, 1, err));
  return check_steps(node, node->attrs.dilations, last - 1, 1, err);
}

#define check_fold tope_check_fold
#define check_scatter tope_check_scatter
#define check_sort tope_check_sort
#define check_while tope_check_while
#define check_case tope_check_case
#define AS_RULE(id, text, arity, family, kinds, rule, fields) check_##rule,
#define AS_LIBM_RULE(...) check_same_types,
static type_rule *const rules[TOPE_OP_COUNT] = {TOPE_OPS(AS_RULE) TOPE_LIBM_OPS(AS_LIBM_RULE)};

static bool has_value(const tope_node *node) {
  return node->op != TOPE_OP_ASSERT && node->op != TOPE_OP_UPDATE;
}

tope_status tope_verify_node(const tope_node *node, tope_error *err) {
  const tope_op_info *info = &tope_ops[node->op];
  TOPE_TRY(tope_check_type(&node->type, node->loc, err));
  REQUIRE(info->arity < 0 || info->arity == node->operand_count, "expected %d operands, found %d",
          info->arity, node->operand_count);
  REQUIRE(info->kinds & tope_dtype_kind(node->type.dtype), "%s is not defined for %s", info->name,
          tope_dtype_name(node->type.dtype));
  for (int i = 0; i < node->operand_count; i++) {
    REQUIRE(has_value(node->operands[i]), "an assert or an update has no value");
    REQUIRE(node->op == TOPE_OP_RESULT || tope_result_count(node->operands[i]) == 0,
            "an op with several results must be read through `result`");
  }
  return rules[node->op](node, err);
}

static bool belongs(const tope_graph *graph, const tope_node *node, int before) {
  return node->id < before && tope_graph_holds(graph, node);
}

tope_status tope_verify_graph(const tope_graph *graph, tope_error *err) {
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    REQUIRE(node->id == id, "node %d is numbered %d", id, node->id);
    for (int i = 0; i < node->operand_count; i++) {
      REQUIRE(belongs(graph, node->operands[i], id), "operand %d is not defined before its use", i);
    }
    TOPE_TRY(tope_verify_node(node, err));
    for (int i = 0; i < node->attrs.region_count; i++)
      TOPE_TRY(tope_verify_graph(node->attrs.regions[i], err));
  }
  for (int i = 0; i < graph->results.count; i++) {
    const tope_node *node = graph->results.at[i];
    REQUIRE(
        belongs(graph, node, graph->nodes.count) && has_value(node) && tope_result_count(node) == 0,
        "result %d is not a value of the function", i);
  }
  return TOPE_OK;
}
