/* What the planner learns of a tuned job once fusion is done. */
#include <inttypes.h>

#include "plan/tuned_job.h"

tope_tuned_operands tope_fill_tuned(const tope_job *job, tope_tuned *tuned) {
  *tuned = job->tuned->step;
  tuned->operand_count = job->tuned->operands.count;
  tuned->result_count = 1 + job->other_outputs.count;
  tuned->result_bytes = (int64_t)tope_type_bytes(&job->target->type);
  return job->tuned->operands;
}

static void append_sizes(tope_text *name, const int64_t *sizes, int count) {
  for (int i = 0; i < count; i++) tope_append(name, i ? "x%" PRId64 : " %" PRId64, sizes[i]);
}

static void append_conv(tope_text *name, const tope_node *conv) {
  const tope_type *filter = &conv->operands[1]->type;
  bool is_depthwise = tope_is_depthwise(conv);
  tope_append(name, is_depthwise ? "depthwise" : "conv");
  append_sizes(name, conv->type.dims, conv->type.rank);
  tope_append(name, " by");
  append_sizes(name, filter->dims, filter->rank - (is_depthwise && filter->rank > 2 ? 2 : 1));
}

void tope_append_tuned_name(tope_text *name, const tope_job *job) {
  const tope_node *node = job->node;
  if (node->op == TOPE_OP_CONV) {
    append_conv(name, node);
  } else {
    const int64_t sizes[] = {node->type.dims[0], node->type.dims[1],
                             node->operands[1]->type.dims[2], node->operands[0]->type.dims[2]};
    tope_append(name, node->op == TOPE_OP_DOT ? "matmul" : "attention");
    if (node->op == TOPE_OP_ATTENTION_GRADIENT) tope_append(name, " gradient");
    append_sizes(name, sizes + (sizes[0] == 1), 3 + (sizes[0] > 1));
  }
  if (job->tuned->step.kind == TOPE_TUNED_WINOGRAD)
    tope_append(name, " winograd-%" PRId64, job->tuned->step.winograd.size);
  if (node->type.dtype != TOPE_F32)
    tope_append(name, " %s", tope_dtype_name(job->tuned->operands.at[0].node->type.dtype));
}

double tope_product_flops(const tope_node *node) {
  double count = (double)tope_node_count(node);
  if (count == 0) return 0;
  if (node->op == TOPE_OP_DOT) return 2 * count * (double)node->operands[0]->type.dims[2];
  if (node->op == TOPE_OP_CONV) {
    return 2 * count / (double)node->type.dims[node->type.rank - 1] *
           (double)tope_node_count(node->operands[1]);
  }
  if (node->op == TOPE_OP_ATTENTION_GRADIENT) {
    /* Three products have the keys' size, and two the values'. */
    double of_result = (double)tope_node_count(node->operands[node->operand_count - 1]);
    return 2 * (3 * count + 2 * of_result) * (double)node->operands[1]->type.dims[2];
  }
  if (node->op != TOPE_OP_ATTENTION) return 0;
  double per_key = (double)tope_node_count(node->operands[0]) + count;
  return 2 * per_key * (double)node->operands[1]->type.dims[2];
}

double tope_tuned_bytes(const tope_job *job) {
  double bytes = 0;
  for (int i = 0; i < job->node->operand_count; i++) {
    const tope_recipe *operand = &job->tuned->operands.at[i];
    int64_t count =
        tope_min(tope_node_count(job->node->operands[i]), tope_node_count(operand->node));
    bytes += (double)(tope_is_packed(operand)
                          ? tope_recipe_bytes(operand)
                          : (size_t)count * tope_dtype_size(operand->node->type.dtype));
  }
  return bytes;
}
