/* The tiles of a product or of attention on a GPU. A larger tile reads each operand less often, and
 * a smaller one makes more groups; the choice is the largest that leaves enough of them. A tile
 * too small to give all its threads a fair block of sums has them divide the depth instead. */
#include "loops/device.h"

enum {
  LONGEST_SIDE = 16,
  ENOUGH_GROUPS = 128, /* About the compute units of a large GPU. */
  MOST_SUMS = 8,       /* Along each side, in one thread's registers; half as many of f64. */
  FAIR_SUMS = 4, /* With fewer along each side, reading local memory outweighs the arithmetic. */
  KEYS_EACH = 4,
  USUAL_DEPTH = 16
};

static int64_t extent_of(const tope_kernel *k, int axis) { return k->axes[axis].extent; }

static int64_t count_groups(const tope_kernel *k, tope_tiling t) {
  const tope_product *p = k->product;
  return extent_of(k, p->batch) * tope_ceil_div(extent_of(k, p->row), (int64_t)t.side * t.rows) *
         tope_ceil_div(extent_of(k, p->column), (int64_t)t.side * t.columns);
}

/* What emit_product.c declares. */
static int64_t local_bytes(const tope_kernel *k, tope_tiling t) {
  int64_t rows = t.side * t.rows + TOPE_TILE_PADDING, keys = (int64_t)t.side * t.keys;
  int64_t columns = (int64_t)t.side * t.columns + TOPE_TILE_PADDING;
  int64_t count = t.depth * (rows + (t.keys ? keys + TOPE_TILE_PADDING : columns));
  if (t.keys) count += keys * columns + (keys + t.side) * rows;
  if (t.squares > 1)
    count += t.squares * ((int64_t)t.side * t.rows * t.side * t.columns + TOPE_TILE_PADDING);
  return count * (int64_t)tope_dtype_size(k->product->a->dtype);
}

/* Enough for the whole axis, if that is at most `most`. */
static int share_of(int64_t extent, int side, int most) {
  return (int)tope_min(tope_power_of_2_from(tope_ceil_div(extent, side)), most);
}

static tope_tiling squares_of(const tope_kernel *k, int side, int most_sums, int squares) {
  enum { STEPS_EACH = 8 };
  return (tope_tiling){side, share_of(extent_of(k, k->product->row), side, most_sums),
                       share_of(extent_of(k, k->product->column), side, most_sums),
                       .squares = squares,
                       .depth = squares > 1 ? STEPS_EACH * squares : USUAL_DEPTH};
}

static void shrink_for_groups(const tope_kernel *k, tope_tiling *t, int fewest_sums) {
  while (count_groups(k, *t) < ENOUGH_GROUPS && t->rows * t->columns > fewest_sums * fewest_sums)
    *(t->rows > t->columns ? &t->rows : &t->columns) /= 2;
}

static tope_tiling product_tiling(const tope_kernel *k, int side, int64_t room) {
  int most = tope_dtype_size(k->product->a->dtype) > sizeof(float) ? MOST_SUMS / 2 : MOST_SUMS;
  tope_tiling t = squares_of(k, side, most, 1);
  shrink_for_groups(k, &t, FAIR_SUMS);
  while (count_groups(k, t) < ENOUGH_GROUPS && side == LONGEST_SIDE && t.side > FAIR_SUMS) {
    tope_tiling next = squares_of(k, t.side / 2, FAIR_SUMS, 4 * t.squares);
    if (2 * (int64_t)next.depth > extent_of(k, k->product->depth) || local_bytes(k, next) > room)
      break;
    t = next;
  }
  if (t.squares == 1) shrink_for_groups(k, &t, FAIR_SUMS / 2);
  return t;
}

/* Groups that divide the columns would each repeat the scores, so those stay whole if they can. */
static tope_tiling attention_tiling(const tope_kernel *k, int side, int64_t room) {
  const tope_product *p = k->product;
  tope_tiling t = {side,
                   share_of(extent_of(k, p->row), side, 2),
                   (int)tope_min(tope_ceil_div(extent_of(k, p->column), side), MOST_SUMS),
                   share_of(extent_of(k, p->key), side, KEYS_EACH),
                   .squares = 1,
                   .depth = USUAL_DEPTH * share_of(extent_of(k, p->depth), USUAL_DEPTH, 2)};
  if (count_groups(k, t) < ENOUGH_GROUPS) t.rows = 1;
  while (local_bytes(k, t) > room && t.keys > 1) t.keys /= 2;
  return t;
}

void tope_schedule_tiles(const tope_kernel *k, const tope_device_limits *limits,
                         tope_device_schedule *s) {
  const tope_product *p = k->product;
  tope_expr *const operands[] = {p->a, p->b, p->score, p->values};
  for (int i = 0; i < (p->score ? 4 : 2); i++) tope_find_dependence(k, operands[i]);
  int side = LONGEST_SIDE;
  for (;; side /= 2) {
    s->tiling = (p->score ? attention_tiling : product_tiling)(k, side, limits->local_bytes);
    s->local_bytes = local_bytes(k, s->tiling);
    if (side == 1 || (side * side <= s->threads && s->local_bytes <= limits->local_bytes)) break;
  }
  s->spread = p->score ? TOPE_BY_ATTENTION : TOPE_BY_PRODUCT;
  s->threads = s->tiling.side * s->tiling.side * s->tiling.squares;
  s->groups = count_groups(k, s->tiling);
}
