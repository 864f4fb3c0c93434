/* The losses that turn a function's predictions into something to train. Each is a mean, as in
 * PyTorch. */
#include "grad/grad.h"
#include "ir/compose.h"
#include "ir/formula.h"
#include "train/trainer.h"

static tope_value total(tope_builder *b, tope_value x) {
  return x ? tope_reduce(b, TOPE_OP_ADD, x, tope_all_axes(&x->type)) : NULL;
}

/* Of [rows, classes]. */
static tope_value log_softmax(tope_builder *b, tope_value x) {
  enum { ALONG_CLASSES = 1U << 1 };
  x = minus(b, x, tope_reduce_and_repeat(b, TOPE_OP_MAX, x, ALONG_CLASSES));
  tope_value sums =
      tope_reduce_and_repeat(b, TOPE_OP_ADD, tope_unary(b, TOPE_OP_EXP, x), ALONG_CLASSES);
  return minus(b, x, tope_unary(b, TOPE_OP_LOG, sums));
}

/* A negative label is left out; a batch of nothing else has the loss 0. */
static tope_value of_labels(tope_builder *b, tope_value logarithms, tope_value labels) {
  if (!logarithms) return NULL;
  int64_t classes = logarithms->type.dims[1];
  tope_type column = {.rank = 2, .dims = {logarithms->type.dims[0], 1}};
  labels = tope_convert(b, tope_reshape(b, labels, &column), TOPE_I64);
  tope_assert(b, below_number(b, labels, (double)classes),
              tope_format(b->arena, "expected each label to be below %lld, the number of classes",
                          (long long)classes),
              false);
  tope_value is_ignored = below_number(b, labels, 0);
  tope_value picked = tope_take_along(b, logarithms, tope_clamp_index(b, labels, classes - 1), 1);
  tope_value count = total(b, tope_convert(b, is_not(b, is_ignored), logarithms->type.dtype));
  count = tope_binary(b, TOPE_OP_MAX, count, tope_splat_like(b, count, 1));
  return over(b, total(b, except(b, negated(b, picked), is_ignored, 0)), count);
}

static tope_value loss_of(tope_builder *b, tope_loss loss, tope_value predictions,
                          tope_value targets) {
  tope_value x = tope_convert(b, predictions, tope_wide_dtype(predictions->type.dtype));
  if (!x || !targets) return NULL;
  int64_t count = tope_node_count(x);
  if (loss == TOPE_MEAN_SQUARE) {
    tope_value error =
        minus(b, x, tope_convert(b, tope_reshape(b, targets, &x->type), x->type.dtype));
    return over_number(b, total(b, times(b, error, error)), (double)count);
  }
  int64_t classes = x->type.dims[x->type.rank - 1], examples = count / classes;
  tope_type rows = {.rank = 2, .dims = {examples, classes}};
  tope_value logarithms = log_softmax(b, tope_reshape(b, x, &rows));
  if (!tope_is_float(targets->type.dtype)) return of_labels(b, logarithms, targets);
  targets = tope_convert(b, tope_reshape(b, targets, &rows), x->type.dtype);
  return over_number(b, total(b, times(b, targets, logarithms)), -(double)examples);
}

static bool match_without_ones(const tope_type *a, const tope_type *b) {
  for (int i = 0, j = 0;; i++, j++) {
    while (i < a->rank && a->dims[i] == 1) i++;
    while (j < b->rank && b->dims[j] == 1) j++;
    if (i == a->rank || j == b->rank) return i == a->rank && j == b->rank;
    if (a->dims[i] != b->dims[j]) return false;
  }
}

/* The targets' type for one batch. */
static tope_status type_targets(const tope_trainer *t, const tope_graph *function,
                                tope_type *targets, tope_error *err) {
  const tope_type *given = &t->options.data[t->options.data_count - 1];
  const tope_type *result =
      function->results.count ? &function->results.at[0]->type : &(tope_type){0};
  int least_rank = t->loss == TOPE_CROSS_ENTROPY ? 2 : 1;
  if (!tope_is_float(result->dtype) || result->rank < least_rank || !tope_type_count(result))
    return tope_fail_at(err, TOPE_INVALID, function->loc,
                        "expected its first result to be floats of %s, found %s",
                        least_rank == 2 ? "[batch, ..., classes]" : "[batch, ...]",
                        function->results.count ? TOPE_TYPE_TEXT(result) : "none");
  *targets = *given;
  targets->dims[0] = result->dims[0];
  tope_type labels = *result;
  labels.rank--;
  bool are_labels =
      t->loss == TOPE_CROSS_ENTROPY && tope_dtype_kind(given->dtype) & TOPE_KIND_INTEGER;
  if (given->rank && (are_labels || given->dtype == result->dtype) &&
      match_without_ones(targets, are_labels ? &labels : result))
    return TOPE_OK;
  return tope_fail_at(err, TOPE_INVALID, function->loc,
                      "it returns %s, so expected the data's last array to hold %s; found %s",
                      TOPE_TYPE_TEXT(result),
                      t->loss == TOPE_CROSS_ENTROPY
                          ? "an integer label for each row, or probabilities like it"
                          : "rows like it",
                      TOPE_TYPE_TEXT(given));
}

tope_status tope_attach_loss(const tope_trainer *t, tope_arena *arena, const tope_graph **graph,
                             tope_error *err) {
  const tope_graph *function = *graph;
  tope_type type;
  TOPE_TRY(type_targets(t, function, &type, err));
  tope_builder b = tope_start_graph(arena, function->name, err);
  b.graph->loc = b.loc = function->loc;
  for (int i = 0; i < function->arguments.count; i++)
    tope_argument(&b, &function->arguments.at[i]->type);
  tope_value targets = tope_argument(&b, &type);
  tope_trace trace = tope_trace_graph(&b, function, b.graph->arguments.at);
  if (b.status == TOPE_OK) tope_add_result(&b, loss_of(&b, t->loss, trace.results[0], targets));
  *graph = b.graph;
  return b.status;
}
