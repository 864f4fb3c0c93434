/* A task takes a range of places through all their channels, in blocks whose sums stay in L1 for
 * the epilogue. */
#include "kernels/depthwise.h"

enum {
  PLACES = TOPE_DEPTHWISE_PLACES,
  BLOCK_SUMS = 4096,
  BLOCK_INPUTS = 2048,
  SMALLEST_TASK_PRODUCTS = 1 << 16,
  TASKS_PER_THREAD = 8,
  CACHE_LINE = 64
};

static const tope_sliding_axis *last_axis(const tope_depthwise *d) {
  return &d->sliding.axes[TOPE_SPACE_AXES - 1];
}

/* Whether a block is part of one line, whose windows overlap. If not, each tap counts as a line. */
static bool goes_by_lines(const tope_depthwise *d) {
  const tope_sliding_axis *axis = last_axis(d);
  return axis->dilation == 1 && 2 * axis->output >= PLACES - 1 &&
         tope_shares_inputs(d->input.dtype, d->group_width, axis->taps, axis->stride);
}

static int64_t block_places(const tope_depthwise *d) {
  int64_t places = tope_min(BLOCK_SUMS / d->sliding.channels, BLOCK_INPUTS / d->taps);
  return tope_round_up(tope_max(places, 1), PLACES);
}

static int64_t place_bytes(const tope_depthwise *d) {
  return tope_round_up(d->sliding.channels * (int64_t)sizeof(float), CACHE_LINE);
}

size_t tope_depthwise_scratch_bytes(const tope_depthwise *d) {
  return (size_t)((block_places(d) + 1) * place_bytes(d) +
                  block_places(d) * d->taps * (int64_t)sizeof(void *));
}

int64_t tope_depthwise_cut(tope_depthwise_call *call, int threads) {
  const tope_depthwise *d = call->depthwise;
  const int64_t places =
      tope_max(d->places / (TASKS_PER_THREAD * (int64_t)threads),
               SMALLEST_TASK_PRODUCTS / (d->taps * d->group_width * d->sliding.channels));
  const int64_t line = last_axis(d)->output;
  call->task_places = tope_round_up(tope_max(places, 1), 2 * places >= line ? line : PLACES);
  return tope_ceil_div(d->places, call->task_places);
}

/* Cuts the block short at the end of the line, and moves on past it. */
static void find_along_lines(const tope_run_source *source, tope_place *place,
                             tope_depthwise_block *block, const char **table) {
  const int64_t last = TOPE_SPACE_AXES - 1;
  block->places = tope_min(block->places, source->sliding->axes[last].output - place->at[last]);
  block->line_stride = (tope_round_up(block->places, PLACES) - 1) * block->stride + block->taps;
  tope_find_lines(source, *place, block->line_stride, table);
  tope_move_along(source->sliding, place, block->places);
}

static void find_each_tap(const tope_run_source *source, int64_t place, tope_depthwise_block *block,
                          const char **table) {
  block->line_stride = tope_round_up(block->places, PLACES);
  tope_find_runs(source, place, block->places, 0, block->lines, table, block->line_stride);
  for (int64_t extra = block->places; extra < block->line_stride; extra++) {
    for (int64_t tap = 0; tap < block->lines; tap++)
      table[tap * block->line_stride + extra] = source->padding;
  }
}

void tope_depthwise_places(const tope_depthwise_call *call, int64_t begin, int64_t end,
                           void *scratch) {
  const tope_depthwise *d = call->depthwise;
  const tope_destination *to = &call->destination;
  const tope_sliding_axis *axis = last_axis(d);
  const int64_t most = block_places(d), channels = d->sliding.channels;
  const bool by_lines = goes_by_lines(d), is_direct = !tope_finishes_apart(to);
  const tope_microkernels *isa = call->isa;
  while (channels < isa->lanes && isa->narrower) isa = isa->narrower;
  tope_run_source source = tope_start_runs(&d->sliding, d->input, call->input, scratch);
  source.ring = call->ring;
  char *sums = (char *)scratch + place_bytes(d);
  const char **table = (const char **)(sums + most * place_bytes(d));
  tope_depthwise_block block = {table,
                                call->filter,
                                .channels = channels,
                                .lines = by_lines ? d->taps / axis->taps : d->taps,
                                .taps = by_lines ? axis->taps : 1,
                                .stride = by_lines ? axis->stride : 1,
                                .group_width = d->group_width,
                                .dtype = d->input.dtype,
                                .zero_point = d->input.zero_point,
                                .finish = is_direct ? to->finish : NULL};
  tope_place next = tope_place_at(&d->sliding, begin);
  /* Short lines wait for each other in `sums`, to share a call of the epilogue. */
  for (int64_t place = begin, waiting = 0; place < end;) {
    block.places = tope_min(most - waiting, end - place);
    if (by_lines) {
      find_along_lines(&source, &next, &block, table);
    } else {
      find_each_tap(&source, place, &block, table);
    }
    block.sums = is_direct ? tope_result_at(to, place, 0)
                           : sums + waiting * channels * (int64_t)sizeof(float);
    isa->depthwise(&block);
    place += block.places;
    waiting += is_direct ? 0 : block.places;
    if (waiting && (waiting + axis->output > most || place == end)) {
      tope_deliver(to, (tope_block_range){place - waiting, waiting, 0, channels}, sums, channels);
      waiting = 0;
    }
  }
}

void tope_depthwise_task(const void *state, int64_t task, void *scratch) {
  const tope_depthwise_call *call = state;
  tope_depthwise_places(call, task * call->task_places,
                        tope_min((task + 1) * call->task_places, call->depthwise->places), scratch);
}
