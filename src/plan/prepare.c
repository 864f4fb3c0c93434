/* Runs the part of each function that depends on the weights alone, and packs the matrices. */
#include <math.h>
#include <string.h>

#include "base/parallel.h"
#include "eval/eval.h"
#include "ir/build.h"
#include "kernels/winograd.h"
#include "plan/plan.h"

enum { ALIGNMENT = 64, PIECE_BYTES = 2 << 20, BATCH_BYTES = 24 << 20 };

static tope_weight *weight_of(const tope_planner *planner, const tope_recipe *recipe) {
  return recipe->node->op == TOPE_OP_WEIGHT
             ? tope_find_weight(planner->module->weights, recipe->node->attrs.text)
             : NULL;
}

/* The graph of the wanted nodes and what they are made from. */
static const tope_graph *extract(tope_arena *arena, const tope_graph *graph, tope_nodes wanted) {
  tope_builder b = tope_start_graph(arena, "prepare", NULL);
  bool *needed = TOPE_NEW(arena, bool, graph->nodes.count);
  tope_value *mapped = TOPE_NEW(arena, tope_value, graph->nodes.count);
  for (int i = 0; i < wanted.count; i++) needed[wanted.at[i]->id] = true;
  for (int id = graph->nodes.count - 1; id >= 0; id--) {
    const tope_node *node = graph->nodes.at[id];
    for (int i = 0; needed[id] && i < node->operand_count; i++)
      needed[node->operands[i]->id] = true;
  }
  for (int id = 0; id < graph->nodes.count; id++) {
    const tope_node *node = graph->nodes.at[id];
    if (!needed[id]) continue;
    tope_value *operands = TOPE_NEW(arena, tope_value, node->operand_count);
    for (int i = 0; i < node->operand_count; i++) operands[i] = mapped[node->operands[i]->id];
    mapped[id] = tope_emit_like(&b, node, operands);
  }
  for (int i = 0; i < wanted.count; i++) tope_add_result(&b, mapped[wanted.at[i]->id]);
  return b.graph;
}

/* Finds the elements that recipes [first, end) start from. They all belong to one graph. */
static tope_status find_sources(tope_planner *planner, int first, int end, const void **sources,
                                tope_error *err) {
  tope_nodes derived = {0};
  TOPE_LIST(void *) results = {0};
  for (int i = first; i < end; i++) {
    const tope_recipe *recipe = &planner->recipes.at[i];
    if (weight_of(planner, recipe)) {
      sources[i] = weight_of(planner, recipe)->data;
      continue;
    }
    void *data = tope_alloc_data(tope_is_packed(recipe) ? planner->arena : planner->module->arena,
                                 tope_type_bytes(&recipe->node->type));
    sources[i] = data;
    TOPE_PUSH(planner->arena, derived, recipe->node);
    TOPE_PUSH(planner->arena, results, data);
  }
  const tope_graph *program = extract(planner->arena, planner->recipes.at[first].graph, derived);
  return tope_evaluate(planner->arena, program, planner->module->weights, NULL, results.at, err);
}

/* For each weight, the recipe after which its plain elements can go; none if a step reads them. */
static tope_map find_last_uses(const tope_planner *planner) {
  tope_map last = {.arena = planner->arena};
  for (int plain = 0; plain <= 1; plain++) {
    for (int i = 0; i < planner->recipes.count; i++) {
      const tope_recipe *recipe = &planner->recipes.at[i];
      if (recipe->node->op != TOPE_OP_WEIGHT || tope_is_packed(recipe) == plain) continue;
      tope_map_set_name(&last, recipe->node->attrs.text, plain ? NULL : recipe);
    }
  }
  return last;
}

size_t tope_recipe_bytes(const tope_recipe *recipe) {
  return recipe->winograd_size
             ? tope_winograd_filter_bytes(&recipe->panels.matrix, recipe->winograd_size)
             : tope_panels_bytes(&recipe->panels);
}

static void pack_narrow(tope_narrowing *n, const tope_packing *matrix, const float *source,
                        void *to) {
  const double error = tope_pack_narrow(matrix, source, to);
  if (error > n->worst_error || isnan(error)) n->worst_error = error;
  n->matrices++;
  n->plain_bytes += (size_t)(matrix->rows * matrix->columns) * sizeof(float);
  n->bytes += tope_packed_bytes(matrix);
}

/* A whole constant, or some of the panels of a plain matrix. */
typedef struct {
  tope_recipe recipe;
  const char *from;
  char *to;
} piece;
typedef TOPE_LIST(piece) pieces;

static bool is_one_matrix(const tope_recipe *recipe) {
  return recipe->panels.arithmetic == TOPE_IN_FLOATS && recipe->panels.groups == 1 &&
         !recipe->winograd_size;
}

static bool pack_piece(void *all, int64_t at) {
  const piece *p = &((const pieces *)all)->at[at];
  const tope_packing *matrix = &p->recipe.panels.matrix;
  if (p->recipe.winograd_size) {
    tope_transform_filter(matrix, p->recipe.winograd_size, (const float *)p->from, (float *)p->to);
  } else {
    tope_make_panels(&p->recipe.panels, p->from, p->to);
  }
  return true;
}

static void add_pieces(const tope_planner *planner, pieces *all, piece whole) {
  const tope_packing *m = &whole.recipe.panels.matrix;
  whole.from += whole.recipe.offset * (int64_t)tope_dtype_size(whole.recipe.panels.dtype);
  if (m->precision) {
    pack_narrow(planner->narrowing, m, (const float *)whole.from, whole.to);
  } else if (!is_one_matrix(&whole.recipe) || tope_packed_bytes(m) <= PIECE_BYTES) {
    TOPE_PUSH(planner->arena, *all, whole);
  } else {
    const int64_t panel_bytes = tope_packed_panel_bytes(m),
                  columns = tope_ceil_div(PIECE_BYTES, panel_bytes) * m->width;
    for (int64_t first = 0; first < m->columns; first += columns) {
      piece part = {whole.recipe, whole.from + first * m->column_stride * (int64_t)sizeof(float),
                    whole.to + first / m->width * panel_bytes};
      part.recipe.panels.matrix.columns = tope_min(columns, m->columns - first);
      TOPE_PUSH(planner->arena, *all, part);
    }
  }
}

bool tope_can_replace_weight(const tope_recipe *recipe) {
  return recipe->node->op == TOPE_OP_WEIGHT && is_one_matrix(recipe) &&
         tope_packing_covers(&recipe->panels.matrix, tope_node_count(recipe->node));
}

static void drop_plain_elements(const tope_planner *planner, const tope_map *last_uses,
                                const tope_recipe *recipe, const void *packed) {
  tope_weight *weight = weight_of(planner, recipe);
  if (!tope_can_replace_weight(recipe) || tope_map_get_name(last_uses, weight->info.name) != recipe)
    return;
  tope_arena_free(weight->owner);
  *weight = (tope_weight){.info = weight->info, .packed = packed, .packing = recipe->panels.matrix};
}

/* Goes in batches, so that few weights exist in both forms at once. */
static void pack_all(const tope_planner *planner, const void **sources, tope_blob *constants) {
  const tope_recipe *recipes = planner->recipes.at;
  const tope_map last_uses = find_last_uses(planner);
  pieces batch = {0};
  for (int first = 0, end = 0; first < planner->recipes.count; first = end) {
    size_t bytes = 0;
    for (batch.count = 0; end < planner->recipes.count && bytes < BATCH_BYTES; end++) {
      if (!tope_is_packed(&recipes[end])) continue;
      add_pieces(planner, &batch, (piece){recipes[end], sources[end], (char *)constants[end].data});
      bytes += constants[end].bytes;
    }
    tope_share_work(pack_piece, &batch, batch.count, bytes);
    for (int i = first; i < end; i++)
      drop_plain_elements(planner, &last_uses, &recipes[i], constants[i].data);
  }
}

tope_status tope_prepare_constants(tope_planner *planner, tope_error *err) {
  tope_module *module = planner->module;
  const tope_recipe *recipes = planner->recipes.at;
  int count = planner->recipes.count;
  const void **sources = TOPE_NEW(planner->arena, const void *, count);
  int64_t packed_bytes = 0;
  for (int first = 0, i = 0; i < count; i++) {
    if (tope_is_packed(&recipes[i]))
      packed_bytes += tope_round_up((int64_t)tope_recipe_bytes(&recipes[i]), ALIGNMENT);
    if (i + 1 < count && recipes[i + 1].graph == recipes[i].graph) continue;
    TOPE_TRY(find_sources(planner, first, i + 1, sources, err));
    first = i + 1;
  }
  /* One block, in the order of use, so that it streams from huge pages. */
  char *next = tope_alloc_data(module->arena, (size_t)packed_bytes);
  for (int i = 0; i < count; i++) {
    tope_blob constant = {sources[i], tope_type_bytes(&recipes[i].node->type)};
    if (tope_is_packed(&recipes[i])) {
      constant = (tope_blob){next, tope_recipe_bytes(&recipes[i])};
      next += tope_round_up((int64_t)constant.bytes, ALIGNMENT);
    }
    TOPE_PUSH(module->arena, module->constants, constant);
  }
  if (count) pack_all(planner, sources, module->constants.at + module->constants.count - count);
  return TOPE_OK;
}
