/* Checks a region's branches, and finds the values that pass between its blocks. */
#include "mlir/block_slots.h"

#include "mlir/make.h"

/* Every block carries every slot, so the result grows with their product. */
enum { MOST_EDGES = 1000, MOST_SLOTS_TIMES_EDGES = 1 << 18 };

/* ---- Checks ---- */

/* A branch's operands are what it tests, if anything, and then each successor's arguments. */
static tope_status check_branch(tope_joiner *j, const tope_block *block) {
  const tope_mlir_op *op = tope_last_op(block);
  bool is_plain = tope_equal(op->name, "cf.br");
  if (!tope_equal(op->name, "cf.switch") && !(is_plain && block->successors.count == 1) &&
      !(tope_equal(op->name, "cf.cond_br") && block->successors.count == 2)) {
    return tope_fail_at(j->err, TOPE_UNSUPPORTED, &op->loc,
                        "expected cf.br, cf.cond_br or cf.switch as a branch");
  }
  int operand = !is_plain;
  for (int i = 0; i < block->successors.count; i++) {
    int target = block->successors.at[i];
    if (target < 1 || target >= j->blocks.count) {
      return tope_fail_at(j->err, TOPE_INVALID, &op->loc,
                          "expected a branch to a block after the first");
    }
    tope_mlir_values arguments = j->blocks.at[target].body.arguments;
    for (int k = 0; k < arguments.count; k++, operand++) {
      if (operand < op->operands.count &&
          tope_mlir_same_type(op->operands.at[operand]->type, arguments.at[k]->type))
        continue;
      return tope_fail_at(j->err, TOPE_INVALID, &op->loc, "expected %s as operand %d",
                          arguments.at[k]->type->text, operand);
    }
  }
  if (operand == op->operands.count) return TOPE_OK;
  return tope_fail_at(j->err, TOPE_INVALID, &op->loc, "expected %d operands, found %d", operand,
                      op->operands.count);
}

/* Makes every block that leaves the region branch to a new one that does. */
static void merge_exits(tope_joiner *j) {
  const tope_mlir_op *model = tope_last_op(&j->blocks.at[j->exit]);
  tope_mlir_op *leave = tope_copy(j->arena, model, sizeof *model);
  tope_block merged = {0};
  for (int i = 0; i < model->operands.count; i++) {
    tope_mlir_add_value(j->arena, j->module, &merged.body.arguments, model->operands.at[i]->type);
  }
  leave->operands.at = tope_copy(j->arena, (const void *)merged.body.arguments.at,
                                 (size_t)model->operands.count * sizeof(void *));
  leave->operands.capacity = leave->operands.count;
  TOPE_PUSH(j->arena, merged.body.ops, leave);
  j->exit = j->blocks.count;
  for (int i = 0; i < j->blocks.count; i++) {
    if (j->blocks.at[i].successors.count) continue;
    tope_last_op(&j->blocks.at[i])->name = "cf.br";
    TOPE_PUSH(j->arena, j->blocks.at[i].successors, j->exit);
  }
  TOPE_PUSH(j->arena, j->blocks, merged);
}

static tope_status check_blocks(tope_joiner *j) {
  int exits = 0;
  for (int i = 0; i < j->blocks.count; i++) {
    const tope_block *block = &j->blocks.at[i];
    if (!block->body.ops.count)
      return tope_fail_at(j->err, TOPE_INVALID, &j->owner->loc, "its block %d is empty", i);
    j->edge_count += (int)tope_min(tope_max(block->successors.count, 1), MOST_EDGES);
    if (j->edge_count > MOST_EDGES) {
      return tope_fail_at(j->err, TOPE_UNSUPPORTED, &j->owner->loc,
                          "it is past the limit of %d branches", MOST_EDGES);
    }
    if (block->successors.count) continue;
    if (exits++ &&
        !tope_equal(tope_last_op(block)->name, tope_last_op(&j->blocks.at[j->exit])->name)) {
      return tope_fail_at(j->err, TOPE_INVALID, &tope_last_op(block)->loc,
                          "expected a block to end in a branch or %s",
                          tope_last_op(&j->blocks.at[j->exit])->name);
    }
    j->exit = i;
  }
  if (!exits)
    return tope_fail_at(j->err, TOPE_UNSUPPORTED, &j->owner->loc, "none of its blocks returns");
  if (exits > 1) merge_exits(j);
  for (int i = 0; i < j->blocks.count; i++) {
    if (i != j->exit) TOPE_TRY(check_branch(j, &j->blocks.at[i]));
  }
  return TOPE_OK;
}

/* ---- Slots ---- */

static void mark_reached(const tope_joiner *j, int block, int avoided, bool *reached) {
  if (block == avoided || reached[block]) return;
  reached[block] = true;
  for (int i = 0; i < j->blocks.at[block].successors.count; i++)
    mark_reached(j, j->blocks.at[block].successors.at[i], avoided, reached);
}

static bool dominates(tope_joiner *j, int block, int other) {
  if (!j->reached_without[block]) {
    bool *reached = TOPE_NEW(j->arena, bool, j->blocks.count);
    mark_reached(j, 0, block, reached);
    j->reached_without[block] = reached;
  }
  return !j->reached_without[block][other];
}

static void give_slot(tope_joiner *j, tope_block_value *defined) {
  if (defined->slot) return;
  defined->slot = j->slots.count;
  TOPE_PUSH(j->arena, j->slots, defined);
}

static void note_definitions(tope_joiner *j, tope_mlir_values values, int block, bool need_slots) {
  for (int i = 0; i < values.count; i++) {
    tope_block_value *defined =
        tope_copy(j->arena, &(tope_block_value){values.at[i], block}, sizeof *defined);
    tope_map_set(&j->definitions, (const void *)&values.at[i], sizeof(void *), defined);
    if (need_slots) give_slot(j, defined);
  }
}

static tope_status note_uses(tope_joiner *j, const tope_mlir_region *region, int block) {
  for (int i = 0; i < region->ops.count; i++) {
    const tope_mlir_op *op = region->ops.at[i];
    for (int k = 0; k < op->operands.count; k++) {
      tope_block_value *defined = tope_definition_of(j, op->operands.at[k]);
      if (!defined || defined->block == block) continue;
      if (!dominates(j, defined->block, block)) {
        return tope_fail_at(j->err, TOPE_INVALID, &op->loc,
                            "operand %d is not defined on every path to it", k);
      }
      give_slot(j, defined);
    }
    for (int k = 0; k < op->regions.count; k++) TOPE_TRY(note_uses(j, op->regions.at[k], block));
  }
  return TOPE_OK;
}

tope_status tope_find_block_slots(tope_joiner *j) {
  TOPE_TRY(check_blocks(j));
  j->reached_without = TOPE_NEW(j->arena, const bool *, j->blocks.count);
  TOPE_PUSH(j->arena, j->slots, NULL);
  for (int i = 1; i < j->blocks.count; i++) {
    const tope_mlir_region *body = &j->blocks.at[i].body;
    note_definitions(j, body->arguments, i, true);
    for (int k = 0; k < body->ops.count; k++)
      note_definitions(j, body->ops.at[k]->results, i, false);
  }
  for (int i = 1; i < j->blocks.count; i++) TOPE_TRY(note_uses(j, &j->blocks.at[i].body, i));
  if ((int64_t)j->slots.count * j->edge_count <= MOST_SLOTS_TIMES_EDGES) return TOPE_OK;
  return tope_fail_at(j->err, TOPE_UNSUPPORTED, &j->owner->loc,
                      "%d values across %d branches are too many", j->slots.count, j->edge_count);
}
