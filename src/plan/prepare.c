/* Runs the part of each function that depends on the weights alone, and packs the matrices. */
#include <math.h>
#include <string.h>

#include "base/parallel.h"
#include "eval/eval.h"
#include "ir/build.h"
#include "kernels/winograd.h"
#include "plan/plan.h"

enum { ALIGNMENT = 64 };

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

typedef struct {
  const tope_packing *matrix;
  const float *from;
  char *to;
} packing_work;

static void pack_panels(void *state, int64_t begin, int64_t end) {
  const packing_work *w = state;
  tope_packing part = *w->matrix;
  part.columns = tope_min(end * part.width, part.columns) - begin * part.width;
  tope_pack(&part, w->from + begin * part.width * part.column_stride,
            (float *)(w->to + begin * tope_packed_panel_bytes(&part)));
}

static void pack(const tope_planner *planner, const tope_recipe *recipe, const void *source,
                 void *to) {
  source = (const char *)source + recipe->offset * (int64_t)tope_dtype_size(recipe->panels.dtype);
  if (recipe->winograd_size) {
    tope_transform_filter(&recipe->panels.matrix, recipe->winograd_size, source, to);
  } else if (recipe->panels.matrix.precision) {
    pack_narrow(planner->narrowing, &recipe->panels.matrix, source, to);
  } else if (recipe->panels.arithmetic == TOPE_IN_FLOATS && recipe->panels.groups == 1) {
    const tope_packing *m = &recipe->panels.matrix;
    tope_share_work(pack_panels, &(packing_work){m, source, to},
                    tope_ceil_div(m->columns, m->width), tope_packed_bytes(m));
  } else {
    tope_make_panels(&recipe->panels, source, to);
  }
}

static bool can_replace_weight(const tope_recipe *recipe) {
  const tope_panels *panels = &recipe->panels;
  return panels->arithmetic == TOPE_IN_FLOATS && panels->groups == 1 && !recipe->winograd_size &&
         tope_packing_covers(&panels->matrix, tope_node_count(recipe->node));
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
  tope_map last_uses = find_last_uses(planner);
  for (int i = 0; i < count; i++) {
    const tope_recipe *recipe = &recipes[i];
    tope_blob constant = {sources[i], tope_type_bytes(&recipe->node->type)};
    if (tope_is_packed(recipe)) {
      constant = (tope_blob){next, tope_recipe_bytes(recipe)};
      pack(planner, recipe, sources[i], next);
      next += tope_round_up((int64_t)constant.bytes, ALIGNMENT);
    }
    TOPE_PUSH(module->arena, module->constants, constant);
    tope_weight *weight = weight_of(planner, recipe);
    if (weight && tope_map_get_name(&last_uses, weight->info.name) == recipe &&
        can_replace_weight(recipe)) {
      tope_arena_free(weight->owner);
      *weight = (tope_weight){
          .info = weight->info, .packed = constant.data, .packing = recipe->panels.matrix};
    }
  }
  return TOPE_OK;
}
