/* Sums of products: dot_general, and dot in its terms. */
#include <string.h>

#include "import/stablehlo/stablehlo.h"

typedef tope_hlo_factor factor;

tope_dtype tope_hlo_product_type(const tope_site *s) {
  tope_dtype dtype = s->type.dtype;
  for (int i = 0; i < tope_min(s->count, 2); i++) {
    tope_dtype own = s->in[i]->type.dtype;
    tope_kind kind = tope_dtype_kind(own), so_far = tope_dtype_kind(dtype);
    bool is_wider = kind == so_far && tope_dtype_bits(own) > tope_dtype_bits(dtype);
    if (kind & TOPE_KIND_INEXACT && (kind > so_far || is_wider)) dtype = own;
  }
  return dtype == TOPE_BOOL ? TOPE_I64 : dtype;
}

/* The operand as [batch, free, contracted], or with the last two swapped. Its free axes are added
 * to `result`, after the batch's if it is the left one. */
static tope_value as_matrices(const tope_site *s, const factor *f, bool is_left,
                              tope_type *result) {
  const tope_type *type = &f->value->type;
  int64_t order[TOPE_MAX_RANK], storage[TOPE_MAX_RANK];
  uint32_t paired = tope_set_of_axes(f->batching) | tope_set_of_axes(f->contracting);
  tope_ints free_axes = tope_axes_of_set(tope_all_axes(type) & ~paired, storage);
  tope_ints groups[] = {f->batching, is_left ? free_axes : f->contracting,
                        is_left ? f->contracting : free_axes};
  tope_type merged = {.rank = 3, .dims = {1, 1, 1}};
  for (int group = 0, next = 0; group < 3; group++) {
    for (int i = 0; i < groups[group].count; i++) {
      int64_t size = type->dims[order[next++] = groups[group].at[i]];
      merged.dims[group] *= size;
      if (is_left ? group < 2 : group == 2) result->dims[result->rank++] = size;
    }
  }
  return tope_reshape(s->b, tope_transpose(s->b, f->value, order), &merged);
}

static void check_pairs(const tope_site *s, const char *kind, tope_value lhs, tope_ints left,
                        tope_value rhs, tope_ints right) {
  tope_require(s, left.count == right.count,
               "expected as many %s axes on the right as on the left, found %d and %d", kind,
               right.count, left.count);
  for (int i = 0; i < left.count && tope_site_ok(s); i++) {
    int64_t first = lhs->type.dims[left.at[i]], second = rhs->type.dims[right.at[i]];
    tope_require(s, first == second, "%s sizes differ: %" PRId64 " and %" PRId64, kind, first,
                 second);
  }
}

static bool check_factors(const tope_site *s, const factor *lhs, const factor *rhs) {
  if (!tope_site_ok(s)) return false;
  int left = lhs->value->type.rank, right = rhs->value->type.rank;
  tope_hlo_axes(s, "lhs_contracting_dimensions", lhs->contracting, left,
                tope_hlo_axes(s, "lhs_batching_dimensions", lhs->batching, left, 0));
  tope_hlo_axes(s, "rhs_contracting_dimensions", rhs->contracting, right,
                tope_hlo_axes(s, "rhs_batching_dimensions", rhs->batching, right, 0));
  check_pairs(s, "batching", lhs->value, lhs->batching, rhs->value, rhs->batching);
  check_pairs(s, "contracting", lhs->value, lhs->contracting, rhs->value, rhs->contracting);
  int rank = left + right - lhs->batching.count - 2 * lhs->contracting.count;
  return tope_require(s, rank <= TOPE_MAX_RANK, "rank %d is past the limit of %d", rank,
                      TOPE_MAX_RANK);
}

/* Inner and outer products reuse nothing, so they are left to fuse with the ops around them. */
static tope_value multiply_matrices(tope_builder *b, tope_value x, tope_value y) {
  if (!x || !y) return NULL;
  tope_type space = {.rank = 4,
                     .dims = {x->type.dims[0], x->type.dims[1], y->type.dims[2], x->type.dims[2]}};
  if (space.dims[3] != 1 && (space.dims[1] != 1 || space.dims[2] != 1)) return tope_dot(b, x, y);
  x = tope_broadcast(b, tope_widen_float(b, x), &space, (int64_t[]){0, 1, 3});
  y = tope_broadcast(b, tope_widen_float(b, y), &space, (int64_t[]){0, 3, 2});
  tope_value products = tope_binary(b, TOPE_OP_MUL, x, y);
  return space.dims[3] == 1 ? products : tope_reduce(b, TOPE_OP_ADD, products, 1U << 3);
}

tope_value tope_hlo_contract(const tope_site *s, factor lhs, factor rhs, tope_dtype dtype) {
  lhs.value = tope_convert(s->b, lhs.value, dtype);
  rhs.value = tope_convert(s->b, rhs.value, dtype);
  if (!check_factors(s, &lhs, &rhs)) return NULL;
  tope_type result = {0};
  tope_value x = as_matrices(s, &lhs, true, &result), y = as_matrices(s, &rhs, false, &result);
  return tope_convert(s->b, tope_reshape(s->b, multiply_matrices(s->b, x, y), &result),
                      s->type.dtype);
}

/* A float type of an algorithm. *is_tf32 tells that one, which is held as f32. */
static tope_dtype algorithm_type(const tope_site *algorithm, const char *name, bool *is_tf32) {
  const tope_mlir_attr *attr = tope_required_attr(algorithm, name);
  const char *text = attr->kind == TOPE_MLIR_TYPE ? attr->type->text : tope_mlir_string(attr);
  tope_dtype dtype = TOPE_F32;
  *is_tf32 = text && tope_equal(text, "tf32");
  if (*is_tf32) return dtype;
  bool is_float = text && tope_dtype_from_name(text, strlen(text), &dtype) && tope_is_float(dtype);
  return tope_require(algorithm, is_float, "expected '%s' to be a float type", name) ? dtype
                                                                                     : TOPE_F32;
}

static tope_value round_for(const tope_site *algorithm, const char *name, tope_value x) {
  bool is_tf32;
  x = tope_convert(algorithm->b, x, algorithm_type(algorithm, name, &is_tf32));
  return is_tf32 ? tope_hlo_reduce_precision(algorithm->b, x, 8, 10) : x;
}

/* Rounds the operands as the algorithm says, and returns the type to sum in. An algorithm of
 * several narrow products is a way to approach the product in that type, which is used instead. */
static tope_dtype follow_algorithm(const tope_site *s, factor *lhs, factor *rhs) {
  tope_site algorithm = tope_hlo_fields(s, "algorithm");
  if (tope_int_attr_or(&algorithm, "num_primitive_operations", 1) == 1) {
    lhs->value = round_for(&algorithm, "lhs_precision_type", lhs->value);
    rhs->value = round_for(&algorithm, "rhs_precision_type", rhs->value);
  }
  return algorithm_type(&algorithm, "accumulation_type", &(bool){false});
}

static tope_value dot_general(const tope_site *s) {
  tope_site axes = tope_hlo_fields(s, "dot_dimension_numbers");
  factor lhs = {s->in[0], tope_hlo_list(&axes, "lhs_batching_dimensions", TOPE_ANY, 0),
                tope_hlo_list(&axes, "lhs_contracting_dimensions", TOPE_ANY, 0)};
  factor rhs = {s->in[1], tope_hlo_list(&axes, "rhs_batching_dimensions", TOPE_ANY, 0),
                tope_hlo_list(&axes, "rhs_contracting_dimensions", TOPE_ANY, 0)};
  tope_dtype dtype = tope_hlo_product_type(s);
  if (tope_optional_attr(s, "algorithm") && tope_is_float(dtype))
    dtype = follow_algorithm(s, &lhs, &rhs);
  return tope_hlo_contract(s, lhs, rhs, dtype);
}

static tope_value dot(const tope_site *s) {
  for (int i = 0; i < 2; i++) {
    int rank = s->in[i]->type.rank;
    tope_require(s, rank == 1 || rank == 2, "expected a vector or a matrix, found %s",
                 TOPE_TYPE_TEXT(&s->in[i]->type));
  }
  factor lhs = {s->in[0], .contracting = {1, (int64_t[]){s->in[0]->type.rank - 1}}};
  factor rhs = {s->in[1], .contracting = {1, (int64_t[]){0}}};
  return tope_hlo_contract(s, lhs, rhs, tope_hlo_product_type(s));
}

const tope_rule tope_hlo_dot_rules[] = {
    {"stablehlo.dot", 2, 1, dot, 0},
    {"stablehlo.dot_general", 2, 1, dot_general, 0},
    {0},
};
