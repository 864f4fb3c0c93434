/* Prepared weights that the functions of a module, and their specialisations, have in common. Each
 * goes by a key that says how it is made. */
#include <string.h>

#include "api/compilation.h"
#include "ir/build.h"

enum { MAX_DEPTH = 64 };

tope_weights *tope_borrow_weights(tope_arena *arena, const tope_weights *weights) {
  tope_weights *borrowed = tope_weights_create(arena);
  for (int i = 0; i < weights->list.count; i++) {
    const tope_weight *weight = weights->list.at[i];
    tope_weight *copy = tope_add_weight(borrowed, weight->info.name, &weight->info.type);
    *copy = *weight;
    copy->owner = NULL;
  }
  return borrowed;
}

/* A value and all that it is made from, as a graph of its own. */
typedef struct {
  tope_builder b;
  const tope_weights *weights; /* The module's. Others mean the same only to one specialisation. */
  tope_map copies;
  int64_t largest_weight;
} cone;

static tope_value copy_into(cone *c, const tope_node *node, int depth) {
  tope_value copy = tope_map_get(&c->copies, &node, sizeof(tope_value));
  if (copy || depth > MAX_DEPTH)
    return copy ? copy : tope_build_fail(&c->b, TOPE_UNSUPPORTED, "too deep");
  if (node->op == TOPE_OP_WEIGHT && !tope_find_weight(c->weights, node->attrs.text))
    return tope_build_fail(&c->b, TOPE_UNSUPPORTED, "not shared");
  if (node->op == TOPE_OP_WEIGHT)
    c->largest_weight = tope_max(c->largest_weight, tope_node_count(node));
  tope_value *operands = TOPE_NEW(c->b.arena, tope_value, node->operand_count);
  for (int i = 0; i < node->operand_count && c->b.status == TOPE_OK; i++)
    operands[i] = copy_into(c, node->operands[i], depth + 1);
  copy = tope_emit_like(&c->b, node, operands);
  tope_map_set(&c->copies, &node, sizeof(tope_value), copy);
  return copy;
}

typedef struct {
  tope_blob text; /* Empty if it cannot be shared. */
  /* A slice or a broadcast of a weight most likely follows a size, and would pile up. */
  bool is_worth_keeping;
} constant_key;

static constant_key key_of(tope_arena *arena, const tope_weights *weights, tope_recipe recipe) {
  bool is_worth_keeping = true;
  tope_text key = {.arena = arena};
  if (recipe.node->op == TOPE_OP_WEIGHT) {
    const char *name = recipe.node->attrs.text;
    if (!tope_find_weight(weights, name)) return (constant_key){0};
    tope_append_bytes(&key, name, strlen(name) + 1);
  } else {
    cone c = {tope_start_graph(arena, "", NULL), weights, {.arena = arena}, 0};
    tope_add_result(&c.b, copy_into(&c, recipe.node, 0));
    if (c.b.status != TOPE_OK || !c.largest_weight) return (constant_key){0};
    is_worth_keeping = tope_is_packed(&recipe) || c.largest_weight == tope_node_count(recipe.node);
    tope_print_graph(&key, c.b.graph);
  }
  recipe.graph = NULL;
  recipe.node = NULL;
  tope_append_bytes(&key, &recipe, sizeof recipe);
  return (constant_key){{key.data, key.length}, is_worth_keeping};
}

/* Constants that are to be made together, each once. */
typedef struct {
  tope_planner planner; /* Its recipes are theirs. */
  TOPE_LIST(tope_keyed_constant *) made;
  tope_map by_key;
} batch;

static batch start_batch(const tope_planner *planner) {
  batch b = {*planner, .by_key = {.arena = planner->arena}};
  b.planner.recipes.at = NULL;
  b.planner.recipes.count = b.planner.recipes.capacity = 0;
  return b;
}

/* Where the constant will be once the batch is made. */
static const tope_blob *order(batch *b, tope_recipe recipe, tope_blob key) {
  tope_arena *arena = b->planner.arena;
  tope_keyed_constant *constant = key.bytes ? tope_map_get(&b->by_key, key.data, key.bytes) : NULL;
  if (constant) return &constant->value;
  constant = TOPE_NEW(arena, tope_keyed_constant, 1);
  constant->key = key;
  if (key.bytes) tope_map_set(&b->by_key, key.data, key.bytes, constant);
  TOPE_PUSH(arena, b->planner.recipes, recipe);
  TOPE_PUSH(arena, b->made, constant);
  return &constant->value;
}

/* A weight that is then only read in packed form keeps no other in `weights`. */
static tope_status make(batch *b, tope_weights *weights, tope_arena *lasting, tope_error *err) {
  if (!b->made.count) return TOPE_OK;
  tope_module stand_in = *b->planner.module;
  stand_in.arena = lasting;
  stand_in.weights = weights;
  stand_in.constants.at = NULL;
  stand_in.constants.count = stand_in.constants.capacity = 0;
  tope_planner planner = b->planner;
  planner.module = &stand_in;
  TOPE_TRY(tope_prepare_constants(&planner, err));
  for (int i = 0; i < b->made.count; i++) b->made.at[i]->value = stand_in.constants.at[i];
  return TOPE_OK;
}

static void set_constants(const tope_planner *planner, const tope_blob *const *places) {
  tope_module *module = planner->module;
  for (int i = 0; i < planner->recipes.count; i++)
    TOPE_PUSH(module->arena, module->constants, *places[i]);
}

tope_status tope_prepare_module(tope_planner *planner, tope_recipes foreseen, tope_error *err) {
  tope_module *module = planner->module;
  if (!module->family && module->functions.count == 1) return tope_prepare_constants(planner, err);
  batch b = start_batch(planner);
  const tope_blob **places = TOPE_NEW(planner->arena, const tope_blob *, planner->recipes.count);
  for (int i = 0; i < planner->recipes.count; i++) {
    tope_recipe recipe = planner->recipes.at[i];
    places[i] = order(&b, recipe, key_of(planner->arena, module->weights, recipe).text);
  }
  for (int i = 0; i < foreseen.count; i++) {
    tope_blob key = key_of(planner->arena, module->weights, foreseen.at[i]).text;
    if (key.bytes) order(&b, foreseen.at[i], key);
  }
  TOPE_TRY(make(&b, module->weights, module->arena, err));
  set_constants(planner, places);
  for (int i = 0; module->family && i < b.made.count; i++) {
    tope_keyed_constant kept = *b.made.at[i];
    kept.key.data = tope_copy(module->arena, kept.key.data, kept.key.bytes);
    if (kept.key.bytes) TOPE_PUSH(module->arena, module->shared_constants, kept);
  }
  return TOPE_OK;
}

static void make_plain(tope_weights *weights, const tope_node *node, tope_arena *arena) {
  tope_weight *weight = tope_find_weight(weights, node->attrs.text);
  if (weight->data) return;
  void *plain = tope_alloc_data(arena, tope_type_bytes(&weight->info.type));
  tope_unpack(&weight->packing, weight->packed, plain);
  *weight = (tope_weight){.info = weight->info, .data = plain};
}

/* The weights, with plain elements for those that the batch starts from. What is unpacked lasts
 * only if it is itself one of the constants. */
static tope_weights *unpack_sources(const batch *b, tope_arena *lasting) {
  tope_arena *arena = b->planner.arena;
  tope_weights *weights = tope_borrow_weights(arena, b->planner.module->weights);
  tope_nodes pending = {0};
  for (int i = 0; i < b->planner.recipes.count; i++) {
    const tope_recipe *recipe = &b->planner.recipes.at[i];
    if (recipe->node->op == TOPE_OP_WEIGHT && !tope_is_packed(recipe))
      make_plain(weights, recipe->node, lasting);
    TOPE_PUSH(arena, pending, recipe->node);
  }
  tope_map seen = {.arena = arena};
  while (pending.count) {
    const tope_node *node = pending.at[--pending.count];
    if (tope_map_get(&seen, &node, sizeof(tope_value))) continue;
    tope_map_set(&seen, &node, sizeof(tope_value), node);
    if (node->op == TOPE_OP_WEIGHT) make_plain(weights, node, arena);
    for (int i = 0; i < node->operand_count; i++) TOPE_PUSH(arena, pending, node->operands[i]);
  }
  return weights;
}

static tope_status make_from_packed(batch *b, tope_arena *lasting, tope_error *err) {
  return b->made.count ? make(b, unpack_sources(b, lasting), lasting, err) : TOPE_OK;
}

static void remember(tope_map *shared, const tope_keyed_constant *constant) {
  tope_map_set(shared, constant->key.data, constant->key.bytes,
               tope_copy(shared->arena, &constant->value, sizeof constant->value));
}

tope_status tope_prepare_specialization(tope_planner *planner, const tope_module *parent,
                                        tope_map *shared, tope_error *err) {
  for (int i = (int)shared->count; i < parent->shared_constants.count; i++)
    remember(shared, &parent->shared_constants.at[i]);
  batch own = start_batch(planner), common = start_batch(planner);
  const tope_blob **places = TOPE_NEW(planner->arena, const tope_blob *, planner->recipes.count);
  for (int i = 0; i < planner->recipes.count; i++) {
    tope_recipe recipe = planner->recipes.at[i];
    constant_key key = key_of(planner->arena, parent->weights, recipe);
    if (key.text.bytes) places[i] = tope_map_get(shared, key.text.data, key.text.bytes);
    if (!places[i]) places[i] = order(key.is_worth_keeping ? &common : &own, recipe, key.text);
  }
  TOPE_TRY(make_from_packed(&own, planner->module->arena, err));
  TOPE_TRY(make_from_packed(&common, shared->arena, err));
  for (int i = 0; i < common.made.count; i++) remember(shared, common.made.at[i]);
  set_constants(planner, places);
  return TOPE_OK;
}
