/* A task transforms the input of a block of patches. Then, for one chunk of output channels at a
 * time, it does a matrix product at each point, transforms the sums back, and runs the epilogue. */
#include "kernels/winograd.h"

enum {
  /* The transformed input should stay in L2, but each block reads the whole filter again. */
  BLOCK_BYTES = 256 << 10,
  FEWEST_PATCHES = 48,
  MOST_PATCHES = 96,
  LINE_PATCHES = 8, /* Handed to the epilogue at once. */
  /* Between points, so that a patch's points fall in different sets of the cache. */
  GAP = 16
};

static int64_t point_count(const tope_winograd *w) { return (w->size + 2) * (w->size + 2); }

static int64_t patches_along(const tope_winograd *w, int axis) {
  return tope_ceil_div(w->sliding.axes[axis].output, w->size);
}

static int64_t patch_count(const tope_winograd *w) {
  return w->images * patches_along(w, 1) * patches_along(w, 2);
}

static int64_t most_patches(const tope_winograd *w) {
  int64_t fitting = BLOCK_BYTES / (point_count(w) * w->sliding.channels * (int64_t)sizeof(float));
  int64_t most = tope_min(tope_max(fitting, FEWEST_PATCHES), MOST_PATCHES), all = patch_count(w);
  /* A few patches too many are not worth another pass over the filter. */
  return all <= most + most / 4 ? all : most;
}

static int64_t chunk_of(const tope_winograd *w, const tope_microkernels *isa) {
  return tope_winograd_chunk(tope_panel_width_for(isa->tiles[TOPE_IN_FLOATS], w->outputs));
}

/* Where the parts of the scratch memory start, in floats. The transformed input comes first. */
typedef struct {
  int64_t input_stride, sums_stride; /* Between points. */
  int64_t sums, outputs, padding, table;
} scratch_layout;

static scratch_layout lay_out_scratch(const tope_winograd *w, int64_t patches, int64_t chunk) {
  scratch_layout s = {tope_round_up(patches * w->sliding.channels, 2 * (int64_t)GAP) + GAP,
                      tope_round_up(patches * chunk, 2 * (int64_t)GAP) + GAP};
  s.sums = point_count(w) * s.input_stride;
  s.outputs = s.sums + point_count(w) * s.sums_stride;
  s.padding = s.outputs + LINE_PATCHES * w->size * w->size * chunk;
  s.table = s.padding + tope_round_up(w->sliding.channels, GAP);
  return s;
}

size_t tope_winograd_scratch_bytes(const tope_winograd *w, const tope_microkernels *isa) {
  return (size_t)lay_out_scratch(w, most_patches(w), chunk_of(w, isa)).table * sizeof(float) +
         (size_t)(point_count(w) * most_patches(w)) * sizeof(void *);
}

int64_t tope_winograd_cut(tope_winograd_call *call, int threads) {
  const tope_winograd *w = call->winograd;
  int64_t blocks = tope_ceil_div(patch_count(w), most_patches(w)),
          chunks = tope_ceil_div(w->outputs, chunk_of(w, call->isa));
  if (blocks > threads) blocks = tope_round_up(blocks, threads);
  call->block_patches = tope_ceil_div(patch_count(w), blocks);
  blocks = tope_ceil_div(patch_count(w), call->block_patches);
  /* Each part transforms the input again, so there are only as many as the threads need. */
  call->column_parts = 1;
  while (blocks < threads && call->column_parts < chunks && blocks * call->column_parts % threads)
    call->column_parts++;
  return blocks * call->column_parts;
}

typedef struct {
  const tope_winograd_call *call;
  const tope_winograd *w;
  int64_t first, patches, chunk;
  float *scratch;
  scratch_layout layout;
} block;

static void transform_input(const block *b) {
  const tope_winograd *w = b->w;
  tope_sliding patches = w->sliding;
  for (int axis = 1; axis < TOPE_SPACE_AXES; axis++) {
    patches.axes[axis].output = patches_along(w, axis);
    patches.axes[axis].taps = w->size + 2;
    patches.axes[axis].stride = w->size;
  }
  const char **table = (const char **)(b->scratch + b->layout.table);
  tope_run_source source = tope_start_runs(&patches, (tope_elements){TOPE_F32, 0}, b->call->input,
                                           b->scratch + b->layout.padding);
  tope_find_runs(&source, b->first, b->patches, 0, point_count(w), table, b->patches);
  tope_winograd_patch patch = {w->size, patches.channels, .point_stride = b->layout.input_stride,
                               .input_stride = b->patches};
  for (int64_t i = 0; i < b->patches; i++) {
    patch.inputs = table + i;
    patch.points = b->scratch + i * patches.channels;
    b->call->isa->winograd_input(&patch);
  }
}

static void multiply_points(const block *b, int64_t column, int64_t columns) {
  const tope_tiles *tiles = b->call->isa->tiles[TOPE_IN_FLOATS];
  const int64_t channels = b->w->sliding.channels,
                width = tope_panel_width_for(tiles, b->w->outputs), points = point_count(b->w);
  for (int64_t point = 0; point < points; point++) {
    for (int64_t first = 0; first < columns; first += width) {
      const float *panel =
          b->call->filter + (column * points + point * b->chunk + first) * channels;
      tope_tile tile = {b->scratch + point * b->layout.input_stride,
                        panel,
                        b->scratch + b->layout.sums + point * b->layout.sums_stride + first,
                        .a_row_stride = channels,
                        .a_depth_stride = 1,
                        .b_stride = width,
                        .c_stride = b->chunk,
                        .depth = channels,
                        .prefetch = (uintptr_t)(panel + width * channels)};
      tope_multiply_panel(tiles, &tile, b->patches, tope_min(width, columns - first),
                          width * channels * (int64_t)sizeof(float));
    }
  }
}

static void transform_output(const block *b, int64_t column, int64_t columns) {
  const tope_winograd *w = b->w;
  const int64_t size = w->size, down = patches_along(w, 1), across = patches_along(w, 2);
  const int64_t height = w->sliding.axes[1].output, length = w->sliding.axes[2].output;
  float *outputs = b->scratch + b->layout.outputs;
  tope_winograd_patch patch = {size, columns, .point_stride = b->layout.sums_stride,
                               .line_stride = LINE_PATCHES * size * b->chunk,
                               .place_stride = b->chunk};
  for (int64_t done = 0, count; done < b->patches; done += count) {
    int64_t line = (b->first + done) / across, place = (b->first + done) % across;
    count = tope_min(tope_min(b->patches - done, across - place), LINE_PATCHES);
    for (int64_t i = 0; i < count; i++) {
      patch.points = b->scratch + b->layout.sums + (done + i) * b->chunk;
      patch.outputs = outputs + i * size * b->chunk;
      b->call->isa->winograd_output(&patch);
    }
    int64_t top = line % down * size, x = place * size;
    for (int64_t y = top; y < tope_min(top + size, height); y++) {
      tope_block_range range = {(line / down * height + y) * length + x,
                                tope_min(count * size, length - x), column, columns};
      tope_deliver(&b->call->destination, range, outputs + (y - top) * patch.line_stride, b->chunk);
    }
  }
}

void tope_winograd_task(const void *state, int64_t task, void *scratch) {
  const tope_winograd_call *call = state;
  const tope_winograd *w = call->winograd;
  block b = {call, w, task / call->column_parts * call->block_patches,
             .chunk = chunk_of(w, call->isa), .scratch = scratch};
  b.patches = tope_min(call->block_patches, patch_count(w) - b.first);
  b.layout = lay_out_scratch(w, b.patches, b.chunk);
  transform_input(&b);
  int64_t chunks = tope_ceil_div(w->outputs, b.chunk), part = task % call->column_parts;
  for (int64_t i = chunks * part / call->column_parts; i < chunks * (part + 1) / call->column_parts;
       i++) {
    int64_t columns = tope_min(b.chunk, w->outputs - i * b.chunk);
    multiply_points(&b, i * b.chunk, columns);
    transform_output(&b, i * b.chunk, columns);
  }
}
