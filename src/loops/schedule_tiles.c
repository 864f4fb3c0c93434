/* The tiles of a product or of attention on a GPU. A larger tile reads each operand less often, and
 * a smaller one makes more groups; the choice is the largest that leaves enough of them. */
#include "loops/device.h"

enum {
  LONGEST_SIDE = 16,
  ENOUGH_GROUPS = 128, /* About the compute units of a large GPU. */
  MOST_SUMS = 8,       /* Along each side, in one thread's registers; half as many of f64. */
  KEYS_EACH = 4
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
  int64_t count = TOPE_TILE_DEPTH * (rows + (int64_t)t.side * t.columns + TOPE_TILE_PADDING);
  if (t.keys) count += TOPE_TILE_DEPTH * (keys + TOPE_TILE_PADDING) + (keys + t.side) * rows;
  return count * (int64_t)tope_dtype_size(k->product->a->dtype);
}

/* Enough for the whole axis, if that is at most `most`. */
static int share_of(int64_t extent, int side, int most) {
  return (int)tope_min(tope_power_of_2_from(tope_ceil_div(extent, side)), most);
}

static tope_tiling product_tiling(const tope_kernel *k, int side) {
  int most = tope_dtype_size(k->product->a->dtype) > sizeof(float) ? MOST_SUMS / 2 : MOST_SUMS;
  tope_tiling t = {side, share_of(extent_of(k, k->product->row), side, most),
                   share_of(extent_of(k, k->product->column), side, most), 0};
  while (count_groups(k, t) < ENOUGH_GROUPS && t.rows * t.columns > 4)
    *(t.rows > t.columns ? &t.rows : &t.columns) /= 2;
  return t;
}

/* Groups that divide the columns would each repeat the scores, so those stay whole if they can. */
static tope_tiling attention_tiling(const tope_kernel *k, int side) {
  const tope_product *p = k->product;
  int64_t fewest_keys = tope_max(TOPE_TILE_DEPTH / side, 1);
  tope_tiling t = {side, share_of(extent_of(k, p->row), side, 2),
                   (int)tope_min(tope_ceil_div(extent_of(k, p->column), side), MOST_SUMS),
                   (int)tope_max(share_of(extent_of(k, p->key), side, KEYS_EACH), fewest_keys)};
  if (count_groups(k, t) < ENOUGH_GROUPS) t.rows = 1;
  return t;
}

void tope_schedule_tiles(const tope_kernel *k, const tope_device_limits *limits,
                         tope_device_schedule *s) {
  const tope_product *p = k->product;
  tope_expr *const operands[] = {p->a, p->b, p->score, p->values};
  for (int i = 0; i < TOPE_COUNT(operands) && operands[i]; i++)
    tope_find_dependence(k, operands[i]);
  int side = LONGEST_SIDE;
  for (;; side /= 2) {
    s->tiling = p->score ? attention_tiling(k, side) : product_tiling(k, side);
    s->local_bytes = local_bytes(k, s->tiling);
    if (side == 1 || (side * side <= s->threads && s->local_bytes <= limits->local_bytes)) break;
  }
  s->spread = p->score ? TOPE_BY_ATTENTION : TOPE_BY_PRODUCT;
  s->threads = side * side;
  s->groups = count_groups(k, s->tiling);
}
