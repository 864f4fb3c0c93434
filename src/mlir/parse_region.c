/* Regions, their blocks, and the labels that branches name. */
#include "mlir/blocks.h"
#include "mlir/parser.h"

void tope_parse_successor(tope_parser *p) {
  tope_label label = {.where = tope_position(p)};
  label.name = tope_read_name(p, '^');
  TOPE_PUSH(p->arena, p->successors, label);
}

/* What follows a block's label. */
static void parse_block_arguments(tope_parser *p, tope_declared_list *arguments) {
  for (bool more = tope_peek(p) == '(' && tope_open_list(p, "(", ")"); more;
       more = tope_next_item(p, ")")) {
    tope_declared argument = {tope_read_name(p, '%'), NULL};
    tope_expect(p, ":");
    argument.type = tope_parse_type(p);
    tope_parse_location(p);
    TOPE_PUSH(p->scratch, *arguments, argument);
  }
  tope_expect(p, ":");
}

/* A block, with its successors still as labels. */
typedef struct {
  int number;
  tope_mlir_region body;
  tope_labels successors;
} labelled_block;

static void parse_block(tope_parser *p, const tope_mlir_op *op, tope_declared_list arguments,
                        tope_map *labels, labelled_block *block) {
  if (tope_peek(p) == '^') {
    tope_loc where = tope_position(p);
    const char *name = tope_read_name(p, '^');
    if (tope_map_get_name(labels, name))
      tope_parse_fail(p, &where, TOPE_INVALID, "^%s is defined twice", name);
    tope_map_set_name(labels, name, block);
    parse_block_arguments(p, &arguments);
  }
  for (int i = 0; i < arguments.count; i++) {
    tope_mlir_add_value(p->arena, p->module, &block->body.arguments, arguments.at[i].type);
    tope_define_name(p, &op->loc, arguments.at[i].name, &block->body.arguments.at[i], 1);
  }
  p->successors = (tope_labels){0};
  while (p->status == TOPE_OK && tope_peek(p) != '}' && tope_peek(p) != '^') {
    if (p->successors.count) tope_fail_expected(p, "a block or '}' after a branch");
    if (!tope_peek(p)) tope_fail_expected(p, "an op or '}'");
    const tope_mlir_op *inner = tope_parse_op(p);
    TOPE_PUSH(p->arena, block->body.ops, inner);
  }
  block->successors = p->successors;
}

static tope_block resolve_labels(tope_parser *p, const labelled_block *block,
                                 const tope_map *labels) {
  tope_block resolved = {.body = block->body};
  for (int i = 0; i < block->successors.count; i++) {
    const tope_label *label = &block->successors.at[i];
    const labelled_block *target = tope_map_get_name(labels, label->name);
    if (!target) tope_parse_fail(p, &label->where, TOPE_INVALID, "^%s is not defined", label->name);
    TOPE_PUSH(p->arena, resolved.successors, target ? target->number : 0);
  }
  return resolved;
}

static void parse_blocks(tope_parser *p, const tope_mlir_op *op, tope_declared_list arguments,
                         tope_mlir_region *region) {
  TOPE_LIST(labelled_block *) labelled = {0};
  tope_map labels = {.arena = p->scratch};
  do {
    labelled_block *block = TOPE_NEW(p->scratch, labelled_block, 1);
    block->number = labelled.count;
    TOPE_PUSH(p->scratch, labelled, block);
    parse_block(p, op, block->number ? (tope_declared_list){0} : arguments, &labels, block);
  } while (p->status == TOPE_OK && !tope_accept(p, "}"));
  tope_blocks blocks = {0};
  for (int i = 0; i < labelled.count; i++)
    TOPE_PUSH(p->scratch, blocks, resolve_labels(p, labelled.at[i], &labels));
  if (p->status == TOPE_OK)
    tope_parse_adopt(p, tope_mlir_join_blocks(p->arena, p->module, op, blocks, region, p->err));
}

void tope_parse_region(tope_parser *p, tope_mlir_op *op, tope_declared_list arguments) {
  tope_mlir_region *region = tope_mlir_add_region(p->arena, op);
  if (!tope_enter(p)) return;
  int outer_names = p->in_scope.count;
  tope_labels outer_successors = p->successors;
  tope_expect(p, "{");
  parse_blocks(p, op, arguments, region);
  p->successors = outer_successors;
  tope_forget_names(p, outer_names);
  tope_leave(p);
}
