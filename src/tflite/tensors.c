/* Tensors: their types, quantisation and contents. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "tflite/reader.h"

enum {
  QUANTIZATION_SCALES = 2,
  QUANTIZATION_ZERO_POINTS,
  QUANTIZATION_DETAILS,
  QUANTIZATION_AXIS = 6
};
enum { DETAILS_BLOCKWISE = 2, DETAILS_MULTI_AXIS };
enum { BLOCKS_SCALES, BLOCKS_ZERO_POINTS, BLOCKS_SIZE, BLOCKS_SHAPE };
enum { BUFFER_DATA, BUFFER_OFFSET, BUFFER_SIZE };

/* A named constant becomes a weight. Sizes and axes are computed from short lists, so those get no
 * name, and stay known. */
enum { MOST_KNOWN_INTEGERS = 1024, MOST_KNOWN_PARAMETERS = 8 };

/* By TensorType. Integers of a few `bits` are packed in the file, and take a byte each here. */
typedef struct {
  const char *name;
  int bits;
} element_type;

static const element_type elements[] = {
    {"f32"},  {"f16"},           {"i32"},          {"ui8"},      {"i64"},   {"!tfl.string"},
    {"i1"},   {"i16"},           {"complex<f32>"}, {"i8"},       {"f64"},   {"complex<f64>"},
    {"ui64"}, {"!tfl.resource"}, {"!tfl.variant"}, {"ui32"},     {"ui16"},  {"i8", 4},
    {"bf16"}, {"i8", 2},         {"ui8", 4},       {"f8E4M3FN"}, {"f8E5M2"}};

tope_flat_table tope_tfl_tensor(tope_tfl_graph *g, int64_t index) {
  if (index < 0 || index >= g->tensors.count) {
    tope_tfl_refuse(g, TOPE_INVALID, "there is no tensor %" PRId64 " among %" PRId64, index,
                    g->tensors.count);
  }
  return tope_flat_table_at(g->tensors, index);
}

static const char *describe(tope_tfl_graph *g, int64_t index) {
  const char *name = tope_flat_string(tope_tfl_tensor(g, index), TENSOR_NAME, "");
  return tope_format(g->r->arena, *name ? "tensor %" PRId64 " ('%.120s')" : "tensor %" PRId64,
                     index, name);
}

static const element_type *element_of(tope_tfl_graph *g, int64_t index) {
  uint64_t code = tope_flat_uint(tope_tfl_tensor(g, index), TENSOR_TYPE, 1, 0);
  if (code < (uint64_t)TOPE_COUNT(elements)) return &elements[code];
  tope_tfl_refuse(g, TOPE_UNSUPPORTED, "%s has the unknown type %" PRIu64, describe(g, index),
                  code);
  return &elements[0];
}

static tope_flat_table quantization_of(tope_tfl_graph *g, int64_t index) {
  return tope_flat_subtable(tope_tfl_tensor(g, index), TENSOR_QUANTIZATION);
}

/* NULL unless the tensor holds integers and has scales. Converters leave scales of 0 on tensors
 * that are not quantised. A bias's scales follow from the other operands', and are left out. */
static const tope_mlir_quantization *read_quantization(tope_tfl_graph *g, int64_t index) {
  const element_type *element = element_of(g, index);
  tope_flat_table table = quantization_of(g, index);
  tope_flat_vector scales = tope_tfl_vector(g, table, QUANTIZATION_SCALES, 4);
  tope_flat_vector zeros = tope_flat_vector_of(table, QUANTIZATION_ZERO_POINTS, 8);
  tope_mlir_quantization q = {.expressed = TOPE_F32, .axis = -1, .count = (int)scales.count};
  if (!scales.count || (scales.count == 1 && tope_flat_float_at(scales, 0) == 0) ||
      !tope_dtype_from_name(element->name, strlen(element->name), &q.storage) ||
      !(tope_dtype_kind(q.storage) & TOPE_KIND_INTEGER))
    return NULL;
  size_t size = tope_dtype_size(q.storage);
  if (size == 8 || (size == 4 && q.count > 1)) return NULL;
  if (zeros.count > 1 && zeros.count != scales.count) {
    tope_tfl_refuse(g, TOPE_INVALID, "%s has %" PRId64 " scales and %" PRId64 " zero points",
                    describe(g, index), scales.count, zeros.count);
  }
  int dropped = element->bits ? 8 - element->bits : 0;
  q.storage_min = tope_lowest(q.storage).i / (1 << dropped);
  q.storage_max = (int64_t)(tope_highest(q.storage).u >> dropped);
  if (q.count > 1) q.axis = (int)tope_max(tope_flat_int(table, QUANTIZATION_AXIS, 4, 0), 0);
  double *real = TOPE_NEW(g->r->arena, double, q.count);
  int64_t *offsets = TOPE_NEW(g->r->arena, int64_t, q.count);
  for (int i = 0; i < q.count && !tope_tfl_failed(g); i++) {
    real[i] = tope_flat_float_at(scales, i);
    offsets[i] = zeros.count ? tope_flat_int_at(zeros, zeros.count > 1 ? i : 0) : 0;
    if (isfinite(real[i]) && real[i] >= 0 && offsets[i] >= INT32_MIN && offsets[i] <= INT32_MAX)
      continue;
    tope_tfl_refuse(g, TOPE_INVALID, "%s cannot have the scale %g and the zero point %" PRId64,
                    describe(g, index), real[i], offsets[i]);
  }
  q.scales = real;
  q.zero_points = offsets;
  return tope_copy(g->r->arena, &q, sizeof q);
}

const tope_mlir_type *tope_tfl_tensor_type(tope_tfl_graph *g, int64_t index, tope_tfl_shape shape) {
  tope_arena *arena = g->r->arena;
  const char *name = element_of(g, index)->name;
  if (tope_equal(name, "!tfl.resource")) return tope_mlir_make_element(arena, name);
  /* Spelling every scale out takes as long as the rest of reading, so it waits for a need. */
  tope_mlir_type element = *tope_mlir_make_element(arena, name);
  element.quantization = read_quantization(g, index);
  if (element.quantization && g->r->has_open_sizes && !tope_tfl_failed(g))
    element = *tope_mlir_make_quantized(arena, element.quantization);
  if (shape == TOPE_TFL_ANY_SHAPE) return tope_mlir_make_tensor(arena, -1, NULL, &element);
  tope_flat_table tensor = tope_tfl_tensor(g, index);
  tope_flat_vector stored = tope_flat_vector_of(tensor, TENSOR_SHAPE, 4);
  tope_flat_vector signature = tope_flat_vector_of(tensor, TENSOR_SIGNATURE, 4);
  if (stored.count > TOPE_MAX_RANK) {
    tope_tfl_refuse(g, TOPE_UNSUPPORTED, "%s is past the limit of rank %d", describe(g, index),
                    TOPE_MAX_RANK);
    stored.count = 0;
  }
  int64_t dims[TOPE_MAX_RANK];
  for (int axis = 0; axis < stored.count; axis++) {
    bool is_open = shape == TOPE_TFL_OPEN_SIZES && signature.count == stored.count &&
                   tope_flat_int_at(signature, axis) < 0;
    dims[axis] = is_open ? -1 : tope_flat_int_at(stored, axis);
  }
  return tope_mlir_make_tensor(arena, (int)stored.count, dims, &element);
}

const char *tope_tfl_variable_name(tope_tfl_graph *g, int64_t index) {
  tope_flat_table tensor = tope_tfl_tensor(g, index);
  if (!tope_flat_uint(tensor, TENSOR_IS_VARIABLE, 1, 0)) return NULL;
  return tope_format(g->r->arena, "%.200s#%" PRId64 ".%" PRId64,
                     tope_flat_string(tensor, TENSOR_NAME, "variable"), g->index, index);
}

/* A model past 2 GB keeps its data after the flatbuffer. An offset of 1 is a placeholder. */
static tope_bytes read_buffer(tope_tfl_graph *g, int64_t index) {
  tope_flat_table tensor = tope_tfl_tensor(g, index);
  int64_t number = (int64_t)tope_flat_uint(tensor, TENSOR_BUFFER, 4, 0);
  if (tope_flat_uint(tensor, TENSOR_EXTERNAL_BUFFER, 4, 0)) {
    tope_tfl_refuse(g, TOPE_UNSUPPORTED, "%s is kept in another file; save the model as one file",
                    describe(g, index));
  } else if (number && number >= g->r->buffers.count) {
    tope_tfl_refuse(g, TOPE_INVALID, "%s is in buffer %" PRId64 ", and there are %" PRId64,
                    describe(g, index), number, g->r->buffers.count);
  }
  if (!number) return (tope_bytes){0};
  tope_flat_table buffer = tope_flat_table_at(g->r->buffers, number);
  uint64_t offset = tope_flat_uint(buffer, BUFFER_OFFSET, 8, 0);
  uint64_t size = tope_flat_uint(buffer, BUFFER_SIZE, 8, 0);
  if (offset > 1) return (tope_bytes){tope_flat_range(buffer.buffer, offset, size), size};
  tope_flat_vector data = tope_flat_vector_of(buffer, BUFFER_DATA, 1);
  return (tope_bytes){data.data, (size_t)data.count};
}

/* The first element is in the lowest bits. */
static tope_bytes unpack(tope_arena *arena, tope_bytes packed, int bits, bool is_signed) {
  size_t per_byte = (size_t)(8 / bits), count = packed.size * per_byte;
  int mask = (1 << bits) - 1, sign = is_signed ? 1 << (bits - 1) : 0;
  char *data = tope_alloc(arena, count, 1);
  for (size_t i = 0; i < count; i++) {
    int field = (uint8_t)packed.data[i / per_byte] >> (i % per_byte * (size_t)bits) & mask;
    data[i] = (char)((field ^ sign) - sign);
  }
  return (tope_bytes){data, count};
}

static const tope_mlir_attr *read_elements(tope_tfl_graph *g, int64_t index,
                                           const tope_mlir_type *stated, const tope_type *type) {
  tope_tfl_reader *r = g->r;
  tope_bytes data = read_buffer(g, index);
  tope_flat_table sparsity = tope_flat_subtable(tope_tfl_tensor(g, index), TENSOR_SPARSITY);
  int bits = element_of(g, index)->bits;
  size_t bytes = tope_type_bytes(type), stored = bits ? (bytes * (size_t)bits + 7) / 8 : bytes;
  if (!sparsity.present && !data.size && stored) {
    tope_tfl_refuse(g, TOPE_INVALID, "%s has no data, and nothing computes it before it is read",
                    describe(g, index));
  } else if (!sparsity.present && data.size != stored) {
    tope_tfl_refuse(g, TOPE_INVALID, "%s: expected %zu bytes of data for %s, found %zu",
                    describe(g, index), stored, TOPE_TYPE_TEXT(type), data.size);
  }
  if (tope_tfl_failed(g)) return NULL;
  const char *key = tope_format(r->arena, "%p %s %d %" PRIu64, (const void *)data.data,
                                TOPE_TYPE_TEXT(type), bits, sparsity.present ? sparsity.offset : 0);
  const tope_mlir_attr *attr = tope_map_get_name(&r->constants, key);
  if (attr || !tope_tfl_spend(g, (int64_t)data.size / 2)) return attr;
  if (bits) data = unpack(r->arena, data, bits, type->dtype == TOPE_I8);
  if (sparsity.present) data = tope_tfl_densify(g, sparsity, type, data);
  attr = tope_mlir_make_bytes(r->arena, stated, data.data ? data.data : "", bytes);
  tope_map_set_name(&r->constants, key, attr);
  return attr;
}

static const tope_mlir_value *read_constant(tope_tfl_graph *g, int64_t index) {
  tope_arena *arena = g->r->arena;
  const tope_mlir_type *stated = tope_tfl_tensor_type(g, index, TOPE_TFL_STORED);
  tope_mlir_op *op = tope_mlir_make_op(arena, "tfl.constant", g->loc);
  const char *name = tope_flat_string(tope_tfl_tensor(g, index), TENSOR_NAME, "");
  /* A type that Tope lacks is refused later, once every unsupported op has been named. */
  tope_type type;
  if (tope_mlir_tensor_type(stated, NULL, &type, NULL) != TOPE_OK)
    return tope_tfl_append(g, op, stated);
  tope_mlir_add(arena, &op->attrs, "value", read_elements(g, index, stated, &type));
  bool is_parameter = tope_is_float(type.dtype) ||
                      tope_flat_vector_of(quantization_of(g, index), QUANTIZATION_SCALES, 4).count;
  if (*name &&
      tope_type_count(&type) > (is_parameter ? MOST_KNOWN_PARAMETERS : MOST_KNOWN_INTEGERS)) {
    tope_mlir_add(arena, &op->attrs, "sym_name",
                  tope_mlir_make_string(arena, tope_format(arena, "%.1000s", name)));
  }
  return tope_tfl_append(g, op, stated);
}

static tope_flat_table blocks_of(tope_tfl_graph *g, int64_t index) {
  int member;
  tope_flat_table details =
      tope_flat_union(quantization_of(g, index), QUANTIZATION_DETAILS, &member);
  if (member == DETAILS_MULTI_AXIS) {
    tope_tfl_refuse(g, TOPE_UNSUPPORTED, "%s is quantised along several axes, which is unsupported",
                    describe(g, index));
  } else if (member > DETAILS_MULTI_AXIS) {
    tope_tfl_refuse(g, TOPE_UNSUPPORTED, "%s has the unknown kind of quantisation %d",
                    describe(g, index), member);
  }
  details.present &= member == DETAILS_BLOCKWISE;
  return details;
}

tope_tfl_blocks tope_tfl_blocks_in(tope_tfl_graph *g, int64_t index) {
  tope_flat_table blocks = blocks_of(g, index);
  if (!blocks.present) return TOPE_TFL_NO_BLOCKS;
  return tope_flat_vector_of(blocks, BLOCKS_SHAPE, 4).count ? TOPE_TFL_SHAPED_BLOCKS
                                                            : TOPE_TFL_SIZED_BLOCKS;
}

/* A block's shape, where it has one, overrules its size. */
static int64_t read_block_size(tope_tfl_graph *g, int64_t index, tope_flat_table blocks) {
  tope_flat_vector shape = tope_tfl_vector(g, blocks, BLOCKS_SHAPE, 4);
  if (!shape.count) return tope_flat_int(blocks, BLOCKS_SIZE, 4, 0);
  bool is_in_a_row =
      shape.count == tope_flat_vector_of(tope_tfl_tensor(g, index), TENSOR_SHAPE, 4).count;
  for (int64_t axis = 0; axis + 1 < shape.count; axis++)
    is_in_a_row &= tope_flat_int_at(shape, axis) == 1;
  if (!is_in_a_row) {
    tope_tfl_refuse(g, TOPE_UNSUPPORTED,
                    "%s is quantised in blocks that span several rows, which is unsupported",
                    describe(g, index));
  }
  return tope_flat_int_at(shape, shape.count - 1);
}

/* The scales and zero points of blocks are tensors themselves. */
static const tope_mlir_value *dequantize_blocks(tope_tfl_graph *g, int64_t index,
                                                const tope_mlir_value *integers,
                                                tope_flat_table blocks) {
  tope_arena *arena = g->r->arena;
  tope_mlir_op *op = tope_mlir_make_op(arena, "tfl.dequantize_blocks", g->loc);
  TOPE_PUSH(arena, op->operands, integers);
  TOPE_PUSH(arena, op->operands, read_constant(g, tope_flat_int(blocks, BLOCKS_SCALES, 4, 0)));
  int64_t zeros = tope_flat_int(blocks, BLOCKS_ZERO_POINTS, 4, 0);
  if (zeros != -1) TOPE_PUSH(arena, op->operands, read_constant(g, zeros));
  tope_mlir_add(arena, &op->attrs, "block_size",
                tope_mlir_make_integer(arena, read_block_size(g, index, blocks)));
  return tope_tfl_append(
      g, op, tope_mlir_make_tensor(arena, -1, NULL, tope_mlir_make_element(arena, "f32")));
}

const tope_mlir_value *tope_tfl_use_tensor(tope_tfl_graph *g, int64_t index) {
  const char *variable = tope_tfl_variable_name(g, index);
  if (tope_tfl_failed(g)) return NULL;
  if (g->values[index]) return g->values[index];
  if (variable) {
    /* Each use reads it afresh, since the operators in between may have changed it. */
    tope_mlir_op *op = tope_mlir_make_op(g->r->arena, "tfl.variable_tensor", g->loc);
    tope_mlir_add(g->r->arena, &op->attrs, "name", tope_mlir_make_string(g->r->arena, variable));
    return tope_tfl_append(g, op, tope_tfl_tensor_type(g, index, TOPE_TFL_STORED));
  }
  const tope_mlir_value *value = read_constant(g, index);
  tope_flat_table blocks = blocks_of(g, index);
  return g->values[index] = blocks.present ? dequantize_blocks(g, index, value, blocks) : value;
}
