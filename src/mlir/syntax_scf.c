/* The custom syntax of scf and affine. */
#include "mlir/syntax_linalg.h"

#define YIELD "{} << %* : t* >>"
#define APPLY "$map ( %* ) << [ %* ] >> {} INDEX"

static const tope_pattern patterns[] = {
    {"scf.condition", "( % ) FORWARDED"},
    {"scf.execute_region", "<< -> T* >> ?no_inline REGION {}"},
    {"scf.for", "FOR"},
    {"scf.forall", "FORALL"},
    {"scf.forall.in_parallel", "REGION {}"},
    {"scf.if", "% << -> T* >> BODY << else BODY >> {}"},
    {"scf.index_switch", "% {} << -> T* >> CASES"},
    {"scf.while", "WHILE"},
    {"scf.yield", YIELD},

    {"affine.apply", APPLY},
    {"affine.max", APPLY},
    {"affine.min", APPLY},
    {"affine.delinearize_index", "% into BASIS {} : T*"},
    {"affine.linearize_index", "?disjoint [ %* ] by BASIS {} : T"},
    {"affine.for", "AFFINE_FOR"},
    {"affine.yield", YIELD},
    {0},
};

void tope_read_assignments(tope_reading *r, tope_declared_list *names) {
  for (bool more = tope_open_list(r->p, "(", ")"); more; more = tope_next_item(r->p, ")")) {
    const char *name = tope_read_name(r->p, '%');
    tope_expect(r->p, "=");
    tope_read_operand(r);
    TOPE_PUSH(r->p->arena, *names,
              (tope_declared){name, r->op->operands.at[r->op->operands.count - 1]->type});
  }
}

void tope_read_body(tope_reading *r, tope_declared_list arguments, const char *terminator) {
  tope_parse_region(r->p, r->op, arguments);
  tope_mlir_region *body = r->op->regions.at[r->op->regions.count - 1];
  if (body->ops.count && tope_equal(body->ops.at[body->ops.count - 1]->name, terminator)) return;
  TOPE_PUSH(r->p->arena, body->ops, tope_mlir_make_op(r->p->arena, terminator, r->op->loc));
}

static void read_body(tope_reading *r) { tope_read_body(r, (tope_declared_list){0}, "scf.yield"); }

static void read_forwarded(tope_reading *r) {
  r->typed = 1;
  tope_read_pattern(r, YIELD);
}

void tope_read_while(tope_reading *r) {
  tope_declared_list arguments = {0};
  if (tope_peek(r->p) == '(') tope_read_assignments(r, &arguments);
  tope_read_pattern(r, ": SIGNATURE");
  tope_parse_region(r->p, r->op, arguments);
  tope_read_pattern(r, "do REGION << attributes {} >>");
}

static void read_counter(tope_reading *r, tope_declared_list *arguments) {
  tope_declared counter = {tope_read_name(r->p, '%'), tope_element_type(r->p, "index")};
  TOPE_PUSH(r->p->arena, *arguments, counter);
}

static void read_states(tope_reading *r, const char *keyword, tope_declared_list *arguments) {
  if (tope_accept(r->p, keyword)) tope_read_assignments(r, arguments);
  tope_read_pattern(r, "<< -> T* >>");
}

static void read_for(tope_reading *r) {
  tope_declared_list arguments = {0};
  if (tope_accept(r->p, "unsigned"))
    tope_set_attr(r, "unsignedCmp", tope_new_attr(r->p, TOPE_MLIR_UNIT));
  read_counter(r, &arguments);
  tope_read_pattern(r, "= % to % step %");
  read_states(r, "iter_args", &arguments);
  if (tope_accept(r->p, ":")) arguments.at[0].type = tope_parse_type(r->p);
  tope_read_body(r, arguments, "scf.yield");
  tope_read_pattern(r, "{}");
}

static void read_mixed(tope_reading *r, const char *name) {
  tope_set_attr(r, name, tope_read_mixed_list(r, "(", ")"));
}

static void read_basis(tope_reading *r) { read_mixed(r, "static_basis"); }

static void set_repeated(tope_reading *r, const char *name, int count, int64_t value) {
  tope_mlir_attr *list = tope_new_attr(r->p, TOPE_MLIR_LIST);
  while (count--) tope_add_entry(r->p, list, NULL, tope_integer_attr(r->p, value));
  tope_set_attr(r, name, list);
}

static void read_forall(tope_reading *r) {
  tope_declared_list arguments = {0};
  for (bool more = tope_open_list(r->p, "(", ")"); more; more = tope_next_item(r->p, ")"))
    read_counter(r, &arguments);
  if (tope_accept(r->p, "in")) {
    set_repeated(r, "staticLowerBound", arguments.count, 0);
    read_mixed(r, "staticUpperBound");
    set_repeated(r, "staticStep", arguments.count, 1);
  } else {
    tope_expect(r->p, "=");
    read_mixed(r, "staticLowerBound");
    tope_expect(r->p, "to");
    read_mixed(r, "staticUpperBound");
    tope_expect(r->p, "step");
    read_mixed(r, "staticStep");
  }
  read_states(r, "shared_outs", &arguments);
  tope_read_body(r, arguments, "scf.forall.in_parallel");
  tope_read_pattern(r, "{}");
}

/* The default is written last, and is the first region. */
static void read_cases(tope_reading *r) {
  tope_mlir_attr *cases = tope_new_attr(r->p, TOPE_MLIR_LIST);
  tope_mlir_add_region(r->p->arena, r->op);
  while (tope_accept(r->p, "case")) {
    tope_add_entry(r->p, cases, NULL, tope_parse_attr(r->p, false));
    read_body(r);
  }
  tope_set_attr(r, "cases", cases);
  tope_read_pattern(r, "default BODY");
  r->op->regions.at[0] = r->op->regions.at[--r->op->regions.count];
}

/* A number, an operand, or a map applied to operands; each is kept as a map. */
static void read_bound(tope_reading *r, const char *name) {
  if (!tope_accept(r->p, "max")) tope_accept(r->p, "min");
  bool is_operand = tope_peek(r->p) == '%';
  if (!is_operand && !tope_at_number(r->p)) {
    tope_set_attr(r, name, tope_parse_attr(r->p, false));
    tope_read_pattern(r, "( %* ) << [ %* ] >>");
    return;
  }
  tope_affine *bound = TOPE_NEW(r->p->arena, tope_affine, 1);
  bound->kind = is_operand ? TOPE_AFFINE_VARIABLE : TOPE_AFFINE_CONSTANT;
  if (is_operand) {
    tope_read_operand(r);
  } else if (!tope_mlir_integer(tope_parse_attr(r->p, false), &bound->value)) {
    tope_fail_expected(r->p, "an integer");
  }
  tope_mlir_attr *attr = tope_new_attr(r->p, TOPE_MLIR_AFFINE_MAP);
  attr->map = (tope_affine_map){.symbol_count = is_operand};
  TOPE_PUSH(r->p->arena, attr->map.results, bound);
  tope_set_attr(r, name, attr);
}

static void read_affine_for(tope_reading *r) {
  tope_declared_list arguments = {0};
  read_counter(r, &arguments);
  tope_expect(r->p, "=");
  read_bound(r, "lowerBoundMap");
  tope_expect(r->p, "to");
  read_bound(r, "upperBoundMap");
  tope_set_attr(
      r, "step",
      tope_accept(r->p, "step") ? tope_parse_attr(r->p, false) : tope_integer_attr(r->p, 1));
  read_states(r, "iter_args", &arguments);
  tope_read_body(r, arguments, "affine.yield");
  tope_read_pattern(r, "{}");
}

static const tope_directive directives[] = {
    {"AFFINE_FOR", read_affine_for}, {"BASIS", read_basis},      {"BODY", read_body},
    {"CASES", read_cases},           {"FOR", read_for},          {"FORALL", read_forall},
    {"FORWARDED", read_forwarded},   {"WHILE", tope_read_while}, {0}};

const tope_syntax tope_scf_syntax = {patterns, directives};
