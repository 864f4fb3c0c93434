/* Chooses the kernel for a dot, a convolution or attention, and how it reads each operand. */
#include "plan/tuned_job.h"

/* Fewer channels than this make runs too short to be worth a pointer each. */
enum { FEW_CHANNELS = 16 };
/* A smaller matrix stays in cache, so rounding it would gain nothing. */
enum { FEWEST_NARROWED = 1 << 14 };

static const tope_microkernels *kernels_of(const tope_fusion *f) {
  return tope_microkernels_for(f->planner->module->isa);
}

static tope_arithmetic choose_arithmetic(const tope_fusion *f, const tope_node *node,
                                         const tope_gemm *g, bool is_packed) {
  if (node->type.dtype != TOPE_I32)
    return node->type.dtype == TOPE_F64 ? TOPE_IN_DOUBLES : TOPE_IN_FLOATS;
  bool has_bytes = tope_dtype_size(g->a_elements.dtype) == 1 &&
                   tope_lies_within(node->operands[1], INT8_MIN, INT8_MAX);
  return is_packed && has_bytes && kernels_of(f)->has_vnni ? TOPE_IN_QUADS : TOPE_IN_PAIRS;
}

/* Completes a product whose sizes and strides are set. `taps` says where b's rows jump, if they do.
 */
static void finish_gemm(tope_fusion *f, tope_job *job, const tope_placed *a, const tope_placed *b,
                        tope_packing taps) {
  tope_gemm *g = &job->tuned->step.gemm;
  bool is_packed = g->batch == 1 && f->nodes[job->node->operands[1]->id].is_static;
  job->tuned->step.kind = TOPE_TUNED_GEMM;
  g->a_elements = tope_placed_elements(a);
  g->b_elements = tope_placed_elements(b);
  g->arithmetic = choose_arithmetic(f, job->node, g, is_packed);
  g->b_form = is_packed ? TOPE_B_PACKED : tope_choose_b_form(g);
  tope_read_stored(f, job, a->base);
  if (!is_packed) {
    tope_read_stored(f, job, b->base);
    return;
  }
  if (f->planner->narrowing && g->arithmetic == TOPE_IN_FLOATS && g->groups == 1 &&
      g->n * g->k >= FEWEST_NARROWED)
    g->b_precision = f->planner->narrowing->precision;
  tope_panels panels = tope_gemm_panels(g, kernels_of(f));
  panels.matrix.tap_rows = taps.tap_rows;
  panels.matrix.tap_stride = taps.tap_stride;
  tope_read_packed(f, job, b, panels);
}

static bool has_contiguous_rows(const tope_placed *placed) {
  int64_t strides[3];
  return tope_placed_strides(placed, 1, strides) &&
         (strides[2] == 1 || placed->shape->dims[2] == 1);
}

void tope_plan_dot(tope_fusion *f, tope_job *job) {
  const tope_node *node = job->node;
  const int64_t *dims = node->type.dims;
  tope_placed a = tope_find_in_place(
      f, node->operands[0],
      node->type.dtype == TOPE_I32 ? has_contiguous_rows : tope_has_matrix_strides);
  tope_placed b = tope_find_in_place(f, node->operands[1], tope_has_matrix_strides);
  job->tuned->step.gemm = (tope_gemm){dims[0],
                                      dims[1],
                                      dims[2],
                                      a.shape->dims[2],
                                      1,
                                      tope_placed_matrices(f, &a),
                                      tope_placed_matrices(f, &b)};
  finish_gemm(f, job, &a, &b, (tope_packing){0});
}

/* Whether axes [0, end) step through memory as one axis would, and by what stride. */
static bool merges_axes(const tope_placed *placed, int end, int64_t *stride) {
  int64_t strides[TOPE_MAX_RANK], count = 1;
  *stride = 0;
  if (!tope_placed_strides(placed, 0, strides)) return false;
  for (int axis = end - 1; axis >= 0; count *= placed->shape->dims[axis--]) {
    if (count == 1) *stride = strides[axis];
    if (placed->shape->dims[axis] > 1 && strides[axis] != *stride * count) return false;
  }
  return true;
}

static bool has_contiguous_channels(const tope_placed *placed) {
  int64_t strides[TOPE_MAX_RANK];
  int last = placed->shape->rank - 1;
  return tope_placed_strides(placed, 0, strides) &&
         (strides[last] == 1 || placed->shape->dims[last] == 1);
}

static bool has_one_tap_stride(const tope_placed *filter) {
  int64_t stride;
  return merges_axes(filter, filter->shape->rank - 2, &stride);
}

/* Whether all axes but the last make the rows of a matrix. */
static bool is_matrix(const tope_placed *placed) {
  int64_t stride;
  return merges_axes(placed, placed->shape->rank - 1, &stride);
}

static tope_matrices as_matrix(const tope_fusion *f, const tope_placed *placed) {
  int last = placed->shape->rank - 1;
  int64_t offset = tope_placed_offset(placed);
  tope_matrices matrix = {.offsets = tope_copy(f->planner->module->arena, &offset, sizeof offset)};
  if (!merges_axes(placed, last, &matrix.row_stride))
    tope_index_stride(placed->position, last - 1, &matrix.row_stride);
  tope_index_stride(placed->position, last, &matrix.column_stride);
  return matrix;
}

static tope_sliding sliding_of(const tope_node *conv, const tope_placed *input) {
  const tope_attrs *a = &conv->attrs;
  int space = conv->type.rank - 2;
  int64_t strides[TOPE_MAX_RANK] = {0};
  tope_placed_strides(input, 0, strides);
  tope_sliding s = {.offset = tope_placed_offset(input),
                    .image_stride = strides[0],
                    .channels = input->shape->dims[space + 1]};
  for (int axis = 0; axis < TOPE_SPACE_AXES; axis++) {
    int i = axis - (TOPE_SPACE_AXES - space);
    s.axes[axis] = i < 0 ? (tope_sliding_axis){1, 1, 1, 1, 1, 0, 0}
                         : (tope_sliding_axis){input->shape->dims[1 + i],
                                               conv->type.dims[1 + i],
                                               conv->operands[1]->type.dims[i],
                                               a->strides.at[i],
                                               a->dilations.at[i],
                                               a->padding.at[i],
                                               strides[1 + i]};
  }
  return s;
}

static bool is_pointwise(const tope_sliding *s) {
  for (const tope_sliding_axis *axis = s->axes; axis < s->axes + TOPE_SPACE_AXES; axis++) {
    if (axis->taps > 1 || axis->padding || axis->input != axis->output ||
        (axis->stride > 1 && axis->output > 1))
      return false;
  }
  return true;
}

static bool should_join_taps(const tope_sliding *s) {
  const tope_sliding_axis *last = &s->axes[TOPE_SPACE_AXES - 1];
  return s->channels < FEW_CHANNELS && last->dilation == 1 && last->input_stride == s->channels &&
         last->taps * s->channels <= TOPE_BLOCK_DEPTH;
}

/* Whether it looks like a ReLU's result, perhaps with an upper bound. */
static bool is_rectified(const tope_node *node) {
  while (tope_is_view(node)) node = node->operands[0];
  const bool is_select = node->op == TOPE_OP_SELECT;
  if (!is_select && node->op != TOPE_OP_MAX && node->op != TOPE_OP_MIN) return false;
  for (int side = 0; side < 2; side++) {
    tope_scalar bound;
    if (tope_is_splat(node->operands[is_select + side], &bound))
      return bound.f == 0 || is_rectified(node->operands[is_select + 1 - side]);
  }
  return false;
}

/* Takes over a convolution that is planned as a product, where that is faster. */
static void consider_winograd(const tope_fusion *f, const tope_job *job) {
  tope_tuned *step = &job->tuned->step;
  const tope_gemm *g = &step->gemm;
  if (g->arithmetic != TOPE_IN_FLOATS || g->b_form != TOPE_B_PACKED || g->groups > 1) return;
  tope_winograd w = {g->sliding, job->node->type.dims[0], g->n, 0};
  w.size = tope_winograd_size(&w, is_rectified(job->node->operands[0]) ? 0.5F : 1, kernels_of(f));
  if (!w.size) return;
  step->kind = TOPE_TUNED_WINOGRAD;
  step->winograd = w;
  job->tuned->operands.at[1].winograd_size = w.size;
  job->tuned->operands.at[1].panels.matrix.precision = TOPE_AS_F32;
}

void tope_plan_conv(tope_fusion *f, tope_job *job) {
  const tope_node *node = job->node, *weights = node->operands[1];
  const int last = node->type.rank - 1;
  const int64_t outputs = node->type.dims[last], groups = node->attrs.number;
  const int64_t places = tope_node_count(node) / outputs, k = tope_node_count(weights) / outputs;
  tope_placed input = tope_find_in_place(f, node->operands[0], has_contiguous_channels);
  tope_sliding sliding = sliding_of(node, &input);
  const int64_t width = outputs / groups;
  const bool has_narrow_groups = node->type.dtype == TOPE_F32 && groups > 1 &&
                                 sliding.channels == outputs &&
                                 tope_mixes_within_vectors(width, outputs, kernels_of(f)->lanes);
  if (tope_is_depthwise(node) || has_narrow_groups) {
    job->tuned->step.kind = TOPE_TUNED_DEPTHWISE;
    job->tuned->step.depthwise =
        (tope_depthwise){sliding, places, k / width, width, tope_placed_elements(&input)};
    tope_read_stored(f, job, input.base);
    tope_read_stored(f, job, weights);
    return;
  }
  tope_placed filter = tope_find_in_place(
      f, weights, f->nodes[weights->id].is_static ? has_one_tap_stride : is_matrix);
  tope_gemm *g = &job->tuned->step.gemm;
  *g = (tope_gemm){1, places, width, k, groups, .b = as_matrix(f, &filter)};
  if (groups == 1 && is_pointwise(&sliding) && is_matrix(&input)) {
    g->a = as_matrix(f, &input);
  } else {
    g->is_convolution = true;
    g->sliding = sliding;
    g->sliding.joins_taps = groups == 1 && should_join_taps(&sliding);
  }
  tope_packing taps = {0};
  if (!is_matrix(&filter)) {
    taps.tap_rows = weights->type.dims[last - 1];
    merges_axes(&filter, last - 1, &taps.tap_stride);
  }
  finish_gemm(f, job, &input, &filter, taps);
  if (g->is_convolution) consider_winograd(f, job);
}

static tope_matrices read_matrices(tope_fusion *f, tope_job *job, const tope_node *node) {
  tope_placed operand = tope_find_in_place(f, node, tope_has_matrix_strides);
  tope_read_stored(f, job, operand.base);
  return tope_placed_matrices(f, &operand);
}

static void plan_gradients(tope_fusion *f, tope_job *job) {
  tope_attention_backward *backward = &job->tuned->step.backward;
  backward->attention.out =
      read_matrices(f, job, job->node->operands[job->node->operand_count - 1]);
  for (int i = 0, others = 0; i < TOPE_ATTENTION_GRADIENTS; i++) {
    const tope_placed *output = &job->tuned->gradients[i];
    backward->buffers[i] = !output->base ? -1 : output->base == job->target ? 0 : ++others;
    if (output->base) backward->results[i] = tope_placed_matrices(f, output);
  }
}

void tope_plan_attention(tope_fusion *f, tope_job *job) {
  const tope_node *node = job->node;
  const int64_t *keys = node->operands[1]->type.dims;
  const bool is_gradient = node->op == TOPE_OP_ATTENTION_GRADIENT;
  tope_tuned *step = &job->tuned->step;
  step->kind = is_gradient ? TOPE_TUNED_ATTENTION_GRADIENT : TOPE_TUNED_ATTENTION;
  tope_attention *a = is_gradient ? &step->backward.attention : &step->attention;
  *a = (tope_attention){.batch = keys[0],
                        .queries = node->type.dims[1],
                        .keys = keys[2],
                        .key_size = keys[1],
                        .value_size = node->operands[2]->type.dims[2],
                        .scale = (float)node->attrs.scale,
                        .zero_masked_rows = node->attrs.number != 0};
  tope_matrices *layouts[] = {&a->q, &a->k, &a->v, &a->bias, &a->mask, &a->fill};
  for (int i = 0; i < TOPE_COUNT(layouts) && i < node->operand_count - is_gradient; i++)
    *layouts[i] = read_matrices(f, job, node->operands[i]);
  if (is_gradient) {
    plan_gradients(f, job);
  } else {
    a->out = tope_placed_matrices(f, &job->tuned->output);
  }
}
