/* What the tuned*.c files share. */
#ifndef TOPE_PLAN_TUNED_JOB_H
#define TOPE_PLAN_TUNED_JOB_H

#include "passes/tuned_support.h"
#include "plan/tuned.h"

/* A tensor that lies in another node's buffer. */
typedef struct {
  const tope_node *base;
  const tope_type *shape;
  const tope_index *position; /* In the base, where loop axis i is axis i of the shape. */
  int32_t zero_point;         /* To be taken off the base's integers. */
} tope_placed;

struct tope_tuned_details {
  tope_tuned step;
  tope_tuned_operands operands;
  tope_placed output;
  tope_placed gradients[TOPE_ATTENTION_GRADIENTS]; /* Without a base if nothing reads one. */
};

/* ---- tuned_operands.c ---- */

/* Whether a kernel can read a tensor that lies so. One that is its own base always passes. */
typedef bool tope_layout_test(const tope_placed *placed);

/* The deepest node under views, widening and zero points from which the operand can be read. */
tope_placed tope_find_in_place(tope_fusion *f, const tope_node *operand, tope_layout_test *suits);
/* False if an axis from `first` on has no fixed stride. */
bool tope_placed_strides(const tope_placed *placed, int first, int64_t *strides);
int64_t tope_placed_offset(const tope_placed *placed);
tope_elements tope_placed_elements(const tope_placed *placed);
/* For a shape of rank 3. */
tope_layout_test tope_has_matrix_strides;
tope_matrices tope_placed_matrices(const tope_fusion *f, const tope_placed *placed);

/* Each adds the step's next operand. */
void tope_read_stored(tope_fusion *f, tope_job *job, const tope_node *node);
void tope_read_packed(tope_fusion *f, const tope_job *job, const tope_placed *matrix,
                      tope_panels panels);

/* ---- tuned_activations.c ---- */

/* If the value of a kernel of floats is such a function, *input gets its argument. */
tope_activation tope_match_activation(const tope_kernel *k, const tope_expr **input);

/* ---- tuned_products.c: the step and operands of each op ---- */

void tope_plan_dot(tope_fusion *f, tope_job *job);
void tope_plan_conv(tope_fusion *f, tope_job *job);
void tope_plan_attention(tope_fusion *f, tope_job *job);

#endif
