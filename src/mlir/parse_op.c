/* Ops in generic syntax, and the names of their values. */
#include <string.h>

#include "mlir/parser.h"

/* The caller never sees these, so its filter is not asked about them. */
static const char *const REWRITTEN_OPS = "vhlo.* cf.br cf.cond_br cf.switch";

/* What a %name stands for. */
struct tope_definition {
  const tope_mlir_value *const *values;
  int count;
  bool in_scope;
};

static const tope_mlir_value *new_value(tope_parser *p, const tope_mlir_type *type) {
  tope_mlir_value value = {type, p->module->value_count++};
  return tope_copy(p->arena, &value, sizeof value);
}

void tope_define_name(tope_parser *p, const tope_loc *where, const char *name,
                      const tope_mlir_value *const *values, int count) {
  const tope_definition *earlier = tope_map_get_name(&p->value_names, name);
  if (earlier && earlier->in_scope) {
    tope_parse_fail(p, where, TOPE_INVALID, "%%%s is defined twice", name);
  }
  tope_definition *definition = TOPE_NEW(p->scratch, tope_definition, 1);
  *definition = (tope_definition){values, count, true};
  tope_map_set_name(&p->value_names, name, definition);
  TOPE_PUSH(p->scratch, p->in_scope, definition);
}

void tope_forget_names(tope_parser *p, int kept) {
  while (p->in_scope.count > kept) p->in_scope.at[--p->in_scope.count]->in_scope = false;
}

const tope_mlir_value *tope_parse_operand(tope_parser *p) {
  tope_loc where = tope_position(p);
  const char *name = tope_read_name(p, '%');
  bool numbered = p->at < p->end && *p->at == '#' && tope_accept(p, "#");
  int64_t number = numbered ? tope_read_size(p) : 0;
  const tope_definition *definition = tope_map_get_name(&p->value_names, name);
  if (!definition || !definition->in_scope) {
    tope_parse_fail(p, &where, TOPE_INVALID, "%%%s is not defined", name);
  } else if (number >= definition->count) {
    tope_parse_fail(p, &where, TOPE_INVALID, "%%%s has only %d results", name, definition->count);
  } else {
    return definition->values[number];
  }
  return new_value(p, tope_mlir_make_unknown());
}

void tope_check_operand_type(tope_parser *p, const tope_mlir_op *op, int index,
                             const tope_mlir_type *stated) {
  if (index >= op->operands.count) {
    tope_parse_fail(p, &op->loc, TOPE_INVALID, "expected %d operand types, found more",
                    op->operands.count);
  } else if (!tope_mlir_same_type(op->operands.at[index]->type, stated)) {
    tope_parse_fail(p, &op->loc, TOPE_INVALID, "operand %d: expected %s, found %s", index,
                    stated->text, op->operands.at[index]->type->text);
  }
}

void tope_add_op_result(tope_parser *p, tope_mlir_op *op, const tope_mlir_type *type) {
  const tope_mlir_value *value = new_value(p, type);
  TOPE_PUSH(p->arena, op->results, value);
}

void tope_parse_op_signature(tope_parser *p, tope_mlir_op *op) {
  if (tope_peek(p) != '(') tope_fail_expected(p, "'(' and the operands' types");
  const tope_mlir_type *type = tope_parse_type(p);
  if (type->inputs.count != op->operands.count) {
    tope_parse_fail(p, &op->loc, TOPE_INVALID, "expected %d operand types, found %d",
                    op->operands.count, type->inputs.count);
  }
  for (int i = 0; i < type->inputs.count; i++)
    tope_check_operand_type(p, op, i, type->inputs.at[i]);
  for (int i = 0; i < type->results.count; i++) tope_add_op_result(p, op, type->results.at[i]);
}

static void parse_generic_op(tope_parser *p, tope_mlir_op *op) {
  for (bool more = tope_open_list(p, "(", ")"); more; more = tope_next_item(p, ")")) {
    const tope_mlir_value *operand = tope_parse_operand(p);
    TOPE_PUSH(p->arena, op->operands, operand);
  }
  for (bool more = tope_peek(p) == '[' && tope_open_list(p, "[", "]"); more;
       more = tope_next_item(p, "]")) {
    tope_parse_successor(p);
  }
  if (tope_accept(p, "<")) {
    tope_parse_dictionary(p, &op->attrs);
    tope_expect(p, ">");
  }
  for (bool more = tope_peek(p) == '(' && tope_open_list(p, "(", ")"); more;
       more = tope_next_item(p, ")")) {
    tope_parse_region(p, op, (tope_declared_list){0});
  }
  int properties = op->attrs.items.count;
  tope_parse_dictionary(p, &op->attrs);
  if (properties && op->attrs.items.count > properties)
    tope_expect_distinct_names(p, &op->attrs, 0);
  tope_expect(p, ":");
  tope_parse_op_signature(p, op);
}

/* Some dialects may be left out of a name. */
static const char *full_name(const char *name) {
  static const char *const names[][2] = {
      {"module", "builtin.module"},
      {"func", "func.func"},
      {"builtin.func", "func.func"},
      {"return", "func.return"},
      {"call", "func.call"},
      {"unrealized_conversion_cast", "builtin.unrealized_conversion_cast"}};
  for (int i = 0; i < TOPE_COUNT(names); i++) {
    if (tope_equal(name, names[i][0])) return names[i][1];
  }
  return name;
}

typedef struct {
  const char *name;
  int count;
} result_group;

const tope_mlir_op *tope_parse_op(tope_parser *p) {
  enum { MAX_RESULTS = 1 << 20 };
  TOPE_LIST(result_group) groups = {0};
  int named = 0;
  const char *outer_op = p->op;
  p->op = NULL;
  for (bool more = tope_peek(p) == '%'; more; more = tope_next_item(p, "=")) {
    result_group group = {tope_read_name(p, '%'), 1};
    if (tope_accept(p, ":")) group.count = (int)tope_min(tope_read_size(p), MAX_RESULTS);
    named += group.count;
    if (named >= MAX_RESULTS) tope_parse_fail(p, NULL, TOPE_INVALID, "too many results");
    TOPE_PUSH(p->scratch, groups, group);
  }

  tope_mlir_op *op = TOPE_NEW(p->arena, tope_mlir_op, 1);
  op->attrs.kind = TOPE_MLIR_DICTIONARY;
  op->loc = tope_position(p);
  bool is_generic = tope_peek(p) == '"';
  if (!is_generic && !tope_at_word(p)) tope_fail_expected(p, "an op");
  p->op = op->loc.op = op->name = full_name(tope_read_word_or_string(p));
  if (is_generic) {
    parse_generic_op(p, op);
  } else if (!strchr(op->name, '.')) {
    op->loc.op = NULL;
    tope_parse_fail(p, &op->loc, TOPE_INVALID, "expected an op, found '%s'", op->name);
  } else if (!tope_mlir_is_listed(op->name, REWRITTEN_OPS) && !p->is_known(op->name)) {
    tope_skip_op(p);
    while (op->results.count < named) tope_add_op_result(p, op, tope_mlir_make_unknown());
  } else if (!tope_parse_custom_op(p, op)) {
    tope_parse_fail(p, &op->loc, TOPE_UNSUPPORTED, "only this op's generic syntax is supported");
  }

  if (groups.count && named != op->results.count) {
    tope_parse_fail(p, &op->loc, TOPE_INVALID, "expected %d result types, found %d", named,
                    op->results.count);
  }
  for (int i = 0, first = 0; p->status == TOPE_OK && i < groups.count;
       first += groups.at[i++].count) {
    tope_define_name(p, &op->loc, groups.at[i].name, op->results.at + first, groups.at[i].count);
  }
  tope_parse_location_of(p, op);
  p->op = outer_op;
  return op;
}
