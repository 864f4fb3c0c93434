/* Maps that are linear in the loops read through slices and sliding windows. A sum of products over
 * such windows is a convolution, and any other reduction over them is a pooling. */
#include "import/linalg/structured.h"

enum { LARGEST_FACTOR = 1 << 22, DEEPEST_CONVERSION = 4 };

typedef struct {
  int64_t constant, factors[TOPE_MAX_RANK];
} linear_form;

/* Adds `factor` times the expression; false if it is not linear. */
static bool add_terms(const tope_affine *e, int64_t factor, linear_form *sum) {
  int64_t *term, product;
  switch (e->kind) {
    case TOPE_AFFINE_ADD:
      return add_terms(e->left, factor, sum) && add_terms(e->right, factor, sum);
    case TOPE_AFFINE_MUL: {
      bool on_left = e->left->kind == TOPE_AFFINE_CONSTANT;
      const tope_affine *scale = on_left ? e->left : e->right;
      return scale->kind == TOPE_AFFINE_CONSTANT &&
             !__builtin_mul_overflow(factor, scale->value, &product) &&
             add_terms(on_left ? e->right : e->left, product, sum);
    }
    case TOPE_AFFINE_VARIABLE:
      term = &sum->factors[e->value];
      return !__builtin_add_overflow(*term, factor, term) && *term >= -LARGEST_FACTOR &&
             *term <= LARGEST_FACTOR;
    case TOPE_AFFINE_CONSTANT:
      return !__builtin_mul_overflow(factor, e->value, &product) &&
             !__builtin_add_overflow(sum->constant, product, &sum->constant);
    default: return false;
  }
}

/* An operand's axes, less those that it reads at one constant index. Each follows one loop, or
 * holds windows: one loop places them, and another is the tap within each. */
typedef struct {
  tope_type read, squeezed;
  int64_t starts[TOPE_MAX_RANK], strides[TOPE_MAX_RANK]; /* Of the slice `read`. */
  int64_t loops[TOPE_MAX_RANK], taps[TOPE_MAX_RANK];     /* A tap is -1 where there is no window. */
  tope_window windows[TOPE_MAX_RANK];
  uint32_t all_loops, place_loops, tap_loops;
} access;

static bool add_axis(const tope_structured *op, access *a, int axis, const linear_form *form,
                     uint32_t reduced) {
  int found[2], count = 0;
  for (int loop = 0; loop < op->space.rank; loop++) {
    if (!form->factors[loop]) continue;
    if (count == 2 || a->all_loops >> loop & 1) return false;
    a->all_loops |= 1U << loop;
    found[count++] = loop;
  }
  int64_t size = a->read.dims[axis];
  a->starts[axis] = form->constant;
  a->strides[axis] = a->read.dims[axis] = 1;
  if (count == 0) return true;
  int at = a->squeezed.rank++, swap = count == 2 && reduced >> found[0] & 1, loop = found[swap];
  a->loops[at] = loop;
  a->taps[at] = -1;
  a->windows[at] = (tope_window){1, 1, 1, 0, 0};
  if (count == 1) {
    a->strides[axis] = form->factors[loop];
    a->squeezed.dims[at] = a->read.dims[axis] = op->space.dims[loop];
    return true;
  }
  int tap = found[1 - swap];
  tope_window *w = &a->windows[at];
  *w = (tope_window){op->space.dims[tap], form->factors[loop], form->factors[tap], 0, 0};
  if (w->stride < 0 || w->dilation < 0) return false;
  /* The slice keeps a tail too short for another window, so that it is usually no slice at all. */
  int64_t longest = op->space.dims[loop] * w->stride + (w->size - 1) * w->dilation;
  a->squeezed.dims[at] = a->read.dims[axis] = tope_min(size - form->constant, longest);
  a->taps[at] = tap;
  a->place_loops |= 1U << loop;
  a->tap_loops |= 1U << tap;
  return true;
}

static bool find_access(const tope_structured *op, int operand, uint32_t reduced, access *a) {
  *a = (access){.read = op->site->in[operand]->type};
  if (tope_type_count(&op->space) == 0) return false;
  for (int axis = 0; axis < a->read.rank; axis++) {
    linear_form form = {0};
    if (!add_terms(op->maps[operand].results.at[axis], 1, &form) ||
        !add_axis(op, a, axis, &form, reduced))
      return false;
  }
  return true;
}

static tope_value read_slice(tope_builder *b, const access *a, tope_value value) {
  return tope_reshape(b, tope_slice(b, value, &a->read, a->starts, a->strides), &a->squeezed);
}

tope_value tope_lift_linear(const tope_structured *op, int operand, tope_value value) {
  tope_builder *b = op->site->b;
  access a;
  if (!find_access(op, operand, 0, &a)) return NULL;
  int count = a.squeezed.rank;
  for (int i = 0; i < a.squeezed.rank; i++) {
    if (a.windows[i].size != 1) a.loops[count++] = a.taps[i];
  }
  uint32_t inner;
  const tope_dtype dtype = value->type.dtype;
  value = read_slice(b, &a, value);
  if (a.tap_loops) {
    tope_value unused_fill = tope_splat(b, &(tope_type){.dtype = dtype}, tope_scalar_of(dtype, 0));
    value = tope_windows(b, value, a.windows, unused_fill, &inner);
  }
  return tope_broadcast(b, value, &op->space, a.loops);
}

/* If `lifted` is an elementwise function of one operand and of scalars, such as a conversion, the
 * same function of the operand as it is stored; else NULL. */
static tope_value before_lifting(const tope_structured *op, int operand, tope_value lifted,
                                 int depth) {
  tope_builder *b = op->site->b;
  tope_value stored = op->site->in[operand];
  if (!lifted) return NULL;
  if (lifted == tope_lift(op, operand, stored)) return stored;
  tope_value core = lifted;
  while (core->op == TOPE_OP_BROADCAST) core = core->operands[0];
  if (core->type.rank == 0) return tope_broadcast(b, core, &stored->type, NULL);
  uint32_t axes = tope_varying_axes(lifted);
  if (!tope_is_elementwise(core) || depth == DEEPEST_CONVERSION ||
      core->type.rank != __builtin_popcount(axes))
    return NULL;
  tope_value operands[3];
  for (int i = 0; i < core->operand_count; i++) {
    operands[i] =
        before_lifting(op, operand, tope_expand(b, core->operands[i], &op->space, axes), depth + 1);
    if (!operands[i]) return NULL;
  }
  tope_type type = tope_retype(&stored->type, core->type.dtype);
  return tope_emit_narrow(b, core->op, &type, operands, core->operand_count);
}

/* The input that `lifted` reads through windows whose taps, and not whose places, are reduced. */
static tope_value find_windowed(const tope_structured *op, tope_value lifted, uint32_t reduced,
                                access *a) {
  for (int i = 0; i < op->input_count; i++) {
    if (!find_access(op, i, reduced, a) || !a->tap_loops || a->tap_loops & ~reduced ||
        a->place_loops & reduced)
      continue;
    tope_value stored = tope_varying_axes(lifted) ? before_lifting(op, i, lifted, 0) : NULL;
    if (stored) return read_slice(op->site->b, a, stored);
  }
  return NULL;
}

/* Loops in a row, and the shape that they have when some neighbours are merged. */
typedef struct {
  const tope_type *space;
  int64_t loops[TOPE_MAX_RANK];
  tope_type split, merged;
} layout;

static void merge_loops(layout *l, uint32_t set) {
  for (int loop = 0; loop < l->space->rank; loop++) {
    if (!(set >> loop & 1)) continue;
    l->loops[l->split.rank] = loop;
    l->split.dims[l->split.rank++] = l->space->dims[loop];
    l->merged.dims[l->merged.rank - 1] *= l->space->dims[loop];
  }
}

static void start_axis(layout *l, uint32_t set) {
  l->merged.dims[l->merged.rank++] = 1;
  merge_loops(l, set);
}

/* x, whose axis i follows loops[i], in that layout. */
static tope_value arrange(tope_builder *b, tope_value x, const int64_t *loops, const layout *l) {
  int64_t order[TOPE_MAX_RANK] = {0};
  for (int i = 0; i < l->split.rank; i++) {
    while (loops[order[i]] != l->loops[i]) order[i]++;
  }
  return tope_reshape(b, tope_transpose(b, x, order), &l->merged);
}

/* x, whose axis i follows loops[i], with one axis for each loop that is not reduced. */
static tope_value spread(const tope_structured *op, tope_value x, const int64_t *loops,
                         uint32_t reduced) {
  int64_t axes[TOPE_MAX_RANK];
  for (int i = 0; x && i < x->type.rank; i++)
    axes[i] = __builtin_popcount(~reduced & ((1U << loops[i]) - 1));
  tope_type kept = tope_keep_axes(&op->space, ~reduced);
  return tope_broadcast(op->site->b, x, &kept, axes);
}

tope_value tope_lifted_convolution(const tope_structured *op, tope_value x, tope_value y,
                                   uint32_t reduced) {
  tope_builder *b = op->site->b;
  access a;
  tope_value input = x && y ? find_windowed(op, x, reduced, &a) : NULL;
  if (!input || op->space.rank + 2 > TOPE_MAX_RANK) return NULL;
  uint32_t in_filter = tope_varying_axes(y) | reduced;
  if (in_filter & a.place_loops || reduced & ~a.all_loops) return NULL;
  uint32_t plain = a.all_loops & ~a.place_loops & ~a.tap_loops, batch = plain & ~in_filter;
  uint32_t channels = plain & reduced, groups = plain & in_filter & ~reduced;
  uint32_t outputs = in_filter & ~a.all_loops;

  layout image = {.space = &op->space}, filter = image, result = image;
  tope_window windows[TOPE_MAX_RANK];
  start_axis(&image, batch);
  start_axis(&result, batch);
  for (int i = 0; i < a.squeezed.rank; i++) {
    if (a.taps[i] < 0) continue;
    windows[filter.merged.rank] = a.windows[i];
    start_axis(&image, 1U << a.loops[i]);
    image.merged.dims[image.merged.rank - 1] = a.squeezed.dims[i];
    start_axis(&filter, 1U << a.taps[i]);
    start_axis(&result, 1U << a.loops[i]);
  }
  start_axis(&image, groups);
  int64_t group_count = image.merged.dims[image.merged.rank - 1], storage[TOPE_MAX_RANK];
  merge_loops(&image, channels);
  start_axis(&filter, channels);
  start_axis(&filter, groups);
  merge_loops(&filter, outputs);
  start_axis(&result, groups);
  merge_loops(&result, outputs);

  input = arrange(b, input, a.loops, &image);
  y = arrange(b, tope_restrict(b, y, in_filter), tope_axes_of_set(in_filter, storage).at, &filter);
  tope_value sums = tope_conv_with_own_padding(b, input, y, windows, group_count);
  return spread(op, tope_reshape(b, sums, &result.split), result.loops, reduced);
}

tope_value tope_lifted_pooling(const tope_structured *op, tope_op combiner, tope_value elements,
                               uint32_t reduced) {
  access a;
  tope_value input = find_windowed(op, elements, reduced, &a);
  if (!input || a.tap_loops != reduced) return NULL;
  return spread(op, tope_reduce_windows(op->site->b, combiner, input, a.windows), a.loops, reduced);
}
