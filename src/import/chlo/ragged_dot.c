/* chlo.ragged_dot: a product in which one axis of the left operand is cut into groups, whose sizes
 * are known only at run time. Every group gets a whole product, and a mask keeps its own part.
 *
 * All of it is spelled in one space, whose axes are: the groups, the batch, the left operand's own
 * axes, the right one's, and those that are summed. */
#include "import/chlo/chlo.h"
#include "import/stablehlo/stablehlo.h"
#include "ir/formula.h"

typedef struct {
  const tope_site *site;
  tope_type space;
  int64_t place[2][TOPE_MAX_RANK]; /* Of each axis of each operand, in the space; or -1. */
  uint32_t summed;
} layout;

enum { LEFT, RIGHT };

static tope_ints axes_field(const tope_site *s, const char *name, int side) {
  const tope_mlir_attr *numbers = tope_required_attr(s, "ragged_dot_dimension_numbers");
  const tope_mlir_attr *list = tope_mlir_get(tope_mlir_fields(s->b->arena, numbers), name);
  int count = list ? list->items.count : 0;
  int64_t *axes = TOPE_NEW(s->b->arena, int64_t, count);
  for (int i = 0; i < count; i++) {
    if (tope_mlir_integer(tope_mlir_item(list, i), &axes[i]) && axes[i] >= 0 &&
        axes[i] < s->in[side]->type.rank)
      continue;
    tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to hold axes of %s", name,
                    TOPE_TYPE_TEXT(&s->in[side]->type));
    return (tope_ints){0};
  }
  return (tope_ints){count, axes};
}

/* Either axis may be -1, for none. */
static void add_axis(layout *l, int64_t left, int64_t right) {
  const tope_value *in = l->site->in;
  int64_t size = left < 0 ? in[RIGHT]->type.dims[right] : in[LEFT]->type.dims[left];
  if (l->space.rank == TOPE_MAX_RANK || (left >= 0 && l->place[LEFT][left] >= 0) ||
      (right >= 0 && (l->place[RIGHT][right] >= 0 || in[RIGHT]->type.dims[right] != size))) {
    tope_build_fail(l->site->b, TOPE_INVALID, "the dimension numbers do not suit %s and %s",
                    TOPE_TYPE_TEXT(&in[LEFT]->type), TOPE_TYPE_TEXT(&in[RIGHT]->type));
    return;
  }
  if (left >= 0) l->place[LEFT][left] = l->space.rank;
  if (right >= 0) l->place[RIGHT][right] = l->space.rank;
  l->space.dims[l->space.rank++] = size;
}

static void add_pairs(layout *l, const tope_ints pairs[2]) {
  if (pairs[LEFT].count != pairs[RIGHT].count) {
    tope_build_fail(l->site->b, TOPE_INVALID, "expected as many axes of each operand to be paired");
    return;
  }
  for (int i = 0; i < pairs[LEFT].count; i++) add_axis(l, pairs[LEFT].at[i], pairs[RIGHT].at[i]);
}

static layout lay_out(const tope_site *s, const tope_ints batch[2], tope_ints group) {
  const tope_type *sizes = &s->in[2]->type;
  layout l = {s, {.dtype = s->type.dtype}};
  for (int i = 0; i < TOPE_MAX_RANK; i++) l.place[LEFT][i] = l.place[RIGHT][i] = -1;
  l.space.dims[l.space.rank++] = sizes->dims[sizes->rank - 1];
  if (group.count) l.place[RIGHT][group.at[0]] = 0;
  tope_ints summed[] = {axes_field(s, "lhs_contracting_dimensions", LEFT),
                        axes_field(s, "rhs_contracting_dimensions", RIGHT)};
  add_pairs(&l, batch);
  for (int side = LEFT; side <= RIGHT; side++) {
    for (int axis = 0; axis < s->in[side]->type.rank; axis++) {
      if (l.place[side][axis] < 0 && !tope_ints_contain(summed[side], axis))
        add_axis(&l, side == LEFT ? axis : -1, side == RIGHT ? axis : -1);
    }
  }
  uint32_t kept = tope_all_axes(&l.space);
  add_pairs(&l, summed);
  l.summed = tope_all_axes(&l.space) & ~kept;
  return l;
}

/* Where each group ends: the sum of the sizes up to its own. */
static tope_value running_sums(tope_builder *b, tope_value sizes) {
  tope_type square = sizes->type;
  int last = square.rank++ - 1;
  square.dims[last + 1] = square.dims[last];
  tope_value all = tope_expand(b, sizes, &square, tope_all_axes(&square) & ~(1U << last));
  tope_value is_later = below(b, tope_iota(b, &square, last), tope_iota(b, &square, last + 1));
  return tope_reduce(b, TOPE_OP_ADD, except(b, all, is_later, 0), 1U << (last + 1));
}

/* Whether the ragged axis lies outside the group. Sizes may differ along the batch, and along the
 * axes of the ragged one's kind that come before it. */
static tope_value outside_group(const layout *l, const tope_type *shape, int ragged, int batch) {
  tope_builder *b = l->site->b;
  tope_value sizes = tope_convert(b, l->site->in[2], TOPE_I64);
  if (!sizes) return NULL;
  int64_t axes[TOPE_MAX_RANK];
  int count = 0;
  for (int axis = 1; axis < ragged && sizes->type.rank > 1; axis++) {
    if (axis <= batch || (l->summed >> axis & 1) == (l->summed >> ragged & 1)) axes[count++] = axis;
  }
  axes[count++] = 0;
  if (count != sizes->type.rank || count == TOPE_MAX_RANK) {
    return tope_build_fail(b, TOPE_INVALID, "expected group sizes of rank 1 or %d, found %s", count,
                           TOPE_TYPE_TEXT(&l->site->in[2]->type));
  }
  tope_type positions = tope_retype(shape, TOPE_I64);
  tope_value ends = running_sums(b, sizes), position = tope_iota(b, &positions, ragged);
  return either(b, below(b, position, tope_broadcast(b, minus(b, ends, sizes), shape, axes)),
                up_to(b, tope_broadcast(b, ends, shape, axes), position));
}

tope_value tope_chlo_ragged_dot(const tope_site *s) {
  tope_builder *b = s->b;
  tope_ints ragged = axes_field(s, "lhs_ragged_dimensions", LEFT);
  tope_ints group = axes_field(s, "rhs_group_dimensions", RIGHT);
  tope_ints batch[] = {axes_field(s, "lhs_batching_dimensions", LEFT),
                       axes_field(s, "rhs_batching_dimensions", RIGHT)};
  const tope_type *sizes = &s->in[2]->type;
  if (ragged.count != 1 || !sizes->rank || !(tope_dtype_kind(sizes->dtype) & TOPE_KIND_INTEGER))
    return tope_build_fail(b, TOPE_INVALID, "expected one ragged axis, and a list of group sizes");
  layout l = lay_out(s, batch, group);
  if (b->status != TOPE_OK) return NULL;
  int axis = (int)l.place[LEFT][ragged.at[0]];
  bool in_batch = axis <= batch[LEFT].count, in_sum = l.summed >> axis & 1;
  if (group.count != (!in_batch && !in_sum) ||
      (group.count && s->in[RIGHT]->type.dims[group.at[0]] != l.space.dims[0])) {
    return tope_build_fail(b, TOPE_INVALID,
                           "expected a right-hand matrix for each group if, and only if, the "
                           "ragged axis is neither summed nor of the batch");
  }
  if (in_batch) l.space.dims[0] = 1; /* Its members are independent whatever their groups. */
  tope_dtype dtype = tope_hlo_product_type(s);
  tope_value x[2];
  for (int side = LEFT; side <= RIGHT; side++) {
    x[side] = tope_broadcast(b, tope_convert(b, s->in[side], dtype), &l.space, l.place[side]);
    if (in_sum) x[side] = except(b, x[side], outside_group(&l, &l.space, axis, batch->count), 0);
  }
  /* Narrow floats are summed in f32, as a `dot` would. */
  tope_dtype wide = tope_wide_dtype(dtype);
  tope_value product =
      tope_contract(b, tope_convert(b, x[LEFT], wide), tope_convert(b, x[RIGHT], wide), l.summed);
  if (product && group.count)
    product = except(b, product, outside_group(&l, &product->type, axis, batch->count), 0);
  return tope_convert(b, in_sum ? product : tope_reduce(b, TOPE_OP_ADD, product, 1), s->type.dtype);
}
