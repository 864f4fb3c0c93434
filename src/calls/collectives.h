/* The calls that move tensors between ranks. They only move bytes: the importer composes every
 * collective from them and from ordinary ops, so reductions of any type and body run as kernels. */
#ifndef TOPE_CALLS_COLLECTIVES_H
#define TOPE_CALLS_COLLECTIVES_H

#include "calls/calls.h"

/* Comes first in a function for several ranks. It checks that they are all there with the same
 * model, and gives this one's number as a ui32. */
#define TOPE_ROLL_CALL "roll_call"
enum {
  TOPE_RANK_COUNT,
  TOPE_RANKS_PER_INPUT, /* So many neighbours take the same inputs, and each works on its shard. */
  TOPE_MODEL_CHECKSUM,
  TOPE_ROLL_CALL_OPTIONS
};

/* The options of the rest are the number of ranks, a width, and then rows of so many ranks. A rank
 * that gets nothing has zeros. */

/* Each row is a group. x gives [width, x...]: that of each member. */
#define TOPE_ALL_GATHER "all_gather"
/* Each row is a group. Of [width, x...], member i gets piece i of each member. */
#define TOPE_ALL_TO_ALL "all_to_all"
/* Each row is a source and a target, which gets the source's x. */
#define TOPE_PERMUTE "permute"

/* One piece of an operand, on its way to one piece of a result. */
typedef struct {
  int from, from_piece, to, to_piece;
} tope_route;
typedef TOPE_LIST(tope_route) tope_routes;

bool tope_is_exchange(const char *name);
/* The routes of a valid call that start or end at the rank. */
tope_routes tope_find_routes(tope_arena *arena, const char *name, const int64_t *options,
                             int option_count, int rank);
/* Joins the job, and refuses one of another size. */
tope_status tope_check_rank_count(int64_t count, tope_error *err);

#endif
