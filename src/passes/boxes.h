/* Parts of a tensor that a slice could take. */
#ifndef TOPE_PASSES_BOXES_H
#define TOPE_PASSES_BOXES_H

#include "passes/passes.h"

typedef struct {
  int64_t start[TOPE_MAX_RANK], step[TOPE_MAX_RANK]; /* A step is 0 where one element is read. */
  tope_type shape;
} tope_box;

tope_box tope_whole_box(const tope_node *node);
void tope_copy_axis(tope_box *to, int to_axis, const tope_box *from, int from_axis);
/* The same elements as a box of another shape, if they are one. */
bool tope_reshape_box(const tope_box *part, const tope_type *from, const tope_type *to,
                      tope_box *result);

#endif
