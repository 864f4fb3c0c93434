/* How one of the module's constants is made from the weights. */
#ifndef TOPE_PLAN_TUNED_RECIPE_H
#define TOPE_PLAN_TUNED_RECIPE_H

#include "ir/graph.h"
#include "kernels/pack.h"

/* Recipes are compared as bytes, so this has no padding. */
typedef struct {
  const tope_graph *graph;
  const tope_node *node;
  int64_t offset;        /* Of the matrix to pack, in elements. */
  tope_panels panels;    /* All zero to take the node as it is. */
  int64_t winograd_size; /* Unless 0, the matrix is a filter to transform for such patches. */
} tope_recipe;

static inline bool tope_is_packed(const tope_recipe *recipe) { return recipe->panels.groups > 0; }

/* Of the constant that a packed recipe makes. */
size_t tope_recipe_bytes(const tope_recipe *recipe);
/* Whether that constant holds each element of a weight once, so that no plain copy is needed. */
bool tope_can_replace_weight(const tope_recipe *recipe);

#endif
