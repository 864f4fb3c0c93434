/* Sizes, axes and other values that a program computes from constants, found by the evaluator. */
#include <string.h>

#include "eval/eval.h"
#include "import/importer.h"

enum { LARGEST_KNOWN = 1 << 20, MAX_DEPTH = 2000, MOST_PRODUCTS = 1 << 28 };
/* Small values do not count, so that a program's sizes are found whatever came before them. */
enum { MOST_BYTES = 1 << 28, LARGEST_UNCOUNTED = 4096 };

/* What `find` gives in the place of elements. */
static const char unknown[1], past_limit[1];
static bool is_found(const void *data) { return data != unknown && data != past_limit; }

static bool may_evaluate(tope_importer *im, tope_value value) {
  bool is_product = value->op == TOPE_OP_DOT || value->op == TOPE_OP_CONV;
  if (is_product && tope_node_count(value) * tope_node_count(value->operands[1]) > MOST_PRODUCTS)
    return false;
  size_t bytes = tope_type_bytes(&value->type);
  return bytes <= LARGEST_UNCOUNTED || (im->known_bytes += bytes) <= MOST_BYTES;
}

static const void *evaluate(tope_importer *im, tope_value value, const void *const *operands) {
  if (!may_evaluate(im, value)) return past_limit;
  void *result = tope_alloc(im->arena, 1, tope_type_bytes(&value->type));
  tope_arena *scratch = tope_arena_child(im->arena);
  tope_evaluate_node(scratch, value, operands, result);
  tope_arena_free(scratch);
  return result;
}

static const void *find(tope_importer *im, tope_value value, int depth) {
  value = tope_captured_value(im->b, value);
  if (value->op == TOPE_OP_CONSTANT) return value->attrs.data;
  if (tope_is_handle(value) || !tope_is_simple(value)) return unknown;
  if (tope_node_count(value) > LARGEST_KNOWN || depth > MAX_DEPTH) return past_limit;
  const void *data = tope_map_get(&im->known, &value, sizeof(tope_value));
  if (data) return data;
  const void **operands = TOPE_NEW(im->arena, const void *, value->operand_count);
  for (int i = 0; i < value->operand_count && is_found(data); i++)
    data = operands[i] = find(im, value->operands[i], depth + 1);
  if (is_found(data)) data = evaluate(im, value, operands);
  tope_map_set(&im->known, &value, sizeof(tope_value), data);
  return data;
}

const void *tope_known_data(tope_importer *im, tope_value value) {
  const void *data = value && im->b->status == TOPE_OK ? find(im, value, 0) : NULL;
  return is_found(data) ? data : NULL;
}

bool tope_known_splat(tope_importer *im, tope_value value, tope_scalar *element) {
  if (!value || tope_is_handle(value) || tope_dtype_kind(value->type.dtype) == TOPE_KIND_COMPLEX)
    return false;
  while (value->op == TOPE_OP_BROADCAST || value->op == TOPE_OP_BARRIER) value = value->operands[0];
  const char *data = tope_node_count(value) ? tope_known_data(im, value) : NULL;
  size_t size = tope_dtype_size(value->type.dtype);
  if (!data || memcmp(data, data + size, tope_type_bytes(&value->type) - size) != 0) return false;
  *element = tope_load(value->type.dtype, data, 0);
  return true;
}

tope_ints tope_known_ints(const tope_site *s, tope_value value, int count) {
  const void *data = tope_known_data(s->im, value);
  if (!data && value && s->b->status == TOPE_OK && find(s->im, value, 0) == past_limit) {
    tope_build_fail(s->b, TOPE_UNSUPPORTED,
                    "an operand must be constant, and is past the limit of constant folding: 2^20 "
                    "elements a value, %d MiB in all, %d ops deep",
                    MOST_BYTES >> 20, MAX_DEPTH);
  } else if (!data) {
    tope_build_fail(s->b, TOPE_UNSUPPORTED,
                    "expected an operand that follows from constants and sizes, found one that "
                    "depends on the data");
  } else if (!(tope_dtype_kind(value->type.dtype) & TOPE_KIND_BITS) ||
             (count != TOPE_ANY && tope_node_count(value) != count)) {
    tope_build_fail(s->b, TOPE_INVALID, "expected %s integers, found %s",
                    count == TOPE_ANY ? "some" : tope_format(s->im->arena, "%d", count),
                    TOPE_TYPE_TEXT(&value->type));
  }
  bool failed = !data || s->b->status != TOPE_OK;
  count = failed ? (int)tope_max(count, 0) : (int)tope_node_count(value);
  int64_t *at = TOPE_NEW(s->im->arena, int64_t, count);
  for (int i = 0; i < count && !failed; i++) at[i] = tope_load(value->type.dtype, data, i).i;
  return (tope_ints){count, at};
}

tope_value tope_ints_constant(tope_builder *b, tope_dtype dtype, int rank, tope_ints values) {
  void *data = tope_alloc(b->arena, (size_t)values.count, tope_dtype_size(dtype));
  for (int i = 0; i < values.count; i++)
    tope_store(dtype, data, i,
               tope_convert_scalar(TOPE_I64, dtype, (tope_scalar){.i = values.at[i]}));
  return tope_constant(b, &(tope_type){.dtype = dtype, .rank = rank, .dims = {values.count}}, data);
}
