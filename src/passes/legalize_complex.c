/* Turns each complex value into two real ones. In a region's arguments and results, and in the
 * operands of the op that owns it, the two parts stand side by side where the value stood. */
#include "passes/legalize_complex.h"

#include "ir/compose.h"
#include "passes/passes.h"

typedef struct {
  tope_builder *b;
  tope_parts *parts; /* By the old node's id. */
  tope_value *whole; /* The value as complex, where the new graph has it anyway. */
} splitter;

static bool is_complex(const tope_node *node) { return tope_is_complex(node->type.dtype); }

static tope_type part_type(const tope_type *type) {
  return tope_retype(type, tope_part_dtype(type->dtype));
}

/* [elements, columns] of the type's parts. */
static tope_type table_type(const tope_type *type, int64_t columns) {
  return tope_make_type(tope_part_dtype(type->dtype), 2,
                        (int64_t[]){tope_type_count(type), columns});
}

static tope_value constant_part(tope_builder *b, const tope_node *constant, int part) {
  tope_type type = part_type(&constant->type);
  void *data = tope_alloc(b->arena, 1, tope_type_bytes(&type));
  for (int64_t i = 0; i < tope_node_count(constant); i++)
    tope_store(type.dtype, data, i, tope_load(type.dtype, constant->attrs.data, 2 * i + part));
  return tope_constant(b, &type, data);
}

static tope_parts take_apart(tope_builder *b, tope_value z) {
  if (!z || !is_complex(z)) return (tope_parts){z, NULL};
  if (z->op == TOPE_OP_CONSTANT)
    return (tope_parts){constant_part(b, z, 0), constant_part(b, z, 1)};
  tope_type pairs = table_type(&z->type, 2), column = table_type(&z->type, 1);
  tope_value table = tope_reinterpret(b, z, &pairs), parts[2];
  for (int i = 0; i < 2; i++)
    parts[i] = tope_reshape(b, tope_slice(b, table, &column, (int64_t[]){0, i}, NULL), &z->type);
  return (tope_parts){parts[0], parts[1]};
}

/* The new value of an old node, in the node's own type. */
static tope_value put_together(const splitter *s, const tope_node *node) {
  tope_parts z = s->parts[node->id];
  if (!is_complex(node)) return z.re;
  if (s->whole[node->id]) return s->whole[node->id];
  tope_type column = table_type(&node->type, 1);
  tope_value columns[] = {tope_reshape(s->b, z.re, &column), tope_reshape(s->b, z.im, &column)};
  return tope_reinterpret(s->b, tope_concat(s->b, columns, 2, 1), &node->type);
}

static void push_parts(tope_arena *arena, tope_nodes *list, tope_parts z) {
  TOPE_PUSH(arena, *list, z.re);
  if (z.im) TOPE_PUSH(arena, *list, z.im);
}

static void split_nodes(const splitter *s, const tope_graph *in);

static splitter start_splitting(tope_builder *b, const tope_graph *in) {
  b->graph->loc = in->loc;
  return (splitter){b, TOPE_NEW(b->arena, tope_parts, in->nodes.count),
                    TOPE_NEW(b->arena, tope_value, in->nodes.count)};
}

/* Arguments come in groups of one type, which is two for a sort's: a group's real parts go first.
 */
static const tope_graph *split_region(tope_builder *outer, const tope_graph *in, int group) {
  if (outer->status != TOPE_OK) return NULL;
  tope_builder b = tope_start_graph(outer->arena, in->name, outer->err);
  splitter s = start_splitting(&b, in);
  for (int first = 0; first < in->arguments.count; first += group) {
    const tope_value *arguments = in->arguments.at + first;
    tope_type type = part_type(&arguments[0]->type);
    for (int i = 0; i < group; i++) s.parts[arguments[i]->id].re = tope_argument(&b, &type);
    for (int i = 0; i < group && is_complex(arguments[0]); i++)
      s.parts[arguments[i]->id].im = tope_argument(&b, &type);
  }
  split_nodes(&s, in);
  for (int i = 0; i < in->results.count && b.status == TOPE_OK; i++)
    push_parts(b.arena, &b.graph->results, s.parts[in->results.at[i]->id]);
  return tope_build_adopt(outer, b.status) ? b.graph : NULL;
}

static tope_value split_owner(const splitter *s, const tope_node *node) {
  tope_nodes operands = {0};
  for (int i = 0; i < node->operand_count; i++)
    push_parts(s->b->arena, &operands, s->parts[node->operands[i]->id]);
  tope_attrs attrs = node->attrs;
  const tope_graph **regions = TOPE_NEW(s->b->arena, const tope_graph *, attrs.region_count);
  for (int i = 0; i < attrs.region_count; i++)
    regions[i] = split_region(s->b, attrs.regions[i], node->op == TOPE_OP_SORT ? 2 : 1);
  attrs.regions = regions;
  tope_type type = part_type(&node->type);
  return tope_emit(s->b, node->op, &type, operands.at, operands.count, &attrs);
}

static tope_parts split_result(const splitter *s, const tope_node *node) {
  const tope_node *owner = node->operands[0];
  int index = 0;
  for (int i = 0; i < node->attrs.number; i++)
    index += 1 + tope_is_complex(tope_result_type(owner, i).dtype);
  tope_value split = s->parts[owner->id].re;
  return (tope_parts){tope_result(s->b, split, index),
                      is_complex(node) ? tope_result(s->b, split, index + 1) : NULL};
}

static tope_value emit_on_parts(tope_builder *b, const tope_node *node,
                                const tope_value *operands) {
  tope_type type = part_type(&node->type);
  return tope_emit(b, node->op, &type, operands, node->operand_count, &node->attrs);
}

/* For the ops that only move or add elements. */
static tope_parts split_linear(const splitter *s, const tope_node *node) {
  int count = node->operand_count;
  tope_value *operands = TOPE_NEW(s->b->arena, tope_value, 2 * count);
  for (int i = 0; i < count; i++) {
    tope_parts z = s->parts[node->operands[i]->id];
    operands[i] = z.re;
    operands[count + i] = z.im ? z.im : z.re;
  }
  return (tope_parts){emit_on_parts(s->b, node, operands),
                      emit_on_parts(s->b, node, operands + count)};
}

static tope_parts split_product(tope_builder *b, const tope_node *node, tope_parts x,
                                tope_parts y) {
  tope_value terms[4];
  for (int i = 0; i < 4; i++)
    terms[i] = emit_on_parts(b, node, (tope_value[]){i & 2 ? x.im : x.re, i & 1 ? y.im : y.re});
  return (tope_parts){tope_binary(b, TOPE_OP_SUB, terms[0], terms[3]),
                      tope_binary(b, TOPE_OP_ADD, terms[1], terms[2])};
}

/* A product, maximum or minimum mixes the parts, and so becomes a fold. */
static tope_parts split_reduction(tope_builder *b, const tope_node *node, tope_parts x) {
  tope_op combiner = node->attrs.combiner;
  tope_type type = part_type(&node->type);
  tope_value first = tope_splat(b, &type, tope_combiner_identity(combiner, type.dtype));
  tope_value operands[] = {first, combiner == TOPE_OP_MUL ? tope_splat_like(b, first, 0) : first,
                           x.re, x.im};
  const tope_graph *body = split_region(b, tope_binary_region(b, combiner, node->type.dtype), 1);
  tope_nodes total =
      tope_fold(b, (tope_nodes){operands, 4, 0}, tope_set_of_axes(node->attrs.axes), body);
  return total.count ? (tope_parts){total.at[0], total.at[1]} : (tope_parts){0};
}

static tope_parts split_conversion(tope_builder *b, tope_parts x, tope_dtype dtype) {
  tope_value re = tope_convert(b, x.re, tope_part_dtype(dtype));
  if (!tope_is_complex(dtype)) return (tope_parts){re, NULL};
  return (tope_parts){
      re, x.im ? tope_convert(b, x.im, tope_part_dtype(dtype)) : tope_splat_like(b, re, 0)};
}

/* For the ops that keep their types. */
static tope_parts keep(const splitter *s, const tope_node *node) {
  tope_value *operands = TOPE_NEW(s->b->arena, tope_value, node->operand_count);
  for (int i = 0; i < node->operand_count; i++) {
    const tope_node *operand = node->operands[i];
    operands[i] = node->op == TOPE_OP_RESULT ? s->whole[operand->id] : put_together(s, operand);
  }
  bool regroups =
      node->op == TOPE_OP_BITCAST && (is_complex(node) || is_complex(node->operands[0]));
  tope_value kept = s->whole[node->id] = regroups ? tope_reinterpret(s->b, operands[0], &node->type)
                                                  : tope_emit_like(s->b, node, operands);
  bool has_value = node->op != TOPE_OP_CALL && node->op != TOPE_OP_UPDATE;
  return has_value ? take_apart(s->b, kept) : (tope_parts){0};
}

static tope_parts split_node(const splitter *s, const tope_node *node) {
  tope_builder *b = s->b;
  if (node->attrs.region_count) return (tope_parts){split_owner(s, node), NULL};
  if (node->op == TOPE_OP_RESULT && node->operands[0]->attrs.region_count)
    return split_result(s, node);
  tope_parts x = {0}, y = {0};
  if (node->operand_count > 0) x = s->parts[node->operands[0]->id];
  if (node->operand_count > 1) y = s->parts[node->operands[1]->id];
  if (!is_complex(node) && !x.im) return keep(s, node);
  switch (node->op) {
    case TOPE_OP_CONSTANT:
    case TOPE_OP_WEIGHT:
    case TOPE_OP_STATE:
    case TOPE_OP_UPDATE:
    case TOPE_OP_CALL:
    case TOPE_OP_RESULT:
    case TOPE_OP_BITCAST:
    case TOPE_OP_REINTERPRET: return keep(s, node);
    case TOPE_OP_IOTA:
      return split_conversion(b, (tope_parts){emit_on_parts(b, node, NULL), NULL},
                              node->type.dtype);
    case TOPE_OP_REAL: return (tope_parts){x.re, NULL};
    case TOPE_OP_IMAG: return (tope_parts){x.im, NULL};
    case TOPE_OP_COMPLEX: return (tope_parts){x.re, y.re};
    case TOPE_OP_CONVERT: return split_conversion(b, x, node->type.dtype);
    case TOPE_OP_DOT:
    case TOPE_OP_CONV: return split_product(b, node, x, y);
    case TOPE_OP_REDUCE:
      return node->attrs.combiner == TOPE_OP_ADD ? split_linear(s, node)
                                                 : split_reduction(b, node, x);
    case TOPE_OP_SELECT: return split_linear(s, node);
    default:
      return tope_is_elementwise(node) ? tope_complex_op(b, node->op, x, y) : split_linear(s, node);
  }
}

static void split_nodes(const splitter *s, const tope_graph *in) {
  const bool *live = tope_find_live(s->b->arena, in);
  for (int id = 0; id < in->nodes.count && s->b->status == TOPE_OK; id++) {
    const tope_node *node = in->nodes.at[id];
    s->b->loc = node->loc;
    if (live[id] && node->op != TOPE_OP_ARGUMENT) s->parts[id] = split_node(s, node);
  }
}

tope_status tope_split_complex(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                               tope_error *err) {
  *out = in;
  if (!tope_has_node(in, is_complex)) return TOPE_OK;
  tope_builder b = tope_start_graph(arena, in->name, err);
  splitter s = start_splitting(&b, in);
  for (int i = 0; i < in->arguments.count; i++) {
    const tope_node *argument = in->arguments.at[i];
    b.loc = argument->loc;
    s.whole[argument->id] = tope_argument(&b, &argument->type);
    s.parts[argument->id] = take_apart(&b, s.whole[argument->id]);
  }
  split_nodes(&s, in);
  for (int i = 0; i < in->results.count; i++)
    tope_add_result(&b, put_together(&s, in->results.at[i]));
  TOPE_TRY(b.status);
  return tope_prune(arena, b.graph, out, err);
}
