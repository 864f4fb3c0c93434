/* Adds nodes to a graph, and works out the types of the simple ops. */
#include "ir/build.h"

#include <inttypes.h>
#include <string.h>

tope_builder tope_start_graph(tope_arena *arena, const char *name, tope_error *err) {
  tope_graph *graph = TOPE_NEW(arena, tope_graph, 1);
  graph->name = name;
  return (tope_builder){.arena = arena, .graph = graph, .err = err, .known = {.arena = arena}};
}

tope_value tope_build_fail(tope_builder *b, tope_status status, const char *format, ...) {
  if (b->status != TOPE_OK) return NULL;
  va_list arguments;
  va_start(arguments, format);
  b->status = tope_vfail_at(b->err, status, b->loc, format, arguments);
  va_end(arguments);
  return NULL;
}

bool tope_build_adopt(tope_builder *b, tope_status status) {
  if (b->status == TOPE_OK) b->status = status;
  return b->status == TOPE_OK;
}

/* The original's next node, if the graph has followed it so far and the draft does too. */
static const tope_node *unchanged_node(const tope_builder *b, const tope_node *draft) {
  int id = b->graph->nodes.count;
  if (!b->original || id >= b->original->nodes.count) return NULL;
  const tope_node *node = b->original->nodes.at[id];
  return node->loc == draft->loc && tope_nodes_equal(node, draft) ? node : NULL;
}

static const tope_node *copy_node(tope_arena *arena, const tope_node *draft, int id) {
  tope_node *node = tope_copy(arena, draft, sizeof *draft);
  node->id = id;
  node->operands =
      tope_copy(arena, draft->operands, (size_t)draft->operand_count * sizeof(tope_value));
  tope_attrs *a = &node->attrs;
  for (tope_ints *list = a->lists; list < a->lists + TOPE_MAX_LISTS; list++) {
    if (list->count) list->at = tope_copy(arena, list->at, list->count * sizeof(int64_t));
  }
  if (a->region_count)
    a->regions = tope_copy(arena, a->regions, (size_t)a->region_count * sizeof(tope_graph *));
  if (a->type_count)
    a->types = tope_copy(arena, a->types, (size_t)a->type_count * sizeof(tope_type));
  return node;
}

tope_value tope_emit(tope_builder *b, tope_op op, const tope_type *type, const tope_value *operands,
                     int count, const tope_attrs *attrs) {
  if (b->captures && b->status == TOPE_OK) {
    tope_value *local = TOPE_NEW(b->arena, tope_value, count);
    for (int i = 0; i < count; i++) local[i] = tope_localize(b, operands[i]);
    operands = local;
  }
  if (b->status != TOPE_OK) return NULL;
  static const tope_attrs none;
  tope_node draft = {op,    b->graph->nodes.count,  *type,
                     count, (tope_value *)operands, *(attrs ? attrs : &none),
                     b->loc};
  const tope_node *node = unchanged_node(b, &draft);
  if (!node && !tope_build_adopt(b, tope_verify_node(&draft, b->err))) return NULL;
  tope_value simpler = b->simplify ? b->simplify(b, &draft) : NULL;
  if (simpler || b->status != TOPE_OK) return simpler;
  if (!node || node->id != b->graph->nodes.count) { /* The hook may have added nodes. */
    if ((node = tope_find_equal(&b->known, b->graph, &draft))) return node;
    node = copy_node(b->arena, &draft, b->graph->nodes.count);
    b->original = NULL;
  }
  b->graph->has_effect |= tope_has_effect(node);
  TOPE_PUSH(b->arena, b->graph->nodes, node);
  return node;
}

tope_value tope_emit_like(tope_builder *b, const tope_node *node, const tope_value *operands) {
  return tope_emit(b, node->op, &node->type, operands, node->operand_count, &node->attrs);
}

void tope_add_result(tope_builder *b, tope_value value) {
  value = tope_localize(b, value);
  if (b->status == TOPE_OK) TOPE_PUSH(b->arena, b->graph->results, value);
}

tope_value tope_argument(tope_builder *b, const tope_type *type) {
  tope_attrs attrs = {.number = b->graph->arguments.count};
  tope_value node = tope_emit(b, TOPE_OP_ARGUMENT, type, NULL, 0, &attrs);
  if (node) TOPE_PUSH(b->arena, b->graph->arguments, node);
  return node;
}

tope_value tope_constant(tope_builder *b, const tope_type *type, const void *data) {
  return tope_emit(b, TOPE_OP_CONSTANT, type, NULL, 0, &(tope_attrs){.data = data});
}

tope_value tope_splat(tope_builder *b, const tope_type *type, tope_scalar value) {
  void *data = tope_alloc(b->arena, 1, tope_dtype_size(type->dtype));
  tope_store(type->dtype, data, 0, value);
  return tope_broadcast(b, tope_constant(b, &(tope_type){.dtype = type->dtype}, data), type, NULL);
}

tope_value tope_splat_like(tope_builder *b, tope_value like, double value) {
  return like ? tope_splat(b, &like->type, tope_scalar_of(like->type.dtype, value)) : NULL;
}

tope_value tope_iota(tope_builder *b, const tope_type *type, int axis) {
  if (axis < 0 || axis >= type->rank) {
    return tope_build_fail(b, TOPE_INVALID, "axis %d is outside rank %d", axis, type->rank);
  }
  tope_type line = tope_make_type(type->dtype, 1, &type->dims[axis]);
  return tope_broadcast(b, tope_emit(b, TOPE_OP_IOTA, &line, NULL, 0, NULL), type,
                        (int64_t[]){axis});
}

tope_value tope_unary(tope_builder *b, tope_op op, tope_value x) {
  if (!x) return NULL;
  tope_type type = x->type;
  if (op == TOPE_OP_REAL || op == TOPE_OP_IMAG)
    type.dtype = x->type.dtype == TOPE_C128 ? TOPE_F64 : TOPE_F32;
  return tope_emit_narrow(b, op, &type, &x, 1);
}

tope_value tope_binary(tope_builder *b, tope_op op, tope_value x, tope_value y) {
  if (!x) return NULL;
  bool compares = tope_ops[op].kinds == TOPE_KIND_BOOL;
  tope_type type = tope_retype(&x->type, compares ? TOPE_BOOL : x->type.dtype);
  if (op == TOPE_OP_COMPLEX) type.dtype = x->type.dtype == TOPE_F64 ? TOPE_C128 : TOPE_C64;
  return tope_emit_narrow(b, op, &type, (tope_value[]){x, y}, 2);
}

tope_value tope_select(tope_builder *b, tope_value condition, tope_value x, tope_value y) {
  return x ? tope_emit_narrow(b, TOPE_OP_SELECT, &x->type, (tope_value[]){condition, x, y}, 3)
           : NULL;
}

static tope_value change_dtype(tope_builder *b, tope_op op, tope_value x, tope_dtype dtype) {
  if (!x || x->type.dtype == dtype) return x;
  tope_type type = tope_retype(&x->type, dtype);
  return tope_emit_narrow(b, op, &type, &x, 1);
}

tope_value tope_convert(tope_builder *b, tope_value x, tope_dtype dtype) {
  return change_dtype(b, TOPE_OP_CONVERT, x, dtype);
}

tope_value tope_bitcast(tope_builder *b, tope_value x, tope_dtype dtype) {
  return change_dtype(b, TOPE_OP_BITCAST, x, dtype);
}

tope_value tope_reshape(tope_builder *b, tope_value x, const tope_type *shape) {
  if (!x || tope_same_shape(&x->type, shape)) return x;
  tope_type type = tope_retype(shape, x->type.dtype);
  return tope_emit(b, TOPE_OP_RESHAPE, &type, &x, 1, NULL);
}

static bool axes_are_distinct(tope_builder *b, const int64_t *axes, int count, int rank) {
  for (int i = 0; i < count; i++) {
    if (axes[i] >= 0 && axes[i] < rank && !tope_ints_contain((tope_ints){i, axes}, axes[i]))
      continue;
    tope_build_fail(b, TOPE_INVALID, "axis %" PRId64 " is repeated or outside rank %d", axes[i],
                    rank);
    return false;
  }
  return true;
}

tope_value tope_transpose(tope_builder *b, tope_value x, const int64_t *axes) {
  if (!x || !axes_are_distinct(b, axes, x->type.rank, x->type.rank)) return NULL;
  tope_type type = x->type;
  bool moves = false;
  for (int i = 0; i < type.rank; i++) {
    type.dims[i] = x->type.dims[axes[i]];
    moves |= axes[i] != i;
  }
  tope_attrs attrs = {.axes = {type.rank, axes}};
  return moves ? tope_emit(b, TOPE_OP_TRANSPOSE, &type, &x, 1, &attrs) : x;
}

tope_value tope_broadcast(tope_builder *b, tope_value x, const tope_type *shape,
                          const int64_t *axes) {
  if (!x || !axes_are_distinct(b, axes, x->type.rank, shape->rank)) return NULL;
  tope_type type = tope_retype(shape, x->type.dtype);
  int64_t order[TOPE_MAX_RANK] = {0}, storage[TOPE_MAX_RANK];
  uint32_t targets = tope_set_of_axes((tope_ints){x->type.rank, axes}), kept = 0;
  for (int i = 0; i < x->type.rank; i++) {
    order[__builtin_popcount(targets & ((1U << axes[i]) - 1))] = i;
    if (x->type.dims[i] == shape->dims[axes[i]]) {
      kept |= 1U << axes[i];
    } else if (x->type.dims[i] != 1) {
      return tope_build_fail(b, TOPE_INVALID, "cannot broadcast %s to %s", TOPE_TYPE_TEXT(&x->type),
                             TOPE_TYPE_TEXT(&type));
    }
  }
  tope_type narrow = tope_keep_axes(&type, kept);
  x = tope_reshape(b, tope_transpose(b, x, order), &narrow);
  if (narrow.rank == type.rank) return x;
  tope_attrs attrs = {.axes = tope_axes_of_set(kept, storage)};
  return tope_emit(b, TOPE_OP_BROADCAST, &type, &x, 1, &attrs);
}

static tope_attrs window_attrs(int rank, const int64_t *starts, const int64_t *strides) {
  static const int64_t ones[TOPE_MAX_RANK] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  return (tope_attrs){.starts = {rank, starts}, .strides = {rank, strides ? strides : ones}};
}

static bool covers_all(const tope_attrs *window, const tope_type *part, const tope_type *whole) {
  for (int i = 0; i < window->starts.count; i++) {
    if (window->starts.at[i] != 0 || window->strides.at[i] != 1) return false;
  }
  return tope_type_equal(part, whole);
}

tope_value tope_slice(tope_builder *b, tope_value x, const tope_type *shape, const int64_t *starts,
                      const int64_t *strides) {
  if (!x) return NULL;
  tope_type type = tope_retype(shape, x->type.dtype);
  tope_attrs attrs = window_attrs(shape->rank, starts, strides);
  return covers_all(&attrs, &type, &x->type) ? x
                                             : tope_emit(b, TOPE_OP_SLICE, &type, &x, 1, &attrs);
}

tope_value tope_insert(tope_builder *b, tope_value whole, tope_value part, const int64_t *starts,
                       const int64_t *strides) {
  if (!whole || !part) return NULL;
  tope_attrs attrs = window_attrs(part->type.rank, starts, strides);
  if (covers_all(&attrs, &part->type, &whole->type)) return part;
  return tope_emit(b, TOPE_OP_INSERT, &whole->type, (tope_value[]){whole, part}, 2, &attrs);
}

tope_value tope_gather(tope_builder *b, tope_value source, const tope_type *shape,
                       const tope_value *indices) {
  if (!source) return NULL;
  tope_value operands[1 + TOPE_MAX_RANK] = {source};
  for (int i = 0; i < source->type.rank; i++) operands[1 + i] = indices[i];
  tope_type type = tope_retype(shape, source->type.dtype);
  return tope_emit_narrow(b, TOPE_OP_GATHER, &type, operands, 1 + source->type.rank);
}

tope_value tope_reduce(tope_builder *b, tope_op combiner, tope_value x, uint32_t axes) {
  if (!x || !axes) return x;
  int64_t storage[TOPE_MAX_RANK];
  tope_type type = tope_keep_axes(&x->type, ~axes);
  tope_attrs attrs = {.axes = tope_axes_of_set(axes, storage), .combiner = combiner};
  return tope_emit(b, TOPE_OP_REDUCE, &type, &x, 1, &attrs);
}

tope_value tope_dot(tope_builder *b, tope_value lhs, tope_value rhs) {
  if (!lhs || !rhs) return NULL;
  tope_type type = lhs->type;
  type.dims[2] = rhs->type.dims[2];
  return tope_emit(b, TOPE_OP_DOT, &type, (tope_value[]){lhs, rhs}, 2, NULL);
}

tope_value tope_result(tope_builder *b, tope_value node, int index) {
  if (!node) return NULL;
  tope_type type = tope_result_type(node, index);
  return tope_emit(b, TOPE_OP_RESULT, &type, &node, 1, &(tope_attrs){.number = index});
}

tope_nodes tope_results(tope_builder *b, tope_value node) {
  tope_nodes results = {0};
  for (int i = 0; node && i < tope_result_count(node); i++)
    TOPE_PUSH(b->arena, results, tope_result(b, node, i));
  return b->status == TOPE_OK ? results : (tope_nodes){0};
}

tope_value tope_reinterpret(tope_builder *b, tope_value x, const tope_type *type) {
  return tope_emit(b, TOPE_OP_REINTERPRET, type, &x, 1, NULL);
}

tope_nodes tope_emit_call(tope_builder *b, const tope_value *operands, int count,
                          const tope_attrs *attrs) {
  tope_attrs complete = *attrs;
  if (!complete.config) complete.config = "";
  const tope_type *first = attrs->type_count ? attrs->types : &(tope_type){0};
  return tope_results(b, tope_emit(b, TOPE_OP_CALL, first, operands, count, &complete));
}

tope_value tope_assert(tope_builder *b, tope_value condition, const char *message, bool is_check) {
  if (!condition) return NULL;
  tope_value all = tope_reduce(b, TOPE_OP_AND, condition, tope_all_axes(&condition->type));
  return tope_emit(b, TOPE_OP_ASSERT, &(tope_type){.dtype = TOPE_BOOL}, &all, 1,
                   &(tope_attrs){.text = message, .number = is_check});
}

tope_ints tope_axes_of_set(uint32_t set, int64_t storage[TOPE_MAX_RANK]) {
  int count = 0;
  for (int axis = 0; axis < TOPE_MAX_RANK; axis++) {
    if (set >> axis & 1) storage[count++] = axis;
  }
  return (tope_ints){count, storage};
}

uint32_t tope_set_of_axes(tope_ints axes) {
  uint32_t set = 0;
  for (int i = 0; i < axes.count; i++) set |= 1U << axes.at[i];
  return set;
}

tope_type tope_keep_axes(const tope_type *type, uint32_t set) {
  tope_type kept = {.dtype = type->dtype};
  for (int axis = 0; axis < type->rank; axis++) {
    if (set >> axis & 1) kept.dims[kept.rank++] = type->dims[axis];
  }
  return kept;
}
