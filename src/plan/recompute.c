/* An activation and its gradient need several functions of one large tensor, far apart in time.
 * Computing those again from that tensor is quicker than a round trip to memory for each. */
#include "ir/functions.h"
#include "plan/fusion.h"

void tope_choose_recomputed(tope_fusion *f) {
  const int count = f->graph->nodes.count;
  const tope_function_of *known = tope_find_functions(f->arena, f->graph, f->users);
  /* By source: how many of its functions, itself included, others read. */
  int *escapes = TOPE_NEW(f->arena, int, count);
  for (int id = 0; id < count; id++) {
    bool is_read = false;
    for (int i = 0; i < f->users[id].count; i++)
      is_read |= known[f->users[id].at[i]->id].source != known[id].source;
    escapes[known[id].source->id] += is_read;
  }
  for (int id = 0; id < count; id++)
    f->nodes[id].is_recomputed = known[id].cost && escapes[known[id].source->id] > 1;
}
