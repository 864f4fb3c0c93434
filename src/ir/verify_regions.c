/* The type rules of the ops that have regions. */
#include "ir/verify.h"

/* One region, whose arguments and results are all single elements. */
static tope_status find_scalar_body(const tope_node *node, const tope_graph **body,
                                    tope_error *err) {
  REQUIRE(node->attrs.region_count == 1, "expected one body, found %d", node->attrs.region_count);
  *body = node->attrs.regions[0];
  REQUIRE((*body)->results.count > 0, "expected the body to return a value");
  for (int i = 0; i < (*body)->nodes.count; i++) {
    tope_op op = (*body)->nodes.at[i]->op;
    REQUIRE(op != TOPE_OP_STATE && op != TOPE_OP_UPDATE, "a body cannot use a global");
  }
  return TOPE_OK;
}

static tope_status expect_element(const tope_node *node, tope_nodes values, int index,
                                  tope_dtype dtype, tope_error *err) {
  return expect(node, &(tope_type){.dtype = dtype}, &values.at[index]->type, err);
}

static tope_status expect_shaped(const tope_node *node, int index, const tope_type *shape,
                                 tope_dtype dtype, tope_error *err) {
  tope_type expected = tope_retype(shape, dtype);
  return expect(node, &expected, operand(node, index), err);
}

tope_status tope_check_fold(const tope_node *node, tope_error *err) {
  const tope_graph *body = NULL;
  TOPE_TRY(find_scalar_body(node, &body, err));
  int states = body->results.count;
  REQUIRE(states < node->operand_count && body->arguments.count == node->operand_count,
          "expected a body that takes each state and each input, and returns the states");
  REQUIRE(node->op == TOPE_OP_FOLD || node->attrs.axes.count == 1, "expected one axis to scan");
  for (int i = 0; node->attrs.number && i < states; i++) {
    REQUIRE(node->operand_count == 2 * states &&
                operand(node, i)->dtype == operand(node, states + i)->dtype,
            "expected an associative fold to have one input like each state");
  }
  const tope_type *space = operand(node, states);
  TOPE_TRY(tope_check_axes(node, space->rank, true, err));
  tope_type kept = drop_axes(space, node->attrs.axes);
  for (int i = 0; i < node->operand_count; i++) {
    tope_dtype dtype = operand(node, i)->dtype;
    TOPE_TRY(expect_shaped(node, i, i < states ? &kept : space, dtype, err));
    TOPE_TRY(expect_element(node, body->arguments, i, dtype, err));
    if (i < states) TOPE_TRY(expect_element(node, body->results, i, dtype, err));
  }
  tope_type first = tope_retype(node->op == TOPE_OP_FOLD ? &kept : space, operand(node, 0)->dtype);
  return expect(node, &first, &node->type, err);
}

tope_status tope_check_scatter(const tope_node *node, tope_error *err) {
  const tope_graph *body = NULL;
  TOPE_TRY(find_scalar_body(node, &body, err));
  int count = body->results.count;
  REQUIRE(
      body->arguments.count == 2 * count && node->operand_count == 2 * count + 1 + node->type.rank,
      "expected %d tensors, their updates, a mask and %d indices, and a body that takes an element "
      "of each tensor and each update",
      count, node->type.rank);
  const tope_type *space = operand(node, count);
  for (int i = 0; i < count; i++) {
    tope_dtype dtype = operand(node, i)->dtype, update = operand(node, count + i)->dtype;
    TOPE_TRY(expect_operand(node, i, dtype, err));
    TOPE_TRY(expect_shaped(node, count + i, space, update, err));
    TOPE_TRY(expect_element(node, body->arguments, i, dtype, err));
    TOPE_TRY(expect_element(node, body->arguments, count + i, update, err));
    TOPE_TRY(expect_element(node, body->results, i, dtype, err));
  }
  for (int i = 2 * count; i < node->operand_count; i++)
    TOPE_TRY(expect_shaped(node, i, space, i == 2 * count ? TOPE_BOOL : TOPE_I64, err));
  REQUIRE(tope_node_count(node) > 0 || tope_type_count(space) == 0, "%s has no element to update",
          TOPE_TYPE_TEXT(&node->type));
  return expect(node, operand(node, 0), &node->type, err);
}

tope_status tope_check_sort(const tope_node *node, tope_error *err) {
  const tope_graph *body = NULL;
  TOPE_TRY(find_scalar_body(node, &body, err));
  REQUIRE(node->type.dtype == TOPE_I64 && node->type.rank > 0 &&
              node->type.dims[node->type.rank - 1] <= INT32_MAX,
          "expected i64 positions along an axis shorter than 2^31, found %s",
          TOPE_TYPE_TEXT(&node->type));
  REQUIRE(body->arguments.count == 2 * node->operand_count && body->results.count == 1,
          "expected a comparison that takes two elements of each operand");
  for (int i = 0; i < body->arguments.count; i++) {
    TOPE_TRY(expect_operand(node, i / 2, operand(node, i / 2)->dtype, err));
    TOPE_TRY(expect_element(node, body->arguments, i, operand(node, i / 2)->dtype, err));
  }
  return expect_element(node, body->results, 0, TOPE_BOOL, err);
}

/* The region takes the operands from `first` on. */
static tope_status check_takes_operands(const tope_node *node, const tope_graph *region, int first,
                                        tope_error *err) {
  REQUIRE(region->arguments.count == node->operand_count - first && region->results.count > 0,
          "expected a body with %d arguments, that returns a value", node->operand_count - first);
  for (int i = first; i < node->operand_count; i++)
    TOPE_TRY(expect(node, operand(node, i), &region->arguments.at[i - first]->type, err));
  for (int i = 0; i < region->nodes.count; i++) {
    tope_op op = region->nodes.at[i]->op;
    REQUIRE(op != TOPE_OP_STATE && op != TOPE_OP_UPDATE, "a body must take globals as arguments");
  }
  return expect(node, &region->results.at[0]->type, &node->type, err);
}

tope_status tope_check_while(const tope_node *node, tope_error *err) {
  REQUIRE(node->attrs.region_count == 1, "expected one body, found %d", node->attrs.region_count);
  const tope_graph *body = node->attrs.regions[0];
  TOPE_TRY(check_takes_operands(node, body, 0, err));
  REQUIRE(body->results.count <= node->operand_count && node->type.rank == 0,
          "expected the body to return one condition, and then the states");
  for (int i = 0; i < body->results.count; i++)
    TOPE_TRY(expect(node, operand(node, i), &body->results.at[i]->type, err));
  return TOPE_OK;
}

tope_status tope_check_case(const tope_node *node, tope_error *err) {
  REQUIRE(node->attrs.region_count > 0 && node->operand_count > 0,
          "expected an index and at least one branch");
  TOPE_TRY(expect(node, &(tope_type){.dtype = TOPE_I32}, operand(node, 0), err));
  const tope_nodes *first = &node->attrs.regions[0]->results;
  for (int r = 0; r < node->attrs.region_count; r++) {
    const tope_graph *branch = node->attrs.regions[r];
    REQUIRE(branch->results.count == first->count, "expected %d results from each branch, found %d",
            first->count, branch->results.count);
    TOPE_TRY(check_takes_operands(node, branch, 1, err));
    for (int i = 0; i < first->count; i++)
      TOPE_TRY(expect(node, &first->at[i]->type, &branch->results.at[i]->type, err));
  }
  return TOPE_OK;
}
