/* Choosing among overlapping boxes. Results have a fixed length, and end in zeros. */
#include <math.h>

#include "import/tflite/rules.h"

/* Greedy suppression, in each row of scores by itself. A score of -inf is out of the running. */
typedef struct {
  tope_value low, high;    /* The corners, each [boxes, 2]. */
  tope_value most_overlap; /* Of intersection over union. */
  tope_op too_much;        /* How that is compared with an overlap. */
  /* For soft suppression, which lowers scores until they reach the floor. */
  tope_value sigma, floor;
  int64_t steps;
} suppression;

enum { COUNTER, SCORES, CHOSEN, CHOSEN_SCORES, CARRIED };

static tope_value out_of_running(tope_builder *b) { return scalar(b, TOPE_F32, -INFINITY); }

static tope_value area(tope_builder *b, tope_value low, tope_value high) {
  tope_value sides = with(b, TOPE_OP_MAX, subtract(b, high, low), 0);
  return sides ? tope_reduce(b, TOPE_OP_MUL, sides, 1U << (sides->type.rank - 1)) : NULL;
}

/* Of each row's chosen box, [rows, 1], with every box. */
static tope_value overlaps(tope_builder *b, const suppression *n, tope_value chosen) {
  tope_value low = tope_tfl_take(b, n->low, 0, chosen), high = tope_tfl_take(b, n->high, 0, chosen);
  tope_value inner_low = apply(b, TOPE_OP_MAX, low, n->low);
  tope_value shared = area(b, inner_low, apply(b, TOPE_OP_MIN, high, n->high)),
             own = area(b, low, high);
  tope_value ratio =
      apply(b, TOPE_OP_DIV, shared, subtract(b, add(b, own, area(b, n->low, n->high)), shared));
  return tope_select(b, onto(b, TOPE_OP_LT, 0, shared), ratio, shared);
}

static tope_value keep_above(tope_builder *b, tope_op passes, tope_value floor, tope_value scores) {
  tope_value kept = apply(b, passes, floor, scores);
  return tope_tfl_choose(b, kept, scores, out_of_running(b));
}

static tope_nodes choose_next(tope_builder *b, void *state, int which, tope_nodes carried) {
  const suppression *n = state;
  tope_nodes next = {0};
  if (b->status != TOPE_OK) return next;
  tope_value counter = carried.at[COUNTER], scores = carried.at[SCORES];
  if (which == TOPE_WHILE_TEST) {
    TOPE_PUSH(b->arena, next, with(b, TOPE_OP_LT, counter, (double)n->steps));
    return next;
  }
  tope_value chosen = tope_tfl_largest(b, scores, 1),
             best = tope_tfl_reduce_rows(b, TOPE_OP_MAX, scores);
  tope_value overlap = overlaps(b, n, chosen);
  tope_type places = tope_retype(&scores->type, TOPE_I64);
  tope_value dropped = apply(b, TOPE_OP_EQ, tope_iota(b, &places, 1), chosen);
  dropped = apply(b, TOPE_OP_OR, dropped, apply(b, n->too_much, n->most_overlap, overlap));
  if (n->sigma) {
    tope_value rate = onto(b, TOPE_OP_DIV, -0.5, n->sigma), zero = scalar(b, TOPE_F32, 0);
    rate = tope_select(b, onto(b, TOPE_OP_LT, 0, n->sigma), rate, zero);
    tope_value decay = tope_unary(b, TOPE_OP_EXP, multiply(b, multiply(b, rate, overlap), overlap));
    scores = keep_above(b, TOPE_OP_LT, n->floor, multiply(b, scores, decay));
  }
  tope_value starts[] = {scalar(b, TOPE_I64, 0), counter};
  TOPE_PUSH(b->arena, next, offset_by(b, counter, 1));
  TOPE_PUSH(b->arena, next, tope_tfl_choose(b, dropped, out_of_running(b), scores));
  TOPE_PUSH(b->arena, next, tope_dynamic_update(b, carried.at[CHOSEN], chosen, starts));
  TOPE_PUSH(b->arena, next, tope_dynamic_update(b, carried.at[CHOSEN_SCORES], best, starts));
  return next;
}

typedef struct {
  tope_value boxes, scores; /* Each [rows, steps]. */
} choices;

static choices suppress(tope_builder *b, suppression *n, tope_value scores) {
  if (b->status != TOPE_OK) return (choices){0};
  tope_type shape = {TOPE_I64, 2, {scores->type.dims[0], n->steps}};
  tope_value values[CARRIED] = {scalar(b, TOPE_I64, 0), scores};
  values[CHOSEN] = tope_splat(b, &shape, (tope_scalar){0});
  values[CHOSEN_SCORES] = tope_stretch(b, out_of_running(b), &shape);
  tope_nodes last = {values, CARRIED, 0};
  if (b->status == TOPE_OK && n->steps && tope_node_count(scores))
    last = tope_while(b, last, choose_next, n);
  return b->status == TOPE_OK ? (choices){last.at[CHOSEN], last.at[CHOSEN_SCORES]} : (choices){0};
}

static tope_value or_zero(tope_builder *b, tope_value is_valid, tope_value x) {
  return tope_tfl_choose(b, is_valid, x, tope_splat_like(b, x, 0));
}

static tope_value count_of(tope_builder *b, tope_value is_valid, tope_dtype dtype) {
  return is_valid ? tope_reduce(b, TOPE_OP_ADD, tope_convert(b, is_valid, dtype),
                                tope_all_axes(&is_valid->type))
                  : NULL;
}

/* The operands are the boxes, their scores, the most to choose, the overlap and the score at which
 * a box is dropped, and in the later version a sigma. That version also returns the scores. */
static tope_value non_max_suppression(const tope_site *s) {
  tope_builder *b = s->b;
  const tope_type one = {0};
  int64_t boxes = s->in[0]->type.dims[0];
  suppression n = {.too_much = TOPE_OP_LE, .steps = tope_tfl_ints(s, 2, 1).at[0]};
  if (!tope_tfl_expect_shape(s, 0, SHAPE(boxes, 4))) return NULL;
  tope_value first = tope_slice_along(b, s->in[0], 1, 0, 2),
             second = tope_slice_along(b, s->in[0], 1, 2, 2);
  n.low = apply(b, TOPE_OP_MIN, first, second);
  n.high = apply(b, TOPE_OP_MAX, first, second);
  n.most_overlap = tope_reshape(b, s->in[3], &one);
  n.floor = tope_reshape(b, s->in[4], &one);
  if (s->count > 5) n.sigma = tope_reshape(b, s->in[5], &one);
  choices c = suppress(
      b, &n, keep_above(b, TOPE_OP_LT, n.floor, tope_reshape(b, s->in[1], SHAPE(1, boxes))));
  tope_value scores = tope_tfl_pick(b, c.scores, 0, 0),
             is_valid = onto(b, TOPE_OP_LT, -INFINITY, scores);
  tope_value results[3] = {
      or_zero(b, is_valid, tope_convert(b, tope_tfl_pick(b, c.boxes, 0, 0), TOPE_I32))};
  int count = 1;
  if (n.sigma) results[count++] = or_zero(b, is_valid, scores);
  results[count++] = count_of(b, is_valid, TOPE_I32);
  tope_define_results(s, results, count);
  return NULL;
}

/* ---- The custom op that ends the SSD models of TensorFlow's Object Detection API ---- */

static double setting(const tope_site *s, const char *name, double fallback) {
  tope_mlir_real(tope_mlir_get(tope_optional_attr(s, "options"), name), &fallback);
  if (isnan(fallback)) tope_build_fail(s->b, TOPE_INVALID, "expected the option '%s'", name);
  return fallback;
}

static int64_t count_setting(const tope_site *s, const char *name, double fallback) {
  double value = setting(s, name, fallback);
  return tope_tfl_expect(s, value >= 1 && value <= INT32_MAX, "counts of 1 or more as options")
             ? (int64_t)value
             : 1;
}

static tope_value as_floats(const tope_site *s, int operand) {
  tope_tfl_quant q = tope_tfl_quant_of(s->op->operands.at[operand]->type);
  return tope_tfl_dequantize(s->b, s->in[operand], &q);
}

/* A box is coded by how far its centre and the logarithms of its sides are from its anchor's. */
static void decode_boxes(const tope_site *s, suppression *n) {
  tope_builder *b = s->b;
  double scales[4];
  for (int i = 0; i < 4; i++)
    scales[i] = (float)setting(s, tope_format(b->arena, "%c_scale", "yxhw"[i]), NAN);
  tope_value codes = tope_slice_along(b, tope_tfl_pick(b, as_floats(s, 0), 0, 0), 1, 0, 4);
  codes = tope_convert(b, codes, TOPE_F64);
  codes = apply(b, TOPE_OP_DIV, codes, tope_tfl_numbers(b, TOPE_F64, scales, 4));
  tope_value anchors = tope_convert(b, as_floats(s, 2), TOPE_F64),
             sides = tope_slice_along(b, anchors, 1, 2, 2);
  tope_value centre = multiply(b, tope_slice_along(b, codes, 1, 0, 2), sides);
  centre = tope_convert(b, add(b, centre, tope_slice_along(b, anchors, 1, 0, 2)), TOPE_F32);
  tope_value half =
      multiply(b, tope_unary(b, TOPE_OP_EXP, tope_slice_along(b, codes, 1, 2, 2)), sides);
  half = tope_convert(b, with(b, TOPE_OP_MUL, half, 0.5), TOPE_F32);
  n->low = subtract(b, centre, half);
  n->high = add(b, centre, half);
}

/* Each is [detections, classes of each]; a score of -inf marks a place that stays empty. */
typedef struct {
  tope_value boxes, classes, scores;
} detections;

/* Boxes compete by their best class, and then report their best few. */
static detections detect_by_best_class(tope_builder *b, suppression *n, tope_value scores,
                                       int64_t classes_each) {
  tope_value best =
      tope_transpose(b, tope_tfl_reduce_rows(b, TOPE_OP_MAX, scores), (int64_t[]){1, 0});
  choices c = suppress(b, n, keep_above(b, TOPE_OP_LE, n->floor, best));
  tope_value rows = tope_tfl_take(b, scores, 0, tope_tfl_pick(b, c.boxes, 0, 0));
  detections d = {.classes = tope_tfl_largest(b, rows, classes_each)};
  d.boxes =
      tope_stretch(b, tope_reshape(b, c.boxes, SHAPE(n->steps, 1)), SHAPE(n->steps, classes_each));
  d.scores = tope_take_along(b, rows, d.classes, 1);
  d.scores = apply(b, TOPE_OP_MIN, d.scores, tope_reshape(b, c.scores, SHAPE(n->steps, 1)));
  return d;
}

/* Boxes compete within each class, and the best of all classes are reported. */
static detections detect_in_each_class(tope_builder *b, suppression *n, tope_value scores,
                                       int64_t most) {
  choices c = suppress(
      b, n, keep_above(b, TOPE_OP_LE, n->floor, tope_transpose(b, scores, (int64_t[]){1, 0})));
  if (!c.scores) return (detections){0};
  int64_t count = tope_node_count(c.scores);
  tope_value all = tope_reshape(b, c.scores, SHAPE(count));
  tope_value order = tope_reshape(b, tope_tfl_largest(b, all, tope_min(most, count)),
                                  SHAPE(tope_min(most, count), 1));
  detections d = {tope_tfl_take(b, tope_reshape(b, c.boxes, SHAPE(count)), 0, order)};
  d.classes = with(b, TOPE_OP_DIV, order, (double)n->steps);
  d.scores = tope_tfl_take(b, all, 0, order);
  return d;
}

/* [detections, classes of each, ...] as [1, places, ...], padded with zeros. */
static tope_value report(tope_builder *b, tope_value x, int64_t width, int64_t places) {
  if (!x) return NULL;
  tope_value zero = scalar(b, TOPE_F32, 0);
  tope_type flat = x->type;
  flat.dims[1] = flat.dims[0] * width;
  flat.dims[0] = 1;
  x = tope_reshape(b, tope_pad(b, x, zero, NULL, (int64_t[]){0, width - x->type.dims[1], 0}, NULL),
                   &flat);
  return tope_pad(b, x, zero, NULL, (int64_t[]){0, places - flat.dims[1], 0}, NULL);
}

/* The operands are the boxes' codes, their scores for each class, and their anchors. The results
 * are boxes, classes, scores and their number, all as floats. */
static tope_value detection_post_process(const tope_site *s) {
  tope_builder *b = s->b;
  int64_t boxes = s->in[0]->type.dims[1], columns = s->in[1]->type.dims[2];
  int64_t classes = count_setting(s, "num_classes", NAN),
          most = count_setting(s, "max_detections", NAN);
  int64_t width = count_setting(s, "max_classes_per_detection", NAN);
  if (!tope_tfl_expect_shape(s, 0, SHAPE(1, boxes, s->in[0]->type.dims[2])) ||
      !tope_tfl_expect_shape(s, 1, SHAPE(1, boxes, columns)) ||
      !tope_tfl_expect_shape(s, 2, SHAPE(boxes, 4)) ||
      !tope_tfl_expect(s, boxes && columns >= classes, "some boxes, with a score for each class"))
    return NULL;
  bool in_each_class = setting(s, "use_regular_nms", 0) != 0;
  suppression n = {.too_much = TOPE_OP_LT,
                   .most_overlap = scalar(b, TOPE_F32, setting(s, "nms_iou_threshold", NAN)),
                   .steps = in_each_class
                                ? tope_min(most, count_setting(s, "detections_per_class", 100))
                                : most};
  n.floor = scalar(b, TOPE_F32, setting(s, "nms_score_threshold", NAN));
  decode_boxes(s, &n);
  /* A first column for the background is passed over. */
  tope_value scores =
      tope_slice_along(b, tope_tfl_pick(b, as_floats(s, 1), 0, 0), 1, columns - classes, classes);
  detections d = in_each_class ? detect_in_each_class(b, &n, scores, most)
                               : detect_by_best_class(b, &n, scores, tope_min(width, classes));
  tope_value is_valid = onto(b, TOPE_OP_LT, -INFINITY, d.scores);
  if (b->status != TOPE_OK) return NULL;
  tope_value corners =
      tope_tfl_take(b, tope_concat(b, (tope_value[]){n.low, n.high}, 2, 1), 0, d.boxes);
  tope_type with_corners = tope_tfl_insert_axis(b, &is_valid->type, 2, 1);
  tope_value results[4] = {or_zero(b, tope_reshape(b, is_valid, &with_corners), corners)};
  results[1] = or_zero(b, is_valid, tope_convert(b, d.classes, TOPE_F32));
  results[2] = or_zero(b, is_valid, d.scores);
  for (int i = 0; i < 3; i++)
    results[i] = report(b, results[i], in_each_class ? 1 : width, most * width);
  results[3] = tope_reshape(b, count_of(b, tope_tfl_pick(b, is_valid, 1, 0), TOPE_F32), SHAPE(1));
  tope_define_results(s, results, 4);
  return NULL;
}

const tope_rule tope_tfl_detection_rules[] = {
    {"custom.TFLite_Detection_PostProcess", 3, 4, detection_post_process},
    {"tfl.non_max_suppression_v4", 5, 2, non_max_suppression},
    {"tfl.non_max_suppression_v5", 6, 3, non_max_suppression},
    {0},
};
