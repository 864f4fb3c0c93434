/* Sizes as values, and the `shape` dialect that older exporters compute them with. Every size is
 * known while importing, so each result is a constant and each constraint is checked at once. */
#include "import/stablehlo/stablehlo.h"

static tope_value iota(const tope_site *s) {
  tope_type type = s->type;
  if (!(s->count ? tope_hlo_known_shape(s, s->in[0], &type) : tope_hlo_static_result(s, 0, &type)))
    return NULL;
  int axis = tope_axis_attr(s, "iota_dimension", type.rank);
  const tope_mlir_type *stated = s->op->results.at[0]->type;
  tope_dtype dtype = stated->quantization ? stated->quantization->expressed : type.dtype;
  if (dtype == TOPE_BOOL || tope_is_complex(dtype) || tope_is_narrow(dtype))
    type.dtype = TOPE_I64;
  else
    type.dtype = dtype;
  return tope_hlo_quantize(s, tope_convert(s->b, tope_iota(s->b, &type, axis), dtype), stated);
}

/* In the stated type; !shape.size and !shape.shape hold i64. */
static tope_value sizes_value(const tope_site *s, int rank, tope_ints sizes) {
  tope_dtype dtype;
  if (!tope_mlir_dtype(s->op->results.at[0]->type, &dtype)) dtype = TOPE_I64;
  return tope_ints_constant(s->b, dtype, rank, sizes);
}

static tope_value size_value(const tope_site *s, int64_t size) {
  return sizes_value(s, 0, (tope_ints){1, &size});
}

static tope_value shape_value(const tope_site *s, const tope_type *shape) {
  return sizes_value(s, 1, (tope_ints){shape->rank, shape->dims});
}

static bool takes_tensors(const tope_site *s) {
  for (int i = 0; i < s->count; i++) {
    tope_require(s, !tope_is_handle(s->in[i]), "operand %d: expected a tensor, found %s", i,
                 s->op->operands.at[i]->type->text);
  }
  return tope_site_ok(s);
}

static tope_type shape_operand(const tope_site *s, int index) {
  tope_type shape = {0};
  return takes_tensors(s) && tope_hlo_known_shape(s, s->in[index], &shape) ? shape : (tope_type){0};
}

static int64_t size_operand(const tope_site *s, int index) {
  return takes_tensors(s) ? tope_known_ints(s, s->in[index], 1).at[0] : 0;
}

static tope_value dimension_size(const tope_site *s) {
  const tope_type *type = &s->in[0]->type;
  int64_t size = type->dims[tope_axis_attr(s, "dimension", type->rank)];
  tope_require(s, size <= INT32_MAX, "the size %" PRId64 " does not fit an i32", size);
  return tope_ints_constant(s->b, TOPE_I32, 0, (tope_ints){1, &size});
}

static tope_value shape_of(const tope_site *s) {
  return takes_tensors(s) ? shape_value(s, &s->in[0]->type) : NULL;
}

enum { OF_SHAPE, OF_TENSOR };

static tope_value extent(const tope_site *s) {
  int64_t axis = size_operand(s, 1);
  tope_type shape = s->code == OF_TENSOR ? s->in[0]->type : shape_operand(s, 0);
  return tope_hlo_axes(s, "the index", (tope_ints){1, &axis}, shape.rank, 0)
             ? size_value(s, shape.dims[axis])
             : NULL;
}

static tope_value constant_shape(const tope_site *s) {
  return sizes_value(s, 1, tope_ints_attr(s, "shape", TOPE_ANY));
}

static tope_value constant_size(const tope_site *s) {
  return size_value(s, tope_int_attr(s, "value"));
}

static tope_value from_extents(const tope_site *s) {
  int64_t *sizes = TOPE_NEW(s->im->arena, int64_t, s->count);
  for (int i = 0; i < s->count; i++) sizes[i] = size_operand(s, i);
  return sizes_value(s, 1, (tope_ints){s->count, sizes});
}

static tope_value element_count(const tope_site *s) {
  tope_type shape = shape_operand(s, 0);
  return size_value(s, tope_type_count(&shape));
}

static tope_value rank_of(const tope_site *s) { return size_value(s, shape_operand(s, 0).rank); }

static tope_type common_shape(const tope_site *s) {
  tope_type common = {0};
  for (int i = 0; i < s->count; i++) {
    tope_type shape = shape_operand(s, i);
    common = tope_common_shape(s->b, &common, &shape);
  }
  return common;
}

static tope_value broadcast_shapes(const tope_site *s) {
  tope_type common = common_shape(s);
  return shape_value(s, &common);
}

/* A witness says that a constraint holds. One that does not has failed the import by then. */
static tope_value witness(const tope_site *s) { return tope_tuple(s->im, NULL, 0); }

static tope_value expect_broadcastable(const tope_site *s) {
  common_shape(s);
  return witness(s);
}

static tope_value expect_equal(const tope_site *s) {
  for (int i = 1; i < s->count; i++) {
    tope_type first = shape_operand(s, 0), other = shape_operand(s, i);
    tope_require(s, tope_same_shape(&first, &other),
                 "expected equal shapes, and operands 0 and %d differ", i);
  }
  return witness(s);
}

static tope_value expect_true(const tope_site *s) {
  tope_require(s, size_operand(s, 0), "%s", tope_string_attr(s, "msg"));
  return witness(s);
}

static tope_value assuming(const tope_site *s) {
  const tope_mlir_region *body = tope_only_region(s);
  if (!body) return NULL;
  return tope_define_all(s, tope_import_region(s->im, body, NULL, 0));
}

/* A shape for so many elements, in which one size may be -1: whatever is left. */
static tope_value complete_shape(const tope_site *s) {
  int64_t count = size_operand(s, 0), given = 1;
  tope_ints sizes = tope_site_ok(s) ? tope_known_ints(s, s->in[1], TOPE_ANY) : (tope_ints){0};
  int64_t *complete = tope_copy(s->im->arena, sizes.at, (size_t)sizes.count * sizeof(int64_t));
  int open = -1;
  bool fits = true;
  for (int i = 0; i < sizes.count; i++) {
    if (sizes.at[i] == -1 && open < 0) {
      open = i;
    } else {
      fits &= sizes.at[i] >= 0 && !__builtin_mul_overflow(given, sizes.at[i], &given);
    }
  }
  fits = fits && (open < 0 ? given == count : given > 0 && count % given == 0);
  if (fits && open >= 0) complete[open] = count / given;
  tope_require(s, fits, "expected a shape with %" PRId64 " elements", count);
  return s->code ? witness(s) : sizes_value(s, 1, (tope_ints){sizes.count, complete});
}

const tope_rule tope_hlo_shape_rules[] = {
    {"mhlo.compute_reshape_shape", 2, 1, complete_shape, false},
    {"mhlo.cstr_reshapable", 2, 1, complete_shape, true, true},
    {"shape.any", TOPE_ANY - 1, 1, tope_identity_rule, 0, true},
    {"shape.assuming", 1, TOPE_ANY, assuming, 0, true},
    {"shape.assuming_all", TOPE_ANY, 1, witness, 0, true},
    {"shape.broadcast", TOPE_ANY - 1, 1, broadcast_shapes, 0, true},
    {"shape.const_shape", 0, 1, constant_shape, 0, true},
    {"shape.const_size", 0, 1, constant_size, 0, true},
    {"shape.cstr_broadcastable", TOPE_ANY, 1, expect_broadcastable, 0, true},
    {"shape.cstr_eq", TOPE_ANY, 1, expect_equal, 0, true},
    {"shape.cstr_require", 1, 1, expect_true, 0, true},
    {"shape.dim", 2, 1, extent, OF_TENSOR, true},
    {"shape.from_extent_tensor", 1, 1, tope_identity_rule, 0, true},
    {"shape.from_extents", TOPE_ANY, 1, from_extents, 0, true},
    {"shape.get_extent", 2, 1, extent, OF_SHAPE, true},
    {"shape.index_to_size", 1, 1, tope_identity_rule, 0, true},
    {"shape.num_elements", 1, 1, element_count, 0, true},
    {"shape.rank", 1, 1, rank_of, 0, true},
    {"shape.shape_of", 1, 1, shape_of, 0, true},
    {"shape.size_to_index", 1, 1, tope_identity_rule, 0, true},
    {"shape.to_extent_tensor", 1, 1, tope_identity_rule, 0, true},
    {"stablehlo.dynamic_iota", 1, 1, iota, 0},
    {"stablehlo.get_dimension_size", 1, 1, dimension_size, 0},
    {"stablehlo.iota", 0, 1, iota, 0},
    {0},
};
