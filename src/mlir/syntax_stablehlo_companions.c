/* The custom syntax of the dialects that exporters mix into StableHLO: sdy and shape. */
#include "mlir/syntax.h"

static const tope_pattern patterns[] = {
    {"sdy.constant", "{} =value"},
    {"sdy.manual_computation",
     "( %* ) in_shardings = IN out_shardings = OUT manual_axes = MANUAL BODY {} : SIGNATURE"},
    {"sdy.mesh", "$sym_name = MESH {}"},
    {"sdy.named_computation",
     "< $name > ( %* ) << in_shardings = SKIP >> << out_shardings = SKIP >> BODY {} : SIGNATURE"},
    {"sdy.propagation_barrier", "% allowed_direction = $allowed_direction {} : SAME"},
    {"sdy.reshard", "% SKIP {} : SAME"},
    {"sdy.return", "{} << %* : t* >>"},
    {"sdy.sharding_constraint", "% SKIP {} : SAME"},
    {"sdy.sharding_group", "% group_id = $group_id {} : t"},

    {"mhlo.compute_reshape_shape", "%* {} : RESHAPED"},
    {"mhlo.cstr_reshapable", "%* {} : WITNESS"},
    {"shape.", "%* {} : t* -> T"},
    {"shape.assuming", "% << -> T* >> REGION {}"},
    {"shape.assuming_all", "%* {} WITNESS"},
    {"shape.assuming_yield", "{} << %* : t* >>"},
    {"shape.broadcast", "%* << , error = $error >> {} : t* -> T"},
    {"shape.const_shape", "{} $shape : T"},
    {"shape.const_size", "$value {} SIZE"},
    {"shape.cstr_", "%* {} : WITNESS"},
    {"shape.cstr_require", "% , $msg {} WITNESS"},
    {"shape.from_extent_tensor", "% {} : t SHAPE"},
    {"shape.from_extents", "%* {} : t* SHAPE"},
    {"shape.index_to_size", "% {} SIZE"},
    {"shape.size_to_index", "% {} : t INDEX"},
    {0},
};

/* Only the shardings at the edge of a manual computation mean anything. */
static void skip_bracketed(tope_reading *r) {
  char c = tope_peek(r->p);
  if (c == '<' || c == '[' || c == '{') {
    tope_read_bracketed(r->p);
  } else {
    tope_fail_expected(r->p, "a sharding or a mesh in brackets");
  }
}

/* Keeps what is in the brackets as the generic syntax spells it, for sharding.c to read. */
static void keep_bracketed(tope_reading *r, const char *name, const char *kind, bool is_whole) {
  tope_mlir_attr *attr = tope_new_attr(r->p, TOPE_MLIR_DIALECT);
  attr->text = kind;
  attr->span = tope_read_bracketed(r->p);
  if (is_whole && r->p->status == TOPE_OK) attr->span.start--, attr->span.length += 2;
  tope_set_attr(r, name, attr);
}

static void read_in(tope_reading *r) {
  keep_bracketed(r, "in_shardings", "sdy.sharding_per_value", true);
}
static void read_out(tope_reading *r) {
  keep_bracketed(r, "out_shardings", "sdy.sharding_per_value", true);
}
static void read_manual(tope_reading *r) {
  keep_bracketed(r, "manual_axes", "sdy.manual_axes", true);
}
static void read_mesh(tope_reading *r) { keep_bracketed(r, "mesh", "sdy.mesh", false); }

static void read_body(tope_reading *r) {
  tope_declared_list arguments = {0};
  tope_read_parameters(r, NULL, &arguments);
  tope_parse_region(r->p, r->op, arguments);
}

static void add_result(tope_reading *r, const char *type) {
  tope_add_op_result(r->p, r->op, tope_element_type(r->p, type));
}

static void result_is_size(tope_reading *r) { add_result(r, "!shape.size"); }
static void result_is_shape(tope_reading *r) { add_result(r, "!shape.shape"); }

/* Any types of the operands, and a witness as the result. */
static void read_witness(tope_reading *r) {
  if (tope_peek(r->p) == '(') {
    tope_parse_op_signature(r->p, r->op);
    return;
  }
  if (tope_at_type(r->p)) tope_read_pattern(r, "t*");
  add_result(r, "!shape.witness");
}

static void read_reshaped(tope_reading *r) {
  tope_read_pattern(r, tope_peek(r->p) == '(' ? "SIGNATURE" : "t* -> T");
}

static const tope_directive directives[] = {
    {"BODY", read_body},
    {"IN", read_in},
    {"MANUAL", read_manual},
    {"MESH", read_mesh},
    {"OUT", read_out},
    {"RESHAPED", read_reshaped},
    {"SHAPE", result_is_shape},
    {"SIZE", result_is_size},
    {"SKIP", skip_bracketed},
    {"WITNESS", read_witness},
    {0},
};

const tope_syntax tope_stablehlo_companion_syntax = {patterns, directives};
