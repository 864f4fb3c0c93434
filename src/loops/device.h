/* How a kernel's points are spread over the threads of a GPU, which come in groups that share some
 * local memory. No schedule uses atomics, so a kernel always gives the same bits on one device. */
#ifndef TOPE_LOOPS_DEVICE_H
#define TOPE_LOOPS_DEVICE_H

#include "loops/kernel.h"
#include "runtime/driver.h"

/* A reduction of at most this many terms is left to each thread that needs it. */
enum { TOPE_SHORT_REDUCTION = 16 };

/* The kernel's TOPE_EXPR_TILE is the sum over `depth` of a[batch, row, depth] times
 * b[batch, depth, column]. Both are expressions, so a convolution is a product whose `a` finds its
 * place in the image.
 *
 * In attention the key takes the column's place in `b`, and `score` is made of the tile. The result
 * is softmax(score) times values[batch, key, column]. */
typedef struct tope_product {
  int batch, row, column, depth, key; /* Axes. */
  tope_expr *a, *b;
  tope_expr *score, *values; /* NULL but in attention. */
  bool zero_masked_rows;
  bool is_tiled; /* If not, it is too thin for tiles, and is scheduled as a reduction. */
  const tope_index *position; /* In the result. */
  tope_loops map_loops; /* Of a kernel that began as a map, until the product's replace them. */
} tope_product;

typedef enum {
  TOPE_BY_POINT,     /* A thread for each of `rows`. */
  TOPE_BY_TEAM,      /* A team for each of `rows`, which divides `shared` and then `columns`. */
  TOPE_BY_TILE,      /* A group for each square of the two `columns`; it turns `shared` around. */
  TOPE_BY_OWNER,     /* A scatter: each of a row's `owners` walks `columns`, and takes its own. */
  TOPE_BY_PAIR,      /* A sort: a thread for each comparison in a stage of a sorting network. */
  TOPE_BY_PRODUCT,   /* A group for each tile of the result. */
  TOPE_BY_ATTENTION, /* A group for each block of queries, which walks the keys. */
} tope_spread;

enum { TOPE_TILE_EDGE = 32, TOPE_TILE_PADDING = 4 };

/* A product's group is some squares of threads, each thread with so many rows, columns and keys. */
typedef struct {
  int side, rows, columns, keys;
  int squares; /* They divide the depth. */
  int depth;   /* The steps that are in local memory at once. */
} tope_tiling;

typedef struct tope_device_schedule {
  tope_spread spread;
  int64_t groups;
  int threads;
  int64_t local_bytes;
  bool has_wide_indices; /* 32 bits are too few. */
  tope_loops rows, columns;
  TOPE_LIST(tope_expr *) shared; /* Computed by several threads; each after those that it needs. */
  int team;
  bool rows_are_neighbours; /* Neighbouring threads take neighbouring rows, and not one row. */
  int owners;
  int64_t pairs; /* In a row that is padded to a power of two. */
  tope_tiling tiling;
  const char *text; /* Kept by the emitter, since a sort has several launches. */
} tope_device_schedule;

/* Sets k->schedule. */
void tope_schedule_for_device(tope_kernel *k, const tope_device_limits *limits);
/* Its part for a tiled product or attention. */
void tope_schedule_tiles(const tope_kernel *k, const tope_device_limits *limits,
                         tope_device_schedule *s);

int64_t tope_points_of(const tope_kernel *k, const tope_loops *loops);
/* Whether neighbours along the axis read neighbouring elements. */
bool tope_runs_along(const tope_expr *load, int axis);

static inline int64_t tope_power_of_2_from(int64_t x) {
  return x <= 1 ? 1 : (int64_t)1 << (64 - __builtin_clzll((uint64_t)x - 1));
}
static inline int64_t tope_power_of_2_within(int64_t x) { return tope_power_of_2_from(x + 1) / 2; }

#endif
