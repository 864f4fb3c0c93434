/* The exchanges between ranks: their checks, and who sends which piece to whom. */
#include "calls/collectives.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "calls/functions.h"
#include "ranks/ranks.h"

enum { WIDTH = 1, FIRST_ROW = 2 };

tope_status tope_check_rank_count(int64_t count, tope_error *err) {
  TOPE_TRY(tope_ranks_join(err));
  int started = tope_describe_ranks()->count;
  if (started == count) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID,
                   "the model is for %" PRId64
                   " devices, and was started on %d; run it with one rank for each, as in `mpirun "
                   "-n %" PRId64 " tope ...`",
                   count, started, count);
}

tope_status tope_check_roll_call(const tope_library_call *call, const tope_loc *loc,
                                 tope_error *err) {
  TOPE_TRY(tope_check_call_counts(call, 0, 1, TOPE_ROLL_CALL_OPTIONS, loc, err));
  return tope_expect_call_type(&(tope_type){.dtype = TOPE_U32}, &call->outputs[0].type, loc, err);
}

tope_status tope_run_roll_call(tope_arena *scratch, const tope_library_call *call,
                               tope_error *err) {
  (void)scratch;
  TOPE_TRY(tope_check_rank_count(call->options[TOPE_RANK_COUNT], err));
  *(uint32_t *)call->outputs[0].data = (uint32_t)tope_describe_ranks()->rank;
  return tope_ranks_compare_checksums("the model, or its inputs' sizes",
                                      (uint64_t)call->options[TOPE_MODEL_CHECKSUM], err);
}

bool tope_is_exchange(const char *name) {
  return tope_equal(name, TOPE_ALL_GATHER) || tope_equal(name, TOPE_ALL_TO_ALL) ||
         tope_equal(name, TOPE_PERMUTE);
}

tope_status tope_check_exchange(const tope_library_call *call, const tope_loc *loc,
                                tope_error *err) {
  TOPE_TRY(
      tope_check_call_counts(call, 1, 1, (int)tope_max(call->option_count, FIRST_ROW), loc, err));
  int64_t width = call->options[WIDTH];
  tope_type type = call->inputs[0].type;
  bool gathers = tope_equal(call->name, TOPE_ALL_GATHER),
       has_pieces = gathers                                ? type.rank < TOPE_MAX_RANK
                    : tope_equal(call->name, TOPE_PERMUTE) ? width == 2
                                                           : type.rank && type.dims[0] == width;
  TOPE_CALL_REQUIRE(width > 0 && width <= INT32_MAX && has_pieces &&
                        (call->option_count - FIRST_ROW) % width == 0,
                    "%s: rows of %" PRId64 " ranks do not suit %s", call->name, width,
                    TOPE_TYPE_TEXT(&type));
  for (int i = FIRST_ROW; i < call->option_count; i++) {
    TOPE_CALL_REQUIRE(call->options[i] >= 0 && call->options[i] < call->options[TOPE_RANK_COUNT],
                      "%s: there is no rank %" PRId64, call->name, call->options[i]);
  }
  if (gathers) {
    memmove(type.dims + 1, type.dims, (size_t)type.rank++ * sizeof *type.dims);
    type.dims[0] = width;
  }
  return tope_expect_call_type(&type, &call->outputs[0].type, loc, err);
}

tope_routes tope_find_routes(tope_arena *arena, const char *name, const int64_t *options,
                             int option_count, int rank) {
  int width = (int)options[WIDTH];
  bool permutes = tope_equal(name, TOPE_PERMUTE), splits = tope_equal(name, TOPE_ALL_TO_ALL);
  tope_routes routes = {0};
  for (int at = FIRST_ROW; at < option_count; at++) {
    if (options[at] != rank) continue;
    int own = (at - FIRST_ROW) % width;
    const int64_t *row = options + at - own;
    if (permutes && (own == 0 || row[0] != rank))
      TOPE_PUSH(arena, routes, (tope_route){(int)row[0], 0, (int)row[1], 0});
    /* Each starts with its next neighbour, so that they do not all turn to one rank at once. */
    for (int i = 0; i < width && !permutes; i++) {
      int next = (own + i) % width, previous = (own + width - i) % width;
      TOPE_PUSH(arena, routes, (tope_route){(int)row[previous], splits ? own : 0, rank, previous});
      if (i) TOPE_PUSH(arena, routes, (tope_route){rank, splits ? next : 0, (int)row[next], own});
    }
  }
  return routes;
}

tope_status tope_run_exchange(tope_arena *scratch, const tope_library_call *call, tope_error *err) {
  TOPE_TRY(tope_check_rank_count(call->options[TOPE_RANK_COUNT], err));
  int rank = tope_describe_ranks()->rank, count = 0;
  tope_routes routes =
      tope_find_routes(scratch, call->name, call->options, call->option_count, rank);
  size_t whole = tope_type_bytes(&call->outputs[0].type),
         piece =
             tope_equal(call->name, TOPE_PERMUTE) ? whole : whole / (size_t)call->options[WIDTH];
  if (!whole) return TOPE_OK;
  bool receives = false;
  tope_message *messages = TOPE_NEW(scratch, tope_message, routes.count);
  for (const tope_route *r = routes.at; r != routes.at + routes.count; r++) {
    char *from = (char *)call->inputs[0].data + (size_t)r->from_piece * piece,
         *to = (char *)call->outputs[0].data + (size_t)r->to_piece * piece;
    receives |= r->to == rank;
    if (r->from == r->to) {
      memcpy(to, from, piece);
    } else {
      messages[count++] =
          r->to == rank ? (tope_message){r->from, false, to} : (tope_message){r->to, true, from};
    }
  }
  if (!receives) memset(call->outputs[0].data, 0, whole);
  return tope_exchange(scratch, messages, count, piece, err);
}
