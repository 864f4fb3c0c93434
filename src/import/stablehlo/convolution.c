/* Convolution in any layout and grouping, as the IR's, which has its channels last. */
#include "import/stablehlo/stablehlo.h"

enum { INPUT, KERNEL, OUTPUT };

/* For each tensor, its axes in the IR's order: batch, space, feature; or for the kernel space,
 * input feature, output feature. */
typedef struct {
  int rank;
  int64_t axes[3][TOPE_MAX_RANK];
} layout;

static bool read_layout(const tope_site *s, layout *l) {
  static const struct {
    const char *first, *second, *spatial;
  } names[] = {
      {"input_batch_dimension", "input_feature_dimension", "input_spatial_dimensions"},
      {"kernel_input_feature_dimension", "kernel_output_feature_dimension",
       "kernel_spatial_dimensions"},
      {"output_batch_dimension", "output_feature_dimension", "output_spatial_dimensions"},
  };
  *l = (layout){.rank = s->in[0]->type.rank};
  if (!tope_require(s, l->rank >= 2 && s->in[1]->type.rank == l->rank,
                    "expected an input and a kernel of one rank, at least 2; found %s and %s",
                    TOPE_TYPE_TEXT(&s->in[0]->type), TOPE_TYPE_TEXT(&s->in[1]->type)))
    return false;
  tope_site fields = tope_hlo_fields(s, "dimension_numbers");
  for (int t = INPUT; t <= OUTPUT; t++) {
    int64_t *axes = l->axes[t];
    tope_ints spatial = tope_hlo_list(&fields, names[t].spatial, l->rank - 2, -1);
    for (int i = 0; i < spatial.count; i++) axes[t == KERNEL ? i : 1 + i] = spatial.at[i];
    axes[t == KERNEL ? spatial.count : 0] = tope_int_attr_or(&fields, names[t].first, 0);
    axes[l->rank - 1] = tope_int_attr_or(&fields, names[t].second, 0);
    tope_hlo_axes(s, "dimension_numbers", (tope_ints){l->rank, axes}, l->rank, 0);
  }
  return tope_site_ok(s);
}

/* Groups of the batch become groups of features: [g * n, space, c] as [n, space, g * c]. */
static tope_value batch_groups_as_features(tope_builder *b, tope_value x, int64_t groups) {
  if (!x || groups == 1) return x;
  tope_type result = x->type, split = {.rank = 4, .dims = {groups, result.dims[0] / groups, 1}};
  int last = result.rank - 1;
  for (int i = 1; i < last; i++) split.dims[2] *= result.dims[i];
  split.dims[3] = result.dims[last];
  result.dims[0] /= groups;
  result.dims[last] *= groups;
  return tope_reshape(b, tope_transpose(b, tope_reshape(b, x, &split), (int64_t[]){1, 2, 0, 3}),
                      &result);
}

typedef struct {
  tope_builder *b;
  tope_window windows[TOPE_MAX_RANK];
  /* The input has zeros between its elements, which are so far apart. */
  int64_t spread[TOPE_MAX_RANK];
  int64_t groups;
} geometry;

static tope_value convolve(geometry g, tope_value input, tope_value kernel, int first_axis);

static int64_t first_tap(const geometry *g, int axis, int64_t phase) {
  int64_t spread = g->spread[axis];
  return ((g->windows[axis].low - phase) % spread + spread) % spread;
}

/* Along a spread axis, the outputs at phase, phase + spread, ... meet the input's elements at the
 * same few taps, and zeros at the others. So they are a smaller convolution of the input as it is.
 * The layout pass has such a split too, but takes no groups, and pads all phases to one size. */
static tope_value convolve_phase(geometry g, tope_value input, tope_value kernel, int axis,
                                 int64_t phase, int64_t outputs) {
  int64_t spread = g.spread[axis], low = g.windows[axis].low, first[TOPE_MAX_RANK] = {0},
          skips[TOPE_MAX_RANK];
  for (int i = 0; i < TOPE_MAX_RANK; i++) skips[i] = i == axis ? spread : 1;
  first[axis] = first_tap(&g, axis, phase);
  tope_type taps = kernel->type;
  taps.dims[axis] = tope_ceil_div(taps.dims[axis] - first[axis], spread);
  low = (low - phase - first[axis]) / spread;
  int64_t reach = tope_ceil_div(outputs - phase, spread) + taps.dims[axis] - 1;
  g.windows[axis] = (tope_window){0, 1, 1, low, reach - low - input->type.dims[1 + axis]};
  g.spread[axis] = 1;
  return convolve(g, input, tope_slice(g.b, kernel, &taps, first, skips), axis + 1);
}

/* How many outputs an axis has if it is worth taking by phases, as that of a transposed
 * convolution or of a strided one's gradient is; else 0. */
static int64_t phased_outputs(const geometry *g, tope_value input, tope_value kernel, int axis) {
  enum { MOST_PHASES = 16 };
  int64_t phases = 1;
  for (int i = axis; i < input->type.rank - 2 && phases <= MOST_PHASES; i++)
    phases *= tope_min(g->spread[i], MOST_PHASES + 1);
  tope_window w = g->windows[axis];
  w.size = kernel->type.dims[axis];
  int64_t spread = g->spread[axis], size = input->type.dims[1 + axis];
  if (spread == 1 || phases > MOST_PHASES || w.stride != 1 || w.dilation != 1 || !size) return 0;
  return tope_window_count(&w, (size - 1) * spread + 1);
}

static tope_value convolve(geometry g, tope_value input, tope_value kernel, int first_axis) {
  tope_builder *b = g.b;
  if (!input || !kernel) return NULL;
  tope_value zero = tope_splat(b, &(tope_type){.dtype = input->type.dtype}, (tope_scalar){0});
  int space = input->type.rank - 2;
  for (int axis = first_axis; axis < space; axis++) {
    int64_t outputs = phased_outputs(&g, input, kernel, axis), spread = g.spread[axis];
    int64_t starts[TOPE_MAX_RANK] = {0}, skips[TOPE_MAX_RANK];
    for (int i = 0; i < TOPE_MAX_RANK; i++) skips[i] = i == 1 + axis ? spread : 1;
    tope_value whole = NULL;
    for (int64_t phase = 0; phase < tope_min(spread, outputs); phase++) {
      if (first_tap(&g, axis, phase) >= kernel->type.dims[axis]) continue;
      tope_value part = convolve_phase(g, input, kernel, axis, phase, outputs);
      if (!part) return NULL;
      tope_type shape = part->type;
      shape.dims[1 + axis] = outputs;
      starts[1 + axis] = phase;
      whole = tope_insert(b, whole ? whole : tope_broadcast(b, zero, &shape, NULL), part, starts,
                          skips);
    }
    if (whole) return whole;
  }
  int64_t gaps[TOPE_MAX_RANK] = {0};
  for (int i = 0; i < space; i++) gaps[1 + i] = g.spread[i] - 1;
  return tope_conv(b, tope_pad(b, input, zero, NULL, NULL, gaps), kernel, g.windows, g.groups);
}

static bool check_groups(const tope_site *s, const layout *l, int64_t of_features,
                         int64_t of_batch) {
  const int64_t *input = s->in[0]->type.dims, *kernel = s->in[1]->type.dims;
  int last = l->rank - 1;
  int64_t batch = input[l->axes[INPUT][0]], features = input[l->axes[INPUT][last]];
  int64_t taken = kernel[l->axes[KERNEL][last - 1]], outputs = kernel[l->axes[KERNEL][last]];
  bool are_counts = tope_min(of_features, of_batch) == 1 && of_batch <= INT32_MAX;
  if (!tope_require(s, are_counts,
                    "expected positive group counts, of which one is 1; found %" PRId64
                    " and %" PRId64,
                    of_features, of_batch) ||
      !are_counts)
    return false;
  int64_t groups = tope_max(of_features, of_batch);
  tope_require(s, batch % of_batch == 0 && features % of_features == 0 && outputs % groups == 0,
               "cannot divide a batch of %" PRId64 " with %" PRId64 " input and %" PRId64
               " output features into %" PRId64 " groups",
               batch, features, outputs, groups);
  return tope_require(s, taken == features / of_features,
                      "expected a kernel for %" PRId64 " input features, found %" PRId64,
                      features / of_features, taken);
}

static tope_ints steps(const tope_site *s, const char *name, int count) {
  tope_ints list = tope_hlo_list(s, name, count, 1);
  tope_hlo_all_positive(s, name, list);
  return list;
}

static tope_value convolution(const tope_site *s) {
  tope_builder *b = s->b;
  layout l;
  int64_t of_features = tope_int_attr_or(s, "feature_group_count", 1);
  int64_t of_batch = tope_int_attr_or(s, "batch_group_count", 1);
  if (!read_layout(s, &l) || !check_groups(s, &l, of_features, of_batch)) return NULL;
  int space = l.rank - 2;
  tope_ints strides = steps(s, "window_strides", space), spread = steps(s, "lhs_dilation", space);
  tope_ints dilations = steps(s, "rhs_dilation", space);
  tope_ints reversed = tope_hlo_list(s, "window_reversal", space, false);
  tope_ints padding = s->count == 3 ? tope_known_ints(s, s->in[2], 2 * space)
                                    : tope_hlo_list(s, "padding", 2 * space, 0);
  if (!tope_site_ok(s)) return NULL;
  geometry g = {b, .groups = tope_max(of_features, of_batch)};
  uint32_t reversed_axes = 0;
  for (int64_t i = 0; i < space; i++) {
    g.windows[i] =
        (tope_window){0, strides.at[i], dilations.at[i], padding.at[2 * i], padding.at[2 * i + 1]};
    g.spread[i] = spread.at[i];
    if (reversed.at[i]) reversed_axes |= 1U << i;
  }
  tope_dtype dtype = tope_hlo_product_type(s);
  tope_value input = tope_transpose(b, tope_convert(b, s->in[0], dtype), l.axes[INPUT]);
  tope_value kernel = tope_transpose(b, tope_convert(b, s->in[1], dtype), l.axes[KERNEL]);
  input = batch_groups_as_features(b, input, of_batch);
  tope_value output = convolve(g, input, tope_reverse(b, kernel, reversed_axes), 0);
  int64_t back[TOPE_MAX_RANK];
  for (int i = 0; i < l.rank; i++) back[l.axes[OUTPUT][i]] = i;
  return tope_convert(b, tope_transpose(b, output, back), s->type.dtype);
}

const tope_rule tope_hlo_convolution_rules[] = {
    {"stablehlo.convolution", 2, 1, convolution, 0},
    {"stablehlo.dynamic_conv", 3, 1, convolution, 0},
    {0},
};
