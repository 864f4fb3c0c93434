/* The custom syntax of linalg, tensor, tm_tensor and iree_linalg_ext. */
#include "mlir/syntax_linalg.h"

#define STRUCTURED "<< ins ( %* : t* ) >> outs ( %* : t* ) "
#define SLICE "#static_offsets #static_sizes #static_strides {} "
#define REGROUP "% $reassociation << output_shape #static_output_shape >> {} : t into T"
#define PAD "% ?nofold low #static_low high #static_high REGION {} : t to T"
#define PACK                                                                                       \
  "% << padding_value ( % : TYPE ) >> << outer_dims_perm = $outer_dims_perm >> "                   \
  "inner_dims_pos = $inner_dims_pos inner_tiles = #static_inner_tiles into DESTINATION {} : t -> " \
  "T"
#define ALONG \
  "{} dimension ( $dimension ) << inclusive ( $inclusive ) >> {} " STRUCTURED "REGION << -> T* >>"

static const tope_pattern patterns[] = {
    {"tensor.empty", "( %* ) {} : T"},
    {"tensor.cast", "% {} : t to T"},
    {"tensor.bitcast", "% {} : t to T"},
    {"tensor.collapse_shape", REGROUP},
    {"tensor.expand_shape", REGROUP},
    {"tensor.reshape", "% ( % ) {} : SIGNATURE"},
    {"tensor.extract", "% [ %* ] {} : t ELEMENT"},
    {"tensor.insert", "% into % [ %* ] {} : T"},
    {"tensor.extract_slice", "% " SLICE ": t to T"},
    {"tensor.insert_slice", "% into % " SLICE ": t into T"},
    {"tensor.parallel_insert_slice", "% into % " SLICE ": t into t"},
    {"tensor.gather", "% [ % ] gather_dims ( $gather_dims ) ?unique {} : SIGNATURE"},
    {"tensor.scatter", "% into % [ % ] scatter_dims ( $scatter_dims ) ?unique {} : SIGNATURE"},
    {"tensor.pad", PAD},
    {"tensor.pack", PACK},
    {"tensor.unpack", PACK},
    {"tensor.concat", "dim ( $dim ) %* {} : SIGNATURE"},
    {"tensor.dim", "{} % , % {} : t INDEX"},
    {"tensor.rank", "% {} : t INDEX"},
    {"tensor.splat", "% << [ %* ] >> {} : T"},
    {"tensor.from_elements", "%* {} : T"},
    {"tensor.generate", "%* REGION {} : T"},
    {"tensor.yield", "% {} : t"},
    {"bufferization.alloc_tensor", "( %* ) << copy ( % ) >> {} : T"},

    {"linalg.generic", "TRAITS " STRUCTURED "<< attrs = {} >> REGION << -> T* >>"},
    {"linalg.yield", "{} << %* {} : t* >>"},
    {"linalg.index", "$dim {} : T"},
    {"linalg.transpose", STRUCTURED "permutation = $permutation {} LIKE_OUTS"},
    {"linalg.broadcast", STRUCTURED "dimensions = $dimensions {} LIKE_OUTS"},
    {"linalg.softmax", "{} dimension ( $dimension ) " STRUCTURED "<< -> T* >>"},
    {"linalg.map", "PAYLOAD"},
    {"linalg.reduce", "PAYLOAD"},
    {"linalg.pack", PACK},
    {"linalg.unpack", PACK},
    {"linalg.", "NAMED"},
    {"linalg.fill", "FILL"},
    {"linalg.init_tensor", "#static_sizes {} : T"},
    {"linalg.pad_tensor", PAD},
    {"linalg.tensor_collapse_shape", REGROUP},
    {"linalg.tensor_expand_shape", REGROUP},

    {"tm_tensor.", ALONG},
    {"tm_tensor.attention", "{} " STRUCTURED "<< -> T* >>"},
    {"tm_tensor.scatter", "{} unique_indices ( $unique_indices ) " STRUCTURED "REGION << -> T* >>"},
    {"tm_tensor.yield", "{} << %* : t* >>"},
    {"iree_linalg_ext.", ALONG},
    {"iree_linalg_ext.yield", "{} << %* : t* >>"},
    {0},
};

/* The attributes may be an alias. */
static void read_traits(tope_reading *r) {
  if (tope_peek(r->p) != '#') {
    tope_read_pattern(r, "{}");
    return;
  }
  const tope_mlir_attr *traits = tope_parse_attr(r->p, false);
  for (int i = 0; i < traits->items.count && traits->kind == TOPE_MLIR_DICTIONARY; i++)
    tope_set_attr(r, traits->items.at[i].name, traits->items.at[i].value);
}

static void read_named(tope_reading *r) {
  tope_read_pattern(
      r, "<< < $kind > >> << kind = $kind >> << indexing_maps = $indexing_maps >> {} " STRUCTURED
         "<< indexing_maps = $indexing_maps >> {} << -> T* >>");
}

/* Until March 2022: linalg.fill(%value, %tensor). */
static void read_fill(tope_reading *r) {
  if (tope_peek(r->p) == '(') {
    tope_read_pattern(r, "( % , % ) {} : t , t -> T");
  } else {
    read_named(r);
  }
}

/* It is written last, and is the second operand. */
static void read_destination(tope_reading *r) {
  tope_read_operand(r);
  const tope_mlir_value **operands = r->op->operands.at;
  for (int i = r->op->operands.count - 1; i > 1; i--) {
    const tope_mlir_value *moved = operands[i];
    operands[i] = operands[i - 1];
    operands[i - 1] = moved;
  }
}

/* The body that `{ arith.addf }` stands for. A reduction passes its running value first. */
static void expand_payload(tope_reading *r, tope_mlir_op *payload, bool reduces) {
  tope_arena *arena = r->p->arena;
  tope_mlir_region *body = tope_mlir_add_region(arena, r->op);
  int last = r->op->operands.count - 1;
  if (last < 0) return;
  for (int i = 0; i <= last; i++) {
    tope_mlir_add_value(arena, r->p->module, &body->arguments,
                        tope_mlir_element_of(arena, r->op->operands.at[i]->type));
  }
  if (reduces) TOPE_PUSH(arena, payload->operands, body->arguments.at[last]);
  for (int i = 0; i < last; i++) TOPE_PUSH(arena, payload->operands, body->arguments.at[i]);
  tope_add_op_result(r->p, payload, body->arguments.at[last]->type);
  tope_mlir_op *yield = tope_mlir_make_op(arena, "linalg.yield", r->op->loc);
  yield->operands = payload->results;
  TOPE_PUSH(arena, body->ops, payload);
  TOPE_PUSH(arena, body->ops, yield);
}

static void read_map_or_reduce(tope_reading *r) {
  tope_mlir_op *payload = NULL;
  if (tope_accept(r->p, "{")) {
    tope_loc where = tope_position(r->p);
    where.op = tope_read_word_or_string(r->p);
    payload = tope_mlir_make_op(r->p->arena, where.op, where);
    tope_parse_dictionary(r->p, &payload->attrs);
    tope_expect(r->p, "}");
  }
  tope_read_pattern(r, STRUCTURED "<< dimensions = $dimensions >> {} LIKE_OUTS");
  if (payload) {
    expand_payload(r, payload, tope_equal(r->op->name, "linalg.reduce"));
    return;
  }
  tope_declared_list arguments = {0};
  tope_read_parameters(r, NULL, &arguments);
  tope_parse_region(r->p, r->op, arguments);
}

static const tope_directive directives[] = {
    {"DESTINATION", read_destination}, {"FILL", read_fill},     {"NAMED", read_named},
    {"PAYLOAD", read_map_or_reduce},   {"TRAITS", read_traits}, {0}};

const tope_syntax tope_linalg_syntax = {patterns, directives, &tope_arith_syntax};
