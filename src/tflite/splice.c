/* TensorFlow's converter writes a row of a list, as in the loop of a GRU, by joining the rows
 * before it, the new row and the rows after it. The sizes of those slices change from step to step,
 * but the result's does not. So the three ops become tfl.splice, whose operands are the whole
 * tensor, the first slice's starts and sizes, the new rows, and the second slice's starts and
 * sizes. */
#include "tflite/reader.h"

typedef struct {
  const tope_mlir_op *maker;
  int place, uses;
} origin;

static origin *origin_of(const tope_map *origins, const tope_mlir_value *value) {
  return tope_map_get(origins, &value->id, sizeof value->id);
}

/* NULL unless the value is a slice that nothing else reads. */
static const origin *lone_slice(const tope_map *origins, const tope_mlir_value *value) {
  const origin *o = origin_of(origins, value);
  return o && o->uses == 1 && o->maker->operands.count == 3 ? o : NULL;
}

/* Unsigned bytes are left alone, since joining may rescale them. */
static bool joins_three_runs_of_rows(const tope_mlir_op *op) {
  int64_t axis, activation;
  tope_dtype dtype;
  return tope_equal(op->name, "tfl.concatenation") && op->operands.count == 3 &&
         tope_mlir_integer(tope_mlir_get(&op->attrs, "axis"), &axis) && axis == 0 &&
         tope_mlir_integer(tope_mlir_get(&op->attrs, "activation"), &activation) && !activation &&
         tope_mlir_dtype(op->operands.at[0]->type, &dtype) && dtype != TOPE_U8;
}

static void find_origins(tope_map *origins, const tope_mlir_region *region) {
  for (int place = 0; place < region->ops.count; place++) {
    const tope_mlir_op *op = region->ops.at[place];
    for (int i = 0; i < op->operands.count; i++) {
      origin *o = origin_of(origins, op->operands.at[i]);
      if (o) o->uses++;
    }
    if (op->results.count != 1 || !tope_equal(op->name, "tfl.slice")) continue;
    const int *id = &op->results.at[0]->id;
    tope_map_set(origins, id, sizeof *id,
                 tope_copy(origins->arena, &(origin){op, place}, sizeof(origin)));
  }
}

void tope_tfl_find_splices(tope_tfl_graph *g) {
  tope_arena *arena = g->r->arena;
  tope_mlir_region *region = g->region;
  tope_map origins = {.arena = arena};
  find_origins(&origins, region);
  for (int place = 0; place < region->ops.count; place++) {
    const tope_mlir_op *op = region->ops.at[place];
    if (!joins_three_runs_of_rows(op)) continue;
    const origin *before = lone_slice(&origins, op->operands.at[0]),
                 *after = lone_slice(&origins, op->operands.at[2]);
    if (!before || !after || before->maker->operands.at[0] != after->maker->operands.at[0])
      continue;
    tope_mlir_op *splice = tope_mlir_make_op(arena, "tfl.splice", op->loc);
    splice->results = op->results;
    for (int i = 0; i < 3; i++) TOPE_PUSH(arena, splice->operands, before->maker->operands.at[i]);
    TOPE_PUSH(arena, splice->operands, op->operands.at[1]);
    for (int i = 1; i < 3; i++) TOPE_PUSH(arena, splice->operands, after->maker->operands.at[i]);
    region->ops.at[place] = splice;
    region->ops.at[before->place] = region->ops.at[after->place] = NULL;
  }
  int kept = 0;
  for (int place = 0; place < region->ops.count; place++) {
    if (region->ops.at[place]) region->ops.at[kept++] = region->ops.at[place];
  }
  region->ops.count = kept;
}
